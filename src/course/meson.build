course_sources = files(
  'aim.c',
  'board.c',
  'contact.c',
  'cost.c',
  'explain.c',
  'faults.c',
  'flight.c',
  'force-field.c',
  'generate.c',
  'geometry.c',
  'kind.c',
  'level-file.c',
  'level.c',
  'loops.c',
  'obstacle-file.c',
  'obstacle.c',
  'shot.c',
  'state.c',
  'steady.c',
  'step.c',
  'trace.c',
  'workspace.c',
  'yarn.c',
)

course_uses = [core_dep]
# Neither option changes a result. Without errno to set, square roots can be taken several at a time; and packing
# a point's x and y into one register goes through memory, which stalls every tick.
course_lib = static_library(
  'spoor-course',
  course_sources,
  c_args: cc.get_supported_arguments('-fno-math-errno', '-fno-tree-slp-vectorize'),
  include_directories: includes,
  dependencies: course_uses,
)
course_dep = declare_dependency(link_with: course_lib, include_directories: includes, dependencies: course_uses)
