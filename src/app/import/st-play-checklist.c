#include "st-play-checklist.h"

#include <glib/gi18n.h>

#include "st-config.h"
#include "st-scenario-file.h"

/* In a lower window the list starts folded, to leave room for the state of the rules. */
#define ROOMY_HEIGHT 780

struct _StPlayChecklist
{
  AdwBin parent_instance;

  GtkExpander *expander;
  GtkLabel *kept_label;
  StChecklist *checklist;

  StDocument *document;
};

G_DEFINE_FINAL_TYPE (StPlayChecklist, st_play_checklist, ADW_TYPE_BIN)

static void
update (StPlayChecklist *self)
{
  GtkWidget *pane = gtk_widget_get_parent (GTK_WIDGET (self));
  g_autoptr (StProse) prose = NULL;
  g_auto (GStrv) kept = NULL;
  g_autofree char *kept_text = NULL;
  g_autofree char *title = NULL;
  guint open;

  /* Edits in other views cost it nothing. */
  if (pane == NULL || !gtk_widget_get_mapped (pane))
    return;

  prose = st_document_read_prose (self->document);
  kept = st_scenario_list_unplayed (st_document_get_scenario (self->document),
                                    st_document_get_catalogue (self->document));
  kept_text = g_strjoinv ("\n", kept);
  gtk_label_set_text (self->kept_label, kept_text);
  gtk_widget_set_visible (GTK_WIDGET (self->kept_label), kept[0] != NULL);

  open = st_checklist_show (self->checklist, self->document, prose, ST_CHECKLIST_FOR_GAME)
         + g_strv_length (kept);
  title = g_strdup_printf (_ ("Not played: %u"), open);
  gtk_expander_set_label (self->expander, title);
  if (!gtk_widget_get_visible (GTK_WIDGET (self)))
    gtk_expander_set_expanded (self->expander, gtk_widget_get_height (GTK_WIDGET (gtk_widget_get_root (pane)))
                                                   >= ROOMY_HEIGHT);
  gtk_widget_set_visible (GTK_WIDGET (self), open > 0);
}

void
st_play_checklist_set_document (StPlayChecklist *self, StDocument *document)
{
  self->document = g_object_ref (document);
  g_signal_connect_object (document, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (gtk_widget_get_parent (GTK_WIDGET (self)), "map", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

static void
st_play_checklist_finalize (GObject *object)
{
  g_clear_object (&ST_PLAY_CHECKLIST (object)->document);
  G_OBJECT_CLASS (st_play_checklist_parent_class)->finalize (object);
}

static void
st_play_checklist_class_init (StPlayChecklistClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = st_play_checklist_finalize;

  g_type_ensure (ST_TYPE_CHECKLIST);
  gtk_widget_class_set_template_from_resource (widget_class, ST_RESOURCE_PATH "/ui/st-play-checklist.ui");
  gtk_widget_class_bind_template_child (widget_class, StPlayChecklist, expander);
  gtk_widget_class_bind_template_child (widget_class, StPlayChecklist, kept_label);
  gtk_widget_class_bind_template_child (widget_class, StPlayChecklist, checklist);
}

static void
st_play_checklist_init (StPlayChecklist *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
