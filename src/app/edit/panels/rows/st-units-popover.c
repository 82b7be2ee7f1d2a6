#include "st-units-popover.h"

#include <glib/gi18n.h>
#include <string.h>

#include "st-config.h"
#include "st-row.h"
#include "st-search.h"
#include "st-word-set.h"
#include "st-words.h"

typedef struct
{
  const char *word;
  gboolean is_type; /* the others count toward ST_MAX_FILTER_NAMES */
  char *folded;
  GtkWidget *heading;
  GtkCheckButton *button;
} Item;

struct _StUnitsPopover
{
  GtkPopover parent_instance;

  GtkEditable *search_entry;
  GtkBox *items_box;
  GtkWidget *no_match_label;
  GtkLabel *full_label;
  GtkWidget *clear_button;

  const StCatalogue *catalogue;
  GArray *items; /* of Item */
  const char *filter;
};

G_DEFINE_FINAL_TYPE (StUnitsPopover, st_units_popover, GTK_TYPE_POPOVER)

static guint edited_signal;

static void
edit (StUnitsPopover *self, const char *filter)
{
  st_units_popover_show (self, filter);
  g_signal_emit (self, edited_signal, 0);
}

static void
toggled_cb (StUnitsPopover *self, GtkCheckButton *button)
{
  gboolean wanted = gtk_check_button_get_active (button);

  ST_FOR_EACH (const Item, item, self->items)
    if (item->button == button && st_word_set_has (self->filter, item->word) != wanted)
      edit (self, st_word_set_with (self->filter, item->word, wanted));
}

static void
clear_clicked_cb (StUnitsPopover *self)
{
  gtk_popover_popdown (GTK_POPOVER (self));
  edit (self, NULL);
}

static void
search_changed_cb (StUnitsPopover *self)
{
  g_autofree char *query = st_search_fold (gtk_editable_get_text (self->search_entry));
  gboolean any_found = FALSE;

  ST_FOR_EACH (const Item, item, self->items)
    gtk_widget_hide (item->heading);
  ST_FOR_EACH (const Item, item, self->items)
    {
      gboolean found = st_search_match (query, item->folded) != ST_MATCH_NONE;

      gtk_widget_set_visible (GTK_WIDGET (item->button), found);
      if (found)
        gtk_widget_show (item->heading);
      any_found |= found;
    }
  gtk_widget_set_visible (self->no_match_label, !any_found);
}

static void
search_activated_cb (StUnitsPopover *self)
{
  ST_FOR_EACH (const Item, item, self->items)
    if (gtk_widget_get_visible (GTK_WIDGET (item->button))
        && gtk_widget_get_sensitive (GTK_WIDGET (item->button)))
      {
        gtk_check_button_set_active (item->button, !gtk_check_button_get_active (item->button));
        gtk_editable_select_region (self->search_entry, 0, -1);
        return;
      }
}

static void
clear_item (gpointer item)
{
  g_free (((Item *) item)->folded);
}

static void
st_units_popover_finalize (GObject *object)
{
  g_array_unref (ST_UNITS_POPOVER (object)->items);

  G_OBJECT_CLASS (st_units_popover_parent_class)->finalize (object);
}

static void
st_units_popover_class_init (StUnitsPopoverClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = st_units_popover_finalize;
  edited_signal = st_row_class_add_edited_signal (klass);

  gtk_widget_class_set_template_from_resource (widget_class, ST_RESOURCE_PATH "/ui/st-units-popover.ui");
  gtk_widget_class_bind_template_child (widget_class, StUnitsPopover, search_entry);
  gtk_widget_class_bind_template_child (widget_class, StUnitsPopover, items_box);
  gtk_widget_class_bind_template_child (widget_class, StUnitsPopover, no_match_label);
  gtk_widget_class_bind_template_child (widget_class, StUnitsPopover, full_label);
  gtk_widget_class_bind_template_child (widget_class, StUnitsPopover, clear_button);
  gtk_widget_class_bind_template_callback (widget_class, search_changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, search_activated_cb);
  gtk_widget_class_bind_template_callback (widget_class, clear_clicked_cb);
}

static void
st_units_popover_init (StUnitsPopover *self)
{
  g_autofree char *full =
      g_strdup_printf (ngettext ("At most %d kind, badge or nation can be named.",
                                 "At most %d kinds, badges and nations can be named.", ST_MAX_FILTER_NAMES),
                       ST_MAX_FILTER_NAMES);

  self->items = g_array_new (FALSE, FALSE, sizeof (Item));
  g_array_set_clear_func (self->items, clear_item);
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_label_set_label (self->full_label, full);
}

/* Filling */

static GtkWidget *
add_heading (StUnitsPopover *self, const char *title)
{
  GtkWidget *heading = g_object_new (GTK_TYPE_LABEL, "label", title, "xalign", 0.0F, "visible", FALSE, NULL);

  gtk_widget_add_css_class (heading, "pane-heading");
  gtk_box_append (self->items_box, heading);
  return heading;
}

/* A word is listed once, and the plain kinds go by their types, which are spelled the same. */
static void
add_item (StUnitsPopover *self, GtkWidget *heading, const char *word, const char *label)
{
  Item item = { g_intern_string (word), st_find_word (st_unit_type_ids (), word) >= 0, .heading = heading };

  ST_FOR_EACH (const Item, other, self->items)
    if (other->word == item.word)
      return;
  item.folded = st_search_fold (label);
  item.button = GTK_CHECK_BUTTON (gtk_check_button_new_with_label (label));
  g_array_append_val (self->items, item);
  gtk_box_append (self->items_box, GTK_WIDGET (item.button));
  g_signal_connect_swapped (item.button, "toggled", G_CALLBACK (toggled_cb), self);
}

/* A badge whose letters have a space among them is no single word, and cannot be named. */
static void
add_record (StUnitsPopover *self, GtkWidget *heading, StSort sort, const char *id)
{
  g_autofree char *label = NULL;

  if (id == NULL || *id == '\0' || strchr (id, ' ') != NULL)
    return;
  label = sort == ST_SORT_BADGE ? st_describe_badge (id, self->catalogue)
                                : g_strdup (st_kind_name (self->catalogue, sort, id));
  add_item (self, heading, st_filter_word (sort, id), label);
}

static void
add_those_in_use (StUnitsPopover *self, const StSetup *setup, const char *filter)
{
  GtkWidget *heading = add_heading (self, _ ("In This Scenario"));
  StUnitFilter named;

  st_unit_filter_parse (filter, self->catalogue, &named, NULL);
  for (guint i = 0; i < named.n_names; i++)
    add_record (self, heading, named.names[i].sort, named.names[i].id);
  ST_FOR_EACH (const StSetupUnit, unit, setup->units)
    add_record (self, heading, ST_SORT_UNIT, unit->kind->info.id);
  ST_FOR_EACH (const StSetupUnit, unit, setup->units)
    add_record (self, heading, ST_SORT_BADGE, unit->badge);
  ST_FOR_EACH (const StSetupUnit, unit, setup->units)
    if (st_catalogue_find (self->catalogue, ST_SORT_NATION, unit->nation) != NULL)
      add_record (self, heading, ST_SORT_NATION, unit->nation);
}

static void
add_sort (StUnitsPopover *self, StSort sort, const char *title)
{
  GtkWidget *heading = add_heading (self, title);

  for (guint i = 0; i < st_catalogue_count (self->catalogue, sort); i++)
    add_record (self, heading, sort, ((const StKindInfo *) st_catalogue_at (self->catalogue, sort, i))->id);
}

void
st_units_popover_fill (StUnitsPopover *self, StDocument *document, const char *filter)
{
  GtkWidget *widget;

  self->catalogue = st_document_get_catalogue (document);
  g_array_set_size (self->items, 0);
  while ((widget = gtk_widget_get_first_child (GTK_WIDGET (self->items_box))) != NULL)
    gtk_box_remove (self->items_box, widget);
  gtk_editable_set_text (self->search_entry, "");

  widget = add_heading (self, _ ("Types"));
  for (StUnitType type = 0; type < ST_N_UNIT_TYPES; type++)
    add_item (self, widget, st_unit_type_ids ()[type], st_unit_type_name (type));
  add_those_in_use (self, st_document_get_setup (document), filter);
  add_sort (self, ST_SORT_UNIT, _ ("Kinds"));
  add_sort (self, ST_SORT_BADGE, _ ("Badges"));
  add_sort (self, ST_SORT_NATION, _ ("Nations"));

  search_changed_cb (self);
  st_units_popover_show (self, filter);
}

void
st_units_popover_show (StUnitsPopover *self, const char *filter)
{
  StUnitFilter parsed;
  gboolean full;

  st_unit_filter_parse (filter, self->catalogue, &parsed, NULL);
  full = parsed.n_names == ST_MAX_FILTER_NAMES;
  self->filter = filter;
  ST_FOR_EACH (const Item, item, self->items)
    {
      gboolean named = st_word_set_has (filter, item->word);

      gtk_check_button_set_active (item->button, named);
      gtk_widget_set_sensitive (GTK_WIDGET (item->button), named || item->is_type || !full);
    }
  gtk_widget_set_visible (GTK_WIDGET (self->full_label), full);
  gtk_widget_set_sensitive (self->clear_button, filter != NULL);
}

const char *
st_units_popover_get_filter (StUnitsPopover *self)
{
  return self->filter;
}
