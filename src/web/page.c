#include "web/page.h"

#include <glib/gi18n-lib.h>

#include "base/error.h"
#include "base/json-parse.h"
#include "base/system/file.h"
#include "core/run.h"

#if HAVE_WEB
#include "page-resources.h"
#define FIND_RESOURCE() spoor_page_get_resource ()
#else
#define FIND_RESOURCE() NULL
#endif

/* Every language's choice of plural repeats with each hundred after the first. */
#define PLURAL_COUNTS 200

bool
spoor_page_is_available (GError **error)
{
  if (!HAVE_WEB)
    g_set_error_literal (
        error, SPOOR_ERROR, SPOOR_ERROR_UNSUPPORTED,
        _ ("This Spoor cannot export web pages, because it was built without clang, lld and wasi-libc."));
  return HAVE_WEB;
}

bool
spoor_page_is_named (const char *path)
{
  const char *extension = strrchr (path, '.');

  return extension != NULL &&
         (g_ascii_strcasecmp (extension, ".html") == 0 || g_ascii_strcasecmp (extension, ".htm") == 0);
}

static GBytes *
load_part (const char *name)
{
  g_autofree char *path = g_strconcat ("/io/github/spoor/Spoor/page/", name, NULL);

  return g_resource_lookup_data (FIND_RESOURCE (), path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
}

static char *
load_text (const char *name)
{
  g_autoptr (GBytes) bytes = load_part (name);

  return g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
}

static void
write_plural (SpoorWriter *writer, const char *one, const char *many)
{
  g_autoptr (GPtrArray) forms = g_ptr_array_new ();
  char choices[PLURAL_COUNTS + 1] = "";

  if (g_dngettext (GETTEXT_PACKAGE, one, many, 1) == one)
    return;
  for (guint count = 0; count < PLURAL_COUNTS; count++)
    {
      const char *form = g_dngettext (GETTEXT_PACKAGE, one, many, count);
      guint index = forms->len;

      if (!g_ptr_array_find_with_equal_func (forms, form, g_str_equal, &index))
        g_ptr_array_add (forms, (char *) form);
      choices[count] = (char) ('0' + index);
    }
  spoor_write_object (writer, one, SPOOR_LAYOUT_COMPACT);
  spoor_write_array (writer, "forms", SPOOR_LAYOUT_COMPACT);
  for (guint i = 0; i < forms->len; i++)
    spoor_write_text (writer, NULL, forms->pdata[i]);
  spoor_write_end (writer);
  spoor_write_text (writer, "choices", choices);
  spoor_write_end (writer);
}

/* The build lists the module's messages, each as a list of its one or two forms. */
static char *
make_catalogue (void)
{
  g_autoptr (GBytes) bytes = load_part ("messages.json");
  g_autoptr (JsonNode) root = spoor_json_parse (bytes, NULL);
  g_autoptr (SpoorWriter) writer = spoor_writer_new ();

  spoor_write_object (writer, NULL, SPOOR_LAYOUT_COMPACT);
  for (guint i = 0; i < json_array_get_length (json_node_get_array (root)); i++)
    {
      JsonArray *forms = json_array_get_array_element (json_node_get_array (root), i);
      const char *message = json_array_get_string_element (forms, 0);

      if (json_array_get_length (forms) > 1)
        write_plural (writer, message, json_array_get_string_element (forms, 1));
      else if (_ (message) != message)
        spoor_write_text (writer, message, _ (message));
    }
  spoor_write_end (writer);
  return spoor_writer_take (writer);
}

/* Takes JSON, where a "<" can stand only in a string, and returns it as it can stand in a script element. */
static char *
embed_json (char *json)
{
  g_auto (GStrv) parts = g_strsplit (json, "<", -1);

  g_free (json);
  return g_strjoinv ("\\u003c", parts);
}

/* The runs would only give the solutions away. */
static char *
embed_pack (const SpoorPack *pack, const char *path, GError **error)
{
  g_autoptr (SpoorPack) bare = spoor_pack_copy (pack);
  g_autoptr (GBytes) bytes = NULL;

  for (guint i = 0; i < bare->levels->len; i++)
    {
      g_autoptr (SpoorLevel) shared = bare->levels->pdata[i];

      bare->levels->pdata[i] = spoor_level_copy (shared);
      g_ptr_array_set_size (spoor_pack_get_level (bare, i)->runs, 0);
    }
  bytes = spoor_pack_to_bytes (bare, path, error);
  return bytes != NULL ? embed_json (g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes)))
                       : NULL;
}

static char *
embed_module (void)
{
  g_autoptr (GBytes) module = load_part ("spoor.wasm");

  return g_base64_encode (g_bytes_get_data (module, NULL), g_bytes_get_size (module));
}

/* What the page stores is kept under this. It is empty for a pack with no name. */
static char *
identify (const SpoorPack *pack)
{
  const SpoorLevel *only = spoor_pack_is_level (pack) ? spoor_pack_get_level (pack, 0) : NULL;
  const char *name = only != NULL ? only->name : pack->name;
  g_autofree char *identity = g_strjoin ("\n", name, only != NULL ? only->author : pack->author, NULL);

  return *name != '\0' ? g_compute_checksum_for_string (G_CHECKSUM_SHA256, identity, -1) : g_strdup ("");
}

static gboolean
fill_blank (const GMatchInfo *match, GString *page, gpointer parts)
{
  g_autofree char *name = g_match_info_fetch (match, 1);

  g_string_append (page, g_hash_table_lookup (parts, name));
  return FALSE;
}

bool
spoor_page_save (const SpoorPack *pack, const char *path, GError **error)
{
  g_autoptr (GHashTable) parts = g_hash_table_new_full (g_str_hash, g_str_equal, NULL, g_free);
  g_autoptr (GRegex) blanks = g_regex_new ("@([A-Z]+)@", 0, 0, NULL);
  char *embedded = spoor_page_is_available (error) ? embed_pack (pack, path, error) : NULL;
  g_autofree char *template = NULL;
  g_autofree char *page = NULL;

  if (embedded == NULL)
    return false;
  g_hash_table_insert (parts, (char *) "PACK", embedded);
  /* Translators: the code of your language, as a web page gives it: "de", "pt-BR". */
  g_hash_table_insert (parts, (char *) "LANGUAGE", g_markup_escape_text (C_ ("language code", "en"), -1));
  g_hash_table_insert (parts, (char *) "TITLE", g_markup_escape_text (spoor_pack_get_title (pack), -1));
  g_hash_table_insert (parts, (char *) "DESCRIPTION", g_markup_escape_text (pack->introduction, -1));
  g_hash_table_insert (
      parts, (char *) "SORRY",
      g_markup_escape_text (
          _ ("This browser cannot run the game. It needs JavaScript and WebAssembly, as in any recent Firefox, Chrome or Safari."),
          -1));
  g_hash_table_insert (parts, (char *) "GAME", identify (pack));
  g_hash_table_insert (parts, (char *) "CATALOGUE", embed_json (make_catalogue ()));
  g_hash_table_insert (parts, (char *) "MODULE", embed_module ());
  g_hash_table_insert (parts, (char *) "STYLE", load_text ("page.css"));
  g_hash_table_insert (parts, (char *) "SCRIPT", load_text ("page.js"));
  template = load_text ("page.html");
  page = g_regex_replace_eval (blanks, template, -1, 0, 0, fill_blank, parts, NULL);
  return spoor_file_write (path, page, strlen (page), error);
}
