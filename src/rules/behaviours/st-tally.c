/* Kinds that give a medal for every so many figures lost, across units. */
#include "st-behaviours.h"
#include "st-engine.h"

/* More kinds than this share counters. */
#define MAX_KINDS 128

typedef struct
{
  guint8 lost[ST_N_SIDES][MAX_KINDS];
} State;

static gboolean
is_tallied (const StUnit *unit)
{
  return unit->kind->medal_every > 0;
}

static void
tally (const StRuleUse *use, StPlay *play, StUnit *unit, StHexId hex, guint figures)
{
  State *state = st_rule_state (use, play->game);
  guint8 *lost = &state->lost[unit->side][unit->kind->info.index % MAX_KINDS];
  int medals = 1;

  if (!is_tallied (unit))
    return;
  ST_CALL_RULES (play->game, alter_worth, play->game, unit, ST_MEDAL_KILL, &medals);
  for (*lost += figures; *lost >= unit->kind->medal_every; *lost -= unit->kind->medal_every)
    st_play_add_medals (play, st_side_enemy (unit->side), MIN (medals, 1), ST_MEDAL_KILL, hex);
}

const StRule st_behaviour_tally = {
  .name = "tally",
  .state_size = sizeof (State),
  .hooks = &(const StRuleHooks){ .concerns = is_tallied, .unit_hurt = tally },
};
