title = The ambush

doors =
    Characters walk from S to G, one after another. The wall has two doors. An ambush waits in the
    near one, <<2,5>>, but the search knows nothing of it.
    .title = Two doors
first =
    A* picks the cheapest path: through the near door, at a cost of { $cost }. The character dies there.
    If nothing changes, so will every one after it.
    .title = The first walks in
remember =
    So the game records the kill on that tile, and each kill adds { $each } to its cost. The door now costs
    { $tile } and the whole path { $cost }. That is still the cheapest, so the second one dies too.
    .title = Remember the kill
again =
    After { $kills } kills the door costs { $tile } and the path { $cost }. The search already looks further
    afield, as the blue tiles show, but it sends a third character the same way.
    .title = The price rises
other =
    After { $kills } kills the near way would cost { $near }, and the far door only __{ $far }__. The route
    changes! The characters seem to have learnt, yet A* is the same. Only a cost has changed.
    .title = The other door
fade =
    Kills can fade. At { $fade }% a round, one safe trip leaves { $kills } of them. The near way costs
    { $cost } and is tried again. Choose __Try it yourself__ to send characters round after round.
    .title = Memories fade
