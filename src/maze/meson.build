maze_sources = files(run_command(list_files, '*.c', 'main.c', check: true).stdout().split())

maze_uses = [core_dep]
maze_lib = static_library('spoor-maze', maze_sources, brain_resources, include_directories: includes, dependencies: maze_uses)
maze_dep = declare_dependency(link_with: maze_lib, include_directories: includes, dependencies: maze_uses)
