title = F = G + H

intro =
    Most books write the score as f = g + h: g is our s, and f is our c. In this example by
    Patrick Lester a straight move costs 10 and a diagonal 14, close to their true ratio.
    .title = Same sum, other letters
scores =
    <<3,4>> is a straight move away, so { $s } = { $straight }. { $h } is the __Manhattan
    distance__, 10 for each row and column to the goal: { $ahead }. So { $c } = { $sum }. The
    diagonal <<4,4>> has { $diagonal } + { $further } = { $more }.
    .title = Work out a score
no-better =
    <<{ $taken }>> has the lowest { $c } and is examined. Its neighbour <<4,4>> is on OPEN
    already, so A* compares: this way would give it { $s } = { $offered }, and it has { $kept }.
    Nothing changes.
    .title = Is this way cheaper?
first-way =
    From <<{ $parent }>>, the move to <<5,5>> would clip the wall's corner, which these rules
    forbid. <<5,3>> is opened, two diagonals from the start: { $s } = { $so-far }. Watch its
    arrow.
    .title = Remember this tile
improved =
    Through <<{ $parent }>>, two straight moves reach <<5,3>>. Its { $s } falls from __{ $old } to
    { $new }__, its { $c } falls to { $sum }, and its arrow turns to the new parent. A tile on
    OPEN holds only the best way so far.
    .title = A cheaper way turns up
path =
    The goal is taken from OPEN. Its arrows lead back to the start in { $moves } moves, two
    diagonal and four straight: 14 + 10 + 10 + 10 + 14 + 10 = __{ $cost }__.
    .title = Read the path back
caution =
    At <<5,6>>, { $h } = { $guess }, yet the goal is only 14 + 10 away. With diagonals, Manhattan
    distance guesses too high. This path is still a cheapest one, but that is not guaranteed.
    .title = A little luck
