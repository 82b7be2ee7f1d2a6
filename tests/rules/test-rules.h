#pragma once

void add_battle_tests (void);
void add_board_tests (void);
void add_card_tests (void);
void add_catalogue_tests (void);
void add_medal_tests (void);
void add_movement_tests (void);
void add_random_game_tests (void);
void add_record_tests (void);
void add_special_rule_tests (void);
