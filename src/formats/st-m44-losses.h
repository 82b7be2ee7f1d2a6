/* What a .m44 file cannot hold is found by writing one and reading it back, so the list cannot fall behind
 * the writer. */
#pragma once

#include "st-m44.h"

typedef struct
{
  StM44 m44;
  const StCatalogue *catalogue;
  const StScenario *before;
  const StScenario *after;
  GPtrArray *losses;
} StAudit;

/* Add a sentence, unless it is there already. In one about a hex, "{hexes}" becomes all the hexes that it is
 * said of. */
void st_audit_add (const StAudit *self, const char *format, ...) G_GNUC_PRINTF (2, 3);
void st_audit_add_at (const StAudit *self, StHex hex, const char *format, ...) G_GNUC_PRINTF (3, 4);

/* st-m44-lost-pieces.c */
void st_audit_board (const StAudit *self);

/* st-m44-lost-rules.c */
void st_audit_rules (const StAudit *self);
