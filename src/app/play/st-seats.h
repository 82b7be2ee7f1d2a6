/* Who decides for each side, and whose cards may be on the screen. */
#pragma once

#include "st-game.h"

typedef struct
{
  StSides people; /* the sides that a person at this screen decides for */
  gboolean open_hands;
  gboolean reviewing; /* a kept game is being stepped through, so nothing is secret */
  StSide looking;     /* the side that has asked to see its hand, or ST_SIDE_NONE */
  guint looking_turn;
} StSeats;

/* Two people share the screen. */
StSeats st_seats_hot (gboolean open_hands);

gboolean st_seats_person_decides (const StSeats *self, const StGame *game);
gboolean st_seats_computer_decides (const StSeats *self, const StGame *game);

/* The sides whose cards everyone may see, as in the log. */
StSides st_seats_get_open (const StSeats *self);

/* The same, and the side that is looking at its hand. */
StSides st_seats_get_seen (const StSeats *self);
gboolean st_seats_can_see (const StSeats *self, StSide side);

/* Shows the hand of @side until the turn ends or the other side has to decide something. */
void st_seats_look (StSeats *self, const StGame *game, StSide side);

/* Call it whenever @game has changed. */
void st_seats_follow (StSeats *self, const StGame *game);
