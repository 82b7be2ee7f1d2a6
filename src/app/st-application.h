/* The program: what its windows share, and the actions that belong to none of them. */
#pragma once

#include <adwaita.h>

#define ST_TYPE_APPLICATION (st_application_get_type ())

G_DECLARE_FINAL_TYPE (StApplication, st_application, ST, APPLICATION, AdwApplication)

StApplication *st_application_new (void);
