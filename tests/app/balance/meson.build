test(
  'app-balance',
  with_display,
  args: executable('test-balance-view', 'test-balance-view.c', c_pch: adwaita_pch, dependencies: app_test_dep),
  env: test_env,
  protocol: 'tap',
  suite: 'app',
  timeout: 300,
)
