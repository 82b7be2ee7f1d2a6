/* From an empty window to a won game, by the pointer and the keyboard only. */
#include "st-gestures.h"
#include "st-play-test.h"

#define MAX_STEPS 80

static void
place (const char *piece, const char *hex)
{
  st_test_key ("slash");
  st_test_type (piece);
  st_test_key ("Return");
  st_test_click_hex (hex);
}

static void
build (StWindow *window)
{
  st_test_click_on ("Countryside");
  place ("woods", "F5");
  place ("allies infantry", "g4");

  st_test_key ("F5");
  st_play_test_expect_text ("Cannot play yet: No Axis units");
  place ("axis infantry", "G5");
  st_test_click_on ("Play to 1 medal");
  st_test_click_on ("Play to 1 medal");
  g_assert_false (st_test_shows_text (window, "Too few medals"));
  st_sketch_assert (st_test_get_scenario (window), "F5 woods; g4 allies-infantry; G5 axis-infantry");
}

static void
click_hex (StHexId hex)
{
  st_test_click_hex (st_setup_hex_name (st_play_test_game ()->setup, hex).text);
}

/* Plays the card that orders most, attacks whenever it can, and otherwise takes the first thing on offer. */
static int
rate (const StGame *game, const StAction *action)
{
  const StUnit *enemy = &game->units[game->units[0].side == game->active];

  if (action->type == ST_ACTION_PLAY_CARD)
    return st_game_count_orders (game, game->active, st_setup_card (game->setup, action->card));
  if (action->type == ST_ACTION_MOVE)
    return st_setup_distance (game->setup, action->hex, enemy->hex)
           - st_setup_distance (game->setup, st_gesture_hex (action, game), enemy->hex)
           - 2 * (action->path.length - 1);
  return action->type != ST_ACTION_DONE;
}

static void
take_a_step (void)
{
  const StGame *game = st_play_test_game ();
  const GArray *offers = st_session_get_actions (st_play_test_session ());
  const StAction *best = &g_array_index (offers, StAction, offers->len - 1);
  g_autofree char *label = NULL;

  ST_FOR_EACH (const StAction, action, offers)
    if (rate (game, action) > rate (game, best))
      best = action;

  if (best->card != ST_NO_CARD)
    label = g_strdup (st_setup_card (game->setup, best->card)->info.noun);
  else if (st_gesture_for (best, game) == ST_GESTURE_BUTTON)
    label = st_gesture_label (best, game);
  if (label != NULL && st_test_lookup (NULL, label) != NULL)
    st_test_click_on (label);
  else if (label != NULL)
    st_test_key ("1");
  else
    click_hex (st_gesture_hex (best, game));
}

static void
test_first_scenario (void)
{
  const char *path = st_play_test_path ("first.scenario.xml");
  StWindow *window = st_test_open_window (NULL);
  g_autoptr (StScenario) built = NULL;
  const StGame *game;

  build (window);
  built = st_scenario_ref (st_test_get_scenario (window));
  st_test_key ("ctrl+s");
  st_test_choose_file (path);
  st_test_wait_until (!st_window_has_unsaved_work (window));
  st_test_close_all ();

  st_test_open_window (NULL);
  st_test_key ("ctrl+o");
  st_test_choose_file (path);
  window = st_test_wait_for_file (path);
  st_sketch_assert_same (st_test_get_scenario (window), built);

  g_random_set_seed (44);
  st_test_key ("F5");
  st_test_click_on ("Open Hands");
  game = st_play_test_game ();
  for (guint i = 0; i < MAX_STEPS && !game->over; i++)
    take_a_step ();

  g_assert_true (game->over);
  g_assert_cmpuint (st_game_get_score (game, game->winner), ==, 1);
  st_test_find (st_test_find (window, "result"),
                game->winner == ST_SIDE_ALLIES ? "The Allies win" : "The Axis wins");
  st_test_key ("Escape");
  st_sketch_assert_same (st_test_get_scenario (window), built);
}

void
st_add_first_scenario_test (void)
{
  st_play_test_add ("/play/first-scenario", test_first_scenario);
}
