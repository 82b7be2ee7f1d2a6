/* What the author owns, for the piece list: the boxes of st-owned-boxes.h, and their own counts. It is a
 * preference that all windows share. */
#pragma once

#include "st-document.h"

/* Keeps the collection of @document up to date for as long as it lives. */
void st_own_pieces_watch (StDocument *document);

/* Scenarios are compared with the boxes once the author has said anything of them, unless they say not to. */
void st_own_pieces_set_compared (gboolean compared);
void st_own_pieces_set_copies (const char *box, guint copies);

/* A negative @count goes back to the catalogue's. */
void st_own_pieces_correct (const char *key, int count);
