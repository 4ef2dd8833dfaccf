#include "base/error.h"
#include "base/json-parse.h"
#include "base/json-writer.h"

static const char *const bulk_keys[] = { "data", NULL };

static void
test_places (void)
{
  static const struct
  {
    const char *text;
    const char *message;
  } faults[] = {
    { "{\"é\": 1\n  \"b\": 2}", "line 2, column 3: expected a comma" },
    { "{\"é\": 1\r  \"b\": 2}", "line 2, column 3: expected a comma" },
    { "[\"é\" 2]", "line 1, column 6: expected a comma" },
    { "{\"a\"\r\n 1}", "line 2, column 2: expected a colon" },
    { "{\"a\": }", "line 1, column 7: expected a JSON value" },
    { "{\"a\": 1, 2: 3}", "line 1, column 10: expected a comma, or a key" },
    { "{\"data\": [1,\n2,\n3] \"b\": 1}", "line 3, column 4: expected a comma" },
    { "{\"data\": [1], \"data\": [2]}", "line 1, column 15: the key “data” stands twice" },
    { "[1, 2,]", "line 1, column 6: remove the comma" },
    { "[010]", "line 1, column 3: a number cannot start with 0" },
    { "[0x10]", "line 1, column 3" },
    { "[99999999999999999999]", "line 1, column 2: this number is too large" },
    { "[1e999]", "line 1, column 2: this number is too large" },
    { "[\"a\\u0000b\"]", "line 1, column 4: this escape" },
    { "[\"\\ud83d\"]", "line 1, column 3: this escape" },
    { "[\"C:\\maps\"]", "line 1, column 6: unknown escape" },
    { "{} {}", "line 1, column 4: there is more text" },
    { "[1 /* one */]", "line 1, column 4: JSON has no comments" },
    { "[[1]", "line 1, column 5: the text ends too early" },
    { " \n", "the file is empty" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (faults); i++)
    {
      g_autoptr (GError) error = NULL;
      g_autofree char *start = NULL;

      g_assert_null (spoor_json_parse_bulky (faults[i].text, strlen (faults[i].text), bulk_keys, &error));
      g_assert_error (error, SPOOR_ERROR, SPOOR_ERROR_MALFORMED);
      start = g_strndup (error->message, strlen (faults[i].message));
      g_assert_cmpstr (start, ==, faults[i].message);
    }
}

static void
test_nesting (void)
{
  g_autofree char *text = g_strnfill (100000, '[');
  g_autoptr (GError) error = NULL;

  g_assert_null (spoor_json_parse_text (text, &error));
  g_assert_error (error, SPOOR_ERROR, SPOOR_ERROR_LIMIT);
}

/* Whatever tokens follow each other, the result is a tree that reads back the same, or an error. */
static void
test_token_soup (void)
{
  static const char *const tokens[] = { "{", "}", "[",     "]",   ",",    ":",  "\"a\"", "\"a\":",
                                        "1", "-", "2.5e1", "\n ", "null", "\"", "\\",    "\"data\":[" };
  g_autoptr (GRand) dice = g_rand_new_with_seed (1);
  guint n_trees = 0;

  for (int round = 0; round < 40000; round++)
    {
      g_autoptr (GString) text = g_string_new (round % 2 == 0 ? "{" : "[");
      g_autoptr (GError) error = NULL;
      g_autoptr (JsonNode) root = NULL;

      for (int n = g_rand_int_range (dice, 0, 7); n > 0; n--)
        g_string_append (text, tokens[g_rand_int_range (dice, 0, G_N_ELEMENTS (tokens))]);
      g_string_append_c (text, round % 2 == 0 ? '}' : ']');
      root = spoor_json_parse_bulky (text->str, text->len, bulk_keys, &error);
      g_assert_true ((root == NULL) != (error == NULL));
      if (root != NULL)
        {
          g_autofree char *written = spoor_json_to_text (root);
          g_autoptr (JsonNode) again = spoor_json_parse_text (written, NULL);
          g_autofree char *rewritten = spoor_json_to_text (again);

          g_assert_cmpstr (written, ==, rewritten);
          n_trees++;
        }
    }
  g_assert_cmpuint (n_trees, >, 1000);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/base/json/a-fault-is-named-with-its-line-and-column", test_places);
  g_test_add_func ("/base/json/deep-nesting-is-refused", test_nesting);
  g_test_add_func ("/base/json/any-text-gives-a-tree-or-an-error", test_token_soup);
  return g_test_run ();
}
