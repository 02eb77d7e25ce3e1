title = The spider and the human
part = How search works

intro =
    The spider wants to reach the human, and a wall is in the way. It can move to any touching
    tile, diagonals too. A* keeps two lists: OPEN for tiles waiting to be examined, and CLOSED
    for those that are done.
    .title = Find a way round
neighbours =
    The start, <<{ $start }>>, has moved to CLOSED, and its { $count } neighbours are on OPEN.
    Each has an arrow to its __parent__, the tile it was reached from. The arrows will lead us
    back when we find the human.
    .title = Open the neighbours
scores =
    Look at <<5,6>>. { $s } = { $so-far } counts the moves from the start. { $h } = { $ahead }
    guesses the moves still to go, as if there were no wall. Their sum, { $c } = { $sum }, is the
    large number: the hoped-for cost of a path through this tile.
    .title = Score each tile
lowest =
    A* always examines the tile with the lowest { $c }. <<{ $taken }>> shared { $c } = { $sum }
    with { $tied } others, and won because it entered OPEN first. It opens { $opened } more tiles.
    .title = Lowest score first
nothing-new =
    <<{ $taken }>> is next. Each of its neighbours is a wall or is on a list already, so it opens
    nothing. It still moves to CLOSED, and will not be examined again.
    .title = Nothing new here
gap =
    <<{ $taken }>> can reach <<4,3>>, at the end of the wall. But that tile scores
    { $c } = { $sum }, and OPEN still has tiles with { $c } = { $lower }. It must wait its turn.
    .title = A way past the wall
fives =
    All tiles with { $c } = { $done } have now been examined, and none got past the wall. So no
    path can cost as little as { $done }. The lowest score left on OPEN is { $next }.
    .title = The cheap hopes run out
sixes =
    Tiles with { $c } = { $sum } are taken oldest first, even those behind the spider. One of them,
    <<{ $parent }>>, has opened <<{ $first }>> on the far side of the wall, and that is next.
    .title = Try the next score
round =
    From <<{ $taken }>> the way is clear. Each move towards the human adds as much to { $s } as it
    takes from { $h }, so { $c } stays at __{ $sum }__. Tiles off to the side score more, and wait.
    .title = Round the end of the wall
closer =
    <<{ $one }>> and then <<{ $other }>> are examined. The tiles they lead to have
    { $h } = { $ahead }: they touch the human.
    .title = Closing in
not-yet =
    <<{ $parent }>> put the human's tile on OPEN, yet <<{ $second }>> and <<{ $third }>> were still
    examined. A* stops only when the goal is __taken__ from OPEN. Until then a cheaper way could
    turn up.
    .title = Seen is not found
path =
    Follow the arrows from the human: { $s } counts down from { $cost } to { $zero }. Reversed,
    that is the spider's path. No path is cheaper, and A* proved it by examining only
    { $expanded } tiles.
    .title = Read the path back
