app_includes += include_directories('.')
app_sources += files('st-article-art.c', 'st-article-row.c', 'st-article-view.c', 'st-look-up.c', 'st-reference-window.c')
