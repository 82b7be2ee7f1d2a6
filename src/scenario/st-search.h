/* Matching what a user types against names, blind to case and accents. */
#pragma once

#include <glib.h>

/* Each match is also every weaker one. */
typedef enum
{
  ST_MATCH_NONE,
  ST_MATCH_INSIDE, /* every word typed is somewhere in the text */
  ST_MATCH_START,  /* every word typed begins a word of the text */
} StMatch;

/* Returns the words of @text without capitals, accents or punctuation, each after a space. */
char *st_search_fold (const char *text);

/* Both are folded. */
StMatch st_search_match (const char *query, const char *text);
