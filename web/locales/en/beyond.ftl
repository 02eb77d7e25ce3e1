# A message named `id-algorithm` takes the place of `id` for that algorithm.

## Bidirectional search

algorithm-bidirectional = Bidirectional A*
    .hint = The start and the goal search towards each other in turns. With { $h } = 0 both are Dijkstra.
before-bidirectional = Each side has its own OPEN: one holds the start, { $start }, and one the goal, { $goal }. They take turns, and ′ marks the goal's side.
why-bidirectional = It is lowest on the { $side ->
        [goal] goal's
       *[start] start's
    } side: { $equation }.
meeting = __The sides meet__ at { $node }, for a path of cost { $first } + { $second } = __{ $cost }__.
floor = The sides' lowest { $c } are { $near } and { $far }, so any other path costs at least { $floor }.
    .sum = The sides' lowest { $s } are { $near } and { $far }, so any other path costs at least { $floor }.
    .go-on = That could beat { $cost }, so the search goes on.
    .stop = That cannot beat { $cost }, so the search stops.
    .empty = One side's OPEN is empty, so no other path is left.
outcome-no-path-bidirectional = No path: one side's OPEN is empty, and the sides never met.
caption-meeting = {" "}· best so far { $cost }
legend-goal-side = goal's side ′
legend-meeting = best meeting
code-start-bidirectional = open the start and the goal, a side each
code-loop-bidirectional = while neither OPEN is empty, in turns
code-meet = if the sides meet, note the best path
code-stop-at-floor = if no path can beat the best, stop
code-fail-bidirectional = return the best path, if there is one

## Jump points

algorithm-jps = Jump points JPS
    .hint = A* that scans along lines and opens only the tiles where a path may turn. Every tile must cost the same.
why-jps = It is lowest on OPEN: { $equation }.
group-opened-jps = Its scans open { $count ->
        [one] the jump point { $nodes }
       *[other] { $nodes } as jump points
    }.
no-neighbours-jps = Every scan runs into a wall or the edge, and finds no jump point.
look-opened-jps = A scan stops at the jump point { $node }. It goes on OPEN with { $equation }.
forced = A scan stops at { $at } because the wall { $wall } makes { $neighbour } a __forced neighbour__.
legend-ray = scan
legend-forced = forced neighbour
code-each-neighbour-jps = for each onward or forced direction
code-skip-blocked-jps = scan to a jump point; if none, skip
error-jumps-need-grid = Jump points need a grid, because they skip along its rows, columns and diagonals. Choose another algorithm.
error-jumps-need-one-cost = Jump points need every tile to cost the same: over terrain or influence, a scan could pass a cheaper turn. Choose another algorithm, or clear those costs.

## IDA* and iterative deepening

algorithm-ida = IDA*
    .hint = Depth-first in rounds, cutting off any { $c } above a bound that rises each round. It gives up after 1,000,000 steps.
    .list = stack
algorithm-ids = Iterative deepening
    .hint = Depth-first in rounds, one move deeper each round. It finds the fewest moves, and gives up after 1,000,000 steps.
    .list = stack
before-ida = The stack holds only the start, { $start }. The first bound is its { $c }, which is __{ $limit }__.
before-ids = The stack holds only the start, { $start }. The first round may go __{ $limit }__ moves deep.
why-ida = Round { $round }, bound __{ $limit }__. It is on top of the stack: { $equation }.
why-ids = Round { $round }, bound __{ $limit }__. It is on top of the stack, with { $equation }.
discarded-ida = A new round forgets the { $count } on CLOSED.
discarded-ids = { discarded-ida }
group-beyond = { $nodes } { $count ->
        [one] is
       *[other] are
    } past the bound and cut off.
group-improved-ids = It reaches { $nodes } in fewer moves.
group-reopened-ids = It reaches { $nodes } in fewer moves, so { $count ->
        [one] that returns
       *[other] they return
    } to the stack.
changed-ids = { $node }
look-beyond = Neighbour { $node } would have { $equation }. That is past the bound of { $limit }, so it is cut off.
look-improved-ids = Neighbour { $node } is on the stack, but this way takes fewer moves. It moves to the top with { $equation }.
look-reopened-ids = Neighbour { $node } is on CLOSED, but this way takes fewer moves. It returns to the stack with { $equation }.
raise-ida = The stack is empty. __The bound rises to { $next }__, the least { $c } that was cut off, and the start is pushed again.
raise-ids = The stack is empty. __The bound rises to { $next }__, and the start is pushed again.
outcome-no-path-ida = No path: a whole round left nothing beyond the bound.
outcome-no-path-ids = { outcome-no-path-ida }
outcome-gave-up-ida = Gave up at the limit of 1,000,000 steps: each round repeats all the work before it.
outcome-gave-up-ids = { outcome-gave-up-ida }
caption-round = {" "}· round { $round }, bound { $limit }
legend-cut = past the bound of { $limit }
code-start-ida = bound = the start's { $c }; push the start
code-start-ids = bound = 0; push the start
code-take-ida = move its top { node } to CLOSED
code-take-ids = { code-take-ida }
code-discard-ida = if it is the start, forget the last round
code-discard-ids = { code-discard-ida }
code-each-neighbour-ida = for each neighbour, last first
code-each-neighbour-ids = { code-each-neighbour-ida }
code-cut-off = if new and its { $c } > bound, cut it off
code-cut-off-ids = if new and its depth > bound, cut it off
code-open-new-ida = if new, push it on the stack
code-open-new-ids = { code-open-new-ida }
code-update-ids = if seen but shallower, push it again
code-raise-bound = if OPEN is empty and any was cut off, raise the bound and push the start
code-update-ida = if seen but cheaper, push it again
