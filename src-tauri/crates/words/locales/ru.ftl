## The language itself.

# The settings show this name in every language.
language-name = Русский
# A system whose language tag begins with one of these gets this file. The longer match wins.
language-system_tags = ru
# With `yes`, a count under Chinese rules is given in stones (子), each worth two points. Otherwise `no`.
language-counts_in_stones = no

## The app's name and welcome, and its main screens.

app-name = Dipan
app-intro = Окружите больше территории, чем соперник. После каждого хода на доске видно, где чьи владения.
app-welcome = Добро пожаловать в Dipan
app-too_old = Веб-компонент этого устройства слишком стар для Dipan. Обновите систему, а на Android — «Android System WebView» в магазине приложений. Ваши партии в сохранности.

place-play = Игра
place-learn = Учёба
place-games = Партии
place-me = Я
place-settings = Настройки
place-back = Назад

## Colours, parts of the board and ranks. Other messages take these as variables.

color-black = Чёрные
color-white = Белые

zone-upper_left = слева вверху
zone-top = вверху
zone-upper_right = справа вверху
zone-left = слева
zone-center = в центре
zone-right = справа
zone-lower_left = слева внизу
zone-bottom = внизу
zone-lower_right = справа внизу

rank-kyu = { $number } кю
rank-dan = { $number } дан
rank-short_kyu = { $number }к
rank-short_dan = { $number }д
rank-range = { $rank } ({ $weakest } – { $strongest })

## The computer opponents, and what Owl says about its moves.

level-classic-easy = Классика: легко
level-classic-medium = Классика: средне
level-classic-hard = Классика: трудно
level-max = Дракон в полную силу
level-with_rank = { $level } · примерно { $rank }

character-chick = Цыплёнок
character-rabbit = Кролик
character-frog = Лягушка
character-mouse = Мышка
character-otter = Выдра
character-fox = Лиса
character-crane = Журавль
character-panda = Панда
character-tiger = Тигр
character-dragon = Дракон
character-owl = Сова

about-chick = Выучил правила сегодня утром и часто не замечает атари.
about-rabbit = Скачет за вашим последним камнем, куда бы вы ни пошли.
about-frog = Обожает захваты, а о своих камнях забывает.
about-mouse = Строит маленькие домики и порой не закрывает дверь.
about-otter = Бросается в бой ради веселья, даже если не готова.
about-fox = Знает пару хитростей и найдёт, где вас разрезать.
about-crane = Оглядывает всю доску, прежде чем сделать шаг.
about-panda = Спокойная и крепкая: с места её не сдвинешь.
about-tiger = Оставите слабую группу — сразу набросится.
about-dragon = Играет на уровне дана: видит всю доску и редко ошибается.
about-max = Считает далеко вперёд и не поддаётся.
about-owl = Играет с вами на равных и объясняет свои ходы. Без рейтинга.

remark-is_it_safe = Ваши камни { $zone } в безопасности?

## Setting up a game, and its clock.

home-here = С другом на этом экране
home-nearby = С другом рядом
home-matched = По вашему уровню
home-chosen = Ваш выбор
home-look = Посмотреть итог
home-teacher = Учебная партия с Совой

experience-new = Я новичок
experience-new_help = Научитесь за десять минут
experience-little = Я знаю правила
experience-little_help = Начните с лёгкой партии
experience-ranked = У меня есть ранг
experience-ranked_help = Играйте в свою силу

opponent-change = Сменить соперника

setup-board = Доска
setup-opponent = Соперник
setup-friend = Друг
setup-same_screen = Вдвоём
setup-color = Ваш цвет
setup-more = Правила, фора, часы, другие доски
setup-columns = Столбцы
setup-rows = Ряды
setup-rules = Правила
setup-handicap = Фора
setup-even = Нет
setup-no_komi = Без коми
setup-stones =
    { $stones ->
        [one] { $stones } камень
        [few] { $stones } камня
        [many] { $stones } камней
       *[other] { $stones } камней
    }
setup-free_placement = Ставить камни свободно
setup-start = Начать
setup-demo = Посмотреть пример партии
setup-matched = По моей силе
setup-matched_help = Соперник подстраивается под вашу игру.
setup-chosen = Выбрать уровень
setup-level = Уровень
setup-rank_remark = Ранги примерные: они оценены по партиям людей на серверах го.
setup-without_transformer = В этой копии Dipan нет нейросети KataGo, поэтому соперники могут играть слабее своего ранга.
setup-experience = Вы уже играли в го?
setup-rank = Ваш ранг
setup-ask_experience = Сбросить
setup-fairer_stones =
    { $stones ->
        [one] Разница в силе велика. Честнее так: ваш цвет — { $color }, фора — { $stones } камень.
        [few] Разница в силе велика. Честнее так: ваш цвет — { $color }, фора — { $stones } камня.
        [many] Разница в силе велика. Честнее так: ваш цвет — { $color }, фора — { $stones } камней.
       *[other] Разница в силе велика. Честнее так: ваш цвет — { $color }, фора — { $stones } камней.
    }
setup-fairer_no_komi = Разница в силе велика. Честнее так: ваш цвет — { $color }, без коми.
setup-use_fairer = Так и сделать
setup-other_opponents = Другие соперники

terms-even = { $size } · { $rules } · коми { $komi }
terms-handicap = { $size } · { $rules } · коми { $komi } · фора { $stones }

rules-chinese = Китайские правила
rules-japanese = Японские правила
rules-korean = Корейские правила
rules-aga = AGA, Британия, Франция
rules-new_zealand = Правила Новой Зеландии
rules-ing = Правила Инга
rules-tromp_taylor = Правила Тромпа — Тейлора
rules-custom = Правила из файла
rules-others = Другие правила…
rules-keep = Выбрать

seat-network = Нейросеть
seat-engine = Движок GTP

clock-title = Часы
clock-none = Нет
clock-absolute = Абсолют
clock-fischer = Фишер
clock-byo_yomi = Бёёми
clock-canadian = Канадские
clock-main = Основное время, минут
clock-increment = Добавка за ход, секунд
clock-period = Секунд в периоде
clock-periods = Периоды
clock-moves = Ходов за период
clock-warning = Осталось секунд: { $seconds }
clock-absolute_help = У каждой стороны столько времени на всю партию.
clock-fischer_help = Каждый ход добавляет вам несколько секунд.
clock-byo_yomi_help = После основного времени каждый ход нужно сделать за один период. Не успели — период сгорает.
clock-canadian_help = После основного времени за каждый период нужно сделать заданное число ходов.
clock-moves_left =
    { $count ->
        [one] на { $count } ход
        [few] на { $count } хода
        [many] на { $count } ходов
       *[other] на { $count } ходов
    }
clock-periods_left =
    { $count ->
        [1] последний период
        [one] { $count } период
        [few] { $count } периода
        [many] { $count } периодов
       *[other] { $count } периодов
    }

## How the game on the board stands.

player-you = Вы
player-prisoners = пленных: { $stones }
player-unnamed = Игрок 1
player-passed = Пас

status-label = Состояние партии
status-move = Ход { $number }
status-no_moves = Ходов пока нет
status-to_move = Ходят { $color }
status-your_turn = Ваш ход
status-thinking = Думает…
status-placing = Осталось камней форы: { $stones }
status-paused = Пауза
status-counting = Подсчёт
status-passed = { $color } спасовали
status-recorded = По записи — { $outcome }
status-record_end = Конец записи
status-studying = Просмотр записи
status-capture_goal =
    { $stones ->
        [one] до захвата { $stones } камня
        [few] до захвата { $stones } камней
        [many] до захвата { $stones } камней
       *[other] до захвата { $stones } камней
    }

situation-lead = { $color } впереди на { $points }
situation-your_lead = Вы впереди на { $points }
situation-even = Почти поровну
situation-trend = { $color }: шансы { $percent }%
situation-no_land = Территории пока нет

breakdown-sure = Надёжная территория
breakdown-loose = Шаткая территория
breakdown-expected = Ожидаемая прибавка
breakdown-captures = Пленные, с ожидаемыми
breakdown-komi = Коми

change-gain =
    { $points ->
        [one] { $color } получили { $zone } примерно { $points } очко.
        [few] { $color } получили { $zone } примерно { $points } очка.
        [many] { $color } получили { $zone } примерно { $points } очков.
       *[other] { $color } получили { $zone } примерно { $points } очка.
    }
change-spread =
    { $points ->
        [one] { $color } получили примерно { $points } очко.
        [few] { $color } получили примерно { $points } очка.
        [many] { $color } получили примерно { $points } очков.
       *[other] { $color } получили примерно { $points } очка.
    }
change-none = Последний ход почти не изменил перевес.

graph-label = График перевеса после каждого хода

## The buttons and menus around the board.

controls-label = Управление партией

action-pass = Пас
action-pass_as = { $color }: пас
action-undo = Отмена
action-redo = Вернуть
action-count = Текущий счёт
action-resign = Сдаться
action-new = Новая игра
action-restart = Заново
action-real_game = Сыграть всерьёз
action-again = Ещё партию
action-pause = Пауза
action-continue = Дальше
action-ask_to_count = К подсчёту
action-agree_to_count = Принять
action-refuse_to_count = Доиграть
action-accept_count = Принять
action-resume_play = Доиграть
action-declare_no_result = Закончить без итога
action-open = Открыть файл
action-export = Экспорт SGF…
action-erase = Стереть
action-share = Отправить…
action-reset_settings = Сброс настроек
action-more = Ещё
action-study = Просмотр и правка
action-return_to_game = К партии
action-play_from_here = Играть отсюда
action-hint = Совет
action-review = Разбор
action-take_back = Взять назад
action-keep_move = Оставить
action-agree = Принять
action-refuse = Отказать
action-rematch = Реванш
action-leave_room = Выйти из комнаты
action-use_suggested_marks = Метки Dipan
action-insist_on_count = Считать по-моему
action-give_up_seat = Освободить место
action-export_log = Сохранить журнал…
action-map = Карта
action-record_menu = Эта запись
action-another_game = Другая партия

view-reset = Сброс масштаба
view-panel = Показать или скрыть панель
view-hide_panel = Скрыть панель
view-show_panel = Показать панель

step-start = Начало
step-back = Назад
step-forward = Далее
step-end = Конец
step-next_comment = Заметка
step-main_line = К главной

entry-label = Введите пункт
entry-describe = Где чьи владения

## Questions to the user, and why a game is not rated.

prompt-paused = Партия на паузе.
prompt-counting = Камни с крестиком мертвы: им не уйти от захвата. Если это не так, нажмите на группу.
prompt-surveying = Ищем мёртвые камни…
prompt-awaits_person = { $color } предлагают закончить партию и посчитать очки.
prompt-awaits_computer = Компьютер осматривает доску…
prompt-refused = Ещё рано: от отмеченных пунктов может зависеть, кто победит.
prompt-cycle = Та же позиция повторилась снова.
prompt-next_level = Следующий соперник: { $level }.
prompt-void = Вам помогали, поэтому партия не меняет ваш уровень.
prompt-still_open = Это ещё не конец: { $zone } есть где сыграть.
prompt-unsettled = Пункты с точками пока ничьи. Доиграйте их или примите подсчёт.
prompt-objection =
    { $points ->
        [one] Этот ход теряет примерно { $points } очко.
        [few] Этот ход теряет примерно { $points } очка.
        [many] Этот ход теряет примерно { $points } очков.
       *[other] Этот ход теряет примерно { $points } очка.
    }
prompt-disputed = Компьютер не согласен с этими метками. Спор можно решить, доиграв партию.
prompt-side_line = Вы разыгрываете вариант. Сама партия остаётся прежней.

map-explained = Тёмная территория — у Чёрных, светлая — у Белых: чем гуще цвет, тем она надёжнее. Побеждает тот, у кого в конце её больше.
map-understood = Понятно

void-undo = Ход взяли назад, поэтому партия не меняет ваш уровень.
void-advice = Вам подсказывали, поэтому партия не меняет ваш уровень.
void-variation = Вы пробовали вариант, поэтому партия не меняет ваш уровень.
void-edit = Партию правили, поэтому она не меняет ваш уровень.
void-seats = Игроки сменились, поэтому партия не меняет ваш уровень.
void-marks = Компьютер не согласился с тем, какие камни мертвы, поэтому партия не меняет ваш уровень.
void-counted_before = Эта партия уже учтена и второй раз ваш уровень не меняет.
void-no_moves = Вы не сделали ни хода, поэтому партия не меняет ваш уровень.

confirm-resign = { $color } сдаются?
confirm-restart = Начать новую партию на тех же условиях? Эта сохранится.
confirm-reset_settings = Вернуть все настройки к исходным? Партий это не коснётся.
confirm-delete_moves = Удалить из партии этот ход и все следующие?
confirm-give_up_seat = Освободить место? Продолжить эту партию в комнате будет уже нельзя. Она останется в разделе «Партии».
confirm-reset_level = Забыть ваш уровень на всех досках и начать заново?
confirm-remove_player = Убрать игрока «{ $name }»? Ранг, успехи и партии сохранятся, их можно будет вернуть.
confirm-undo_restore = Убрать всё, что добавило последнее восстановление? То, что вы с тех пор сыграли или изменили, останется.
confirm-erase_mistake = Стереть эту ошибку навсегда? В задачах её больше не будет. Партия не изменится.
confirm-erase_trash = Стереть все удалённые партии навсегда? Отменить это нельзя.
confirm-erase_player = Стереть игрока «{ $name }» навсегда, вместе с рангом, успехами и партиями? Отменить это нельзя.
confirm-remove_book = Убрать «{ $name }»? Файл останется в папке данных.
confirm-type_name = Чтобы продолжить, введите «{ $name }».
confirm-put_away_homework = Убрать «{ $name }» в архив? Ваши ответы сохранятся, а задание вернётся, если открыть его файл.

dialog-cancel = Отмена
dialog-close = Закрыть
dialog-open_title = Открыть запись партии
dialog-export_title = Экспорт
dialog-network_title = Выберите нейросеть
dialog-katago_title = Выберите программу KataGo
dialog-save = Сохранить

## The count and the result.

outcome-points =
    { $points ->
        [one] { $color }: победа на { $points } очко
        [few] { $color }: победа на { $points } очка
        [many] { $color }: победа на { $points } очков
       *[other] { $color }: победа на { $points } очка
    }
outcome-resignation = { $color }: победа по сдаче
outcome-time = { $color }: победа по времени
outcome-forfeit = { $color }: техническая победа
outcome-unknown = { $color }: победа
outcome-draw = Ничья
outcome-no_result = Без итога
outcome-stones = { $color }: победа, перевес в камнях { $stones }

won-points =
    { $points ->
        [one] Вы победили на { $points } очко!
        [few] Вы победили на { $points } очка!
        [many] Вы победили на { $points } очков!
       *[other] Вы победили на { $points } очка!
    }
won-stones = Вы победили! Перевес в камнях: { $stones }
won-resignation = Вы победили: соперник сдался!
won-time = Вы победили по времени!
won-forfeit = Вам присуждена победа!
won-unknown = Вы победили!

result-review = Где был перелом
result-same = Ваш ранг прежний: примерно { $rank }.
result-up = Новый ранг: теперь у вас примерно { $rank }!
result-down = Теперь ваш ранг — примерно { $rank }.
result-provisional = Ваш ранг пока предварительный. Ещё несколько партий — и он определится.

count-title = Подсчёт
count-settled = Решено
count-expected = Ожидается
count-stones = Камни
count-territory = Территория
count-prisoners = Пленные
count-dead = Мёртвые
count-komi = Коми
count-handicap = Фора
count-total = Итого
count-estimate = Оценка
count-open = Спорных пунктов (отмечены): { $points }
count-squares = Квадратами отмечены камни и пункты, чья судьба ясна. Спорных: { $points }
count-withheld = Это честная игра, поэтому счёт скрыт до конца.
count-in_stones = Чёрные { $black }, коми { $komi }: { $result }
count-black_wins_stones = Чёрные побеждают, перевес в камнях { $stones }
count-white_wins_stones = Белые побеждают, перевес в камнях { $stones }
count-line = { $term }: Чёрные { $black }, Белые { $white }
count-hide = Скрыть счёт
count-explain = Почему
count-explain_next = Далее
count-tap = Нажмите на число, и доска покажет, из чего оно сложилось.

explain-stones = Каждый живой камень на доске даёт одно очко.
explain-territory = Каждый окружённый пункт даёт одно очко, даже если на нём стоит мёртвый камень.
explain-prisoners = Каждый камень, захваченный во время партии, даёт одно очко.
explain-dead = Мёртвые камни в конце снимают с доски и считают как пленные.
explain-komi = Коми — это очки, которые Белые получают за то, что ходят вторыми.
explain-handicap = Камни форы тоже дают Чёрным очки, поэтому Белые получают за них возмещение.
explain-total = Каждая сторона складывает свои очки. У кого сумма больше, тот и побеждает — на разницу сумм.
explain-settled = Эти пункты уже не сменят хозяина.
explain-expected = Столько из оставшегося, скорее всего, получит каждая сторона. Это ещё может измениться.
explain-estimate = Если партия пойдёт как ожидается, она закончится примерно так.

## Tooltips on the board, illegal moves, screen readers and keyboard shortcuts.

board-label = Доска го. Enter показывает курсор, стрелки двигают его, а ещё одно нажатие Enter делает ход.

hover-owner =
    { $points ->
        [one] { $color } владеют этой территорией: { $points } очко
        [few] { $color } владеют этой территорией: { $points } очка
        [many] { $color } владеют этой территорией: { $points } очков
       *[other] { $color } владеют этой территорией: { $points } очка
    }
hover-contested = Спорная зона
hover-leaning =
    { $points ->
        [one] Спорная зона, пока { $color } получают { $points } очко
        [few] Спорная зона, пока { $color } получают { $points } очка
        [many] Спорная зона, пока { $color } получают { $points } очков
       *[other] Спорная зона, пока { $color } получают { $points } очка
    }
hover-neutral = Ничей пункт
hover-gap = разрыв { $gap }
hover-alive = Жив
hover-in_danger = В опасности
hover-dead = Мёртв

illegal-off_board = Это за краем доски
illegal-occupied = Здесь уже стоит камень
illegal-suicide = Самоубийство: у камня не будет дамэ
illegal-ko = Ко: прежде чем забрать обратно, сыграйте в другом месте
illegal-repetition = Так повторится прежняя позиция

speech-black_stone = Чёрный камень
speech-white_stone = Белый камень
speech-empty = Пусто
speech-liberties = дамэ: { $number }
speech-atari = { $color } в атари в пункте { $point }
speech-dead = Мёртвые камни: { $points }
speech-holds = { $color } владеют территорией { $zones }.
speech-open = Ещё ничего не решено { $zones }.
speech-captured = Захвачено: { $stones }
speech-estimate = Оценка: { $lead }

keys-title = Клавиши
keys-pause = Пауза, продолжение
keys-opponent = Вдвоём или с компьютером
keys-cursor = Двигать курсор
keys-play = Показать курсор, сделать ход
keys-close = Закрыть окно или вернуться
keys-study = Просмотр, возврат к партии
keys-paste = Вставить партию
keys-everywhere = Везде
keys-at_the_board = За доской
keys-previous_mistake = Предыдущая ошибка
keys-next_mistake = Следующая ошибка

## Hints during a game.

hints-help = У каждого хода указано, сколько он уступает лучшему. Выберите ход, чтобы увидеть продолжение.
hints-hide = Скрыть советы
hints-area = Поищите в рамке { $zone }.
hints-pass = Полезных ходов не осталось. Можно пасовать.
hints-why = Почему там?
hints-move = Показать ход
hints-no_reason = Простого объяснения у Dipan нет. По расчёту этот ход выходит лучшим.

## Whether a group is alive and why, and what the solver finds in an exercise.

group-ask = Группа жива?
group-try_to_kill = Убить
group-try_to_save = Спасти
group-leave = Партия
group-unknown = Dipan не знает наверняка. В этой борьбе слишком много вариантов, чтобы просчитать её до конца.
group-count_differs = Но подсчёт идёт по вашим меткам.
proved-alive = Отмеченная группа жива.
proved-dead = Отмеченная группа мертва.
proved-unsettled = Всё решит тот, кто сыграет первым.
proved-ko = Жизнь группы зависит от ко.
proved-seki = Отмеченная группа живёт в сэки.
likely-alive = Отмеченная группа, скорее всего, жива.
likely-dead = Отмеченная группа, скорее всего, мертва.
likely-unsettled = Скорее всего, дело решит тот, кто сыграет первым.
likely-ko = Жизнь группы, скорее всего, зависит от ко.
likely-seki = Отмеченная группа, скорее всего, живёт в сэки.
reason-two_eyes = У неё два глаза.
reason-room_for_eyes = Как её ни атакуй, она построит два глаза.
reason-not_shut_in = Она не заперта, поэтому может построить глаза или убежать.
reason-linked = Её нельзя отрезать от живых камней, отмеченных квадратами.
reason-cutting_point = Её можно соединить с живыми камнями, отмеченными квадратами, а можно и отрезать от них.
reason-cannot_be_captured = Dipan находит ответ на любую атаку против неё.
reason-no_kill_found = Dipan не видит способа её убить.
reason-shared_liberties = Ни одна сторона не может захватить другую, заняв общие дамэ.
reason-race = Она ведёт сэмэай с камнями, отмеченными квадратами. У неё { $count } дамэ, а у них { $other }.
reason-caught =
    { $count ->
        [1] У неё одно дамэ, и ей не убежать.
       *[other] У неё { $count } дамэ, и ей не убежать.
    }
reason-in_atari = Она в атари: у неё осталось одно дамэ.
reason-false_eye = Глаз с крестиком ложный, а двух настоящих ей не построить.
reason-one_eye = У неё один глаз, и второго ей не построить.
reason-half_eye = У неё один глаз, а второй пока не настоящий.
reason-big_eye = В её единственном большом глазу есть жизненный пункт.
reason-no_room_for_eyes = Она заперта и не может построить два глаза.
reason-outnumbered = Камни вокруг слишком сильны и не дадут ей построить два глаза.
first_at-lives = Если { $color } сыграют { $point }, группа выживет.
first_at-seki = Если { $color } сыграют { $point }, получится сэки.
first_at-ko = Если { $color } сыграют { $point }, получится ко.
first_at-dies = Если { $color } сыграют { $point }, группа погибнет.
first-lives = Если { $color } сыграют первыми, группа выживет.
first-seki = Если { $color } сыграют первыми, получится сэки.
first-ko = Если { $color } сыграют первыми, получится ко.
first-dies = Если { $color } сыграют первыми, группа погибнет.
fate-lives = При лучшей игре отмеченные камни выживают или убегают.
fate-seki = При лучшей игре отмеченные камни живут в сэки.
fate-ko = При лучшей игре судьбу отмеченных камней решает ко.
fate-dies = При лучшей игре отмеченные камни погибают.
fate-unknown = Dipan пока не знает, чем это кончится. Играйте дальше.
fate-not_proved = Доказательства этому у Dipan нет.
practice-beside_file = Этого варианта в файле нет, поэтому его просчитывает Dipan.
practice-unjudged = В сборнике нет решения, а Dipan не может просчитать этот ход до конца. Он не считается ни верным, ни неверным.

## Browsing and editing a game record.

tab-record = Запись
tab-review = Разбор
tab-edit = Правка
tab-analyse = Анализ
tab-openings = Дебюты

go-start = Первый ход
go-back = Ход назад
go-forward = Ход вперёд
go-end = В конец
go-autoplay = Автопоказ
go-move = Номер хода
go-previous_variation = Предыдущий вариант
go-next_variation = Следующий вариант
go-next_comment = Следующая заметка
go-main_line = Из варианта обратно к главной линии

reading-offer =
    { $count ->
        [one] В этой записи { $count } заметка.
        [few] В этой записи { $count } заметки.
        [many] В этой записи { $count } заметок.
       *[other] В этой записи { $count } заметок.
    }
reading-begin = Читать с начала
reading-game = В партии
reading-value = { $color } впереди на { $points }
reading-agreed = По меткам самих игроков — { $outcome }

annotation-good_move = Хороший ход
annotation-very_good_move = Отличный ход
annotation-bad_move = Плохой ход
annotation-very_bad_move = Очень плохой ход
annotation-doubtful_move = Спорный ход
annotation-interesting_move = Интересный ход
annotation-good_for_black = У Чёрных лучше
annotation-very_good_for_black = У Чёрных намного лучше
annotation-good_for_white = У Белых лучше
annotation-very_good_for_white = У Белых намного лучше
annotation-even = Поровну
annotation-unclear = Неясно
annotation-hotspot = Ключевой момент

guess-start = Угадать
guess-where = Куда сыграли { $color }?
guess-score = С первой попытки: { $right } из { $asked }.
guess-near = Близко, но не там
guess-far = Поищите в другом месте
guess-nothing = Следующим ходом камень не ставили.

study-tree = Дерево вариантов
study-comment = Заметка
study-tools = Инструменты
study-to_move = Чей ход
study-undo = Отменить
study-redo = Вернуть
study-promote = Сделать главной
study-delete = Удалить отсюда
study-tabs = Показать

record-encoding = Кодировка

tool_name-play = Ход
tool_name-black = Чёрный
tool_name-white = Белый
tool_name-erase = Стереть
tool_name-correct = Перенос
tool_name-circle = Круг
tool_name-square = Квадрат
tool_name-triangle = Треуг.
tool_name-cross = Крестик
tool_name-label = Буква

tool-play = Делать ходы
tool-black = Расставить чёрные камни
tool-white = Расставить белые камни
tool-erase = Стереть метку или камень
tool-correct = Перенести камень, поставленный не туда
tool-correct_to = Теперь укажите, где он должен стоять. Следующие ходы останутся.
tool-circle = Круг
tool-square = Квадрат
tool-triangle = Треугольник
tool-cross = Крестик
tool-label = Буква

## Recording a game that is played on a real board.

recording-start = Записать живую партию
recording-resume = Дописать или исправить ходы
recording-later = Имена и правила можно указать и позже.
recording-help = Отмечайте каждый камень, как только его поставят. Ходов записано: { $number }
recording-take_back = Ход назад
recording-correct = Исправить ход
recording-finish = Готово
recording-insert = Вставить после
recording-insert_help = Укажите, куда сыграли после хода { $number }, или нажмите на камень, чтобы вернуться к нему.
recording-move = Перенести
recording-move_help = Укажите место для хода { $number } или нажмите на камень, чтобы вернуться к нему.
recording-remove = Убрать
recording-go_on = В конец
recording-illegal_move = Ход { $number } теперь невозможен. { $reason }.
recording-terms = Правила, фора, другие доски

## Reviews and analysis.

review-running = Идёт разбор партии…
review-choose = Выберите ход из списка, чтобы узнать, почему он потерял очки.
review-none = Явных ошибок не нашлось.
review-loss =
    { $points ->
        [one] Ходом { $number } { $color } потеряли примерно { $points } очко.
        [few] Ходом { $number } { $color } потеряли примерно { $points } очка.
        [many] Ходом { $number } { $color } потеряли примерно { $points } очков.
       *[other] Ходом { $number } { $color } потеряли примерно { $points } очка.
    }
review-try_again = Ещё раз
review-keep = Сохранить как задачу
review-export = Экспорт разбора…
review-offer = Разбор находит ходы, которые обошлись дороже всего, и показывает, как было лучше.
review-impossible = Здесь нечего разбирать.
review-you_played_like = Вы сыграли примерно на { $range }.
review-played_like = { $name }: игра примерно на { $range }.
review-by_own_network = Оценивала своя небольшая нейросеть Dipan: у игроков сильнее 5 кю она пропускает много ошибок.
review-by_katago = Оценивала нейросеть KataGo.
review-points =
    { $points ->
        [one] −{ $points } очко
        [few] −{ $points } очка
        [many] −{ $points } очков
       *[other] −{ $points } очка
    }
review-show_why = Почему?
review-learn = Извлечь урок
review-lesson = Урок: { $title }
review-play_on = Переиграть с этого хода
review-return = К разбору
review-good = Ход { $number }: { $color } сыграли хорошо.
review-harmless = Ходом { $number } { $color } ничего не получили, но и потеряли мало.
review-look_back = Посмотрите на позицию перед этим ходом.
review-whose = Чью игру разобрать?
review-other_side = Разобрать, как играли { $color }
review-lessons = Уроки
review-turned_here = Здесь был перелом
review-well_played = Хорошо сыграно
review-practise = Что потренировать: { $title }
review-story = Как шла партия
review-problems = Задачи: { $title }

line-played = Этот ход
line-without = Без него
line-played_told = Вот что может быть после этого хода.
line-without_told = Вот что могло бы быть без этого хода.
line-previous = Ход назад
line-next = Ход вперёд
line-better = Как лучше
line-better_told = Вот что было бы после более сильного хода.

batch-start = Разобрать все партии списка
batch-running = Разбор партии { $number } из { $total }
batch-done = Разобрано партий: { $count }
batch-skipped = Пропущено: { $count } (не окончены, слишком велики или уже разобраны)
batch-stop = Стоп

analysis-thinking = { $analyst } думает. Просчитано позиций: { $visits }.
analysis-complete = { $analyst }: анализ окончен. Просчитано позиций: { $visits }.
analysis-visits =
    { $count ->
        [one] { $count } позиция
        [few] { $count } позиции
        [many] { $count } позиций
       *[other] { $count } позиций
    }
analysis-impossible = Анализировать можно только партии го на досках до 19 линий.
analysis-review = Найти ошибки
analysis-mean_loss = Потеря очков за ход

analyst-built_in = Нейросеть Dipan
analyst-transformer = Нейросеть KataGo
analyst-network = Нейросеть { $name }
analyst-engine = Движок { $name }

phase-opening = Дебют
phase-middle = Середина
phase-endgame = Ёсэ

## How a reviewed game went. `$own` is the side that the sentence is about, and `$other` its opponent.

story-close = Борьба была равной до последнего хода.
story-led = { $own } вели с хода { $number } и до конца.
story-turned =
    { $points ->
        [one] { $other } вели, и перевес доходил до { $points } очка, но с хода { $number } впереди были { $own }.
        [few] { $other } вели, и перевес доходил до { $points } очков, но с хода { $number } впереди были { $own }.
        [many] { $other } вели, и перевес доходил до { $points } очков, но с хода { $number } впереди были { $own }.
       *[other] { $other } вели, и перевес доходил до { $points } очка, но с хода { $number } впереди были { $own }.
    }
story-slide =
    { $points ->
        [one] С хода { $number } по ход { $last } { $own } понемногу потеряли { $points } очко.
        [few] С хода { $number } по ход { $last } { $own } понемногу потеряли { $points } очка.
        [many] С хода { $number } по ход { $last } { $own } понемногу потеряли { $points } очков.
       *[other] С хода { $number } по ход { $last } { $own } понемногу потеряли { $points } очка.
    }
story-good_move =
    { $points ->
        [one] Ход { $number }: { $own } сыграли хорошо, на { $points } очко лучше заманчивого { $usual }.
        [few] Ход { $number }: { $own } сыграли хорошо, на { $points } очка лучше заманчивого { $usual }.
        [many] Ход { $number }: { $own } сыграли хорошо, на { $points } очков лучше заманчивого { $usual }.
       *[other] Ход { $number }: { $own } сыграли хорошо, на { $points } очка лучше заманчивого { $usual }.
    }
story-left_book =
    { $points ->
        [one] Ходом { $number } { $own } отошли от обычных продолжений и потеряли примерно { $points } очко. Сильные игроки здесь чаще всего играют { $usual }.
        [few] Ходом { $number } { $own } отошли от обычных продолжений и потеряли примерно { $points } очка. Сильные игроки здесь чаще всего играют { $usual }.
        [many] Ходом { $number } { $own } отошли от обычных продолжений и потеряли примерно { $points } очков. Сильные игроки здесь чаще всего играют { $usual }.
       *[other] Ходом { $number } { $own } отошли от обычных продолжений и потеряли примерно { $points } очка. Сильные игроки здесь чаще всего играют { $usual }.
    }

## The title of each kind of mistake.

mistake-pass_too_soon = Слишком ранний пас
mistake-ladder_misread = Просчёт в лестнице
mistake-self_atari = Атари самому себе
mistake-atari_ignored = Атари без ответа
mistake-capture_missed = Упущенный захват
mistake-cut_overlooked = Незамеченное разрезание
mistake-group_left_to_die = Группа брошена погибать
mistake-kill_missed = Упущен шанс убить
mistake-cut_missed = Упущенное разрезание
mistake-dead_group_fed = Ход за мёртвую группу
mistake-needless_capture = Погоня за мёртвыми камнями
mistake-inside_own_land = Ход в свою территорию
mistake-first_line_early = Рано на первую линию
mistake-empty_atari = Бесполезное атари
mistake-weak_group_left = Группа оставлена в беде
mistake-attack_missed = Упущенная атака
mistake-border_left_open = Незакрытая граница
mistake-small_move = Мелкий ход раньше времени
mistake-wrong_atari = Атари не с той стороны
mistake-capture_overlooked = Камни оставлены под захват
mistake-race_lost = Проигранный сэмэай
mistake-ko_misplayed = Ошибка в ко
mistake-failed_attack = Ход, который не работает
mistake-needless_defence = Лишняя защита
mistake-bad_shape = Плохая форма
mistake-sente_missed = Упущенное сэнтэ
mistake-reduction_missed = Упущенное сокращение
mistake-big_point_missed = Упущен большой пункт
mistake-unexplained = Без простой причины

## The sentences of explanations, hints and Owl’s remarks. `$own` plays the move at `$point`, or owns
## the stones or the land there. `$zone` is one of the `zone-` messages. `Claim` in the crate `learn`
## says what `$count` and `$figure` are. Each sentence must stand on its own.

say-in_atari =
    { $count ->
        [1] { $own } могут потерять отмеченный камень { $zone }: он в атари.
        [one] { $own } могут потерять { $count } отмеченный камень { $zone }: это атари.
        [few] { $own } могут потерять { $count } отмеченных камня { $zone }: это атари.
        [many] { $own } могут потерять { $count } отмеченных камней { $zone }: это атари.
       *[other] { $own } могут потерять { $count } отмеченных камней { $zone }: это атари.
    }
say-short_of_liberties =
    { $count ->
        [1] { $own } стеснены: у отмеченного камня { $zone } всего { $figure } дамэ.
        [one] { $own } стеснены: у { $count } отмеченного камня { $zone } всего { $figure } дамэ.
        [few] { $own } стеснены: у { $count } отмеченных камней { $zone } всего { $figure } дамэ.
        [many] { $own } стеснены: у { $count } отмеченных камней { $zone } всего { $figure } дамэ.
       *[other] { $own } стеснены: у { $count } отмеченных камней { $zone } всего { $figure } дамэ.
    }
say-in_danger =
    { $count ->
        [1] { $own } рискуют потерять отмеченный камень { $zone }.
        [one] { $own } рискуют потерять { $count } отмеченный камень { $zone }.
        [few] { $own } рискуют потерять { $count } отмеченных камня { $zone }.
        [many] { $own } рискуют потерять { $count } отмеченных камней { $zone }.
       *[other] { $own } рискуют потерять { $count } отмеченных камней { $zone }.
    }
say-race = Идёт сэмэай { $zone }: { $own } борются за отмеченные камни, а { $other } — за камни с квадратами.
say-race_liberties = В этом сэмэае { $own } имеют { $count } дамэ, а { $other } — { $figure }.
say-one_eye = { $own } рискуют отмеченной группой { $zone }: у неё пока только один глаз.
say-needs_eyes = { $own } рискуют отмеченной группой { $zone }: у неё ещё нет двух глаз.
say-weak =
    { $count ->
        [1] { $own } уязвимы { $zone }: отмеченный камень слаб, и его можно атаковать.
        [one] { $own } уязвимы { $zone }: там можно атаковать { $count } слабый отмеченный камень.
        [few] { $own } уязвимы { $zone }: там можно атаковать { $count } слабых отмеченных камня.
        [many] { $own } уязвимы { $zone }: там можно атаковать { $count } слабых отмеченных камней.
       *[other] { $own } уязвимы { $zone }: там можно атаковать { $count } слабых отмеченных камней.
    }
say-weak_group = { $own } уязвимы { $zone }: отмеченная группа слаба, у неё ещё нет двух глаз.
say-unconnected =
    { $count ->
        [1] { $own } ещё не соединили отмеченный камень { $zone } с группой, помеченной квадратами.
        [one] { $own } ещё не соединили { $count } отмеченный камень { $zone } с группой, помеченной квадратами.
        [few] { $own } ещё не соединили { $count } отмеченных камня { $zone } с группой, помеченной квадратами.
        [many] { $own } ещё не соединили { $count } отмеченных камней { $zone } с группой, помеченной квадратами.
       *[other] { $own } ещё не соединили { $count } отмеченных камней { $zone } с группой, помеченной квадратами.
    }
say-cutting_stones =
    { $count ->
        [1] Этот камень важен: из-за него { $other } разрезаны.
       *[other] Эти камни важны: из-за них { $other } разрезаны.
    }
say-cutting_point = { $own } оставили { $zone } точку разрезания.
say-gap = { $own } оставили { $zone } брешь между своими камнями.
say-ko = На доске { $zone } есть ко.
say-open_border = { $own } ещё не закрыли свою территорию { $zone }.
say-empty_corner = Угол { $zone } ещё пуст, а в углу строить территорию проще всего.
say-open_area = На доске { $zone } ещё много свободного места, и оно нужно обеим сторонам.
say-biggest_move = Самый большой ход на доске — { $zone }.
say-only_neutral_points = Остались только нейтральные пункты. По этим правилам каждый из них даёт очко.
say-passes_too_soon = Пасовать ещё рано.
say-runs_into_ladder = Этот ход уводит камни из атари, но они попадают в лестницу.
say-self_atari =
    { $count ->
        [1] Этот ход ставит в атари свой же камень.
        [one] Этим ходом { $own } сами ставят в атари { $count } свой камень.
        [few] Этим ходом { $own } сами ставят в атари { $count } своих камня.
        [many] Этим ходом { $own } сами ставят в атари { $count } своих камней.
       *[other] Этим ходом { $own } сами ставят в атари { $count } своих камней.
    }
say-atari_from_wrong_side = Это атари не с той стороны: теперь { $other } могут сыграть { $point }.
say-atari_answered = Это атари, но { $other } просто отвечают ходом { $point }.
say-atari_answered_by_capture = Это атари, но { $other } спасаются захватом в пункте { $point }.
say-atari_strengthens = От этого атари { $other } только крепнут: после { $point } у их камней { $figure } дамэ.
say-fills_own_liberty = Этим ходом { $own } занимают своё же дамэ.
say-leaves_cut = Этот ход оставляет точку разрезания, и { $other } режут ходом { $point }.
say-defence_falls_short =
    { $count ->
        [1] Отмеченному камню нужно помогать иначе.
       *[other] Отмеченным камням нужно помогать иначе.
    }
say-attack_falls_short =
    { $count ->
        [1] Отмеченный камень нужно атаковать иначе.
       *[other] Отмеченные камни нужно атаковать иначе.
    }
say-leaves_in_atari =
    { $count ->
        [1] Этот ход оставляет отмеченный камень в атари.
       *[other] Этот ход оставляет отмеченные камни в атари.
    }
say-misses_capture =
    { $count ->
        [1] Этот ход упускает шанс захватить отмеченный камень.
       *[other] Этот ход упускает шанс захватить отмеченные камни.
    }
say-does_not_kill = Этот ход ничего не убивает: { $other } здесь, скорее всего, живут.
say-attack_fails = Эта атака вряд ли удастся: { $other } здесь выживают, а новый камень гибнет.
say-stone_is_lost =
    { $count ->
        [1] Этот ход не работает: камень, скорее всего, погибнет.
       *[other] Этот ход не работает: камень, скорее всего, погибнет вместе с теми, к которым он примкнул.
    }
say-small_capture =
    { $count ->
        [1] Этот ход захватывает один камень, но есть ход побольше.
        [one] Этот ход захватывает { $count } камень, но есть ход побольше.
        [few] Этот ход захватывает { $count } камня, но есть ход побольше.
        [many] Этот ход захватывает { $count } камней, но есть ход побольше.
       *[other] Этот ход захватывает { $count } камней, но есть ход побольше.
    }
say-small_rescue =
    { $count ->
        [1] Этот ход выводит из атари один камень, но есть ход побольше.
        [one] Этот ход выводит из атари { $count } камень, но есть ход побольше.
        [few] Этот ход выводит из атари { $count } камня, но есть ход побольше.
        [many] Этот ход выводит из атари { $count } камней, но есть ход побольше.
       *[other] Этот ход выводит из атари { $count } камней, но есть ход побольше.
    }
say-feeds_dead_stones = Этим ходом { $own } добавляют камень к тем, которые, скорее всего, уже не спасти.
say-chases_dead_stones = Этот ход потрачен на камни, которые { $other }, скорее всего, и так уже потеряли.
say-needless_answer = { $other } сделали ход, который вряд ли требовал ответа, так что этот ответ отдаёт сэнтэ.
say-needless_defence = Этот ход защищает место, которому защита, скорее всего, пока не нужна.
say-slow = Это медленный ход: камни рядом, скорее всего, сильны и без него.
say-inside_own_land = Это ход внутри территории, которой { $own }, скорее всего, и так владеют.
say-neutral_point = Этот ход занимает нейтральный пункт и не окружает территорию.
say-empty_triangle = Этот ход строит пустой треугольник, а это неуклюжая форма.
say-too_low = В начале партии камень на первой линии почти не даёт территории.
say-gote = Этот ход — готэ: { $other } могут на него не отвечать.
say-leaves_key_point = После этого хода ключевой пункт могут занять { $other }.
say-leaves_alone =
    { $count ->
        [1] Этот ход оставляет отмеченный камень без помощи.
       *[other] Этот ход оставляет отмеченные камни без помощи.
    }
say-lets_off =
    { $count ->
        [1] Этот ход даёт отмеченному камню уйти.
       *[other] Этот ход даёт отмеченным камням уйти.
    }
say-elsewhere = Этот ход сделан в другом месте.
say-wrong_point = Место выбрано верно, но пункт не лучший.
say-captures =
    { $count ->
        [1] { $own } ходом { $point } захватывают один камень.
        [one] { $own } ходом { $point } захватывают { $count } камень.
        [few] { $own } ходом { $point } захватывают { $count } камня.
        [many] { $own } ходом { $point } захватывают { $count } камней.
       *[other] { $own } ходом { $point } захватывают { $count } камней.
    }
say-atari =
    { $count ->
        [1] { $own } ходом { $point } ставят в атари один камень.
        [one] { $own } ходом { $point } ставят в атари { $count } камень.
        [few] { $own } ходом { $point } ставят в атари { $count } камня.
        [many] { $own } ходом { $point } ставят в атари { $count } камней.
       *[other] { $own } ходом { $point } ставят в атари { $count } камней.
    }
say-also_atari =
    { $count ->
        [1] Ещё ход { $point } ставит в атари один камень.
        [one] Ещё ход { $point } ставит в атари { $count } камень.
        [few] Ещё ход { $point } ставит в атари { $count } камня.
        [many] Ещё ход { $point } ставит в атари { $count } камней.
       *[other] Ещё ход { $point } ставит в атари { $count } камней.
    }
say-ladder = { $own } ходом { $point } начинают лестницу.
say-sacrifices =
    { $count ->
        [one] { $own } ходом { $point } жертвуют камень, и { $other } теряют дамэ у { $count } камня.
        [few] { $own } ходом { $point } жертвуют камень, и { $other } теряют дамэ у { $count } камней.
        [many] { $own } ходом { $point } жертвуют камень, и { $other } теряют дамэ у { $count } камней.
       *[other] { $own } ходом { $point } жертвуют камень, и { $other } теряют дамэ у { $count } камней.
    }
say-bends =
    { $count ->
        [one] { $own } ходом { $point } огибают { $count } камень, и { $other } не могут идти дальше.
        [few] { $own } ходом { $point } огибают { $count } камня, и { $other } не могут идти дальше.
        [many] { $own } ходом { $point } огибают { $count } камней, и { $other } не могут идти дальше.
       *[other] { $own } ходом { $point } огибают { $count } камней, и { $other } не могут идти дальше.
    }
say-takes_liberty = { $own } играют { $point }, и { $other } теряют одно дамэ.
say-presses =
    { $count ->
        [one] { $own } играют { $point }, и { $other } стеснены: у { $count } камня остаётся всего два дамэ.
        [few] { $own } играют { $point }, и { $other } стеснены: у { $count } камней остаётся всего два дамэ.
        [many] { $own } играют { $point }, и { $other } стеснены: у { $count } камней остаётся всего два дамэ.
       *[other] { $own } играют { $point }, и { $other } стеснены: у { $count } камней остаётся всего два дамэ.
    }
say-separates = { $own } ходом { $point } встают между камнями, которые поставили { $other }.
say-surrounds =
    { $count ->
        [1] { $own } ходом { $point } окружают отмеченный камень.
       *[other] { $own } ходом { $point } окружают отмеченные камни.
    }
say-vital_point = { $own } ходом { $point } занимают жизненный пункт, от которого зависят глаза.
say-narrows_eye_space = { $own } ходом { $point } отнимают место для глаз.
say-cuts = { $own } режут ходом { $point }, и { $other } разделены.
say-takes_base = { $own } играют { $point }, и { $other } остаются без базы.
say-blocks_way_out = { $own } играют { $point }, и { $other } теряют выход в центр.
say-attacks =
    { $count ->
        [1] { $own } ходом { $point } атакуют отмеченный камень.
       *[other] { $own } ходом { $point } атакуют отмеченные камни.
    }
say-takes_ko = { $own } ходом { $point } забирают ко.
say-ends_ko = { $own } ходом { $point } заканчивают ко.
say-ko_threat = { $own } ходом { $point } создают ко-угрозу: после ответа на неё { $own } смогут снова забрать ко.
say-escapes =
    { $count ->
        [1] { $own } ходом { $point } выводят из атари один камень.
        [one] { $own } ходом { $point } выводят из атари { $count } камень.
        [few] { $own } ходом { $point } выводят из атари { $count } камня.
        [many] { $own } ходом { $point } выводят из атари { $count } камней.
       *[other] { $own } ходом { $point } выводят из атари { $count } камней.
    }
say-gains_liberties =
    { $count ->
        [1] { $own } играют { $point }, и у отмеченного камня теперь { $figure } дамэ.
       *[other] { $own } играют { $point }, и у отмеченных камней теперь { $figure } дамэ.
    }
say-connects = { $own } ходом { $point } соединяются, и { $other } уже не могут там разрезать.
say-links =
    { $certainty ->
        [proved] { $own } ходом { $point } соединяют две части.
       *[likely] { $own } ходом { $point }, скорее всего, соединяют две части.
    }
say-guards_cut =
    { $certainty ->
        [proved] { $own } ходом { $point } защищаются от разрезания.
       *[likely] { $own } ходом { $point }, скорее всего, защищаются от разрезания.
    }
say-helps_to_link = { $own } играют { $point }: так { $own } легче соединят свои камни.
say-makes_eye = { $own } ходом { $point } строят надёжный глаз.
say-widens_eye_space = { $own } ходом { $point } расширяют место для глаз.
say-makes_base = { $own } ходом { $point } строят базу вдоль края.
say-runs_out = { $own } ходом { $point } выходят к центру.
say-defends =
    { $count ->
        [1] { $own } ходом { $point } укрепляют отмеченный камень.
       *[other] { $own } ходом { $point } укрепляют отмеченные камни.
    }
say-key_point = { $own } ходом { $point } занимают ключевой пункт, нужный обеим сторонам.
say-blocks = { $own } ходом { $point } ставят блок, и { $other } не могут продвинуться.
say-guards_land = { $own } ходом { $point } закрывают вход, и { $other } остаются снаружи.
say-breaks_in = { $own } ходом { $point } входят в территорию, которую строят { $other }.
say-takes_corner = { $own } ходом { $point } занимают угол.
say-takes_area = { $own } ходом { $point } намечают там свою территорию.
say-plays_there_first = { $own } успевают туда первыми, ходом { $point }.
say-plays_elsewhere = Допустим, { $own } играют в другом месте.
say-sente = Ход { $point } — сэнтэ: { $other } должны ответить, и { $own } снова ходят первыми.
say-threatens = Если { $other } не ответят, { $own } продолжат ходом { $point }.
say-leads_to_cut = Этот ход готовит разрезание в пункте { $point }.
say-leads_to_capture =
    { $count ->
        [1] Этот ход ведёт к захвату одного камня в пункте { $point }.
        [one] Этот ход ведёт к захвату { $count } камня в пункте { $point }.
        [few] Этот ход ведёт к захвату { $count } камней в пункте { $point }.
        [many] Этот ход ведёт к захвату { $count } камней в пункте { $point }.
       *[other] Этот ход ведёт к захвату { $count } камней в пункте { $point }.
    }
say-gains =
    { $count ->
        [one] По сравнению с пасом ход { $point } даёт примерно { $count } очко.
        [few] По сравнению с пасом ход { $point } даёт примерно { $count } очка.
        [many] По сравнению с пасом ход { $point } даёт примерно { $count } очков.
       *[other] По сравнению с пасом ход { $point } даёт примерно { $count } очка.
    }
say-gains_more =
    { $count ->
        [0]
            { $figure ->
                [one] По сравнению с пасом ход { $point } даёт примерно { $figure } очко, а сделанный ход — почти ничего.
                [few] По сравнению с пасом ход { $point } даёт примерно { $figure } очка, а сделанный ход — почти ничего.
                [many] По сравнению с пасом ход { $point } даёт примерно { $figure } очков, а сделанный ход — почти ничего.
               *[other] По сравнению с пасом ход { $point } даёт примерно { $figure } очка, а сделанный ход — почти ничего.
            }
       *[other]
            { $figure ->
                [one] По сравнению с пасом ход { $point } даёт примерно { $figure } очко, а сделанный ход — примерно { $count }.
                [few] По сравнению с пасом ход { $point } даёт примерно { $figure } очка, а сделанный ход — примерно { $count }.
                [many] По сравнению с пасом ход { $point } даёт примерно { $figure } очков, а сделанный ход — примерно { $count }.
               *[other] По сравнению с пасом ход { $point } даёт примерно { $figure } очка, а сделанный ход — примерно { $count }.
            }
    }
say-dies =
    { $certainty ->
        [proved] Тогда отмеченная группа погибает.
       *[likely] Тогда отмеченная группа, скорее всего, погибает.
    }
say-lives =
    { $certainty ->
        [proved] Тогда отмеченная группа живёт.
       *[likely] Тогда отмеченная группа, скорее всего, живёт.
    }
say-caught =
    { $certainty ->
        [proved]
            { $count ->
                [1] Тогда отмеченный камень можно захватить.
               *[other] Тогда отмеченные камни можно захватить.
            }
       *[likely]
            { $count ->
                [1] Тогда отмеченный камень, скорее всего, можно захватить.
               *[other] Тогда отмеченные камни, скорее всего, можно захватить.
            }
    }
say-gets_away =
    { $certainty ->
        [proved]
            { $count ->
                [1] Тогда отмеченный камень в безопасности.
               *[other] Тогда отмеченные камни в безопасности.
            }
       *[likely]
            { $count ->
                [1] Тогда отмеченный камень, скорее всего, в безопасности.
               *[other] Тогда отмеченные камни, скорее всего, в безопасности.
            }
    }
say-wins_race =
    { $certainty ->
        [proved] Тогда { $own } выигрывают сэмэай.
       *[likely] Тогда { $own }, скорее всего, выигрывают сэмэай.
    }
say-ko_decides =
    { $certainty ->
        [proved] Тогда жизнь отмеченных камней зависит от ко.
       *[likely] Тогда жизнь отмеченных камней, скорее всего, зависит от ко.
    }
say-cut_off =
    { $certainty ->
        [proved]
            { $count ->
                [1] Тогда отмеченный камень отрезан.
               *[other] Тогда отмеченные камни отрезаны.
            }
       *[likely]
            { $count ->
                [1] Тогда отмеченный камень, скорее всего, отрезан.
               *[other] Тогда отмеченные камни, скорее всего, отрезаны.
            }
    }
say-in_great_danger =
    { $count ->
        [1] Тогда отмеченный камень в большой опасности.
       *[other] Тогда отмеченные камни в большой опасности.
    }
say-much_safer =
    { $count ->
        [1] Тогда отмеченному камню гораздо спокойнее.
       *[other] Тогда отмеченным камням гораздо спокойнее.
    }
say-best_move = Это лучший ход из тех, что видит Dipan.
say-as_good_as_best = Этот ход почти не уступает лучшему — { $point }.
say-right_to_pass = Dipan не видит ничего выгоднее этого паса.
say-without_it = Без этого хода { $other } сыграли бы там первыми.
say-better = Лучше сыграть { $point }.
say-better_to_pass = Пас был бы не хуже.
say-no_reason = Dipan не видит простой причины потери, поэтому сравните два варианта.
say-leaves_book = Это отход от обычных продолжений: сильные игроки здесь чаще всего играют { $point }.

## What a word of Go means, for a player whose course has not reached it.

meaning-liberty = Дамэ — это пустой пункт вплотную к камню. Камни, у которых нет дамэ, попадают в плен.
meaning-atari = Камни в атари, когда рядом с ними остался один пустой пункт: сыграв туда, соперник их захватит.
meaning-eye = Глаз — это небольшое пустое место внутри группы. Группу с двумя глазами захватить нельзя.
meaning-ko = В ко стороны могли бы без конца забирать друг у друга один камень, поэтому, прежде чем забрать обратно, нужно сыграть в другом месте.
meaning-cut = Разрезать — значит сыграть между двумя камнями соперника так, чтобы они не могли соединиться.
meaning-vital_point = Жизненный пункт — тот, от которого зависит, будет ли у группы два глаза.
meaning-ladder = Лестница — это погоня, в которой каждый ход ставит атари, пока камни не будут захвачены.
meaning-race = Сэмэай — это гонка двух групп, окруживших друг друга: в плен попадает та, у которой раньше кончатся дамэ.
meaning-ko_threat = Ко-угроза — это ход, на который нужно ответить. После ответа ко можно забрать обратно.
meaning-base = База — это место вдоль края, где камни могут построить глаза.
meaning-empty_triangle = Пустой треугольник — это три камня буквой Г вокруг пустого пункта. Для трёх камней у них мало дамэ.
meaning-sente = Ход называют сэнтэ, если соперник должен на него ответить, и готэ, если он может сыграть в другом месте.
meaning-land = Территория — это пустые пункты, окружённые одной стороной. Побеждает тот, у кого в конце её больше.
meaning-dead = Камни мертвы, если не могут избежать захвата. В конце их снимают без доигрывания.
meaning-komi = Коми — это очки, которые получают белые за то, что чёрные ходят первыми.
meaning-handicap = Камни форы ставят до начала партии за более слабого игрока, чтобы шансы были у обоих.
meaning-rank = Новичок — это примерно 30 кю, и с ростом силы число уменьшается. После 1 кю идут 1 дан, 2 дан и так далее.
meaning-seki = В сэки две группы живут рядом, потому что тот, кто нападёт первым, будет захвачен.
meaning-tesuji = Тэсудзи — это искусный ход, дающий наибольшую выгоду в местной борьбе.
meaning-joseki = Дзёсэки — это известный розыгрыш угла, равный для обеих сторон.

why-ask = Почему?
why-not_here = А если сюда?
why-choose_point = Выберите пустой пункт, и Dipan объяснит ход туда.
why-try_another = Нажмите на другой пустой пункт, чтобы узнать, почему не туда.
why-red_area = Красным отмечена территория, которую отдал этот ход.

## The list of saved games, importing and exporting.

games-collection = Другие партии в файле
games-search = Поиск
games-total =
    { $count ->
        [one] { $count } партия
        [few] { $count } партии
        [many] { $count } партий
       *[other] { $count } партий
    }
games-none = Здесь хранятся все партии, которые вы сыграли или открыли.
games-trash = Удалённые партии
games-export_all = Экспорт всех…
games-rename = Сменить имя
games-delete = Удалить
games-deleted = Партия перенесена в удалённые.
games-restore = Вернуть
games-unreadable = Этот файл не читается.
games-unfinished = Не окончена, ход { $number }
games-problem = Задача
games-first = Сыграть партию
games-no_match = Таких партий нет.
games-no_trash = Удалённых партий нет.
games-erase_trash = Стереть все навсегда…
games-against = Соперник: { $name }
games-pair = { $black } и { $white }
games-more_about = Ещё: { $name }
games-won_points =
    { $points ->
        [one] Победа на { $points } очко
        [few] Победа на { $points } очка
        [many] Победа на { $points } очков
       *[other] Победа на { $points } очка
    }
games-won_resignation = Победа по сдаче
games-won_time = Победа по времени
games-won_forfeit = Техническая победа
games-won_unknown = Победа
games-lost_points =
    { $points ->
        [one] Поражение на { $points } очко
        [few] Поражение на { $points } очка
        [many] Поражение на { $points } очков
       *[other] Поражение на { $points } очка
    }
games-lost_resignation = Вы сдались
games-lost_time = Поражение по времени
games-lost_forfeit = Техническое поражение
games-lost_unknown = Поражение
games-reviewed = Разобрана
games-resignation = сдача

filter-side = Доска
filter-result = Итог
filter-opponent = Соперник
filter-won = Победы
filter-lost = Поражения
filter-black_won = Победы Чёрных
filter-white_won = Победы Белых
filter-unfinished = Не окончены
filter-computer = Компьютер
filter-person = Люди
filter-more = Игрок и даты
filter-player = Игрок
filter-player_help = Если указан игрок, «Победы» и «Поражения» относятся к нему.
filter-from = С
filter-until = По
filter-clear = Сбросить
filter-apply = Показать

import-files = Импорт файлов…
import-folder = Импорт папки…
import-all = Импорт всех
import-begun = Идёт импорт партий.
import-running = Идёт импорт, уже готово: { $count }
import-done = Добавлено партий: { $count }
import-stopped =
    { $count ->
        [one] Остановлено после { $count } партии
        [few] Остановлено после { $count } партий
        [many] Остановлено после { $count } партий
       *[other] Остановлено после { $count } партий
    }
import-skipped = Уже были: { $count }
import-failed = Не удалось прочитать: { $count }
import-details = Подробнее
import-game_in = { $file }, партия { $game }
import-more = И ещё { $count }
import-remarks = Добавлены с замечаниями
import-undecided =
    { $count ->
        [one] { $count } файл ждёт выбора кодировки
        [few] { $count } файла ждут выбора кодировки
        [many] { $count } файлов ждут выбора кодировки
       *[other] { $count } файлов ждут выбора кодировки
    }
import-choose = Выбрать
import-choose_help = Кодировку текста в этих файлах пришлось угадывать. Для каждого выберите строку, которую можете прочесть.
import-every_file = Все файлы
import-each_file = Каждый — как ниже

details-title = О партии
details-name = Название партии
details-black = Чёрные
details-black_rank = Ранг Чёрных
details-white = Белые
details-white_rank = Ранг Белых
details-event = Турнир
details-place = Место
details-date = Дата
details-result = Итог, например B+3.5
details-choose = Выбрать: { $what }

diagram-title = Диаграмма
diagram-format = Формат
diagram-with_map = С картой (для печати выключите)
diagram-range = Нумеровать ходы до { $number }, начиная с
diagram-no_numbers = Без номеров
diagram-export = Экспорт…

text-title = Копия и вставка
text-help = Это партия в формате SGF. Скопируйте её или вставьте вместо неё другую.
text-copy = Копировать SGF
text-open = Открыть этот текст
text-copied = Партия скопирована в буфер обмена.
text-pasted = Вставленный текст
text-paste_help = Вставьте сюда партию в формате SGF.

## Playing a friend on the local network.

room-open = Создать комнату
room-join = Войти в комнату
room-name = Ваше имя
room-undos = Отмен хода каждому
room-shows_map = Показывать карту
room-join_help = Здесь появляются адреса комнат в вашей сети. Выберите тот, что на экране у друга, или введите его.
room-address = Адрес
room-code = Код из шести цифр
room-enter = Войти
room-connecting = Подключение…
room-waiting = Пусть друг в той же сети выберет «Игра», «С другом рядом», «Войти в комнату» и введёт этот код.
room-no_network = Это устройство не подключено к сети.
room-lost = Связь пропала. Часы стоят, а партия продолжится, как только связь вернётся.
room-unsaved = Dipan не может сохранить партию, поэтому она и часы пока стоят.
room-gone = Этой комнаты больше нет. Партия останется в разделе «Партии».
room-no_rematch = Связь потеряна, поэтому реванш подождёт.
room-asked = Ждём ответа друга…
room-accepted = Ваш друг согласен.
room-disputed = Если кто-то из вас снова решит доиграть, все камни будут считаться живыми.
room-away = Вы вышли из комнаты. Место остаётся за вами, пока вы не вернётесь.
room-count_disputed = Ваш друг не согласен с тем, какие камни мертвы.
room-marks_changed = Соперник изменил мёртвые камни. Посмотрите ещё раз.

request-undo = Ваш друг просит взять ход назад.
request-pause = Ваш друг просит паузу.
request-count = Ваш друг предлагает закончить партию и посчитать очки.
request-rematch = Ваш друг предлагает реванш.

departure-for_now = Ваш друг вышел из комнаты, но может вернуться. Часы стоят.
departure-for_good = Ваш друг вышел из комнаты и не вернётся.

refused-undo = Ваш друг не разрешает взять ход назад.
refused-pause = Ваш друг не хочет делать паузу.
refused-count = Ваш друг хочет играть дальше.
refused-rematch = Ваш друг не хочет реванша.

refusal-wrong_code = Код неверный.
refusal-locked = Неверный код вводили слишком много раз. Попросите друга создать новую комнату.
refusal-seat_taken = Это место уже занято.
refusal-update_host = У друга версия Dipan старее вашей, её нужно обновить.
refusal-update_guest = Ваша версия Dipan старее, чем у друга, её нужно обновить.
refusal-unreachable = По этому адресу нет комнаты. Вы в одной сети? Dipan также может мешать брандмауэр или запрет доступа к локальной сети.

## The players of this device, their progress and backups.

me-rank = Ранг
me-about = Примерно { $rank }
me-provisional = Возможно, { $rank } (пока неточно)
me-rank_help = Ранги идут от 30 кю к 1 кю, а затем от 1 дана вверх. Ваш ранг — примерная оценка.
me-no_rank = Доиграйте партию с соперником по вашему уровню, и здесь появится ваш ранг.
me-graph = Ваш ранг от партии к партии
me-course = Курс
me-recent = Последние итоги
me-device = На этом устройстве
me-played_like = Вы играете на { $range }
me-judged_by =
    { $count ->
        [1] По ходам вашей последней партии
        [one] По ходам { $count } последней партии
        [few] По ходам { $count } последних партий
        [many] По ходам { $count } последних партий
       *[other] По ходам { $count } последних партий
    }
me-themes = На чём вы больше теряете
me-theme_cost =
    { $points ->
        [one]
            { $count ->
                [one] { $points } очко в { $count } разобранной партии
                [few] { $points } очко в { $count } разобранных партиях
                [many] { $points } очко в { $count } разобранных партиях
               *[other] { $points } очко в { $count } разобранных партиях
            }
        [few]
            { $count ->
                [one] { $points } очка в { $count } разобранной партии
                [few] { $points } очка в { $count } разобранных партиях
                [many] { $points } очка в { $count } разобранных партиях
               *[other] { $points } очка в { $count } разобранных партиях
            }
        [many]
            { $count ->
                [one] { $points } очков в { $count } разобранной партии
                [few] { $points } очков в { $count } разобранных партиях
                [many] { $points } очков в { $count } разобранных партиях
               *[other] { $points } очков в { $count } разобранных партиях
            }
       *[other]
            { $count ->
                [one] { $points } очка в { $count } разобранной партии
                [few] { $points } очка в { $count } разобранных партиях
                [many] { $points } очка в { $count } разобранных партиях
               *[other] { $points } очка в { $count } разобранных партиях
            }
    }
me-solver = Вы решаете задачи на { $rank }
me-solver_help = Меняется после каждого первого ответа.
me-counting = В подсчёте вы ошибаетесь на { $percent }%
me-counting_help = Среднее за пять последних подсчётов и как оно менялось

players-title = Игроки
players-help = Ранг и успехи каждого
players-add = Добавить игрока
players-add_help = У каждого свой ранг, уроки и партии
players-switch = Кто играет?
players-guest = Гость
players-name = Имя
players-own_name = Ваше имя, чтобы вас не путать
players-new_name = Имя нового игрока
players-play_as = Играть как { $name }
players-remove = Убрать
players-removed = Убранные игроки
players-is_removed = Игрок «{ $name }» убран.

backup-title = Резервная копия
backup-help = Сохранить всё или перенести
backup-player = Сделать копию: { $name }…
backup-device = Сделать копию всего…
backup-with_removed = Копия всего, с убранными игроками…
backup-restore = Восстановить из копии…
backup-choose = Выберите копию

restore-title = Что есть в этой копии
restore-help = Ничего из ваших данных не пропадёт, а отменить восстановление можно в разделе «Резервная копия».
restore-who = Кто это — { $name }?
restore-new_player = Добавить как нового игрока
restore-same_as = Тот же человек, что и { $name } здесь
restore-leave_out = Пропустить
restore-new_games = Новых партий: { $count }
restore-updated_games = Дополненных партий: { $count }
restore-known_games = Уже есть партий: { $count }
restore-new_results = Новых рейтинговых итогов: { $count }
restore-new_practice = Новых упражнений: { $count }
restore-nothing = Ни партий, ни успехов не добавится.
restore-books = Новых или изменённых сборников: { $count }
restore-start = Восстановить
restore-done = Данные из копии восстановлены.
restore-undo = Отменить восстановление
restore-undone = Восстановление отменено.

restore-unreadable = Файл не читается.
restore-foreign = Это не резервная копия Dipan.
restore-damaged = Файл повреждён или обрезан.
restore-too_new = Файл создан в более новой версии Dipan.
restore-too_large = Файл слишком велик для Dipan.

## Settings.

group-general = Общие
group-map = Карта
group-board = На доске и рядом
group-teaching = Обучение
group-opponents = Соперники посильнее

setting-theme = Тема
setting-beginner_mode = Режим новичка
setting-mask = Карта территории
setting-border = Граница
setting-heat_map = Тепловая карта
setting-coordinates = Координаты
setting-move_numbers = Номера ходов
setting-liberty_aids = Камни, у которых мало дамэ
setting-situation_bar = Шкала перевеса
setting-mask_opacity = Яркость карты
setting-border_width = Толщина границы
setting-language = Язык
setting-system_language = Язык системы
setting-sound = Звук
setting-confirm_moves = Подтверждать ходы
setting-zoom_and_pan = Масштаб и сдвиг
setting-games_folder = Все партии сохраняются в { $path }
setting-reading_map = Считать жизнь и смерть
setting-fair_game = Честная игра: скрыть, кто ведёт
setting-group_marks = Группы в опасности
setting-lead_graph = График перевеса
setting-change_line = Что изменил последний ход
setting-liberty_counts = Число дамэ
setting-group_numbers = Номера групп
setting-eye_marks = Глаза: настоящие ✓ и ложные ✗
setting-ladder_marks = Лестницы: пойман ✗, убегает ↗
setting-teaching_threshold = Предупреждать о потере сверх (очков)
setting-never = Никогда
setting-always = Всегда
setting-on_small_cells = На мелкой сетке
setting-explain_moves = Сова объясняет свои ходы

theme-classic = Классика
theme-wood = Дерево
theme-dark = Тёмная
theme-color_blind = Дальтонизм

outside-network = Нейросеть KataGo
outside-network_help = Dipan запускает её без других программ. Нейросети бесплатно лежат на katagotraining.org; для ноутбука подойдёт небольшая, например b6c96 или b10c128.
outside-choose = Выбрать файл…
outside-loading = Загрузка…
outside-forget = Убрать
outside-engine = Другая программа го
outside-engine_help = Любой движок GTP, например GNU Go (gnu.org/software/gnugo) или KataGo (github.com/lightvector/KataGo), который умеет работать с видеокартой.
outside-program = Программа
outside-arguments = Аргументы, по одному в строке
outside-patience = Сколько секунд ждать
outside-katago = Настроить KataGo…
outside-test = Проверить
outside-testing = Движок запускается. В первый раз KataGo может настраиваться несколько минут; увеличьте время ожидания.
outside-works = { $name }: движок запустился и сделал ход.
outside-how_to_play = Затем в новой игре найдите его в списке «Выбрать уровень».

## Errors and notices.

problem-not_allowed_now = Сейчас это невозможно.
problem-move_limit =
    { $limit ->
        [one] В партии может быть не больше { $limit } хода.
        [few] В партии может быть не больше { $limit } ходов.
        [many] В партии может быть не больше { $limit } ходов.
       *[other] В партии может быть не больше { $limit } ходов.
    }
problem-bad_size = На стороне доски должно быть от 2 до 25 линий.
problem-bad_komi = Коми — это число от −{ $limit } до { $limit }.
problem-bad_handicap = На этой доске фора не может быть больше { $most }.
problem-no_person_seated = За одну из сторон должен играть человек.
problem-bad_setting = Для настройки «{ $key }» такое значение не подходит.
problem-cannot_open = Не удалось открыть «{ $file }». { $cause }
problem-cannot_export = Не удалось записать «{ $file }»: { $cause }
problem-unexpected = Что-то пошло не так: { $cause }
problem-cannot_load_network = Не удалось загрузить «{ $file }». { $cause }
problem-transformer_unusable = { $cause } Вместо неё работает своя нейросеть Dipan, она слабее. Чтобы вернуть прежнюю, установите Dipan заново.
problem-board_too_large_for_network =
    { $limit ->
        [one] Нейросети, разбор и советы работают на досках до { $limit } линии.
        [few] Нейросети, разбор и советы работают на досках до { $limit } линий.
        [many] Нейросети, разбор и советы работают на досках до { $limit } линий.
       *[other] Нейросети, разбор и советы работают на досках до { $limit } линий.
    }
problem-engine_failed = { $cause }
problem-opponent_not_set_up = Этот соперник не настроен.
problem-breaks_move = Тогда ход { $number } нарушит правила. { $reason }.
problem-no_move_there = Этот камень поставлен не ходом.
problem-game_not_found = Партии «{ $file }» больше нет.
problem-game_unreadable = Файл «{ $file }» повреждён или создан в более новой версии Dipan. Он оставлен как есть.
problem-nothing_to_review = Ходов для разбора пока нет.
problem-no_problems_in_file = В файле «{ $file }» нет задач.
problem-bad_clock = На часах должно быть хоть немного времени.
problem-bad_date = «{ $text }» — не дата. Напишите так: 2024-05-31.
problem-ambiguous_date = В дате «{ $text }» непонятно, какое число означает месяц. Напишите так: 2024-05-31.
problem-bad_result = «{ $text }» — не итог партии. Выберите из списка или напишите так: B+3.5.
problem-import_is_running = Импорт ещё идёт.
problem-export_is_running = Экспорт ещё идёт.
problem-try_import = Если в файле много партий, импортируйте его в разделе «Партии».
problem-cannot_listen = Не удалось создать комнату: { $cause }
problem-marks_disputed = Компьютер не согласен с этими метками.
problem-room_is_live = Придётся подождать, пока не закончится партия в комнате.
problem-internal = В Dipan произошёл сбой, но работа продолжается. Чтобы сообщить о нём, выберите в настройках «Сохранить журнал…».
problem-bad_player_name =
    { $limit ->
        [one] В имени должно быть от 1 до { $limit } символа.
        [few] В имени должно быть от 1 до { $limit } символов.
        [many] В имени должно быть от 1 до { $limit } символов.
       *[other] В имени должно быть от 1 до { $limit } символов.
    }
problem-player_name_taken = Игрок с именем { $name } уже есть.
problem-player_not_found = Этого игрока больше нет.
problem-last_player = Единственного игрока убрать нельзя.
problem-too_many_players =
    { $limit ->
        [one] На устройстве может быть не больше { $limit } игрока.
        [few] На устройстве может быть не больше { $limit } игроков.
        [many] На устройстве может быть не больше { $limit } игроков.
       *[other] На устройстве может быть не больше { $limit } игроков.
    }
problem-cannot_restore = Не удалось восстановить «{ $file }», всё осталось как было. { $cause }
problem-book_not_found = Этого сборника больше нет.
problem-book_too_large =
    { $limit ->
        [one] Для одного сборника это слишком много: он вмещает до { $limit } задачи и до 60 МБ.
        [few] Для одного сборника это слишком много: он вмещает до { $limit } задач и до 60 МБ.
        [many] Для одного сборника это слишком много: он вмещает до { $limit } задач и до 60 МБ.
       *[other] Для одного сборника это слишком много: он вмещает до { $limit } задач и до 60 МБ.
    }
problem-sheet_too_long =
    { $limit ->
        [one] На листе может быть не больше { $limit } задачи. Выберите часть из них.
        [few] На листе может быть не больше { $limit } задач. Выберите часть из них.
        [many] На листе может быть не больше { $limit } задач. Выберите часть из них.
       *[other] На листе может быть не больше { $limit } задач. Выберите часть из них.
    }
problem-too_many_diagrams =
    { $limit ->
        [one] Для этой партии нужно больше { $limit } диаграммы, а столько на лист не поместится. Сделайте копию и удалите из неё часть вариантов.
        [few] Для этой партии нужно больше { $limit } диаграмм, а столько на лист не поместится. Сделайте копию и удалите из неё часть вариантов.
        [many] Для этой партии нужно больше { $limit } диаграмм, а столько на лист не поместится. Сделайте копию и удалите из неё часть вариантов.
       *[other] Для этой партии нужно больше { $limit } диаграмм, а столько на лист не поместится. Сделайте копию и удалите из неё часть вариантов.
    }
problem-no_right_line = Сначала разыграйте решение и отметьте его как верный вариант.
problem-not_a_letter = Выберите одну из букв.
problem-point_is_settled = С этим пунктом уже всё ясно. Играйте там, где граница ещё открыта.
problem-cannot_scan = Не удалось прочитать «{ $file }». { $cause }
problem-bad_corners = Кольца перепутались. Поставьте каждое на ближайший к нему угол.
problem-stones_without_liberties = У некоторых камней нет дамэ. Сначала исправьте их.
problem-empty_pattern = Расставьте камни и выделите часть доски для поиска. В ней должен быть хотя бы один камень.
problem-cannot_open_homework = Не удалось открыть «{ $file }», всё осталось как было. { $cause }
problem-homework_not_found = Этого задания больше нет.
problem-bad_homework =
    { $limit ->
        [one] В задании может быть от 1 до { $limit } упражнения, и оно должно уместиться в небольшой файл.
        [few] В задании может быть от 1 до { $limit } упражнений, и оно должно уместиться в небольшой файл.
        [many] В задании может быть от 1 до { $limit } упражнений, и оно должно уместиться в небольшой файл.
       *[other] В задании может быть от 1 до { $limit } упражнений, и оно должно уместиться в небольшой файл.
    }
problem-too_much_to_hand_in = Для одного файла это слишком много. Выберите меньше партий, не больше { $limit }.
problem-nobody_has_homework = Этого задания здесь пока нет ни у кого из учеников.
problem-no_class_mistakes = Ни у кого из учеников нет разобранной партии с ошибкой известного вида. Раздайте им их партии и разберите их в разделе «Партии».
problem-same_pupil_twice = Выберите двух разных учеников.
problem-pin_needed = Нужен PIN-код учителя.
problem-wrong_pin = PIN-код неверный.
problem-bad_pin = В PIN-коде должно быть от 4 до 8 цифр.

fault-folder_in_use = Ничего не сохраняется: папку { $path } занимает другая копия Dipan. Закройте её или экспортируйте эту партию.
fault-cannot_write = Не удалось сохранить в { $path }: { $cause }. Dipan пробует снова; на всякий случай экспортируйте партию.

notice-save_damaged = Файл вашей последней партии повреждён и не открылся. Он сохранён как { $path }
notice-save_recovered = Файл вашей последней партии повреждён. Вот ходы, которые удалось прочитать; файл сохранён как { $path }
notice-save_too_new = Ваша последняя партия записана более новой версией Dipan. Она сохранена как { $path }
notice-settings_damaged = Файл настроек повреждён, поэтому действуют исходные. Он сохранён как { $path }
notice-settings_too_new = Настройки записаны более новой версией Dipan, поэтому действуют исходные. Файл сохранён как { $path }
notice-opened_with_warnings = Файл «{ $file }» открыт, но есть замечания:
notice-working = Минутку…
notice-friend_waits = Друг ждёт вас.
notice-exported = Сохранено в { $path }
notice-opponent_replaced = { $problem } Партию продолжит соперник «Классика: трудно».
notice-progress_damaged = Файл с вашими успехами повреждён. Всё, что удалось прочитать, учтено, а прежний файл сохранён как { $path }
notice-progress_too_new = Ваш уровень записан более новой версией Dipan, поэтому он определяется заново. Файл сохранён как { $path }
notice-games_differed = Ваша запись партии разошлась с записью хозяина комнаты, и теперь действует его запись. Ваша осталась в разделе «Партии».
notice-import_stopped = Импорт остановлен, потому что сменился игрок. Чтобы добавить остальное, импортируйте те же файлы ещё раз.
notice-game_changed_elsewhere = Другая программа изменила файл этой партии. Обе версии есть в разделе «Партии».
notice-analyst_replaced = { $problem } Анализ продолжит нейросеть.
notice-opened_own_copy = Вы уже открывали «{ $file }». Это ваша копия, с вашими изменениями.
notice-folder_was_deleted = Папку данных удалили во время работы Dipan. Эта партия, ваш уровень и настройки сохранены заново.
notice-variation_kept = Ходы, которые вы пробовали, сохранены как вариант.
notice-players_damaged = Список игроков повреждён и собран заново по их папкам. Прежний сохранён как { $path }
notice-players_too_new = Список игроков записан более новой версией Dipan. Он сохранён как { $path }
notice-files_left_out = Всего пропущено файлов без задач: { $count }.

## What is wrong with a game record, a network file or an external engine.

read-unreadable = Файл не читается: { $cause }
read-empty_file = Файл пуст.
read-not_a_record = Это не запись партии в формате SGF, GIB, NGF или UGF.
read-not_go = Это запись не го, а другой игры (GM[{ $game }]).
read-unsupported_size = Размер доски в файле — { $size }, а Dipan играет на досках от 2 до 25 линий.
read-file_too_large = Файл больше допустимых { $mebibytes } МиБ.
read-too_many_nodes = В файле слишком много узлов: предел — { $limit }.
read-line_too_long = В одном из вариантов слишком много ходов: предел — { $limit }.

warning-guessed_encoding = Кодировка текста выбрана по догадке: { $encoding }.
warning-damaged_text = Строка { $line }: часть текста не соответствует кодировке { $encoding }.
warning-cut_off = Файл обрывается посреди партии, после хода { $number }.
warning-stray_text = Строка { $line }: лишний текст пропущен.
warning-bad_value = Не удалось понять { $property }[{ $value }].
warning-interpreted = { $property }[{ $value }] прочитано как { $meaning }.
warning-implied_handicap = Камней форы ({ $stones }) в файле нет, они поставлены на звёздные пункты.
warning-nearest_rules = Dipan не знает правил «{ $rules }», поэтому взяты самые похожие.
warning-illegal_recorded_move = Ход { $number } нарушает правила. { $reason }.
warning-stray_bracket = Строка { $line }: знак ] без обратной косой черты принят за часть текста.
warning-repeated = Свойство { $property } указано несколько раз, поэтому { $property }[{ $value }] пропущено.
warning-illegal_variation_move = Ход { $number } в варианте нарушает правила. { $reason }.
warning-too_many = Показаны не все замечания, а только { $limit }.

network-unreadable = Файл не читается: { $cause }.
network-foreign = Это не нейросеть KataGo.
network-truncated = Файл обрезан; попробуйте скачать его заново.
network-damaged = Файл повреждён ({ $detail }).
network-too_old = Версия нейросети, { $version }, слишком старая. Dipan работает с версиями от 8 до 17.
network-too_new = Версия нейросети, { $version }, слишком новая. Dipan работает с версиями от 8 до 17.
network-unsupported = Нейросети нужна возможность, которой нет в Dipan ({ $feature }).
network-too_large = После распаковки файл больше допустимых { $mebibytes } МиБ.
network-out_of_memory = Для этой нейросети не хватает памяти.
transformer-missing = Файл нейросети KataGo пропал или не читается.
transformer-cut = Файл нейросети KataGo обрезан.
transformer-altered = Файл нейросети KataGo изменён.

engine-cannot_start = Не удалось запустить движок «{ $program }»: { $cause }.
engine-stopped = Движок остановился.
engine-silent = Движок не ответил за { $seconds } с.
engine-garbled = Движок ответил не по протоколу GTP: { $text }.
engine-refused = Движок отклонил команду «{ $command }»: { $text }.
engine-illegal_reply = Движок сделал ход против правил: { $text }.
engine-complained = { $failure } Его сообщение: { $text }

## Learning: the course, problems, problem books and printed sheets.

learn-lessons = Уроки
learn-done = Готово
learn-capture_go = Атари-го
learn-capture_goal = Пленных для победы
learn-against_computer = С компьютером
learn-against_friend = С другом
learn-problems = Задачи
learn-grade = Ступень { $number }
learn-open_problems = Открыть файл задач…
learn-path = Ваш путь
learn-begin = Начать
learn-lesson_of = Урок { $number } из { $total }
learn-lessons_done = Уроки: { $done } из { $total }
learn-finished = Пройдено
learn-solved = Решено { $done } из { $total }
learn-due =
    { $count ->
        [one] Пора повторить { $count } задачу
        [few] Пора повторить { $count } задачи
        [many] Пора повторить { $count } задач
       *[other] Пора повторить { $count } задач
    }
learn-capture_help = Побеждает тот, кто захватит первым. Хороша для первой партии.
learn-today = Задачи на сегодня
learn-today_new = { $count } на { $rank }
learn-today_returning = { $count } на повтор
learn-today_own = { $count } из ваших партий
learn-today_done = Всё решено. Завтра будут новые.
learn-test = Тест по главе
learn-test_help = Несколько упражнений, по одной попытке
learn-placement = Вводный тест
learn-placement_help = Знаете правила? Пропустите знакомое.
learn-skipped = Пропущено: вы это знаете
learn-chapter_game = Применить в партии
learn-game_of_captures =
    { $count ->
        [1] { $size }, до первого захвата
        [one] { $size }, до захвата { $count } камня
        [few] { $size }, до захвата { $count } камней
        [many] { $size }, до захвата { $count } камней
       *[other] { $size }, до захвата { $count } камней
    }
learn-game_of_land = { $size }, на территорию
learn-by_grade = По рангу
learn-by_theme = По теме
learn-quizzes = Вопросы о территории
learn-ranks = { $weakest } – { $strongest }
learn-counting = Посчитайте сами
learn-go_on = Продолжить курс
learn-openings = Дебюты
learn-openings_help = Как сильные игроки играют в углу

practice-problem = Задача
practice-mistake = Из ваших партий
practice-erase_mistake = Стереть эту ошибку…
practice-best = Ходят { $color }.
practice-better = Ходят { $color }. Здесь вы потеряли очки: найдите ход получше.
practice-going_on = Хорошо. Продолжайте.
practice-right = Верно!
practice-wrong = Так не выйдет. Посмотрите на доске почему.
practice-unexplained = Так не выйдет.
practice-not_in_file = Этого хода в файле нет, поэтому он считается неверным.
practice-pass = Здесь нужно пасовать.
practice-next = Далее
practice-retry = Заново
practice-solution = Ответ
practice-not_yet = Пока нет
practice-try_again = Ещё раз
practice-skip = Пропуск
practice-loses =
    { $points ->
        [one] Этот ход уступает лучшему примерно { $points } очко.
        [few] Этот ход уступает лучшему примерно { $points } очка.
        [many] Этот ход уступает лучшему примерно { $points } очков.
       *[other] Этот ход уступает лучшему примерно { $points } очка.
    }
practice-as_in_game = Так и было сыграно в партии. Поищите другой ход.
practice-your_turn = Ваш ход
practice-replay = Повтор
practice-guessed = В файле не сказано ясно, какой вариант верный, поэтому это догадка Dipan.
practice-comes_back = Получилось не с первой попытки, поэтому задача ещё вернётся.
practice-lesson_done = Урок пройден!
practice-test_passed = Тест сдан: { $count } из { $total }!
practice-test_failed = { $count } из { $total }. Пройдите уроки ещё раз.
practice-placed = Начните с главы «{ $title }».
practice-today_done = На сегодня всё: { $count } из { $total }
practice-previous = Назад
practice-figure = Очки
practice-check = Проверить
practice-placed_beyond = Вы знаете весь курс. Переходите к задачам на сегодня.

topic-capture = Захват
topic-escape = Побег
topic-double_atari = Двойное атари
topic-border = Закрыть границу
topic-connect = Соединение
topic-cut = Разрезание
topic-ladder = Лестница
topic-net = Сеть
topic-live = Выжить
topic-kill = Убить
topic-snapback = Защёлка
topic-throw_in = Вбрасывание
topic-race = Сэмэай
topic-ko = Ко
topic-whose = Чей пункт?
topic-alive = Живы или мертвы?
topic-leader = Кто впереди?
topic-gap = Где брешь?
topic-bigger = Что больше?
topic-over = Уже конец?
topic-tesuji = Тэсудзи
topic-count_region = Один участок
topic-count_side = Территория стороны
topic-count_lead = Перевес
topic-move_value = Сколько стоит ход?
topic-sente = Это сэнтэ?
topic-move_order = В каком порядке?
topic-play_out = Доиграйте

books-title = Ваши сборники
books-help = Откройте файлы задач или составьте свои
books-total =
    { $count ->
        [one] { $count } сборник
        [few] { $count } сборника
        [many] { $count } сборников
       *[other] { $count } сборников
    }
books-empty = Файл или папка с задачами SGF станет здесь сборником. Успехи в нём у каждого игрока свои.
books-open_folder = Открыть папку задач…
books-compose = Составить задачу
books-compose_help = Расставьте камни, разыграйте вариант до конца и отметьте его. Чтобы разыграть другой, вернитесь назад.
books-right_line = Верно
books-wrong_line = Неверно
books-add = В сборник
books-added = Задача добавлена в сборник «{ $name }».
books-book = Сборник
books-new = Новый сборник
books-name = Название
books-added_many = В сборник «{ $name }» добавлено задач: { $count }.
books-make_problem = Сделать задачей

sheet-print = Печать…
sheet-help = PDF со страницей ответов
sheet-title = Лист для печати
sheet-what = Что
sheet-game = Партия
sheet-first = С задачи
sheet-last = По задачу
sheet-paper = Бумага
sheet-save = Сохранить PDF…
sheet-answers = Ответы
sheet-also = Тоже верно: { $point }
sheet-moves = Ходы { $first }–{ $last }
sheet-variation = Вариант на ходу { $number }
sheet-subvariation = Вариант на ходу { $number } из ({ $parent })
sheet-continued = Продолжение
sheet-missing_letters = Этих букв нет ни в одном шрифте на устройстве, поэтому вместо них будут квадратики:

## What an exercise asks, its answers, and what came of the pupil's move.

task-take_liberty =
    { $count ->
        [1] Отнимите одно дамэ у отмеченного камня.
       *[other] Отнимите одно дамэ у отмеченных камней.
    }
task-atari =
    { $count ->
        [1] Поставьте отмеченный камень в атари.
       *[other] Поставьте отмеченные камни в атари.
    }
task-capture_now =
    { $count ->
        [1] Захватите отмеченный камень.
       *[other] Захватите отмеченные камни.
    }
task-breathe =
    { $count ->
        [1] Выведите отмеченный камень из атари.
       *[other] Выведите отмеченные камни из атари.
    }
task-leave_no_atari = Не оставьте в атари ни одного своего камня.
task-spoil_eye = Сделайте один из глаз отмеченной группы ложным.
task-keep_seki = Сохраните жизнь отмеченным камням. Можно пасовать.
task-enclose = Ходят { $color }. Закройте границу и сохраните как можно больше территории.
task-pass = Можно ли ещё что-то получить? Если нет, пасуйте.
task-take_corner = Займите пустой угол.
task-capture =
    { $count ->
        [1] Ходят { $color }. Захватите отмеченный камень.
       *[other] Ходят { $color }. Захватите камни из числа отмеченных.
    }
task-save =
    { $count ->
        [1] Ходят { $color }. Спасите отмеченный камень.
       *[other] Ходят { $color }. Спасите отмеченные камни.
    }
task-kill = Ходят { $color }. Убейте отмеченную группу.
task-live = Ходят { $color }. Помогите отмеченной группе выжить.
task-ko = Ходят { $color }. Начните ко за отмеченные камни.
task-connect = Ходят { $color }. Соедините отмеченные камни.
task-cut = Ходят { $color }. Разрежьте отмеченные камни.
task-choose = Ходят { $color }. Под какой буквой лучший ход?
task-count_liberties =
    { $count ->
        [1] Сколько дамэ у отмеченного камня?
       *[other] Сколько дамэ у отмеченных камней?
    }
task-count_land = Сколько пустых пунктов окружили { $color }?
task-may_play = Могут ли { $color } сыграть в отмеченный пункт?
task-is_real_eye = Отмеченный пункт — настоящий глаз?
task-is_caught = Отмеченный камень убегает из атари. Поймает ли его лестница?
task-whose = На чьей территории отмеченный пункт?
task-is_alive =
    { $count ->
        [1] Отмеченный камень жив или мёртв?
       *[other] Отмеченные камни живы или мертвы?
    }
task-who_leads = Кто занял больше места на доске, если сложить камни и территорию?
task-is_over = Партия окончена и получить больше нечего?
task-play_out = Ходят { $color }. Доиграйте партию, не потеряв ни очка: { $other } не ошибаются.
task-move_value = Сколько стоит отмеченный ход? Сравните, что будет, если первыми там сыграют { $color } и если { $other }.
task-is_sente = { $color } играют в отмеченный пункт. Сэнтэ ли это: смогут ли { $color } после обмена ходами сыграть где захотят?
task-order_moves = Расставьте три хода по порядку, начиная с самого большого.
task-count_region = Сколько очков на участке Чёрных вокруг метки? Пункт под мёртвым камнем считается за одно.
task-count_side = Сколько всего очков территории у Чёрных? Пункт под мёртвым камнем считается за одно.
task-count_lead = У кого больше территории и на сколько очков? Коми и пленных не считайте; пункт под мёртвым камнем даёт одно очко. Если поровну, введите 0.
task-opening = Ходят { $color }. Продолжите в этом углу, как сильные игроки.

answer-yes = Да
answer-no = Нет
answer-black = Чёрные
answer-white = Белые
answer-alive = Живы
answer-dead = Мертвы

truth-count_liberties = Здесь { $count } дамэ.
truth-count_land =
    { $count ->
        [one] { $color } окружили { $count } пункт.
        [few] { $color } окружили { $count } пункта.
        [many] { $color } окружили { $count } пунктов.
       *[other] { $color } окружили { $count } пунктов.
    }
truth-may_play_yes = Так можно: камень делает захват и получает дамэ.
truth-may_play_no = Так нельзя: у камня не будет дамэ, и он ничего не захватывает.
truth-is_real_eye_yes = Глаз настоящий: камни вокруг него нельзя разрезать.
truth-is_real_eye_no = Глаз ложный: чужие камни на диагоналях разрезают камни вокруг него.
truth-is_caught_yes = Камень пойман: на пути к краю нет своих, которые бы помогли.
truth-is_caught_no = Камень убегает: на пути лестницы его ждёт свой.
truth-whose_black = Это пункт Чёрных, как видно на карте.
truth-whose_white = Это пункт Белых, как видно на карте.
truth-is_alive_alive = Камни живы: соперник не может их захватить.
truth-is_alive_dead = Камни мертвы: им не выбраться, а для жизни на месте слишком тесно.
truth-who_leads_black = Больше места заняли Чёрные.
truth-who_leads_white = Больше места заняли Белые.
truth-is_over_yes = Партия окончена: все границы закрыты, и обе стороны пасуют.
truth-is_over_no = Партия не окончена: тот, чей ход, ещё может получить очки там, где стоит круг.
truth-move_value =
    { $count ->
        [one] Ход стоит { $count } очко: такова разница между двумя исходами.
        [few] Ход стоит { $count } очка: такова разница между двумя исходами.
        [many] Ход стоит { $count } очков: такова разница между двумя исходами.
       *[other] Ход стоит { $count } очка: такова разница между двумя исходами.
    }
truth-is_sente_yes =
    { $count ->
        [one] Это сэнтэ: { $other } должны сделать здесь последний ход, иначе потеряют ещё хотя бы { $count } очко.
        [few] Это сэнтэ: { $other } должны сделать здесь последний ход, иначе потеряют ещё хотя бы { $count } очка.
        [many] Это сэнтэ: { $other } должны сделать здесь последний ход, иначе потеряют ещё хотя бы { $count } очков.
       *[other] Это сэнтэ: { $other } должны сделать здесь последний ход, иначе потеряют ещё хотя бы { $count } очка.
    }
truth-is_sente_no = Это готэ: последний важный ход здесь делают { $color }, а потом { $other } могут сыграть в другом месте.
truth-order_moves =
    { $big ->
        [one] Ход { $one } стоит { $big } очко, { $two } — { $middle }, а { $three } — { $small }. Все три кончаются в готэ, поэтому первым идёт самый большой.
        [few] Ход { $one } стоит { $big } очка, { $two } — { $middle }, а { $three } — { $small }. Все три кончаются в готэ, поэтому первым идёт самый большой.
        [many] Ход { $one } стоит { $big } очков, { $two } — { $middle }, а { $three } — { $small }. Все три кончаются в готэ, поэтому первым идёт самый большой.
       *[other] Ход { $one } стоит { $big } очка, { $two } — { $middle }, а { $three } — { $small }. Все три кончаются в готэ, поэтому первым идёт самый большой.
    }
truth-count_region =
    { $count ->
        [one] На этом участке { $count } очко.
        [few] На этом участке { $count } очка.
        [many] На этом участке { $count } очков.
       *[other] На этом участке { $count } очка.
    }
truth-count_side =
    { $count ->
        [one] У Чёрных { $count } очко территории.
        [few] У Чёрных { $count } очка территории.
        [many] У Чёрных { $count } очков территории.
       *[other] У Чёрных { $count } очка территории.
    }
truth-count_lead_black = Чёрные впереди на { $count }.
truth-count_lead_white = Белые впереди на { $count }.
truth-count_lead_even = У обеих сторон поровну.

outcome_of_try-captured =
    { $count ->
        [1] Вы захватили камень.
        [one] Вы захватили { $count } камень.
        [few] Вы захватили { $count } камня.
        [many] Вы захватили { $count } камней.
       *[other] Вы захватили { $count } камней.
    }
outcome_of_try-lost =
    { $count ->
        [1] { $other } захватили ваш камень.
        [one] { $other } захватили у вас { $count } камень.
        [few] { $other } захватили у вас { $count } камня.
        [many] { $other } захватили у вас { $count } камней.
       *[other] { $other } захватили у вас { $count } камней.
    }
outcome_of_try-liberties =
    { $count ->
        [1] Остаётся одно дамэ: атари.
       *[other] Остаётся { $count } дамэ.
    }
outcome_of_try-escaped = Отмеченные камни вырвались, у них { $count } дамэ.
outcome_of_try-two_eyes = У отмеченных камней два глаза, они живут.
outcome_of_try-real_eyes =
    { $count ->
        [1] У отмеченной группы только один настоящий глаз.
        [one] У отмеченной группы { $count } настоящий глаз.
        [few] У отмеченной группы { $count } настоящих глаза.
        [many] У отмеченной группы { $count } настоящих глаз.
       *[other] У отмеченной группы { $count } настоящих глаз.
    }
outcome_of_try-dead =
    { $count ->
        [1] Отмеченный камень не может ни убежать, ни построить два глаза: он мёртв.
       *[other] Отмеченные камни не могут ни убежать, ни построить два глаза: они мертвы.
    }
outcome_of_try-safe =
    { $count ->
        [1] Теперь отмеченный камень не захватить.
       *[other] Теперь отмеченные камни не захватить.
    }
outcome_of_try-ko = Это ко: кто его выиграет, тот и решит судьбу отмеченных камней.
outcome_of_try-joined = Отмеченные камни соединились в одну группу.
outcome_of_try-linked = Теперь отмеченные камни не разрезать.
outcome_of_try-cut = Отмеченные камни разрезаны.
outcome_of_try-no_atari = Ни один ваш камень не в атари, так что забрать в ответ нечего.
outcome_of_try-enclosed =
    { $count ->
        [one] Граница закрыта, и у вас на { $count } очко больше.
        [few] Граница закрыта, и у вас на { $count } очка больше.
        [many] Граница закрыта, и у вас на { $count } очков больше.
       *[other] Граница закрыта, и у вас на { $count } очка больше.
    }
outcome_of_try-smaller =
    { $count ->
        [one] Этот ход окружает { $count } пункт, а другой окружил бы { $best }.
        [few] Этот ход окружает { $count } пункта, а другой окружил бы { $best }.
        [many] Этот ход окружает { $count } пунктов, а другой окружил бы { $best }.
       *[other] Этот ход окружает { $count } пунктов, а другой окружил бы { $best }.
    }
outcome_of_try-entered = { $other } вошли в брешь.
outcome_of_try-still_open = Граница всё ещё открыта.
outcome_of_try-passed = Когда обе стороны пасуют, начинается подсчёт.
outcome_of_try-in_own_land = Этот пункт и так был вашим, ход ничего не даёт. Нажмите «Пас».
outcome_of_try-in_other_land = Этой территорией владеют { $other }, и одинокий камень там погибнет. Нажмите «Пас».
outcome_of_try-corner = Этот угол пустовал, а теперь он скорее ваш.
outcome_of_try-too_low = Так близко к краю камень окружает слишком мало. Попробуйте третью или четвёртую линию.
outcome_of_try-no_corner = Этот ход не занимает угол. Играйте на третьей или четвёртой линии от двух краёв.
outcome_of_try-corner_taken = В этом углу уже есть камень. Пустой угол даст больше.
outcome_of_try-best = Да, этот ход больше.
outcome_of_try-missed = Ход { $label } был лучше, и теперь его сделали { $other }.
outcome_of_try-worse = Ход { $label } был лучше: теперь { $other } успеют туда первыми.

## The course. A lesson has a title, a text for its example (`_show`) and one for its exercise (`_ask`).

grid-pick = Выбрать в сборник
grid-add = В сборник: { $count }
grid-new = ещё не решали
grid-solved = решена
grid-missed = не решена

workings-sizes =
    { $big ->
        [one] Ход { $best } даёт примерно { $big } очко, а { $other } — примерно { $small }.
        [few] Ход { $best } даёт примерно { $big } очка, а { $other } — примерно { $small }.
        [many] Ход { $best } даёт примерно { $big } очков, а { $other } — примерно { $small }.
       *[other] Ход { $best } даёт примерно { $big } очка, а { $other } — примерно { $small }.
    }
workings-totals =
    { $black ->
        [one] Камни и территория дают Чёрным примерно { $black } очко, а Белым — { $white }.
        [few] Камни и территория дают Чёрным примерно { $black } очка, а Белым — { $white }.
        [many] Камни и территория дают Чёрным примерно { $black } очков, а Белым — { $white }.
       *[other] Камни и территория дают Чёрным примерно { $black } очка, а Белым — { $white }.
    }
workings-black_land = Участки Чёрных: { $sum }.
workings-white_land = Участки Белых: { $sum }.
workings-your_figure = Ваш ответ: { $count }.
workings-said_black = Ваш ответ: Чёрные впереди на { $count }.
workings-said_white = Ваш ответ: Белые впереди на { $count }.
workings-said_even = Ваш ответ: поровну.

endgame-first = Начинают { $color }
endgame-points = Чёрные { $black }, Белые { $white }
endgame-going_on = Этот ход ничего не теряет. Продолжайте.
endgame-lost =
    { $count ->
        [one] Этот ход теряет { $count } очко: лучше было сыграть { $point }.
        [few] Этот ход теряет { $count } очка: лучше было сыграть { $point }.
        [many] Этот ход теряет { $count } очков: лучше было сыграть { $point }.
       *[other] Этот ход теряет { $count } очка: лучше было сыграть { $point }.
    }
endgame-lost_by_playing =
    { $count ->
        [one] Этот ход теряет { $count } очко: лучше было спасовать.
        [few] Этот ход теряет { $count } очка: лучше было спасовать.
        [many] Этот ход теряет { $count } очков: лучше было спасовать.
       *[other] Этот ход теряет { $count } очка: лучше было спасовать.
    }
endgame-total =
    { $count ->
        [one] Партия окончена, всего вы потеряли { $count } очко.
        [few] Партия окончена, всего вы потеряли { $count } очка.
        [many] Партия окончена, всего вы потеряли { $count } очков.
       *[other] Партия окончена, всего вы потеряли { $count } очка.
    }
endgame-perfect = Партия окончена, и вы не потеряли ни очка.

idea-snapback = Всё дело в защёлке: один камень отдают, а забравшие его камни тут же захватывают.
idea-under_the_stones = { $color } отдают несколько камней, а потом играют туда, где те стояли. Это называется игрой под камнями.
idea-only_ko = Ничего лучше ко здесь нет, а без него { $other } побеждают сразу.
idea-closes_gap = Это была единственная брешь, через которую могли войти { $other }.
idea-sacrifice_to_kill = Первый камень вброшен нарочно: захватив его, { $other } не получат второго глаза.
idea-false_eye = Первый ход занимает диагональ глаза и делает его ложным.
idea-takes_vital_point = Первый ход занимает жизненный пункт, куда { $other } сыграли бы, чтобы выжить.
idea-narrows_eye_space = Первый ход сужает место для глаз снаружи, и двум глазам там уже не поместиться.
idea-shortage_of_liberties = После первого хода группе не хватает дамэ, чтобы защитить свои глаза.
idea-placement = Первый ход бьёт внутрь места для глаз, и двух глаз уже не построить.
idea-sacrifice_to_live = Первый камень отдан нарочно: взамен группа получает то, что нужно ей для жизни.
idea-makes_eye = Первый ход строит один надёжный глаз, и остального хватает для жизни.
idea-keeps_vital_point = Первый ход занимает жизненный пункт, куда { $other } сыграли бы, чтобы убить группу.
idea-widens_eye_space = Первый ход держит границу места для глаз, и его остаётся достаточно.
idea-joins = Первый ход соединяет камни со своими, пока { $other } не встали между ними.
idea-captures_attacker = Первый ход захватывает часть атакующих камней.
idea-counter_atari = Первый ход ставит атакующие камни в атари и выигрывает нужное время.
idea-last_liberty = У камней оставалось одно дамэ, поэтому их можно было забрать сразу.
idea-double_atari = Один ход ставит в атари две цепочки, и { $other } могут спасти только одну.
idea-sacrifice_to_capture = Первый камень отдан нарочно: после его захвата отмеченным камням не хватает дамэ.
idea-ladder = Это лестница: каждый ход ставит атари, и ни на что другое у камней нет времени.
idea-cuts_off = Первый ход режет там, где { $other } соединились бы.
idea-drives_to_edge = Атари гонит камни к краю, где им не набрать достаточно дамэ.
idea-atari_from_right_side = Атари поставлено с той стороны, куда камни могли бы убежать.
idea-quiet_move = Первый ход не отнимает дамэ, но после него камням уже не набрать их достаточно.
idea-right_liberty = Первый ход занимает самое важное дамэ, и новых камням уже не получить.
idea-outside_liberties_first = Сначала занимают внешнее дамэ: заняв общее, { $color } и сами потеряют одно.
idea-gains_liberties_in_race = Первым ходом { $color } добавляют дамэ своим камням и выходят вперёд в сэмэае.
idea-sacrifice_to_escape = Первый камень отдан нарочно, и это освобождает отмеченные камни.
idea-extends = Первый ход добавляет камням дамэ с единственной открытой стороны.
idea-takes_attackers_point = Первый ход занимает пункт, с которого { $other } поймали бы камни.

choice-extends = Ход { $label } продлевает камень, которого коснулись Белые: дамэ становится больше, и камни достают дальше.
choice-head_of_two = Ход { $label } огибает голову двух камней: они теряют дамэ и путь вперёд.
choice-jumps_out = Ход { $label } — прыжок к центру, прочь от камней Белых, и разрезать его трудно.
choice-holds_centre = Ход { $label } стоит высоко: он намечает территорию позади себя и влияет на всю доску.
choice-encloses = Ход { $label } закрывает угол: два камня удержат то, что не под силу одному.
choice-approaches = Ход { $label } подходит к одинокому камню Белых, пока они не закрыли угол.
choice-answers_approach = Ход { $label } отвечает с другой стороны, чтобы угловой камень не атаковали с обеих.
choice-makes_base = Ход { $label } — распространение через два пункта по третьей линии. Это база, где есть место для глаз.
choice-three_three = Ход { $label } занимает пункт 3-3 под камнем Белых на 4-4: там хватает места для жизни.
choice-pushes_in = Ход { $label } продвигается от стенки Чёрных: камень в безопасности, а территория Белых тает.
choice-takes_base = Ход { $label } занимает сторону, где одинокий камень Белых построил бы базу.
choice-blocks_toward_friend = Ход { $label } ставит блок так, что стенка будет смотреть на камень Чёрных на стороне.
choice-keeps_away_from_wall = Ход { $label } держится подальше от стенки Чёрных: она сильна и сама.
choice-empty_triangle = Ход { $label } строит пустой треугольник: камни теснят друг друга, и дамэ у них мало.
choice-too_low = Ход { $label } пока слишком близок к краю: там камень окружает мало.
choice-slow = Ход { $label } лишь продлевает камень, которого Белые не касаются, а это медленно.
choice-touches_weak_stone = Ход { $label } касается одинокого белого камня, и тот, отвечая, становится сильнее.
choice-near_wall = Ход { $label } так близок к стенке самих Чёрных, что мало добавляет.
choice-blocks_wrong_side = Ход { $label } ставит блок так, что стенка смотрит туда, где у Чёрных нет камня ей в помощь.
choice-too_deep = Ход { $label } заходит глубоко к Белым, и там его атакуют.
choice-leaves_point = Ход { $label } сделан в другом месте, и Белые первыми занимают срочный пункт.
choice-loses =
    { $count ->
        [one] Этот ход теряет примерно { $count } очко.
        [few] Этот ход теряет примерно { $count } очка.
        [many] Этот ход теряет примерно { $count } очков.
       *[other] Этот ход теряет примерно { $count } очка.
    }

real-title = Подсчёт по фото
real-help = Снимите всю доску сверху или со своего места. Подойдёт и снимок экрана, и диаграмма из книги.
real-camera = Сделать фото
real-choose = Выбрать картинку
real-drop = Её можно также перетащить в это окно или вставить.
real-paint = Расставить камни вручную
real-private = Картинка распознаётся на этом устройстве и не сохраняется.
real-board_label = Камни настоящей доски. Стрелки выбирают пункт, Enter меняет его.
real-point = Столбец { $column }, ряд { $row }: { $stone }
real-empty = пусто
real-change = Сменить
real-turn = Поворот
real-corners = Углы
real-again = Заново
real-stones = Камни: чёрных { $black }, белых { $white }.
real-part = На картинке только часть доски. Остальное оставлено пустым.
real-no_liberties = У камней в красных кольцах нет дамэ: значит, ошибка в них или в соседних.
real-painting = Нажмите на пункт или проведите по доске, чтобы поставить ряд камней.
real-sure = Сравните точки с камнями. Нажатие меняет пункт.
real-unsure =
    { $count ->
        [1] Проверьте пункт в синем кольце. Нажатие меняет его.
        [one] Проверьте { $count } пункт в синих кольцах. Нажатие меняет пункт.
        [few] Проверьте { $count } пункта в синих кольцах. Нажатие меняет пункт.
        [many] Проверьте { $count } пунктов в синих кольцах. Нажатие меняет пункт.
       *[other] Проверьте { $count } пунктов в синих кольцах. Нажатие меняет пункт.
    }
real-taken_by_black = Камни, захваченные Чёрными
real-taken_by_white = Камни, захваченные Белыми
real-count = Подсчёт
real-unfinished = Доиграть или изучить
real-play_black = Доиграть, ход Чёрных
real-play_white = Доиграть, ход Белых
real-study_black = Изучить, ход Чёрных
real-study_white = Изучить, ход Белых
real-corner = Угол { $number }. Его двигают стрелки.
real-drag = Перетащите четыре кольца на углы сетки, где сходятся крайние линии.
real-no_grid = Dipan не видит на этой картинке сетки. Если она есть, перетащите четыре кольца на её углы.
real-lines = Линий, если доска особая
real-read = Распознать камни
real-land = Территория на фото

picture-unreadable = Картинка не читается: { $cause }.
picture-not_a_picture = Это не картинка JPEG, PNG или WebP.
picture-heic = Это формат HEIC, который Dipan здесь не читает. Сначала сохраните картинку как JPEG.
picture-damaged = Картинка обрезана или повреждена.
picture-too_large = Картинка слишком велика: предел — { $megapixels } Мп и { $mebibytes } МиБ.

book-explore = Изучить { $size }
book-explore_help = Обычные ходы профессионалов
book-explore_small_help = Первые ходы сильных любителей
book-area = Часть доски
book-to_play = Ходят { $color }.
book-last_move = Последний ход: { $name }.
book-ends = Здесь ходят { $color }, но в справочнике дебютов хода для них нет.
book-elsewhere = В { $percent }% партий { $color } играют в другом месте.
book-settled = Угол разыгран: в { $percent }% партий { $color } теперь играют в другом месте.
book-land = Территория здесь по карте: Чёрные { $black }, Белые { $white }.
book-punished =
    { $points ->
        [one] Это ошибка игроков уровня кю, она теряет примерно { $points } очко. { $color } отвечают ходом 1.
        [few] Это ошибка игроков уровня кю, она теряет примерно { $points } очка. { $color } отвечают ходом 1.
        [many] Это ошибка игроков уровня кю, она теряет примерно { $points } очков. { $color } отвечают ходом 1.
       *[other] Это ошибка игроков уровня кю, она теряет примерно { $points } очка. { $color } отвечают ходом 1.
    }
book-mistakes = Ошибки игроков кю
book-kyu_games =
    { $count ->
        [one] Встречается в { $count } партии игроков кю
        [few] Встречается в { $count } партиях игроков кю
        [many] Встречается в { $count } партиях игроков кю
       *[other] Встречается в { $count } партиях игроков кю
    }
book-earlier = До 2017 года: { $share }
book-loses =
    { $points ->
        [one] Теряет примерно { $points } очко
        [few] Теряет примерно { $points } очка
        [many] Теряет примерно { $points } очков
       *[other] Теряет примерно { $points } очка
    }
book-of_recent = Это доли среди партий с 2017 года, где здесь сыграли сразу или позже. Всего таких партий: { $games }.
book-of_all = Это доли среди партий, где здесь сыграли сразу или позже. Всего таких партий: { $games }.
book-ignores_stones = Дальних камней в тех партиях не было.
book-keep = В тренировки
book-kept = Есть в тренировках
book-search = Найти в моих партиях
book-play_elsewhere = Тэнуки

book_area-whole_board = Вся доска
book_area-upper_right = Справа вверху
book_area-upper_left = Слева вверху
book_area-lower_left = Слева внизу
book_area-lower_right = Справа внизу

drill-title = Тренировки
drill-start = Начать тренировку
drill-kept = Сохранено вами
drill-name = { $name }.
drill-usual = Сильные игроки выбирают этот ход в { $percent }% партий.
drill-seldom = Этот ход есть в справочнике дебютов, но играют его редко.
drill-unsound =
    { $points ->
        [one] Так играли, но этот ход теряет примерно { $points } очко.
        [few] Так играли, но этот ход теряет примерно { $points } очка.
        [many] Так играли, но этот ход теряет примерно { $points } очков.
       *[other] Так играли, но этот ход теряет примерно { $points } очка.
    }
drill-kyu_mistake =
    { $points ->
        [one] Это ошибка игроков уровня кю, она теряет примерно { $points } очко. Посмотрите, как отвечают { $other }.
        [few] Это ошибка игроков уровня кю, она теряет примерно { $points } очка. Посмотрите, как отвечают { $other }.
        [many] Это ошибка игроков уровня кю, она теряет примерно { $points } очков. Посмотрите, как отвечают { $other }.
       *[other] Это ошибка игроков уровня кю, она теряет примерно { $points } очка. Посмотрите, как отвечают { $other }.
    }
drill-unknown = Сильные игроки здесь так почти не играют.
drill-as_kept = Именно этот ход вы сохранили.
drill-go_on = Продолжайте.
drill-ends = На этом тренировка окончена.
drill-remote = Это дальний ход, в углу он ничего не меняет.

pattern-title = Поиск по образцу
pattern-board_label = Образец. Стрелки двигают курсор, Enter применяет выбранный инструмент.
pattern-mark = Рамка
pattern-anywhere = И со сдвигом
pattern-reading = Читаем ваши партии…
pattern-stopped = Ещё не все ваши партии прочитаны.
pattern-no_games = Партий для поиска пока нет. Сыграйте несколько или импортируйте их в разделе «Партии».
pattern-no_games_of_size = У вас нет партий на доске { $size }.
pattern-not_found =
    { $count ->
        [1] В вашей единственной партии на этой доске такого образца не было.
        [one] Такого образца не было ни в одной из { $count } партии на этой доске.
        [few] Такого образца не было ни в одной из { $count } партий на этой доске.
        [many] Такого образца не было ни в одной из { $count } партий на этой доске.
       *[other] Такого образца не было ни в одной из { $count } партий на этой доске.
    }
pattern-found = Партий с этим образцом: { $count } из { $total }.
pattern-wins = Победы: Чёрные { $black }, Белые { $white }.
pattern-next = Следующие ходы, цвета как на доске
pattern-played_by = Чёрные: { $black }, Белые: { $white }

move_name-three_three = Пункт 3-3
move_name-three_four = Пункт 3-4
move_name-three_five = Пункт 3-5
move_name-four_four = Пункт 4-4
move_name-four_five = Пункт 4-5
move_name-center_point = Центр доски
move_name-knights_approach = Какари кэйма
move_name-high_approach = Высокое какари
move_name-large_knights_approach = Какари огэйма
move_name-two_space_high_approach = Дальнее высокое какари
move_name-double_approach = Двойное какари
move_name-knights_enclosure = Симари кэйма
move_name-one_space_enclosure = Симари через пункт
move_name-large_knights_enclosure = Симари огэйма
move_name-two_space_enclosure = Симари через два пункта
move_name-three_three_invasion = Вторжение в 3-3
move_name-one_space_pincer = Клещи через пункт
move_name-one_space_high_pincer = Высокие клещи через пункт
move_name-two_space_pincer = Клещи через два пункта
move_name-two_space_high_pincer = Высокие клещи через два пункта
move_name-three_space_pincer = Клещи через три пункта
move_name-three_space_high_pincer = Высокие клещи через три пункта
move_name-capture = Захват
move_name-atari = Атари
move_name-cut = Разрезание
move_name-connection = Соединение
move_name-block = Блок
move_name-hane = Ханэ (загиб)
move_name-attachment = Прилипание
move_name-diagonal_attachment = Косуми-цукэ
move_name-push = Нажим
move_name-stretch = Ноби (продление)
move_name-descent = Спуск
move_name-tigers_mouth = Пасть тигра
move_name-shoulder_hit = Удар в плечо
move_name-diagonal = Косуми (диагональ)
move_name-one_space_jump = Прыжок через пункт
move_name-two_space_jump = Прыжок через два пункта
move_name-knights_move = Кэйма (ход коня)
move_name-large_knights_move = Огэйма (большой ход коня)
move_name-slide = Скольжение
move_name-two_space_extension = Распространение через два пункта
move_name-three_space_extension = Распространение через три пункта
move_name-inside_approach = Какари в 3-4

desk-title = Кабинет учителя
desk-help = Задания, партии учеников и клубные ранги
desk-new_homework = Новое задание
desk-open_answers = Открыть ответы…
desk-answered = Ответили: { $answered } из { $given }
desk-pupils = Ученики
desk-everyone = Все
desk-add_pupils = Добавить учеников
desk-names = Имена, по одному в строке
desk-rank = Клубный ранг
desk-rank_help = Дальше он растёт или падает по итогам партий между учениками.
desk-last_active = Последнее занятие
desk-active_on = Последнее занятие: { $day }
desk-never_active = Занятий ещё не было
desk-class_mistakes = Ошибки класса
desk-class_mistakes_help = Задание по разобранным партиям учеников

homework-title = Задания
homework-name = Название
homework-due = Срок
homework-due_on = Срок: { $day }
homework-add = Добавить
homework-add_items = Добавить уроки или задачи
homework-rank = Для ранга
homework-count = Сколько
homework-give = Выдать задание
homework-give_more = Выдать другим ученикам
homework-all_have_it = Оно уже есть у всех учеников.
homework-export = Сохранить в файл…
homework-print = Печать листа для каждого…
homework-csv = Экспорт таблицы в CSV…
homework-put_away = В архив
homework-is_put_away = В архиве
homework-removed =
    { $count ->
        [one] Сохранены ответы { $count } убранного ученика
        [few] Сохранены ответы { $count } убранных учеников
        [many] Сохранены ответы { $count } убранных учеников
       *[other] Сохранены ответы { $count } убранных учеников
    }
homework-hardest = Где ошибались чаще всего
homework-got_wrong = Сначала ошиблись: { $wrong } из { $tried }
homework-after_due = После срока
homework-late = { $mark } (после срока)
homework-from_game = Из партии
homework-drill = Тренировка дебюта
homework-answered = Ответ ученика: { $answer }.
homework-right_is = Верный ответ: { $answer }.
homework-gave_up = Ученик попросил показать решение.
homework-start = Начать
homework-done = Это было последнее упражнение в задании.
homework-received = «{ $name }» ждёт вверху раздела «Учёба».
homework-hand_in = Сдать…
homework-hand_in_help = Сохранится небольшой файл с вашим именем и ответами. Отправьте его учителю.
homework-send_games = Какие партии приложить

mark-right_at_once = Верно сразу
mark-right_later = Верно не сразу
mark-missed = Неверно
mark-open = Не сделано

inbox-title = Что пришло
inbox-new_answers = Новых ответов: { $count }
inbox-nothing = Ничего нового.
inbox-removed = Этот ученик убран. Чтобы увидеть его работу, верните его в разделе «Игроки».
inbox-unknown = Файл «{ $file }» пришёл с устройства, с которого ещё ничего не сдавали. Dipan запомнит ваш ответ.

club-play = Партия двух учеников
club-type_result = Итог с настоящей доски
club-first = Ученик
club-second = Соперник
club-black = Играет чёрными
club-winner = Победитель
club-help = Цвета и фора предложены по клубным рангам, а итог партии эти ранги изменит.
club-start = Начать
club-counted = Итог учтён.

give-title = Раздать партии ученикам
give-title_help = Импортированные партии с их именами
give-one = Выдать ученику…
give-help = Каждый ученик получит копию в свой раздел «Партии». Партия двух учеников меняет их клубные ранги.
give-nobody = Кто-то другой
give-none = Новых партий с именами учеников нет. Импортируйте их в разделе «Партии» или выдайте там партию через её меню.
give-done = Сохранено.

pin-title = PIN-код учителя
pin-label = PIN-код
pin-new = От 4 до 8 цифр
pin-help = PIN-код не даст детям случайно открыть кабинет или убрать игрока или сборник. Это не защита: его обойдёт любой, кто умеет умножать или откроет папку Dipan.
pin-is_set = Задан
pin-is_not_set = Не задан
pin-lock = Закрыть кабинет
pin-forgot = Не помню PIN-код
pin-forgot_help = Решите пример, чтобы снять PIN-код. Больше ничего не изменится.
pin-remove = Снять PIN-код
pin-removed = PIN-код снят.

present-title = Показ
present-forward = Далее
present-skip = Пропуск
present-reveal = Ответ
present-pen = Перо
present-arrow = Стрелка
present-sweep = Стереть
present-solution = Решение, ход { $number } из { $total }.

homework_fault-unreadable = Файл не читается.
homework_fault-foreign = Это не файл задания Dipan.
homework_fault-damaged = Файл повреждён или обрезан.
homework_fault-too_new = Файл создан в более новой версии Dipan.
homework_fault-too_large = Файл слишком велик для Dipan.
homework_fault-is_answers = В нём ответы ученика. Откройте его в кабинете учителя.
homework_fault-is_set = Это само задание. Ученик должен нажать «Сдать» и прислать полученный файл.
homework_fault-unknown_set = Это ответы на задание, которое выдали не с этого устройства.

look-land = Территория
look-land_help = Чья это земля и какие камни в опасности
look-simple = Просто
look-simple_help = Только территория, для начинающих
look-teaching = Обучение
look-teaching_help = А также дамэ, глаза и лестницы
look-heat = Тепловая карта
look-heat_help = Насколько надёжен каждый пункт
look-fair = Честная партия
look-fair_help = Без карты и счёта до подсчёта

glossary-title = Слова го
glossary-liberty = Дамэ
glossary-atari = Атари
glossary-eye = Глаз
glossary-ko = Ко
glossary-cut = Разрезание
glossary-vital_point = Жизненный пункт
glossary-ladder = Лестница
glossary-race = Сэмэай
glossary-ko_threat = Ко-угроза
glossary-base = База
glossary-empty_triangle = Пустой треугольник
glossary-sente = Сэнтэ и готэ
glossary-land = Территория
glossary-dead = Мёртвые камни
glossary-komi = Коми
glossary-handicap = Фора
glossary-rank = Кю и дан
glossary-seki = Сэки
glossary-tesuji = Тэсудзи
glossary-joseki = Дзёсэки

chapter-capturing = Захват камней
chapter-territory = Территория и конец партии
chapter-connecting = Соединение и разрезание
chapter-life = Жизнь и смерть
chapter-techniques = Приёмы захвата
chapter-races = Сэмэай и ко
chapter-shape = Форма
chapter-opening = Дебют
chapter-invading = Вторжение и сокращение
chapter-endgame = Ёсэ: последние ходы
chapter-corner_shapes = Типовые формы в углу
chapter-tesuji = Тэсудзи
chapter-counting_races = Расчёт в сэмэае
chapter-sente = Сэнтэ и готэ
chapter-attack = Атака и защита
chapter-thickness = Плотность и направление
chapter-judging = Оценка позиции

lesson-liberties_title = Дамэ
lesson-liberties_show = Камни ставят на пересечения линий — пункты. Пустые пункты рядом с камнем, вдоль линий, — это его дамэ: четыре в середине, три на краю, два в углу.
lesson-liberties_ask = Вы играете чёрными. У белого камня четыре дамэ, диагонали не в счёт. Отнимите одно.
lesson-capture_title = Захват
lesson-capture_show = Чёрные занимают последнее дамэ белого камня. Камень без дамэ захвачен, и его снимают с доски.
lesson-capture_ask = У белого камня осталось одно дамэ. Займите его.
lesson-atari_title = Атари
lesson-atari_show = Камни, стоящие рядом по линии, — одна группа, и дамэ у них общие. Чёрные оставляют этой группе только одно. Это атари — угроза захвата.
lesson-atari_ask = У отмеченной группы два дамэ. Оставьте ей только одно.
lesson-escape_title = Побег
lesson-escape_show = Чёрный камень в атари, и Чёрные добавляют к нему ещё один. Вместе у них три дамэ. Помочь может и захват атакующего камня.
lesson-escape_ask = Ваш отмеченный камень в атари. Убегайте через его последнее дамэ.
lesson-suicide_title = Запрет самоубийства
lesson-suicide_show = Чёрным нельзя играть в круг: у камня не будет дамэ. А внутрь нижней группы можно, потому что этот ход сначала её захватывает.
lesson-suicide_ask = Попробуйте оба верхних угла. Разрешён только тот ход, который захватывает.
lesson-ko_title = Ко
lesson-ko_show = Чёрные забирают один камень. Если сразу забирать обратно, этому не будет конца, поэтому Белые должны сначала сыграть в другом месте, а Чёрные закрывают дырку. Это ко.
lesson-ko_ask = Захватите отмеченный камень и посмотрите, что сделают Белые.
lesson-ko_next = Если сразу забирать обратно, этому не будет конца, поэтому Белым пришлось сыграть в другом месте. Это ко. Теперь закончите его: защитите свой новый камень.
lesson-territory_title = Территория
lesson-territory_show = Цель игры — занять на доске больше места. Пустые пункты, окружённые только вашими камнями, — ваша территория. Здесь у Чёрных 14 пунктов с кругами.
lesson-territory_ask = Dipan красит территорию Чёрных тёмным, а Белых — светлым. В вашей стенке брешь: закройте её.
lesson-border_title = Закрываем границу
lesson-border_show = Край доски — готовая стенка, но ваша стенка должна до него дойти. Чёрные закрывают последний пункт.
lesson-border_ask = Проследите свою стенку до края и закройте её, не отдавая территории.
lesson-dead_stones_title = Мёртвые камни
lesson-dead_stones_show = Отмеченные камни заперты на чужой территории, и места для жизни у них нет. Они мертвы: в конце их просто снимут, захватывать их не нужно.
lesson-dead_stones_ask = Посмотрите, что окружает отмеченный камень. Он жив или мёртв?
lesson-passing_title = Конец партии
lesson-passing_show = Все границы закрыты. Ход на своей территории ничего не даёт, а на чужой камень погибнет. Поэтому обе стороны пасуют, и партия кончается.
lesson-passing_ask = Здесь больше нечего получить. Нажмите «Пас».
lesson-counting_title = Кто победил?
lesson-counting_show = Каждая сторона считает свои камни и территорию: здесь у Чёрных 28, у Белых 21. В настоящей партии Белые получают ещё коми — очки за то, что ходят вторыми.
lesson-counting_ask = В обеих стенках по семь камней, так что сравните территорию. У кого больше?
lesson-connect_title = Соединение
lesson-connect_show = Одну большую группу захватить куда труднее, чем две маленькие. Чёрные соединяют свои камни и заодно разделяют белые.
lesson-connect_ask = Белые хотят пройти между вашими отмеченными камнями. Соедините их.
lesson-cut_title = Разрезание
lesson-cut_show = Чёрные занимают пункт, где соединились бы Белые. Теперь Белым нужно заботиться о двух слабых группах.
lesson-cut_ask = Белые хотят соединить отмеченные камни. Опередите их.
lesson-links_title = Надёжные связи
lesson-links_show = У диагонали и у «бамбука» есть по два способа соединиться. Если Белые займут один пункт, Чёрные займут другой.
lesson-links_ask = Белые перекрыли один путь вашей диагонали. Успейте занять второй.
lesson-cutting_stones_title = Режущие камни
lesson-cutting_stones_show = Отмеченный камень разделяет камни Чёрных. Его захват соединит их все, поэтому он стоит куда больше одного очка.
lesson-cutting_stones_ask = Отрежьте отмеченные камни от подмоги и захватите их.
lesson-two_eyes_title = Два глаза — это жизнь
lesson-two_eyes_show = Окружённый пункт — это глаз. Белым нельзя сыграть ни в один из этих двух, ведь у Чёрных остаётся другой. Группу с двумя глазами захватить невозможно.
lesson-two_eyes_ask = Внутри вашей группы три пустых пункта. Разделите их на два глаза.
lesson-false_eye_title = Ложные глаза
lesson-false_eye_show = Чёрные занимают диагональ правого глаза, и камень рядом попадает в атари. Белым придётся закрыть этот глаз или отдать камень: глаз ложный.
lesson-false_eye_ask = Кажется, что у Белых два глаза. Сделайте один ложным, заняв его диагональ.
lesson-vital_point_title = Жизненный пункт
lesson-vital_point_show = Белые выжили бы, сыграв в середину своих трёх пунктов. Чёрные успевают первыми: у Белых только один глаз, и они мертвы.
lesson-vital_point_ask = Куда сыграли бы Белые, чтобы построить два глаза? Сыграйте туда сами.
lesson-eye_space_title = Место для глаз
lesson-eye_space_show = С четырьмя пунктами в ряд группа живёт, а с тремя — нет. Чёрные сначала сужают место снаружи ходом 1, а потом бьют в середину ходом 3.
lesson-eye_space_ask = Сначала отнимите у Белых часть места, а потом займите их жизненный пункт.
lesson-seki_title = Сэки
lesson-seki_show = У Чёрных и трёх белых камней два общих дамэ, они отмечены кругами. Кто займёт одно, тот и проиграет, поэтому обе стороны их не трогают и живут. Это сэки.
lesson-seki_ask = У вашей отмеченной группы и у соседней белой нет глаз, а два дамэ у них общие. Стоит ли атаковать? Если нет, сыграйте в другом месте или спасуйте.
lesson-edge_title = Гоним к краю
lesson-edge_show = У камня на краю меньше дамэ. Чёрные ставят атари со стороны центра, Белые могут бежать только к краю и попадаются.
lesson-edge_ask = Поставьте атари так, чтобы Белым пришлось бежать к краю.
lesson-double_atari_title = Двойное атари
lesson-double_atari_show = Один ход ставит в атари оба отмеченных камня. Белые могут спасти только один.
lesson-double_atari_ask = Найдите общее дамэ двух отмеченных групп, а потом захватите одну из них.
lesson-ladder_title = Лестница
lesson-ladder_show = Чёрные снова и снова ставят атари, каждый раз на пути бегущих камней. Больше двух дамэ у тех не бывает, а впереди край доски.
lesson-ladder_ask = Поставьте атари так, чтобы у бегущих Белых было только два дамэ. Потом повторите.
lesson-ladder_breaker_title = Прерыватель лестницы
lesson-ladder_breaker_show = Эта лестница упирается в белый камень, и у Белых прибавляется дамэ. Чёрные остаются со слабыми камнями. Прежде чем начать лестницу, просчитайте её до конца.
lesson-ladder_breaker_ask = Белые убегают из атари. Проследите зигзаг глазами: поймает ли их лестница?
lesson-net_title = Сеть
lesson-net_show = Ход Чёрных 1 не касается камня, но стережёт оба выхода. Куда бы Белые ни пошли, Чёрные закрывают путь с атари.
lesson-net_ask = Здесь лестница упрётся в другой белый камень. Поймайте отмеченный камень, не касаясь его.
lesson-snapback_title = Защёлка
lesson-snapback_show = Чёрные отдают один камень. Забрав его, Белые остаются с одним дамэ, и Чёрные забирают в ответ три камня. Это не ко, ведь камней больше одного.
lesson-snapback_ask = Отдайте Белым один камень, чтобы захватить больше.
lesson-throw_in_title = Вбрасывание
lesson-throw_in_show = Чёрные нарочно отдают камень. Белые могут его захватить, но на его месте получится лишь ложный глаз.
lesson-throw_in_ask = Отдайте один камень, чтобы испортить Белым второй глаз.
lesson-shortage_title = Нехватка дамэ
lesson-shortage_show = Чёрные ставят атари ходом 1. Белые соединяются, но теперь в атари вся группа, и ходом 3 Чёрные забирают её целиком.
lesson-shortage_ask = Поставьте атари так, чтобы соединение Белым не помогло.
lesson-race_title = Сэмэай: гонка за захват
lesson-race_show = Ни одна группа не может убежать или построить глаза, поэтому каждая занимает дамэ другой. Это сэмэай. Если дамэ поровну, побеждает тот, кто начинает.
lesson-race_ask = Посчитайте дамэ обеих групп. Вы начинаете: не теряйте ни хода.
lesson-outside_first_title = Сначала внешние дамэ
lesson-outside_first_show = Дамэ с кругом — общее для обеих групп: заняв его, Чёрные и сами потеряют одно. Поэтому сначала они занимают внешнее дамэ Белых, а общее — последним.
lesson-outside_first_ask = Выиграйте сэмэай. Общее дамэ оставьте напоследок.
lesson-ko_fight_title = Ко-борьба
lesson-ko_fight_show = Чёрные забирают ко. Ход Белых 2 — ко-угроза: атари, на которое Чёрные отвечают. Позиция изменилась, и теперь Белые могут забрать ко обратно.
lesson-ko_fight_ask = Сразу здесь не победить, но ко лучше, чем ничего. Сделайте так, чтобы судьбу отмеченных камней решало ко.
lesson-empty_triangle_title = Пустой треугольник
lesson-empty_triangle_show = У трёх камней в ряд восемь дамэ. Если согнуть ряд вокруг пустого круга, дамэ будет семь, и достают камни не так далеко. Это пустой треугольник.
lesson-empty_triangle_ask = Одна из букв строит пустой треугольник. Выберите ту, что ведёт на простор.
lesson-head_of_two_title = Голова двух камней
lesson-head_of_two_show = Когда два камня стоят бок о бок с двумя чужими, обогните их голову. Белые теряют дамэ и путь вперёд.
lesson-head_of_two_ask = Обогните голову двух белых камней, пока Белые не сделали этого с вашими.
lesson-jump_title = Прыжок на волю
lesson-jump_show = Камню среди врагов нужен выход. Прыжок через пункт вдвое быстрее шага вплотную, а разрезать его всё равно трудно.
lesson-jump_ask = К одному из ваших камней подошли Белые. Выходите в свободный центр.
lesson-small_board_title = Дебют на доске 9×9
lesson-small_board_show = На маленькой доске начинайте с третьей линии или ближе к центру. Такие камни намечают территорию позади себя и помогают друг другу через центр.
lesson-small_board_ask = Какой ход намечает больше всего?
lesson-opening_title = Сначала углы
lesson-opening_show = Дешевле всего территория в углу: два края окружают её за вас. Поэтому сначала занимают углы, потом стороны, а центр — последним.
lesson-opening_ask = Займите пустой угол: на третьей или четвёртой линии от обоих краёв.
lesson-enclosure_title = Симари и какари
lesson-enclosure_show = Камни Чёрных 1 и 3 стоят через ход коня и закрывают угол: это симари. Ход 5 — какари, подход к камню Белых, чтобы они не сделали того же.
lesson-enclosure_ask = Найдите угол, где стоит всего один камень, и успейте туда раньше соперника.
lesson-base_title = Строим базу
lesson-base_show = Когда Белые приближаются ходом 2, Чёрные ходом 3 распространяются через два пункта по третьей линии. Так появляется место для двух глаз — база.
lesson-base_ask = Белые приблизились к вашему камню на стороне. Постройте ему базу.
lesson-corner_sequences_title = Дзёсэки
lesson-corner_sequences_show = Дзёсэки — это розыгрыш угла, равный для обеих сторон. Белые подходят и скользят в угол, Чёрные отступают и защищают его, а Белые строят базу.
lesson-corner_sequences_ask = Белые подошли к вашему углу. Ответьте с другой его стороны.
lesson-three_three_title = Вторжение в 3-3
lesson-three_three_show = Камень в пункте 4-4 ещё не владеет углом. Чёрные могут выжить под ним, начав с пункта 3-3, а Белые получат стенку снаружи.
lesson-three_three_ask = Вторгнитесь в угол Белых: там ещё есть место для жизни.
lesson-reducing_title = Сокращение
lesson-reducing_show = Одинокий камень в глубине территории Белых погиб бы. Поэтому Чёрные продвигаются от своей стенки: камень в безопасности, а территория Белых тает.
lesson-reducing_ask = Сократите территорию Белых, но не отрывайтесь от своих камней.
lesson-bigger_move_title = Какой ход больше
lesson-bigger_move_show = Остались две бреши. Чёрные выбирают ту, что ведёт в середину территории Белых, а отмеченную кругом у края оставляют: она стоит меньше.
lesson-bigger_move_ask = Представьте на месте каждой буквы сначала чёрный камень, потом белый. Где разница больше?
lesson-second_line_title = Вторая линия
lesson-second_line_show = Чтобы узнать цену хода, представьте, что выйдет, если первыми сыграют Чёрные, а потом — если Белые. Разница и есть его цена.
lesson-second_line_ask = Посчитайте здесь очки обеих сторон после хода Чёрных, а затем после хода Белых. Какова разница?
lesson-edge_hane_title = Последние очки
lesson-edge_hane_show = Даже первая линия приносит очки. Чёрные загибают снизу ходом 1 и соединяются ходом 3, а Белым приходится уступить и чинить стенку.
lesson-edge_hane_ask = Даже первая линия приносит очки. Сколько даёт отмеченный ход?
lesson-l_group_title = L-группа
lesson-l_group_show = Эти четыре камня — L-группа. Она мертва, даже если Белые ходят первыми, как здесь. Значит, группе в углу нужно больше места.
lesson-l_group_ask = У этой группы места чуть больше. Сначала потесните её снаружи.
lesson-six_in_corner_title = Шесть пунктов в углу
lesson-six_in_corner_show = Прямоугольник из шести пунктов на стороне живёт. В углу без внешних дамэ он гибнет: после хода Чёрных 1 Белым не хватает дамэ, чтобы построить два глаза.
lesson-six_in_corner_ask = У группы нет внешних дамэ. Найдите жизненный пункт.
lesson-sacrifice_title = Жертва камня
lesson-sacrifice_show = Тэсудзи — тот самый хитрый ход, которого просит форма. Часто всё начинается с жертвы: захватывая камень, Белые теряют дамэ.
lesson-sacrifice_ask = Простого атари мало. Подумайте, какой камень можно отдать.
lesson-quiet_move_title = Тихий ход
lesson-quiet_move_show = Занимая дамэ, мы часто лишь выталкиваем камни на волю. Ход Чёрных 1 ничего не касается, зато сначала отнимает выход.
lesson-quiet_move_ask = Куда хотят уйти отмеченные камни? Встаньте там, прежде чем атаковать.
lesson-race_order_title = С какого дамэ начать?
lesson-race_order_show = Посчитайте дамэ обеих сторон и подумайте, из какого дамэ Белые могут сделать несколько. Его Чёрные и занимают первым.
lesson-race_order_ask = Вы как раз успеваете, если начнёте с нужного дамэ.
lesson-race_gain_title = Прибавляем дамэ
lesson-race_gain_show = Если вы отстаёте в сэмэае, просто занимать дамэ — значит проиграть. Чёрные ходом 1 сначала прибавляют дамэ себе и лишь потом атакуют.
lesson-race_gain_ask = Сначала посчитайте. Если отстаёте, ищите ход, который прибавит вам дамэ.
lesson-sente_title = Сэнтэ и готэ
lesson-sente_show = Ход называют сэнтэ, если его угроза так сильна, что нужно отвечать, и вы снова ходите где хотите. Если последний важный ход делаете вы, это готэ.
lesson-sente_ask = Просчитайте обмен ходами до конца. Кто делает последний важный ход?
lesson-move_order_title = Сначала самый большой
lesson-move_order_show = Каждый ход с буквой кончается в готэ, кто бы его ни сделал. Такие ходы разбирают по очереди, поэтому найдите цену каждого и берите самый большой.
lesson-move_order_ask = Просчитайте оба исхода каждого хода и расставьте ходы по порядку.
lesson-play_out_title = Ёсэ целиком
lesson-play_out_show = Чёрные берут всё, что можно, в сэнтэ, а затем — самое большое готэ. В равной партии победу решает порядок ходов.
lesson-play_out_ask = Сначала найдите все открытые места. Потом разыграйте их в лучшем порядке.
lesson-attack_title = Атака издалека
lesson-attack_show = Касаясь слабого камня, вы помогаете ему окрепнуть. Чёрные держатся поодаль и отнимают базу: Белым приходится бежать, а Чёрные получают выгоду.
lesson-attack_ask = У Белых на стороне одинокий камень. Займите место, где он построил бы базу.
lesson-urgent_title = Срочное важнее большого
lesson-urgent_show = Камень без базы будут гнать, и обычно это обходится дороже, чем даёт большой пункт. Чёрные сначала укрепляют его.
lesson-urgent_ask = Одна буква — большой ход, другая — срочный. Какой из ваших камней слаб?
lesson-wall_title = Как использовать плотность
lesson-wall_show = Крепкую стенку называют плотностью. Помощь ей не нужна, и камень рядом с ней даёт мало. Чёрные играют подальше от неё.
lesson-wall_ask = У вас есть стенка. Сыграйте там, куда она ещё не достаёт.
lesson-direction_title = Направление игры
lesson-direction_show = Белые вторглись в пункт 3-3. Чёрные ставят блок так, чтобы стенка смотрела на их камень и работала вместе с ним.
lesson-direction_ask = Любой из двух блоков строит стенку. В какую сторону ей смотреть?
lesson-count_region_title = Считаем участок
lesson-count_region_show = Считайте участок прямоугольниками или парами пунктов, а потом прибавьте остаток. Здесь мы считаем только территорию, без пленных.
lesson-count_region_ask = Посчитайте участок вокруг метки и введите число. Ответ верен, если ошибка не больше десятой части.
lesson-count_lead_title = Считаем перевес
lesson-count_lead_show = Посчитайте каждый участок один раз и запомните число, а потом сложите участки каждой стороны. Если вы впереди, играйте надёжно, а если отстаёте — рискуйте.
lesson-count_lead_ask = Сложите участки каждой стороны и назовите разницу.
