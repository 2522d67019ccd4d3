#include "import/tmx_project.h"

#include "base/file.h"
#include "base/mount.h"
#include "base/system.h"
#include "level/level.h"

#include <stdlib.h>
#include <string.h>

/* How deep each lies in {"propertyTypes": [{"name": ..., "members": [{"name": ...}]}]}. */
enum { PROJECT_DEPTH = 1, CLASS_DEPTH = 3, MEMBER_DEPTH = 5, MAX_LISTED_BYTES = 400 };

static const char ADVICE[] = "set them on the tile, the template or the object instead";

typedef struct Project {
    const Names *classes;
    Diag *diag;
    Place place;
    int depth;
    Span key, class_name, member;
    bool member_is_empty;
    Buffer members; /* The current class's members that have a default. */
} Project;

static void take_string(Project *project, Span string) {
    const bool is_name = span_is(project->key, "name");
    if (project->depth == CLASS_DEPTH && is_name)
        project->class_name = string;
    else if (project->depth == MEMBER_DEPTH && is_name)
        project->member = string;
    else if (project->depth == MEMBER_DEPTH && span_is(project->key, "value"))
        project->member_is_empty = span_empty(string);
    else if (project->depth == PROJECT_DEPTH && span_is(project->key, "objectTypesFile") &&
             !span_empty(string))
        diag_warning(project->diag, project->place,
                     "the project's defaults in '%.*s' are not read; %s", SPAN_ARGS(string),
                     ADVICE);
}

static void close_object(Project *project) {
    Buffer *members = &project->members;
    if (project->depth == MEMBER_DEPTH) {
        if (!span_empty(project->member) && !project->member_is_empty &&
            members->length < MAX_LISTED_BYTES)
            buffer_format(members, "%s'%.*s'", members->length ? ", " : "",
                          SPAN_ARGS(project->member));
        project->member = span_of("");
        project->member_is_empty = false;
    } else if (project->depth == CLASS_DEPTH) {
        if (members->length > 0 && names_find(project->classes, project->class_name) != NO_NAME)
            diag_warning(project->diag, project->place,
                         "the project's defaults for class '%.*s' (%s) are not read; %s",
                         SPAN_ARGS(project->class_name), members->text, ADVICE);
        members->length = 0;
    }
}

/* Only names are wanted from the JSON, so following its strings and brackets is enough. */
static void scan(Project *project, Span text) {
    for (const char *at = text.start; at < text.end; at++) {
        project->place.line += *at == '\n';
        if (*at == '}')
            close_object(project);
        project->depth += (*at == '{' || *at == '[') - (*at == '}' || *at == ']');
        if (*at != '"')
            continue;
        const char *start = ++at;
        while (at < text.end && *at != '"')
            at += *at == '\\' && at + 1 < text.end ? 2 : 1;
        if (at == text.end)
            return;
        if (span_first(span_trim((Span){at + 1, text.end})) == ':')
            project->key = (Span){start, at};
        else
            take_string(project, (Span){start, at});
    }
}

static void read_project(const char *path, const Names *classes, Diag *diag) {
    Project project = {classes, diag, {path, 1}, .class_name = span_of("")};
    Diag unreadable = {0};
    Buffer text = {0};
    if (file_is_regular(path) && file_read(path, LEVEL_MAX_MIB, &text, &unreadable))
        scan(&project, buffer_span(&text));
    diag_clear(&unreadable);
    free(project.members.text);
    free(text.text);
}

/* Returns whether the folder holds any project. */
static bool read_projects(const char *folder, const Names *classes, Diag *diag) {
    FileNames files = {0};
    bool found = false;
    folder_list(folder, &files);
    for (int i = 0; i < files.count; i++) {
        if (!path_has_extension(files.items[i], ".tiled-project"))
            continue;
        char *path = path_join(folder, files.items[i]);
        read_project(path, classes, diag);
        free(path);
        found = true;
    }
    file_names_free(&files);
    return found;
}

void tmx_warn_of_project_defaults(const char *map_path, const Names *classes, Diag *diag) {
    /* A project may lie in any folder above, and a pack reads nothing outside itself. */
    if (mount_holds(map_path))
        return;
    char *beside = path_beside(map_path, "."), *folder = system_real_path(beside);
    while (folder && strchr(folder, '/') && !read_projects(folder, classes, diag))
        *strrchr(folder, '/') = '\0';
    free(folder);
    free(beside);
}
