#include "st-native.h"

#include <glib/gi18n.h>

static void
read_about (StElement *about, StScenario *scenario)
{
  scenario->date = g_intern_string (st_element_take (about, "date"));
  scenario->end_date = g_intern_string (st_element_take (about, "end-date"));
  scenario->front = st_native_take_keyword (about, "front");
  scenario->author = g_intern_string (st_element_take (about, "author"));
}

static void
read_briefing (StElement *element, StScenario *scenario)
{
  const char *stated = st_element_take (element, "xml:lang");
  const char *language = st_intern_language (stated != NULL ? stated : "en");
  guint n_before = scenario->briefings->len;
  StBriefing *briefing = st_scenario_edit_briefing (scenario, language);

  if (scenario->briefings->len == n_before)
    st_element_fail (element, _ ("There is already a briefing in the language “%s”"), language);
  st_source_check_list (element->source, element->line, n_before);
  for (StText which = 0; which < ST_N_TEXTS; which++)
    {
      g_autofree char *text = st_element_take_text (st_element_take_child (element, st_native_texts[which]));

      st_briefing_set_text (briefing, which, text);
    }
  briefing->extras = st_native_take_extras (element);
}

/* Either side may say which is at the top and which is first, as long as they agree. */
static void
settle (StElement *element, const char *key, StSide claimed, StSide *settled)
{
  if (*settled != ST_SIDE_NONE && *settled != claimed)
    st_element_fail (element, _ ("The two sides cannot have the same “%s”"), key);
  *settled = claimed;
}

static void
read_sides (StElement *parent, StScenario *scenario)
{
  static const char *const edges[] = { "bottom", "top", NULL };
  StSide top = ST_SIDE_NONE, first = ST_SIDE_NONE;
  StSides seen = 0;
  StElement *element;

  for (guint i = 0; (element = st_element_take_next (parent, "side", &i)) != NULL;)
    {
      StSide side = st_element_require_word (element, "name", st_native_sides);
      StSide enemy = st_side_enemy (side);
      StForce *force = &scenario->forces[side];

      if (seen & ST_SIDE_BIT (side))
        st_element_fail (element, _ ("The two sides cannot have the same “%s”"), "name");
      seen |= ST_SIDE_BIT (side);
      if (st_element_take (element, "edge") != NULL)
        settle (element, "edge", st_element_require_word (element, "edge", edges) ? side : enemy, &top);
      if (st_element_take (element, "first") != NULL)
        settle (element, "first", st_element_take_switch (element, "first", FALSE) ? side : enemy, &first);
      force->nation = st_native_take_id (element, "nation", ST_SORT_NATION);
      force->cards = st_element_take_number (element, "cards", 0, ST_MAX_STATED, force->cards);
      force->medals = st_element_take_number (element, "medals", 0, ST_MAX_STATED, force->medals);
    }
  scenario->top = top != ST_SIDE_NONE ? top : scenario->top;
  scenario->first = first != ST_SIDE_NONE ? first : scenario->first;
}

static void
read_checklist (StElement *checklist, StScenario *scenario)
{
  StElement *element;

  for (guint i = 0; (element = st_element_take_next (checklist, "ticked", &i)) != NULL;)
    {
      g_autofree char *text = st_element_take_text (element);
      g_auto (GStrv) words = st_split_words (text != NULL ? text : "");
      g_autofree char *sentence = g_strjoinv (" ", words);

      if (*sentence != '\0')
        g_ptr_array_add (scenario->ticked, (gpointer) g_intern_string (sentence));
    }
}

/* Reads what a scenario, a revision and the setup of a kept game all have. */
static StScenario *
read_body (StElement *parent)
{
  StScenario *scenario = st_scenario_new ();
  StElement *about = st_element_take_child (parent, "about");
  StElement *board = st_element_take_child (parent, "board");
  StElement *dismissed = st_element_take_child (parent, "dismissed");
  StElement *element;

  if (about != NULL)
    read_about (about, scenario);
  for (guint i = 0; (element = st_element_take_next (parent, "briefing", &i)) != NULL;)
    read_briefing (element, scenario);
  read_sides (parent, scenario);
  if (board != NULL)
    st_native_read_board (board, scenario);
  else
    st_element_fail (parent, _ ("<%s> needs a <board>"), parent->name);
  st_native_read_victory (st_element_take_child (parent, "victory"), scenario);
  st_native_read_rules (st_element_take_child (parent, "rules"), scenario);
  for (guint i = 0; (element = st_element_take_next (dismissed, "finding", &i)) != NULL;)
    g_ptr_array_add (scenario->dismissed, (gpointer) g_intern_string (st_element_require (element, "key")));
  read_checklist (st_element_take_child (parent, "checklist"), scenario);
  scenario->extras = st_native_take_extras (parent);
  return scenario;
}

/* Returns whether the attribute is there. */
gboolean
st_native_take_score (StElement *element, const char *name, guint *out_score)
{
  const char *text = st_element_take (element, name);
  g_auto (GStrv) numbers = g_strsplit (text != NULL ? text : "0-0", "-", ST_N_SIDES);

  if (g_strv_length (numbers) != ST_N_SIDES)
    st_element_fail (element,
                     _ ("A score is the medals of the Allies and then of the Axis, as 2-4, not “%s”"), text);
  for (guint side = 0; numbers[side] != NULL; side++)
    out_score[side] =
        st_source_parse_number (element->source, element->line, name, numbers[side], 0, ST_MAX_STATED);
  return text != NULL;
}

static StKeptGame *
read_game (StElement *element, GHashTable *setups)
{
  StKeptGame *game = st_kept_game_new ();
  g_autoptr (GStrvBuilder) record = g_strv_builder_new ();
  const char *id = st_element_require (element, "setup");
  const StScenario *setup = g_hash_table_lookup (setups, id);
  StElement *step;

  if (setup != NULL)
    game->setup = st_scenario_ref (setup);
  else
    st_element_fail (element, _ ("There is no <setup> with the id “%s”"), id);
  game->date = g_strdup (st_element_take (element, "date"));
  game->finished = st_element_take (element, "winner") != NULL;
  game->winner = st_element_take_word (element, "winner", st_native_winners, ST_SIDE_NONE);
  st_native_take_score (element, "score", game->score);
  game->ends_match = st_native_take_score (element, "first-score", game->first.medals);
  if (game->ends_match)
    st_native_take_score (element, "first-figures", game->first.figures_removed);
  game->note = st_element_take_text (st_element_take_child (element, "note"));

  for (guint i = 0; (step = st_element_take_next (element, "step", &i)) != NULL;)
    {
      g_autofree char *line = st_element_take_text (step);

      if (line != NULL)
        g_strv_builder_add (record, line);
    }
  game->record = g_strv_builder_end (record);
  return game;
}

static void
read_playtest (StElement *playtest, StScenario *scenario)
{
  g_autoptr (GHashTable) setups =
      g_hash_table_new_full (g_str_hash, g_str_equal, NULL, (GDestroyNotify) st_scenario_unref);
  StElement *element;

  for (guint i = 0; (element = st_element_take_next (playtest, "setup", &i)) != NULL;)
    {
      const char *id = st_element_require (element, "id");

      if (!g_hash_table_insert (setups, (gpointer) id, read_body (element)))
        st_element_fail (element, _ ("There is already a <setup> with the id “%s”"), id);
    }
  for (guint i = 0; (element = st_element_take_next (playtest, "game", &i)) != NULL;)
    g_ptr_array_add (scenario->games, read_game (element, setups));
  st_native_read_notes (playtest, scenario, setups);
}

static void
read_revisions (StElement *revisions, StScenario *scenario)
{
  StElement *element;

  for (guint i = 0; (element = st_element_take_next (revisions, "revision", &i)) != NULL;)
    {
      StRevision *revision = st_revision_new ();

      revision->name = g_strdup (st_element_require (element, "name"));
      revision->date = g_strdup (st_element_take (element, "date"));
      revision->scenario = read_body (element);
      g_ptr_array_add (scenario->revisions, revision);
    }
}

static void
check_version (StElement *root)
{
  const char *version = st_element_require (root, "version");
  double number = g_ascii_strtod (version, NULL);

  if (number > ST_NATIVE_VERSION)
    st_source_fail (
        root->source, ST_FILE_ERROR_TOO_NEW, root->line,
        _ ("The file is in version %s of the format, and this Sandtable reads only up to version %d; "
           "open it with a newer Sandtable"),
        version, ST_NATIVE_VERSION);
  else if (number != ST_NATIVE_VERSION)
    st_element_fail (root, _ ("“version” must be %d, not “%s”"), ST_NATIVE_VERSION, version);
}

StScenario *
st_native_read (StSource *source, const char *text)
{
  g_autoptr (StElement) root = st_element_parse (source, text);
  g_autoptr (StScenario) scenario = NULL;

  if (root == NULL)
    return NULL;
  check_version (root);
  scenario = read_body (root);
  read_playtest (st_element_take_child (root, "playtest"), scenario);
  read_revisions (st_element_take_child (root, "revisions"), scenario);
  st_native_read_underlay (st_element_take_child (root, "underlay"), scenario);
  st_element_check_taken (root);
  return source->error == NULL ? g_steal_pointer (&scenario) : NULL;
}
