#include "st-edit-menus.h"

#include "st-config.h"

#include <glib/gi18n.h>
#include <gtk/gtk.h>

static GtkBuilder *
load_menus (void)
{
  return gtk_builder_new_from_resource (ST_RESOURCE_PATH "/ui/st-edit-menus.ui");
}

static GMenu *
get_menu (GtkBuilder *builder, const char *id)
{
  return G_MENU (gtk_builder_get_object (builder, id));
}

static void
append (GMenu *menu, const char *label, const char *action, GVariant *target)
{
  g_autoptr (GMenuItem) item = g_menu_item_new (label, NULL);

  g_menu_item_set_action_and_target_value (item, action, target);
  g_menu_append_item (menu, item);
}

static void
append_layers (GMenu *menu, const char *action, StContents contents)
{
  for (int content = ST_N_CONTENTS - 1; content >= 0; content--)
    if ((contents & ST_CONTENT_BIT (content)) != 0)
      append (menu, st_content_name ((StContent) content), action,
              g_variant_new_byte (ST_CONTENT_BIT (content)));
}

GMenuModel *
st_create_map_menu (const StCatalogue *catalogue)
{
  g_autoptr (GtkBuilder) builder = load_menus ();

  for (guint i = 0; i < st_catalogue_count (catalogue, ST_SORT_FACE); i++)
    {
      const StKindInfo *face = st_catalogue_at (catalogue, ST_SORT_FACE, i);

      append (get_menu (builder, "faces"), face->name, "edit.face", g_variant_new_string (face->id));
    }
  return G_MENU_MODEL (g_object_ref (get_menu (builder, "map_menu")));
}

GMenuModel *
st_create_eraser_menu (void)
{
  g_autoptr (GtkBuilder) builder = load_menus ();

  append_layers (get_menu (builder, "erased_layers"), "edit.eraser-layer", ST_ALL_CONTENTS);
  return G_MENU_MODEL (g_object_ref (get_menu (builder, "eraser_menu")));
}

static StContents
collect_contents (const StScenario *scenario, const GArray *hexes)
{
  StContents contents = 0;

  for (guint i = 0; i < hexes->len; i++)
    contents |= st_scenario_contents_at (scenario, g_array_index (hexes, StHex, i));
  return contents;
}

GMenuModel *
st_create_context_menu (StEditor *editor)
{
  g_autoptr (GtkBuilder) builder = load_menus ();
  const StScenario *scenario = st_document_get_scenario (st_editor_get_document (editor));
  StContents held = collect_contents (scenario, st_editor_get_selection (editor));

  append_layers (get_menu (builder, "selected_layers"), "edit.select-layer", ST_ALL_CONTENTS);
  append_layers (get_menu (builder, "deleted_layers"), "edit.delete-layer", held);
  return G_MENU_MODEL (g_object_ref (get_menu (builder, held != 0 ? "context_menu" : "bare_context_menu")));
}

static void
menu_closed_cb (GtkWidget *popover)
{
  gtk_widget_activate_action (popover, "view.focus-map", NULL);
}

void
st_set_map_button_menu (GtkMenuButton *button, GMenuModel *menu)
{
  gtk_menu_button_set_menu_model (button, menu);
  g_signal_connect (gtk_menu_button_get_popover (button), "closed", G_CALLBACK (menu_closed_cb), NULL);
}
