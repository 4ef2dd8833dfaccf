# Each folder is a game. spoor-cli checks its levels, replays their runs and packs them in this order.
games = {
  'labyrinth': files(
    'labyrinth/01-beginner.spoor',
    'labyrinth/02-the-nearer-dot.spoor',
    'labyrinth/03-the-longer-trail.spoor',
    'labyrinth/04-up-down-left-right.spoor',
    'labyrinth/05-sweeping-up.spoor',
    'labyrinth/06-blind-alley.spoor',
    'labyrinth/07-the-alarm.spoor',
    'labyrinth/08-two-guardians.spoor',
    'labyrinth/09-the-inner-sanctum.spoor',
  ),
  'mine': files(
    'mine/01-first-dig.spoor',
    'mine/02-granite.spoor',
    'mine/03-the-gallery.spoor',
    'mine/04-shy.spoor',
    'mine/05-stalker.spoor',
    'mine/06-chaser.spoor',
    'mine/07-sneaky.spoor',
    'mine/08-the-mother-lode.spoor',
  ),
  'arcade': files(
    'arcade/01-two-eyes.spoor',
    'arcade/02-all-change.spoor',
    'arcade/03-pincer.spoor',
    'arcade/04-the-great-hall.spoor',
  ),
  'playground': files(
    'playground/01-back-garden.spoor',
    'playground/02-allotments.spoor',
    'playground/03-four-corners.spoor',
    'playground/04-hedge-maze.spoor',
  ),
  'loom': files(
    'loom/01-first-weave.spoor',
    'loom/02-bank-shot.spoor',
    'loom/03-felt.spoor',
    'loom/04-the-pit.spoor',
    'loom/05-the-bulge.spoor',
    'loom/06-two-stitches.spoor',
    'loom/07-loops.spoor',
    'loom/08-the-way-back.spoor',
    'loom/09-endless-loom.spoor',
  ),
}

packs = []
foreach game, levels : games
  title = game.substring(0, 1).to_upper() + game.substring(1)
  packs += custom_target(
    input: levels,
    output: game + '.spoorpack',
    command: [spoor_cli, 'pack', '@INPUT@', '--name', title, '--author', 'Spoor', '-o', '@OUTPUT@'],
    install: true,
    install_dir: get_option('datadir') / 'spoor' / 'packs',
  )
endforeach

pack_resources = gnome.compile_resources('pack-resources', 'packs.gresource.xml', c_name: 'spoor_pack', dependencies: packs)
