#include "st-play-sections.h"

#include <glib/gi18n.h>

#include "st-commands.h"

gboolean
st_sections_are_asked (const StGame *game)
{
  StPurpose purpose = st_game_get_question (game).purpose;

  return purpose == ST_PURPOSE_ASSIGN || purpose == ST_PURPOSE_INITIATIVE;
}

/* The commander has no place on the map, and is picked by his button. */
static StSections
sections_of (const StAction *action)
{
  return action->type == ST_ACTION_CHOOSE_SECTIONS && action->value != ST_ALL_SECTIONS ? action->value : 0;
}

const StAction *
st_sections_find_choice (StPlan *plan, StHexId hex, const char **out_reason)
{
  const StGame *game = st_plan_get_game (plan);
  const StAction *found = NULL;

  *out_reason = st_game_get_question (game).purpose == ST_PURPOSE_ASSIGN
                    ? _ ("No general can play the card there.")
                    : _ ("The general there cannot roll now.");
  ST_FOR_EACH (const StAction, action, st_session_get_actions (st_plan_get_session (plan)))
    if ((sections_of (action) & game->setup->hexes[hex].sections) != 0)
      {
        if (found != NULL)
          {
            *out_reason = _ ("That hex is in two sections.");
            return NULL;
          }
        found = action;
      }
  return found;
}

void
st_mark_sections (const StGame *game, StSections sections, StRing ring, GArray *marks)
{
  for (guint hex = 0; hex < game->setup->n_hexes; hex++)
    if ((game->setup->hexes[hex].sections & sections) != 0)
      st_marks_add (marks, st_mark_outline (game->setup->hexes[hex].at, ring));
}

static void
dim_other_sections (StPlan *plan, GArray *marks)
{
  const StSetup *setup = st_plan_get_game (plan)->setup;
  StSections offered = 0;

  ST_FOR_EACH (const StAction, action, st_session_get_actions (st_plan_get_session (plan)))
    offered |= sections_of (action);
  for (guint hex = 0; offered != 0 && hex < setup->n_hexes; hex++)
    if ((setup->hexes[hex].sections & offered) == 0)
      st_marks_add (marks, st_mark_shade (setup->hexes[hex].at));
}

/* The number stands in the middle of the general's own edge. */
static void
number_section (const StGame *game, guint command, GArray *marks)
{
  g_autoptr (GArray) edge = st_hexes_new ();

  for (guint hex = 0; hex < game->setup->n_hexes; hex++)
    if ((game->setup->hexes[hex].sections & game->commands[command].sections) != 0
        && st_setup_depth (game->setup, game->active, hex) == 0)
      st_hexes_add (edge, game->setup->hexes[hex].at);
  if (edge->len > 0)
    st_marks_add (marks, st_mark_number (g_array_index (edge, StHex, edge->len / 2), (int) command + 1));
}

void
st_mark_commands (StPlan *plan, GArray *marks)
{
  const StGame *game = st_plan_get_game (plan);
  gboolean giving = st_sections_are_asked (game) || st_game_get_question (game).kind == ST_DECIDE_CARD;
  StSections given = 0;

  if (!st_board_has_generals (&game->setup->board))
    return;
  dim_other_sections (plan, marks);
  for (guint i = 0; giving && i < game->n_commands; i++)
    if (st_command_is_generals (game, &game->commands[i]))
      {
        given |= game->commands[i].sections;
        number_section (game, i, marks);
      }
  st_mark_sections (game, given, ST_RING_ORDERED, marks);

  ST_FOR_EACH_UNIT (game, game->active, unit)
    {
      const StCommand *command = !unit->order.finished ? st_find_command_of (game, unit) : NULL;

      if (command != NULL)
        st_marks_add (
            marks, st_mark_number (game->setup->hexes[unit->hex].at, (int) (command - game->commands) + 1));
    }
}
