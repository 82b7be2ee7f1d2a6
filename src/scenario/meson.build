scenario_sources = files(
  'checks/st-check-command.c',
  'checks/st-check-paths.c',
  'checks/st-check-strays.c',
  'checks/st-check-tracks.c',
  'checks/st-check-units.c',
  'checks/st-check-victory.c',
  'st-brush.c',
  'st-canvas.c',
  'st-checks.c',
  'st-compile.c',
  'st-content.c',
  'st-diff.c',
  'st-document.c',
  'st-game-picture.c',
  'st-history.c',
  'st-letter-badge.c',
  'st-motion.c',
  'st-scenario-equal.c',
  'st-scenario.c',
  'st-selection.c',
  'st-shore.c',
  'st-survey.c',
  'st-track-path.c',
  'st-track-shape.c',
  'st-track.c',
  'st-transform.c',
  'st-words.c',
)

scenario_deps = [rules_dep, gobject_dep]

scenario_dep = declare_dependency(
  link_with: static_library('st-scenario', scenario_sources, c_pch: glib_pch, dependencies: scenario_deps),
  include_directories: '.',
  dependencies: scenario_deps,
)
