#include "st-pairs.h"

#include <stdlib.h>
#include <string.h>

struct _StPairs
{
  guint count;
  StPair pairs[];
};

G_LOCK_DEFINE_STATIC (interned);
static GHashTable *interned;

static guint
hash_pairs (gconstpointer data)
{
  const StPairs *self = data;
  guint hash = self->count;

  for (guint i = 0; i < self->count; i++)
    hash = (hash * 31 + g_direct_hash (self->pairs[i].key)) * 31 + g_direct_hash (self->pairs[i].value);
  return hash;
}

static gboolean
equal_pairs (gconstpointer first, gconstpointer second)
{
  const StPairs *a = first;
  const StPairs *b = second;

  return a->count == b->count && memcmp (a->pairs, b->pairs, a->count * sizeof (StPair)) == 0;
}

static int
compare_keys (gconstpointer a, gconstpointer b)
{
  return strcmp (((const StPair *) a)->key, ((const StPair *) b)->key);
}

/* Takes @self, and returns the one list that is equal to it. */
static const StPairs *
intern (StPairs *self)
{
  const StPairs *found;

  G_LOCK (interned);
  if (interned == NULL)
    interned = g_hash_table_new (hash_pairs, equal_pairs);
  found = g_hash_table_lookup (interned, self);
  if (found == NULL)
    g_hash_table_add (interned, self);
  G_UNLOCK (interned);

  if (found == NULL)
    return self;
  g_free (self);
  return found;
}

const StPairs *
st_pairs_new (const StPair *pairs, guint n_pairs)
{
  g_autoptr (GArray) sorted = g_array_sized_new (FALSE, FALSE, sizeof (StPair), n_pairs);
  StPairs *self = g_malloc0 (sizeof (StPairs) + n_pairs * sizeof (StPair));

  /* The sort is stable, so the last of a run of equal keys is the one that came last. */
  g_array_append_vals (sorted, pairs, n_pairs);
  g_array_sort (sorted, compare_keys);
  for (guint i = 0; i < n_pairs; i++)
    {
      const StPair *pair = &g_array_index (sorted, StPair, i);
      gboolean replaced = i + 1 < n_pairs && compare_keys (pair, pair + 1) == 0;

      if (!replaced && pair->value != NULL)
        self->pairs[self->count++] = (StPair){ g_intern_string (pair->key), g_intern_string (pair->value) };
    }

  if (self->count > 0)
    return intern (self);
  g_free (self);
  return NULL;
}

const StPairs *
st_pairs_with (const StPairs *pairs, const char *key, const char *value)
{
  guint count = st_pairs_count (pairs);
  g_autofree StPair *all = g_new (StPair, count + 1);

  for (guint i = 0; i < count; i++)
    all[i] = pairs->pairs[i];
  all[count] = (StPair){ key, value };
  return st_pairs_new (all, count + 1);
}

const char *
st_pairs_get (const StPairs *pairs, const char *key)
{
  const StPair wanted = { key, NULL };
  const StPair *found =
      pairs != NULL ? bsearch (&wanted, pairs->pairs, pairs->count, sizeof (StPair), compare_keys) : NULL;

  return found != NULL ? found->value : NULL;
}

guint
st_pairs_count (const StPairs *pairs)
{
  return pairs != NULL ? pairs->count : 0;
}

StPair
st_pairs_at (const StPairs *pairs, guint index)
{
  g_assert (pairs != NULL && index < pairs->count);
  return pairs->pairs[index];
}
