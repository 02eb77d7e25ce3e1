title = Blind search

intro =
    A __blind__ search has no { $h }: it does not know where the goal lies until it gets there. It
    can only take tiles in a fixed order. In this maze, moves are tried left, up, right, down.
    .title = Searching without a guess
ripple =
    Breadth-first search (BFS) takes the __oldest__ tile, so OPEN is a queue. Each number counts
    moves from the start. Every tile { $done } moves away is examined before any that is { $next }
    away.
    .title = BFS spreads like a ripple
fewest =
    The ripple reaches the goal after { $moves } moves, and no path can have fewer. But it spread
    just as far in every wrong direction, and examined { $expanded } tiles.
    .title = Fewest moves, much work
plunge =
    Depth-first search (DFS) takes the __newest__ tile, so OPEN is a stack. It follows one
    corridor as far as it goes, leaving side turnings for later. At <<{ $end }>> it can go no
    further.
    .title = DFS runs on
backtrack =
    DFS returns to the latest fork with a way untried, <<{ $fork }>>, and takes <<{ $next }>>.
    This is __backtracking__. It needs no extra rule: that tile was waiting on top of the stack.
    .title = Then it backtracks
any =
    DFS keeps the first path that it comes upon, here one of { $moves } moves round the top.
    Trying the directions in another order could give quite another path.
    .title = A path, but a long one
race =
    Here all three have taken { $steps } steps. BFS is still spreading and DFS is in another blind
    alley. A*, whose { $h } tells it which way the goal lies, has already arrived.
    .title = A* beside them
totals =
    Work: BFS examined { $bfs } tiles, DFS { $dfs }, A* only { $astar }. Memory: OPEN peaked at
    { $bfs-open }, { $dfs-open } and { $astar-open } tiles. Length: BFS and A* need { $moves }
    moves, DFS { $dfs-moves }.
    .title = Work, memory, length
