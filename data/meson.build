datadir = get_option('datadir')

desktop_files = []
foreach name : [app_id, app_id + '.Player']
  desktop_files += i18n.merge_file(
    input: name + '.desktop.in',
    output: name + '.desktop',
    type: 'desktop',
    po_dir: '../po',
    install: true,
    install_dir: datadir / 'applications',
  )
endforeach

metainfo = i18n.merge_file(
  input: app_id + '.metainfo.xml.in',
  output: app_id + '.metainfo.xml',
  po_dir: '../po',
  install: true,
  install_dir: datadir / 'metainfo',
)

install_data(app_id + '.mime.xml', rename: app_id + '.xml', install_dir: datadir / 'mime' / 'packages')
install_data('../ui/icons/scalable/apps' / app_id + '.svg', install_dir: datadir / 'icons/hicolor/scalable/apps')
install_data('../ui/icons/scalable/apps' / app_id + '-symbolic.svg', install_dir: datadir / 'icons/hicolor/symbolic/apps')

install_data(app_id + '.gschema.xml', install_dir: datadir / 'glib-2.0' / 'schemas')

install_data(
  'schemas/brain.schema.json',
  'schemas/level.schema.json',
  'schemas/pack.schema.json',
  install_dir: datadir / 'spoor' / 'schemas',
)
install_data('../examples/terminal-game.c', install_dir: datadir / 'doc' / 'spoor' / 'examples')
install_man('man/spoor.1', 'man/spoor-player.1', 'man/spoor-cli.1')

# Bash loads a completion by the name of its command.
foreach command : ['spoor', 'spoor-player', 'spoor-cli']
  install_data('completion.bash', rename: command, install_dir: datadir / 'bash-completion' / 'completions')
endforeach

meson.add_install_script('../build-aux/refresh-desktop', datadir)
