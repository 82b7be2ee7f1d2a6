/* A card of the Balance view, with a "title" and a dim "note" over its children; and the rows of its lists.
 */
#pragma once

#include "st-chart-view.h"

#define ST_TYPE_BALANCE_CARD (st_balance_card_get_type ())

G_DECLARE_FINAL_TYPE (StBalanceCard, st_balance_card, ST, BALANCE_CARD, GtkBox)

void st_balance_card_set_note (StBalanceCard *self, const char *note);

GtkBox *st_card_add_row (GtkBox *list);

/* Either may be NULL. They wrap, and take the spare width of the row. */
void st_row_add_text (GtkBox *row, const char *text, const char *detail);
GtkLabel *st_row_add_figure (GtkBox *row, const char *text, int width);
StChartView *st_row_add_chart (GtkBox *row, int width);

/* @name tells a screen reader this button from those of the other rows. */
GtkWidget *st_row_add_button (GtkBox *row, const char *label, const char *name, const char *action,
                              guint target);
