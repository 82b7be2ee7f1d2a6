/* Removes one layer, or all, from every hex of a stroke. */
#include "st-bench.h"

#include <glib/gi18n.h>

static char *
eraser_hint (StBench *bench)
{
  StContents contents = st_editor_get_erased_contents (bench->editor);

  if (contents == 0)
    return g_strdup (_ ("Click or drag to erase what is on top."));
  if (contents == ST_ALL_CONTENTS)
    return g_strdup (_ ("Click or drag to erase everything."));
  /* Translators: %s is a layer of the map, such as "Units". */
  return g_strdup_printf (_ ("Click or drag to erase one layer: %s."),
                          st_content_name ((StContent) g_bit_nth_lsf (contents, -1)));
}

static void
eraser_hover (StBench *bench, const StAim *aim)
{
  g_autoptr (GArray) hexes = st_bench_mirror_hex (bench, aim->hex);
  StContents held = st_scenario_contents_at (st_bench_get_scenario (bench), aim->hex);
  StContents erased = st_editor_get_erased_contents (bench->editor);
  gboolean bites = (erased == 0 ? held : held & erased) != 0;

  st_bench_show_outline (bench, hexes, bites ? ST_RING_REMOVED : ST_RING_HOVER);
}

static void
quick_eraser_press (StBench *bench, const StAim *aim)
{
  bench->contents = st_bench_content_at (bench, aim);
}

static void
eraser_press (StBench *bench, const StAim *aim)
{
  bench->contents = st_editor_get_erased_contents (bench->editor);
  if (bench->contents == 0)
    quick_eraser_press (bench, aim);
}

static void
eraser_drag (StBench *bench, const StAim *aim)
{
  g_autoptr (StScenario) edited = st_bench_restart (bench);
  StCanvas canvas = st_editor_get_canvas (bench->editor, edited);

  /* A stroke that begins on bare ground keeps to the layer of the first thing that it meets. */
  for (guint i = 0; bench->contents == 0 && i < bench->stroke->len; i++)
    bench->contents =
        st_contents_topmost (st_scenario_contents_at (edited, g_array_index (bench->stroke, StHex, i)));

  st_canvas_erase (&canvas, bench->stroke, bench->contents);
  st_document_commit (bench->document, edited, _ ("Erase"));
}

static void
eraser_release (StBench *bench, const StAim *aim)
{
  StContents held = st_scenario_contents_at (st_document_get_gesture_start (bench->document), aim->hex);

  if (!st_bench_has_moved (bench) && held != 0 && (held & bench->contents) == 0)
    st_editor_say (bench->editor, _ ("This hex has nothing on the eraser’s layer."));
}

const StTool st_eraser_tool = {
  .cursor = "crosshair",
  .hint = eraser_hint,
  .hover = eraser_hover,
  .press = eraser_press,
  .drag = eraser_drag,
  .release = eraser_release,
};

const StTool st_quick_eraser_tool = {
  .cursor = "crosshair",
  .press = quick_eraser_press,
  .drag = eraser_drag,
};
