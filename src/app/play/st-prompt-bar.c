#include "st-prompt-bar.h"

#include "st-config.h"
#include "st-gestures.h"
#include "st-play-pictures.h"
#include "st-play-widgets.h"
#include "st-prompt-line.h"

/* More buttons than this fold into a menu, as do those whose labels and the last one's are too long together.
 */
#define MAX_BUTTONS 3
#define MAX_LETTERS 58

struct _StPromptBar
{
  GtkBox parent_instance;

  StPicture *emblem;
  GtkLabel *label;
  GtkWidget *legend;
  StPicture *battle_key;
  StPicture *no_battle_key;
  GtkBox *choice_box;
  GtkMenuButton *fold_button;
  GtkWidget *computer_box;
  GtkWidget *hint_button;
  GtkWidget *show_button;
  GtkWidget *stay_button;
  GtkWidget *cancel_button;
  GtkButton *done_button;

  StPlan *plan;
  StArt *art;
  StPrompt prompt;
  gboolean takes_hints;
  GArray *choices; /* of StAction, but for ST_ACTION_DONE */
};

G_DEFINE_FINAL_TYPE (StPromptBar, st_prompt_bar, GTK_TYPE_BOX)

static const StAction *
choice_at (StPromptBar *self, guint index)
{
  return self->choices != NULL && index < self->choices->len ? &g_array_index (self->choices, StAction, index)
                                                             : NULL;
}

static void
choose_cb (GtkWidget *widget, const char *name, GVariant *parameter)
{
  StPromptBar *self = ST_PROMPT_BAR (widget);
  const StAction *choice = choice_at (self, g_variant_get_uint32 (parameter));

  if (choice != NULL)
    st_plan_act (self->plan, choice);
}

static void
choice_state_cb (StPromptBar *self, GtkStateFlags before, GtkWidget *button)
{
  guint index = g_variant_get_uint32 (gtk_actionable_get_action_target_value (GTK_ACTIONABLE (button)));

  if (self->plan != NULL)
    st_follow_pointer (self->plan, button, before, choice_at (self, index));
}

/* Buttons are used again, as the one that was clicked may still be handling its click. */
static void
show_buttons (StPromptBar *self, const GPtrArray *labels)
{
  GtkWidget *button = gtk_widget_get_first_child (GTK_WIDGET (self->choice_box));

  for (guint i = 0; i < labels->len || button != NULL; i++, button = gtk_widget_get_next_sibling (button))
    {
      if (button == NULL)
        {
          button = gtk_button_new ();
          gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "u", i);
          gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "prompt.choose");
          gtk_box_append (self->choice_box, button);
          g_signal_connect_swapped (button, "state-flags-changed", G_CALLBACK (choice_state_cb), self);
        }
      if (i < labels->len)
        gtk_button_set_label (GTK_BUTTON (button), labels->pdata[i]);
      gtk_widget_set_visible (button, i < labels->len);
    }
  gtk_widget_set_visible (GTK_WIDGET (self->choice_box), labels->len > 0);
}

static void
show_menu (StPromptBar *self, const GPtrArray *labels)
{
  GMenu *menu = G_MENU (gtk_menu_button_get_menu_model (self->fold_button));

  if (labels->len > 0)
    g_menu_remove_all (menu);
  for (guint i = 0; i < labels->len; i++)
    {
      g_autoptr (GMenuItem) item = g_menu_item_new (labels->pdata[i], NULL);

      g_menu_item_set_action_and_target (item, "prompt.choose", "u", i);
      g_menu_append_item (menu, item);
    }
  gtk_widget_set_visible (GTK_WIDGET (self->fold_button), labels->len > 0);
}

/* The top player's left is on the right of the screen, and so is its button. */
static void
turn_flanks_round (StPromptBar *self, const StGame *game)
{
  if (st_game_get_decision (game).kind != ST_DECIDE_FLANK || st_game_get_decider (game) != game->setup->top)
    return;
  for (guint i = 1; i < self->choices->len; i++)
    {
      StAction choice = *choice_at (self, i);

      g_array_remove_index (self->choices, i);
      g_array_prepend_val (self->choices, choice);
    }
}

static void
show_choices (StPromptBar *self, const StGame *game)
{
  g_autoptr (GPtrArray) labels = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GPtrArray) none = g_ptr_array_new ();
  const char *done = st_game_get_decision (game).done;
  glong length = done != NULL ? g_utf8_strlen (done, -1) : 0;
  gboolean folds;

  turn_flanks_round (self, game);
  ST_FOR_EACH (const StAction, choice, self->choices)
    {
      char *label = st_gesture_label (choice, game);

      length += g_utf8_strlen (label, -1);
      g_ptr_array_add (labels, label);
    }
  folds = labels->len > MAX_BUTTONS || length > MAX_LETTERS;
  show_buttons (self, folds ? none : labels);
  show_menu (self, folds ? labels : none);
}

/* Takes ST_ACTION_DONE out of the choices. It is the way on, unless it declines one of them. */
static void
show_done (StPromptBar *self, const StGame *game)
{
  const StAction *last = choice_at (self, self->choices->len - 1);
  gboolean offered = last != NULL && last->type == ST_ACTION_DONE;
  StDecision decision = st_game_get_decision (game);

  if (offered)
    {
      gtk_button_set_label (self->done_button, decision.done);
      g_array_set_size (self->choices, self->choices->len - 1);
    }
  gtk_widget_set_visible (GTK_WIDGET (self->done_button), offered);
  st_set_css_class (self->done_button, "suggested-action", decision.hex == ST_NO_HEX);
}

void
st_prompt_bar_update (StPromptBar *self)
{
  const StGame *game = st_plan_get_game (self->plan);
  StDecision decision = st_game_get_decision (game);
  gboolean ruling = st_plan_get_ruling (self->plan) != NULL;
  gboolean curtained = st_session_is_curtained (st_plan_get_session (self->plan));
  gboolean computer =
      st_seats_computer_decides (st_session_get_seats (st_plan_get_session (self->plan)), game);

  st_prompt_clear (&self->prompt);
  self->prompt = st_prompt_for (self->plan);
  g_clear_pointer (&self->choices, g_array_unref);
  self->choices = st_plan_list_buttons (self->plan);

  if (decision.side != ST_SIDE_NONE)
    st_picture_show_emblem (self->emblem, self->art, decision.side);
  show_done (self, game);
  show_choices (self, game);
  gtk_widget_set_visible (self->computer_box, !ruling && computer);
  self->takes_hints = !ruling && !computer && !curtained;
  gtk_widget_set_visible (self->legend, !ruling && !computer && decision.kind == ST_DECIDE_MOVE);
  gtk_widget_set_visible (self->show_button, !ruling && curtained);
  st_set_css_class (self->show_button, "suggested-action", decision.done == NULL);
  gtk_widget_set_visible (self->stay_button, !ruling && st_plan_has_other_movers (self->plan));
  gtk_widget_set_visible (self->cancel_button, ruling);
}

void
st_prompt_bar_show_remark (StPromptBar *self, const StPrompt *remark)
{
  const char *refusal = st_plan_get_refusal (self->plan);
  const char *headline = remark->headline != NULL ? remark->headline : self->prompt.headline;
  const char *detail = remark->detail != NULL ? remark->detail : self->prompt.detail;
  g_autofree char *markup = NULL;

  if (refusal != NULL)
    markup = g_markup_printf_escaped ("<b>%s</b>", refusal);
  else
    markup = g_markup_printf_escaped ("<b>%s</b> %s", headline, detail != NULL ? detail : "");
  gtk_label_set_label (self->label, markup);
  st_set_css_class (self->label, "error", refusal != NULL);

  /* A remark may need all the room in a narrow window. */
  gtk_widget_set_visible (self->hint_button,
                          self->takes_hints && remark->headline == NULL && refusal == NULL);
}

gboolean
st_prompt_bar_focus_button (StPromptBar *self)
{
  GtkWidget *buttons[] = {
    gtk_widget_get_first_child (GTK_WIDGET (self->choice_box)),
    GTK_WIDGET (self->fold_button),
    GTK_WIDGET (self->done_button),
    self->show_button,
  };

  for (gsize i = 0; i < G_N_ELEMENTS (buttons); i++)
    if (buttons[i] != NULL && gtk_widget_get_visible (buttons[i]))
      return gtk_widget_grab_focus (buttons[i]);
  return FALSE;
}

static void
st_prompt_bar_dispose (GObject *object)
{
  StPromptBar *self = ST_PROMPT_BAR (object);

  g_clear_object (&self->plan);
  g_clear_pointer (&self->art, st_art_unref);
  g_clear_pointer (&self->choices, g_array_unref);
  st_prompt_clear (&self->prompt);

  G_OBJECT_CLASS (st_prompt_bar_parent_class)->dispose (object);
}

static void
st_prompt_bar_class_init (StPromptBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = st_prompt_bar_dispose;

  g_type_ensure (ST_TYPE_PICTURE);
  g_type_ensure (ST_TYPE_PROMPT_LINE);
  gtk_widget_class_set_template_from_resource (widget_class, ST_RESOURCE_PATH "/ui/st-prompt-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, StPromptBar, emblem);
  gtk_widget_class_bind_template_child (widget_class, StPromptBar, label);
  gtk_widget_class_bind_template_child (widget_class, StPromptBar, legend);
  gtk_widget_class_bind_template_child (widget_class, StPromptBar, battle_key);
  gtk_widget_class_bind_template_child (widget_class, StPromptBar, no_battle_key);
  gtk_widget_class_bind_template_child (widget_class, StPromptBar, choice_box);
  gtk_widget_class_bind_template_child (widget_class, StPromptBar, fold_button);
  gtk_widget_class_bind_template_child (widget_class, StPromptBar, computer_box);
  gtk_widget_class_bind_template_child (widget_class, StPromptBar, hint_button);
  gtk_widget_class_bind_template_child (widget_class, StPromptBar, show_button);
  gtk_widget_class_bind_template_child (widget_class, StPromptBar, stay_button);
  gtk_widget_class_bind_template_child (widget_class, StPromptBar, cancel_button);
  gtk_widget_class_bind_template_child (widget_class, StPromptBar, done_button);
  gtk_widget_class_install_action (widget_class, "prompt.choose", "u", choose_cb);
}

static void
st_prompt_bar_init (StPromptBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
st_prompt_bar_set_plan (StPromptBar *self, StPlan *plan, StArt *art)
{
  self->plan = g_object_ref (plan);
  self->art = st_art_ref (art);
  st_picture_show_reach (self->battle_key, art, ST_REACH_BATTLE);
  st_picture_show_reach (self->no_battle_key, art, ST_REACH_NO_BATTLE);
}
