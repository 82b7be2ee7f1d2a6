/* Picks hexes for a form. A stroke adds hexes, or takes them away if it begins on a picked one. */
#include "st-bench.h"

#include <glib/gi18n.h>

static char *
toggle_hint (StBench *bench)
{
  return g_strdup (_ ("Click or drag to add hexes, and again to take them away."));
}

static void
toggle_drag (StBench *bench, const StAim *aim)
{
  g_autoptr (GArray) hexes = g_array_copy (bench->first_hexes);
  gboolean removes = st_hexes_contain (hexes, bench->start.hex);

  for (guint i = 0; i < bench->stroke->len; i++)
    {
      if (removes)
        st_hexes_remove (hexes, g_array_index (bench->stroke, StHex, i));
      else
        st_hexes_add (hexes, g_array_index (bench->stroke, StHex, i));
    }
  st_editor_set_picked (bench->editor, hexes);
}

static void
toggle_cancel (StBench *bench)
{
  st_editor_set_picked (bench->editor, bench->first_hexes);
}

const StTool st_toggle_tool = {
  .cursor = "cell",
  .own_steps = TRUE,
  .hint = toggle_hint,
  .drag = toggle_drag,
  .cancel = toggle_cancel,
};
