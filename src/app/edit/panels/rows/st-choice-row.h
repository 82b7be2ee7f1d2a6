/* A row that chooses one of a list. See st-row.h. */
#pragma once

#include <adwaita.h>

#include "st-choices.h"

#define ST_TYPE_CHOICE_ROW (st_choice_row_get_type ())

G_DECLARE_FINAL_TYPE (StChoiceRow, st_choice_row, ST, CHOICE_ROW, AdwComboRow)

/* These add to the list. @id may be NULL, for the choice of nothing. */
void st_choice_row_add (StChoiceRow *self, const char *id, const char *label);
void st_choice_row_add_sides (StChoiceRow *self);

/* Replaces the list with @choices, an array of StListChoice, at no cost if it is the same. */
void st_choice_row_set_choices (StChoiceRow *self, const GArray *choices);

/* Lets its labels be as long as a sentence, where it has the room. */
void st_choice_row_allow_long_labels (StChoiceRow *self);

/* Gives another label to the choice @id. */
void st_choice_row_relabel (StChoiceRow *self, const char *id, const char *label);

/* An @id that is not on the list, as from a file with unknown pieces, is shown as it is written. */
void st_choice_row_show (StChoiceRow *self, const char *id);

/* Says that the things being edited differ, so that any choice is an edit. */
void st_choice_row_show_mixed (StChoiceRow *self);

/* Returns an interned id, or NULL. */
const char *st_choice_row_get_id (StChoiceRow *self);

/* Returns ST_SIDE_NONE unless the choice is a side. */
StSide st_choice_row_get_side (StChoiceRow *self);
