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
    bool has_failed;      /* in counting, rather than in reading a tree */
} Replay;

static int note_change(const SnapshotFile *file, bool is_added, void *context, Error *error)
{
    Replay *replay = context;
    if (!selection_has(replay->selection, file->path))
        return 0;
    FileCount count;
    replay->has_failed = blob_counter_count(&count, NULL, replay->blobs, file, error) < 0;
    if (replay->has_failed)
        return -1;
    tally_add_file(is_added ? &replay->added : &replay->removed, &count);
    return 0;
}

static Tally present_tally(const Replay *replay)
{
    Tally tally = replay->added;
    tally.files -= replay->removed.files;
    tally.uncounted -= replay->removed.uncounted;
    tally.missing -= replay->removed.missing;
    for (size_t i = 0; i < LINE_CLASS_COUNT; i++)
        tally.lines.of[i] -= replay->removed.lines.of[i];
    return tally;
}

int history_list(CommitList *out, const Repo *repo, const Commit *base, const Commit *head, Error *error)
{
    if (base)
        return revision_walk(out, repo, base, head, true, error);
    /* libgit2 gives all of a walk or none of it, so this one goes a parent at a time. */
    CommitList newest_first = {0};
    VEC_PUSH(&newest_first, *head);
    for (Commit child = *head, parent; *child.parent.text; child = parent) {
        if (revision_resolve(&parent, repo, child.parent.text, error) < 0) {
            progress_warn("the history starts at %s: %s", commit_label(&child).text, error->message);
            break;
        }
        VEC_PUSH(&newest_first, parent);
    }
    for (size_t i = newest_first.count; i > 0; i--)
        VEC_PUSH(out, newest_first.items[i - 1]);
    free(newest_first.items);
    return 0;
}

int history_count(TallyList *out, BlobCounter *blobs, CommitList *commits, const Selection *selection,
                  Error *error)
{
    Replay replay = {.selection = selection, .blobs = blobs};
    size_t kept = 0;
    for (size_t i = 0; i < commits->count; i++) {
        if ((i + 1) % COMMITS_PER_TICK == 0)
            progress_tick("counting commit %zu of %zu", i + 1, commits->count);
        const Commit *commit = &commits->items[i], *previous = kept > 0 ? &commits->items[kept - 1] : NULL;
        Replay next = replay;
        if (tree_diff(blobs->repo, previous, commit, note_change, &next, error) == 0) {
            replay = next;
            commits->items[kept++] = *commit;
            VEC_PUSH(out, present_tally(&replay));
        } else if (next.has_failed || i + 1 == commits->count) {
            return -1;
        } else {
            progress_warn("skipping %s: %s", commit_label(commit).text, error->message);
        }
    }
    commits->count = kept;
    progress_clear();
    if (blobs->blobs_missing > 0)
        progress_warn("%zu version%s of a file could not be read, so some counts are too low; the first: %s",
                      blobs->blobs_missing, str_plural(blobs->blobs_missing), blobs->first_missing.message);
    return 0;
}
