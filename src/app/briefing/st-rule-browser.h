/* The special rules that are not in play, by topic, and a search of them all. A row is made when it is first
 * shown.
 *
 * Signals: "switched-on" (const StRule *rule).
 */
#pragma once

#include <adwaita.h>

#include "st-editor.h"

#define ST_TYPE_RULE_BROWSER (st_rule_browser_get_type ())
G_DECLARE_FINAL_TYPE (StRuleBrowser, st_rule_browser, ST, RULE_BROWSER, AdwPreferencesGroup)

/* @editor must outlive the browser. */
StRuleBrowser *st_rule_browser_new (StEditor *editor);
void st_rule_browser_show (StRuleBrowser *self);
