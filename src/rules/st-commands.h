/* The steps of a turn, its cards and their orders. Internal to the rules. */
#pragma once

#include "st-steps.h"

void st_play_push_turn (StPlay *play, StSide side);      /* st-turn.c */
void st_play_push_card_choice (StPlay *play);            /* st-card-choice.c */
void st_play_push_commands (StPlay *play);               /* st-cards.c: all that the cards on the table do */
void st_play_push_healing (StPlay *play, guint command); /* st-healing.c */
void st_play_push_strike (StPlay *play, guint command);  /* st-strike.c */
void st_play_push_moves (StPlay *play);                  /* st-move-step.c */
void st_play_push_battles (StPlay *play);                /* st-battle.c */

/* For a deed of ST_MOMENT_CARD_USE: pops the offer, and lets the card take effect as what it now is. */
void st_play_use_card (StPlay *play);

/* For a step whose orders come from no card. */
#define ST_NO_COMMAND ST_MAX_COMMANDS

/* Returns the card that the step's command is played as, or NULL. */
static inline const StCardKind *
st_step_card (const StGame *game, const StStep *step)
{
  StCardId card = step->command < game->n_commands ? game->commands[step->command].played_as : ST_NO_CARD;

  return card != ST_NO_CARD ? st_setup_card (game->setup, card) : NULL;
}

/* st-overlord.c and st-initiative.c */

/* Widens @sections to all those of their generals. */
static inline StSections
st_whole_commands (StSections sections)
{
  const StSections firsts = 0x15;

  return sections | (sections & firsts) << 1 | (sections >> 1 & firsts);
}

/* The sections that the cards on the table take up. */
StSections st_overlord_find_busy (const StGame *game);

/* A step's list: each general, each section and the commander, where its check allows. */
void st_overlord_list_places (const StGame *game, const StStep *step, GArray *actions);

/* Whether the active side can give @card to be played in @sections, besides the first @n_given of its
 * commands. */
gboolean st_overlord_can_give (const StGame *game, const StCardKind *card, StSections sections,
                               guint n_given);

/* Says why the active side can give @card to nobody, besides the first @n_given of its commands. */
StRefusal st_overlord_check_card (const StGame *game, const StCardKind *card, guint n_given);
void st_play_push_giving (StPlay *play, guint command);
void st_play_push_initiative (StPlay *play);

/* st-quotas.c and st-orders.c */

#define ST_ORDERING_SYMBOLS                                                                                  \
  (ST_DIE_BIT (ST_DIE_INFANTRY) | ST_DIE_BIT (ST_DIE_ARMOR) | ST_DIE_BIT (ST_DIE_STAR))

/* Ends the quotas that were open, so that the next card's orders stand apart. */
void st_game_close_quotas (StGame *game);
void st_game_add_quota (StGame *game, StSections sections, StUnitTypes types, StCardId card, guint count);

/* Adds a quota for each symbol of @roll that orders a unit. */
void st_game_add_rolled_quotas (StGame *game, const StRoll *roll, StSections sections, StCardId card);

/* Adds the quotas of the active side's @command, or of its fall-back. */
void st_game_add_card_quotas (StGame *game, const StCommand *command);

/* The sections in which the active side's @command orders units, if it is a section card; otherwise none. */
StSections st_command_get_sections (const StGame *game, const StCommand *command);
void st_game_clear_orders (StGame *game, StSide side);
gboolean st_game_has_units (const StGame *game, StSide side, StUnitTypes types, StSections sections);

static inline gboolean
st_unit_is_in (const StGame *game, const StUnit *unit, StSections sections)
{
  return (game->setup->hexes[unit->hex].sections & sections) != 0;
}

/* Gives the orders that need no choice, and pushes the choice of the others. */
void st_play_push_orders (StPlay *play, guint command);
void st_play_push_move_orders (StPlay *play, guint count);
void st_play_order (StPlay *play, StUnit *unit, StCardId card);

/* Whether an open quota has an order for @unit, which may be imagined; and using that order up. */
gboolean st_game_has_order_for (const StGame *game, const StUnit *unit);
void st_game_spend_order (StGame *game, const StUnit *unit);
void st_play_order_from_quota (StPlay *play, StUnit *unit);

/* Whether the order that it would get is one of a card for all units. */
gboolean st_game_has_uncounted_order_for (const StGame *game, const StUnit *unit);

/* Says why no open quota has an order for @unit. */
StRefusal st_explain_no_order (const StGame *game, const StUnit *unit);
