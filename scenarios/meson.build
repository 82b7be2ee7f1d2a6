scenario_resources = gnome.compile_resources(
  'st-scenario-resources',
  'scenarios.gresource.xml',
  c_name: 'st_scenarios',
)

install_data(
  'pegasus-bridge.scenario.xml',
  install_dir: get_option('datadir') / meson.project_name() / 'scenarios',
)
