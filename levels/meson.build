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
  'heist': files(
    'heist/01-after-hours.spoor',
    'heist/02-the-red-key.spoor',
    'heist/03-lights-out.spoor',
    'heist/04-small-change.spoor',
    'heist/05-smile.spoor',
    'heist/06-dead-weight.spoor',
    'heist/07-crawlspace.spoor',
    'heist/08-red-lines.spoor',
    'heist/09-say-cheese.spoor',
    'heist/10-the-midnight-star.spoor',
  ),
  'haunt': files(
    'haunt/01-the-porch.spoor',
    'haunt/02-the-cellar.spoor',
    'haunt/03-the-attic.spoor',
    'haunt/04-the-ballroom.spoor',
  ),
}

words = {
  'heist': [
    '--introduction',
    'The museum has closed for the night. It has ten diamonds, a few bored guards and now you. Nothing moves until you do, so take your time and stay out of the light.',
    '--ending',
    'Ten diamonds, and home before dawn. The guards will remember only a headache, and the doorman has never had so many tips.',
  ],
  'haunt': [
    '--introduction',
    'The old house is yours, and so are the gems on its floors. Nobody has told the ghosts. Each has a way of its own to hunt you: learn it, and keep a pellet for the worst moment.',
    '--ending',
    'The last gem is in your pocket, and the house is quiet. The ghosts have agreed to keep to the attic.',
  ],
}

packs = []
foreach game, levels : games
  title = game.substring(0, 1).to_upper() + game.substring(1)
  packs += custom_target(
    input: levels,
    output: game + '.spoorpack',
    command: [spoor_cli, 'pack', '@INPUT@', '--name', title, '--author', 'Spoor', '-o', '@OUTPUT@']
    + words.get(game, []),
    install: true,
    install_dir: get_option('datadir') / 'spoor' / 'packs',
  )
endforeach

pack_resources = gnome.compile_resources('pack-resources', 'packs.gresource.xml', c_name: 'spoor_pack', dependencies: packs)
