course_sources = files(run_command(list_files, '*.c', 'main.c', check: true).stdout().split())

course_uses = [core_dep]
# Without errno to set, square roots can be taken several at a time. Their results are the same.
course_lib = static_library(
  'spoor-course',
  course_sources,
  c_args: '-fno-math-errno',
  include_directories: includes,
  dependencies: course_uses,
)
course_dep = declare_dependency(link_with: course_lib, include_directories: includes, dependencies: course_uses)
