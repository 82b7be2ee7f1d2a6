#include "st-stopwatch.h"

#include <stdlib.h>
#include <time.h>

static double
read_clock (clockid_t clock)
{
  struct timespec now = { 0 };

  clock_gettime (clock, &now);
  return (double) now.tv_sec * 1e3 + (double) now.tv_nsec / 1e6;
}

StTime
st_time_now (void)
{
  return (StTime){ read_clock (CLOCK_MONOTONIC), read_clock (CLOCK_PROCESS_CPUTIME_ID) };
}

StTime
st_time_since (StTime start)
{
  StTime now = st_time_now ();

  return (StTime){ now.wall - start.wall, now.cpu - start.cpu };
}

GArray *
st_times_new (void)
{
  return g_array_new (FALSE, FALSE, sizeof (StTime));
}

static int
compare_doubles (const void *a, const void *b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

double
st_percentile (double *values, guint n_values, double share)
{
  g_assert (n_values > 0);
  qsort (values, n_values, sizeof *values, compare_doubles);
  return values[MIN (n_values - 1, (guint) (share * n_values))];
}

StTime
st_times_percentile (const GArray *times, double share)
{
  g_autofree double *wall = g_new (double, times->len);
  g_autofree double *cpu = g_new (double, times->len);

  for (guint i = 0; i < times->len; i++)
    {
      wall[i] = g_array_index (times, StTime, i).wall;
      cpu[i] = g_array_index (times, StTime, i).cpu;
    }
  return (StTime){ st_percentile (wall, times->len, share), st_percentile (cpu, times->len, share) };
}

gboolean
st_print_verdict (double figure, double target, const char *unit)
{
  g_print ("   %g %s: %s\n", target, unit, figure <= target ? "met" : "MISSED");
  return figure <= target;
}
