/* Lays its children out as a row of cards. Many cards grow narrow and then overlap, and the one that has the
 * pointer or the keyboard is drawn on top. */
#pragma once

#include <gtk/gtk.h>

#define ST_TYPE_CARD_ROW (st_card_row_get_type ())

G_DECLARE_FINAL_TYPE (StCardRow, st_card_row, ST, CARD_ROW, GtkWidget)

/* Sets the first @n_cards apart from the others. */
void st_card_row_set_n_apart (StCardRow *self, guint n_cards);
