/* What a person can ask the computer: a hint, and each side's chances. */
#include <glib/gi18n.h>

#include "st-gestures.h"
#include "st-play-view-private.h"
#include "st-toast.h"

static char *
describe_hint (const StAction *action, const StGame *game)
{
  const StSetup *setup = game->setup;
  g_autofree char *label = st_action_describe (action, game);
  StHexName hex = { "" };

  if (action->hex != ST_NO_HEX)
    hex = st_setup_hex_name (setup, action->hex);
  if ((action->type == ST_ACTION_MOVE || action->type == ST_ACTION_RETREAT) && action->path.length > 0)
    return g_strdup_printf (
        action->type == ST_ACTION_MOVE ? _ ("Hint: move %s to %s") : _ ("Hint: retreat from %s to %s"),
        hex.text, st_setup_hex_name (setup, st_path_end (&action->path, action->hex)).text);
  if (action->type == ST_ACTION_BATTLE)
    return g_strdup_printf (_ ("Hint: battle with %s against %s"), hex.text,
                            st_setup_hex_name (setup, action->target).text);
  if (action->type == ST_ACTION_ORDER || action->type == ST_ACTION_CHOOSE_HEX)
    return g_strdup_printf (action->type == ST_ACTION_ORDER ? _ ("Hint: order %s") : _ ("Hint: pick %s"),
                            hex.text);

  /* Translators: the first %s is a card or the label of a button, and the second a hex. */
  return action->hex != ST_NO_HEX ? g_strdup_printf (_ ("Hint: %s, at %s"), label, hex.text)
                                  : g_strdup_printf (_ ("Hint: %s"), label);
}

static void
hinted_cb (const StAction *action, gpointer data)
{
  StPlayView *self = data;
  const StGame *game = st_session_get_game (self->session);
  g_autofree char *text = describe_hint (action, game);
  StHexId hex = st_gesture_hex (action, game);

  if (action->hex != ST_NO_HEX && action->hex != hex)
    st_plan_choose (self->plan, action->hex);
  if (hex != ST_NO_HEX)
    st_plan_point_at_hex (self->plan, hex);
  else
    st_plan_point_at_action (self->plan, action);
  st_toast (GTK_WIDGET (self), text);
}

void
st_play_view_hint (StPlayView *self, GVariant *parameter)
{
  st_thinker_choose (self->adviser, st_session_get_game (self->session),
                     (StSkill){ ST_PLAYER_STRONG, ST_STYLE_NORMAL }, hinted_cb, self);
}

static void
estimated_cb (const StChances *chances, gpointer self)
{
  /* Translators: the shares of games between computer players that each side won. */
  g_autofree char *text = g_strdup_printf (
      ngettext ("From here, in %u computer game: Allies %.0f%%, Axis %.0f%%",
                "From here, in %u computer games: Allies %.0f%%, Axis %.0f%%", chances->games),
      chances->games, 100 * chances->shares[ST_SIDE_ALLIES], 100 * chances->shares[ST_SIDE_AXIS]);

  st_toast (self, text);
}

void
st_play_view_estimate_chances (StPlayView *self, GVariant *parameter)
{
  /* The computer waits, or the position would be gone before the answer came. */
  if (st_seats_computer_decides (st_session_get_seats (self->session), st_session_get_game (self->session)))
    g_action_group_change_action_state (st_computer_get_actions (self->computer), "paused",
                                        g_variant_new_boolean (TRUE));
  st_toast (GTK_WIDGET (self), _ ("Playing the battle out…"));
  st_thinker_estimate (self->adviser, st_session_get_game (self->session),
                       st_seats_get_seen (st_session_get_seats (self->session)), estimated_cb, self);
}
