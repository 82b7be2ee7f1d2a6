#include "st-m44-losses.h"

#include <glib/gi18n.h>

#include "st-compile.h"
#include "st-words.h"

/* The battle before and after. Rules are compared as they are played, not as they are written. */
typedef struct
{
  StSetup *before;
  StSetup *after;
} Battles;

static gboolean
fits_at (const StSetup *setup, const StUnitFilter *filter, StHexId hex)
{
  ST_FOR_EACH (const StSetupUnit, unit, setup->units)
    if (unit->hex == hex)
      return st_unit_filter_fits (filter, unit->kind, unit->badge, unit->nation);
  return FALSE;
}

static gboolean
pick_same_units (const Battles *battles, StSide side, const StUnitFilter *before, const StUnitFilter *after)
{
  ST_FOR_EACH (const StSetupUnit, unit, battles->before->units)
    if ((side == ST_SIDE_NONE || unit->side == side)
        && fits_at (battles->before, before, unit->hex) != fits_at (battles->after, after, unit->hex))
      return FALSE;
  return TRUE;
}

static gboolean
same_value (const Battles *battles, const StParam *param, StSide side, const StValue *a, const StValue *b)
{
  switch (param->type)
    {
    case ST_PARAM_HEXES:
      return st_hexes_are_alike (a->hexes, b->hexes);
    case ST_PARAM_UNITS:
      return pick_same_units (battles, side, &a->units, &b->units);
    case ST_PARAM_SIDES:
      return a->sides == b->sides;
    case ST_PARAM_RECORD:
      return ((const StKindInfo *) a->record)->id == ((const StKindInfo *) b->record)->id;
    case ST_PARAM_RULE:
    case ST_PARAM_TEXT:
      return a->record == b->record;
    default:
      return a->number == b->number;
    }
}

/* Returns the labels of the settings in which two uses of a rule differ. */
static GPtrArray *
list_changes (const Battles *battles, const StRuleUse *before, const StRuleUse *after)
{
  GPtrArray *labels = g_ptr_array_new_with_free_func (g_free);
  StSide side = ST_SIDE_NONE;

  for (guint i = 0; i < before->rule->n_params; i++)
    {
      const StParam *param = &before->rule->params[i];

      if (param->type == ST_PARAM_SIDE && side == ST_SIDE_NONE)
        side = before->values[i].side;
      if (!same_value (battles, param, side, &before->values[i], &after->values[i]))
        /* Translators: the name of a setting, in a list */
        g_ptr_array_add (labels, g_strdup_printf (_ ("“%s”"), _ (param->label)));
    }
  return labels;
}

/* Pieces may bring a rule back, though not the exits that it added. */
static gboolean
stands_for (const Battles *battles, const StRuleUse *after, const StRuleUse *before)
{
  return after->rule == before->rule
         && (!after->implied || battles->after->exits->len >= battles->before->exits->len
             || after->rule->topic != ST_TOPIC_VICTORY);
}

/* Returns the changes to the use that is most like @use and not yet in @taken; NULL if there is none. */
static GPtrArray *
take_counterpart (const Battles *battles, const StRuleUse *use, StRuleSet *taken)
{
  GPtrArray *fewest = NULL;
  guint best = 0;

  for (guint i = 0; i < battles->after->rules->len; i++)
    {
      const StRuleUse *other = &g_array_index (battles->after->rules, StRuleUse, i);
      g_autoptr (GPtrArray) changes = NULL;

      if ((*taken >> i & 1) != 0 || !stands_for (battles, other, use))
        continue;
      changes = list_changes (battles, use, other);
      if (fewest == NULL || changes->len < fewest->len)
        {
          g_clear_pointer (&fewest, g_ptr_array_unref);
          fewest = g_steal_pointer (&changes);
          best = i;
        }
    }
  *taken |= fewest != NULL ? (StRuleSet) 1 << best : 0;
  return fewest;
}

static gboolean
has_rule (const StSetup *setup, const StRule *rule)
{
  ST_FOR_EACH (const StRuleUse, use, setup->rules)
    if (use->rule == rule)
      return TRUE;
  return FALSE;
}

static void
audit_use (const StAudit *self, const Battles *battles, const StRuleUse *use, StRuleSet *taken)
{
  g_autoptr (GPtrArray) changes = take_counterpart (battles, use, taken);
  g_autofree char *labels = changes != NULL && changes->len > 0 ? st_join_list (changes) : NULL;
  const char *title = _ (use->rule->title);

  if (labels != NULL)
    st_audit_add (self,
                  ngettext ("The special rule “%s” loses its setting %s; describe it in the briefing.",
                            "The special rule “%s” loses its settings %s; describe them in the briefing.",
                            changes->len),
                  title, labels);
  else if (changes == NULL && use->rule->m44_key != NULL && has_rule (battles->after, use->rule))
    st_audit_add (
        self, _ ("A further use of the special rule “%s” is left out; describe it in the briefing."), title);
  else if (changes == NULL)
    st_audit_add (self, _ ("The special rule “%s” is left out; describe it in the briefing."), title);
}

void
st_audit_rules (const StAudit *self)
{
  g_autoptr (StSetup) before = st_scenario_compile (self->before, self->catalogue);
  g_autoptr (StSetup) after = st_scenario_compile (self->after, self->catalogue);
  Battles battles = { before, after };
  StRuleSet taken = 0;
  guint n_triggers = 0;

  ST_FOR_EACH (const StRuleEntry, entry, self->before->rules)
    if (st_rule_find (entry->name) == NULL
        || !st_m44_can_play (&self->m44, st_rule_find (entry->name), entry->params))
      st_audit_add (self, _ ("The special rule “%s” is left out; describe it in the briefing."),
                    st_rule_entry_title (entry));

  ST_FOR_EACH (const StRuleUse, use, before->rules)
    if (use->rule->topic == ST_TOPIC_TRIGGERS && !use->implied)
      n_triggers++;
    else if (!use->implied)
      audit_use (self, &battles, use, &taken);
  if (n_triggers > 0)
    st_audit_add (self,
                  ngettext ("%u trigger is left out; describe it in the briefing.",
                            "%u triggers are left out; describe them in the briefing.", n_triggers),
                  n_triggers);

  ST_FOR_EACH (const StRuleUse, use, after->rules)
    if (!use->implied && !has_rule (before, use->rule))
      st_audit_add (self,
                    _ ("The special rule “%s” is off here, but in a .m44 file the pieces switch it on."),
                    _ (use->rule->title));
}
