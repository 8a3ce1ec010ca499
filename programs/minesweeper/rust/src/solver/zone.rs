//! Zones: numbers and frontier cells that constrain each other, and nothing else.

use crate::view::View;

pub struct Zone {
    pub numbers: Vec<usize>,
    /// Breadth first, which keeps few numbers half filled at a time.
    pub cells: Vec<usize>,
}

impl Zone {
    /// Every zone, in the reading order of their first numbers.
    pub fn all(view: &View) -> Vec<Self> {
        let mut seen = vec![false; view.cells.len()];
        let mut visit = |at: usize| !std::mem::replace(&mut seen[at], true);
        let mut zones = Vec::new();
        for at in view.active() {
            if visit(at) {
                zones.push(Self::walk(view, at, &mut visit));
            }
        }
        zones
    }

    fn walk(view: &View, start: usize, visit: &mut impl FnMut(usize) -> bool) -> Self {
        let (mut numbers, mut cells) = (vec![start], Vec::new());
        let mut walked = 0;
        while let Some(&number) = numbers.get(walked) {
            for cell in view.cells[number].neighbours() {
                if view.is_unknown(cell) && visit(cell) {
                    cells.push(cell);
                    let around = view.cells[cell].neighbours();
                    numbers.extend(around.filter(|&at| view.cells[at].is_active() && visit(at)));
                }
            }
            walked += 1;
        }
        Self { numbers, cells }
    }

    /// Marks the zone `PROCESSED`, and says whether it was `TO_PROCESS`.
    pub fn take_mark(&self, view: &mut View) -> bool {
        let take = |marked, &at: &usize| std::mem::take(&mut view.cells[at].to_process) || marked;
        self.numbers.iter().fold(false, take)
    }
}
