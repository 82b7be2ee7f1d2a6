#include "st-play-test.h"

#include <string.h>

#include "st-preferences.h"

typedef struct
{
  GTestFunc run;
} Test;

static void
run_cb (gconstpointer test)
{
  g_random_set_seed (44);
  st_preferences_set_boolean ("play.open-hands", FALSE);
  st_preferences_set_int ("window.width", 1024);
  st_preferences_set_int ("window.height", 600);
  ((const Test *) test)->run ();
  st_test_close_all ();
}

void
st_play_test_add (const char *path, GTestFunc test)
{
  g_test_add_data_func_full (path, g_memdup2 (&(Test){ test }, sizeof (Test)), run_cb, g_free);
}

static guint
count_words (const char *text)
{
  g_auto (GStrv) words = st_split_words (text);

  return g_strv_length (words);
}

StWindow *
st_play_test_open (const char *script, const char *deal, gboolean open_hands)
{
  g_autoptr (StScenario) scenario = st_sketch (script);
  g_autoptr (StKeptGame) game = st_kept_game_new ();
  g_auto (GStrv) hands = g_strsplit (deal, "/", ST_N_SIDES);
  g_autoptr (GError) error = NULL;
  StWindow *window;

  for (StSide side = 0; side < ST_N_SIDES; side++)
    scenario->forces[side].cards = count_words (hands[side]);
  game->setup = st_scenario_copy_battle (scenario);
  game->record = g_new0 (char *, 2);
  game->record[0] = g_strdup_printf ("start: %s %s", hands[ST_SIDE_ALLIES], hands[ST_SIDE_AXIS]);

  st_preferences_set_boolean ("play.open-hands", open_hands);
  window = st_window_new (st_test_app ());
  st_window_set_scenario (window, scenario, NULL);
  gtk_widget_activate_action (GTK_WIDGET (window), "win.play", NULL);
  gtk_window_present (GTK_WINDOW (window));
  st_test_activate (GTK_WINDOW (window));
  st_play_view_resume (st_test_find_type (window, ST_TYPE_PLAY_VIEW), game, &error);
  g_assert_no_error (error);
  st_test_settle ();
  return window;
}

StSession *
st_play_test_session (void)
{
  return st_play_view_get_session (st_test_find_type (NULL, ST_TYPE_PLAY_VIEW));
}

const StGame *
st_play_test_game (void)
{
  return st_session_get_game (st_play_test_session ());
}

void
st_play_test_act (const char *actions)
{
  g_auto (GStrv) lines = g_strsplit (actions, ";", -1);

  for (guint i = 0; lines[i] != NULL; i++)
    {
      g_autoptr (GError) error = NULL;
      StAction action;

      st_action_parse (lines[i], st_play_test_game ()->setup, &action, &error);
      g_assert_no_error (error);
      g_assert_cmpstr (st_refusal_describe (st_session_act (st_play_test_session (), &action)), ==,
                       st_refusal_describe (ST_ALLOWED));
    }
  st_test_settle ();
}

void
st_play_test_expect_actions (const char *actions)
{
  StSession *session = st_play_test_session ();
  g_autoptr (StKeptGame) game = st_session_dup_game (session, st_session_get_battle (session));
  g_autofree char *record = NULL;

  for (guint i = 0; game->record[i] != NULL; i++)
    game->record[i][strcspn (game->record[i], ":")] = '\0';
  record = g_strjoinv ("; ", game->record);
  if (!g_str_has_suffix (record, actions))
    g_assert_cmpstr (record, ==, actions);
}

void
st_play_test_expect_text (const char *part)
{
  gint64 since = g_get_monotonic_time ();

  while (st_test_keep_waiting (st_test_shows_text (NULL, part), since, part))
    continue;
}

const StUnit *
st_play_test_unit (const char *hex_name)
{
  const StGame *game = st_play_test_game ();

  return st_game_unit_at (game, st_board_hex_id (&game->setup->board, st_test_board_hex (hex_name)));
}

const StMark *
st_play_test_mark (StMarkKind kind, const char *hex_name)
{
  static const char *const groups[] = { "choices", "preview" };

  for (gsize group = 0; group < G_N_ELEMENTS (groups); group++)
    {
      guint count = 0;
      const StMark *marks = st_board_view_get_marks (st_test_board_view (), groups[group], &count);

      for (guint i = 0; i < count; i++)
        if (marks[i].kind == kind && st_hex_equal (marks[i].hex, st_test_board_hex (hex_name)))
          return &marks[i];
    }
  return NULL;
}

const char *
st_play_test_path (const char *name)
{
  g_autofree char *path = g_build_filename (g_get_home_dir (), name, NULL);

  return g_intern_string (path);
}
