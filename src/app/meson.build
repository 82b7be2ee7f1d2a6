app_includes = [include_directories('.')]
app_sources += files('st-application.c')
app_sources += [icon_resources, scenario_resources]

subdir('widgets')
subdir('board')
subdir('edit')
subdir('import')
subdir('briefing')
subdir('play')
subdir('balance')
subdir('print')
subdir('reference')
subdir('revisions')
subdir('start')
subdir('trace')
subdir('window')

app_uses = declare_dependency(
  include_directories: app_includes,
  dependencies: [formats_dep, playtest_dep, render_dep, gtk_dep, adwaita_dep],
)

# Everything but main(), so that tests run the real application. The layers below are linked into the
# programs and not into this library, which would then hold their resources a second time.
app_lib = static_library(
  'sandtable-app',
  app_sources,
  c_pch: adwaita_pch,
  dependencies: app_uses.partial_dependency(compile_args: true, includes: true),
)
app_dep = declare_dependency(link_whole: app_lib, dependencies: app_uses)

sandtable = executable('sandtable', 'main.c', dependencies: app_dep, install: true)
