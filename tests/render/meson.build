test(
  'map',
  executable(
    'test-map',
    'st-picture.c',
    'st-proof.c',
    'test-landscape.c',
    'test-layout.c',
    'test-map.c',
    'test-repaint.c',
    'test-sheet.c',
    'test-true-size.c',
    'test-water.c',
    dependencies: [render_dep, test_support_dep],
  ),
  suite: 'render',
  env: test_env,
  protocol: 'tap',
  timeout: 120,
)

subdir('pieces')
subdir('trace')
