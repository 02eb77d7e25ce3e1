title = Terrain
part = A* in games
shortest = The shortest path
cheapest = The cheapest path

intro =
    There is no wall here, but a swamp ringed with grass. Entering a tile costs 1 on plain ground,
    3 on grass and 5 in the swamp. Is it better to wade through or to walk round?
    .title = Not all ground is alike
costs =
    The search is unchanged, but { $s } now adds up costs, not moves. <<4,2>> is ground, so { $s }
    = { $ground }; <<5,3>> is grass, so { $s } = { $grass }. { $h } still counts 1 a move, so it
    is never too high.
    .title = Terrain goes into { $s }
wading =
    A* does try the straight way. But the middle of the swamp, <<5,5>>, already has { $s } =
    { $so-far } and { $c } = { $sum }. Tiles on dry ground score less, so they go first.
    .title = The swamp is dear
round =
    The path keeps to plain ground and costs { $cost }. <<5,5>> is still waiting on OPEN with
    { $c } = { $sum }: no path through it could have done better.
    .title = The long way round
both =
    BFS counts only moves and wades straight through: { $short } moves that cost __{ $dear }__. A*
    takes { $long } moves that cost __{ $cheap }__. Cost can stand for time, fuel or danger:
    whatever a character should spare.
    .title = Shortest is not cheapest
