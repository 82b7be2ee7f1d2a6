#include "st-match-words.h"

#include <glib/gi18n.h>

const char *
st_match_player_name (StSide player)
{
  return player == ST_SIDE_ALLIES ? _ ("Player 1") : _ ("Player 2");
}

char *
st_match_describe (const StBattleResult *first, const StBattleResult *second)
{
  StMatchResult match = st_match_result (first, second);
  StSide winner = match.winner;
  StSide loser = st_side_enemy (winner);
  const char *who = winner == ST_SIDE_ALLIES ? _ ("Player 1, who began with the Allies,")
                                             : _ ("Player 2, who began with the Axis,");

  if (winner == ST_SIDE_NONE)
    return g_strdup (_ ("The match is drawn: the players are level on medals and on figures removed."));
  if (match.medals[winner] == match.medals[loser])
    /* Translators: here and below, %s is “Player 1, who began with the Allies,”. */
    return g_strdup_printf (_ ("%s wins the match on figures removed, %u to %u, as the medals are level."),
                            who, match.figures_removed[winner], match.figures_removed[loser]);
  return g_strdup_printf (_ ("%s wins the match on medals, %u to %u."), who, match.medals[winner],
                          match.medals[loser]);
}
