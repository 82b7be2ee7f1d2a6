/* A hand that starts small. */
#include "st-special.h"

enum
{
  SIDE,
  CARDS,
};

static const StParam params[] = {
  [SIDE] = { "side", N_ ("Side"), ST_PARAM_SIDE, .fallback = "axis" },
  [CARDS] = { "cards", N_ ("Final hand"), ST_PARAM_NUMBER, .fallback = "4", .min = 1, .max = 30 },
};

static void
foresee (const StValue *values, StRuleOutlook *outlook)
{
  outlook->final_hand[values[SIDE].side] = values[CARDS].number;
}

/* The state counts the cards gained, so that one lost to another rule stays lost. */
static void
draw_extra_card (const StRuleUse *use, StPlay *play)
{
  StSide side = use->values[SIDE].side;
  guint8 *gained = st_rule_state (use, play->game);

  if (play->game->active != side || play->game->setup->cards[side] + *gained >= use->values[CARDS].number)
    return;
  (*gained)++;
  ST_TELL (play, side, ST_NO_HEX, N_ ("{side}: the hand grows by one card"));
  st_play_resize_hand (play, side, 1);
}

static const char *
find_lack (const StRuleUse *use, const StGame *game, const GArray *forces)
{
  if (game->setup->cards[use->values[SIDE].side] < use->values[CARDS].number)
    return NULL;
  return _ ("The side starts with its final hand already. Give it fewer cards to start with.");
}

const StRule st_rule_growing_hand = {
  .name = "growing-hand",
  .title = N_ ("Growing hand"),
  .manual = N_ ("A side that was caught unready draws one extra card at the end of each of its turns, until "
                "it holds its final hand."),
  .topic = ST_TOPIC_CARDS,
  ST_PARAMS (params),
  .repeats = TRUE,
  .state_size = sizeof (guint8),
  .foresee = foresee,
  .hooks = &(const StRuleHooks){ .turn_ends = draw_extra_card, .find_lack = find_lack },
};
