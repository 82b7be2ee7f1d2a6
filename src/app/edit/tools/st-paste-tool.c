/* Floats a pasted fragment under the pointer until a click places it. */
#include "st-bench.h"
#include "st-selection.h"

#include <glib/gi18n.h>

static char *
paste_hint (StBench *bench)
{
  return g_strdup (_ ("Shift+click places a copy and keeps pasting."));
}

static void
paste_hover (StBench *bench, const StAim *aim)
{
  g_autoptr (StScenario) edited = st_document_edit (bench->document);
  g_autoptr (GArray) hexes = st_selection_paste (edited, bench->floating, aim->hex);

  st_bench_show_ghost (bench, edited, hexes);
  st_bench_show_outline (bench, hexes, ST_RING_ACTIVE);
}

static void
paste_release (StBench *bench, const StAim *aim)
{
  g_autoptr (StScenario) edited = NULL;
  g_autoptr (GArray) hexes = NULL;

  if (!aim->on_board)
    return;

  edited = st_document_edit (bench->document);
  hexes = st_selection_paste (edited, bench->floating, aim->hex);
  st_document_commit (bench->document, edited, _ ("Paste"));
  if ((aim->modifiers & GDK_SHIFT_MASK) == 0)
    {
      g_clear_pointer (&bench->floating, st_scenario_unref);
      st_editor_set_selection (bench->editor, hexes);
      st_editor_set_tool (bench->editor, ST_TOOL_SELECT);
    }
}

const StTool st_paste_tool = {
  .cursor = "copy",
  .hint = paste_hint,
  .hover = paste_hover,
  .drag = paste_hover,
  .release = paste_release,
};
