/* The session and the plan, with no widgets: whole games are played by what clicks and buttons would do. */
#include "st-gestures.h"
#include "st-hand-faces.h"
#include "st-intent.h"
#include "st-log-text.h"
#include "st-match-words.h"
#include "st-play-marks.h"
#include "st-play-test.h"
#include "st-preview.h"

#define N_GAMES 6
#define MAX_STEPS 250

static const char battlefield[] =
    "axis infantry b6 f6 H7; axis armor j6; axis artillery g8; allies infantry b4 F3 h4; allies armor J3 g2; "
    "allies artillery E1; woods f4 c6; wire C5 G5; sandbags H7; town I5; medal allies I5; exit allies A9-C9; "
    "exit axis A1-M1; rule paradrop side allies";

#define SPECIAL_FORCES                                                                                       \
  "axis infantry b6 f6; axis armor j6 h6; nation axis japan; hill-cave f6 K7; allies engineers b4; "         \
  "allies infantry F3 h4; allies half-track g2; railroad A1-M1; allies armored-train G1; wagon F1; "         \
  "river A5-E5; bridge C5; minefield G5; frozen-river I5-M5; hospital F3; figures 1 h4; radar b6; "          \
  "medals allies 9; medals axis 9; rule commissar; rule commonwealth; rule blitz; rule desert; rule "        \
  "nightfall; "                                                                                              \
  "rule smoke-screen; rule build-bridges; rule blow-bridges; rule resupply; rule radar-alert hexes b6; "     \
  "rule sabotage hexes h4; rule armor-breakthrough; rule general-winter; rule trigger turn 2; "

static const char *const special_battlefields[] = {
  SPECIAL_FORCES "rule deck deck breakthrough",
  "board overlord; " SPECIAL_FORCES
  "allies infantry P3 q4 X3; axis infantry P7 v6; cards allies 9; cards axis 9",
};

static StPlan *
plan_new (const char *script, gboolean open_hands)
{
  g_autoptr (StScenario) scenario = st_sketch (script);
  g_autoptr (StSession) session = st_session_new (st_test_catalogue (), st_seats_hot (open_hands));
  StPlan *plan = st_plan_new (session);

  st_session_start (session, scenario, NULL);
  return plan;
}

static gboolean
does_the_same (const StAction *a, const StAction *b, const StGame *game)
{
  return a->type == b->type && (a->type != ST_ACTION_DEED || a->deed == b->deed) && a->hex == b->hex
         && a->card == b->card && a->value == b->value
         && st_gesture_hex (a, game) == st_gesture_hex (b, game);
}

static gboolean
press_button (StPlan *plan, const StAction *wanted)
{
  g_autoptr (GArray) buttons = st_plan_list_buttons (plan);

  ST_FOR_EACH (const StAction, button, buttons)
    if (does_the_same (button, wanted, st_plan_get_game (plan)))
      {
        g_autofree char *label = st_gesture_label (button, st_plan_get_game (plan));

        g_assert_cmpstr (label, !=, NULL);
        st_plan_act (plan, button);
        return TRUE;
      }
  return FALSE;
}

static void
click (StPlan *plan, StHexId hex)
{
  g_autoptr (GArray) marks = st_marks_new ();
  g_auto (StPreview) preview = { 0 };

  st_plan_point_at_hex (plan, hex);
  st_mark_choices (plan, marks);
  preview = st_preview_of (plan);
  g_assert_cmpuint (marks->len, >, 0);
  if (st_game_unit_at (st_plan_get_game (plan), hex) == NULL)
    g_assert_cmpuint (preview.marks->len, >, 0);
  st_intent_click (plan, hex, FALSE);
  g_assert_null (st_plan_get_refusal (plan));
}

/* Does @wanted as a player would have to. */
static void
perform (StPlan *plan, const StAction *wanted)
{
  StSession *session = st_plan_get_session (plan);
  const StGame *game = st_plan_get_game (plan);
  StGesture gesture = st_gesture_for (wanted, game);
  guint step = st_session_get_step (session);

  if (wanted->hex != ST_NO_HEX && gesture != ST_GESTURE_HEX)
    click (plan, wanted->hex);
  if (gesture == ST_GESTURE_CARD)
    st_plan_pick_card (plan, wanted->card);
  else if (!press_button (plan, wanted))
    click (plan, st_gesture_hex (wanted, game));

  /* An exit asks whether to stop or to leave. */
  if (st_session_get_step (session) == step)
    g_assert_true (press_button (plan, wanted));

  g_assert_cmpuint (st_session_get_step (session), ==, step + 1);
  st_session_go_to (session, step);
  g_assert_true (does_the_same (st_session_get_next_action (session), wanted, game));
  st_session_go_to (session, step + 1);
}

/* A click anywhere either does something that the rules allow, or says why not. */
static void
check_every_hex (StPlan *plan)
{
  const StGame *game = st_plan_get_game (plan);

  for (guint hex = 0; hex < game->setup->n_hexes; hex++)
    {
      g_auto (StIntent) intent = st_intent_at (plan, hex, FALSE);

      g_assert_cmpint (intent.kind, !=, ST_INTENT_NOTHING);
      if (intent.kind == ST_INTENT_ACT)
        g_assert_cmpint (st_game_check_action (game, &intent.action), ==, ST_ALLOWED);
      if (intent.kind == ST_INTENT_REFUSED)
        g_assert_cmpstr (intent.reason, !=, st_refusal_describe (ST_ALLOWED));
    }
}

static void
lift_curtain (StSession *session)
{
  if (!st_session_is_curtained (session))
    return;
  ST_FOR_EACH (const StAction, action, st_session_get_actions (session))
    g_assert_cmpint (action->type, ==, ST_ACTION_DONE);
  st_session_show_hand (session);
  g_assert_false (st_session_is_curtained (session));
}

static void
check_words_and_cards (StPlan *plan)
{
  g_auto (StPrompt) prompt = st_prompt_for (plan);
  g_autoptr (GArray) faces = st_hand_faces (plan).faces;

  g_assert_cmpstr (prompt.headline, !=, "");
  ST_FOR_EACH (const StCardFace, face, faces)
    g_assert_true (face->role != ST_CARD_BARRED
                   || !g_str_equal (face->remark, st_refusal_describe (ST_ALLOWED)));
  ST_FOR_EACH (const StAction, action, st_session_get_actions (st_plan_get_session (plan)))
    if (action->type == ST_ACTION_PLAY_CARD || action->type == ST_ACTION_CHOOSE_SECTIONS)
      {
        g_auto (StPreview) preview = { 0 };

        st_plan_point_at_action (plan, action);
        preview = st_preview_of (plan);
        g_assert_nonnull (preview.words.headline);
      }
}

static gboolean
is_always_asked (const StGame *game, gboolean open_hands)
{
  StDecision decision = st_game_get_decision (game);

  return decision.kind == ST_DECIDE_CARD || (decision.secret && !open_hands);
}

static void
play_at_random (const char *script, gboolean open_hands)
{
  g_autoptr (StPlan) plan = plan_new (script, open_hands);
  StSession *session = st_plan_get_session (plan);
  const StGame *game = st_plan_get_game (plan);
  g_autoptr (StGame) first = st_game_copy (game);

  for (guint i = 0; i < MAX_STEPS && !game->over; i++)
    {
      const GArray *offers = st_session_get_actions (session);
      StAction wanted;

      lift_curtain (session);
      g_assert_cmpuint (offers->len, >, is_always_asked (game, open_hands) ? 0 : 1);
      check_words_and_cards (plan);
      check_every_hex (plan);
      wanted = g_array_index (offers, StAction, g_random_int_range (0, (int) offers->len));
      perform (plan, &wanted);
    }
  st_session_go_to (session, 0);
  g_assert_true (st_game_equal (game, first));
}

static void
test_every_action_can_be_chosen (void)
{
  for (guint i = 0; i < N_GAMES; i++)
    play_at_random (battlefield, i % 2 == 0);
  for (guint i = 0; i < N_GAMES; i++)
    play_at_random (special_battlefields[i % G_N_ELEMENTS (special_battlefields)], i < N_GAMES / 2);
}

/* With one card each and nothing that can move or fire, the game could answer itself for ever. */
static void
test_nothing_to_choose (void)
{
  g_autoptr (StPlan) plan = plan_new ("allies artillery A1; axis artillery M9; river a2 B1 l8 L9; "
                                      "cards allies 1; cards axis 1",
                                      TRUE);

  g_assert_cmpuint (st_plan_get_game (plan)->turn, <, 5);
  g_assert_cmpuint (st_session_get_actions (st_plan_get_session (plan))->len, >, 0);
}

static void
test_side_without_a_person (void)
{
  g_autoptr (StScenario) scenario = st_sketch (ST_SKIRMISH);
  StSeats seats = st_seats_hot (FALSE);
  g_autoptr (StSession) session = NULL;

  seats.people = ST_SIDE_BIT (ST_SIDE_AXIS);
  session = st_session_new (st_test_catalogue (), seats);
  st_session_start (session, scenario, NULL);
  st_session_show_hand (session);
  g_assert_cmpuint (st_session_get_actions (session)->len, ==, 0);
  g_assert_false (st_seats_can_see (st_session_get_seats (session), ST_SIDE_ALLIES));
  g_assert_true (st_seats_can_see (st_session_get_seats (session), ST_SIDE_AXIS));
}

static void
test_log_keeps_secrets (void)
{
  g_autoptr (StPlan) plan = plan_new (ST_SKIRMISH, FALSE);
  const StGame *game = st_plan_get_game (plan);
  const GArray *events = st_session_get_events (st_plan_get_session (plan));
  const char *card = st_setup_card (game->setup, game->armies[ST_SIDE_AXIS].hand.cards[0])->info.noun;
  g_autofree char *hidden = st_log_text_in_full (events, game->setup, 0);
  g_autofree char *open = st_log_text_in_full (events, game->setup, ST_BOTH_SIDES);

  g_assert_null (strstr (hidden, card));
  g_assert_nonnull (strstr (open, card));
}

static void
test_match_words (void)
{
  static const struct
  {
    StBattleResult first, second;
    const char *expected;
  } cases[] = {
    { { { 4, 3 }, { 0, 0 } },
      { { 4, 1 }, { 0, 0 } },
      "Player 2, who began with the Axis, wins the match on medals, 7 to 5." },
    { { { 4, 2 }, { 16, 9 } },
      { { 4, 2 }, { 17, 12 } },
      "Player 1, who began with the Allies, wins the match on figures removed, 28 to 26, as the medals are "
      "level." },
    { { { 4, 2 }, { 16, 9 } },
      { { 4, 2 }, { 16, 9 } },
      "The match is drawn: the players are level on medals and on figures removed." },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *words = st_match_describe (&cases[i].first, &cases[i].second);

      g_assert_cmpstr (words, ==, cases[i].expected);
    }
}

void
st_add_plan_tests (void)
{
  st_play_test_add ("/play/plan/every-action-can-be-chosen", test_every_action_can_be_chosen);
  st_play_test_add ("/play/plan/nothing-to-choose", test_nothing_to_choose);
  st_play_test_add ("/play/plan/side-without-a-person", test_side_without_a_person);
  st_play_test_add ("/play/plan/log-keeps-secrets", test_log_keeps_secrets);
  st_play_test_add ("/play/plan/match-words", test_match_words);
}
