/* A level as text that depends on no writer, legend or symbol, for holding a reader to its values.
 */
#pragma once

#include "level/level.h"

/* A line for the header, each light, each line of [look], each terrain and each thing. Tabs
 * divide a line into its subject and its values. The caller frees it. */
char *describe_level(const Level *level);
