/* The umpire's commands. Each becomes an action of the game, and is recorded and taken back like any other.
 */
#include <glib/gi18n.h>

#include "st-alert.h"
#include "st-dice-picker.h"
#include "st-intent.h"
#include "st-pick-dialog.h"
#include "st-play-view-private.h"
#include "st-toast.h"

/* The target of "umpire.unit" and "umpire.unit-here" is one of these names. */
static const struct
{
  const char *name;
  StActionType type;
  int value;
  const char *prompt;
} unit_rulings[] = {
  { "add", ST_ACTION_ADD_UNIT, 0, N_ ("Pick the hex for the new unit.") },
  { "move", ST_ACTION_RELOCATE_UNIT, 0, N_ ("Pick the unit to move.") },
  { "weaken", ST_ACTION_SET_FIGURES, -1, N_ ("Pick the unit that loses a figure.") },
  { "strengthen", ST_ACTION_SET_FIGURES, 1, N_ ("Pick the unit that gains a figure.") },
  { "remove", ST_ACTION_SET_FIGURES, 0, N_ ("Pick the unit to remove.") },
};

/* Waits for a click on the map, unless @hex says where. */
static void
rule_on_map (StPlayView *self, const StRuling *ruling, StHexId hex)
{
  g_autofree char *refusal = NULL;

  st_plan_set_ruling (self->plan, ruling);
  if (hex == ST_NO_HEX)
    return;
  st_intent_click (self->plan, hex, FALSE);
  refusal = g_strdup (st_plan_get_refusal (self->plan));
  if (refusal == NULL)
    return;
  st_plan_cancel (self->plan);
  st_toast (GTK_WIDGET (self), refusal);
}

static void
picked_cb (StPlayView *self, const StAction *action)
{
  StRuling ruling = { *action, _ (unit_rulings[0].prompt) };

  ruling.action.hex = ST_NO_HEX;
  if (action->type == ST_ACTION_ADD_UNIT)
    rule_on_map (self, &ruling, action->hex);
  else
    st_plan_act (self->plan, action);
}

static void
pick (StPlayView *self, const char *title, const GArray *choices)
{
  GtkWindow *dialog = st_pick_dialog_new (st_play_view_get_window (self), title, choices,
                                          st_session_get_game (self->session)->setup, self->art);

  g_signal_connect_object (dialog, "picked", G_CALLBACK (picked_cb), self, G_CONNECT_SWAPPED);
  gtk_window_present (dialog);
}

static void
pick_unit (StPlayView *self, StHexId hex)
{
  int n_kinds = (int) st_catalogue_count (st_document_get_catalogue (self->document), ST_SORT_UNIT);
  g_autoptr (GArray) choices = st_actions_new ();
  StAction add = st_action (ST_ACTION_ADD_UNIT);

  add.hex = hex;
  for (add.value = 0; add.value < n_kinds; add.value++)
    for (add.side = 0; add.side < ST_N_SIDES; add.side++)
      g_array_append_val (choices, add);
  pick (self, _ ("Add a Unit"), choices);
}

static void
unit_cb (GtkWidget *widget, const char *name, GVariant *parameter)
{
  StPlayView *self = ST_PLAY_VIEW (widget);
  StHexId hex = g_str_equal (name, "umpire.unit-here") ? st_play_map_get_cursor (self->map) : ST_NO_HEX;

  for (gsize i = 0; i < G_N_ELEMENTS (unit_rulings); i++)
    if (g_str_equal (unit_rulings[i].name, g_variant_get_string (parameter, NULL)))
      {
        StRuling ruling = { st_action (unit_rulings[i].type), _ (unit_rulings[i].prompt) };

        ruling.action.value = unit_rulings[i].value;
        if (ruling.action.type == ST_ACTION_ADD_UNIT)
          pick_unit (self, hex);
        else
          rule_on_map (self, &ruling, hex);
      }
}

/* Offers every card with which the rules allow @action. */
static void
pick_card (StPlayView *self, const char *title, StAction action)
{
  const StGame *game = st_session_get_game (self->session);
  guint n_kinds = st_catalogue_count (game->setup->catalogue, ST_SORT_CARD);
  g_autoptr (GArray) choices = st_actions_new ();

  for (guint i = 0; i <= n_kinds; i++)
    {
      action.card = i > 0 ? i - 1 : ST_NO_CARD;
      if (st_game_check_action (game, &action) == ST_ALLOWED)
        g_array_append_val (choices, action);
    }
  if (choices->len > 0)
    pick (self, title, choices);
  else
    st_toast (GTK_WIDGET (self), _ ("There is no card to pick."));
}

/* The target of the action names the side. */
static StAction
action_for_side (StActionType type, GVariant *parameter)
{
  StAction action = st_action (type);

  st_side_parse (g_variant_get_string (parameter, NULL), &action.side);
  return action;
}

static void
give_card_cb (GtkWidget *widget, const char *name, GVariant *side)
{
  pick_card (ST_PLAY_VIEW (widget), _ ("Give a Card"), action_for_side (ST_ACTION_GIVE_CARD, side));
}

static void
take_card_cb (GtkWidget *widget, const char *name, GVariant *side)
{
  pick_card (ST_PLAY_VIEW (widget), _ ("Take a Card"), action_for_side (ST_ACTION_TAKE_CARD, side));
}

static void
next_card_cb (GtkWidget *widget, const char *name, GVariant *parameter)
{
  pick_card (ST_PLAY_VIEW (widget), _ ("Choose the Next Card"), st_action (ST_ACTION_NEXT_CARD));
}

static void
medal_cb (GtkWidget *widget, const char *name, GVariant *side)
{
  StPlayView *self = ST_PLAY_VIEW (widget);
  StAction action = action_for_side (ST_ACTION_ADD_MEDALS, side);

  action.value = g_str_equal (name, "umpire.give-medal") ? 1 : -1;
  if (st_game_check_action (st_session_get_game (self->session), &action) == ST_REFUSED_BAD_VALUE)
    st_toast (GTK_WIDGET (self), _ ("That side has no medal to lose."));
  else
    st_plan_act (self->plan, &action);
}

static void
declare_cb (GtkWidget *widget, const char *name, GVariant *side)
{
  StAction action = action_for_side (ST_ACTION_DECLARE, side);

  st_plan_act (ST_PLAY_VIEW (widget)->plan, &action);
}

static void
dice_chosen_cb (AdwMessageDialog *dialog, const char *response, StPlayView *self)
{
  StAction action = st_action (ST_ACTION_NEXT_DICE);

  action.roll = st_dice_picker_get_roll (ST_DICE_PICKER (adw_message_dialog_get_extra_child (dialog)));
  st_plan_act (self->plan, &action);
}

static void
next_dice_cb (GtkWidget *widget, const char *name, GVariant *parameter)
{
  StPlayView *self = ST_PLAY_VIEW (widget);
  AdwMessageDialog *dialog =
      st_question_new (st_play_view_get_window (self), _ ("Choose the Next Dice"),
                       _ ("The next roll begins with these dice. Any more are left to chance."),
                       _ ("C_hoose"), ADW_RESPONSE_SUGGESTED);

  adw_message_dialog_set_extra_child (dialog, st_dice_picker_new (self->art));
  g_signal_connect_object (dialog, "response::accept", G_CALLBACK (dice_chosen_cb), self, 0);
  gtk_window_present (GTK_WINDOW (dialog));
}

static void
menu_cb (GtkWidget *widget, const char *name, GVariant *parameter)
{
  gtk_menu_button_popup (ST_PLAY_VIEW (widget)->umpire_button);
}

void
st_play_view_umpire_hex (StPlayView *self)
{
  const StGame *game = st_session_get_game (self->session);

  if (!game->over)
    st_play_map_pop_up (self->map, st_game_unit_at (game, st_play_map_get_cursor (self->map)) != NULL
                                       ? self->unit_menu
                                       : self->empty_hex_menu);
}

static void
hex_menu_cb (GtkWidget *widget, const char *name, GVariant *parameter)
{
  st_play_view_umpire_hex (ST_PLAY_VIEW (widget));
}

void
st_play_view_install_umpire (GtkWidgetClass *widget_class)
{
  gtk_widget_class_install_action (widget_class, "umpire.menu", NULL, menu_cb);
  gtk_widget_class_install_action (widget_class, "umpire.hex-menu", NULL, hex_menu_cb);
  gtk_widget_class_install_action (widget_class, "umpire.unit", "s", unit_cb);
  gtk_widget_class_install_action (widget_class, "umpire.unit-here", "s", unit_cb);
  gtk_widget_class_install_action (widget_class, "umpire.give-card", "s", give_card_cb);
  gtk_widget_class_install_action (widget_class, "umpire.take-card", "s", take_card_cb);
  gtk_widget_class_install_action (widget_class, "umpire.give-medal", "s", medal_cb);
  gtk_widget_class_install_action (widget_class, "umpire.take-medal", "s", medal_cb);
  gtk_widget_class_install_action (widget_class, "umpire.declare", "s", declare_cb);
  gtk_widget_class_install_action (widget_class, "umpire.next-card", NULL, next_card_cb);
  gtk_widget_class_install_action (widget_class, "umpire.next-dice", NULL, next_dice_cb);
}

void
st_play_view_update_umpire (StPlayView *self)
{
  gboolean open = !st_session_get_game (self->session)->over;

  gtk_widget_set_sensitive (GTK_WIDGET (self->umpire_button), open);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "umpire.menu", open);
}
