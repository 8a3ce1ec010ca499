/* The hot loops for any CPU. */
#include "kernel/alpha_beta.h"
#include "kernel/count_remembered.h"

const Kernel chess_kernel_portable = {count_with_any_table, search_root_move, rich_evaluation_without};
