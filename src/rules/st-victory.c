/* Medals and the end of the battle. */
#include <glib/gi18n.h>

#include "st-engine.h"

guint
st_game_get_score (const StGame *self, StSide side)
{
  if (self->sudden_death && self->winner == side)
    return self->setup->medals[side];
  return CLAMP (st_game_count_medals (self, side), 0, self->setup->medals[side]);
}

void
st_play_add_medals (StPlay *play, StSide side, int medals, StMedalSource source, StHexId hex)
{
  StArmy *army = &play->game->armies[side];

  if (medals == 0)
    return;
  if (source == ST_MEDAL_OBJECTIVE)
    army->objective_medals += medals;
  else
    army->won_medals += medals;
  ST_EMIT (play, ST_EVENT_MEDALS, side, .value = medals, .source = source, .hex = hex);
}

void
st_play_end (StPlay *play, StSide winner)
{
  play->game->over = TRUE;
  play->game->winner = winner;
  ST_EMIT (play, ST_EVENT_GAME_OVER, winner);
}

/* A medal that one rule gives may be what another waits for. */
static void
let_rules_settle (StPlay *play)
{
  const StArmy *armies = play->game->armies;

  for (gboolean again = ST_RULES_WITH (play->game, settles) != 0; again;)
    {
      int before[] = { armies[ST_SIDE_ALLIES].won_medals, armies[ST_SIDE_AXIS].won_medals };

      ST_CALL_RULES (play->game, settles, play);
      again = armies[ST_SIDE_ALLIES].won_medals != before[ST_SIDE_ALLIES]
              || armies[ST_SIDE_AXIS].won_medals != before[ST_SIDE_AXIS];
    }
}

void
st_play_settle (StPlay *play, StSettling settling)
{
  StGame *game = play->game;
  StVerdict verdicts[ST_N_SIDES] = { 0 };
  StSides sudden;

  /* If one event brings both sides to their targets, the active side wins. */
  const StSide sides[] = { game->active, st_side_enemy (game->active) };

  if (game->over)
    return;
  sudden = settling != ST_SETTLE_MEDALS ? st_play_update_objectives (play, settling) : 0;
  let_rules_settle (play);
  for (guint i = 0; i < ST_N_SIDES && !game->over; i++)
    {
      StSide side = sides[i];

      verdicts[side].wins = (sudden & ST_SIDE_BIT (side)) != 0;
      ST_CALL_RULES (game, alter_verdict, game, side, &verdicts[side]);
      game->sudden_death = verdicts[side].wins;
      if (verdicts[side].wins
          || (st_game_count_medals (game, side) >= game->setup->medals[side] && !verdicts[side].barred
              && !st_game_lacks_compulsory_objective (game, side)))
        st_play_end (play, side);
    }

  /* Before the first turn, a side's units may still be in the air. */
  for (guint i = 0; i < ST_N_SIDES && !game->over && game->turn > 0; i++)
    if (game->armies[st_side_enemy (sides[i])].n_units == 0
        && !verdicts[st_side_enemy (sides[i])].awaits_units)
      st_play_end (play, sides[i]);
}

int
st_unit_get_worth (const StGame *game, const StUnit *unit)
{
  int medals = unit->kind->medals;

  ST_CALL_RULES (game, alter_worth, game, unit, ST_MEDAL_KILL, &medals);
  return medals;
}

static int
find_exit_medals (const StGame *game, const StUnit *unit, StHexId hex)
{
  int medals = -1;

  for (guint i = 0; (unit->kind->traits & ST_TRAIT_NO_EXIT) == 0 && i < game->setup->exits->len; i++)
    {
      const StSetupExit *way_out = &g_array_index (game->setup->exits, StSetupExit, i);

      if (way_out->terms.side == unit->side && st_setup_is_among (game->setup, hex, way_out->hexes)
          && st_unit_fits (game, unit, &way_out->only))
        medals = MAX (medals, way_out->terms.medals * (way_out->terms.by_figure ? unit->figures : 1));
    }
  return medals;
}

int
st_unit_get_exit_worth (const StGame *game, const StUnit *unit, StHexId hex)
{
  int medals = find_exit_medals (game, unit, hex);

  if (medals >= 0)
    ST_CALL_RULES (game, alter_worth, game, unit, ST_MEDAL_EXIT, &medals);
  return medals;
}

void
st_play_score_unit (StPlay *play, const StUnit *unit, StMedalSource source, StHexId hex)
{
  StSide side = source == ST_MEDAL_EXIT ? unit->side : st_side_enemy (unit->side);
  int medals = source == ST_MEDAL_EXIT ? find_exit_medals (play->game, unit, hex) : unit->kind->medals;

  ST_FOR_EACH_RULE (play->game, alter_worth, use)
    {
      int before = medals;

      use->rule->hooks->alter_worth (use, play->game, unit, source, &medals);
      if (medals != before)
        ST_TELL (play, side, hex, N_ ("{rule}: {unit} {hex} counts for {n}"), .rule = use->rule,
                 .unit = unit->kind, .value = medals);
    }
  st_play_add_medals (play, side, medals, source, hex);
}

StSide
st_game_winner_at_start (const StSetup *setup)
{
  g_autoptr (StGame) game = st_game_new (setup);
  StPlay play = { game, &(StTable){ 0 } };

  st_play_settle (&play, ST_SETTLE_TURN_START);
  return game->winner;
}
