#include "st-player.h"

#include <glib/gi18n.h>

#include "st-strong.h"

struct _StPlayer
{
  StPlayerKind kind;
  StTemper temper;
  StFast fast;
  StStrong *strong; /* or NULL */
  StEffort effort;
  GArray *actions;
};

const char *const *
st_player_kind_ids (void)
{
  static const char *const ids[] = { "random", "fast", "strong", NULL };

  return ids;
}

const char *const *
st_player_style_ids (void)
{
  static const char *const ids[] = { "normal", "cautious", "bold", NULL };

  return ids;
}

const char *
st_player_kind_name (StPlayerKind kind)
{
  static const char *const names[] = { NC_ ("player", "Random"), NC_ ("player", "Fast"),
                                       NC_ ("player", "Strong") };

  return g_dpgettext2 (NULL, "player", names[kind]);
}

const char *
st_player_style_name (StPlayerStyle style)
{
  static const char *const names[] = { NC_ ("style of play", "Normal"), NC_ ("style of play", "Cautious"),
                                       NC_ ("style of play", "Bold") };

  return g_dpgettext2 (NULL, "style of play", names[style]);
}

StPlayer *
st_player_new (StPlayerKind kind)
{
  StPlayer *self = g_new0 (StPlayer, 1);

  self->kind = kind;
  self->fast.temper = &self->temper;
  self->strong = kind == ST_PLAYER_STRONG ? st_strong_new (&self->fast, &self->effort) : NULL;
  self->actions = st_actions_new ();
  st_player_set_style (self, ST_STYLE_NORMAL);
  st_player_set_rollouts (self, 0);
  return self;
}

void
st_player_free (StPlayer *self)
{
  g_clear_pointer (&self->strong, st_strong_free);
  st_fast_clear (&self->fast);
  g_array_unref (self->actions);
  g_free (self);
}

void
st_player_set_style (StPlayer *self, StPlayerStyle style)
{
  StWeights weights = st_weights_for_style (style);

  st_player_set_weights (self, &weights);
}

void
st_player_set_weights (StPlayer *self, const StWeights *weights)
{
  st_temper_init (&self->temper, weights);
  self->fast.expected = 0;
}

void
st_player_set_rollouts (StPlayer *self, guint rollouts)
{
  self->effort.rollouts = rollouts > 0 ? rollouts : ST_DEFAULT_ROLLOUTS;
}

void
st_player_set_stop_func (StPlayer *self, StStopFunc should_stop, gpointer user_data)
{
  self->effort.should_stop = should_stop;
  self->effort.user_data = user_data;
}

StAction
st_player_choose (StPlayer *self, const StGame *game, StRandom *random)
{
  if (self->kind == ST_PLAYER_FAST)
    return st_fast_choose (&self->fast, game, random);
  if (self->kind == ST_PLAYER_STRONG)
    return st_strong_choose (self->strong, game, random);
  st_game_list_actions (game, self->actions);
  return g_array_index (self->actions, StAction, st_random_below (random, self->actions->len));
}

void
st_players_finish_game (StPlayer *const *players, StGame *game, const StTable *table, StRandom *random)
{
  while (!game->over && game->turn <= ST_MAX_TURNS)
    {
      StAction action = st_player_choose (players[st_game_get_decider (game)], game, random);

      st_game_apply (game, &action, table);
    }
}

StChances
st_player_estimate_chances (StPlayer *self, const StGame *game, StSides viewers, guint n_games,
                            StRandom *random)
{
  g_autoptr (StGame) copy = st_game_copy (game);
  StChance chance = st_chance_seeded (st_random_below (random, G_MAXUINT32), 0);
  StChances chances = { 0 };

  for (; chances.games < n_games && !st_effort_is_stopped (&self->effort); chances.games++)
    {
      st_game_assign (copy, game);
      for (StSide side = 0; side < ST_N_SIDES; side++)
        if ((viewers & ST_SIDE_BIT (side)) == 0)
          st_game_hide_secrets (copy, st_side_enemy (side), random);
      self->fast.expected = 0;
      st_fast_play_until (&self->fast, copy, game->turn + ST_MAX_TURNS, &(StTable){ .chance = &chance },
                          random);
      chances.shares[copy->winner]++;
    }
  for (StSide side = 0; side <= ST_SIDE_NONE && chances.games > 0; side++)
    chances.shares[side] /= chances.games;
  self->fast.expected = 0;
  return chances;
}
