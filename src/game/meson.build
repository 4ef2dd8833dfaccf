game_sources = files(
  'chore.c',
  'course/backdrop.c',
  'course/game.c',
  'course/stack.c',
  'course/view.c',
  'course/words.c',
  'follow.c',
  'framing.c',
  'game-kinds.c',
  'game.c',
  'keyboard.c',
  'maze/game.c',
  'maze/steering.c',
  'maze/words.c',
  'pad.c',
  'play-cards.c',
  'play-commands.c',
  'play-input.c',
  'play.c',
  'progress.c',
  'seats.c',
  'sounds.c',
  'swipe.c',
  'title.c',
)
game_uses = [render_dep]
game_lib = static_library('spoor-game', game_sources, include_directories: includes, dependencies: game_uses)
game_dep = declare_dependency(link_with: game_lib, include_directories: includes, dependencies: game_uses)
