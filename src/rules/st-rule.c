#include "st-rule.h"

#include <glib/gi18n.h>

#include "special/st-special.h"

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

static gboolean
read_value (const StParam *param, const char *text, const StBoard *board, const StCatalogue *catalogue,
            StValue *value, GError **error)
{
  static const char *const switches[] = { "false", "true", NULL };
  g_autofree char *expected = NULL;
  gint64 number;

  switch (param->type)
    {
    case ST_PARAM_HEXES:
      value->hexes = st_board_parse_hexes (board, text, error);
      return value->hexes != NULL;
    case ST_PARAM_NUMBER:
      if (!g_ascii_string_to_signed (text, 10, param->min, param->max, &number, NULL))
        expected = g_strdup_printf (_ ("a number from %d to %d"), param->min, param->max);
      value->number = (int) number;
      break;
    case ST_PARAM_SWITCH:
      if (st_find_word (switches, text) < 0)
        expected = g_strdup (_ ("“true” or “false”"));
      value->on = st_find_word (switches, text) > 0;
      break;
    case ST_PARAM_SIDE:
      if (!st_side_parse (text, &value->side) || value->side == ST_SIDE_NONE)
        expected = g_strdup (_ ("“allies” or “axis”"));
      break;
    case ST_PARAM_UNIT:
      value->unit = st_catalogue_find_unit (catalogue, text);
      if (value->unit == NULL)
        expected = g_strdup (_ ("a kind of unit"));
      break;
    }

  if (expected != NULL)
    /* Translators: as in: “side” must be “allies” or “axis”, not “red” */
    g_set_error (error, ST_RULES_ERROR, ST_RULES_ERROR_BAD_VALUE, _ ("“%s” must be %s, not “%s”"),
                 param->name, expected, text);
  return expected == NULL;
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
    if (!read_value (&rule->params[i], st_param_get_text (&rule->params[i], params), board, catalogue,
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
