### Spanish. The translation is model-written.

title = Quintet
back = Todos los juegos
close = Cerrar
menu = Menú
hint = Pista
undo = Deshacer
redo = Rehacer
reset = Reiniciar
help = Cómo jugar
next = Siguiente nivel
again = Otra vez
new-game = Nueva partida
renew-title = { $title }
renew-about = Se abandonará la partida en curso.
keep-playing = Seguir jugando
view-board = Ver el tablero
view-result = Resultado
with-hints = con pistas
cell = Fila { $row }, columna { $column }
hinted =
    { $hint ->
        [0] { "" }
       *[other] , pista
    }
list-spoken = Lista. Se desplaza con las flechas arriba y abajo
hint-spoken = Pista: { $places }
let-go = Soltado

month =
    { $month ->
        [1] enero
        [2] febrero
        [3] marzo
        [4] abril
        [5] mayo
        [6] junio
        [7] julio
        [8] agosto
        [9] septiembre
        [10] octubre
        [11] noviembre
       *[12] diciembre
    }
month-short =
    { $month ->
        [1] enero
        [2] febrero
        [3] marzo
        [4] abril
        [5] mayo
        [6] junio
        [7] julio
        [8] agosto
        [9] sept.
        [10] octubre
        [11] nov.
       *[12] dic.
    }
month-of-year = { month } de { $year }
day-of-month = { $day } de { month }
date = { day-of-month } de { $year }
weekday =
    { $weekday ->
        [0] Lu
        [1] Ma
        [2] Mi
        [3] Ju
        [4] Vi
        [5] Sá
       *[6] Do
    }

level-caption = NIVEL
level-value = { $level }
level-spoken = Nivel { $level }
moves-caption = JUGADAS
moves-value = { $moves }
moves-spoken =
    { $moves ->
        [one] { $moves } jugada
       *[other] { $moves } jugadas
    }
par-value = meta { $par }
par-spoken = Meta: { $par }
score-value = { $score }
score-spoken = Puntos: { $score }
best-value = { $best }
best-spoken = Récord: { $best }
stars-spoken = { $stars } de 3 estrellas
level-progress = Nivel { $level }{ and-stars }{ and-place }
and-stars =
    { $stars ->
        [0] {""}
        [one] {" · "}{ $stars } estrella
       *[other] {" · "}{ $stars } estrellas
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

levels = Niveles
levels-range = { $first }–{ $last }
levels-earlier = Niveles anteriores
levels-later = Niveles siguientes
levels-leap-earlier = 100 niveles antes
levels-leap-later = 100 niveles después
levels-minus-100 = –100
levels-plus-100 = +100
levels-title =
    { $endless ->
        [0] { levels }
       *[other] Niveles sin fin
    }
levels-number = { $value }
levels-spoken =
    { $progress ->
        [rated] Nivel { $value }, { stars-spoken }
        [solved] Nivel { $value }, resuelto
       *[unsolved] Nivel { $value }
    }{ and-playing }

boards = Tableros
board-title = { $title }
board-progress = { $progress }
board-spoken = { $title }, { $progress }{ and-playing }
no-best-yet = Aún sin récord
board-classic55 = Clásico 5×5
board-large77 = Grande 7×7
board-diamond = Rombo
board-threestates = Tres estados
board-wraparound = Sin bordes
board-shapes = Formas
board-numberedlevels = Niveles numerados
board-squaregrids = Cuadrículas
board-quintetpieces = Piezas Quintet
board-classic1010 = Clásico 1010!
more-boards = Más tableros

settings = Ajustes
music = Música
effects = Efectos
vibration = Vibración
symbols = Símbolos
reduced-motion = Menos animación
languages = Idioma
languages-spoken = { languages }: { language-name }
system-language = El del sistema
language-name = { $language }
more-languages = Más idiomas

today = Hoy
streak =
    { $streak ->
        [0] Nuevos retos cada día
        [one] Racha de { $streak } día
       *[other] Racha de { $streak } días
    }
today-count = { $done }/{ $total }
today-spoken = { today }: llevas { $done } de { $total }. { streak }
daily-title =
    { $current ->
        [0] { $day } de { month-short }
       *[other] { today }
    }
daily-puzzle = { $puzzle }
daily-outcome = { $outcome }
daily-spoken =
    { $progress ->
        [unplayed] { $puzzle }, sin jugar
        [playing] { $puzzle }. { unfinished }
       *[done] { $puzzle }, reto completado: { $outcome }
    }
dailies = Retos diarios
more-dailies = Más puzles
unfinished = En curso
unfinished-count = { $count }
unfinished-spoken = { unfinished }: { $count }
game-spoken = { $puzzle }, { $outcome }
more-games = Más partidas
calendar = Calendario
calendar-spoken = { calendar }. { streak }
calendar-day = { $day }
calendar-day-spoken =
    { date }, { $done } de { $total } { $done ->
        [one] completado
       *[other] completados
    }
calendar-earlier = Mes anterior
calendar-later = Mes siguiente
longest-streak =
    { $longest ->
        [one] Mejor racha: { $longest } día
       *[other] Mejor racha: { $longest } días
    }
occasion = { $occasion }
shared-board = Reto compartido

statistics = Estadísticas
statistics-earlier = Juego anterior
statistics-later = Juego siguiente
statistics-figure = { $figure }
statistics-caption = { $caption }
statistics-solved = Resueltos
statistics-played = Partidas
statistics-at-par = Perfectos
statistics-best-time = Mejor tiempo
statistics-best-score = Récord
statistics-dailies = Diarios
chart-days =
    { $count ->
        [one] Tableros por día, { $count } día
       *[other] Tableros por día, últimos { $count } días
    }
chart-moves = Jugadas y meta, últimos tableros
chart-times = Tiempos, últimos tableros
chart-scores = Puntos, últimas partidas
chart-empty = Aún no hay nada
chart-spoken = { $caption }: { $values }
chart-against = { $moves } con meta de { $par }
journal = Estadísticas y racha

more = Más
share = Compartir tablero
share-result = Compartir
open-link = Pegar un enlace
shared-heading =
    { $occasion ->
        [daily] { title } · { $puzzle } · { date }
        [level] { title } · { $puzzle } · { level-spoken }
       *[other] { title } · { $puzzle }
    }
copied-link = El enlace a este tablero está en el portapapeles.
copied-result = Tu resultado está en el portapapeles.
clipboard-refused = No se pudo usar el portapapeles. Puede que esté bloqueado para este juego.
copy-text = Copiar
copy-text-about = Selecciona este texto y cópialo.
paste-text-about = Pega aquí el enlace o la copia.
use-text = Abrir
link-missing = No hay ningún enlace de Quintet en ese texto. Copia uno primero.
shared-not-text = Ese archivo no es texto UTF-8. Guárdalo como UTF-8 o comparte su texto.
link-damaged = El enlace está dañado. Puede que esté cortado, así que pídelo de nuevo.
link-newer = El enlace es de un Quintet más reciente. Actualiza el juego para abrirlo.
link-too-long = El enlace supera el límite de { $limit } KB.

backup = Copia de datos
backup-about =
    { $risk ->
        [0] Lleva tu progreso a otro dispositivo. Al restaurar, se suma al que ya haya.
       *[other] { loss-warning }
    }
loss-warning = Safari borra tu progreso tras 7 días sin jugar. Guarda una copia, añade Quintet a la pantalla de inicio y restáurala allí.
backup-save = Guardar archivo
backup-copy = Copiar
backup-open = Restaurar archivo
backup-paste = Pegar y restaurar
backup-copied = La copia de seguridad está en el portapapeles.
backup-saved = Copia de seguridad guardada.
backup-restored =
    La copia se ha añadido a tu progreso.{ $replaced ->
        [0] {""}
       *[other] {" "}{ backup-replaced }
    }{ $kept ->
        [0] {""}
       *[other] {" "}{ backup-kept }
    }
backup-replaced = Partidas más avanzadas en la copia, que sustituyen a las tuyas: { $replaced }.
backup-kept = Partidas igual o más avanzadas aquí, que se conservan: { $kept }.
backup-file-refused = No se pudo escribir o leer el archivo.
backup-too-large = Una copia no puede superar el límite de { $limit } MB. No se ha cambiado nada.
backup-not-text = El archivo no es texto UTF-8, como lo son las copias. No se ha cambiado nada.
backup-unknown = Eso no es una copia de Quintet. No se ha cambiado nada.
backup-damaged =
    { $line ->
        [0] La copia está dañada. No se ha cambiado nada.
       *[other] La copia está dañada en la línea { $line }. No se ha cambiado nada.
    }
backup-newer = La copia es de un Quintet más reciente. Actualiza el juego para restaurarla.
backup-storage = Una partida de este dispositivo no se puede leer o guardar, o es de un Quintet más reciente.

about = Acerca de
about-game = Quintet { $version }
about-game-credit = Licencia MIT. Hecho con el motor Fyrox, también con licencia MIT.
about-font = Fuente
about-font-credit = M PLUS Rounded 1c, de M+ Fonts Project Authors. SIL Open Font License 1.1.
about-icons = Iconos
about-icons-credit = Phosphor Icons. Licencia MIT.
about-sound = Sonido
about-sound-credit = Sintetizado para este juego, sin bancos de sonidos. Licencia MIT.
about-data = Palabras
about-data-credit = Un modelo de IA escribió las listas de palabras y las traducciones. La lista de palabras bloqueadas es LDNOOBW, © Shutterstock, CC BY 4.0.

keys = Teclado
keys-move = Flechas, Tab
keys-move-about = Mover el foco
keys-press = Intro, Espacio
keys-press-about = Pulsar, tomar, colocar
keys-back = Esc
keys-back-about = Soltar, cerrar, volver
keys-history = Ctrl+Z, Ctrl+Y
keys-history-about = { undo }, { redo }
keys-hint = H
keys-hint-about = { hint }

notice = { $text }
notice-spoken = { $text } Cerrar.
notice-damaged = La partida de { $title } estaba dañada. Se ha guardado una copia y empiezas de cero.
notice-newer = La partida de { $title } es de un Quintet más reciente. Se deja como está, así que no se guardarán los cambios.
notice-storage = El guardado está bloqueado o no queda espacio. Puedes seguir jugando, pero quizá pierdas el progreso.
notice-loss = { loss-warning } ({ more } · { backup })
notice-address = El enlace no lleva a ningún juego o nivel de Quintet.
notice-early = El reto del { date } aún no ha salido.
notice-scene = No se puede abrir este juego: el archivo { $file } falta o tiene un error.
missing-board = Ese enlace nombra un tablero, { $name }, que no está en la lista.
missing-level = Ese nivel no existe: el último es el { $name }.
missing-theme = No existe el tema { $name }.
missing-language = No existe el idioma { $name }.
missing-list = Esa dirección no incluye su lista de palabras y este dispositivo no la tiene. Pide un enlace creado con «Compartir».
missing-words = Ese tema no tiene palabras en este idioma: { $name }.

lights-out = Luces fuera
lights-out-spoken = { lights-out }, { level-progress }{ and-playing }
lights-out-goal =
    { $level ->
        [0] { $before-goal }Apaga todas las luces.
        [1] { $before-goal }Apaga todas las luces.
       *[other] { $board }
    }
lights-out-lesson =
    { $rule ->
        [three] Baja cada luz hasta apagarla.
        [wrap] Cada borde se une al opuesto.
        [shapes] Cada botón invierte la forma que ves.
       *[classic] Apaga todas las luces.
    }
lights-out-help =
    { $rule ->
        [three] Al tocar una luz, avanza con sus vecinas: 2, 1, apagada y vuelta a empezar.
        [wrap] Una luz cambia con sus vecinas, también tras el borde. Cada flecha muestra la luz del otro lado.
        [shapes] Al tocar una luz, cambia con las vecinas que señala su forma. Apágalas todas.
       *[classic] Al tocar una luz, cambia junto con sus cuatro vecinas. Apágalas todas.
    }
lights-out-help-more = La meta es el mínimo de jugadas posible. Iguálala para ganar tres estrellas.
lights-out-complete = Nivel superado
lights-out-result =
    { $perfect ->
        [1] { moves-spoken } · ¡perfecto!
       *[other] { moves-spoken } · meta { $par }
    }
lights-out-outcome = { moves-spoken } · { par-value }
lights-out-news =
    { $lit ->
        [one] { $lit } luz encendida
       *[other] { $lit } luces encendidas
    }
lights-out-light =
    { cell }, { $state ->
        [double] doble
        [on] encendida
       *[off] apagada
    }{ $pattern ->
        [plus] , cruz
        [cross] , aspa
        [row] , horizontal
        [column] , vertical
        [star] , estrella
       *[none] { "" }
    }{ $wraps ->
        [0] { "" }
       *[other] , llega al otro lado
    }{ hinted }

blue = Azul
blue-progress =
    { $solved ->
        [0] Vuélvelo todo azul
       *[other] { $solved } de { $total }
    }
blue-spoken = { blue }, { blue-progress }{ and-playing }
blue-help = Vuelve azul toda la pantalla. Cada nivel tiene su regla: toca, arrastra, mantén y gira para descubrirla.
blue-help-more = La bombilla da una pista y, luego, la siguiente jugada. Si el botón de reiniciar palpita, no hay salida.
blue-done = La pantalla está azul
blue-ending = Todo azul.
blue-solved =
    { $solved ->
        [0] { "" }
       *[other] Has resuelto { $solved } de { $total }.
    }
blue-thanks = Gracias por jugar.
blue-next-chapter = Siguiente capítulo
blue-no-hint = Este nivel tiene demasiadas posiciones para dar una pista.
blue-lost = Por aquí no hay salida. Deshaz.
blue-hint-end = Aquí termina la jugada sugerida
blue-outcome = { moves-spoken }
blue-news =
    { $stuck ->
        [0] { moves-spoken }
       *[other] { moves-spoken }. No hay salida: deshaz o reinicia
    }
blue-held =
    { $gesture ->
        [swipe] En la mano. Desliza con las flechas
        [turn] En la mano. Gira con izquierda y derecha
       *[drag] En la mano. Elige dónde soltar
    }
blue-landing = Soltar aquí. { cell }{ hinted }
blue-swipe = Deslizar { blue-direction }{ hinted }
blue-turn =
    { $value ->
        [1] Girar en sentido horario
       *[other] Girar en sentido antihorario
    }{ hinted }
blue-nudge =
    { $dated ->
        [0] { $nudge }
       *[other] { day-of-month }
    }
blue-nudge-inward = Junta cuatro bocas.
blue-nudge-cross = Prueba una esquina.
blue-nudge-darts = ¿A cuál no le apunta ningún vecino?
blue-nudge-roller = Busca otro sitio donde parar.
blue-nudge-merge = Fusiona hacia la siguiente pareja.
blue-nudge-weave = Empieza por las cintas más blancas.
blue-nudge-beam = Deja que el rayo se cruce consigo mismo.
blue-nudge-stack = Sube primero la más ancha.
blue-nudge-fans = Que las aspas nunca se solapen.
blue-nudge-ten = ¿Qué más parece una barra y un aro?
blue-nudge-burst = Toca una gota y no desperdicies nada.
blue-nudge-pinch = Toca un hueco. ¿Cuál es el único que llega a ese disco?
blue-nudge-fold = Dobla a medio camino entre gemelos.
blue-nudge-tilt = Sin prisa con la pareja fácil.
blue-nudge-whiteout = Empeóralo.
blue-nudge-twins = Sujeta a uno contra la pared.
blue-nudge-sprout = Busca una casilla a la que solo llegue una semilla.
blue-nudge-scales = El 7 va en la barra de tres ganchos.
blue-nudge-keys = Forma cuadrados.
blue-nudge-eclipse = Mira desde otro sitio.
blue-nudge-knot = Arrastra las cuentas de dos hilos entre sus compañeras.
blue-nudge-hubs = Dale dos cuentas a cada esquina.
blue-nudge-ruler = Traza primero un camino por toda la figura.
blue-nudge-twist = Saca solo lo blanco por el borde.
blue-nudge-feast = Desliza para comer. Termina debajo del número.
blue-nudge-balloon = Mantén el más cercano a la espina.
blue-nudge-zip = Si se atasca, retrocede un poco.
blue-nudge-rewind = Haz retroceder el tiempo.
blue-nudge-daisy = Haz trampa con una hoja.
blue-nudge-dive = Mantén la ventana con más detalle.
blue-nudge-screws = Gira un tornillo hacia la izquierda.
blue-nudge-sling = Tira en sentido contrario al plato.
blue-nudge-sleuth = Sigue las huellas.
blue-nudge-chimes = Nota más alta, lámina más corta.
blue-nudge-leaks = ¿Qué más puede tapar un agujero?
blue-nudge-airbed = Pon la pesa detrás del aire.
blue-nudge-mixup = ¿De quién son esos pies?
blue-nudge-flock = Ponte detrás de las ovejas.
blue-nudge-odd = Uno no es como los demás.
blue-nudge-thaw = Inclina al otro lado antes de un bloque grande.
blue-nudge-gears = Une la manivela con la persiana.
blue-nudge-dial = ¿Qué número hay en la pantalla?
blue-nudge-tickle = De un lado a otro, por la nariz.
blue-nudge-blackout = Pídele demasiado al fusible.
blue-nudge-fuse = No olvides la cola.
blue-nudge-tiptoe = Tápale los ojos a un gato.
blue-nudge-stride = Un pie alrededor del otro.
blue-nudge-lasso = Todas las estrellas y ningún cactus.
blue-nudge-safe = Primero el interior; luego gira al revés.
blue-nudge-fifty = Traza, gira, mantén.
blue-shape =
    { $kind ->
        [inward-piece]
            Comecocos, abierto hacia { $value ->
                [0] arriba a la derecha
                [1] abajo a la derecha
                [2] abajo a la izquierda
               *[other] arriba a la izquierda
            }
        [inward-control] Triángulo
        [cross-tile] Casilla { blue-colour }
        [darts-piece] Dardo, apunta { blue-direction }
        [roller-backdrop] Suelo
        [roller-actor] Rodillo
        [merge-piece] Disco de tamaño { $value }
        [weave-control] Extremo de una cinta
        [weave-piece]
            Cruce, cinta { $value ->
                [0] horizontal
               *[other] vertical
            } encima
        [beam-control]
            Espejo, { $value ->
                [0] ascendente
               *[other] descendente
            }
        [beam-actor] Lámpara, alumbra { blue-direction }
        [stack-piece] Barra de ancho { $value }
        [fans-control]
            Abanico, girado { $value ->
                [one] { $value } hora
               *[other] { $value } horas
            }
        [ten-piece] { blue-digit }
        [ten-number] { blue-digit } del número del nivel
        [burst-piece] Gota de tamaño { $value }
        [pinch-socket] Hueco
        [pinch-piece] Disco { blue-colour-masculine }
        [fold-control] Borde que se dobla { blue-direction }
        [fold-piece] { blue-symbol }
        [tilt-backdrop] Bandeja
        [tilt-piece] { blue-symbol }
        [whiteout-piece]
            Pieza, en { $value ->
                [0] la bandeja
               *[other] el hueco
            }
        [whiteout-control] Esquina de la página
        [twins-backdrop] Suelo
        [twins-actor] Gemelo
        [sprout-actor]
            { $value ->
                [0] Semilla
               *[other] Semilla germinada
            }
        [scales-piece] Pesa de { $value }
        [keys-control] Llave
        [eclipse-backdrop] Cielo
        [knot-piece] Cuenta { $value }
        [hubs-control] Eje
        [hubs-piece] Cuenta
        [ruler-piece] Eslabón { $value } de la cadena
        [twist-piece] Casilla { blue-colour }
        [feast-backdrop] Mesa
        [feast-actor] Comecocos, mira { blue-direction }
        [feast-piece] Emblema del nivel { $value }
        [balloon-piece] Globo
        [zip-actor] Cremallera
        [rewind-control] Reloj, en { $value }
        [rewind-actor] Gallina
        [rewind-piece] Cáscara
        [daisy-piece] Pétalo
        [daisy-control] Hoja
        [daisy-actor] { $value ->
            [0] No me quiere
           *[other] Me quiere
        }
        [dive-piece] Ventana { $value }
        [dive-actor] Catalejo, profundidad { $value }
        [screws-control] Tornillo, profundidad { $value }
        [sling-actor] Piedra en el tirachinas
        [sling-piece] Plato
        [sleuth-actor] Lupa
        [chimes-control] Lámina de tono { $value }
        [chimes-piece] Nota de tono { $value }
        [leaks-piece] Corcho
        [leaks-socket] Fuga
        [airbed-piece] Cámara de aire, con { $value }
        [airbed-actor] Pesa
        [mixup-piece] Parte de la figura { $value }
        [flock-actor] Perro pastor
        [flock-piece] Oveja
        [odd-piece] Búho
        [thaw-piece] Hielo de altura { $value }
        [thaw-actor] Pingüino
        [gears-piece] Engranaje de tamaño { $value }
        [gears-control] Manivela
        [gears-actor] Persiana de largo { $value }
        [dial-control] Cifra { $value }
        [dial-actor] Teléfono. Cifras marcadas: { $value }
        [tickle-actor] Pluma
        [blackout-piece] Enchufe de carga { $value }
        [blackout-actor] Luz grande, fusible de { $value }
        [fuse-actor] Chispa
        [tiptoe-control] Gato
        [tiptoe-piece] Ratón, { blue-direction }
        [stride-piece] Pie
        [lasso-actor] Punta de la cuerda
        [lasso-piece] Estrella
        [safe-control] Anillo exterior, en { $value }
        [safe-piece] Anillo interior, en { $value }
        [fifty-actor] Cinco
        [fifty-control] Cero
        [fifty-piece] Ovillo
       *[other] Disco
    }. { cell }{ $gesture ->
        [swipe] , se desliza
        [drag] , se arrastra
        [hold] , se mantiene
        [turn] , se gira
        [trace] , se guía
       *[other] { "" }
    }{ hinted }
blue-colour =
    { $value ->
        [0] azul
       *[other] blanca
    }
blue-colour-masculine =
    { $value ->
        [0] azul
       *[other] blanco
    }
blue-digit =
    { $value ->
        [0] Aro
       *[other] Barra
    }
blue-direction =
    { $value ->
        [0] hacia arriba
        [1] hacia la derecha
        [2] hacia abajo
       *[other] hacia la izquierda
    }
blue-symbol =
    { $value ->
        [0] Disco
        [1] Cuadrado
        [2] Aro
        [3] Cruz
       *[other] Triángulo
    }

lines-to-fill = Traza líneas
lines-to-fill-spoken = { lines-to-fill }, { level-progress }{ and-playing }
lines-to-fill-goal =
    { $level ->
        [0] { $before-goal }Arrastra y cubre cada casilla.
        [1] Arrastra y cubre cada casilla.
       *[other] { $board }
    }
lines-to-fill-help = Arrastra cada línea desde su punto hasta cubrir todas las casillas.
lines-to-fill-help-more =
    { $checkpoints ->
        [0] { $bridges ->
            [0] Las líneas no pueden cruzarse. Retrocede por una línea para acortarla.
           *[other] Las líneas solo se cruzan en un puente: una pasa recta por encima y otra por debajo.
        }
       *[other] Solo la línea de su color puede pasar por los números, y solo en orden.
    }
lines-to-fill-bridges = Cruza cada puente por arriba y por abajo.
lines-to-fill-checkpoints = Pasa los números en orden.
lines-to-fill-other-line = Ese número es de otra línea.
board-pictures = Dibujos
board-bridges = Puentes
board-checkpoints = Balizas
lines-to-fill-complete =
    { $named ->
        [0] Completado
       *[other] { $picture }
    }
lines-to-fill-no-hint = No se encontró la forma de cubrir este tablero.
lines-to-fill-lost = Sin salida. Toca el aro para volver.
lines-to-fill-outcome =
    { $moves ->
        [one] { $moves } trazo
       *[other] { $moves } trazos
    }
lines-to-fill-news =
    Casillas cubiertas: { $covered } de { $tiles }{ $stuck ->
        [0] {""}
       *[other] . { lines-to-fill-lost }
    }
lines-to-fill-held = Línea { $line } en la mano. Las flechas la trazan e Intro la suelta
lines-to-fill-bridge =
    { cell }, puente; por encima, en horizontal, { $over ->
        [0] vacía
       *[other] línea { $over }
    }; por debajo, en vertical, { $under ->
        [0] vacía
       *[other] línea { $under }
    }
lines-to-fill-checkpoint =
    { lines-to-fill-tile }, baliza { $checkpoint } de la línea { $owner }{ $next ->
        [0] {""}
       *[other] , la siguiente
    }
lines-to-fill-tile =
    { cell }, { $line ->
        [0] vacía
       *[other] línea { $line }
    }{ $start ->
        [0] { "" }
       *[other] , inicio
    }{ $head ->
        [0] { "" }
       *[other] , extremo libre
    }{ $stranded ->
        [0] {""}
       *[other] , { lines-to-fill-stranded }
    }{ hinted }

fill-the-gap = Llena el hueco
fill-the-gap-progress =
    { $best ->
        [0] { $placed ->
            [0] Elimina las líneas
           *[other] { $place }
        }
       *[other] { best-spoken }{ and-place }
    }{ and-stars }
fill-the-gap-spoken = { fill-the-gap }, { fill-the-gap-progress }{ and-playing }
fill-the-gap-goal =
    { $first ->
        [0] { $board }
       *[other] { $before-goal }Llena una fila o columna.
    }
fill-the-gap-mode =
    { $mode ->
        [fair] · { fair }
       *[standard] { "" }
    }
fill-the-gap-help = Arrastra piezas al tablero. Las filas y columnas llenas se eliminan.
fill-the-gap-help-more = Elimina varias a la vez para sumar más. La partida acaba si no cabe ninguna pieza.
fill-the-gap-over = Fin del juego
fill-the-gap-result =
    { $record ->
        [0] { best-spoken }
       *[other] ¡Nuevo récord!
    }
fill-the-gap-outcome =
    { $score ->
        [one] { $score } punto
       *[other] { $score } puntos
    }
fill-the-gap-news =
    { $cleared ->
        [0] Piezas colocadas: { $moves }
        [one] { $cleared } línea eliminada. Piezas colocadas: { $moves }
       *[other] { $cleared } líneas eliminadas. Piezas colocadas: { $moves }
    }{ fill-the-gap-standing }
fill-the-gap-held =
    { $fits ->
        [0] La pieza no cabe aquí
       *[other] La pieza cabe aquí
    }{ fill-the-gap-clears }
fill-the-gap-slot =
    { cell }, { $state ->
        [filled] ocupada
        [ghost] aquí caería la pieza
       *[empty] vacía
    }{ fill-the-gap-holds }{ hinted }
fill-the-gap-piece =
    Pieza de { $cells ->
        [one] { $cells } casilla
       *[other] { $cells } casillas
    }, { $width } de ancho y { $height } de alto{ $solid ->
        [0] , columnas por fila: { $rows }
       *[other] {""}
    }{ $dimmed ->
        [0] { "" }
       *[other] , no cabe en ningún sitio
    }{ hinted }
board-combo = Combo
board-boxes = Cajas
board-journey = Viaje
fill-the-gap-chain = Elimina sin parar para multiplicar.
fill-the-gap-emptied = ¡Tablero vacío!
fill-the-gap-box = Una caja llena también se elimina.
fill-the-gap-free = Libera las gemas.
fill-the-gap-crack = Rompe todo el hielo.
fill-the-gap-reach = Alcanza la puntuación.
fill-the-gap-finish = Cumple todos los objetivos.
fill-the-gap-no-win = No se ve victoria. Prueba a deshacer.
fill-the-gap-ending =
    { $ending ->
        [won] Nivel superado
        [spent] No quedan piezas
        [stuck] No cabe ninguna pieza
       *[over] { fill-the-gap-over }
    }
fill-the-gap-verdict =
    { $ending ->
        [won] Piezas: { $moves } · { par-value }
       *[other] { $occasion }
    }
fill-the-gap-rule =
    { $rule ->
        [combo] Cada eliminación sube el multiplicador. Elimina de nuevo antes de que se apaguen las luces.
        [boxes] Las cajas llenas también. Elimina varias a la vez para sumar más.
        [journey] Cumple el objetivo antes de agotar las piezas. Eliminar libera gemas y rompe el hielo.
       *[none] { fill-the-gap-help-more }
    }
fill-the-gap-combo = Multiplicador: { $multiplier }. Oportunidades: { $chances }
fill-the-gap-to-do =
    Piezas restantes: { $pieces }{ $gems ->
        [0] {""}
       *[other] . Gemas restantes: { $gems }
    }{ $panes ->
        [0] {""}
       *[other] . Hielo restante: { $panes }
    }{ $points ->
        [0] {""}
       *[other] . Puntos que faltan: { $points }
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
       *[other] , gema
    }{ $ice ->
        [0] {""}
       *[other] , { $thick ->
            [0] hielo
           *[other] hielo grueso
        }
    }
standard = Normal
standard-about = Las piezas salen al azar
standard-spoken = { standard }. { standard-about }. { best-spoken }
fair = Justo
fair-about = Cada tanda se puede colocar
fair-spoken = { fair }. { fair-about }. { best-spoken }

word-search = Sopa de letras
word-search-progress =
    { $placed ->
        [0] Busca las palabras
       *[other] { $place }{ and-time }
    }
and-time =
    { $timed ->
        [0] {""}
       *[other] {" · "}{ $best }
    }
word-search-spoken = { word-search }, { word-search-progress }{ and-stars }{ and-playing }
word-search-theme = { $theme }
word-search-change = { $theme }. Cambiar de tema
word-search-goal =
    { $rounds ->
        [1]
            { $first ->
                [0] { $board }
               *[other] { $before-goal }Desliza sobre una palabra.
            }
       *[other] { $before-goal }Ronda { $round } de { $rounds }
    }
word-search-help = Desliza sobre una palabra de la lista o toca su primera y su última letra.
word-search-help-more = Las palabras van rectas o en diagonal. En los tableros grandes, algunas van al revés.
word-search-complete = Nivel superado
word-search-new = Nueva sopa
word-search-again = Ya encontrada: { $word }
word-search-elsewhere = { $word } también se esconde aparte
next-round = Siguiente ronda
word-search-time = { $time }
word-search-record =
    { $record ->
        [0] Tu récord es { $best }
       *[other] ¡Nuevo récord!
    }
word-search-outcome = { $time }
word-search-news =
    { $event ->
        [found] Has encontrado { $word }
        [again] { word-search-again }
        [elsewhere] { word-search-elsewhere }
        [wrong] { $word } no está en la lista
        [anchored] Primera letra elegida. Ahora elige la última
       *[none] { "" }
    }
word-search-tile = { cell }, { $state }{ hinted }
timer-value = { $time }
timer-spoken = Tiempo: { $time }
found-value = { $found }/{ $total }
found-spoken = Palabras encontradas: { $found } de { $total }
show-timer = Mostrar tiempo
picker = Temas
theme-best =
    { $timed ->
        [0] { "" }
       *[other] { $best }
    }
theme-spoken =
    { $timed ->
        [0] { $theme }
       *[other] { $theme }, récord: { $best }
    }{ and-stars }
more-themes = Más temas
size = { $side }×{ $side }
start = Jugar
start-own = Jugar
own-words = Tus palabras
edit-list =
    { $own ->
        [0] Crear una lista con este tema
       *[other] Editar esta lista
    }
new-list = Lista nueva
picker-own =
    { $own ->
        [0] { own-words }
       *[other] { edit-list }
    }
own-words-title = { $title }
own-words-count =
    { $usable ->
        [0] Aún no hay palabras
        [one] { $usable } palabra · { size }
       *[other]
            { $rounds ->
                [1] { $usable } palabras · { size }
               *[other] { $usable } palabras en { $rounds } rondas · { size }
            }
    }
own-words-tip-words = Escribe, pega o abre una lista, con una palabra por línea o con comas.
own-words-tip-clues = Para dar pistas, usa dos columnas o escribe: luna = Brilla de noche
own-words-tip-title = Para darle título, acaba la primera línea con dos puntos.
read-layout =
    { $kind ->
        [spaces] Espacios separan
        [both] Todo son palabras
        [word-clue] Palabra y pista
        [clue-word] Pista y palabra
       *[phrases] Espacios unen
    }
read-first-line =
    { $kind ->
        [title] Línea 1: título
        [header] Línea 1: encabezado
       *[words] Línea 1: se juega
    }
read-lettering =
    { $kind ->
        [plain] Sin acentos
        [turkish] İ e I turcas
       *[own] Con acentos
    }
more-preview = { $page }/{ $pages }
more-preview-spoken = Página { $page } de { $pages }. Mostrar la siguiente
open-file = Abrir archivo
delete-list =
    { $asking ->
        [0] Borrar
       *[other] Toca otra vez
    }
list-deleted = Lista borrada.
lists-full = Caben 100 listas o 1000 KB en total. Borra una para guardar esta.
own-words-header = «{ $word }» es un encabezado
own-words-repeated = «{ $word }» está repetida
own-words-short = «{ $word }» tiene menos de 2 letras
own-words-long =
    «{ $word }» tiene más de { $longest ->
        [one] { $longest } letra
       *[other] { $longest } letras
    }
own-words-letter = «{ $word }»: no hay ficha para «{ $letter }»
own-words-too-many =
    Línea { $line }: el límite es de { $limit ->
        [one] { $limit } palabra
       *[other] { $limit } palabras
    }
own-words-too-large = La lista supera el límite de { $limit } KB
own-words-script =
    { $count ->
        [one] La línea { $line } usa otra escritura ({ $script }).
       *[other] { $count } entradas, desde la línea { $line }, usan otra escritura ({ $script }).
    } Solo hay fichas para letras latinas, griegas y cirílicas.
own-words-clue-script = Las pistas en otra escritura ({ $script }) se imprimen en la hoja de trabajo. En pantalla se muestran sus palabras en su lugar.
script-arabic = árabe
script-devanagari = devanagari
script-han = china
script-hangul = coreana, hangul
script-hebrew = hebrea
script-japanese = japonesa
script-thai = tailandesa
list-choices = Opciones
list-size =
    { $chosen ->
        [0] Tamaño: automático
       *[other] Tamaño: { $chosen }×{ $chosen }
    }
smaller = Tablero más pequeño
larger = Tablero más grande
list-directions = Las palabras van
directions =
    { $kind ->
        [straight] Horizontal y vertical
        [forward] También en diagonal
       *[all] También al revés
    }
list-shows = La lista muestra
shows =
    { $kind ->
        [clues] Pistas
        [lengths] Longitudes
       *[words] Palabras
    }
lower-case = Minúsculas
worksheet = Hoja de trabajo
worksheet-name = Nombre
worksheet-date = Fecha
worksheet-words = Busca cada palabra en la sopa de letras y rodéala.
worksheet-clues = Resuelve cada pista y busca su palabra en la sopa de letras.
worksheet-lengths = Busca las palabras escondidas y escribe cada una donde encaje.
worksheet-answers = Soluciones
worksheet-scan = Escanea y juega
worksheet-saved = Hoja de trabajo guardada.
worksheet-refused = No se pudo guardar ni imprimir la hoja de trabajo.
paste = Pegar
paste-nothing = No hay texto que pegar. Copia primero una lista de palabras en otra app.
text-entry = Tus palabras, una por línea o con comas

## Looks, packs, the day and introductions. A title is translated as for boards, with look- or pack-.

skip = Saltar
looks = Estilos
more-looks = Más estilos
look-classic = Clásico
look-glacier = Glaciar
look-sunset = Ocaso
look-forest = Bosque
look-midnight = Medianoche
look-lagoon = Laguna
stars-earned = Estrellas: { $earned }
stars-needed = Estrellas necesarias: { $needed }
notice-look = Nuevo estilo: { $title }. Está en el menú.
notice-stars = Estrellas que faltan para ese estilo: { $count }.
packs = Paquetes
more-packs = Más paquetes
pack-spark = Chispa
pack-glow = Brillo
pack-neon = Neón
pack-storm = Tormenta
pack-nova = Nova
pack-endless = Sin fin
pack-trickle = Goteo
pack-brook = Arroyo
pack-river = Río
pack-rapids = Rápidos
pack-ocean = Océano
pack-ripple = Onda
pack-tide = Marea
pack-deep = Abismo
pack-meadow = Pradera
pack-cavern = Caverna
pack-summit = Cumbre
share-day = Compartir el día
next-daily = Siguiente: { $puzzle }
streak-caption = Días seguidos
lights-out-intro = Pulsa la luz del aro. Cambia una cruz.
lights-out-intro-done = Todas apagadas. ¡Esa es la meta!
word-search-intro = Desliza sobre una palabra. Ninguna va al revés.
play-puzzle = { start }
statistics-about = { $about }
lights-out-statistics = Resuelve un tablero para ver cuánto te acercas al par.
blue-statistics = Vuelve azul una pantalla para comparar tus jugadas con las mínimas.
lines-to-fill-statistics = Llena un tablero para ver cuántos trazos necesitas.
word-search-statistics = Termina una sopa para marcar un tiempo que batir.
fill-the-gap-statistics = Juega hasta el final para marcar una puntuación que batir.
fill-the-gap-pieces = Piezas
fill-the-gap-lines = Líneas
fill-the-gap-top = Mejor jugada
lines-to-fill-stranded = aislada
blue-daily-cross = Bastan cuatro toques.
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

page-loading = Cargando
page-retry = Reintentar
page-no-webgl = Quintet necesita WebGL 2, que este navegador no tiene o ha desactivado. Prueba con una versión reciente de Chrome, Firefox o Safari.
page-failed = No se ha podido cargar Quintet. Comprueba tu conexión y vuelve a intentarlo.
page-lost-graphics = El navegador deja a Quintet sin gráficos una y otra vez. Cierra otras pestañas o aplicaciones y vuelve a intentarlo.
