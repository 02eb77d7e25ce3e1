title = Common mistakes
part = Putting it together
wrong = ✗ Wrong
right = ✓ Right

intro =
    Most beliefs in this lesson come from articles about A*, and a tiny map refutes each. The
    wrong search runs beside the right one. First, by eye: what is the cheapest way from <<S>> to
    <<G>>?
    .title = Plausible, and wrong
early =
    The first step puts <<G>> on OPEN by the direct edge, at cost __{ $wrong }__. Stop there, and
    the way through <<A>>, at cost __{ $right }__, is never tried. Stop only when the goal is
    taken from OPEN.
    .title = “Stop once the goal is on OPEN”
no-update =
    <<A>> offers <<G>> a cheaper way. A search that skips nodes already on OPEN keeps the first
    cost, __{ $wrong }__. Compare, then change both { $s } and the parent, and the cost is
    __{ $right }__.
    .title = “A node on OPEN needs no update”
bfs =
    BFS finds the fewest moves, not the lowest cost: here one move that costs __{ $wrong }__. With
    { $h } = 0, A* is Dijkstra's algorithm, which finds __{ $right }__. They are sure to agree
    only if all moves cost the same.
    .title = “With { $h } = 0, A* is BFS”
closed =
    <<A>> has { $h } = { $guess }, which is not too high, but it let <<B>> be closed first, with
    { $s } = { $old }. Now <<A>> reaches <<B>> for { $new }. Only the right search puts <<B>> back
    on OPEN.
    .title = “A closed node is final”
consistent =
    Without reopening, the path costs __{ $wrong }__, not __{ $right }__. Closed nodes are sure to
    be final only if { $h } is __consistent__: along an edge it never drops by more than the edge
    costs. From <<A>> to <<B>> it does.
    .title = Admissible is not enough
manhattan =
    It counts a diagonal as two moves, so at the start it guesses { $guess } for a trip that costs
    __{ $right }__. Misled, A* returns __{ $wrong }__. With diagonals, use octile distance, which
    counts them at their true length.
    .title = “Manhattan suits diagonals too”
greedy =
    Going by { $h } alone is greedy best-first search. It does examine fewer tiles, { $less }
    against { $more }, but it forgets how far it has walked. Its path costs __{ $wrong }__, not
    __{ $right }__.
    .title = “Dropping { $s } only makes it faster”
four =
    One article's program scans 8 directions on this maze, and the article prints a path of
    __{ $moves }__ moves. That is the answer for 4 directions, shown here.
    .title = “The printed answer must be right”
eight =
    With 8 directions the same maze takes only __{ $moves }__ moves. Before you compare your
    program with anyone's answer, agree on the rules: the directions, the cost of a diagonal, and
    corners.
    .title = Check the rules first
