/* A layout that sets a widget's children one after another, and wraps them as the words of a text. */
#pragma once

#include <gtk/gtk.h>

GtkLayoutManager *st_word_wrap_new (void);
