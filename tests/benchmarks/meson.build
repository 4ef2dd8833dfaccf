benchmarks = run_command(list_files, 'bench-*.c', check: true).stdout().split()

libtcod = dependency('libtcod', required: false, include_type: 'system')
foreach source : benchmarks
  name = source.replace('.c', '')
  program = executable(name, source, c_args: '-DHAVE_LIBTCOD=@0@'.format(libtcod.found().to_int()), dependencies: [support_dep, libtcod])
  benchmark(name, program, env: test_env, depends: spoor_cli, timeout: 900, verbose: true)
endforeach
