art_resources += gnome.compile_resources(
  'st-landscape-resources',
  'landscape.gresource.xml',
  c_name: 'st_landscape',
)
