#include "st-kept-row.h"

#include <glib/gi18n.h>

#include "st-config.h"
#include "st-date-text.h"

struct _StKeptRow
{
  AdwActionRow parent_instance;

  GtkActionable *resume_button;
  GtkActionable *review_button;
  GtkActionable *note_button;
  GtkActionable *delete_button;
};

G_DEFINE_FINAL_TYPE (StKeptRow, st_kept_row, ADW_TYPE_ACTION_ROW)

static char *
describe_outcome (const StKeptGame *game)
{
  guint allies = game->score[ST_SIDE_ALLIES];
  guint axis = game->score[ST_SIDE_AXIS];

  if (!game->finished)
    return g_strdup_printf (_ ("Unfinished: Allies %u, Axis %u"), allies, axis);
  if (game->winner == ST_SIDE_ALLIES)
    return g_strdup_printf (_ ("The Allies won, %u to %u"), allies, axis);
  if (game->winner == ST_SIDE_AXIS)
    return g_strdup_printf (_ ("The Axis won, %u to %u"), axis, allies);
  return g_strdup_printf (_ ("No winner: Allies %u, Axis %u"), allies, axis);
}

static char *
describe_details (const StScenario *scenario, const StKeptGame *game)
{
  g_autoptr (StScenario) battle = st_scenario_copy_battle (scenario);
  g_autofree char *date = game->date != NULL ? st_date_spell_out (game->date) : NULL;
  GString *text = g_string_new (date);

  if (!st_scenario_equal (battle, game->setup))
    g_string_append_printf (text, "%s%s", text->len > 0 ? " · " : "", _ ("On an earlier map"));
  if (game->ends_match)
    g_string_append_printf (text, "%s%s", text->len > 0 ? " · " : "", _ ("Second battle of a match"));
  if (game->note != NULL)
    g_string_append_printf (text, "%s%s", text->len > 0 ? "\n" : "", game->note);
  return g_string_free (text, FALSE);
}

static void
bind_button (GtkActionable *button, const char *action, guint index)
{
  gtk_actionable_set_action_target (button, "u", index);
  gtk_actionable_set_action_name (button, action);
}

static void
st_kept_row_class_init (StKeptRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, ST_RESOURCE_PATH "/ui/st-kept-row.ui");
  gtk_widget_class_bind_template_child (widget_class, StKeptRow, resume_button);
  gtk_widget_class_bind_template_child (widget_class, StKeptRow, review_button);
  gtk_widget_class_bind_template_child (widget_class, StKeptRow, note_button);
  gtk_widget_class_bind_template_child (widget_class, StKeptRow, delete_button);
}

static void
st_kept_row_init (StKeptRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
st_kept_row_new (const StScenario *scenario, guint index)
{
  StKeptRow *self = g_object_new (ST_TYPE_KEPT_ROW, NULL);
  const StKeptGame *game = scenario->games->pdata[index];
  g_autofree char *title = describe_outcome (game);
  g_autofree char *subtitle = describe_details (scenario, game);

  g_object_set (self, "title", title, "subtitle", subtitle, NULL);
  bind_button (self->resume_button, "kept.resume", index);
  bind_button (self->review_button, "kept.review", index);
  bind_button (self->note_button, "kept.edit-note", index);
  bind_button (self->delete_button, "kept.delete", index);
  gtk_widget_set_visible (GTK_WIDGET (self->resume_button), !game->finished);
  return GTK_WIDGET (self);
}
