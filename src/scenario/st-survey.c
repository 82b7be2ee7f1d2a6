#include "st-survey.h"

#include <stdlib.h>
#include <string.h>

#include "st-attack.h"

/* Raises each of @best to what @unit rolls at that hex from where it stands. */
static void
raise_fire (const StGame *game, const StUnit *unit, guint8 *best)
{
  const StSetup *setup = game->setup;
  StHex at = setup->hexes[unit->hex].at;
  int range = unit->kind->range;

  for (int rows = -range; rows <= range; rows++)
    for (int cols = ABS (rows) - 2 * range; cols <= 2 * range - ABS (rows); cols += 2)
      {
        StHexId target = st_board_hex_id (&setup->board, st_hex (at.col + cols, at.row + rows));
        int distance = st_hex_distance (st_hex (0, 0), st_hex (cols, rows));
        StAttack attack;

        /* Tracing sight is the dear part, and fire from afar that could do no better is not worth it. */
        if (target == ST_NO_HEX || distance == 0
            || (distance > 1 && best[target] >= unit->kind->dice[distance - 1]))
          continue;
        attack = st_assess_fire (game, unit, target);
        if (attack.refusal == ST_ALLOWED)
          best[target] = MAX (best[target], attack.dice);
      }
}

void
st_survey_threat (const StGame *game, StSide side, guint8 *dice)
{
  guint n_hexes = game->setup->n_hexes;
  g_autofree guint8 *best = g_new (guint8, n_hexes);
  g_autoptr (GArray) routes = st_routes_new ();

  memset (dice, 0, n_hexes);
  for (guint i = 0; i < game->n_units; i++)
    {
      StUnit unit = game->units[i];

      if (unit.side != side || unit.hex == ST_NO_HEX)
        continue;
      unit.order = st_unit_imagined (unit.kind, side, unit.hex).order;

      memset (best, 0, n_hexes);
      raise_fire (game, &unit, best);

      g_array_set_size (routes, 0);
      st_list_routes (game, &unit, NULL, routes);
      for (guint j = 0; j < routes->len; j++)
        {
          const StRoute *route = &g_array_index (routes, StRoute, j);
          StUnit moved = st_unit_after_route (&unit, route);

          if (route->can_battle && !route->exits)
            raise_fire (game, &moved, best);
        }

      for (guint hex = 0; hex < n_hexes; hex++)
        dice[hex] = MIN (dice[hex] + best[hex], G_MAXUINT8);
    }

  for (guint i = 0; i < game->n_units; i++)
    if (game->units[i].side == side && game->units[i].hex != ST_NO_HEX)
      dice[game->units[i].hex] = 0;
}

static gboolean
takes_part (const StGame *game, const StUnit *unit, StSide side, const StUnitFilter *only)
{
  return unit->side == side && unit->hex != ST_NO_HEX && (only == NULL || st_unit_fits (game, unit, only));
}

/* Lists the hexes of the units that are like the one at @first, or none if one of them comes before it. */
static guint
list_like_units (const StGame *game, guint first, const StUnitFilter *only, StHexId *hexes)
{
  const StUnit *model = &game->units[first];
  guint count = 0;

  for (guint i = 0; i < game->n_units; i++)
    {
      const StUnit *unit = &game->units[i];

      if (unit->kind != model->kind || unit->tokens != model->tokens
          || !takes_part (game, unit, model->side, only))
        continue;
      if (i < first)
        return 0;
      hexes[count++] = unit->hex;
    }
  return count;
}

gboolean
st_survey_march_next_kind (const StGame *game, StSide side, const StUnitFilter *only, guint *cursor,
                           guint8 *turns)
{
  g_autofree StHexId *starts = g_new (StHexId, game->n_units);

  while (*cursor < game->n_units)
    {
      const StUnit *unit = &game->units[(*cursor)++];
      guint count = takes_part (game, unit, side, only) ? list_like_units (game, unit->id, only, starts) : 0;

      if (count == 0)
        continue;
      st_measure_march (game, unit, starts, count, turns);
      return TRUE;
    }
  return FALSE;
}

void
st_survey_march (const StGame *game, StSide side, guint8 *turns)
{
  guint cursor = 0;

  memset (turns, ST_NEVER, game->setup->n_hexes);
  while (st_survey_march_next_kind (game, side, NULL, &cursor, turns))
    continue;
}

static int
compare_turns (const void *a, const void *b)
{
  return *(const guint8 *) a - *(const guint8 *) b;
}

guint
st_survey_objective_turns (const StSetupObjective *objective, const guint8 *turns)
{
  guint needed = MAX (objective->terms.needed, 1);
  g_autofree guint8 *sorted = NULL;

  if (needed > objective->n_hexes)
    return ST_NEVER;

  sorted = g_new (guint8, objective->n_hexes);
  for (guint i = 0; i < objective->n_hexes; i++)
    sorted[i] = turns[objective->hexes[i]];
  qsort (sorted, objective->n_hexes, sizeof *sorted, compare_turns);
  return sorted[needed - 1];
}

static StStrength
count_strength (const StGame *game, StSide side, StSections sections, StFlanks flanks)
{
  StStrength strength = { 0 };

  for (const StUnit *unit = game->units; unit < game->units + game->n_units; unit++)
    {
      const StSetupHex *hex;

      if (unit->side != side || unit->hex == ST_NO_HEX)
        continue;
      hex = &game->setup->hexes[unit->hex];
      if ((hex->flanks[side] & flanks) == 0
          && (sections == 0 || (st_board_sections_at (&game->setup->board, hex->at) & sections) == 0))
        continue;

      strength.units++;
      strength.figures += unit->figures;
      strength.by_type[unit->kind->type]++;
    }
  return strength;
}

StStrength
st_survey_section (const StGame *game, StSide side, guint section)
{
  return count_strength (game, side, (StSections) (1U << section), 0);
}

StStrength
st_survey_flank (const StGame *game, StSide side, StFlank flank)
{
  return count_strength (game, side, 0, ST_FLANK_BIT (flank));
}

StStrength
st_survey_army (const StGame *game, StSide side)
{
  return count_strength (game, side, G_MAXUINT8, ST_ALL_FLANKS);
}
