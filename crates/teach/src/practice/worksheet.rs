//! Different exercises of one level, with the table that solves each.

use stepstar_formats::Scene;
use stepstar_search::{Node, Scores, Solution, Trace};

use super::{MAX_STEPS, Recipe};
use crate::TeachError;

pub const MAX_SHEETS: u32 = 100;

#[derive(Clone, Debug)]
pub struct Sheet {
    pub scene: Scene,
    pub recipe: Option<Recipe>,
    pub rows: Vec<Row>,
    /// `None` if the search goes on after the last row.
    pub solution: Option<Solution>,
}

/// One step, and the lists after it.
#[derive(Clone, Debug)]
pub struct Row {
    pub node: Node,
    pub scores: Scores,
    pub open: Vec<(Node, Scores)>,
    pub closed: Vec<Node>,
}

impl Sheet {
    pub fn new(scene: Scene, recipe: Option<Recipe>) -> Result<Self, TeachError> {
        let problem = scene.problem_for(&scene.search)?;
        crate::require_grid_or_graph(&problem)?;
        crate::require_lecture_algorithm(&scene.search.method)?;
        let mut trace = Trace::new(&problem, &scene.search.method)?;
        trace.record(MAX_STEPS);
        let rows = (1..=trace.steps()).filter_map(|step| {
            trace.seek(step);
            let scored = |node| Some((node, trace.visit(node)?.scores));
            Some(Row {
                node: trace.expansion()?.node,
                scores: trace.expansion()?.scores,
                open: trace.open(0..trace.open_len()).into_iter().filter_map(scored).collect(),
                closed: trace.closed(0..trace.closed_len()),
            })
        });
        let rows = rows.collect();
        Ok(Self { scene, recipe, rows, solution: trace.solution().cloned() })
    }
}

/// `count` sheets, from this recipe's seed onwards, no two of them the same.
pub fn worksheets(mut recipe: Recipe, count: u32) -> Result<Vec<Sheet>, TeachError> {
    let mut sheets: Vec<Sheet> = Vec::new();
    while sheets.len() < count.min(MAX_SHEETS) as usize {
        let scene = recipe.scene()?;
        if sheets.iter().all(|sheet| sheet.scene != scene) {
            sheets.push(Sheet::new(scene, Some(recipe))?);
        }
        recipe.seed = recipe.seed.wrapping_add(1);
    }
    Ok(sheets)
}
