#include <math.h>

#include "st-press.h"

static void
page_clear (gpointer data)
{
  StPage *page = data;

  st_block_unref (page->block);
  g_free (page->footer);
  g_free (page->bookmark);
}

void
st_printout_free (StPrintout *self)
{
  g_array_unref (self->pages);
  g_ptr_array_unref (self->scenarios);
  st_catalogue_unref (self->catalogue);
  g_free (self->title);
  g_free (self);
}

gboolean
st_check_page_count (guint n_pages, GError **error)
{
  if (n_pages > ST_MAX_PAGES)
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_ARGUMENT,
                 ngettext ("That would take %u page, and the most is %d",
                           "That would take %u pages, and the most is %d", n_pages),
                 n_pages, ST_MAX_PAGES);
  return n_pages <= ST_MAX_PAGES;
}

/* The names on the rim need paper to be read on. The board alone is left clear around. */
static void
print_map (StPress *press, const StScenario *scenario)
{
  StExtent extent = press->options->frame ? ST_EXTENT_SHEET : st_press_get_extent (press);
  g_autoptr (StBlock) map =
      st_map_block_new (press, st_press_strip (press, scenario), extent, press->options->hex_pixels);

  press->size = (StPageSize){ ceil (map->width), ceil (map->height) };
  st_press_new_page (press, NULL);
  if (extent == ST_EXTENT_RIM)
    st_block_fill (press->page, (StBox){ 0, 0, press->size.width, press->size.height },
                   press->options->ink_saving ? ST_COLOR_WHITE : ST_COLOR_PAPER);
  st_block_add_block (press->page, map, st_point (0, 0));
}

static gboolean
print_product (StPress *press, const GPtrArray *scenarios, GError **error)
{
  const StScenario *scenario = scenarios->pdata[0];

  switch (press->options->product)
    {
    case ST_PRODUCT_BOARD:
      return st_print_board (press, scenario, error);
    case ST_PRODUCT_POSTER:
      return st_print_poster (press, scenario, error);
    case ST_PRODUCT_TILES:
      return st_print_cut_outs (press, scenario, error);
    case ST_PRODUCT_MAP:
      print_map (press, scenario);
      break;
    case ST_PRODUCT_PIECES:
      st_print_packing_list (press, scenario);
      break;
    case ST_PRODUCT_SHEET:
      if (scenarios->len > 1)
        st_print_booklet (press, scenarios);
      else
        st_print_sheet (press, scenario, press->options->summary);
      break;
    }
  return st_check_page_count (press->printout->pages->len, error);
}

static char *
dup_booklet_title (const StPrintOptions *options)
{
  g_autofree char *title = st_dup_one_line (options->booklet_title != NULL ? options->booklet_title : "");

  return title[0] != '\0' ? g_steal_pointer (&title) : g_strdup (_ ("Scenarios"));
}

StPrintout *
st_printout_new (const GPtrArray *scenarios, const StCatalogue *catalogue, const StPrintOptions *options,
                 GError **error)
{
  g_autoptr (StPrintout) self = NULL;
  StPress press;

  g_return_val_if_fail (scenarios->len == 1 || (scenarios->len > 1 && options->product == ST_PRODUCT_SHEET),
                        NULL);

  self = g_new0 (StPrintout, 1);
  self->catalogue = st_catalogue_ref (catalogue);
  self->options = *options;
  self->scenarios = g_ptr_array_new_with_free_func ((GDestroyNotify) st_scenario_unref);
  for (guint i = 0; i < scenarios->len; i++)
    g_ptr_array_add (self->scenarios, st_scenario_ref (scenarios->pdata[i]));
  self->pages = g_array_new (FALSE, FALSE, sizeof (StPage));
  g_array_set_clear_func (self->pages, page_clear);

  press = (StPress){ self, catalogue, &self->options, .size = st_paper_get_size (options->paper, FALSE) };
  self->title =
      scenarios->len > 1 ? dup_booklet_title (options) : st_press_dup_title (&press, scenarios->pdata[0]);
  self->author = scenarios->len == 1 ? ((const StScenario *) scenarios->pdata[0])->author : NULL;
  if (!print_product (&press, scenarios, error))
    return NULL;
  st_press_add_footers (&press);
  return g_steal_pointer (&self);
}

guint
st_printout_count_pages (const StPrintout *self)
{
  return self->pages->len;
}

static const StBlock *
get_page (const StPrintout *self, guint page)
{
  g_assert (page < self->pages->len);
  return g_array_index (self->pages, StPage, page).block;
}

StPageSize
st_printout_get_page_size (const StPrintout *self, guint page)
{
  return (StPageSize){ get_page (self, page)->width, get_page (self, page)->height };
}

void
st_printout_draw_page (const StPrintout *self, guint page, StArt *art, cairo_t *cr)
{
  st_block_draw (get_page (self, page), art, cr);
}
