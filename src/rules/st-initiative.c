/* Overlord: a general with no card may roll for initiative. */
#include <glib/gi18n.h>

#include "st-engine.h"

/* A bad initiative roll. The step's @value is the general's sections. */

static StRefusal
check_victim (const StGame *game, const StStep *step, StHexId hex)
{
  const StUnit *unit;
  StRefusal refusal = st_find_own_unit (game, step->side, hex, &unit);

  return refusal == ST_ALLOWED && !st_unit_is_in (game, unit, step->value) ? ST_REFUSED_WRONG_SECTION
                                                                           : refusal;
}

static void
fall_back (StPlay *play, StStep *step, const StAction *action)
{
  st_play_pop (play);
  st_play_flags (play, st_play_unit_at (play, action->hex), 1, TRUE);
}

static void
lose_figure (StPlay *play, StStep *step, const StAction *action)
{
  st_play_pop (play);
  st_play_lose_figures (play, st_play_unit_at (play, action->hex), 1, ST_EVENT_LOSS);
}

static const StStepType flag_step = {
  .kind = ST_DECIDE_HEX,
  .purpose = ST_PURPOSE_GIVE_GROUND,
  .prompt = N_ ("Choose one of the general’s units to retreat."),
  .check_hex = check_victim,
  .apply = fall_back,
};

static const StStepType grenade_step = {
  .kind = ST_DECIDE_HEX,
  .purpose = ST_PURPOSE_LOSE_FIGURE,
  .prompt = N_ ("Choose one of the general’s units to lose a figure."),
  .check_hex = check_victim,
  .apply = lose_figure,
};

/* The step's @value is the sections of the generals who may still roll. */

static StRefusal
check_initiative (const StGame *game, const StStep *step, const StAction *action)
{
  StSections sections = action->value & ST_ALL_SECTIONS;

  if (action->type != ST_ACTION_CHOOSE_SECTIONS)
    return ST_REFUSED_NOT_NOW;
  if (sections == 0 || action->value != st_whole_commands (sections & -sections))
    return ST_REFUSED_BAD_VALUE;
  if ((sections & step->value) == 0)
    return ST_REFUSED_GENERAL_BUSY;
  return st_game_has_units (game, step->side, ST_ALL_UNIT_TYPES, sections) ? ST_ALLOWED
                                                                           : ST_REFUSED_EMPTY_FLANK;
}

static gboolean
has_idle_general (const StGame *game, const StStep *step)
{
  return st_game_has_units (game, step->side, ST_ALL_UNIT_TYPES, step->value);
}

static void
roll_initiative (StPlay *play, StStep *step, const StAction *action)
{
  StEvent event = { .side = step->side,
                    .hits = ST_ORDERING_SYMBOLS,
                    .value = action->value,
                    .text = N_ ("{general} rolls for initiative") };

  step->value &= ~action->value;
  if (st_play_roll_openly (play, 1, &event) == 0)
    {
      st_play_push (play, event.roll.dice[0] == ST_DIE_FLAG ? &flag_step : &grenade_step, step->side)->value =
          action->value;
      return;
    }
  st_game_close_quotas (play->game);
  st_game_add_rolled_quotas (play->game, &event.roll, action->value, ST_NO_CARD);
  st_play_push_orders (play, ST_NO_COMMAND);
}

static const StStepType initiative_step = {
  .kind = ST_DECIDE_OPTION,
  .purpose = ST_PURPOSE_INITIATIVE,
  .prompt = N_ ("A general without a card may roll for initiative."),
  .done = N_ ("No More Rolls"),
  .is_open = has_idle_general,
  .list = st_overlord_list_places,
  .check = check_initiative,
  .apply = roll_initiative,
};

void
st_play_push_initiative (StPlay *play)
{
  StSections busy = st_overlord_find_busy (play->game);

  st_play_push (play, &initiative_step, play->game->active)->value =
      ST_ALL_SECTIONS & ~st_whole_commands (busy);
}
