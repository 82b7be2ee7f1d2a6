#include "st-reminder-bar.h"

#include "st-config.h"
#include "st-play-widgets.h"

struct _StReminderBar
{
  GtkBox parent_instance;

  GtkLabel *label;

  guint game_number;
  guint n_events;   /* of the game as it was last shown */
  guint n_put_away; /* of those, the ones that have been read */
};

G_DEFINE_FINAL_TYPE (StReminderBar, st_reminder_bar, GTK_TYPE_BOX)

static void
put_away_cb (StReminderBar *self)
{
  self->n_put_away = self->n_events;
  gtk_widget_hide (GTK_WIDGET (self));
}

void
st_reminder_bar_show (StReminderBar *self, StSession *session)
{
  const GArray *events = st_session_get_events (session);
  g_autoptr (GString) text = g_string_new (NULL);

  /* A game that is resumed begins with the reminders of its present turn. */
  if (st_session_count_games (session) != self->game_number)
    self->n_put_away = st_session_get_step (session) > 0 ? st_session_get_turn_start (session) : 0;
  self->game_number = st_session_count_games (session);
  self->n_put_away = MIN (self->n_put_away, events->len);
  self->n_events = events->len;

  for (guint i = self->n_put_away; i < events->len; i++)
    if (g_array_index (events, StEvent, i).type == ST_EVENT_REMINDER)
      g_string_append_printf (text, "%s%s", text->len > 0 ? "\n" : "",
                              g_array_index (events, StEvent, i).text);
  gtk_label_set_label (self->label, text->str);
  st_set_tooltip (self->label, text->str);
  gtk_widget_set_visible (GTK_WIDGET (self), text->len > 0);
}

static void
st_reminder_bar_class_init (StReminderBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, ST_RESOURCE_PATH "/ui/st-reminder-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, StReminderBar, label);
  gtk_widget_class_bind_template_callback (widget_class, put_away_cb);
}

static void
st_reminder_bar_init (StReminderBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
