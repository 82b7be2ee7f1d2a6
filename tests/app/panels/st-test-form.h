/* One form in a window of its own, on a small scenario with no mistakes. */
#pragma once

#include "st-editor.h"
#include "st-test-input.h"
#include "st-test.h"

typedef struct
{
  StDocument *document;
  StEditor *editor;
  GtkWidget *widget;
  GtkWindow *window;
} StTestForm;

typedef GtkWidget *(*StTestFormNew) (StEditor *editor);
typedef void (*StTestFormFunc) (StTestForm *form);

/* Adds a test that is given the form made by @form_new. Afterwards its controls must have names, and every
 * widget of it, the editor and the document must be finalized. */
void st_test_form_add (const char *path, StTestFormNew form_new, int width, StTestFormFunc test);

const StScenario *st_test_form_scenario (StTestForm *form);

/* The cell is empty, and not NULL, where there is nothing. */
StCell st_test_form_cell (StTestForm *form, const char *hex_name);

void st_test_form_paint (StTestForm *form, StBrush brush, const char *hex_names);
void st_test_form_select (StTestForm *form, const char *hex_names);
void st_test_form_pick (StTestForm *form, const char *hex_names);

/* These find the row titled @title under @root, which may be NULL. */
gpointer st_test_row (gpointer root, const char *title);

/* Changes a row through its control. @value is the text of a choice or a field, or "on" or "off". */
void st_test_row_set (gpointer root, const char *title, const char *value);
void st_test_assert_row (gpointer root, const char *title, const char *value);

/* Opens the list of a row of units, works each of the comma-separated @labels in it, and closes it. */
void st_test_tick_units (gpointer row, const char *labels);

/* Sets a row, and asserts that this is one undo step named @step_name, which the row follows both ways. */
void st_test_form_edit (StTestForm *form, gpointer root, const char *title, const char *value,
                        const char *step_name);

void st_test_add_briefing_tests (void);
void st_test_add_checks_panel_tests (void);
void st_test_add_inspector_tests (void);
void st_test_add_palette_tests (void);
void st_test_add_rule_form_tests (void);
void st_test_add_typing_tests (void);
