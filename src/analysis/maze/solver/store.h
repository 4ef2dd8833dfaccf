/* The states that a search has met, found by key. It holds no state itself, only how each was reached, so
 * one costs the same few bytes on any level. */
#pragma once

#include "analysis/maze/solver/context.h"

/* Nodes are numbered from 1. */
#define SPOOR_NO_NODE 0
#define SPOOR_BLOCK_NODES 2048

typedef struct
{
  guint32 key[4];
  guint32 parent;
  guint32 link; /* for its search to use */
  guint depth : 20;
  guint move : SPOOR_MOVE_CODE_BITS;
  guint is_superseded : 1; /* a later node has the same key */
} SpoorNode;

typedef struct
{
  SpoorSearchContext *context;
  GPtrArray *blocks;
  guint32 n_nodes;
  guint32 *slots;
  gsize n_slots; /* a power of two */
} SpoorStore;

void spoor_store_init (SpoorStore *store, SpoorSearchContext *context);
void spoor_store_clear (SpoorStore *store);

static inline SpoorNode *
spoor_store_get (const SpoorStore *store, guint32 node)
{
  return (SpoorNode *) store->blocks->pdata[(node - 1) / SPOOR_BLOCK_NODES] + (node - 1) % SPOOR_BLOCK_NODES;
}

/* Returns the latest node with a key, or SPOOR_NO_NODE. */
guint32 spoor_store_find (const SpoorStore *store, SpoorKey key);

/* Returns a new node, a turn deeper than its parent if it has one. Without the memory it returns
 * SPOOR_NO_NODE, and the store is only good for reading nodes by number. */
guint32 spoor_store_add (SpoorStore *store, SpoorKey key, guint32 parent, SpoorMoveCode move);

/* Returns the SpoorMoves that lead to a node. */
GArray *spoor_store_list_moves (const SpoorStore *store, guint32 node);
