unit_tests += [
  'edit/test-course-editor.c',
  'edit/test-history.c',
  'edit/test-many-tiles.c',
  'edit/test-mid-gesture.c',
  'edit/test-pack-definitions.c',
  'edit/test-pieces.c',
  'edit/test-safety.c',
  'edit/test-tools.c',
]
