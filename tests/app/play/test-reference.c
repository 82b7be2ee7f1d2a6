/* The window of the rules reference, and F1. */
#include "st-article-art.h"
#include "st-play-test.h"
#include "st-reference-window.h"

#define PICTURE_SIZE 48

static StReferenceWindow *
find_reference (void)
{
  GListModel *windows = gtk_window_get_toplevels ();

  for (guint i = 0; i < g_list_model_get_n_items (windows); i++)
    {
      g_autoptr (GtkWidget) window = g_list_model_get_item (windows, i);

      if (ST_IS_REFERENCE_WINDOW (window))
        return ST_REFERENCE_WINDOW (window);
    }
  return NULL;
}

static const char *
get_shown (void)
{
  const StArticle *article = st_reference_window_get_article (find_reference ());

  return article != NULL ? article->key : NULL;
}

static void
look_up (const char *expected)
{
  st_test_key ("F1");
  st_test_activate (GTK_WINDOW (find_reference ()));
  g_assert_cmpstr (get_shown (), ==, expected);
}

static void
put_away (StWindow *window)
{
  st_test_key ("Escape");
  g_assert_false (gtk_widget_get_visible (GTK_WIDGET (find_reference ())));
  st_test_activate (GTK_WINDOW (window));
}

/* A blank, or the one colour of an empty plate, is no picture. */
static void
test_pictures (void)
{
  g_autoptr (StReference) reference = st_reference_new (st_test_catalogue ());
  g_autoptr (GPtrArray) all = st_reference_search (reference, "", 0, NULL);
  g_autoptr (StArt) art = st_art_new (st_test_catalogue ());

  for (guint i = 0; i < all->len; i++)
    {
      cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, PICTURE_SIZE, PICTURE_SIZE);
      cairo_t *cr = cairo_create (surface);
      g_autoptr (GHashTable) colors = g_hash_table_new (g_int_hash, g_int_equal);
      guint32 *pixels = (guint32 *) (gpointer) cairo_image_surface_get_data (surface);

      st_draw_article (art, cr, all->pdata[i], PICTURE_SIZE, PICTURE_SIZE);
      cairo_surface_flush (surface);
      for (guint pixel = 0; pixel < PICTURE_SIZE * PICTURE_SIZE; pixel++)
        if (pixels[pixel] >> 24 == 0xff)
          g_hash_table_add (colors, &pixels[pixel]);
      if (g_hash_table_size (colors) < 16)
        g_test_fail_printf ("%s has no picture", ((StArticle *) all->pdata[i])->key);
      cairo_destroy (cr);
      cairo_surface_destroy (surface);
    }
}

static void
test_search (void)
{
  g_autoptr (StScenario) scenario =
      st_sketch ("allies infantry G3; axis armor G7; rail-bridge C5; rule paradrop");
  StWindow *window = st_test_open_window (scenario);
  g_autoptr (StScenario) edited = st_document_edit (st_window_get_document (window));

  g_assert_null (find_reference ());
  st_test_hover (st_test_find (NULL, "Save"));
  look_up ("core/turn");
  st_test_assert_controls_named (NULL);
  st_test_screenshot ("reference-first");
  st_test_type ("BRIDGES");
  g_assert_cmpstr (get_shown (), ==, "terrain/bridge");
  st_test_key ("Down");
  g_assert_cmpstr (get_shown (), ==, "terrain/broken-bridge");

  st_test_click_on ("Actions");
  g_assert_cmpstr (get_shown (), ==, "rule/blow-bridges");
  st_play_test_expect_text ("<rule name=\"blow-bridges\" side=\"axis\"");
  st_test_click_on ("Building bridges");
  st_play_test_expect_text ("Played on an Unconfirmed Reading");
  st_test_screenshot ("reference-rule");

  st_test_click_on ("Used in this scenario");
  st_test_find (NULL, "No Results Found");
  st_test_click_on ("Structures");
  st_test_find (NULL, "1 record");
  g_assert_cmpstr (get_shown (), ==, "terrain/rail-bridge");
  st_sketch_draw (edited, ST_MIRROR_NONE, "pontoon K5");
  st_document_commit (st_window_get_document (window), edited, "Lay");
  st_test_find (NULL, "2 records");

  st_test_resize (GTK_WINDOW (find_reference ()), 370, 560);
  g_assert_cmpint (gtk_widget_get_width (GTK_WIDGET (find_reference ())), <=, 370);
  st_test_screenshot ("reference-narrow-list");
  st_test_click_on ("Pontoon bridge");
  st_play_test_expect_text ("Lets units cross");
  st_test_screenshot ("reference-narrow");
  st_test_click_on ("Back");
  st_test_find (NULL, "2 records");
}

static void
test_look_up_while_editing (void)
{
  g_autoptr (StScenario) scenario =
      st_sketch ("woods G5; sandbags G5; axis infantry G5; hill H5; rule night");
  StWindow *window = st_test_open_window (scenario);

  st_test_hover_hex ("G5");
  look_up ("unit/infantry");
  st_test_click (st_test_find (st_test_find (NULL, "links"), "Woods"));
  g_assert_cmpstr (get_shown (), ==, "terrain/woods");
  st_test_screenshot ("reference-hex");

  /* A search that would hide the record gives way. */
  st_test_key ("ctrl+f");
  st_test_type ("barrage");
  put_away (window);
  st_test_hover (st_test_find (window, "Hedgerow"));
  look_up ("terrain/hedgerow");
  put_away (window);

  st_test_click_hex ("G5");
  st_test_hover (st_test_find (window, "ground_bin"));
  look_up ("terrain/sandbags");
  put_away (window);

  /* The keyboard was used after the pointer. */
  st_test_click_hex ("G5");
  st_test_key ("Right");
  look_up ("terrain/hill");
  put_away (window);

  st_test_key ("alt+2");
  st_test_hover (st_test_find (window, "Night"));
  look_up ("rule/night");
}

static void
test_look_up_while_playing (void)
{
  StWindow *window = st_play_test_open ("allies cavalry G3; axis infantry G9; rule fog",
                                        "probe-center barrage / ambush dig-in", TRUE);

  st_test_hover (st_test_find (window, "Barrage"));
  look_up ("card/barrage");
  put_away (window);
  st_play_test_act ("play probe-center; move G3 g4");
  st_test_hover_hex ("g4");
  look_up ("unit/cavalry");
  put_away (window);
  st_test_hover (st_test_find (window, "Fog"));
  look_up ("rule/fog");
}

void
st_add_reference_window_tests (void)
{
  st_play_test_add ("/reference/pictures", test_pictures);
  st_play_test_add ("/reference/search", test_search);
  st_play_test_add ("/reference/look-up-while-editing", test_look_up_while_editing);
  st_play_test_add ("/reference/look-up-while-playing", test_look_up_while_playing);
}
