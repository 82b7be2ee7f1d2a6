#include "st-match.h"

StBattleResult
st_battle_result (const StGame *game)
{
  StBattleResult result;

  for (StSide side = 0; side < ST_N_SIDES; side++)
    {
      result.medals[side] = st_game_get_score (game, side);
      result.figures_removed[side] = game->armies[side].figures_removed;
    }
  return result;
}

static StSide
find_leader (const guint *counts)
{
  if (counts[ST_SIDE_ALLIES] == counts[ST_SIDE_AXIS])
    return ST_SIDE_NONE;
  return counts[ST_SIDE_ALLIES] > counts[ST_SIDE_AXIS] ? ST_SIDE_ALLIES : ST_SIDE_AXIS;
}

StMatchResult
st_match_result (const StBattleResult *first, const StBattleResult *second)
{
  StMatchResult result;

  for (StSide player = 0; player < ST_N_SIDES; player++)
    {
      result.medals[player] = first->medals[player] + second->medals[st_side_enemy (player)];
      result.figures_removed[player] =
          first->figures_removed[player] + second->figures_removed[st_side_enemy (player)];
    }
  result.winner = find_leader (result.medals);
  if (result.winner == ST_SIDE_NONE)
    result.winner = find_leader (result.figures_removed);
  return result;
}
