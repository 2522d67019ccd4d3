/* Drops a file on the program's window, as a file manager does. */
#pragma once

void desktop_drop(const char *path);
