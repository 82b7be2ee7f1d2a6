/* Computer players. */
#pragma once

#include "st-game.h"

typedef enum
{
  ST_PLAYER_RANDOM, /* takes any legal action, each as likely as the next */
} StPlayerKind;

typedef struct _StPlayer StPlayer;

/* The words that name the kinds on the command line, in their order and ending with NULL. */
const char *const *st_player_kind_ids (void);

StPlayer *st_player_new (StPlayerKind kind);
void st_player_free (StPlayer *self);

/* Returns a legal action for the decision that @game asks, with any luck of its own from @random. */
StAction st_player_choose (StPlayer *self, const StGame *game, StRandom *random);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (StPlayer, st_player_free)
