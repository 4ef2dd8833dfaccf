#include "app/import/importer.h"

#include <glib/gi18n-lib.h>

#include "formats/format.h"

SpoorImporter *
spoor_importer_new_for_path (const char *path, SpoorImportRecord *record, bool wants_pictures)
{
  SpoorImporter *self = g_new0 (SpoorImporter, 1);

  self->path = g_strdup (path);
  self->record = record != NULL ? spoor_import_record_ref (record) : NULL;
  self->wants_pictures = wants_pictures;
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
  g_clear_pointer (&self->record, spoor_import_record_unref);
  g_clear_pointer (&self->mapping, spoor_mapping_free);
  g_clear_pointer (&self->pictures, spoor_pictures_free);
  g_clear_pointer (&self->pack, spoor_pack_unref);
  g_clear_pointer (&self->made, spoor_import_record_unref);
  g_clear_pointer (&self->notes, g_ptr_array_unref);
  g_clear_error (&self->error);
  g_free (self);
}

static void
read_map (SpoorImporter *self, GCancellable *cancellable)
{
  g_autoptr (SpoorSource) source = spoor_source_load (self->path, &self->error);

  if (source == NULL)
    return;
  self->mapping = spoor_mapping_guess (source);
  if (self->record == NULL)
    self->record = spoor_import_record_load (self->path);
  self->is_remembered = self->record != NULL;
  if (self->is_remembered)
    spoor_import_record_apply (self->record, self->mapping);
  if (self->wants_pictures)
    self->pictures = spoor_pictures_load (source, cancellable);
}

/* A first guess is all guesses, and the list shows them; among remembered choices, a guess is news. */
static void
report_mapping (SpoorImporter *self)
{
  g_autoptr (SpoorMapping) shown = spoor_mapping_copy (self->mapping);

  shown->ground.is_chosen = true;
  for (guint i = 0; i < shown->source->symbols->len; i++)
    shown->symbols[i].is_chosen |= !self->is_remembered;
  spoor_mapping_report (shown, self->notes);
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
  report_mapping (self);
  g_ptr_array_extend (self->notes, self->mapping->source->notes, (GCopyFunc) (GCallback) g_strdup, NULL);
  self->pack = spoor_import_pack (self->mapping, self->notes, &self->error);
  if (self->pack != NULL)
    self->made = spoor_import_record_new (self->mapping, self->pack);
  return self;
}
