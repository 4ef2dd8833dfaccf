cli_sources = files(
  'bot-options.c',
  'command-check.c',
  'command-convert.c',
  'command-explain.c',
  'command-generate.c',
  'command-mend.c',
  'command-pack.c',
  'command-playtest.c',
  'command-reimport.c',
  'command-render.c',
  'command-run.c',
  'command-solve.c',
  'command-tune.c',
  'commands.c',
  'course-reporter.c',
  'input.c',
  'map-options.c',
  'maze-reporter.c',
  'output.c',
  'reporters.c',
  'search.c',
  'terminal.c',
)

cli_uses = [analysis_dep, formats_dep, render_dep, web_dep]
cli_lib = static_library('spoor-cli', cli_sources, include_directories: includes, dependencies: cli_uses)
cli_dep = declare_dependency(link_with: cli_lib, include_directories: includes, dependencies: cli_uses)

spoor_cli = executable('spoor-cli', 'main.c', dependencies: cli_dep, install: true)
