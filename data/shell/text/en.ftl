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
play = Play
help = How to play
next = Next Level
again = Play Again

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
    { $stars ->
        [0] Level { $value }
       *[other] Level { $value }, { stars-spoken }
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
lights-out-help-par = Par is the fewest presses that can do it. Match it for three stars.
lights-out-complete = Level Complete
lights-out-result =
    { $extra ->
        [0] { moves-spoken } · perfect!
       *[other] { moves-spoken } · par { $par }
    }
lights-out-light =
    Row { $row }, column { $column }, { $state ->
        [on] on
       *[off] off
    }{ $hinted ->
        [0] {""}
       *[other] , press this one
    }
