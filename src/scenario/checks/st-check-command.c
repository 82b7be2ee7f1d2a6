/* flank-lines, flank-empty and hand-size: whether the command cards can do their work. */
#include "st-check.h"
#include "st-survey.h"

#define USUAL_HAND 5
#define OVERLORD_HAND 10

static void
reset_flank_lines (const StFix *fix, StScenario *scenario)
{
  StBoardPreset preset = st_board_get_preset (&scenario->board);

  scenario->board = preset != ST_BOARD_CUSTOM
                        ? st_board_preset (preset)
                        : st_board_sized (scenario->board.columns, scenario->board.rows);
}

static const char *
explain_flank_lines (const StBoard *board)
{
  if (board->n_flank_lines != 2 && board->n_flank_lines != ST_MAX_FLANK_LINES)
    return _ ("A board needs two flank lines, or five.");

  for (guint i = 0; i < board->n_flank_lines; i++)
    {
      if (board->flank_lines[i] < 0 || board->flank_lines[i] > st_board_last_col (board))
        return _ ("A flank line is off the board.");
      if (i > 0 && board->flank_lines[i] < board->flank_lines[i - 1])
        return _ ("The flank lines are not in order from left to right.");
    }
  return _ ("The flank lines leave a section without a hex of its own.");
}

static void
report_flank_lines (const StCheck *check)
{
  const StBoard *board = &check->scenario->board;
  StBoard usual = st_board_sized (board->columns, board->rows);
  StFinding *finding =
      st_check_report (check, "flank-lines", ST_LEVEL_ERROR, "%s", _ ("Flank lines out of place"));

  finding->stops_play = TRUE;
  st_finding_explain (finding, "%s", explain_flank_lines (board));
  if (st_board_flank_lines_are_sound (&usual))
    st_finding_offer (finding, (StFix){ .apply = reset_flank_lines }, "%s", _ ("Reset the lines"));
}

/* The cards that order no unit in their own sections. */
typedef struct
{
  guint dead;
  guint moving; /* those that still move units elsewhere */
} IdleCards;

/* Tactic cards are left out: many of them order nothing until the armies meet. */
static IdleCards
count_idle_cards (const StCheck *check, StSide side)
{
  const StDeck *deck = check->setup->deck;
  IdleCards count = { 0 };
  gboolean idle = FALSE;

  for (guint i = 0; i < deck->n_cards; i++)
    {
      const StCardKind *card = st_setup_card (check->setup, deck->cards[i]);

      if (i == 0 || deck->cards[i] != deck->cards[i - 1])
        idle = !card->tactic && st_game_count_orders (check->position, side, card) == 0;
      *(card->on_the_move > 0 ? &count.moving : &count.dead) += idle;
    }
  return count;
}

/* Returns the flanks on which @side has a unit, or on which a rule is sure to bring one in. */
static StFlanks
find_manned_flanks (const StCheck *check, StSide side)
{
  StFlanks flanks = 0;

  for (StFlank flank = 0; flank < ST_N_FLANKS; flank++)
    if (st_survey_flank (check->position, side, flank).units > 0)
      flanks |= ST_FLANK_BIT (flank);

  ST_FOR_EACH (const StRuleOutlook, outlook, check->outlooks)
    {
      if (outlook->units[side] == 0)
        continue;
      if (outlook->arrival_hexes == NULL || outlook->arrival_hexes->len == 0)
        return ST_ALL_FLANKS;
      ST_FOR_EACH (const StHex, hex, outlook->arrival_hexes)
        flanks |= st_board_flanks_at (&check->setup->board, *hex, side == check->setup->top);
    }
  return flanks;
}

static StFinding *
report_one_flank (const StCheck *check, StSide side, StFlank flank)
{
  static const char *const sentences[ST_N_SIDES][ST_N_FLANKS] = {
    { N_ ("Every Allied unit stands on the Allies’ left."), N_ ("Every Allied unit stands in the center."),
      N_ ("Every Allied unit stands on the Allies’ right.") },
    { N_ ("Every Axis unit stands on the Axis’s left."), N_ ("Every Axis unit stands in the center."),
      N_ ("Every Axis unit stands on the Axis’s right.") },
  };
  StFinding *finding =
      st_check_report (check, "flank-empty", ST_LEVEL_WARNING, "%s",
                       ST_BY_SIDE (side, _ ("Allies in one section only"), _ ("Axis in one section only")));

  st_finding_name (finding, st_side_id (side));
  st_finding_explain (finding, "%s", _ (sentences[side][flank]));
  return finding;
}

static StFinding *
report_empty_flank (const StCheck *check, StSide side, StFlank flank)
{
  static const char *const titles[ST_N_SIDES][ST_N_FLANKS] = {
    { N_ ("Allied left is empty"), N_ ("Allied center is empty"), N_ ("Allied right is empty") },
    { N_ ("Axis left is empty"), N_ ("Axis center is empty"), N_ ("Axis right is empty") },
  };
  static const char *const sentences[ST_N_SIDES][ST_N_FLANKS] = {
    { N_ ("The Allies have no unit on their left."), N_ ("The Allies have no unit in the center."),
      N_ ("The Allies have no unit on their right.") },
    { N_ ("The Axis has no unit on its left."), N_ ("The Axis has no unit in the center."),
      N_ ("The Axis has no unit on its right.") },
  };
  static const char *const ids[ST_N_FLANKS] = { "left", "center", "right" };
  StFinding *finding = st_check_report (check, "flank-empty", ST_LEVEL_HINT, "%s", _ (titles[side][flank]));

  st_finding_name (finding, st_side_id (side));
  st_finding_name (finding, ids[flank]);
  st_finding_explain (finding, "%s", _ (sentences[side][flank]));
  return finding;
}

static void
check_flanks (const StCheck *check, StSide side)
{
  StFlanks manned = find_manned_flanks (check, side);
  StFlanks empty = ST_ALL_FLANKS & ~manned;
  guint deck = check->setup->deck->n_cards;
  StFinding *finding;
  IdleCards idle;

  if (manned == 0 || empty == 0)
    return;

  if ((manned & (manned - 1)) == 0)
    finding = report_one_flank (check, side, g_bit_nth_lsf (manned, -1));
  else
    finding = report_empty_flank (check, side, g_bit_nth_lsf (empty, -1));

  idle = count_idle_cards (check, side);
  st_finding_explain (finding,
                      ngettext ("At the start, %u of the %u cards (%u%%) orders nothing.",
                                "At the start, %u of the %u cards (%u%%) order nothing.", idle.dead),
                      idle.dead, deck, (100 * idle.dead + deck / 2) / deck);
  if (idle.moving > 0)
    st_finding_explain (finding,
                        ngettext ("%u more only moves units, with no battle.",
                                  "%u more only move units, with no battle.", idle.moving),
                        idle.moving);

  for (guint hex = 0; hex < check->setup->n_hexes; hex++)
    if ((check->setup->hexes[hex].flanks[side] & empty) != 0)
      g_array_append_val (finding->hexes, check->setup->hexes[hex].at);
}

static void
set_hand (const StFix *fix, StScenario *scenario)
{
  scenario->forces[fix->side].cards = fix->number;
}

static void
check_empty_hand (const StCheck *check, StSide side)
{
  StFinding *finding;

  if (check->scenario->forces[side].cards > 0)
    return;

  finding = st_check_report (check, "hand-size", ST_LEVEL_ERROR, "%s",
                             ST_BY_SIDE (side, _ ("No Allied cards"), _ ("No Axis cards")));
  finding->stops_play = TRUE;
  st_finding_name (finding, st_side_id (side));
  st_finding_explain (finding, "%s",
                      ST_BY_SIDE (side,
                                  _ ("The Allies are dealt no command card, so they can give no order."),
                                  _ ("The Axis is dealt no command card, so it can give no order.")));
  st_finding_offer (finding, (StFix){ set_hand, .side = side, .number = USUAL_HAND },
                    ngettext ("Deal %d card", "Deal %d cards", USUAL_HAND), USUAL_HAND);
}

static void
check_commander_hand (const StCheck *check, StSide side)
{
  guint cards = check->scenario->forces[side].cards;
  StFinding *finding;

  if (cards == 0 || cards >= ST_MAX_COMMANDS || !st_board_has_generals (&check->setup->board))
    return;
  ST_FOR_EACH (const StRuleOutlook, outlook, check->outlooks)
    if (outlook->final_hand[side] >= ST_MAX_COMMANDS)
      return;

  finding = st_check_report (
      check, "hand-size", ST_LEVEL_HINT, "%s",
      ST_BY_SIDE (side, _ ("Few Allied cards for Overlord"), _ ("Few Axis cards for Overlord")));
  st_finding_name (finding, st_side_id (side));
  st_finding_explain (finding,
                      ngettext ("A commander may hand out %d cards a turn, but this one holds %u card.",
                                "A commander may hand out %d cards a turn, but this one holds %u cards.",
                                cards),
                      ST_MAX_COMMANDS, cards);
  st_finding_offer (finding, (StFix){ set_hand, .side = side, .number = OVERLORD_HAND },
                    ngettext ("Deal %d card", "Deal %d cards", OVERLORD_HAND), OVERLORD_HAND);
}

static void
limit_hands (const StFix *fix, StScenario *scenario)
{
  for (StSide side = 0; side < ST_N_SIDES; side++)
    scenario->forces[side].cards = MIN (scenario->forces[side].cards, (guint) fix->number);
}

static void
check_deck (const StCheck *check)
{
  guint deck = check->setup->deck->n_cards;
  guint grown[ST_N_SIDES] = { 0 }, hands[ST_N_SIDES];
  StFinding *finding;

  for (StSide side = 0; side < ST_N_SIDES; side++)
    {
      ST_FOR_EACH (const StRuleOutlook, outlook, check->outlooks)
        grown[side] = MAX (grown[side], outlook->final_hand[side]);
      hands[side] = MAX (grown[side], check->scenario->forces[side].cards);
    }
  if ((guint64) hands[ST_SIDE_ALLIES] + hands[ST_SIDE_AXIS] <= deck)
    return;

  finding = st_check_report (check, "hand-size", ST_LEVEL_ERROR, "%s", _ ("More cards than the deck has"));
  finding->stops_play = TRUE;
  st_finding_explain (
      finding, _ ("The hands need %u cards, %u for the Allies and %u for the Axis, but the deck has %u."),
      hands[ST_SIDE_ALLIES] + hands[ST_SIDE_AXIS], hands[ST_SIDE_ALLIES], hands[ST_SIDE_AXIS], deck);
  if (MAX (grown[ST_SIDE_ALLIES], USUAL_HAND) + MAX (grown[ST_SIDE_AXIS], USUAL_HAND) <= deck)
    st_finding_offer (finding, (StFix){ limit_hands, .number = USUAL_HAND },
                      ngettext ("Deal at most %d card", "Deal at most %d cards", USUAL_HAND), USUAL_HAND);
}

void
st_check_command (const StCheck *check)
{
  gboolean sound = st_board_flank_lines_are_sound (&check->scenario->board);

  if (!sound)
    report_flank_lines (check);
  for (StSide side = 0; side < ST_N_SIDES; side++)
    {
      if (sound)
        check_flanks (check, side);
      check_empty_hand (check, side);
      check_commander_hand (check, side);
    }
  check_deck (check);
}
