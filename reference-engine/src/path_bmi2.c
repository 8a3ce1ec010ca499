/* The hot loops for x86-64 with POPCNT, BMI1 and BMI2. */
#include "kernel/kernel.h"

#ifdef __x86_64__
#define KERNEL_POPCNT
#define KERNEL_PEXT

#ifdef __clang__
#pragma clang attribute push(__attribute__((target("popcnt,bmi,bmi2"))), apply_to = function)
#else
#pragma GCC target("popcnt,bmi,bmi2")
#endif

#include "kernel/alpha_beta.h"
#include "kernel/count_remembered.h"

#ifdef __clang__
#pragma clang attribute pop
#endif

const Kernel chess_kernel_bmi2 = {count_with_any_table, search_root_move, rich_evaluation_without};
#endif
