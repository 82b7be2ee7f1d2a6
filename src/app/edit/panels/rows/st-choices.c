#include "st-choices.h"

#include <stdlib.h>

GArray *
st_choices_new (void)
{
  return g_array_new (FALSE, FALSE, sizeof (StListChoice));
}

void
st_choices_add (GArray *choices, const char *id, const char *label)
{
  StListChoice choice = { g_intern_string (id), g_intern_string (label) };

  g_array_append_val (choices, choice);
}

void
st_choices_add_records (GArray *choices, const StCatalogue *catalogue, StSort sort)
{
  for (guint i = 0; i < st_catalogue_count (catalogue, sort); i++)
    {
      const StKindInfo *info = st_catalogue_at (catalogue, sort, i);

      st_choices_add (choices, info->id, info->name);
    }
}

static int
compare_labels (gconstpointer a, gconstpointer b)
{
  g_autofree char *one = g_utf8_casefold (((const StListChoice *) a)->label, -1);
  g_autofree char *other = g_utf8_casefold (((const StListChoice *) b)->label, -1);

  return g_utf8_collate (one, other);
}

void
st_choices_sort (GArray *choices, guint first)
{
  if (first < choices->len)
    qsort (&g_array_index (choices, StListChoice, first), choices->len - first, sizeof (StListChoice),
           compare_labels);
}

GStrv
st_choices_dup_labels (const GArray *choices)
{
  GStrv labels = g_new0 (char *, choices->len + 1);

  for (guint i = 0; i < choices->len; i++)
    labels[i] = g_strdup (g_array_index (choices, StListChoice, i).label);
  return labels;
}
