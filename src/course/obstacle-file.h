/* A list of obstacles as JSON, in a level or on the clipboard. */
#pragma once

#include "base/json-reader.h"
#include "base/json-writer.h"
#include "course/obstacle.h"

/* Adds the object's `obstacles` to an array from spoor_obstacles_new(). */
void spoor_obstacles_read (GPtrArray *obstacles, const SpoorValue *object);
void spoor_obstacles_write (const GPtrArray *obstacles, SpoorWriter *writer);
