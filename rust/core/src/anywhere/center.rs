//! What can be had in time that grows with the edges alone: a central region, a bound on the
//! radius, and routes that never leave that center.

use crate::board::{Color, Graph};
use crate::limits::{Control, Limits, Meter};
use crate::options::{Method, Options, Question};
use crate::solver::Solver;

/// Each region's number of steps from `source`.
pub fn distances(graph: &Graph, source: usize) -> Vec<u32> {
    const UNSEEN: u32 = u32::MAX;
    let mut steps = vec![UNSEEN; graph.regions()];
    steps[source] = 0;
    let (mut queue, mut visited) = (vec![source as u32], 0);
    while let Some(&region) = queue.get(visited) {
        visited += 1;
        for &next in graph.neighbors(region as usize) {
            if steps[next as usize] == UNSEEN {
                steps[next as usize] = steps[region as usize] + 1;
                queue.push(next);
            }
        }
    }
    steps
}

pub struct Center {
    pub region: usize,
    /// The island's radius is at least this.
    pub least_radius: usize,
    /// No region is more steps than this from `region`.
    pub reach: usize,
}

impl Center {
    /// Takes the region that is nearest to a few outliers, each the farthest from the last guess.
    /// No region is nearer to them all, so none is nearer to the whole island.
    pub fn of(graph: &Graph) -> Self {
        const OUTLIERS: usize = 6;
        let regions = 0..graph.regions();
        let mut to_outliers = vec![0; graph.regions()];
        let mut best = Self { region: 0, least_radius: 0, reach: usize::MAX };
        let mut guess = 0;
        for _ in 0..OUTLIERS {
            let steps = distances(graph, guess);
            let outlier = regions.clone().max_by_key(|&region| steps[region]).unwrap_or(guess);
            if (steps[outlier] as usize) < best.reach {
                (best.region, best.reach) = (guess, steps[outlier] as usize);
            }
            if best.reach == best.least_radius {
                break;
            }
            for (most, steps) in to_outliers.iter_mut().zip(distances(graph, outlier)) {
                *most = steps.max(*most);
            }
            guess = regions.clone().min_by_key(|&region| to_outliers[region]).unwrap_or(guess);
            best.least_radius = to_outliers[guess] as usize;
        }
        best
    }

    /// The same island, with the center as its start.
    pub fn as_start(&self, graph: &Graph) -> Graph {
        let regions = 0..graph.regions();
        let colors: Vec<u8> = regions.clone().map(|region| graph.color(region).into()).collect();
        let edges_of = |region| graph.neighbors(region).iter().map(move |&to| (region as u32, to));
        let edges: Vec<_> = regions.flat_map(edges_of).filter(|(from, to)| from < to).collect();
        Graph::from_regions(&colors, &edges, self.region).expect("an island is a valid board")
    }
}

/// The colors that the fixed-start solver plays, within `share` of what the limits leave. It has
/// none if the system refuses it memory.
pub fn fixed_start_route(
    graph: Graph,
    method: Method,
    memory: usize,
    share: f64,
    meter: &mut Meter,
) -> Option<Vec<Color>> {
    let now = std::time::Instant::now();
    let time = meter.deadline.map(|end| end.saturating_duration_since(now).mul_f64(share));
    let nodes_left = meter.node_limit - meter.nodes;
    let nodes = (meter.node_limit < u64::MAX).then_some((nodes_left as f64 * share) as u64);
    let options = Options { limits: Limits { time, memory, nodes }, method, ..Options::default() };
    let (control, nodes_before) = (Control::default(), meter.nodes);
    let mut heartbeat = || {
        meter.nodes = nodes_before + control.progress().2;
        if meter.check().is_err() {
            control.cancel();
        }
    };
    let question = Question { options, ..Question::default() };
    let answer = Solver::new(graph).ask(&question, &control, &mut heartbeat).ok()?;
    meter.nodes = nodes_before + answer.nodes;
    Some(answer.route)
}
