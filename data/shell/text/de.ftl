### German. The translation is model-written.

title = Quintet
back = Zu allen Rätseln
close = Schließen
menu = Menü
hint = Tipp
undo = Rückgängig
redo = Wiederholen
reset = Zurücksetzen
help = Anleitung
next = Nächstes Level
again = Noch mal
new-game = Neues Spiel
renew-title = { $title }
renew-about = Das laufende Spiel wird aufgegeben.
keep-playing = Weiterspielen
view-board = Spielfeld ansehen
view-result = Ergebnis
with-hints = mit Tipps
cell = Zeile { $row }, Spalte { $column }
hinted =
    { $hint ->
        [0] { "" }
       *[other] , Tipp
    }
list-spoken = Liste. Mit Pfeil nach oben und unten blättern
hint-spoken = Tipp: { $places }
let-go = Losgelassen

month =
    { $month ->
        [1] Januar
        [2] Februar
        [3] März
        [4] April
        [5] Mai
        [6] Juni
        [7] Juli
        [8] August
        [9] September
        [10] Oktober
        [11] November
       *[12] Dezember
    }
month-of-year = { month } { $year }
day-of-month = { $day }. { month }
date = { day-of-month } { $year }
weekday =
    { $weekday ->
        [0] Mo
        [1] Di
        [2] Mi
        [3] Do
        [4] Fr
        [5] Sa
       *[6] So
    }

level-caption = LEVEL
level-value = { $level }
level-spoken = Level { $level }
moves-caption = ZÜGE
moves-value = { $moves }
moves-spoken =
    { $moves ->
        [one] { $moves } Zug
       *[other] { $moves } Züge
    }
par-value = Ziel { $par }
par-spoken = Ziel: { $par }
score-value = { $score }
score-spoken = Punkte: { $score }
best-value = { $best }
best-spoken = Rekord: { $best }
stars-spoken = { $stars } von 3 Sternen
level-progress = Level { $level }{ and-stars }{ and-place }
and-stars =
    { $stars ->
        [0] {""}
        [one] {" · "}{ $stars } Stern
       *[other] {" · "}{ $stars } Sterne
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

levels = Level
levels-range = { $first }–{ $last }
levels-earlier = Vorherige Level
levels-later = Weitere Level
levels-leap-earlier = 100 Level zurück
levels-leap-later = 100 Level weiter
levels-minus-100 = –100
levels-plus-100 = +100
levels-title =
    { $endless ->
        [0] { levels }
       *[other] Endlose Level
    }
levels-number = { $value }
levels-spoken =
    { $progress ->
        [rated] Level { $value }, { stars-spoken }
        [solved] Level { $value }, gelöst
       *[unsolved] Level { $value }
    }{ and-playing }

boards = Spielfelder
board-title = { $title }
board-progress = { $progress }
board-spoken = { $title }, { $progress }{ and-playing }
no-best-yet = Noch kein Rekord
board-classic55 = Klassisch 5×5
board-large77 = Groß 7×7
board-diamond = Raute
board-threestates = Drei Stufen
board-wraparound = Ohne Rand
board-shapes = Formen
board-numberedlevels = Level für Level
board-squaregrids = Quadratgitter
board-quintetpieces = Quintet-Teile
board-classic1010 = Klassisch 1010!
more-boards = Mehr Spielfelder

settings = Einstellungen
music = Musik
effects = Effekte
vibration = Vibration
symbols = Symbole
reduced-motion = Weniger Bewegung
languages = Sprache
languages-spoken = { languages }: { language-name }
system-language = Systemsprache
language-name = { $language }
more-languages = Mehr Sprachen

today = Heute
streak =
    { $streak ->
        [0] Jeden Tag neue Rätsel
        [one] Serie: { $streak } Tag
       *[other] Serie: { $streak } Tage
    }
today-count = { $done }/{ $total }
today-spoken = { today }: { $done } von { $total } geschafft. { streak }
daily-title =
    { $current ->
        [0] { day-of-month }
       *[other] { today }
    }
daily-puzzle = { $puzzle }
daily-outcome = { $outcome }
daily-spoken =
    { $progress ->
        [unplayed] { $puzzle }, nicht gespielt
        [playing] { $puzzle }. { unfinished }
       *[done] { $puzzle }, geschafft: { $outcome }
    }
dailies = Tagesrätsel
more-dailies = Mehr Rätsel
unfinished = Angefangen
unfinished-count = { $count }
unfinished-spoken = { unfinished }: { $count }
game-spoken = { $puzzle }, { $outcome }
more-games = Weitere Spiele
calendar = Kalender
calendar-spoken = { calendar }. { streak }
calendar-day = { $day }
calendar-day-spoken = { date }, { $done } von { $total } geschafft
calendar-earlier = Vorheriger Monat
calendar-later = Nächster Monat
longest-streak =
    { $longest ->
        [one] Längste Serie: { $longest } Tag
       *[other] Längste Serie: { $longest } Tage
    }
occasion = { $occasion }
shared-board = Geteiltes Rätsel

statistics = Statistik
statistics-earlier = Vorheriges Rätsel
statistics-later = Nächstes Rätsel
statistics-figure = { $figure }
statistics-caption = { $caption }
statistics-solved = Gelöst
statistics-played = Spiele
statistics-at-par = Perfekt
statistics-best-time = Bestzeit
statistics-best-score = Rekord
statistics-dailies = Tagesrätsel
chart-days =
    { $count ->
        [one] Rätsel pro Tag, { $count } Tag
       *[other] Rätsel pro Tag, letzte { $count } Tage
    }
chart-moves = Züge und Ziel, letzte Rätsel
chart-times = Zeiten, letzte Rätsel
chart-scores = Punkte, letzte Spiele
chart-empty = Noch nichts zu sehen
chart-spoken = { $caption }: { $values }
chart-against = { $moves } bei Ziel { $par }
journal = Statistik & Serie

more = Mehr
share = Rätsel teilen
share-result = Teilen
open-link = Link einfügen
shared-heading =
    { $occasion ->
        [daily] { title } · { $puzzle } · { date }
        [level] { title } · { $puzzle } · { level-spoken }
       *[other] { title } · { $puzzle }
    }
copied-link = Ein Link zu diesem Rätsel ist in der Zwischenablage.
copied-result = Dein Ergebnis ist in der Zwischenablage.
clipboard-refused = Kein Zugriff auf die Zwischenablage. Vielleicht ist sie für dieses Spiel gesperrt.
copy-text = Kopieren
copy-text-about = Markiere diesen Text und kopiere ihn.
paste-text-about = Füge den Link oder das Backup hier ein.
use-text = Öffnen
link-missing = In diesem Text ist kein Quintet-Link. Kopiere zuerst einen.
shared-not-text = Diese Datei ist kein UTF-8-Text. Speichere sie als UTF-8 oder teile stattdessen ihren Text.
link-damaged = Der Link ist beschädigt. Vielleicht fehlt ein Stück. Lass ihn dir noch mal schicken.
link-newer = Der Link stammt aus einem neueren Quintet. Aktualisiere das Spiel, um ihn zu öffnen.
link-too-long = Der Link überschreitet das Limit von { $limit } KB.

backup = Backup
backup-about =
    { $risk ->
        [0] Nimm deinen Fortschritt auf ein anderes Gerät mit. Das Laden ergänzt, was schon da ist.
       *[other] { loss-warning }
    }
loss-warning = Safari löscht deinen Fortschritt nach 7 Tagen Pause. Speichere ein Backup, lege Quintet auf den Home-Bildschirm und lade es dort.
backup-save = Datei speichern
backup-copy = Kopieren
backup-open = Aus Datei laden
backup-paste = Einfügen & laden
backup-copied = Das Backup ist in der Zwischenablage.
backup-saved = Das Backup wurde gespeichert.
backup-restored =
    Das Backup wurde zu deinem Fortschritt hinzugefügt.{ $replaced ->
        [0] {""}
       *[other] {" "}{ backup-replaced }
    }{ $kept ->
        [0] {""}
       *[other] {" "}{ backup-kept }
    }
backup-replaced = Spiele, die im Backup weiter waren und deine ersetzen: { $replaced }.
backup-kept = Spiele, die hier mindestens so weit waren und bleiben: { $kept }.
backup-file-refused = Die Datei ließ sich nicht schreiben oder lesen.
backup-too-large = Ein Backup darf höchstens { $limit } MB groß sein. Nichts wurde geändert.
backup-not-text = Die Datei ist kein UTF-8-Text, also kein Backup. Nichts wurde geändert.
backup-unknown = Das ist kein Quintet-Backup. Nichts wurde geändert.
backup-damaged =
    { $line ->
        [0] Das Backup ist beschädigt. Nichts wurde geändert.
       *[other] Das Backup ist in Zeile { $line } beschädigt. Nichts wurde geändert.
    }
backup-newer = Das Backup stammt aus einem neueren Quintet. Aktualisiere das Spiel, um es zu laden.
backup-storage = Ein Spielstand auf diesem Gerät lässt sich nicht lesen oder schreiben oder stammt aus einem neueren Quintet.

about = Über das Spiel
about-game = Quintet { $version }
about-game-credit = MIT-Lizenz. Entwickelt mit der Fyrox-Engine, ebenfalls unter MIT-Lizenz.
about-font = Schrift
about-font-credit = M PLUS Rounded 1c von den M+ Fonts Project Authors. SIL Open Font License 1.1.
about-icons = Icons
about-icons-credit = Phosphor Icons. MIT-Lizenz.
about-sound = Ton
about-sound-credit = Für dieses Spiel synthetisiert, ohne Klangbibliothek. MIT-Lizenz.
about-data = Wörter
about-data-credit = Wortlisten und Übersetzungen stammen von einem KI-Modell. Die Liste gesperrter Wörter ist LDNOOBW, © Shutterstock, CC BY 4.0.

keys = Tastatur
keys-move = Pfeile, Tab
keys-move-about = Fokus bewegen
keys-press = Enter, Leertaste
keys-press-about = Drücken, nehmen, ablegen
keys-back = Esc
keys-back-about = Loslassen, schließen, zurück
keys-history = Strg+Z, Strg+Y
keys-history-about = { undo }, { redo }
keys-hint = H
keys-hint-about = { hint }

notice = { $text }
notice-spoken = { $text } Schließen.
notice-damaged = Der Spielstand von „{ $title }“ war beschädigt. Eine Kopie bleibt erhalten, das Spiel beginnt neu.
notice-newer = Der Spielstand von „{ $title }“ stammt aus einem neueren Quintet. Er bleibt, wie er ist: Änderungen werden nicht gespeichert.
notice-storage = Speichern ist gesperrt oder der Speicher ist voll. Du kannst weiterspielen, verlierst aber vielleicht Fortschritte.
notice-loss = { loss-warning } ({ more } · { backup })
notice-address = Der Link führt zu keinem Rätsel oder Level in Quintet.
notice-early = Das Tagesrätsel vom { date } ist noch nicht erschienen.
notice-scene = Dieses Rätsel lässt sich nicht öffnen: Die Datei { $file } fehlt oder enthält einen Fehler.
missing-board = Dieser Link nennt ein Spielfeld, { $name }, das es nicht gibt.
missing-level = Dieses Level gibt es nicht: Das letzte ist { $name }.
missing-theme = Das Thema { $name } gibt es nicht.
missing-language = Die Sprache { $name } gibt es nicht.
missing-list = Diese Adresse enthält ihre Wortliste nicht, und auf diesem Gerät fehlt sie. Bitte um einen Link, der mit „Teilen“ erstellt wurde.
missing-words = Dieses Thema hat keine Wörter in dieser Sprache: { $name }.

lights-out = Licht aus
lights-out-spoken = { lights-out }, { level-progress }{ and-playing }
lights-out-goal =
    { $level ->
        [0] { $before-goal }Schalte alle Lichter aus.
        [1] { $before-goal }Schalte alle Lichter aus.
       *[other] { $board }
    }
lights-out-lesson =
    { $rule ->
        [three] Zähle jedes Licht herunter.
        [wrap] Jeder Rand führt zur Gegenseite.
        [shapes] Jede Taste schaltet ihre Form.
       *[classic] Schalte alle Lichter aus.
    }
lights-out-help =
    { $rule ->
        [three] Ein Tipp schaltet ein Licht samt Nachbarn weiter: 2, 1, aus und von vorn.
        [wrap] Ein Tipp schaltet ein Licht samt Nachbarn um, auch über den Rand. Pfeile zeigen das Licht gegenüber.
        [shapes] Ein Tipp schaltet ein Licht um und die Nachbarn, auf die seine Form zeigt. Schalte alle aus.
       *[classic] Tippe auf ein Licht, um es samt seinen vier Nachbarn umzuschalten. Schalte alle aus.
    }
lights-out-help-more = Das Ziel ist die kleinstmögliche Zugzahl. Schaffst du es, gibt es drei Sterne.
lights-out-complete = Level geschafft
lights-out-result =
    { $perfect ->
        [1] { moves-spoken } · perfekt!
       *[other] { moves-spoken } · Ziel { $par }
    }
lights-out-outcome = { moves-spoken } · { par-value }
lights-out-news =
    { $lit ->
        [one] { $lit } Licht an
       *[other] { $lit } Lichter an
    }
lights-out-light =
    { cell }, { $state ->
        [double] doppelt an
        [on] an
       *[off] aus
    }{ $pattern ->
        [plus] , Plus
        [cross] , Diagonalkreuz
        [row] , waagerecht
        [column] , senkrecht
        [star] , Stern
       *[none] { "" }
    }{ $wraps ->
        [0] { "" }
       *[other] , wirkt über den Rand
    }{ hinted }

blue = Blau
blue-progress =
    { $solved ->
        [0] Mach alles blau
       *[other] { $solved } von { $total }
    }
blue-spoken = { blue }, { blue-progress }{ and-playing }
blue-help = Färbe den ganzen Bildschirm blau. Jedes Level hat seine eigene Regel: Tippe, ziehe, halte und drehe, um sie zu finden.
blue-help-more = Die Glühbirne gibt einen Tipp, dann den nächsten Zug. Pulsiert „Zurücksetzen“, geht es nicht weiter.
blue-done = Der Bildschirm ist blau
blue-ending = Alles blau.
blue-solved =
    { $solved ->
        [0] { "" }
       *[other] Du hast { $solved } von { $total } gelöst.
    }
blue-thanks = Danke fürs Spielen.
blue-next-chapter = Nächstes Kapitel
blue-no-hint = Dieses Level hat zu viele Stellungen für einen Tipp.
blue-lost = Hier geht es nicht weiter. Geh zurück.
blue-hint-end = Hier endet der vorgeschlagene Zug
blue-outcome = { moves-spoken }
blue-news =
    { $stuck ->
        [0] { moves-spoken }
       *[other] { moves-spoken }. Es geht nicht weiter: rückgängig machen oder zurücksetzen
    }
blue-held =
    { $gesture ->
        [swipe] Gehalten. Wische mit den Pfeiltasten
        [turn] Gehalten. Drehe mit links und rechts
       *[drag] Gehalten. Wähle einen Platz
    }
blue-landing = Hier ablegen. { cell }{ hinted }
blue-swipe = Wische { blue-direction }{ hinted }
blue-turn =
    { $value ->
        [1] Im Uhrzeigersinn drehen
       *[other] Gegen den Uhrzeigersinn drehen
    }{ hinted }
blue-nudge =
    { $dated ->
        [0] { $nudge }
       *[other] { day-of-month }
    }
blue-nudge-inward = Bring vier Münder zusammen.
blue-nudge-cross = Versuch es mit einer Ecke.
blue-nudge-darts = Auf welchen Pfeil zeigt kein Nachbar?
blue-nudge-roller = Finde einen neuen Haltepunkt.
blue-nudge-merge = Verschmilz sie zum nächsten Partner hin.
blue-nudge-weave = Beginne mit den weißesten Bändern.
blue-nudge-beam = Lass den Strahl sich selbst kreuzen.
blue-nudge-stack = Bring zuerst den breitesten nach oben.
blue-nudge-fans = Flügel dürfen sich nie überdecken.
blue-nudge-ten = Was sieht noch aus wie Strich und Ring?
blue-nudge-burst = Tippe Tropfen an und verschwende nichts.
blue-nudge-pinch = Tippe auf ein Loch. Welches allein erreicht die Scheibe?
blue-nudge-fold = Falte mittig zwischen Zwillingen.
blue-nudge-tilt = Lass dir Zeit mit dem leichten Paar.
blue-nudge-whiteout = Mach es schlimmer.
blue-nudge-twins = Halte einen an der Wand fest.
blue-nudge-sprout = Finde ein Feld, das nur ein Samen erreicht.
blue-nudge-scales = Die 7 gehört an den Balken mit drei Haken.
blue-nudge-keys = Baue Quadrate.
blue-nudge-eclipse = Schau von woanders.
blue-nudge-knot = Zieh Perlen mit zwei Fäden zwischen ihre Partner.
blue-nudge-hubs = Gib jeder Ecke zwei Perlen.
blue-nudge-ruler = Suche erst einen Weg durch die ganze Figur.
blue-nudge-twist = Schiebe nur Weiß über den Rand.
blue-nudge-feast = Wische zum Fressen. Komm zuletzt unter der Zahl an.
blue-nudge-balloon = Halte den, der dem Dorn am nächsten ist.
blue-nudge-zip = Wenn es klemmt, geh ein Stück zurück.
blue-nudge-rewind = Dreh die Zeit zurück.
blue-nudge-daisy = Schummle mit einem grünen Blatt.
blue-nudge-dive = Halte das Fenster, in dem am meisten steckt.
blue-nudge-screws = Umkreise eine Schraube links herum.
blue-nudge-sling = Zieh vom Teller weg.
blue-nudge-sleuth = Folge den Spuren.
blue-nudge-chimes = Höhere Töne, kürzere Stäbe.
blue-nudge-leaks = Was könnte noch ein Loch stopfen?
blue-nudge-airbed = Stell das Gewicht hinter die Luft.
blue-nudge-mixup = Wessen Füße sind das?
blue-nudge-flock = Geh hinter die Schafe.
blue-nudge-odd = Eine ist anders als die anderen.
blue-nudge-thaw = Vor einem großen Block erst zur Gegenseite neigen.
blue-nudge-gears = Verbinde Kurbel und Rollo.
blue-nudge-dial = Welche Zahl steht auf dem Bildschirm?
blue-nudge-tickle = Hin und her, über die Nase.
blue-nudge-blackout = Überfordere die Sicherung.
blue-nudge-fuse = Vergiss den Schwanz nicht.
blue-nudge-tiptoe = Halte einer Katze die Augen zu.
blue-nudge-stride = Ein Fuß um den anderen.
blue-nudge-lasso = Jeder Stern, kein Kaktus.
blue-nudge-safe = Erst den innersten Ring, dann zurück.
blue-nudge-fifty = Nachfahren, drehen, halten.
blue-shape =
    { $kind ->
        [inward-piece]
            Pac-Man, offen nach { $value ->
                [0] oben rechts
                [1] unten rechts
                [2] unten links
               *[other] oben links
            }
        [inward-control] Dreieck
        [cross-tile] { blue-colour } Kachel
        [darts-piece] Pfeil, zeigt { blue-direction }
        [roller-backdrop] Boden
        [roller-actor] Rolle
        [merge-piece] Scheibe der Größe { $value }
        [weave-control] Ende eines Bandes
        [weave-piece]
            Kreuzung, { $value ->
                [0] waagerechtes
               *[other] senkrechtes
            } Band oben
        [beam-control]
            Spiegel, { $value ->
                [0] steigend
               *[other] fallend
            }
        [beam-actor] Lampe, leuchtet { blue-direction }
        [stack-piece] Balken der Breite { $value }
        [fans-control]
            Fächer, um { $value ->
                [one] { $value } Stunde
               *[other] { $value } Stunden
            } gedreht
        [ten-piece] { blue-digit }
        [ten-number] { blue-digit } der Levelnummer
        [burst-piece] Tropfen der Größe { $value }
        [pinch-socket] Loch
        [pinch-piece] { blue-colour } Scheibe
        [fold-control] Rand, klappt { blue-direction }
        [fold-piece] { blue-symbol }
        [tilt-backdrop] Tablett
        [tilt-piece] { blue-symbol }
        [whiteout-piece]
            Teil, { $value ->
                [0] in der Ablage
               *[other] im Loch
            }
        [whiteout-control] Ecke der Seite
        [twins-backdrop] Boden
        [twins-actor] Zwilling
        [sprout-actor]
            { $value ->
                [0] Samen
               *[other] Gekeimter Samen
            }
        [scales-piece] Gewicht { $value }
        [keys-control] Schlüssel
        [eclipse-backdrop] Himmel
        [knot-piece] Perle { $value }
        [hubs-control] Drehkreuz
        [hubs-piece] Perle
        [ruler-piece] Glied { $value } der Kette
        [twist-piece] { blue-colour } Kachel
        [feast-backdrop] Tisch
        [feast-actor] Pac-Man, schaut { blue-direction }
        [feast-piece] Emblem von Level { $value }
        [balloon-piece] Ballon
        [zip-actor] Reißverschluss
        [rewind-control] Uhr, auf { $value }
        [rewind-actor] Henne
        [rewind-piece] Eierschale
        [daisy-piece] Blütenblatt
        [daisy-control] Blatt
        [daisy-actor] { $value ->
            [0] Liebt mich nicht
           *[other] Liebt mich
        }
        [dive-piece] Fenster { $value }
        [dive-actor] Fernrohr, Tiefe { $value }
        [screws-control] Schraube, Tiefe { $value }
        [sling-actor] Stein in der Schleuder
        [sling-piece] Teller
        [sleuth-actor] Lupe
        [chimes-control] Klangstab, Tonhöhe { $value }
        [chimes-piece] Note, Tonhöhe { $value }
        [leaks-piece] Korken
        [leaks-socket] Leck
        [airbed-piece] Luftkammer, Füllung { $value }
        [airbed-actor] Gewicht
        [mixup-piece] Teil von Figur { $value }
        [flock-actor] Hütehund
        [flock-piece] Schaf
        [odd-piece] Eule
        [thaw-piece] Eis, Höhe { $value }
        [thaw-actor] Pinguin
        [gears-piece] Zahnrad, Größe { $value }
        [gears-control] Kurbel
        [gears-actor] Rollo, Länge { $value }
        [dial-control] Ziffer { $value }
        [dial-actor] Telefon. Gewählte Ziffern: { $value }
        [tickle-actor] Feder
        [blackout-piece] Stecker, Last { $value }
        [blackout-actor] Große Lampe, Sicherung { $value }
        [fuse-actor] Funke
        [tiptoe-control] Katze
        [tiptoe-piece] Maus, { blue-direction }
        [stride-piece] Fuß
        [lasso-actor] Seilende
        [lasso-piece] Stern
        [safe-control] Äußerer Ring, auf { $value }
        [safe-piece] Innerer Ring, auf { $value }
        [fifty-actor] Fünf
        [fifty-control] Null
        [fifty-piece] Knäuel
       *[other] Scheibe
    }. { cell }{ $gesture ->
        [swipe] , zum Wischen
        [drag] , zum Ziehen
        [hold] , zum Halten
        [turn] , zum Drehen
        [trace] , zum Führen
       *[other] { "" }
    }{ hinted }
blue-colour =
    { $value ->
        [0] Blaue
       *[other] Weiße
    }
blue-digit =
    { $value ->
        [0] Ring
       *[other] Strich
    }
blue-direction =
    { $value ->
        [0] nach oben
        [1] nach rechts
        [2] nach unten
       *[other] nach links
    }
blue-symbol =
    { $value ->
        [0] Scheibe
        [1] Quadrat
        [2] Ring
        [3] Kreuz
       *[other] Dreieck
    }

lines-to-fill = Linien ziehen
lines-to-fill-spoken = { lines-to-fill }, { level-progress }{ and-playing }
lines-to-fill-goal =
    { $level ->
        [0] { $before-goal }Ziehe Linien über alle Felder.
        [1] Ziehe Linien über alle Felder.
       *[other] { $board }
    }
lines-to-fill-help = Ziehe jede Linie von ihrem Punkt aus, bis alle Felder bedeckt sind.
lines-to-fill-help-more =
    { $checkpoints ->
        [0] { $bridges ->
            [0] Linien dürfen sich nicht kreuzen. Ziehe eine Linie zurück, um sie zu kürzen.
           *[other] Linien kreuzen sich nur an Brücken: Eine läuft gerade darüber, eine darunter.
        }
       *[other] Nur die Linie ihrer Farbe darf über die Zahlen, und nur der Reihe nach.
    }
lines-to-fill-bridges = Ziehe über und unter jede Brücke.
lines-to-fill-checkpoints = Folge den Zahlen der Reihe nach.
lines-to-fill-other-line = Diese Zahl hat eine andere Farbe.
board-pictures = Bilder
board-bridges = Brücken
board-checkpoints = Stationen
lines-to-fill-complete =
    { $named ->
        [0] Geschafft
       *[other] { $picture }
    }
lines-to-fill-no-hint = Für dieses Spielfeld wurde keine Lösung gefunden.
lines-to-fill-lost = Sackgasse. Tippe auf den Ring.
lines-to-fill-outcome =
    { $moves ->
        [one] { $moves } Strich
       *[other] { $moves } Striche
    }
lines-to-fill-news =
    Bedeckte Felder: { $covered } von { $tiles }{ $stuck ->
        [0] {""}
       *[other] . { lines-to-fill-lost }
    }
lines-to-fill-held = Linie { $line } gehalten. Die Pfeiltasten zeichnen, Enter lässt los
lines-to-fill-bridge =
    { cell }, Brücke; oben, waagerecht, { $over ->
        [0] leer
       *[other] Linie { $over }
    }; unten, senkrecht, { $under ->
        [0] leer
       *[other] Linie { $under }
    }
lines-to-fill-checkpoint =
    { lines-to-fill-tile }, Station { $checkpoint } von Linie { $owner }{ $next ->
        [0] {""}
       *[other] , die nächste
    }
lines-to-fill-tile =
    { cell }, { $line ->
        [0] leer
       *[other] Linie { $line }
    }{ $start ->
        [0] { "" }
       *[other] , Anfang
    }{ $head ->
        [0] { "" }
       *[other] , freies Ende
    }{ $stranded ->
        [0] {""}
       *[other] , { lines-to-fill-stranded }
    }{ hinted }

fill-the-gap = Lückenfüller
fill-the-gap-progress =
    { $best ->
        [0] { $placed ->
            [0] Räume Reihen ab
           *[other] { $place }
        }
       *[other] { best-spoken }{ and-place }
    }{ and-stars }
fill-the-gap-spoken = { fill-the-gap }, { fill-the-gap-progress }{ and-playing }
fill-the-gap-goal =
    { $first ->
        [0] { $board }
       *[other] { $before-goal }Fülle eine Zeile oder Spalte.
    }
fill-the-gap-mode =
    { $mode ->
        [fair] · { fair }
       *[standard] { "" }
    }
fill-the-gap-help = Ziehe Teile aufs Spielfeld. Volle Zeilen und Spalten verschwinden.
fill-the-gap-help-more = Mehrere auf einmal bringen mehr Punkte. Passt kein Teil mehr, ist das Spiel aus.
fill-the-gap-over = Spiel vorbei
fill-the-gap-result =
    { $record ->
        [0] { best-spoken }
       *[other] Neuer Rekord!
    }
fill-the-gap-outcome =
    { $score ->
        [one] { $score } Punkt
       *[other] { $score } Punkte
    }
fill-the-gap-news =
    { $cleared ->
        [0] Gelegte Teile: { $moves }
        [one] { $cleared } Reihe abgeräumt. Gelegte Teile: { $moves }
       *[other] { $cleared } Reihen abgeräumt. Gelegte Teile: { $moves }
    }{ fill-the-gap-standing }
fill-the-gap-held =
    { $fits ->
        [0] Das Teil passt hier nicht
       *[other] Das Teil passt hier
    }{ fill-the-gap-clears }
fill-the-gap-slot =
    { cell }, { $state ->
        [filled] belegt
        [ghost] hier würde das Teil landen
       *[empty] leer
    }{ fill-the-gap-holds }{ hinted }
fill-the-gap-piece =
    Teil aus { $cells ->
        [one] { $cells } Feld
       *[other] { $cells } Feldern
    }, { $width } breit und { $height } hoch{ $solid ->
        [0] , Spalten je Zeile: { $rows }
       *[other] {""}
    }{ $dimmed ->
        [0] { "" }
       *[other] , passt nirgends
    }{ hinted }
board-combo = Kombo
board-boxes = Blöcke
board-journey = Reise
fill-the-gap-chain = Räume in Serie ab für mehr Punkte.
fill-the-gap-emptied = Alles abgeräumt!
fill-the-gap-box = Auch volle Blöcke verschwinden.
fill-the-gap-free = Befreie die Juwelen.
fill-the-gap-crack = Brich das ganze Eis.
fill-the-gap-reach = Erreiche die Punktzahl.
fill-the-gap-finish = Erfülle alle Ziele.
fill-the-gap-no-win = Kein Sieg in Sicht. Geh zurück.
fill-the-gap-ending =
    { $ending ->
        [won] Level geschafft
        [spent] Keine Teile mehr
        [stuck] Kein Teil passt
       *[over] { fill-the-gap-over }
    }
fill-the-gap-verdict =
    { $ending ->
        [won] Teile: { $moves } · { par-value }
       *[other] { $occasion }
    }
fill-the-gap-rule =
    { $rule ->
        [combo] Jedes Abräumen erhöht den Faktor. Räume wieder ab, bevor die Lichter ausgehen.
        [boxes] Volle Blöcke auch. Mehrere auf einmal bringen mehr Punkte.
        [journey] Schaffe die Aufgabe, bevor die Teile ausgehen. Abräumen befreit Juwelen und bricht Eis.
       *[none] { fill-the-gap-help-more }
    }
fill-the-gap-combo = Faktor: { $multiplier }. Chancen: { $chances }
fill-the-gap-to-do =
    Teile übrig: { $pieces }{ $gems ->
        [0] {""}
       *[other] . Juwelen übrig: { $gems }
    }{ $panes ->
        [0] {""}
       *[other] . Eis übrig: { $panes }
    }{ $points ->
        [0] {""}
       *[other] . Fehlende Punkte: { $points }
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
       *[other] . Räumt ab: { $clears }
    }
fill-the-gap-holds =
    { $gem ->
        [0] {""}
       *[other] , Juwel
    }{ $ice ->
        [0] {""}
       *[other] , { $thick ->
            [0] Eis
           *[other] dickes Eis
        }
    }
standard = Standard
standard-about = Die Teile kommen zufällig
standard-spoken = { standard }. { standard-about }. { best-spoken }
fair = Fair
fair-about = Jede Runde ist lösbar
fair-spoken = { fair }. { fair-about }. { best-spoken }

word-search = Wortsuche
word-search-progress =
    { $placed ->
        [0] Finde die Wörter
       *[other] { $place }{ and-time }
    }
and-time =
    { $timed ->
        [0] {""}
       *[other] {" · "}{ $best }
    }
word-search-spoken = { word-search }, { word-search-progress }{ and-stars }{ and-playing }
word-search-theme = { $theme }
word-search-change = { $theme }. Thema wechseln
word-search-goal =
    { $rounds ->
        [1]
            { $first ->
                [0] { $board }
               *[other] { $before-goal }Streiche über ein Wort.
            }
       *[other] { $before-goal }Runde { $round } von { $rounds }
    }
word-search-help = Streiche über ein Wort der Liste oder tippe auf den ersten und letzten Buchstaben.
word-search-help-more = Wörter verlaufen gerade oder diagonal, in größeren Gittern auch rückwärts.
word-search-complete = Level geschafft
word-search-new = Neues Gitter
word-search-again = Schon gefunden: { $word }
word-search-elsewhere = { $word } ist auch einzeln versteckt
next-round = Nächste Runde
word-search-time = { $time }
word-search-record =
    { $record ->
        [0] Dein Rekord: { $best }
       *[other] Neuer Rekord!
    }
word-search-outcome = { $time }
word-search-news =
    { $event ->
        [found] { $word } gefunden
        [again] { word-search-again }
        [elsewhere] { word-search-elsewhere }
        [wrong] { $word } steht nicht auf der Liste
        [anchored] Erster Buchstabe gewählt. Wähle jetzt den letzten
       *[none] { "" }
    }
word-search-tile = { cell }, { $state }{ hinted }
timer-value = { $time }
timer-spoken = Zeit: { $time }
found-value = { $found }/{ $total }
found-spoken = Gefundene Wörter: { $found } von { $total }
show-timer = Zeit anzeigen
picker = Themen
theme-best =
    { $timed ->
        [0] { "" }
       *[other] { $best }
    }
theme-spoken =
    { $timed ->
        [0] { $theme }
       *[other] { $theme }, Rekord: { $best }
    }{ and-stars }
more-themes = Mehr Themen
size = { $side }×{ $side }
start = Spielen
start-own = Spielen
own-words = Deine Wörter
edit-list =
    { $own ->
        [0] Liste aus diesem Thema erstellen
       *[other] Diese Liste bearbeiten
    }
new-list = Neue Liste
picker-own =
    { $own ->
        [0] { own-words }
       *[other] { edit-list }
    }
own-words-title = { $title }
own-words-count =
    { $usable ->
        [0] Noch keine Wörter
        [one] { $usable } Wort · { size }
       *[other]
            { $rounds ->
                [1] { $usable } Wörter · { size }
               *[other] { $usable } Wörter in { $rounds } Runden · { size }
            }
    }
own-words-tip-words = Tippe eine Liste, füge sie ein oder öffne sie: ein Wort pro Zeile oder mit Kommas.
own-words-tip-clues = Für Hinweise nimm zwei Spalten oder schreibe: Mond = Scheint nachts
own-words-tip-title = Für einen Titel beende die erste Zeile mit einem Doppelpunkt.
read-layout =
    { $kind ->
        [spaces] Leerzeichen trennen
        [both] Alles sind Wörter
        [word-clue] Wort, dann Hinweis
        [clue-word] Hinweis, dann Wort
       *[phrases] Leerzeichen verbinden
    }
read-first-line =
    { $kind ->
        [title] Zeile 1 ist der Titel
        [header] Zeile 1 ist Kopfzeile
       *[words] Zeile 1 spielt mit
    }
read-lettering =
    { $kind ->
        [plain] Ohne Akzente
        [turkish] Türkisches İ und I
       *[own] Mit Akzenten
    }
more-preview = { $page }/{ $pages }
more-preview-spoken = Seite { $page } von { $pages }. Nächste anzeigen
open-file = Datei öffnen
delete-list =
    { $asking ->
        [0] Löschen
       *[other] Noch mal tippen
    }
list-deleted = Die Liste wurde gelöscht.
lists-full = Es ist Platz für 100 Listen oder insgesamt 1.000 KB. Lösche eine, um diese zu behalten.
own-words-header = „{ $word }“ ist eine Überschrift
own-words-repeated = „{ $word }“ ist doppelt
own-words-short = „{ $word }“ hat unter 2 Buchstaben
own-words-long = „{ $word }“ hat über { $longest } Buchstaben
own-words-letter = „{ $word }“: kein Stein für „{ $letter }“
own-words-too-many =
    Zeile { $line }: mehr als { $limit ->
        [one] { $limit } Wort
       *[other] { $limit } Wörter
    }
own-words-too-large = Die Liste ist größer als { $limit } KB
own-words-script =
    { $count ->
        [one] Zeile { $line } ist in einer anderen Schrift ({ $script }).
       *[other] { $count } Einträge ab Zeile { $line } sind in einer anderen Schrift ({ $script }).
    } Steine gibt es nur für lateinische, griechische und kyrillische Buchstaben.
own-words-clue-script = Hinweise in anderer Schrift ({ $script }) werden auf das Arbeitsblatt gedruckt. Der Bildschirm zeigt stattdessen ihre Wörter.
script-arabic = Arabisch
script-devanagari = Devanagari
script-han = Chinesisch
script-hangul = Koreanisch, Hangul
script-hebrew = Hebräisch
script-japanese = Japanisch
script-thai = Thai
list-choices = Optionen
list-size =
    { $chosen ->
        [0] Größe: automatisch
       *[other] Größe: { $chosen }×{ $chosen }
    }
smaller = Kleineres Gitter
larger = Größeres Gitter
list-directions = Wörter verlaufen
directions =
    { $kind ->
        [straight] Waagerecht, senkrecht
        [forward] Auch diagonal
       *[all] Auch rückwärts
    }
list-shows = Die Liste zeigt
shows =
    { $kind ->
        [clues] Hinweise
        [lengths] Längen
       *[words] Wörter
    }
lower-case = Kleinbuchstaben
worksheet = Blatt zum Drucken
worksheet-name = Name
worksheet-date = Datum
worksheet-words = Finde jedes Wort im Gitter und kreise es ein.
worksheet-clues = Errate zu jedem Hinweis das Wort und finde es im Gitter.
worksheet-lengths = Finde die versteckten Wörter und trage jedes dort ein, wo es passt.
worksheet-answers = Lösung
worksheet-scan = Scannen und spielen
worksheet-saved = Das Arbeitsblatt wurde gespeichert.
worksheet-refused = Das Arbeitsblatt konnte nicht gespeichert oder gedruckt werden.
paste = Einfügen
paste-nothing = Kein Text zum Einfügen. Kopiere zuerst eine Wortliste in einer anderen App.
text-entry = Deine Wörter, eins pro Zeile oder mit Kommas

## Looks, packs, the day and introductions. A title is translated as for boards, with look- or pack-.

skip = Überspringen
looks = Designs
more-looks = Weitere Designs
look-classic = Klassisch
look-glacier = Gletscher
look-sunset = Abendrot
look-forest = Wald
look-midnight = Mitternacht
look-lagoon = Lagune
stars-earned = Sterne: { $earned }
stars-needed = Nötige Sterne: { $needed }
notice-look = Neues Design: { $title }. Du findest es im Menü.
notice-stars = Für dieses Design fehlende Sterne: { $count }.
packs = Pakete
more-packs = Weitere Pakete
pack-spark = Funke
pack-glow = Glut
pack-neon = Neon
pack-storm = Gewitter
pack-nova = Nova
pack-endless = Endlos
pack-trickle = Rinnsal
pack-brook = Bach
pack-river = Fluss
pack-rapids = Wildwasser
pack-ocean = Ozean
pack-ripple = Welle
pack-tide = Flut
pack-deep = Tiefe
pack-meadow = Wiese
pack-cavern = Höhle
pack-summit = Gipfel
share-day = Tag teilen
next-daily = Weiter: { $puzzle }
streak-caption = Tage in Folge
lights-out-intro = Drücke das Licht im Ring. Es schaltet ein Kreuz um.
lights-out-intro-done = Alles aus. Das ist das Ziel!
word-search-intro = Ziehe über ein Wort. Alle stehen vorwärts.
play-puzzle = { start }
statistics-about = { $about }
lights-out-statistics = Löse ein Brett und sieh, wie nah du an Par kommst.
blue-statistics = Färbe einen Bildschirm blau und vergleiche deine Züge mit den wenigsten.
lines-to-fill-statistics = Fülle ein Brett und sieh, wie wenige Striche du brauchst.
word-search-statistics = Löse ein Gitter und stelle eine erste Zeit auf.
fill-the-gap-statistics = Spiele bis zum Ende und stelle eine erste Punktzahl auf.
fill-the-gap-pieces = Teile
fill-the-gap-lines = Reihen
fill-the-gap-top = Bester Zug
lines-to-fill-stranded = abgeschnitten
blue-daily-cross = Viermal tippen genügt.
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

## The web page

page-loading = Wird geladen
page-retry = Erneut versuchen
page-no-webgl = Quintet braucht WebGL 2, das in diesem Browser fehlt oder ausgeschaltet ist. Versuche es mit einer aktuellen Version von Chrome, Firefox oder Safari.
page-failed = Quintet konnte nicht geladen werden. Prüfe deine Verbindung und versuche es erneut.
page-lost-graphics = Der Browser entzieht Quintet immer wieder die Grafik. Schließe andere Tabs oder Apps und versuche es erneut.
