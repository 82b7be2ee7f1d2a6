#include "st-checks.h"
#include "st-letter-badge.h"
#include "st-sketch.h"
#include "st-words.h"

static void
test_ids (void)
{
  static const struct
  {
    const char *name, *typed, *kept;
  } cases[] = {
    { "one letter", "A", "A" },
    { "case is kept", "1eR", "1eR" },
    { "spaces round it go", " \tA B\n", "A B" },
    { "markup and the id's own signs", "<&:", "<&:" },
    { "Cyrillic", "Гвд", "Гвд" },
    { "Japanese", "近衛兵", "近衛兵" },
    { "accents are composed", "E\u0301E\u0301E\u0301", "ÉÉÉ" },
    { "vowel signs are not counted", "गोरखा", "गोरखा" },
    { "nor is a joiner", "ه\u200cشم", "ه\u200cشم" },
    { "nothing", "", NULL },
    { "no text", NULL, NULL },
    { "only spaces", "  ", NULL },
    { "only a wide space", "\u3000", NULL },
    { "only an accent", "\u0301", NULL },
    { "four letters", "ABCD", NULL },
    { "two lines", "A\nB", NULL },
    { "a change of direction", "A\u200fB", NULL },
    { "not UTF-8", "\xe9", NULL },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      const char *id = st_letter_badge_id (0x00a0ff, cases[i].typed);
      g_autofree char *expected = g_strconcat ("letters:#00a0ff:", cases[i].kept, NULL);
      StLetterBadge badge;

      g_test_message ("%s", cases[i].name);
      g_assert_true (id == (cases[i].kept != NULL ? g_intern_string (expected) : NULL));
      if (id == NULL)
        continue;
      g_assert_true (st_letter_badge_parse (id, &badge));
      g_assert_cmphex (badge.color, ==, 0x00a0ff);
      g_assert_cmpstr (badge.text, ==, cases[i].kept);
    }
}

static void
test_other_ids (void)
{
  static const char *const ids[] = { NULL,
                                     "",
                                     "airborne",
                                     "letters:",
                                     "letters:#12",
                                     "letters:#123:A",
                                     "letters:#12345g:A",
                                     "letters:#123456",
                                     "letters:#123456:",
                                     "letters:#1234567:A",
                                     "letters:#123456:ABCD" };
  g_autoptr (GString) piled = g_string_new ("letters:#123456:x");

  for (gsize i = 0; i < G_N_ELEMENTS (ids); i++)
    g_assert_false (st_letter_badge_parse (ids[i], NULL));
  for (int i = 0; i < 40; i++)
    g_string_append (piled, "\u0301");
  g_assert_false (st_letter_badge_parse (piled->str, NULL));
}

static void
test_on_a_unit (void)
{
  g_autoptr (StScenario) scenario = st_sketch (ST_SKIRMISH "badge letters:#204080:<b> B3");
  g_autoptr (StSetup) setup = st_scenario_compile (scenario, st_test_catalogue ());
  g_autoptr (GPtrArray) findings = st_scenario_check (scenario, setup);
  g_autofree char *words = st_describe_badge (st_scenario_get_cell (scenario, st_test_hex ("B3"))->unit.badge,
                                              st_test_catalogue ());

  g_assert_cmpuint (findings->len, ==, 0);
  g_assert_cmpstr (words, ==, "Badge “<b>”");
}

void
st_add_letter_badge_tests (void)
{
  g_test_add_func ("/scenario/letter-badges/ids", test_ids);
  g_test_add_func ("/scenario/letter-badges/other-ids", test_other_ids);
  g_test_add_func ("/scenario/letter-badges/on-a-unit", test_on_a_unit);
}
