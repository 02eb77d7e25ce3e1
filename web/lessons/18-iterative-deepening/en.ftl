title = Iterative deepening

deep =
    Depth-first search follows one branch as far as it goes, and takes whatever path it stumbles on.
    Here that has { $moves } moves, though { $fewest } would do. Can it be kept from going too deep?
    .title = Too deep
bound =
    Give it a __bound__. In this round it may go only { $limit } move from the start. <<1,2>> lies
    deeper, so it is cut off, and the search backs up to try the next branch.
    .title = Set a bound
raise =
    Every branch within the bound has been tried, and none holds the goal. So the bound rises to
    { $next }, and the search starts all over again.
    .title = One move deeper
again =
    This is round { $round }, with a bound of { $limit }. The coloured line is the current branch.
    The faded tiles were reached last round and have been forgotten, so that work is done again.
    .title = Round after round
path =
    The path has { $moves } moves. None has fewer, or an earlier round would have found it. So it
    matches BFS with only a stack, at the price of { $expanded } steps for { $generated } tiles.
    .title = The fewest moves
