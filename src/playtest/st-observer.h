/* Turns the events of games into the details of an StBalance. */
#pragma once

#include "st-balance.h"
#include "st-game.h"

typedef struct _StObserver StObserver;

/* It watches whatever is played in @game. */
StObserver *st_observer_new (const StGame *game);
void st_observer_free (StObserver *self);

/* An StEventFunc. */
void st_observer_hear (const StEvent *event, gpointer observer);

/* Moves the details of the game that has just been played into @balance, and is ready for the next. */
void st_observer_report (StObserver *self, StBalance *balance);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (StObserver, st_observer_free)
