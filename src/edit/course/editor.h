/* Editing a course. */
#pragma once

#include "course/aim.h"
#include "edit/editor.h"

#define SPOOR_NO_CORNER (-1)

typedef enum
{
  SPOOR_HANDLE_NONE,
  SPOOR_HANDLE_CORNER,   /* of the one selected polygon */
  SPOOR_HANDLE_MIDPOINT, /* of its edge after a corner; dragging it makes a corner */
  SPOOR_HANDLE_RADIUS,
  SPOOR_HANDLE_RESIZE, /* a corner of the selection's box, clockwise from the top left */
  SPOOR_HANDLE_ROTATE,
  SPOOR_HANDLE_MOUTH_EDGE, /* 0 for the upper */
  SPOOR_HANDLE_MOUTH,
  SPOOR_HANDLE_START,
  SPOOR_HANDLE_THREADS,
  SPOOR_HANDLE_AIM, /* these two are the test shot's */
  SPOOR_HANDLE_PIECE,

  /* What else a drag can hold. */
  SPOOR_HANDLE_BODY,
  SPOOR_HANDLE_BAND,
} SpoorHandleType;

typedef struct
{
  SpoorHandleType type;
  guint index;
  SpoorPoint at;
} SpoorHandle;

typedef struct
{
  SpoorEditor base;
  SpoorObstacleType type; /* of what is drawn next */
  GArray *selection;      /* of guint: obstacles, ascending */
  int corner;             /* of the one selected polygon, or SPOOR_NO_CORNER */
  GArray *outline;        /* of SpoorPoint: the polygon being drawn */

  /* During a gesture. */
  SpoorHandle held;
  bool has_moved;

  bool shows_shot;
  SpoorShot shot;
} SpoorCourseEditor;

extern const SpoorEditorKind spoor_course_editor_kind;
extern const SpoorTool spoor_course_tool_select;
extern const SpoorTool spoor_course_tool_circle;
extern const SpoorTool spoor_course_tool_rectangle;
extern const SpoorTool spoor_course_tool_polygon;
extern const SpoorTool spoor_course_tool_eraser;
extern const SpoorTool spoor_course_tool_shot;

/* The course as it shows, with the work of any gesture under way. */
const SpoorCourseLevel *spoor_course_editor_get_course (const SpoorCourseEditor *editor);

/* The course as any gesture under way found it. */
const SpoorCourseLevel *spoor_course_editor_get_base (const SpoorCourseEditor *editor);

/* Chooses what to draw, and takes up a tool that draws. */
void spoor_course_editor_choose_type (SpoorCourseEditor *editor, SpoorObstacleType type);

void spoor_course_editor_set_shot (SpoorCourseEditor *editor, SpoorShot shot);

/* For tools. How near the pointer must be to hit something, in the course's pixels. */
double spoor_course_editor_get_reach (const SpoorCourseEditor *editor);

/* A point on whole pixels, or with Ctrl held on tens. */
SpoorPoint spoor_course_editor_snap (const SpoorCourseEditor *editor, SpoorPoint point);

/* The obstacle under a point, or -1. Of several it is the smallest, so that each can be reached. */
int spoor_course_editor_find_obstacle (const SpoorCourseEditor *editor, SpoorPoint at);

/* Makes a draft with this obstacle added and selected, or says that the course is full. Takes the obstacle.
 */
void spoor_course_editor_draft_obstacle (SpoorCourseEditor *editor, SpoorObstacle *obstacle);

void spoor_marks_add_outline (GArray *marks, SpoorMarkRole role, const SpoorObstacle *obstacle);
