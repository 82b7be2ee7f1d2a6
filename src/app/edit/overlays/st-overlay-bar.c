#include "st-overlays.h"

#include "st-config.h"
#include "st-edit-menus.h"
#include "st-overlay-keeper.h"
#include "st-preferences.h"

#define NO_OVERLAY "none"

#define ST_TYPE_OVERLAY_BAR (st_overlay_bar_get_type ())

G_DECLARE_FINAL_TYPE (StOverlayBar, st_overlay_bar, ST, OVERLAY_BAR, AdwBin)

struct _StOverlayBar
{
  AdwBin parent_instance;

  GtkWidget *more_button;
  GMenuModel *more_menu;

  StOverlayKeeper *keeper;
};

G_DEFINE_FINAL_TYPE (StOverlayBar, st_overlay_bar, ADW_TYPE_BIN)

/* The states of the action "overlay.show". */
static const struct
{
  const char *id;
  StOverlayKind kind;
  StSide side;
  gboolean in_menu;
} choices[] = {
  { NO_OVERLAY, ST_OVERLAY_NONE, ST_SIDE_NONE, FALSE },
  { "reach", ST_OVERLAY_REACH, ST_SIDE_NONE, FALSE },
  { "sight", ST_OVERLAY_SIGHT, ST_SIDE_NONE, FALSE },
  { "allies-threat", ST_OVERLAY_THREAT, ST_SIDE_ALLIES, TRUE },
  { "axis-threat", ST_OVERLAY_THREAT, ST_SIDE_AXIS, TRUE },
  { "allies-march", ST_OVERLAY_MARCH, ST_SIDE_ALLIES, TRUE },
  { "axis-march", ST_OVERLAY_MARCH, ST_SIDE_AXIS, TRUE },
  { "forces", ST_OVERLAY_FORCES, ST_SIDE_NONE, TRUE },
};

/* Choosing the overlay that is shown puts it away. */
static void
show_activated_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  g_autoptr (GVariant) state = g_action_get_state (G_ACTION (action));

  g_action_change_state (G_ACTION (action),
                         g_variant_equal (state, parameter) ? g_variant_new_string (NO_OVERLAY) : parameter);
}

static void
show_change_state_cb (GSimpleAction *action, GVariant *state, gpointer user_data)
{
  StOverlayBar *self = user_data;

  for (gsize i = 0; i < G_N_ELEMENTS (choices); i++)
    if (g_str_equal (choices[i].id, g_variant_get_string (state, NULL)))
      {
        g_simple_action_set_state (action, state);
        st_overlay_keeper_show (self->keeper, choices[i].kind, choices[i].side);
        if (choices[i].in_menu)
          gtk_widget_add_css_class (self->more_button, "showing");
        else
          gtk_widget_remove_css_class (self->more_button, "showing");
      }
}

static void
st_overlay_bar_dispose (GObject *object)
{
  StOverlayBar *self = ST_OVERLAY_BAR (object);

  if (self->keeper != NULL)
    g_object_run_dispose (G_OBJECT (self->keeper));
  g_clear_object (&self->keeper);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "overlay", NULL);

  G_OBJECT_CLASS (st_overlay_bar_parent_class)->dispose (object);
}

static void
st_overlay_bar_class_init (StOverlayBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = st_overlay_bar_dispose;

  gtk_widget_class_set_template_from_resource (widget_class, ST_RESOURCE_PATH "/ui/st-overlay-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, StOverlayBar, more_button);
  gtk_widget_class_bind_template_child (widget_class, StOverlayBar, more_menu);
  gtk_widget_class_set_css_name (widget_class, "overlaybar");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_TOOLBAR);
}

/* A popover is slow to build, and most runs never open this one. */
static void
create_menu_cb (GtkMenuButton *button, gpointer user_data)
{
  if (gtk_menu_button_get_menu_model (button) == NULL)
    st_set_map_button_menu (button, ST_OVERLAY_BAR (user_data)->more_menu);
}

static void
st_overlay_bar_init (StOverlayBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_create_popup_func (GTK_MENU_BUTTON (self->more_button), create_menu_cb, self, NULL);
}

static void
add_switch (GSimpleActionGroup *actions, StBoardView *view, const char *property)
{
  g_autoptr (GPropertyAction) action = g_property_action_new (property, view, property);
  g_autofree char *key = g_strconcat ("edit.", property, NULL);

  st_preferences_bind_boolean (key, view, property);
  g_action_map_add_action (G_ACTION_MAP (actions), G_ACTION (action));
}

GtkWidget *
st_overlay_bar_new (StEditor *editor, StBoardView *view)
{
  static const GActionEntry show = { "show", show_activated_cb, "s", "'" NO_OVERLAY "'", show_change_state_cb,
                                     { 0 } };
  StOverlayBar *self = g_object_new (ST_TYPE_OVERLAY_BAR, NULL);
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();

  self->keeper = st_overlay_keeper_new (editor, view);
  g_action_map_add_action_entries (G_ACTION_MAP (actions), &show, 1, self);
  add_switch (actions, view, "hex-names");
  add_switch (actions, view, "flank-lines");
  gtk_widget_insert_action_group (GTK_WIDGET (self), "overlay", G_ACTION_GROUP (actions));
  return GTK_WIDGET (self);
}

GtkWidget *
st_overlay_bar_create_legend (GtkWidget *bar)
{
  g_return_val_if_fail (ST_IS_OVERLAY_BAR (bar), NULL);

  return st_overlay_keeper_create_legend (ST_OVERLAY_BAR (bar)->keeper);
}
