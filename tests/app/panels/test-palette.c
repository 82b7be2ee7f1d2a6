#include "st-letter-badge.h"
#include "st-owned-boxes.h"
#include "st-palette-tile.h"
#include "st-palette.h"
#include "st-picture.h"
#include "st-preferences.h"
#include "st-test-form.h"

#define PANE_WIDTH 200
#define SHORTEST_PANE 510

/* Returns the accessible names of the tiles under @root, with commas between. */
static char *
list_tiles (gpointer root)
{
  g_autoptr (GPtrArray) widgets = st_test_list_widgets (root);
  GString *names = g_string_new (NULL);

  for (guint i = 0; i < widgets->len; i++)
    if (ST_IS_PALETTE_TILE (widgets->pdata[i]))
      {
        g_autofree char *name = st_test_accessible_name (widgets->pdata[i]);

        g_string_append_printf (names, "%s%s", names->len > 0 ? ", " : "", name);
      }
  return g_string_free (names, FALSE);
}

static void
assert_tiles (gpointer root, const char *expected)
{
  g_autofree char *names = list_tiles (root);

  g_assert_cmpstr (names, ==, expected);
}

static GtkWidget *
find_tile (StBrush brush)
{
  g_autoptr (GPtrArray) widgets = st_test_list_widgets (NULL);

  for (guint i = 0; i < widgets->len; i++)
    if (ST_IS_PALETTE_TILE (widgets->pdata[i])
        && st_brush_equal (st_palette_tile_get_brush (widgets->pdata[i]), &brush))
      return widgets->pdata[i];
  return NULL;
}

static void
assert_in_hand (StTestForm *form, StBrush brush)
{
  g_assert_cmpint (st_editor_get_tool (form->editor), ==, ST_TOOL_BRUSH);
  g_assert_true (st_brush_equal (st_editor_get_brush (form->editor), &brush));
}

static void
open_shelf (const char *title)
{
  g_autofree char *name = g_strconcat ("Show All: ", title, NULL);

  g_signal_emit_by_name (st_test_find (NULL, name), "clicked");
  st_test_settle ();
}

static void
assert_has_pieces (gboolean tiles)
{
  for (guint i = 0; i < st_catalogue_count (st_test_catalogue (), ST_SORT_TERRAIN); i++)
    {
      const StTerrainKind *kind = st_catalogue_at (st_test_catalogue (), ST_SORT_TERRAIN, i);
      StBrush brush = st_brush_for_piece (kind->info.id);
      g_autofree char *rules = st_terrain_kind_describe (kind);
      GtkWidget *tile;

      brush.piece.owner = (kind->passage.tags & ST_TAG_MINE) != 0 ? ST_SIDE_AXIS : ST_SIDE_NONE;
      tile = find_tile (brush);
      g_assert_cmpint (tile != NULL, ==,
                       !kind->printed && kind->token != ST_TOKEN_WAGON
                           && (kind->layer == ST_LAYER_TILE) == tiles);
      if (tile != NULL)
        gtk_test_accessible_assert_property (tile, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, rules);
    }
}

static void
test_covers_catalogue (StTestForm *form)
{
  const StCatalogue *catalogue = st_test_catalogue ();

  g_assert_null (find_tile (st_brush_for_piece ("level-crossing")));
  open_shelf ("Terrain");
  assert_has_pieces (TRUE);
  open_shelf ("Obstacles");
  assert_has_pieces (FALSE);

  for (StSide side = 0; side < ST_N_SIDES; side++)
    {
      open_shelf (side == ST_SIDE_ALLIES ? "Allied Units" : "Axis Units");
      for (guint i = 0; i < st_catalogue_count (catalogue, ST_SORT_UNIT); i++)
        {
          const StKindInfo *unit = st_catalogue_at (catalogue, ST_SORT_UNIT, i);

          g_assert_nonnull (find_tile (st_brush_for_unit (unit->id, side)));
        }
      g_assert_cmpint (gtk_widget_get_width (form->widget), <=, PANE_WIDTH);
    }

  open_shelf ("Badges");
  for (guint i = 0; i < st_catalogue_count (catalogue, ST_SORT_BADGE); i++)
    {
      const StKindInfo *badge = st_catalogue_at (catalogue, ST_SORT_BADGE, i);

      g_assert_nonnull (find_tile (st_brush_for_badge (badge->id)));
    }

  open_shelf ("Medals and Exits");
  for (StSide side = 0; side < ST_N_SIDES; side++)
    {
      g_assert_nonnull (find_tile (st_brush_for_medal (ST_SIDE_BIT (side), TRUE)));
      g_assert_nonnull (find_tile (st_brush_for_exit (side)));
    }
}

static void
test_click (StTestForm *form)
{
  GtkWidget *tile = find_tile (st_brush_for_unit ("armor", ST_SIDE_AXIS));

  st_test_click (tile);
  assert_in_hand (form, st_brush_for_unit ("armor", ST_SIDE_AXIS));
  gtk_test_accessible_assert_state (tile, GTK_ACCESSIBLE_STATE_SELECTED, TRUE);

  st_editor_set_tool (form->editor, ST_TOOL_SELECT);
  gtk_test_accessible_assert_state (tile, GTK_ACCESSIBLE_STATE_SELECTED, FALSE);
}

static void
count_cb (guint *count)
{
  ++*count;
}

static void
test_search (StTestForm *form)
{
  GtkEditable *entry = st_test_find_type (NULL, GTK_TYPE_SEARCH_ENTRY);
  guint n_done = 0;

  g_signal_connect_swapped (form->widget, "done", G_CALLBACK (count_cb), &n_done);
  gtk_editable_set_text (entry, "SÉA w");
  assert_tiles (NULL, "Sea wall");
  gtk_editable_set_text (entry, "dgehog");
  assert_tiles (NULL, "Hedgehog");

  st_palette_focus_search (ST_PALETTE (form->widget));
  st_test_type ("zzz");
  st_test_key ("Return");
  assert_tiles (NULL, "");
  g_assert_true (st_test_shows_text (NULL, "No piece has that name"));
  g_assert_cmpuint (n_done, ==, 0);

  st_palette_focus_search (ST_PALETTE (form->widget));
  st_test_type ("ax art");
  st_test_key ("Return");
  assert_in_hand (form, st_brush_for_unit ("artillery", ST_SIDE_AXIS));
  g_assert_cmpuint (n_done, ==, 1);
  g_assert_cmpstr (gtk_editable_get_text (entry), ==, "");
}

static void
test_keyboard (StTestForm *form)
{
  guint n_done = 0;

  g_signal_connect_swapped (form->widget, "done", G_CALLBACK (count_cb), &n_done);
  st_palette_focus_search (ST_PALETTE (form->widget));
  st_test_key ("Down Right Down Down Down Down Down Down Return");
  assert_in_hand (form, st_brush_for_unit ("armor", ST_SIDE_AXIS));

  st_test_key ("Up Left space");
  assert_in_hand (form, st_brush_for_unit ("infantry", ST_SIDE_ALLIES));
  g_assert_cmpuint (n_done, ==, 1);
  st_test_key ("Escape");
  g_assert_cmpuint (n_done, ==, 2);
}

static double
get_top (GtkWidget *widget)
{
  graphene_rect_t bounds;

  st_test_settle ();
  g_assert_true (gtk_widget_compute_bounds (widget, GTK_WIDGET (gtk_widget_get_root (widget)), &bounds));
  return bounds.origin.y;
}

static void
remember (StTestForm *form, const char *kinds)
{
  g_auto (GStrv) ids = st_split_words (kinds);

  for (char **id = ids; *id != NULL; id++)
    {
      StBrush brush = st_brush_for_piece (*id);

      st_editor_remember_brush (form->editor, &brush);
    }
}

static void
test_recent (StTestForm *form)
{
  GtkWidget *recent = st_test_find (NULL, "recent_box");
  GtkWidget *woods = find_tile (st_brush_for_piece ("woods"));
  double top = get_top (woods);

  remember (form, "woods hill town woods");
  assert_tiles (recent, "Woods, Hill, Town");
  remember (form, "wire river cliff");
  assert_tiles (recent, "Woods, Cliff, Town, Wire, River");
  g_assert_cmpfloat (get_top (woods), ==, top);

  st_test_click (st_test_find (recent, "Cliff"));
  assert_in_hand (form, st_brush_for_piece ("cliff"));
}

static GBytes *
capture (GtkWidget *widget)
{
  g_autoptr (GdkPaintable) paintable = gtk_widget_paintable_new (widget);
  GtkSnapshot *snapshot = gtk_snapshot_new ();
  g_autoptr (GskRenderNode) node = NULL;

  st_test_settle ();
  gdk_paintable_snapshot (paintable, snapshot, gtk_widget_get_width (widget), gtk_widget_get_height (widget));
  node = gtk_snapshot_free_to_node (snapshot);
  return gsk_render_node_serialize (node);
}

static void
test_face (StTestForm *form)
{
  GtkWidget *picture = st_test_find_type (find_tile (st_brush_for_piece ("woods")), ST_TYPE_PICTURE);
  g_autoptr (StScenario) edited = st_document_edit (form->document);
  g_autoptr (GBytes) summer = capture (picture);
  g_autoptr (GBytes) winter = NULL;
  g_autoptr (GBytes) undone = NULL;

  edited->face = g_intern_string ("winter");
  st_document_commit (form->document, edited, "Change face");
  winter = capture (picture);
  st_document_undo (form->document);
  undone = capture (picture);

  g_assert_false (g_bytes_equal (summer, winter));
  g_assert_true (g_bytes_equal (summer, undone));
}

/* Returns the tiles under a heading of the open shelf. */
static GtkWidget *
find_group (const char *title)
{
  return gtk_widget_get_next_sibling (st_test_find (NULL, title));
}

static void
test_open_shelf (StTestForm *form)
{
  GtkWidget *last_heading = st_test_find (NULL, "Show All: Medals and Exits");

  st_test_resize (form->window, PANE_WIDTH, SHORTEST_PANE);
  st_test_click_on ("Show All: Terrain");
  g_assert_cmpfloat (get_top (last_heading) + gtk_widget_get_height (last_heading), <=, SHORTEST_PANE);
  assert_tiles (find_group ("Hollows"), "Ravine, Wadi, Balka, Trench");

  /* The beach comes after many an expansion's piece in the catalogue. */
  g_assert_cmpfloat (get_top (find_tile (st_brush_for_piece ("wide-river"))), <,
                     get_top (find_tile (st_brush_for_piece ("coastline"))));
  st_test_click (find_tile (st_brush_for_piece ("hospital")));
  assert_in_hand (form, st_brush_for_piece ("hospital"));

  st_test_click_on ("Show All: Terrain");
  g_assert_nonnull (find_tile (st_brush_for_unit ("armor", ST_SIDE_AXIS)));
  g_assert_null (find_tile (st_brush_for_piece ("hospital")));
}

static void
test_boxes (StTestForm *form)
{
  GtkEditable *entry = st_test_find_type (NULL, GTK_TYPE_SEARCH_ENTRY);

  st_test_click_on ("Your Boxes");
  st_test_wait_until (st_test_front_window () != form->window);
  st_test_click (st_test_find_type (st_test_row (NULL, "Terrain Pack"), GTK_TYPE_SWITCH));
  st_test_assert_controls_named (NULL);
  st_test_screenshot ("boxes");
  st_test_key ("Escape");
  st_test_wait_until (st_test_front_window () == form->window);

  g_assert_null (find_tile (st_brush_for_piece ("road")));
  g_assert_nonnull (find_tile (st_brush_for_piece ("jungle")));
  gtk_editable_set_text (entry, "lighthouse");
  assert_tiles (NULL, "");
  g_assert_true (st_test_shows_text (NULL, "in a box that you do not own"));

  /* It is read back from the file. */
  st_preferences_close ();
  g_assert_false (st_owned_boxes_has (st_owned_boxes_get_default (), "terrain-pack"));
  st_owned_boxes_set (st_owned_boxes_get_default (), "terrain-pack", TRUE);
  assert_tiles (NULL, "Lighthouse");
}

static void
test_own_badge (StTestForm *form)
{
  StBrush brush = st_brush_for_badge (st_letter_badge_id (0x1f5fa8, "82"));

  open_shelf ("Badges");
  st_test_click_on ("Make a Badge…");
  st_test_wait_until (st_test_front_window () != form->window);
  st_test_type ("82nd");
  g_assert_false (gtk_widget_is_sensitive (st_test_find (NULL, "Use Badge")));
  st_test_key ("BackSpace BackSpace");
  st_test_click_on ("Blue");
  st_test_assert_controls_named (NULL);
  st_test_screenshot ("badge");
  st_test_click_on ("Use Badge");
  st_test_wait_until (st_test_front_window () == form->window);
  assert_in_hand (form, brush);

  g_assert_null (find_tile (brush));
  st_test_form_paint (form, brush, "G1 F1");
  assert_tiles (find_group ("Your own"), "Badge “82”");
}

void
st_test_add_palette_tests (void)
{
  st_test_form_add ("/panels/palette/covers-catalogue", st_palette_new, PANE_WIDTH, test_covers_catalogue);
  st_test_form_add ("/panels/palette/click", st_palette_new, PANE_WIDTH, test_click);
  st_test_form_add ("/panels/palette/search", st_palette_new, PANE_WIDTH, test_search);
  st_test_form_add ("/panels/palette/keyboard", st_palette_new, PANE_WIDTH, test_keyboard);
  st_test_form_add ("/panels/palette/recent", st_palette_new, PANE_WIDTH, test_recent);
  st_test_form_add ("/panels/palette/open-shelf", st_palette_new, PANE_WIDTH, test_open_shelf);
  st_test_form_add ("/panels/palette/boxes", st_palette_new, PANE_WIDTH, test_boxes);
  st_test_form_add ("/panels/palette/own-badge", st_palette_new, PANE_WIDTH, test_own_badge);
  st_test_form_add ("/panels/palette/face", st_palette_new, PANE_WIDTH, test_face);
}
