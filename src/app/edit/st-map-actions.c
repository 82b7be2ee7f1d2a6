#include "st-edit-actions.h"

#include "st-bench.h"
#include "st-board-size-dialog.h"

#include <glib/gi18n.h>

#define LOSS_MARKS "losses"

/* A change that waits for the user's consent. */
typedef struct
{
  StBench *bench;
  StTransform transform;
} Proposal;

static void
apply (StBench *bench, const StTransform *transform)
{
  g_autoptr (StScenario) edited = st_document_edit (bench->document);

  st_transform_apply (transform, edited, st_bench_get_catalogue (bench));
  st_document_commit (bench->document, edited, st_transform_name (transform));
  st_editor_set_selection (bench->editor, NULL);
}

static void
mark_losses (StBench *bench, const StTransform *transform)
{
  g_autoptr (GArray) hexes = st_transform_list_losses (transform, st_bench_get_scenario (bench));
  g_autoptr (GArray) marks = st_marks_new ();

  for (guint i = 0; i < hexes->len; i++)
    st_marks_add (marks, st_mark_ring (g_array_index (hexes, StHex, i), ST_RING_REMOVED));
  st_board_view_set_marks (bench->view, LOSS_MARKS, (const StMark *) marks->data, marks->len);
}

static void
conclude (StBench *bench, const StTransform *transform, const char *response)
{
  st_board_view_clear_marks (bench->view, LOSS_MARKS);
  if (g_str_equal (response, "apply"))
    apply (bench, transform);
}

static GtkWindow *
get_window (StBench *bench)
{
  return GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (bench->view)));
}

static void
consent_cb (AdwMessageDialog *dialog, const char *response, Proposal *proposal)
{
  conclude (proposal->bench, &proposal->transform, response);
}

static void
ask_consent (StBench *bench, const StTransform *transform, const char *losses)
{
  GtkWidget *widget =
      adw_message_dialog_new (get_window (bench), _ ("Remove What Leaves the Board?"), losses);
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG (widget);
  Proposal *proposal = g_new (Proposal, 1);

  *proposal = (Proposal){ bench, *transform };
  g_object_set_data_full (G_OBJECT (dialog), "proposal", proposal, g_free);
  g_signal_connect (dialog, "response", G_CALLBACK (consent_cb), proposal);

  adw_message_dialog_add_responses (dialog, "cancel", _ ("_Cancel"), "apply", _ ("_Remove"), NULL);
  adw_message_dialog_set_response_appearance (dialog, "apply", ADW_RESPONSE_DESTRUCTIVE);
  adw_message_dialog_set_default_response (dialog, "cancel");
  mark_losses (bench, transform);
  gtk_window_present (GTK_WINDOW (dialog));
}

static void
propose (StToolDriver *driver, StTransform transform)
{
  StBench *bench = st_tool_driver_settle (driver);
  g_autofree char *losses = st_transform_describe_losses (&transform, st_bench_get_scenario (bench));

  if (losses != NULL)
    ask_consent (bench, &transform, losses);
  else
    apply (bench, &transform);
}

static void
transform_cb (GSimpleAction *action, GVariant *id, gpointer driver)
{
  static const char *const ids[] = { "flip-left-right", "flip-top-bottom", "turn-round", "exchange-sides",
                                     NULL };
  static const StTransformType types[] = { ST_TRANSFORM_FLIP_LEFT_RIGHT, ST_TRANSFORM_FLIP_TOP_BOTTOM,
                                           ST_TRANSFORM_TURN_ROUND, ST_TRANSFORM_EXCHANGE_SIDES };
  int found = st_find_word (ids, g_variant_get_string (id, NULL));

  g_return_if_fail (found >= 0);
  propose (driver, (StTransform){ .type = types[found] });
}

static void
shift_cb (GSimpleAction *action, GVariant *by, gpointer driver)
{
  StTransform transform = { .type = ST_TRANSFORM_SHIFT };

  g_variant_get (by, "(ii)", &transform.right, &transform.down);
  propose (driver, transform);
}

static void
face_cb (GSimpleAction *action, GVariant *id, gpointer driver)
{
  const char *face = g_intern_string (g_variant_get_string (id, NULL));

  propose (driver, (StTransform){ .type = ST_TRANSFORM_CHANGE_FACE, .face = face });
}

static void
size_changed_cb (StBoardSizeDialog *dialog, StBench *bench)
{
  StTransform transform = st_board_size_dialog_get_transform (dialog);

  mark_losses (bench, &transform);
}

static void
size_response_cb (StBoardSizeDialog *dialog, const char *response, StBench *bench)
{
  StTransform transform = st_board_size_dialog_get_transform (dialog);

  g_signal_handlers_disconnect_by_func (dialog, size_changed_cb, bench);
  conclude (bench, &transform, response);
}

static void
resize_cb (GSimpleAction *action, GVariant *unused, gpointer driver)
{
  StBench *bench = st_tool_driver_settle (driver);
  GtkWidget *dialog = st_board_size_dialog_new (get_window (bench), st_bench_get_scenario (bench));

  g_signal_connect (dialog, "changed", G_CALLBACK (size_changed_cb), bench);
  g_signal_connect (dialog, "response", G_CALLBACK (size_response_cb), bench);
  gtk_window_present (GTK_WINDOW (dialog));
}

static void
show_face (StDocument *document, GSimpleAction *action)
{
  g_simple_action_set_state (action, g_variant_new_string (st_document_get_scenario (document)->face));
}

void
st_add_map_actions (GActionMap *actions, StToolDriver *driver)
{
  static const GActionEntry entries[] = {
    { .name = "transform", .activate = transform_cb, .parameter_type = "s" },
    { .name = "shift", .activate = shift_cb, .parameter_type = "(ii)" },
    { .name = "face", .activate = face_cb, .parameter_type = "s", .state = "''" },
    { .name = "resize", .activate = resize_cb },
  };
  StDocument *document = st_tool_driver_get_bench (driver)->document;
  GAction *face;

  g_action_map_add_action_entries (actions, entries, G_N_ELEMENTS (entries), driver);
  face = g_action_map_lookup_action (actions, "face");
  g_signal_connect_object (document, "changed", G_CALLBACK (show_face), face, 0);
  show_face (document, G_SIMPLE_ACTION (face));
}
