/* Medals, exits and sudden death. Their hexes are wholly modelled, so "group" is never among the extras. */
#include "st-m44.h"

#define MEDAL_PREFIX "medal"
#define NEUTRAL_MEDAL "medal0"
#define EXIT_BEHAVIOR "EXIT_MARKER"
#define SINGLE_EXIT "tag4"
#define STRETCH_EXIT "tag5"
#define CONDITIONS "game_info/victory/condition"
#define SUDDEN_DEATH "group_sudden_death"

static StSide
get_only_side (StSides sides)
{
  if (sides == ST_BOTH_SIDES)
    return ST_SIDE_NONE;
  return sides == ST_SIDE_BIT (ST_SIDE_AXIS) ? ST_SIDE_AXIS : ST_SIDE_ALLIES;
}

static gboolean
has_string (JsonObject *tag, const char *key, const char *prefix)
{
  const char *text = st_json_as_string (st_json_get (tag, key));

  return text != NULL && g_str_has_prefix (text, prefix);
}

/* Medals */

static StSide
read_medal_side (const StM44 *self, JsonObject *tag, const StNation *nation)
{
  StSide side = st_m44_get_side (self, tag, "medal/side");

  if (side != ST_SIDE_NONE)
    return side;
  if (nation != NULL)
    return nation->side;
  return g_str_equal (st_m44_require_name (self, tag), NEUTRAL_MEDAL) ? st_m44_get_side (self, tag, "side")
                                                                      : ST_SIDE_AXIS;
}

/* Leaves out the hexes and the extras. */
static StObjective
read_medal (const StM44 *self, JsonObject *tag)
{
  const StNation *nation =
      st_m44_find_record (self, ST_SORT_NATION, "medal", st_m44_require_name (self, tag));
  JsonObject *medal = st_m44_get_object (self, tag, "medal");
  StSide side = read_medal_side (self, tag, nation);
  StObjective objective = { .terms = {
                                .sides = side != ST_SIDE_NONE ? ST_SIDE_BIT (side) : ST_BOTH_SIDES,
                                .medals = st_m44_get_number (self, medal, "counts_for", 0, G_MAXUINT8, 1),
                                .needed = st_m44_get_number (self, medal, "nbr_hex", 0, G_MAXUINT16, 1),
                                .permanent = st_m44_get_switch (self, medal, "permanent")
                                             || has_string (tag, "behavior", "PERMANENT_MEDAL"),
                                .majority = st_m44_get_switch (self, medal, "majority")
                                            || has_string (tag, "behavior", "HEX_MAJORITY_MEDAL"),
                                .sole_control = st_m44_get_switch (self, medal, "sole_control"),
                                .last_to_occupy = st_m44_get_switch (self, medal, "last_to_occupy"),
                                .turn_start = st_m44_get_switch (self, medal, "turn_start"),
                            } };

  /* Holding enough hexes then scores, whatever the enemy holds. */
  if (st_m44_get_switch (self, medal, "any_hex"))
    {
      objective.terms.majority = objective.terms.sole_control = FALSE;
      if (side == ST_SIDE_NONE)
        objective.terms.sides = ST_SIDE_BIT (ST_SIDE_ALLIES);
    }
  if (nation != NULL && nation->side == side && nation != st_m44_choose_nation (self, side, "medal", NULL))
    objective.nation = nation->info.id;
  return objective;
}

static JsonObject *
spell_medal (const StM44 *self, const StObjective *objective)
{
  const StObjectiveTerms *terms = &objective->terms;
  const struct
  {
    const char *path;
    gboolean on;
  } switches[] = {
    { "medal/majority", terms->majority },
    { "medal/sole_control", terms->sole_control },
    { "medal/last_to_occupy", terms->last_to_occupy },
    { "medal/turn_start", terms->turn_start },
  };
  StSide side = get_only_side (terms->sides);
  JsonObject *tag = json_object_new ();

  st_json_set_string (
      tag, "name",
      side == ST_SIDE_NONE
          ? NEUTRAL_MEDAL
          : st_m44_get_spelling (st_m44_choose_nation (self, side, "medal", objective->nation), "medal"));
  for (gsize i = 0; i < G_N_ELEMENTS (switches); i++)
    if (switches[i].on)
      st_json_set_switch (tag, switches[i].path, TRUE);
  if (terms->majority)
    st_json_set_string (tag, "medal/side", st_m44_side_word (side));

  if (json_object_has_member (tag, "medal") || terms->permanent || terms->medals != 1 || terms->needed != 1)
    {
      st_json_set_switch (tag, "medal/permanent", terms->permanent);
      st_json_set_number (tag, "medal/counts_for", terms->medals);
      st_json_set_number (tag, "medal/nbr_hex", terms->needed);
    }
  return tag;
}

static JsonObject *
respell_medal (const StM44 *self, JsonObject *tag)
{
  StObjective objective = read_medal (self, tag);

  return has_string (tag, "name", MEDAL_PREFIX) ? spell_medal (self, &objective) : NULL;
}

JsonObject *
st_m44_write_medal (const StM44 *self, const StObjective *objective, StHex hex)
{
  g_autoptr (JsonObject) usual = spell_medal (self, objective);
  JsonObject *tag = st_m44_restore (self, usual, objective->extras, respell_medal);
  g_autoptr (GArray) others = g_array_copy (objective->hexes);

  st_hexes_remove (others, hex);
  if (others->len > 0 || json_object_has_member (tag, "medal"))
    st_m44_set_hexes (self, tag, "group", others);
  return tag;
}

/* Exits */

static JsonObject *
spell_exit (StSide side, guint n_hexes)
{
  JsonObject *tag = json_object_new ();

  st_json_set_string (tag, "name", n_hexes > 1 ? STRETCH_EXIT : SINGLE_EXIT);
  st_json_set_string (tag, "behavior", EXIT_BEHAVIOR);
  st_json_set_string (tag, "side", st_m44_side_word (side));
  return tag;
}

/* Returns ST_SIDE_NONE if @tag is no exit. */
static StSide
read_exit_side (const StM44 *self, JsonObject *tag)
{
  return has_string (tag, "behavior", EXIT_BEHAVIOR) ? st_m44_get_side (self, tag, "side") : ST_SIDE_NONE;
}

static JsonObject *
respell_exit (const StM44 *self, JsonObject *tag)
{
  return spell_exit (read_exit_side (self, tag), 1);
}

JsonObject *
st_m44_write_exit (const StM44 *self, const StExit *way_out)
{
  g_autoptr (JsonObject) usual = spell_exit (way_out->side, way_out->hexes->len);
  JsonObject *tag = st_m44_restore (self, usual, way_out->extras, respell_exit);
  g_autoptr (GArray) group = way_out->hexes->len > 1 ? g_array_ref (way_out->hexes) : st_hexes_new ();

  st_m44_set_hexes (self, tag, "group", group);
  return tag;
}

static void
take_group (const StM44 *self, JsonObject *tag, GArray *hexes)
{
  st_m44_get_hexes (self, tag, "group", hexes);
  json_object_remove_member (tag, "group");
}

gboolean
st_m44_read_goal (const StM44 *self, JsonObject *tag, StHex hex, StScenario *scenario)
{
  StSide leaving = read_exit_side (self, tag);
  g_autoptr (JsonObject) usual = NULL;

  if (has_string (tag, "name", MEDAL_PREFIX))
    {
      StObjective stated = read_medal (self, tag);
      StObjective *objective = st_scenario_add_objective (scenario, stated.terms.sides, hex);

      objective->terms = stated.terms;
      objective->nation = stated.nation;
      take_group (self, tag, objective->hexes);
      usual = spell_medal (self, objective);
      objective->extras = st_m44_keep (tag, usual, ST_KEEP_ABSENT);
    }
  else if (leaving != ST_SIDE_NONE)
    {
      StExit *way_out = st_scenario_add_exit (scenario, leaving, hex);

      take_group (self, tag, way_out->hexes);
      usual = spell_exit (leaving, way_out->hexes->len);
      way_out->extras = st_m44_keep (tag, usual, ST_KEEP_STATED);
    }
  return usual != NULL;
}

/* Sudden death */

static JsonObject *
spell_sudden_death (StSide side, guint needed)
{
  JsonObject *condition = json_object_new ();

  st_json_set_string (condition, SUDDEN_DEATH "/side", st_m44_side_word (side));
  st_json_set_number (condition, SUDDEN_DEATH "/number", needed);
  return condition;
}

static guint
read_needed (const StM44 *self, JsonObject *condition)
{
  return st_m44_get_number (self, condition, SUDDEN_DEATH "/number", 0, G_MAXUINT16, 1);
}

static JsonObject *
respell_sudden_death (const StM44 *self, JsonObject *condition)
{
  return spell_sudden_death (st_m44_get_side (self, condition, SUDDEN_DEATH "/side"),
                             read_needed (self, condition));
}

static gboolean
read_sudden_death (const StM44 *self, JsonObject *condition, StScenario *scenario)
{
  StSide side = st_m44_get_side (self, condition, SUDDEN_DEATH "/side");
  g_autoptr (JsonObject) usual = respell_sudden_death (self, condition);
  g_autoptr (GArray) hexes = st_hexes_new ();
  StObjective *objective;

  st_m44_get_hexes (self, condition, SUDDEN_DEATH "/group", hexes);
  if (side == ST_SIDE_NONE || hexes->len == 0)
    return FALSE;

  objective = st_scenario_add_objective (scenario, ST_SIDE_BIT (side), g_array_index (hexes, StHex, 0));
  objective->terms.sudden_death = TRUE;
  objective->terms.needed = read_needed (self, condition);
  take_group (self, st_m44_get_object (self, condition, SUDDEN_DEATH), objective->hexes);
  objective->extras = st_m44_keep (condition, usual, ST_KEEP_STATED);
  return TRUE;
}

void
st_m44_take_sudden_deaths (const StM44 *self, JsonObject *root, StScenario *scenario)
{
  g_autoptr (GPtrArray) conditions = st_m44_list_objects (self, root, CONDITIONS);

  st_json_set (root, CONDITIONS, NULL);
  for (guint i = 0; i < conditions->len; i++)
    if (!read_sudden_death (self, g_ptr_array_index (conditions, i), scenario))
      json_array_add_object_element (st_json_ensure_array (root, CONDITIONS),
                                     json_object_ref (g_ptr_array_index (conditions, i)));
}

static void
put_sudden_death (const StM44 *self, const StObjective *objective, StSide side, JsonObject *root)
{
  g_autoptr (JsonObject) usual = spell_sudden_death (side, objective->terms.needed);
  /* Extras from the time when it was a medal do not belong here. */
  gboolean was_sudden =
      objective->extras != NULL && g_str_has_prefix (st_pairs_at (objective->extras, 0).key, SUDDEN_DEATH);
  JsonObject *condition =
      st_m44_restore (self, usual, was_sudden ? objective->extras : NULL, respell_sudden_death);

  st_m44_set_hexes (self, condition, SUDDEN_DEATH "/group", objective->hexes);
  json_array_add_object_element (st_json_ensure_array (root, CONDITIONS), condition);
}

void
st_m44_put_sudden_deaths (const StM44 *self, JsonObject *root)
{
  for (guint i = 0; i < self->scenario->objectives->len; i++)
    {
      const StObjective *objective = &g_array_index (self->scenario->objectives, StObjective, i);

      for (StSide side = 0; objective->terms.sudden_death && side < ST_N_SIDES; side++)
        if (objective->terms.sides & ST_SIDE_BIT (side))
          put_sudden_death (self, objective, side, root);
    }
}
