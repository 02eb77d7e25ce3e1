//! The link game in play. The scene's start and goal are the two chosen pieces: they are one piece
//! while the second is awaited, and empty cells once a pair has been removed.

use std::sync::Arc;

use serde::Serialize;
use stepstar_formats::Scene;
use stepstar_games::link::{self, Sets};
use stepstar_search::{Board, Border, Node, Problem, Rules, SearchError, Size, Tile, World};
use tsify::Tsify;

use crate::Studio;
use crate::camera::tile_at;
use crate::paint::{Point, Rect};
use crate::view::lists::Spot;

/// The room above each copy of the board for its title and column numbers, in cells.
pub(crate) const HEADING: f64 = 1.2;

/// What is worked out about a board beside the search.
pub(crate) struct Linking {
    pub sets: Option<Sets>,
    hint: Option<(Node, Node)>,
    has_pair: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Choice {
    None,
    One,
    /// Two pieces of different kinds.
    Unequal,
    Linked,
    Blocked,
}

#[derive(Clone, Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct LinkView {
    pub choice: Choice,
    pub from: Spot,
    pub to: Spot,
    /// How many pieces are on the board.
    pub left: u32,
    /// Whether two of them are equal, and whether some such pair links.
    pub has_pair: bool,
    pub has_link: bool,
    /// What a turn adds to s.
    pub turn_cost: u32,
    pub turns: Option<u32>,
    pub length: Option<u32>,
    pub sets: SetsView,
}

/// The sets at the step on show.
#[derive(Clone, Debug, Default, Serialize, Tsify)]
pub struct SetsView {
    /// How many cells have been looked out from.
    pub steps: u32,
    pub sizes: [u32; 3],
    /// The last of those cells, the set that it added to, and how many cells it added.
    pub source: Option<Spot>,
    pub set: u32,
    pub added: u32,
    pub done: bool,
}

impl Linking {
    pub fn steps(&self) -> u32 {
        self.sets.as_ref().map_or(0, Sets::steps)
    }

    pub fn new(problem: &Problem) -> Option<Self> {
        let World::Board(board) = &problem.world else { return None };
        let &Problem { rules: Rules { border, .. }, start, goal, .. } = problem;
        let is_pair = start != goal && board.piece(start).is_some() && board.piece(goal).is_some();
        let sets = is_pair.then(|| Sets::new(board, border, start, goal));
        Some(Self { sets, hint: link::hint(board, border), has_pair: link::has_pair(board) })
    }
}

/// Where the two copies of a board lie in the world: the sets on the first, the search on the other.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Spread {
    pub bounds: Rect,
    /// From the first copy to the second.
    pub shift: Point,
    /// How many cells deep the ring round each is.
    pub ring: i32,
}

impl Spread {
    pub fn of(board: &Board, rules: Rules) -> Self {
        let ring = i32::from(rules.border == Border::Outside);
        let edge = f64::from(ring);
        let [width, height] =
            [board.size.width, board.size.height].map(|side| f64::from(side) + 2.0 * edge);
        let shift = if width >= height + HEADING {
            Point::new(0.0, height + HEADING)
        } else {
            Point::new(width + 1.0, 0.0)
        };
        let bounds = Rect::new(-edge, -edge - HEADING, width + shift.x, height + HEADING + shift.y);
        Self { bounds, shift, ring }
    }
}

pub(crate) fn centre_of(board: &Board, site: Node) -> Point {
    let Tile { row, col } = board.tile(site);
    Point::new(f64::from(col) + 0.5, f64::from(row) + 0.5)
}

impl Studio {
    fn board(&self) -> Option<&Board> {
        if let World::Board(board) = &self.scene.problem.world { Some(board) } else { None }
    }

    fn linking(&self) -> Option<&Linking> {
        self.runs.first()?.linking.as_ref()
    }

    pub(crate) fn cell_at(&self, board: &Board, point: Point) -> Option<Node> {
        let site = |point| board.site(tile_at(point), self.scene.problem.rules.border);
        site(point).or_else(|| site(point - Spread::of(board, self.scene.problem.rules).shift))
    }

    /// Opens a full board, with a pair that links ready to step through.
    pub fn deal(&mut self, width: u32, height: u32, seed: u32) -> Result<(), SearchError> {
        let rules = Rules { border: self.scene.problem.rules.border, ..Rules::default() };
        Board::check(Size { width, height })?;
        let board = link::deal(Size::new(width, height)?, rules.border, seed)?;
        let (start, goal) = link::first_pair(&board, rules.border).unwrap_or_default();
        self.open(Scene::new(Problem { world: board.into(), rules, start, goal }));
        Ok(())
    }

    /// Chooses a piece. A link on show is played first, so a game takes two presses a pair.
    pub fn pick(&mut self, at: Point) {
        if self.is_at_end() {
            self.remove_pair();
        }
        let is_piece = |&site: &Node| self.board().is_some_and(|board| board.piece(site).is_some());
        let Some(site) = self.site_at(at).filter(is_piece) else { return };
        // After two unequal pieces the later one stays chosen, as players expect.
        let last = self.scene.problem.goal;
        let is_twin = self.board().is_some_and(|board| board.piece(last) == board.piece(site));
        let choice = self.choice();
        let is_second = choice == Choice::One || (choice == Choice::Unequal && is_twin);
        self.choose(if is_second { last } else { site }, site);
    }

    fn choose(&mut self, start: Node, goal: Node) {
        self.apply(|scene| (scene.problem.start, scene.problem.goal) = (start, goal));
        if start != goal {
            self.spotlight.clear();
        }
        self.finish();
    }

    /// Takes the chosen pieces off the board, if they link.
    pub fn remove_pair(&mut self) {
        if self.choice() == Choice::Linked {
            self.edit_board(|board, problem| {
                board.pieces[problem.start as usize] = None;
                board.pieces[problem.goal as usize] = None;
            });
        }
    }

    /// Rings two pieces that link, and chooses the first.
    pub fn hint(&mut self) {
        if self.is_at_end() {
            self.remove_pair();
        }
        if let Some((one, other)) = self.linking().and_then(|linking| linking.hint) {
            self.choose(one, one);
            self.spotlight = vec![one, other];
        }
    }

    pub fn shuffle(&mut self, seed: u32) {
        if self.is_at_end() {
            self.remove_pair();
        }
        self.edit_board(|board, problem| {
            link::shuffle(board, problem.rules.border, seed);
            let empty = board.pieces.iter().position(Option::is_none);
            problem.start = empty.map_or(problem.start, |cell| cell as Node);
            problem.goal = problem.start;
        });
    }

    fn edit_board(&mut self, change: impl FnOnce(&mut Board, &mut Problem)) {
        let Some(mut board) = self.board().cloned() else { return };
        self.spotlight.clear();
        self.edit(|scene| {
            change(&mut board, &mut scene.problem);
            scene.problem.world = World::Board(Arc::new(board));
        });
    }

    fn choice(&self) -> Choice {
        let Problem { start, goal, .. } = self.scene.problem;
        let piece = |site| self.board().and_then(|board| board.piece(site));
        match self.linking().and_then(|linking| linking.sets.as_ref()) {
            None if start == goal && piece(start).is_some() => Choice::One,
            None => Choice::None,
            Some(_) if piece(start) != piece(goal) => Choice::Unequal,
            Some(sets) if sets.link().is_some() => Choice::Linked,
            Some(_) => Choice::Blocked,
        }
    }

    pub(crate) fn set_of(&self, site: Node) -> Option<u32> {
        let member = self.linking()?.sets.as_ref()?.member(site)?;
        (member.step <= self.moment().step).then_some(member.turns)
    }

    pub(crate) fn link_view(&self) -> Option<LinkView> {
        let (board, linking) = (self.board()?, self.linking()?);
        let link = linking.sets.as_ref().and_then(Sets::link);
        Some(LinkView {
            choice: self.choice(),
            from: self.site_spot(self.scene.problem.start),
            to: self.site_spot(self.scene.problem.goal),
            left: link::pieces(board).count() as u32,
            has_pair: linking.has_pair,
            has_link: linking.hint.is_some(),
            turn_cost: board.turn_cost(),
            turns: link.map(|link| link.0),
            length: link.map(|link| link.1),
            sets: linking.sets.as_ref().map(|sets| self.sets_view(sets)).unwrap_or_default(),
        })
    }

    fn sets_view(&self, sets: &Sets) -> SetsView {
        let steps = self.moment().step.min(sets.steps());
        let mut view = SetsView { steps, done: steps == sets.steps(), ..SetsView::default() };
        for member in sets.members().iter().take_while(|member| member.step <= steps) {
            view.sizes[member.turns as usize] += 1;
            view.added += u32::from(member.step == steps);
        }
        if let Some((site, set)) = sets.source(steps) {
            (view.source, view.set) = (Some(self.site_spot(site)), set);
        }
        view
    }
}
