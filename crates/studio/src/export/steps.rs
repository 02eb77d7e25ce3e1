//! A row for every step of every pane, as a student would write the search out.

use stepstar_formats::export::csv::Cell;
use stepstar_formats::export::{ExportError, Words, check_steps};
use stepstar_search::{Node, Trace, World};

use crate::view::lists::Column;
use crate::{Preferences, Studio};

/// CLOSED grows with every step, so whole lists would make the table quadratic.
const MOST_LISTED: u32 = 100;
/// Rows in one slice of work.
const SLICE: u32 = 16;

/// It has searches of its own, so the studio's clock is left alone.
pub struct StepTable {
    sources: Vec<Source>,
    /// The scores that any pane uses.
    columns: Vec<Column>,
    preferences: Preferences,
    rows: Vec<(usize, Vec<Cell>)>,
}

struct Source {
    world: World,
    trace: Trace,
    steps: u32,
    columns: &'static [Column],
    /// The score that orders OPEN.
    rank: Option<Column>,
}

impl StepTable {
    pub fn new(studio: &Studio) -> Result<Self, ExportError> {
        let mut sources = Vec::new();
        for run in &studio.runs {
            let (problem, method) = (&studio.searched(run)?, &run.method);
            let columns = Column::of(method.algorithm);
            sources.push(Source {
                world: problem.world.clone(),
                steps: check_steps(problem, method)?,
                trace: Trace::new(problem, method)?,
                columns,
                rank: columns.last().copied().filter(|_| method.algorithm.is_ranked()),
            });
        }
        let mut columns = vec![Column::Depth, Column::S, Column::H, Column::C];
        columns.retain(|column| sources.iter().any(|source| source.columns.contains(column)));
        Ok(Self { sources, columns, preferences: studio.preferences, rows: Vec::new() })
    }

    /// Writes a few more rows; false once none is left.
    pub fn work(&mut self) -> bool {
        let Some(pane) = self.sources.iter().position(|s| s.trace.moment().step < s.steps) else {
            return false;
        };
        let source = &mut self.sources[pane];
        let first = source.trace.moment().step + 1;
        source.trace.record(SLICE);
        for step in first..=source.trace.steps() {
            source.trace.seek(step);
            let row = source.row(&self.columns, self.preferences);
            self.rows.extend(row.map(|row| (pane, row)));
        }
        true
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f64 {
        let total: u32 = self.sources.iter().map(|source| source.steps).sum();
        self.rows.len() as f64 / f64::from(total.max(1))
    }

    /// The rows under their headings. With several panes, each row begins with its pane's name.
    pub fn finish(&mut self, words: &Words) -> Vec<Vec<Cell>> {
        while self.work() {}
        let several = self.sources.len() > 1;
        let mut headings =
            words.headings(&["algorithm", "table-step", "table-node", "table-parent"]);
        headings.extend(self.columns.iter().map(|&column| {
            letter(column, self.preferences)
                .map_or_else(|| Cell::Text((words.say)("table-depth")), Cell::text)
        }));
        headings.extend(words.headings(&["table-open", "table-closed"]));
        headings.drain(..usize::from(!several));
        let named =
            |(pane, row)| several.then(|| words.pane(pane)).into_iter().chain(row).collect();
        [headings].into_iter().chain(self.rows.drain(..).map(named)).collect()
    }
}

fn letter(column: Column, preferences: Preferences) -> Option<&'static str> {
    let scores = [Column::S, Column::H, Column::C];
    Some(preferences.labels.letters()[scores.iter().position(|&score| score == column)?])
}

impl Source {
    fn row(&self, columns: &[Column], preferences: Preferences) -> Option<Vec<Cell>> {
        let trace = &self.trace;
        let step = trace.expansion()?;
        let visit = trace.visit(step.node)?;
        let label = |node: Node| self.world.label(node, preferences.coords);
        let ranked = |node: Node| {
            let rank = self.rank?;
            let (letter, score) = (letter(rank, preferences)?, rank.value(&trace.visit(node)?)?);
            Some(format!("{} {letter}={score}", label(node)))
        };
        let mut row = vec![
            Cell::number(step.step),
            Cell::Text(label(step.node)),
            visit.parent.map(label).map_or(Cell::Empty, Cell::Text),
        ];
        row.extend(columns.iter().map(|column| {
            let value = column.value(&visit).filter(|_| self.columns.contains(column));
            value.map_or(Cell::Empty, Cell::number)
        }));
        let open = trace.open(0..MOST_LISTED).into_iter();
        row.push(list(open.map(|n| ranked(n).unwrap_or_else(|| label(n))), trace.open_len()));
        row.push(list(trace.closed(0..MOST_LISTED).into_iter().map(label), trace.closed_len()));
        Some(row)
    }
}

fn list(entries: impl Iterator<Item = String>, length: u32) -> Cell {
    let rest = (length > MOST_LISTED).then(|| format!("… (+{})", length - MOST_LISTED));
    Cell::Text(entries.chain(rest).collect::<Vec<_>>().join("; "))
}
