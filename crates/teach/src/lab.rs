//! A lab report: several searches on many generated maps of each size, and their means.

mod plan;
mod report;

use stepstar_formats::Pane;
use stepstar_games::area::Area;
use stepstar_games::generate::generate;
use stepstar_search::{Cost, Problem, Rules, Search, Size};

pub use self::plan::{LabError, LabPlan};
use self::report::Tally;
pub use self::report::{LabReport, LabRow};

/// Steps in one slice of work.
const SLICE: u32 = 4096;
/// Browsers' clocks are coarse, so quick searches are repeated until a row's time covers about
/// this many steps.
const TIMED_STEPS: u32 = 250_000;

/// It works in slices, one search after another.
pub struct Lab {
    plan: LabPlan,
    sizes: Vec<u32>,
    rules: Rules,
    panes: Vec<Pane>,
    /// For each size, one for each pane.
    tallies: Vec<Tally>,
    maps_done: u32,
    /// The first map is searched once untimed, while a browser is still compiling the search.
    rehearsing: bool,
    map: Option<Map>,
}

/// The map in hand.
struct Map {
    problem: Problem,
    /// Finds the cheapest cost. It also fills the map's caches, so that no pane is timed for that.
    reference: Search,
    pane: usize,
    trial: Option<Trial>,
}

/// One pane on one map.
struct Trial {
    problem: Problem,
    search: Option<Search>,
    repeats: u32,
    milliseconds: f64,
}

impl Lab {
    pub fn new(plan: LabPlan, rules: Rules, panes: &[Pane]) -> Result<Self, LabError> {
        let sizes = plan.checked_sizes()?;
        if panes.iter().any(|pane| pane.area == Area::Waypoints) {
            return Err(LabError::LabWaypoints);
        }
        let tallies = vec![Tally::default(); sizes.len() * panes.len()];
        Ok(Self {
            plan,
            sizes,
            rules,
            panes: panes.into(),
            tallies,
            maps_done: 0,
            rehearsing: true,
            map: None,
        })
    }

    /// Does one slice of work; false once nothing is left. `now` is a clock in milliseconds.
    pub fn work(&mut self, now: &dyn Fn() -> f64) -> Result<bool, LabError> {
        let size_index = (self.maps_done / self.plan.maps) as usize;
        let Some(&side) = self.sizes.get(size_index) else { return Ok(false) };
        let Some(map) = &mut self.map else {
            let seed = self.plan.seed + self.maps_done % self.plan.maps;
            let (grid, start, goal) = generate(self.plan.map, Size::new(side, side)?, seed);
            let problem = Problem { world: grid.into(), rules: self.rules, start, goal };
            let reference = problem.search(&problem.reference_method())?;
            self.map = Some(Map { problem, reference, pane: 0, trial: None });
            return Ok(true);
        };
        let Some(cheapest) = map.reference.advance(SLICE).map(|best| best.cost) else {
            return Ok(true);
        };
        let Some(Pane { method, area }) = self.panes.get(map.pane) else {
            self.maps_done += u32::from(!self.rehearsing);
            (self.map, self.rehearsing) = (None, false);
            return Ok(true);
        };
        let Some(trial) = &mut map.trial else {
            let problem = area.of(&map.problem, method, &[])?;
            map.trial = Some(Trial { problem, search: None, repeats: 0, milliseconds: 0.0 });
            return Ok(true);
        };
        let began = now();
        let mut search = trial.search.take().map_or_else(|| trial.problem.search(method), Ok)?;
        search.advance(SLICE);
        trial.milliseconds += now() - began;
        let Some(solution) = search.solution() else {
            trial.search = Some(search);
            return Ok(true);
        };
        trial.repeats += 1;
        // Setting up a search costs about a step for every 64 tiles.
        let steps = solution.effort.expanded + side * side / 64;
        if trial.repeats * steps >= TIMED_STEPS / self.plan.maps {
            if !self.rehearsing {
                let milliseconds = trial.milliseconds / f64::from(trial.repeats);
                let tally = &mut self.tallies[size_index * self.panes.len() + map.pane];
                tally.add(solution, cheapest.unwrap_or(Cost::ZERO), milliseconds);
            }
            (map.pane, map.trial) = (map.pane + 1, None);
        }
        Ok(true)
    }

    /// From 0 to 1. A larger map counts for more.
    pub fn progress(&self) -> f64 {
        let (mut done, mut total) = (0.0, 0.0);
        for (side, tallies) in self.sizes.iter().zip(self.tallies.chunks(self.panes.len())) {
            let weight = f64::from(side * side + TIMED_STEPS / self.plan.maps);
            done += weight * tallies.iter().map(|tally| f64::from(tally.maps)).sum::<f64>();
            total += weight * f64::from(self.plan.maps) * tallies.len() as f64;
        }
        done / total
    }

    /// The sizes that are finished.
    pub fn report(&self) -> LabReport {
        let finished = &self.sizes[..(self.maps_done / self.plan.maps) as usize];
        let sizes = finished.iter().zip(self.tallies.chunks(self.panes.len()));
        let rows = sizes.flat_map(|(&size, tallies)| {
            tallies.iter().enumerate().map(move |(pane, tally)| tally.row(size, pane))
        });
        LabReport {
            map: self.plan.map,
            maps: self.plan.maps,
            seed: self.plan.seed,
            rows: rows.collect(),
        }
    }
}
