#include <libglib-testing/signal-logger.h>

#include "st-document.h"
#include "st-sketch.h"
#include "st-transform.h"

typedef struct
{
  StScenario *first;
  StDocument *document;
  GtSignalLogger *logger;
} Fixture;

static void
set_up (Fixture *fixture, gconstpointer data)
{
  fixture->first =
      st_sketch (ST_SKIRMISH "river A5-C5-c6; bridge C5; medal allies C5; exit axis M1; label Mill L5");
  fixture->document = st_document_new (st_test_catalogue (), fixture->first);
  fixture->logger = gt_signal_logger_new ();
}

static void
tear_down (Fixture *fixture, gconstpointer data)
{
  gt_signal_logger_assert_no_emissions (fixture->logger);
  gt_signal_logger_free (fixture->logger);
  g_assert_finalize_object (fixture->document);
  st_scenario_unref (fixture->first);
}

static void
listen_to (const Fixture *fixture, const char *names)
{
  g_auto (GStrv) signals = st_split_words (names);

  for (char **signal = signals; *signal != NULL; signal++)
    gt_signal_logger_connect (fixture->logger, fixture->document, *signal);
}

/* Asserts the signals since the last call. Each property has a handler of its own, so its name shows. */
static void
assert_heard (const Fixture *fixture, const char *expected)
{
  g_autoptr (GString) heard = g_string_new (NULL);
  char *name;

  while (gt_signal_logger_pop_emission (fixture->logger, NULL, NULL, &name, NULL))
    {
      g_string_append_printf (heard, "%s%s", heard->len > 0 ? " " : "", name);
      g_free (name);
    }
  g_assert_cmpstr (heard->str, ==, expected);
}

static void
draw (const Fixture *fixture, const char *script, const char *merge_key)
{
  g_autoptr (StScenario) edited = st_document_edit (fixture->document);

  st_sketch_draw (edited, ST_MIRROR_NONE, script);
  st_document_commit_merging (fixture->document, edited, script, merge_key);
}

static void
assert_as_at_first (const Fixture *fixture)
{
  st_sketch_assert_same (st_document_get_scenario (fixture->document), fixture->first);
  g_assert_false (st_document_get_modified (fixture->document));
  g_assert_null (st_document_get_undo_name (fixture->document));
}

static void
assert_undoes_and_redoes (const Fixture *fixture, const StScenario *edited)
{
  st_document_commit (fixture->document, edited, "Edit");
  g_assert_true (st_document_get_modified (fixture->document));
  g_assert_cmpstr (st_document_get_undo_name (fixture->document), ==, "Edit");

  st_document_undo (fixture->document);
  assert_as_at_first (fixture);
  g_assert_cmpstr (st_document_get_redo_name (fixture->document), ==, "Edit");

  st_document_redo (fixture->document);
  st_sketch_assert_same (st_document_get_scenario (fixture->document), edited);
  st_document_undo (fixture->document);
}

static void
test_everything_is_undone (Fixture *fixture, gconstpointer data)
{
  static const char *const scripts[] = {
    "medals allies 6", "cards axis 2", "rule growing-hand", "label Ford L5",
    "allies armor B7", "erase C5",     "exit axis L1",
  };
  g_autoptr (StScenario) briefed = st_document_edit (fixture->document);

  for (gsize i = 0; i < G_N_ELEMENTS (scripts); i++)
    {
      g_autoptr (StScenario) edited = st_document_edit (fixture->document);

      g_test_message ("%s", scripts[i]);
      st_sketch_draw (edited, ST_MIRROR_NONE, scripts[i]);
      assert_undoes_and_redoes (fixture, edited);
    }

  st_briefing_set_text (st_scenario_edit_briefing (briefed, "en"), ST_TEXT_HISTORY, "Long ago.");
  assert_undoes_and_redoes (fixture, briefed);
}

static void
test_transforms_are_undone (Fixture *fixture, gconstpointer data)
{
  for (StTransformType type = 0; type <= ST_TRANSFORM_RESIZE; type++)
    {
      StTransform transform = { type, .right = 3, .down = 1, .face = "beach",
                                .board = st_board_sized (7, 5) };
      g_autoptr (StScenario) edited = st_document_edit (fixture->document);

      g_test_message ("%s", st_transform_name (&transform));
      st_transform_apply (&transform, edited, st_test_catalogue ());
      assert_undoes_and_redoes (fixture, edited);
    }
}

static void
test_signals (Fixture *fixture, gconstpointer data)
{
  listen_to (fixture, "changed notify::modified notify::can-undo notify::can-redo notify::language");

  draw (fixture, "woods A1", NULL);
  assert_heard (fixture, "changed notify::can-undo notify::modified");
  draw (fixture, "woods B1", NULL);
  assert_heard (fixture, "changed");
  draw (fixture, "woods B1", NULL);
  assert_heard (fixture, "");

  st_document_set_saved (fixture->document, st_document_get_scenario (fixture->document));
  assert_heard (fixture, "notify::modified");
  st_document_undo (fixture->document);
  assert_heard (fixture, "changed notify::can-redo notify::modified");
  draw (fixture, "hill B1", NULL);
  assert_heard (fixture, "changed notify::can-redo");
  st_document_redo (fixture->document);
  assert_heard (fixture, "");

  st_document_set_language (fixture->document, "en");
  st_document_set_language (fixture->document, "fr");
  assert_heard (fixture, "notify::language");
}

static void
test_draft_is_modified (Fixture *fixture, gconstpointer data)
{
  st_document_set_saved (fixture->document, NULL);
  g_assert_true (st_document_get_modified (fixture->document));
}

static void
test_merging (Fixture *fixture, gconstpointer data)
{
  draw (fixture, "label M L5", "label");
  draw (fixture, "label Mi L5", "label");
  st_document_undo (fixture->document);
  assert_as_at_first (fixture);

  g_test_message ("typing the old text again leaves no step");
  draw (fixture, "label Mil L5", "label");
  draw (fixture, "label Mill L5", "label");
  assert_as_at_first (fixture);

  g_test_message ("undo stops at what was saved");
  draw (fixture, "label F L5", "label");
  st_document_set_saved (fixture->document, st_document_get_scenario (fixture->document));
  draw (fixture, "label Fo L5", "label");
  st_document_undo (fixture->document);
  st_sketch_assert (st_document_get_scenario (fixture->document), "L5 'F'");
  g_assert_false (st_document_get_modified (fixture->document));
}

static void
test_gesture_is_one_step (Fixture *fixture, gconstpointer data)
{
  listen_to (fixture, "interrupted");

  st_document_begin_gesture (fixture->document);
  draw (fixture, "woods A1", NULL);
  draw (fixture, "woods B1", NULL);
  g_assert_true (st_document_get_gesture_start (fixture->document) == fixture->first);
  st_document_end_gesture (fixture->document);

  g_assert_null (st_document_get_gesture_start (fixture->document));
  st_sketch_assert (st_document_get_scenario (fixture->document), "A1 woods; B1 woods");
  st_document_undo (fixture->document);
  assert_as_at_first (fixture);

  g_test_message ("a drag that comes back to where it began leaves no step, and keeps what can be redone");
  st_document_begin_gesture (fixture->document);
  draw (fixture, "woods A1", NULL);
  draw (fixture, "erase A1", NULL);
  st_document_end_gesture (fixture->document);
  assert_as_at_first (fixture);
  g_assert_cmpstr (st_document_get_redo_name (fixture->document), ==, "woods B1");
}

static void
test_gesture_is_interrupted (Fixture *fixture, gconstpointer data)
{
  void (*const interruptions[]) (StDocument *) = { st_document_undo, st_document_redo,
                                                   st_document_cancel_gesture };

  draw (fixture, "hill M9", NULL);
  listen_to (fixture, "changed interrupted");

  for (gsize i = 0; i < G_N_ELEMENTS (interruptions); i++)
    {
      st_document_begin_gesture (fixture->document);
      draw (fixture, "woods A1", NULL);
      interruptions[i](fixture->document);
      st_document_end_gesture (fixture->document);

      assert_heard (fixture, "changed interrupted changed");
      st_sketch_assert (st_document_get_scenario (fixture->document), "A1; M9 hill");
      g_assert_cmpstr (st_document_get_undo_name (fixture->document), ==, "hill M9");
      g_assert_null (st_document_get_redo_name (fixture->document));
    }
}

static void
test_checks_follow_edits (Fixture *fixture, gconstpointer data)
{
  g_autoptr (StScenario) mended = NULL;
  const StFinding *finding;

  g_assert_cmpuint (st_document_get_findings (fixture->document)->len, ==, 0);
  draw (fixture, "figures 9 B3; allies armor G1", NULL);
  g_assert_cmpuint (st_document_get_position (fixture->document)->n_units, ==, 13);
  g_assert_cmpuint (st_document_get_findings (fixture->document)->len, ==, 1);

  /* The name of the step belongs to a finding that the commit frees. */
  finding = st_document_get_findings (fixture->document)->pdata[0];
  mended = st_document_edit (fixture->document);
  st_finding_apply_fix (finding, mended);
  st_document_commit (fixture->document, mended, finding->fix_label);
  g_assert_cmpstr (st_document_get_undo_name (fixture->document), ==, "Use 4 figures");
  g_assert_cmpuint (st_document_get_findings (fixture->document)->len, ==, 0);
}

static void
add_test (const char *path, void (*test) (Fixture *, gconstpointer))
{
  g_test_add (path, Fixture, NULL, set_up, test, tear_down);
}

void
st_add_document_tests (void)
{
  add_test ("/scenario/document/everything-is-undone", test_everything_is_undone);
  add_test ("/scenario/document/transforms-are-undone", test_transforms_are_undone);
  add_test ("/scenario/document/signals", test_signals);
  add_test ("/scenario/document/draft-is-modified", test_draft_is_modified);
  add_test ("/scenario/document/merging", test_merging);
  add_test ("/scenario/document/gesture-is-one-step", test_gesture_is_one_step);
  add_test ("/scenario/document/gesture-is-interrupted", test_gesture_is_interrupted);
  add_test ("/scenario/document/checks-follow-edits", test_checks_follow_edits);
}
