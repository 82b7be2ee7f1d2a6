/* The deck, the hands and the discards. */
#include <string.h>

#include "st-engine.h"

gboolean
st_pile_has (const StPile *pile, StCardId card)
{
  return memchr (pile->cards, card, pile->count) != NULL;
}

void
st_pile_add (StPile *pile, StCardId card)
{
  pile->cards[pile->count++] = card;
}

/* The others keep their order, so that a hand does not shift about. */
static StCardId
take_at (StPile *pile, guint place)
{
  StCardId card = pile->cards[place];

  pile->count--;
  memmove (pile->cards + place, pile->cards + place + 1, pile->count - place);
  return card;
}

void
st_pile_remove (StPile *pile, StCardId card)
{
  const StCardId *found = memchr (pile->cards, card, pile->count);

  g_assert (found != NULL);
  take_at (pile, found - pile->cards);
}

void
st_pile_list (const StPile *pile, StActionType type, GArray *actions)
{
  for (guint i = 0; i < pile->count; i++)
    if (memchr (pile->cards, pile->cards[i], i) == NULL)
      st_actions_add (actions, type, ST_NO_HEX)->card = pile->cards[i];
}

static void
pour (StPile *from, StPile *to)
{
  memcpy (to->cards + to->count, from->cards, from->count);
  to->count += from->count;
  from->count = 0;
}

void
st_play_reshuffle (StPlay *play)
{
  pour (&play->game->discards, &play->game->deck);
  ST_EMIT (play, ST_EVENT_RESHUFFLED, play->game->active);
}

/* Takes the card that the umpire has chosen, if it is still to be had. */
static StCardId
take_chosen_card (StGame *game)
{
  StCardId card = game->next_card;
  StPile *pile = st_pile_has (&game->deck, card) ? &game->deck : &game->discards;

  game->next_card = ST_NO_CARD;
  if (!st_pile_has (pile, card))
    return ST_NO_CARD;
  st_pile_remove (pile, card);
  return card;
}

void
st_play_draw (StPlay *play, StSide side, StPile *pile)
{
  StGame *game = play->game;
  StCardId card = game->next_card != ST_NO_CARD ? take_chosen_card (game) : ST_NO_CARD;

  if (card == ST_NO_CARD)
    {
      if (game->deck.count == 0 && game->discards.count > 0)
        st_play_reshuffle (play);
      if (game->deck.count == 0)
        return;
      card = take_at (&game->deck, st_chance_draw (play->table->chance, game->deck.cards, game->deck.count));
    }
  st_pile_add (pile, card);
  ST_EMIT (play, ST_EVENT_CARD_DRAWN, side, .secret = TRUE, .card = card);
}

static int
compare_cards (gconstpointer a, gconstpointer b, gpointer unused)
{
  return *(const StCardId *) a - *(const StCardId *) b;
}

void
st_game_hide_secrets (StGame *self, StSide viewer, StRandom *random)
{
  StPile *unseen[] = { &self->armies[st_side_enemy (viewer)].hand, &self->drawn };
  guint n_unseen = self->active == viewer ? 1 : 2;
  guint counts[G_N_ELEMENTS (unseen)];

  for (guint i = 0; i < n_unseen; i++)
    {
      counts[i] = unseen[i]->count;
      pour (unseen[i], &self->deck);
      memset (unseen[i]->cards, 0, sizeof unseen[i]->cards);
    }

  /* Sorted, the pool no longer tells which cards came from where. */
  g_qsort_with_data (self->deck.cards, self->deck.count, sizeof (StCardId), compare_cards, NULL);
  for (guint i = 0; i < n_unseen; i++)
    while (unseen[i]->count < counts[i])
      st_pile_add (unseen[i], take_at (&self->deck, st_random_below (random, self->deck.count)));
  memset (self->deck.cards + self->deck.count, 0, sizeof self->deck.cards - self->deck.count);
  memset (&self->next_dice, 0, sizeof self->next_dice);
  self->next_card = ST_NO_CARD;
}
