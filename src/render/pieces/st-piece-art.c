#include "st-piece-art.h"

#define STAND_IN "markers/unknown"

/* How a piece shares its hex: the `place` of its look. */
typedef enum
{
  PLACE_GROUND,  /* lies in the middle, or below a unit */
  PLACE_SPAN,    /* stays under a unit, and turns */
  PLACE_SHELTER, /* stands behind a unit */
  PLACE_WALL,    /* runs along the side that it faces */
  PLACE_SCATTER, /* is repeated three times */
  PLACE_TOKEN,   /* goes to a corner */
} Place;

static const char *const place_words[] = { "ground", "span", "shelter", "wall", "scatter", "token", NULL };

/* In hex widths from the centre, and the size as a share of the sprite's own. */
typedef struct
{
  double x, y, scale;
} Spot;

typedef struct
{
  Place place;
  const char *sprite; /* NULL if there is nothing to draw */
  const char *turned; /* what it looks like facing the top */
  const char *shadow;
  guint angle;
  StSide owner;
} Figure;

/* What is on one hex, in the order of its slots. */
typedef struct
{
  Figure figures[ST_N_SLOTS];
  guint n_figures;
  gboolean has_unit;
  gboolean has_shelter;
  gboolean has_span;
} Scene;

static Figure
describe_piece (StArt *art, const StPiece *piece)
{
  const StTerrainKind *kind = st_catalogue_find_terrain (st_art_get_catalogue (art), piece->kind);
  Figure figure = { PLACE_TOKEN, STAND_IN, STAND_IN, NULL, piece->angle % 360, ST_SIDE_NONE };
  const char *sprite;
  const char *turned;
  const char *place;

  if (kind == NULL)
    return figure;
  if (kind->layer == ST_LAYER_TILE)
    return (Figure){ 0 };
  if (kind->owned)
    figure.owner = piece->owner;

  sprite = st_pairs_get (kind->info.look, "sprite");
  turned = st_pairs_get (kind->info.look, "turned");
  place = st_pairs_get (kind->info.look, "place");

  if (st_art_has_sprite (art, sprite))
    {
      figure.sprite = sprite;
      figure.turned = st_art_has_sprite (art, turned) ? turned : sprite;
      figure.shadow = st_pairs_get (kind->info.look, "shadow");
      figure.place = place != NULL ? (Place) MAX (st_find_word (place_words, place), 0) : PLACE_GROUND;
    }
  return figure;
}

static Scene
describe_cell (StArt *art, const StCell *cell)
{
  Scene scene = { .has_unit = cell != NULL && cell->unit.kind != NULL };

  for (guint slot = 0; cell != NULL && slot < ST_N_SLOTS; slot++)
    {
      Figure figure;

      if (cell->pieces[slot].kind == NULL)
        continue;
      figure = describe_piece (art, &cell->pieces[slot]);
      if (figure.sprite == NULL)
        continue;
      scene.figures[scene.n_figures++] = figure;
      scene.has_shelter = scene.has_shelter || figure.place == PLACE_SHELTER;
      scene.has_span = scene.has_span || figure.place == PLACE_SPAN;
    }
  return scene;
}

static void
draw_at (StArt *art, cairo_t *cr, const char *sprite, Spot spot, StPoint center, double width)
{
  st_art_draw_sprite (art, cr, sprite, st_point_offset (center, spot.x, spot.y, width), width * spot.scale,
                      NULL);
}

static void
paint_turned (StArt *art, cairo_t *cr, const char *sprite, StPoint at, double radians)
{
  cairo_save (cr);
  cairo_translate (cr, at.x, at.y);
  cairo_rotate (cr, radians);
  st_art_draw_sprite (art, cr, sprite, st_point (0, 0), ST_HEX_UNITS, NULL);
  cairo_restore (cr);
}

/* A span's sprite runs from left to right and shows its lower face. Of the two ways to lay it, this takes the
 * one that keeps that face down or to the right; the shadow falls the same way at any angle. */
static void
paint_span (StArt *art, cairo_t *cr, gconstpointer data)
{
  const Figure *span = data;
  double radians = ((int) (span->angle % 180) - 90) * G_PI / 180;

  paint_turned (art, cr, span->shadow, st_point (3, 4.5), radians);
  paint_turned (art, cr, span->sprite, st_point (0, 0), radians);
}

static void
draw_span (StArt *art, cairo_t *cr, const Figure *span, StPoint center, double width)
{
  g_autofree char *key = g_strdup_printf ("span %u %s %s", span->angle % 180, span->sprite,
                                          span->shadow != NULL ? span->shadow : "");

  st_art_stamp (art, cr, key, center, width / ST_HEX_UNITS, (StBox){ -58, -58, 116, 116 }, paint_span, span);
}

static void
draw_scatter (StArt *art, cairo_t *cr, const char *sprite, gboolean crowded, StPoint center, double width)
{
  static const Spot apart[] = { { 0, -0.21, 1 }, { -0.2, 0.12, 1 }, { 0.2, 0.14, 1 } };
  static const Spot around[] = { { 0, -0.385, 0.74 }, { -0.115, 0.375, 0.7 }, { 0.105, 0.385, 0.7 } };

  for (guint i = 0; i < G_N_ELEMENTS (apart); i++)
    draw_at (art, cr, sprite, crowded ? around[i] : apart[i], center, width);
}

static Spot
find_token_spot (const Scene *scene, guint index)
{
  static const Spot corners[ST_N_SLOTS] = {
    { -0.33, -0.24, 0.6 }, { -0.13, -0.37, 0.6 }, { 0.13, -0.37, 0.6 },
    { -0.13, 0.38, 0.6 },  { 0.13, 0.38, 0.6 },   { 0.33, -0.24, 0.6 },
  };
  guint earlier = 0;

  for (guint i = 0; i < index; i++)
    if (scene->figures[i].place == PLACE_TOKEN)
      earlier++;
  return corners[earlier];
}

/* Whether something else has the middle of the hex. */
static gboolean
is_crowded (const Scene *scene, guint index)
{
  Place place = scene->figures[index].place;

  if (scene->has_unit)
    return TRUE;
  if (place == PLACE_TOKEN)
    return scene->n_figures > 1;
  return place != PLACE_SHELTER && scene->has_shelter;
}

/* A wall goes below a shelter, which has the top of the hex. */
static gboolean
faces_top (const Scene *scene, const Figure *figure)
{
  return figure->angle > 90 && figure->angle < 270 && !(figure->place == PLACE_WALL && scene->has_shelter);
}

static Spot
find_spot (const Scene *scene, guint index)
{
  const Figure *figure = &scene->figures[index];
  gboolean crowded = is_crowded (scene, index);
  double facing = faces_top (scene, figure) ? -1 : 1;

  if (figure->place == PLACE_WALL)
    return crowded ? (Spot){ 0, 0.345 * facing, 0.84 } : (Spot){ 0, 0.17 * facing, 1 };
  if (!crowded || figure->place == PLACE_SPAN)
    return (Spot){ 0, 0, 1 };
  if (figure->place == PLACE_SHELTER)
    return (Spot){ 0, -0.315, 0.8 };
  if (figure->place == PLACE_TOKEN)
    return find_token_spot (scene, index);
  return (Spot){ 0, 0.36, 0.7 };
}

/* The emblem keeps clear of a unit: at the middle of a wall, and on the shoulder of anything else. */
static void
draw_owner (StArt *art, cairo_t *cr, const Figure *figure, Spot spot, StPoint center, double width)
{
  StPoint at = st_point_offset (center, spot.x, spot.y, width);

  if (figure->place == PLACE_WALL)
    at = st_point_offset (at, 0, spot.y > 0 ? 0.05 : -0.05, spot.scale * width);
  else
    at = st_point_offset (at, -0.29, -0.09, spot.scale * width);
  st_draw_side_emblem (art, cr, figure->owner, at, 0.21 * spot.scale * width);
}

static void
draw_figure (StArt *art, cairo_t *cr, const Scene *scene, guint index, StPoint center, double width)
{
  const Figure *figure = &scene->figures[index];
  Spot spot = find_spot (scene, index);

  if (figure->place == PLACE_SPAN)
    draw_span (art, cr, figure, center, width);
  else if (figure->place == PLACE_SCATTER)
    draw_scatter (art, cr, figure->sprite, is_crowded (scene, index), center, width);
  else
    draw_at (art, cr, faces_top (scene, figure) ? figure->turned : figure->sprite, spot, center, width);

  if (figure->owner != ST_SIDE_NONE)
    draw_owner (art, cr, figure, spot, center, width);
}

void
st_draw_pieces (StArt *art, cairo_t *cr, const StCell *cell, StPoint center, double width)
{
  Scene scene = describe_cell (art, cell);

  for (guint i = 0; i < scene.n_figures; i++)
    draw_figure (art, cr, &scene, i, center, width);
}

void
st_draw_cell_unit (StArt *art, cairo_t *cr, const StCell *cell, StPoint center, double width)
{
  Scene scene = describe_cell (art, cell);
  Spot spot = { 0, 0, 1 };

  if (scene.has_shelter)
    spot = (Spot){ 0, 0.06, 0.86 };
  else if (scene.has_span)
    spot = (Spot){ 0, -0.07, 0.86 };
  if (scene.has_unit)
    st_draw_unit (art, cr, &cell->unit, st_point_offset (center, spot.x, spot.y, width), spot.scale * width);
}

void
st_draw_cell_medal (StArt *art, cairo_t *cr, const StCell *cell, const StMedal *medal, guint index,
                    StPoint center, double width)
{
  static const Spot alone = { 0, -0.02, 0.58 };
  static const Spot by_piece = { 0.26, -0.27, 0.43 };
  static const Spot corners[] = { { 0.35, -0.25, 0.36 }, { -0.35, -0.25, 0.36 }, { 0, -0.4, 0.36 } };
  Scene scene = describe_cell (art, cell);
  Spot spot = corners[index % G_N_ELEMENTS (corners)];

  if (index == 0 && !scene.has_unit)
    spot = scene.n_figures > 0 ? by_piece : alone;
  st_draw_medal (art, cr, medal, st_point_offset (center, spot.x, spot.y, width), spot.scale * width);
}
