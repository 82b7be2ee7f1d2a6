/* Reads the records of data/catalogue. */
#pragma once

#include "st-catalogue.h"

/* Returns the catalogue that is compiled in, with its names in the user's language. */
StCatalogue *st_catalogue_read_builtin (void);
