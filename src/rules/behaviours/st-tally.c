/* Kinds that give a medal for every so many figures lost, across units. */
#include <glib/gi18n.h>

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

/* Whether a rule has put a worth of its own on @unit, be it nothing, in place of the tally. */
static gboolean
has_other_worth (const StGame *game, const StUnit *unit)
{
  int medals = G_MAXUINT8;

  ST_CALL_RULES (game, alter_worth, game, unit, ST_MEDAL_KILL, &medals);
  return medals != G_MAXUINT8;
}

static void
tally (const StRuleUse *use, StPlay *play, StUnit *unit, StHexId hex, guint figures)
{
  State *state = st_rule_state (use, play->game);
  const StUnitKind *kind = unit->kind;
  guint8 *lost = &state->lost[unit->side][kind->info.index % MAX_KINDS];

  if (!is_tallied (unit) || has_other_worth (play->game, unit))
    return;
  for (*lost += figures; *lost >= kind->medal_every; *lost -= kind->medal_every)
    {
      ST_TELL (play, unit->side, hex, N_ ("{unit}: the figures lost add up to {n}"), .unit = kind,
               .value = kind->medal_every);
      st_play_add_medals (play, st_side_enemy (unit->side), 1, ST_MEDAL_KILL, hex);
    }
}

const StRule st_behaviour_tally = {
  .name = "tally",
  .state_size = sizeof (State),
  .hooks = &(const StRuleHooks){ .concerns = is_tallied, .unit_hurt = tally },
};
