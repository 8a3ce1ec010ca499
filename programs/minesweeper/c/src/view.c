#include "view.h"

static void link_neighbours(View *view, int x, int y)
{
    Cell *cell = &view->cells[y * view->width + x];
    *cell = (Cell){.cover = COVER_UNKNOWN};
    for (int row = y - 1; row <= y + 1; row++) {
        for (int column = x - 1; column <= x + 1; column++) {
            bool inside = row >= 0 && row < view->height && column >= 0 && column < view->width;
            if (inside && (row != y || column != x))
                cell->neighbours[cell->neighbour_count++] = row * view->width + column;
        }
    }
    cell->unknown = cell->neighbour_count;
}

void view_init(View *view, int width, int height, int mines)
{
    view->width = width;
    view->height = height;
    view->size = width * height;
    view->mines_left = mines;
    view->revealed = view->flags = 0;
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++)
            link_neighbours(view, x, y);
    }
}

static void reactivate(Cell *cell)
{
    cell->to_reduce = cell->to_process = true;
}

static void settle(View *view, Cell *cell, Cover cover)
{
    cell->cover = cover;
    reactivate(cell);
    for (int i = 0; i < cell->neighbour_count; i++) {
        Cell *neighbour = &view->cells[cell->neighbours[i]];
        neighbour->unknown--;
        neighbour->need -= cover == COVER_FLAGGED;
        reactivate(neighbour);
    }
}

void view_reveal(View *view, int at, int number)
{
    Cell *cell = &view->cells[at];
    cell->number = number;
    cell->need += number;
    view->revealed++;
    settle(view, cell, COVER_OPEN);
}

void view_flag(View *view, int at)
{
    view->flags++;
    view->mines_left--;
    settle(view, &view->cells[at], COVER_FLAGGED);
}

int view_count_active(const View *view)
{
    int count = 0;
    for (int at = 0; at < view->size; at++)
        count += cell_is_active(&view->cells[at]);
    return count;
}

int view_count_unknown(const View *view)
{
    return view->size - view->revealed - view->flags;
}
