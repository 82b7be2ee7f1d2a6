#include "st-log.h"

#include "st-config.h"
#include "st-log-row.h"
#include "st-play-widgets.h"

struct _StLog
{
  AdwBin parent_instance;

  GtkListBox *list;
  GtkAdjustment *scroll;

  guint scroll_source;
};

G_DEFINE_FINAL_TYPE (StLog, st_log, ADW_TYPE_BIN)

static gboolean
scroll_to_end_cb (gpointer user_data)
{
  StLog *self = user_data;

  self->scroll_source = 0;
  gtk_adjustment_set_value (self->scroll, gtk_adjustment_get_upper (self->scroll));
  return G_SOURCE_REMOVE;
}

/* The adjustment changes during a layout, which would not heed a new value. */
static void
scroll_to_end (StLog *self)
{
  if (self->scroll_source == 0 && self->list != NULL)
    self->scroll_source = g_idle_add_full (G_PRIORITY_HIGH_IDLE, scroll_to_end_cb, self, NULL);
}

void
st_log_show (StLog *self, StSession *session, StArt *art)
{
  g_autoptr (GArray) turns =
      st_log_text_by_turn (st_session_get_events (session), st_session_get_game (session)->setup,
                           st_seats_get_open (st_session_get_seats (session)));
  GtkListBoxRow *row;

  while ((row = gtk_list_box_get_row_at_index (self->list, (int) turns->len)) != NULL)
    gtk_list_box_remove (self->list, GTK_WIDGET (row));
  for (guint i = 0; i < turns->len; i++)
    {
      row = gtk_list_box_get_row_at_index (self->list, (int) i);
      if (row == NULL)
        {
          row = g_object_new (ST_TYPE_LOG_ROW, NULL);
          gtk_list_box_append (self->list, GTK_WIDGET (row));
        }
      st_log_row_show (ST_LOG_ROW (row), art, &g_array_index (turns, StLogTurn, i));
      st_set_css_class (row, "present", i + 1 == turns->len);
    }
  scroll_to_end (self);
}

static void
st_log_dispose (GObject *object)
{
  StLog *self = ST_LOG (object);

  g_clear_handle_id (&self->scroll_source, g_source_remove);
  self->list = NULL;

  G_OBJECT_CLASS (st_log_parent_class)->dispose (object);
}

static void
st_log_class_init (StLogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = st_log_dispose;

  gtk_widget_class_set_template_from_resource (widget_class, ST_RESOURCE_PATH "/ui/st-log.ui");
  gtk_widget_class_bind_template_child (widget_class, StLog, list);
  gtk_widget_class_bind_template_child (widget_class, StLog, scroll);
  gtk_widget_class_bind_template_callback (widget_class, scroll_to_end);
}

static void
st_log_init (StLog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
