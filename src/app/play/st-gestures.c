#include "st-gestures.h"

#include <glib/gi18n.h>

StGesture
st_gesture_for (const StAction *action, const StGame *game)
{
  switch (action->type)
    {
    case ST_ACTION_ORDER:
    case ST_ACTION_CHOOSE_HEX:
      return ST_GESTURE_HEX;
    case ST_ACTION_MOVE:
    case ST_ACTION_EXIT:
    case ST_ACTION_RETREAT:
      return action->path.length > 0 ? ST_GESTURE_PATH : ST_GESTURE_BUTTON;
    case ST_ACTION_BATTLE:
    case ST_ACTION_TAKE_GROUND:
      return ST_GESTURE_TARGET;
    default:
      if (action->hex == ST_NO_HEX)
        return action->card != ST_NO_CARD ? ST_GESTURE_CARD : ST_GESTURE_BUTTON;
      return st_game_get_decision (game).kind == ST_DECIDE_HEX ? ST_GESTURE_HEX : ST_GESTURE_BUTTON;
    }
}

StHexId
st_gesture_hex (const StAction *action, const StGame *game)
{
  switch (st_gesture_for (action, game))
    {
    case ST_GESTURE_HEX:
      return action->hex;
    case ST_GESTURE_PATH:
      return st_path_end (&action->path, action->hex);
    case ST_GESTURE_TARGET:
      return action->target;
    default:
      return ST_NO_HEX;
    }
}

gboolean
st_gesture_wants_button (const StAction *action, const StGame *game)
{
  return st_gesture_for (action, game) == ST_GESTURE_BUTTON || action->type == ST_ACTION_EXIT
         || action->type == ST_ACTION_TAKE_GROUND || action->type == ST_ACTION_AMBUSH;
}

char *
st_gesture_label (const StAction *action, const StGame *game)
{
  static const char *const flanks[ST_N_FLANKS] = { N_ ("Left Flank"), N_ ("Center"), N_ ("Right Flank") };
  const StSetup *setup = game->setup;

  switch (action->type)
    {
    case ST_ACTION_DONE:
      return g_strdup (st_game_get_decision (game).done);
    case ST_ACTION_CHOOSE_FLANK:
      return g_strdup (_ (flanks[action->value]));
    case ST_ACTION_ORDER:
      return g_strdup (_ ("Order"));
    case ST_ACTION_MOVE:
      /* Translators: here and below, %s is a hex, such as G5. */
      return g_strdup_printf (_ ("Stop at %s"),
                              st_setup_hex_name (setup, st_path_end (&action->path, action->hex)).text);
    case ST_ACTION_EXIT:
      return g_strdup_printf (_ ("Exit at %s"),
                              st_setup_hex_name (setup, st_path_end (&action->path, action->hex)).text);
    case ST_ACTION_CLEAR:
      return g_strdup (_ ("Clear Obstacle"));
    case ST_ACTION_AMBUSH:
      return g_strdup (st_setup_card (setup, action->card)->info.name);
    case ST_ACTION_RETREAT:
      return g_strdup (_ ("Stand Fast"));
    case ST_ACTION_TAKE_GROUND:
      return g_strdup (_ ("Take Ground"));
    default:
      return st_action_to_string (action, setup);
    }
}
