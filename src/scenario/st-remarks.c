/* Says in words what stands out in a balance. */
#include <glib/gi18n.h>

#include "st-balance.h"
#include "st-words.h"

#define FEWEST_GAMES 30

/* Shares of games, but for the two of cards and of losses. */
#define LOPSIDED 0.7
#define UNDECIDED 0.02
#define NEVER 0.005
#define SELDOM 0.1
#define NEARLY_ALWAYS 0.95
#define MANY_IDLE_CARDS 0.12
#define KILLING_GROUND 0.2

#define STYLE_SPREAD 0.15
#define SHORT_GAME 5 /* rounds */

/* So many remarks at most are made of each sort that is about units. */
#define MAX_OF_A_SORT 3

typedef struct
{
  const StBalance *balance;
  const StSetup *setup;
  const StScenario *scenario;
  GPtrArray *remarks;
} Reader;

static void
remark_free (gpointer data)
{
  StRemark *remark = data;

  g_array_unref (remark->hexes);
  g_free (remark->text);
  g_free (remark);
}

/* Takes @text, and returns the remark's hexes to be filled in. */
static GArray *
remark (const Reader *self, char *text)
{
  StRemark *added = g_new (StRemark, 1);

  added->text = text;
  added->hexes = st_hexes_new ();
  g_ptr_array_add (self->remarks, added);
  return added->hexes;
}

static double
share_of (const Reader *self, guint games)
{
  return (double) games / self->balance->total.games;
}

static void
remark_on_outcomes (const Reader *self)
{
  const StBatchResult *total = &self->balance->total;
  guint median = st_balance_get_length (self->balance, 0.5);
  StInterval range;

  for (StSide side = 0; side < ST_N_SIDES; side++)
    if (st_share_interval (total->wins[side], total->games).low > LOPSIDED)
      remark (self, g_strdup_printf (side == ST_SIDE_ALLIES
                                         ? _ ("The battle is lopsided: the Allies win %.0f%% of games.")
                                         : _ ("The battle is lopsided: the Axis wins %.0f%% of games."),
                                     100 * st_share (total, side)));
  if (st_share (total, ST_SIDE_NONE) >= UNDECIDED)
    remark (self, g_strdup_printf (_ ("Nobody wins %.0f%% of games."), 100 * st_share (total, ST_SIDE_NONE)));
  if (st_share_range (self->balance->by_style, ST_SIDE_ALLIES, &range)
      && range.high - range.low > STYLE_SPREAD)
    remark (self,
            g_strdup_printf (_ ("Much depends on the style of play: the Allies win from %.0f%% to %.0f%%."),
                             100 * range.low, 100 * range.high));
  if (median <= SHORT_GAME)
    remark (self, g_strdup_printf (ngettext ("Half of the games are over within %u turn.",
                                             "Half of the games are over within %u turns.", median),
                                   median));
}

/* Returns the noun of the uppermost lasting piece on @hex, or NULL. */
static const char *
find_ground_noun (const StSetup *setup, StHexId hex)
{
  for (int layer = ST_LAYER_STRUCTURE; layer >= ST_LAYER_TILE; layer--)
    if (setup->hexes[hex].pieces[layer] != ST_NO_PIECE)
      return st_setup_piece (setup, setup->hexes[hex].pieces[layer])->kind->info.noun;
  return NULL;
}

static GArray *
list_objective_hexes (const StSetup *setup, guint index)
{
  const StSetupObjective *objective = &g_array_index (setup->objectives, StSetupObjective, index);
  GArray *hexes = st_hexes_new ();

  for (guint i = 0; i < objective->n_hexes; i++)
    st_hexes_add (hexes, setup->hexes[objective->hexes[i]].at);
  return hexes;
}

char *
st_balance_name_objective (const StBalance *self, const StScenario *scenario, guint index)
{
  const StSetup *setup = self->setup;
  g_autoptr (GArray) hexes = list_objective_hexes (setup, index);
  g_autofree char *places = st_describe_hexes (&setup->board, hexes);
  const char *noun = NULL;

  if (hexes->len == 1)
    {
      StHex hex = g_array_index (hexes, StHex, 0);
      const StCell *cell = st_scenario_get_cell (scenario, hex);
      g_autofree char *label = g_strdup (cell != NULL ? cell->label : NULL);

      if (label != NULL)
        return g_strdup_printf ("%s (%s)", g_strdelimit (label, "\n", ' '), places);
      noun = find_ground_noun (setup, st_board_hex_id (&setup->board, hex));
    }
  /* Translators: a kind of terrain, or “objective”, and its hexes. */
  return g_strdup_printf (_ ("%s at %s"), noun != NULL ? noun : _ ("objective"), places);
}

/* Returns NULL if there is nothing to say. */
static char *
judge_objective (StSide side, const char *name, double taken, double kept)
{
  gboolean allies = side == ST_SIDE_ALLIES;

  if (taken < NEVER)
    return g_strdup_printf (allies ? _ ("The Allies all but never take this objective: %s.")
                                   : _ ("The Axis all but never takes this objective: %s."),
                            name);
  if (taken < SELDOM)
    return g_strdup_printf (allies ? _ ("The Allies take this objective in only %.0f%% of games: %s.")
                                   : _ ("The Axis takes this objective in only %.0f%% of games: %s."),
                            100 * taken, name);
  if (kept > NEARLY_ALWAYS)
    return g_strdup_printf (allies ? _ ("The Allies end %.0f%% of games with this objective: %s.")
                                   : _ ("The Axis ends %.0f%% of games with this objective: %s."),
                            100 * kept, name);
  return NULL;
}

static void
remark_on_objectives (const Reader *self, StSide side)
{
  for (guint i = 0; i < self->setup->objectives->len; i++)
    {
      const StObjectiveStats *stats = &self->balance->objectives[i];
      StSides sides = g_array_index (self->setup->objectives, StSetupObjective, i).terms.sides;
      g_autofree char *name = st_balance_name_objective (self->balance, self->scenario, i);
      g_autoptr (GArray) hexes = list_objective_hexes (self->setup, i);
      char *text = (sides & ST_SIDE_BIT (side)) != 0 ? judge_objective (
                       side, name, share_of (self, stats->taken[side]), share_of (self, stats->kept[side]))
                                                     : NULL;

      if (text != NULL)
        g_array_append_vals (remark (self, text), hexes->data, hexes->len);
    }
}

static const StSetupUnit *
unit_at_index (const Reader *self, guint index)
{
  return &g_array_index (self->setup->units, StSetupUnit, index);
}

static char *
name_unit (const Reader *self, const StSetupUnit *unit)
{
  StPlacedUnit placed = st_placed_unit (unit->kind->info.id, unit->side);

  return st_describe_unit (&placed, self->setup->catalogue);
}

static gboolean
is_idle (const Reader *self, guint index)
{
  return unit_at_index (self, index)->kind->range > 0
         && share_of (self, self->balance->units[index].fought) < SELDOM;
}

static gboolean
is_doomed (const Reader *self, guint index)
{
  return share_of (self, self->balance->units[index].survived) < SELDOM;
}

/* These two are told of a group: the units of one side and kind that have the trait. */
static char *
tell_idle (const char *name, const char *places, guint count, double most_fought)
{
  if (most_fought < NEVER)
    return g_strdup_printf (ngettext ("The %s unit at %s all but never fights.",
                                      "The %s units at %s all but never fight.", count),
                            name, places);
  return g_strdup_printf (ngettext ("The %s unit at %s fights in only %.0f%% of games.",
                                    "The %s units at %s each fight in at most %.0f%% of games.", count),
                          name, places, 100 * most_fought);
}

static char *
tell_doomed (const char *name, const char *places, guint count, double most_survived)
{
  return g_strdup_printf (ngettext ("The %s unit at %s is lost in %.0f%% of games.",
                                    "The %s units at %s are each lost in at least %.0f%% of games.", count),
                          name, places, 100 * (1 - most_survived));
}

static void
remark_on_units (const Reader *self, gboolean on_idleness)
{
  gboolean (*has_trait) (const Reader *, guint) = on_idleness ? is_idle : is_doomed;
  g_autofree gboolean *told = g_new0 (gboolean, self->setup->units->len);

  for (guint i = 0, n_made = 0; i < self->setup->units->len && n_made < MAX_OF_A_SORT; i++)
    {
      const StSetupUnit *first = unit_at_index (self, i);
      g_autoptr (GArray) hexes = st_hexes_new ();
      g_autofree char *name = NULL, *places = NULL;
      char *text;
      guint most = 0;

      if (told[i] || !has_trait (self, i))
        continue;
      for (guint j = i; j < self->setup->units->len; j++)
        {
          const StSetupUnit *unit = unit_at_index (self, j);
          const StUnitStats *stats = &self->balance->units[j];

          if (unit->side != first->side || unit->kind->info.id != first->kind->info.id
              || !has_trait (self, j))
            continue;
          told[j] = TRUE;
          most = MAX (most, on_idleness ? stats->fought : stats->survived);
          st_hexes_add (hexes, self->setup->hexes[unit->hex].at);
        }
      name = name_unit (self, first);
      places = st_describe_hexes (&self->setup->board, hexes);
      text = (on_idleness ? tell_idle : tell_doomed) (name, places, hexes->len, share_of (self, most));
      g_array_append_vals (remark (self, text), hexes->data, hexes->len);
      n_made++;
    }
}

static void
remark_on_side (const Reader *self, StSide side)
{
  double idle = st_balance_get_idle_share (self->balance, side);
  gboolean allies = side == ST_SIDE_ALLIES;
  guint64 all_losses = 0, most = 0;
  StHexId worst = 0;

  if (idle > MANY_IDLE_CARDS)
    remark (self, g_strdup_printf (allies ? _ ("Of the cards that the Allies play, %.0f%% order nothing.")
                                          : _ ("Of the cards that the Axis plays, %.0f%% order nothing."),
                                   100 * idle));

  for (guint hex = 0; hex < self->setup->n_hexes; hex++)
    {
      guint64 losses = self->balance->hexes[hex].losses[side];

      all_losses += losses;
      worst = losses > most ? hex : worst;
      most = MAX (most, losses);
    }
  if ((double) most > KILLING_GROUND * (double) all_losses)
    st_hexes_add (remark (self, g_strdup_printf (allies ? _ ("The Allies take %.0f%% of their losses at %s.")
                                                        : _ ("The Axis takes %.0f%% of its losses at %s."),
                                                 100 * (double) most / (double) all_losses,
                                                 st_setup_hex_name (self->setup, worst).text)),
                  self->setup->hexes[worst].at);
}

GPtrArray *
st_balance_list_remarks (const StBalance *self, const StScenario *scenario)
{
  Reader reader = { self, self->setup, scenario, g_ptr_array_new_with_free_func (remark_free) };

  if (self->total.games < FEWEST_GAMES)
    return reader.remarks;
  remark_on_outcomes (&reader);
  if (!self->detailed)
    return reader.remarks;
  for (StSide side = 0; side < ST_N_SIDES; side++)
    remark_on_objectives (&reader, side);
  remark_on_units (&reader, TRUE);
  remark_on_units (&reader, FALSE);
  for (StSide side = 0; side < ST_N_SIDES; side++)
    remark_on_side (&reader, side);
  return reader.remarks;
}
