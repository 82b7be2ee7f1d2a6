#include "st-edit-marks.h"

/* A finding on more hexes is about an area, such as an empty section, and an icon would blame one hex of it.
 */
#define MAX_HEXES_WITH_ICON 12

static void
outline (StBoardView *view, const char *group, const GArray *hexes, StRing ring)
{
  g_autoptr (GArray) marks = st_marks_new ();

  for (guint i = 0; hexes != NULL && i < hexes->len; i++)
    st_marks_add (marks, st_mark_outline (g_array_index (hexes, StHex, i), ring));
  st_board_view_set_marks (view, group, (const StMark *) marks->data, marks->len);
}

static void
show_selection (StEditor *editor, StBoardView *view)
{
  const GArray *picked = st_editor_get_picked (editor);

  outline (view, "selection", picked == NULL ? st_editor_get_selection (editor) : NULL, ST_RING_SELECTED);
  outline (view, "picked", picked, ST_RING_ACTIVE);
}

static void
show_finding (StEditor *editor, StBoardView *view)
{
  const StFinding *finding = st_editor_get_finding (editor);

  if (finding != NULL)
    outline (view, "finding", finding->hexes, st_ring_for_level (finding->level));
  else
    st_board_view_clear_marks (view, "finding");
}

static void
reveal_finding (StEditor *editor, StBoardView *view)
{
  const StFinding *finding = st_editor_get_finding (editor);

  show_finding (editor, view);
  if (finding != NULL && finding->hexes->len > 0)
    st_board_view_scroll_to (view, g_array_index (finding->hexes, StHex, 0));
}

/* Each finding has an icon on its first hex, where the gravest hides the rest. */
static void
show_check_icons (StDocument *document, StBoardView *view)
{
  GPtrArray *findings = st_document_get_findings (document);
  g_autoptr (GArray) marks = st_marks_new ();
  g_autoptr (GArray) taken = st_hexes_new ();

  for (guint i = 0; i < findings->len; i++)
    {
      const StFinding *finding = g_ptr_array_index (findings, i);
      StHex hex;

      if (finding->dismissed || finding->hexes->len == 0 || finding->hexes->len > MAX_HEXES_WITH_ICON)
        continue;
      hex = g_array_index (finding->hexes, StHex, 0);
      if (st_board_contains (&st_document_get_scenario (document)->board, hex)
          && !st_hexes_contain (taken, hex))
        st_marks_add (marks, st_mark_check (hex, finding->level));
      st_hexes_add (taken, hex);
    }
  st_board_view_set_marks (view, "checks", (const StMark *) marks->data, marks->len);
}

static void
show_scenario (StEditor *editor, StBoardView *view)
{
  StDocument *document = st_editor_get_document (editor);

  st_board_view_set_scenario (view, st_document_get_scenario (document));
  show_check_icons (document, view);
  show_finding (editor, view);
}

static void
show_language (StDocument *document, GParamSpec *pspec, StBoardView *view)
{
  st_board_view_set_language (view, st_document_get_language (document));
}

void
st_show_editor_on_board (StEditor *editor, StBoardView *view)
{
  StDocument *document = st_editor_get_document (editor);

  st_board_view_set_catalogue (view, st_document_get_catalogue (document));
  show_language (document, NULL, view);
  show_scenario (editor, view);
  show_selection (editor, view);

  g_signal_connect_object (editor, "scenario-changed", G_CALLBACK (show_scenario), view, 0);
  g_signal_connect_object (document, "notify::language", G_CALLBACK (show_language), view, 0);
  g_signal_connect_object (editor, "selection-changed", G_CALLBACK (show_selection), view, 0);
  g_signal_connect_object (editor, "picking-changed", G_CALLBACK (show_selection), view, 0);
  g_signal_connect_object (editor, "finding-changed", G_CALLBACK (reveal_finding), view, 0);
}
