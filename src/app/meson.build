app_sources = files(run_command(list_files, '*.c', 'main.c', check: true).stdout().split())

app_uses = [edit_dep, formats_dep, player_dep]
app_lib = static_library('spoor-app', app_sources, include_directories: includes, dependencies: app_uses)
app_dep = declare_dependency(link_with: app_lib, include_directories: includes, dependencies: app_uses)
