/* An immutable list of keys and values, sorted by key.
 *
 * Lists are interned like g_intern_string(): equal lists are the same pointer and are never freed,
 * so a struct that holds one is copied by assignment. NULL is the empty list.
 */
#pragma once

#include <glib.h>

typedef struct
{
  const char *key;
  const char *value;
} StPair;

typedef struct _StPairs StPairs;

/* Of two pairs with one key, the later is kept. Keys and values are copied. */
const StPairs *st_pairs_new (const StPair *pairs, guint n_pairs);

/* Returns @pairs with @key set to @value, or without @key if @value is NULL. */
const StPairs *st_pairs_with (const StPairs *pairs, const char *key, const char *value);

/* Returns the interned value of @key, or NULL. */
const char *st_pairs_get (const StPairs *pairs, const char *key);

guint st_pairs_count (const StPairs *pairs);
StPair st_pairs_at (const StPairs *pairs, guint index);
