#include "st-rule-words.h"

#include <glib/gi18n.h>
#include <string.h>

#include "st-words.h"

/* Sentences */

static const StParam *
find_param (const StRule *rule, const char *name, gsize length)
{
  for (const StParam *param = rule->params; param < rule->params + rule->n_params; param++)
    if (strlen (param->name) == length && strncmp (param->name, name, length) == 0)
      return param;
  return NULL;
}

static void
clear_phrase (gpointer phrase)
{
  g_free (((StPhrase *) phrase)->words);
}

static void
add_words (GArray *phrases, const char *start, gsize length)
{
  StPhrase phrase = { .words = length > 0 ? g_strndup (start, length) : NULL };

  if (length > 0)
    g_array_append_val (phrases, phrase);
}

/* Braces round anything but a parameter, as a translation may have by mistake, stay as words. */
GArray *
st_split_sentence (const StRule *rule, const char *sentence)
{
  GArray *phrases = g_array_new (FALSE, FALSE, sizeof (StPhrase));
  const char *rest = sentence;

  g_array_set_clear_func (phrases, clear_phrase);
  for (const char *open = strchr (sentence, '{'); open != NULL; open = strchr (open + 1, '{'))
    {
      const char *close = strchr (open, '}');
      StPhrase blank = { .param = close != NULL ? find_param (rule, open + 1, close - open - 1) : NULL };

      if (blank.param == NULL)
        continue;
      add_words (phrases, rest, open - rest);
      g_array_append_val (phrases, blank);
      rest = close + 1;
    }
  add_words (phrases, rest, strlen (rest));
  return phrases;
}

static gboolean
names_param (const char *sentence, const StParam *param)
{
  g_autofree char *place = g_strdup_printf ("{%s}", param->name);

  return strstr (sentence, place) != NULL;
}

gboolean
st_param_has_clauses (const StParam *param)
{
  return param->type == ST_PARAM_CHOICE && param->choices[0].sentence != NULL;
}

static const StChoice *
find_choice (const StParam *param, const char *text)
{
  StValue value;

  return st_param_read (param, text, NULL, NULL, &value, NULL) ? &param->choices[value.number] : NULL;
}

const StChoice *
st_param_get_choice (const StParam *param, const StPairs *params)
{
  return param->type == ST_PARAM_CHOICE ? find_choice (param, st_param_get_text (param, params)) : NULL;
}

const StChoice *
st_rule_find_clause (const StRule *rule, const StParam *param, const StPairs *params)
{
  for (const StParam *chooser = rule->params; chooser < rule->params + rule->n_params; chooser++)
    {
      const StChoice *choice = st_param_get_choice (chooser, params);

      if (choice != NULL && choice->sentence != NULL && names_param (choice->sentence, param))
        return choice;
    }
  return NULL;
}

gboolean
st_param_matters (const StRule *rule, const StParam *param, const StPairs *params)
{
  return rule->sentence == NULL || names_param (rule->sentence, param)
         || st_rule_find_clause (rule, param, params) != NULL;
}

/* Values */

static char *
begin_in_lower_case (const char *text)
{
  g_autofree char *first = g_utf8_strdown (text, g_utf8_next_char (text) - text);

  return g_strconcat (first, g_utf8_next_char (text), NULL);
}

static char *
describe_nothing (const StParam *param)
{
  /* Translators: this stands for a setting of a rule that is yet to be chosen. */
  return param->if_empty != NULL ? begin_in_lower_case (_ (param->if_empty)) : g_strdup (_ ("(none chosen)"));
}

/* In a sentence, any one of several hexes will do. */
static char *
describe_hexes (const StParam *param, GArray *hexes, const StBoard *board, gboolean in_sentence)
{
  g_autoptr (GArray) owned = hexes;

  if (owned->len == 0)
    return describe_nothing (param);
  return in_sentence ? st_describe_any_hex (board, owned) : st_describe_hexes (board, owned);
}

static char *
describe_value (const StParam *param, const char *text, const StBoard *board, const StCatalogue *catalogue,
                gboolean in_sentence)
{
  StValue value;

  if (!st_param_read (param, text, board, catalogue, &value, NULL))
    return g_strdup (text);

  switch (param->type)
    {
    case ST_PARAM_NUMBER:
      return g_strdup_printf ("%d", value.number);
    case ST_PARAM_SWITCH:
      return g_strdup (value.on ? _ ("yes") : _ ("no"));
    case ST_PARAM_SIDE:
      return g_strdup (st_side_name (value.side));
    case ST_PARAM_SIDES:
      return g_strdup (value.sides == ST_BOTH_SIDES ? _ ("both sides") : st_sides_name (value.sides));
    case ST_PARAM_HEXES:
      return describe_hexes (param, value.hexes, board, in_sentence);
    case ST_PARAM_RECORD:
      return g_strdup (((const StKindInfo *) value.record)->noun);
    case ST_PARAM_UNITS:
      return st_unit_filter_is_empty (&value.units) ? describe_nothing (param)
                                                    : st_describe_unit_filter (text, catalogue);
    case ST_PARAM_CHOICE:
      return begin_in_lower_case (_ (param->choices[value.number].label));
    case ST_PARAM_RULE:
      return value.rule != NULL ? g_strdup_printf (_ ("“%s”"), _ (value.rule->title))
                                : describe_nothing (param);
    case ST_PARAM_TEXT:
      break;
    }
  return g_strdup_printf (_ ("“%s”"), text);
}

char *
st_describe_param (const StParam *param, const char *text, const StBoard *board, const StCatalogue *catalogue)
{
  return describe_value (param, text, board, catalogue, TRUE);
}

/* Rules */

static char *
fill_in_sentence (const StRule *rule, const StPairs *params, const StBoard *board,
                  const StCatalogue *catalogue)
{
  g_autofree char *sentence = st_rule_dup_sentence (rule, params);
  g_autoptr (GArray) phrases = st_split_sentence (rule, sentence);
  GString *text = g_string_new (NULL);

  ST_FOR_EACH (const StPhrase, phrase, phrases)
    {
      g_autofree char *words =
          phrase->param != NULL
              ? st_describe_param (phrase->param, st_param_get_text (phrase->param, params), board, catalogue)
              : g_strdup (phrase->words);

      g_string_append (text, words);
    }
  return g_string_free (text, FALSE);
}

/* A switch that is off, and is so unless it is turned on, goes without saying. */
static gboolean
is_worth_telling (const StParam *param, const char *text)
{
  return param->type != ST_PARAM_SWITCH || g_ascii_strcasecmp (text, "false") != 0
         || !g_str_equal (param->fallback, "false");
}

static char *
list_settings (const StRule *rule, const StPairs *params, const StBoard *board, const StCatalogue *catalogue)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < rule->n_params; i++)
    {
      const StParam *param = &rule->params[i];
      g_autofree char *value = NULL;

      if (!is_worth_telling (param, st_param_get_text (param, params)))
        continue;
      value = describe_value (param, st_param_get_text (param, params), board, catalogue, FALSE);
      g_string_append (text, text->len > 0 ? " " : "");
      /* Translators: a setting of a rule and its value, as “Final hand: 4.” */
      g_string_append_printf (text, C_ ("setting", "%s: %s."), _ (param->label), value);
    }
  return g_string_free (text, FALSE);
}

char *
st_describe_rule (const StRuleEntry *entry, const StBoard *board, const StCatalogue *catalogue)
{
  const StRule *rule = st_rule_find (entry->name);

  if (rule == NULL)
    return g_strdup ("");
  return rule->sentence != NULL ? fill_in_sentence (rule, entry->params, board, catalogue)
                                : list_settings (rule, entry->params, board, catalogue);
}

char *
st_name_rule (const StScenario *scenario, guint index)
{
  const StRuleEntry *entry = &g_array_index (scenario->rules, StRuleEntry, index);
  guint number = 0;
  guint n_uses = 0;

  ST_FOR_EACH (const StRuleEntry, other, scenario->rules)
    if (g_ascii_strcasecmp (other->name, entry->name) == 0)
      {
        n_uses++;
        number += other <= entry;
      }
  if (n_uses == 1)
    return g_strdup (st_rule_entry_title (entry));
  /* Translators: one use of a special rule that is used several times, as “Paradrop 2”. */
  return g_strdup_printf (C_ ("rule", "%s %u"), st_rule_entry_title (entry), number);
}
