//! Flood-It cell by cell, the slow and obvious way.

use std::collections::HashSet;

use flood_core::board::{Coloring, HOLE};

pub fn numbers(coloring: &Coloring) -> Vec<u8> {
    coloring.cells().iter().map(|color| color.map_or(HOLE, u8::from)).collect()
}

fn flood(coloring: &Coloring) -> Vec<usize> {
    let (colors, start) = (coloring.cells(), coloring.start());
    let (mut found, mut pending) = (vec![], vec![start]);
    let mut is_seen = vec![false; colors.len()];
    while let Some(cell) = pending.pop() {
        if !is_seen[cell] && colors[cell] == colors[start] {
            is_seen[cell] = true;
            found.push(cell);
            pending.extend(coloring.shape().neighbors(cell));
        }
    }
    found
}

pub fn flooded(coloring: &Coloring) -> usize {
    flood(coloring).len()
}

pub fn played(coloring: &Coloring, color: u8) -> Coloring {
    let mut cells = numbers(coloring);
    for cell in flood(coloring) {
        cells[cell] = color;
    }
    Coloring::new(coloring.shape().clone(), &cells, coloring.start()).unwrap()
}

fn children(coloring: &Coloring) -> Vec<Coloring> {
    let cells = numbers(coloring);
    let around = flood(coloring).into_iter().flat_map(|cell| coloring.shape().neighbors(cell));
    let mut touching: HashSet<u8> = around.map(|cell| cells[cell]).collect();
    touching.remove(&cells[coloring.start()]);
    touching.into_iter().map(|color| played(coloring, color)).collect()
}

pub fn fewest(coloring: &Coloring) -> usize {
    let cell_count = coloring.cells().iter().flatten().count();
    let mut level = HashSet::from([coloring.clone()]);
    let mut moves = 0;
    while !level.iter().any(|coloring| flooded(coloring) == cell_count) {
        level = level.iter().flat_map(children).collect();
        moves += 1;
    }
    moves
}
