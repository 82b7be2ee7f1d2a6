#include "st-placing.h"

#define STAND_IN "markers/unknown"

/* In hex widths. */
#define CORNER_WIDTH 0.31
#define COUNTER_WIDTH 0.78

static const char *const place_words[] = { "ground", "span",   "shelter", "wall",  "scatter",
                                           "token",  "vessel", "counter", "cover", NULL };

static const char *
find_sprite (StArt *art, const StPairs *look, const char *key, const char *fallback)
{
  const char *sprite = st_pairs_get (look, key);

  return st_art_has_sprite (art, sprite) ? sprite : fallback;
}

static StFigure
describe_piece (StArt *art, const StPiece *piece, const StTerrainKind *kind, gboolean has_unit)
{
  StFigure figure = {
    .sprite = STAND_IN,
    .place = ST_PLACE_TOKEN,
    .angle = piece->angle % 360,
    .owner = piece->owner,
    .shows_owner = kind != NULL && kind->owned && piece->owner != ST_SIDE_NONE,
  };
  const char *sprite = kind != NULL ? find_sprite (art, kind->info.look, "sprite", NULL) : NULL;
  const char *place;
  const char *number;

  if (sprite == NULL)
    return figure;
  figure.look = kind->info.look;
  figure.sprite = find_sprite (art, figure.look, st_side_id (piece->owner), sprite);
  place = st_pairs_get (figure.look, "place");
  figure.place = place != NULL ? (StPlace) MAX (st_find_word (place_words, place), 0) : ST_PLACE_GROUND;
  number = st_pairs_get (figure.look, "number");
  figure.number = number != NULL ? st_pairs_get (piece->overrides, number) : NULL;
  figure.carried = has_unit && kind->token != 0 && figure.place != ST_PLACE_COUNTER;
  return figure;
}

/* Counts among the first @n figures. */
static guint
count_place (const StPlacing *self, StPlace place, guint n)
{
  guint count = 0;

  for (guint i = 0; i < n; i++)
    count += self->figures[i].place == place;
  return count;
}

static gboolean
has_place (const StPlacing *self, StPlace place)
{
  return count_place (self, place, self->n_figures) > 0;
}

/* What would fill the hex yields to the pieces that stand on it, and to the first of its own sort. */
static gboolean
is_crowded (const StPlacing *self, guint index)
{
  StPlace place = self->figures[index].place;

  if (self->has_unit)
    return TRUE;
  if (place != ST_PLACE_TOKEN && place != ST_PLACE_VESSEL && place != ST_PLACE_COUNTER)
    return place != ST_PLACE_SHELTER && has_place (self, ST_PLACE_SHELTER);

  for (guint i = 0; i < self->n_figures; i++)
    {
      StPlace other = self->figures[i].place;

      if (other != ST_PLACE_COVER && (i < index || (other != ST_PLACE_TOKEN && place == ST_PLACE_TOKEN)))
        return TRUE;
    }
  return FALSE;
}

static gboolean
goes_to_corner (const StPlacing *self, guint index)
{
  const StFigure *figure = &self->figures[index];

  if (figure->place == ST_PLACE_VESSEL && self->has_unit)
    return count_place (self, ST_PLACE_VESSEL, index) > 0;
  return figure->crowded
         && (figure->place == ST_PLACE_TOKEN || figure->place == ST_PLACE_VESSEL
             || figure->place == ST_PLACE_COUNTER);
}

/* The upper right corner comes last, since a medal goes there. */
static StSpot
find_corner (StArt *art, const StFigure *figure, guint index)
{
  static const StPoint corners[ST_N_SLOTS] = {
    { -0.335, -0.245 }, { -0.1, -0.385 }, { 0.16, -0.365 },
    { -0.13, 0.38 },    { 0.13, 0.38 },   { 0.335, -0.245 },
  };
  double width = figure->place == ST_PLACE_COUNTER ? COUNTER_WIDTH
                                                   : st_art_get_sprite_bounds (art, figure->sprite).width;

  return (StSpot){ corners[index].x, corners[index].y, CORNER_WIDTH / width };
}

/* A wall goes below a shelter, which has the top of the hex. */
static gboolean
faces_top (const StPlacing *self, const StFigure *figure)
{
  return figure->angle > 90 && figure->angle < 270
         && !(figure->place == ST_PLACE_WALL && has_place (self, ST_PLACE_SHELTER));
}

static StSpot
find_spot (const StPlacing *self, const StFigure *figure)
{
  double facing = faces_top (self, figure) ? -1 : 1;

  if (figure->place == ST_PLACE_WALL)
    return figure->crowded ? (StSpot){ 0, 0.345 * facing, 0.84 } : (StSpot){ 0, 0.17 * facing, 1 };
  if (figure->place == ST_PLACE_COVER && figure->carried)
    return self->unit;
  if (!figure->crowded || figure->place == ST_PLACE_SPAN || figure->place == ST_PLACE_COVER)
    return (StSpot){ 0, 0, 1 };
  if (figure->place == ST_PLACE_SHELTER)
    return (StSpot){ 0, -0.315, 0.8 };
  if (figure->place == ST_PLACE_VESSEL)
    return has_place (self, ST_PLACE_SHELTER) ? (StSpot){ 0, 0.35, 0.75 } : (StSpot){ 0, 0.22, 1 };
  return (StSpot){ 0, 0.36, 0.7 };
}

static StSpot
find_unit_spot (const StPlacing *self)
{
  if (has_place (self, ST_PLACE_SHELTER))
    return (StSpot){ 0, 0.06, 0.86 };
  if (has_place (self, ST_PLACE_VESSEL))
    return (StSpot){ 0, -0.09, 0.82 };
  if (has_place (self, ST_PLACE_SPAN))
    return (StSpot){ 0, -0.07, 0.86 };
  return (StSpot){ 0, 0, 1 };
}

StPlacing
st_place_cell (StArt *art, const StCell *cell)
{
  StPlacing self = { .has_unit = cell != NULL && cell->unit.kind != NULL };
  guint n_corners = 0;

  for (guint slot = 0; cell != NULL && slot < ST_N_SLOTS; slot++)
    {
      const StPiece *piece = &cell->pieces[slot];
      const StTerrainKind *kind = st_catalogue_find_terrain (st_art_get_catalogue (art), piece->kind);

      if (piece->kind == NULL || (kind != NULL && kind->layer == ST_LAYER_TILE))
        continue;
      self.figures[self.n_figures] = describe_piece (art, piece, kind, self.has_unit);
      self.figures[self.n_figures++].slot = slot;
    }

  self.unit = find_unit_spot (&self);
  for (guint i = 0; i < self.n_figures; i++)
    {
      StFigure *figure = &self.figures[i];

      figure->crowded = is_crowded (&self, i);
      if (faces_top (&self, figure))
        figure->sprite = find_sprite (art, figure->look, "turned", figure->sprite);
      figure->in_corner = goes_to_corner (&self, i);
      figure->spot = figure->in_corner ? find_corner (art, figure, n_corners++) : find_spot (&self, figure);
    }
  return self;
}
