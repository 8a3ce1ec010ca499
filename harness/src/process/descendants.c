#include "process/descendants.h"

#include <dirent.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* Fields of /proc/PID/stat, numbered as in proc(5). */
enum {
    FIELD_PARENT = 4,
    FIELD_USER_TICKS = 14,
    FIELD_CHILD_SYSTEM_TICKS = 17
};

static bool read_process(Descendant *out, pid_t id)
{
    char path[40], line[1024];
    snprintf(path, sizeof path, "/proc/%ld/stat", (long)id);
    int descriptor = open(path, O_RDONLY | O_CLOEXEC);
    if (descriptor < 0)
        return false;
    ssize_t length = read(descriptor, line, sizeof line - 1);
    close(descriptor);
    if (length <= 0)
        return false;
    line[length] = '\0';

    /* The name may hold anything; after it come a space, a one-letter state and the numbers. */
    char *name = strchr(line, '('), *cursor = strrchr(line, ')');
    if (!name || !cursor || strlen(cursor) < 4)
        return false;
    *out = (Descendant){.id = id, .is_runnable = cursor[2] == 'R'};
    size_t name_length = (size_t)(cursor - name - 1);
    memcpy(out->name, name + 1, name_length < sizeof out->name ? name_length : sizeof out->name - 1);
    cursor += 3;
    for (int field = FIELD_PARENT; field <= FIELD_CHILD_SYSTEM_TICKS; field++) {
        long long value = strtoll(cursor, &cursor, 10);
        if (field == FIELD_PARENT)
            out->parent = (pid_t)value;
        else if (field >= FIELD_USER_TICKS)
            out->cpu_ticks += value;
    }
    return true;
}

static int read_all_processes(Descendant **out, size_t *count)
{
    DIR *folder = opendir("/proc");
    if (!folder)
        return -1;
    size_t capacity = 0;
    int result = 0;
    for (struct dirent *entry; result == 0 && (entry = readdir(folder));) {
        pid_t id = (pid_t)strtol(entry->d_name, NULL, 10);
        if (*count == capacity) {
            capacity = 2 * capacity + 256;
            Descendant *grown = reallocarray(*out, capacity, sizeof *grown);
            result = grown ? 0 : -1;
            *out = grown ? grown : *out;
        }
        if (result == 0 && id > 0 && read_process(&(*out)[*count], id))
            ++*count;
    }
    closedir(folder);
    return result;
}

/* Moves the children of `parent` to just behind the `found` processes at the front; returns the new total. */
static size_t gather_children(Descendant *processes, size_t count, size_t found, pid_t parent)
{
    for (size_t i = found; i < count; i++) {
        if (processes[i].parent == parent) {
            Descendant child = processes[i];
            processes[i] = processes[found];
            processes[found++] = child;
        }
    }
    return found;
}

int descendants_visit(pid_t ancestor, DescendantVisitor visit, void *context)
{
    Descendant *processes = NULL;
    size_t count = 0;
    int result = read_all_processes(&processes, &count);
    size_t found = gather_children(processes, count, 0, ancestor);
    for (size_t i = 0; i < found; i++) {
        found = gather_children(processes, count, found, processes[i].id);
        visit(&processes[i], context);
    }
    free(processes);
    return result;
}
