### Every word of the interface. A label in a .ui file names one of these messages.
### The other languages have the same messages. One that they lack is shown in English.

## The shell

title = Quintet
back = Back to all puzzles
close = Close
menu = Menu
hint = Hint
undo = Undo
redo = Redo
reset = Reset
help = How to play
next = Next Level
again = Play Again
new-game = New game
renew-title = { $title }
renew-about = This game will be given up.
keep-playing = Keep playing
view-board = See the board
view-result = Result
with-hints = with hints

cell = Row { $row }, column { $column }
hinted =
    { $hint ->
        [0] {""}
       *[other] , hinted
    }

list-spoken = List. The up and down arrows scroll it
hint-spoken = Hint: { $places }
let-go = Let go

## Dates. $year is text; $month counts from 1, and $weekday from 0 for Monday.

month =
    { $month ->
        [1] January
        [2] February
        [3] March
        [4] April
        [5] May
        [6] June
        [7] July
        [8] August
        [9] September
        [10] October
        [11] November
       *[12] December
    }
month-of-year = { month } { $year }
day-of-month = { $day } { month }
date = { day-of-month } { $year }
weekday =
    { $weekday ->
        [0] Mo
        [1] Tu
        [2] We
        [3] Th
        [4] Fr
        [5] Sa
       *[6] Su
    }

## Read-outs. NAME-spoken is what a screen reader says for the read-out NAME.

level-caption = LEVEL
level-value = { $level }
level-spoken = Level { $level }
moves-caption = MOVES
moves-value = { $moves }
moves-spoken =
    { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }
par-value = par { $par }
par-spoken = Par { $par }
score-value = { $score }
score-spoken = Score { $score }
best-value = { $best }
best-spoken = Best { $best }
stars-spoken = { $stars } of 3 stars
level-progress = Level { $level }{ and-stars }{ and-place }
and-stars =
    { $stars ->
        [0] {""}
        [one] {" · "}{ $stars } star
       *[other] {" · "}{ $stars } stars
    }
and-place =
    { $placed ->
        [0] {""}
       *[other] {" · "}{ $place }
    }
and-playing =
    { $playing ->
        [0] {""}
       *[other] . { unfinished }
    }

## The level picker

levels = Levels
levels-range = { $first }–{ $last }
levels-earlier = Earlier levels
levels-later = Later levels
levels-leap-earlier = 100 levels earlier
levels-leap-later = 100 levels later
levels-minus-100 = –100
levels-plus-100 = +100
levels-title =
    { $endless ->
        [0] { levels }
       *[other] Endless levels
    }
levels-number = { $value }
levels-spoken =
    { $progress ->
        [rated] Level { $value }, { stars-spoken }
        [solved] Level { $value }, solved
       *[unsolved] Level { $value }
    }{ and-playing }

## The boards that a puzzle lists

boards = Boards
board-title = { $title }
board-progress = { $progress }
board-spoken = { $title }, { $progress }{ and-playing }
no-best-yet = No best yet
# A title in boards.txt is translated if a message is named after its letters and digits.
board-classic55 = Classic 5×5
board-large77 = Large 7×7
board-diamond = Diamond
board-threestates = Three states
board-wraparound = Wrap-around
board-shapes = Shapes
board-numberedlevels = Numbered levels
board-squaregrids = Square grids
board-quintetpieces = Quintet pieces
board-classic1010 = Classic 1010!
more-boards = More boards

## Settings

settings = Settings
music = Music
effects = Effects
vibration = Vibration
symbols = Symbols
reduced-motion = Less motion
languages = Language
languages-spoken = { languages }: { language-name }
system-language = As the system
language-name = { $language }
more-languages = More languages

## Daily puzzles

today = Today
streak =
    { $streak ->
        [0] New puzzles every day
       *[other] { $streak }-day streak
    }
today-count = { $done }/{ $total }
today-spoken = { today }: { $done } of { $total } done. { streak }
daily-title =
    { $current ->
        [0] { day-of-month }
       *[other] { today }
    }
daily-puzzle = { $puzzle }
daily-outcome = { $outcome }
daily-spoken =
    { $progress ->
        [unplayed] { $puzzle }, not played
        [playing] { $puzzle }. { unfinished }
       *[done] { $puzzle }, done: { $outcome }
    }
dailies = Daily puzzles
more-dailies = More puzzles
unfinished = In progress
unfinished-count = { $count }
unfinished-spoken = { unfinished }: { $count }
game-spoken = { $puzzle }, { $outcome }
more-games = More games
calendar = Calendar
calendar-spoken = { calendar }. { streak }
calendar-day = { $day }
calendar-day-spoken = { date }, { $done } of { $total } done
calendar-earlier = Earlier month
calendar-later = Later month
longest-streak =
    { $longest ->
        [one] Longest streak: { $longest } day
       *[other] Longest streak: { $longest } days
    }
occasion = { $occasion }
shared-board = Shared board

## Statistics

statistics = Statistics
statistics-earlier = Previous puzzle
statistics-later = Next puzzle
statistics-figure = { $figure }
statistics-caption = { $caption }
statistics-solved = Solved
statistics-played = Games
statistics-at-par = At par
statistics-best-time = Best time
statistics-best-score = Best score
statistics-dailies = Dailies
chart-days = Boards a day, last { $count } days
chart-moves = Moves against par, latest boards
chart-times = Times, latest boards
chart-scores = Scores, latest games
chart-empty = Nothing here yet
chart-spoken = { $caption }: { $values }
chart-against = { $moves } for par { $par }
journal = Statistics and streak

## Links and results. NAME-outcome sums up a finished game, and must not give its solution away.

more = More
share = Share this board
share-result = Share
open-link = Paste a link
shared-heading =
    { $occasion ->
        [daily] { title } · { $puzzle } · { date }
        [level] { title } · { $puzzle } · { level-spoken }
       *[other] { title } · { $puzzle }
    }
copied-link = A link to this board is on the clipboard.
copied-result = Your result is on the clipboard.
clipboard-refused = The clipboard could not be used. It may be blocked for this game.
copy-text = Copy
copy-text-about = Select this text and copy it.
paste-text-about = Paste the link or the backup here.
use-text = Open
link-missing = There is no Quintet link in that text. Copy one first.
shared-not-text = That file is not UTF-8 text. Save it as UTF-8, or share its text instead.
link-damaged = That link is damaged. Part of it may have been cut off, so ask for it again.
link-newer = That link is from a newer Quintet. Update the game to open it.
link-too-long = That link passes the limit of { $limit } KB.

## Backups

backup = Backup
backup-about =
    { $risk ->
        [0] Take your progress to another device. Restoring adds to what is there.
       *[other] { loss-warning }
    }
loss-warning = Safari deletes your progress after 7 days away. Save a backup, then add Quintet to your Home Screen and restore it there.
backup-save = Save a file
backup-copy = Copy
backup-open = Restore a file
backup-paste = Paste and restore
backup-copied = The backup is on the clipboard.
backup-saved = The backup has been saved.
backup-restored =
    The backup has been added to your progress.{ $replaced ->
        [0] {""}
       *[other] {" "}{ backup-replaced }
    }{ $kept ->
        [0] {""}
       *[other] {" "}{ backup-kept }
    }
backup-replaced = Games that were further on in the backup, and replace yours: { $replaced }.
backup-kept = Games that were at least as far on here, and stay: { $kept }.
backup-file-refused = The file could not be written or read.
backup-too-large = A backup cannot pass the limit of { $limit } MB. Nothing was changed.
backup-not-text = That file is not UTF-8 text, as a backup is. Nothing was changed.
backup-unknown = That is not a Quintet backup. Nothing was changed.
backup-damaged =
    { $line ->
        [0] That backup is damaged. Nothing was changed.
       *[other] That backup is damaged at line { $line }. Nothing was changed.
    }
backup-newer = That backup is from a newer Quintet. Update the game to restore it.
backup-storage = A save on this device cannot be read or written, or is from a newer Quintet.

## About

about = About
about-game = Quintet { $version }
about-game-credit = MIT licence. Made with the Fyrox engine, also under the MIT licence.
about-font = Font
about-font-credit = M PLUS Rounded 1c, by the M+ Fonts Project Authors. SIL Open Font License 1.1.
about-icons = Icons
about-icons-credit = Phosphor Icons. MIT licence.
about-sound = Sound
about-sound-credit = Synthesised for this game, with no sound bank. MIT licence.
about-data = Words
about-data-credit = Word lists and translations are model-written. The list of blocked words is LDNOOBW, © Shutterstock, CC BY 4.0.

## The keyboard

keys = Keyboard
keys-move = Arrows, Tab
keys-move-about = Move the focus
keys-press = Enter, Space
keys-press-about = Press, pick up, put down
keys-back = Esc
keys-back-about = Let go, close, go back
keys-history = Ctrl+Z, Ctrl+Y
keys-history-about = { undo }, { redo }
keys-hint = H
keys-hint-about = { hint }

## Notices

notice = { $text }
notice-spoken = { $text } Dismiss.
notice-damaged = The save for { $title } was damaged. A copy has been kept, and play starts afresh.
notice-newer = The save for { $title } is from a newer Quintet. It is left as it is, so changes will not be saved.
notice-storage = Saving is blocked or storage is full. You can play on, but progress may not be kept.
notice-loss = { loss-warning } ({ more } · { backup })
notice-address = That link does not lead to a puzzle or level in Quintet.
notice-early = The daily for { date } is not out yet.
# $reason is in English, for designers. Other languages name only the $file.
notice-scene = This puzzle cannot be opened: { $reason }.
missing-board = That link names a board, { $name }, that is not listed.
missing-level = This puzzle has no such level: its last level is { $name }.
missing-theme = There is no theme { $name }.
missing-language = There is no language { $name }.
missing-list = That address does not carry its word list, and this device does not have it. Ask for a link made with Share.
missing-words = That theme has no words in { $name }.

## Lights Out. In each puzzle, NAME-news is what a screen reader says after a move, and NAME-held
## what it says while the keyboard holds something.

lights-out = Lights Out
lights-out-spoken = { lights-out }, { level-progress }{ and-playing }
lights-out-goal =
    { $level ->
        [0] { $before-goal }Turn off every light.
        [1] { $before-goal }Turn off every light.
       *[other] { $board }
    }
lights-out-lesson =
    { $rule ->
        [three] Count every light down to off.
        [wrap] Each edge joins the opposite one.
        [shapes] A button flips the shape it shows.
       *[classic] Turn off every light.
    }
lights-out-help =
    { $rule ->
        [three] A press steps a light and its neighbours: 2, 1, off, and round again. Turn them all off.
        [wrap] A press flips a light and its neighbours, over the edges too. An arrow shows the light on the far side.
        [shapes] A press flips a light and the neighbours that its shape points to. Turn them all off.
       *[classic] Pressing a light flips it and its four neighbours. Turn them all off.
    }
lights-out-help-more = Par is the fewest presses that can do it. Match it for three stars.
lights-out-complete = Level Complete
lights-out-result =
    { $perfect ->
        [1] { moves-spoken } · perfect!
       *[other] { moves-spoken } · par { $par }
    }
lights-out-outcome = { moves-spoken } · { par-value }
lights-out-news =
    { $lit ->
        [one] { $lit } light on
       *[other] { $lit } lights on
    }
lights-out-light =
    { cell }, { $state ->
        [double] double
        [on] on
       *[off] off
    }{ $pattern ->
        [plus] , plus
        [cross] , diagonal cross
        [row] , horizontal
        [column] , vertical
        [star] , star
       *[none] { "" }
    }{ $wraps ->
        [0] { "" }
       *[other] , reaches over the edge
    }{ hinted }

## Blue

blue = Blue
blue-progress =
    { $solved ->
        [0] Turn it all blue
       *[other] { $solved } of { $total }
    }
blue-spoken = { blue }, { blue-progress }{ and-playing }
blue-help = Turn the whole screen blue. Each level has a rule of its own: tap, drag, hold and turn to find it.
blue-help-more = The bulb gives a nudge, then the next move. If the reset button pulses, there is no way on.
blue-done = The screen is blue
blue-ending = All blue.
blue-solved =
    { $solved ->
        [0] {""}
       *[other] You have solved { $solved } of { $total }.
    }
blue-thanks = Thank you for playing.
blue-next-chapter = Next Chapter
blue-no-hint = This level has too many positions for a hint.
blue-lost = No way on from here. Undo.
blue-hint-end = Where the hinted move ends
blue-outcome = { moves-spoken }
blue-news =
    { $stuck ->
        [0] { moves-spoken }
       *[other] { moves-spoken }. There is no way on: undo or reset
    }
blue-held =
    { $gesture ->
        [swipe] Held. The arrows swipe it
        [turn] Held. Left and right turn it
       *[drag] Held. Choose where to put it
    }
blue-landing = Put it here. { cell }{ hinted }
blue-swipe = Swipe { blue-direction }{ hinted }
blue-turn =
    { $value ->
        [1] Turn clockwise
       *[other] Turn anticlockwise
    }{ hinted }
blue-nudge =
    { $dated ->
        [0] { $nudge }
       *[other] { day-of-month }
    }
blue-nudge-inward = Let four mouths meet.
blue-nudge-cross = Try a corner.
blue-nudge-darts = Which has no neighbour pointing at it?
blue-nudge-roller = Find a new place to stop.
blue-nudge-merge = Merge towards the next partner.
blue-nudge-weave = Begin with the whitest ribbons.
blue-nudge-beam = Let the beam cross itself.
blue-nudge-stack = Bring the widest to the top first.
blue-nudge-fans = Never let blades overlap.
blue-nudge-ten = What else looks like a bar and a ring?
blue-nudge-burst = Tap a drop, and waste no spray.
blue-nudge-pinch = Tap a hole. Which alone can reach that disc?
blue-nudge-fold = Crease halfway between twins.
blue-nudge-tilt = Do not rush the easy pair.
blue-nudge-whiteout = Make it worse.
blue-nudge-twins = Hold one against a wall.
blue-nudge-sprout = Find a cell only one seed can reach.
blue-nudge-scales = The 7 belongs on the bar with three hooks.
blue-nudge-keys = Build squares.
blue-nudge-eclipse = Look from somewhere else.
blue-nudge-knot = Drag two-string beads between their partners.
blue-nudge-hubs = Give each corner two beads.
blue-nudge-ruler = Trace one path through the figure first.
blue-nudge-twist = Send only white over the side.
blue-nudge-feast = Swipe to eat. Finish underneath the number.
blue-nudge-balloon = Hold the one nearest the thorn.
blue-nudge-zip = If it sticks, go back a little.
blue-nudge-rewind = Turn back time.
blue-nudge-daisy = Cheat with a leaf.
blue-nudge-dive = Hold the window with the most in it.
blue-nudge-screws = Circle a screw, anticlockwise.
blue-nudge-sling = Pull away from a plate.
blue-nudge-sleuth = Follow the footprints.
blue-nudge-chimes = Higher notes, shorter bars.
blue-nudge-leaks = What else could stop a hole?
blue-nudge-airbed = Put the weight behind the air.
blue-nudge-mixup = Whose feet are those?
blue-nudge-flock = Get behind the sheep.
blue-nudge-odd = One is not like the others.
blue-nudge-thaw = Lean one way before a big block goes.
blue-nudge-gears = Join the crank to the blind.
blue-nudge-dial = Which number is on the screen?
blue-nudge-tickle = To and fro, over the nose.
blue-nudge-blackout = Ask too much of the fuse.
blue-nudge-fuse = Do not forget the tail.
blue-nudge-tiptoe = Cover a cat’s eyes.
blue-nudge-stride = One foot round the other.
blue-nudge-lasso = Every star, and no cactus.
blue-nudge-safe = Set the innermost first, then turn back.
blue-nudge-fifty = Trace, turn, hold.
blue-shape =
    { $kind ->
        [inward-piece] Pac-man, open { $value ->
            [0] up and right
            [1] down and right
            [2] down and left
           *[other] up and left
        }
        [inward-control] Triangle
        [cross-tile] { blue-colour } tile
        [darts-piece] Dart, pointing { blue-direction }
        [roller-backdrop] Floor
        [roller-actor] Roller
        [merge-piece] Disc of size { $value }
        [weave-control] End of a ribbon
        [weave-piece] Crossing, { $value ->
            [0] level
           *[other] upright
        } ribbon on top
        [beam-control] Mirror, { $value ->
            [0] rising
           *[other] falling
        }
        [beam-actor] Lamp, shining { blue-direction }
        [stack-piece] Bar of width { $value }
        [fans-control] Fan, turned { $value } hours
        [ten-piece] { blue-digit }
        [ten-number] { blue-digit } of the level’s number
        [burst-piece] Drop of size { $value }
        [pinch-socket] Hole
        [pinch-piece] { blue-colour } disc
        [fold-control] Edge that folds { blue-direction }
        [fold-piece] { blue-symbol }
        [tilt-backdrop] Tray
        [tilt-piece] { blue-symbol }
        [whiteout-piece] Piece, in the { $value ->
            [0] tray
           *[other] hole
        }
        [whiteout-control] Corner of the page
        [twins-backdrop] Floor
        [twins-actor] Twin
        [sprout-actor] { $value ->
            [0] Seed
           *[other] Grown seed
        }
        [scales-piece] Weight of { $value }
        [keys-control] Key
        [eclipse-backdrop] Sky
        [knot-piece] Bead { $value }
        [hubs-control] Hub
        [hubs-piece] Bead
        [ruler-piece] Link { $value } of the chain
        [twist-piece] { blue-colour } tile
        [feast-backdrop] Table
        [feast-actor] Pac-man, facing { blue-direction }
        [feast-piece] Emblem of level { $value }
        [balloon-piece] Balloon
        [zip-actor] Zip
        [rewind-control] Clock, at { $value }
        [rewind-actor] Hen
        [rewind-piece] Eggshell
        [daisy-piece] Petal
        [daisy-control] Leaf
        [daisy-actor] { $value ->
            [0] Loves me not
           *[other] Loves me
        }
        [dive-piece] Window { $value }
        [dive-actor] Spyglass, at depth { $value }
        [screws-control] Screw, at depth { $value }
        [sling-actor] Stone in a catapult
        [sling-piece] Plate
        [sleuth-actor] Magnifying glass
        [chimes-control] Bar of pitch { $value }
        [chimes-piece] Note of pitch { $value }
        [leaks-piece] Cork
        [leaks-socket] Leak
        [airbed-piece] Air chamber, holding { $value }
        [airbed-actor] Weight
        [mixup-piece] Part of figure { $value }
        [flock-actor] Sheepdog
        [flock-piece] Sheep
        [odd-piece] Owl
        [thaw-piece] Ice of height { $value }
        [thaw-actor] Penguin
        [gears-piece] Gear of size { $value }
        [gears-control] Crank
        [gears-actor] Blind of length { $value }
        [dial-control] Digit { $value }
        [dial-actor] Telephone. Digits dialled: { $value }
        [tickle-actor] Feather
        [blackout-piece] Plug with a load of { $value }
        [blackout-actor] Big light, with a fuse of { $value }
        [fuse-actor] Spark
        [tiptoe-control] Cat
        [tiptoe-piece] Mouse, facing { blue-direction }
        [stride-piece] Foot
        [lasso-actor] End of the rope
        [lasso-piece] Star
        [safe-control] Outer ring, at { $value }
        [safe-piece] Inner ring, at { $value }
        [fifty-actor] Five
        [fifty-control] Nought
        [fifty-piece] Ball
       *[other] Disc
    }. { cell }{ $gesture ->
        [swipe] , swipe it
        [drag] , drag it
        [hold] , hold it
        [turn] , turn it
        [trace] , lead it
       *[other] {""}
    }{ hinted }
blue-colour =
    { $value ->
        [0] Blue
       *[other] White
    }
blue-digit =
    { $value ->
        [0] Ring
       *[other] Bar
    }
blue-direction =
    { $value ->
        [0] up
        [1] right
        [2] down
       *[other] left
    }
blue-symbol =
    { $value ->
        [0] Disc
        [1] Square
        [2] Ring
        [3] Cross
       *[other] Triangle
    }

## Lines to Fill

lines-to-fill = Lines to Fill
lines-to-fill-spoken = { lines-to-fill }, { level-progress }{ and-playing }
lines-to-fill-goal =
    { $level ->
        [0] { $before-goal }Drag to cover every tile.
        [1] Drag to cover every tile.
       *[other] { $board }
    }
lines-to-fill-help = Drag each line from its dot until every tile is covered.
lines-to-fill-help-more =
    { $checkpoints ->
        [0] { $bridges ->
            [0] Lines cannot cross. Drag back along a line to shorten it.
           *[other] Lines cross only at a bridge. One goes straight over it, and one straight under.
        }
       *[other] Only the line of their colour may pass the numbers, and only in order.
    }
lines-to-fill-bridges = Cross each bridge both ways.
lines-to-fill-checkpoints = Pass the numbers in order.
lines-to-fill-other-line = That number is for another line.
board-pictures = Pictures
board-bridges = Bridges
board-checkpoints = Checkpoints
lines-to-fill-complete =
    { $named ->
        [0] Complete
       *[other] { $picture }
    }
lines-to-fill-no-hint = No way to cover this board could be found.
lines-to-fill-lost = No way on. Tap the ring to go back.
lines-to-fill-outcome =
    { $moves ->
        [one] { $moves } stroke
       *[other] { $moves } strokes
    }
lines-to-fill-news =
    Tiles covered: { $covered } of { $tiles }{ $stuck ->
        [0] {""}
       *[other] . { lines-to-fill-lost }
    }
lines-to-fill-held = Line { $line } held. The arrows draw it, and Enter lets go
lines-to-fill-bridge =
    { cell }, bridge; over, left to right, { $over ->
        [0] empty
       *[other] line { $over }
    }; under, top to bottom, { $under ->
        [0] empty
       *[other] line { $under }
    }
lines-to-fill-checkpoint =
    { lines-to-fill-tile }, checkpoint { $checkpoint } of line { $owner }{ $next ->
        [0] {""}
       *[other] , next
    }
lines-to-fill-tile =
    { cell }, { $line ->
        [0] empty
       *[other] line { $line }
    }{ $start ->
        [0] {""}
       *[other] , start
    }{ $head ->
        [0] {""}
       *[other] , free end
    }{ $stranded ->
        [0] {""}
       *[other] , { lines-to-fill-stranded }
    }{ hinted }

## Fill the Gap

fill-the-gap = Fill the Gap
fill-the-gap-progress =
    { $best ->
        [0] { $placed ->
            [0] Clear the lines
           *[other] { $place }
        }
       *[other] { best-spoken }{ and-place }
    }{ and-stars }
fill-the-gap-spoken = { fill-the-gap }, { fill-the-gap-progress }{ and-playing }
fill-the-gap-goal =
    { $first ->
        [0] { $board }
       *[other] { $before-goal }Fill a row or column.
    }
fill-the-gap-mode =
    { $mode ->
        [fair] · { fair }
       *[standard] {""}
    }
fill-the-gap-help = Drag pieces onto the board. A full row or column clears.
fill-the-gap-help-more = Clear several at once to score more. The game ends when no piece fits.
fill-the-gap-over = Game Over
fill-the-gap-result =
    { $record ->
        [0] { best-spoken }
       *[other] A new best!
    }
fill-the-gap-outcome =
    { $score ->
        [one] { $score } point
       *[other] { $score } points
    }
fill-the-gap-news =
    { $cleared ->
        [0] Pieces placed: { $moves }
        [one] { $cleared } line cleared. Pieces placed: { $moves }
       *[other] { $cleared } lines cleared. Pieces placed: { $moves }
    }{ fill-the-gap-standing }
fill-the-gap-held =
    { $fits ->
        [0] The piece does not fit here
       *[other] The piece fits here
    }{ fill-the-gap-clears }
fill-the-gap-slot =
    { cell }, { $state ->
        [filled] filled
        [ghost] where the piece would land
       *[empty] empty
    }{ fill-the-gap-holds }{ hinted }
fill-the-gap-piece =
    { $cells }-cell piece, { $width } wide and { $height } tall{ $solid ->
        [0] , columns by row: { $rows }
       *[other] {""}
    }{ $dimmed ->
        [0] {""}
       *[other] , fits nowhere
    }{ hinted }
board-combo = Combo
board-boxes = Boxes
board-journey = Journey
fill-the-gap-chain = Clear again and again to multiply.
fill-the-gap-emptied = Board cleared!
fill-the-gap-box = A full box clears too.
fill-the-gap-free = Free the gems.
fill-the-gap-crack = Break all the ice.
fill-the-gap-reach = Reach the score.
fill-the-gap-finish = Meet every goal.
fill-the-gap-no-win = No win in sight. Try Undo.
fill-the-gap-ending =
    { $ending ->
        [won] Level Complete
        [spent] Out of pieces
        [stuck] No piece fits
       *[over] { fill-the-gap-over }
    }
fill-the-gap-verdict =
    { $ending ->
        [won] Pieces: { $moves } · { par-value }
       *[other] { $occasion }
    }
fill-the-gap-rule =
    { $rule ->
        [combo] Each clear raises the multiplier. Clear again before the dots run out, or lose it.
        [boxes] So does a full box. Clear several at once to score more.
        [journey] Meet the goal before the pieces run out. A clear frees its gems and cracks the ice under it.
       *[none] { fill-the-gap-help-more }
    }
fill-the-gap-combo = Multiplier: { $multiplier }. Chances left: { $chances }
fill-the-gap-to-do =
    Pieces left: { $pieces }{ $gems ->
        [0] {""}
       *[other] . Gems left: { $gems }
    }{ $panes ->
        [0] {""}
       *[other] . Ice left: { $panes }
    }{ $points ->
        [0] {""}
       *[other] . Points to go: { $points }
    }
fill-the-gap-standing =
    { $rule ->
        [combo] . { fill-the-gap-combo }
        [journey] . { fill-the-gap-to-do }
       *[other] {""}
    }
fill-the-gap-clears =
    { $clears ->
        [0] {""}
       *[other] . Clears: { $clears }
    }
fill-the-gap-holds =
    { $gem ->
        [0] {""}
       *[other] , gem
    }{ $ice ->
        [0] {""}
       *[other] , { $thick ->
            [0] ice
           *[other] thick ice
        }
    }
standard = Standard
standard-about = Pieces come at random
standard-spoken = { standard }. { standard-about }. { best-spoken }
fair = Fair
fair-about = Every deal can be placed
fair-spoken = { fair }. { fair-about }. { best-spoken }

## Word Search

word-search = Word Search
word-search-progress =
    { $placed ->
        [0] Find the words
       *[other] { $place }{ and-time }
    }
and-time =
    { $timed ->
        [0] {""}
       *[other] {" · "}{ $best }
    }
word-search-spoken = { word-search }, { word-search-progress }{ and-stars }{ and-playing }
word-search-theme = { $theme }
word-search-change = { $theme }. Change the theme
word-search-goal =
    { $rounds ->
        [1]
            { $first ->
                [0] { $board }
               *[other] { $before-goal }Drag over a word.
            }
       *[other] { $before-goal }Round { $round } of { $rounds }
    }
word-search-help = Drag across a listed word, or tap its first and last letters.
word-search-help-more = Words run straight or diagonally. On the larger grids some run backwards.
word-search-complete = Level Complete
word-search-new = New grid
word-search-again = Already found: { $word }
word-search-elsewhere = { $word } is hidden on its own too
next-round = Next round
word-search-time = { $time }
word-search-record =
    { $record ->
        [0] Your record is { $best }
       *[other] A new record!
    }
word-search-outcome = { $time }
word-search-news =
    { $event ->
        [found] Found { $word }
        [again] { word-search-again }
        [elsewhere] { word-search-elsewhere }
        [wrong] { $word } is not on the list
        [anchored] First letter chosen. Now choose the last
       *[none] {""}
    }
word-search-tile = { cell }, { $state }{ hinted }
timer-value = { $time }
timer-spoken = Time { $time }
found-value = { $found }/{ $total }
found-spoken = { $found } of { $total } words found
show-timer = Show timer
picker = Themes
theme-best =
    { $timed ->
        [0] {""}
       *[other] { $best }
    }
theme-spoken =
    { $timed ->
        [0] { $theme }
       *[other] { $theme }, record { $best }
    }{ and-stars }
more-themes = More themes
size = { $side }×{ $side }
start = Play
start-own = Play
own-words = Your words
edit-list =
    { $own ->
        [0] Make a list from this theme
       *[other] Edit this list
    }
new-list = New list
picker-own =
    { $own ->
        [0] { own-words }
       *[other] { edit-list }
    }
own-words-title = { $title }
own-words-count =
    { $usable ->
        [0] No words yet
        [one] 1 word · { size }
       *[other]
            { $rounds ->
                [1] { $usable } words · { size }
               *[other] { $usable } words in { $rounds } rounds · { size }
            }
    }
own-words-tip-words = Type, paste or open a list, with words on lines or between commas.
own-words-tip-clues = For clues, use two columns, or write: moon = Shines at night
own-words-tip-title = To name it, end its first line with a colon.
read-layout =
    { $kind ->
        [spaces] Spaces split words
        [both] All are words
        [word-clue] Word, then clue
        [clue-word] Clue, then word
       *[phrases] Spaces join words
    }
read-first-line =
    { $kind ->
        [title] Line 1 is the title
        [header] Line 1 is a header
       *[words] Line 1 is played
    }
read-lettering =
    { $kind ->
        [plain] Accents dropped
        [turkish] Turkish İ and I
       *[own] Accents kept
    }
more-preview = { $page }/{ $pages }
more-preview-spoken = Page { $page } of { $pages }. Show the next
open-file = Open a file
delete-list =
    { $asking ->
        [0] Delete
       *[other] Tap again
    }
list-deleted = The list has been deleted.
lists-full = There is room for 100 lists, or 1,000 KB in all. Delete one to keep this one.
own-words-header = “{ $word }” is a heading
own-words-repeated = “{ $word }” is a repeat
own-words-short = “{ $word }” has fewer than 2 letters
own-words-long = “{ $word }” has over { $longest } letters
own-words-letter = “{ $word }”: no tile for “{ $letter }”
own-words-too-many = Line { $line } passes the limit of { $limit } words
own-words-too-large = The list passes the limit of { $limit } KB
own-words-script =
    { $count ->
        [one] Line { $line } is in { $script } script.
       *[other] { $count } entries, from line { $line }, are in { $script } script.
    } Only Latin, Greek and Cyrillic letters have tiles.
own-words-clue-script = Clues in { $script } script are printed on the worksheet. On screen their words are shown instead.
script-arabic = Arabic
script-devanagari = Devanagari
script-han = Chinese
script-hangul = Korean (Hangul)
script-hebrew = Hebrew
script-japanese = Japanese
script-thai = Thai
list-choices = Options
list-size =
    { $chosen ->
        [0] Size: grows to fit
       *[other] Size: { $chosen }×{ $chosen }
    }
smaller = Smaller grid
larger = Larger grid
list-directions = Words run
directions =
    { $kind ->
        [straight] Across and down
        [forward] Also diagonally
       *[all] Also backwards
    }
list-shows = The list shows
shows =
    { $kind ->
        [clues] Clues
        [lengths] Lengths
       *[words] Words
    }
lower-case = Small letters
worksheet = Worksheet
worksheet-name = Name
worksheet-date = Date
worksheet-words = Find each word in the grid, and ring it.
worksheet-clues = Work out each clue, then find its word in the grid.
worksheet-lengths = Find the hidden words, and write each where it fits.
worksheet-answers = Answer key
worksheet-scan = Scan to play
worksheet-saved = The worksheet has been saved.
worksheet-refused = The worksheet could not be saved or printed.
paste = Paste
paste-nothing = There is no text to paste. Copy a list of words in another app first.
text-entry = Your words, one to a line or with commas

## Looks, packs, the day and introductions. A title is translated as for boards, with look- or pack-.

skip = Skip
looks = Looks
more-looks = More looks
look-classic = Classic
look-glacier = Glacier
look-sunset = Sunset
look-forest = Forest
look-midnight = Midnight
look-lagoon = Lagoon
stars-earned = Stars: { $earned }
stars-needed = Stars needed: { $needed }
notice-look = New look earned: { $title }. It is in the menu.
notice-stars = Stars still to earn for that look: { $count }.
packs = Packs
more-packs = More packs
pack-spark = Spark
pack-glow = Glow
pack-neon = Neon
pack-storm = Storm
pack-nova = Nova
pack-endless = Endless
pack-trickle = Trickle
pack-brook = Brook
pack-river = River
pack-rapids = Rapids
pack-ocean = Ocean
pack-ripple = Ripple
pack-tide = Tide
pack-deep = Deep
pack-meadow = Meadow
pack-cavern = Cavern
pack-summit = Summit
share-day = Share the day
next-daily = Next: { $puzzle }
streak-caption = Days in a row
lights-out-intro = Press the ringed light. It flips a cross.
lights-out-intro-done = All off. That is the goal!
word-search-intro = Drag over a word. All read forwards.
play-puzzle = { start }
statistics-about = { $about }
lights-out-statistics = Solve a board to see how near par you come.
blue-statistics = Turn a screen blue to see your moves beside the fewest.
lines-to-fill-statistics = Fill a board to see how few strokes you need.
word-search-statistics = Finish a grid to set a time to beat.
fill-the-gap-statistics = Play a game to its end to set a score to beat.
fill-the-gap-pieces = Pieces
fill-the-gap-lines = Lines
fill-the-gap-top = Best move
lines-to-fill-stranded = cut off
blue-daily-cross = Four taps are enough.
blue-daily-roller = { blue-nudge-roller }
blue-daily-darts = { blue-nudge-darts }
blue-daily-merge = { blue-nudge-merge }
blue-daily-tilt = { blue-nudge-tilt }
lines-value = { $lines }
top-value = { $top }
streak-value = { $streak }
streak-spoken = { streak }
streak-risen = +1
day-heading = { title } · { date }
daily-heading = { $puzzle } · { day-of-month }
earned-total = { $earned }
needed-value = { $needed }
earned-value =
    { $needed ->
        [0] { $earned }
       *[other] { $earned }/{ $needed }
    }
look-spoken =
    { $needed ->
        [0] { $title }
       *[other] { $title }. { stars-needed }
    }
pack-spoken = { $title }. { stars-earned }
packs-spoken = { packs }: { pack-spoken }
language-code = { $code }
language-chosen = { $tongue }

## The web page, for when the game cannot speak. These are plain text, and index.html repeats them.

page-loading = Loading
page-retry = Try again
page-no-webgl = Quintet needs WebGL 2, which this browser does not have or has turned off. Try an up-to-date Chrome, Firefox or Safari.
page-failed = Quintet could not be loaded. Check your connection and try again.
page-lost-graphics = The browser keeps taking away Quintet's graphics. Close some other tabs or apps, and try again.
