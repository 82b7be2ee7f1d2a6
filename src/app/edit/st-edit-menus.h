/* The menus of the Edit view. Their items use its actions, under the prefix "edit". */
#pragma once

#include <gio/gio.h>

#include "st-editor.h"

GMenuModel *st_create_map_menu (const StCatalogue *catalogue);
GMenuModel *st_create_eraser_menu (void);

/* Offers what suits the editor's present selection. */
GMenuModel *st_create_context_menu (StEditor *editor);
