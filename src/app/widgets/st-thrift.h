/* Ways to keep what GTK does slowly out of the frame that shows an edit. */
#pragma once

#include <gtk/gtk.h>

/* Sets the tooltip when the program is next idle, since a new one costs several round trips to the display.
 */
void st_set_tooltip_soon (gpointer widget, const char *text);

/* Makes a wrapping label ask for a small, fixed width. To find its least, GTK would shape each of its letters
 * as a line.
 */
void st_label_take_any_width (GtkLabel *label);

/* Calls a function once the next frame is drawn, however often it is asked to until then. Input that reaches
 * its widget sooner brings the call forward, so nobody acts on what is out of date. */
typedef struct _StFollowUp StFollowUp;

typedef void (*StFollowUpFunc) (gpointer widget);

/* It belongs to @widget. */
StFollowUp *st_follow_up_new (gpointer widget, StFollowUpFunc func);

/* The call is made at once if the widget has the keyboard, whose user must see what a key did. */
void st_follow_up_ask (StFollowUp *self);
