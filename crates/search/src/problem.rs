//! What is to be searched: a world, its rules, a start and a goal.

use std::sync::Arc;

use crate::{
    Algorithm, Board, Coords, Decimal, Diagonal, Direction, GoalTest, Graph, Grid, Heuristic,
    Method, Moves, Node, Overlay, Revisit, Rules, Search, SearchError, Size, Ties, Tile,
};

/// Cheap to clone: searches share the map.
#[derive(Clone, Debug, PartialEq)]
pub enum World {
    Grid(Arc<Grid>),
    Graph(Arc<Graph>),
    Board(Arc<Board>),
}

impl World {
    /// How many tiles, vertices or cells it has.
    pub fn sites(&self) -> usize {
        match self {
            Self::Grid(grid) => grid.size().area(),
            Self::Graph(graph) => graph.vertices().len(),
            Self::Board(board) => board.sites(),
        }
    }

    /// The tile, vertex or cell that a node stands on. Where a search has several states on one
    /// site, they are numbered `site + facet × sites`.
    #[inline]
    pub fn site(&self, node: Node) -> Node {
        let sites = self.sites() as Node;
        if node < sites { node } else { node % sites }
    }

    /// Which of its site's states a node is.
    pub fn facet(&self, node: Node) -> u32 {
        node / self.sites() as Node
    }

    /// Its rows and columns, if it has them.
    pub fn size(&self) -> Option<Size> {
        match self {
            Self::Grid(grid) => Some(grid.size()),
            Self::Graph(_) => None,
            Self::Board(board) => Some(board.size),
        }
    }

    /// The tile that a node is written as; `None` for a vertex that goes by its name.
    pub fn tile(&self, node: Node) -> Option<Tile> {
        let site = self.site(node);
        match self {
            Self::Grid(grid) => Some(grid.size().tile(site)),
            Self::Graph(graph) => (graph.overlay() == Some(Overlay::LargeTiles))
                .then(|| graph.vertices()[site as usize].tile()),
            Self::Board(board) => Some(board.tile(site)),
        }
    }

    /// A node as data: `6,5`, or a vertex's name.
    pub fn name(&self, node: Node, coords: Coords) -> String {
        match (self.tile(node), self) {
            (None, Self::Graph(graph)) => graph.vertices()[self.site(node) as usize].name.clone(),
            (tile, _) => coords.show(tile.unwrap_or_default()),
        }
    }

    /// A node for people: `(6,5)`, `(6,5)→` on a link's way, or a vertex's name. On the goal's
    /// side of a bidirectional search it has a prime: `(6,5)′`.
    pub fn label(&self, node: Node, coords: Coords) -> String {
        let name = self.name(node, coords);
        let heading = if let Self::Board(board) = self { board.heading(node) } else { None };
        let arrow = match heading {
            None if self.facet(node) > 0 => "′",
            None => "",
            Some(Direction::N) => "↑",
            Some(Direction::E) => "→",
            Some(Direction::S) => "↓",
            Some(_) => "←",
        };
        if self.tile(node).is_some() { format!("({name}){arrow}") } else { name + arrow }
    }

    /// The reverse of [`World::name`].
    pub fn find(&self, name: &str, coords: Coords) -> Result<Node, SearchError> {
        match self {
            Self::Grid(grid) => coords.read(name, grid.size()),
            Self::Board(board) => coords.read(name, board.size),
            Self::Graph(graph) => {
                graph.find(name).ok_or_else(|| SearchError::UnknownNode { name: name.into() })
            }
        }
    }
}

impl From<Grid> for World {
    fn from(grid: Grid) -> Self {
        Self::Grid(grid.into())
    }
}

impl From<Graph> for World {
    fn from(graph: Graph) -> Self {
        Self::Graph(graph.into())
    }
}

impl From<Board> for World {
    fn from(board: Board) -> Self {
        Self::Board(board.into())
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Problem {
    pub world: World,
    pub rules: Rules,
    pub start: Node,
    pub goal: Node,
}

impl Problem {
    pub fn search(&self, method: &Method) -> Result<Search, SearchError> {
        Search::new(self, method)
    }

    /// Moves the goal. A graph's h belongs to its goal, so it is set to 0; returns whether any was.
    pub fn set_goal(&mut self, goal: Node) -> bool {
        let moved = std::mem::replace(&mut self.goal, goal) != goal;
        match &self.world {
            World::Graph(graph) if moved && has_h(graph) => {
                self.world = graph.without_h().into();
                true
            }
            _ => false,
        }
    }

    /// A quick method that is sure to return a cheapest path here.
    pub fn reference_method(&self) -> Method {
        match self.world {
            World::Graph(_) => Algorithm::Dijkstra.into(),
            World::Grid(_) | World::Board(_) => Method { ties: Ties::LowH, ..Method::default() },
        }
    }

    /// Whether `method` uses a built-in heuristic that can exceed the true cost under these rules.
    pub fn overestimates(&self, method: &Method) -> bool {
        matches!(self.world, World::Grid(_))
            && method.algorithm.uses_h()
            && method.heuristic.overestimates(self.rules)
    }

    /// Whether the heuristic of `method` is known to be 0 everywhere.
    pub fn is_blind(&self, method: &Method) -> bool {
        match (&method.heuristic, &self.world) {
            (Heuristic::Zero, _) => true,
            (Heuristic::Formula(_), _) | (_, World::Grid(_) | World::Board(_)) => false,
            (_, World::Graph(graph)) => !has_h(graph),
        }
    }

    /// Whether `method` returns a cheapest path wherever the ends and walls are.
    pub fn guarantees_cheapest(&self, method: &Method) -> bool {
        if matches!(method.algorithm, Algorithm::Bfs | Algorithm::Ids) {
            return self.moves_cost_alike();
        }
        let h_is_safe = match &self.world {
            World::Graph(_) => self.is_blind(method),
            // Only an audit can vouch for a formula.
            World::Grid(_) if method.heuristic.formula().is_some() => false,
            World::Grid(_) | World::Board(_) => {
                !self.overestimates(method) && method.weight() <= Decimal::ONE
            }
        };
        method.revisit() != Revisit::Never
            && method.goal_test() == GoalTest::Select
            && (h_is_safe || !method.algorithm.uses_h())
    }

    /// Where they do, the fewest moves are also the cheapest.
    fn moves_cost_alike(&self) -> bool {
        match &self.world {
            World::Grid(grid) => {
                (self.rules.moves == Moves::Four || self.rules.diagonal == Diagonal::One)
                    && grid.is_plain()
            }
            World::Graph(graph) => graph.edges().windows(2).all(|two| two[0].cost == two[1].cost),
            World::Board(_) => false,
        }
    }
}

fn has_h(graph: &Graph) -> bool {
    graph.vertices().iter().any(|vertex| vertex.h != Decimal::ZERO)
}
