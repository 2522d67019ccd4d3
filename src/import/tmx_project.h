/* A project of Tiled's can give a class default properties. Tiled shows them on every object of
 * the class but leaves them out of the map, so they are not read, and its author must be told. */
#pragma once

#include "level/names.h"

#include "base/diag.h"

/* Warns of the defaults that the nearest project in or above a map's folder has for `classes`. */
void tmx_warn_of_project_defaults(const char *map_path, const Names *classes, Diag *diag);
