# A test that needs a display is registered as: test(NAME, with_display, args: PROGRAM, ...)
with_display = find_program('with-display')

gtk_x11_dep = dependency('gtk4-x11', required: false, disabler: true, include_type: 'system')
app_test_uses = [app_dep, test_support_dep, gtk_x11_dep]

app_test_lib = static_library(
  'sandtable-app-test',
  'st-test-app.c',
  'st-test-board.c',
  'st-test-input.c',
  'st-test-widgets.c',
  'st-test-window.c',
  c_pch: adwaita_pch,
  dependencies: declare_dependency(dependencies: app_test_uses).partial_dependency(compile_args: true, includes: true),
)

app_test_dep = declare_dependency(include_directories: '.', link_with: app_test_lib, dependencies: app_test_uses)
