/* What the checks share. Each file beside this one holds the checks of one topic, with their fixes. */
#pragma once

#include <glib/gi18n.h>

#include "st-checks.h"
#include "st-movement.h"
#include "st-words.h"

typedef struct
{
  const StScenario *scenario;
  const StCatalogue *catalogue;
  const StSetup *setup;
  const StGame *position;
  GArray *outlooks; /* of StRuleOutlook, one for each rule in play */
  GPtrArray *findings;
} StCheck;

/* A change, and what it needs to know. */
struct _StFix
{
  void (*apply) (const StFix *fix, StScenario *scenario);
  const StCatalogue *catalogue;
  StHex hex;
  StHex to;
  StSide side;
  int number;
  const char *name; /* interned */
};

/* Adds a finding with its title, and returns it to be filled in. */
StFinding *st_check_report (const StCheck *check, const char *code, StLevel level, const char *title, ...)
    G_GNUC_PRINTF (4, 5);

/* Adds a sentence to its message. */
void st_finding_explain (StFinding *finding, const char *message, ...) G_GNUC_PRINTF (2, 3);
void st_finding_offer (StFinding *finding, StFix fix, const char *label, ...) G_GNUC_PRINTF (3, 4);

/* These tell a finding from the others of its code, by adding to its key. A hex comes last, and is shown too.
 */
void st_finding_name (StFinding *finding, const char *word);
void st_finding_locate (StFinding *finding, const StCheck *check, StHex hex);

/* The units that @side has on the board or to arrive. */
guint st_check_count_units (const StCheck *check, StSide side);

static inline StHexName
st_check_hex_name (const StCheck *check, StHex hex)
{
  return st_board_hex_name (&check->scenario->board, hex);
}

/* Chooses between two whole sentences, since "the Allies" and "the Axis" take different verbs. */
#define ST_BY_SIDE(side, allies, axis) ((side) == ST_SIDE_ALLIES ? (allies) : (axis))

void st_check_units (const StCheck *check);
void st_check_command (const StCheck *check);
void st_check_victory (const StCheck *check);
void st_check_paths (const StCheck *check);
void st_check_tracks (const StCheck *check);
void st_check_strays (const StCheck *check);
