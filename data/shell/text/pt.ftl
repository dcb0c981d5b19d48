### Brazilian Portuguese. The translation is model-written.

title = Quintet
back = Voltar aos jogos
close = Fechar
menu = Menu
hint = Dica
undo = Desfazer
redo = Refazer
reset = Reiniciar
help = Como jogar
next = Próximo nível
again = De novo
new-game = Novo jogo
renew-title = { $title }
renew-about = O jogo em andamento será abandonado.
keep-playing = Continuar jogando
view-board = Ver o tabuleiro
view-result = Resultado
with-hints = com dicas
cell = Linha { $row }, coluna { $column }
hinted =
    { $hint ->
        [0] { "" }
       *[other] , dica
    }
list-spoken = Lista. Role com as setas para cima e para baixo
hint-spoken = Dica: { $places }
let-go = Solto

month =
    { $month ->
        [1] janeiro
        [2] fevereiro
        [3] março
        [4] abril
        [5] maio
        [6] junho
        [7] julho
        [8] agosto
        [9] setembro
        [10] outubro
        [11] novembro
       *[12] dezembro
    }
month-of-year = { month } de { $year }
day-of-month =
    { $day ->
        [1] { $day }º de { month }
       *[other] { $day } de { month }
    }
date = { day-of-month } de { $year }
weekday =
    { $weekday ->
        [0] Seg
        [1] Ter
        [2] Qua
        [3] Qui
        [4] Sex
        [5] Sáb
       *[6] Dom
    }

level-caption = NÍVEL
level-value = { $level }
level-spoken = Nível { $level }
moves-caption = JOGADAS
moves-value = { $moves }
moves-spoken =
    { $moves ->
        [one] { $moves } jogada
       *[other] { $moves } jogadas
    }
par-value = meta { $par }
par-spoken = Meta: { $par }
score-value = { $score }
score-spoken = Pontos: { $score }
best-value = { $best }
best-spoken = Recorde: { $best }
stars-spoken = { $stars } de 3 estrelas
level-progress = Nível { $level }{ and-stars }{ and-place }
and-stars =
    { $stars ->
        [0] {""}
        [one] {" · "}{ $stars } estrela
       *[other] {" · "}{ $stars } estrelas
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

levels = Níveis
levels-range = { $first }–{ $last }
levels-earlier = Níveis anteriores
levels-later = Próximos níveis
levels-leap-earlier = 100 níveis antes
levels-leap-later = 100 níveis depois
levels-minus-100 = –100
levels-plus-100 = +100
levels-title =
    { $endless ->
        [0] { levels }
       *[other] Níveis sem fim
    }
levels-number = { $value }
levels-spoken =
    { $progress ->
        [rated] Nível { $value }, { stars-spoken }
        [solved] Nível { $value }, resolvido
       *[unsolved] Nível { $value }
    }{ and-playing }

boards = Tabuleiros
board-title = { $title }
board-progress = { $progress }
board-spoken = { $title }, { $progress }{ and-playing }
no-best-yet = Sem recorde
board-classic55 = Clássico 5×5
board-large77 = Grande 7×7
board-diamond = Losango
board-threestates = Três estados
board-wraparound = Sem bordas
board-shapes = Formas
board-numberedlevels = Níveis numerados
board-squaregrids = Grades quadradas
board-quintetpieces = Peças Quintet
board-classic1010 = Clássico 1010!
more-boards = Mais tabuleiros

settings = Configurações
music = Música
effects = Efeitos
vibration = Vibração
symbols = Símbolos
reduced-motion = Menos animação
languages = Idioma
languages-spoken = { languages }: { language-name }
system-language = Igual ao sistema
language-name = { $language }
more-languages = Mais idiomas

today = Hoje
streak =
    { $streak ->
        [0] Novos desafios todo dia
        [one] Sequência de { $streak } dia
       *[other] Sequência de { $streak } dias
    }
today-count = { $done }/{ $total }
today-spoken = { today }: você concluiu { $done } de { $total }. { streak }
daily-title =
    { $current ->
        [0] { day-of-month }
       *[other] { today }
    }
daily-puzzle = { $puzzle }
daily-outcome = { $outcome }
daily-spoken =
    { $progress ->
        [unplayed] { $puzzle }, não jogado
        [playing] { $puzzle }. { unfinished }
       *[done] { $puzzle }, concluído: { $outcome }
    }
dailies = Desafios do dia
more-dailies = Mais jogos
unfinished = Em andamento
unfinished-count = { $count }
unfinished-spoken = { unfinished }: { $count }
game-spoken = { $puzzle }, { $outcome }
more-games = Mais jogos
calendar = Calendário
calendar-spoken = { calendar }. { streak }
calendar-day = { $day }
calendar-day-spoken = { date }, você concluiu { $done } de { $total }
calendar-earlier = Mês anterior
calendar-later = Próximo mês
longest-streak =
    { $longest ->
        [one] Maior sequência: { $longest } dia
       *[other] Maior sequência: { $longest } dias
    }
occasion = { $occasion }
shared-board = Compartilhado

statistics = Estatísticas
statistics-earlier = Jogo anterior
statistics-later = Próximo jogo
statistics-figure = { $figure }
statistics-caption = { $caption }
statistics-solved = Resolvidos
statistics-played = Partidas
statistics-at-par = Na meta
statistics-best-time = Melhor tempo
statistics-best-score = Recorde
statistics-dailies = Diários
chart-days =
    { $count ->
        [one] Tabuleiros por dia, { $count } dia
       *[other] Tabuleiros por dia, últimos { $count } dias
    }
chart-moves = Jogadas e meta, últimos tabuleiros
chart-times = Tempos, últimos tabuleiros
chart-scores = Pontos, últimas partidas
chart-empty = Nada aqui ainda
chart-spoken = { $caption }: { $values }
chart-against = { $moves } com meta de { $par }
journal = Dados e sequência

more = Mais
share = Compartilhar jogo
share-result = Compartilhar
open-link = Colar um link
shared-heading =
    { $occasion ->
        [daily] { title } · { $puzzle } · { date }
        [level] { title } · { $puzzle } · { level-spoken }
       *[other] { title } · { $puzzle }
    }
copied-link = O link deste tabuleiro foi copiado.
copied-result = Seu resultado foi copiado.
clipboard-refused = Não foi possível usar a área de transferência. Ela pode estar bloqueada para este jogo.
copy-text = Copiar
copy-text-about = Selecione este texto e copie-o.
paste-text-about = Cole aqui o link ou o backup.
use-text = Abrir
link-missing = Não há link do Quintet nesse texto. Copie um primeiro.
shared-not-text = Esse arquivo não é texto UTF-8. Salve-o como UTF-8 ou compartilhe o texto.
link-damaged = O link está danificado. Ele pode ter sido cortado, então peça de novo.
link-newer = O link é de um Quintet mais recente. Atualize o jogo para abri-lo.
link-too-long = O link passa do limite de { $limit } KB.

backup = Backup
backup-about =
    { $risk ->
        [0] Leve seu progresso para outro aparelho. Ao restaurar, ele se soma ao que já existe.
       *[other] { loss-warning }
    }
loss-warning = O Safari apaga seu progresso após 7 dias sem jogar. Salve um backup, adicione o Quintet à Tela de Início e restaure-o lá.
backup-save = Salvar arquivo
backup-copy = Copiar
backup-open = Restaurar arquivo
backup-paste = Colar e restaurar
backup-copied = O backup foi copiado.
backup-saved = O backup foi salvo.
backup-restored =
    O backup foi adicionado ao seu progresso.{ $replaced ->
        [0] {""}
       *[other] {" "}{ backup-replaced }
    }{ $kept ->
        [0] {""}
       *[other] {" "}{ backup-kept }
    }
backup-replaced = Jogos mais avançados no backup, que substituem os seus: { $replaced }.
backup-kept = Jogos tão ou mais avançados aqui, que ficam: { $kept }.
backup-file-refused = Não foi possível gravar ou ler o arquivo.
backup-too-large = Um backup não pode passar do limite de { $limit } MB. Nada foi alterado.
backup-not-text = O arquivo não é texto UTF-8, como um backup deve ser. Nada foi alterado.
backup-unknown = Isso não é um backup do Quintet. Nada foi alterado.
backup-damaged =
    { $line ->
        [0] O backup está danificado. Nada foi alterado.
       *[other] O backup está danificado na linha { $line }. Nada foi alterado.
    }
backup-newer = O backup é de um Quintet mais recente. Atualize o jogo para restaurá-lo.
backup-storage = Um jogo salvo neste aparelho não pode ser lido ou gravado, ou é de um Quintet mais recente.

about = Sobre
about-game = Quintet { $version }
about-game-credit = Licença MIT. Feito com o motor Fyrox, também sob a licença MIT.
about-font = Fonte
about-font-credit = M PLUS Rounded 1c, de M+ Fonts Project Authors. SIL Open Font License 1.1.
about-icons = Ícones
about-icons-credit = Phosphor Icons. Licença MIT.
about-sound = Som
about-sound-credit = Sintetizado para este jogo, sem banco de sons. Licença MIT.
about-data = Palavras
about-data-credit = Listas de palavras e traduções escritas por um modelo de IA. A lista de palavras bloqueadas é a LDNOOBW, © Shutterstock, CC BY 4.0.

keys = Teclado
keys-move = Setas, Tab
keys-move-about = Mover o foco
keys-press = Enter, Espaço
keys-press-about = Apertar, pegar, colocar
keys-back = Esc
keys-back-about = Soltar, fechar, voltar
keys-history = Ctrl+Z, Ctrl+Y
keys-history-about = { undo }, { redo }
keys-hint = H
keys-hint-about = { hint }

notice = { $text }
notice-spoken = { $text } Fechar.
notice-damaged = O jogo salvo de { $title } estava danificado. Uma cópia foi guardada, e você recomeça do zero.
notice-newer = O jogo salvo de { $title } é de um Quintet mais recente. Ele fica como está, então as mudanças não serão salvas.
notice-storage = O salvamento está bloqueado ou falta espaço. Você pode continuar, mas talvez perca o progresso.
notice-loss = { loss-warning } ({ more } · { backup })
notice-address = O link não leva a nenhum jogo ou nível do Quintet.
notice-early = O desafio de { date } ainda não saiu.
notice-scene = Não é possível abrir este jogo: o arquivo { $file } está ausente ou tem um erro.
missing-board = Esse link indica um tabuleiro, { $name }, que não está na lista.
missing-level = Esse nível não existe: o último é o { $name }.
missing-theme = O tema { $name } não existe.
missing-language = O idioma { $name } não existe.
missing-list = Esse endereço não traz a lista de palavras, e ela não está neste dispositivo. Peça um link criado com “Compartilhar”.
missing-words = Esse tema não tem palavras neste idioma: { $name }.

lights-out = Apague a Luz
lights-out-spoken = { lights-out }, { level-progress }{ and-playing }
lights-out-goal =
    { $level ->
        [0] { $before-goal }Apague todas as luzes.
        [1] { $before-goal }Apague todas as luzes.
       *[other] { $board }
    }
lights-out-lesson =
    { $rule ->
        [three] Leve cada luz até zero.
        [wrap] Cada borda se liga à oposta.
        [shapes] Um botão inverte a forma que mostra.
       *[classic] Apague todas as luzes.
    }
lights-out-help =
    { $rule ->
        [three] Tocar em uma luz avança essa luz e as vizinhas: 2, 1, apagada e de novo.
        [wrap] Uma luz inverte com as vizinhas, mesmo além da borda. Cada seta mostra a luz do outro lado.
        [shapes] Tocar em uma luz inverte essa luz e as vizinhas que a forma aponta. Apague todas.
       *[classic] Tocar em uma luz inverte essa luz e as quatro vizinhas. Apague todas.
    }
lights-out-help-more = A meta é o menor número de jogadas possível. Alcance-a para ganhar três estrelas.
lights-out-complete = Nível concluído
lights-out-result =
    { $perfect ->
        [1] { moves-spoken } · perfeito!
       *[other] { moves-spoken } · meta { $par }
    }
lights-out-outcome = { moves-spoken } · { par-value }
lights-out-news =
    { $lit ->
        [one] { $lit } luz acesa
       *[other] { $lit } luzes acesas
    }
lights-out-light =
    { cell }, { $state ->
        [double] dupla
        [on] acesa
       *[off] apagada
    }{ $pattern ->
        [plus] , mais
        [cross] , xis
        [row] , horizontal
        [column] , vertical
        [star] , estrela
       *[none] { "" }
    }{ $wraps ->
        [0] { "" }
       *[other] , alcança o outro lado
    }{ hinted }

blue = Azul
blue-progress =
    { $solved ->
        [0] Deixe tudo azul
       *[other] { $solved } de { $total }
    }
blue-spoken = { blue }, { blue-progress }{ and-playing }
blue-help = Deixe a tela toda azul. Cada nível tem sua regra: toque, arraste, segure e gire para descobri-la.
blue-help-more = A lâmpada dá uma pista e, depois, a próxima jogada. Se o botão de reiniciar pulsar, não há saída.
blue-done = A tela está azul
blue-ending = Tudo azul.
blue-solved =
    { $solved ->
        [0] { "" }
       *[other] Você resolveu { $solved } de { $total }.
    }
blue-thanks = Obrigado por jogar.
blue-next-chapter = Próximo capítulo
blue-no-hint = Este nível tem posições demais para uma dica.
blue-lost = Daqui não há saída. Desfaça.
blue-hint-end = Aqui termina a jogada sugerida
blue-outcome = { moves-spoken }
blue-news =
    { $stuck ->
        [0] { moves-spoken }
       *[other] { moves-spoken }. Não há saída: desfaça ou reinicie
    }
blue-held =
    { $gesture ->
        [swipe] Na mão. Deslize com as setas
        [turn] Na mão. Gire com esquerda e direita
       *[drag] Na mão. Escolha onde colocar
    }
blue-landing = Colocar aqui. { cell }{ hinted }
blue-swipe = Deslizar { blue-direction }{ hinted }
blue-turn =
    { $value ->
        [1] Girar no sentido horário
       *[other] Girar no sentido anti-horário
    }{ hinted }
blue-nudge =
    { $dated ->
        [0] { $nudge }
       *[other] { day-of-month }
    }
blue-nudge-inward = Junte quatro bocas.
blue-nudge-cross = Tente um canto.
blue-nudge-darts = Para qual deles nenhum vizinho aponta?
blue-nudge-roller = Ache um novo lugar para parar.
blue-nudge-merge = Junte na direção do próximo par.
blue-nudge-weave = Comece pelas fitas mais brancas.
blue-nudge-beam = Deixe o raio cruzar a si mesmo.
blue-nudge-stack = Leve primeiro a mais larga ao topo.
blue-nudge-fans = Nunca sobreponha as pás.
blue-nudge-ten = O que mais parece uma barra e um anel?
blue-nudge-burst = Toque numa gota, sem perder respingos.
blue-nudge-pinch = Toque num buraco. Qual é o único que alcança o disco?
blue-nudge-fold = Dobre bem no meio entre os gêmeos.
blue-nudge-tilt = Sem pressa com o par fácil.
blue-nudge-whiteout = Piore as coisas.
blue-nudge-twins = Segure um contra a parede.
blue-nudge-sprout = Ache uma casa que só uma semente alcança.
blue-nudge-scales = O 7 vai na barra de três ganchos.
blue-nudge-keys = Forme quadrados.
blue-nudge-eclipse = Olhe de outro lugar.
blue-nudge-knot = Arraste as contas de dois fios entre suas parceiras.
blue-nudge-hubs = Dê duas contas a cada canto.
blue-nudge-ruler = Antes, trace um caminho pela figura toda.
blue-nudge-twist = Mande só o branco para fora da borda.
blue-nudge-feast = Deslize para comer. Termine embaixo do número.
blue-nudge-balloon = Segure o mais perto do espinho.
blue-nudge-zip = Se emperrar, volte um pouco.
blue-nudge-rewind = Volte no tempo.
blue-nudge-daisy = Trapaceie com uma folha.
blue-nudge-dive = Segure a janela com mais detalhes.
blue-nudge-screws = Gire um parafuso para a esquerda.
blue-nudge-sling = Puxe para longe de um prato.
blue-nudge-sleuth = Siga as pegadas.
blue-nudge-chimes = Nota mais alta, tecla mais curta.
blue-nudge-leaks = O que mais pode tapar um furo?
blue-nudge-airbed = Ponha o peso atrás do ar.
blue-nudge-mixup = De quem são esses pés?
blue-nudge-flock = Fique atrás das ovelhas.
blue-nudge-odd = Uma não é como as outras.
blue-nudge-thaw = Incline para o outro lado antes de um bloco grande.
blue-nudge-gears = Ligue a manivela à persiana.
blue-nudge-dial = Que número está na tela?
blue-nudge-tickle = Para lá e para cá, no nariz.
blue-nudge-blackout = Exija demais do fusível.
blue-nudge-fuse = Não esqueça a cauda.
blue-nudge-tiptoe = Tape os olhos de um gato.
blue-nudge-stride = Um pé em volta do outro.
blue-nudge-lasso = Todas as estrelas e nenhum cacto.
blue-nudge-safe = Primeiro o de dentro, depois volte.
blue-nudge-fifty = Trace, gire, segure.
blue-shape =
    { $kind ->
        [inward-piece]
            Pac-Man, aberto para { $value ->
                [0] cima e para a direita
                [1] baixo e para a direita
                [2] baixo e para a esquerda
               *[other] cima e para a esquerda
            }
        [inward-control] Triângulo
        [cross-tile] Casa { blue-colour }
        [darts-piece] Dardo, apontando { blue-direction }
        [roller-backdrop] Chão
        [roller-actor] Rolo
        [merge-piece] Disco de tamanho { $value }
        [weave-control] Ponta de uma fita
        [weave-piece]
            Cruzamento, fita { $value ->
                [0] horizontal
               *[other] vertical
            } por cima
        [beam-control]
            Espelho, { $value ->
                [0] ascendente
               *[other] descendente
            }
        [beam-actor] Lanterna, iluminando { blue-direction }
        [stack-piece] Barra de largura { $value }
        [fans-control]
            Leque, girado { $value ->
                [one] { $value } hora
               *[other] { $value } horas
            }
        [ten-piece] { blue-digit }
        [ten-number] { blue-digit } do número do nível
        [burst-piece] Gota de tamanho { $value }
        [pinch-socket] Buraco
        [pinch-piece] Disco { blue-colour-masculine }
        [fold-control] Borda que dobra { blue-direction }
        [fold-piece] { blue-symbol }
        [tilt-backdrop] Bandeja
        [tilt-piece] { blue-symbol }
        [whiteout-piece]
            Peça, { $value ->
                [0] na bandeja
               *[other] no buraco
            }
        [whiteout-control] Canto da página
        [twins-backdrop] Chão
        [twins-actor] Gêmeo
        [sprout-actor]
            { $value ->
                [0] Semente
               *[other] Semente germinada
            }
        [scales-piece] Peso de { $value }
        [keys-control] Chave
        [eclipse-backdrop] Céu
        [knot-piece] Conta { $value }
        [hubs-control] Eixo
        [hubs-piece] Conta
        [ruler-piece] Elo { $value } da corrente
        [twist-piece] Casa { blue-colour }
        [feast-backdrop] Mesa
        [feast-actor] Pac-Man, virado { blue-direction }
        [feast-piece] Emblema do nível { $value }
        [balloon-piece] Balão
        [zip-actor] Zíper
        [rewind-control] Relógio, em { $value }
        [rewind-actor] Galinha
        [rewind-piece] Casca de ovo
        [daisy-piece] Pétala
        [daisy-control] Folha
        [daisy-actor] { $value ->
            [0] Malmequer
           *[other] Bem-me-quer
        }
        [dive-piece] Janela { $value }
        [dive-actor] Luneta, profundidade { $value }
        [screws-control] Parafuso, profundidade { $value }
        [sling-actor] Pedra no estilingue
        [sling-piece] Prato
        [sleuth-actor] Lupa
        [chimes-control] Tecla de altura { $value }
        [chimes-piece] Nota de altura { $value }
        [leaks-piece] Rolha
        [leaks-socket] Vazamento
        [airbed-piece] Câmara de ar, com { $value }
        [airbed-actor] Peso
        [mixup-piece] Parte da figura { $value }
        [flock-actor] Cão pastor
        [flock-piece] Ovelha
        [odd-piece] Coruja
        [thaw-piece] Gelo de altura { $value }
        [thaw-actor] Pinguim
        [gears-piece] Engrenagem de tamanho { $value }
        [gears-control] Manivela
        [gears-actor] Persiana de comprimento { $value }
        [dial-control] Dígito { $value }
        [dial-actor] Telefone. Dígitos discados: { $value }
        [tickle-actor] Pena
        [blackout-piece] Plugue de carga { $value }
        [blackout-actor] Luz grande, fusível de { $value }
        [fuse-actor] Faísca
        [tiptoe-control] Gato
        [tiptoe-piece] Rato, { blue-direction }
        [stride-piece] Pé
        [lasso-actor] Ponta da corda
        [lasso-piece] Estrela
        [safe-control] Anel externo, em { $value }
        [safe-piece] Anel interno, em { $value }
        [fifty-actor] Cinco
        [fifty-control] Zero
        [fifty-piece] Novelo
       *[other] Disco
    }. { cell }{ $gesture ->
        [swipe] , deslize
        [drag] , arraste
        [hold] , segure
        [turn] , gire
        [trace] , conduza
       *[other] { "" }
    }{ hinted }
blue-colour =
    { $value ->
        [0] azul
       *[other] branca
    }
blue-colour-masculine =
    { $value ->
        [0] azul
       *[other] branco
    }
blue-digit =
    { $value ->
        [0] Anel
       *[other] Barra
    }
blue-direction =
    { $value ->
        [0] para cima
        [1] para a direita
        [2] para baixo
       *[other] para a esquerda
    }
blue-symbol =
    { $value ->
        [0] Disco
        [1] Quadrado
        [2] Anel
        [3] Cruz
       *[other] Triângulo
    }

lines-to-fill = Trace Linhas
lines-to-fill-spoken = { lines-to-fill }, { level-progress }{ and-playing }
lines-to-fill-goal =
    { $level ->
        [0] { $before-goal }Arraste e cubra cada casa.
        [1] Arraste e cubra cada casa.
       *[other] { $board }
    }
lines-to-fill-help = Arraste cada linha a partir do seu ponto até cobrir todas as casas.
lines-to-fill-help-more =
    { $checkpoints ->
        [0] { $bridges ->
            [0] As linhas não podem se cruzar. Volte por uma linha para encurtá-la.
           *[other] As linhas só se cruzam numa ponte: uma passa reta por cima e outra por baixo.
        }
       *[other] Só a linha da mesma cor pode passar pelos números, e só em ordem.
    }
lines-to-fill-bridges = Passe por cima e por baixo de cada ponte.
lines-to-fill-checkpoints = Passe pelos números em ordem.
lines-to-fill-other-line = Esse número é de outra linha.
board-pictures = Figuras
board-bridges = Pontes
board-checkpoints = Paradas
lines-to-fill-complete =
    { $named ->
        [0] Concluído
       *[other] { $picture }
    }
lines-to-fill-no-hint = Não foi encontrado um jeito de cobrir este tabuleiro.
lines-to-fill-lost = Sem saída. Toque no anel para voltar.
lines-to-fill-outcome =
    { $moves ->
        [one] { $moves } traço
       *[other] { $moves } traços
    }
lines-to-fill-news =
    Casas cobertas: { $covered } de { $tiles }{ $stuck ->
        [0] {""}
       *[other] . { lines-to-fill-lost }
    }
lines-to-fill-held = Traçado { $line } na mão. As setas desenham e Enter solta
lines-to-fill-bridge =
    { cell }, ponte; por cima, na horizontal, { $over ->
        [0] vazia
       *[other] linha { $over }
    }; por baixo, na vertical, { $under ->
        [0] vazia
       *[other] linha { $under }
    }
lines-to-fill-checkpoint =
    { lines-to-fill-tile }, parada { $checkpoint } da linha { $owner }{ $next ->
        [0] {""}
       *[other] , a próxima
    }
lines-to-fill-tile =
    { cell }, { $line ->
        [0] vazia
       *[other] traçado { $line }
    }{ $start ->
        [0] { "" }
       *[other] , início
    }{ $head ->
        [0] { "" }
       *[other] , ponta livre
    }{ $stranded ->
        [0] {""}
       *[other] , { lines-to-fill-stranded }
    }{ hinted }

fill-the-gap = Encaixe Tudo
fill-the-gap-progress =
    { $best ->
        [0] { $placed ->
            [0] Elimine as linhas
           *[other] { $place }
        }
       *[other] { best-spoken }{ and-place }
    }{ and-stars }
fill-the-gap-spoken = { fill-the-gap }, { fill-the-gap-progress }{ and-playing }
fill-the-gap-goal =
    { $first ->
        [0] { $board }
       *[other] { $before-goal }Complete uma linha ou coluna.
    }
fill-the-gap-mode =
    { $mode ->
        [fair] · { fair }
       *[standard] { "" }
    }
fill-the-gap-help = Arraste as peças para o tabuleiro. Linhas e colunas completas somem.
fill-the-gap-help-more = Elimine várias de uma vez para pontuar mais. O jogo acaba quando nenhuma peça cabe.
fill-the-gap-over = Fim de jogo
fill-the-gap-result =
    { $record ->
        [0] { best-spoken }
       *[other] Novo recorde!
    }
fill-the-gap-outcome =
    { $score ->
        [one] { $score } ponto
       *[other] { $score } pontos
    }
fill-the-gap-news =
    { $cleared ->
        [0] Peças colocadas: { $moves }
        [one] { $cleared } linha eliminada. Peças colocadas: { $moves }
       *[other] { $cleared } linhas eliminadas. Peças colocadas: { $moves }
    }{ fill-the-gap-standing }
fill-the-gap-held =
    { $fits ->
        [0] A peça não cabe aqui
       *[other] A peça cabe aqui
    }{ fill-the-gap-clears }
fill-the-gap-slot =
    { cell }, { $state ->
        [filled] ocupada
        [ghost] a peça ficaria aqui
       *[empty] vazia
    }{ fill-the-gap-holds }{ hinted }
fill-the-gap-piece =
    Peça de { $cells ->
        [one] { $cells } casa
       *[other] { $cells } casas
    }, { $width } de largura e { $height } de altura{ $solid ->
        [0] , colunas por linha: { $rows }
       *[other] {""}
    }{ $dimmed ->
        [0] { "" }
       *[other] , não cabe em lugar nenhum
    }{ hinted }
board-combo = Combo
board-boxes = Caixas
board-journey = Jornada
fill-the-gap-chain = Elimine em sequência para multiplicar.
fill-the-gap-emptied = Tabuleiro limpo!
fill-the-gap-box = Uma caixa completa também some.
fill-the-gap-free = Liberte as joias.
fill-the-gap-crack = Quebre todo o gelo.
fill-the-gap-reach = Alcance a pontuação.
fill-the-gap-finish = Cumpra todos os objetivos.
fill-the-gap-no-win = Sem vitória à vista. Tente desfazer.
fill-the-gap-ending =
    { $ending ->
        [won] Nível concluído
        [spent] Acabaram as peças
        [stuck] Nenhuma peça cabe
       *[over] { fill-the-gap-over }
    }
fill-the-gap-verdict =
    { $ending ->
        [won] Peças: { $moves } · { par-value }
       *[other] { $occasion }
    }
fill-the-gap-rule =
    { $rule ->
        [combo] Cada eliminação aumenta o multiplicador. Elimine de novo antes que as luzes se apaguem.
        [boxes] Caixas completas também. Elimine várias de uma vez para pontuar mais.
        [journey] Cumpra o objetivo antes que as peças acabem. Eliminar liberta joias e racha o gelo.
       *[none] { fill-the-gap-help-more }
    }
fill-the-gap-combo = Multiplicador: { $multiplier }. Chances restantes: { $chances }
fill-the-gap-to-do =
    Peças restantes: { $pieces }{ $gems ->
        [0] {""}
       *[other] . Joias restantes: { $gems }
    }{ $panes ->
        [0] {""}
       *[other] . Gelo restante: { $panes }
    }{ $points ->
        [0] {""}
       *[other] . Pontos que faltam: { $points }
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
       *[other] , joia
    }{ $ice ->
        [0] {""}
       *[other] , { $thick ->
            [0] gelo
           *[other] gelo grosso
        }
    }
standard = Padrão
standard-about = As peças vêm ao acaso
standard-spoken = { standard }. { standard-about }. { best-spoken }
fair = Justo
fair-about = Toda rodada tem encaixe
fair-spoken = { fair }. { fair-about }. { best-spoken }

word-search = Caça-Palavras
word-search-progress =
    { $placed ->
        [0] Ache as palavras
       *[other] { $place }{ and-time }
    }
and-time =
    { $timed ->
        [0] {""}
       *[other] {" · "}{ $best }
    }
word-search-spoken = { word-search }, { word-search-progress }{ and-stars }{ and-playing }
word-search-theme = { $theme }
word-search-change = { $theme }. Mudar o tema
word-search-goal =
    { $rounds ->
        [1]
            { $first ->
                [0] { $board }
               *[other] { $before-goal }Deslize sobre uma palavra.
            }
       *[other] { $before-goal }Rodada { $round } de { $rounds }
    }
word-search-help = Deslize sobre uma palavra da lista ou toque na primeira e na última letra.
word-search-help-more = As palavras ficam retas ou na diagonal. Nas grades maiores, algumas vêm ao contrário.
word-search-complete = Nível concluído
word-search-new = Nova grade
word-search-again = Já encontrada: { $word }
word-search-elsewhere = { $word } também aparece sozinha
next-round = Próxima rodada
word-search-time = { $time }
word-search-record =
    { $record ->
        [0] Seu recorde é { $best }
       *[other] Novo recorde!
    }
word-search-outcome = { $time }
word-search-news =
    { $event ->
        [found] Você achou { $word }
        [again] { word-search-again }
        [elsewhere] { word-search-elsewhere }
        [wrong] { $word } não está na lista
        [anchored] Primeira letra escolhida. Agora escolha a última
       *[none] { "" }
    }
word-search-tile = { cell }, { $state }{ hinted }
timer-value = { $time }
timer-spoken = Tempo: { $time }
found-value = { $found }/{ $total }
found-spoken = Palavras encontradas: { $found } de { $total }
show-timer = Mostrar tempo
picker = Temas
theme-best =
    { $timed ->
        [0] { "" }
       *[other] { $best }
    }
theme-spoken =
    { $timed ->
        [0] { $theme }
       *[other] { $theme }, recorde: { $best }
    }{ and-stars }
more-themes = Mais temas
size = { $side }×{ $side }
start = Jogar
start-own = Jogar
own-words = Suas palavras
edit-list =
    { $own ->
        [0] Criar uma lista com este tema
       *[other] Editar esta lista
    }
new-list = Nova lista
picker-own =
    { $own ->
        [0] { own-words }
       *[other] { edit-list }
    }
own-words-title = { $title }
own-words-count =
    { $usable ->
        [0] Nenhuma palavra ainda
        [one] { $usable } palavra · { size }
       *[other]
            { $rounds ->
                [1] { $usable } palavras · { size }
               *[other] { $usable } palavras em { $rounds } rodadas · { size }
            }
    }
own-words-tip-words = Digite, cole ou abra uma lista, com uma palavra por linha ou com vírgulas.
own-words-tip-clues = Para dar pistas, use duas colunas ou escreva: lua = Brilha à noite
own-words-tip-title = Para dar um título, termine a primeira linha com dois-pontos.
read-layout =
    { $kind ->
        [spaces] Espaços separam
        [both] Só palavras
        [word-clue] Palavra e pista
        [clue-word] Pista e palavra
       *[phrases] Espaços unem
    }
read-first-line =
    { $kind ->
        [title] Linha 1: título
        [header] Linha 1: cabeçalho
       *[words] Linha 1: no jogo
    }
read-lettering =
    { $kind ->
        [plain] Sem acentos
        [turkish] İ e I turcos
       *[own] Com acentos
    }
more-preview = { $page }/{ $pages }
more-preview-spoken = Página { $page } de { $pages }. Mostrar a próxima
open-file = Abrir arquivo
delete-list =
    { $asking ->
        [0] Excluir
       *[other] Toque de novo
    }
list-deleted = A lista foi excluída.
lists-full = Cabem 100 listas, ou 1.000 KB no total. Exclua uma para guardar esta.
own-words-header = “{ $word }” é um cabeçalho
own-words-repeated = “{ $word }” está repetida
own-words-short = “{ $word }” tem menos de 2 letras
own-words-long =
    “{ $word }” tem mais de { $longest ->
        [one] { $longest } letra
       *[other] { $longest } letras
    }
own-words-letter = “{ $word }”: não há peça para “{ $letter }”
own-words-too-many =
    Linha { $line }: o limite é de { $limit ->
        [one] { $limit } palavra
       *[other] { $limit } palavras
    }
own-words-too-large = A lista passa do limite de { $limit } KB
own-words-script =
    { $count ->
        [one] A linha { $line } usa outra escrita ({ $script }).
       *[other] { $count } itens, a partir da linha { $line }, usam outra escrita ({ $script }).
    } Só há peças para letras latinas, gregas e cirílicas.
own-words-clue-script = As pistas em outra escrita ({ $script }) são impressas na folha de atividade. Na tela, as palavras aparecem no lugar delas.
script-arabic = árabe
script-devanagari = devanágari
script-han = chinesa
script-hangul = coreana, hangul
script-hebrew = hebraica
script-japanese = japonesa
script-thai = tailandesa
list-choices = Opções
list-size =
    { $chosen ->
        [0] Tamanho: automático
       *[other] Tamanho: { $chosen }×{ $chosen }
    }
smaller = Grade menor
larger = Grade maior
list-directions = Direção das palavras
directions =
    { $kind ->
        [straight] Horizontal e vertical
        [forward] Também na diagonal
       *[all] Também ao contrário
    }
list-shows = A lista mostra
shows =
    { $kind ->
        [clues] Pistas
        [lengths] Tamanhos
       *[words] Palavras
    }
lower-case = Minúsculas
worksheet = Folha de atividade
worksheet-name = Nome
worksheet-date = Data
worksheet-words = Encontre e circule cada palavra na grade.
worksheet-clues = Descubra a palavra de cada pista e depois procure na grade.
worksheet-lengths = Encontre as palavras escondidas e escreva cada uma onde ela se encaixa.
worksheet-answers = Gabarito
worksheet-scan = Escaneie e jogue
worksheet-saved = A folha de atividade foi salva.
worksheet-refused = Não foi possível salvar nem imprimir a folha de atividade.
paste = Colar
paste-nothing = Não há texto para colar. Antes, copie uma lista de palavras em outro app.
text-entry = Suas palavras, uma por linha ou com vírgulas

## Looks, packs, the day and introductions. A title is translated as for boards, with look- or pack-.

skip = Pular
looks = Visuais
more-looks = Mais visuais
look-classic = Clássico
look-glacier = Geleira
look-sunset = Poente
look-forest = Floresta
look-midnight = Meia-noite
look-lagoon = Lagoa
stars-earned = Estrelas: { $earned }
stars-needed = Estrelas necessárias: { $needed }
notice-look = Novo visual: { $title }. Está no menu.
notice-stars = Estrelas que faltam para esse visual: { $count }.
packs = Pacotes
more-packs = Mais pacotes
pack-spark = Faísca
pack-glow = Brilho
pack-neon = Neon
pack-storm = Tempestade
pack-nova = Nova
pack-endless = Sem fim
pack-trickle = Gota
pack-brook = Riacho
pack-river = Rio
pack-rapids = Corredeira
pack-ocean = Oceano
pack-ripple = Onda
pack-tide = Maré
pack-deep = Abismo
pack-meadow = Prado
pack-cavern = Caverna
pack-summit = Cume
share-day = Compartilhar o dia
next-daily = Próximo: { $puzzle }
streak-caption = Dias seguidos
lights-out-intro = Toque na luz do anel. Ela inverte uma cruz.
lights-out-intro-done = Tudo apagado. Esse é o objetivo!
word-search-intro = Arraste sobre uma palavra. Nenhuma está ao contrário.
play-puzzle = { start }
statistics-about = { $about }
lights-out-statistics = Resolva um tabuleiro para ver o quanto chega perto do par.
blue-statistics = Deixe uma tela azul para comparar suas jogadas com o mínimo.
lines-to-fill-statistics = Preencha um tabuleiro para ver de quantos traços precisa.
word-search-statistics = Termine uma grade para marcar um tempo a bater.
fill-the-gap-statistics = Jogue até o fim para marcar uma pontuação a bater.
fill-the-gap-pieces = Peças
fill-the-gap-lines = Linhas
fill-the-gap-top = Melhor jogada
lines-to-fill-stranded = isolada
blue-daily-cross = Quatro toques bastam.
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

page-loading = Carregando
page-retry = Tentar de novo
page-no-webgl = O Quintet precisa de WebGL 2, que este navegador não tem ou desativou. Experimente uma versão recente do Chrome, Firefox ou Safari.
page-failed = Não foi possível carregar o Quintet. Verifique a sua conexão e tente de novo.
page-lost-graphics = O navegador interrompe repetidamente os gráficos do Quintet. Feche outras abas ou aplicativos e tente de novo.
