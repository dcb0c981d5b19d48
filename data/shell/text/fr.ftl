### French. The translation is model-written.

title = Quintet
back = Retour aux jeux
close = Fermer
menu = Menu
hint = Indice
undo = Annuler
redo = Rétablir
reset = Recommencer
help = Comment jouer
next = Niveau suivant
again = Rejouer
new-game = Nouvelle partie
renew-title = { $title }
renew-about = La partie en cours sera abandonnée.
keep-playing = Continuer
view-board = Voir le plateau
view-result = Résultat
with-hints = avec indices
cell = Ligne { $row }, colonne { $column }
hinted =
    { $hint ->
        [0] { "" }
       *[other] , indice
    }
list-spoken = Liste. Les flèches haut et bas la font défiler
hint-spoken = Indice : { $places }
let-go = Relâché

month =
    { $month ->
        [1] janvier
        [2] février
        [3] mars
        [4] avril
        [5] mai
        [6] juin
        [7] juillet
        [8] août
        [9] septembre
        [10] octobre
        [11] novembre
       *[12] décembre
    }
month-of-year = { month } { $year }
day-of-month =
    { $day ->
        [1] { $day }er { month }
       *[other] { $day } { month }
    }
date = { day-of-month } { $year }
weekday =
    { $weekday ->
        [0] Lu
        [1] Ma
        [2] Me
        [3] Je
        [4] Ve
        [5] Sa
       *[6] Di
    }

level-caption = NIVEAU
level-value = { $level }
level-spoken = Niveau { $level }
moves-caption = COUPS
moves-value = { $moves }
moves-spoken =
    { $moves ->
        [one] { $moves } coup
       *[other] { $moves } coups
    }
par-value = idéal { $par }
par-spoken = Idéal : { $par }
score-value = { $score }
score-spoken = Score : { $score }
best-value = { $best }
best-spoken = Record : { $best }
stars-spoken =
    { $stars ->
        [one] { $stars } étoile sur 3
       *[other] { $stars } étoiles sur 3
    }
level-progress = Niveau { $level }{ and-stars }{ and-place }
and-stars =
    { $stars ->
        [0] {""}
        [one] {" · "}{ $stars } étoile
       *[other] {" · "}{ $stars } étoiles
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

levels = Niveaux
levels-range = { $first }–{ $last }
levels-earlier = Niveaux précédents
levels-later = Niveaux suivants
levels-leap-earlier = 100 niveaux plus tôt
levels-leap-later = 100 niveaux plus loin
levels-minus-100 = –100
levels-plus-100 = +100
levels-title =
    { $endless ->
        [0] { levels }
       *[other] Niveaux sans fin
    }
levels-number = { $value }
levels-spoken =
    { $progress ->
        [rated] Niveau { $value }, { stars-spoken }
        [solved] Niveau { $value }, résolu
       *[unsolved] Niveau { $value }
    }{ and-playing }

boards = Grilles
board-title = { $title }
board-progress = { $progress }
board-spoken = { $title }, { $progress }{ and-playing }
no-best-yet = Pas de record
board-classic55 = Classique 5×5
board-large77 = Grande 7×7
board-diamond = Losange
board-threestates = Trois états
board-wraparound = Sans bords
board-shapes = Formes
board-numberedlevels = Niveaux numérotés
board-squaregrids = Grilles carrées
board-quintetpieces = Pièces Quintet
board-classic1010 = Classique 1010!
more-boards = Autres grilles

settings = Réglages
music = Musique
effects = Effets
vibration = Vibrations
symbols = Symboles
reduced-motion = Moins d’animation
languages = Langue
languages-spoken = { languages } : { language-name }
system-language = Langue du système
language-name = { $language }
more-languages = Autres langues

today = Aujourd’hui
streak =
    { $streak ->
        [0] Des défis chaque jour
        [one] Série de { $streak } jour
       *[other] Série de { $streak } jours
    }
today-count = { $done }/{ $total }
today-spoken =
    { today } : { $done ->
        [one] { $done } défi terminé
       *[other] { $done } défis terminés
    } sur { $total }. { streak }
daily-title =
    { $current ->
        [0] { day-of-month }
       *[other] { today }
    }
daily-puzzle = { $puzzle }
daily-outcome = { $outcome }
daily-spoken =
    { $progress ->
        [unplayed] { $puzzle }, pas encore joué
        [playing] { $puzzle }. { unfinished }
       *[done] { $puzzle }, terminé : { $outcome }
    }
dailies = Défis du jour
more-dailies = Autres jeux
unfinished = En cours
unfinished-count = { $count }
unfinished-spoken = { unfinished }: { $count }
game-spoken = { $puzzle }, { $outcome }
more-games = Autres parties
calendar = Calendrier
calendar-spoken = { calendar }. { streak }
calendar-day = { $day }
calendar-day-spoken =
    { date }, { $done ->
        [one] { $done } défi terminé
       *[other] { $done } défis terminés
    } sur { $total }
calendar-earlier = Mois précédent
calendar-later = Mois suivant
longest-streak =
    { $longest ->
        [one] Meilleure série : { $longest } jour
       *[other] Meilleure série : { $longest } jours
    }
occasion = { $occasion }
shared-board = Grille partagée

statistics = Statistiques
statistics-earlier = Jeu précédent
statistics-later = Jeu suivant
statistics-figure = { $figure }
statistics-caption = { $caption }
statistics-solved = Résolus
statistics-played = Parties
statistics-at-par = Parfaits
statistics-best-time = Temps record
statistics-best-score = Record
statistics-dailies = Défis
chart-days =
    { $count ->
        [one] Grilles par jour, sur { $count } jour
       *[other] Grilles par jour, { $count } derniers jours
    }
chart-moves = Coups et idéal, dernières grilles
chart-times = Temps, dernières grilles
chart-scores = Scores, dernières parties
chart-empty = Rien pour l’instant
chart-spoken = { $caption } : { $values }
chart-against = { $moves } pour un idéal de { $par }
journal = Stats et série

more = Plus
share = Partager la grille
share-result = Partager
open-link = Coller un lien
shared-heading =
    { $occasion ->
        [daily] { title } · { $puzzle } · { date }
        [level] { title } · { $puzzle } · { level-spoken }
       *[other] { title } · { $puzzle }
    }
copied-link = Le lien vers cette grille est dans le presse-papiers.
copied-result = Ton résultat est dans le presse-papiers.
clipboard-refused = Presse-papiers inaccessible. Il est peut-être bloqué pour ce jeu.
copy-text = Copier
copy-text-about = Sélectionne ce texte et copie-le.
paste-text-about = Colle ici le lien ou la sauvegarde.
use-text = Ouvrir
link-missing = Aucun lien Quintet dans ce texte. Copies-en un d’abord.
shared-not-text = Ce fichier n’est pas du texte UTF-8. Enregistre-le en UTF-8 ou partage plutôt son texte.
link-damaged = Ce lien est endommagé. Il a peut-être été coupé : redemande-le.
link-newer = Ce lien vient d’un Quintet plus récent. Mets le jeu à jour pour l’ouvrir.
link-too-long = Ce lien dépasse la limite de { $limit } Ko.

backup = Sauvegarde
backup-about =
    { $risk ->
        [0] Emporte ta progression sur un autre appareil. La restauration complète ce qui s’y trouve.
       *[other] { loss-warning }
    }
loss-warning = Safari efface ta progression après 7 jours d’absence. Fais une sauvegarde, ajoute Quintet à l’écran d’accueil et restaure-la dedans.
backup-save = Créer un fichier
backup-copy = Copier
backup-open = Ouvrir un fichier
backup-paste = Coller, restaurer
backup-copied = La sauvegarde est dans le presse-papiers.
backup-saved = La sauvegarde a été enregistrée.
backup-restored =
    La sauvegarde a été ajoutée à ta progression.{ $replaced ->
        [0] {""}
       *[other] {" "}{ backup-replaced }
    }{ $kept ->
        [0] {""}
       *[other] {" "}{ backup-kept }
    }
backup-replaced = Parties plus avancées dans la sauvegarde, qui remplacent les tiennes : { $replaced }.
backup-kept = Parties au moins aussi avancées ici, qui restent : { $kept }.
backup-file-refused = Impossible d’écrire ou de lire le fichier.
backup-too-large = Une sauvegarde ne peut pas dépasser { $limit } Mo. Rien n’a été modifié.
backup-not-text = Ce fichier n’est pas du texte UTF-8, comme l’est une sauvegarde. Rien n’a été modifié.
backup-unknown = Ce n’est pas une sauvegarde Quintet. Rien n’a été modifié.
backup-damaged =
    { $line ->
        [0] Cette sauvegarde est endommagée. Rien n’a été modifié.
       *[other] Cette sauvegarde est endommagée à la ligne { $line }. Rien n’a été modifié.
    }
backup-newer = Cette sauvegarde vient d’un Quintet plus récent. Mets le jeu à jour pour la restaurer.
backup-storage = Une partie sur cet appareil ne peut être lue ou enregistrée, ou vient d’un Quintet plus récent.

about = À propos
about-game = Quintet { $version }
about-game-credit = Licence MIT. Créé avec le moteur Fyrox, lui aussi sous licence MIT.
about-font = Police
about-font-credit = M PLUS Rounded 1c, par les M+ Fonts Project Authors. SIL Open Font License 1.1.
about-icons = Icônes
about-icons-credit = Phosphor Icons. Licence MIT.
about-sound = Son
about-sound-credit = Synthétisé pour ce jeu, sans banque de sons. Licence MIT.
about-data = Mots
about-data-credit = Listes de mots et traductions écrites par un modèle d’IA. La liste des mots bloqués est LDNOOBW, © Shutterstock, CC BY 4.0.

keys = Clavier
keys-move = Flèches, Tab
keys-move-about = Déplacer la sélection
keys-press = Entrée, Espace
keys-press-about = Appuyer, prendre, poser
keys-back = Échap
keys-back-about = Lâcher, fermer, revenir
keys-history = Ctrl+Z, Ctrl+Y
keys-history-about = { undo }, { redo }
keys-hint = H
keys-hint-about = { hint }

notice = { $text }
notice-spoken = { $text } Fermer.
notice-damaged = La partie « { $title } » était endommagée. Une copie est conservée et le jeu repart de zéro.
notice-newer = La partie « { $title } » vient d’un Quintet plus récent. Elle reste telle quelle : rien ne sera enregistré.
notice-storage = Enregistrement bloqué ou stockage plein. Tu peux continuer, mais ta progression risque d’être perdue.
notice-loss = { loss-warning } ({ more } · { backup })
notice-address = Ce lien ne mène à aucun jeu ni niveau de Quintet.
notice-early = Le défi du { date } n’est pas encore sorti.
notice-scene = Impossible d’ouvrir ce jeu : le fichier { $file } manque ou contient une erreur.
missing-board = Ce lien désigne un plateau, { $name }, qui n’est pas dans la liste.
missing-level = Ce niveau n’existe pas : le dernier est le { $name }.
missing-theme = Le thème { $name } n’existe pas.
missing-language = La langue { $name } n’existe pas.
missing-list = Cette adresse ne contient pas sa liste de mots, et cet appareil ne l’a pas. Demande un lien créé avec « Partager ».
missing-words = Ce thème n’a pas de mots dans cette langue : { $name }.

lights-out = Éteins tout
lights-out-spoken = { lights-out }, { level-progress }{ and-playing }
lights-out-goal =
    { $level ->
        [0] { $before-goal }Éteins toutes les lumières.
        [1] { $before-goal }Éteins toutes les lumières.
       *[other] { $board }
    }
lights-out-lesson =
    { $rule ->
        [three] Baisse chaque lumière jusqu’à zéro.
        [wrap] Chaque bord rejoint l’autre.
        [shapes] Un bouton inverse la forme affichée.
       *[classic] Éteins toutes les lumières.
    }
lights-out-help =
    { $rule ->
        [three] Toucher une lumière la fait avancer avec ses voisines : 2, 1, éteinte, et ainsi de suite.
        [wrap] Une lumière s’inverse avec ses voisines, même par-delà le bord. Une flèche montre celle d’en face.
        [shapes] Toucher une lumière l’inverse, ainsi que les voisines que sa forme désigne. Éteins-les toutes.
       *[classic] Toucher une lumière l’inverse, ainsi que ses quatre voisines. Éteins-les toutes.
    }
lights-out-help-more = L’idéal est le plus petit nombre de coups possible. Atteins-le pour gagner trois étoiles.
lights-out-complete = Niveau réussi
lights-out-result =
    { $perfect ->
        [1] { moves-spoken } · parfait !
       *[other] { moves-spoken } · idéal { $par }
    }
lights-out-outcome = { moves-spoken } · { par-value }
lights-out-news =
    { $lit ->
        [one] { $lit } lumière allumée
       *[other] { $lit } lumières allumées
    }
lights-out-light =
    { cell }, { $state ->
        [double] double
        [on] allumée
       *[off] éteinte
    }{ $pattern ->
        [plus] , plus
        [cross] , croix diagonale
        [row] , horizontal
        [column] , vertical
        [star] , étoile
       *[none] { "" }
    }{ $wraps ->
        [0] { "" }
       *[other] , agit par-delà le bord
    }{ hinted }

blue = Bleu
blue-progress =
    { $solved ->
        [0] Mets tout en bleu
       *[other] { $solved } sur { $total }
    }
blue-spoken = { blue }, { blue-progress }{ and-playing }
blue-help = Rends tout l’écran bleu. Chaque niveau a sa règle : touche, glisse, maintiens et tourne pour la trouver.
blue-help-more = L’ampoule donne une piste, puis le coup suivant. Si le bouton Recommencer clignote, c’est l’impasse.
blue-done = L’écran est bleu
blue-ending = Tout est bleu.
blue-solved =
    { $solved ->
        [0] { "" }
       *[other] Tu en as résolu { $solved } sur { $total }.
    }
blue-thanks = Merci d’avoir joué.
blue-next-chapter = Chapitre suivant
blue-no-hint = Ce niveau a trop de positions pour donner un indice.
blue-lost = C’est une impasse. Annule.
blue-hint-end = Arrivée du coup suggéré
blue-outcome = { moves-spoken }
blue-news =
    { $stuck ->
        [0] { moves-spoken }
       *[other] { moves-spoken }. C’est l’impasse : annule ou recommence
    }
blue-held =
    { $gesture ->
        [swipe] En main. Balaie avec les flèches
        [turn] En main. Tourne avec gauche et droite
       *[drag] En main. Choisis un emplacement
    }
blue-landing = Poser ici. { cell }{ hinted }
blue-swipe = Balayer { blue-direction }{ hinted }
blue-turn =
    { $value ->
        [1] Tourner dans le sens horaire
       *[other] Tourner dans le sens antihoraire
    }{ hinted }
blue-nudge =
    { $dated ->
        [0] { $nudge }
       *[other] { day-of-month }
    }
blue-nudge-inward = Réunis quatre bouches.
blue-nudge-cross = Essaie un coin.
blue-nudge-darts = Laquelle n’est visée par aucune voisine ?
blue-nudge-roller = Trouve un nouvel endroit où t’arrêter.
blue-nudge-merge = Fusionne vers le prochain partenaire.
blue-nudge-weave = Commence par les rubans les plus blancs.
blue-nudge-beam = Laisse le rayon se croiser lui-même.
blue-nudge-stack = Amène d’abord la plus large en haut.
blue-nudge-fans = Ne superpose jamais les pales.
blue-nudge-ten = Quoi d’autre ressemble à une barre et un anneau ?
blue-nudge-burst = Touche une goutte, sans rien gaspiller.
blue-nudge-pinch = Touche un trou. Lequel seul atteint ce disque ?
blue-nudge-fold = Plie à mi-chemin entre les jumeaux.
blue-nudge-tilt = Ne te jette pas sur la paire facile.
blue-nudge-whiteout = Aggrave les choses.
blue-nudge-twins = Bloques-en un contre un mur.
blue-nudge-sprout = Trouve une case qu’une seule graine peut atteindre.
blue-nudge-scales = Le 7 va sur la barre à trois crochets.
blue-nudge-keys = Forme des carrés.
blue-nudge-eclipse = Change de point de vue.
blue-nudge-knot = Glisse les perles à deux fils entre leurs partenaires.
blue-nudge-hubs = Donne deux perles à chaque coin.
blue-nudge-ruler = Trace d’abord un chemin à travers la figure.
blue-nudge-twist = Ne fais passer que du blanc par le bord.
blue-nudge-feast = Balaie pour manger. Termine sous le nombre.
blue-nudge-balloon = Maintiens le plus proche de l’épine.
blue-nudge-zip = Si ça coince, recule un peu.
blue-nudge-rewind = Remonte le temps.
blue-nudge-daisy = Triche avec une feuille.
blue-nudge-dive = Maintiens la fenêtre la plus riche.
blue-nudge-screws = Tourne une vis vers la gauche.
blue-nudge-sling = Tire à l’opposé d’une assiette.
blue-nudge-sleuth = Suis les empreintes.
blue-nudge-chimes = Note plus haute, lame plus courte.
blue-nudge-leaks = Avec quoi d’autre boucher un trou ?
blue-nudge-airbed = Pose le poids derrière l’air.
blue-nudge-mixup = À qui sont ces pieds ?
blue-nudge-flock = Passe derrière les moutons.
blue-nudge-odd = L’un n’est pas comme les autres.
blue-nudge-thaw = Penche de l’autre côté avant un gros bloc.
blue-nudge-gears = Relie la manivelle au store.
blue-nudge-dial = Quel nombre est à l’écran ?
blue-nudge-tickle = Va et viens sur le nez.
blue-nudge-blackout = Fais sauter les plombs.
blue-nudge-fuse = N’oublie pas la queue.
blue-nudge-tiptoe = Cache les yeux d’un chat.
blue-nudge-stride = Un pied autour de l’autre.
blue-nudge-lasso = Toutes les étoiles, aucun cactus.
blue-nudge-safe = D’abord le centre, puis reviens.
blue-nudge-fifty = Trace, tourne, maintiens.
blue-shape =
    { $kind ->
        [inward-piece]
            Pac-Man, ouvert { $value ->
                [0] en haut à droite
                [1] en bas à droite
                [2] en bas à gauche
               *[other] en haut à gauche
            }
        [inward-control] Triangle
        [cross-tile] Case { blue-colour }
        [darts-piece] Fléchette, pointée { blue-direction }
        [roller-backdrop] Sol
        [roller-actor] Rouleau
        [merge-piece] Disque de taille { $value }
        [weave-control] Bout d’un ruban
        [weave-piece]
            Croisement, ruban { $value ->
                [0] horizontal
               *[other] vertical
            } dessus
        [beam-control]
            Miroir, { $value ->
                [0] montant
               *[other] descendant
            }
        [beam-actor] Lampe, éclaire { blue-direction }
        [stack-piece] Barre de largeur { $value }
        [fans-control]
            Éventail, tourné de { $value ->
                [one] { $value } heure
               *[other] { $value } heures
            }
        [ten-piece] { blue-digit }
        [ten-number] { blue-digit } du numéro du niveau
        [burst-piece] Goutte de taille { $value }
        [pinch-socket] Trou
        [pinch-piece] Disque { blue-colour-masculine }
        [fold-control] Bord qui se plie { blue-direction }
        [fold-piece] { blue-symbol }
        [tilt-backdrop] Plateau
        [tilt-piece] { blue-symbol }
        [whiteout-piece]
            Pièce, dans { $value ->
                [0] la réserve
               *[other] le trou
            }
        [whiteout-control] Coin de la page
        [twins-backdrop] Sol
        [twins-actor] Jumeau
        [sprout-actor]
            { $value ->
                [0] Graine
               *[other] Graine germée
            }
        [scales-piece] Poids de { $value }
        [keys-control] Clé
        [eclipse-backdrop] Ciel
        [knot-piece] Perle { $value }
        [hubs-control] Pivot
        [hubs-piece] Perle
        [ruler-piece] Maillon { $value } de la chaîne
        [twist-piece] Case { blue-colour }
        [feast-backdrop] Table
        [feast-actor] Pac-Man, tourné { blue-direction }
        [feast-piece] Emblème du niveau { $value }
        [balloon-piece] Ballon
        [zip-actor] Fermeture éclair
        [rewind-control] Horloge, à { $value }
        [rewind-actor] Poule
        [rewind-piece] Coquille
        [daisy-piece] Pétale
        [daisy-control] Feuille
        [daisy-actor] { $value ->
            [0] Pas du tout
           *[other] À la folie
        }
        [dive-piece] Fenêtre { $value }
        [dive-actor] Longue-vue, profondeur { $value }
        [screws-control] Vis, profondeur { $value }
        [sling-actor] Pierre du lance-pierre
        [sling-piece] Assiette
        [sleuth-actor] Loupe
        [chimes-control] Lame de hauteur { $value }
        [chimes-piece] Note de hauteur { $value }
        [leaks-piece] Bouchon
        [leaks-socket] Fuite
        [airbed-piece] Boudin d’air, contenant { $value }
        [airbed-actor] Poids
        [mixup-piece] Partie de la figure { $value }
        [flock-actor] Chien de berger
        [flock-piece] Mouton
        [odd-piece] Hibou
        [thaw-piece] Glace de hauteur { $value }
        [thaw-actor] Manchot
        [gears-piece] Engrenage de taille { $value }
        [gears-control] Manivelle
        [gears-actor] Store de longueur { $value }
        [dial-control] Chiffre { $value }
        [dial-actor] Téléphone. Chiffres composés : { $value }
        [tickle-actor] Plume
        [blackout-piece] Fiche de charge { $value }
        [blackout-actor] Grande lampe, fusible de { $value }
        [fuse-actor] Étincelle
        [tiptoe-control] Chat
        [tiptoe-piece] Souris, { blue-direction }
        [stride-piece] Pied
        [lasso-actor] Bout de la corde
        [lasso-piece] Étoile
        [safe-control] Anneau extérieur, à { $value }
        [safe-piece] Anneau intérieur, à { $value }
        [fifty-actor] Cinq
        [fifty-control] Zéro
        [fifty-piece] Pelote
       *[other] Disque
    }. { cell }{ $gesture ->
        [swipe] , à balayer
        [drag] , à faire glisser
        [hold] , à maintenir
        [turn] , à tourner
        [trace] , à guider
       *[other] { "" }
    }{ hinted }
blue-colour =
    { $value ->
        [0] bleue
       *[other] blanche
    }
blue-colour-masculine =
    { $value ->
        [0] bleu
       *[other] blanc
    }
blue-digit =
    { $value ->
        [0] Anneau
       *[other] Barre
    }
blue-direction =
    { $value ->
        [0] vers le haut
        [1] vers la droite
        [2] vers le bas
       *[other] vers la gauche
    }
blue-symbol =
    { $value ->
        [0] Disque
        [1] Carré
        [2] Anneau
        [3] Croix
       *[other] Triangle
    }

lines-to-fill = Trace-lignes
lines-to-fill-spoken = { lines-to-fill }, { level-progress }{ and-playing }
lines-to-fill-goal =
    { $level ->
        [0] { $before-goal }Glisse et couvre chaque case.
        [1] Glisse et couvre chaque case.
       *[other] { $board }
    }
lines-to-fill-help = Tire chaque ligne depuis son point jusqu’à couvrir toutes les cases.
lines-to-fill-help-more =
    { $checkpoints ->
        [0] { $bridges ->
            [0] Les lignes ne peuvent pas se croiser. Reviens sur une ligne pour la raccourcir.
           *[other] Les lignes ne se croisent qu’à un pont, tout droit, l’une dessus et l’autre dessous.
        }
       *[other] Seule la ligne de leur couleur peut passer par les numéros, et dans l’ordre.
    }
lines-to-fill-bridges = Passe sur et sous chaque pont.
lines-to-fill-checkpoints = Suis les numéros dans l’ordre.
lines-to-fill-other-line = Ce numéro est à une autre ligne.
board-pictures = Images
board-bridges = Ponts
board-checkpoints = Balises
lines-to-fill-complete =
    { $named ->
        [0] Terminé
       *[other] { $picture }
    }
lines-to-fill-no-hint = Aucune façon de couvrir cette grille n’a été trouvée.
lines-to-fill-lost = Impasse. Touche l’anneau pour reculer.
lines-to-fill-outcome =
    { $moves ->
        [one] { $moves } trait
       *[other] { $moves } traits
    }
lines-to-fill-news =
    Cases couvertes : { $covered } sur { $tiles }{ $stuck ->
        [0] {""}
       *[other] . { lines-to-fill-lost }
    }
lines-to-fill-held = Tracé { $line } en main. Les flèches le dessinent, Entrée le lâche
lines-to-fill-bridge =
    { cell }, pont; dessus, à l’horizontale, { $over ->
        [0] vide
       *[other] ligne { $over }
    }; dessous, à la verticale, { $under ->
        [0] vide
       *[other] ligne { $under }
    }
lines-to-fill-checkpoint =
    { lines-to-fill-tile }, balise { $checkpoint } de la ligne { $owner }{ $next ->
        [0] {""}
       *[other] , la prochaine
    }
lines-to-fill-tile =
    { cell }, { $line ->
        [0] vide
       *[other] tracé { $line }
    }{ $start ->
        [0] { "" }
       *[other] , départ
    }{ $head ->
        [0] { "" }
       *[other] , bout libre
    }{ $stranded ->
        [0] {""}
       *[other] , { lines-to-fill-stranded }
    }{ hinted }

fill-the-gap = Comble le vide
fill-the-gap-progress =
    { $best ->
        [0] { $placed ->
            [0] Efface les lignes
           *[other] { $place }
        }
       *[other] { best-spoken }{ and-place }
    }{ and-stars }
fill-the-gap-spoken = { fill-the-gap }, { fill-the-gap-progress }{ and-playing }
fill-the-gap-goal =
    { $first ->
        [0] { $board }
       *[other] { $before-goal }Remplis une ligne ou colonne.
    }
fill-the-gap-mode =
    { $mode ->
        [fair] · { fair }
       *[standard] { "" }
    }
fill-the-gap-help = Fais glisser les pièces sur la grille. Toute ligne ou colonne pleine s’efface.
fill-the-gap-help-more = Effaces-en plusieurs d’un coup pour marquer plus. La partie finit quand aucune pièce ne rentre.
fill-the-gap-over = Fin de partie
fill-the-gap-result =
    { $record ->
        [0] { best-spoken }
       *[other] Nouveau record !
    }
fill-the-gap-outcome =
    { $score ->
        [one] { $score } point
       *[other] { $score } points
    }
fill-the-gap-news =
    { $cleared ->
        [0] Pièces posées : { $moves }
        [one] { $cleared } ligne effacée. Pièces posées : { $moves }
       *[other] { $cleared } lignes effacées. Pièces posées : { $moves }
    }{ fill-the-gap-standing }
fill-the-gap-held =
    { $fits ->
        [0] La pièce ne rentre pas ici
       *[other] La pièce rentre ici
    }{ fill-the-gap-clears }
fill-the-gap-slot =
    { cell }, { $state ->
        [filled] pleine
        [ghost] la pièce se poserait ici
       *[empty] vide
    }{ fill-the-gap-holds }{ hinted }
fill-the-gap-piece =
    Pièce de { $cells ->
        [one] { $cells } case
       *[other] { $cells } cases
    }, { $width } de large sur { $height } de haut{ $solid ->
        [0] , colonnes par ligne: { $rows }
       *[other] {""}
    }{ $dimmed ->
        [0] { "" }
       *[other] , ne rentre nulle part
    }{ hinted }
board-combo = Combo
board-boxes = Carrés
board-journey = Voyage
fill-the-gap-chain = Enchaîne pour multiplier.
fill-the-gap-emptied = Grille vidée !
fill-the-gap-box = Un carré plein s’efface aussi.
fill-the-gap-free = Libère les gemmes.
fill-the-gap-crack = Brise toute la glace.
fill-the-gap-reach = Atteins le score.
fill-the-gap-finish = Remplis tous les objectifs.
fill-the-gap-no-win = Pas de victoire en vue. Annule.
fill-the-gap-ending =
    { $ending ->
        [won] Niveau réussi
        [spent] Plus de pièces
        [stuck] Aucune pièce ne rentre
       *[over] { fill-the-gap-over }
    }
fill-the-gap-verdict =
    { $ending ->
        [won] Pièces : { $moves } · { par-value }
       *[other] { $occasion }
    }
fill-the-gap-rule =
    { $rule ->
        [combo] Chaque effacement augmente le multiplicateur. Recommence avant que les voyants s’éteignent.
        [boxes] Un carré plein aussi. Effaces-en plusieurs d’un coup pour marquer plus.
        [journey] Atteins l’objectif avant d’épuiser les pièces. Effacer libère les gemmes et fend la glace.
       *[none] { fill-the-gap-help-more }
    }
fill-the-gap-combo = Multiplicateur : { $multiplier }. Chances restantes : { $chances }
fill-the-gap-to-do =
    Pièces restantes : { $pieces }{ $gems ->
        [0] {""}
       *[other] . Gemmes restantes : { $gems }
    }{ $panes ->
        [0] {""}
       *[other] . Glace restante : { $panes }
    }{ $points ->
        [0] {""}
       *[other] . Points manquants : { $points }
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
       *[other] . Efface : { $clears }
    }
fill-the-gap-holds =
    { $gem ->
        [0] {""}
       *[other] , gemme
    }{ $ice ->
        [0] {""}
       *[other] , { $thick ->
            [0] glace
           *[other] glace épaisse
        }
    }
standard = Normal
standard-about = Pièces tirées au hasard
standard-spoken = { standard }. { standard-about }. { best-spoken }
fair = Équitable
fair-about = Chaque tirage peut être posé
fair-spoken = { fair }. { fair-about }. { best-spoken }

word-search = Mots mêlés
word-search-progress =
    { $placed ->
        [0] Trouve les mots
       *[other] { $place }{ and-time }
    }
and-time =
    { $timed ->
        [0] {""}
       *[other] {" · "}{ $best }
    }
word-search-spoken = { word-search }, { word-search-progress }{ and-stars }{ and-playing }
word-search-theme = { $theme }
word-search-change = { $theme }. Changer de thème
word-search-goal =
    { $rounds ->
        [1]
            { $first ->
                [0] { $board }
               *[other] { $before-goal }Glisse sur un mot.
            }
       *[other] { $before-goal }Manche { $round } sur { $rounds }
    }
word-search-help = Glisse sur un mot de la liste, ou touche sa première et sa dernière lettre.
word-search-help-more = Les mots vont tout droit ou en diagonale. Sur les grandes grilles, certains sont à l’envers.
word-search-complete = Niveau réussi
word-search-new = Nouvelle grille
word-search-again = Déjà trouvé : { $word }
word-search-elsewhere = { $word } se cache aussi à part
next-round = Manche suivante
word-search-time = { $time }
word-search-record =
    { $record ->
        [0] Ton record : { $best }
       *[other] Nouveau record !
    }
word-search-outcome = { $time }
word-search-news =
    { $event ->
        [found] Mot trouvé : { $word }
        [again] { word-search-again }
        [elsewhere] { word-search-elsewhere }
        [wrong] { $word } n’est pas dans la liste
        [anchored] Première lettre choisie. Choisis maintenant la dernière
       *[none] { "" }
    }
word-search-tile = { cell }, { $state }{ hinted }
timer-value = { $time }
timer-spoken = Temps : { $time }
found-value = { $found }/{ $total }
found-spoken =
    { $found ->
        [one] { $found } mot trouvé sur { $total }
       *[other] { $found } mots trouvés sur { $total }
    }
show-timer = Voir le chrono
picker = Thèmes
theme-best =
    { $timed ->
        [0] { "" }
       *[other] { $best }
    }
theme-spoken =
    { $timed ->
        [0] { $theme }
       *[other] { $theme }, record : { $best }
    }{ and-stars }
more-themes = Autres thèmes
size = { $side }×{ $side }
start = Jouer
start-own = Jouer
own-words = Tes mots
edit-list =
    { $own ->
        [0] Créer une liste à partir de ce thème
       *[other] Modifier cette liste
    }
new-list = Nouvelle liste
picker-own =
    { $own ->
        [0] { own-words }
       *[other] { edit-list }
    }
own-words-title = { $title }
own-words-count =
    { $usable ->
        [0] Pas encore de mots
        [one] { $usable } mot · { size }
       *[other]
            { $rounds ->
                [1] { $usable } mots · { size }
               *[other] { $usable } mots en { $rounds } manches · { size }
            }
    }
own-words-tip-words = Tape, colle ou ouvre une liste, avec un mot par ligne ou des virgules.
own-words-tip-clues = Pour des devinettes, fais deux colonnes ou écris : lune = Brille la nuit
own-words-tip-title = Pour la nommer, termine sa première ligne par un deux-points.
read-layout =
    { $kind ->
        [spaces] L’espace sépare
        [both] Que des mots
        [word-clue] Mot, puis devinette
        [clue-word] Devinette, puis mot
       *[phrases] L’espace relie
    }
read-first-line =
    { $kind ->
        [title] Ligne 1 : titre
        [header] Ligne 1 : en-tête
       *[words] Ligne 1 : à jouer
    }
read-lettering =
    { $kind ->
        [plain] Sans accents
        [turkish] İ et I turcs
       *[own] Avec accents
    }
more-preview = { $page }/{ $pages }
more-preview-spoken = Page { $page } sur { $pages }. Afficher la suivante
open-file = Ouvrir un fichier
delete-list =
    { $asking ->
        [0] Supprimer
       *[other] Touche encore
    }
list-deleted = La liste a été supprimée.
lists-full = Il y a de la place pour 100 listes, ou 1 000 Ko en tout. Supprimes-en une pour garder celle-ci.
own-words-header = « { $word } » est un en-tête
own-words-repeated = « { $word } » est en double
own-words-short = « { $word } » a moins de 2 lettres
own-words-long =
    « { $word } » a plus de { $longest ->
        [one] { $longest } lettre
       *[other] { $longest } lettres
    }
own-words-letter = « { $word } » : pas de tuile « { $letter } »
own-words-too-many =
    Ligne { $line } : la limite est de { $limit ->
        [one] { $limit } mot
       *[other] { $limit } mots
    }
own-words-too-large = La liste dépasse la limite de { $limit } Ko
own-words-script =
    { $count ->
        [one] La ligne { $line } est dans une autre écriture ({ $script }).
       *[other] { $count } entrées, à partir de la ligne { $line }, sont dans une autre écriture ({ $script }).
    } Seules les lettres latines, grecques et cyrilliques ont des tuiles.
own-words-clue-script = Les devinettes dans une autre écriture ({ $script }) sont imprimées sur la fiche. À l’écran, leurs mots les remplacent.
script-arabic = arabe
script-devanagari = devanagari
script-han = chinoise
script-hangul = coréenne, hangul
script-hebrew = hébraïque
script-japanese = japonaise
script-thai = thaïe
list-choices = Options
list-size =
    { $chosen ->
        [0] Taille : automatique
       *[other] Taille : { $chosen }×{ $chosen }
    }
smaller = Grille plus petite
larger = Grille plus grande
list-directions = Sens des mots
directions =
    { $kind ->
        [straight] Horizontal et vertical
        [forward] Aussi en diagonale
       *[all] Aussi à l’envers
    }
list-shows = La liste montre
shows =
    { $kind ->
        [clues] Devinettes
        [lengths] Longueurs
       *[words] Mots
    }
lower-case = Minuscules
worksheet = Fiche à imprimer
worksheet-name = Nom
worksheet-date = Date
worksheet-words = Trouve chaque mot dans la grille et entoure-le.
worksheet-clues = Réponds à chaque devinette, puis trouve le mot dans la grille.
worksheet-lengths = Trouve les mots cachés et écris chacun à la bonne place.
worksheet-answers = Corrigé
worksheet-scan = Scanne pour jouer
worksheet-saved = La fiche a été enregistrée.
worksheet-refused = Impossible d’enregistrer ou d’imprimer la fiche.
paste = Coller
paste-nothing = Aucun texte à coller. Copie d’abord une liste de mots dans une autre appli.
text-entry = Tes mots, un par ligne ou séparés par des virgules

## Looks, packs, the day and introductions. A title is translated as for boards, with look- or pack-.

skip = Passer
looks = Styles
more-looks = Autres styles
look-classic = Classique
look-glacier = Glacier
look-sunset = Crépuscule
look-forest = Forêt
look-midnight = Minuit
look-lagoon = Lagon
stars-earned = Étoiles : { $earned }
stars-needed = Étoiles requises : { $needed }
notice-look = Nouveau style : { $title }. Il est dans le menu.
notice-stars = Étoiles manquantes pour ce style : { $count }.
packs = Séries
more-packs = Autres séries
pack-spark = Étincelle
pack-glow = Lueur
pack-neon = Néon
pack-storm = Orage
pack-nova = Nova
pack-endless = Sans fin
pack-trickle = Filet
pack-brook = Ruisseau
pack-river = Rivière
pack-rapids = Rapides
pack-ocean = Océan
pack-ripple = Onde
pack-tide = Marée
pack-deep = Abysse
pack-meadow = Prairie
pack-cavern = Caverne
pack-summit = Sommet
share-day = Partager la journée
next-daily = Ensuite : { $puzzle }
streak-caption = Jours de suite
lights-out-intro = Touchez la lumière cerclée. Elle inverse une croix.
lights-out-intro-done = Tout est éteint. C’est le but !
word-search-intro = Glissez sur un mot. Aucun n’est à l’envers.
play-puzzle = { start }
statistics-about = { $about }
lights-out-statistics = Résolvez une grille pour voir votre écart au par.
blue-statistics = Rendez un écran bleu pour comparer vos coups au minimum.
lines-to-fill-statistics = Remplissez une grille pour voir combien de traits il vous faut.
word-search-statistics = Terminez une grille pour fixer un temps à battre.
fill-the-gap-statistics = Jouez jusqu’au bout pour fixer un score à battre.
fill-the-gap-pieces = Pièces
fill-the-gap-lines = Lignes
fill-the-gap-top = Meilleur coup
lines-to-fill-stranded = isolée
blue-daily-cross = Quatre touches suffisent.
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

page-loading = Chargement
page-retry = Réessayer
page-no-webgl = Quintet a besoin de WebGL 2, qui est absent ou désactivé dans ce navigateur. Essayez une version récente de Chrome, Firefox ou Safari.
page-failed = Quintet n’a pas pu être chargé. Vérifiez votre connexion et réessayez.
page-lost-graphics = Le navigateur interrompt sans cesse l’affichage de Quintet. Fermez d’autres onglets ou applications, puis réessayez.
