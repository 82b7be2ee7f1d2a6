/* Claims about medals for kills, the targets, the hands and the first turn. */
#include <string.h>

#include "st-content.h"
#include "st-judge.h"

StStanding
st_judge_kills (StJudge *self)
{
  StSides scorers = st_judge_get_sides (self);
  guint medals = st_judge_get_number (self, "medals");
  g_autoptr (GArray) hexes = st_hexes_new ();
  guint n_rules = self->edited != NULL ? self->edited->rules->len : 0;
  gboolean as_said = TRUE;
  StUnitFilter filter;
  StStanding standing;

  st_unit_filter_parse (st_judge_get (self, "units"), self->setup->catalogue, &filter, NULL);
  ST_FOR_EACH (const StSetupUnit, unit, self->setup->units)
    if ((scorers & ST_SIDE_BIT (st_side_enemy (unit->side))) != 0
        && st_unit_filter_fits (&filter, unit->kind, NULL, NULL))
      {
        as_said &= unit->kind->medals == medals;
        st_hexes_add (hexes, self->setup->hexes[unit->hex].at);
      }
  if (hexes->len == 0)
    return ST_STANDING_UNSURE;
  if (as_said)
    return ST_STANDING_PLAYED;

  /* On a table, a medal under such a unit is only a reminder of the extra one that it is worth. */
  standing = st_judge_rule (self);
  if (medals > 1 && self->edited != NULL && self->edited->rules->len > n_rules)
    for (guint i = self->edited->objectives->len; i-- > 0;)
      {
        const StObjective *objective = &g_array_index (self->edited->objectives, StObjective, i);

        if (objective->hexes->len == 1 && objective->terms.sides == scorers
            && st_hexes_contain (hexes, st_objective_get_hex (objective))
            && strstr (self->sentence->analysis->folded, "objecti") != NULL)
          g_array_remove_index (self->edited->objectives, i);
      }
  return standing;
}

static StProposal
propose_number (gboolean medals, StSides sides, guint stated, const StForce *forces)
{
  StSide side = st_only_side (sides);
  guint set[ST_N_SIDES];

  for (StSide each = 0; each < ST_N_SIDES; each++)
    set[each] = medals ? forces[each].medals : forces[each].cards;
  return (StProposal){
    TRUE,
    medals ? "medals" : "cards",
    st_sides_to_id (sides),
    .label = g_strdup_printf (medals ? ngettext ("Play to %u medal", "Play to %u medals", stated)
                                     : ngettext ("Deal %u card", "Deal %u cards", stated),
                              stated),
    .detail = side == ST_SIDE_NONE
                  ? g_strdup_printf (_ ("The scenario has %u for the Allies and %u for the Axis."),
                                     set[ST_SIDE_ALLIES], set[ST_SIDE_AXIS])
                  : g_strdup_printf (side == ST_SIDE_ALLIES ? _ ("The scenario has %u for the Allies.")
                                                            : _ ("The scenario has %u for the Axis."),
                                     set[side]),
  };
}

StStanding
st_judge_number (StJudge *self)
{
  gboolean medals = self->claim->phrase->kind == ST_CLAIM_MEDALS;
  guint stated = st_judge_get_number (self, "n");
  StSides sides = st_judge_get_sides (self), wrong = 0;
  const StForce *forces = self->scenario->forces;
  StScenario *edited;

  /* A bare "6 medals" is for whoever has no number of their own. */
  if (sides == 0 && medals)
    sides = ST_BOTH_SIDES & ~st_judge_find_claims (self, ST_CLAIM_MEDALS, 0);
  else if (sides == 0)
    return ST_STANDING_UNSURE;
  if (stated < 1 || stated > ST_MAX_MEDALS)
    return ST_STANDING_UNSURE;

  for (StSide side = 0; side < ST_N_SIDES; side++)
    if ((medals ? forces[side].medals : forces[side].cards) != stated)
      wrong |= sides & ST_SIDE_BIT (side);
  if (wrong == 0)
    return ST_STANDING_PLAYED;

  edited = st_judge_offer (self, propose_number (medals, wrong, stated, forces));
  for (StSide side = 0; edited != NULL && side < ST_N_SIDES; side++)
    if ((wrong & ST_SIDE_BIT (side)) != 0)
      *(medals ? &edited->forces[side].medals : &edited->forces[side].cards) = stated;
  return ST_STANDING_OFFERED;
}

StStanding
st_judge_first (StJudge *self)
{
  StSide side = st_only_side (st_judge_get_sides (self));
  StScenario *edited;

  if (side == ST_SIDE_NONE)
    return ST_STANDING_UNSURE;
  if (side == self->scenario->first)
    return ST_STANDING_PLAYED;
  edited = st_judge_offer (
      self, (StProposal){ TRUE, "first",
                          .label = g_strdup (side == ST_SIDE_ALLIES ? _ ("Let the Allies move first")
                                                                    : _ ("Let the Axis move first")) });
  if (edited != NULL)
    edited->first = side;
  return ST_STANDING_OFFERED;
}
