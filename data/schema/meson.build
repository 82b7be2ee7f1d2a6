scenario_schema = meson.current_source_dir() / 'scenario.rng'

install_data('scenario.rng', install_dir: get_option('datadir') / meson.project_name())
