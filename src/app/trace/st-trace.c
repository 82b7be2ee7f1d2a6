#include "st-trace.h"

#include "st-align-dialog.h"
#include "st-trace-bar.h"

#define DRIVER_KEY "st-trace-driver"

/* The bar is made late, to keep it out of the time to start. */
static void
scenario_changed_cb (StEditor *editor, AdwBin *slot)
{
  if (adw_bin_get_child (slot) == NULL
      && st_document_get_scenario (st_editor_get_document (editor))->underlay != NULL)
    adw_bin_set_child (slot, st_trace_bar_new (g_object_get_data (G_OBJECT (slot), DRIVER_KEY)));
}

void
st_trace_attach (StToolDriver *driver, AdwBin *slot)
{
  StEditor *editor = st_tool_driver_get_bench (driver)->editor;

  g_object_set_data (G_OBJECT (slot), DRIVER_KEY, driver);
  g_signal_connect_object (editor, "scenario-changed", G_CALLBACK (scenario_changed_cb), slot, 0);
  scenario_changed_cb (editor, slot);
}

/* Pictures that cannot be read are taken too, so that their refusal speaks of pictures. */
gboolean
st_trace_takes_file (GFile *file)
{
  g_autofree char *name = g_file_get_basename (file);

  return name != NULL
         && g_regex_match_simple ("\\.(png|jpe?g|pdf|avif|bmp|gif|heic|tiff?|webp)$", name,
                                  G_REGEX_CASELESS | G_REGEX_RAW, 0);
}

void
st_trace_file (GtkWidget *widget, StDocument *document, GFile *file)
{
  g_autoptr (StPageSource) source = st_page_source_new_for_file (file);

  st_align_dialog_present (widget, document, source);
}

gboolean
st_trace_clipboard (GtkWidget *widget, StDocument *document)
{
  g_autoptr (StPageSource) source = st_page_source_new_for_clipboard (gtk_widget_get_clipboard (widget));

  if (source != NULL)
    st_align_dialog_present (widget, document, source);
  return source != NULL;
}
