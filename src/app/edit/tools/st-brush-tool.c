/* Lays the brush on every hex of a stroke. */
#include "st-bench.h"
#include "st-train.h"

#include <glib/gi18n.h>

static char *
brush_hint (StBench *bench)
{
  const StBrush *brush = st_editor_get_brush (bench->editor);
  g_autofree char *name = st_brush_describe (brush, st_bench_get_catalogue (bench));

  if (st_brush_draws_track (brush, st_bench_get_catalogue (bench)))
    /* Translators: %s is a piece, such as "River". */
    return g_strdup_printf (_ ("%s: drag along its course. Right-click erases."), name);
  if (st_unit_is_train (&brush->unit, st_bench_get_catalogue (bench)))
    /* Translators: %s is a unit, such as "Axis supply train". */
    return g_strdup_printf (_ ("%s: click a rail, or drag from locomotive to wagon."), name);
  if (brush->type == ST_BRUSH_UNIT && brush->unit.figures != ST_KIND_FIGURES)
    /* Translators: %s is a unit, such as "Axis infantry". X, + and − are keys. */
    return g_strdup_printf (ngettext ("%s, %d figure: X changes side, + and − figures.",
                                      "%s, %d figures: X changes side, + and − figures.",
                                      brush->unit.figures),
                            name, brush->unit.figures);
  if (brush->type == ST_BRUSH_UNIT)
    /* Translators: %s is a unit, such as "Axis infantry". X, + and − are keys. */
    return g_strdup_printf (_ ("%s: X changes side, + and − figures."), name);
  /* Translators: %s is a piece, such as "Woods". */
  return g_strdup_printf (_ ("%s: click or drag. Right-click erases."), name);
}

static StScenario *
try_brush (StBench *bench, const StBrush *brush, StHex hex)
{
  StCanvas canvas = st_editor_get_canvas (bench->editor, st_document_edit (bench->document));

  st_canvas_paint_hex (&canvas, brush, hex);
  return canvas.scenario;
}

static void
commit (StBench *bench, const StBrush *brush, const StScenario *edited)
{
  g_autofree char *step = st_brush_describe_step (brush, st_bench_get_catalogue (bench));

  st_document_commit (bench->document, edited, step);
}

void
st_brush_tool_preview (StBench *bench, const StBrush *brush, StHex hex)
{
  g_autoptr (GArray) hexes = st_bench_mirror_hex (bench, hex);
  g_autoptr (StScenario) edited = NULL;
  StHex wagon;

  if (st_brush_refusal (brush, st_bench_get_scenario (bench), st_bench_get_catalogue (bench), hex) != NULL)
    {
      st_bench_show_outline (bench, hexes, ST_RING_ERROR);
      return;
    }

  edited = try_brush (bench, brush, hex);
  if (brush->type == ST_BRUSH_UNIT
      && st_train_find_wagon (edited, st_bench_get_catalogue (bench), hex, &wagon))
    st_hexes_add (hexes, wagon);
  st_bench_show_ghost (bench, edited, hexes);
  st_bench_show_outline (bench, hexes, ST_RING_HOVER);
}

void
st_brush_tool_place (StBench *bench, const StBrush *brush, StHex hex)
{
  g_autoptr (StScenario) edited = NULL;

  if (st_bench_refuse (bench, brush, hex))
    return;

  edited = try_brush (bench, brush, hex);
  commit (bench, brush, edited);
  st_editor_select_hex (bench->editor, hex);
  st_editor_remember_brush (bench->editor, brush);
}

static void
brush_hover (StBench *bench, const StAim *aim)
{
  st_brush_tool_preview (bench, st_editor_get_brush (bench->editor), aim->hex);
}

/* Shift-click draws a straight line from where the last stroke ended. */
static void
brush_press (StBench *bench, const StAim *aim)
{
  if (bench->has_painted && !aim->by_key && (aim->modifiers & GDK_SHIFT_MASK) != 0)
    {
      g_array_index (bench->stroke, StHex, 0) = bench->last_painted;
      st_stroke_extend (bench->stroke, aim->hex);
    }
}

static void
brush_drag (StBench *bench, const StAim *aim)
{
  g_autoptr (StScenario) edited = st_bench_restart (bench);
  StCanvas canvas = st_editor_get_canvas (bench->editor, edited);
  const StBrush *brush = st_editor_get_brush (bench->editor);

  st_canvas_paint (&canvas, brush, bench->stroke);
  commit (bench, brush, edited);
}

/* What was laid by a single click is selected, so that the inspector is ready for it. */
static void
brush_release (StBench *bench, const StAim *aim)
{
  const StBrush *brush = st_editor_get_brush (bench->editor);

  if (st_bench_has_moved (bench))
    st_editor_set_selection (bench->editor, NULL);
  else if (!aim->on_board || st_bench_refuse (bench, brush, aim->hex))
    return;
  else
    st_editor_select_hex (bench->editor, aim->hex);

  bench->has_painted = TRUE;
  bench->last_painted = aim->hex;
  st_editor_remember_brush (bench->editor, brush);
}

const StTool st_brush_tool = {
  .cursor = "crosshair",
  .hint = brush_hint,
  .hover = brush_hover,
  .press = brush_press,
  .drag = brush_drag,
  .release = brush_release,
};
