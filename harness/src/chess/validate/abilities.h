/* Finding out what an engine supports, by asking it. */
#ifndef PLYBENCH_CHESS_VALIDATE_ABILITIES_H
#define PLYBENCH_CHESS_VALIDATE_ABILITIES_H

#include "chess/validate/session.h"

/* Whether the engine knows a request; it is asked once. A timeout then is a fault of the stage in hand. */
bool session_can(Session *session, Request request);
/* What session_can() has said; false if it was never called. */
bool session_is_known_to(const Session *session, Request request);
/* The same as session_can(), for a request that the stage cannot do without. If not, the stage is skipped. */
bool session_require(Session *session, Request request);

#endif
