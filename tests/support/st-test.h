/* What the tests of every layer share. */
#pragma once

#include "st-catalogue.h"

/* The built-in catalogue, read once. */
const StCatalogue *st_test_catalogue (void);

/* Returns the hex called @name on the standard board. */
StHex st_test_hex (const char *name);

/* Returns the path of @relative among the real scenario files and positions that are kept beside the
 * checkout. Without them, it marks the test as skipped and returns NULL. */
char *st_test_shared_path (const char *relative);

/* Returns a folder that is made for the running test and removed after it. GLib 2.74 leaks with
 * G_TEST_OPTION_ISOLATE_DIRS. */
const char *st_test_folder (void);

/* Switches to the locale @name, such as "tr_TR.UTF-8" for @language "tr_TR". Since few machines have it
 * installed, it may be compiled into the test's folder, which LOCPATH is then set to. */
gboolean st_test_switch_locale (const char *language, const char *name);

/* Cairo 1.16 never lets go of a recording that is drawn into an SVG file. What this thread allocates between
 * these two is not reported as leaked. */
void st_test_begin_svg (void);
void st_test_end_svg (void);
