#include <glib/gi18n.h>

#include "st-alert.h"
#include "st-config.h"
#include "st-gestures.h"
#include "st-kept-games.h"
#include "st-play-view-private.h"
#include "st-preferences.h"
#include "st-preview.h"
#include "st-prompt.h"
#include "st-table-top.h"

enum
{
  PROP_0,
  PROP_SUBTITLE,
  PROP_CAN_UNDO,
  PROP_CAN_REDO,
  PROP_OPEN_HANDS,
  N_PROPS,
};

static GParamSpec *props[N_PROPS];

G_DEFINE_FINAL_TYPE (StPlayView, st_play_view, ADW_TYPE_BIN)

static void
set_flag (StPlayView *self, gboolean *flag, gboolean value, guint prop_id)
{
  if (*flag == value)
    return;
  *flag = value;
  g_object_notify_by_pspec (G_OBJECT (self), props[prop_id]);
}

static void
update_properties (StPlayView *self)
{
  g_autofree char *subtitle = st_prompt_describe_turn (st_session_get_game (self->session));
  guint step = st_session_get_step (self->session);

  if (g_strcmp0 (subtitle, self->subtitle) != 0)
    {
      g_free (self->subtitle);
      self->subtitle = g_steal_pointer (&subtitle);
      g_object_notify_by_pspec (G_OBJECT (self), props[PROP_SUBTITLE]);
    }
  set_flag (self, &self->can_undo, step > 0, PROP_CAN_UNDO);
  set_flag (self, &self->can_redo, step < st_session_get_last_step (self->session), PROP_CAN_REDO);
}

static void
update_stale_notice (StPlayView *self)
{
  g_autoptr (StScenario) battle = NULL;

  if (!st_play_view_has_game (self))
    return;
  battle = st_scenario_copy_battle (st_document_get_scenario (self->document));
  gtk_widget_set_visible (self->stale_notice,
                          !st_scenario_equal (battle, st_session_get_battle (self->session)));
}

static void
session_changed_cb (StPlayView *self)
{
  const StGame *game = st_session_get_game (self->session);

  st_thinker_drop (self->adviser);
  st_play_map_show_position (self->map);
  st_side_score_show (self->top_score, self->session, self->art, game->setup->top);
  st_side_score_show (self->bottom_score, self->session, self->art, st_side_enemy (game->setup->top));
  st_rule_states_show (self->rule_states, game, st_seats_get_seen (st_session_get_seats (self->session)));
  st_reminder_bar_show (self->reminder_bar, self->session);
  st_dice_tray_show (self->dice_tray, self->session, self->art);
  st_log_show (self->log, self->session, self->art);
  st_stepper_show (self->stepper, self->session);
  if (game->over)
    st_result_show (self->result, self->session, self->art);
  gtk_stack_set_visible_child_name (self->foot, game->over ? "result" : "turn");

  update_stale_notice (self);
  st_play_view_update_umpire (self);
  update_properties (self);
  g_signal_emit_by_name (self, "game-changed");
}

static void
pointed_cb (StPlayView *self)
{
  g_auto (StPreview) preview = st_preview_of (self->plan);

  st_play_map_show_preview (self->map, preview.marks);
  st_prompt_bar_show_remark (self->prompt_bar, &preview.words);
}

static gboolean
is_decided_on_map (StPlayView *self)
{
  const StGame *game = st_session_get_game (self->session);

  /* Taking ground or battling back is a yes or a no, which the buttons ask better. */
  ST_FOR_EACH (const StAction, action, st_session_get_actions (self->session))
    if (st_gesture_hex (action, game) != ST_NO_HEX
        && !(st_gesture_for (action, game) == ST_GESTURE_TARGET && st_gesture_wants_button (action, game)))
      return TRUE;
  return st_plan_get_ruling (self->plan) != NULL;
}

/* Puts the keyboard where the decision is made. */
static gboolean
st_play_view_grab_focus (GtkWidget *widget)
{
  StPlayView *self = ST_PLAY_VIEW (widget);

  if (!st_play_view_has_game (self))
    return FALSE;
  if (st_session_get_game (self->session)->over)
    return gtk_widget_get_focus_child (GTK_WIDGET (self->result)) != NULL
           || gtk_widget_child_focus (GTK_WIDGET (self->result), GTK_DIR_TAB_FORWARD);
  if (!is_decided_on_map (self)
      && ((st_plan_get_options (self->plan)->len == 0 && st_hand_focus_offer (self->hand))
          || st_prompt_bar_focus_button (self->prompt_bar)))
    return TRUE;
  return gtk_widget_grab_focus (GTK_WIDGET (self->map));
}

static void
plan_changed_cb (StPlayView *self)
{
  gboolean stepping = gtk_widget_get_focus_child (GTK_WIDGET (self->stepper)) != NULL
                      && gtk_widget_get_visible (GTK_WIDGET (self->stepper));

  st_prompt_bar_update (self->prompt_bar);
  st_hand_update (self->hand);
  st_play_map_show_choices (self->map);
  st_play_view_update_actions (self);
  if (gtk_widget_get_mapped (GTK_WIDGET (self)) && !stepping
      && !st_seats_computer_decides (st_session_get_seats (self->session),
                                     st_session_get_game (self->session)))
    gtk_widget_grab_focus (GTK_WIDGET (self));
  pointed_cb (self);
}

static void
document_changed_cb (StPlayView *self)
{
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    update_stale_notice (self);
}

static void
st_play_view_map (GtkWidget *widget)
{
  update_stale_notice (ST_PLAY_VIEW (widget));

  GTK_WIDGET_CLASS (st_play_view_parent_class)->map (widget);
  st_computer_set_watched (ST_PLAY_VIEW (widget)->computer, TRUE);
}

static void
st_play_view_unmap (GtkWidget *widget)
{
  if (ST_PLAY_VIEW (widget)->computer != NULL)
    st_computer_set_watched (ST_PLAY_VIEW (widget)->computer, FALSE);

  GTK_WIDGET_CLASS (st_play_view_parent_class)->unmap (widget);
}

static void
st_play_view_get_property (GObject *object, guint prop_id, GValue *value, GParamSpec *pspec)
{
  StPlayView *self = ST_PLAY_VIEW (object);

  switch (prop_id)
    {
    case PROP_SUBTITLE:
      g_value_set_string (value, self->subtitle);
      break;
    case PROP_CAN_UNDO:
      g_value_set_boolean (value, self->can_undo);
      break;
    case PROP_CAN_REDO:
      g_value_set_boolean (value, self->can_redo);
      break;
    case PROP_OPEN_HANDS:
      g_value_set_boolean (value, self->session != NULL && st_session_get_seats (self->session)->open_hands);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, prop_id, pspec);
    }
}

static void
st_play_view_set_property (GObject *object, guint prop_id, const GValue *value, GParamSpec *pspec)
{
  if (prop_id == PROP_OPEN_HANDS)
    st_session_set_open_hands (ST_PLAY_VIEW (object)->session, g_value_get_boolean (value));
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, prop_id, pspec);
}

static void
st_play_view_dispose (GObject *object)
{
  StPlayView *self = ST_PLAY_VIEW (object);

  if (self->session != NULL)
    {
      g_signal_handlers_disconnect_by_data (self->document, self);
      g_signal_handlers_disconnect_by_data (self->session, self);
      g_signal_handlers_disconnect_by_data (self->plan, self);
    }
  gtk_widget_insert_action_group (GTK_WIDGET (self), "computer", NULL);
  g_clear_pointer (&self->computer, st_computer_free);
  g_clear_pointer (&self->adviser, st_thinker_free);
  g_clear_object (&self->plan);
  g_clear_object (&self->session);
  g_clear_object (&self->document);
  g_clear_pointer (&self->art, st_art_unref);
  g_clear_pointer (&self->previous, st_kept_game_unref);
  g_clear_pointer (&self->subtitle, g_free);

  G_OBJECT_CLASS (st_play_view_parent_class)->dispose (object);
}

static void
bind_template (GtkWidgetClass *widget_class)
{
  const GType types[] = { ST_TYPE_DICE_TRAY,  ST_TYPE_HAND,    ST_TYPE_LOG,         ST_TYPE_PLAY_MAP,
                          ST_TYPE_PROMPT_BAR, ST_TYPE_RESULT,  ST_TYPE_RULE_STATES, ST_TYPE_PLAY_CHECKLIST,
                          ST_TYPE_SIDE_SCORE, ST_TYPE_STEPPER, ST_TYPE_TABLE_TOP,   ST_TYPE_REMINDER_BAR };

  for (gsize i = 0; i < G_N_ELEMENTS (types); i++)
    g_type_ensure (types[i]);
  gtk_widget_class_set_template_from_resource (widget_class, ST_RESOURCE_PATH "/ui/st-play-view.ui");
  gtk_widget_class_bind_template_child (widget_class, StPlayView, map);
  gtk_widget_class_bind_template_child (widget_class, StPlayView, foot);
  gtk_widget_class_bind_template_child (widget_class, StPlayView, prompt_bar);
  gtk_widget_class_bind_template_child (widget_class, StPlayView, hand);
  gtk_widget_class_bind_template_child (widget_class, StPlayView, result);
  gtk_widget_class_bind_template_child (widget_class, StPlayView, stale_notice);
  gtk_widget_class_bind_template_child (widget_class, StPlayView, reminder_bar);
  gtk_widget_class_bind_template_child (widget_class, StPlayView, top_score);
  gtk_widget_class_bind_template_child (widget_class, StPlayView, bottom_score);
  gtk_widget_class_bind_template_child (widget_class, StPlayView, rule_states);
  gtk_widget_class_bind_template_child (widget_class, StPlayView, checklist);
  gtk_widget_class_bind_template_child (widget_class, StPlayView, dice_tray);
  gtk_widget_class_bind_template_child (widget_class, StPlayView, log);
  gtk_widget_class_bind_template_child (widget_class, StPlayView, stepper);
  gtk_widget_class_bind_template_child (widget_class, StPlayView, umpire_button);
  gtk_widget_class_bind_template_child (widget_class, StPlayView, unit_menu);
  gtk_widget_class_bind_template_child (widget_class, StPlayView, empty_hex_menu);
  gtk_widget_class_bind_template_callback (widget_class, st_play_view_umpire_hex);
}

static void
st_play_view_class_init (StPlayViewClass *klass)
{
  const GParamFlags readable = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = st_play_view_get_property;
  object_class->set_property = st_play_view_set_property;
  object_class->dispose = st_play_view_dispose;
  widget_class->grab_focus = st_play_view_grab_focus;
  widget_class->map = st_play_view_map;
  widget_class->unmap = st_play_view_unmap;

  props[PROP_SUBTITLE] = g_param_spec_string ("subtitle", NULL, NULL, NULL, readable);
  props[PROP_CAN_UNDO] = g_param_spec_boolean ("can-undo", NULL, NULL, FALSE, readable);
  props[PROP_CAN_REDO] = g_param_spec_boolean ("can-redo", NULL, NULL, FALSE, readable);
  props[PROP_OPEN_HANDS] =
      g_param_spec_boolean ("open-hands", NULL, NULL, FALSE, readable | G_PARAM_WRITABLE);
  g_object_class_install_properties (object_class, N_PROPS, props);
  g_signal_new ("game-changed", ST_TYPE_PLAY_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);

  bind_template (widget_class);
  st_play_view_install_actions (widget_class);
  st_play_view_install_umpire (widget_class);
}

static void
st_play_view_init (StPlayView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  st_play_view_add_keys (self);
}

GtkWidget *
st_play_view_new (StDocument *document, StArt *art)
{
  StPlayView *self = g_object_new (ST_TYPE_PLAY_VIEW, NULL);
  const StCatalogue *catalogue = st_document_get_catalogue (document);

  self->document = g_object_ref (document);
  self->art = st_art_ref (art);
  self->session = st_session_new (catalogue, st_seats_hot (FALSE));
  st_preferences_bind_boolean ("play.open-hands", self, "open-hands");
  self->adviser = st_thinker_new ();
  self->computer = st_computer_new (self->session);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "computer", st_computer_get_actions (self->computer));

  /* The position is shown first, and then the plan hears of it and has its choices shown. */
  g_signal_connect_swapped (self->session, "changed", G_CALLBACK (session_changed_cb), self);
  self->plan = st_plan_new (self->session);
  g_signal_connect_swapped (self->plan, "changed", G_CALLBACK (plan_changed_cb), self);
  g_signal_connect_swapped (self->plan, "pointed", G_CALLBACK (pointed_cb), self);
  g_signal_connect_swapped (document, "changed", G_CALLBACK (document_changed_cb), self);

  st_play_checklist_set_document (self->checklist, document);
  st_play_map_set_plan (self->map, self->plan, catalogue);
  st_prompt_bar_set_plan (self->prompt_bar, self->plan, art);
  st_hand_set_plan (self->hand, self->plan, art);
  return GTK_WIDGET (self);
}

/* Returns the game, unless nobody has acted yet or the scenario keeps it. */
static StKeptGame *
dup_unkept_game (StPlayView *self)
{
  const StScenario *scenario = st_document_get_scenario (self->document);
  g_autoptr (StKeptGame) game = NULL;

  if (!st_play_view_has_game (self) || st_session_get_step (self->session) == 0)
    return NULL;
  game = st_session_dup_game (self->session, scenario);
  return !st_kept_games_contain (scenario, game) ? g_steal_pointer (&game) : NULL;
}

void
st_play_view_remember_game (StPlayView *self)
{
  StKeptGame *game = dup_unkept_game (self);

  if (game == NULL)
    return;
  g_clear_pointer (&self->previous, st_kept_game_unref);
  self->previous = game;
}

void
st_play_view_start (StPlayView *self)
{
  st_play_view_remember_game (self);
  st_session_start (self->session, st_document_get_scenario (self->document), NULL);
}

gboolean
st_play_view_has_game (StPlayView *self)
{
  return self->session != NULL && st_session_get_game (self->session) != NULL;
}

const char *
st_play_view_get_subtitle (StPlayView *self)
{
  return self->subtitle;
}

gboolean
st_play_view_get_can_undo (StPlayView *self)
{
  return self->can_undo;
}

gboolean
st_play_view_get_can_redo (StPlayView *self)
{
  return self->can_redo;
}

void
st_play_view_undo (StPlayView *self)
{
  if (self->can_undo)
    st_session_go_to_person (self->session, FALSE);
}

void
st_play_view_redo (StPlayView *self)
{
  if (self->can_redo)
    st_session_go_to_person (self->session, TRUE);
}

StKeptGame *
st_play_view_dup_game (StPlayView *self)
{
  return st_play_view_has_game (self) && !st_session_get_game (self->session)->over ? dup_unkept_game (self)
                                                                                    : NULL;
}

static gboolean
open_game (StPlayView *self, const StKeptGame *game, gboolean review, GError **error)
{
  /* It may be the previous game, which is about to be replaced. */
  g_autoptr (StKeptGame) kept = st_kept_game_ref (game);

  st_play_view_remember_game (self);
  return st_session_resume (self->session, kept, review, error);
}

gboolean
st_play_view_resume (StPlayView *self, const StKeptGame *game, GError **error)
{
  return open_game (self, game, FALSE, error);
}

void
st_play_view_open_game (StPlayView *self, const StKeptGame *game, gboolean review)
{
  g_autoptr (GError) error = NULL;

  if (!open_game (self, game, review, &error))
    st_alert (st_play_view_get_window (self), _ ("Could Not Replay the Game"), error->message);
}

StSession *
st_play_view_get_session (StPlayView *self)
{
  return self->session;
}
