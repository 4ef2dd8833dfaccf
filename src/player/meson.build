player_sources = files(
  'bundled.c',
  'card-grid.c',
  'course/backdrop.c',
  'course/game.c',
  'course/stack.c',
  'course/view.c',
  'course/words.c',
  'follow.c',
  'game-kinds.c',
  'game.c',
  'gamepads.c',
  'maze/game.c',
  'maze/steering.c',
  'maze/words.c',
  'menu-buttons.c',
  'play-actions.c',
  'play-cards.c',
  'play-clock.c',
  'play-input.c',
  'play-view.c',
  'progress.c',
  'report.c',
  'scoreboard.c',
  'seats.c',
  'sounds.c',
  'speaker.c',
  'window-screens.c',
  'window.c',
)

manette = dependency('manette-0.2', required: get_option('gamepads'), include_type: 'system')
pulse = dependency('libpulse-simple', required: get_option('sound'), include_type: 'system')

player_uses = [view_dep, manette, pulse]
player_lib = static_library(
  'spoor-player',
  player_sources,
  pack_resources,
  c_args: ['-DHAVE_MANETTE=@0@'.format(manette.found().to_int()), '-DHAVE_PULSE=@0@'.format(pulse.found().to_int())],
  c_pch: toolkit_pch,
  include_directories: includes,
  dependencies: player_uses,
)
player_dep = declare_dependency(link_with: player_lib, include_directories: includes, dependencies: player_uses)

spoor_player = executable('spoor-player', 'main.c', dependencies: player_dep, install: true)
