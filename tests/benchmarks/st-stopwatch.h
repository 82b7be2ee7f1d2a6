/* Times by the wall clock and by the processor, and the tables that show them. */
#pragma once

#include <glib.h>

/* In milliseconds. The processor's time is that of all the threads of this process. */
typedef struct
{
  double wall;
  double cpu;
} StTime;

StTime st_time_now (void);
StTime st_time_since (StTime start);

/* Returns an empty GArray of StTime. */
GArray *st_times_new (void);

/* Each clock is ranked by itself. @share is from 0 to 1. */
StTime st_times_percentile (const GArray *times, double share);
double st_percentile (double *values, guint n_values, double share);

/* Ends a row of a table with its target and whether @figure meets it, which is returned. */
gboolean st_print_verdict (double figure, double target, const char *unit);
