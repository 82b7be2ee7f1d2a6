/* The parts of the test program for balance. */
#pragma once

#include "st-balance.h"

/* A small board with a row of infantry for each side, and an objective for the Allies between them. */
StScenario *build_line_battle (guint n_allies, guint n_axis);

StBalance *measure (const StScenario *scenario, guint games);

void add_result_tests (void);
void add_suggestion_tests (void);
