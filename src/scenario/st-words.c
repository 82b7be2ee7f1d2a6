#include "st-words.h"

#include <glib/gi18n.h>

#include "st-kind-text.h"
#include "st-letter-badge.h"
#include "st-zone.h"

#define MAX_NAMED_HEXES 6

const char *
st_kind_name (const StCatalogue *catalogue, StSort sort, const char *id)
{
  const StKindInfo *info = st_catalogue_find (catalogue, sort, id);

  return info != NULL ? info->name : id;
}

const char *
st_kind_noun (const StCatalogue *catalogue, StSort sort, const char *id)
{
  const StKindInfo *info = st_catalogue_find (catalogue, sort, id);

  return info != NULL ? info->noun : id;
}

const char *
st_unit_type_name (StUnitType type)
{
  static const char *const names[ST_N_UNIT_TYPES] = { N_ ("Infantry"), N_ ("Armor"), N_ ("Artillery"),
                                                      N_ ("Ships"), N_ ("Trains") };

  return _ (names[type]);
}

const char *
st_sides_name (StSides sides)
{
  if (sides == ST_BOTH_SIDES)
    return _ ("Either side");
  if (sides == 0)
    return st_side_name (ST_SIDE_NONE);
  return st_side_name (sides == ST_SIDE_BIT (ST_SIDE_ALLIES) ? ST_SIDE_ALLIES : ST_SIDE_AXIS);
}

const char *
st_text_name (StText text)
{
  static const char *const names[ST_N_TEXTS] = {
    [ST_TEXT_TITLE] = N_ ("Title"),
    [ST_TEXT_SUBTITLE] = N_ ("Subtitle"),
    [ST_TEXT_HISTORY] = N_ ("History"),
    [ST_TEXT_BRIEFING] = N_ ("Briefing"),
    [ST_TEXT_VICTORY] = N_ ("Victory conditions"),
    [ST_TEXT_RULES] = N_ ("Special rules"),
    [ST_TEXT_SOURCE] = N_ ("Source"),
  };

  return _ (names[text]);
}

const char *
st_front_name (const char *front)
{
  static const char *const ids[] = { "western", "eastern", "mediterranean", "pacific", NULL };
  static const char *const names[] = { N_ ("Western Front"), N_ ("Eastern Front"), N_ ("Mediterranean"),
                                       N_ ("Pacific") };
  int index = front != NULL ? st_find_word (ids, front) : -1;

  return index >= 0 ? _ (names[index]) : front;
}

int
st_placed_unit_count_figures (const StPlacedUnit *unit, const StCatalogue *catalogue)
{
  const StUnitKind *kind = st_catalogue_find_unit (catalogue, unit->kind);

  if (unit->figures != ST_KIND_FIGURES)
    return unit->figures;
  return kind != NULL ? st_placed_unit_get_kind (unit, kind).figures : 0;
}

char *
st_capitalize (const char *text)
{
  const char *rest = *text != '\0' ? g_utf8_next_char (text) : text;
  g_autofree char *first = g_utf8_strup (text, rest - text);

  return g_strconcat (first, rest, NULL);
}

char *
st_join_list (const GPtrArray *items)
{
  return st_join_items (items, FALSE);
}

static GPtrArray *
name_hexes (const StBoard *board, const GArray *hexes)
{
  GPtrArray *names = g_ptr_array_new_with_free_func (g_free);
  guint named = hexes->len > MAX_NAMED_HEXES ? MAX_NAMED_HEXES - 1 : hexes->len;
  guint more = hexes->len - named;

  for (guint i = 0; i < named; i++)
    g_ptr_array_add (names, g_strdup (st_board_hex_name (board, g_array_index (hexes, StHex, i)).text));
  if (more > 0)
    /* Translators: the end of a list of hexes: “C3, D3 and 12 more”. */
    g_ptr_array_add (names, g_strdup_printf (ngettext ("%u more", "%u more", more), more));
  return names;
}

char *
st_describe_hexes (const StBoard *board, const GArray *hexes)
{
  g_autoptr (GPtrArray) names = name_hexes (board, hexes);

  return st_join_list (names);
}

char *
st_describe_any_hex (const StBoard *board, const GArray *hexes)
{
  g_autoptr (GPtrArray) names = name_hexes (board, hexes);

  return st_join_items (names, TRUE);
}

static char *
describe_filter_word (const char *word, const StCatalogue *catalogue)
{
  static const char *const types[ST_N_UNIT_TYPES] = { N_ ("infantry"), N_ ("armor"), N_ ("artillery"),
                                                      N_ ("ships"), N_ ("trains") };
  StUnitFilter filter;
  StLetterBadge letters;
  const char *id;

  if (!st_unit_filter_parse (word, catalogue, &filter, NULL))
    return g_strdup_printf (_ ("“%s”"), word);
  if (filter.types != 0)
    return g_strdup (_ (types[g_bit_nth_lsf (filter.types, -1)]));

  id = filter.names[0].id;
  if (filter.names[0].sort == ST_SORT_UNIT)
    /* Translators: %s is a kind of unit, as “supply truck”. */
    return g_strdup_printf (_ ("%s units"), st_kind_noun (catalogue, ST_SORT_UNIT, id));
  if (filter.names[0].sort == ST_SORT_NATION)
    /* Translators: %s is a nation, as “Japan”. */
    return g_strdup_printf (_ ("units of %s"), st_kind_name (catalogue, ST_SORT_NATION, id));
  /* Translators: %s is the name of a badge, as “Airborne”, or the letters on it. */
  return g_strdup_printf (_ ("units with the %s badge"), st_letter_badge_parse (id, &letters)
                                                             ? letters.text
                                                             : st_kind_name (catalogue, ST_SORT_BADGE, id));
}

char *
st_describe_unit_filter (const char *text, const StCatalogue *catalogue)
{
  g_auto (GStrv) words = st_split_words (text);
  g_autoptr (GPtrArray) names = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; words[i] != NULL; i++)
    g_ptr_array_add (names, describe_filter_word (words[i], catalogue));
  return st_join_items (names, TRUE);
}

char *
st_describe_unit (const StPlacedUnit *unit, const StCatalogue *catalogue)
{
  /* Translators: %s is a kind of unit, as “infantry”. */
  return g_strdup_printf (unit->side == ST_SIDE_ALLIES ? _ ("Allied %s") : _ ("Axis %s"),
                          st_kind_noun (catalogue, ST_SORT_UNIT, unit->kind));
}

char *
st_describe_badge (const char *badge, const StCatalogue *catalogue)
{
  StLetterBadge letters;

  if (badge == NULL || *badge == '\0')
    return g_strdup (_ ("No badge"));
  if (st_letter_badge_parse (badge, &letters))
    /* Translators: %s is the few letters on a badge that the author made. */
    return g_strdup_printf (_ ("Badge “%s”"), letters.text);
  /* Translators: %s is the name of a badge, as “Airborne”. */
  return g_strdup_printf (_ ("%s badge"), st_kind_name (catalogue, ST_SORT_BADGE, badge));
}

static char *
describe_standing_unit (const StPlacedUnit *unit, const StCatalogue *catalogue)
{
  g_autofree char *name = st_describe_unit (unit, catalogue);
  g_autofree char *badge = unit->badge != NULL ? st_describe_badge (unit->badge, catalogue) : NULL;
  int figures = st_placed_unit_count_figures (unit, catalogue) - unit->losses;

  if (badge != NULL)
    /* Translators: “Allied infantry, 4 figures, Airborne badge”. */
    return g_strdup_printf (ngettext ("%s, %d figure, %s", "%s, %d figures, %s", ABS (figures)), name,
                            figures, badge);
  return g_strdup_printf (ngettext ("%s, %d figure", "%s, %d figures", ABS (figures)), name, figures);
}

char *
st_describe_piece (const StPiece *piece, const StCatalogue *catalogue)
{
  const char *noun = st_kind_noun (catalogue, ST_SORT_TERRAIN, piece->kind);

  if (piece->owner == ST_SIDE_NONE)
    return g_strdup (noun);
  /* Translators: %s is a piece that a side owns, as “bunker”. */
  return g_strdup_printf (
      piece->owner == ST_SIDE_ALLIES ? C_ ("piece", "Allied %s") : C_ ("piece", "Axis %s"), noun);
}

static char *
describe_label (const char *label)
{
  g_autofree char *line = g_strdelimit (g_strdup (label), "\n", ' ');

  return g_strdup_printf (_ ("“%s”"), line);
}

static void
describe_records (const StScenario *scenario, StHex hex, StContents contents, GPtrArray *parts)
{
  ST_FOR_EACH (const StObjective, objective, scenario->objectives)
    if (st_contents_have (contents, ST_CONTENT_MEDAL) && st_hexes_contain (objective->hexes, hex))
      g_ptr_array_add (parts, st_describe_terms (&objective->terms));
  ST_FOR_EACH (const StExit, way_out, scenario->exits)
    if (st_contents_have (contents, ST_CONTENT_EXIT) && st_hexes_contain (way_out->hexes, hex))
      g_ptr_array_add (parts, g_strdup (st_describe_exit (way_out->side)));
}

static void
describe_zones (const StScenario *scenario, const StCatalogue *catalogue, StHex hex, GPtrArray *parts)
{
  g_autoptr (GArray) zones = st_list_zones (scenario, catalogue);

  ST_FOR_EACH (const StZone, zone, zones)
    if (st_hexes_contain (zone->hexes, hex))
      g_ptr_array_add (parts, st_describe_zone (zone));
}

/* With a @ground, which is said where the tile would be, it is the whole hex and the rules on it. */
static char *
describe (const StScenario *scenario, const StCatalogue *catalogue, StHex hex, StContents contents,
          const char *ground)
{
  g_autoptr (GPtrArray) parts = g_ptr_array_new_null_terminated (1, g_free, TRUE);
  const StCell *found = st_scenario_get_cell (scenario, hex);
  StCell cell = found != NULL ? *found : st_cell (hex);

  st_cell_clear (&cell, ST_ALL_CONTENTS & ~contents);
  if (cell.unit.kind != NULL)
    g_ptr_array_add (parts, describe_standing_unit (&cell.unit, catalogue));
  for (guint slot = ST_N_SLOTS; slot > 0; slot--)
    if (cell.pieces[slot - 1].kind != NULL)
      g_ptr_array_add (parts, st_describe_piece (&cell.pieces[slot - 1], catalogue));
  if (cell.pieces[ST_LAYER_TILE].kind == NULL && ground != NULL)
    g_ptr_array_add (parts, g_strdup (ground));
  describe_records (scenario, hex, contents, parts);
  if (ground != NULL)
    describe_zones (scenario, catalogue, hex, parts);
  if (cell.label != NULL)
    g_ptr_array_add (parts, describe_label (cell.label));

  /* Translators: this separates the things on one hex. */
  return g_strjoinv (_ ("; "), (GStrv) parts->pdata);
}

char *
st_describe_contents (const StScenario *scenario, const StCatalogue *catalogue, StHex hex,
                      StContents contents)
{
  return describe (scenario, catalogue, hex, contents, NULL);
}

char *
st_describe_hex (const StScenario *scenario, const StCatalogue *catalogue, StHex hex)
{
  const StFace *face = st_catalogue_find (catalogue, ST_SORT_FACE, scenario->face);
  const char *ground = _ ("off the board");
  g_autofree char *contents = NULL;

  if (st_board_contains (&scenario->board, hex))
    {
      const StTerrainKind *printed =
          face != NULL ? st_face_terrain_at (face, &scenario->board, hex.row) : NULL;

      ground = printed != NULL ? printed->info.noun : _ ("open ground");
    }
  contents = describe (scenario, catalogue, hex, ST_ALL_CONTENTS, ground);

  /* Translators: the name of a hex and what is on it. */
  return g_strdup_printf (C_ ("hex", "%s: %s"), st_board_hex_name (&scenario->board, hex).text, contents);
}

const char *
st_rule_entry_title (const StRuleEntry *entry)
{
  const StRule *rule = st_rule_find (entry->name);

  return rule != NULL ? _ (rule->title) : entry->name;
}
