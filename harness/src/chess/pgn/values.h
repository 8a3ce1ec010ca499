/* The figures in PGN tags and comments. What is missing or unknown ("?") is NAN. */
#ifndef PLYBENCH_CHESS_PGN_VALUES_H
#define PLYBENCH_CHESS_PGN_VALUES_H

#include "chess/pgn/lexer.h"
#include "chess/pgn/record.h"

float pgn_rating(Span value);
/* Reads "300+3", "300", the first period of "40/7200:3600", and "-" for no clock. */
void pgn_time_control(GameSetting *out, Span value);
/* Sets the clock and the score from [%clk 0:02:58] and [%eval -0.19] or [%eval #3], where they are there. */
void pgn_comment_figures(RecordedMove *out, Span comment);

#endif
