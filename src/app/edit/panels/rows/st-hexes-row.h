/* A row that names a set of hexes. Its form answers "activated" by having them picked on the map. */
#pragma once

#include <adwaita.h>

#include "st-board.h"

#define ST_TYPE_HEXES_ROW (st_hexes_row_get_type ())

G_DECLARE_FINAL_TYPE (StHexesRow, st_hexes_row, ST, HEXES_ROW, AdwActionRow)

/* @hexes may be NULL, and so may @if_empty, which says what having none stands for. */
void st_hexes_row_show (StHexesRow *self, const StBoard *board, const GArray *hexes, const char *if_empty);
