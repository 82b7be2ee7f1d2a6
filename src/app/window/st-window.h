/* A window. It is vacant, and shows the start page, until it is given a scenario; that it keeps for good. */
#pragma once

#include "st-application.h"
#include "st-draft.h"
#include "st-edit-view.h"

#define ST_TYPE_WINDOW (st_window_get_type ())

G_DECLARE_FINAL_TYPE (StWindow, st_window, ST, WINDOW, AdwApplicationWindow)

StWindow *st_window_new (StApplication *application);

/* Returns @candidate if it is vacant, and otherwise a new window. @candidate may be NULL. */
StWindow *st_window_get_vacant (StApplication *application, StWindow *candidate);

/* Returns the window that has @file open, or NULL. */
StWindow *st_window_find (StApplication *application, GFile *file);

/* Returns the window that was last used; if there is none, it opens one. */
StWindow *st_window_present_any (StApplication *application);

/* The window must be vacant. @origin may be NULL. */
void st_window_set_scenario (StWindow *self, const StScenario *scenario, const StOrigin *origin);

/* Shows @work as unsaved, and takes over its draft. If the window has its file open, that is an undo step. */
void st_window_recover (StWindow *self, const StWork *work);

/* Offers a picture or a PDF for tracing. A vacant window is given an empty board for it. */
void st_window_trace (StWindow *self, GFile *file);

/* These are NULL while the window is vacant. */
StDocument *st_window_get_document (StWindow *self);
StEditor *st_window_get_editor (StWindow *self);
StEditView *st_window_get_edit_view (StWindow *self);

/* Whether the scenario is modified or a game is in progress. */
gboolean st_window_has_unsaved_work (StWindow *self);

/* Says that work is going on, with a button that cancels it, until progress is hidden or another toast comes.
 */
void st_window_show_progress (StWindow *self, const char *text, GCancellable *cancellable);
void st_window_hide_progress (StWindow *self);
