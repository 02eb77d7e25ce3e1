//! A link-game (连连看) board.

use crate::{Border, Direction, Node, SearchError, Size, Tile};

/// Its sites are its cells, row by row, and then the ring of empty cells round it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    pub size: Size,
    /// The kind of piece on every cell, row by row; `None` where it is empty.
    pub pieces: Vec<Option<char>>,
}

impl Board {
    pub const MAX_SIDE: u32 = 200;
    pub const MAX_TURNS: u32 = 2;
    /// The direction in which a line arrives at a state of facet 1 to 4. Facet 0 is the start.
    pub const HEADINGS: [Direction; 4] = [Direction::N, Direction::E, Direction::S, Direction::W];

    pub fn new(size: Size, pieces: Vec<Option<char>>) -> Result<Self, SearchError> {
        assert_eq!(pieces.len(), size.area());
        Self::check(size).map(|()| Self { size, pieces })
    }

    /// Refuses a size over the limit.
    pub fn check(Size { width, height }: Size) -> Result<(), SearchError> {
        if width.max(height) > Self::MAX_SIDE {
            return Err(SearchError::GridSize { width, height, limit: Self::MAX_SIDE });
        }
        Ok(())
    }

    pub fn sites(&self) -> usize {
        (self.size.width as usize + 2) * (self.size.height as usize + 2)
    }

    /// `None` on an empty cell and on the ring.
    pub fn piece(&self, site: Node) -> Option<char> {
        self.pieces.get(site as usize).copied().flatten()
    }

    /// What a turn adds to s: a round number that is more than any link's length.
    pub fn turn_cost(&self) -> u32 {
        if 3 * (self.size.width.max(self.size.height) + 1) < 100 { 100 } else { 1000 }
    }

    /// The direction in which the line arrives at this state; `None` for a plain site.
    pub fn heading(&self, node: Node) -> Option<Direction> {
        Self::HEADINGS.get((node as usize / self.sites()).checked_sub(1)?).copied()
    }

    /// Where a site or state is. The ring begins at row and column -1.
    pub fn tile(&self, node: Node) -> Tile {
        let site = node % self.sites() as Node;
        let Some(index) = site.checked_sub(self.size.area() as Node) else {
            return self.size.tile(site);
        };
        // The ring alternates between top and bottom, then between left and right.
        let (width, height) = (self.size.width as i32, self.size.height as i32);
        let (along, far) = (index as i32 / 2, index % 2 == 1);
        if along < width + 2 {
            Tile::new(if far { height } else { -1 }, along - 1)
        } else {
            Tile::new(along - width - 2, if far { width } else { -1 })
        }
    }

    /// The reverse of [`Board::tile`]; `None` where `border` lets no line go.
    pub fn site(&self, tile: Tile, border: Border) -> Option<Node> {
        let (width, height) = (self.size.width as i32, self.size.height as i32);
        let framed = (-1..=height).contains(&tile.row) && (-1..=width).contains(&tile.col);
        self.size.node(tile).or_else(|| {
            (framed && border == Border::Outside).then(|| {
                let (along, far) = if (0..height).contains(&tile.row) {
                    (width + 2 + tile.row, tile.col == width)
                } else {
                    (tile.col + 1, tile.row == height)
                };
                self.size.area() as Node + 2 * along as Node + Node::from(far)
            })
        })
    }

    /// The sites at which a line through these `sites` turns.
    pub fn corners<'a>(&'a self, sites: &'a [Node]) -> impl Iterator<Item = Node> + 'a {
        let bends = |three: &&[Node]| {
            let (from, to) = (self.tile(three[0]), self.tile(three[2]));
            from.row != to.row && from.col != to.col
        };
        sites.windows(3).filter(bends).map(|three| three[1])
    }
}
