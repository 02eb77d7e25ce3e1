title = The vehicle

fog =
    This vehicle has no map. Its sensor sees { $sensor } tiles around it, and the grey area is unknown.
    You can make out the walls under the grey. It cannot.
    .title = Driving without a map
hope =
    It takes every unseen tile for open ground, and asks A* for the cheapest path. The plan is a
    straight line of { $cost } moves, right through a wall it has never seen.
    .title = Hope for the best
drive =
    It follows the plan and looks around after each move. After { $moves } moves it has seen walls on
    both sides. They are not on its route, so it drives on.
    .title = Drive and look
wall =
    Now the sensor finds a wall at <<4,7>>, right on the route. The plan is useless, so the vehicle stops.
    .title = A wall ahead
again =
    A* starts afresh from where the vehicle stands, <<{ $from }>>, on a map with all it has seen so far.
    Press __Step__ to follow this second search.
    .title = Plan again
back =
    The new plan backs out of the dead end and goes round, { $cost } moves in all. Each plan is the
    cheapest on what the vehicle knows at the time.
    .title = Back out
arrive =
    It arrives after driving __{ $driven }__. With a full map, __{ $best }__ would have done. The difference is
    the trip into the dead end and back.
    .title = The price of not knowing
farther =
    With a sensor range of { $sensor } it sees the wall sooner, and drives only { $driven }. Choose
    __Try it yourself__, and draw a wall in its way while it drives.
    .title = See farther
