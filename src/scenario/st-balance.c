#include "st-balance.h"

#include <glib/gi18n.h>
#include <string.h>

#include "st-event.h"

G_STATIC_ASSERT (ST_N_COUNTED_SOURCES == ST_N_MEDAL_SOURCES);

static guint
score_index (const StBalance *self, guint allies, guint axis)
{
  return allies * (self->setup->medals[ST_SIDE_AXIS] + 1) + axis;
}

static guint
count_scores (const StBalance *self)
{
  return score_index (self, self->setup->medals[ST_SIDE_ALLIES] + 1, 0);
}

StBalance *
st_balance_new (const StSetup *setup)
{
  StBalance *self = g_atomic_rc_box_new0 (StBalance);

  self->setup = st_setup_ref (setup);
  self->scores = g_new0 (StScoreStats, count_scores (self));
  self->hexes = g_new0 (StHexStats, setup->n_hexes);
  self->units = g_new0 (StUnitStats, setup->units->len);
  self->objectives = g_new0 (StObjectiveStats, setup->objectives->len);
  self->n_cards = st_catalogue_count (setup->catalogue, ST_SORT_CARD);
  self->cards = g_new0 (StCardStats, self->n_cards);
  return self;
}

StBalance *
st_balance_copy (const StBalance *self)
{
  StBalance *copy = g_atomic_rc_box_dup (sizeof *self, (StBalance *) self);
  const StSetup *setup = copy->setup = st_setup_ref (self->setup);

  copy->scores = g_memdup2 (self->scores, count_scores (self) * sizeof (StScoreStats));
  copy->hexes = g_memdup2 (self->hexes, setup->n_hexes * sizeof (StHexStats));
  copy->units = g_memdup2 (self->units, setup->units->len * sizeof (StUnitStats));
  copy->objectives = g_memdup2 (self->objectives, setup->objectives->len * sizeof (StObjectiveStats));
  copy->cards = g_memdup2 (self->cards, self->n_cards * sizeof (StCardStats));
  return copy;
}

StBalance *
st_balance_ref (const StBalance *self)
{
  return g_atomic_rc_box_acquire ((gpointer) self);
}

static void
clear_balance (gpointer data)
{
  StBalance *self = data;

  st_setup_unref (self->setup);
  g_free (self->scores);
  g_free (self->hexes);
  g_free (self->units);
  g_free (self->objectives);
  g_free (self->cards);
}

void
st_balance_unref (StBalance *self)
{
  g_atomic_rc_box_release_full (self, clear_balance);
}

void
st_balance_add_game (StBalance *self, const StGameSummary *game, guint turns)
{
  StScoreStats *score =
      &self->scores[score_index (self, game->score[ST_SIDE_ALLIES], game->score[ST_SIDE_AXIS])];
  guint place = MIN (score->games, ST_EXAMPLES_PER_SCORE);

  for (; place > 0 && score->examples[place - 1].number > game->number; place--)
    if (place < ST_EXAMPLES_PER_SCORE)
      score->examples[place] = score->examples[place - 1];
  if (place < ST_EXAMPLES_PER_SCORE)
    score->examples[place] = *game;
  score->games++;

  self->total.games++;
  self->total.wins[game->winner]++;
  self->total.turns += turns;
  self->lengths[MIN (game->rounds, ST_LONGEST_COUNTED)]++;
}

#define MOVE_COUNT(field) (self->field += source->field, source->field = 0)

static void
move_side_details (StBalance *self, StBalance *source, StSide side)
{
  for (guint i = 0; i < ST_N_COUNTED_SOURCES; i++)
    MOVE_COUNT (medals[side][i]);
  for (guint i = 0; i < self->setup->n_hexes; i++)
    {
      MOVE_COUNT (hexes[i].losses[side]);
      MOVE_COUNT (hexes[i].entries[side]);
    }
  for (guint i = 0; i < self->setup->objectives->len; i++)
    {
      MOVE_COUNT (objectives[i].taken[side]);
      MOVE_COUNT (objectives[i].kept[side]);
    }
  for (guint i = 0; i < self->n_cards; i++)
    {
      MOVE_COUNT (cards[i].played[side]);
      MOVE_COUNT (cards[i].idle[side]);
    }
}

void
st_balance_move_details (StBalance *self, StBalance *source)
{
  for (StSide side = 0; side < ST_N_SIDES; side++)
    move_side_details (self, source, side);
  for (guint i = 0; i < self->setup->units->len; i++)
    {
      MOVE_COUNT (units[i].orders);
      MOVE_COUNT (units[i].battles);
      MOVE_COUNT (units[i].damage);
      MOVE_COUNT (units[i].ordered);
      MOVE_COUNT (units[i].fought);
      MOVE_COUNT (units[i].survived);
    }
}

const StScoreStats *
st_balance_get_score (const StBalance *self, guint allies, guint axis)
{
  g_assert (allies <= self->setup->medals[ST_SIDE_ALLIES] && axis <= self->setup->medals[ST_SIDE_AXIS]);
  return &self->scores[score_index (self, allies, axis)];
}

guint
st_balance_get_length (const StBalance *self, double fraction)
{
  guint games = 0;

  for (guint rounds = 0; rounds <= ST_LONGEST_COUNTED; rounds++)
    {
      games += self->lengths[rounds];
      if (games > 0 && games >= fraction * self->total.games)
        return rounds;
    }
  return 0;
}

double
st_balance_get_idle_share (const StBalance *self, StSide side)
{
  guint64 played = 0, idle = 0;

  for (guint i = 0; i < self->n_cards; i++)
    {
      played += self->cards[i].played[side];
      idle += self->cards[i].idle[side];
    }
  return played > 0 ? (double) idle / (double) played : 0;
}

/* How far apart the sides ended, each measured by the medals that it still needed. */
static int
margin_of (const StBalance *self, const StGameSummary *game)
{
  int allies = self->setup->medals[ST_SIDE_ALLIES] - game->score[ST_SIDE_ALLIES];
  int axis = self->setup->medals[ST_SIDE_AXIS] - game->score[ST_SIDE_AXIS];

  return ABS (allies - axis);
}

/* The greater, the better an example. Each criterion only breaks the ties of the one before it. */
static gint64
rate_example (const StBalance *self, StExample which, const StScoreStats *score, const StGameSummary *game)
{
  const gint64 step = G_MAXUINT16 + 1;
  int medals = game->score[ST_SIDE_ALLIES] + game->score[ST_SIDE_AXIS];

  if (which == ST_EXAMPLE_TYPICAL)
    return score->games * step - ABS (game->rounds - (int) st_balance_get_length (self, 0.5));
  if (which == ST_EXAMPLE_CLOSE)
    return (medals - margin_of (self, game) * step) * step + game->rounds;
  return margin_of (self, game) * step - game->rounds;
}

gboolean
st_balance_find_example (const StBalance *self, StExample which, StGameSummary *out_game)
{
  gint64 best = G_MININT64;

  for (const StScoreStats *score = self->scores; score < self->scores + count_scores (self); score++)
    for (guint i = 0; i < MIN (score->games, ST_EXAMPLES_PER_SCORE); i++)
      {
        gint64 rating = rate_example (self, which, score, &score->examples[i]);

        if (rating > best)
          {
            best = rating;
            *out_game = score->examples[i];
          }
      }
  return best != G_MININT64;
}

const char *
st_example_name (StExample which)
{
  static const char *const names[] = { N_ ("Typical game"), N_ ("Close game"), N_ ("Lopsided game") };

  return _ (names[which]);
}

const char *
st_medal_source_name (guint source)
{
  static const char *const names[] = {
    [ST_MEDAL_KILL] = N_ ("Eliminations"), [ST_MEDAL_OBJECTIVE] = N_ ("Objectives"),
    [ST_MEDAL_EXIT] = N_ ("Exits"),        [ST_MEDAL_RULE] = N_ ("Special rules"),
    [ST_MEDAL_UMPIRE] = N_ ("Umpire"),
  };

  return _ (names[source]);
}
