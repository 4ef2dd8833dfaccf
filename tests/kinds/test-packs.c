/* A pack's levels are parsed one at a time, and that must not show. */
#include "base/json-parse.h"
#include "kinds/kinds.h"

#define LEVEL "{'name': 'A', 'tiles': ['...', '...', '...'], 'properties': {'levels': [{'a': 1, 'b': 2}]}}"
#define PACK(levels) "{'spoor': 1, 'levels': [" levels "],\n'kind': 'pack', 'more': [{'a': 1}]}"

/* The pack as it would be saved, or the error. */
static char *
read_text (const char *json, bool is_whole)
{
  char *text = g_strdelimit (g_strdup (json), "'", '"');
  g_autoptr (GBytes) bytes = g_bytes_new_take (text, strlen (text));
  g_autoptr (GError) error = NULL;
  g_autoptr (JsonNode) root = is_whole ? spoor_json_parse (bytes, &error) : NULL;
  g_autoptr (SpoorPack) pack = NULL;

  if (error == NULL)
    pack = is_whole ? spoor_pack_read (root, spoor_kinds, &error) : spoor_pack_parse (bytes, &error);
  g_assert_true ((pack == NULL) != (error == NULL));
  return pack != NULL ? spoor_pack_to_text (pack) : g_strdup (error->message);
}

static void
test_forms (void)
{
  static const struct
  {
    const char *text;
    const char *part; /* of the result */
  } forms[] = {
    { PACK (LEVEL ",\n" LEVEL), "\"b\": 2" },
    { PACK (LEVEL ",\n{'name': 'B' 'hint': ''}"), "line 2, column 14: expected a comma" },
    { PACK (LEVEL ",\n{'name': 'B', 'name': 'C'}"), "line 2, column 15: the key “name” stands twice" },
    { PACK (LEVEL "\n" LEVEL), "line 2, column 1: expected a comma" },
    { PACK (LEVEL ", 7, " LEVEL), "levels[1]: expected an object" },
    { PACK (LEVEL "],\n'levels': [" LEVEL), "line 2, column 1: the key “levels” stands twice" },
    { "{'spoor': 1, 'kind': 'pack', 'LEVELS': [" LEVEL "]}", "\"b\": 2" },
    { "{'spoor': 1, 'tiles': ['...', '...', '...'], 'levels': [{'mine': 5}]}", "\"mine\": 5" },
    { "{'spoor': 1, 'levels': [{'a': 1 'b': 2}]}", "line 1, column 33: expected a comma" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (forms); i++)
    {
      g_autofree char *result = read_text (forms[i].text, false);
      g_autofree char *whole = read_text (forms[i].text, true);

      g_assert_cmpstr (result, ==, whole);
      g_assert_cmpstr (strstr (result, forms[i].part) != NULL ? forms[i].part : result, ==, forms[i].part);
    }
}

static void
test_slips (void)
{
  static const char pack[] = PACK (LEVEL ",\n" LEVEL ",\n" LEVEL);

  for (gsize place = 0; place < strlen (pack); place++)
    for (const char *slip = " a1,:'{}[]"; *slip != '\0'; slip++)
      {
        g_autofree char *text = g_strdup (pack);
        g_autofree char *result = NULL;
        g_autofree char *whole = NULL;

        text[place] = *slip;
        result = read_text (text, false);
        whole = read_text (text, true);
        g_assert_cmpstr (result, ==, whole);
      }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/kinds/packs/a-fault-in-any-level-keeps-its-place", test_forms);
  g_test_add_func ("/kinds/packs/any-slip-reads-as-in-the-whole-tree", test_slips);
  return g_test_run ();
}
