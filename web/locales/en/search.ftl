node = { $world ->
        [grid] tile
       *[other] node
    }
depth = depth
next = next
scroll-list = Rows of { $list }
and-more = { $count } more
several = { $count } { node }s

## The board

board = Board. Arrow keys move the cursor.
zoom-in = Zoom in
zoom-out = Zoom out
fit = Fit the whole map
follow = Follow the search
legend-parent = parent
legend-c = { $c } = { $s } from the start + { $h } to the goal
legend-weighted = { $c } = { $s } from the start + { $weight } × { $h } to the goal
legend-h = { $h } estimates the cost to the goal
legend-s = { $s } is the cost from the start
legend-depth = numbers are depths: moves from the start
shows-c = Numbers show { $c } = { $s } + { $h }
shows-weighted = Numbers show { $c } = { $s } + { $weight } × { $h }
shows-h = Numbers show { $h }, the estimate to the goal
shows-s = Numbers show { $s }, the cost from the start
zoom-for-numbers = Zoom in to see the numbers
shows-depth = Numbers show depth: moves from the start
detail-terrain = { $terrain ->
        [0] wall
        [1] ground 1
        [3] grass 3
        [5] swamp 5
       *[other] terrain { $terrain }
    }
detail-open = on OPEN
detail-closed = on CLOSED
detail-discarded = discarded
detail-cost = { $s } = { $cost }
detail-parent = parent { $parent }

## A step

before-title = Before step 1
before = OPEN holds only the start, { $start }, and CLOSED is empty. Press __Step__ to examine it.
step-title = Step { $step }: examine { $node }
goal-title = Step { $step }: { $node } is the goal
why-astar = It is lowest on OPEN: { $equation }.
why-dijkstra = It is cheapest on OPEN: { $equation }.
why-greedy = It looks nearest the goal: { $equation }.
why-local-best = It looks nearest the goal: { $equation }.
why-bfs = It is at the front of the queue, with { $equation }.
why-dfs = It is on top of the stack, with { $equation }.
tie-oldest = It ties with { $rivals }, but is older.
tie-newest = It ties with { $rivals }, but is newer.
tie-low-h = It ties with { $rivals }, but has a lower { $h }.
tie-low-h-then-oldest = It ties with { $rivals }, but is the oldest with the lowest { $h }.
discarded = { $count ->
        [one] The other { node } on OPEN is
       *[other] The other { $count } on OPEN are
    } thrown away.
no-neighbours = It has no neighbours to look at.
group-opened = It opens { $nodes }.
changed = { $node } ({ $s } from { $old } to { $new })
group-improved = It is a cheaper way to { $nodes }.
group-reopened = It is a cheaper way to { $nodes }, which { $count ->
        [one] returns
       *[other] return
    } to OPEN.
group-moved = { $nodes } { $count ->
        [one] moves
       *[other] move
    } to the top.
group-left-open = { $nodes } { $count ->
        [one] is
       *[other] are
    } already open{ $compared ->
        [yes] , and no cheaper this way
       *[no] {""}
    }.
group-left-closed = { $nodes } { $count ->
        [one] is
       *[other] are
    } closed.
group-wall = { $nodes } { $count ->
        [one] is { $world ->
            [board] a piece in the way
           *[other] a wall
        }
       *[other] are { $world ->
            [board] pieces in the way
           *[other] walls
        }
    }.
group-corner = A wall's corner bars the way to { $nodes }.

## One neighbour

look-opened = Neighbour { $node } is new. It goes on OPEN with { $equation }, and its arrow points here.
look-improved = Neighbour { $node } is on OPEN with { $s } = { $old }. This way costs only { $new }, so it takes that and a new parent: { $equation }.
look-reopened = Neighbour { $node } was closed with { $s } = { $old }. This way costs only { $new }, so it returns to OPEN: { $equation }.
look-moved = Neighbour { $node } is already on the stack. It moves to the top with a new parent and { $s } = { $new }.
look-left-open = Neighbour { $node } is already on OPEN{ left-because }
look-left-closed = Neighbour { $node } is on CLOSED{ left-because }
left-because = { $verdict ->
        [no-cheaper] {" "}with { $s } = { $old }. This way costs { $new }, which is no cheaper, so it is left.
        [ignored] {" "}with { $s } = { $old }. This way costs only { $new }, but under these options it is left.
       *[unasked] , so it is left.
    }
look-wall = Neighbour { $node } is { $world ->
        [board] a piece in the way
       *[other] a wall
    }, so it is skipped.
look-corner = The diagonal to { $node } would pass a wall's corner, so it is skipped.

## The end

outcome-found = Found a path of { $moves } { $moves ->
        [one] move
       *[other] moves
    }, at cost { $cost }.
outcome-no-path = No path: OPEN is empty.
outcome-stuck = Stuck: OPEN is empty, and this search never goes back.
outcome-gave-up = Gave up: the step limit is reached.
quality-checking = Working out the cheapest cost…
quality-cheapest = { $sure ->
        [yes] It is a cheapest path.
       *[no] It is a cheapest path here, but that is not guaranteed.
    }
quality-dearer = It is not a cheapest path: that costs __{ $cheapest }__.
quality-missed = Yet a path exists, at cost __{ $cheapest }__.
quality-none-exists = The goal cannot be reached from the start.
flaw-ignores-cost = This algorithm does not go by the cost so far.
flaw-overestimates = { $heuristic } overestimates under these rules.
flaw-weighted = A weight of { $weight } makes { $h } overestimate.
flaw-stops-early = It stops as soon as the goal is opened.
flaw-never-updates = It never updates a { node } on OPEN.
flaw-never-reopens = It never reopens a closed { node }.
flaw-given-h = The given { $h } overestimates somewhere.
zigzag = The zigzag is as cheap as a straight line, because here a diagonal costs 1 too.
    .short = A diagonal costs 1 too, so the zigzag is as cheap
short-checking = Cost { $cost }
short-cheapest = ✓ Cost { $cost }, cheapest
short-dearer = Cost { $cost }, best is { $cheapest }
short-no-path = No path
short-stuck = Stuck
short-gave-up = Gave up

## Pseudocode

pseudocode = Pseudocode
code-start = put the start on OPEN
code-loop = while OPEN is not empty
code-take = move { $algorithm ->
        [bfs] its oldest { node }
        [dfs] its newest { node }
        [dijkstra] its lowest { $s }
        [greedy] its lowest { $h }
        [local-best] its lowest { $h }
       *[astar] its lowest { $c }
    } to CLOSED
code-test-taken = if it is the goal, follow its parents
code-discard = throw away the rest of OPEN
code-each-neighbour = for each neighbour{ $algorithm ->
        [dfs] , last first
       *[other] {""}
    }
code-skip-blocked = if blocked, skip it
code-open-new = if new, { $algorithm ->
        [bfs] add it to the queue
        [dfs] push it on the stack
       *[other] score it and open it
    }
code-update = if open but cheaper now, update it
code-reopen = if closed but cheaper, reopen it
code-move-to-top = if open, move it to the top
code-leave = otherwise leave it
code-test-opened = if the goal is open, follow its parents
code-fail = { $algorithm ->
        [local-best] the search is stuck
       *[other] there is no path
    }

## Compare

pane = Pane { $number }: { $name }
ready = Ready
examining = At { $node }
scoreboard = Comparison
expanded = Expanded
generated = Generated
peak-open = Peak OPEN
path-steps = Path steps
path-cost = Path cost
