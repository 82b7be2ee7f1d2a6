/* Reads the terms of a battle: <victory> and <rules>. */
#include "st-native.h"

#include <glib/gi18n.h>

/* Returns NULL after a failure. */
static GArray *
parse_hexes (StElement *element, const StBoard *board, const char *text)
{
  g_autoptr (GError) error = NULL;
  GArray *hexes = st_board_parse_hexes (board, text, &error);

  if (hexes == NULL)
    st_element_fail (element, "%s", error->message);
  return hexes;
}

static void
replace_hexes (StElement *element, const StBoard *board, GArray **hexes)
{
  g_autoptr (GArray) named = parse_hexes (element, board, st_element_require (element, "hexes"));

  if (named == NULL || named->len == 0)
    st_element_fail (element, _ ("<%s> needs at least one hex"), element->name);
  else
    {
      g_array_unref (*hexes);
      *hexes = g_steal_pointer (&named);
    }
}

static void
read_hold (StElement *element, StObjectiveTerms *terms)
{
  g_autofree char *text = g_strdup (st_element_take (element, "hold"));
  g_auto (GStrv) words = st_split_words (text != NULL ? g_strdelimit (text, ",", ' ') : "");

  for (guint i = 0; words[i] != NULL; i++)
    {
      int hold = st_source_parse_word (element->source, element->line, "hold", words[i], st_native_holds);

      if (hold > 0)
        *st_native_hold_switch (terms, hold) = TRUE;
    }
}

static const char *
take_units (StElement *element)
{
  const char *text = st_element_take (element, "only");
  g_auto (GStrv) words = st_split_words (text != NULL ? text : "");
  g_autofree char *tidy = g_strjoinv (" ", words);

  return *tidy != '\0' ? g_intern_string (tidy) : NULL;
}

static void
read_objective (StElement *element, StScenario *scenario)
{
  StSides sides = st_element_require_word (element, "for", st_native_side_sets);
  StObjective *objective = st_scenario_add_objective (scenario, sides, st_hex (0, 0));

  replace_hexes (element, &scenario->board, &objective->hexes);
  read_hold (element, &objective->terms);
  objective->terms.medals = st_element_take_number (element, "medals", 0, G_MAXUINT8, 1);
  objective->terms.needed = st_element_take_number (element, "needed", 0, G_MAXUINT16, 1);
  objective->terms.sudden_death = st_element_take_switch (element, "sudden-death", FALSE);
  objective->terms.compulsory = st_element_take_switch (element, "compulsory", FALSE);
  objective->terms.only = take_units (element);
  objective->nation = st_native_take_id (element, "nation", ST_SORT_NATION);
  objective->extras = st_native_take_extras (element);
}

static void
read_exit (StElement *element, StScenario *scenario)
{
  StExit *way_out = st_scenario_add_exit (scenario, st_element_require_word (element, "for", st_native_sides),
                                          st_hex (0, 0));

  replace_hexes (element, &scenario->board, &way_out->hexes);
  way_out->medals = st_element_take_number (element, "medals", 0, G_MAXUINT8, 1);
  way_out->by_figure = st_element_take_switch (element, "by-figure", FALSE);
  way_out->only = take_units (element);
  way_out->extras = st_native_take_extras (element);
}

void
st_native_read_victory (StElement *victory, StScenario *scenario)
{
  StElement *element;

  for (guint i = 0; (element = st_element_take_next (victory, "objective", &i)) != NULL;)
    read_objective (element, scenario);
  for (guint i = 0; (element = st_element_take_next (victory, "exit", &i)) != NULL;)
    read_exit (element, scenario);
}

/* Takes over @word, and returns it. */
static char *
take_checked (StElement *element, const StParam *param, const StBoard *board, char *word)
{
  g_autoptr (GError) error = NULL;
  StValue value;

  if (!st_param_read (param, word, board, element->source->catalogue, &value, &error))
    st_element_fail (element, "%s", error->message);
  return word;
}

/* Returns the value of a parameter that the element states, in its usual spelling. */
static char *
take_param (StElement *element, const StParam *param, const StBoard *board)
{
  g_autoptr (GArray) hexes = NULL;

  switch (param->type)
    {
    case ST_PARAM_NUMBER:
      return g_strdup_printf ("%d", st_element_take_number (element, param->name, param->min, param->max, 0));
    case ST_PARAM_SWITCH:
      return g_strdup (st_element_take_switch (element, param->name, FALSE) ? "true" : "false");
    case ST_PARAM_SIDE:
      return g_strdup (st_native_sides[st_element_require_word (element, param->name, st_native_sides)]);
    case ST_PARAM_RECORD:
      return g_strdup (st_native_take_id (element, param->name, param->sort));
    case ST_PARAM_SIDES:
    case ST_PARAM_CHOICE:
    case ST_PARAM_RULE:
      return take_checked (element, param, board,
                           g_strstrip (g_ascii_strdown (st_element_take (element, param->name), -1)));
    case ST_PARAM_UNITS:
    case ST_PARAM_TEXT:
      return g_strdup (st_element_take (element, param->name));
    case ST_PARAM_HEXES:
      hexes = parse_hexes (element, board, st_element_require (element, param->name));
      break;
    }
  return hexes != NULL ? st_board_hexes_to_string (board, hexes) : NULL;
}

/* A rule of a later Sandtable is kept with all its attributes, and is not played. */
static void
read_rule (StElement *element, StScenario *scenario)
{
  StRuleEntry entry = { .name = st_native_take_keyword (element, "name") };
  const StRule *rule = entry.name != NULL ? st_rule_find (entry.name) : NULL;

  if (entry.name == NULL)
    st_element_fail (element, _ ("<%s> needs the attribute “%s”"), element->name, "name");
  if (rule == NULL)
    entry.params = st_element_take_rest (element);
  for (guint i = 0; rule != NULL && i < rule->n_params; i++)
    if (st_element_take (element, rule->params[i].name) != NULL)
      {
        g_autofree char *value = take_param (element, &rule->params[i], &scenario->board);

        entry.params = st_pairs_with (entry.params, rule->params[i].name, value);
      }
  entry.extras = st_native_take_extras (element);
  g_array_append_val (scenario->rules, entry);
}

void
st_native_read_rules (StElement *rules, StScenario *scenario)
{
  StElement *element;

  for (guint i = 0; (element = st_element_take_next (rules, "rule", &i)) != NULL;)
    if (st_source_check_list (element->source, element->line, scenario->rules->len))
      read_rule (element, scenario);
}
