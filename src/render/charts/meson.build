render_sources += files('st-chart.c', 'st-heat-map.c')
render_includes += include_directories('.')
