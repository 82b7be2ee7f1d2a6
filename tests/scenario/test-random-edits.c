/* Random edits of every sort keep a scenario well formed, and undoing them all gives the first file back. */
#include "st-diff.h"
#include "st-document.h"
#include "st-history.h"
#include "st-scenario-file.h"
#include "st-sketch.h"
#include "st-transform.h"

#define N_SEEDS 12
#define N_EDITS 120

typedef struct
{
  GRand *random;
  StDocument *document;
  StScenario *edited;
} Monkey;

static int
roll (const Monkey *monkey, guint choices)
{
  return g_rand_int_range (monkey->random, 0, (gint32) choices);
}

static StHex
any_hex (const Monkey *monkey)
{
  const StBoard *board = &monkey->edited->board;

  return st_board_hex_at (board, roll (monkey, st_board_count_hexes (board)));
}

static const char *
any_kind (const Monkey *monkey, StSort sort)
{
  const StCatalogue *catalogue = st_test_catalogue ();

  return ((const StKindInfo *) st_catalogue_at (catalogue, sort,
                                                roll (monkey, st_catalogue_count (catalogue, sort))))
      ->id;
}

static StContents
any_contents (const Monkey *monkey)
{
  return roll (monkey, 2) ? ST_ALL_CONTENTS : roll (monkey, ST_ALL_CONTENTS);
}

static StCanvas
any_canvas (const Monkey *monkey)
{
  return (StCanvas){ monkey->edited, st_test_catalogue (), roll (monkey, 3) };
}

static GArray *
any_stroke (const Monkey *monkey)
{
  GArray *stroke = st_hexes_new ();

  for (int i = roll (monkey, 3); i >= 0; i--)
    st_stroke_extend (stroke, any_hex (monkey));
  return stroke;
}

static StBrush
any_brush (const Monkey *monkey)
{
  static const char *const labels[] = { "Sainte-Mère-Église", "Łódź", "硫黄島", "<b>&\"", "Two\nlines" };
  static const char *const tracks[] = { "river", "road", "railroad" };

  switch (roll (monkey, 9))
    {
    case 0:
      return st_brush_for_badge (any_kind (monkey, ST_SORT_BADGE));
    case 1:
      return st_brush_for_medal (1 + roll (monkey, ST_BOTH_SIDES), roll (monkey, 2));
    case 2:
      return st_brush_for_exit (roll (monkey, ST_N_SIDES));
    case 3:
      return st_brush_for_label (labels[roll (monkey, G_N_ELEMENTS (labels))]);
    case 4:
      return st_brush_for_unit (any_kind (monkey, ST_SORT_UNIT), roll (monkey, ST_N_SIDES));
    case 5:
    case 6:
      return st_brush_for_piece (tracks[roll (monkey, G_N_ELEMENTS (tracks))]);
    default:
      return st_brush_for_piece (any_kind (monkey, ST_SORT_TERRAIN));
    }
}

static void
paint (const Monkey *monkey)
{
  g_autoptr (GArray) stroke = any_stroke (monkey);
  StCanvas canvas = any_canvas (monkey);
  StBrush brush = any_brush (monkey);

  if (roll (monkey, 10) == 0)
    st_canvas_fill (&canvas, &brush, any_hex (monkey));
  else
    st_canvas_paint (&canvas, &brush, stroke);
}

static void
erase_or_move (const Monkey *monkey)
{
  g_autoptr (GArray) stroke = any_stroke (monkey);
  StCanvas canvas = any_canvas (monkey);
  StHex from = any_hex (monkey), to = any_hex (monkey);

  if (roll (monkey, 2))
    st_canvas_erase (&canvas, stroke, any_contents (monkey));
  else
    for (StContent content = 0; content < ST_N_CONTENTS; content++)
      st_canvas_move (&canvas, content, from, to);
}

static void
change_selection (const Monkey *monkey)
{
  StHex corner = any_hex (monkey), other = any_hex (monkey);
  StContents contents = any_contents (monkey);
  StScenario *scenario = monkey->edited;
  g_autoptr (GArray) hexes =
      st_select_rectangle (&scenario->board, corner, st_hex (corner.col + 4, corner.row + 2));
  g_autoptr (StScenario) fragment = st_selection_copy (scenario, hexes, contents);

  switch (roll (monkey, 5))
    {
    case 0:
      g_array_unref (st_selection_paste (scenario, fragment, other));
      break;
    case 1:
      st_selection_delete (scenario, hexes, contents);
      break;
    case 2:
      st_selection_move (scenario, hexes, contents, corner, other);
      break;
    case 3:
      st_selection_rotate (scenario, st_test_catalogue (), hexes, contents, st_hexes_middle (hexes),
                           roll (monkey, 6));
      break;
    default:
      st_selection_flip (scenario, st_test_catalogue (), hexes, contents, roll (monkey, 2));
    }
}

static void
transform_map (const Monkey *monkey)
{
  StTransform transform = { .type = roll (monkey, ST_TRANSFORM_RESIZE + 1) };
  int columns = 6 + roll (monkey, 12);

  transform.right = roll (monkey, 5) - 2;
  transform.down = roll (monkey, 5) - 2;
  transform.face = any_kind (monkey, ST_SORT_FACE);
  transform.board = st_board_sized (columns, 5 + 2 * roll (monkey, 4));
  transform.across = roll (monkey, 3);
  transform.along = roll (monkey, 3);
  st_transform_apply (&transform, monkey->edited, st_test_catalogue ());
}

static void
change_settings (const Monkey *monkey)
{
  StForce *force = &monkey->edited->forces[roll (monkey, ST_N_SIDES)];
  StBriefing *briefing = st_scenario_edit_briefing (monkey->edited, roll (monkey, 2) ? "en" : "fr");
  StText which = roll (monkey, ST_N_TEXTS);

  force->cards = roll (monkey, 9);
  force->medals = roll (monkey, 12);
  st_briefing_set_text (briefing, which, any_kind (monkey, ST_SORT_CARD));
}

static void
use_revision (const Monkey *monkey)
{
  guint count = monkey->edited->revisions->len;

  if (count < 2)
    st_scenario_add_revision (monkey->edited, "Draft", "2024-06-06");
  else
    st_scenario_delete_revision (monkey->edited, roll (monkey, count));
}

static void
answer_finding (const Monkey *monkey)
{
  GPtrArray *findings = st_document_get_findings (monkey->document);
  const StFinding *finding = findings->len > 0 ? findings->pdata[roll (monkey, findings->len)] : NULL;

  if (finding != NULL && finding->fix != NULL)
    st_finding_apply_fix (finding, monkey->edited);
  else if (finding != NULL)
    st_finding_set_dismissed (finding, monkey->edited, !finding->dismissed);
}

static void
assert_on_board_once (const StScenario *scenario, const GArray *hexes)
{
  g_autoptr (GArray) seen = st_hexes_new ();

  g_assert_cmpuint (hexes->len, >, 0);
  ST_FOR_EACH (const StHex, hex, hexes)
    {
      g_assert_true (st_board_contains (&scenario->board, *hex));
      st_hexes_add (seen, *hex);
    }
  g_assert_cmpuint (seen->len, ==, hexes->len);
}

static void
assert_well_formed (const StScenario *scenario)
{
  StHex last = st_hex (-1, -1);

  ST_FOR_EACH (const StCell, cell, scenario->cells)
    {
      const StPiece *tile = &cell->pieces[ST_LAYER_TILE];
      const StTerrainKind *kind = st_catalogue_find_terrain (st_test_catalogue (), tile->kind);

      g_assert_cmpint (st_hex_compare (last, cell->at), <, 0);
      g_assert_true (st_board_contains (&scenario->board, cell->at));
      g_assert_cmpint (tile->edges != 0, ==, kind != NULL && kind->track != ST_TRACK_NONE);
      g_assert_cmpint (tile->other_edges != 0, ==,
                       kind != NULL && kind->track != ST_TRACK_NONE && kind->other_track != ST_TRACK_NONE);
      last = cell->at;
    }
  ST_FOR_EACH (const StObjective, objective, scenario->objectives)
    assert_on_board_once (scenario, objective->hexes);
  ST_FOR_EACH (const StExit, way_out, scenario->exits)
    assert_on_board_once (scenario, way_out->hexes);
}

static void
edit_once (Monkey *monkey)
{
  static void (*const edits[]) (const Monkey *) = {
    paint,
    paint,
    paint,
    paint,
    erase_or_move,
    change_selection,
    change_selection,
    transform_map,
    change_settings,
    use_revision,
    answer_finding,
    answer_finding,
  };
  g_autoptr (StScenario) edited = st_document_edit (monkey->document);

  monkey->edited = edited;
  edits[roll (monkey, G_N_ELEMENTS (edits))](monkey);
  assert_well_formed (edited);
  st_document_commit_merging (monkey->document, edited, "Edit", roll (monkey, 4) == 0 ? "typing" : NULL);
}

static void
act (Monkey *monkey)
{
  static void (*const commands[]) (StDocument *) = {
    st_document_undo,        st_document_redo,        st_document_begin_gesture,
    st_document_end_gesture, st_document_end_gesture, st_document_cancel_gesture,
  };

  edit_once (monkey);
  if (roll (monkey, 4) == 0)
    commands[roll (monkey, G_N_ELEMENTS (commands))](monkey->document);
}

static StScenario *
read_file (GBytes *bytes)
{
  g_autoptr (GError) error = NULL;
  StScenario *scenario = st_scenario_read (bytes, "file", st_test_catalogue (), NULL, &error);

  g_assert_no_error (error);
  return scenario;
}

static void
assert_survives_saving (const StScenario *scenario)
{
  g_autoptr (GBytes) bytes = st_scenario_write_native (scenario);
  g_autoptr (StScenario) read = read_file (bytes);

  st_sketch_assert_same (read, scenario);
}

static void
assert_saves_as (const StScenario *scenario, GBytes *file)
{
  g_autoptr (GBytes) saved = st_scenario_write_native (scenario);

  g_assert_cmpmem (g_bytes_get_data (saved, NULL), g_bytes_get_size (saved), g_bytes_get_data (file, NULL),
                   g_bytes_get_size (file));
}

static GBytes *
load_bundled_file (void)
{
  g_autoptr (GFile) file = g_file_new_for_path (
      g_test_get_filename (G_TEST_DIST, "..", "scenarios", "pegasus-bridge.scenario.xml", NULL));
  g_autoptr (GError) error = NULL;
  GBytes *bytes = g_file_load_bytes (file, NULL, NULL, &error);

  g_assert_no_error (error);
  return bytes;
}

static void
test_undo_gives_first_file_back (void)
{
  g_autoptr (StScenario) sketch =
      st_sketch (ST_SKIRMISH "river A5-M5; bridge G5; medal allies G5; rule paradrop aim C3+c4");
  g_autoptr (GBytes) sketched = st_scenario_write_native (sketch);
  g_autoptr (GBytes) bundled = load_bundled_file ();

  for (guint32 seed = 1; seed <= N_SEEDS; seed++)
    {
      GBytes *file = seed % 2 == 0 ? bundled : sketched;
      g_autoptr (StScenario) first = read_file (file);
      g_autoptr (StDocument) document = st_document_new (st_test_catalogue (), first);
      g_autoptr (GRand) random = g_rand_new_with_seed (seed);
      g_autoptr (StScenario) last = NULL;
      g_autoptr (GPtrArray) changes = NULL;
      Monkey monkey = { random, document, NULL };
      guint steps = 0;

      g_test_message ("seed %u", seed);
      for (guint i = 0; i < N_EDITS; i++)
        act (&monkey);
      st_document_end_gesture (document);

      last = st_document_edit (document);
      assert_survives_saving (last);
      changes = st_diff_describe (first, last, st_test_catalogue ());
      g_assert_cmpuint (changes->len, >, 0);

      for (; st_document_get_undo_name (document) != NULL; steps++)
        st_document_undo (document);
      g_assert_cmpuint (steps, >, N_EDITS / 4);
      assert_saves_as (st_document_get_scenario (document), file);
      g_assert_false (st_document_get_modified (document));

      for (; steps > 0; steps--)
        st_document_redo (document);
      st_sketch_assert_same (st_document_get_scenario (document), last);
    }
}

void
st_add_random_edit_tests (void)
{
  g_test_add_func ("/scenario/random-edits/undo-gives-first-file-back", test_undo_gives_first_file_back);
}
