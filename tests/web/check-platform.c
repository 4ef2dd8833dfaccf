/* Small tests that the real GLib and json-glib, and web/platform, must both pass. It then prints what each
 * makes of seeded random input, for the two to be compared. */
#include <json-glib/json-glib.h>
#include <stdio.h>

#include "base/dice.h"

#define ASSERT_NEW_TEXT(made, wanted)                                                                        \
  do                                                                                                         \
    {                                                                                                        \
      g_autofree char *text_ = (made);                                                                       \
      g_assert (g_strcmp0 (text_, wanted) == 0);                                                             \
    }                                                                                                        \
  while (0)

static int n_freed;

static guint
roll (guint below)
{
  static guint64 count;

  return (spoor_dice_mix (1, count++) >> 32) % below;
}

static void
count_free (gpointer data)
{
  n_freed++;
}

static int
compare_tens (gconstpointer a, gconstpointer b)
{
  return *(const int *) a / 10 - *(const int *) b / 10;
}

static void
check_arrays (void)
{
  g_autoptr (GArray) numbers = g_array_new (FALSE, TRUE, sizeof (int));
  GPtrArray *pointers = g_ptr_array_new_with_free_func (count_free);
  guint index;

  g_array_append_vals (numbers, (int[]){ 21, 12, 20, 11, 30 }, 5);
  g_array_sort (numbers, compare_tens);
  g_assert (memcmp (numbers->data, (int[]){ 12, 11, 21, 20, 30 }, 5 * sizeof (int)) == 0);
  g_assert (g_array_binary_search (numbers, &(int){ 35 }, compare_tens, &index) && index == 4);
  g_assert (!g_array_binary_search (numbers, &(int){ 45 }, compare_tens, &index));
  g_array_set_size (g_array_set_size (numbers, 1), 3);
  g_assert (g_array_index (numbers, int, 2) == 0);
  for (int i = 0; i < 2000; i++)
    if (roll (3) > 0 || numbers->len == 0)
      g_array_insert_vals (numbers, roll (numbers->len + 1), &i, 1);
    else
      g_array_remove_index (numbers, roll (numbers->len));
  g_array_sort (numbers, compare_tens);
  for (guint i = 0; i < numbers->len; i++)
    printf ("%d\n", g_array_index (numbers, int, i));

  for (int i = 1; i <= 5; i++)
    g_ptr_array_insert (pointers, 0, GINT_TO_POINTER (i));
  g_assert (g_ptr_array_remove (pointers, GINT_TO_POINTER (4)) && n_freed == 1);
  g_ptr_array_remove_range (pointers, 0, 2);
  g_assert (pointers->pdata[0] == GINT_TO_POINTER (2) && n_freed == 3);
  g_ptr_array_unref (g_ptr_array_ref (pointers));
  g_assert (n_freed == 3);
  g_ptr_array_unref (pointers);
  g_assert (n_freed == 5);
}

static void
check_tables (void)
{
  g_autoptr (GHashTable) table = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, count_free);

  for (int i = 1; i < 3000; i++)
    {
      char *key = g_strdup_printf ("é%u", roll (300));

      printf ("%d %u %u %d\n", GPOINTER_TO_INT (g_hash_table_lookup (table, key)), g_hash_table_size (table),
              g_str_hash (key), n_freed);
      if (i % 1000 == 0)
        g_hash_table_remove_all (table);
      if (roll (4) == 0)
        g_hash_table_remove (table, key);
      printf ("%d\n",
              (roll (2) ? g_hash_table_insert : g_hash_table_replace) (table, key, GINT_TO_POINTER (i)));
    }
}

static void
check_strings (void)
{
  g_auto (GStrv) parts = g_strsplit (",a,,b,", ",", 4);
  g_auto (GStrv) none = g_strsplit ("", ",", -1);
  char buffer[G_ASCII_DTOSTR_BUF_SIZE];
  gint64 number;

  ASSERT_NEW_TEXT (g_strjoinv ("|", parts), "|a||b,");
  g_assert (none[0] == NULL);
  g_assert (g_str_has_suffix ("ab", "b") && !g_str_has_suffix ("b", "ab") && g_str_has_prefix ("ab", "a"));
  ASSERT_NEW_TEXT (g_strstrip (g_strdup (" \t a b\n")), "a b");
  ASSERT_NEW_TEXT (g_strdup_printf ("%2$s %1$" G_GINT64_FORMAT, G_MININT64, "x"), "x -9223372036854775808");
  ASSERT_NEW_TEXT (g_utf8_substring ("aé😀b", 1, 3), "é😀");
  g_assert (g_str_equal (g_ascii_formatd (buffer, sizeof buffer, "%.17g", 0.1), "0.10000000000000001"));
  g_assert (g_ascii_string_to_signed ("-12", 10, -12, 0, &number, NULL) && number == -12);
  g_assert (!g_ascii_string_to_signed (" 1", 10, 0, 9, &number, NULL) &&
            !g_ascii_string_to_signed ("1x", 10, 0, 9, &number, NULL));
  g_assert (g_ascii_strcasecmp ("aB", "Ab") == 0 && g_ascii_strcasecmp ("a", "AB") < 0 &&
            g_unichar_totitle (0xE4) == 0xC4);
  for (int c = 0; c < 256; c++)
    printf ("%d %d %d\n", g_ascii_table[c], g_utf8_skip[c], g_ascii_xdigit_value ((char) c));
}

static void
check_encodings (void)
{
  static const char pieces[] = "a /\x80\x90\xA0\xBF\xC0\xC3\xE0\xE2\xED\xF0\xF4\xFF";

  for (int i = 0; i < 3000; i++)
    {
      char text[8] = "";
      gsize length = roll (sizeof text), decoded_length;
      const char *end;
      g_autofree char *valid = NULL, *escaped = NULL, *base64 = NULL;
      g_autofree guchar *decoded = NULL;

      for (gsize j = 0; j < length; j++)
        text[j] = pieces[roll (sizeof pieces - 1)];
      g_utf8_validate_len (text, length, &end);
      valid = g_utf8_make_valid (text, -1);
      escaped = g_uri_escape_string (text, " ", FALSE);
      base64 = g_base64_encode ((guchar *) text, length);
      decoded = g_base64_decode (base64, &decoded_length);
      g_assert (decoded_length == length && memcmp (decoded, text, length) == 0);
      printf ("%d %s %ld %u %s %s\n", (int) (end - text), valid, g_utf8_strlen (valid, -1),
              g_utf8_get_char (valid), escaped, base64);
    }
}

static void
check_errors_and_bytes (void)
{
  g_autoptr (GError) error = NULL;
  GBytes *whole = g_bytes_new ("abcd", 4);
  g_autoptr (GBytes) part = g_bytes_new_from_bytes (whole, 1, 2);
  g_autoptr (GBytes) same = g_bytes_new_static ("bc", 2);

  g_bytes_unref (whole);
  g_assert (g_bytes_equal (part, same));
  g_set_error (&error, g_quark_from_static_string ("a"), 3, "%d", 1);
  g_prefix_error (&error, "%s: ", "x");
  g_assert (g_error_matches (error, g_quark_from_static_string ("a"), 3) &&
            g_str_equal (error->message, "x: 1"));
  g_assert (!g_error_matches (error, g_quark_from_static_string ("b"), 3));
}

static void
print_json (JsonNode *node)
{
  JsonObjectIter iter;
  const char *key;
  JsonNode *member;

  if (JSON_NODE_HOLDS_ARRAY (node))
    for (guint i = 0; i < json_array_get_length (json_node_get_array (node)); i++)
      print_json (json_array_get_element (json_node_get_array (node), i));
  else if (JSON_NODE_HOLDS_OBJECT (node))
    for (json_object_iter_init_ordered (&iter, json_node_get_object (node));
         json_object_iter_next_ordered (&iter, &key, &member);)
      {
        g_assert (json_object_get_member (json_node_get_object (node), key) == member);
        printf ("%s: ", key);
        print_json (member);
      }
  else if (JSON_NODE_HOLDS_NULL (node))
    puts ("null");
  else if (json_node_get_value_type (node) == G_TYPE_STRING)
    puts (json_node_get_string (node));
  else if (json_node_get_value_type (node) == G_TYPE_BOOLEAN)
    puts (json_node_get_boolean (node) ? "true" : "false");
  else
    printf ("%d %" G_GINT64_FORMAT " %.17g\n", json_node_get_value_type (node) == G_TYPE_INT64,
            json_node_get_int (node), json_node_get_double (node));
}

static void
check_json (void)
{
  static const char *const bad[] = { "[1 2]", "{\"a\" 1}", "{\"a\": }", "[\"a", "[1," };
  g_autoptr (JsonNode) root = json_from_string (
      "{\"z\": [1, -2.5, 1e2, 9007199254740991, true, false, null, [], {}], \"1\": {\"\\u003c\": \"é\\n\\\"\\\\\\/\\ud83d\\ude00\"}}",
      NULL);

  print_json (root);
  for (gsize i = 0; i < G_N_ELEMENTS (bad); i++)
    g_assert (json_from_string (bad[i], NULL) == NULL);
}

int
main (void)
{
  check_arrays ();
  check_tables ();
  check_strings ();
  check_encodings ();
  check_errors_and_bytes ();
  check_json ();
  return 0;
}
