/* What a scenario is called in title bars, on tiles and in questions. */
#pragma once

#include <gio/gio.h>

#include "st-scenario.h"

/* Its title, in another language if need be; else the name of @file without the suffix, else "Untitled
 * Scenario". @file may be NULL. */
char *st_caption_title (const StScenario *scenario, const char *language, GFile *file);

/* "Standard board · Countryside". */
char *st_caption_board (const StScenario *scenario, const StCatalogue *catalogue);

/* The last part of its path, as valid UTF-8. */
char *st_caption_file (GFile *file);

/* Returns @name without the suffix of a scenario file. */
char *st_file_name_stem (const char *name);

/* As YYYY-MM-DD, which is how a scenario keeps dates. */
char *st_format_today (void);
