#include "st-checks-panel.h"
#include "st-finding-row.h"
#include "st-test-form.h"

#define PANE_WIDTH 250

static guint
count_rows (void)
{
  g_autoptr (GPtrArray) widgets = st_test_list_widgets (NULL);
  guint count = 0;

  for (guint i = 0; i < widgets->len; i++)
    count += ST_IS_FINDING_ROW (widgets->pdata[i]);
  return count;
}

static const StFinding *
first_finding (StTestForm *form)
{
  return g_ptr_array_index (st_document_get_findings (form->document), 0);
}

static void
paint_faulty_units (StTestForm *form, const char *hex_names)
{
  StBrush brush = st_brush_for_unit ("infantry", ST_SIDE_AXIS);

  brush.unit.figures = 9;
  st_test_form_paint (form, brush, hex_names);
}

static void
test_show_and_fix (StTestForm *form)
{
  g_autofree char *step_name = NULL;

  g_assert_true (st_test_shows_text (NULL, "Ready to play"));
  paint_faulty_units (form, "G5");
  g_assert_false (st_test_shows_text (NULL, "Ready to play"));
  g_assert_true (st_test_shows_text (NULL, "1 error"));
  g_assert_true (st_test_shows_text (NULL, first_finding (form)->message));
  g_assert_null (st_test_lookup (NULL, "Dismiss for This Scenario"));
  st_test_assert_controls_named (NULL);

  st_test_click (st_test_find (NULL, "title_label"));
  g_assert_true (st_editor_get_finding (form->editor) == first_finding (form));
  st_test_click (st_test_find (NULL, "title_label"));
  g_assert_null (st_editor_get_finding (form->editor));

  step_name = g_strdup_printf ("Fix “%s”", first_finding (form)->title);
  st_test_click_on ("fix_button");
  g_assert_cmpuint (count_rows (), ==, 0);
  g_assert_cmpstr (st_document_get_undo_name (form->document), ==, step_name);
  st_document_undo (form->document);
  g_assert_cmpint (st_test_form_cell (form, "G5").unit.figures, ==, 9);
  g_assert_cmpuint (count_rows (), ==, 1);
}

static void
test_message_has_room (StTestForm *form)
{
  GtkLabel *message;
  int height = 0;

  paint_faulty_units (form, "G5");
  message = st_test_find (NULL, "message_label");
  st_test_wait_until (gtk_widget_get_height (GTK_WIDGET (message)) > 0);
  pango_layout_get_pixel_size (gtk_label_get_layout (message), NULL, &height);
  g_assert_cmpint (pango_layout_get_line_count (gtk_label_get_layout (message)), >, 1);
  g_assert_cmpint (gtk_widget_get_height (GTK_WIDGET (message)), ==, height);
}

static void
test_dismiss (StTestForm *form)
{
  st_test_form_paint (form, st_brush_for_piece ("bridge"), "G5");
  g_assert_true (st_test_shows_text (NULL, "1 hint"));

  st_test_click_on ("Dismiss for This Scenario");
  g_assert_true (first_finding (form)->dismissed);
  g_assert_cmpuint (count_rows (), ==, 0);
  g_assert_true (st_test_shows_text (NULL, "Ready to play"));

  st_test_click_on ("1 Dismissed");
  st_test_click_on ("Bring Back");
  g_assert_false (first_finding (form)->dismissed);
  g_assert_cmpuint (count_rows (), ==, 1);
  g_assert_false (st_test_shows_text (NULL, "Dismissed"));
}

/* Looking at what was dismissed must not hide a new mistake. */
static void
test_error_beside_dismissed (StTestForm *form)
{
  st_test_form_paint (form, st_brush_for_piece ("bridge"), "G5");
  st_test_click_on ("Dismiss for This Scenario");
  st_test_click_on ("1 Dismissed");
  paint_faulty_units (form, "A5");
  g_assert_cmpint (first_finding (form)->level, ==, ST_LEVEL_ERROR);
  g_assert_true (st_test_shows_text (NULL, first_finding (form)->title));
}

static void
test_hundreds (StTestForm *form)
{
  g_autoptr (StScenario) edited = st_document_edit (form->document);
  StFindingRow *first_row;
  const char *first_key;

  edited->board = st_board_preset (ST_BOARD_OVERLORD);
  for (guint id = 0; id < 200; id++)
    st_scenario_edit_cell (edited, st_board_hex_at (&edited->board, id))->pieces[ST_LAYER_STRUCTURE] =
        st_piece ("bridge");
  st_document_commit (form->document, edited, "Spoil");
  g_assert_cmpuint (st_document_get_findings (form->document)->len, >=, 200);
  g_assert_cmpuint (count_rows (), ==, 8);

  first_row = st_test_find_type (NULL, ST_TYPE_FINDING_ROW);
  first_key = first_finding (form)->key;
  paint_faulty_units (form, "G1");
  g_assert_true (st_finding_row_get_key (first_row) == first_key);
  g_assert_cmpstr (st_finding_row_get_key (st_test_find_type (NULL, ST_TYPE_FINDING_ROW)), ==,
                   first_finding (form)->key);

  st_test_click_on ("more_button");
  g_assert_cmpuint (count_rows (), ==, 24);
}

static void
test_fold (StTestForm *form)
{
  paint_faulty_units (form, "G5");
  st_test_click_on ("Show Findings");
  paint_faulty_units (form, "H5");
  g_assert_cmpuint (count_rows (), ==, 0);
  g_assert_true (st_test_shows_text (NULL, "2 errors"));
  st_test_click_on ("Show Findings");
  g_assert_cmpuint (count_rows (), ==, 2);
}

static void
test_markup (StTestForm *form)
{
  g_autoptr (StScenario) edited = st_document_edit (form->document);

  st_scenario_edit_cell (edited, st_test_hex ("G5"))->pieces[ST_LAYER_TILE] = st_piece ("<b>&_lava");
  st_document_commit (form->document, edited, "Spoil");
  g_assert_true (st_test_shows_text (NULL, "<b>&_lava"));
}

void
st_test_add_checks_panel_tests (void)
{
  st_test_form_add ("/panels/checks/show-and-fix", st_checks_panel_new, PANE_WIDTH, test_show_and_fix);
  st_test_form_add ("/panels/checks/message-has-room", st_checks_panel_new, PANE_WIDTH,
                    test_message_has_room);
  st_test_form_add ("/panels/checks/dismiss", st_checks_panel_new, PANE_WIDTH, test_dismiss);
  st_test_form_add ("/panels/checks/error-beside-dismissed", st_checks_panel_new, PANE_WIDTH,
                    test_error_beside_dismissed);
  st_test_form_add ("/panels/checks/hundreds", st_checks_panel_new, PANE_WIDTH, test_hundreds);
  st_test_form_add ("/panels/checks/fold", st_checks_panel_new, PANE_WIDTH, test_fold);
  st_test_form_add ("/panels/checks/markup", st_checks_panel_new, PANE_WIDTH, test_markup);
}
