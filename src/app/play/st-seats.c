#include "st-seats.h"

StSeats
st_seats_hot (gboolean open_hands)
{
  return (StSeats){ .people = ST_BOTH_SIDES, .open_hands = open_hands, .looking = ST_SIDE_NONE };
}

gboolean
st_seats_person_decides (const StSeats *self, const StGame *game)
{
  return !game->over && (self->reviewing || (self->people & ST_SIDE_BIT (st_game_get_decider (game))) != 0);
}

gboolean
st_seats_computer_decides (const StSeats *self, const StGame *game)
{
  return !game->over && !st_seats_person_decides (self, game);
}

StSides
st_seats_get_open (const StSeats *self)
{
  if (self->open_hands || self->reviewing || self->people == 0)
    return ST_BOTH_SIDES;

  /* Someone who sits alone has nobody to hide from. */
  return self->people != ST_BOTH_SIDES ? self->people : 0;
}

StSides
st_seats_get_seen (const StSeats *self)
{
  return st_seats_get_open (self) | (self->looking != ST_SIDE_NONE ? ST_SIDE_BIT (self->looking) : 0);
}

gboolean
st_seats_can_see (const StSeats *self, StSide side)
{
  return (st_seats_get_seen (self) & ST_SIDE_BIT (side)) != 0;
}

void
st_seats_look (StSeats *self, const StGame *game, StSide side)
{
  if ((self->people & ST_SIDE_BIT (side)) == 0)
    return;
  self->looking = side;
  self->looking_turn = game->turn;
}

void
st_seats_follow (StSeats *self, const StGame *game)
{
  if (game->turn != self->looking_turn || st_game_get_decider (game) != self->looking)
    self->looking = ST_SIDE_NONE;
}
