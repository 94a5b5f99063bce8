## The language itself.

# The settings show this name in every language.
language-name = Français
# A system whose language tag begins with one of these gets this file. The longer match wins.
language-system_tags = fr
# With `yes`, a count under Chinese rules is given in stones (子), each worth two points. Otherwise `no`.
language-counts_in_stones = no

## The app's name and welcome, and its main screens.

app-name = Dipan
app-intro = Entoure plus de territoire que ton adversaire. Après chaque coup, le goban montre ce qui est à qui.
app-welcome = Bienvenue dans Dipan
app-too_old = La vue web de cet appareil est trop ancienne pour Dipan. Mets à jour le système ou, sur Android, « Android System WebView » dans la boutique d’applis. Tes parties ne risquent rien.

place-play = Jouer
place-learn = Apprendre
place-games = Parties
place-me = Moi
place-settings = Réglages
place-back = Retour

## Colours, parts of the board and ranks. Other messages take these as variables.

color-black = Noir
color-white = Blanc

zone-upper_left = en haut à gauche
zone-top = en haut
zone-upper_right = en haut à droite
zone-left = à gauche
zone-center = au centre
zone-right = à droite
zone-lower_left = en bas à gauche
zone-bottom = en bas
zone-lower_right = en bas à droite

rank-kyu = { $number } kyu
rank-dan = { $number } dan
rank-short_kyu = { $number }k
rank-short_dan = { $number }d
rank-range = { $rank } (de { $weakest } à { $strongest })

## The computer opponents, and what Owl says about its moves.

level-classic-easy = Classique facile
level-classic-medium = Classique moyen
level-classic-hard = Classique fort
level-max = Dragon à pleine force
level-with_rank = { $level } · env. { $rank }

character-chick = Poussin
character-rabbit = Lapin
character-frog = Grenouille
character-mouse = Souris
character-otter = Loutre
character-fox = Renard
character-crane = Grue
character-panda = Panda
character-tiger = Tigre
character-dragon = Dragon
character-owl = Hibou

about-chick = Il a appris les règles ce matin et rate souvent un atari.
about-rabbit = Il bondit derrière ta dernière pierre, où qu’elle aille.
about-frog = Elle adore capturer et en oublie ses propres pierres.
about-mouse = Elle bâtit de petites maisons et laisse parfois une porte ouverte.
about-otter = Prête ou non, elle se bat pour le plaisir.
about-fox = Il connaît quelques ruses et trouvera tes points de coupe.
about-crane = Elle regarde tout le goban avant de faire un pas.
about-panda = Calme et solide, il ne se laisse pas bousculer.
about-tiger = Laisse un groupe faible, et il se jette dessus.
about-dragon = Il joue comme un dan : il voit tout le goban et se trompe rarement.
about-max = Il lit loin et ne fait aucun cadeau.
about-owl = Il garde la partie serrée et explique ses coups. Hors classement.

remark-is_it_safe = Tes pierres { $zone } sont-elles en sécurité ?

## Setting up a game, and its clock.

home-here = Un ami sur cet écran
home-nearby = Un ami à proximité
home-matched = Adapté à ton niveau
home-chosen = Ton choix
home-look = Voir le résultat
home-teacher = Une partie pédagogique avec Hibou

experience-new = Jamais joué
experience-new_help = Apprends en dix minutes
experience-little = Je connais les règles
experience-little_help = Commence en douceur
experience-ranked = J’ai un rang
experience-ranked_help = Joue à ton niveau

opponent-change = Changer d’adversaire

setup-board = Goban
setup-opponent = Adversaire
setup-friend = Ami
setup-same_screen = 2 joueurs
setup-color = Tu joues
setup-more = Règles, handicap, pendule, autres tailles
setup-columns = Colonnes
setup-rows = Rangées
setup-rules = Règles
setup-handicap = Handicap
setup-even = Aucun
setup-no_komi = Sans komi
setup-stones =
    { $stones ->
        [one] { $stones } pierre
       *[other] { $stones } pierres
    }
setup-free_placement = Placer les pierres librement
setup-start = Jouer
setup-demo = Voir un exemple de partie
setup-matched = À mon niveau
setup-matched_help = L’adversaire s’adapte à ton jeu.
setup-chosen = Niveau au choix
setup-level = Niveau
setup-rank_remark = Les rangs sont estimés d’après des parties jouées sur des serveurs de go.
setup-without_transformer = Cette copie de Dipan n’a pas le réseau de KataGo : ces adversaires peuvent être plus faibles que leur rang.
setup-experience = As-tu déjà joué au go ?
setup-rank = Ton rang
setup-ask_experience = Refaire
setup-fairer_stones = L’écart est grand. Plus équitable : tu joues { $color }, avec { $stones } pierres de handicap.
setup-fairer_no_komi = L’écart est grand. Plus équitable : tu joues { $color }, sans komi.
setup-use_fairer = D’accord
setup-other_opponents = Autres adversaires

terms-even = { $size } · { $rules } · komi { $komi }
terms-handicap = { $size } · { $rules } · komi { $komi } · handicap { $stones }

rules-chinese = Règles chinoises
rules-japanese = Règles japonaises
rules-korean = Règles coréennes
rules-aga = Françaises, AGA, BGA
rules-new_zealand = Règles néo-zélandaises
rules-ing = Règles Ing
rules-tromp_taylor = Règles Tromp-Taylor
rules-custom = Règles du fichier
rules-others = Autres règles…
rules-keep = Choisir

seat-network = Réseau
seat-engine = Moteur GTP

clock-title = Pendule
clock-none = Aucune
clock-absolute = Absolue
clock-fischer = Fischer
clock-byo_yomi = Byo-yomi
clock-canadian = Canadienne
clock-main = Temps principal, minutes
clock-increment = Secondes en plus par coup
clock-period = Secondes par période
clock-periods = Périodes
clock-moves = Coups par période
clock-warning =
    { $seconds ->
        [one] Encore { $seconds } seconde
       *[other] Encore { $seconds } secondes
    }
clock-absolute_help = Chaque camp a ce temps pour toute la partie.
clock-fischer_help = Chaque coup ajoute quelques secondes à ton temps.
clock-byo_yomi_help = Après le temps principal, chaque coup doit tenir dans une période. Si tu dépasses, tu perds une période.
clock-canadian_help = Après le temps principal, tu dois jouer un certain nombre de coups par période.
clock-moves_left =
    { $count ->
        [one] pour { $count } coup
       *[other] pour { $count } coups
    }
clock-periods_left =
    { $count ->
        [1] dernière période
       *[other] { $count } périodes
    }

## How the game on the board stands.

player-you = Toi
player-prisoners =
    { $stones ->
        [one] { $stones } prise
       *[other] { $stones } prises
    }
player-unnamed = Joueur 1
player-passed = A passé

status-label = État de la partie
status-move = Coup { $number }
status-no_moves = Aucun coup joué
status-to_move = À { $color } de jouer
status-your_turn = À toi
status-thinking = Réflexion…
status-placing = Pierres de handicap à poser : { $stones }
status-paused = En pause
status-counting = Comptage
status-passed = { $color } a passé
status-recorded = Résultat noté : { $outcome }
status-record_end = Fin du kifu
status-studying = Lecture du kifu
status-capture_goal =
    { $stones ->
        [one] objectif : { $stones } prise
       *[other] objectif : { $stones } prises
    }

situation-lead = { $color } mène de { $points }
situation-your_lead = Tu mènes de { $points }
situation-even = Partie serrée
situation-trend = { $color } gagne à { $percent } %
situation-no_land = Aucun territoire

breakdown-sure = Territoire sûr
breakdown-loose = Territoire incertain
breakdown-expected = Gains attendus
breakdown-captures = Prises, faites ou probables
breakdown-komi = Komi

change-gain =
    { $points ->
        [one] { $color } a gagné environ { $points } point { $zone }.
       *[other] { $color } a gagné environ { $points } points { $zone }.
    }
change-spread =
    { $points ->
        [one] { $color } a gagné environ { $points } point.
       *[other] { $color } a gagné environ { $points } points.
    }
change-none = Le dernier coup n’a presque pas changé l’écart.

graph-label = Courbe de l’écart après chaque coup

## The buttons and menus around the board.

controls-label = Commandes de la partie

action-pass = Passer
action-pass_as = { $color } passe
action-undo = Annuler
action-redo = Rétablir
action-count = Score actuel
action-resign = Abandon
action-new = Nouvelle partie
action-restart = Recommencer
action-real_game = Jouer pour de vrai
action-again = Rejouer
action-pause = Pause
action-continue = Continuer
action-ask_to_count = Demander à compter
action-agree_to_count = D’accord
action-refuse_to_count = Continuer
action-accept_count = Accepter
action-resume_play = Continuer
action-declare_no_result = Finir sans résultat
action-open = Ouvrir un fichier
action-export = Exporter en SGF…
action-erase = Effacer
action-share = Partager…
action-reset_settings = Réglages d’origine
action-more = Plus
action-study = Lire et éditer
action-return_to_game = Retour au jeu
action-play_from_here = Jouer d’ici
action-hint = Indice
action-review = Revue
action-take_back = Le reprendre
action-keep_move = Le garder
action-agree = D’accord
action-refuse = Refuser
action-rematch = Revanche
action-leave_room = Quitter le salon
action-use_suggested_marks = Avis de Dipan
action-insist_on_count = Garder mon avis
action-give_up_seat = Libérer ma place
action-export_log = Exporter le journal…
action-map = Carte
action-record_menu = Cette partie
action-another_game = Autre partie

view-reset = Zoom normal
view-panel = Afficher ou masquer le panneau
view-hide_panel = Masquer le panneau
view-show_panel = Afficher le panneau

step-start = Début
step-back = Retour
step-forward = Suivant
step-end = Fin
step-next_comment = Note
step-main_line = Principale

entry-label = Saisis un point
entry-describe = Qui tient quoi

## Questions to the user, and why a game is not rated.

prompt-paused = La partie est en pause.
prompt-counting = Les pierres barrées sont mortes : elles ne pouvaient pas échapper à la capture. Touche un groupe si c’est faux.
prompt-surveying = Recherche des pierres mortes…
prompt-awaits_person = { $color } demande à finir la partie et à compter maintenant.
prompt-awaits_computer = L’ordinateur regarde le goban…
prompt-refused = Pas encore : les points marqués peuvent toujours changer le vainqueur.
prompt-cycle = La même position est revenue.
prompt-next_level = Prochain adversaire : { $level }.
prompt-void = Tu as eu de l’aide, donc cette partie ne change pas ton niveau.
prompt-still_open = Ce n’est pas fini : il reste quelque chose à jouer { $zone }.
prompt-unsettled = Les points en pointillé ne sont pas encore décidés. Continue pour les décider, ou accepte le score.
prompt-objection =
    { $points ->
        [one] Ce coup perd environ { $points } point.
       *[other] Ce coup perd environ { $points } points.
    }
prompt-disputed = L’ordinateur n’est pas d’accord avec ces marques. Continuer à jouer permettrait de trancher.
prompt-side_line = Tu joues une variante. La partie elle-même ne change pas.

map-explained = Le territoire sombre est à Noir, le clair à Blanc : plus la couleur est forte, plus il est sûr. Qui en a le plus à la fin gagne.
map-understood = Compris

void-undo = Un coup a été annulé, donc cette partie ne change pas ton niveau.
void-advice = Tu as eu des conseils, donc cette partie ne change pas ton niveau.
void-variation = Tu as essayé une variante, donc cette partie ne change pas ton niveau.
void-edit = La partie a été modifiée, donc elle ne change pas ton niveau.
void-seats = Les joueurs ont changé, donc cette partie ne change pas ton niveau.
void-marks = L’ordinateur n’était pas d’accord sur les pierres mortes, donc cette partie ne change pas ton niveau.
void-counted_before = Cette partie a déjà compté, donc elle ne change plus ton niveau.
void-no_moves = Tu n’as joué aucun coup, donc cette partie ne change pas ton niveau.

confirm-resign = Abandonner la partie pour { $color } ?
confirm-restart = Commencer une nouvelle partie avec les mêmes choix ? Celle-ci reste enregistrée.
confirm-reset_settings = Remettre tous les réglages d’origine ? Tes parties ne changent pas.
confirm-delete_moves = Supprimer de la partie ce coup et tous les suivants ?
confirm-give_up_seat = Libérer ta place ? Cette partie ne pourra plus jamais reprendre dans le salon. Elle reste dans Parties.
confirm-reset_level = Oublier ton niveau sur toutes les tailles de goban et repartir de zéro ?
confirm-remove_player = Retirer { $name } ? Son rang, ses progrès et ses parties sont mis de côté, et peuvent être récupérés.
confirm-undo_restore = Enlever ce que la dernière restauration a apporté ? Ce que tu as joué ou modifié depuis est gardé.
confirm-erase_mistake = Effacer cette erreur pour de bon ? Elle ne te sera plus proposée. La partie ne change pas.
confirm-erase_trash = Effacer pour de bon toutes tes parties supprimées ? Tu ne pourras pas revenir en arrière.
confirm-erase_player = Effacer { $name } pour de bon, avec son rang, ses progrès et ses parties ? Tu ne pourras pas revenir en arrière.
confirm-remove_book = Retirer « { $name } » ? Son fichier est gardé dans le dossier de données.
confirm-type_name = Écris « { $name } » pour continuer.
confirm-put_away_homework = Ranger « { $name } » ? Tes réponses sont gardées, et il suffit d’ouvrir son fichier pour le retrouver.

dialog-cancel = Annuler
dialog-close = Fermer
dialog-open_title = Ouvrir un kifu
dialog-export_title = Exporter
dialog-network_title = Choisir un réseau
dialog-katago_title = Choisir le programme KataGo
dialog-save = Enregistrer

## The count and the result.

outcome-points = { $color } gagne de { $points }
outcome-resignation = { $color } gagne par abandon
outcome-time = { $color } gagne au temps
outcome-forfeit = { $color } gagne par forfait
outcome-unknown = { $color } gagne
outcome-draw = Égalité
outcome-no_result = Sans résultat
outcome-stones = { $color } gagne de { $stones }

won-points = Tu gagnes de { $points } !
won-stones = Tu gagnes de { $stones } !
won-resignation = Tu gagnes par abandon !
won-time = Tu gagnes au temps !
won-forfeit = Tu gagnes par forfait !
won-unknown = Tu gagnes !

result-review = Voir le tournant
result-same = Tu es toujours environ { $rank }.
result-up = Nouveau rang : te voilà environ { $rank } !
result-down = Tu es maintenant environ { $rank }.
result-provisional = Ton rang est encore provisoire. Quelques parties de plus le préciseront.

count-title = Score
count-settled = Acquis
count-expected = Attendu
count-stones = Pierres
count-territory = Territoire
count-prisoners = Prises
count-dead = Mortes
count-komi = Komi
count-handicap = Handicap
count-total = Total
count-estimate = Estimation
count-open = Points encore ouverts (marqués) : { $points }
count-squares = Les carrés marquent les pierres et le territoire acquis. Ouverts : { $points }
count-withheld = C’est une partie sans aide : le score reste caché jusqu’à la fin.
count-in_stones = Noir { $black }, komi { $komi } : { $result }
count-black_wins_stones = Noir gagne de { $stones }
count-white_wins_stones = Blanc gagne de { $stones }
count-line = { $term } : Noir { $black }, Blanc { $white }
count-hide = Masquer le score
count-explain = Expliquer
count-explain_next = Suivant
count-tap = Touche un nombre pour voir sur le goban ce qu’il compte.

explain-stones = Chaque pierre vivante sur le goban compte un point.
explain-territory = Chaque intersection entourée par un camp compte un point, même sous une pierre morte.
explain-prisoners = Chaque pierre capturée par un camp pendant la partie compte un point.
explain-dead = Les pierres mortes sont retirées à la fin et comptent comme des prises.
explain-komi = Le komi, ce sont les points que Blanc reçoit parce qu’il joue en second.
explain-handicap = Les pierres de handicap de Noir comptent aussi, alors Blanc reçoit des points en échange.
explain-total = Chaque camp additionne sa ligne. Le plus grand total gagne, et la différence donne l’écart.
explain-settled = Ces points ne peuvent plus changer de camp.
explain-expected = Voilà la part du reste que chaque camp devrait obtenir. Cela peut encore changer.
explain-estimate = Si la partie continue comme prévu, elle finira à peu près ainsi.

## Tooltips on the board, illegal moves, screen readers and keyboard shortcuts.

board-label = Goban. Entrée affiche un curseur, les flèches le déplacent et Entrée joue à cet endroit.

hover-owner = Territoire de { $color }, vaut { $points }
hover-contested = Disputé
hover-leaning = Disputé, vaut { $points } à { $color } pour l’instant
hover-neutral = À personne
hover-gap = écart { $gap }
hover-alive = Vivant
hover-in_danger = En danger
hover-dead = Mort

illegal-off_board = C’est hors du goban
illegal-occupied = Il y a déjà une pierre ici
illegal-suicide = Suicide : la pierre n’aurait aucune liberté
illegal-ko = Ko : joue ailleurs avant de reprendre
illegal-repetition = Cela répéterait une position déjà vue

speech-black_stone = Pierre noire
speech-white_stone = Pierre blanche
speech-empty = Vide
speech-liberties = libertés : { $number }
speech-atari = { $color } est en atari en { $point }
speech-dead = Pierres mortes : { $points }
speech-holds = { $color } tient le territoire { $zones }.
speech-open = C’est encore ouvert { $zones }.
speech-captured =
    { $stones ->
        [one] { $stones } pierre capturée
       *[other] { $stones } pierres capturées
    }
speech-estimate = Estimation : { $lead }

keys-title = Touches
keys-pause = Pause, continuer
keys-opponent = Deux joueurs ou ordinateur
keys-cursor = Déplacer le curseur
keys-play = Afficher le curseur, y jouer
keys-close = Fermer une fenêtre, ou revenir
keys-study = Lire le kifu, retour au jeu
keys-paste = Coller une partie
keys-everywhere = Partout
keys-at_the_board = Sur le goban
keys-previous_mistake = Erreur précédente
keys-next_mistake = Erreur suivante

## Hints during a game.

hints-help = Chaque coup montre ce qu’il perd par rapport au meilleur. Choisis-en un pour voir la suite.
hints-hide = Masquer les indices
hints-area = Cherche dans le cadre { $zone }.
hints-pass = Il n’y a plus rien à jouer. Tu peux passer.
hints-why = Pourquoi là ?
hints-move = Voir le coup
hints-no_reason = Dipan n’a pas de raison simple. D’après ses calculs, ce coup est le meilleur.

## Whether a group is alive and why, and what the solver finds in an exercise.

group-ask = Est-il vivant ?
group-try_to_kill = Tente de le tuer
group-try_to_save = Tente de le sauver
group-leave = Partie
group-unknown = Dipan n’est pas sûr. Ce combat est trop ouvert pour être lu jusqu’au bout.
group-count_differs = Mais le compte suit tes marques.
proved-alive = Le groupe marqué est vivant.
proved-dead = Le groupe marqué est mort.
proved-unsettled = Le premier qui joue décide de son sort.
proved-ko = Sa vie dépend d’un ko.
proved-seki = Le groupe marqué vit en seki.
likely-alive = Le groupe marqué est sans doute vivant.
likely-dead = Le groupe marqué est sans doute mort.
likely-unsettled = Le premier qui joue décide sans doute de son sort.
likely-ko = Sa vie dépend sans doute d’un ko.
likely-seki = Le groupe marqué vit sans doute en seki.
reason-two_eyes = Il a deux yeux.
reason-room_for_eyes = Quelle que soit l’attaque, il peut faire deux yeux.
reason-not_shut_in = Il n’est pas enfermé : il a la place de faire des yeux ou de fuir.
reason-linked = On ne peut pas le couper des pierres vivantes marquées d’un carré.
reason-cutting_point = Il peut être relié aux pierres vivantes marquées d’un carré, ou en être coupé.
reason-cannot_be_captured = Dipan trouve une réponse à chaque attaque contre lui.
reason-no_kill_found = Dipan n’a trouvé aucun moyen de le tuer.
reason-shared_liberties = Aucun camp ne peut capturer l’autre en bouchant les libertés communes.
reason-race =
    { $count ->
        [one] Il est dans une course aux libertés avec les pierres marquées d’un carré. Il a { $count } liberté, contre { $other } pour elles.
       *[other] Il est dans une course aux libertés avec les pierres marquées d’un carré. Il a { $count } libertés, contre { $other } pour elles.
    }
reason-caught =
    { $count ->
        [one] Il a { $count } liberté et ne peut pas s’échapper.
       *[other] Il a { $count } libertés et ne peut pas s’échapper.
    }
reason-in_atari = Il est en atari : il ne lui reste qu’une liberté.
reason-false_eye = L’œil barré est faux, et le groupe ne peut pas en faire deux vrais.
reason-one_eye = Il a un œil et ne peut pas en faire un deuxième.
reason-half_eye = Il a un œil, et le deuxième n’est pas encore vrai.
reason-big_eye = Son unique grand œil a un point vital.
reason-no_room_for_eyes = Il est enfermé et ne peut pas faire deux yeux.
reason-outnumbered = Les pierres qui l’entourent sont trop fortes pour qu’il fasse deux yeux.
first_at-lives = Si { $color } joue en { $point }, le groupe vit.
first_at-seki = Si { $color } joue en { $point }, c’est un seki.
first_at-ko = Si { $color } joue en { $point }, c’est un ko.
first_at-dies = Si { $color } joue en { $point }, le groupe meurt.
first-lives = Si { $color } joue en premier, le groupe vit.
first-seki = Si { $color } joue en premier, c’est un seki.
first-ko = Si { $color } joue en premier, c’est un ko.
first-dies = Si { $color } joue en premier, le groupe meurt.
fate-lives = Si chacun joue au mieux, les pierres marquées vivent ou s’échappent.
fate-seki = Si chacun joue au mieux, les pierres marquées vivent en seki.
fate-ko = Si chacun joue au mieux, un ko décide du sort des pierres marquées.
fate-dies = Si chacun joue au mieux, les pierres marquées meurent.
fate-unknown = Dipan ne sait pas encore comment cela finit. Continue.
fate-not_proved = Dipan ne l’a pas prouvé.
practice-beside_file = Cette suite n’est pas dans le fichier, alors Dipan l’a calculée.
practice-unjudged = Le recueil ne donne pas de solution, et Dipan n’arrive pas à lire ce coup jusqu’au bout. Il ne compte ni comme juste ni comme faux.

## Browsing and editing a game record.

tab-record = Kifu
tab-review = Revue
tab-edit = Éditer
tab-analyse = Analyse
tab-openings = Ouvertures

go-start = Premier coup
go-back = Coup d’avant
go-forward = Coup suivant
go-end = Dernier coup
go-autoplay = Défiler
go-move = N° du coup
go-previous_variation = Variante d’avant
go-next_variation = Variante suivante
go-next_comment = Note suivante
go-main_line = De la variante à la ligne principale

reading-offer =
    { $count ->
        [one] Ce kifu contient { $count } note.
       *[other] Ce kifu contient { $count } notes.
    }
reading-begin = Lire depuis le début
reading-game = Dans la partie
reading-value = { $color } mène de { $points }
reading-agreed = Selon les marques des joueurs : { $outcome }

annotation-good_move = Bon coup
annotation-very_good_move = Excellent coup
annotation-bad_move = Mauvais coup
annotation-very_bad_move = Très mauvais coup
annotation-doubtful_move = Coup douteux
annotation-interesting_move = Coup intéressant
annotation-good_for_black = Bon pour Noir
annotation-very_good_for_black = Très bon pour Noir
annotation-good_for_white = Bon pour Blanc
annotation-very_good_for_white = Très bon pour Blanc
annotation-even = Égal
annotation-unclear = Incertain
annotation-hotspot = Un moment clé

guess-start = Deviner
guess-where = Où { $color } a-t-il joué ?
guess-score = { $right } sur { $asked } du premier coup.
guess-near = Tout près, mais pas là
guess-far = Cherche ailleurs
guess-nothing = Aucune pierre n’a été jouée ensuite.

study-tree = Arbre des variantes
study-comment = Note
study-tools = Outils
study-to_move = Au trait
study-undo = Annuler
study-redo = Rétablir
study-promote = Rendre principale
study-delete = Supprimer dès ici
study-tabs = Afficher

record-encoding = Encodage

tool_name-play = Coup
tool_name-black = Noir
tool_name-white = Blanc
tool_name-erase = Gomme
tool_name-correct = Corriger
tool_name-circle = Cercle
tool_name-square = Carré
tool_name-triangle = Triangle
tool_name-cross = Croix
tool_name-label = Lettre

tool-play = Jouer des coups
tool-black = Poser des pierres noires
tool-white = Poser des pierres blanches
tool-erase = Effacer une marque ou une pierre
tool-correct = Corriger une pierre mal placée
tool-correct_to = Choisis maintenant sa vraie place. Les coups suivants restent.
tool-circle = Cercle
tool-square = Carré
tool-triangle = Triangle
tool-cross = Croix
tool-label = Lettre

## Recording a game that is played on a real board.

recording-start = Noter une vraie partie
recording-resume = Noter d’autres coups, ou les corriger
recording-later = Tu peux aussi donner les noms et les règles plus tard.
recording-help = Pose chaque pierre dès qu’elle est jouée. Coups notés : { $number }
recording-take_back = Annuler
recording-correct = Corriger un coup
recording-finish = Fini
recording-insert = Insérer après
recording-insert_help = Touche l’endroit du coup joué après le coup { $number }, ou une pierre pour y revenir.
recording-move = Déplacer
recording-move_help = Touche la vraie place du coup { $number }, ou une pierre pour y revenir.
recording-remove = Retirer
recording-go_on = À la fin
recording-illegal_move = Le coup { $number } n’est plus possible. { $reason }.
recording-terms = Règles, handicap, autres tailles

## Reviews and analysis.

review-running = Revue de la partie…
review-choose = Choisis un coup dans la liste pour voir pourquoi il a perdu des points.
review-none = Aucun coup n’est une erreur certaine.
review-loss =
    { $points ->
        [one] Le coup { $number } de { $color } a perdu environ { $points } point.
       *[other] Le coup { $number } de { $color } a perdu environ { $points } points.
    }
review-try_again = Réessayer
review-keep = En faire un problème
review-export = Exporter la revue…
review-offer = La revue trouve les coups qui ont coûté le plus et montre ce qui était mieux.
review-impossible = Il n’y a rien ici qu’une revue puisse juger.
review-you_played_like = Tu as joué à peu près comme un { $range }.
review-played_like = { $name } a joué à peu près comme un { $range }.
review-by_own_network = Jugé par le petit réseau de Dipan, qui rate beaucoup d’erreurs des joueurs plus forts que 5 kyu.
review-by_katago = Jugé par un réseau de KataGo.
review-points =
    { $points ->
        [one] −{ $points } point
       *[other] −{ $points } points
    }
review-show_why = Pourquoi ?
review-learn = S’exercer
review-lesson = Leçon : { $title }
review-play_on = Reprendre avant ce coup
review-return = Retour à la revue
review-good = Le coup { $number } de { $color } était bon.
review-harmless = Le coup { $number } de { $color } n’a rien gagné, mais a peu perdu.
review-look_back = Regarde la position juste avant.
review-whose = Quel camp Dipan doit-il revoir ?
review-other_side = Revoir plutôt le jeu de { $color }
review-lessons = Leçons
review-turned_here = Le tournant de la partie
review-well_played = Bien joué
review-practise = À travailler : { $title }
review-story = Le fil de la partie
review-problems = Problèmes : { $title }

line-played = Ce coup
line-without = Sans lui
line-played_told = Voici ce qui peut suivre ce coup.
line-without_told = Voici ce qui pourrait arriver sans ce coup.
line-previous = Coup d’avant
line-next = Coup suivant
line-better = Mieux
line-better_told = Voici ce qui aurait suivi le meilleur coup.

batch-start = Revoir toutes les parties de la liste
batch-running = Revue de la partie { $number } sur { $total }
batch-done =
    { $count ->
        [one] { $count } partie revue
       *[other] { $count } parties revues
    }
batch-skipped =
    { $count ->
        [one] { $count } écartée : inachevée, trop grande ou déjà revue
       *[other] { $count } écartées : inachevées, trop grandes ou déjà revues
    }
batch-stop = Arrêter

analysis-thinking = { $analyst } réfléchit : déjà { $visits } visites.
analysis-complete = { $analyst } a fini, après { $visits } visites.
analysis-visits =
    { $count ->
        [one] { $count } visite
       *[other] { $count } visites
    }
analysis-impossible = Seules les parties de go sur 19 lignes au plus peuvent être analysées.
analysis-review = Trouver les erreurs
analysis-mean_loss = Points perdus par coup

analyst-built_in = Le réseau de Dipan
analyst-transformer = Le réseau de KataGo
analyst-network = Le réseau { $name }
analyst-engine = Le moteur { $name }

phase-opening = Ouverture
phase-middle = Milieu
phase-endgame = Yose

## How a reviewed game went. `$own` is the side that the sentence is about, and `$other` its opponent.

story-close = La partie était encore serrée au dernier coup.
story-led = { $own } a mené du coup { $number } jusqu’à la fin.
story-turned =
    { $points ->
        [one] { $other } a eu jusqu’à { $points } point d’avance, mais { $own } est passé devant au coup { $number }.
       *[other] { $other } a eu jusqu’à { $points } points d’avance, mais { $own } est passé devant au coup { $number }.
    }
story-slide =
    { $points ->
        [one] Du coup { $number } au coup { $last }, { $own } a perdu { $points } point petit à petit.
       *[other] Du coup { $number } au coup { $last }, { $own } a perdu { $points } points petit à petit.
    }
story-good_move =
    { $points ->
        [one] Le coup { $number } de { $own } était bon : { $points } point de mieux que { $usual }, pourtant tentant.
       *[other] Le coup { $number } de { $own } était bon : { $points } points de mieux que { $usual }, pourtant tentant.
    }
story-left_book =
    { $points ->
        [one] Le coup { $number } de { $own } sort des coups habituels, ce qui a coûté environ { $points } point. Les joueurs forts jouent ici le plus souvent { $usual }.
       *[other] Le coup { $number } de { $own } sort des coups habituels, ce qui a coûté environ { $points } points. Les joueurs forts jouent ici le plus souvent { $usual }.
    }

## The title of each kind of mistake.

mistake-pass_too_soon = Passer trop tôt
mistake-ladder_misread = Un shicho mal lu
mistake-self_atari = Un auto-atari
mistake-atari_ignored = Un atari ignoré
mistake-capture_missed = Une capture manquée
mistake-cut_overlooked = Une coupe oubliée
mistake-group_left_to_die = Un groupe laissé mourir
mistake-kill_missed = Une occasion de tuer manquée
mistake-cut_missed = Une coupe manquée
mistake-dead_group_fed = Un groupe mort agrandi
mistake-needless_capture = La chasse aux pierres mortes
mistake-inside_own_land = Un coup dans son territoire
mistake-first_line_early = La première ligne trop tôt
mistake-empty_atari = Un atari qui ne gagne rien
mistake-weak_group_left = Un groupe laissé en danger
mistake-attack_missed = Une attaque manquée
mistake-border_left_open = Une frontière restée ouverte
mistake-small_move = Un petit coup trop tôt
mistake-wrong_atari = Un atari du mauvais côté
mistake-capture_overlooked = Des pierres laissées en prise
mistake-race_lost = Une course aux libertés perdue
mistake-ko_misplayed = Un ko mal joué
mistake-failed_attack = Un coup qui ne marche pas
mistake-needless_defence = Une défense inutile
mistake-bad_shape = Une mauvaise forme
mistake-sente_missed = Un sente manqué
mistake-reduction_missed = Une réduction manquée
mistake-big_point_missed = Un gros point manqué
mistake-unexplained = Pas de raison simple

## The sentences of explanations, hints and Owl’s remarks. `$own` plays the move at `$point`, or owns
## the stones or the land there. `$zone` is one of the `zone-` messages. `Claim` in the crate `learn`
## says what `$count` and `$figure` are. Each sentence must stand on its own.

say-in_atari =
    { $count ->
        [1] La pierre marquée de { $own } { $zone } est en atari.
       *[other] Les { $count } pierres marquées de { $own } { $zone } sont en atari.
    }
say-short_of_liberties =
    { $count ->
        [1] La pierre marquée de { $own } { $zone } n’a que { $figure } libertés.
       *[other] Les { $count } pierres marquées de { $own } { $zone } n’ont que { $figure } libertés.
    }
say-in_danger =
    { $count ->
        [1] La pierre marquée de { $own } { $zone } risque d’être capturée.
       *[other] Les { $count } pierres marquées de { $own } { $zone } risquent d’être capturées.
    }
say-race = Les pierres marquées de { $own } { $zone } sont dans une course aux libertés avec celles de { $other }, marquées d’un carré.
say-race_liberties =
    { $count ->
        [one] { $own } a { $count } liberté dans cette course, et { $other } en a { $figure }.
       *[other] { $own } a { $count } libertés dans cette course, et { $other } en a { $figure }.
    }
say-one_eye = Le groupe marqué de { $own } { $zone } n’a encore qu’un œil, et sa vie est en jeu.
say-needs_eyes = Le groupe marqué de { $own } { $zone } n’a pas encore deux yeux, et sa vie est en jeu.
say-weak =
    { $count ->
        [1] La pierre marquée de { $own } { $zone } est faible et peut être attaquée.
       *[other] Les { $count } pierres marquées de { $own } { $zone } sont faibles et peuvent être attaquées.
    }
say-weak_group = Le groupe marqué de { $own } { $zone } est faible : il n’a pas encore deux yeux.
say-unconnected =
    { $count ->
        [1] La pierre marquée de { $own } { $zone } n’est pas encore connectée au groupe marqué de carrés.
       *[other] Les { $count } pierres marquées de { $own } { $zone } ne sont pas encore connectées au groupe marqué de carrés.
    }
say-cutting_stones =
    { $count ->
        [1] Cette pierre est importante, car elle coupe { $other } en deux.
       *[other] Ces pierres sont importantes, car elles coupent { $other } en deux.
    }
say-cutting_point = { $own } a un point de coupe { $zone }.
say-gap = Il y a un trou entre les pierres de { $own } { $zone }.
say-ko = Il y a un ko { $zone }.
say-open_border = Le territoire de { $own } { $zone } est encore ouvert.
say-empty_corner = Le coin { $zone } est encore vide, et c’est dans un coin qu’on fait le plus facilement du territoire.
say-open_area = Il reste un grand espace libre { $zone }, qui intéresse les deux camps.
say-biggest_move = Le plus gros coup du goban est { $zone }.
say-only_neutral_points = Il ne reste que des points neutres. Avec ces règles, chacun d’eux compte.
say-passes_too_soon = Il est trop tôt pour passer.
say-runs_into_ladder = Ce coup fuit un atari, mais un shicho rattrape les pierres en fuite.
say-self_atari =
    { $count ->
        [1] Avec ce coup, { $own } met sa propre pierre en atari.
       *[other] Avec ce coup, { $own } met { $count } de ses propres pierres en atari.
    }
say-atari_from_wrong_side = C’est l’atari du mauvais côté : il laisse { $other } jouer en { $point }.
say-atari_answered = Ce coup fait atari, mais { $other } répond simplement en { $point }.
say-atari_answered_by_capture = Ce coup fait atari, mais { $other } s’en sort en capturant en { $point }.
say-atari_strengthens = Cet atari ne fait qu’aider { $other }, dont les pierres ont { $figure } libertés après { $point }.
say-fills_own_liberty = Avec ce coup, { $own } bouche une de ses propres libertés.
say-leaves_cut = Ce coup laisse un point de coupe, et { $other } coupe en { $point }.
say-defence_falls_short =
    { $count ->
        [1] Ce coup n’est pas la bonne façon d’aider la pierre marquée.
       *[other] Ce coup n’est pas la bonne façon d’aider les pierres marquées.
    }
say-attack_falls_short =
    { $count ->
        [1] Ce coup n’est pas la bonne façon d’attaquer la pierre marquée.
       *[other] Ce coup n’est pas la bonne façon d’attaquer les pierres marquées.
    }
say-leaves_in_atari =
    { $count ->
        [1] Ce coup laisse la pierre marquée en atari.
       *[other] Ce coup laisse les pierres marquées en atari.
    }
say-misses_capture =
    { $count ->
        [1] Ce coup manque l’occasion de capturer la pierre marquée.
       *[other] Ce coup manque l’occasion de capturer les pierres marquées.
    }
say-does_not_kill = Ce coup ne tue rien : les pierres voisines de { $other } vivent sans doute.
say-attack_fails = Cette attaque ne marche sans doute pas : les pierres voisines de { $other } survivent, et la nouvelle pierre est perdue.
say-stone_is_lost =
    { $count ->
        [1] Ce coup ne marche pas : sa pierre sera sans doute perdue.
       *[other] Ce coup ne marche pas : sa pierre et celles qu’elle rejoint seront sans doute perdues.
    }
say-small_capture =
    { $count ->
        [one] Ce coup capture { $count } pierre, mais il y a plus gros à jouer.
       *[other] Ce coup capture { $count } pierres, mais il y a plus gros à jouer.
    }
say-small_rescue =
    { $count ->
        [one] Ce coup sort { $count } pierre d’atari, mais il y a plus gros à jouer.
       *[other] Ce coup sort { $count } pierres d’atari, mais il y a plus gros à jouer.
    }
say-feeds_dead_stones = Ce coup s’ajoute à des pierres de { $own } qui sont sans doute déjà perdues.
say-chases_dead_stones = Ce coup s’attaque à des pierres de { $other } qui sont sans doute déjà mortes.
say-needless_answer = Le dernier coup de { $other } ne demandait sans doute pas de réponse : y répondre fait perdre le sente.
say-needless_defence = Ce coup protège un endroit qui n’en avait sans doute pas encore besoin.
say-slow = Ce coup est lent : les pierres voisines sont sans doute assez fortes sans lui.
say-inside_own_land = Ce coup est joué dans un territoire qui est sans doute déjà à { $own }.
say-neutral_point = Ce coup bouche un point neutre, qui n’entoure aucun territoire.
say-empty_triangle = Ce coup fait un triangle vide, une forme maladroite.
say-too_low = Si tôt dans la partie, une pierre sur la première ligne ne prend presque pas de territoire.
say-gote = Ce coup est gote : { $other } n’a pas besoin d’y répondre.
say-leaves_key_point = Ce coup laisse le point clé à { $other }.
say-leaves_alone =
    { $count ->
        [1] Ce coup laisse la pierre marquée sans aide.
       *[other] Ce coup laisse les pierres marquées sans aide.
    }
say-lets_off =
    { $count ->
        [1] Ce coup laisse la pierre marquée s’en tirer.
       *[other] Ce coup laisse les pierres marquées s’en tirer.
    }
say-elsewhere = Ce coup est joué ailleurs.
say-wrong_point = Ce coup est dans la bonne zone, mais pas sur le meilleur point.
say-captures =
    { $count ->
        [one] En { $point }, { $own } capture { $count } pierre.
       *[other] En { $point }, { $own } capture { $count } pierres.
    }
say-atari =
    { $count ->
        [one] En { $point }, { $own } met { $count } pierre en atari.
       *[other] En { $point }, { $own } met { $count } pierres en atari.
    }
say-also_atari =
    { $count ->
        [one] { $point } met aussi { $count } pierre en atari.
       *[other] { $point } met aussi { $count } pierres en atari.
    }
say-ladder = En { $point }, { $own } lance un shicho.
say-sacrifices =
    { $count ->
        [one] En { $point }, { $own } fait un sacrifice, qui ôte une liberté à { $count } pierre de { $other }.
       *[other] En { $point }, { $own } fait un sacrifice, qui ôte une liberté à { $count } pierres de { $other }.
    }
say-bends =
    { $count ->
        [one] En { $point }, { $own } contourne { $count } pierre de { $other } et l’arrête.
       *[other] En { $point }, { $own } contourne { $count } pierres de { $other } et les arrête.
    }
say-takes_liberty = En { $point }, { $own } ôte une liberté à { $other }.
say-presses =
    { $count ->
        [one] En { $point }, { $own } ne laisse que deux libertés à { $count } pierre de { $other }.
       *[other] En { $point }, { $own } ne laisse que deux libertés à { $count } pierres de { $other }.
    }
say-separates = En { $point }, { $own } se glisse entre les pierres de { $other }.
say-surrounds =
    { $count ->
        [1] En { $point }, { $own } encercle la pierre marquée.
       *[other] En { $point }, { $own } encercle les pierres marquées.
    }
say-vital_point = En { $point }, { $own } prend le point vital pour les yeux.
say-narrows_eye_space = En { $point }, { $own } réduit la place pour les yeux.
say-cuts = En { $point }, { $own } coupe entre les pierres de { $other }.
say-takes_base = En { $point }, { $own } prive { $other } de sa base.
say-blocks_way_out = En { $point }, { $own } barre à { $other } la route du centre.
say-attacks =
    { $count ->
        [1] En { $point }, { $own } attaque la pierre marquée.
       *[other] En { $point }, { $own } attaque les pierres marquées.
    }
say-takes_ko = En { $point }, { $own } prend le ko.
say-ends_ko = En { $point }, { $own } termine le ko.
say-ko_threat = En { $point }, { $own } joue une menace de ko : après la réponse, { $own } peut reprendre le ko.
say-escapes =
    { $count ->
        [one] En { $point }, { $own } sort { $count } pierre d’atari.
       *[other] En { $point }, { $own } sort { $count } pierres d’atari.
    }
say-gains_liberties =
    { $count ->
        [1] En { $point }, { $own } fait passer la pierre marquée à { $figure } libertés.
       *[other] En { $point }, { $own } fait passer les pierres marquées à { $figure } libertés.
    }
say-connects = En { $point }, { $own } connecte, et { $other } ne peut plus couper là.
say-links =
    { $certainty ->
        [proved] En { $point }, { $own } connecte les deux parties.
       *[likely] En { $point }, { $own } connecte sans doute les deux parties.
    }
say-guards_cut =
    { $certainty ->
        [proved] En { $point }, { $own } empêche la coupe.
       *[likely] En { $point }, { $own } empêche sans doute la coupe.
    }
say-helps_to_link = Le coup de { $own } en { $point } aide les pierres de { $own } à se relier.
say-makes_eye = En { $point }, { $own } s’assure un œil.
say-widens_eye_space = En { $point }, { $own } fait plus de place pour les yeux.
say-makes_base = En { $point }, { $own } se fait une base le long du bord.
say-runs_out = En { $point }, { $own } sort vers le centre.
say-defends =
    { $count ->
        [1] En { $point }, { $own } renforce la pierre marquée.
       *[other] En { $point }, { $own } renforce les pierres marquées.
    }
say-key_point = En { $point }, { $own } prend le point clé que veulent les deux camps.
say-blocks = En { $point }, { $own } bloque la poussée de { $other }.
say-guards_land = En { $point }, { $own } empêche { $other } d’entrer.
say-breaks_in = En { $point }, { $own } pousse dans le territoire de { $other }.
say-takes_corner = En { $point }, { $own } prend le coin.
say-takes_area = En { $point }, { $own } prend position dans cette zone.
say-plays_there_first = { $own } y arrive le premier, en { $point }.
say-plays_elsewhere = Imaginons que { $own } joue ailleurs.
say-sente = { $point } est sente : { $other } doit répondre, et { $own } garde donc l’initiative.
say-threatens = Si { $other } ne répond pas, { $own } enchaîne en { $point }.
say-leads_to_cut = Ce coup prépare une coupe en { $point }.
say-leads_to_capture =
    { $count ->
        [one] Ce coup permet de capturer { $count } pierre en { $point }.
       *[other] Ce coup permet de capturer { $count } pierres en { $point }.
    }
say-gains =
    { $count ->
        [one] Au lieu de passer, jouer { $point } gagne environ { $count } point.
       *[other] Au lieu de passer, jouer { $point } gagne environ { $count } points.
    }
say-gains_more =
    { $figure ->
        [one]
            { $count ->
                [0] Au lieu de passer, jouer { $point } gagne environ { $figure } point, et le coup joué presque rien.
               *[other] Au lieu de passer, jouer { $point } gagne environ { $figure } point, et le coup joué environ { $count }.
            }
       *[other]
            { $count ->
                [0] Au lieu de passer, jouer { $point } gagne environ { $figure } points, et le coup joué presque rien.
               *[other] Au lieu de passer, jouer { $point } gagne environ { $figure } points, et le coup joué environ { $count }.
            }
    }
say-dies =
    { $certainty ->
        [proved] Le groupe marqué meurt alors.
       *[likely] Le groupe marqué meurt alors sans doute.
    }
say-lives =
    { $certainty ->
        [proved] Le groupe marqué vit alors.
       *[likely] Le groupe marqué vit alors sans doute.
    }
say-caught =
    { $certainty ->
        [proved]
            { $count ->
                [1] La pierre marquée peut alors être capturée.
               *[other] Les pierres marquées peuvent alors être capturées.
            }
       *[likely]
            { $count ->
                [1] La pierre marquée peut alors sans doute être capturée.
               *[other] Les pierres marquées peuvent alors sans doute être capturées.
            }
    }
say-gets_away =
    { $certainty ->
        [proved]
            { $count ->
                [1] La pierre marquée est alors en sécurité.
               *[other] Les pierres marquées sont alors en sécurité.
            }
       *[likely]
            { $count ->
                [1] La pierre marquée est alors sans doute en sécurité.
               *[other] Les pierres marquées sont alors sans doute en sécurité.
            }
    }
say-wins_race =
    { $certainty ->
        [proved] { $own } gagne alors la course.
       *[likely] { $own } gagne alors sans doute la course.
    }
say-ko_decides =
    { $certainty ->
        [proved] Un ko décide alors de la vie des pierres marquées.
       *[likely] Un ko décide alors sans doute de la vie des pierres marquées.
    }
say-cut_off =
    { $certainty ->
        [proved]
            { $count ->
                [1] La pierre marquée est alors coupée.
               *[other] Les pierres marquées sont alors coupées.
            }
       *[likely]
            { $count ->
                [1] La pierre marquée est alors sans doute coupée.
               *[other] Les pierres marquées sont alors sans doute coupées.
            }
    }
say-in_great_danger =
    { $count ->
        [1] La pierre marquée est alors en grand danger.
       *[other] Les pierres marquées sont alors en grand danger.
    }
say-much_safer =
    { $count ->
        [1] La pierre marquée est alors bien plus en sécurité.
       *[other] Les pierres marquées sont alors bien plus en sécurité.
    }
say-best_move = C’est le meilleur coup que trouve Dipan.
say-as_good_as_best = Ce coup vaut à peu près le meilleur, { $point }.
say-right_to_pass = Dipan ne trouve rien de mieux que passer.
say-without_it = Sans ce coup, { $other } jouerait là le premier.
say-better = Il vaut mieux jouer { $point }.
say-better_to_pass = Passer serait au moins aussi bien.
say-no_reason = Dipan ne trouve pas de raison simple à cette perte : compare les deux suites.
say-leaves_book = Ce coup sort des coups habituels : les joueurs forts jouent ici le plus souvent { $point }.

## What a word of Go means, for a player whose course has not reached it.

meaning-liberty = Une liberté est un point vide juste à côté d’une pierre. Les pierres qui n’en ont plus sont capturées.
meaning-atari = Des pierres en atari n’ont plus qu’un point vide à côté d’elles, où l’adversaire peut jouer pour les capturer.
meaning-eye = Un œil est un petit espace entouré par un seul groupe. Un groupe à deux yeux ne peut jamais être capturé.
meaning-ko = Dans un ko, les deux camps pourraient se reprendre une pierre sans fin : chacun doit donc jouer ailleurs avant de reprendre.
meaning-cut = Couper, c’est jouer entre deux pierres adverses pour les empêcher de se rejoindre.
meaning-vital_point = Le point vital est celui qui décide si un groupe aura deux yeux.
meaning-ladder = Un shicho est une poursuite où chaque coup fait atari, jusqu’à la capture des pierres.
meaning-race = Dans une course aux libertés, deux groupes s’encerclent, et le premier qui n’a plus de libertés est capturé.
meaning-ko_threat = Une menace de ko est un coup qui oblige à répondre, pour pouvoir ensuite reprendre le ko.
meaning-base = Une base est un espace le long du bord où des pierres peuvent faire des yeux.
meaning-empty_triangle = Un triangle vide, ce sont trois pierres en L autour d’un point vide. Elles ont peu de libertés pour leur nombre.
meaning-sente = Un coup est sente si l’adversaire doit y répondre, et gote si l’adversaire est ensuite libre de jouer ailleurs.
meaning-land = Le territoire, ce sont les points vides qu’un camp a entourés. Celui qui en a le plus à la fin gagne.
meaning-dead = Des pierres sont mortes si elles ne peuvent pas échapper à la capture. À la fin, on les retire sans jouer.
meaning-komi = Le komi, ce sont les points que Blanc reçoit parce que Noir commence.
meaning-handicap = Les pierres de handicap sont posées avant la partie pour le plus faible, afin que chacun puisse gagner.
meaning-rank = Un débutant est environ 30 kyu, et le nombre baisse quand on progresse. Après 1 kyu viennent 1 dan, 2 dan, etc.
meaning-seki = Dans un seki, deux groupes vivent côte à côte, car le premier qui attaque est capturé.
meaning-tesuji = Un tesuji est un coup habile qui tire le meilleur d’un combat local.
meaning-joseki = Un joseki est une séquence de coin connue, équitable pour les deux camps.

why-ask = Pourquoi ?
why-not_here = Pourquoi pas ici ?
why-choose_point = Choisis un point vide, et Dipan explique un coup à cet endroit.
why-try_another = Touche un autre point vide pour demander pourquoi pas là.
why-red_area = En rouge, le territoire que ce coup a cédé.

## The list of saved games, importing and exporting.

games-collection = Autres parties du fichier
games-search = Chercher
games-total =
    { $count ->
        [one] { $count } partie
       *[other] { $count } parties
    }
games-none = Chaque partie que tu joues ou que tu ouvres est gardée ici.
games-trash = Corbeille
games-export_all = Tout exporter…
games-rename = Renommer
games-delete = Supprimer
games-deleted = La partie est maintenant dans la corbeille.
games-restore = Récupérer
games-unreadable = Ce fichier est illisible.
games-unfinished = Inachevée, coup { $number }
games-problem = Un problème
games-first = Jouer une partie
games-no_match = Aucune partie ne correspond.
games-no_trash = Aucune partie n’a été supprimée.
games-erase_trash = Vider la corbeille…
games-against = Contre { $name }
games-pair = { $black } et { $white }
games-more_about = Plus : { $name }
games-won_points = Gagnée de { $points }
games-won_resignation = Gagnée par abandon
games-won_time = Gagnée au temps
games-won_forfeit = Gagnée par forfait
games-won_unknown = Gagnée
games-lost_points = Perdue de { $points }
games-lost_resignation = Abandon
games-lost_time = Perdue au temps
games-lost_forfeit = Perdue par forfait
games-lost_unknown = Perdue
games-reviewed = Revue
games-resignation = abandon

filter-side = Goban
filter-result = Résultat
filter-opponent = Adversaire
filter-won = Gagnées
filter-lost = Perdues
filter-black_won = Noir gagne
filter-white_won = Blanc gagne
filter-unfinished = Inachevées
filter-computer = Ordinateur
filter-person = Humains
filter-more = Joueur et dates
filter-player = Joueur
filter-player_help = Avec un joueur, Gagnées et Perdues désignent ses résultats.
filter-from = Du
filter-until = Au
filter-clear = Effacer
filter-apply = Afficher

import-files = Importer des fichiers…
import-folder = Importer un dossier…
import-all = Tout importer
import-begun = L’import des parties est en cours.
import-running = Import : déjà { $count }
import-done =
    { $count ->
        [one] { $count } partie importée
       *[other] { $count } parties importées
    }
import-stopped =
    { $count ->
        [one] Arrêté après { $count } partie
       *[other] Arrêté après { $count } parties
    }
import-skipped = { $count } déjà là
import-failed =
    { $count ->
        [one] { $count } illisible
       *[other] { $count } illisibles
    }
import-details = Détails
import-game_in = { $file }, partie { $game }
import-more = Et { $count } de plus
import-remarks = Importées, avec des remarques
import-undecided =
    { $count ->
        [one] { $count } fichier attend son encodage
       *[other] { $count } fichiers attendent leur encodage
    }
import-choose = Choisir
import-choose_help = Dipan a dû deviner comment le texte de ces fichiers est codé. Pour chacun, choisis la ligne que tu arrives à lire.
import-every_file = Tous les fichiers
import-each_file = Un par un, ci-dessous

details-title = Infos de la partie
details-name = Nom de la partie
details-black = Noir
details-black_rank = Rang de Noir
details-white = Blanc
details-white_rank = Rang de Blanc
details-event = Tournoi
details-place = Lieu
details-date = Date
details-result = Résultat, comme B+3.5
details-choose = Choisir : { $what }

diagram-title = Diagramme
diagram-format = Format
diagram-with_map = Avec la carte (sans, pour imprimer)
diagram-range = Numéroter les coups jusqu’à { $number }, à partir de
diagram-no_numbers = Sans numéros
diagram-export = Exporter…

text-title = Copier-coller
text-help = Voici la partie en SGF. Copie-la, ou colle une autre partie à sa place.
text-copy = Copier le SGF
text-open = Ouvrir ce texte
text-copied = La partie est dans le presse-papiers.
text-pasted = Texte collé
text-paste_help = Colle ici une partie en SGF.

## Playing a friend on the local network.

room-open = Ouvrir un salon
room-join = Rejoindre un salon
room-name = Ton nom
room-undos = Annulations par joueur
room-shows_map = Afficher la carte
room-join_help = Les salons de ton réseau apparaissent ici avec leur adresse. Choisis celle qui est sur l’écran de ton ami, ou saisis-la.
room-address = Adresse
room-code = Code à six chiffres
room-enter = Rejoindre
room-connecting = Connexion…
room-waiting = Sur le même réseau, ton ami choisit Jouer, Un ami à proximité, Rejoindre un salon, puis saisit ce code.
room-no_network = Cet appareil n’est sur aucun réseau.
room-lost = La connexion est perdue. Les pendules attendent, et la partie reprendra dès son retour.
room-unsaved = Dipan ne peut pas enregistrer : la partie et ses pendules attendent qu’il y arrive.
room-gone = Ce salon n’existe plus. La partie reste dans Parties.
room-no_rematch = La connexion est perdue : la revanche devra attendre.
room-asked = En attente de la réponse de ton ami…
room-accepted = Ton ami a accepté.
room-disputed = Si l’un de vous reprend encore le jeu, toutes les pierres compteront comme vivantes.
room-away = Tu as quitté le salon. Ta place est gardée jusqu’à ton retour.
room-count_disputed = Ton ami n’a pas accepté les pierres mortes.
room-marks_changed = L’autre joueur a changé les pierres mortes. Regarde-les de nouveau.

request-undo = Ton ami demande à annuler un coup.
request-pause = Ton ami demande une pause.
request-count = Ton ami demande à finir la partie et à compter maintenant.
request-rematch = Ton ami demande une revanche.

departure-for_now = Ton ami a quitté le salon et peut revenir. Les pendules attendent.
departure-for_good = Ton ami a quitté le salon et ne reviendra pas.

refused-undo = Ton ami ne veut pas que tu annules ce coup.
refused-pause = Ton ami ne veut pas de pause.
refused-count = Ton ami veut continuer à jouer.
refused-rematch = Ton ami ne veut pas de revanche.

refusal-wrong_code = Ce n’est pas le bon code.
refusal-locked = Le salon a reçu trop de codes faux. Demande à ton ami d’en ouvrir un autre.
refusal-seat_taken = Quelqu’un a déjà pris la place.
refusal-update_host = Le Dipan de ton ami est plus ancien que le tien et doit être mis à jour.
refusal-update_guest = Ton Dipan est plus ancien que celui de ton ami et doit être mis à jour.
refusal-unreachable = Aucun salon ne répond à cette adresse. Êtes-vous sur le même réseau ? Un pare-feu ou un refus d’accès au réseau local peut aussi bloquer Dipan.

## The players of this device, their progress and backups.

me-rank = Rang
me-about = Environ { $rank }
me-provisional = Peut-être { $rank } (provisoire)
me-rank_help = Les rangs vont de 30 kyu à 1 kyu, puis montent à partir de 1 dan. Le tien est une estimation.
me-no_rank = Termine une partie adaptée à ton niveau, et ton rang apparaîtra ici.
me-graph = Ton rang, partie après partie
me-course = Cours
me-recent = Derniers résultats
me-device = Sur cet appareil
me-played_like = Tu joues comme un { $range }
me-judged_by =
    { $count ->
        [1] D’après les coups de ta dernière partie
       *[other] D’après les coups de tes { $count } dernières parties
    }
me-themes = Ce qui te coûte le plus
me-theme_cost =
    { $points ->
        [one]
            { $count ->
                [one] { $points } point en { $count } partie revue
               *[other] { $points } point en { $count } parties revues
            }
       *[other]
            { $count ->
                [one] { $points } points en { $count } partie revue
               *[other] { $points } points en { $count } parties revues
            }
    }
me-solver = Tu résous des problèmes de { $rank }
me-solver_help = Ce rang bouge à chaque première réponse.
me-counting = Tu comptes à { $percent } % près
me-counting_help = La moyenne de tes cinq derniers comptages, et son évolution

players-title = Joueurs
players-help = Le rang et les progrès de chacun
players-add = Ajouter un joueur
players-add_help = Chacun a son rang, ses leçons et ses parties
players-switch = Qui joue ?
players-guest = Un invité
players-name = Nom
players-own_name = Ton nom à toi, pour te reconnaître
players-new_name = Le nom du nouveau joueur
players-play_as = Jouer sous le nom { $name }
players-remove = Retirer
players-removed = Joueurs retirés
players-is_removed = { $name } n’est plus dans la liste.

backup-title = Sauvegarde
backup-help = Tout mettre à l’abri, ou le transférer
backup-player = Sauvegarder { $name }…
backup-device = Tout sauvegarder…
backup-with_removed = Tout sauvegarder, avec les joueurs retirés…
backup-restore = Restaurer une sauvegarde…
backup-choose = Choisir une sauvegarde

restore-title = Ce qu’apporte cette sauvegarde
restore-help = Rien de ce qui est ici ne sera perdu, et tu peux annuler la restauration dans Sauvegarde.
restore-who = Qui est { $name } ?
restore-new_player = Ajouter comme nouveau joueur
restore-same_as = La même personne ici : { $name }
restore-leave_out = Ignorer
restore-new_games = Nouvelles parties : { $count }
restore-updated_games = Parties complétées : { $count }
restore-known_games = Parties déjà là : { $count }
restore-new_results = Nouveaux résultats classés : { $count }
restore-new_practice = Nouveaux exercices : { $count }
restore-nothing = Aucune partie ni aucun progrès ne sont ajoutés.
restore-books = Recueils nouveaux ou modifiés : { $count }
restore-start = Restaurer
restore-done = La sauvegarde est restaurée.
restore-undo = Annuler la dernière restauration
restore-undone = La restauration est annulée.

restore-unreadable = Le fichier est illisible.
restore-foreign = Ce n’est pas une sauvegarde de Dipan.
restore-damaged = Le fichier est abîmé ou incomplet.
restore-too_new = Elle vient d’un Dipan plus récent.
restore-too_large = Elle est trop grosse pour Dipan.

## Settings.

group-general = Général
group-map = Carte
group-board = Sur le goban et autour
group-teaching = Pédagogie
group-opponents = Adversaires plus forts

setting-theme = Thème
setting-beginner_mode = Mode débutant
setting-mask = Carte des territoires
setting-border = Frontière
setting-heat_map = Dégradé
setting-coordinates = Coordonnées
setting-move_numbers = N° des coups
setting-liberty_aids = Pierres à court de libertés
setting-situation_bar = Barre de situation
setting-mask_opacity = Intensité de la carte
setting-border_width = Largeur de frontière
setting-language = Langue
setting-system_language = Langue du système
setting-sound = Son
setting-confirm_moves = Confirmer les coups
setting-zoom_and_pan = Zoomer et déplacer
setting-games_folder = Chaque partie est enregistrée dans { $path }
setting-reading_map = Lire la vie et la mort
setting-fair_game = Sans aide : cacher qui mène
setting-group_marks = Groupes en danger
setting-lead_graph = Courbe de l’écart
setting-change_line = L’effet du dernier coup
setting-liberty_counts = Nombre de libertés
setting-group_numbers = N° des groupes
setting-eye_marks = Vrais ✓ et faux ✗ yeux
setting-ladder_marks = Shicho : pris ✗, s’échappe ↗
setting-teaching_threshold = Alerte si je perds plus de (points)
setting-never = Jamais
setting-always = Toujours
setting-on_small_cells = Sur petite grille
setting-explain_moves = Hibou explique ses coups

theme-classic = Classique
theme-wood = Bois
theme-dark = Sombre
theme-color_blind = Daltonien

outside-network = Un réseau de KataGo
outside-network_help = Dipan le fait tourner tout seul. Les réseaux sont gratuits sur katagotraining.org ; un petit, comme b6c96 ou b10c128, convient à un ordinateur portable.
outside-choose = Choisir un fichier…
outside-loading = Chargement…
outside-forget = Retirer
outside-engine = Un autre programme de go
outside-engine_help = Tout moteur GTP, comme GNU Go (gnu.org/software/gnugo) ou KataGo (github.com/lightvector/KataGo), qui peut utiliser ta carte graphique.
outside-program = Programme
outside-arguments = Arguments, un par ligne
outside-patience = Secondes d’attente
outside-katago = Configurer KataGo…
outside-test = Tester
outside-testing = Démarrage du moteur. La première fois, KataGo peut mettre plusieurs minutes à se régler ; donne-lui plus de secondes d’attente.
outside-works = { $name } a démarré et joué un coup.
outside-how_to_play = Choisis-le ensuite sous « Niveau au choix » dans une nouvelle partie.

## Errors and notices.

problem-not_allowed_now = Ce n’est pas possible pour le moment.
problem-move_limit = Une partie ne peut pas dépasser { $limit } coups.
problem-bad_size = Un goban a de 2 à 25 lignes de côté.
problem-bad_komi = Le komi est un nombre entre −{ $limit } et { $limit }.
problem-bad_handicap = Sur ce goban, le handicap est de { $most } au plus.
problem-no_person_seated = Un des camps doit être joué par une personne.
problem-bad_setting = Le réglage « { $key } » ne peut pas prendre cette valeur.
problem-cannot_open = Impossible d’ouvrir « { $file } ». { $cause }
problem-cannot_export = Impossible d’écrire « { $file } » : { $cause }
problem-unexpected = Quelque chose s’est mal passé : { $cause }
problem-cannot_load_network = Impossible de charger « { $file } ». { $cause }
problem-transformer_unusable = { $cause } Le réseau de Dipan, plus faible, le remplace. Réinstalle Dipan pour le retrouver.
problem-board_too_large_for_network = Les réseaux, les revues et les indices marchent sur les gobans de { $limit } lignes au plus.
problem-engine_failed = { $cause }
problem-opponent_not_set_up = Cet adversaire n’est pas configuré.
problem-breaks_move = Le coup { $number } deviendrait interdit. { $reason }.
problem-no_move_there = Aucun coup n’a posé cette pierre ici.
problem-game_not_found = La partie « { $file } » n’est plus là.
problem-game_unreadable = Le fichier « { $file } » est abîmé ou vient d’un Dipan plus récent. Il a été laissé tel quel.
problem-nothing_to_review = Il n’y a pas encore de coups à revoir.
problem-no_problems_in_file = « { $file } » ne contient aucun problème.
problem-bad_clock = Il faut mettre du temps à la pendule.
problem-bad_date = « { $text } » n’est pas une date. Écris-la ainsi : 2024-05-31.
problem-ambiguous_date = Dans « { $text } », les deux nombres peuvent être le mois. Écris la date ainsi : 2024-05-31.
problem-bad_result = « { $text } » n’est pas un résultat. Choisis-en un, ou écris-le ainsi : B+3.5.
problem-import_is_running = Un import est encore en cours.
problem-export_is_running = Un export est encore en cours.
problem-try_import = S’il contient beaucoup de parties, importe-le dans Parties.
problem-cannot_listen = Impossible d’ouvrir le salon : { $cause }
problem-marks_disputed = L’ordinateur n’est pas d’accord avec ces marques.
problem-room_is_live = Il faut attendre la fin de la partie dans le salon.
problem-internal = Dipan a eu un souci, mais il a continué. Pour le signaler, choisis « Exporter le journal… » dans les réglages.
problem-bad_player_name = Un nom a de 1 à { $limit } caractères.
problem-player_name_taken = Un joueur s’appelle déjà { $name }.
problem-player_not_found = Ce joueur n’est plus là.
problem-last_player = On ne peut pas retirer le seul joueur.
problem-too_many_players = Un appareil ne peut pas avoir plus de { $limit } joueurs.
problem-cannot_restore = Impossible de restaurer « { $file } » ; rien n’a changé. { $cause }
problem-book_not_found = Ce recueil n’est plus là.
problem-book_too_large = C’est trop pour un recueil, qui contient au plus { $limit } problèmes et 60 Mo.
problem-sheet_too_long = Une fiche contient au plus { $limit } problèmes. Choisis-en une partie.
problem-too_many_diagrams = Cette partie demande plus de { $limit } diagrammes, c’est trop pour une fiche. Supprime quelques variantes dans une copie.
problem-no_right_line = Joue d’abord la solution et marque-la comme bonne suite.
problem-not_a_letter = Choisis une des lettres.
problem-point_is_settled = Ce point est déjà décidé. Joue là où la frontière est encore ouverte.
problem-cannot_scan = Impossible de lire « { $file } ». { $cause }
problem-bad_corners = Les anneaux se sont croisés. Mets chacun sur le coin le plus proche.
problem-stones_without_liberties = Des pierres n’ont aucune liberté. Corrige-les d’abord.
problem-empty_pattern = Pose des pierres sur le goban et encadre la zone à chercher. Elle doit contenir au moins une pierre.
problem-cannot_open_homework = Impossible d’ouvrir « { $file } » ; rien n’a changé. { $cause }
problem-homework_not_found = Ce devoir n’est plus là.
problem-bad_homework = Un devoir contient de 1 à { $limit } éléments et doit tenir dans un petit fichier.
problem-too_much_to_hand_in = C’est trop pour un seul fichier. Choisis moins de parties, { $limit } au plus.
problem-nobody_has_homework = Aucun élève d’ici n’a encore ce devoir.
problem-no_class_mistakes = Aucun élève n’a de partie revue avec une erreur d’un type connu. Donne-leur leurs parties, puis lance la revue dans Parties.
problem-same_pupil_twice = Choisis deux élèves différents.
problem-pin_needed = Il faut le code PIN du prof.
problem-wrong_pin = Ce n’est pas le bon code PIN.
problem-bad_pin = Un code PIN a de 4 à 8 chiffres.

fault-folder_in_use = Rien n’est enregistré : un autre Dipan utilise { $path }. Ferme-le, ou exporte cette partie.
fault-cannot_write = Échec de l’enregistrement dans { $path } : { $cause }. Dipan continue d’essayer ; exporte la partie par prudence.

notice-save_damaged = Le fichier de ta dernière partie est abîmé et n’a pas pu être ouvert. Il est gardé sous { $path }
notice-save_recovered = Le fichier de ta dernière partie est abîmé. Voici les coups qui ont pu être lus ; le fichier est gardé sous { $path }
notice-save_too_new = Ta dernière partie a été enregistrée par un Dipan plus récent. Elle est gardée sous { $path }
notice-settings_damaged = Le fichier des réglages est abîmé, alors Dipan utilise ceux d’origine. Il est gardé sous { $path }
notice-settings_too_new = Les réglages viennent d’un Dipan plus récent, alors ceux d’origine les remplacent. Ils sont gardés sous { $path }
notice-opened_with_warnings = Le fichier « { $file } » est ouvert, avec ces remarques :
notice-working = Un instant…
notice-friend_waits = Ton ami t’attend.
notice-exported = Exporté vers { $path }
notice-opponent_replaced = { $problem } Classique fort continue à sa place.
notice-progress_damaged = Le fichier de tes progrès est abîmé. Tout ce qui a pu être lu est repris, et le fichier d’origine est gardé sous { $path }
notice-progress_too_new = Ton niveau a été enregistré par un Dipan plus récent, il repart donc de zéro. Le fichier est gardé sous { $path }
notice-games_differed = Ta copie de la partie différait de celle de l’hôte, qui compte désormais. La tienne est gardée dans Parties.
notice-import_stopped = L’import s’est arrêté, car le joueur a changé. Importe à nouveau les mêmes fichiers pour avoir le reste.
notice-game_changed_elsewhere = Un autre programme a modifié le fichier de cette partie. Les deux versions sont gardées dans Parties.
notice-analyst_replaced = { $problem } Un réseau fait l’analyse à sa place.
notice-opened_own_copy = Tu as déjà ouvert « { $file } ». Voici ta copie, avec tes modifications.
notice-folder_was_deleted = Le dossier de données a été supprimé pendant que Dipan tournait. Cette partie, ton niveau et tes réglages sont de nouveau enregistrés.
notice-variation_kept = Les coups que tu as essayés sont gardés comme variante.
notice-players_damaged = La liste des joueurs est abîmée et a été refaite d’après leurs dossiers. Elle est gardée sous { $path }
notice-players_too_new = La liste des joueurs vient d’un Dipan plus récent. Elle est gardée sous { $path }
notice-files_left_out =
    { $count ->
        [one] En tout, { $count } fichier ne contenait aucun problème et a été ignoré.
       *[other] En tout, { $count } fichiers ne contenaient aucun problème et ont été ignorés.
    }

## What is wrong with a game record, a network file or an external engine.

read-unreadable = Il est illisible : { $cause }
read-empty_file = Le fichier est vide.
read-not_a_record = Ce n’est pas un kifu SGF, GIB, NGF ou UGF.
read-not_go = C’est une partie d’un autre jeu que le go (GM[{ $game }]).
read-unsupported_size = La taille de son goban est { $size } ; Dipan joue sur 2 à 25 lignes.
read-file_too_large = Il dépasse la limite de { $mebibytes } Mio.
read-too_many_nodes = Il dépasse la limite de { $limit } nœuds.
read-line_too_long = Une suite dépasse la limite de { $limit } coups.

warning-guessed_encoding = L’encodage du texte a été deviné : { $encoding }.
warning-damaged_text = Ligne { $line } : une partie du texte n’est pas valide en { $encoding }.
warning-cut_off = Le fichier s’arrête en pleine partie, après le coup { $number }.
warning-stray_text = Ligne { $line } : du texte en trop a été ignoré.
warning-bad_value = { $property }[{ $value }] n’a pas été compris.
warning-interpreted = { $property }[{ $value }] a été lu comme { $meaning }.
warning-implied_handicap = Les { $stones } pierres de handicap ne sont pas dans le fichier et ont été posées sur les hoshi.
warning-nearest_rules = Dipan ne connaît pas les règles « { $rules } » et a pris les plus probables.
warning-illegal_recorded_move = Le coup { $number } est interdit. { $reason }.
warning-stray_bracket = Ligne { $line } : un ] sans barre oblique inverse a été lu comme du texte.
warning-repeated = { $property } apparaît plusieurs fois, et { $property }[{ $value }] a été ignoré.
warning-illegal_variation_move = Le coup { $number } d’une variante est interdit. { $reason }.
warning-too_many = Il y a d’autres remarques que ces { $limit }-là.

network-unreadable = Il est illisible : { $cause }.
network-foreign = Ce n’est pas un réseau de KataGo.
network-truncated = Le fichier est incomplet ; essaie de le télécharger à nouveau.
network-damaged = Le fichier est abîmé ({ $detail }).
network-too_old = Sa version, { $version }, est trop ancienne. Dipan accepte les versions 8 à 17.
network-too_new = Sa version, { $version }, est trop récente. Dipan accepte les versions 8 à 17.
network-unsupported = Il utilise une fonction que Dipan n’a pas ({ $feature }).
network-too_large = Une fois décompressé, il dépasse la limite de { $mebibytes } Mio.
network-out_of_memory = Il n’y a pas assez de mémoire pour lui.
transformer-missing = Le fichier du réseau de KataGo est absent ou illisible.
transformer-cut = Le fichier du réseau de KataGo est incomplet.
transformer-altered = Le fichier du réseau de KataGo a été modifié.

engine-cannot_start = Le moteur « { $program } » n’a pas pu démarrer : { $cause }.
engine-stopped = Le moteur s’est arrêté.
engine-silent = Le moteur n’a pas répondu en { $seconds } s.
engine-garbled = La réponse du moteur n’est pas du GTP : { $text }.
engine-refused = Le moteur a refusé « { $command } » : { $text }.
engine-illegal_reply = Le moteur a joué un coup interdit : { $text }.
engine-complained = { $failure } Il a écrit : { $text }

## Learning: the course, problems, problem books and printed sheets.

learn-lessons = Leçons
learn-done = Fait
learn-capture_go = Atari go
learn-capture_goal = Prises pour gagner
learn-against_computer = Avec l’ordinateur
learn-against_friend = Avec un ami
learn-problems = Problèmes
learn-grade = Niveau { $number }
learn-open_problems = Ouvrir un fichier de problèmes…
learn-path = Ton parcours
learn-begin = Commencer
learn-lesson_of = Leçon { $number } sur { $total }
learn-lessons_done =
    { $done ->
        [one] { $done } leçon sur { $total }
       *[other] { $done } leçons sur { $total }
    }
learn-finished = Terminé
learn-solved =
    { $done ->
        [one] { $done } résolu sur { $total }
       *[other] { $done } résolus sur { $total }
    }
learn-due =
    { $count ->
        [one] { $count } problème à revoir
       *[other] { $count } problèmes à revoir
    }
learn-capture_help = Le premier qui capture gagne. Idéal pour une première partie.
learn-today = Problèmes du jour
learn-today_new = { $count } de niveau { $rank }
learn-today_returning = { $count } à refaire
learn-today_own =
    { $count ->
        [one] { $count } tiré de tes parties
       *[other] { $count } tirés de tes parties
    }
learn-today_done = Tout est fait. Il y en aura d’autres demain.
learn-test = Test du chapitre
learn-test_help = Quelques exercices, un seul essai chacun
learn-placement = Test de niveau
learn-placement_help = Tu connais les règles ? Saute ce que tu sais.
learn-skipped = Sauté : tu le sais déjà
learn-chapter_game = Essaie dans une partie
learn-game_of_captures =
    { $count ->
        [1] { $size }, la première capture gagne
       *[other] { $size }, le premier à capturer { $count } pierres gagne
    }
learn-game_of_land = { $size }, pour le territoire
learn-by_grade = Par rang
learn-by_theme = Par thème
learn-quizzes = Quiz de territoire
learn-ranks = { $weakest } à { $strongest }
learn-counting = Compte toi-même
learn-go_on = Continuer le cours
learn-openings = Ouvertures
learn-openings_help = Ce que les joueurs forts font dans un coin

practice-problem = Problème
practice-mistake = Tiré de tes parties
practice-erase_mistake = Effacer cette erreur…
practice-best = À { $color } de jouer.
practice-better = À { $color } de jouer. Tu as perdu des points ici : trouve un meilleur coup.
practice-going_on = Bien. Continue.
practice-right = Bravo !
practice-wrong = Ça ne marche pas. Regarde le goban pour voir pourquoi.
practice-unexplained = Ça ne marche pas.
practice-not_in_file = Ce coup n’est pas dans le fichier, il compte donc comme faux.
practice-pass = Il fallait bien passer.
practice-next = Suivant
practice-retry = Refaire
practice-solution = Solution
practice-not_yet = Pas encore
practice-try_again = Réessayer
practice-skip = Sauter
practice-loses =
    { $points ->
        [one] Cela perd environ { $points } point par rapport au meilleur coup.
       *[other] Cela perd environ { $points } points par rapport au meilleur coup.
    }
practice-as_in_game = C’est le coup de la partie. Cherches-en un autre.
practice-your_turn = À toi
practice-replay = Revoir
practice-guessed = Le fichier ne dit pas clairement quelle suite est la bonne, alors Dipan a deviné.
practice-comes_back = Ce n’était pas ton premier essai, donc celui-ci reviendra.
practice-lesson_done = Leçon terminée !
practice-test_passed = Réussi, avec { $count } sur { $total } !
practice-test_failed = { $count } sur { $total }. Refais les leçons.
practice-placed = Commence par le chapitre « { $title } ».
practice-today_done = Fini pour aujourd’hui : { $count } sur { $total }
practice-previous = Précédent
practice-figure = Points
practice-check = Vérifier
practice-placed_beyond = Tu connais tout le cours. Passe aux problèmes du jour.

topic-capture = Capturer
topic-escape = Fuir
topic-double_atari = Double atari
topic-border = Fermer la frontière
topic-connect = Connecter
topic-cut = Couper
topic-ladder = Shicho
topic-net = Geta
topic-live = Vivre
topic-kill = Tuer
topic-snapback = Prise en retour
topic-throw_in = Sacrifice
topic-race = Course aux libertés
topic-ko = Ko
topic-whose = À qui ce point ?
topic-alive = Vivant ou mort ?
topic-leader = Qui mène ?
topic-gap = Où est-ce ouvert ?
topic-bigger = Le plus gros ?
topic-over = Est-ce fini ?
topic-tesuji = Tesuji
topic-count_region = Une zone
topic-count_side = Territoire d’un camp
topic-count_lead = L’écart
topic-move_value = Combien vaut-il ?
topic-sente = Est-ce sente ?
topic-move_order = Dans quel ordre ?
topic-play_out = Jusqu’au bout

books-title = Tes recueils
books-help = Ouvre des fichiers de problèmes, ou crée les tiens
books-total =
    { $count ->
        [one] { $count } recueil
       *[other] { $count } recueils
    }
books-empty = Un fichier ou un dossier de problèmes SGF devient ici un recueil. Chaque joueur y avance à son rythme.
books-open_folder = Ouvrir un dossier de problèmes…
books-compose = Créer un problème
books-compose_help = Pose les pierres, joue une suite jusqu’au bout et marque-la. Reviens en arrière pour en jouer une autre.
books-right_line = Bonne suite
books-wrong_line = Suite fausse
books-add = Mettre en recueil
books-added = Le problème est dans « { $name } ».
books-book = Recueil
books-new = Nouveau recueil
books-name = Nom
books-added_many =
    { $count ->
        [one] { $count } problème est dans « { $name } ».
       *[other] { $count } problèmes sont dans « { $name } ».
    }
books-make_problem = En faire un problème

sheet-print = Imprimer…
sheet-help = Un PDF avec une page de solutions
sheet-title = Une fiche à imprimer
sheet-what = Contenu
sheet-game = La partie
sheet-first = Du problème
sheet-last = Au problème
sheet-paper = Papier
sheet-save = Créer le PDF…
sheet-answers = Solutions
sheet-also = Juste aussi : { $point }
sheet-moves = Coups { $first }–{ $last }
sheet-variation = Variante au coup { $number }
sheet-subvariation = Variante au coup { $number } de ({ $parent })
sheet-continued = Suite
sheet-missing_letters = Aucune police de cet appareil n’a ces caractères, un carré remplace donc chacun :

## What an exercise asks, its answers, and what came of the pupil's move.

task-take_liberty =
    { $count ->
        [1] Ôte une liberté à la pierre marquée.
       *[other] Ôte une liberté aux pierres marquées.
    }
task-atari =
    { $count ->
        [1] Mets la pierre marquée en atari.
       *[other] Mets les pierres marquées en atari.
    }
task-capture_now =
    { $count ->
        [1] Capture la pierre marquée.
       *[other] Capture les pierres marquées.
    }
task-breathe =
    { $count ->
        [1] Sors la pierre marquée d’atari.
       *[other] Sors les pierres marquées d’atari.
    }
task-leave_no_atari = Ne laisse aucune de tes pierres en atari.
task-spoil_eye = Rends faux un des yeux du groupe marqué.
task-keep_seki = Garde les pierres marquées en vie. Tu peux passer.
task-enclose = À { $color } de jouer. Ferme la frontière en gardant le plus de territoire possible.
task-pass = Reste-t-il quelque chose à gagner ? Sinon, passe.
task-take_corner = Prends un coin vide.
task-capture =
    { $count ->
        [1] { $color } joue et capture la pierre marquée.
       *[other] { $color } joue et capture des pierres marquées.
    }
task-save =
    { $count ->
        [1] { $color } joue et sauve la pierre marquée.
       *[other] { $color } joue et sauve les pierres marquées.
    }
task-kill = { $color } joue et tue le groupe marqué.
task-live = { $color } joue et fait vivre le groupe marqué.
task-ko = { $color } joue et lance un ko pour les pierres marquées.
task-connect = { $color } joue et connecte les pierres marquées.
task-cut = { $color } joue et coupe les pierres marquées.
task-choose = À { $color } de jouer. Quelle lettre est la meilleure ?
task-count_liberties =
    { $count ->
        [1] Combien de libertés a la pierre marquée ?
       *[other] Combien de libertés ont les pierres marquées ?
    }
task-count_land = Combien de points vides { $color } entoure-t-il ?
task-may_play = { $color } a-t-il le droit de jouer sur le point marqué ?
task-is_real_eye = Le point marqué est-il un vrai œil ?
task-is_caught = La pierre marquée fuit l’atari. Le shicho la rattrape-t-il ?
task-whose = À qui est le point marqué ?
task-is_alive =
    { $count ->
        [1] La pierre marquée est-elle vivante ou morte ?
       *[other] Les pierres marquées sont-elles vivantes ou mortes ?
    }
task-who_leads = Qui a la plus grande part du goban, pierres et territoire réunis ?
task-is_over = Cette partie est-elle finie, sans plus rien à gagner ?
task-play_out = À { $color } de jouer. Finis la partie sans perdre un point : { $other } ne fait aucune erreur.
task-move_value = Combien vaut le coup marqué ? Compare le résultat si { $color } y joue le premier, et si c’est { $other }.
task-is_sente = { $color } joue sur le point marqué. Est-ce sente : { $color } garde-t-il l’initiative à la fin de l’échange ?
task-order_moves = Range les trois coups du plus gros au plus petit.
task-count_region = Combien de points fait la zone de Noir autour de la marque ? Un point sous une pierre morte compte pour un.
task-count_side = Combien de points de territoire Noir a-t-il en tout ? Un point sous une pierre morte compte pour un.
task-count_lead = Qui a le plus de territoire, et de combien de points ? Ne compte ni le komi ni les prises : un point sous une pierre morte compte pour un. En cas d’égalité, tape 0.
task-opening = À { $color } de jouer. Continue dans ce coin comme les joueurs forts.

answer-yes = Oui
answer-no = Non
answer-black = Noir
answer-white = Blanc
answer-alive = En vie
answer-dead = Mort

truth-count_liberties =
    { $count ->
        [one] Il y a { $count } liberté.
       *[other] Il y a { $count } libertés.
    }
truth-count_land =
    { $count ->
        [one] { $color } entoure { $count } point.
       *[other] { $color } entoure { $count } points.
    }
truth-may_play_yes = C’est permis : la pierre capture, et gagne ainsi des libertés.
truth-may_play_no = C’est interdit : la pierre n’aurait aucune liberté et ne capture rien.
truth-is_real_eye_yes = Il est vrai : les pierres qui l’entourent ne peuvent pas être coupées.
truth-is_real_eye_no = Il est faux : des pierres adverses sur ses diagonales coupent celles qui l’entourent.
truth-is_caught_yes = Elle est prise : aucune amie ne l’aide sur le chemin du bord.
truth-is_caught_no = Elle s’échappe : une amie l’attend sur le chemin du shicho.
truth-whose_black = Il est à Noir, comme le montre la carte.
truth-whose_white = Il est à Blanc, comme le montre la carte.
truth-is_alive_alive = Ce groupe est vivant : l’autre camp ne peut pas le capturer.
truth-is_alive_dead = Ce groupe est mort : il ne peut pas sortir et n’a pas la place de vivre où il est.
truth-who_leads_black = Noir a la plus grande part du goban.
truth-who_leads_white = Blanc a la plus grande part du goban.
truth-is_over_yes = C’est fini : toutes les frontières sont fermées, alors les deux camps passent.
truth-is_over_no = Ce n’est pas fini : le prochain qui joue peut encore gagner des points sur un cercle.
truth-move_value =
    { $count ->
        [one] Il vaut { $count } point : c’est la différence entre les deux résultats.
       *[other] Il vaut { $count } points : c’est la différence entre les deux résultats.
    }
truth-is_sente_yes =
    { $count ->
        [one] C’est sente : { $other } doit jouer le dernier coup ici, ou perdre au moins { $count } point de plus.
       *[other] C’est sente : { $other } doit jouer le dernier coup ici, ou perdre au moins { $count } points de plus.
    }
truth-is_sente_no = C’est gote : { $color } joue ici le dernier coup utile, et { $other } est ensuite libre de jouer ailleurs.
truth-order_moves = { $one } vaut { $big } points, { $two } en vaut { $middle } et { $three } en vaut { $small }. Les trois finissent en gote, donc le plus gros passe d’abord.
truth-count_region =
    { $count ->
        [one] La zone fait { $count } point.
       *[other] La zone fait { $count } points.
    }
truth-count_side =
    { $count ->
        [one] Noir a { $count } point de territoire.
       *[other] Noir a { $count } points de territoire.
    }
truth-count_lead_black = Noir mène de { $count }.
truth-count_lead_white = Blanc mène de { $count }.
truth-count_lead_even = Les deux camps en ont autant.

outcome_of_try-captured =
    { $count ->
        [one] Tu as capturé { $count } pierre.
       *[other] Tu as capturé { $count } pierres.
    }
outcome_of_try-lost =
    { $count ->
        [1] { $other } a capturé une de tes pierres.
       *[other] { $other } a capturé { $count } de tes pierres.
    }
outcome_of_try-liberties =
    { $count ->
        [1] Il reste une liberté : atari.
       *[other] Il reste { $count } libertés.
    }
outcome_of_try-escaped =
    { $count ->
        [one] Les pierres marquées sont sorties, avec { $count } liberté.
       *[other] Les pierres marquées sont sorties, avec { $count } libertés.
    }
outcome_of_try-two_eyes = Les pierres marquées ont deux yeux et vivent.
outcome_of_try-real_eyes =
    { $count ->
        [1] Le groupe marqué n’a qu’un vrai œil.
       *[other] Le groupe marqué a { $count } vrais yeux.
    }
outcome_of_try-dead =
    { $count ->
        [1] La pierre marquée ne peut ni fuir ni faire deux yeux : elle est morte.
       *[other] Les pierres marquées ne peuvent ni fuir ni faire deux yeux : elles sont mortes.
    }
outcome_of_try-safe =
    { $count ->
        [1] La pierre marquée ne peut plus être capturée.
       *[other] Les pierres marquées ne peuvent plus être capturées.
    }
outcome_of_try-ko = C’est un ko : celui qui le gagne décide du sort des pierres marquées.
outcome_of_try-joined = Les pierres marquées forment un seul groupe.
outcome_of_try-linked = Les pierres marquées ne peuvent plus être coupées.
outcome_of_try-cut = Les pierres marquées sont coupées.
outcome_of_try-no_atari = Aucune de tes pierres n’est en atari, il n’y a donc rien à reprendre.
outcome_of_try-enclosed =
    { $count ->
        [one] La frontière est fermée, et tu as { $count } point de plus.
       *[other] La frontière est fermée, et tu as { $count } points de plus.
    }
outcome_of_try-smaller =
    { $count ->
        [one] Cela entoure { $count } point, mais un autre coup en entoure { $best }.
       *[other] Cela entoure { $count } points, mais un autre coup en entoure { $best }.
    }
outcome_of_try-entered = { $other } est entré par le trou.
outcome_of_try-still_open = La frontière est encore ouverte.
outcome_of_try-passed = Quand les deux camps passent, on compte les points.
outcome_of_try-in_own_land = Ce point était déjà à toi, tu n’y gagnes rien. Appuie sur Passer.
outcome_of_try-in_other_land = C’est dans le territoire de { $other }, où une pierre seule meurt. Appuie sur Passer.
outcome_of_try-corner = Ce coin était vide, et maintenant il penche de ton côté.
outcome_of_try-too_low = Si près du bord, une pierre entoure trop peu. Essaie la troisième ou la quatrième ligne.
outcome_of_try-no_corner = Cela ne prend aucun coin. Joue sur la troisième ou la quatrième ligne à partir de deux bords.
outcome_of_try-corner_taken = Ce coin a déjà une pierre. Un coin vide est plus gros.
outcome_of_try-best = C’est bien le plus gros coup.
outcome_of_try-missed = { $label } était mieux, et maintenant { $other } l’a pris.
outcome_of_try-worse = { $label } était mieux : maintenant, { $other } y arrive le premier.

## The course. A lesson has a title, a text for its example (`_show`) and one for its exercise (`_ask`).

grid-pick = Choisir pour un recueil
grid-add = En mettre { $count } en recueil
grid-new = pas encore essayé
grid-solved = résolu
grid-missed = raté

workings-sizes =
    { $big ->
        [one] { $best } gagne environ { $big } point, et { $other } environ { $small }.
       *[other] { $best } gagne environ { $big } points, et { $other } environ { $small }.
    }
workings-totals = Noir a environ { $black } points en pierres et en territoire, et Blanc { $white }.
workings-black_land = Zones de Noir : { $sum }.
workings-white_land = Zones de Blanc : { $sum }.
workings-your_figure = Tu as dit { $count }.
workings-said_black = Tu as dit que Noir mène de { $count }.
workings-said_white = Tu as dit que Blanc mène de { $count }.
workings-said_even = Tu as dit qu’il y a égalité.

endgame-first = { $color } d’abord
endgame-points = Noir { $black }, Blanc { $white }
endgame-going_on = Cela ne perd rien. Continue.
endgame-lost =
    { $count ->
        [one] Cela perd { $count } point : { $point } était mieux.
       *[other] Cela perd { $count } points : { $point } était mieux.
    }
endgame-lost_by_playing =
    { $count ->
        [one] Cela perd { $count } point : il valait mieux passer.
       *[other] Cela perd { $count } points : il valait mieux passer.
    }
endgame-total =
    { $count ->
        [one] La partie est finie, et tu as perdu { $count } point en tout.
       *[other] La partie est finie, et tu as perdu { $count } points en tout.
    }
endgame-perfect = La partie est finie, et tu n’as pas perdu un seul point.

idea-snapback = C’est une prise en retour : on donne une pierre, et celles qui l’ont prise sont aussitôt capturées.
idea-under_the_stones = Quelques pierres sont sacrifiées, puis { $color } joue là où elles étaient. Cela s’appelle jouer sous les pierres.
idea-only_ko = On ne peut pas avoir mieux qu’un ko ici, et sans lui { $other } gagne tout de suite.
idea-closes_gap = C’était le seul trou par où { $other } pouvait entrer.
idea-sacrifice_to_kill = La première pierre est sacrifiée exprès : la capturer ne donne pas de deuxième œil à { $other }.
idea-false_eye = Le premier coup prend une diagonale d’un œil, et le rend ainsi faux.
idea-takes_vital_point = Le premier coup prend le point vital, où { $other } aurait joué pour vivre.
idea-narrows_eye_space = Le premier coup réduit l’espace vital de l’extérieur, jusqu’à ce qu’il soit trop petit pour deux yeux.
idea-shortage_of_liberties = Le premier coup laisse le groupe à court de libertés : il ne peut plus défendre ses yeux.
idea-placement = Le premier coup frappe dans l’espace vital, et il devient impossible d’y faire deux yeux.
idea-sacrifice_to_live = La première pierre est sacrifiée exprès, et le groupe y gagne ce qu’il lui faut pour vivre.
idea-makes_eye = Le premier coup assure un œil, et laisse assez de place pour vivre.
idea-keeps_vital_point = Le premier coup prend le point vital, où { $other } aurait joué pour tuer.
idea-widens_eye_space = Le premier coup tient la limite de l’espace vital, qui reste ainsi assez grand.
idea-joins = Le premier coup relie les pierres à leurs amies avant que { $other } ne passe entre elles.
idea-captures_attacker = Le premier coup capture une partie des pierres qui attaquent.
idea-counter_atari = Le premier coup met les attaquantes en atari, et gagne ainsi le temps nécessaire.
idea-last_liberty = Il ne leur restait qu’une liberté : on pouvait les prendre tout de suite.
idea-double_atari = Un seul coup met deux chaînes en atari, et { $other } ne peut en sauver qu’une.
idea-sacrifice_to_capture = La première pierre est sacrifiée exprès : la capturer laisse les pierres marquées à court de libertés.
idea-ladder = C’est un shicho : chaque coup fait atari, et les pierres n’ont jamais le temps de faire autre chose.
idea-cuts_off = Le premier coup coupe là où { $other } aurait connecté.
idea-drives_to_edge = L’atari pousse les pierres vers le bord, où elles ne peuvent pas gagner assez de libertés.
idea-atari_from_right_side = L’atari vient du côté par où les pierres se seraient échappées.
idea-quiet_move = Le premier coup n’ôte aucune liberté, mais ensuite les pierres ne peuvent plus en avoir assez.
idea-right_liberty = Le premier coup bouche la seule liberté qui compte, et les pierres ne peuvent plus en gagner.
idea-outside_liberties_first = On bouche d’abord une liberté extérieure, car boucher une liberté commune en coûte aussi une à { $color }.
idea-gains_liberties_in_race = Le premier coup donne des libertés aux pierres de { $color }, qui prend ainsi la tête de la course.
idea-sacrifice_to_escape = La première pierre est sacrifiée exprès, et cela libère les pierres marquées.
idea-extends = Le premier coup donne plus de libertés aux pierres, dans la seule direction ouverte.
idea-takes_attackers_point = Le premier coup prend le point d’où { $other } aurait attrapé les pierres.

choice-extends = { $label } prolonge tout droit une pierre que Blanc touche : elle gagne des libertés et va plus loin.
choice-head_of_two = { $label } fait hane à la tête de deux pierres : elles perdent une liberté et ne peuvent plus avancer.
choice-jumps_out = { $label } saute vers le centre, loin des pierres de Blanc, et reste difficile à couper.
choice-holds_centre = { $label } reste haut : il vise le territoire derrière lui et rayonne sur tout le goban.
choice-encloses = { $label } ferme le coin : deux pierres tiennent ce qu’une seule ne pouvait pas tenir.
choice-approaches = { $label } approche la pierre isolée de Blanc avant que Blanc ne ferme le coin.
choice-answers_approach = { $label } répond de l’autre côté, pour que la pierre de coin ne soit pas attaquée des deux côtés.
choice-makes_base = { $label } s’étend de deux espaces sur la troisième ligne. C’est une base, avec de la place pour des yeux.
choice-three_three = { $label } prend le 3-3 sous la pierre de Blanc au 4-4, là où il y a la place de vivre.
choice-pushes_in = { $label } pousse depuis le mur de Noir : la pierre ne risque rien, et le territoire de Blanc rétrécit.
choice-takes_base = { $label } prend le côté où la pierre isolée de Blanc ferait sa base.
choice-blocks_toward_friend = { $label } bloque de façon que le mur regarde la pierre de Noir sur le bord.
choice-keeps_away_from_wall = { $label } reste loin du mur de Noir, qui est assez fort tout seul.
choice-empty_triangle = { $label } fait un triangle vide : les pierres se gênent et ont peu de libertés pour leur nombre.
choice-too_low = { $label } est trop près du bord pour l’instant : une pierre y entoure peu.
choice-slow = { $label } ne fait que prolonger une pierre que Blanc ne touche pas, et c’est lent.
choice-touches_weak_stone = { $label } touche une pierre blanche isolée, qui se renforce en répondant.
choice-near_wall = { $label } est si près du mur de Noir qu’il n’apporte pas grand-chose.
choice-blocks_wrong_side = { $label } bloque de façon que le mur regarde un bord où Noir n’a aucune pierre pour en profiter.
choice-too_deep = { $label } s’enfonce parmi les pierres de Blanc, où il sera attaqué.
choice-leaves_point = { $label } joue ailleurs, et Blanc arrive le premier à l’endroit urgent.
choice-loses =
    { $count ->
        [one] Cela perd environ { $count } point.
       *[other] Cela perd environ { $count } points.
    }

real-title = Compter un vrai goban
real-help = Cadre tout le goban, d’en haut ou de ta place. Une capture d’écran ou le diagramme d’un livre marche aussi.
real-camera = Prendre une photo
real-choose = Choisir une image
real-drop = Tu peux aussi la déposer sur cette fenêtre, ou la coller.
real-paint = Poser les pierres à la main
real-private = L’image est lue sur cet appareil et n’est pas gardée.
real-board_label = Les pierres du vrai goban. Les flèches choisissent un point, et Entrée le change.
real-point = Colonne { $column }, rangée { $row } : { $stone }
real-empty = vide
real-change = Changer
real-turn = Tourner
real-corners = Coins
real-again = Refaire
real-stones = Pierres noires : { $black }, blanches : { $white }.
real-part = L’image ne montre qu’une partie du goban. Le reste est laissé vide.
real-no_liberties = Les pierres cerclées de rouge n’ont aucune liberté : il y a une erreur sur elles ou sur une voisine.
real-painting = Touche un point, ou fais glisser pour poser une rangée de pierres.
real-sure = Compare les pastilles aux pierres. Touche un point pour le changer.
real-unsure =
    { $count ->
        [1] Vérifie le point cerclé de bleu. Touche-le pour le changer.
       *[other] Vérifie les { $count } points cerclés de bleu. Touches-en un pour le changer.
    }
real-taken_by_black = Pierres capturées par Noir
real-taken_by_white = Pierres capturées par Blanc
real-count = Compter
real-unfinished = Jouer ou étudier
real-play_black = Continuer, à Noir de jouer
real-play_white = Continuer, à Blanc de jouer
real-study_black = Étudier, à Noir de jouer
real-study_white = Étudier, à Blanc de jouer
real-corner = Coin { $number }. Les flèches le déplacent.
real-drag = Fais glisser les quatre anneaux sur les coins de la grille, là où ses lignes extérieures se rejoignent.
real-no_grid = Dipan n’a pas trouvé de grille dans cette image. S’il y en a une, fais glisser les quatre anneaux sur ses coins.
real-lines = Lignes, si taille spéciale
real-read = Lire les pierres
real-land = Voir sur la photo

picture-unreadable = L’image est illisible : { $cause }.
picture-not_a_picture = Ce n’est pas une image JPEG, PNG ou WebP.
picture-heic = L’image est au format HEIC, que Dipan ne sait pas lire ici. Enregistre-la d’abord en JPEG.
picture-damaged = L’image est incomplète ou abîmée.
picture-too_large = L’image dépasse la limite de { $megapixels } mégapixels et { $mebibytes } Mio.

book-explore = Explorer le { $size }
book-explore_help = Les coups habituels des professionnels
book-explore_small_help = Les premiers coups des amateurs forts
book-area = Zone du goban
book-to_play = À { $color } de jouer.
book-last_move = Dernier coup : { $name }.
book-ends = Le répertoire d’ouvertures n’a pas de coup pour { $color } ici.
book-elsewhere = Dans { $percent } % des parties, { $color } joue ailleurs.
book-settled = Le coin est réglé : dans { $percent } % des parties, { $color } joue maintenant ailleurs.
book-land = Territoire ici, sur la carte : Noir { $black }, Blanc { $white }.
book-punished =
    { $points ->
        [one] Les joueurs kyu font cette erreur, qui perd environ { $points } point. { $color } répond en 1.
       *[other] Les joueurs kyu font cette erreur, qui perd environ { $points } points. { $color } répond en 1.
    }
book-mistakes = Erreurs des joueurs kyu
book-kyu_games =
    { $count ->
        [one] Vu dans { $count } partie de kyu
       *[other] Vu dans { $count } parties de kyu
    }
book-earlier = Avant 2017 : { $share }
book-loses =
    { $points ->
        [one] Perd environ { $points } point
       *[other] Perd environ { $points } points
    }
book-of_recent = Pourcentages sur les { $games } parties depuis 2017 où l’on a joué ici, tout de suite ou plus tard.
book-of_all = Pourcentages sur les { $games } parties où l’on a joué ici, tout de suite ou plus tard.
book-ignores_stones = Ces parties n’avaient pas les pierres plus éloignées.
book-keep = Garder à réviser
book-kept = Gardé à réviser
book-search = Voir dans mes parties
book-play_elsewhere = Ailleurs

book_area-whole_board = Tout le goban
book_area-upper_right = Haut droit
book_area-upper_left = Haut gauche
book_area-lower_left = Bas gauche
book_area-lower_right = Bas droit

drill-title = Révisions
drill-start = Lancer les révisions
drill-kept = Ta sélection
drill-name = { $name }.
drill-usual = Les joueurs forts choisissent ce coup dans { $percent } % des parties.
drill-seldom = Ce coup est dans le répertoire d’ouvertures, mais on le joue rarement.
drill-unsound =
    { $points ->
        [one] Ce coup a déjà été joué, mais il perd environ { $points } point.
       *[other] Ce coup a déjà été joué, mais il perd environ { $points } points.
    }
drill-kyu_mistake =
    { $points ->
        [one] Les joueurs kyu font cette erreur, qui perd environ { $points } point. Regarde comment { $other } répond.
       *[other] Les joueurs kyu font cette erreur, qui perd environ { $points } points. Regarde comment { $other } répond.
    }
drill-unknown = Les joueurs forts ne jouent presque jamais cela ici.
drill-as_kept = C’est le coup que tu as gardé.
drill-go_on = Continue.
drill-ends = La révision s’arrête ici.
drill-remote = C’est un coup plus éloigné, qui laisse ce coin tel quel.

pattern-title = Chercher un motif
pattern-board_label = Le motif. Les flèches déplacent un curseur, et Entrée utilise l’outil choisi.
pattern-mark = Cadre
pattern-anywhere = Même décalé
pattern-reading = Lecture de tes parties…
pattern-stopped = Tes parties n’ont pas encore toutes été lues.
pattern-no_games = Tu n’as pas encore de parties où chercher. Joues-en, ou importes-en dans Parties.
pattern-no_games_of_size = Aucune de tes parties n’est sur un goban { $size }.
pattern-not_found =
    { $count ->
        [1] Ta seule partie sur ce goban n’a jamais eu ce motif.
       *[other] Aucune de tes { $count } parties sur ce goban n’a eu ce motif.
    }
pattern-found = Parties avec ce motif : { $count } sur { $total }.
pattern-wins = Victoires : Noir { $black }, Blanc { $white }.
pattern-next = Joué ensuite, avec les couleurs affichées
pattern-played_by = Par Noir { $black }, par Blanc { $white }

move_name-three_three = Point 3-3
move_name-three_four = Point 3-4
move_name-three_five = Point 3-5
move_name-four_four = Point 4-4
move_name-four_five = Point 4-5
move_name-center_point = Point central
move_name-knights_approach = Approche en keima
move_name-high_approach = Approche haute
move_name-large_knights_approach = Approche en grand keima
move_name-two_space_high_approach = Approche haute à deux espaces
move_name-double_approach = Double approche
move_name-knights_enclosure = Shimari en keima
move_name-one_space_enclosure = Shimari à un espace
move_name-large_knights_enclosure = Shimari en grand keima
move_name-two_space_enclosure = Shimari à deux espaces
move_name-three_three_invasion = Invasion au 3-3
move_name-one_space_pincer = Pince à un espace
move_name-one_space_high_pincer = Pince haute à un espace
move_name-two_space_pincer = Pince à deux espaces
move_name-two_space_high_pincer = Pince haute à deux espaces
move_name-three_space_pincer = Pince à trois espaces
move_name-three_space_high_pincer = Pince haute à trois espaces
move_name-capture = Capture
move_name-atari = Atari
move_name-cut = Coupe
move_name-connection = Connexion
move_name-block = Blocage
move_name-hane = Hane
move_name-attachment = Contact
move_name-diagonal_attachment = Kosumi-tsuke
move_name-push = Poussée
move_name-stretch = Nobi
move_name-descent = Descente
move_name-tigers_mouth = Gueule du tigre
move_name-shoulder_hit = Coup à l’épaule
move_name-diagonal = Kosumi
move_name-one_space_jump = Tobi
move_name-two_space_jump = Saut de deux espaces
move_name-knights_move = Keima
move_name-large_knights_move = Grand keima
move_name-slide = Glissade
move_name-two_space_extension = Extension de deux espaces
move_name-three_space_extension = Extension de trois espaces
move_name-inside_approach = Approche au 3-4

desk-title = Bureau du prof
desk-help = Devoirs, parties des élèves et rangs du club
desk-new_homework = Nouveau devoir
desk-open_answers = Ouvrir des réponses…
desk-answered =
    { $answered ->
        [one] { $answered } sur { $given } a répondu
       *[other] { $answered } sur { $given } ont répondu
    }
desk-pupils = Élèves
desk-everyone = Tous
desk-add_pupils = Ajouter des élèves
desk-names = Leurs noms, un par ligne
desk-rank = Rang du club
desk-rank_help = Les parties entre élèves le font ensuite monter ou descendre.
desk-last_active = Activité
desk-active_on = Dernière activité le { $day }
desk-never_active = N’a pas encore commencé
desk-class_mistakes = Les erreurs de la classe
desk-class_mistakes_help = Un devoir tiré de leurs parties revues

homework-title = Devoirs
homework-name = Nom
homework-due = Pour le
homework-due_on = Pour le { $day }
homework-add = Ajouter
homework-add_items = Ajouter des leçons ou des problèmes
homework-rank = Pour le rang
homework-count = Nombre
homework-give = Donner le devoir
homework-give_more = Donner à d’autres élèves
homework-all_have_it = Tous les élèves l’ont déjà.
homework-export = Créer un fichier…
homework-print = Imprimer une page par élève…
homework-csv = Exporter le tableau en CSV…
homework-put_away = Ranger
homework-is_put_away = Rangé
homework-removed =
    { $count ->
        [1] Les réponses d’un élève retiré sont gardées
       *[other] Les réponses de { $count } élèves retirés sont gardées
    }
homework-hardest = Les plus ratés
homework-got_wrong =
    { $wrong ->
        [one] { $wrong } sur { $tried } l’a raté au premier essai
       *[other] { $wrong } sur { $tried } l’ont raté au premier essai
    }
homework-after_due = Après la date limite
homework-late = { $mark } (en retard)
homework-from_game = Tiré d’une partie
homework-drill = Révision d’ouverture
homework-answered = Réponse donnée : { $answer }.
homework-right_is = Bonne réponse : { $answer }.
homework-gave_up = L’élève a demandé la solution.
homework-start = Commencer
homework-done = C’était le dernier exercice de ton devoir.
homework-received = « { $name } » est en haut de l’écran Apprendre.
homework-hand_in = Rendre…
homework-hand_in_help = Cela enregistre un petit fichier avec ton nom et tes réponses. Envoie-le à ton prof.
homework-send_games = Parties à joindre

mark-right_at_once = Juste d’emblée
mark-right_later = Juste ensuite
mark-missed = Raté
mark-open = Pas fait

inbox-title = Ce qui est arrivé
inbox-new_answers = Nouvelles réponses : { $count }
inbox-nothing = Rien de nouveau.
inbox-removed = Cet élève a été retiré. Récupère-le dans Joueurs pour voir son travail.
inbox-unknown = « { $file } » vient d’un appareil qui n’a encore rien rendu ici. Dipan retiendra ta réponse.

club-play = Deux élèves jouent
club-type_result = Résultat sur un vrai goban
club-first = Élève
club-second = Contre
club-black = Prend Noir
club-winner = Vainqueur
club-help = Les couleurs et le handicap sont proposés d’après les rangs du club, que le résultat fait bouger.
club-start = Jouer
club-counted = Le résultat est pris en compte.

give-title = Donner des parties aux élèves
give-title_help = Tes parties importées qui portent leur nom
give-one = Donner à un élève…
give-help = Chaque élève en reçoit une copie dans Parties. Une partie entre deux élèves fait bouger leurs rangs du club.
give-nobody = Quelqu’un d’autre
give-none = Aucune nouvelle partie ne porte le nom d’un élève. Importe des parties dans Parties, ou donnes-en une depuis son menu.
give-done = Enregistré.

pin-title = Code PIN du prof
pin-label = PIN
pin-new = 4 à 8 chiffres
pin-help = Un code PIN évite qu’un enfant ouvre le bureau, ou retire un joueur ou un recueil, par accident. Ce n’est pas une sécurité : il suffit de savoir multiplier, ou d’ouvrir le dossier de Dipan, pour passer outre.
pin-is_set = Défini
pin-is_not_set = Non défini
pin-lock = Fermer à clé
pin-forgot = Code PIN oublié
pin-forgot_help = Fais ce calcul pour retirer le code PIN. Rien d’autre ne change.
pin-remove = Retirer le PIN
pin-removed = Le code PIN est retiré.

present-title = Projeter
present-forward = Suivant
present-skip = Sauter
present-reveal = Solution
present-pen = Stylo
present-arrow = Flèche
present-sweep = Effacer
present-solution = Solution, coup { $number } sur { $total }.

homework_fault-unreadable = Le fichier est illisible.
homework_fault-foreign = Ce n’est pas un fichier de devoir de Dipan.
homework_fault-damaged = Le fichier est abîmé ou incomplet.
homework_fault-too_new = Il vient d’un Dipan plus récent.
homework_fault-too_large = Il est trop gros pour Dipan.
homework_fault-is_answers = Il contient les réponses d’un élève. Ouvre-le dans le Bureau du prof.
homework_fault-is_set = C’est le devoir lui-même. L’élève doit choisir « Rendre » et envoyer le fichier obtenu.
homework_fault-unknown_set = Il répond à un devoir qui n’a pas été donné sur cet appareil.

look-land = Territoire
look-land_help = À qui est quoi, et les pierres en danger
look-simple = Simple
look-simple_help = Le territoire seul, pour débuter
look-teaching = Leçon
look-teaching_help = Aussi libertés, yeux et shichos
look-heat = Carte de chaleur
look-heat_help = À quel point chaque point est sûr
look-fair = Partie loyale
look-fair_help = Ni carte ni avance avant le compte

glossary-title = Les mots du go
glossary-liberty = Liberté
glossary-atari = Atari
glossary-eye = Œil
glossary-ko = Ko
glossary-cut = Coupe
glossary-vital_point = Point vital
glossary-ladder = Shicho
glossary-race = Course aux libertés
glossary-ko_threat = Menace de ko
glossary-base = Base
glossary-empty_triangle = Triangle vide
glossary-sente = Sente et gote
glossary-land = Territoire
glossary-dead = Pierres mortes
glossary-komi = Komi
glossary-handicap = Handicap
glossary-rank = Kyu et dan
glossary-seki = Seki
glossary-tesuji = Tesuji
glossary-joseki = Joseki

chapter-capturing = Capturer
chapter-territory = Le territoire, et finir une partie
chapter-connecting = Connecter et couper
chapter-life = Vie et mort
chapter-techniques = Techniques de capture
chapter-races = Courses aux libertés et ko
chapter-shape = La forme
chapter-opening = L’ouverture
chapter-invading = Envahir et réduire
chapter-endgame = Le yose, ou fin de partie
chapter-corner_shapes = Formes de coin classiques
chapter-tesuji = Tesuji
chapter-counting_races = Compter dans les courses
chapter-sente = Sente et gote
chapter-attack = Attaque et défense
chapter-thickness = Épaisseur et direction
chapter-judging = Estimer le score

lesson-liberties_title = Les libertés
lesson-liberties_show = Les pierres se posent sur les intersections. Les points vides à côté d’une pierre, le long des lignes, sont ses libertés : quatre au milieu, trois au bord, deux dans le coin.
lesson-liberties_ask = Tu joues Noir. La pierre de Blanc a quatre libertés, et les diagonales ne comptent pas. Ôte-lui-en une.
lesson-capture_title = Capturer
lesson-capture_show = Noir bouche la dernière liberté de la pierre de Blanc. Une pierre sans liberté est capturée et quitte le goban.
lesson-capture_ask = La pierre de Blanc n’a plus qu’une liberté. Bouche-la.
lesson-atari_title = L’atari
lesson-atari_show = Des pierres qui se touchent le long d’une ligne forment un groupe et partagent leurs libertés. Noir n’en laisse qu’une à ce groupe. C’est l’atari : une menace de capture.
lesson-atari_ask = Le groupe marqué a deux libertés. Ne lui en laisse qu’une.
lesson-escape_title = S’échapper
lesson-escape_show = La pierre de Noir est en atari, alors Noir lui en ajoute une. Ensemble, elles ont trois libertés. Capturer une pierre qui attaque peut aussi aider.
lesson-escape_ask = Ta pierre marquée est en atari. Fuis par sa dernière liberté.
lesson-suicide_title = Pas de suicide
lesson-suicide_show = Noir n’a pas le droit de jouer sur le cercle : la pierre n’aurait aucune liberté. Mais il peut jouer dans le groupe du bas, car ce coup capture d’abord.
lesson-suicide_ask = Essaie les deux coins du haut. Seul le coup qui capture est permis.
lesson-ko_title = Le ko
lesson-ko_show = Noir prend une pierre. Reprendre tout de suite pourrait durer sans fin, alors Blanc doit d’abord jouer ailleurs, et Noir bouche le trou. C’est un ko.
lesson-ko_ask = Capture la pierre marquée, et regarde ce que fait Blanc.
lesson-ko_next = Reprendre tout de suite pourrait durer sans fin, alors Blanc a dû jouer ailleurs. C’est un ko. Termine-le : mets ta nouvelle pierre à l’abri.
lesson-territory_title = Le territoire
lesson-territory_show = Le but est d’avoir la plus grande part du goban. Les points vides entourés par tes seules pierres sont ton territoire. Ici, Noir a les 14 points cerclés.
lesson-territory_ask = Dipan peint le territoire de Noir en sombre et celui de Blanc en clair. Ton mur a un trou : ferme-le.
lesson-border_title = Fermer la frontière
lesson-border_show = Le bord du goban est un mur gratuit, mais ton propre mur doit aller jusqu’à lui. Noir ferme le dernier point.
lesson-border_ask = Suis ton mur jusqu’au bord, et ferme-le sans céder de territoire.
lesson-dead_stones_title = Les pierres mortes
lesson-dead_stones_show = Les pierres marquées sont enfermées en territoire adverse, sans place pour vivre. Elles sont mortes : à la fin, on les retire sans avoir à les capturer.
lesson-dead_stones_ask = Regarde ce qui entoure la pierre marquée. Est-elle vivante ou morte ?
lesson-passing_title = Finir la partie
lesson-passing_show = Toutes les frontières sont fermées. Jouer chez toi ne gagne rien, et une pierre posée chez l’autre mourrait. Alors les deux camps passent, et la partie se termine.
lesson-passing_ask = Il n’y a plus rien à gagner ici. Appuie sur Passer.
lesson-counting_title = Qui a gagné ?
lesson-counting_show = Chaque camp compte ses pierres et son territoire : ici, Noir a 28 et Blanc 21. Dans une vraie partie, Blanc reçoit aussi le komi, quelques points parce qu’il joue en second.
lesson-counting_ask = Les deux murs ont sept pierres, alors compare les territoires. Qui en a le plus ?
lesson-connect_title = Connecter
lesson-connect_show = Un grand groupe est bien plus dur à capturer que deux petits. Noir relie ses pierres et sépare du même coup celles de Blanc.
lesson-connect_ask = Blanc veut passer entre tes pierres marquées. Relie-les.
lesson-cut_title = Couper
lesson-cut_show = Noir prend le point où Blanc connecterait. Blanc a maintenant deux groupes faibles à défendre.
lesson-cut_ask = Blanc veut relier les pierres marquées. Joue là avant lui.
lesson-links_title = Les liens sûrs
lesson-links_show = La diagonale et le nœud de bambou ont chacun deux façons de connecter. Quand Blanc en prend une, Noir prend l’autre.
lesson-links_ask = Blanc a pris un des deux passages de ta diagonale. Prends l’autre à temps.
lesson-cutting_stones_title = Les pierres de coupe
lesson-cutting_stones_show = La pierre marquée sépare les pierres de Noir. La capturer les relie toutes : elle vaut donc bien plus qu’un point.
lesson-cutting_stones_ask = Coupe les pierres marquées de leurs amies, et capture-les.
lesson-two_eyes_title = Deux yeux pour vivre
lesson-two_eyes_show = Un point entouré est un œil. Blanc ne peut jouer dans aucun de ces deux-là, puisque Noir a encore l’autre. Un groupe à deux yeux ne peut jamais être capturé.
lesson-two_eyes_ask = Ton groupe a un espace de trois points. Partage-le en deux yeux.
lesson-false_eye_title = Les faux yeux
lesson-false_eye_show = Noir prend la diagonale de l’œil de droite, et la pierre voisine est en atari. Blanc doit boucher cet œil ou perdre la pierre : c’est un faux œil.
lesson-false_eye_ask = Blanc semble avoir deux yeux. Rends-en un faux, par sa diagonale.
lesson-vital_point_title = Le point vital
lesson-vital_point_show = Blanc vivrait en jouant au milieu de ses trois points. Noir y joue avant lui : Blanc n’a qu’un œil, il est mort.
lesson-vital_point_ask = Où Blanc jouerait-il pour faire deux yeux ? Joue là toi-même.
lesson-eye_space_title = L’espace vital
lesson-eye_space_show = Quatre points alignés suffisent pour vivre, mais pas trois. Noir réduit d’abord l’espace de l’extérieur avec 1, puis frappe au milieu avec 3.
lesson-eye_space_ask = Réduis d’abord l’espace de Blanc, puis prends son point vital.
lesson-seki_title = Le seki
lesson-seki_show = Noir et les trois pierres blanches partagent les deux libertés cerclées. Celui qui en bouche une y perd, alors les deux camps les laissent, et vivent. C’est le seki.
lesson-seki_ask = Ton groupe marqué et son voisin blanc n’ont pas d’yeux et partagent deux libertés. Faut-il attaquer ? Sinon, joue ailleurs ou passe.
lesson-edge_title = Pousser vers le bord
lesson-edge_show = Une pierre au bord a moins de libertés. Noir fait atari depuis le centre : Blanc ne peut fuir que vers le bord, et il est pris.
lesson-edge_ask = Fais atari pour obliger Blanc à fuir vers le bord.
lesson-double_atari_title = Le double atari
lesson-double_atari_show = Un seul coup met les deux pierres marquées en atari. Blanc ne peut en sauver qu’une.
lesson-double_atari_ask = Trouve la liberté commune aux deux groupes marqués, puis captures-en un.
lesson-ladder_title = Le shicho
lesson-ladder_show = Noir fait atari encore et encore, toujours devant les pierres qui fuient en escalier. Elles n’ont jamais plus de deux libertés, et finissent contre le bord. C’est le shicho.
lesson-ladder_ask = Fais atari pour que Blanc, en fuyant, n’ait que deux libertés. Puis recommence.
lesson-ladder_breaker_title = Le briseur de shicho
lesson-ladder_breaker_show = Ce shicho bute sur une pierre blanche, qui donne plus de libertés à Blanc. Noir reste avec des pierres faibles. Lis un shicho jusqu’au bout avant de le lancer.
lesson-ladder_breaker_ask = Blanc fuit l’atari. Suis le zigzag des yeux : le shicho le rattrape-t-il ?
lesson-net_title = Le geta
lesson-net_show = Noir 1 ne touche pas la pierre, mais garde ses deux sorties, comme un filet : c’est le geta. Où que Blanc pousse, Noir bloque en faisant atari.
lesson-net_ask = Ici, un shicho buterait sur l’autre pierre de Blanc. Piège la pierre marquée sans la toucher.
lesson-snapback_title = La prise en retour
lesson-snapback_show = Noir offre une pierre. En la prenant, Blanc n’a plus qu’une liberté, et Noir reprend trois pierres. Ce n’est pas un ko, puisqu’il y en a plus d’une.
lesson-snapback_ask = Offre une pierre à Blanc pour en capturer davantage.
lesson-throw_in_title = Sacrifier dans l’œil
lesson-throw_in_show = Noir donne une pierre exprès. Blanc peut la capturer, mais le point où elle était n’est alors qu’un faux œil.
lesson-throw_in_ask = Sacrifie une pierre pour gâcher le deuxième œil de Blanc.
lesson-shortage_title = À court de libertés
lesson-shortage_show = Noir 1 fait atari. Blanc connecte, mais tout le groupe est alors en atari, et Noir 3 prend tout.
lesson-shortage_ask = Fais atari de façon que connecter n’aide pas Blanc.
lesson-race_title = La course aux libertés
lesson-race_show = Aucun des deux groupes ne peut fuir ni faire des yeux, alors chacun bouche les libertés de l’autre. S’ils en ont autant, celui qui commence gagne.
lesson-race_ask = Compte les libertés des deux groupes. Tu commences : ne gaspille aucun coup.
lesson-outside_first_title = D’abord les libertés extérieures
lesson-outside_first_show = La liberté cerclée est aux deux groupes : la boucher en coûte aussi une à Noir. Noir bouche d’abord la liberté extérieure de Blanc, et la liberté commune en dernier.
lesson-outside_first_ask = Gagne la course. Garde la liberté commune pour la fin.
lesson-ko_fight_title = La bataille de ko
lesson-ko_fight_show = Noir prend le ko. Blanc 2 est une menace de ko : un atari auquel Noir répond. Comme le goban a changé, Blanc peut maintenant reprendre.
lesson-ko_fight_ask = Tu ne peux pas gagner directement ici, mais un ko vaut mieux que rien. Fais dépendre d’un ko le sort des pierres marquées.
lesson-empty_triangle_title = Le triangle vide
lesson-empty_triangle_show = Trois pierres alignées ont huit libertés. Pliées autour du cercle vide, elles en ont sept et vont moins loin. C’est le triangle vide.
lesson-empty_triangle_ask = Une des lettres fait un triangle vide. Choisis celle qui va de l’avant.
lesson-head_of_two_title = La tête de deux pierres
lesson-head_of_two_show = Quand deux pierres en longent deux autres, contourne leur tête : c’est un hane. Blanc perd une liberté et ne peut plus avancer.
lesson-head_of_two_ask = Contourne la tête des deux pierres de Blanc, avant que Blanc ne t’en fasse autant.
lesson-jump_title = Sortir d’un saut
lesson-jump_show = Une pierre entre des ennemies a besoin d’une sortie. Le tobi, un saut d’un espace, va deux fois plus vite qu’un simple pas et reste difficile à couper.
lesson-jump_ask = Blanc est tout près d’une de tes pierres. Pars vers le centre, qui est libre.
lesson-small_board_title = L’ouverture en 9×9
lesson-small_board_show = Sur un petit goban, commence sur la troisième ligne ou plus au centre. Ces pierres visent le territoire derrière elles et s’entraident à travers le centre.
lesson-small_board_ask = Quel coup vise le plus de territoire ?
lesson-opening_title = Les coins d’abord
lesson-opening_show = Le territoire coûte moins cher dans un coin, où deux bords l’entourent pour toi. On joue donc d’abord les coins, puis les bords, et le centre en dernier.
lesson-opening_ask = Prends un coin vide, sur la troisième ou la quatrième ligne à partir des deux bords.
lesson-enclosure_title = Fermer et approcher
lesson-enclosure_show = Noir 1 et 3, séparés d’un keima (un saut de cavalier), ferment un coin : c’est un shimari. Noir 5 approche la pierre de Blanc pour l’empêcher d’en faire autant.
lesson-enclosure_ask = Trouve un coin qui n’a qu’une pierre, et joue là le premier.
lesson-base_title = Se faire une base
lesson-base_show = Quand Blanc s’approche avec 2, Noir s’étend de deux espaces sur la troisième ligne avec 3. Cela fait de la place pour deux yeux : une base.
lesson-base_ask = Blanc s’est approché de ta pierre sur le bord. Donne-lui une base.
lesson-corner_sequences_title = Les séquences de coin
lesson-corner_sequences_show = Un joseki est une séquence de coin équitable pour les deux camps. Blanc approche et glisse, Noir recule et garde le coin, puis Blanc se fait une base.
lesson-corner_sequences_ask = Blanc a approché ton coin. Réponds de l’autre côté.
lesson-three_three_title = L’invasion au 3-3
lesson-three_three_show = Une pierre au point 4-4 ne possède pas encore le coin. Noir peut vivre dessous en jouant au 3-3, tandis que Blanc obtient un mur à l’extérieur.
lesson-three_three_ask = Envahis le coin de Blanc, là où il reste de la place pour vivre.
lesson-reducing_title = Réduire
lesson-reducing_show = Une pierre seule au fond du territoire de Blanc mourrait. Noir pousse plutôt depuis son mur : cette pierre ne risque rien, et le territoire de Blanc rétrécit.
lesson-reducing_ask = Réduis le territoire de Blanc, mais garde le lien avec tes pierres.
lesson-bigger_move_title = Le plus gros coup
lesson-bigger_move_show = Il reste deux trous. Noir prend celui qui mène au cœur du territoire de Blanc, et laisse celui du bord, cerclé, qui vaut moins.
lesson-bigger_move_ask = Pour chaque lettre, imagine que Noir y joue, puis Blanc. Où la différence est-elle la plus grande ?
lesson-second_line_title = La deuxième ligne
lesson-second_line_show = Pour savoir ce que vaut un coup, imagine le résultat si Noir joue le premier, puis si c’est Blanc. La différence est sa valeur.
lesson-second_line_ask = Compte ici les points des deux camps après le coup de Noir, puis après celui de Blanc. Quelle est la différence ?
lesson-edge_hane_title = Les derniers points
lesson-edge_hane_show = Même la première ligne vaut des points. Noir fait hane par-dessous avec 1 et connecte avec 3, et Blanc doit reculer et réparer son mur.
lesson-edge_hane_ask = Même la première ligne vaut des points. Combien en rapporte le coup marqué ?
lesson-l_group_title = Le groupe en L
lesson-l_group_show = Ces quatre pierres forment le groupe en L. Il est mort même si Blanc joue le premier, comme ici : un groupe dans le coin a besoin de plus de place.
lesson-l_group_ask = Ce groupe a un peu plus de place. Réduis-le d’abord de l’extérieur.
lesson-six_in_corner_title = Six points dans le coin
lesson-six_in_corner_show = Un rectangle de six points vit sur le bord. Dans le coin, sans liberté extérieure, il meurt : après Noir 1, Blanc manque de libertés pour faire deux yeux.
lesson-six_in_corner_ask = Le groupe n’a aucune liberté extérieure. Trouve le point vital.
lesson-sacrifice_title = Donner une pierre
lesson-sacrifice_show = Un tesuji est le coup astucieux que demande une forme. Beaucoup commencent par un sacrifice : capturer la pierre coûte des libertés à Blanc.
lesson-sacrifice_ask = Un simple atari ne suffit pas. Cherche une pierre à donner.
lesson-quiet_move_title = Le coup tranquille
lesson-quiet_move_show = Souvent, boucher une liberté ne fait que pousser les pierres dehors. Noir 1 ne touche rien, et ferme d’abord la sortie.
lesson-quiet_move_ask = Où les pierres marquées veulent-elles aller ? Joue là avant d’attaquer.
lesson-race_order_title = Quelle liberté d’abord ?
lesson-race_order_show = Compte les libertés de chaque camp, et cherche celle qui pourrait en donner d’autres à Blanc. Noir bouche celle-là en premier.
lesson-race_order_ask = Tu arrives juste à temps, si tu commences par la bonne liberté.
lesson-race_gain_title = Gagner une liberté
lesson-race_gain_show = Quand tu es en retard dans une course, boucher des libertés te fait perdre. Noir 1 gagne d’abord des libertés, et n’attaque qu’ensuite.
lesson-race_gain_ask = Compte d’abord. Si tu es en retard, cherche un coup qui te donne plus de libertés.
lesson-sente_title = Sente et gote
lesson-sente_show = Un coup est sente si sa menace oblige à répondre : tu es alors libre de rejouer où tu veux. Si c’est toi qui joues le dernier coup utile, il est gote.
lesson-sente_ask = Lis l’échange jusqu’au bout. Qui joue le dernier coup utile ?
lesson-move_order_title = Le plus gros d’abord
lesson-move_order_show = Chaque coup marqué d’une lettre finit en gote, peu importe qui le joue. Ces coups se prennent à tour de rôle : trouve ce que vaut chacun et prends le plus gros.
lesson-move_order_ask = Calcule les deux résultats de chaque coup, puis range les coups dans l’ordre.
lesson-play_out_title = Un yose entier
lesson-play_out_show = Noir prend ce qu’il peut en sente, puis le plus gros gote. Dans une partie serrée, l’ordre décide du vainqueur.
lesson-play_out_ask = Trouve d’abord tous les endroits ouverts. Puis joue-les dans le meilleur ordre.
lesson-attack_title = Attaquer de loin
lesson-attack_show = Toucher une pierre faible l’aide à se renforcer. Noir garde ses distances et lui ôte sa base : Blanc doit fuir pendant que Noir gagne des points.
lesson-attack_ask = Blanc a une pierre isolée sur le bord. Prends l’endroit où elle ferait sa base.
lesson-urgent_title = L’urgent avant le gros
lesson-urgent_show = Une pierre sans base sera pourchassée, et cela coûte souvent plus que ne rapporte un gros point. Noir la stabilise d’abord.
lesson-urgent_ask = Une lettre est un gros coup, l’autre un coup urgent. Laquelle de tes pierres est faible ?
lesson-wall_title = Utiliser l’épaisseur
lesson-wall_show = Un mur solide s’appelle de l’épaisseur. Il n’a pas besoin d’aide, et une pierre à côté de lui gagne peu. Noir joue loin de lui.
lesson-wall_ask = Tu as un mur. Joue là où il n’agit pas déjà.
lesson-direction_title = La direction de jeu
lesson-direction_show = Blanc a envahi au 3-3. Noir bloque de façon que le mur regarde sa propre pierre, et les deux travaillent ensemble.
lesson-direction_ask = Les deux blocages font un mur. De quel côté doit-il regarder ?
lesson-count_region_title = Compter une zone
lesson-count_region_show = Compte une zone par rectangles, ou par paires de points, puis ajoute ce qui reste. Ici, on ne compte que le territoire, pas les prises.
lesson-count_region_ask = Compte la zone autour de la marque et écris ton nombre. Il est juste s’il ne s’écarte pas du vrai de plus d’un dixième.
lesson-count_lead_title = Compter l’écart
lesson-count_lead_show = Compte chaque zone une fois et retiens son nombre, puis fais le total de chaque camp. Si tu mènes, joue la sécurité ; sinon, prends des risques.
lesson-count_lead_ask = Additionne les zones de chaque camp, et donne la différence.
