/* The stretches of the map that a scenario's special rules name. */
#pragma once

#include "st-scenario.h"

typedef enum
{
  ST_ZONE_MARKED, /* the rule holds for these hexes, or for the units on them */
  ST_ZONE_ARRIVAL,
  ST_ZONE_DROP,
  ST_ZONE_WATCHED,
  ST_ZONE_TARGET,
} StZoneRole;

#define ST_N_ZONE_ROLES 5

typedef struct
{
  StZoneRole role;
  char *name;    /* of the use of its rule: "Trigger 2" */
  GArray *hexes; /* of StHex, on the board and never empty */
} StZone;

/* Returns an array of StZone, in the order of the rules. */
GArray *st_list_zones (const StScenario *scenario, const StCatalogue *catalogue);

/* Translated: "drop zone of Paradrop". */
char *st_describe_zone (const StZone *zone);
