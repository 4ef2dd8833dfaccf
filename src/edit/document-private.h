/* What document.c and document-file.c share. */
#pragma once

#include "edit/document.h"

struct _SpoorDocument
{
  GObject parent;

  /* document.c */
  GArray *steps;
  guint position;
  guint level_index;
  guint n_ids; /* that have been given out */
  SpoorLevel *preview;
  gconstpointer merge_key;
  gint64 merge_time;

  /* document-file.c */
  char *path;
  SpoorPack *saved; /* what the file holds, or NULL if it is none of the steps */
  GBytes *file_bytes;
  SpoorPack *opened;
  GBytes *opened_bytes;
  bool is_saving;
};

/* Forgets the file that it had. Nobody is told. */
void spoor_document_set_origin (SpoorDocument *document, SpoorPack *pack, const SpoorOrigin *origin);
