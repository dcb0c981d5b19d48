### Italian. The translation is model-written.

title = Quintet
back = Torna ai giochi
close = Chiudi
menu = Menu
hint = Aiuto
undo = Annulla
redo = Ripeti
reset = Ricomincia
help = Come si gioca
next = Prossimo livello
again = Rigioca
new-game = Nuova partita
renew-title = { $title }
renew-about = La partita in corso verrà abbandonata.
keep-playing = Continua
view-board = Guarda la griglia
view-result = Risultato
with-hints = con aiuti
cell = Riga { $row }, colonna { $column }
hinted =
    { $hint ->
        [0] { "" }
       *[other] , suggerimento
    }
list-spoken = Elenco. Scorri con le frecce su e giù
hint-spoken = Suggerimento: { $places }
let-go = Rilasciato

month =
    { $month ->
        [1] gennaio
        [2] febbraio
        [3] marzo
        [4] aprile
        [5] maggio
        [6] giugno
        [7] luglio
        [8] agosto
        [9] settembre
        [10] ottobre
        [11] novembre
       *[12] dicembre
    }
month-of-year = { month } { $year }
day-of-month =
    { $day ->
        [1] { $day }º { month }
       *[other] { $day } { month }
    }
date = { day-of-month } { $year }
weekday =
    { $weekday ->
        [0] Lu
        [1] Ma
        [2] Me
        [3] Gi
        [4] Ve
        [5] Sa
       *[6] Do
    }

level-caption = LIVELLO
level-value = { $level }
level-spoken = Livello { $level }
moves-caption = MOSSE
moves-value = { $moves }
moves-spoken =
    { $moves ->
        [one] { $moves } mossa
       *[other] { $moves } mosse
    }
par-value = minimo { $par }
par-spoken = Minimo: { $par }
score-value = { $score }
score-spoken = Punteggio: { $score }
best-value = { $best }
best-spoken = Record: { $best }
stars-spoken =
    { $stars ->
        [one] { $stars } stella su 3
       *[other] { $stars } stelle su 3
    }
level-progress = Livello { $level }{ and-stars }{ and-place }
and-stars =
    { $stars ->
        [0] {""}
        [one] {" · "}{ $stars } stella
       *[other] {" · "}{ $stars } stelle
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

levels = Livelli
levels-range = { $first }–{ $last }
levels-earlier = Livelli precedenti
levels-later = Livelli successivi
levels-leap-earlier = 100 livelli prima
levels-leap-later = 100 livelli dopo
levels-minus-100 = –100
levels-plus-100 = +100
levels-title =
    { $endless ->
        [0] { levels }
       *[other] Livelli infiniti
    }
levels-number = { $value }
levels-spoken =
    { $progress ->
        [rated] Livello { $value }, { stars-spoken }
        [solved] Livello { $value }, risolto
       *[unsolved] Livello { $value }
    }{ and-playing }

boards = Schemi
board-title = { $title }
board-progress = { $progress }
board-spoken = { $title }, { $progress }{ and-playing }
no-best-yet = Nessun record
board-classic55 = Classico 5×5
board-large77 = Grande 7×7
board-diamond = Rombo
board-threestates = Tre stati
board-wraparound = Senza bordi
board-shapes = Forme
board-numberedlevels = Livelli numerati
board-squaregrids = Griglie quadrate
board-quintetpieces = Pezzi Quintet
board-classic1010 = Classico 1010!
more-boards = Altri schemi

settings = Impostazioni
music = Musica
effects = Effetti
vibration = Vibrazione
symbols = Simboli
reduced-motion = Meno animazioni
languages = Lingua
languages-spoken = { languages }: { language-name }
system-language = Come il sistema
language-name = { $language }
more-languages = Altre lingue

today = Oggi
streak =
    { $streak ->
        [0] Nuove sfide ogni giorno
        [one] Serie di { $streak } giorno
       *[other] Serie di { $streak } giorni
    }
today-count = { $done }/{ $total }
today-spoken =
    { today }: { $done ->
        [one] { $done } sfida completata
       *[other] { $done } sfide completate
    } su { $total }. { streak }
daily-title =
    { $current ->
        [0] { day-of-month }
       *[other] { today }
    }
daily-puzzle = { $puzzle }
daily-outcome = { $outcome }
daily-spoken =
    { $progress ->
        [unplayed] { $puzzle }, da giocare
        [playing] { $puzzle }. { unfinished }
       *[done] { $puzzle }, sfida completata: { $outcome }
    }
dailies = Sfide del giorno
more-dailies = Altri giochi
unfinished = In corso
unfinished-count = { $count }
unfinished-spoken = { unfinished }: { $count }
game-spoken = { $puzzle }, { $outcome }
more-games = Altre partite
calendar = Calendario
calendar-spoken = { calendar }. { streak }
calendar-day = { $day }
calendar-day-spoken =
    { date }, { $done ->
        [one] { $done } sfida completata
       *[other] { $done } sfide completate
    } su { $total }
calendar-earlier = Mese precedente
calendar-later = Mese successivo
longest-streak =
    { $longest ->
        [one] Serie migliore: { $longest } giorno
       *[other] Serie migliore: { $longest } giorni
    }
occasion = { $occasion }
shared-board = Schema condiviso

statistics = Statistiche
statistics-earlier = Gioco precedente
statistics-later = Gioco successivo
statistics-figure = { $figure }
statistics-caption = { $caption }
statistics-solved = Risolti
statistics-played = Partite
statistics-at-par = Perfetti
statistics-best-time = Tempo record
statistics-best-score = Record
statistics-dailies = Sfide
chart-days =
    { $count ->
        [one] Schemi al giorno, { $count } giorno
       *[other] Schemi al giorno, ultimi { $count } giorni
    }
chart-moves = Mosse e minimo, ultimi schemi
chart-times = Tempi, ultimi schemi
chart-scores = Punteggi, ultime partite
chart-empty = Ancora niente qui
chart-spoken = { $caption }: { $values }
chart-against = { $moves } con un minimo di { $par }
journal = Statistiche e serie

more = Altro
share = Condividi schema
share-result = Condividi
open-link = Incolla un link
shared-heading =
    { $occasion ->
        [daily] { title } · { $puzzle } · { date }
        [level] { title } · { $puzzle } · { level-spoken }
       *[other] { title } · { $puzzle }
    }
copied-link = Il link a questo schema è negli appunti.
copied-result = Il tuo risultato è negli appunti.
clipboard-refused = Impossibile usare gli appunti. Forse sono bloccati per questo gioco.
copy-text = Copia
copy-text-about = Seleziona questo testo e copialo.
paste-text-about = Incolla qui il link o il backup.
use-text = Apri
link-missing = In quel testo non c’è un link di Quintet. Prima copiane uno.
shared-not-text = Il file non è testo UTF-8. Salvalo come UTF-8 oppure condividi il suo testo.
link-damaged = Il link è danneggiato. Forse è stato tagliato: fattelo rimandare.
link-newer = Il link viene da un Quintet più recente. Aggiorna il gioco per aprirlo.
link-too-long = Il link supera il limite di { $limit } KB.

backup = Backup
backup-about =
    { $risk ->
        [0] Porta i tuoi progressi su un altro dispositivo. Il ripristino li aggiunge a quelli presenti.
       *[other] { loss-warning }
    }
loss-warning = Safari cancella i progressi dopo 7 giorni di assenza. Salva un backup, aggiungi Quintet alla schermata Home e ripristinalo lì.
backup-save = Salva un file
backup-copy = Copia
backup-open = Carica un file
backup-paste = Incolla e carica
backup-copied = Il backup è negli appunti.
backup-saved = Il backup è stato salvato.
backup-restored =
    Il backup è stato aggiunto ai tuoi progressi.{ $replaced ->
        [0] {""}
       *[other] {" "}{ backup-replaced }
    }{ $kept ->
        [0] {""}
       *[other] {" "}{ backup-kept }
    }
backup-replaced = Partite più avanti nel backup, che sostituiscono le tue: { $replaced }.
backup-kept = Partite almeno altrettanto avanti qui, que restano: { $kept }.
backup-file-refused = Impossibile scrivere o leggere il file.
backup-too-large = Un backup non può superare il limite di { $limit } MB. Non è cambiato nulla.
backup-not-text = Il file non è testo UTF-8, come lo è un backup. Non è cambiato nulla.
backup-unknown = Non è un backup di Quintet. Non è cambiato nulla.
backup-damaged =
    { $line ->
        [0] Il backup è danneggiato. Non è cambiato nulla.
       *[other] Il backup è danneggiato alla riga { $line }. Non è cambiato nulla.
    }
backup-newer = Il backup viene da un Quintet più recente. Aggiorna il gioco per ripristinarlo.
backup-storage = Un salvataggio su questo dispositivo non si può leggere o scrivere, o viene da un Quintet più recente.

about = Informazioni
about-game = Quintet { $version }
about-game-credit = Licenza MIT. Creato con il motore Fyrox, anch’esso con licenza MIT.
about-font = Carattere
about-font-credit = M PLUS Rounded 1c, di M+ Fonts Project Authors. SIL Open Font License 1.1.
about-icons = Icone
about-icons-credit = Phosphor Icons. Licenza MIT.
about-sound = Audio
about-sound-credit = Sintetizzato per questo gioco, senza librerie di suoni. Licenza MIT.
about-data = Parole
about-data-credit = Elenchi di parole e traduzioni sono scritti da un modello di IA. L’elenco delle parole bloccate è LDNOOBW, © Shutterstock, CC BY 4.0.

keys = Tastiera
keys-move = Frecce, Tab
keys-move-about = Sposta la selezione
keys-press = Invio, Spazio
keys-press-about = Premi, prendi, posa
keys-back = Esc
keys-back-about = Lascia, chiudi, indietro
keys-history = Ctrl+Z, Ctrl+Y
keys-history-about = { undo }, { redo }
keys-hint = H
keys-hint-about = { hint }

notice = { $text }
notice-spoken = { $text } Chiudi.
notice-damaged = Il salvataggio di { $title } era danneggiato. Ne resta una copia e si riparte da zero.
notice-newer = Il salvataggio di { $title } viene da un Quintet più recente. Resta com’è, quindi le modifiche non saranno salvate.
notice-storage = Salvataggio bloccato o memoria piena. Puoi continuare, ma potresti perdere i progressi.
notice-loss = { loss-warning } ({ more } · { backup })
notice-address = Il link non porta a un gioco o a un livello di Quintet.
notice-early = La sfida del { date } non è ancora uscita.
notice-scene = Impossibile aprire questo gioco: il file { $file } manca o contiene un errore.
missing-board = Quel link indica una griglia, { $name }, che non è nell’elenco.
missing-level = Quel livello non esiste: l’ultimo è il { $name }.
missing-theme = Il tema { $name } non esiste.
missing-language = La lingua { $name } non esiste.
missing-list = Quell’indirizzo non contiene il suo elenco di parole, e questo dispositivo non ce l’ha. Chiedi un link creato con «Condividi».
missing-words = Quel tema non ha parole in questa lingua: { $name }.

lights-out = Luci spente
lights-out-spoken = { lights-out }, { level-progress }{ and-playing }
lights-out-goal =
    { $level ->
        [0] { $before-goal }Spegni tutte le luci.
        [1] { $before-goal }Spegni tutte le luci.
       *[other] { $board }
    }
lights-out-lesson =
    { $rule ->
        [three] Porta ogni luce a zero.
        [wrap] Ogni bordo tocca quello opposto.
        [shapes] Un tasto inverte la forma che mostra.
       *[classic] Spegni tutte le luci.
    }
lights-out-help =
    { $rule ->
        [three] Toccando una luce avanza insieme alle vicine: 2, 1, spenta e da capo.
        [wrap] Una luce si inverte con le vicine, anche oltre il bordo. Ogni freccia mostra la luce sul lato opposto.
        [shapes] Toccando una luce la inverti insieme alle vicine indicate dalla sua forma. Spegnile tutte.
       *[classic] Toccando una luce la inverti insieme alle quattro vicine. Spegnile tutte.
    }
lights-out-help-more = Il minimo indica quante mosse bastano. Eguaglialo per avere tre stelle.
lights-out-complete = Livello superato
lights-out-result =
    { $perfect ->
        [1] { moves-spoken } · perfetto!
       *[other] { moves-spoken } · minimo { $par }
    }
lights-out-outcome = { moves-spoken } · { par-value }
lights-out-news =
    { $lit ->
        [one] { $lit } luce accesa
       *[other] { $lit } luci accese
    }
lights-out-light =
    { cell }, { $state ->
        [double] doppia
        [on] accesa
       *[off] spenta
    }{ $pattern ->
        [plus] , più
        [cross] , croce diagonale
        [row] , orizzontale
        [column] , verticale
        [star] , stella
       *[none] { "" }
    }{ $wraps ->
        [0] { "" }
       *[other] , agisce oltre il bordo
    }{ hinted }

blue = Blu
blue-progress =
    { $solved ->
        [0] Colora tutto di blu
       *[other] { $solved } su { $total }
    }
blue-spoken = { blue }, { blue-progress }{ and-playing }
blue-help = Colora di blu tutto lo schermo. Ogni livello ha la sua regola: tocca, trascina, tieni premuto e gira per scoprirla.
blue-help-more = La lampadina dà un indizio, poi la prossima mossa. Se il tasto Ricomincia pulsa, non c’è via d’uscita.
blue-done = Lo schermo è blu
blue-ending = Tutto blu.
blue-solved =
    { $solved ->
        [0] { "" }
        [one] Hai risolto { $solved } livello su { $total }.
       *[other] Hai risolto { $solved } livelli su { $total }.
    }
blue-thanks = Grazie per aver giocato.
blue-next-chapter = Prossimo capitolo
blue-no-hint = Questo livello ha troppe posizioni per un suggerimento.
blue-lost = È un vicolo cieco. Annulla.
blue-hint-end = Qui finisce la mossa suggerita
blue-outcome = { moves-spoken }
blue-news =
    { $stuck ->
        [0] { moves-spoken }
       *[other] { moves-spoken }. Non c’è via d’uscita: annulla o ricomincia
    }
blue-held =
    { $gesture ->
        [swipe] In mano. Scorri con le frecce
        [turn] In mano. Gira con sinistra e destra
       *[drag] In mano. Scegli dove posare
    }
blue-landing = Posa qui. { cell }{ hinted }
blue-swipe = Scorri { blue-direction }{ hinted }
blue-turn =
    { $value ->
        [1] Gira in senso orario
       *[other] Gira in senso antiorario
    }{ hinted }
blue-nudge =
    { $dated ->
        [0] { $nudge }
       *[other] { day-of-month }
    }
blue-nudge-inward = Fai incontrare quattro bocche.
blue-nudge-cross = Prova un angolo.
blue-nudge-darts = Quale non è puntata da nessuna vicina?
blue-nudge-roller = Trova un nuovo punto in cui fermarti.
blue-nudge-merge = Unisci verso il prossimo compagno.
blue-nudge-weave = Inizia dai nastri più bianchi.
blue-nudge-beam = Lascia che il raggio incroci sé stesso.
blue-nudge-stack = Porta prima in cima la più larga.
blue-nudge-fans = Non sovrapporre mai le pale.
blue-nudge-ten = Cos’altro sembra una barra e un anello?
blue-nudge-burst = Tocca una goccia, senza sprecare schizzi.
blue-nudge-pinch = Tocca un buco. Quale è il solo che raggiunge quel disco?
blue-nudge-fold = Piega a metà strada tra i gemelli.
blue-nudge-tilt = Niente fretta con la coppia facile.
blue-nudge-whiteout = Peggiora le cose.
blue-nudge-twins = Bloccane uno contro un muro.
blue-nudge-sprout = Trova una casella dove arriva un solo seme.
blue-nudge-scales = Il 7 va sull’asta con tre ganci.
blue-nudge-keys = Forma dei quadrati.
blue-nudge-eclipse = Cambia punto di vista.
blue-nudge-knot = Trascina le perle con due fili tra le loro compagne.
blue-nudge-hubs = Dai due perle a ogni angolo.
blue-nudge-ruler = Prima traccia un percorso in tutta la figura.
blue-nudge-twist = Manda oltre il bordo solo il bianco.
blue-nudge-feast = Scorri per mangiare. Finisci sotto il numero.
blue-nudge-balloon = Tieni premuto il più vicino alla spina.
blue-nudge-zip = Se si inceppa, torna un po’ indietro.
blue-nudge-rewind = Riporta indietro il tempo.
blue-nudge-daisy = Bara con una foglia.
blue-nudge-dive = Tieni premuta la finestra più ricca.
blue-nudge-screws = Gira una vite verso sinistra.
blue-nudge-sling = Tira dalla parte opposta al piatto.
blue-nudge-sleuth = Segui le impronte.
blue-nudge-chimes = Nota più alta, lamella più corta.
blue-nudge-leaks = Cos’altro può tappare un buco?
blue-nudge-airbed = Metti il peso dietro l’aria.
blue-nudge-mixup = Di chi sono quei piedi?
blue-nudge-flock = Mettiti dietro le pecore.
blue-nudge-odd = Uno non è come gli altri.
blue-nudge-thaw = Inclina dall’altra parte prima di un blocco grande.
blue-nudge-gears = Collega la manovella alla tenda.
blue-nudge-dial = Che numero c’è sullo schermo?
blue-nudge-tickle = Avanti e indietro, sul naso.
blue-nudge-blackout = Chiedi troppo al fusibile.
blue-nudge-fuse = Non dimenticare la coda.
blue-nudge-tiptoe = Copri gli occhi a un gatto.
blue-nudge-stride = Un piede attorno all’altro.
blue-nudge-lasso = Tutte le stelle, nessun cactus.
blue-nudge-safe = Prima il più interno, poi torna indietro.
blue-nudge-fifty = Traccia, gira, tieni premuto.
blue-shape =
    { $kind ->
        [inward-piece]
            Pac-Man, aperto { $value ->
                [0] in alto a destra
                [1] in basso a destra
                [2] in basso a sinistra
               *[other] in alto a sinistra
            }
        [inward-control] Triangolo
        [cross-tile] Casella { blue-colour }
        [darts-piece] Freccetta, punta { blue-direction }
        [roller-backdrop] Pavimento
        [roller-actor] Rullo
        [merge-piece] Disco di grandezza { $value }
        [weave-control] Capo di un nastro
        [weave-piece]
            Incrocio, nastro { $value ->
                [0] orizzontale
               *[other] verticale
            } sopra
        [beam-control]
            Specchio, { $value ->
                [0] ascendente
               *[other] discendente
            }
        [beam-actor] Lampada, illumina { blue-direction }
        [stack-piece] Barra di larghezza { $value }
        [fans-control]
            Ventaglio, ruotato di { $value ->
                [one] { $value } ora
               *[other] { $value } ore
            }
        [ten-piece] { blue-digit }
        [ten-number] { blue-digit } del numero del livello
        [burst-piece] Goccia di grandezza { $value }
        [pinch-socket] Buco
        [pinch-piece] Disco { blue-colour-masculine }
        [fold-control] Bordo che si piega { blue-direction }
        [fold-piece] { blue-symbol }
        [tilt-backdrop] Vassoio
        [tilt-piece] { blue-symbol }
        [whiteout-piece]
            Pezzo, nel { $value ->
                [0] vassoio
               *[other] buco
            }
        [whiteout-control] Angolo della pagina
        [twins-backdrop] Pavimento
        [twins-actor] Gemello
        [sprout-actor]
            { $value ->
                [0] Seme
               *[other] Seme germogliato
            }
        [scales-piece] Peso da { $value }
        [keys-control] Chiave
        [eclipse-backdrop] Cielo
        [knot-piece] Perla { $value }
        [hubs-control] Perno
        [hubs-piece] Perla
        [ruler-piece] Maglia { $value } della catena
        [twist-piece] Casella { blue-colour }
        [feast-backdrop] Tavolo
        [feast-actor] Pac-Man, rivolto { blue-direction }
        [feast-piece] Emblema del livello { $value }
        [balloon-piece] Palloncino
        [zip-actor] Cerniera
        [rewind-control] Orologio, su { $value }
        [rewind-actor] Gallina
        [rewind-piece] Guscio
        [daisy-piece] Petalo
        [daisy-control] Foglia
        [daisy-actor] { $value ->
            [0] Non m’ama
           *[other] M’ama
        }
        [dive-piece] Finestra { $value }
        [dive-actor] Cannocchiale, profondità { $value }
        [screws-control] Vite, profondità { $value }
        [sling-actor] Sasso nella fionda
        [sling-piece] Piatto
        [sleuth-actor] Lente
        [chimes-control] Lamella di altezza { $value }
        [chimes-piece] Nota di altezza { $value }
        [leaks-piece] Tappo
        [leaks-socket] Falla
        [airbed-piece] Camera d’aria, con { $value }
        [airbed-actor] Peso
        [mixup-piece] Parte della figura { $value }
        [flock-actor] Cane pastore
        [flock-piece] Pecora
        [odd-piece] Gufo
        [thaw-piece] Ghiaccio di altezza { $value }
        [thaw-actor] Pinguino
        [gears-piece] Ingranaggio di misura { $value }
        [gears-control] Manovella
        [gears-actor] Tenda di lunghezza { $value }
        [dial-control] Cifra { $value }
        [dial-actor] Telefono. Cifre composte: { $value }
        [tickle-actor] Piuma
        [blackout-piece] Spina con carico { $value }
        [blackout-actor] Luce grande, fusibile da { $value }
        [fuse-actor] Scintilla
        [tiptoe-control] Gatto
        [tiptoe-piece] Topo, { blue-direction }
        [stride-piece] Piede
        [lasso-actor] Capo della corda
        [lasso-piece] Stella
        [safe-control] Anello esterno, su { $value }
        [safe-piece] Anello interno, su { $value }
        [fifty-actor] Cinque
        [fifty-control] Zero
        [fifty-piece] Gomitolo
       *[other] Disco
    }. { cell }{ $gesture ->
        [swipe] , da far scorrere
        [drag] , da trascinare
        [hold] , da tenere premuto
        [turn] , da girare
        [trace] , da guidare
       *[other] { "" }
    }{ hinted }
blue-colour =
    { $value ->
        [0] blu
       *[other] bianca
    }
blue-colour-masculine =
    { $value ->
        [0] blu
       *[other] bianco
    }
blue-digit =
    { $value ->
        [0] Anello
       *[other] Barra
    }
blue-direction =
    { $value ->
        [0] verso l’alto
        [1] verso destra
        [2] verso il basso
       *[other] verso sinistra
    }
blue-symbol =
    { $value ->
        [0] Disco
        [1] Quadrato
        [2] Anello
        [3] Croce
       *[other] Triangolo
    }

lines-to-fill = Traccia linee
lines-to-fill-spoken = { lines-to-fill }, { level-progress }{ and-playing }
lines-to-fill-goal =
    { $level ->
        [0] { $before-goal }Trascina e copri ogni casella.
        [1] Trascina e copri ogni casella.
       *[other] { $board }
    }
lines-to-fill-help = Trascina ogni linea dal suo punto fino a coprire tutte le caselle.
lines-to-fill-help-more =
    { $checkpoints ->
        [0] { $bridges ->
            [0] Le linee non possono incrociarsi. Torna indietro su una linea per accorciarla.
           *[other] Le linee si incrociano solo su un ponte: una passa dritta sopra e una sotto.
        }
       *[other] Solo la linea del loro colore può passare sui numeri, e solo in ordine.
    }
lines-to-fill-bridges = Passa sopra e sotto ogni ponte.
lines-to-fill-checkpoints = Passa i numeri in ordine.
lines-to-fill-other-line = Quel numero è di un’altra linea.
board-pictures = Figure
board-bridges = Ponti
board-checkpoints = Tappe
lines-to-fill-complete =
    { $named ->
        [0] Completato
       *[other] { $picture }
    }
lines-to-fill-no-hint = Non è stato trovato un modo per coprire questo schema.
lines-to-fill-lost = Vicolo cieco. Tocca l’anello.
lines-to-fill-outcome =
    { $moves ->
        [one] { $moves } tratto
       *[other] { $moves } tratti
    }
lines-to-fill-news =
    Caselle coperte: { $covered } su { $tiles }{ $stuck ->
        [0] {""}
       *[other] . { lines-to-fill-lost }
    }
lines-to-fill-held = Linea { $line } in mano. Le frecce la tracciano, Invio la lascia
lines-to-fill-bridge =
    { cell }, ponte; sopra, in orizzontale, { $over ->
        [0] vuota
       *[other] linea { $over }
    }; sotto, in verticale, { $under ->
        [0] vuota
       *[other] linea { $under }
    }
lines-to-fill-checkpoint =
    { lines-to-fill-tile }, tappa { $checkpoint } della linea { $owner }{ $next ->
        [0] {""}
       *[other] , la prossima
    }
lines-to-fill-tile =
    { cell }, { $line ->
        [0] vuota
       *[other] linea { $line }
    }{ $start ->
        [0] { "" }
       *[other] , inizio
    }{ $head ->
        [0] { "" }
       *[other] , capo libero
    }{ $stranded ->
        [0] {""}
       *[other] , { lines-to-fill-stranded }
    }{ hinted }

fill-the-gap = Riempi i vuoti
fill-the-gap-progress =
    { $best ->
        [0] { $placed ->
            [0] Elimina le linee
           *[other] { $place }
        }
       *[other] { best-spoken }{ and-place }
    }{ and-stars }
fill-the-gap-spoken = { fill-the-gap }, { fill-the-gap-progress }{ and-playing }
fill-the-gap-goal =
    { $first ->
        [0] { $board }
       *[other] { $before-goal }Riempi una riga o una colonna.
    }
fill-the-gap-mode =
    { $mode ->
        [fair] · { fair }
       *[standard] { "" }
    }
fill-the-gap-help = Trascina i pezzi sulla griglia. Le righe e le colonne piene spariscono.
fill-the-gap-help-more = Eliminane tante insieme per fare più punti. La partita finisce quando nessun pezzo entra.
fill-the-gap-over = Partita finita
fill-the-gap-result =
    { $record ->
        [0] { best-spoken }
       *[other] Nuovo record!
    }
fill-the-gap-outcome =
    { $score ->
        [one] { $score } punto
       *[other] { $score } punti
    }
fill-the-gap-news =
    { $cleared ->
        [0] Pezzi posati: { $moves }
        [one] { $cleared } linea eliminata. Pezzi posati: { $moves }
       *[other] { $cleared } linee eliminate. Pezzi posati: { $moves }
    }{ fill-the-gap-standing }
fill-the-gap-held =
    { $fits ->
        [0] Il pezzo qui non entra
       *[other] Il pezzo qui entra
    }{ fill-the-gap-clears }
fill-the-gap-slot =
    { cell }, { $state ->
        [filled] piena
        [ghost] il pezzo finirebbe qui
       *[empty] vuota
    }{ fill-the-gap-holds }{ hinted }
fill-the-gap-piece =
    Pezzo da { $cells ->
        [one] { $cells } casella
       *[other] { $cells } caselle
    }, largo { $width } e alto { $height }{ $solid ->
        [0] , colonne per riga: { $rows }
       *[other] {""}
    }{ $dimmed ->
        [0] { "" }
       *[other] , non entra da nessuna parte
    }{ hinted }
board-combo = Combo
board-boxes = Riquadri
board-journey = Viaggio
fill-the-gap-chain = Elimina di fila per moltiplicare.
fill-the-gap-emptied = Griglia svuotata!
fill-the-gap-box = Sparisce anche un riquadro pieno.
fill-the-gap-free = Libera le gemme.
fill-the-gap-crack = Rompi tutto il ghiaccio.
fill-the-gap-reach = Raggiungi il punteggio.
fill-the-gap-finish = Completa ogni obiettivo.
fill-the-gap-no-win = Nessuna vittoria in vista. Annulla.
fill-the-gap-ending =
    { $ending ->
        [won] Livello superato
        [spent] Pezzi finiti
        [stuck] Nessun pezzo entra
       *[over] { fill-the-gap-over }
    }
fill-the-gap-verdict =
    { $ending ->
        [won] Pezzi: { $moves } · { par-value }
       *[other] { $occasion }
    }
fill-the-gap-rule =
    { $rule ->
        [combo] Ogni eliminazione alza il moltiplicatore. Elimina ancora prima che le luci si spengano.
        [boxes] Anche i riquadri pieni. Eliminane tanti insieme per fare più punti.
        [journey] Completa l’obiettivo prima di finire i pezzi. Eliminare libera le gemme e incrina il ghiaccio.
       *[none] { fill-the-gap-help-more }
    }
fill-the-gap-combo = Moltiplicatore: { $multiplier }. Tentativi rimasti: { $chances }
fill-the-gap-to-do =
    Pezzi rimasti: { $pieces }{ $gems ->
        [0] {""}
       *[other] . Gemme rimaste: { $gems }
    }{ $panes ->
        [0] {""}
       *[other] . Ghiaccio rimasto: { $panes }
    }{ $points ->
        [0] {""}
       *[other] . Punti mancanti: { $points }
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
       *[other] . Elimina: { $clears }
    }
fill-the-gap-holds =
    { $gem ->
        [0] {""}
       *[other] , gemma
    }{ $ice ->
        [0] {""}
       *[other] , { $thick ->
            [0] ghiaccio
           *[other] ghiaccio spesso
        }
    }
standard = Normale
standard-about = I pezzi escono a caso
standard-spoken = { standard }. { standard-about }. { best-spoken }
fair = Equa
fair-about = Ogni mano si può piazzare
fair-spoken = { fair }. { fair-about }. { best-spoken }

word-search = Cerca parole
word-search-progress =
    { $placed ->
        [0] Trova le parole
       *[other] { $place }{ and-time }
    }
and-time =
    { $timed ->
        [0] {""}
       *[other] {" · "}{ $best }
    }
word-search-spoken = { word-search }, { word-search-progress }{ and-stars }{ and-playing }
word-search-theme = { $theme }
word-search-change = { $theme }. Cambia tema
word-search-goal =
    { $rounds ->
        [1]
            { $first ->
                [0] { $board }
               *[other] { $before-goal }Scorri su una parola.
            }
       *[other] { $before-goal }Turno { $round } di { $rounds }
    }
word-search-help = Scorri su una parola dell’elenco, o toccane la prima e l’ultima lettera.
word-search-help-more = Le parole vanno dritte o in diagonale. Nelle griglie grandi alcune sono al contrario.
word-search-complete = Livello superato
word-search-new = Nuova griglia
word-search-again = Già trovata: { $word }
word-search-elsewhere = { $word } si nasconde anche a parte
next-round = Prossimo turno
word-search-time = { $time }
word-search-record =
    { $record ->
        [0] Il tuo record è { $best }
       *[other] Nuovo record!
    }
word-search-outcome = { $time }
word-search-news =
    { $event ->
        [found] Hai trovato { $word }
        [again] { word-search-again }
        [elsewhere] { word-search-elsewhere }
        [wrong] { $word } non è nell’elenco
        [anchored] Prima lettera scelta. Ora scegli l’ultima
       *[none] { "" }
    }
word-search-tile = { cell }, { $state }{ hinted }
timer-value = { $time }
timer-spoken = Tempo: { $time }
found-value = { $found }/{ $total }
found-spoken = Parole trovate: { $found } su { $total }
show-timer = Mostra il tempo
picker = Temi
theme-best =
    { $timed ->
        [0] { "" }
       *[other] { $best }
    }
theme-spoken =
    { $timed ->
        [0] { $theme }
       *[other] { $theme }, record: { $best }
    }{ and-stars }
more-themes = Altri temi
size = { $side }×{ $side }
start = Gioca
start-own = Gioca
own-words = Le tue parole
edit-list =
    { $own ->
        [0] Crea un elenco da questo tema
       *[other] Modifica questo elenco
    }
new-list = Nuova lista
picker-own =
    { $own ->
        [0] { own-words }
       *[other] { edit-list }
    }
own-words-title = { $title }
own-words-count =
    { $usable ->
        [0] Ancora nessuna parola
        [one] { $usable } parola · { size }
       *[other]
            { $rounds ->
                [1] { $usable } parole · { size }
               *[other] { $usable } parole in { $rounds } turni · { size }
            }
    }
own-words-tip-words = Scrivi, incolla o apri un elenco, con una parola per riga o con virgole.
own-words-tip-clues = Per gli indizi, usa due colonne o scrivi: luna = Brilla di notte
own-words-tip-title = Per dargli un titolo, chiudi la prima riga con i due punti.
read-layout =
    { $kind ->
        [spaces] Gli spazi separano
        [both] Solo parole
        [word-clue] Parola, poi indizio
        [clue-word] Indizio, poi parola
       *[phrases] Gli spazi uniscono
    }
read-first-line =
    { $kind ->
        [title] Riga 1: titolo
        [header] Riga 1: etichette
       *[words] Riga 1: si gioca
    }
read-lettering =
    { $kind ->
        [plain] Senza accenti
        [turkish] İ e I turche
       *[own] Con accenti
    }
more-preview = { $page }/{ $pages }
more-preview-spoken = Pagina { $page } di { $pages }. Mostra la successiva
open-file = Apri un file
delete-list =
    { $asking ->
        [0] Elimina
       *[other] Tocca di nuovo
    }
list-deleted = L’elenco è stato eliminato.
lists-full = C’è posto per 100 elenchi, o 1000 KB in tutto. Eliminane uno per tenere questo.
own-words-header = «{ $word }» è un’intestazione
own-words-repeated = «{ $word }» è un doppione
own-words-short = «{ $word }» ha meno di 2 lettere
own-words-long =
    «{ $word }» ha più di { $longest ->
        [one] { $longest } lettera
       *[other] { $longest } lettere
    }
own-words-letter = «{ $word }»: manca la tessera «{ $letter }»
own-words-too-many =
    Riga { $line }: il limite è di { $limit ->
        [one] { $limit } parola
       *[other] { $limit } parole
    }
own-words-too-large = L’elenco supera il limite di { $limit } KB
own-words-script =
    { $count ->
        [one] La riga { $line } usa un’altra scrittura ({ $script }).
       *[other] { $count } voci, dalla riga { $line }, usano un’altra scrittura ({ $script }).
    } Ci sono tessere solo per le lettere latine, greche e cirilliche.
own-words-clue-script = Gli indizi in un’altra scrittura ({ $script }) vengono stampati sulla scheda. Sullo schermo, al loro posto, compaiono le parole.
script-arabic = araba
script-devanagari = devanagari
script-han = cinese
script-hangul = coreana, hangul
script-hebrew = ebraica
script-japanese = giapponese
script-thai = thailandese
list-choices = Opzioni
list-size =
    { $chosen ->
        [0] Misura: automatica
       *[other] Misura: { $chosen }×{ $chosen }
    }
smaller = Griglia più piccola
larger = Griglia più grande
list-directions = Le parole vanno
directions =
    { $kind ->
        [straight] A destra e in basso
        [forward] Anche in diagonale
       *[all] Anche al contrario
    }
list-shows = L’elenco mostra
shows =
    { $kind ->
        [clues] Indizi
        [lengths] Lunghezze
       *[words] Parole
    }
lower-case = Minuscole
worksheet = Scheda da stampare
worksheet-name = Nome
worksheet-date = Data
worksheet-words = Trova ogni parola nella griglia e cerchiala.
worksheet-clues = Per ogni indizio indovina la parola, poi trovala nella griglia.
worksheet-lengths = Trova le parole nascoste e scrivi ognuna al posto giusto.
worksheet-answers = Soluzioni
worksheet-scan = Inquadra e gioca
worksheet-saved = La scheda è stata salvata.
worksheet-refused = Impossibile salvare o stampare la scheda.
paste = Incolla
paste-nothing = Non c’è testo da incollare. Prima copia un elenco di parole da un’altra app.
text-entry = Le tue parole, una per riga o separate da virgole

## Looks, packs, the day and introductions. A title is translated as for boards, with look- or pack-.

skip = Salta
looks = Stili
more-looks = Altri stili
look-classic = Classico
look-glacier = Ghiacciaio
look-sunset = Tramonto
look-forest = Foresta
look-midnight = Mezzanotte
look-lagoon = Laguna
stars-earned = Stelle: { $earned }
stars-needed = Stelle necessarie: { $needed }
notice-look = Nuovo stile: { $title }. È nel menu.
notice-stars = Stelle mancanti per questo stile: { $count }.
packs = Pacchetti
more-packs = Altri pacchetti
pack-spark = Scintilla
pack-glow = Bagliore
pack-neon = Neon
pack-storm = Tempesta
pack-nova = Nova
pack-endless = Infinito
pack-trickle = Rivolo
pack-brook = Ruscello
pack-river = Fiume
pack-rapids = Rapide
pack-ocean = Oceano
pack-ripple = Onda
pack-tide = Marea
pack-deep = Abisso
pack-meadow = Prato
pack-cavern = Caverna
pack-summit = Vetta
share-day = Condividi la giornata
next-daily = Avanti: { $puzzle }
streak-caption = Giorni di fila
lights-out-intro = Premi la luce cerchiata. Inverte una croce.
lights-out-intro-done = Tutte spente. È l’obiettivo!
word-search-intro = Trascina su una parola. Nessuna è al contrario.
play-puzzle = { start }
statistics-about = { $about }
lights-out-statistics = Risolvi uno schema per vedere quanto ti avvicini al par.
blue-statistics = Rendi blu uno schermo per confrontare le tue mosse con il minimo.
lines-to-fill-statistics = Riempi uno schema per vedere quanti tratti ti servono.
word-search-statistics = Completa una griglia per fissare un tempo da battere.
fill-the-gap-statistics = Gioca fino alla fine per fissare un punteggio da battere.
fill-the-gap-pieces = Pezzi
fill-the-gap-lines = Linee
fill-the-gap-top = Mossa migliore
lines-to-fill-stranded = isolata
blue-daily-cross = Bastano quattro tocchi.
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

page-loading = Caricamento
page-retry = Riprova
page-no-webgl = Quintet richiede WebGL 2, che in questo browser manca o è disattivato. Prova una versione recente di Chrome, Firefox o Safari.
page-failed = Impossibile caricare Quintet. Controlla la connessione e riprova.
page-lost-graphics = Il browser continua a interrompere la grafica di Quintet. Chiudi altre schede o app e riprova.
