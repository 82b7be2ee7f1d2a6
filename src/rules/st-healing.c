/* Medics & Mechanics: a roll for each unit that is named, or one roll that is shared out. */
#include <glib/gi18n.h>

#include "st-engine.h"

static StDieSet
own_symbol (const StUnit *unit)
{
  if (unit->kind->type == ST_UNIT_ARMOR)
    return ST_DIE_BIT (ST_DIE_ARMOR);
  return unit->kind->type == ST_UNIT_INFANTRY ? ST_DIE_BIT (ST_DIE_INFANTRY) : 0;
}

static StRefusal
find_patient (const StGame *game, const StStep *step, StHexId hex, const StUnit **out_unit)
{
  StRefusal refusal = st_find_own_unit (game, step->side, hex, out_unit);

  if (refusal != ST_ALLOWED)
    return refusal;
  if (!st_unit_is_in (game, *out_unit, game->commands[step->command].sections))
    return ST_REFUSED_WRONG_SECTION;
  refusal = st_check_can_heal (*out_unit);
  return refusal != ST_ALLOWED || (*out_unit)->order.tended ? refusal
                                                            : st_check_can_take_order (game, *out_unit);
}

static void
tend (StPlay *play, StUnit *unit, guint figures)
{
  unit->order.tended = TRUE;
  if (st_play_heal (play, unit, figures) > 0 && !unit->order.ordered)
    st_play_order (play, unit, ST_NO_CARD);
}

/* The step's @value counts the units that may still be named. */

static StRefusal
check_patient (const StGame *game, const StStep *step, StHexId hex)
{
  const StUnit *unit;
  StRefusal refusal = find_patient (game, step, hex, &unit);

  return refusal == ST_ALLOWED && unit->order.tended ? ST_REFUSED_ALREADY_ORDERED : refusal;
}

static void
heal (StPlay *play, StStep *step, const StAction *action)
{
  StUnit *unit = st_play_unit_at (play, action->hex);
  guint n_dice = st_board_has_generals (&play->game->setup->board)
                     ? ST_GENERALS_DICE
                     : st_game_count_dice (play->game, st_step_card (play->game, step)->dice);

  step->value--;
  tend (play, unit,
        ST_ROLL (play, step->side, unit->hex, n_dice, own_symbol (unit) | ST_DIE_BIT (ST_DIE_STAR),
                 N_ ("{forces} roll to heal {unit} {hex}"), .unit = unit->kind));
}

static const StStepType heal_step = {
  .kind = ST_DECIDE_HEX,
  .purpose = ST_PURPOSE_HEAL,
  .prompt = N_ ("Choose a weakened unit to heal."),
  .done = N_ ("Finish Healing"),
  .is_open = st_step_has_more,
  .check_hex = check_patient,
  .apply = heal,
};

/* The step's @value holds the symbols that are left, as a count of each in a few bits. */

#define COUNT_BITS 5
#define COUNT_MASK ((1 << COUNT_BITS) - 1)

static const StDie shared_symbols[] = { ST_DIE_INFANTRY, ST_DIE_ARMOR, ST_DIE_STAR };

/* Returns one of the symbol that @unit would use, as it counts in @value, or 0. A star serves last. */
static int
find_symbol (const StStep *step, const StUnit *unit)
{
  StDieSet healing = own_symbol (unit) | ST_DIE_BIT (ST_DIE_STAR);

  for (guint i = 0; i < G_N_ELEMENTS (shared_symbols); i++)
    if ((healing & ST_DIE_BIT (shared_symbols[i])) != 0 && (step->value >> i * COUNT_BITS & COUNT_MASK) > 0)
      return 1 << i * COUNT_BITS;
  return 0;
}

static StRefusal
check_sharer (const StGame *game, const StStep *step, StHexId hex)
{
  const StUnit *unit;
  StRefusal refusal = find_patient (game, step, hex, &unit);

  return refusal == ST_ALLOWED && find_symbol (step, unit) == 0 ? ST_REFUSED_NO_DICE : refusal;
}

static void
share (StPlay *play, StStep *step, const StAction *action)
{
  StUnit *unit = st_play_unit_at (play, action->hex);

  step->value -= find_symbol (step, unit);
  tend (play, unit, 1);
}

static const StStepType share_step = {
  .kind = ST_DECIDE_HEX,
  .purpose = ST_PURPOSE_HEAL,
  .prompt = N_ ("Choose a unit to regain one figure."),
  .done = N_ ("Finish Healing"),
  .check_hex = check_sharer,
  .apply = share,
};

void
st_play_push_healing (StPlay *play, guint command)
{
  StGame *game = play->game;
  const StCardKind *card = st_setup_card (game->setup, game->commands[command].played_as);
  StStep *step = st_play_push (play, card->effect == ST_CARD_HEAL ? &heal_step : &share_step, game->active);
  StEvent event = { .side = game->active,
                    .hits = ST_ORDERING_SYMBOLS,
                    .text = N_ ("{forces} roll to heal their units") };

  step->command = command;
  if (card->effect == ST_CARD_HEAL)
    {
      step->value = 1 + game->commands[command].extra;
      return;
    }

  st_play_roll_openly (play, st_game_count_dice (game, card->dice), &event);
  for (guint i = 0; i < G_N_ELEMENTS (shared_symbols); i++)
    step->value |= st_roll_count (&event.roll, ST_DIE_BIT (shared_symbols[i])) << i * COUNT_BITS;
}
