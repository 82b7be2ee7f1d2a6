#include "st-fast.h"

void
st_fast_clear (StFast *self)
{
  st_situation_clear (&self->situation);
  g_clear_pointer (&self->actions, g_array_unref);
  g_clear_pointer (&self->notes, g_free);
}

static guint64
sign_unit (const StUnit *unit, StHexId hex)
{
  guint64 mixed = (hex | (guint64) unit->figures << 16 | (guint64) unit->id << 24)
                  * G_GUINT64_CONSTANT (0x9e3779b97f4a7c15);

  return mixed ^ mixed >> 29;
}

guint64
st_position_sign (const StGame *game)
{
  guint64 signature = game->turn + 1;

  for (const StUnit *unit = game->units; unit < game->units + game->n_units; unit++)
    signature += sign_unit (unit, unit->hex);
  return signature;
}

void
st_fast_read (StFast *self, const StGame *game, StSide side)
{
  if (self->situation.setup != game->setup)
    self->notes = g_renew (StUnitNotes, self->notes, game->setup->max_units);
  st_situation_read (&self->situation, game, side, self->temper);
  self->situation.salt = st_random_below (self->random, G_MAXUINT32);
  for (StUnitNotes *notes = self->notes; notes < self->notes + game->n_units; notes++)
    {
      notes->has_plain = notes->settled = FALSE;
      notes->card = ST_NO_CARD;
    }
  self->lanes.count = 0;
  self->planned_stamp = self->situation.stamp;
  self->replans = self->prizes_changed = self->has_muster = FALSE;
  self->expected = 0;
}

/* Goes on with the notes of the turn if the position is the one that they are for. */
static void
catch_up (StFast *self, const StGame *game, StSide side)
{
  guint64 signature = st_position_sign (game);

  if (self->expected != signature || self->situation.setup != game->setup || self->situation.side != side)
    st_fast_read (self, game, side);
  self->situation.game = game;
  self->expected = signature;
  if (self->prizes_changed)
    st_situation_read_prizes (&self->situation);
  self->prizes_changed = FALSE;
}

static gboolean
is_ordinary (const StCardKind *card)
{
  return card == NULL
         || (!st_card_alters_moves (card) && !card->no_move && !card->no_battle && card->bonus_dice == 0
             && card->battles == 1 && card->contact == ST_CONTACT_ANY && !card->moves_again
             && card->builds == NULL);
}

static const StPlan *
get_plain_plan (StFast *self, const StUnit *unit)
{
  StUnitNotes *notes = &self->notes[unit->id];
  StUnit ordered;

  if (notes->has_plain)
    return &notes->plain;
  ordered = *unit;
  ordered.order = (StOrder){ .ordered = TRUE, .card = ST_NO_CARD };
  notes->has_plain = st_plan_unit (&self->situation, &ordered, NULL, &notes->plain, 1);
  return &notes->plain;
}

const StPlan *
st_fast_get_plan (StFast *self, const StUnit *unit, StCardId id)
{
  static const StPlan idle = { .target = ST_NO_HEX };
  StUnitNotes *notes = &self->notes[unit->id];
  const StCardKind *card = id != ST_NO_CARD ? st_setup_card (self->situation.setup, id) : NULL;
  StUnit ordered;

  if (is_ordinary (card))
    return get_plain_plan (self, unit);
  if (notes->card == id)
    return &notes->special;
  if (card->builds == NULL && st_plan_is_out_of_action (&self->situation, unit, card))
    return card->no_move ? &idle : get_plain_plan (self, unit);
  ordered = *unit;
  ordered.order = (StOrder){ .ordered = TRUE, .card = id };
  st_plan_unit (&self->situation, &ordered, NULL, &notes->special, 1);
  notes->card = id;
  return &notes->special;
}

/* Moves */

static gboolean
is_to_move (const StFast *self, const StUnit *unit)
{
  return unit->order.ordered && !unit->order.moved && unit->hex != ST_NO_HEX
         && unit->side == self->situation.side && !self->notes[unit->id].settled;
}

/* Units with most to gain choose first. Those that would only wait come last, when the way may be clear. */
static const StUnit *
find_next_mover (StFast *self, const StGame *game)
{
  const StUnit *next = NULL;
  float most = 0;

  for (const StUnit *unit = game->units; unit < game->units + game->n_units; unit++)
    {
      float gain;

      if (!is_to_move (self, unit))
        continue;
      gain = st_fast_get_plan (self, unit, unit->order.card)->gain;
      if (next == NULL || gain > most)
        {
          next = unit;
          most = gain;
        }
    }
  return next;
}

/* Returns a deed that @unit, or the side if that is NULL, would do sooner than gain @gain otherwise. */
static const StAction *
find_better_deed (StFast *self, const StUnit *unit, float gain)
{
  StBest best = { 0 };

  for (guint i = 0; i < self->actions->len; i++)
    {
      const StAction *deed = &g_array_index (self->actions, StAction, i);

      if (deed->hex == (unit != NULL ? unit->hex : ST_NO_HEX))
        st_best_offer (&best, deed, st_fast_weigh_deed (self, deed));
    }
  return best.value > gain ? best.action : NULL;
}

/* Whether the plan that won @unit its order is still the one to play. */
static gboolean
still_holds (const StFast *self, const StUnit *unit, const StPlan *plan)
{
  const StSituation *situation = &self->situation;

  if (unit->order.move_only || unit->order.finished
      || !is_ordinary (unit->order.card != ST_NO_CARD ? st_setup_card (situation->setup, unit->order.card)
                                                      : NULL))
    return FALSE;

  /* The moves of others leave a plain march as good as it was. */
  if (self->replans
      && (!plan->moves || plan->has_targets || self->lanes.count > 0
          || self->planned_stamp != situation->stamp))
    return FALSE;
  return !plan->moves
         || st_check_route (situation->game, unit, &plan->route.path, plan->route.exits, NULL) == ST_ALLOWED;
}

static StAction
choose_move (StFast *self, const StGame *game, StSide side)
{
  const StAction *deed;

  catch_up (self, game, side);
  st_game_list_deeds (game, self->actions);
  for (const StUnit *unit; (unit = find_next_mover (self, game)) != NULL;)
    {
      StPlan plan = *st_fast_get_plan (self, unit, unit->order.card);
      StHexId end;

      if (!still_holds (self, unit, &plan))
        st_plan_unit (&self->situation, unit, &self->lanes, &plan, 1);
      self->notes[unit->id].settled = TRUE;
      if ((deed = find_better_deed (self, unit, plan.gain)) != NULL)
        return *deed;
      st_plan_commit (&plan, unit->hex, &self->situation, &self->lanes);
      self->replans |= plan.moves || plan.target != ST_NO_HEX;
      if (!plan.moves)
        continue;

      /* An exit changes the score, so it is left to the next call to find the position unexpected. */
      end = st_path_end (&plan.route.path, unit->hex);
      self->expected += sign_unit (unit, end) - sign_unit (unit, unit->hex);
      self->prizes_changed = self->situation.has_passing || self->situation.prize_at[unit->hex] != 0
                             || self->situation.prize_at[end] != 0;
      return st_plan_to_action (&plan, unit->hex);
    }
  deed = find_better_deed (self, NULL, 0);
  self->expected = 0;
  return deed != NULL ? *deed : st_action (ST_ACTION_DONE);
}

/* Choices from a list */

static float
weigh_order (StFast *self, const StGame *game, StHexId hex)
{
  const StPlan *plan = st_fast_get_plan (self, st_game_unit_at (game, hex), game->quotas[0].card);

  /* An order that is not used does no harm. */
  return 1e-4F + MAX (0, game->quotas[0].move_only ? plan->march_gain : plan->gain);
}

static float
weigh_sections (StFast *self, const StQuestion *question, const StAction *action, StSections sections)
{
  const StGame *game = self->situation.game;
  StCommand command;

  if (question->purpose == ST_PURPOSE_INITIATIVE)
    return st_fast_weigh_initiative (self, sections);
  if (question->command == NULL)
    return st_fast_try (self, game, action);
  command = *question->command;
  command.sections = sections;
  if (question->purpose == ST_PURPOSE_ASSIGN)
    command = st_game_preview_card (game, question->side, command.card, sections);
  return st_fast_weigh_command (self, &command);
}

float
st_fast_weigh_action (StFast *self, const StQuestion *question, const StAction *action)
{
  const StGame *game = self->situation.game;

  switch (action->type)
    {
    case ST_ACTION_DONE:
      /* Declining a card's deeds is playing the card. */
      return question->kind == ST_DECIDE_OPTION && question->purpose == ST_PURPOSE_UNSAID
                     && question->command != NULL
                 ? st_fast_weigh_command (self, question->command)
                 : 0;
    case ST_ACTION_PLAY_CARD:
      return st_fast_weigh_card (self, action->card);
    case ST_ACTION_KEEP_CARD:
      return st_fast_weigh_keeping (self, action->card);
    case ST_ACTION_CHOOSE_FLANK:
      return weigh_sections (self, question, action,
                             st_setup_flank_sections (game->setup, question->side, (StFlank) action->value));
    case ST_ACTION_CHOOSE_SECTIONS:
      return weigh_sections (self, question, action, action->value);
    case ST_ACTION_ORDER:
      return weigh_order (self, game, action->hex);
    case ST_ACTION_AMBUSH:
      return st_fast_weigh_ambush (self, question->unit, question->target);
    case ST_ACTION_RETREAT:
      return st_fast_weigh_retreat (self, question->unit, &action->path);
    case ST_ACTION_TAKE_GROUND:
      return st_fast_weigh_advance (self, question->unit, action->target);
    case ST_ACTION_CHOOSE_HEX:
      return st_fast_weigh_hex (self, question, action);
    case ST_ACTION_DEED:
      return st_fast_weigh_deed (self, action);
    default:
      return st_fast_try (self, game, action);
    }
}

/* Whether the decision lies between the first card of a turn and its moves, where the notes stay good. */
static gboolean
keeps_notes (const StGame *game, const StQuestion *question)
{
  return game->n_commands > 0 && question->side == game->active
         && (question->kind == ST_DECIDE_ORDER || question->kind == ST_DECIDE_FLANK
             || question->kind == ST_DECIDE_OPTION || question->kind == ST_DECIDE_CARD);
}

static StAction
choose_from_list (StFast *self, const StGame *game, const StQuestion *question)
{
  StBest best = { 0 };

  st_game_list_actions (game, self->actions);

  /* Forgetting at each turn's first card keeps one game from bearing on the next. */
  if (!keeps_notes (game, question) || self->replans)
    self->expected = 0;
  if (self->actions->len == 1 || question->purpose == ST_PURPOSE_ANY)
    return g_array_index (self->actions, StAction, 0);

  catch_up (self, game, question->side);
  for (guint i = 0; i < self->actions->len; i++)
    {
      const StAction *action = &g_array_index (self->actions, StAction, i);

      st_best_offer (&best, action, st_fast_weigh_action (self, question, action));
    }
  g_assert (best.action != NULL);
  return *best.action;
}

StAction
st_fast_choose (StFast *self, const StGame *game, StRandom *random)
{
  StQuestion question = st_game_get_question (game);

  self->random = random;
  if (self->actions == NULL)
    self->actions = st_actions_new ();
  if (question.kind == ST_DECIDE_MOVE)
    return choose_move (self, game, question.side);
  if (question.kind == ST_DECIDE_BATTLE)
    return st_fast_choose_battle (self, game, &question);
  return choose_from_list (self, game, &question);
}

void
st_fast_play_until (StFast *self, StGame *game, guint last_turn, const StTable *table, StRandom *random)
{
  while (!game->over && game->turn <= last_turn)
    {
      StAction action = st_fast_choose (self, game, random);

      st_game_apply (game, &action, table);
    }
}
