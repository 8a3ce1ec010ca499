#include "store/format.h"

enum {
    BUSY_MILLISECONDS = 600000
};

int store_connect(Store **out, const char *name, const char *file, int flags, Error *error)
{
    Store *store = *out = mem_alloc(1, sizeof *store);
    store->path = mem_strdup(name);
    if (sqlite3_open_v2(file, &store->db, flags, NULL) == SQLITE_OK &&
        sqlite3_busy_timeout(store->db, BUSY_MILLISECONDS) == SQLITE_OK)
        return 0;
    error_write(error, "%s: %s", name, sqlite3_errmsg(store->db));
    store_disconnect(store);
    *out = NULL;
    return -1;
}

void store_disconnect(Store *store)
{
    if (!store)
        return;
    sqlite3_close_v2(store->db);
    free(store->path);
    free(store);
}

const char *store_path(const Store *store)
{
    return store->path;
}
