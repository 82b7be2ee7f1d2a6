/* The program: what its windows share, and the actions that belong to none of them. */
#pragma once

#include <adwaita.h>

#include "st-catalogue.h"
#include "st-worker.h"

#define ST_TYPE_APPLICATION (st_application_get_type ())
#define ST_APPLICATION_DEFAULT (ST_APPLICATION (g_application_get_default ()))

G_DECLARE_FINAL_TYPE (StApplication, st_application, ST, APPLICATION, AdwApplication)

StApplication *st_application_new (void);

const StCatalogue *st_application_get_catalogue (StApplication *self);

/* They are two, so that a draft never waits for pictures. */
StWorker *st_application_get_draft_worker (StApplication *self);
StWorker *st_application_get_thumbnail_worker (StApplication *self);

/* Quitting closes one window after another, until one says that it stays open. */
void st_application_cancel_quit (StApplication *self);
