/* What the files of the Balance view share. */
#pragma once

#include "st-balance-card.h"
#include "st-balance-view.h"
#include "st-heat-card.h"
#include "st-job.h"
#include "st-picture.h"
#include "st-suggestions-card.h"
#include "st-unit-table.h"

struct _StBalanceView
{
  AdwBin parent_instance;

  GtkLabel *headline;
  GtkLabel *subtitle;
  GtkDropDown *players_choice;
  GtkDropDown *games_choice;
  GtkButton *run_button;
  GtkProgressBar *progress;
  GtkLabel *notice;
  GtkWidget *figures;

  StBalanceCard *share_card;
  StPicture *allies_emblem;
  StPicture *axis_emblem;
  GtkLabel *allies_share;
  GtkLabel *axis_share;
  StChartView *share_chart;
  GtkLabel *styles_label;
  StChartView *score_chart;
  StBalanceCard *length_card;
  StChartView *length_chart;

  StHeatCard *heat_card;
  StUnitTable *unit_table;
  StSuggestionsCard *suggestions_card;
  GtkBox *remarks;
  GtkBox *examples;
  GtkBox *medals;
  GtkBox *objectives;
  GtkBox *idle_cards;
  GtkBox *unplayed;
  AdwBin *history_bin;

  StEditor *editor;
  StDocument *document;

  StJob *job;    /* NULL unless it is measuring */
  StJob *replay; /* NULL unless a game is being played again */
  StBatchOptions options;
  gboolean saves;       /* the result of the job goes into the scenario */
  StScenario *measured; /* NULL before the first run */
  const char *hash;     /* of that */
  StBalance *balance;   /* of that; NULL until it has games */
};

/* st-balance-summary.c: the headline and the three charts. */
void st_balance_view_set_up_summary (StBalanceView *self);
void st_balance_view_show_summary (StBalanceView *self);

/* st-balance-details.c: the lists. The findings are those that wait for the last game. */
void st_balance_view_show_details (StBalanceView *self);
void st_balance_view_show_findings (StBalanceView *self);

/* Returns how many things are not simulated. */
guint st_balance_view_show_unplayed (StBalanceView *self);
