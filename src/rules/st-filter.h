/* Which units something is for. It is written as words, any of which may fit: a type ("armor"), the id of a
 * kind ("supply-truck"), "badge:rangers" or "nation:japan". No words fit every unit. */
#pragma once

#include "st-catalogue.h"

#define ST_MAX_FILTER_NAMES 6

typedef struct
{
  StUnitTypes types;
  guint8 n_names;
  struct
  {
    StSort sort;
    const char *id; /* interned */
  } names[ST_MAX_FILTER_NAMES];
} StUnitFilter;

/* @text may be NULL. After an error, @out_filter holds the words that were good. */
gboolean st_unit_filter_parse (const char *text, const StCatalogue *catalogue, StUnitFilter *out_filter,
                               GError **error);

static inline gboolean
st_unit_filter_is_empty (const StUnitFilter *filter)
{
  return filter->types == 0 && filter->n_names == 0;
}

/* @badge and @nation are interned ids, or NULL. */
gboolean st_unit_filter_fits (const StUnitFilter *filter, const StUnitKind *kind, const char *badge,
                              const char *nation);

/* The words for the types, in their order and ending with NULL. */
const char *const *st_unit_type_ids (void);
