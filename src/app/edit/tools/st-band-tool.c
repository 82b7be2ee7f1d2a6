/* Selects a hex or a rectangle. With Shift or Ctrl a rectangle is added, and a single hex comes or goes. */
#include "st-bench.h"
#include "st-selection.h"

static void
band_drag (StBench *bench, const StAim *aim)
{
  const StAim *start = &bench->start;
  g_autoptr (GArray) hexes =
      st_select_rectangle (&st_bench_get_scenario (bench)->board, start->hex, aim->hex);
  gboolean extends = (start->modifiers & (GDK_SHIFT_MASK | GDK_CONTROL_MASK)) != 0;
  StMark band = st_mark_band (start->hex, aim->hex);

  for (guint i = 0; extends && i < bench->first_hexes->len; i++)
    st_hexes_add (hexes, g_array_index (bench->first_hexes, StHex, i));

  if (st_bench_has_moved (bench))
    st_bench_show_marks (bench, &band, 1);
  else if (extends && st_hexes_contain (bench->first_hexes, aim->hex))
    st_hexes_remove (hexes, aim->hex);

  st_editor_select_contents (bench->editor, hexes, extends ? bench->first_layers : ST_ALL_CONTENTS);
}

const StTool st_band_tool = {
  .drag = band_drag,
  .cancel = st_bench_restore_selection,
};
