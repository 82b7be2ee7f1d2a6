/* The text of a sheet, section by section. */

#include "st-compile.h"
#include "st-press.h"
#include "st-write-up.h"

#define SMALL_PRINT 0.86

/* In lines. No shorter section is parted. */
#define SHORT_SECTION 6

typedef struct
{
  const StPress *press;
  const StScenario *scenario;
  StGalley galley;
  double size;
} Text;

/* Headings belong with the author's text, whichever language the program speaks. From ST_TEXT_HISTORY on. */
static const struct
{
  const char *language;
  const char *headings[ST_N_TEXTS - ST_TEXT_HISTORY];
} own_headings[] = {
  { "de", { "Geschichte", "Einsatzbesprechung", "Siegbedingungen", "Sonderregeln", "Quelle" } },
  { "en", { "History", "Briefing", "Victory conditions", "Special rules", "Source" } },
  { "es", { "Historia", "Instrucciones", "Condiciones de victoria", "Reglas especiales", "Fuente" } },
  { "fr", { "Histoire", "Briefing", "Conditions de victoire", "Règles spéciales", "Source" } },
  { "it", { "Storia", "Istruzioni", "Condizioni di vittoria", "Regole speciali", "Fonte" } },
  { "nl", { "Geschiedenis", "Briefing", "Overwinningsvoorwaarden", "Speciale regels", "Bron" } },
  { "pl", { "Historia", "Odprawa", "Warunki zwycięstwa", "Zasady specjalne", "Źródło" } },
  { "pt", { "História", "Instruções", "Condições de vitória", "Regras especiais", "Fonte" } },
};

static const char *
get_heading (const Text *text, StText which)
{
  const StBriefing *briefing = st_scenario_get_briefing (text->scenario, text->press->options->language);

  for (guint i = 0; briefing != NULL && i < G_N_ELEMENTS (own_headings); i++)
    if (g_str_has_prefix (briefing->language, own_headings[i].language)
        && !g_ascii_isalpha (briefing->language[2]))
      return own_headings[i].headings[which - ST_TEXT_HISTORY];
  return st_text_name (which);
}

/* Where the author has written nothing, the players are told what the data says. */
static char *
dup_written_out (const Text *text, StText which, const char *own)
{
  g_autoptr (StSetup) setup = NULL;
  g_autofree char *written = NULL;

  if (!st_text_can_be_written_out (which) || (own[0] != '\0' && !text->press->options->written_out))
    return g_strdup ("");
  setup = st_scenario_compile (text->scenario, text->press->catalogue);
  written = st_scenario_write_out (text->scenario, setup, which);
  return g_strdup (g_str_equal (written, own) ? "" : written);
}

static void
add_section (Text *text, StText which)
{
  const char *own = st_scenario_get_text (text->scenario, text->press->options->language, which);
  g_autofree char *trimmed = g_strstrip (g_strdup (own));
  g_autofree char *written = dup_written_out (text, which, trimmed);
  StGalley *galley = &text->galley;
  StPen pen = { ST_LETTERS_TEXT, text->size, ST_COLOR_TEXT };
  guint first = galley->rows->len;

  if (trimmed[0] == '\0' && written[0] == '\0')
    return;
  if (which == ST_TEXT_SOURCE)
    pen = (StPen){ ST_LETTERS_CAPTION, SMALL_PRINT * text->size, ST_COLOR_TEXT };
  st_galley_add_heading (galley, get_heading (text, which), text->size);
  st_galley_add_prose (galley, &pen, own);
  if (trimmed[0] != '\0' && written[0] != '\0')
    {
      st_galley_add_paragraph (galley, &(StPen){ ST_LETTERS_PLACE, text->size, ST_COLOR_ASIDE },
                               _ ("As Sandtable plays it"), ST_ALIGN_START, 0.6 * text->size);
      ((StBlock *) galley->rows->pdata[galley->rows->len - 1])->keep_with_next = TRUE;
    }
  st_galley_add_prose (galley, &pen, written);
  if (galley->rows->len - first <= SHORT_SECTION)
    st_galley_keep_together (galley, first);
}

StGalley
st_sheet_text (const StPress *press, const StScenario *scenario, double size)
{
  Text text = { press, scenario, st_galley (st_press_get_column_width (press)), size };

  add_section (&text, ST_TEXT_HISTORY);
  add_section (&text, ST_TEXT_BRIEFING);
  add_section (&text, ST_TEXT_VICTORY);
  add_section (&text, ST_TEXT_RULES);
  add_section (&text, ST_TEXT_SOURCE);
  return text.galley;
}
