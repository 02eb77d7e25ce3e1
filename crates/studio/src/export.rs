//! What is on show, as files: a captioned picture, tables and a trace.

mod picture;
mod steps;

use stepstar_formats::export::csv::Cell;
use stepstar_formats::export::{ExportError, Words, posthoc};
use stepstar_games::vehicle::Knowledge;
use stepstar_search::{Cost, Node, Outcome, Problem, SearchError, Trace, World};

pub use self::picture::{Caption, Figure};
pub use self::steps::StepTable;
use crate::Studio;
use crate::run::Run;

impl Studio {
    /// What `run` searches. For a vehicle, that is the map as it knew it when it made this plan.
    fn searched(&self, run: &Run) -> Result<Problem, SearchError> {
        run.trace.as_ref().map_err(Clone::clone)?;
        let planned = self.journey().zip(self.vehicle_view()).and_then(|(journey, view)| {
            let moves = journey.drive.legs().get(view.plan as usize - 1)?.moves;
            let mut knowledge = Knowledge::new(journey.drive.size());
            journey.drive.recall(moves, &mut knowledge);
            Some(journey.drive.problem(moves, &knowledge))
        });
        Ok(planned.unwrap_or_else(|| run.problem.clone()))
    }

    /// How each pane ends, whatever step is on show. Call it once no [`Studio::work`] is left.
    pub fn comparison(&self, words: &Words) -> Vec<Vec<Cell>> {
        let headings = words.headings(&[
            "algorithm",
            "expanded",
            "generated",
            "peak-open",
            "path-steps",
            "path-cost",
            "table-cheapest",
            "table-result",
        ]);
        let cost = |cost: Option<Cost>| cost.map_or(Cell::Empty, Cell::number);
        let rows = self.runs.iter().enumerate().map(|(pane, run)| {
            let Some(end) = run.trace().and_then(Trace::solution) else {
                let mut row = vec![words.pane(pane)];
                row.resize(headings.len() - 1, Cell::Empty);
                row.extend(words.headings(&["table-refused"]));
                return row;
            };
            let result = match end.outcome {
                Outcome::Found => "table-found",
                Outcome::NoPath => "short-no-path",
                Outcome::Stuck => "short-stuck",
                Outcome::GaveUp => "short-gave-up",
            };
            vec![
                words.pane(pane),
                Cell::number(end.effort.expanded),
                Cell::number(end.effort.generated),
                Cell::number(end.effort.peak_open),
                end.path.len().checked_sub(1).map_or(Cell::Empty, Cell::number),
                cost(end.cost),
                cost(run.cheapest().flatten()),
                Cell::Text((words.say)(result)),
            ]
        });
        [headings.clone()].into_iter().chain(rows).collect()
    }

    /// A pane's whole search, for the Posthoc viewer.
    pub fn posthoc_trace(&self, pane: usize) -> Result<String, ExportError> {
        let run = &self.runs[pane];
        posthoc::trace(
            &self.searched(run)?,
            &run.method,
            &self.places(run),
            self.preferences.coords,
        )
    }

    /// What goes under a pane's trace, and the ending of its file's name.
    pub fn posthoc_map(&self, pane: usize) -> Result<(String, &'static str), ExportError> {
        let run = &self.runs[pane];
        match &self.searched(run)?.world {
            World::Grid(grid) => Ok((posthoc::map(grid), "map")),
            World::Graph(graph) => Ok((posthoc::network(graph, &self.places(run)), "xy")),
            World::Board(_) => Err(SearchError::NeedsMapOrGraph.into()),
        }
    }

    /// Where the board draws the vertices of the graph that `run` searches, if it is one.
    fn places(&self, run: &Run) -> Vec<[f64; 2]> {
        let World::Graph(graph) = &run.problem.world else { return Vec::new() };
        let centres = (0..graph.vertices().len() as Node)
            .map(|node| self.centre_of(self.spot(run, node).site));
        centres.map(|centre| [centre.x, centre.y]).collect()
    }
}
