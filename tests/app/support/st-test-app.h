/* Tests that run the real application in process and drive it with real X input, through xdotool.
 *
 * They run under ./with-display. Nothing here sleeps in the hope that something has happened: input returns
 * once it is handled and drawn, and whatever goes on in the background is waited for with
 * st_test_wait_until(). With ST_TEST_SHOTS set to a folder, st_test_screenshot() saves there, as does a wait
 * that fails.
 */
#pragma once

#include "st-application.h"

/* Use these two in place of g_test_init() and g_test_run(). Animations are off. */
void st_test_app_init (int *argc, char ***argv);
int st_test_app_run (void);

StApplication *st_test_app (void);

/* Shows one widget in a window of its own. */
GtkWindow *st_test_show_widget (GtkWidget *widget, int width, int height);

/* Waits until @window is drawn, and puts it in front with the keyboard focus. */
void st_test_activate (GtkWindow *window);

/* Destroys @window, asking nothing, and asserts that it is finalized. */
void st_test_close (GtkWindow *window);

void st_test_resize (GtkWindow *window, int width, int height);

/* Returns the dialog that is in front, else the window that was last activated or clicked; or NULL. */
GtkWindow *st_test_front_window (void);

/* Returns when the events sent so far are handled, and every window is laid out and drawn. */
void st_test_settle (void);

/* Runs the main loop until @condition holds. The test fails if it never does. */
#define st_test_wait_until(condition)                                                                        \
  for (gint64 st_test_since = g_get_monotonic_time ();                                                       \
       st_test_keep_waiting (!!(condition), st_test_since, G_STRLOC ": " #condition);)                       \
  continue

/* Unless the wait is @over, runs the main loop a little and returns TRUE. */
gboolean st_test_keep_waiting (gboolean over, gint64 since, const char *what);

/* Saves the whole screen as @name.png. It does nothing unless ST_TEST_SHOTS is set. */
void st_test_screenshot (const char *name);

/* Runs xdotool with the arguments in @format, split as a shell would, and settles. */
void st_test_xdotool (const char *format, ...) G_GNUC_PRINTF (1, 2);

/* The X window that @widget is drawn in. */
gulong st_test_xid (gpointer widget);
