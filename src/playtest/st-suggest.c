/* A round tries single edits on top of those already made, all on one seed, and narrows them down in heats.
 * Its finalists are measured on a seed of their own. Unless one is on target, the best is made, and another
 * round follows. */
#include "st-suggest.h"

#include <glib/gi18n.h>
#include <math.h>

#include "st-batch.h"
#include "st-candidates.h"
#include "st-checks.h"

/* Distances from the target, as shares. */
#define ON_TARGET 0.025
#define WITHIN_REACH 0.07 /* a finalist that seems this near may prove to be on target */
#define FAR_OFF 0.3       /* wins are then too rare to tell edits apart, so medals count as well, */
#define MEDAL_WEIGHT 0.4  /* by this much */

#define MAX_SUGGESTIONS 6

/* By the end of a heat each edit has had this part of the games of a confirmation. */
static const struct
{
  guint divisor;
  guint survivors;
} heats[] = { { 32, 12 }, { 10, 5 }, { 4, 3 } };

/* Each round is shown as this part of what remains, since nobody knows how many there will be. */
#define ROUND_PROGRESS 0.5
#define HEATS_PROGRESS 0.6

typedef struct
{
  StSuggestion suggestion;
  StSetup *setup;
  StBatchResult result; /* in the heats */
  double lead;          /* the Allies' part of their medals less the Axis's, summed over those games */
  double fault;         /* the less the better */
} Trial;

typedef struct
{
  const StScenario *scenario;
  const StCatalogue *catalogue;
  StSuggestOptions options;
  StSuggestWatcher watcher;
  StRandom random;
  GPtrArray *findings; /* of the scenario as it is */
  StAdvice *advice;
  StSuggestion made;
  guint round;
} Search;

static void
clear_trial (gpointer data)
{
  st_setup_unref (((Trial *) data)->setup);
}

static void
report (const Search *self, double of_round, const char *stage)
{
  double remaining = pow (1 - ROUND_PROGRESS, self->round);

  if (self->watcher.on_progress != NULL)
    self->watcher.on_progress (1 - remaining + remaining * ROUND_PROGRESS * of_round, stage,
                               self->watcher.user_data);
}

static guint64
draw_seed (Search *self)
{
  return (guint64) st_random_below (&self->random, G_MAXUINT32) + G_MAXUINT32;
}

static StBalance *
play (Search *self, const StSetup *setup, guint64 seed, guint first_game, guint games)
{
  StBatchOptions options = { .games = games,
                             .first_game = first_game,
                             .seed = seed,
                             .threads = self->options.threads,
                             .players = { ST_PLAYER_FAST, ST_PLAYER_FAST } };
  StBatchWatcher watcher = { .should_stop = self->watcher.should_stop, .user_data = self->watcher.user_data };
  StBalance *balance = st_batch_measure (setup, &options, &watcher);

  self->advice->n_played += balance->total.games;
  self->advice->stopped |= balance->total.games < games;
  return balance;
}

/* Above 0 if the Allies win too often. */
static double
miss (double target, const StBatchResult *result)
{
  return st_share (result, ST_SIDE_ALLIES) - target;
}

static gboolean
adds_finding (const Search *self, const StScenario *edited, const StSetup *setup)
{
  g_autoptr (GPtrArray) findings = st_scenario_check (edited, setup);

  for (guint i = 0; i < findings->len; i++)
    {
      const StFinding *finding = findings->pdata[i];
      gboolean known = finding->level == ST_LEVEL_HINT;

      for (guint j = 0; j < self->findings->len && !known; j++)
        {
          const StFinding *old = self->findings->pdata[j];

          known = old->key == finding->key && old->level <= finding->level;
        }
      if (!known || finding->stops_play)
        return TRUE;
    }
  return FALSE;
}

static GArray *
list_trials (Search *self, StSide weak)
{
  g_autoptr (StScenario) base = st_scenario_copy (self->scenario);
  g_autoptr (StSetup) base_setup = NULL;
  g_autoptr (GArray) tweaks = NULL;
  GArray *trials = g_array_new (FALSE, FALSE, sizeof (Trial));

  g_array_set_clear_func (trials, clear_trial);
  st_suggestion_apply (&self->made, base);
  base_setup = st_scenario_compile (base, self->catalogue);
  tweaks = st_list_candidates (base, base_setup, weak, &self->made, &self->random);
  ST_FOR_EACH (const StTweak, tweak, tweaks)
    {
      g_autoptr (StScenario) edited = st_scenario_copy_for_sharing (base);
      Trial trial = { .suggestion = self->made };

      st_tweak_apply (tweak, edited);
      trial.suggestion.tweaks[trial.suggestion.n_tweaks++] = *tweak;
      trial.setup = st_scenario_compile (edited, self->catalogue);
      if (adds_finding (self, edited, trial.setup))
        clear_trial (&trial);
      else
        g_array_append_val (trials, trial);
    }
  self->advice->n_tried += trials->len;
  return trials;
}

static double
sum_lead (const StBalance *balance)
{
  const guint8 *needed = balance->setup->medals;
  double lead = 0;

  for (guint allies = 0; allies <= needed[ST_SIDE_ALLIES]; allies++)
    for (guint axis = 0; axis <= needed[ST_SIDE_AXIS]; axis++)
      lead += st_balance_get_score (balance, allies, axis)->games
              * ((double) allies / needed[ST_SIDE_ALLIES] - (double) axis / needed[ST_SIDE_AXIS]);
  return lead;
}

static void
extend_trial (Search *self, Trial *trial, guint64 seed, guint games)
{
  g_autoptr (StBalance) more =
      play (self, trial->setup, seed, trial->result.games, games - trial->result.games);
  double target = self->options.target;
  double base_miss = miss (target, &self->made.result);

  st_batch_result_add (&trial->result, &more->total);
  trial->lead += sum_lead (more);
  trial->fault = fabs (miss (target, &trial->result));
  if (fabs (base_miss) > FAR_OFF)
    trial->fault += copysign (MEDAL_WEIGHT, base_miss) * trial->lead / games;
}

static int
compare_trials (gconstpointer a, gconstpointer b)
{
  const Trial *one = a, *other = b;

  return (one->fault > other->fault) - (one->fault < other->fault);
}

/* Leaves the finalists, the best first. */
static void
run_heats (Search *self, GArray *trials)
{
  guint64 seed = draw_seed (self);
  const guint n_heats = G_N_ELEMENTS (heats);

  for (guint heat = 0; heat < n_heats; heat++)
    {
      for (guint i = 0; i < trials->len && !self->advice->stopped; i++)
        {
          report (self, HEATS_PROGRESS * (heat + (double) i / trials->len) / n_heats,
                  self->round == 0 ? _ ("Trying small changes") : _ ("Trying combinations"));
          extend_trial (self, &g_array_index (trials, Trial, i), seed,
                        MAX (1, self->options.games / heats[heat].divisor));
        }
      g_array_sort (trials, compare_trials);
      g_array_set_size (trials, MIN (trials->len, heats[heat].survivors));
    }
}

/* Returns whether it is on target. Only a suggestion that proves to help is kept. */
static gboolean
confirm (Search *self, Trial *trial, guint64 seed, guint games)
{
  g_autoptr (StBalance) balance = play (self, trial->setup, seed, 0, games);
  double distance = fabs (miss (self->options.target, &balance->total));

  if (self->advice->stopped)
    return FALSE;
  trial->suggestion.result = balance->total;
  st_batch_result_add (&trial->result, &balance->total);
  if (distance < fabs (miss (self->options.target, &self->advice->baseline)))
    g_array_append_val (self->advice->suggestions, trial->suggestion);
  return distance <= ON_TARGET;
}

/* Returns whether another round should follow. */
static gboolean
run_round (Search *self)
{
  double target = self->options.target;
  g_autoptr (GArray) trials =
      list_trials (self, miss (target, &self->made.result) > 0 ? ST_SIDE_AXIS : ST_SIDE_ALLIES);
  gboolean last = self->round + 1 == ST_MAX_TWEAKS, found = FALSE;
  guint64 fresh_seed = draw_seed (self);

  run_heats (self, trials);
  for (guint i = 0; i < trials->len && !self->advice->stopped; i++)
    {
      Trial *trial = &g_array_index (trials, Trial, i);

      report (self, HEATS_PROGRESS + (1 - HEATS_PROGRESS) * i / trials->len, _ ("Confirming the best"));
      if (fabs (miss (target, &trial->result)) <= WITHIN_REACH || (last && i == 0))
        found |= confirm (self, trial, fresh_seed, self->options.games);
      else if (self->round == 0 || i == 0) /* they fall short, but show what each edit does */
        found |= confirm (self, trial, fresh_seed, MAX (1, self->options.games / 2));
    }
  if (found || last || trials->len == 0 || self->advice->stopped)
    return FALSE;

  self->made = g_array_index (trials, Trial, 0).suggestion;
  self->made.result = g_array_index (trials, Trial, 0).result;
  return TRUE;
}

static int
compare_suggestions (gconstpointer a, gconstpointer b, gpointer target)
{
  double one = fabs (miss (*(double *) target, &((const StSuggestion *) a)->result));
  double other = fabs (miss (*(double *) target, &((const StSuggestion *) b)->result));

  return (one > other) - (one < other);
}

/* A long list loses the steps on the way to its best combinations, and keeps the single edits. */
static void
rank_suggestions (StAdvice *advice)
{
  GArray *suggestions = advice->suggestions;

  g_array_sort_with_data (suggestions, compare_suggestions, &advice->target);
  for (guint i = suggestions->len; i-- > 0 && suggestions->len > MAX_SUGGESTIONS;)
    if (g_array_index (suggestions, StSuggestion, i).n_tweaks > 1)
      g_array_remove_index (suggestions, i);
}

StAdvice *
st_suggest (const StScenario *scenario, const StCatalogue *catalogue, const StSuggestOptions *options,
            const StSuggestWatcher *watcher)
{
  g_autoptr (StSetup) setup = st_scenario_compile (scenario, catalogue);
  g_autoptr (GPtrArray) findings = st_scenario_check (scenario, setup);
  g_autoptr (StBalance) baseline = NULL;
  StAdvice *advice = g_new0 (StAdvice, 1);
  Search search = { .scenario = scenario,
                    .catalogue = catalogue,
                    .options = *options,
                    .random = st_random_seeded (options->seed, 0),
                    .findings = findings,
                    .advice = advice };

  if (watcher != NULL)
    search.watcher = *watcher;
  if (options->games == 0)
    search.options.games = ST_DEFAULT_SUGGEST_GAMES;
  advice->target = options->target;
  advice->suggestions = g_array_new (FALSE, FALSE, sizeof (StSuggestion));

  report (&search, 0, _ ("Measuring the scenario as it is"));
  baseline = play (&search, setup, draw_seed (&search), 0, search.options.games);
  advice->baseline = search.made.result = baseline->total;
  advice->on_target = !advice->stopped && fabs (miss (advice->target, &advice->baseline)) <= ON_TARGET;

  while (!advice->stopped && !advice->on_target && run_round (&search))
    search.round++;
  rank_suggestions (advice);
  return advice;
}
