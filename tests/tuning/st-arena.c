#include "st-checks.h"
#include "st-compile.h"
#include "st-scenario-file.h"
#include "st-tuning.h"

#define DESCRIBE_WEIGHT(name, value, step) { #name, offsetof (StWeights, name), step },

const StWeightInfo st_weight_infos[] = { ST_WEIGHTS (DESCRIBE_WEIGHT){ 0 } };

static const char *
find_obstacle (const GPtrArray *findings)
{
  for (guint i = 0; i < findings->len; i++)
    if (((const StFinding *) findings->pdata[i])->stops_play)
      return ((const StFinding *) findings->pdata[i])->message;
  return NULL;
}

StArena *
st_arena_new (const char *path, const StCatalogue *catalogue, StPlayerKind challenger)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GFile) file = g_file_new_for_commandline_arg (path);
  g_autoptr (StScenario) scenario = st_scenario_load (file, catalogue, NULL, NULL, &error);
  g_autoptr (StSetup) setup = scenario != NULL ? st_scenario_compile (scenario, catalogue) : NULL;
  g_autoptr (GPtrArray) findings = setup != NULL ? st_scenario_check (scenario, setup) : NULL;
  const char *obstacle = setup != NULL ? find_obstacle (findings) : error->message;
  StArena *self;

  if (obstacle != NULL)
    {
      g_printerr ("Leaving out %s: %s\n", path, obstacle);
      return NULL;
    }
  self = g_new (StArena, 1);
  *self = (StArena){ g_path_get_basename (path), st_setup_ref (setup),       st_game_new (setup),
                     st_game_new (setup),        st_player_new (challenger), st_player_new (ST_PLAYER_FAST) };
  return self;
}

void
st_arena_free (StArena *self)
{
  st_player_free (self->challenger);
  st_player_free (self->holder);
  st_game_free (self->game);
  st_game_free (self->fresh);
  st_setup_unref (self->setup);
  g_free (self->name);
  g_free (self);
}

void
st_arena_play (StArena *self, StSide challengers_side, guint64 seed)
{
  StRandom draws = st_random_seeded (seed, 0);
  StRandom random = st_random_seeded (seed, 1);
  StChance chance = { .random = st_random_seeded (seed, 2), .draws = &draws };
  StTable table = { .chance = &chance };
  StPlayer *players[ST_N_SIDES];

  players[challengers_side] = self->challenger;
  players[st_side_enemy (challengers_side)] = self->holder;
  st_game_assign (self->game, self->fresh);
  st_game_start (self->game, &table);
  st_players_finish_game (players, self->game, &table, &random);
}
