/* Claims about special rules. */
#include <string.h>

#include "st-judge.h"
#include "st-rule-words.h"

/* What a sentence asks of a rule. */
typedef struct
{
  const StRule *rule;
  const StPairs *stated;
  const StPairs *implied; /* only for a rule that is being switched on */
} Wish;

static const StParam *
find_param (const StRule *rule, const char *name)
{
  for (guint i = 0; i < rule->n_params; i++)
    if (g_str_equal (rule->params[i].name, name))
      return &rule->params[i];
  return NULL;
}

static const char *
list_starred_units (const StJudge *self)
{
  g_autoptr (GArray) hexes = st_hexes_new ();
  g_autofree char *text = NULL;

  ST_FOR_EACH (const StSetupUnit, unit, self->setup->units)
    if ((unit->tokens & ST_TOKEN_STAR) != 0 && (st_judge_get_sides (self) & ST_SIDE_BIT (unit->side)) != 0)
      st_hexes_add (hexes, self->setup->hexes[unit->hex].at);
  text = st_board_hexes_to_string (&self->scenario->board, hexes);
  return hexes->len > 0 ? g_intern_string (text) : NULL;
}

/* A nation's rule is for its own units where the map tells them apart, and else for the whole side. */
static gboolean
has_nation (const StJudge *self, const char *nation)
{
  ST_FOR_EACH (const StSetupUnit, unit, self->setup->units)
    {
      const StBadge *badge = st_catalogue_find (self->setup->catalogue, ST_SORT_BADGE, unit->badge);

      if (g_strcmp0 (unit->nation, nation) == 0 || (badge != NULL && g_strcmp0 (badge->nation, nation) == 0))
        return TRUE;
    }
  return FALSE;
}

static gboolean
is_readable (const StJudge *self, const StRule *rule, const StPairs *params)
{
  StRuleUse use;

  if (!st_rule_use_init (&use, rule, params, &self->scenario->board, self->setup->catalogue, NULL))
    return FALSE;
  st_rule_use_clear (&use);
  return TRUE;
}

/* Returns FALSE if the sentence speaks of units that the map does not show. */
static gboolean
read_wish (const StJudge *self, Wish *wish)
{
  const StPairs *values = self->claim->values;

  *wish = (Wish){ .rule = st_rule_find (self->claim->phrase->name) };
  for (guint i = 0; i < st_pairs_count (values); i++)
    {
      const char *key = st_pairs_at (values, i).key;
      const char *value = st_judge_get (self, key);

      if (value != NULL && g_str_has_prefix (value, "nation:"))
        value = has_nation (self, strchr (value, ':') + 1) ? value : NULL;
      else if (g_strcmp0 (value, "{starred}") == 0 && (value = list_starred_units (self)) == NULL)
        return FALSE;

      if (*key == '~')
        wish->implied = st_pairs_with (wish->implied, key + 1, value);
      else
        wish->stated = st_pairs_with (wish->stated, key, value);
    }
  return TRUE;
}

/* A rule that can be used again is used once for each side, card or kind of unit. */
static gboolean
tells_uses_apart (const StRule *rule, const StParam *param)
{
  return rule->repeats && param->type != ST_PARAM_NUMBER && param->type != ST_PARAM_SWITCH;
}

static gboolean
agrees (const StParam *param, const char *stated, const StPairs *params)
{
  const char *set = st_param_get_text (param, params);

  return g_str_equal (set, stated) || (param->type == ST_PARAM_SIDES && g_str_equal (set, "both"));
}

static gboolean
is_about (const Wish *wish, const StRuleEntry *entry)
{
  if (!g_str_equal (entry->name, wish->rule->name))
    return FALSE;
  for (guint i = 0; i < st_pairs_count (wish->stated); i++)
    {
      StPair pair = st_pairs_at (wish->stated, i);
      const StParam *param = find_param (wish->rule, pair.key);

      if (tells_uses_apart (wish->rule, param) && !agrees (param, pair.value, entry->params))
        return FALSE;
    }
  return TRUE;
}

static StRuleEntry *
find_entry (const Wish *wish, const StScenario *scenario)
{
  ST_FOR_EACH (StRuleEntry, entry, scenario->rules)
    if (is_about (wish, entry))
      return entry;
  return NULL;
}

/* The prose may count the units of all the drops together. */
static gboolean
brings_so_many (const StJudge *self, const StRule *rule, const char *number)
{
  ST_FOR_EACH (const StRuleUse, use, self->setup->rules)
    if (use->rule == rule)
      {
        StRuleOutlook outlook = st_rule_use_foresee (use);

        return outlook.units[ST_SIDE_ALLIES] + outlook.units[ST_SIDE_AXIS]
               == g_ascii_strtoull (number, NULL, 10);
      }
  return FALSE;
}

/* Returns the values that @entry must take to do as @wish says. */
static const StPairs *
find_changes (const StJudge *self, const Wish *wish, const StRuleEntry *entry)
{
  const StPairs *changes = NULL;

  for (guint i = 0; i < st_pairs_count (wish->stated); i++)
    {
      StPair pair = st_pairs_at (wish->stated, i);
      const StParam *param = find_param (wish->rule, pair.key);

      if (!agrees (param, pair.value, entry->params)
          && (param->type != ST_PARAM_NUMBER || !brings_so_many (self, wish->rule, pair.value)))
        changes = st_pairs_with (changes, pair.key, param->type == ST_PARAM_SIDES ? "both" : pair.value);
    }
  return changes;
}

static const StPairs *
merge (const StPairs *params, const StPairs *changes)
{
  for (guint i = 0; i < st_pairs_count (changes); i++)
    params = st_pairs_with (params, st_pairs_at (changes, i).key, st_pairs_at (changes, i).value);
  return params;
}

static char *
describe_value (const StJudge *self, const StParam *param, const char *value)
{
  return st_describe_param (param, value, &self->scenario->board, self->setup->catalogue);
}

/* "Side: Axis. Final hand: 4.", with what each was in @old, if that is not NULL. */
static char *
describe_values (const StJudge *self, const StRule *rule, const StPairs *values, const StRuleEntry *old)
{
  GString *text = g_string_new (NULL);

  for (const StParam *param = rule->params; param < rule->params + rule->n_params; param++)
    {
      const char *value = st_pairs_get (values, param->name);
      g_autofree char *wanted = value != NULL ? describe_value (self, param, value) : NULL;
      g_autofree char *present = value != NULL && old != NULL
                                     ? describe_value (self, param, st_param_get_text (param, old->params))
                                     : NULL;

      if (wanted != NULL && text->len > 0)
        g_string_append_c (text, ' ');
      if (present != NULL)
        /* Translators: a setting of a rule, its new value and its present one. */
        g_string_append_printf (text, _ ("%s: %s, not %s."), _ (param->label), wanted, present);
      else if (wanted != NULL)
        /* Translators: a setting of a rule and its value. */
        g_string_append_printf (text, _ ("%s: %s."), _ (param->label), wanted);
    }
  return g_string_free (text, text->len == 0);
}

static char *
dup_subject (const Wish *wish)
{
  GString *subject = g_string_new (NULL);

  for (const StParam *param = wish->rule->params; param < wish->rule->params + wish->rule->n_params; param++)
    if (tells_uses_apart (wish->rule, param)
        && (st_pairs_get (wish->stated, param->name) != NULL || g_str_equal (param->name, "side")))
      g_string_append_printf (subject, "%s%s", subject->len > 0 ? ":" : "",
                              st_param_get_text (param, wish->stated));
  return g_string_free (subject, subject->len == 0);
}

static gboolean
is_implied (const StJudge *self, const StRule *rule)
{
  ST_FOR_EACH (const StRuleUse, use, self->setup->rules)
    if (use->rule == rule && use->implied)
      return TRUE;
  return FALSE;
}

static StStanding
judge_denial (StJudge *self, const Wish *wish)
{
  const StRuleEntry *entry = find_entry (wish, self->scenario);
  const char *side = st_pairs_get (wish->stated, "side");
  const StParam *side_param = find_param (wish->rule, "side");
  StScenario *edited;

  if (entry == NULL)
    return is_implied (self, wish->rule) ? ST_STANDING_UNSURE : ST_STANDING_PLAYED;
  if (side != NULL && !agrees (side_param, side, entry->params))
    return ST_STANDING_PLAYED;
  /* Another sentence asks for the rule, so this one only limits it. */
  if (st_sentences_ask_for (self->sentences, wish->rule))
    return ST_STANDING_UNSURE;

  edited = st_judge_offer (
      self, (StProposal){ TRUE, wish->rule->name, "off",
                          .label = g_strdup_printf (_ ("Switch off “%s”"), _ (wish->rule->title)) });
  if (edited != NULL && (entry = find_entry (wish, edited)) != NULL)
    g_array_remove_index (edited->rules, entry - &g_array_index (edited->rules, StRuleEntry, 0));
  return ST_STANDING_OFFERED;
}

static StStanding
judge_wish (StJudge *self, const Wish *wish)
{
  const StRule *rule = wish->rule;
  const StRuleEntry *entry = find_entry (wish, self->scenario);
  const StPairs *changes =
      entry != NULL ? find_changes (self, wish, entry) : merge (wish->implied, wish->stated);
  g_autofree char *subject = NULL;
  StScenario *edited;
  StRuleEntry *changed;

  if (self->claim->denied)
    return judge_denial (self, wish);
  if (entry != NULL ? changes == NULL
                    : is_implied (self, rule) || st_judge_has_any (self, self->claim->phrase->ids))
    return ST_STANDING_PLAYED;
  if (!is_readable (self, rule, changes))
    return ST_STANDING_UNSURE;

  subject = dup_subject (wish);
  edited = st_judge_offer (
      self, (StProposal){ entry != NULL, rule->name, subject, entry == NULL ? rule : NULL,
                          .label = g_strdup_printf (entry != NULL ? _ ("Change “%s”") : _ ("Switch on “%s”"),
                                                    _ (rule->title)),
                          .detail = describe_values (self, rule, changes, entry) });
  if (edited == NULL)
    return ST_STANDING_OFFERED;

  changed = find_entry (wish, edited);
  if (changed != NULL)
    changed->params = merge (changed->params, changes);
  else
    g_array_append_vals (edited->rules, &(StRuleEntry){ g_intern_string (rule->name), changes, NULL }, 1);
  return ST_STANDING_OFFERED;
}

StStanding
st_judge_rule (StJudge *self)
{
  StStanding worst = ST_STANDING_PLAYED;
  const StParam *side_param;
  Wish wish;

  if (!read_wish (self, &wish))
    return ST_STANDING_UNSURE;
  side_param = find_param (wish.rule, "side");
  if (st_judge_get_sides (self) != ST_BOTH_SIDES || side_param->type == ST_PARAM_SIDES)
    return judge_wish (self, &wish);
  if (!wish.rule->repeats)
    return ST_STANDING_UNSURE;

  for (StSide side = 0; side < ST_N_SIDES; side++)
    {
      StStanding standing;

      wish.stated = st_pairs_with (wish.stated, "side", st_side_id (side));
      if (st_pairs_get (wish.stated, "for") != NULL)
        wish.stated = st_pairs_with (wish.stated, "for", st_side_id (side));
      standing = judge_wish (self, &wish);
      worst = MAX (worst, standing);
    }
  return worst;
}
