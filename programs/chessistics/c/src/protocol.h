/* The line protocol. */
#ifndef PROTOCOL_H
#define PROTOCOL_H

#include <stdbool.h>
#include <stdio.h>

/* Answers lines until `quit` or the end of input. False if a stream fails, or memory runs out. */
bool protocol_serve(FILE *in, FILE *out);

#endif
