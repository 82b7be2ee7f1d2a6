/* The report of an import, and its checklist in the Briefing and Play views. */
#include "st-import-report.h"
#include "st-play-checklist.h"
#include "st-play-test.h"
#include "st-scenario-file.h"
#include "st-test-window.h"

#define MULES "Mules <b>balk</b> & may not be ordered onto the bridge while an enemy gun has it in sight."

static StWindow *
import_told_scenario (void)
{
  g_autoptr (StScenario) scenario = st_scenario_new ();
  g_autoptr (GFile) file = g_file_new_for_path (st_play_test_path ("told.m44"));
  StBriefing *briefing = st_scenario_edit_briefing (scenario, "en");

  for (int col = 2; col < 24; col += 4)
    {
      st_scenario_edit_cell (scenario, st_hex (col, 2))->unit = st_placed_unit ("infantry", ST_SIDE_AXIS);
      st_scenario_edit_cell (scenario, st_hex (col, 6))->unit = st_placed_unit ("infantry", ST_SIDE_ALLIES);
    }
  scenario->extras = st_pairs_with (NULL, "game_info/options/moon_rules", "true");
  st_briefing_set_text (briefing, ST_TEXT_TITLE, "Mule Track");
  st_briefing_set_text (briefing, ST_TEXT_VICTORY, "5 medals.");
  st_briefing_set_text (briefing, ST_TEXT_RULES,
                        "Use the fog rules. Use the desert rules. Use the Blitz rules. " MULES " Owls hoot.");
  g_assert_true (st_scenario_save (scenario, st_application_get_catalogue (st_test_app ()), ST_FORMAT_M44,
                                   file, NULL, NULL));

  g_application_open (G_APPLICATION (st_test_app ()), &file, 1, "");
  st_test_wait_until (ST_IS_IMPORT_REPORT (st_test_front_window ()));
  st_test_activate (st_test_front_window ());
  return st_window_find (st_test_app (), file);
}

static void
test_import (void)
{
  StWindow *window = import_told_scenario ();

  g_assert_true (st_test_shows_text (NULL, "Axis: 6 units, 5 cards and 4 medals to win"));
  g_assert_true (st_test_shows_text (NULL, "moon_rules"));
  g_assert_true (st_test_shows_text (NULL, "“Use the fog rules.”"));
  st_test_assert_controls_named (NULL);
  st_test_screenshot ("import-report");

  st_test_click_on ("Apply: Switch on “Fog”");
  g_assert_cmpuint (st_test_get_scenario (window)->rules->len, ==, 1);
  st_test_click_on ("Dismiss: Switch on “Blitz”");
  st_test_click_on ("Apply All");
  g_assert_cmpuint (st_test_get_scenario (window)->rules->len, ==, 2);
  g_assert_cmpuint (st_test_get_scenario (window)->forces[ST_SIDE_AXIS].medals, ==, 5);
  g_assert_null (st_test_lookup (NULL, "Apply All"));
  st_test_key ("ctrl+z");
  g_assert_cmpuint (st_test_get_scenario (window)->rules->len, ==, 1);
  st_test_click_on ("Owls hoot.");
  st_test_click_on ("Done");
  st_test_activate (GTK_WINDOW (window));

  st_test_click_on ("Briefing");
  st_test_click_on ("Apply All");
  st_test_click_on ("Use the Blitz rules.");
  g_assert_cmpuint (st_test_get_scenario (window)->ticked->len, ==, 2);
  st_test_screenshot ("import-briefing");

  st_test_click_on ("Play");
  st_test_find (NULL, "Not played: 2");
  st_test_screenshot ("import-play");
  gtk_expander_set_expanded (
      st_test_find_type (st_test_find_type (NULL, ST_TYPE_PLAY_CHECKLIST), GTK_TYPE_EXPANDER), TRUE);
  st_test_click_on (MULES);
  st_test_find (NULL, "Not played: 1");
}

void
st_add_import_tests (void)
{
  st_play_test_add ("/play/import", test_import);
}
