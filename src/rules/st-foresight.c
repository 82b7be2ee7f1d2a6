#include <string.h>

#include "st-walk.h"

StQuestion
st_game_get_question (const StGame *self)
{
  const StStep *step = st_game_top_step (self);

  if (step == NULL)
    return (StQuestion){ ST_DECIDE_NOTHING, ST_SIDE_NONE, .target = ST_NO_HEX };
  return (StQuestion){
    .kind = step->type->kind,
    .side = step->side,
    .purpose = step->type->purpose,
    .unit = step->unit != ST_NO_UNIT ? &self->units[step->unit] : NULL,
    .target = step->hex,
    .command = step->command < self->n_commands ? &self->commands[step->command] : NULL,
  };
}

const StUnitKind *
st_game_get_arriving (const StGame *self)
{
  const StStep *step = st_game_top_step (self);

  if (step == NULL || step->rule >= self->setup->rules->len)
    return NULL;
  return st_rule_use_foresee (st_step_rule (self, step)).arriving[step->side];
}

StPurpose
st_deed_get_purpose (const StDeed *deed)
{
  return deed->purpose;
}

void
st_game_list_deeds (const StGame *self, GArray *actions)
{
  if (actions->len > 0)
    g_array_set_size (actions, 0);
  if (ST_RULES_WITH (self, deeds) != 0 && st_game_top_step (self) != NULL)
    st_find_deeds (self, st_game_top_step (self), actions);
}

gboolean
st_game_has_card_deeds (const StGame *self)
{
  ST_FOR_EACH_RULE (self, deeds, use)
    {
      for (const StDeed *const *deed = use->rule->hooks->deeds; *deed != NULL; deed++)
        if ((*deed)->moment == ST_MOMENT_CARD_USE)
          return TRUE;
    }
  return FALSE;
}

void
st_game_get_aims (const StGame *self, StAims *aims)
{
  memset (aims, 0, offsetof (StAims, goals));
  aims->wins_on_time = ST_SIDE_NONE;
  ST_CALL_RULES (self, advise, self, aims);
}

void
st_aims_add_goal (StAims *aims, StGoal goal)
{
  goal.types = goal.types != 0 ? goal.types : ST_ALL_UNIT_TYPES;
  if (goal.hex != ST_NO_HEX && aims->n_goals < ST_MAX_GOALS)
    aims->goals[aims->n_goals++] = goal;
}

void
st_aims_add_goals (StAims *aims, const StSetup *setup, const GArray *hexes, StGoal goal)
{
  for (guint i = 0; i < hexes->len; i++)
    {
      goal.hex = st_board_hex_id (&setup->board, g_array_index (hexes, StHex, i));
      st_aims_add_goal (aims, goal);
    }
}

void
st_aims_limit_time (StAims *aims, guint turns_left, StSide winner)
{
  if (aims->turns_left != 0 && aims->turns_left <= turns_left)
    return;
  aims->turns_left = MAX (turns_left, 1);
  aims->wins_on_time = winner;
}

StGame *
st_game_new_bare (const StGame *game, gboolean plain_battles)
{
  StGame *bare = st_game_new (game->setup);

  bare->n_units = bare->armies[ST_SIDE_ALLIES].n_units = bare->armies[ST_SIDE_AXIS].n_units = 0;
  bare->rules_on = game->rules_on & ~(plain_battles ? ST_ALL_RULES_WITH (game, alter_attack) : 0);
  for (guint id = 0; id < game->setup->n_hexes; id++)
    {
      StGameHex *hex = (StGameHex *) st_game_hex (bare, id);

      hex->unit = ST_NO_UNIT;
      for (guint slot = 0; slot < ST_N_SLOTS; slot++)
        {
          StPieceId piece = st_game_hex (game, id)->pieces[slot];

          hex->pieces[slot] = st_piece_is_lasting (game->setup, piece) ? piece : ST_NO_PIECE;
        }
      st_game_hex_merge (hex, game->setup);
    }
  return bare;
}

guint
st_step_effort (const StGame *game, const StUnit *unit, StEdge edge)
{
  StWalker walker = st_walker (game, unit);
  StWalk walk;
  guint move = walker.allowance.move;

  walker.alone = TRUE;
  walk = st_walk_begin (&walker, unit->hex);
  if (move == 0 || st_walk_step (&walker, &walk, edge) != ST_ALLOWED)
    return 0;

  /* A stop wastes half of the rest of a move, on average. */
  return walk.stopped ? walk.spent + MAX (move, walk.spent) : 2 * walk.spent * move / MIN (walk.cap, move);
}
