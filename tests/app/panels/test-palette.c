#include "st-palette-tile.h"
#include "st-palette.h"
#include "st-picture.h"
#include "st-preferences.h"
#include "st-test-form.h"

#define PANE_WIDTH 200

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
open_shelves (gboolean open)
{
  g_autoptr (GPtrArray) widgets = st_test_list_widgets (NULL);

  for (guint i = 0; i < widgets->len; i++)
    if (GTK_IS_TOGGLE_BUTTON (widgets->pdata[i]))
      gtk_toggle_button_set_active (widgets->pdata[i], open);
}

static void
test_covers_catalogue (StTestForm *form)
{
  const StCatalogue *catalogue = st_test_catalogue ();

  g_assert_cmpint (gtk_widget_get_width (form->widget), <=, PANE_WIDTH);
  g_assert_null (find_tile (st_brush_for_piece ("level-crossing")));
  open_shelves (TRUE);
  st_test_settle ();
  g_assert_cmpint (gtk_widget_get_width (form->widget), <=, PANE_WIDTH);

  for (guint i = 0; i < st_catalogue_count (catalogue, ST_SORT_TERRAIN); i++)
    {
      const StTerrainKind *kind = st_catalogue_at (catalogue, ST_SORT_TERRAIN, i);
      GtkWidget *tile = find_tile (st_brush_for_piece (kind->info.id));
      g_autofree char *rules = st_terrain_kind_describe (kind);

      g_assert_cmpint (tile == NULL, ==, kind->printed);
      if (tile != NULL)
        gtk_test_accessible_assert_property (tile, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, rules);
    }
  for (StSide side = 0; side < ST_N_SIDES; side++)
    {
      for (guint i = 0; i < st_catalogue_count (catalogue, ST_SORT_UNIT); i++)
        {
          const StKindInfo *unit = st_catalogue_at (catalogue, ST_SORT_UNIT, i);

          g_assert_nonnull (find_tile (st_brush_for_unit (unit->id, side)));
        }
      g_assert_nonnull (find_tile (st_brush_for_medal (ST_SIDE_BIT (side), TRUE)));
      g_assert_nonnull (find_tile (st_brush_for_exit (side)));
    }
  for (guint i = 0; i < st_catalogue_count (catalogue, ST_SORT_BADGE); i++)
    {
      const StKindInfo *badge = st_catalogue_at (catalogue, ST_SORT_BADGE, i);

      g_assert_nonnull (find_tile (st_brush_for_badge (badge->id)));
    }
  open_shelves (FALSE);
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

static gboolean
has_tiles (GtkWidget *palette, const char *expected)
{
  g_autofree char *tiles = list_tiles (palette);

  return g_str_equal (tiles, expected);
}

static void
test_left_open (StTestForm *form)
{
  g_autofree char *all = NULL;
  GtkWidget *palette;
  GtkWindow *window;

  st_preferences_set_boolean ("palette.all-badges", TRUE);
  palette = st_palette_new (form->editor);
  if (!gtk_toggle_button_get_active (st_test_find (form->widget, "Show All: Badges")))
    st_test_click_on ("Show All: Badges");
  all = list_tiles (form->widget);

  window = st_test_show_widget (palette, 360, 600);
  st_test_wait_until (has_tiles (palette, all));
  st_test_close (window);
  st_preferences_set_boolean ("palette.all-badges", FALSE);
}

void
st_test_add_palette_tests (void)
{
  st_test_form_add ("/panels/palette/covers-catalogue", st_palette_new, PANE_WIDTH, test_covers_catalogue);
  st_test_form_add ("/panels/palette/click", st_palette_new, PANE_WIDTH, test_click);
  st_test_form_add ("/panels/palette/search", st_palette_new, PANE_WIDTH, test_search);
  st_test_form_add ("/panels/palette/keyboard", st_palette_new, PANE_WIDTH, test_keyboard);
  st_test_form_add ("/panels/palette/recent", st_palette_new, PANE_WIDTH, test_recent);
  st_test_form_add ("/panels/palette/left-open", st_palette_new, PANE_WIDTH, test_left_open);
  st_test_form_add ("/panels/palette/face", st_palette_new, PANE_WIDTH, test_face);
}
