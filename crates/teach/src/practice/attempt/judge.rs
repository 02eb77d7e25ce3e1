//! The right answer to each kind of question, a hint at it, and what is wrong with another.

use stepstar_search::{Cost, Fate, Neighbour, Node};

use super::Attempt;
use crate::Score;
use crate::practice::scores::Offer;
use crate::practice::{Feedback, Question, Reply};

impl Attempt {
    pub(super) fn offer(&self, node: Node) -> Offer<'_> {
        Offer {
            problem: &self.problem,
            method: &self.exercise.scene.search.method,
            from: self.current.as_ref().expect("scores are asked within a step"),
            to: self.changed().find(|near| near.node == node).expect("it is being asked about"),
        }
    }

    /// The node that the scene's tie rule takes, if the student has kept to that rule.
    fn best(&self) -> Node {
        let scripted = self.script.get(self.taken.len()).copied();
        let scripted = scripted.filter(|_| self.script.starts_with(&self.taken));
        scripted.or_else(|| self.standings.allowed().next()).expect("OPEN is not empty")
    }

    pub(super) fn answer(&self, question: Question) -> Reply<Node> {
        match question {
            Question::Pick => Reply::Pick(self.best()),
            Question::Neighbours { .. } => {
                Reply::Neighbours(self.changed().map(|near| near.node).collect())
            }
            Question::Scores { node, .. } => Reply::Scores(self.offer(node).answer()),
        }
    }

    pub(super) fn hint(&self, question: Question) -> Feedback {
        match question {
            Question::Pick => {
                let (least, step) = self.standings.first().unwrap_or((Cost::ZERO, 0));
                match Score::ranking(self.algorithm()) {
                    Some(_) => Feedback::HintScore { least },
                    None => Feedback::HintSince { step },
                }
            }
            Question::Neighbours { .. } => {
                let new = self.changed().filter(|near| near.fate == Fate::Opened).count() as u32;
                Feedback::HintCount { new, changed: self.changed().count() as u32 - new }
            }
            Question::Scores { node, .. } => self.offer(node).hint(),
        }
    }

    pub(super) fn judge_pick(&self, node: Node) -> Feedback {
        match self.standings.refuse(node) {
            Some(why) => Feedback::Refused { node, why },
            None if !self.exercise.fixed_ties => {
                Feedback::Right { tied: self.standings.allowed().count() as u32 - 1 }
            }
            None if node == self.best() => Feedback::Right { tied: 0 },
            None => Feedback::TieRule { node, best: self.best() },
        }
    }

    pub(super) fn judge_neighbours(&self, chosen: &[Node]) -> Feedback {
        let facts = |near: &Neighbour| (near.fate, near.offered.map(|s| s.s), near.previous);
        for &node in chosen {
            match self.neighbours().iter().find(|near| near.node == node).map(facts) {
                None => return Feedback::NotANeighbour { node },
                Some((fate, offered, previous)) if !fate.changes() => {
                    return Feedback::Extra { node, fate, offered, previous };
                }
                Some(_) => {}
            }
        }
        let missed = self.changed().find(|near| !chosen.contains(&near.node));
        missed.map_or(Feedback::Right { tied: 0 }, |near| {
            let (fate, offered, previous) = facts(near);
            Feedback::Missed { node: near.node, fate, offered, previous }
        })
    }
}
