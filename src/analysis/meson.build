analysis_sources = files(run_command(list_files, '*.c', 'main.c', check: true).stdout().split())

analysis_uses = [library_dep]
analysis_lib = static_library('spoor-analysis', analysis_sources, include_directories: includes, dependencies: analysis_uses)
analysis_dep = declare_dependency(link_with: analysis_lib, include_directories: includes, dependencies: analysis_uses)
