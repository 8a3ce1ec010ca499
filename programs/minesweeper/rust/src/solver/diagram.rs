//! A decision diagram: each path from the first node to the last is one way to lay mines in its
//! zones. Partial layouts that leave the numbers with the same needs share a node.

use std::collections::HashMap;

use super::zone::Zone;
use crate::view::View;

const MAX_ZONE_NODES: usize = 20_000;

#[derive(Clone, Copy)]
pub struct Edge {
    pub from: usize,
    pub to: usize,
    pub cell: usize,
    pub is_mine: bool,
}

#[derive(Default)]
pub struct Diagram {
    /// Every edge into a node comes before those out of it.
    pub edges: Vec<Edge>,
    pub last_node: usize,
    pub cells: Vec<usize>,
}

impl Diagram {
    /// Continues from the last node. Changes nothing and returns false if the zone is too large.
    pub fn add_zone(&mut self, view: &View, zone: &Zone) -> bool {
        let numbers = || zone.numbers.iter().map(|&at| &view.cells[at]);
        let mut room: Vec<u8> = numbers().map(|number| number.unknown).collect();
        let needs: Vec<u8> = numbers().filter_map(|number| number.need()).collect();
        let (mut layer, mut last_node) = (vec![(needs, self.last_node)], self.last_node);
        let mut edges = Vec::new();
        for &cell in &zone.cells {
            let slot_of = |at| zone.numbers.iter().position(|&number| number == at);
            let slots: Vec<usize> = view.cells[cell].neighbours().filter_map(slot_of).collect();
            slots.iter().for_each(|&slot| room[slot] -= 1);
            let mut nodes = HashMap::new();
            for (needs, from) in layer {
                for is_mine in [false, true] {
                    let Some(child) = lay(&needs, &slots, &room, is_mine) else { continue };
                    let new_node = last_node + nodes.len() + 1;
                    let to = *nodes.entry(child).or_insert(new_node);
                    edges.push(Edge { from, to, cell, is_mine });
                }
            }
            last_node += nodes.len();
            if last_node - self.last_node > MAX_ZONE_NODES {
                return false;
            }
            // A fixed order keeps the sums, and their rounding, the same from run to run.
            layer = nodes.into_iter().collect();
            layer.sort_unstable_by_key(|&(_, node)| node);
        }
        self.edges.append(&mut edges);
        self.last_node = last_node;
        self.cells.extend(&zone.cells);
        true
    }
}

/// The needs after one more cell, if the numbers around it can still be met.
fn lay(needs: &[u8], slots: &[usize], room: &[u8], is_mine: bool) -> Option<Vec<u8>> {
    let mut child = needs.to_vec();
    for &slot in slots {
        child[slot] = needs[slot].checked_sub(is_mine.into()).filter(|&need| need <= room[slot])?;
    }
    Some(child)
}
