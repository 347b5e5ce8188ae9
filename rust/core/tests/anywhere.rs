//! Moving anywhere, against a search of every game.

use std::collections::HashSet;
use std::time::Duration;

use fastrand::Rng;
use flood_core::anywhere::{self, Answer};
use flood_core::board::{Coloring, HOLE, Shape, Tiling};
use flood_core::{CodePath, Color, Control, Limits, Stop};

fn numbers(board: &Coloring) -> Vec<u8> {
    board.cells().iter().map(|color| color.map_or(HOLE, u8::from)).collect()
}

/// The rule, the slow and obvious way.
fn recolor(shape: &Shape, cells: &mut [u8], cell: usize, color: u8) {
    let (before, mut pending) = (cells[cell], vec![cell]);
    assert!(before != color && before != HOLE);
    while let Some(cell) = pending.pop() {
        if cells[cell] == before {
            cells[cell] = color;
            pending.extend(shape.neighbors(cell));
        }
    }
}

fn is_done(cells: &[u8], ending: Option<u8>) -> bool {
    let mut colors = cells.iter().copied().filter(|&color| color != HOLE);
    let wanted = ending.or(colors.clone().next());
    colors.all(|color| Some(color) == wanted)
}

/// It may play any of the first `colors`, on the board or not.
fn every_game(board: &Coloring, colors: u8, ending: Option<u8>) -> usize {
    let mut layer = vec![numbers(board)];
    let mut seen: HashSet<Vec<u8>> = layer.iter().cloned().collect();
    let mut moves = 0;
    while !layer.iter().any(|cells| is_done(cells, ending)) {
        moves += 1;
        for cells in std::mem::take(&mut layer) {
            for cell in (0..cells.len()).filter(|&cell| cells[cell] != HOLE) {
                for color in (0..colors).filter(|&color| color != cells[cell]) {
                    let mut next = cells.clone();
                    recolor(board.shape(), &mut next, cell, color);
                    if !seen.contains(&next) {
                        seen.insert(next.clone());
                        layer.push(next);
                    }
                }
            }
        }
    }
    moves
}

fn replayed(board: &Coloring, ending: Option<u8>, answer: Answer) -> Answer {
    let mut cells = numbers(board);
    for step in &answer.route {
        recolor(board.shape(), &mut cells, step.cell, step.color.into());
    }
    assert!(is_done(&cells, ending), "{board:?} {ending:?}");
    assert_eq!(answer.stopped_by.is_none(), answer.lower_bound == answer.route.len());
    answer
}

fn within(board: &Coloring, ending: Option<u8>, limits: Limits) -> Answer {
    let color = ending.and_then(Color::new);
    let answer = anywhere::solve(board, color, &limits, &Control::default(), &mut || ());
    replayed(board, ending, answer.unwrap())
}

fn fewest(board: &Coloring, ending: Option<u8>) -> usize {
    let answer = within(board, ending, Limits::default());
    assert_eq!(answer.stopped_by, None);
    answer.route.len()
}

fn nodes(limit: u64) -> Limits {
    Limits { nodes: Some(limit), ..Limits::default() }
}

fn graph(colors: &[u8], edges: &[(u32, u32)]) -> Coloring {
    Coloring::new(Shape::of_edges(colors.len(), edges).unwrap(), colors, 0).unwrap()
}

fn path(letters: &str) -> Coloring {
    let cells: Vec<u8> = letters.bytes().map(|letter| letter - b'a').collect();
    Coloring::new(Shape::plain(cells.len(), 1).unwrap(), &cells, 0).unwrap()
}

fn dealt(side: usize, colors: u8, seed: u64) -> Coloring {
    let mut rng = Rng::with_seed(seed);
    let cells: Vec<u8> = (0..side * side).map(|_| rng.u8(..colors)).collect();
    Coloring::new(Shape::plain(side, side).unwrap(), &cells, 0).unwrap()
}

/// A thin forest with a few more edges: where one start serves worst.
fn small_graph(rng: &mut Rng, colors: u8) -> Coloring {
    let size = rng.u32(2..=8);
    let (mut cells, mut edges) = (vec![rng.u8(..colors)], vec![]);
    for node in 1..size {
        let reach = if rng.bool() { 1 } else { 3 };
        let parent = rng.u32(node.saturating_sub(reach)..node);
        cells.push((cells[parent as usize] + rng.u8(1..colors)) % colors);
        if rng.u8(..10) > 0 {
            edges.push((parent, node));
        }
    }
    edges.extend((0..rng.u8(..3)).map(|_| (rng.u32(..size), rng.u32(..size))));
    graph(&cells, &edges)
}

fn small_board(rng: &mut Rng, colors: u8) -> Coloring {
    let (width, height) = [(4, 2), (3, 3), (8, 1), (2, 4)][rng.usize(..4)];
    let holes: Vec<usize> = (1..width * height).filter(|_| rng.u8(..5) == 0).collect();
    let wrap = height % 2 == 0 && rng.bool();
    let shape = Shape::of_rows(width, height, Tiling::ALL[rng.usize(..4)], wrap, &holes).unwrap();
    let color_at = |cell| if shape.is_hole(cell) { HOLE } else { rng.u8(..colors) };
    let cells: Vec<u8> = (0..width * height).map(color_at).collect();
    Coloring::new(shape, &cells, 0).unwrap()
}

#[test]
fn agrees_with_every_game_and_keeps_true_bounds_when_stopped() {
    let mut rng = Rng::with_seed(1);
    for round in 0..4000 {
        let colors = rng.u8(2..=4);
        let board = [small_graph, small_board][round % 2](&mut rng, colors);
        // The fourth color is often on no cell.
        let playable = (colors + 1).min(4);
        let ending = rng.bool().then(|| rng.u8(..playable));
        let truth = every_game(&board, playable, ending);
        assert_eq!(fewest(&board, ending), truth, "{board:?} {ending:?}");
        let stopped = within(&board, ending, nodes(rng.u64(..100)));
        assert!(stopped.lower_bound <= truth, "{board:?} {ending:?}");
    }
}

#[test]
fn the_layer_floor_is_no_bound() {
    assert_eq!(fewest(&path("dpapdqbqd"), None), 4);
}

#[test]
fn a_larger_patch_can_be_worse() {
    assert_eq!(fewest(&path("adcdaceca"), None), 4);
}

#[test]
fn a_graph_where_a_narrow_item_need_not_finish_gets_real_routes() {
    let ends = [4, 2, 4, 1, 9, 1, 11, 8, 8, 7, 10, 2, 9, 11, 0, 8, 1, 12, 0, 5, 2, 6, 12, 11];
    let mut edges: Vec<_> = ends.chunks(2).map(|pair| (pair[0], pair[1])).collect();
    edges.extend([(7, 10), (1, 3)]);
    let board = graph(&[2, 4, 4, 0, 1, 0, 3, 4, 0, 1, 1, 4, 0], &edges);
    assert_eq!(fewest(&board, Some(2)), 7);
    for limit in (0..2000).step_by(10) {
        assert!(within(&board, Some(2), nodes(limit)).lower_bound <= 7);
    }
}

#[test]
fn every_code_path_and_set_type_gives_one_answer() {
    let board = dealt(7, 5, 3);
    let expected = within(&board, None, Limits::default());
    for path in CodePath::available() {
        for room in [0, 300, 600, 1000, 2000] {
            let (limits, control) = (Limits::default(), Control::default());
            let answer =
                anywhere::solve_on_path(path, room, &board, None, &limits, &control, &mut || ());
            assert_eq!(answer.as_ref(), Ok(&expected));
        }
    }
}

#[test]
fn each_limit_stops_it_with_a_route() {
    let board = dealt(18, 6, 1);
    let counted = within(&board, None, nodes(50_000));
    assert_eq!((counted.stopped_by, counted.nodes), (Some(Stop::Nodes), 50_000));
    assert_eq!(within(&board, None, nodes(50_000)), counted);
    let no_time = Limits { time: Some(Duration::ZERO), ..Limits::default() };
    assert_eq!(within(&board, None, no_time).stopped_by, Some(Stop::Time));
    let little_memory = Limits { memory: 100_000, ..Limits::default() };
    assert_eq!(within(&board, None, little_memory).stopped_by, Some(Stop::Memory));

    let control = Control::default();
    let answer =
        anywhere::solve(&board, None, &Limits::default(), &control, &mut || control.cancel());
    let answer = replayed(&board, None, answer.unwrap());
    assert_eq!(answer.stopped_by, Some(Stop::Interrupt));
    let (moves, lower_bound, _) = control.progress();
    assert_eq!((moves, lower_bound), (answer.route.len(), answer.lower_bound));
}
