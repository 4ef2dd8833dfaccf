# Each folder is a game. spoor-cli checks its levels, replays their runs and packs them in order of name.
games = {
  'labyrinth': 'Labyrinth',
  'mine': 'Mine',
  'arcade': 'Arcade',
  'playground': 'Playground',
  'loom': 'Loom',
}

level_files = run_command(list_files, '*.spoor', check: true).stdout().split()
packs = []
pack_entries = ''
foreach game, title : games
  game_levels = []
  foreach level_file : level_files
    if level_file.startswith(game + '/')
      game_levels += level_file
    endif
  endforeach
  if game_levels.length() > 0
    packs += custom_target(
      game + '.spoorpack',
      input: game_levels,
      output: game + '.spoorpack',
      command: [spoor_cli, 'pack', '@INPUT@', '--name', title, '--author', 'Spoor', '-o', '@OUTPUT@'],
      install: true,
      install_dir: get_option('datadir') / 'spoor' / 'packs',
    )
    pack_entries += '<file compressed="true">@0@.spoorpack</file>'.format(game)
  endif
endforeach

pack_resources = gnome.compile_resources(
  'pack-resources',
  configure_file(input: 'packs.gresource.xml.in', output: 'packs.gresource.xml', configuration: {'PACKS': pack_entries}),
  c_name: 'spoor_pack',
  dependencies: packs,
)
