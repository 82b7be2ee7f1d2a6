/* Radar that gives a turn's warning of Air Power. */
#include "st-special.h"

enum
{
  HEXES,
};

static const StParam params[] = {
  [HEXES] = { "hexes", N_ ("Further hexes"), ST_PARAM_HEXES, .fallback = "",
              .if_empty = N_ ("Only radar stations with a battle star") },
};

typedef struct
{
  guint announced[ST_N_SIDES]; /* in which turn, or 0 */
} State;

static gboolean
is_alert_station (const StSetup *setup, StHexId hex)
{
  return (setup->hexes[hex].tokens & ST_TOKEN_STAR) != 0
         && st_setup_find_piece (setup, hex, ST_TAG_RADAR) != NULL;
}

static gboolean
has_alert_station (const StSetup *setup)
{
  for (guint hex = 0; hex < setup->n_hexes; hex++)
    if (is_alert_station (setup, hex))
      return TRUE;
  return FALSE;
}

static gboolean
is_watched (const StRuleUse *use, const StGame *game)
{
  ST_FOR_EACH_UNIT (game, st_side_enemy (game->active), unit)
    {
      if (is_alert_station (game->setup, unit->hex)
          || st_setup_is_among (game->setup, unit->hex, use->values[HEXES].hexes))
        return TRUE;
    }
  return FALSE;
}

static StCardId
find_air_card (const StGame *game, const StPile *pile)
{
  for (guint i = 0; i < pile->count; i++)
    if (st_setup_card (game->setup, pile->cards[i])->from_air)
      return pile->cards[i];
  return ST_NO_CARD;
}

/* A card that another rule turns into something else sends no aircraft. */
static gboolean
would_fly (const StGame *game, StCardId card)
{
  return card != ST_NO_CARD && st_setup_card (game->setup, card)->from_air
         && st_setup_card (game->setup,
                           st_game_preview_card (game, game->active, card, ST_ALL_SECTIONS).played_as)
                ->from_air;
}

static StCardId
find_own_air_card (const StGame *game)
{
  return find_air_card (game, &game->armies[game->active].hand);
}

static guint *
announced_by_active (const StRuleUse *use, const StGame *game)
{
  return &((State *) st_rule_state (use, game))->announced[game->active];
}

static gboolean
is_due (const StRuleUse *use, const StGame *game)
{
  return *announced_by_active (use, game) != 0 && *announced_by_active (use, game) < game->turn;
}

static StRefusal
check_card (const StRuleUse *use, const StGame *game, const StCardKind *card)
{
  gboolean from_air = card != NULL && card->from_air;

  if (is_due (use, game))
    return from_air || game->n_commands > 0 || find_own_air_card (game) == ST_NO_CARD ? ST_ALLOWED
                                                                                      : ST_REFUSED_ANNOUNCED;
  return from_air && would_fly (game, card->info.index) && is_watched (use, game) ? ST_REFUSED_UNANNOUNCED
                                                                                  : ST_ALLOWED;
}

static void
end_warning (const StRuleUse *use, StPlay *play)
{
  if (is_due (use, play->game))
    *announced_by_active (use, play->game) = 0;
}

static gboolean
can_announce (const StRuleUse *use, const StGame *game, const StStep *step, const StUnit *unit)
{
  return *announced_by_active (use, game) == 0 && game->armies[game->active].hand.count > 1
         && would_fly (game, find_own_air_card (game)) && is_watched (use, game);
}

static void
announce (const StRuleUse *use, StPlay *play, const StStep *step, StUnit *unit)
{
  *announced_by_active (use, play->game) = play->game->turn;
  ST_TELL (play, step->side, ST_NO_HEX, N_ ("Radar: {forces} announce {card} for their next turn"),
           .card = find_own_air_card (play->game));
}

static const StDeed deed = {
  .name = "announce",
  .label = N_ ("Announce Air Power"),
  .moment = ST_MOMENT_CARD,
  .purpose = ST_PURPOSE_PREPARE,
  .allows = can_announce,
  .apply = announce,
};

/* The announced card is no secret, so it goes back into the hand that has been dealt afresh. */
static void
show_card (const StRuleUse *use, StGame *game, StSide viewer, StRandom *random)
{
  const State *state = st_rule_state (use, game);
  StPile *hand = &game->armies[st_side_enemy (viewer)].hand;
  StCardId card = find_air_card (game, &game->deck);

  if (state->announced[st_side_enemy (viewer)] == 0 || card == ST_NO_CARD || hand->count == 0
      || find_air_card (game, hand) != ST_NO_CARD)
    return;
  st_pile_remove (&game->deck, card);
  st_pile_add (&game->deck, hand->cards[hand->count - 1]);
  hand->cards[hand->count - 1] = card;
}

static char *
describe (const StRuleUse *use, const StGame *game, StSides viewers)
{
  const State *state = st_rule_state (use, game);

  for (StSide side = 0; side < ST_N_SIDES; side++)
    if (state->announced[side] != 0)
      /* Translators: %s is “Allies” or “Axis” */
      return g_strdup_printf (_ ("%s: Air Power is announced"), st_side_name (side));
  return NULL;
}

static const char *
find_lack (const StRuleUse *use, const StGame *game, const GArray *forces)
{
  return use->values[HEXES].hexes->len > 0 || has_alert_station (game->setup)
             ? NULL
             : _ ("The map has no radar station with a battle star.");
}

const StRule st_rule_radar_alert = {
  .name = "radar-alert",
  .title = N_ ("Radar alert"),
  .manual = N_ (
      "While a side occupies a radar station that bears a battle star, its opponent must show Air Power a "
      "turn ahead, and must then play it. Showing it is free. Air strikes with Recon cards need no warning."),
  .topic = ST_TOPIC_AIR_AND_ARMOR,
  ST_PARAMS (params),
  .state_size = sizeof (State),
  .is_called_for = has_alert_station,
  .hooks = &(const StRuleHooks){ .check_card = check_card,
                                 .cards_chosen = end_warning,
                                 .deeds = ST_DEEDS (&deed),
                                 .hide_secrets = show_card,
                                 .describe = describe,
                                 .precedence = ST_ACTS_FIRST,
                                 .find_lack = find_lack },
};
