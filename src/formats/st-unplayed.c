/* Names what a scenario holds and no game plays, so that a playtest never seems to cover it. */
#include "st-m44.h"

#include "st-letter-badge.h"
#include "st-prose.h"

#include <glib/gi18n.h>

#define OPTION_PREFIX ST_M44_OPTIONS "/"

/* The words of .m44 files, for people. One that is missing here is shown as the file spells it. */
static const StPair phrases[] = {
  { "CANNOT_BE_ACTIVATED_TILL_TURN", N_ ("Units that must wait for a later turn") },
  { "deck_name", N_ ("A changed deck") },
  { "properties", N_ ("Further properties of terrain") },
  { "victory", N_ ("Another victory condition") },
  { "victory_conditions", N_ ("Another victory condition") },
};

/* Words that change nothing, or that the reader has turned into something else. */
static const char *const idle_words[] = {
  "HILL",
  "MOUNTAIN",
  "motorized",
  "IS_WITTMANN",
  "PERMANENT_MEDAL_ALLIES",
  "PERMANENT_MEDAL_AXIS",
  "HEX_MAJORITY_MEDAL",
  "ONE_AT_TIME",
  "mine_deck_name",
  "night_visibility_team_turn",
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
  if (g_strv_contains (idle_words, word))
    return;
  for (gsize i = 0; i < G_N_ELEMENTS (phrases); i++)
    if (g_str_equal (phrases[i].key, word))
      {
        add_phrase (census, g_strdup (_ (phrases[i].value)));
        return;
      }
  for (guint i = 0; i < st_rule_count (); i++)
    if (g_strcmp0 (st_rule_at (i)->m44_key, word) == 0 || g_str_equal (st_rule_at (i)->name, word))
      {
        add_phrase (census, g_strdup (_ (st_rule_at (i)->title)));
        return;
      }
  /* Translators: %s is a word from a file. */
  add_phrase (census, g_strdup_printf (_ ("The rule “%s”"), word));
}

static gboolean
is_played (const Census *census, StSort sort, StTags tags, const char *key, const char *word)
{
  return st_m44_plays_behavior (sort, tags, key, word)
         || (sort == ST_SORT_UNIT && st_m44_find_record (&census->m44, sort, key, word) != NULL);
}

static gboolean
names_behavior (const char *key)
{
  return g_str_has_prefix (key, "behavior") || g_str_equal (key, "equipment");
}

static void
count_extras (const Census *census, StSort sort, StTags tags, const StPairs *extras)
{
  for (guint i = 0; i < st_pairs_count (extras); i++)
    {
      StPair pair = st_pairs_at (extras, i);
      g_autoptr (JsonNode) value = st_json_parse_value (pair.value);
      const char *word = st_json_as_string (value);

      if (word != NULL && *word != '\0' && names_behavior (pair.key)
          && !is_played (census, sort, tags, pair.key, word))
        add_word (census, word);
      else if (g_str_has_prefix (pair.key, "properties/")
               && !g_str_has_prefix (pair.key, "properties/isImpassable"))
        add_word (census, "properties");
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
      count_extras (census, ST_SORT_TERRAIN,
                    st_catalogue_find_terrain (census->m44.source->catalogue, piece->kind)->passage.tags,
                    piece->extras);

  if (g_strcmp0 (cell->unit.kind, ST_AIRCRAFT) == 0)
    add_phrase (census, g_strdup (_ ("Aircraft")));
  else if (is_unknown (census, ST_SORT_UNIT, cell->unit.kind))
    add_phrase (census, g_strdup_printf (_ ("The unit “%s”"), cell->unit.kind));
  else if (cell->unit.kind != NULL)
    {
      if (is_unknown (census, ST_SORT_BADGE, cell->unit.badge)
          && !st_letter_badge_parse (cell->unit.badge, NULL))
        add_phrase (census, g_strdup_printf (_ ("Any effect of the badge “%s”"), cell->unit.badge));
      count_extras (census, ST_SORT_UNIT, 0, cell->unit.extras);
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
      else if (g_str_equal (pair.key, "packs/campaign"))
        add_phrase (census, g_strdup (_ ("The rules of a campaign")));
      else if (g_str_has_prefix (pair.key, "game_info/victory")
               && !g_str_has_prefix (keys[1], "victory_player") && !g_str_equal (pair.value, "[]"))
        add_word (census, keys[1]);
    }
}

/* An arriving unit is played as its kind, so whatever else is kept about it is not. */
static void
count_rule_extra (const Census *census, StPair pair)
{
  const char *slash = strrchr (pair.key, '/');
  const char *key = slash != NULL ? slash + 1 : pair.key;
  g_autoptr (JsonNode) value = st_json_parse_value (pair.value);
  const char *word = st_json_as_string (value);

  if (word != NULL && *word != '\0' && names_behavior (key)
      && st_m44_find_record (&census->m44, ST_SORT_UNIT, key, word) == NULL)
    add_word (census, word);
  else if (g_str_has_suffix (pair.key, "/unit/nbr_units"))
    add_phrase (census, g_strdup (_ ("The number of figures in units that arrive")));
  else if (g_str_has_suffix (pair.key, "/unit/turn"))
    add_word (census, "CANNOT_BE_ACTIVATED_TILL_TURN");
  /* A list of counts is kept only where they differ, and the first is played for all. */
  else if (g_str_equal (key, "nbr_units") && strchr (pair.value, ',') != NULL)
    add_phrase (census, g_strdup (_ ("Arrivals of different sizes")));
}

static void
count_rule (const Census *census, const StRuleEntry *entry)
{
  const StRule *rule = st_rule_find (entry->name);

  if (rule == NULL || !st_m44_can_play (&census->m44, rule, entry->params))
    add_word (census, entry->name);
  for (guint i = 0; i < st_pairs_count (entry->extras); i++)
    count_rule_extra (census, st_pairs_at (entry->extras, i));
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
    count_extras (&census, ST_SORT_TERRAIN, 0, objective->extras);
  ST_FOR_EACH (const StCell, cell, scenario->cells)
    count_cell (&census, cell);
  g_ptr_array_add (census.found, NULL);
  return (GStrv) g_ptr_array_free (census.found, FALSE);
}

GStrv
st_scenario_list_not_simulated (const StScenario *scenario, const StCatalogue *catalogue)
{
  g_auto (GStrv) unplayed = st_scenario_list_unplayed (scenario, catalogue);
  g_autoptr (StSetup) setup = st_scenario_compile (scenario, catalogue);
  g_autoptr (StProse) prose = st_prose_read (scenario, setup);
  g_autoptr (GStrvBuilder) all = g_strv_builder_new ();

  g_strv_builder_addv (all, (const char **) unplayed);
  for (guint i = 0; i < prose->checklist->len; i++)
    {
      const StChecklistItem *item = prose->checklist->pdata[i];

      if (!item->ticked)
        g_strv_builder_add (all, item->text);
    }
  return g_strv_builder_end (all);
}
