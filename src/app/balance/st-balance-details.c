#include <glib/gi18n.h>

#include "st-balance-view-private.h"
#include "st-play-widgets.h"
#include "st-scenario-file.h"

static void
add_gauge (GtkBox *list, const char *name, double share, StSide side, const char *figure)
{
  GtkBox *row = st_card_add_row (list);
  g_autofree char *percent = st_format_percent (share);

  st_row_add_text (row, name, NULL);
  st_chart_view_show_gauge (st_row_add_chart (row, 80), share, side);
  st_row_add_figure (row, figure != NULL ? figure : percent, 40);
}

static void
add_for_side (GtkBox *list, StSide side, const char *what, double share, const char *figure)
{
  /* Translators: a side, and a source of medals or an objective. */
  g_autofree char *name = g_strdup_printf (_ ("%s: %s"), st_side_name (side), what);

  add_gauge (list, name, share, side, figure);
}

static void
list_medals (StBalanceView *self, StSide side)
{
  const StBalance *balance = self->balance;

  for (guint source = 0; source < ST_N_COUNTED_SOURCES; source++)
    if (balance->medals[side][source] != 0)
      {
        double mean = (double) balance->medals[side][source] / balance->total.games;
        g_autofree char *figure = g_strdup_printf ("%.1f", mean);

        add_for_side (self->medals, side, st_medal_source_name (source),
                      mean / MAX (1, balance->setup->medals[side]), figure);
      }
}

static void
list_objectives (StBalanceView *self, StSide side)
{
  const StBalance *balance = self->balance;

  for (guint i = 0; i < balance->setup->objectives->len; i++)
    if (g_array_index (balance->setup->objectives, StSetupObjective, i).terms.sides & ST_SIDE_BIT (side))
      {
        g_autofree char *name = st_balance_name_objective (balance, self->measured, i);

        add_for_side (self->objectives, side, name,
                      (double) balance->objectives[i].taken[side] / balance->total.games, NULL);
      }
}

static void
say_if_empty (GtkBox *list, const char *text)
{
  if (gtk_widget_get_first_child (GTK_WIDGET (list)) == NULL)
    st_row_add_text (st_card_add_row (list), NULL, text);
}

void
st_balance_view_show_details (StBalanceView *self)
{
  st_remove_children (self->medals);
  st_remove_children (self->objectives);
  st_remove_children (self->idle_cards);
  if (self->balance == NULL)
    return;
  for (StSide side = 0; side < ST_N_SIDES; side++)
    {
      list_medals (self, side);
      list_objectives (self, side);
      add_gauge (self->idle_cards, st_side_name (side), st_balance_get_idle_share (self->balance, side), side,
                 NULL);
    }
  say_if_empty (self->medals, _ ("No medal was won."));
  say_if_empty (self->objectives, _ ("This scenario has no objectives."));
}

static void
list_example (StBalanceView *self, StExample which)
{
  g_autofree char *outcome = NULL;
  g_autofree char *name = NULL;
  StGameSummary game;
  GtkBox *row;

  if (!st_balance_find_example (self->balance, which, &game))
    return;
  outcome = g_strdup_printf (
      ngettext ("Allies %u, Axis %u, in %u turn", "Allies %u, Axis %u, in %u turns", game.rounds),
      game.score[ST_SIDE_ALLIES], game.score[ST_SIDE_AXIS], game.rounds);
  /* Translators: %s is "Typical game" or the like. */
  name = g_strdup_printf (_ ("Replay: %s"), st_example_name (which));
  row = st_card_add_row (self->examples);
  st_row_add_text (row, st_example_name (which), outcome);
  st_row_add_button (row, _ ("Replay"), name, "balance.replay", game.number);
}

void
st_balance_view_show_findings (StBalanceView *self)
{
  g_autoptr (GPtrArray) remarks = NULL;

  st_remove_children (self->remarks);
  st_remove_children (self->examples);
  if (self->balance == NULL)
    return;
  remarks = st_balance_list_remarks (self->balance, self->measured);
  for (guint i = 0; i < remarks->len; i++)
    st_row_add_text (st_card_add_row (self->remarks), ((StRemark *) remarks->pdata[i])->text, NULL);
  say_if_empty (self->remarks, _ ("Nothing stands out in these games."));
  for (StExample which = 0; which < ST_N_EXAMPLES; which++)
    list_example (self, which);
}

guint
st_balance_view_show_unplayed (StBalanceView *self)
{
  const StScenario *scenario = st_document_get_scenario (self->document);
  g_auto (GStrv) unplayed =
      st_scenario_list_not_simulated (scenario, st_document_get_catalogue (self->document));

  st_remove_children (self->unplayed);
  for (guint i = 0; unplayed[i] != NULL; i++)
    st_row_add_text (st_card_add_row (self->unplayed), unplayed[i], NULL);
  st_row_add_text (st_card_add_row (self->unplayed), NULL,
                   _ ("A rule that is only in the prose of the briefing is not played."));
  return g_strv_length (unplayed);
}
