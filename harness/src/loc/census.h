/* The lines of many files, on disk or in a commit. */
#ifndef PLYBENCH_LOC_CENSUS_H
#define PLYBENCH_LOC_CENSUS_H

#include "loc/blob_counter.h"
#include "loc/selection.h"

typedef struct {
    char *path;     /* as it is shown */
    char *location; /* on disk, absolute; NULL for a file of a commit */
    FileMode mode;
    FileCount count;
    Listing listing; /* empty unless the census keeps listings */
} CensusFile;

/* Start from {0} or {.keeps_listings = true}. Release it with census_free(), also after a failure. */
typedef struct {
    bool keeps_listings;
    VEC(CensusFile) files; /* once counted: sorted by path, each once */
} Census;

/* Adds a file, or those that git does not ignore in a folder. `path` is absolute or relative to `base`. */
int census_add_path(Census *census, const char *base, const char *path, Error *error);
/* Drops the files added that `selection` does not have. */
void census_keep(Census *census, const Repo *repo, const Selection *selection);
/* Counts the files added, on several threads. */
int census_count_added(Census *census, Error *error);

/* Adds and counts the selected files of a commit. */
int census_count_commit(Census *census, BlobCounter *blobs, const Commit *commit, const Selection *selection,
                        Error *error);
/* After that, fails if one of the selection's paths gave no file. */
int census_check_paths(const Census *census, const Selection *selection, const Commit *commit, Error *error);

typedef struct {
    const char *language;
    Tally tally;
} LanguageTally;

/* Release it with free(languages.items). It points into its census. */
typedef struct {
    VEC(LanguageTally) languages; /* the most code first */
    Tally total;
} CensusTotals;

CensusTotals census_totals(const Census *census);
/* Appends each line of a listing. */
void listing_lines(StringList *out, const Listing *listing);

void census_free(Census *census);

#endif
