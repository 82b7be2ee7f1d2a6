/* Ground, such as thin ice, that rolls against every unit that enters. */
#include <glib/gi18n.h>

#include "st-behaviours.h"
#include "st-engine.h"

static gboolean
has_hazards (const StSetup *setup)
{
  for (guint hex = 0; hex < setup->n_hexes; hex++)
    for (guint slot = 0; slot < ST_N_SLOTS; slot++)
      if (setup->hexes[hex].pieces[slot] != ST_NO_PIECE
          && st_setup_piece (setup, setup->hexes[hex].pieces[slot])->kind->hazard_dice > 0)
        return TRUE;
  return FALSE;
}

static void
roll_hazard (const StRuleUse *use, StPlay *play, StUnit *unit, StHexId from, StGait gait, gboolean last)
{
  const StGameHex *hex = st_game_hex (play->game, unit->hex);
  const StTerrainKind *worst = NULL;

  if (!hex->hazard || st_is_vessel (unit) || gait == ST_GAIT_ARRIVE
      || (gait != ST_GAIT_RETREAT && st_unit_allowance (play->game, unit).ignores_terrain))
    return;
  for (guint slot = 0; slot < ST_N_SLOTS; slot++)
    {
      const StTerrainKind *kind = st_setup_piece (play->game->setup, hex->pieces[slot])->kind;

      if (kind != NULL && (worst == NULL || kind->hazard_dice > worst->hazard_dice))
        worst = kind;
    }
  g_assert (worst != NULL);
  st_play_hit (play, unit,
               ST_ROLL (play, unit->side, unit->hex, worst->hazard_dice, worst->hazard_hits,
                        N_ ("The ground may give way under {unit} {hex}"), .unit = unit->kind),
               ST_EVENT_LOSS);
}

const StRule st_behaviour_hazards = {
  .name = "hazards",
  .is_called_for = has_hazards,
  .hooks = &(const StRuleHooks){ .unit_entered = roll_hazard },
};
