formats_sources = files('st-catalogue-reader.c')

formats_deps = [scenario_dep, gio_dep, xml_dep, json_dep]

formats_dep = declare_dependency(
  link_whole: static_library('st-formats', formats_sources, catalogue_resources, dependencies: formats_deps),
  include_directories: '.',
  dependencies: [scenario_dep, gio_dep],
)
