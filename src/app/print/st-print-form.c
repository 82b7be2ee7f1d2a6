#include "st-print-form.h"

#include <glib/gi18n.h>

#include "st-booklet-form.h"
#include "st-config.h"
#include "st-counts-form.h"
#include "st-languages.h"
#include "st-print-preferences.h"

static const struct
{
  const char *id;
  gsize offset;
  StPrintAspect aspect;
} switches[] = {
  { "ink_switch", offsetof (StPrintOptions, ink_saving), ST_PRINT_INK },
  { "units_switch", offsetof (StPrintOptions, units), ST_PRINT_LAYERS },
  { "flank_switch", offsetof (StPrintOptions, flank_lines), ST_PRINT_LAYERS },
  { "frame_switch", offsetof (StPrintOptions, frame), ST_PRINT_PIXELS },
  { "written_switch", offsetof (StPrintOptions, written_out), ST_PRINT_ANNEXES },
  { "summary_switch", offsetof (StPrintOptions, summary), ST_PRINT_ANNEXES },
  { "slip_switch", offsetof (StPrintOptions, score_slip), ST_PRINT_ANNEXES },
  { "lacking_switch", offsetof (StPrintOptions, only_lacking), ST_PRINT_CHOICE_OF_TILES },
};

static const char *const descriptions[ST_N_PRODUCTS] = {
  [ST_PRODUCT_SHEET] = N_ ("The map, the set-up and the text, to hand to the players"),
  [ST_PRODUCT_MAP] = N_ ("A picture for a web page or a forum post"),
  [ST_PRODUCT_BOARD] = N_ ("Pages to glue together and play on, with a key"),
  [ST_PRODUCT_POSTER] = N_ ("The board at true size, for a print shop"),
  [ST_PRODUCT_TILES] = N_ ("Hexes at true size, to lay on a real board"),
  [ST_PRODUCT_PIECES] = N_ ("What the scenario needs, against the boxes that you own"),
};

struct _StPrintForm
{
  GtkBox parent_instance;

  AdwComboRow *product_row;
  GtkLabel *description_label;
  AdwComboRow *format_row;
  AdwComboRow *paper_row;
  AdwComboRow *language_row;
  AdwComboRow *names_row;
  AdwComboRow *tile_row;
  GtkSpinButton *pixels_button;
  GtkSpinButton *millimeters_button;
  GtkSwitch *switches[G_N_ELEMENTS (switches)];
  GtkWidget *layers_group;
  GtkWidget *annexes_group;

  StDocument *document;
  StBookletForm *booklet_form;
  StCountsForm *counts_form;
  StPrintOptions options;
  GPtrArray *tiles; /* the interned id for each item of its row, NULL first */
  gboolean showing;
};

G_DEFINE_FINAL_TYPE (StPrintForm, st_print_form, GTK_TYPE_BOX)

static guint changed_signal;

static const GArray *
get_briefings (StPrintForm *self)
{
  return st_document_get_scenario (self->document)->briefings;
}

/* Shows the row that is or holds @widget. */
static void
show_row (gpointer widget, gboolean shown)
{
  gtk_widget_set_visible (gtk_widget_get_ancestor (widget, GTK_TYPE_LIST_BOX_ROW), shown);
}

static void
show_options (StPrintForm *self)
{
  const StPrintOptions *options = &self->options;
  StProduct product = options->product;

  self->showing = TRUE;
  adw_combo_row_set_selected (self->product_row, product);
  gtk_label_set_label (self->description_label, _ (descriptions[product]));
  adw_combo_row_set_selected (self->format_row, st_map_format_recall ());
  adw_combo_row_set_selected (self->paper_row, options->paper);
  adw_combo_row_set_selected (self->names_row, options->hex_names);
  gtk_spin_button_set_value (self->pixels_button, options->hex_pixels);
  gtk_spin_button_set_value (self->millimeters_button, options->hex_mm);
  for (gsize i = 0; i < G_N_ELEMENTS (switches); i++)
    {
      gtk_switch_set_active (self->switches[i], G_STRUCT_MEMBER (gboolean, options, switches[i].offset));
      show_row (self->switches[i], st_product_heeds (product, switches[i].aspect));
    }
  self->showing = FALSE;

  show_row (self->format_row, product == ST_PRODUCT_MAP);
  show_row (self->paper_row, st_product_heeds (product, ST_PRINT_PAPER));
  show_row (self->language_row, get_briefings (self)->len > 1);
  show_row (self->tile_row, st_product_heeds (product, ST_PRINT_CHOICE_OF_TILES));
  show_row (self->pixels_button, st_product_heeds (product, ST_PRINT_PIXELS));
  show_row (self->millimeters_button, st_product_heeds (product, ST_PRINT_HEX_MM));
  gtk_widget_set_visible (self->layers_group, st_product_heeds (product, ST_PRINT_LAYERS));
  gtk_widget_set_visible (self->annexes_group, st_product_heeds (product, ST_PRINT_ANNEXES));
  gtk_widget_set_visible (GTK_WIDGET (self->booklet_form), st_product_heeds (product, ST_PRINT_ANNEXES));
  gtk_widget_set_visible (GTK_WIDGET (self->counts_form), st_product_heeds (product, ST_PRINT_OWNED));
}

static void
emit_changed (StPrintForm *self)
{
  g_signal_emit (self, changed_signal, 0);
}

static void
changed_cb (StPrintForm *self)
{
  StPrintOptions *options = &self->options;

  if (self->showing)
    return;
  options->paper = adw_combo_row_get_selected (self->paper_row);
  options->hex_names = adw_combo_row_get_selected (self->names_row);
  options->hex_pixels = gtk_spin_button_get_value_as_int (self->pixels_button);
  options->hex_mm = gtk_spin_button_get_value (self->millimeters_button);
  for (gsize i = 0; i < G_N_ELEMENTS (switches); i++)
    G_STRUCT_MEMBER (gboolean, options, switches[i].offset) = gtk_switch_get_active (self->switches[i]);
  st_print_options_remember (options);
  st_map_format_remember (adw_combo_row_get_selected (self->format_row));
  emit_changed (self);
}

static void
product_chosen_cb (StPrintForm *self)
{
  if (self->showing)
    return;
  self->options = st_print_options_recall (self->document, adw_combo_row_get_selected (self->product_row));
  show_options (self);
  changed_cb (self);
}

static void
list_languages (StPrintForm *self)
{
  g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);
  guint shown = 0;

  ST_FOR_EACH (const StBriefing, briefing, get_briefings (self))
    {
      if (briefing->language == self->options.language)
        shown = g_list_model_get_n_items (G_LIST_MODEL (names));
      gtk_string_list_append (names, st_language_name (briefing->language));
    }
  adw_combo_row_set_model (self->language_row, G_LIST_MODEL (names));
  adw_combo_row_set_selected (self->language_row, shown);
}

static void
list_tiles (StPrintForm *self)
{
  g_autoptr (GPtrArray) lots = st_scenario_list_lots (st_document_get_scenario (self->document),
                                                      st_document_get_catalogue (self->document));
  /* Translators: all kinds of tile. */
  g_autoptr (GtkStringList) names = gtk_string_list_new ((const char *[]){ C_ ("tiles", "All"), NULL });

  g_ptr_array_add (self->tiles, NULL);
  for (guint i = 0; i < lots->len; i++)
    {
      const StLot *lot = lots->pdata[i];

      if (st_lot_is_cut_out (lot) && !g_ptr_array_find (self->tiles, lot->kind->id, NULL))
        {
          g_ptr_array_add (self->tiles, (gpointer) lot->kind->id);
          gtk_string_list_append (names, lot->kind->name);
        }
    }
  adw_combo_row_set_model (self->tile_row, G_LIST_MODEL (names));
}

static void
st_print_form_finalize (GObject *object)
{
  StPrintForm *self = ST_PRINT_FORM (object);

  g_clear_object (&self->document);
  g_ptr_array_unref (self->tiles);
  G_OBJECT_CLASS (st_print_form_parent_class)->finalize (object);
}

static void
st_print_form_class_init (StPrintFormClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = st_print_form_finalize;
  changed_signal =
      g_signal_new ("changed", ST_TYPE_PRINT_FORM, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_template_from_resource (widget_class, ST_RESOURCE_PATH "/ui/st-print-form.ui");
  gtk_widget_class_bind_template_child (widget_class, StPrintForm, product_row);
  gtk_widget_class_bind_template_child (widget_class, StPrintForm, description_label);
  gtk_widget_class_bind_template_child (widget_class, StPrintForm, format_row);
  gtk_widget_class_bind_template_child (widget_class, StPrintForm, paper_row);
  gtk_widget_class_bind_template_child (widget_class, StPrintForm, language_row);
  gtk_widget_class_bind_template_child (widget_class, StPrintForm, names_row);
  gtk_widget_class_bind_template_child (widget_class, StPrintForm, tile_row);
  gtk_widget_class_bind_template_child (widget_class, StPrintForm, pixels_button);
  gtk_widget_class_bind_template_child (widget_class, StPrintForm, millimeters_button);
  gtk_widget_class_bind_template_child (widget_class, StPrintForm, layers_group);
  gtk_widget_class_bind_template_child (widget_class, StPrintForm, annexes_group);
  for (gsize i = 0; i < G_N_ELEMENTS (switches); i++)
    gtk_widget_class_bind_template_child_full (
        widget_class, switches[i].id, FALSE,
        (gssize) (offsetof (StPrintForm, switches) + i * sizeof (gpointer)));
  gtk_widget_class_bind_template_callback (widget_class, product_chosen_cb);
  gtk_widget_class_bind_template_callback (widget_class, changed_cb);
}

static void
st_print_form_init (StPrintForm *self)
{
  self->showing = TRUE;
  self->tiles = g_ptr_array_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_spin_button_set_range (self->pixels_button, ST_MIN_HEX_PIXELS, ST_MAX_HEX_PIXELS);
  gtk_spin_button_set_range (self->millimeters_button, ST_MIN_HEX_MM, ST_MAX_HEX_MM);
}

StPrintForm *
st_print_form_new (StDocument *document, StProduct product)
{
  StPrintForm *self = g_object_new (ST_TYPE_PRINT_FORM, NULL);

  self->document = g_object_ref (document);
  self->options = st_print_options_recall (document, product);
  self->booklet_form = st_booklet_form_new (document);
  self->counts_form = st_counts_form_new (document);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->booklet_form));
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->counts_form));
  list_languages (self);
  list_tiles (self);
  show_options (self);

  g_signal_connect_swapped (self->booklet_form, "changed", G_CALLBACK (emit_changed), self);
  g_signal_connect_object (document, "changed", G_CALLBACK (emit_changed), self, G_CONNECT_SWAPPED);
  return self;
}

StPrintJob *
st_print_form_dup_job (StPrintForm *self)
{
  StPrintJob *job = st_print_job_new (self->document, &self->options);
  guint language = adw_combo_row_get_selected (self->language_row);

  if (language < get_briefings (self)->len)
    job->options.language = g_array_index (get_briefings (self), StBriefing, language).language;
  job->options.tile = self->tiles->pdata[adw_combo_row_get_selected (self->tile_row)];
  job->options.owned = *st_document_get_collection (self->document);
  if (self->options.product == ST_PRODUCT_MAP)
    job->format = adw_combo_row_get_selected (self->format_row);
  if (self->options.product == ST_PRODUCT_SHEET)
    st_booklet_form_fill_job (self->booklet_form, job);
  return job;
}
