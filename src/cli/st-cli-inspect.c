#include "st-cli.h"

#include <glib/gi18n.h>

#include "st-attack.h"
#include "st-compile.h"
#include "st-movement.h"
#include "st-words.h"

/* From the worst to the best. */
typedef enum
{
  REACH_NONE,
  REACH_MOVE,
  REACH_MOVE_AND_BATTLE,
} Reach;

static gboolean as_json;

/* Returns a Reach for each hex, by the best route there. */
static guint8 *
measure_reach (const StGame *game, const StUnit *unit)
{
  guint8 *reach = g_new0 (guint8, game->setup->n_hexes);
  g_autoptr (GArray) routes = st_routes_new ();

  st_list_routes (game, unit, NULL, routes);
  ST_FOR_EACH (const StRoute, route, routes)
    {
      StHexId hex = route->exits ? unit->hex : st_unit_after_route (unit, route).hex;

      if (hex != unit->hex)
        reach[hex] = MAX (reach[hex], route->can_battle ? REACH_MOVE_AND_BATTLE : REACH_MOVE);
    }
  return reach;
}

/* Returns a GArray of the StAttack that @unit may make without moving. */
static GArray *
list_attacks (const StGame *game, const StUnit *unit)
{
  GArray *attacks = g_array_new (FALSE, FALSE, sizeof (StAttack));

  for (const StUnit *enemy = game->units; enemy < game->units + game->n_units; enemy++)
    if (enemy->side != unit->side)
      {
        StAttack attack = st_assess_attack (game, unit, enemy->hex);

        if (attack.refusal == ST_ALLOWED && attack.dice > 0)
          g_array_append_val (attacks, attack);
      }
  return attacks;
}

static JsonObject *
unit_to_json (const StGame *game, const StUnit *unit)
{
  g_autofree guint8 *reach = measure_reach (game, unit);
  g_autoptr (GArray) attacks = list_attacks (game, unit);
  JsonObject *object = json_object_new ();
  JsonObject *moves = json_object_new ();
  JsonObject *targets = json_object_new ();

  for (guint hex = 0; hex < game->setup->n_hexes; hex++)
    if (reach[hex] != REACH_NONE)
      st_json_set_switch (moves, st_setup_hex_name (game->setup, hex).text,
                          reach[hex] == REACH_MOVE_AND_BATTLE);
  ST_FOR_EACH (const StAttack, attack, attacks)
    st_json_set_number (targets, st_setup_hex_name (game->setup, attack->target).text, attack->dice);

  st_json_set_string (object, "side", st_side_id (unit->side));
  st_json_set_string (object, "kind", unit->kind->info.id);
  st_json_set_number (object, "figures", unit->figures);
  json_object_set_object_member (object, "moves", moves);
  json_object_set_object_member (object, "targets", targets);
  return object;
}

static void
print_json (const StGame *game)
{
  g_autoptr (JsonObject) root = json_object_new ();
  JsonObject *units = json_object_new ();

  for (const StUnit *unit = game->units; unit < game->units + game->n_units; unit++)
    json_object_set_object_member (units, st_setup_hex_name (game->setup, unit->hex).text,
                                   unit_to_json (game, unit));
  json_object_set_object_member (root, "units", units);
  st_cli_print_json (root);
}

static void
print_reach (const StSetup *setup, const guint8 *reach, Reach wanted, const char *heading)
{
  g_autoptr (GString) names = g_string_new (NULL);

  for (guint hex = 0; hex < setup->n_hexes; hex++)
    if (reach[hex] == wanted)
      g_string_append_printf (names, " %s", st_setup_hex_name (setup, hex).text);
  if (names->len > 0)
    g_print ("  %s%s\n", heading, names->str);
}

static void
print_unit (const StScenario *scenario, const StGame *game, const StUnit *unit)
{
  const StSetup *setup = game->setup;
  g_autofree char *heading = st_describe_hex (scenario, setup->catalogue, setup->hexes[unit->hex].at);
  g_autofree guint8 *reach = measure_reach (game, unit);
  g_autoptr (GArray) attacks = list_attacks (game, unit);

  g_print ("\n%s\n", heading);
  print_reach (setup, reach, REACH_MOVE_AND_BATTLE, _ ("Moves and battles:"));
  print_reach (setup, reach, REACH_MOVE, _ ("Moves only:"));
  ST_FOR_EACH (const StAttack, attack, attacks)
    {
      g_autofree char *sum = st_attack_describe_dice (attack);

      g_print ("  ");
      g_print (ngettext ("Attacks %s with %d die", "Attacks %s with %d dice", attack->dice),
               st_setup_hex_name (setup, attack->target).text, attack->dice);
      if (attack->n_terms > 0)
        g_print (" (%s)", sum);
      g_print ("\n");
    }
}

static void
print_text (const StScenario *scenario, const StGame *game)
{
  const char *title = st_scenario_get_text (scenario, NULL, ST_TEXT_TITLE);
  g_auto (GStrv) unplayed = st_scenario_list_unplayed (scenario, game->setup->catalogue);

  g_print ("%s\n", *title != '\0' ? title : _ ("Untitled"));
  for (StSide side = 0; side < ST_N_SIDES; side++)
    {
      /* Translators: %s is Allies or Axis. */
      g_print (_ ("%s: units %u, cards %u, medals to win %u"), st_side_name (side),
               game->armies[side].n_units, scenario->forces[side].cards, scenario->forces[side].medals);
      g_print ("\n");
    }
  st_cli_print_list (st_cli_out, _ ("In the file, but not played:"), unplayed);
  for (const StUnit *unit = game->units; unit < game->units + game->n_units; unit++)
    print_unit (scenario, game, unit);
}

static StExitCode
run (const StCatalogue *catalogue, GStrv paths)
{
  g_autoptr (StScenario) scenario = st_cli_load (paths[0], catalogue);
  g_autoptr (StSetup) setup = scenario != NULL ? st_scenario_compile (scenario, catalogue) : NULL;
  g_autoptr (StGame) game = setup != NULL ? st_game_new (setup) : NULL;

  if (game == NULL)
    return ST_EXIT_FAILED;
  if (as_json)
    print_json (game);
  else
    print_text (scenario, game);
  return ST_EXIT_OK;
}

static const GOptionEntry options[] = {
  { "json", 0, 0, G_OPTION_ARG_NONE, &as_json, N_ ("Print JSON"), NULL },
  G_OPTION_ENTRY_NULL,
};

const StSubcommand st_cli_inspect = {
  .name = "inspect",
  .operands = N_ ("FILE"),
  .min_operands = 1,
  .max_operands = 1,
  .summary = N_ ("List each unit with its moves and targets"),
  .details = N_ ("Each unit is taken alone, as set up, under an ordinary order.\n"
                 "Its targets are those that it can attack without moving."),
  .options = options,
  .run = run,
};
