/* Finds and applies small changes toward a target share. Signals: "applied". */
#pragma once

#include <adwaita.h>

#include "st-editor.h"

#define ST_TYPE_SUGGESTIONS_CARD (st_suggestions_card_get_type ())

G_DECLARE_FINAL_TYPE (StSuggestionsCard, st_suggestions_card, ST, SUGGESTIONS_CARD, AdwBin)

void st_suggestions_card_set_editor (StSuggestionsCard *self, StEditor *editor);

/* How many games confirm each suggestion. */
void st_suggestions_card_set_games (StSuggestionsCard *self, guint games);
