/* What the files of the Play view share. */
#pragma once

#include "st-computer.h"
#include "st-dice-tray.h"
#include "st-hand.h"
#include "st-log.h"
#include "st-play-checklist.h"
#include "st-play-map.h"
#include "st-play-view.h"
#include "st-prompt-bar.h"
#include "st-reminder-bar.h"
#include "st-result.h"
#include "st-rule-states.h"
#include "st-side-score.h"
#include "st-stepper.h"
#include "st-thinker.h"

struct _StPlayView
{
  AdwBin parent_instance;

  StPlayMap *map;
  GtkStack *foot;
  StPromptBar *prompt_bar;
  StHand *hand;
  StResult *result;
  GtkWidget *stale_notice;
  StReminderBar *reminder_bar;
  StSideScore *top_score;
  StSideScore *bottom_score;
  StRuleStates *rule_states;
  StPlayChecklist *checklist;
  StDiceTray *dice_tray;
  StLog *log;
  StStepper *stepper;
  GtkMenuButton *umpire_button;
  GMenuModel *unit_menu;
  GMenuModel *empty_hex_menu;

  StDocument *document;
  StArt *art;
  StSession *session;
  StPlan *plan;
  StComputer *computer;
  StThinker *adviser;
  StKeptGame *previous; /* the game that the present one replaced, or NULL */

  char *subtitle;
  gboolean can_undo;
  gboolean can_redo;
};

static inline GtkWindow *
st_play_view_get_window (StPlayView *self)
{
  return GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self)));
}

/* Call it before the session is given another game, so that the old one can be returned to. */
void st_play_view_remember_game (StPlayView *self);

/* st-play-actions.c: the "play" actions, and the keys. */
void st_play_view_install_actions (GtkWidgetClass *widget_class);
void st_play_view_update_actions (StPlayView *self);
void st_play_view_add_keys (StPlayView *self);

/* st-play-advice.c */
void st_play_view_hint (StPlayView *self, GVariant *parameter);
void st_play_view_estimate_chances (StPlayView *self, GVariant *parameter);

/* st-play-umpire.c: the "umpire" actions. */
void st_play_view_install_umpire (GtkWidgetClass *widget_class);
void st_play_view_update_umpire (StPlayView *self);
void st_play_view_umpire_hex (StPlayView *self);
