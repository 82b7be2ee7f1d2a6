/* What only the briefing says: the offers, each one click, and the checklist. It follows the document, and is
 * hidden while there is neither. */
#pragma once

#include "st-checklist.h"

#define ST_TYPE_PROSE_REVIEW (st_prose_review_get_type ())

G_DECLARE_FINAL_TYPE (StProseReview, st_prose_review, ST, PROSE_REVIEW, GtkBox)

GtkWidget *st_prose_review_new (StDocument *document);
