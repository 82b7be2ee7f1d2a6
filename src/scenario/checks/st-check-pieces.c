/* pieces. */
#include "st-check.h"

static void
check_shape (const StCheck *check, const StLot *lot)
{
  g_autofree char *hexes = st_describe_hexes (&check->scenario->board, lot->hexes);
  /* Translators: %s is a kind of tile, as “River”. */
  StFinding *finding =
      st_check_report (check, "pieces", ST_LEVEL_HINT, _ ("%s in a shape that no tile has"), lot->kind->name);

  st_finding_name (finding, "shape");
  st_finding_name (finding, lot->kind->id);
  g_array_append_vals (finding->hexes, lot->hexes->data, lot->hexes->len);
  /* Translators: the first %s is a kind of tile, as “river”, and the second is a list of hexes. */
  st_finding_explain (finding,
                      _ ("No real tile has the shape of the %s at %s. It can be printed as a cut-out."),
                      lot->kind->noun, hexes);
}

static void
show_hexes (StFinding *finding, const StPieceNeed *need)
{
  ST_FOR_EACH (const StHex, hex, need->hexes)
    st_hexes_add (finding->hexes, *hex);
}

static void
report_shortage (const StCheck *check, const StPieceNeed *need)
{
  /* Translators: %s is a line of the piece list, as “Armor figures, Axis”. */
  StFinding *finding = st_check_report (check, "pieces", ST_LEVEL_HINT, _ ("Too few pieces: %s"), need->name);

  st_finding_name (finding, need->key);
  show_hexes (finding, need);
  st_finding_explain (finding, _ ("%s: the scenario needs %u, and your boxes hold %u."), need->name,
                      need->needed, need->held);
}

static void
check_doubts (const StCheck *check, const GPtrArray *needs)
{
  StFinding *finding = NULL;

  for (guint i = 0; i < needs->len; i++)
    {
      const StPieceNeed *need = needs->pdata[i];

      if (need->fit != ST_FIT_DOUBTFUL)
        continue;
      if (finding == NULL)
        {
          finding = st_check_report (check, "pieces", ST_LEVEL_HINT, "%s",
                                     _ ("Some pieces may not fit your boxes"));
          st_finding_name (finding, "unconfirmed");
          st_finding_explain (finding, "%s",
                              _ ("These may not fit, as the contents of the boxes are unconfirmed."));
        }
      show_hexes (finding, need);
      st_finding_explain (finding, _ ("%s: %u needed, %u known."), need->name, need->needed, need->held);
    }
}

static void
check_box (const StCheck *check, const GPtrArray *needs, const StKindInfo *box)
{
  StFinding *finding = NULL;

  for (guint i = 0; i < needs->len; i++)
    {
      const StPieceNeed *need = needs->pdata[i];

      if (need->fit != ST_FIT_NO_BOX || need->box != box->id || need->is_total)
        continue;
      if (finding == NULL)
        {
          /* Translators: %s is a box, as “Terrain Pack”. */
          finding = st_check_report (check, "pieces", ST_LEVEL_HINT, _ ("Needs another box: %s"), box->name);
          st_finding_name (finding, box->id);
          st_finding_explain (finding, _ ("“%s” is not among your boxes."), box->name);
        }
      show_hexes (finding, need);
      st_finding_explain (finding, _ ("%s: %u needed."), need->name, need->needed);
    }
}

void
st_check_pieces (const StCheck *check, const StCollection *owned)
{
  g_autoptr (GPtrArray) lots = st_scenario_list_lots (check->scenario, check->catalogue);
  g_autoptr (GPtrArray) needs = NULL;

  for (guint i = 0; i < lots->len; i++)
    if (((const StLot *) lots->pdata[i])->shape == ST_SHAPE_UNREAL)
      check_shape (check, lots->pdata[i]);
  if (owned == NULL || (owned->boxes == NULL && owned->counts == NULL))
    return;

  needs = st_list_piece_needs (lots, check->setup, owned);
  for (guint i = 0; i < needs->len; i++)
    if (((const StPieceNeed *) needs->pdata[i])->fit == ST_FIT_SHORT)
      report_shortage (check, needs->pdata[i]);
  for (guint i = 0; i < st_catalogue_count (check->catalogue, ST_SORT_BOX); i++)
    check_box (check, needs, st_catalogue_at (check->catalogue, ST_SORT_BOX, i));
  check_doubts (check, needs);
}
