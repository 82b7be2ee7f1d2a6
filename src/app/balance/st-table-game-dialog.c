#include "st-table-game-dialog.h"

#include <glib/gi18n.h>

#include "st-captions.h"
#include "st-config.h"

struct _StTableGameDialog
{
  AdwWindow parent_instance;

  GtkDropDown *setup_choice;
  GtkStringList *setups;
  GtkEditable *allies_player;
  GtkEditable *axis_player;
  GtkSpinButton *allies_score;
  GtkSpinButton *axis_score;
  GtkDropDown *winner_choice; /* in the order of StSide */
  GtkSpinButton *minutes;
  GtkEditable *note;

  StDocument *document;
};

G_DEFINE_FINAL_TYPE (StTableGameDialog, st_table_game_dialog, ADW_TYPE_WINDOW)

static const char *
read_text (GtkEditable *field)
{
  g_autofree char *text = g_strstrip (g_strdup (gtk_editable_get_text (field)));

  return text[0] != '\0' ? g_intern_string (text) : NULL;
}

static guint
read_number (GtkSpinButton *field)
{
  gtk_spin_button_update (field);
  return (guint) gtk_spin_button_get_value_as_int (field);
}

/* The side that is nearer to the medals that it needs is taken for the winner, until the user says otherwise.
 */
static void
score_changed_cb (StTableGameDialog *self)
{
  const StForce *forces = st_document_get_scenario (self->document)->forces;
  int lead = gtk_spin_button_get_value_as_int (self->allies_score) - (int) forces[ST_SIDE_ALLIES].medals
             - gtk_spin_button_get_value_as_int (self->axis_score) + (int) forces[ST_SIDE_AXIS].medals;
  StSide leader = lead > 0 ? ST_SIDE_ALLIES : ST_SIDE_AXIS;

  gtk_drop_down_set_selected (self->winner_choice, lead != 0 ? leader : ST_SIDE_NONE);
}

static void
add_cb (StTableGameDialog *self)
{
  g_autoptr (StScenario) edited = st_document_edit (self->document);
  g_autofree char *date = st_format_today ();
  guint chosen = gtk_drop_down_get_selected (self->setup_choice);
  StTableGame game = st_table_game (edited, chosen > 0 ? edited->revisions->pdata[chosen - 1] : NULL, date);

  game.players[ST_SIDE_ALLIES] = read_text (self->allies_player);
  game.players[ST_SIDE_AXIS] = read_text (self->axis_player);
  game.score[ST_SIDE_ALLIES] = read_number (self->allies_score);
  game.score[ST_SIDE_AXIS] = read_number (self->axis_score);
  game.winner = (StSide) gtk_drop_down_get_selected (self->winner_choice);
  game.minutes = read_number (self->minutes);
  game.note = read_text (self->note);
  g_array_append_val (edited->playtest.table_games, game);
  st_document_commit (self->document, edited, _ ("Add table game"));
  gtk_window_close (GTK_WINDOW (self));
}

static void
st_table_game_dialog_finalize (GObject *object)
{
  g_object_unref (ST_TABLE_GAME_DIALOG (object)->document);

  G_OBJECT_CLASS (st_table_game_dialog_parent_class)->finalize (object);
}

static void
st_table_game_dialog_class_init (StTableGameDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = st_table_game_dialog_finalize;
  gtk_widget_class_set_template_from_resource (widget_class, ST_RESOURCE_PATH "/ui/st-table-game-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, StTableGameDialog, setup_choice);
  gtk_widget_class_bind_template_child (widget_class, StTableGameDialog, setups);
  gtk_widget_class_bind_template_child (widget_class, StTableGameDialog, allies_player);
  gtk_widget_class_bind_template_child (widget_class, StTableGameDialog, axis_player);
  gtk_widget_class_bind_template_child (widget_class, StTableGameDialog, allies_score);
  gtk_widget_class_bind_template_child (widget_class, StTableGameDialog, axis_score);
  gtk_widget_class_bind_template_child (widget_class, StTableGameDialog, winner_choice);
  gtk_widget_class_bind_template_child (widget_class, StTableGameDialog, minutes);
  gtk_widget_class_bind_template_child (widget_class, StTableGameDialog, note);
  gtk_widget_class_bind_template_callback (widget_class, add_cb);
  gtk_widget_class_bind_template_callback (widget_class, score_changed_cb);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
st_table_game_dialog_init (StTableGameDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_spin_button_set_range (self->allies_score, 0, ST_MAX_MEDALS);
  gtk_spin_button_set_range (self->axis_score, 0, ST_MAX_MEDALS);
  gtk_spin_button_set_range (self->minutes, 0, ST_MAX_MINUTES);
  gtk_drop_down_set_selected (self->winner_choice, ST_SIDE_NONE);
}

GtkWindow *
st_table_game_dialog_new (GtkWindow *parent, StDocument *document)
{
  StTableGameDialog *self = g_object_new (ST_TYPE_TABLE_GAME_DIALOG, "transient-for", parent, NULL);
  GPtrArray *revisions = st_document_get_scenario (document)->revisions;

  self->document = g_object_ref (document);
  for (guint i = 0; i < revisions->len; i++)
    gtk_string_list_append (self->setups, ((const StRevision *) revisions->pdata[i])->name);
  gtk_widget_grab_focus (GTK_WIDGET (self->allies_player));
  return GTK_WINDOW (self);
}
