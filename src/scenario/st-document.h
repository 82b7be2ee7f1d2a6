/* A scenario that is being edited, with its undo history.
 *
 * Signals: "changed", whenever st_document_get_scenario() becomes another scenario or the collection changes;
 * "interrupted", when a gesture is ended by anything but st_document_end_gesture(), so that its tool lets go.
 * Properties, which notify only on change: "modified", "can-undo", "can-redo", "language".
 */
#pragma once

#include <glib-object.h>

#include "st-checks.h"
#include "st-results.h"

#define ST_TYPE_DOCUMENT (st_document_get_type ())

G_DECLARE_FINAL_TYPE (StDocument, st_document, ST, DOCUMENT, GObject)

StDocument *st_document_new (const StCatalogue *catalogue, const StScenario *scenario);

const StCatalogue *st_document_get_catalogue (StDocument *self);

/* These four are valid until the next "changed". The last three are worked out when first asked for. */
const StScenario *st_document_get_scenario (StDocument *self);
const StSetup *st_document_get_setup (StDocument *self);
const StGame *st_document_get_position (StDocument *self);
GPtrArray *st_document_get_findings (StDocument *self);

/* Returns a copy of the scenario, to be changed and committed. */
StScenario *st_document_edit (StDocument *self);

/* Makes @edited the scenario, as one undo step with the translated @name. The caller keeps its reference and
 * changes @edited no more. Committing an equal scenario does nothing. */
void st_document_commit (StDocument *self, const StScenario *edited, const char *name);

/* The same, but joins the last step if that had the same @merge_key, as when typing in one field. */
void st_document_commit_merging (StDocument *self, const StScenario *edited, const char *name,
                                 const char *merge_key);

/* Does st_scenario_add_result() with no undo step. Results outlast every edit, undo and redo. */
void st_document_add_result (StDocument *self, const StScenario *measured, const StBalance *balance,
                             const char *date);

/* The commits of a gesture, such as a drag, are one undo step. Undo and redo during one only cancel it. */
void st_document_begin_gesture (StDocument *self);
void st_document_end_gesture (StDocument *self);
void st_document_cancel_gesture (StDocument *self);

/* Returns the scenario as it was when the gesture began, or NULL outside one. */
const StScenario *st_document_get_gesture_start (StDocument *self);

/* The names are NULL when there is no such step. */
const char *st_document_get_undo_name (StDocument *self);
const char *st_document_get_redo_name (StDocument *self);
void st_document_undo (StDocument *self);
void st_document_redo (StDocument *self);

gboolean st_document_get_modified (StDocument *self);

/* Says which scenario is now in the file; NULL if none is, as for a recovered draft. */
void st_document_set_saved (StDocument *self, const StScenario *saved);

/* The author's boxes, which the findings compare the pieces with. They are no part of the scenario. */
const StCollection *st_document_get_collection (StDocument *self);
void st_document_set_collection (StDocument *self, const StCollection *owned);

/* The language of the briefing that is shown. It is no part of the scenario. */
const char *st_document_get_language (StDocument *self);
void st_document_set_language (StDocument *self, const char *language);
