title = Choosing h
no-guess = No guess
rough-guess = A rough guess
close-guess = A closer guess
safe = Admissible
plain = No extra weight
mild = A small weight
strong = A large weight
bold = Overestimating

intro =
    { $h }, the __heuristic__, is A*'s guess at the cost still to go. One way here leads over the
    wall and one winds through it. We will try better and better guesses, then too bold a one.
    .title = The guess is yours to choose
zero =
    With { $h } = 0, only the cost so far counts, and the search spreads evenly in all directions.
    This is __Dijkstra's algorithm__. It finds the cheapest cost, { $cost }, but examines
    { $expanded } tiles.
    .title = No guess at all
informed =
    Count the rows or the columns to the goal, whichever is more, and the work falls from
    { $none } tiles to { $some }. Add the two, and it falls to { $most }. Every path still costs
    { $cost }.
    .title = A better guess, less work
admissible =
    Walls can only lengthen a trip, so none of these guesses exceeds the true cost. Such an { $h }
    is called __admissible__, and with it A* always finds a cheapest path.
    .title = Never too high
too-high =
    Multiply { $h } by { $weight }. The cost so far now hardly counts, so A* presses on along the
    winding way. It examines { $less } tiles instead of { $more }, but the path costs __{ $dear },
    not { $cost }__.
    .title = Too high, and it loses
trade =
    The multiplier is the __weight__. Here { $mild } saves a little work and loses nothing;
    { $strong } saves more and pays for it. A path never costs more than the weight times the
    cheapest, so games often accept the trade.
    .title = Accuracy for speed
