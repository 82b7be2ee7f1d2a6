#include "st-checklist.h"

#include <glib/gi18n.h>

struct _StChecklist
{
  GtkBox parent_instance;

  StDocument *document;
  gboolean showing;
};

G_DEFINE_FINAL_TYPE (StChecklist, st_checklist, GTK_TYPE_BOX)

StProse *
st_document_read_prose (StDocument *document)
{
  return st_prose_read (st_document_get_scenario (document), st_document_get_setup (document));
}

static GtkLabel *
get_label (GtkWidget *row)
{
  return GTK_LABEL (gtk_check_button_get_child (GTK_CHECK_BUTTON (row)));
}

static void
toggled_cb (StChecklist *self, GtkCheckButton *row)
{
  gboolean ticked = gtk_check_button_get_active (row);
  g_autoptr (StScenario) edited = NULL;

  if (self->showing)
    return;
  edited = st_document_edit (self->document);
  st_prose_set_ticked (edited, gtk_label_get_text (get_label (GTK_WIDGET (row))), ticked);
  st_document_commit (self->document, edited, ticked ? _ ("Tick Off Sentence") : _ ("Put Sentence Back"));
}

static GtkWidget *
add_row (StChecklist *self)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "hexpand", TRUE, "wrap", TRUE, "wrap-mode",
                                   PANGO_WRAP_WORD_CHAR, "max-width-chars", 1, NULL);
  GtkWidget *row = g_object_new (GTK_TYPE_CHECK_BUTTON, "child", label, "focus-on-click", FALSE, NULL);

  gtk_widget_set_valign (gtk_widget_get_first_child (row), GTK_ALIGN_START);
  gtk_accessible_update_relation (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_RELATION_LABELLED_BY, label, NULL, -1);
  g_signal_connect_swapped (row, "toggled", G_CALLBACK (toggled_cb), self);
  gtk_box_append (GTK_BOX (self), row);
  return row;
}

guint
st_checklist_show (StChecklist *self, StDocument *document, const StProse *prose, StChecklistScope scope)
{
  GtkWidget *row = gtk_widget_get_first_child (GTK_WIDGET (self));
  guint count = 0;

  g_set_object (&self->document, document);

  /* Rows are used again, so that the focus stays on the one that was ticked. */
  self->showing = TRUE;
  for (guint i = 0; i < prose->checklist->len; i++)
    {
      const StChecklistItem *item = prose->checklist->pdata[i];

      if (scope == ST_CHECKLIST_FOR_GAME ? item->ticked : item->offered)
        continue;
      row = row != NULL ? row : add_row (self);
      if (!g_str_equal (gtk_label_get_text (get_label (row)), item->text))
        gtk_label_set_text (get_label (row), item->text);
      gtk_check_button_set_active (GTK_CHECK_BUTTON (row), item->ticked);
      count++;
      row = gtk_widget_get_next_sibling (row);
    }
  self->showing = FALSE;

  while (row != NULL)
    {
      GtkWidget *next = gtk_widget_get_next_sibling (row);

      gtk_box_remove (GTK_BOX (self), row);
      row = next;
    }
  return count;
}

static void
st_checklist_finalize (GObject *object)
{
  g_clear_object (&ST_CHECKLIST (object)->document);
  G_OBJECT_CLASS (st_checklist_parent_class)->finalize (object);
}

static void
st_checklist_class_init (StChecklistClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = st_checklist_finalize;
}

static void
st_checklist_init (StChecklist *self)
{
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_VERTICAL);
  gtk_widget_add_css_class (GTK_WIDGET (self), "checklist");
}
