/* The Overlord turn: the commander gives cards to three generals of two sections each. */
#include <glib/gi18n.h>

#include "st-engine.h"

static gboolean
is_commanders (const StCardKind *card)
{
  return card->effect == ST_CARD_STRIKE || card->effect == ST_CARD_ROLLED_ORDERS
         || card->effect == ST_CARD_AMBUSH;
}

/* Returns the card that the enemy played in just @sections in his last turn, or NULL. */
static const StCardKind *
find_copied (const StGame *game, StSections sections)
{
  const StArmy *enemy = &game->armies[st_side_enemy (game->active)];

  for (const StCommand *last = enemy->last; last < enemy->last + enemy->n_last; last++)
    if (last->stands_for != ST_NO_CARD && last->sections == sections)
      return st_setup_card (game->setup, last->stands_for);
  return NULL;
}

/* The commander is counted as a seventh section. */
#define COMMANDER (1U << ST_MAX_SECTIONS)

static guint
takes_up (const StGame *game, const StCardKind *card, StSections sections)
{
  const StCardKind *played = card->effect == ST_CARD_COPY ? find_copied (game, sections) : card;

  if (played != NULL && played->effect == ST_CARD_ROLLED_ORDERS)
    return COMMANDER | ST_ALL_SECTIONS;
  if (sections == ST_ALL_SECTIONS)
    return COMMANDER;
  return card->tactic ? st_whole_commands (sections) : sections;
}

static guint
find_busy (const StGame *game, guint n_given)
{
  guint busy = 0;

  for (const StCommand *command = game->commands; command < game->commands + n_given; command++)
    busy |= takes_up (game, st_setup_card (game->setup, command->card), command->sections);
  return busy;
}

StSections
st_overlord_find_busy (const StGame *game)
{
  return find_busy (game, game->n_commands) & ST_ALL_SECTIONS;
}

/* Whether the general of @flank can play @card in @sections, which are one or both of his. */
static gboolean
suits_general (const StGame *game, const StCardKind *card, StFlank flank, StSections sections)
{
  StSections both = st_setup_flank_sections (game->setup, game->active, flank);
  const guint8 *orders = card->flank_orders;

  if (card->effect == ST_CARD_COPY)
    return find_copied (game, sections) != NULL;
  if (card->one_flank && st_game_has_units (game, game->active, card->types, both))
    return sections != both && st_game_has_units (game, game->active, card->types, sections);
  if (card->tactic
      || (orders[ST_FLANK_LEFT] > 0 && orders[ST_FLANK_CENTER] > 0 && orders[ST_FLANK_RIGHT] > 0))
    return sections == both;
  return orders[flank] > 0 && sections != both;
}

gboolean
st_overlord_can_give (const StGame *game, const StCardKind *card, StSections sections, guint n_given)
{
  if ((takes_up (game, card, sections) & find_busy (game, n_given)) != 0)
    return FALSE;
  if (sections == ST_ALL_SECTIONS)
    return is_commanders (card) || card->effect == ST_CARD_COPY;
  for (StFlank flank = 0; sections != 0 && !is_commanders (card) && flank < ST_N_FLANKS; flank++)
    if ((sections & ~st_setup_flank_sections (game->setup, game->active, flank)) == 0)
      return suits_general (game, card, flank, sections);
  return FALSE;
}

/* Each general's first section, second section and both; and the commander. */
static const StSections places[] = { 0x01, 0x02, 0x03, 0x04, 0x08, 0x0c, 0x10, 0x20, 0x30, ST_ALL_SECTIONS };

StRefusal
st_overlord_check_card (const StGame *game, const StCardKind *card, guint n_given)
{
  for (gsize i = 0; i < G_N_ELEMENTS (places); i++)
    if (st_overlord_can_give (game, card, places[i], n_given))
      return ST_ALLOWED;
  return ST_REFUSED_GENERAL_BUSY;
}

guint
st_game_list_places (const StGame *self, const StCardKind *card, StSections *out_places)
{
  guint count = 0;

  G_STATIC_ASSERT (G_N_ELEMENTS (places) == ST_MAX_PLACES);
  if (!st_board_has_generals (&self->setup->board))
    {
      out_places[0] = ST_ALL_SECTIONS;
      return 1;
    }
  for (gsize i = 0; i < G_N_ELEMENTS (places); i++)
    if (st_overlord_can_give (self, card, places[i], self->n_commands))
      out_places[count++] = places[i];
  return count;
}

void
st_overlord_list_places (const StGame *game, const StStep *step, GArray *actions)
{
  StAction choice = st_action (ST_ACTION_CHOOSE_SECTIONS);

  for (gsize i = 0; i < G_N_ELEMENTS (places); i++)
    {
      choice.value = places[i];
      if (step->type->check (game, step, &choice) == ST_ALLOWED)
        g_array_append_val (actions, choice);
    }
}

static StRefusal
check_giving (const StGame *game, const StStep *step, const StAction *action)
{
  if (action->type != ST_ACTION_CHOOSE_SECTIONS)
    return ST_REFUSED_NOT_NOW;
  if ((action->value & ~ST_ALL_SECTIONS) != 0)
    return ST_REFUSED_BAD_VALUE;
  return st_overlord_can_give (game, st_step_card (game, step), action->value, step->command)
             ? ST_ALLOWED
             : ST_REFUSED_GENERAL_BUSY;
}

static gboolean
has_place (const StGame *game, const StStep *step)
{
  return st_overlord_check_card (game, st_step_card (game, step), step->command) == ST_ALLOWED;
}

static void
give (StPlay *play, StStep *step, const StAction *action)
{
  StCommand *command = &play->game->commands[st_play_pop (play).command];

  command->sections = action->value;
  ST_EMIT (play, ST_EVENT_CARD_GIVEN, play->game->active, .card = command->card, .value = action->value);
}

static const StStepType giving_step = {
  .kind = ST_DECIDE_OPTION,
  .purpose = ST_PURPOSE_ASSIGN,
  .prompt = N_ ("Choose who plays the card, and where."),
  .is_open = has_place,
  .list = st_overlord_list_places,
  .check = check_giving,
  .apply = give,
};

void
st_play_push_giving (StPlay *play, guint command)
{
  st_play_push (play, &giving_step, play->game->active)->command = command;
}
