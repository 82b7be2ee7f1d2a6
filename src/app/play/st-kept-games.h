/* Keeping games in a scenario. */
#pragma once

#include <gtk/gtk.h>

#include "st-document.h"

/* Whether @scenario keeps all of @game, if only as the beginning of a longer one. */
gboolean st_kept_games_contain (const StScenario *scenario, const StKeptGame *game);

/* Adds @game as the last. If it goes on from a kept game, it takes the place and the note of that one. */
void st_kept_games_add (StScenario *scenario, const StKeptGame *game);

/* These ask for a note, and then change @document by one undo step. */
void st_kept_games_ask_to_keep (GtkWindow *parent, StDocument *document, const StKeptGame *game);
void st_kept_games_ask_for_note (GtkWindow *parent, StDocument *document, guint index);
