/* The view at its fullest, in the smallest window. */
#include "st-card-button.h"
#include "st-play-test.h"

#define LARGE_HAND                                                                                           \
  "probe-center recon-left recon-right probe-left attack-left assault-right pincer-move barrage dig-in "     \
  "firefight move-out air-power their-finest-hour direct-from-hq"

static void
assert_all_in_view (StWindow *window)
{
  g_autoptr (GPtrArray) widgets = st_test_list_widgets (window);
  GtkWidget *view = st_test_find_type (window, ST_TYPE_PLAY_VIEW);
  GtkRequisition least;

  gtk_widget_get_preferred_size (GTK_WIDGET (window), &least, NULL);
  g_assert_cmpint (least.width, <=, 1024);
  g_assert_cmpint (least.height, <=, 600);
  st_test_assert_controls_named (window);

  for (guint i = 0; i < widgets->len; i++)
    {
      GtkWidget *widget = widgets->pdata[i];
      graphene_rect_t bounds;

      if (ST_IS_CARD_BUTTON (widget)
          && gtk_widget_compute_bounds (widget, gtk_widget_get_parent (widget), &bounds))
        g_assert_cmpfloat (bounds.origin.x + bounds.size.width, <=,
                           gtk_widget_get_width (gtk_widget_get_parent (widget)));
      if (GTK_IS_LABEL (widget) && gtk_widget_is_ancestor (widget, view)
          && pango_layout_is_ellipsized (gtk_label_get_layout (GTK_LABEL (widget))))
        g_test_fail_printf ("“%s” is cut short", gtk_label_get_text (GTK_LABEL (widget)));
    }
}

static void
test_smallest (void)
{
  StWindow *window = st_play_test_open ("allies infantry g4 G3; axis infantry G5 B9; wire g4; sandbags G5; "
                                        "medals allies 13; rule growing-hand side axis",
                                        LARGE_HAND " / attack-center ambush", TRUE);
  g_autoptr (StScenario) edited = st_document_edit (st_window_get_document (window));

  st_sketch_draw (edited, ST_MIRROR_NONE, "woods A1");
  st_document_commit (st_window_get_document (window), edited, "Plant");
  st_test_hover (st_test_find (NULL, "Direct from HQ"));
  assert_all_in_view (window);

  st_play_test_act (
      "next-dice infantry star flag; play their-finest-hour; done; add-medals allies 5; add-medals axis 1");
  st_test_key ("ctrl+z");
  st_test_hover_hex ("G5");
  st_play_test_expect_text ("1 for wire");
  assert_all_in_view (window);
  st_test_screenshot ("play-smallest");

  adw_style_manager_set_color_scheme (adw_style_manager_get_default (), ADW_COLOR_SCHEME_FORCE_DARK);
  st_play_test_act ("declare allies");
  assert_all_in_view (window);
  st_test_screenshot ("play-smallest-dark");
  adw_style_manager_set_color_scheme (adw_style_manager_get_default (), ADW_COLOR_SCHEME_DEFAULT);
}

static void
test_overlord (void)
{
  StWindow *window = st_play_test_open (
      "board overlord; allies infantry B3 G3 L3 P3 X3; axis infantry G7; rule night; rule commissar side "
      "axis; "
      "rule turn-limit; rule marines; rule fog; rule trigger; rule trigger turn 1 then remind text Mind",
      "probe-center recon-left recon-right probe-left attack-left assault-right pincer-move barrage dig-in "
      "firefight "
      "move-out direct-from-hq / attack-center ambush",
      TRUE);

  st_test_screenshot ("play-overlord-hand");
  st_play_test_act ("play probe-left; sections 1; play recon-right; sections 6; play probe-center");
  st_test_find (NULL, "Center general, right section");
  assert_all_in_view (window);
  st_test_screenshot ("play-overlord");
}

void
st_add_play_screen_tests (void)
{
  st_play_test_add ("/play/screen/smallest", test_smallest);
  st_play_test_add ("/play/screen/overlord", test_overlord);
}
