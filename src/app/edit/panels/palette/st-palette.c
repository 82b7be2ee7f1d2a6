#include "st-palette.h"

#include <glib/gi18n.h>

#include "st-boxes-dialog.h"
#include "st-config.h"
#include "st-owned-boxes.h"
#include "st-palette-shelf.h"

#define N_RECENT_TILES 5

struct _StPalette
{
  AdwBin parent_instance;

  GtkEditable *search_entry;
  GtkScrolledWindow *scroller;
  GtkBox *shelves_box;
  GtkWidget *recent_box;
  GtkWidget *no_recent_label;
  GtkFlowBox *recent_tiles;
  GtkLabel *no_match_label;
  GtkWidget *boxes_button;

  StEditor *editor;
  StPaletteShelf *shelves[ST_N_SHELVES];
  StPaletteShelf *open_shelf; /* or NULL */
  GtkWidget *first_match;
};

G_DEFINE_FINAL_TYPE (StPalette, st_palette, ADW_TYPE_BIN)

static guint done_signal;

static void
collect_tiles (GtkWidget *widget, GPtrArray *tiles)
{
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    {
      if (gtk_widget_get_visible (child) && ST_IS_PALETTE_TILE (child))
        g_ptr_array_add (tiles, child);
      else if (gtk_widget_get_visible (child))
        collect_tiles (child, tiles);
    }
}

/* Returns the tiles that are shown, in the order in which they are read. */
static GPtrArray *
list_shown_tiles (StPalette *self)
{
  GPtrArray *tiles = g_ptr_array_new ();

  collect_tiles (GTK_WIDGET (self->shelves_box), tiles);
  return tiles;
}

static void
mark_first_match (StPalette *self, GtkWidget *tile)
{
  if (self->first_match != NULL)
    gtk_widget_remove_css_class (self->first_match, "first-match");
  g_set_weak_pointer (&self->first_match, tile);
  if (tile != NULL)
    gtk_widget_add_css_class (tile, "first-match");
}

static StMatch
match_shelves (StPalette *self, const char *query, gboolean owned)
{
  StMatch best = ST_MATCH_NONE;

  for (StShelf shelf = 0; shelf < ST_N_SHELVES; shelf++)
    {
      StMatch match = st_palette_shelf_match (self->shelves[shelf], query, owned);

      best = MAX (best, match);
    }
  return best;
}

/* A name that is typed in full beats one that only holds it: "destroyer" is not the tank destroyer. */
static GtkWidget *
find_best_tile (StPalette *self, const GPtrArray *tiles, const char *query)
{
  for (guint i = 0; i < tiles->len; i++)
    {
      g_autofree char *caption =
          st_brush_dup_caption (st_palette_tile_get_brush (tiles->pdata[i]),
                                st_document_get_catalogue (st_editor_get_document (self->editor)));
      g_autofree char *folded = st_search_fold (caption);

      if (g_str_has_suffix (query, folded))
        return tiles->pdata[i];
    }
  return tiles->len > 0 ? tiles->pdata[0] : NULL;
}

/* "ar" should find armor and not marsh; the insides of words count only when nothing begins that way. */
static void
show_matches (StPalette *self, const char *query)
{
  StMatch best = match_shelves (self, query, TRUE);
  g_autoptr (GPtrArray) tiles = NULL;

  for (StShelf shelf = 0; shelf < ST_N_SHELVES; shelf++)
    st_palette_shelf_search (self->shelves[shelf], query, MAX (best, ST_MATCH_INSIDE));
  tiles = list_shown_tiles (self);
  mark_first_match (self, find_best_tile (self, tiles, query));
  if (tiles->len == 0)
    gtk_label_set_label (self->no_match_label, match_shelves (self, query, FALSE) != ST_MATCH_NONE
                                                   ? _ ("That piece is in a box that you do not own")
                                                   : _ ("No piece has that name"));
}

static void
show_shelves (StPalette *self)
{
  StShelfState others = self->open_shelf != NULL ? ST_SHELF_FOLDED : ST_SHELF_BRIEF;

  for (StShelf shelf = 0; shelf < ST_N_SHELVES; shelf++)
    st_palette_shelf_set_state (self->shelves[shelf],
                                self->shelves[shelf] == self->open_shelf ? ST_SHELF_OPEN : others);
  mark_first_match (self, NULL);
}

static void
update (StPalette *self)
{
  g_autofree char *query = st_search_fold (gtk_editable_get_text (self->search_entry));

  gtk_widget_set_visible (self->recent_box, *query == '\0');
  if (*query != '\0')
    show_matches (self, query);
  else
    show_shelves (self);
  gtk_widget_set_visible (GTK_WIDGET (self->no_match_label), *query != '\0' && self->first_match == NULL);
}

static void
search_changed_cb (StPalette *self)
{
  update (self);
  gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->scroller), 0);
}

static void
all_toggled_cb (StPalette *self, StPaletteShelf *shelf)
{
  self->open_shelf = shelf != self->open_shelf ? shelf : NULL;
  update (self);
}

static void
document_changed_cb (StPalette *self)
{
  if (st_palette_shelf_restock (self->shelves[ST_SHELF_BADGES]))
    update (self);
}

/* The button stands out while some pieces are kept back. */
static void
show_boxes_button (StPalette *self)
{
  const StCatalogue *catalogue = st_document_get_catalogue (st_editor_get_document (self->editor));

  gtk_widget_remove_css_class (self->boxes_button, "accent");
  for (guint i = 0; i < st_catalogue_count (catalogue, ST_SORT_BOX); i++)
    if (!st_owned_boxes_has (st_owned_boxes_get_default (),
                             ((const StKindInfo *) st_catalogue_at (catalogue, ST_SORT_BOX, i))->id))
      gtk_widget_add_css_class (self->boxes_button, "accent");
}

static void
boxes_changed_cb (StPalette *self)
{
  for (StShelf shelf = 0; shelf < ST_N_SHELVES; shelf++)
    st_palette_shelf_restock (self->shelves[shelf]);
  show_boxes_button (self);
  update (self);
}

static void
boxes_clicked_cb (StPalette *self)
{
  st_boxes_dialog_open (GTK_WIDGET (self), st_document_get_catalogue (st_editor_get_document (self->editor)));
}

static void
leave (StPalette *self)
{
  g_signal_emit (self, done_signal, 0);
  gtk_editable_set_text (self->search_entry, "");
}

static void
tile_activated_cb (StPalette *self, StPaletteTile *tile)
{
  st_editor_set_brush (self->editor, st_palette_tile_get_brush (tile));
}

static void
search_activated_cb (StPalette *self)
{
  if (self->first_match == NULL)
    return;

  tile_activated_cb (self, ST_PALETTE_TILE (self->first_match));
  leave (self);
}

/* Returns how far @to is from @from for a step up or down, or 0 if it does not lie that way. */
static float
measure_step (StPalette *self, GtkWidget *from, GtkWidget *to, int direction)
{
  graphene_rect_t a;
  graphene_rect_t b;
  float rise;

  if (!gtk_widget_compute_bounds (from, GTK_WIDGET (self->shelves_box), &a)
      || !gtk_widget_compute_bounds (to, GTK_WIDGET (self->shelves_box), &b))
    return 0;

  rise = (b.origin.y - a.origin.y) * (float) direction;
  return rise > 0 ? rise * 100 + ABS (b.origin.x + b.size.width / 2 - a.origin.x - a.size.width / 2) : 0;
}

/* The arrows treat the shelves as one grid, with the search entry above it. */
static void
step_vertically (StPalette *self, GtkWidget *from, int direction)
{
  g_autoptr (GPtrArray) tiles = list_shown_tiles (self);
  GtkWidget *nearest = direction < 0 ? GTK_WIDGET (self->search_entry) : from;
  float least = G_MAXFLOAT;

  for (guint i = 0; i < tiles->len; i++)
    {
      float distance = measure_step (self, from, tiles->pdata[i], direction);

      if (distance > 0 && distance < least)
        {
          least = distance;
          nearest = tiles->pdata[i];
        }
    }
  gtk_widget_grab_focus (nearest);
}

static void
step_along (StPalette *self, GtkWidget *from, int direction)
{
  g_autoptr (GPtrArray) tiles = list_shown_tiles (self);
  guint index = 0;

  if (g_ptr_array_find (tiles, from, &index))
    index += direction;
  if (index < tiles->len)
    gtk_widget_grab_focus (tiles->pdata[index]);
}

static gboolean
handle_tile_key (StPalette *self, GtkWidget *tile, guint key)
{
  int rightward = gtk_widget_get_direction (tile) == GTK_TEXT_DIR_RTL ? -1 : 1;

  switch (key)
    {
    case GDK_KEY_Up:
    case GDK_KEY_Down:
      step_vertically (self, tile, key == GDK_KEY_Up ? -1 : 1);
      return TRUE;
    case GDK_KEY_Left:
    case GDK_KEY_Right:
      step_along (self, tile, key == GDK_KEY_Left ? -rightward : rightward);
      return TRUE;
    case GDK_KEY_Return:
    case GDK_KEY_KP_Enter:
      tile_activated_cb (self, ST_PALETTE_TILE (tile));
      leave (self);
      return TRUE;
    default:
      return FALSE;
    }
}

static gboolean
key_pressed_cb (StPalette *self, guint key, guint code, GdkModifierType modifiers)
{
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (GTK_WIDGET (self)));

  if ((modifiers & gtk_accelerator_get_default_mod_mask ()) != 0)
    return FALSE;
  if (key == GDK_KEY_Escape)
    {
      /* After a click on a piece there is no search to give up, and the key is for the tool. */
      gboolean searching = !ST_IS_PALETTE_TILE (focus) || *gtk_editable_get_text (self->search_entry) != '\0';

      leave (self);
      return searching;
    }
  if (ST_IS_PALETTE_TILE (focus))
    return handle_tile_key (self, focus, key);
  if (key != GDK_KEY_Down || !GTK_IS_TEXT (focus))
    return FALSE;

  step_along (self, focus, 1);
  return TRUE;
}

static gboolean
holds_brush (const GArray *brushes, const StBrush *brush)
{
  for (guint i = 0; i < brushes->len; i++)
    if (st_brush_equal (&g_array_index (brushes, StBrush, i), brush))
      return TRUE;
  return FALSE;
}

/* Returns the place for a tile of @brush among those of the @recent brushes, or -1 if it has one. */
static int
find_recent_place (StPalette *self, const GArray *recent, const StBrush *brush)
{
  int place = -1;

  for (int i = 0; i < N_RECENT_TILES; i++)
    {
      GtkFlowBoxChild *tile = gtk_flow_box_get_child_at_index (self->recent_tiles, i);
      const StBrush *held = tile != NULL ? st_palette_tile_get_brush (ST_PALETTE_TILE (tile)) : NULL;

      if (held != NULL && st_brush_equal (held, brush))
        return -1;
      if (place < 0 && (held == NULL || !holds_brush (recent, held)))
        place = i;
    }
  return place;
}

/* A recent piece keeps its place until it drops out, so that the hand can learn where it is. */
static void
update_recent (StPalette *self)
{
  const GArray *all = st_editor_get_recent_brushes (self->editor);
  g_autoptr (GArray) recent = g_array_new (FALSE, FALSE, sizeof (StBrush));

  for (guint i = 0; i < all->len && recent->len < N_RECENT_TILES; i++)
    if (g_array_index (all, StBrush, i).type != ST_BRUSH_LABEL)
      g_array_append_val (recent, g_array_index (all, StBrush, i));

  for (guint i = 0; i < recent->len; i++)
    {
      const StBrush *brush = &g_array_index (recent, StBrush, i);
      int place = find_recent_place (self, recent, brush);
      GtkFlowBoxChild *old_tile =
          place >= 0 ? gtk_flow_box_get_child_at_index (self->recent_tiles, place) : NULL;

      if (old_tile != NULL)
        gtk_flow_box_remove (self->recent_tiles, GTK_WIDGET (old_tile));
      if (place >= 0)
        gtk_flow_box_insert (self->recent_tiles, st_palette_tile_new_small (self->editor, brush), place);
    }
  gtk_widget_set_visible (self->no_recent_label, recent->len == 0);
}

static void
st_palette_finalize (GObject *object)
{
  g_clear_weak_pointer (&ST_PALETTE (object)->first_match);
  g_clear_object (&ST_PALETTE (object)->editor);
  G_OBJECT_CLASS (st_palette_parent_class)->finalize (object);
}

static void
st_palette_class_init (StPaletteClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = st_palette_finalize;
  done_signal =
      g_signal_new ("done", ST_TYPE_PALETTE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_template_from_resource (widget_class, ST_RESOURCE_PATH "/ui/st-palette.ui");
  gtk_widget_class_bind_template_child (widget_class, StPalette, search_entry);
  gtk_widget_class_bind_template_child (widget_class, StPalette, scroller);
  gtk_widget_class_bind_template_child (widget_class, StPalette, shelves_box);
  gtk_widget_class_bind_template_child (widget_class, StPalette, recent_box);
  gtk_widget_class_bind_template_child (widget_class, StPalette, no_recent_label);
  gtk_widget_class_bind_template_child (widget_class, StPalette, recent_tiles);
  gtk_widget_class_bind_template_child (widget_class, StPalette, no_match_label);
  gtk_widget_class_bind_template_child (widget_class, StPalette, boxes_button);
  gtk_widget_class_bind_template_callback (widget_class, boxes_clicked_cb);
  gtk_widget_class_bind_template_callback (widget_class, search_changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, search_activated_cb);
  gtk_widget_class_bind_template_callback (widget_class, tile_activated_cb);
  gtk_widget_class_bind_template_callback (widget_class, key_pressed_cb);
}

static void
st_palette_init (StPalette *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
st_palette_new (StEditor *editor)
{
  StPalette *self = g_object_new (ST_TYPE_PALETTE, NULL);

  self->editor = g_object_ref (editor);
  for (StShelf shelf = 0; shelf < ST_N_SHELVES; shelf++)
    {
      self->shelves[shelf] = st_palette_shelf_new (editor, shelf);
      gtk_box_append (self->shelves_box, GTK_WIDGET (self->shelves[shelf]));
      g_signal_connect_swapped (self->shelves[shelf], "all-toggled", G_CALLBACK (all_toggled_cb), self);
    }
  g_signal_connect_object (editor, "brush-changed", G_CALLBACK (update_recent), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (st_editor_get_document (editor), "changed", G_CALLBACK (document_changed_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (st_owned_boxes_get_default (), "changed", G_CALLBACK (boxes_changed_cb), self,
                           G_CONNECT_SWAPPED);
  update_recent (self);
  show_boxes_button (self);
  return GTK_WIDGET (self);
}

void
st_palette_focus_search (StPalette *self)
{
  g_return_if_fail (ST_IS_PALETTE (self));

  gtk_widget_grab_focus (GTK_WIDGET (self->search_entry));
  gtk_editable_select_region (self->search_entry, 0, -1);
}
