//! The facts of the algorithms beyond the lecture.

use serde::Serialize;
use stepstar_search::{Algorithm, Board, Node, Status, Visit, World};
use tsify::Tsify;

use crate::Studio;
use crate::run::Run;
use crate::view::lists::Spot;

#[derive(Clone, Debug, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "kebab-case", rename_all_fields = "camelCase")]
pub enum Beyond {
    Sides {
        goal: Spot,
        /// Whether the goal's side took this step.
        from_goal: bool,
        /// The lowest c on the start's side and on the goal's.
        lowest: Vec<String>,
        floor: Option<String>,
        is_sum: bool,
        best: Option<Contact>,
    },
    Rounds {
        round: u32,
        limit: String,
        /// The next round's limit, once this one is over.
        next: Option<String>,
    },
    Jumps {
        /// The first wall that stopped a scan at one of this step's jump points.
        forced: Option<Turn>,
    },
}

#[derive(Clone, Debug, Serialize, Tsify)]
pub struct Contact {
    pub node: Spot,
    pub cost: String,
    /// Its s on the start's side and on the goal's.
    pub halves: Vec<String>,
    /// Whether this step found it.
    pub fresh: bool,
}

#[derive(Clone, Debug, Serialize, Tsify)]
pub struct Turn {
    pub at: Spot,
    pub wall: Spot,
    pub neighbour: Spot,
}

impl Run {
    /// The nodes on a site: one for each side of the search, or for each way a link can arrive.
    pub(crate) fn nodes_on(&self, site: Node) -> impl DoubleEndedIterator<Item = Node> + use<> {
        let facets = match self.problem.world {
            World::Board(_) => 1 + Board::HEADINGS.len() as Node,
            _ => 1 + Node::from(self.has_sides()),
        };
        let sites = self.problem.world.sites() as Node;
        (0..facets).map(move |facet| site + facet * sites)
    }

    /// The node that the board shows on a site that may have several.
    pub(crate) fn node_on(&self, site: Node) -> Node {
        let Some(trace) = self.trace().filter(|_| self.has_sides() || self.linking.is_some())
        else {
            return site;
        };
        let claim = |&node: &Node| {
            let is_current = trace.expansion().is_some_and(|step| step.node == node);
            (is_current, trace.status(node) as u8)
        };
        self.nodes_on(site).rev().max_by_key(claim).unwrap_or(site)
    }

    /// What the board shows of a site. Its parent is a site too.
    pub(crate) fn visit_on(&self, site: Node) -> Option<Visit> {
        let visit = self.trace()?.visit(self.node_on(site))?;
        Some(Visit { parent: visit.parent.map(|parent| self.problem.world.site(parent)), ..visit })
    }

    pub(crate) fn has_sides(&self) -> bool {
        self.method.algorithm == Algorithm::Bidirectional
    }

    pub(crate) fn is_from_goal(&self, node: Node) -> bool {
        self.has_sides() && self.problem.world.facet(node) > 0
    }

    /// Whichever of a site's nodes has this `status`.
    pub(crate) fn node_with(&self, site: Node, status: Status) -> Option<Node> {
        let trace = self.trace()?;
        self.nodes_on(site).find(|&node| trace.status(node) == status)
    }
}

impl Studio {
    pub(crate) fn beyond(&self, run: &Run) -> Option<Beyond> {
        let trace = run.trace()?;
        let moment = trace.moment();
        if let Some(sides) = trace.frontiers() {
            return Some(Beyond::Sides {
                goal: self.spot(run, run.problem.goal),
                from_goal: trace.expansion().is_some_and(|step| run.is_from_goal(step.node)),
                lowest: sides.lowest.iter().flatten().map(ToString::to_string).collect(),
                floor: sides.floor.map(|floor| floor.to_string()),
                is_sum: sides.is_sum,
                best: sides.best.map(|best| Contact {
                    node: self.spot(run, best.site),
                    cost: best.cost.to_string(),
                    halves: [best.site, best.site + run.problem.world.sites() as Node]
                        .into_iter()
                        .filter_map(|node| Some(trace.visit(node)?.scores.s.to_string()))
                        .collect(),
                    fresh: best.step == moment.step,
                }),
            });
        }
        if let Some(bound) = trace.bound() {
            let next = bound.next.filter(|_| moment.looked.is_none()).map(|next| next.to_string());
            return Some(Beyond::Rounds {
                round: bound.round,
                limit: bound.limit.to_string(),
                next,
            });
        }
        let (scan, node) = (trace.scan()?, trace.expansion()?.node);
        let forced = scan.forced.iter().find(|forced| forced.at != node).map(|forced| Turn {
            at: self.spot(run, forced.at),
            wall: self.spot(run, forced.wall),
            neighbour: self.spot(run, forced.neighbour),
        });
        Some(Beyond::Jumps { forced })
    }
}
