project(
  'sandtable',
  'c',
  version: '0.1.0',
  license: 'MIT',
  meson_version: '>= 0.62.0',
  default_options: ['c_std=c11', 'warning_level=2', 'buildtype=debugoptimized'],
)

gnome = import('gnome')
i18n = import('i18n')
cc = meson.get_compiler('c')

app_id = 'org.sandtable.Sandtable'

config = configuration_data()
config.set_quoted('ST_APP_ID', app_id)
config.set_quoted('ST_RESOURCE_PATH', '/' + app_id.replace('.', '/'))
config.set_quoted('ST_VERSION', meson.project_version())
config.set_quoted('ST_LOCALE_DIR', get_option('prefix') / get_option('localedir'))
config.set_quoted('GETTEXT_PACKAGE', meson.project_name())
configure_file(output: 'st-config.h', configuration: config)

# Pinning the versions makes a newer call a warning on any machine, and hides later deprecations.
add_project_arguments(
  '-D_XOPEN_SOURCE=700',
  '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_74',
  '-DGLIB_VERSION_MAX_ALLOWED=GLIB_VERSION_2_74',
  '-DGDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_8',
  '-DGDK_VERSION_MAX_ALLOWED=GDK_VERSION_4_8',
  '-DADW_VERSION_MIN_REQUIRED=ADW_VERSION_1_2',
  '-DADW_VERSION_MAX_ALLOWED=ADW_VERSION_1_2',
  cc.get_supported_arguments('-Wno-unused-parameter', '-Wshadow', '-Wmissing-prototypes', '-Wformat-security'),
  language: 'c',
)

# Parsing the libraries' headers is most of the work of compiling a file. A target of five files or more names one
# of these as its c_pch.
glib_pch = meson.current_source_dir() / 'src/pch/st-glib-pch.h'
gio_pch = meson.current_source_dir() / 'src/pch/st-gio-pch.h'
adwaita_pch = meson.current_source_dir() / 'src/pch/st-adwaita-pch.h'

config_dep = declare_dependency(include_directories: ['.', 'src/pch'])
math_dep = cc.find_library('m', required: false)
glib_dep = dependency('glib-2.0', version: '>= 2.74', include_type: 'system')
gobject_dep = dependency('gobject-2.0', include_type: 'system')
gio_dep = dependency('gio-2.0', include_type: 'system')
xml_dep = dependency('libxml-2.0', include_type: 'system')
json_dep = dependency('json-glib-1.0', version: '>= 1.6', include_type: 'system')
pangocairo_dep = dependency('pangocairo', include_type: 'system')
rsvg_dep = dependency('librsvg-2.0', version: '>= 2.52', include_type: 'system')
pixbuf_dep = dependency('gdk-pixbuf-2.0', include_type: 'system')
gmodule_dep = dependency('gmodule-no-export-2.0', include_type: 'system')
# Only its headers: the library is loaded when a PDF is first read.
poppler_dep = dependency('poppler-glib', version: '>= 0.82', include_type: 'system').partial_dependency(
  compile_args: true,
  includes: true,
)
gtk_dep = dependency('gtk4', version: '>= 4.8', include_type: 'system')
adwaita_dep = dependency('libadwaita-1', version: '>= 1.2', include_type: 'system')

subdir('data')
subdir('scenarios')
subdir('ui')
subdir('src')
subdir('po')
subdir('tests')
