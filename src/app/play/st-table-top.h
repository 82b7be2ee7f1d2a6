/* Shares its height between two children: the map, and under it a foot that is larger in a larger window. */
#pragma once

#include <gtk/gtk.h>

#define ST_TYPE_TABLE_TOP (st_table_top_get_type ())

G_DECLARE_FINAL_TYPE (StTableTop, st_table_top, ST, TABLE_TOP, GtkWidget)
