title = Search from both ends
part = Beyond the lecture

intro =
    Two small ripples cover less ground than one large one. So run { $roots } searches, one from the
    start and one backwards from the goal. Here { $h } is 0, so each is Dijkstra.
    .title = Two searches
turns =
    The sides take turns. On the goal's side, marked ′, { $s } is the cost from a tile __to the
    goal__. A tile that both sides reach joins their two halves into a path.
    .title = Two frontiers
contact =
    The sides first touch in the swamp at <<2,5>>, for a path of cost { $cost }. It is tempting to
    stop. But the lowest scores of the two sides add up to only { $near } + { $far } = { $floor }, so a cheaper path
    may still be hiding.
    .title = First contact is not enough
better =
    And there is one: the sides meet again at <<1,5>>, for { $cost }. That is the best so far. The
    lowest scores now add up to { $near } + { $far } = { $floor }, so it is still not proved.
    .title = A better meeting
stop =
    Now the lowest scores add up to { $near } + { $far } = { $floor }. Any path not yet seen costs at least that, so none
    can beat { $cost }. __Stop when nothing on OPEN can beat the best path__, not when the sides touch.
    .title = The true stopping rule
