/* Which cards the deck holds, and what happens when it runs out. */
#include "st-special.h"

static const StParam deck_params[] = {
  { "deck", N_ ("Deck"), ST_PARAM_RECORD, ST_SORT_DECK, .fallback = "standard" },
};

static void
choose_deck (StRuleUse *use, StSetup *setup)
{
  setup->deck = use->values[0].deck;
}

enum
{
  CARD,
  COPIES,
};

static const StParam count_params[] = {
  [CARD] = { "card", N_ ("Card"), ST_PARAM_RECORD, .fallback = "barrage", .sort = ST_SORT_CARD },
  [COPIES] = { "copies", N_ ("Copies"), ST_PARAM_NUMBER, .fallback = "0", .min = 0, .max = 20 },
};

/* A deck keeps a card for each side at least. */
static void
set_copies (StRuleUse *use, StSetup *setup)
{
  const StDeck *before = setup->deck;
  const StCardKind *card = st_setup_find_like (setup, use->values[CARD].card);
  StDeck *deck = st_setup_add_variant (setup, before, sizeof *deck);

  deck->n_cards = 0;
  for (guint i = 0; i < before->n_cards; i++)
    if (before->cards[i] != card->info.index)
      deck->cards[deck->n_cards++] = before->cards[i];
  for (int i = 0; i < use->values[COPIES].number && deck->n_cards < ST_MAX_CARDS; i++)
    deck->cards[deck->n_cards++] = card->info.index;
  if (deck->n_cards >= ST_N_SIDES)
    setup->deck = deck;
}

static const StParam last_params[] = {
  { "side", N_ ("Wins when the deck runs out"), ST_PARAM_SIDE, .fallback = "axis" },
};

static void
foresee (const StValue *values, StRuleOutlook *outlook)
{
  outlook->wins_otherwise = ST_SIDE_BIT (values[0].side);
}

static void
forbid_reshuffle (const StRuleUse *use, const StGame *game, StConditions *conditions)
{
  conditions->no_reshuffle = TRUE;
}

static void
end_with_deck (const StRuleUse *use, StPlay *play)
{
  if (play->game->deck.count > 0)
    return;
  ST_TELL (play, use->values[0].side, ST_NO_HEX, N_ ("The deck has run out"));
  st_play_end (play, use->values[0].side);
}

static void
advise (const StRuleUse *use, const StGame *game, StAims *aims)
{
  st_aims_limit_time (aims, game->deck.count / (st_board_has_generals (&game->setup->board) ? 2 : 1),
                      use->values[0].side);
}

static char *
describe (const StRuleUse *use, const StGame *game, StSides viewers)
{
  return g_strdup_printf (
      ngettext ("The battle ends in %u card", "The battle ends in %u cards", game->deck.count),
      game->deck.count);
}

const StRule st_rule_deck = {
  .name = "deck",
  .title = N_ ("Choice of deck"),
  .manual = N_ ("The battle uses this deck. Without the rule, a board as deep as Breakthrough uses the "
                "Breakthrough deck, and any other the standard one."),
  .topic = ST_TOPIC_CARDS,
  ST_PARAMS (deck_params),
  .hooks = &(const StRuleHooks){ .shape = choose_deck },
};

const StRule st_rule_card_count = {
  .name = "card-count",
  .title = N_ ("Removed or added cards"),
  .manual = N_ ("The deck holds this many copies of the card. With none, the card is left out."),
  .topic = ST_TOPIC_CARDS,
  .provenance = ST_PROVENANCE_HOUSE,
  ST_PARAMS (count_params),
  .repeats = TRUE,
  .hooks = &(const StRuleHooks){ .shape = set_copies },
};

const StRule st_rule_no_reshuffle = {
  .name = "no-reshuffle",
  .title = N_ ("No reshuffle"),
  .manual = N_ ("The discards are never shuffled back, not even by Their Finest Hour. When the deck runs out "
                "the battle ends, and the named side wins."),
  .topic = ST_TOPIC_CARDS,
  ST_PARAMS (last_params),
  .m44_key = "deck_reshuffling",
  .m44_value = "false",
  .foresee = foresee,
  .hooks = &(const StRuleHooks){ .alter_conditions = forbid_reshuffle,
                                 .turn_ends = end_with_deck,
                                 .advise = advise,
                                 .describe = describe },
};
