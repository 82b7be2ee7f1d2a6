/* The properties of each sort of record, as docs/catalogue.md lists them. */
#include <string.h>

#include "st-properties.h"

#define MAX_FIGURES 12
#define MAX_DICE 8

/* Each list is in the order of its enum or its bits. */
static const char *const classes[] = { "infantry", "armor", "gun", NULL };
static const char *const types[] = { "infantry", "armor", "artillery", "ship", "train", NULL };
static const char *const star_targets[] = { "infantry", "armor",    "artillery", "ship",
                                            "train",    "vehicles", NULL };
static const char *const layers[] = { "tile", "structure", "obstacle", "marker", NULL };
static const char *const tags[] = { "hill",    "mountain", "beach",  "sea",          "river", "road",
                                    "rail",    "span",     "no-dig", "airfield",     "cave",  "sunken",
                                    "station", "radar",    "mine",   "headquarters", NULL };
static const char *const tracks[] = { "none", "river", "road", "rail", "gully", "ravine", "runway", NULL };
static const char *const sights[] = { "clear", "wide", "plateau", "block", "wall", NULL };
static const char *const turnings[] = { "never", "freely", "about", NULL };
static const char *const symbols[] = { "infantry", "armor", "grenade", "flag", "star", NULL };
static const char *const advances[] = { "none", "ground", "overrun", NULL };
static const char *const sides[] = { "allies", "axis", NULL };
static const char *const effects[] = { "orders", "rolled-orders", "heal", "shared-heal",
                                       "strike", "ambush",        "copy", NULL };
static const char *const contacts[] = { "any", "adjacent", "apart", NULL };
static const char *const bonus_times[] = { "always", "close", "first", NULL };
static const char *const tokens[] = { "star",  "camouflage", "boat",       "craft",
                                      "wagon", "disguise",   "cross-hair", NULL };
static const char *const piercings[] = { "none", "close-to-one", "close", "all", NULL };
static const char *const stills[] = { "stars", "pierce", "indirect", "last-hex", "extra-die", NULL };
static const char *const traits[] = { "sapper",   "minesweeper", "sniper",        "ranging",
                                      "resupply", "offshore",    "train",         "no-heal",
                                      "no-exit",  "vehicle",     "fights-afloat", NULL };
static const char *const eras[] = { "any", "early", "late", NULL };
static const char *const hand[] = { "hand", NULL };
static const char *const all[] = { "all", NULL };
static const char *const forbidden[] = { "x", NULL };

static gboolean
read_id (const StProperty *property, const char *text, gpointer field, const StCatalogue *catalogue)
{
  *(const char **) field = text;
  return TRUE;
}

static gboolean
read_terrain (const StProperty *property, const char *text, gpointer field, const StCatalogue *catalogue)
{
  *(const StTerrainKind **) field = st_catalogue_find_terrain (catalogue, text);
  return *(const StTerrainKind **) field != NULL;
}

/* Adds to a set, and keeps what the record had. */
static gboolean
read_more (const StProperty *property, const char *text, gpointer field, const StCatalogue *catalogue)
{
  guint16 more = 0;

  g_assert (property->size == sizeof more);
  if (!st_read_set (property, text, &more, catalogue))
    return FALSE;
  *(guint16 *) field |= more;
  return TRUE;
}

/* "hard" or "soft", for every class. */
static gboolean
read_stop (const StProperty *property, const char *text, gpointer field, const StCatalogue *catalogue)
{
  static const char *const stops[] = { "none", "soft", "hard", NULL };
  StPassage *passage = field;
  int stop = st_find_word (stops, text);

  if (stop < 0)
    return FALSE;
  passage->soft_stop = stop == 1 ? ST_ALL_CLASSES : 0;
  passage->hard_stop = stop == 2 ? ST_ALL_CLASSES : 0;
  return TRUE;
}

/* "in out beach 2/x/x spares-retreats" */
static gboolean
read_slope (const StProperty *property, const char *text, gpointer field, const StCatalogue *catalogue)
{
  static const char *const keywords[] = {
    "in", "out", "unless", "spares-retreats", "bars-taking-ground", NULL
  };
  static const StProperty costs = { .size = ST_N_CLASSES, .min = 1, .max = ST_MAX_PATH, .words = forbidden };
  g_auto (GStrv) words = st_split_words (text);
  StSlope slope = { .cost = { 1, 1, 1 } };
  gboolean *switches[] = { &slope.inward, &slope.outward, &slope.unless, &slope.spares_retreats,
                           &slope.bars_taking_ground };

  for (guint i = 0; words[i] != NULL; i++)
    {
      int keyword = st_find_word (keywords, words[i]);
      int tag = st_find_word (tags, words[i]);

      if (keyword >= 0)
        *switches[keyword] = TRUE;
      else if (tag >= 0)
        slope.tags |= 1U << tag;
      else if (!st_read_numbers (&costs, words[i], slope.cost, catalogue))
        return FALSE;
    }
  *(StSlope *) field = slope;
  return TRUE;
}

/* "sea 2/3 beach 3/3" */
static gboolean
read_bands (const StProperty *property, const char *text, gpointer field, const StCatalogue *catalogue)
{
  static const StProperty depths = { .size = 2, .min = 1, .max = ST_MAX_ROWS };
  g_auto (GStrv) words = st_split_words (text);
  guint n_words = g_strv_length (words);
  StFace *face = field;

  if (n_words % 2 != 0 || n_words / 2 > ST_MAX_FACE_BANDS)
    return FALSE;
  face->n_bands = n_words / 2;
  for (guint i = 0; i < face->n_bands; i++)
    {
      guint8 rows[2];

      if (!read_terrain (property, words[2 * i], &face->bands[i].terrain, catalogue)
          || !st_read_numbers (&depths, words[2 * i + 1], rows, catalogue))
        return FALSE;
      face->bands[i].rows = rows[0];
      face->bands[i].deep_rows = rows[1];
    }
  return TRUE;
}

/* A type brings the defaults of the properties that follow from it. */
static gboolean
read_unit_type (const StProperty *property, const char *text, gpointer field, const StCatalogue *catalogue)
{
  static const struct
  {
    StClass unit_class;
    StDieSet own_symbol;
    StAdvance advance;
  } follows[] = {
    [ST_UNIT_INFANTRY] = { ST_CLASS_INFANTRY, ST_DIE_BIT (ST_DIE_INFANTRY), ST_ADVANCE_GROUND },
    [ST_UNIT_ARMOR] = { ST_CLASS_ARMOR, ST_DIE_BIT (ST_DIE_ARMOR), ST_ADVANCE_OVERRUN },
    [ST_UNIT_ARTILLERY] = { ST_CLASS_GUN, 0, ST_ADVANCE_NONE },
    [ST_UNIT_SHIP] = { ST_CLASS_GUN, 0, ST_ADVANCE_NONE },
    [ST_UNIT_TRAIN] = { ST_CLASS_GUN, 0, ST_ADVANCE_NONE },
  };
  StUnitKind *kind = field;
  int type = st_find_word (types, text);

  if (type < 0)
    return FALSE;
  kind->type = (StUnitType) type;
  kind->unit_class = follows[type].unit_class;
  kind->hit_by = follows[type].own_symbol | ST_DIE_BIT (ST_DIE_GRENADE);
  kind->advance = follows[type].advance;
  return TRUE;
}

/* "3/2/1", whose length is the range, or "none". */
static gboolean
read_unit_dice (const StProperty *property, const char *text, gpointer field, const StCatalogue *catalogue)
{
  StProperty numbers = { .size = 1, .min = 1, .max = MAX_DICE };
  StUnitKind *kind = field;

  for (const char *slash = strchr (text, '/'); slash != NULL; slash = strchr (slash + 1, '/'))
    numbers.size++;
  if (g_ascii_strcasecmp (text, "none") == 0)
    numbers.size = 0;
  else if (numbers.size > ST_MAX_RANGE || !st_read_numbers (&numbers, text, kind->dice, catalogue))
    return FALSE;
  kind->range = numbers.size;
  return TRUE;
}

/* "probe-left 4 ambush 1" */
static gboolean
read_deck_cards (const StProperty *property, const char *text, gpointer field, const StCatalogue *catalogue)
{
  g_auto (GStrv) words = st_split_words (text);
  StDeck *deck = field;

  deck->n_cards = 0;
  for (guint i = 0; words[i] != NULL; i += 2)
    {
      const StCardKind *card = st_catalogue_find_card (catalogue, words[i]);
      guint64 copies;

      if (card == NULL || words[i + 1] == NULL
          || !g_ascii_string_to_unsigned (words[i + 1], 10, 0, ST_MAX_CARDS - deck->n_cards, &copies, NULL))
        return FALSE;
      memset (deck->cards + deck->n_cards, card->info.index, copies);
      deck->n_cards += copies;
    }
  return TRUE;
}

#define TERRAIN(member) ST_FIELD (StTerrainKind, member)
#define UNIT(member) ST_FIELD (StUnitKind, member)
#define CARD(member) ST_FIELD (StCardKind, member)

static const StProperty terrain_properties[] = {
  { "layer", st_read_choice, TERRAIN (layer), .words = layers },
  { "printed", st_read_switch, TERRAIN (printed) },
  { "turns", st_read_choice, TERRAIN (turning), .words = turnings },
  { "track", st_read_choice, TERRAIN (track), .words = tracks },
  { "other-track", st_read_choice, TERRAIN (other_track), .words = tracks },
  { "over", read_id, TERRAIN (over) },
  { "tags", st_read_set, TERRAIN (passage.tags), .words = tags },
  { "more-tags", read_more, TERRAIN (passage.tags), .words = tags },
  { "enter", st_read_set, TERRAIN (passage.enter[ST_SIDE_ALLIES]), .words = classes },
  { "enter", st_read_set, TERRAIN (passage.enter[ST_SIDE_AXIS]), .words = classes },
  { "allies-enter", st_read_set, TERRAIN (passage.enter[ST_SIDE_ALLIES]), .words = classes },
  { "axis-enter", st_read_set, TERRAIN (passage.enter[ST_SIDE_AXIS]), .words = classes },
  { "stop", read_stop, TERRAIN (passage) },
  { "soft-stop", st_read_set, TERRAIN (passage.soft_stop), .words = classes },
  { "first-step", st_read_switch, TERRAIN (passage.first_step) },
  { "leave-one", st_read_set, TERRAIN (passage.leave_one), .words = classes },
  { "leave-never", st_read_set, TERRAIN (passage.leave_never), .words = classes },
  { "no-battle-in", st_read_set, TERRAIN (passage.no_battle_in), .words = classes },
  { "no-battle-out", st_read_set, TERRAIN (passage.no_battle_out), .words = classes },
  { "no-battle-far", st_read_set, TERRAIN (passage.no_battle_far), .words = classes },
  { "blinds", st_read_set, TERRAIN (passage.blinds), .words = classes },
  { "no-battle-here", st_read_set, TERRAIN (passage.no_battle_here), .words = classes },
  { "cap", st_read_numbers, TERRAIN (passage.cap), .max = ST_MAX_PATH },
  { "height", st_read_numbers, TERRAIN (passage.height), .max = 9 },
  { "sight", st_read_choice, TERRAIN (passage.sight), .words = sights },
  { "no-retreat", st_read_switch, TERRAIN (passage.no_retreat) },
  { "slope", read_slope, TERRAIN (slope) },
  { "cover", st_read_numbers, TERRAIN (cover), .max = MAX_DICE },
  { "cover-from-below", st_read_switch, TERRAIN (cover_from_below) },
  { "hamper", st_read_numbers, TERRAIN (hamper), .max = MAX_DICE },
  { "flags", st_read_numbers, TERRAIN (flags), .max = MAX_DICE, .words = all },
  { "owned", st_read_switch, TERRAIN (owned) },
  { "fragile", st_read_switch, TERRAIN (fragile) },
  { "cleared-by", st_read_set, TERRAIN (cleared_by), .words = classes },
  { "crushed-by", st_read_set, TERRAIN (crushed_by), .words = classes },
  { "sapped", st_read_switch, TERRAIN (sapped) },
  { "neutral", st_read_switch, TERRAIN (neutral) },
  { "ends-only", st_read_switch, TERRAIN (ends_only) },
  { "reach", st_read_numbers, TERRAIN (reach), .max = 4 },
  { "hazard-dice", st_read_numbers, TERRAIN (hazard_dice), .max = MAX_DICE },
  { "hazard-hits", st_read_set, TERRAIN (hazard_hits), .words = symbols },
  { "recovery", st_read_numbers, TERRAIN (recovery_dice), .max = MAX_DICE, .words = hand },
  { "medals", st_read_numbers, TERRAIN (medals), .max = ST_MAX_MEDALS },
  { "blowable", st_read_switch, TERRAIN (blowable) },
  { "becomes", read_id, TERRAIN (becomes) },
  { "token", st_read_set, TERRAIN (token), .words = tokens },
  { 0 },
};

static const StProperty face_properties[] = {
  { "bands", read_bands, .offset = 0 },
  { 0 },
};

static const StProperty unit_properties[] = {
  { "type", read_unit_type, .offset = 0 },
  { "class", st_read_choice, UNIT (unit_class), .words = classes },
  { "figures", st_read_numbers, UNIT (figures), .min = 1, .max = MAX_FIGURES },
  { "max-figures", st_read_numbers, UNIT (max_figures), .min = 1, .max = MAX_FIGURES },
  { "move", st_read_numbers, UNIT (move), .max = ST_MAX_PATH },
  { "fight-move", st_read_numbers, UNIT (fight_move), .max = ST_MAX_PATH },
  { "dice", read_unit_dice, .offset = 0 },
  { "indirect", st_read_switch, UNIT (indirect) },
  { "nimble", st_read_switch, UNIT (nimble) },
  { "hit-by", st_read_set, UNIT (hit_by), .words = symbols },
  { "advance", st_read_choice, UNIT (advance), .words = advances },
  { "retreat", st_read_numbers, UNIT (retreat), .min = 1, .max = 4 },
  { "steady", st_read_numbers, UNIT (steady), .max = MAX_DICE },
  { "medals", st_read_numbers, UNIT (medals), .max = ST_MAX_MEDALS },
  { "medal-every", st_read_numbers, UNIT (medal_every), .max = MAX_FIGURES },
  { "road-bonus", st_read_numbers, UNIT (road_bonus), .max = 4 },
  { "pierce", st_read_choice, UNIT (pierce), .words = piercings },
  { "stars", st_read_set, UNIT (stars), .words = star_targets },
  { "still", st_read_set, UNIT (still), .words = stills },
  { "save", st_read_set, UNIT (save), .words = symbols },
  { "traits", st_read_set, UNIT (traits), .words = traits },
  { "more-traits", read_more, UNIT (traits), .words = traits },
  { "tokens", st_read_set, UNIT (tokens), .words = tokens },
  { "era", st_read_choice, UNIT (era), .words = eras },
  { "other-era", read_id, UNIT (other_era) },
  { "badge", read_id, UNIT (badge) },
  { 0 },
};

static const StProperty no_properties[] = { { 0 } };

static const StProperty badge_properties[] = {
  { "nation", read_id, ST_FIELD (StBadge, nation) },
  { 0 },
};

static const StProperty nation_properties[] = {
  { "holds-caves", st_read_switch, ST_FIELD (StNation, holds_caves) },
  { "side", st_read_choice, ST_FIELD (StNation, side), .words = sides },
  { 0 },
};

static const StProperty card_properties[] = {
  { "effect", st_read_choice, CARD (effect), .words = effects },
  { "tactic", st_read_switch, CARD (tactic) },
  { "left", st_read_numbers, CARD (flank_orders[ST_FLANK_LEFT]), .max = 9, .words = all },
  { "center", st_read_numbers, CARD (flank_orders[ST_FLANK_CENTER]), .max = 9, .words = all },
  { "right", st_read_numbers, CARD (flank_orders[ST_FLANK_RIGHT]), .max = 9, .words = all },
  { "orders", st_read_numbers, CARD (orders), .max = 9, .words = all },
  { "one-flank", st_read_switch, CARD (one_flank) },
  { "on-the-move", st_read_numbers, CARD (on_the_move), .max = 9 },
  { "dice", st_read_numbers, CARD (dice), .min = 1, .max = MAX_DICE, .words = hand },
  { "from-air", st_read_switch, CARD (from_air) },
  { "types", st_read_set, CARD (types), .words = types },
  { "contact", st_read_choice, CARD (contact), .words = contacts },
  { "fall-back", st_read_switch, CARD (fall_back) },
  { "no-move", st_read_switch, CARD (no_move) },
  { "no-battle", st_read_switch, CARD (no_battle) },
  { "move", st_read_numbers, CARD (move), .max = ST_MAX_PATH },
  { "fight-move", st_read_numbers, CARD (fight_move), .max = ST_MAX_PATH },
  { "move-bonus", st_read_numbers, CARD (move_bonus), .max = ST_MAX_PATH },
  { "ignores-terrain", st_read_switch, CARD (ignores_terrain) },
  { "moves-again", st_read_switch, CARD (moves_again) },
  { "battles", st_read_numbers, CARD (battles), .min = 1, .max = 2 },
  { "bonus-dice", st_read_numbers, CARD (bonus_dice), .max = MAX_DICE },
  { "bonus-when", st_read_choice, CARD (bonus_when), .words = bonus_times },
  { "builds", read_terrain, .offset = offsetof (StCardKind, builds) },
  { "targets", st_read_numbers, CARD (targets), .min = 1, .max = 9 },
  { "allied-dice", st_read_numbers, CARD (strike_dice[ST_SIDE_ALLIES]), .min = 1, .max = MAX_DICE },
  { "axis-dice", st_read_numbers, CARD (strike_dice[ST_SIDE_AXIS]), .min = 1, .max = MAX_DICE },
  { "stars-hit", st_read_switch, CARD (stars_hit) },
  { "draws-two", st_read_switch, CARD (draws_two) },
  { "reshuffles", st_read_switch, CARD (reshuffles) },
  { 0 },
};

static const StProperty deck_properties[] = {
  { "cards", read_deck_cards, .offset = 0 },
  { "usual-from-rows", st_read_numbers, ST_FIELD (StDeck, usual_from_rows), .max = ST_MAX_ROWS },
  { 0 },
};

static const char *const supplied[] = { "pieces", "figures", "badges", "medals", NULL };
static const char *const shapes[] = {
  "any", "straight", "curve", "branch", "fork", "crossing", "source", NULL
};

static const StProperty supply_properties[] = {
  { "of", st_read_choice, ST_FIELD (StSupply, of), .words = supplied },
  { "count", st_read_numbers, ST_FIELD (StSupply, count), .min = 1, .max = 250 },
  { "confirmed", st_read_switch, ST_FIELD (StSupply, confirmed) },
  { "kinds", read_id, ST_FIELD (StSupply, kinds) },
  { "shape", st_read_choice, ST_FIELD (StSupply, shape), .words = shapes },
  { "type", st_read_choice, ST_FIELD (StSupply, type), .words = types },
  { 0 },
};

const StSchema *
st_schema_for (StSort sort)
{
  static const StTerrainKind open_ground = { .passage.enter = { ST_ALL_CLASSES, ST_ALL_CLASSES } };
  static const StUnitKind plain_unit = {
    .figures = 1, .max_figures = 1, .road_bonus = 1, .retreat = 1, .medals = 1
  };
  static const StCardKind plain_card = { .types = ST_ALL_UNIT_TYPES, .dice = ST_DICE_FOR_HAND, .battles = 1 };
  static const StSchema schemas[ST_N_SORTS] = {
    [ST_SORT_TERRAIN] = { sizeof (StTerrainKind), &open_ground, terrain_properties },
    [ST_SORT_FACE] = { sizeof (StFace), NULL, face_properties },
    [ST_SORT_UNIT] = { sizeof (StUnitKind), &plain_unit, unit_properties },
    [ST_SORT_BADGE] = { sizeof (StBadge), NULL, badge_properties },
    [ST_SORT_NATION] = { sizeof (StNation), NULL, nation_properties },
    [ST_SORT_CARD] = { sizeof (StCardKind), &plain_card, card_properties },
    [ST_SORT_DECK] = { sizeof (StDeck), NULL, deck_properties },
    [ST_SORT_GROUP] = { sizeof (StKindInfo), NULL, no_properties },
    [ST_SORT_BOX] = { sizeof (StKindInfo), NULL, no_properties },
    [ST_SORT_SUPPLY] = { sizeof (StSupply), NULL, supply_properties },
  };

  return &schemas[sort];
}
