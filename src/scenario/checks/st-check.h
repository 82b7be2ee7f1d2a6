/* What the checks share. Each file beside this one holds the checks of one topic, with their fixes. */
#pragma once

#include <glib/gi18n.h>

#include "st-checks.h"
#include "st-movement.h"
#include "st-needs.h"
#include "st-prose.h"
#include "st-words.h"

typedef struct
{
  const StScenario *scenario;
  const StCatalogue *catalogue;
  const StSetup *setup;
  const StGame *position;
  GArray *outlooks; /* of StRuleOutlook, one for each rule in play; empty for one that can do nothing */
  GPtrArray *zones; /* of GArray: hexes that the outlooks point to */
  GArray *forces;   /* of StUnit: those on the board, then those that may arrive, which have no id or hex */
  GPtrArray *findings;
  const StProse *prose;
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

/* st-check-rules.c */

/* Fills in the outlooks and the forces. */
void st_check_foresee (const StCheck *check);

/* Returns the position as it would be once triggers have started and ended their rules. */
StGame *st_check_imagine_later (const StCheck *check);
gboolean st_check_has_rule (const StCheck *check, const StRule *rule);

/* Offers to switch @rule on for @side, or with its defaults for ST_SIDE_NONE. */
void st_finding_offer_rule (StFinding *finding, const StRule *rule, StSide side);

/* st-check-medals.c */

/* The most that a side can win, by where it comes from. */
typedef struct
{
  guint enemies;
  guint kills;
  guint objectives;
  guint objective_medals;
  guint exits;
  guint rules;
  guint total;
  guint leavers;           /* its units that an exit is open to */
  gboolean wins_otherwise; /* without its medals */
} StProspects;

StProspects st_check_count_prospects (const StCheck *check, StSide side);

/* "6 enemy units and 1 objective". */
char *st_prospects_describe (const StProspects *prospects);

/* Counts the units of @side, on the board or to arrive, that could hold @objective. */
guint st_check_count_holders (const StCheck *check, StSide side, const StSetupObjective *objective);

/* Others */

gboolean st_params_are_sound (const StRule *rule, const StPairs *params, const StBoard *board,
                              const StCatalogue *catalogue, GError **error);

/* The rule at StFix.number, and the face StFix.name. */
void st_fix_remove_rule (const StFix *fix, StScenario *scenario);
void st_fix_set_face (const StFix *fix, StScenario *scenario);

void st_check_units (const StCheck *check);
void st_check_command (const StCheck *check);
void st_check_victory (const StCheck *check);
void st_check_paths (const StCheck *check);
void st_check_tracks (const StCheck *check);
void st_check_rules (const StCheck *check);
void st_check_markers (const StCheck *check);
void st_check_pieces (const StCheck *check, const StCollection *owned);
void st_check_strays (const StCheck *check);
void st_check_prose (const StCheck *check);
