/* The victory conditions and special rules in words, made from what is played, so that the two cannot drift.
 */
#pragma once

#include "st-scenario.h"

static inline gboolean
st_text_can_be_written_out (StText which)
{
  return which == ST_TEXT_VICTORY || which == ST_TEXT_RULES;
}

/* Returns translated paragraphs with blank lines between them; "" if there is nothing to say. @setup is what
 * @scenario compiles to. */
char *st_scenario_write_out (const StScenario *scenario, const StSetup *setup, StText which);
