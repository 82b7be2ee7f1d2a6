/* The files that were last opened or saved. */
#pragma once

#include <gio/gio.h>

/* Returns an array of GFile, the latest first. They may no longer exist. */
GPtrArray *st_recent_list (void);

void st_recent_add (GFile *file);
void st_recent_remove (GFile *file);

/* Refills @menu with an item for each, which activates "win.open-uri". */
void st_recent_fill_menu (GMenu *menu);
