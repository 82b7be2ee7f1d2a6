glib_testing_dep = dependency('glib-testing-0', required: false, disabler: true, include_type: 'system')

test_env = environment({
  'G_DEBUG': 'fatal-warnings,gc-friendly',
  'G_SLICE': 'always-malloc',
  'G_TEST_SRCDIR': meson.current_source_dir(),
  'G_TEST_BUILDDIR': meson.current_build_dir(),
  'GIO_USE_VFS': 'local',
  'GSETTINGS_BACKEND': 'memory',
  'LANGUAGE': '',
  'LC_ALL': 'C.UTF-8',
})

subdir('support')
subdir('rules')
subdir('scenario')
subdir('formats')
subdir('playtest')
subdir('render')
subdir('cli')
subdir('app')
subdir('benchmarks')
subdir('tuning')
