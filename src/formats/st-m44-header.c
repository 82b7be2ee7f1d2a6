#include "st-m44.h"

#include <glib/gi18n.h>

#define DEFAULT_CARDS 4
#define DEFAULT_MEDALS 4

static const char *const board_words[] = {
  [ST_BOARD_STANDARD] = "STANDARD",
  [ST_BOARD_BREAKTHROUGH] = "BRKTHRU",
  [ST_BOARD_OVERLORD] = "OVERLORD",
  NULL,
};

/* With SPECIAL the briefing says who starts. */
static const char *const starting_words[] = { "PLAYER1", "PLAYER2", "SPECIAL", NULL };

/* Player 1 sits at the top. */
static const struct
{
  const char *side, *country, *cards, *medals;
} seats[ST_N_SIDES] = {
  { "side_player1", "country_player1", "cards_player1", "victory_player1" },
  { "side_player2", "country_player2", "cards_player2", "victory_player2" },
};

static StSide
side_in_seat (const StScenario *scenario, guint seat)
{
  return seat == 0 ? scenario->top : st_side_enemy (scenario->top);
}

static const char *
change_case (const char *text, char *(*change) (const char *, gssize))
{
  g_autofree char *changed = text != NULL ? g_strstrip (change (text, -1)) : NULL;

  return g_intern_string (changed);
}

static const char *
read_id (const StM44 *self, JsonObject *object, const char *path, StSort sort, const char *key)
{
  return st_m44_name_to_id (self, sort, key,
                            change_case (st_m44_get_string (self, object, path), g_ascii_strup));
}

/* The publisher's site writes a date of zeros for none. */
static const char *
read_date (const StM44 *self, JsonObject *info, const char *key)
{
  const char *date = st_m44_get_string (self, info, key);

  return date != NULL && !g_str_has_prefix (date, "0000") ? g_intern_string (date) : NULL;
}

static StSide
read_top_side (const StM44 *self, JsonObject *info)
{
  StSide top = st_m44_get_side (self, info, seats[0].side);
  StSide bottom = st_m44_get_side (self, info, seats[1].side);

  if (top == ST_SIDE_NONE)
    return bottom == ST_SIDE_AXIS ? ST_SIDE_ALLIES : ST_SIDE_AXIS;
  if (top == bottom)
    st_source_fail (
        self->source, ST_FILE_ERROR_BAD_VALUE, st_m44_line (self, st_json_get (info, seats[1].side)),
        _ ("Both players are “%s”; one must be ALLIES and the other AXIS"), st_m44_side_word (top));
  return top;
}

void
st_m44_read_header (const StM44 *self, JsonObject *root, StScenario *scenario)
{
  JsonObject *info = st_m44_get_object (self, root, "game_info");
  JsonObject *board = st_m44_get_object (self, root, "board");
  const char *face = read_id (self, board, "face", ST_SORT_FACE, "name");
  const char *author = st_json_as_string (st_json_get (root, "meta_data/author/login"));

  scenario->board = st_board_preset (st_m44_get_word (self, board, "type", board_words, ST_BOARD_STANDARD));
  if (face != NULL)
    scenario->face = face;
  scenario->author = g_strcmp0 (author, "") != 0 ? g_intern_string (author) : NULL;
  scenario->date = read_date (self, info, "date_begin");
  scenario->end_date = read_date (self, info, "date_end");
  scenario->front = change_case (st_m44_get_string (self, info, "front"), g_ascii_strdown);
  scenario->top = read_top_side (self, info);
  scenario->first = side_in_seat (scenario, st_m44_get_word (self, info, "starting", starting_words, 0) % 2);

  for (guint seat = 0; seat < ST_N_SIDES; seat++)
    scenario->forces[side_in_seat (scenario, seat)] = (StForce){
      .nation = read_id (self, info, seats[seat].country, ST_SORT_NATION, "country"),
      .cards = st_m44_get_number (self, info, seats[seat].cards, 0, ST_MAX_STATED, DEFAULT_CARDS),
      .medals = st_m44_get_number (self, info, seats[seat].medals, 0, ST_MAX_STATED, DEFAULT_MEDALS),
    };
}

static JsonObject *
spell_game_info (const StM44 *self, const StScenario *scenario)
{
  JsonObject *info = json_object_new ();

  st_json_set_string (info, "front", change_case (scenario->front, g_ascii_strup));
  st_json_set_string (info, "date_begin", scenario->date);
  st_json_set_string (info, "date_end", scenario->end_date);
  st_json_set_string (info, "type", "HISTORICAL");
  st_json_set_string (info, "starting", starting_words[scenario->first == scenario->top ? 0 : 1]);
  st_json_set (info, "victory_conditions", st_json_parse_value ("[{\"standard\": {}}]"));
  for (guint seat = 0; seat < ST_N_SIDES; seat++)
    {
      StSide side = side_in_seat (scenario, seat);
      const StForce *force = &scenario->forces[side];

      st_json_set_string (info, seats[seat].side, st_m44_side_word (side));
      st_json_set_string (info, seats[seat].country,
                          st_m44_id_to_name (self, ST_SORT_NATION, "country", force->nation));
      st_json_set_number (info, seats[seat].cards, force->cards);
      st_json_set_number (info, seats[seat].medals, force->medals);
    }
  return info;
}

static JsonObject *
spell_header (const StM44 *self, const StScenario *scenario)
{
  JsonObject *root = json_object_new ();

  st_json_set_string (root, "meta_data/status", "PRIVATE");
  st_json_set_string (root, "meta_data/software", "Sandtable");
  st_json_set_string (root, "meta_data/author/login", scenario->author);
  json_object_set_object_member (root, "game_info", spell_game_info (self, scenario));
  st_json_set_string (root, "board/type", board_words[st_board_get_preset (&scenario->board)]);
  st_json_set_string (root, "board/face", st_m44_id_to_name (self, ST_SORT_FACE, "name", scenario->face));
  json_object_set_object_member (root, "packs", json_object_new ());
  return root;
}

static JsonObject *
respell_header (const StM44 *self, JsonObject *root)
{
  g_autoptr (StScenario) scenario = st_scenario_new ();

  st_m44_read_header (self, root, scenario);
  return spell_header (self, scenario);
}

const StPairs *
st_m44_keep_header (const StM44 *self, JsonObject *root)
{
  g_autoptr (JsonObject) usual = spell_header (self, self->scenario);

  return st_m44_keep (root, usual, ST_KEEP_STATED);
}

JsonObject *
st_m44_write_header (const StM44 *self)
{
  g_autoptr (JsonObject) usual = spell_header (self, self->scenario);

  return st_m44_restore (self, usual, self->scenario->extras, respell_header);
}
