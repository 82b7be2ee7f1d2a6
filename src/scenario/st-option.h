/* The ways in which scenarios commonly make one piece or unit differ from its kind. Each is a switch that
 * stands for an override, and is on however the override is spelled. */
#pragma once

#include "st-content.h"

typedef enum
{
  ST_OPTION_IMPASSABLE,
  ST_OPTION_NO_FIRE_OVER,
  ST_OPTION_RECOVERY,
  ST_OPTION_HEADQUARTERS,
  ST_OPTION_DEMOLITION,
  ST_OPTION_DEMOLITION_MEDAL,
  ST_OPTION_DECOY_MEDAL,
} StPieceOption;

#define ST_N_PIECE_OPTIONS 7

typedef enum
{
  ST_OPTION_STEADY,
  ST_OPTION_NO_EXIT,
  ST_OPTION_FIGHTS_AFLOAT,
} StUnitOption;

#define ST_N_UNIT_OPTIONS 3

typedef enum
{
  ST_OPTION_NOT_OFFERED, /* its kind is like that anyway, or cannot be */
  ST_OPTION_OFF,
  ST_OPTION_ON,
} StOptionState;

/* Untranslated. */
typedef struct
{
  const char *title;
  const char *meaning;
} StOptionWords;

const StOptionWords *st_piece_option_words (StPieceOption option);
StOptionState st_piece_get_option (const StPiece *piece, const StCatalogue *catalogue, StPieceOption option);

/* Changes the piece in @slot of @hex. One that comes to need an owner is given the side that holds it. */
void st_scenario_set_piece_option (StScenario *scenario, StHex hex, guint slot, StPieceOption option,
                                   gboolean on);

const StOptionWords *st_unit_option_words (StUnitOption option);
StOptionState st_unit_get_option (const StPlacedUnit *unit, const StCatalogue *catalogue,
                                  StUnitOption option);
void st_unit_set_option (StPlacedUnit *unit, StUnitOption option, gboolean on);
