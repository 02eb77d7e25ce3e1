title = IDA*

intro =
    IDA* is iterative deepening with a heuristic: its bound limits { $c } = { $s } + { $h } rather
    than depth. No path can cost less than the start's own { $c }, so the first bound is { $limit }.
    .title = A bound on the score
cut =
    <<{ $kept }>> keeps { $c } = { $limit } and goes on the stack. The other neighbours would score
    { $sum }, which is past the bound, so they are __cut off__.
    .title = Cut off the rest
raise =
    The wall ends this branch, and the stack is empty. The bound rises to the __least score that was
    cut off__, { $next }. Anything less would only repeat this round.
    .title = Raise the bound
branch =
    In round { $round } the bound of { $limit } is enough to get round the wall. The search dives
    along one branch, drawn in colour. Nothing is sorted: it takes whatever is on top of the stack.
    .title = One branch at a time
path =
    The goal is reached at cost { $cost }. Every lower bound failed, so no path is cheaper. IDA* trades
    A*'s sorted list for repeated work. That pays in huge puzzles, and seldom on a map.
    .title = Cheapest, without sorting
