view_sources = files(run_command(list_files, '*.c', 'main.c', check: true).stdout().split())

view_uses = [render_dep, gtk_deps]
view_lib = static_library('spoor-view', view_sources, ui_resources, include_directories: includes, dependencies: view_uses)
view_dep = declare_dependency(link_with: view_lib, include_directories: includes, dependencies: view_uses)
