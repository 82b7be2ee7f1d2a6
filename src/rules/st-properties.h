/* Reads a record's properties from text, by a table of its fields. Internal to the rules. */
#pragma once

#include "st-catalogue.h"

typedef struct _StProperty StProperty;

/* Returns FALSE, leaving @field as it was, if @text is no value for it. @catalogue may be NULL. */
typedef gboolean (*StPropertyReader) (const StProperty *property, const char *text, gpointer field,
                                      const StCatalogue *catalogue);

struct _StProperty
{
  const char *name;
  StPropertyReader read;
  gsize offset;
  gsize size;
  guint min, max;
  const char *const *words;
};

#define ST_FIELD(type, member) .offset = offsetof (type, member), .size = sizeof (((type *) NULL)->member)

/* "true" or "false". */
gboolean st_read_switch (const StProperty *property, const char *text, gpointer field,
                         const StCatalogue *catalogue);

/* One byte for each number in "1/2/0", from @min to @max; "x" and "all" are 255 where @words has them. */
gboolean st_read_numbers (const StProperty *property, const char *text, gpointer field,
                          const StCatalogue *catalogue);

/* The place of a word in @words. */
gboolean st_read_choice (const StProperty *property, const char *text, gpointer field,
                         const StCatalogue *catalogue);

/* A bit for each word of @words that is named; or "all", or "none". */
gboolean st_read_set (const StProperty *property, const char *text, gpointer field,
                      const StCatalogue *catalogue);

/* Reads @values into @record in the order of @table, which ends with an empty entry. */
gboolean st_properties_read (const StProperty *table, const StPairs *values, gpointer record,
                             const StCatalogue *catalogue, GError **error);

/* How the records of one sort are made. */
typedef struct
{
  gsize size;
  gconstpointer defaults; /* or NULL for zeroes */
  const StProperty *properties;
} StSchema;

const StSchema *st_schema_for (StSort sort);
