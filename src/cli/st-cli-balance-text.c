/* A balance as a report for people. Figures come first on a line, so that they align in any language. */
#include <glib/gi18n.h>

#include "st-cli-games.h"
#include "st-event.h"
#include "st-player.h"
#include "st-words.h"

/* The bar of a score that every game ended with. */
#define FULL_BAR 100

static double
per_game (const StBalance *balance, double sum)
{
  return sum / balance->total.games;
}

static char *
name_player (const StBalance *balance, StSide side)
{
  if (g_str_equal (balance->styles[side], st_player_style_ids ()[ST_STYLE_NORMAL]))
    return g_strdup (balance->players[side]);
  return g_strdup_printf ("%s (%s)", balance->players[side], balance->styles[side]);
}

static void
print_wins (const StBalance *balance)
{
  const StBatchResult *total = &balance->total;
  StInterval interval = st_share_interval (total->wins[ST_SIDE_ALLIES], total->games);
  g_autofree char *allies = name_player (balance, ST_SIDE_ALLIES);
  g_autofree char *axis = name_player (balance, ST_SIDE_AXIS);

  g_print (ngettext ("%u game of computer play, %s Allies against %s Axis",
                     "%u games of computer play, %s Allies against %s Axis", total->games),
           total->games, allies, axis);
  g_print ("\n");
  for (StSide side = 0; side <= ST_SIDE_NONE; side++)
    if (side != ST_SIDE_NONE || total->wins[side] > 0)
      g_print ("  %8u  %5.1f%%  %s\n", total->wins[side], 100 * st_share (total, side),
               side != ST_SIDE_NONE ? st_side_name (side) : _ ("No winner"));
  g_print (_ ("With these players the Allies win from %.1f%% to %.1f%% of games (95%% interval)."),
           100 * interval.low, 100 * interval.high);
  g_print ("\n");

  if (!st_share_range (balance->by_style, ST_SIDE_ALLIES, &interval))
    return;
  g_print ("\n%s\n", _ ("The Allies’ share with both sides in one style:"));
  for (StPlayerStyle style = 0; style < ST_N_STYLES; style++)
    g_print ("  %5.1f%%  %s\n", 100 * st_share (&balance->by_style[style], ST_SIDE_ALLIES),
             st_player_style_name (style));
}

static void
print_score (const StBalance *balance, guint allies, guint axis)
{
  double share = per_game (balance, st_balance_get_score (balance, allies, axis)->games);
  g_autofree char *bar = g_strnfill ((gsize) (share * FULL_BAR / 2) + 1, '#');

  if (share > 0)
    g_print ("  %2u-%-2u  %5.1f%%  %s\n", allies, axis, 100 * share, bar);
}

/* From the Allies' greatest win to the Axis's. */
static void
print_outcomes (const StBalance *balance)
{
  int most_allies = balance->setup->medals[ST_SIDE_ALLIES], most_axis = balance->setup->medals[ST_SIDE_AXIS];
  StGameSummary game;

  g_print ("\n%s\n", _ ("Final scores, the Allies first:"));
  for (int lead = most_allies; lead >= -most_axis; lead--)
    for (int allies = MAX (0, lead); allies <= most_allies && allies - lead <= most_axis; allies++)
      print_score (balance, allies, allies - lead);

  g_print ("\n");
  g_print (_ ("Turns for each side: %u in the median game, and from %u to %u in nine games out of ten."),
           st_balance_get_length (balance, 0.5), st_balance_get_length (balance, 0.05),
           st_balance_get_length (balance, 0.95));
  g_print ("\n");
  for (StExample which = 0; which < ST_N_EXAMPLES && st_balance_find_example (balance, which, &game); which++)
    {
      /* Translators: “Close game: number 12, 6-5 after 14 turns”. */
      g_print (
          ngettext ("%s: number %u, %u-%u after %u turn", "%s: number %u, %u-%u after %u turns", game.rounds),
          st_example_name (which), game.number + 1, game.score[ST_SIDE_ALLIES], game.score[ST_SIDE_AXIS],
          game.rounds);
      g_print ("\n");
    }
}

static void
print_sides (const StBalance *balance)
{
  g_print ("\n%s\n", _ ("Medals in a game, of the Allies and of the Axis:"));
  for (StMedalSource source = 0; source < ST_N_MEDAL_SOURCES; source++)
    if (balance->medals[ST_SIDE_ALLIES][source] != 0 || balance->medals[ST_SIDE_AXIS][source] != 0)
      g_print ("  %5.2f  %5.2f  %s\n", per_game (balance, (double) balance->medals[ST_SIDE_ALLIES][source]),
               per_game (balance, (double) balance->medals[ST_SIDE_AXIS][source]),
               st_medal_source_name (source));
  g_print ("\n%s\n", _ ("Cards played that order nothing:"));
  for (StSide side = 0; side < ST_N_SIDES; side++)
    g_print ("  %5.1f%%  %s\n", 100 * st_balance_get_idle_share (balance, side), st_side_name (side));
}

static void
print_objectives (const StBalance *balance, const StScenario *scenario)
{
  if (balance->setup->objectives->len > 0)
    g_print ("\n%s\n", _ ("Games in which an objective is taken, and is held at the end:"));
  for (guint i = 0; i < balance->setup->objectives->len; i++)
    {
      StSides sides = g_array_index (balance->setup->objectives, StSetupObjective, i).terms.sides;
      g_autofree char *name = st_balance_name_objective (balance, scenario, i);

      for (StSide side = 0; side < ST_N_SIDES; side++)
        if ((sides & ST_SIDE_BIT (side)) != 0)
          g_print ("  %3.0f%%  %3.0f%%  %s: %s\n",
                   100 * per_game (balance, balance->objectives[i].taken[side]),
                   100 * per_game (balance, balance->objectives[i].kept[side]), st_side_name (side), name);
    }
}

static void
print_units (const StBalance *balance)
{
  g_print ("\n%s\n", _ ("Units: orders in a game, enemy figures removed, and games survived:"));
  for (StSide side = 0; side < ST_N_SIDES; side++)
    for (guint i = 0; i < balance->setup->units->len; i++)
      {
        const StSetupUnit *unit = &g_array_index (balance->setup->units, StSetupUnit, i);
        const StUnitStats *stats = &balance->units[i];
        StPlacedUnit placed = st_placed_unit (unit->kind->info.id, unit->side);
        g_autofree char *name = st_describe_unit (&placed, balance->setup->catalogue);

        if (unit->side == side)
          g_print ("  %5.1f  %5.1f  %3.0f%%  %-4s %s\n", per_game (balance, (double) stats->orders),
                   per_game (balance, (double) stats->damage), 100 * per_game (balance, stats->survived),
                   st_setup_hex_name (balance->setup, unit->hex).text, name);
      }
}

void
st_cli_print_balance (const StBalance *balance, const StScenario *scenario)
{
  g_autoptr (GPtrArray) remarks = st_balance_list_remarks (balance, scenario);

  print_wins (balance);
  if (!balance->detailed)
    return;
  if (remarks->len > 0)
    g_print ("\n%s\n", _ ("What stands out:"));
  for (guint i = 0; i < remarks->len; i++)
    g_print ("  %s\n", ((const StRemark *) remarks->pdata[i])->text);
  print_outcomes (balance);
  print_sides (balance);
  print_objectives (balance, scenario);
  print_units (balance);
}
