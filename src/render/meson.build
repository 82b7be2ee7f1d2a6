render_sources = files(
  'st-clip.c',
  'st-headline.c',
  'st-layout.c',
  'st-map-image.c',
  'st-map-labels.c',
  'st-map-preview.c',
  'st-map-stale.c',
  'st-map.c',
  'st-sheet.c',
  'st-strip.c',
)
render_includes = [include_directories('.')]

subdir('charts')
subdir('landscape')
subdir('pieces')
subdir('trace')
subdir('print')

render_dependencies = [scenario_dep, gio_dep, gmodule_dep, pangocairo_dep, pixbuf_dep, rsvg_dep]

render_lib = static_library(
  'st-render',
  render_sources,
  c_pch: glib_pch,
  include_directories: render_includes,
  dependencies: [render_dependencies, poppler_dep],
)

render_dep = declare_dependency(
  link_with: render_lib,
  link_whole: static_library('st-art-resources', art_resources, dependencies: gio_dep),
  include_directories: render_includes,
  dependencies: render_dependencies,
)
