test_support_dep = declare_dependency(
  link_with: static_library(
    'st-test',
    'st-pdf.c',
    'st-test.c',
    c_args: '-DST_SOURCE_ROOT="@0@"'.format(meson.project_source_root()),
    dependencies: formats_dep.partial_dependency(compile_args: true, includes: true),
  ),
  link_whole: static_library('st-quark-tables', 'st-quark-tables.c', dependencies: glib_dep),
  include_directories: '.',
  dependencies: formats_dep,
)
