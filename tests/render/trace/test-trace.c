/* Reading a picture or a PDF, straightening it, and finding the hexes that look alike. */
#include <gdk-pixbuf/gdk-pixbuf.h>
#include <math.h>

#include "st-page-prose.h"
#include "st-page.h"
#include "st-photograph.h"
#include "st-projection.h"
#include "st-sketch.h"
#include "st-transform.h"

#define COUNTRY                                                                                              \
  "woods A9 B9 b8 G5 H5 g4 M1 K7; hill C3-E3 c2 J9 L5 f8; town E7 e6 K3 A5; hedgerow H9 h8 I7 G1 B1; "       \
  "river A7-C5; wire I5; axis infantry E9 G7 L9 J7; allies infantry E1 I1 I3; allies armor G3 K1; "

static void
test_projection (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  const StPoint square[] = { { 0, 0 }, { 10, 0 }, { 10, 10 }, { 0, 10 } };
  StProjection fit;

  for (guint round = 0; round < 100; round++)
    {
      StPoint seen[ST_N_PINS], clicked[ST_N_PINS];

      for (guint i = 0; i < ST_N_PINS; i++)
        seen[i] = (StPoint){ square[i].x * 90 + g_rand_double_range (rand, 0, 300),
                             square[i].y * 90 + g_rand_double_range (rand, 0, 300) };
      g_assert_true (st_projection_fit (square, seen, &fit));
      for (guint i = 0; i < ST_N_PINS; i++)
        {
          StPoint at = st_projection_apply (&fit, square[i]);

          g_assert_cmpfloat (hypot (at.x - seen[i].x, at.y - seen[i].y), <, 1e-6);
          clicked[i] = seen[i < 2 ? i : 5 - i];
        }

      /* Corners that were clicked as one reads, row by row, cross over until they are sorted. */
      g_assert_false (st_projection_fit (square, clicked, &fit));
      st_points_sort_clockwise (clicked);
      g_assert_cmpmem (clicked, sizeof clicked, seen, sizeof seen);
    }
  g_assert_false (st_projection_fit (square, (StPoint[]){ { 0, 0 }, { 5, 0 }, { 9, 0 }, { 0, 9 } }, &fit));
}

/* Returns a picture that is red in its top left quarter, and clear elsewhere if it is a PNG. */
static GBytes *
make_image (const char *type, int width, int height)
{
  g_autoptr (GdkPixbuf) whole =
      gdk_pixbuf_new (GDK_COLORSPACE_RGB, g_str_equal (type, "png"), 8, width, height);
  g_autoptr (GdkPixbuf) quarter = gdk_pixbuf_new_subpixbuf (whole, 0, 0, width / 2, height / 2);
  char *data;
  gsize size;

  gdk_pixbuf_fill (whole, 0);
  gdk_pixbuf_fill (quarter, 0xff0000ff);
  g_assert_true (gdk_pixbuf_save_to_buffer (whole, &data, &size, type, NULL, NULL));
  return g_bytes_new_take (data, size);
}

/* Returns the pixel with each channel rounded to all or nothing. */
static guint32
rough_pixel (const StPage *page, int x, int y)
{
  const guint32 *pixels = (gconstpointer) cairo_image_surface_get_data (page->picture);

  return (pixels[y * cairo_image_surface_get_width (page->picture) + x] >> 7 & 0x010101) * 0xff;
}

static void
test_photograph_is_turned_upright (void)
{
  /* An Exif segment whose only tag is orientation 6: turn a quarter clockwise. */
  static const char exif[] = "\xff\xe1\0\x22"
                             "Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0";
  g_autoptr (GBytes) plain = make_image ("jpeg", 64, 32);
  const guint8 *data = g_bytes_get_data (plain, NULL);
  GByteArray *file = g_byte_array_new ();
  g_autoptr (GBytes) turned = NULL;
  g_autoptr (StPage) page = NULL;
  g_autoptr (StPage) kept = NULL;

  g_byte_array_append (file, data, 2);
  g_byte_array_append (file, (const guint8 *) exif, sizeof exif - 1);
  g_byte_array_append (file, data + 2, g_bytes_get_size (plain) - 2);
  turned = g_byte_array_free_to_bytes (file);

  page = st_page_read (turned, "photo.jpg", 0, NULL);
  kept = st_page_read_underlay (page->image, NULL);
  g_assert_cmpint (cairo_image_surface_get_height (kept->picture), ==, 64);
  g_assert_cmphex (rough_pixel (kept, 24, 8), ==, 0xff0000);
  g_assert_cmphex (rough_pixel (kept, 8, 8), ==, 0);
}

static void
test_large_picture_is_scaled (void)
{
  g_autoptr (GBytes) png = make_image ("png", 2 * ST_PAGE_LONGEST_SIDE, 40);
  g_autoptr (StPage) page = st_page_read (png, "wide.png", 0, NULL);

  g_assert_cmpint (cairo_image_surface_get_width (page->picture), ==, ST_PAGE_LONGEST_SIDE);
  g_assert_cmpint (cairo_image_surface_get_height (page->picture), ==, 20);
  g_assert_cmphex (rough_pixel (page, 2, 2), ==, 0xff0000);
  g_assert_cmphex (rough_pixel (page, 2, 18), ==, 0xffffff);
}

/* Takes @bytes. */
static void
assert_refused (GBytes *bytes, const char *message_start)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (st_page_read (bytes, "map", 0, &error));
  g_test_message ("%s", error->message);
  g_assert_true (g_str_has_prefix (error->message, message_start));
  g_bytes_unref (bytes);
}

static void
test_refusals (void)
{
  g_autoptr (GBytes) png = make_image ("png", 200, 200);
  g_autoptr (GBytes) jpeg = make_image ("jpeg", 200, 200);
  gsize size;
  guint8 *huge = g_bytes_unref_to_data (g_bytes_ref (jpeg), &size);
  guint8 *frame = huge;

  assert_refused (g_bytes_new (NULL, 0), "“map” is not a PNG, JPEG or PDF file");
  assert_refused (g_bytes_new_static ("GIF89a", 6), "“map” is not a PNG, JPEG or PDF file");
  assert_refused (g_bytes_new_static ("%PDF-1.4\n", 9), "“map” is damaged");
  assert_refused (g_bytes_new_from_bytes (png, 0, g_bytes_get_size (png) / 2), "“map” is damaged");
  assert_refused (g_bytes_new_from_bytes (jpeg, 0, 100), "“map” is damaged");
  assert_refused (g_bytes_new_from_bytes (jpeg, 0, size - 100), "“map” is damaged");
  assert_refused (make_image ("png", 40000, 2), "“map” has 40000 × 2 pixels");

  while (frame[0] != 0xff || frame[1] != 0xc0)
    frame++;
  frame[5] = frame[7] = 0x40;
  assert_refused (g_bytes_new_take (huge, size), "“map” has 16584 × 16584 pixels");
}

static void
test_pdf (void)
{
  g_autoptr (StArt) art = st_art_new (st_test_catalogue ());
  g_autoptr (StScenario) scenario = st_sketch ("");
  StBriefing *briefing = st_scenario_edit_briefing (scenario, "en");
  StPin pins[ST_N_PINS];
  g_autoptr (GBytes) pdf = st_booklet_print (art, st_test_catalogue (), scenario, pins);
  g_autoptr (StPage) page = st_page_read (pdf, "booklet.pdf", 1, NULL);
  g_autoptr (GError) error = NULL;

  g_assert_cmpuint (page->n_pages, ==, 2);
  g_assert_cmpint (cairo_image_surface_get_height (page->picture), ==, ST_PAGE_LONGEST_SIDE);
  g_assert_null (st_page_read (pdf, "booklet.pdf", 2, &error));
  g_assert_cmpstr (error->message, ==, "“booklet.pdf” has no page 3 that can be read.");

  st_briefing_set_text (briefing, ST_TEXT_RULES, "My own rule.");
  g_assert_cmpuint (st_briefing_add_page (briefing, page->title, page->text), !=, 0);
  g_assert_cmpuint (st_briefing_add_page (briefing, page->title, page->text), ==, 0);
  g_assert_cmpstr (briefing->texts[ST_TEXT_TITLE], ==, "Mill Crossing");
  g_assert_cmpstr (briefing->texts[ST_TEXT_HISTORY], ==,
                   "The mill stood at the only ford for miles, and both sides wanted it. It fell at dusk.\n"
                   "Nobody knows to whom.");
  g_assert_cmpstr (briefing->texts[ST_TEXT_VICTORY], ==, "4 medals.");
  g_assert_cmpstr (briefing->texts[ST_TEXT_RULES], ==, "My own rule.\n\nNight attack rules apply.");
}

static void
test_prose (void)
{
  static const struct
  {
    const char *page;
    StText which;
    const char *text;
  } cases[] = {
    { "No heading\nat all.", ST_TEXT_HISTORY, "No heading at all." },
    { "A B C\nRÈGLES SPÉCIALES :\n• Une\n• Deux", ST_TEXT_RULES, "• Une\n• Deux" },
    { "A B C\nBriefing\nHold.", ST_TEXT_HISTORY, NULL },
    { "Briefing\r\nThe anti-\r\ntank guns bring\r\nvictory", ST_TEXT_BRIEFING,
      "The anti-tank guns bring victory" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (StScenario) scenario = st_scenario_new ();
      StBriefing *briefing = st_scenario_edit_briefing (scenario, "en");

      st_briefing_add_page (briefing, NULL, cases[i].page);
      g_assert_cmpstr (briefing->texts[cases[i].which], ==, cases[i].text);
    }
}

static void
test_underlay_goes_with_the_map (void)
{
  g_autoptr (StScenario) scenario = st_sketch ("woods A9");
  g_autoptr (GBytes) image = make_image ("png", 8, 8);
  g_autoptr (StUnderlay) underlay =
      st_underlay_new (image, (StPin[ST_N_PINS]){ { st_test_hex ("A9"), 1, 2 } });
  g_autoptr (StScenario) flipped = NULL;
  g_autoptr (StScenario) shared = NULL;

  st_scenario_set_underlay (scenario, underlay);
  flipped = st_scenario_copy (scenario);
  st_transform_apply (&(StTransform){ .type = ST_TRANSFORM_FLIP_LEFT_RIGHT }, flipped, st_test_catalogue ());
  g_assert_true (st_hex_equal (flipped->underlay->pins[0].hex, st_test_hex ("M9")));
  g_assert_true (flipped->underlay->image == image);

  shared = st_scenario_copy_for_sharing (scenario);
  g_assert_null (shared->underlay);
  g_assert_false (st_scenario_equal (shared, scenario));
}

static void
test_look_alikes (void)
{
  static const char *const faces[] = { "countryside", "winter", "desert" };
  static const char *const kinds[] = { "woods", "hill", "town", "hedgerow" };
  g_autoptr (StArt) art = st_art_new (st_test_catalogue ());
  g_autoptr (StScenario) scenario = st_sketch (COUNTRY);
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  StTally ground = { 0 }, units = { 0 };

  for (gsize face = 0; face < G_N_ELEMENTS (faces); face++)
    {
      g_auto (StPhotograph) photograph = { 0 };
      g_autoptr (StHexLooks) looks = NULL;

      scenario->face = g_intern_string (faces[face]);
      photograph = st_photograph_take (art, st_test_catalogue (), scenario, 0, rand);
      looks = st_photograph_look (&photograph, &scenario->board, rand);
      for (gsize i = 0; i < G_N_ELEMENTS (kinds); i++)
        st_tally_terrain (&ground, looks, scenario, kinds[i], rand);
      for (StSide side = 0; side < ST_N_SIDES; side++)
        st_tally_units (&units, looks, scenario, "infantry", side, rand);
    }
  g_assert_cmpuint (ground.sought, ==, 60);
  g_assert_cmpuint (ground.found * 100, >=, ground.sought * 95);
  g_assert_cmpuint (ground.wrong * 100, <=, ground.marked * 2);
  g_assert_cmpuint (units.sought, ==, 15);
  g_assert_cmpuint (units.found * 100, >=, units.sought * 90);
  g_assert_cmpuint (units.wrong, ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/trace/projection", test_projection);
  g_test_add_func ("/trace/photograph-is-turned-upright", test_photograph_is_turned_upright);
  g_test_add_func ("/trace/large-picture-is-scaled", test_large_picture_is_scaled);
  g_test_add_func ("/trace/refusals", test_refusals);
  g_test_add_func ("/trace/pdf", test_pdf);
  g_test_add_func ("/trace/prose", test_prose);
  g_test_add_func ("/trace/underlay-goes-with-the-map", test_underlay_goes_with_the_map);
  g_test_add_func ("/trace/look-alikes", test_look_alikes);
  return g_test_run ();
}
