#include "st-picture.h"

#include "st-bitmap.h"

struct _StPicture
{
  GtkWidget parent_instance;

  StPictureFunc draw;
  gpointer user_data;
  GDestroyNotify destroy;

  GskRenderNode *node;
  GdkRectangle area;
  int scale;
  gboolean stale;

  gboolean leisurely;
  guint idle_id;
};

G_DEFINE_FINAL_TYPE (StPicture, st_picture, GTK_TYPE_WIDGET)

static GdkRectangle
get_area (StPicture *self)
{
  return (GdkRectangle){ 0, 0, gtk_widget_get_width (GTK_WIDGET (self)),
                         gtk_widget_get_height (GTK_WIDGET (self)) };
}

static gboolean
needs_drawing (StPicture *self)
{
  GdkRectangle area = get_area (self);

  return self->draw != NULL && area.width > 0 && area.height > 0
         && (self->stale || gtk_widget_get_scale_factor (GTK_WIDGET (self)) != self->scale
             || !gdk_rectangle_equal (&area, &self->area));
}

static void
draw_now (StPicture *self)
{
  cairo_t *cr;

  self->area = get_area (self);
  self->scale = gtk_widget_get_scale_factor (GTK_WIDGET (self));
  self->stale = FALSE;
  cr = st_bitmap_begin (&self->area, self->scale);
  self->draw (cr, self->area.width, self->area.height, self->user_data);
  g_clear_pointer (&self->node, gsk_render_node_unref);
  self->node = st_bitmap_end (cr, &self->area);
}

static gboolean
idle_cb (gpointer data)
{
  StPicture *self = data;

  self->idle_id = 0;
  if (needs_drawing (self))
    draw_now (self);
  gtk_widget_queue_draw (GTK_WIDGET (self));
  return G_SOURCE_REMOVE;
}

static void
st_picture_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  StPicture *self = ST_PICTURE (widget);

  if (needs_drawing (self) && !self->leisurely)
    draw_now (self);
  else if (needs_drawing (self) && self->idle_id == 0)
    self->idle_id = g_idle_add (idle_cb, self);

  if (self->node != NULL)
    gtk_snapshot_append_node (snapshot, self->node);
}

static void
st_picture_dispose (GObject *object)
{
  g_clear_handle_id (&ST_PICTURE (object)->idle_id, g_source_remove);
  st_picture_set_draw_func (ST_PICTURE (object), NULL, NULL, NULL);

  G_OBJECT_CLASS (st_picture_parent_class)->dispose (object);
}

static void
st_picture_class_init (StPictureClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = st_picture_dispose;
  widget_class->snapshot = st_picture_snapshot;

  gtk_widget_class_set_css_name (widget_class, "picture");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
st_picture_init (StPicture *self)
{
}

GtkWidget *
st_picture_new (int width, int height)
{
  return g_object_new (ST_TYPE_PICTURE, "width-request", width, "height-request", height, NULL);
}

void
st_picture_set_draw_func (StPicture *self, StPictureFunc draw, gpointer user_data, GDestroyNotify destroy)
{
  g_return_if_fail (ST_IS_PICTURE (self));

  if (self->destroy != NULL)
    self->destroy (self->user_data);
  self->draw = draw;
  self->user_data = user_data;
  self->destroy = destroy;
  g_clear_pointer (&self->node, gsk_render_node_unref);
  st_picture_invalidate (self);
}

void
st_picture_invalidate (StPicture *self)
{
  g_return_if_fail (ST_IS_PICTURE (self));

  self->stale = TRUE;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
st_picture_set_leisurely (StPicture *self)
{
  g_return_if_fail (ST_IS_PICTURE (self));

  self->leisurely = TRUE;
}
