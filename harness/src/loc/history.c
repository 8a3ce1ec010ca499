#include "loc/history.h"

#include "git/tree_diff.h"
#include "text/progress.h"

enum {
    COMMITS_PER_TICK = 1000
};

typedef struct {
    const Selection *selection;
    BlobCounter *blobs;
    Tally added, removed; /* since before the first commit */
} Replay;

static int note_change(const SnapshotFile *file, bool is_added, void *context, Error *error)
{
    Replay *replay = context;
    if (!selection_has(replay->selection, file->path))
        return 0;
    FileCount count;
    if (blob_counter_count(&count, NULL, replay->blobs, file, error) < 0)
        return -1;
    tally_add_file(is_added ? &replay->added : &replay->removed, &count);
    return 0;
}

static Tally present_tally(const Replay *replay)
{
    Tally tally = replay->added;
    tally.files -= replay->removed.files;
    tally.uncounted -= replay->removed.uncounted;
    for (size_t i = 0; i < LINE_CLASS_COUNT; i++)
        tally.lines.of[i] -= replay->removed.lines.of[i];
    return tally;
}

int history_count(TallyList *out, BlobCounter *blobs, const CommitList *commits, const Selection *selection,
                  Error *error)
{
    Replay replay = {.selection = selection, .blobs = blobs};
    int result = 0;
    for (size_t i = 0; result == 0 && i < commits->count; i++) {
        if ((i + 1) % COMMITS_PER_TICK == 0)
            progress_tick("counting commit %zu of %zu", i + 1, commits->count);
        const Commit *commit = &commits->items[i];
        result = tree_diff(blobs->repo, i > 0 ? commit - 1 : NULL, commit, note_change, &replay, error);
        VEC_PUSH(out, present_tally(&replay));
    }
    progress_clear();
    return result;
}
