#include "st-test-app.h"

#include <gdk/x11/gdkx.h>
#include <locale.h>

/* The longest wait is for a search for suggestions, which the sanitizers slow severalfold. */
#ifdef __SANITIZE_ADDRESS__
#define PATIENCE (120 * G_TIME_SPAN_SECOND)
#else
#define PATIENCE (30 * G_TIME_SPAN_SECOND)
#endif
#define POLL_MILLISECONDS 5
#define MAX_SETTLING_FRAMES 4

static StApplication *application;
static GtkWindow *active_window;

void
st_test_app_init (int *argc, char ***argv)
{
  g_autoptr (GError) error = NULL;

  /* This backend keeps accessible names where a test can read them, and needs no bus. */
  g_setenv ("GTK_A11Y", "test", TRUE);
  g_assert_nonnull (setlocale (LC_ALL, "C"));
  g_test_init (argc, argv, NULL);

  application = st_application_new ();
  g_application_set_flags (G_APPLICATION (application),
                           g_application_get_flags (G_APPLICATION (application)) | G_APPLICATION_NON_UNIQUE);
  g_application_register (G_APPLICATION (application), NULL, &error);
  g_assert_no_error (error);
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE, "gtk-cursor-blink", FALSE, NULL);

  /* It would play games behind every test. */
  g_action_group_change_action_state (G_ACTION_GROUP (application), "balance-meter",
                                      g_variant_new_boolean (FALSE));

  /* GTK 4.8 leaks a date each time that it expires recent files. */
  g_object_set (gtk_settings_get_default (), "gtk-recent-files-max-age", -1, NULL);
}

int
st_test_app_run (void)
{
  int status = g_test_run ();

  /* The application is kept: only g_application_run() could unregister it. */
  g_signal_emit_by_name (application, "shutdown");
  return status;
}

StApplication *
st_test_app (void)
{
  return application;
}

static gboolean
wake_cb (gpointer data)
{
  return G_SOURCE_CONTINUE;
}

gboolean
st_test_keep_waiting (gboolean over, gint64 since, const char *what)
{
  guint alarm = 0;

  if (over)
    return FALSE;
  alarm = g_timeout_add (POLL_MILLISECONDS, wake_cb, NULL);
  g_main_context_iteration (NULL, TRUE);
  g_source_remove (alarm);
  if (g_get_monotonic_time () - since > PATIENCE)
    {
      st_test_screenshot ("failure");
      g_error ("Waited in vain for %s", what);
    }
  return TRUE;
}

/* Returns whether there were any. */
static gboolean
handle_events (void)
{
  gint64 since = g_get_monotonic_time ();
  gboolean any = FALSE;

  gdk_display_sync (gdk_display_get_default ());

  /* The limit is for a window that animates for ever. */
  while (g_main_context_iteration (NULL, FALSE) && g_get_monotonic_time () - since < G_TIME_SPAN_SECOND)
    any = TRUE;
  return any;
}

static void
wait_for_frame (GtkWidget *window)
{
  g_autoptr (GdkFrameClock) clock = NULL;
  gint64 frame;

  if (!gtk_widget_get_mapped (window))
    return;
  clock = g_object_ref (gtk_widget_get_frame_clock (window));
  frame = gdk_frame_clock_get_frame_counter (clock);
  gdk_frame_clock_request_phase (clock, GDK_FRAME_CLOCK_PHASE_AFTER_PAINT);
  st_test_wait_until (!gtk_widget_get_mapped (window) || gdk_frame_clock_get_frame_counter (clock) > frame);
}

void
st_test_settle (void)
{
  GListModel *windows = gtk_window_get_toplevels ();
  guint round = 0;

  /* What a frame leaves to be done after it needs another. */
  handle_events ();
  do
    for (guint i = 0; i < g_list_model_get_n_items (windows); i++)
      {
        g_autoptr (GtkWidget) window = g_list_model_get_item (windows, i);

        wait_for_frame (window);
      }
  while (handle_events () && ++round < MAX_SETTLING_FRAMES);
}

static void
exited_cb (GObject *process, GAsyncResult *result, gpointer exited)
{
  g_autoptr (GError) error = NULL;

  g_subprocess_wait_check_finish (G_SUBPROCESS (process), result, &error);
  g_assert_no_error (error);
  *(gboolean *) exited = TRUE;
}

void
st_test_xdotool (const char *format, ...)
{
  g_autoptr (GString) command = g_string_new ("xdotool ");
  g_autoptr (GSubprocess) process = NULL;
  g_autoptr (GError) error = NULL;
  g_auto (GStrv) argv = NULL;
  gboolean exited = FALSE;
  va_list args;

  va_start (args, format);
  g_string_append_vprintf (command, format, args);
  va_end (args);

  g_assert_true (g_shell_parse_argv (command->str, NULL, &argv, NULL));
  process = g_subprocess_newv ((const char *const *) argv, G_SUBPROCESS_FLAGS_INHERIT_FDS, &error);
  g_assert_no_error (error);
  g_subprocess_wait_check_async (process, NULL, exited_cb, &exited);
  st_test_wait_until (exited);
  st_test_settle ();
}

gulong
st_test_xid (gpointer widget)
{
  return gdk_x11_surface_get_xid (gtk_native_get_surface (gtk_widget_get_native (widget)));
}

void
st_test_activate (GtkWindow *window)
{
  if (window == active_window && gtk_window_is_active (window))
    return;
  st_test_wait_until (gtk_widget_get_mapped (GTK_WIDGET (window)));
  st_test_settle ();

  /* There is no window manager to do this. */
  st_test_xdotool ("windowraise %lu windowfocus %lu", st_test_xid (window), st_test_xid (window));
  g_set_weak_pointer (&active_window, window);
}

GtkWindow *
st_test_front_window (void)
{
  GListModel *windows = gtk_window_get_toplevels ();
  GtkWindow *front = NULL;

  if (active_window != NULL && gtk_widget_get_visible (GTK_WIDGET (active_window)))
    front = active_window;
  for (guint i = 0; i < g_list_model_get_n_items (windows); i++)
    {
      g_autoptr (GtkWindow) window = g_list_model_get_item (windows, i);

      if (gtk_widget_get_visible (GTK_WIDGET (window)) && (front == NULL || gtk_window_get_modal (window)))
        front = window;
    }
  return front;
}

GtkWindow *
st_test_show_widget (GtkWidget *widget, int width, int height)
{
  GtkWindow *window = GTK_WINDOW (adw_application_window_new (GTK_APPLICATION (application)));

  adw_application_window_set_content (ADW_APPLICATION_WINDOW (window), widget);
  gtk_window_set_default_size (window, width, height);
  gtk_window_present (window);
  st_test_activate (window);
  return window;
}

void
st_test_close (GtkWindow *window)
{
  GtkWindow *alive = NULL;

  g_set_weak_pointer (&alive, window);
  gtk_window_destroy (window);
  st_test_wait_until (alive == NULL);
}

void
st_test_resize (GtkWindow *window, int width, int height)
{
  gtk_window_set_default_size (window, width, height);
  st_test_settle ();
  st_test_settle ();
}

void
st_test_screenshot (const char *name)
{
  const char *folder = g_getenv ("ST_TEST_SHOTS");
  g_autofree char *path = NULL;

  if (folder == NULL)
    return;
  path = g_strdup_printf ("%s/%s.png", folder, name);
  gdk_display_sync (gdk_display_get_default ());
  g_assert_true (g_spawn_sync (NULL, (char *[]){ "import", "-window", "root", path, NULL }, NULL,
                               G_SPAWN_SEARCH_PATH, NULL, NULL, NULL, NULL, NULL, NULL));
}
