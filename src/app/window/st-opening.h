/* Opening a file: it is read in the background, and only then given a window. */
#pragma once

#include "st-window.h"

/* Shows @file in the window that has it already, else in @asker if that is vacant, else in a new window.
 * A failure is told over @asker, and changes nothing. @asker may be NULL. */
void st_open_file (StApplication *application, GFile *file, StWindow *asker);
