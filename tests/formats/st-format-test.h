/* What the tests of the formats share. In text given to these functions, ' stands for ". */
#pragma once

#include "st-json.h"
#include "st-test.h"

/* A .m44 file with these members of game_info and these hexagons. */
#define M44(info, hexagons) "{'game_info': {" info "}, 'board': {'hexagons': [" hexagons "]}}"

/* A .m44 file with these members on G5. */
#define M44_G5(members) M44 ("", "{'row': 4, 'col': 12, " members "}")

StScenario *try_to_read (const char *text, GError **error);
StScenario *read_scenario (const char *text);
StScenario *read_bytes (GBytes *bytes);

/* Every file that a test writes is held against the schema, and must read back as it was. */
char *write_native (const StScenario *scenario);

GBytes *write_m44 (const StScenario *scenario);

/* Asserts what the .m44 form of @scenario has at @path, in any order of keys; NULL for nothing. */
void assert_m44_has (const StScenario *scenario, const char *path, const char *json);

/* Asserts that the native form of @scenario contains @xml. */
void assert_native_has (const StScenario *scenario, const char *xml);

char *dup_quoted (const char *text);

void add_file_tests (void);
void add_m44_name_tests (void);
void add_m44_reading_tests (void);
void add_m44_writing_tests (void);
void add_native_tests (void);
void add_random_tests (void);
void add_refusal_tests (void);
