/* What the tests of printing share. */
#pragma once

#include "st-picture.h"
#include "st-printout.h"
#include "st-test.h"

/* Returns a scenario called @title, with a sentence for each text, a unit a side, a wood and sandbags. */
StScenario *st_proof_scenario (const char *title);
void st_proof_set_text (StScenario *scenario, const char *language, StText which, const char *text);

/* @error may be NULL if the printout must be made. */
StPrintout *st_proof (const StScenario *scenario, const StPrintOptions *options, GError **error);

/* Returns what pdftotext makes of the PDF file, with @option. */
char *st_proof_read (const StPrintout *printout, const char *option);

/* Its text, with each run of white space as one space. */
char *st_proof_read_words (const StPrintout *printout);

StPicture *st_proof_picture (const StPrintout *printout, guint page, double scale);

void st_assert_has (const char *text, const char *part);

void st_add_sheet_tests (void);
void st_add_true_size_tests (void);
