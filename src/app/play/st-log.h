/* What has happened, turn by turn. It scrolls to the latest. */
#pragma once

#include <adwaita.h>

#include "st-art.h"
#include "st-session.h"

#define ST_TYPE_LOG (st_log_get_type ())

G_DECLARE_FINAL_TYPE (StLog, st_log, ST, LOG, AdwBin)

void st_log_show (StLog *self, StSession *session, StArt *art);
