/* Medals for a section with no enemy in it. */
#include "st-special.h"

enum
{
  SIDE,
  MEDALS,
  LEFT,
  CENTER,
  RIGHT,
};

static const StParam params[] = {
  [SIDE] = { "side", N_ ("Side"), ST_PARAM_SIDE, .fallback = "allies", .m44_key = "side" },
  [MEDALS] = { "medals", N_ ("Medals"), ST_PARAM_NUMBER, .fallback = "1", .min = 1, .max = 9,
               .m44_key = "count_for" },
  [LEFT] = { "left", N_ ("Left of the map"), ST_PARAM_SWITCH, .fallback = "true", .m44_key = "sections",
             .m44_true = "0", .m44_list = 1 },
  [CENTER] = { "center", N_ ("Center"), ST_PARAM_SWITCH, .fallback = "true", .m44_key = "sections",
               .m44_true = "1", .m44_list = 1 },
  [RIGHT] = { "right", N_ ("Right of the map"), ST_PARAM_SWITCH, .fallback = "true", .m44_key = "sections",
              .m44_true = "2", .m44_list = 1 },
};

static void
foresee (const StValue *values, StRuleOutlook *outlook)
{
  outlook->medals[values[SIDE].side] = values[MEDALS].number;
}

/* The state says that the medals are held. */
static void
judge (const StRuleUse *use, StPlay *play)
{
  const StGame *game = play->game;
  StSide side = use->values[SIDE].side;
  bool *held = st_rule_state (use, game);
  bool cleared = false;

  for (StFlank flank = 0; game->turn > 0 && flank < ST_N_FLANKS; flank++)
    cleared |= use->values[LEFT + flank].on
               && !st_game_has_units (game, st_side_enemy (side), ST_ALL_UNIT_TYPES,
                                      st_board_flank_sections (&game->setup->board, flank, FALSE));
  if (cleared == *held)
    return;
  *held = cleared;
  ST_TELL (play, side, ST_NO_HEX,
           cleared ? N_ ("{forces} have cleared a section of the enemy")
                   : N_ ("{forces} no longer have a clear section"));
  st_play_add_medals (play, side, (cleared ? 1 : -1) * use->values[MEDALS].number, ST_MEDAL_RULE, ST_NO_HEX);
}

static void
advise (const StRuleUse *use, const StGame *game, StAims *aims)
{
  for (StFlank flank = 0; flank < ST_N_FLANKS; flank++)
    if (use->values[LEFT + flank].on && !*(const bool *) st_rule_state (use, game))
      aims->to_clear[use->values[SIDE].side] |= st_board_flank_sections (&game->setup->board, flank, FALSE);
}

static const char *
find_lack (const StRuleUse *use, const StGame *game, const GArray *forces)
{
  return use->values[LEFT].on || use->values[CENTER].on || use->values[RIGHT].on
             ? NULL
             : _ ("No section is chosen.");
}

const StRule st_rule_cleared_section = {
  .name = "cleared-section",
  .title = N_ ("Cleared section"),
  .manual = N_ ("The side holds medals while at least one of the chosen sections has no enemy unit. Several "
                "clear sections do not add up."),
  .topic = ST_TOPIC_VICTORY,
  ST_PARAMS (params),
  .repeats = TRUE,
  .m44_key = "empty_section_medals",
  .state_size = sizeof (bool),
  .foresee = foresee,
  .hooks = &(const StRuleHooks){ .settles = judge, .advise = advise, .find_lack = find_lack },
};
