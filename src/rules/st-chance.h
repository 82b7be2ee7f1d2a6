/* Where dice and draws come from: a seeded generator, or the outcomes of a recorded game. */
#pragma once

#include "st-kinds.h"

/* Gives the same numbers on every platform. */
typedef struct
{
  guint64 state;
} StRandom;

/* Different @streams of one seed are unrelated. */
StRandom st_random_seeded (guint64 seed, guint64 stream);

/* Returns a number below @bound, which is above 0. */
guint st_random_below (StRandom *random, guint bound);

typedef enum
{
  ST_OUTCOME_DIE,    /* an StDie */
  ST_OUTCOME_CARD,   /* an StCardId */
  ST_OUTCOME_NUMBER, /* any other pick, such as a step of scatter */
} StOutcomeType;

typedef struct
{
  StOutcomeType type;
  guint value;
} StOutcome;

typedef struct
{
  StRandom random;
  StRandom *draws;   /* if not NULL, cards come from this, whatever dice were rolled */
  gboolean scripted; /* outcomes come from @script */
  const StOutcome *script;
  guint script_length;
  gboolean strayed; /* the game asked for something that @script did not have next */
  GArray *taken;    /* of StOutcome; if not NULL, it gets every outcome */
} StChance;

StChance st_chance_seeded (guint64 seed, guint64 stream);
StChance st_chance_scripted (const StOutcome *script, guint length);

StDie st_chance_roll (StChance *chance);
guint st_chance_pick (StChance *chance, guint bound);

/* Returns a place in @pile, which is not empty. */
guint st_chance_draw (StChance *chance, const StCardId *pile, guint n_cards);
