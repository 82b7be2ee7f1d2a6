/* Night and nightfall: visibility that changes with the stars rolled. */
#include "st-special.h"

enum
{
  SIDE,
  CARD,
};

static const StParam params[] = {
  [SIDE] = { "side", N_ ("Side that rolls"), ST_PARAM_SIDE, .fallback = "allies",
             .m44_key = "/night_visibility_team_turn" },
  [CARD] = { "card", N_ ("Air Power and Barrage are played as"), ST_PARAM_RECORD, .fallback = "one-order",
             .sort = ST_SORT_CARD },
};

#define FULL_DAY 6
#define DICE 4

/* The state counts the stars rolled. */
static int
get_visibility (const StRuleUse *use, const StGame *game)
{
  int stars = *(const guint8 *) st_rule_state (use, game);

  return use->rule == &st_rule_nightfall ? FULL_DAY - stars : 1 + stars;
}

static void
roll_for_light (const StRuleUse *use, StPlay *play)
{
  guint8 *stars = st_rule_state (use, play->game);
  StSide side = use->values[SIDE].side;
  guint rolled;

  if (play->game->active != side || *stars == FULL_DAY - 1)
    return;
  rolled =
      ST_ROLL (play, side, ST_NO_HEX, DICE, ST_DIE_BIT (ST_DIE_STAR), N_ ("{forces} roll for visibility"));
  if (rolled == 0)
    return;
  *stars = MIN (*stars + rolled, FULL_DAY - 1);
  ST_TELL (play, side, ST_NO_HEX,
           get_visibility (use, play->game) == FULL_DAY ? N_ ("It is full day")
                                                        : N_ ("Visibility is now {n}"),
           .value = get_visibility (use, play->game));
}

static void
limit_range (const StRuleUse *use, const StGame *game, const StUnit *attacker, StAttack *attack)
{
  if (get_visibility (use, game) < FULL_DAY && attack->distance > get_visibility (use, game))
    attack->refusal = ST_REFUSED_TOO_DARK;
}

static void
ground_strikes (const StRuleUse *use, StPlay *play, StCommand *command)
{
  if (get_visibility (use, play->game) == FULL_DAY
      || st_setup_card (play->game->setup, command->played_as)->effect != ST_CARD_STRIKE)
    return;
  ST_TELL (play, play->game->active, ST_NO_HEX, N_ ("It is too dark for {card}"), .card = command->played_as);
  command->played_as = use->values[CARD].card->info.index;
}

static void
darken (const StRuleUse *use, const StGame *game, StConditions *conditions)
{
  conditions->dark |= get_visibility (use, game) < FULL_DAY;
}

static void
advise (const StRuleUse *use, const StGame *game, StAims *aims)
{
  guint visibility = get_visibility (use, game);

  if (visibility < FULL_DAY && (aims->visibility == 0 || visibility < aims->visibility))
    aims->visibility = visibility;
}

static char *
describe (const StRuleUse *use, const StGame *game, StSides viewers)
{
  int hexes = get_visibility (use, game);

  if (hexes == FULL_DAY)
    return g_strdup (_ ("Visibility: full day"));
  return g_strdup_printf (ngettext ("Visibility: %d hex", "Visibility: %d hexes", hexes), hexes);
}

static const StRuleHooks hooks = {
  .turn_starts = roll_for_light,
  .alter_attack = limit_range,
  .alter_command = ground_strikes,
  .alter_conditions = darken,
  .advise = advise,
  .describe = describe,
};

const StRule st_rule_night = {
  .name = "night",
  .title = N_ ("Night"),
  .manual = N_ ("No unit may battle beyond the visibility, which starts at 1 hex. One side rolls 4 dice at "
                "the start of each of its turns, and each star adds 1. At 6 it is full day. Until then there "
                "are no air strikes, and Air Power and Barrage each just order 1 unit."),
  .topic = ST_TOPIC_WEATHER,
  ST_PARAMS (params),
  .m44_key = "night_visibility_rules",
  .state_size = sizeof (guint8),
  .hooks = &hooks,
};

const StRule st_rule_nightfall = {
  .name = "nightfall",
  .title = N_ ("Nightfall"),
  .manual = N_ ("Visibility starts at full day, 6 hexes. One side rolls 4 dice at the start of each of its "
                "turns, and each star takes 1 away, down to 1. Below 6 the limits of night apply."),
  .topic = ST_TOPIC_WEATHER,
  ST_PARAMS (params),
  .m44_key = "night_visibility_reverse_rule",
  .state_size = sizeof (guint8),
  .hooks = &hooks,
};
