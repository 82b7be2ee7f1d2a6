#include "st-photograph.h"

#include <cairo-pdf.h>
#include <math.h>

#include "st-content.h"
#include "st-page.h"
#include "st-straighten.h"

#define MOST_TURN (5 * G_PI / 180)
#define MOST_SKEW 0.06
#define MOST_SLIP 0.05

static double
either_way (GRand *rand, double most)
{
  return g_rand_double_range (rand, -most, most);
}

/* Puts a table under @photo, and lets the light fall off toward its bottom right. */
static void
light (cairo_surface_t *photo, double shade)
{
  cairo_t *cr = cairo_create (photo);
  cairo_pattern_t *shadow = cairo_pattern_create_linear (0, 0, cairo_image_surface_get_width (photo),
                                                         cairo_image_surface_get_height (photo));

  cairo_pattern_add_color_stop_rgba (shadow, 0, 0, 0, 0, 0);
  cairo_pattern_add_color_stop_rgba (shadow, 1, 0, 0, 0, shade);
  cairo_set_source (cr, shadow);
  if (shade > 0)
    cairo_paint (cr);
  cairo_set_operator (cr, CAIRO_OPERATOR_DEST_OVER);
  cairo_set_source_rgb (cr, 0.36, 0.27, 0.2);
  cairo_paint (cr);
  cairo_pattern_destroy (shadow);
  cairo_destroy (cr);
}

StPhotograph
st_photograph_take (StArt *art, const StCatalogue *catalogue, const StScenario *scenario, double shade,
                    GRand *rand)
{
  StPhotograph self = { .hex_width = g_rand_int_range (rand, 45, 111) };
  StMap map = { .art = art, .catalogue = catalogue, .scenario = scenario };
  StLayout layout = st_layout_for_width (&scenario->board, ST_EXTENT_SHEET, self.hex_width);
  cairo_surface_t *sheet = st_map_to_image (&map, ST_EXTENT_SHEET, self.hex_width, 1);
  double width = cairo_image_surface_get_width (sheet), height = cairo_image_surface_get_height (sheet);
  double turn = either_way (rand, MOST_TURN), skew = MOST_SKEW * MIN (width, height);
  double margin = skew + MAX (width, height) * sin (MOST_TURN) / 2;
  StPoint flat[ST_N_PINS] = { { 0, 0 }, { width, 0 }, { width, height }, { 0, height } }, seen[ST_N_PINS];
  StProjection there, back;
  cairo_surface_t *photo;

  for (guint i = 0; i < ST_N_PINS; i++)
    {
      double x = flat[i].x - width / 2, y = flat[i].y - height / 2;

      seen[i].x = margin + width / 2 + x * cos (turn) - y * sin (turn) + either_way (rand, skew);
      seen[i].y = margin + height / 2 + x * sin (turn) + y * cos (turn) + either_way (rand, skew);
    }
  g_assert_true (st_projection_fit (flat, seen, &there));
  g_assert_true (st_projection_fit (seen, flat, &back));
  for (guint i = 0; i < ST_N_PINS; i++)
    {
      StHex corner = st_board_corner (&scenario->board, i);
      StPoint at = st_projection_apply (&there, st_layout_center (&layout, corner));

      self.pins[i] = (StPin){ corner, (int) lround (at.x), (int) lround (at.y) };
    }

  photo = st_warp (sheet, &back, (int) (width + 2 * margin), (int) (height + 2 * margin));
  light (photo, shade);
  self.jpeg = st_image_to_jpeg (photo, g_rand_int_range (rand, 60, 91), NULL);
  cairo_surface_destroy (photo);
  cairo_surface_destroy (sheet);
  return self;
}

void
st_photograph_clear (StPhotograph *self)
{
  g_clear_pointer (&self->jpeg, g_bytes_unref);
}

StHexLooks *
st_photograph_look (const StPhotograph *self, const StBoard *board, GRand *rand)
{
  g_autoptr (StPage) read = st_page_read (self->jpeg, "photograph", 0, NULL);
  g_autoptr (StPage) kept = st_page_read_underlay (read->image, NULL);
  double scale = 1;
  StPin clicks[ST_N_PINS];
  cairo_surface_t *straightened;
  StLayout layout;
  StHexLooks *looks;

  if (MAX (cairo_image_surface_get_width (kept->picture), cairo_image_surface_get_height (kept->picture))
      == ST_PAGE_LONGEST_SIDE)
    {
      g_autoptr (StPage) whole = st_page_read_underlay (self->jpeg, NULL);

      scale = (double) cairo_image_surface_get_width (kept->picture)
              / cairo_image_surface_get_width (whole->picture);
    }
  for (guint i = 0; i < ST_N_PINS; i++)
    {
      clicks[i].hex = self->pins[i].hex;
      clicks[i].x = (int) lround (scale * (self->pins[i].x + either_way (rand, MOST_SLIP * self->hex_width)));
      clicks[i].y = (int) lround (scale * (self->pins[i].y + either_way (rand, MOST_SLIP * self->hex_width)));
    }
  straightened = st_straighten (kept->picture, clicks, board, &layout);
  looks = st_hex_looks_new (straightened, board, &layout);
  cairo_surface_destroy (straightened);
  return looks;
}

static cairo_status_t
append_cb (void *bytes, const unsigned char *data, unsigned int size)
{
  g_byte_array_append (bytes, data, size);
  return CAIRO_STATUS_SUCCESS;
}

static void
print_lines (cairo_t *cr, double x, double y, double size, const char *text)
{
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);

  cairo_set_font_size (cr, size);
  for (guint i = 0; lines[i] != NULL; i++)
    {
      cairo_move_to (cr, x, y + i * size * 1.3);
      cairo_show_text (cr, lines[i]);
    }
}

GBytes *
st_booklet_print (StArt *art, const StCatalogue *catalogue, const StScenario *scenario,
                  StPin out_pins[ST_N_PINS])
{
  const double width = 595, height = 842, scale = ST_PAGE_LONGEST_SIDE / height;
  GByteArray *pdf = g_byte_array_new ();
  cairo_surface_t *surface = cairo_pdf_surface_create_for_stream (append_cb, pdf, width, height);
  cairo_t *cr = cairo_create (surface);
  StMap map = { .art = art, .catalogue = catalogue, .scenario = scenario };
  cairo_surface_t *board = st_map_to_image (&map, ST_EXTENT_BOARD, 36, 2);
  StLayout layout = st_layout_for_width (&scenario->board, ST_EXTENT_BOARD, 36);
  const StPoint corner = { 60, 100 };

  print_lines (cr, 60, 300, 40, "Battles");
  cairo_show_page (cr);
  print_lines (cr, 60, 70, 24, "Mill Crossing");
  print_lines (
      cr, 60, 430, 10,
      "Historical Background\nThe mill stood at the only ford for\nmiles, and both sides wanted it.\n"
      "It fell at dusk.\nNobody knows to whom.");
  print_lines (cr, 320, 430, 10,
               "Conditions of Victory\n4 medals.\nSpecial Rules\nNight attack rules apply.");
  cairo_set_source_surface (cr, board, corner.x, corner.y);
  cairo_paint (cr);
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
  cairo_surface_destroy (board);

  for (guint i = 0; i < ST_N_PINS; i++)
    {
      StHex hex = st_board_corner (&scenario->board, i);
      StPoint at = st_layout_center (&layout, hex);

      out_pins[i] = (StPin){ hex, (int) ((corner.x + at.x) * scale), (int) ((corner.y + at.y) * scale) };
    }
  return g_byte_array_free_to_bytes (pdf);
}

/* The hexes of a map that hold one thing, each set within the one before. */
typedef struct
{
  GArray *right;
  GArray *sought;
  GArray *bare;
} Truth;

static Truth
truth_new (void)
{
  return (Truth){ st_hexes_new (), st_hexes_new (), st_hexes_new () };
}

static void
truth_add (Truth *truth, const StScenario *scenario, StHex hex, gboolean sought, StContents allowed)
{
  if (!st_board_contains (&scenario->board, hex))
    return;
  st_hexes_add (truth->right, hex);
  if (sought)
    st_hexes_add (truth->sought, hex);
  if ((st_scenario_contents_at (scenario, hex) & ~allowed) == 0)
    st_hexes_add (truth->bare, hex);
}

static void
count_mistake (StTally *tally, const char *kind)
{
  tally->wrong++;
  if (tally->mistaken != NULL)
    g_ptr_array_add (tally->mistaken, (gpointer) (kind != NULL ? kind : "open ground"));
}

/* Frees @truth. */
static void
count (StTally *tally, const StHexLooks *looks, const StScenario *scenario, StLikeness likeness, Truth *truth,
       GRand *rand)
{
  g_autoptr (GArray) right = truth->right;
  g_autoptr (GArray) sought = truth->sought;
  g_autoptr (GArray) bare = truth->bare;
  g_autoptr (GArray) examples = st_hexes_new ();
  g_autoptr (GArray) marked = NULL;

  if (bare->len == 0)
    return;
  st_hexes_add (examples, g_array_index (bare, StHex, g_rand_int_range (rand, 0, (int) bare->len)));
  marked = st_hex_looks_find (looks, examples, likeness, 1);

  tally->sought += sought->len - 1;
  tally->bare += bare->len - 1;
  tally->marked += marked->len;
  ST_FOR_EACH (const StHex, hex, marked)
    {
      tally->found += st_hexes_contain (sought, *hex);
      tally->bare_found += st_hexes_contain (bare, *hex);
      if (!st_hexes_contain (right, *hex))
        count_mistake (tally, st_scenario_get_piece (scenario, *hex, ST_LAYER_TILE)->kind);
    }
}

void
st_tally_terrain (StTally *tally, const StHexLooks *looks, const StScenario *scenario, const char *kind,
                  GRand *rand)
{
  Truth truth = truth_new ();

  ST_FOR_EACH (const StCell, cell, scenario->cells)
    if (g_strcmp0 (cell->pieces[ST_LAYER_TILE].kind, kind) == 0)
      truth_add (&truth, scenario, cell->at, cell->unit.kind == NULL, ST_CONTENT_BIT (ST_CONTENT_TILE));
  count (tally, looks, scenario, ST_LIKENESS_GROUND, &truth, rand);
}

void
st_tally_units (StTally *tally, const StHexLooks *looks, const StScenario *scenario, const char *kind,
                StSide side, GRand *rand)
{
  Truth truth = truth_new ();

  ST_FOR_EACH (const StCell, cell, scenario->cells)
    if (g_strcmp0 (cell->unit.kind, kind) == 0 && cell->unit.side == side)
      truth_add (&truth, scenario, cell->at, TRUE,
                 ST_CONTENT_BIT (ST_CONTENT_TILE) | ST_CONTENT_BIT (ST_CONTENT_UNIT));
  count (tally, looks, scenario, ST_LIKENESS_FIGURE, &truth, rand);
}
