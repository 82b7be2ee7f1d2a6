/* Lays the brush on a hex and all the like hexes that are joined to it. */
#include "st-bench.h"

#include <glib/gi18n.h>

static char *
fill_hint (StBench *bench)
{
  g_autofree char *name =
      st_brush_describe (st_editor_get_brush (bench->editor), st_bench_get_catalogue (bench));

  /* Translators: %s is a piece, such as "Woods". */
  return g_strdup_printf (_ ("%s: click to fill an area of like hexes."), name);
}

/* A river, road or rail has a course, not an area, so it is drawn as the brush would. */
static const StTool *
fill_delegate (StBench *bench, const StAim *aim)
{
  if (st_brush_draws_track (st_editor_get_brush (bench->editor), st_bench_get_catalogue (bench)))
    return &st_brush_tool;
  return &st_fill_tool;
}

static void
fill_hover (StBench *bench, const StAim *aim)
{
  const StBrush *brush = st_editor_get_brush (bench->editor);
  const StScenario *scenario = st_bench_get_scenario (bench);
  g_autoptr (GArray) area = st_brush_flood_area (brush, scenario, st_bench_get_catalogue (bench), aim->hex);
  StMirror mirror = st_editor_get_mirror (bench->editor);
  guint n_flooded = area->len;

  for (guint i = 0; mirror != ST_MIRROR_NONE && i < n_flooded; i++)
    st_hexes_add (area, st_mirror_hex (mirror, &scenario->board, g_array_index (area, StHex, i)));

  st_brush_tool_preview (bench, brush, aim->hex);
  if (n_flooded > 1)
    st_bench_show_outline (bench, area, ST_RING_ACTIVE);
}

static void
fill_press (StBench *bench, const StAim *aim)
{
  const StBrush *brush = st_editor_get_brush (bench->editor);
  g_autoptr (StScenario) edited = st_bench_restart (bench);
  StCanvas canvas = st_editor_get_canvas (bench->editor, edited);

  if (!aim->on_board || st_bench_refuse (bench, brush, aim->hex))
    return;

  st_canvas_fill (&canvas, brush, aim->hex);
  st_document_commit (bench->document, edited, _ ("Fill area"));
  st_editor_remember_brush (bench->editor, brush);
}

const StTool st_fill_tool = {
  .cursor = "crosshair",
  .hint = fill_hint,
  .delegate = fill_delegate,
  .hover = fill_hover,
  .press = fill_press,
};
