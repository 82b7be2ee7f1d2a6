/* What the tests of the Edit view share. Each works on the window that it last opened. */
#pragma once

#include "st-sketch.h"
#include "st-test-app.h"
#include "st-test-board.h"
#include "st-test-input.h"
#include "st-test-widgets.h"
#include "st-test-window.h"

/* Adds a test that begins in a window on st_sketch (@script). Its windows are closed afterwards. */
void st_edit_test_add (const char *path, const char *script, GTestFunc test);

/* Opens one more window. */
StWindow *st_edit_test_open (const char *script);

StEditor *st_edit_test_editor (void);
const StScenario *st_edit_test_scenario (void);

/* @expected is as for st_sketch_assert(). */
void st_edit_test_expect (const char *expected);
void st_edit_test_expect_selected (const char *hex_names);

/* Asserts that the scenario would be saved as the same bytes as when its window opened. */
void st_edit_test_expect_first_file (void);

/* Presses Ctrl+Z @n_steps times, which must give the first file back and leave nothing to undo. */
void st_edit_test_undo_all (guint n_steps);

/* Waits until some label has @part in its text. */
void st_edit_test_expect_text (const char *part);

/* Returns the mark of that @kind that the map has on a hex, or NULL. */
const StMark *st_edit_test_find_mark (const char *group, StMarkKind kind, const char *hex_name);

/* Takes up a piece by searching the palette for @words. */
void st_edit_test_take (const char *words);

/* Presses on a hex and moves to another, without letting go. */
void st_edit_test_begin_drag (const char *from, const char *to);

/* Unlike st_test_double_click_hex(), it holds however long the first click takes to handle. */
void st_edit_test_double_click (const char *hex_name);

/* Selects a rectangle, even if it begins on a piece. */
void st_edit_test_select (const char *corners);

/* Chooses @item, and then @subitem unless that is NULL, in the menu of the whole map. */
void st_edit_test_change_map (const char *item, const char *subitem);

void st_add_expansion_tests (void);
void st_add_keyboard_tests (void);
void st_add_overlay_tests (void);
void st_add_pitfall_tests (void);
void st_add_screen_tests (void);
void st_add_selecting_tests (void);
void st_add_tool_tests (void);
