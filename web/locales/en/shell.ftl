places = Places
place-lessons = Lessons
place-explore = Explore
place-compare = Compare
place-practice = Practice
present = Present
leave-present = Leave present mode
close = Close
dismiss = Dismiss
notices = Messages
reload = Reload the page

failure-no-engine = Stepstar needs WebAssembly, which this browser lacks or has switched off. Try a current Chrome, Edge, Firefox or Safari. Anything you saved here before is untouched.
    .title = Stepstar cannot start
failure-panic = This is a fault in Stepstar, not in what you did. Your drawing was saved as you worked, and reloading the page brings it back.
    .title = The search engine has stopped

## Settings

settings = Settings
labels = Letters for the scores
labels-shc = c = s + h, as in the lecture
labels-ghf = f = g + h, as in most books
coords = Positions
coords-rc1 = (row, column) from 1
coords-rc0 = (row, column) from 0
coords-xy0 = (x, y) from 0
coords-xy1 = (x, y) from 1
theme = Colours
theme-auto = As the system
theme-light = Light
theme-dark = Dark

## Transport

transport = Search controls
restart = Restart
back = Back
step = Step
play = Play
pause = Pause
finish = Finish
timeline = Timeline
position = Step { $step } of { $last }
of-last = of { $last }
of-so-far = of { $last }…
cancel-search = Cancel
speed = Speed of play
per-second = { $speed } a second
pace = { $fine ->
        [true] By neighbour, { $speed }/s
       *[false] Speed { $speed }/s
    }
fine = Go one neighbour at a time

## Lessons

lesson-number = { $number } of { $total } · { $title }
previous-stop = Previous
next-stop = Continue
next-lesson = Next lesson
try-it = Try it yourself
drawing-kept = Your own map is kept. Undo brings it back, and so does My drawings, beside Import.
steps-ago = { $steps ->
        [one] one step ago
       *[other] { $steps } steps ago
    }

## Keys

keys = Keyboard keys
keys-anywhere = Anywhere
keys-board = On the board, reached with Tab
key-step = One step on, or back
    .keys = → ←
key-play = Play or pause
    .keys = Space
key-ends = Restart, or finish
    .keys = Home, End
key-clicker = A presenter's clicker: steps, and turns a lesson's pages
    .keys = PageDown, PageUp
key-present = Present mode
    .keys = P
key-undo = Undo, redo
    .keys = Ctrl+Z, Ctrl+Shift+Z
key-help = This list
    .keys = ?
key-cursor = Move the cursor, and hear what is under it
    .keys = Arrows
key-use = Use the tool
    .keys = Enter, Space
key-drag = Drag with the tool
    .keys = Shift+Arrows
key-place = Put the start, or the goal, here
    .keys = S, G
key-zoom = Zoom in, out, or fit
    .keys = + − 0
key-pan = Pan with the mouse; the wheel zooms
    .keys = Right-drag, Shift-drag
