#include "st-diff.h"

#include <glib/gi18n.h>

#include "st-motion.h"
#include "st-words.h"

static gboolean
has_objective (const StScenario *scenario, const StObjective *wanted)
{
  ST_FOR_EACH (const StObjective, objective, scenario->objectives)
    if (st_objective_equal (objective, wanted))
      return TRUE;
  return FALSE;
}

static gboolean
has_exit_at (const StScenario *scenario, const StExit *like, StHex hex)
{
  ST_FOR_EACH (const StExit, way_out, scenario->exits)
    if (way_out->side == like->side && way_out->medals == like->medals
        && !way_out->by_figure == !like->by_figure && way_out->only == like->only
        && st_hexes_contain (way_out->hexes, hex))
      return TRUE;
  return FALSE;
}

/* Adds the hexes of the objectives, exits and rules that @one has and @other lacks. */
static void
add_missing_records (const StScenario *one, const StScenario *other, GArray *hexes)
{
  g_autoptr (GArray) named = st_list_rule_hexes (one);
  g_autoptr (GArray) named_by_other = st_list_rule_hexes (other);

  ST_FOR_EACH (const StObjective, objective, one->objectives)
    if (!has_objective (other, objective))
      g_array_append_vals (hexes, objective->hexes->data, objective->hexes->len);
  ST_FOR_EACH (const StExit, way_out, one->exits)
    ST_FOR_EACH (const StHex, hex, way_out->hexes)
      if (!has_exit_at (other, way_out, *hex))
        g_array_append_val (hexes, *hex);
  ST_FOR_EACH (const StHex, hex, named)
    if (!st_hexes_contain (named_by_other, *hex))
      g_array_append_val (hexes, *hex);
}

static const StCell *
cell_at_index (const StScenario *scenario, guint index)
{
  return index < scenario->cells->len ? &g_array_index (scenario->cells, StCell, index) : NULL;
}

GArray *
st_diff_hexes (const StScenario *a, const StScenario *b)
{
  GArray *hexes = st_hexes_new ();
  guint i = 0, j = 0;

  while (i < a->cells->len || j < b->cells->len)
    {
      const StCell *one = cell_at_index (a, i), *other = cell_at_index (b, j);
      int order = one != NULL && other != NULL ? st_hex_compare (one->at, other->at)
                                               : (one == NULL) - (other == NULL);
      const StCell *first = order <= 0 ? one : other;

      if (!st_cell_equal (order <= 0 ? one : NULL, order >= 0 ? other : NULL))
        g_array_append_vals (hexes, &first->at, 1);
      i += order <= 0;
      j += order >= 0;
    }

  add_missing_records (a, b, hexes);
  add_missing_records (b, a, hexes);
  st_hexes_sort (hexes);
  return hexes;
}

gboolean
st_diff_whole_board (const StScenario *a, const StScenario *b)
{
  return !st_board_equal (&a->board, &b->board) || a->face != b->face || a->top != b->top
         || a->forces[ST_SIDE_ALLIES].nation != b->forces[ST_SIDE_ALLIES].nation
         || a->forces[ST_SIDE_AXIS].nation != b->forces[ST_SIDE_AXIS].nation;
}

gboolean
st_scenario_same_battle (const StScenario *a, const StScenario *b)
{
  g_autoptr (StScenario) one = st_scenario_copy_battle (a);
  g_autoptr (StScenario) other = st_scenario_copy_battle (b);

  return st_scenario_equal (one, other);
}

typedef struct
{
  const StScenario *before;
  const StScenario *after;
  const StCatalogue *catalogue;
  GPtrArray *changes;
} Comparison;

static void
change_free (gpointer data)
{
  StChange *change = data;

  g_free (change->text);
  g_free (change);
}

/* Takes @text. */
static StChange *
add_change (const Comparison *comparison, StChangeType type, char *text)
{
  StChange *change = g_new0 (StChange, 1);

  change->type = type;
  change->text = text;
  g_ptr_array_add (comparison->changes, change);
  return change;
}

/* Says how @what differs, if it does. NULL is nothing. */
static StChange *
compare_words (const Comparison *comparison, const char *what, const char *before, const char *after)
{
  if (g_strcmp0 (before, after) == 0)
    return NULL;

  /* Translators: in these three, the first %s is a setting or a hex, and the others are what it held or
   * holds. */
  if (before == NULL)
    return add_change (comparison, ST_CHANGE_ADDED, g_strdup_printf (_ ("%s: added %s"), what, after));
  if (after == NULL)
    return add_change (comparison, ST_CHANGE_REMOVED, g_strdup_printf (_ ("%s: removed %s"), what, before));
  return add_change (comparison, ST_CHANGE_ALTERED,
                     g_strdup_printf (_ ("%s: %s, now %s"), what, before, after));
}

static void
compare_numbers (const Comparison *comparison, const char *what, guint before, guint after)
{
  g_autofree char *was = g_strdup_printf ("%u", before);
  g_autofree char *is = g_strdup_printf ("%u", after);

  compare_words (comparison, what, was, is);
}

static void
compare_kinds (const Comparison *comparison, const char *what, StSort sort, const char *before,
               const char *after)
{
  compare_words (comparison, what, st_kind_name (comparison->catalogue, sort, before),
                 st_kind_name (comparison->catalogue, sort, after));
}

static char *
describe_flank_lines (const StBoard *board)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; i < board->n_flank_lines; i++)
    g_ptr_array_add (names, g_strdup (st_column_name (board->flank_lines[i]).text));
  return st_join_list (names);
}

static void
compare_settings (const Comparison *comparison)
{
  static const char *const nation[] = { N_ ("Allied nation"), N_ ("Axis nation") };
  static const char *const cards[] = { N_ ("Allied command cards"), N_ ("Axis command cards") };
  static const char *const medals[] = { N_ ("Allied medals to win"), N_ ("Axis medals to win") };
  const StScenario *a = comparison->before, *b = comparison->after;
  g_autofree char *lines_before = describe_flank_lines (&a->board);
  g_autofree char *lines_after = describe_flank_lines (&b->board);

  compare_numbers (comparison, _ ("Columns"), a->board.columns, b->board.columns);
  compare_numbers (comparison, _ ("Rows"), a->board.rows, b->board.rows);
  compare_words (comparison, _ ("Flank lines"), lines_before, lines_after);
  compare_kinds (comparison, _ ("Face of the board"), ST_SORT_FACE, a->face, b->face);
  compare_words (comparison, _ ("Side at the top"), st_side_name (a->top), st_side_name (b->top));
  compare_words (comparison, _ ("First to move"), st_side_name (a->first), st_side_name (b->first));

  for (StSide side = 0; side < ST_N_SIDES; side++)
    {
      compare_kinds (comparison, _ (nation[side]), ST_SORT_NATION, a->forces[side].nation,
                     b->forces[side].nation);
      compare_numbers (comparison, _ (cards[side]), a->forces[side].cards, b->forces[side].cards);
      compare_numbers (comparison, _ (medals[side]), a->forces[side].medals, b->forces[side].medals);
    }

  compare_words (comparison, _ ("Date"), a->date, b->date);
  compare_words (comparison, _ ("End date"), a->end_date, b->end_date);
  compare_words (comparison, _ ("Front"), st_front_name (a->front), st_front_name (b->front));
  compare_words (comparison, _ ("Author"), a->author, b->author);
}

/* Returns the entry of @other that is the same use of the same rule as @entry of @one: the second for the
 * second. */
static const StRuleEntry *
find_counterpart (const StScenario *one, const StRuleEntry *entry, const StScenario *other)
{
  guint earlier = 0;

  ST_FOR_EACH (const StRuleEntry, sibling, one->rules)
    earlier += sibling < entry && sibling->name == entry->name;
  ST_FOR_EACH (const StRuleEntry, candidate, other->rules)
    if (candidate->name == entry->name && earlier-- == 0)
      return candidate;
  return NULL;
}

static void
compare_rules (const Comparison *comparison)
{
  ST_FOR_EACH (const StRuleEntry, entry, comparison->before->rules)
    {
      const StRuleEntry *now = find_counterpart (comparison->before, entry, comparison->after);

      if (now == NULL)
        compare_words (comparison, _ ("Rules"), st_rule_entry_title (entry), NULL);
      else if (now->params != entry->params)
        add_change (comparison, ST_CHANGE_ALTERED,
                    g_strdup_printf (_ ("%s: settings changed"), st_rule_entry_title (entry)));
    }
  ST_FOR_EACH (const StRuleEntry, entry, comparison->after->rules)
    if (find_counterpart (comparison->after, entry, comparison->before) == NULL)
      compare_words (comparison, _ ("Rules"), NULL, st_rule_entry_title (entry));
}

static const StBriefing *
find_briefing (const StScenario *scenario, const char *language)
{
  const StBriefing *briefing = st_scenario_get_briefing (scenario, language);

  return briefing != NULL && briefing->language == language ? briefing : NULL;
}

static void
compare_briefing (const Comparison *comparison, const char *language)
{
  const StBriefing *before = find_briefing (comparison->before, language);
  const StBriefing *after = find_briefing (comparison->after, language);

  for (StText which = 0; which < ST_N_TEXTS; which++)
    {
      const char *was = before != NULL ? before->texts[which] : NULL;
      const char *is = after != NULL ? after->texts[which] : NULL;
      const char *name = st_text_name (which);

      /* Translators: in these three, a part of the briefing and the code of its language: “History (fr)”. */
      if (was == NULL && is != NULL)
        add_change (comparison, ST_CHANGE_ADDED, g_strdup_printf (_ ("%s (%s): written"), name, language));
      else if (was != NULL && is == NULL)
        add_change (comparison, ST_CHANGE_REMOVED, g_strdup_printf (_ ("%s (%s): deleted"), name, language));
      else if (g_strcmp0 (was, is) != 0)
        add_change (comparison, ST_CHANGE_ALTERED, g_strdup_printf (_ ("%s (%s): reworded"), name, language));
    }
}

/* Returns the contents of @hex that are put in other words before and after. */
static StContents
find_changed_contents (const Comparison *comparison, StHex hex)
{
  StContents changed = 0;

  for (StContent content = 0; content < ST_N_CONTENTS; content++)
    {
      StContents bit = ST_CONTENT_BIT (content);
      g_autofree char *was = st_describe_contents (comparison->before, comparison->catalogue, hex, bit);
      g_autofree char *is = st_describe_contents (comparison->after, comparison->catalogue, hex, bit);

      if (!g_str_equal (was, is))
        changed |= bit;
    }
  return changed;
}

static void
compare_hex (const Comparison *comparison, StHex hex)
{
  StContents changed = find_changed_contents (comparison, hex);
  const StBoard *board =
      &(st_board_contains (&comparison->after->board, hex) ? comparison->after : comparison->before)->board;
  StHexName name = st_board_hex_name (board, hex);
  g_autofree char *was = st_describe_contents (comparison->before, comparison->catalogue, hex, changed);
  g_autofree char *is = st_describe_contents (comparison->after, comparison->catalogue, hex, changed);
  StChange *change =
      compare_words (comparison, name.text, *was != '\0' ? was : NULL, *is != '\0' ? is : NULL);

  if (change == NULL)
    {
      g_autofree char *now = st_describe_hex (comparison->after, comparison->catalogue, hex);

      /* Translators: %s is a hex and what is on it, which has turned or changed in some small way. */
      change = add_change (comparison, ST_CHANGE_ALTERED, g_strdup_printf (_ ("%s (adjusted)"), now));
    }
  change->on_hex = TRUE;
  change->hex = hex;
}

GPtrArray *
st_diff_describe (const StScenario *before, const StScenario *after, const StCatalogue *catalogue)
{
  Comparison comparison = { before, after, catalogue, g_ptr_array_new_with_free_func (change_free) };
  g_autoptr (GArray) hexes = st_diff_hexes (before, after);

  compare_settings (&comparison);
  compare_rules (&comparison);
  ST_FOR_EACH (const StBriefing, briefing, before->briefings)
    compare_briefing (&comparison, briefing->language);
  ST_FOR_EACH (const StBriefing, briefing, after->briefings)
    if (find_briefing (before, briefing->language) == NULL)
      compare_briefing (&comparison, briefing->language);
  ST_FOR_EACH (const StHex, hex, hexes)
    compare_hex (&comparison, *hex);
  return comparison.changes;
}
