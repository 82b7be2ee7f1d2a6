#include "st-catalogue.h"

#include <glib/gi18n.h>

#include "st-properties.h"

struct _StCatalogue
{
  GPtrArray *records[ST_N_SORTS];
  GHashTable *by_id[ST_N_SORTS];
};

static void
free_record (gpointer record)
{
  g_ptr_array_unref (((StKindInfo *) record)->m44);
  g_free (record);
}

StCatalogue *
st_catalogue_new (void)
{
  StCatalogue *self = g_atomic_rc_box_new0 (StCatalogue);

  for (StSort sort = 0; sort < ST_N_SORTS; sort++)
    {
      self->records[sort] = g_ptr_array_new_with_free_func (free_record);
      self->by_id[sort] = g_hash_table_new (g_str_hash, g_str_equal);
    }
  return self;
}

StCatalogue *
st_catalogue_ref (const StCatalogue *self)
{
  return g_atomic_rc_box_acquire ((StCatalogue *) self);
}

static void
clear_catalogue (gpointer data)
{
  StCatalogue *self = data;

  for (StSort sort = 0; sort < ST_N_SORTS; sort++)
    {
      g_ptr_array_unref (self->records[sort]);
      g_hash_table_unref (self->by_id[sort]);
    }
}

void
st_catalogue_unref (StCatalogue *self)
{
  g_atomic_rc_box_release_full (self, clear_catalogue);
}

/* Returns the value of @key, and takes it out of @properties. */
static const char *
take (const StPairs **properties, const char *key)
{
  const char *value = st_pairs_get (*properties, key);

  if (value != NULL)
    *properties = st_pairs_with (*properties, key, NULL);
  return value;
}

static const char *
take_translated (const StPairs **properties, const char *key)
{
  const char *text = take (properties, key);

  return text != NULL ? g_intern_string (_ (text)) : NULL;
}

/* What a record says of itself, but for its name, follows its parent's unless it is given. */
static void
take_description (StKindInfo *record, const StPairs **properties)
{
  static const char *const provenances[] = { "official", "fan", "house", NULL };
  const char *group = take (properties, "group");
  const char *box = take (properties, "box");
  const char *provenance = take (properties, "provenance");

  record->id = take (properties, "id");
  record->name = take_translated (properties, "name");
  record->noun = take_translated (properties, "noun");
  record->note = take_translated (properties, "note");
  record->doubt = take_translated (properties, "doubt");
  if (record->noun == NULL)
    record->noun = record->name;
  if (record->family == NULL)
    record->family = record->id;
  if (group != NULL)
    record->group = group;
  if (box != NULL)
    record->box = box;
  if (provenance != NULL)
    record->provenance = (StProvenance) MAX (0, st_find_word (provenances, provenance));
}

gboolean
st_catalogue_add (StCatalogue *self, StSort sort, const StPairs *properties, const StPairs *look,
                  GPtrArray *m44, GError **error)
{
  const StSchema *schema = st_schema_for (sort);
  const char *parent_id = take (&properties, "as");
  const StKindInfo *parent = st_catalogue_find (self, sort, parent_id);
  gconstpointer model = parent != NULL ? parent : schema->defaults;
  g_autofree StKindInfo *record = model != NULL ? g_memdup2 (model, schema->size) : g_malloc0 (schema->size);

  take_description (record, &properties);
  record->index = self->records[sort]->len;
  if (look != NULL)
    record->look = look;

  if (record->id == NULL || record->name == NULL || st_catalogue_find (self, sort, record->id) != NULL)
    {
      g_set_error_literal (error, ST_RULES_ERROR, ST_RULES_ERROR_BAD_VALUE,
                           _ ("A record needs a name, and an id of its own"));
      return FALSE;
    }
  if (parent_id != NULL && parent == NULL)
    {
      g_set_error (error, ST_RULES_ERROR, ST_RULES_ERROR_BAD_VALUE, _ ("No earlier record has the id “%s”"),
                   parent_id);
      return FALSE;
    }
  if (!st_properties_read (schema->properties, properties, record, self, error))
    return FALSE;

  record->m44 = m44 != NULL ? g_ptr_array_ref (m44) : g_ptr_array_new ();
  g_hash_table_insert (self->by_id[sort], (gpointer) record->id, record);
  g_ptr_array_add (self->records[sort], g_steal_pointer (&record));
  return TRUE;
}

guint
st_catalogue_count (const StCatalogue *self, StSort sort)
{
  return self->records[sort]->len;
}

gconstpointer
st_catalogue_at (const StCatalogue *self, StSort sort, guint index)
{
  g_assert (index < self->records[sort]->len);
  return self->records[sort]->pdata[index];
}

gconstpointer
st_catalogue_find (const StCatalogue *self, StSort sort, const char *id)
{
  return id != NULL ? g_hash_table_lookup (self->by_id[sort], id) : NULL;
}

const StTerrainKind *
st_catalogue_find_terrain (const StCatalogue *self, const char *id)
{
  return st_catalogue_find (self, ST_SORT_TERRAIN, id);
}

const StUnitKind *
st_catalogue_find_unit (const StCatalogue *self, const char *id)
{
  return st_catalogue_find (self, ST_SORT_UNIT, id);
}

const StCardKind *
st_catalogue_find_card (const StCatalogue *self, const char *id)
{
  return st_catalogue_find (self, ST_SORT_CARD, id);
}

const StDeck *
st_catalogue_usual_deck (const StCatalogue *self, const StBoard *board)
{
  const StDeck *usual = st_catalogue_at (self, ST_SORT_DECK, 0);

  for (guint i = 1; i < st_catalogue_count (self, ST_SORT_DECK); i++)
    {
      const StDeck *deck = st_catalogue_at (self, ST_SORT_DECK, i);

      if (deck->usual_from_rows > usual->usual_from_rows && deck->usual_from_rows <= board->rows)
        usual = deck;
    }
  return usual;
}

const StTerrainKind *
st_catalogue_find_token (const StCatalogue *self, StToken token)
{
  for (guint i = 0; i < st_catalogue_count (self, ST_SORT_TERRAIN); i++)
    {
      const StTerrainKind *kind = st_catalogue_at (self, ST_SORT_TERRAIN, i);

      if (kind->token == token)
        return kind;
    }
  return NULL;
}

gboolean
st_terrain_kind_override (StTerrainKind *kind, const StPairs *changes, GError **error)
{
  return st_properties_read (st_schema_for (ST_SORT_TERRAIN)->properties, changes, kind, NULL, error);
}

gboolean
st_unit_kind_override (StUnitKind *kind, const StPairs *changes, GError **error)
{
  return st_properties_read (st_schema_for (ST_SORT_UNIT)->properties, changes, kind, NULL, error);
}

const StTerrainKind *
st_face_terrain_at (const StFace *face, const StBoard *board, int row)
{
  gboolean deep = board->rows >= st_board_preset (ST_BOARD_BREAKTHROUGH).rows;
  int top = board->rows;

  for (guint i = 0; i < face->n_bands; i++)
    {
      top -= deep ? face->bands[i].deep_rows : face->bands[i].rows;
      if (row >= top)
        return face->bands[i].terrain;
    }
  return NULL;
}

gboolean
st_terrain_kind_has_owner (const StTerrainKind *kind)
{
  return kind->owned || (kind->passage.tags & (ST_TAG_MINE | ST_TAG_HEADQUARTERS)) != 0;
}
