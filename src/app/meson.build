app_sources = files('application.c', 'new-window.c')

subdir('widgets')
subdir('skin')
subdir('maze')
subdir('course')
subdir('kinds')
subdir('window')
subdir('analysis')
subdir('export')
subdir('import')

app_uses = [session_dep, formats_dep, player_dep, web_dep]
app_lib = static_library('spoor-app', app_sources, c_pch: toolkit_pch, include_directories: includes, dependencies: app_uses)
app_dep = declare_dependency(link_with: app_lib, include_directories: includes, dependencies: app_uses)

# So that the editor runs from the build folder with nothing installed.
schemas = custom_target(
  input: meson.project_source_root() / 'data' / app_id + '.gschema.xml',
  output: 'gschemas.compiled',
  command: [find_program('glib-compile-schemas'), '--strict', '--targetdir=@OUTDIR@', meson.project_source_root() / 'data'],
  build_by_default: true,
)
spoor = executable('spoor', 'main.c', dependencies: app_dep, link_depends: schemas, install: true)
