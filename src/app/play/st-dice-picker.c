#include "st-dice-picker.h"

#include "st-config.h"
#include "st-play-pictures.h"
#include "st-play-widgets.h"

#define BUTTON_DIE_SIZE 44
#define CHOSEN_DIE_SIZE 32
#define MAX_ACROSS 8

struct _StDicePicker
{
  GtkBox parent_instance;

  GtkBox *faces;
  GtkGrid *chosen;
  GtkWidget *remove_button;

  StArt *art;
  StRoll roll;
};

G_DEFINE_FINAL_TYPE (StDicePicker, st_dice_picker, GTK_TYPE_BOX)

static GtkWidget *
die_new (StDicePicker *self, StDie die, int size)
{
  GtkWidget *picture = st_picture_new (size, size);

  st_picture_show_die (ST_PICTURE (picture), self->art, die);
  return picture;
}

static void
show_roll (StDicePicker *self)
{
  g_autoptr (GString) spoken = g_string_new (NULL);

  st_remove_children (self->chosen);
  for (int i = 0; i < self->roll.count; i++)
    {
      gtk_grid_attach (self->chosen, die_new (self, self->roll.dice[i], CHOSEN_DIE_SIZE), i % MAX_ACROSS,
                       i / MAX_ACROSS, 1, 1);
      g_string_append_printf (spoken, "%s%s", i > 0 ? ", " : "", st_die_name (self->roll.dice[i]));
    }
  st_set_accessible_name (self->chosen, spoken->str);
  gtk_widget_set_sensitive (self->remove_button, self->roll.count > 0);
}

static void
add_cb (GtkWidget *widget, const char *name, GVariant *parameter)
{
  StDicePicker *self = ST_DICE_PICKER (widget);

  if (self->roll.count < ST_MAX_DICE)
    self->roll.dice[self->roll.count++] = g_variant_get_uint32 (parameter);
  show_roll (self);
}

static void
remove_cb (StDicePicker *self)
{
  self->roll.count -= self->roll.count > 0;
  show_roll (self);
}

static void
st_dice_picker_dispose (GObject *object)
{
  StDicePicker *self = ST_DICE_PICKER (object);

  g_clear_pointer (&self->art, st_art_unref);

  G_OBJECT_CLASS (st_dice_picker_parent_class)->dispose (object);
}

static void
st_dice_picker_class_init (StDicePickerClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = st_dice_picker_dispose;

  gtk_widget_class_set_template_from_resource (widget_class, ST_RESOURCE_PATH "/ui/st-dice-picker.ui");
  gtk_widget_class_bind_template_child (widget_class, StDicePicker, faces);
  gtk_widget_class_bind_template_child (widget_class, StDicePicker, chosen);
  gtk_widget_class_bind_template_child (widget_class, StDicePicker, remove_button);
  gtk_widget_class_bind_template_callback (widget_class, remove_cb);
  gtk_widget_class_install_action (widget_class, "dice.add", "u", add_cb);
}

static void
st_dice_picker_init (StDicePicker *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
st_dice_picker_new (StArt *art)
{
  StDicePicker *self = g_object_new (ST_TYPE_DICE_PICKER, NULL);

  self->art = st_art_ref (art);
  for (StDie die = 0; die < ST_N_DIE_SYMBOLS; die++)
    {
      GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child", die_new (self, die, BUTTON_DIE_SIZE),
                                        "has-frame", FALSE, "tooltip-text", st_die_name (die), NULL);

      gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "u", die);
      gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "dice.add");
      st_set_accessible_name (button, st_die_name (die));
      gtk_box_append (self->faces, button);
    }
  show_roll (self);
  return GTK_WIDGET (self);
}

StRoll
st_dice_picker_get_roll (StDicePicker *self)
{
  return self->roll;
}
