scenario_sources = files(
  'st-compile.c',
  'st-content.c',
  'st-document.c',
  'st-scenario-equal.c',
  'st-scenario.c',
)

scenario_lib = static_library('st-scenario', scenario_sources, dependencies: [rules_dep, gobject_dep])

scenario_dep = declare_dependency(
  link_with: scenario_lib,
  include_directories: '.',
  dependencies: [rules_dep, gobject_dep],
)
