/* The saved results, each beside the games that people played on the same setup. */
#pragma once

#include <adwaita.h>

#include "st-editor.h"

#define ST_TYPE_HISTORY_CARD (st_history_card_get_type ())

G_DECLARE_FINAL_TYPE (StHistoryCard, st_history_card, ST, HISTORY_CARD, AdwBin)

GtkWidget *st_history_card_new (StDocument *document);
