/* Lists to choose from, as arrays of StListChoice. */
#pragma once

#include "st-catalogue.h"

/* Both are interned. @id is NULL for the choice of nothing. */
typedef struct
{
  const char *id;
  const char *label;
} StListChoice;

GArray *st_choices_new (void);
void st_choices_add (GArray *choices, const char *id, const char *label);
void st_choices_add_records (GArray *choices, const StCatalogue *catalogue, StSort sort);

/* Puts the choices from @first on in the order of the alphabet. */
void st_choices_sort (GArray *choices, guint first);

GStrv st_choices_dup_labels (const GArray *choices);
