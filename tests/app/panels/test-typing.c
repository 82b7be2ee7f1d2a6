/* How typed text is read: searches, dates, and where undo steps begin. */
#include "st-date-text.h"
#include "st-search.h"
#include "st-test-form.h"
#include "st-typing.h"

static void
test_search (void)
{
  static const struct
  {
    const char *query, *text;
    StMatch match;
  } cases[] = {
    { "WOO", "Woods", ST_MATCH_START },
    { "riviere", "Rivière", ST_MATCH_START },
    { "rívér", "River", ST_MATCH_START },
    { "lodz", "Łódź", ST_MATCH_START },
    { "ЛЕС", "лес", ST_MATCH_START },
    { " inf,  ax", "Axis infantry", ST_MATCH_START },
    { "road", "Railroad", ST_MATCH_INSIDE },
    { "黄", "硫黄島", ST_MATCH_INSIDE },
    { "axis gun", "Axis infantry", ST_MATCH_NONE },
    { "島", "Woods", ST_MATCH_NONE },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *query = st_search_fold (cases[i].query);
      g_autofree char *text = st_search_fold (cases[i].text);

      g_test_message ("%s", cases[i].query);
      g_assert_cmpint (st_search_match (query, text), ==, cases[i].match);
    }
}

static void
test_dates (void)
{
  static const struct
  {
    const char *text, *date;
  } cases[] = {
    { "1944-06-06", "1944-06-06" },
    { "1944/6/5", "1944-06-05" },
    { "5 June 1944", "1944-06-05" },
    { "Tuesday the 6th of JUNE, 1944", "1944-06-06" },
    { "Sept. 17, 44", "1944-09-17" },
    { "5jun44", "1944-06-05" },
    { "5.6.1944", "1944-06-05" },
    { "16/12/1944", "1944-12-16" },
    { "12/16/1944", "1944-12-16" },
    { "11 November 18", "1918-11-11" },
    { "29 February 1944", "1944-02-29" },
    { "29 February 1943", NULL },
    { "31 June 1944", NULL },
    { "262 June 1944", NULL },
    { "13/13/1944", NULL },
    { "5 June 194", NULL },
    { "5 June 99999999999", NULL },
    { "5 Ju 1944", NULL },
    { "June 1944", NULL },
    { "5 May June 1944", NULL },
    { "soon", NULL },
    { "", NULL },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_test_message ("%s", cases[i].text);
      g_assert_cmpstr (st_date_parse (cases[i].text), ==, cases[i].date);
    }
}

static void
test_text_change (void)
{
  StTextChange change = st_text_change_find ("Sainte-Mère 硫黄島", "Sainte-Mére-É 硫黄島");

  g_assert_cmpint (change.start, ==, 8);
  g_assert_cmpint (change.n_removed, ==, 3);
  g_assert_cmpint (change.n_inserted, ==, 5);
  g_assert_cmpmem (change.inserted, change.inserted_bytes, "ére-É", 7);
}

static void
test_steps (void)
{
  static const struct
  {
    const char *name, *text;
    gboolean begins;
  } keys[] = {
    { "the first key", "a", TRUE },
    { "the next", "ab", FALSE },
    { "a correction", "a", FALSE },
    { "a line end closes its paragraph", "a\n", FALSE },
    { "a new paragraph", "a\nl", TRUE },
    { "another place", "ea\nl", TRUE },
    { "a letter like the next", "eaa\nl", FALSE },
    { "and on from there", "eaxa\nl", FALSE },
    { "a paste", "eaxyyya\nl", TRUE },
    { "a key after a paste", "eaxyyyza\nl", TRUE },
    { "a selection is deleted", "a\nl", TRUE },
    { "and typed over", "qa\nl", FALSE },
  };
  StTyping typing = { 0 };

  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++)
    {
      g_test_message ("%s", keys[i].name);
      g_assert_cmpint (st_typing_advance (&typing, keys[i].text), ==, keys[i].begins);
    }
  st_typing_clear (&typing);
}

void
st_test_add_typing_tests (void)
{
  g_test_add_func ("/panels/typing/search", test_search);
  g_test_add_func ("/panels/typing/dates", test_dates);
  g_test_add_func ("/panels/typing/change", test_text_change);
  g_test_add_func ("/panels/typing/steps", test_steps);
}
