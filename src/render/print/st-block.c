#include "st-block.h"

typedef struct
{
  StBox box;
  StBlockPaint paint;
  gpointer data;
  GDestroyNotify free;
} Imprint;

typedef struct
{
  StLettering lettering;
  PangoLayoutLine *line;
  StColor color;
} Line;

static void
imprint_clear (gpointer data)
{
  const Imprint *imprint = data;

  imprint->free (imprint->data);
}

StBlock *
st_block_new (double width, double height)
{
  StBlock *self = g_rc_box_new0 (StBlock);

  self->width = width;
  self->height = height;
  self->imprints = g_array_new (FALSE, FALSE, sizeof (Imprint));
  g_array_set_clear_func (self->imprints, imprint_clear);
  return self;
}

static void
block_clear (gpointer data)
{
  g_array_unref (((StBlock *) data)->imprints);
}

void
st_block_unref (StBlock *self)
{
  g_rc_box_release_full (self, block_clear);
}

static void
add_imprint (StBlock *self, Imprint imprint)
{
  g_array_append_val (self->imprints, imprint);
}

void
st_block_add (StBlock *self, StBox box, StBlockPaint paint, gconstpointer data, gsize size)
{
  add_imprint (self, (Imprint){ box, paint, g_memdup2 (data, size), g_free });
}

static void
paint_child (StArt *art, cairo_t *cr, StBox box, gconstpointer child)
{
  cairo_translate (cr, box.x, box.y);
  st_block_draw (child, art, cr);
}

void
st_block_add_block (StBlock *self, StBlock *child, StPoint corner)
{
  add_imprint (self, (Imprint){ { corner.x, corner.y, child->width, child->height },
                                paint_child,
                                g_rc_box_acquire (child),
                                (GDestroyNotify) st_block_unref });
}

static void
paint_fill (StArt *art, cairo_t *cr, StBox box, gconstpointer color)
{
  cairo_rectangle (cr, box.x, box.y, box.width, box.height);
  st_set_color (cr, *(const StColor *) color, 1);
  cairo_fill (cr);
}

void
st_block_fill (StBlock *self, StBox box, StColor color)
{
  st_block_add (self, box, paint_fill, &color, sizeof color);
}

void
st_block_add_rule (StBlock *self, double left, double right, double y, StColor color)
{
  if (right > left)
    st_block_fill (self, (StBox){ left, y - ST_HAIRLINE / 2, right - left, ST_HAIRLINE }, color);
}

static void
paint_line (StArt *art, cairo_t *cr, StBox box, gconstpointer data)
{
  const Line *line = data;

  st_set_color (cr, line->color, 1);
  st_lettering_draw_line (&line->lettering, cr, line->line, st_point (box.x, box.y));
}

static void
line_free (gpointer data)
{
  Line *line = data;

  st_lettering_clear (&line->lettering);
  g_free (line);
}

void
st_block_add_line (StBlock *self, const StLettering *lettering, PangoLayoutLine *line, StColor color,
                   StPoint start)
{
  Line kept = { { g_object_ref (lettering->layout), lettering->size }, line, color };

  add_imprint (
      self, (Imprint){ { start.x, start.y, 0, 0 }, paint_line, g_memdup2 (&kept, sizeof kept), line_free });
}

double
st_block_write (StBlock *self, const StPen *pen, const char *text, StPoint at, StAlign align, double room)
{
  g_auto (StLettering) lettering = st_lettering (pen->letters, text, pen->size);
  double width;

  st_lettering_shrink (&lettering, MAX (room, 1), G_MAXDOUBLE);
  width = st_lettering_get_width (&lettering);
  st_block_add_line (self, &lettering, pango_layout_get_line_readonly (lettering.layout, 0), pen->color,
                     st_point (at.x - width * align / 2, at.y));
  return width;
}

void
st_block_draw (const StBlock *self, StArt *art, cairo_t *cr)
{
  for (guint i = 0; i < self->imprints->len; i++)
    {
      const Imprint *imprint = &g_array_index (self->imprints, Imprint, i);

      cairo_save (cr);
      cairo_new_path (cr);
      imprint->paint (art, cr, imprint->box, imprint->data);
      cairo_restore (cr);
    }
}
