/* The numbers of every published terrain, unit and deck. A row spells what differs from open ground or from
 * plain infantry, with I, A and G for the classes. */
#include <string.h>

#include "st-test.h"
#include "test-rules.h"

typedef struct
{
  const char *ids;
  const char *row;
} Row;

#define WOODS "hard=IAG cover=1/2/0 sight=block no-battle-in=IAG"
#define TOWN WOODS " hamper=0/2/0"
#define WET "hard=IAG leave-one=IAG no-battle-in=A no-battle-out=A"
#define HILL "cover=1/1/0 low sight=plateau height=1 #hill"
#define MOUNTAIN                                                                                             \
  "enter=I cover=2/2/0 low sight=plateau height=2 #mountain step=both,unless,hill,mountain,x/x/x "           \
  "leave-never=G reach=0/0/1"
#define BUNKER "enter=I cover=1/2/0 flags=1/1/1 sight=block owned leave-never=AG"

static const Row terrain_rows[] = {
  { "woods palm-forest", WOODS },
  { "hedgerow", WOODS " first-step leave-one=IAG" },
  { "jungle", "soft=IAG cover=1/2/0 sight=block no-battle-far=IAG" },
  { "oasis", "hard=IAG cover=1/1/0 flags=1/1/1 sight=block" },
  { "marsh rice-paddy fish-pond", "enter=IA " WET },
  { "flooded-field balka", "first-step " WET },
  { "high-ground broken-bridge battle-star camouflage exit-sign cross-hair", "" },
  { "ravine", "enter=I flags=1/0/0" },
  { "wadi", "cover=1/1/1 #sunken ends-only" },
  { "trench", "enter=IA hard=IAG cover=1/1/0 flags=1/0/0 no-battle-here=A" },

  { "hill", HILL },
  { "steep-hill", HILL " step=in,unless,hill,mountain,2/2/2" },
  { "bluff", HILL " step=both,beach,2/x/x spares-retreats" },
  { "cliff", HILL " step=both,beach,2/x/x spares-retreats bars-taking-ground" },
  { "impassable-hill", HILL " enter=" },
  { "hill-forest", WOODS " height=1 #hill" },
  { "hill-village", TOWN " height=1 #hill" },
  { "hill-road", HILL " #road" },
  { "erg", HILL " hard=IAG" },
  { "escarpment", "enter= sight=block" },
  { "mountain", MOUNTAIN },
  { "hill-cave", HILL " enter=I #cave becomes=hill" },
  { "mountain-cave", MOUNTAIN " #cave becomes=mountain" },

  { "sea", "hard=IAG no-battle-here=IAG no-retreat #sea #no-dig" },
  { "beach coastline", "cap=2 #beach" },
  { "pier", "step=in,sea,x/x/x" },
  { "river", "enter= #river" },
  { "wide-river", "enter= #river blinds=I" },
  { "stream", "soft=IAG" },
  { "ford", "hard=IAG hamper=1/1/1 #span #no-dig" },
  { "fordable-river", "hard=IAG hamper=1/1/1 #no-dig" },
  { "frozen-river", "hazard=2 hazard-hits=*" },
  { "lake", "enter= sight=wide" },
  { "bridge pontoon", "#span becomes=broken-bridge" },
  { "long-bridge", "#span ends-only becomes=broken-bridge" },
  { "rope-bridge", "enter=I #span becomes=broken-bridge" },
  { "rail-bridge", "soft=A #span #rail becomes=broken-bridge" },

  { "road", "#road" },
  { "railroad", "soft=AG #rail" },
  { "level-crossing", "#road #rail" },
  { "station", TOWN " #rail #station" },
  { "airfield", "#airfield" },

  { "town barracks factory lighthouse power-plant", TOWN },
  { "church prison-camp labor-camp castle", TOWN " flags=1/1/1" },
  { "ruins", WOODS " enter=I flags=1/1/1" },
  { "fortress", "enter=I cover=1/2/0 flags=x/x/x sight=block" },
  { "radar", "hard=IAG cover=1/1/0 flags=1/1/1 sight=block #radar" },
  { "cemetery", "flags=1/1/1" },
  { "dam", "enter=I flags=1/1/1 sight=block" },
  { "depot smoke", "sight=block" },
  { "headquarters", "sight=block #headquarters" },
  { "hospital", "sight=block recovery=6" },

  { "bunker", BUNKER },
  { "field-bunker", BUNKER " neutral" },
  { "sandbags", "cover=1/1/0 flags=1/1/1 fragile" },
  { "sea-wall", "cover=1/1/0 flags=1/1/1 owned" },
  { "wire", "hard=IAG hamper=1/0/0 cleared-by=I crushed-by=A" },
  { "hedgehog", "enter=I flags=1/1/1" },
  { "dragons-teeth", "enter=I hard=IAG" },
  { "road-block", "enter=I hard=IAG cover=1/1/0 flags=1/1/1 sapped" },
  { "abatis", "enter=I hard=IAG hamper=1/0/0 cleared-by=I" },
  { "minefield", "hard=IAG #mine" },
};

/* After the type come the class, the figures and the most, the move and the move with a battle, the dice, the
 * symbols that hit it (infantry, armor, grenade, flag, star) and what follows a won close assault. Among the
 * targets of stars, S is a ship, T a train and V a vehicle. */
#define TEAM(fight_move, dice) "infantry class=I figures=4/4 move=2/" fight_move " dice=" dice " hit-by=ig "
#define TANK(figures) "armor class=A figures=" figures " move=3/3 dice=3/3/3 hit-by=ag overrun "
#define GUN(move, dice) "artillery class=G figures=2/2 move=" move " dice=" dice " hit-by=g "

static const Row unit_rows[] = {
  { "infantry", TEAM ("1", "3/2/1") "ground" },
  { "special-forces", TEAM ("2", "3/2/1") "ground" },
  { "resistance", "infantry class=I figures=3/3 move=2/1 dice=3/2/1 hit-by=ig ground retreat=3 nimble" },
  { "engineers", TEAM ("1", "3/2/1") "ground pierce=close #sapper #minesweeper" },
  { "cavalry", "infantry class=A figures=4/4 move=3/3 dice=2/1 hit-by=ig overrun" },
  { "ski-troops", "infantry class=I figures=3/3 move=3/3 dice=3/2 hit-by=ig ground retreat=3 nimble" },
  { "sniper", "infantry class=I figures=1/1 move=2/2 dice=1/1/1/1/1 hit-by=g ground pierce=all stars=IAGSTV "
              "retreat=3 medals=0 nimble #sniper" },
  { "brandenburgers", "infantry class=I figures=3/3 move=2/2 dice=3/2/1 hit-by=ig ground disguise" },

  { "anti-tank-early", TEAM ("0", "3/2/1") "stars=A" },
  { "mortar-early", TEAM ("0", "3/2/1") "indirect pierce=all" },
  { "machine-gun-early", TEAM ("0", "3/2/1") "stars=I" },
  { "anti-tank-late", TEAM ("1", "3/2/1") "stars=AV still:stars" },
  { "mortar-late", TEAM ("1", "3/2/1/1") "indirect pierce=all still:last-hex still:indirect still:pierce" },
  { "machine-gun-late", TEAM ("1", "3/2/1") "stars=I still:stars" },

  { "armor", TANK ("3/4") },
  { "elite-armor", TANK ("4/4") },
  { "flame-tank", TANK ("3/4") "pierce=close1" },
  { "assault-tank", TANK ("3/4") "pierce=close1 #minesweeper" },
  { "tiger", TANK ("1/1") "save=g #no-heal" },
  { "supply-truck",
    "infantry class=I figures=3/3 move=2/0 dice= hit-by=ig road=2 medals=0 per=3 #resupply #vehicle" },
  { "half-track",
    "armor class=A figures=2/3 move=2/2 dice=2/2 hit-by=ag ground medals=0 per=3 #resupply #vehicle" },
  { "tank-destroyer", "armor class=A figures=3/4 move=2/2 dice=2/2/2/2 hit-by=ag ground stars=AV pierce=all "
                      "still:pierce retreat=2" },
  { "patrol-car",
    "infantry class=I figures=1/1 move=4/4 dice=3/2/1 hit-by=ig ground save=ig retreat=3 #vehicle" },

  { "artillery", GUN ("1/0", "3/3/2/2/1/1") "indirect" },
  { "big-gun", GUN ("1/0", "3/3/2/2/1/1/1/1") "indirect #ranging" },
  { "mobile-artillery", GUN ("2/1", "3/3/2/2/1/1") "indirect" },
  { "heavy-anti-tank", GUN ("1/0", "2/2/2/2") "pierce=all stars=AV" },

  { "destroyer", "ship class=G figures=3/3 move=2/2 dice=3/3/2/2/1/1/1/1 hit-by=g indirect pierce=all "
                 "steady=1 #offshore #ranging #no-heal" },
  { "carrier", "ship class=G figures=3/3 move=2/0 dice= hit-by=g steady=1 #offshore #no-heal" },
  { "supply-train", "train class=G figures=4/4 move=3/0 dice= hit-by=g road=0 steady=1 #train #no-heal" },
  { "armored-train",
    "train class=G figures=4/4 move=3/3 dice=3/3/2/2/1/1 hit-by=g road=0 steady=1 indirect #train #no-heal" },
};

/* Each of these adds a word to a row, or none for a default. */

static void
spell_switch (GString *row, const char *name, gboolean on)
{
  if (on)
    g_string_append_printf (row, " %s", name);
}

static void
spell_choice (GString *row, const char *words, guint place)
{
  g_auto (GStrv) choices = g_strsplit (words, " ", -1);

  spell_switch (row, choices[place], TRUE);
}

static void
spell_bits (GString *row, const char *words, guint bits)
{
  for (guint bit = 0; bits >> bit != 0; bit++)
    if (bits >> bit & 1)
      spell_choice (row, words, bit);
}

static void
spell_letters (GString *row, const char *name, const char *letters, guint bits, guint usual)
{
  if (bits == usual)
    return;
  g_string_append_printf (row, " %s=", name);
  for (guint bit = 0; letters[bit] != '\0'; bit++)
    if (bits >> bit & 1)
      g_string_append_c (row, letters[bit]);
}

static void
spell_list (GString *row, const char *start, const guint8 *numbers, guint count)
{
  g_string_append (row, start);
  for (guint i = 0; i < count; i++)
    g_string_append_printf (row, "%s%c", i > 0 ? "/" : "", numbers[i] == G_MAXUINT8 ? 'x' : '0' + numbers[i]);
}

static void
spell_by_class (GString *row, const char *start, const guint8 *numbers)
{
  if (numbers[ST_CLASS_INFANTRY] + numbers[ST_CLASS_ARMOR] + numbers[ST_CLASS_GUN] > 0)
    spell_list (row, start, numbers, ST_N_CLASSES);
}

static void
spell_number (GString *row, const char *name, guint number, guint usual)
{
  if (number != usual)
    g_string_append_printf (row, " %s=%u", name, number);
}

static void
spell_slope (GString *row, const StSlope *slope)
{
  g_autoptr (GString) tags = g_string_new (NULL);

  if (!slope->inward)
    return;
  spell_bits (tags, "hill mountain beach sea", slope->tags);
  g_string_append_printf (row, " step=%s%s%s", slope->outward ? "both" : "in", slope->unless ? ",unless" : "",
                          g_strdelimit (tags->str, " ", ','));
  spell_list (row, ",", slope->cost, ST_N_CLASSES);
  spell_switch (row, "spares-retreats", slope->spares_retreats);
  spell_switch (row, "bars-taking-ground", slope->bars_taking_ground);
}

static void
spell_terrain (GString *row, gconstpointer record)
{
  const StTerrainKind *kind = record;
  const StPassage *passage = &kind->passage;

  g_assert_cmpuint (passage->enter[ST_SIDE_ALLIES], ==, passage->enter[ST_SIDE_AXIS]);
  spell_letters (row, "enter", "IAG", passage->enter[ST_SIDE_ALLIES], ST_ALL_CLASSES);
  spell_letters (row, "soft", "IAG", passage->soft_stop, 0);
  spell_letters (row, "hard", "IAG", passage->hard_stop, 0);
  spell_letters (row, "leave-one", "IAG", passage->leave_one, 0);
  spell_letters (row, "leave-never", "IAG", passage->leave_never, 0);
  spell_letters (row, "no-battle-in", "IAG", passage->no_battle_in, 0);
  spell_letters (row, "no-battle-out", "IAG", passage->no_battle_out, 0);
  spell_letters (row, "no-battle-far", "IAG", passage->no_battle_far, 0);
  spell_letters (row, "no-battle-here", "IAG", passage->no_battle_here, 0);
  spell_letters (row, "blinds", "IAG", passage->blinds, 0);
  spell_letters (row, "cleared-by", "IAG", kind->cleared_by, 0);
  spell_letters (row, "crushed-by", "IAG", kind->crushed_by, 0);
  spell_letters (row, "hazard-hits", "iagf*", kind->hazard_hits, 0);
  spell_by_class (row, " cover=", kind->cover);
  spell_by_class (row, " hamper=", kind->hamper);
  spell_by_class (row, " flags=", kind->flags);
  spell_by_class (row, " reach=", kind->reach);
  spell_number (row, "cap", passage->cap, 0);
  spell_number (row, "height", passage->height, 0);
  spell_number (row, "hazard", kind->hazard_dice, 0);
  spell_number (row, "recovery", kind->recovery_dice, 0);
  spell_number (row, "medals", kind->medals, 0);
  spell_switch (row, "first-step", passage->first_step);
  spell_switch (row, "no-retreat", passage->no_retreat);
  spell_switch (row, "ends-only", kind->ends_only);
  spell_switch (row, "low", kind->cover_from_below);
  spell_switch (row, "owned", kind->owned);
  spell_switch (row, "neutral", kind->neutral);
  spell_switch (row, "fragile", kind->fragile);
  spell_switch (row, "sapped", kind->sapped);
  spell_choice (row, " sight=wide sight=plateau sight=block sight=wall", passage->sight);
  spell_bits (row,
              "#hill #mountain #beach #sea #river #road #rail #span #no-dig #airfield #cave #sunken #station "
              "#radar #mine #headquarters",
              passage->tags);
  spell_slope (row, &kind->slope);
  if (kind->becomes != NULL)
    g_string_append_printf (row, " becomes=%s", kind->becomes);
}

static void
spell_unit (GString *row, gconstpointer record)
{
  const StUnitKind *kind = record;

  spell_choice (row, "infantry armor artillery ship train", kind->type);
  spell_letters (row, "class", "IAG", ST_CLASS_BIT (kind->unit_class), 0);
  spell_list (row, " figures=", (guint8[]){ kind->figures, kind->max_figures }, 2);
  spell_list (row, " move=", (guint8[]){ kind->move, kind->fight_move }, 2);
  spell_list (row, " dice=", kind->dice, kind->range);
  spell_letters (row, "hit-by", "iagf*", kind->hit_by, 0);
  spell_letters (row, "save", "iagf*", kind->save, 0);
  spell_letters (row, "stars", "IAGSTV", kind->stars, 0);
  spell_choice (row, " ground overrun", kind->advance);
  spell_choice (row, " pierce=close1 pierce=close pierce=all", kind->pierce);
  spell_number (row, "road", kind->road_bonus, 1);
  spell_number (row, "retreat", kind->retreat, 1);
  spell_number (row, "steady", kind->steady, 0);
  spell_number (row, "medals", kind->medals, 1);
  spell_number (row, "per", kind->medal_every, 0);
  spell_switch (row, "indirect", kind->indirect);
  spell_switch (row, "nimble", kind->nimble);
  spell_bits (row, "still:stars still:pierce still:indirect still:last-hex still:extra-die", kind->still);
  spell_bits (row,
              "#sapper #minesweeper #sniper #ranging #resupply #offshore #train #no-heal #no-exit #vehicle "
              "#fights-afloat",
              kind->traits);
  spell_bits (row, "star camouflage boat craft wagon disguise", kind->tokens);
}

static int
compare_words (gconstpointer a, gconstpointer b)
{
  return strcmp (*(const char *const *) a, *(const char *const *) b);
}

static char *
sort_words (const char *id, const char *row)
{
  g_auto (GStrv) words = st_split_words (row);
  g_autofree char *sorted = NULL;

  qsort (words, g_strv_length (words), sizeof *words, compare_words);
  sorted = g_strjoinv (" ", words);
  return g_strconcat (id, ": ", sorted, NULL);
}

static void
assert_rows (StSort sort, const Row *rows, gsize n_rows, void (*spell) (GString *row, gconstpointer record))
{
  for (const Row *row = rows; row < rows + n_rows; row++)
    {
      g_auto (GStrv) ids = st_split_words (row->ids);

      for (char **id = ids; *id != NULL; id++)
        {
          gconstpointer record = st_catalogue_find (st_test_catalogue (), sort, *id);
          g_autoptr (GString) spelled = g_string_new (NULL);
          g_autofree char *expected = sort_words (*id, row->row);
          g_autofree char *found = NULL;

          g_assert_nonnull (record);
          spell (spelled, record);
          found = sort_words (*id, spelled->str);
          g_assert_cmpstr (found, ==, expected);
        }
    }
}

static void
test_terrain (void)
{
  assert_rows (ST_SORT_TERRAIN, terrain_rows, G_N_ELEMENTS (terrain_rows), spell_terrain);
}

static void
test_units (void)
{
  assert_rows (ST_SORT_UNIT, unit_rows, G_N_ELEMENTS (unit_rows), spell_unit);
}

static void
test_decks (void)
{
  static const char *const decks[] = { "standard", "breakthrough" };
  static const struct
  {
    const char *card;
    guint copies[G_N_ELEMENTS (decks)];
    guint on_the_move;
  } rows[] = {
    { "recon-left", { 2, 2 }, 2 },
    { "recon-center", { 2, 2 }, 2 },
    { "recon-right", { 2, 2 }, 2 },
    { "probe-left", { 4, 5 }, 2 },
    { "probe-center", { 5, 6 }, 2 },
    { "probe-right", { 4, 5 }, 2 },
    { "attack-left", { 3, 4 }, 1 },
    { "attack-center", { 4, 5 }, 1 },
    { "attack-right", { 3, 4 }, 1 },
    { "assault-left", { 2, 3 }, 0 },
    { "assault-center", { 2, 3 }, 0 },
    { "assault-right", { 2, 3 }, 0 },
    { "recon-in-force", { 3, 4 }, 0 },
    { "pincer-move", { 1, 2 }, 0 },
    { "general-advance", { 1, 2 }, 0 },
    { "air-power", { 1, 1 }, 0 },
    { "ambush", { 1, 2 }, 0 },
    { "armor-assault", { 2, 3 }, 0 },
    { "artillery-bombard", { 1, 2 }, 0 },
    { "barrage", { 1, 1 }, 0 },
    { "behind-enemy-lines", { 1, 1 }, 0 },
    { "close-assault", { 1, 1 }, 0 },
    { "counter-attack", { 2, 3 }, 0 },
    { "dig-in", { 1, 1 }, 0 },
    { "direct-from-hq", { 2, 3 }, 0 },
    { "firefight", { 1, 2 }, 0 },
    { "infantry-assault", { 2, 2 }, 0 },
    { "medics-and-mechanics", { 1, 1 }, 0 },
    { "move-out", { 2, 3 }, 0 },
    { "their-finest-hour", { 1, 2 }, 0 },
  };

  for (guint deep = 0; deep < G_N_ELEMENTS (decks); deep++)
    {
      const StDeck *deck = st_catalogue_find (st_test_catalogue (), ST_SORT_DECK, decks[deep]);

      g_assert_cmpuint (deck->n_cards, ==, deep ? 80 : 60);
      for (gsize row = 0; row < G_N_ELEMENTS (rows); row++)
        {
          guint copies = 0;

          for (guint i = 0; i < deck->n_cards; i++)
            {
              const StCardKind *card = st_catalogue_at (st_test_catalogue (), ST_SORT_CARD, deck->cards[i]);

              copies += g_str_equal (card->info.family, rows[row].card)
                        && card->on_the_move == deep * rows[row].on_the_move;
            }
          g_assert_cmpuint (copies, ==, rows[row].copies[deep]);
        }
    }
}

void
add_row_tests (void)
{
  g_test_add_func ("/rules/rows/terrain", test_terrain);
  g_test_add_func ("/rules/rows/units", test_units);
  g_test_add_func ("/rules/rows/decks", test_decks);
}
