/* A row for a date that is typed in any usual way. While its text names no day, it stands for the date that
 * it had before. It is a GtkEditable. See st-row.h. */
#pragma once

#include <adwaita.h>

#define ST_TYPE_DATE_ROW (st_date_row_get_type ())

G_DECLARE_FINAL_TYPE (StDateRow, st_date_row, ST, DATE_ROW, AdwEntryRow)

/* Dates are interned YYYY-MM-DD, or NULL. */
void st_date_row_show (StDateRow *self, const char *date);
const char *st_date_row_get_date (StDateRow *self);

/* Takes back a text that names no day, and so is in no undo step; FALSE if it has none. */
gboolean st_date_row_revert (StDateRow *self);
