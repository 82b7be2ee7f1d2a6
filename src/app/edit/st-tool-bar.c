#include "st-tool-bar.h"

#include "st-config.h"
#include "st-edit-menus.h"

struct _StToolBar
{
  AdwBin parent_instance;

  GtkMenuButton *layer_button;
  GtkWidget *mirror_button;
  GtkMenuButton *map_button;
  GMenuModel *mirror_menu;
};

G_DEFINE_FINAL_TYPE (StToolBar, st_tool_bar, ADW_TYPE_BIN)

static void
tool_changed_cb (StEditor *editor, StToolBar *self)
{
  if (st_editor_get_mirror (editor) != ST_MIRROR_NONE)
    gtk_widget_add_css_class (self->mirror_button, "engaged");
  else
    gtk_widget_remove_css_class (self->mirror_button, "engaged");
}

/* Menus are built when they are first opened, which keeps them out of the time to start. */
static void
create_layer_popup (GtkMenuButton *button, gpointer unused)
{
  if (gtk_menu_button_get_menu_model (button) == NULL)
    {
      g_autoptr (GMenuModel) menu = st_create_eraser_menu ();

      st_set_map_button_menu (button, menu);
    }
}

static void
create_mirror_popup (GtkMenuButton *button, gpointer menu)
{
  if (gtk_menu_button_get_menu_model (button) == NULL)
    st_set_map_button_menu (button, menu);
}

static void
create_map_popup (GtkMenuButton *button, gpointer catalogue)
{
  if (gtk_menu_button_get_menu_model (button) == NULL)
    {
      g_autoptr (GMenuModel) menu = st_create_map_menu (catalogue);

      st_set_map_button_menu (button, menu);
    }
}

static void
st_tool_bar_class_init (StToolBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, ST_RESOURCE_PATH "/ui/st-tool-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, StToolBar, layer_button);
  gtk_widget_class_bind_template_child (widget_class, StToolBar, mirror_button);
  gtk_widget_class_bind_template_child (widget_class, StToolBar, map_button);
  gtk_widget_class_bind_template_child (widget_class, StToolBar, mirror_menu);
}

static void
st_tool_bar_init (StToolBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_create_popup_func (self->layer_button, create_layer_popup, NULL, NULL);
  gtk_menu_button_set_create_popup_func (GTK_MENU_BUTTON (self->mirror_button), create_mirror_popup,
                                         self->mirror_menu, NULL);
}

void
st_tool_bar_set_editor (StToolBar *self, StEditor *editor)
{
  StCatalogue *catalogue = st_catalogue_ref (st_document_get_catalogue (st_editor_get_document (editor)));

  gtk_menu_button_set_create_popup_func (self->map_button, create_map_popup, catalogue,
                                         (GDestroyNotify) st_catalogue_unref);
  g_signal_connect_object (editor, "tool-changed", G_CALLBACK (tool_changed_cb), self, 0);
  tool_changed_cb (editor, self);
}
