/* The document's history. */
#include "edit/document-private.h"

#define MAX_STEPS 10000
#define MERGE_MICROSECONDS (2 * G_USEC_PER_SEC)

typedef struct
{
  SpoorPack *pack;
  GArray *ids; /* of guint, by level */
  const char *label;
  guint level_before; /* the level that was current when the step was made, and the one after it */
  guint level_after;
} Step;

G_DEFINE_FINAL_TYPE (SpoorDocument, spoor_document, G_TYPE_OBJECT)

enum
{
  CHANGED,
  PREVIEWED,
  N_SIGNALS
};
static guint signals[N_SIGNALS];

static Step *
get_step (SpoorDocument *self, guint position)
{
  return &g_array_index (self->steps, Step, position);
}

static void
clear_step (gpointer data)
{
  spoor_pack_unref (((Step *) data)->pack);
  g_array_unref (((Step *) data)->ids);
}

static void
spoor_document_finalize (GObject *object)
{
  SpoorDocument *self = SPOOR_DOCUMENT (object);

  g_array_unref (self->steps);
  g_clear_pointer (&self->preview, spoor_level_unref);
  spoor_document_set_origin (self, NULL, &(SpoorOrigin){ 0 });
  G_OBJECT_CLASS (spoor_document_parent_class)->finalize (object);
}

static void
spoor_document_class_init (SpoorDocumentClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = spoor_document_finalize;
  signals[CHANGED] =
      g_signal_new ("changed", SPOOR_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[PREVIEWED] =
      g_signal_new ("previewed", SPOOR_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
spoor_document_init (SpoorDocument *self)
{
  self->steps = g_array_new (FALSE, FALSE, sizeof (Step));
  g_array_set_clear_func (self->steps, clear_step);
}

SpoorDocument *
spoor_document_new (SpoorPack *pack)
{
  SpoorDocument *self = g_object_new (SPOOR_TYPE_DOCUMENT, NULL);

  spoor_document_reset (self, pack, NULL);
  return self;
}

static void
show (SpoorDocument *self, guint level_index)
{
  self->level_index = level_index;
  g_clear_pointer (&self->preview, spoor_level_unref);
  g_signal_emit (self, signals[CHANGED], 0);
}

/* A level keeps its id wherever it moves. One that takes the place of a level of its kind that is gone counts
 * as an edit of that level. `old` may be NULL. */
static GArray *
give_ids (SpoorDocument *self, const SpoorPack *pack, const Step *old)
{
  GArray *ids = g_array_set_size (g_array_new (FALSE, TRUE, sizeof (guint)), pack->levels->len);
  g_autoptr (GHashTable) unclaimed = g_hash_table_new (NULL, NULL);
  guint n_old = old != NULL ? old->ids->len : 0;
  gpointer id;

  for (guint i = 0; i < n_old; i++)
    g_hash_table_insert (unclaimed, spoor_pack_get_level (old->pack, i),
                         GUINT_TO_POINTER (g_array_index (old->ids, guint, i)));
  for (guint i = 0; i < ids->len; i++)
    if (g_hash_table_steal_extended (unclaimed, spoor_pack_get_level (pack, i), NULL, &id))
      g_array_index (ids, guint, i) = GPOINTER_TO_UINT (id);
  for (guint i = 0; i < ids->len; i++)
    {
      const SpoorLevel *replaced = i < n_old ? spoor_pack_get_level (old->pack, i) : NULL;

      if (g_array_index (ids, guint, i) != 0)
        continue;
      if (replaced == NULL || replaced->kind != spoor_pack_get_level (pack, i)->kind ||
          !g_hash_table_steal_extended (unclaimed, replaced, NULL, &id))
        id = GUINT_TO_POINTER (++self->n_ids);
      g_array_index (ids, guint, i) = GPOINTER_TO_UINT (id);
    }
  return ids;
}

void
spoor_document_reset (SpoorDocument *document, SpoorPack *pack, const SpoorOrigin *origin)
{
  Step first = { spoor_pack_ref (pack), give_ids (document, pack, NULL) };

  g_array_set_size (document->steps, 0);
  g_array_append_val (document->steps, first);
  document->position = 0;
  document->merge_key = NULL;
  spoor_document_set_origin (document, pack, origin != NULL ? origin : &(SpoorOrigin){ 0 });
  show (document, 0);
}

SpoorPack *
spoor_document_get_pack (SpoorDocument *document)
{
  return get_step (document, document->position)->pack;
}

SpoorLevel *
spoor_document_get_level (SpoorDocument *document)
{
  return spoor_pack_get_level (spoor_document_get_pack (document), document->level_index);
}

SpoorLevel *
spoor_document_get_shown_level (SpoorDocument *document)
{
  return document->preview != NULL ? document->preview : spoor_document_get_level (document);
}

guint
spoor_document_get_level_index (SpoorDocument *document)
{
  return document->level_index;
}

guint
spoor_document_get_level_id (SpoorDocument *document)
{
  return g_array_index (get_step (document, document->position)->ids, guint, document->level_index);
}

void
spoor_document_select_level (SpoorDocument *document, guint index)
{
  if (index == document->level_index || index >= spoor_document_get_pack (document)->levels->len)
    return;
  document->merge_key = NULL;
  show (document, index);
}

void
spoor_document_preview (SpoorDocument *document, SpoorLevel *level)
{
  g_autoptr (SpoorLevel) old = document->preview;

  document->preview = level != NULL ? spoor_level_ref (level) : NULL;
  if (level != old)
    g_signal_emit (document, signals[PREVIEWED], 0);
}

static void
push (SpoorDocument *self, Step step, gconstpointer merge_key)
{
  gint64 now = g_get_monotonic_time ();

  if (merge_key != NULL && merge_key == self->merge_key && now - self->merge_time < MERGE_MICROSECONDS)
    self->position--;
  g_array_set_size (self->steps, self->position + 1);
  g_array_append_val (self->steps, step);
  if (self->steps->len > MAX_STEPS)
    g_array_remove_index (self->steps, 0);
  self->position = self->steps->len - 1;
  self->merge_key = merge_key;
  self->merge_time = now;
}

void
spoor_document_commit_level (SpoorDocument *document,
                             SpoorLevel *level,
                             const char *label,
                             gconstpointer merge_key)
{
  const Step *old = get_step (document, document->position);
  SpoorPack *pack = spoor_pack_copy (old->pack);
  guint index = document->level_index;
  bool keeps_kind = level->kind == spoor_document_get_level (document)->kind;

  spoor_level_unref (pack->levels->pdata[index]);
  pack->levels->pdata[index] = spoor_level_ref (level);
  push (document,
        (Step){ pack, keeps_kind ? g_array_ref (old->ids) : give_ids (document, pack, old), label, index,
                index },
        merge_key);
  show (document, index);
}

void
spoor_document_commit_pack (SpoorDocument *document,
                            SpoorPack *pack,
                            guint level_index,
                            const char *label,
                            gconstpointer merge_key)
{
  GArray *ids;

  g_return_if_fail (level_index < pack->levels->len);

  ids = give_ids (document, pack, get_step (document, document->position));
  push (document, (Step){ spoor_pack_ref (pack), ids, label, document->level_index, level_index }, merge_key);
  show (document, level_index);
}

const SpoorPack *
spoor_document_get_pack_before (SpoorDocument *document, gconstpointer merge_key)
{
  return merge_key != NULL && merge_key == document->merge_key
             ? get_step (document, document->position - 1)->pack
             : NULL;
}

void
spoor_document_amend (SpoorDocument *document, SpoorPack *pack)
{
  Step *step = get_step (document, document->position);
  g_autoptr (SpoorPack) old = step->pack;

  step->pack = spoor_pack_ref (pack);
  show (document, document->level_index);
}

void
spoor_document_end_step (SpoorDocument *document)
{
  document->merge_key = NULL;
}

const char *
spoor_document_get_undo_label (SpoorDocument *document)
{
  return document->position > 0 ? get_step (document, document->position)->label : NULL;
}

const char *
spoor_document_get_redo_label (SpoorDocument *document)
{
  return document->position + 1 < document->steps->len ? get_step (document, document->position + 1)->label
                                                       : NULL;
}

/* Goes to the level that the step changed, so that the designer sees what was undone. */
static void
travel (SpoorDocument *self, guint position, guint level_index)
{
  self->position = position;
  self->merge_key = NULL;
  show (self, level_index);
}

void
spoor_document_undo (SpoorDocument *document)
{
  const Step *step = get_step (document, document->position);

  if (document->position > 0)
    travel (document, document->position - 1, step->level_before);
}

void
spoor_document_redo (SpoorDocument *document)
{
  guint next = document->position + 1;

  if (next < document->steps->len)
    travel (document, next, get_step (document, next)->level_after);
}
