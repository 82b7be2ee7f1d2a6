/* The real window, and its file choosers. */
#pragma once

#include "st-test-board.h"
#include "st-window.h"

/* Opens a window, in front and drawn, on @scenario; or with the start page if that is NULL. */
StWindow *st_test_open_window (const StScenario *scenario);

/* Opens @path as the command line does, and returns its window. */
StWindow *st_test_open_file (const char *path);

/* Waits for a window to have @path open, closes the report of an import, and activates the window. */
StWindow *st_test_wait_for_file (const char *path);

/* Waits for a file chooser, types the absolute @path into it and accepts. A program that calls this is
 * not checked for leaks, so keep such tests together in tests/app/window/test-files.c. */
void st_test_choose_file (const char *path);

guint st_test_count_windows (void);

/* Destroys every window of the application, asking nothing, and asserts that they are finalized. */
void st_test_close_all (void);

const StScenario *st_test_get_scenario (StWindow *window);
