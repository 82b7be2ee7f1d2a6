/* What the players are told to do next. */
#pragma once

#include "st-plan.h"

/* Translated plain text. */
typedef struct
{
  char *headline;
  char *detail; /* may be NULL */
} StPrompt;

StPrompt st_prompt_for (StPlan *plan);
void st_prompt_clear (StPrompt *self);

/* For the header bar: "Turn 3 · Allies to play". */
char *st_prompt_describe_turn (const StGame *game);

/* "The Allies win". */
char *st_prompt_describe_end (const StGame *game);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (StPrompt, st_prompt_clear)
