#include "st-edit-view.h"

#include "st-bench.h"
#include "st-checks-panel.h"
#include "st-config.h"
#include "st-edit-actions.h"
#include "st-edit-keys.h"
#include "st-edit-marks.h"
#include "st-edit-menus.h"
#include "st-inspector.h"
#include "st-label-popover.h"
#include "st-map-bars.h"
#include "st-map-input.h"
#include "st-overlays.h"
#include "st-palette.h"
#include "st-preferences.h"
#include "st-status-bar.h"
#include "st-toast.h"
#include "st-tool-bar.h"
#include "st-trace.h"

#include <glib/gi18n.h>

struct _StEditView
{
  AdwBin parent_instance;

  AdwBin *palette_pane;
  GtkBox *inspector_pane;
  GtkOverlay *overlay;
  StBoardView *board_view;
  GtkWidget *tool_bar;
  GtkWidget *zoom_bar;
  GtkWidget *mode_bar;
  GtkLabel *mode_label;
  GtkButton *mode_button;
  AdwBin *trace_slot;
  StStatusBar *status_bar;

  GtkWidget *overlay_bar;
  GtkWidget *label_popover;
  GtkWidget *context_menu;

  StEditor *editor;
  StToolDriver *driver;
  StMapInput *input;
  GSimpleActionGroup *actions;
  GMenuModel *map_menu;
};

G_DEFINE_FINAL_TYPE (StEditView, st_edit_view, ADW_TYPE_BIN)

static StDocument *
get_document (StEditView *self)
{
  return st_editor_get_document (self->editor);
}

static void
focus_map (StEditView *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->board_view));
}

/* Status */

static void
update_mode (StEditView *self)
{
  g_autofree char *hint = st_tool_driver_dup_hint (self->driver);
  const char *prompt = st_editor_get_pick_prompt (self->editor);
  gboolean pasting = st_tool_driver_get_bench (self->driver)->floating != NULL;

  st_status_bar_set_hint (self->status_bar, hint);

  if (prompt != NULL && !gtk_widget_get_visible (self->mode_bar))
    focus_map (self);
  gtk_widget_set_visible (self->mode_bar, prompt != NULL || pasting);
  if (prompt == NULL && !pasting)
    return;

  /* Translators: R, H and V are keys. */
  gtk_label_set_label (self->mode_label, pasting ? _ ("Click to paste. R rotates, H and V flip.") : prompt);
  gtk_button_set_label (self->mode_button, pasting ? _ ("Cancel") : _ ("Done"));
}

static void
message_cb (StEditView *self, const char *text)
{
  st_toast (GTK_WIDGET (self), text);
}

/* Floating bars */

static gboolean
get_child_position_cb (StEditView *self, GtkWidget *child, GdkRectangle *place)
{
  StMapBars bars = { self->tool_bar, self->overlay_bar, self->zoom_bar, self->mode_bar };

  *place = st_map_bars_place (&bars, child);
  return TRUE;
}

static void
zoom_in_cb (StEditView *self)
{
  st_board_view_zoom_in (self->board_view);
}

static void
zoom_out_cb (StEditView *self)
{
  st_board_view_zoom_out (self->board_view);
}

static void
zoom_fit_cb (StEditView *self)
{
  st_board_view_zoom_fit (self->board_view);
}

/* Popovers */

static void
point_popover (StEditView *self, GtkWidget *popover, GdkRectangle at)
{
  graphene_point_t corner;

  if (gtk_widget_compute_point (GTK_WIDGET (self->board_view), GTK_WIDGET (self),
                                &GRAPHENE_POINT_INIT (at.x, at.y), &corner))
    gtk_popover_set_pointing_to (GTK_POPOVER (popover),
                                 &(GdkRectangle){ (int) corner.x, (int) corner.y, at.width, at.height });
}

static void
adopt_popover (StEditView *self, GtkWidget *popover)
{
  gtk_widget_set_parent (popover, GTK_WIDGET (self));
  g_signal_connect_object (popover, "closed", G_CALLBACK (focus_map), self, G_CONNECT_SWAPPED);
}

static void
edit_label (gpointer data, StHex hex)
{
  StEditView *self = data;

  if (self->label_popover == NULL)
    {
      self->label_popover = st_label_popover_new (get_document (self));
      adopt_popover (self, self->label_popover);
    }
  st_editor_select_hex (self->editor, hex);
  point_popover (self, self->label_popover, st_board_view_get_hex_rect (self->board_view, hex));
  st_label_popover_edit (ST_LABEL_POPOVER (self->label_popover), hex);
}

static void
show_context_menu (StEditView *self, const StAim *aim)
{
  graphene_point_t center = st_board_view_get_hex_center (self->board_view, aim->hex);
  double width = st_board_view_get_hex_width (self->board_view);
  GdkRectangle at = { (int) (center.x + aim->offset.x * width), (int) (center.y + aim->offset.y * width), 1,
                      1 };
  g_autoptr (GMenuModel) menu = NULL;

  if (aim->on_board)
    {
      st_board_view_set_cursor (self->board_view, aim->hex);
      if (!st_hexes_contain (st_editor_get_selection (self->editor), aim->hex))
        st_editor_select_hex (self->editor, aim->hex);
      menu = st_create_context_menu (self->editor);
    }
  else
    menu = g_object_ref (st_edit_view_get_map_menu (self));

  g_clear_pointer (&self->context_menu, gtk_widget_unparent);
  self->context_menu = gtk_popover_menu_new_from_model_full (menu, GTK_POPOVER_MENU_NESTED);
  gtk_popover_set_has_arrow (GTK_POPOVER (self->context_menu), FALSE);
  gtk_widget_set_halign (self->context_menu, GTK_ALIGN_START);
  adopt_popover (self, self->context_menu);
  point_popover (self, self->context_menu, at);
  gtk_popover_popup (GTK_POPOVER (self->context_menu));
}

static void
context_menu_cb (GSimpleAction *action, GVariant *unused, gpointer data)
{
  StEditView *self = data;
  StAim aim = st_aim_by_key (st_board_view_get_cursor (st_tool_driver_settle (self->driver)->view), 0);

  show_context_menu (self, &aim);
}

static void
search_cb (GSimpleAction *action, GVariant *unused, gpointer data)
{
  StEditView *self = data;

  gtk_widget_show (GTK_WIDGET (self->palette_pane));
  st_palette_focus_search (ST_PALETTE (adw_bin_get_child (self->palette_pane)));
}

/* The keyboard */

/* Goes round the palette, the map, the inspector and the checks, passing over those that are hidden. */
static void
next_pane_cb (GSimpleAction *action, GVariant *step, gpointer data)
{
  StEditView *self = data;
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (GTK_WIDGET (self)));
  GtkWidget *panes[] = {
    GTK_WIDGET (self->board_view),
    gtk_widget_get_first_child (GTK_WIDGET (self->inspector_pane)),
    gtk_widget_get_last_child (GTK_WIDGET (self->inspector_pane)),
    GTK_WIDGET (self->palette_pane),
  };
  int count = G_N_ELEMENTS (panes);
  int place = 0;

  for (int i = 0; focus != NULL && i < count; i++)
    if (gtk_widget_is_ancestor (focus, panes[i]))
      place = i;
  do
    place = (place + count + g_variant_get_int32 (step)) % count;
  while (place != 0
         && !(gtk_widget_get_mapped (panes[place])
              && gtk_widget_child_focus (panes[place], GTK_DIR_TAB_FORWARD)));
  if (place == 0)
    focus_map (self);
}

static void
focus_map_cb (GSimpleAction *action, GVariant *unused, gpointer self)
{
  focus_map (self);
}

/* The widget */

static gboolean
st_edit_view_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (ST_EDIT_VIEW (widget)->board_view));
}

static void
st_edit_view_unmap (GtkWidget *widget)
{
  StEditView *self = ST_EDIT_VIEW (widget);

  st_tool_driver_release (self->driver);
  st_editor_end_picking (self->editor);

  GTK_WIDGET_CLASS (st_edit_view_parent_class)->unmap (widget);
}

static void
st_edit_view_dispose (GObject *object)
{
  StEditView *self = ST_EDIT_VIEW (object);

  if (self->editor != NULL)
    g_signal_handlers_disconnect_by_data (self->editor, self);
  g_clear_pointer (&self->label_popover, gtk_widget_unparent);
  g_clear_pointer (&self->context_menu, gtk_widget_unparent);
  g_clear_object (&self->input);
  g_clear_object (&self->driver);
  g_clear_object (&self->actions);
  g_clear_object (&self->map_menu);
  g_clear_object (&self->editor);

  G_OBJECT_CLASS (st_edit_view_parent_class)->dispose (object);
}

static void
st_edit_view_class_init (StEditViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = st_edit_view_dispose;
  widget_class->grab_focus = st_edit_view_grab_focus;
  widget_class->unmap = st_edit_view_unmap;

  g_type_ensure (ST_TYPE_BOARD_VIEW);
  g_type_ensure (ST_TYPE_STATUS_BAR);
  g_type_ensure (ST_TYPE_TOOL_BAR);
  gtk_widget_class_set_template_from_resource (widget_class, ST_RESOURCE_PATH "/ui/st-edit-view.ui");
  gtk_widget_class_bind_template_child (widget_class, StEditView, palette_pane);
  gtk_widget_class_bind_template_child (widget_class, StEditView, inspector_pane);
  gtk_widget_class_bind_template_child (widget_class, StEditView, overlay);
  gtk_widget_class_bind_template_child (widget_class, StEditView, board_view);
  gtk_widget_class_bind_template_child (widget_class, StEditView, tool_bar);
  gtk_widget_class_bind_template_child (widget_class, StEditView, zoom_bar);
  gtk_widget_class_bind_template_child (widget_class, StEditView, mode_bar);
  gtk_widget_class_bind_template_child (widget_class, StEditView, mode_label);
  gtk_widget_class_bind_template_child (widget_class, StEditView, mode_button);
  gtk_widget_class_bind_template_child (widget_class, StEditView, status_bar);
  gtk_widget_class_bind_template_child (widget_class, StEditView, trace_slot);
  gtk_widget_class_bind_template_callback (widget_class, get_child_position_cb);
  gtk_widget_class_bind_template_callback (widget_class, zoom_in_cb);
  gtk_widget_class_bind_template_callback (widget_class, zoom_out_cb);
  gtk_widget_class_bind_template_callback (widget_class, zoom_fit_cb);
}

static void
st_edit_view_init (StEditView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
add_pane_action (GActionMap *actions, const char *name, gpointer pane)
{
  g_autoptr (GPropertyAction) action = g_property_action_new (name, pane, "visible");
  g_autofree char *key = g_strconcat ("edit.", name, NULL);

  st_preferences_bind_boolean (key, pane, "visible");
  g_action_map_add_action (actions, G_ACTION (action));
}

static void
add_actions (StEditView *self)
{
  static const GActionEntry entries[] = {
    { .name = "context-menu", .activate = context_menu_cb },
    { .name = "search", .activate = search_cb },
    { .name = "next-pane", .activate = next_pane_cb, .parameter_type = "i" },
    { .name = "focus-map", .activate = focus_map_cb },
  };
  g_autoptr (GSimpleActionGroup) own = g_simple_action_group_new ();

  g_action_map_add_action_entries (G_ACTION_MAP (own), entries, G_N_ELEMENTS (entries), self);
  add_pane_action (G_ACTION_MAP (own), "show-palette", self->palette_pane);
  add_pane_action (G_ACTION_MAP (own), "show-inspector", self->inspector_pane);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "view", G_ACTION_GROUP (own));

  self->actions = g_simple_action_group_new ();
  st_add_tool_actions (G_ACTION_MAP (self->actions), self->driver);
  st_add_selection_actions (G_ACTION_MAP (self->actions), self->driver);
  st_add_map_actions (G_ACTION_MAP (self->actions), self->driver);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "edit", G_ACTION_GROUP (self->actions));
  st_add_edit_keys (GTK_WIDGET (self));
}

static void
add_panels (StEditView *self)
{
  GtkWidget *palette = st_palette_new (self->editor);
  GtkWidget *inspector = st_inspector_new (self->editor);

  adw_bin_set_child (self->palette_pane, palette);
  g_signal_connect_object (palette, "done", G_CALLBACK (focus_map), self, G_CONNECT_SWAPPED);

  gtk_widget_set_vexpand (inspector, TRUE);
  gtk_box_append (self->inspector_pane, inspector);
  gtk_box_append (self->inspector_pane, st_checks_panel_new (self->editor));

  self->overlay_bar = st_overlay_bar_new (self->editor, self->board_view);
  gtk_overlay_add_overlay (self->overlay, self->overlay_bar);
  gtk_overlay_add_overlay (self->overlay, st_overlay_bar_create_legend (self->overlay_bar));
  st_status_bar_set_editor (self->status_bar, self->editor);

  st_tool_bar_set_editor (ST_TOOL_BAR (self->tool_bar), self->editor);
  st_board_view_set_insets (self->board_view, &(GtkBorder){ .top = 62 });
}

static void
add_tools (StEditView *self)
{
  StBench *bench;

  self->driver = st_tool_driver_new (self->editor, self->board_view);
  self->input = st_map_input_new (self->driver);
  bench = st_tool_driver_get_bench (self->driver);
  bench->edit_label = edit_label;
  bench->edit_label_data = self;

  g_signal_connect_object (self->driver, "changed", G_CALLBACK (update_mode), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->input, "menu-wanted", G_CALLBACK (show_context_menu), self,
                           G_CONNECT_SWAPPED);
}

GtkWidget *
st_edit_view_new (StEditor *editor)
{
  StEditView *self = g_object_new (ST_TYPE_EDIT_VIEW, NULL);

  self->editor = g_object_ref (editor);
  st_show_editor_on_board (editor, self->board_view);
  add_tools (self);
  add_actions (self);
  add_panels (self);
  st_trace_attach (self->driver, self->trace_slot);

  g_signal_connect_swapped (editor, "message", G_CALLBACK (message_cb), self);
  update_mode (self);
  return GTK_WIDGET (self);
}

StBoardView *
st_edit_view_get_board_view (StEditView *self)
{
  return self->board_view;
}

GMenuModel *
st_edit_view_get_map_menu (StEditView *self)
{
  if (self->map_menu == NULL)
    self->map_menu = st_create_map_menu (st_document_get_catalogue (get_document (self)));
  return self->map_menu;
}
