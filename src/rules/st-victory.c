/* Medals, objectives and the end of the battle. */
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

static int
count_medals (const StGame *game, StSide side)
{
  return game->armies[side].won_medals + game->armies[side].objective_medals;
}

guint
st_game_get_score (const StGame *self, StSide side)
{
  if (self->sudden_death && self->winner == side)
    return self->setup->medals[side];
  return CLAMP (count_medals (self, side), 0, self->setup->medals[side]);
}

void
st_play_add_medals (StPlay *play, StSide side, int medals, StMedalSource source, StHexId hex)
{
  StArmy *army = &play->game->armies[side];

  if (medals == 0)
    return;
  if (source == ST_MEDAL_OBJECTIVE)
    army->objective_medals += medals;
  else
    army->won_medals += medals;
  ST_EMIT (play, ST_EVENT_MEDALS, side, .value = medals, .source = source, .hex = hex);
}

void
st_play_end (StPlay *play, StSide winner)
{
  play->game->over = TRUE;
  play->game->winner = winner;
  ST_EMIT (play, ST_EVENT_GAME_OVER, winner);
}

/* Returns the sides that meet the condition of @objective, whether or not they can score it. */
static StSides
find_meeting_sides (const StGame *game, const StSetupObjective *objective)
{
  const StObjectiveTerms *terms = &objective->terms;
  guint held[ST_N_SIDES] = { 0 };
  StSides meeting = 0;

  for (guint i = 0; i < objective->n_hexes; i++)
    {
      const StUnit *unit = st_game_unit_at (game, objective->hexes[i]);

      if (unit != NULL)
        held[unit->side]++;
    }
  for (StSide side = 0; side < ST_N_SIDES; side++)
    {
      guint enemies = held[st_side_enemy (side)];

      if (held[side] >= terms->needed && (!terms->majority || held[side] > enemies)
          && (!terms->sole_control || enemies == 0))
        meeting |= ST_SIDE_BIT (side);
    }
  return meeting;
}

static StSide
find_holder (const StGame *game, const StSetupObjective *objective, StSide holder)
{
  const StObjectiveTerms *terms = &objective->terms;
  StSides meeting = find_meeting_sides (game, objective);
  StSides claiming = meeting & terms->sides;

  if (holder != ST_SIDE_NONE
      && ((meeting & ST_SIDE_BIT (holder)) != 0 || (terms->last_to_occupy && meeting == 0)))
    return holder;

  /* When both sides could take it, neither does. */
  if (claiming == ST_BOTH_SIDES)
    return ST_SIDE_NONE;
  if (terms->turn_start)
    claiming &= ST_SIDE_BIT (game->active);
  if (claiming == 0)
    return ST_SIDE_NONE;
  return claiming == ST_SIDE_BIT (ST_SIDE_ALLIES) ? ST_SIDE_ALLIES : ST_SIDE_AXIS;
}

/* Returns the sides that now win by sudden death. */
static StSides
update_objectives (StPlay *play, gboolean turn_start)
{
  StSides sudden = 0;

  for (guint i = 0; i < play->game->setup->objectives->len; i++)
    {
      const StSetupObjective *objective = objective_at (play->game, i);
      const StObjectiveTerms *terms = &objective->terms;
      StSide before = *holder_of (play->game, i);
      StSide after;

      if ((terms->permanent && before != ST_SIDE_NONE) || (terms->turn_start && !turn_start))
        continue;
      after = *holder_of (play->game, i) = find_holder (play->game, objective, before);
      if (after == before)
        continue;
      if (before != ST_SIDE_NONE)
        st_play_add_medals (play, before, -terms->medals, ST_MEDAL_OBJECTIVE, objective->hexes[0]);
      if (after != ST_SIDE_NONE && terms->sudden_death)
        sudden |= ST_SIDE_BIT (after);
      else if (after != ST_SIDE_NONE)
        st_play_add_medals (play, after, terms->medals, ST_MEDAL_OBJECTIVE, objective->hexes[0]);
    }
  return sudden;
}

void
st_play_settle (StPlay *play, StSettling settling)
{
  StGame *game = play->game;
  StSides sudden =
      settling != ST_SETTLE_MEDALS ? update_objectives (play, settling == ST_SETTLE_TURN_START) : 0;

  /* If one event brings both sides to their targets, the active side wins. */
  const StSide sides[] = { game->active, st_side_enemy (game->active) };

  for (guint i = 0; i < ST_N_SIDES && !game->over; i++)
    if ((sudden & ST_SIDE_BIT (sides[i])) != 0
        || count_medals (game, sides[i]) >= game->setup->medals[sides[i]])
      {
        game->sudden_death = (sudden & ST_SIDE_BIT (sides[i])) != 0;
        st_play_end (play, sides[i]);
      }

  /* Before the first turn, a side's units may still be in the air. */
  for (guint i = 0; i < ST_N_SIDES && !game->over && game->turn > 0; i++)
    if (game->armies[st_side_enemy (sides[i])].n_units == 0)
      st_play_end (play, sides[i]);
}

StSide
st_game_winner_at_start (const StSetup *setup)
{
  g_autoptr (StGame) game = st_game_new (setup);
  StPlay play = { game, &(StTable){ 0 } };

  st_play_settle (&play, ST_SETTLE_TURN_START);
  return game->winner;
}

static gboolean
is_changed_by_passing (const StGame *game, guint index, StSide side)
{
  const StObjectiveTerms *terms = &objective_at (game, index)->terms;
  StSide holder = *holder_of (game, index);

  if (terms->turn_start || holder == side || (terms->permanent && holder != ST_SIDE_NONE))
    return FALSE;
  if ((terms->sides & ST_SIDE_BIT (side)) == 0)
    return terms->last_to_occupy && holder != ST_SIDE_NONE;
  return terms->permanent || terms->last_to_occupy || terms->sudden_death
         || count_medals (game, side) + terms->medals >= game->setup->medals[side];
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
