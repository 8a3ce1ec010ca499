#include "protocol.h"

#include <stdlib.h>

int main(void)
{
    if (protocol_serve(stdin, stdout))
        return EXIT_SUCCESS;
    perror("chessistics");
    return EXIT_FAILURE;
}
