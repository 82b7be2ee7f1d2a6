/* The languages that a briefing can be given in. */
#pragma once

#include "st-document.h"

/* Returns their interned codes, in the order of their names. */
GPtrArray *st_list_languages (void);

/* Returns a translated name, or @code itself if it has none. */
const char *st_language_name (const char *code);

/* Returns the language of the texts on show. It is the document's, unless undo has taken that one away. */
const char *st_find_shown_language (StDocument *document);
