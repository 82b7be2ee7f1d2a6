#include "st-palette-shelf.h"

#include <glib/gi18n.h>

#include "st-config.h"
#include "st-preferences.h"

/* A shelf that was left open fills at this pace, so that the size of the catalogue does not delay a launch.
 */
#define TILES_A_FRAME 2

typedef struct
{
  StBrush brush;
  char *words;     /* folded; NULL until the first search */
  GtkWidget *tile; /* NULL until it is first shown */
} Entry;

struct _StPaletteShelf
{
  GtkBox parent_instance;

  GtkLabel *title_label;
  GtkToggleButton *all_button;
  GtkFlowBox *tiles;

  StEditor *editor;
  StShelf shelf;
  guint n_entries;
  guint n_due; /* how many entries an open shelf shows so far */
  Entry *entries;
};

G_DEFINE_FINAL_TYPE (StPaletteShelf, st_palette_shelf, GTK_TYPE_BOX)

static const StCatalogue *
get_catalogue (StPaletteShelf *self)
{
  return st_document_get_catalogue (st_editor_get_document (self->editor));
}

static StMatch
match_entry (StPaletteShelf *self, Entry *entry, const char *query)
{
  if (entry->words == NULL)
    {
      const StBrush *brush = &entry->brush;
      g_autofree char *name = st_brush_describe (brush, get_catalogue (self));
      g_autofree char *words =
          g_strjoin (" ", name, st_brush_get_caption (brush, get_catalogue (self)),
                     brush->type == ST_BRUSH_UNIT ? st_side_name (brush->unit.side) : "", NULL);

      entry->words = st_search_fold (words);
    }
  return st_search_match (query, entry->words);
}

static gboolean
is_shown (StPaletteShelf *self, guint index, const char *query, StMatch least)
{
  if (*query != '\0')
    return match_entry (self, &self->entries[index], query) >= least;
  return index < st_shelf_count_favourites (self->shelf)
         || (gtk_toggle_button_get_active (self->all_button) && index < self->n_due);
}

static void
show_entries (StPaletteShelf *self, const char *query, StMatch least)
{
  gboolean any_shown = FALSE;
  int n_tiles = 0;

  for (guint i = 0; i < self->n_entries; i++)
    {
      Entry *entry = &self->entries[i];
      gboolean shown = is_shown (self, i, query, least);

      if (shown && entry->tile == NULL)
        {
          entry->tile = st_palette_tile_new (self->editor, &entry->brush);
          gtk_flow_box_insert (self->tiles, entry->tile, n_tiles);
        }
      if (entry->tile != NULL)
        {
          gtk_widget_set_visible (entry->tile, shown);
          n_tiles++;
        }
      any_shown |= shown;
    }

  gtk_widget_set_visible (GTK_WIDGET (self), any_shown);
  gtk_widget_set_visible (GTK_WIDGET (self->all_button),
                          *query == '\0' && self->n_entries > st_shelf_count_favourites (self->shelf));
}

static gboolean
fill_cb (GtkWidget *widget, GdkFrameClock *clock, gpointer unused)
{
  StPaletteShelf *self = ST_PALETTE_SHELF (widget);

  if (self->n_due >= self->n_entries)
    return G_SOURCE_REMOVE;
  self->n_due += TILES_A_FRAME;
  show_entries (self, "", ST_MATCH_NONE);
  return G_SOURCE_CONTINUE;
}

static void
all_toggled_cb (StPaletteShelf *self)
{
  st_palette_shelf_filter (self, "", ST_MATCH_NONE);
}

static void
st_palette_shelf_finalize (GObject *object)
{
  StPaletteShelf *self = ST_PALETTE_SHELF (object);

  for (guint i = 0; i < self->n_entries; i++)
    g_free (self->entries[i].words);
  g_free (self->entries);
  g_clear_object (&self->editor);
  G_OBJECT_CLASS (st_palette_shelf_parent_class)->finalize (object);
}

static void
st_palette_shelf_class_init (StPaletteShelfClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = st_palette_shelf_finalize;

  gtk_widget_class_set_template_from_resource (widget_class, ST_RESOURCE_PATH "/ui/st-palette-shelf.ui");
  gtk_widget_class_bind_template_child (widget_class, StPaletteShelf, title_label);
  gtk_widget_class_bind_template_child (widget_class, StPaletteShelf, all_button);
  gtk_widget_class_bind_template_child (widget_class, StPaletteShelf, tiles);
  gtk_widget_class_bind_template_callback (widget_class, all_toggled_cb);
}

static void
st_palette_shelf_init (StPaletteShelf *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

StPaletteShelf *
st_palette_shelf_new (StEditor *editor, StShelf shelf)
{
  StPaletteShelf *self = g_object_new (ST_TYPE_PALETTE_SHELF, NULL);
  const char *title = st_shelf_title (shelf);
  /* Translators: %s is a heading of the palette, such as "Terrain". */
  g_autofree char *all_name = g_strdup_printf (_ ("Show All: %s"), title);
  g_autofree char *preference = g_strconcat ("palette.all-", st_shelf_id (shelf), NULL);
  g_autoptr (GArray) brushes = NULL;

  self->editor = g_object_ref (editor);
  self->shelf = shelf;
  brushes = st_shelf_list_brushes (shelf, get_catalogue (self));
  self->n_entries = brushes->len;
  self->entries = g_new0 (Entry, brushes->len);
  for (guint i = 0; i < brushes->len; i++)
    self->entries[i].brush = g_array_index (brushes, StBrush, i);

  gtk_label_set_text (self->title_label, title);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->tiles), GTK_ACCESSIBLE_PROPERTY_LABEL, title, -1);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->all_button), GTK_ACCESSIBLE_PROPERTY_LABEL, all_name,
                                  -1);
  g_signal_handlers_block_by_func (self->all_button, all_toggled_cb, self);
  st_preferences_bind_boolean (preference, self->all_button, "active");
  g_signal_handlers_unblock_by_func (self->all_button, all_toggled_cb, self);

  self->n_due = st_shelf_count_favourites (shelf);
  show_entries (self, "", ST_MATCH_NONE);
  if (gtk_toggle_button_get_active (self->all_button))
    gtk_widget_add_tick_callback (GTK_WIDGET (self), fill_cb, NULL, NULL);
  return self;
}

GtkFlowBox *
st_palette_shelf_get_tiles (StPaletteShelf *self)
{
  return self->tiles;
}

StMatch
st_palette_shelf_match (StPaletteShelf *self, const char *query)
{
  StMatch best = ST_MATCH_NONE;

  for (guint i = 0; i < self->n_entries; i++)
    {
      StMatch match = match_entry (self, &self->entries[i], query);

      best = MAX (best, match);
    }
  return best;
}

void
st_palette_shelf_filter (StPaletteShelf *self, const char *query, StMatch least)
{
  self->n_due = self->n_entries;
  show_entries (self, query, least);
}
