#include "st-lettering.h"

#define LAYOUT_SIZE (48.0 * PANGO_SCALE)

/* In font sizes. Lines are spaced alike whatever font a script falls back to. */
#define LINE_PITCH 1.14
#define CAPITAL_HEIGHT 0.69

static const struct
{
  const char *family;
  PangoWeight weight;
  PangoStyle slant;
  double spacing; /* between letters, in font sizes */
} styles[] = {
  [ST_LETTERS_NUMBER] = { ST_FONT_SANS, PANGO_WEIGHT_ULTRABOLD, PANGO_STYLE_NORMAL, 0 },
  [ST_LETTERS_BODY] = { ST_FONT_SANS, PANGO_WEIGHT_NORMAL, PANGO_STYLE_NORMAL, 0 },
  [ST_LETTERS_CAPITALS] = { ST_FONT_SERIF, PANGO_WEIGHT_BOLD, PANGO_STYLE_NORMAL, 0.05 },
  [ST_LETTERS_PLACE] = { ST_FONT_SERIF, PANGO_WEIGHT_BOLD, PANGO_STYLE_ITALIC, 0.02 },
  [ST_LETTERS_CAPTION] = { ST_FONT_SERIF, PANGO_WEIGHT_NORMAL, PANGO_STYLE_ITALIC, 0 },
  [ST_LETTERS_RIM] = { ST_FONT_SANS, PANGO_WEIGHT_BOLD, PANGO_STYLE_NORMAL, 0 },
  [ST_LETTERS_TEXT] = { ST_FONT_SERIF, PANGO_WEIGHT_NORMAL, PANGO_STYLE_NORMAL, 0 },
  [ST_LETTERS_TITLE] = { ST_FONT_SERIF, PANGO_WEIGHT_BOLD, PANGO_STYLE_NORMAL, 0 },
  [ST_LETTERS_LABEL] = { ST_FONT_SANS, PANGO_WEIGHT_BOLD, PANGO_STYLE_NORMAL, 0.07 },
};

static PangoLayout *
new_unhinted_layout (void)
{
  PangoContext *context = pango_font_map_create_context (pango_cairo_font_map_get_default ());
  cairo_font_options_t *options = cairo_font_options_create ();
  PangoLayout *layout;

  cairo_font_options_set_antialias (options, CAIRO_ANTIALIAS_GRAY);
  cairo_font_options_set_hint_style (options, CAIRO_HINT_STYLE_NONE);
  cairo_font_options_set_hint_metrics (options, CAIRO_HINT_METRICS_OFF);
  pango_cairo_context_set_font_options (context, options);
  /* A font may have other Latin letters for some locales, as Turkish. Other scripts do need theirs. */
  if (pango_language_includes_script (pango_language_get_default (), PANGO_SCRIPT_LATIN))
    pango_context_set_language (context, pango_language_from_string ("en"));
  pango_context_set_round_glyph_positions (context, FALSE);
  cairo_font_options_destroy (options);
  layout = pango_layout_new (context);
  g_object_unref (context);
  return layout;
}

StLettering
st_lettering (StLetters style, const char *text, double size)
{
  PangoLayout *layout = new_unhinted_layout ();
  PangoFontDescription *font = pango_font_description_new ();
  PangoAttrList *attributes = pango_attr_list_new ();
  g_autofree char *valid = g_utf8_make_valid (text != NULL ? text : "", -1);

  pango_font_description_set_family_static (font, styles[style].family);
  pango_font_description_set_weight (font, styles[style].weight);
  pango_font_description_set_style (font, styles[style].slant);
  pango_font_description_set_absolute_size (font, LAYOUT_SIZE);
  pango_layout_set_font_description (layout, font);
  pango_attr_list_insert (attributes,
                          pango_attr_letter_spacing_new ((int) (styles[style].spacing * LAYOUT_SIZE)));
  /* A word that is too long for a line, such as an address, is broken as it is written. */
  pango_attr_list_insert (attributes, pango_attr_insert_hyphens_new (FALSE));
  pango_layout_set_attributes (layout, attributes);
  pango_layout_set_wrap (layout, PANGO_WRAP_WORD_CHAR);
  pango_layout_set_text (layout, valid, -1);
  pango_attr_list_unref (attributes);
  pango_font_description_free (font);
  return (StLettering){ layout, size };
}

void
st_lettering_clear (StLettering *self)
{
  g_clear_object (&self->layout);
}

void
st_lettering_wrap (StLettering *self, double width, guint max_lines)
{
  const char *text = pango_layout_get_text (self->layout);
  g_autofree char *kept = NULL;
  g_autofree char *shortened = NULL;
  const PangoLayoutLine *last;

  pango_layout_set_width (self->layout, (int) MIN (width / self->size * LAYOUT_SIZE, G_MAXINT / 2.0));
  if (max_lines == 0 || pango_layout_get_line_count (self->layout) <= (int) max_lines)
    return;

  /* Pango's own limit on lines counts each paragraph afresh. */
  last = pango_layout_get_line_readonly (self->layout, (int) max_lines - 1);
  kept = g_strchomp (g_strndup (text, last->start_index + last->length));
  for (;;)
    {
      g_free (shortened);
      shortened = g_strconcat (kept, "…", NULL);
      pango_layout_set_text (self->layout, shortened, -1);
      if (kept[0] == '\0' || pango_layout_get_line_count (self->layout) <= (int) max_lines)
        return;
      *g_utf8_prev_char (kept + strlen (kept)) = '\0';
    }
}

void
st_lettering_balance (StLettering *self)
{
  const int n_lines = pango_layout_get_line_count (self->layout);
  int enough = pango_layout_get_width (self->layout);
  int too_little = enough / 3 * 2;

  while (n_lines > 1 && enough - too_little > LAYOUT_SIZE / 4)
    {
      int width = too_little + (enough - too_little) / 2;

      pango_layout_set_width (self->layout, width);
      if (pango_layout_get_line_count (self->layout) > n_lines)
        too_little = width;
      else
        enough = width;
    }
  pango_layout_set_width (self->layout, enough);
}

static double
get_line_width (PangoLayoutLine *line)
{
  PangoRectangle logical;

  pango_layout_line_get_extents (line, NULL, &logical);
  return logical.width;
}

double
st_lettering_get_width (const StLettering *self)
{
  double widest = 0;

  for (GSList *line = pango_layout_get_lines_readonly (self->layout); line != NULL; line = line->next)
    widest = MAX (widest, get_line_width (line->data));
  return widest / LAYOUT_SIZE * self->size;
}

double
st_lettering_get_height (const StLettering *self)
{
  return pango_layout_get_line_count (self->layout) * LINE_PITCH * self->size;
}

void
st_lettering_shrink (StLettering *self, double width, double height)
{
  double excess = MAX (st_lettering_get_width (self) / width, st_lettering_get_height (self) / height);

  if (excess > 1)
    self->size /= excess;
}

/* Cairo puts each glyph on a whole pixel of an image, which spaces small text badly, so there it is filled as
 * a path. Emoji have no outlines, and documents keep real text. */
static gboolean
wants_outlines (cairo_t *cr, const PangoLayoutLine *line)
{
  const char *text = pango_layout_get_text (line->layout) + line->start_index;

  if (cairo_surface_get_type (cairo_get_target (cr)) != CAIRO_SURFACE_TYPE_IMAGE)
    return FALSE;
  for (const char *c = text; c < text + line->length; c = g_utf8_next_char (c))
    if (g_unichar_type (g_utf8_get_char (c)) == G_UNICODE_OTHER_SYMBOL)
      return FALSE;
  return TRUE;
}

double
st_lettering_get_line_width (const StLettering *self, PangoLayoutLine *line)
{
  return get_line_width (line) / LAYOUT_SIZE * self->size;
}

void
st_lettering_draw_line (const StLettering *self, cairo_t *cr, PangoLayoutLine *line, StPoint start)
{
  const double scale = self->size / (LAYOUT_SIZE / PANGO_SCALE);

  if (self->size <= 0)
    return;
  cairo_save (cr);
  cairo_new_path (cr);
  cairo_translate (cr, start.x, start.y);
  cairo_scale (cr, scale, scale);
  if (wants_outlines (cr, line))
    {
      pango_cairo_layout_line_path (cr, line);
      cairo_fill (cr);
    }
  else
    pango_cairo_show_layout_line (cr, line);
  cairo_new_path (cr);
  cairo_restore (cr);
}

void
st_lettering_draw (const StLettering *self, cairo_t *cr, StPoint center)
{
  double baseline = (CAPITAL_HEIGHT - (pango_layout_get_line_count (self->layout) - 1) * LINE_PITCH) / 2;

  for (GSList *line = pango_layout_get_lines_readonly (self->layout); line != NULL; line = line->next)
    {
      st_lettering_draw_line (self, cr, line->data,
                              st_point (center.x - st_lettering_get_line_width (self, line->data) / 2,
                                        center.y + baseline * self->size));
      baseline += LINE_PITCH;
    }
}

void
st_draw_lettering (cairo_t *cr, StLetters style, const char *text, StPoint center, double size,
                   double max_width)
{
  g_auto (StLettering) lettering = st_lettering (style, text, size);

  st_lettering_shrink (&lettering, max_width, G_MAXDOUBLE);
  st_lettering_draw (&lettering, cr, center);
}
