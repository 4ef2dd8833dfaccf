/* A file names its levels' maps from its own folder, so that the two can move together. In memory the paths
 * are absolute, so that it can be saved anywhere. */
#pragma once

#include "core/pack.h"

/* The path by which levels know a map. */
char *spoor_map_path_new (const char *path);

/* For a pack that has just been read from `path`. */
void spoor_pack_anchor (SpoorPack *pack, const char *path);

/* Returns the pack as it is written to `path`. */
SpoorPack *spoor_pack_relate (const SpoorPack *pack, const char *path);

bool spoor_pack_has_maps (const SpoorPack *pack);
