/* The Red Army commissar. Committed cards stay in the hand, where they count as held; the state notes which
 * they are. */
#include "st-special.h"

enum
{
  SIDE,
};

static const StParam params[] = {
  [SIDE] = { "side", N_ ("Side"), ST_PARAM_SIDE, .fallback = "allies", .m44_key = "" },
};

typedef struct
{
  guint8 count;
  StCardId cards[ST_MAX_COMMANDS];
} Chip;

/* GCC vectorizes a plain loop at -O3, and then warns of reads past the end of a chip. */
static guint
count_copies (const StCardId *cards, guint n_cards, StCardId card)
{
  guint copies = 0;

  for (const StCardId *next = cards; (next = memchr (next, card, cards + n_cards - next)) != NULL; next++)
    copies++;
  return copies;
}

static const StPile *
hand_of (const StRuleUse *use, const StGame *game)
{
  return &game->armies[use->values[SIDE].side].hand;
}

/* Returns the chip without the cards that were lost from the hand, or are among the first @n_played on the
 * table. */
static Chip
find_held (const StRuleUse *use, const StGame *game, guint n_played)
{
  const Chip *chip = st_rule_state (use, game);
  const StPile *hand = hand_of (use, game);
  Chip held = { 0 };
  guint8 taken[ST_NO_CARD + 1] = { 0 };

  for (guint i = 0; i < chip->count; i++)
    {
      StCardId card = chip->cards[i];
      guint played = 0;

      for (guint j = 0; j < n_played; j++)
        played += game->commands[j].card == card;
      if (count_copies (chip->cards, i + 1, card) > played
          && taken[card]++ < count_copies (hand->cards, hand->count, card))
        held.cards[held.count++] = card;
    }
  return held;
}

static Chip
find_waiting (const StRuleUse *use, const StGame *game)
{
  return find_held (use, game, game->active == use->values[SIDE].side ? game->n_commands : 0);
}

static StRefusal
check_card (const StRuleUse *use, const StGame *game, const StCardKind *card)
{
  Chip waiting;

  if (game->active != use->values[SIDE].side || ((const Chip *) st_rule_state (use, game))->count == 0)
    return ST_ALLOWED;
  waiting = find_waiting (use, game);

  /* A side that has lost what it committed plays one card freely. */
  if (waiting.count == 0 && game->n_commands == 0)
    return ST_ALLOWED;
  if (card == NULL)
    return waiting.count == 0 ? ST_ALLOWED : ST_REFUSED_NOT_COMMITTED;
  if (count_copies (waiting.cards, waiting.count, card->info.index) > 0 || card->effect == ST_CARD_COPY
      || (card->draws_two && !st_board_has_generals (&game->setup->board)))
    return ST_ALLOWED;
  return ST_REFUSED_NOT_COMMITTED;
}

/* Committing. Under a commander there may be up to three cards, and otherwise one. */

static StRefusal
check_commit (const StGame *game, const StStep *step, const StAction *action)
{
  const Chip *chip = st_rule_state (st_step_rule (game, step), game);
  const StPile *hand = &game->armies[step->side].hand;

  if (action->type != ST_ACTION_KEEP_CARD)
    return ST_REFUSED_NOT_NOW;
  if (count_copies (hand->cards, hand->count, action->card)
      <= count_copies (chip->cards, chip->count, action->card))
    return ST_REFUSED_NOT_IN_HAND;
  return st_setup_card (game->setup, action->card)->effect == ST_CARD_AMBUSH ? ST_REFUSED_BY_RULE
                                                                             : ST_ALLOWED;
}

static gboolean
can_commit (const StGame *game, const StStep *step)
{
  const Chip *chip = st_rule_state (st_step_rule (game, step), game);
  const StPile *hand = &game->armies[step->side].hand;
  StAction action = st_action (ST_ACTION_KEEP_CARD);

  for (guint i = 0;
       chip->count < (st_board_has_generals (&game->setup->board) ? ST_MAX_COMMANDS : 1) && i < hand->count;
       i++)
    {
      action.card = hand->cards[i];
      if (check_commit (game, step, &action) == ST_ALLOWED)
        return TRUE;
    }
  return FALSE;
}

static gboolean
has_committed (const StGame *game, const StStep *step)
{
  return ((const Chip *) st_rule_state (st_step_rule (game, step), game))->count > 0;
}

static void
list_commits (const StGame *game, const StStep *step, GArray *actions)
{
  st_pile_list_allowed (game, step, ST_ACTION_KEEP_CARD, actions);
}

static void
commit (StPlay *play, StStep *step, const StAction *action)
{
  Chip *chip = st_rule_state (st_step_rule (play->game, step), play->game);

  chip->cards[chip->count++] = action->card;
  ST_TELL (play, step->side, ST_NO_HEX, N_ ("{forces} put a card under the commissar chip"));
}

static const StStepType commit_step = {
  .kind = ST_DECIDE_KEEP_CARD,
  .prompt = N_ ("Put a card under the commissar chip, to be played next turn."),
  .done = N_ ("No More Cards"),
  .is_open = can_commit,
  .may_finish = has_committed,
  .list = list_commits,
  .check = check_commit,
  .apply = commit,
};

static void
fill_chip (const StRuleUse *use, StPlay *play)
{
  *(Chip *) st_rule_state (use, play->game) = find_waiting (use, play->game);
  st_rule_push (use, play, &commit_step, use->values[SIDE].side);
}

static void
refill_chip (const StRuleUse *use, StPlay *play)
{
  if (play->game->active == use->values[SIDE].side)
    fill_chip (use, play);
}

static void
hide_chip (const StRuleUse *use, StGame *game, StSide viewer, StRandom *random)
{
  Chip *chip = st_rule_state (use, game);
  const StPile *hand = hand_of (use, game);
  Chip guess = { 0 };

  if (viewer == use->values[SIDE].side)
    return;

  /* The hand has just been dealt at random, so its first cards are as good as any. */
  for (guint i = 0; i < hand->count && guess.count < chip->count; i++)
    if (st_setup_card (game->setup, hand->cards[i])->effect != ST_CARD_AMBUSH)
      guess.cards[guess.count++] = hand->cards[i];
  *chip = guess;
}

/* Until the chip is filled again, it still lists the cards that have just been played from it. */
static Chip
find_committed (const StRuleUse *use, const StGame *game)
{
  StQuestion question = st_game_get_question (game);

  return question.kind == ST_DECIDE_CARD || question.purpose == ST_PURPOSE_ASSIGN ? find_waiting (use, game)
                                                                                  : find_held (use, game, 0);
}

static guint
count_committed (const StRuleUse *use, const StGame *game, StSide side, StCardId card)
{
  Chip chip = find_committed (use, game);

  return side == use->values[SIDE].side ? count_copies (chip.cards, chip.count, card) : 0;
}

static char *
describe (const StRuleUse *use, const StGame *game, StSides viewers)
{
  Chip chip = find_committed (use, game);
  g_autoptr (GString) names = g_string_new (NULL);

  if (chip.count == 0)
    return NULL;
  if ((viewers & ST_SIDE_BIT (use->values[SIDE].side)) == 0)
    return g_strdup_printf (ngettext ("Commissar: %u card waits", "Commissar: %u cards wait", chip.count),
                            chip.count);
  for (guint i = 0; i < chip.count; i++)
    g_string_append_printf (names, "%s%s", i > 0 ? "; " : "",
                            st_setup_card (game->setup, chip.cards[i])->info.noun);
  return g_strdup_printf (_ ("Commissar: %s"), names->str);
}

const StRule st_rule_commissar = {
  .name = "commissar",
  .title = N_ ("Red Army commissar"),
  .manual = N_ ("The side commits each card a turn ahead, face down under the commissar chip, and must then "
                "play it. Recon, Counter-Attack and Ambush may be played straight from the hand, and the "
                "committed card then waits. In Overlord up to 3 cards wait, and Recon must wait too."),
  .topic = ST_TOPIC_NATIONS,
  ST_PARAMS (params),
  .m44_key = "russian_commissar_rule",
  .state_size = sizeof (Chip),
  .hooks = &(const StRuleHooks){ .begins = fill_chip,
                                 .check_card = check_card,
                                 .cards_chosen = refill_chip,
                                 .hide_secrets = hide_chip,
                                 .count_committed = count_committed,
                                 .describe = describe },
};
