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
};

G_DEFINE_FINAL_TYPE (StPicture, st_picture, GTK_TYPE_WIDGET)

static void
st_picture_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  StPicture *self = ST_PICTURE (widget);
  GdkRectangle area = { 0, 0, gtk_widget_get_width (widget), gtk_widget_get_height (widget) };
  int scale = gtk_widget_get_scale_factor (widget);

  if (self->draw == NULL || area.width <= 0 || area.height <= 0)
    return;

  if (self->node == NULL || scale != self->scale || !gdk_rectangle_equal (&area, &self->area))
    {
      cairo_t *cr = st_bitmap_begin (&area, scale);

      self->draw (cr, area.width, area.height, self->user_data);
      g_clear_pointer (&self->node, gsk_render_node_unref);
      self->node = st_bitmap_end (cr, &area);
      self->area = area;
      self->scale = scale;
    }
  gtk_snapshot_append_node (snapshot, self->node);
}

static void
st_picture_dispose (GObject *object)
{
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
  st_picture_invalidate (self);
}

void
st_picture_invalidate (StPicture *self)
{
  g_return_if_fail (ST_IS_PICTURE (self));

  g_clear_pointer (&self->node, gsk_render_node_unref);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}
