use crate::Node;
use crate::policy::Rank;

/// A node with its [`Rank`], in three words. The least is taken first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Entry {
    pub score: i64,
    pub h: i64,
    pub age_and_node: u64,
}

impl Entry {
    #[inline]
    pub fn new(Rank { score, h, age }: Rank, node: Node) -> Self {
        Self { score: score.0, h: h.0, age_and_node: u64::from(age) << 32 | u64::from(node) }
    }

    #[inline]
    pub fn node(&self) -> Node {
        self.age_and_node as Node
    }
}
