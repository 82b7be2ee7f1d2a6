#include "st-press.h"

#include <math.h>

#define TOP_MARGIN 34.0
#define BOTTOM_MARGIN 44.0
#define FOOTER_BASELINE 28.0
#define GUTTER 18.0

StPageSize
st_paper_get_size (StPaper paper, gboolean landscape)
{
  static const StPageSize sizes[] = {
    [ST_PAPER_A4] = { 210 * ST_POINTS_PER_MM, 297 * ST_POINTS_PER_MM },
    [ST_PAPER_LETTER] = { 8.5 * ST_POINTS_PER_INCH, 11 * ST_POINTS_PER_INCH },
  };

  return landscape ? (StPageSize){ sizes[paper].height, sizes[paper].width } : sizes[paper];
}

void
st_press_new_page (StPress *self, const char *bookmark)
{
  StPage page = { st_block_new (self->size.width, self->size.height), g_strdup (self->footer),
                  g_strdup (bookmark) };

  g_array_append_val (self->printout->pages, page);
  self->page = page.block;
  self->y = TOP_MARGIN;
}

double
st_press_get_width (const StPress *self)
{
  return self->size.width - 2 * ST_PAGE_MARGIN;
}

guint
st_press_count_columns (const StPress *self)
{
  return self->size.width > self->size.height ? 3 : 2;
}

double
st_press_get_column_width (const StPress *self)
{
  return (st_press_get_width (self) + GUTTER) / st_press_count_columns (self) - GUTTER;
}

static gboolean
is_fresh (const StPress *self)
{
  return self->y <= TOP_MARGIN;
}

static double
get_top (const StPress *self, double space_above)
{
  return is_fresh (self) ? self->y : self->y + space_above;
}

double
st_press_get_room (const StPress *self)
{
  return self->size.height - BOTTOM_MARGIN - get_top (self, ST_SECTION_SPACE);
}

void
st_press_place (StPress *self, StBlock *block, double space_above)
{
  if (!is_fresh (self) && get_top (self, space_above) + block->height > self->size.height - BOTTOM_MARGIN)
    st_press_new_page (self, NULL);
  self->y = get_top (self, space_above);
  st_block_add_block (self->page, block, st_point ((self->size.width - block->width) / 2, self->y));
  self->y += block->height;
}

/* Returns the least height, up to @room, in which the rest of @galley fits. */
static double
find_even_height (const StGalley *galley, guint first, guint n_columns, double room)
{
  double too_little = 0;

  while (room - too_little > 0.5)
    {
      double height = (room + too_little) / 2;

      if (st_galley_fits (galley, first, n_columns, height))
        room = height;
      else
        too_little = height;
    }
  return room;
}

/* Returns the first row that is left for the next page. */
static guint
pour_page (StPress *self, const StGalley *galley, guint first)
{
  guint n_columns = (guint) lround ((st_press_get_width (self) + GUTTER) / (galley->width + GUTTER));
  double top = get_top (self, ST_SECTION_SPACE);
  double height = st_press_get_room (self);
  gboolean ends_here = st_galley_fits (galley, first, n_columns, height);
  gboolean must_advance = is_fresh (self) && !ends_here;

  if (ends_here)
    height = find_even_height (galley, first, n_columns, height);
  for (guint i = 0; i < n_columns; i++)
    {
      guint end = st_galley_fill_column (galley, first, height, must_advance);
      g_autoptr (StBlock) column = st_galley_cut (galley, first, end);

      st_block_add_block (self->page, column, st_point (ST_PAGE_MARGIN + i * (galley->width + GUTTER), top));
      self->y = MAX (self->y, top + column->height);
      first = end;
    }
  return first;
}

void
st_press_pour (StPress *self, const StGalley *galley)
{
  for (guint first = 0; first < galley->rows->len;)
    {
      first = pour_page (self, galley, first);
      if (first < galley->rows->len)
        st_press_new_page (self, NULL);
    }
}

void
st_press_add_footers (StPress *self)
{
  static const StPen pen = { ST_LETTERS_CAPTION, 7.5, ST_COLOR_ASIDE };
  const GArray *pages = self->printout->pages;

  for (guint i = 0; i < pages->len; i++)
    {
      const StPage *page = &g_array_index (pages, StPage, i);
      double right = page->block->width - ST_PAGE_MARGIN;
      double y = page->block->height - FOOTER_BASELINE;
      g_autofree char *number = g_strdup_printf (_ ("Page %u of %u"), i + 1, pages->len);
      g_autoptr (GString) credit = g_string_new (_ ("Unofficial, made with Sandtable"));
      double taken;

      if (page->footer == NULL)
        continue;
      st_append_part (credit, pages->len > 1 ? number : NULL);
      st_block_add_rule (page->block, ST_PAGE_MARGIN, right, y - 10, ST_COLOR_RULE);
      taken = st_block_write (page->block, &pen, credit->str, st_point (right, y), ST_ALIGN_END, right / 2);
      st_block_write (page->block, &pen, page->footer, st_point (ST_PAGE_MARGIN, y), ST_ALIGN_START,
                      right - ST_PAGE_MARGIN - taken - GUTTER);
    }
}

char *
st_press_dup_title (const StPress *self, const StScenario *scenario)
{
  g_autofree char *title =
      st_dup_one_line (st_scenario_get_text (scenario, self->options->language, ST_TEXT_TITLE));

  return title[0] != '\0' ? g_steal_pointer (&title) : g_strdup (_ ("Untitled Scenario"));
}
