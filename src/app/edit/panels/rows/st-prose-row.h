/* A row with paragraphs of text, which grows with them and is edited at each key. See st-row.h.
 *
 * Properties: "placeholder", shown while it is empty.
 */
#pragma once

#include <adwaita.h>

#define ST_TYPE_PROSE_ROW (st_prose_row_get_type ())

G_DECLARE_FINAL_TYPE (StProseRow, st_prose_row, ST, PROSE_ROW, AdwPreferencesRow)

/* Replaces only what differs, and leaves the caret after it. @text may be NULL. */
void st_prose_row_show (StProseRow *self, const char *text);
const char *st_prose_row_get_text (StProseRow *self);
