#include "checks/st-check.h"

static void
finding_free (gpointer data)
{
  StFinding *finding = data;

  g_array_unref (finding->hexes);
  g_free (finding->title);
  g_free (finding->message);
  g_free (finding->fix_label);
  g_free (finding->rule_fault);
  g_free (finding->fix);
  g_free (finding);
}

StFinding *
st_check_report (const StCheck *check, const char *code, StLevel level, const char *title, ...)
{
  StFinding *finding = g_new (StFinding, 1);
  va_list arguments;

  *finding = (StFinding){
    .code = code, .level = level, .key = g_intern_static_string (code), .hexes = st_hexes_new ()
  };
  va_start (arguments, title);
  finding->title = g_strdup_vprintf (title, arguments);
  va_end (arguments);

  g_ptr_array_add (check->findings, finding);
  return finding;
}

void
st_finding_explain (StFinding *finding, const char *message, ...)
{
  g_autofree char *before = finding->message;
  g_autofree char *sentence = NULL;
  va_list arguments;

  va_start (arguments, message);
  sentence = g_strdup_vprintf (message, arguments);
  va_end (arguments);

  finding->message = before != NULL ? g_strjoin (" ", before, sentence, NULL) : g_steal_pointer (&sentence);
}

void
st_finding_offer (StFinding *finding, StFix fix, const char *label, ...)
{
  va_list arguments;

  va_start (arguments, label);
  finding->fix_label = g_strdup_vprintf (label, arguments);
  va_end (arguments);

  finding->fix = g_memdup2 (&fix, sizeof fix);
}

static void
extend_key (StFinding *finding, const char *separator, const char *word)
{
  g_autofree char *key = g_strconcat (finding->key, separator, word, NULL);

  /* An unknown kind may be called anything, but a key is one word. */
  finding->key = g_intern_string (g_strdelimit (key, " \t\r\n", '_'));
}

void
st_finding_name (StFinding *finding, const char *word)
{
  extend_key (finding, ":", word);
}

void
st_finding_locate (StFinding *finding, const StCheck *check, StHex hex)
{
  extend_key (finding, "@", st_check_hex_name (check, hex).text);
  st_hexes_add (finding->hexes, hex);
}

guint
st_check_count_units (const StCheck *check, StSide side)
{
  guint units = check->position->armies[side].n_units;

  ST_FOR_EACH (const StRuleOutlook, outlook, check->outlooks)
    units += outlook->units[side];
  return units;
}

static int
compare_levels (gconstpointer a, gconstpointer b)
{
  return (int) (*(const StFinding *const *) a)->level - (int) (*(const StFinding *const *) b)->level;
}

GPtrArray *
st_scenario_check (const StScenario *scenario, const StSetup *setup)
{
  return st_scenario_check_against (scenario, setup, NULL);
}

GPtrArray *
st_scenario_check_against (const StScenario *scenario, const StSetup *setup, const StCollection *owned)
{
  g_autoptr (StProse) prose = st_prose_read (scenario, setup);
  g_autoptr (StGame) position = st_game_new (setup);
  g_autoptr (GArray) outlooks = g_array_new (FALSE, FALSE, sizeof (StRuleOutlook));
  g_autoptr (GPtrArray) zones = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  g_autoptr (GArray) forces = g_array_new (FALSE, FALSE, sizeof (StUnit));
  StCheck check = {
    .scenario = scenario,
    .catalogue = setup->catalogue,
    .setup = setup,
    .position = position,
    .outlooks = outlooks,
    .zones = zones,
    .forces = forces,
    .prose = prose,
    .findings = g_ptr_array_new_with_free_func (finding_free),
  };

  st_check_foresee (&check);
  st_check_units (&check);
  st_check_command (&check);
  st_check_victory (&check);
  st_check_paths (&check);
  st_check_tracks (&check);
  st_check_rules (&check);
  st_check_markers (&check);
  st_check_pieces (&check, owned);
  st_check_strays (&check);
  st_check_prose (&check);

  for (guint i = 0; i < check.findings->len; i++)
    {
      StFinding *finding = check.findings->pdata[i];

      finding->dismissed =
          finding->level != ST_LEVEL_ERROR && g_ptr_array_find (scenario->dismissed, finding->key, NULL);
    }
  g_ptr_array_sort (check.findings, compare_levels);
  return check.findings;
}

void
st_finding_apply_fix (const StFinding *finding, StScenario *scenario)
{
  g_return_if_fail (finding->fix != NULL);

  finding->fix->apply (finding->fix, scenario);
  st_scenario_drop_empty_cells (scenario);
}

void
st_finding_set_dismissed (const StFinding *finding, StScenario *scenario, gboolean dismissed)
{
  if (!dismissed)
    g_ptr_array_remove (scenario->dismissed, (gpointer) finding->key);
  else if (finding->level != ST_LEVEL_ERROR && !g_ptr_array_find (scenario->dismissed, finding->key, NULL))
    g_ptr_array_add (scenario->dismissed, (gpointer) finding->key);
}

const char *
st_level_id (StLevel level)
{
  static const char *const ids[] = { "error", "warning", "hint" };

  return ids[level];
}
