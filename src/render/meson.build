render_sources = files(run_command(list_files, '*.c', 'main.c', check: true).stdout().split())

render_uses = [library_dep, cairo_deps]
render_lib = static_library('spoor-render', render_sources, include_directories: includes, dependencies: render_uses)
render_dep = declare_dependency(link_with: render_lib, include_directories: includes, dependencies: render_uses)
