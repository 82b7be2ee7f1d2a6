#include "st-rule-states.h"

#include <glib/gi18n.h>

#include "st-config.h"
#include "st-play-widgets.h"
#include "st-scenario.h"

struct _StRuleStates
{
  GtkBox parent_instance;

  GtkGrid *lines;

  char *shown; /* tells whether the lines have changed */
};

G_DEFINE_FINAL_TYPE (StRuleStates, st_rule_states, GTK_TYPE_BOX)

/* Returns a few translated words on how @use stands in @game, or NULL. */
static char *
describe_state (const StGame *game, const StRuleUse *use)
{
  for (guint i = 0; i < use->rule->n_params; i++)
    if (use->rule->params[i].type == ST_PARAM_SIDE)
      return g_strdup (st_side_name (use->values[i].side));
  return NULL;
}

static void
add_line (StRuleStates *self, const StGame *game, const StRuleUse *use, int row)
{
  g_autofree char *state = describe_state (game, use);
  GtkWidget *title = g_object_new (GTK_TYPE_LABEL, "label", _ (use->rule->title), "xalign", 0.0, "hexpand",
                                   TRUE, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
  GtkWidget *value = g_object_new (GTK_TYPE_LABEL, "label", state != NULL ? state : "", "xalign", 1.0,
                                   "ellipsize", PANGO_ELLIPSIZE_END, NULL);

  gtk_widget_set_tooltip_text (title, _ (use->rule->manual));
  gtk_widget_add_css_class (value, "dim-label");
  gtk_grid_attach (self->lines, title, 0, row, 1, 1);
  gtk_grid_attach (self->lines, value, 1, row, 1, 1);
}

static char *
summarize (const StGame *game)
{
  GString *summary = g_string_new (NULL);

  ST_FOR_EACH (const StRuleUse, use, game->setup->rules)
    {
      g_autofree char *state = describe_state (game, use);

      g_string_append_printf (summary, "%s %s\n", use->rule->name, state != NULL ? state : "");
    }
  return g_string_free (summary, FALSE);
}

void
st_rule_states_show (StRuleStates *self, const StGame *game)
{
  g_autofree char *summary = summarize (game);
  const GArray *rules = game->setup->rules;

  if (g_strcmp0 (summary, self->shown) == 0)
    return;
  g_free (self->shown);
  self->shown = g_steal_pointer (&summary);

  st_remove_children (self->lines);
  for (guint i = 0; i < rules->len; i++)
    add_line (self, game, &g_array_index (rules, StRuleUse, i), (int) i);
  gtk_widget_set_visible (GTK_WIDGET (self), rules->len > 0);
}

static void
st_rule_states_dispose (GObject *object)
{
  StRuleStates *self = ST_RULE_STATES (object);

  g_clear_pointer (&self->shown, g_free);

  G_OBJECT_CLASS (st_rule_states_parent_class)->dispose (object);
}

static void
st_rule_states_class_init (StRuleStatesClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = st_rule_states_dispose;

  gtk_widget_class_set_template_from_resource (widget_class, ST_RESOURCE_PATH "/ui/st-rule-states.ui");
  gtk_widget_class_bind_template_child (widget_class, StRuleStates, lines);
}

static void
st_rule_states_init (StRuleStates *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
