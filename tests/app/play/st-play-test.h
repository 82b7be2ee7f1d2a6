/* What the tests of the Play view share. Each works on the window that is in front. */
#pragma once

#include "st-play-view.h"
#include "st-sketch.h"
#include "st-test-window.h"

/* Adds a test that begins with hidden hands and the same luck. Its windows are closed afterwards. */
void st_play_test_add (const char *path, GTestFunc test);

/* Opens a window on st_sketch (@script), and plays it with the cards of @deal: the Allies', a slash, and
 * the Axis's. */
StWindow *st_play_test_open (const char *script, const char *deal, gboolean open_hands);

StSession *st_play_test_session (void);
const StGame *st_play_test_game (void);

/* Applies actions as a record spells them, with semicolons between them. */
void st_play_test_act (const char *actions);

/* Asserts that the record, without its dice and cards, ends with @actions. */
void st_play_test_expect_actions (const char *actions);

/* Waits until some label has @part in its text. */
void st_play_test_expect_text (const char *part);

/* These return NULL where there is none. */
const StUnit *st_play_test_unit (const char *hex_name);
const StMark *st_play_test_mark (StMarkKind kind, const char *hex_name);

/* Returns the path of @name in the temporary home folder. It is never freed. */
const char *st_play_test_path (const char *name);

void st_add_computer_tests (void);
void st_add_import_tests (void);
void st_add_first_scenario_test (void);
void st_add_kept_game_tests (void);
void st_add_play_key_tests (void);
void st_add_plan_tests (void);
void st_add_play_screen_tests (void);
void st_add_reference_window_tests (void);
void st_add_large_board_tests (void);
void st_add_special_play_tests (void);
void st_add_turn_tests (void);
void st_add_umpire_tests (void);
