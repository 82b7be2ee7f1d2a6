#include "st-corner-view-private.h"

#define RING_RADIUS 11
#define HOLE_RADIUS 3

/* A dark line with a pale edge shows on any picture. */
static void
stroke_plainly (cairo_t *cr, double width, const GdkRGBA *color)
{
  cairo_set_source_rgba (cr, 1, 1, 1, 0.8 * color->alpha);
  cairo_set_line_width (cr, width + 2);
  cairo_stroke_preserve (cr);
  gdk_cairo_set_source_rgba (cr, color);
  cairo_set_line_width (cr, width);
  cairo_stroke (cr);
}

static void
draw_grid (StCornerView *self, cairo_t *cr, const GdkRGBA *color)
{
  StProjection projection;
  StLayout layout;

  if (!st_corner_view_fit (self, &layout, &projection))
    return;
  for (guint id = 0; id < st_board_count_hexes (&self->board); id++)
    for (StEdge edge = 0; edge < ST_N_EDGES; edge++)
      {
        StHex hex = st_board_hex_at (&self->board, id);

        /* An edge between two hexes is drawn once. */
        if (edge >= ST_N_EDGES / 2 && st_board_contains (&self->board, st_hex_neighbour (hex, edge)))
          continue;
        cairo_new_sub_path (cr);
        for (guint end = 0; end < 2; end++)
          {
            StPoint corner = st_layout_corner (&layout, hex, (int) ((edge + end) % ST_N_EDGES));
            StPoint at = st_corner_view_to_widget (self, st_projection_apply (&projection, corner));

            cairo_line_to (cr, at.x, at.y);
          }
      }
  gdk_cairo_set_source_rgba (cr, color);
  cairo_set_line_width (cr, 1.5);
  cairo_stroke (cr);
}

static void
draw_corner (StCornerView *self, cairo_t *cr, guint corner, const GdkRGBA *color)
{
  StPoint at = st_corner_view_to_widget (self, self->corners[corner]);
  StHexName name = st_board_hex_name (&self->board, st_board_corner (&self->board, corner));
  g_autoptr (PangoLayout) text = gtk_widget_create_pango_layout (GTK_WIDGET (self), name.text);
  int width, height;

  cairo_save (cr);
  cairo_translate (cr, at.x, at.y);
  cairo_new_path (cr);
  cairo_arc (cr, 0, 0, RING_RADIUS, 0, 2 * G_PI);
  for (guint arm = 0; arm < 4; arm++)
    {
      cairo_move_to (cr, HOLE_RADIUS, 0);
      cairo_line_to (cr, RING_RADIUS + HOLE_RADIUS, 0);
      cairo_rotate (cr, G_PI / 2);
    }
  stroke_plainly (cr, 2, color);

  pango_layout_get_pixel_size (text, &width, &height);
  cairo_translate (cr, -width / 2.0, -RING_RADIUS - 2 * HOLE_RADIUS - height);
  cairo_rectangle (cr, -4, 0, width + 8, height);
  cairo_fill (cr);
  cairo_set_source_rgb (cr, 1, 1, 1);
  pango_cairo_show_layout (cr, text);
  cairo_restore (cr);
}

void
st_corner_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  static const GdkRGBA usual = { 0.10F, 0.37F, 0.71F, 1 }, current = { 0.78F, 0.11F, 0.55F, 1 };
  StCornerView *self = ST_CORNER_VIEW (widget);
  GdkRectangle visible = { 0, 0, gtk_widget_get_width (widget), gtk_widget_get_height (widget) };
  StPlacement placement;
  cairo_t *cr;

  if (self->backdrop == NULL)
    return;
  placement = st_corner_view_get_placement (self);
  st_backdrop_snapshot (self->backdrop, snapshot, &placement, &visible);

  cr = gtk_snapshot_append_cairo (snapshot, &GRAPHENE_RECT_INIT (0, 0, visible.width, visible.height));
  draw_grid (self, cr, &usual);
  for (guint i = 0; i < ST_N_PINS; i++)
    if (i < self->n_marked || (i == self->current && self->aiming))
      draw_corner (self, cr, i, i == self->current ? &current : &usual);
  cairo_destroy (cr);
}
