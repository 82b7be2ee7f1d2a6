formats_sources = files(
  'st-catalogue-reader.c',
  'st-element-parser.c',
  'st-element.c',
  'st-encoding.c',
  'st-file-bytes.c',
  'st-json-parser.c',
  'st-json-printer.c',
  'st-json.c',
  'st-m44-briefings.c',
  'st-m44-extras.c',
  'st-m44-header.c',
  'st-m44-losses.c',
  'st-m44-options.c',
  'st-m44-pieces.c',
  'st-m44-reader.c',
  'st-m44-spellings.c',
  'st-m44-units.c',
  'st-m44-values.c',
  'st-m44-victory.c',
  'st-m44-writer.c',
  'st-native-board.c',
  'st-native-reader.c',
  'st-native-terms.c',
  'st-native-writer.c',
  'st-native.c',
  'st-scenario-file.c',
  'st-source.c',
  'st-unplayed.c',
  'st-xml-printer.c',
)

formats_deps = [scenario_dep, gio_dep, xml_dep, json_dep]

formats_dep = declare_dependency(
  link_whole: static_library('st-formats', formats_sources, catalogue_resources, dependencies: formats_deps),
  include_directories: '.',
  dependencies: [scenario_dep, gio_dep],
)
