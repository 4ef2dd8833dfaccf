#include "base/error.h"
#include "base/json-guard.h"
#include "base/json-parse.h"
#include "base/system/file.h"
#include "core/run.h"
#include "course/obstacle.h"
#include "kinds/kinds.h"
#include "support/imports.h"
#include "support/programs.h"

static GBytes *
read_sample (const char *version, const char *name)
{
  g_autofree char *folder = spoor_test_path (version);
  g_autofree char *path = g_build_filename (folder, name, NULL);

  return spoor_file_read (path, NULL);
}

static void
assert_same_bytes (GBytes *bytes, const char *text)
{
  g_autofree char *expected = g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));

  g_assert_cmpstr (text, ==, expected);
}

static void
replay (SpoorLevel *level)
{
  g_autoptr (SpoorWorkspace) workspace = spoor_workspace_new (level, NULL);

  g_assert_nonnull (workspace);
  g_assert_cmpuint (level->runs->len, ==, 1);
  g_assert_true (spoor_run_replay (level->runs->pdata[0], workspace, NULL).passed);
}

static void
assert_samples_open (const char *version, const char *const *names)
{
  g_autoptr (GBytes) brain_file = read_sample (version, "brain.json");
  g_autoptr (SpoorBrain) brain = spoor_brain_parse (brain_file, "brain", NULL);
  g_autofree char *brain_text = spoor_brain_to_text (brain);

  assert_same_bytes (brain_file, brain_text);
  g_assert_null (brain->unknown);
  for (gsize i = 0; names[i] != NULL; i++)
    {
      g_autoptr (GBytes) bytes = read_sample (version, names[i]);
      g_autoptr (SpoorPack) pack = spoor_pack_parse (bytes, NULL);
      g_autofree char *text = spoor_pack_to_text (pack);

      assert_same_bytes (bytes, text);
      g_assert_cmpuint (pack->warnings->len, ==, 0);
      for (guint level = 0; level < pack->levels->len; level++)
        replay (spoor_pack_get_level (pack, level));
    }
}

static void
test_version_1 (void)
{
  assert_samples_open ("samples-v1", (const char *const[]){ "maze.spoor", "course.spoor", "pinned-run.spoor",
                                                            "pack.spoorpack", NULL });
}

static void
test_version_2 (void)
{
  assert_samples_open ("samples-v2", (const char *const[]){ "maze.spoor", "skinned.spoor", "imported.spoor",
                                                            "pack.spoorpack", NULL });
}

static void
assert_json_refused (const char *text, int code, const char *part)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (spoor_json_parse_text (text, &error));
  g_assert_error (error, SPOOR_ERROR, code);
  spoor_assert_contains (error->message, part);
}

static void
test_repeated_keys (void)
{
  assert_json_refused ("{\"lives\": 1,\n \"lives\": 2}", SPOOR_ERROR_MALFORMED,
                       "line 2, column 2: the key “lives” stands twice");
  assert_json_refused ("[{\"a\": {\"b\": 1, \"\\u0062\": 2}}]", SPOOR_ERROR_MALFORMED,
                       "the key “b” stands twice");
}

G_STATIC_ASSERT (SPOOR_MAX_JSON_VALUES > SPOOR_MAX_OBSTACLES * (3 * SPOOR_MAX_CORNERS + 10));

static void
test_slips (void)
{
  g_autoptr (GError) error = NULL;

  assert_json_refused ("{\"a\":\xC2\xA0 1}", SPOOR_ERROR_MALFORMED, "column 6: this is a no-break space");
  assert_json_refused ("```json\n{}\n```", SPOOR_ERROR_MALFORMED, "``` lines");
  assert_json_refused ("[NaN]", SPOOR_ERROR_MALFORMED, "finite");
  assert_json_refused ("{\n<<<<<<< ours\n}", SPOOR_ERROR_MALFORMED,
                       "line 2, column 1: this is a merge conflict");
  assert_json_refused ("{\x1B[0m}", SPOOR_ERROR_MALFORMED, "control character");
  g_assert_null (spoor_level_parse ("{\"spoor\": \"1\"}", &error));
  spoor_assert_contains (error->message, "without quotes");
}

static void
test_bulk (void)
{
  static const char *const keys[] = { "data", NULL };
  static const char *const bad[] = { "{\"data\":[1,02,3]}", "{\"data\":[1,,3]}", "{\"data\":[1,2,]}",
                                     "{\"data\":[1,2" };
  static const char good[] = "{\"data\":[10,0,[\"]\\\"\"],3],\"b\":[4]}";
  g_autoptr (JsonNode) root = spoor_json_parse_bulky (good, strlen (good), keys, NULL);

  g_assert_cmpstr (json_object_get_string_member (json_node_get_object (root), "data"), ==,
                   "[10,0,[\"]\\\"\"],3]");
  g_assert_nonnull (json_object_get_array_member (json_node_get_object (root), "b"));
  for (gsize i = 0; i < G_N_ELEMENTS (bad); i++)
    g_assert_null (spoor_json_parse_bulky (bad[i], strlen (bad[i]), keys, NULL));
}

static void
test_tree (void)
{
  g_autoptr (JsonNode) root = spoor_json_parse_text (
      " {\"\": [], \"a\\/\":[-0.5e1,1E2,-7,true,false,null,{}],\"s\":\"\\ud83e\\udd8a\\u00e9\\n\\\\\"} ",
      NULL);
  g_autoptr (JsonNode) number = spoor_json_parse_text ("12", NULL);
  g_autofree char *text = spoor_json_to_text (root);

  g_assert_cmpstr (text, ==,
                   "{\"\": [], \"a/\": [-5.0, 100.0, -7, true, false, null, {}], \"s\": \"🦊é\\n\\\\\"}");
  g_assert_cmpint (json_node_get_int (number), ==, 12);
}

static void
test_tiny_values (void)
{
  static const struct
  {
    const char *value;
    int count;
  } floods[] = { { "0,", SPOOR_MAX_JSON_VALUES }, { "{},", SPOOR_MAX_JSON_OBJECTS + 1 } };

  for (gsize i = 0; i < G_N_ELEMENTS (floods); i++)
    {
      g_autoptr (GString) text = g_string_new ("[");

      for (int n = 0; n < floods[i].count; n++)
        g_string_append (text, floods[i].value);
      assert_json_refused (g_string_append (text, "0]")->str, SPOOR_ERROR_LIMIT, "more than the limit");
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/formats/own/version-1-opens-whole-and-saves-the-same-bytes", test_version_1);
  g_test_add_func ("/formats/own/version-2-opens-whole-and-saves-the-same-bytes", test_version_2);
  g_test_add_func ("/formats/own/a-repeated-key-is-refused-with-its-place", test_repeated_keys);
  g_test_add_func ("/formats/own/the-tree-holds-what-the-text-says", test_tree);
  g_test_add_func ("/formats/own/a-flood-of-tiny-values-is-refused", test_tiny_values);
  g_test_add_func ("/formats/own/pasted-and-merged-text-is-refused-with-the-cause", test_slips);
  g_test_add_func ("/formats/own/a-bulky-list-stays-text-but-is-still-checked", test_bulk);
  return g_test_run ();
}
