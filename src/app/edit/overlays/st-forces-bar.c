#include "st-overlays.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#include "st-config.h"
#include "st-picture.h"
#include "st-survey.h"
#include "st-thrift.h"
#include "st-unit-art.h"

#define ST_TYPE_SIDE_FORCES (st_side_forces_get_type ())

G_DECLARE_FINAL_TYPE (StSideForces, st_side_forces, ST, SIDE_FORCES, GtkBox)

/* One side's part of the bar. */
struct _StSideForces
{
  GtkBox parent_instance;

  StPicture *emblem;
  GtkLabel *total_label;
  GtkLabel *flanks_label;
  GtkLabel *units_label; /* takes its place in a narrow window */

  StEditor *editor;
  StSide side;
  gboolean counted;
  StStrength army;
  StStrength flanks[ST_N_FLANKS];
  gboolean has_generals;
  StStrength halves[ST_N_FLANKS][2]; /* the two sections of each flank, if it has generals */
};

G_DEFINE_FINAL_TYPE (StSideForces, st_side_forces, GTK_TYPE_BOX)

static void
append_strength (GString *text, const char *heading, const StStrength *strength)
{
  g_autofree char *units =
      g_strdup_printf (ngettext ("%u unit", "%u units", strength->units), strength->units);
  g_autofree char *figures =
      g_strdup_printf (ngettext ("%u figure", "%u figures", strength->figures), strength->figures);

  /* Translators: as in "Allies: 9 units, 33 figures". */
  g_string_append_printf (text, _ ("%s: %s, %s"), heading, units, figures);
  g_string_append_c (text, '\n');
}

/* "3", or "2+1" where a flank has two sections. */
static char *
describe_units (StSideForces *self, StFlank flank)
{
  if (self->has_generals)
    return g_strdup_printf ("%u+%u", self->halves[flank][0].units, self->halves[flank][1].units);
  return g_strdup_printf ("%u", self->flanks[flank].units);
}

static void
show_strengths (StSideForces *self)
{
  g_autofree char *total = g_strdup_printf ("%s %u", st_side_name (self->side), self->army.units);
  g_autoptr (GString) units = g_string_new (NULL);
  g_autoptr (GString) brief = g_string_new (NULL);
  g_autoptr (GString) full = g_string_new (NULL);

  append_strength (full, st_side_name (self->side), &self->army);
  for (int flank = 0; flank < ST_N_FLANKS; flank++)
    {
      g_autofree char *name = g_markup_escape_text (st_flank_name (flank), -1);
      g_autofree char *count = describe_units (self, flank);

      g_string_append_printf (units, "%s%s", flank > 0 ? " · " : "", count);
      g_string_append_printf (brief, "%s%s %s <span size='small' alpha='65%%'>(%u)</span>",
                              flank > 0 ? " · " : "", name, count, self->flanks[flank].figures);
      append_strength (full, st_flank_name (flank), &self->flanks[flank]);
    }
  g_string_append (full, _ ("Left and right are as that side’s player sees them. A unit on a flank line "
                            "counts in both sections."));
  if (self->has_generals)
    g_string_append_printf (full, " %s", _ ("The bar counts the two sections of each flank apart."));

  gtk_label_set_label (self->total_label, total);
  gtk_label_set_label (self->flanks_label, brief->str);
  gtk_label_set_label (self->units_label, units->str);
  st_set_tooltip_soon (self, full->str);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, full->str, -1);
}

static gboolean
update_strength (StStrength *strength, StStrength now)
{
  gboolean changed = strength->units != now.units || strength->figures != now.figures;

  *strength = now;
  return changed;
}

static void
count (StSideForces *self)
{
  const StGame *game = st_document_get_position (st_editor_get_document (self->editor));
  gboolean changed = update_strength (&self->army, st_survey_army (game, self->side));

  for (int flank = 0; flank < ST_N_FLANKS; flank++)
    changed |= update_strength (&self->flanks[flank], st_survey_flank (game, self->side, flank));
  changed |= self->has_generals != st_board_has_generals (&game->setup->board);
  self->has_generals = st_board_has_generals (&game->setup->board);
  for (guint i = 0; self->has_generals && i < ST_MAX_SECTIONS; i++)
    changed |= update_strength (
        &self->halves[i / 2][i % 2],
        st_survey_section (game, self->side, self->side == game->setup->top ? ST_MAX_SECTIONS - 1 - i : i));
  if (changed || !self->counted)
    show_strengths (self);
  self->counted = TRUE;
}

static void
draw_emblem (cairo_t *cr, double width, double height, gpointer user_data)
{
  StSideForces *self = user_data;

  st_draw_side_emblem (st_editor_get_art (self->editor), cr, self->side, st_point (width / 2, height / 2),
                       MIN (width, height));
}

static void
st_side_forces_dispose (GObject *object)
{
  g_clear_object (&ST_SIDE_FORCES (object)->editor);

  G_OBJECT_CLASS (st_side_forces_parent_class)->dispose (object);
}

static void
st_side_forces_class_init (StSideForcesClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = st_side_forces_dispose;

  g_type_ensure (ST_TYPE_PICTURE);
  gtk_widget_class_set_template_from_resource (widget_class, ST_RESOURCE_PATH "/ui/st-side-forces.ui");
  gtk_widget_class_bind_template_child (widget_class, StSideForces, emblem);
  gtk_widget_class_bind_template_child (widget_class, StSideForces, total_label);
  gtk_widget_class_bind_template_child (widget_class, StSideForces, flanks_label);
  gtk_widget_class_bind_template_child (widget_class, StSideForces, units_label);
}

static void
st_side_forces_init (StSideForces *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static GtkWidget *
st_side_forces_new (StEditor *editor, StSide side)
{
  StSideForces *self = g_object_new (ST_TYPE_SIDE_FORCES, NULL);

  self->editor = g_object_ref (editor);
  self->side = side;
  st_picture_set_draw_func (self->emblem, draw_emblem, self, NULL);
  g_signal_connect_object (st_editor_get_document (editor), "changed", G_CALLBACK (count), self,
                           G_CONNECT_SWAPPED);
  count (self);
  return GTK_WIDGET (self);
}

GtkWidget *
st_forces_bar_new (StEditor *editor)
{
  GtkWidget *bar = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 18);

  gtk_box_set_homogeneous (GTK_BOX (bar), TRUE);
  gtk_box_append (GTK_BOX (bar), st_side_forces_new (editor, ST_SIDE_ALLIES));
  gtk_box_append (GTK_BOX (bar), st_side_forces_new (editor, ST_SIDE_AXIS));
  return bar;
}
