# Register a test that needs a display as: test(NAME, with_display, args: PROGRAM, ...)
with_display = find_program('with-display')

app_test_dep = declare_dependency(include_directories: '.', dependencies: [app_dep, get_variable('test_support_dep', [])])
