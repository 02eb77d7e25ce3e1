title = Review and lab
behind = By { $s } alone
ahead = By { $h } alone
together = By { $s } + { $h }

idea =
    Answer each question yourself, then let the experiment check you. Three searches differ only
    in the score by which they choose. Which will find the cheapest path, and which will work
    least?
    .title = What is A*'s core idea?
idea-answer =
    { $s } alone is right but slow: { $slow } tiles. { $h } alone is quick but pays { $dear }
    instead of { $cost }. Their sum rates the __whole path__ through a tile, and finds the
    cheapest with { $astar } tiles.
    .title = Look back and look ahead
differs =
    BFS, DFS and A* run the same loop: take a tile from OPEN, and add its neighbours. A swamp lies
    ahead. Which of them will notice?
    .title = How does it differ from other searches?
differs-answer =
    BFS takes the oldest tile and DFS the newest, blind to cost and to the goal: they pay { $bfs }
    and { $dfs }. A* orders OPEN by what it knows of the problem, and pays { $astar }. That is
    __heuristic search__.
    .title = Only the order of OPEN
efficient =
    Dijkstra's algorithm and A* will both find a cheapest path. Which tiles can A* leave out and
    still be sure? Watch its numbers.
    .title = In what sense is it efficient?
efficient-answer =
    The path costs { $cost }, and A* examined no tile with { $c } above that. A tile below it
    might hide a cheaper path, so with this consistent { $h }, no search that guarantees the
    cheapest could skip one.
    .title = It examines what it must
fastest =
    Here nothing is in the way. Greedy best-first search looks only at { $h }. Beside it are two
    A* searches that break ties differently. Will either beat it?
    .title = When is it not the fastest?
fastest-open =
    Best-first examines just { $greedy } tiles. To A* every tile ties at { $c } = { $cost }, and
    taking the oldest first, it examines all { $astar }. Preferring the lower { $h } among ties
    only draws level.
    .title = When the way is plain
fastest-maze =
    In this maze the goal looks near, but the way to it leads away. A* examines the same
    { $astar } tiles as BFS. Nothing is saved, and A* must also work out scores and keep OPEN
    sorted.
    .title = When { $h } is no help
lab =
    Press __Try it yourself__ and draw mazes of your own: one with a detour, one with terrain, one
    with no path. Then program A* on an array of tile costs, and test its output with __Check my
    program__ in Practice.
    .title = The lab: build it
report =
    Run BFS, DFS and A* on every maze, then A* with other heuristics. Report the tiles examined,
    the peak of OPEN and the path's cost, as in the table below, and explain the differences.
    .title = The lab: measure and report
