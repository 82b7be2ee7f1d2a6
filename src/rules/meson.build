rules_dep = declare_dependency(include_directories: '.', dependencies: [config_dep, glib_dep, math_dep])
