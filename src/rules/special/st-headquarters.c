/* Headquarters whose capture costs a card. */
#include "st-special.h"

enum
{
  HEXES,
};

static const StParam params[] = {
  [HEXES] = { "hexes", N_ ("Further hexes"), ST_PARAM_HEXES, .fallback = "",
              .if_empty = N_ ("Only the headquarters on the map") },
};

#define MAX_CAPTURED 16

typedef struct
{
  guint8 count;
  struct
  {
    StHexId hex;
    bool cost_card; /* a hand of one has none to lose */
  } captured[MAX_CAPTURED];
} State;

static gboolean
has_owned_headquarters (const StSetup *setup)
{
  for (guint hex = 0; hex < setup->n_hexes; hex++)
    {
      const StSetupPiece *piece = st_setup_find_piece (setup, hex, ST_TAG_HEADQUARTERS);

      if (piece != NULL && piece->owner != ST_SIDE_NONE)
        return TRUE;
    }
  return FALSE;
}

/* The side that is named, else the one whose unit starts there, else the one whose edge is nearer. */
static StSide
find_owner (const StSetup *setup, StHexId hex)
{
  const StSetupPiece *piece = st_setup_find_piece (setup, hex, ST_TAG_HEADQUARTERS);

  if (piece != NULL && piece->owner != ST_SIDE_NONE)
    return piece->owner;
  for (guint i = 0; i < setup->units->len; i++)
    if (g_array_index (setup->units, StSetupUnit, i).hex == hex)
      return g_array_index (setup->units, StSetupUnit, i).side;
  return 2 * st_setup_depth (setup, setup->top, hex) < setup->board.rows ? setup->top
                                                                         : st_side_enemy (setup->top);
}

static gboolean
is_headquarters (const StRuleUse *use, const StGame *game, StHexId hex)
{
  const GArray *further = use->values[HEXES].hexes;

  return st_hex_is (game, hex, ST_TAG_HEADQUARTERS)
         || (further->len > 0 && st_setup_is_among (game->setup, hex, further));
}

/* Returns the place of @hex among the captured, or their count. */
static guint
find_captured (const State *state, StHexId hex)
{
  guint place = 0;

  while (place < state->count && state->captured[place].hex != hex)
    place++;
  return place;
}

static void
change_hands (const StRuleUse *use, StPlay *play, StUnit *unit, StHexId from, StGait gait, gboolean last)
{
  StGame *game = play->game;
  State *state = st_rule_state (use, game);
  guint place = find_captured (state, unit->hex);
  StSide owner;

  if (!is_headquarters (use, game, unit->hex))
    return;
  owner = find_owner (game->setup, unit->hex);

  if (unit->side == owner && place < state->count)
    {
      ST_TELL (play, owner, unit->hex, N_ ("{forces} retake their headquarters at {hex}"));
      st_play_resize_hand (play, owner, state->captured[place].cost_card);
      state->captured[place] = state->captured[--state->count];
    }
  else if (unit->side != owner && place == state->count && place < MAX_CAPTURED)
    {
      guint before = game->armies[owner].hand_size;

      ST_TELL (play, unit->side, unit->hex, N_ ("{forces} capture the headquarters at {hex}"));
      st_play_resize_hand (play, owner, -1);
      state->captured[state->count].hex = unit->hex;
      state->captured[state->count++].cost_card = game->armies[owner].hand_size < before;
    }
}

static void
advise (const StRuleUse *use, const StGame *game, StAims *aims)
{
  const State *state = st_rule_state (use, game);

  for (guint hex = 0; hex < game->setup->n_hexes; hex++)
    if (is_headquarters (use, game, hex))
      {
        StSide owner = find_owner (game->setup, hex);

        st_aims_add_goal (aims, (StGoal){ hex, .side = find_captured (state, hex) < state->count
                                                           ? owner
                                                           : st_side_enemy (owner) });
      }
}

static char *
describe (const StRuleUse *use, const StGame *game, StSides viewers)
{
  const State *state = st_rule_state (use, game);
  g_autoptr (GString) hexes = g_string_new (NULL);

  for (guint i = 0; i < state->count; i++)
    g_string_append_printf (hexes, "%s%s", i > 0 ? ", " : "",
                            st_setup_hex_name (game->setup, state->captured[i].hex).text);
  return state->count > 0 ? g_strdup_printf (_ ("Headquarters captured: %s"), hexes->str) : NULL;
}

static const char *
find_lack (const StRuleUse *use, const StGame *game, const GArray *forces)
{
  return use->values[HEXES].hexes->len > 0 || st_game_has_terrain (game, ST_TAG_HEADQUARTERS)
             ? NULL
             : _ ("The map has no headquarters.");
}

const StRule st_rule_headquarters_capture = {
  .name = "headquarters-capture",
  .title = N_ ("Headquarters capture"),
  .manual = N_ ("When an enemy unit enters a headquarters, its owner loses a random card and plays on with "
                "the smaller hand. When one of the owner’s units enters it again, he draws a card at once."),
  .topic = ST_TOPIC_ACTIONS,
  ST_PARAMS (params),
  .m44_behavior = "HEADQUARTER",
  .state_size = sizeof (State),
  .is_called_for = has_owned_headquarters,
  .hooks =
      &(const StRuleHooks){
          .unit_entered = change_hands, .describe = describe, .advise = advise, .find_lack = find_lack },
};
