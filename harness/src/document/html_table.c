/* A table on a page. On a narrow screen the style sheet turns each row of a wide one into a card. */
#include "document/markup.h"

#include "text/text.h"

enum {
    /* A longer cell is prose, which may wrap; a shorter one is a figure or a name. */
    SHORT_CELL = 26,
    NARROW_TABLE_COLUMNS = 2
};

static bool has_prose(const Table *table, size_t column)
{
    for (size_t row = 0; row < table_row_count(table); row++) {
        if (text_width(table_cell_at(table, row, column)->text) > SHORT_CELL)
            return true;
    }
    return false;
}

static const char *class_of(const Table *table, size_t index)
{
    const Column *column = &table->columns.items[index];
    if (column->svg)
        return "chart";
    if (column->align == ALIGN_RIGHT)
        return "right";
    return has_prose(table, index) ? "prose" : "left";
}

static void put_title(Str *out, const Column *column, const char *class)
{
    str_printf(out, "<th scope=\"col\" class=\"%s\">", class);
    markup_put_text(out, column->title);
    str_printf(out, "%s</th>", column->svg ? column->svg : "");
}

static void put_cell(Str *out, const Cell *cell, const Column *column, const char *class)
{
    str_printf(out, "<td class=\"%s\" data-title=\"", class);
    markup_put_text(out, column->title);
    str_puts(out, "\">");
    if (cell->svg)
        str_puts(out, cell->svg);
    else if (*cell->text)
        markup_put_element(out, "span", markup_tone(cell->tone), cell->text);
    if (cell->note) {
        str_putc(out, ' ');
        markup_put_element(out, "small", "", cell->note);
    }
    str_puts(out, "</td>");
}

/* Rows that repeat the first cell form a group, under one name. */
static bool continues_group(const Table *table, size_t row)
{
    const Cell *first = table_cell_at(table, row, 0);
    return row > 0 && !first->note && table->columns.items[0].align == ALIGN_LEFT &&
           str_equal(first->text, table_cell_at(table, row - 1, 0)->text);
}

void html_put_table(Str *out, const Table *table)
{
    if (table_row_count(table) == 0)
        return;
    const Column *columns = table->columns.items;
    StringList classes = {0};
    str_printf(out, "<div class=\"table%s\"><table>\n<thead><tr>",
               table->columns.count > NARROW_TABLE_COLUMNS ? " wide" : "");
    for (size_t column = 0; column < table->columns.count; column++) {
        strings_add(&classes, class_of(table, column));
        put_title(out, &columns[column], classes.items[column]);
    }
    str_puts(out, "</tr></thead>\n<tbody>\n");
    for (size_t row = 0; row < table_row_count(table); row++) {
        str_puts(out, continues_group(table, row) ? "<tr class=\"more\">" : "<tr>");
        for (size_t column = 0; column < table->columns.count; column++)
            put_cell(out, table_cell_at(table, row, column), &columns[column], classes.items[column]);
        str_puts(out, "</tr>\n");
    }
    str_puts(out, "</tbody></table></div>\n");
    strings_free(&classes);
}
