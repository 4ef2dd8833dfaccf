library_sources = files(run_command(list_files, '*.c', 'main.c', check: true).stdout().split())

library_uses = [maze_dep, course_dep]
library_lib = static_library('spoor-library', library_sources, include_directories: includes, dependencies: library_uses)
library_dep = declare_dependency(link_with: library_lib, include_directories: includes, dependencies: library_uses)
