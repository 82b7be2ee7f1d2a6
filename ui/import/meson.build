app_sources += gnome.compile_resources('st-import-resources', 'import.gresource.xml', c_name: 'st_import')
