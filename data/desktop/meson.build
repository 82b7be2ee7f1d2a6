desktop_file = i18n.merge_file(
  input: configure_file(input: 'sandtable.desktop.in', output: '@PLAINNAME@', configuration: {'APP_ID': app_id}),
  output: app_id + '.desktop',
  type: 'desktop',
  po_dir: meson.project_source_root() / 'po',
  install: true,
  install_dir: get_option('datadir') / 'applications',
)

install_data('mime-types.xml', rename: app_id + '.xml', install_dir: get_option('datadir') / 'mime' / 'packages')

test('desktop-file', find_program('desktop-file-validate', required: false, disabler: true), args: desktop_file)
