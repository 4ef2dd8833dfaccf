debug_sources = files(
  'breakpoint.c',
  'course/history.c',
  'debugger.c',
  'event-search.c',
  'lines.c',
  'maze/abilities.c',
  'maze/catch.c',
  'maze/history.c',
  'position.c',
  'replay.c',
)

debug_uses = [analysis_dep]
debug_lib = static_library('spoor-debug', debug_sources, include_directories: includes, dependencies: debug_uses)
debug_dep = declare_dependency(link_with: debug_lib, include_directories: includes, dependencies: debug_uses)
