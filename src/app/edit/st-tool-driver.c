#include "st-tool-driver.h"

#include "st-bench.h"

#include <math.h>

struct _StToolDriver
{
  GObject parent_instance;

  StBench bench;
  const StTool *dragging;
  const StTool *previewed;
  gboolean aiming;
  StAim aim;
};

G_DEFINE_FINAL_TYPE (StToolDriver, st_tool_driver, G_TYPE_OBJECT)

static guint changed_signal;

static const StTool *
get_tool_in_hand (StToolDriver *self)
{
  static const StTool *const tools[ST_N_TOOLS] = {
    [ST_TOOL_SELECT] = &st_select_tool, [ST_TOOL_BRUSH] = &st_brush_tool,   [ST_TOOL_FILL] = &st_fill_tool,
    [ST_TOOL_ERASER] = &st_eraser_tool, [ST_TOOL_PICKER] = &st_picker_tool, [ST_TOOL_LABEL] = &st_label_tool,
  };

  if (st_editor_is_picking (self->bench.editor))
    return &st_toggle_tool;
  if (self->bench.floating != NULL)
    return &st_paste_tool;
  return tools[st_editor_get_tool (self->bench.editor)];
}

static const StTool *
get_tool_at (StToolDriver *self, const StAim *aim)
{
  const StTool *tool = get_tool_in_hand (self);

  if ((aim->modifiers & GDK_ALT_MASK) != 0)
    return &st_picker_tool;
  return tool->delegate != NULL ? tool->delegate (&self->bench, aim) : tool;
}

static void
set_cursor (StToolDriver *self, const char *name)
{
  GtkWidget *view = GTK_WIDGET (self->bench.view);
  GdkCursor *cursor = gtk_widget_get_cursor (view);

  if (g_strcmp0 (cursor != NULL ? gdk_cursor_get_name (cursor) : NULL, name) != 0)
    gtk_widget_set_cursor_from_name (view, name);
}

static void
update_preview (StToolDriver *self)
{
  StBench *bench = &self->bench;
  const StTool *tool;

  if (self->dragging != NULL)
    return;

  st_bench_clear_preview (bench);
  self->previewed = NULL;
  self->aim.on_board = st_board_contains (&st_bench_get_scenario (bench)->board, self->aim.hex);
  if (!self->aiming || !self->aim.on_board)
    {
      set_cursor (self, NULL);
      return;
    }

  tool = get_tool_at (self, &self->aim);
  self->previewed = tool;
  set_cursor (self, tool->cursor);
  if (tool->hover != NULL)
    tool->hover (bench, &self->aim);
  else if (!self->aim.by_key && !st_hexes_contain (st_editor_get_selection (bench->editor), self->aim.hex))
    {
      /* It would hide the outline of a selected hex. */
      StMark ring = st_mark_ring (self->aim.hex, ST_RING_HOVER);

      st_bench_show_marks (bench, &ring, 1);
    }
}

static void
refresh (StToolDriver *self)
{
  update_preview (self);
  g_signal_emit (self, changed_signal, 0);
}

/* The document has already ended the gesture. */
static void
interrupted_cb (StToolDriver *self)
{
  const StTool *tool = g_steal_pointer (&self->dragging);

  if (tool != NULL && tool->cancel != NULL)
    tool->cancel (&self->bench);
  refresh (self);
}

static void
tool_changed_cb (StToolDriver *self)
{
  st_tool_driver_release (self);
  st_tool_driver_set_floating (self, NULL);
}

static void
picking_changed_cb (StToolDriver *self)
{
  if ((self->dragging == &st_toggle_tool) != st_editor_is_picking (self->bench.editor))
    st_tool_driver_release (self);
  st_tool_driver_set_floating (self, NULL);
}

static void
st_tool_driver_finalize (GObject *object)
{
  StBench *bench = &ST_TOOL_DRIVER (object)->bench;

  g_clear_pointer (&bench->floating, st_scenario_unref);
  g_clear_pointer (&bench->first_hexes, g_array_unref);
  g_array_unref (bench->stroke);
  g_object_unref (bench->editor);

  G_OBJECT_CLASS (st_tool_driver_parent_class)->finalize (object);
}

static void
st_tool_driver_class_init (StToolDriverClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = st_tool_driver_finalize;

  changed_signal =
      g_signal_new ("changed", ST_TYPE_TOOL_DRIVER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
st_tool_driver_init (StToolDriver *self)
{
  self->bench.stroke = st_hexes_new ();
}

StToolDriver *
st_tool_driver_new (StEditor *editor, StBoardView *view)
{
  StToolDriver *self = g_object_new (ST_TYPE_TOOL_DRIVER, NULL);
  StDocument *document = st_editor_get_document (editor);

  self->bench.editor = g_object_ref (editor);
  self->bench.document = document;
  self->bench.view = view;

  g_signal_connect_object (editor, "scenario-changed", G_CALLBACK (update_preview), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (document, "interrupted", G_CALLBACK (interrupted_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (editor, "tool-changed", G_CALLBACK (tool_changed_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (editor, "picking-changed", G_CALLBACK (picking_changed_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (editor, "brush-changed", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (editor, "selection-changed", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  return self;
}

StBench *
st_tool_driver_get_bench (StToolDriver *self)
{
  return &self->bench;
}

char *
st_tool_driver_dup_hint (StToolDriver *self)
{
  return get_tool_in_hand (self)->hint (&self->bench);
}

static long
nearest_col (const StAim *aim)
{
  return aim->hex.col + lround (2 * aim->offset.x);
}

static void
drag (StToolDriver *self)
{
  GArray *stroke = self->bench.stroke;

  if (!st_hex_equal (g_array_index (stroke, StHex, stroke->len - 1), self->aim.hex))
    st_stroke_extend (stroke, self->aim.hex);
  if (self->dragging != NULL && self->dragging->drag != NULL)
    self->dragging->drag (&self->bench, &self->aim);
}

void
st_tool_driver_aim (StToolDriver *self, const StAim *aim)
{
  StAim last = self->aim;
  gboolean same_hex = self->aiming && aim != NULL && st_hex_equal (aim->hex, last.hex);

  if (aim == NULL && self->dragging != NULL)
    return;

  self->aiming = aim != NULL;
  if (aim != NULL)
    self->aim = *aim;

  if (self->dragging != NULL)
    {
      if (!same_hex || (self->dragging == &st_flank_tool && nearest_col (aim) != nearest_col (&last)))
        drag (self);
    }
  else if (!same_hex || get_tool_at (self, aim) != self->previewed)
    update_preview (self);

  st_editor_set_hover (self->bench.editor, aim != NULL && aim->on_board ? &aim->hex : NULL);
}

StAim
st_tool_driver_get_aim (StToolDriver *self)
{
  if (self->aiming && self->aim.on_board)
    return self->aim;
  return st_aim_by_key (st_board_view_get_cursor (self->bench.view), 0);
}

void
st_tool_driver_press (StToolDriver *self, const StAim *aim, const StTool *tool)
{
  StBench *bench = &self->bench;
  const GArray *picked;

  st_tool_driver_release (self);
  if (tool == NULL)
    tool = get_tool_at (self, aim);

  picked = st_editor_get_picked (bench->editor);
  g_clear_pointer (&bench->first_hexes, g_array_unref);
  bench->first_hexes =
      g_array_copy ((GArray *) (picked != NULL ? picked : st_editor_get_selection (bench->editor)));
  bench->first_layers = st_editor_get_selected_contents (bench->editor);
  bench->start = *aim;
  g_array_set_size (bench->stroke, 0);
  st_stroke_extend (bench->stroke, aim->hex);

  self->aiming = TRUE;
  self->aim = *aim;
  st_bench_clear_preview (bench);
  if (!tool->own_steps)
    st_document_begin_gesture (bench->document);

  self->dragging = tool;
  if (tool->press != NULL)
    tool->press (bench, aim);
  drag (self);
}

void
st_tool_driver_double_click (StToolDriver *self, const StAim *aim)
{
  const StTool *tool = get_tool_in_hand (self);

  if (tool->double_click == NULL || !aim->on_board)
    return;
  st_tool_driver_release (self);
  tool->double_click (&self->bench, aim);
}

gboolean
st_tool_driver_is_dragging (StToolDriver *self)
{
  return self->dragging != NULL;
}

void
st_tool_driver_release (StToolDriver *self)
{
  const StTool *tool = g_steal_pointer (&self->dragging);

  if (tool == NULL)
    return;
  if (tool->release != NULL)
    tool->release (&self->bench, &self->aim);
  if (!tool->own_steps)
    st_document_end_gesture (self->bench.document);
  refresh (self);
}

void
st_tool_driver_cancel (StToolDriver *self)
{
  if (self->dragging == NULL)
    return;
  if (!self->dragging->own_steps)
    st_document_cancel_gesture (self->bench.document);
  interrupted_cb (self);
}

StBench *
st_tool_driver_settle (StToolDriver *self)
{
  st_tool_driver_release (self);
  return &self->bench;
}

void
st_tool_driver_set_floating (StToolDriver *self, const StScenario *fragment)
{
  StScenario *old = NULL;

  if (fragment == NULL && self->dragging == &st_paste_tool)
    st_tool_driver_cancel (self);

  old = self->bench.floating;
  self->bench.floating = fragment != NULL ? st_scenario_ref (fragment) : NULL;
  g_clear_pointer (&old, st_scenario_unref);

  /* With the pointer elsewhere, the paste floats at the hex cursor. */
  if (fragment != NULL)
    {
      self->aim = st_tool_driver_get_aim (self);
      self->aiming = TRUE;
    }
  refresh (self);
}
