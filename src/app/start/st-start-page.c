#include "st-start-page.h"

#include <glib/gi18n.h>
#include <stdlib.h>
#include <string.h>

#include "st-config.h"
#include "st-recent.h"
#include "st-scenario-tile.h"

#define BUNDLED_PATH ST_RESOURCE_PATH "/scenarios/"

struct _StStartPage
{
  AdwBin parent_instance;

  GtkImage *logo;
  GtkBox *board_buttons;
  GtkFlowBox *blank_tiles;
  GtkWidget *recent_section;
  GtkFlowBox *recent_tiles;
  GtkFlowBox *bundled_tiles;

  StApplication *application;
  StBoardPreset preset;
};

G_DEFINE_FINAL_TYPE (StStartPage, st_start_page, ADW_TYPE_BIN)

StScenario *
st_blank_scenario_new (StBoardPreset preset, const char *face)
{
  StScenario *blank = st_scenario_new ();

  blank->board = st_board_preset (preset);
  if (face != NULL)
    blank->face = g_intern_string (face);
  return blank;
}

static StScenarioTile *
add_tile (StStartPage *self, GtkFlowBox *box)
{
  GtkWidget *tile = st_scenario_tile_new (self->application);

  /* The tile is a button, and its cell would be a second stop for Tab. */
  gtk_flow_box_append (box, tile);
  gtk_widget_set_focusable (gtk_widget_get_parent (tile), FALSE);
  return ST_SCENARIO_TILE (tile);
}

static void
show_blanks (StStartPage *self)
{
  const StCatalogue *catalogue = st_application_get_catalogue (self->application);

  for (guint i = 0; i < st_catalogue_count (catalogue, ST_SORT_FACE); i++)
    {
      const StFace *face = st_catalogue_at (catalogue, ST_SORT_FACE, i);
      g_autoptr (StScenario) blank = st_blank_scenario_new (self->preset, face->info.id);
      GtkFlowBoxChild *cell = gtk_flow_box_get_child_at_index (self->blank_tiles, (int) i);
      StScenarioTile *tile = cell != NULL ? ST_SCENARIO_TILE (gtk_flow_box_child_get_child (cell))
                                          : add_tile (self, self->blank_tiles);

      st_scenario_tile_make_small (tile);
      st_scenario_tile_show_scenario (tile, blank, face->info.name);
      gtk_actionable_set_action_target (GTK_ACTIONABLE (tile), "(us)", self->preset, face->info.id);
      gtk_actionable_set_action_name (GTK_ACTIONABLE (tile), "win.new-on-board");
    }
}

static void
board_toggled_cb (GtkToggleButton *button, StStartPage *self)
{
  if (!gtk_toggle_button_get_active (button))
    return;
  self->preset = ST_BOARD_STANDARD;
  for (GtkWidget *before = gtk_widget_get_prev_sibling (GTK_WIDGET (button)); before != NULL;
       before = gtk_widget_get_prev_sibling (before))
    self->preset++;
  show_blanks (self);
}

static void
add_board_buttons (StStartPage *self)
{
  GtkWidget *first = NULL;

  for (StBoardPreset preset = ST_BOARD_STANDARD; preset < ST_BOARD_CUSTOM; preset++)
    {
      StBoard board = st_board_preset (preset);
      /* Translators: the size of a board, in columns and rows. */
      g_autofree char *size = g_strdup_printf (_ ("%u by %u hexes"), board.columns, board.rows);
      GtkWidget *button = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "label", st_board_preset_name (preset),
                                        "tooltip-text", size, "group", first, "active", first == NULL, NULL);

      gtk_box_append (self->board_buttons, button);
      g_signal_connect (button, "toggled", G_CALLBACK (board_toggled_cb), self);
      if (first == NULL)
        first = button;
    }
}

static void
file_missing_cb (GtkWidget *tile, StStartPage *self)
{
  gtk_flow_box_remove (self->recent_tiles, tile);
  gtk_widget_set_visible (self->recent_section,
                          gtk_flow_box_get_child_at_index (self->recent_tiles, 0) != NULL);
}

static StScenarioTile *
add_file (StStartPage *self, GtkFlowBox *box, GFile *file)
{
  StScenarioTile *tile = add_tile (self, box);
  g_autofree char *uri = g_file_get_uri (file);

  st_scenario_tile_show_file (tile, file);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (tile), "s", uri);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (tile), "win.open-uri");
  return tile;
}

static void
add_recent (StStartPage *self)
{
  g_autoptr (GPtrArray) files = st_recent_list ();

  for (guint i = 0; i < files->len; i++)
    g_signal_connect (add_file (self, self->recent_tiles, files->pdata[i]), "missing",
                      G_CALLBACK (file_missing_cb), self);
  gtk_widget_set_visible (self->recent_section, files->len > 0);
}

static int
compare_names (gconstpointer a, gconstpointer b)
{
  return strcmp (*(const char *const *) a, *(const char *const *) b);
}

static void
add_bundled (StStartPage *self)
{
  g_auto (GStrv) names = g_resources_enumerate_children (BUNDLED_PATH, 0, NULL);
  g_autoptr (GFile) folder = g_file_new_for_uri ("resource://" BUNDLED_PATH);

  if (names == NULL)
    return;
  qsort (names, g_strv_length (names), sizeof *names, compare_names);
  for (guint i = 0; names[i] != NULL; i++)
    {
      g_autoptr (GFile) file = g_file_get_child (folder, names[i]);

      add_file (self, self->bundled_tiles, file);
    }
}

static void
st_start_page_class_init (StStartPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, ST_RESOURCE_PATH "/ui/st-start-page.ui");
  gtk_widget_class_bind_template_child (widget_class, StStartPage, logo);
  gtk_widget_class_bind_template_child (widget_class, StStartPage, board_buttons);
  gtk_widget_class_bind_template_child (widget_class, StStartPage, blank_tiles);
  gtk_widget_class_bind_template_child (widget_class, StStartPage, recent_section);
  gtk_widget_class_bind_template_child (widget_class, StStartPage, recent_tiles);
  gtk_widget_class_bind_template_child (widget_class, StStartPage, bundled_tiles);
}

static void
st_start_page_init (StStartPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_image_set_from_icon_name (self->logo, ST_APP_ID);
  add_board_buttons (self);
}

GtkWidget *
st_start_page_new (StApplication *application)
{
  StStartPage *self = g_object_new (ST_TYPE_START_PAGE, NULL);

  self->application = application;
  show_blanks (self);
  add_recent (self);
  add_bundled (self);
  return GTK_WIDGET (self);
}
