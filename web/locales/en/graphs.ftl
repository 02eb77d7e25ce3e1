## Editing a graph

new-graph = New graph
tool-select = Select
tool-node = Node
tool-edge = Edge
tool-arrow = One-way edge
arrange-graph = Lay out again
graph-help-select = Drag a node to move it. Click a node or an edge to change it.
graph-help-node = Click empty space to add a node.
graph-help-edge = Drag from one node to another, or click one and then the other.
graph-help-erase = Click a node or an edge to delete it.
selected-node = Node { $name }
selected-edge = Edge { $edge }
close-selection = Close
node-name = Name
node-h = Estimate { $h }
make-start = Make start
make-goal = Make goal
delete-part = Delete
move-node = Move { $way ->
        [left] left
        [right] right
        [up] up
       *[down] down
    }
node-edges = Edges
edge-cost = Cost
edge-both-ways = Both ways
reverse-edge = Reverse
graph-h-reset = The estimates were for the old goal, so every { $h } is now 0.
error-no-such-part = That node or edge is no longer there.
error-empty-name = A node needs a name.
error-long-name = A name may have up to { $limit } characters.
error-name-taken = Another node is already named “{ $name }”.
error-edge-exists = An edge already leads from { $from } to { $to }.
error-bad-value = { $why ->
        [negative] The number cannot be negative.
        [too-precise] The number may have up to 3 decimals.
        [too-large] The number may be up to 100,000.
       *[not-a-number] Type a number, such as 2 or 0.5.
    }
error-end-needed = The start and the goal cannot be deleted. Give that role to another node first.
error-graph-full = A graph may have up to { $nodes } nodes and { $edges } edges.

## The lists as text

notation = As text
copy-notation = Copy
    .label = Copy the lists
notation-copied = The lists are copied.
notation-not-copied = The browser refused to copy. Select the text and copy it yourself.

## The search area

area = Search area
area-fine = Fine tiles
    .hint = Every tile is a node.
area-coarse = { $side } × { $side } tiles
    .hint = Fewer nodes. A large tile with any wall in it is lost.
area-waypoints = Waypoints
    .hint = Only the start, the goal and the waypoints are nodes. Add or remove them with More ▸ Waypoint.
area-nodes = { $area }: { $count } nodes
suggest-waypoints = Place waypoints for me
placing-waypoints = Placing waypoints…
clear-waypoints = Remove all
tool-waypoint = Waypoint
flaw-area = This search area leaves out ways that the fine tiles have.
