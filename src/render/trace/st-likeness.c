/* The ground of a hex is a histogram of its pixels' lightness, colour and contrast, which does not care where
 * the trees stand or how a hill is turned. A figure is a patch of pixels, which is slid over each other hex.
 */
#include "st-likeness.h"

#include <math.h>

/* Hexes are looked at this many pixels wide, with a margin round the board. */
#define HEX_WIDTH 40
#define MARGIN 4

/* In hex widths: the grid's line is left out, and the middle, where names and pieces lie, counts for less. */
#define OUTER_RADIUS 0.46F
#define INNER_RADIUS 0.28F
#define INNER_WEIGHT 0.5F

/* Keeps the colours of dark pixels, which are mostly noise, from spreading. */
#define BLACK_LEVEL 30.0F

#define N_QUALITIES 4
#define N_STEPS 12
#define N_CONTRASTS 4
#define N_BINS ((gsize) N_STEPS * N_STEPS * N_STEPS * N_CONTRASTS)

/* A bin that no hex fills this far is dropped. One that is rarer than this is weighted as if it were not. */
#define LEAST_SHARE 0.001F
#define RARE_SHARE 0.003F

/* The share of their histograms in which two hexes may differ. One that is further from the example is still
 * found through a chain of hexes that are close, as the middle of a ridge is through its ends. */
#define GROUND_DISTANCE 0.37
#define LINK_DISTANCE 0.32
#define CHAIN_DISTANCE 0.60

/* What a hex has this many times more of than the example is foreign to it, as a road or rock is to a hill,
 * and a little of that is enough to tell them apart. */
#define FOREIGN_RATIO 8.0F
#define FOREIGN_WEIGHT 2.8F

/* In pixels: the patch, and how far it is slid each way to make up for the alignment. */
#define PATCH_WIDTH 20
#define PATCH_HEIGHT 14
#define PATCH_SLIDE 4

/* One less the correlation of two patches. */
#define FIGURE_DISTANCE 0.12

/* A long stroke says no more than its first few hexes do. */
#define MAX_EXAMPLES 6

struct _StHexLooks
{
  StBoard board;
  StLayout layout;
  cairo_surface_t *picture;
  guint n_hexes;
  gsize n_bins;
  float *histograms; /* n_bins to a hex, which add up to 1 */
};

typedef struct
{
  float red, green, blue;
} Color;

static Color
color_at (const StHexLooks *self, int x, int y)
{
  const guint32 *pixels = (gconstpointer) cairo_image_surface_get_data (self->picture);
  guint32 pixel = pixels[y * cairo_image_surface_get_width (self->picture) + x];

  return (Color){ (float) (pixel >> 16 & 0xff), (float) (pixel >> 8 & 0xff), (float) (pixel & 0xff) };
}

/* A logarithm, so that a shadow leaves contrasts as they are. */
static float
darkness_at (const StHexLooks *self, int x, int y)
{
  Color c = color_at (self, x, y);

  return logf ((255 + BLACK_LEVEL) / (0.3F * c.red + 0.6F * c.green + 0.1F * c.blue + BLACK_LEVEL));
}

/* Shares @weight among the bins round a pixel, so that a slight change of colour changes little. */
static void
count_pixel (const StHexLooks *self, int x, int y, float weight, float *histogram)
{
  static const guint sizes[N_QUALITIES] = { N_STEPS, N_STEPS, N_STEPS, N_CONTRASTS };
  Color c = color_at (self, x, y);
  float light = (c.red + c.green + c.blue) / 3 + BLACK_LEVEL;
  float contrast = hypotf (darkness_at (self, x + 1, y) - darkness_at (self, x - 1, y),
                           darkness_at (self, x, y + 1) - darkness_at (self, x, y - 1));
  float places[N_QUALITIES] = {
    darkness_at (self, x, y) / 0.25F,
    (c.red - c.green) / light / 0.06F + 6,
    ((c.red + c.green) / 2 - c.blue) / light / 0.096F + 3,
    log2f (1 + 16 * contrast) * 0.7F,
  };
  float shares[1U << N_QUALITIES] = { weight };
  guint bins[1U << N_QUALITIES] = { 0 };

  for (guint quality = 0, n = 1; quality < N_QUALITIES; quality++, n *= 2)
    {
      float place = CLAMP (places[quality], 0, (float) sizes[quality] - 1.001F);
      guint step = (guint) place;

      for (guint i = 0; i < n; i++)
        {
          bins[i] = bins[i] * sizes[quality] + step;
          bins[n + i] = bins[i] + 1;
          shares[n + i] = shares[i] * (place - (float) step);
          shares[i] -= shares[n + i];
        }
    }
  for (gsize i = 0; i < G_N_ELEMENTS (bins); i++)
    histogram[bins[i]] += shares[i];
}

static void
normalize (float *histogram, gsize n_bins)
{
  float total = 0;

  for (gsize bin = 0; bin < n_bins; bin++)
    total += histogram[bin];
  for (gsize bin = 0; total > 0 && bin < n_bins; bin++)
    histogram[bin] /= total;
}

static StPoint
get_center (const StHexLooks *self, guint id)
{
  return st_layout_center (&self->layout, st_board_hex_at (&self->board, id));
}

static void
count_hex (const StHexLooks *self, guint id, float *histogram)
{
  StPoint center = get_center (self, id);
  int reach = (int) (HEX_WIDTH * ST_HEX_HEIGHT / 2);

  for (int y = (int) center.y - reach; y < (int) center.y + reach; y++)
    for (int x = (int) center.x - reach + y % 2; x < (int) center.x + reach; x += 2)
      {
        double dx = fabs (x + 0.5 - center.x) / HEX_WIDTH, dy = fabs (y + 0.5 - center.y) / HEX_WIDTH;
        double radius = fmax (dx, dx / 2 + dy * ST_ROW_STEP);

        if (radius <= OUTER_RADIUS)
          count_pixel (self, x, y, radius < INNER_RADIUS ? INNER_WEIGHT : 1, histogram);
      }
  normalize (histogram, N_BINS);
}

/* What is everywhere in this picture, such as its grass, says less about a hex than what is rare. */
static void
weigh_bins (StHexLooks *self, const float *counted)
{
  g_autofree float *weights = g_new0 (float, N_BINS);
  g_autofree gboolean *kept = g_new0 (gboolean, N_BINS);
  float *out;

  for (gsize i = 0; i < self->n_hexes * N_BINS; i++)
    {
      weights[i % N_BINS] += counted[i] / (float) self->n_hexes;
      kept[i % N_BINS] |= counted[i] >= LEAST_SHARE;
    }
  for (gsize bin = 0; bin < N_BINS; bin++)
    {
      weights[bin] = 1 / sqrtf (weights[bin] + RARE_SHARE);
      self->n_bins += kept[bin];
    }

  out = self->histograms = g_new0 (float, self->n_hexes * self->n_bins);
  for (guint id = 0; id < self->n_hexes; id++)
    {
      for (gsize bin = 0; bin < N_BINS; bin++)
        if (kept[bin])
          *out++ = counted[id * N_BINS + bin] * weights[bin];
      normalize (out - self->n_bins, self->n_bins);
    }
}

static void
take_picture (StHexLooks *self, cairo_surface_t *straightened, const StLayout *layout)
{
  cairo_rectangle_t extent;
  cairo_t *cr;

  self->layout = st_layout_for_width (&self->board, ST_EXTENT_BOARD, HEX_WIDTH);
  extent = st_layout_extent (&self->layout, &self->board, ST_EXTENT_BOARD);
  self->layout.origin = (StPoint){ self->layout.origin.x + MARGIN, self->layout.origin.y + MARGIN };
  self->picture = cairo_image_surface_create (CAIRO_FORMAT_RGB24, (int) extent.width + 2 * MARGIN,
                                              (int) extent.height + 2 * MARGIN);
  cr = cairo_create (self->picture);
  cairo_translate (cr, self->layout.origin.x, self->layout.origin.y);
  cairo_scale (cr, HEX_WIDTH / layout->hex_width, HEX_WIDTH / layout->hex_width);
  cairo_set_source_surface (cr, straightened, -layout->origin.x, -layout->origin.y);
  cairo_paint (cr);
  cairo_destroy (cr);
  cairo_surface_flush (self->picture);
}

StHexLooks *
st_hex_looks_new (cairo_surface_t *straightened, const StBoard *board, const StLayout *layout)
{
  StHexLooks *self = g_atomic_rc_box_new0 (StHexLooks);
  g_autofree float *counted = NULL;

  self->board = *board;
  self->n_hexes = st_board_count_hexes (board);
  take_picture (self, straightened, layout);

  counted = g_new0 (float, self->n_hexes *N_BINS);
  for (guint id = 0; id < self->n_hexes; id++)
    count_hex (self, id, counted + id * N_BINS);
  weigh_bins (self, counted);
  return self;
}

StHexLooks *
st_hex_looks_ref (StHexLooks *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear_looks (gpointer data)
{
  StHexLooks *self = data;

  cairo_surface_destroy (self->picture);
  g_free (self->histograms);
}

void
st_hex_looks_unref (StHexLooks *self)
{
  g_atomic_rc_box_release_full (self, clear_looks);
}

static double
ground_distance (const StHexLooks *self, guint one, guint other)
{
  const float *a = self->histograms + one * self->n_bins, *b = self->histograms + other * self->n_bins;
  float common = 0;
  float foreign = 0;

  for (gsize bin = 0; bin < self->n_bins; bin++)
    {
      common += MIN (a[bin], b[bin]);
      foreign += MAX (0, b[bin] - FOREIGN_RATIO * a[bin]);
    }
  return MAX (1 - common, FOREIGN_WEIGHT * foreign);
}

static void
find_ground (const StHexLooks *self, guint example, double tolerance, gboolean *found)
{
  g_autoptr (GArray) alike = g_array_new (FALSE, FALSE, sizeof (guint));
  g_autoptr (GArray) near = g_array_new (FALSE, FALSE, sizeof (guint));

  for (guint id = 0; id < self->n_hexes; id++)
    {
      double distance = ground_distance (self, example, id) / tolerance;

      if (distance <= CHAIN_DISTANCE)
        g_array_append_val (distance <= GROUND_DISTANCE ? alike : near, id);
    }
  for (guint i = 0; i < alike->len; i++)
    {
      guint link = g_array_index (alike, guint, i);

      found[link] = TRUE;
      for (guint j = near->len; j-- > 0;)
        if (ground_distance (self, link, g_array_index (near, guint, j)) <= LINK_DISTANCE * tolerance)
          {
            g_array_append_val (alike, g_array_index (near, guint, j));
            g_array_remove_index_fast (near, j);
          }
    }
}

/* Returns the correlation of the patches @a, which is packed, and @b, in all three channels. */
static double
correlate (const guint32 *a, const guint32 *b, gsize stride)
{
  const double n = 3 * PATCH_WIDTH * PATCH_HEIGHT;
  guint32 sum_a = 0, sum_b = 0, sum_aa = 0, sum_bb = 0, sum_ab = 0;

  for (guint y = 0; y < PATCH_HEIGHT; y++, a += PATCH_WIDTH, b += stride)
    for (guint x = 0; x < PATCH_WIDTH; x++)
      for (guint shift = 0; shift < 24; shift += 8)
        {
          guint32 one = a[x] >> shift & 0xff, other = b[x] >> shift & 0xff;

          sum_a += one;
          sum_b += other;
          sum_aa += one * one;
          sum_bb += other * other;
          sum_ab += one * other;
        }
  return (n * sum_ab - (double) sum_a * sum_b)
         / sqrt ((n * sum_aa - (double) sum_a * sum_a) * (n * sum_bb - (double) sum_b * sum_b) + 1);
}

static const guint32 *
get_patch (const StHexLooks *self, guint id, int dx, int dy)
{
  const guint32 *pixels = (gconstpointer) cairo_image_surface_get_data (self->picture);
  StPoint center = get_center (self, id);

  return pixels + (lround (center.y) - PATCH_HEIGHT / 2 + dy) * cairo_image_surface_get_width (self->picture)
         + lround (center.x) - PATCH_WIDTH / 2 + dx;
}

static guint32
average (guint32 a, guint32 b)
{
  return (a & b) + ((a ^ b) >> 1 & 0x7f7f7f7f);
}

/* The figures on a counter are only a few pixels apart, so the example is also tried half a pixel across. */
static void
find_figure (const StHexLooks *self, guint example, double tolerance, gboolean *found)
{
  const guint32 *source = get_patch (self, example, 0, 0);
  gsize stride = cairo_image_surface_get_width (self->picture);
  guint32 patch[PATCH_WIDTH * PATCH_HEIGHT];

  for (guint half = 0; half < 2; half++)
    {
      for (gsize i = 0; i < G_N_ELEMENTS (patch); i++)
        {
          const guint32 *pixel = source + i / PATCH_WIDTH * stride + i % PATCH_WIDTH;

          patch[i] = average (pixel[0], pixel[half]);
        }
      for (guint id = 0; id < self->n_hexes; id++)
        for (int dy = -PATCH_SLIDE; dy <= PATCH_SLIDE; dy++)
          for (int dx = -PATCH_SLIDE; dx <= PATCH_SLIDE && !found[id]; dx++)
            found[id] =
                1 - correlate (patch, get_patch (self, id, dx, dy), stride) <= FIGURE_DISTANCE * tolerance;
    }
}

GArray *
st_hex_looks_find (const StHexLooks *self, const GArray *examples, StLikeness likeness, double tolerance)
{
  g_autofree gboolean *found = g_new0 (gboolean, self->n_hexes);
  GArray *hexes = st_hexes_new ();

  for (guint i = 0; i < MIN (examples->len, MAX_EXAMPLES); i++)
    {
      StHexId example = st_board_hex_id (&self->board, g_array_index (examples, StHex, i));

      if (example != ST_NO_HEX)
        (likeness == ST_LIKENESS_GROUND ? find_ground : find_figure) (self, example, tolerance, found);
    }
  for (guint id = 0; id < self->n_hexes; id++)
    {
      StHex hex = st_board_hex_at (&self->board, id);

      if (found[id] && !st_hexes_contain (examples, hex))
        g_array_append_val (hexes, hex);
    }
  return hexes;
}
