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

static gboolean
is_reply (const StAction *action, const StGame *game)
{
  return action->type == ST_ACTION_BATTLE && st_game_get_decider (game) != game->active;
}

gboolean
st_gesture_wants_button (const StAction *action, const StGame *game)
{
  return st_gesture_for (action, game) == ST_GESTURE_BUTTON || action->type == ST_ACTION_EXIT
         || action->type == ST_ACTION_TAKE_GROUND || action->type == ST_ACTION_AMBUSH
         || is_reply (action, game);
}

/* These labels tell apart buttons that stand side by side. */
char *
st_gesture_label (const StAction *action, const StGame *game)
{
  if (action->type == ST_ACTION_MOVE || action->type == ST_ACTION_EXIT)
    /* Translators: %s is a hex, such as G5. */
    return g_strdup_printf (action->type == ST_ACTION_MOVE ? _ ("Stop at %s") : _ ("Exit at %s"),
                            st_setup_hex_name (game->setup, st_path_end (&action->path, action->hex)).text);
  if (action->type == ST_ACTION_ORDER)
    return g_strdup (_ ("Order"));
  return is_reply (action, game) ? g_strdup (_ ("Battle Back")) : st_action_describe (action, game);
}
