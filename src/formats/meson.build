formats_sources = files(run_command(list_files, '*.c', 'main.c', check: true).stdout().split())

formats_uses = [library_dep, dependency('libzstd')]
formats_lib = static_library('spoor-formats', formats_sources, include_directories: includes, dependencies: formats_uses)
formats_dep = declare_dependency(link_with: formats_lib, include_directories: includes, dependencies: formats_uses)
