/* The deck, the hands and the discards. Internal to the rules. */
#pragma once

#include "st-steps.h"

gboolean st_pile_has (const StPile *pile, StCardId card);
void st_pile_add (StPile *pile, StCardId card);
void st_pile_remove (StPile *pile, StCardId card);
void st_pile_pour (StPile *from, StPile *to);

/* Appends an action of @type for each different card of @pile. */
void st_pile_list (const StPile *pile, StActionType type, GArray *actions);

/* The same for the cards in the hand of the step's side that its check allows. @actions is empty. */
void st_pile_list_allowed (const StGame *game, const StStep *step, StActionType type, GArray *actions);
void st_play_reshuffle (StPlay *play);

/* Whether a rule forbids @side to hold @card. */
gboolean st_game_rejects_card (const StGame *game, StSide side, StCardId card);

/* Draws a card for @side into @pile, if any is left. */
void st_play_draw (StPlay *play, StSide side, StPile *pile);

void st_play_replace_ambushes (StPlay *play, StSide side); /* st-turn.c */

/* Changes the size of @side's hand for good. It draws at once, or loses cards by chance, but never its last.
 */
void st_play_resize_hand (StPlay *play, StSide side, int change);

/* Returns the deck's own version of @card, or else @card. */
const StCardKind *st_setup_find_like (const StSetup *setup, const StCardKind *card);
