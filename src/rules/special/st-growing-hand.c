#include <glib/gi18n.h>

#include "st-engine.h"
#include "st-special.h"

enum
{
  SIDE,
  CARDS,
};

static const StParam params[] = {
  [SIDE] = { "side", N_ ("Side"), ST_PARAM_SIDE, .fallback = "axis" },
  [CARDS] = { "cards", N_ ("Final hand"), ST_PARAM_NUMBER, "4", .min = 1, .max = 30 },
};

static void
foresee (const StValue *values, StRuleOutlook *outlook)
{
  outlook->final_hand[values[SIDE].side] = values[CARDS].number;
}

static void
draw_extra_card (const StRuleUse *use, StPlay *play)
{
  StSide side = use->values[SIDE].side;
  StPile *hand = &play->game->armies[side].hand;

  if (play->game->active != side || hand->count >= use->values[CARDS].number)
    return;
  ST_EMIT (play, ST_EVENT_RULE, side, .hex = ST_NO_HEX, .text = N_ ("The hand grows by one card"));
  st_play_draw (play, side, hand);
}

static const char *const prose_words[] = { "draw two cards after", "growing hand", NULL };
static const StRuleHooks hooks = { .turn_ends = draw_extra_card };

const StRule st_rule_growing_hand = {
  .name = "growing-hand",
  .title = N_ ("Growing hand"),
  .manual =
      N_ ("A side that was caught unready draws one extra card at the end of each of its turns, until it "
          "holds its final hand."),
  .params = params,
  .n_params = G_N_ELEMENTS (params),
  .prose_words = prose_words,
  .foresee = foresee,
  .hooks = &hooks,
};
