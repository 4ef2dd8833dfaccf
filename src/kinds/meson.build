kinds_sources = files(
  'kinds.c',
)

kinds_uses = [maze_dep, course_dep]
kinds_lib = static_library('spoor-kinds', kinds_sources, include_directories: includes, dependencies: kinds_uses)
kinds_dep = declare_dependency(link_with: kinds_lib, include_directories: includes, dependencies: kinds_uses)
