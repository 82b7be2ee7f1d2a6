render_sources = files(
  'st-layout.c',
)
render_includes = [include_directories('.')]

if import('fs').exists('pieces/meson.build')
  subdir('pieces')
endif

render_dependencies = [scenario_dep, gio_dep, pangocairo_dep, rsvg_dep]

render_lib = static_library(
  'st-render',
  render_sources,
  get_variable('art_resources', []),
  include_directories: render_includes,
  dependencies: render_dependencies,
)

render_dep = declare_dependency(
  link_whole: render_lib,
  include_directories: render_includes,
  dependencies: render_dependencies,
)
