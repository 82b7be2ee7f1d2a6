test(
  'cli',
  executable('test-cli', 'test-cli.c', dependencies: [test_support_dep, playtest_dep, json_dep]),
  args: cli,
  env: test_env,
  protocol: 'tap',
  timeout: 120,
)
