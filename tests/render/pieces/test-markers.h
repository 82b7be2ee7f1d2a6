#pragma once

void add_marker_tests (void);
