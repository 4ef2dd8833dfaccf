unit_tests += [
  'game/test-follow.c',
  'game/test-game.c',
  'game/test-keyboard.c',
  'game/test-mechanics.c',
  'game/test-play.c',
  'game/test-seats.c',
]
