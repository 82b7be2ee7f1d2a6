#include "st-player.h"

struct _StPlayer
{
  StPlayerKind kind;
  GArray *actions;
};

const char *const *
st_player_kind_ids (void)
{
  static const char *const ids[] = { "random", NULL };

  return ids;
}

StPlayer *
st_player_new (StPlayerKind kind)
{
  StPlayer *self = g_new0 (StPlayer, 1);

  self->kind = kind;
  self->actions = st_actions_new ();
  return self;
}

void
st_player_free (StPlayer *self)
{
  g_array_unref (self->actions);
  g_free (self);
}

StAction
st_player_choose (StPlayer *self, const StGame *game, StRandom *random)
{
  st_game_list_actions (game, self->actions);
  return g_array_index (self->actions, StAction, st_random_below (random, self->actions->len));
}
