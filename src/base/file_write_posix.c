/* The writing half of file.h. Its own functions return 0 or an errno, unless they say otherwise. */
#include "base/file.h"

#include "base/mount.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MAX_LINKS = 40 };

/* Returns N for /dev/fd/N under any of its names, and else -1. */
static int descriptor_at(const char *path) {
    char *folder = path_beside(path, "."), *end;
    char *real = realpath(folder, NULL), *descriptors = realpath("/dev/fd", NULL);
    const bool is_there = real && descriptors && strcmp(real, descriptors) == 0;
    const long number = strtol(path_name(path), &end, 10);
    free(descriptors);
    free(real);
    free(folder);
    return is_there && end > path_name(path) && !*end && number <= INT_MAX ? (int)number : -1;
}

/* Returns where symbolic links lead, even if nothing is there yet. A loop is left for stat to
 * report. */
static char *follow_links(const char *path) {
    char *target = text_copy(path), link[PATH_MAX];
    for (int i = 0; i < MAX_LINKS && descriptor_at(target) < 0; i++) {
        const ssize_t length = readlink(target, link, sizeof link - 1);
        if (length < 0)
            break;
        link[length] = '\0';
        char *next = path_beside(target, link);
        free(target);
        target = next;
    }
    return target;
}

int path_descriptor(const char *path) {
    char *target = follow_links(path);
    const int descriptor = strcmp(path, "-") == 0 ? STDOUT_FILENO : descriptor_at(target);
    free(target);
    return descriptor;
}

static bool still_names(const char *path, int file) {
    struct stat named, opened;
    return lstat(path, &named) == 0 && fstat(file, &opened) == 0 && named.st_dev == opened.st_dev &&
           named.st_ino == opened.st_ino;
}

/* Returns a descriptor, or -1 with errno. A holder removes or renames the file before it lets go,
 * so the lock counts only if the name is still that file's. */
static int open_locked(const char *path, int flags, mode_t mode, int locking) {
    for (;;) {
        const int file = open(path, flags | O_WRONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC, mode);
        if (file < 0)
            return -1;
        const bool is_held = flock(file, locking) != 0 && errno == EWOULDBLOCK;
        if (!is_held && still_names(path, file))
            return file;
        close(file);
        if (is_held) {
            errno = EWOULDBLOCK;
            return -1;
        }
    }
}

int file_lock(const char *path) {
    return open_locked(path, O_CREAT, 0600, LOCK_EX | LOCK_NB);
}

void file_unlock(const char *path, int lock) {
    if (lock < 0)
        return;
    unlink(path);
    close(lock);
}

static int write_all(int file, Span contents) {
    while (!span_empty(contents)) {
        const ssize_t written = write(file, contents.start, span_length(contents));
        if (written < 0 && errno != EINTR)
            return errno;
        contents.start += written > 0 ? written : 0;
    }
    return 0;
}

static int write_at(int file, off_t offset, Span contents) {
    return lseek(file, offset, SEEK_SET) < 0 ? errno : write_all(file, contents);
}

static int write_to_device(const char *path, Span contents) {
    const int file = open(path, O_WRONLY);
    if (file < 0)
        return errno;
    const int error = write_all(file, contents);
    return close(file) != 0 && !error ? errno : error;
}

/* The end of the file is written first, so that a full disk or a size limit shows before anything
 * old is lost. */
static int write_in_place(const char *path, Span contents, off_t old_size) {
    const int file = open(path, O_WRONLY);
    if (file < 0)
        return errno;
    const off_t size = (off_t)span_length(contents);
    const off_t split = size > old_size ? old_size : size - (size > 0);
    int error = write_at(file, split, (Span){contents.start + split, contents.end});
    if (!error)
        error = write_at(file, 0, (Span){contents.start, contents.start + split});
    if ((ftruncate(file, error ? old_size : size) != 0 || fsync(file) != 0) && !error)
        error = errno;
    return close(file) != 0 && !error ? errno : error;
}

/* Returns a descriptor, or -1 with errno. A file that is in the way belongs to another save, which
 * this one waits for, or to one that was killed. */
static int create_temporary(const char *path, mode_t mode) {
    for (;;) {
        const int file = open_locked(path, O_CREAT | O_EXCL, mode, LOCK_EX);
        if (file >= 0 || errno != EEXIST)
            return file;
        const int left_behind = open_locked(path, 0, 0, LOCK_EX);
        const int error = left_behind < 0 || unlink(path) != 0 ? errno : 0;
        if (left_behind >= 0)
            close(left_behind);
        errno = error;
        if (error && error != ENOENT)
            return -1;
    }
}

/* Returns whether the permissions were copied. Some file systems have no owners or permissions, and
 * the save goes on without them. */
static bool copy_permissions(int file, const struct stat *old) {
    const bool has_owner = fchown(file, old->st_uid, old->st_gid) == 0;
    return fchmod(file, old->st_mode & 07777) == 0 && has_owner;
}

/* Makes a rename outlast a power cut. The file is replaced by now, so this cannot fail the save. */
static void sync_folder(const char *path) {
    char *name = path_beside(path, ".");
    const int folder = open(name, O_RDONLY);
    if (folder >= 0) {
        fsync(folder);
        close(folder);
    }
    free(name);
}

/* A user's saves into one folder share a temporary name, so that each clears up after the last.
 * `old` is NULL for a new file. */
static int write_and_rename(const char *path, Span contents, const struct stat *old) {
    char *name = text_format(".cresset-saving-%lu", (unsigned long)geteuid());
    char *temporary = path_beside(path, name);
    const int file = create_temporary(temporary, old ? old->st_mode & 0777 : 0666);
    int error = file < 0 ? errno : write_all(file, contents);
    if (!error && old)
        copy_permissions(file, old);
    if (!error && fsync(file) != 0)
        error = errno;
    /* Where the file system has no locks, another save may have taken the name. */
    if (!error && !still_names(temporary, file))
        error = EBUSY;
    if (!error && rename(temporary, path) != 0)
        error = errno;
    if (error) {
        file_unlock(temporary, file);
    } else {
        close(file);
        sync_folder(path);
    }
    free(temporary);
    free(name);
    return error;
}

/* Ctrl+C and its like wait until the file is whole and the folder tidy. */
static int write_regular(const char *path, Span contents, const struct stat *old) {
    static const int signals[] = {SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP};
    sigset_t held, usual;
    sigemptyset(&held);
    for (int i = 0; i < COUNT_OF(signals); i++)
        sigaddset(&held, signals[i]);
    sigprocmask(SIG_BLOCK, &held, &usual);
    char *target = follow_links(path);
    /* A rename would part a file from its other names. */
    const int error = old && old->st_nlink > 1 ? write_in_place(target, contents, old->st_size)
                                               : write_and_rename(target, contents, old);
    free(target);
    sigprocmask(SIG_SETMASK, &usual, NULL);
    return error;
}

bool file_write(const char *path, Span contents, Diag *diag) {
    const int descriptor = path_descriptor(path);
    struct stat old;
    int error;
    if (mount_holds(path) && mount_is_zip())
        return diag_error(diag, (Place){.file = path}, "cannot write into a zip; unpack it first");
    if (descriptor >= 0) {
        error = write_all(descriptor, contents);
    } else if (stat(path, &old) != 0) {
        error = errno == ENOENT ? write_regular(path, contents, NULL) : errno;
    } else if (!S_ISREG(old.st_mode)) {
        error = write_to_device(path, contents);
    } else if (!file_is_writable(path)) {
        /* A rename could replace a read-only file, but its owner does not want it changed. */
        return diag_error(diag, (Place){.file = path}, "cannot write: the file is read-only");
    } else {
        error = write_regular(path, contents, &old);
    }
    return !error || diag_error(diag, (Place){.file = path}, "cannot write: %s", strerror(error));
}
