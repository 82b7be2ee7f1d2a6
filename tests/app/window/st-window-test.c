#include "st-window-test.h"

#include "st-scenario-file.h"
#include "st-test.h"

StScenario *
st_test_skirmish_new (const char *title)
{
  StScenario *scenario = st_scenario_new ();

  st_briefing_set_text (st_scenario_edit_briefing (scenario, "en"), ST_TEXT_TITLE, title);
  st_scenario_edit_cell (scenario, st_test_hex ("G3"))->unit = st_placed_unit ("infantry", ST_SIDE_ALLIES);
  st_scenario_edit_cell (scenario, st_test_hex ("G7"))->unit = st_placed_unit ("infantry", ST_SIDE_AXIS);
  scenario->forces[ST_SIDE_ALLIES].medals = 1;
  scenario->forces[ST_SIDE_AXIS].medals = 1;
  return scenario;
}

const char *
st_test_path (const char *name)
{
  g_autofree char *folder = g_build_filename (g_get_home_dir (), g_test_get_path (), NULL);
  g_autofree char *path = g_build_filename (folder, name, NULL);

  g_assert_no_errno (g_mkdir_with_parents (folder, 0700));
  return g_intern_string (path);
}

void
st_test_write_scenario (const char *path, const StScenario *scenario)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GError) error = NULL;
  StFormat format = ST_FORMAT_NATIVE;

  g_assert_true (st_format_for_file_name (path, &format));
  st_scenario_save (scenario, st_test_catalogue (), format, file, NULL, &error);
  g_assert_no_error (error);
}

const char *
st_test_write_skirmish (const char *name, const char *title)
{
  g_autoptr (StScenario) scenario = st_test_skirmish_new (title);

  st_test_write_scenario (st_test_path (name), scenario);
  return st_test_path (name);
}

StScenario *
st_test_read_scenario (const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GError) error = NULL;
  StScenario *scenario = st_scenario_load (file, st_test_catalogue (), NULL, NULL, &error);

  g_assert_no_error (error);
  return scenario;
}

char *
st_test_read_text (const char *path)
{
  char *text = NULL;

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  return text;
}

void
st_test_paint (const char *name)
{
  st_test_key ("b");
  st_test_click_hex (name);
}

gboolean
st_test_has_piece (const StScenario *scenario, const char *hex)
{
  const StCell *cell = st_scenario_get_cell (scenario, st_test_hex (hex));

  return cell != NULL && !st_cell_is_empty (cell);
}

gboolean
st_test_is_modified (StWindow *window)
{
  return st_document_get_modified (st_window_get_document (window));
}

GSubprocess *
st_test_launch (const char *path)
{
  g_autoptr (GError) error = NULL;
  GSubprocess *process = g_subprocess_new (G_SUBPROCESS_FLAGS_NONE, &error, ST_PROGRAM, path, NULL);

  g_assert_no_error (error);
  return process;
}
