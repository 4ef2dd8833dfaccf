unit_tests += [
  'course/test-bits.c',
  'course/test-flight.c',
  'course/test-loops.c',
]
