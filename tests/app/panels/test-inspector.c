#include "st-exit-form.h"
#include "st-inspector.h"
#include "st-letter-badge.h"
#include "st-test-form.h"

#define PANE_WIDTH 250
#define MARKUP_LIKE "<b>&\"Łódź\n硫黄島"

static void
assert_fits (StTestForm *form)
{
  int width;

  gtk_widget_measure (form->widget, GTK_ORIENTATION_HORIZONTAL, -1, &width, NULL, NULL, NULL);
  g_assert_cmpint (width, <=, PANE_WIDTH);
}

static void
assert_hexes (StTestForm *form, const GArray *hexes, const char *expected)
{
  g_autofree char *names = st_board_hexes_to_string (&st_test_form_scenario (form)->board, hexes);

  g_assert_cmpstr (names, ==, expected);
}

static void
test_summary (StTestForm *form)
{
  g_assert_true (st_test_shows_text (NULL, "No Hex Selected"));
  g_assert_null (st_test_row (NULL, "Terrain"));

  st_test_form_select (form, "d4");
  g_assert_true (st_test_shows_text (NULL, "Hex d4"));
  g_assert_true (st_test_shows_text (NULL, "Left and center sections"));
  g_assert_true (st_test_shows_text (NULL, "Does not block sight"));
  g_assert_null (st_test_row (NULL, "Figures"));
  g_assert_null (st_test_row (NULL, "Impassable"));
  g_assert_null (st_test_lookup (NULL, "Add Exit"));

  st_test_form_paint (form, st_brush_for_piece ("woods"), "d4");
  g_assert_true (st_test_shows_text (NULL, "Blocks line of sight"));
  st_test_assert_row (NULL, "Terrain", "Woods");
}

static void
test_ground (StTestForm *form)
{
  StCell cell;

  st_test_form_select (form, "G5");
  st_test_form_edit (form, NULL, "Terrain", "Hill", "Change terrain");
  st_test_form_edit (form, NULL, "Impassable", "on", "Change terrain");
  st_test_form_edit (form, NULL, "No fire over it", "on", "Change terrain");
  g_assert_true (st_test_shows_text (NULL, "Blocks sight and all fire"));
  st_test_form_edit (form, NULL, "Obstacle", "Sandbags", "Change obstacle");
  st_test_form_edit (form, NULL, "Facing", "Top", "Change obstacle");
  st_test_form_edit (form, NULL, "Structure", "Bunker", "Change structure");
  st_test_form_edit (form, NULL, "Owner", "Axis", "Change structure");
  st_test_form_edit (form, NULL, "Place name", MARKUP_LIKE, "Change place name");
  assert_fits (form);

  cell = st_test_form_cell (form, "G5");
  g_assert_cmpstr (cell.pieces[ST_LAYER_TILE].kind, ==, "hill");
  g_assert_cmpstr (st_pairs_get (cell.pieces[ST_LAYER_TILE].overrides, "enter"), ==, "none");
  g_assert_cmpint (cell.pieces[ST_LAYER_STRUCTURE].owner, ==, ST_SIDE_AXIS);
  g_assert_cmpuint (cell.pieces[ST_LAYER_OBSTACLE].angle, ==, 180);
  g_assert_cmpstr (cell.label, ==, MARKUP_LIKE);

  st_test_form_edit (form, NULL, "Terrain", "Road", "Change terrain");
  g_assert_cmpstr (st_test_form_cell (form, "G5").pieces[ST_LAYER_TILE].kind, ==, "road");
  st_test_form_edit (form, NULL, "Terrain", "Open ground", "Change terrain");
  g_assert_null (st_test_form_cell (form, "G5").pieces[ST_LAYER_TILE].kind);
}

static void
test_river_and_bridge (StTestForm *form)
{
  StEdges straight = ST_EDGE_BIT (ST_EDGE_E) | ST_EDGE_BIT (ST_EDGE_W);

  st_test_form_paint (form, st_brush_for_piece ("river"), "F5 G5 H5");
  st_test_form_select (form, "G5");
  st_test_form_edit (form, NULL, "Structure", "Bridge", "Change structure");
  assert_fits (form);

  st_test_click_on ("Upper left edge");
  g_assert_cmpuint (st_test_form_cell (form, "G5").pieces[ST_LAYER_TILE].edges, ==,
                    straight | ST_EDGE_BIT (ST_EDGE_NW));
  st_test_key ("ctrl+z");
  g_assert_cmpuint (st_test_form_cell (form, "G5").pieces[ST_LAYER_TILE].edges, ==, straight);
  g_assert_false (gtk_toggle_button_get_active (st_test_find (NULL, "Upper left edge")));

  st_test_click_on ("Turn Left");
  g_assert_cmpuint (st_test_form_cell (form, "G5").pieces[ST_LAYER_STRUCTURE].angle, ==, 330);
}

static void
test_coast (StTestForm *form)
{
  st_test_form_paint (form, st_brush_for_piece ("coastline"), "F5 G5 H5");
  st_test_form_select (form, "G5");
  g_assert_nonnull (st_test_find (NULL, "Sides under water"));
  assert_fits (form);

  st_test_click_on ("Upper left edge");
  g_assert_cmpuint (st_test_form_cell (form, "G5").pieces[ST_LAYER_TILE].edges, ==, ST_EDGE_BIT (ST_EDGE_NW));
  st_test_screenshot ("inspector-coast");
}

static void
test_unit (StTestForm *form)
{
  StPlacedUnit unit;

  st_test_form_select (form, "G3");
  st_test_click_on ("Add Unit");
  st_test_assert_row (NULL, "Side", "Allies");
  st_test_form_edit (form, NULL, "Side", "Axis", "Change side of unit");
  st_test_form_edit (form, NULL, "Type", "Special forces", "Change type of unit");
  st_test_assert_row (NULL, "Badge", "Rangers");
  st_test_form_edit (form, NULL, "Badge", "None", "Change badge");
  st_test_form_edit (form, NULL, "Figures", "2", "Change figures");
  st_test_form_edit (form, NULL, "Medals if lost", "3", "Change medals for unit");
  assert_fits (form);

  unit = st_test_form_cell (form, "G3").unit;
  g_assert_cmpint (unit.side, ==, ST_SIDE_AXIS);
  g_assert_cmpstr (unit.kind, ==, "special-forces");
  g_assert_cmpstr (unit.badge, ==, "");
  g_assert_cmpint (unit.figures, ==, 2);
  g_assert_cmpstr (st_pairs_get (unit.overrides, "medals"), ==, "3");

  st_test_click_on ("Remove Unit");
  g_assert_null (st_test_form_cell (form, "G3").unit.kind);
  g_assert_true (gtk_widget_get_mapped (gtk_window_get_focus (form->window)));
}

/* A run of edits is one step, but only on one hex, and the wheel is not an edit. */
static void
test_runs (StTestForm *form)
{
  GtkWidget *spin;

  st_test_form_select (form, "G1");
  spin = st_test_find_type (st_test_row (NULL, "Figures"), GTK_TYPE_SPIN_BUTTON);
  st_test_settle ();
  st_test_click_at (spin, 5, 5, 5);
  g_assert_null (st_document_get_undo_name (form->document));

  gtk_widget_grab_focus (spin);
  st_test_key ("Down Down");
  st_test_form_select (form, "F1");
  st_test_key ("Down ctrl+z");
  g_assert_cmpint (st_test_form_cell (form, "F1").unit.figures, ==, ST_KIND_FIGURES);
  g_assert_cmpint (st_test_form_cell (form, "G1").unit.figures, ==, 2);
  g_assert_true (gtk_widget_is_ancestor (gtk_window_get_focus (form->window), spin));
  st_test_key ("ctrl+z");
  g_assert_null (st_document_get_undo_name (form->document));
}

static void
test_many_units (StTestForm *form)
{
  st_test_form_paint (form, st_brush_for_unit ("artillery", ST_SIDE_AXIS), "G5");
  st_test_form_select (form, "G1 G5 H5 G9");
  g_assert_true (st_test_shows_text (NULL, "3 Units"));
  g_assert_null (st_test_row (NULL, "Terrain"));
  st_test_assert_row (NULL, "Side", "Mixed");
  st_test_assert_row (NULL, "Figures", "");
  st_test_assert_row (NULL, "Badge", "None");

  st_test_row_set (NULL, "Figures", "3");
  g_assert_cmpint (st_test_form_cell (form, "G9").unit.figures, ==, 3);
  g_assert_cmpint (st_test_form_cell (form, "G5").unit.figures, ==, ST_KIND_FIGURES);

  st_test_form_edit (form, NULL, "Side", "Allies", "Change side of unit");
  st_test_form_edit (form, NULL, "Type", "Armor", "Change type of unit");
  st_test_assert_row (NULL, "Figures", "3");
  g_assert_cmpint (st_test_form_cell (form, "G9").unit.side, ==, ST_SIDE_ALLIES);
  g_assert_cmpstr (st_test_form_cell (form, "G5").unit.kind, ==, "armor");
  g_assert_null (st_test_form_cell (form, "H5").unit.kind);
}

static void
test_faulty_hex (StTestForm *form)
{
  g_autoptr (StScenario) edited = st_document_edit (form->document);
  StCell *cell = st_scenario_edit_cell (edited, st_test_hex ("G1"));

  cell->pieces[ST_LAYER_TILE] = st_piece ("<lava>");
  cell->pieces[ST_LAYER_MARKER] = st_piece ("a&b");
  cell->unit.figures = 9;
  st_document_commit (form->document, edited, "Spoil");
  st_test_form_select (form, "G1");
  st_test_settle ();

  g_assert_true (st_test_shows_text (NULL, "<lava>"));
  st_test_assert_row (NULL, "Marker", "a&b");
  st_test_assert_row (NULL, "Figures", "9");
  g_assert_true (st_test_form_scenario (form) == edited);

  st_test_row_set (NULL, "Figures", "8");
  st_test_assert_row (NULL, "Figures", "4");
  st_test_row_set (NULL, "Marker", "None");
  g_assert_null (st_test_form_cell (form, "G1").pieces[ST_LAYER_MARKER].kind);
}

static const StObjective *
get_objective (StTestForm *form, guint index)
{
  return &g_array_index (st_test_form_scenario (form)->objectives, StObjective, index);
}

static void
test_objective (StTestForm *form)
{
  StObjectiveTerms terms = { ST_BOTH_SIDES,      .medals = 2,
                             .needed = 3,        .permanent = TRUE,
                             .majority = TRUE,   .turn_end = TRUE,
                             .compulsory = TRUE, .only = g_intern_string ("armor badge:rangers") };

  st_test_form_select (form, "G5");
  st_test_click_on ("Add Objective");
  g_assert_null (st_test_row (NULL, "Hexes needed"));
  st_test_click_on ("Choose…");
  st_test_form_pick (form, "G5 H5 I5");

  st_test_form_edit (form, NULL, "Medal for", "Either side", "Change objective");
  st_test_form_edit (form, NULL, "Medals", "2", "Change objective");
  st_test_form_edit (form, NULL, "Hexes needed", "3", "Change objective");
  st_test_form_edit (form, NULL, "Kind", "Sudden death", "Change objective");
  g_assert_true (get_objective (form, 0)->terms.sudden_death);
  g_assert_null (st_test_row (NULL, "Medals"));
  st_test_form_edit (form, NULL, "Kind", "Last to occupy", "Change objective");
  g_assert_true (get_objective (form, 0)->terms.last_to_occupy);
  st_test_form_edit (form, NULL, "Kind", "Permanent", "Change objective");
  st_test_form_edit (form, NULL, "Held by", "Sole control", "Change objective");
  g_assert_true (get_objective (form, 0)->terms.sole_control);
  st_test_form_edit (form, NULL, "Held by", "Majority", "Change objective");
  st_test_form_edit (form, NULL, "Judged", "At turn start", "Change objective");
  g_assert_true (get_objective (form, 0)->terms.turn_start);
  st_test_form_edit (form, NULL, "Judged", "At turn end", "Change objective");
  st_test_form_edit (form, NULL, "Compulsory", "on", "Change objective");
  st_test_tick_units (st_test_row (NULL, "Open to"), "Armor, Rangers badge");
  g_assert_true (st_test_shows_text (NULL, "It can be held only by armor or units with the Rangers badge."));
  g_assert_true (st_terms_equal (&get_objective (form, 0)->terms, &terms));
  assert_hexes (form, get_objective (form, 0)->hexes, "G5 H5 I5");
  assert_fits (form);

  adw_action_row_activate (st_test_row (NULL, "Hexes"));
  st_test_form_pick (form, "");
  assert_hexes (form, get_objective (form, 0)->hexes, "G5");
  g_assert_cmpuint (get_objective (form, 0)->terms.needed, ==, 1);

  st_test_click_on ("Add Objective");
  st_test_click_on ("Remove Objective");
  g_assert_cmpuint (st_test_form_scenario (form)->objectives->len, ==, 1);
  st_test_assert_row (NULL, "Kind", "Temporary");
}

static void
test_exit (StTestForm *form)
{
  const StExit *way_out;

  st_test_form_select (form, "G9");
  assert_fits (form);
  st_test_click_on ("Add Exit");
  st_test_assert_row (NULL, "Exit for", "Allies");
  st_test_form_edit (form, NULL, "Exit for", "Axis", "Change exit");
  st_test_form_edit (form, NULL, "Medals", "2", "Change exit");
  st_test_form_edit (form, NULL, "For each figure", "on", "Change exit");
  st_test_tick_units (st_test_row (NULL, "Open to"), "Supply truck");
  adw_action_row_activate (st_test_row (NULL, "Stretch"));
  st_test_form_pick (form, "G9 G5 H9");

  way_out = &g_array_index (st_test_form_scenario (form)->exits, StExit, 0);
  g_assert_cmpint (way_out->side, ==, ST_SIDE_AXIS);
  g_assert_cmpuint (way_out->medals, ==, 2);
  g_assert_true (way_out->by_figure);
  g_assert_cmpstr (way_out->only, ==, "supply-truck");
  assert_hexes (form, way_out->hexes, "G9 H9");

  st_test_click_on ("Remove Exit");
  g_assert_cmpuint (st_test_form_scenario (form)->exits->len, ==, 0);
  g_assert_null (st_test_lookup_type (NULL, ST_TYPE_EXIT_FORM));
}

static void
test_choosing_units (StTestForm *form)
{
  st_test_form_paint (form, st_brush_for_medal (ST_BOTH_SIDES, FALSE), "G5");
  st_test_form_select (form, "G5");
  st_test_click (st_test_row (NULL, "Open to"));
  st_test_type ("tig\njapan\n");
  st_test_assert_controls_named (NULL);
  st_test_key ("Escape");
  g_assert_cmpstr (get_objective (form, 0)->terms.only, ==, "tiger badge:japanese-engineers");
  st_document_undo (form->document);
  g_assert_null (get_objective (form, 0)->terms.only);

  /* A filter has room for six names, and for every type besides. */
  st_test_tick_units (st_test_row (NULL, "Open to"),
                      "Japan, Italy, China, Poland, France, Canada, Finland, Ships");
  g_assert_cmpstr (get_objective (form, 0)->terms.only, ==,
                   "nation:japan nation:italy nation:china nation:poland nation:france nation:canada ship");
  assert_fits (form);
  st_test_tick_units (st_test_row (NULL, "Open to"), "Any Unit");
  g_assert_null (get_objective (form, 0)->terms.only);
}

static void
test_markers (StTestForm *form)
{
  StCell cell;

  st_test_form_select (form, "G5");
  st_test_form_edit (form, NULL, "Marker", "Smoke", "Change marker");
  st_test_row_set (NULL, "Another marker", "Smoke");
  st_test_assert_row (NULL, "Another marker", "None");
  st_test_row_set (NULL, "Another marker", "Minefield");
  st_test_assert_row (NULL, "Owner", "Neither side");
  st_test_form_edit (form, NULL, "Owner", "Axis", "Change marker");
  st_test_form_edit (form, NULL, "Medal for a decoy", "on", "Change marker");
  assert_fits (form);

  st_test_row_set (NULL, "Marker", "None");
  cell = st_test_form_cell (form, "G5");
  g_assert_cmpstr (cell.pieces[ST_LAYER_MARKER].kind, ==, "minefield");
  g_assert_cmpint (cell.pieces[ST_LAYER_MARKER].owner, ==, ST_SIDE_AXIS);
  g_assert_cmpstr (st_pairs_get (cell.pieces[ST_LAYER_MARKER].overrides, "medals"), ==, "1");
  g_assert_null (cell.pieces[ST_LAYER_MARKER + 1].kind);
}

static gboolean
is_played (StTestForm *form, const char *rule)
{
  ST_FOR_EACH (const StRuleUse, use, st_document_get_setup (form->document)->rules)
    if (use->rule == st_rule_find (rule))
      return TRUE;
  return FALSE;
}

static void
test_piece_options (StTestForm *form)
{
  st_test_form_paint (form, st_brush_for_piece ("town"), "G1");
  st_test_form_select (form, "G1");
  st_test_form_edit (form, NULL, "Oasis recovery", "on", "Change terrain");
  st_test_form_edit (form, NULL, "Headquarters", "on", "Change terrain");
  st_test_assert_row (NULL, "Owner", "Allies");
  g_assert_true (is_played (form, "oasis-recovery") && is_played (form, "headquarters-capture"));

  st_test_form_edit (form, NULL, "Structure", "Bridge", "Change structure");
  g_assert_null (st_test_row (NULL, "Medal if blown"));
  st_test_form_edit (form, NULL, "For demolition", "on", "Change structure");
  st_test_form_edit (form, NULL, "Medal if blown", "on", "Change structure");
  assert_fits (form);
  st_test_row_set (NULL, "For demolition", "off");
  g_assert_null (st_test_form_cell (form, "G1").pieces[ST_LAYER_STRUCTURE].overrides);
}

static void
test_unit_extras (StTestForm *form)
{
  st_test_form_select (form, "G1");
  st_test_click_on ("Army and options");
  st_test_form_edit (form, NULL, "Army", "Canada", "Change army of unit");
  st_test_form_edit (form, NULL, "Ignores a flag", "on", "Change unit");
  st_test_form_edit (form, NULL, "Cannot exit", "on", "Change unit");
  st_test_form_edit (form, NULL, "Fights afloat", "on", "Change unit");
  g_assert_true (st_test_shows_text (NULL, "Canada · Ignores a flag · Cannot exit · Fights afloat"));
  g_assert_cmpstr (st_test_form_cell (form, "G1").unit.army, ==, "canada");
  assert_fits (form);

  st_test_form_select (form, "G1 F1");
  st_test_wait_until (st_test_shows_text (st_test_row (NULL, "Cannot exit"), "Mixed"));
  st_test_row_set (NULL, "Cannot exit", "on");
  g_assert_cmpstr (st_pairs_get (st_test_form_cell (form, "F1").unit.overrides, "more-traits"), ==,
                   "no-exit");
}

static void
test_letter_badge (StTestForm *form)
{
  StLetterBadge letters;

  st_test_form_select (form, "G1");
  st_test_click (st_test_find (NULL, "badge_row"));
  st_test_click_on ("Make a Badge…");
  st_test_wait_until (st_test_front_window () != form->window);
  st_test_assert_row (form->widget, "Badge", "None");
  st_test_type ("KG\n");
  st_test_wait_until (st_test_front_window () == form->window);
  g_assert_true (st_letter_badge_parse (st_test_form_cell (form, "G1").unit.badge, &letters));
  g_assert_cmpstr (letters.text, ==, "KG");

  st_test_activate (form->window);
  st_test_form_select (form, "F1");
  st_test_settle ();
  gtk_widget_grab_focus (st_test_row (NULL, "Badge"));
  st_test_form_edit (form, NULL, "Badge", "KG", "Change badge");
  g_assert_true (st_test_form_cell (form, "F1").unit.badge == st_test_form_cell (form, "G1").unit.badge);
}

static void
test_wagon (StTestForm *form)
{
  st_test_form_paint (form, st_brush_for_piece ("railroad"), "F5 G5 H5");
  st_test_form_paint (form, st_brush_for_unit ("supply-train", ST_SIDE_AXIS), "G5");
  st_test_form_select (form, "G5");
  st_test_assert_row (NULL, "Wagon", "F5");
  st_test_form_edit (form, NULL, "Wagon", "H5", "Change wagon");
  st_test_row_set (NULL, "Side", "Allies");
  g_assert_null (st_test_form_cell (form, "F5").pieces[ST_LAYER_MARKER].kind);
  g_assert_cmpint (st_test_form_cell (form, "H5").pieces[ST_LAYER_MARKER].owner, ==, ST_SIDE_ALLIES);

  st_test_row_set (NULL, "Type", "Armor");
  g_assert_null (st_test_form_cell (form, "H5").pieces[ST_LAYER_MARKER].kind);
  g_assert_null (st_test_row (NULL, "Wagon"));
}

void
st_test_add_inspector_tests (void)
{
  st_test_form_add ("/panels/inspector/summary", st_inspector_new, PANE_WIDTH, test_summary);
  st_test_form_add ("/panels/inspector/ground", st_inspector_new, PANE_WIDTH, test_ground);
  st_test_form_add ("/panels/inspector/river-and-bridge", st_inspector_new, PANE_WIDTH,
                    test_river_and_bridge);
  st_test_form_add ("/panels/inspector/coast", st_inspector_new, PANE_WIDTH, test_coast);
  st_test_form_add ("/panels/inspector/unit", st_inspector_new, PANE_WIDTH, test_unit);
  st_test_form_add ("/panels/inspector/runs", st_inspector_new, PANE_WIDTH, test_runs);
  st_test_form_add ("/panels/inspector/many-units", st_inspector_new, PANE_WIDTH, test_many_units);
  st_test_form_add ("/panels/inspector/faulty-hex", st_inspector_new, PANE_WIDTH, test_faulty_hex);
  st_test_form_add ("/panels/inspector/objective", st_inspector_new, PANE_WIDTH, test_objective);
  st_test_form_add ("/panels/inspector/exit", st_inspector_new, PANE_WIDTH, test_exit);
  st_test_form_add ("/panels/inspector/choosing-units", st_inspector_new, PANE_WIDTH, test_choosing_units);
  st_test_form_add ("/panels/inspector/markers", st_inspector_new, PANE_WIDTH, test_markers);
  st_test_form_add ("/panels/inspector/piece-options", st_inspector_new, PANE_WIDTH, test_piece_options);
  st_test_form_add ("/panels/inspector/unit-extras", st_inspector_new, PANE_WIDTH, test_unit_extras);
  st_test_form_add ("/panels/inspector/letter-badge", st_inspector_new, PANE_WIDTH, test_letter_badge);
  st_test_form_add ("/panels/inspector/wagon", st_inspector_new, PANE_WIDTH, test_wagon);
}
