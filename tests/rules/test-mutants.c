/* Takes away each rule, behaviour, property, tag and trait in turn, and demands that some example then fails.
 */
#include <string.h>

#include "behaviours/st-behaviours.h"
#include "st-engine.h"
#include "st-example.h"
#include "st-properties.h"
#include "test-rules.h"

/* The setup of each example, as it is written. */
static GPtrArray *
build_examples (void)
{
  GPtrArray *setups = g_ptr_array_new_with_free_func ((GDestroyNotify) st_setup_unref);

  while (st_example_at (setups->len) != NULL)
    {
      g_ptr_array_add (setups, st_example_build (st_example_at (setups->len)->position));
      st_setup_finish (setups->pdata[setups->len - 1]);
    }
  return setups;
}

static gboolean
fails (const StSetup *setup, const StWorkedExample *example)
{
  g_autofree char *fault = st_example_try (setup, example->script, NULL);

  return fault != NULL;
}

/* Rules */

static StRuleSet
find_uses (const StSetup *setup, const StRule *rule)
{
  StRuleSet uses = 0;

  for (guint i = 0; i < setup->rules->len; i++)
    uses |= (StRuleSet) (g_array_index (setup->rules, StRuleUse, i).rule == rule) << i;
  return uses;
}

static gboolean
fails_without_rule (const StWorkedExample *example, const StRule *rule)
{
  g_autoptr (StSetup) setup = st_example_build (example->position);

  for (guint i = setup->rules->len; i > 0; i--)
    if (g_array_index (setup->rules, StRuleUse, i - 1).rule == rule)
      g_array_remove_index (setup->rules, i - 1);
  st_setup_finish (setup);

  /* The pieces may have called for it. */
  for (guint hook = 0; hook < ST_MAX_HOOKS; hook++)
    setup->hooked[hook] &= ~find_uses (setup, rule);
  return fails (setup, example);
}

static void
assert_rule_is_missed (const GPtrArray *setups, const StRule *rule)
{
  for (guint i = 0; i < setups->len; i++)
    if (find_uses (setups->pdata[i], rule) != 0 && fails_without_rule (st_example_at (i), rule))
      return;
  g_test_message ("No example fails without the rule “%s”", rule->name);
  g_test_fail ();
}

static void
test_rules (void)
{
  g_autoptr (GPtrArray) setups = build_examples ();

  /* The French army has no effect to take away. */
  for (guint i = 0; i < st_rule_count (); i++)
    if (st_rule_at (i) != st_rule_find ("french-army"))
      assert_rule_is_missed (setups, st_rule_at (i));
  for (gsize i = 0; i < G_N_ELEMENTS (st_behaviours); i++)
    assert_rule_is_missed (setups, st_behaviours[i]);
}

/* Properties */

typedef struct
{
  StSort sort;
  const StProperty *property;
  guint bit; /* the one member of a set that is taken away, or 0 for the whole value */
} Mutant;

/* Sets the property of @record to its default, and says whether that has changed it. */
static gboolean
mutate (const Mutant *mutant, gpointer record)
{
  const StProperty *property = mutant->property;
  guint8 *field = (guint8 *) record + property->offset;
  const guint8 *usual = (const guint8 *) st_schema_for (mutant->sort)->defaults + property->offset;
  gboolean changes = memcmp (field, usual, property->size) != 0;
  guint bits = property->size == sizeof (guint16) ? *(guint16 *) (gpointer) field : *field;

  if (mutant->bit == 0)
    memcpy (field, usual, property->size);
  else if (property->size == sizeof (guint16))
    *(guint16 *) (gpointer) field &= ~mutant->bit;
  else
    *field &= ~mutant->bit;
  return mutant->bit == 0 ? changes : (bits & mutant->bit) != 0;
}

static gboolean
would_mutate (const Mutant *mutant, gconstpointer record)
{
  g_autofree gpointer copy = record != NULL ? g_memdup2 (record, st_schema_for (mutant->sort)->size) : NULL;

  return copy != NULL && mutate (mutant, copy);
}

static gboolean
has_property (const StSetup *setup, const Mutant *mutant)
{
  for (guint i = 0; mutant->sort == ST_SORT_UNIT && i < setup->units->len; i++)
    if (would_mutate (mutant, g_array_index (setup->units, StSetupUnit, i).kind))
      return TRUE;

  /* Those that the author has laid follow the plain ones. */
  for (guint i = st_catalogue_count (setup->catalogue, ST_SORT_TERRAIN) + 1;
       mutant->sort == ST_SORT_TERRAIN && i < setup->pieces->len; i++)
    if (would_mutate (mutant, st_setup_piece (setup, i)->kind))
      return TRUE;
  return FALSE;
}

static gpointer
add_mutated (StSetup *setup, const Mutant *mutant, gconstpointer record)
{
  gpointer copy = st_setup_add_variant (setup, record, st_schema_for (mutant->sort)->size);

  mutate (mutant, copy);
  return copy;
}

static gboolean
fails_without_property (const StWorkedExample *example, const Mutant *mutant)
{
  g_autoptr (StSetup) setup = st_example_build (example->position);

  for (guint i = 0; mutant->sort == ST_SORT_UNIT && i < setup->units->len; i++)
    {
      StSetupUnit *unit = &g_array_index (setup->units, StSetupUnit, i);

      unit->kind = add_mutated (setup, mutant, unit->kind);
      unit->tokens = unit->kind->tokens;
    }
  for (guint i = ST_NO_PIECE + 1; mutant->sort == ST_SORT_TERRAIN && i < setup->pieces->len; i++)
    {
      StSetupPiece *piece = &g_array_index (setup->pieces, StSetupPiece, i);

      piece->kind = add_mutated (setup, mutant, piece->kind);
    }
  st_setup_finish (setup);
  return fails (setup, example);
}

static void
assert_property_is_missed (const GPtrArray *setups, const Mutant *mutant, const char *word)
{
  for (guint i = 0; i < setups->len; i++)
    if (has_property (setups->pdata[i], mutant) && fails_without_property (st_example_at (i), mutant))
      return;
  g_test_message ("No example fails without %s “%s”", mutant->property->name, word);
  g_test_fail ();
}

static void
test_properties (gconstpointer data)
{
  /* These serve the editor, or are other ways to write a property. The edges make a road, and not its tag. */
  static const char *const unplayed[] = { "printed", "turns",       "over",        "road",
                                          "figures", "max-figures", "badge",       "type",
                                          "stop",    "more-tags",   "more-traits", NULL };
  static const char *const sets[] = { "tags", "traits", "still", NULL };
  g_autoptr (GPtrArray) setups = build_examples ();
  StSort sort = (StSort) GPOINTER_TO_INT (data);

  for (const StProperty *property = st_schema_for (sort)->properties; property->name != NULL; property++)
    {
      if (st_find_word (unplayed, property->name) >= 0 || property->size == 0)
        continue;
      if (st_find_word (sets, property->name) < 0)
        assert_property_is_missed (setups, &(Mutant){ sort, property, 0 }, "");
      else
        for (guint bit = 0; property->words[bit] != NULL; bit++)
          if (st_find_word (unplayed, property->words[bit]) < 0)
            assert_property_is_missed (setups, &(Mutant){ sort, property, 1U << bit }, property->words[bit]);
    }
}

void
add_mutant_tests (void)
{
  g_test_add_func ("/rules/mutants/rules", test_rules);
  g_test_add_data_func ("/rules/mutants/terrain", GINT_TO_POINTER (ST_SORT_TERRAIN), test_properties);
  g_test_add_data_func ("/rules/mutants/units", GINT_TO_POINTER (ST_SORT_UNIT), test_properties);
}
