player_sources = files(run_command(list_files, '*.c', 'main.c', check: true).stdout().split())

player_uses = [view_dep]
player_lib = static_library('spoor-player', player_sources, include_directories: includes, dependencies: player_uses)
player_dep = declare_dependency(link_with: player_lib, include_directories: includes, dependencies: player_uses)
