cli_sources = files(run_command(list_files, '*.c', 'main.c', check: true).stdout().split())

cli_uses = [analysis_dep, formats_dep, render_dep]
cli_lib = static_library('spoor-cli', cli_sources, include_directories: includes, dependencies: cli_uses)
cli_dep = declare_dependency(link_with: cli_lib, include_directories: includes, dependencies: cli_uses)

spoor_cli = executable('spoor-cli', 'main.c', dependencies: cli_dep, install: true)
