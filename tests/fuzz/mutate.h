/* Damage that a file might suffer, most of it mild enough to get past the parser. */
#pragma once

#include <glib.h>

void spoor_mutate (GString *text, GRand *dice);
