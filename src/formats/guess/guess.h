/* The first guess at what a map means. */
#pragma once

#include "formats/import/mapping.h"

SpoorMapping *spoor_mapping_guess (SpoorSource *source);
