art_test_deps = [render_dep, test_support_dep]

foreach name : ['art', 'pieces']
  test(
    name,
    executable('test-' + name, 'test-' + name + '.c', 'st-canvas.c', dependencies: art_test_deps),
    suite: 'render',
    env: test_env,
    protocol: 'tap',
  )
endforeach

executable('contact-sheet', 'contact-sheet.c', dependencies: art_test_deps, build_by_default: false)
