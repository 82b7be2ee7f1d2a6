#include "st-edit-actions.h"

#include "st-bench.h"
#include "st-clipboard.h"
#include "st-selection.h"
#include "st-trace.h"
#include "st-train.h"

#include <glib/gi18n.h>

/* Turns in a row all start from the same map, so that what one covers the next uncovers. */
typedef struct
{
  StToolDriver *driver;
  StScenario *before;
  StScenario *after;
  GArray *hexes_before;
  GArray *hexes_after;
  int sixths;
} Turns;

static void
turns_forget (Turns *turns)
{
  g_clear_pointer (&turns->before, st_scenario_unref);
  g_clear_pointer (&turns->after, st_scenario_unref);
  g_clear_pointer (&turns->hexes_before, g_array_unref);
  g_clear_pointer (&turns->hexes_after, g_array_unref);
  turns->sixths = 0;
}

static void
turns_free (gpointer turns, GClosure *closure)
{
  turns_forget (turns);
  g_free (turns);
}

static GdkClipboard *
get_clipboard (StBench *bench)
{
  return gtk_widget_get_clipboard (GTK_WIDGET (bench->view));
}

/* Returns a copy of the selection to work on. While painting, or with nothing selected, the hex that is
 * pointed at is selected first. If there is neither, it tells the user and returns NULL. */
static GArray *
take_selection (StBench *bench)
{
  const GArray *selection = st_editor_get_selection (bench->editor);
  gboolean painting = st_editor_get_tool (bench->editor) != ST_TOOL_SELECT;
  StHex hover;

  if (selection->len <= (painting ? 1 : 0) && st_editor_get_hover (bench->editor, &hover))
    st_editor_select_hex (bench->editor, hover);
  if (selection->len > 0)
    return g_array_copy ((GArray *) selection);

  st_editor_say (bench->editor, _ ("Select some hexes first."));
  return NULL;
}

static void
select_hexes (StBench *bench, const GArray *hexes, StContents contents)
{
  st_editor_set_tool (bench->editor, ST_TOOL_SELECT);
  st_editor_select_contents (bench->editor, hexes, contents);
}

static void
select_all_cb (GSimpleAction *action, GVariant *unused, gpointer driver)
{
  StBench *bench = st_tool_driver_settle (driver);
  const StBoard *board = &st_bench_get_scenario (bench)->board;
  g_autoptr (GArray) hexes =
      st_select_rectangle (board, st_hex (0, 0), st_hex (st_board_last_col (board), board->rows - 1));

  select_hexes (bench, hexes, ST_ALL_CONTENTS);
}

static void
select_none_cb (GSimpleAction *action, GVariant *unused, gpointer driver)
{
  st_editor_set_selection (st_tool_driver_settle (driver)->editor, NULL);
}

static void
select_layer_cb (GSimpleAction *action, GVariant *contents, gpointer driver)
{
  StBench *bench = st_tool_driver_settle (driver);
  g_autoptr (GArray) hexes =
      st_select_contents (st_bench_get_scenario (bench), g_variant_get_byte (contents));

  select_hexes (bench, hexes, g_variant_get_byte (contents));
}

static void
select_like_cb (GSimpleAction *action, GVariant *unused, gpointer driver)
{
  StBench *bench = st_tool_driver_settle (driver);
  StAim aim = st_tool_driver_get_aim (driver);

  st_editor_set_tool (bench->editor, ST_TOOL_SELECT);
  if (st_bench_content_at (bench, &aim) != 0)
    st_select_tool_select_like (bench, &aim);
  else
    st_editor_say (bench->editor, _ ("Point at a piece to select all of its kind."));
}

/* Unlike a cut, which may be pasted back, this takes the wagon of each train with it. */
static void
delete_hexes (StBench *bench, const GArray *hexes, StContents contents)
{
  g_autoptr (StScenario) edited = st_document_edit (bench->document);
  StCanvas canvas = st_editor_get_canvas (bench->editor, edited);

  ST_FOR_EACH (const StHex, hex, hexes)
    if (st_contents_have (contents, ST_CONTENT_UNIT))
      st_train_set_wagon (&canvas, *hex, NULL);
  st_selection_delete (edited, hexes, contents);
  st_document_commit (bench->document, edited, _ ("Delete"));
}

/* A single hex loses one thing at a time, from the top. */
static void
delete_cb (GSimpleAction *action, GVariant *unused, gpointer driver)
{
  StBench *bench = st_tool_driver_get_bench (driver);
  g_autoptr (GArray) hexes = NULL;
  StContents contents;

  if (st_tool_driver_is_dragging (driver) || bench->floating != NULL)
    {
      st_tool_driver_cancel (driver);
      st_tool_driver_set_floating (driver, NULL);
      return;
    }

  hexes = take_selection (bench);
  if (hexes == NULL)
    return;

  contents = st_editor_get_selected_contents (bench->editor);
  if (hexes->len == 1)
    contents = st_contents_topmost (
        contents & st_scenario_contents_at (st_bench_get_scenario (bench), g_array_index (hexes, StHex, 0)));
  delete_hexes (bench, hexes, contents);
}

static void
delete_layer_cb (GSimpleAction *action, GVariant *contents, gpointer driver)
{
  g_autoptr (GArray) hexes = take_selection (st_tool_driver_settle (driver));

  if (hexes != NULL)
    delete_hexes (st_tool_driver_get_bench (driver), hexes, g_variant_get_byte (contents));
}

/* Returns the hexes that were copied, or NULL. */
static GArray *
copy_selection (StBench *bench)
{
  g_autoptr (GArray) hexes = take_selection (bench);
  g_autoptr (StScenario) fragment = NULL;
  g_autoptr (GArray) held = NULL;

  if (hexes == NULL)
    return NULL;

  fragment = st_selection_copy (st_bench_get_scenario (bench), hexes,
                                st_editor_get_selected_contents (bench->editor));
  held = st_select_contents (fragment, ST_ALL_CONTENTS);
  if (held->len == 0)
    {
      st_editor_say (bench->editor, _ ("There is nothing on the selected hexes."));
      return NULL;
    }

  st_clipboard_write (get_clipboard (bench), fragment);
  return g_steal_pointer (&hexes);
}

static void
copy_cb (GSimpleAction *action, GVariant *unused, gpointer driver)
{
  GArray *hexes = copy_selection (st_tool_driver_settle (driver));

  g_clear_pointer (&hexes, g_array_unref);
}

static void
cut_cb (GSimpleAction *action, GVariant *unused, gpointer driver)
{
  StBench *bench = st_tool_driver_settle (driver);
  g_autoptr (GArray) hexes = copy_selection (bench);
  g_autoptr (StScenario) edited = NULL;

  if (hexes == NULL)
    return;
  edited = st_document_edit (bench->document);
  st_selection_delete (edited, hexes, st_editor_get_selected_contents (bench->editor));
  st_document_commit (bench->document, edited, _ ("Cut"));
}

/* The fragment floats in the middle of the largest board, where it has room to turn. */
static void
float_fragment (StToolDriver *driver, const StScenario *fragment)
{
  StBench *bench = st_tool_driver_settle (driver);
  g_autoptr (StScenario) floating = st_scenario_new ();
  g_autoptr (GArray) hexes = NULL;

  floating->board = st_board_sized (ST_MAX_COLUMNS, ST_MAX_ROWS);
  hexes = st_selection_paste (
      floating, fragment, st_board_hex_at (&floating->board, st_board_count_hexes (&floating->board) / 2));
  if (hexes->len == 0)
    {
      st_editor_say (bench->editor, _ ("The map on the clipboard is empty."));
      return;
    }

  st_editor_end_picking (bench->editor);
  st_tool_driver_set_floating (driver, floating);
  gtk_widget_grab_focus (GTK_WIDGET (bench->view));
}

static void
pasted_cb (GObject *clipboard, GAsyncResult *result, gpointer user_data)
{
  g_autofree GWeakRef *weak_driver = user_data;
  g_autoptr (StToolDriver) driver = g_weak_ref_get (weak_driver);
  g_autoptr (GError) error = NULL;
  g_autoptr (StScenario) fragment = st_clipboard_read_finish (result, &error);

  g_weak_ref_clear (weak_driver);
  if (driver == NULL)
    return;
  if (fragment != NULL)
    float_fragment (driver, fragment);
  else
    st_editor_say (st_tool_driver_get_bench (driver)->editor, error->message);
}

static void
paste_cb (GSimpleAction *action, GVariant *unused, gpointer driver)
{
  StBench *bench = st_tool_driver_settle (driver);
  GWeakRef *weak_driver;

  if (st_trace_clipboard (GTK_WIDGET (bench->view), bench->document))
    return;
  weak_driver = g_new0 (GWeakRef, 1);
  g_weak_ref_init (weak_driver, driver);
  st_clipboard_read_async (get_clipboard (bench), st_bench_get_catalogue (bench), pasted_cb, weak_driver);
}

/* Turns the floating paste by @sixths, or with none flips it. */
static void
reshape_floating (StToolDriver *driver, int sixths, gboolean top_to_bottom)
{
  StBench *bench = st_tool_driver_get_bench (driver);
  const StCatalogue *catalogue = st_bench_get_catalogue (bench);
  g_autoptr (StScenario) fragment = st_scenario_copy (bench->floating);
  g_autoptr (GArray) hexes = st_select_contents (fragment, ST_ALL_CONTENTS);

  if (sixths != 0)
    st_selection_rotate (fragment, catalogue, hexes, ST_ALL_CONTENTS, st_hexes_middle (hexes), sixths);
  else
    st_selection_flip (fragment, catalogue, hexes, ST_ALL_CONTENTS, top_to_bottom);
  st_tool_driver_set_floating (driver, fragment);
}

static gboolean
turns_continue (const Turns *turns, const StScenario *scenario, const GArray *hexes)
{
  if (turns->after != scenario || turns->hexes_after->len != hexes->len)
    return FALSE;
  for (guint i = 0; i < hexes->len; i++)
    if (!st_hex_equal (g_array_index (hexes, StHex, i), g_array_index (turns->hexes_after, StHex, i)))
      return FALSE;
  return TRUE;
}

static void
rotate_selection (Turns *turns, StBench *bench, int sixths)
{
  g_autoptr (GArray) selection = take_selection (bench);
  StContents contents = st_editor_get_selected_contents (bench->editor);
  g_autoptr (StScenario) edited = NULL;
  g_autoptr (GArray) hexes = NULL;

  if (selection == NULL)
    return;
  if (!turns_continue (turns, st_bench_get_scenario (bench), selection))
    {
      turns_forget (turns);
      turns->before = st_scenario_ref (st_bench_get_scenario (bench));
      turns->hexes_before = g_steal_pointer (&selection);
    }

  edited = st_scenario_copy (turns->before);
  hexes = g_array_copy (turns->hexes_before);
  if (!st_selection_rotate (edited, st_bench_get_catalogue (bench), hexes, contents, st_hexes_middle (hexes),
                            turns->sixths + sixths))
    {
      st_editor_say (bench->editor, _ ("There is no room to rotate the selection here."));
      return;
    }

  st_document_commit (bench->document, edited, _ ("Rotate selection"));
  st_editor_select_contents (bench->editor, hexes, contents);

  g_clear_pointer (&turns->after, st_scenario_unref);
  g_clear_pointer (&turns->hexes_after, g_array_unref);
  turns->after = st_scenario_ref (st_bench_get_scenario (bench));
  turns->hexes_after = g_array_copy ((GArray *) st_editor_get_selection (bench->editor));
  turns->sixths += sixths;
}

static void
rotate_cb (GSimpleAction *action, GVariant *sixths, Turns *turns)
{
  StBench *bench = st_tool_driver_settle (turns->driver);

  if (bench->floating != NULL)
    reshape_floating (turns->driver, g_variant_get_int32 (sixths), FALSE);
  else
    rotate_selection (turns, bench, g_variant_get_int32 (sixths));
}

static void
flip_selection (StBench *bench, gboolean top_to_bottom)
{
  g_autoptr (GArray) hexes = take_selection (bench);
  g_autoptr (StScenario) edited = st_document_edit (bench->document);
  StContents contents = st_editor_get_selected_contents (bench->editor);

  if (hexes == NULL)
    return;
  if (!st_selection_flip (edited, st_bench_get_catalogue (bench), hexes, contents, top_to_bottom))
    {
      st_editor_say (bench->editor, _ ("There is no room to flip the selection here."));
      return;
    }

  st_document_commit (bench->document, edited, _ ("Flip selection"));
  st_editor_select_contents (bench->editor, hexes, contents);
}

static void
flip_cb (GSimpleAction *action, GVariant *top_to_bottom, gpointer driver)
{
  StBench *bench = st_tool_driver_settle (driver);

  if (bench->floating != NULL)
    reshape_floating (driver, 0, g_variant_get_boolean (top_to_bottom));
  else
    flip_selection (bench, g_variant_get_boolean (top_to_bottom));
}

void
st_add_selection_actions (GActionMap *actions, StToolDriver *driver)
{
  static const GActionEntry entries[] = {
    { .name = "select-all", .activate = select_all_cb },
    { .name = "select-none", .activate = select_none_cb },
    { .name = "select-layer", .activate = select_layer_cb, .parameter_type = "y" },
    { .name = "select-like", .activate = select_like_cb },
    { .name = "delete", .activate = delete_cb },
    { .name = "delete-layer", .activate = delete_layer_cb, .parameter_type = "y" },
    { .name = "cut", .activate = cut_cb },
    { .name = "copy", .activate = copy_cb },
    { .name = "paste", .activate = paste_cb },
    { .name = "flip", .activate = flip_cb, .parameter_type = "b" },
  };
  g_autoptr (GSimpleAction) rotate = g_simple_action_new ("rotate", G_VARIANT_TYPE_INT32);
  Turns *turns = g_new0 (Turns, 1);

  g_action_map_add_action_entries (actions, entries, G_N_ELEMENTS (entries), driver);

  turns->driver = driver;
  g_signal_connect_data (rotate, "activate", G_CALLBACK (rotate_cb), turns, turns_free, 0);
  g_action_map_add_action (actions, G_ACTION (rotate));
}
