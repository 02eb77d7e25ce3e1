//! Shows a search whose steps a student chose: an attempt, or a program's output.

use serde::Serialize;
use stepstar_search::{Algorithm, Cost, Decimal, Moment, Node, Status, Trace, World};
use stepstar_teach::practice::{
    Attempt, Exchange, MAX_STEPS, Question, Recipe, Sheet, Tally, Task,
};
use tsify::Tsify;

use crate::paint::{Point, Theme};
use crate::playback::Clock;
use crate::run::Run;
use crate::view::View;
use crate::view::lists::{Column, ScoreText, Spot};
use crate::{Preferences, Studio};

/// A graph's h is listed beside an exercise up to this many nodes.
const MOST_GIVEN: usize = 40;
/// Influence is listed on any map that fits a worksheet.
const MOST_LISTED_TILES: usize = 400;
/// In pixels.
const READABLE_TILE: f64 = 72.0;

/// What keeps a run from going on by itself.
pub(crate) struct Leash {
    /// Nothing later than this is shown.
    pub limit: Moment,
    /// The order in which OPEN is listed, if its real order would be an answer.
    pub listing: Option<Vec<Node>>,
}

impl Run {
    /// OPEN as an exercise lists it.
    pub fn unsorted_open(&self) -> Option<impl Iterator<Item = Node>> {
        let (trace, listing) = (self.trace()?, self.leash.as_ref()?.listing.as_ref()?);
        Some(listing.iter().copied().filter(|&node| trace.status(node) == Status::Open))
    }
}

#[derive(Clone, Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct AttemptView {
    pub student: String,
    pub task: Task,
    pub fixed_ties: bool,
    pub recipe: Option<Recipe>,
    pub question: Option<Question>,
    pub step: u32,
    pub turns: Vec<Exchange>,
    pub tally: Tally,
    /// Whether the exercise ended at its step limit, before the search did.
    pub cut_short: bool,
    /// That limit, on a map large enough to reach it.
    pub step_limit: Option<u32>,
}

impl From<&Attempt> for AttemptView {
    fn from(attempt: &Attempt) -> Self {
        let exercise = attempt.exercise();
        let sites = exercise.scene.problem.world.sites();
        Self {
            student: attempt.student.clone(),
            task: exercise.task,
            fixed_ties: exercise.fixed_ties,
            recipe: exercise.recipe,
            question: attempt.question(),
            step: attempt.step(),
            turns: attempt.turns().to_vec(),
            tally: attempt.tally(),
            cut_short: attempt.question().is_none() && attempt.solution().is_none(),
            step_limit: Some(MAX_STEPS).filter(|&most| sites > most as usize),
        }
    }
}

/// What a student must be told, beyond the board and the rules.
#[derive(Clone, Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Givens {
    pub goal: Spot,
    /// A graph's nodes with their h.
    pub h: Vec<(String, String)>,
    /// A graph's nodes, each followed by its neighbours, unless they are scanned alphabetically.
    pub scan_order: Option<Vec<Vec<String>>>,
    /// The costs of terrain other than ground.
    pub terrain: Vec<u8>,
    /// Each cost of influence with the tiles that have it; empty on a map too large to list them.
    pub influence: Option<Vec<(String, Vec<String>)>>,
}

/// One worksheet and its key.
#[derive(Clone, Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct SheetView {
    pub recipe: Option<Recipe>,
    /// At the end of the search.
    pub view: View,
    pub givens: Givens,
    pub blank_rows: u32,
    pub blank_svg: String,
    pub solved_svg: String,
    pub rows: Vec<SheetRow>,
    pub path: Vec<String>,
}

#[derive(Clone, Debug, Serialize, Tsify)]
pub struct SheetRow {
    pub node: String,
    pub scores: ScoreText,
    /// Each node with the score that the algorithm goes by.
    pub open: Vec<(String, String)>,
    pub closed: Vec<String>,
}

impl Studio {
    /// Opens an attempt's scene, close enough to read the scores if it is a large map.
    pub fn show_exercise(&mut self, attempt: &Attempt) {
        self.show(attempt.exercise().scene.clone());
        self.show_attempt(attempt);
        let viewport = Point::new(600.0, 560.0);
        let scale = self.frame(0, viewport).scale;
        if self.scene.problem.world.size().is_some() && scale < READABLE_TILE / 2.0 {
            self.zoom(0, viewport, viewport * 0.5, READABLE_TILE / scale);
            self.follow(true);
        }
    }

    /// Shows `attempt` up to its question. The scene must be the attempt's.
    pub fn show_attempt(&mut self, attempt: &Attempt) {
        let listing = attempt.question().map(|_| attempt.unsorted());
        let new = attempt.taken().get(self.steps_led() as usize..).unwrap_or_default();
        self.lead(new, Leash { limit: attempt.moment(), listing });
    }

    /// Goes on from the steps that were taken so far, and no further than these.
    pub fn take_steps(&mut self, nodes: &[Node]) {
        let limit = (self.steps_led() + nodes.len() as u32).into();
        self.lead(nodes, Leash { limit, listing: None });
    }

    /// Lets the search run by itself again.
    pub fn unleash(&mut self) {
        if self.runs.iter().any(|run| run.leash.is_some()) {
            self.clock = Clock::at(0);
            self.spotlight.clear();
            self.apply(|_| ());
        }
    }

    fn steps_led(&self) -> u32 {
        let led = self.runs.first().filter(|run| run.leash.is_some());
        led.and_then(Run::trace).map_or(0, Trace::steps)
    }

    fn lead(&mut self, taken: &[Node], leash: Leash) {
        let Some(run) = self.runs.first_mut() else { return };
        if run.leash.is_none() {
            *run = Run::of(run.problem.clone(), run.method.clone());
        }
        if let Ok(trace) = &mut run.trace {
            for &node in taken {
                trace.record_choice(node);
            }
        }
        let limit = leash.limit;
        run.leash = Some(leash);
        self.seek(limit);
    }

    /// For a large graph, only what bears on the current step and the node that is `asked` about.
    pub fn givens(&self, asked: Option<Node>) -> Givens {
        let problem = &self.scene.problem;
        let goal = self.site_spot(problem.goal);
        let mut givens =
            Givens { goal, h: Vec::new(), scan_order: None, terrain: Vec::new(), influence: None };
        match &problem.world {
            World::Graph(graph) => {
                let Ok(search) = problem.search(&self.scene.search.method) else { return givens };
                let label = |node: Node| self.site_spot(node).label;
                let current = self.traced(0).and_then(|(_, trace)| Some(trace.expansion()?.node));
                let mut nodes: Vec<Node> = match graph.vertices().len() {
                    count @ ..=MOST_GIVEN => (0..count as Node).collect(),
                    _ => current.into_iter().chain(asked).collect(),
                };
                nodes.sort_by_key(|&node| label(node));
                let h = |&node: &Node| {
                    Some((label(node), search.scores(node, Cost::ZERO).h?.to_string()))
                };
                givens.h = nodes.iter().filter_map(h).collect();
                let with_neighbours = |&node: &Node| {
                    let neighbours = graph.arcs(node).iter().map(|arc| arc.0);
                    std::iter::once(node).chain(neighbours).map(label).collect::<Vec<_>>()
                };
                let order: Vec<_> =
                    nodes.iter().map(with_neighbours).filter(|all| all.len() > 2).collect();
                givens.scan_order =
                    Some(order).filter(|order| !order.iter().all(|all| all[1..].is_sorted()));
            }
            World::Grid(grid) => {
                givens.terrain = (2..=9).filter(|cost| grid.terrain().contains(cost)).collect();
                givens.influence = self.influence_by_cost();
            }
            World::Board(_) => {}
        }
        givens
    }

    fn influence_by_cost(&self) -> Option<Vec<(String, Vec<String>)>> {
        let World::Grid(grid) = &self.runs.first()?.problem.world else { return None };
        let is_raised =
            |&(&cost, node): &(&Decimal, Node)| cost > Decimal::ZERO && !grid.is_wall(node);
        let mut raised = grid.influence().iter().zip(0..).filter(is_raised).peekable();
        raised.peek()?;
        let mut groups: Vec<(String, Vec<String>)> = Vec::new();
        for (cost, node) in raised.take_while(|_| grid.influence().len() <= MOST_LISTED_TILES) {
            let (cost, label) = (cost.to_string(), self.site_spot(node).label);
            match groups.iter_mut().find(|group| group.0 == cost) {
                Some(group) => group.1.push(label),
                None => groups.push((cost, vec![label])),
            }
        }
        Some(groups)
    }
}

impl SheetView {
    pub fn new(sheet: &Sheet, preferences: Preferences, viewport: Point) -> Self {
        let mut studio = Studio::new(sheet.scene.clone());
        studio.prefer(Preferences { fine: false, ..preferences });
        let blank_svg = studio.svg(0, viewport, Theme::Light);
        let taken: Vec<Node> = sheet.rows.iter().map(|row| row.node).collect();
        studio.take_steps(&taken);
        studio.settle();
        let algorithm = sheet.scene.search.method.algorithm;
        let main = Column::of(algorithm).last().filter(|_| algorithm != Algorithm::Dfs);
        let label = |&node: &Node| studio.site_spot(node).label;
        let rows = sheet.rows.iter().map(|row| SheetRow {
            node: label(&row.node),
            scores: ScoreText::new(row.visit.scores, row.visit.depth),
            open: (row.open.iter())
                .map(|(node, visit)| {
                    let score = main.and_then(|column| column.value(visit));
                    (label(node), score.map(|score| score.to_string()).unwrap_or_default())
                })
                .collect(),
            closed: row.closed.iter().map(label).collect(),
        });
        Self {
            recipe: sheet.recipe,
            view: studio.view(),
            givens: studio.givens(None),
            blank_rows: sheet.blank_rows(),
            blank_svg,
            solved_svg: studio.svg(0, viewport, Theme::Light),
            rows: rows.collect(),
            path: sheet.path.iter().map(label).collect(),
        }
    }
}
