//! Shapes, and the regions of boards that are not all in reach.

use flood_core::InputError;
use flood_core::board::{Coloring, Graph, HOLE, MAX_NODES, Position, Shape, Tiling};

fn row(cells: &[u8], start: usize) -> Coloring {
    let holes: Vec<usize> = (0..cells.len()).filter(|&cell| cells[cell] == HOLE).collect();
    let shape = Shape::of_rows(cells.len(), 1, Tiling::Square, false, &holes).unwrap();
    Coloring::new(shape, cells, start).unwrap()
}

fn position(coloring: Coloring) -> Position {
    Position::new(coloring, vec![(0, "0".into()), (1, "1".into())]).unwrap()
}

#[test]
fn a_cell_is_its_neighbors_neighbor_once_on_every_shape() {
    for tiling in Tiling::ALL {
        for (width, height, wrap) in (0..50).map(|n| (n % 5 + 1, n / 5 % 5 + 1, n >= 25)) {
            let Ok(shape) = Shape::of_rows(width, height, tiling, wrap, &[]) else { continue };
            for cell in 0..shape.places() {
                for next in shape.neighbors(cell) {
                    assert_ne!(next, cell);
                    assert_eq!(shape.neighbors(next).filter(|&back| back == cell).count(), 1);
                }
            }
        }
    }
}

#[test]
fn only_a_connected_board_has_a_graph() {
    assert_eq!(row(&[0, HOLE, 1], 0).graph().err(), Some(InputError::Unreachable(2)));
    assert_eq!(row(&[HOLE, 0, 1], 0).graph().err(), Some(InputError::StartOnHole));
    let islands = row(&[0, 1, 1, HOLE, 1], 3).islands();
    assert_eq!(islands.iter().map(Graph::regions).collect::<Vec<_>>(), [2, 1]);
    assert_eq!((islands[0].cells(1), islands[1].cells(0)), (&[1, 2][..], &[4][..]));
}

#[test]
fn a_cell_out_of_reach_has_no_layer_and_is_never_flooded() {
    let played = position(row(&[0, 1, HOLE, 0], 0)).after(&[1]).unwrap();
    assert_eq!(played.layers(), [Some(0), Some(0), None, None]);
    assert_eq!((played.cells(), played.is_solved()), (vec![1, 1, HOLE, 0], false));
}

#[test]
fn layers_count_on_along_the_longest_path() {
    let colors: Vec<u8> = (0..MAX_NODES).map(|node| node as u8 % 2).collect();
    let edges: Vec<(u32, u32)> = (1..MAX_NODES as u32).map(|node| (node - 1, node)).collect();
    let path = Coloring::new(Shape::of_edges(MAX_NODES, &edges).unwrap(), &colors, 0).unwrap();
    assert_eq!(position(path).floor(), MAX_NODES - 1);
}

#[test]
fn bad_input_is_refused() {
    assert_eq!(Shape::plain(0, 1), Err(InputError::Size { width: 0, height: 1 }));
    assert_eq!(Shape::plain(1, 513), Err(InputError::Size { width: 1, height: 513 }));
    assert_eq!(Shape::of_rows(2, 3, Tiling::Hex, true, &[]), Err(InputError::OddHeight(3)));
    assert_eq!(Shape::of_rows(3, 2, Tiling::Triangle, true, &[]), Err(InputError::OddWidth(3)));
    assert_eq!(Shape::of_edges(2, &[(0, 2)]), Err(InputError::Outside(2)));
    let on_two = |cells, start| Coloring::new(Shape::plain(2, 1).unwrap(), cells, start);
    assert_eq!(on_two(&[0, 0, 0], 0), Err(InputError::Misfit));
    assert_eq!(on_two(&[0, HOLE], 0), Err(InputError::Misfit));
    assert_eq!(on_two(&[0, 0], 2), Err(InputError::Outside(2)));
    assert_eq!(on_two(&[0, 64], 0), Err(InputError::Color(64)));
}
