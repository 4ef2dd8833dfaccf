app_sources = files(run_command(list_files, '*.c', 'main.c', check: true).stdout().split())

app_uses = [edit_dep, formats_dep, player_dep]
app_lib = static_library('spoor-app', app_sources, include_directories: includes, dependencies: app_uses)
app_dep = declare_dependency(link_with: app_lib, include_directories: includes, dependencies: app_uses)

# So that the editor runs from the build folder with nothing installed.
schemas = custom_target(
  input: meson.project_source_root() / 'data' / app_id + '.gschema.xml',
  output: 'gschemas.compiled',
  command: [find_program('glib-compile-schemas'), '--strict', '--targetdir=@OUTDIR@', meson.project_source_root() / 'data'],
  build_by_default: true,
)
spoor = executable('spoor', 'main.c', dependencies: app_dep, link_depends: schemas, install: true)
