/* What a parameter of a special rule that is chosen from a list may sensibly be. */
#pragma once

#include "st-choices.h"
#include "st-rule.h"

/* Returns an array of StListChoice. Its labels suit the middle of a sentence if @in_sentence. */
GArray *st_param_list_choices (const StRule *rule, const StParam *param, const StCatalogue *catalogue,
                               gboolean in_sentence);

/* Returns the id of the choice that @text stands for, or else @text. */
const char *st_param_find_choice_id (const StParam *param, const char *text, const StCatalogue *catalogue);
