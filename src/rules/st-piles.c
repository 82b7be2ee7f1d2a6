/* The deck, the hands and the discards. */
#include <glib/gi18n.h>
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

void
st_pile_list_allowed (const StGame *game, const StStep *step, StActionType type, GArray *actions)
{
  st_pile_list (&game->armies[step->side].hand, type, actions);
  for (guint i = actions->len; i > 0; i--)
    if (step->type->check (game, step, &g_array_index (actions, StAction, i - 1)) != ST_ALLOWED)
      g_array_remove_index (actions, i - 1);
}

void
st_pile_pour (StPile *from, StPile *to)
{
  memcpy (to->cards + to->count, from->cards, from->count);
  to->count += from->count;
  from->count = 0;
}

void
st_play_reshuffle (StPlay *play)
{
  if (st_game_get_conditions (play->game).no_reshuffle)
    return;
  st_pile_pour (&play->game->discards, &play->game->deck);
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

gboolean
st_game_rejects_card (const StGame *game, StSide side, StCardId card)
{
  ST_FOR_EACH_RULE (game, rejects_card, use)
    {
      if (use->rule->hooks->rejects_card (use, side, st_setup_card (game->setup, card)))
        return TRUE;
    }
  return FALSE;
}

static StCardId
take_from_deck (StPlay *play, StSide side)
{
  StGame *game = play->game;

  /* Twice round the deck without a card that may be kept means that there is none. */
  for (guint tries = 2 * (game->deck.count + game->discards.count); tries > 0; tries--)
    {
      StCardId card;

      if (game->deck.count == 0)
        st_play_reshuffle (play);
      if (game->deck.count == 0)
        break;
      card = take_at (&game->deck, st_chance_draw (play->table->chance, game->deck.cards, game->deck.count));
      if (!st_game_rejects_card (game, side, card))
        return card;
      st_pile_add (&game->discards, card);
      ST_TELL (play, side, ST_NO_HEX, N_ ("{side}: {card} may not be held, and is discarded"), .card = card);
    }
  return ST_NO_CARD;
}

void
st_play_draw (StPlay *play, StSide side, StPile *pile)
{
  StCardId card = play->game->next_card != ST_NO_CARD ? take_chosen_card (play->game) : ST_NO_CARD;

  if (card == ST_NO_CARD)
    card = take_from_deck (play, side);
  if (card == ST_NO_CARD)
    return;
  st_pile_add (pile, card);
  ST_EMIT (play, ST_EVENT_CARD_DRAWN, side, .secret = TRUE, .card = card);
}

void
st_play_resize_hand (StPlay *play, StSide side, int change)
{
  StArmy *army = &play->game->armies[side];

  for (; change > 0 && army->hand_size < ST_MAX_CARDS; change--, army->hand_size++)
    st_play_draw (play, side, &army->hand);
  for (; change < 0 && army->hand_size > 1 && army->hand.count > 0; change++, army->hand_size--)
    {
      StCardId card =
          take_at (&army->hand, st_chance_draw (play->table->chance, army->hand.cards, army->hand.count));

      st_pile_add (&play->game->discards, card);
      ST_EMIT (play, ST_EVENT_DISCARDED, side, .card = card);
    }
}

const StCardKind *
st_setup_find_like (const StSetup *setup, const StCardKind *card)
{
  for (guint i = 0; i < setup->deck->n_cards; i++)
    if (st_setup_card (setup, setup->deck->cards[i])->info.family == card->info.family)
      return st_setup_card (setup, setup->deck->cards[i]);
  return card;
}

guint
st_game_count_dice (const StGame *game, guint dice)
{
  return dice == ST_DICE_FOR_HAND ? (guint) game->armies[game->active].hand.count + game->n_commands : dice;
}
