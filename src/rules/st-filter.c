#include "st-filter.h"

#include <glib/gi18n.h>
#include <string.h>

#define BADGE_PREFIX "badge:"
#define NATION_PREFIX "nation:"

const char *const *
st_unit_type_ids (void)
{
  static const char *const ids[] = { "infantry", "armor", "artillery", "ship", "train", NULL };

  return ids;
}

static gboolean
add_word (StUnitFilter *filter, const char *word, const StCatalogue *catalogue)
{
  int type = st_find_word (st_unit_type_ids (), word);
  StSort sort = ST_SORT_UNIT;

  if (type >= 0)
    {
      filter->types |= ST_UNIT_TYPE_BIT (type);
      return TRUE;
    }
  if (g_str_has_prefix (word, BADGE_PREFIX))
    sort = ST_SORT_BADGE;
  else if (g_str_has_prefix (word, NATION_PREFIX))
    sort = ST_SORT_NATION;
  if (sort != ST_SORT_UNIT)
    word = strchr (word, ':') + 1;

  /* An author's own badge is in no catalogue. */
  if (filter->n_names == ST_MAX_FILTER_NAMES
      || (sort != ST_SORT_BADGE && st_catalogue_find (catalogue, sort, word) == NULL))
    return FALSE;
  filter->names[filter->n_names].sort = sort;
  filter->names[filter->n_names++].id = g_intern_string (word);
  return TRUE;
}

gboolean
st_unit_filter_parse (const char *text, const StCatalogue *catalogue, StUnitFilter *out_filter,
                      GError **error)
{
  g_auto (GStrv) words = st_split_words (text != NULL ? text : "");
  const char *bad = NULL;

  *out_filter = (StUnitFilter){ 0 };
  for (guint i = 0; words[i] != NULL; i++)
    if (!add_word (out_filter, words[i], catalogue) && bad == NULL)
      bad = words[i];

  if (bad != NULL && out_filter->n_names == ST_MAX_FILTER_NAMES)
    g_set_error (error, ST_RULES_ERROR, ST_RULES_ERROR_BAD_VALUE,
                 _ ("At most %d kinds, badges and nations can be named at once"), ST_MAX_FILTER_NAMES);
  else if (bad != NULL)
    g_set_error (error, ST_RULES_ERROR, ST_RULES_ERROR_BAD_VALUE,
                 _ ("“%s” is not a type of unit, a kind, a badge or a nation"), bad);
  return bad == NULL;
}

gboolean
st_unit_filter_fits (const StUnitFilter *filter, const StUnitKind *kind, const char *badge,
                     const char *nation)
{
  for (guint i = 0; i < filter->n_names; i++)
    {
      const char *id = filter->names[i].id;
      StSort sort = filter->names[i].sort;

      if ((sort == ST_SORT_UNIT && id == kind->info.id) || (sort == ST_SORT_BADGE && id == badge)
          || (sort == ST_SORT_NATION && id == nation))
        return TRUE;
    }
  return st_unit_filter_is_empty (filter) || (filter->types & ST_UNIT_TYPE_BIT (kind->type)) != 0;
}
