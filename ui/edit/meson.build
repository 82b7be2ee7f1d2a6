app_sources += gnome.compile_resources('st-edit-resources', 'edit.gresource.xml', c_name: 'st_edit')
