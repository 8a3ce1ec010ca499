/* A position as a picture. */
#ifndef PLYBENCH_CHESS_REPORT_BOARD_H
#define PLYBENCH_CHESS_REPORT_BOARD_H

#include "document/document.h"

/* Draws the pieces of a FEN, White at the bottom. One that does not describe 8 by 8 squares adds nothing. */
void board_draw(Document *document, const char *fen);

#endif
