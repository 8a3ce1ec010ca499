/* The runs that share a label. */
#ifndef PLYBENCH_STORE_READING_NIGHT_H
#define PLYBENCH_STORE_READING_NIGHT_H

#include "result/night.h"
#include "store/store.h"

/* Appends the ports of the finished runs of `run`. */
int store_list_finished_ports(StringList *out, Store *store, const char *label, Error *error);
/* Whether this is the night's newest outcome of kind "night". */
int store_has_night(bool *out, Store *store, const char *label, const NightRecord *record, Error *error);
/* As a run of its own, with exit status 0. */
int store_add_night(Store *store, const char *label, const Machine *machine, const NightRecord *record,
                    Error *error);
/* Sets the exit status of the night's newest record, which is stored before the night can be judged. */
int store_finish_night(Store *store, const char *label, int exit_status, Error *error);

/* Of a shard that was run again, only the last try counts. Release `out` either way. */
int store_read_night(NightResults *out, Store *store, const char *label, Error *error);

#endif
