title = Jump points

waste =
    Here a straight move costs 10 and a diagonal 14. A* opens { $generated } tiles to find this path
    of cost { $cost }. Much is waste: many paths make the same moves in another order, and A* tries
    them all.
    .title = Many equal paths
scan =
    Jump point search keeps one order: diagonals first, then straight on. It __scans__ along each
    line, and looks sideways from each diagonal tile. Grey scans find nothing. Only { $count } tiles,
    where a path may need to turn, go on OPEN.
    .title = Scan, do not open
forced =
    The scan east stops at <<6,5>>. Were <<5,5>> free, a path could reach <<5,6>> diagonal first.
    The wall rules that out, so <<5,6>> is a __forced neighbour__, and <<6,5>> a __jump point__.
    .title = A wall forces a turn
path =
    The cost is again { $cost }, with only { $generated } tiles ever on OPEN. The trick needs every
    tile to cost the same: over grass or swamp, moves in another order would cost something else.
    .title = The same cost, a shorter list
