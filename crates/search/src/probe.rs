//! Questions about a search's world that take no step.

use crate::space::{Space, with_space};
use crate::{Cost, Fate, Node, Scores, Search};

impl Search {
    /// The cost of moving from a tile or vertex to another, or what blocks that move.
    /// `None` if they are not neighbours.
    pub fn move_cost(&self, from: Node, to: Node) -> Option<Result<Cost, Fate>> {
        let mut found = None;
        with_space!(&self.space, space => space.surroundings(from, from, |node, way| {
            if node == to {
                found = Some(way);
            }
        }));
        found
    }

    /// The scores that `node` would have if it were reached at cost `s`.
    pub fn scores(&self, node: Node, s: Cost) -> Scores {
        with_space!(&self.space, space => self.walker.policy.scores(space, node, s))
    }
}
