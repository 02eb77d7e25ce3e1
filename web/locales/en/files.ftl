## Import

import = Import
    .hint = A grid, graph, link board, Moving AI map or saved scene. You can also drop a file or paste anywhere.
other-ways = Other ways to open
open-it = Open
source-text = the pasted text
source-link = the link
reading = Reading { $source }…
cancel-reading = Cancel
one-file = Choose one file, or a .map file together with its .scen file.
cannot-open = Cannot open { $source }. { $why }
read-as-gbk = Read as GBK
swap-values = Swap 0 and 1
saved-elsewhere = This scene was saved in { $place }.
show-as-saved = Show it there

paste-title = Paste a map or link
paste-text = Map, graph, link or code
    .hint = Rows of . # S G, a matrix of 0 and 1, cells from Excel, or an array from your program. For a graph, one edge a line: S -> A 2 for one way, A -- G 3 for both, and h A 2 for an estimate.
paste-board = It is a link-game board

read-as-drawn = Read { $rows } rows × { $columns } columns.
read-as-legend = Read { $rows } rows × { $columns } columns, with your meanings.
read-as-binary = Read { $rows } rows × { $columns } columns: 0 is ground and 1 is wall.
read-as-swapped = Read { $rows } rows × { $columns } columns: 0 is wall and 1 is ground.
read-as-moving-ai = Read a Moving AI map of { $rows } rows × { $columns } columns, with its own rules: a diagonal costs √2 and cuts no corner.
read-rules = Diagonal moves are allowed; Rules changes that.
read-as-graph = Read a graph.
read-as-board = Read a link-game board of { $rows } rows × { $columns } columns.
picked-start-goal = It names no start or goal, so { $start } and { $goal } were picked.
picked-start = It names no start, so { $start } was picked.
picked-goal = It names no goal, so { $goal } was picked.

legend-title = What do the values mean?
legend-intro = This matrix of { $rows } rows × { $columns } columns has values other than 0 and 1. They could be costs, or marks for the start and goal.
legend-preview = The top left of the matrix
legend-value = { $value } means
legend-count = { $count ->
        [one] Once, in line { $line }
       *[other] { $count } times
    }
legend-costs = They are costs
legend-pieces = They are link-game pieces
meaning-none = Choose…
meaning-ground = Ground (cost 1)
meaning-wall = Wall
meaning-start = Start
meaning-goal = Goal
meaning-cost = Cost { $cost }

needs-map = This file lists problems on the map { $map }. Import that map to go through them.
problems-offered = Problems on this map: { $count }. Choose one by its number.
problem-number = Problem
previous-problem = Previous problem
next-problem = Next problem
published-length = Published cheapest cost: { $length }
published-changed = Edited, so the published cost does not apply
published-no-path = Published answer: no path

## Why a text cannot be read

read-at = At { $place }: { $why }
place-field = “{ $field }”
place-line = line { $line }
place-column = column { $column }
place-comma = ,{ " " }
unreadable = The browser could not read it. If it is a folder, choose a file inside it.
read-too-large = It is over the limit of { $megabytes } MB.
read-not-text = It is not text. A picture, workbook or document cannot be read: copy its cells and paste them, or save it as CSV.
read-wrong-encoding = It is not { $encoding } text. Windows in Chinese often saves as GBK.
read-unknown-encoding = There is no encoding “{ $name }”.
read-empty = There is no map, graph or scene in it.
read-map-too-large = The map is over the limit of { $limit } rows or columns.
read-ragged = This row has a length of { $found }, but the first has { $expected }.
read-unknown-symbol = “{ $symbol }” is not a tile. Use . for ground, # for a wall, S, G, or a cost from 1 to 9.
read-blank-cell = A cell before this one is empty. Give every cell a value.
read-open-bracket = This bracket is never closed: the array is cut off.
read-outside-rows = “{ $symbol }” stands outside every row. A bracket may be missing.
read-second-array = A second array begins here. Keep only the map.
read-too-many-values = There are more than { $limit } different values, and a tile costs 1 to 9.
read-needs-legend = The values { $values } could mean several things.
read-not-in-legend = Nothing says what “{ $symbol }” means.
read-bad-legend = “{ $entry }” cannot be given a meaning.
read-bad-header = A .map file begins with four lines: type octile, height, width and map.
read-header-size = The header says { $height } rows and { $width } columns, but { $rows } and { $columns } follow.
read-bad-scenario = A problem has nine parts: bucket, map, width, height, start x, start y, goal x, goal y and length.
read-only-scenarios = This is a list of problems on the map { $map }, not a map.
read-other-map = This problem is for { $map }, a map of { $height } rows and { $width } columns.
read-no-ends = It has no room for a start and a goal.
read-second-end = There is a second { $end ->
        [start] start
       *[goal] goal
    }.
read-missing-end = It has no { $end ->
        [start] start
       *[goal] goal
    }.
read-bad-statement = Expected an edge (A -> B 1 for one way, A -- B 1 for both), start, goal, h or at. Put a name with spaces in quotes.
read-open-quote = A quote is not closed.
read-edge-conflict = The edge from “{ $from }” to “{ $to }” has another cost in line { $first }.
read-conflict = { $statement } is given twice for “{ $name }”, with different values.
read-bad-json = This is not a valid scene ({ $detail }).
read-cut-scene = The scene ends too early: it was cut off.
read-not-a-scene = A scene needs "stepstar": 1 and exactly one of "grid", "graph" and "board".
read-newer = It was made by a newer Stepstar (format { $version }). Get the latest version to open it.
read-misplaced = “{ $name }” belongs under “{ $home }”.
read-too-long = This text is over the limit of { $limit } characters.
read-too-many-entries = It holds far more entries than any scene can.
read-pane-count = A scene has { $least } to { $most } panes.
read-cut-link = It is cut off or damaged. Copy all of it again, or ask for the scene file.
read-other-link = It holds “{ $kind }”, not a scene.

## Share

share = Share
scene-title = Title
scene-notes = Notes for the class
share-link = Link
    .copy = Copy link
    .hint = The whole scene is in the link. Nothing is uploaded.
    .offline = It holds this file's path, so a click opens it only on this computer. Others can paste it, like the code.
share-code = Code
    .copy = Copy code
    .hint = Opens in any copy of Stepstar, offline too: paste it anywhere on the page.
share-embed = For a course page
    .copy = Copy HTML
    .offline = Put this Stepstar file in the same folder as your page.
share-holds = Each holds the map, rules, searches and current step.
share-long = The code has { $length } characters, and chat programs may cut it off. Send the file.
save-file = Save file
copied = Copied

## Autosave

cannot-save = Stepstar cannot save your work: this browser's storage is blocked or full. Save a file before you close the page.
cannot-restore = Your last drawing cannot be opened here, and is left as it is. { $why }
drawings-title = My drawings
drawings-hint = Whatever you draw or open is kept here, in this browser only.
drawings-none = Nothing yet. Whatever you draw or open will be kept here, in this browser only.
drawings-older = Show older ones
drawing-untitled = Untitled
drawing-grid = { $rows } × { $columns } · { $time }
drawing-graph = Graph of { $nodes } nodes · { $time }
drawing-on-show = Open now
drawing-delete = Delete
    .confirm = Delete for good
