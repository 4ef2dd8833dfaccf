ui_files = run_command(list_files, '*.*', 'meson.build', check: true).stdout().split()

ui_entries = ''
foreach file : ui_files
  if not file.endswith('.in')
    ui_entries += '<file>@0@</file>'.format(file)
  endif
endforeach
ui_resources = gnome.compile_resources(
  'ui-resources',
  configure_file(input: 'ui.gresource.xml.in', output: 'ui.gresource.xml', configuration: {'FILES': ui_entries}),
  source_dir: meson.current_source_dir(),
  c_name: 'spoor_ui',
)
