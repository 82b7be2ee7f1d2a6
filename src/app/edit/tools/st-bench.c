#include "st-bench.h"

#include "st-label-art.h"

#include <math.h>

#define PREVIEW_MARKS "preview"

/* In hex widths from the centre: how far a unit's plate reaches up and down, and where a medal lies beside a
 * unit or an obstacle. */
#define PLATE_REACH 0.25
#define MEDAL_X 0.32
#define MEDAL_Y (-0.21)
#define MEDAL_RADIUS 0.17

#define WORKS                                                                                                \
  (ST_CONTENT_BIT (ST_CONTENT_STRUCTURE) | ST_CONTENT_BIT (ST_CONTENT_OBSTACLE)                              \
   | ST_CONTENT_BIT (ST_CONTENT_MARKER))

const StScenario *
st_bench_get_scenario (StBench *bench)
{
  return st_document_get_scenario (bench->document);
}

const StCatalogue *
st_bench_get_catalogue (StBench *bench)
{
  return st_document_get_catalogue (bench->document);
}

StScenario *
st_bench_restart (StBench *bench)
{
  return st_scenario_copy (st_document_get_gesture_start (bench->document));
}

gboolean
st_bench_has_moved (StBench *bench)
{
  return bench->stroke->len > 1;
}

static gboolean
is_on_label (StBench *bench, const StAim *aim, gboolean occupied)
{
  const char *text = st_scenario_get_cell (st_bench_get_scenario (bench), aim->hex)->label;
  StArt *art = st_editor_get_art (bench->editor);
  double width = st_board_view_get_hex_width (bench->view);
  StPoint place = st_label_place (art, text, occupied, (StPoint){ 0, 0 }, width);
  StBox ribbon = st_label_extent (art, text, place, width);
  double y = aim->offset.y * width;

  return y >= ribbon.y && y <= ribbon.y + ribbon.height;
}

StContents
st_bench_content_at (StBench *bench, const StAim *aim)
{
  StContents held = st_scenario_contents_at (st_bench_get_scenario (bench), aim->hex);
  StContents unit = held & ST_CONTENT_BIT (ST_CONTENT_UNIT);
  StContents medal = held & ST_CONTENT_BIT (ST_CONTENT_MEDAL);
  StContents label = held & ST_CONTENT_BIT (ST_CONTENT_LABEL);
  StContents structure = held & ST_CONTENT_BIT (ST_CONTENT_STRUCTURE);
  StContents works = held & WORKS;

  if (aim->by_key)
    return st_contents_topmost (held);

  if (medal != 0 && hypot (aim->offset.x - MEDAL_X, aim->offset.y - MEDAL_Y) < MEDAL_RADIUS)
    return medal;
  if (unit != 0 && fabs (aim->offset.y) <= PLATE_REACH)
    return unit;
  if (label != 0 && is_on_label (bench, aim, (held & (unit | medal | works)) != 0))
    return label;
  if (structure != 0 && aim->offset.y < -PLATE_REACH)
    return structure;
  if (works != 0 && (unit == 0 || aim->offset.y > 0))
    return st_contents_topmost (works);
  return st_contents_topmost (held);
}

gboolean
st_bench_refuse (StBench *bench, const StBrush *brush, StHex hex)
{
  const char *refusal =
      st_brush_refusal (brush, st_bench_get_scenario (bench), st_bench_get_catalogue (bench), hex);

  if (refusal != NULL)
    st_editor_say (bench->editor, refusal);
  return refusal != NULL;
}

void
st_bench_show_ghost (StBench *bench, const StScenario *edited, const GArray *hexes)
{
  st_board_view_set_ghost_of (bench->view, edited, hexes);
}

void
st_bench_show_marks (StBench *bench, const StMark *marks, guint n_marks)
{
  st_board_view_set_marks (bench->view, PREVIEW_MARKS, marks, n_marks);
}

void
st_bench_show_outline (StBench *bench, const GArray *hexes, StRing ring)
{
  g_autoptr (GArray) marks = st_marks_new ();

  for (guint i = 0; i < hexes->len; i++)
    st_marks_add (marks, st_mark_outline (g_array_index (hexes, StHex, i), ring));
  st_bench_show_marks (bench, (const StMark *) marks->data, marks->len);
}

void
st_bench_clear_preview (StBench *bench)
{
  st_bench_show_ghost (bench, NULL, NULL);
  st_board_view_clear_marks (bench->view, PREVIEW_MARKS);
}

GArray *
st_bench_mirror_hex (StBench *bench, StHex hex)
{
  StMirror mirror = st_editor_get_mirror (bench->editor);
  GArray *hexes = st_hexes_new ();

  st_hexes_add (hexes, hex);
  if (mirror != ST_MIRROR_NONE)
    st_hexes_add (hexes, st_mirror_hex (mirror, &st_bench_get_scenario (bench)->board, hex));
  return hexes;
}

void
st_bench_restore_selection (StBench *bench)
{
  st_editor_select_contents (bench->editor, bench->first_hexes, bench->first_layers);
}

StAim
st_aim_by_key (StHex hex, GdkModifierType modifiers)
{
  return (StAim){ .hex = hex, .on_board = TRUE, .modifiers = modifiers, .by_key = TRUE };
}
