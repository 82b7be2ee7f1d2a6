#include "st-m44.h"

#include "st-letter-badge.h"

#define AIRCRAFT_STEM "pln"
#define FIRST_LATE_YEAR 1943

/* A unit as the file states it. Its name is a stem and then an army. */
typedef struct
{
  const char *stem;
  const StNation *army; /* NULL if the name ends in none */
  const char *badge;
  const char *behavior;
  int figures;
} Stated;

/* Some tools end a name with the country, as "inffr", where the editor has only its five armies. */
static void
split_name (const StM44 *self, const char *name, Stated *stated)
{
  stated->stem = g_intern_string (name);
  for (guint i = 0; i < st_catalogue_count (self->source->catalogue, ST_SORT_NATION); i++)
    {
      const StNation *nation = st_catalogue_at (self->source->catalogue, ST_SORT_NATION, i);
      const char *army = st_m44_get_spelling (nation, "army");
      const char *country = st_m44_get_spelling (nation, "country");
      g_autofree char *suffix = g_ascii_strdown (country != NULL ? country : "", -1);
      gboolean by_army = army != NULL && g_str_has_suffix (name, army);
      gsize length = strlen (by_army ? army : suffix);
      g_autofree char *stem = NULL;

      if (length == 0 || length >= strlen (name) || !(by_army || g_str_has_suffix (name, suffix)))
        continue;
      stem = g_strndup (name, strlen (name) - length);
      stated->stem = g_intern_string (stem);
      stated->army = nation;
      if (by_army)
        return;
    }
}

static gboolean
allows (const StPairs *spelling, const char *key, const char *value)
{
  const char *wanted = st_pairs_get (spelling, key);

  return wanted == NULL || g_str_equal (wanted, value != NULL ? value : "");
}

static gboolean
matches (const StPairs *spelling, const Stated *stated)
{
  const char *army = st_m44_get_spelling (stated->army, "army");
  char figures[16];

  g_snprintf (figures, sizeof figures, "%d", stated->figures);

  return allows (spelling, "badge", stated->badge) && allows (spelling, "behavior", stated->behavior)
         && allows (spelling, "army", army) && allows (spelling, "figures", figures)
         && (army == NULL || st_pairs_get (spelling, "unless-army") != army);
}

/* A file with no date has the one that the editor begins with, in 1944. */
static gboolean
suits_date (const StM44 *self, const StUnitKind *kind)
{
  const char *date = self->scenario->date;
  gboolean late = date == NULL || g_ascii_strtoll (date, NULL, 10) >= FIRST_LATE_YEAR;

  return kind->era != (late ? ST_ERA_EARLY : ST_ERA_LATE);
}

/* A behavior says more than a badge, and a badge more than all the rest. */
static guint
weigh (const StPairs *spelling)
{
  const char *badge = st_pairs_get (spelling, "badge");

  return st_pairs_count (spelling) + (badge != NULL && *badge != '\0' ? 10 : 0)
         + (st_pairs_get (spelling, "behavior") != NULL ? 20 : 0);
}

/* Returns the kind with the most specific spelling that matches, or NULL. */
static const StUnitKind *
find_kind (const StM44 *self, const Stated *stated, const StPairs **out_spelling)
{
  const StUnitKind *best = NULL;

  *out_spelling = NULL;
  for (guint i = 0; i < st_catalogue_count (self->source->catalogue, ST_SORT_UNIT); i++)
    {
      const StUnitKind *kind = st_catalogue_at (self->source->catalogue, ST_SORT_UNIT, i);

      for (guint j = 0; j < st_m44_count_spellings (kind); j++)
        {
          const StPairs *spelling = st_m44_spelling_at (kind, j);

          if (st_pairs_get (spelling, "name") == stated->stem && weigh (spelling) > weigh (*out_spelling)
              && suits_date (self, kind) && matches (spelling, stated))
            {
              best = kind;
              *out_spelling = spelling;
            }
        }
    }
  return best;
}

static const char *
name_unknown_kind (const StM44 *self, const char *stem)
{
  return g_str_equal (stem, AIRCRAFT_STEM) ? ST_AIRCRAFT
                                           : st_m44_name_to_id (self, ST_SORT_UNIT, "name", stem);
}

static StPlacedUnit
read_meaning (const StM44 *self, JsonObject *object)
{
  Stated stated = {
    .badge = st_m44_get_string (self, object, "badge"),
    .behavior = st_m44_get_string (self, object, "behavior"),
    .figures = st_m44_get_number (self, object, "nbr_units", 0, ST_MAX_STATED, ST_KIND_FIGURES),
  };
  const StPairs *spelling;
  const StUnitKind *kind;
  StPlacedUnit unit;

  split_name (self, st_m44_require_name (self, object), &stated);
  kind = find_kind (self, &stated, &spelling);
  unit = st_placed_unit (kind != NULL ? kind->info.id : name_unknown_kind (self, stated.stem),
                         stated.army != NULL ? stated.army->side : ST_SIDE_ALLIES);
  if (kind == NULL || stated.figures != kind->figures)
    unit.figures = stated.figures;
  if (stated.army != NULL && stated.army != st_m44_choose_nation (self, unit.side, "army", NULL))
    unit.army = stated.army->info.id;
  unit.badge = st_m44_name_to_id (self, ST_SORT_BADGE, "name", stated.badge);
  if (kind != NULL && unit.badge == kind->badge && st_pairs_get (spelling, "badge") != NULL)
    unit.badge = NULL;
  unit.overrides = st_m44_read_overrides (ST_SORT_UNIT, 0, object);
  return unit;
}

/* The publisher's editor knows only the figures of the plain kind of each type, and must be told any other.
 */
static gboolean
has_plain_figures (const StM44 *self, const StUnitKind *kind)
{
  const StUnitKind *plain = kind;

  for (guint i = kind->info.index; i-- > 0;)
    {
      const StUnitKind *earlier = st_catalogue_at (self->source->catalogue, ST_SORT_UNIT, i);

      if (earlier->type == kind->type)
        plain = earlier;
    }
  return plain->figures == kind->figures;
}

static const char *
spell_stem (const StM44 *self, const StPlacedUnit *unit, const StPairs *spelling)
{
  const char *stem = spelling != NULL ? st_pairs_get (spelling, "name")
                                      : st_m44_id_to_name (self, ST_SORT_UNIT, "name", unit->kind);

  if (g_str_equal (unit->kind, ST_AIRCRAFT))
    return AIRCRAFT_STEM;
  return stem != NULL ? stem : unit->kind;
}

static JsonObject *
spell_as (const StM44 *self, const StPlacedUnit *unit, const StPairs *spelling, const char *badge)
{
  const StUnitKind *kind = st_m44_find_written (self, ST_SORT_UNIT, unit->kind);
  const StNation *army = st_m44_choose_nation (self, unit->side, "army", unit->army);
  g_autofree char *name =
      g_strconcat (spell_stem (self, unit, spelling), st_m44_get_spelling (army, "army"), NULL);
  JsonObject *object = json_object_new ();

  st_json_set_string (object, "name", name);
  if (unit->figures != ST_KIND_FIGURES)
    st_json_set_number (object, "nbr_units", unit->figures);
  else if (kind != NULL && !has_plain_figures (self, kind))
    st_json_set_number (object, "nbr_units", kind->figures);

  /* The format has no badges of letters, so the unit goes back to that of its kind. */
  badge = badge != NULL && !st_letter_badge_parse (badge, NULL)
              ? st_m44_id_to_name (self, ST_SORT_BADGE, "name", badge)
              : st_pairs_get (spelling, "badge");
  st_json_set_string (object, "badge", g_strcmp0 (badge, "") != 0 ? badge : NULL);
  st_json_set_string (object, "behavior", st_pairs_get (spelling, "behavior"));
  st_m44_spell_overrides (ST_SORT_UNIT, 0, unit->overrides, object);
  return object;
}

/* An army that has no figures in the format may have a badge that marks it. */
static const char *
choose_badge (const StM44 *self, const StPlacedUnit *unit)
{
  for (guint i = 0; unit->badge == NULL && unit->army != NULL
                    && i < st_catalogue_count (self->source->catalogue, ST_SORT_BADGE);
       i++)
    {
      const StBadge *badge = st_catalogue_at (self->source->catalogue, ST_SORT_BADGE, i);

      if (badge->nation == unit->army)
        return badge->info.id;
    }
  return unit->badge;
}

/* A spelling can be taken for another kind, as special forces of three figures for the Resistance. So each is
 * tried with the unit's badge, and then with the kind's own, until one reads back as the kind. */
static JsonObject *
spell (const StM44 *self, const StPlacedUnit *unit)
{
  const StUnitKind *kind = st_m44_find_written (self, ST_SORT_UNIT, unit->kind);
  guint n_spellings = st_m44_count_spellings (kind);
  const char *badge = choose_badge (self, unit);

  for (guint i = 0; kind != NULL && n_spellings > 0 && i < 2 * n_spellings; i++)
    {
      g_autoptr (JsonObject) object = spell_as (self, unit, st_m44_spelling_at (kind, i % n_spellings),
                                                i < n_spellings ? badge : kind->badge);
      const char *found = read_meaning (self, object).kind;

      if (found == kind->info.id || found == kind->other_era)
        return g_steal_pointer (&object);
    }
  return spell_as (self, unit, n_spellings > 0 ? st_m44_spelling_at (kind, 0) : NULL, badge);
}

static JsonObject *
respell (const StM44 *self, JsonObject *object)
{
  StPlacedUnit unit = read_meaning (self, object);

  return spell (self, &unit);
}

StPlacedUnit
st_m44_read_unit (const StM44 *self, JsonObject *object)
{
  StPlacedUnit unit = read_meaning (self, object);
  g_autoptr (JsonObject) usual = spell (self, &unit);

  unit.extras = st_m44_keep (object, usual, ST_KEEP_ABSENT);
  return unit;
}

JsonObject *
st_m44_write_unit (const StM44 *self, const StPlacedUnit *unit)
{
  g_autoptr (JsonObject) usual = spell (self, unit);

  return st_m44_restore (self, usual, unit->extras, respell);
}
