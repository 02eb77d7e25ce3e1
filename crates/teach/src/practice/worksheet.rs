//! Different exercises of one level, with the table that solves each.

use stepstar_formats::Scene;
use stepstar_search::{Node, Trace, Visit};

use super::{MAX_STEPS, Recipe};
use crate::TeachError;

#[derive(Clone, Debug)]
pub struct Sheet {
    pub scene: Scene,
    pub recipe: Option<Recipe>,
    pub rows: Vec<Row>,
    /// Empty if there is none.
    pub path: Vec<Node>,
}

/// One step, and the lists after it.
#[derive(Clone, Debug)]
pub struct Row {
    pub node: Node,
    pub visit: Visit,
    pub open: Vec<(Node, Visit)>,
    pub closed: Vec<Node>,
}

/// What fits on paper, legibly.
const MOST_SITES: usize = 400;

impl Sheet {
    pub fn new(scene: Scene, recipe: Option<Recipe>) -> Result<Self, TeachError> {
        let scene = super::plain(scene);
        let problem = scene.problem_for(&scene.search)?;
        crate::require_grid_or_graph(&problem)?;
        crate::require_lecture_algorithm(&scene.search.method)?;
        let mut trace = Trace::new(&problem, &scene.search.method)?;
        trace.record(MAX_STEPS);
        let fits = trace.solution().filter(|_| problem.world.sites() <= MOST_SITES);
        let too_large = TeachError::TooLargeToPrint { nodes: MOST_SITES as u32, steps: MAX_STEPS };
        let path = fits.ok_or(too_large)?.path.clone();
        let rows = (1..=trace.steps()).filter_map(|step| {
            trace.seek(step);
            let visited = |node| Some((node, trace.visit(node)?));
            let (node, visit) = visited(trace.expansion()?.node)?;
            let open = trace.open(0..trace.open_len()).into_iter().filter_map(visited).collect();
            Some(Row { node, visit, open, closed: trace.closed(0..trace.closed_len()) })
        });
        Ok(Self { rows: rows.collect(), scene, recipe, path })
    }

    /// More rows than it takes, so that the blank table does not tell how many that is.
    pub fn blank_rows(&self) -> u32 {
        let own = (self.rows.len() as u32 + 1).next_multiple_of(4);
        self.recipe.map_or(own, |recipe| recipe.steps().end() + 1)
    }
}

/// Sheets from this recipe's seed onwards, no two of them the same.
pub fn worksheets(first: Recipe) -> Result<impl Iterator<Item = Sheet>, TeachError> {
    first.scene()?;
    let mut made: Vec<Scene> = Vec::new();
    Ok((0..=u32::MAX).filter_map(move |later| {
        let recipe = Recipe { seed: first.seed.wrapping_add(later), ..first };
        let scene = recipe.scene().ok().filter(|scene| !made.contains(scene))?;
        made.push(scene.clone());
        Sheet::new(scene, Some(recipe)).ok()
    }))
}
