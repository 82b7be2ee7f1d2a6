#include "st-rule.h"

#include <glib/gi18n.h>

#include "special/st-special.h"

#define POINT_TO_RULE(name) &st_rule_##name,

static const StRule *const st_special_rules[] = { ST_SPECIAL_RULES (POINT_TO_RULE) };

guint
st_rule_count (void)
{
  return G_N_ELEMENTS (st_special_rules);
}

const StRule *
st_rule_at (guint index)
{
  g_assert (index < st_rule_count ());
  return st_special_rules[index];
}

const StRule *
st_rule_find (const char *name)
{
  for (guint i = 0; name != NULL && i < st_rule_count (); i++)
    if (g_ascii_strcasecmp (st_rule_at (i)->name, name) == 0)
      return st_rule_at (i);
  return NULL;
}

const char *
st_param_get_text (const StParam *param, const StPairs *params)
{
  const char *text = st_pairs_get (params, param->name);

  return text != NULL ? text : param->fallback;
}

const char *
st_topic_name (StTopic topic)
{
  static const char *const names[ST_N_TOPICS] = {
    N_ ("Nations"), N_ ("Air and Armor"), N_ ("Light and Weather"), N_ ("Arrivals"), N_ ("Victory"),
    N_ ("Actions"), N_ ("Individuals"),   N_ ("Hands and Cards"),   N_ ("Triggers"),
  };

  return _ (names[topic]);
}

static int
find_choice (const StParam *param, const char *text)
{
  for (int i = 0; param->choices[i].id != NULL; i++)
    if (g_ascii_strcasecmp (param->choices[i].id, text) == 0)
      return i;
  return -1;
}

static char *
list_choices (const StParam *param)
{
  g_autoptr (GString) ids = g_string_new (NULL);

  for (const StChoice *choice = param->choices; choice->id != NULL; choice++)
    g_string_append_printf (ids, "%s%s", ids->len > 0 ? ", " : "", choice->id);
  return g_strdup_printf (_ ("one of: %s"), ids->str);
}

static const char *
name_sort (StSort sort)
{
  if (sort == ST_SORT_UNIT)
    return _ ("a kind of unit");
  if (sort == ST_SORT_CARD)
    return _ ("a card");
  return sort == ST_SORT_DECK ? _ ("a deck") : _ ("a kind of piece");
}

/* Returns NULL, or what was expected in place of @text. */
static char *
read_word (const StParam *param, const char *text, const StCatalogue *catalogue, StValue *value)
{
  static const char *const switches[] = { "false", "true", NULL };
  static const char *const sides[] = { "allies", "axis", "both", NULL };
  gint64 number = 0;
  gboolean good;

  switch (param->type)
    {
    case ST_PARAM_NUMBER:
      good = g_ascii_string_to_signed (text, 10, param->min, param->max, &number, NULL);
      value->number = (int) number;
      return good ? NULL : g_strdup_printf (_ ("a number from %d to %d"), param->min, param->max);
    case ST_PARAM_SWITCH:
      value->on = st_find_word (switches, text) > 0;
      return st_find_word (switches, text) >= 0 ? NULL : g_strdup (_ ("“true” or “false”"));
    case ST_PARAM_SIDE:
      good = st_side_parse (text, &value->side) && value->side != ST_SIDE_NONE;
      return good ? NULL : g_strdup (_ ("“allies” or “axis”"));
    case ST_PARAM_SIDES:
      value->sides = st_find_word (sides, text) + 1;
      return value->sides != 0 ? NULL : g_strdup (_ ("“allies”, “axis” or “both”"));
    case ST_PARAM_RECORD:
      value->record = st_catalogue_find (catalogue, param->sort, text);
      return value->record != NULL ? NULL : g_strdup (name_sort (param->sort));
    case ST_PARAM_CHOICE:
      value->number = find_choice (param, text);
      return value->number >= 0 ? NULL : list_choices (param);
    case ST_PARAM_RULE:
      value->rule = st_rule_find (text);
      return value->rule != NULL || *text == '\0' ? NULL : g_strdup (_ ("the name of a rule"));
    default:
      value->text = g_intern_string (text);
      return NULL;
    }
}

gboolean
st_param_read (const StParam *param, const char *text, const StBoard *board, const StCatalogue *catalogue,
               StValue *out_value, GError **error)
{
  g_autofree char *expected = NULL;

  if (param->type == ST_PARAM_UNITS)
    return st_unit_filter_parse (text, catalogue, &out_value->units, error);
  if (param->type == ST_PARAM_HEXES)
    {
      out_value->hexes = st_board_parse_hexes (board, text, error);
      return out_value->hexes != NULL;
    }

  expected = read_word (param, text, catalogue, out_value);
  if (expected != NULL)
    /* Translators: as in: “side” must be “allies” or “axis”, not “red” */
    g_set_error (error, ST_RULES_ERROR, ST_RULES_ERROR_BAD_VALUE, _ ("“%s” must be %s, not “%s”"),
                 param->name, expected, text);
  return expected == NULL;
}

char *
st_rule_dup_sentence (const StRule *rule, const StPairs *params)
{
  GString *sentence;

  if (rule->sentence == NULL)
    return NULL;
  sentence = g_string_new (_ (rule->sentence));
  for (const StParam *param = rule->params; param < rule->params + rule->n_params; param++)
    {
      int choice =
          param->type == ST_PARAM_CHOICE ? find_choice (param, st_param_get_text (param, params)) : -1;
      g_autofree char *place = g_strdup_printf ("{%s}", param->name);

      if (choice >= 0 && param->choices[choice].sentence != NULL)
        g_string_replace (sentence, place, _ (param->choices[choice].sentence), 1);
    }
  return g_string_free (sentence, FALSE);
}

static gboolean
has_param (const StRule *rule, const char *name)
{
  for (guint i = 0; i < rule->n_params; i++)
    if (g_str_equal (rule->params[i].name, name))
      return TRUE;
  return FALSE;
}

gboolean
st_rule_use_init (StRuleUse *use, const StRule *rule, const StPairs *params, const StBoard *board,
                  const StCatalogue *catalogue, GError **error)
{
  g_assert (rule->n_params <= ST_MAX_PARAMS);
  *use = (StRuleUse){ .rule = rule };
  for (guint i = 0; i < ST_MAX_PARAMS; i++)
    use->values[i].hexes = NULL;

  for (guint i = 0; i < st_pairs_count (params); i++)
    if (!has_param (rule, st_pairs_at (params, i).key))
      {
        g_set_error (error, ST_RULES_ERROR, ST_RULES_ERROR_BAD_VALUE, _ ("The rule has no setting “%s”"),
                     st_pairs_at (params, i).key);
        return FALSE;
      }

  for (guint i = 0; i < rule->n_params; i++)
    if (!st_param_read (&rule->params[i], st_param_get_text (&rule->params[i], params), board, catalogue,
                        &use->values[i], error))
      {
        st_rule_use_clear (use);
        return FALSE;
      }
  return TRUE;
}

void
st_rule_use_clear (StRuleUse *use)
{
  for (guint i = 0; i < use->rule->n_params; i++)
    if (use->rule->params[i].type == ST_PARAM_HEXES)
      g_clear_pointer (&use->values[i].hexes, g_array_unref);
}

StRuleOutlook
st_rule_use_foresee (const StRuleUse *use)
{
  StRuleOutlook outlook = { 0 };

  if (use->rule->foresee != NULL)
    use->rule->foresee (use->values, &outlook);
  return outlook;
}
