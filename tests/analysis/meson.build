unit_tests += [
  'analysis/test-check.c',
  'analysis/test-commands.c',
  'analysis/test-course.c',
  'analysis/test-errands.c',
  'analysis/test-games.c',
  'analysis/test-generator.c',
  'analysis/test-lessons.c',
  'analysis/test-people.c',
  'analysis/test-playtest.c',
  'analysis/test-problems.c',
  'analysis/test-solver-exact.c',
  'analysis/test-solver.c',
]
