use serde::{Deserialize, Serialize};
use stepstar_formats::export::Words;
use stepstar_formats::export::csv::Cell;
use stepstar_games::generate::MapKind;
use stepstar_search::{Cost, Solution};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
pub struct LabReport {
    pub map: MapKind,
    pub maps: u32,
    pub seed: u32,
    /// By size, then by pane.
    pub rows: Vec<LabRow>,
}

/// One pane's means over the maps of one size.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
pub struct LabRow {
    pub size: u32,
    pub pane: usize,
    pub expanded: f64,
    pub generated: f64,
    pub peak_open: f64,
    /// The path's cost over the cheapest, on the maps where it found a path.
    pub cost_ratio: Option<f64>,
    /// On how many maps it found a path.
    pub found: u32,
    /// On how many that path is a cheapest one.
    pub cheapest: u32,
    pub milliseconds: f64,
}

/// The sums behind a [`LabRow`].
#[derive(Clone, Debug, Default)]
pub(super) struct Tally {
    pub maps: u32,
    expanded: f64,
    generated: f64,
    peak_open: f64,
    cost_ratio: f64,
    found: u32,
    cheapest: u32,
    milliseconds: f64,
}

impl Tally {
    pub fn add(&mut self, solution: &Solution, cheapest: Cost, milliseconds: f64) {
        self.maps += 1;
        self.expanded += f64::from(solution.effort.expanded);
        self.generated += f64::from(solution.effort.generated);
        self.peak_open += f64::from(solution.effort.peak_open);
        self.milliseconds += milliseconds;
        if let Some(cost) = solution.cost {
            self.found += 1;
            self.cheapest += u32::from(cost <= cheapest);
            self.cost_ratio +=
                if cost > cheapest { cost.to_f64() / cheapest.to_f64() } else { 1.0 };
        }
    }

    pub fn row(&self, size: u32, pane: usize) -> LabRow {
        let mean =
            |sum: f64, count: u32, parts: f64| (sum / f64::from(count) * parts).round() / parts;
        LabRow {
            size,
            pane,
            expanded: mean(self.expanded, self.maps, 10.0),
            generated: mean(self.generated, self.maps, 10.0),
            peak_open: mean(self.peak_open, self.maps, 10.0),
            cost_ratio: (self.found > 0).then(|| mean(self.cost_ratio, self.found, 1e3)),
            found: self.found,
            cheapest: self.cheapest,
            milliseconds: mean(self.milliseconds, self.maps, 1e4),
        }
    }
}

impl LabReport {
    /// Its rows under their headings.
    pub fn table(&self, words: &Words) -> Vec<Vec<Cell>> {
        let headings = words.headings(&[
            "lab-size",
            "algorithm",
            "expanded",
            "generated",
            "peak-open",
            "lab-cost-ratio",
            "lab-found",
            "lab-cheapest",
            "lab-time",
        ]);
        let fixed = |value: f64, places: usize| Cell::Number(format!("{value:.places$}"));
        let rows = self.rows.iter().map(|row| {
            vec![
                Cell::number(row.size),
                words.pane(row.pane),
                fixed(row.expanded, 1),
                fixed(row.generated, 1),
                fixed(row.peak_open, 1),
                row.cost_ratio.map_or(Cell::Empty, |ratio| fixed(ratio, 3)),
                Cell::number(row.found),
                Cell::number(row.cheapest),
                fixed(row.milliseconds, 4),
            ]
        });
        [headings].into_iter().chain(rows).collect()
    }
}
