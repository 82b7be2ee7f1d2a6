/* Puts questions about one game to computer players, on a thread of their own. Callbacks run on the main
 * thread, and never for a question that has been dropped. */
#pragma once

#include <gio/gio.h>

#include "st-player.h"

typedef struct _StThinker StThinker;

typedef struct
{
  StPlayerKind kind;
  StPlayerStyle style;
} StSkill;

typedef void (*StChosenFunc) (const StAction *action, gpointer user_data);
typedef void (*StEstimatedFunc) (const StChances *chances, gpointer user_data);

StThinker *st_thinker_new (void);
void st_thinker_free (StThinker *self);

/* Each of these drops the question before it. */
void st_thinker_choose (StThinker *self, const StGame *game, StSkill skill, StChosenFunc chosen,
                        gpointer user_data);
void st_thinker_estimate (StThinker *self, const StGame *game, StSides viewers, StEstimatedFunc estimated,
                          gpointer user_data);
void st_thinker_drop (StThinker *self);
