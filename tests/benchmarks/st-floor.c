#include "st-floor.h"

#include <stdlib.h>

#include "st-stopwatch.h"

/* Memory that is only put off until after the first frame still counts. */
#define REST_MS 400

static StDrawnFunc drawn_func;
static StTime drawn_at;

GtkWindow *
st_empty_window_new (GtkApplication *application)
{
  GtkWidget *window = adw_application_window_new (application);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

  gtk_box_append (GTK_BOX (box), adw_header_bar_new ());
  adw_application_window_set_content (ADW_APPLICATION_WINDOW (window), box);
  gtk_window_set_default_size (GTK_WINDOW (window), 1400, 900);
  return GTK_WINDOW (window);
}

static gboolean
rested_cb (gpointer unused)
{
  g_autofree char *status = NULL;
  const char *peak = NULL;

  if (g_file_get_contents ("/proc/self/status", &status, NULL, NULL))
    peak = strstr (status, "VmHWM:");
  if (peak == NULL)
    g_error ("The system does not tell how much memory is resident");
  g_print ("%.0f %.0f %ld\n", drawn_at.wall * 1e3, drawn_at.cpu * 1e3,
           strtol (strchr (peak, ':') + 1, NULL, 10));
  exit (EXIT_SUCCESS);
}

static void
after_paint_cb (GdkFrameClock *clock, GtkWindow *window)
{
  if (drawn_func != NULL && !drawn_func (window))
    return;

  gdk_display_sync (gtk_widget_get_display (GTK_WIDGET (window)));
  drawn_at = st_time_now ();
  g_signal_handlers_disconnect_by_func (clock, after_paint_cb, window);
  g_timeout_add (REST_MS, rested_cb, NULL);
}

static void
realize_cb (GtkWidget *window)
{
  g_signal_connect (gtk_widget_get_frame_clock (window), "after-paint", G_CALLBACK (after_paint_cb), window);
}

static void
window_added_cb (GtkApplication *application, GtkWindow *window)
{
  g_signal_connect (window, "realize", G_CALLBACK (realize_cb), NULL);
}

void
st_report_launch (GtkApplication *application, StDrawnFunc is_drawn)
{
  drawn_func = is_drawn;
  g_signal_connect (application, "window-added", G_CALLBACK (window_added_cb), NULL);
}
