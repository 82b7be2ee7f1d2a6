/* The filters of file choosers. */
#pragma once

#include <gtk/gtk.h>

/* Returns an empty filter called @name, which @chooser keeps. */
GtkFileFilter *st_chooser_add_filter (GtkFileChooser *chooser, const char *name);

/* Lets @chooser pick any number of scenario files. */
void st_chooser_offer_scenarios (GtkFileChooser *chooser);
