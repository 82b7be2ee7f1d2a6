test(
  'panels',
  with_display,
  args: executable(
    'test-panels',
    'st-test-form.c',
    'test-briefing.c',
    'test-checks-panel.c',
    'test-inspector.c',
    'test-palette.c',
    'test-panels.c',
    'test-typing.c',
    dependencies: app_test_dep,
  ),
  env: test_env,
  protocol: 'tap',
  timeout: 300,
  suite: 'app',
)
