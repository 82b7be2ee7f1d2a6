/* Who is ahead in a position, without playing on: a logistic model, fitted to games of the fast player. */
#pragma once

#include "st-fast.h"

/* The name of each term and its factor. Each is a count for the side whose turn begins, less the same for the
 * other, unless it says otherwise. */
#define ST_STANDING_TERMS(X)                                                                                 \
  X (TEMPO, 0.133F)    /* 1, for having the turn */                                                          \
  X (MEDALS, 2.34F)    /* that are still needed, negated */                                                  \
  X (BRINK, 1.0F)      /* 1 over that number */                                                              \
  X (FLEETING, -1.46F) /* medals for objectives that can be lost again */                                    \
  X (UNITS, 0.0341F)                                                                                         \
  X (WOUNDS, -0.622F)    /* the medals of each unit, times the share of it that is lost */                   \
  X (FRAILTY, -0.46F)    /* the same, with that share squared */                                             \
  X (OWN_DANGER, -2.11F) /* what the side to move stands to lose where it is */                              \
  X (FOE_DANGER, 2.25F)  /* and the other side */                                                            \
  X (OWN_PERIL, 0.757F)  /* the same for the one unit that stands to lose most */                            \
  X (FOE_PERIL, 0.735F)                                                                                      \
  X (SHELTER, 0.00179F)                                                                                      \
  X (TRAPPED, -0.0436F) /* units that cannot retreat */                                                      \
  X (CLOSENESS, 0.289F) /* of units to a good shot */                                                        \
  X (LURE, -0.113F)     /* of units to a goal */                                                             \
  X (BEST_LURE, 1.15F)  /* of the nearest */                                                                 \
  X (PROMISE, 0.0689F)  /* the orders in the hand */                                                         \
  X (TACTICS, 0.0702F)  /* those of them that are on tactic cards */                                         \
  X (READY, 0.331F)     /* the most units in reach of an enemy that one card of the side to move orders */   \
  X (FOE_READY, -0.239F)

#define ST_DECLARE_TERM(name, factor) ST_TERM_##name,

typedef enum
{
  ST_STANDING_TERMS (ST_DECLARE_TERM) ST_N_TERMS,
} StTerm;

/* A lead counts for more, the nearer the battle is to its end. */
float st_standing_get_scale (const StGame *game);

/* Fills in ST_N_TERMS, scaled. It reads both hands, so it is for guessed games. */
void st_standing_measure (StFast *fast, const StGame *game, float *terms);

/* The chance of @side, from 0 to 1. */
float st_standing_get_chance (StFast *fast, const StGame *game, StSide side);
