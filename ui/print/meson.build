app_sources += gnome.compile_resources('st-print-resources', 'print.gresource.xml', c_name: 'st_print')
