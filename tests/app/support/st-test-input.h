/* The pointer and the keyboard. Each call returns when its input has been handled.
 *
 * Points are in the widget's own coordinates. Buttons are GDK_BUTTON_PRIMARY and so on; 4 and 5 are the
 * wheel.
 */
#pragma once

#include "st-test-widgets.h"

void st_test_move_to (gpointer widget, double x, double y);
void st_test_press (guint button);
void st_test_release (guint button);

/* Two clicks are never taken for a double click. */
void st_test_click_at (gpointer widget, double x, double y, guint button);
void st_test_double_click_at (gpointer widget, double x, double y);

/* Scrolls @widget into view, waits until it is sensitive and nothing covers it, and moves to its middle. */
void st_test_hover (gpointer widget);
void st_test_click (gpointer widget);

/* Clicks what st_test_find() finds in the front window. */
void st_test_click_on (const char *name);

/* Presses keys in the front window, named as xdotool names them: "ctrl+shift+z", or "Tab Tab Return". */
void st_test_key (const char *keys);

/* Holds a key, such as "shift", for the input in between. */
void st_test_key_down (const char *key);
void st_test_key_up (const char *key);

/* @text is ASCII: X has no reliable way to type the rest. A newline is the Enter key. */
void st_test_type (const char *text);
