#include "st-edit-actions.h"

#include "st-bench.h"
#include "st-train.h"
#include "st-words.h"

#include <glib/gi18n.h>

static const char *const tool_ids[ST_N_TOOLS + 1] = {
  [ST_TOOL_SELECT] = "select", [ST_TOOL_BRUSH] = "brush",   [ST_TOOL_FILL] = "fill",
  [ST_TOOL_ERASER] = "eraser", [ST_TOOL_PICKER] = "picker", [ST_TOOL_LABEL] = "label",
};

static const char *const mirror_ids[] = {
  [ST_MIRROR_NONE] = "none",
  [ST_MIRROR_LEFT_RIGHT] = "left-right",
  [ST_MIRROR_HALF_TURN] = "half-turn",
  NULL,
};

static void
tool_cb (GSimpleAction *action, GVariant *id, gpointer driver)
{
  int tool = st_find_word (tool_ids, g_variant_get_string (id, NULL));

  g_return_if_fail (tool >= 0);
  st_editor_set_tool (st_tool_driver_settle (driver)->editor, (StToolId) tool);
  st_tool_driver_set_floating (driver, NULL);
}

static void
eraser_layer_cb (GSimpleAction *action, GVariant *contents, gpointer driver)
{
  StEditor *editor = st_tool_driver_settle (driver)->editor;

  st_editor_set_erased_contents (editor, g_variant_get_byte (contents));
  st_editor_set_tool (editor, ST_TOOL_ERASER);
}

/* In the order of the menu: the topmost, everything, then each layer from the top down. */
static void
next_eraser_layer_cb (GSimpleAction *action, GVariant *unused, gpointer driver)
{
  StContents contents = st_editor_get_erased_contents (st_tool_driver_settle (driver)->editor);
  g_autoptr (GVariant) next = NULL;

  if (contents == 0)
    contents = ST_ALL_CONTENTS;
  else if (contents == ST_ALL_CONTENTS)
    contents = st_contents_topmost (contents);
  else
    contents >>= 1;

  next = g_variant_ref_sink (g_variant_new_byte (contents));
  eraser_layer_cb (action, next, driver);
}

static void
mirror_cb (GSimpleAction *action, GVariant *id, gpointer driver)
{
  int mirror = st_find_word (mirror_ids, g_variant_get_string (id, NULL));

  g_return_if_fail (mirror >= 0);
  st_editor_set_mirror (st_tool_driver_settle (driver)->editor, (StMirror) mirror);
}

static void
next_mirror_cb (GSimpleAction *action, GVariant *unused, gpointer driver)
{
  const char *const news[] = {
    [ST_MIRROR_NONE] = _ ("Mirror drawing is off."),
    [ST_MIRROR_LEFT_RIGHT] = _ ("Drawing is mirrored left to right."),
    [ST_MIRROR_HALF_TURN] = _ ("Drawing is mirrored by a half turn, with the sides exchanged."),
  };
  StEditor *editor = st_tool_driver_settle (driver)->editor;
  StMirror mirror = (StMirror) ((st_editor_get_mirror (editor) + 1) % G_N_ELEMENTS (news));

  st_editor_set_mirror (editor, mirror);
  st_editor_say (editor, news[mirror]);
}

static void
recent_brush_cb (GSimpleAction *action, GVariant *step, gpointer driver)
{
  StEditor *editor = st_tool_driver_settle (driver)->editor;
  const GArray *recent = st_editor_get_recent_brushes (editor);
  int count = (int) recent->len;
  int next = 0;

  for (int i = 0; i < count; i++)
    if (st_brush_equal (&g_array_index (recent, StBrush, i), st_editor_get_brush (editor)))
      next = (i + count + g_variant_get_int32 (step)) % count;
  if (count > 0)
    st_editor_set_brush (editor, &g_array_index (recent, StBrush, next));
}

typedef void (*UnitChange) (StPlacedUnit *unit, const StCatalogue *catalogue, int amount);

static void
change_side (StPlacedUnit *unit, const StCatalogue *catalogue, int amount)
{
  unit->side = st_side_enemy (unit->side);
  unit->army = NULL;
}

static void
change_figures (StPlacedUnit *unit, const StCatalogue *catalogue, int amount)
{
  const StUnitKind *kind = st_catalogue_find_unit (catalogue, unit->kind);
  int figures = st_placed_unit_count_figures (unit, catalogue) + amount;

  if (kind == NULL)
    return;
  figures = CLAMP (figures, 1, kind->max_figures);
  unit->figures = figures == kind->figures ? ST_KIND_FIGURES : figures;
}

/* Changes the brush's unit, or with the select tool the selected units; FALSE if there are none. */
static gboolean
change_units (StBench *bench, UnitChange change, int amount, const char *step_name)
{
  const GArray *selection = st_editor_get_selection (bench->editor);
  StBrush brush = *st_editor_get_brush (bench->editor);
  g_autoptr (StScenario) edited = NULL;
  gboolean found = FALSE;

  if (st_editor_get_tool (bench->editor) != ST_TOOL_SELECT)
    {
      if (brush.type != ST_BRUSH_UNIT)
        return FALSE;
      change (&brush.unit, st_bench_get_catalogue (bench), amount);
      st_editor_set_brush (bench->editor, &brush);
      return TRUE;
    }

  edited = st_document_edit (bench->document);
  for (guint i = 0; i < selection->len; i++)
    {
      StHex hex = g_array_index (selection, StHex, i);
      StCanvas canvas = st_editor_get_canvas (bench->editor, edited);
      StPlacedUnit unit;

      if ((st_scenario_contents_at (edited, hex) & ST_CONTENT_BIT (ST_CONTENT_UNIT)) == 0)
        continue;
      unit = st_scenario_get_cell (edited, hex)->unit;
      change (&unit, canvas.catalogue, amount);
      st_canvas_replace_unit (&canvas, hex, &unit);
      found = TRUE;
    }
  st_document_commit (bench->document, edited, step_name);
  return found;
}

static void
other_side_cb (GSimpleAction *action, GVariant *unused, gpointer driver)
{
  StBench *bench = st_tool_driver_settle (driver);
  StBrush brush = *st_editor_get_brush (bench->editor);
  StSide side = brush.type != ST_BRUSH_UNIT ? st_brush_get_side (&brush) : ST_SIDE_NONE;

  if (side != ST_SIDE_NONE && st_editor_get_tool (bench->editor) != ST_TOOL_SELECT)
    {
      if (brush.type == ST_BRUSH_PIECE)
        brush.piece.owner = st_side_enemy (side);
      else
        brush.terms.sides ^= ST_BOTH_SIDES;
      st_editor_set_brush (bench->editor, &brush);
    }
  else if (!change_units (bench, change_side, 0, _ ("Change side")))
    st_editor_say (bench->editor, _ ("To change sides, select a unit, or paint with a unit or a medal."));
}

static void
add_figures_cb (GSimpleAction *action, GVariant *amount, gpointer driver)
{
  StBench *bench = st_tool_driver_settle (driver);

  if (!change_units (bench, change_figures, g_variant_get_int32 (amount), _ ("Change figures")))
    st_editor_say (bench->editor, _ ("To change figures, select a unit or paint with one."));
}

static void
click_with (StToolDriver *driver, const StTool *tool)
{
  StAim aim = st_tool_driver_get_aim (driver);

  st_tool_driver_press (driver, &aim, tool);
  st_tool_driver_release (driver);
}

static void
pick_up_cb (GSimpleAction *action, GVariant *unused, gpointer driver)
{
  click_with (driver, &st_picker_tool);
}

static void
edit_label_cb (GSimpleAction *action, GVariant *unused, gpointer driver)
{
  click_with (driver, &st_label_tool);
}

static void
nudge_flank_line_cb (GSimpleAction *action, GVariant *cols, gpointer driver)
{
  st_flank_tool_nudge (st_tool_driver_settle (driver), st_tool_driver_get_aim (driver).hex,
                       g_variant_get_int32 (cols));
}

static void
bring_flank_line_cb (GSimpleAction *action, GVariant *unused, gpointer driver)
{
  st_flank_tool_bring (st_tool_driver_settle (driver), st_tool_driver_get_aim (driver).hex);
}

/* Steps back from one thing at a time. */
static void
escape_cb (GSimpleAction *action, GVariant *unused, gpointer driver)
{
  StBench *bench = st_tool_driver_get_bench (driver);
  StEditor *editor = bench->editor;

  if (st_tool_driver_is_dragging (driver))
    st_tool_driver_cancel (driver);
  else if (st_editor_is_picking (editor))
    st_editor_end_picking (editor);
  else if (bench->floating != NULL)
    st_tool_driver_set_floating (driver, NULL);
  else if (st_editor_get_tool (editor) != ST_TOOL_SELECT)
    st_editor_set_tool (editor, ST_TOOL_SELECT);
  else
    {
      st_editor_set_selection (editor, NULL);
      st_editor_show_finding (editor, NULL);
    }
}

static void
set_state (GActionMap *actions, const char *name, GVariant *state)
{
  g_simple_action_set_state (G_SIMPLE_ACTION (g_action_map_lookup_action (actions, name)), state);
}

static void
tool_changed_cb (StEditor *editor, GActionMap *actions)
{
  set_state (actions, "tool", g_variant_new_string (tool_ids[st_editor_get_tool (editor)]));
  set_state (actions, "mirror", g_variant_new_string (mirror_ids[st_editor_get_mirror (editor)]));
  set_state (actions, "eraser-layer", g_variant_new_byte (st_editor_get_erased_contents (editor)));
}

void
st_add_tool_actions (GActionMap *actions, StToolDriver *driver)
{
  static const GActionEntry entries[] = {
    { .name = "tool", .activate = tool_cb, .parameter_type = "s", .state = "''" },
    { .name = "eraser-layer", .activate = eraser_layer_cb, .parameter_type = "y", .state = "byte 0" },
    { .name = "next-eraser-layer", .activate = next_eraser_layer_cb },
    { .name = "mirror", .activate = mirror_cb, .parameter_type = "s", .state = "''" },
    { .name = "next-mirror", .activate = next_mirror_cb },
    { .name = "recent-brush", .activate = recent_brush_cb, .parameter_type = "i" },
    { .name = "other-side", .activate = other_side_cb },
    { .name = "add-figures", .activate = add_figures_cb, .parameter_type = "i" },
    { .name = "pick-up", .activate = pick_up_cb },
    { .name = "edit-label", .activate = edit_label_cb },
    { .name = "nudge-flank-line", .activate = nudge_flank_line_cb, .parameter_type = "i" },
    { .name = "bring-flank-line", .activate = bring_flank_line_cb },
    { .name = "escape", .activate = escape_cb },
  };
  StEditor *editor = st_tool_driver_get_bench (driver)->editor;

  g_action_map_add_action_entries (actions, entries, G_N_ELEMENTS (entries), driver);
  g_signal_connect_object (editor, "tool-changed", G_CALLBACK (tool_changed_cb), actions, 0);
  tool_changed_cb (editor, actions);
}
