/* Asking for the name of a file. */
#include <glib/gi18n.h>
#include <string.h>

#include "st-alert.h"
#include "st-captions.h"
#include "st-choosers.h"
#include "st-opening.h"
#include "st-preferences.h"
#include "st-scenario-file.h"
#include "st-window-private.h"

#define FOLDER_KEY "files.folder"
#define MAX_NAME_CHARACTERS 60

static const struct
{
  const char *name;
  const char *suffix;   /* that a new file is given */
  const char *accepted; /* that is left alone when the user types it */
} kinds[] = {
  [ST_FILE_KIND_SCENARIO] = { N_ ("Sandtable Scenarios"), ST_NATIVE_SUFFIX, ".xml" },
  [ST_FILE_KIND_M44] = { N_ ("Memoir ’44 Editor Files"), ST_M44_SUFFIX, ST_M44_SUFFIX },
  [ST_FILE_KIND_PDF] = { N_ ("PDF Documents"), ".pdf", ".pdf" },
  [ST_FILE_KIND_PNG] = { N_ ("PNG Images"), ".png", ".png" },
  [ST_FILE_KIND_SVG] = { N_ ("SVG Images"), ".svg", ".svg" },
};

void
st_window_close_chooser (StWindow *self)
{
  if (self->chooser != NULL)
    gtk_native_dialog_destroy (GTK_NATIVE_DIALOG (self->chooser));
  g_clear_object (&self->chooser);
}

static GFile *
dup_start_folder (StWindow *self)
{
  g_autofree char *last = st_preferences_dup_string (FOLDER_KEY, NULL);

  if (self->origin.file != NULL && !st_file_is_bundled (self->origin.file))
    return g_file_get_parent (self->origin.file);
  return last != NULL ? g_file_new_for_uri (last) : NULL;
}

static void
remember_folder (GFile *file)
{
  g_autoptr (GFile) folder = g_file_get_parent (file);
  g_autofree char *uri = folder != NULL ? g_file_get_uri (folder) : NULL;

  if (uri != NULL)
    st_preferences_set_string (FOLDER_KEY, uri);
}

static GtkWindow *
get_front (StWindow *self)
{
  return self->export_dialog != NULL ? GTK_WINDOW (self->export_dialog) : GTK_WINDOW (self);
}

static GtkFileChooser *
make_chooser (StWindow *self, const char *title, GtkFileChooserAction action, GCallback response_cb)
{
  g_autoptr (GFile) folder = dup_start_folder (self);

  st_window_close_chooser (self);
  self->chooser = gtk_file_chooser_native_new (title, get_front (self), action, NULL, NULL);
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (self->chooser), TRUE);
  if (folder != NULL)
    gtk_file_chooser_set_current_folder (GTK_FILE_CHOOSER (self->chooser), folder, NULL);
  g_signal_connect_swapped (self->chooser, "response", response_cb, self);
  return GTK_FILE_CHOOSER (self->chooser);
}

/* Opening */

static void
open_response_cb (StWindow *self, int response)
{
  g_autoptr (GListModel) files = gtk_file_chooser_get_files (GTK_FILE_CHOOSER (self->chooser));

  st_window_close_chooser (self);
  for (guint i = 0; response == GTK_RESPONSE_ACCEPT && i < g_list_model_get_n_items (files); i++)
    {
      g_autoptr (GFile) file = g_list_model_get_item (files, i);

      remember_folder (file);
      st_open_file (self->application, file, self);
    }
}

void
st_window_choose_files_to_open (StWindow *self)
{
  GtkFileChooser *chooser =
      make_chooser (self, _ ("Open Scenario"), GTK_FILE_CHOOSER_ACTION_OPEN, G_CALLBACK (open_response_cb));

  st_chooser_offer_scenarios (chooser);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (chooser));
}

static void
picture_response_cb (StWindow *self, int response)
{
  g_autoptr (GFile) file = gtk_file_chooser_get_file (GTK_FILE_CHOOSER (self->chooser));

  st_window_close_chooser (self);
  if (response != GTK_RESPONSE_ACCEPT || file == NULL)
    return;
  remember_folder (file);
  st_window_trace (self, file);
}

void
st_window_choose_picture (StWindow *self)
{
  static const char *const suffixes[] = { "png", "jpg", "jpeg", "pdf" };
  GtkFileChooser *chooser = make_chooser (self, _ ("Trace a Picture or PDF"), GTK_FILE_CHOOSER_ACTION_OPEN,
                                          G_CALLBACK (picture_response_cb));
  GtkFileFilter *pictures = st_chooser_add_filter (chooser, _ ("PNG, JPEG and PDF Files"));

  for (gsize i = 0; i < G_N_ELEMENTS (suffixes); i++)
    gtk_file_filter_add_suffix (pictures, suffixes[i]);
  gtk_file_filter_add_pattern (st_chooser_add_filter (chooser, _ ("All Files")), "*");
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (chooser));
}

/* Saving */

static char *
propose_name (StWindow *self, const StSaveRequest *request)
{
  g_autofree char *stem = NULL;

  /* A .m44 file is often named by a number, so its title makes the better name. */
  if (self->origin.version != NULL)
    {
      g_autofree char *name = st_caption_file (self->origin.file);

      stem = st_file_name_stem (name);
    }
  else
    {
      g_autofree char *title = st_window_dup_title (self);

      stem = g_utf8_substring (title, 0, MIN (g_utf8_strlen (title, -1), MAX_NAME_CHARACTERS));
      g_strdelimit (stem, "/\\:", '-');
    }
  return g_strconcat (stem, request->name_ending != NULL ? request->name_ending : "",
                      kinds[request->kind].suffix, NULL);
}

/* Returns NULL if the name of @file will do as it is. */
static GFile *
add_suffix (GFile *file, StFileKind kind)
{
  g_autofree char *name = g_file_get_basename (file);
  g_autofree char *lower = g_ascii_strdown (name, -1);
  g_autofree char *stem = st_file_name_stem (name);
  g_autofree char *whole = g_strconcat (stem, kinds[kind].suffix, NULL);
  g_autoptr (GFile) folder = g_file_get_parent (file);

  if (folder == NULL || g_str_has_suffix (lower, kinds[kind].accepted))
    return NULL;
  return g_file_get_child (folder, whole);
}

static void
replace_response_cb (StWindow *self, const char *response, GObject *dialog)
{
  self->request.chosen (self, g_str_equal (response, "accept") ? g_object_get_data (dialog, "file") : NULL);
}

/* The chooser has only asked about the name as it was typed. */
static void
renamed_queried_cb (GObject *file, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (StWindow) self = user_data;
  g_autoptr (GFileInfo) info = g_file_query_info_finish (G_FILE (file), result, NULL);
  g_autofree char *name = st_caption_file (G_FILE (file));
  g_autofree char *body = g_strdup_printf (_ ("There is already a file called “%s”."), name);
  AdwMessageDialog *dialog = NULL;

  if (self->closed)
    return;
  if (info == NULL)
    {
      self->request.chosen (self, G_FILE (file));
      return;
    }
  dialog = st_question_new (get_front (self), _ ("Replace the File?"), body, _ ("_Replace"),
                            ADW_RESPONSE_DESTRUCTIVE);
  g_object_set_data_full (G_OBJECT (dialog), "file", g_object_ref (file), g_object_unref);
  g_signal_connect_object (dialog, "response", G_CALLBACK (replace_response_cb), self, G_CONNECT_SWAPPED);
  gtk_window_present (GTK_WINDOW (dialog));
}

static void
save_response_cb (StWindow *self, int response)
{
  g_autoptr (GFile) file = NULL;
  g_autoptr (GFile) renamed = NULL;

  if (response == GTK_RESPONSE_ACCEPT)
    file = gtk_file_chooser_get_file (GTK_FILE_CHOOSER (self->chooser));
  st_window_close_chooser (self);
  if (file != NULL)
    {
      remember_folder (file);
      renamed = add_suffix (file, self->request.kind);
    }
  if (renamed != NULL)
    g_file_query_info_async (renamed, G_FILE_ATTRIBUTE_STANDARD_TYPE, G_FILE_QUERY_INFO_NONE,
                             G_PRIORITY_DEFAULT, NULL, renamed_queried_cb, g_object_ref (self));
  else
    self->request.chosen (self, file);
}

void
st_window_choose_file_to_save (StWindow *self, const StSaveRequest *request)
{
  GtkFileChooser *chooser =
      make_chooser (self, request->title, GTK_FILE_CHOOSER_ACTION_SAVE, G_CALLBACK (save_response_cb));
  g_autofree char *name = propose_name (self, request);

  self->request = *request;
  gtk_file_filter_add_suffix (st_chooser_add_filter (chooser, _ (kinds[request->kind].name)),
                              kinds[request->kind].accepted + strlen ("."));
  gtk_file_chooser_set_current_name (chooser, name);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (chooser));
}
