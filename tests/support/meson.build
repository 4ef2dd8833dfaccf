support_sources = files(run_command(list_files, '*.c', check: true).stdout().split())

support_uses = [edit_dep, formats_dep, player_dep]
support_dep = declare_dependency(
  link_with: static_library('test-support', support_sources, include_directories: '..', dependencies: support_uses),
  include_directories: '..',
  dependencies: support_uses,
)
