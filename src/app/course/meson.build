app_sources += files(
  'aim-panel.c',
  'course-breakpoints.c',
  'course-settings.c',
  'flight-panel.c',
  'input.c',
  'kind-ui.c',
  'map-panel.c',
  'map-picture.c',
  'obstacle-palette.c',
  'obstacle-panel.c',
  'places.c',
  'plot-view.c',
)
