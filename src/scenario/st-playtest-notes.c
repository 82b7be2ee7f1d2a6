#include "st-playtest-notes.h"

#include <glib/gi18n.h>
#include <string.h>

#include "st-scenario.h"

const char *const *
st_lock_ids (void)
{
  static const char *const ids[] = {
    "cards", "medals", "first", "allied-units", "axis-units", "works", NULL
  };

  return ids;
}

const char *
st_lock_name (StLock lock)
{
  static const char *const names[] = { N_ ("Command cards"), N_ ("Medals to win"), N_ ("First player"),
                                       N_ ("Allied units"),  N_ ("Axis units"),    N_ ("Sandbags and wire") };

  return _ (names[g_bit_nth_lsf (lock, -1)]);
}

StResults *
st_results_new (void)
{
  return g_atomic_rc_box_new0 (StResults);
}

StResults *
st_results_ref (const StResults *self)
{
  return g_atomic_rc_box_acquire ((gpointer) self);
}

static void
clear_results (gpointer data)
{
  g_clear_pointer (&((StResults *) data)->battle, st_scenario_unref);
}

void
st_results_unref (StResults *self)
{
  g_atomic_rc_box_release_full (self, clear_results);
}

void
st_results_append (StResults *self, const StSavedResult *result)
{
  if (self->count == ST_MAX_RESULTS)
    {
      self->count--;
      for (guint i = 0; i < self->count; i++)
        self->items[i] = self->items[i + 1];
    }
  self->items[self->count++] = *result;
}

void
st_playtest_notes_init (StPlaytestNotes *self)
{
  *self = (StPlaytestNotes){ .table_games = g_array_new (FALSE, TRUE, sizeof (StTableGame)),
                             .locked_hexes = st_hexes_new () };
}

void
st_playtest_notes_clear (StPlaytestNotes *self)
{
  g_clear_pointer (&self->results, st_results_unref);
  g_clear_pointer (&self->table_games, g_array_unref);
  g_clear_pointer (&self->locked_hexes, g_array_unref);
}

void
st_playtest_notes_set_results (StPlaytestNotes *self, const StResults *results)
{
  G_GNUC_UNUSED g_autoptr (StResults) old = self->results;

  self->results = results != NULL ? st_results_ref (results) : NULL;
}

void
st_playtest_notes_assign (StPlaytestNotes *self, const StPlaytestNotes *source)
{
  st_playtest_notes_set_results (self, source->results);
  self->locks = source->locks;
  g_array_set_size (self->table_games, 0);
  g_array_append_vals (self->table_games, source->table_games->data, source->table_games->len);
  g_array_set_size (self->locked_hexes, 0);
  g_array_append_vals (self->locked_hexes, source->locked_hexes->data, source->locked_hexes->len);
}

#define SAME_ARRAY(a, b) (memcmp (a, b, sizeof (a)) == 0)

static gboolean
result_equal (const StSavedResult *a, const StSavedResult *b)
{
  for (guint i = 0; i < ST_N_COMPARED_STYLES; i++)
    if (!SAME_ARRAY (a->by_style[i].wins, b->by_style[i].wins))
      return FALSE;
  return a->date == b->date && a->revision == b->revision && a->hash == b->hash && a->changes == b->changes
         && SAME_ARRAY (a->players, b->players) && SAME_ARRAY (a->styles, b->styles) && a->seed == b->seed
         && SAME_ARRAY (a->total.wins, b->total.wins) && a->total.turns == b->total.turns;
}

/* The hash of the last result stands for the battle. */
static gboolean
results_equal (const StResults *a, const StResults *b)
{
  if (a == b || a == NULL || b == NULL)
    return a == b;
  for (guint i = 0; i < MIN (a->count, b->count); i++)
    if (!result_equal (&a->items[i], &b->items[i]))
      return FALSE;
  return a->count == b->count;
}

static gboolean
table_game_equal (const StTableGame *a, const StTableGame *b)
{
  return a->date == b->date && a->revision == b->revision && a->hash == b->hash
         && SAME_ARRAY (a->players, b->players) && a->winner == b->winner && SAME_ARRAY (a->score, b->score)
         && a->minutes == b->minutes && a->note == b->note;
}

gboolean
st_playtest_notes_equal (const StPlaytestNotes *a, const StPlaytestNotes *b)
{
  if (a->locks != b->locks || a->table_games->len != b->table_games->len
      || a->locked_hexes->len != b->locked_hexes->len)
    return FALSE;
  for (guint i = 0; i < a->table_games->len; i++)
    if (!table_game_equal (&g_array_index (a->table_games, StTableGame, i),
                           &g_array_index (b->table_games, StTableGame, i)))
      return FALSE;
  ST_FOR_EACH (const StHex, hex, a->locked_hexes)
    if (!st_hexes_contain (b->locked_hexes, *hex))
      return FALSE;
  return results_equal (a->results, b->results);
}

gboolean
st_playtest_notes_are_empty (const StPlaytestNotes *self)
{
  return self->results == NULL && self->table_games->len == 0 && self->locks == 0
         && self->locked_hexes->len == 0;
}
