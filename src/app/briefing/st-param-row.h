/* The row for a parameter of a special rule, whose value is text as StParam describes it. */
#pragma once

#include <gtk/gtk.h>

#include "st-rule.h"

/* A row for hexes emits "activated" to have them picked, and any other "edited". */
GtkWidget *st_param_row_new (const StParam *param, const StCatalogue *catalogue);

void st_param_row_show (gpointer row, const StParam *param, const StPairs *params, const StBoard *board);

/* Returns what the user has made of a row that is not for hexes. */
char *st_param_row_dup_text (gpointer row, const StParam *param);
