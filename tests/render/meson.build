unit_tests += [
  'render/test-board.c',
  'render/test-diagram.c',
  'render/test-motion.c',
  'render/test-overlays.c',
  'render/test-own-art.c',
  'render/test-pieces.c',
]
