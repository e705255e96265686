/* Linux and Windows have a header of this name, and macOS does not. */
#include <stdlib.h>
