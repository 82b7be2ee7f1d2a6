#include "st-balance-meter.h"

#include <glib/gi18n.h>

#include "st-chart-view.h"
#include "st-config.h"
#include "st-job.h"
#include "st-play-widgets.h"

#define PAUSE_MS 700
#define GAMES 400

struct _StBalanceMeter
{
  GtkButton parent_instance;

  GtkLabel *allies_label;
  StChartView *chart;
  StChartView *small_chart; /* stands alone in a narrow window */
  GtkLabel *margin_label;

  StDocument *document;
  guint timer;
  StJob *job;
  const char *hash; /* of the setup that is shown or being measured */
};

G_DEFINE_FINAL_TYPE (StBalanceMeter, st_balance_meter, GTK_TYPE_BUTTON)

static void
show_result (StBalanceMeter *self, const StBatchResult *result)
{
  g_autofree char *allies = g_strdup_printf (_ ("Allies %.0f%%"), 100 * st_share (result, ST_SIDE_ALLIES));
  g_autofree char *margin = g_strdup_printf ("±%.0f", st_get_margin (result));
  gboolean known = result->games > 0;

  gtk_label_set_label (self->allies_label, known ? allies : _ ("Balance"));
  gtk_label_set_label (self->margin_label, known ? margin : "");
  st_chart_view_show_shares (self->chart, result);
  st_chart_view_show_shares (self->small_chart, result);
  st_set_css_class (self, "estimating", FALSE);
}

static void
news_cb (gpointer listener, StJobNews *news)
{
  StBalanceMeter *self = listener;

  if (!news->done)
    return;
  show_result (self, &news->balance->total);
  g_clear_pointer (&self->job, st_job_free);
}

static void
estimate_cb (gpointer data)
{
  /* The seed stays the same, so that the figure moves only with the scenario. */
  static const StBatchOptions options = { .games = GAMES,
                                          .seed = 1,
                                          .players = { ST_PLAYER_FAST, ST_PLAYER_FAST } };
  StBalanceMeter *self = data;
  const StScenario *scenario = st_document_get_scenario (self->document);
  const char *hash = st_scenario_hash_setup (scenario);
  const StSavedResult *saved = st_scenario_find_result (scenario, hash);

  self->timer = 0;
  if (saved != NULL && saved->total.games >= GAMES)
    show_result (self, &saved->total);
  else if (st_find_obstacle_to_play (self->document) != NULL)
    show_result (self, &(StBatchResult){ 0 });
  else if (hash != self->hash)
    {
      st_set_css_class (self, "estimating", TRUE);
      self->job = st_job_estimate (self->document, &options, news_cb, self);
    }
  self->hash = hash;
}

static void
cancel (StBalanceMeter *self)
{
  if (self->job != NULL)
    self->hash = NULL;
  g_clear_pointer (&self->job, st_job_free);
  g_clear_handle_id (&self->timer, g_source_remove);
}

/* This is all that an edit pays. */
static void
estimate_soon (StBalanceMeter *self)
{
  cancel (self);
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    self->timer = g_timeout_add_once (PAUSE_MS, estimate_cb, self);
}

static void
switched_cb (StBalanceMeter *self, GParamSpec *pspec, GAction *action)
{
  g_autoptr (GVariant) state = g_action_get_state (action);

  gtk_widget_set_visible (GTK_WIDGET (self), g_variant_get_boolean (state));
}

static void
st_balance_meter_dispose (GObject *object)
{
  StBalanceMeter *self = ST_BALANCE_METER (object);

  cancel (self);
  g_clear_object (&self->document);

  G_OBJECT_CLASS (st_balance_meter_parent_class)->dispose (object);
}

static void
st_balance_meter_class_init (StBalanceMeterClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = st_balance_meter_dispose;
  g_type_ensure (ST_TYPE_CHART_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class, ST_RESOURCE_PATH "/ui/st-balance-meter.ui");
  gtk_widget_class_bind_template_child (widget_class, StBalanceMeter, allies_label);
  gtk_widget_class_bind_template_child (widget_class, StBalanceMeter, chart);
  gtk_widget_class_bind_template_child (widget_class, StBalanceMeter, small_chart);
  gtk_widget_class_bind_template_child (widget_class, StBalanceMeter, margin_label);
}

static void
st_balance_meter_init (StBalanceMeter *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  show_result (self, &(StBatchResult){ 0 });
}

GtkWidget *
st_balance_meter_new (StDocument *document)
{
  StBalanceMeter *self = g_object_new (ST_TYPE_BALANCE_METER, NULL);
  GAction *action = g_action_map_lookup_action (G_ACTION_MAP (g_application_get_default ()), "balance-meter");

  self->document = g_object_ref (document);
  g_signal_connect_object (document, "changed", G_CALLBACK (estimate_soon), self, G_CONNECT_SWAPPED);
  g_signal_connect_after (self, "map", G_CALLBACK (estimate_soon), NULL);
  g_signal_connect (self, "unmap", G_CALLBACK (cancel), NULL);
  g_signal_connect_object (action, "notify::state", G_CALLBACK (switched_cb), self, G_CONNECT_SWAPPED);
  switched_cb (self, NULL, action);
  return GTK_WIDGET (self);
}
