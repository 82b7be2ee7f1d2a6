#pragma once

void add_choice_tests (void);
void add_property_tests (void);
