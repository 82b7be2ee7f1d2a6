#include "st-scenario-tile.h"

#include <glib/gi18n.h>

#include "st-captions.h"
#include "st-config.h"
#include "st-map.h"
#include "st-origin.h"
#include "st-scenario-file.h"

/* Five small tiles are as wide as four others. */
#define SMALL_WIDTH 148
#define SMALL_HEIGHT 92

struct _StScenarioTile
{
  GtkButton parent_instance;

  GtkDrawingArea *picture;
  GtkLabel *title_label;
  GtkLabel *subtitle_label;

  StApplication *application;
  GFile *file; /* one of these two is set */
  StScenario *scenario;
  cairo_surface_t *thumbnail;
  GCancellable *cancellable;
};

G_DEFINE_FINAL_TYPE (StScenarioTile, st_scenario_tile, GTK_TYPE_BUTTON)

static guint missing_signal;

typedef struct
{
  const StCatalogue *catalogue;
  GFile *file;
  StScenario *scenario; /* read from the file, if there is one */
  int width;
  int height;
  int scale;
} Order;

static void
order_free (gpointer data)
{
  Order *order = data;

  g_clear_object (&order->file);
  g_clear_pointer (&order->scenario, st_scenario_unref);
  g_free (order);
}

static cairo_surface_t *
draw_thumbnail (const Order *order)
{
  g_autoptr (StArt) art = st_art_new (order->catalogue);
  StMap map = { .art = art, .catalogue = order->catalogue, .scenario = order->scenario };
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, order->width * order->scale,
                                                         order->height * order->scale);
  cairo_t *cr = NULL;

  cairo_surface_set_device_scale (surface, order->scale, order->scale);
  cr = cairo_create (surface);

  /* Place names could not be read at this size. */
  map.layout = st_layout_to_fit (&order->scenario->board, ST_EXTENT_BOARD, order->width, order->height);
  st_map_draw (&map, cr, ST_MAP_BOARD & ~ST_MAP_LABELS);
  cairo_destroy (cr);
  return surface;
}

static void
draw_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Order *order = data;
  GError *error = NULL;

  if (order->file != NULL)
    order->scenario = st_scenario_load (order->file, order->catalogue, NULL, cancellable, &error);
  if (order->scenario != NULL)
    g_task_return_pointer (task, draw_thumbnail (order), (GDestroyNotify) cairo_surface_destroy);
  else
    g_task_return_error (task, error);
}

static void
set_captions (StScenarioTile *self, const char *title, const char *subtitle)
{
  gtk_label_set_label (self->title_label, title);
  gtk_label_set_label (self->subtitle_label, subtitle != NULL ? subtitle : "");
  gtk_widget_set_visible (GTK_WIDGET (self->subtitle_label), subtitle != NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, title, -1);
}

static void
describe_file (StScenarioTile *self, const Order *order)
{
  g_autofree char *title = st_caption_title (order->scenario, NULL, self->file);
  g_autofree char *subtitle = st_file_is_bundled (self->file)
                                  ? st_caption_board (order->scenario, order->catalogue)
                                  : st_caption_file (self->file);

  set_captions (self, title, subtitle);
}

static void
drawn_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GError) error = NULL;
  cairo_surface_t *thumbnail = g_task_propagate_pointer (G_TASK (result), &error);
  StScenarioTile *self = user_data;

  /* The tile may be gone. */
  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  g_clear_pointer (&self->thumbnail, cairo_surface_destroy);
  self->thumbnail = thumbnail;
  gtk_widget_queue_draw (GTK_WIDGET (self->picture));
  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND))
    g_signal_emit (self, missing_signal, 0);
  else if (error != NULL)
    gtk_label_set_label (self->subtitle_label, _ ("Cannot be read"));
  else if (self->file != NULL)
    describe_file (self, g_task_get_task_data (G_TASK (result)));
}

static void
cancel (StScenarioTile *self)
{
  g_cancellable_cancel (self->cancellable);
  g_clear_object (&self->cancellable);
}

/* The scale is only known once the tile is on a screen. */
static void
order_thumbnail (StScenarioTile *self)
{
  g_autoptr (GTask) task = NULL;
  Order *order = NULL;

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;
  order = g_new0 (Order, 1);
  order->catalogue = st_application_get_catalogue (self->application);
  g_set_object (&order->file, self->file);
  order->scenario = self->scenario != NULL ? st_scenario_ref (self->scenario) : NULL;
  order->width = gtk_drawing_area_get_content_width (self->picture);
  order->height = gtk_drawing_area_get_content_height (self->picture);
  order->scale = gtk_widget_get_scale_factor (GTK_WIDGET (self));

  cancel (self);
  self->cancellable = g_cancellable_new ();
  task = g_task_new (NULL, self->cancellable, drawn_cb, self);
  g_task_set_task_data (task, order, order_free);
  st_worker_run (st_application_get_thumbnail_worker (self->application), task, draw_in_thread);
}

static void
draw_cb (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer user_data)
{
  StScenarioTile *self = user_data;

  if (self->thumbnail == NULL)
    return;
  cairo_set_source_surface (cr, self->thumbnail, 0, 0);
  cairo_paint (cr);
}

static void
st_scenario_tile_finalize (GObject *object)
{
  StScenarioTile *self = ST_SCENARIO_TILE (object);

  g_clear_object (&self->file);
  g_clear_pointer (&self->scenario, st_scenario_unref);
  g_clear_pointer (&self->thumbnail, cairo_surface_destroy);

  G_OBJECT_CLASS (st_scenario_tile_parent_class)->finalize (object);
}

static void
st_scenario_tile_class_init (StScenarioTileClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = st_scenario_tile_finalize;
  missing_signal = g_signal_new ("missing", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);

  gtk_widget_class_set_template_from_resource (widget_class, ST_RESOURCE_PATH "/ui/st-scenario-tile.ui");
  gtk_widget_class_bind_template_child (widget_class, StScenarioTile, picture);
  gtk_widget_class_bind_template_child (widget_class, StScenarioTile, title_label);
  gtk_widget_class_bind_template_child (widget_class, StScenarioTile, subtitle_label);
  gtk_widget_class_bind_template_callback (widget_class, order_thumbnail);
  gtk_widget_class_bind_template_callback (widget_class, cancel);
}

static void
st_scenario_tile_init (StScenarioTile *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drawing_area_set_draw_func (self->picture, draw_cb, self, NULL);
}

GtkWidget *
st_scenario_tile_new (StApplication *application)
{
  StScenarioTile *self = g_object_new (ST_TYPE_SCENARIO_TILE, NULL);

  self->application = application;
  return GTK_WIDGET (self);
}

void
st_scenario_tile_show_scenario (StScenarioTile *self, const StScenario *scenario, const char *title)
{
  g_clear_object (&self->file);
  g_clear_pointer (&self->scenario, st_scenario_unref);
  self->scenario = st_scenario_ref (scenario);
  set_captions (self, title, NULL);
  order_thumbnail (self);
}

void
st_scenario_tile_show_file (StScenarioTile *self, GFile *file)
{
  g_autofree char *name = st_caption_file (file);
  g_autofree char *stem = st_file_name_stem (name);
  g_autofree char *place = st_file_is_bundled (file) ? NULL : g_file_get_parse_name (file);

  g_set_object (&self->file, file);
  g_clear_pointer (&self->scenario, st_scenario_unref);
  set_captions (self, stem, "");
  gtk_widget_set_tooltip_text (GTK_WIDGET (self), place);
  order_thumbnail (self);
}

gboolean
st_scenario_tile_has_thumbnail (StScenarioTile *self)
{
  return self->thumbnail != NULL;
}

void
st_scenario_tile_make_small (StScenarioTile *self)
{
  gtk_drawing_area_set_content_width (self->picture, SMALL_WIDTH);
  gtk_drawing_area_set_content_height (self->picture, SMALL_HEIGHT);
}
