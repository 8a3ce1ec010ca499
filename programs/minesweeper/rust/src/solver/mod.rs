//! The constraint solver: what each zone proves, and each cell's exact odds.

mod diagram;
mod zone;

use crate::decision::{ConstraintSolver, Decision, Odds};
use crate::view::View;
use diagram::{Diagram, Edge};
use zone::Zone;

/// Counts layouts along a decision diagram.
pub struct DiagramSolver;

impl ConstraintSolver for DiagramSolver {
    fn solve_zones(&self, view: &mut View, decision: &mut Decision) {
        let mut diagram = Diagram::default();
        for zone in Zone::all(view) {
            if zone.take_mark(view) && diagram.add_zone(view, &zone) {
                decision.zones += 1;
            }
        }
        let mut leads_to_end = vec![false; diagram.last_node + 1];
        let mut can_be = vec![[false; 2]; view.cells.len()];
        leads_to_end[diagram.last_node] = true;
        for edge in diagram.edges.iter().rev() {
            if leads_to_end[edge.to] {
                leads_to_end[edge.from] = true;
                can_be[edge.cell][usize::from(edge.is_mine)] = true;
            }
        }
        for &cell in &diagram.cells {
            let [safe, mine] = can_be[cell];
            if safe != mine {
                decision.add(cell, mine);
            }
        }
    }

    fn count_odds(&self, view: &View) -> Vec<Odds> {
        let mut diagram = Diagram::default();
        for zone in Zone::all(view) {
            diagram.add_zone(view, &zone);
        }
        // For each node, a weight for each number of mines laid on the way to it. No count passes
        // 2^1000, which an f64 holds.
        let length = view.mines_left.min(diagram.cells.len()) + 1;
        let mut ways_in = vec![vec![0.0; length]; diagram.last_node + 1];
        let mut ways_out = ways_in.clone();
        ways_in[0][0] = 1.0;
        for &Edge { from, to, is_mine, .. } in &diagram.edges {
            let (earlier, later) = ways_in.split_at_mut(to);
            add_to(&mut later[0][usize::from(is_mine)..], &earlier[from]);
        }

        let outside = view.unknown().count() - diagram.cells.len();
        let (last_in, last_out) = (&ways_in[diagram.last_node], &mut ways_out[diagram.last_node]);
        let outside_odds = count_outside(last_out, last_in, outside, view.mines_left);
        let mut odds = vec![outside_odds; view.cells.len()];
        diagram.cells.iter().for_each(|&cell| odds[cell] = Odds::default());

        for &Edge { from, to, cell, is_mine } in diagram.edges.iter().rev() {
            let (earlier, later) = ways_out.split_at_mut(to);
            let after = &later[0][usize::from(is_mine)..];
            add_to(&mut earlier[from], after);
            let layouts: f64 = ways_in[from].iter().zip(after).map(|(a, b)| a * b).sum();
            *(if is_mine { &mut odds[cell].mine } else { &mut odds[cell].safe }) += layouts;
        }
        odds
    }
}

fn add_to(sums: &mut [f64], terms: &[f64]) {
    sums.iter_mut().zip(terms).for_each(|(sum, term)| *sum += term);
}

/// Lays the remaining mines outside the diagram, and returns the odds of a cell there.
fn count_outside(ways_out: &mut [f64], ways_in: &[f64], cells: usize, mines: usize) -> Odds {
    let mut binomials = vec![0.0; cells.max(mines) + 1];
    binomials[0] = 1.0;
    for chosen in 0..cells {
        binomials[chosen + 1] = binomials[chosen] * (cells - chosen) as f64 / (chosen + 1) as f64;
    }
    let mut odds = Odds::default();
    for (laid, (way_out, way_in)) in ways_out.iter_mut().zip(ways_in).enumerate() {
        let rest = mines - laid;
        *way_out = binomials[rest];
        odds.mine += way_in * *way_out * rest as f64;
        odds.safe += way_in * *way_out * cells.saturating_sub(rest) as f64;
    }
    odds
}
