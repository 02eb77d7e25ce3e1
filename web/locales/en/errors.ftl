error-unknown-option = There is no option “{ $name }”.
error-unknown-choice = { $option } cannot be “{ $value }”. Use one of { $allowed }.
error-bad-number = “{ $value }” { $why ->
        [negative] is negative
        [too-precise] has more than 3 decimals
        [too-large] is over the limit of 100,000
       *[not-a-number] is not a number
    }.
error-weight-too-large = The weight may be at most { $limit }.
error-bad-order = The order “{ $value }” must name every allowed direction once, as in { $example }.
error-grid-size = A map of { $height } rows and { $width } columns is outside the limits: each must be from 1 to { $limit }.
error-grid-too-costly = The tiles' costs add up to more than the limit of { $limit }.
error-graph-size = A graph may have up to { $nodes } nodes and { $edges } edges.
error-bad-position = “{ $text }” is not a position. Write two numbers, as in 6,5.
error-outside-map = ({ $text }) is outside the map, which runs from ({ $first }) to ({ $last }).
error-unknown-node = No node is named “{ $name }”.
error-start-on-wall = The start is on a wall.
error-goal-on-wall = The goal is on a wall.
error-empty-cell = A link joins two pieces, and this cell is empty.
error-same-cell = A link joins two different cells.
