photograph_dep = declare_dependency(
  link_with: static_library(
    'st-photograph',
    'st-photograph.c',
    dependencies: render_dep.partial_dependency(compile_args: true, includes: true),
  ),
  include_directories: '.',
  dependencies: render_dep,
)

test(
  'trace',
  executable(
    'test-trace',
    'test-trace.c',
    '../../scenario/st-sketch.c',
    include_directories: '../../scenario',
    dependencies: [photograph_dep, test_support_dep],
  ),
  suite: 'render',
  env: test_env,
  protocol: 'tap',
  timeout: 120,
)
