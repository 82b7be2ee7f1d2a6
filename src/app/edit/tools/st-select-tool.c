/* Chooses what a press means when no painting tool is in hand: to select, to carry or to move a flank line.
 */
#include "st-bench.h"
#include "st-selection.h"

#include <glib/gi18n.h>

static char *
select_hint (StBench *bench)
{
  guint n_selected = st_editor_get_selection (bench->editor)->len;

  if (n_selected > 1)
    /* Translators: R, H and V are keys. */
    return g_strdup_printf (ngettext ("%u hex: drag to move, R rotates, H and V flip.",
                                      "%u hexes: drag to move, R rotates, H and V flip.", n_selected),
                            n_selected);
  return g_strdup (_ ("Drag a piece to move it. Shift+drag selects."));
}

static const StTool *
select_delegate (StBench *bench, const StAim *aim)
{
  const GArray *selection = st_editor_get_selection (bench->editor);

  if ((aim->modifiers & (GDK_SHIFT_MASK | GDK_CONTROL_MASK)) != 0)
    return &st_band_tool;
  if (selection->len > 1 && st_hexes_contain (selection, aim->hex))
    return &st_carry_tool;
  if (st_flank_tool_grabs (bench, aim))
    return &st_flank_tool;
  if (aim->on_board && st_bench_content_at (bench, aim) != 0)
    return &st_carry_tool;
  return &st_band_tool;
}

void
st_select_tool_select_like (StBench *bench, const StAim *aim)
{
  const StScenario *scenario = st_bench_get_scenario (bench);
  StContents content = st_bench_content_at (bench, aim);
  g_autoptr (GArray) hexes = NULL;
  StBrush brush;

  if (!st_brush_pick (scenario, aim->hex, content, &brush))
    return;

  hexes = st_select_like (scenario, &brush);
  st_editor_select_contents (bench->editor, hexes, content);
}

static void
select_double_click (StBench *bench, const StAim *aim)
{
  if (st_bench_content_at (bench, aim) == ST_CONTENT_BIT (ST_CONTENT_LABEL))
    bench->edit_label (bench->edit_label_data, aim->hex);
  else
    st_select_tool_select_like (bench, aim);
}

const StTool st_select_tool = {
  .hint = select_hint,
  .delegate = select_delegate,
  .double_click = select_double_click,
};
