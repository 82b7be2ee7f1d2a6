#include "st-reference-window.h"

#include <glib/gi18n.h>

#include "st-article-row.h"
#include "st-article-view.h"
#include "st-config.h"
#include "st-play-widgets.h"

struct _StReferenceWindow
{
  AdwWindow parent_instance;

  AdwLeaflet *leaflet;
  AdwWindowTitle *title;
  GtkEditable *search;
  GtkGrid *category_grid;
  GtkCheckButton *used_check;
  GtkStack *results;
  GtkListView *list;
  GtkSingleSelection *selection;
  GtkStringList *found; /* the keys of the articles that are listed */
  GtkWidget *neighbors;
  GtkBox *links;
  StArticleView *article_view;

  GtkCheckButton *category_checks[ST_N_CATEGORIES];
  StReference *reference;
  StArt *art;
  StDocument *document;
  GPtrArray *used; /* the keys of what the scenario uses, or NULL until they are needed */
  const StArticle *article;
  guint frames_to_scroll;
  gboolean listing; /* the list is being changed by the program */
};

G_DEFINE_FINAL_TYPE (StReferenceWindow, st_reference_window, ADW_TYPE_WINDOW)

static void
show_article (StReferenceWindow *self, const StArticle *article)
{
  if (article != NULL && article != self->article)
    st_article_view_show (self->article_view, self->art, article);
  self->article = article;
  gtk_widget_set_visible (GTK_WIDGET (self->article_view), article != NULL);
}

static const StArticle *
article_of_item (StReferenceWindow *self, GtkStringObject *item)
{
  return item != NULL ? st_reference_find (self->reference, gtk_string_object_get_string (item)) : NULL;
}

static void
selection_changed_cb (StReferenceWindow *self)
{
  if (self->listing || self->reference == NULL)
    return;
  gtk_widget_hide (self->neighbors);
  show_article (self, article_of_item (self, gtk_single_selection_get_selected_item (self->selection)));
}

static GPtrArray *
search (StReferenceWindow *self)
{
  gboolean only_used = gtk_check_button_get_active (self->used_check);
  StCategories categories = 0;

  for (StCategory category = 0; category < ST_N_CATEGORIES; category++)
    categories |=
        gtk_check_button_get_active (self->category_checks[category]) ? ST_CATEGORY_BIT (category) : 0;
  if (only_used && self->used == NULL)
    {
      self->used = g_ptr_array_new ();
      st_keys_add_scenario (self->used, st_document_get_scenario (self->document),
                            st_art_get_catalogue (self->art));
    }
  return st_reference_search (self->reference, gtk_editable_get_text (self->search), categories,
                              only_used ? self->used : NULL);
}

static gboolean
is_listed (StReferenceWindow *self, const char *const *keys)
{
  guint i = 0;

  while (keys[i] != NULL && g_strcmp0 (keys[i], gtk_string_list_get_string (self->found, i)) == 0)
    i++;
  return keys[i] == NULL && gtk_string_list_get_string (self->found, i) == NULL;
}

static void
scroll_to_selected (StReferenceWindow *self)
{
  guint place = gtk_single_selection_get_selected (self->selection);

  if (place != GTK_INVALID_LIST_POSITION)
    gtk_widget_activate_action (GTK_WIDGET (self->list), "list.scroll-to-item", "u", place);
}

static gboolean
scroll_tick_cb (GtkWidget *list, GdkFrameClock *clock, gpointer user_data)
{
  StReferenceWindow *self = user_data;

  if (--self->frames_to_scroll > 0)
    return G_SOURCE_CONTINUE;
  scroll_to_selected (self);
  return G_SOURCE_REMOVE;
}

/* The list cannot scroll to a row until a frame has laid it out. */
static void
scroll_soon (StReferenceWindow *self)
{
  if (self->frames_to_scroll == 0)
    gtk_widget_add_tick_callback (GTK_WIDGET (self->list), scroll_tick_cb, self, NULL);
  self->frames_to_scroll = 2;
}

/* Lists what is found, and shows @wanted if it is among that, or else the first. */
static void
update_list (StReferenceWindow *self, const StArticle *wanted)
{
  g_autoptr (GPtrArray) articles = search (self);
  g_autofree const char **keys = g_new0 (const char *, articles->len + 1);
  g_autofree char *count =
      g_strdup_printf (ngettext ("%u record", "%u records", articles->len), articles->len);
  guint place = 0;

  for (guint i = 0; i < articles->len; i++)
    keys[i] = ((const StArticle *) articles->pdata[i])->key;
  g_ptr_array_find (articles, wanted, &place);

  self->listing = TRUE;
  if (!is_listed (self, keys))
    gtk_string_list_splice (self->found, 0, g_list_model_get_n_items (G_LIST_MODEL (self->found)), keys);
  gtk_single_selection_set_selected (self->selection, place);
  self->listing = FALSE;

  scroll_soon (self);
  gtk_stack_set_visible_child_name (self->results, articles->len > 0 ? "list" : "empty");
  adw_window_title_set_subtitle (self->title, count);
  show_article (self, articles->len > 0 ? articles->pdata[place] : NULL);
}

static void
query_changed_cb (StReferenceWindow *self)
{
  if (self->listing)
    return;
  gtk_widget_hide (self->neighbors);
  adw_leaflet_set_visible_child_name (self->leaflet, "list");
  update_list (self, NULL);
}

static void
filter_changed_cb (StReferenceWindow *self)
{
  if (!self->listing)
    update_list (self, self->article);
}

static void
document_changed_cb (StReferenceWindow *self)
{
  g_clear_pointer (&self->used, g_ptr_array_unref);
  if (gtk_widget_get_visible (GTK_WIDGET (self)) && gtk_check_button_get_active (self->used_check))
    update_list (self, self->article);
}

/* Side by side, turning to the page would only take the keyboard from the search. */
static void
read_cb (StReferenceWindow *self)
{
  if (self->article != NULL && adw_leaflet_get_folded (self->leaflet))
    adw_leaflet_set_visible_child_name (self->leaflet, "article");
}

/* Drops the filters only if they would hide @article. */
static void
go_to (StReferenceWindow *self, const StArticle *article)
{
  g_autoptr (GPtrArray) found = search (self);

  if (!g_ptr_array_find (found, article, NULL))
    {
      self->listing = TRUE;
      gtk_editable_set_text (self->search, "");
      gtk_check_button_set_active (self->used_check, FALSE);
      for (StCategory category = 0; category < ST_N_CATEGORIES; category++)
        gtk_check_button_set_active (self->category_checks[category], FALSE);
    }
  update_list (self, article);
  read_cb (self);
}

static void
go_to_cb (GtkWidget *widget, const char *name, GVariant *key)
{
  StReferenceWindow *self = ST_REFERENCE_WINDOW (widget);

  go_to (self, st_reference_find (self->reference, g_variant_get_string (key, NULL)));
}

static void
back_cb (GtkWidget *widget, const char *name, GVariant *parameter)
{
  adw_leaflet_set_visible_child_name (ST_REFERENCE_WINDOW (widget)->leaflet, "list");
  scroll_soon (ST_REFERENCE_WINDOW (widget));
}

static void
find_cb (GtkWidget *widget, const char *name, GVariant *parameter)
{
  StReferenceWindow *self = ST_REFERENCE_WINDOW (widget);

  back_cb (widget, name, parameter);
  gtk_widget_grab_focus (GTK_WIDGET (self->search));
  gtk_editable_select_region (self->search, 0, -1);
}

/* Up and Down go through the list without leaving the search. */
static gboolean
search_key_cb (StReferenceWindow *self, guint key)
{
  guint place = gtk_single_selection_get_selected (self->selection) + (key == GDK_KEY_Down ? 1 : -1);

  if (key != GDK_KEY_Down && key != GDK_KEY_Up)
    return GDK_EVENT_PROPAGATE;
  if (place < g_list_model_get_n_items (G_LIST_MODEL (self->found)))
    {
      gtk_single_selection_set_selected (self->selection, place);
      scroll_to_selected (self);
    }
  return GDK_EVENT_STOP;
}

static void
set_up_row_cb (StReferenceWindow *self, GtkListItem *item)
{
  gtk_list_item_set_child (item, g_object_new (ST_TYPE_ARTICLE_ROW, NULL));
}

static void
bind_row_cb (StReferenceWindow *self, GtkListItem *item)
{
  st_article_row_show (ST_ARTICLE_ROW (gtk_list_item_get_child (item)), self->art,
                       article_of_item (self, gtk_list_item_get_item (item)));
}

static void
st_reference_window_finalize (GObject *object)
{
  StReferenceWindow *self = ST_REFERENCE_WINDOW (object);

  g_clear_object (&self->document);
  g_clear_pointer (&self->used, g_ptr_array_unref);
  st_reference_free (self->reference);
  st_art_unref (self->art);
  G_OBJECT_CLASS (st_reference_window_parent_class)->finalize (object);
}

static void
st_reference_window_dispose (GObject *object)
{
  StReferenceWindow *self = ST_REFERENCE_WINDOW (object);

  self->listing = TRUE;
  if (self->document != NULL)
    g_signal_handlers_disconnect_by_data (self->document, self);
  G_OBJECT_CLASS (st_reference_window_parent_class)->dispose (object);
}

static void
bind_template (GtkWidgetClass *widget_class)
{
  g_type_ensure (ST_TYPE_ARTICLE_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class, ST_RESOURCE_PATH "/ui/st-reference-window.ui");
  gtk_widget_class_bind_template_child (widget_class, StReferenceWindow, leaflet);
  gtk_widget_class_bind_template_child (widget_class, StReferenceWindow, title);
  gtk_widget_class_bind_template_child (widget_class, StReferenceWindow, search);
  gtk_widget_class_bind_template_child (widget_class, StReferenceWindow, category_grid);
  gtk_widget_class_bind_template_child (widget_class, StReferenceWindow, used_check);
  gtk_widget_class_bind_template_child (widget_class, StReferenceWindow, results);
  gtk_widget_class_bind_template_child (widget_class, StReferenceWindow, list);
  gtk_widget_class_bind_template_child (widget_class, StReferenceWindow, selection);
  gtk_widget_class_bind_template_child (widget_class, StReferenceWindow, found);
  gtk_widget_class_bind_template_child (widget_class, StReferenceWindow, neighbors);
  gtk_widget_class_bind_template_child (widget_class, StReferenceWindow, links);
  gtk_widget_class_bind_template_child (widget_class, StReferenceWindow, article_view);
  gtk_widget_class_bind_template_callback (widget_class, query_changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, filter_changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, selection_changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, read_cb);
  gtk_widget_class_bind_template_callback (widget_class, search_key_cb);
  gtk_widget_class_bind_template_callback (widget_class, set_up_row_cb);
  gtk_widget_class_bind_template_callback (widget_class, bind_row_cb);
  gtk_widget_class_bind_template_callback (widget_class, gtk_window_close);
}

static void
st_reference_window_class_init (StReferenceWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = st_reference_window_dispose;
  G_OBJECT_CLASS (klass)->finalize = st_reference_window_finalize;
  bind_template (widget_class);
  gtk_widget_class_install_action (widget_class, "reference.go-to", "s", go_to_cb);
  gtk_widget_class_install_action (widget_class, "reference.back", NULL, back_cb);
  gtk_widget_class_install_action (widget_class, "reference.find", NULL, find_cb);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_w, GDK_CONTROL_MASK, "window.close", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_f, GDK_CONTROL_MASK, "reference.find", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Left, GDK_ALT_MASK, "reference.back", NULL);
}

static void
st_reference_window_init (StReferenceWindow *self)
{
  const int n_rows = (ST_N_CATEGORIES + 2) / 3;

  gtk_widget_init_template (GTK_WIDGET (self));
  for (int category = 0; category < ST_N_CATEGORIES; category++)
    {
      GtkWidget *check = gtk_check_button_new_with_label (st_category_name (category));

      self->category_checks[category] = GTK_CHECK_BUTTON (check);
      gtk_grid_attach (self->category_grid, check, category / n_rows, category % n_rows, 1, 1);
      g_signal_connect_swapped (check, "toggled", G_CALLBACK (filter_changed_cb), self);
    }
}

StReferenceWindow *
st_reference_window_new (GtkWindow *parent, const StCatalogue *catalogue)
{
  StReferenceWindow *self = g_object_new (ST_TYPE_REFERENCE_WINDOW, "transient-for", parent, NULL);

  self->reference = st_reference_new (catalogue);
  self->art = st_art_new (catalogue);
  return self;
}

void
st_reference_window_set_document (StReferenceWindow *self, StDocument *document)
{
  if (document == NULL || self->document != NULL)
    return;
  self->document = g_object_ref (document);
  g_signal_connect_swapped (document, "changed", G_CALLBACK (document_changed_cb), self);
  gtk_widget_set_sensitive (GTK_WIDGET (self->used_check), TRUE);
}

static void
add_link (StReferenceWindow *self, const StArticle *article)
{
  GtkWidget *button = gtk_button_new_with_label (article->name);

  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "s", article->key);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "reference.go-to");
  gtk_box_append (self->links, button);
}

void
st_reference_window_open (StReferenceWindow *self, const GPtrArray *keys)
{
  const StArticle *first = NULL;
  guint n_links = 0;

  st_remove_children (self->links);
  for (guint i = 0; keys != NULL && i < keys->len; i++)
    {
      const StArticle *article = st_reference_find (self->reference, keys->pdata[i]);

      if (article == NULL)
        continue;
      first = n_links++ == 0 ? article : first;
      add_link (self, article);
    }
  gtk_widget_set_visible (self->neighbors, n_links > 1);

  gtk_window_present (GTK_WINDOW (self));
  find_cb (GTK_WIDGET (self), NULL, NULL);
  if (first != NULL)
    go_to (self, first);
  else
    update_list (self, self->article);
}

const StArticle *
st_reference_window_get_article (StReferenceWindow *self)
{
  return self->article;
}
