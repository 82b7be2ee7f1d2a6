window_test_lib = static_library(
  'st-window-test',
  'st-window-test.c',
  c_args: '-DST_PROGRAM="@0@"'.format(sandtable.full_path()),
  dependencies: app_test_dep.partial_dependency(compile_args: true, includes: true),
)

foreach name : ['window', 'files', 'drafts', 'print']
  test(
    'app-' + name,
    with_display,
    args: executable('test-' + name, 'test-@0@.c'.format(name), link_with: window_test_lib, dependencies: app_test_dep),
    depends: sandtable,
    env: test_env,
    protocol: 'tap',
    suite: 'app',
    timeout: 300,
  )
endforeach
