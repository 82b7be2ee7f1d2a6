#include "st-backdrop.h"

#include <math.h>

#include "st-bitmap.h"
#include "st-straighten.h"

typedef struct
{
  StPlacement placement;
  GdkRectangle area;
  int device_scale;
} View;

typedef struct
{
  cairo_surface_t *image;
  View view;
} Job;

struct _StBackdrop
{
  GtkWidget *widget;
  cairo_surface_t *image;
  GskRenderNode *sharp;
  View sharp_view;
  GCancellable *scaling; /* NULL unless a job runs */
};

StBackdrop *
st_backdrop_new (GtkWidget *widget, cairo_surface_t *image)
{
  StBackdrop *self = g_new0 (StBackdrop, 1);

  self->widget = widget;
  self->image = st_image_share (image);
  return self;
}

void
st_backdrop_free (StBackdrop *self)
{
  g_cancellable_cancel (self->scaling);
  g_clear_object (&self->scaling);
  g_clear_pointer (&self->sharp, gsk_render_node_unref);
  cairo_surface_destroy (self->image);
  g_free (self);
}

static void
paint (cairo_t *cr, cairo_surface_t *image, const StPlacement *placement, cairo_filter_t filter,
       double opacity)
{
  cairo_save (cr);
  cairo_translate (cr, placement->corner.x, placement->corner.y);
  cairo_scale (cr, placement->scale, placement->scale);
  cairo_set_source_surface (cr, image, 0, 0);
  cairo_pattern_set_filter (cairo_get_source (cr), filter);
  cairo_paint_with_alpha (cr, opacity);
  cairo_restore (cr);
}

static void
job_free (gpointer data)
{
  cairo_surface_destroy (((Job *) data)->image);
  g_free (data);
}

static void
scale_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Job *job = data;
  cairo_surface_t *bitmap = st_bitmap_new (&job->view.area, job->view.device_scale);
  cairo_t *cr = cairo_create (bitmap);

  paint (cr, job->image, &job->view.placement, CAIRO_FILTER_GOOD, 1);
  cairo_destroy (cr);
  g_task_return_pointer (task, bitmap, (GDestroyNotify) cairo_surface_destroy);
}

static void
scaled_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  cairo_surface_t *bitmap = g_task_propagate_pointer (G_TASK (result), NULL);
  StBackdrop *self = data;

  if (bitmap == NULL)
    return;
  g_clear_object (&self->scaling);
  g_clear_pointer (&self->sharp, gsk_render_node_unref);
  self->sharp_view = ((const Job *) g_task_get_task_data (G_TASK (result)))->view;
  self->sharp = st_bitmap_to_node (bitmap, &self->sharp_view.area);
  cairo_surface_destroy (bitmap);
  gtk_widget_queue_draw (self->widget);
}

static void
start_scaling (StBackdrop *self, const View *view)
{
  Job job = { st_image_share (self->image), *view };
  g_autoptr (GTask) task = NULL;

  self->scaling = g_cancellable_new ();
  task = g_task_new (NULL, self->scaling, scaled_cb, self);
  g_task_set_task_data (task, g_memdup2 (&job, sizeof job), job_free);
  g_task_run_in_thread (task, scale_in_thread);
}

static gboolean
view_equal (const View *a, const View *b)
{
  return a->placement.corner.x == b->placement.corner.x && a->placement.corner.y == b->placement.corner.y
         && a->placement.scale == b->placement.scale && gdk_rectangle_equal (&a->area, &b->area)
         && a->device_scale == b->device_scale;
}

void
st_backdrop_snapshot (StBackdrop *self, GtkSnapshot *snapshot, const StPlacement *placement,
                      const GdkRectangle *visible)
{
  GdkRectangle whole = { (int) floor (placement->corner.x), (int) floor (placement->corner.y),
                         (int) (cairo_image_surface_get_width (self->image) * placement->scale) + 2,
                         (int) (cairo_image_surface_get_height (self->image) * placement->scale) + 2 };
  View view = { .placement = *placement, .device_scale = gtk_widget_get_scale_factor (self->widget) };
  graphene_rect_t bounds;
  cairo_t *cr;

  if (!gdk_rectangle_intersect (&whole, visible, &view.area))
    return;
  if (self->sharp != NULL && view_equal (&view, &self->sharp_view))
    {
      gtk_snapshot_append_node (snapshot, self->sharp);
      return;
    }

  if (self->scaling == NULL)
    start_scaling (self, &view);
  bounds = st_rectangle_to_graphene (&view.area);
  cr = gtk_snapshot_append_cairo (snapshot, &bounds);
  st_backdrop_draw_roughly (self, cr, placement, 1);
  cairo_destroy (cr);
}

void
st_backdrop_draw_roughly (const StBackdrop *self, cairo_t *cr, const StPlacement *placement, double opacity)
{
  paint (cr, self->image, placement, CAIRO_FILTER_FAST, opacity);
}

gboolean
st_backdrop_is_settled (const StBackdrop *self)
{
  return self->scaling == NULL;
}
