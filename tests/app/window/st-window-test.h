/* What the tests of the window share. Their files go in the temporary home folder. */
#pragma once

#include "st-test-window.h"

/* Returns a playable scenario called @title, with infantry on G3 and G7. */
StScenario *st_test_skirmish_new (const char *title);

/* Returns the path of @name in a folder that is the running test's own. It is never freed. */
const char *st_test_path (const char *name);

/* Saves st_test_skirmish_new() as @name, in the format of that name, and returns its path. */
const char *st_test_write_skirmish (const char *name, const char *title);

void st_test_write_scenario (const char *path, const StScenario *scenario);
StScenario *st_test_read_scenario (const char *path);
char *st_test_read_text (const char *path);

/* Paints the hex called @name with the brush in hand, in the front window. */
void st_test_paint (const char *name);

gboolean st_test_has_piece (const StScenario *scenario, const char *hex);
gboolean st_test_is_modified (StWindow *window);

/* Starts the real program on @path, on this display and with this home folder. */
GSubprocess *st_test_launch (const char *path);
