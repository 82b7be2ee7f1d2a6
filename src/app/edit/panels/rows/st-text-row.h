/* A row with one line of text, which is edited at each key. It is a GtkEditable. See st-row.h. */
#pragma once

#include <adwaita.h>

#define ST_TYPE_TEXT_ROW (st_text_row_get_type ())

G_DECLARE_FINAL_TYPE (StTextRow, st_text_row, ST, TEXT_ROW, AdwEntryRow)

/* Replaces only what differs, and leaves the caret after it. @text may be NULL. */
void st_text_row_show (StTextRow *self, const char *text);
