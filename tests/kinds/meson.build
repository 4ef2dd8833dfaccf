unit_tests += [
  'kinds/test-kinds.c',
  'kinds/test-packs.c',
]
