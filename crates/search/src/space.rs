//! What the search loop sees of a world: nodes, the moves between them, and h.

mod board;
mod ends;
mod graph;
mod grid;
mod jump;

pub(crate) use self::ends::FromEnd;
pub use self::jump::{Forced, Ray, Scan};
use crate::table::Cell;
use crate::{Algorithm, Cost, Fate, Method, Node, Problem, SearchError, Solution, World};

pub(crate) trait Space {
    /// Nodes are numbered from 0 to one less than this.
    fn nodes(&self) -> usize;

    fn start(&self) -> Node;

    fn is_goal(&self, node: Node) -> bool;

    fn h(&self, node: Node) -> Cost;

    /// Whether a path may cost as much as `s`.
    #[inline]
    fn affords(&self, _s: Cost) -> bool {
        true
    }

    /// Puts a result into the world's own terms.
    fn conclude(&self, _solution: &mut Solution) {}

    /// Gives each neighbour of `node`, reached from `parent`, with the cost of the move.
    fn moves(&self, node: Node, parent: Node, visit: impl FnMut(Node, Cost));

    /// A bit for each move out of `node` that might get under its target's bar, given the `bid`
    /// that the node's own s makes. A space may simply keep them all.
    #[inline]
    fn sift(&self, _node: Node, _bid: Cost, _bars: &[Cell]) -> u32 {
        u32::MAX
    }

    /// As [`Space::moves`], but free to leave out what [`Space::sift`] did.
    #[inline]
    fn sifted_moves(&self, node: Node, parent: Node, _kept: u32, visit: impl FnMut(Node, Cost)) {
        self.moves(node, parent, visit);
    }

    /// As [`Space::moves`], with the neighbours that cannot be entered in their places.
    fn surroundings(
        &self,
        node: Node,
        parent: Node,
        mut visit: impl FnMut(Node, Result<Cost, Fate>),
    ) {
        self.moves(node, parent, |to, cost| visit(to, Ok(cost)));
    }
}

/// Any space. Matching on it once, outside the loop, keeps the loop free of dynamic calls.
#[derive(Clone, Debug)]
pub(crate) enum AnySpace {
    Grid(Box<grid::GridSpace>),
    Graph(graph::GraphSpace),
    Board(board::BoardSpace),
    Jump(Box<jump::JumpSpace>),
    BothEnds(Box<ends::BothEndsSpace>),
}

macro_rules! with_space {
    ($any:expr, $space:ident => $body:expr) => {
        match $any {
            $crate::space::AnySpace::Grid(boxed) => {
                let $space = &**boxed;
                $body
            }
            $crate::space::AnySpace::Graph($space) => $body,
            $crate::space::AnySpace::Board($space) => $body,
            $crate::space::AnySpace::Jump(boxed) => {
                let $space = &**boxed;
                $body
            }
            $crate::space::AnySpace::BothEnds(boxed) => {
                let $space = &**boxed;
                $body
            }
        }
    };
}
pub(crate) use with_space;

impl AnySpace {
    /// With `backwards`, neighbours come in reverse scan order, as a stack needs them.
    pub fn new(problem: &Problem, method: &Method, backwards: bool) -> Result<Self, SearchError> {
        Ok(match &problem.world {
            World::Board(board) => Self::Board(board::BoardSpace::new(board, problem, method)?),
            _ if method.algorithm == Algorithm::Jps => {
                Self::Jump(Box::new(jump::JumpSpace::new(problem, method)?))
            }
            _ if method.algorithm == Algorithm::Bidirectional => {
                Self::BothEnds(Box::new(ends::BothEndsSpace::new(problem, method)?))
            }
            World::Grid(grid) => {
                Self::Grid(Box::new(grid::GridSpace::new(grid, problem, method, backwards)?))
            }
            World::Graph(graph) => {
                Self::Graph(graph::GraphSpace::new(graph, problem, method, backwards)?)
            }
        })
    }
}

/// Matches at every call, so that only the loops that must be fastest are compiled for each space.
impl Space for AnySpace {
    fn nodes(&self) -> usize {
        with_space!(self, space => space.nodes())
    }

    fn start(&self) -> Node {
        with_space!(self, space => space.start())
    }

    #[inline]
    fn is_goal(&self, node: Node) -> bool {
        with_space!(self, space => space.is_goal(node))
    }

    #[inline]
    fn h(&self, node: Node) -> Cost {
        with_space!(self, space => space.h(node))
    }

    #[inline]
    fn affords(&self, s: Cost) -> bool {
        with_space!(self, space => space.affords(s))
    }

    fn conclude(&self, solution: &mut Solution) {
        with_space!(self, space => space.conclude(solution));
    }

    fn moves(&self, node: Node, parent: Node, mut visit: impl FnMut(Node, Cost)) {
        let visit: &mut dyn FnMut(_, _) = &mut visit;
        with_space!(self, space => space.moves(node, parent, visit));
    }

    fn surroundings(
        &self,
        node: Node,
        parent: Node,
        mut visit: impl FnMut(Node, Result<Cost, Fate>),
    ) {
        let visit: &mut dyn FnMut(_, _) = &mut visit;
        with_space!(self, space => space.surroundings(node, parent, visit));
    }
}
