#include "st-application.h"

#include "st-config.h"

struct _StApplication
{
  AdwApplication parent_instance;
};

G_DEFINE_FINAL_TYPE (StApplication, st_application, ADW_TYPE_APPLICATION)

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
  /* This also adds the icons under the resource base path to the theme. */
  G_APPLICATION_CLASS (st_application_parent_class)->startup (application);
  load_stylesheets ();
}

static void
st_application_activate (GApplication *application)
{
  gtk_window_present (GTK_WINDOW (adw_application_window_new (GTK_APPLICATION (application))));
}

static void
st_application_class_init (StApplicationClass *klass)
{
  GApplicationClass *application_class = G_APPLICATION_CLASS (klass);

  application_class->startup = st_application_startup;
  application_class->activate = st_application_activate;
}

static void
st_application_init (StApplication *self)
{
}

StApplication *
st_application_new (void)
{
  return g_object_new (ST_TYPE_APPLICATION, "application-id", ST_APP_ID, "resource-base-path",
                       ST_RESOURCE_PATH, NULL);
}
