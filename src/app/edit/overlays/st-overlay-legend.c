#include "st-overlay-legend.h"

#include <glib/gi18n.h>

#include "st-config.h"
#include "st-mark-art.h"
#include "st-picture.h"
#include "st-survey.h"

#define SAMPLE_SIZE 22

typedef struct
{
  StArt *art;
  StMark mark;
  GtkWidget *box;
  GtkWidget *sample;
  GtkWidget *label;
} Key;

struct _StOverlayLegend
{
  AdwBin parent_instance;

  GtkLabel *sentence_label;
  GtkWidget *keys_box;
  GtkGrid *forces_grid;

  StArt *art;
  Key keys[ST_MAX_OVERLAY_KEYS];
};

G_DEFINE_FINAL_TYPE (StOverlayLegend, st_overlay_legend, ADW_TYPE_BIN)

static void
st_overlay_legend_finalize (GObject *object)
{
  g_clear_pointer (&ST_OVERLAY_LEGEND (object)->art, st_art_unref);

  G_OBJECT_CLASS (st_overlay_legend_parent_class)->finalize (object);
}

static void
st_overlay_legend_class_init (StOverlayLegendClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = st_overlay_legend_finalize;

  gtk_widget_class_set_template_from_resource (widget_class, ST_RESOURCE_PATH "/ui/st-overlay-legend.ui");
  gtk_widget_class_bind_template_child (widget_class, StOverlayLegend, sentence_label);
  gtk_widget_class_bind_template_child (widget_class, StOverlayLegend, keys_box);
  gtk_widget_class_bind_template_child (widget_class, StOverlayLegend, forces_grid);
  gtk_widget_class_set_css_name (widget_class, "overlaylegend");
}

static void
st_overlay_legend_init (StOverlayLegend *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
st_overlay_legend_new (StArt *art)
{
  StOverlayLegend *self = g_object_new (ST_TYPE_OVERLAY_LEGEND, NULL);

  self->art = st_art_ref (art);
  return GTK_WIDGET (self);
}

static void
draw_sample (cairo_t *cr, double width, double height, gpointer user_data)
{
  const Key *key = user_data;

  st_mark_draw_sample (&key->mark, key->art, cr, st_point (width / 2, height / 2), MIN (width, height));
}

static void
show_key (StOverlayLegend *self, Key *key, const StOverlayKey *shown)
{
  if (key->box == NULL)
    {
      *key = (Key){ self->art, shown->mark, gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 4),
                    st_picture_new (SAMPLE_SIZE, SAMPLE_SIZE), gtk_label_new (NULL) };
      st_picture_set_draw_func (ST_PICTURE (key->sample), draw_sample, key, NULL);
      gtk_label_set_ellipsize (GTK_LABEL (key->label), PANGO_ELLIPSIZE_END);
      gtk_box_append (GTK_BOX (key->box), key->sample);
      gtk_box_append (GTK_BOX (key->box), key->label);
      gtk_box_append (GTK_BOX (self->keys_box), key->box);
    }
  if (!st_mark_equal (&key->mark, &shown->mark))
    st_picture_invalidate (ST_PICTURE (key->sample));
  key->mark = shown->mark;
  gtk_label_set_label (GTK_LABEL (key->label), shown->meaning);
}

static void
set_cell (StOverlayLegend *self, int column, int row, const char *text)
{
  GtkWidget *label = gtk_grid_get_child_at (self->forces_grid, column, row);

  if (label == NULL)
    {
      label = g_object_new (GTK_TYPE_LABEL, "justify", GTK_JUSTIFY_CENTER, "hexpand", column > 0, NULL);
      if (column == 0)
        gtk_widget_add_css_class (label, "heading");
      gtk_grid_attach (self->forces_grid, label, column, row, 1, 1);
    }
  gtk_label_set_label (GTK_LABEL (label), text);
}

static void
show_forces (StOverlayLegend *self, const StGame *game)
{
  int n_sections = game->setup->board.n_flank_lines + 1;

  while (gtk_grid_get_child_at (self->forces_grid, n_sections + 1, 0) != NULL)
    gtk_grid_remove_column (self->forces_grid, n_sections + 1);

  for (int row = 0; row < ST_N_SIDES; row++)
    {
      StSide side = row == 0 ? game->setup->top : st_side_enemy (game->setup->top);

      set_cell (self, 0, row, st_side_name (side));
      for (int section = 0; section < n_sections; section++)
        {
          StStrength strength = st_survey_section (game, side, section);
          g_autofree char *units =
              g_strdup_printf (ngettext ("%u unit", "%u units", strength.units), strength.units);
          g_autofree char *figures =
              g_strdup_printf (ngettext ("%u figure", "%u figures", strength.figures), strength.figures);
          g_autofree char *text = g_strjoin (n_sections > ST_N_FLANKS ? "\n" : " · ", units, figures, NULL);

          set_cell (self, section + 1, row, text);
        }
    }
}

void
st_overlay_legend_set_overlay (StOverlayLegend *self, const StOverlay *overlay)
{
  g_return_if_fail (ST_IS_OVERLAY_LEGEND (self));

  gtk_widget_set_visible (GTK_WIDGET (self), overlay != NULL);
  if (overlay == NULL)
    return;

  for (guint i = 0; i < ST_MAX_OVERLAY_KEYS; i++)
    {
      if (i < overlay->n_keys)
        show_key (self, &self->keys[i], &overlay->keys[i]);
      if (self->keys[i].box != NULL)
        gtk_widget_set_visible (self->keys[i].box, i < overlay->n_keys);
    }
  gtk_widget_set_visible (self->keys_box, overlay->n_keys > 0);

  gtk_widget_set_visible (GTK_WIDGET (self->forces_grid), overlay->kind == ST_OVERLAY_FORCES);
  if (overlay->kind == ST_OVERLAY_FORCES)
    show_forces (self, overlay->game);
}

void
st_overlay_legend_set_sentence (StOverlayLegend *self, const char *sentence)
{
  g_return_if_fail (ST_IS_OVERLAY_LEGEND (self));

  gtk_label_set_label (self->sentence_label, sentence != NULL ? sentence : "");
  gtk_widget_set_visible (GTK_WIDGET (self->sentence_label), sentence != NULL);
}
