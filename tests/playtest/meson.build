test(
  'players',
  executable(
    'test-players',
    'test-choices.c',
    'test-players.c',
    'test-properties.c',
    dependencies: [examples_dep, playtest_dep],
  ),
  env: test_env,
  protocol: 'tap',
  timeout: 120,
)

test(
  'playtest',
  executable('test-batch', 'test-batch.c', dependencies: [test_support_dep, playtest_dep]),
  env: test_env,
  protocol: 'tap',
  timeout: 120,
)

test(
  'balance',
  executable(
    'test-balance',
    'test-balance.c',
    'test-results.c',
    'test-suggestions.c',
    dependencies: [test_support_dep, playtest_dep],
  ),
  env: test_env,
  protocol: 'tap',
  timeout: 240,
)
