#include "st-sheet-pane.h"

#include "st-config.h"
#include "st-page-view.h"
#include "st-preferences.h"
#include "st-print-preferences.h"

#define SHOWN_KEY "briefing.sheet"

struct _StSheetPane
{
  AdwBin parent_instance;

  AdwFlap *flap;
  GtkOverlay *overlay;
  GtkWidget *show_button;
  GtkWidget *hide_button;
  StPageView *page_view;

  StDocument *document;
};

G_DEFINE_FINAL_TYPE (StSheetPane, st_sheet_pane, ADW_TYPE_BIN)

void
st_sheet_pane_update (StSheetPane *self)
{
  g_autoptr (StPrintJob) job = NULL;
  StPrintOptions options;

  if (!gtk_widget_get_mapped (GTK_WIDGET (self->page_view)))
    return;
  options = st_print_options_recall (self->document, ST_PRODUCT_SHEET);
  job = st_print_job_new (self->document, &options);
  st_page_view_set_job (self->page_view, job);
}

static void
folded_cb (StSheetPane *self)
{
  adw_flap_set_reveal_flap (self->flap, !adw_flap_get_folded (self->flap)
                                            && st_preferences_get_boolean (SHOWN_KEY, TRUE));
}

/* Where the sheet covers the settings, it is shown only until it is next hidden. */
static void
toggle_cb (StSheetPane *self)
{
  gboolean shown = !adw_flap_get_reveal_flap (self->flap);

  adw_flap_set_reveal_flap (self->flap, shown);
  if (!adw_flap_get_folded (self->flap))
    st_preferences_set_boolean (SHOWN_KEY, shown);
  gtk_widget_grab_focus (shown ? self->hide_button : self->show_button);
}

static gboolean
st_sheet_pane_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (gtk_overlay_get_child (ST_SHEET_PANE (widget)->overlay));
}

static void
st_sheet_pane_finalize (GObject *object)
{
  g_clear_object (&ST_SHEET_PANE (object)->document);
  G_OBJECT_CLASS (st_sheet_pane_parent_class)->finalize (object);
}

static void
st_sheet_pane_class_init (StSheetPaneClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = st_sheet_pane_finalize;
  widget_class->grab_focus = st_sheet_pane_grab_focus;

  g_type_ensure (ST_TYPE_PAGE_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class, ST_RESOURCE_PATH "/ui/st-sheet-pane.ui");
  gtk_widget_class_bind_template_child (widget_class, StSheetPane, flap);
  gtk_widget_class_bind_template_child (widget_class, StSheetPane, overlay);
  gtk_widget_class_bind_template_child (widget_class, StSheetPane, show_button);
  gtk_widget_class_bind_template_child (widget_class, StSheetPane, hide_button);
  gtk_widget_class_bind_template_child (widget_class, StSheetPane, page_view);
  gtk_widget_class_bind_template_callback (widget_class, st_sheet_pane_update);
  gtk_widget_class_bind_template_callback (widget_class, folded_cb);
  gtk_widget_class_bind_template_callback (widget_class, toggle_cb);
}

static void
st_sheet_pane_init (StSheetPane *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
st_sheet_pane_new (StDocument *document, GtkWidget *content)
{
  StSheetPane *self = g_object_new (ST_TYPE_SHEET_PANE, NULL);

  self->document = g_object_ref (document);
  gtk_overlay_set_child (self->overlay, content);
  folded_cb (self);
  g_signal_connect_object (document, "changed", G_CALLBACK (st_sheet_pane_update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (document, "notify::language", G_CALLBACK (st_sheet_pane_update), self,
                           G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}
