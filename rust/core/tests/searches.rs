//! The searches against brute force and against each other, on every code path and set type.

use std::num::NonZeroUsize;
use std::time::Duration;

use fastrand::Rng;
use flood_core::board::{Coloring, Graph, Shape};
use flood_core::{Answer, CodePath, Control, Limits, Method, Options, Question, Solver, Stop};

mod brute;

use brute::{flooded, played};

const METHODS: [Method; 2] = [Method::Learning, Method::AStar];
const EIGHT: NonZeroUsize = NonZeroUsize::new(8).unwrap();
/// Room for this many regions picks each set type in turn.
const ROOMS: [usize; 5] = [0, 512, 768, 1024, 1025];

fn random_coloring(rng: &mut Rng, width: usize, height: usize, colors: u8) -> Coloring {
    let cells: Vec<u8> = (0..width * height).map(|_| rng.u8(..colors)).collect();
    let shape = Shape::plain(width, height).unwrap();
    Coloring::new(shape, &cells, rng.usize(..width * height)).unwrap()
}

fn from_corner(coloring: &Coloring) -> Coloring {
    Coloring::new(coloring.shape().clone(), &brute::numbers(coloring), 0).unwrap()
}

fn small_coloring(rng: &mut Rng) -> Coloring {
    let (width, height, colors) = (rng.usize(1..=5), rng.usize(1..=5), rng.u8(1..=7));
    random_coloring(rng, width, height, colors)
}

/// A connected graph, in which any node may be beside any other.
fn random_graph(rng: &mut Rng, nodes: u32, more_edges: usize, colors: u8) -> Coloring {
    let mut edges: Vec<_> = (1..nodes).map(|node| (rng.u32(..node), node)).collect();
    edges.extend((0..more_edges).map(|_| (rng.u32(..nodes), rng.u32(..nodes))));
    edges.retain(|(one, other)| one != other);
    let cells: Vec<u8> = (0..nodes).map(|_| rng.u8(..colors)).collect();
    Coloring::new(Shape::of_edges(nodes as usize, &edges).unwrap(), &cells, 0).unwrap()
}

fn parsed(rows: &str, start: usize) -> Coloring {
    let cells: Vec<u8> =
        rows.bytes().filter(u8::is_ascii_digit).map(|digit| digit - b'0').collect();
    let width = rows.find('/').unwrap_or(rows.len());
    Coloring::new(Shape::plain(width, cells.len() / width).unwrap(), &cells, start).unwrap()
}

fn without_beam(method: Method) -> Options {
    Options { method, beam_width: Some(0), ..Options::default() }
}

fn question(after: &[u8], options: &Options) -> Question {
    Question { after: after.to_vec(), options: options.clone(), ..Question::default() }
}

/// Solves, and checks that the route finishes with every move taking something.
fn run(mut solver: Solver, coloring: &Coloring, options: &Options) -> Answer {
    let answer = solver.ask(&question(&[], options), &Control::default(), &mut || ()).unwrap();
    let (mut position, mut size) = (coloring.clone(), flooded(coloring));
    for &color in &answer.route {
        position = played(&position, color.into());
        let before = std::mem::replace(&mut size, flooded(&position));
        assert!(size > before, "an idle move on {coloring:?}");
    }
    assert_eq!(size, coloring.cells().iter().flatten().count(), "{coloring:?}");
    assert_eq!(answer.stopped_by.is_none(), answer.is_proven());
    answer
}

fn solve(coloring: &Coloring, options: &Options) -> Answer {
    run(Solver::new(coloring.graph().unwrap()), coloring, options)
}

fn fewest(coloring: &Coloring, options: &Options) -> usize {
    let answer = solve(coloring, options);
    assert_eq!(answer.stopped_by, None);
    answer.route.len()
}

#[test]
fn both_methods_match_brute_force_without_a_beam() {
    let mut rng = Rng::with_seed(1);
    for _ in 0..2000 {
        let coloring = small_coloring(&mut rng);
        let expected = brute::fewest(&coloring);
        for method in METHODS {
            assert_eq!(
                fewest(&coloring, &without_beam(method)),
                expected,
                "{method:?} {coloring:?}"
            );
        }
    }
}

#[test]
fn graphs_that_are_not_planar_match_brute_force() {
    let mut rng = Rng::with_seed(15);
    for _ in 0..500 {
        let (nodes, more_edges, colors) = (rng.u32(6..24), rng.usize(..20), rng.u8(2..7));
        let coloring = random_graph(&mut rng, nodes, more_edges, colors);
        let found = fewest(&coloring, &without_beam(Method::Learning));
        assert_eq!(found, brute::fewest(&coloring), "{coloring:?}");
    }
}

#[test]
fn every_code_path_matches_the_plain_search_on_two_threads_with_little_memory() {
    let mut rng = Rng::with_seed(16);
    for _ in 0..12 {
        for coloring in [random_coloring(&mut rng, 12, 12, 8), random_graph(&mut rng, 150, 40, 7)] {
            let expected = fewest(&coloring, &without_beam(Method::AStar));
            // Two threads need 4 MB between them.
            for (threads, memory) in [(1, 150 << 10), (2, 4 << 20)] {
                let options = Options {
                    threads: NonZeroUsize::new(threads).unwrap(),
                    limits: Limits { memory, ..Limits::default() },
                    ..without_beam(Method::Learning)
                };
                for path in CodePath::available() {
                    let solver = Solver::on_path(coloring.graph().unwrap(), path, 0);
                    let answer = run(solver, &coloring, &options);
                    assert_eq!((answer.route.len(), answer.lower_bound), (expected, expected));
                }
            }
        }
    }
}

#[test]
fn the_methods_agree_on_many_boards_without_a_beam() {
    let mut rng = Rng::with_seed(2);
    for (count, sides, colors) in [(20_000, 4..=7, 3..=9), (40, 12..=14, 4..=7)] {
        for _ in 0..count {
            let (width, height) = (rng.usize(sides.clone()), rng.usize(sides.clone()));
            let colors = rng.u8(colors.clone());
            let coloring = random_coloring(&mut rng, width, height, colors);
            let [learning, astar] = METHODS.map(|method| fewest(&coloring, &without_beam(method)));
            assert_eq!(learning, astar, "{coloring:?}");
        }
    }
}

#[test]
fn boards_that_catch_a_core_built_wrongly() {
    let options = without_beam(Method::Learning);
    // Settling a blind core only at the end, or in a single pass, says 12.
    assert_eq!(fewest(&parsed("32405/06262/50413/15130/42524", 0), &options), 11);
    // Leaving out the guards of a child that was not searched says 8.
    assert_eq!(fewest(&parsed("10303/30140/32403/24314/42210", 12), &options), 7);
}

#[test]
fn every_code_path_and_set_type_searches_alike() {
    let mut rng = Rng::with_seed(3);
    for (side, colors) in [(5, 4), (9, 12), (13, 6), (14, 7)] {
        let coloring = random_coloring(&mut rng, side + 1, side, colors);
        for method in METHODS {
            let options =
                Options { method, proof: method == Method::Learning, ..Options::default() };
            let expected = solve(&coloring, &options);
            for path in CodePath::available() {
                for room in ROOMS {
                    let answer = run(
                        Solver::on_path(coloring.graph().unwrap(), path, room),
                        &coloring,
                        &options,
                    );
                    assert_eq!(answer, expected, "{} with room for {room}", path.name());
                }
            }
        }
    }
}

#[test]
fn boards_that_fill_the_wider_sets_match_the_plain_search() {
    let mut rng = Rng::with_seed(4);
    for (width, height, colors) in [(24, 22, 4), (32, 32, 4), (40, 40, 4), (512, 3, 5), (70, 70, 3)]
    {
        let coloring = from_corner(&random_coloring(&mut rng, width, height, colors));
        let expected = fewest(&coloring, &Options { method: Method::AStar, ..Options::default() });
        for path in CodePath::available() {
            let answer = run(
                Solver::on_path(coloring.graph().unwrap(), path, 0),
                &coloring,
                &Options::default(),
            );
            assert_eq!((answer.route.len(), answer.lower_bound), (expected, expected));
        }
    }
}

#[test]
fn a_search_stopped_at_any_node_reports_true_bounds() {
    let coloring = random_coloring(&mut Rng::with_seed(5), 11, 10, 7);
    for method in METHODS {
        for beam_width in [None, Some(0)] {
            let options = Options { method, beam_width, ..Options::default() };
            let whole = solve(&coloring, &options);
            assert!(whole.nodes > 20);
            for nodes in 0..whole.nodes.min(600) {
                let limits = Limits { nodes: Some(nodes), ..Limits::default() };
                let answer = solve(&coloring, &Options { limits, ..options.clone() });
                assert!(
                    answer.lower_bound <= whole.lower_bound
                        && whole.lower_bound <= answer.route.len()
                );
                assert!(answer.nodes <= nodes);
                assert!(matches!(answer.stopped_by, None | Some(Stop::Nodes)));
            }
        }
    }
}

#[test]
fn little_memory_gives_true_bounds_and_the_learning_search_forgets_and_goes_on() {
    let coloring = from_corner(&random_coloring(&mut Rng::with_seed(6), 16, 16, 8));
    let unlimited = solve(&coloring, &Options::default());
    let with = |method, memory| {
        let limits = Limits { memory, nodes: Some(200_000), time: None };
        solve(&coloring, &Options { method, limits, ..Options::default() })
    };
    for method in METHODS {
        for memory in [1, 1 << 10, 100 << 10, 200 << 10, 300 << 10] {
            let answer = with(method, memory);
            assert!(
                answer.lower_bound <= unlimited.lower_bound
                    && unlimited.lower_bound <= answer.route.len()
            );
        }
        assert_eq!(with(method, 1).stopped_by, Some(Stop::Memory));
    }
    let forgetful = with(Method::Learning, 400 << 10);
    assert_eq!(forgetful.stopped_by, None);
    assert!(forgetful.nodes > unlimited.nodes, "nothing was forgotten");
}

#[test]
fn threads_prove_the_same_minimum() {
    let mut rng = Rng::with_seed(7);
    for _ in 0..20 {
        let coloring = random_coloring(&mut rng, 16, 15, 8);
        let expected = fewest(&coloring, &Options::default());
        for threads in [2, 5].map(|threads| NonZeroUsize::new(threads).unwrap()) {
            assert_eq!(
                fewest(&coloring, &Options { threads, ..without_beam(Method::Learning) }),
                expected
            );
            let limits = Limits { nodes: Some(333), ..Limits::default() };
            let stopped = solve(&coloring, &Options { threads, limits, ..Options::default() });
            assert!(stopped.nodes <= 333 && stopped.lower_bound <= expected);
        }
    }
}

#[test]
fn threads_that_are_not_due_yet_change_nothing() {
    let coloring = random_coloring(&mut Rng::with_seed(10), 18, 18, 8);
    let waiting = Options { threads: EIGHT, join_after: Duration::MAX, ..Options::default() };
    assert_eq!(solve(&coloring, &waiting), solve(&coloring, &Options::default()));
}

#[test]
fn more_threads_never_run_out_of_memory_sooner() {
    let coloring = random_coloring(&mut Rng::with_seed(11), 256, 256, 8);
    let limits = Limits { memory: 20 << 20, nodes: Some(200), time: None };
    for threads in [NonZeroUsize::MIN, EIGHT] {
        let answer = solve(&coloring, &Options { threads, limits, ..Options::default() });
        assert_eq!((answer.stopped_by, answer.nodes), (Some(Stop::Nodes), 200));
    }
}

#[test]
fn threads_share_a_store_that_splits_and_forgets() {
    let coloring = from_corner(&random_coloring(&mut Rng::with_seed(12), 24, 24, 8));
    let alone = solve(&coloring, &Options::default());
    assert!(alone.nodes > 20_000, "too few cores to fill the memory: {}", alone.nodes);
    let limits = Limits { memory: 6 << 20, ..Limits::default() };
    let together = solve(&coloring, &Options { threads: EIGHT, limits, ..Options::default() });
    assert_eq!(
        (together.route.len(), together.lower_bound),
        (alone.lower_bound, alone.lower_bound)
    );
}

/// The search's signature: without seeds, or with cores chosen blindly, it takes far more nodes.
#[test]
fn hard_boards_take_few_nodes() {
    let mut rng = Rng::with_seed(13);
    let nodes =
        |_| solve(&from_corner(&random_coloring(&mut rng, 22, 22, 8)), &Options::default()).nodes;
    let total: u64 = (0..4).map(nodes).sum();
    assert!(total < 75_000, "{total} nodes");
}

/// From the middle of a line, the blind bound misses by a third, but the positions are few.
#[test]
fn thin_boards_take_few_nodes() {
    let mut rng = Rng::with_seed(17);
    for (colors, nodes) in [(3, 30_000), (8, 100_000), (20, 150_000)] {
        let cells: Vec<u8> = (0..512).map(|_| rng.u8(..colors)).collect();
        let coloring = Coloring::new(Shape::plain(512, 1).unwrap(), &cells, 256).unwrap();
        let limits = Limits { nodes: Some(nodes), ..Limits::default() };
        let answer = solve(&coloring, &Options { limits, ..Options::default() });
        assert!(answer.is_proven(), "{colors} colors");
    }
}

#[test]
fn a_thin_board_is_proven_when_its_proof_outgrows_the_memory() {
    let row = "87014625367014625387014620327034625387014625387014623387014625\
               38701472538701462538781462538701462538701462538701463538701462";
    let limits = Limits { memory: 1 << 20, nodes: Some(20_000), time: None };
    let answer = solve(&parsed(row, 79), &Options { limits, proof: true, ..Options::default() });
    assert_eq!((answer.route.len(), answer.lower_bound), (102, 102));
}

#[test]
fn a_path_and_a_star_of_100_000_nodes_fit_in_little_memory() {
    const NODES: u32 = 100_000;
    let colors: Vec<u8> = (0..NODES).map(|node| (node % 3) as u8).collect();
    let path: Vec<_> = (1..NODES).map(|node| (node - 1, node)).collect();
    let star: Vec<_> = (1..NODES).map(|node| (0, node)).collect();
    let limits = Limits { memory: 32 << 20, nodes: Some(20), time: None };
    let options = Options { limits, proof: true, ..Options::default() };
    let ask = |edges, start| {
        let mut solver = Solver::new(Graph::from_regions(&colors, edges, start).unwrap());
        solver.ask(&question(&[], &options), &Control::default(), &mut || ()).unwrap()
    };
    for (answer, fewest) in [(ask(&path, 0), 99_999), (ask(&star, 1), 3)] {
        assert_eq!((answer.route.len(), answer.lower_bound), (fewest, fewest));
        assert!(answer.proof.is_some());
    }
    // The longer arm has more regions than 16 bits can count.
    let two_arms = ask(&path, 34_000);
    assert_eq!((two_arms.lower_bound, two_arms.stopped_by), (65_999, Some(Stop::Nodes)));
}

#[test]
fn a_few_passes_give_a_large_board_a_good_route() {
    let coloring = from_corner(&random_coloring(&mut Rng::with_seed(14), 128, 128, 48));
    let moves = |nodes| {
        let limits = Limits { nodes: Some(nodes), ..Limits::default() };
        solve(&coloring, &Options { limits, ..Options::default() }).route.len()
    };
    let (greedy, weighed) = (moves(0), moves(80));
    assert!(weighed * 3 < greedy * 2, "{weighed} moves against {greedy}");
}

#[test]
fn kept_cores_answer_for_later_and_earlier_positions() {
    let mut rng = Rng::with_seed(8);
    for _ in 0..100 {
        let coloring = random_coloring(&mut rng, 9, 8, 6);
        let mut solver = Solver::new(coloring.graph().unwrap());
        for _ in 0..8 {
            let after: Vec<u8> = (0..rng.usize(..12)).map(|_| rng.u8(..7)).collect();
            let position =
                after.iter().fold(coloring.clone(), |coloring, &color| played(&coloring, color));
            let options = without_beam(Method::Learning);
            let answer =
                solver.ask(&question(&after, &options), &Control::default(), &mut || ()).unwrap();
            let expected = fewest(&position, &without_beam(Method::AStar));
            assert_eq!((answer.route.len(), answer.lower_bound), (expected, expected));
        }
    }
}

#[test]
fn the_heartbeat_can_cancel_a_search_that_would_not_end() {
    let coloring = random_coloring(&mut Rng::with_seed(9), 40, 40, 12);
    for method in METHODS {
        let (control, options) = (Control::default(), Options { method, ..Options::default() });
        let answer = Solver::new(coloring.graph().unwrap())
            .ask(&question(&[], &options), &control, &mut || control.cancel())
            .unwrap();
        assert_eq!(answer.stopped_by, Some(Stop::Interrupt));
        assert_eq!(control.progress().0, answer.route.len());
    }
}
