#include "st-rule-browser.h"

#include <glib/gi18n.h>

#include "st-config.h"
#include "st-row.h"
#include "st-rule-edits.h"
#include "st-rule-row.h"
#include "st-search.h"

/* In pixels, from the top of the browser. */
#define ROOM_FOR_RESULTS 360

/* From the worst match to the best. */
typedef enum
{
  RANK_NONE,
  RANK_INSIDE_TEXT,
  RANK_TEXT,
  RANK_TITLE,
} Rank;

typedef struct
{
  const StRule *rule;
  StRuleRow *topic_row;
  StRuleRow *result_row;
  char *title; /* these two are folded, and NULL until the first search */
  char *text;
  Rank rank;
} Entry;

struct _StRuleBrowser
{
  AdwPreferencesGroup parent_instance;

  GtkEditable *search_entry;
  GtkListBox *topic_list;
  GtkListBox *result_list;
  GtkWidget *no_match_label;

  StEditor *editor;
  AdwExpanderRow *topics[ST_N_TOPICS];
  GArray *entries; /* of Entry */
};

G_DEFINE_FINAL_TYPE (StRuleBrowser, st_rule_browser, ADW_TYPE_PREFERENCES_GROUP)

static guint switched_on_signal;

static void
switched_cb (StRuleBrowser *self, StRuleRow *row)
{
  const StRule *rule = st_rule_row_get_rule (row);

  if (!st_rule_is_in_play (self->editor, rule))
    return;
  gtk_editable_set_text (self->search_entry, "");
  g_signal_emit (self, switched_on_signal, 0, rule);
}

/* Shows or hides the row of @rule in @holder, a list or a topic. */
static void
reveal_row (StRuleBrowser *self, StRuleRow **row, const StRule *rule, gpointer holder, gboolean shown)
{
  if (shown && *row == NULL)
    {
      *row = st_rule_row_new (self->editor, rule);
      if (GTK_IS_LIST_BOX (holder))
        gtk_list_box_append (holder, GTK_WIDGET (*row));
      else
        adw_expander_row_add_row (holder, GTK_WIDGET (*row));
      st_rule_row_make_activatable (*row);
      g_signal_connect_swapped (*row, "switched", G_CALLBACK (switched_cb), self);
    }
  if (*row != NULL)
    gtk_widget_set_visible (GTK_WIDGET (*row), shown);
  if (shown)
    st_rule_row_show (*row);
}

/* Topics */

static void
show_topic (StRuleBrowser *self, StTopic topic)
{
  AdwExpanderRow *expander = self->topics[topic];
  g_autoptr (GPtrArray) titles = g_ptr_array_new_null_terminated (1, NULL, TRUE);
  g_autofree char *subtitle = NULL;

  ST_FOR_EACH (Entry, entry, self->entries)
    {
      gboolean offered;

      if (entry->rule->topic != topic)
        continue;
      offered = !st_rule_is_in_play (self->editor, entry->rule);
      if (offered)
        g_ptr_array_add (titles, _ (entry->rule->title));

      /* All its rows are made at once, since they can only be added at the end. */
      if (entry->topic_row == NULL && adw_expander_row_get_expanded (expander))
        reveal_row (self, &entry->topic_row, entry->rule, expander, TRUE);
      if (entry->topic_row != NULL)
        reveal_row (self, &entry->topic_row, entry->rule, expander, offered);
    }

  subtitle = g_strjoinv (" · ", (GStrv) titles->pdata);
  adw_expander_row_set_subtitle (expander, subtitle);
  gtk_widget_set_visible (GTK_WIDGET (expander), titles->len > 0);
}

/* Search */

static char *
fold_text (const StRule *rule)
{
  g_autoptr (GString) text = g_string_new (NULL);

  g_string_printf (text, "%s %s %s", _ (rule->title), st_topic_name (rule->topic), _ (rule->manual));
  for (guint i = 0; i < rule->n_params; i++)
    g_string_append_printf (text, " %s", _ (rule->params[i].label));
  if (rule->other_names != NULL)
    g_string_append_printf (text, " %s", rule->other_names);
  return st_search_fold (text->str);
}

static Rank
rank_entry (Entry *entry, const char *query)
{
  StMatch match;

  if (entry->title == NULL)
    {
      entry->title = st_search_fold (_ (entry->rule->title));
      entry->text = fold_text (entry->rule);
    }
  if (st_search_match (query, entry->title) == ST_MATCH_START)
    return RANK_TITLE;
  match = st_search_match (query, entry->text);
  if (match == ST_MATCH_START)
    return RANK_TEXT;
  return match == ST_MATCH_INSIDE ? RANK_INSIDE_TEXT : RANK_NONE;
}

static const Entry *
find_result (StRuleBrowser *self, gconstpointer row)
{
  const Entry *entry = &g_array_index (self->entries, Entry, 0);

  while (entry->result_row != row)
    entry++;
  return entry;
}

static int
compare_results_cb (GtkListBoxRow *a, GtkListBoxRow *b, gpointer self)
{
  const Entry *one = find_result (self, a);
  const Entry *other = find_result (self, b);

  return one->rank != other->rank ? (int) other->rank - (int) one->rank : (int) (one - other);
}

/* The insides of words count only when nothing begins that way, and a letter or two finds titles alone. */
static Rank
rank_entries (StRuleBrowser *self, const char *query)
{
  Rank best = RANK_INSIDE_TEXT;

  ST_FOR_EACH (Entry, entry, self->entries)
    {
      entry->rank = *query != '\0' ? rank_entry (entry, query) : RANK_NONE;
      best = MAX (best, entry->rank);
    }
  return g_utf8_strlen (query, -1) > 3 ? MIN (best, RANK_TEXT) : best;
}

static void
show_results (StRuleBrowser *self)
{
  g_autofree char *query = st_search_fold (gtk_editable_get_text (self->search_entry));
  Rank least = rank_entries (self, query);
  gboolean any_found = FALSE;

  ST_FOR_EACH (Entry, entry, self->entries)
    {
      reveal_row (self, &entry->result_row, entry->rule, self->result_list, entry->rank >= least);
      any_found |= entry->rank >= least;
    }
  gtk_widget_set_visible (GTK_WIDGET (self->topic_list), *query == '\0');
  gtk_widget_set_visible (GTK_WIDGET (self->result_list), any_found);
  gtk_widget_set_visible (self->no_match_label, *query != '\0' && !any_found);
}

/* The search field keeps its place on the screen, however few rules are found below it. */
static void
search_changed_cb (StRuleBrowser *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  gboolean searching = *gtk_editable_get_text (self->search_entry) != '\0';

  if (!searching || gtk_widget_get_visible (GTK_WIDGET (self->topic_list)))
    gtk_widget_set_size_request (widget, -1, searching ? gtk_widget_get_height (widget) : -1);
  show_results (self);
  gtk_list_box_invalidate_sort (self->result_list);
  if (searching)
    st_form_scroll_to (widget, 0, ROOM_FOR_RESULTS);
}

/* Enter takes the best match, as in the palette. */
static void
search_activated_cb (StRuleBrowser *self)
{
  gpointer best = gtk_list_box_get_row_at_index (self->result_list, 0);

  if (best == NULL || !gtk_widget_get_visible (best))
    return;
  if (!st_rule_is_in_play (self->editor, st_rule_row_get_rule (best)))
    st_rule_add_use (self->editor, st_rule_row_get_rule (best));
  switched_cb (self, best);
}

static void
search_stopped_cb (StRuleBrowser *self)
{
  gtk_editable_set_text (self->search_entry, "");
}

/* The widget */

static void
clear_entry (gpointer data)
{
  Entry *entry = data;

  g_free (entry->title);
  g_free (entry->text);
}

static gboolean
st_rule_browser_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (ST_RULE_BROWSER (widget)->search_entry));
}

static void
st_rule_browser_finalize (GObject *object)
{
  g_array_unref (ST_RULE_BROWSER (object)->entries);

  G_OBJECT_CLASS (st_rule_browser_parent_class)->finalize (object);
}

static void
st_rule_browser_class_init (StRuleBrowserClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = st_rule_browser_finalize;
  widget_class->grab_focus = st_rule_browser_grab_focus;

  switched_on_signal = g_signal_new ("switched-on", ST_TYPE_RULE_BROWSER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                     NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);

  gtk_widget_class_set_template_from_resource (widget_class, ST_RESOURCE_PATH "/ui/st-rule-browser.ui");
  gtk_widget_class_bind_template_child (widget_class, StRuleBrowser, search_entry);
  gtk_widget_class_bind_template_child (widget_class, StRuleBrowser, topic_list);
  gtk_widget_class_bind_template_child (widget_class, StRuleBrowser, result_list);
  gtk_widget_class_bind_template_child (widget_class, StRuleBrowser, no_match_label);
  gtk_widget_class_bind_template_callback (widget_class, search_changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, search_activated_cb);
  gtk_widget_class_bind_template_callback (widget_class, search_stopped_cb);
}

/* Triggers have a list of their own. */
static void
st_rule_browser_init (StRuleBrowser *self)
{
  self->entries = g_array_new (FALSE, FALSE, sizeof (Entry));
  g_array_set_clear_func (self->entries, clear_entry);
  for (guint i = 0; i < st_rule_count (); i++)
    if (st_rule_at (i)->topic != ST_TOPIC_TRIGGERS)
      g_array_append_vals (self->entries, &(Entry){ .rule = st_rule_at (i) }, 1);

  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_list_box_set_sort_func (self->result_list, compare_results_cb, self, NULL);
  for (StTopic topic = 0; topic < ST_N_TOPICS; topic++)
    {
      self->topics[topic] =
          g_object_new (ADW_TYPE_EXPANDER_ROW, "use-markup", FALSE, "title", st_topic_name (topic), NULL);
      gtk_list_box_append (self->topic_list, GTK_WIDGET (self->topics[topic]));
      g_signal_connect_swapped (self->topics[topic], "notify::expanded", G_CALLBACK (st_rule_browser_show),
                                self);
    }
}

StRuleBrowser *
st_rule_browser_new (StEditor *editor)
{
  StRuleBrowser *self = g_object_new (ST_TYPE_RULE_BROWSER, NULL);

  self->editor = editor;
  return self;
}

void
st_rule_browser_show (StRuleBrowser *self)
{
  for (StTopic topic = 0; topic < ST_N_TOPICS; topic++)
    show_topic (self, topic);
  show_results (self);
}
