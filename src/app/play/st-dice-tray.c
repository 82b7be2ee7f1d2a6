#include "st-dice-tray.h"

#include <glib/gi18n.h>

#include "st-config.h"
#include "st-play-pictures.h"
#include "st-play-widgets.h"

#define DIE_SIZE 50
#define SMALL_DIE_SIZE 22
#define MAX_ROLLS 3
#define TRAY_WIDTH 224
#define DIE_FRAME 10
#define MAX_ACROSS 8
#define MAX_CAPTIONED 5

struct _StDiceTray
{
  GtkBox parent_instance;

  GtkLabel *caption;
  GtkBox *rolls;
  GtkWidget *empty_label;
};

G_DEFINE_FINAL_TYPE (StDiceTray, st_dice_tray, GTK_TYPE_BOX)

static gboolean
is_open_roll (const StEvent *event)
{
  return (event->type == ST_EVENT_BATTLE || event->type == ST_EVENT_ROLLED) && !event->secret;
}

/* Finds the last roll, and those before it that are news too. The latest comes first. */
static guint
find_rolls (StSession *session, guint *out_indices)
{
  const GArray *events = st_session_get_events (session);
  guint count = 0;

  for (guint i = events->len;
       i-- > 0 && count < MAX_ROLLS && (count == 0 || i >= st_session_get_first_news (session));)
    if (is_open_roll (&g_array_index (events, StEvent, i)))
      out_indices[count++] = i;
  return count;
}

static char *
describe_roll (const StEvent *roll, const StSetup *setup)
{
  StEvent purpose = *roll;

  /* Told as a rule's, the event is the purpose without the dice. */
  purpose.type = ST_EVENT_RULE;
  if (roll->type != ST_EVENT_BATTLE)
    return st_event_describe (&purpose, setup, 0);
  if (roll->unit == NULL)
    return g_strdup_printf (_ ("Strike on %s"), st_setup_hex_name (setup, roll->target).text);

  /* Translators: the hexes of an attacker and its target. */
  return g_strdup_printf (_ ("%s against %s"), st_setup_hex_name (setup, roll->hex).text,
                          st_setup_hex_name (setup, roll->target).text);
}

/* What a die does outside a battle is for its rule to say. */
static const char *
name_effect (const StEvent *roll, StDie die)
{
  gboolean counts = (roll->hits & ST_DIE_BIT (die)) != 0;

  if (roll->type != ST_EVENT_BATTLE)
    return counts ? _ ("Counts") : NULL;
  if (counts)
    return _ ("Hit");
  return die == ST_DIE_FLAG ? _ ("Retreat") : _ ("Miss");
}

static GtkWidget *
die_new (const StEvent *roll, StDie die, StArt *art, int size, gboolean captioned)
{
  gboolean counts = (roll->hits & ST_DIE_BIT (die)) != 0;
  const char *effect = name_effect (roll, die);
  g_autofree char *name = g_strjoin (", ", st_die_name (die), effect, NULL);
  GtkWidget *picture = st_picture_new (size + DIE_FRAME, size + DIE_FRAME);
  GtkWidget *box = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 3,
                                 "accessible-role", GTK_ACCESSIBLE_ROLE_IMG, NULL);

  st_picture_show_die (ST_PICTURE (picture), art, die);
  gtk_widget_set_halign (picture, GTK_ALIGN_CENTER);
  gtk_box_append (GTK_BOX (box), picture);
  if (captioned)
    gtk_box_append (GTK_BOX (box),
                    g_object_new (GTK_TYPE_LABEL, "label", effect, "ellipsize", PANGO_ELLIPSIZE_END, NULL));
  gtk_widget_add_css_class (box, "die");
  st_set_css_class (box, "hit", counts);
  st_set_css_class (box, "flag", roll->type == ST_EVENT_BATTLE && !counts && die == ST_DIE_FLAG);
  st_set_accessible_name (box, name);
  return box;
}

static GtkWidget *
dice_new (const StEvent *roll, StArt *art, gboolean alone, gboolean fresh)
{
  GtkWidget *grid = g_object_new (GTK_TYPE_GRID, "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER,
                                  "column-homogeneous", TRUE, "column-spacing", alone ? 3 : 0, NULL);
  int count = roll->roll.count;
  int across = count > MAX_ACROSS ? (count + 1) / 2 : MAX (count, 1);
  int size = MIN (TRAY_WIDTH / across - DIE_FRAME, count > MAX_ACROSS ? DIE_SIZE / 2 : DIE_SIZE);

  for (int i = 0; i < count; i++)
    {
      GtkWidget *die = die_new (roll, roll->roll.dice[i], art, alone ? size : MIN (size, SMALL_DIE_SIZE),
                                alone && roll->type == ST_EVENT_BATTLE && count <= MAX_CAPTIONED);

      st_set_css_class (die, "fresh", fresh);
      gtk_grid_attach (GTK_GRID (grid), die, i % across, i / across, 1, 1);
    }
  return grid;
}

/* A battle by itself is named in the heading, and any other roll beside or under its dice. */
static void
add_roll (StDiceTray *self, StSession *session, StArt *art, guint index, gboolean alone)
{
  const StEvent *roll = &g_array_index (st_session_get_events (session), StEvent, index);
  g_autofree char *text = describe_roll (roll, st_session_get_game (session)->setup);
  GtkBox *row = GTK_BOX (gtk_box_new (alone ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL, 3));

  gtk_box_append (row, dice_new (roll, art, alone, index >= st_session_get_first_news (session)));
  gtk_box_append (self->rolls, GTK_WIDGET (row));
  if (alone && roll->type == ST_EVENT_BATTLE)
    st_show_text (self->caption, text);
  else
    gtk_box_append (row, g_object_new (GTK_TYPE_LABEL, "label", text, "tooltip-text", text, "xalign",
                                       alone ? 0.5 : 0.0, "hexpand", TRUE, "wrap", TRUE, "lines", 2,
                                       "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars", 1, "css-classes",
                                       (const char *[]){ "caption", NULL }, NULL));
}

void
st_dice_tray_show (StDiceTray *self, StSession *session, StArt *art)
{
  guint indices[MAX_ROLLS];
  guint count = find_rolls (session, indices);

  st_remove_children (self->rolls);
  st_show_text (self->caption, NULL);
  gtk_widget_set_visible (self->empty_label, count == 0);
  gtk_widget_set_visible (GTK_WIDGET (self->rolls), count > 0);
  for (guint i = count; i-- > 0;)
    add_roll (self, session, art, indices[i], count == 1);
}

static void
st_dice_tray_class_init (StDiceTrayClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, ST_RESOURCE_PATH "/ui/st-dice-tray.ui");
  gtk_widget_class_bind_template_child (widget_class, StDiceTray, caption);
  gtk_widget_class_bind_template_child (widget_class, StDiceTray, rolls);
  gtk_widget_class_bind_template_child (widget_class, StDiceTray, empty_label);
}

static void
st_dice_tray_init (StDiceTray *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
