#include "st-proof.h"

#include <string.h>

#include "st-pdf.h"

void
st_proof_set_text (StScenario *scenario, const char *language, StText which, const char *text)
{
  st_briefing_set_text (st_scenario_edit_briefing (scenario, language), which, text);
}

StScenario *
st_proof_scenario (const char *title)
{
  const char *const texts[ST_N_TEXTS] = {
    title,           "A skirmish",  "It rained all week.", "Hold the mill.", "Four medals win.",
    "Nobody swims.", "A war diary."
  };
  StScenario *scenario = st_scenario_new ();

  for (StText which = 0; which < ST_N_TEXTS; which++)
    st_proof_set_text (scenario, "en", which, texts[which]);
  scenario->date = g_intern_string ("1944-10-06");
  st_test_lay_tile (scenario, "C5", "woods");
  st_scenario_edit_cell (scenario, st_test_hex ("G3"))->unit = st_placed_unit ("infantry", ST_SIDE_ALLIES);
  st_scenario_edit_cell (scenario, st_test_hex ("G7"))->unit = st_placed_unit ("armor", ST_SIDE_AXIS);
  st_scenario_edit_cell (scenario, st_test_hex ("G3"))->pieces[ST_LAYER_OBSTACLE] = st_piece ("sandbags");
  return scenario;
}

StPrintout *
st_proof (const StScenario *scenario, const StPrintOptions *options, GError **error)
{
  g_autoptr (GPtrArray) scenarios = g_ptr_array_new ();
  StPrintout *printout;

  g_ptr_array_add (scenarios, (gpointer) scenario);
  printout = st_printout_new (scenarios, st_test_catalogue (), options, error);
  g_assert_true (printout != NULL || error != NULL);
  return printout;
}

char *
st_proof_read (const StPrintout *printout, const char *option)
{
  g_autofree char *path = g_build_filename (st_test_folder (), "proof.pdf", NULL);
  g_autoptr (GBytes) pdf = st_printout_to_pdf (printout, NULL, NULL);

  g_assert_true (g_file_set_contents_full (path, g_bytes_get_data (pdf, NULL),
                                           (gssize) g_bytes_get_size (pdf), G_FILE_SET_CONTENTS_CONSISTENT,
                                           0600, NULL));
  return st_pdf_file_to_text (path, option);
}

char *
st_proof_read_words (const StPrintout *printout)
{
  g_autofree char *text = st_proof_read (printout, "-raw");
  g_auto (GStrv) words = st_split_words (g_strdelimit (text, "\f", ' '));

  return g_strjoinv (" ", words);
}

StPicture *
st_proof_picture (const StPrintout *printout, guint page, double scale)
{
  g_autoptr (StArt) art = st_art_new (st_test_catalogue ());

  return st_printout_to_image (printout, page, art, scale, NULL);
}

void
st_assert_has (const char *text, const char *part)
{
  if (strstr (text, part) == NULL)
    g_assert_cmpstr (text, ==, part);
}
