//! A scene as a file gave it, perhaps still without a start or a goal.

use serde::Serialize;
use stepstar_games::link::first_pair;
use stepstar_games::{far_apart, farthest};
use stepstar_search::{
    Algorithm, Coords, Moves, Node, Problem, Rules, SearchError, World, set_option,
};

use crate::{Cause, End, ReadError, Scene};

/// How a text was read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
pub enum Form {
    Scene,
    Drawn,
    /// A matrix of 0 for ground and 1 for wall.
    Binary,
    /// A matrix that a legend explained.
    Legend,
    MovingAi,
    Graph,
    Board,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Draft {
    /// An end that is missing stands on node 0.
    pub scene: Scene,
    pub form: Form,
    given: [bool; 2],
}

impl Draft {
    pub(crate) fn new(world: World, ends: [Option<Node>; 2], form: Form) -> Self {
        let [start, goal] = ends.map(Option::unwrap_or_default);
        let scene = Scene::new(Problem { world, rules: Rules::default(), start, goal });
        Self { scene, form, given: ends.map(|end| end.is_some()) }
    }

    pub fn has(&self, end: End) -> bool {
        self.given[end as usize]
    }

    /// Returns whether that set a graph's h to 0, which was written for another goal.
    pub fn place(&mut self, end: End, node: Node) -> bool {
        let (problem, had) = (&mut self.scene.problem, self.given[end as usize]);
        self.given[end as usize] = true;
        match end {
            End::Goal if had => return problem.set_goal(node),
            End::Goal => problem.goal = node,
            End::Start => problem.start = node,
        }
        false
    }

    /// Sets `start`, `goal` or any search option from text. Returns what [`Draft::place`] does.
    pub fn set(&mut self, name: &str, value: &str, coords: Coords) -> Result<bool, SearchError> {
        let Scene { problem, search, .. } = &mut self.scene;
        let end = match name {
            "start" => End::Start,
            "goal" => End::Goal,
            _ => {
                return set_option(&mut problem.rules, &mut search.method, name, value)
                    .map(|()| false);
            }
        };
        let node = problem.world.find(value, coords)?;
        Ok(self.place(end, node))
    }

    /// Chooses the ends that are missing: connected and far apart wherever the world allows.
    pub fn pick_ends(&mut self) -> Result<(), ReadError> {
        let Problem { world, rules, start, goal } = self.scene.problem.clone();
        let far_from = |node| farthest(&world, rules, node).unwrap_or(node);
        let (start, goal) = match (&world, self.given) {
            (_, [true, true]) => return Ok(()),
            (_, [false, false]) if let Some(ends) = usual_ends(&world, rules) => ends,
            (World::Board(board), _) => first_pair(board, rules.border).ok_or(Cause::NoEnds)?,
            (_, [true, false]) => (start, far_from(start)),
            (World::Graph(graph), [false, true]) => {
                (farthest(&graph.reversed().into(), rules, goal).unwrap_or(goal), goal)
            }
            (World::Graph(graph), _) => {
                let start = graph.edges().first().map_or(0, |edge| edge.from);
                (start, far_from(start))
            }
            (World::Grid(_), [false, true]) => (far_from(goal), goal),
            (World::Grid(grid), _) => {
                let lone_tile = || (0..world.sites() as Node).find(|&node| !grid.is_wall(node));
                // Ends that connect without diagonals stay connected when the user changes the rules.
                let straight = far_apart(grid, Rules { moves: Moves::Four, ..rules });
                let ends = straight.or_else(|| far_apart(grid, rules));
                ends.or_else(|| lone_tile().map(|node| (node, node))).ok_or(Cause::NoEnds)?
            }
        };
        self.place(End::Start, start);
        self.place(End::Goal, goal);
        Ok(())
    }

    /// The scene, if it has both ends and they are not on walls.
    pub fn finish(self) -> Result<Scene, ReadError> {
        let problem = &self.scene.problem;
        let is_wall = |node| matches!(&problem.world, World::Grid(grid) if grid.is_wall(node));
        match [End::Start, End::Goal].into_iter().find(|&end| !self.has(end)) {
            Some(end) => Err(Cause::MissingEnd { end }.into()),
            None if is_wall(problem.start) => Err(SearchError::StartOnWall.into()),
            None if is_wall(problem.goal) => Err(SearchError::GoalOnWall.into()),
            None => Ok(self.scene),
        }
    }
}

/// The ends that exercises leave unsaid: the nodes S and G, or a maze's first and last corners.
fn usual_ends(world: &World, rules: Rules) -> Option<(Node, Node)> {
    let named = |name| world.find(name, Coords::Rc1).ok();
    let World::Grid(grid) = world else { return named("S").zip(named("G")) };
    let (start, goal) = (0, world.sites() as Node - 1);
    if grid.is_wall(start) || grid.is_wall(goal) {
        return None;
    }
    let rules = Rules { moves: Moves::Four, ..rules };
    let (problem, mut connected) = (Problem { world: world.clone(), rules, start, goal }, false);
    problem.flood(&Algorithm::Bfs.into(), |node, _| connected |= node == goal).ok()?;
    connected.then_some((start, goal))
}

impl From<Scene> for Draft {
    fn from(scene: Scene) -> Self {
        Self { scene, form: Form::Scene, given: [true; 2] }
    }
}
