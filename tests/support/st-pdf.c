#include "st-pdf.h"

char *
st_pdf_file_to_text (const char *path, const char *option)
{
  const char *const command[] = { "pdftotext", option, path, "-", NULL };
  g_autoptr (GError) error = NULL;
  g_autofree char *complaints = NULL;
  char *text = NULL;

  g_spawn_sync (NULL, (char **) command, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, &text, &complaints, NULL,
                &error);
  g_assert_no_error (error);
  g_assert_cmpstr (complaints, ==, "");
  return text;
}
