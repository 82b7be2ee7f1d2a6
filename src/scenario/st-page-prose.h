/* The text of a printed page, sorted into a briefing. */
#pragma once

#include "st-scenario.h"

/* A set of StText, as bits. */
typedef guint StTexts;

/* Adds @text, whose lines are as they were printed, to @briefing, after whatever that has. Each part goes
 * where its heading says, in English or French, and what precedes the first heading is left out. Without any
 * heading, all of it goes to the history. @title, which may be NULL, is used only if there is none yet.
 * Returns the texts that have changed. */
StTexts st_briefing_add_page (StBriefing *briefing, const char *title, const char *text);
