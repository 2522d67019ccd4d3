/* Reads CSV and its relatives as spreadsheets, LDtk and Tiled save them: a cell is a tile. */
#pragma once

#include "import/foreign_grid.h"

/* How the first lines of a text fit the separator that suits them best. */
typedef struct TableFit {
    char separator;
    int rows, misfits; /* The lines that split into cells like a map's, and those that do not. */
    bool has_walls;    /* Three cells running are '#'. */
} TableFit;

TableFit foreign_table_fit(Span text);
bool foreign_read_table(ForeignGrid *grid, Span text);
