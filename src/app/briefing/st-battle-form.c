#include "st-battle-form.h"

#include <glib/gi18n.h>

#include "st-choice-row.h"
#include "st-config.h"
#include "st-date-row.h"
#include "st-row.h"
#include "st-text-row.h"
#include "st-words.h"

struct _StBattleForm
{
  AdwPreferencesGroup parent_instance;

  StDateRow *date_row;
  StDateRow *end_date_row;
  StChoiceRow *front_row;
  StTextRow *author_row;
  GtkWidget *backwards_label;

  StEditor *editor;
};

G_DEFINE_FINAL_TYPE (StBattleForm, st_battle_form, ADW_TYPE_PREFERENCES_GROUP)

/* Returns the name of the undo step. */
static const char *
apply_row (StBattleForm *self, gpointer row, StScenario *edited)
{
  if (row == self->front_row)
    {
      edited->front = st_choice_row_get_id (row);
      return _ ("Change front");
    }
  if (row == self->author_row)
    {
      const char *author = gtk_editable_get_text (row);

      edited->author = *author != '\0' ? g_intern_string (author) : NULL;
      return _ ("Change author");
    }
  *(row == self->date_row ? &edited->date : &edited->end_date) = st_date_row_get_date (row);
  return _ ("Change date");
}

static void
edited_cb (StBattleForm *self, gpointer row)
{
  g_autoptr (StScenario) edited = st_document_edit (st_editor_get_document (self->editor));

  st_row_commit (row, self->editor, edited, apply_row (self, row, edited));
}

static void
st_battle_form_class_init (StBattleFormClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  st_rows_ensure_types ();
  gtk_widget_class_set_template_from_resource (widget_class, ST_RESOURCE_PATH "/ui/st-battle-form.ui");
  gtk_widget_class_bind_template_child (widget_class, StBattleForm, date_row);
  gtk_widget_class_bind_template_child (widget_class, StBattleForm, end_date_row);
  gtk_widget_class_bind_template_child (widget_class, StBattleForm, front_row);
  gtk_widget_class_bind_template_child (widget_class, StBattleForm, author_row);
  gtk_widget_class_bind_template_child (widget_class, StBattleForm, backwards_label);
  gtk_widget_class_bind_template_callback (widget_class, edited_cb);
}

static void
st_battle_form_init (StBattleForm *self)
{
  static const char *const fronts[] = { "western", "eastern", "mediterranean", "pacific", NULL };

  gtk_widget_init_template (GTK_WIDGET (self));
  st_choice_row_add (self->front_row, NULL, C_ ("front", "Not named"));
  for (const char *const *front = fronts; *front != NULL; front++)
    st_choice_row_add (self->front_row, *front, st_front_name (*front));
}

StBattleForm *
st_battle_form_new (StEditor *editor)
{
  StBattleForm *self = g_object_new (ST_TYPE_BATTLE_FORM, NULL);

  self->editor = editor;
  return self;
}

void
st_battle_form_show (StBattleForm *self)
{
  const StScenario *scenario = st_document_get_scenario (st_editor_get_document (self->editor));

  st_date_row_show (self->date_row, scenario->date);
  st_date_row_show (self->end_date_row, scenario->end_date);
  st_choice_row_show (self->front_row, scenario->front);
  st_text_row_show (self->author_row, scenario->author);
  gtk_widget_set_visible (self->backwards_label,
                          scenario->end_date != NULL && g_strcmp0 (scenario->end_date, scenario->date) < 0);
}
