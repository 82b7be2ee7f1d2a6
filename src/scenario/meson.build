scenario_dep = declare_dependency(include_directories: '.', dependencies: [rules_dep, gobject_dep])
