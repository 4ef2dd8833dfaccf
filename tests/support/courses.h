/* Courses for tests. */
#pragma once

#include "core/timeline.h"
#include "course/rolls.h"
#include "course/step.h"
#include "course/trace.h"

/* A course with these members, as JSON in which single quotes stand for double ones. */
SpoorCourseLevel *spoor_test_course (const char *members);

/* A crowded course of any shapes, which may overlap each other and the edges. It can run. */
SpoorCourseLevel *spoor_test_random_course (SpoorRolls *rolls);

/* Any first shot. */
SpoorShot spoor_test_random_shot (SpoorRolls *rolls, const SpoorCourseLevel *course);

/* Plays shots as --shots spells them, and returns the end of the last turn played. */
SpoorMoment *spoor_test_shoot (const char *members, const char *shots);

/* Whether two shots win in all 81 games in which each is exact, or off by 1°, by 2% or by both. */
bool spoor_test_is_steady (SpoorCourseLevel *course, const SpoorShot shots[2]);
