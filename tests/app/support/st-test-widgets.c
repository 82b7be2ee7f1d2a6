#include "st-test-widgets.h"

#include <string.h>

static void
collect (GtkWidget *widget, GPtrArray *widgets)
{
  if (!gtk_widget_get_mapped (widget))
    return;
  g_ptr_array_add (widgets, widget);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    collect (child, widgets);
}

GPtrArray *
st_test_list_widgets (gpointer root)
{
  GPtrArray *widgets = g_ptr_array_new ();

  if (root == NULL)
    root = st_test_front_window ();
  if (root != NULL)
    collect (root, widgets);
  return widgets;
}

/* GTK can only compare an accessible value, but it tells the real one when that differs. */
static char *
dup_own_name (GtkWidget *widget)
{
  char *name = NULL;

  if (gtk_test_accessible_has_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_LABEL))
    name = gtk_test_accessible_check_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_LABEL, "");
  return name != NULL ? name : g_strdup ("");
}

/* The real value of a relation is told as the addresses of its widgets. */
static char *
dup_name_of_label (GtkWidget *widget, const char *addresses)
{
  char address[32];
  char *name = NULL;

  g_snprintf (address, sizeof address, "<%p>", (void *) widget);
  if (strstr (addresses, address) != NULL)
    return GTK_IS_LABEL (widget) ? g_strdup (gtk_label_get_text (GTK_LABEL (widget))) : dup_own_name (widget);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL && name == NULL;
       child = gtk_widget_get_next_sibling (child))
    name = dup_name_of_label (child, addresses);
  return name;
}

char *
st_test_accessible_name (gpointer widget)
{
  g_autofree char *own = dup_own_name (widget);
  g_autofree char *addresses = NULL;
  char *name = NULL;

  if (*own != '\0' || !gtk_test_accessible_has_relation (widget, GTK_ACCESSIBLE_RELATION_LABELLED_BY))
    return g_steal_pointer (&own);
  addresses = gtk_test_accessible_check_relation (widget, GTK_ACCESSIBLE_RELATION_LABELLED_BY, widget, NULL);
  for (GtkWidget *around = widget; addresses != NULL && around != NULL && name == NULL;
       around = gtk_widget_get_parent (around))
    name = dup_name_of_label (around, addresses);
  return name != NULL ? name : g_strdup ("");
}

static gboolean
is_control (GtkWidget *widget)
{
  if (GTK_IS_LIST_BOX_ROW (widget))
    return gtk_list_box_row_get_activatable (GTK_LIST_BOX_ROW (widget));
  return GTK_IS_BUTTON (widget) || GTK_IS_CHECK_BUTTON (widget) || GTK_IS_MENU_BUTTON (widget)
         || GTK_IS_SWITCH (widget) || GTK_IS_DROP_DOWN (widget) || GTK_IS_TEXT_VIEW (widget)
         || GTK_IS_SCALE (widget) || GTK_IS_FLOW_BOX_CHILD (widget)
         || (GTK_IS_EDITABLE (widget) && !GTK_IS_TEXT (widget))
         || gtk_accessible_get_accessible_role (GTK_ACCESSIBLE (widget)) == GTK_ACCESSIBLE_ROLE_MENU_ITEM;
}

static gboolean
is_called (GtkWidget *widget, const char *name)
{
  g_autofree char *accessible = st_test_accessible_name (widget);

  return g_str_equal (accessible, name) || g_str_equal (gtk_widget_get_name (widget), name)
         || g_strcmp0 (gtk_buildable_get_buildable_id (GTK_BUILDABLE (widget)), name) == 0
         || g_strcmp0 (gtk_widget_get_tooltip_text (widget), name) == 0
         || (GTK_IS_LABEL (widget) && g_str_equal (gtk_label_get_text (GTK_LABEL (widget)), name));
}

/* An open popover takes all input, so what is in it comes first. */
static int
rank (GtkWidget *widget)
{
  return (GTK_IS_POPOVER (gtk_widget_get_native (widget)) ? 2 : 0) + (is_control (widget) ? 1 : 0);
}

gpointer
st_test_lookup (gpointer root, const char *name)
{
  g_autoptr (GPtrArray) widgets = st_test_list_widgets (root);
  GtkWidget *best = NULL;

  for (guint i = 0; i < widgets->len; i++)
    if (is_called (widgets->pdata[i], name) && (best == NULL || rank (widgets->pdata[i]) > rank (best)))
      best = widgets->pdata[i];
  return best;
}

gpointer
st_test_find (gpointer root, const char *name)
{
  g_autofree char *what = g_strdup_printf ("a widget called “%s”", name);
  gint64 since = g_get_monotonic_time ();

  while (st_test_keep_waiting (st_test_lookup (root, name) != NULL, since, what))
    continue;
  return st_test_lookup (root, name);
}

gpointer
st_test_lookup_type (gpointer root, GType type)
{
  g_autoptr (GPtrArray) widgets = st_test_list_widgets (root);

  for (guint i = 0; i < widgets->len; i++)
    if (g_type_is_a (G_OBJECT_TYPE (widgets->pdata[i]), type))
      return widgets->pdata[i];
  return NULL;
}

gpointer
st_test_find_type (gpointer root, GType type)
{
  gint64 since = g_get_monotonic_time ();

  while (st_test_keep_waiting (st_test_lookup_type (root, type) != NULL, since, g_type_name (type)))
    continue;
  return st_test_lookup_type (root, type);
}

gboolean
st_test_shows_text (gpointer root, const char *part)
{
  g_autoptr (GPtrArray) widgets = st_test_list_widgets (root);

  for (guint i = 0; i < widgets->len; i++)
    if (GTK_IS_LABEL (widgets->pdata[i]) && strstr (gtk_label_get_text (widgets->pdata[i]), part) != NULL)
      return TRUE;
  return FALSE;
}

/* The toolkit names the parts of its own compound widgets, or does not. */
static gboolean
is_part_of_toolkit_widget (GtkWidget *widget)
{
  GtkWidget *parent = gtk_widget_get_parent (widget);

  return GTK_IS_MENU_BUTTON (parent) || GTK_IS_DROP_DOWN (parent) || GTK_IS_SPIN_BUTTON (parent)
         || ADW_IS_SPLIT_BUTTON (parent) || GTK_IS_WINDOW_CONTROLS (parent)
         || gtk_widget_get_ancestor (widget, ADW_TYPE_VIEW_SWITCHER) != NULL;
}

/* A cell that takes no focus only holds the real control. */
static gboolean
needs_name (GtkWidget *widget)
{
  if ((GTK_IS_FLOW_BOX_CHILD (widget) || GTK_IS_LIST_BOX_ROW (widget)) && !gtk_widget_get_focusable (widget))
    return FALSE;
  return is_control (widget) && !is_part_of_toolkit_widget (widget);
}

static void
describe (GtkWidget *widget, GString *text)
{
  g_string_append (text, "\n ");
  for (; widget != NULL; widget = gtk_widget_get_parent (widget))
    {
      const char *id = gtk_buildable_get_buildable_id (GTK_BUILDABLE (widget));

      g_string_append_printf (text, " %s", G_OBJECT_TYPE_NAME (widget));
      if (id != NULL && *id != '_')
        g_string_append_printf (text, "#%s", id);
      if (g_str_has_prefix (G_OBJECT_TYPE_NAME (widget), "St"))
        break;
    }
}

void
st_test_assert_controls_named (gpointer root)
{
  g_autoptr (GPtrArray) widgets = st_test_list_widgets (root);
  g_autoptr (GString) nameless = g_string_new (NULL);

  g_assert_cmpuint (widgets->len, >, 0);
  for (guint i = 0; i < widgets->len; i++)
    if (needs_name (widgets->pdata[i]))
      {
        g_autofree char *name = st_test_accessible_name (widgets->pdata[i]);

        if (*name == '\0')
          describe (widgets->pdata[i], nameless);
      }
  if (nameless->len > 0)
    g_test_fail_printf ("Controls with no accessible name:%s", nameless->str);
}
