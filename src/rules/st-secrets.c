/* A copy of the game that tells a player no more than he may know. */
#include <string.h>

#include "st-engine.h"

static void
sort_pile (StPile *pile)
{
  guint8 copies[ST_NO_CARD + 1] = { 0 };
  guint left = pile->count;

  for (; pile->count > 0; pile->count--)
    copies[pile->cards[pile->count - 1]]++;
  for (StCardId card = 0; pile->count < left; card++)
    for (; copies[card] > 0; copies[card]--)
      st_pile_add (pile, card);
}

/* Cards that have left a pile linger past its end. */
static void
wipe_tail (StPile *pile)
{
  memset (pile->cards + pile->count, 0, sizeof pile->cards - pile->count);
}

/* Picks a card of the deck that @side may hold; or any, if there is none. */
static StCardId
pick_card (const StGame *game, StSide side, StRandom *random)
{
  const StPile *pool = &game->deck;
  StPile allowed;

  allowed.count = 0;

  for (guint i = 0; ST_RULES_WITH (game, rejects_card) != 0 && i < pool->count; i++)
    if (!st_game_rejects_card (game, side, pool->cards[i]))
      st_pile_add (&allowed, pool->cards[i]);
  if (allowed.count > 0)
    pool = &allowed;
  return pool->cards[st_random_below (random, pool->count)];
}

void
st_game_hide_secrets (StGame *self, StSide viewer, StRandom *random)
{
  StSide enemy = st_side_enemy (viewer);
  StPile *unseen[] = { &self->armies[enemy].hand, &self->drawn };
  guint n_unseen = self->active == viewer ? 1 : 2;
  guint counts[G_N_ELEMENTS (unseen)];

  for (guint i = 0; i < n_unseen; i++)
    {
      counts[i] = unseen[i]->count;
      st_pile_pour (unseen[i], &self->deck);
    }

  /* Sorted, the pool no longer tells which cards came from where. */
  sort_pile (&self->deck);
  for (guint i = 0; i < n_unseen; i++)
    while (unseen[i]->count < counts[i])
      {
        StCardId card = pick_card (self, enemy, random);

        st_pile_remove (&self->deck, card);
        st_pile_add (unseen[i], card);
      }
  ST_CALL_RULES (self, hide_secrets, self, viewer, random);

  wipe_tail (&self->deck);
  wipe_tail (&self->drawn);
  wipe_tail (&self->armies[enemy].hand);
  memset (&self->next_dice, 0, sizeof self->next_dice);
  self->next_card = ST_NO_CARD;
}
