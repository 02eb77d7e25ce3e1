//! A problem's moves and estimates in plain floating point, written from the rules alone.

use std::f64::consts::SQRT_2;

use stepstar_search::{
    Corners, Decimal, Diagonal, Fate, Grid, Method, Moves, Node, Problem, Tile, World,
};

pub struct Model<'a> {
    pub problem: &'a Problem,
    pub method: &'a Method,
}

pub fn number(value: Decimal) -> f64 {
    f64::from(value.thousandths()) / 1000.0
}

impl Model<'_> {
    /// Every neighbour in scan order, with the cost of the move or what blocks it.
    pub fn neighbours(&self, node: Node) -> Vec<(Node, Result<f64, Fate>)> {
        match &self.problem.world {
            World::Grid(grid) => {
                let order = self.method.order.to_string();
                order.split(',').filter_map(|way| self.grid_move(grid, node, way)).collect()
            }
            World::Graph(graph) => (graph.edges().iter())
                .filter(|edge| edge.from == node || edge.both_ways && edge.to == node)
                .map(|edge| (edge.from + edge.to - node, Ok(number(edge.cost))))
                .collect(),
            World::Board(_) => unreachable!("boards are tested with the link game"),
        }
    }

    fn grid_move(&self, grid: &Grid, node: Node, way: &str) -> Option<(Node, Result<f64, Fate>)> {
        let rules = self.problem.rules;
        let is_diagonal = way.len() == 2;
        if is_diagonal && rules.moves == Moves::Four {
            return None;
        }
        let from = grid.size().tile(node);
        let row = from.row + i32::from(way.contains('S')) - i32::from(way.contains('N'));
        let col = from.col + i32::from(way.contains('E')) - i32::from(way.contains('W'));
        let to = grid.size().node(Tile::new(row, col))?;
        let sides = [Tile::new(row, from.col), Tile::new(from.row, col)];
        let walls_passed = sides.iter().filter(|&&side| !grid.is_open(side)).count();
        let walls_allowed = match rules.corners {
            Corners::Avoid => 0,
            Corners::Cut => 1,
            Corners::Squeeze => 2,
        };
        let (straight, diagonal) = self.lengths();
        let influence = grid.influence().get(to as usize).copied().map_or(0.0, number);
        let tile = f64::from(grid.terrain()[to as usize]) + influence;
        let way = match is_diagonal {
            _ if grid.is_wall(to) => Err(Fate::Wall),
            true if walls_passed > walls_allowed => Err(Fate::Corner),
            true => Ok(diagonal * tile),
            false => Ok(straight * tile),
        };
        Some((to, way))
    }

    fn lengths(&self) -> (f64, f64) {
        match self.problem.rules.diagonal {
            Diagonal::One => (1.0, 1.0),
            Diagonal::Fourteen => (10.0, 14.0),
            Diagonal::Sqrt2 => (1.0, SQRT_2),
        }
    }

    pub fn h(&self, node: Node) -> f64 {
        let (rules, name) = (self.problem.rules, self.method.heuristic.name());
        let size = match &self.problem.world {
            _ if name == "zero" => return 0.0,
            World::Graph(graph) => return number(graph.vertices()[node as usize].h),
            world => world.size().unwrap(),
        };
        let (here, goal) = (size.tile(node), size.tile(self.problem.goal));
        let dx = f64::from(here.col.abs_diff(goal.col));
        let dy = f64::from(here.row.abs_diff(goal.row));
        let octile = |diagonal: f64| (dx - dy).abs() + diagonal * dx.min(dy);
        let steps = match (name, rules.moves, rules.diagonal) {
            ("manhattan", ..) | ("auto", Moves::Four, _) => dx + dy,
            ("chebyshev", ..) | ("auto", _, Diagonal::One) => dx.max(dy),
            ("euclidean", ..) => dx.hypot(dy),
            (.., Diagonal::Fourteen) => octile(1.4),
            _ => octile(SQRT_2),
        };
        steps * self.lengths().0
    }

    /// What a path costs; it panics at a move that does not exist.
    pub fn cost(&self, path: &[Node]) -> f64 {
        let step = |pair: &[Node]| {
            let way = self.neighbours(pair[0]).into_iter().find(|way| way.0 == pair[1]);
            way.expect("a neighbour").1.expect("a legal move")
        };
        path.windows(2).map(step).sum()
    }
}
