//! One pane's search, with what is worked out about it.

use stepstar_formats::{Pane, Scene};
use stepstar_games::area::Area;
use stepstar_search::{
    Algorithm, Cost, Method, Moment, Node, Outcome, Problem, Search, SearchError, Trace,
};

use crate::games::journey::Journey;
use crate::games::link::Linking;
use crate::practice::Leash;

/// A step of jump point search scans whole rows, and so is as much work as this many others.
const STEPS_A_JUMP: u32 = 64;

pub(crate) struct Run {
    pub problem: Problem,
    pub method: Method,
    pub area: Area,
    /// The map that `problem` stands for, if it is large tiles or waypoints.
    pub tiles: Option<Problem>,
    /// An error if these options cannot search this world.
    pub trace: Result<Trace, SearchError>,
    /// From the start to the current node, or at the end the path.
    pub trail: Vec<Node>,
    /// Set where a student, not the algorithm, chooses the steps.
    pub leash: Option<Leash>,
    /// With a vehicle, the problem and trace are those of the plan on show.
    pub journey: Option<Box<Journey>>,
    pub linking: Option<Linking>,
    trail_at: Option<Moment>,
    /// A search that is sure of the cheapest path, for a method that is not.
    reference: Option<Search>,
}

impl Run {
    /// One for each pane on show. They share the map with its influence.
    pub fn all(scene: &Scene) -> Vec<Self> {
        let tiles = scene.problem_for(&Pane::default());
        scene.shown().iter().map(|pane| Self::new(scene, pane, tiles.clone())).collect()
    }

    fn new(scene: &Scene, pane: &Pane, tiles: Result<Problem, SearchError>) -> Self {
        let over = |tiles| pane.area.of(&tiles, &pane.method, &scene.waypoints);
        match tiles.clone().and_then(over) {
            Ok(problem) if problem.world.size() != scene.problem.world.size() => Self {
                area: pane.area,
                tiles: tiles.ok(),
                ..Self::of(problem, pane.method.clone())
            },
            Ok(problem) => Self::of(problem, pane.method.clone()).with_game(scene),
            Err(error) => {
                let bare = Self::of(scene.problem.clone(), pane.method.clone());
                Self { area: pane.area, trace: Err(error), ..bare }
            }
        }
    }

    pub fn of(problem: Problem, method: Method) -> Self {
        let trace = Trace::new(&problem, &method);
        Self {
            problem,
            method,
            area: Area::Fine,
            tiles: None,
            trace,
            trail: Vec::new(),
            leash: None,
            journey: None,
            linking: None,
            trail_at: None,
            reference: None,
        }
    }

    /// The problem on the scene's own tiles or vertices.
    pub fn underlying(&self) -> &Problem {
        self.tiles.as_ref().unwrap_or(&self.problem)
    }

    pub fn trace(&self) -> Option<&Trace> {
        self.trace.as_ref().ok()
    }

    pub fn steps(&self) -> u32 {
        if let Some(journey) = &self.journey {
            return journey.steps();
        }
        let sets = self.linking.as_ref().map_or(0, Linking::steps);
        self.trace().map_or(0, |trace| trace.steps().max(sets))
    }

    pub fn is_recorded(&self) -> bool {
        if let Some(journey) = &self.journey {
            return journey.drive.end().is_some();
        }
        self.leash.is_some() || self.trace().is_none_or(|trace| trace.solution().is_some())
    }

    pub fn record(&mut self, steps: u32) {
        if let Some(journey) = &mut self.journey {
            journey.drive.advance(steps);
        } else if let (Ok(trace), None) = (&mut self.trace, &self.leash) {
            trace.record(steps);
        }
    }

    /// The cheapest cost, or `Some(None)` if no path exists; `None` until that is known.
    #[expect(clippy::option_option)]
    pub fn cheapest(&self) -> Option<Option<Cost>> {
        let own = self.trace()?.solution()?;
        let sure = match own.outcome {
            _ if self.tiles.is_some() => false,
            Outcome::Found => self.problem.guarantees_cheapest(&self.method),
            Outcome::NoPath => true,
            Outcome::Stuck | Outcome::GaveUp => false,
        };
        let best = if sure { own.cost } else { self.reference.as_ref()?.solution()?.cost };
        Some(if self.is_rounded_from(best, own) { own.cost } else { best })
    }

    /// Takes up to `steps` steps of whatever is left to do; false if nothing was.
    pub fn work(&mut self, steps: u32) -> bool {
        if let Some(worked) = self.work_on_journey(steps) {
            return worked;
        }
        if !self.is_recorded() {
            let is_jumping = self.method.algorithm == Algorithm::Jps;
            let steps = if is_jumping { steps.div_ceil(STEPS_A_JUMP) } else { steps };
            self.trace.iter_mut().for_each(|trace| trace.work(steps));
        } else if self.trace().and_then(Trace::solution).is_some() && self.cheapest().is_none() {
            if self.reference.is_none() {
                let problem = self.underlying();
                self.reference = problem.search(&problem.reference_method()).ok();
            }
            let Some(reference) = &mut self.reference else { return false };
            reference.work(steps);
        } else {
            return false;
        }
        true
    }

    pub fn seek(&mut self, moment: Moment) {
        let moment = self.follow_journey(moment);
        let Ok(trace) = &mut self.trace else { return };
        trace.seek(moment);
        if self.trail_at.replace(trace.moment()) == Some(trace.moment()) {
            return;
        }
        let current = trace.expansion().map(|step| step.node);
        match (trace.solution().filter(|_| trace.is_at_end()), current) {
            (Some(solution), _) => self.trail.clone_from(&solution.path),
            (None, None) => self.trail.clear(),
            (None, Some(node)) => {
                // A depth-first trail can cover half the map. Its closed nodes never change
                // parent, so only the part that is not shared with the last trail is walked.
                let depth = trace.visit(node).and_then(|visit| visit.depth);
                let depth = depth.filter(|_| self.method.algorithm == Algorithm::Dfs);
                let mut shared = depth.map_or(0, |depth| depth as usize + 1);
                let mut fresh = Vec::new();
                for node in trace.way_back(node) {
                    if shared > 0 && self.trail.get(shared - 1) == Some(&node) {
                        break;
                    }
                    shared = shared.saturating_sub(1);
                    fresh.push(node);
                }
                self.trail.truncate(shared);
                self.trail.extend(fresh.iter().rev().map(|&node| self.problem.world.site(node)));
            }
        }
    }
}
