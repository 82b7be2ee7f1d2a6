/* The chosen clause of a rule's sentence, with a control in the place of each value. */
#pragma once

#include "st-param-control.h"

#define ST_TYPE_SENTENCE_ROW (st_sentence_row_get_type ())
G_DECLARE_FINAL_TYPE (StSentenceRow, st_sentence_row, ST, SENTENCE_ROW, GtkListBoxRow)

/* @chooser is the parameter that chooses the clause. @use must outlive the row. */
StSentenceRow *st_sentence_row_new (const StShownUse *use, const StParam *chooser);
void st_sentence_row_show (StSentenceRow *self);
