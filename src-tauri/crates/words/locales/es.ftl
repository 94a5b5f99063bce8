## The language itself.

# The settings show this name in every language.
language-name = Español
# A system whose language tag begins with one of these gets this file. The longer match wins.
language-system_tags = es
# With `yes`, a count under Chinese rules is given in stones (子), each worth two points. Otherwise `no`.
language-counts_in_stones = no

## The app's name and welcome, and its main screens.

app-name = Dipan
app-intro = Rodea más territorio que tu rival. Tras cada jugada, el tablero muestra qué es de quién.
app-welcome = Te damos la bienvenida a Dipan
app-too_old = La vista web de este dispositivo es demasiado antigua para Dipan. Actualiza el sistema o, en Android, «Android System WebView» en la tienda de aplicaciones. Tus partidas están a salvo.

place-play = Jugar
place-learn = Aprender
place-games = Partidas
place-me = Yo
place-settings = Ajustes
place-back = Volver

## Colours, parts of the board and ranks. Other messages take these as variables.

color-black = Negro
color-white = Blanco

zone-upper_left = arriba a la izquierda
zone-top = en el lado superior
zone-upper_right = arriba a la derecha
zone-left = en el lado izquierdo
zone-center = en el centro
zone-right = en el lado derecho
zone-lower_left = abajo a la izquierda
zone-bottom = en el lado inferior
zone-lower_right = abajo a la derecha

rank-kyu = { $number } kyu
rank-dan = { $number } dan
rank-short_kyu = { $number }k
rank-short_dan = { $number }d
rank-range = { $rank } (de { $weakest } a { $strongest })

## The computer opponents, and what Owl says about its moves.

level-classic-easy = Clásico fácil
level-classic-medium = Clásico medio
level-classic-hard = Clásico difícil
level-max = Dragón a toda potencia
level-with_rank = { $level } · aprox. { $rank }

character-chick = Pollito
character-rabbit = Conejo
character-frog = Rana
character-mouse = Ratón
character-otter = Nutria
character-fox = Zorro
character-crane = Grulla
character-panda = Panda
character-tiger = Tigre
character-dragon = Dragón
character-owl = Búho

about-chick = Aprendió las reglas esta mañana y muchas veces no ve un atari.
about-rabbit = Salta tras tu última piedra, vaya donde vaya.
about-frog = Le encanta capturar y se olvida de sus piedras.
about-mouse = Construye casitas y a veces deja una puerta abierta.
about-otter = Pelea por diversión, esté lista o no.
about-fox = Sabe algunos trucos y encontrará tus puntos de corte.
about-crane = Mira todo el tablero antes de dar un paso.
about-panda = Tranquilo y sólido, no se deja empujar.
about-tiger = Deja un grupo débil y saltará sobre él.
about-dragon = Juega como un dan: ve todo el tablero y rara vez falla.
about-max = Calcula muchas jugadas y no se guarda nada.
about-owl = Mantiene la partida igualada y explica sus jugadas. No cuenta para tu nivel.

remark-is_it_safe = ¿Están a salvo las piedras que tienes { $zone }?

## Setting up a game, and its clock.

home-here = Un amigo en esta pantalla
home-nearby = Un amigo cerca
home-matched = Según tu nivel
home-chosen = A tu elección
home-look = Ver el resultado
home-teacher = Una partida para aprender con Búho

experience-new = Nunca he jugado
experience-new_help = Aprende en diez minutos
experience-little = Conozco las reglas
experience-little_help = Empieza con una partida fácil
experience-ranked = Tengo un rango
experience-ranked_help = Juega a tu nivel

opponent-change = Cambiar de rival

setup-board = Tablero
setup-opponent = Rival
setup-friend = Amigo
setup-same_screen = 2 personas
setup-color = Tu color
setup-more = Reglas, hándicap, reloj, otros tamaños
setup-columns = Columnas
setup-rows = Filas
setup-rules = Reglas
setup-handicap = Hándicap
setup-even = Ninguno
setup-no_komi = Sin komi
setup-stones =
    { $stones ->
        [one] { $stones } piedra
       *[other] { $stones } piedras
    }
setup-free_placement = Colocar las piedras libremente
setup-start = Empezar
setup-demo = Ver una partida de ejemplo
setup-matched = A mi nivel
setup-matched_help = El rival se adapta a tu juego.
setup-chosen = Elegir nivel
setup-level = Nivel
setup-rank_remark = Los rangos son estimaciones, basadas en partidas de personas en servidores de Go.
setup-without_transformer = Esta copia de Dipan vino sin la red de KataGo, así que estos rivales pueden ser más débiles de lo que indica su rango.
setup-experience = ¿Has jugado al Go alguna vez?
setup-rank = Tu rango
setup-ask_experience = Reiniciar
setup-fairer_stones = Hay mucha diferencia. Más justo: tú eres { $color }, con un hándicap de { $stones }.
setup-fairer_no_komi = Hay mucha diferencia. Más justo: tú eres { $color }, sin komi.
setup-use_fairer = Usar eso
setup-other_opponents = Otros rivales

terms-even = { $size } · { $rules } · komi { $komi }
terms-handicap = { $size } · { $rules } · komi { $komi } · hándicap { $stones }

rules-chinese = Reglas chinas
rules-japanese = Reglas japonesas
rules-korean = Reglas coreanas
rules-aga = AGA, británicas, francesas
rules-new_zealand = Reglas neozelandesas
rules-ing = Reglas Ing
rules-tromp_taylor = Reglas Tromp-Taylor
rules-custom = Las reglas del archivo
rules-others = Otras reglas…
rules-keep = Usar

seat-network = Red neuronal
seat-engine = Motor GTP

clock-title = Reloj
clock-none = Ninguno
clock-absolute = Absoluto
clock-fischer = Fischer
clock-byo_yomi = Byo-yomi
clock-canadian = Canadiense
clock-main = Tiempo principal, minutos
clock-increment = Segundos extra por jugada
clock-period = Segundos por periodo
clock-periods = Periodos
clock-moves = Jugadas por periodo
clock-warning =
    { $seconds ->
        [one] Queda { $seconds } segundo
       *[other] Quedan { $seconds } segundos
    }
clock-absolute_help = Cada bando tiene este tiempo para toda la partida.
clock-fischer_help = Cada jugada suma unos segundos a tu tiempo.
clock-byo_yomi_help = Tras el tiempo principal, cada jugada debe caber en un periodo. Si te pasas, gastas un periodo.
clock-canadian_help = Tras el tiempo principal, debes hacer cierto número de jugadas en cada periodo.
clock-moves_left = en { $count } jug.
clock-periods_left =
    { $count ->
        [one] último periodo
       *[other] { $count } periodos
    }

## How the game on the board stands.

player-you = Tú
player-prisoners =
    { $stones ->
        [one] { $stones } captura
       *[other] { $stones } capturas
    }
player-unnamed = Jugador 1
player-passed = Pasó

status-label = Estado de la partida
status-move = Jugada { $number }
status-no_moves = Aún no hay jugadas
status-to_move = Juega { $color }
status-your_turn = Te toca
status-thinking = Pensando…
status-placing = Piedras de hándicap por colocar: { $stones }
status-paused = En pausa
status-counting = Contando
status-passed = { $color } pasó
status-recorded = Anotado: { $outcome }
status-record_end = Fin del registro
status-studying = Explorando el registro
status-capture_goal = gana quien capture { $stones }

situation-lead = { $color } aventaja por { $points }
situation-your_lead = Vas ganando por { $points }
situation-even = Casi igualados
situation-trend = { $color }: { $percent }% de ganar
situation-no_land = Aún sin territorio

breakdown-sure = Territorio seguro
breakdown-loose = Territorio abierto
breakdown-expected = Ganancia prevista
breakdown-captures = Capturas, con las probables
breakdown-komi = Komi

change-gain =
    { $points ->
        [one] { $color } ganó cerca de { $points } punto { $zone }.
       *[other] { $color } ganó unos { $points } puntos { $zone }.
    }
change-spread =
    { $points ->
        [one] { $color } ganó cerca de { $points } punto.
       *[other] { $color } ganó unos { $points } puntos.
    }
change-none = La última jugada apenas cambió la ventaja.

graph-label = Gráfico de la ventaja tras cada jugada

## The buttons and menus around the board.

controls-label = Controles de la partida

action-pass = Pasar
action-pass_as = { $color } pasa
action-undo = Deshacer
action-redo = Rehacer
action-count = Contar ahora
action-resign = Rendirse
action-new = Nueva partida
action-restart = Reiniciar
action-real_game = Jugar de verdad
action-again = Otra partida
action-pause = Pausa
action-continue = Continuar
action-ask_to_count = Pedir conteo
action-agree_to_count = Aceptar
action-refuse_to_count = Seguir
action-accept_count = Aceptar
action-resume_play = Seguir
action-declare_no_result = Acabar sin resultado
action-open = Abrir archivo
action-export = Exportar SGF…
action-erase = Borrar
action-share = Compartir…
action-reset_settings = Restablecer ajustes
action-more = Más
action-study = Explorar y editar
action-return_to_game = Volver al juego
action-play_from_here = Jugar desde aquí
action-hint = Pista
action-review = Revisar
action-take_back = Deshacerla
action-keep_move = Dejarla
action-agree = Aceptar
action-refuse = Rechazar
action-rematch = Revancha
action-leave_room = Salir de la sala
action-use_suggested_marks = Marcas de Dipan
action-insist_on_count = Contar a mi modo
action-give_up_seat = Dejar mi puesto
action-export_log = Guardar el informe…
action-map = Mapa
action-record_menu = Este registro
action-another_game = Otra partida

view-reset = Quitar zoom
view-panel = Mostrar u ocultar el panel
view-hide_panel = Ocultar el panel
view-show_panel = Mostrar el panel

step-start = Inicio
step-back = Atrás
step-forward = Avanzar
step-end = Final
step-next_comment = Comentario
step-main_line = Principal

entry-label = Escribe un punto
entry-describe = Qué es de quién

## Questions to the user, and why a game is not rated.

prompt-paused = La partida está en pausa.
prompt-counting = Las piedras tachadas están muertas: no podrían evitar la captura. Toca un grupo si no es así.
prompt-surveying = Buscando piedras muertas…
prompt-awaits_person = { $color } pide terminar la partida y contar ahora.
prompt-awaits_computer = La máquina está mirando el tablero…
prompt-refused = Todavía no: los puntos marcados aún podrían cambiar quién gana.
prompt-cycle = Se ha repetido la misma posición.
prompt-next_level = Próximo rival: { $level }.
prompt-void = Tuviste ayuda, así que esta partida no cambia tu nivel.
prompt-still_open = Aún no termina: queda algo por jugar { $zone }.
prompt-unsettled = Las intersecciones punteadas aún no están decididas. Sigue jugando para decidirlas o acepta el conteo.
prompt-objection =
    { $points ->
        [one] Esa jugada pierde cerca de { $points } punto.
       *[other] Esa jugada pierde unos { $points } puntos.
    }
prompt-disputed = La máquina no está de acuerdo con estas marcas. Si sigues jugando, se aclarará.
prompt-side_line = Estás jugando una variante. La partida se queda como estaba.

map-explained = El territorio oscuro es de Negro y el claro, de Blanco: cuanto más intenso el color, más seguro. Gana quien tenga más al final.
map-understood = Entendido

void-undo = Se deshizo una jugada, así que esta partida no cambia tu nivel.
void-advice = Recibiste consejos, así que esta partida no cambia tu nivel.
void-variation = Probaste una variante, así que esta partida no cambia tu nivel.
void-edit = La partida se editó, así que no cambia tu nivel.
void-seats = Se cambiaron los jugadores, así que esta partida no cambia tu nivel.
void-marks = La máquina no estuvo de acuerdo con las piedras muertas, así que esta partida no cambia tu nivel.
void-counted_before = Esta partida ya contó, así que no vuelve a cambiar tu nivel.
void-no_moves = No hiciste ninguna jugada, así que esta partida no cambia tu nivel.

confirm-resign = ¿Se rinde { $color }?
confirm-restart = ¿Empezar otra partida con las mismas opciones? Esta queda guardada.
confirm-reset_settings = ¿Devolver todos los ajustes a su valor inicial? Tus partidas no se tocan.
confirm-delete_moves = ¿Eliminar de la partida esta jugada y todas las siguientes?
confirm-give_up_seat = ¿Dejar tu puesto? Esta partida ya nunca podrá seguir en la sala. Se queda en Partidas.
confirm-reset_level = ¿Olvidar tu nivel en todos los tamaños de tablero y empezar de cero?
confirm-remove_player = ¿Quitar a { $name }? Su rango, su progreso y sus partidas se apartan y se pueden recuperar.
confirm-undo_restore = ¿Quitar lo que trajo la última restauración? Se conserva lo que hayas jugado o cambiado desde entonces.
confirm-erase_mistake = ¿Borrar este error para siempre? No se te volverá a preguntar. La partida no cambia.
confirm-erase_trash = ¿Borrar para siempre todas tus partidas eliminadas? No se puede deshacer.
confirm-erase_player = ¿Borrar para siempre a { $name }, con su rango, su progreso y sus partidas? No se puede deshacer.
confirm-remove_book = ¿Quitar «{ $name }»? Su archivo se conserva en la carpeta de datos.
confirm-type_name = Escribe «{ $name }» para continuar.
confirm-put_away_homework = ¿Archivar «{ $name }»? Tus respuestas se conservan, y la tarea vuelve si abres su archivo.

dialog-cancel = Cancelar
dialog-close = Cerrar
dialog-open_title = Abrir un registro de partida
dialog-export_title = Exportar
dialog-network_title = Elige una red neuronal
dialog-katago_title = Elige el programa KataGo
dialog-save = Guardar

## The count and the result.

outcome-points = { $color } gana por { $points }
outcome-resignation = { $color } gana por abandono
outcome-time = { $color } gana por tiempo
outcome-forfeit = { $color } gana por descalificación
outcome-unknown = Gana { $color }
outcome-draw = Empate
outcome-no_result = Sin resultado
outcome-stones = { $color } gana por { $stones }

won-points = ¡Ganas por { $points }!
won-stones = ¡Ganas por { $stones }!
won-resignation = ¡Ganas por abandono!
won-time = ¡Ganas por tiempo!
won-forfeit = ¡Ganas por descalificación!
won-unknown = ¡Ganaste!

result-review = Ver dónde se decidió
result-same = Sigues en torno a { $rank }.
result-up = ¡Nuevo rango: ya estás en torno a { $rank }!
result-down = Ahora estás en torno a { $rank }.
result-provisional = Tu rango aún es provisional. Con unas partidas más quedará claro.

count-title = Conteo
count-settled = Decidido
count-expected = Previsto
count-stones = Piedras
count-territory = Territorio
count-prisoners = Capturas
count-dead = Muertas
count-komi = Komi
count-handicap = Hándicap
count-total = Total
count-estimate = Estimación
count-open = Puntos aún abiertos (marcados): { $points }
count-squares = Los cuadrados marcan piedras y territorio decididos. Abiertos: { $points }
count-withheld = Esta partida es sin ayudas, así que el conteo se oculta hasta el final.
count-in_stones = Negro { $black }, komi { $komi }: { $result }
count-black_wins_stones = Negro gana por { $stones }
count-white_wins_stones = Blanco gana por { $stones }
count-line = { $term }: Negro { $black }, Blanco { $white }
count-hide = Ocultar conteo
count-explain = Explicar
count-explain_next = Siguiente
count-tap = Toca una cifra para ver en el tablero qué cuenta.

explain-stones = Cada piedra viva en el tablero vale un punto.
explain-territory = Cada punto que rodea un bando vale uno, también donde hay una piedra muerta.
explain-prisoners = Cada piedra que un bando capturó durante la partida vale un punto.
explain-dead = Las piedras muertas se retiran al final y cuentan como capturadas.
explain-komi = El komi son los puntos que recibe Blanco por jugar en segundo lugar.
explain-handicap = Las piedras de hándicap de Negro también cuentan, así que Blanco recibe puntos a cambio.
explain-total = Cada bando suma lo suyo. Gana el total más alto, por la diferencia.
explain-settled = Estos puntos ya no pueden cambiar de dueño.
explain-expected = Esto es lo que probablemente se lleve cada bando del resto. Aún puede cambiar.
explain-estimate = Si la partida sigue como se espera, acabará más o menos así.

## Tooltips on the board, illegal moves, screen readers and keyboard shortcuts.

board-label = Tablero de Go. Enter muestra un cursor, las flechas lo mueven y Enter juega ahí.

hover-owner = Territorio de { $color }, vale { $points }
hover-contested = En disputa
hover-leaning = En disputa, por ahora vale { $points } para { $color }
hover-neutral = De nadie
hover-gap = diferencia { $gap }
hover-alive = Vivo
hover-in_danger = En peligro
hover-dead = Muerto

illegal-off_board = Eso está fuera del tablero
illegal-occupied = Aquí ya hay una piedra
illegal-suicide = Suicidio: la piedra no tendría libertades
illegal-ko = Ko: juega en otro lugar antes de recapturar
illegal-repetition = Eso repetiría una posición anterior

speech-black_stone = Piedra negra
speech-white_stone = Piedra blanca
speech-empty = Vacío
speech-liberties = libertades: { $number }
speech-atari = { $color } está en atari en { $point }
speech-dead = Piedras muertas: { $points }
speech-holds = { $color } tiene el territorio { $zones }.
speech-open = Aún queda espacio abierto { $zones }.
speech-captured = Capturadas: { $stones }
speech-estimate = Estimación: { $lead }

keys-title = Teclas
keys-pause = Pausar, continuar
keys-opponent = Dos personas o la máquina
keys-cursor = Mover el cursor
keys-play = Mostrar el cursor, jugar ahí
keys-close = Cerrar un diálogo o volver
keys-study = Explorar, volver al juego
keys-paste = Pegar una partida
keys-everywhere = En todas partes
keys-at_the_board = En el tablero
keys-previous_mistake = Error anterior
keys-next_mistake = Error siguiente

## Hints during a game.

hints-help = Cada jugada muestra cuánto pierde frente a la mejor. Elige una para ver cómo sigue.
hints-hide = Ocultar pistas
hints-area = Mira dentro del recuadro que hay { $zone }.
hints-pass = No queda nada por jugar. Puedes pasar.
hints-why = ¿Por qué ahí?
hints-move = Ver la jugada
hints-no_reason = Dipan no tiene una razón sencilla. Según sus cálculos, esa jugada es la mejor.

## Whether a group is alive and why, and what the solver finds in an exercise.

group-ask = ¿Está vivo?
group-try_to_kill = Intenta matarlo
group-try_to_save = Intenta salvarlo
group-leave = Partida
group-unknown = Dipan no está seguro. Esta lucha está demasiado abierta para leerla hasta el final.
group-count_differs = Pero el recuento sigue tus marcas.
proved-alive = El grupo marcado está vivo.
proved-dead = El grupo marcado está muerto.
proved-unsettled = Decide quien juegue primero.
proved-ko = Su vida depende de un ko.
proved-seki = El grupo marcado vive en seki.
likely-alive = El grupo marcado probablemente está vivo.
likely-dead = El grupo marcado probablemente está muerto.
likely-unsettled = Probablemente decide quien juegue primero.
likely-ko = Su vida probablemente depende de un ko.
likely-seki = El grupo marcado probablemente vive en seki.
reason-two_eyes = Tiene dos ojos.
reason-room_for_eyes = Lo ataquen como lo ataquen, puede hacer dos ojos.
reason-not_shut_in = No está encerrado, así que tiene espacio para hacer ojos o huir.
reason-linked = No se puede separar de las piedras vivas marcadas con cuadrados.
reason-cutting_point = Puede conectarse con las piedras vivas marcadas con cuadrados o quedar separado de ellas.
reason-cannot_be_captured = Dipan encuentra respuesta a todos los ataques contra él.
reason-no_kill_found = Dipan no ha encontrado forma de matarlo.
reason-shared_liberties = Ningún bando puede capturar al otro llenando las libertades compartidas.
reason-race =
    { $count ->
        [one] Está en una carrera de captura con las piedras marcadas con cuadrados. Tiene { $count } libertad, y ellas tienen { $other }.
       *[other] Está en una carrera de captura con las piedras marcadas con cuadrados. Tiene { $count } libertades, y ellas tienen { $other }.
    }
reason-caught =
    { $count ->
        [one] Tiene una libertad y no puede escapar.
       *[other] Tiene { $count } libertades y no puede escapar.
    }
reason-in_atari = Está en atari: le queda una libertad.
reason-false_eye = El ojo tachado es falso, y el grupo no puede hacer dos verdaderos.
reason-one_eye = Tiene un ojo y no puede hacer el segundo.
reason-half_eye = Tiene un ojo, y el segundo aún no es verdadero.
reason-big_eye = Su único ojo grande tiene un punto vital.
reason-no_room_for_eyes = Está encerrado y no puede hacer dos ojos.
reason-outnumbered = Las piedras que lo rodean son demasiado fuertes para que haga dos ojos.
first_at-lives = Si { $color } juega en { $point }, el grupo vive.
first_at-seki = Si { $color } juega en { $point }, hay seki.
first_at-ko = Si { $color } juega en { $point }, hay ko.
first_at-dies = Si { $color } juega en { $point }, el grupo muere.
first-lives = Si { $color } juega primero, el grupo vive.
first-seki = Si { $color } juega primero, hay seki.
first-ko = Si { $color } juega primero, hay ko.
first-dies = Si { $color } juega primero, el grupo muere.
fate-lives = Con las mejores jugadas, las piedras marcadas viven o escapan.
fate-seki = Con las mejores jugadas, las piedras marcadas viven en seki.
fate-ko = Con las mejores jugadas, un ko decide la suerte de las piedras marcadas.
fate-dies = Con las mejores jugadas, las piedras marcadas mueren.
fate-unknown = Dipan aún no sabe cómo acaba esto. Sigue jugando.
fate-not_proved = Dipan no lo ha demostrado.
practice-beside_file = El archivo no trae esta secuencia, así que Dipan la ha calculado.
practice-unjudged = El libro no da solución y Dipan no puede leer esta jugada hasta el final. No cuenta como acierto ni como fallo.

## Browsing and editing a game record.

tab-record = Registro
tab-review = Revisión
tab-edit = Editar
tab-analyse = Analizar
tab-openings = Aperturas

go-start = Primera jugada
go-back = Jugada anterior
go-forward = Jugada siguiente
go-end = Última jugada
go-autoplay = Reproducir
go-move = N.º de jugada
go-previous_variation = Variante anterior
go-next_variation = Variante siguiente
go-next_comment = Próximo comentario
go-main_line = Volver de una variante a la línea principal

reading-offer =
    { $count ->
        [one] Este registro tiene { $count } comentario.
       *[other] Este registro tiene { $count } comentarios.
    }
reading-begin = Leer desde el inicio
reading-game = En la partida
reading-value = { $color } aventaja por { $points }
reading-agreed = Según las marcas de los jugadores: { $outcome }

annotation-good_move = Buena jugada
annotation-very_good_move = Jugada excelente
annotation-bad_move = Mala jugada
annotation-very_bad_move = Muy mala jugada
annotation-doubtful_move = Jugada dudosa
annotation-interesting_move = Jugada interesante
annotation-good_for_black = Bueno para Negro
annotation-very_good_for_black = Muy bueno para Negro
annotation-good_for_white = Bueno para Blanco
annotation-very_good_for_white = Muy bueno para Blanco
annotation-even = Igualado
annotation-unclear = Incierto
annotation-hotspot = Un momento clave

guess-start = Adivinar
guess-where = ¿Dónde jugó { $color }?
guess-score = { $right } de { $asked } al primer intento.
guess-near = Cerca, pero no ahí
guess-far = Busca en otro lugar
guess-nothing = Después no se jugó ninguna piedra.

study-tree = Árbol de variantes
study-comment = Comentario
study-tools = Herramientas
study-to_move = Juega
study-undo = Deshacer
study-redo = Rehacer
study-promote = Hacer principal
study-delete = Borrar desde aquí
study-tabs = Mostrar

record-encoding = Codificación

tool_name-play = Jugada
tool_name-black = Negra
tool_name-white = Blanca
tool_name-erase = Borrar
tool_name-correct = Corregir
tool_name-circle = Círculo
tool_name-square = Cuadrado
tool_name-triangle = Triángulo
tool_name-cross = Cruz
tool_name-label = Letra

tool-play = Hacer jugadas
tool-black = Colocar piedras negras
tool-white = Colocar piedras blancas
tool-erase = Borrar una marca o una piedra
tool-correct = Corregir una piedra mal puesta
tool-correct_to = Ahora elige dónde va. Las jugadas posteriores se mantienen.
tool-circle = Círculo
tool-square = Cuadrado
tool-triangle = Triángulo
tool-cross = Cruz
tool-label = Letra

## Recording a game that is played on a real board.

recording-start = Anotar una partida real
recording-resume = Anotar más jugadas o corregirlas
recording-later = Los nombres y las reglas también se pueden indicar después.
recording-help = Marca cada piedra cuando se juegue. Jugadas hasta ahora: { $number }
recording-take_back = Deshacer
recording-correct = Corregir jugada
recording-finish = Listo
recording-insert = Insertar después
recording-insert_help = Toca donde se hizo la jugada que sigue a la { $number }, o una piedra para volver a ella.
recording-move = Moverla
recording-move_help = Toca donde va la jugada { $number }, o una piedra para volver a ella.
recording-remove = Quitarla
recording-go_on = Al final
recording-illegal_move = La jugada { $number } ya no encaja. { $reason }.
recording-terms = Reglas, hándicap, otros tamaños

## Reviews and analysis.

review-running = Revisando la partida…
review-choose = Elige una jugada de la lista para ver por qué perdió puntos.
review-none = Ninguna jugada destaca como un error claro.
review-loss =
    { $points ->
        [one] La jugada { $number } de { $color } perdió cerca de { $points } punto.
       *[other] La jugada { $number } de { $color } perdió unos { $points } puntos.
    }
review-try_again = Reintentar
review-keep = Guardar problema
review-export = Exportar la revisión…
review-offer = Una revisión encuentra las jugadas que más costaron y muestra qué era mejor.
review-impossible = Aquí no hay nada que una revisión pueda valorar.
review-you_played_like = Jugaste más o menos como un { $range }.
review-played_like = { $name } jugó más o menos como un { $range }.
review-by_own_network = Valorada por la pequeña red neuronal de Dipan, que pasa por alto muchos errores de jugadores más fuertes que 5 kyu.
review-by_katago = Valorada por una red neuronal de KataGo.
review-points =
    { $points ->
        [one] −{ $points } punto
       *[other] −{ $points } puntos
    }
review-show_why = Ver por qué
review-learn = Aprender de él
review-lesson = Lección: { $title }
review-play_on = Seguir desde antes de esta jugada
review-return = Volver a la revisión
review-good = La jugada { $number } de { $color } fue buena.
review-harmless = La jugada { $number } de { $color } no ganó nada, pero perdió poco.
review-look_back = Mira la posición anterior.
review-whose = ¿De quién quieres que Dipan revise el juego?
review-other_side = Revisar el juego de { $color }
review-lessons = Lecciones
review-turned_here = Aquí cambió la partida
review-well_played = Bien jugado
review-practise = Practica ahora: { $title }
review-story = Cómo fue la partida
review-problems = Problemas: { $title }

line-played = Esta jugada
line-without = Sin ella
line-played_told = Esto es lo que puede seguir a la jugada.
line-without_told = Esto es lo que podría pasar sin la jugada.
line-previous = Jugada anterior
line-next = Jugada siguiente
line-better = Mejor opción
line-better_told = Esto es lo que habría seguido a la jugada mejor.

batch-start = Revisar toda la lista
batch-running = Revisando la partida { $number } de { $total }
batch-done =
    { $count ->
        [one] { $count } partida revisada
       *[other] { $count } partidas revisadas
    }
batch-skipped =
    { $count ->
        [one] { $count } omitida: sin terminar, demasiado grande o ya revisada
       *[other] { $count } omitidas: sin terminar, demasiado grandes o ya revisadas
    }
batch-stop = Parar

analysis-thinking =
    { $visits ->
        [one] { $analyst } está pensando: lleva { $visits } visita.
       *[other] { $analyst } está pensando: lleva { $visits } visitas.
    }
analysis-complete =
    { $visits ->
        [one] { $analyst } terminó, con { $visits } visita.
       *[other] { $analyst } terminó, con { $visits } visitas.
    }
analysis-visits =
    { $count ->
        [one] { $count } visita
       *[other] { $count } visitas
    }
analysis-impossible = Solo se pueden analizar partidas de Go en tableros de hasta 19 líneas.
analysis-review = Buscar errores
analysis-mean_loss = Pérdida por jugada

analyst-built_in = La red de Dipan
analyst-transformer = La red de KataGo
analyst-network = La red { $name }
analyst-engine = El motor { $name }

phase-opening = Apertura
phase-middle = Medio juego
phase-endgame = Final

## How a reviewed game went. `$own` is the side that the sentence is about, and `$other` its opponent.

story-close = La partida seguía igualada en la última jugada.
story-led = { $own } fue por delante desde la jugada { $number } hasta el final.
story-turned = { $other } llegó a tener { $points } puntos de ventaja, pero desde la jugada { $number } fue { $own } por delante.
story-slide = De la jugada { $number } a la { $last }, { $own } perdió { $points } puntos poco a poco.
story-good_move = La jugada { $number } de { $own } fue buena: { $points } puntos mejor que la tentadora { $usual }.
story-left_book =
    { $points ->
        [one] La jugada { $number } de { $own } se salió de lo habitual y costó cerca de { $points } punto. Ahí los jugadores fuertes suelen jugar { $usual }.
       *[other] La jugada { $number } de { $own } se salió de lo habitual y costó unos { $points } puntos. Ahí los jugadores fuertes suelen jugar { $usual }.
    }

## The title of each kind of mistake.

mistake-pass_too_soon = Pasar antes de tiempo
mistake-ladder_misread = Una escalera mal leída
mistake-self_atari = Un autoatari
mistake-atari_ignored = Un atari ignorado
mistake-capture_missed = Una captura desaprovechada
mistake-cut_overlooked = Un corte no visto
mistake-group_left_to_die = Dejar morir un grupo
mistake-kill_missed = Una ocasión de matar perdida
mistake-cut_missed = Un corte desaprovechado
mistake-dead_group_fed = Añadir a un grupo muerto
mistake-needless_capture = Perseguir piedras muertas
mistake-inside_own_land = Jugar en territorio propio
mistake-first_line_early = Primera línea antes de tiempo
mistake-empty_atari = Un atari que no gana nada
mistake-weak_group_left = Dejar un grupo en peligro
mistake-attack_missed = Un ataque desaprovechado
mistake-border_left_open = Dejar una frontera abierta
mistake-small_move = Jugada pequeña antes de tiempo
mistake-wrong_atari = Atari por el lado equivocado
mistake-capture_overlooked = Dejar que atrapen piedras
mistake-race_lost = Una carrera de captura perdida
mistake-ko_misplayed = Un ko mal jugado
mistake-failed_attack = Una jugada que no funciona
mistake-needless_defence = Una defensa innecesaria
mistake-bad_shape = Una mala forma
mistake-sente_missed = Un sente desaprovechado
mistake-reduction_missed = Una reducción desaprovechada
mistake-big_point_missed = Un punto grande desaprovechado
mistake-unexplained = Sin una razón sencilla

## The sentences of explanations, hints and Owl’s remarks. `$own` plays the move at `$point`, or owns
## the stones or the land there. `$zone` is one of the `zone-` messages. `Claim` in the crate `learn`
## says what `$count` and `$figure` are. Each sentence must stand on its own.

say-in_atari =
    { $count ->
        [one] La piedra marcada que { $own } tiene { $zone } está en atari.
       *[other] Las { $count } piedras marcadas que { $own } tiene { $zone } están en atari.
    }
say-short_of_liberties =
    { $count ->
        [one] A la piedra marcada que { $own } tiene { $zone } solo le quedan { $figure } libertades.
       *[other] A las { $count } piedras marcadas que { $own } tiene { $zone } solo les quedan { $figure } libertades.
    }
say-in_danger =
    { $count ->
        [one] La piedra marcada que { $own } tiene { $zone } corre peligro de captura.
       *[other] Las { $count } piedras marcadas que { $own } tiene { $zone } corren peligro de captura.
    }
say-race = Las piedras marcadas que { $own } tiene { $zone } están en una carrera de captura con las de { $other } marcadas con cuadrados.
say-race_liberties =
    { $count ->
        [one] { $own } tiene { $count } libertad en la carrera, y { $other } tiene { $figure }.
       *[other] { $own } tiene { $count } libertades en la carrera, y { $other } tiene { $figure }.
    }
say-one_eye = El grupo marcado de { $own } que está { $zone } solo tiene un ojo por ahora, y su vida está en juego.
say-needs_eyes = El grupo marcado de { $own } que está { $zone } aún no tiene dos ojos, y su vida está en juego.
say-weak =
    { $count ->
        [one] La piedra marcada que { $own } tiene { $zone } es débil y se puede atacar.
       *[other] Las { $count } piedras marcadas que { $own } tiene { $zone } son débiles y se pueden atacar.
    }
say-weak_group = El grupo marcado de { $own } que está { $zone } es débil: aún no tiene dos ojos.
say-unconnected =
    { $count ->
        [one] La piedra marcada que { $own } tiene { $zone } aún no está conectada con el grupo marcado con cuadrados.
       *[other] Las { $count } piedras marcadas que { $own } tiene { $zone } aún no están conectadas con el grupo marcado con cuadrados.
    }
say-cutting_stones =
    { $count ->
        [one] Esta piedra importa, porque separa las de { $other }.
       *[other] Estas piedras importan, porque separan las de { $other }.
    }
say-cutting_point = { $own } tiene un punto de corte { $zone }.
say-gap = Hay un hueco entre las piedras que { $own } tiene { $zone }.
say-ko = Hay un ko { $zone }.
say-open_border = El territorio que { $own } tiene { $zone } sigue abierto.
say-empty_corner = Aún hay una esquina vacía { $zone }, y en las esquinas es donde más fácil se hace territorio.
say-open_area = Aún hay una gran zona libre { $zone }, y los dos bandos la quieren.
say-biggest_move = La jugada más grande del tablero está { $zone }.
say-only_neutral_points = Solo quedan puntos neutrales. Con estas reglas, todos cuentan.
say-passes_too_soon = Es demasiado pronto para pasar.
say-runs_into_ladder = Esta jugada huye de un atari, pero una escalera atrapa las piedras que huyen.
say-self_atari =
    { $count ->
        [one] Esta jugada pone su propia piedra en atari.
       *[other] Con esta jugada, { $own } pone en atari { $count } de sus propias piedras.
    }
say-atari_from_wrong_side = Es el atari por el lado equivocado: deja que { $other } juegue en { $point }.
say-atari_answered = Esta jugada es atari, pero a { $other } le basta con responder en { $point }.
say-atari_answered_by_capture = Esta jugada es atari, pero { $other } se libra capturando en { $point }.
say-atari_strengthens = Este atari solo ayuda a { $other }, cuyas piedras tienen { $figure } libertades después de { $point }.
say-fills_own_liberty = Con esta jugada, { $own } llena una de sus propias libertades.
say-leaves_cut = Esta jugada deja un punto de corte, y { $other } corta en { $point }.
say-defence_falls_short =
    { $count ->
        [one] Esta jugada no es la manera correcta de ayudar a la piedra marcada.
       *[other] Esta jugada no es la manera correcta de ayudar a las piedras marcadas.
    }
say-attack_falls_short =
    { $count ->
        [one] Esta jugada no es la manera correcta de atacar la piedra marcada.
       *[other] Esta jugada no es la manera correcta de atacar las piedras marcadas.
    }
say-leaves_in_atari =
    { $count ->
        [one] Esta jugada deja en atari la piedra marcada.
       *[other] Esta jugada deja en atari las piedras marcadas.
    }
say-misses_capture =
    { $count ->
        [one] Esta jugada deja pasar la ocasión de capturar la piedra marcada.
       *[other] Esta jugada deja pasar la ocasión de capturar las piedras marcadas.
    }
say-does_not_kill = Esta jugada no mata nada: las piedras vecinas de { $other } probablemente viven.
say-attack_fails = Este ataque probablemente no funciona: las piedras vecinas de { $other } sobreviven y la piedra nueva se pierde.
say-stone_is_lost =
    { $count ->
        [one] Esta jugada no funciona: probablemente se perderá su piedra.
       *[other] Esta jugada no funciona: probablemente se perderán su piedra y las que se unen a ella.
    }
say-small_capture =
    { $count ->
        [one] Esta jugada captura una piedra, pero hay algo más grande.
       *[other] Esta jugada captura { $count } piedras, pero hay algo más grande.
    }
say-small_rescue =
    { $count ->
        [one] Esta jugada saca del atari una piedra, pero hay algo más grande.
       *[other] Esta jugada saca del atari { $count } piedras, pero hay algo más grande.
    }
say-feeds_dead_stones = Esta jugada se suma a piedras de { $own } que probablemente se perderán de todos modos.
say-chases_dead_stones = Esta jugada se gasta en piedras de { $other } que probablemente ya están muertas.
say-needless_answer = La última jugada de { $other } probablemente no necesitaba respuesta, así que responder regala el sente.
say-needless_defence = Esta jugada protege un lugar que probablemente aún no lo necesitaba.
say-slow = Esta jugada es lenta: las piedras vecinas probablemente ya son bastante fuertes sin ella.
say-inside_own_land = Esta jugada cae en un territorio que probablemente ya es de { $own }.
say-neutral_point = Esta jugada llena un punto neutral, que no rodea territorio.
say-empty_triangle = Esta jugada hace un triángulo vacío, que es una forma torpe.
say-too_low = Tan al principio, una piedra en la primera línea casi no hace territorio.
say-gote = Esta jugada es gote: { $other } no necesita responder.
say-leaves_key_point = Esta jugada le deja el punto clave a { $other }.
say-leaves_alone =
    { $count ->
        [one] Esta jugada deja sin ayuda a la piedra marcada.
       *[other] Esta jugada deja sin ayuda a las piedras marcadas.
    }
say-lets_off =
    { $count ->
        [one] Esta jugada deja en paz a la piedra marcada.
       *[other] Esta jugada deja en paz a las piedras marcadas.
    }
say-elsewhere = Esta jugada va a otro lugar.
say-wrong_point = Esta jugada está en la zona correcta, pero no en el mejor punto.
say-captures =
    { $count ->
        [one] Con { $point }, { $own } captura una piedra.
       *[other] Con { $point }, { $own } captura { $count } piedras.
    }
say-atari =
    { $count ->
        [one] Con { $point }, { $own } pone una piedra en atari.
       *[other] Con { $point }, { $own } pone { $count } piedras en atari.
    }
say-also_atari =
    { $count ->
        [one] { $point } también pone una piedra en atari.
       *[other] { $point } también pone { $count } piedras en atari.
    }
say-ladder = Con { $point }, { $own } empieza una escalera.
say-sacrifices =
    { $count ->
        [one] Con { $point }, { $own } hace un sacrificio que quita una libertad a { $count } piedra de { $other }.
       *[other] Con { $point }, { $own } hace un sacrificio que quita una libertad a { $count } piedras de { $other }.
    }
say-bends =
    { $count ->
        [one] Con { $point }, { $own } dobla alrededor de { $count } piedra de { $other } y la frena.
       *[other] Con { $point }, { $own } dobla alrededor de { $count } piedras de { $other } y las frena.
    }
say-takes_liberty = Con { $point }, { $own } le quita una libertad a { $other }.
say-presses =
    { $count ->
        [one] Con { $point }, { $own } deja { $count } piedra de { $other } con solo dos libertades.
       *[other] Con { $point }, { $own } deja { $count } piedras de { $other } con solo dos libertades.
    }
say-separates = Con { $point }, { $own } se mete entre las piedras de { $other }.
say-surrounds =
    { $count ->
        [one] Con { $point }, { $own } va encerrando la piedra marcada.
       *[other] Con { $point }, { $own } va encerrando las piedras marcadas.
    }
say-vital_point = Con { $point }, { $own } ocupa el punto vital para los ojos.
say-narrows_eye_space = Con { $point }, { $own } quita espacio para ojos.
say-cuts = Con { $point }, { $own } corta entre las piedras de { $other }.
say-takes_base = Con { $point }, { $own } le quita la base a { $other }.
say-blocks_way_out = Con { $point }, { $own } le cierra a { $other } el camino al centro.
say-attacks =
    { $count ->
        [one] Con { $point }, { $own } ataca la piedra marcada.
       *[other] Con { $point }, { $own } ataca las piedras marcadas.
    }
say-takes_ko = Con { $point }, { $own } captura el ko.
say-ends_ko = Con { $point }, { $own } termina el ko.
say-ko_threat = Con { $point }, { $own } hace una amenaza de ko: tras la respuesta, { $own } puede recapturar el ko.
say-escapes =
    { $count ->
        [one] Con { $point }, { $own } saca del atari una piedra.
       *[other] Con { $point }, { $own } saca del atari { $count } piedras.
    }
say-gains_liberties =
    { $count ->
        [one] Con { $point }, { $own } hace que la piedra marcada llegue a { $figure } libertades.
       *[other] Con { $point }, { $own } hace que las piedras marcadas lleguen a { $figure } libertades.
    }
say-connects = Con { $point }, { $own } conecta para que { $other } no pueda cortar ahí.
say-links =
    { $certainty ->
        [proved] Con { $point }, { $own } conecta las dos partes.
       *[likely] Con { $point }, { $own } probablemente conecta las dos partes.
    }
say-guards_cut =
    { $certainty ->
        [proved] Con { $point }, { $own } evita el corte.
       *[likely] Con { $point }, { $own } probablemente evita el corte.
    }
say-helps_to_link = La jugada de { $own } en { $point } ayuda a que las piedras de { $own } se conecten.
say-makes_eye = Con { $point }, { $own } asegura un ojo.
say-widens_eye_space = Con { $point }, { $own } gana espacio para ojos.
say-makes_base = Con { $point }, { $own } hace una base junto al borde.
say-runs_out = Con { $point }, { $own } sale hacia el centro.
say-defends =
    { $count ->
        [one] Con { $point }, { $own } refuerza la piedra marcada.
       *[other] Con { $point }, { $own } refuerza las piedras marcadas.
    }
say-key_point = Con { $point }, { $own } ocupa el punto clave que quieren los dos bandos.
say-blocks = Con { $point }, { $own } bloquea el avance de { $other }.
say-guards_land = Con { $point }, { $own } no deja entrar a { $other }.
say-breaks_in = Con { $point }, { $own } se mete en el territorio de { $other }.
say-takes_corner = Con { $point }, { $own } ocupa la esquina.
say-takes_area = Con { $point }, { $own } reclama esa zona.
say-plays_there_first = { $own } llega primero, con { $point }.
say-plays_elsewhere = Supón que { $own } juega en otro lugar.
say-sente = { $point } es sente: { $other } tiene que responder, así que { $own } vuelve a jugar primero.
say-threatens = Si { $other } no responde, { $own } continúa en { $point }.
say-leads_to_cut = La jugada prepara un corte en { $point }.
say-leads_to_capture =
    { $count ->
        [one] La jugada lleva a capturar una piedra en { $point }.
       *[other] La jugada lleva a capturar { $count } piedras en { $point }.
    }
say-gains =
    { $count ->
        [one] Frente a pasar, { $point } gana cerca de un punto.
       *[other] Frente a pasar, { $point } gana unos { $count } puntos.
    }
say-gains_more =
    { $count ->
        [0] Frente a pasar, { $point } gana unos { $figure } puntos, y la jugada que se hizo, casi nada.
        [one] Frente a pasar, { $point } gana unos { $figure } puntos, y la jugada que se hizo, cerca de uno.
       *[other] Frente a pasar, { $point } gana unos { $figure } puntos, y la jugada que se hizo, unos { $count }.
    }
say-dies =
    { $certainty ->
        [proved] Entonces el grupo marcado muere.
       *[likely] Entonces el grupo marcado probablemente muere.
    }
say-lives =
    { $certainty ->
        [proved] Entonces el grupo marcado vive.
       *[likely] Entonces el grupo marcado probablemente vive.
    }
say-caught =
    { $certainty ->
        [proved]
            { $count ->
                [one] Entonces se puede capturar la piedra marcada.
               *[other] Entonces se pueden capturar las piedras marcadas.
            }
       *[likely]
            { $count ->
                [one] Entonces probablemente se puede capturar la piedra marcada.
               *[other] Entonces probablemente se pueden capturar las piedras marcadas.
            }
    }
say-gets_away =
    { $certainty ->
        [proved]
            { $count ->
                [one] Entonces la piedra marcada queda a salvo.
               *[other] Entonces las piedras marcadas quedan a salvo.
            }
       *[likely]
            { $count ->
                [one] Entonces la piedra marcada probablemente queda a salvo.
               *[other] Entonces las piedras marcadas probablemente quedan a salvo.
            }
    }
say-wins_race =
    { $certainty ->
        [proved] Entonces { $own } gana la carrera.
       *[likely] Entonces { $own } probablemente gana la carrera.
    }
say-ko_decides =
    { $certainty ->
        [proved] Entonces un ko decide si las piedras marcadas viven.
       *[likely] Entonces probablemente un ko decide si las piedras marcadas viven.
    }
say-cut_off =
    { $certainty ->
        [proved]
            { $count ->
                [one] Entonces la piedra marcada queda aislada.
               *[other] Entonces las piedras marcadas quedan aisladas.
            }
       *[likely]
            { $count ->
                [one] Entonces la piedra marcada probablemente queda aislada.
               *[other] Entonces las piedras marcadas probablemente quedan aisladas.
            }
    }
say-in_great_danger =
    { $count ->
        [one] Entonces la piedra marcada corre un gran peligro.
       *[other] Entonces las piedras marcadas corren un gran peligro.
    }
say-much_safer =
    { $count ->
        [one] Entonces la piedra marcada queda mucho más segura.
       *[other] Entonces las piedras marcadas quedan mucho más seguras.
    }
say-best_move = Es la mejor jugada que encuentra Dipan.
say-as_good_as_best = Esta jugada es casi tan buena como la mejor, { $point }.
say-right_to_pass = Dipan no encuentra nada que gane más que pasar.
say-without_it = Sin esta jugada, { $other } jugaría ahí primero.
say-better = Es mejor { $point }.
say-better_to_pass = Pasar sería igual de bueno o mejor.
say-no_reason = Dipan no encuentra una razón sencilla para la pérdida, así que compara las dos secuencias.
say-leaves_book = La jugada se sale de lo habitual aquí: los jugadores fuertes suelen jugar { $point }.

## What a word of Go means, for a player whose course has not reached it.

meaning-liberty = Una libertad es un punto vacío justo al lado de una piedra. Las piedras que se quedan sin ninguna son capturadas.
meaning-atari = A las piedras en atari les queda un solo punto vacío al lado, donde el rival puede capturarlas.
meaning-eye = Un ojo es un pequeño espacio rodeado por un grupo. Un grupo con dos ojos nunca puede ser capturado.
meaning-ko = En un ko, los dos bandos podrían capturarse una piedra sin parar, así que hay que jugar en otro lugar antes de recapturar.
meaning-cut = Cortar es jugar entre dos piedras del rival para que no puedan unirse.
meaning-vital_point = El punto vital es el que decide si un grupo consigue dos ojos.
meaning-ladder = Una escalera es una persecución en la que cada jugada es atari, hasta capturar las piedras.
meaning-race = En una carrera de captura, dos grupos se rodean entre sí, y cae el que primero se queda sin libertades.
meaning-ko_threat = Una amenaza de ko es una jugada que exige respuesta y permite recapturar el ko.
meaning-base = Una base es un espacio junto al borde donde las piedras pueden hacer ojos.
meaning-empty_triangle = Un triángulo vacío son tres piedras en L alrededor de un punto vacío. Tienen pocas libertades para ser tres.
meaning-sente = Una jugada es sente si el rival debe responder, y gote si el rival queda libre para jugar en otro lugar.
meaning-land = El territorio son los puntos vacíos que un bando ha rodeado. Gana quien tenga más al final.
meaning-dead = Las piedras están muertas si no pueden evitar la captura. Al final se retiran sin más jugadas.
meaning-komi = El komi son los puntos que recibe Blanco porque Negro juega primero.
meaning-handicap = Las piedras de hándicap se ponen antes de empezar para el jugador más débil, para que ambos puedan ganar.
meaning-rank = Un principiante es de unos 30 kyu, y el número baja al mejorar. Tras 1 kyu vienen 1 dan, 2 dan, etcétera.
meaning-seki = En un seki, dos grupos viven juntos, porque quien ataca primero es capturado.
meaning-tesuji = Un tesuji es una jugada hábil que saca el máximo de una lucha local.
meaning-joseki = Un joseki es una secuencia conocida en una esquina que es justa para ambos.

why-ask = ¿Por qué?
why-not_here = ¿Y aquí?
why-choose_point = Elige un punto vacío y Dipan te explica una jugada ahí.
why-try_another = Toca otro punto vacío para preguntar por qué no ahí.
why-red_area = En rojo, el territorio que cedió la jugada.

## The list of saved games, importing and exporting.

games-collection = Otras partidas del archivo
games-search = Buscar
games-total =
    { $count ->
        [one] { $count } partida
       *[other] { $count } partidas
    }
games-none = Aquí se guardan todas las partidas que juegas o abres.
games-trash = Papelera
games-export_all = Exportar todo…
games-rename = Renombrar
games-delete = Eliminar
games-deleted = La partida está ahora en la papelera.
games-restore = Recuperar
games-unreadable = No se puede leer este archivo.
games-unfinished = Sin terminar, jugada { $number }
games-problem = Un problema
games-first = Jugar una partida
games-no_match = Ninguna partida coincide.
games-no_trash = No se ha eliminado ninguna partida.
games-erase_trash = Vaciar la papelera…
games-against = Contra { $name }
games-pair = { $black } – { $white }
games-more_about = Más: { $name }
games-won_points = Ganada por { $points }
games-won_resignation = Ganada por abandono
games-won_time = Ganada por tiempo
games-won_forfeit = Ganada por descalificación
games-won_unknown = Ganada
games-lost_points = Perdida por { $points }
games-lost_resignation = Perdida por abandono
games-lost_time = Perdida por tiempo
games-lost_forfeit = Perdida por descalificación
games-lost_unknown = Perdida
games-reviewed = Revisada
games-resignation = abandono

filter-side = Tablero
filter-result = Resultado
filter-opponent = Rival
filter-won = Ganadas
filter-lost = Perdidas
filter-black_won = Ganó Negro
filter-white_won = Ganó Blanco
filter-unfinished = Sin terminar
filter-computer = Máquina
filter-person = Personas
filter-more = Jugador y fechas
filter-player = Jugador
filter-player_help = Si indicas un jugador, Ganadas y Perdidas son las suyas.
filter-from = Desde
filter-until = Hasta
filter-clear = Limpiar
filter-apply = Ver partidas

import-files = Importar archivos…
import-folder = Importar carpeta…
import-all = Importar todo
import-begun = Se están importando las partidas.
import-running = Importando: { $count } hasta ahora
import-done =
    { $count ->
        [one] { $count } partida importada
       *[other] { $count } partidas importadas
    }
import-stopped =
    { $count ->
        [one] Se detuvo tras { $count } partida
       *[other] Se detuvo tras { $count } partidas
    }
import-skipped =
    { $count ->
        [one] { $count } ya estaba aquí
       *[other] { $count } ya estaban aquí
    }
import-failed =
    { $count ->
        [one] { $count } no se pudo leer
       *[other] { $count } no se pudieron leer
    }
import-details = Detalles
import-game_in = { $file }, partida { $game }
import-more = Y { $count } más
import-remarks = Importadas, con avisos
import-undecided =
    { $count ->
        [one] Falta elegir la codificación de { $count } archivo
       *[other] Falta elegir la codificación de { $count } archivos
    }
import-choose = Elegir
import-choose_help = Dipan tuvo que adivinar cómo está guardado el texto de estos archivos. En cada uno, elige la línea que puedas leer.
import-every_file = Todos
import-each_file = Uno por uno, abajo

details-title = Datos de la partida
details-name = Nombre de la partida
details-black = Negro
details-black_rank = Rango de Negro
details-white = Blanco
details-white_rank = Rango de Blanco
details-event = Evento
details-place = Lugar
details-date = Fecha
details-result = Resultado, como B+3.5
details-choose = Elegir: { $what }

diagram-title = Diagrama
diagram-format = Formato
diagram-with_map = Con el mapa (quítalo para imprimir)
diagram-range = Numerar las jugadas hasta la { $number }, desde la
diagram-no_numbers = Sin números
diagram-export = Exportar…

text-title = Copiar y pegar
text-help = Esta es la partida en SGF. Cópiala o pega otra encima.
text-copy = Copiar SGF
text-open = Abrir este texto
text-copied = La partida está en el portapapeles.
text-pasted = Texto pegado
text-paste_help = Pega aquí una partida en SGF.

## Playing a friend on the local network.

room-open = Abrir una sala
room-join = Entrar en una sala
room-name = Tu nombre
room-undos = Veces para deshacer
room-shows_map = Mostrar el mapa
room-join_help = Las salas de tu red aparecen aquí con su dirección. Elige la que sale en la pantalla de tu amigo o escríbela.
room-address = Dirección
room-code = Código de 6 cifras
room-enter = Entrar
room-connecting = Conectando…
room-waiting = En la misma red, tu amigo elige Jugar, Un amigo cerca, Entrar en una sala, y escribe este código.
room-no_network = Este dispositivo no está en ninguna red.
room-lost = Se perdió la conexión. Los relojes esperan, y la partida seguirá en cuanto vuelva.
room-unsaved = Dipan no puede guardar, así que la partida y los relojes esperan hasta que pueda.
room-gone = Esa sala ya no existe. La partida se queda en Partidas.
room-no_rematch = Se ha perdido la conexión, así que la revancha tendrá que esperar.
room-asked = Esperando la respuesta de tu amigo…
room-accepted = Tu amigo ha aceptado.
room-disputed = Si alguno de los dos vuelve a reanudar, todas las piedras cuentan como vivas.
room-away = Has salido de la sala. Tu puesto se guarda hasta que continúes.
room-count_disputed = Tu amigo no aceptó las piedras muertas.
room-marks_changed = La otra persona ha cambiado las piedras muertas. Míralas otra vez.

request-undo = Tu amigo pide deshacer una jugada.
request-pause = Tu amigo pide una pausa.
request-count = Tu amigo pide terminar la partida y contar ahora.
request-rematch = Tu amigo pide la revancha.

departure-for_now = Tu amigo salió de la sala y puede volver. Los relojes esperan.
departure-for_good = Tu amigo salió de la sala y no volverá.

refused-undo = Tu amigo no te deja deshacer la jugada.
refused-pause = Tu amigo no quiere una pausa.
refused-count = Tu amigo quiere seguir jugando.
refused-rematch = Tu amigo no quiere la revancha.

refusal-wrong_code = Ese código no es correcto.
refusal-locked = La sala recibió demasiados códigos incorrectos. Pide a tu amigo que abra otra.
refusal-seat_taken = Alguien ya ocupó el puesto.
refusal-update_host = El Dipan de tu amigo es más antiguo que el tuyo y hay que actualizarlo.
refusal-update_guest = Tu Dipan es más antiguo que el de tu amigo y hay que actualizarlo.
refusal-unreachable = Ninguna sala responde en esa dirección. ¿Están los dos dispositivos en la misma red? Un cortafuegos o un permiso denegado para la red local también pueden bloquear Dipan.

## The players of this device, their progress and backups.

me-rank = Rango
me-about = Aprox. { $rank }
me-provisional = Quizá { $rank } (provisional)
me-rank_help = Los rangos van de 30 kyu a 1 kyu, y luego suben desde 1 dan. El tuyo es una estimación.
me-no_rank = Termina una partida a tu nivel y tu rango aparecerá aquí.
me-graph = Tu rango, partida a partida
me-course = Curso
me-recent = Últimos resultados
me-device = En este dispositivo
me-played_like = Juegas como un { $range }
me-judged_by =
    { $count ->
        [one] Según las jugadas de tu última partida
       *[other] Según las jugadas de tus últimas { $count } partidas
    }
me-themes = Dónde pierdes más
me-theme_cost =
    { $count ->
        [one] { $points } puntos en { $count } partida revisada
       *[other] { $points } puntos en { $count } partidas revisadas
    }
me-solver = Resuelves problemas de { $rank }
me-solver_help = Cambia con cada primera respuesta.
me-counting = Tus conteos se desvían un { $percent }%
me-counting_help = El promedio de tus últimos cinco conteos y cómo ha cambiado

players-title = Jugadores
players-help = El rango y el progreso de todos
players-add = Añadir jugador
players-add_help = Cada uno tiene su rango, sus lecciones y sus partidas
players-switch = ¿Quién juega?
players-guest = Un invitado
players-name = Nombre
players-own_name = Tu nombre, para distinguirte
players-new_name = Nombre del nuevo jugador
players-play_as = Jugar como { $name }
players-remove = Quitar
players-removed = Jugadores quitados
players-is_removed = Se ha quitado a { $name }.

backup-title = Respaldo
backup-help = Guarda todo a salvo o trasládalo
backup-player = Respaldar datos de { $name }…
backup-device = Respaldar todo…
backup-with_removed = Respaldar todo, con los jugadores quitados…
backup-restore = Restaurar un respaldo…
backup-choose = Elige un respaldo

restore-title = Qué trae este respaldo
restore-help = No se pierde nada de lo que hay aquí, y puedes deshacer la restauración en Respaldo.
restore-who = ¿Quién es { $name }?
restore-new_player = Añadir como jugador nuevo
restore-same_as = La misma persona que { $name } aquí
restore-leave_out = Omitir
restore-new_games = Partidas nuevas: { $count }
restore-updated_games = Partidas con novedades: { $count }
restore-known_games = Partidas que ya estaban: { $count }
restore-new_results = Nuevos resultados para el rango: { $count }
restore-new_practice = Práctica nueva: { $count }
restore-nothing = No se añaden partidas ni progreso.
restore-books = Libros nuevos o cambiados: { $count }
restore-start = Restaurar
restore-done = Se restauró el respaldo.
restore-undo = Deshacer la última restauración
restore-undone = Se deshizo la restauración.

restore-unreadable = No se puede leer el archivo.
restore-foreign = No es un respaldo de Dipan.
restore-damaged = El archivo está dañado o incompleto.
restore-too_new = Se creó con un Dipan más reciente.
restore-too_large = Es más grande de lo que Dipan admite.

## Settings.

group-general = General
group-map = Mapa
group-board = En el tablero y a su lado
group-teaching = Enseñanza
group-opponents = Rivales más fuertes

setting-theme = Tema
setting-beginner_mode = Modo principiante
setting-mask = Mapa de territorio
setting-border = Frontera
setting-heat_map = Mapa de calor
setting-coordinates = Coordenadas
setting-move_numbers = Numerar jugadas
setting-liberty_aids = Piedras con pocas libertades
setting-situation_bar = Barra de situación
setting-mask_opacity = Intensidad del mapa
setting-border_width = Grosor de frontera
setting-language = Idioma
setting-system_language = Idioma del sistema
setting-sound = Sonido
setting-confirm_moves = Confirmar jugadas
setting-zoom_and_pan = Ampliar y mover
setting-games_folder = Todas las partidas se guardan en { $path }
setting-reading_map = Leer vida y muerte
setting-fair_game = Sin ayudas: ocultar quién gana
setting-group_marks = Grupos en peligro
setting-lead_graph = Gráfico de ventaja
setting-change_line = Qué cambió la última jugada
setting-liberty_counts = Contar libertades
setting-group_numbers = Números de grupo
setting-eye_marks = Ojos verdaderos ✓ y falsos ✗
setting-ladder_marks = Escaleras: atrapada ✗, escapa ↗
setting-teaching_threshold = Avisar si pierdo más de (puntos)
setting-never = Nunca
setting-always = Siempre
setting-on_small_cells = Si se ve pequeño
setting-explain_moves = Búho explica sus jugadas

theme-classic = Clásico
theme-wood = Madera
theme-dark = Oscuro
theme-color_blind = Daltonismo

outside-network = Una red neuronal de KataGo
outside-network_help = Dipan la ejecuta por sí mismo. Las redes son gratis en katagotraining.org; una pequeña, como b6c96 o b10c128, va bien en un equipo portátil.
outside-choose = Elegir archivo…
outside-loading = Cargando…
outside-forget = Quitar
outside-engine = Otro programa de Go
outside-engine_help = Cualquier motor GTP, como GNU Go (gnu.org/software/gnugo) o KataGo (github.com/lightvector/KataGo), que puede usar tu tarjeta gráfica.
outside-program = Programa
outside-arguments = Argumentos, uno por línea
outside-patience = Segundos de espera
outside-katago = Configurar KataGo…
outside-test = Probar
outside-testing = Iniciando el motor. La primera vez, KataGo puede tardar minutos en ajustarse; dale más segundos de espera.
outside-works = { $name } se inició e hizo una jugada.
outside-how_to_play = Luego búscalo en «Elegir nivel» al crear una partida.

## Errors and notices.

problem-not_allowed_now = Eso no es posible ahora.
problem-move_limit = Una partida no puede tener más de { $limit } jugadas.
problem-bad_size = Un tablero tiene de 2 a 25 líneas por lado.
problem-bad_komi = El komi es un número entre −{ $limit } y { $limit }.
problem-bad_handicap = Este tablero admite un hándicap de { $most } como máximo.
problem-no_person_seated = Uno de los bandos debe ser una persona.
problem-bad_setting = El ajuste «{ $key }» no admite ese valor.
problem-cannot_open = No se pudo abrir «{ $file }». { $cause }
problem-cannot_export = No se pudo escribir «{ $file }»: { $cause }
problem-unexpected = Algo salió mal: { $cause }
problem-cannot_load_network = No se pudo cargar «{ $file }». { $cause }
problem-transformer_unusable = { $cause } La sustituye la red de Dipan, que es más débil. Vuelve a instalar Dipan para recuperarla.
problem-board_too_large_for_network = Las redes neuronales, las revisiones y las pistas funcionan en tableros de hasta { $limit } líneas.
problem-engine_failed = { $cause }
problem-opponent_not_set_up = Este rival no está configurado.
problem-breaks_move = Eso haría ilegal la jugada { $number }. { $reason }.
problem-no_move_there = Ninguna jugada puso esa piedra ahí.
problem-game_not_found = La partida «{ $file }» ya no está.
problem-game_unreadable = El archivo «{ $file }» está dañado o es de un Dipan más reciente, y se dejó como estaba.
problem-nothing_to_review = Aún no hay jugadas que revisar.
problem-no_problems_in_file = «{ $file }» no contiene ningún problema.
problem-bad_clock = El reloj necesita algo de tiempo.
problem-bad_date = «{ $text }» no es una fecha. Escríbela así: 2024-05-31.
problem-ambiguous_date = En «{ $text }», cualquiera de los dos números podría ser el mes. Escribe la fecha así: 2024-05-31.
problem-bad_result = «{ $text }» no es un resultado. Elige uno o escríbelo así: B+3.5.
problem-import_is_running = Todavía hay una importación en curso.
problem-export_is_running = Todavía hay una exportación en curso.
problem-try_import = Si contiene muchas partidas, impórtalo en Partidas.
problem-cannot_listen = No se pudo abrir la sala: { $cause }
problem-marks_disputed = La máquina no está de acuerdo con estas marcas.
problem-room_is_live = Eso tiene que esperar a que termine la partida de la sala.
problem-internal = Algo falló dentro de Dipan, pero sigue funcionando. Para avisar del fallo, elige «Guardar el informe…» en Ajustes.
problem-bad_player_name = Un nombre tiene de 1 a { $limit } caracteres.
problem-player_name_taken = Ya hay alguien que se llama { $name }.
problem-player_not_found = Ese jugador ya no está.
problem-last_player = No se puede quitar al único jugador.
problem-too_many_players = Un dispositivo no puede tener más de { $limit } jugadores.
problem-cannot_restore = No se pudo restaurar «{ $file }» y no se cambió nada. { $cause }
problem-book_not_found = Ese libro ya no está.
problem-book_too_large = Es demasiado para un libro, que admite hasta { $limit } problemas y 60 MB.
problem-sheet_too_long = En una ficha caben { $limit } problemas como máximo. Elige solo una parte.
problem-too_many_diagrams = Esta partida necesita más de { $limit } diagramas, demasiados para una ficha. Borra algunas variantes en una copia.
problem-no_right_line = Primero juega la solución y márcala como correcta.
problem-not_a_letter = Elige una de las letras.
problem-point_is_settled = Ese punto ya está decidido. Juega donde la frontera siga abierta.
problem-cannot_scan = No se pudo leer «{ $file }». { $cause }
problem-bad_corners = Los anillos se han cruzado. Pon cada uno en la esquina que tenga más cerca.
problem-stones_without_liberties = Hay piedras sin libertades. Corrígelas primero.
problem-empty_pattern = Pon piedras en el tablero y marca la parte que quieres buscar. Esa parte necesita al menos una piedra.
problem-cannot_open_homework = No se pudo abrir «{ $file }» y no se cambió nada. { $cause }
problem-homework_not_found = Esa tarea ya no está aquí.
problem-bad_homework = Una tarea tiene de 1 a { $limit } elementos y debe caber en un archivo pequeño.
problem-too_much_to_hand_in = Es demasiado para un archivo. Elige menos partidas, { $limit } como máximo.
problem-nobody_has_homework = Ningún alumno de aquí tiene aún esta tarea.
problem-no_class_mistakes = Ningún alumno tiene una partida revisada con un error de tipo conocido. Dales sus partidas y revísalas en Partidas.
problem-same_pupil_twice = Elige dos alumnos distintos.
problem-pin_needed = Para esto hace falta el PIN del profesor.
problem-wrong_pin = Ese no es el PIN.
problem-bad_pin = Un PIN tiene de 4 a 8 cifras.

fault-folder_in_use = No se está guardando nada: otro Dipan está usando { $path }. Ciérralo o exporta esta partida.
fault-cannot_write = No se pudo guardar en { $path }: { $cause }. Dipan sigue intentándolo; exporta la partida por si acaso.

notice-save_damaged = El archivo de tu última partida está dañado y no se pudo abrir. Se conserva como { $path }
notice-save_recovered = El archivo de tu última partida está dañado. Estas son las jugadas que se pudieron leer; el archivo se conserva como { $path }
notice-save_too_new = Tu última partida se guardó con un Dipan más reciente. Se conserva como { $path }
notice-settings_damaged = El archivo de ajustes está dañado, así que se usan los valores iniciales. Se conserva como { $path }
notice-settings_too_new = Los ajustes son de un Dipan más reciente, así que se usan los valores iniciales. Se conservan como { $path }
notice-opened_with_warnings = Se abrió «{ $file }», con estos avisos:
notice-working = Un momento…
notice-friend_waits = Tu amigo te está esperando.
notice-exported = Se exportó a { $path }
notice-opponent_replaced = { $problem } Clásico difícil sigue jugando en su lugar.
notice-progress_damaged = Tu archivo de progreso está dañado. Se usa todo lo que se pudo leer, y el archivo original se conserva como { $path }
notice-progress_too_new = Tu nivel se guardó con un Dipan más reciente, así que empieza de cero. El archivo se conserva como { $path }
notice-games_differed = Tu copia de la partida era distinta de la del anfitrión, que es la que vale ahora. La tuya se conserva en Partidas.
notice-import_stopped = La importación se detuvo porque se cambió de jugador. Vuelve a importar los mismos archivos para traer el resto.
notice-game_changed_elsewhere = Otro programa cambió el archivo de esta partida. Las dos versiones se conservan en Partidas.
notice-analyst_replaced = { $problem } Una red neuronal hace el análisis en su lugar.
notice-opened_own_copy = Ya habías abierto «{ $file }». Esta es tu copia, con tus cambios.
notice-folder_was_deleted = La carpeta de datos se eliminó mientras Dipan estaba abierto. Esta partida, tu nivel y tus ajustes se han vuelto a guardar.
notice-variation_kept = Las jugadas que probaste se conservan como variante.
notice-players_damaged = La lista de jugadores está dañada y se rehízo a partir de sus carpetas. Se conserva como { $path }
notice-players_too_new = La lista de jugadores es de un Dipan más reciente. Se conserva como { $path }
notice-files_left_out =
    { $count ->
        [one] En total, { $count } archivo no tenía problemas de Go y se omitió.
       *[other] En total, { $count } archivos no tenían problemas de Go y se omitieron.
    }

## What is wrong with a game record, a network file or an external engine.

read-unreadable = No se puede leer: { $cause }
read-empty_file = El archivo está vacío.
read-not_a_record = No es un registro de partida SGF, GIB, NGF ni UGF.
read-not_go = Es un registro de otro juego, no de Go (GM[{ $game }]).
read-unsupported_size = Su tablero es de { $size }; Dipan juega con 2 a 25 líneas.
read-file_too_large = Supera el límite de { $mebibytes } MiB.
read-too_many_nodes = Supera el límite de { $limit } nodos.
read-line_too_long = Una secuencia supera el límite de { $limit } jugadas.

warning-guessed_encoding = La codificación del texto es una suposición: { $encoding }.
warning-damaged_text = Línea { $line }: parte del texto no es { $encoding } válido.
warning-cut_off = El archivo acaba en mitad de la partida, tras la jugada { $number }.
warning-stray_text = Línea { $line }: se omitió un texto suelto.
warning-bad_value = No se entendió { $property }[{ $value }].
warning-interpreted = { $property }[{ $value }] se leyó como { $meaning }.
warning-implied_handicap = Las { $stones } piedras de hándicap no están en el archivo y se pusieron en los puntos estrella.
warning-nearest_rules = Dipan no conoce las reglas «{ $rules }» y ha elegido las más probables.
warning-illegal_recorded_move = La jugada { $number } es ilegal. { $reason }.
warning-stray_bracket = Línea { $line }: un ] sin su barra invertida se tomó como parte del texto.
warning-repeated = { $property } aparece más de una vez, y se omitió { $property }[{ $value }].
warning-illegal_variation_move = La jugada { $number } de una variante es ilegal. { $reason }.
warning-too_many = Hay más avisos además de estos { $limit }.

network-unreadable = No se puede leer: { $cause }.
network-foreign = No es una red de KataGo.
network-truncated = El archivo está incompleto; prueba a descargarlo de nuevo.
network-damaged = El archivo está dañado ({ $detail }).
network-too_old = Su versión, { $version }, es demasiado antigua. Dipan admite las versiones 8 a 17.
network-too_new = Su versión, { $version }, es demasiado nueva. Dipan admite las versiones 8 a 17.
network-unsupported = Usa una función que Dipan no tiene ({ $feature }).
network-too_large = Al descomprimirse supera el límite de { $mebibytes } MiB.
network-out_of_memory = No hay memoria suficiente.
transformer-missing = El archivo de la red de KataGo falta o no se puede leer.
transformer-cut = El archivo de la red de KataGo está incompleto.
transformer-altered = El archivo de la red de KataGo fue modificado.

engine-cannot_start = No se pudo iniciar el motor «{ $program }»: { $cause }.
engine-stopped = El motor se ha detenido.
engine-silent = El motor no respondió en { $seconds } s.
engine-garbled = La respuesta del motor no es GTP: { $text }.
engine-refused = El motor rechazó «{ $command }»: { $text }.
engine-illegal_reply = El motor hizo una jugada ilegal: { $text }.
engine-complained = { $failure } Escribió: { $text }

## Learning: the course, problems, problem books and printed sheets.

learn-lessons = Lecciones
learn-done = Listo
learn-capture_go = Atari Go
learn-capture_goal = Capturas para ganar
learn-against_computer = Con la máquina
learn-against_friend = Con un amigo
learn-problems = Problemas
learn-grade = Grado { $number }
learn-open_problems = Abrir archivo de problemas…
learn-path = Tu camino
learn-begin = Empezar
learn-lesson_of = Lección { $number } de { $total }
learn-lessons_done = { $done } de { $total } lecciones
learn-finished = Terminado
learn-solved = { $done } de { $total } resueltos
learn-due =
    { $count ->
        [one] { $count } problema pendiente
       *[other] { $count } problemas pendientes
    }
learn-capture_help = Gana quien captura primero. Ideal como primera partida.
learn-today = Problemas de hoy
learn-today_new = { $count } de { $rank }
learn-today_returning = { $count } para repetir
learn-today_own = { $count } de tus partidas
learn-today_done = Todo hecho. Mañana habrá más.
learn-test = Prueba del capítulo
learn-test_help = Unos pocos ejercicios, con un intento cada uno
learn-placement = Prueba de nivel
learn-placement_help = ¿Conoces las reglas? Salta lo que ya sabes.
learn-skipped = Saltado: ya lo sabes
learn-chapter_game = Úsalo en una partida
learn-game_of_captures =
    { $count ->
        [one] { $size }, gana la primera captura
       *[other] { $size }, gana quien capture primero { $count } piedras
    }
learn-game_of_land = { $size }, por territorio
learn-by_grade = Por rango
learn-by_theme = Por tema
learn-quizzes = Retos de territorio
learn-ranks = De { $weakest } a { $strongest }
learn-counting = Cuéntalo tú
learn-go_on = Seguir con el curso
learn-openings = Aperturas
learn-openings_help = Qué hacen los jugadores fuertes en una esquina

practice-problem = Problema
practice-mistake = De tus partidas
practice-erase_mistake = Borrar este error…
practice-best = Juega { $color }.
practice-better = Juega { $color }. Aquí perdiste puntos: busca una jugada mejor.
practice-going_on = Bien. Sigue.
practice-right = ¡Correcto!
practice-wrong = Eso no funciona. Mira el tablero para ver por qué.
practice-unexplained = Eso no funciona.
practice-not_in_file = El archivo no trae esta jugada, así que cuenta como fallo.
practice-pass = Lo correcto es pasar.
practice-next = Siguiente
practice-retry = Reiniciar
practice-solution = Solución
practice-not_yet = Aún no
practice-try_again = Reintentar
practice-skip = Saltar
practice-loses =
    { $points ->
        [one] Eso pierde cerca de { $points } punto frente a la mejor jugada.
       *[other] Eso pierde unos { $points } puntos frente a la mejor jugada.
    }
practice-as_in_game = Esa es la jugada de la partida. Busca otra.
practice-your_turn = Te toca
practice-replay = Repetir
practice-guessed = El archivo no deja claro qué secuencia es la correcta, así que Dipan lo ha supuesto.
practice-comes_back = No fue al primer intento, así que este volverá a salir.
practice-lesson_done = ¡Lección terminada!
practice-test_passed = ¡Prueba superada, con { $count } de { $total }!
practice-test_failed = { $count } de { $total }. Repasa las lecciones.
practice-placed = Empieza por el capítulo «{ $title }».
practice-today_done = Listo por hoy: { $count } de { $total }
practice-previous = Anterior
practice-figure = Puntos
practice-check = Comprobar
practice-placed_beyond = Ya sabes todo el curso. Sigue con los problemas de hoy.

topic-capture = Capturar
topic-escape = Escapar
topic-double_atari = Doble atari
topic-border = Cerrar la frontera
topic-connect = Conectar
topic-cut = Cortar
topic-ladder = Escalera
topic-net = Red
topic-live = Vivir
topic-kill = Matar
topic-snapback = Contracaptura
topic-throw_in = Piedra de cebo
topic-race = Carrera de captura
topic-ko = Ko
topic-whose = ¿De quién es?
topic-alive = ¿Vivo o muerto?
topic-leader = ¿Quién gana?
topic-gap = ¿Dónde está el hueco?
topic-bigger = ¿Cuál vale más?
topic-over = ¿Ya terminó?
topic-tesuji = Tesuji
topic-count_region = Una región
topic-count_side = Territorio de un bando
topic-count_lead = La ventaja
topic-move_value = ¿Cuánto vale?
topic-sente = ¿Es sente?
topic-move_order = ¿En qué orden?
topic-play_out = Hasta el final

books-title = Tus libros
books-help = Abre archivos de problemas o crea los tuyos
books-total =
    { $count ->
        [one] { $count } libro
       *[other] { $count } libros
    }
books-empty = Aquí, un archivo o una carpeta de problemas SGF se convierte en un libro. Cada jugador lleva su propio progreso.
books-open_folder = Abrir carpeta de problemas…
books-compose = Crear problema
books-compose_help = Coloca las piedras, juega una secuencia hasta el final y márcala. Vuelve atrás para jugar otra.
books-right_line = Correcta
books-wrong_line = Incorrecta
books-add = Añadir a un libro
books-added = El problema está en «{ $name }».
books-book = Libro
books-new = Un libro nuevo
books-name = Nombre
books-added_many =
    { $count ->
        [one] Hay { $count } problema en «{ $name }».
       *[other] Hay { $count } problemas en «{ $name }».
    }
books-make_problem = Convertir en problema

sheet-print = Imprimir…
sheet-help = Un PDF con una página de soluciones
sheet-title = Una ficha para imprimir
sheet-what = Qué
sheet-game = La partida
sheet-first = Del problema
sheet-last = Al problema
sheet-paper = Papel
sheet-save = Guardar PDF…
sheet-answers = Soluciones
sheet-also = También vale: { $point }
sheet-moves = Jugadas { $first }–{ $last }
sheet-variation = Variante en la jugada { $number }
sheet-subvariation = Variante en la jugada { $number } de ({ $parent })
sheet-continued = Continuación
sheet-missing_letters = Ninguna fuente de este dispositivo tiene estas letras, así que cada una sale como un recuadro:

## What an exercise asks, its answers, and what came of the pupil's move.

task-take_liberty =
    { $count ->
        [one] Quita una libertad a la piedra marcada.
       *[other] Quita una libertad a las piedras marcadas.
    }
task-atari =
    { $count ->
        [one] Pon en atari la piedra marcada.
       *[other] Pon en atari las piedras marcadas.
    }
task-capture_now =
    { $count ->
        [one] Captura la piedra marcada.
       *[other] Captura las piedras marcadas.
    }
task-breathe =
    { $count ->
        [one] Saca del atari la piedra marcada.
       *[other] Saca del atari las piedras marcadas.
    }
task-leave_no_atari = No dejes ninguna de tus piedras en atari.
task-spoil_eye = Haz falso uno de los ojos del grupo marcado.
task-keep_seki = Mantén vivas las piedras marcadas. Puedes pasar.
task-enclose = Juega { $color }. Cierra la frontera y conserva todo el territorio que puedas.
task-pass = ¿Queda algo por ganar? Si no, pasa.
task-take_corner = Ocupa una esquina vacía.
task-capture =
    { $count ->
        [one] { $color } juega y captura la piedra marcada.
       *[other] { $color } juega y captura piedras marcadas.
    }
task-save =
    { $count ->
        [one] { $color } juega y salva la piedra marcada.
       *[other] { $color } juega y salva las piedras marcadas.
    }
task-kill = { $color } juega y mata el grupo marcado.
task-live = { $color } juega y hace vivir el grupo marcado.
task-ko = { $color } juega y empieza un ko por las piedras marcadas.
task-connect = { $color } juega y conecta las piedras marcadas.
task-cut = { $color } juega y separa las piedras marcadas con un corte.
task-choose = Juega { $color }. ¿Qué letra es la mejor?
task-count_liberties =
    { $count ->
        [one] ¿Cuántas libertades tiene la piedra marcada?
       *[other] ¿Cuántas libertades tienen las piedras marcadas?
    }
task-count_land = ¿Cuántos puntos vacíos rodea { $color }?
task-may_play = ¿Puede { $color } jugar en el punto marcado?
task-is_real_eye = ¿El punto marcado es un ojo verdadero?
task-is_caught = La piedra marcada huye del atari. ¿La atrapa la escalera?
task-whose = ¿De qué bando es el punto marcado?
task-is_alive =
    { $count ->
        [one] ¿El grupo de la piedra marcada está vivo o muerto?
       *[other] ¿El grupo de piedras marcadas está vivo o muerto?
    }
task-who_leads = ¿Quién tiene más tablero, sumando piedras y territorio?
task-is_over = ¿Ya terminó esta partida, sin nada más que ganar?
task-play_out = Juega { $color }. Termina la partida sin perder ni un punto: { $other } no comete errores.
task-move_value = ¿Cuánto vale la jugada marcada? Compara qué pasa si juega ahí primero { $color } y si lo hace { $other }.
task-is_sente = { $color } juega en el punto marcado. ¿Es sente, es decir, al acabar sigue { $color } libre para jugar donde quiera?
task-order_moves = Ordena las tres jugadas, empezando por la más grande.
task-count_region = ¿Cuántos puntos tiene la región de Negro donde está la marca? El punto bajo una piedra muerta cuenta como uno.
task-count_side = ¿Cuántos puntos de territorio tiene Negro en total? El punto bajo una piedra muerta cuenta como uno.
task-count_lead = ¿Quién tiene más territorio, y por cuántos puntos? No cuentes komi ni prisioneros: el punto bajo una piedra muerta cuenta como uno. Si hay empate, escribe 0.
task-opening = Juega { $color }. Sigue en esta esquina como los jugadores fuertes.

answer-yes = Sí
answer-no = No
answer-black = Negro
answer-white = Blanco
answer-alive = Vivo
answer-dead = Muerto

truth-count_liberties =
    { $count ->
        [one] Hay { $count } libertad.
       *[other] Hay { $count } libertades.
    }
truth-count_land =
    { $count ->
        [one] { $color } rodea { $count } punto.
       *[other] { $color } rodea { $count } puntos.
    }
truth-may_play_yes = Se puede: la piedra captura y así consigue libertades.
truth-may_play_no = No se puede: la piedra no tendría libertades y no captura nada.
truth-is_real_eye_yes = Es verdadero: las piedras que lo rodean no se pueden separar.
truth-is_real_eye_no = Es falso: las piedras rivales de sus diagonales cortan las que lo rodean.
truth-is_caught_yes = Queda atrapada: ninguna piedra amiga la ayuda camino del borde.
truth-is_caught_no = Se escapa: una piedra amiga la espera en el camino de la escalera.
truth-whose_black = Es de Negro, como muestra el mapa.
truth-whose_white = Es de Blanco, como muestra el mapa.
truth-is_alive_alive = Está vivo: el otro bando no puede capturarlo.
truth-is_alive_dead = Está muerto: no puede salir y no tiene espacio para vivir donde está.
truth-who_leads_black = Negro tiene más tablero.
truth-who_leads_white = Blanco tiene más tablero.
truth-is_over_yes = Ya terminó: todas las fronteras están cerradas, así que los dos pasan.
truth-is_over_no = No ha terminado: quien juegue ahora aún puede ganar puntos en un círculo.
truth-move_value =
    { $count ->
        [one] Vale { $count } punto: esa es la diferencia entre los dos resultados.
       *[other] Vale { $count } puntos: esa es la diferencia entre los dos resultados.
    }
truth-is_sente_yes =
    { $count ->
        [one] Es sente: { $other } tiene que hacer aquí la última jugada o perder al menos { $count } punto más.
       *[other] Es sente: { $other } tiene que hacer aquí la última jugada o perder al menos { $count } puntos más.
    }
truth-is_sente_no = Es gote: { $color } hace aquí la última jugada importante, y { $other } queda libre para jugar en otro lugar.
truth-order_moves = { $one } vale { $big } puntos, { $two } vale { $middle } y { $three } vale { $small }. Las tres acaban en gote, así que va primero la más grande.
truth-count_region =
    { $count ->
        [one] La región tiene { $count } punto.
       *[other] La región tiene { $count } puntos.
    }
truth-count_side =
    { $count ->
        [one] Negro tiene { $count } punto de territorio.
       *[other] Negro tiene { $count } puntos de territorio.
    }
truth-count_lead_black = Negro aventaja por { $count }.
truth-count_lead_white = Blanco aventaja por { $count }.
truth-count_lead_even = Los dos bandos tienen lo mismo.

outcome_of_try-captured =
    { $count ->
        [one] Has capturado una piedra.
       *[other] Has capturado { $count } piedras.
    }
outcome_of_try-lost =
    { $count ->
        [one] { $other } ha capturado una de tus piedras.
       *[other] { $other } ha capturado { $count } de tus piedras.
    }
outcome_of_try-liberties =
    { $count ->
        [one] Así queda una libertad: atari.
       *[other] Así quedan { $count } libertades.
    }
outcome_of_try-escaped = Las piedras marcadas han escapado, con { $count } libertades.
outcome_of_try-two_eyes = Las piedras marcadas tienen dos ojos y viven.
outcome_of_try-real_eyes =
    { $count ->
        [one] El grupo marcado solo tiene un ojo verdadero.
       *[other] El grupo marcado tiene { $count } ojos verdaderos.
    }
outcome_of_try-dead =
    { $count ->
        [one] La piedra marcada no puede escapar ni hacer dos ojos: está muerta.
       *[other] Las piedras marcadas no pueden escapar ni hacer dos ojos: están muertas.
    }
outcome_of_try-safe =
    { $count ->
        [one] Ya no se puede capturar la piedra marcada.
       *[other] Ya no se pueden capturar las piedras marcadas.
    }
outcome_of_try-ko = Es un ko: quien lo gane decide la suerte de las piedras marcadas.
outcome_of_try-joined = Las piedras marcadas están unidas en un solo grupo.
outcome_of_try-linked = Las piedras marcadas ya no se pueden separar.
outcome_of_try-cut = Las piedras marcadas han quedado separadas.
outcome_of_try-no_atari = Ninguna de tus piedras está en atari, así que no hay nada que recapturar.
outcome_of_try-enclosed =
    { $count ->
        [one] La frontera está cerrada y tienes { $count } punto más.
       *[other] La frontera está cerrada y tienes { $count } puntos más.
    }
outcome_of_try-smaller =
    { $count ->
        [one] Eso rodea { $count } punto, pero otra jugada rodea { $best }.
       *[other] Eso rodea { $count } puntos, pero otra jugada rodea { $best }.
    }
outcome_of_try-entered = { $other } se ha colado por el hueco.
outcome_of_try-still_open = La frontera sigue abierta.
outcome_of_try-passed = Cuando los dos bandos pasan, se cuentan los puntos.
outcome_of_try-in_own_land = Ese punto ya era tuyo, así que no ganas nada. Usa Pasar.
outcome_of_try-in_other_land = Eso está dentro del territorio de { $other }, donde una piedra sola muere. Usa Pasar.
outcome_of_try-corner = Esa esquina estaba vacía y ahora empieza a ser tuya.
outcome_of_try-too_low = Tan cerca del borde, una piedra rodea muy poco. Prueba en la tercera o la cuarta línea.
outcome_of_try-no_corner = Eso no ocupa ninguna esquina. Juega en la tercera o la cuarta línea desde dos bordes.
outcome_of_try-corner_taken = Esa esquina ya tiene una piedra. Una vacía vale más.
outcome_of_try-best = Esa es la jugada más grande.
outcome_of_try-missed = Era mejor { $label }, y ahora { $other } ha jugado ahí.
outcome_of_try-worse = Era mejor { $label }: ahora { $other } llega primero.

## The course. A lesson has a title, a text for its example (`_show`) and one for its exercise (`_ask`).

grid-pick = Elegir para un libro
grid-add = Añadir { $count } a un libro
grid-new = sin intentar
grid-solved = resuelto
grid-missed = fallado

workings-sizes = { $best } gana unos { $big } puntos, y { $other }, cerca de { $small }.
workings-totals = Negro tiene unos { $black } puntos entre piedras y territorio, y Blanco, { $white }.
workings-black_land = Regiones de Negro: { $sum }.
workings-white_land = Regiones de Blanco: { $sum }.
workings-your_figure = Dijiste { $count }.
workings-said_black = Dijiste Negro por { $count }.
workings-said_white = Dijiste Blanco por { $count }.
workings-said_even = Dijiste que hay empate.

endgame-first = Primero { $color }
endgame-points = Negro { $black }, Blanco { $white }
endgame-going_on = Eso no pierde nada. Sigue.
endgame-lost =
    { $count ->
        [one] Eso pierde { $count } punto: era mejor { $point }.
       *[other] Eso pierde { $count } puntos: era mejor { $point }.
    }
endgame-lost_by_playing =
    { $count ->
        [one] Eso pierde { $count } punto: era mejor pasar.
       *[other] Eso pierde { $count } puntos: era mejor pasar.
    }
endgame-total =
    { $count ->
        [one] La partida terminó y perdiste { $count } punto en total.
       *[other] La partida terminó y perdiste { $count } puntos en total.
    }
endgame-perfect = La partida terminó y no perdiste ni un punto.

idea-snapback = La clave es una contracaptura: se entrega una piedra, y las que la capturan caen de inmediato.
idea-under_the_stones = Se entregan unas piedras y luego { $color } juega donde estaban. Eso se llama jugar bajo las piedras.
idea-only_ko = Un ko es lo mejor que se puede conseguir aquí, y sin él { $other } gana sin más.
idea-closes_gap = Ese era el único hueco por donde { $other } podía entrar.
idea-sacrifice_to_kill = La primera piedra es un cebo: capturarla no le da a { $other } un segundo ojo.
idea-false_eye = La primera jugada ocupa una diagonal de un ojo y así lo vuelve falso.
idea-takes_vital_point = La primera jugada ocupa el punto vital, donde { $other } habría jugado para vivir.
idea-narrows_eye_space = La primera jugada reduce desde fuera el espacio para ojos, hasta que no caben dos.
idea-shortage_of_liberties = La primera jugada deja al grupo con tan pocas libertades que no puede defender sus ojos.
idea-placement = La primera jugada ataca dentro del espacio para ojos, y así ya no se pueden hacer dos.
idea-sacrifice_to_live = La primera piedra se entrega a propósito, y a cambio el grupo consigue lo que necesita para vivir.
idea-makes_eye = La primera jugada asegura un ojo y deja lo suficiente para vivir.
idea-keeps_vital_point = La primera jugada ocupa el punto vital, donde { $other } habría jugado para matar.
idea-widens_eye_space = La primera jugada defiende el límite del espacio para ojos y lo mantiene bastante grande.
idea-joins = La primera jugada une las piedras con sus amigas antes de que { $other } se meta en medio.
idea-captures_attacker = La primera jugada captura parte de las piedras atacantes.
idea-counter_atari = La primera jugada pone en atari a las atacantes y así gana el tiempo necesario.
idea-last_liberty = Solo les quedaba una libertad, así que se podían capturar de inmediato.
idea-double_atari = Una jugada pone dos cadenas en atari, y { $other } solo puede salvar una.
idea-sacrifice_to_capture = La primera piedra se entrega a propósito: al capturarla, las piedras marcadas se quedan con pocas libertades.
idea-ladder = Es una escalera: cada jugada es atari, así que las piedras nunca tienen tiempo para otra cosa.
idea-cuts_off = La primera jugada corta en el punto donde { $other } habría conectado.
idea-drives_to_edge = El atari empuja las piedras hacia el borde, donde no pueden ganar suficientes libertades.
idea-atari_from_right_side = El atari llega por el lado por donde las piedras se habrían escapado.
idea-quiet_move = La primera jugada no quita ninguna libertad, pero después las piedras ya no pueden conseguir suficientes.
idea-right_liberty = La primera jugada llena justo la libertad que importa, y las piedras no pueden ganar más.
idea-outside_liberties_first = Primero se llena una libertad exterior, porque llenar una compartida también le cuesta una a { $color }.
idea-gains_liberties_in_race = La primera jugada gana libertades para las piedras de { $color }, que así se adelanta en la carrera.
idea-sacrifice_to_escape = La primera piedra se entrega a propósito, y eso libera las piedras marcadas.
idea-extends = La primera jugada da más libertades a las piedras, en la única dirección abierta.
idea-takes_attackers_point = La primera jugada ocupa el punto desde el que { $other } habría atrapado las piedras.

choice-extends = { $label } se extiende en línea recta desde una piedra que Blanco toca: gana libertades y llega más lejos.
choice-head_of_two = { $label } dobla en la cabeza de dos piedras: pierden una libertad y el camino hacia delante.
choice-jumps_out = { $label } salta hacia el centro, lejos de las piedras blancas, y es difícil de cortar.
choice-holds_centre = { $label } se queda en alto: reclama el territorio que tiene detrás e influye en todo el tablero.
choice-encloses = { $label } cierra la esquina: dos piedras guardan lo que una sola no podía.
choice-approaches = { $label } se aproxima a la piedra solitaria de Blanco antes de que cierre la esquina.
choice-answers_approach = { $label } responde por el otro lado, para que no ataquen la piedra de la esquina por los dos.
choice-makes_base = { $label } se extiende dos espacios por la tercera línea. Eso es una base, con espacio para ojos.
choice-three_three = { $label } ocupa el punto 3-3 bajo la piedra blanca del 4-4, donde hay espacio para vivir.
choice-pushes_in = { $label } empuja desde el muro de Negro: la piedra está a salvo y el territorio de Blanco se reduce.
choice-takes_base = { $label } ocupa el lado donde la piedra solitaria de Blanco haría su base.
choice-blocks_toward_friend = { $label } bloquea de modo que el muro mire hacia la piedra que Negro tiene en ese lado.
choice-keeps_away_from_wall = { $label } se queda lejos del muro de Negro, que ya es fuerte por sí solo.
choice-empty_triangle = { $label } hace un triángulo vacío: las piedras se amontonan y tienen pocas libertades para ser tres.
choice-too_low = { $label } está demasiado cerca del borde por ahora, y ahí una piedra rodea poco.
choice-slow = { $label } solo se suma a una piedra que Blanco no toca, y eso es lento.
choice-touches_weak_stone = { $label } toca una piedra blanca solitaria, que se fortalece al responder.
choice-near_wall = { $label } está tan cerca del muro de Negro que aporta poco.
choice-blocks_wrong_side = { $label } bloquea de modo que el muro mira hacia un lado donde Negro no tiene ninguna piedra de apoyo.
choice-too_deep = { $label } se mete muy adentro entre las piedras blancas, donde recibirá un ataque.
choice-leaves_point = { $label } juega en otro lugar, y Blanco llega primero al punto urgente.
choice-loses =
    { $count ->
        [one] Eso pierde cerca de { $count } punto.
       *[other] Eso pierde unos { $count } puntos.
    }

real-title = Contar un tablero real
real-help = Encuadra todo el tablero, desde arriba o desde tu asiento. También sirve una captura de pantalla o un diagrama de un libro.
real-camera = Tomar una foto
real-choose = Elegir imagen
real-drop = También puedes soltarla en esta ventana o pegarla.
real-paint = Pintar las piedras a mano
real-private = La imagen se lee en este dispositivo y no se guarda.
real-board_label = Las piedras del tablero real. Las flechas eligen un punto y Enter lo cambia.
real-point = Columna { $column }, fila { $row }: { $stone }
real-empty = vacío
real-change = Cambiar
real-turn = Girar
real-corners = Esquinas
real-again = Reiniciar
real-stones = Piedras negras: { $black }; blancas: { $white }.
real-part = La imagen solo muestra una parte del tablero. El resto queda vacío.
real-no_liberties = Las piedras con anillo rojo no tienen libertades, así que hay un error en ellas o en una vecina.
real-painting = Toca un punto o arrastra para pintar una fila de piedras.
real-sure = Compara las marcas con las piedras. Toca un punto para cambiarlo.
real-unsure =
    { $count ->
        [one] Comprueba el punto con anillo azul. Tócalo para cambiarlo.
       *[other] Comprueba los { $count } puntos con anillo azul. Toca uno para cambiarlo.
    }
real-taken_by_black = Piedras que ha capturado Negro
real-taken_by_white = Piedras que ha capturado Blanco
real-count = Contar
real-unfinished = Seguir o estudiar
real-play_black = Seguir: juega Negro
real-play_white = Seguir: juega Blanco
real-study_black = Estudiar: juega Negro
real-study_white = Estudiar: juega Blanco
real-corner = Esquina { $number }. Las flechas la mueven.
real-drag = Arrastra los cuatro anillos a las esquinas de la cuadrícula, donde se juntan sus líneas exteriores.
real-no_grid = Dipan no encontró una cuadrícula en esta imagen. Si la hay, arrastra los cuatro anillos a sus esquinas.
real-lines = Líneas, si no son las usuales
real-read = Leer las piedras
real-land = Ver en la foto

picture-unreadable = No se puede leer: { $cause }.
picture-not_a_picture = No es una imagen JPEG, PNG ni WebP.
picture-heic = Está en formato HEIC, que Dipan no puede leer aquí. Guárdala antes como JPEG.
picture-damaged = La imagen está incompleta o dañada.
picture-too_large = Supera el límite de { $megapixels } megapíxeles y { $mebibytes } MiB.

book-explore = Explorar { $size }
book-explore_help = Las jugadas habituales de los profesionales
book-explore_small_help = Las primeras jugadas de aficionados fuertes
book-area = Parte del tablero
book-to_play = Juega { $color }.
book-last_move = Última jugada: { $name }.
book-ends = El libro de aperturas no tiene aquí ninguna jugada para { $color }.
book-elsewhere = En el { $percent }% de las partidas, { $color } juega en otro lugar.
book-settled = La esquina está resuelta: en el { $percent }% de las partidas, { $color } juega ahora en otro lugar.
book-land = Territorio aquí, según el mapa: Negro { $black }, Blanco { $white }.
book-punished =
    { $points ->
        [one] Los jugadores kyu cometen este error, que pierde cerca de { $points } punto. { $color } responde en 1.
       *[other] Los jugadores kyu cometen este error, que pierde unos { $points } puntos. { $color } responde en 1.
    }
book-mistakes = Errores de jugadores kyu
book-kyu_games =
    { $count ->
        [one] Visto en { $count } partida de nivel kyu
       *[other] Visto en { $count } partidas de nivel kyu
    }
book-earlier = Antes de 2017: { $share }
book-loses =
    { $points ->
        [one] Pierde cerca de { $points } punto
       *[other] Pierde unos { $points } puntos
    }
book-of_recent = Son porcentajes de las { $games } partidas desde 2017 en las que se jugó aquí, enseguida o más tarde.
book-of_all = Son porcentajes de las { $games } partidas en las que se jugó aquí, enseguida o más tarde.
book-ignores_stones = En esas partidas no estaban las piedras más alejadas.
book-keep = Guardar repaso
book-kept = Repaso guardado
book-search = Buscar en mis partidas
book-play_elsewhere = Otro lugar

book_area-whole_board = Tablero entero
book_area-upper_right = Arriba der.
book_area-upper_left = Arriba izq.
book_area-lower_left = Abajo izq.
book_area-lower_right = Abajo der.

drill-title = Repasos
drill-start = Empezar a repasar
drill-kept = Guardados por ti
drill-name = { $name }.
drill-usual = Los jugadores fuertes eligen esa jugada en el { $percent }% de las partidas.
drill-seldom = Está en el libro de aperturas, aunque se juega poco.
drill-unsound =
    { $points ->
        [one] Se ha jugado alguna vez, pero pierde cerca de { $points } punto.
       *[other] Se ha jugado alguna vez, pero pierde unos { $points } puntos.
    }
drill-kyu_mistake =
    { $points ->
        [one] Los jugadores kyu cometen este error, que pierde cerca de { $points } punto. Mira cómo responde { $other }.
       *[other] Los jugadores kyu cometen este error, que pierde unos { $points } puntos. Mira cómo responde { $other }.
    }
drill-unknown = Los jugadores fuertes casi nunca juegan eso aquí.
drill-as_kept = Esa es la jugada que guardaste.
drill-go_on = Sigue.
drill-ends = El repaso termina aquí.
drill-remote = Es una jugada más alejada, que deja esta esquina como está.

pattern-title = Buscar por patrón
pattern-board_label = El patrón. Las flechas mueven un cursor y Enter usa la herramienta elegida.
pattern-mark = Marcar
pattern-anywhere = También desplazado
pattern-reading = Leyendo tus partidas…
pattern-stopped = Aún no se han leído todas tus partidas.
pattern-no_games = Aún no tienes partidas donde buscar. Juega algunas o impórtalas en Partidas.
pattern-no_games_of_size = Ninguna de tus partidas es en un tablero de { $size }.
pattern-not_found =
    { $count ->
        [one] Este patrón no aparece en tu única partida en este tablero.
       *[other] Este patrón no aparece en ninguna de tus { $count } partidas en este tablero.
    }
pattern-found = Partidas con este patrón: { $count } de { $total }.
pattern-wins = Victorias: Negro { $black }, Blanco { $white }.
pattern-next = Lo que se jugó después, con los colores mostrados
pattern-played_by = De Negro: { $black }; de Blanco: { $white }

move_name-three_three = Punto 3-3
move_name-three_four = Punto 3-4
move_name-three_five = Punto 3-5
move_name-four_four = Punto 4-4
move_name-four_five = Punto 4-5
move_name-center_point = Punto central
move_name-knights_approach = Aproximación en keima
move_name-high_approach = Aproximación alta
move_name-large_knights_approach = Aproximación en keima grande
move_name-two_space_high_approach = Aproximación alta a dos espacios
move_name-double_approach = Doble aproximación
move_name-knights_enclosure = Cierre en keima
move_name-one_space_enclosure = Cierre a un espacio
move_name-large_knights_enclosure = Cierre en keima grande
move_name-two_space_enclosure = Cierre a dos espacios
move_name-three_three_invasion = Invasión en 3-3
move_name-one_space_pincer = Pinza a un espacio
move_name-one_space_high_pincer = Pinza alta a un espacio
move_name-two_space_pincer = Pinza a dos espacios
move_name-two_space_high_pincer = Pinza alta a dos espacios
move_name-three_space_pincer = Pinza a tres espacios
move_name-three_space_high_pincer = Pinza alta a tres espacios
move_name-capture = Captura
move_name-atari = Atari
move_name-cut = Corte
move_name-connection = Conexión
move_name-block = Bloqueo
move_name-hane = Hane (doblar)
move_name-attachment = Contacto
move_name-diagonal_attachment = Patada
move_name-push = Empuje
move_name-stretch = Extensión sólida
move_name-descent = Descenso
move_name-tigers_mouth = Boca de tigre
move_name-shoulder_hit = Golpe al hombro
move_name-diagonal = Diagonal
move_name-one_space_jump = Salto de un espacio
move_name-two_space_jump = Salto de dos espacios
move_name-knights_move = Keima (caballo)
move_name-large_knights_move = Keima grande
move_name-slide = Deslizamiento
move_name-two_space_extension = Extensión de dos espacios
move_name-three_space_extension = Extensión de tres espacios
move_name-inside_approach = Aproximación en 3-4

desk-title = Mesa del profesor
desk-help = Tareas, partidas de alumnos y rangos del club
desk-new_homework = Nueva tarea
desk-open_answers = Abrir respuestas…
desk-answered =
    { $answered ->
        [one] Ha respondido { $answered } de { $given }
       *[other] Han respondido { $answered } de { $given }
    }
desk-pupils = Alumnos
desk-everyone = Todos
desk-add_pupils = Añadir alumnos
desk-names = Sus nombres, uno por línea
desk-rank = Rango del club
desk-rank_help = A partir de aquí, sube y baja con las partidas entre alumnos.
desk-last_active = Última vez
desk-active_on = Última vez: { $day }
desk-never_active = Aún no ha empezado
desk-class_mistakes = Errores de la clase
desk-class_mistakes_help = Una tarea sacada de sus partidas revisadas

homework-title = Tarea
homework-name = Nombre
homework-due = Entrega
homework-due_on = Entrega: { $day }
homework-add = Añadir
homework-add_items = Añadir lecciones o problemas
homework-rank = Para el rango
homework-count = Cuántos
homework-give = Asignar tarea
homework-give_more = Asignar a más alumnos
homework-all_have_it = Todos los alumnos ya la tienen.
homework-export = Guardar archivo…
homework-print = Imprimir una página por alumno…
homework-csv = Exportar la tabla en CSV…
homework-put_away = Archivar
homework-is_put_away = Archivada
homework-removed =
    { $count ->
        [one] Se conservan las respuestas de { $count } alumno quitado
       *[other] Se conservan las respuestas de { $count } alumnos quitados
    }
homework-hardest = Lo que más fallaron
homework-got_wrong =
    { $wrong ->
        [one] { $wrong } de { $tried } falló al principio
       *[other] { $wrong } de { $tried } fallaron al principio
    }
homework-after_due = Fuera de plazo
homework-late = { $mark } (con retraso)
homework-from_game = De una partida
homework-drill = Repaso de apertura
homework-answered = Su respuesta fue: { $answer }.
homework-right_is = Lo correcto es: { $answer }.
homework-gave_up = El alumno pidió la solución.
homework-start = Empezar
homework-done = Ese era el último ejercicio de tu tarea.
homework-received = «{ $name }» está al principio de Aprender.
homework-hand_in = Entregar…
homework-hand_in_help = Esto guarda un pequeño archivo con tu nombre y tus respuestas. Envíaselo a tu profesor.
homework-send_games = Partidas para adjuntar

mark-right_at_once = A la primera
mark-right_later = Bien después
mark-missed = Fallado
mark-open = Sin hacer

inbox-title = Lo que ha llegado
inbox-new_answers = Respuestas nuevas: { $count }
inbox-nothing = Nada nuevo.
inbox-removed = Se quitó a este alumno. Recupéralo en Jugadores para ver su trabajo.
inbox-unknown = «{ $file }» viene de un dispositivo que nunca había entregado nada aquí. Dipan recordará tu respuesta.

club-play = Juegan dos alumnos
club-type_result = Resultado de un tablero real
club-first = Alumno
club-second = Contra
club-black = Lleva negras
club-winner = Ganador
club-help = Los colores y el hándicap se sugieren según los rangos del club, que cambian con el resultado.
club-start = Empezar
club-counted = El resultado quedó anotado.

give-title = Dar partidas a los alumnos
give-title_help = Tus partidas importadas que llevan sus nombres
give-one = Dar a un alumno…
give-help = Cada alumno recibe una copia en Partidas. Una partida entre dos alumnos cambia sus rangos del club.
give-nobody = Otra persona
give-none = Ninguna partida nueva lleva el nombre de un alumno. Importa algunas en Partidas, o da una desde su menú allí.
give-done = Guardado.

pin-title = PIN del profesor
pin-label = PIN
pin-new = De 4 a 8 cifras
pin-help = Un PIN evita que los niños abran la mesa del profesor o quiten un jugador o un libro sin querer. No da seguridad: cualquiera que sepa multiplicar o abrir la carpeta de Dipan puede saltárselo.
pin-is_set = Activado
pin-is_not_set = Sin activar
pin-lock = Bloquear la mesa
pin-forgot = Olvidé el PIN
pin-forgot_help = Resuelve esto para quitar el PIN. No cambia nada más.
pin-remove = Quitar el PIN
pin-removed = Se quitó el PIN.

present-title = Presentar
present-forward = Avanzar
present-skip = Saltar
present-reveal = Solución
present-pen = Lápiz
present-arrow = Flecha
present-sweep = Limpiar
present-solution = Solución, jugada { $number } de { $total }.

homework_fault-unreadable = No se puede leer el archivo.
homework_fault-foreign = No es un archivo de tarea de Dipan.
homework_fault-damaged = El archivo está dañado o incompleto.
homework_fault-too_new = Se creó con un Dipan más reciente.
homework_fault-too_large = Es más grande de lo que Dipan admite.
homework_fault-is_answers = Contiene las respuestas de un alumno. Ábrelo en la mesa del profesor.
homework_fault-is_set = Es la propia tarea. El alumno tiene que elegir «Entregar» y enviar ese archivo.
homework_fault-unknown_set = Responde a una tarea que no se creó en este dispositivo.

look-land = Territorio
look-land_help = De quién es cada zona, y las piedras en peligro
look-simple = Sencillo
look-simple_help = Solo el territorio, para principiantes
look-teaching = Enseñanza
look-teaching_help = También libertades, ojos y escaleras
look-heat = Mapa de calor
look-heat_help = Lo seguro que es cada punto
look-fair = Partida limpia
look-fair_help = Sin mapa ni ventaja hasta el recuento

glossary-title = Palabras del go
glossary-liberty = Libertad
glossary-atari = Atari
glossary-eye = Ojo
glossary-ko = Ko
glossary-cut = Corte
glossary-vital_point = Punto vital
glossary-ladder = Escalera
glossary-race = Carrera de captura
glossary-ko_threat = Amenaza de ko
glossary-base = Base
glossary-empty_triangle = Triángulo vacío
glossary-sente = Sente y gote
glossary-land = Territorio
glossary-dead = Piedras muertas
glossary-komi = Komi
glossary-handicap = Hándicap
glossary-rank = Kyu y dan
glossary-seki = Seki
glossary-tesuji = Tesuji
glossary-joseki = Joseki

chapter-capturing = Capturar
chapter-territory = El territorio y el fin de la partida
chapter-connecting = Conectar y cortar
chapter-life = Vida y muerte
chapter-techniques = Técnicas de captura
chapter-races = Carreras de captura y ko
chapter-shape = La forma
chapter-opening = La apertura
chapter-invading = Invadir y reducir
chapter-endgame = El final
chapter-corner_shapes = Formas típicas de esquina
chapter-tesuji = Tesuji
chapter-counting_races = Contar en las carreras
chapter-sente = Sente y gote
chapter-attack = Ataque y defensa
chapter-thickness = Solidez y dirección
chapter-judging = Estimar los puntos

lesson-liberties_title = Libertades
lesson-liberties_show = Las piedras van en los cruces. Los puntos vacíos junto a una piedra, siguiendo las líneas, son sus libertades: cuatro en el centro, tres en el borde y dos en la esquina.
lesson-liberties_ask = Tú eres Negro. La piedra blanca tiene cuatro libertades; las diagonales no cuentan. Quítale una.
lesson-capture_title = Capturar
lesson-capture_show = Negro llena la última libertad de la piedra blanca. Una piedra sin libertades queda capturada y sale del tablero.
lesson-capture_ask = A la piedra blanca le queda una libertad. Llénala.
lesson-atari_title = Atari
lesson-atari_show = Las piedras que se tocan por una línea forman un grupo y comparten sus libertades. Negro le deja solo una a este grupo. Eso es atari: una amenaza de captura.
lesson-atari_ask = El grupo marcado tiene dos libertades. Déjale solo una.
lesson-escape_title = Escapar
lesson-escape_show = La piedra negra está en atari, así que Negro le añade otra. Juntas tienen tres libertades. Capturar una piedra atacante también puede ayudar.
lesson-escape_ask = Tu piedra marcada está en atari. Huye por su última libertad.
lesson-suicide_title = Prohibido el suicidio
lesson-suicide_show = Negro no puede jugar en el círculo: la piedra no tendría libertades. Pero sí puede jugar dentro del grupo de abajo, porque antes captura.
lesson-suicide_ask = Prueba las dos esquinas de arriba. Solo se permite la jugada que captura.
lesson-ko_title = Ko
lesson-ko_show = Negro captura una piedra. Recapturar enseguida podría no acabar nunca, así que Blanco debe jugar antes en otro lugar, y Negro llena el hueco. Esto es un ko.
lesson-ko_ask = Captura la piedra marcada y mira qué hace Blanco.
lesson-ko_next = Recapturar enseguida podría no acabar nunca, así que Blanco tuvo que jugar antes en otro lugar. Esto es un ko. Ahora termínalo: pon a salvo tu nueva piedra.
lesson-territory_title = Territorio
lesson-territory_show = El objetivo es tener más tablero. Los puntos vacíos rodeados solo por tus piedras son tu territorio. Aquí Negro tiene los 14 puntos con círculo.
lesson-territory_ask = Dipan pinta de oscuro el territorio de Negro y de claro el de Blanco. Tu muro tiene un hueco: ciérralo.
lesson-border_title = Cerrar la frontera
lesson-border_show = El borde del tablero es un muro gratis, pero el tuyo debe llegar hasta él. Negro cierra el último punto.
lesson-border_ask = Sigue tu muro hasta el borde y ciérralo sin ceder territorio.
lesson-dead_stones_title = Piedras muertas
lesson-dead_stones_show = Las piedras marcadas están encerradas en territorio rival, sin espacio para vivir. Están muertas: al final se retiran sin tener que capturarlas.
lesson-dead_stones_ask = Mira lo que rodea la piedra marcada. ¿Su grupo está vivo o muerto?
lesson-passing_title = Terminar la partida
lesson-passing_show = Todas las fronteras están cerradas. Jugar en tu territorio no gana nada, y una piedra en el del rival moriría. Así que los dos pasan y la partida termina.
lesson-passing_ask = Aquí no queda nada por ganar. Toca Pasar.
lesson-counting_title = ¿Quién ganó?
lesson-counting_show = Cada bando cuenta sus piedras y su territorio: aquí Negro tiene 28 y Blanco, 21. En una partida de verdad, Blanco recibe además el komi, unos puntos por jugar en segundo lugar.
lesson-counting_ask = Los dos muros tienen siete piedras, así que compara el territorio. ¿Quién tiene más?
lesson-connect_title = Conectar
lesson-connect_show = Un grupo grande es mucho más difícil de capturar que dos pequeños. Negro une sus piedras y a la vez separa las de Blanco.
lesson-connect_ask = Blanco quiere meterse entre tus piedras marcadas. Únelas.
lesson-cut_title = Cortar
lesson-cut_show = Negro ocupa el punto donde Blanco conectaría. Ahora Blanco tiene dos grupos débiles que cuidar.
lesson-cut_ask = Blanco quiere unir las piedras marcadas. Llega tú primero.
lesson-links_title = Conexiones seguras
lesson-links_show = La diagonal y el nudo de bambú tienen dos maneras de conectar. Si Blanco ocupa una, Negro ocupa la otra.
lesson-links_ask = Blanco ha ocupado un camino de tu diagonal. Ocupa el otro a tiempo.
lesson-cutting_stones_title = Piedras de corte
lesson-cutting_stones_show = La piedra marcada separa las piedras negras. Capturarla las une todas, así que vale mucho más que un punto.
lesson-cutting_stones_ask = Separa las piedras marcadas de sus amigas y captúralas.
lesson-two_eyes_title = Dos ojos dan vida
lesson-two_eyes_show = Un punto rodeado es un ojo. Blanco no puede jugar en ninguno de estos, porque a Negro le queda el otro. Un grupo con dos ojos nunca puede ser capturado.
lesson-two_eyes_ask = Tu grupo tiene tres puntos de espacio. Divídelos en dos ojos.
lesson-false_eye_title = Ojos falsos
lesson-false_eye_show = Negro ocupa la diagonal del ojo de la derecha, y la piedra de al lado queda en atari. Blanco debe llenar ese ojo o perder la piedra: es falso.
lesson-false_eye_ask = Parece que Blanco tiene dos ojos. Haz falso uno desde su diagonal.
lesson-vital_point_title = El punto vital
lesson-vital_point_show = Blanco viviría jugando en medio de sus tres puntos. Negro llega primero, así que el grupo blanco solo tiene un ojo y está muerto.
lesson-vital_point_ask = ¿Dónde jugaría Blanco para hacer dos ojos? Juega tú ahí.
lesson-eye_space_title = Espacio para ojos
lesson-eye_space_show = Cuatro puntos en fila viven, y tres no. Negro reduce primero el espacio desde fuera con 1, y luego ataca en el medio con 3.
lesson-eye_space_ask = Reduce primero el espacio de Blanco y luego ocupa su punto vital.
lesson-seki_title = Seki
lesson-seki_show = Negro y las tres piedras blancas comparten las dos libertades con círculo. Quien llene una sale perdiendo, así que los dos las dejan y viven. Esto es seki.
lesson-seki_ask = Tu grupo marcado y el blanco de al lado no tienen ojos y comparten dos libertades. ¿Debes atacar? Si no, juega en otro lugar o pasa.
lesson-edge_title = Empujar hacia el borde
lesson-edge_show = Una piedra en el borde tiene menos libertades. Negro da atari desde el centro, así que Blanco solo puede huir hacia el borde y queda atrapado.
lesson-edge_ask = Da atari de modo que Blanco tenga que huir hacia el borde.
lesson-double_atari_title = Doble atari
lesson-double_atari_show = Una sola jugada pone en atari las dos piedras marcadas. Blanco solo puede salvar una.
lesson-double_atari_ask = Busca la libertad que comparten los dos grupos marcados y luego captura uno.
lesson-ladder_title = Escaleras
lesson-ladder_show = Negro da atari una y otra vez, siempre por delante de las piedras que huyen. Nunca consiguen más de dos libertades, hasta que chocan con el borde.
lesson-ladder_ask = Da atari de modo que Blanco, al huir, solo tenga dos libertades. Luego repítelo.
lesson-ladder_breaker_title = Romper la escalera
lesson-ladder_breaker_show = Esta escalera choca con una piedra blanca, que le da más libertades a Blanco. Negro se queda con piedras débiles. Lee la escalera hasta el final antes de empezarla.
lesson-ladder_breaker_ask = La piedra blanca huye del atari. Sigue el zigzag con la vista: ¿la atrapa la escalera?
lesson-net_title = Redes
lesson-net_show = Negro 1 no toca la piedra, pero vigila sus dos salidas. Empuje por donde empuje Blanco, Negro bloquea con atari.
lesson-net_ask = Aquí una escalera chocaría con la otra piedra blanca. Atrapa la piedra marcada sin tocarla.
lesson-snapback_title = Contracaptura
lesson-snapback_show = Negro ofrece una piedra. Al capturarla, Blanco se queda con una sola libertad, y Negro recaptura tres piedras. No es un ko, porque son más de una.
lesson-snapback_ask = Ofrécele una piedra a Blanco para capturar más.
lesson-throw_in_title = La piedra de cebo
lesson-throw_in_show = Negro entrega una piedra a propósito. Blanco puede capturarla, pero el punto donde estaba será solo un ojo falso.
lesson-throw_in_ask = Entrega una piedra para arruinar el segundo ojo de Blanco.
lesson-shortage_title = Falta de libertades
lesson-shortage_show = Negro 1 da atari. Blanco conecta, pero entonces todo el grupo queda en atari, y Negro 3 lo captura entero.
lesson-shortage_ask = Da atari de modo que a Blanco no le sirva conectar.
lesson-race_title = Carreras de captura
lesson-race_show = Ningún grupo puede escapar ni hacer ojos, así que cada uno llena las libertades del otro. Si tienen las mismas, gana quien empieza.
lesson-race_ask = Cuenta las libertades de los dos grupos. Empiezas tú: no malgastes ninguna jugada.
lesson-outside_first_title = Primero las libertades exteriores
lesson-outside_first_show = La libertad con círculo es de los dos grupos, así que llenarla también le cuesta una a Negro. Negro llena primero la libertad exterior de Blanco, y al final la compartida.
lesson-outside_first_ask = Gana la carrera. Deja la libertad compartida para el final.
lesson-ko_fight_title = Luchar un ko
lesson-ko_fight_show = Negro captura el ko. Blanco 2 es una amenaza de ko: un atari al que Negro responde. Como el tablero ha cambiado, Blanco ya puede recapturar.
lesson-ko_fight_ask = Aquí no puedes ganar sin más, pero un ko es mejor que nada. Haz que la suerte de las piedras marcadas dependa de uno.
lesson-empty_triangle_title = El triángulo vacío
lesson-empty_triangle_show = Tres piedras en fila tienen ocho libertades. Dobladas alrededor del círculo vacío tienen siete y llegan menos lejos. Eso es el triángulo vacío.
lesson-empty_triangle_ask = Una letra hace un triángulo vacío. Elige la que llega más lejos.
lesson-head_of_two_title = La cabeza de dos piedras
lesson-head_of_two_show = Cuando dos piedras están junto a otras dos, dobla en su cabeza. Blanco pierde una libertad y el camino hacia delante.
lesson-head_of_two_ask = Dobla en la cabeza de las dos piedras blancas, antes de que Blanco te lo haga a ti.
lesson-jump_title = Salir de un salto
lesson-jump_show = Una piedra entre rivales necesita una salida. El salto de un espacio es el doble de rápido que un paso sólido, y aun así es difícil de cortar.
lesson-jump_ask = Una de tus piedras tiene a Blanco muy cerca. Sal hacia el centro, que está libre.
lesson-small_board_title = La apertura en 9×9
lesson-small_board_show = En un tablero pequeño, empieza en la tercera línea o más adentro. Esas piedras reclaman el territorio que tienen detrás y se ayudan a través del centro.
lesson-small_board_ask = ¿Qué jugada abarca más?
lesson-opening_title = Primero las esquinas
lesson-opening_show = El territorio cuesta menos en una esquina, donde dos bordes rodean por ti. Por eso van primero las esquinas, luego los lados y al final el centro.
lesson-opening_ask = Ocupa una esquina vacía, en la tercera o la cuarta línea desde los dos bordes.
lesson-enclosure_title = Cierres y aproximaciones
lesson-enclosure_show = Negro 1 y 3, a un salto de caballo (keima), cierran una esquina. Negro 5 se aproxima a la piedra blanca para que Blanco no pueda hacer lo mismo.
lesson-enclosure_ask = Busca una esquina que tenga una sola piedra y llega tú primero.
lesson-base_title = Hacer una base
lesson-base_show = Cuando Blanco se acerca con 2, Negro se extiende dos espacios por la tercera línea con 3. Ahí caben dos ojos: es una base.
lesson-base_ask = Blanco se ha acercado a tu piedra del lado. Dale una base a tu piedra.
lesson-corner_sequences_title = Secuencias de esquina
lesson-corner_sequences_show = Un joseki es una secuencia de esquina justa para los dos. Blanco se aproxima y se desliza, Negro se aparta y protege la esquina, y Blanco hace una base.
lesson-corner_sequences_ask = Blanco se ha aproximado a tu esquina. Responde por el otro lado.
lesson-three_three_title = La invasión en 3-3
lesson-three_three_show = Una piedra en el punto 4-4 aún no es dueña de la esquina. Negro puede vivir debajo desde el punto 3-3, mientras Blanco consigue un muro por fuera.
lesson-three_three_ask = Invade la esquina de Blanco, donde aún hay espacio para vivir.
lesson-reducing_title = Reducir
lesson-reducing_show = Una piedra sola muy dentro del territorio de Blanco moriría. Negro prefiere empujar desde su muro: esa piedra está a salvo y el territorio de Blanco se reduce.
lesson-reducing_ask = Reduce el territorio de Blanco sin perder la conexión con tus piedras.
lesson-bigger_move_title = La jugada más grande
lesson-bigger_move_show = Quedan dos huecos. Negro ocupa el que lleva al centro del territorio de Blanco y deja el del círculo, en el borde, que vale menos.
lesson-bigger_move_ask = En cada letra, imagina que juega Negro y luego que juega Blanco. ¿Dónde es mayor la diferencia?
lesson-second_line_title = La segunda línea
lesson-second_line_show = Para saber cuánto vale una jugada, imagina el resultado si juega primero Negro, y luego si lo hace Blanco. La diferencia es su valor.
lesson-second_line_ask = Cuenta aquí los puntos de los dos bandos si juega Negro, y otra vez si juega Blanco. ¿Cuál es la diferencia?
lesson-edge_hane_title = Los últimos puntos
lesson-edge_hane_show = Hasta la primera línea vale puntos. Negro dobla por debajo con 1 y conecta con 3, y Blanco tiene que ceder y reparar su muro.
lesson-edge_hane_ask = Hasta la primera línea vale puntos. ¿Cuántos vale la jugada marcada?
lesson-l_group_title = El grupo en L
lesson-l_group_show = Estas cuatro piedras son el grupo en L. Está muerto aunque Blanco juegue primero, como aquí, así que un grupo en la esquina necesita más espacio.
lesson-l_group_ask = Este grupo tiene un poco más de espacio. Redúcelo primero desde fuera.
lesson-six_in_corner_title = Seis puntos en la esquina
lesson-six_in_corner_show = Un rectángulo de seis puntos vive en el lado. En la esquina, sin libertades exteriores, muere: tras Negro 1, a Blanco le faltan libertades para hacer dos ojos.
lesson-six_in_corner_ask = El grupo no tiene libertades exteriores. Busca el punto vital.
lesson-sacrifice_title = Entregar una piedra
lesson-sacrifice_show = Un tesuji es la jugada ingeniosa que pide una forma. Muchos empiezan con un sacrificio: capturar la piedra le cuesta libertades a Blanco.
lesson-sacrifice_ask = Un simple atari no basta. Busca una piedra que entregar.
lesson-quiet_move_title = La jugada tranquila
lesson-quiet_move_show = Llenar una libertad muchas veces solo empuja las piedras hacia fuera. Negro 1 no toca nada y cierra primero la salida.
lesson-quiet_move_ask = ¿Adónde quieren ir las piedras marcadas? Llega ahí antes de atacar.
lesson-race_order_title = ¿Qué libertad va primero?
lesson-race_order_show = Cuenta las libertades de cada bando y piensa cuál de las de Blanco podría darle más. Negro llena esa primero.
lesson-race_order_ask = Llegas justo a tiempo si empiezas por la libertad correcta.
lesson-race_gain_title = Ganar una libertad
lesson-race_gain_show = Si vas por detrás en una carrera, llenando libertades pierdes. Negro 1 gana libertades primero, y solo entonces ataca.
lesson-race_gain_ask = Cuenta primero. Si vas por detrás, busca una jugada que te dé más libertades.
lesson-sente_title = Sente y gote
lesson-sente_show = Una jugada es sente si amenaza tanto que hay que responderla, y así vuelves a jugar donde quieras. Si haces tú la última jugada importante, es gote.
lesson-sente_ask = Lee la secuencia hasta el final. ¿Quién hace la última jugada importante?
lesson-move_order_title = Primero la más grande
lesson-move_order_show = Cada jugada con letra acaba en gote, la haga quien la haga. Estas jugadas se reparten por turnos, así que calcula cuánto vale cada una y elige la más grande.
lesson-move_order_ask = Calcula los dos resultados de cada jugada y ordena las jugadas.
lesson-play_out_title = Un final completo
lesson-play_out_show = Negro gana lo que puede en sente y luego juega el gote más grande. En una partida igualada, el orden decide quién gana.
lesson-play_out_ask = Busca primero todos los lugares abiertos. Luego juégalos en el mejor orden.
lesson-attack_title = Atacar a distancia
lesson-attack_show = Tocar una piedra débil la ayuda a fortalecerse. Negro guarda la distancia y le quita la base, así que Blanco tiene que huir mientras Negro saca provecho.
lesson-attack_ask = Blanco tiene una piedra sola en el lado. Ocupa el lugar donde haría su base.
lesson-urgent_title = Lo urgente antes que lo grande
lesson-urgent_show = Una piedra sin base será perseguida, y eso suele costar más de lo que da un punto grande. Negro la asegura primero.
lesson-urgent_ask = Una letra es grande y otra es urgente. ¿Cuál de tus piedras es débil?
lesson-wall_title = Usar la solidez
lesson-wall_show = La fuerza de un buen muro se llama solidez. No necesita ayuda, y una piedra a su lado gana poco. Negro juega lejos de él.
lesson-wall_ask = Tienes un muro. Juega donde su fuerza aún no llega.
lesson-direction_title = La dirección de juego
lesson-direction_show = Blanco ha invadido en el punto 3-3. Negro bloquea de modo que el muro mire hacia su propia piedra y los dos trabajen juntos.
lesson-direction_ask = Los dos bloqueos forman un muro. ¿Hacia qué lado debe mirar?
lesson-count_region_title = Contar una región
lesson-count_region_show = Cuenta una región por rectángulos o por pares de puntos, y luego suma lo que sobre. Aquí solo se cuenta el territorio, sin prisioneros.
lesson-count_region_ask = Cuenta la región donde está la marca y escribe tu cifra. Vale si no se aleja más de un 10% de la verdadera.
lesson-count_lead_title = Contar la ventaja
lesson-count_lead_show = Cuenta cada región una vez y recuerda su número; luego suma las de cada bando. Si vas ganando, juega seguro; si vas perdiendo, arriesga.
lesson-count_lead_ask = Suma las regiones de cada bando y di la diferencia.
