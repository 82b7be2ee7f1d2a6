#include "st-page-view.h"

#include <glib/gi18n.h>
#include <math.h>

#include "st-config.h"

#define MARGIN 14
#define SHADOW_DEPTH 4

/* Typing and resizing come in bursts. */
#define DELAY_MS 120

/* Larger, a narrow map that is zoomed to the width of the view would take too long. */
#define MAX_ZOOMED_HEIGHT 4000

typedef struct
{
  StPrintJob *job;
  StArt *art;
  guint page;
  StPageSize room; /* in pixels */

  guint n_pages; /* these three are the result */
  StPageSize size;
  cairo_surface_t *image;
} Painting;

struct _StPageView
{
  AdwBin parent_instance;

  GtkDrawingArea *canvas;
  AdwStatusPage *failure_page;
  GtkLabel *caption_label;
  GtkWidget *previous_button;
  GtkWidget *next_button;
  GtkToggleButton *zoom_button;

  StPrintJob *job;
  guint page;
  StArt *art;      /* lent to the thread while it paints */
  Painting *shown; /* or NULL */
  gboolean stale;
  gboolean painting;
  guint delay_source;
};

G_DEFINE_FINAL_TYPE (StPageView, st_page_view, ADW_TYPE_BIN)

static guint painted_signal;

static void
painting_free (Painting *painting)
{
  st_print_job_unref (painting->job);
  g_clear_pointer (&painting->art, st_art_unref);
  g_clear_pointer (&painting->image, cairo_surface_destroy);
  g_free (painting);
}

static double
get_scale_to_fit (StPageSize size, StPageSize room)
{
  return MIN (room.width / size.width, room.height / size.height);
}

static gboolean
is_picture (const StPrintJob *job)
{
  return job->options.product == ST_PRODUCT_MAP;
}

static void
paint_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Painting *painting = data;
  GError *error = NULL;
  g_autoptr (StPrintout) printout = st_print_job_lay_out (painting->job, &error);

  if (printout != NULL)
    {
      painting->n_pages = st_printout_count_pages (printout);
      painting->page = MIN (painting->page, painting->n_pages - 1);
      painting->size = st_printout_get_page_size (printout, painting->page);
      if (painting->job->format != ST_PAGE_FORMAT_PNG || st_check_picture_size (painting->size, &error))
        painting->image = st_printout_to_image (printout, painting->page, painting->art,
                                                get_scale_to_fit (painting->size, painting->room), &error);
    }
  if (error != NULL)
    g_task_return_error (task, error);
  else
    g_task_return_boolean (task, TRUE);
}

/* Returns the space for the page, in the units of the widget. */
static StPageSize
get_room (StPageView *self)
{
  GtkWidget *canvas = GTK_WIDGET (self->canvas);
  int height =
      gtk_toggle_button_get_active (self->zoom_button) ? MAX_ZOOMED_HEIGHT : gtk_widget_get_height (canvas);

  return (StPageSize){ MAX (gtk_widget_get_width (canvas) - 2 * MARGIN, 1), MAX (height - 2 * MARGIN, 1) };
}

static char *
dup_caption (const Painting *shown)
{
  if (is_picture (shown->job))
    return g_strdup_printf (_ ("%.0f × %.0f pixels"), shown->size.width, shown->size.height);
  if (shown->job->options.product == ST_PRODUCT_POSTER)
    return g_strdup_printf (_ ("%.0f × %.0f mm"), shown->size.width / ST_POINTS_PER_MM,
                            shown->size.height / ST_POINTS_PER_MM);
  return g_strdup_printf (_ ("Page %u of %u"), shown->page + 1, shown->n_pages);
}

static void
update (StPageView *self)
{
  const Painting *shown = self->shown;
  g_autofree char *caption = shown != NULL ? dup_caption (shown) : NULL;
  gboolean has_pages = shown != NULL && shown->n_pages > 1;
  int height = 0;

  if (shown != NULL && gtk_toggle_button_get_active (self->zoom_button))
    height = (int) ceil (shown->size.height * get_scale_to_fit (shown->size, get_room (self))) + 2 * MARGIN;
  gtk_drawing_area_set_content_height (self->canvas, height);
  gtk_label_set_label (self->caption_label, caption);
  gtk_widget_set_visible (self->previous_button, has_pages);
  gtk_widget_set_visible (self->next_button, has_pages);
  gtk_widget_set_sensitive (self->previous_button, self->page > 0);
  gtk_widget_set_sensitive (self->next_button, has_pages && self->page + 1 < shown->n_pages);
  gtk_widget_queue_draw (GTK_WIDGET (self->canvas));
}

static void start_painting (StPageView *self);

static void
show_result (StPageView *self, Painting *painting, const GError *error)
{
  g_autofree char *markup = error != NULL ? g_markup_escape_text (error->message, -1) : NULL;

  self->painting = FALSE;
  self->art = g_steal_pointer (&painting->art);
  g_clear_pointer (&self->shown, painting_free);
  if (error == NULL)
    self->shown = painting;
  else
    painting_free (painting);
  if (self->shown != NULL && !self->stale)
    self->page = self->shown->page;

  adw_status_page_set_description (self->failure_page, markup);
  gtk_widget_set_visible (GTK_WIDGET (self->failure_page), error != NULL);
  update (self);
  if (!self->stale)
    g_signal_emit (self, painted_signal, 0);
  else if (self->delay_source == 0)
    start_painting (self);
}

static void
painted_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autofree GWeakRef *view = user_data;
  g_autoptr (StPageView) self = g_weak_ref_get (view);
  Painting *painting = g_task_get_task_data (G_TASK (result));
  g_autoptr (GError) error = NULL;

  g_weak_ref_clear (view);
  g_task_propagate_boolean (G_TASK (result), &error);
  if (self != NULL && self->job != NULL)
    show_result (self, painting, error);
  else
    painting_free (painting);
}

static void
start_painting (StPageView *self)
{
  int scale = gtk_widget_get_scale_factor (GTK_WIDGET (self));
  StPageSize room = get_room (self);
  g_autoptr (GTask) task = NULL;
  Painting *painting;
  GWeakRef *view;

  if (self->painting || self->job == NULL || !gtk_widget_get_mapped (GTK_WIDGET (self)) || room.width <= 1)
    return;
  painting = g_new0 (Painting, 1);
  painting->job = st_print_job_ref (self->job);
  painting->art = self->art != NULL ? g_steal_pointer (&self->art) : st_art_new (self->job->catalogue);
  painting->page = self->page;
  painting->room = (StPageSize){ scale * room.width, scale * room.height };
  self->painting = TRUE;
  self->stale = FALSE;

  view = g_new (GWeakRef, 1);
  g_weak_ref_init (view, self);
  task = g_task_new (NULL, NULL, painted_cb, view);
  g_task_set_task_data (task, painting, NULL);
  g_task_run_in_thread (task, paint_in_thread);
}

static gboolean
delay_over_cb (gpointer data)
{
  StPageView *self = data;

  self->delay_source = 0;
  if (self->stale)
    start_painting (self);
  return G_SOURCE_REMOVE;
}

static void
repaint_soon (StPageView *self)
{
  self->stale = TRUE;
  if (self->delay_source == 0 && self->job != NULL)
    self->delay_source = g_timeout_add (self->shown != NULL ? DELAY_MS : 0, delay_over_cb, self);
}

static void
repaint (StPageView *self)
{
  self->stale = TRUE;
  update (self);
  start_painting (self);
}

static void
previous_cb (StPageView *self)
{
  self->page -= self->page > 0;
  repaint (self);
}

static void
next_cb (StPageView *self)
{
  self->page++;
  repaint (self);
}

static void
draw_shadow (cairo_t *cr, StBox page)
{
  for (int depth = 1; depth <= SHADOW_DEPTH; depth++)
    {
      st_path_rounded_box (cr, st_box_inset ((StBox){ page.x, page.y + 1, page.width, page.height }, -depth),
                           depth);
      st_set_color (cr, ST_COLOR_BLACK, 0.11 / depth);
      cairo_fill (cr);
    }
}

static void
draw_cb (GtkDrawingArea *canvas, cairo_t *cr, int width, int height, gpointer data)
{
  StPageView *self = data;
  int factor = gtk_widget_get_scale_factor (GTK_WIDGET (self));
  StPageSize pixels;
  double scale;
  StBox page;

  if (self->shown == NULL)
    return;
  pixels = (StPageSize){ cairo_image_surface_get_width (self->shown->image),
                         cairo_image_surface_get_height (self->shown->image) };
  scale = get_scale_to_fit (pixels, get_room (self));
  /* A picture that was painted for this room is shown pixel for pixel. */
  if (fabs (scale * factor - 1) * MIN (pixels.width, pixels.height) < 1)
    scale = 1.0 / factor;
  page = st_box_about (st_point (width / 2.0, height / 2.0), scale * pixels.width, scale * pixels.height);
  page.x = floor (page.x);
  page.y = floor (page.y);

  if (!is_picture (self->shown->job) || self->shown->job->options.frame)
    draw_shadow (cr, page);
  cairo_translate (cr, page.x, page.y);
  cairo_scale (cr, scale, scale);
  cairo_set_source_surface (cr, self->shown->image, 0, 0);
  cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_FAST);
  cairo_paint (cr);
}

static void
st_page_view_dispose (GObject *object)
{
  StPageView *self = ST_PAGE_VIEW (object);

  g_clear_handle_id (&self->delay_source, g_source_remove);
  g_clear_pointer (&self->job, st_print_job_unref);
  g_clear_pointer (&self->shown, painting_free);
  g_clear_pointer (&self->art, st_art_unref);
  G_OBJECT_CLASS (st_page_view_parent_class)->dispose (object);
}

static void
st_page_view_class_init (StPageViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = st_page_view_dispose;
  painted_signal =
      g_signal_new ("painted", ST_TYPE_PAGE_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_template_from_resource (widget_class, ST_RESOURCE_PATH "/ui/st-page-view.ui");
  gtk_widget_class_bind_template_child (widget_class, StPageView, canvas);
  gtk_widget_class_bind_template_child (widget_class, StPageView, failure_page);
  gtk_widget_class_bind_template_child (widget_class, StPageView, caption_label);
  gtk_widget_class_bind_template_child (widget_class, StPageView, previous_button);
  gtk_widget_class_bind_template_child (widget_class, StPageView, next_button);
  gtk_widget_class_bind_template_child (widget_class, StPageView, zoom_button);
  gtk_widget_class_bind_template_callback (widget_class, repaint_soon);
  gtk_widget_class_bind_template_callback (widget_class, repaint);
  gtk_widget_class_bind_template_callback (widget_class, previous_cb);
  gtk_widget_class_bind_template_callback (widget_class, next_cb);
}

static void
st_page_view_init (StPageView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drawing_area_set_draw_func (self->canvas, draw_cb, self, NULL);
}

void
st_page_view_set_job (StPageView *self, const StPrintJob *job)
{
  StPrintJob *kept = st_print_job_ref (job);

  g_clear_pointer (&self->job, st_print_job_unref);
  self->job = kept;
  repaint_soon (self);
}

void
st_page_view_turn_to_start (StPageView *self)
{
  self->page = 0;
  repaint_soon (self);
}

const StPrintJob *
st_page_view_get_shown_job (StPageView *self)
{
  return self->shown != NULL ? self->shown->job : NULL;
}
