title = A dead end

intro =
    Now the wall runs from edge to edge. You can see that the spider is shut in, but A* sees only
    one tile and its neighbours at a time. How will it know when to stop?
    .title = No way through
wall =
    It starts as before, with the tiles that look nearest the human. They score { $c } = { $sum }
    because { $h } knows nothing of walls. None of them leads across.
    .title = Straight at the wall
further =
    A* turns to tiles with worse and worse scores: the best on OPEN is now { $c } = { $next }. A
    high score is no reason to give up, since the only gap might be far away.
    .title = Ever less hopeful
last =
    Only <<{ $last }>> is still on OPEN, and all its neighbours are on CLOSED. What will OPEN hold
    after the next step?
    .title = One tile left
empty =
    All { $expanded } tiles that the spider can reach have been examined, and the human is on none
    of them. An empty OPEN proves that there is __no path__. Your own program must test for it
    too.
    .title = OPEN is empty
gap =
    Open the wall at <<4,1>>, the far end, and the same search gets through at cost { $cost }. On
    a finite map A* always ends, and if there is a path it finds one.
    .title = One gap is enough
