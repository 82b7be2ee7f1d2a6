/* Blowing bridges with a section card. */
#include "st-special.h"

static const StChoice methods[] = {
  { "roll", N_ ("Roll 2 dice: a star destroys it"), NULL },
  { "card", N_ ("Certain, but the card is not replaced"), NULL },
  { 0 },
};

enum
{
  BY_ROLL,
  BY_CARD,
};

enum
{
  SIDE,
  METHOD,
  HEXES,
  NEEDS_UNIT,
  UNITS,
  MEDALS,
};

static const StParam params[] = {
  [SIDE] = { "side", N_ ("Side"), ST_PARAM_SIDE, .fallback = "axis", .m44_key = "side" },
  [METHOD] = { "method", N_ ("Method"), ST_PARAM_CHOICE, .fallback = "roll", .choices = methods },
  [HEXES] = { "hexes", N_ ("Bridges"), ST_PARAM_HEXES, .fallback = "",
              .if_empty = N_ ("Those that are marked, or else all") },
  [NEEDS_UNIT] = { "needs-unit", N_ ("A unit must be next to it"), ST_PARAM_SWITCH, .fallback = "false",
                   .m44_key = "option", .m44_true = "NEED_NEIGHBOUR_UNIT" },
  [UNITS] = { "units", N_ ("Units that can do it"), ST_PARAM_UNITS, .fallback = "", .if_empty = N_ ("Any") },
  [MEDALS] = { "medals", N_ ("Medals for each"), ST_PARAM_NUMBER, .fallback = "0", .min = 0, .max = 9 },
};

#define DICE 2

static void
foresee (const StValue *values, StRuleOutlook *outlook)
{
  outlook->medals[values[SIDE].side] = values[MEDALS].number * MAX (values[HEXES].hexes->len, 1);
}

/* Adds the marked bridges to those that are named; with neither, all. The subject then says that a bridge
 * built in play may be blown too. */
static void
find_bridges (StRuleUse *use, StSetup *setup)
{
  GArray *targets = use->values[HEXES].hexes;
  g_autoptr (GArray) all = st_hexes_new ();

  for (guint hex = 0; hex < setup->n_hexes; hex++)
    {
      const StSetupPiece *span = st_setup_find_piece (setup, hex, ST_TAG_SPAN);

      if (span != NULL && span->kind->becomes != NULL)
        st_hexes_add (span->kind->blowable ? targets : all, setup->hexes[hex].at);
    }
  use->subject = targets->len == 0;
  if (use->subject)
    g_array_append_vals (targets, all->data, all->len);
}

static gboolean
has_engineer (const StRuleUse *use, const StGame *game, StHexId hex)
{
  for (StEdge edge = 0; edge < ST_N_EDGES; edge++)
    {
      const StUnit *unit = st_game_unit_at (game, game->setup->hexes[hex].neighbours[edge]);

      if (unit != NULL && st_rule_covers (game, unit, use->values[SIDE].side, &use->values[UNITS].units))
        return TRUE;
    }
  return FALSE;
}

static StRefusal
check_bridge (const StGame *game, const StStep *step, StHexId hex)
{
  const StRuleUse *use = st_step_rule (game, step);

  if (st_game_find_bridge (game, hex) == NULL
      || !(use->subject || st_setup_is_among (game->setup, hex, use->values[HEXES].hexes)))
    return ST_REFUSED_NOT_A_TARGET;
  if (!st_step_card_covers (game, step, hex))
    return ST_REFUSED_WRONG_SECTION;
  return use->values[NEEDS_UNIT].on && !has_engineer (use, game, hex) ? ST_REFUSED_BY_RULE : ST_ALLOWED;
}

static void
blow (StPlay *play, StStep *step, const StAction *action)
{
  StGame *game = play->game;
  const StRuleUse *use = st_step_rule (game, step);
  const StTerrainKind *bridge = st_game_find_bridge (game, action->hex)->kind;
  StCommand *command = &game->commands[st_play_pop (play).command];
  StArmy *army = &game->armies[game->active];

  if (use->values[METHOD].number == BY_CARD && army->hand_size > 1)
    {
      command->no_draw = true;
      army->hand_size--;
      ST_TELL (play, game->active, action->hex, N_ ("{forces} give up a card for good to blow the bridge"));
    }
  if (use->values[METHOD].number == BY_ROLL
      && ST_ROLL (play, game->active, action->hex, DICE, ST_DIE_BIT (ST_DIE_STAR),
                  N_ ("{forces} try to blow the bridge at {hex}"))
             == 0)
    return;

  st_play_destroy_piece (play, action->hex, bridge, N_ ("The bridge at {hex} is blown"));
  st_play_add_medals (play, game->active, MAX (bridge->medals, use->values[MEDALS].number), ST_MEDAL_RULE,
                      action->hex);
  if (st_game_unit_at (game, action->hex) != NULL)
    st_play_lose_figures (play, st_play_unit_at (play, action->hex), G_MAXUINT8, ST_EVENT_LOSS);
  st_play_settle (play, ST_SETTLE_MEDALS);
}

static const StStepType bridge_step = {
  .kind = ST_DECIDE_HEX,
  .purpose = ST_PURPOSE_DEMOLISH,
  .prompt = N_ ("Choose the bridge to blow."),
  .check_hex = check_bridge,
  .apply = blow,
};

static gboolean
can_blow (const StRuleUse *use, const StGame *game, const StStep *step, const StUnit *unit)
{
  return step->side == use->values[SIDE].side && st_rule_has_hex_for_card (use, game, step, &bridge_step);
}

static void
ask_which (const StRuleUse *use, StPlay *play, const StStep *step, StUnit *unit)
{
  st_rule_spend_card (use, play, &bridge_step);
}

static const StDeed deed = {
  .name = "blow-bridge",
  .label = N_ ("Blow a Bridge"),
  .moment = ST_MOMENT_CARD_USE,
  .purpose = ST_PURPOSE_DEMOLISH,
  .allows = can_blow,
  .apply = ask_which,
};

/* Counts those that it can blow, which are all among its hexes by now, and adds up their medals. */
static guint
count_bridges (const StRuleUse *use, const StSetup *setup, guint *out_medals)
{
  guint count = 0;

  *out_medals = 0;
  for (guint hex = 0; hex < setup->n_hexes; hex++)
    {
      const StSetupPiece *bridge = st_setup_find_piece (setup, hex, ST_TAG_SPAN);

      if (bridge == NULL || bridge->kind->becomes == NULL
          || !st_hexes_contain (use->values[HEXES].hexes, setup->hexes[hex].at))
        continue;
      count++;
      *out_medals += MAX (bridge->kind->medals, use->values[MEDALS].number);
    }
  return count;
}

static const char *
find_lack (const StRuleUse *use, const StGame *game, const GArray *forces)
{
  guint medals;

  if (count_bridges (use, game->setup, &medals) > 0
      || (use->values[HEXES].hexes->len == 0 && st_setup_builds_bridges (game->setup)))
    return NULL;
  return _ ("There is no bridge for it to blow.");
}

static void
sharpen (const StRuleUse *use, const StGame *game, StRuleOutlook *outlook, GArray *zone)
{
  count_bridges (use, game->setup, &outlook->medals[use->values[SIDE].side]);
}

const StRule st_rule_blow_bridges = {
  .name = "blow-bridges",
  .title = N_ ("Blowing bridges"),
  .manual = N_ ("The side may play a section card that covers a bridge, giving no orders, to blow it. A unit "
                "on the bridge is eliminated."),
  .topic = ST_TOPIC_ACTIONS,
  ST_PARAMS (params),
  .repeats = TRUE,
  .m44_key = "blowbridge_opt2",
  .foresee = foresee,
  .hooks = &(const StRuleHooks){ .shape = find_bridges,
                                 .deeds = ST_DEEDS (&deed),
                                 .find_lack = find_lack,
                                 .sharpen = sharpen,
                                 .blows_bridges = TRUE },
};
