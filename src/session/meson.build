session_sources = files(
  'aimer.c',
  'session.c',
  'trial.c',
)

session_uses = [edit_dep, debug_dep]
session_lib = static_library('spoor-session', session_sources, include_directories: includes, dependencies: session_uses)
session_dep = declare_dependency(link_with: session_lib, include_directories: includes, dependencies: session_uses)
