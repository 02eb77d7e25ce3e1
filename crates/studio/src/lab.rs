//! The heuristic lab: h beside the true distance, the verdicts, and A* over a row of weights.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use stepstar_search::{
    Algorithm, Audit, Cost, Decimal, Diagonal, Heuristic, Method, Node, Problem, SearchError,
    Sweep, SweepPoint, World,
};
use tsify::Tsify;

use crate::Studio;
use crate::playback::SLICE;
use crate::run::Run;
use crate::view::lists::Spot;

/// What the board shows while the lab is open.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Layer {
    #[default]
    Search,
    H,
    /// h*.
    Distance,
    /// h* − h, which is negative where h overestimates.
    Gap,
}

impl Layer {
    /// `None` on a wall, and where the goal cannot be reached.
    pub fn value(self, audit: &Audit, node: Node) -> Option<Cost> {
        match self {
            Self::Search | Self::H => audit.h(node),
            Self::Distance => audit.distance(node),
            Self::Gap => Some(audit.distance(node)? - audit.h(node)?),
        }
    }
}

#[derive(Default)]
pub(crate) struct Lab {
    /// `None` while the lab is shut.
    layer: Option<Layer>,
    bench: Option<Bench>,
    /// The revision made by the last keystroke or slide, which the next one replaces in the history.
    tweaked: Option<u32>,
}

struct Bench {
    revision: u32,
    problem: Problem,
    /// With the algorithm and weight, which the lab does not depend on, at their defaults.
    method: Method,
    work: Result<(Audit, Sweep), SearchError>,
}

#[derive(Clone, Debug, Default, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct LabView {
    pub layer: Layer,
    pub refusal: Option<SearchError>,
    /// From 0 to 1, while the verdicts are being worked out.
    pub progress: f64,
    pub verdicts: Option<Verdicts>,
    pub weights: Vec<Decimal>,
    pub points: Vec<SweepPoint>,
    pub pointed: Option<Reading>,
}

#[derive(Clone, Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Verdicts {
    pub admissible: bool,
    pub consistent: bool,
    pub overestimate: Option<Reading>,
    pub overestimates: u32,
    pub shortcut: Option<Fall>,
    pub shortcuts: u32,
    /// The goal, if its h is not 0.
    pub goal: Option<Reading>,
}

/// h and h* at one node.
#[derive(Clone, Debug, Serialize, Tsify)]
pub struct Reading {
    pub node: Spot,
    pub h: String,
    pub distance: Option<String>,
    pub gap: Option<String>,
}

/// A move along which h falls by more than its cost.
#[derive(Clone, Debug, Serialize, Tsify)]
pub struct Fall {
    pub from: Reading,
    pub to: Reading,
    pub cost: String,
}

impl Studio {
    /// Opens the lab on a layer, or with `None` shuts it.
    pub fn set_layer(&mut self, layer: Option<Layer>) {
        self.lab.layer = layer;
        self.clock.halted = false;
        self.refresh_lab();
    }

    /// Starts the lab's work afresh if what it depends on has changed.
    fn refresh_lab(&mut self) {
        let Some(run) = self.runs.first().filter(|_| self.lab.layer.is_some()) else {
            self.lab.bench = None;
            return;
        };
        if self.bench().is_none() {
            let method =
                Method { algorithm: Algorithm::AStar, weight: Decimal::ONE, ..run.method.clone() };
            let problem = run.problem.clone();
            let kept = self.lab.bench.take().filter(|b| b.problem == problem && b.method == method);
            let fresh =
                || Ok((Audit::new(&problem, &method.heuristic)?, Sweep::new(&problem, &method)?));
            let work = kept.map_or_else(fresh, |bench| bench.work);
            self.lab.bench = Some(Bench { revision: self.revision, problem, method, work });
        }
    }

    /// Does a slice of the lab's work; false if none is left.
    pub(crate) fn work_in_lab(&mut self) -> bool {
        self.refresh_lab();
        let Some(Bench { work: Ok((audit, sweep)), .. }) = &mut self.lab.bench else {
            return false;
        };
        !self.clock.halted && (audit.advance(SLICE).is_none() || !sweep.advance(SLICE))
    }

    fn bench(&self) -> Option<&Bench> {
        let (bench, now) = (self.lab.bench.as_ref()?, &self.runs.first()?.problem);
        // A vehicle's problem changes with each plan, while the scene stays as it is.
        let same_map = match (&bench.problem.world, &now.world) {
            (World::Grid(old), World::Grid(new)) => Arc::ptr_eq(old, new),
            (old, new) => old.size() == new.size() && old.sites() == new.sites(),
        };
        (bench.revision == self.revision && same_map && bench.problem.start == now.start)
            .then_some(bench)
    }

    /// The audit that the board shows, once it is complete.
    pub(crate) fn audited(&self) -> Option<(Layer, &Audit)> {
        let (audit, _) =
            self.bench()?.work.as_ref().ok().filter(|work| work.0.findings().is_some())?;
        Some((self.lab.layer.filter(|_| !self.scene.compare)?, audit))
    }

    /// `None` while the lab is shut.
    pub fn lab(&self) -> Option<LabView> {
        let run = self.runs.first()?;
        let weights = Sweep::weights().collect();
        let view = LabView { layer: self.lab.layer?, weights, ..LabView::default() };
        let Some(bench) = self.bench() else { return Some(view) };
        Some(match &bench.work {
            Err(refusal) => LabView { refusal: Some(refusal.clone()), ..view },
            Ok((audit, sweep)) => {
                let pointed = self.pointed.and_then(|site| self.node_at(run, site));
                let pointed = pointed.filter(|_| audit.findings().is_some());
                LabView {
                    progress: audit.progress(),
                    verdicts: self.verdicts(run, audit),
                    points: sweep.points().to_vec(),
                    pointed: pointed.and_then(|n| self.reading(run, audit, n, 3)),
                    ..view
                }
            }
        })
    }

    fn reading(&self, run: &Run, audit: &Audit, node: Node, decimals: u32) -> Option<Reading> {
        let show = |layer: Layer| layer.value(audit, node).map(|value| value.show(decimals));
        let (distance, gap) = (show(Layer::Distance), show(Layer::Gap));
        Some(Reading { node: self.spot(run, node), h: show(Layer::H)?, distance, gap })
    }

    fn verdicts(&self, run: &Run, audit: &Audit) -> Option<Verdicts> {
        let found = audit.findings()?;
        // A witness must still prove its point once its numbers are rounded.
        let decimals = |excess: Cost| if excess.to_f64().abs() < 0.002 { 6 } else { 3 };
        let reading = |node, excess| self.reading(run, audit, node, decimals(excess));
        Some(Verdicts {
            admissible: found.is_admissible(),
            consistent: found.is_consistent(),
            overestimate: found.overestimate.and_then(|at| reading(at.node, at.h - at.distance)),
            overestimates: found.overestimates,
            shortcut: found.shortcut.and_then(|fall| {
                let excess = fall.h_from - fall.h_to - fall.cost;
                let (from, to) = (reading(fall.from, excess)?, reading(fall.to, excess)?);
                Some(Fall { from, to, cost: fall.cost.show(decimals(excess)) })
            }),
            shortcuts: found.shortcuts,
            goal: reading(run.problem.goal, found.goal_h).filter(|_| found.goal_h != Cost::ZERO),
        })
    }

    /// A pane's heuristic as a formula to start editing from.
    pub fn formula(&self, pane: usize) -> String {
        let Some(run) = self.runs.get(pane) else { return String::new() };
        let (problem, method) = (run.underlying(), &run.method);
        let text = match method.heuristic.resolve(problem.rules) {
            Heuristic::Formula(formula) => return formula.text().into(),
            Heuristic::Zero => "0",
            _ if !matches!(problem.world, World::Grid(_)) => "h",
            Heuristic::Manhattan => "dx + dy",
            Heuristic::Chebyshev => "max(dx, dy)",
            Heuristic::Euclidean => "sqrt(dx^2 + dy^2)",
            Heuristic::Octile if problem.rules.diagonal == Diagonal::Fourteen => {
                "max(dx, dy) + 0.4 * min(dx, dy)"
            }
            Heuristic::Octile | Heuristic::Auto => "max(dx,dy) + (sqrt(2)-1)*min(dx,dy)",
        };
        text.into()
    }

    /// Takes a heuristic as it is being typed. One that cannot be used changes nothing.
    pub fn type_heuristic(&mut self, pane: usize, text: &str) -> Result<(), SearchError> {
        let heuristic: Heuristic = text.parse()?;
        let Some(run) = self.runs.get(pane) else { return Ok(()) };
        run.underlying().search(&Method {
            heuristic: heuristic.clone(),
            weight: run.method.weight(),
            ..Method::default()
        })?;
        self.tweak(pane, |method| method.heuristic = heuristic);
        Ok(())
    }

    /// Shows the end of A* with the sweep's weight of this `index`.
    pub fn slide_weight(&mut self, index: usize) {
        let Some(weight) = Sweep::weights().nth(index) else { return };
        self.tweak(0, |method| (method.algorithm, method.weight) = (Algorithm::AStar, weight));
        self.lab.layer = self.lab.layer.map(|_| Layer::Search);
        self.finish();
    }

    /// A run of keystrokes or slides is one step of undo.
    fn tweak(&mut self, pane: usize, change: impl FnOnce(&mut Method)) {
        let Some(before) = self.scene.shown().get(pane).map(|pane| &pane.method) else { return };
        let mut method = before.clone();
        change(&mut method);
        if method == *before {
            return;
        }
        if self.lab.tweaked == Some(self.revision) {
            self.apply(|scene| scene.shown_mut()[pane].method = method);
        } else {
            self.edit(|scene| scene.shown_mut()[pane].method = method);
        }
        self.lab.tweaked = Some(self.revision);
    }
}
