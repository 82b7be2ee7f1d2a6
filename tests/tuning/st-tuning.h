/* Self-play over many scenarios: to tune the players, and to measure them. */
#pragma once

#include "st-weights.h"

/* One scenario with two players, who keep what they learn of its ground. */
typedef struct
{
  char *name;
  StSetup *setup;
  StGame *fresh;
  StGame *game;
  StPlayer *challenger;
  StPlayer *holder;
} StArena;

/* Returns NULL, saying why, for a file that cannot be read or played. The holder is the fast player. */
StArena *st_arena_new (const char *path, const StCatalogue *catalogue, StPlayerKind challenger);
void st_arena_free (StArena *self);

/* Plays one game, which is left in @self->game. Games of one @seed have the same cards and dice. */
void st_arena_play (StArena *self, StSide challengers_side, guint64 seed);

typedef struct
{
  const char *name;
  gsize offset;
  float step;
} StWeightInfo;

/* Ends with an empty entry. */
extern const StWeightInfo st_weight_infos[];

static inline float *
st_weight_in (StWeights *weights, const StWeightInfo *info)
{
  return &G_STRUCT_MEMBER (float, weights, info->offset);
}

/* @arenas is an array of StArena. Each prints its result in the form that the header keeps it in. */
void st_tune_weights (GPtrArray *arenas, StWeights weights, guint n_games, guint64 seed);
void st_fit_standing (GPtrArray *arenas, guint n_games, guint64 seed);
