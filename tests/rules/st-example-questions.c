/* The questions that a script can ask. */
#include <string.h>

#include "st-attack.h"
#include "st-example.h"
#include "st-movement.h"

typedef char *(*Question) (const StGame *game, const char *const *arguments);

static const StUnit *
unit_at (const StGame *game, const char *name)
{
  return st_game_unit_at (game, st_example_hex (game->setup, name));
}

static StAttack
assess (const StGame *game, const char *const *hexes)
{
  return st_assess_attack (game, unit_at (game, hexes[0]), st_example_hex (game->setup, hexes[1]));
}

/* Names the hexes that are marked, row by row from the top. */
static char *
name_hexes (const StGame *game, const gboolean *marked)
{
  GString *names = g_string_new (NULL);

  for (guint hex = 0; hex < game->setup->n_hexes; hex++)
    if (marked[hex])
      g_string_append_printf (names, "%s%s", names->len > 0 ? " " : "",
                              st_setup_hex_name (game->setup, hex).text);
  return g_string_free (names, FALSE);
}

static char *
ask_dice (const StGame *game, const char *const *hexes)
{
  StAttack attack = assess (game, hexes);

  return attack.refusal == ST_ALLOWED ? g_strdup_printf ("%d", attack.dice)
                                      : st_attack_describe_refusal (&attack, game->setup);
}

static char *
ask_sum (const StGame *game, const char *const *hexes)
{
  StAttack attack = assess (game, hexes);

  return st_attack_describe_dice (&attack);
}

static char *
ask_odds (const StGame *game, const char *const *hexes)
{
  StAttack attack = assess (game, hexes);
  StOdds odds = st_attack_odds (game, &attack);

  return g_strdup_printf ("%.4f %.4f %.4f %.4f", odds.eliminate, odds.hit, odds.retreat, odds.mean_losses);
}

static char *
ask_sight (const StGame *game, const char *const *hexes)
{
  StHexId from = st_example_hex (game->setup, hexes[0]);
  StHexId to = st_example_hex (game->setup, hexes[1]);
  StBlockage blockage;
  gboolean clear = st_can_see (game, from, to, ST_NO_UNIT, &blockage);

  g_assert_cmpint (st_can_see (game, to, from, ST_NO_UNIT, NULL), ==, clear);
  return st_blockage_describe (&blockage, game->setup);
}

/* How many routes let the unit battle, and how many do not. */
static char *
ask_moves (const StGame *game, const char *const *hexes)
{
  g_autoptr (GArray) routes = st_routes_new ();
  guint with_battle = 0;

  st_list_routes (game, unit_at (game, hexes[0]), NULL, routes);
  for (guint i = 0; i < routes->len; i++)
    with_battle += g_array_index (routes, StRoute, i).can_battle;
  return g_strdup_printf ("%u %u", with_battle, routes->len - with_battle);
}

/* Each route to a hex, or why there is none. */
static char *
ask_reach (const StGame *game, const char *const *hexes)
{
  const StUnit *unit = unit_at (game, hexes[0]);
  StHexId end = st_example_hex (game->setup, hexes[1]);
  g_autoptr (GArray) routes = st_routes_new ();
  GString *answer = g_string_new (NULL);

  st_list_routes (game, unit, NULL, routes);
  for (guint i = 0; i < routes->len; i++)
    {
      const StRoute *route = &g_array_index (routes, StRoute, i);
      const char *outcome = route->can_battle ? "battle" : "move";

      if (st_path_end (&route->path, unit->hex) == end)
        g_string_append_printf (answer, "%s%s in %u", answer->len > 0 ? ", " : "",
                                route->exits ? "exit" : outcome, route->path.length);
    }
  if (answer->len == 0)
    g_string_append (answer, st_refusal_describe (st_explain_no_route (game, unit, end)));
  return g_string_free (answer, FALSE);
}

static char *
ask_march (const StGame *game, const char *const *hexes)
{
  const StUnit *unit = unit_at (game, hexes[0]);
  g_autofree guint8 *turns = g_malloc (game->setup->n_hexes);

  memset (turns, ST_NEVER, game->setup->n_hexes);
  st_measure_march (game, unit, &unit->hex, 1, turns);
  return g_strdup_printf ("%u", turns[st_example_hex (game->setup, hexes[1])]);
}

/* The hexes that the listed actions name, or that their retreats end on. */
static char *
ask_choices (const StGame *game, const char *const *none)
{
  g_autoptr (GArray) actions = st_actions_new ();
  g_autofree gboolean *marked = g_new0 (gboolean, game->setup->n_hexes);

  st_game_list_actions (game, actions);
  for (guint i = 0; i < actions->len; i++)
    {
      const StAction *action = &g_array_index (actions, StAction, i);

      if (action->hex != ST_NO_HEX)
        marked[action->type == ST_ACTION_RETREAT ? st_path_end (&action->path, action->hex) : action->hex] =
            TRUE;
    }
  return name_hexes (game, marked);
}

static char *
ask_ordered (const StGame *game, const char *const *none)
{
  g_autofree gboolean *marked = g_new0 (gboolean, game->setup->n_hexes);

  ST_FOR_EACH_UNIT (game, game->active, unit)
    {
      marked[unit->hex] = unit->order.ordered;
    }
  return name_hexes (game, marked);
}

static char *
ask_decision (const StGame *game, const char *const *none)
{
  static const char *const kinds[] = { "nothing", "card",    "flank",  "order", "move", "battle",
                                       "ambush",  "retreat", "ground", "hex",   "keep", "option" };
  StDecision decision = st_game_get_decision (game);

  return g_strdup_printf ("%s %s", st_side_id (decision.side), kinds[decision.kind]);
}

static char *
ask_try (const StGame *game, const char *const *words)
{
  g_autofree char *text = g_strjoinv (" ", (char **) words);
  StAction action;

  if (!st_action_parse (text, game->setup, &action, NULL))
    return g_strdup ("no such action");
  return g_strdup (st_refusal_describe (st_game_check_action (game, &action)));
}

static char *
ask_figures (const StGame *game, const char *const *hexes)
{
  const StUnit *unit = unit_at (game, hexes[0]);

  return g_strdup_printf ("%u", unit != NULL ? unit->figures : 0);
}

static char *
ask_pieces (const StGame *game, const char *const *hexes)
{
  const StGameHex *hex = st_game_hex (game, st_example_hex (game->setup, hexes[0]));
  GString *ids = g_string_new (NULL);

  for (guint slot = 0; slot < ST_N_SLOTS; slot++)
    if (hex->pieces[slot] != ST_NO_PIECE)
      g_string_append_printf (ids, "%s%s", ids->len > 0 ? " " : "",
                              st_setup_piece (game->setup, hex->pieces[slot])->kind->info.id);
  return g_string_free (ids, FALSE);
}

static char *
ask_score (const StGame *game, const char *const *none)
{
  return g_strdup_printf ("%u %u", st_game_get_score (game, ST_SIDE_ALLIES),
                          st_game_get_score (game, ST_SIDE_AXIS));
}

static char *
ask_winner (const StGame *game, const char *const *none)
{
  return g_strdup (game->over ? st_side_id (game->winner) : "undecided");
}

static char *
ask_hands (const StGame *game, const char *const *none)
{
  return g_strdup_printf ("%u %u", game->armies[ST_SIDE_ALLIES].hand.count,
                          game->armies[ST_SIDE_AXIS].hand.count);
}

static char *
ask_piles (const StGame *game, const char *const *none)
{
  return g_strdup_printf ("%u %u", game->deck.count, game->discards.count);
}

static char *
ask_units (const StGame *game, const char *const *none)
{
  return g_strdup_printf ("%u %u", game->armies[ST_SIDE_ALLIES].n_units, game->armies[ST_SIDE_AXIS].n_units);
}

static char *
ask_count (const StGame *game, const char *const *cards)
{
  return g_strdup_printf (
      "%d",
      st_game_count_orders (game, game->active, st_catalogue_find_card (game->setup->catalogue, cards[0])));
}

/* The symbols that would hit. */
static char *
ask_hits (const StGame *game, const char *const *hexes)
{
  StAttack attack = assess (game, hexes);
  GString *symbols = g_string_new (NULL);

  for (StDie die = 0; die < ST_N_DIE_SYMBOLS; die++)
    if (attack.hits & ST_DIE_BIT (die))
      g_string_append_printf (symbols, "%s%s", symbols->len > 0 ? " " : "", st_die_id (die));
  return g_string_free (symbols, FALSE);
}

/* The kind of a unit, and the markers that it carries. */
static char *
ask_unit (const StGame *game, const char *const *hexes)
{
  const StUnit *unit = unit_at (game, hexes[0]);
  GString *ids = g_string_new (unit->kind->info.id);

  for (guint left = unit->tokens; left != 0; left &= left - 1)
    g_string_append_printf (
        ids, " %s", st_catalogue_find_token (game->setup->catalogue, (StToken) (left & -left))->info.id);
  return g_string_free (ids, FALSE);
}

static char *
spell_actions (const StGame *game, gboolean as_buttons)
{
  g_autoptr (GArray) actions = st_actions_new ();
  GString *list = g_string_new (NULL);

  st_game_list_actions (game, actions);
  for (guint i = 0; i < actions->len; i++)
    {
      const StAction *action = &g_array_index (actions, StAction, i);
      g_autofree char *text =
          as_buttons ? st_action_describe (action, game) : st_action_to_string (action, game->setup);

      g_string_append_printf (list, "%s%s", i > 0 ? " | " : "", text);
    }
  return g_string_free (list, FALSE);
}

static char *
ask_actions (const StGame *game, const char *const *none)
{
  return spell_actions (game, FALSE);
}

static char *
ask_buttons (const StGame *game, const char *const *none)
{
  return spell_actions (game, TRUE);
}

/* How the special rules stand, as one side or else both see it. */
static char *
ask_states (const StGame *game, const char *const *viewer)
{
  StSide side;
  g_auto (GStrv) lines = st_game_describe_rules (
      game, viewer[0] != NULL && st_side_parse (viewer[0], &side) ? ST_SIDE_BIT (side) : ST_BOTH_SIDES);

  return g_strjoinv (" | ", lines);
}

/* How many of a card the Allies hold, the Axis holds, and the whole deck has. */
static char *
ask_copies (const StGame *game, const char *const *cards)
{
  const StPile *piles[] = { &game->armies[ST_SIDE_ALLIES].hand, &game->armies[ST_SIDE_AXIS].hand };
  StCardId card = st_catalogue_find_card (game->setup->catalogue, cards[0])->info.index;
  guint copies[ST_N_SIDES + 1] = { 0 };

  for (StSide side = 0; side < ST_N_SIDES; side++)
    for (guint i = 0; i < piles[side]->count; i++)
      copies[side] += piles[side]->cards[i] == card;
  for (guint i = 0; i < game->setup->deck->n_cards; i++)
    copies[ST_N_SIDES] += game->setup->deck->cards[i] == card;
  return g_strdup_printf ("%u %u %u", copies[0], copies[1], copies[2]);
}

/* The units and the medals that the rules tell the checks that they may add, for the Allies and the Axis. */
static char *
ask_outlook (const StGame *game, const char *const *none)
{
  StRuleOutlook sum = { 0 };

  for (guint i = 0; i < game->setup->rules->len; i++)
    {
      StRuleOutlook outlook = st_rule_use_foresee (&g_array_index (game->setup->rules, StRuleUse, i));

      for (StSide side = 0; side < ST_N_SIDES; side++)
        {
          sum.units[side] += outlook.units[side];
          sum.medals[side] += outlook.medals[side];
        }
    }
  return g_strdup_printf ("units %u %u, medals %u %u", sum.units[0], sum.units[1], sum.medals[0],
                          sum.medals[1]);
}

char *
st_example_ask (const StGame *game, const char *const *words)
{
  static const struct
  {
    const char *name;
    Question ask;
    gboolean of_unit; /* on the hex that is its first argument */
  } questions[] = {
    { "dice", ask_dice, TRUE },        { "sum", ask_sum, TRUE },          { "hits", ask_hits, TRUE },
    { "odds", ask_odds, TRUE },        { "moves", ask_moves, TRUE },      { "reach", ask_reach, TRUE },
    { "march", ask_march, TRUE },      { "unit", ask_unit, TRUE },        { "sight", ask_sight, FALSE },
    { "figures", ask_figures, FALSE }, { "pieces", ask_pieces, FALSE },   { "choices", ask_choices, FALSE },
    { "ordered", ask_ordered, FALSE }, { "asks", ask_decision, FALSE },   { "actions", ask_actions, FALSE },
    { "buttons", ask_buttons, FALSE }, { "try", ask_try, FALSE },         { "score", ask_score, FALSE },
    { "winner", ask_winner, FALSE },   { "units", ask_units, FALSE },     { "hands", ask_hands, FALSE },
    { "piles", ask_piles, FALSE },     { "copies", ask_copies, FALSE },   { "count", ask_count, FALSE },
    { "states", ask_states, FALSE },   { "outlook", ask_outlook, FALSE },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (questions); i++)
    if (g_str_equal (questions[i].name, words[0]))
      return questions[i].of_unit && unit_at (game, words[1]) == NULL ? g_strdup ("no unit")
                                                                      : questions[i].ask (game, words + 1);
  g_assert_not_reached ();
}
