#include "st-dice-tray.h"

#include <glib/gi18n.h>

#include "st-config.h"
#include "st-play-pictures.h"
#include "st-play-widgets.h"

#define DIE_SIZE 50
#define TRAY_WIDTH 224
#define DIE_FRAME 10
#define MAX_ACROSS 8
#define MAX_CAPTIONED 5

struct _StDiceTray
{
  GtkBox parent_instance;

  GtkLabel *caption;
  GtkGrid *dice;
  GtkWidget *empty_label;
};

G_DEFINE_FINAL_TYPE (StDiceTray, st_dice_tray, GTK_TYPE_BOX)

static const StEvent *
find_last_roll (const GArray *events, guint *out_index)
{
  for (guint i = events->len; i-- > 0;)
    {
      const StEvent *event = &g_array_index (events, StEvent, i);

      *out_index = i;
      if ((event->type == ST_EVENT_BATTLE || event->type == ST_EVENT_ROLLED) && !event->secret)
        return event;
    }
  return NULL;
}

static char *
describe_roller (const StEvent *roll, const StSetup *setup)
{
  if (roll->type != ST_EVENT_BATTLE)
    return g_strdup (st_side_name (roll->side));
  if (roll->unit == NULL)
    return g_strdup_printf (_ ("Strike on %s"), st_setup_hex_name (setup, roll->target).text);
  /* Translators: the hexes of an attacker and its target. */
  return g_strdup_printf (_ ("%s against %s"), st_setup_hex_name (setup, roll->hex).text,
                          st_setup_hex_name (setup, roll->target).text);
}

static GtkWidget *
die_new (const StEvent *roll, StDie die, StArt *art, int size)
{
  gboolean counts = (roll->hits & ST_DIE_BIT (die)) != 0;
  gboolean battle = roll->type == ST_EVENT_BATTLE;
  gboolean flag = battle && !counts && die == ST_DIE_FLAG;
  const char *failed = flag ? _ ("Retreat") : _ ("Miss");
  const char *succeeded = battle ? _ ("Hit") : _ ("Counts");
  const char *effect = counts ? succeeded : failed;
  g_autofree char *name = g_strdup_printf ("%s, %s", st_die_name (die), effect);
  GtkWidget *picture = st_picture_new (size + DIE_FRAME, size + DIE_FRAME);
  GtkWidget *box = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 3,
                                 "accessible-role", GTK_ACCESSIBLE_ROLE_IMG, NULL);

  st_picture_show_die (ST_PICTURE (picture), art, die);
  gtk_widget_set_halign (picture, GTK_ALIGN_CENTER);
  gtk_box_append (GTK_BOX (box), picture);
  if (roll->roll.count <= MAX_CAPTIONED)
    gtk_box_append (GTK_BOX (box),
                    g_object_new (GTK_TYPE_LABEL, "label", effect, "ellipsize", PANGO_ELLIPSIZE_END, NULL));
  gtk_widget_add_css_class (box, "die");
  st_set_css_class (box, "hit", counts);
  st_set_css_class (box, "flag", flag);
  st_set_accessible_name (box, name);
  return box;
}

static void
show_dice (StDiceTray *self, const StEvent *roll, StArt *art, gboolean fresh)
{
  int count = roll->roll.count;
  int across = count > MAX_ACROSS ? (count + 1) / 2 : MAX (count, 1);
  int size = MIN (TRAY_WIDTH / across - DIE_FRAME, count > MAX_ACROSS ? DIE_SIZE / 2 : DIE_SIZE);

  for (int i = 0; i < count; i++)
    {
      GtkWidget *die = die_new (roll, roll->roll.dice[i], art, size);

      st_set_css_class (die, "fresh", fresh);
      gtk_grid_attach (self->dice, die, i % across, i / across, 1, 1);
    }
}

void
st_dice_tray_show (StDiceTray *self, StSession *session, StArt *art)
{
  guint index = 0;
  const StEvent *roll = find_last_roll (st_session_get_events (session), &index);
  g_autofree char *caption =
      roll != NULL ? describe_roller (roll, st_session_get_game (session)->setup) : NULL;

  st_remove_children (self->dice);
  st_show_text (self->caption, caption);
  gtk_widget_set_visible (self->empty_label, roll == NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->dice), roll != NULL);
  if (roll != NULL)
    show_dice (self, roll, art, index >= st_session_get_first_news (session));
}

static void
st_dice_tray_class_init (StDiceTrayClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, ST_RESOURCE_PATH "/ui/st-dice-tray.ui");
  gtk_widget_class_bind_template_child (widget_class, StDiceTray, caption);
  gtk_widget_class_bind_template_child (widget_class, StDiceTray, dice);
  gtk_widget_class_bind_template_child (widget_class, StDiceTray, empty_label);
}

static void
st_dice_tray_init (StDiceTray *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
