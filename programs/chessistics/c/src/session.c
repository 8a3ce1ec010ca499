#include "session.h"

void session_restart(Session *session, int missions)
{
    game_init(&session->game, missions);
    session->history_count = 0;
}

void session_remember(Session *session, const Game *earlier)
{
    session->history[session->history_end] = *earlier;
    session->history_end = (session->history_end + 1) % MAX_UNDOS;
    session->history_count += session->history_count < MAX_UNDOS;
}

bool session_undo(Session *session)
{
    if (session->history_count == 0)
        return false;
    session->history_count--;
    session->history_end = (session->history_end + MAX_UNDOS - 1) % MAX_UNDOS;
    session->game = session->history[session->history_end];
    return true;
}
