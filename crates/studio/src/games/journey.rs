//! The vehicle's drive on the one clock: each plan's search, then the moves made on it.

use serde::Serialize;
use stepstar_formats::Scene;
use stepstar_games::GameError;
use stepstar_games::area::Area;
use stepstar_games::vehicle::{Cause, Drive, Knowledge, Leg, Surprise, Vehicle};
use stepstar_search::{Moment, Node, Outcome, Problem, Search, SearchError, Ties, World};
use tsify::Tsify;

use crate::Studio;
use crate::run::Run;
use crate::view::lists::Spot;

/// A plan of up to this many steps is recorded as soon as it is shown; a longer one in slices.
const AT_ONCE: u32 = 16_384;
/// Unseen ground is all ties. On a map of more tiles than this, a vehicle breaks them towards
/// low h, or each of its plans would flood the map.
const LARGE: usize = 128 * 128;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Phase {
    Planning,
    Planned,
    Driving,
    /// It has just seen what spoils its plan.
    Surprised,
}

pub(crate) struct Journey {
    pub drive: Drive,
    /// What the vehicle knows at the moment on show.
    pub knowledge: Knowledge,
    /// The real map, with its influence.
    pub truth: Problem,
    pub sensor: u32,
    pub moves: u32,
    pub phase: Phase,
    /// The plan whose search the run holds.
    leg: Option<usize>,
    step_plans: bool,
    best: Search,
}

#[derive(Clone, Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct VehicleView {
    pub sensor: u32,
    pub step_plans: bool,
    /// How many tiles were redrawn on the way.
    pub changes: u32,
    pub phase: Phase,
    /// Which plan it is on, from 1, and what it expects that to cost.
    pub plan: u32,
    pub plan_cost: Option<String>,
    pub at: Spot,
    pub moves: u32,
    pub driven: String,
    /// The cheapest cost with the whole map known.
    pub best: Option<String>,
    /// What has just spoilt the plan, or else what led to this one.
    pub surprise: Option<Surprise>,
    pub surprise_at: Option<Spot>,
    /// Once the end is on show.
    pub outcome: Option<Outcome>,
    pub refusal: Option<SearchError>,
}

impl Journey {
    /// `truth` is what the scene's single search would search.
    pub fn new(scene: &Scene, truth: &Problem) -> Option<Box<Self>> {
        let vehicle = scene.vehicle.as_ref().filter(|_| !scene.compare)?;
        let drive = scene.drive(truth).ok()??;
        let mut knowledge = Knowledge::new(drive.size());
        drive.recall(0, &mut knowledge);
        Some(Box::new(Self {
            drive,
            knowledge,
            truth: truth.clone(),
            sensor: vehicle.sensor,
            moves: 0,
            phase: Phase::Planning,
            leg: None,
            step_plans: vehicle.step_plans,
            best: truth.search(&truth.reference_method()).ok()?,
        }))
    }

    /// The steps of the clock at which a plan's search begins and ends.
    fn span(&self, index: usize) -> (u32, u32) {
        let Leg { moves, steps_before, steps, .. } = self.drive.legs()[index];
        let (before, own) = if self.step_plans { (steps_before, steps) } else { (0, 0) };
        let first = before + moves + index as u32;
        (first, first + own)
    }

    /// The step of the clock at which a plan has been driven up to `moves`.
    fn step_at(&self, index: usize, moves: u32) -> u32 {
        self.span(index).1 + moves - self.drive.legs()[index].moves
    }

    pub fn steps(&self) -> u32 {
        let last = self.drive.legs().len().checked_sub(1);
        last.map_or(0, |last| self.step_at(last, self.drive.trail().len() as u32 - 1))
    }

    /// The step of the plan's own search that a step of the clock stands for.
    pub fn own_step(&self, step: u32) -> u32 {
        let span = self.leg.filter(|_| self.step_plans).map(|leg| self.span(leg));
        span.map_or(u32::MAX, |(first, _)| step.saturating_sub(first))
    }

    pub fn position(&self) -> Node {
        self.drive.trail()[self.moves as usize].0
    }

    /// The moves made on the plan on show.
    pub fn progress(&self) -> usize {
        self.leg.map_or(0, |leg| self.moves - self.drive.legs()[leg].moves) as usize
    }

    pub fn is_moving(&self) -> bool {
        matches!(self.phase, Phase::Driving | Phase::Surprised)
    }

    pub fn cause(&self) -> Option<Cause> {
        let leg = self.leg.filter(|_| self.phase != Phase::Driving)?;
        self.drive.legs()[leg + usize::from(self.phase == Phase::Surprised)].cause
    }

    /// Goes to a step of the clock. Gives the problem to search if that is on another plan.
    fn seek(&mut self, step: u32) -> Option<Problem> {
        let (legs, step) = (self.drive.legs(), step.min(self.steps()));
        let index = (0..legs.len()).rfind(|&index| self.span(index).0 <= step)?;
        let (start, planned) = (legs[index].moves, self.span(index).1);
        let problem = (self.leg.replace(index) != Some(index)).then(|| {
            self.drive.recall(start, &mut self.knowledge);
            self.drive.problem(start, &self.knowledge)
        });
        self.moves = start + step.saturating_sub(planned);
        self.drive.recall(self.moves, &mut self.knowledge);
        self.phase = match legs.get(index + 1) {
            _ if step < planned => Phase::Planning,
            _ if step == planned => Phase::Planned,
            Some(next) if next.moves == self.moves => Phase::Surprised,
            _ => Phase::Driving,
        };
        problem
    }
}

impl Run {
    /// With a vehicle, holds the search of the plan at `moment`, and gives that search's moment.
    pub(crate) fn follow_journey(&mut self, moment: Moment) -> Moment {
        let Some(mut journey) = self.journey.take() else { return moment };
        if let Some(problem) = journey.seek(moment.step) {
            *self = Self::of(problem, self.method.clone());
            self.trace.iter_mut().for_each(|trace| trace.work(AT_ONCE));
        }
        // The board shows what it knows now, which is more than the plan knew.
        self.problem.world = World::Grid(journey.knowledge.map().clone());
        let step = if journey.leg.is_some() { journey.own_step(moment.step) } else { 0 };
        self.journey = Some(journey);
        Moment { step, ..moment }
    }

    /// As [`Run::work`], for a run with a vehicle.
    pub(crate) fn work_on_journey(&mut self, steps: u32) -> Option<bool> {
        let journey = self.journey.as_mut()?;
        let plan = self.trace.as_mut().ok().filter(|trace| trace.solution().is_none());
        match plan.filter(|_| journey.leg.is_some()) {
            Some(trace) => trace.work(steps),
            None if journey.drive.end().is_none() => _ = journey.drive.advance(steps),
            None if journey.best.solution().is_none() => _ = journey.best.work(steps),
            None => return Some(false),
        }
        Some(true)
    }
}

impl Studio {
    pub(crate) fn journey(&self) -> Option<&Journey> {
        self.runs.first()?.journey.as_deref()
    }

    /// The moves before a change that is drawn now. Once it has stopped, a change is a new map.
    pub(crate) fn moves_so_far(&self) -> u32 {
        self.journey().filter(|_| !self.is_at_end()).map_or(0, |journey| journey.moves)
    }

    /// Puts a vehicle with this sensor on the map, or takes it off, and starts again.
    pub fn set_vehicle(&mut self, sensor: Option<u32>) -> Result<(), GameError> {
        let step_plans = self.scene.vehicle.as_ref().is_some_and(|vehicle| vehicle.step_plans);
        let vehicle = sensor.map(|sensor| Vehicle { sensor, step_plans, ..Vehicle::default() });
        vehicle.iter().try_for_each(|vehicle| vehicle.check(&self.scene.problem.world))?;
        if vehicle.is_none() || self.scene.vehicle.is_none() || !self.is_at_end() {
            self.seek(0);
        }
        let is_large = self.scene.problem.world.sites() > LARGE;
        self.edit(|scene| {
            if vehicle.is_some() && scene.vehicle.is_none() && is_large {
                scene.search.method.ties = Ties::LowH;
            }
            if vehicle.is_some() {
                scene.search.area = Area::Fine;
            }
            scene.vehicle = vehicle;
        });
        Ok(())
    }

    /// Puts every plan's search on the clock, or takes them off, and goes to the current plan.
    pub fn step_plans(&mut self, on: bool) {
        let Some(journey) = self.runs.first_mut().and_then(|run| run.journey.as_mut()) else {
            return;
        };
        journey.step_plans = on;
        let surprised = usize::from(journey.phase == Phase::Surprised);
        let first = journey.leg.map_or(0, |leg| journey.span(leg + surprised).0);
        self.edit(|scene| scene.vehicle.iter_mut().for_each(|vehicle| vehicle.step_plans = on));
        self.seek(first);
    }

    /// Goes to the end of the search on show, or else to the next surprise or the end.
    pub fn skip_ahead(&mut self) {
        let Some((journey, leg)) = self.journey().and_then(|j| Some((j, j.leg?))) else { return };
        let step = match (journey.phase, journey.drive.legs().get(leg + 1)) {
            (Phase::Planning, _) => journey.span(leg).1,
            (Phase::Surprised, _) => journey.span(leg + 1).1,
            (_, Some(next)) => journey.step_at(leg, next.moves),
            (_, None) => journey.steps(),
        };
        self.seek(step);
    }

    pub(crate) fn vehicle_view(&self) -> Option<VehicleView> {
        let (journey, vehicle) = (self.journey()?, self.scene.vehicle.as_ref()?);
        let plan = self.runs[0].trace().and_then(|trace| trace.solution());
        let end = journey.drive.end().filter(|_| self.is_at_end());
        Some(VehicleView {
            sensor: vehicle.sensor,
            step_plans: vehicle.step_plans,
            changes: vehicle.changes.len() as u32,
            phase: journey.phase,
            plan: journey.leg.map_or(1, |leg| leg as u32 + 1),
            plan_cost: plan.and_then(|plan| plan.cost).map(|cost| cost.to_string()),
            at: self.site_spot(journey.position()),
            moves: journey.moves,
            driven: journey.drive.trail()[journey.moves as usize].1.to_string(),
            best: journey.best.solution().and_then(|best| best.cost).map(|cost| cost.to_string()),
            surprise: journey.cause().map(|cause| cause.surprise),
            surprise_at: journey.cause().map(|cause| self.site_spot(cause.node)),
            outcome: end.and_then(|end| end.as_ref().ok().copied()),
            refusal: end.and_then(|end| end.as_ref().err().cloned()),
        })
    }
}
