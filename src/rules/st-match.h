/* The match: two battles, with the players changing sides. */
#pragma once

#include "st-game.h"

typedef struct
{
  guint medals[ST_N_SIDES];
  guint figures_removed[ST_N_SIDES];
} StBattleResult;

/* A player is named by the side that they took in the first battle. */
typedef struct
{
  guint medals[ST_N_SIDES];
  guint figures_removed[ST_N_SIDES];
  StSide winner; /* ST_SIDE_NONE for a drawn match */
} StMatchResult;

StBattleResult st_battle_result (const StGame *game);
StMatchResult st_match_result (const StBattleResult *first, const StBattleResult *second);
