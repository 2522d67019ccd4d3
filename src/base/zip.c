#include "base/zip.h"

#include "base/path.h"
#include "base/system.h"

#include <minizip/unzip.h>
#include <minizip/zip.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

enum { LONGEST_NAME = 1024, ENCRYPTED = 1, NAMED_IN_UTF8 = 1 << 11, MADE_ON_UNIX = 3 << 8 };
enum { ZIP64_FIELD = 1 };
enum { UNIX_TYPE = 0170000, UNIX_LINK = 0120000, UNIX_PLAIN_FILE = 0100644 };

/* Returns the composed form, or NULL if it is not UTF-8. */
static char *composed(const char *name) {
    return (char *)utf8proc_NFC((const utf8proc_uint8_t *)name);
}

/* Macs write UTF-8 without saying so, and Windows writes the format's own code page. */
static char *name_in_utf8(char *stored) {
    char *name = composed(stored);
    if (name)
        return name;
    return system_text_from_dos(stored);
}

static const char *fault_of(const unz_file_info64 *info, const char *stored) {
    if (strpbrk(stored, "\\:"))
        return "a name in a pack may have no '\\' or ':'; 'cresset pack' makes a zip that opens";
    if ((info->external_fa >> 16 & UNIX_TYPE) == UNIX_LINK)
        return "this is a symbolic link, which could lead out of the pack; put the file itself in "
               "the zip";
    if (info->flag & ENCRYPTED)
        return "this needs a password; zip the pack without one";
    if (info->compression_method != 0 && info->compression_method != Z_DEFLATED)
        return "this is compressed by another method than deflate; 'cresset pack' makes a zip that "
               "opens";
    return info->size_filename > LONGEST_NAME ? "this name is longer than the limit of 1024 bytes"
                                              : NULL;
}

static bool list_one(Listing *listing, const unz_file_info64 *info, char *stored, Diag *diag) {
    /* PhysicsFS turns the backslashes of a zip from Windows, and only those. */
    for (char *at = stored; info->version >> 8 == 0 && (at = strchr(at, '\\'));)
        *at = '/';
    char *written = name_in_utf8(stored), *name = path_within(written);
    const char *fault = !name             ? "this name leads out of the pack"
                        : is_litter(name) ? NULL
                                          : fault_of(info, stored);
    const bool is_folder = !*stored || stored[strlen(stored) - 1] == '/';
    const bool good = fault ? listing_refuse(listing, written, fault, diag)
                            : listing_add(listing, name,
                                          (Listed){.stored = stored,
                                                   .size = info->uncompressed_size,
                                                   .stamp = info->crc,
                                                   .is_folder = is_folder},
                                          diag);
    free(name);
    free(written);
    return good;
}

/* Where a long has 64 bits, minizip 1.1 overlooks the size in a Zip64 field. */
static uint64_t true_size(const unz_file_info64 *info, const uint8_t *extra, size_t room) {
    const size_t length = info->size_file_extra < room ? info->size_file_extra : room;
    uint64_t size = info->uncompressed_size;
    for (size_t at = 0; size == UINT32_MAX && at + 12 <= length;
         at += 4 + extra[at + 2] + 256u * extra[at + 3])
        for (size_t byte = 8; extra[at] == ZIP64_FIELD && extra[at + 1] == 0 && byte > 0; byte--)
            size = size << 8 | extra[at + 3 + byte];
    return size;
}

bool zip_list(Listing *listing, Diag *diag) {
    unzFile zip = unzOpen64(listing->root);
    int status = zip ? unzGoToFirstFile(zip) : UNZ_BADZIPFILE;
    bool good = true;
    while (status == UNZ_OK && good) {
        unz_file_info64 info = {0};
        uint8_t extra[256];
        char stored[LONGEST_NAME + 1] = "";
        status =
            unzGetCurrentFileInfo64(zip, &info, stored, LONGEST_NAME, extra, sizeof extra, NULL, 0);
        info.uncompressed_size = status == UNZ_OK ? true_size(&info, extra, sizeof extra) : 0;
        good = status != UNZ_OK || list_one(listing, &info, stored, diag);
        status = status == UNZ_OK ? unzGoToNextFile(zip) : status;
    }
    unzClose(zip);
    return good &&
           (status == UNZ_END_OF_LIST_OF_FILE ||
            diag_error(
                diag, (Place){.file = listing->root},
                "its list of files cannot be read: it is damaged, cut short, empty or no zip"));
}

uint32_t zip_checksum(Span contents) {
    return (uint32_t)crc32(0, (const Bytef *)contents.start, (uInt)span_length(contents));
}

struct Zip {
    FILE *scratch;
    zipFile file;
};

static void *lend_scratch(void *zip, const char *name, int mode) {
    (void)name, (void)mode;
    return ((Zip *)zip)->scratch;
}

static int keep_scratch(void *zip, void *stream) {
    (void)zip;
    return fflush(stream);
}

Zip *zip_begin(void) {
    Zip *zip = memory_zeroed(1, sizeof *zip);
    zlib_filefunc_def functions;
    fill_fopen_filefunc(&functions);
    functions.zopen_file = lend_scratch;
    functions.zclose_file = keep_scratch;
    functions.opaque = zip;
    zip->scratch = system_scratch_file();
    zip->file = zipOpen2("", APPEND_STATUS_CREATE, NULL, &functions);
    if (zip->file)
        return zip;
    free(zip);
    return NULL;
}

bool zip_add(Zip *zip, const char *name, Span contents) {
    const zip_fileinfo info = {.tmz_date = {.tm_mday = 1, .tm_year = 1980},
                               .external_fa = (uLong)UNIX_PLAIN_FILE << 16};
    char *stored = composed(name);
    const bool added =
        stored &&
        zipOpenNewFileInZip4(zip->file, stored, &info, NULL, 0, NULL, 0, NULL, Z_DEFLATED,
                             Z_BEST_COMPRESSION, 0, -MAX_WBITS, DEF_MEM_LEVEL, Z_DEFAULT_STRATEGY,
                             NULL, 0, MADE_ON_UNIX, NAMED_IN_UTF8) == ZIP_OK &&
        zipWriteInFileInZip(zip->file, contents.start, (unsigned)span_length(contents)) == ZIP_OK &&
        zipCloseFileInZip(zip->file) == ZIP_OK;
    free(stored);
    return added;
}

bool zip_end(Zip *zip, Buffer *bytes) {
    bool good = zipClose(zip->file, NULL) == ZIP_OK && fseek(zip->scratch, 0, SEEK_SET) == 0;
    char block[1 << 16];
    for (size_t size = sizeof block; good && size == sizeof block; good = !ferror(zip->scratch)) {
        size = fread(block, 1, sizeof block, zip->scratch);
        buffer_add(bytes, (Span){block, block + size});
    }
    fclose(zip->scratch);
    free(zip);
    return good;
}
