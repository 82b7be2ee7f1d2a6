/* The rules reference. It stays open beside the window that it belongs to, and is only hidden when closed. */
#pragma once

#include <adwaita.h>

#include "st-document.h"
#include "st-reference.h"

#define ST_TYPE_REFERENCE_WINDOW (st_reference_window_get_type ())

G_DECLARE_FINAL_TYPE (StReferenceWindow, st_reference_window, ST, REFERENCE_WINDOW, AdwWindow)

StReferenceWindow *st_reference_window_new (GtkWindow *parent, const StCatalogue *catalogue);

/* Gives it the scenario for "Used in this scenario". */
void st_reference_window_set_document (StReferenceWindow *self, StDocument *document);

/* Presents it at the first of @keys that has an article, with links to the others; with none, at its search.
 * @keys may be NULL. */
void st_reference_window_open (StReferenceWindow *self, const GPtrArray *keys);

/* The article that is shown, or NULL. */
const StArticle *st_reference_window_get_article (StReferenceWindow *self);
