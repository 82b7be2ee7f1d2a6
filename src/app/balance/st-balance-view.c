#include <glib/gi18n.h>

#include "st-balance-view-private.h"
#include "st-captions.h"
#include "st-config.h"
#include "st-history-card.h"
#include "st-play-widgets.h"
#include "st-preferences.h"
#include "st-shortcuts.h"

#define GAMES_KEY "balance.games"
#define DEFAULT_GAMES 2000
#define FIRST_SEED 1

/* In the order of the lists in the template. */
static const int game_counts[] = { 50, 200, 1000, 2000, 10000 };
static const StPlayerKind player_kinds[] = { ST_PLAYER_FAST, ST_PLAYER_STRONG };

static guint replay_signal;

G_DEFINE_FINAL_TYPE (StBalanceView, st_balance_view, ADW_TYPE_BIN)

static char *
describe_notice (StBalanceView *self, const StFinding *obstacle)
{
  const StScenario *scenario = st_document_get_scenario (self->document);
  guint n_unplayed = st_balance_view_show_unplayed (self);

  if (obstacle != NULL)
    return g_strdup_printf (_ ("Cannot play yet: %s"), obstacle->title);
  if (self->measured != NULL && self->hash != st_scenario_hash_setup (scenario))
    return g_strdup (_ ("The scenario has changed since these games were played. Run again to measure it."));
  if (n_unplayed == 0)
    return NULL;
  return g_strdup_printf (ngettext ("%u thing in this scenario is not simulated. It is listed below.",
                                    "%u things in this scenario are not simulated. They are listed below.",
                                    n_unplayed),
                          n_unplayed);
}

static void
update_controls (StBalanceView *self)
{
  const StFinding *obstacle = st_find_obstacle_to_play (self->document);
  g_autofree char *notice = describe_notice (self, obstacle);
  gboolean running = self->job != NULL;
  const char *verb = self->balance != NULL ? _ ("_Run Again") : _ ("_Run");

  st_show_text (self->notice, notice);
  gtk_button_set_label (self->run_button, running ? _ ("S_top") : verb);
  st_set_css_class (self->run_button, "suggested-action", !running);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "balance.run", running || obstacle == NULL);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "balance.stop", running);
  gtk_widget_set_sensitive (GTK_WIDGET (self->players_choice), !running);
  gtk_widget_set_sensitive (GTK_WIDGET (self->games_choice), !running);
  gtk_widget_set_visible (GTK_WIDGET (self->progress), running);
}

static void
show_balance (StBalanceView *self)
{
  st_balance_view_show_summary (self);
  st_balance_view_show_details (self);
  st_heat_card_set_balance (self->heat_card, self->balance);
  st_unit_table_set_balance (self->unit_table, self->balance);
}

static void
measured_cb (gpointer listener, StJobNews *news)
{
  StBalanceView *self = listener;
  gboolean grown = news->balance != NULL && news->balance != self->balance && news->balance->total.games > 0;

  if (grown)
    {
      g_clear_pointer (&self->balance, st_balance_unref);
      self->balance = st_balance_ref (news->balance);
    }
  gtk_progress_bar_set_fraction (self->progress, news->fraction);
  if (news->done)
    g_clear_pointer (&self->job, st_job_free);
  if (grown || news->done)
    show_balance (self);
  if (!news->done)
    return;

  st_balance_view_show_findings (self);
  if (self->saves && self->balance != NULL && !news->stopped)
    {
      g_autofree char *date = st_format_today ();

      st_document_add_result (self->document, self->measured, self->balance, date);
    }
  update_controls (self);
}

static guint
count_games (StBalanceView *self)
{
  return (guint) game_counts[gtk_drop_down_get_selected (self->games_choice)];
}

static void
measure (StBalanceView *self, guint64 seed, gboolean saves)
{
  StPlayerKind kind = player_kinds[gtk_drop_down_get_selected (self->players_choice)];

  if (st_find_obstacle_to_play (self->document) != NULL)
    return;
  g_clear_pointer (&self->job, st_job_free);
  g_clear_pointer (&self->replay, st_job_free);
  g_clear_pointer (&self->balance, st_balance_unref);
  g_clear_pointer (&self->measured, st_scenario_unref);
  self->measured = st_scenario_ref (st_document_get_scenario (self->document));
  self->hash = st_scenario_hash_setup (self->measured);
  self->saves = saves;
  self->options = (StBatchOptions){ .games = count_games (self),
                                    .seed = seed,
                                    .players = { kind, kind },
                                    .details = TRUE,
                                    .compare_styles = kind == ST_PLAYER_FAST };
  self->job = st_job_measure (self->document, &self->options, measured_cb, self);

  st_heat_card_set_scenario (self->heat_card, self->measured, st_document_get_catalogue (self->document));
  st_unit_table_set_units (self->unit_table, st_document_get_setup (self->document),
                           st_editor_get_art (self->editor));
  gtk_progress_bar_set_fraction (self->progress, 0);
  show_balance (self);
  st_balance_view_show_findings (self);
  update_controls (self);
}

/* Looking again at a scenario that holds its result does not change the file. */
static void
measure_unasked (StBalanceView *self)
{
  const StSavedResult *saved = st_scenario_get_fresh_result (st_document_get_scenario (self->document));

  measure (self, saved != NULL ? saved->seed : FIRST_SEED, saved == NULL);
}

static void
run_cb (GtkWidget *widget, const char *name, GVariant *parameter)
{
  StBalanceView *self = ST_BALANCE_VIEW (widget);

  if (self->job != NULL)
    st_job_stop (self->job);
  else
    measure (self, (guint64) g_random_int_range (1, G_MAXINT32), TRUE);
}

static void
replayed_cb (gpointer listener, StJobNews *news)
{
  StBalanceView *self = listener;

  if (!news->done)
    return;
  g_clear_pointer (&self->replay, st_job_free);
  if (news->game != NULL && gtk_widget_get_mapped (GTK_WIDGET (self)))
    g_signal_emit (self, replay_signal, 0, news->game);
}

static void
replay_cb (GtkWidget *widget, const char *name, GVariant *number)
{
  StBalanceView *self = ST_BALANCE_VIEW (widget);

  g_clear_pointer (&self->replay, st_job_free);
  self->replay = st_job_replay (self->measured, self->balance->setup, &self->options,
                                g_variant_get_uint32 (number), replayed_cb, self);
}

static void
games_chosen_cb (StBalanceView *self)
{
  st_preferences_set_int (GAMES_KEY, (int) count_games (self));
  st_suggestions_card_set_games (self->suggestions_card, count_games (self));
}

static void
document_changed_cb (StBalanceView *self)
{
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    update_controls (self);
}

static void
st_balance_view_map (GtkWidget *widget)
{
  StBalanceView *self = ST_BALANCE_VIEW (widget);

  if (self->measured == NULL)
    measure_unasked (self);
  gtk_widget_set_visible (self->figures, self->measured != NULL);
  update_controls (self);

  GTK_WIDGET_CLASS (st_balance_view_parent_class)->map (widget);
}

static void
st_balance_view_dispose (GObject *object)
{
  StBalanceView *self = ST_BALANCE_VIEW (object);

  g_clear_pointer (&self->job, st_job_free);
  g_clear_pointer (&self->replay, st_job_free);
  g_clear_pointer (&self->balance, st_balance_unref);
  g_clear_pointer (&self->measured, st_scenario_unref);

  G_OBJECT_CLASS (st_balance_view_parent_class)->dispose (object);
  g_clear_object (&self->editor);
}

static void
st_balance_view_class_init (StBalanceViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = st_balance_view_dispose;
  widget_class->map = st_balance_view_map;
  replay_signal = g_signal_new ("replay", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 1, G_TYPE_POINTER);

  g_type_ensure (ST_TYPE_BALANCE_CARD);
  g_type_ensure (ST_TYPE_CHART_VIEW);
  g_type_ensure (ST_TYPE_HEAT_CARD);
  g_type_ensure (ST_TYPE_PICTURE);
  g_type_ensure (ST_TYPE_SUGGESTIONS_CARD);
  g_type_ensure (ST_TYPE_UNIT_TABLE);
  gtk_widget_class_set_template_from_resource (widget_class, ST_RESOURCE_PATH "/ui/st-balance-view.ui");
  gtk_widget_class_bind_template_child (widget_class, StBalanceView, headline);
  gtk_widget_class_bind_template_child (widget_class, StBalanceView, subtitle);
  gtk_widget_class_bind_template_child (widget_class, StBalanceView, players_choice);
  gtk_widget_class_bind_template_child (widget_class, StBalanceView, games_choice);
  gtk_widget_class_bind_template_child (widget_class, StBalanceView, run_button);
  gtk_widget_class_bind_template_child (widget_class, StBalanceView, progress);
  gtk_widget_class_bind_template_child (widget_class, StBalanceView, notice);
  gtk_widget_class_bind_template_child (widget_class, StBalanceView, figures);
  gtk_widget_class_bind_template_child (widget_class, StBalanceView, share_card);
  gtk_widget_class_bind_template_child (widget_class, StBalanceView, allies_emblem);
  gtk_widget_class_bind_template_child (widget_class, StBalanceView, axis_emblem);
  gtk_widget_class_bind_template_child (widget_class, StBalanceView, allies_share);
  gtk_widget_class_bind_template_child (widget_class, StBalanceView, axis_share);
  gtk_widget_class_bind_template_child (widget_class, StBalanceView, share_chart);
  gtk_widget_class_bind_template_child (widget_class, StBalanceView, styles_label);
  gtk_widget_class_bind_template_child (widget_class, StBalanceView, score_chart);
  gtk_widget_class_bind_template_child (widget_class, StBalanceView, length_card);
  gtk_widget_class_bind_template_child (widget_class, StBalanceView, length_chart);
  gtk_widget_class_bind_template_child (widget_class, StBalanceView, heat_card);
  gtk_widget_class_bind_template_child (widget_class, StBalanceView, unit_table);
  gtk_widget_class_bind_template_child (widget_class, StBalanceView, suggestions_card);
  gtk_widget_class_bind_template_child (widget_class, StBalanceView, remarks);
  gtk_widget_class_bind_template_child (widget_class, StBalanceView, examples);
  gtk_widget_class_bind_template_child (widget_class, StBalanceView, medals);
  gtk_widget_class_bind_template_child (widget_class, StBalanceView, objectives);
  gtk_widget_class_bind_template_child (widget_class, StBalanceView, idle_cards);
  gtk_widget_class_bind_template_child (widget_class, StBalanceView, unplayed);
  gtk_widget_class_bind_template_child (widget_class, StBalanceView, history_bin);
  gtk_widget_class_bind_template_callback (widget_class, measure_unasked);

  gtk_widget_class_install_action (widget_class, "balance.run", NULL, run_cb);
  gtk_widget_class_install_action (widget_class, "balance.stop", NULL, run_cb);
  gtk_widget_class_install_action (widget_class, "balance.replay", "u", replay_cb);
}

static void
st_balance_view_init (StBalanceView *self)
{
  static const StShortcut keys[] = { { "<Control>r", "balance.run" }, { "Escape", "balance.stop" } };
  int games = st_preferences_get_int (GAMES_KEY, DEFAULT_GAMES);

  gtk_widget_init_template (GTK_WIDGET (self));
  st_add_shortcuts (GTK_WIDGET (self), keys, G_N_ELEMENTS (keys));
  for (guint i = 0; i < G_N_ELEMENTS (game_counts) && game_counts[i] <= games; i++)
    gtk_drop_down_set_selected (self->games_choice, i);
  st_suggestions_card_set_games (self->suggestions_card, count_games (self));
  g_signal_connect_swapped (self->games_choice, "notify::selected", G_CALLBACK (games_chosen_cb), self);
}

GtkWidget *
st_balance_view_new (StEditor *editor)
{
  StBalanceView *self = g_object_new (ST_TYPE_BALANCE_VIEW, NULL);

  self->editor = g_object_ref (editor);
  self->document = st_editor_get_document (editor);
  st_balance_view_set_up_summary (self);
  st_suggestions_card_set_editor (self->suggestions_card, editor);
  adw_bin_set_child (self->history_bin, st_history_card_new (self->document));
  g_signal_connect_object (self->document, "changed", G_CALLBACK (document_changed_cb), self,
                           G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}
