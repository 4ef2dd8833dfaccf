edit_sources = files(run_command(list_files, '*.c', 'main.c', check: true).stdout().split())

edit_uses = [analysis_dep]
edit_lib = static_library('spoor-edit', edit_sources, include_directories: includes, dependencies: edit_uses)
edit_dep = declare_dependency(link_with: edit_lib, include_directories: includes, dependencies: edit_uses)
