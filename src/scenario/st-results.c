#include "st-results.h"

#include <glib/gi18n.h>
#include <string.h>

#include "st-diff.h"
#include "st-motion.h"

/* So many changes are spelled out for a result. */
#define MAX_NAMED_CHANGES 3

static char *
describe_changes (const StScenario *before, const StScenario *after, const StCatalogue *catalogue)
{
  g_autoptr (GPtrArray) changes = st_diff_describe (before, after, catalogue);
  guint n_named = MIN (changes->len, MAX_NAMED_CHANGES);
  guint n_more = changes->len - n_named;
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < n_named; i++)
    g_string_append_printf (text, "%s%s", i > 0 ? "; " : "", ((const StChange *) changes->pdata[i])->text);
  if (n_more > 0)
    {
      g_string_append (text, "; ");
      g_string_append_printf (text, ngettext ("%u more change", "%u more changes", n_more), n_more);
    }
  return g_string_free (text, text->len == 0);
}

static const char *
find_revision_name (const StScenario *self, const char *hash)
{
  for (guint i = self->revisions->len; i-- > 0;)
    {
      const StRevision *revision = self->revisions->pdata[i];

      if (st_scenario_hash_setup (revision->scenario) == hash)
        return g_intern_string (revision->name);
    }
  return NULL;
}

static gboolean
is_same_trial (const StSavedResult *a, const StSavedResult *b)
{
  for (StSide side = 0; side < ST_N_SIDES; side++)
    if (a->players[side] != b->players[side] || a->styles[side] != b->styles[side])
      return FALSE;
  return a->hash == b->hash;
}

static StSavedResult
summarize (const StBalance *balance)
{
  StSavedResult result = { .seed = balance->seed, .total = balance->total };

  memcpy (result.players, balance->players, sizeof result.players);
  memcpy (result.styles, balance->styles, sizeof result.styles);
  for (guint i = 0; i < ST_N_COMPARED_STYLES; i++)
    {
      result.by_style[i] = balance->by_style[i];
      result.by_style[i].turns = 0;
    }
  return result;
}

void
st_scenario_add_result (StScenario *self, const StScenario *measured, const StBalance *balance,
                        const char *date)
{
  const StResults *old = self->playtest.results;
  guint n_kept = st_scenario_count_results (self);
  const StSavedResult *last = n_kept > 0 ? &old->items[n_kept - 1] : NULL;
  g_autoptr (StResults) results = st_results_new ();
  StSavedResult result = summarize (balance);

  result.date = g_intern_string (date);
  result.hash = st_scenario_hash_setup (measured);
  result.revision = find_revision_name (self, result.hash);
  results->battle = st_scenario_copy_battle (measured);

  if (last != NULL && is_same_trial (last, &result))
    {
      result.changes = last->changes;
      n_kept--;
    }
  else if (last != NULL && last->hash != result.hash && old->battle != NULL)
    {
      g_autofree char *changes = describe_changes (old->battle, results->battle, balance->setup->catalogue);

      result.changes = g_intern_string (changes);
    }

  for (guint i = 0; i < n_kept; i++)
    st_results_append (results, &old->items[i]);
  st_results_append (results, &result);
  st_playtest_notes_set_results (&self->playtest, results);
}

guint
st_scenario_count_results (const StScenario *self)
{
  return self->playtest.results != NULL ? self->playtest.results->count : 0;
}

const StSavedResult *
st_scenario_get_result (const StScenario *self, guint index)
{
  g_assert (index < st_scenario_count_results (self));
  return &self->playtest.results->items[index];
}

const StSavedResult *
st_scenario_find_result (const StScenario *self, const char *hash)
{
  for (guint i = st_scenario_count_results (self); i-- > 0;)
    if (g_strcmp0 (st_scenario_get_result (self, i)->hash, hash) == 0)
      return st_scenario_get_result (self, i);
  return NULL;
}

const StSavedResult *
st_scenario_get_fresh_result (const StScenario *self)
{
  return self->playtest.results != NULL ? st_scenario_find_result (self, st_scenario_hash_setup (self))
                                        : NULL;
}

char *
st_saved_result_describe (const StSavedResult *result)
{
  return g_strdup_printf (ngettext ("In %u game of computer play the Allies won %.0f%% and the Axis %.0f%%.",
                                    "In %u games of computer play the Allies won %.0f%% and the Axis %.0f%%.",
                                    result->total.games),
                          result->total.games, 100 * st_share (&result->total, ST_SIDE_ALLIES),
                          100 * st_share (&result->total, ST_SIDE_AXIS));
}

StTableGame
st_table_game (const StScenario *scenario, const StRevision *revision, const char *date)
{
  const char *hash = st_scenario_hash_setup (revision != NULL ? revision->scenario : scenario);

  return (StTableGame){
    .date = g_intern_string (date),
    .revision = revision != NULL ? g_intern_string (revision->name) : find_revision_name (scenario, hash),
    .hash = hash,
    .winner = ST_SIDE_NONE,
  };
}

StBatchResult
st_scenario_count_table_games (const StScenario *self, const char *hash)
{
  StBatchResult count = { 0 };

  ST_FOR_EACH (const StTableGame, game, self->playtest.table_games)
    if (g_strcmp0 (game->hash, hash) == 0)
      {
        count.games++;
        count.wins[game->winner]++;
      }
  return count;
}

void
st_scenario_set_hex_locked (StScenario *self, StHex hex, gboolean locked)
{
  GArray *hexes = self->playtest.locked_hexes;

  if (locked)
    st_hexes_add (hexes, hex);
  else
    st_hexes_remove (hexes, hex);
  st_hexes_sort (hexes);
}
