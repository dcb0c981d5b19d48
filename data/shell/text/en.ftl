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
