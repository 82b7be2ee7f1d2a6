/* Offering back the work that a crash left behind. */
#pragma once

#include "st-application.h"

/* Looks for orphaned drafts once the first window is up, and asks about any that it finds. */
void st_offer_drafts (StApplication *application);
