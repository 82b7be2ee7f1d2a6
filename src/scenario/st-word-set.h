/* Sets that are written as words with spaces between, such as an StUnitFilter. Results are interned. */
#pragma once

#include "st-filter.h"

/* Returns the word by which a filter names a kind of unit, a badge or a nation. */
const char *st_filter_word (StSort sort, const char *id);

/* @text may be NULL, and so is the result if it has no words. Words that mean nothing are kept. */
const char *st_word_set_with (const char *text, const char *word, gboolean wanted);
gboolean st_word_set_has (const char *text, const char *word);
