support_sources = files(
  'bench.c',
  'blocker.c',
  'courses.c',
  'crowds.c',
  'frames.c',
  'games.c',
  'imports.c',
  'impossible-mazes.c',
  'mazes.c',
  'plain-search.c',
  'programs.c',
  'rule-cases.c',
  'sessions.c',
  'sheets.c',
  'table-mazes.c',
)

support_uses = [session_dep, formats_dep, player_dep]
support_dep = declare_dependency(
  link_with: static_library('test-support', support_sources, include_directories: '..', dependencies: support_uses),
  include_directories: '..',
  dependencies: support_uses,
)
