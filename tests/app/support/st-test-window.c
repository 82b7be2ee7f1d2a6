#include "st-test-window.h"

#include "st-import-report.h"

static gboolean has_chosen_file;

StWindow *
st_test_open_window (const StScenario *scenario)
{
  StWindow *window = st_window_new (st_test_app ());

  if (scenario != NULL)
    st_window_set_scenario (window, scenario, NULL);
  gtk_window_present (GTK_WINDOW (window));
  st_test_activate (GTK_WINDOW (window));
  return window;
}

StWindow *
st_test_wait_for_file (const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_commandline_arg (path);
  StWindow *window = NULL;

  st_test_wait_until (st_window_find (st_test_app (), file) != NULL);
  window = st_window_find (st_test_app (), file);
  if (ST_IS_IMPORT_REPORT (st_test_front_window ()))
    gtk_window_destroy (st_test_front_window ());
  st_test_activate (GTK_WINDOW (window));
  return window;
}

StWindow *
st_test_open_file (const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_commandline_arg (path);

  g_application_open (G_APPLICATION (st_test_app ()), &file, 1, "");
  return st_test_wait_for_file (path);
}

/* LeakSanitizer asks this at exit. GTK's file chooser leaks on several threads, in places that no suppression
 * can name. */
int __lsan_is_turned_off (void);

int
__lsan_is_turned_off (void)
{
  return has_chosen_file;
}

static gboolean
is_ready_to_accept (GtkWindow *chooser, const char *path)
{
  GtkWidget *entry = gtk_window_get_focus (chooser);

  return GTK_IS_EDITABLE (entry) && g_str_equal (gtk_editable_get_text (GTK_EDITABLE (entry)), path)
         && gtk_widget_is_sensitive (gtk_window_get_default_widget (chooser));
}

void
st_test_choose_file (const char *path)
{
  GtkWindow *chooser = NULL;

  has_chosen_file = TRUE;
  st_test_wait_until (GTK_IS_FILE_CHOOSER (st_test_front_window ()));
  g_set_weak_pointer (&chooser, st_test_front_window ());
  st_test_key (gtk_file_chooser_get_action (GTK_FILE_CHOOSER (chooser)) == GTK_FILE_CHOOSER_ACTION_OPEN
                   ? "ctrl+l"
                   : "ctrl+a");

  /* Typed, the path would race with the chooser's completion. */
  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (chooser)), path);
  st_test_key ("ctrl+v");
  st_test_wait_until (is_ready_to_accept (chooser, path));
  st_test_key ("Return");
  st_test_wait_until (chooser == NULL || st_test_front_window () != chooser);
  g_clear_weak_pointer (&chooser);
}

guint
st_test_count_windows (void)
{
  return g_list_length (gtk_application_get_windows (GTK_APPLICATION (st_test_app ())));
}

void
st_test_close_all (void)
{
  while (st_test_count_windows () > 0)
    st_test_close (gtk_application_get_active_window (GTK_APPLICATION (st_test_app ())));
}

const StScenario *
st_test_get_scenario (StWindow *window)
{
  return st_document_get_scenario (st_window_get_document (window));
}
