use proptest::prelude::*;
use stepstar_games::link::{self, Sets};
use stepstar_search::{
    Algorithm, Board, Border, Cost, Fate, Method, Node, Problem, Rules, SearchError, Size, Tile,
};

fn board(rows: &[&str]) -> Board {
    let size = Size { width: rows[0].len() as u32, height: rows.len() as u32 };
    Board { size, pieces: rows.concat().chars().map(|c| (c != '.').then_some(c)).collect() }
}

fn problem(board: &Board, border: Border, start: Node, goal: Node) -> Problem {
    Problem {
        world: board.clone().into(),
        rules: Rules { border, ..Rules::default() },
        start,
        goal,
    }
}

/// Tries every line of up to three straight runs.
fn brute_force(board: &Board, border: Border, from: Node, to: Node) -> Option<(u32, u32)> {
    let ring = i32::from(border == Border::Outside);
    let is_free = |tile: Tile| {
        (-ring..board.size.height as i32 + ring).contains(&tile.row)
            && (-ring..board.size.width as i32 + ring).contains(&tile.col)
            && board.size.node(tile).is_none_or(|cell| board.pieces[cell as usize].is_none())
    };
    let (mut ends, mut links) = (vec![(board.size.tile(from), 0)], Vec::new());
    for turns in 0..3 {
        for (corner, length) in std::mem::take(&mut ends) {
            for (down, right) in [(0, 1), (1, 0), (0, -1), (-1, 0)] {
                for run in 1.. {
                    let tile = Tile::new(corner.row + down * run, corner.col + right * run);
                    if tile == board.size.tile(to) {
                        links.push((turns, length + run as u32));
                    }
                    if !is_free(tile) {
                        break;
                    }
                    ends.push((tile, length + run as u32));
                }
            }
        }
    }
    links.into_iter().min().filter(|_| board.piece(from) == board.piece(to))
}

fn boards() -> impl Strategy<Value = (Board, Border)> {
    (1..8_u32, 1..7_u32, 0.1..0.9, prop::sample::select(Border::ALL)).prop_flat_map(
        |(width, height, filled, border)| {
            let piece = prop::option::weighted(filled, prop::char::range('A', 'D'));
            prop::collection::vec(piece, (width * height) as usize)
                .prop_map(move |pieces| (Board { size: Size { width, height }, pieces }, border))
        },
    )
}

fn pairs(board: &Board) -> impl Iterator<Item = (Node, Node)> {
    link::pieces(board)
        .flat_map(|a| link::pieces(board).filter(move |&b| b != a).map(move |b| (a, b)))
}

proptest! {
    #[test]
    fn both_methods_agree_with_brute_force((board, border) in boards()) {
        for (from, to) in pairs(&board) {
            let expected = brute_force(&board, border, from, to);
            let sets = Sets::new(&board, border, from, to);
            prop_assert_eq!(sets.link(), expected);
            prop_assert_eq!(sets.corners().len() as u32, expected.map_or(0, |link| link.0 + 2));
            for algorithm in [Algorithm::AStar, Algorithm::Dijkstra] {
                let mut search = problem(&board, border, from, to).search(&algorithm.into())?;
                let found = search.finish();
                prop_assert_eq!(found.turns, expected.map(|link| link.0));
                prop_assert_eq!(found.cost, expected.map(|link| Cost::ONE * link.1));
            }
        }
    }

    #[test]
    fn a_hint_exists_exactly_when_a_pair_links((board, border) in boards()) {
        match link::hint(&board, border) {
            Some((a, b)) => prop_assert!(a != b && brute_force(&board, border, a, b).is_some()),
            None => prop_assert!(pairs(&board).all(|(a, b)| brute_force(&board, border, a, b).is_none())),
        }
    }

    #[test]
    fn a_shuffle_keeps_the_pieces_and_makes_a_link((old, border) in boards(), seed: u32) {
        let mut new = old.clone();
        link::shuffle(&mut new, border, seed);
        prop_assert!(link::pieces(&old).eq(link::pieces(&new)));
        prop_assert_eq!(link::hint(&new, border).is_some(), link::has_pair(&old));
        let [mut before, mut after] = [old.pieces, new.pieces];
        before.sort_unstable();
        after.sort_unstable();
        prop_assert_eq!(before, after);
    }

    #[test]
    fn a_dealt_board_can_be_cleared(width in 2..9_u32, height in 1..7_u32, seed: u32) {
        let mut board = link::deal(Size { width, height }, Border::Inside, seed)?;
        while link::has_pair(&board) {
            match link::hint(&board, Border::Inside) {
                Some((a, b)) => (board.pieces[a as usize], board.pieces[b as usize]) = (None, None),
                None => link::shuffle(&mut board, Border::Inside, seed),
            }
        }
        prop_assert_eq!(link::pieces(&board).count(), 0);
    }
}

#[test]
fn a_third_turn_is_reported_and_not_taken() {
    let board = board(&["A.BB", "B..B", "BB.A"]);
    let search = problem(&board, Border::Inside, 0, 11).search(&Method::default()).unwrap();
    let steps: Vec<_> = search.collect();
    assert!(steps.iter().all(|step| !step.is_goal));
    assert!(steps.iter().flat_map(|step| &step.neighbours).any(|n| n.fate == Fate::ThirdTurn));
}

#[test]
fn what_cannot_be_a_link_is_refused() {
    let board = board(&["A.A"]);
    let refusal = |start, goal, algorithm: Algorithm| {
        problem(&board, Border::Outside, start, goal).search(&algorithm.into()).err()
    };
    assert_eq!(refusal(0, 1, Algorithm::AStar), Some(SearchError::EmptyCell));
    assert_eq!(refusal(0, 0, Algorithm::AStar), Some(SearchError::SameCell));
    assert_eq!(refusal(0, 2, Algorithm::Dfs), Some(SearchError::LinkMethod));
}
