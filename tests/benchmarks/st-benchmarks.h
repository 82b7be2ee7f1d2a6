/* Each prints a table, and returns whether its targets are met. */
#pragma once

#include <glib.h>

/* The two commands report as st_report_launch() does. */
gboolean st_benchmark_launch (const char *const *empty_command, const char *const *sandtable_command);

/* Only the rows with @filter in their names are measured; NULL stands for all. */
gboolean st_benchmark_frames (const char *filter);
