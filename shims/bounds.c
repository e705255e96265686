/* What `-fsanitize=bounds` calls, for a toolchain without the sanitizers' library, such as MinGW.
   The structures are those that GCC and clang both pass, and the message reads like the library's. */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

struct type {
    uint16_t kind;
    /* For an integer: twice the logarithm of its width in bits, and 1 more if it is signed. */
    uint16_t info;
    char name[1];
};

struct access {
    const char *file;
    uint32_t line, column;
    const struct type *array, *index;
};

#ifdef __cplusplus
extern "C"
#endif
    void __ubsan_handle_out_of_bounds(const struct access *access, uintptr_t value) {
    const unsigned bits = 1u << (access->index->info >> 1);
    long index = (long)value;
    /* A wider index is passed by its address. */
    if (bits > 8 * sizeof value) index = *(const long *)value;
    else if (bits == 32 && (access->index->info & 1)) index = (int32_t)value;
    fprintf(stderr, "%s:%u:%u: runtime error: index %ld out of bounds for type %s\n", access->file,
            (unsigned)access->line, (unsigned)access->column, index, access->array->name);
    exit(1);
}
