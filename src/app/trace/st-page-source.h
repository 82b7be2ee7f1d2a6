/* Where a picture comes from. Its pages are read in the background. */
#pragma once

#include <gtk/gtk.h>

#include "st-page.h"
#include "st-underlay.h"

#define ST_TYPE_PAGE_SOURCE (st_page_source_get_type ())

G_DECLARE_FINAL_TYPE (StPageSource, st_page_source, ST, PAGE_SOURCE, GObject)

StPageSource *st_page_source_new_for_file (GFile *file);
StPageSource *st_page_source_new_for_underlay (const StUnderlay *underlay);

/* Returns NULL if the clipboard has neither a picture nor a file. */
StPageSource *st_page_source_new_for_clipboard (GdkClipboard *clipboard);

/* Reads page @index, from 0. Cancel one reading before starting the next. */
void st_page_source_read_async (StPageSource *self, guint index, GCancellable *cancellable,
                                GAsyncReadyCallback callback, gpointer user_data);
StPage *st_page_source_read_finish (GAsyncResult *result, GError **error);
