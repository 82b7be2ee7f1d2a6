#include "st-briefing-view.h"
#include "st-side-form.h"
#include "st-test-form.h"

#define NARROWEST_WINDOW 1024
#define MARKUP_LIKE "<b>&\"Łódź 硫黄島"

static const char *
get_text (StTestForm *form, const char *language, StText which)
{
  return st_scenario_get_text (st_test_form_scenario (form), language, which);
}

static void
test_texts (StTestForm *form)
{
  static const struct
  {
    const char *title, *step_name;
  } texts[ST_N_TEXTS] = {
    [ST_TEXT_TITLE] = { "Title", "Edit title" },
    [ST_TEXT_SUBTITLE] = { "Subtitle", "Edit subtitle" },
    [ST_TEXT_HISTORY] = { "History", "Edit history" },
    [ST_TEXT_BRIEFING] = { "Briefing", "Edit briefing" },
    [ST_TEXT_VICTORY] = { "Victory conditions", "Edit victory conditions" },
    [ST_TEXT_RULES] = { "Special rules", "Edit text of special rules" },
    [ST_TEXT_SOURCE] = { "Source", "Edit source" },
  };

  for (StText which = 0; which < ST_N_TEXTS; which++)
    {
      g_autofree char *text = g_strconcat (MARKUP_LIKE, texts[which].title, NULL);

      st_test_form_edit (form, NULL, texts[which].title, text, texts[which].step_name);
      g_assert_cmpstr (get_text (form, "en", which), ==, text);
    }
}

static void
test_settings (StTestForm *form)
{
  GtkWidget *axis = gtk_widget_get_next_sibling (st_test_find_type (NULL, ST_TYPE_SIDE_FORM));
  const StScenario *scenario;

  st_test_form_edit (form, NULL, "Date", "5 June 1944", "Change date");
  st_test_form_edit (form, NULL, "Last day, if it took several", "4 June 1944", "Change date");
  g_assert_true (st_test_shows_text (NULL, "The last day comes before the first."));
  st_test_form_edit (form, NULL, "Front", "Pacific", "Change front");
  st_test_form_edit (form, NULL, "Author of the scenario", MARKUP_LIKE, "Change author");
  st_test_form_edit (form, axis, "Nation", "Japan", "Change nation");
  st_test_form_edit (form, axis, "Home edge", "Bottom", "Change edges of the sides");
  st_test_form_edit (form, axis, "Cards", "2", "Change hand size");
  st_test_form_edit (form, axis, "Medals to win", "12", "Change medals to win");
  st_test_form_edit (form, axis, "Plays first", "on", "Change who plays first");
  st_test_assert_row (NULL, "Home edge", "Top");
  st_test_assert_row (NULL, "Plays first", "off");

  scenario = st_test_form_scenario (form);
  g_assert_cmpstr (scenario->date, ==, "1944-06-05");
  g_assert_cmpstr (scenario->end_date, ==, "1944-06-04");
  g_assert_cmpstr (scenario->front, ==, "pacific");
  g_assert_cmpstr (scenario->author, ==, MARKUP_LIKE);
  g_assert_cmpstr (scenario->forces[ST_SIDE_AXIS].nation, ==, "japan");
  g_assert_cmpuint (scenario->forces[ST_SIDE_AXIS].cards, ==, 2);
  g_assert_cmpuint (scenario->forces[ST_SIDE_AXIS].medals, ==, 12);
  g_assert_cmpint (scenario->top, ==, ST_SIDE_ALLIES);
  g_assert_cmpint (scenario->first, ==, ST_SIDE_AXIS);
}

/* Undo takes back one run of typing, and the next key lands where that was. */
static void
assert_undo_keeps_caret (StTestForm *form, const char *title, StText which)
{
  gtk_widget_grab_focus (st_test_row (NULL, title));
  st_test_type ("Mill Ford");
  st_test_key ("Left Left Left Left O l d space ctrl+z");
  g_assert_cmpstr (get_text (form, "en", which), ==, "Mill Ford");
  st_test_key ("x ctrl+z ctrl+shift+z y");
  g_assert_cmpstr (get_text (form, "en", which), ==, "Mill xyFord");
  st_test_key ("ctrl+z ctrl+z ctrl+z");
  st_test_assert_row (NULL, title, "");
  g_assert_null (st_document_get_undo_name (form->document));
}

static void
test_undo_keys (StTestForm *form)
{
  assert_undo_keeps_caret (form, "Title", ST_TEXT_TITLE);
  assert_undo_keeps_caret (form, "History", ST_TEXT_HISTORY);
}

static void
test_typed_date (StTestForm *form)
{
  gtk_widget_grab_focus (st_test_row (NULL, "Date"));
  st_test_type ("5.6.44");
  st_test_key ("Return");
  st_test_assert_row (NULL, "Date", "5 June 1944");

  /* On the way to a day that June lacks, the field reads 3 June. */
  st_test_key ("Home Delete 3 1 Return");
  g_assert_true (st_test_shows_text (NULL, "Not a date"));
  g_assert_cmpstr (st_test_form_scenario (form)->date, ==, "1944-06-05");

  st_test_key ("ctrl+z");
  st_test_assert_row (NULL, "Date", "5 June 1944");
  g_assert_false (st_test_shows_text (NULL, "Not a date"));
  st_test_key ("ctrl+z");
  g_assert_null (st_test_form_scenario (form)->date);
  g_assert_null (st_document_get_undo_name (form->document));
}

static void
test_languages (StTestForm *form)
{
  GtkDropDown *drop_down = st_test_find_type (NULL, GTK_TYPE_DROP_DOWN);

  st_test_row_set (NULL, "Title", "Mill Ford");
  g_assert_false (gtk_widget_get_sensitive (st_test_find (NULL, "Remove This Language")));
  st_test_click_on ("Add Language");
  st_test_click_on ("French");
  g_assert_cmpstr (st_document_get_language (form->document), ==, "fr");
  st_test_assert_row (NULL, "Title", "");
  st_test_row_set (NULL, "Title", "Le Gué");

  gtk_drop_down_set_selected (drop_down, 0);
  st_test_assert_row (NULL, "Title", "Mill Ford");
  st_document_undo (form->document);
  g_assert_cmpstr (st_document_get_language (form->document), ==, "fr");
  st_document_redo (form->document);

  st_test_click_on ("Remove This Language");
  g_assert_cmpuint (st_test_form_scenario (form)->briefings->len, ==, 1);
  st_test_assert_row (NULL, "Title", "Mill Ford");
  st_test_row_set (NULL, "Subtitle", "Dawn");
  g_assert_cmpuint (st_test_form_scenario (form)->briefings->len, ==, 1);

  st_document_undo (form->document);
  st_document_undo (form->document);
  st_test_assert_row (NULL, "Title", "Le Gué");
}

void
st_test_add_briefing_tests (void)
{
  st_test_form_add ("/panels/briefing/texts", st_briefing_view_new, NARROWEST_WINDOW, test_texts);
  st_test_form_add ("/panels/briefing/settings", st_briefing_view_new, NARROWEST_WINDOW, test_settings);
  st_test_form_add ("/panels/briefing/undo-keys", st_briefing_view_new, NARROWEST_WINDOW, test_undo_keys);
  st_test_form_add ("/panels/briefing/typed-date", st_briefing_view_new, NARROWEST_WINDOW, test_typed_date);
  st_test_form_add ("/panels/briefing/languages", st_briefing_view_new, NARROWEST_WINDOW, test_languages);
}
