test(
  'app-trace',
  with_display,
  args: executable(
    'test-tracing',
    'test-tracing.c',
    '../../scenario/st-sketch.c',
    include_directories: '../../scenario',
    dependencies: [app_test_dep, photograph_dep],
  ),
  env: test_env,
  protocol: 'tap',
  suite: 'app',
  timeout: 300,
)
