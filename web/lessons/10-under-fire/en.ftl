title = Under fire

calm =
    A soldier must get from S to G. Each move costs 1, and A* finds the cheapest way: straight
    across, at a cost of { $cost }.
    .title = A quiet field
enemy =
    Every tile that the enemy can see turns red: entering it costs 1 + { $fire } = { $entry }. This extra layer is
    an __influence map__. The wall blocks its view, so the ringed tiles are safe.
    .title = An enemy on watch
price =
    Stepping into <<3,2>> now costs { $s } = { $hot }, so its score is { $c } = { $hot-sum }. <<4,1>> leads away
    from the goal, yet scores only { $cool-sum }. A* always tries the lowest score first.
    .title = Danger is just cost
cover =
    The path slips behind the wall: { $moves } moves, and not one under fire. Nobody taught A* to
    hide. It looked for the lowest cost, as it always does.
    .title = Keep to cover
versus =
    BFS only counts moves. Its { $short } moves cross { $exposed } red tiles and cost __{ $dear }__. A* takes
    { $long } moves and pays __{ $cheap }__. Fire only adds cost, so { $h } never guesses too high and A* is
    still sure of the cheapest path.
    .title = Shortest is not safest
crossfire =
    A second enemy also sees <<3,2>>. Entering it costs 1 + { $fire } + { $fire } = { $both }. The deeper
    the red, the dearer the tile. Point at any tile to see its sum.
    .title = Zones add up
moved =
    With the enemy behind the wall, the direct way is the covered one, and costs { $cost } again.
    Choose __Try it yourself__ and drag the enemy: the path answers at once.
    .title = The enemy moves
