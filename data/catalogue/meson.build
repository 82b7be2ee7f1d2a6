catalogue_resources = gnome.compile_resources(
  'st-catalogue-resources',
  'catalogue.gresource.xml',
  c_name: 'st_catalogue',
)
