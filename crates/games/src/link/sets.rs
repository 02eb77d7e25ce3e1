//! The textbook way to link two pieces: S0 is what straight lines from the first piece reach, S1
//! what straight lines from S0 add, and S2 what straight lines from S1 add.

use stepstar_search::{Board, Border, Direction, Node};

/// A cell in one of the sets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Member {
    pub site: Node,
    /// Which set it is in.
    pub turns: u32,
    /// The step that added it. Step 1 looks out from the first piece, each later one from a member.
    pub step: u32,
    /// The shortest line to it with that many turns, and the cell where that line last turned.
    length: u32,
    corner: Node,
}

#[derive(Clone, Debug)]
pub struct Sets {
    from: Node,
    /// In the order in which they were added.
    members: Vec<Member>,
    /// For each site, its place in `members`.
    places: Vec<Option<u32>>,
    /// For each site and axis, the best (turns, length) of the lines that have run through it.
    lines: Vec<[(u32, u32); 2]>,
    steps: u32,
    reached: Option<Node>,
}

const NO_LINE: [(u32, u32); 2] = [(u32::MAX, 0); 2];

impl Sets {
    /// Grows the sets from one piece until a finished set holds the other, or S2 is finished.
    pub fn new(board: &Board, border: Border, from: Node, to: Node) -> Self {
        let mut sets = Self::empty(board);
        if board.piece(from) == board.piece(to) {
            sets.grow(board, border, from, |cell| cell == to);
        }
        sets
    }

    pub fn members(&self) -> &[Member] {
        &self.members
    }

    pub fn member(&self, site: Node) -> Option<&Member> {
        Some(&self.members[(*self.places.get(site as usize)?)? as usize])
    }

    /// How many cells were looked out from.
    pub fn steps(&self) -> u32 {
        self.steps
    }

    /// The cell that `step` looks out from, and the set that it adds to.
    pub fn source(&self, step: u32) -> Option<(Node, u32)> {
        match step {
            _ if step == 0 || step > self.steps => None,
            1 => Some((self.from, 0)),
            _ => self.members.get(step as usize - 2).map(|member| (member.site, member.turns + 1)),
        }
    }

    /// The link's turns and length.
    pub fn link(&self) -> Option<(u32, u32)> {
        self.member(self.reached?).map(|end| (end.turns, end.length))
    }

    /// The link's ends and corners, from the second piece back to the first.
    pub fn corners(&self) -> Vec<Node> {
        std::iter::successors(self.reached, |&site| Some(self.member(site)?.corner)).collect()
    }

    pub(super) fn empty(board: &Board) -> Self {
        let (places, lines) = (vec![None; board.sites()], vec![NO_LINE; board.sites()]);
        Self { from: 0, members: Vec::new(), places, lines, steps: 0, reached: None }
    }

    /// Starts afresh, and gives a `wanted` piece that links to `from`.
    pub(super) fn grow(
        &mut self,
        board: &Board,
        border: Border,
        from: Node,
        wanted: impl Fn(Node) -> bool,
    ) -> Option<Node> {
        for member in self.members.drain(..) {
            (self.places[member.site as usize], self.lines[member.site as usize]) = (None, NO_LINE);
        }
        (self.from, self.steps, self.reached) = (from, 0, None);
        let wanted = |cell| cell != from && wanted(cell);
        let mut sources = vec![(from, 0)];
        for turns in 0..=Board::MAX_TURNS {
            let first = self.members.len();
            for (corner, length) in sources {
                self.steps += 1;
                let origin = Member { site: corner, turns, step: self.steps, length, corner };
                for direction in Board::HEADINGS {
                    self.look(board, border, origin, direction, wanted);
                }
            }
            if self.reached.is_some() {
                break;
            }
            sources = self.members[first..].iter().map(|m| (m.site, m.length)).collect();
        }
        self.reached
    }

    /// Follows one straight line until a piece, the edge or a line that did better stops it.
    fn look(
        &mut self,
        board: &Board,
        border: Border,
        mut line: Member,
        direction: Direction,
        wanted: impl Fn(Node) -> bool,
    ) {
        let axis = usize::from(direction.offset().0 == 0);
        let mut tile = board.tile(line.site).towards(direction);
        while let Some(site) = board.site(tile, border) {
            line = Member { site, length: line.length + 1, ..line };
            let (score, is_piece) = ((line.turns, line.length), board.piece(site).is_some());
            let best = &mut self.lines[site as usize][axis];
            if (is_piece && !wanted(site)) || *best <= score {
                return;
            }
            *best = score;
            self.add(line);
            if is_piece {
                self.reached.get_or_insert(site);
                return;
            }
            tile = tile.towards(direction);
        }
    }

    fn add(&mut self, line: Member) {
        let place = *self.places[line.site as usize].get_or_insert(self.members.len() as u32);
        match self.members.get_mut(place as usize) {
            None => self.members.push(line),
            Some(old) if (line.turns, line.length) < (old.turns, old.length) => {
                *old = Member { step: old.step, ..line };
            }
            Some(_) => {}
        }
    }
}
