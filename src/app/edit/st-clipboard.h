/* Fragments of a map on the clipboard. They travel as native XML, so any window or text editor takes them. */
#pragma once

#include <gdk/gdk.h>

#include "st-scenario.h"

void st_clipboard_write (GdkClipboard *clipboard, const StScenario *fragment);

void st_clipboard_read_async (GdkClipboard *clipboard, const StCatalogue *catalogue,
                              GAsyncReadyCallback callback, gpointer user_data);
StScenario *st_clipboard_read_finish (GAsyncResult *result, GError **error);
