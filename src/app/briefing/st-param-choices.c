#include "st-param-choices.h"

#include <glib/gi18n.h>

/* A piece can stand in for the usual one if it lies in the same way, and does as much to sight. */
static gboolean
is_like_piece (const StTerrainKind *kind, const StTerrainKind *usual)
{
  return usual == NULL
         || (!kind->printed && kind->layer == usual->layer && kind->track == usual->track
             && (kind->passage.tags & ST_TAG_SPAN) == (usual->passage.tags & ST_TAG_SPAN)
             && kind->passage.sight == usual->passage.sight);
}

static gboolean
suits (const StRule *rule, const StParam *param, const StKindInfo *record, const StCatalogue *catalogue)
{
  switch (param->sort)
    {
    case ST_SORT_TERRAIN:
      return is_like_piece ((const StTerrainKind *) record,
                            st_catalogue_find_terrain (catalogue, param->fallback));
    case ST_SORT_UNIT:
      /* Ships and trains can only be put where the author says, as a sentence does. */
      return rule->sentence != NULL
             || (((const StUnitKind *) record)->traits & (ST_TRAIT_OFFSHORE | ST_TRAIT_TRAIN)) == 0;
    case ST_SORT_CARD:
      /* A rule about a card holds for its like in any deck. */
      return record->family == record->id;
    default:
      return TRUE;
    }
}

static void
add_records (GArray *choices, const StRule *rule, const StParam *param, const StCatalogue *catalogue,
             gboolean in_sentence)
{
  for (guint i = 0; i < st_catalogue_count (catalogue, param->sort); i++)
    {
      const StKindInfo *record = st_catalogue_at (catalogue, param->sort, i);

      if (suits (rule, param, record, catalogue))
        st_choices_add (choices, record->id,
                        in_sentence || param->sort == ST_SORT_CARD ? record->noun : record->name);
    }
  if (param->sort == ST_SORT_CARD)
    st_choices_sort (choices, 0);
}

static void
add_rules (GArray *choices)
{
  st_choices_add (choices, "", _ ("(none chosen)"));
  for (guint i = 0; i < st_rule_count (); i++)
    if (st_rule_at (i)->sentence == NULL)
      st_choices_add (choices, st_rule_at (i)->name, _ (st_rule_at (i)->title));
  st_choices_sort (choices, 1);
}

GArray *
st_param_list_choices (const StRule *rule, const StParam *param, const StCatalogue *catalogue,
                       gboolean in_sentence)
{
  GArray *choices = st_choices_new ();

  for (StSide side = 0; (param->type == ST_PARAM_SIDE || param->type == ST_PARAM_SIDES) && side < ST_N_SIDES;
       side++)
    st_choices_add (choices, st_side_id (side), st_side_name (side));
  if (param->type == ST_PARAM_SIDES)
    st_choices_add (choices, "both", _ ("Both sides"));
  if (param->type == ST_PARAM_RECORD)
    add_records (choices, rule, param, catalogue, in_sentence);
  if (param->type == ST_PARAM_RULE)
    add_rules (choices);
  for (const StChoice *choice = param->choices; choice != NULL && choice->id != NULL; choice++)
    st_choices_add (choices, choice->id, _ (choice->label));
  return choices;
}

const char *
st_param_find_choice_id (const StParam *param, const char *text, const StCatalogue *catalogue)
{
  StValue value;

  if (!st_param_read (param, text, NULL, catalogue, &value, NULL))
    return text;

  switch (param->type)
    {
    case ST_PARAM_SIDE:
      return st_side_id (value.side);
    case ST_PARAM_SIDES:
      return value.sides == ST_BOTH_SIDES ? "both" : st_side_id ((StSide) g_bit_nth_lsf (value.sides, -1));
    case ST_PARAM_RECORD:
      return param->sort == ST_SORT_CARD ? value.card->info.family : ((const StKindInfo *) value.record)->id;
    case ST_PARAM_CHOICE:
      return param->choices[value.number].id;
    default:
      return value.rule != NULL ? value.rule->name : "";
    }
}
