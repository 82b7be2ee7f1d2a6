render_includes += include_directories('.')
