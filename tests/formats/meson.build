test(
  'formats',
  executable(
    'test-formats',
    'st-format-test.c',
    'test-files.c',
    'test-m44-reading.c',
    'test-m44-writing.c',
    'test-native.c',
    'test-random.c',
    'test-refusals.c',
    c_args: '-DST_SCHEMA_PATH="@0@"'.format(scenario_schema),
    c_pch: gio_pch,
    dependencies: [test_support_dep, xml_dep, json_dep],
  ),
  env: test_env,
  protocol: 'tap',
  timeout: 120,
)
