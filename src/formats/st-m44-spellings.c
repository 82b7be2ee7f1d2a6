#include "st-m44.h"

/* Marks a foreign name, such as "Woods", that would otherwise pass for one of our ids. */
#define FOREIGN_PREFIX "m44:"

guint
st_m44_count_spellings (gconstpointer record)
{
  const StKindInfo *info = record;

  return info != NULL && info->m44 != NULL ? info->m44->len : 0;
}

const StPairs *
st_m44_spelling_at (gconstpointer record, guint index)
{
  const StKindInfo *info = record;

  return g_ptr_array_index (info->m44, index);
}

const char *
st_m44_get_spelling (gconstpointer record, const char *key)
{
  const char *value = NULL;

  for (guint i = 0; value == NULL && i < st_m44_count_spellings (record); i++)
    value = st_pairs_get (st_m44_spelling_at (record, i), key);
  return value;
}

gconstpointer
st_m44_find_record (const StM44 *self, StSort sort, const char *key, const char *value)
{
  for (guint i = 0; value != NULL && i < st_catalogue_count (self->source->catalogue, sort); i++)
    {
      gconstpointer record = st_catalogue_at (self->source->catalogue, sort, i);

      for (guint j = 0; j < st_m44_count_spellings (record); j++)
        if (g_strcmp0 (st_pairs_get (st_m44_spelling_at (record, j), key), value) == 0)
          return record;
    }
  return NULL;
}

const char *
st_m44_name_to_id (const StM44 *self, StSort sort, const char *key, const char *name)
{
  const StKindInfo *info = st_m44_find_record (self, sort, key, name);
  g_autofree char *marked = NULL;
  const char *id;

  if (name == NULL || info != NULL)
    return info != NULL ? info->id : NULL;
  id = st_source_find_id (self->source, sort, name);
  marked = g_strconcat (FOREIGN_PREFIX, name, NULL);
  return id == NULL || st_catalogue_find (self->source->catalogue, sort, id) != NULL
             ? g_intern_string (marked)
             : id;
}

gconstpointer
st_m44_find_written (const StM44 *self, StSort sort, const char *id)
{
  gconstpointer record = st_catalogue_find (self->source->catalogue, sort, id);
  const char *instead = st_m44_get_spelling (record, "instead");

  return instead != NULL ? st_catalogue_find (self->source->catalogue, sort, instead) : record;
}

const char *
st_m44_id_to_name (const StM44 *self, StSort sort, const char *key, const char *id)
{
  gconstpointer record = st_m44_find_written (self, sort, id);

  if (id == NULL || record != NULL)
    return st_m44_get_spelling (record, key);
  return g_str_has_prefix (id, FOREIGN_PREFIX) ? id + strlen (FOREIGN_PREFIX) : id;
}

static gboolean
serves (const StNation *nation, StSide side, const char *key)
{
  return nation != NULL && nation->side == side && st_m44_get_spelling (nation, key) != NULL;
}

const StNation *
st_m44_choose_nation (const StM44 *self, StSide side, const char *key, const char *wanted)
{
  const StCatalogue *catalogue = self->source->catalogue;
  const StNation *nation = st_catalogue_find (catalogue, ST_SORT_NATION, wanted);

  if (!serves (nation, side, key))
    nation = st_catalogue_find (catalogue, ST_SORT_NATION, self->scenario->forces[side].nation);
  for (guint i = 0; !serves (nation, side, key) && i < st_catalogue_count (catalogue, ST_SORT_NATION); i++)
    nation = st_catalogue_at (catalogue, ST_SORT_NATION, i);
  return nation;
}
