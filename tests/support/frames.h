/* Drawing scenes, and comparing the pictures. */
#pragma once

#include "render/scene.h"

typedef cairo_surface_t SpoorTestFrame;
G_DEFINE_AUTOPTR_CLEANUP_FUNC (SpoorTestFrame, cairo_surface_destroy)

SpoorTestFrame *spoor_test_draw_through (const SpoorScene *scene, SpoorCamera camera, int device_scale);

/* All of the level, with so many pixels for a unit. */
SpoorCamera spoor_test_show_all (const SpoorScene *scene, double scale);
SpoorTestFrame *spoor_test_draw (const SpoorScene *scene, double scale);

guint32 spoor_test_get_pixel (SpoorTestFrame *frame, int x, int y);

/* The pixels that plainly differ. */
int spoor_test_count_differences (SpoorTestFrame *a, SpoorTestFrame *b);

/* An array that owns frames. The assertion empties it. */
GPtrArray *spoor_test_frames_new (void);
void spoor_test_assert_all_differ (GPtrArray *frames, int least);
