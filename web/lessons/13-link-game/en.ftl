title = Link game (连连看)

rule =
    Two equal pieces link if a line through empty cells joins them with at most two turns. Do the two
    A pieces? The board is drawn twice, to try two methods at once.
    .title = Do they link?
straight =
    The first method grows sets. Look straight out from <<2,2>> in all four directions. The { $size } cells
    marked 0 need no turn: they are the set __S0__. The other A is not among them.
    .title = S0: no turn
state =
    On the other board, A* charges 1 for a move and { $turn } for a turn, so fewer turns always win. A turn
    depends on the way you came in, so a node is a cell __and a direction__: an arrow.
    .title = A* counts turns first
one-turn =
    Back to the sets. Looking straight out from every cell of S0 adds the { $size } cells marked 1. This is
    __S1__, one turn away. Still no A, so the same is done once more from S1.
    .title = S1: one turn
linked =
    The other A is in __S2__: { $turns } turns, length { $length }. A* agrees, with { $s } = { $score }. The sets looked
    along whole lines from { $sets } cells. A* took { $states } nodes, a move at a time, guided towards the goal.
    .title = S2, and the link
blocked =
    Now the two C pieces. The other C is not in S0 or S1, and S2 adds nothing. OPEN has run empty too:
    no line of at most two turns joins them. Choose __Try it yourself__ to play this board.
    .title = No link
