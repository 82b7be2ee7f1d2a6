#include "st-origin.h"

void
st_origin_set (StOrigin *self, GFile *file, const char *version)
{
  char *copy = g_strdup (version);

  g_set_object (&self->file, file);
  g_free (self->version);
  self->version = copy;
}

void
st_origin_clear (StOrigin *self)
{
  st_origin_set (self, NULL, NULL);
}

char *
st_file_query_version (GFile *file, GCancellable *cancellable)
{
  g_autoptr (GFileInfo) info =
      g_file_query_info (file, G_FILE_ATTRIBUTE_ETAG_VALUE, G_FILE_QUERY_INFO_NONE, cancellable, NULL);
  const char *tag =
      info != NULL ? g_file_info_get_attribute_string (info, G_FILE_ATTRIBUTE_ETAG_VALUE) : NULL;

  return g_strdup (tag != NULL ? tag : "");
}

gboolean
st_file_is_bundled (GFile *file)
{
  return g_file_has_uri_scheme (file, "resource");
}
