#include "st-rule-states.h"

#include <glib/gi18n.h>

#include "st-config.h"
#include "st-look-up.h"
#include "st-play-widgets.h"
#include "st-words.h"

/* In characters. The height of a line that wraps is reckoned at this width. */
#define STATE_WIDTH 26

struct _StRuleStates
{
  GtkBox parent_instance;

  GtkGrid *lines;

  char *shown; /* tells whether the lines have changed */
};

G_DEFINE_FINAL_TYPE (StRuleStates, st_rule_states, GTK_TYPE_BOX)

/* The behaviours of pieces have no title, and a trigger says more by its state than by its name. */
static gboolean
is_listed (const StGame *game, guint index)
{
  const StRule *rule = g_array_index (game->setup->rules, StRuleUse, index).rule;

  return (game->rules_on & (StRuleSet) 1 << index) != 0 && rule->title != NULL && rule->sentence == NULL;
}

/* Returns the side that the rule is for, as against one that only rolls for it, or "". */
static const char *
name_side (const StRuleUse *use)
{
  for (guint i = 0; i < use->rule->n_params; i++)
    if (g_str_equal (use->rule->params[i].label, "Side"))
      return st_sides_name (use->rule->params[i].type == ST_PARAM_SIDE ? ST_SIDE_BIT (use->values[i].side)
                                                                       : use->values[i].sides);
  return "";
}

static void
add_state (StRuleStates *self, const char *state, int row)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", state, "xalign", 0.0, "wrap", TRUE, "width-chars",
                                   STATE_WIDTH, "max-width-chars", STATE_WIDTH, "hexpand", TRUE, NULL);

  gtk_widget_add_css_class (label, "rule-state");
  gtk_grid_attach (self->lines, label, 0, row, 2, 1);
}

static void
add_rule (StRuleStates *self, const StRuleUse *use, int row)
{
  GtkWidget *title = g_object_new (GTK_TYPE_LABEL, "label", _ (use->rule->title), "xalign", 0.0, "hexpand",
                                   TRUE, "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars", 1, NULL);
  GtkWidget *side = g_object_new (GTK_TYPE_LABEL, "label", name_side (use), "xalign", 1.0, NULL);

  gtk_widget_set_tooltip_text (title, _ (use->rule->manual));
  st_look_up_offer_rule (title, use->rule);
  gtk_widget_add_css_class (side, "dim-label");
  gtk_grid_attach (self->lines, title, 0, row, 1, 1);
  gtk_grid_attach (self->lines, side, 1, row, 1, 1);
}

static char *
summarize (const StGame *game, GStrv states)
{
  g_autofree char *joined = g_strjoinv ("\n", states);
  GString *summary = g_string_new (joined);

  for (guint i = 0; i < game->setup->rules->len; i++)
    {
      const StRuleUse *use = &g_array_index (game->setup->rules, StRuleUse, i);

      if (is_listed (game, i))
        g_string_append_printf (summary, "\n%s %s", use->rule->name, name_side (use));
    }
  return g_string_free (summary, FALSE);
}

void
st_rule_states_show (StRuleStates *self, const StGame *game, StSides viewers)
{
  g_auto (GStrv) states = st_game_describe_rules (game, viewers);
  g_autofree char *summary = summarize (game, states);
  int row = 0;

  if (g_strcmp0 (summary, self->shown) == 0)
    return;
  g_free (self->shown);
  self->shown = g_steal_pointer (&summary);

  st_remove_children (self->lines);
  for (; states[row] != NULL; row++)
    add_state (self, states[row], row);
  for (guint i = 0; i < game->setup->rules->len; i++)
    if (is_listed (game, i))
      add_rule (self, &g_array_index (game->setup->rules, StRuleUse, i), row++);
  gtk_widget_set_visible (GTK_WIDGET (self), row > 0);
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
