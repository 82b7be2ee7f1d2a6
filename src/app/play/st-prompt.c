#include "st-prompt.h"

#include <glib/gi18n.h>

#include "st-commands.h"

static StPrompt
prompt_new (const char *headline, const char *detail)
{
  return (StPrompt){ g_strdup (headline), g_strdup (detail) };
}

static StPrompt
prompt_for_curtain (const StDecision *decision)
{
  gboolean allies = decision->side == ST_SIDE_ALLIES;
  const char *aside = allies ? _ ("The Axis player looks away.") : _ ("The Allied player looks away.");

  if (decision->kind != ST_DECIDE_CARD)
    return prompt_new (decision->prompt, aside);
  return prompt_new (allies ? _ ("Allies to play.") : _ ("Axis to play."), aside);
}

/* Under generals, it matters whose orders they are. */
static char *
describe_whose_orders (const StGame *game, const StDecision *decision)
{
  const StCommand *command = st_game_get_question (game).command;
  StSections sections = 0;

  if (!st_board_has_generals (&game->setup->board) || game->n_quotas == 0 || game->quotas[0].move_only)
    return g_strdup (decision->prompt);
  for (guint i = 0; i < game->n_quotas; i++)
    sections |= game->quotas[i].sections;

  /* Translators: a general and his card, as in “Left general: order units for Move Out.” */
  return g_strdup_printf (
      _ ("%s: order units for %s."), st_sections_name (game->setup, game->active, sections),
      command != NULL ? st_command_get_face (game, command)->info.name : _ ("the initiative"));
}

static StPrompt
prompt_for_orders (const StGame *game, const StDecision *decision)
{
  guint left = st_game_count_orders_left (game);

  return (StPrompt){ describe_whose_orders (game, decision),
                     left > 0
                         ? g_strdup_printf (ngettext ("%u order is left.", "%u orders are left.", left), left)
                         : NULL };
}

static gboolean
has_option (StPlan *plan, StActionType type)
{
  ST_FOR_EACH (const StAction, option, st_plan_get_options (plan))
    if (option->type == type)
      return TRUE;
  return FALSE;
}

static char *
describe_order (const StGame *game, const StUnit *unit, const char *otherwise)
{
  const StCommand *command = st_find_command_of (game, unit);

  if (unit->order.move_only)
    return g_strdup (_ ("It is on the move, and will not battle."));
  if (!st_board_has_generals (&game->setup->board))
    return g_strdup (otherwise);
  if (command == NULL)
    return g_strdup (_ ("Ordered by initiative."));
  return g_strdup_printf (_ ("Ordered by %s."), st_command_get_face (game, command)->info.noun);
}

static StPrompt
prompt_for_unit (StPlan *plan, const StDecision *decision, const StUnit *unit)
{
  const StGame *game = st_plan_get_game (plan);
  const char *noun = unit->kind->info.noun;
  StHexName hex = st_setup_hex_name (game->setup, unit->hex);

  if (decision->kind == ST_DECIDE_BATTLE && !has_option (plan, ST_ACTION_BATTLE))
    /* Translators: here and below, a unit and its hex, as in “the infantry at g4”. */
    return (StPrompt){ g_strdup_printf (_ ("Act with the %s at %s."), noun, hex.text),
                       g_strdup (_ ("It has no target.")) };
  if (decision->kind == ST_DECIDE_BATTLE)
    return (StPrompt){ g_strdup_printf (_ ("Battle with the %s at %s."), noun, hex.text),
                       describe_order (game, unit, _ ("Pick a target.")) };
  return (StPrompt){ g_strdup_printf (_ ("Move the %s at %s."), noun, hex.text),
                     st_plan_get_waypoints (plan)->length > 0
                         ? g_strdup (_ ("Pick where it goes on to, or press Escape."))
                         : describe_order (game, unit, _ ("Pick a marked hex.")) };
}

/* Returns NULL where the prompt says all. */
static char *
describe_purpose (const StGame *game)
{
  switch (st_game_get_question (game).purpose)
    {
    case ST_PURPOSE_INITIATIVE:
      return g_strdup (_ ("Pick his sections. A flag or a grenade harms his own side."));
    case ST_PURPOSE_DROP:
      return g_strdup (_ ("Each unit scatters from the hex that you pick."));
    case ST_PURPOSE_DEPLOY:
      /* Translators: %s is a kind of unit. */
      return g_strdup_printf (_ ("Pick a hex for the %s."), st_game_get_arriving (game)->info.noun);
    default:
      return NULL;
    }
}

StPrompt
st_prompt_for (StPlan *plan)
{
  const StGame *game = st_plan_get_game (plan);
  const StUnit *unit = st_game_unit_at (game, st_plan_get_chosen (plan));
  StDecision decision = st_game_get_decision (game);
  StQuestion question = st_game_get_question (game);

  if (st_plan_get_ruling (plan) != NULL)
    return prompt_new (_ ("Umpire:"), st_plan_get_ruling (plan)->prompt);
  if (st_seats_computer_decides (st_session_get_seats (st_plan_get_session (plan)), game))
    return prompt_new (decision.side == ST_SIDE_ALLIES ? _ ("The computer plays for the Allies.")
                                                       : _ ("The computer plays for the Axis."),
                       NULL);
  if (st_session_is_curtained (st_plan_get_session (plan)))
    return prompt_for_curtain (&decision);
  if (decision.kind == ST_DECIDE_ORDER)
    return prompt_for_orders (game, &decision);
  if ((decision.kind == ST_DECIDE_MOVE || decision.kind == ST_DECIDE_BATTLE) && decision.hex == ST_NO_HEX
      && unit != NULL)
    return prompt_for_unit (plan, &decision, unit);
  if (question.purpose == ST_PURPOSE_ASSIGN)
    /* Translators: %s is a card. */
    return (StPrompt){ g_strdup_printf (_ ("Give out %s."),
                                        st_command_get_face (game, question.command)->info.noun),
                       g_strdup (_ ("Pick a section on the map.")) };
  if ((decision.side == game->active && game->turn > 0) || question.purpose == ST_PURPOSE_DROP)
    return (StPrompt){ g_strdup (decision.prompt), describe_purpose (game) };
  return prompt_new (decision.prompt,
                     decision.side == ST_SIDE_ALLIES ? _ ("The Allies decide.") : _ ("The Axis decides."));
}

void
st_prompt_clear (StPrompt *self)
{
  g_clear_pointer (&self->headline, g_free);
  g_clear_pointer (&self->detail, g_free);
}

char *
st_prompt_describe_turn (const StGame *game)
{
  if (game->over)
    return st_prompt_describe_end (game);
  if (game->turn == 0)
    return g_strdup (_ ("Before the first turn"));
  return g_strdup_printf (game->active == ST_SIDE_ALLIES ? _ ("Turn %u · Allies to play")
                                                         : _ ("Turn %u · Axis to play"),
                          st_game_get_round (game));
}

char *
st_prompt_describe_end (const StGame *game)
{
  return st_event_describe (&(StEvent){ .type = ST_EVENT_GAME_OVER, .side = game->winner }, game->setup, 0);
}
