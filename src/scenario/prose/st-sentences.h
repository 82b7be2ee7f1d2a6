/* Cuts a text into sentences, and brings a sentence into the plain form that phrases are matched against. */
#pragma once

#include <glib.h>

/* Returns the sentences of @text, which may be NULL, with single spaces and without their bullets. */
GPtrArray *st_split_sentences (const char *text);

/* Returns @text in lower-case ASCII, with spaces for hyphens, apostrophes and quotation marks, and digits
 * for small numbers. A reference to a rules card, "(Actions 19 - Night Attacks)", becomes "@actions 19". */
char *st_fold_sentence (const char *text);
