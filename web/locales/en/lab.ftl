side-code = Back to the pseudocode
side-lab = Heuristic lab
side-tree = Search tree

## Formulas

heuristic-formula = Your own formula
formula = Formula for { $h }
    .grid = dx and dy are the columns and rows to the goal. Use + - * / ^, abs, min, max and sqrt.
    .graph = h is the given value; dx and dy are distances to the goal's position. Use + - * / ^, abs, min, max and sqrt.
error-bad-formula = { $why ->
        [expected-value] A number, dx, dy, h or a function should come here
        [expected-operator] An operator (+ - * / ^) should come here
        [unclosed-bracket] This bracket is never closed
        [unopened-bracket] This bracket was never opened
        [needs-brackets] This function needs brackets after its name
        [takes-one] This function takes one value
        [takes-two] This function takes two or more values, with commas between them
        [too-long] The formula is too long from here on
        [too-deep] The brackets nest too deep here
       *[unknown-name] Unknown name: use dx, dy, h, abs, min, max or sqrt
    } (character { $character }).
error-formula-not-finite = The formula does not give a finite number at { $place }.
error-formula-too-large = At { $place } the formula, times any weight, is over the limit of { $limit }.
error-formula-too-slow = This formula would take too long to check on a map this large. Simplify it.
error-formula-needs-positions = dx and dy need a position for every node, and “{ $name }” has none.
error-needs-map-or-graph = This needs a grid or a graph.

## Layers and verdicts

layer = Show on the board
    .reading = { $node }: { $h } = { $estimate }, true cost { $h }* = { $distance }, { $h }* − { $h } = { $gap }
layer-search = Search
layer-h = { $h }
    .legend = { $h }, the estimated cost to the goal. More colour is farther.
layer-distance = True { $h }*
    .legend = { $h }*, the true cost to the goal. More colour is farther; ∞ is cut off.
layer-gap = { $h }* − { $h }
    .legend = { $h }* − { $h }: blue is an underestimate, 0 exact, red and negative an overestimate.
auditing = Working out the true costs
admissible =
    .yes = ✓ Admissible here.
    .no = ✗ Not admissible.
    .because = { $h } never exceeds the true cost { $h }*.
    .witness = At { $node }, { $h } = { $estimate } but the true cost is only { $distance }{ $count ->
        [1] {""}
       *[other] {" "}(the worst of { $count })
    }.
consistent =
    .yes = ✓ Consistent here.
    .no = ✗ Not consistent.
    .because = No move lowers { $h } by more than it costs.
    .witness = { $node } → { $to } costs { $cost }, yet { $h } falls from { $estimate } to { $after }{ $count ->
        [1] {""}
       *[other] {" "}(the worst of { $count })
    }.
    .goal = At the goal { $node }, { $h } is { $estimate } and must be 0.
sweep = Chart of work against path cost.
    .weight = Weight { $weight }
    .point = Weight { $weight }: { $expanded } expanded, cost { $cost }
    .greedy = nearly greedy

## The tree

tree = Numbers show { $score }. __+n__ unfolds; ✕ marks an old parent.
    .skipped = { $count } more
    .former = was under { $former }
    .unfold = Unfold { $count } more under { $name }
