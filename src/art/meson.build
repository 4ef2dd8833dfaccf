art_sources = files(
  'art.c',
  'cell-text.c',
  'guess-grid.c',
  'image.c',
  'joins.c',
  'plane.c',
  'read.c',
  'sheet.c',
  'skin.c',
  'usage.c',
  'write.c',
)

art_uses = [base_dep]
art_lib = static_library('spoor-art', art_sources, include_directories: includes, dependencies: art_uses)
art_dep = declare_dependency(link_with: art_lib, include_directories: includes, dependencies: art_uses)

# Apart, so that libspoor needs no gdk-pixbuf, and the web page can decode in its own way.
decode_uses = [art_dep, dependency('gdk-pixbuf-2.0', include_type: 'system')]
decode_lib = static_library('spoor-decode', 'decode.c', include_directories: includes, dependencies: decode_uses)
decode_dep = declare_dependency(link_with: decode_lib, include_directories: includes, dependencies: decode_uses)
