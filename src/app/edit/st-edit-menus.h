/* The menus of the Edit view. Their items use its actions, under the prefix "edit". */
#pragma once

#include <gtk/gtk.h>

#include "st-editor.h"

GMenuModel *st_create_map_menu (const StCatalogue *catalogue);
GMenuModel *st_create_eraser_menu (void);

/* Offers what suits the editor's present selection. */
GMenuModel *st_create_context_menu (StEditor *editor);

/* Gives @menu to a button over the map. When it closes, the keyboard goes back to the map. */
void st_set_map_button_menu (GtkMenuButton *button, GMenuModel *menu);
