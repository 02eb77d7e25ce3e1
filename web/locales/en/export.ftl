export = Export
exporting = Exporting…
job-progress = Progress
job-cancel = Cancel
export-view = This view
export-run = Whole run
    .hint = Printing gives one step a page, and can save a PDF. A GIF shows up to { $frames } evenly spaced steps.
export-gif = Animated GIF
export-pages = Print pages
export-steps = Step table
    .vehicle = The table and the Posthoc files hold the search for plan { $plan }.
export-plan = plan { $plan }
export-comparison = Comparison
export-posthoc = Posthoc viewer
    .pane = Posthoc: { $name }
    .hint = Save the trace and the map, then drop both on Posthoc's window.
export-trace = Trace
export-map = Map
export-ended = Step { $step }: { $verdict }
export-diagonal = lengths { $lengths }
export-corners-avoid = no cutting of corners
export-corners-squeeze = diagonals squeeze between walls

file-step = step-{ $step }
file-run = run
file-steps = steps
file-comparison = comparison
file-lab = lab

table-step = Step
table-node = Node
table-parent = Parent
table-depth = Depth
table-open = OPEN afterwards
table-closed = CLOSED afterwards
table-cheapest = Cheapest cost
table-result = Result
table-found = Found
table-refused = Cannot search this map

error-too-many-steps = This search takes more than { $limit } steps, which is too many to write out. Bring the goal nearer, or use a smaller map.
error-too-many-pages = This search takes more than { $limit } steps, which is too many to print. Bring the goal nearer, or export a GIF.
error-too-much-to-print = This map has too much detail to print at every step. Zoom in on a part of it, or export a GIF.
error-no-picture = The browser could not make the picture. Try SVG.

## Lab report

lab-report = Lab report
lab-intro = Runs these searches on many generated maps: { $panes }. Your own map is not changed.
lab-map = Kind of map
lab-sizes = Map sides
lab-maps = Maps of each size
lab-seed = First seed
lab-run = Run
lab-caption = { $map } · { $rules } · { $maps ->
        [one] one map of each size, seed { $first }
       *[other] means of { $maps } maps of each size, seeds { $first } to { $last }
    }
lab-size = Map side
lab-cost-ratio = Cost ÷ optimum
lab-found = Paths found
lab-cheapest = Optimal paths
lab-time = Time (ms)
lab-chart = Export the chart
    .label = { $measure } by map side. The table has the same numbers.
lab-table = Export the table
    .label = Results
    .hint = Cost ÷ optimum counts only the maps where a path was found. Times depend on this device.

error-lab-size = “{ $text }” is not a map side. Write whole numbers from { $least } to { $most }, as in 10, 20, 40.
error-lab-sizes = Give 1 to { $most } map sides, as in 10, 20, 40.
error-lab-maps = The number of maps must be from 1 to { $most }.
error-lab-seed = The seed may be at most { $most }.
error-lab-waypoints = Waypoints belong to the map that they were put on. Give that pane another search area first.
