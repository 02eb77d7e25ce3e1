//! One student's way through an exercise. Its state and score follow from the replies alone.

mod judge;

use std::collections::{HashMap, HashSet, VecDeque};

use serde::Serialize;
use stepstar_search::{
    Algorithm, Cost, Expansion, Fate, Moment, Neighbour, Node, Problem, Scores, Search, Solution,
};

use super::{Exercise, Feedback, Question, Reply, Task};
use crate::TeachError;
use crate::standings::Standings;

/// An exercise on a large map ends after this many steps.
pub const MAX_STEPS: u32 = 100;
const MAX_TURNS: usize = 20_000;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
pub struct Exchange {
    pub step: u32,
    pub question: Question,
    pub reply: Reply<Node>,
    pub feedback: Feedback,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
pub struct Tally {
    /// Questions answered at the first try and without a hint.
    pub right: u32,
    pub asked: u32,
    pub mistakes: u32,
    pub hints: u32,
    pub revealed: u32,
}

#[derive(Clone, Debug)]
pub struct Attempt {
    pub student: String,
    exercise: Exercise,
    problem: Problem,
    search: Search,
    standings: Standings,
    /// The nodes that the scene's own tie rule takes.
    script: Vec<Node>,
    taken: Vec<Node>,
    arrivals: Vec<Node>,
    /// The last step, with its neighbours in the order in which they are dealt with.
    current: Option<Expansion>,
    /// Moves from the start, which is what BFS shows in place of s.
    depths: HashMap<Node, Cost>,
    pending: VecDeque<Question>,
    turns: Vec<Exchange>,
    tally: Tally,
    unaided: bool,
}

impl Attempt {
    pub fn new(exercise: Exercise) -> Result<Self, TeachError> {
        let exercise = Exercise { scene: super::plain(exercise.scene), ..exercise };
        let method = &exercise.scene.search.method;
        let problem = exercise.scene.problem_for(&exercise.scene.search)?;
        crate::require_grid_or_graph(&problem)?;
        crate::require_lecture_algorithm(method)?;
        let script = problem.search(method)?.take(MAX_STEPS as usize).map(|s| s.node).collect();
        let mut attempt = Self {
            student: String::new(),
            search: problem.search(method)?,
            standings: Standings::new(&problem, method.algorithm.into()),
            arrivals: vec![problem.start],
            exercise,
            problem,
            script,
            taken: Vec::new(),
            current: None,
            depths: HashMap::new(),
            pending: VecDeque::new(),
            turns: Vec::new(),
            tally: Tally::default(),
            unaided: true,
        };
        attempt.find_question();
        Ok(attempt)
    }

    pub fn exercise(&self) -> &Exercise {
        &self.exercise
    }

    /// `None` once the exercise is over.
    pub fn question(&self) -> Option<Question> {
        self.pending.front().copied()
    }

    /// The step that the question is about.
    pub fn step(&self) -> u32 {
        self.taken.len() as u32 + u32::from(self.question() == Some(Question::Pick))
    }

    pub fn turns(&self) -> &[Exchange] {
        &self.turns
    }

    pub fn tally(&self) -> Tally {
        self.tally
    }

    /// The nodes expanded so far.
    pub fn taken(&self) -> &[Node] {
        &self.taken
    }

    /// Every node that has been on OPEN, in an order that does not say which comes next: as they
    /// arrived where a score decides, and by position where arrival does.
    pub fn unsorted(&self) -> Vec<Node> {
        let mut nodes = self.arrivals.clone();
        if !self.algorithm().is_ranked() {
            nodes.sort_unstable();
        }
        nodes
    }

    /// The last moment of the search that gives away no answer.
    pub fn moment(&self) -> Moment {
        let looked = match self.question() {
            Some(Question::Neighbours { .. }) => Some(0),
            Some(Question::Scores { node, .. }) => {
                self.neighbours().iter().position(|near| near.node == node).map(|at| at as u32)
            }
            _ => None,
        };
        Moment { step: self.taken.len() as u32, looked }
    }

    /// How the search ended, once the student has got there.
    pub fn solution(&self) -> Option<&Solution> {
        self.search.solution().filter(|_| self.pending.is_empty())
    }

    /// `None`, and no change, for a reply that does not fit the question or is not made of numbers.
    pub fn reply(&mut self, reply: Reply<Node>) -> Option<&Feedback> {
        let (step, question) = (self.step(), self.question()?);
        let is_here = |node: &Node| (*node as usize) < self.problem.world.sites();
        let feedback = match (question, &reply) {
            _ if self.turns.len() >= MAX_TURNS => return None,
            (_, Reply::Hint) => self.hint(question),
            (_, Reply::Reveal) => Feedback::Revealed { answer: self.answer(question) },
            (Question::Pick, Reply::Pick(node)) if is_here(node) => self.judge_pick(*node),
            (Question::Neighbours { .. }, Reply::Neighbours(nodes))
                if nodes.iter().all(is_here) =>
            {
                self.judge_neighbours(nodes)
            }
            (Question::Scores { node, .. }, Reply::Scores(typed)) => {
                let slip = self.offer(node).judge(typed).ok()?;
                slip.map_or(Feedback::Right { tied: 0 }, |slip| Feedback::Miscounted { node, slip })
            }
            _ => return None,
        };
        match &feedback {
            Feedback::Right { .. } => {
                self.tally.right += u32::from(self.unaided);
                self.accept(&reply);
            }
            Feedback::Revealed { answer } => {
                self.tally.revealed += 1;
                self.accept(answer);
            }
            other => {
                self.unaided = false;
                self.tally.mistakes += u32::from(other.is_mistake());
                self.tally.hints += u32::from(!other.is_mistake());
            }
        }
        self.turns.push(Exchange { step, question, reply, feedback });
        self.turns.last().map(|turn| &turn.feedback)
    }

    fn accept(&mut self, answer: &Reply<Node>) {
        self.tally.asked += 1;
        self.unaided = true;
        self.pending.pop_front();
        if let Reply::Pick(node) = answer {
            self.take(*node);
        }
        self.find_question();
    }

    fn find_question(&mut self) {
        while self.pending.is_empty()
            && self.search.solution().is_none()
            && self.taken.len() < MAX_STEPS as usize
        {
            match self.exercise.task {
                Task::Scores => self.take(self.script[self.taken.len()]),
                Task::Next | Task::Whole => self.pending.push_back(Question::Pick),
            }
        }
    }

    fn take(&mut self, node: Node) {
        let mut step = self.search.choose(node).expect("an accepted node is on OPEN");
        self.standings.note(&step);
        self.taken.push(node);
        let is_new = |near: &&Neighbour| matches!(near.fate, Fate::Opened | Fate::Reopened);
        let arrived: Vec<Node> =
            step.neighbours.iter().filter(is_new).map(|near| near.node).collect();
        let renewed: HashSet<Node> = arrived.iter().copied().collect();
        self.arrivals.retain(|node| !renewed.contains(node));
        self.arrivals.extend(arrived);
        if self.algorithm() == Algorithm::Dfs {
            step.neighbours.reverse();
        } else if self.algorithm() == Algorithm::Bfs {
            step.scores.s = self.depths.get(&node).copied().unwrap_or_default();
            for near in step.neighbours.iter_mut().filter(|near| near.fate.changes()) {
                let depth = step.scores.s + Cost::ONE;
                near.offered = Some(Scores { s: depth, ..Scores::default() });
                self.depths.insert(near.node, depth);
            }
        }
        if self.exercise.task == Task::Whole && !step.is_goal {
            self.pending.push_back(Question::Neighbours { of: node });
        }
        if self.exercise.task != Task::Next {
            let changed = step.neighbours.iter().filter(|near| near.fate.changes());
            self.pending.extend(changed.map(|to| Question::Scores { node: to.node, parent: node }));
        }
        self.current = Some(step);
    }

    fn algorithm(&self) -> Algorithm {
        self.exercise.scene.search.method.algorithm
    }

    fn neighbours(&self) -> &[Neighbour] {
        self.current.as_ref().map_or(&[], |step| &step.neighbours)
    }

    fn changed(&self) -> impl Iterator<Item = &Neighbour> {
        self.neighbours().iter().filter(|near| near.fate.changes())
    }
}
