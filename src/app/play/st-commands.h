/* The cards on the table, and what one would order. */
#pragma once

#include "st-foresight.h"

typedef struct
{
  const StCardKind *played_as; /* NULL if it would have no effect */
  int n_orders;                /* the most units that it would order, or -1 if that is not its way */
} StCardOutlook;

/* Foresees @card of the active side in @sections or, with none, wherever it can go. Unless it is NULL, @units
 * gets the StHex of every unit that it could order. */
StCardOutlook st_card_outlook (const StGame *game, StCardId card, StSections sections, GArray *units);

/* Returns the card on the table that ordered @unit, or NULL, as after a roll for initiative. */
const StCommand *st_find_command_of (const StGame *game, const StUnit *unit);

/* What the card is played as; the card itself if that has no effect. */
const StCardKind *st_command_get_face (const StGame *game, const StCommand *command);

/* A translated sentence that says why @action, which names a card in the hand, is refused. */
const char *st_explain_barred_card (const StGame *game, const StAction *action);

/* Whether @command has been given to a general. */
gboolean st_command_is_generals (const StGame *game, const StCommand *command);
