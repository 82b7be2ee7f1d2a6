#include "st-test-form.h"

#define WINDOW_HEIGHT 850

typedef struct
{
  StTestFormNew form_new;
  int width;
  StTestFormFunc test;
} Case;

static GArray *
parse_hexes (const StScenario *scenario, const char *hex_names)
{
  GArray *hexes = st_board_parse_hexes (&scenario->board, hex_names, NULL);

  g_assert_nonnull (hexes);
  return hexes;
}

static void
paint (StScenario *scenario, StBrush brush, const char *hex_names)
{
  g_autoptr (GArray) hexes = parse_hexes (scenario, hex_names);

  st_canvas_paint (&(StCanvas){ .scenario = scenario, .catalogue = st_test_catalogue () }, &brush, hexes);
}

static StScenario *
make_scenario (void)
{
  StScenario *scenario = st_scenario_new ();

  paint (scenario, st_brush_for_unit ("infantry", ST_SIDE_ALLIES), "B1 F1 G1 L1");
  paint (scenario, st_brush_for_unit ("infantry", ST_SIDE_AXIS), "B9 F9 G9 L9");
  return scenario;
}

static void
forget_cb (gpointer alive, GObject *widget)
{
  g_hash_table_remove (alive, widget);
}

static void
watch_widgets (GtkWidget *widget, GHashTable *alive)
{
  g_hash_table_add (alive, widget);
  g_object_weak_ref (G_OBJECT (widget), forget_cb, alive);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    watch_widgets (child, alive);
}

static void
run_case (gconstpointer data)
{
  const Case *test_case = data;
  g_autoptr (StScenario) scenario = make_scenario ();
  g_autoptr (StArt) art = st_art_new (st_test_catalogue ());
  g_autoptr (GHashTable) alive = g_hash_table_new (NULL, NULL);
  StTestForm form = { .document = st_document_new (st_test_catalogue (), scenario) };

  form.editor = st_editor_new (form.document, art);
  form.widget = test_case->form_new (form.editor);
  form.window = st_test_show_widget (form.widget, test_case->width, WINDOW_HEIGHT);

  test_case->test (&form);
  st_test_assert_controls_named (form.widget);

  watch_widgets (form.widget, alive);
  st_test_close (form.window);
  st_test_wait_until (g_hash_table_size (alive) == 0);
  g_assert_finalize_object (form.editor);
  g_assert_finalize_object (form.document);
}

void
st_test_form_add (const char *path, StTestFormNew form_new, int width, StTestFormFunc test)
{
  Case test_case = { form_new, width, test };

  g_test_add_data_func_full (path, g_memdup2 (&test_case, sizeof test_case), run_case, g_free);
}

const StScenario *
st_test_form_scenario (StTestForm *form)
{
  return st_document_get_scenario (form->document);
}

StCell
st_test_form_cell (StTestForm *form, const char *hex_name)
{
  const StCell *cell = st_scenario_get_cell (st_test_form_scenario (form), st_test_hex (hex_name));

  return cell != NULL ? *cell : st_cell (st_test_hex (hex_name));
}

void
st_test_form_paint (StTestForm *form, StBrush brush, const char *hex_names)
{
  g_autoptr (StScenario) edited = st_document_edit (form->document);

  paint (edited, brush, hex_names);
  st_document_commit (form->document, edited, "Paint");
}

void
st_test_form_select (StTestForm *form, const char *hex_names)
{
  g_autoptr (GArray) hexes = parse_hexes (st_test_form_scenario (form), hex_names);

  st_editor_set_selection (form->editor, hexes);
}

void
st_test_form_pick (StTestForm *form, const char *hex_names)
{
  g_autoptr (GArray) hexes = parse_hexes (st_test_form_scenario (form), hex_names);

  g_assert_true (st_editor_is_picking (form->editor));
  st_editor_set_picked (form->editor, hexes);
  st_editor_end_picking (form->editor);
}

gpointer
st_test_row (gpointer root, const char *title)
{
  g_autoptr (GPtrArray) widgets = st_test_list_widgets (root);

  for (guint i = 0; i < widgets->len; i++)
    if (ADW_IS_PREFERENCES_ROW (widgets->pdata[i])
        && g_strcmp0 (adw_preferences_row_get_title (widgets->pdata[i]), title) == 0)
      return widgets->pdata[i];
  return NULL;
}

static gpointer
find_control (gpointer root, const char *title)
{
  const GType types[] = { ADW_TYPE_COMBO_ROW, GTK_TYPE_EDITABLE, GTK_TYPE_SWITCH, GTK_TYPE_TEXT_VIEW };
  gpointer row = st_test_row (root, title);
  gpointer control = NULL;

  for (gsize i = 0; row != NULL && control == NULL && i < G_N_ELEMENTS (types); i++)
    control = st_test_lookup_type (row, types[i]);
  if (control == NULL)
    g_error ("No row is titled “%s”", title);
  return control;
}

static void
choose (AdwComboRow *row, const char *label)
{
  GtkStringList *labels = GTK_STRING_LIST (adw_combo_row_get_model (row));
  guint position = 0;

  while (position < g_list_model_get_n_items (G_LIST_MODEL (labels))
         && !g_str_equal (gtk_string_list_get_string (labels, position), label))
    position++;
  g_assert_cmpstr (gtk_string_list_get_string (labels, position), ==, label);
  adw_combo_row_set_selected (row, position);
}

static void
replace_text (GtkTextBuffer *buffer, const char *text)
{
  gtk_text_buffer_begin_user_action (buffer);
  gtk_text_buffer_set_text (buffer, text, -1);
  gtk_text_buffer_end_user_action (buffer);
}

void
st_test_row_set (gpointer root, const char *title, const char *value)
{
  gpointer control = find_control (root, title);

  if (ADW_IS_COMBO_ROW (control))
    choose (control, value);
  else if (GTK_IS_EDITABLE (control))
    gtk_editable_set_text (control, value);
  else if (GTK_IS_SWITCH (control))
    gtk_switch_set_active (control, g_str_equal (value, "on"));
  else
    replace_text (gtk_text_view_get_buffer (control), value);
}

void
st_test_tick_units (gpointer row, const char *labels)
{
  GtkMenuButton *button = st_test_find_type (row, GTK_TYPE_MENU_BUTTON);
  g_auto (GStrv) names = g_strsplit (labels, ", ", -1);

  for (char **name = names; *name != NULL; name++)
    {
      GtkWidget *control;

      gtk_menu_button_popup (button);
      control = st_test_find (gtk_menu_button_get_popover (button), *name);
      if (GTK_IS_BUTTON (control) && gtk_widget_is_sensitive (control))
        g_signal_emit_by_name (control, "clicked");
      else if (gtk_widget_is_sensitive (control))
        gtk_widget_activate (control);
    }
  gtk_menu_button_popdown (button);

  /* GTK keeps hold of a focused widget that is hidden twice within one frame. */
  st_test_settle ();
}

static char *
read_row (gpointer root, const char *title)
{
  gpointer control = find_control (root, title);
  char *text;

  if (ADW_IS_COMBO_ROW (control))
    return g_strdup (gtk_string_object_get_string (adw_combo_row_get_selected_item (control)));
  if (GTK_IS_EDITABLE (control))
    return g_strdup (gtk_editable_get_text (control));
  if (GTK_IS_SWITCH (control))
    return g_strdup (gtk_switch_get_active (control) ? "on" : "off");
  g_object_get (gtk_text_view_get_buffer (control), "text", &text, NULL);
  return text;
}

void
st_test_assert_row (gpointer root, const char *title, const char *value)
{
  g_autofree char *shown = read_row (root, title);

  g_assert_cmpstr (shown, ==, value);
}

void
st_test_form_edit (StTestForm *form, gpointer root, const char *title, const char *value,
                   const char *step_name)
{
  g_autoptr (StScenario) before = st_scenario_ref (st_test_form_scenario (form));
  g_autofree char *old_value = read_row (root, title);

  g_test_message ("%s: %s", title, value);
  st_test_row_set (root, title, value);
  g_assert_false (st_scenario_equal (st_test_form_scenario (form), before));
  g_assert_cmpstr (st_document_get_undo_name (form->document), ==, step_name);

  st_document_undo (form->document);
  g_assert_true (st_scenario_equal (st_test_form_scenario (form), before));
  st_test_assert_row (root, title, old_value);

  st_document_redo (form->document);
  st_test_assert_row (root, title, value);
}
