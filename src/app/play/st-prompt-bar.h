/* Says what is asked, and has a button for every action that has no gesture. */
#pragma once

#include <gtk/gtk.h>

#include "st-art.h"
#include "st-prompt.h"

#define ST_TYPE_PROMPT_BAR (st_prompt_bar_get_type ())

G_DECLARE_FINAL_TYPE (StPromptBar, st_prompt_bar, ST, PROMPT_BAR, GtkBox)

void st_prompt_bar_set_plan (StPromptBar *self, StPlan *plan, StArt *art);
void st_prompt_bar_update (StPromptBar *self);

/* Shows the plan's refusal, or else the prompt with those parts of @remark that are not NULL. */
void st_prompt_bar_show_remark (StPromptBar *self, const StPrompt *remark);

/* Focuses the likeliest button. Returns FALSE if there is none. */
gboolean st_prompt_bar_focus_button (StPromptBar *self);
