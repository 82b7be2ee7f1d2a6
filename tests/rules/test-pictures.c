/* The picture of a game, as a scenario that can be drawn. */
#include <string.h>

#include "st-compile.h"
#include "st-content.h"
#include "st-example.h"
#include "st-scenario-file.h"
#include "st-test.h"
#include "test-rules.h"

#define HEX(at, content) "<hex at='" at "'>" content "</hex>"
#define UNIT(side, kind) "<unit side='" side "' kind='" kind "'/>"
#define MARKER(kind) "<marker kind='" kind "'/>"
#define RAIL "<terrain kind='railroad' edges='e w'/>"
#define RIVER(edges) "<terrain kind='river' edges='" edges "'/>"

typedef struct
{
  const char *name;
  const char *hexes;
  const char *rules;
  const char *script;
  const char *expected; /* all that is on some hexes */
} Picture;

static const Picture pictures[] = {
  { "tokens-travel",
    HEX ("G3", MARKER ("battle-star") MARKER ("boat") MARKER ("exit-sign") UNIT ("allies", "infantry")), "",
    "ready G3; move G3 H3", "G3 exit-sign; H3 battle-star boat infantry" },
  { "spent-tokens-go", HEX ("G3", MARKER ("camouflage") UNIT ("allies", "infantry")), "",
    "ready G3; move G3 H3", "G3; H3 infantry" },
  { "tokens-that-nobody-laid",
    HEX ("G3", UNIT ("allies", "big-gun")) HEX ("G5", UNIT ("axis", "brandenburgers")), "",
    "ready G3; battle G3 G5: grenade star*2 / infantry", "G5 disguise cross-hair brandenburgers-1" },
  { "a-wagon-follows",
    HEX ("D5", RAIL MARKER ("wagon")) HEX ("E5", RAIL UNIT ("allies", "supply-train")) HEX ("F5", RAIL), "",
    "ready E5; move E5 F5", "D5 railroad; E5 railroad wagon@allies; F5 railroad supply-train" },
  { "mines-show-their-strength",
    HEX ("G3", UNIT ("allies", "armor")) HEX ("G5", UNIT ("allies", "armor"))
        HEX ("H3", "<marker kind='minefield' owner='axis'/>") HEX ("H5", MARKER ("minefield"))
            HEX ("H7", MARKER ("minefield")),
    "", "ready G3 G5; picks 7 of 9; move G3 H3: star*3; picks 0 of 8; move G5 H5",
    "H3 minefield@axis(3) armor; H5 armor; H7 minefield" },
  { "a-blown-bridge-lies-as-it-did", HEX ("G5", RIVER ("ne sw") "<structure kind='bridge' angle='120'/>"),
    "<rule name='blow-bridges' side='allies'/>", "turn probe-center; do blow-bridge; choose G5: star*2",
    "G5 river broken-bridge/120" },
  { "a-pontoon-lies-across", HEX ("G5", RIVER ("ne sw")), "<rule name='build-bridges'/>",
    "turn attack-center; do build-bridge; choose G5", "G5 river pontoon/120" },
  { "a-pontoon-replaces-a-wreck", HEX ("G5", RIVER ("e w") "<structure kind='broken-bridge' angle='30'/>"),
    "<rule name='build-bridges'/>", "turn attack-center; do build-bridge; choose G5", "G5 river pontoon/30" },
  { "a-sealed-cave", HEX ("G3", "<terrain kind='hill-cave'/>" UNIT ("allies", "infantry")), "",
    "ready G3; instead seal G3: star*3", "G3 hill infantry" },
  { "smoke", "", "<rule name='smoke-screen'/>", "choose G5; done", "G5 smoke" },
  { "a-converted-unit-keeps-its-badge", HEX ("G3", "<unit side='allies' kind='infantry' badge='poland'/>"),
    "<rule name='polish-dragoons' units='badge:poland'/>", "ready G3; move G3 H3", "H3 cavalry:poland" },
};

static void
spell_piece (GString *text, const StPiece *piece)
{
  g_string_append_printf (text, " %s", piece->kind);
  if (piece->owner != ST_SIDE_NONE)
    g_string_append_printf (text, "@%s", st_side_id (piece->owner));
  if (piece->angle != 0)
    g_string_append_printf (text, "/%u", piece->angle);
  if (st_pairs_get (piece->overrides, "strength") != NULL)
    g_string_append_printf (text, "(%s)", st_pairs_get (piece->overrides, "strength"));
}

static void
spell_cell (GString *text, const StCell *cell)
{
  for (guint slot = 0; slot < ST_N_SLOTS; slot++)
    if (cell->pieces[slot].kind != NULL)
      spell_piece (text, &cell->pieces[slot]);
  if (cell->unit.kind == NULL)
    return;
  g_string_append_printf (text, " %s", cell->unit.kind);
  if (cell->unit.badge != NULL)
    g_string_append_printf (text, ":%s", cell->unit.badge);
  if (cell->unit.losses > 0)
    g_string_append_printf (text, "-%u", cell->unit.losses);
}

static StScenario *
read_scenario (const Picture *picture)
{
  g_autofree char *xml = g_strconcat (
      "<scenario version='1'><side name='allies' edge='bottom' cards='4' medals='6' first='true'/>"
      "<side name='axis' edge='top' cards='4' medals='6'/><board>" HEX ("M1", UNIT ("allies", "infantry"))
          HEX ("A9", UNIT ("axis", "infantry")),
      picture->hexes, "</board><rules>", picture->rules, "</rules></scenario>", NULL);
  g_autoptr (GBytes) bytes = g_bytes_new (xml, strlen (xml));
  g_autoptr (GError) error = NULL;
  StScenario *scenario = st_scenario_read (bytes, picture->name, st_test_catalogue (), NULL, &error);

  g_assert_no_error (error);
  return scenario;
}

static void
test_picture (gconstpointer data)
{
  const Picture *example = data;
  g_autoptr (StScenario) scenario = read_scenario (example);
  g_autoptr (StSetup) setup = st_scenario_compile (scenario, st_test_catalogue ());
  g_autoptr (StGame) game = st_example_play (setup, example->script);
  g_autoptr (StScenario) picture = st_scenario_picture_game (scenario, game);
  g_auto (GStrv) hexes = g_strsplit (example->expected, "; ", -1);

  for (char **expected = hexes; *expected != NULL; expected++)
    {
      g_autoptr (GString) found = g_string_new_len (*expected, (gssize) strcspn (*expected, " "));
      const StCell *cell = st_scenario_get_cell (picture, st_test_hex (found->str));

      if (cell != NULL)
        spell_cell (found, cell);
      g_assert_cmpstr (found->str, ==, *expected);
    }
}

void
add_picture_tests (void)
{
  for (gsize i = 0; i < G_N_ELEMENTS (pictures); i++)
    {
      g_autofree char *path = g_strconcat ("/rules/pictures/", pictures[i].name, NULL);

      g_test_add_data_func (path, &pictures[i], test_picture);
    }
}
