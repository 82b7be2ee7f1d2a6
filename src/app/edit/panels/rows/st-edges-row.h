/* A row with a button on each edge of a small hex, for where a river, road or rail leaves it. See st-row.h.
 */
#pragma once

#include <adwaita.h>

#include "st-hex.h"

#define ST_TYPE_EDGES_ROW (st_edges_row_get_type ())

G_DECLARE_FINAL_TYPE (StEdgesRow, st_edges_row, ST, EDGES_ROW, AdwActionRow)

void st_edges_row_show (StEdgesRow *self, StEdges edges);
StEdges st_edges_row_get_edges (StEdgesRow *self);
