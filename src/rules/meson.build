rules_sources = files(
  'st-board.c',
  'st-catalogue.c',
  'st-hex.c',
  'st-kind-text.c',
  'st-pairs.c',
  'st-properties.c',
  'st-schemas.c',
  'st-types.c',
)

rules_deps = [config_dep, glib_dep, math_dep]

rules_dep = declare_dependency(
  link_with: static_library('st-rules', rules_sources, dependencies: rules_deps),
  include_directories: '.',
  dependencies: rules_deps,
)
