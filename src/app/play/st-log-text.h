/* The words of the log. Both functions take an array of StEvent, and tell only the secrets of @viewers. */
#pragma once

#include "st-event.h"

typedef struct
{
  StSide side;
  guint number; /* 0 before the first turn */
  char *title;  /* plain text: the cards that were played */
  char *markup; /* a line for each thing that happened */
} StLogTurn;

/* Returns an array of StLogTurn, kept short for a narrow pane. */
GArray *st_log_text_by_turn (const GArray *events, const StSetup *setup, StSides viewers);

/* Plain text with a line for every event. */
char *st_log_text_in_full (const GArray *events, const StSetup *setup, StSides viewers);
