/* The special rules and triggers of the Briefing view. */
#include "st-briefing-view.h"
#include "st-param-choices.h"
#include "st-rule-browser.h"
#include "st-rule-row.h"
#include "st-rule-words.h"
#include "st-rules-form.h"
#include "st-sentence-row.h"
#include "st-test-form.h"
#include "st-trigger-row.h"
#include "st-use-form.h"

#define NARROWEST_WINDOW 1024
#define MARKUP_LIKE "<b>&\"Łódź 硫黄島"

static guint
count_rules (StTestForm *form)
{
  return st_test_form_scenario (form)->rules->len;
}

static const StRuleEntry *
get_rule (StTestForm *form, guint index)
{
  g_assert_cmpuint (index, <, count_rules (form));
  return &g_array_index (st_test_form_scenario (form)->rules, StRuleEntry, index);
}

static void
add_rule (StTestForm *form, const char *name, const StPairs *params)
{
  g_autoptr (StScenario) edited = st_document_edit (form->document);
  StRuleEntry entry = { .name = g_intern_string (name), .params = params };

  g_array_append_val (edited->rules, entry);
  st_document_commit (form->document, edited, "Add rule");
}

static gpointer
in_play (void)
{
  return st_test_find_type (NULL, ST_TYPE_RULES_FORM);
}

static gpointer
browser (void)
{
  return st_test_find_type (NULL, ST_TYPE_RULE_BROWSER);
}

static void
search (const char *text)
{
  gtk_editable_set_text (st_test_find_type (browser (), GTK_TYPE_SEARCH_ENTRY), text);
}

static void
assert_rule_rows (gpointer root, const char *expected)
{
  g_autoptr (GPtrArray) widgets = st_test_list_widgets (root);
  g_autoptr (GString) names = g_string_new (NULL);

  for (guint i = 0; i < widgets->len; i++)
    if (ST_IS_RULE_ROW (widgets->pdata[i]))
      g_string_append_printf (names, "%s ", st_rule_row_get_rule (widgets->pdata[i])->name);
  g_assert_cmpstr (g_strchomp (names->str), ==, expected);
}

static void
assert_fits (StTestForm *form)
{
  int width;

  gtk_widget_measure (form->widget, GTK_ORIENTATION_HORIZONTAL, -1, &width, NULL, NULL, NULL);
  g_assert_cmpint (width, <=, NARROWEST_WINDOW);
}

/* Every rule */

/* Returns the control of @param inside a sentence, or NULL. */
static gpointer
find_field (gpointer use_form, const StParam *param)
{
  g_autoptr (GPtrArray) widgets = st_test_list_widgets (use_form);
  gpointer field = NULL;

  for (guint i = 0; i < widgets->len && field == NULL; i++)
    if (ST_IS_SENTENCE_ROW (widgets->pdata[i]))
      field = st_test_lookup (widgets->pdata[i], param->label);
  return field;
}

static const char *
choose_another (gpointer use_form, const StRule *rule, const StParam *param, const char *present)
{
  g_autoptr (GArray) choices = st_param_list_choices (rule, param, st_test_catalogue (), FALSE);
  gpointer field = find_field (use_form, param);
  guint position = choices->len - 1;

  if (choices->len == 1)
    {
      g_assert_null (st_test_row (use_form, param->label));
      return present;
    }
  position -= g_str_equal (g_array_index (choices, StListChoice, position).id, present);
  if (field != NULL)
    gtk_drop_down_set_selected (field, position);
  else
    st_test_row_set (use_form, param->label, g_array_index (choices, StListChoice, position).label);
  return g_array_index (choices, StListChoice, position).id;
}

/* Gives @param another value through its control, and returns that as text. */
static const char *
edit_param (StTestForm *form, gpointer use_form, const StRule *rule, const StParam *param)
{
  const char *present = st_param_get_text (param, get_rule (form, 0)->params);
  g_autofree char *max = g_strdup_printf ("%d", param->max);
  gpointer field = find_field (use_form, param);
  gpointer row = st_test_row (use_form, param->label);

  switch (param->type)
    {
    case ST_PARAM_NUMBER:
      gtk_editable_set_text (st_test_find_type (field != NULL ? field : row, GTK_TYPE_SPIN_BUTTON), max);
      return g_intern_string (max);
    case ST_PARAM_SWITCH:
      st_test_row_set (use_form, param->label, g_str_equal (present, "true") ? "off" : "on");
      return g_str_equal (present, "true") ? "false" : "true";
    case ST_PARAM_HEXES:
      g_assert_true (field != NULL
                     || st_test_shows_text (row, param->if_empty != NULL ? param->if_empty : "None"));
      g_signal_emit_by_name (field != NULL ? field : row, field != NULL ? "clicked" : "activated");
      st_test_form_pick (form, "G5 f4");
      return "G5 f4";
    case ST_PARAM_UNITS:
      st_test_tick_units (row, "Any Unit, Armor");
      return "armor";
    case ST_PARAM_TEXT:
      st_test_row_set (use_form, param->label, MARKUP_LIKE);
      return MARKUP_LIKE;
    default:
      return choose_another (use_form, rule, param, present);
    }
}

/* Edits those of the parameters that matter now and are not yet @done, a set of bits. */
static void
edit_params (StTestForm *form, gpointer use_form, const StRule *rule, guint *done)
{
  for (guint i = 0; i < rule->n_params; i++)
    {
      const StParam *param = &rule->params[i];
      const char *text;

      if (!st_param_matters (rule, param, get_rule (form, 0)->params))
        g_assert_true (find_field (use_form, param) == NULL && st_test_row (use_form, param->label) == NULL);
      else if ((*done & 1U << i) == 0 && !st_param_has_clauses (param))
        {
          text = edit_param (form, use_form, rule, param);
          g_assert_cmpstr (st_param_get_text (param, get_rule (form, 0)->params), ==, text);
          *done |= 1U << i;
        }
    }
}

static void
edit_rule (StTestForm *form, const StRule *rule)
{
  gpointer use_form = rule->n_params > 0 ? st_test_find_type (NULL, ST_TYPE_USE_FORM) : NULL;
  guint done = 0;
  StRuleUse use;

  edit_params (form, use_form, rule, &done);
  for (guint i = 0; i < rule->n_params; i++)
    {
      const StParam *param = &rule->params[i];

      for (const StChoice *clause = param->choices; st_param_has_clauses (param) && clause->id != NULL;
           clause++)
        {
          st_test_row_set (use_form, param->label, clause->label);
          g_assert_true (st_param_get_choice (param, get_rule (form, 0)->params) == clause);
          edit_params (form, use_form, rule, &done);
          assert_fits (form);
          done |= 1U << i;
        }
    }

  g_assert_cmpuint (done, ==, (1U << rule->n_params) - 1);
  g_assert_true (st_rule_use_init (&use, rule, get_rule (form, 0)->params,
                                   &st_test_form_scenario (form)->board, st_test_catalogue (), NULL));
  st_rule_use_clear (&use);
}

static void
test_every_rule (StTestForm *form)
{
  for (guint i = 0; i < st_rule_count (); i++)
    {
      const StRule *rule = st_rule_at (i);

      g_test_message ("%s", rule->name);
      if (rule->topic == ST_TOPIC_TRIGGERS)
        g_signal_emit_by_name (st_test_find (NULL, "Add Trigger"), "clicked");
      else
        {
          search (rule->title);
          st_test_row_set (browser (), rule->title, "on");
          g_assert_true (st_test_shows_text (in_play (), rule->manual));
          g_assert_cmpint (st_test_shows_text (in_play (), "Unconfirmed: "), ==, rule->doubt != NULL);
          g_assert_cmpint (st_test_shows_text (in_play (), "Fan-made"), ==,
                           rule->provenance == ST_PROVENANCE_FAN);
          g_assert_cmpint (st_test_row (in_play (), "Use it again") != NULL, ==, rule->repeats);
        }
      g_assert_cmpstr (get_rule (form, 0)->name, ==, rule->name);

      edit_rule (form, rule);
      assert_fits (form);
      st_test_assert_controls_named (in_play ());
      while (count_rules (form) > 0)
        st_document_undo (form->document);
      assert_rule_rows (in_play (), "");
    }
}

/* The lists */

static void
test_topics (StTestForm *form)
{
  assert_rule_rows (NULL, "");
  g_assert_true (st_test_shows_text (NULL, "Night · Nightfall · Fog"));
  st_test_click_on ("Individuals");
  assert_rule_rows (browser (), "heroic-leader scotty");

  st_test_click_on ("Heroic leader");
  g_assert_cmpstr (st_document_get_undo_name (form->document), ==, "Switch on “Heroic leader”");
  assert_rule_rows (browser (), "scotty");
  assert_rule_rows (in_play (), "heroic-leader");
  st_test_wait_until (gtk_widget_is_ancestor (gtk_window_get_focus (form->window), in_play ()));

  st_test_key ("space");
  st_test_wait_until (count_rules (form) == 0);
  assert_rule_rows (browser (), "heroic-leader scotty");
  g_assert_true (gtk_widget_get_mapped (gtk_window_get_focus (form->window)));
}

static void
test_search (StTestForm *form)
{
  search ("NÍGHTF");
  assert_rule_rows (browser (), "nightfall");
  search ("bombard");
  assert_rule_rows (browser (), "air-power-as-bombard");
  search ("banzai");
  assert_rule_rows (browser (), "japanese-army");
  search ("zzz");
  g_assert_true (st_test_shows_text (NULL, "No rule matches"));

  /* Air strikes speak of the night, and come before it in the list of rules. */
  st_test_click_on ("Add Rule");
  st_test_key ("Escape");
  st_test_type ("night\n");
  assert_rule_rows (NULL, "night");

  /* A rule that is in play is still found. */
  st_test_key ("ctrl+f");
  st_test_type ("night\n");
  g_assert_cmpuint (count_rules (form), ==, 1);
}

static void
test_used_twice (StTestForm *form)
{
  add_rule (form, "growing-hand", NULL);
  st_test_click_on ("Use it again");
  g_assert_cmpstr (st_pairs_get (get_rule (form, 1)->params, "side"), ==, "allies");
  st_test_assert_controls_named (NULL);

  st_test_click_on ("Remove Growing hand 1");
  g_assert_cmpuint (count_rules (form), ==, 1);
  st_test_assert_row (NULL, "Side", "Allies");
  st_test_form_edit (form, NULL, "Final hand", "6", "Change “Growing hand”");

  st_document_undo (form->document);
  st_document_undo (form->document);
  st_test_row_set (NULL, "Growing hand", "off");
  g_assert_cmpuint (count_rules (form), ==, 0);
}

static void
test_called_for (StTestForm *form)
{
  add_rule (form, "airfield-reinforcements", NULL);
  g_assert_true (st_test_shows_text (in_play (), "It does nothing yet. The map has no airfield."));
  st_document_undo (form->document);

  st_test_form_paint (form, st_brush_for_piece ("hospital"), "G5");
  assert_rule_rows (in_play (), "hospital-recovery");
  g_assert_true (st_test_shows_text (in_play (), "Pieces on the map bring it into play"));
  g_assert_false (gtk_widget_get_sensitive (st_test_find_type (in_play (), GTK_TYPE_SWITCH)));

  st_test_click_on ("Use it on more of the map");
  g_assert_cmpstr (get_rule (form, 0)->name, ==, "hospital-recovery");
  st_test_row_set (NULL, "Hospital recovery", "off");
  g_assert_cmpuint (count_rules (form), ==, 0);
  st_test_assert_row (NULL, "Hospital recovery", "on");
}

static void
test_too_many (StTestForm *form)
{
  g_autoptr (StScenario) edited = st_document_edit (form->document);

  while (edited->rules->len < ST_MAX_RULES)
    g_array_append_vals (edited->rules, &(StRuleEntry){ .name = g_intern_string ("trigger") }, 1);
  st_document_commit (form->document, edited, "Fill");
  search ("fog");
  st_test_row_set (browser (), "Fog", "on");
  g_assert_cmpuint (count_rules (form), ==, ST_MAX_RULES);
  st_test_assert_row (browser (), "Fog", "off");
}

static void
test_faulty_rules (StTestForm *form)
{
  static const StPair trigger[] = { { "when", "never" }, { "unit", "<lava>" }, { "for", "AXIS" } };

  add_rule (form, "card-ban", st_pairs_with (NULL, "card", "deep-barrage"));
  add_rule (form, MARKUP_LIKE, NULL);
  add_rule (form, "Trigger", st_pairs_new (trigger, G_N_ELEMENTS (trigger)));
  st_test_assert_row (NULL, "Card", "Barrage");
  g_assert_true (st_test_shows_text (NULL, "When never, place 2 × <lava> for the Axis"));
  adw_expander_row_set_expanded (st_test_find_type (NULL, ST_TYPE_TRIGGER_ROW), TRUE);
  st_test_assert_row (NULL, "When", "never");
  g_assert_cmpstr (st_document_get_undo_name (form->document), ==, "Add rule");

  g_assert_true (st_test_shows_text (NULL, "kept in the file, but not played"));
  st_test_click (st_test_find (st_test_row (NULL, MARKUP_LIKE), "Remove Rule"));
  g_assert_cmpuint (count_rules (form), ==, 2);
  g_assert_cmpstr (get_rule (form, 1)->name, ==, "Trigger");
}

static void
test_triggers (StTestForm *form)
{
  st_test_click_on ("Add Trigger");
  st_test_form_edit (form, NULL, "When", "A hex is taken", "Change “Trigger”");
  g_assert_true (st_test_shows_text (NULL, "It does nothing yet. Its setting “Hexes to watch” is empty."));
  st_test_click_on ("Hexes to watch");
  st_test_form_pick (form, "G5 H5");
  st_test_row_set (NULL, "Then", "A reminder is shown");
  st_test_row_set (NULL, "Reminder", MARKUP_LIKE);
  g_assert_true (st_test_shows_text (
      NULL, "When a unit of the Allies stands on G5 or H5, show the reminder “" MARKUP_LIKE "”."));
  g_assert_false (st_test_shows_text (NULL, "It does nothing"));

  /* Naming a rule switches it on. */
  st_test_click_on ("Add Trigger");
  st_test_row_set (NULL, "Then", "A rule starts");
  st_test_click_on ("Rule");
  st_test_click_on ("Blitz");
  assert_rule_rows (in_play (), "blitz");
  st_test_row_set (in_play (), "Blitz", "off");
  g_assert_true (st_test_shows_text (NULL, "It names the rule “Blitz”, which is switched off."));

  st_test_click_on ("Remove Trigger 1");
  g_assert_cmpstr (st_pairs_get (get_rule (form, 0)->params, "rule"), ==, "blitz");
  st_test_click_on ("Remove Trigger");
  g_assert_cmpuint (count_rules (form), ==, 0);
  g_assert_true (gtk_widget_get_mapped (gtk_window_get_focus (form->window)));
}

static void
test_sentence_by_keyboard (StTestForm *form)
{
  st_test_click_on ("Add Trigger");
  gtk_widget_grab_focus (st_test_row (NULL, "When"));
  st_test_key ("Tab 7 Tab Tab Tab 3");
  g_assert_true (st_test_shows_text (NULL, "When turn 7 begins for the Allies, place 3 × armor"));
}

static void
test_sensible_choices (void)
{
  static const struct
  {
    const char *rule, *param, *offered, *left_out;
  } cases[] = {
    { "card-ban", "card", "Recon, left", NULL },
    { "build-bridges", "piece", "Pontoon bridge", "Broken bridge" },
    { "build-bridges", "piece", "Rope bridge", "Woods" },
    { "smoke-screen", "piece", "Smoke", "Minefield" },
    { "paradrop", "unit", "Engineers", "Destroyer" },
    { "trigger", "rule", "Night", "Trigger" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      const StRule *rule = st_rule_find (cases[i].rule);
      const StParam *param = rule->params;
      g_autoptr (GArray) choices = NULL;
      g_autoptr (GHashTable) labels = g_hash_table_new (g_str_hash, g_str_equal);

      while (!g_str_equal (param->name, cases[i].param))
        param++;
      choices = st_param_list_choices (rule, param, st_test_catalogue (), FALSE);
      ST_FOR_EACH (const StListChoice, choice, choices)
        g_assert_true (g_hash_table_add (labels, (gpointer) choice->label));
      g_assert_true (g_hash_table_contains (labels, cases[i].offered));
      g_assert_true (cases[i].left_out == NULL || !g_hash_table_contains (labels, cases[i].left_out));
    }
}

static void
add (const char *name, StTestFormFunc test)
{
  g_autofree char *path = g_strconcat ("/panels/rules/", name, NULL);

  st_test_form_add (path, st_briefing_view_new, NARROWEST_WINDOW, test);
}

void
st_test_add_rule_form_tests (void)
{
  add ("every-rule", test_every_rule);
  add ("topics", test_topics);
  add ("search", test_search);
  add ("used-twice", test_used_twice);
  add ("called-for", test_called_for);
  add ("too-many", test_too_many);
  add ("faulty", test_faulty_rules);
  add ("triggers", test_triggers);
  add ("sentence-by-keyboard", test_sentence_by_keyboard);
  g_test_add_func ("/panels/rules/sensible-choices", test_sensible_choices);
}
