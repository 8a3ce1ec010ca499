//! What a player sees of a board, and the solver's marks on it.

/// The most columns of a board.
pub const MAX_WIDTH: usize = 40;
/// The most rows of a board.
pub const MAX_HEIGHT: usize = 25;

/// What a cell shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cover {
    /// Nothing yet.
    Unknown,
    /// A proved mine.
    Flagged,
    /// The number of mines around it.
    Open(u8),
}

/// One cell, with running counts of its neighbours.
#[derive(Clone, Copy)]
pub struct Cell {
    /// What it shows.
    pub cover: Cover,
    /// How many neighbours are unknown.
    pub unknown: u8,
    /// `TO_REDUCE`, or else `REDUCED`.
    pub to_reduce: bool,
    /// Makes its whole zone `TO_PROCESS`.
    pub to_process: bool,
    flags: u8,
    neighbours: [u16; 8],
    neighbour_count: u8,
}

impl Cell {
    fn new(x: usize, y: usize, width: usize, height: usize) -> Self {
        let (mut neighbours, mut count) = ([0; 8], 0);
        for row in y.saturating_sub(1)..height.min(y + 2) {
            for column in x.saturating_sub(1)..width.min(x + 2) {
                if (column, row) != (x, y) {
                    neighbours[usize::from(count)] = (row * width + column) as u16;
                    count += 1;
                }
            }
        }
        Self {
            cover: Cover::Unknown,
            unknown: count,
            to_reduce: false,
            to_process: false,
            flags: 0,
            neighbours,
            neighbour_count: count,
        }
    }

    /// The cells around it, in reading order.
    pub fn neighbours(&self) -> impl Iterator<Item = usize> {
        self.neighbours.into_iter().take(self.neighbour_count.into()).map(usize::from)
    }

    /// If it is open, its number less the flags around it.
    pub fn need(&self) -> Option<u8> {
        match self.cover {
            Cover::Open(number) => Some(number - self.flags),
            Cover::Unknown | Cover::Flagged => None,
        }
    }

    /// Whether it is open and has an unknown neighbour.
    pub fn is_active(&self) -> bool {
        matches!(self.cover, Cover::Open(_)) && self.unknown > 0
    }

    fn reactivate(&mut self) {
        self.to_reduce = true;
        self.to_process = true;
    }
}

/// A board without its mines.
pub struct View {
    /// The number of columns.
    pub width: usize,
    /// The cells, in reading order.
    pub cells: Vec<Cell>,
    /// The mines that have no flag.
    pub mines_left: usize,
    /// The open cells.
    pub revealed: usize,
}

impl View {
    /// A board on which every cell is unknown.
    pub fn new(width: usize, height: usize, mines: usize) -> Self {
        let cells = (0..width * height).map(|at| Cell::new(at % width, at / width, width, height));
        Self { width, cells: cells.collect(), mines_left: mines, revealed: 0 }
    }

    /// Shows a cell's number.
    pub fn reveal(&mut self, at: usize, number: u8) {
        self.revealed += 1;
        self.settle(at, Cover::Open(number));
    }

    /// Flags a proved mine.
    pub fn flag(&mut self, at: usize) {
        self.mines_left -= 1;
        self.settle(at, Cover::Flagged);
    }

    /// Whether a cell is neither open nor flagged.
    pub fn is_unknown(&self, at: usize) -> bool {
        self.cells[at].cover == Cover::Unknown
    }

    /// The unknown cells, in reading order.
    pub fn unknown(&self) -> impl Iterator<Item = usize> + '_ {
        (0..self.cells.len()).filter(|&at| self.is_unknown(at))
    }

    /// The active numbers, in reading order.
    pub fn active(&self) -> impl Iterator<Item = usize> + '_ {
        (0..self.cells.len()).filter(|&at| self.cells[at].is_active())
    }

    fn settle(&mut self, at: usize, cover: Cover) {
        self.cells[at].cover = cover;
        self.cells[at].reactivate();
        for next in self.cells[at].neighbours() {
            let neighbour = &mut self.cells[next];
            neighbour.unknown -= 1;
            neighbour.flags += u8::from(cover == Cover::Flagged);
            neighbour.reactivate();
        }
    }
}
