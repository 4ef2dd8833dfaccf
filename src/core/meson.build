core_sources = files(
  'digest.c',
  'event-window.c',
  'heat.c',
  'intent.c',
  'journal.c',
  'kind.c',
  'level.c',
  'map-paths.c',
  'pack.c',
  'problem.c',
  'run.c',
  'seek.c',
  'timeline.c',
  'trace.c',
)

core_uses = [art_dep]
core_lib = static_library('spoor-core', core_sources, include_directories: includes, dependencies: core_uses)
core_dep = declare_dependency(link_with: core_lib, include_directories: includes, dependencies: core_uses)
