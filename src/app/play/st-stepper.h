/* Goes back and forth through a game. It shows while there are steps ahead, or a kept game is reviewed. */
#pragma once

#include <adwaita.h>

#include "st-session.h"

#define ST_TYPE_STEPPER (st_stepper_get_type ())

G_DECLARE_FINAL_TYPE (StStepper, st_stepper, ST, STEPPER, GtkBox)

void st_stepper_show (StStepper *self, StSession *session);
