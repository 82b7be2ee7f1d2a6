#include "st-prose-review.h"

#include <glib/gi18n.h>

#include "st-config.h"

struct _StProseReview
{
  GtkBox parent_instance;

  GtkWidget *offers_box;
  GtkListBox *offer_list;
  GtkWidget *checklist_box;
  StChecklist *checklist;

  StDocument *document;
  GtkWidget *host; /* weak: the parent, which is mapped even while this is hidden */
  char *shown;     /* tells whether the offers have changed */
};

G_DEFINE_FINAL_TYPE (StProseReview, st_prose_review, GTK_TYPE_BOX)

static void
apply_cb (GtkWidget *widget, const char *action, GVariant *key)
{
  StDocument *document = ST_PROSE_REVIEW (widget)->document;
  g_autoptr (StScenario) edited = st_document_edit (document);

  st_prose_apply (edited, st_document_get_catalogue (document), g_variant_get_string (key, NULL));
  st_document_commit (document, edited, _ ("Follow the Briefing"));
}

static void
apply_all_cb (GtkWidget *widget, const char *action, GVariant *unused)
{
  StDocument *document = ST_PROSE_REVIEW (widget)->document;
  g_autoptr (StScenario) edited = st_document_edit (document);

  g_ptr_array_unref (st_prose_apply_all (edited, st_document_get_catalogue (document)));
  st_document_commit (document, edited, _ ("Follow the Briefing"));
}

static void
dismiss_cb (GtkWidget *widget, const char *action, GVariant *key)
{
  StDocument *document = ST_PROSE_REVIEW (widget)->document;
  g_autoptr (StScenario) edited = st_document_edit (document);
  StFinding finding = { .level = ST_LEVEL_HINT, .key = g_intern_string (g_variant_get_string (key, NULL)) };

  st_finding_set_dismissed (&finding, edited, TRUE);
  st_document_commit (document, edited, _ ("Dismiss Offer"));
}

static void
set_up_button (GtkBuilder *builder, const char *id, const char *action, const StOffer *offer,
               const char *name)
{
  GObject *button = gtk_builder_get_object (builder, id);

  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "s", offer->key);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), action);
  gtk_accessible_reset_relation (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

static void
add_offer (StProseReview *self, const StOffer *offer)
{
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource (ST_RESOURCE_PATH "/ui/st-offer-row.ui");
  g_autofree char *quote = g_strdup_printf (_ ("“%s”"), offer->quote);
  /* Translators: %s is an offer, such as "Switch on “Night”". */
  g_autofree char *apply_name = g_strdup_printf (_ ("Apply: %s"), offer->label);
  g_autofree char *dismiss_name = g_strdup_printf (_ ("Dismiss: %s"), offer->label);

  g_object_set (gtk_builder_get_object (builder, "title"), "label", offer->label, NULL);
  g_object_set (gtk_builder_get_object (builder, "detail"), "label", offer->detail, "visible",
                offer->detail != NULL, NULL);
  g_object_set (gtk_builder_get_object (builder, "quote"), "label", quote, NULL);
  set_up_button (builder, "apply_button", "review.apply", offer, apply_name);
  set_up_button (builder, "dismiss_button", "review.dismiss", offer, dismiss_name);
  gtk_list_box_append (self->offer_list, GTK_WIDGET (gtk_builder_get_object (builder, "row")));
}

static char *
summarize (const GPtrArray *offers)
{
  GString *summary = g_string_new (NULL);

  for (guint i = 0; i < offers->len; i++)
    {
      const StOffer *offer = offers->pdata[i];

      if (!offer->dismissed)
        g_string_append_printf (summary, "%s %s %s %s\n", offer->key, offer->label, offer->quote,
                                offer->detail != NULL ? offer->detail : "");
    }
  return g_string_free (summary, FALSE);
}

static void
show_offers (StProseReview *self, const GPtrArray *offers)
{
  g_autofree char *summary = summarize (offers);
  gboolean had_focus = gtk_widget_get_focus_child (self->offers_box) != NULL;
  GtkListBoxRow *row;

  if (g_strcmp0 (summary, self->shown) == 0)
    return;
  g_free (self->shown);
  self->shown = g_steal_pointer (&summary);

  if (had_focus)
    gtk_root_set_focus (gtk_widget_get_root (GTK_WIDGET (self)), NULL);
  while ((row = gtk_list_box_get_row_at_index (self->offer_list, 0)) != NULL)
    gtk_list_box_remove (self->offer_list, GTK_WIDGET (row));
  for (guint i = 0; i < offers->len; i++)
    if (!((const StOffer *) offers->pdata[i])->dismissed)
      add_offer (self, offers->pdata[i]);
  gtk_widget_set_visible (self->offers_box, *self->shown != '\0');

  /* The keyboard goes on to the next offer. */
  if (had_focus && (row = gtk_list_box_get_row_at_index (self->offer_list, 0)) != NULL)
    gtk_widget_child_focus (gtk_list_box_row_get_child (row), GTK_DIR_TAB_FORWARD);
}

static void
update (StProseReview *self)
{
  g_autoptr (StProse) prose = st_document_read_prose (self->document);
  guint n_sentences = st_checklist_show (self->checklist, self->document, prose, ST_CHECKLIST_FOR_AUTHOR);

  show_offers (self, prose->offers);
  gtk_widget_set_visible (self->checklist_box, n_sentences > 0);
  gtk_widget_set_visible (GTK_WIDGET (self), n_sentences > 0 || *self->shown != '\0');
}

/* Edits in other views cost it nothing. */
static void
document_changed_cb (StProseReview *self)
{
  if (self->host != NULL && gtk_widget_get_mapped (self->host))
    update (self);
}

static void
parent_changed_cb (StProseReview *self)
{
  g_set_weak_pointer (&self->host, gtk_widget_get_parent (GTK_WIDGET (self)));
  if (self->host != NULL)
    g_signal_connect_object (self->host, "map", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
}

static void
st_prose_review_finalize (GObject *object)
{
  StProseReview *self = ST_PROSE_REVIEW (object);

  g_clear_weak_pointer (&self->host);
  g_clear_object (&self->document);
  g_free (self->shown);
  G_OBJECT_CLASS (st_prose_review_parent_class)->finalize (object);
}

static void
st_prose_review_class_init (StProseReviewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = st_prose_review_finalize;

  gtk_widget_class_install_action (widget_class, "review.apply", "s", apply_cb);
  gtk_widget_class_install_action (widget_class, "review.dismiss", "s", dismiss_cb);
  gtk_widget_class_install_action (widget_class, "review.apply-all", NULL, apply_all_cb);

  g_type_ensure (ST_TYPE_CHECKLIST);
  gtk_widget_class_set_template_from_resource (widget_class, ST_RESOURCE_PATH "/ui/st-prose-review.ui");
  gtk_widget_class_bind_template_child (widget_class, StProseReview, offers_box);
  gtk_widget_class_bind_template_child (widget_class, StProseReview, offer_list);
  gtk_widget_class_bind_template_child (widget_class, StProseReview, checklist_box);
  gtk_widget_class_bind_template_child (widget_class, StProseReview, checklist);
}

static void
st_prose_review_init (StProseReview *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect (self, "notify::parent", G_CALLBACK (parent_changed_cb), NULL);
}

GtkWidget *
st_prose_review_new (StDocument *document)
{
  StProseReview *self = g_object_new (ST_TYPE_PROSE_REVIEW, NULL);

  self->document = g_object_ref (document);
  g_signal_connect_object (document, "changed", G_CALLBACK (document_changed_cb), self, G_CONNECT_SWAPPED);
  update (self);
  return GTK_WIDGET (self);
}
