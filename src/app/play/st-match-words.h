/* A match in words. As in st-match.h, a player is named by the side that they took in the first battle. */
#pragma once

#include "st-match.h"

/* "Player 1" had the Allies first. */
const char *st_match_player_name (StSide player);

/* Translated sentences that say who has won, and by what. */
char *st_match_describe (const StBattleResult *first, const StBattleResult *second);
