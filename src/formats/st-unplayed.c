/* Names what a scenario holds and no game plays, so that a playtest never seems to cover it. */
#include "st-m44.h"

#include "st-letter-badge.h"

#include <glib/gi18n.h>

#define OPTION_PREFIX ST_M44_OPTIONS "/"

/* The words of .m44 files, for people. One that is missing here is shown as the file spells it. */
static const StPair phrases[] = {
  { "air_strikes_rules", N_ ("Air strikes") },
  { "airdrop", N_ ("Paradrop") },
  { "airdrop2", N_ ("A later paradrop") },
  { "any_hex", N_ ("A medal for holding any hex of a group") },
  { "armor_breakthrough_rules", N_ ("Armor breakthrough") },
  { "blitz_rules", N_ ("Blitz") },
  { "blowbridge_opt2", N_ ("Blowing up bridges") },
  { "boat", N_ ("Boats") },
  { "british_commonwealth", N_ ("British Commonwealth forces") },
  { "CAN_BE_BLOWN", N_ ("Blowing up bridges") },
  { "deck_name", N_ ("A changed deck") },
  { "deck_reshuffling", N_ ("No reshuffle") },
  { "empty_section_medals", N_ ("Medals for clearing a section") },
  { "FORD", N_ ("Fordable rivers") },
  { "FORDABLE_STREAM", N_ ("Fordable streams") },
  { "gung_ho", N_ ("US Marines (Gung-Ho)") },
  { "HEADQUARTER", N_ ("Headquarters") },
  { "hill317", N_ ("Air strikes from a held hill") },
  { "infantry_exit_counts_2", N_ ("Two medals for infantry that exits") },
  { "italy_high_command", N_ ("Italian high command") },
  { "italy_royal_army", N_ ("Italian Royal Army") },
  { "MINE_FIELD", N_ ("Minefields") },
  { "mine_deck_name", N_ ("Minefields") },
  { "must_have_unit_exit", N_ ("Units that must exit for a win") },
  { "night_visibility_reverse_rule", N_ ("Nightfall") },
  { "night_visibility_rules", N_ ("Night") },
  { "north_african_desert_rules", N_ ("North African desert rules") },
  { "OASIS_RECOVERY", N_ ("Recovery at an oasis") },
  { "ONE_MEDAL_IF_BLOWN", N_ ("A medal for a blown bridge") },
  { "partial_blitz_rules", N_ ("Slow armor (partial Blitz)") },
  { "properties", N_ ("Terrain that only some units may enter") },
  { "russian_commissar_rule", N_ ("Political commissar") },
  { "smoke_screen", N_ ("Smoke screen") },
  { "supply_train_rules", N_ ("Supply train") },
  { "victory", N_ ("Another victory condition") },
  { "victory_conditions", N_ ("Another victory condition") },
  { "wittmann", N_ ("Tank ace") },
};

/* Behaviors and equipment that change nothing, or that the reader has turned into an objective's terms. */
static const char *const idle_words[] = {
  "HILL", "MOUNTAIN", "motorized", "PERMANENT_MEDAL_ALLIES", "PERMANENT_MEDAL_AXIS", "HEX_MAJORITY_MEDAL",
  NULL,
};

typedef struct
{
  StM44 m44;
  GPtrArray *found; /* of translated phrases, each once */
} Census;

/* Takes @phrase. */
static void
add_phrase (const Census *census, char *phrase)
{
  if (g_ptr_array_find_with_equal_func (census->found, phrase, g_str_equal, NULL))
    g_free (phrase);
  else
    g_ptr_array_add (census->found, phrase);
}

static void
add_word (const Census *census, const char *word)
{
  for (gsize i = 0; i < G_N_ELEMENTS (phrases); i++)
    if (g_str_equal (phrases[i].key, word))
      {
        add_phrase (census, g_strdup (_ (phrases[i].value)));
        return;
      }
  /* Translators: %s is a word from a file. */
  add_phrase (census, g_strdup_printf (_ ("The rule “%s”"), word));
}

static gboolean
is_played (const Census *census, StSort sort, const char *word)
{
  return g_strv_contains (idle_words, word) || st_m44_behavior_to_overrides (sort, word) != NULL
         || (sort == ST_SORT_UNIT && st_m44_find_record (&census->m44, sort, "behavior", word) != NULL);
}

static void
count_extras (const Census *census, StSort sort, const StPairs *extras)
{
  for (guint i = 0; i < st_pairs_count (extras); i++)
    {
      StPair pair = st_pairs_at (extras, i);
      g_autoptr (JsonNode) value = st_json_parse_value (pair.value);
      const char *word = st_json_as_string (value);

      if (word != NULL && *word != '\0'
          && (g_str_has_prefix (pair.key, "behavior") || g_str_equal (pair.key, "equipment"))
          && !is_played (census, sort, word))
        add_word (census, word);
      else if (g_str_has_prefix (pair.key, "properties/"))
        add_word (census, "properties");
      else if (g_str_equal (pair.key, "medal/any_hex") && g_str_equal (pair.value, "true"))
        add_word (census, "any_hex");
    }
}

static gboolean
is_unknown (const Census *census, StSort sort, const char *id)
{
  return id != NULL && st_catalogue_find (census->m44.source->catalogue, sort, id) == NULL;
}

static void
count_cell (const Census *census, const StCell *cell)
{
  for (const StPiece *piece = cell->pieces; piece < cell->pieces + ST_N_SLOTS; piece++)
    if (is_unknown (census, ST_SORT_TERRAIN, piece->kind))
      add_phrase (census, g_strdup_printf (_ ("The piece “%s”"), piece->kind));
    else if (piece->kind != NULL)
      count_extras (census, ST_SORT_TERRAIN, piece->extras);

  if (is_unknown (census, ST_SORT_UNIT, cell->unit.kind))
    add_phrase (census, g_strdup_printf (_ ("The unit “%s”"), cell->unit.kind));
  else if (cell->unit.kind != NULL)
    {
      if (is_unknown (census, ST_SORT_BADGE, cell->unit.badge)
          && !st_letter_badge_parse (cell->unit.badge, NULL))
        add_phrase (census, g_strdup_printf (_ ("Any effect of the badge “%s”"), cell->unit.badge));
      count_extras (census, ST_SORT_UNIT, cell->unit.extras);
    }
}

static void
count_options (const Census *census, const StPairs *extras)
{
  for (guint i = 0; i < st_pairs_count (extras); i++)
    {
      StPair pair = st_pairs_at (extras, i);
      g_auto (GStrv) keys = g_strsplit (pair.key, "/", 4);

      if (g_str_has_prefix (pair.key, OPTION_PREFIX))
        {
          /* Reshuffling is the one option that is on unless it is switched off. */
          if (!g_str_equal (pair.value, g_str_equal (keys[2], "deck_reshuffling") ? "true" : "false"))
            add_word (census, keys[2]);
        }
      else if (g_str_has_prefix (pair.key, "game_info/victory")
               && !g_str_has_prefix (keys[1], "victory_player") && !g_str_equal (pair.value, "[]"))
        add_word (census, keys[1]);
    }
}

static void
count_rule (const Census *census, const StRuleEntry *entry)
{
  const StRule *rule = st_rule_find (entry->name);
  StRuleUse use;

  if (rule != NULL
      && st_rule_use_init (&use, rule, entry->params, &census->m44.scenario->board,
                           census->m44.source->catalogue, NULL))
    st_rule_use_clear (&use);
  else
    add_word (census, entry->name);

  /* The counts of several drops are kept only where they differ, and the first is played for all. */
  for (guint i = 0; i < st_pairs_count (entry->extras); i++)
    if (g_str_has_suffix (st_pairs_at (entry->extras, i).key, "/nbr_units")
        && strchr (st_pairs_at (entry->extras, i).value, ',') != NULL)
      add_phrase (census, g_strdup (_ ("Drops of different sizes")));
}

GStrv
st_scenario_list_unplayed (const StScenario *scenario, const StCatalogue *catalogue)
{
  g_auto (StSource) source = { .name = "", .catalogue = catalogue };
  Census census = { { .source = &source, .scenario = scenario }, g_ptr_array_new () };

  count_options (&census, scenario->extras);
  ST_FOR_EACH (const StRuleEntry, entry, scenario->rules)
    count_rule (&census, entry);
  ST_FOR_EACH (const StObjective, objective, scenario->objectives)
    count_extras (&census, ST_SORT_TERRAIN, objective->extras);
  ST_FOR_EACH (const StCell, cell, scenario->cells)
    count_cell (&census, cell);
  g_ptr_array_add (census.found, NULL);
  return (GStrv) g_ptr_array_free (census.found, FALSE);
}
