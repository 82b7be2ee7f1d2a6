#include <glib/gi18n.h>

#include "st-prose.h"
#include "st-words.h"

static void
add_side (GPtrArray *lines, const StScenario *scenario, StSide side)
{
  g_autoptr (GPtrArray) items = g_ptr_array_new_with_free_func (g_free);
  const StForce *force = &scenario->forces[side];
  g_autofree char *list = NULL;
  guint units = 0;

  ST_FOR_EACH (const StCell, cell, scenario->cells)
    units += cell->unit.kind != NULL && cell->unit.side == side;
  g_ptr_array_add (items, g_strdup_printf (ngettext ("%u unit", "%u units", units), units));
  g_ptr_array_add (items, g_strdup_printf (ngettext ("%u card", "%u cards", force->cards), force->cards));
  g_ptr_array_add (items, g_strdup_printf (ngettext ("%u medal to win", "%u medals to win", force->medals),
                                           force->medals));
  list = st_join_list (items);
  /* Translators: a side or a board, and a list of what it has. */
  g_ptr_array_add (lines, g_strdup_printf (_ ("%s: %s"), st_side_name (side), list));
}

static void
add_map (GPtrArray *lines, const StScenario *scenario, const StCatalogue *catalogue)
{
  g_autoptr (GPtrArray) items = g_ptr_array_new_with_free_func (g_free);
  guint pieces = 0, objectives = scenario->objectives->len, exits = scenario->exits->len;
  g_autofree char *list = NULL;

  ST_FOR_EACH (const StCell, cell, scenario->cells)
    for (guint slot = 0; slot < ST_N_SLOTS; slot++)
      pieces += cell->pieces[slot].kind != NULL;
  g_ptr_array_add (items,
                   g_strdup_printf (ngettext ("%u terrain piece", "%u terrain pieces", pieces), pieces));
  if (objectives > 0)
    g_ptr_array_add (items,
                     g_strdup_printf (ngettext ("%u objective", "%u objectives", objectives), objectives));
  if (exits > 0)
    g_ptr_array_add (items, g_strdup_printf (ngettext ("%u exit", "%u exits", exits), exits));
  list = st_join_list (items);
  /* Translators: as in “Standard board, Winter: 30 pieces and 1 exit”. */
  g_ptr_array_add (lines, g_strdup_printf (_ ("%s board, %s: %s"),
                                           st_board_preset_name (st_board_get_preset (&scenario->board)),
                                           st_kind_name (catalogue, ST_SORT_FACE, scenario->face), list));
}

GStrv
st_scenario_list_contents (const StScenario *scenario, const StCatalogue *catalogue)
{
  GPtrArray *lines = g_ptr_array_new ();
  g_autoptr (GPtrArray) rules = g_ptr_array_new ();
  g_autoptr (GPtrArray) languages = g_ptr_array_new ();

  add_map (lines, scenario, catalogue);
  for (StSide side = 0; side < ST_N_SIDES; side++)
    add_side (lines, scenario, side);

  ST_FOR_EACH (const StRuleEntry, entry, scenario->rules)
    if (!g_ptr_array_find (rules, st_rule_entry_title (entry), NULL))
      g_ptr_array_add (rules, (gpointer) st_rule_entry_title (entry));
  if (rules->len > 0)
    {
      g_autofree char *list = st_join_list (rules);

      g_ptr_array_add (lines, g_strdup_printf (_ ("Special rules: %s"), list));
    }

  ST_FOR_EACH (const StBriefing, briefing, scenario->briefings)
    g_ptr_array_add (languages, (gpointer) briefing->language);
  if (languages->len > 0)
    {
      g_autofree char *list = st_join_list (languages);

      g_ptr_array_add (lines, g_strdup_printf (ngettext ("Language of the briefing: %s",
                                                         "Languages of the briefing: %s", languages->len),
                                               list));
    }
  g_ptr_array_add (lines, NULL);
  return (GStrv) g_ptr_array_free (lines, FALSE);
}
