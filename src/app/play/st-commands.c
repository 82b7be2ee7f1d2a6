#include "st-commands.h"

#include <glib/gi18n.h>

static int
count_orders (const StGame *game, const StCommand *command, GArray *units)
{
  StQuota quotas[ST_MAX_QUOTAS];
  guint n_quotas = st_command_list_quotas (game, game->active, command, quotas);
  int n_units = 0;
  int n_orders = 0;

  ST_FOR_EACH_UNIT (game, game->active, unit)
    {
      gboolean fits = FALSE;

      for (guint i = 0; i < n_quotas && st_check_can_take_order (game, unit) == ST_ALLOWED; i++)
        if (st_quota_check_fit (game, &quotas[i], unit) == ST_ALLOWED)
          {
            fits = TRUE;
            n_orders += quotas[i].used < quotas[i].count;
            quotas[i].used += quotas[i].used < quotas[i].count;
          }
      n_units += fits;
      if (fits && units != NULL)
        st_hexes_add (units, game->setup->hexes[unit->hex].at);
    }
  return MIN (n_units, n_orders);
}

static guint
list_places (const StGame *game, const StCardKind *card, StSections *out_places)
{
  if (!card->one_flank || st_board_has_generals (&game->setup->board))
    return st_game_list_places (game, card, out_places);
  for (StFlank flank = 0; flank < ST_N_FLANKS; flank++)
    out_places[flank] = st_setup_flank_sections (game->setup, game->active, flank);
  return ST_N_FLANKS;
}

StCardOutlook
st_card_outlook (const StGame *game, StCardId card, StSections sections, GArray *units)
{
  StSections places[ST_MAX_PLACES] = { sections };
  guint n_places = sections != 0 ? 1 : list_places (game, st_setup_card (game->setup, card), places);
  StCardOutlook outlook = { NULL, -1 };

  for (guint i = 0; i < n_places; i++)
    {
      StCommand command = st_game_preview_card (game, game->active, card, places[i]);

      if (command.played_as == ST_NO_CARD)
        continue;
      outlook.played_as = st_setup_card (game->setup, command.played_as);
      if (outlook.played_as->effect == ST_CARD_ORDERS)
        {
          int count = count_orders (game, &command, units);

          outlook.n_orders = MAX (outlook.n_orders, count);
        }
    }
  if (outlook.played_as == NULL)
    outlook.n_orders = 0;
  return outlook;
}

gboolean
st_command_is_generals (const StGame *game, const StCommand *command)
{
  return st_board_has_generals (&game->setup->board) && command->sections != ST_ALL_SECTIONS;
}

const StCommand *
st_find_command_of (const StGame *game, const StUnit *unit)
{
  const StOrder *order = &unit->order;
  StSections sections = order->sections != 0 ? order->sections : game->setup->hexes[unit->hex].sections;

  /* An order that carries no card's effects is known only by its section. */
  for (const StCommand *command = game->commands; command < game->commands + game->n_commands; command++)
    if (order->ordered && !order->move_only && (command->sections & sections) != 0
        && (order->card != ST_NO_CARD ? order->card == command->played_as
                                      : st_command_is_generals (game, command)))
      return command;
  return NULL;
}

const StCardKind *
st_command_get_face (const StGame *game, const StCommand *command)
{
  return st_setup_card (game->setup, command->played_as != ST_NO_CARD ? command->played_as : command->card);
}

const char *
st_explain_barred_card (const StGame *game, const StAction *action)
{
  if (action->type != ST_ACTION_KEEP_CARD)
    return st_refusal_describe (st_game_check_action (game, action));
  return st_game_count_committed (game, st_game_get_decider (game), action->card) > 0
             ? _ ("That card is already committed.")
             : _ ("That card is only played from the hand, and cannot be committed.");
}
