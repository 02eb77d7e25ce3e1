//! Names a mistake only if a program that makes it could have printed the whole answer.

use std::ops::Neg;

use serde::Serialize;
use stepstar_search::{Algorithm, Coords, Corners, Diagonal, GoalTest, Heuristic, Moves, Revisit};

use super::program::{Program, Signed};
use super::read::Answer;
use super::{Entry, Listing, order, path};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "ts", derive(tsify::Tsify))]
pub enum Bug {
    #[error("rows and columns are swapped")]
    Swapped,
    #[error("it counts from 0, not 1")]
    ZeroBased,
    #[error("it counts from 1, not 0")]
    OneBased,
    #[error("it moves in 4 directions, not 8")]
    FourMoves,
    #[error("it moves in 8 directions, not 4")]
    EightMoves,
    #[error("it stops as soon as the goal is on OPEN")]
    StopsOnGenerate,
    #[error("it never updates a node on OPEN")]
    NoUpdate,
    #[error("it never reopens a closed node")]
    NoReopen,
    #[error("it uses Manhattan distance, which overestimates with diagonals")]
    Manhattan,
    #[error("it drops s and orders OPEN by h alone")]
    DropsS,
    #[error("it takes the oldest node, as BFS does")]
    Queue,
    #[error("it takes the newest node, as DFS does")]
    Stack,
    #[error("it leaves out h")]
    DropsH,
    #[error("its heuristic lacks an abs")]
    MissingAbs,
    #[error("it has another rule for passing corners")]
    OtherCorners,
    #[error("it has another cost for diagonals")]
    OtherDiagonal,
    #[error("it has another heuristic")]
    OtherHeuristic,
    #[error("this is a path, not an order of expansion")]
    IsPath,
    #[error("this is an order of expansion, not a path")]
    IsOrder,
}

impl Bug {
    /// Those of coordinates hold together. Any one of the others is enough.
    pub fn is_of_coords(self) -> bool {
        matches!(self, Self::Swapped | Self::ZeroBased | Self::OneBased)
    }
}

/// The simplest explanation: coordinates alone, then mistakes alone, then both.
pub(super) fn diagnose(
    program: &Program,
    answer: &Answer,
    asked: Coords,
    listing: Listing,
) -> (Option<Coords>, Vec<Bug>) {
    let is_grid = program.problem.world.size().is_some();
    let mut others: Vec<_> = Coords::ALL.iter().filter(|&&c| is_grid && c != asked).collect();
    others.sort_by_key(|&&coords| misreading(asked, coords).len());
    let is_right = |listing, entries: &[Entry]| match listing {
        Listing::Order => order::judge(program, entries).is_valid(),
        Listing::Path => path::judge(program, entries).is_valid(),
    };
    if let Some(&&coords) = others.iter().find(|c| is_right(listing, &answer.entries(***c))) {
        return (Some(coords), misreading(asked, coords));
    }
    if crate::require_lecture_algorithm(&program.method).is_err() {
        return (None, Vec::new());
    }
    for &coords in [&asked].into_iter().chain(others) {
        let entries = answer.entries(coords);
        let mut found = explanations(course_mistakes(program), &entries, listing);
        if found.is_empty() {
            found = explanations(other_rules(program), &entries, listing);
        }
        match listing {
            Listing::Order if is_right(Listing::Path, &entries) && found.is_empty() => {
                found.push(Bug::IsPath);
            }
            Listing::Path if is_right(Listing::Order, &entries) && found.is_empty() => {
                found.push(Bug::IsOrder);
            }
            _ => {}
        }
        if !found.is_empty() {
            let coords_differ = (coords != asked).then_some(coords);
            return (coords_differ, [misreading(asked, coords), found].concat());
        }
    }
    (None, Vec::new())
}

fn misreading(asked: Coords, used: Coords) -> Vec<Bug> {
    let is_xy = |coords| matches!(coords, Coords::Xy0 | Coords::Xy1);
    let origin = if used.origin() == 0 { Bug::ZeroBased } else { Bug::OneBased };
    let swapped = (is_xy(asked) != is_xy(used)).then_some(Bug::Swapped);
    swapped.into_iter().chain((asked.origin() != used.origin()).then_some(origin)).collect()
}

fn explanations(suspects: Vec<(Bug, Program)>, entries: &[Entry], listing: Listing) -> Vec<Bug> {
    let mut found = Vec::new();
    for (mistake, program) in suspects {
        let changes_moves = matches!(
            mistake,
            Bug::FourMoves | Bug::EightMoves | Bug::OtherCorners | Bug::OtherDiagonal
        );
        let explains = || match listing {
            Listing::Order => order::judge(&program, entries).is_valid(),
            Listing::Path if changes_moves => {
                path::is_legal(&program, entries) && path::judge(&program, entries).is_valid()
            }
            Listing::Path => path::is_returned_by(&program, entries),
        };
        // A formula that is sound under these rules may be refused under others.
        let runs = || program.problem.search(&program.method).is_ok();
        if !found.contains(&mistake) && runs() && explains() {
            found.push(mistake);
        }
    }
    found
}

fn course_mistakes(right: &Program) -> Vec<(Bug, Program)> {
    let (method, rules) = (&right.method, right.problem.rules);
    let is_grid = right.problem.world.size().is_some();
    let mut all = Vec::new();
    let mut add = |mistake, applies: bool, program: Program| {
        // A faulty h is seldom consistent, so it matters whether the program reopens.
        let h_is_faulty = matches!(mistake, Bug::Manhattan | Bug::MissingAbs)
            || program.method.heuristic == Heuristic::Manhattan;
        if applies && h_is_faulty && program.method.revisit() == Revisit::Reopen {
            all.push((mistake, program.with(|_, m| m.revisit = Some(Revisit::Update))));
        }
        all.extend(applies.then_some((mistake, program)));
    };
    let (other, mistake) = match rules.moves {
        Moves::Eight => (Moves::Four, Bug::FourMoves),
        Moves::Four => (Moves::Eight, Bug::EightMoves),
    };
    for heuristic in [Heuristic::Auto, method.heuristic.clone().resolve(rules)] {
        let moved = right.with(|r, m| (r.moves, m.heuristic) = (other, heuristic));
        add(mistake, is_grid, moved.clone());
        if is_grid && other == Moves::Eight {
            // Corners and diagonals were not part of the task, so the program chose its own.
            for (&corners, &diagonal) in
                Corners::ALL.iter().flat_map(|c| Diagonal::ALL.iter().map(move |d| (c, d)))
            {
                add(
                    mistake,
                    true,
                    moved.with(|r, _| (r.corners, r.diagonal) = (corners, diagonal)),
                );
            }
        }
    }
    let by_cost = method.algorithm.uses_revisit();
    let stops = right.with(|_, m| m.goal_test = GoalTest::Generate);
    add(Bug::StopsOnGenerate, by_cost && method.goal_test == GoalTest::Select, stops);
    let revisiting = |revisit| right.with(|_, m| m.revisit = Some(revisit));
    add(Bug::NoUpdate, method.revisit() != Revisit::Never, revisiting(Revisit::Never));
    add(Bug::NoReopen, method.revisit() == Revisit::Reopen, revisiting(Revisit::Update));
    let has_tile_h = is_grid && method.algorithm.uses_h();
    let manhattan = right.with(|_, m| m.heuristic = Heuristic::Manhattan);
    let heuristic = method.heuristic.clone().resolve(rules);
    let overestimates = rules.moves == Moves::Eight && heuristic != Heuristic::Manhattan;
    add(Bug::Manhattan, has_tile_h && overestimates, manhattan);
    let running = |algorithm| right.with(|_, m| m.algorithm = algorithm);
    let is = |algorithm| method.algorithm == algorithm;
    add(Bug::DropsS, is(Algorithm::AStar), running(Algorithm::Greedy));
    add(Bug::Queue, !is(Algorithm::Bfs), running(Algorithm::Bfs));
    add(Bug::Stack, is(Algorithm::Bfs), running(Algorithm::Dfs));
    add(Bug::DropsH, is(Algorithm::AStar), running(Algorithm::Dijkstra));
    let has_abs = [Heuristic::Manhattan, Heuristic::Chebyshev, Heuristic::Octile];
    for signed in without_abs() {
        let program = Program { signed: Some(signed), ..right.clone() };
        add(Bug::MissingAbs, has_tile_h && has_abs.contains(&heuristic), program);
    }
    all
}

fn without_abs() -> Vec<Signed> {
    let [same, flip, abs]: [fn(i32) -> i32; 3] = [std::convert::identity, i32::neg, i32::abs];
    let terms = [(same, same), (flip, flip), (abs, same), (abs, flip), (same, abs), (flip, abs)];
    let signed = terms.map(|(row, col)| Signed { row, col, abs_of_sum: false });
    [&signed[..], &[Signed { row: same, col: same, abs_of_sum: true }]].concat()
}

/// Programs that are sound in themselves, but written for another task.
fn other_rules(right: &Program) -> Vec<(Bug, Program)> {
    let mut all = Vec::new();
    if right.problem.world.size().is_none() {
        return all;
    }
    if right.problem.rules.moves == Moves::Eight {
        let corners = Corners::ALL.iter().map(|&corners| right.with(|r, _| r.corners = corners));
        all.extend(corners.map(|program| (Bug::OtherCorners, program)));
        let costs = Diagonal::ALL.iter().map(|&diagonal| right.with(|r, _| r.diagonal = diagonal));
        all.extend(costs.map(|program| (Bug::OtherDiagonal, program)));
        all.retain(|(_, program)| program.problem.rules != right.problem.rules);
    }
    if right.method.algorithm.uses_h() {
        use Heuristic::{Chebyshev, Euclidean, Manhattan, Octile};
        for heuristic in [Euclidean, Chebyshev, Octile, Manhattan] {
            let program = right.with(|_, m| m.heuristic = heuristic);
            all.push((Bug::OtherHeuristic, program.with(|_, m| m.revisit = Some(Revisit::Update))));
            all.push((Bug::OtherHeuristic, program));
        }
    }
    all
}
