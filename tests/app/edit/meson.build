test_edit = executable(
  'test-edit',
  'st-edit-test.c',
  'test-edit.c',
  'test-expansions.c',
  'test-keyboard.c',
  'test-overlays.c',
  'test-pitfalls.c',
  'test-screen.c',
  'test-selecting.c',
  'test-tools.c',
  '../../scenario/st-sketch.c',
  c_pch: adwaita_pch,
  include_directories: '../../scenario',
  dependencies: app_test_dep,
)

test('app-edit', with_display, args: test_edit, env: test_env, protocol: 'tap', suite: 'app', timeout: 300)
test(
  'app-edit-hidpi',
  find_program('env'),
  args: ['GDK_SCALE=2', 'ST_TEST_SCREEN=2100x1300', with_display.full_path(), test_edit],
  env: test_env,
  protocol: 'tap',
  suite: 'app',
  timeout: 300,
)
