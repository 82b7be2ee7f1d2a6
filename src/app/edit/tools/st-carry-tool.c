/* Drags the selection, or one piece, label or medal. The document changes as it goes, so that the checks and
 * the overlays follow. */
#include "st-bench.h"
#include "st-selection.h"

#include <glib/gi18n.h>

static gboolean
carries_selection (StBench *bench)
{
  return bench->first_hexes->len > 1 && st_hexes_contain (bench->first_hexes, bench->start.hex);
}

static const char *
step_name (StContent content)
{
  switch (content)
    {
    case ST_CONTENT_UNIT:
      return _ ("Move unit");
    case ST_CONTENT_MEDAL:
      return _ ("Move medal");
    case ST_CONTENT_LABEL:
      return _ ("Move label");
    default:
      return _ ("Move piece");
    }
}

static gboolean
move_selection (StBench *bench, StHex to)
{
  g_autoptr (StScenario) edited = st_bench_restart (bench);
  g_autoptr (GArray) hexes = g_array_copy (bench->first_hexes);

  if (!st_hex_equal (bench->start.hex, to)
      && !st_selection_move (edited, hexes, bench->first_layers, bench->start.hex, to))
    return FALSE;

  st_document_commit (bench->document, edited, _ ("Move selection"));
  st_editor_select_contents (bench->editor, hexes, bench->first_layers);
  return TRUE;
}

static gboolean
move_one (StBench *bench, StHex to)
{
  g_autoptr (StScenario) edited = st_bench_restart (bench);
  StCanvas canvas = st_editor_get_canvas (bench->editor, edited);
  StContent content = (StContent) g_bit_nth_lsf (bench->contents, -1);

  if (bench->contents != 0 && !st_hex_equal (bench->start.hex, to)
      && !st_canvas_move (&canvas, content, bench->start.hex, to))
    return FALSE;

  st_document_commit (bench->document, edited, step_name (content));
  st_editor_select_hex (bench->editor, to);
  return TRUE;
}

static void
carry_press (StBench *bench, const StAim *aim)
{
  bench->contents = st_bench_content_at (bench, aim);
}

/* Where it cannot go, it waits on the last hex that would take it. */
static void
carry_drag (StBench *bench, const StAim *aim)
{
  gboolean moved = carries_selection (bench) ? move_selection (bench, aim->hex) : move_one (bench, aim->hex);
  StMark refusal = st_mark_ring (aim->hex, ST_RING_ERROR);

  st_bench_show_marks (bench, &refusal, !moved && aim->on_board ? 1 : 0);
}

static void
carry_release (StBench *bench, const StAim *aim)
{
  if (!st_bench_has_moved (bench))
    st_editor_select_hex (bench->editor, aim->hex);
}

const StTool st_carry_tool = {
  .press = carry_press,
  .drag = carry_drag,
  .release = carry_release,
  .cancel = st_bench_restore_selection,
};
