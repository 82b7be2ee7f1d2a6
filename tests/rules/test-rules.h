#pragma once

void add_action_tests (void);
void add_air_and_weather_tests (void);
void add_arrival_tests (void);
void add_battle_tests (void);
void add_board_tests (void);
void add_card_tests (void);
void add_catalogue_tests (void);
void add_database_tests (void);
void add_hand_tests (void);
void add_large_board_tests (void);
void add_medal_tests (void);
void add_movement_tests (void);
void add_mutant_tests (void);
void add_nation_tests (void);
void add_picture_tests (void);
void add_random_game_tests (void);
void add_record_tests (void);
void add_row_tests (void);
void add_secret_tests (void);
void add_special_rule_tests (void);
void add_terrain_tests (void);
void add_unit_tests (void);
void add_victory_tests (void);
