/* What F1 is pressed on. A map answers for its hexes by itself; any other widget says what it stands for. */
#pragma once

#include <gtk/gtk.h>

#include "st-reference.h"

/* Adds the keys of articles, with the st_keys_add functions. If it adds none, the widget's parent is asked.
 */
typedef void (*StLookUpFunc) (gpointer user_data, GPtrArray *keys);

void st_look_up_offer (gpointer widget, StLookUpFunc func, gpointer user_data);

/* For a widget that always stands for @rule. */
void st_look_up_offer_rule (gpointer widget, const StRule *rule);

/* Starts to follow the pointer and the keyboard of @window. */
void st_look_up_watch (GtkWindow *window);

/* Returns the keys for what is under the pointer or has the keyboard, whichever was used last and has any. */
GPtrArray *st_look_up (GtkWindow *window, const StCatalogue *catalogue);
