/* Games that are kept in the scenario, or in the draft. */
#include "st-play-test.h"
#include "st-scenario-file.h"

#define FORCES "allies infantry G3; axis infantry G7"
#define DEAL "probe-center recon-center / attack-center ambush"
#define NOTE "Too <b>easy & 1 fast"

static const StKeptGame *
get_only_game (StWindow *window)
{
  g_assert_cmpuint (st_test_get_scenario (window)->games->len, ==, 1);
  return st_test_get_scenario (window)->games->pdata[0];
}

static StWindow *
save_and_reopen (StWindow *window, const char *name)
{
  g_autoptr (GFile) file = g_file_new_for_path (st_play_test_path (name));

  g_assert_true (st_scenario_save (st_test_get_scenario (window), st_test_catalogue (), ST_FORMAT_NATIVE,
                                   file, NULL, NULL));
  st_test_close_all ();
  return st_test_open_file (st_play_test_path (name));
}

static void
test_keep_and_resume (void)
{
  StWindow *window = st_play_test_open (FORCES, DEAL, FALSE);

  st_play_test_act ("play probe-center; move G3 g2");
  st_test_key ("k");
  st_test_type (NOTE "\n");
  st_test_wait_until (st_test_front_window () == GTK_WINDOW (window));
  g_assert_cmpstr (get_only_game (window)->note, ==, NOTE);

  window = save_and_reopen (window, "kept.scenario.xml");
  st_test_key ("F5 shift+k");
  st_play_test_expect_text (NOTE);
  st_test_assert_controls_named (NULL);
  st_test_screenshot ("play-kept");
  st_test_click_on ("Resume");
  st_test_find (window, "Turn 1 · Axis to play");
  g_assert_nonnull (st_play_test_unit ("g2"));
  g_assert_false (st_window_has_unsaved_work (window));

  /* Kept again, it takes the place of its beginning. */
  st_play_test_act ("play attack-center; move G7 g8");
  g_assert_true (st_window_has_unsaved_work (window));
  st_play_test_act ("declare axis");
  st_test_click_on ("Keep Game…");
  st_test_click_on ("Keep");
  g_assert_cmpint (get_only_game (window)->winner, ==, ST_SIDE_AXIS);
  g_assert_cmpstr (get_only_game (window)->note, ==, NOTE);

  st_test_key ("shift+k");
  g_assert_null (st_test_lookup (NULL, "Resume"));
  st_test_click_on ("Step Through");
  st_test_find (window, "Probe, center");
  st_test_click_on ("Next Step");
  st_test_key ("Return");
  st_test_screenshot ("play-review");
  st_test_find (window, "Attack, center");
  st_play_test_expect_actions ("order G3; move G3 g2");
}

static void
test_note_delete_and_damage (void)
{
  StWindow *window = st_play_test_open (FORCES, DEAL, TRUE);
  g_autoptr (StScenario) edited = st_document_edit (st_window_get_document (window));
  StKeptGame *damaged = st_session_dup_game (st_play_test_session (), edited);

  g_strfreev (damaged->record);
  damaged->record = g_strsplit ("start: barrage", ";", -1);
  g_ptr_array_add (edited->games, damaged);
  st_document_commit (st_window_get_document (window), edited, "Damage");

  st_test_key ("shift+k");
  st_test_click_on ("Change Note");
  st_test_type ("Broken");
  st_test_click_on ("Change");
  g_assert_cmpstr (get_only_game (window)->note, ==, "Broken");
  st_test_click_on ("Delete Game");
  st_test_find (NULL, "No Kept Games");
  st_test_click_on ("Undo");

  st_test_click_on ("Resume");
  st_play_test_expect_text ("Step 1, “start: barrage”");
  st_test_click_on ("Close");
  st_test_find (window, "Probe, center");
}

static void
test_match (void)
{
  StWindow *window = st_play_test_open (FORCES, DEAL, TRUE);

  st_play_test_act ("add-medals allies 3; declare allies");
  st_test_click_on ("Change Sides and Play");
  st_play_test_act ("add-medals allies 1");
  st_test_key ("k");
  st_test_click_on ("Keep");

  save_and_reopen (window, "match.scenario.xml");
  st_test_key ("F5 shift+k");
  st_play_test_expect_text ("Second battle of a match");
  st_test_click_on ("Resume");
  st_play_test_act ("declare allies");
  st_play_test_expect_text ("Player 1, who began with the Allies, wins the match on medals, 3 to 1.");
}

static char *
find_draft_of_game (void)
{
  g_autofree char *path = g_build_filename (g_get_user_state_dir (), "sandtable", "drafts", NULL);
  g_autoptr (GDir) drafts = g_dir_open (path, 0, NULL);
  const char *name = drafts != NULL ? g_dir_read_name (drafts) : NULL;

  return name != NULL ? g_build_filename (path, name, NULL) : NULL;
}

static gboolean
draft_has (const char *part)
{
  g_autofree char *folder = find_draft_of_game ();
  g_autofree char *path = folder != NULL ? g_build_filename (folder, part, NULL) : NULL;

  return path != NULL && g_file_test (path, G_FILE_TEST_EXISTS);
}

/* A copy of a draft has no lock on it, just like one that a crash has left. */
static void
test_draft (void)
{
  g_autofree char *folder = NULL;
  g_autofree char *orphan = NULL;
  int status = -1;

  st_play_test_open (FORCES, DEAL, FALSE);
  st_play_test_act ("play probe-center; move G3 g2");
  st_test_wait_until (draft_has ("game.scenario.xml") && draft_has ("draft.scenario.xml"));
  folder = find_draft_of_game ();
  orphan = g_strconcat (folder, "-crashed", NULL);
  g_spawn_sync (NULL, (char *[]){ "cp", "-r", folder, orphan, NULL }, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL,
                NULL, NULL, &status, NULL);
  g_assert_cmpint (status, ==, 0);
  st_test_close_all ();

  g_application_activate (G_APPLICATION (st_test_app ()));
  st_test_find (NULL, "Recover Unsaved Work?");
  st_play_test_expect_text ("with a game in progress");
  st_test_click_on ("Recover");
  st_test_find (NULL, "Turn 1 · Axis to play");
  st_test_key ("ctrl+z");
  st_play_test_expect_text ("Move the infantry at G3.");
}

void
st_add_kept_game_tests (void)
{
  st_play_test_add ("/play/kept/keep-and-resume", test_keep_and_resume);
  st_play_test_add ("/play/kept/note-delete-and-damage", test_note_delete_and_damage);
  st_play_test_add ("/play/kept/match", test_match);
  st_play_test_add ("/play/kept/draft", test_draft);
}
