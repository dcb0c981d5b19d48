### Every word of the interface. A label in a .ui file names one of these messages.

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

cell = Row { $row }, column { $column }
hinted =
    { $hint ->
        [0] {""}
       *[other] , hinted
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
level-progress =
    { $stars ->
        [0] Level { $level }
        [one] Level { $level } · { $stars } star
       *[other] Level { $level } · { $stars } stars
    }

## The level picker

levels = Levels
levels-range = { $first }–{ $last }
levels-earlier = Earlier levels
levels-later = Later levels
levels-number = { $value }
levels-spoken =
    { $progress ->
        [rated] Level { $value }, { stars-spoken }
        [solved] Level { $value }, solved
       *[unsolved] Level { $value }
    }

## The boards that a puzzle lists

boards = Boards
board-title = { $title }
more-boards = More boards

## Settings

settings = Settings
music = Music
effects = Effects
vibration = Vibration

## Notices

notice = { $text }
notice-spoken = { $text } Dismiss.
notice-damaged = The save for { $title } was damaged. A copy has been kept, and play starts afresh.
notice-newer = The save for { $title } is from a newer Quintet. It is left as it is, so changes will not be saved.
notice-storage = Saving is blocked or storage is full. You can play on, but progress may not be kept.
notice-address = That link does not lead to a puzzle or level in Quintet.
notice-scene = This puzzle cannot be opened: { $reason }.

## Lights Out

lights-out = Lights Out
lights-out-spoken = { lights-out }, { level-progress }
lights-out-goal =
    { $level ->
        [0] Turn off every light.
        [1] Turn off every light.
       *[other] {""}
    }
lights-out-help = Pressing a light flips it and its four neighbours. Turn them all off.
lights-out-help-more = Par is the fewest presses that can do it. Match it for three stars.
lights-out-complete = Level Complete
lights-out-result =
    { $extra ->
        [0] { moves-spoken } · perfect!
       *[other] { moves-spoken } · par { $par }
    }
lights-out-light =
    { cell }, { $state ->
        [on] on
       *[off] off
    }{ hinted }

## Blue

blue = Blue
blue-progress =
    { $solved ->
        [0] Turn it all blue
       *[other] { $solved } of { $total }
    }
blue-spoken = { blue }, { blue-progress }
blue-help = Turn the whole screen blue. Each level has a rule of its own: tap, swipe and drag to find it.
blue-help-more = The bulb gives a nudge, then the next move. If the reset button pulses, there is no way on.
blue-done = The screen is blue
blue-ending = All blue.
blue-solved =
    { $solved ->
        [0] {""}
       *[other] You have solved { $solved } of { $total }.
    }
blue-thanks = Thank you for playing.
blue-no-hint = This level has too many positions for a hint.
blue-hint-end = Where the hinted move ends
blue-nudge = { $nudge }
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
blue-nudge-burst = Waste no spray.
blue-nudge-pinch = Which hole alone can reach that disc?
blue-nudge-fold = Crease halfway between twins.
blue-nudge-tilt = Do not rush the easy pair.
blue-nudge-whiteout = Make it worse.
blue-nudge-twins = Hold one against a wall.
blue-nudge-sprout = Find a cell only one seed can reach.
blue-nudge-scales = The 7 belongs on the bar with three hooks.
blue-nudge-keys = Build squares.
blue-nudge-eclipse = Look from somewhere else.
blue-nudge-knot = Seat two-string beads between their partners.
blue-nudge-hubs = Give each corner two beads.
blue-nudge-ruler = Trace one path through the figure first.
blue-nudge-twist = Send only white over the side.
blue-nudge-feast = Finish underneath the number.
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
       *[other] Disc
    }. { cell }{ $gesture ->
        [swipe] , swipe it
        [drag] , drag it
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
lines-to-fill-spoken = { lines-to-fill }, { level-progress }
lines-to-fill-goal =
    { $level ->
        [0] Drag to cover every tile.
        [1] Drag to cover every tile.
       *[other] {""}
    }
lines-to-fill-help = Drag each line from its dot until every tile is covered.
lines-to-fill-help-more = Lines cannot cross. Drag back along a line to shorten it.
lines-to-fill-complete = Complete
lines-to-fill-no-hint = No way to cover this board could be found.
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
    }{ hinted }

## Fill the Gap

fill-the-gap = Fill the Gap
fill-the-gap-progress =
    { $best ->
        [0] Clear the lines
       *[other] { best-spoken }
    }
fill-the-gap-spoken = { fill-the-gap }, { fill-the-gap-progress }
fill-the-gap-goal =
    { $first ->
        [0] {""}
       *[other] Fill a row or column.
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
fill-the-gap-slot =
    { cell }, { $state ->
        [filled] filled
        [ghost] where the piece would land
       *[empty] empty
    }{ hinted }
fill-the-gap-piece =
    { $cells }-cell piece, { $width } wide and { $height } tall{ $dimmed ->
        [0] {""}
       *[other] , fits nowhere
    }{ hinted }
standard = Standard
standard-about = Pieces come at random
standard-spoken = { standard }. { standard-about }. { best-spoken }
fair = Fair
fair-about = Every deal can be placed
fair-spoken = { fair }. { fair-about }. { best-spoken }

## Word Search

word-search = Word Search
word-search-progress =
    { $played ->
        [0] Find the words
       *[other] { $theme }
    }
word-search-spoken = { word-search }, { word-search-progress }
word-search-theme = { $theme }
word-search-change = { $theme }. Change the theme
word-search-goal =
    { $first ->
        [0] {""}
       *[other] Drag over a word.
    }
word-search-help = Drag across a listed word, or tap its first and last letters.
word-search-help-more = Words run straight or diagonally. On the larger grids some run backwards.
word-search-complete = Level Complete
word-search-time = { $time }
word-search-record =
    { $record ->
        [0] Your record is { $best }
       *[other] A new record!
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
    }
more-themes = More themes
language-name =
    { $language ->
       *[en] English
        [es] Español
        [fr] Français
        [de] Deutsch
        [it] Italiano
        [pt] Português
        [tr] Türkçe
        [ru] Русский
    }
size = { $side }×{ $side }
start = Play
start-own = Play
own-words = Your words
own-words-count =
    { $usable ->
        [0] One word to a line, or with commas
        [one] 1 word · { language-name } · { size }
       *[other] { $usable } words · { language-name } · { size }
    }
own-words-short = “{ $word }” has fewer than 3 letters
own-words-long = “{ $word }” has over { $longest } letters
own-words-letter = “{ $word }”: no tile for “{ $letter }”
own-words-too-many = Line { $line } passes the limit of { $limit } words
own-words-too-large = The list passes the limit of { $limit } KB
own-words-more = …and { $more } more
paste = Paste
paste-nothing = There is no text to paste. Copy a list of words in another app first.
text-entry = Your words, one to a line or with commas
