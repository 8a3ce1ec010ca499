#include "commands.h"

#include <stdlib.h>

int main(void)
{
    if (commands_serve(stdin, stdout, BUILT_IN_SOLVER))
        return EXIT_SUCCESS;
    perror("minesweeper");
    return EXIT_FAILURE;
}
