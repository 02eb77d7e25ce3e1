//! The one clock that every pane follows, and the recording that runs ahead of it.

use stepstar_search::{Moment, Trace};

use crate::Studio;
use crate::run::Run;

/// Steps of one search in one slice of work: well under a millisecond.
pub(crate) const SLICE: u32 = 4096;
/// Steps that the panes together can cross and still be painted in the same frame.
const NEAR: u32 = 30_000;
/// Steps that they cross in one slice on their way to a far moment: about half a frame.
const LEAP: u32 = 1_000_000;
const END: u32 = u32::MAX;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Clock {
    /// It may lie beyond what is recorded so far.
    wanted: Moment,
    /// The step that [`Studio::travel`] has yet to reach.
    destination: Option<u32>,
    /// Whether the user has stopped the recording.
    pub halted: bool,
}

impl Clock {
    pub fn at(step: u32) -> Self {
        Self { wanted: step.into(), destination: None, halted: false }
    }
}

impl Studio {
    /// Does one slice of recording; false once nothing is left. Follow it with [`Studio::sync`].
    pub fn work(&mut self) -> bool {
        if let Some(step) = self.clock.destination {
            self.approach(step);
            return true;
        }
        let slices = self.runs.iter_mut().filter(|_| !self.clock.halted).map(|run| run.work(SLICE));
        slices.filter(|&worked| worked).count() > 0 || self.work_in_lab()
    }

    /// Records everything at once.
    pub fn settle(&mut self) {
        while self.work() {}
        self.sync();
    }

    /// Brings every pane to the clock.
    pub fn sync(&mut self) {
        let moment = self.moment();
        for run in &mut self.runs {
            run.seek(moment);
        }
    }

    /// Stops a long recording where it is. Stepping or finishing takes it up again.
    pub fn halt(&mut self) {
        self.clock = Clock { wanted: self.moment(), destination: None, halted: true };
    }

    /// The last step that every pane can show.
    pub fn last_step(&self) -> u32 {
        let unfinished = self.runs.iter().filter(|run| !run.is_recorded()).map(Run::steps).min();
        unfinished.or_else(|| self.runs.iter().map(Run::steps).max()).unwrap_or(0)
    }

    pub fn is_recorded(&self) -> bool {
        self.runs.iter().all(Run::is_recorded)
    }

    pub fn moment(&self) -> Moment {
        let order = |moment: &Moment| (moment.step, moment.looked.unwrap_or(u32::MAX));
        std::cmp::min_by_key(self.clock.wanted, self.last_moment(), order)
    }

    fn last_moment(&self) -> Moment {
        let leash = self.runs.iter().find_map(|run| run.leash.as_ref());
        leash.map_or_else(|| self.last_step().into(), |leash| leash.limit)
    }

    pub fn is_at_end(&self) -> bool {
        self.is_recorded() && self.moment() == self.last_moment()
    }

    pub fn seek(&mut self, moment: impl Into<Moment>) {
        (self.clock.wanted, self.clock.destination) = (moment.into(), None);
        self.clock.halted &= self.clock.wanted.step <= self.last_step();
        self.sync();
        if self.clock.wanted.looked.is_some_and(|looked| looked >= self.neighbour_count()) {
            self.clock.wanted.looked = None;
        }
    }

    /// As [`Studio::seek`], but a far step is left for [`Studio::work`] to reach in slices.
    pub fn travel(&mut self, step: u32) {
        let distance = step.min(self.last_step()).abs_diff(self.moment().step);
        if distance <= self.share_of(NEAR) {
            self.seek(step);
        } else {
            self.clock.destination = Some(step);
        }
    }

    /// Whether a far step has yet to be reached.
    pub fn is_travelling(&self) -> bool {
        self.clock.destination.is_some()
    }

    fn share_of(&self, steps: u32) -> u32 {
        steps / self.runs.len().max(1) as u32
    }

    fn approach(&mut self, step: u32) {
        let (from, to, leap) =
            (self.moment().step, step.min(self.last_step()), self.share_of(LEAP));
        let next = to.clamp(from.saturating_sub(leap), from + leap);
        self.seek(if next == to { step } else { next });
        self.clock.destination = (next != to).then_some(step);
    }

    pub fn finish(&mut self) {
        self.seek(END);
    }

    /// Moves on by `count` expansions, or in the fine mode by as many neighbours.
    pub fn forward(&mut self, count: u32) {
        if let Some(step) = self.clock.destination {
            return self.travel(step.saturating_add(count));
        }
        if !self.preferences.fine {
            let Moment { step, looked } = self.moment();
            return self.reach((step - u32::from(looked.is_some())).saturating_add(count).into());
        }
        for _ in 0..count.min(SLICE) {
            match self.moment() {
                _ if self.is_at_end() => return,
                Moment { step, looked: Some(n) } => self.seek(Moment { step, looked: Some(n + 1) }),
                Moment { step, looked: None } => {
                    self.reach(Moment { step: step + 1, looked: Some(0) });
                }
            }
        }
    }

    pub fn back(&mut self) {
        if let Some(step) = self.clock.destination {
            return self.travel(step.min(self.last_step()).saturating_sub(1));
        }
        let Moment { step, looked } = self.moment();
        let looked = looked.unwrap_or(self.neighbour_count()).checked_sub(1);
        match looked.filter(|_| self.preferences.fine) {
            None => self.seek(step.saturating_sub(1)),
            looked => self.seek(Moment { step, looked }),
        }
    }

    /// Seeks, first recording a slice where the moment is not yet recorded.
    fn reach(&mut self, moment: Moment) {
        for run in self.runs.iter_mut().filter(|run| run.steps() < moment.step) {
            run.record(SLICE);
        }
        self.seek(if moment.step > self.last_step() { self.last_step().into() } else { moment });
    }

    /// The most neighbours that any pane has in the current step.
    fn neighbour_count(&self) -> u32 {
        let step = self.moment().step;
        let step = self.journey().map_or(step, |journey| journey.own_step(step));
        let current = self.runs.iter().filter_map(Run::trace).filter_map(Trace::expansion);
        current.filter(|e| e.step == step).map(|e| e.neighbours.len() as u32).max().unwrap_or(0)
    }

    /// A search that has been seen to its end stays at its end through an edit.
    pub(crate) fn hold_end(&mut self) {
        let step = self.clock.destination.take().unwrap_or(self.clock.wanted.step);
        let finished = !self.runs.is_empty() && step > 0 && self.is_at_end();
        self.clock.wanted = if finished { END } else { step }.into();
    }

    /// The step to save: the one on show, or the one that the recording is heading for.
    pub(crate) fn wanted_step(&self) -> u32 {
        let step = self.clock.destination.unwrap_or(self.clock.wanted.step);
        if self.is_recorded() { step.min(self.last_moment().step) } else { step }
    }
}
