#include "st-application.h"

#include <glib/gi18n.h>

#include "st-catalogue-reader.h"
#include "st-config.h"
#include "st-opening.h"
#include "st-popovers.h"
#include "st-preferences.h"
#include "st-recovery.h"
#include "st-window.h"

#define STYLE_KEY "window.style"
#define METER_KEY "edit.balance-meter"

struct _StApplication
{
  AdwApplication parent_instance;

  StCatalogue *catalogue;
  StWorker *draft_worker;
  StWorker *thumbnail_worker;
  gboolean quitting;
};

G_DEFINE_FINAL_TYPE (StApplication, st_application, ADW_TYPE_APPLICATION)

/* No plain key belongs here: these come before those of a text field. */
static const struct
{
  const char *action;
  const char *keys[3];
} accelerators[] = {
  { "app.new-window", { "<Control><Shift>n" } },
  { "app.quit", { "<Control>q" } },
  { "window.close", { "<Control>w" } },
  { "win.new", { "<Control>n" } },
  { "win.open", { "<Control>o" } },
  { "win.save", { "<Control>s" } },
  { "win.save-as", { "<Control><Shift>s" } },
  { "win.export", { "<Control>e" } },
  { "win.print", { "<Control>p" } },
  { "win.copy-map", { "<Control><Shift>c" } },
  { "win.revisions", { "<Control>h" } },
  { "win.undo", { "<Control>z" } },
  { "win.redo", { "<Control><Shift>z", "<Control>y" } },
  { "win.show-view::edit", { "<Alt>1" } },
  { "win.show-view::briefing", { "<Alt>2" } },
  { "win.show-view::play", { "<Alt>3" } },
  { "win.show-view::balance", { "<Alt>4" } },
  { "win.play", { "F5" } },
  { "win.look-up", { "F1" } },
  { "win.shortcuts", { "<Control>question" } },
};

/* Windows with unsaved work go first, so that cancelling leaves all the others open. */
static void
continue_quitting (StApplication *self)
{
  g_autoptr (GList) windows = g_list_copy (gtk_application_get_windows (GTK_APPLICATION (self)));

  for (GList *each = windows; each != NULL; each = each->next)
    if (ST_IS_WINDOW (each->data) && st_window_has_unsaved_work (each->data))
      {
        gtk_window_present (each->data);
        gtk_window_close (each->data);
        return;
      }
  self->quitting = FALSE;
  for (GList *each = windows; each != NULL; each = each->next)
    gtk_window_close (each->data);
}

static void
quit_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  ST_APPLICATION (self)->quitting = TRUE;
  continue_quitting (self);
}

static void
new_window_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  gtk_window_present (GTK_WINDOW (st_window_new (self)));
}

static void
about_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  adw_show_about_window (
      gtk_application_get_active_window (self), "application-name", _ ("Sandtable"), "application-icon",
      ST_APP_ID, "version", ST_VERSION, "developer-name", _ ("An unofficial editor for Memoir ’44"),
      "license-type", GTK_LICENSE_MIT_X11, "comments",
      _ ("Draw a scenario, see its mistakes as you make them, and play it with one key.\n\n"
         "Sandtable is unofficial. It is not made or endorsed by Days of Wonder, the publisher of "
         "Memoir ’44, and holds none of its art, text or maps."),
      NULL);
}

static void
change_style_cb (GSimpleAction *action, GVariant *state, gpointer self)
{
  const char *style = g_variant_get_string (state, NULL);
  AdwColorScheme scheme = ADW_COLOR_SCHEME_DEFAULT;

  if (g_str_equal (style, "light"))
    scheme = ADW_COLOR_SCHEME_FORCE_LIGHT;
  else if (g_str_equal (style, "dark"))
    scheme = ADW_COLOR_SCHEME_FORCE_DARK;
  adw_style_manager_set_color_scheme (adw_application_get_style_manager (self), scheme);
  g_simple_action_set_state (action, state);
  st_preferences_set_string (STYLE_KEY, style);
}

static void
change_meter_cb (GSimpleAction *action, GVariant *state, gpointer self)
{
  g_simple_action_set_state (action, state);
  st_preferences_set_boolean (METER_KEY, g_variant_get_boolean (state));
}

static void
add_actions (StApplication *self)
{
  static const GActionEntry entries[] = {
    { .name = "about", .activate = about_cb },
    { .name = "balance-meter", .state = "true", .change_state = change_meter_cb },
    { .name = "new-window", .activate = new_window_cb },
    { .name = "quit", .activate = quit_cb },
    { .name = "style", .parameter_type = "s", .state = "'system'", .change_state = change_style_cb },
  };
  g_autofree char *style = st_preferences_dup_string (STYLE_KEY, NULL);

  g_action_map_add_action_entries (G_ACTION_MAP (self), entries, G_N_ELEMENTS (entries), self);
  for (gsize i = 0; i < G_N_ELEMENTS (accelerators); i++)
    gtk_application_set_accels_for_action (GTK_APPLICATION (self), accelerators[i].action,
                                           accelerators[i].keys);
  if (!st_preferences_get_boolean (METER_KEY, TRUE))
    g_action_group_change_action_state (G_ACTION_GROUP (self), "balance-meter",
                                        g_variant_new_boolean (FALSE));
  if (style != NULL)
    g_action_group_change_action_state (G_ACTION_GROUP (self), "style", g_variant_new_string (style));
}

static void
load_stylesheets (void)
{
  g_auto (GStrv) names = g_resources_enumerate_children (ST_RESOURCE_PATH "/css", 0, NULL);

  for (guint i = 0; names != NULL && names[i] != NULL; i++)
    {
      g_autoptr (GtkCssProvider) provider = gtk_css_provider_new ();
      g_autofree char *path = g_strconcat (ST_RESOURCE_PATH "/css/", names[i], NULL);

      gtk_css_provider_load_from_resource (provider, path);
      gtk_style_context_add_provider_for_display (gdk_display_get_default (), GTK_STYLE_PROVIDER (provider),
                                                  GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
    }
}

static void
st_application_startup (GApplication *application)
{
  StApplication *self = ST_APPLICATION (application);

  /* This also adds the icons under the resource base path to the theme. */
  G_APPLICATION_CLASS (st_application_parent_class)->startup (application);

  self->catalogue = st_catalogue_read_builtin ();
  self->draft_worker = st_worker_new ();
  self->thumbnail_worker = st_worker_new ();
  g_set_application_name (_ ("Sandtable"));
  load_stylesheets ();
  st_popovers_release_when_closed ();
  add_actions (self);
}

static void
st_application_shutdown (GApplication *application)
{
  StApplication *self = ST_APPLICATION (application);

  g_clear_pointer (&self->draft_worker, st_worker_free);
  g_clear_pointer (&self->thumbnail_worker, st_worker_free);
  st_preferences_close ();

  G_APPLICATION_CLASS (st_application_parent_class)->shutdown (application);
}

static void
st_application_activate (GApplication *application)
{
  new_window_cb (NULL, NULL, application);
  st_offer_drafts (ST_APPLICATION (application));
}

static void
st_application_open (GApplication *application, GFile **files, int n_files, const char *hint)
{
  for (int i = 0; i < n_files; i++)
    st_open_file (ST_APPLICATION (application), files[i], NULL);
  st_offer_drafts (ST_APPLICATION (application));
}

static int
st_application_handle_local_options (GApplication *application, GVariantDict *options)
{
  if (!g_variant_dict_contains (options, "version"))
    return -1;
  g_print ("sandtable %s\n", ST_VERSION);
  return 0;
}

static void
st_application_window_removed (GtkApplication *application, GtkWindow *window)
{
  GTK_APPLICATION_CLASS (st_application_parent_class)->window_removed (application, window);

  if (ST_APPLICATION (application)->quitting)
    continue_quitting (ST_APPLICATION (application));
}

static void
st_application_finalize (GObject *object)
{
  g_clear_pointer (&ST_APPLICATION (object)->catalogue, st_catalogue_unref);

  G_OBJECT_CLASS (st_application_parent_class)->finalize (object);
}

static void
st_application_class_init (StApplicationClass *klass)
{
  GApplicationClass *application_class = G_APPLICATION_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = st_application_finalize;
  application_class->startup = st_application_startup;
  application_class->shutdown = st_application_shutdown;
  application_class->activate = st_application_activate;
  application_class->open = st_application_open;
  application_class->handle_local_options = st_application_handle_local_options;
  GTK_APPLICATION_CLASS (klass)->window_removed = st_application_window_removed;
}

static void
st_application_init (StApplication *self)
{
  GApplication *application = G_APPLICATION (self);

  g_application_set_option_context_parameter_string (application, _ ("[FILE…]"));
  g_application_set_option_context_summary (application,
                                            _ ("Make, check and playtest Memoir ’44 scenarios."));
  g_application_add_main_option (application, "version", 0, G_OPTION_FLAG_NONE, G_OPTION_ARG_NONE,
                                 _ ("Show the version"), NULL);
}

StApplication *
st_application_new (void)
{
  return g_object_new (ST_TYPE_APPLICATION, "application-id", ST_APP_ID, "flags", G_APPLICATION_HANDLES_OPEN,
                       "resource-base-path", ST_RESOURCE_PATH, NULL);
}

const StCatalogue *
st_application_get_catalogue (StApplication *self)
{
  return self->catalogue;
}

StWorker *
st_application_get_draft_worker (StApplication *self)
{
  return self->draft_worker;
}

StWorker *
st_application_get_thumbnail_worker (StApplication *self)
{
  return self->thumbnail_worker;
}

void
st_application_cancel_quit (StApplication *self)
{
  self->quitting = FALSE;
}
