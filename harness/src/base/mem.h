/* Allocation that cannot return NULL: with no memory left, plybench says so and exits 2. Release with free().
 */
#ifndef PLYBENCH_BASE_MEM_H
#define PLYBENCH_BASE_MEM_H

#include <stdarg.h>
#include <stddef.h>

#define PRINTF_LIKE(format_index, first_index) __attribute__((format(printf, format_index, first_index)))
#define NEVER_NULL __attribute__((returns_nonnull, warn_unused_result))
#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

_Noreturn void mem_exhausted(void);

/* Passes on what a library allocated, or exits if that is NULL. */
void *mem_require(void *pointer) NEVER_NULL;

/* Zero-filled. */
void *mem_alloc(size_t count, size_t size) NEVER_NULL;
void *mem_resize(void *pointer, size_t count, size_t size) NEVER_NULL;
char *mem_strdup(const char *text) NEVER_NULL;
/* NULL for NULL. */
char *mem_strdup_or_null(const char *text);
char *mem_strndup(const char *text, size_t length) NEVER_NULL;
char *mem_format(const char *format, ...) PRINTF_LIKE(1, 2) NEVER_NULL;
char *mem_vformat(const char *format, va_list arguments) PRINTF_LIKE(1, 0) NEVER_NULL;

/* free() of each argument. */
#define FREE_ALL(...)                                                                                        \
    mem_free_all((void *const[]){__VA_ARGS__}, sizeof((void *const[]){__VA_ARGS__}) / sizeof(void *))
void mem_free_all(void *const *pointers, size_t count);

#endif
