//! The search loop with no goal to stop it.

use crate::space::{Space, with_space};
use crate::walker::{Observer, Taken};
use crate::{Cost, Method, Node, Problem, Search, SearchError};

impl Problem {
    /// Gives every node that the start leads to, with its s, in the order `method` takes them.
    /// `method` is one that keeps an OPEN list from the start, such as BFS or Dijkstra.
    pub fn flood(&self, method: &Method, visit: impl FnMut(Node, Cost)) -> Result<(), SearchError> {
        let Search { space, mut walker, .. } = self.search(method)?;
        walker.prepare(&space, usize::MAX);
        with_space!(&space, space => walker.run(&Endless(space), u32::MAX, &mut Takes(visit)));
        Ok(())
    }
}

struct Endless<'a, S>(&'a S);

impl<S: Space> Space for Endless<'_, S> {
    fn nodes(&self) -> usize {
        self.0.nodes()
    }

    fn start(&self) -> Node {
        self.0.start()
    }

    fn is_goal(&self, _node: Node) -> bool {
        false
    }

    fn h(&self, node: Node) -> Cost {
        self.0.h(node)
    }

    fn affords(&self, s: Cost) -> bool {
        self.0.affords(s)
    }

    #[inline]
    fn moves(&self, node: Node, parent: Node, visit: impl FnMut(Node, Cost)) {
        self.0.moves(node, parent, visit);
    }
}

struct Takes<F>(F);

impl<F: FnMut(Node, Cost)> Observer for Takes<F> {
    #[inline]
    fn took(&mut self, taken: Taken) {
        self.0(taken.node, taken.s);
    }
}
