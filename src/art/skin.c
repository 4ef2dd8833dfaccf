#include "art/skin.h"

SpoorSkinLook *
spoor_look_new (const SpoorLookKey *key)
{
  SpoorSkinLook *look = g_atomic_rc_box_new0 (SpoorSkinLook);

  look->key = *key;
  look->key.name = g_strdup (key->name);
  look->key.mode = g_strdup (key->mode);
  look->choices = g_array_new (FALSE, FALSE, sizeof (SpoorSkinChoice));
  return look;
}

SpoorSkinLook *
spoor_look_copy (const SpoorSkinLook *look)
{
  SpoorSkinLook *copy = g_atomic_rc_box_dup (sizeof *look, (SpoorSkinLook *) look);

  copy->key.name = g_strdup (look->key.name);
  copy->key.mode = g_strdup (look->key.mode);
  copy->choices = g_array_copy (look->choices);
  copy->unknown = g_strdup (look->unknown);
  return copy;
}

static void
clear_look (gpointer data)
{
  SpoorSkinLook *look = data;

  g_free ((char *) look->key.name);
  g_free ((char *) look->key.mode);
  g_array_unref (look->choices);
  g_free (look->unknown);
}

void
spoor_look_unref (SpoorSkinLook *look)
{
  g_atomic_rc_box_release_full (look, clear_look);
}

void
spoor_look_add (SpoorSkinLook *look, SpoorArtCell cell)
{
  SpoorSkinChoice choice = { cell, 0, 1 };

  g_array_append_val (look->choices, choice);
}

static guint
hash_key (gconstpointer data)
{
  const SpoorLookKey *key = data;

  return (key->name != NULL ? g_str_hash (key->name) : 0) * 31 +
         (key->mode != NULL ? g_str_hash (key->mode) : 0) * 1021 + key->subject * 10 + key->facing * 2 +
         key->is_inactive;
}

static gboolean
keys_equal (gconstpointer first, gconstpointer second)
{
  const SpoorLookKey *a = first, *b = second;

  return a->subject == b->subject && a->facing == b->facing && a->is_inactive == b->is_inactive &&
         g_strcmp0 (a->name, b->name) == 0 && g_strcmp0 (a->mode, b->mode) == 0;
}

SpoorSkin *
spoor_skin_new (void)
{
  return spoor_skin_copy (NULL);
}

SpoorSkin *
spoor_skin_copy (const SpoorSkin *skin)
{
  SpoorSkin *copy = g_atomic_rc_box_new0 (SpoorSkin);

  copy->sheets = skin != NULL ? spoor_sheets_copy (skin->sheets) : spoor_sheets_new ();
  copy->looks = g_ptr_array_new_with_free_func ((GDestroyNotify) spoor_look_unref);
  copy->looks_by_key = g_hash_table_new (hash_key, keys_equal);
  if (skin == NULL)
    return copy;
  copy->is_shared = skin->is_shared;
  copy->unknown = g_strdup (skin->unknown);
  for (guint i = 0; i < skin->looks->len; i++)
    spoor_skin_put (copy, skin->looks->pdata[i]);
  return copy;
}

SpoorSkin *
spoor_skin_ref (SpoorSkin *skin)
{
  return g_atomic_rc_box_acquire (skin);
}

static void
clear_skin (gpointer data)
{
  SpoorSkin *skin = data;

  g_hash_table_unref (skin->looks_by_key);
  g_ptr_array_unref (skin->looks);
  g_ptr_array_unref (skin->sheets);
  g_free (skin->unknown);
}

void
spoor_skin_unref (SpoorSkin *skin)
{
  g_atomic_rc_box_release_full (skin, clear_skin);
}

void
spoor_skin_put (SpoorSkin *skin, SpoorSkinLook *look)
{
  const SpoorSkinLook *old = spoor_skin_find (skin, &look->key);
  guint place = skin->looks->len;

  if (old == look)
    return;
  if (old != NULL && g_ptr_array_find (skin->looks, old, &place))
    {
      g_hash_table_remove (skin->looks_by_key, &old->key);
      g_ptr_array_remove_index (skin->looks, place);
    }
  if (look->choices->len == 0)
    return;
  g_ptr_array_insert (skin->looks, (int) place, g_atomic_rc_box_acquire (look));
  g_hash_table_insert (skin->looks_by_key, &look->key, look);
}

const SpoorSkinLook *
spoor_skin_find (const SpoorSkin *skin, const SpoorLookKey *key)
{
  return skin != NULL ? g_hash_table_lookup (skin->looks_by_key, key) : NULL;
}

static const SpoorSkinLook *
find_facing (const SpoorSkin *skin, SpoorLookKey key, bool *is_mirrored)
{
  SpoorLookFacing wanted = key.facing;
  SpoorLookFacing opposite = wanted == SPOOR_FACING_LEFT    ? SPOOR_FACING_RIGHT
                             : wanted == SPOOR_FACING_RIGHT ? SPOOR_FACING_LEFT
                                                            : wanted;
  const SpoorLookFacing order[] = {
    wanted,         opposite, SPOOR_FACING_ANY, SPOOR_FACING_DOWN, SPOOR_FACING_RIGHT, SPOOR_FACING_LEFT,
    SPOOR_FACING_UP
  };

  for (gsize i = 0; i < G_N_ELEMENTS (order); i++)
    {
      const SpoorSkinLook *look;

      key.facing = order[i];
      if ((look = spoor_skin_find (skin, &key)) == NULL)
        continue;
      *is_mirrored = (key.facing == opposite && opposite != wanted) ||
                     (key.facing == SPOOR_FACING_ANY && wanted == SPOOR_FACING_LEFT);
      return look;
    }
  return NULL;
}

const SpoorSkinLook *
spoor_skin_find_figure (const SpoorSkin *skin, const SpoorLookKey *key, bool *is_mirrored)
{
  SpoorLookKey any_mode = *key;
  const SpoorSkinLook *look = key->mode != NULL ? find_facing (skin, *key, is_mirrored) : NULL;

  any_mode.mode = NULL;
  return look != NULL ? look : find_facing (skin, any_mode, is_mirrored);
}

void
spoor_skin_map (SpoorSkin *skin, SpoorArtCell (*map) (SpoorArtCell cell, gpointer data), gpointer data)
{
  g_autoptr (GPtrArray) old = skin->looks;

  skin->looks = g_ptr_array_new_with_free_func ((GDestroyNotify) spoor_look_unref);
  g_hash_table_remove_all (skin->looks_by_key);
  for (guint i = 0; i < old->len; i++)
    {
      g_autoptr (SpoorSkinLook) look = spoor_look_copy (old->pdata[i]);

      for (guint place = look->choices->len; place-- > 0;)
        {
          SpoorSkinChoice *choice = &g_array_index (look->choices, SpoorSkinChoice, place);

          if ((choice->cell = map (choice->cell, data)) == 0)
            g_array_remove_index (look->choices, place);
        }
      spoor_skin_put (skin, look);
    }
}
