//! Everything that the page shows beside the board, as facts for it to word.

pub mod beyond;
pub mod lists;
pub mod narration;
mod notation;
pub mod pseudocode;
pub mod tree;
pub mod verdict;

use serde::Serialize;
use stepstar_search::{
    Effort, GoalTest, Heuristic, Method, Moment, Revisit, Rules, SearchError, Size, Ties, Trace,
    World,
};
use tsify::Tsify;

use crate::Studio;
use crate::area::AreaView;
use crate::games::GameView;
use crate::run::Run;
use crate::view::beyond::Beyond;
use crate::view::lists::{Column, Spot};
use crate::view::narration::Narration;
use crate::view::pseudocode::CodeLine;
use crate::view::verdict::Verdict;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum WorldKind {
    Grid,
    Graph,
    Board,
}

#[derive(Clone, Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[expect(clippy::struct_excessive_bools, reason = "independent facts for the page")]
pub struct View {
    /// Changes whenever the scene does.
    pub revision: u32,
    pub title: String,
    pub notes: String,
    pub world: WorldKind,
    pub size: Option<Size>,
    #[tsify(type = "Required<Rules>")]
    pub rules: Rules,
    pub compare: bool,
    pub panes: Vec<PaneView>,
    pub games: GameView,
    pub can_add_pane: bool,
    pub can_remove_pane: bool,
    pub moment: Moment,
    /// The last step recorded so far.
    pub last_step: u32,
    /// Whether `last_step` is the end.
    pub recorded: bool,
    pub at_end: bool,
    pub can_undo: bool,
    pub can_redo: bool,
}

#[derive(Clone, Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct PaneView {
    #[tsify(type = "Required<Method>")]
    pub method: Method,
    pub in_force: InForce,
    pub area: Option<AreaView>,
    pub refusal: Option<SearchError>,
    pub start: Spot,
    pub columns: Vec<Column>,
    pub open: u32,
    pub closed: u32,
    pub effort: Effort,
    pub narration: Option<Narration>,
    pub beyond: Option<Beyond>,
    pub code: Vec<CodeLine>,
    pub verdict: Option<Verdict>,
}

/// The options that the algorithm uses, with their defaults resolved.
#[derive(Clone, Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct InForce {
    pub heuristic: Option<Heuristic>,
    pub overestimates: bool,
    pub weight: Option<String>,
    pub ties: Option<Ties>,
    pub revisit: Option<Revisit>,
    pub goal_test: Option<GoalTest>,
}

impl Studio {
    pub fn view(&self) -> View {
        let scene = &self.scene;
        View {
            revision: self.revision,
            title: scene.title.clone(),
            notes: scene.notes.clone(),
            world: match scene.problem.world {
                World::Grid(_) => WorldKind::Grid,
                World::Graph(_) => WorldKind::Graph,
                World::Board(_) => WorldKind::Board,
            },
            size: scene.problem.world.size(),
            rules: scene.problem.rules,
            compare: scene.compare,
            panes: self.runs.iter().map(|run| self.pane_view(run)).collect(),
            games: self.game_view(),
            can_add_pane: self.can_have_panes(scene.panes.len() + 1),
            can_remove_pane: self.can_have_panes(scene.panes.len() - 1),
            moment: self.moment(),
            last_step: self.last_step(),
            recorded: self.is_recorded(),
            at_end: self.is_at_end(),
            can_undo: !self.history.past.is_empty(),
            can_redo: !self.history.future.is_empty(),
        }
    }

    fn pane_view(&self, run: &Run) -> PaneView {
        let (method, algorithm) = (&run.method, run.method.algorithm);
        PaneView {
            method: method.clone(),
            in_force: InForce {
                heuristic: algorithm.uses_h().then(|| method.heuristic.resolve(run.problem.rules)),
                overestimates: run.underlying().overestimates(method),
                weight: algorithm.uses_weight().then(|| method.weight().to_string()),
                ties: algorithm.is_ranked().then(|| method.ties()),
                revisit: algorithm.uses_revisit().then(|| method.revisit()),
                goal_test: algorithm.uses_goal_test().then_some(method.goal_test),
            },
            area: self.area_view(run),
            refusal: run.trace.as_ref().err().cloned(),
            start: self.spot(run, run.problem.start),
            columns: Column::of(algorithm).to_vec(),
            open: run.trace().map_or(0, Trace::open_len),
            closed: run.trace().map_or(0, Trace::closed_len),
            effort: run.trace().map(Trace::effort).unwrap_or_default(),
            narration: self.narration(run),
            beyond: self.beyond(run),
            code: self.pseudocode(run),
            verdict: run.verdict(),
        }
    }
}
