#include "st-palette-shelf.h"

#include <glib/gi18n.h>

#include "st-badge-dialog.h"
#include "st-config.h"
#include "st-owned-boxes.h"
#include "st-row.h"

#define TILES_TO_A_LINE 3

typedef struct
{
  StShelfItem item;
  gboolean owned;
  char *words;     /* folded; NULL until the first search */
  GtkWidget *tile; /* among the brief ones and the matches; NULL until it is first shown */
} Entry;

struct _StPaletteShelf
{
  GtkBox parent_instance;

  GtkLabel *title_label;
  GtkToggleButton *all_button;
  GtkFlowBox *tiles;

  StEditor *editor;
  StShelf shelf;
  GArray *entries;   /* of Entry */
  GtkWidget *drawer; /* all the brushes by group; NULL until it is first opened */
};

G_DEFINE_FINAL_TYPE (StPaletteShelf, st_palette_shelf, GTK_TYPE_BOX)

static guint all_toggled_signal;

static const StCatalogue *
get_catalogue (StPaletteShelf *self)
{
  return st_document_get_catalogue (st_editor_get_document (self->editor));
}

static void
tile_activated_cb (StPaletteShelf *self, StPaletteTile *tile)
{
  st_editor_set_brush (self->editor, st_palette_tile_get_brush (tile));
}

static void
all_clicked_cb (StPaletteShelf *self)
{
  g_signal_emit (self, all_toggled_signal, 0);
}

/* The drawer */

static void
badge_made_cb (StPaletteShelf *self, StBadgeDialog *dialog)
{
  StBrush brush = st_brush_for_badge (st_badge_dialog_get_badge (dialog));

  st_editor_set_brush (self->editor, &brush);
}

static void
make_badge_cb (StPaletteShelf *self)
{
  StBadgeDialog *dialog = st_badge_dialog_open (GTK_WIDGET (self), st_editor_get_art (self->editor),
                                                st_editor_get_brush (self->editor)->unit.badge);

  g_signal_connect_object (dialog, "made", G_CALLBACK (badge_made_cb), self, G_CONNECT_SWAPPED);
}

static GtkFlowBox *
add_group (StPaletteShelf *self, GtkBox *box, const char *title)
{
  GtkFlowBox *tiles = g_object_new (GTK_TYPE_FLOW_BOX, "selection-mode", GTK_SELECTION_NONE,
                                    "min-children-per-line", TILES_TO_A_LINE, "max-children-per-line",
                                    TILES_TO_A_LINE, "halign", GTK_ALIGN_START, NULL);

  if (title != NULL)
    {
      GtkWidget *heading = g_object_new (GTK_TYPE_LABEL, "label", title, "xalign", 0.0F, "wrap", TRUE, NULL);

      gtk_widget_add_css_class (heading, "group-heading");
      gtk_box_append (box, heading);
    }
  gtk_box_append (box, GTK_WIDGET (tiles));
  st_set_accessible_name (tiles, title != NULL ? title : st_shelf_title (self->shelf));
  g_signal_connect_swapped (tiles, "child-activated", G_CALLBACK (tile_activated_cb), self);
  return tiles;
}

static int
compare_entries (gconstpointer a, gconstpointer b)
{
  return (int) ((const Entry *) a)->item.rank - (int) ((const Entry *) b)->item.rank;
}

static void
make_drawer (StPaletteShelf *self)
{
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource (ST_RESOURCE_PATH "/ui/st-palette-drawer.ui");
  g_autoptr (GArray) sorted = g_array_new (FALSE, FALSE, sizeof (Entry));
  GtkBox *box = GTK_BOX (gtk_builder_get_object (builder, "groups_box"));
  gpointer make_button = gtk_builder_get_object (builder, "make_badge_button");
  const char *group = NULL;
  GtkFlowBox *tiles = NULL;

  self->drawer = GTK_WIDGET (gtk_builder_get_object (builder, "drawer"));
  gtk_box_append (GTK_BOX (self), self->drawer);
  gtk_widget_set_visible (make_button, self->shelf == ST_SHELF_BADGES);
  g_signal_connect_swapped (make_button, "clicked", G_CALLBACK (make_badge_cb), self);

  g_array_append_vals (sorted, self->entries->data, self->entries->len);
  g_array_sort (sorted, compare_entries);
  ST_FOR_EACH (const Entry, entry, sorted)
    {
      if (!entry->owned)
        continue;
      if (tiles == NULL || entry->item.group != group)
        tiles = add_group (self, box, entry->item.group);
      group = entry->item.group;
      gtk_flow_box_append (tiles, st_palette_tile_new (self->editor, &entry->item.brush));
    }
}

/* Showing */

/* @position counts the tiles made so far. */
static void
reveal_tile (StPaletteShelf *self, Entry *entry, gboolean shown, int *position)
{
  if (shown && entry->tile == NULL)
    {
      entry->tile = st_palette_tile_new (self->editor, &entry->item.brush);
      gtk_flow_box_insert (self->tiles, entry->tile, *position);
    }
  if (entry->tile != NULL)
    {
      gtk_widget_set_visible (entry->tile, shown);
      ++*position;
    }
}

static void
show_parts (StPaletteShelf *self, StShelfState state, gboolean searching)
{
  if (state == ST_SHELF_OPEN && self->drawer == NULL)
    make_drawer (self);
  if (self->drawer != NULL)
    gtk_widget_set_visible (self->drawer, state == ST_SHELF_OPEN);
  gtk_widget_set_visible (GTK_WIDGET (self->tiles), state == ST_SHELF_BRIEF);
  gtk_widget_set_can_target (GTK_WIDGET (self->all_button), !searching);
  gtk_widget_set_focusable (GTK_WIDGET (self->all_button), !searching);
  gtk_widget_set_visible (gtk_widget_get_next_sibling (GTK_WIDGET (self->title_label)), !searching);
  gtk_toggle_button_set_active (self->all_button, state == ST_SHELF_OPEN);
}

void
st_palette_shelf_set_state (StPaletteShelf *self, StShelfState state)
{
  guint n_owned = 0;
  int position = 0;

  ST_FOR_EACH (Entry, entry, self->entries)
    reveal_tile (self, entry, entry->owned && n_owned++ < st_shelf_count_favourites (self->shelf), &position);
  show_parts (self, state, FALSE);
  gtk_widget_show (GTK_WIDGET (self));
}

static StMatch
match_entry (StPaletteShelf *self, Entry *entry, const char *query)
{
  if (entry->words == NULL)
    {
      const StBrush *brush = &entry->item.brush;
      StSide side = st_brush_get_side (brush);
      g_autofree char *name = st_brush_describe (brush, get_catalogue (self));
      g_autofree char *caption = st_brush_dup_caption (brush, get_catalogue (self));
      g_autofree char *words =
          g_strjoin (" ", name, caption, side != ST_SIDE_NONE ? st_side_name (side) : "", NULL);

      entry->words = st_search_fold (words);
    }
  return st_search_match (query, entry->words);
}

StMatch
st_palette_shelf_match (StPaletteShelf *self, const char *query, gboolean owned)
{
  StMatch best = ST_MATCH_NONE;

  ST_FOR_EACH (Entry, entry, self->entries)
    {
      StMatch match = entry->owned == owned ? match_entry (self, entry, query) : ST_MATCH_NONE;

      best = MAX (best, match);
    }
  return best;
}

void
st_palette_shelf_search (StPaletteShelf *self, const char *query, StMatch least)
{
  gboolean any_shown = FALSE;
  int position = 0;

  ST_FOR_EACH (Entry, entry, self->entries)
    {
      gboolean shown = entry->owned && match_entry (self, entry, query) >= least;

      reveal_tile (self, entry, shown, &position);
      any_shown |= shown;
    }
  show_parts (self, ST_SHELF_BRIEF, TRUE);
  gtk_widget_set_visible (GTK_WIDGET (self), any_shown);
}

/* Stock */

static gboolean
is_owned (const StShelfItem *item)
{
  return st_owned_boxes_has (st_owned_boxes_get_default (), item->box);
}

static gboolean
holds_items (StPaletteShelf *self, const GArray *items)
{
  gboolean same = items->len == self->entries->len;

  for (guint i = 0; same && i < items->len; i++)
    {
      const StShelfItem *item = &g_array_index (items, StShelfItem, i);
      const Entry *entry = &g_array_index (self->entries, Entry, i);

      same = st_brush_equal (&item->brush, &entry->item.brush) && is_owned (item) == entry->owned;
    }
  return same;
}

gboolean
st_palette_shelf_restock (StPaletteShelf *self)
{
  g_autoptr (GArray) items = st_shelf_list_items (
      self->shelf, st_document_get_scenario (st_editor_get_document (self->editor)), get_catalogue (self));

  if (holds_items (self, items))
    return FALSE;

  ST_FOR_EACH (const Entry, entry, self->entries)
    if (entry->tile != NULL)
      gtk_flow_box_remove (self->tiles, entry->tile);
  if (self->drawer != NULL)
    gtk_box_remove (GTK_BOX (self), g_steal_pointer (&self->drawer));
  g_array_set_size (self->entries, 0);
  ST_FOR_EACH (const StShelfItem, item, items)
    g_array_append_vals (self->entries, &(Entry){ .item = *item, .owned = is_owned (item) }, 1);
  return TRUE;
}

/* The widget */

static void
clear_entry (gpointer entry)
{
  g_free (((Entry *) entry)->words);
}

static void
st_palette_shelf_finalize (GObject *object)
{
  StPaletteShelf *self = ST_PALETTE_SHELF (object);

  g_array_unref (self->entries);
  g_clear_object (&self->editor);

  G_OBJECT_CLASS (st_palette_shelf_parent_class)->finalize (object);
}

static void
st_palette_shelf_class_init (StPaletteShelfClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = st_palette_shelf_finalize;

  all_toggled_signal = g_signal_new ("all-toggled", ST_TYPE_PALETTE_SHELF, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                     NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_template_from_resource (widget_class, ST_RESOURCE_PATH "/ui/st-palette-shelf.ui");
  gtk_widget_class_bind_template_child (widget_class, StPaletteShelf, title_label);
  gtk_widget_class_bind_template_child (widget_class, StPaletteShelf, all_button);
  gtk_widget_class_bind_template_child (widget_class, StPaletteShelf, tiles);
  gtk_widget_class_bind_template_callback (widget_class, all_clicked_cb);
  gtk_widget_class_bind_template_callback (widget_class, tile_activated_cb);
}

static void
st_palette_shelf_init (StPaletteShelf *self)
{
  self->entries = g_array_new (FALSE, FALSE, sizeof (Entry));
  g_array_set_clear_func (self->entries, clear_entry);
  gtk_widget_init_template (GTK_WIDGET (self));
}

StPaletteShelf *
st_palette_shelf_new (StEditor *editor, StShelf shelf)
{
  StPaletteShelf *self = g_object_new (ST_TYPE_PALETTE_SHELF, NULL);
  const char *title = st_shelf_title (shelf);
  /* Translators: %s is a heading of the palette, such as "Terrain". */
  g_autofree char *all_name = g_strdup_printf (_ ("Show All: %s"), title);

  self->editor = g_object_ref (editor);
  self->shelf = shelf;
  gtk_label_set_text (self->title_label, title);
  st_set_accessible_name (self->tiles, title);
  st_set_accessible_name (self->all_button, all_name);
  st_palette_shelf_restock (self);
  st_palette_shelf_set_state (self, ST_SHELF_BRIEF);
  return self;
}
