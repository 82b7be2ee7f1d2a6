/* Makes a brush of what is under the pointer. */
#include "st-bench.h"

#include <glib/gi18n.h>

static char *
picker_hint (StBench *bench)
{
  return g_strdup (_ ("Click a piece to paint with it. Alt+click does this with any tool."));
}

static void
picker_release (StBench *bench, const StAim *aim)
{
  StBrush brush;

  if (st_brush_pick (st_bench_get_scenario (bench), aim->hex, st_bench_content_at (bench, aim), &brush))
    st_editor_set_brush (bench->editor, &brush);
  else if (aim->on_board)
    st_editor_say (bench->editor, _ ("There is nothing on this hex to pick up."));
}

const StTool st_picker_tool = {
  .cursor = "pointer",
  .hint = picker_hint,
  .release = picker_release,
};
