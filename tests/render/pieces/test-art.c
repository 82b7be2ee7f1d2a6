/* The sprites and their cache. */
#include "st-canvas.h"
#include "st-card-art.h"
#include "st-config.h"
#include "st-piece-art.h"
#include "st-test.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <gio/gio.h>

static const StBox square = { -5, -5, 10, 10 };
static guint n_paints;

static void
paint_square (StArt *art, cairo_t *cr, gconstpointer data)
{
  n_paints++;
  cairo_rectangle (cr, square.x, square.y, square.width, square.height);
  cairo_fill (cr);
}

static void
stamp_square (StArt *art, cairo_t *cr, const char *key, StPoint at, double scale)
{
  st_art_stamp (art, cr, key, at, scale, square, paint_square, NULL);
}

static void
test_painted_once (StCanvas *canvas, gconstpointer data)
{
  StBox ink;

  n_paints = 0;
  stamp_square (canvas->art, canvas->cr, "a", st_point (20.3, 20.7), 1);
  ink = st_canvas_get_ink (canvas);
  g_assert_cmpmem (&ink, sizeof ink, &((StBox){ 15, 16, 10, 10 }), sizeof ink);

  stamp_square (canvas->art, canvas->cr, "a", st_point (50, 50), 1);
  g_assert_cmpuint (n_paints, ==, 1);
  g_assert_cmpuint (st_canvas_count_pixels (canvas, ST_COLOR_BLACK), ==, 200);

  stamp_square (canvas->art, canvas->cr, "a", st_point (90, 90), 2);
  stamp_square (canvas->art, canvas->cr, "b", st_point (90, 90), 2);
  g_assert_cmpuint (n_paints, ==, 3);
}

static void
test_device_scale (StCanvas *canvas, gconstpointer data)
{
  StPlacedUnit unit = st_placed_unit ("armor", ST_SIDE_AXIS);
  cairo_surface_t *surface = cairo_get_target (canvas->cr);
  g_autofree char *large = NULL;
  g_autofree char *dense = NULL;
  cairo_t *cr;

  st_draw_unit (canvas->art, canvas->cr, &unit, st_point (101, 101), 120);
  large = st_canvas_take (canvas);

  cairo_surface_set_device_scale (surface, 2, 2);
  cr = cairo_create (surface);
  st_draw_unit (canvas->art, cr, &unit, st_point (50.5, 50.5), 60);
  cairo_destroy (cr);
  dense = st_canvas_take (canvas);
  g_assert_cmpstr (dense, ==, large);
}

static void
test_cache_is_bounded (StCanvas *canvas, gconstpointer data)
{
  n_paints = 0;
  for (int step = 0; step < 200; step++)
    {
      stamp_square (canvas->art, canvas->cr, "zoomed", ST_CANVAS_CENTER, 10 + step * 0.2);
      stamp_square (canvas->art, canvas->cr, "in use", ST_CANVAS_CENTER, 1);
      g_assert_cmpuint (st_art_get_cache_bytes (canvas->art), <=, ST_ART_CACHE_BYTES);
    }
  g_assert_cmpuint (st_art_get_cache_bytes (canvas->art), >, ST_ART_CACHE_BYTES / 2);
  g_assert_cmpuint (n_paints, ==, 201);

  stamp_square (canvas->art, canvas->cr, "zoomed", ST_CANVAS_CENTER, 10);
  g_assert_cmpuint (n_paints, ==, 202);
}

static void
test_huge_picture (StCanvas *canvas, gconstpointer data)
{
  stamp_square (canvas->art, canvas->cr, "huge", ST_CANVAS_CENTER, 10000);
  g_assert_cmpuint (st_art_get_cache_bytes (canvas->art), ==, 0);
  g_assert_cmpuint (st_canvas_count_pixels (canvas, ST_COLOR_BLACK), ==, ST_CANVAS_SIZE * ST_CANVAS_SIZE);
}

static void
test_recording (StCanvas *canvas, gconstpointer data)
{
  cairo_surface_t *recording = cairo_recording_surface_create (CAIRO_CONTENT_COLOR_ALPHA, NULL);
  cairo_t *cr = cairo_create (recording);

  stamp_square (canvas->art, cr, "a", ST_CANVAS_CENTER, 1);
  g_assert_cmpuint (st_art_get_cache_bytes (canvas->art), ==, 0);
  st_art_set_recording_scale (canvas->art, 2);
  stamp_square (canvas->art, cr, "a", ST_CANVAS_CENTER, 1);
  g_assert_cmpuint (st_art_get_cache_bytes (canvas->art), >=, 20 * 20 * 4);
  cairo_destroy (cr);
  cairo_surface_destroy (recording);
}

static void
test_tint (StCanvas *canvas, gconstpointer data)
{
  static const StTint tints[] = { { 0x112233, 0xaabbcc }, { 0x445566, 0xddeeff } };

  for (gsize i = 0; i < G_N_ELEMENTS (tints); i++)
    {
      st_art_draw_sprite (canvas->art, canvas->cr, "marks/error", st_point (50, 50), 100, &tints[i]);
      g_assert_cmphex (st_canvas_get_pixel (canvas, 50, 42), ==, 0xff000000U | tints[i].ink);
      g_assert_cmphex (st_canvas_get_pixel (canvas, 50, 50), ==, 0xff000000U | tints[i].paper);
    }
}

static void
test_unknown_sprite (StCanvas *canvas, gconstpointer data)
{
  static const char *const names[] = { NULL, "", "units/none" };

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_assert_false (st_art_has_sprite (canvas->art, names[i]));
      st_art_draw_sprite (canvas->art, canvas->cr, names[i], ST_CANVAS_CENTER, 100, NULL);
      st_art_fit_sprite (canvas->art, canvas->cr, names[i], (StBox){ 0, 0, 50, 50 }, NULL);
    }
  g_assert_cmpfloat (st_canvas_get_ink (canvas).width, ==, 0);
}

/* Returns the names of the sprites of pieces, marks and cards. */
static GPtrArray *
list_sprites (void)
{
  g_auto (GStrv) folders = g_resources_enumerate_children (ST_RESOURCE_PATH "/art", 0, NULL);
  GPtrArray *names = g_ptr_array_new_with_free_func (g_free);

  for (char **folder = folders; *folder != NULL; folder++)
    {
      g_autofree char *path = g_strconcat (ST_RESOURCE_PATH "/art/", *folder, NULL);
      g_auto (GStrv) files = g_resources_enumerate_children (path, 0, NULL);

      for (char **file = files; *file != NULL; file++)
        g_ptr_array_add (
            names, g_strdup_printf ("%s%.*s", *folder, (int) (strlen (*file) - strlen (".svg")), *file));
    }
  g_assert_cmpuint (names->len, >, 60);
  return names;
}

/* A bitmap cuts off what a document would show beyond the viewBox, so this draws under a flip, as vectors. */
static void
test_sprites_are_sound (StCanvas *canvas, gconstpointer data)
{
  g_autoptr (GPtrArray) names = list_sprites ();

  cairo_translate (canvas->cr, ST_CANVAS_SIZE, 0);
  cairo_scale (canvas->cr, -1, 1);
  for (guint i = 0; i < names->len; i++)
    {
      const char *name = g_ptr_array_index (names, i);
      g_autofree char *path = g_strconcat (ST_RESOURCE_PATH "/art/", name, ".svg", NULL);
      g_autoptr (GBytes) svg = g_resources_lookup_data (path, 0, NULL);
      StBox view = st_art_get_sprite_bounds (canvas->art, name);

      g_test_message ("%s", name);
      g_assert_false (
          g_regex_match_simple ("<(filter|text|image|mask)\\b", g_bytes_get_data (svg, NULL), 0, 0));
      st_art_draw_sprite (canvas->art, canvas->cr, name, ST_CANVAS_CENTER, 100, NULL);
      st_canvas_assert_ink_within (canvas, (StBox){ ST_CANVAS_CENTER.x - (view.x + view.width) * 100,
                                                    ST_CANVAS_CENTER.y + view.y * 100, view.width * 100,
                                                    view.height * 100 });
      st_canvas_wipe (canvas);
    }
}

static cairo_status_t
append_bytes (void *closure, const unsigned char *bytes, unsigned int length)
{
  /* With no zero bytes, a PDF can be searched as a string. */
  for (unsigned int i = 0; i < length; i++)
    g_string_append_c (closure, bytes[i] != 0 ? (char) bytes[i] : ' ');
  return CAIRO_STATUS_SUCCESS;
}

static void
draw_document (StArt *art, cairo_surface_t *surface)
{
  g_autoptr (GPtrArray) names = list_sprites ();
  StPlacedUnit unit = st_placed_unit ("special-forces", ST_SIDE_AXIS);
  cairo_t *cr = cairo_create (surface);

  for (guint i = 0; i < names->len; i++)
    st_art_draw_sprite (art, cr, g_ptr_array_index (names, i), ST_CANVAS_CENTER, 60, NULL);
  st_draw_unit (art, cr, &unit, ST_CANVAS_CENTER, 60);
  st_draw_medal (art, cr, &(StMedal){ ST_BOTH_SIDES, TRUE, FALSE, 2 }, ST_CANVAS_CENTER, 30);
  st_draw_label (art, cr, "Caen", ST_CANVAS_CENTER, 60);
  st_draw_card (art, cr, st_catalogue_find_card (st_art_get_catalogue (art), "ambush"), FALSE,
                (StBox){ 0, 0, 150, 120 });
  g_assert_cmpint (cairo_status (cr), ==, CAIRO_STATUS_SUCCESS);
  cairo_destroy (cr);
  cairo_surface_finish (surface);
  cairo_surface_destroy (surface);
}

static void
test_documents_get_vectors (StCanvas *canvas, gconstpointer data)
{
  g_autoptr (GString) pdf = g_string_new (NULL);
  g_autoptr (GString) svg = g_string_new (NULL);
  cairo_surface_t *surface = cairo_pdf_surface_create_for_stream (append_bytes, pdf, 400, 400);

  /* Later versions compress the names that are looked for. */
  cairo_pdf_surface_restrict_to_version (surface, CAIRO_PDF_VERSION_1_4);
  st_test_begin_svg ();
  draw_document (canvas->art, surface);
  g_assert_nonnull (strstr (pdf->str, "/FontDescriptor"));
  g_assert_null (strstr (pdf->str, "/Subtype /Image"));

  draw_document (canvas->art, cairo_svg_surface_create_for_stream (append_bytes, svg, 400, 400));
  st_test_end_svg ();
  g_assert_nonnull (strstr (svg->str, "<path"));
  g_assert_null (strstr (svg->str, "<image"));
  g_assert_cmpuint (st_art_get_cache_bytes (canvas->art), ==, 0);
}

static void
test_colors (void)
{
  static const char *const bad[] = { NULL, "", "red", "#123", "#12345g", "#1234567", "#-12345" };

  g_assert_cmphex (st_color_parse ("#1a2B3c", 0), ==, 0x1a2b3c);
  for (gsize i = 0; i < G_N_ELEMENTS (bad); i++)
    g_assert_cmphex (st_color_parse (bad[i], 7), ==, 7);
  g_assert_cmphex (st_color_mix (0x0000ff, 0x6400ff, 0.25), ==, 0x1900ff);
  g_assert_cmphex (st_color_mix (0x0000ff, 0x6400ff, 3), ==, 0x6400ff);
}

static void
test_border_of_hexes (StCanvas *canvas, gconstpointer data)
{
  const StLayout layout = { 100, ST_CANVAS_CENTER };
  g_autoptr (GArray) ring = st_hexes_new ();
  double left;
  double right;
  double unused;

  for (StEdge edge = 0; edge < ST_N_EDGES; edge++)
    st_hexes_add (ring, st_hex_neighbour (st_hex (0, 0), edge));
  st_path_hexes (canvas->cr, ring, &layout, 0.1);

  cairo_path_extents (canvas->cr, &left, &unused, &right, &unused);
  g_assert_cmpfloat_with_epsilon (left, layout.origin.x - 140, 0.01);
  g_assert_cmpfloat_with_epsilon (right, layout.origin.x + 140, 0.01);
  g_assert_false (cairo_in_fill (canvas->cr, layout.origin.x + 59, layout.origin.y));
  g_assert_true (cairo_in_fill (canvas->cr, layout.origin.x + 61, layout.origin.y));
  g_assert_true (cairo_in_fill (canvas->cr, layout.origin.x, layout.origin.y - 87));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  st_canvas_add_test ("/art/cache/painted-once", test_painted_once);
  st_canvas_add_test ("/art/cache/device-scale", test_device_scale);
  st_canvas_add_test ("/art/cache/bounded", test_cache_is_bounded);
  st_canvas_add_test ("/art/cache/huge-picture", test_huge_picture);
  st_canvas_add_test ("/art/cache/recording", test_recording);
  st_canvas_add_test ("/art/cache/documents-get-vectors", test_documents_get_vectors);
  st_canvas_add_test ("/art/sprites/tint", test_tint);
  st_canvas_add_test ("/art/sprites/unknown", test_unknown_sprite);
  st_canvas_add_test ("/art/sprites/sound", test_sprites_are_sound);
  st_canvas_add_test ("/art/shapes/border-of-hexes", test_border_of_hexes);
  g_test_add_func ("/art/colors", test_colors);
  return g_test_run ();
}
