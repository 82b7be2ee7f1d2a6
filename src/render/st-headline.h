/* The short lines that head a map or a page. They read the same under any locale. */
#pragma once

#include "st-scenario.h"

/* Returns @text on one line, and no longer than a sheet could show. */
char *st_dup_one_line (const char *text);

char *st_dup_capitals (const char *text);

/* "6 June 1944". Returns NULL unless @iso is a day in the form YYYY-MM-DD. */
char *st_dup_date (const char *iso);

/* "5 cards · 6 medals · first to play". */
char *st_dup_terms (const StScenario *scenario, StSide side);

/* Adds @part, unless it is NULL or empty, to a line of parts with dots between them. */
void st_append_part (GString *line, const char *part);
