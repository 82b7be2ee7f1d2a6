/* Sentences of the briefing that no game plays, each with a box that ticks it off as one undo step. */
#pragma once

#include <adwaita.h>

#include "st-document.h"
#include "st-prose.h"

#define ST_TYPE_CHECKLIST (st_checklist_get_type ())

G_DECLARE_FINAL_TYPE (StChecklist, st_checklist, ST, CHECKLIST, GtkBox)

typedef enum
{
  ST_CHECKLIST_FOR_AUTHOR, /* what no offer would play, ticked off or not */
  ST_CHECKLIST_FOR_GAME,   /* all that is not ticked off */
} StChecklistScope;

/* Returns how many sentences are shown. */
guint st_checklist_show (StChecklist *self, StDocument *document, const StProse *prose,
                         StChecklistScope scope);

/* Reads the prose of the document's present scenario. */
StProse *st_document_read_prose (StDocument *document);
