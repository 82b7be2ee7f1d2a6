app_sources += gnome.compile_resources('st-reference-resources', 'reference.gresource.xml', c_name: 'st_reference')
