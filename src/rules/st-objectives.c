/* Who holds each objective. */
#include "st-engine.h"

static const StSetupObjective *
objective_at (const StGame *game, guint index)
{
  return &g_array_index (game->setup->objectives, StSetupObjective, index);
}

static StSide *
holder_of (const StGame *game, guint objective)
{
  return (StSide *) (gpointer) ((char *) game + game->setup->holders_offset) + objective;
}

StSide
st_game_get_holder (const StGame *self, guint objective)
{
  return *holder_of (self, objective);
}

/* Returns the sides that meet the condition of @objective, whether or not they can score it. */
static StSides
find_meeting_sides (const StObjectiveTerms *terms, const StPresence *presence)
{
  StSides meeting = 0;

  for (StSide side = 0; side < ST_N_SIDES; side++)
    {
      guint held = presence->holding[side];
      guint enemies = presence->present[st_side_enemy (side)];

      if (held >= terms->needed && (!terms->majority || held > enemies)
          && (!terms->sole_control || enemies == 0))
        meeting |= ST_SIDE_BIT (side);
    }
  return meeting;
}

StPresence
st_game_get_presence (const StGame *self, guint objective)
{
  const StSetupObjective *place = objective_at (self, objective);
  StPresence presence = { 0 };

  for (guint i = 0; i < place->n_hexes; i++)
    {
      const StUnit *unit = st_game_unit_at (self, place->hexes[i]);

      /* Any enemy contests it, though only certain units may hold it. */
      if (unit != NULL)
        {
          presence.present[unit->side]++;
          presence.holding[unit->side] += st_unit_fits (self, unit, &place->only);
        }
    }
  return presence;
}

StSide
st_game_predict_holder (const StGame *self, guint objective, const StPresence *presence, StSide active)
{
  const StObjectiveTerms *terms = &objective_at (self, objective)->terms;
  StSide holder = *holder_of (self, objective);
  StSides meeting = find_meeting_sides (terms, presence);
  StSides claiming = meeting & terms->sides;

  if (holder != ST_SIDE_NONE
      && (terms->permanent || (meeting & ST_SIDE_BIT (holder)) != 0
          || (terms->last_to_occupy && meeting == 0)))
    return holder;

  /* When both sides could take it, neither does. */
  if (claiming == ST_BOTH_SIDES)
    return ST_SIDE_NONE;
  if (terms->turn_start || terms->turn_end)
    claiming &= ST_SIDE_BIT (active);
  if (claiming == 0)
    return ST_SIDE_NONE;
  return claiming == ST_SIDE_BIT (ST_SIDE_ALLIES) ? ST_SIDE_ALLIES : ST_SIDE_AXIS;
}

static gboolean
is_judged (const StObjectiveTerms *terms, StSettling settling)
{
  return (!terms->turn_start && !terms->turn_end) || (terms->turn_start && settling == ST_SETTLE_TURN_START)
         || (terms->turn_end && settling == ST_SETTLE_TURN_END);
}

StSides
st_play_update_objectives (StPlay *play, StSettling settling)
{
  StSides sudden = 0;

  for (guint i = 0; i < play->game->setup->objectives->len; i++)
    {
      const StSetupObjective *objective = objective_at (play->game, i);
      const StObjectiveTerms *terms = &objective->terms;
      StSide before = *holder_of (play->game, i);
      StPresence presence;
      StSide after;

      if ((terms->permanent && before != ST_SIDE_NONE) || !is_judged (terms, settling))
        continue;
      presence = st_game_get_presence (play->game, i);
      after = *holder_of (play->game, i) =
          st_game_predict_holder (play->game, i, &presence, play->game->active);
      if (after == before)
        continue;
      if (before != ST_SIDE_NONE && !terms->sudden_death)
        st_play_add_medals (play, before, -terms->medals, ST_MEDAL_OBJECTIVE, objective->hexes[0]);
      if (after != ST_SIDE_NONE && terms->sudden_death)
        sudden |= ST_SIDE_BIT (after);
      else if (after != ST_SIDE_NONE)
        st_play_add_medals (play, after, terms->medals, ST_MEDAL_OBJECTIVE, objective->hexes[0]);
    }
  return sudden;
}

gboolean
st_game_lacks_compulsory_objective (const StGame *game, StSide side)
{
  for (guint i = 0; i < game->setup->objectives->len; i++)
    {
      const StObjectiveTerms *terms = &objective_at (game, i)->terms;

      if (terms->compulsory && (terms->sides & ST_SIDE_BIT (side)) != 0 && *holder_of (game, i) != side)
        return TRUE;
    }
  return FALSE;
}

static gboolean
is_changed_by_passing (const StGame *game, guint index, StSide side)
{
  const StObjectiveTerms *terms = &objective_at (game, index)->terms;
  StSide holder = *holder_of (game, index);

  if (terms->turn_start || terms->turn_end || holder == side || (terms->permanent && holder != ST_SIDE_NONE))
    return FALSE;
  if ((terms->sides & ST_SIDE_BIT (side)) == 0)
    return terms->last_to_occupy && holder != ST_SIDE_NONE;
  return terms->permanent || terms->last_to_occupy || terms->sudden_death
         || st_game_count_medals (game, side) + terms->medals >= game->setup->medals[side];
}

static gboolean
covers (const StSetupObjective *objective, StHexId hex)
{
  for (guint i = 0; i < objective->n_hexes; i++)
    if (objective->hexes[i] == hex)
      return TRUE;
  return FALSE;
}

guint8
st_waymarks_at (StWaymarks *marks, const StGame *game, StSide side, StHexId hex)
{
  guint8 bits = 0;

  for (guint i = 0; game->setup->hexes[hex].in_objective && i < game->setup->objectives->len; i++)
    if (is_changed_by_passing (game, i, side) && covers (objective_at (game, i), hex))
      {
        guint mark = 0;

        while (mark < marks->count && marks->objectives[mark] != i)
          mark++;
        if (mark == ST_MAX_WAYMARKS)
          continue;
        marks->objectives[mark] = i;
        marks->count = MAX (marks->count, mark + 1);
        bits |= 1U << mark;
      }
  return bits;
}
