//! The search as a tree: who hangs under whom at the trace's current moment.

use super::Trace;
use crate::space::Space;
use crate::{Node, Status};

impl Trace {
    /// Whether the search has reached a node of this number, which may be any number.
    pub fn has_node(&self, node: Node) -> bool {
        (node as usize) < self.search.space.nodes() && self.status(node) != Status::Unseen
    }

    /// The nodes whose parent `node` is, in scan order. Those of an earlier round are left out.
    pub fn children(&self, node: Node) -> Vec<Node> {
        let (mut children, is_stack) = (Vec::new(), self.policy().is_stack());
        let mut mark = self.mark(node);
        // A reopened node has been taken more than once, and can have children from each time.
        while matches!(mark.status(), Status::Open | Status::Closed) {
            if mark.status() == Status::Closed {
                let changes = mark.index() + 1..self.log.end_of(self.log.step_of(mark.index()));
                let stands = |&(event, child): &(u32, Node)| {
                    self.scoring(child) == Some(event)
                        && !(is_stack && self.status(child) == Status::Discarded)
                        && self.visit(child).is_some_and(|visit| visit.parent.is_some())
                };
                let scored = changes.map(|event| (event, self.log.node(event)));
                children.splice(..0, scored.filter(stands).map(|(_, child)| child));
            }
            mark = self.log[mark.index()].previous;
        }
        if is_stack {
            children.reverse();
        }
        children
    }

    /// The parent that `node` had before its present one, if it was on a list then.
    pub fn former_parent(&self, node: Node) -> Option<Node> {
        let before = self.log[self.scoring(node)?].previous;
        match before.status() {
            Status::Open => self.taken_at(self.log.step_of(before.index())),
            Status::Closed => Some(self.log[before.index()].parent()).filter(|&up| up != node),
            _ => None,
        }
    }
}
