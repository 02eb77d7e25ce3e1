//! Playing the link game (连连看): dealing, hints and shuffles.

mod sets;

use fastrand::Rng;
use stepstar_search::{Board, Border, Node, SearchError, Size};

pub use self::sets::{Member, Sets};
use crate::generate;

/// A full board of pairs, about four pieces to a kind, on which some pair links.
pub fn deal(size: Size, border: Border, seed: u32) -> Result<Board, SearchError> {
    Board::check(size)?;
    let pairs = size.area() / 2;
    let kinds = ('A'..='Z').take(pairs.div_ceil(2)).cycle().take(pairs);
    let mut pieces: Vec<_> = kinds.flat_map(|kind| [Some(kind); 2]).collect();
    if pieces.len() < size.area() {
        pieces.insert(pairs, None);
    }
    let mut board = Board::new(size, pieces)?;
    shuffle(&mut board, border, seed);
    Ok(board)
}

/// The cells that hold a piece.
pub fn pieces(board: &Board) -> impl Iterator<Item = Node> + Clone {
    (0..board.pieces.len() as Node).filter(|&cell| board.piece(cell).is_some())
}

/// Two equal pieces that link.
pub fn hint(board: &Board, border: Border) -> Option<(Node, Node)> {
    let mut sets = Sets::empty(board);
    paired(board).into_iter().find_map(|from| {
        let is_twin = |cell| board.piece(cell) == board.piece(from);
        sets.grow(board, border, from, is_twin).map(|to| (from, to))
    })
}

/// A pair to show first: one that links, or else any two pieces.
pub fn first_pair(board: &Board, border: Border) -> Option<(Node, Node)> {
    let mut any = pieces(board);
    hint(board, border).or_else(|| any.next().zip(any.next()))
}

/// Whether two pieces of one kind are left.
pub fn has_pair(board: &Board) -> bool {
    !paired(board).is_empty()
}

/// Deals the pieces again over the cells they fill. If any two are equal, some pair then links.
pub fn shuffle(board: &mut Board, border: Border, seed: u32) {
    let cells: Vec<Node> = pieces(board).collect();
    let mut kinds: Vec<_> = cells.iter().map(|&cell| board.piece(cell)).collect();
    generate::shuffle(&mut kinds, &mut Rng::with_seed(seed.into()));
    for (&cell, kind) in cells.iter().zip(kinds) {
        board.pieces[cell as usize] = kind;
    }
    if hint(board, border).is_some() {
        return;
    }
    // Every piece reaches some other piece, so a twin is moved to where that one stands.
    let Some(&from) = paired(board).first() else { return };
    let twin = cells.iter().find(|&&cell| cell != from && board.piece(cell) == board.piece(from));
    if let (Some(&twin), Some(near)) =
        (twin, Sets::empty(board).grow(board, border, from, |_| true))
    {
        board.pieces.swap(twin as usize, near as usize);
    }
}

/// The pieces that have a twin further on, in reading order.
fn paired(board: &Board) -> Vec<Node> {
    let mut by_kind: Vec<_> = pieces(board).map(|cell| (board.piece(cell), cell)).collect();
    by_kind.sort_unstable();
    let mut cells: Vec<_> =
        by_kind.windows(2).filter(|two| two[0].0 == two[1].0).map(|two| two[0].1).collect();
    cells.sort_unstable();
    cells
}
