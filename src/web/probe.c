/* Meson builds this to see whether clang can compile and link for WebAssembly. */
#include <stdlib.h>

int
main (void)
{
  return EXIT_SUCCESS;
}
