/* The hexes that special rules name, found from their descriptors. */
#include "st-medal-art.h"

static void
draw_zones_of_rule (StArt *art, cairo_t *cr, const StRuleEntry *entry, const StBoard *board,
                    const StLayout *layout)
{
  const StRule *rule = st_rule_find (entry->name);

  for (guint i = 0; rule != NULL && i < rule->n_params; i++)
    {
      const char *text = st_pairs_get (entry->params, rule->params[i].name);
      g_autoptr (GArray) hexes = NULL;

      if (rule->params[i].type == ST_PARAM_HEXES && text != NULL)
        hexes = st_board_parse_hexes (board, text, NULL);
      if (hexes == NULL)
        continue;
      for (guint j = hexes->len; j-- > 0;)
        if (!st_board_contains (board, g_array_index (hexes, StHex, j)))
          g_array_remove_index (hexes, j);
      st_draw_zone (art, cr, hexes, layout);
    }
}

void
st_draw_rule_zones (StArt *art, cairo_t *cr, const StScenario *scenario, const StLayout *layout)
{
  for (guint i = 0; i < scenario->rules->len; i++)
    draw_zones_of_rule (art, cr, &g_array_index (scenario->rules, StRuleEntry, i), &scenario->board, layout);
}
