/* Dates as people write them. */
#pragma once

#include <glib.h>

/* Reads "6 June 1944", "Jun 6th, 44", "6.6.1944", "1944-06-06" and the like, with months in English or the
 * user's language. Returns an interned YYYY-MM-DD, or NULL if @text names no day. */
const char *st_date_parse (const char *text);

/* Writes a YYYY-MM-DD so that it cannot be misread. Any other text comes back as it is. */
char *st_date_spell_out (const char *date);
