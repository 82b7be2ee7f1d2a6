playtest_sources = files('st-batch.c', 'st-player.c')

playtest_dep = declare_dependency(
  link_with: static_library('st-playtest', playtest_sources, dependencies: scenario_dep),
  include_directories: '.',
  dependencies: scenario_dep,
)
