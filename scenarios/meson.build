scenario_resources = gnome.compile_resources(
  'st-scenario-resources',
  'scenarios.gresource.xml',
  c_name: 'st_scenarios',
)

install_data(
  'pegasus-bridge.scenario.xml',
  'amber-beach.scenario.xml',
  'ice-at-lesnoye.scenario.xml',
  'three-wells.scenario.xml',
  'lantern-ridge.scenario.xml',
  'road-to-valmont.scenario.xml',
  install_dir: get_option('datadir') / meson.project_name() / 'scenarios',
)
