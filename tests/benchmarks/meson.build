benchmarks = [
  'bench-art.c',
  'bench-course.c',
  'bench-editing.c',
  'bench-files.c',
  'bench-frame.c',
  'bench-generator.c',
  'bench-loom.c',
  'bench-mend.c',
  'bench-playtest.c',
  'bench-scaling.c',
  'bench-simulation-crowd.c',
  'bench-simulation-eyes.c',
  'bench-simulation-ghosts.c',
  'bench-simulation.c',
  'bench-solver-mechanics.c',
  'bench-solver.c',
  'bench-timeline.c',
]

# Benchmarks allocate as the programs do.
bench_env = test_env
bench_env.set('G_SLICE', '')

libtcod = dependency('libtcod', required: false, include_type: 'system')
foreach source : benchmarks
  name = source.replace('.c', '')
  program = executable(name, source, c_args: '-DHAVE_LIBTCOD=@0@'.format(libtcod.found().to_int()), dependencies: [support_dep, libtcod])
  benchmark(name, program, env: bench_env, depends: spoor_cli, timeout: 900, verbose: true)
endforeach

bench_env.set('GSETTINGS_SCHEMA_DIR', meson.project_build_root() / 'src' / 'app')
benchmark(
  'bench-window',
  with_display,
  args: [executable('bench-window', 'bench-window.c', dependencies: [support_dep, app_dep])],
  env: bench_env,
  depends: schemas,
  timeout: 900,
  verbose: true,
)
