playtest_sources = files(
  'st-batch.c',
  'st-candidates.c',
  'st-fast-battles.c',
  'st-fast-cards.c',
  'st-fast-deeds.c',
  'st-fast.c',
  'st-loss-table.c',
  'st-observer.c',
  'st-plan-battles.c',
  'st-plan.c',
  'st-player.c',
  'st-prizes.c',
  'st-profile.c',
  'st-rollouts.c',
  'st-situation.c',
  'st-stance.c',
  'st-standing.c',
  'st-strong.c',
  'st-suggest.c',
  'st-survey.c',
  'st-weights.c',
)

playtest_dep = declare_dependency(
  link_with: static_library('st-playtest', playtest_sources, c_args: inlining_args, c_pch: glib_pch, dependencies: scenario_dep),
  include_directories: '.',
  dependencies: scenario_dep,
)
