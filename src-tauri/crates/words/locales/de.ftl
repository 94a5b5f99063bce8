## The language itself.

# The settings show this name in every language.
language-name = Deutsch
# A system whose language tag begins with one of these gets this file. The longer match wins.
language-system_tags = de
# With `yes`, a count under Chinese rules is given in stones (子), each worth two points. Otherwise `no`.
language-counts_in_stones = no

## The app's name and welcome, and its main screens.

app-name = Dipan
app-intro = Umschließe mehr Gebiet als dein Gegner. Nach jedem Zug zeigt das Brett, wem was gehört.
app-welcome = Willkommen bei Dipan
app-too_old = Die Webansicht dieses Geräts ist zu alt für Dipan. Aktualisiere das System oder, unter Android, „Android System WebView“ im App-Store. Deine Partien bleiben erhalten.

place-play = Spielen
place-learn = Lernen
place-games = Partien
place-me = Ich
place-settings = Optionen
place-back = Zurück

## Colours, parts of the board and ranks. Other messages take these as variables.

color-black = Schwarz
color-white = Weiß

zone-upper_left = oben links
zone-top = am oberen Rand
zone-upper_right = oben rechts
zone-left = am linken Rand
zone-center = in der Mitte
zone-right = am rechten Rand
zone-lower_left = unten links
zone-bottom = am unteren Rand
zone-lower_right = unten rechts

rank-kyu = { $number } Kyu
rank-dan = { $number } Dan
rank-short_kyu = { $number }k
rank-short_dan = { $number }d
rank-range = { $rank } ({ $weakest } bis { $strongest })

## The computer opponents, and what Owl says about its moves.

level-classic-easy = Klassisch leicht
level-classic-medium = Klassisch mittel
level-classic-hard = Klassisch schwer
level-max = Drache mit voller Kraft
level-with_rank = { $level } · etwa { $rank }

character-chick = Küken
character-rabbit = Hase
character-frog = Frosch
character-mouse = Maus
character-otter = Otter
character-fox = Fuchs
character-crane = Kranich
character-panda = Panda
character-tiger = Tiger
character-dragon = Drache
character-owl = Eule

about-chick = Kennt die Regeln seit heute früh und übersieht oft ein Atari.
about-rabbit = Hoppelt deinem letzten Stein hinterher, egal wohin.
about-frog = Schlägt für sein Leben gern und vergisst die eigenen Steine.
about-mouse = Baut kleine Häuser und lässt manchmal eine Tür offen.
about-otter = Stürzt sich aus Spaß in jeden Kampf, bereit oder nicht.
about-fox = Kennt ein paar Tricks und findet deine Schnittpunkte.
about-crane = Schaut vor jedem Schritt aufs ganze Brett.
about-panda = Ruhig, solide und kaum wegzuschieben.
about-tiger = Lässt du eine Gruppe schwach, springt er zu.
about-dragon = Spielt wie ein Dan: sieht das ganze Brett und irrt sich selten.
about-max = Liest weit voraus und schenkt dir nichts.
about-owl = Hält die Partie knapp und erklärt ihre Züge. Ohne Wertung.

remark-is_it_safe = Sind deine Steine { $zone } sicher?

## Setting up a game, and its clock.

home-here = Zu zweit an diesem Gerät
home-nearby = Freund in der Nähe
home-matched = Passend zu deiner Stufe
home-chosen = Deine Wahl
home-look = Ergebnis ansehen
home-teacher = Lehrpartie mit der Eule

experience-new = Noch nie gespielt
experience-new_help = Lerne es in zehn Minuten
experience-little = Ich kenne die Regeln
experience-little_help = Beginne mit einer leichten Partie
experience-ranked = Ich habe einen Rang
experience-ranked_help = Spiele in deiner Stärke

opponent-change = Gegner wechseln

setup-board = Brett
setup-opponent = Gegner
setup-friend = Freund
setup-same_screen = Zu zweit
setup-color = Du spielst
setup-more = Regeln, Vorgabe, Uhr, andere Größen
setup-columns = Spalten
setup-rows = Reihen
setup-rules = Regeln
setup-handicap = Vorgabe
setup-even = Keine
setup-no_komi = Ohne Komi
setup-stones = { $stones } Steine
setup-free_placement = Steine frei setzen
setup-start = Start
setup-demo = Beispielpartie ansehen
setup-matched = Passend zu mir
setup-matched_help = Der Gegner passt sich deinem Spiel an.
setup-chosen = Stufe wählen
setup-level = Stufe
setup-rank_remark = Die Ränge sind geschätzt, nach Partien von Menschen auf Go-Servern.
setup-without_transformer = Diesem Dipan fehlt das KataGo-Netzwerk. Darum sind diese Gegner vielleicht schwächer als ihr Rang.
setup-experience = Hast du schon einmal Go gespielt?
setup-rank = Dein Rang
setup-ask_experience = Neu wählen
setup-fairer_stones = Der Abstand ist groß. Fairer: Du spielst { $color }, bei { $stones } Steinen Vorgabe.
setup-fairer_no_komi = Der Abstand ist groß. Fairer: Du spielst { $color }, ohne Komi.
setup-use_fairer = So spielen
setup-other_opponents = Andere Gegner

terms-even = { $size } · { $rules } · Komi { $komi }
terms-handicap = { $size } · { $rules } · Komi { $komi } · Vorgabe { $stones }

rules-chinese = Chinesische Regeln
rules-japanese = Japanische Regeln
rules-korean = Koreanische Regeln
rules-aga = AGA, britisch, französisch
rules-new_zealand = Neuseeland-Regeln
rules-ing = Ing-Regeln
rules-tromp_taylor = Tromp-Taylor-Regeln
rules-custom = Regeln aus der Datei
rules-others = Andere Regeln…
rules-keep = Verwenden

seat-network = Netzwerk
seat-engine = GTP-Engine

clock-title = Uhr
clock-none = Keine
clock-absolute = Absolut
clock-fischer = Fischer
clock-byo_yomi = Byoyomi
clock-canadian = Kanadisch
clock-main = Grundzeit in Minuten
clock-increment = Bonussekunden pro Zug
clock-period = Sekunden pro Periode
clock-periods = Perioden
clock-moves = Züge pro Periode
clock-warning =
    { $seconds ->
        [one] Noch { $seconds } Sekunde
       *[other] Noch { $seconds } Sekunden
    }
clock-absolute_help = So viel Zeit hat jede Seite für die ganze Partie.
clock-fischer_help = Für jeden Zug bekommst du ein paar Sekunden dazu.
clock-byo_yomi_help = Nach der Grundzeit hast du für jeden Zug eine Periode. Brauchst du länger, ist eine Periode verbraucht.
clock-canadian_help = Nach der Grundzeit musst du in jeder Periode eine bestimmte Zahl von Zügen spielen.
clock-moves_left =
    { $count ->
        [one] für { $count } Zug
       *[other] für { $count } Züge
    }
clock-periods_left =
    { $count ->
        [one] letzte Periode
       *[other] { $count } Perioden
    }

## How the game on the board stands.

player-you = Du
player-prisoners = { $stones } gefangen
player-unnamed = Spieler 1
player-passed = Gepasst

status-label = Stand der Partie
status-move = Zug { $number }
status-no_moves = Noch kein Zug
status-to_move = { $color } am Zug
status-your_turn = Du bist dran
status-thinking = Denkt nach…
status-placing = Übrige Vorgabesteine: { $stones }
status-paused = Pause
status-counting = Auszählen
status-passed = { $color } hat gepasst
status-recorded = Notiert: { $outcome }
status-record_end = Ende des Kifus
status-studying = Du blätterst im Kifu
status-capture_goal = wer zuerst { $stones } schlägt

situation-lead = { $color } führt mit { $points }
situation-your_lead = Du führst mit { $points }
situation-even = Etwa gleich
situation-trend = { $color } gewinnt zu { $percent } %
situation-no_land = Noch kein Gebiet

breakdown-sure = Sicheres Gebiet
breakdown-loose = Lockeres Gebiet
breakdown-expected = Erwarteter Zuwachs
breakdown-captures = Gefangene, auch erwartete
breakdown-komi = Komi

change-gain =
    { $points ->
        [one] { $color } hat { $zone } etwa { $points } Punkt gewonnen.
       *[other] { $color } hat { $zone } etwa { $points } Punkte gewonnen.
    }
change-spread =
    { $points ->
        [one] { $color } hat etwa { $points } Punkt gewonnen.
       *[other] { $color } hat etwa { $points } Punkte gewonnen.
    }
change-none = Der letzte Zug hat den Vorsprung kaum verändert.

graph-label = Kurve des Vorsprungs nach jedem Zug

## The buttons and menus around the board.

controls-label = Spielsteuerung

action-pass = Passen
action-pass_as = { $color } passt
action-undo = Zurück
action-redo = Vor
action-count = Stand zählen
action-resign = Aufgeben
action-new = Neue Partie
action-restart = Neu starten
action-real_game = Richtige Partie spielen
action-again = Noch mal
action-pause = Pause
action-continue = Weiter
action-ask_to_count = Zählen anbieten
action-agree_to_count = Zustimmen
action-refuse_to_count = Fortsetzen
action-accept_count = Annehmen
action-resume_play = Fortsetzen
action-declare_no_result = Ohne Ergebnis beenden
action-open = Datei öffnen
action-export = SGF exportieren…
action-erase = Löschen
action-share = Teilen…
action-reset_settings = Optionen zurücksetzen
action-more = Mehr
action-study = Ansehen und ändern
action-return_to_game = Zur Partie
action-play_from_here = Ab hier spielen
action-hint = Tipp
action-review = Rückblick
action-take_back = Zurücknehmen
action-keep_move = So lassen
action-agree = Zustimmen
action-refuse = Ablehnen
action-rematch = Revanche
action-leave_room = Raum verlassen
action-use_suggested_marks = Dipans Marken
action-insist_on_count = Auf meine Art zählen
action-give_up_seat = Platz aufgeben
action-export_log = Protokoll speichern…
action-map = Karte
action-record_menu = Diese Partie
action-another_game = Andere Partie

view-reset = Zoom zurücksetzen
view-panel = Leiste ein- oder ausblenden
view-hide_panel = Leiste ausblenden
view-show_panel = Leiste einblenden

step-start = Anfang
step-back = Zurück
step-forward = Weiter
step-end = Ende
step-next_comment = Kommentar
step-main_line = Hauptlinie

entry-label = Punkt eingeben
entry-describe = Wem gehört was

## Questions to the user, and why a game is not rated.

prompt-paused = Die Partie ist angehalten.
prompt-counting = Steine mit Kreuz sind tot: Sie könnten nicht mehr entkommen. Tippe eine Gruppe an, wenn das nicht stimmt.
prompt-surveying = Tote Steine werden gesucht…
prompt-awaits_person = { $color } möchte die Partie beenden und jetzt zählen.
prompt-awaits_computer = Der Computer schaut sich das Brett an…
prompt-refused = Noch nicht: Die markierten Punkte könnten noch ändern, wer gewinnt.
prompt-cycle = Dieselbe Stellung ist wieder da.
prompt-next_level = Nächster Gegner: { $level }.
prompt-void = Du hattest Hilfe, darum ändert diese Partie deine Stufe nicht.
prompt-still_open = Noch nicht vorbei: Es gibt { $zone } noch etwas zu spielen.
prompt-unsettled = Die gepunkteten Stellen sind noch offen. Spiele weiter, um sie zu klären, oder nimm die Zählung an.
prompt-objection =
    { $points ->
        [one] Dieser Zug verliert etwa { $points } Punkt.
       *[other] Dieser Zug verliert etwa { $points } Punkte.
    }
prompt-disputed = Der Computer ist mit diesen Markierungen nicht einverstanden. Weiterspielen würde es klären.
prompt-side_line = Du spielst eine Variante. Die Partie selbst bleibt, wie sie war.

map-explained = Dunkles Gebiet gehört Schwarz, helles Weiß: je kräftiger die Farbe, desto sicherer. Wer am Ende mehr hat, gewinnt.
map-understood = Alles klar

void-undo = Ein Zug wurde zurückgenommen, darum ändert diese Partie deine Stufe nicht.
void-advice = Du hattest Tipps, darum ändert diese Partie deine Stufe nicht.
void-variation = Du hast eine Variante ausprobiert, darum ändert diese Partie deine Stufe nicht.
void-edit = Die Partie wurde bearbeitet, darum ändert sie deine Stufe nicht.
void-seats = Die Spieler wurden gewechselt, darum ändert diese Partie deine Stufe nicht.
void-marks = Der Computer war mit den toten Steinen nicht einverstanden, darum ändert diese Partie deine Stufe nicht.
void-counted_before = Diese Partie wurde schon gewertet, darum ändert sie deine Stufe nicht noch einmal.
void-no_moves = Du hast keinen Zug gespielt, darum ändert diese Partie deine Stufe nicht.

confirm-resign = Die Partie für { $color } aufgeben?
confirm-restart = Eine neue Partie mit derselben Auswahl beginnen? Diese hier bleibt gespeichert.
confirm-reset_settings = Alle Optionen auf den Standard zurücksetzen? Deine Partien bleiben, wie sie sind.
confirm-delete_moves = Diesen Zug und alle folgenden aus der Partie löschen?
confirm-give_up_seat = Deinen Platz aufgeben? Diese Partie kann dann im Raum nie mehr weitergehen. Sie bleibt unter „Partien“.
confirm-reset_level = Deine Stufe auf allen Brettgrößen vergessen und neu anfangen?
confirm-remove_player = { $name } entfernen? Rang, Fortschritt und Partien werden beiseitegelegt und lassen sich zurückholen.
confirm-undo_restore = Herausnehmen, was die letzte Wiederherstellung gebracht hat? Was du seitdem gespielt oder geändert hast, bleibt.
confirm-erase_mistake = Diesen Fehler für immer löschen? Er wird nicht mehr abgefragt. Die Partie bleibt, wie sie ist.
confirm-erase_trash = Alle deine gelöschten Partien für immer löschen? Das lässt sich nicht rückgängig machen.
confirm-erase_player = { $name } mit Rang, Fortschritt und Partien für immer löschen? Das lässt sich nicht rückgängig machen.
confirm-remove_book = „{ $name }“ entfernen? Die Datei bleibt im Datenordner.
confirm-type_name = Gib „{ $name }“ ein, um fortzufahren.
confirm-put_away_homework = „{ $name }“ weglegen? Deine Antworten bleiben. Öffnest du die Datei, ist alles wieder da.

dialog-cancel = Abbrechen
dialog-close = Schließen
dialog-open_title = Partie öffnen
dialog-export_title = Exportieren
dialog-network_title = Netzwerk wählen
dialog-katago_title = KataGo-Programm wählen
dialog-save = Speichern

## The count and the result.

outcome-points = { $color } gewinnt mit { $points }
outcome-resignation = { $color } gewinnt durch Aufgabe
outcome-time = { $color } gewinnt auf Zeit
outcome-forfeit = { $color } gewinnt kampflos
outcome-unknown = { $color } gewinnt
outcome-draw = Unentschieden
outcome-no_result = Kein Ergebnis
outcome-stones = { $color } gewinnt mit { $stones }

won-points = Du gewinnst mit { $points }!
won-stones = Du gewinnst mit { $stones }!
won-resignation = Du gewinnst durch Aufgabe!
won-time = Du gewinnst auf Zeit!
won-forfeit = Du gewinnst kampflos!
won-unknown = Du gewinnst!

result-review = Wendepunkt ansehen
result-same = Du bist weiterhin etwa { $rank }.
result-up = Neuer Rang: Du bist jetzt etwa { $rank }!
result-down = Du bist jetzt etwa { $rank }.
result-provisional = Dein Rang ist noch vorläufig. Nach ein paar Partien mehr steht er fest.

count-title = Zählung
count-settled = Sicher
count-expected = Erwartet
count-stones = Steine
count-territory = Gebiet
count-prisoners = Gefangen
count-dead = Tot
count-komi = Komi
count-handicap = Vorgabe
count-total = Summe
count-estimate = Schätzung
count-open = Noch offene Punkte (markiert): { $points }
count-squares = Quadrate zeigen, welche Steine und Punkte feststehen. Offen: { $points }
count-withheld = Dies ist eine faire Partie, darum bleibt die Zählung bis zum Ende verborgen.
count-in_stones = Schwarz { $black }, Komi { $komi }: { $result }
count-black_wins_stones = Schwarz gewinnt mit { $stones }
count-white_wins_stones = Weiß gewinnt mit { $stones }
count-line = { $term }: Schwarz { $black }, Weiß { $white }
count-hide = Zählung ausblenden
count-explain = Erklären
count-explain_next = Weiter
count-tap = Tippe eine Zahl an, und das Brett zeigt, was sie zählt.

explain-stones = Jeder lebende Stein auf dem Brett zählt einen Punkt.
explain-territory = Jeder Punkt, den eine Seite umschließt, zählt eins, auch unter einem toten Stein.
explain-prisoners = Jeder Stein, den eine Seite in der Partie geschlagen hat, zählt einen Punkt.
explain-dead = Tote Steine kommen am Ende vom Brett und zählen wie Gefangene.
explain-komi = Komi sind die Punkte, die Weiß bekommt, weil Schwarz anfängt.
explain-handicap = Auch die Vorgabesteine von Schwarz zählen, darum bekommt Weiß Punkte dafür zurück.
explain-total = Jede Seite rechnet ihre Zeile zusammen. Die höhere Summe gewinnt, und zwar um den Unterschied.
explain-settled = Diese Punkte können den Besitzer nicht mehr wechseln.
explain-expected = So viel vom Rest bekommt wohl jede Seite. Das kann sich noch ändern.
explain-estimate = Läuft die Partie wie erwartet, endet sie ungefähr so.

## Tooltips on the board, illegal moves, screen readers and keyboard shortcuts.

board-label = Go-Brett. Die Eingabetaste zeigt einen Cursor, die Pfeiltasten bewegen ihn, und die Eingabetaste spielt dort.

hover-owner = Gebiet von { $color }, Wert { $points }
hover-contested = Umkämpft
hover-leaning = Umkämpft, zurzeit { $points } für { $color }
hover-neutral = Neutral
hover-gap = Abstand { $gap }
hover-alive = Lebt
hover-in_danger = In Gefahr
hover-dead = Tot

illegal-off_board = Das liegt nicht auf dem Brett
illegal-occupied = Hier liegt schon ein Stein
illegal-suicide = Selbstmord: Der Stein hätte keine Freiheit
illegal-ko = Ko: Spiele erst woanders, bevor du zurückschlägst
illegal-repetition = Das würde eine frühere Stellung wiederholen

speech-black_stone = Schwarzer Stein
speech-white_stone = Weißer Stein
speech-empty = Leer
speech-liberties = Freiheiten: { $number }
speech-atari = { $color } steht auf { $point } im Atari
speech-dead = Tote Steine: { $points }
speech-holds = { $color } hat das Gebiet { $zones }.
speech-open = Offen ist es noch { $zones }.
speech-captured = Geschlagen: { $stones }
speech-estimate = Schätzung: { $lead }

keys-title = Tasten
keys-pause = Pause, weiter
keys-opponent = Zu zweit oder Computer
keys-cursor = Cursor bewegen
keys-play = Cursor zeigen, dort spielen
keys-close = Dialog schließen oder zurück
keys-study = Ansehen, zurück zur Partie
keys-paste = Partie einfügen
keys-everywhere = Überall
keys-at_the_board = Am Brett
keys-previous_mistake = Voriger Fehler
keys-next_mistake = Nächster Fehler

## Hints during a game.

hints-help = Jeder Zug zeigt, was er gegenüber dem besten verliert. Wähle einen, um zu sehen, wie es weitergeht.
hints-hide = Tipps ausblenden
hints-area = Schau in den Rahmen { $zone }.
hints-pass = Es gibt nichts mehr zu spielen. Du kannst passen.
hints-why = Warum dort?
hints-move = Zug zeigen
hints-no_reason = Dipan kennt keinen einfachen Grund. Seine Suche hält diesen Zug für den besten.

## Whether a group is alive and why, and what the solver finds in an exercise.

group-ask = Lebt sie?
group-try_to_kill = Versuche zu töten
group-try_to_save = Versuche zu retten
group-leave = Partie
group-unknown = Dipan ist nicht sicher. Dieser Kampf ist zu offen, um ihn auszulesen.
group-count_differs = Gezählt wird aber nach deinen Marken.
proved-alive = Die markierte Gruppe lebt.
proved-dead = Die markierte Gruppe ist tot.
proved-unsettled = Wer zuerst spielt, entscheidet.
proved-ko = Ihr Leben hängt von einem Ko ab.
proved-seki = Die markierte Gruppe lebt im Seki.
likely-alive = Die markierte Gruppe lebt wahrscheinlich.
likely-dead = Die markierte Gruppe ist wahrscheinlich tot.
likely-unsettled = Wahrscheinlich entscheidet, wer zuerst spielt.
likely-ko = Ihr Leben hängt wahrscheinlich von einem Ko ab.
likely-seki = Die markierte Gruppe lebt wahrscheinlich im Seki.
reason-two_eyes = Sie hat zwei Augen.
reason-room_for_eyes = Egal, wie sie angegriffen wird: Sie kann zwei Augen machen.
reason-not_shut_in = Sie ist nicht eingeschlossen und hat Platz für Augen oder zur Flucht.
reason-linked = Sie lässt sich nicht von den lebenden Steinen mit Quadrat abschneiden.
reason-cutting_point = Sie kann mit den lebenden Steinen mit Quadrat verbunden oder von ihnen abgeschnitten werden.
reason-cannot_be_captured = Dipan findet auf jeden Angriff eine Antwort.
reason-no_kill_found = Dipan hat keinen Weg gefunden, sie zu töten.
reason-shared_liberties = Keine Seite kann die andere schlagen, indem sie die gemeinsamen Freiheiten besetzt.
reason-race = Sie steckt in einem Semeai gegen die Steine mit Quadrat. Nach Freiheiten steht es für sie { $count } zu { $other }.
reason-caught =
    { $count ->
        [one] Sie hat eine Freiheit und kann nicht entkommen.
       *[other] Sie hat { $count } Freiheiten und kann nicht entkommen.
    }
reason-in_atari = Sie steht im Atari: Sie hat nur noch eine Freiheit.
reason-false_eye = Das durchgestrichene Auge ist unecht. Zwei echte Augen gelingen nicht.
reason-one_eye = Die Gruppe hat ein Auge und kann kein zweites machen.
reason-half_eye = Die Gruppe hat ein Auge, und das zweite ist noch nicht echt.
reason-big_eye = Ihr einziges großes Auge hat einen vitalen Punkt.
reason-no_room_for_eyes = Sie ist eingeschlossen und kann keine zwei Augen machen.
reason-outnumbered = Die Steine ringsum sind so stark, dass sie keine zwei Augen machen kann.
first_at-lives = Spielt { $color } auf { $point }, lebt die Gruppe.
first_at-seki = Spielt { $color } auf { $point }, gibt es ein Seki.
first_at-ko = Spielt { $color } auf { $point }, gibt es ein Ko.
first_at-dies = Spielt { $color } auf { $point }, stirbt die Gruppe.
first-lives = Spielt { $color } zuerst, lebt die Gruppe.
first-seki = Spielt { $color } zuerst, gibt es ein Seki.
first-ko = Spielt { $color } zuerst, gibt es ein Ko.
first-dies = Spielt { $color } zuerst, stirbt die Gruppe.
fate-lives = Bei bestem Spiel leben oder entkommen die markierten Steine.
fate-seki = Bei bestem Spiel leben die markierten Steine im Seki.
fate-ko = Bei bestem Spiel entscheidet ein Ko über die markierten Steine.
fate-dies = Bei bestem Spiel sterben die markierten Steine.
fate-unknown = Dipan weiß noch nicht, wie das ausgeht. Spiele weiter.
fate-not_proved = Dipan hat das nicht bewiesen.
practice-beside_file = Diese Zugfolge steht nicht in der Datei, darum hat Dipan sie selbst ausgelesen.
practice-unjudged = Das Buch nennt keine Lösung, und Dipan kann diesen Zug nicht auslesen. Er zählt weder als richtig noch als falsch.

## Browsing and editing a game record.

tab-record = Kifu
tab-review = Rückblick
tab-edit = Ändern
tab-analyse = Analyse
tab-openings = Eröffnung

go-start = Erster Zug
go-back = Voriger Zug
go-forward = Nächster Zug
go-end = Letzter Zug
go-autoplay = Abspielen
go-move = Zugnummer
go-previous_variation = Vorige Variante
go-next_variation = Nächste Variante
go-next_comment = Zum Kommentar
go-main_line = Von der Variante zurück zur Hauptlinie

reading-offer =
    { $count ->
        [one] Dieses Kifu hat { $count } Kommentar.
       *[other] Dieses Kifu hat { $count } Kommentare.
    }
reading-begin = Von vorn lesen
reading-game = In der Partie
reading-value = { $color } führt mit { $points }
reading-agreed = Nach den Markierungen der Spieler: { $outcome }

annotation-good_move = Guter Zug
annotation-very_good_move = Sehr guter Zug
annotation-bad_move = Schlechter Zug
annotation-very_bad_move = Sehr schlechter Zug
annotation-doubtful_move = Fraglicher Zug
annotation-interesting_move = Interessanter Zug
annotation-good_for_black = Gut für Schwarz
annotation-very_good_for_black = Sehr gut für Schwarz
annotation-good_for_white = Gut für Weiß
annotation-very_good_for_white = Sehr gut für Weiß
annotation-even = Ausgeglichen
annotation-unclear = Unklar
annotation-hotspot = Ein wichtiger Moment

guess-start = Raten
guess-where = Wo hat { $color } gespielt?
guess-score = { $right } von { $asked } beim ersten Versuch.
guess-near = Nah dran, aber nicht dort
guess-far = Schau woanders
guess-nothing = Danach wurde kein Stein gesetzt.

study-tree = Variantenbaum
study-comment = Kommentar
study-tools = Werkzeuge
study-to_move = Am Zug
study-undo = Rückgängig
study-redo = Wiederholen
study-promote = Als Hauptlinie
study-delete = Ab hier löschen
study-tabs = Ansicht

record-encoding = Textkodierung

tool_name-play = Zug
tool_name-black = Schwarz
tool_name-white = Weiß
tool_name-erase = Löschen
tool_name-correct = Versetzen
tool_name-circle = Kreis
tool_name-square = Quadrat
tool_name-triangle = Dreieck
tool_name-cross = Kreuz
tool_name-label = Text

tool-play = Züge spielen
tool-black = Schwarze Steine aufbauen
tool-white = Weiße Steine aufbauen
tool-erase = Markierung oder Stein löschen
tool-correct = Falsch gesetzten Stein versetzen
tool-correct_to = Wähle jetzt, wohin er gehört. Die späteren Züge bleiben.
tool-circle = Kreis
tool-square = Quadrat
tool-triangle = Dreieck
tool-cross = Kreuz
tool-label = Text

## Recording a game that is played on a real board.

recording-start = Partie mitschreiben
recording-resume = Weitere Züge mitschreiben oder korrigieren
recording-later = Namen und Regeln kannst du auch später angeben.
recording-help = Tippe jeden Stein ein, sobald er gesetzt wird. Züge bisher: { $number }
recording-take_back = Zug weg
recording-correct = Zug korrigieren
recording-finish = Fertig
recording-insert = Danach einfügen
recording-insert_help = Tippe dorthin, wo nach Zug { $number } gespielt wurde, oder auf einen Stein, um zu ihm zurückzugehen.
recording-move = Versetzen
recording-move_help = Tippe dorthin, wo Zug { $number } hingehört, oder auf einen Stein, um zu ihm zurückzugehen.
recording-remove = Entfernen
recording-go_on = Zum Ende
recording-illegal_move = Zug { $number } passt nicht mehr. { $reason }.
recording-terms = Regeln, Vorgabe, andere Größen

## Reviews and analysis.

review-running = Die Partie wird ausgewertet…
review-choose = Wähle einen Zug aus der Liste, um zu sehen, warum er Punkte gekostet hat.
review-none = Kein Zug fällt als sicherer Fehler auf.
review-loss =
    { $points ->
        [one] Zug { $number } von { $color } hat etwa { $points } Punkt gekostet.
       *[other] Zug { $number } von { $color } hat etwa { $points } Punkte gekostet.
    }
review-try_again = Noch mal
review-keep = Als Aufgabe merken
review-export = Rückblick exportieren…
review-offer = Ein Rückblick findet die teuersten Züge und zeigt, was besser war.
review-impossible = Hier gibt es nichts, was ein Rückblick beurteilen könnte.
review-you_played_like = Du hast etwa wie { $range } gespielt.
review-played_like = { $name } hat etwa wie { $range } gespielt.
review-by_own_network = Beurteilt von Dipans eigenem kleinen Netzwerk. Bei Spielern, die stärker als 5 Kyu sind, übersieht es viele Fehler.
review-by_katago = Beurteilt von einem KataGo-Netzwerk.
review-points =
    { $points ->
        [one] −{ $points } Punkt
       *[other] −{ $points } Punkte
    }
review-show_why = Warum?
review-learn = Daraus lernen
review-lesson = Lektion: { $title }
review-play_on = Vor diesem Zug weiterspielen
review-return = Zum Rückblick
review-good = Zug { $number } von { $color } war gut.
review-harmless = Zug { $number } von { $color } hat nichts gebracht, aber wenig gekostet.
review-look_back = Sieh dir die Stellung davor an.
review-whose = Wessen Züge soll Dipan auswerten?
review-other_side = Stattdessen { $color } auswerten
review-lessons = Lektionen
review-turned_here = Hier kippte die Partie
review-well_played = Gut gespielt
review-practise = Übe als Nächstes: { $title }
review-story = So lief die Partie
review-problems = Aufgaben: { $title }

line-played = Dieser Zug
line-without = Ohne ihn
line-played_told = So kann es nach dem Zug weitergehen.
line-without_told = Das könnte ohne den Zug passieren.
line-previous = Voriger Zug
line-next = Nächster Zug
line-better = Besser so
line-better_told = So wäre es nach dem besseren Zug weitergegangen.

batch-start = Alle Partien der Liste auswerten
batch-running = Partie { $number } von { $total } wird ausgewertet
batch-done =
    { $count ->
        [one] { $count } Partie ausgewertet
       *[other] { $count } Partien ausgewertet
    }
batch-skipped = { $count } ausgelassen: nicht beendet, zu groß oder schon ausgewertet
batch-stop = Stopp

analysis-thinking = { $analyst } denkt nach: bisher { $visits } Suchschritte.
analysis-complete = { $analyst } ist fertig, nach { $visits } Suchschritten.
analysis-visits =
    { $count ->
        [one] { $count } Schritt
       *[other] { $count } Schritte
    }
analysis-impossible = Nur Go-Partien auf Brettern mit bis zu 19 Linien lassen sich analysieren.
analysis-review = Fehler finden
analysis-mean_loss = Punktverlust pro Zug

analyst-built_in = Dipans Netzwerk
analyst-transformer = KataGos Netzwerk
analyst-network = Das Netzwerk { $name }
analyst-engine = Die Engine { $name }

phase-opening = Eröffnung
phase-middle = Mittelspiel
phase-endgame = Endspiel

## How a reviewed game went. `$own` is the side that the sentence is about, and `$other` its opponent.

story-close = Die Partie war bis zum letzten Zug knapp.
story-led = { $own } führte von Zug { $number } bis zum Ende.
story-turned = { $other } führte mit bis zu { $points } Punkten, aber ab Zug { $number } lag { $own } vorn.
story-slide = Von Zug { $number } bis { $last } verlor { $own } in kleinen Schritten { $points } Punkte.
story-good_move = Zug { $number } von { $own } war gut: { $points } Punkte besser als der verlockende Zug auf { $usual }.
story-left_book = Zug { $number } von { $own } wich von den üblichen Zügen ab, was etwa { $points } Punkte kostete. Starke Spieler wählen dort am häufigsten { $usual }.

## The title of each kind of mistake.

mistake-pass_too_soon = Zu früh gepasst
mistake-ladder_misread = Treppe falsch gelesen
mistake-self_atari = Ein Selbst-Atari
mistake-atari_ignored = Atari nicht beachtet
mistake-capture_missed = Schlagen verpasst
mistake-cut_overlooked = Schnitt übersehen
mistake-group_left_to_die = Gruppe sterben lassen
mistake-kill_missed = Töten verpasst
mistake-cut_missed = Schnitt verpasst
mistake-dead_group_fed = Tote Gruppe gefüttert
mistake-needless_capture = Tote Steine gejagt
mistake-inside_own_land = Ein Zug im eigenen Gebiet
mistake-first_line_early = Zu früh auf der ersten Linie
mistake-empty_atari = Ein Atari, das nichts bringt
mistake-weak_group_left = Gruppe in Gefahr gelassen
mistake-attack_missed = Angriff verpasst
mistake-border_left_open = Grenze offen gelassen
mistake-small_move = Ein kleiner Zug zu früh
mistake-wrong_atari = Atari von der falschen Seite
mistake-capture_overlooked = Steine fangen lassen
mistake-race_lost = Semeai verloren
mistake-ko_misplayed = Ko falsch gespielt
mistake-failed_attack = Ein Zug, der nicht klappt
mistake-needless_defence = Unnötig verteidigt
mistake-bad_shape = Schlechte Form
mistake-sente_missed = Vorhand verpasst
mistake-reduction_missed = Reduktion verpasst
mistake-big_point_missed = Großen Punkt verpasst
mistake-unexplained = Kein einfacher Grund

## The sentences of explanations, hints and Owl’s remarks. `$own` plays the move at `$point`, or owns
## the stones or the land there. `$zone` is one of the `zone-` messages. `Claim` in the crate `learn`
## says what `$count` and `$figure` are. Each sentence must stand on its own.

say-in_atari =
    { $count ->
        [one] Der markierte Stein von { $own } { $zone } steht im Atari.
       *[other] Die { $count } markierten Steine von { $own } { $zone } stehen im Atari.
    }
say-short_of_liberties =
    { $count ->
        [one] Der markierte Stein von { $own } { $zone } hat nur { $figure } Freiheiten.
       *[other] Die { $count } markierten Steine von { $own } { $zone } haben nur { $figure } Freiheiten.
    }
say-in_danger =
    { $count ->
        [one] Der markierte Stein von { $own } { $zone } droht gefangen zu werden.
       *[other] Die { $count } markierten Steine von { $own } { $zone } drohen gefangen zu werden.
    }
say-race = Die markierten Steine von { $own } { $zone } stecken in einem Semeai gegen die Steine von { $other }, die ein Quadrat tragen.
say-race_liberties =
    { $count ->
        [one] { $own } hat im Semeai { $count } Freiheit, { $other } hat { $figure }.
       *[other] { $own } hat im Semeai { $count } Freiheiten, { $other } hat { $figure }.
    }
say-one_eye = Die markierte Gruppe von { $own } { $zone } hat erst ein Auge, und es geht um ihr Leben.
say-needs_eyes = Die markierte Gruppe von { $own } { $zone } hat noch keine zwei Augen, und es geht um ihr Leben.
say-weak =
    { $count ->
        [one] Der markierte Stein von { $own } { $zone } ist schwach und leicht anzugreifen.
       *[other] Die { $count } markierten Steine von { $own } { $zone } sind schwach und leicht anzugreifen.
    }
say-weak_group = Die markierte Gruppe von { $own } { $zone } ist schwach: Sie hat noch keine zwei Augen.
say-unconnected =
    { $count ->
        [one] Der markierte Stein von { $own } { $zone } ist noch nicht mit der Gruppe verbunden, die Quadrate trägt.
       *[other] Die { $count } markierten Steine von { $own } { $zone } sind noch nicht mit der Gruppe verbunden, die Quadrate trägt.
    }
say-cutting_stones =
    { $count ->
        [one] Dieser Stein ist wichtig, denn er trennt die Steine von { $other }.
       *[other] Diese Steine sind wichtig, denn sie trennen die Steine von { $other }.
    }
say-cutting_point = { $own } hat { $zone } einen Schnittpunkt.
say-gap = Zwischen den Steinen von { $own } { $zone } ist eine Lücke.
say-ko = Es gibt { $zone } ein Ko.
say-open_border = Das Gebiet von { $own } { $zone } ist noch offen.
say-empty_corner = Die Ecke { $zone } ist noch leer, und in einer Ecke macht man am leichtesten Gebiet.
say-open_area = Es gibt { $zone } noch viel freien Raum, den beide Seiten gern hätten.
say-biggest_move = Der größte Zug auf dem Brett liegt { $zone }.
say-only_neutral_points = Es sind nur noch neutrale Punkte übrig. Nach diesen Regeln zählt jeder davon.
say-passes_too_soon = Zum Passen ist es noch zu früh.
say-runs_into_ladder = Dieser Zug flieht aus dem Atari, aber eine Treppe fängt die fliehenden Steine.
say-self_atari =
    { $count ->
        [one] Dieser Zug setzt den eigenen Stein ins Atari.
       *[other] Dieser Zug setzt { $count } eigene Steine von { $own } ins Atari.
    }
say-atari_from_wrong_side = Das ist das Atari von der falschen Seite: Nun kann { $other } auf { $point } spielen.
say-atari_answered = Dieser Zug ist ein Atari, aber { $other } antwortet einfach auf { $point }.
say-atari_answered_by_capture = Dieser Zug ist ein Atari, aber { $other } schlägt auf { $point } und befreit sich so.
say-atari_strengthens = Dieses Atari hilft nur { $other }: Nach { $point } haben die Steine { $figure } Freiheiten.
say-fills_own_liberty = Mit diesem Zug nimmt sich { $own } selbst eine Freiheit.
say-leaves_cut = Dieser Zug lässt einen Schnittpunkt zurück, und { $other } schneidet auf { $point }.
say-defence_falls_short =
    { $count ->
        [one] Dieser Zug ist nicht der richtige Weg, dem markierten Stein zu helfen.
       *[other] Dieser Zug ist nicht der richtige Weg, den markierten Steinen zu helfen.
    }
say-attack_falls_short =
    { $count ->
        [one] Dieser Zug ist nicht der richtige Weg, den markierten Stein anzugreifen.
       *[other] Dieser Zug ist nicht der richtige Weg, die markierten Steine anzugreifen.
    }
say-leaves_in_atari =
    { $count ->
        [one] Dieser Zug lässt den markierten Stein im Atari.
       *[other] Dieser Zug lässt die markierten Steine im Atari.
    }
say-misses_capture =
    { $count ->
        [one] Dieser Zug verpasst die Chance, den markierten Stein zu fangen.
       *[other] Dieser Zug verpasst die Chance, die markierten Steine zu fangen.
    }
say-does_not_kill = Dieser Zug tötet nichts: Die Steine von { $other } daneben leben wahrscheinlich.
say-attack_fails = Dieser Angriff klappt wahrscheinlich nicht: Die Steine von { $other } daneben überleben, und der neue Stein geht verloren.
say-stone_is_lost =
    { $count ->
        [one] Dieser Zug klappt nicht: Der Stein geht wahrscheinlich verloren.
       *[other] Dieser Zug klappt nicht: Der Stein und die mit ihm verbundenen gehen wahrscheinlich verloren.
    }
say-small_capture =
    { $count ->
        [one] Dieser Zug schlägt einen Stein, aber es gibt etwas Größeres.
       *[other] Dieser Zug schlägt { $count } Steine, aber es gibt etwas Größeres.
    }
say-small_rescue =
    { $count ->
        [one] Dieser Zug rettet einen Stein aus dem Atari, aber es gibt etwas Größeres.
       *[other] Dieser Zug rettet { $count } Steine aus dem Atari, aber es gibt etwas Größeres.
    }
say-feeds_dead_stones = Dieser Zug baut an Steine von { $own } an, die wahrscheinlich ohnehin verloren sind.
say-chases_dead_stones = Dieser Zug gilt Steinen von { $other }, die wahrscheinlich schon tot sind.
say-needless_answer = Der letzte Zug von { $other } brauchte wahrscheinlich keine Antwort, also verschenkt dieser Zug die Vorhand.
say-needless_defence = Dieser Zug schützt eine Stelle, die das wahrscheinlich noch nicht nötig hatte.
say-slow = Dieser Zug ist langsam: Die Steine daneben sind wahrscheinlich auch ohne ihn stark genug.
say-inside_own_land = Dieser Zug liegt in Gebiet, das wahrscheinlich schon { $own } gehört.
say-neutral_point = Dieser Zug besetzt einen neutralen Punkt und umschließt kein Gebiet.
say-empty_triangle = Dieser Zug macht ein leeres Dreieck, eine ungeschickte Form.
say-too_low = So früh in der Partie bringt ein Stein auf der ersten Linie fast kein Gebiet.
say-gote = Dieser Zug ist Nachhand: { $other } muss nicht antworten.
say-leaves_key_point = Dieser Zug überlässt { $other } den Schlüsselpunkt.
say-leaves_alone =
    { $count ->
        [one] Dieser Zug lässt den markierten Stein ohne Hilfe.
       *[other] Dieser Zug lässt die markierten Steine ohne Hilfe.
    }
say-lets_off =
    { $count ->
        [one] Dieser Zug lässt den markierten Stein davonkommen.
       *[other] Dieser Zug lässt die markierten Steine davonkommen.
    }
say-elsewhere = Dieser Zug wird woanders gespielt.
say-wrong_point = Dieser Zug liegt in der richtigen Gegend, aber nicht auf dem besten Punkt.
say-captures =
    { $count ->
        [one] Mit { $point } schlägt { $own } einen Stein.
       *[other] Mit { $point } schlägt { $own } { $count } Steine.
    }
say-atari =
    { $count ->
        [one] Mit { $point } setzt { $own } einen Stein ins Atari.
       *[other] Mit { $point } setzt { $own } { $count } Steine ins Atari.
    }
say-also_atari =
    { $count ->
        [one] { $point } setzt außerdem einen Stein ins Atari.
       *[other] { $point } setzt außerdem { $count } Steine ins Atari.
    }
say-ladder = { $own } beginnt mit { $point } eine Treppe.
say-sacrifices =
    { $count ->
        [one] { $own } opfert auf { $point } einen Stein und nimmt so einem Stein von { $other } eine Freiheit.
       *[other] { $own } opfert auf { $point } einen Stein und nimmt so { $count } Steinen von { $other } eine Freiheit.
    }
say-bends =
    { $count ->
        [one] { $own } biegt mit { $point } um einen Stein von { $other } herum und stoppt ihn.
       *[other] { $own } biegt mit { $point } um { $count } Steine von { $other } herum und stoppt sie.
    }
say-takes_liberty = { $own } nimmt { $other } mit { $point } eine Freiheit.
say-presses =
    { $count ->
        [one] { $own } lässt mit { $point } einem Stein von { $other } nur noch zwei Freiheiten.
       *[other] Mit { $point } lässt { $own } { $count } Steinen von { $other } nur noch zwei Freiheiten.
    }
say-separates = { $own } schiebt sich mit { $point } zwischen die Steine von { $other }.
say-surrounds =
    { $count ->
        [one] { $own } kreist mit { $point } den markierten Stein ein.
       *[other] { $own } kreist mit { $point } die markierten Steine ein.
    }
say-vital_point = { $own } besetzt mit { $point } den vitalen Punkt für die Augen.
say-narrows_eye_space = { $own } verkleinert mit { $point } den Augenraum.
say-cuts = { $own } schneidet auf { $point } zwischen den Steinen von { $other }.
say-takes_base = { $own } nimmt { $other } mit { $point } die Basis.
say-blocks_way_out = { $own } versperrt { $other } mit { $point } den Weg zur Mitte.
say-attacks =
    { $count ->
        [one] { $own } greift mit { $point } den markierten Stein an.
       *[other] { $own } greift mit { $point } die markierten Steine an.
    }
say-takes_ko = { $own } schlägt mit { $point } das Ko.
say-ends_ko = { $own } beendet mit { $point } das Ko.
say-ko_threat = { $own } spielt auf { $point } eine Ko-Drohung: Nach der Antwort darf { $own } das Ko zurückschlagen.
say-escapes =
    { $count ->
        [one] Mit { $point } rettet { $own } einen Stein aus dem Atari.
       *[other] Mit { $point } rettet { $own } { $count } Steine aus dem Atari.
    }
say-gains_liberties =
    { $count ->
        [one] { $own } bringt mit { $point } den markierten Stein auf { $figure } Freiheiten.
       *[other] { $own } bringt mit { $point } die markierten Steine auf { $figure } Freiheiten.
    }
say-connects = { $own } verbindet auf { $point }, damit { $other } dort nicht schneiden kann.
say-links =
    { $certainty ->
        [proved] { $own } verbindet mit { $point } die beiden Teile.
       *[likely] { $own } verbindet mit { $point } wahrscheinlich die beiden Teile.
    }
say-guards_cut =
    { $certainty ->
        [proved] { $own } verhindert mit { $point } den Schnitt.
       *[likely] { $own } verhindert mit { $point } wahrscheinlich den Schnitt.
    }
say-helps_to_link = { $own } spielt auf { $point }, damit die Steine von { $own } leichter zusammenfinden.
say-makes_eye = { $own } sichert mit { $point } ein Auge.
say-widens_eye_space = { $own } vergrößert mit { $point } den Augenraum.
say-makes_base = { $own } baut mit { $point } eine Basis am Rand.
say-runs_out = { $own } läuft mit { $point } hinaus zur Mitte.
say-defends =
    { $count ->
        [one] { $own } stärkt mit { $point } den markierten Stein.
       *[other] { $own } stärkt mit { $point } die markierten Steine.
    }
say-key_point = { $own } besetzt mit { $point } den Schlüsselpunkt, den beide Seiten wollen.
say-blocks = { $own } blockt mit { $point } den Vorstoß von { $other }.
say-guards_land = { $own } hält { $other } mit { $point } draußen.
say-breaks_in = { $own } dringt mit { $point } in das Gebiet von { $other } ein.
say-takes_corner = { $own } nimmt mit { $point } die Ecke.
say-takes_area = { $own } beansprucht mit { $point } diese Gegend.
say-plays_there_first = { $own } ist mit { $point } zuerst dort.
say-plays_elsewhere = Angenommen, { $own } spielt woanders.
say-sente = { $point } ist Vorhand: { $other } muss antworten, und { $own } hat wieder die freie Wahl.
say-threatens = Antwortet { $other } nicht, setzt { $own } auf { $point } nach.
say-leads_to_cut = Der Zug bereitet einen Schnitt auf { $point } vor.
say-leads_to_capture =
    { $count ->
        [one] Der Zug führt dazu, dass mit { $point } ein Stein geschlagen wird.
       *[other] Der Zug führt dazu, dass { $count } Steine mit { $point } geschlagen werden.
    }
say-gains =
    { $count ->
        [one] Verglichen mit Passen bringt { $point } etwa einen Punkt.
       *[other] Verglichen mit Passen bringt { $point } etwa { $count } Punkte.
    }
say-gains_more =
    { $count ->
        [0] Verglichen mit Passen bringt { $point } etwa { $figure } Punkte, der gespielte Zug fast nichts.
        [one] Verglichen mit Passen bringt { $point } etwa { $figure } Punkte, der gespielte Zug etwa einen.
       *[other] Verglichen mit Passen bringt { $point } etwa { $figure } Punkte, der gespielte Zug etwa { $count }.
    }
say-dies =
    { $certainty ->
        [proved] Die markierte Gruppe wird dann sterben.
       *[likely] Die markierte Gruppe wird dann wahrscheinlich sterben.
    }
say-lives =
    { $certainty ->
        [proved] Die markierte Gruppe wird dann leben.
       *[likely] Die markierte Gruppe wird dann wahrscheinlich leben.
    }
say-caught =
    { $certainty ->
        [proved]
            { $count ->
                [one] Der markierte Stein kann dann gefangen werden.
               *[other] Die markierten Steine können dann gefangen werden.
            }
       *[likely]
            { $count ->
                [one] Der markierte Stein kann dann wahrscheinlich gefangen werden.
               *[other] Die markierten Steine können dann wahrscheinlich gefangen werden.
            }
    }
say-gets_away =
    { $certainty ->
        [proved]
            { $count ->
                [one] Der markierte Stein ist dann sicher.
               *[other] Die markierten Steine sind dann sicher.
            }
       *[likely]
            { $count ->
                [one] Der markierte Stein ist dann wahrscheinlich sicher.
               *[other] Die markierten Steine sind dann wahrscheinlich sicher.
            }
    }
say-wins_race =
    { $certainty ->
        [proved] { $own } gewinnt dann das Semeai.
       *[likely] { $own } gewinnt dann wahrscheinlich das Semeai.
    }
say-ko_decides =
    { $certainty ->
        [proved] Dann entscheidet ein Ko, ob die markierten Steine leben.
       *[likely] Dann entscheidet wahrscheinlich ein Ko, ob die markierten Steine leben.
    }
say-cut_off =
    { $certainty ->
        [proved]
            { $count ->
                [one] Der markierte Stein ist dann abgeschnitten.
               *[other] Die markierten Steine sind dann abgeschnitten.
            }
       *[likely]
            { $count ->
                [one] Der markierte Stein ist dann wahrscheinlich abgeschnitten.
               *[other] Die markierten Steine sind dann wahrscheinlich abgeschnitten.
            }
    }
say-in_great_danger =
    { $count ->
        [one] Der markierte Stein ist dann in großer Gefahr.
       *[other] Die markierten Steine sind dann in großer Gefahr.
    }
say-much_safer =
    { $count ->
        [one] Der markierte Stein ist dann viel sicherer.
       *[other] Die markierten Steine sind dann viel sicherer.
    }
say-best_move = Das ist der beste Zug, den Dipan findet.
say-as_good_as_best = Dieser Zug ist etwa so gut wie der beste, { $point }.
say-right_to_pass = Dipan findet nichts, was hier mehr bringt als Passen.
say-without_it = Ohne diesen Zug würde { $other } zuerst dort spielen.
say-better = Besser ist { $point }.
say-better_to_pass = Passen wäre mindestens genauso gut.
say-no_reason = Dipan findet keinen einfachen Grund für den Verlust. Vergleiche die beiden Zugfolgen.
say-leaves_book = Der Zug weicht hier vom Üblichen ab: Starke Spieler wählen am häufigsten { $point }.

## What a word of Go means, for a player whose course has not reached it.

meaning-liberty = Eine Freiheit ist ein leerer Punkt direkt neben einem Stein. Steine ohne Freiheit werden geschlagen.
meaning-atari = Steine im Atari haben nur noch einen leeren Punkt neben sich. Dort kann der Gegner sie schlagen.
meaning-eye = Ein Auge ist ein kleiner Raum, den eine Gruppe umschließt. Eine Gruppe mit zwei Augen kann nie geschlagen werden.
meaning-ko = Im Ko könnten beide Seiten einen Stein immer hin und her schlagen. Darum muss man erst woanders spielen, bevor man zurückschlägt.
meaning-cut = Schneiden heißt, zwischen zwei Steine des Gegners zu spielen, damit sie sich nicht verbinden können.
meaning-vital_point = Der vitale Punkt entscheidet, ob eine Gruppe zwei Augen bekommt.
meaning-ladder = Eine Treppe ist eine Jagd, bei der jeder Zug ein Atari ist, bis die Steine geschlagen werden.
meaning-race = Ein Semeai ist ein Wettlauf: Zwei Gruppen umzingeln einander, und wem zuerst die Freiheiten ausgehen, der wird geschlagen.
meaning-ko_threat = Eine Ko-Drohung ist ein Zug, der beantwortet werden muss. Danach darf man das Ko zurückschlagen.
meaning-base = Eine Basis ist Platz am Rand, in dem Steine Augen machen können.
meaning-empty_triangle = Ein leeres Dreieck sind drei Steine, die als L um einen leeren Punkt liegen. Für ihre Zahl haben sie wenige Freiheiten.
meaning-sente = Ein Zug ist Vorhand (Sente), wenn der Gegner antworten muss, und Nachhand (Gote), wenn der Gegner danach woanders spielen kann.
meaning-land = Gebiet sind die leeren Punkte, die eine Seite umschlossen hat. Wer am Ende mehr hat, gewinnt.
meaning-dead = Steine sind tot, wenn sie dem Fangen nicht entgehen können. Am Ende werden sie ohne weitere Züge entfernt.
meaning-komi = Komi sind die Punkte, die Weiß bekommt, weil Schwarz beginnt.
meaning-handicap = Vorgabesteine werden vor der Partie für die schwächere Seite gesetzt, damit beide gewinnen können.
meaning-rank = Man beginnt bei etwa 30 Kyu, und die Zahl sinkt mit dem Können. Nach 1 Kyu kommen 1 Dan, 2 Dan und so weiter.
meaning-seki = Im Seki leben zwei Gruppen nebeneinander, weil gefangen wird, wer zuerst angreift.
meaning-tesuji = Ein Tesuji ist ein geschickter Zug, der das Beste aus einem örtlichen Kampf macht.
meaning-joseki = Ein Joseki ist eine bekannte Zugfolge in der Ecke, die für beide Seiten gerecht ist.

why-ask = Warum?
why-not_here = Warum nicht hier?
why-choose_point = Wähle einen leeren Punkt, und Dipan erklärt einen Zug dort.
why-try_another = Tippe einen anderen leeren Punkt an, um zu fragen, warum nicht dort.
why-red_area = Rot ist das Gebiet, das der Zug verschenkt hat.

## The list of saved games, importing and exporting.

games-collection = Weitere Partien in der Datei
games-search = Suchen
games-total =
    { $count ->
        [one] { $count } Partie
       *[other] { $count } Partien
    }
games-none = Jede Partie, die du spielst oder öffnest, wird hier aufbewahrt.
games-trash = Gelöschte Partien
games-export_all = Alle exportieren…
games-rename = Umbenennen
games-delete = Löschen
games-deleted = Die Partie liegt jetzt bei den gelöschten Partien.
games-restore = Zurückholen
games-unreadable = Diese Datei lässt sich nicht lesen.
games-unfinished = Nicht beendet, Zug { $number }
games-problem = Eine Aufgabe
games-first = Partie spielen
games-no_match = Keine Partie passt.
games-no_trash = Es wurde keine Partie gelöscht.
games-erase_trash = Alle für immer löschen…
games-against = Gegen { $name }
games-pair = { $black } und { $white }
games-more_about = Mehr: { $name }
games-won_points = Gewonnen mit { $points }
games-won_resignation = Durch Aufgabe gewonnen
games-won_time = Auf Zeit gewonnen
games-won_forfeit = Kampflos gewonnen
games-won_unknown = Gewonnen
games-lost_points = Verloren mit { $points }
games-lost_resignation = Aufgegeben
games-lost_time = Auf Zeit verloren
games-lost_forfeit = Kampflos verloren
games-lost_unknown = Verloren
games-reviewed = Ausgewertet
games-resignation = Aufgabe

filter-side = Brett
filter-result = Ergebnis
filter-opponent = Gegner
filter-won = Gewonnen
filter-lost = Verloren
filter-black_won = Sieg Schwarz
filter-white_won = Sieg Weiß
filter-unfinished = Offen
filter-computer = Computer
filter-person = Menschen
filter-more = Spieler und Datum
filter-player = Spieler
filter-player_help = Gibst du einen Spieler an, beziehen sich „Gewonnen“ und „Verloren“ auf ihn.
filter-from = Von
filter-until = Bis
filter-clear = Leeren
filter-apply = Anzeigen

import-files = Dateien importieren…
import-folder = Ordner importieren…
import-all = Alle importieren
import-begun = Die Partien werden importiert.
import-running = Import läuft: bisher { $count }
import-done =
    { $count ->
        [one] { $count } Partie importiert
       *[other] { $count } Partien importiert
    }
import-stopped =
    { $count ->
        [one] Nach { $count } Partie gestoppt
       *[other] Nach { $count } Partien gestoppt
    }
import-skipped = { $count } schon da
import-failed = { $count } nicht lesbar
import-details = Details
import-game_in = { $file }, Partie { $game }
import-more = Und noch { $count }
import-remarks = Importiert, mit Hinweisen
import-undecided =
    { $count ->
        [one] { $count } Datei wartet auf ihre Textkodierung
       *[other] { $count } Dateien warten auf ihre Textkodierung
    }
import-choose = Wählen
import-choose_help = Dipan musste raten, wie der Text in diesen Dateien gespeichert ist. Wähle bei jeder die Zeile, die du lesen kannst.
import-every_file = Alle Dateien
import-each_file = Jede wie unten

details-title = Angaben zur Partie
details-name = Name der Partie
details-black = Schwarz
details-black_rank = Rang von Schwarz
details-white = Weiß
details-white_rank = Rang von Weiß
details-event = Turnier
details-place = Ort
details-date = Datum
details-result = Ergebnis, z. B. B+3.5
details-choose = Wählen: { $what }

diagram-title = Diagramm
diagram-format = Format
diagram-with_map = Mit Karte (zum Drucken ausschalten)
diagram-range = Nummerieren bis Zug { $number }, ab Zug
diagram-no_numbers = Keine Nummern
diagram-export = Exportieren…

text-title = Kopieren und einfügen
text-help = Das ist die Partie als SGF. Kopiere sie oder füge an ihrer Stelle eine andere ein.
text-copy = SGF kopieren
text-open = Text öffnen
text-copied = Die Partie ist in der Zwischenablage.
text-pasted = Eingefügter Text
text-paste_help = Füge hier eine Partie als SGF ein.

## Playing a friend on the local network.

room-open = Raum öffnen
room-join = Raum betreten
room-name = Dein Name
room-undos = Rücknahmen je Seite
room-shows_map = Karte zeigen
room-join_help = Räume in deinem Netzwerk erscheinen hier mit ihrer Adresse. Wähle die vom Bildschirm deines Freundes oder gib sie ein.
room-address = Adresse
room-code = Code aus 6 Ziffern
room-enter = Betreten
room-connecting = Verbinde…
room-waiting = Dein Freund wählt im selben Netzwerk „Spielen“, „Freund in der Nähe“, „Raum betreten“ und gibt diesen Code ein.
room-no_network = Dieses Gerät ist in keinem Netzwerk.
room-lost = Die Verbindung ist weg. Die Uhren warten, und die Partie geht weiter, sobald sie wieder da ist.
room-unsaved = Dipan kann nicht speichern. Die Partie und die Uhren warten, bis es wieder geht.
room-gone = Diesen Raum gibt es nicht mehr. Die Partie bleibt unter „Partien“.
room-no_rematch = Die Verbindung ist weg, darum muss die Revanche warten.
room-asked = Warte auf die Antwort deines Freundes…
room-accepted = Dein Freund hat angenommen.
room-disputed = Setzt einer von euch die Partie noch einmal fort, gelten alle Steine als lebendig.
room-away = Du hast den Raum verlassen. Dein Platz bleibt frei, bis du weitermachst.
room-count_disputed = Dein Freund hat die toten Steine nicht anerkannt.
room-marks_changed = Dein Gegenüber hat die toten Steine geändert. Schau bitte noch einmal.

request-undo = Dein Freund möchte einen Zug zurücknehmen.
request-pause = Dein Freund bittet um eine Pause.
request-count = Dein Freund möchte die Partie beenden und jetzt zählen.
request-rematch = Dein Freund möchte eine Revanche.

departure-for_now = Dein Freund hat den Raum verlassen und kann wiederkommen. Die Uhren warten.
departure-for_good = Dein Freund hat den Raum verlassen und kommt nicht wieder.

refused-undo = Dein Freund lässt dich den Zug nicht zurücknehmen.
refused-pause = Dein Freund möchte keine Pause.
refused-count = Dein Freund möchte weiterspielen.
refused-rematch = Dein Freund möchte keine Revanche.

refusal-wrong_code = Dieser Code ist falsch.
refusal-locked = Für diesen Raum wurden zu viele falsche Codes eingegeben. Bitte deinen Freund, einen neuen zu öffnen.
refusal-seat_taken = Der Platz ist schon besetzt.
refusal-update_host = Das Dipan deines Freundes ist älter als deins und braucht ein Update.
refusal-update_guest = Dein Dipan ist älter als das deines Freundes und braucht ein Update.
refusal-unreachable = Unter dieser Adresse antwortet kein Raum. Sind beide Geräte im selben Netzwerk? Auch eine Firewall oder ein verweigerter Zugriff auf das lokale Netzwerk kann Dipan blockieren.

## The players of this device, their progress and backups.

me-rank = Rang
me-about = Etwa { $rank }
me-provisional = Vielleicht { $rank } (vorläufig)
me-rank_help = Die Ränge zählen von 30 Kyu abwärts bis 1 Kyu und dann ab 1 Dan aufwärts. Deiner ist geschätzt.
me-no_rank = Beende eine Partie, die zu deiner Stufe passt, dann erscheint hier dein Rang.
me-graph = Dein Rang, Partie für Partie
me-course = Kurs
me-recent = Letzte Ergebnisse
me-device = Auf diesem Gerät
me-played_like = Du spielst wie { $range }
me-judged_by =
    { $count ->
        [one] Nach den Zügen deiner letzten Partie beurteilt
       *[other] Nach den Zügen deiner letzten { $count } Partien beurteilt
    }
me-themes = Was dich am meisten kostet
me-theme_cost =
    { $count ->
        [one] { $points } Punkte in { $count } ausgewerteten Partie
       *[other] { $points } Punkte in { $count } ausgewerteten Partien
    }
me-solver = Du löst Aufgaben für { $rank }
me-solver_help = Jede erste Antwort verändert den Wert.
me-counting = Du verzählst dich um { $percent } %
me-counting_help = Der Schnitt deiner letzten fünf Zählungen und sein Verlauf

players-title = Spieler
players-help = Rang und Fortschritt von allen
players-add = Neuer Spieler
players-add_help = Jeder hat eigenen Rang, eigene Lektionen und Partien
players-switch = Wer spielt?
players-guest = Ein Gast
players-name = Name
players-own_name = Dein eigener Name, zum Unterscheiden
players-new_name = Name des neuen Spielers
players-play_as = Als { $name } spielen
players-remove = Entfernen
players-removed = Entfernte Spieler
players-is_removed = { $name } wurde entfernt.

backup-title = Sicherung
backup-help = Alles aufbewahren oder mitnehmen
backup-player = { $name } sichern…
backup-device = Alles sichern…
backup-with_removed = Alles sichern, auch entfernte Spieler…
backup-restore = Aus Sicherung wiederherstellen…
backup-choose = Sicherung wählen

restore-title = Das bringt diese Sicherung
restore-help = Nichts von hier geht verloren, und unter „Sicherung“ kannst du es rückgängig machen.
restore-who = Wer ist { $name }?
restore-new_player = Als neuen Spieler anlegen
restore-same_as = Dieselbe Person wie { $name } hier
restore-leave_out = Weglassen
restore-new_games = Neue Partien: { $count }
restore-updated_games = Ergänzte Partien: { $count }
restore-known_games = Schon vorhandene Partien: { $count }
restore-new_results = Neue gewertete Ergebnisse: { $count }
restore-new_practice = Neue Übungen: { $count }
restore-nothing = Es kommen weder Partien noch Fortschritt dazu.
restore-books = Neue oder geänderte Bücher: { $count }
restore-start = Einspielen
restore-done = Die Sicherung ist wiederhergestellt.
restore-undo = Letzte Wiederherstellung zurücknehmen
restore-undone = Die Wiederherstellung ist zurückgenommen.

restore-unreadable = Die Datei lässt sich nicht lesen.
restore-foreign = Das ist keine Sicherung von Dipan.
restore-damaged = Die Datei ist beschädigt oder unvollständig.
restore-too_new = Sie stammt von einem neueren Dipan.
restore-too_large = Sie ist zu groß für Dipan.

## Settings.

group-general = Allgemein
group-map = Karte
group-board = Auf und neben dem Brett
group-teaching = Lernhilfen
group-opponents = Stärkere Gegner

setting-theme = Design
setting-beginner_mode = Anfängermodus
setting-mask = Gebietskarte
setting-border = Grenze
setting-heat_map = Wärmebild
setting-coordinates = Koordinaten
setting-move_numbers = Zugnummern
setting-liberty_aids = Steine in Freiheitsnot
setting-situation_bar = Spielstandsleiste
setting-mask_opacity = Deckkraft der Karte
setting-border_width = Breite der Grenze
setting-language = Sprache
setting-system_language = Systemsprache
setting-sound = Ton
setting-confirm_moves = Züge bestätigen
setting-zoom_and_pan = Zoomen und schieben
setting-games_folder = Jede Partie wird in { $path } gespeichert
setting-reading_map = Leben und Tod auslesen
setting-fair_game = Faire Partie: Führung verbergen
setting-group_marks = Gruppen in Gefahr
setting-lead_graph = Vorsprungskurve
setting-change_line = Was der letzte Zug geändert hat
setting-liberty_counts = Zahl der Freiheiten
setting-group_numbers = Gruppenzahlen
setting-eye_marks = Echte ✓ und unechte ✗ Augen
setting-ladder_marks = Treppen: gefangen ✗, entkommt ↗
setting-teaching_threshold = Warnen bei Verlust über (Punkte)
setting-never = Nie
setting-always = Immer
setting-on_small_cells = Wenn eng
setting-explain_moves = Die Eule erklärt ihre Züge

theme-classic = Klassisch
theme-wood = Holz
theme-dark = Dunkel
theme-color_blind = Farbenblind

outside-network = Ein KataGo-Netzwerk
outside-network_help = Dipan führt es selbst aus. Netzwerke gibt es kostenlos auf katagotraining.org; für einen Laptop passt ein kleines wie b6c96 oder b10c128.
outside-choose = Datei wählen…
outside-loading = Lädt…
outside-forget = Entfernen
outside-engine = Ein anderes Go-Programm
outside-engine_help = Jede GTP-Engine, etwa GNU Go (gnu.org/software/gnugo) oder KataGo (github.com/lightvector/KataGo), das deine Grafikkarte nutzen kann.
outside-program = Programm
outside-arguments = Argumente, eins pro Zeile
outside-patience = Wartezeit in Sekunden
outside-katago = KataGo einrichten…
outside-test = Testen
outside-testing = Die Engine startet. Beim ersten Mal braucht KataGo vielleicht Minuten, um sich einzustellen; gib ihm mehr Wartezeit.
outside-works = { $name } ist gestartet und hat einen Zug gespielt.
outside-how_to_play = Du findest diesen Gegner dann bei einer neuen Partie unter „Stufe wählen“.

## Errors and notices.

problem-not_allowed_now = Das geht gerade nicht.
problem-move_limit = Eine Partie kann höchstens { $limit } Züge haben.
problem-bad_size = Ein Brett hat 2 bis 25 Linien pro Seite.
problem-bad_komi = Komi ist eine Zahl von −{ $limit } bis { $limit }.
problem-bad_handicap = Auf diesem Brett geht eine Vorgabe von höchstens { $most }.
problem-no_person_seated = Eine Seite muss ein Mensch spielen.
problem-bad_setting = Die Option „{ $key }“ kann diesen Wert nicht haben.
problem-cannot_open = „{ $file }“ ließ sich nicht öffnen. { $cause }
problem-cannot_export = „{ $file }“ ließ sich nicht schreiben: { $cause }
problem-unexpected = Etwas ist schiefgegangen: { $cause }
problem-cannot_load_network = „{ $file }“ ließ sich nicht laden. { $cause }
problem-transformer_unusable = { $cause } Dipans eigenes, schwächeres Netzwerk springt ein. Installiere Dipan neu, um das stärkere zurückzubekommen.
problem-board_too_large_for_network = Netzwerke, Rückblicke und Tipps gibt es für Bretter mit bis zu { $limit } Linien.
problem-engine_failed = { $cause }
problem-opponent_not_set_up = Dieser Gegner ist nicht eingerichtet.
problem-breaks_move = Dann wäre Zug { $number } nicht erlaubt. { $reason }.
problem-no_move_there = Dieser Stein stammt von keinem Zug.
problem-game_not_found = Die Partie „{ $file }“ ist nicht mehr da.
problem-game_unreadable = „{ $file }“ ist beschädigt oder stammt von einem neueren Dipan und bleibt unverändert.
problem-nothing_to_review = Es gibt noch keine Züge zum Auswerten.
problem-no_problems_in_file = „{ $file }“ enthält keine Aufgabe.
problem-bad_clock = Auf einer Uhr muss etwas Zeit sein.
problem-bad_date = „{ $text }“ ist kein Datum. Schreibe es so: 2024-05-31.
problem-ambiguous_date = In „{ $text }“ könnten beide Zahlen der Monat sein. Schreibe es so: 2024-05-31.
problem-bad_result = „{ $text }“ ist kein Ergebnis. Wähle eins oder schreibe es so: B+3.5.
problem-import_is_running = Ein Import läuft noch.
problem-export_is_running = Ein Export läuft noch.
problem-try_import = Enthält die Datei viele Partien, importiere sie unter „Partien“.
problem-cannot_listen = Der Raum ließ sich nicht öffnen: { $cause }
problem-marks_disputed = Der Computer ist mit diesen Markierungen nicht einverstanden.
problem-room_is_live = Das muss warten, bis die Partie im Raum vorbei ist.
problem-internal = In Dipan ist etwas schiefgegangen, aber es läuft weiter. Um es zu melden, wähle in den Optionen „Protokoll speichern…“.
problem-bad_player_name = Ein Name hat 1 bis { $limit } Zeichen.
problem-player_name_taken = Es gibt schon jemanden mit dem Namen { $name }.
problem-player_not_found = Diesen Spieler gibt es nicht mehr.
problem-last_player = Der einzige Spieler lässt sich nicht entfernen.
problem-too_many_players = Auf einem Gerät kann es höchstens { $limit } Spieler geben.
problem-cannot_restore = „{ $file }“ ließ sich nicht wiederherstellen. Nichts wurde geändert. { $cause }
problem-book_not_found = Dieses Buch ist nicht mehr da.
problem-book_too_large = Das ist zu viel für ein Buch. Es fasst bis zu { $limit } Aufgaben und 60 MB.
problem-sheet_too_long = Ein Blatt fasst höchstens { $limit } Aufgaben. Wähle einen Teil davon.
problem-too_many_diagrams = Diese Partie braucht mehr als { $limit } Diagramme, zu viele für ein Blatt. Lösche in einer Kopie einige Varianten.
problem-no_right_line = Spiele zuerst die Lösung und markiere sie mit „Richtig so“.
problem-not_a_letter = Wähle einen der Buchstaben.
problem-point_is_settled = Dieser Punkt ist schon entschieden. Spiele dort, wo die Grenze noch offen ist.
problem-cannot_scan = „{ $file }“ ließ sich nicht lesen. { $cause }
problem-bad_corners = Die Ringe liegen über Kreuz. Setze jeden auf die Ecke, die ihm am nächsten ist.
problem-stones_without_liberties = Einige Steine haben keine Freiheiten. Korrigiere sie zuerst.
problem-empty_pattern = Setze Steine aufs Brett und markiere den Teil, den du suchst. Darin muss mindestens ein Stein liegen.
problem-cannot_open_homework = „{ $file }“ ließ sich nicht öffnen. Nichts wurde geändert. { $cause }
problem-homework_not_found = Diese Hausaufgabe ist nicht mehr da.
problem-bad_homework = Eine Hausaufgabe hat 1 bis { $limit } Teile und muss in eine kleine Datei passen.
problem-too_much_to_hand_in = Das ist zu viel für eine Datei. Wähle weniger Partien, höchstens { $limit }.
problem-nobody_has_homework = Hier hat noch kein Schüler diese Hausaufgabe.
problem-no_class_mistakes = Kein Schüler hat eine ausgewertete Partie mit einem Fehler bekannter Art. Gib ihnen ihre Partien und werte diese unter „Partien“ aus.
problem-same_pupil_twice = Wähle zwei verschiedene Schüler.
problem-pin_needed = Dafür brauchst du die Lehrer-PIN.
problem-wrong_pin = Das ist nicht die PIN.
problem-bad_pin = Eine PIN hat 4 bis 8 Ziffern.

fault-folder_in_use = Es wird nichts gespeichert: Ein anderes Dipan benutzt { $path }. Schließe es oder exportiere diese Partie.
fault-cannot_write = Speichern in { $path } hat nicht geklappt: { $cause }. Dipan versucht es weiter; exportiere die Partie zur Sicherheit.

notice-save_damaged = Die Datei deiner letzten Partie ist beschädigt und ließ sich nicht öffnen. Sie liegt jetzt unter { $path }
notice-save_recovered = Die Datei deiner letzten Partie ist beschädigt. Diese Züge waren noch lesbar; die Datei liegt jetzt unter { $path }
notice-save_too_new = Deine letzte Partie wurde von einem neueren Dipan gespeichert. Sie liegt jetzt unter { $path }
notice-settings_damaged = Die Datei mit den Optionen ist beschädigt, darum gilt der Standard. Sie liegt jetzt unter { $path }
notice-settings_too_new = Die Optionen stammen von einem neueren Dipan, darum gilt der Standard. Sie liegen jetzt unter { $path }
notice-opened_with_warnings = „{ $file }“ ist geöffnet, mit diesen Hinweisen:
notice-working = Einen Moment…
notice-friend_waits = Dein Freund wartet auf dich.
notice-exported = Exportiert nach { $path }
notice-opponent_replaced = { $problem } Stattdessen spielt „Klassisch schwer“ weiter.
notice-progress_damaged = Die Datei mit deinem Fortschritt ist beschädigt. Alles Lesbare wird verwendet, und die alte Datei liegt jetzt unter { $path }
notice-progress_too_new = Deine Stufe wurde von einem neueren Dipan gespeichert und beginnt darum neu. Die Datei liegt jetzt unter { $path }
notice-games_differed = Deine Kopie der Partie wich von der des Gastgebers ab. Jetzt gilt seine; deine bleibt unter „Partien“.
notice-import_stopped = Der Import wurde gestoppt, weil der Spieler gewechselt hat. Importiere dieselben Dateien noch einmal, um den Rest zu holen.
notice-game_changed_elsewhere = Ein anderes Programm hat die Datei dieser Partie geändert. Beide Fassungen bleiben unter „Partien“.
notice-analyst_replaced = { $problem } Stattdessen analysiert ein Netzwerk.
notice-opened_own_copy = Du hast „{ $file }“ schon einmal geöffnet. Das ist deine Kopie mit deinen Änderungen.
notice-folder_was_deleted = Der Datenordner wurde gelöscht, während Dipan lief. Diese Partie, deine Stufe und deine Optionen sind neu gespeichert.
notice-variation_kept = Die Züge, die du ausprobiert hast, bleiben als Variante erhalten.
notice-players_damaged = Die Spielerliste ist beschädigt und wurde aus den Ordnern neu erstellt. Die alte liegt jetzt unter { $path }
notice-players_too_new = Die Spielerliste stammt von einem neueren Dipan. Sie liegt jetzt unter { $path }
notice-files_left_out =
    { $count ->
        [one] Insgesamt wurde { $count } Datei ohne Aufgabe ausgelassen.
       *[other] Insgesamt wurden { $count } Dateien ohne Aufgabe ausgelassen.
    }

## What is wrong with a game record, a network file or an external engine.

read-unreadable = Die Datei lässt sich nicht lesen: { $cause }
read-empty_file = Die Datei ist leer.
read-not_a_record = Das ist keine Partie im Format SGF, GIB, NGF oder UGF.
read-not_go = Das ist eine Partie eines anderen Spiels als Go (GM[{ $game }]).
read-unsupported_size = Die Brettgröße ist { $size }; Dipan spielt auf 2 bis 25 Linien.
read-file_too_large = Die Datei ist größer als die erlaubten { $mebibytes } MiB.
read-too_many_nodes = Die Datei hat mehr als die erlaubten { $limit } Knoten.
read-line_too_long = Eine Zugfolge ist länger als die erlaubten { $limit } Züge.

warning-guessed_encoding = Die Textkodierung ist geraten: { $encoding }.
warning-damaged_text = Zeile { $line }: Ein Teil des Textes ist kein gültiges { $encoding }.
warning-cut_off = Die Datei endet mitten in der Partie, nach Zug { $number }.
warning-stray_text = Zeile { $line }: Überzähliger Text wurde übersprungen.
warning-bad_value = { $property }[{ $value }] wurde nicht verstanden.
warning-interpreted = { $property }[{ $value }] wurde als { $meaning } gelesen.
warning-implied_handicap = Die { $stones } Vorgabesteine fehlen in der Datei und wurden auf die Sternpunkte gesetzt.
warning-nearest_rules = Dipan kennt die Regeln „{ $rules }“ nicht und hat die wahrscheinlichsten genommen.
warning-illegal_recorded_move = Zug { $number } ist nicht erlaubt. { $reason }.
warning-stray_bracket = Zeile { $line }: Ein ] ohne Backslash wurde als Teil des Textes gelesen.
warning-repeated = { $property } kommt mehrmals vor; { $property }[{ $value }] wurde übersprungen.
warning-illegal_variation_move = Zug { $number } einer Variante ist nicht erlaubt. { $reason }.
warning-too_many = Es gibt mehr Hinweise als diese { $limit }.

network-unreadable = Die Datei lässt sich nicht lesen: { $cause }.
network-foreign = Das ist kein KataGo-Netzwerk.
network-truncated = Die Datei ist unvollständig; lade sie noch einmal herunter.
network-damaged = Die Datei ist beschädigt ({ $detail }).
network-too_old = Version { $version } ist zu alt. Dipan kann die Versionen 8 bis 17 ausführen.
network-too_new = Version { $version } ist zu neu. Dipan kann die Versionen 8 bis 17 ausführen.
network-unsupported = Das Netzwerk nutzt eine Funktion, die Dipan fehlt ({ $feature }).
network-too_large = Entpackt ist es größer als die erlaubten { $mebibytes } MiB.
network-out_of_memory = Dafür reicht der Arbeitsspeicher nicht.
transformer-missing = Die Datei von KataGos Netzwerk fehlt oder lässt sich nicht lesen.
transformer-cut = Die Datei von KataGos Netzwerk ist unvollständig.
transformer-altered = Die Datei von KataGos Netzwerk wurde verändert.

engine-cannot_start = Die Engine „{ $program }“ ließ sich nicht starten: { $cause }.
engine-stopped = Die Engine läuft nicht mehr.
engine-silent = Die Engine hat nicht innerhalb von { $seconds } s geantwortet.
engine-garbled = Die Antwort der Engine ist kein GTP: { $text }.
engine-refused = Die Engine hat „{ $command }“ abgelehnt: { $text }.
engine-illegal_reply = Die Engine hat einen unerlaubten Zug gespielt: { $text }.
engine-complained = { $failure } Sie schrieb: { $text }

## Learning: the course, problems, problem books and printed sheets.

learn-lessons = Lektionen
learn-done = Fertig
learn-capture_go = Atari-Go
learn-capture_goal = Gefangene zum Sieg
learn-against_computer = Mit dem Computer
learn-against_friend = Mit einem Freund
learn-problems = Aufgaben
learn-grade = Stufe { $number }
learn-open_problems = Aufgabendatei öffnen…
learn-path = Dein Weg
learn-begin = Los
learn-lesson_of = Lektion { $number } von { $total }
learn-lessons_done = { $done } von { $total } Lektionen
learn-finished = Geschafft
learn-solved = { $done } von { $total } gelöst
learn-due =
    { $count ->
        [one] { $count } Aufgabe ist fällig
       *[other] { $count } Aufgaben sind fällig
    }
learn-capture_help = Wer zuerst schlägt, gewinnt. Gut für die erste Partie.
learn-today = Aufgaben für heute
learn-today_new = { $count } für { $rank }
learn-today_returning = { $count } zum Wiederholen
learn-today_own = { $count } aus deinen Partien
learn-today_done = Alles geschafft. Morgen gibt es neue.
learn-test = Kapiteltest
learn-test_help = Ein paar Übungen mit je einem Versuch
learn-placement = Einstufungstest
learn-placement_help = Du kennst die Regeln? Überspringe, was du kannst.
learn-skipped = Übersprungen: Das kannst du
learn-chapter_game = In einer Partie anwenden
learn-game_of_captures =
    { $count ->
        [one] { $size }, wer zuerst schlägt, gewinnt
       *[other] { $size }, wer zuerst { $count } Steine schlägt, gewinnt
    }
learn-game_of_land = { $size }, um Gebiet
learn-by_grade = Nach Rang
learn-by_theme = Nach Thema
learn-quizzes = Gebietsquiz
learn-ranks = { $weakest } bis { $strongest }
learn-counting = Zähle selbst
learn-go_on = Weiter im Kurs
learn-openings = Eröffnungen
learn-openings_help = Was starke Spieler in der Ecke tun

practice-problem = Aufgabe
practice-mistake = Aus deinen Partien
practice-erase_mistake = Diesen Fehler löschen…
practice-best = { $color } am Zug.
practice-better = { $color } am Zug. Hier hast du Punkte verloren: Finde einen besseren Zug.
practice-going_on = Gut. Weiter so.
practice-right = Richtig!
practice-wrong = Das klappt nicht. Auf dem Brett siehst du, warum.
practice-unexplained = Das klappt nicht.
practice-not_in_file = Dieser Zug steht nicht in der Datei und zählt darum als falsch.
practice-pass = Passen ist richtig.
practice-next = Weiter
practice-retry = Von vorn
practice-solution = Lösung
practice-not_yet = Noch nicht
practice-try_again = Noch mal
practice-skip = Auslassen
practice-loses =
    { $points ->
        [one] Das verliert gegenüber dem besten Zug etwa { $points } Punkt.
       *[other] Das verliert gegenüber dem besten Zug etwa { $points } Punkte.
    }
practice-as_in_game = Das ist der Zug aus der Partie. Suche einen anderen.
practice-your_turn = Du bist dran
practice-replay = Abspielen
practice-guessed = Die Datei sagt nicht klar, welche Zugfolge richtig ist, darum hat Dipan geraten.
practice-comes_back = Das war nicht dein erster Versuch, darum kommt diese Aufgabe wieder.
practice-lesson_done = Lektion geschafft!
practice-test_passed = Bestanden, mit { $count } von { $total }!
practice-test_failed = { $count } von { $total }. Mach die Lektionen noch einmal.
practice-placed = Beginne mit dem Kapitel „{ $title }“.
practice-today_done = Fertig für heute: { $count } von { $total }
practice-previous = Zurück
practice-figure = Punkte
practice-check = Prüfen
practice-placed_beyond = Du kannst schon den ganzen Kurs. Mach mit den Aufgaben für heute weiter.

topic-capture = Fangen
topic-escape = Fliehen
topic-double_atari = Doppel-Atari
topic-border = Grenze schließen
topic-connect = Verbinden
topic-cut = Schneiden
topic-ladder = Treppe
topic-net = Netz
topic-live = Leben
topic-kill = Töten
topic-snapback = Mausefalle
topic-throw_in = Einwurf
topic-race = Semeai
topic-ko = Ko
topic-whose = Wessen Punkt?
topic-alive = Lebendig oder tot?
topic-leader = Wer führt?
topic-gap = Wo ist es offen?
topic-bigger = Was ist größer?
topic-over = Ist es vorbei?
topic-tesuji = Tesuji
topic-count_region = Ein Gebiet
topic-count_side = Gebiet einer Seite
topic-count_lead = Der Vorsprung
topic-move_value = Was ist es wert?
topic-sente = Ist es Vorhand?
topic-move_order = Reihenfolge
topic-play_out = Zu Ende spielen

books-title = Deine Bücher
books-help = Öffne Aufgabendateien oder baue eigene Aufgaben
books-total =
    { $count ->
        [one] { $count } Buch
       *[other] { $count } Bücher
    }
books-empty = Eine Datei oder ein Ordner mit SGF-Aufgaben wird hier zum Buch. Jeder Spieler hat darin seinen eigenen Fortschritt.
books-open_folder = Ordner mit Aufgaben öffnen…
books-compose = Aufgabe bauen
books-compose_help = Baue die Steine auf, spiele eine Zugfolge zu Ende und markiere sie. Geh zurück, um eine weitere zu spielen.
books-right_line = Richtig so
books-wrong_line = Falsch so
books-add = In ein Buch
books-added = Die Aufgabe steht in „{ $name }“.
books-book = Buch
books-new = Ein neues Buch
books-name = Name
books-added_many =
    { $count ->
        [one] { $count } Aufgabe steht in „{ $name }“.
       *[other] { $count } Aufgaben stehen in „{ $name }“.
    }
books-make_problem = Zur Aufgabe machen

sheet-print = Drucken…
sheet-help = Ein PDF mit Lösungsseite
sheet-title = Ein Blatt zum Drucken
sheet-what = Was
sheet-game = Die Partie
sheet-first = Von Aufgabe
sheet-last = Bis Aufgabe
sheet-paper = Papier
sheet-save = Als PDF speichern…
sheet-answers = Lösungen
sheet-also = Auch richtig: { $point }
sheet-moves = Züge { $first }–{ $last }
sheet-variation = Variante bei Zug { $number }
sheet-subvariation = Variante bei Zug { $number } von ({ $parent })
sheet-continued = Fortsetzung
sheet-missing_letters = Keine Schrift auf diesem Gerät hat diese Zeichen, darum steht für jedes ein Kästchen:

## What an exercise asks, its answers, and what came of the pupil's move.

task-take_liberty =
    { $count ->
        [one] Nimm dem markierten Stein eine Freiheit.
       *[other] Nimm den markierten Steinen eine Freiheit.
    }
task-atari =
    { $count ->
        [one] Setze den markierten Stein ins Atari.
       *[other] Setze die markierten Steine ins Atari.
    }
task-capture_now =
    { $count ->
        [one] Schlage den markierten Stein.
       *[other] Schlage die markierten Steine.
    }
task-breathe =
    { $count ->
        [one] Rette den markierten Stein aus dem Atari.
       *[other] Rette die markierten Steine aus dem Atari.
    }
task-leave_no_atari = Lass keinen deiner Steine im Atari.
task-spoil_eye = Mach ein Auge der markierten Gruppe unecht.
task-keep_seki = Halte die markierten Steine am Leben. Du darfst passen.
task-enclose = { $color } am Zug. Schließe die Grenze und behalte so viel Gebiet wie möglich.
task-pass = Gibt es noch etwas zu holen? Wenn nicht, passe.
task-take_corner = Nimm eine leere Ecke.
task-capture =
    { $count ->
        [one] { $color } am Zug. Fange den markierten Stein.
       *[other] { $color } am Zug. Fange markierte Steine.
    }
task-save =
    { $count ->
        [one] { $color } am Zug. Rette den markierten Stein.
       *[other] { $color } am Zug. Rette die markierten Steine.
    }
task-kill = { $color } am Zug. Töte die markierte Gruppe.
task-live = { $color } am Zug. Bring die markierte Gruppe zum Leben.
task-ko = { $color } am Zug. Beginne ein Ko um die markierten Steine.
task-connect = { $color } am Zug. Verbinde die markierten Steine.
task-cut = { $color } am Zug. Schneide die markierten Steine auseinander.
task-choose = { $color } am Zug. Welcher Buchstabe ist am besten?
task-count_liberties =
    { $count ->
        [one] Wie viele Freiheiten hat der markierte Stein?
       *[other] Wie viele Freiheiten haben die markierten Steine?
    }
task-count_land = Wie viele leere Punkte umschließt { $color }?
task-may_play = Darf { $color } auf den markierten Punkt spielen?
task-is_real_eye = Ist der markierte Punkt ein echtes Auge?
task-is_caught = Der markierte Stein flieht aus dem Atari. Fängt ihn die Treppe?
task-whose = Zu wessen Gebiet gehört der markierte Punkt?
task-is_alive =
    { $count ->
        [one] Ist der markierte Stein lebendig oder tot?
       *[other] Sind die markierten Steine lebendig oder tot?
    }
task-who_leads = Wer hat mehr vom Brett, Steine und Gebiet zusammen?
task-is_over = Ist diese Partie vorbei, weil es nichts mehr zu holen gibt?
task-play_out = { $color } am Zug. Spiele die Partie zu Ende, ohne einen Punkt zu verlieren: { $other } macht keine Fehler.
task-move_value = Was ist der markierte Zug wert? Vergleiche: Einmal spielt { $color } dort zuerst, einmal { $other }.
task-is_sente = { $color } spielt auf den markierten Punkt. Ist das Vorhand, hat { $color } also danach wieder die freie Wahl?
task-order_moves = Ordne die drei Züge, den größten zuerst.
task-count_region = Wie viele Punkte hat das schwarze Gebiet um die Markierung? Ein Punkt unter einem toten Stein zählt eins.
task-count_side = Wie viele Punkte Gebiet hat Schwarz insgesamt? Ein Punkt unter einem toten Stein zählt eins.
task-count_lead = Wer hat mehr Gebiet, und um wie viele Punkte? Lass Komi und Gefangene weg: Ein Punkt unter einem toten Stein zählt eins. Bei Gleichstand gib 0 ein.
task-opening = { $color } am Zug. Spiele in dieser Ecke weiter wie starke Spieler.

answer-yes = Ja
answer-no = Nein
answer-black = Schwarz
answer-white = Weiß
answer-alive = Lebendig
answer-dead = Tot

truth-count_liberties =
    { $count ->
        [one] Es ist { $count } Freiheit.
       *[other] Es sind { $count } Freiheiten.
    }
truth-count_land =
    { $count ->
        [one] { $color } umschließt { $count } Punkt.
       *[other] { $color } umschließt { $count } Punkte.
    }
truth-may_play_yes = Das ist erlaubt: Der Stein schlägt und bekommt so Freiheiten.
truth-may_play_no = Das ist nicht erlaubt: Der Stein hätte keine Freiheit und schlägt nichts.
truth-is_real_eye_yes = Es ist echt: Die Steine ringsum lassen sich nicht trennen.
truth-is_real_eye_no = Es ist unecht: Gegnerische Steine auf seinen Diagonalen trennen die Steine ringsum.
truth-is_caught_yes = Er wird gefangen: Auf dem Weg zum Rand hilft ihm kein Freund.
truth-is_caught_no = Er entkommt: Auf dem Weg der Treppe wartet ein Freund.
truth-whose_black = Er gehört Schwarz, wie die Karte zeigt.
truth-whose_white = Er gehört Weiß, wie die Karte zeigt.
truth-is_alive_alive = Die Gruppe lebt: Die andere Seite kann sie nicht fangen.
truth-is_alive_dead = Die Gruppe ist tot: Sie kommt nicht heraus und hat dort keinen Platz zum Leben.
truth-who_leads_black = Schwarz hat mehr vom Brett.
truth-who_leads_white = Weiß hat mehr vom Brett.
truth-is_over_yes = Sie ist vorbei: Alle Grenzen sind zu, also passen beide Seiten.
truth-is_over_no = Sie ist nicht vorbei: Wer am Zug ist, kann bei einem Kreis noch Punkte holen.
truth-move_value =
    { $count ->
        [one] Er ist { $count } Punkt wert: Das ist der Unterschied zwischen den beiden Ergebnissen.
       *[other] Er ist { $count } Punkte wert: Das ist der Unterschied zwischen den beiden Ergebnissen.
    }
truth-is_sente_yes =
    { $count ->
        [one] Es ist Vorhand: { $other } muss hier den letzten Zug machen oder verliert mindestens { $count } Punkt mehr.
       *[other] Es ist Vorhand: { $other } muss hier den letzten Zug machen oder verliert mindestens { $count } Punkte mehr.
    }
truth-is_sente_no = Es ist Nachhand: { $color } macht hier den letzten wichtigen Zug, und { $other } kann dann woanders spielen.
truth-order_moves = { $one } bringt { $big } Punkte, { $two } bringt { $middle } und { $three } bringt { $small }. Alle drei enden in Nachhand, also kommt der größte zuerst.
truth-count_region =
    { $count ->
        [one] Das Gebiet hat { $count } Punkt.
       *[other] Das Gebiet hat { $count } Punkte.
    }
truth-count_side =
    { $count ->
        [one] Schwarz hat { $count } Punkt Gebiet.
       *[other] Schwarz hat { $count } Punkte Gebiet.
    }
truth-count_lead_black = Schwarz führt mit { $count }.
truth-count_lead_white = Weiß führt mit { $count }.
truth-count_lead_even = Beide Seiten haben gleich viel.

outcome_of_try-captured =
    { $count ->
        [one] Du hast einen Stein geschlagen.
       *[other] Du hast { $count } Steine geschlagen.
    }
outcome_of_try-lost =
    { $count ->
        [one] { $other } hat einen deiner Steine geschlagen.
       *[other] { $other } hat { $count } deiner Steine geschlagen.
    }
outcome_of_try-liberties =
    { $count ->
        [one] Es bleibt eine Freiheit: Atari.
       *[other] Es bleiben { $count } Freiheiten.
    }
outcome_of_try-escaped = Die markierten Steine sind entkommen, mit { $count } Freiheiten.
outcome_of_try-two_eyes = Die markierten Steine haben zwei Augen und leben.
outcome_of_try-real_eyes =
    { $count ->
        [one] Die markierte Gruppe hat nur ein echtes Auge.
       *[other] Die markierte Gruppe hat { $count } echte Augen.
    }
outcome_of_try-dead =
    { $count ->
        [one] Der markierte Stein kann weder fliehen noch zwei Augen machen: Er ist tot.
       *[other] Die markierten Steine können weder fliehen noch zwei Augen machen: Sie sind tot.
    }
outcome_of_try-safe =
    { $count ->
        [one] Der markierte Stein kann jetzt nicht mehr gefangen werden.
       *[other] Die markierten Steine können jetzt nicht mehr gefangen werden.
    }
outcome_of_try-ko = Es ist ein Ko: Wer es gewinnt, entscheidet über die markierten Steine.
outcome_of_try-joined = Die markierten Steine sind zu einer Gruppe verbunden.
outcome_of_try-linked = Die markierten Steine lassen sich jetzt nicht mehr trennen.
outcome_of_try-cut = Die markierten Steine sind getrennt.
outcome_of_try-no_atari = Keiner deiner Steine steht im Atari, also gibt es nichts zurückzuschlagen.
outcome_of_try-enclosed =
    { $count ->
        [one] Die Grenze ist zu, und dir gehört { $count } Punkt mehr.
       *[other] Die Grenze ist zu, und dir gehören { $count } Punkte mehr.
    }
outcome_of_try-smaller =
    { $count ->
        [one] Das umschließt { $count } Punkt, aber ein anderer Zug umschließt { $best }.
       *[other] Das umschließt { $count } Punkte, aber ein anderer Zug umschließt { $best }.
    }
outcome_of_try-entered = { $other } ist in die Lücke geschlüpft.
outcome_of_try-still_open = Die Grenze ist noch offen.
outcome_of_try-passed = Wenn beide Seiten passen, wird die Partie ausgezählt.
outcome_of_try-in_own_land = Dieser Punkt gehörte dir schon, das bringt also nichts. Drücke „Passen“.
outcome_of_try-in_other_land = Das liegt im Gebiet von { $other }, wo ein einzelner Stein stirbt. Drücke „Passen“.
outcome_of_try-corner = Diese Ecke war leer, und jetzt gehört sie eher dir.
outcome_of_try-too_low = So nah am Rand umschließt ein Stein zu wenig. Versuche die dritte oder vierte Linie.
outcome_of_try-no_corner = Das nimmt keine Ecke. Spiele von zwei Rändern aus auf der dritten oder vierten Linie.
outcome_of_try-corner_taken = In dieser Ecke liegt schon ein Stein. Eine leere ist größer.
outcome_of_try-best = Das ist der größere Zug.
outcome_of_try-missed = { $label } war besser, und jetzt hat { $other } dort gespielt.
outcome_of_try-worse = { $label } war besser: Jetzt ist { $other } zuerst dort.

## The course. A lesson has a title, a text for its example (`_show`) and one for its exercise (`_ask`).

grid-pick = Für ein Buch wählen
grid-add = { $count } in ein Buch
grid-new = noch nicht versucht
grid-solved = gelöst
grid-missed = nicht gelöst

workings-sizes =
    { $big ->
        [one] { $best } bringt etwa { $big } Punkt, { $other } etwa { $small }.
       *[other] { $best } bringt etwa { $big } Punkte, { $other } etwa { $small }.
    }
workings-totals = Schwarz hat mit Steinen und Gebiet etwa { $black } Punkte, Weiß { $white }.
workings-black_land = Gebiete von Schwarz: { $sum }.
workings-white_land = Gebiete von Weiß: { $sum }.
workings-your_figure = Deine Antwort: { $count }.
workings-said_black = Deine Antwort: Schwarz führt mit { $count }.
workings-said_white = Deine Antwort: Weiß führt mit { $count }.
workings-said_even = Deine Antwort: Es steht gleich.

endgame-first = { $color } zuerst
endgame-points = Schwarz { $black }, Weiß { $white }
endgame-going_on = Das verliert nichts. Weiter so.
endgame-lost =
    { $count ->
        [one] Das verliert { $count } Punkt: { $point } war besser.
       *[other] Das verliert { $count } Punkte: { $point } war besser.
    }
endgame-lost_by_playing =
    { $count ->
        [one] Das verliert { $count } Punkt: Passen war besser.
       *[other] Das verliert { $count } Punkte: Passen war besser.
    }
endgame-total =
    { $count ->
        [one] Die Partie ist vorbei, und du hast insgesamt { $count } Punkt verloren.
       *[other] Die Partie ist vorbei, und du hast insgesamt { $count } Punkte verloren.
    }
endgame-perfect = Die Partie ist vorbei, und du hast keinen Punkt verloren.

idea-snapback = Der Trick ist eine Mausefalle: Ein Stein wird geopfert, und die Steine, die ihn schlagen, werden sofort zurückgeschlagen.
idea-under_the_stones = Einige Steine werden geopfert, und { $color } spielt dann dort, wo sie lagen. Das nennt man „unter den Steinen spielen“.
idea-only_ko = Mehr als ein Ko ist hier nicht zu holen, und ohne dieses Ko gewinnt { $other } sofort.
idea-closes_gap = Das war die einzige Lücke, durch die { $other } hereinkommen konnte.
idea-sacrifice_to_kill = Der erste Stein wird mit Absicht eingeworfen: Ihn zu schlagen bringt { $other } kein zweites Auge.
idea-false_eye = Der erste Zug besetzt eine Diagonale eines Auges und macht es so unecht.
idea-takes_vital_point = Der erste Zug besetzt den vitalen Punkt, den { $other } zum Leben gebraucht hätte.
idea-narrows_eye_space = Der erste Zug verkleinert den Augenraum von außen, bis er für zwei Augen zu klein ist.
idea-shortage_of_liberties = Der erste Zug bringt die Gruppe in Freiheitsnot, sodass sie ihre Augen nicht verteidigen kann.
idea-placement = Der erste Zug trifft ins Innere des Augenraums, und danach sind keine zwei Augen mehr möglich.
idea-sacrifice_to_live = Der erste Stein wird mit Absicht geopfert. Dafür bekommt die Gruppe, was sie zum Leben braucht.
idea-makes_eye = Der erste Zug macht ein sicheres Auge, und der Rest reicht zum Leben.
idea-keeps_vital_point = Der erste Zug besetzt den vitalen Punkt, auf dem { $other } die Gruppe getötet hätte.
idea-widens_eye_space = Der erste Zug hält den Rand des Augenraums, sodass er groß genug bleibt.
idea-joins = Der erste Zug verbindet die Steine mit ihren Freunden, bevor { $other } dazwischenkommt.
idea-captures_attacker = Der erste Zug schlägt einen Teil der Angreifer.
idea-counter_atari = Der erste Zug setzt die Angreifer ins Atari und gewinnt so die nötige Zeit.
idea-last_liberty = Die Steine hatten nur noch eine Freiheit und ließen sich sofort schlagen.
idea-double_atari = Ein Zug setzt zwei Ketten ins Atari, und { $other } kann nur eine retten.
idea-sacrifice_to_capture = Der erste Stein wird mit Absicht geopfert: Ihn zu schlagen bringt die markierten Steine in Freiheitsnot.
idea-ladder = Es ist eine Treppe: Jeder Zug ist Atari, also haben die Steine nie Zeit für etwas anderes.
idea-cuts_off = Der erste Zug schneidet dort, wo { $other } verbunden hätte.
idea-drives_to_edge = Das Atari treibt die Steine zum Rand, wo sie nicht genug Freiheiten bekommen.
idea-atari_from_right_side = Das Atari kommt von der Seite, zu der die Steine entkommen wären.
idea-quiet_move = Der erste Zug nimmt keine Freiheit, aber danach bekommen die Steine nicht mehr genug davon.
idea-right_liberty = Der erste Zug besetzt die eine Freiheit, auf die es ankommt. So können die Steine keine dazugewinnen.
idea-outside_liberties_first = Zuerst wird eine Außenfreiheit besetzt, denn eine gemeinsame kostet auch { $color } eine Freiheit.
idea-gains_liberties_in_race = Der erste Zug gewinnt Freiheiten für die Steine von { $color } und bringt sie im Semeai nach vorn.
idea-sacrifice_to_escape = Der erste Stein wird mit Absicht geopfert, und das befreit die markierten Steine.
idea-extends = Der erste Zug gibt den Steinen mehr Freiheiten, in der einzigen offenen Richtung.
idea-takes_attackers_point = Der erste Zug besetzt den Punkt, von dem aus { $other } die Steine gefangen hätte.

choice-extends = { $label } streckt gerade von einem Stein, den Weiß berührt: Das bringt Freiheiten und reicht weiter.
choice-head_of_two = { $label } biegt um den Kopf zweier Steine: Sie verlieren eine Freiheit und den Weg nach vorn.
choice-jumps_out = { $label } springt zur Mitte, weg von den weißen Steinen, und ist schwer zu schneiden.
choice-holds_centre = { $label } bleibt hoch: Der Stein beansprucht das Gebiet dahinter und wirkt über das ganze Brett.
choice-encloses = { $label } schließt die Ecke: Zwei Steine halten, was einer nicht halten konnte.
choice-approaches = { $label } nähert sich dem einzelnen weißen Stein, bevor Weiß die Ecke schließen kann.
choice-answers_approach = { $label } antwortet auf der anderen Seite, damit der Eckstein nicht von beiden Seiten angegriffen wird.
choice-makes_base = { $label } ist eine Zwei-Punkte-Ausdehnung auf der dritten Linie. Das ist eine Basis mit Platz für Augen.
choice-three_three = { $label } besetzt den 3-3-Punkt unter dem weißen 4-4-Stein, wo Platz zum Leben ist.
choice-pushes_in = { $label } drückt von der eigenen schwarzen Wand aus hinein: Der Stein ist sicher, und das weiße Gebiet schrumpft.
choice-takes_base = { $label } besetzt die Seite, auf der der einzelne weiße Stein seine Basis bauen würde.
choice-blocks_toward_friend = { $label } blockt so, dass die Wand zum schwarzen Stein am Rand zeigt.
choice-keeps_away_from_wall = { $label } bleibt weit weg von der schwarzen Wand, die allein stark genug ist.
choice-empty_triangle = { $label } macht ein leeres Dreieck: Die Steine stehen sich im Weg und haben für ihre Zahl wenige Freiheiten.
choice-too_low = { $label } liegt jetzt noch zu nah am Rand, wo ein Stein wenig umschließt.
choice-slow = { $label } baut nur an einen Stein an, den Weiß gar nicht berührt. Das ist langsam.
choice-touches_weak_stone = { $label } berührt einen einzelnen weißen Stein, der durch seine Antwort stärker wird.
choice-near_wall = { $label } liegt so nah an der eigenen schwarzen Wand, dass es wenig bringt.
choice-blocks_wrong_side = { $label } blockt so, dass die Wand zu einer Seite zeigt, auf der Schwarz keinen Helfer hat.
choice-too_deep = { $label } geht tief zwischen die weißen Steine und wird dort angegriffen.
choice-leaves_point = { $label } spielt woanders, und Weiß ist zuerst an der dringenden Stelle.
choice-loses =
    { $count ->
        [one] Das verliert etwa { $count } Punkt.
       *[other] Das verliert etwa { $count } Punkte.
    }

real-title = Echtes Brett zählen
real-help = Nimm das ganze Brett auf, von oben oder von deinem Platz aus. Ein Screenshot oder ein Diagramm aus einem Buch geht auch.
real-camera = Foto machen
real-choose = Bild wählen
real-drop = Du kannst es auch in dieses Fenster ziehen oder einfügen.
real-paint = Steine von Hand malen
real-private = Das Bild wird auf diesem Gerät gelesen und nicht gespeichert.
real-board_label = Die Steine des echten Bretts. Die Pfeiltasten wählen einen Punkt, die Eingabetaste ändert ihn.
real-point = Spalte { $column }, Reihe { $row }: { $stone }
real-empty = leer
real-change = Ändern
real-turn = Drehen
real-corners = Ecken
real-again = Von vorn
real-stones = Steine: { $black } schwarz, { $white } weiß.
real-part = Das Bild zeigt nur einen Teil des Bretts. Der Rest bleibt leer.
real-no_liberties = Die Steine in roten Ringen haben keine Freiheiten. Sie oder ein Nachbar müssen also falsch sein.
real-painting = Tippe einen Punkt an oder ziehe, um eine Reihe Steine zu malen.
real-sure = Vergleiche die Tupfen mit den Steinen. Antippen ändert einen Punkt.
real-unsure =
    { $count ->
        [one] Prüfe den Punkt im blauen Ring. Antippen ändert ihn.
       *[other] Prüfe die { $count } Punkte in blauen Ringen. Antippen ändert sie.
    }
real-taken_by_black = Steine, die Schwarz geschlagen hat
real-taken_by_white = Steine, die Weiß geschlagen hat
real-count = Zählen
real-unfinished = Fortsetzen oder ansehen
real-play_black = Fortsetzen, Schwarz am Zug
real-play_white = Fortsetzen, Weiß am Zug
real-study_black = Ansehen, Schwarz am Zug
real-study_white = Ansehen, Weiß am Zug
real-corner = Ecke { $number }. Die Pfeiltasten bewegen sie.
real-drag = Ziehe die vier Ringe auf die Ecken des Gitters, wo sich die äußeren Linien treffen.
real-no_grid = Dipan hat in diesem Bild kein Gitter gefunden. Wenn es eins gibt, ziehe die vier Ringe auf seine Ecken.
real-lines = Linien, falls nicht wie üblich
real-read = Steine erkennen
real-land = Gebiet auf dem Foto

picture-unreadable = Das Bild lässt sich nicht lesen: { $cause }.
picture-not_a_picture = Das ist kein JPEG-, PNG- oder WebP-Bild.
picture-heic = Das Bild hat das Format HEIC, das Dipan hier nicht lesen kann. Speichere es zuerst als JPEG.
picture-damaged = Das Bild ist unvollständig oder beschädigt.
picture-too_large = Das Bild überschreitet die Grenze von { $megapixels } Megapixeln und { $mebibytes } MiB.

book-explore = { $size } erkunden
book-explore_help = Die üblichen Züge der Profis
book-explore_small_help = Die ersten Züge starker Amateure
book-area = Teil des Bretts
book-to_play = { $color } am Zug.
book-last_move = Letzter Zug: { $name }.
book-ends = Das Eröffnungsbuch hat hier keinen Zug für { $color }.
book-elsewhere = In { $percent } % der Partien spielt { $color } woanders.
book-settled = Die Ecke ist geklärt: In { $percent } % der Partien spielt { $color } jetzt woanders.
book-land = Gebiet hier laut Karte: Schwarz { $black }, Weiß { $white }.
book-punished =
    { $points ->
        [one] Kyu-Spieler machen diesen Fehler, der etwa { $points } Punkt kostet. { $color } antwortet auf 1.
       *[other] Kyu-Spieler machen diesen Fehler, der etwa { $points } Punkte kostet. { $color } antwortet auf 1.
    }
book-mistakes = Fehler von Kyu-Spielern
book-kyu_games =
    { $count ->
        [one] In { $count } Kyu-Partie gesehen
       *[other] In { $count } Kyu-Partien gesehen
    }
book-earlier = Vor 2017: { $share }
book-loses =
    { $points ->
        [one] Verliert etwa { $points } Punkt
       *[other] Verliert etwa { $points } Punkte
    }
book-of_recent = Das sind Anteile an den { $games } Partien seit 2017, in denen hier sofort oder später gespielt wurde.
book-of_all = Das sind Anteile an den { $games } Partien, in denen hier sofort oder später gespielt wurde.
book-ignores_stones = In diesen Partien fehlten die Steine weiter außen.
book-keep = Fürs Training merken
book-kept = Fürs Training gemerkt
book-search = In meinen Partien suchen
book-play_elsewhere = Woanders

book_area-whole_board = Ganzes Brett
book_area-upper_right = Oben rechts
book_area-upper_left = Oben links
book_area-lower_left = Unten links
book_area-lower_right = Unten rechts

drill-title = Training
drill-start = Training starten
drill-kept = Von dir gemerkt
drill-name = { $name }.
drill-usual = Starke Spieler wählen diesen Zug in { $percent } % der Partien.
drill-seldom = Der Zug steht im Eröffnungsbuch, wird aber selten gespielt.
drill-unsound =
    { $points ->
        [one] Der Zug wurde schon gespielt, verliert aber etwa { $points } Punkt.
       *[other] Der Zug wurde schon gespielt, verliert aber etwa { $points } Punkte.
    }
drill-kyu_mistake =
    { $points ->
        [one] Kyu-Spieler machen diesen Fehler, der etwa { $points } Punkt kostet. Schau, wie { $other } antwortet.
       *[other] Kyu-Spieler machen diesen Fehler, der etwa { $points } Punkte kostet. Schau, wie { $other } antwortet.
    }
drill-unknown = Starke Spieler spielen das hier fast nie.
drill-as_kept = Das ist der Zug, den du dir gemerkt hast.
drill-go_on = Spiele weiter.
drill-ends = Hier endet das Training.
drill-remote = Das ist ein Zug weiter außen, der diese Ecke so lässt, wie sie ist.

pattern-title = Nach Muster suchen
pattern-board_label = Das Muster. Die Pfeiltasten bewegen einen Cursor, die Eingabetaste wendet das gewählte Werkzeug an.
pattern-mark = Bereich
pattern-anywhere = Auch versetzt
pattern-reading = Deine Partien werden gelesen…
pattern-stopped = Es sind noch nicht alle deine Partien gelesen.
pattern-no_games = Du hast noch keine Partien zum Durchsuchen. Spiele welche oder importiere sie unter „Partien“.
pattern-no_games_of_size = Keine deiner Partien wurde auf { $size } gespielt.
pattern-not_found =
    { $count ->
        [one] In deiner einzigen Partie auf diesem Brett kam dieses Muster nie vor.
       *[other] In keiner deiner { $count } Partien auf diesem Brett kam dieses Muster vor.
    }
pattern-found = Partien mit diesem Muster: { $count } von { $total }.
pattern-wins = Siege: Schwarz { $black }, Weiß { $white }.
pattern-next = Danach gespielt, in den gezeigten Farben
pattern-played_by = Von Schwarz { $black }, von Weiß { $white }

move_name-three_three = 3-3-Punkt
move_name-three_four = 3-4-Punkt
move_name-three_five = 3-5-Punkt
move_name-four_four = 4-4-Punkt
move_name-four_five = 4-5-Punkt
move_name-center_point = Mittelpunkt
move_name-knights_approach = Keima-Annäherung
move_name-high_approach = Hohe Annäherung
move_name-large_knights_approach = Ogeima-Annäherung
move_name-two_space_high_approach = Hohe Zwei-Punkte-Annäherung
move_name-double_approach = Doppelte Annäherung
move_name-knights_enclosure = Keima-Eckschluss
move_name-one_space_enclosure = Ein-Punkt-Eckschluss
move_name-large_knights_enclosure = Ogeima-Eckschluss
move_name-two_space_enclosure = Zwei-Punkte-Eckschluss
move_name-three_three_invasion = 3-3-Invasion
move_name-one_space_pincer = Ein-Punkt-Klemmzug
move_name-one_space_high_pincer = Hoher Ein-Punkt-Klemmzug
move_name-two_space_pincer = Zwei-Punkte-Klemmzug
move_name-two_space_high_pincer = Hoher Zwei-Punkte-Klemmzug
move_name-three_space_pincer = Drei-Punkte-Klemmzug
move_name-three_space_high_pincer = Hoher Drei-Punkte-Klemmzug
move_name-capture = Schlagen
move_name-atari = Atari
move_name-cut = Schnitt
move_name-connection = Verbindung
move_name-block = Block
move_name-hane = Hane (Umbiegen)
move_name-attachment = Anleger
move_name-diagonal_attachment = Kick
move_name-push = Schieben
move_name-stretch = Strecken
move_name-descent = Abstieg
move_name-tigers_mouth = Tigerrachen
move_name-shoulder_hit = Schulterzug
move_name-diagonal = Diagonalzug
move_name-one_space_jump = Ein-Punkt-Sprung
move_name-two_space_jump = Zwei-Punkte-Sprung
move_name-knights_move = Keima (Rösselsprung)
move_name-large_knights_move = Ogeima (großes Keima)
move_name-slide = Gleitzug
move_name-two_space_extension = Zwei-Punkte-Ausdehnung
move_name-three_space_extension = Drei-Punkte-Ausdehnung
move_name-inside_approach = Annäherung auf 3-4

desk-title = Lehrerpult
desk-help = Hausaufgaben, Schülerpartien und Clubränge
desk-new_homework = Neue Hausaufgabe
desk-open_answers = Antworten öffnen…
desk-answered =
    { $answered ->
        [one] { $answered } von { $given } hat geantwortet
       *[other] { $answered } von { $given } haben geantwortet
    }
desk-pupils = Schüler
desk-everyone = Alle
desk-add_pupils = Neue Schüler
desk-names = Ihre Namen, einer pro Zeile
desk-rank = Clubrang
desk-rank_help = Von hier aus steigt und sinkt er durch Partien zwischen Schülern.
desk-last_active = Zuletzt aktiv
desk-active_on = Zuletzt aktiv: { $day }
desk-never_active = Hat noch nicht angefangen
desk-class_mistakes = Fehler der Klasse
desk-class_mistakes_help = Hausaufgaben aus ihren ausgewerteten Partien

homework-title = Hausaufgaben
homework-name = Name
homework-due = Fällig
homework-due_on = Fällig: { $day }
homework-add = Hinzufügen
homework-add_items = Lektionen oder Aufgaben hinzufügen
homework-rank = Für den Rang
homework-count = Wie viele
homework-give = Austeilen
homework-give_more = An weitere Schüler
homework-all_have_it = Alle Schüler haben sie schon.
homework-export = Als Datei speichern…
homework-print = Eine Seite je Schüler drucken…
homework-csv = Tabelle als CSV exportieren…
homework-put_away = Weglegen
homework-is_put_away = Weggelegt
homework-removed =
    { $count ->
        [one] Die Antworten von { $count } entfernten Schüler bleiben erhalten
       *[other] Die Antworten von { $count } entfernten Schülern bleiben erhalten
    }
homework-hardest = Was die meisten falsch hatten
homework-got_wrong =
    { $wrong ->
        [one] { $wrong } von { $tried } lag zuerst falsch
       *[other] { $wrong } von { $tried } lagen zuerst falsch
    }
homework-after_due = Nach der Frist
homework-late = { $mark } (zu spät)
homework-from_game = Aus einer Partie
homework-drill = Eröffnungstraining
homework-answered = Die Antwort war: { $answer }.
homework-right_is = Richtig ist: { $answer }.
homework-gave_up = Der Schüler hat sich die Lösung zeigen lassen.
homework-start = Start
homework-done = Das war der letzte Teil deiner Hausaufgabe.
homework-received = „{ $name }“ steht ganz oben unter „Lernen“.
homework-hand_in = Abgeben…
homework-hand_in_help = Das speichert eine kleine Datei mit deinem Namen und deinen Antworten. Schicke sie deiner Lehrerin oder deinem Lehrer.
homework-send_games = Partien zum Mitschicken

mark-right_at_once = Sofort richtig
mark-right_later = Später richtig
mark-missed = Falsch
mark-open = Nicht gemacht

inbox-title = Eingang
inbox-new_answers = Neue Antworten: { $count }
inbox-nothing = Nichts Neues.
inbox-removed = Dieser Schüler wurde entfernt. Hole ihn unter „Spieler“ zurück, um seine Arbeit zu sehen.
inbox-unknown = „{ $file }“ kommt von einem Gerät, das hier noch nichts abgegeben hat. Dipan merkt sich deine Antwort.

club-play = Zwei Schüler spielen
club-type_result = Ergebnis vom echten Brett
club-first = Schüler
club-second = Gegen
club-black = Spielt Schwarz
club-winner = Sieger
club-help = Farben und Vorgabe werden nach den Clubrängen vorgeschlagen. Das Ergebnis verändert diese Ränge.
club-start = Start
club-counted = Das Ergebnis ist gewertet.

give-title = Partien an Schüler geben
give-title_help = Deine importierten Partien mit ihren Namen
give-one = Einem Schüler geben…
give-help = Jeder Schüler bekommt unter „Partien“ eine Kopie. Eine Partie zwischen zwei Schülern verändert ihre Clubränge.
give-nobody = Jemand anderes
give-none = Keine neue Partie trägt den Namen eines Schülers. Importiere welche unter „Partien“ oder gib dort eine über ihr Menü weiter.
give-done = Gespeichert.

pin-title = Lehrer-PIN
pin-label = PIN
pin-new = 4 bis 8 Ziffern
pin-help = Eine PIN verhindert, dass Kinder aus Versehen das Lehrerpult öffnen oder einen Spieler oder ein Buch entfernen. Echter Schutz ist sie nicht: Wer malnehmen oder Dipans Ordner öffnen kann, kommt an ihr vorbei.
pin-is_set = Gesetzt
pin-is_not_set = Nicht gesetzt
pin-lock = Pult sperren
pin-forgot = PIN vergessen
pin-forgot_help = Rechne das aus, um die PIN zu entfernen. Sonst ändert sich nichts.
pin-remove = PIN entfernen
pin-removed = Die PIN ist entfernt.

present-title = Vorführen
present-forward = Weiter
present-skip = Auslassen
present-reveal = Lösung
present-pen = Stift
present-arrow = Pfeil
present-sweep = Wischen
present-solution = Lösung, Zug { $number } von { $total }.

homework_fault-unreadable = Die Datei lässt sich nicht lesen.
homework_fault-foreign = Das ist keine Hausaufgabendatei von Dipan.
homework_fault-damaged = Die Datei ist beschädigt oder unvollständig.
homework_fault-too_new = Die Datei stammt von einem neueren Dipan.
homework_fault-too_large = Die Datei ist zu groß für Dipan.
homework_fault-is_answers = Die Datei enthält die Antworten eines Schülers. Öffne sie am Lehrerpult.
homework_fault-is_set = Das ist die Hausaufgabe selbst. Der Schüler muss „Abgeben“ wählen und die neue Datei schicken.
homework_fault-unknown_set = Die Antworten gehören zu einer Hausaufgabe, die nicht auf diesem Gerät gestellt wurde.

look-land = Gebiet
look-land_help = Wem was gehört, und gefährdete Steine
look-simple = Einfach
look-simple_help = Nur das Gebiet, für den Anfang
look-teaching = Unterricht
look-teaching_help = Dazu Freiheiten, Augen und Treppen
look-heat = Wärmekarte
look-heat_help = Wie sicher jeder Punkt ist
look-fair = Faire Partie
look-fair_help = Keine Karte und kein Vorsprung bis zum Zählen

glossary-title = Go-Begriffe
glossary-liberty = Freiheit
glossary-atari = Atari
glossary-eye = Auge
glossary-ko = Ko
glossary-cut = Schnitt
glossary-vital_point = Vitaler Punkt
glossary-ladder = Treppe
glossary-race = Wettlauf
glossary-ko_threat = Ko-Drohung
glossary-base = Basis
glossary-empty_triangle = Leeres Dreieck
glossary-sente = Vorhand und Nachhand
glossary-land = Gebiet
glossary-dead = Tote Steine
glossary-komi = Komi
glossary-handicap = Vorgabe
glossary-rank = Kyu und Dan
glossary-seki = Seki
glossary-tesuji = Tesuji
glossary-joseki = Joseki

chapter-capturing = Steine schlagen
chapter-territory = Gebiet und Ende der Partie
chapter-connecting = Verbinden und schneiden
chapter-life = Leben und Tod
chapter-techniques = Fangtechniken
chapter-races = Semeai und Ko
chapter-shape = Form
chapter-opening = Die Eröffnung
chapter-invading = Eindringen und reduzieren
chapter-endgame = Das Endspiel
chapter-corner_shapes = Typische Eckformen
chapter-tesuji = Tesuji
chapter-counting_races = Semeais auszählen
chapter-sente = Vorhand und Nachhand
chapter-attack = Angriff und Verteidigung
chapter-thickness = Stärke und Richtung
chapter-judging = Den Stand schätzen

lesson-liberties_title = Freiheiten
lesson-liberties_show = Steine kommen auf die Kreuzungen. Die leeren Punkte neben einem Stein, entlang der Linien, sind seine Freiheiten: vier in der Mitte, drei am Rand, zwei in der Ecke.
lesson-liberties_ask = Du bist Schwarz. Der weiße Stein hat vier Freiheiten, die Diagonalen zählen nicht. Nimm ihm eine weg.
lesson-capture_title = Schlagen
lesson-capture_show = Schwarz besetzt die letzte Freiheit des weißen Steins. Ein Stein ohne Freiheit ist geschlagen und kommt vom Brett.
lesson-capture_ask = Der weiße Stein hat nur noch eine Freiheit. Besetze sie.
lesson-atari_title = Atari
lesson-atari_show = Steine, die sich entlang einer Linie berühren, sind eine Gruppe und teilen ihre Freiheiten. Schwarz lässt dieser Gruppe nur eine. Das ist Atari: Schwarz droht zu schlagen.
lesson-atari_ask = Die markierte Gruppe hat zwei Freiheiten. Lass ihr nur eine.
lesson-escape_title = Fliehen
lesson-escape_show = Der schwarze Stein steht im Atari, also setzt Schwarz einen Stein daran. Zusammen haben sie drei Freiheiten. Auch einen Angreifer zu schlagen kann helfen.
lesson-escape_ask = Dein markierter Stein steht im Atari. Lauf über seine letzte Freiheit hinaus.
lesson-suicide_title = Kein Selbstmord
lesson-suicide_show = Schwarz darf nicht auf den Kreis spielen: Der Stein hätte keine Freiheit. In die untere Gruppe darf Schwarz aber spielen, denn dieser Zug schlägt zuerst.
lesson-suicide_ask = Probiere beide oberen Ecken. Nur der Zug, der schlägt, ist erlaubt.
lesson-ko_title = Ko
lesson-ko_show = Schwarz schlägt einen Stein. Sofort zurückzuschlagen könnte ewig so weitergehen. Darum muss Weiß erst woanders spielen, und Schwarz füllt das Loch. Das ist ein Ko.
lesson-ko_ask = Schlage den markierten Stein und schau, was Weiß macht.
lesson-ko_next = Sofort zurückzuschlagen könnte ewig so weitergehen, darum musste Weiß erst woanders spielen. Das ist ein Ko. Beende es jetzt: Sichere deinen neuen Stein.
lesson-territory_title = Gebiet
lesson-territory_show = Ziel ist es, mehr vom Brett zu besitzen. Leere Punkte, die nur deine Steine umschließen, sind dein Gebiet. Schwarz hat hier die 14 Punkte mit Kreis.
lesson-territory_ask = Dipan malt schwarzes Gebiet dunkel und weißes hell. Deine Wand hat eine Lücke: Schließe sie.
lesson-border_title = Die Grenze schließen
lesson-border_show = Der Rand des Bretts ist eine geschenkte Wand, aber deine eigene Wand muss bis zu ihm reichen. Schwarz schließt den letzten Punkt.
lesson-border_ask = Folge deiner Wand bis hinunter zum Rand und schließe sie, ohne Gebiet herzugeben.
lesson-dead_stones_title = Tote Steine
lesson-dead_stones_show = Die markierten Steine sind in fremdem Gebiet eingeschlossen und haben keinen Platz zum Leben. Sie sind tot: Am Ende kommen sie vom Brett, ohne dass man sie erst schlagen muss.
lesson-dead_stones_ask = Schau, was den markierten Stein umgibt. Ist er lebendig oder tot?
lesson-passing_title = Das Ende der Partie
lesson-passing_show = Alle Grenzen sind zu. Ein Zug im eigenen Gebiet bringt nichts, und ein Stein im fremden würde sterben. Also passen beide Seiten, und die Partie endet.
lesson-passing_ask = Hier gibt es nichts mehr zu holen. Drücke „Passen“.
lesson-counting_title = Wer hat gewonnen?
lesson-counting_show = Jede Seite zählt ihre Steine und ihr Gebiet: Hier hat Schwarz 28 und Weiß 21. In einer richtigen Partie bekommt Weiß noch Komi, ein paar Punkte dafür, dass Schwarz anfängt.
lesson-counting_ask = Beide Wände haben sieben Steine, also vergleiche das Gebiet. Wer hat mehr?
lesson-connect_title = Verbinden
lesson-connect_show = Eine große Gruppe ist viel schwerer zu fangen als zwei kleine. Schwarz verbindet die eigenen Steine und trennt zugleich die weißen.
lesson-connect_ask = Weiß will sich zwischen deine markierten Steine schieben. Verbinde sie.
lesson-cut_title = Schneiden
lesson-cut_show = Schwarz besetzt den Punkt, auf dem Weiß verbinden würde. Jetzt muss sich Weiß um zwei schwache Gruppen kümmern.
lesson-cut_ask = Weiß will die markierten Steine verbinden. Sei zuerst dort.
lesson-links_title = Sichere Verbindungen
lesson-links_show = Beim Diagonalzug und bei der Bambusverbindung gibt es je zwei Wege zum Verbinden. Nimmt Weiß den einen, nimmt Schwarz den anderen.
lesson-links_ask = Weiß hat einen Weg deiner Diagonale besetzt. Nimm rechtzeitig den anderen.
lesson-cutting_stones_title = Schnittsteine
lesson-cutting_stones_show = Der markierte Stein trennt die schwarzen Steine. Wird er gefangen, sind sie alle verbunden. Darum ist er viel mehr wert als einen Punkt.
lesson-cutting_stones_ask = Schneide die markierten Steine von ihren Freunden ab und fange sie.
lesson-two_eyes_title = Zwei Augen leben
lesson-two_eyes_show = Ein umschlossener Punkt ist ein Auge. Weiß darf in keines der beiden spielen, denn Schwarz hat noch das andere. Eine Gruppe mit zwei Augen kann nie geschlagen werden.
lesson-two_eyes_ask = Deine Gruppe hat drei Punkte Platz. Teile sie in zwei Augen.
lesson-false_eye_title = Unechte Augen
lesson-false_eye_show = Schwarz besetzt die Diagonale des rechten Auges, und der Stein daneben steht im Atari. Weiß muss das Auge füllen oder verliert den Stein: Es ist unecht.
lesson-false_eye_ask = Weiß scheint zwei Augen zu haben. Mach eins von der Diagonale aus unecht.
lesson-vital_point_title = Der vitale Punkt
lesson-vital_point_show = Mit einem Zug in die Mitte der drei Punkte würde Weiß leben. Schwarz ist zuerst dort, also hat Weiß nur ein Auge und ist tot.
lesson-vital_point_ask = Wo würde Weiß spielen, um zwei Augen zu machen? Spiele selbst dort.
lesson-eye_space_title = Platz für Augen
lesson-eye_space_show = Vier Punkte in einer Reihe leben, drei nicht. Schwarz verkleinert den Raum erst mit 1 von außen und spielt dann mit 3 in seine Mitte.
lesson-eye_space_ask = Verkleinere erst den Raum von Weiß und besetze dann den vitalen Punkt.
lesson-seki_title = Seki
lesson-seki_show = Schwarz und die drei weißen Steine teilen sich die zwei Freiheiten mit Kreis. Wer eine besetzt, schadet sich selbst. Also lassen beide sie frei und leben. Das ist Seki.
lesson-seki_ask = Deine markierte Gruppe und die weiße daneben haben keine Augen und teilen sich zwei Freiheiten. Solltest du angreifen? Wenn nicht, spiele woanders oder passe.
lesson-edge_title = Zum Rand treiben
lesson-edge_show = Ein Stein am Rand hat weniger Freiheiten. Schwarz gibt von der Mitte her Atari, also kann Weiß nur zum Rand laufen und wird gefangen.
lesson-edge_ask = Gib so Atari, dass Weiß zum Rand laufen muss.
lesson-double_atari_title = Doppel-Atari
lesson-double_atari_show = Ein Zug setzt beide markierten Steine ins Atari. Weiß kann nur einen davon retten.
lesson-double_atari_ask = Finde die Freiheit, die sich beide markierten Gruppen teilen, und schlage dann eine Gruppe.
lesson-ladder_title = Treppen
lesson-ladder_show = Schwarz gibt immer wieder Atari, jedes Mal vor den fliehenden Steinen. Sie bekommen nie mehr als zwei Freiheiten, bis sie an den Rand stoßen.
lesson-ladder_ask = Gib so Atari, dass Weiß nach dem Weglaufen nur zwei Freiheiten hat. Dann mach es wieder so.
lesson-ladder_breaker_title = Treppenbrecher
lesson-ladder_breaker_show = Diese Treppe läuft auf einen weißen Stein zu, der Weiß mehr Freiheiten gibt. Schwarz bleiben nur schwache Steine. Lies eine Treppe bis zum Ende, bevor du sie beginnst.
lesson-ladder_breaker_ask = Weiß flieht aus dem Atari. Folge dem Zickzack mit den Augen: Fängt die Treppe den Stein?
lesson-net_title = Netze
lesson-net_show = Schwarz 1 berührt den Stein nicht, bewacht aber beide Ausgänge. Wohin Weiß auch drängt, Schwarz blockt mit Atari.
lesson-net_ask = Hier würde eine Treppe auf den anderen weißen Stein treffen. Fange den markierten Stein, ohne ihn zu berühren.
lesson-snapback_title = Mausefalle
lesson-snapback_show = Schwarz bietet einen Stein an. Schlägt Weiß ihn, bleibt Weiß nur eine Freiheit, und Schwarz schlägt drei Steine zurück. Das ist kein Ko, denn es ist mehr als einer.
lesson-snapback_ask = Biete Weiß einen Stein an, um mehr zu schlagen.
lesson-throw_in_title = Einwerfen
lesson-throw_in_show = Schwarz opfert mit Absicht einen Stein. Weiß kann ihn schlagen, aber wo er lag, ist dann nur ein unechtes Auge.
lesson-throw_in_ask = Opfere einen Stein, um Weiß das zweite Auge zu verderben.
lesson-shortage_title = Freiheitsnot
lesson-shortage_show = Schwarz 1 gibt Atari. Weiß verbindet, aber dann steht die ganze Gruppe im Atari, und Schwarz 3 schlägt alles.
lesson-shortage_ask = Gib so Atari, dass Weiß das Verbinden nichts nützt.
lesson-race_title = Semeai: der Wettlauf
lesson-race_show = Keine Gruppe kann fliehen oder Augen machen, also besetzt jede die Freiheiten der anderen. Dieser Wettlauf heißt Semeai. Bei gleich vielen Freiheiten gewinnt, wer anfängt.
lesson-race_ask = Zähle die Freiheiten beider Gruppen. Du fängst an: Verschenke keinen Zug.
lesson-outside_first_title = Außenfreiheiten zuerst
lesson-outside_first_show = Die Freiheit mit Kreis gehört beiden Gruppen. Sie zu besetzen kostet also auch Schwarz eine. Schwarz besetzt erst die Außenfreiheit von Weiß und zuletzt die gemeinsame.
lesson-outside_first_ask = Gewinne das Semeai. Heb dir die gemeinsame Freiheit bis zuletzt auf.
lesson-ko_fight_title = Der Ko-Kampf
lesson-ko_fight_show = Schwarz schlägt das Ko. Weiß 2 ist eine Ko-Drohung: ein Atari, auf das Schwarz antwortet. Weil das Brett nun anders aussieht, darf Weiß zurückschlagen.
lesson-ko_fight_ask = Direkt gewinnen kannst du hier nicht, aber ein Ko ist besser als nichts. Lass ein Ko über die markierten Steine entscheiden.
lesson-empty_triangle_title = Das leere Dreieck
lesson-empty_triangle_show = Drei Steine in einer Reihe haben acht Freiheiten. Um den leeren Kreis gebogen haben sie sieben und reichen weniger weit. Das ist das leere Dreieck.
lesson-empty_triangle_ask = Ein Buchstabe macht ein leeres Dreieck. Wähle den, der weiter hinausreicht.
lesson-head_of_two_title = Der Kopf zweier Steine
lesson-head_of_two_show = Stehen zwei Steine neben zweien, biege um ihren Kopf. Weiß verliert eine Freiheit und den Weg nach vorn.
lesson-head_of_two_ask = Biege um den Kopf der zwei weißen Steine, bevor Weiß es bei dir tut.
lesson-jump_title = Herausspringen
lesson-jump_show = Ein Stein zwischen Gegnern braucht einen Ausweg. Der Ein-Punkt-Sprung ist doppelt so schnell wie Strecken und trotzdem schwer zu schneiden.
lesson-jump_ask = Einem deiner Steine ist Weiß schon nah. Lauf in die offene Mitte.
lesson-small_board_title = Eröffnung auf 9×9
lesson-small_board_show = Beginne auf einem kleinen Brett auf der dritten Linie oder weiter innen. Solche Steine beanspruchen das Gebiet hinter sich und helfen einander über die Mitte hinweg.
lesson-small_board_ask = Welcher Zug beansprucht am meisten?
lesson-opening_title = Ecken zuerst
lesson-opening_show = In der Ecke ist Gebiet am billigsten, denn zwei Ränder helfen dir beim Umschließen. Darum kommen erst die Ecken, dann die Seiten und zuletzt die Mitte.
lesson-opening_ask = Nimm eine leere Ecke, von beiden Rändern aus auf der dritten oder vierten Linie.
lesson-enclosure_title = Eckschluss und Annäherung
lesson-enclosure_show = Schwarz 1 und 3 liegen einen Rösselsprung (Keima) auseinander und schließen eine Ecke. Schwarz 5 nähert sich dem weißen Stein, damit Weiß nicht dasselbe tun kann.
lesson-enclosure_ask = Finde eine Ecke, in der nur ein Stein liegt, und sei zuerst dort.
lesson-base_title = Eine Basis bauen
lesson-base_show = Kommt Weiß mit 2 näher, dehnt sich Schwarz mit 3 auf der dritten Linie aus und lässt zwei Punkte dazwischen frei. Das ist Platz für zwei Augen: eine Basis.
lesson-base_ask = Weiß ist deinem Stein am Rand nahe gekommen. Gib ihm eine Basis.
lesson-corner_sequences_title = Zugfolgen in der Ecke
lesson-corner_sequences_show = Ein Joseki ist eine Zugfolge in der Ecke, die für beide fair ist. Weiß nähert sich und gleitet hinein, Schwarz weicht aus und schützt die Ecke, und Weiß baut eine Basis.
lesson-corner_sequences_ask = Weiß hat sich deiner Ecke genähert. Antworte auf ihrer anderen Seite.
lesson-three_three_title = Die 3-3-Invasion
lesson-three_three_show = Einem Stein auf dem 4-4-Punkt gehört die Ecke noch nicht. Schwarz kann vom 3-3-Punkt aus darunter leben, und Weiß bekommt dafür außen eine Wand.
lesson-three_three_ask = Dringe in die weiße Ecke ein, wo noch Platz zum Leben ist.
lesson-reducing_title = Reduzieren
lesson-reducing_show = Ein einzelner Stein tief im weißen Gebiet würde sterben. Schwarz drückt lieber von der eigenen Wand aus hinein: Dieser Stein ist sicher, und das weiße Gebiet schrumpft.
lesson-reducing_ask = Mach das weiße Gebiet kleiner, aber bleib mit deinen Steinen verbunden.
lesson-bigger_move_title = Der größere Zug
lesson-bigger_move_show = Zwei Lücken sind übrig. Schwarz nimmt die, die mitten ins weiße Gebiet führt, und lässt die mit dem Kreis am Rand offen, denn sie ist weniger wert.
lesson-bigger_move_ask = Stell dir bei jedem Buchstaben erst Schwarz dort vor, dann Weiß. Wo ist der Unterschied größer?
lesson-second_line_title = Die zweite Linie
lesson-second_line_show = Was ist ein Zug wert? Stell dir das Ergebnis vor, wenn Schwarz zuerst spielt, und dann, wenn Weiß es tut. Der Unterschied ist sein Wert.
lesson-second_line_ask = Zähle hier die Punkte beider Seiten nach dem schwarzen Zug und noch einmal nach dem weißen. Wie groß ist der Unterschied?
lesson-edge_hane_title = Die letzten Punkte
lesson-edge_hane_show = Sogar die erste Linie bringt Punkte. Schwarz biegt mit 1 unten herum und verbindet mit 3, und Weiß muss nachgeben und die Wand flicken.
lesson-edge_hane_ask = Sogar die erste Linie bringt Punkte. Wie viele bringt der markierte Zug?
lesson-l_group_title = Die L-Gruppe
lesson-l_group_show = Diese vier Steine sind die L-Gruppe. Sie ist tot, selbst wenn Weiß wie hier zuerst spielt. Eine Gruppe in der Ecke braucht also mehr Platz.
lesson-l_group_ask = Diese Gruppe hat etwas mehr Platz. Verkleinere ihn zuerst von außen.
lesson-six_in_corner_title = Sechs Punkte in der Ecke
lesson-six_in_corner_show = Ein Rechteck aus sechs Punkten lebt am Rand. In der Ecke stirbt es ohne Außenfreiheit: Nach Schwarz 1 hat Weiß zu wenige Freiheiten, um zwei Augen zu machen.
lesson-six_in_corner_ask = Die Gruppe hat keine Außenfreiheit. Finde den vitalen Punkt.
lesson-sacrifice_title = Einen Stein opfern
lesson-sacrifice_show = Ein Tesuji ist der eine kluge Zug, nach dem eine Form verlangt. Viele beginnen mit einem Opfer: Den Stein zu schlagen kostet Weiß Freiheiten.
lesson-sacrifice_ask = Ein einfaches Atari reicht nicht. Suche einen Stein, den du opfern kannst.
lesson-quiet_move_title = Der stille Zug
lesson-quiet_move_show = Wer eine Freiheit besetzt, treibt die Steine oft nur hinaus. Schwarz 1 berührt nichts und versperrt zuerst den Ausweg.
lesson-quiet_move_ask = Wohin wollen die markierten Steine? Sei dort, bevor du angreifst.
lesson-race_order_title = Welche Freiheit zuerst?
lesson-race_order_show = Zähle die Freiheiten beider Seiten und frage dich, aus welcher weißen Freiheit mehrere werden könnten. Diese besetzt Schwarz zuerst.
lesson-race_order_ask = Es reicht gerade, wenn du mit der richtigen Freiheit beginnst.
lesson-race_gain_title = Eine Freiheit gewinnen
lesson-race_gain_show = Liegst du im Semeai hinten, verlierst du, wenn du nur Freiheiten besetzt. Schwarz 1 gewinnt erst Freiheiten, und danach greift Schwarz an.
lesson-race_gain_ask = Zähle zuerst. Liegst du hinten, suche einen Zug, der dir mehr Freiheiten bringt.
lesson-sente_title = Vorhand und Nachhand
lesson-sente_show = Ein Zug ist Vorhand (Sente), wenn er so viel droht, dass er beantwortet werden muss. Dann hast du wieder die freie Wahl. Machst du den letzten wichtigen Zug, ist es Nachhand (Gote).
lesson-sente_ask = Lies den Abtausch bis zum Ende. Wer macht den letzten wichtigen Zug?
lesson-move_order_title = Das Größte zuerst
lesson-move_order_show = Jeder Zug mit Buchstaben endet in Nachhand, egal wer ihn spielt. Solche Züge nimmt man abwechselnd. Finde also heraus, was jeder wert ist, und nimm den größten.
lesson-move_order_ask = Bestimme für jeden Zug beide Ergebnisse und ordne dann die Züge.
lesson-play_out_title = Ein ganzes Endspiel
lesson-play_out_show = Schwarz nimmt, was in Vorhand zu holen ist, und dann den größten Nachhandzug. In einer knappen Partie entscheidet die Reihenfolge über den Sieg.
lesson-play_out_ask = Finde zuerst alle offenen Stellen. Spiele sie dann in der besten Reihenfolge.
lesson-attack_title = Angriff mit Abstand
lesson-attack_show = Wer einen schwachen Stein berührt, hilft ihm, stark zu werden. Schwarz hält Abstand und nimmt die Basis weg. So muss Weiß laufen, während Schwarz Punkte macht.
lesson-attack_ask = Weiß hat einen einzelnen Stein am Rand. Besetze die Stelle, an der er seine Basis bauen würde.
lesson-urgent_title = Dringend vor groß
lesson-urgent_show = Ein Stein ohne Basis wird gejagt, und das kostet meist mehr, als ein großer Punkt bringt. Schwarz sichert ihn zuerst.
lesson-urgent_ask = Ein Buchstabe ist groß, einer ist dringend. Welcher deiner Steine ist schwach?
lesson-wall_title = Stärke nutzen
lesson-wall_show = Eine feste Wand nennt man Stärke. Sie braucht keine Hilfe, und ein Stein daneben bringt wenig. Schwarz spielt weit weg von ihr.
lesson-wall_ask = Du hast eine Wand. Spiele dort, wo sie noch nicht hinreicht.
lesson-direction_title = Die Spielrichtung
lesson-direction_show = Weiß ist auf dem 3-3-Punkt eingedrungen. Schwarz blockt so, dass die Wand zum eigenen Stein zeigt und beide zusammenarbeiten.
lesson-direction_ask = Beide Blocks bauen eine Wand. Zu welcher Seite soll sie zeigen?
lesson-count_region_title = Ein Gebiet zählen
lesson-count_region_show = Zähle ein Gebiet in Rechtecken oder in Zweierschritten und nimm dann den Rest dazu. Hier zählt nur Gebiet, keine Gefangenen.
lesson-count_region_ask = Zähle das Gebiet um die Markierung und gib deine Zahl ein. Sie gilt als richtig, wenn sie höchstens um ein Zehntel abweicht.
lesson-count_lead_title = Den Vorsprung zählen
lesson-count_lead_show = Zähle jedes Gebiet einmal, merke dir die Zahl und rechne dann für jede Seite zusammen. Führst du, spiele sicher; liegst du hinten, wage etwas.
lesson-count_lead_ask = Rechne die Gebiete beider Seiten zusammen und nenne den Unterschied.
