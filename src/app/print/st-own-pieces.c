#include "st-own-pieces.h"

#include "st-owned-boxes.h"
#include "st-preferences.h"

#define COMPARED_KEY "pieces.compared"

/* Each is "KEY=COUNT". */
#define COUNTS_KEY "pieces.counts"

static char *
dup_box_key (const char *box)
{
  return g_strconcat ("boxes.", box, NULL);
}

static const StPairs *
recall_counts (void)
{
  g_auto (GStrv) items = st_preferences_dup_strings (COUNTS_KEY);
  const StPairs *counts = NULL;

  for (GStrv item = items; *item != NULL; item++)
    {
      g_auto (GStrv) parts = g_strsplit (*item, "=", 2);

      if (g_strv_length (parts) == 2)
        counts = st_pairs_with (counts, parts[0], parts[1]);
    }
  return counts;
}

static void
update_document (StDocument *document)
{
  const StCatalogue *catalogue = st_document_get_catalogue (document);
  StCollection owned = { .counts = recall_counts () };
  gboolean is_told = FALSE;

  for (guint i = 0; i < st_catalogue_count (catalogue, ST_SORT_BOX); i++)
    {
      const StKindInfo *box = st_catalogue_at (catalogue, ST_SORT_BOX, i);
      g_autofree char *key = dup_box_key (box->id);
      int copies = st_preferences_get_int (key, -1);

      is_told = is_told || copies >= 0;
      if (st_owned_boxes_has (st_owned_boxes_get_default (), box->id))
        st_collection_set_copies (&owned, box->id, MAX (copies, 1));
    }
  st_document_set_collection (
      document, st_preferences_get_boolean (COMPARED_KEY, is_told) ? &owned : &(StCollection){ 0 });
}

void
st_own_pieces_watch (StDocument *document)
{
  update_document (document);
  g_signal_connect_object (st_owned_boxes_get_default (), "changed", G_CALLBACK (update_document), document,
                           G_CONNECT_SWAPPED);
}

static void
announce (void)
{
  g_signal_emit_by_name (st_owned_boxes_get_default (), "changed");
}

void
st_own_pieces_set_compared (gboolean compared)
{
  st_preferences_set_boolean (COMPARED_KEY, compared);
  announce ();
}

void
st_own_pieces_set_copies (const char *box, guint copies)
{
  g_autofree char *key = dup_box_key (box);

  st_preferences_set_int (key, (int) copies);
  announce ();
}

void
st_own_pieces_correct (const char *key, int count)
{
  g_autoptr (GPtrArray) items = g_ptr_array_new_null_terminated (1, g_free, TRUE);
  StCollection owned = { .counts = recall_counts () };

  st_collection_correct (&owned, key, count);
  for (guint i = 0; i < st_pairs_count (owned.counts); i++)
    g_ptr_array_add (
        items, g_strjoin ("=", st_pairs_at (owned.counts, i).key, st_pairs_at (owned.counts, i).value, NULL));
  st_preferences_set_strings (COUNTS_KEY, (const char *const *) items->pdata);
  announce ();
}
