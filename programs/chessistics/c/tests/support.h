#ifndef SUPPORT_H
#define SUPPORT_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

/* The replies to one script after another, until the next call. In a script, ' stands for ". */
const char *replies_to(const char *first, const char *second);
void assert_holds(const char *text, const char *part);

#endif
