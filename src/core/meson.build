core_sources = files(run_command(list_files, '*.c', 'main.c', check: true).stdout().split())

core_uses = [base_deps]
core_lib = static_library('spoor-core', core_sources, include_directories: includes, dependencies: core_uses)
core_dep = declare_dependency(link_with: core_lib, include_directories: includes, dependencies: core_uses)
