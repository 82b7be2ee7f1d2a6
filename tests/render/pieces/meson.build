art_test_deps = [render_dep, test_support_dep]

foreach name, sources : {'art': ['test-art.c'], 'pieces': ['test-pieces.c', 'test-markers.c']}
  test(
    name,
    executable('test-' + name, sources, 'st-canvas.c', dependencies: art_test_deps),
    suite: 'render',
    env: test_env,
    protocol: 'tap',
  )
endforeach

executable('contact-sheet', 'contact-sheet.c', dependencies: art_test_deps, build_by_default: false)
