course_sources = files(run_command(list_files, '*.c', 'main.c', check: true).stdout().split())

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
