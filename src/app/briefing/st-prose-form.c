#include "st-prose-form.h"

#include <glib/gi18n.h>

#include "st-config.h"
#include "st-language-form.h"
#include "st-languages.h"
#include "st-prose-row.h"
#include "st-row.h"
#include "st-text-row.h"
#include "st-toast.h"
#include "st-write-up.h"

static const struct
{
  const char *row_id;
  const char *step_name;
} texts[ST_N_TEXTS] = {
  [ST_TEXT_TITLE] = { "title_row", N_ ("Edit title") },
  [ST_TEXT_SUBTITLE] = { "subtitle_row", N_ ("Edit subtitle") },
  [ST_TEXT_HISTORY] = { "history_row", N_ ("Edit history") },
  [ST_TEXT_BRIEFING] = { "briefing_row", N_ ("Edit briefing") },
  [ST_TEXT_VICTORY] = { "victory_row", N_ ("Edit victory conditions") },
  [ST_TEXT_RULES] = { "rules_row", N_ ("Edit text of special rules") },
  [ST_TEXT_SOURCE] = { "source_row", N_ ("Edit source") },
};

struct _StProseForm
{
  GtkBox parent_instance;

  AdwPreferencesGroup *title_group;
  gpointer rows[ST_N_TEXTS]; /* each an StTextRow or an StProseRow */

  StEditor *editor;
  StLanguageForm *language_form;
};

G_DEFINE_FINAL_TYPE (StProseForm, st_prose_form, GTK_TYPE_BOX)

static void
edited_cb (StProseForm *self, gpointer row)
{
  StDocument *document = st_editor_get_document (self->editor);
  g_autoptr (StScenario) edited = st_document_edit (document);
  const char *text = ST_IS_PROSE_ROW (row) ? st_prose_row_get_text (row) : gtk_editable_get_text (row);
  StText which = 0;

  while (self->rows[which] != row)
    which++;
  st_briefing_set_text (st_scenario_edit_briefing (edited, st_find_shown_language (document)), which, text);
  st_row_commit (row, self->editor, edited, _ (texts[which].step_name));
}

static void
write_out (StProseForm *self, StText which)
{
  StDocument *document = st_editor_get_document (self->editor);
  const char *language = st_find_shown_language (document);
  g_autoptr (StScenario) edited = st_document_edit (document);
  g_autofree char *text = st_scenario_write_out (edited, st_document_get_setup (document), which);
  g_autofree char *before = g_strdup (st_scenario_get_text (edited, language, which));

  if (text[0] == '\0' || g_str_equal (text, before))
    {
      st_toast (GTK_WIDGET (self),
                text[0] == '\0' ? _ ("The scenario has no special rules") : _ ("The text is up to date"));
      return;
    }
  st_briefing_set_text (st_scenario_edit_briefing (edited, language), which, text);
  st_document_commit (document, edited, _ (texts[which].step_name));
  if (before[0] != '\0')
    st_toast_with_undo (GTK_WIDGET (self), _ ("Your text was replaced"));
}

static void
write_victory_cb (StProseForm *self)
{
  write_out (self, ST_TEXT_VICTORY);
}

static void
write_rules_cb (StProseForm *self)
{
  write_out (self, ST_TEXT_RULES);
}

/* Nothing is selected, so that a stray key cannot replace the title. */
static gboolean
st_prose_form_grab_focus (GtkWidget *widget)
{
  GtkEditable *title = ST_PROSE_FORM (widget)->rows[ST_TEXT_TITLE];

  return gtk_text_grab_focus_without_selecting (GTK_TEXT (gtk_editable_get_delegate (title)));
}

static void
st_prose_form_class_init (StProseFormClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->grab_focus = st_prose_form_grab_focus;

  st_rows_ensure_types ();
  gtk_widget_class_set_template_from_resource (widget_class, ST_RESOURCE_PATH "/ui/st-prose-form.ui");
  gtk_widget_class_bind_template_child (widget_class, StProseForm, title_group);
  for (StText which = 0; which < ST_N_TEXTS; which++)
    gtk_widget_class_bind_template_child_full (widget_class, texts[which].row_id, FALSE,
                                               G_STRUCT_OFFSET (StProseForm, rows)
                                                   + which * sizeof (gpointer));
  gtk_widget_class_bind_template_callback (widget_class, edited_cb);
  gtk_widget_class_bind_template_callback (widget_class, write_victory_cb);
  gtk_widget_class_bind_template_callback (widget_class, write_rules_cb);
}

static void
st_prose_form_init (StProseForm *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

StProseForm *
st_prose_form_new (StEditor *editor)
{
  StProseForm *self = g_object_new (ST_TYPE_PROSE_FORM, NULL);

  self->editor = editor;
  self->language_form = st_language_form_new (editor);
  adw_preferences_group_set_header_suffix (self->title_group, GTK_WIDGET (self->language_form));
  return self;
}

void
st_prose_form_show (StProseForm *self)
{
  StDocument *document = st_editor_get_document (self->editor);

  st_language_form_show (self->language_form);
  for (StText which = 0; which < ST_N_TEXTS; which++)
    {
      const char *text = st_scenario_get_text (st_document_get_scenario (document),
                                               st_document_get_language (document), which);

      if (ST_IS_PROSE_ROW (self->rows[which]))
        st_prose_row_show (self->rows[which], text);
      else
        st_text_row_show (self->rows[which], text);
    }
}
