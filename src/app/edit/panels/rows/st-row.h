/* What the rows of all forms share.
 *
 * A row is told what to show, which costs nothing if it shows that already, and emits "edited" only when the
 * user changes it. So a form shows the whole scenario again after every change, and undo needs no code.
 */
#pragma once

#include <adwaita.h>

#include "st-accessible.h"
#include "st-editor.h"

/* Registers every type of row, for templates that name them. */
void st_rows_ensure_types (void);

guint st_row_class_add_edited_signal (gpointer row_class);

/* Keeps the accessible name of @control equal to the title of @row. */
void st_row_name_control (AdwPreferencesRow *row, GtkWidget *control);

/* From now on the edits of @row are one undo step, until this is called again. */
void st_row_begin_run (gpointer row);

/* Makes the next edit of @row part of the run of a @field in it. */
void st_row_join_run (gpointer row, gpointer field);

/* Commits an edit made through @row, as a step of its own or as part of the row's run. */
void st_row_commit (gpointer row, StEditor *editor, const StScenario *edited, const char *step_name);

/* Undoes the last step of @document, unless the focused field in the window of @widget holds typing that
 * could not be committed: then that is what the user means to take back. */
void st_form_undo (GtkWidget *widget, StDocument *document);

/* Gives the undo and redo keys to @document wherever the focus is in @form. */
void st_form_share_undo (GtkWidget *form, StDocument *document);

/* Gives the keyboard to the first row of @form, and scrolls the form into view once it is laid out. */
void st_form_focus_first_row (GtkWidget *form);

/* Scrolls what holds @widget so that its stretch from @top to @bottom is in view. */
void st_form_scroll_to (GtkWidget *widget, double top, double bottom);
