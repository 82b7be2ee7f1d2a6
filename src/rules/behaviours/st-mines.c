/* Minefields. A strength is drawn when its mine is first entered, which is as good as a draw at set-up and
 * leaves no secret in the state. */
#include <glib/gi18n.h>

#include "st-behaviours.h"
#include "st-engine.h"

/* One set of tokens serves each nine minefields. */
static const guint8 one_set[] = { 0, 0, 0, 1, 1, 2, 2, 3, 4 };

#define N_TOKENS G_N_ELEMENTS (one_set)

typedef struct
{
  guint16 drawn[N_TOKENS];
  StSides found_decoy;
} State;

static guint
count_mines (const StSetup *setup)
{
  guint count = 0;

  for (guint hex = 0; hex < setup->n_hexes; hex++)
    count += st_setup_find_piece (setup, hex, ST_TAG_MINE) != NULL;
  return count;
}

static gboolean
has_mines (const StSetup *setup)
{
  return count_mines (setup) > 0;
}

static guint
draw_strength (StPlay *play, State *state)
{
  guint sets = (count_mines (play->game->setup) + N_TOKENS - 1) / N_TOKENS;
  guint left = sets * N_TOKENS;
  guint token = 0;
  guint pick;

  for (guint i = 0; i < N_TOKENS; i++)
    left -= state->drawn[i];

  /* Mines that share a hex, or were laid in play, can use the tokens up. */
  if (left == 0)
    return one_set[st_chance_pick (play->table->chance, N_TOKENS)];
  for (pick = st_chance_pick (play->table->chance, left); pick >= sets - state->drawn[token]; token++)
    pick -= sets - state->drawn[token];
  state->drawn[token]++;
  return one_set[token];
}

static const StSetupPiece *
find_hostile_mine (const StGame *game, const StUnit *unit)
{
  const StSetupPiece *mine = st_game_find_piece (game, unit->hex, ST_TAG_MINE);

  return mine != NULL && mine->owner != unit->side && !st_is_vessel (unit) ? mine : NULL;
}

/* Returns whether @unit has cleared @mine, as one that is able to must. */
static gboolean
sweep (StPlay *play, StUnit *unit, const StSetupPiece *mine)
{
  if ((unit->kind->traits & ST_TRAIT_MINESWEEPER) == 0 || !st_can_act_instead (play->game, unit))
    return FALSE;
  st_unit_end_turn (unit);
  ((StGameHex *) st_game_hex (play->game, unit->hex))->strength = 0;
  st_play_destroy_piece (play, unit->hex, mine->kind, N_ ("The minefield at {hex} is cleared"));
  return TRUE;
}

static void
reveal_decoy (StPlay *play, State *state, const StUnit *unit, const StSetupPiece *mine)
{
  st_play_destroy_piece (play, unit->hex, mine->kind, N_ ("The minefield at {hex} is a decoy"));
  if (mine->kind->medals == 0 || (state->found_decoy & ST_SIDE_BIT (unit->side)) != 0)
    return;
  state->found_decoy |= ST_SIDE_BIT (unit->side);
  st_play_add_medals (play, unit->side, mine->kind->medals, ST_MEDAL_RULE, unit->hex);
  st_play_settle (play, ST_SETTLE_OBJECTIVES);
}

static void
set_off (const StRuleUse *use, StPlay *play, StUnit *unit, StHexId from, StGait gait, gboolean last)
{
  const StSetupPiece *mine = find_hostile_mine (play->game, unit);
  StGameHex *hex = (StGameHex *) st_game_hex (play->game, unit->hex);

  if (mine == NULL || gait == ST_GAIT_RETREAT || gait == ST_GAIT_ARRIVE || !last
      || (gait == ST_GAIT_MOVE && sweep (play, unit, mine)))
    return;
  if (hex->strength == 0)
    hex->strength = draw_strength (play, st_rule_state (use, play->game));
  if (hex->strength == 0)
    {
      reveal_decoy (play, st_rule_state (use, play->game), unit, mine);
      return;
    }

  st_play_hit (play, unit,
               ST_ROLL (play, st_side_enemy (unit->side), unit->hex, hex->strength, unit->kind->hit_by,
                        N_ ("A minefield of strength {n} goes off at {hex}"), .value = hex->strength),
               ST_EVENT_LOSS);
}

static void
sweep_where_standing (const StRuleUse *use, StPlay *play)
{
  ST_FOR_EACH_UNIT (play->game, play->game->active, unit)
    {
      const StSetupPiece *mine = unit->order.ordered ? find_hostile_mine (play->game, unit) : NULL;

      if (mine != NULL)
        sweep (play, &play->game->units[unit->id], mine);
    }
}

const StRule st_behaviour_mines = {
  .name = "mines",
  .state_size = sizeof (State),
  .is_called_for = has_mines,
  .hooks = &(const StRuleHooks){ .unit_entered = set_off, .moves_end = sweep_where_standing },
};
