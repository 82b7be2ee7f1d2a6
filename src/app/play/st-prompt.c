#include "st-prompt.h"

#include <glib/gi18n.h>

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

static StPrompt
prompt_for_orders (const StGame *game, const StDecision *decision)
{
  guint left = st_game_count_orders_left (game);

  return (StPrompt){ g_strdup (decision->prompt),
                     g_strdup_printf (ngettext ("%u order is left.", "%u orders are left.", left), left) };
}

static StPrompt
prompt_for_unit (StPlan *plan, const StDecision *decision, const StUnit *unit)
{
  const char *noun = unit->kind->info.noun;
  StHexName hex = st_setup_hex_name (st_plan_get_game (plan)->setup, unit->hex);

  if (decision->kind == ST_DECIDE_BATTLE)
    /* Translators: here and below, a unit and its hex, as in “the infantry at g4”. */
    return (StPrompt){ g_strdup_printf (_ ("Battle with the %s at %s."), noun, hex.text),
                       g_strdup (_ ("Pick a target.")) };
  return (StPrompt){ g_strdup_printf (_ ("Move the %s at %s."), noun, hex.text),
                     g_strdup (st_plan_get_waypoints (plan)->length > 0
                                   ? _ ("Pick where it goes on to, or press Escape.")
                                   : _ ("Pick a marked hex.")) };
}

StPrompt
st_prompt_for (StPlan *plan)
{
  const StGame *game = st_plan_get_game (plan);
  const StUnit *unit = st_game_unit_at (game, st_plan_get_chosen (plan));
  StDecision decision = st_game_get_decision (game);

  if (st_plan_get_ruling (plan) != NULL)
    return prompt_new (_ ("Umpire:"), st_plan_get_ruling (plan)->prompt);
  if (st_session_is_curtained (st_plan_get_session (plan)))
    return prompt_for_curtain (&decision);
  if (decision.kind == ST_DECIDE_ORDER)
    return prompt_for_orders (game, &decision);
  if ((decision.kind == ST_DECIDE_MOVE || decision.kind == ST_DECIDE_BATTLE) && decision.hex == ST_NO_HEX
      && unit != NULL)
    return prompt_for_unit (plan, &decision, unit);
  if (decision.side == game->active && game->turn > 0)
    return prompt_new (decision.prompt, NULL);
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
