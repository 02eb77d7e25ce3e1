title = A road map
intro = We drive from <<Arad>> to <<Bucharest>> on Russell and Norvig's map. Each road shows its km. A town's { $h } is its distance to the goal as the crow flies: { $crow } from <<Arad>>. No road can beat that.
    .title = Which way is shortest?
first = A* scores each town it can reach. For <<Sibiu>>, { $s } = { $driven } km are behind us and at least { $h } = { $ahead } ahead, so a trip through it takes at least { $c } = __{ $sum }__. That is the lowest on OPEN, so it goes next.
    .title = Driven, plus still to go
fork = <<Fagaras>> looks closer to the goal than <<Rimnicu Vilcea>>: { $near } against { $far }. But add the km already driven, and it is { $higher } against __{ $lower }__. A* goes by the sum, and keeps the other waiting.
    .title = Closer is not always better
seen = Through <<Fagaras>> we reach <<Bucharest>> in { $offer } km. A* does not stop yet: <<Pitesti>> is on OPEN with { $c } = { $hope }, so a shorter route may still exist.
    .title = The goal is in sight
better = It does. Through <<Pitesti>> the trip is __{ $offer }__ km. <<Bucharest>> gets that lower score, and its arrow now points to its new parent.
    .title = A shorter way in
found = <<Bucharest>> now has the lowest { $c }, so nothing left on OPEN can do better: __{ $cost }__ km is the shortest route. A* examined only { $work } towns to prove it.
    .title = Proved shortest
greedy = Greedy best-first search goes by { $h } alone. It falls for <<Fagaras>> and arrives after examining just { $work } towns, but drives __{ $cost }__ km instead of { $best }. Counting the km already driven is what makes A* right.
    .title = Without the km driven
