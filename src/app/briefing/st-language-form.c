#include "st-language-form.h"

#include <glib/gi18n.h>
#include <string.h>

#include "st-config.h"
#include "st-languages.h"

struct _StLanguageForm
{
  GtkBox parent_instance;

  GtkDropDown *drop_down;
  GtkStringList *names;
  GtkMenuButton *add_button;
  GtkWidget *remove_button;

  StEditor *editor;
  GPtrArray *codes; /* interned, one for each name */
  gboolean showing;
};

G_DEFINE_FINAL_TYPE (StLanguageForm, st_language_form, GTK_TYPE_BOX)

static StDocument *
get_document (StLanguageForm *self)
{
  return st_editor_get_document (self->editor);
}

static void
selected_cb (StLanguageForm *self)
{
  guint position = gtk_drop_down_get_selected (self->drop_down);

  if (!self->showing && position < self->codes->len)
    st_document_set_language (get_document (self), self->codes->pdata[position]);
}

static void
add_action (GtkWidget *widget, const char *name, GVariant *code)
{
  StDocument *document = get_document (ST_LANGUAGE_FORM (widget));
  g_autoptr (StScenario) edited = st_document_edit (document);

  st_scenario_edit_briefing (edited, g_variant_get_string (code, NULL));
  st_document_commit (document, edited, _ ("Add language"));
  st_document_set_language (document, g_variant_get_string (code, NULL));
}

static void
remove_clicked_cb (StLanguageForm *self)
{
  g_autoptr (StScenario) edited = st_document_edit (get_document (self));

  gtk_widget_grab_focus (GTK_WIDGET (self->add_button));
  g_array_remove_index (edited->briefings, gtk_drop_down_get_selected (self->drop_down));
  st_document_commit (get_document (self), edited, _ ("Remove language"));
}

static void
fill_add_menu_cb (GtkMenuButton *button, gpointer user_data)
{
  StLanguageForm *self = user_data;
  g_autoptr (GPtrArray) codes = st_list_languages ();
  g_autoptr (GMenu) menu = g_menu_new ();

  for (guint i = 0; i < codes->len; i++)
    if (!g_ptr_array_find (self->codes, codes->pdata[i], NULL))
      {
        g_autofree char *action = g_strconcat ("language.add::", codes->pdata[i], NULL);

        g_menu_append (menu, st_language_name (codes->pdata[i]), action);
      }
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
}

static void
st_language_form_finalize (GObject *object)
{
  g_ptr_array_unref (ST_LANGUAGE_FORM (object)->codes);
  G_OBJECT_CLASS (st_language_form_parent_class)->finalize (object);
}

static void
st_language_form_class_init (StLanguageFormClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = st_language_form_finalize;

  gtk_widget_class_install_action (widget_class, "language.add", "s", add_action);
  gtk_widget_class_set_template_from_resource (widget_class, ST_RESOURCE_PATH "/ui/st-language-form.ui");
  gtk_widget_class_bind_template_child (widget_class, StLanguageForm, drop_down);
  gtk_widget_class_bind_template_child (widget_class, StLanguageForm, names);
  gtk_widget_class_bind_template_child (widget_class, StLanguageForm, add_button);
  gtk_widget_class_bind_template_child (widget_class, StLanguageForm, remove_button);
  gtk_widget_class_bind_template_callback (widget_class, selected_cb);
  gtk_widget_class_bind_template_callback (widget_class, remove_clicked_cb);
}

static void
st_language_form_init (StLanguageForm *self)
{
  self->codes = g_ptr_array_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_create_popup_func (self->add_button, fill_add_menu_cb, self, NULL);
}

StLanguageForm *
st_language_form_new (StEditor *editor)
{
  StLanguageForm *self = g_object_new (ST_TYPE_LANGUAGE_FORM, NULL);

  self->editor = editor;
  return self;
}

static void
set_codes (StLanguageForm *self, GPtrArray *codes)
{
  g_autofree const char **names = NULL;

  if (codes->len == self->codes->len
      && memcmp (codes->pdata, self->codes->pdata, codes->len * sizeof (gpointer)) == 0)
    return;

  names = g_new0 (const char *, codes->len + 1);
  for (guint i = 0; i < codes->len; i++)
    names[i] = st_language_name (codes->pdata[i]);
  gtk_string_list_splice (self->names, 0, self->codes->len, names);
  g_ptr_array_unref (self->codes);
  self->codes = g_ptr_array_ref (codes);
}

void
st_language_form_show (StLanguageForm *self)
{
  const char *shown = st_find_shown_language (get_document (self));
  g_autoptr (GPtrArray) codes = g_ptr_array_new ();
  guint position = 0;

  ST_FOR_EACH (const StBriefing, briefing, st_document_get_scenario (get_document (self))->briefings)
    g_ptr_array_add (codes, (gpointer) briefing->language);
  if (!g_ptr_array_find (codes, shown, &position))
    g_ptr_array_add (codes, (gpointer) shown);

  self->showing = TRUE;
  set_codes (self, codes);
  gtk_drop_down_set_selected (self->drop_down, position);
  self->showing = FALSE;
  gtk_widget_set_sensitive (self->remove_button, codes->len > 1);
}
