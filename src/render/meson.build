render_dep = declare_dependency(include_directories: '.', dependencies: scenario_dep)
