#include "st-transform.h"

#include <glib/gi18n.h>

#include "st-exchange.h"
#include "st-motion.h"
#include "st-rule-words.h"
#include "st-words.h"

/* Where a transform takes the map. */
typedef struct
{
  StMotion motion;
  StBoard before;
  StBoard after;
  gboolean swaps_flanks;
} Plan;

/* Returns an even offset, so that long rows stay long. @room is how much the board grows. */
static int
anchor_offset (StAnchor anchor, int room)
{
  if (anchor == ST_ANCHOR_MIDDLE)
    return room / 4 * 2;
  return anchor == ST_ANCHOR_END ? room : 0;
}

static void
plan_mirror (Plan *plan, gboolean left_right, gboolean top_bottom)
{
  const StBoard *board = &plan->before;

  plan->motion = (StMotion){
    .to = st_hex (left_right ? st_board_last_col (board) : 0, top_bottom ? board->rows - 1 : 0),
    .mirror = left_right != top_bottom,
    .sixths = top_bottom ? ST_N_EDGES / 2 : 0,
    .face_about = top_bottom,
  };
  plan->swaps_flanks = left_right;
  for (guint i = 0; left_right && i < board->n_flank_lines; i++)
    plan->after.flank_lines[i] = st_board_last_col (board) - board->flank_lines[board->n_flank_lines - 1 - i];
}

static void
plan_resize (Plan *plan, const StTransform *transform)
{
  const StBoard *before = &plan->before, *after = &transform->board;

  /* A board that only gets deeper or shallower keeps the author's flank lines. */
  if (after->columns == before->columns && after->rows != before->rows)
    plan->after.rows = after->rows;
  else
    plan->after = *after;

  plan->motion.to =
      st_hex (anchor_offset (transform->across, st_board_last_col (after) - st_board_last_col (before)),
              anchor_offset (transform->along, after->rows - before->rows));
}

static Plan
make_plan (const StTransform *transform, const StScenario *scenario)
{
  Plan plan = { .before = scenario->board, .after = scenario->board };

  switch (transform->type)
    {
    case ST_TRANSFORM_FLIP_LEFT_RIGHT:
      plan_mirror (&plan, TRUE, FALSE);
      break;
    case ST_TRANSFORM_FLIP_TOP_BOTTOM:
      plan_mirror (&plan, FALSE, TRUE);
      break;
    case ST_TRANSFORM_TURN_ROUND:
      plan_mirror (&plan, TRUE, TRUE);
      break;
    case ST_TRANSFORM_SHIFT:
      plan.motion.to = st_hex (2 * transform->right + transform->down % 2, transform->down);
      break;
    case ST_TRANSFORM_RESIZE:
      plan_resize (&plan, transform);
      break;
    default:
      break;
    }
  return plan;
}

/* What was off the board already stays in the file, out of play. */
static gboolean
follow_plan (StHex *hex, gconstpointer user_data)
{
  const Plan *plan = user_data;
  gboolean was_on_board = st_board_contains (&plan->before, *hex);

  *hex = st_motion_hex (&plan->motion, *hex);
  return !was_on_board || st_board_contains (&plan->after, *hex);
}

static int
compare_cells (gconstpointer a, gconstpointer b)
{
  return st_hex_compare (((const StCell *) a)->at, ((const StCell *) b)->at);
}

/* Parameters called "left" and "right" are about those sections of the map, in any rule. */
static void
mirror_sections (StRuleEntry *entry)
{
  const StRule *rule = st_rule_find (entry->name);
  const char *left = NULL;
  const char *right = NULL;

  for (guint i = 0; rule != NULL && i < rule->n_params; i++)
    {
      if (g_str_equal (rule->params[i].name, "left"))
        left = st_param_get_text (&rule->params[i], entry->params);
      else if (g_str_equal (rule->params[i].name, "right"))
        right = st_param_get_text (&rule->params[i], entry->params);
    }
  if (left != NULL && right != NULL && !g_str_equal (left, right))
    entry->params = st_pairs_with (st_pairs_with (entry->params, "left", right), "right", left);
}

/* The picture stays under the hexes that it shows, so its pins may leave the board. */
static void
move_underlay (StScenario *scenario, const Plan *plan)
{
  StUnderlay moved = *scenario->underlay;
  g_autoptr (StUnderlay) underlay = NULL;

  for (guint i = 0; i < ST_N_PINS; i++)
    moved.pins[i].hex = st_motion_hex (&plan->motion, moved.pins[i].hex);
  underlay = st_underlay_new (moved.image, moved.pins);
  st_scenario_set_underlay (scenario, underlay);
}

static void
move_map (StScenario *scenario, const StCatalogue *catalogue, const Plan *plan)
{
  ST_FOR_EACH (StCell, cell, scenario->cells)
    {
      if (follow_plan (&cell->at, plan))
        st_motion_turn_cell (&plan->motion, catalogue, cell);
      else
        *cell = st_cell (cell->at);
    }
  st_scenario_drop_empty_cells (scenario);
  g_array_sort (scenario->cells, compare_cells);

  st_map_objectives (scenario, follow_plan, plan);
  st_map_exits (scenario, follow_plan, plan);
  st_map_rule_hexes (scenario, &plan->after, follow_plan, plan);
  st_map_dismissed (scenario, &plan->after, follow_plan, plan);
  st_map_hexes (scenario->playtest.locked_hexes, follow_plan, plan);
  st_hexes_sort (scenario->playtest.locked_hexes);
  if (scenario->underlay != NULL)
    move_underlay (scenario, plan);

  ST_FOR_EACH (StRuleEntry, entry, scenario->rules)
    if (plan->swaps_flanks)
      mirror_sections (entry);
  scenario->board = plan->after;
  if (plan->motion.face_about)
    scenario->top = st_side_enemy (scenario->top);
}

void
st_transform_apply (const StTransform *transform, StScenario *scenario, const StCatalogue *catalogue)
{
  Plan plan = make_plan (transform, scenario);

  if (transform->type == ST_TRANSFORM_EXCHANGE_SIDES)
    {
      const StLocks armies = ST_LOCK_ALLIED_UNITS | ST_LOCK_AXIS_UNITS;
      StLocks locked = scenario->playtest.locks & armies;

      st_scenario_exchange_sides (scenario, catalogue);
      if (locked != 0 && locked != armies)
        scenario->playtest.locks ^= armies;
    }
  else if (transform->type == ST_TRANSFORM_CHANGE_FACE)
    scenario->face = g_intern_string (transform->face);
  else
    move_map (scenario, catalogue, &plan);
}

const char *
st_transform_name (const StTransform *transform)
{
  static const char *const names[] = {
    [ST_TRANSFORM_FLIP_LEFT_RIGHT] = N_ ("Flip map left to right"),
    [ST_TRANSFORM_FLIP_TOP_BOTTOM] = N_ ("Flip map top to bottom"),
    [ST_TRANSFORM_TURN_ROUND] = N_ ("Turn map round"),
    [ST_TRANSFORM_SHIFT] = N_ ("Shift map"),
    [ST_TRANSFORM_EXCHANGE_SIDES] = N_ ("Exchange sides"),
    [ST_TRANSFORM_CHANGE_FACE] = N_ ("Change face"),
    [ST_TRANSFORM_RESIZE] = N_ ("Resize board"),
  };

  return _ (names[transform->type]);
}

typedef struct
{
  GArray *hexes;
  guint units;
  guint pieces;
  guint labels;
  guint objectives;
  guint exits;
  guint marked; /* hexes of objectives, exits and rules that themselves remain */
} Losses;

/* Adds those of @hexes that are lost to @losses, and counts a record that loses them all in @whole. */
static void
count_lost_hexes (const Plan *plan, const GArray *hexes, Losses *losses, guint *whole)
{
  guint lost = 0;

  ST_FOR_EACH (const StHex, hex, hexes)
    if (!follow_plan (&(StHex){ hex->col, hex->row }, plan))
      {
        g_array_append_val (losses->hexes, *hex);
        lost++;
      }

  if (whole != NULL && lost == hexes->len)
    (*whole)++;
  else
    losses->marked += lost;
}

static Losses
count_losses (const StTransform *transform, const StScenario *scenario)
{
  Plan plan = make_plan (transform, scenario);
  Losses losses = { .hexes = st_hexes_new () };
  g_autoptr (GArray) rule_hexes = st_list_rule_hexes (scenario);

  ST_FOR_EACH (const StCell, cell, scenario->cells)
    {
      StHex hex = cell->at;

      if (follow_plan (&hex, &plan) || st_cell_get_contents (cell) == 0)
        continue;
      g_array_append_val (losses.hexes, cell->at);
      losses.units += cell->unit.kind != NULL;
      losses.labels += cell->label != NULL;
      for (guint slot = 0; slot < ST_N_SLOTS; slot++)
        losses.pieces += cell->pieces[slot].kind != NULL;
    }
  ST_FOR_EACH (const StObjective, objective, scenario->objectives)
    count_lost_hexes (&plan, objective->hexes, &losses, &losses.objectives);
  ST_FOR_EACH (const StExit, way_out, scenario->exits)
    count_lost_hexes (&plan, way_out->hexes, &losses, &losses.exits);
  count_lost_hexes (&plan, rule_hexes, &losses, NULL);

  st_hexes_sort (losses.hexes);
  return losses;
}

GArray *
st_transform_list_losses (const StTransform *transform, const StScenario *scenario)
{
  return count_losses (transform, scenario).hexes;
}

/* A rule that is left with no hexes does not go, as an objective does, but comes to mean something else. */
static void
tell_of_emptied_rules (GString *text, const Plan *plan, const StScenario *scenario)
{
  for (guint index = 0; index < scenario->rules->len; index++)
    {
      const StRuleEntry *entry = &g_array_index (scenario->rules, StRuleEntry, index);
      const StRule *rule = st_rule_find (entry->name);

      for (guint i = 0; rule != NULL && i < rule->n_params; i++)
        {
          const StParam *param = &rule->params[i];
          g_autoptr (GArray) hexes = st_rule_entry_read_hexes (entry, param, &scenario->board);
          g_autofree char *name = NULL;

          if (hexes == NULL || hexes->len == 0 || !st_param_matters (rule, param, entry->params))
            continue;
          st_map_hexes (hexes, follow_plan, plan);
          if (hexes->len > 0)
            continue;
          name = st_name_rule (scenario, index);
          g_string_append_c (text, ' ');
          if (param->if_empty != NULL)
            /* Translators: as in: The hexes of “Paradrop” would become “Anywhere”. */
            g_string_append_printf (text, _ ("The hexes of “%s” would become “%s”."), name,
                                    _ (param->if_empty));
          else
            g_string_append_printf (text, _ ("“%s” would be left with no hexes."), name);
        }
    }
}

char *
st_transform_describe_losses (const StTransform *transform, const StScenario *scenario)
{
  Losses losses = count_losses (transform, scenario);
  g_autoptr (GArray) hexes = losses.hexes;
  g_autoptr (GPtrArray) items = g_ptr_array_new_with_free_func (g_free);
  g_autofree char *list = NULL;
  Plan plan = make_plan (transform, scenario);
  GString *text;
  const struct
  {
    guint count;
    const char *format;
  } counts[] = {
    { losses.units, ngettext ("%u unit", "%u units", losses.units) },
    { losses.pieces, ngettext ("%u piece of terrain", "%u pieces of terrain", losses.pieces) },
    { losses.objectives, ngettext ("%u objective", "%u objectives", losses.objectives) },
    { losses.exits, ngettext ("%u exit", "%u exits", losses.exits) },
    { losses.labels, ngettext ("%u label", "%u labels", losses.labels) },
    { losses.marked, ngettext ("%u hex of an objective, exit or rule",
                               "%u hexes of objectives, exits or rules", losses.marked) },
  };

  if (hexes->len == 0)
    return NULL;
  for (guint i = 0; i < G_N_ELEMENTS (counts); i++)
    if (counts[i].count > 0)
      g_ptr_array_add (items, g_strdup_printf (counts[i].format, counts[i].count));

  list = st_join_list (items);
  text = g_string_new (NULL);
  /* Translators: %s is a list, as “2 units and 1 label”. */
  g_string_printf (text, _ ("%s would fall off the board."), list);
  tell_of_emptied_rules (text, &plan, scenario);
  return g_string_free (text, FALSE);
}
