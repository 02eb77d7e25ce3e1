practice-exercise = Exercise
practice-new = New exercise
practice-begin = Start
practice-task = What to practise
practice-task-next = Pick the next { node }
    .hint = The scores are worked out for you.
practice-task-scores = Fill in the scores
    .hint = Each { node } is picked for you, and you score its neighbours.
practice-task-whole = Run the whole search
    .hint = You pick each { node }, put its neighbours on OPEN and score them.
practice-source = Map
practice-source-grid = A generated grid
practice-source-graph = A generated graph
practice-source-own = My scene in Explore
    .hint = With its own rules, algorithm and options.
practice-level = Level
practice-level-easy = Easy
    .hint = A few steps.
practice-level-medium = Medium
    .hint = Has a tie and a detour.
practice-level-hard = Hard
    .hint = Longer, with a tie, a detour and, for A*, Dijkstra and DFS, an update on OPEN.
practice-fixed-ties = Ties must follow the tie rule
practice-recipe = { $level } { $ground ->
        [graph] graph
       *[grid] grid
    }, seed { $seed }
practice-own = Custom exercise
practice-terms = Rules of this exercise
practice-step = Step { $step }.
practice-so-far = { $right } of { $asked } right
practice-submit = Check
practice-hint = Hint
practice-reveal = Show answer
practice-marked = Marked:
practice-none = none
practice-not-numbers = Write a number in each box, such as 4, 2.41 or 1+√2.
practice-return = Back to the question
practice-replies = Answers at step { $step }
practice-no-replies = Nothing was asked at step { $step }
practice-score = { $right } of { $asked } right at the first try
practice-tally = Wrong answers: { $mistakes } · Hints: { $hints } · Answers shown: { $revealed }
practice-unfinished = Not finished: it stops at step { $step }.
practice-cut-short = The search goes on, but an exercise ends after { $step } steps.
practice-limit = The exercise ends after { $step } steps, even if the search is not over.
practice-mistakes = Mistakes
practice-student = Your name
practice-hand-in = Hand in
    .hint = Send this to your teacher. It holds the exercise, your name and every answer.
practice-share = Share exercise
    .hint = Send this to your class. It holds the exercise, and none of your answers.
practice-bad-link = This link cannot be opened. { $why }
practice-again = Try again
practice-next = Next exercise
practice-work-of = { $named ->
        [true] { $student }’s attempt
       *[false] An unsigned attempt
    }
practice-replay = Press Restart, then Step or Play, to replay it with every answer.
practice-do-it = Do this exercise myself
practice-unsaved = This browser cannot save your answers. They are lost if you close or reload the page.
tone-right = Correct:
tone-wrong = Wrong:
tone-help = Help:

## Rules

comma = {", "}
semicolon = {"; "}
way-n = up
way-ne = up-right
way-e = right
way-se = down-right
way-s = down
way-sw = down-left
way-w = left
way-nw = up-left
terms-moves-4 = Move up, down, left or right, at cost { $diagonal ->
        [d14] 10
       *[other] 1
    }.
terms-moves-8 = { $diagonal ->
        [d14] A straight move costs 10 and a diagonal 14.
        [dsqrt2] A straight move costs 1 and a diagonal √2.
       *[d1] Move in 8 directions, each at cost 1.
    }
terms-cut = A diagonal may pass one wall, but not between two.
terms-avoid = A diagonal may not pass a wall's corner.
terms-squeeze = A diagonal may pass even between two walls.
terms-terrain = Multiply by the cost of the tile entered: { $costs }.
terms-influence-listed = Influence adds to the cost of these tiles: { $tiles }.
terms-influence-shown = Influence adds to the cost of the red tiles; point at one to see how much.
terms-tens = { $diagonal ->
        [d14] {", "}times 10
       *[other] {""}
    }
terms-h-zero = { $h } is 0.
terms-h-manhattan = { $h } is the rows plus the columns to the goal{ terms-tens }.
terms-h-chebyshev = { $h } is the larger of the rows and the columns to the goal{ terms-tens }.
terms-h-euclidean = { $h } is the straight-line distance to the goal{ terms-tens }.
terms-h-octile = { $h } is the way to the goal over empty ground: { $diagonal ->
        [d14] 14 for each diagonal and 10
       *[other] √2 for each diagonal and 1
    } for each straight move.
terms-h-formula = { $h } = { $formula }.
terms-h-given = { $h } is given: { $values }.
terms-weight = { $c } = { $s } + { $weight } × { $h }.
terms-update = A closed { node } is never reopened.
terms-never = A { node } keeps its first { $s } and parent.
terms-generate = Stop as soon as the goal is on OPEN.
terms-any-tie = { $rule ->
        [bfs] Neighbours may join the queue in any order.
        [dfs] Neighbours may be pushed in any order.
       *[other] In a tie, any of the tied may go first.
    }
terms-ties = { $rule ->
        [bfs] Neighbours join the queue in order.
        [dfs] The first neighbour goes on top; one already on the stack moves up.
        [newest] In a tie, the last to enter OPEN goes first.
        [low-h] In a tie, the lowest { $h } goes first, then the first to enter OPEN.
       *[oldest] In a tie, the first to enter OPEN goes first.
    }
terms-order-grid = Order of neighbours: { $order }.
terms-order-named = Neighbours are looked at in alphabetical order.
terms-order-listed = Order of neighbours: { $nodes }.

## Questions and answers

ask-pick = Which { node } is taken next? Choose it on the board or in OPEN.
ask-neighbours = Mark on the board each neighbour of { $node } that goes on OPEN{ $again ->
        [cheaper] {" "}or gets a lower { $s }
        [dfs] {" "}or moves to its top
       *[other] {""}
    }.
ask-scores = Give { $scores } for { $node }, reached from { $parent }.
feedback-right = { $tied ->
        [0] Right.
        [one] Right. It ties with one other, and the search goes on from your choice.
       *[other] Right. It ties with { $tied } others, and the search goes on from your choice.
    }
feedback-revealed = The answer was { $answer }.
feedback-revealed-last = The last answer was { $answer }.
feedback-tie-rule = { $node } ties with { $best }, which goes first. { terms-ties }
feedback-not-a-neighbour = No move leads straight to { $node }: it is not a neighbour.
refused-wall = { $node } is a wall.
refused-unseen = { $node } is not on OPEN: the search has not reached it.
refused-closed = { $node } is on CLOSED: it has been expanded already.
refused-discarded = { $node } was thrown away, and is no longer on OPEN.
refused-higher = { $node } has { $letter } = { $own }, but { $best } has { $least }.
refused-not-oldest = A queue gives up its oldest. { $node } joined at step { $since }, but { $best } at step { $bestSince }.
refused-not-newest = A stack gives up its newest. { $node } was pushed at step { $since }, but { $best } at step { $bestSince }.
extra-wall = { $node } is a wall, so it is skipped.
extra-corner = The diagonal to { $node } would pass a wall's corner.
extra-left-open = { $node } is already on OPEN{ extra-because }
extra-left-closed = { $node } is on CLOSED{ extra-because }
extra-because = { $compared ->
        [yes] {" "}with { $s } = { $previous }. This way costs { $offered }, which is no cheaper.
       *[no] , and this search leaves it there.
    }
missed-opened = You missed { $node }: it is on neither list, so it goes on OPEN.
missed-improved = You missed { $node }: it is on OPEN with { $s } = { $previous }, and this way is cheaper.
missed-reopened = You missed { $node }: it was closed with { $s } = { $previous }, but this way is cheaper.
missed-moved = You missed { $node }: it is already on the stack, and moves to the top.
slip-last-move-only = { $s } counts from the start, not just the last move.
slip-forgot-move = That is the parent's { $s }. Add the cost of the move.
slip-kept-old-s = That is its old { $s }. Work it out by the new way.
slip-ignored-terrain = { $s } misses the terrain: a move costs its length × the cost of the tile entered.
slip-diagonal-as-straight = { $s } is too low: this move is a diagonal, which costs more.
slip-wrong-s = { $s } is not right: it is the parent's { $s } plus the cost of the move.
slip-depth = The depth counts moves from the start: it is the parent's depth plus 1.
slip-parents-h = That is the parent's { $h }. Each { node } has its own.
slip-counted-no-diagonals = For { $h } you added rows and columns, but this { $h } allows diagonals.
slip-counted-diagonals = For { $h } you took only the larger of rows and columns. This { $h } counts both.
slip-wrong-h = { $h } is not right. { $world ->
        [grid] It measures from this tile to the goal, ignoring walls and terrain.
       *[other] On a graph it is given: see the rules.
    }
slip-forgot-weight = { $c } misses the weight: it is { $s } + { $weight } × { $h }.
slip-wrong-c = Your { $s } and { $h } are right, but { $c } does not add up.
hint-score = Look for the lowest { $letter } on OPEN. It is { $least }.
hint-since = { $step ->
        [0] OPEN holds only the start.
       *[other] Take the { $algorithm ->
            [bfs] oldest
           *[other] newest
        }: one that step { $step } put on OPEN.
    }
hint-count = New to OPEN: { $new }. Known, but changed: { $changed }.
hint-s = The parent's { $s } is { $parent }, and the move costs { $step }.
hint-depth = The parent's depth is { $parent }.
hint-h = Rows to the goal: { $rows }; columns: { $columns }.
hint-given = { $h } is given in the rules.
hint-c = { $c } = { $s } + { $h }.
hint-weighted = { $c } = { $s } + { $weight } × { $h }.

## Worksheets

sheet-menu = Worksheets
sheet-count = Number of different sheets
sheet-print = Print exercises
sheet-print-key = Print answer key
sheet-how = One A4 page each. The print dialog can also save a PDF. The same settings give the same sheets and key.
sheet-title = Exercise { $number }: { $algorithm }
sheet-key-title = Answer key { $number }: { $algorithm }
sheet-name = Name
sheet-class = Class
sheet-date = Date
sheet-task = Search from { $start } to { $goal } with { $algorithm }. Fill in a row for each step, then give the path and its cost.
sheet-coords = Positions are { $coords }. Dark tiles are walls.
sheet-lists = List OPEN in the order it will be taken, with each { $letter }{ sheet-closed }.
sheet-lists-plain = List OPEN from the top of the stack{ sheet-closed }.
sheet-closed = { $world ->
        [graph] , and CLOSED newest first
       *[other] {""}
    }
sheet-step = Step
sheet-taken = To CLOSED
sheet-after = { $list } after the step
sheet-path = Path
sheet-cost = Cost

## Checking a program

check-title = Check my program
check-listing = My program printed
check-listing-order = The order of expansion
check-listing-path = Its path
check-output = Paste its output
check-run = Check
check-task = { $algorithm } from { $start } to { $goal }, on this map.
check-clear = Clear
check-long = The box shows only the start. All { $length } characters are checked.
check-edit = Change the map
check-how = Run your program on this map, with this algorithm and these rules, and paste what it prints. Any tie-breaking is accepted.{ $world ->
        [grid] {" "}Positions are read as { $coords }; Settings changes that.
       *[other] {""}
    }
check-right-order = This order is right.
check-right-path = This path is right.
check-right-none = Right: there is no path.
check-wrong-order = Step { $step } is impossible.
check-wrong-path = The path breaks at its { node } number { $step }.
check-wrong-dear = The path is legal, but not a best one.
check-wrong-incomplete = The answer is incomplete.
check-line = Line { $line }
check-allowed = Allowed here: { $nodes }.
check-cheapest = It costs { $cost }, which is the cheapest.
check-dearer = It costs { $cost }; the cheapest costs { $cheapest }.
check-unpromised = It costs { $cost }. The cheapest costs { $cheapest }, which this search does not promise to find.
check-habits = Accepted as printed: { $habits }.
check-cause = { $count ->
        [0] This explains the whole answer
        [one] This explains the whole answer
       *[other] Any of these explains the whole answer
    }
check-coords-only = The search is right, but its positions are written another way.
check-coords-first = The positions are written another way.
check-coords = Check again as { $coords }
check-as-set = Read as Settings has it:
fault-no-such-node = { $world ->
        [grid] ({ $node }) is outside the map.
       *[other] No node is named { $node }.
    }
fault-after-end = The search is over before { $node }.
fault-incomplete = It is right as far as it goes, but stops before the end.
fault-not-a-neighbour = No move leads from { $from } to { $node }.
fault-cuts-corner = The diagonal from { $from } to { $node } passes a wall's corner.
fault-loop = It comes to { $node } a second time.
fault-costlier = It reaches { $node } at cost { $cost }, where { $least } is possible.
fault-longer = It reaches { $node } in { $moves } moves, where { $least } will do.
habit-no-start = no start
habit-no-goal = no goal
habit-repeats = repeats
habit-backwards = backwards
habit-stops-on-sight = stopping once the goal is opened
habit-marks-on-push = marking on push
bug-swapped = Rows and columns are swapped.
bug-zero-based = The program counts from 0, not 1.
bug-one-based = The program counts from 1, not 0.
bug-four-moves = It moves in 4 directions, but this task has 8.
bug-eight-moves = It moves in 8 directions, but this task has 4.
bug-stops-on-generate = It stops as soon as the goal is on OPEN. Stop when the goal is taken.
bug-no-update = It never updates a { node } on OPEN when it finds a cheaper way.
bug-no-reopen = It treats CLOSED as final, which is safe only if { $h } is consistent.
bug-manhattan = It uses Manhattan distance, which overestimates with diagonals.
bug-drops-s = It drops { $s } and goes by { $h } alone.
bug-queue = It takes the oldest on OPEN, as BFS does.
bug-stack = It takes the newest on OPEN, as DFS does.
bug-drops-h = It leaves out { $h } and goes by { $s } alone.
bug-missing-abs = Its { $h } lacks an abs.
bug-other-corners = It has another rule for passing a wall's corner.
bug-other-diagonal = It has another cost for diagonals.
bug-other-heuristic = It has another { $h } than this task.
bug-is-path = This is a right path, not an order of expansion.
bug-is-order = This is a right order of expansion, not a path.

error-needs-grid-or-graph = This needs a grid or a graph, not a link board.
error-needs-lecture-algorithm = This works with A*, Dijkstra, best-first, BFS, DFS and local best. Choose one of them.
error-no-nodes = No { node } was found in the output. Write positions such as (6,5), or a graph's names.
error-unpaired-numbers = Line { $line }, “{ $text }”, does not divide into positions. Print each as (6,5).
error-answer-too-long = The output is over the limit of { $limit } MB.
error-too-large-to-print = A worksheet takes up to { $nodes } tiles or nodes, and { $steps } steps.
error-bad-link = This is not an exercise or an attempt that this version can open.
