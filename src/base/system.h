/* What files and the process are like on each system. Within the program a path is UTF-8 and has
 * forward slashes, on Windows too. Returned paths are the caller's to free. */
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

/* All zero is a path at which there is nothing. Symbolic links are followed. */
typedef struct FileFacts {
    bool is_folder, is_regular, is_writable;
    uint64_t size;
    uint64_t identity; /* Every name of one file has the same. */
    uint64_t stamp;    /* It changes whenever the file is saved. */
    double written_at;
} FileFacts;

/* This many files can be asked about in each frame without slowing it. */
extern const int SYSTEM_FACTS_A_FRAME;

FileFacts system_facts(const char *path);
/* Returns the absolute path with no link, "." or ".." in it, or NULL if there is no such file. */
char *system_real_path(const char *path);
bool system_path_is_absolute(const char *path);
/* Rewrites a path that a user or the system has given, in place, as the program has them. */
char *system_adopt_path(char *path);
/* Returns 0 or an errno. */
int system_make_folder(const char *path);
/* Returns a file that goes when it is closed, or NULL. */
FILE *system_scratch_file(void);

/* Returns text of code page 437, as old zips have their names, in UTF-8. The caller frees it. */
char *system_text_from_dos(char *text);

/* Call it first of all. */
void system_begin(void);
/* From now on, the program goes on if whatever reads its messages closes the pipe. */
void system_outlive_reader(void);
