player_sources = files(
  'bundled.c',
  'card-grid.c',
  'gamepads.c',
  'menu-buttons.c',
  'play-actions.c',
  'play-clock.c',
  'play-events.c',
  'play-labels.c',
  'play-view.c',
  'progress-file.c',
  'report.c',
  'scoreboard.c',
  'speaker.c',
  'window-screens.c',
  'window.c',
  'worker.c',
)

manette = dependency('manette-0.2', required: get_option('gamepads'), include_type: 'system')
pulse = dependency('libpulse-simple', required: get_option('sound'), include_type: 'system')

player_uses = [game_dep, view_dep, manette, pulse]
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
