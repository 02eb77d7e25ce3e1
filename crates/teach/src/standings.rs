//! Which nodes some tie-breaking could take next, kept up to date from a search's expansions.

use std::collections::{BTreeSet, HashMap};

use serde::Serialize;
use stepstar_search::{Algorithm, Cost, Expansion, Fate, Node, Problem, Scores, Status, World};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
pub enum Score {
    S,
    H,
    C,
}

impl Score {
    /// The score that orders OPEN; `None` for a queue or a stack.
    pub fn ranking(algorithm: Algorithm) -> Option<Self> {
        match algorithm {
            Algorithm::Bfs | Algorithm::Dfs => None,
            Algorithm::AStar => Some(Self::C),
            Algorithm::Dijkstra => Some(Self::S),
            _ => Some(Self::H),
        }
    }

    pub fn of(self, scores: Scores) -> Option<Cost> {
        match self {
            Self::S => Some(scores.s),
            Self::H => scores.h,
            Self::C => scores.c,
        }
    }
}

/// Why a node cannot be the next one taken. `best` is one that can.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "code", rename_all = "kebab-case", rename_all_fields = "camelCase")]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
pub enum Refusal {
    Wall,
    Unseen,
    Closed,
    Discarded,
    Higher { score: Score, own: Cost, best: Node, least: Cost },
    NotOldest { since: u32, best: Node, best_since: u32 },
    NotNewest { since: u32, best: Node, best_since: u32 },
}

/// A program may look at a node's neighbours in any order, so on a queue or a stack the nodes
/// that one step added are tied.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Discipline {
    Lowest(Score),
    Queue,
    /// A node that is met again moves to the top, as in the recursive algorithm.
    Stack,
    /// A node is marked when it is pushed, and so stays where it is.
    MarkingStack,
}

impl From<Algorithm> for Discipline {
    fn from(algorithm: Algorithm) -> Self {
        let unranked = if algorithm == Algorithm::Dfs { Self::Stack } else { Self::Queue };
        Score::ranking(algorithm).map_or(unranked, Self::Lowest)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Place {
    key: Cost,
    age: u32,
    node: Node,
    since: u32,
}

#[derive(Clone, Debug)]
pub(crate) struct Standings {
    discipline: Discipline,
    world: World,
    status: Vec<Status>,
    places: HashMap<Node, Place>,
    ranked: BTreeSet<Place>,
    clock: u32,
}

impl Standings {
    pub fn new(problem: &Problem, discipline: Discipline) -> Self {
        let mut standings = Self {
            discipline,
            world: problem.world.clone(),
            status: vec![Status::Unseen; problem.world.sites()],
            places: HashMap::new(),
            ranked: BTreeSet::new(),
            clock: 0,
        };
        standings.put(problem.start, 0, Scores::default());
        standings
    }

    pub fn note(&mut self, step: &Expansion) {
        if let Some(place) = self.places.remove(&step.node) {
            self.ranked.remove(&place);
        }
        self.status[step.node as usize] = Status::Closed;
        if step.discarded > 0 {
            self.places.clear();
            for place in std::mem::take(&mut self.ranked) {
                self.status[place.node as usize] = Status::Discarded;
            }
        }
        for neighbour in step.neighbours.iter().filter(|neighbour| neighbour.fate.changes()) {
            if neighbour.fate != Fate::Moved || self.discipline == Discipline::Stack {
                self.put(neighbour.node, step.step, neighbour.offered.unwrap_or_default());
            }
        }
    }

    fn put(&mut self, node: Node, step: u32, scores: Scores) {
        self.clock += 1;
        let key = match self.discipline {
            Discipline::Lowest(score) => score.of(scores).unwrap_or_default(),
            Discipline::Queue => Cost::whole(step.into()),
            Discipline::Stack | Discipline::MarkingStack => Cost::whole(-i64::from(step)),
        };
        let mut place = Place { key, age: self.clock, node, since: step };
        if let Some(old) = self.places.get(&node) {
            self.ranked.remove(old);
            if self.discipline != Discipline::Stack {
                (place.age, place.since) = (old.age, old.since);
            }
        }
        self.status[node as usize] = Status::Open;
        self.places.insert(node, place);
        self.ranked.insert(place);
    }

    pub fn status(&self, node: Node) -> Status {
        self.status.get(node as usize).copied().unwrap_or_default()
    }

    /// The nodes that may be taken next, oldest first.
    pub fn allowed(&self) -> impl Iterator<Item = Node> {
        self.ranked.iter().take_while(|place| self.ties_for_first(place)).map(|place| place.node)
    }

    /// The score of the nodes that may be taken next, and the step that put one of them there.
    pub fn first(&self) -> Option<(Cost, u32)> {
        self.ranked.first().map(|place| (place.key, place.since))
    }

    /// A rounded-down root must still tie with what it equals on paper.
    fn ties_for_first(&self, place: &Place) -> bool {
        self.ranked.first().is_some_and(|first| place.key - first.key <= Cost::floor(1e-7))
    }

    /// `None` if `node` may be taken next.
    pub fn refuse(&self, node: Node) -> Option<Refusal> {
        let Some(own) = self.places.get(&node) else {
            return Some(match (self.status(node), &self.world) {
                (Status::Closed, _) => Refusal::Closed,
                (Status::Discarded, _) => Refusal::Discarded,
                (_, World::Grid(grid)) if grid.is_wall(node) => Refusal::Wall,
                _ => Refusal::Unseen,
            });
        };
        let first = self.ranked.first().filter(|_| !self.ties_for_first(own))?;
        let (since, best, best_since) = (own.since, first.node, first.since);
        Some(match self.discipline {
            Discipline::Lowest(score) => {
                Refusal::Higher { score, own: own.key, best, least: first.key }
            }
            Discipline::Queue => Refusal::NotOldest { since, best, best_since },
            _ => Refusal::NotNewest { since, best, best_since },
        })
    }
}
