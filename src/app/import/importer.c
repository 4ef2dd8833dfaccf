#include "app/import/importer.h"

#include "formats/format.h"
#include "formats/guess/guess.h"

SpoorImporter *
spoor_importer_new_for_path (const char *path, SpoorPack *linked, const char *linked_map)
{
  SpoorImporter *self = g_new0 (SpoorImporter, 1);

  self->path = g_strdup (path);
  self->linked = linked != NULL ? spoor_pack_ref (linked) : NULL;
  self->linked_map = g_strdup (linked_map);
  return self;
}

SpoorImporter *
spoor_importer_new_for_mapping (const SpoorMapping *mapping)
{
  SpoorImporter *self = g_new0 (SpoorImporter, 1);

  self->mapping = spoor_mapping_copy (mapping);
  return self;
}

void
spoor_importer_free (gpointer importer)
{
  SpoorImporter *self = importer;

  g_free (self->path);
  g_free (self->linked_map);
  g_clear_pointer (&self->linked, spoor_pack_unref);
  g_clear_pointer (&self->mapping, spoor_mapping_free);
  g_clear_pointer (&self->pictures, spoor_pictures_free);
  g_clear_pointer (&self->pack, spoor_pack_unref);
  g_clear_pointer (&self->notes, g_ptr_array_unref);
  g_clear_error (&self->error);
  g_free (self);
}

static void
read_map (SpoorImporter *self, GCancellable *cancellable)
{
  g_autoptr (SpoorSource) source = NULL;

  if (self->linked != NULL)
    self->mapping = spoor_pack_read_map (self->linked, self->linked_map, self->path, &self->error);
  else if ((source = spoor_source_load (self->path, &self->error)) != NULL)
    self->mapping = spoor_mapping_guess (source);
  if (self->mapping == NULL)
    return;
  self->is_remembered = self->linked != NULL || spoor_mapping_adopt_record (self->mapping);
  if (self->wants_pictures)
    self->pictures = spoor_pictures_load (self->mapping->source, cancellable);
}

gpointer
spoor_importer_run (gpointer importer, GCancellable *cancellable)
{
  SpoorImporter *self = importer;

  if (self->mapping == NULL)
    read_map (self, cancellable);
  if (self->mapping == NULL || g_cancellable_is_cancelled (cancellable))
    return self;
  self->notes = g_ptr_array_new_with_free_func (g_free);
  self->pack = spoor_import_linked_pack (self->mapping, self->notes, &self->error);
  self->is_in_step = self->pack != NULL && self->linked != NULL &&
                     spoor_pack_is_in_step (self->linked, self->linked_map, self->pack);
  return self;
}
