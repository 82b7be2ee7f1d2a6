/* What stands above and below the map of a sheet. */

#include "st-piece-art.h"
#include "st-press.h"

#define BAND_HEIGHT 17.0

static const StPen title_pen = { ST_LETTERS_TITLE, 25, ST_COLOR_TEXT };
static const StPen subtitle_pen = { ST_LETTERS_CAPTION, 12, ST_COLOR_TEXT };
static const StPen label_pen = { ST_LETTERS_LABEL, 7.5, ST_COLOR_HEADING };
static const StPen byline_pen = { ST_LETTERS_CAPTION, 8.5, ST_COLOR_ASIDE };

char *
st_dup_dateline (const StScenario *scenario)
{
  g_autofree char *from = st_dup_date (scenario->date);
  g_autofree char *to = scenario->end_date != scenario->date ? st_dup_date (scenario->end_date) : NULL;
  /* Translators: the first and last days of a battle. */
  g_autofree char *days =
      from != NULL && to != NULL ? g_strdup_printf (C_ ("dates", "%s – %s"), from, to) : NULL;
  GString *line = g_string_new (scenario->front != NULL ? st_front_name (scenario->front) : NULL);

  st_append_part (line, days != NULL ? days : from);
  return g_string_free (line, FALSE);
}

/* Names the revision that @scenario is, or else the last that was kept before it. */
static char *
dup_revision (const StScenario *scenario)
{
  g_autoptr (StScenario) now = st_scenario_copy_for_sharing (scenario);
  const GPtrArray *revisions = scenario->revisions;

  for (guint i = revisions->len; i-- > 0;)
    {
      const StRevision *revision = revisions->pdata[i];
      g_autofree char *date = st_dup_date (revision->date);

      if (st_scenario_equal (revision->scenario, now))
        return date != NULL ? g_strdup_printf (_ ("Revision “%s”, %s"), revision->name, date)
                            : g_strdup_printf (_ ("Revision “%s”"), revision->name);
    }
  if (revisions->len == 0)
    return NULL;
  return g_strdup_printf (_ ("Revision “%s”, with later changes"),
                          ((const StRevision *) revisions->pdata[revisions->len - 1])->name);
}

static char *
dup_byline (const StScenario *scenario)
{
  g_autofree char *revision = dup_revision (scenario);
  GString *line = g_string_new (NULL);

  if (scenario->author != NULL && scenario->author[0] != '\0')
    g_string_printf (line, _ ("Scenario by %s"), scenario->author);
  st_append_part (line, revision);
  return g_string_free (line, FALSE);
}

StBlock *
st_banner_new (double width, const char *text)
{
  g_autofree char *line = st_dup_one_line (text);
  g_autofree char *capitals = st_dup_capitals (line);
  StBlock *row = st_block_new (width, 11);
  double middle = width / 2;
  double half = st_block_write (row, &label_pen, capitals, st_point (middle, 7), ST_ALIGN_CENTER, width) / 2;

  half += half > 0 ? 9 : 0;
  st_block_add_rule (row, 0, middle - half, 4.4, ST_COLOR_HEADING);
  st_block_add_rule (row, middle + half, width, 4.4, ST_COLOR_HEADING);
  return row;
}

static void
add_centered (StGalley *galley, const StPen *pen, const char *text, double space_above)
{
  g_autofree char *trimmed = g_strstrip (g_strdup (text));

  if (trimmed[0] != '\0')
    st_galley_add_paragraph (galley, pen, trimmed, ST_ALIGN_CENTER, space_above);
}

static void
add_title (StGalley *galley, const StPress *press, const StScenario *scenario)
{
  const char *title = st_scenario_get_text (scenario, press->options->language, ST_TEXT_TITLE);
  g_autofree char *short_title = st_press_dup_title (press, scenario);
  g_auto (StLettering) one_line = st_lettering (title_pen.letters, short_title, title_pen.size);
  StPen pen = title_pen;

  st_lettering_shrink (&one_line, 0.98 * galley->width, G_MAXDOUBLE);
  pen.size = MAX (one_line.size, 0.7 * title_pen.size);
  add_centered (galley, &pen, title[0] != '\0' ? title : short_title, 1);
}

StGalley
st_sheet_head (const StPress *press, const StScenario *scenario)
{
  StGalley galley = st_galley (st_press_get_width (press));
  g_autofree char *dateline = st_dup_dateline (scenario);
  g_autofree char *byline = dup_byline (scenario);

  g_ptr_array_add (galley.rows, st_banner_new (galley.width, dateline));
  add_title (&galley, press, scenario);
  add_centered (&galley, &subtitle_pen,
                st_scenario_get_text (scenario, press->options->language, ST_TEXT_SUBTITLE), -2);
  add_centered (&galley, &byline_pen, byline, 0);
  return galley;
}

void
st_press_begin_page (StPress *press, const StScenario *scenario, const char *what)
{
  g_auto (StGalley) galley = st_galley (st_press_get_width (press));

  g_ptr_array_add (galley.rows, st_banner_new (galley.width, what));
  add_title (&galley, press, scenario);
  st_press_new_page (press, what);
  st_press_pour (press, &galley);
}

static void
paint_emblem (StArt *art, cairo_t *cr, StBox box, gconstpointer side)
{
  st_draw_side_emblem (art, cr, *(const StSide *) side, st_box_center (box), box.width);
}

void
st_block_add_emblem (StBlock *block, StSide side, StPoint center, double size)
{
  st_block_add (block, st_box_about (center, size, size), paint_emblem, &side, sizeof side);
}

StBlock *
st_side_band_new (const StPress *press, const StScenario *scenario, StSide side, double width)
{
  static const StPen terms_pen = { ST_LETTERS_TEXT, 9.5, ST_COLOR_TEXT };
  static const StPen nation_pen = { ST_LETTERS_CAPTION, 9.5, ST_COLOR_ASIDE };
  const StPen name_pen = { ST_LETTERS_CAPITALS, 10,
                           side == ST_SIDE_ALLIES ? ST_COLOR_ALLIES : ST_COLOR_AXIS };
  const char *nation = scenario->forces[side].nation;
  g_autofree char *name = st_dup_capitals (st_side_name (side));
  g_autofree char *terms = st_dup_terms (scenario, side);
  StBlock *band = st_block_new (width, BAND_HEIGHT);
  StPoint at = { BAND_HEIGHT + 6, 12 };
  double right = width - 6;

  if (press->options->ink_saving)
    st_block_add_rule (band, 0, width, side == scenario->top ? BAND_HEIGHT : 0, name_pen.color);
  else
    st_block_fill (band, (StBox){ 0, 0, width, BAND_HEIGHT },
                   st_color_mix (ST_COLOR_WHITE, name_pen.color, 0.11));
  st_block_add_emblem (band, side, st_point (BAND_HEIGHT / 2 + 2, BAND_HEIGHT / 2), BAND_HEIGHT - 4);
  at.x += st_block_write (band, &name_pen, name, at, ST_ALIGN_START, width / 5) + 6;
  if (nation != NULL)
    at.x += st_block_write (band, &nation_pen, st_kind_name (press->catalogue, ST_SORT_NATION, nation), at,
                            ST_ALIGN_START, width / 4)
            + 6;
  st_block_write (band, &terms_pen, terms, st_point (right, at.y), ST_ALIGN_END, right - at.x);
  return band;
}
