/* How a course is drawn. */
#pragma once

#include "course/trace.h"
#include "render/course/loom.h"
#include "render/scene.h"

extern const SpoorPainter spoor_course_painter;
extern const SpoorOverlay spoor_forces_overlay;
extern const SpoorOverlay spoor_flight_overlay;
extern const SpoorOverlay spoor_course_heat_overlay;

/* The course in the picture: in an endless game, the one being played. */
const SpoorCourseLevel *spoor_scene_get_course (const SpoorScene *scene);

/* The colour that stands for a happening in the overlay and in the speed plot. */
SpoorColour spoor_happening_colour (const SpoorCourseLevel *course, const SpoorHappening *happening);

/* Its sign, which differs in shape for each type, at a point of a context that counts in pixels. */
void spoor_happening_draw (cairo_t *cr,
                           const SpoorCourseLevel *course,
                           const SpoorHappening *happening,
                           SpoorPoint at);
