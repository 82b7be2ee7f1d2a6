#include <glib/gi18n.h>
#include <math.h>

#include "st-balance-view-private.h"
#include "st-play-pictures.h"
#include "st-play-widgets.h"

/* How far apart the two shares may be in a scenario that is called even, or only favored. */
#define EVEN_LEAD 0.1
#define FAVORED_LEAD 0.4

#define MOST_MARGINS 12
#define MOST_LENGTHS 24

static const char *
judge (const StBatchResult *total)
{
  double lead = st_share (total, ST_SIDE_ALLIES) - st_share (total, ST_SIDE_AXIS);

  if (st_share (total, ST_SIDE_NONE) > 0.5)
    return _ ("Most games have no winner");
  if (fabs (lead) <= EVEN_LEAD)
    return _ ("The sides are even");
  if (fabs (lead) * 50 <= st_get_margin (total))
    return _ ("Too few games to tell");
  if (fabs (lead) <= FAVORED_LEAD)
    return lead > 0 ? _ ("The Allies are favored") : _ ("The Axis is favored");
  return lead > 0 ? _ ("The Allies are heavily favored") : _ ("The Axis is heavily favored");
}

static void
show_headline (StBalanceView *self, const StBatchResult *total)
{
  const char *waiting = self->job != NULL ? _ ("Playing…") : _ ("Not measured");
  g_autofree char *text = NULL;

  if (self->job == NULL && total->games == self->options.games)
    text = g_strdup_printf (
        ngettext ("%'u game of computer play", "%'u games of computer play", total->games), total->games);
  else
    text = g_strdup_printf (ngettext ("%'u of %'u game of computer play", "%'u of %'u games of computer play",
                                      self->options.games),
                            total->games, self->options.games);
  gtk_label_set_label (self->headline, total->games > 0 ? judge (total) : waiting);
  gtk_label_set_label (self->subtitle, text);
}

static void
show_shares (StBalanceView *self, const StBatchResult *total)
{
  GtkLabel *labels[] = { self->allies_share, self->axis_share };
  StInterval range = st_share_interval (total->wins[ST_SIDE_ALLIES], total->games);
  g_autofree char *interval =
      g_strdup_printf (_ ("95%% interval: %.0f%% to %.0f%%"), 100 * range.low, 100 * range.high);
  g_autofree char *styles = NULL;

  for (StSide side = 0; side < ST_N_SIDES; side++)
    {
      g_autofree char *share = st_format_percent (st_share (total, side));

      gtk_label_set_label (labels[side], total->games > 0 ? share : "–");
    }
  if (self->balance != NULL && st_share_range (self->balance->by_style, ST_SIDE_ALLIES, &range))
    styles = g_strdup_printf (_ ("Across cautious, normal and bold play the Allies win %.0f%% to %.0f%%."),
                              100 * range.low, 100 * range.high);
  gtk_label_set_label (self->styles_label, styles != NULL ? styles : _ ("People may do better or worse."));
  st_balance_card_set_note (self->share_card, total->games > 0 ? interval : "");
  st_chart_view_show_shares (self->share_chart, total);
}

static void
show_columns (StChartView *view, const StChart *chart, const char *title)
{
  g_autoptr (GString) text = g_string_new (title);

  for (guint i = 0; i < chart->columns.count; i++)
    g_string_append_printf (text, "; %s: %.0f%%", chart->columns.items[i].label,
                            100 * chart->columns.items[i].share);
  st_chart_view_show (view, chart, text->str);
}

/* Returns the share of the games that ended with @side on all its medals and its enemy on @theirs. */
static double
get_score_share (const StBalance *balance, StSide side, guint theirs)
{
  guint own = balance->setup->medals[side];
  const StScoreStats *stats = side == ST_SIDE_ALLIES ? st_balance_get_score (balance, own, theirs)
                                                     : st_balance_get_score (balance, theirs, own);

  return (double) stats->games / balance->total.games;
}

/* From the Allies' widest win to the Axis's. Games that end some other way stand in the middle. */
static void
fill_scores (StChart *chart, const StBalance *balance)
{
  const guint8 *medals = balance->setup->medals;
  double rest = 1;

  for (StSide side = 0; side < ST_N_SIDES; side++)
    for (guint theirs = 0; theirs < medals[st_side_enemy (side)]; theirs++)
      rest -= get_score_share (balance, side, theirs);

  for (StSide side = 0; side < ST_N_SIDES; side++)
    {
      guint n_scores = medals[st_side_enemy (side)];
      guint step = MAX (1, (n_scores + MOST_MARGINS - 1) / MOST_MARGINS);
      guint n_columns = (n_scores + step - 1) / step;

      for (guint i = 0; i < n_columns; i++)
        {
          StColumn *column = &chart->columns.items[chart->columns.count++];
          guint theirs = step * (side == ST_SIDE_ALLIES ? i : n_columns - 1 - i);

          column->side = side;
          for (guint each = theirs; each < MIN (theirs + step, n_scores); each++)
            column->share += get_score_share (balance, side, each);
          g_snprintf (column->label, sizeof column->label, "%u–%u",
                      side == ST_SIDE_ALLIES ? medals[side] : theirs,
                      side == ST_SIDE_ALLIES ? theirs : medals[side]);
        }
      if (side == ST_SIDE_ALLIES && rest * balance->total.games > 0.5)
        chart->columns.items[chart->columns.count++] = (StColumn){ rest, ST_SIDE_NONE, FALSE, "…" };
    }
}

static char *
fill_lengths (StChart *chart, const StBalance *balance)
{
  guint first = st_balance_get_length (balance, 0.002);
  guint last = st_balance_get_length (balance, 0.998);
  guint low = st_balance_get_length (balance, 0.05);
  guint high = st_balance_get_length (balance, 0.95);
  guint median = st_balance_get_length (balance, 0.5);
  guint step = (last - first) / MOST_LENGTHS + 1;

  for (guint from = first; from <= last; from += step)
    {
      StColumn *column = &chart->columns.items[chart->columns.count++];

      *column = (StColumn){ .side = ST_SIDE_NONE, .faint = from + step <= low || from > high };
      for (guint rounds = from; rounds < from + step && rounds <= ST_LONGEST_COUNTED; rounds++)
        column->share += (double) balance->lengths[rounds] / balance->total.games;
      g_snprintf (column->label, sizeof column->label, "%u", from);
    }
  chart->columns.marked = (int) ((median - first) / step);
  g_snprintf (chart->columns.mark, sizeof chart->columns.mark, _ ("median %u"), median);
  return g_strdup_printf (ngettext ("9 in 10 last %u to %u turn", "9 in 10 last %u to %u turns", high), low,
                          high);
}

void
st_balance_view_set_up_summary (StBalanceView *self)
{
  st_picture_show_emblem (self->allies_emblem, st_editor_get_art (self->editor), ST_SIDE_ALLIES);
  st_picture_show_emblem (self->axis_emblem, st_editor_get_art (self->editor), ST_SIDE_AXIS);
}

void
st_balance_view_show_summary (StBalanceView *self)
{
  StBatchResult total = { 0 };
  StChart scores = { ST_CHART_COLUMNS, .columns = { .show_percents = TRUE, .marked = -1 } };
  StChart lengths = { ST_CHART_COLUMNS, .columns = { .marked = -1 } };
  g_autofree char *spread = NULL;

  if (self->balance != NULL)
    {
      total = self->balance->total;
      fill_scores (&scores, self->balance);
      spread = fill_lengths (&lengths, self->balance);
    }
  show_headline (self, &total);
  show_shares (self, &total);
  show_columns (self->score_chart, &scores, _ ("Games by final score, the Allies first"));
  show_columns (self->length_chart, &lengths, _ ("Games by turns for each side"));
  st_balance_card_set_note (self->length_card, spread != NULL ? spread : "");
}
