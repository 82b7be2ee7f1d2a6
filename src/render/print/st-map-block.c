/* Maps and the pictures of pieces, as things on a page. */

#include "st-map.h"
#include "st-piece-art.h"
#include "st-press.h"

/* In hex widths. A name need not grow with a hex as large as a hand. */
#define NAME_SIZE 0.13
#define TRUE_SIZE_NAME_SIZE 0.065

#define OVER_NAMES ((StMapLayers) (ST_MAP_LABELS | ST_MAP_UNITS | ST_MAP_MEDALS | ST_MAP_RIM))

typedef struct
{
  StMap map; /* but for its art; its layout is from the corner of the box */
  StMapLayers layers;
  double name_size; /* of the names in every hex, or 0 for none */
} MapPicture;

typedef struct
{
  StLot lot; /* without its name and hexes */
  const char *face;
  gboolean pale;
} LotPicture;

const StScenario *
st_press_strip (StPress *self, const StScenario *scenario)
{
  StScenario *stripped = st_scenario_copy_for_sharing (scenario);

  if (!self->options->flank_lines)
    stripped->board.n_flank_lines = 0;
  if (!self->options->units)
    ST_FOR_EACH (StCell, cell, stripped->cells)
      st_cell_clear (cell, ST_CONTENT_BIT (ST_CONTENT_UNIT));
  g_ptr_array_add (self->printout->scenarios, stripped);
  return stripped;
}

StExtent
st_press_get_extent (const StPress *self)
{
  return self->options->hex_names != ST_HEX_NAMES_NONE ? ST_EXTENT_RIM : ST_EXTENT_BOARD;
}

StPageSize
st_measure_map (const StScenario *scenario, StExtent extent, double hex_width)
{
  StBox box = st_layout_extent (&(StLayout){ .hex_width = hex_width }, &scenario->board, extent);

  return (StPageSize){ box.width, box.height };
}

static void
name_every_hex (const StMap *map, cairo_t *cr, double size)
{
  const StBoard *board = &map->scenario->board;
  StHexRange range = st_layout_hexes_in_clip (&map->layout, board, cr, 0);
  double unit = map->layout.hex_width;

  for (StHex hex = st_hex_range_start (&range); st_hex_range_next (&range, &hex);)
    {
      g_auto (StLettering) name =
          st_lettering (ST_LETTERS_RIM, st_board_hex_name (board, hex).text, size * unit);
      StPoint at = st_point_offset (st_layout_center (&map->layout, hex), 0, 0.6 * size - 0.49, unit);

      st_path_rounded_box (
          cr, st_box_about (at, st_lettering_get_width (&name) + 0.5 * name.size, 1.1 * name.size),
          0.35 * name.size);
      st_set_color (cr, ST_COLOR_CREAM, 0.72);
      cairo_fill (cr);
      st_set_color (cr, ST_COLOR_INK, 1);
      st_lettering_draw (&name, cr, at);
    }
}

static void
paint_map (StArt *art, cairo_t *cr, StBox box, gconstpointer data)
{
  const MapPicture *picture = data;
  StMap map = picture->map;

  map.art = art;
  map.layout.origin = st_point_offset (map.layout.origin, box.x, box.y, 1);
  cairo_rectangle (cr, box.x, box.y, box.width, box.height);
  cairo_clip (cr);
  st_map_draw (&map, cr, picture->layers & ~OVER_NAMES);
  if (picture->name_size > 0)
    name_every_hex (&map, cr, picture->name_size);
  st_map_draw (&map, cr, picture->layers & OVER_NAMES);
}

static void
add_map (StBlock *block, StBox box, const StPress *press, const StScenario *scenario, StExtent extent,
         StLayout layout)
{
  const StPrintOptions *options = press->options;
  MapPicture picture = {
    { .catalogue = press->catalogue,
      .scenario = scenario,
      .layout = layout,
      .language = options->language,
      .pale = options->ink_saving },
    .layers = ST_MAP_BOARD,
  };

  if (extent == ST_EXTENT_SHEET)
    picture.layers |= ST_MAP_SHEET;
  if (options->hex_names != ST_HEX_NAMES_NONE)
    picture.layers |= ST_MAP_RIM;
  if (options->hex_names == ST_HEX_NAMES_ALL)
    picture.name_size =
        st_product_heeds (options->product, ST_PRINT_HEX_MM) ? TRUE_SIZE_NAME_SIZE : NAME_SIZE;
  st_block_add (block, box, paint_map, &picture, sizeof picture);
}

StBlock *
st_map_block_new (const StPress *press, const StScenario *scenario, StExtent extent, double hex_width)
{
  StPageSize size = st_measure_map (scenario, extent, hex_width);
  StBlock *block = st_block_new (size.width, size.height);

  /* The margin keeps the clip off the last pixel of a picture. */
  add_map (block, (StBox){ 0, 0, size.width + 1, size.height + 1 }, press, scenario, extent,
           st_layout_for_width (&scenario->board, extent, hex_width));
  return block;
}

void
st_block_add_map_part (StBlock *block, StBox box, const StPress *press, const StScenario *scenario,
                       double hex_width, StPoint corner)
{
  StExtent extent = st_press_get_extent (press);
  StLayout layout = st_layout_for_width (&scenario->board, extent, hex_width);

  layout.origin = st_point_offset (layout.origin, corner.x, corner.y, -1);
  add_map (block, box, press, scenario, extent, layout);
}

static void
paint_lot (StArt *art, cairo_t *cr, StBox box, gconstpointer data)
{
  const LotPicture *picture = data;
  const StLot *lot = &picture->lot;
  StPoint center = st_box_center (box);

  if (lot->content == ST_CONTENT_MEDAL)
    {
      StMedal medal = st_medal_for_terms (&lot->objective->terms);

      st_draw_medal (art, cr, &medal, center, 1.05 * box.width);
    }
  else if (lot->content == ST_CONTENT_UNIT)
    st_draw_unit (art, cr, &lot->sample.unit, st_point_offset (center, 0, -0.05, box.width),
                  1.25 * box.width);
  else
    st_map_draw_preview (
        art, st_art_get_catalogue (art), cr,
        &(StHexPreview){ .cell = &lot->sample, .face = picture->face, .pale = picture->pale }, center,
        box.width);
}

void
st_block_add_lot (StBlock *block, const StPress *press, const StScenario *scenario, const StLot *lot,
                  StPoint center, double width)
{
  LotPicture picture = { { .content = lot->content, .sample = lot->sample, .objective = lot->objective },
                         scenario->face,
                         press->options->ink_saving };

  st_block_add (block, st_box_about (center, width, width), paint_lot, &picture, sizeof picture);
}
