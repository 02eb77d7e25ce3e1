## Influence

tool-enemy = Enemy
    .help = Press a tile to place one; drag it to move it.
tool-kill = Record a kill
    .help = Each press adds one kill to a tile.
tool-ambush = Ambush
    .help = Press a tile to set one, and again to lift it.
enemy-title = Enemy at { $at }
enemy-hint = Drag it, and the path answers. Facing 0° is up, 90° right.
remove-enemy = Remove
threat-range = Range
threat-facing = Facing °
threat-arc = Arc °
threat-cost = Cost
threat-kill-cost = Cost of a kill
threat-fade = Fade a round, %
kills-title = Kills
forget-kills = Forget all
one-round = Send one
many-rounds = Until the route changes
stop-rounds = Stop sending
rounds-hint = The search cannot see an ambush. It learns only from kills.
round-killed = Round { $round }: killed at { $at }.
round-safe = Round { $round }: arrived safely.
route-same = The next one will go the same way.
route-changed = __The route has changed.__
exposed = { $count ->
        [0] It enters no red tile.
        [one] It enters one red tile.
       *[other] It enters { $count } red tiles.
    }
deadly = It walks into the ambush at { $at }.
legend-heat = fire and kills cost more
detail-sum = { $ground } + fire { $fire } + kills { $kills } = { $total }
detail-ambush = ambush

## The vehicle

vehicle = Vehicle
remove-vehicle = Remove
sensor = Sensor range
skip-ahead = Skip ahead
step-plans = Step through each plan's search
vehicle-hint = Draw a wall while it drives, and watch it plan again.
vehicle-changes = { $count ->
        [one] One tile changes
       *[other] { $count } tiles change
    } on the way.
merge-changes = Change them before it starts
plan-making = Plan { $plan }, from { $at }
phase-planning = It searches its own map, on which every unseen tile is open ground.
    .title = Plan { $plan }: from { $at }
phase-planned = On what it knows, the way from here costs __{ $cost }__. Unseen tiles count as open ground.
    .title = Plan { $plan } is ready
phase-driving = Nothing in sight contradicts plan { $plan }, so it drives on.
    .title = Move { $moves }: to { $at }
phase-surprised = It stops, and will plan again from here.
    .title = Move { $moves }: a surprise
surprise-wall = { $at } turns out to be a wall.
surprise-cost = { $at } costs more than it thought.
surprise-opening = { $at } has become open or cheaper.
drive-tally = Cost driven: { $driven }. Best possible in all: { $best }.
    .alone = Cost driven: { $driven }.
drive-found = Arrived
drive-no-path = No path: the walls it has seen cut off the goal
drive-stuck = Stuck: this search never goes back
drive-gave-up = Gave up: the step limit is reached
drive-summary = It made { $moves } { $moves ->
        [one] move
       *[other] moves
    } at a cost of __{ $driven }__, on { $plan } { $plan ->
        [one] plan
       *[other] plans
    }.
drive-best-same = Knowing the whole map, it could have done no better.
drive-best-known = On the whole map, as it is now, the best possible costs __{ $best }__.
drive-best-none = {""}
legend-fog = unseen
legend-driven = driven
legend-planned = plan
detail-unseen = unseen, so taken for ground 1

## The link game

link-game = Link game
map-link = Link game
    .hint = Pairs of pieces, to be joined by lines of at most two turns.
tool-pick = Choose pieces
pieces-left = { $left } left
link-hint = Hint
link-shuffle = Shuffle
remove-pair = Remove pair
link-rules = Choose two equal pieces. A linked pair goes when you choose the next.
link-stuck = No pair links. Shuffle to play on.
link-replay = Step through it
heuristic-link = turns and moves on an empty board
link-sets = Sets
link-work = The work of each method
link-search-done = The search has ended
choice-none = Two equal pieces link if a line of at most two turns joins them through empty cells.
    .title = Choose a piece
choice-one = Now choose another piece of the same kind.
    .title = { $from } is chosen
choice-unequal = { $from } and { $to } are of different kinds, so there is nothing to search for.
    .title = No link
choice-linked = { $to } is in S{ $turns }. The line from { $from } has { $turns } { $turns ->
        [one] turn
       *[other] turns
    } and length { $length }, and both methods agree.
    .title = They link
choice-blocked = The numbered cells are all that { $from } reaches with at most two turns, and { $to } is not among them.
    .title = No link
choice-stuck = No two equal pieces can be joined with two turns. Shuffle to play on.
    .title = No pair links
choice-odd = No two of the remaining pieces are equal. The Map menu deals a new game.
    .title = No pairs are left
choice-cleared = The Map menu deals a new game.
    .title = The board is clear
sets-before = __Sets:__ S0 will hold the cells in a straight line from { $from }.
sets-step = __Sets:__ straight lines from { $source } add { $n ->
        [0] nothing
        [one] one cell
       *[other] { $n } cells
    } to S{ $set }.
sets-done = __Sets:__ S{ $set } is complete, and this method has its answer.
group-third-turn = { $nodes } would take a third turn.
look-third-turn = Neighbour { $node } would take a third turn, so it is skipped.
legend-sets = 0, 1, 2: turns to get there
legend-link = ▲ direction of arrival; { $s } = { $turn } × turns + length
detail-set = in S{ $set }

## Refusals

game-field = { $field ->
        [range] The range
        [facing] The facing
        [arc] The arc
        [cost] An enemy's cost
        [killCost] The cost of a kill
        [fade] The fading
        [count] The number of kills on a tile
        [sensor] The sensor range
        [enemies] The list of enemies
        [kills] The list of kills
        [ambushes] The list of ambushes
        [changes] The list of changes on the way
       *[other] “{ $field }”
    }
error-game-range = { game-field } must be from { $least } to { $most }.
error-game-count = { game-field } may have up to { $most } entries.
error-game-outside = { game-field } names a tile outside the map.
error-game-repeat = { game-field } names one tile twice.
error-game-needs-grid = Enemies, kills and the vehicle need a map of tiles.
error-link-method = A link needs the fewest turns. Use A* or Dijkstra, with options that keep it optimal.
