#include "st-edit-test.h"

typedef struct
{
  const char *script;
  GTestFunc test;
} Case;

static StWindow *window;
static const char *first_script;

StWindow *
st_edit_test_open (const char *script)
{
  g_autoptr (StScenario) scenario = st_sketch (script);

  first_script = script;
  window = st_test_open_window (scenario);
  return window;
}

static void
run_case (gconstpointer data)
{
  const Case *test_case = data;

  st_edit_test_open (test_case->script);
  test_case->test ();
  st_test_assert_controls_named (window);
  st_test_close_all ();
}

void
st_edit_test_add (const char *path, const char *script, GTestFunc test)
{
  Case test_case = { script, test };

  g_test_add_data_func_full (path, g_memdup2 (&test_case, sizeof test_case), run_case, g_free);
}

StEditor *
st_edit_test_editor (void)
{
  return st_window_get_editor (window);
}

const StScenario *
st_edit_test_scenario (void)
{
  return st_test_get_scenario (window);
}

void
st_edit_test_expect (const char *expected)
{
  st_sketch_assert (st_edit_test_scenario (), expected);
}

void
st_edit_test_expect_selected (const char *hex_names)
{
  st_sketch_assert_hexes (st_edit_test_scenario (), st_editor_get_selection (st_edit_test_editor ()),
                          hex_names);
}

void
st_edit_test_expect_first_file (void)
{
  g_autoptr (StScenario) first = st_sketch (first_script);

  st_sketch_assert_same (st_edit_test_scenario (), first);
}

void
st_edit_test_undo_all (guint n_steps)
{
  StDocument *document = st_window_get_document (window);

  for (guint i = 0; i < n_steps; i++)
    {
      g_assert_nonnull (st_document_get_undo_name (document));
      st_test_key ("ctrl+z");
    }
  g_assert_cmpstr (st_document_get_undo_name (document), ==, NULL);
  g_assert_false (st_document_get_modified (document));
  st_edit_test_expect_first_file ();
}

void
st_edit_test_expect_text (const char *part)
{
  gint64 since = g_get_monotonic_time ();

  while (st_test_keep_waiting (st_test_shows_text (NULL, part), since, part))
    continue;
}

const StMark *
st_edit_test_find_mark (const char *group, StMarkKind kind, const char *hex_name)
{
  guint n_marks = 0;
  const StMark *marks = st_board_view_get_marks (st_test_board_view (), group, &n_marks);

  for (guint i = 0; i < n_marks; i++)
    if (marks[i].kind == kind && st_hex_equal (marks[i].hex, st_test_board_hex (hex_name)))
      return &marks[i];
  return NULL;
}

void
st_edit_test_take (const char *words)
{
  g_autofree char *keys = g_strconcat ("/", words, "\n", NULL);

  st_test_type (keys);
}

void
st_edit_test_begin_drag (const char *from, const char *to)
{
  st_test_hover_hex (from);
  st_test_press (GDK_BUTTON_PRIMARY);
  st_test_hover_hex (to);
}

void
st_edit_test_double_click (const char *hex_name)
{
  GtkSettings *settings = gtk_settings_get_default ();
  int usual = 0;

  st_test_hover_hex (hex_name);
  g_object_get (settings, "gtk-double-click-time", &usual, NULL);
  g_object_set (settings, "gtk-double-click-time", G_MAXINT, NULL);
  st_test_xdotool ("click --repeat 2 --delay 0 %d", GDK_BUTTON_PRIMARY);
  g_object_set (settings, "gtk-double-click-time", usual, NULL);
}

void
st_edit_test_select (const char *corners)
{
  st_test_key_down ("shift");
  st_test_drag_hexes (corners);
  st_test_key_up ("shift");
}

void
st_edit_test_change_map (const char *item, const char *subitem)
{
  st_test_click_on ("Whole Map");
  st_test_click_on (item);
  if (subitem != NULL)
    st_test_click_on (subitem);
}
