/* Progress and played games, in the browser's storage. Other tabs share it, so it is read before each write.
 */
#include "base/error.h"
#include "base/json-parse.h"
#include "web/module/module.h"

#define PROGRESS "progress"
#define GAMES "games"

/* Progress is an object with a pair of score and turns for each level that has been cleared. Returns the
 * stored one, or NULL. */
static JsonNode *
merge_progress (void)
{
  g_autofree char *text = spoor_js_load (PROGRESS);
  g_autoptr (JsonNode) root = text != NULL ? spoor_json_parse_text (text, NULL) : NULL;

  if (root == NULL || !JSON_NODE_HOLDS_OBJECT (root))
    return NULL;
  for (guint i = 0; i < spoor_module.pack->levels->len; i++)
    {
      SpoorReadLog log = { 0 };
      SpoorValue pair =
          spoor_value_root (&log, json_object_get_member (json_node_get_object (root),
                                                          spoor_progress_get_key (spoor_module.progress, i)));
      SpoorValue score, turns;
      SpoorRecord record;

      if (spoor_value_is_pair (&pair, ""))
        {
          score = spoor_value_element (&pair, 0);
          turns = spoor_value_element (&pair, 1);
          record = (SpoorRecord){ spoor_value_int (&score, G_MININT64, G_MAXINT64, 0),
                                  (guint) spoor_value_int (&turns, 1, G_MAXUINT, 0) };
          if (log.error == NULL)
            spoor_progress_add (spoor_module.progress, i, record);
        }
      g_clear_error (&log.error);
    }
  return g_steal_pointer (&root);
}

static void
merge_games (void)
{
  g_autofree char *text = spoor_js_load (GAMES);
  g_autoptr (GBytes) bytes = text != NULL ? g_bytes_new_static (text, strlen (text)) : NULL;

  if (bytes != NULL)
    spoor_journal_read (spoor_module.journal, bytes, NULL);
}

void
spoor_module_load_progress (void)
{
  g_autoptr (JsonNode) stored = merge_progress ();

  merge_games ();
}

bool
spoor_module_save_progress (gpointer data, GError **error)
{
  g_autoptr (JsonNode) stored = merge_progress ();
  g_autoptr (SpoorWriter) writer = spoor_writer_new ();
  g_autoptr (GHashTable) written = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GString) others = g_string_new (NULL);
  g_autofree char *text = NULL;
  JsonObjectIter iter;
  const char *key;
  JsonNode *member;

  spoor_write_object (writer, NULL, SPOOR_LAYOUT_COMPACT);
  for (guint i = 0; i < spoor_module.pack->levels->len; i++)
    {
      const SpoorRecord *best = spoor_progress_get_best (spoor_module.progress, i);

      if (best != NULL &&
          g_hash_table_add (written, (char *) spoor_progress_get_key (spoor_module.progress, i)))
        spoor_write_pair (writer, spoor_progress_get_key (spoor_module.progress, i), (double) best->score,
                          best->turns);
    }
  /* The records of levels that this export lacks are kept. */
  if (stored != NULL)
    for (json_object_iter_init_ordered (&iter, json_node_get_object (stored));
         json_object_iter_next_ordered (&iter, &key, &member);)
      if (!g_hash_table_contains (written, key))
        spoor_json_append_member (others, key, member);
  spoor_write_unknown (writer, others->len > 0 ? others->str : NULL);
  spoor_write_end (writer);
  text = spoor_writer_take (writer);
  if (spoor_js_store (PROGRESS, text))
    return true;
  g_set_error_literal (error, SPOOR_ERROR, SPOOR_ERROR_UNSUPPORTED,
                       _ ("It lasts only until this page is closed."));
  return false;
}

void
spoor_module_keep_game (SpoorPlayedGame *game, gpointer data)
{
  g_autofree char *text = NULL;

  merge_games ();
  spoor_journal_put (spoor_module.journal, game);
  spoor_journal_trim (spoor_module.journal);
  text = spoor_journal_to_text (spoor_module.journal);
  spoor_js_store (GAMES, text);
}

void
spoor_module_send_games (void)
{
  g_autofree char *text = NULL;

  merge_games ();
  text = spoor_journal_to_text (spoor_module.journal);
  spoor_module_send_text ("games", text);
}
