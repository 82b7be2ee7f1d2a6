#include "st-result.h"

#include <glib/gi18n.h>

#include "st-config.h"
#include "st-match-words.h"
#include "st-play-pictures.h"
#include "st-play-widgets.h"
#include "st-prompt.h"

struct _StResult
{
  GtkBox parent_instance;

  StPicture *medal;
  GtkLabel *headline;
  GtkLabel *score;
  GtkLabel *match;
  GtkWidget *return_button;
};

G_DEFINE_FINAL_TYPE (StResult, st_result, GTK_TYPE_BOX)

void
st_result_show (StResult *self, StSession *session, StArt *art)
{
  const StGame *game = st_session_get_game (session);
  const StBattleResult *first = st_session_get_first_battle (session);
  StBattleResult result = st_battle_result (game);
  g_autofree char *headline = st_prompt_describe_end (game);
  g_autofree char *match = first != NULL ? st_match_describe (first, &result) : NULL;
  g_autofree char *score =
      g_strdup_printf (ngettext ("Allies %u, Axis %u, after %u turn", "Allies %u, Axis %u, after %u turns",
                                 st_game_get_round (game)),
                       result.medals[ST_SIDE_ALLIES], result.medals[ST_SIDE_AXIS], st_game_get_round (game));

  if (game->winner != ST_SIDE_NONE)
    st_picture_show_medals (self->medal, art, game->winner, 1, 1);
  gtk_widget_set_visible (GTK_WIDGET (self->medal), game->winner != ST_SIDE_NONE);
  gtk_label_set_label (self->headline, headline);
  gtk_label_set_label (self->score, score);
  gtk_label_set_label (self->match, first != NULL ? match
                                                  : _ ("For a match, change sides and play again. The player "
                                                       "with more medals from both battles wins."));
  st_set_css_class (self->match, "dim-label", first == NULL);
  gtk_widget_set_visible (self->return_button, first == NULL);
}

static void
st_result_class_init (StResultClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (ST_TYPE_PICTURE);
  gtk_widget_class_set_template_from_resource (widget_class, ST_RESOURCE_PATH "/ui/st-result.ui");
  gtk_widget_class_bind_template_child (widget_class, StResult, medal);
  gtk_widget_class_bind_template_child (widget_class, StResult, headline);
  gtk_widget_class_bind_template_child (widget_class, StResult, score);
  gtk_widget_class_bind_template_child (widget_class, StResult, match);
  gtk_widget_class_bind_template_child (widget_class, StResult, return_button);
}

static void
st_result_init (StResult *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
