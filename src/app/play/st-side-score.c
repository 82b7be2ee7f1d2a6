#include "st-side-score.h"

#include <glib/gi18n.h>

#include "st-config.h"
#include "st-match-words.h"
#include "st-play-pictures.h"
#include "st-play-widgets.h"

struct _StSideScore
{
  GtkBox parent_instance;

  StPicture *emblem;
  GtkLabel *name;
  GtkLabel *status;
  GtkMenuButton *seat_button;
  GMenuModel *allied_seats;
  GMenuModel *axis_seats;
  GtkLabel *score;
  StPicture *medals;
};

G_DEFINE_FINAL_TYPE (StSideScore, st_side_score, GTK_TYPE_BOX)

static char *
list_hand (const StGame *game, StSide side)
{
  const StPile *hand = &game->armies[side].hand;
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < hand->count; i++)
    g_string_append_printf (text, "%s%s", i > 0 ? "\n" : "",
                            st_setup_card (game->setup, hand->cards[i])->info.noun);
  return g_string_free (text, hand->count == 0);
}

static void
show_status (StSideScore *self, StSession *session, StSide side)
{
  const StGame *game = st_session_get_game (session);
  guint n_cards = game->armies[side].hand.count;
  gboolean to_play = !game->over && game->turn > 0 && game->active == side;
  gboolean open = (st_seats_get_open (st_session_get_seats (session)) & ST_SIDE_BIT (side)) != 0;
  g_autofree char *cards = g_strdup_printf (ngettext ("%u card", "%u cards", n_cards), n_cards);
  g_autofree char *hand = open ? list_hand (game, side) : NULL;
  const char *status = to_play ? _ ("To play") : cards;

  if (st_session_get_first_battle (session) != NULL)
    status = st_match_player_name (st_side_enemy (side));
  gtk_label_set_label (self->status, status);
  st_set_css_class (self->status, "play-accent", to_play);
  st_set_css_class (self->status, "dim-label", !to_play);
  st_set_tooltip (self, hand);
}

static void
show_seat (StSideScore *self, StSession *session, StSide side)
{
  gboolean person = (st_session_get_seats (session)->people & ST_SIDE_BIT (side)) != 0;
  const char *icon = person ? "avatar-default-symbolic" : "computer-symbolic";
  const char *name = side == ST_SIDE_ALLIES ? _ ("Who Plays the Allies") : _ ("Who Plays the Axis");
  GMenuModel *menu = side == ST_SIDE_ALLIES ? self->allied_seats : self->axis_seats;

  /* Either of these would close a menu that is open. */
  if (gtk_menu_button_get_menu_model (self->seat_button) != menu)
    gtk_menu_button_set_menu_model (self->seat_button, menu);
  if (g_strcmp0 (gtk_menu_button_get_icon_name (self->seat_button), icon) != 0)
    gtk_menu_button_set_icon_name (self->seat_button, icon);
  st_set_tooltip (self->seat_button, name);
  st_set_accessible_name (self->seat_button, name);
}

void
st_side_score_show (StSideScore *self, StSession *session, StArt *art, StSide side)
{
  const StGame *game = st_session_get_game (session);
  guint won = st_game_get_score (game, side);
  guint needed = game->setup->medals[side];
  /* Translators: medals won, and medals needed. */
  g_autofree char *score = g_strdup_printf (_ ("%u of %u"), won, needed);
  g_autofree char *spoken = g_strdup_printf (ngettext ("%s: %u of %u medal", "%s: %u of %u medals", needed),
                                             st_side_name (side), won, needed);

  st_picture_show_emblem (self->emblem, art, side);
  st_picture_show_medals (self->medals, art, side, won, needed);
  gtk_label_set_label (self->name, st_side_name (side));
  gtk_label_set_label (self->score, score);
  st_set_accessible_name (self, spoken);
  show_status (self, session, side);
  show_seat (self, session, side);
}

static void
st_side_score_class_init (StSideScoreClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (ST_TYPE_PICTURE);
  gtk_widget_class_set_template_from_resource (widget_class, ST_RESOURCE_PATH "/ui/st-side-score.ui");
  gtk_widget_class_bind_template_child (widget_class, StSideScore, emblem);
  gtk_widget_class_bind_template_child (widget_class, StSideScore, name);
  gtk_widget_class_bind_template_child (widget_class, StSideScore, status);
  gtk_widget_class_bind_template_child (widget_class, StSideScore, seat_button);
  gtk_widget_class_bind_template_child (widget_class, StSideScore, allied_seats);
  gtk_widget_class_bind_template_child (widget_class, StSideScore, axis_seats);
  gtk_widget_class_bind_template_child (widget_class, StSideScore, score);
  gtk_widget_class_bind_template_child (widget_class, StSideScore, medals);
}

static void
st_side_score_init (StSideScore *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
