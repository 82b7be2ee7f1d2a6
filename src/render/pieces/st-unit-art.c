#include "st-unit-art.h"

#include "st-lettering.h"

/* In hundredths of a hex width. */
#define PLATE_HEIGHT 48.0
#define FIGURE_PITCH 14.4
#define COUNT_SIZE 22.0
#define BADGE_SIZE 26.0

#define MAX_FIGURES_SHOWN 4

/* The sides differ in shape, tone and facing, so that they are told apart without colour. */
typedef struct
{
  double width;
  double radius;
  StColor rim, upper, lower, count;
  StTint figures;
  gboolean faces_left;
  const char *emblem;
} Livery;

static const Livery liveries[] = {
  [ST_SIDE_ALLIES] = { 74,
                       24,
                       ST_COLOR_ALLIES,
                       ST_COLOR_CREAM,
                       0xeeeacb,
                       ST_COLOR_ALLIES,
                       { 0x38561a, 0xf7f3dc },
                       FALSE,
                       "emblems/allies" },
  [ST_SIDE_AXIS] = { 69,
                     2,
                     0x20262d,
                     0x485362,
                     0x303843,
                     0x20262d,
                     { 0xeef1f1, ST_COLOR_AXIS },
                     TRUE,
                     "emblems/axis" },
  [ST_SIDE_NONE] = { 70,
                     11,
                     ST_COLOR_RIM_NAMES,
                     0xe2d6b8,
                     0xcdbf9c,
                     ST_COLOR_RIM_NAMES,
                     { ST_COLOR_INK, 0xd8caaa },
                     FALSE,
                     "emblems/either" },
};

typedef struct
{
  StSide side;
  const char *sprite; /* NULL for a kind that has none */
  gboolean in_file;   /* one sprite for each figure */
  int figures;        /* negative if unknown */
  gboolean shows_count;
  gboolean has_losses;
  const char *badge;
} Counter;

void
st_draw_side_emblem (StArt *art, cairo_t *cr, StSide side, StPoint center, double size)
{
  st_art_draw_sprite (art, cr, liveries[side].emblem, center, size, NULL);
}

static void
paint_plate (cairo_t *cr, const Livery *livery)
{
  StBox plate = st_box_about (st_point (0, 0), livery->width, PLATE_HEIGHT);

  st_path_rounded_box (cr, st_box_about (st_point (1.6, 3), plate.width + 3, plate.height + 3),
                       livery->radius + 2);
  st_set_color (cr, 0x1e180c, 0.38);
  cairo_fill (cr);

  st_path_rounded_box (cr, plate, livery->radius);
  st_fill_with_keyline (cr, livery->rim, ST_COLOR_CREAM, 1.7);
  st_path_rounded_box (cr, st_box_inset (plate, 2.4), MAX (livery->radius - 2.4, 0.5));
  st_set_gradient (cr, plate.y, livery->upper, plate.y + plate.height, livery->lower);
  cairo_fill (cr);
}

static void
paint_figures (StArt *art, cairo_t *cr, const Counter *counter)
{
  const Livery *livery = &liveries[counter->side];
  int shown = counter->in_file ? CLAMP (counter->figures, 1, MAX_FIGURES_SHOWN) : 1;
  double pitch = FIGURE_PITCH + (MAX_FIGURES_SHOWN - shown) * 1.8;
  StTint tint = livery->figures;

  if (counter->figures == 0)
    tint.ink = st_color_mix (tint.ink, tint.paper, 0.65);
  if (counter->sprite == NULL)
    {
      st_art_draw_sprite (art, cr, "units/unknown", st_point (0, 0), ST_HEX_UNITS, &tint);
      return;
    }
  cairo_save (cr);
  cairo_scale (cr, livery->faces_left ? -1 : 1, 1);
  for (int i = 0; i < shown; i++)
    st_art_draw_sprite (art, cr, counter->sprite, st_point ((i - (shown - 1) / 2.0) * pitch, 0), ST_HEX_UNITS,
                        &tint);
  cairo_restore (cr);
}

static void
paint_count (cairo_t *cr, const Counter *counter)
{
  const Livery *livery = &liveries[counter->side];
  g_autofree char *text = g_strdup_printf ("%d", counter->figures);
  double extra = counter->figures > 9 ? 7 : 0;
  StPoint center = st_point (33.5 - extra / 2, 23.5);
  StBox tab = st_box_about (center, COUNT_SIZE + extra, COUNT_SIZE);

  st_path_rounded_box (cr, tab, livery->radius * 0.6);
  st_fill_with_keyline (cr, counter->has_losses ? ST_COLOR_LOSSES : livery->count, ST_COLOR_CREAM, 1.8);
  st_set_color (cr, ST_COLOR_WHITE, 1);
  st_draw_lettering (cr, ST_LETTERS_NUMBER, text, center, 22, tab.width - 6);
}

static void
paint_counter (StArt *art, cairo_t *cr, gconstpointer data)
{
  const Counter *counter = data;

  paint_plate (cr, &liveries[counter->side]);
  paint_figures (art, cr, counter);
  if (counter->shows_count)
    paint_count (cr, counter);
  if (counter->badge[0] != '\0')
    st_draw_badge (art, cr, counter->badge, st_point (-34.5, 22), BADGE_SIZE);
}

static const char *
find_figure_sprite (StArt *art, const StPairs *look, StSide side)
{
  const char *own = st_pairs_get (look, st_side_id (side));
  const char *sprite = own != NULL ? own : st_pairs_get (look, "sprite");

  return st_art_has_sprite (art, sprite) ? sprite : NULL;
}

static Counter
describe_counter (StArt *art, const StPlacedUnit *unit)
{
  const StUnitKind *kind = st_catalogue_find_unit (st_art_get_catalogue (art), unit->kind);
  Counter counter = {
    .side = unit->side,
    .figures = unit->figures,
    .has_losses = unit->losses > 0,
    .badge = unit->badge,
  };

  if (kind != NULL)
    {
      counter.sprite = find_figure_sprite (art, kind->info.look, unit->side);
      counter.in_file = g_strcmp0 (st_pairs_get (kind->info.look, "repeat"), "true") == 0;
      if (unit->figures == ST_KIND_FIGURES)
        counter.figures = kind->figures;
      if (unit->badge == NULL)
        counter.badge = kind->badge;
    }
  counter.figures -= unit->losses;
  if (counter.badge == NULL)
    counter.badge = "";
  return counter;
}

static void
stamp_counter (StArt *art, cairo_t *cr, const Counter *counter, StPoint center, double width)
{
  g_autofree char *key = g_strdup_printf ("unit %d %d %d %d %d %s %s", counter->side, counter->figures,
                                          counter->in_file, counter->shows_count, counter->has_losses,
                                          counter->sprite != NULL ? counter->sprite : "?", counter->badge);

  st_art_stamp (art, cr, key, center, width / ST_HEX_UNITS, (StBox){ -48, -27, 96, 65 }, paint_counter,
                counter);
}

void
st_draw_unit (StArt *art, cairo_t *cr, const StPlacedUnit *unit, StPoint center, double width)
{
  Counter counter = describe_counter (art, unit);

  counter.shows_count = counter.figures >= 0;
  stamp_counter (art, cr, &counter, center, width);
}

void
st_draw_unit_plate (StArt *art, cairo_t *cr, const StPlacedUnit *unit, StPoint center, double width)
{
  Counter counter = describe_counter (art, unit);

  stamp_counter (art, cr, &counter, center, width);
}

void
st_draw_plate (StArt *art, cairo_t *cr, const char *sprite, StSide side, StPoint center, double width)
{
  stamp_counter (art, cr, &(Counter){ .side = side, .sprite = sprite, .figures = 1, .badge = "" }, center,
                 width);
}
