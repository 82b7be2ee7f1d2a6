#include "st-sentence-row.h"

#include <glib/gi18n.h>

#include "st-rule-words.h"
#include "st-word-wrap.h"

struct _StSentenceRow
{
  GtkListBoxRow parent_instance;

  const StShownUse *use;
  const StParam *chooser;
  const StChoice *clause; /* that is shown */
};

G_DEFINE_FINAL_TYPE (StSentenceRow, st_sentence_row, GTK_TYPE_LIST_BOX_ROW)

static void
st_sentence_row_class_init (StSentenceRowClass *klass)
{
}

static void
st_sentence_row_init (StSentenceRow *self)
{
  gtk_widget_add_css_class (GTK_WIDGET (self), "sentence");
}

StSentenceRow *
st_sentence_row_new (const StShownUse *use, const StParam *chooser)
{
  StSentenceRow *self = g_object_new (ST_TYPE_SENTENCE_ROW, "activatable", FALSE, "focusable", FALSE, NULL);

  self->use = use;
  self->chooser = chooser;
  return self;
}

/* A script without spaces makes one long word, which must then wrap by itself. */
static void
add_words (GtkBox *box, const char *text)
{
  g_auto (GStrv) words = st_split_words (text);

  for (guint i = 0; words[i] != NULL; i++)
    gtk_box_append (box, g_object_new (GTK_TYPE_LABEL, "label", words[i], "wrap", TRUE, NULL));
}

/* A value that is too large for a sentence is left to a row of its own. */
static GtkWidget *
make_sentence (const StShownUse *use, const char *sentence)
{
  g_autoptr (GArray) phrases = st_split_sentence (use->rule, sentence);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);

  gtk_widget_set_layout_manager (box, st_word_wrap_new ());
  ST_FOR_EACH (const StPhrase, phrase, phrases)
    {
      if (phrase->param == NULL)
        add_words (GTK_BOX (box), phrase->words);
      else if (st_param_fits_sentence (phrase->param))
        gtk_box_append (GTK_BOX (box), st_param_field_new (use, phrase->param));
    }
  return box;
}

void
st_sentence_row_show (StSentenceRow *self)
{
  GtkListBoxRow *row = GTK_LIST_BOX_ROW (self);
  const StChoice *clause = st_param_get_choice (self->chooser, st_shown_use_get_entry (self->use)->params);

  gtk_widget_set_visible (GTK_WIDGET (self), clause != NULL);
  if (clause == NULL)
    return;
  if (clause != self->clause)
    gtk_list_box_row_set_child (row, make_sentence (self->use, _ (clause->sentence)));
  self->clause = clause;

  for (GtkWidget *child = gtk_widget_get_first_child (gtk_list_box_row_get_child (row)); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (!GTK_IS_LABEL (child))
      st_param_control_show (child);
}
