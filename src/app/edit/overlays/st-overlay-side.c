/* The overlays of a whole side: the dice that it can bring on each hex, and the turns to reach each. */

#include "st-overlay-private.h"

#include <glib/gi18n.h>

#include "st-survey.h"
#include "st-words.h"

/* The scale of tints is fixed, so that they can be compared between sides and from one edit to the next. */
#define HOTTEST_DICE 12.0
#define COOLEST_TURNS 7.0

/* The darker tints would hide the terrain that the numbers are there to judge. */
#define DARKEST_TINT 0.6

/* More objectives than this would not fit in the legend. */
#define MOST_LISTED_OBJECTIVES 6

static gboolean
is_allies (const StOverlay *self)
{
  return self->unit.side == ST_SIDE_ALLIES;
}

static StMark
tint (StHex hex, double heat)
{
  return st_mark_heat (hex, MIN (heat, 1) * DARKEST_TINT);
}

static void
mark_value (StOverlay *self, StHexId hex, double heat)
{
  st_marks_add (self->marks, tint (st_overlay_hex (self, hex), heat));
  st_marks_add (self->marks, st_mark_number (st_overlay_hex (self, hex), self->values[hex]));
}

void
st_overlay_work_out_threat (StOverlay *self)
{
  self->values = g_new0 (guint8, self->setup->n_hexes);
  st_survey_threat (self->game, self->unit.side, self->values);
  for (guint hex = 0; hex < self->setup->n_hexes; hex++)
    if (self->values[hex] > 0)
      mark_value (self, hex, self->values[hex] / HOTTEST_DICE);

  self->summary = g_strdup (
      is_allies (self)
          ? _ ("The dice that the Allies can bring on each hex next turn, if every unit is ordered.")
          : _ ("The dice that the Axis can bring on each hex next turn, if every unit is ordered."));
  st_overlay_add_key (self, tint (st_hex (0, 0), 0), _ ("few dice"));
  st_overlay_add_key (self, tint (st_hex (0, 0), 1), _ ("many dice"));
}

char *
st_overlay_probe_threat (const StOverlay *self, StHexId hex, GArray *marks)
{
  StHexName name = st_setup_hex_name (self->setup, hex);
  const StUnit *occupant = st_game_unit_at (self->game, hex);
  guint dice = self->values[hex];

  if (occupant != NULL && occupant->side == self->unit.side)
    return NULL;

  return g_strdup_printf (is_allies (self) ? ngettext ("The Allies can bring %u die on %s next turn.",
                                                       "The Allies can bring %u dice on %s next turn.", dice)
                                           : ngettext ("The Axis can bring %u die on %s next turn.",
                                                       "The Axis can bring %u dice on %s next turn.", dice),
                          dice, name.text);
}

static char *
describe_objective (const StOverlay *self, const StSetupObjective *objective)
{
  StHexName name = st_setup_hex_name (self->setup, objective->hexes[0]);
  guint turns = st_survey_objective_turns (objective, self->values);

  if (turns == ST_NEVER)
    /* Translators: in a list of objectives; %s is a hex. */
    return g_strdup_printf (_ ("%s never"), name.text);
  if (turns == 0)
    /* Translators: in a list of objectives; %s is a hex. */
    return g_strdup_printf (_ ("%s from the start"), name.text);

  /* Translators: in a list of objectives; %s is a hex. */
  return g_strdup_printf (ngettext ("%s in %u turn", "%s in %u turns", turns), name.text, turns);
}

/* Rings the objectives that the side can score, and returns how soon it reaches each; NULL if it has none. */
static char *
list_objectives (StOverlay *self)
{
  g_autoptr (GPtrArray) items = g_ptr_array_new_with_free_func (g_free);
  guint n_unlisted = 0;

  for (guint i = 0; i < self->setup->objectives->len; i++)
    {
      const StSetupObjective *objective = &g_array_index (self->setup->objectives, StSetupObjective, i);

      if (!(objective->terms.sides & ST_SIDE_BIT (self->unit.side)) || objective->n_hexes == 0)
        continue;
      for (guint j = 0; j < objective->n_hexes; j++)
        st_marks_add (self->marks,
                      st_mark_ring (st_overlay_hex (self, objective->hexes[j]), ST_RING_ORDERED));
      if (items->len < MOST_LISTED_OBJECTIVES)
        g_ptr_array_add (items, describe_objective (self, objective));
      else
        n_unlisted++;
    }

  if (n_unlisted > 0)
    /* Translators: ends a list of objectives. */
    g_ptr_array_add (items, g_strdup_printf (ngettext ("%u more", "%u more", n_unlisted), n_unlisted));
  return items->len > 0 ? st_join_list (items) : NULL;
}

void
st_overlay_work_out_march (StOverlay *self)
{
  const char *heading = is_allies (self) ? _ ("The turns that the Allies need to reach each hex.")
                                         : _ ("The turns that the Axis needs to reach each hex.");
  g_autofree char *objectives = NULL;

  self->values = g_new0 (guint8, self->setup->n_hexes);
  st_survey_march (self->game, self->unit.side, self->values);
  for (guint hex = 0; hex < self->setup->n_hexes; hex++)
    if (self->values[hex] == ST_NEVER)
      st_marks_add (self->marks, st_mark_shade (st_overlay_hex (self, hex)));
    else if (self->values[hex] > 0)
      mark_value (self, hex, (COOLEST_TURNS - self->values[hex]) / (COOLEST_TURNS - 1));

  objectives = list_objectives (self);
  /* Translators: a sentence about the overlay, then a list such as "G5 in 3 turns and H7 never". */
  self->summary = objectives != NULL ? g_strdup_printf (_ ("%s Objectives: %s."), heading, objectives)
                                     : g_strdup (heading);
  st_overlay_add_key (self, tint (st_hex (0, 0), 1), _ ("soon"));
  st_overlay_add_key (self, tint (st_hex (0, 0), 0), _ ("late"));
  st_overlay_add_key (self, st_mark_shade (st_hex (0, 0)), _ ("never"));
}

char *
st_overlay_probe_march (const StOverlay *self, StHexId hex, GArray *marks)
{
  StHexName name = st_setup_hex_name (self->setup, hex);
  guint turns = self->values[hex];

  if (turns == 0)
    return NULL;
  if (turns == ST_NEVER)
    return g_strdup_printf (
        is_allies (self) ? _ ("No Allied unit can reach %s.") : _ ("No Axis unit can reach %s."), name.text);

  return g_strdup_printf (
      is_allies (self)
          ? ngettext ("The Allies need %u turn to reach %s.", "The Allies need %u turns to reach %s.", turns)
          : ngettext ("The Axis needs %u turn to reach %s.", "The Axis needs %u turns to reach %s.", turns),
      turns, name.text);
}
