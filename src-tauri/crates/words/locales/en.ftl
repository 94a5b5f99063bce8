## The language itself.

# The settings show this name in every language.
language-name = English
# A system whose language tag begins with one of these gets this file. The longer match wins.
language-system_tags = en
# With `yes`, a count under Chinese rules is given in stones (子), each worth two points. Otherwise `no`.
language-counts_in_stones = no

## The app's name and welcome, and its main screens.

app-name = Dipan
app-intro = Surround more land than your opponent. After every move the board shows who owns what.
app-welcome = Welcome to Dipan
app-too_old = This device’s web view is too old for Dipan. Update the system or, on Android, “Android System WebView” in the app store. Your games are safe.

place-play = Play
place-learn = Learn
place-games = Games
place-me = Me
place-settings = Settings
place-back = Back

## Colours, parts of the board and ranks. Other messages take these as variables.

color-black = Black
color-white = White

zone-upper_left = in the upper left
zone-top = at the top
zone-upper_right = in the upper right
zone-left = on the left
zone-center = in the centre
zone-right = on the right
zone-lower_left = in the lower left
zone-bottom = at the bottom
zone-lower_right = in the lower right

rank-kyu = { $number } kyu
rank-dan = { $number } dan
rank-short_kyu = { $number }k
rank-short_dan = { $number }d
rank-range = { $rank } ({ $weakest } to { $strongest })

## The computer opponents, and what Owl says about its moves.

level-classic-easy = Classic easy
level-classic-medium = Classic medium
level-classic-hard = Classic hard
level-max = Dragon at full strength
level-with_rank = { $level } · about { $rank }

character-chick = Chick
character-rabbit = Rabbit
character-frog = Frog
character-mouse = Mouse
character-otter = Otter
character-fox = Fox
character-crane = Crane
character-panda = Panda
character-tiger = Tiger
character-dragon = Dragon
character-owl = Owl

about-chick = Learned the rules this morning, and often misses an atari.
about-rabbit = Hops after your last stone, wherever it goes.
about-frog = Loves a capture, and forgets its own stones.
about-mouse = Builds small homes, and sometimes leaves a door open.
about-otter = Plays for the fun of a fight, ready or not.
about-fox = Knows a few tricks, and will find your cutting points.
about-crane = Looks at the whole board before it steps.
about-panda = Calm and solid, and hard to push around.
about-tiger = Leave a weak group, and it will pounce.
about-dragon = Plays like a dan: sees the whole board, and seldom slips.
about-max = Reads ahead, and holds nothing back.
about-owl = Keeps the game close and says what its moves do. Not rated.

remark-is_it_safe = Are your stones { $zone } safe?

## Setting up a game, and its clock.

home-here = A friend on this screen
home-nearby = A friend nearby
home-matched = Matched to your level
home-chosen = Your choice
home-look = See the result
home-teacher = A teaching game with Owl

experience-new = Never played
experience-new_help = Learn it in ten minutes
experience-little = I know the rules
experience-little_help = Start with a gentle game
experience-ranked = I have a rank
experience-ranked_help = Play at your own strength

opponent-change = Change the opponent

setup-board = Board
setup-opponent = Opponent
setup-friend = Friend
setup-same_screen = 2 players
setup-color = You play
setup-more = Rules, handicap, clock, other sizes
setup-columns = Columns
setup-rows = Rows
setup-rules = Rules
setup-handicap = Handicap
setup-even = None
setup-no_komi = No komi
setup-stones = { $stones } stones
setup-free_placement = Place the stones freely
setup-start = Start
setup-demo = See an example game
setup-matched = Match my level
setup-matched_help = The opponent adapts to how you play.
setup-chosen = Pick a level
setup-level = Level
setup-rank_remark = Ranks are estimates, from the games of people on Go servers.
setup-without_transformer = This copy of Dipan came without KataGo’s network, so these opponents may be weaker than their rank.
setup-experience = Have you played Go before?
setup-rank = Your rank
setup-ask_experience = Reset
setup-fairer_stones = The gap is wide. Fairer: you play { $color }, with a handicap of { $stones }.
setup-fairer_no_komi = The gap is wide. Fairer: you play { $color }, with no komi.
setup-use_fairer = Use that
setup-other_opponents = Other opponents

terms-even = { $size } · { $rules } · komi { $komi }
terms-handicap = { $size } · { $rules } · komi { $komi } · handicap { $stones }

rules-chinese = Chinese rules
rules-japanese = Japanese rules
rules-korean = Korean rules
rules-aga = AGA, British, French
rules-new_zealand = New Zealand rules
rules-ing = Ing rules
rules-tromp_taylor = Tromp-Taylor rules
rules-custom = The file’s own rules
rules-others = Other rules…
rules-keep = Use

seat-network = Network
seat-engine = GTP engine

clock-title = Clock
clock-none = None
clock-absolute = Absolute
clock-fischer = Fischer
clock-byo_yomi = Byo-yomi
clock-canadian = Canadian
clock-main = Main time, minutes
clock-increment = Seconds added a move
clock-period = Seconds a period
clock-periods = Periods
clock-moves = Moves a period
clock-warning = { $seconds } seconds left
clock-absolute_help = Each side has this much time for the whole game.
clock-fischer_help = Each move adds some seconds to your time.
clock-byo_yomi_help = After the main time, each move must fit into one period. Running over uses a period up.
clock-canadian_help = After the main time, you must play a number of moves within each period.
clock-moves_left =
    { $count ->
        [one] for { $count } move
       *[other] for { $count } moves
    }
clock-periods_left =
    { $count ->
        [one] last period
       *[other] { $count } periods
    }

## How the game on the board stands.

player-you = You
player-prisoners = { $stones } captured
player-unnamed = Player 1
player-passed = Passed

status-label = State of the game
status-move = Move { $number }
status-no_moves = No moves yet
status-to_move = { $color } to play
status-your_turn = Your turn
status-thinking = Thinking…
status-placing = Handicap stones left: { $stones }
status-paused = Paused
status-counting = Counting
status-passed = { $color } passed
status-recorded = Recorded: { $outcome }
status-record_end = End of the record
status-studying = Browsing the record
status-capture_goal = first to capture { $stones }

situation-lead = { $color } leads by { $points }
situation-your_lead = You lead by { $points }
situation-even = About even
situation-trend = { $color } { $percent }% to win
situation-no_land = No land yet

breakdown-sure = Sure land
breakdown-loose = Loose land
breakdown-expected = Expected gains
breakdown-captures = Captures, with likely ones
breakdown-komi = Komi

change-gain = { $color } gained about { $points } points { $zone }.
change-spread = { $color } gained about { $points } points.
change-none = The last move hardly changed the lead.

graph-label = Graph of the lead after each move

## The buttons and menus around the board.

controls-label = Game controls

action-pass = Pass
action-pass_as = { $color } passes
action-undo = Undo
action-redo = Redo
action-count = Count so far
action-resign = Resign
action-new = New game
action-restart = Start again
action-real_game = Play a real game
action-again = Play again
action-pause = Pause
action-continue = Continue
action-ask_to_count = Ask to count
action-agree_to_count = Agree
action-refuse_to_count = Play on
action-accept_count = Accept
action-resume_play = Play on
action-declare_no_result = End with no result
action-open = Open a file
action-export = Export SGF…
action-erase = Erase
action-share = Share…
action-reset_settings = Reset settings
action-more = More
action-study = Browse and edit
action-return_to_game = Back to the game
action-play_from_here = Play from here
action-hint = Hint
action-review = Review
action-take_back = Take it back
action-keep_move = Keep it
action-agree = Agree
action-refuse = Refuse
action-rematch = Rematch
action-leave_room = Leave the room
action-use_suggested_marks = Dipan’s marks
action-insist_on_count = Count it my way
action-give_up_seat = Give up my seat
action-export_log = Save the log…
action-map = Map
action-record_menu = This record
action-another_game = Another game

view-reset = Reset zoom
view-panel = Show or hide the panel
view-hide_panel = Hide the panel
view-show_panel = Show the panel

step-start = Start
step-back = Back
step-forward = Next
step-end = End
step-next_comment = Comment
step-main_line = Main line

entry-label = Type a point
entry-describe = Who holds what

## Questions to the user, and why a game is not rated.

prompt-paused = The game is paused.
prompt-counting = Crossed stones are dead: they could not escape capture. Tap a group if that is wrong.
prompt-surveying = Looking for dead stones…
prompt-awaits_person = { $color } asks to end the game and count now.
prompt-awaits_computer = The computer is looking at the board…
prompt-refused = Not yet: the marked points could still change the winner.
prompt-cycle = The same position has come round again.
prompt-next_level = Next opponent: { $level }.
prompt-void = You had help, so this game does not change your level.
prompt-still_open = Not over yet: there is still something to play { $zone }.
prompt-unsettled = The dotted points are not settled yet. Play on to settle them, or accept the count.
prompt-objection = That move loses about { $points } points.
prompt-disputed = The computer does not agree with these marks. Playing on would settle it.
prompt-side_line = You are playing a variation. The game itself stays as it was.

map-explained = Dark land is Black’s and light land is White’s: the stronger the colour, the surer. Whoever has more at the end wins.
map-understood = Got it

void-undo = A move was taken back, so this game does not change your level.
void-advice = You had advice, so this game does not change your level.
void-variation = You tried out a variation, so this game does not change your level.
void-edit = The game was edited, so it does not change your level.
void-seats = The players were changed, so this game does not change your level.
void-marks = The computer did not agree with the dead stones, so this game does not change your level.
void-counted_before = This game has counted already, so it does not change your level again.
void-no_moves = You played no move, so this game does not change your level.

confirm-resign = Resign the game for { $color }?
confirm-restart = Start a new game with the same choices? This one stays saved.
confirm-reset_settings = Put every setting back to its default? Your games are not touched.
confirm-delete_moves = Delete this move and all that follow it from the game?
confirm-give_up_seat = Give up your seat? This game can then never go on in the room. It stays in Games.
confirm-reset_level = Forget your level on every board size, and start afresh?
confirm-remove_player = Remove { $name }? Their rank, progress and games are put aside, and can be brought back.
confirm-undo_restore = Take out what the last restore brought in? What you have played or changed since then is kept.
confirm-erase_mistake = Erase this mistake for good? It will not be asked again. The game is not changed.
confirm-erase_trash = Erase all your deleted games for good? This cannot be undone.
confirm-erase_player = Erase { $name } for good, with their rank, progress and games? This cannot be undone.
confirm-remove_book = Remove “{ $name }”? Its file is kept in the data folder.
confirm-type_name = Type “{ $name }” to go on.
confirm-put_away_homework = Put “{ $name }” away? Your answers are kept, and opening its file brings it back.

dialog-cancel = Cancel
dialog-close = Close
dialog-open_title = Open a game record
dialog-export_title = Export
dialog-network_title = Choose a network
dialog-katago_title = Choose the KataGo program
dialog-save = Save

## The count and the result.

outcome-points = { $color } wins by { $points }
outcome-resignation = { $color } wins by resignation
outcome-time = { $color } wins on time
outcome-forfeit = { $color } wins by forfeit
outcome-unknown = { $color } wins
outcome-draw = Draw
outcome-no_result = No result
outcome-stones = { $color } wins by { $stones }

won-points = You win by { $points }!
won-stones = You win by { $stones }!
won-resignation = You win by resignation!
won-time = You win on time!
won-forfeit = You win by forfeit!
won-unknown = You win!

result-review = See where it turned
result-same = You are still about { $rank }.
result-up = New rank: you are now about { $rank }!
result-down = You are now about { $rank }.
result-provisional = Your rank is still provisional. A few more games will find it.

count-title = Count
count-settled = Settled
count-expected = Expected
count-stones = Stones
count-territory = Land
count-prisoners = Captured
count-dead = Dead
count-komi = Komi
count-handicap = Handicap
count-total = Total
count-estimate = Estimate
count-open = Points still open (marked): { $points }
count-squares = Squares mark the stones and land that are settled. Open points: { $points }
count-withheld = This is a fair game, so the count stays hidden until the end.
count-in_stones = Black { $black }, komi { $komi }: { $result }
count-black_wins_stones = Black wins by { $stones }
count-white_wins_stones = White wins by { $stones }
count-line = { $term }: Black { $black }, White { $white }
count-hide = Hide the count
count-explain = Explain
count-explain_next = Next
count-tap = Tap a figure to see on the board what it counts.

explain-stones = Each stone that is alive on the board counts one point.
explain-territory = Each point that a side surrounds counts one, also where a dead stone lies.
explain-prisoners = Each stone that a side captured during the game counts one point.
explain-dead = Dead stones are taken off at the end, and count like captured ones.
explain-komi = Komi is the points that White gets for moving second.
explain-handicap = Black’s handicap stones count too, so White gets points back for them.
explain-total = Each side adds its line up. The higher total wins, by the difference.
explain-settled = These points can no longer change hands.
explain-expected = This much of the rest is likely to go to each side. It can still change.
explain-estimate = If the game goes on as expected, it ends about like this.

## Tooltips on the board, illegal moves, screen readers and keyboard shortcuts.

board-label = Go board. Enter shows a cursor, the arrow keys move it, and Enter plays there.

hover-owner = { $color }’s land, worth { $points }
hover-contested = Contested
hover-leaning = Contested, worth { $points } to { $color } for now
hover-neutral = Nobody’s
hover-gap = gap { $gap }
hover-alive = Alive
hover-in_danger = In danger
hover-dead = Dead

illegal-off_board = That is off the board
illegal-occupied = There is a stone here already
illegal-suicide = Suicide: the stone would have no liberty
illegal-ko = Ko: play elsewhere before you take back
illegal-repetition = That would repeat an earlier position

speech-black_stone = Black stone
speech-white_stone = White stone
speech-empty = Empty
speech-liberties = liberties: { $number }
speech-atari = { $color } is in atari at { $point }
speech-dead = Dead stones: { $points }
speech-holds = { $color } holds the land { $zones }.
speech-open = It is still open { $zones }.
speech-captured = Captured { $stones }
speech-estimate = Estimate: { $lead }

keys-title = Keys
keys-pause = Pause, continue
keys-opponent = Two players or computer
keys-cursor = Move the cursor
keys-play = Show the cursor, play there
keys-close = Close a dialog, or go back
keys-study = Browse, back to the game
keys-paste = Paste a game
keys-everywhere = Everywhere
keys-at_the_board = At the board
keys-previous_mistake = Previous mistake
keys-next_mistake = Next mistake

## Hints during a game.

hints-help = Each move shows what it loses beside the best. Choose one to see what follows.
hints-hide = Hide the hints
hints-area = Look inside the frame { $zone }.
hints-pass = Nothing is left to play. You can pass.
hints-why = Why there?
hints-move = Show the move
hints-no_reason = Dipan has no simple reason. Its search finds that move the best.

## Whether a group is alive and why, and what the solver finds in an exercise.

group-ask = Is it alive?
group-try_to_kill = Try to kill it
group-try_to_save = Try to save it
group-leave = Game
group-unknown = Dipan is not sure. This fight is too open to be read out.
group-count_differs = The count follows your marks, though.
proved-alive = The marked group is alive.
proved-dead = The marked group is dead.
proved-unsettled = Whoever plays first decides.
proved-ko = Its life depends on a ko.
proved-seki = The marked group lives in seki.
likely-alive = The marked group is probably alive.
likely-dead = The marked group is probably dead.
likely-unsettled = Whoever plays first probably decides.
likely-ko = Its life probably depends on a ko.
likely-seki = The marked group probably lives in seki.
reason-two_eyes = It has two eyes.
reason-room_for_eyes = However it is attacked, it can make two eyes.
reason-not_shut_in = It is not shut in, so it has room to make eyes or to run.
reason-linked = It cannot be cut off from the living stones marked with squares.
reason-cutting_point = It can be linked to the living stones marked with squares, or cut off from them.
reason-cannot_be_captured = Dipan finds an answer to every attack on it.
reason-no_kill_found = Dipan has found no way to kill it.
reason-shared_liberties = Neither side can capture the other by filling the shared liberties.
reason-race = It is in a capturing race with the stones marked with squares. Its liberties are { $count }, against their { $other }.
reason-caught =
    { $count ->
        [one] It has one liberty, and cannot get away.
       *[other] It has { $count } liberties, and cannot get away.
    }
reason-in_atari = It is in atari: it has one liberty left.
reason-false_eye = The crossed eye is false, and it cannot make two real ones.
reason-one_eye = It has one eye, and cannot make a second.
reason-half_eye = It has one eye, and the second is not real yet.
reason-big_eye = Its one big eye has a vital point.
reason-no_room_for_eyes = It is shut in, and cannot make two eyes.
reason-outnumbered = The stones around it are too strong for it to make two eyes.
first_at-lives = If { $color } plays { $point }, it lives.
first_at-seki = If { $color } plays { $point }, it is a seki.
first_at-ko = If { $color } plays { $point }, it is a ko.
first_at-dies = If { $color } plays { $point }, it dies.
first-lives = If { $color } plays first, it lives.
first-seki = If { $color } plays first, it is a seki.
first-ko = If { $color } plays first, it is a ko.
first-dies = If { $color } plays first, it dies.
fate-lives = With best play, the marked stones live or get away.
fate-seki = With best play, the marked stones live in seki.
fate-ko = With best play, a ko decides the marked stones’ fate.
fate-dies = With best play, the marked stones die.
fate-unknown = Dipan cannot tell yet how this ends. Play on.
fate-not_proved = Dipan has not proved this.
practice-beside_file = The file does not have this line, so Dipan has read it.
practice-unjudged = The book gives no solution, and Dipan cannot read this move out. It counts neither as right nor as wrong.

## Browsing and editing a game record.

tab-record = Record
tab-review = Review
tab-edit = Edit
tab-analyse = Analyse
tab-openings = Openings

go-start = First move
go-back = Previous move
go-forward = Next move
go-end = Last move
go-autoplay = Autoplay
go-move = Move number
go-previous_variation = Previous variation
go-next_variation = Next variation
go-next_comment = Next comment
go-main_line = From a variation back to the main line

reading-offer =
    { $count ->
        [one] This record has { $count } comment.
       *[other] This record has { $count } comments.
    }
reading-begin = Read from the start
reading-game = In the game
reading-value = { $color } leads by { $points }
reading-agreed = By the players’ own marks: { $outcome }

annotation-good_move = Good move
annotation-very_good_move = Excellent move
annotation-bad_move = Bad move
annotation-very_bad_move = Very bad move
annotation-doubtful_move = Doubtful move
annotation-interesting_move = Interesting move
annotation-good_for_black = Good for Black
annotation-very_good_for_black = Very good for Black
annotation-good_for_white = Good for White
annotation-very_good_for_white = Very good for White
annotation-even = Even
annotation-unclear = Unclear
annotation-hotspot = A key moment

guess-start = Guess
guess-where = Where did { $color } play?
guess-score = { $right } of { $asked } at the first try.
guess-near = Close, but not there
guess-far = Look elsewhere
guess-nothing = No stone was played next.

study-tree = Variation tree
study-comment = Comment
study-tools = Tools
study-to_move = To play
study-undo = Undo edit
study-redo = Redo edit
study-promote = Make main line
study-delete = Delete from here
study-tabs = Show

record-encoding = Text encoding

tool_name-play = Move
tool_name-black = Black
tool_name-white = White
tool_name-erase = Erase
tool_name-correct = Correct
tool_name-circle = Circle
tool_name-square = Square
tool_name-triangle = Triangle
tool_name-cross = Cross
tool_name-label = Label

tool-play = Play moves
tool-black = Set up black stones
tool-white = Set up white stones
tool-erase = Erase a mark or a stone
tool-correct = Correct a misplaced stone
tool-correct_to = Now choose where it belongs. The later moves stay.
tool-circle = Circle
tool-square = Square
tool-triangle = Triangle
tool-cross = Cross
tool-label = Label

## Recording a game that is played on a real board.

recording-start = Record a real game
recording-resume = Record more moves, or correct them
recording-later = Names and rules can also be given later.
recording-help = Tap each stone as it is played. Moves so far: { $number }
recording-take_back = Take back
recording-correct = Correct a move
recording-finish = Done
recording-insert = Insert after it
recording-insert_help = Tap where the move after { $number } was played, or a stone to go back to it.
recording-move = Move it
recording-move_help = Tap where move { $number } belongs, or a stone to go back to it.
recording-remove = Remove it
recording-go_on = To the end
recording-illegal_move = Move { $number } no longer fits. { $reason }.
recording-terms = Rules, handicap, other sizes

## Reviews and analysis.

review-running = Reviewing the game…
review-choose = Choose a move from the list to see why it lost points.
review-none = No move stands out as a sure mistake.
review-loss = { $color }’s move { $number } lost about { $points } points.
review-try_again = Try again
review-keep = Keep as a problem
review-export = Export the review…
review-offer = A review finds the moves that cost the most, and shows what was better.
review-impossible = There is nothing here that a review could judge.
review-you_played_like = You played like about { $range }.
review-played_like = { $name } played like about { $range }.
review-by_own_network = Judged by Dipan’s own small network, which misses many mistakes of players above 5 kyu.
review-by_katago = Judged by a network of KataGo’s.
review-points = −{ $points } points
review-show_why = Show why
review-learn = Learn from it
review-lesson = Lesson: { $title }
review-play_on = Play on from before this move
review-return = Back to the review
review-good = { $color }’s move { $number } was good.
review-harmless = { $color }’s move { $number } gained nothing, but lost little.
review-look_back = Look at the position before it.
review-whose = Whose game shall Dipan review?
review-other_side = Review { $color }’s game instead
review-lessons = Lessons
review-turned_here = The game turned here
review-well_played = Well played
review-practise = Practise next: { $title }
review-story = How the game went
review-problems = Problems: { $title }

line-played = This move
line-without = Without it
line-played_told = This is what can follow the move.
line-without_told = This is what could happen without the move.
line-previous = Previous move
line-next = Next move
line-better = Better line
line-better_told = This is what would have followed the better move.

batch-start = Review all the listed games
batch-running = Reviewing game { $number } of { $total }
batch-done =
    { $count ->
        [one] { $count } game reviewed
       *[other] { $count } games reviewed
    }
batch-skipped = { $count } left out: unfinished, too large or reviewed before
batch-stop = Stop

analysis-thinking = { $analyst } is thinking: { $visits } visits so far.
analysis-complete = { $analyst } has finished, at { $visits } visits.
analysis-visits =
    { $count ->
        [one] { $count } visit
       *[other] { $count } visits
    }
analysis-impossible = Only games of Go on boards of up to 19 lines can be analysed.
analysis-review = Find the mistakes
analysis-mean_loss = Points lost a move

analyst-built_in = Dipan’s network
analyst-transformer = KataGo’s network
analyst-network = The network { $name }
analyst-engine = The engine { $name }

phase-opening = Opening
phase-middle = Middle game
phase-endgame = Endgame

## How a reviewed game went. `$own` is the side that the sentence is about, and `$other` its opponent.

story-close = The game was still close at its last move.
story-led = { $own } led from move { $number } to the end.
story-turned = { $other } led by up to { $points } points, but from move { $number } { $own } was ahead.
story-slide = From move { $number } to { $last }, { $own } lost { $points } points in small steps.
story-good_move = { $own }’s move { $number } was good: { $points } points better than the tempting { $usual }.
story-left_book = { $own }’s move { $number } left the usual moves, which cost about { $points } points. Strong players most often play { $usual } there.

## The title of each kind of mistake.

mistake-pass_too_soon = A pass too soon
mistake-ladder_misread = A ladder misread
mistake-self_atari = A self-atari
mistake-atari_ignored = An atari ignored
mistake-capture_missed = A capture missed
mistake-cut_overlooked = A cut overlooked
mistake-group_left_to_die = A group left to die
mistake-kill_missed = A kill missed
mistake-cut_missed = A cut missed
mistake-dead_group_fed = A dead group fed
mistake-needless_capture = Dead stones chased
mistake-inside_own_land = A move in one’s own land
mistake-first_line_early = The first line too early
mistake-empty_atari = An atari that gains nothing
mistake-weak_group_left = A group left in danger
mistake-attack_missed = An attack missed
mistake-border_left_open = A border left open
mistake-small_move = A small move too early
mistake-wrong_atari = An atari from the wrong side
mistake-capture_overlooked = Stones left to be caught
mistake-race_lost = A capturing race lost
mistake-ko_misplayed = A ko misplayed
mistake-failed_attack = A move that does not work
mistake-needless_defence = A needless defence
mistake-bad_shape = A bad shape
mistake-sente_missed = Sente missed
mistake-reduction_missed = A reduction missed
mistake-big_point_missed = A big point missed
mistake-unexplained = No simple reason

## The sentences of explanations, hints and Owl’s remarks. `$own` plays the move at `$point`, or owns
## the stones or the land there. `$zone` is one of the `zone-` messages. `Claim` in the crate `learn`
## says what `$count` and `$figure` are. Each sentence must stand on its own.

say-in_atari =
    { $count ->
        [one] { $own }’s marked stone { $zone } is in atari.
       *[other] { $own }’s { $count } marked stones { $zone } are in atari.
    }
say-short_of_liberties =
    { $count ->
        [one] { $own }’s marked stone { $zone } has only { $figure } liberties.
       *[other] { $own }’s { $count } marked stones { $zone } have only { $figure } liberties.
    }
say-in_danger =
    { $count ->
        [one] { $own }’s marked stone { $zone } is in danger of being captured.
       *[other] { $own }’s { $count } marked stones { $zone } are in danger of being captured.
    }
say-race = { $own }’s marked stones { $zone } are in a capturing race with { $other }’s stones marked with squares.
say-race_liberties = { $own } has { $count } liberties in the race, and { $other } has { $figure }.
say-one_eye = { $own }’s marked group { $zone } has only one eye so far, and its life is at stake.
say-needs_eyes = { $own }’s marked group { $zone } does not have two eyes yet, and its life is at stake.
say-weak =
    { $count ->
        [one] { $own }’s marked stone { $zone } is weak, and open to attack.
       *[other] { $own }’s { $count } marked stones { $zone } are weak, and open to attack.
    }
say-weak_group = { $own }’s marked group { $zone } is weak: it does not have two eyes yet.
say-unconnected =
    { $count ->
        [one] { $own }’s marked stone { $zone } is not yet connected to the group marked with squares.
       *[other] { $own }’s { $count } marked stones { $zone } are not yet connected to the group marked with squares.
    }
say-cutting_stones =
    { $count ->
        [one] This stone matters, because it cuts { $other } apart.
       *[other] These stones matter, because they cut { $other } apart.
    }
say-cutting_point = { $own } has a cutting point { $zone }.
say-gap = There is a gap between { $own }’s stones { $zone }.
say-ko = There is a ko { $zone }.
say-open_border = { $own }’s land { $zone } is still open.
say-empty_corner = The corner { $zone } is still empty, and a corner is the easiest place to make land.
say-open_area = There is still a wide open area { $zone }, which both sides would like.
say-biggest_move = The biggest move on the board is { $zone }.
say-only_neutral_points = Only neutral points are left. Under these rules each of them counts.
say-passes_too_soon = It is too soon to pass.
say-runs_into_ladder = This move runs from an atari, but a ladder catches the stones that run.
say-self_atari =
    { $count ->
        [one] This move puts its own stone in atari.
       *[other] This move puts { $count } of { $own }’s own stones in atari.
    }
say-atari_from_wrong_side = This is the atari from the wrong side: it lets { $other } play { $point }.
say-atari_answered = This move is an atari, but { $other } simply answers at { $point }.
say-atari_answered_by_capture = This move is an atari, but { $other } gets out of it by capturing at { $point }.
say-atari_strengthens = This atari only helps { $other }, whose stones have { $figure } liberties after { $point }.
say-fills_own_liberty = This move fills one of { $own }’s own liberties.
say-leaves_cut = This move leaves a cutting point, and { $other } cuts at { $point }.
say-defence_falls_short =
    { $count ->
        [one] This move is not the right way to help the marked stone.
       *[other] This move is not the right way to help the marked stones.
    }
say-attack_falls_short =
    { $count ->
        [one] This move is not the right way to attack the marked stone.
       *[other] This move is not the right way to attack the marked stones.
    }
say-leaves_in_atari =
    { $count ->
        [one] This move leaves the marked stone in atari.
       *[other] This move leaves the marked stones in atari.
    }
say-misses_capture =
    { $count ->
        [one] This move misses the chance to capture the marked stone.
       *[other] This move misses the chance to capture the marked stones.
    }
say-does_not_kill = This move does not kill anything: { $other }’s stones beside it probably live.
say-attack_fails = This attack probably does not work: { $other }’s stones beside it survive, and the new stone is lost.
say-stone_is_lost =
    { $count ->
        [one] This move does not work: its stone will probably be lost.
       *[other] This move does not work: its stone and those that it joins will probably be lost.
    }
say-small_capture =
    { $count ->
        [one] This move captures one stone, but there is something bigger.
       *[other] This move captures { $count } stones, but there is something bigger.
    }
say-small_rescue =
    { $count ->
        [one] This move gets one stone out of atari, but there is something bigger.
       *[other] This move gets { $count } stones out of atari, but there is something bigger.
    }
say-feeds_dead_stones = This move adds to stones of { $own }’s that are probably lost anyway.
say-chases_dead_stones = This move is spent on stones of { $other }’s that are probably dead already.
say-needless_answer = { $other }’s last move probably needed no answer, so this reply gives away sente.
say-needless_defence = This move guards a place that probably did not need it yet.
say-slow = This move is slow: the stones beside it are probably strong enough without it.
say-inside_own_land = This move is inside land that is probably { $own }’s already.
say-neutral_point = This move fills a neutral point, which surrounds no land.
say-empty_triangle = This move makes an empty triangle, which is a clumsy shape.
say-too_low = A stone on the first line takes almost no land so early in the game.
say-gote = This move is gote: { $other } need not answer it.
say-leaves_key_point = This move leaves the key point to { $other }.
say-leaves_alone =
    { $count ->
        [one] This move leaves the marked stone without help.
       *[other] This move leaves the marked stones without help.
    }
say-lets_off =
    { $count ->
        [one] This move lets the marked stone off.
       *[other] This move lets the marked stones off.
    }
say-elsewhere = This move is played elsewhere.
say-wrong_point = This move is in the right area, but not on the best point.
say-captures =
    { $count ->
        [one] { $own } at { $point } captures one stone.
       *[other] { $own } at { $point } captures { $count } stones.
    }
say-atari =
    { $count ->
        [one] { $own } at { $point } puts one stone in atari.
       *[other] { $own } at { $point } puts { $count } stones in atari.
    }
say-also_atari =
    { $count ->
        [one] { $point } also puts one stone in atari.
       *[other] { $point } also puts { $count } stones in atari.
    }
say-ladder = { $own } at { $point } starts a ladder.
say-sacrifices = { $own } at { $point } is a sacrifice, which takes a liberty from { $count } of { $other }’s stones.
say-bends = { $own } at { $point } bends around { $count } of { $other }’s stones, and stops them.
say-takes_liberty = { $own } at { $point } takes a liberty from { $other }.
say-presses = { $own } at { $point } leaves { $count } of { $other }’s stones with only two liberties.
say-separates = { $own } at { $point } gets between { $other }’s stones.
say-surrounds =
    { $count ->
        [one] { $own } at { $point } closes in on the marked stone.
       *[other] { $own } at { $point } closes in on the marked stones.
    }
say-vital_point = { $own } at { $point } takes the vital point for eyes.
say-narrows_eye_space = { $own } at { $point } takes away room for eyes.
say-cuts = { $own } at { $point } cuts between { $other }’s stones.
say-takes_base = { $own } at { $point } takes away { $other }’s base.
say-blocks_way_out = { $own } at { $point } blocks { $other }’s way to the centre.
say-attacks =
    { $count ->
        [one] { $own } at { $point } attacks the marked stone.
       *[other] { $own } at { $point } attacks the marked stones.
    }
say-takes_ko = { $own } at { $point } takes the ko.
say-ends_ko = { $own } at { $point } ends the ko.
say-ko_threat = { $own } at { $point } is a ko threat: once it is answered, { $own } can take the ko back.
say-escapes =
    { $count ->
        [one] { $own } at { $point } gets one stone out of atari.
       *[other] { $own } at { $point } gets { $count } stones out of atari.
    }
say-gains_liberties =
    { $count ->
        [one] { $own } at { $point } brings the marked stone to { $figure } liberties.
       *[other] { $own } at { $point } brings the marked stones to { $figure } liberties.
    }
say-connects = { $own } at { $point } connects, so that { $other } cannot cut there.
say-links =
    { $certainty ->
        [proved] { $own } at { $point } connects the two parts.
       *[likely] { $own } at { $point } probably connects the two parts.
    }
say-guards_cut =
    { $certainty ->
        [proved] { $own } at { $point } prevents the cut.
       *[likely] { $own } at { $point } probably prevents the cut.
    }
say-helps_to_link = { $own } at { $point } helps { $own }’s stones to link up.
say-makes_eye = { $own } at { $point } secures an eye.
say-widens_eye_space = { $own } at { $point } makes more room for eyes.
say-makes_base = { $own } at { $point } makes a base along the edge.
say-runs_out = { $own } at { $point } heads out toward the centre.
say-defends =
    { $count ->
        [one] { $own } at { $point } strengthens the marked stone.
       *[other] { $own } at { $point } strengthens the marked stones.
    }
say-key_point = { $own } at { $point } takes the key point that both sides want.
say-blocks = { $own } at { $point } blocks { $other }’s push.
say-guards_land = { $own } at { $point } keeps { $other } out.
say-breaks_in = { $own } at { $point } pushes into { $other }’s land.
say-takes_corner = { $own } at { $point } takes the corner.
say-takes_area = { $own } at { $point } stakes a claim to that area.
say-plays_there_first = { $own } gets there first, at { $point }.
say-plays_elsewhere = Suppose that { $own } plays elsewhere.
say-sente = { $point } is sente: { $other } has to answer it, so { $own } moves first again.
say-threatens = If { $other } does not answer, { $own } follows up at { $point }.
say-leads_to_cut = The move prepares a cut at { $point }.
say-leads_to_capture =
    { $count ->
        [one] The move leads to the capture of one stone at { $point }.
       *[other] The move leads to the capture of { $count } stones at { $point }.
    }
say-gains =
    { $count ->
        [one] Compared with a pass, { $point } gains about one point.
       *[other] Compared with a pass, { $point } gains about { $count } points.
    }
say-gains_more =
    { $count ->
        [0] Compared with a pass, { $point } gains about { $figure } points, while the move that was played gains almost nothing.
        [one] Compared with a pass, { $point } gains about { $figure } points, and the move that was played about one.
       *[other] Compared with a pass, { $point } gains about { $figure } points, and the move that was played about { $count }.
    }
say-dies =
    { $certainty ->
        [proved] The marked group then dies.
       *[likely] The marked group then probably dies.
    }
say-lives =
    { $certainty ->
        [proved] The marked group then lives.
       *[likely] The marked group then probably lives.
    }
say-caught =
    { $certainty ->
        [proved]
            { $count ->
                [one] The marked stone can then be captured.
               *[other] The marked stones can then be captured.
            }
       *[likely]
            { $count ->
                [one] The marked stone can then probably be captured.
               *[other] The marked stones can then probably be captured.
            }
    }
say-gets_away =
    { $certainty ->
        [proved]
            { $count ->
                [one] The marked stone is then safe.
               *[other] The marked stones are then safe.
            }
       *[likely]
            { $count ->
                [one] The marked stone is then probably safe.
               *[other] The marked stones are then probably safe.
            }
    }
say-wins_race =
    { $certainty ->
        [proved] { $own } then wins the race.
       *[likely] { $own } then probably wins the race.
    }
say-ko_decides =
    { $certainty ->
        [proved] A ko then decides whether the marked stones live.
       *[likely] A ko then probably decides whether the marked stones live.
    }
say-cut_off =
    { $certainty ->
        [proved]
            { $count ->
                [one] The marked stone is then cut off.
               *[other] The marked stones are then cut off.
            }
       *[likely]
            { $count ->
                [one] The marked stone is then probably cut off.
               *[other] The marked stones are then probably cut off.
            }
    }
say-in_great_danger =
    { $count ->
        [one] The marked stone is then in great danger.
       *[other] The marked stones are then in great danger.
    }
say-much_safer =
    { $count ->
        [one] The marked stone is then much safer.
       *[other] The marked stones are then much safer.
    }
say-best_move = This is the best move that Dipan finds.
say-as_good_as_best = This move is about as good as the best one, { $point }.
say-right_to_pass = Dipan finds nothing that gains more than this pass.
say-without_it = Without this move, { $other } would play there first.
say-better = Better is { $point }.
say-better_to_pass = A pass would be at least as good.
say-no_reason = Dipan finds no simple reason for the loss, so compare the two lines.
say-leaves_book = This is not a usual move: strong players most often play { $point } here.

## What a word of Go means, for a player whose course has not reached it.

meaning-liberty = A liberty is an empty point right next to a stone. Stones without any are captured.
meaning-atari = Stones in atari have one empty point left next to them, where the opponent can capture them.
meaning-eye = An eye is a small space enclosed by one group. A group with two eyes can never be captured.
meaning-ko = In a ko, the two sides could capture one stone back and forth, so each must play elsewhere before taking it back.
meaning-cut = To cut is to play between two of the opponent’s stones, so that they cannot join.
meaning-vital_point = The vital point is the one that decides whether a group gets two eyes.
meaning-ladder = A ladder is a chase in which every move is an atari, until the stones are captured.
meaning-race = In a capturing race, two groups surround each other, and the one that runs out of liberties first is captured.
meaning-ko_threat = A ko threat is a move that must be answered, so that the ko can be taken back.
meaning-base = A base is room along the edge in which stones can make eyes.
meaning-empty_triangle = An empty triangle is three stones in an L around an empty point. They have few liberties for their number.
meaning-sente = A move is sente if the opponent must answer it, and gote if the opponent is then free to play elsewhere.
meaning-land = Land is the empty points that one side has walled in. Whoever has more at the end wins.
meaning-dead = Stones are dead if they cannot escape capture. At the end they are taken off without being played out.
meaning-komi = Komi is the points that White gets because Black moves first.
meaning-handicap = Handicap stones are put down for the weaker player before the game, so that both can win.
meaning-rank = A beginner is about 30 kyu, and the number falls as you improve. After 1 kyu come 1 dan, 2 dan and so on.
meaning-seki = In a seki, two groups live side by side, because whoever attacks first is captured.
meaning-tesuji = A tesuji is a clever move that makes the most of a local fight.
meaning-joseki = A joseki is a well-known sequence in a corner that is fair to both sides.

why-ask = Why?
why-not_here = Why not here?
why-choose_point = Choose an empty point, and Dipan explains a move there.
why-try_another = Tap another empty point to ask why not there.
why-red_area = Red is the land that the move gave away.

## The list of saved games, importing and exporting.

games-collection = Other games in the file
games-search = Search
games-total =
    { $count ->
        [one] { $count } game
       *[other] { $count } games
    }
games-none = Every game that you play or open is kept here.
games-trash = Deleted games
games-export_all = Export all…
games-rename = Rename
games-delete = Delete
games-deleted = The game is now among the deleted games.
games-restore = Bring back
games-unreadable = This file cannot be read.
games-unfinished = Unfinished, move { $number }
games-problem = A problem
games-first = Play a game
games-no_match = No game matches.
games-no_trash = No game has been deleted.
games-erase_trash = Erase all for good…
games-against = Against { $name }
games-pair = { $black } and { $white }
games-more_about = More: { $name }
games-won_points = Won by { $points }
games-won_resignation = Won by resignation
games-won_time = Won on time
games-won_forfeit = Won by forfeit
games-won_unknown = Won
games-lost_points = Lost by { $points }
games-lost_resignation = Resigned
games-lost_time = Lost on time
games-lost_forfeit = Lost by forfeit
games-lost_unknown = Lost
games-reviewed = Reviewed
games-resignation = resignation

filter-side = Board
filter-result = Result
filter-opponent = Opponent
filter-won = Won
filter-lost = Lost
filter-black_won = Black won
filter-white_won = White won
filter-unfinished = Unfinished
filter-computer = Computer
filter-person = People
filter-more = Player and dates
filter-player = Player
filter-player_help = If you name a player, “Won” and “Lost” mean that player’s wins and losses.
filter-from = From
filter-until = Until
filter-clear = Clear
filter-apply = Show games

import-files = Import files…
import-folder = Import a folder…
import-all = Import all
import-begun = The games are being imported.
import-running = Importing: { $count } so far
import-done =
    { $count ->
        [one] { $count } game imported
       *[other] { $count } games imported
    }
import-stopped =
    { $count ->
        [one] Stopped after { $count } game
       *[other] Stopped after { $count } games
    }
import-skipped = { $count } already here
import-failed = { $count } could not be read
import-details = Details
import-game_in = { $file }, game { $game }
import-more = And { $count } more
import-remarks = Imported, with remarks
import-undecided =
    { $count ->
        [one] { $count } file waits for its text encoding
       *[other] { $count } files wait for their text encoding
    }
import-choose = Choose
import-choose_help = Dipan had to guess how the text in these files is stored. For each, choose the line that you can read.
import-every_file = All files
import-each_file = Each as below

details-title = Game information
details-name = Name of the game
details-black = Black
details-black_rank = Black’s rank
details-white = White
details-white_rank = White’s rank
details-event = Event
details-place = Place
details-date = Date
details-result = Result, as B+3.5
details-choose = Choose: { $what }

diagram-title = Diagram
diagram-format = Format
diagram-with_map = With the map (off for print)
diagram-range = Number the moves up to { $number }, from
diagram-no_numbers = No numbers
diagram-export = Export…

text-title = Copy and paste
text-help = This is the game as SGF. Copy it, or paste another game over it.
text-copy = Copy SGF
text-open = Open this text
text-copied = The game is on the clipboard.
text-pasted = Pasted text
text-paste_help = Paste a game here, as SGF.

## Playing a friend on the local network.

room-open = Open a room
room-join = Join a room
room-name = Your name
room-undos = Undos for each
room-shows_map = Show the map
room-join_help = Rooms on your network appear here by address. Choose the one on your friend’s screen, or type it.
room-address = Address
room-code = Six-digit code
room-enter = Join
room-connecting = Connecting…
room-waiting = On the same network, your friend chooses Play, A friend nearby, Join a room, and types this code.
room-no_network = This device is on no network.
room-lost = The connection is lost. The clocks wait, and the game goes on as soon as it is back.
room-unsaved = Dipan cannot save, so the game and its clocks wait until it can.
room-gone = That room is no longer there. The game stays in Games.
room-no_rematch = The connection is lost, so a rematch has to wait.
room-asked = Waiting for your friend’s answer…
room-accepted = Your friend has accepted.
room-disputed = If either of you resumes again, all stones count as alive.
room-away = You have left the room. Your seat is kept until you continue.
room-count_disputed = Your friend did not accept the dead stones.
room-marks_changed = Your friend has changed the dead stones, so please look again.

request-undo = Your friend asks to take a move back.
request-pause = Your friend asks for a pause.
request-count = Your friend asks to end the game and count now.
request-rematch = Your friend asks for a rematch.

departure-for_now = Your friend has left the room, and can come back. The clocks wait.
departure-for_good = Your friend has left the room, and will not be back.

refused-undo = Your friend does not let you take the move back.
refused-pause = Your friend does not want a pause.
refused-count = Your friend wants to play on.
refused-rematch = Your friend does not want a rematch.

refusal-wrong_code = That code is wrong.
refusal-locked = The room has had too many wrong codes. Ask your friend to open a new one.
refusal-seat_taken = Someone has taken the seat already.
refusal-update_host = Your friend’s Dipan is older than yours, and needs an update.
refusal-update_guest = Your Dipan is older than your friend’s, and needs an update.
refusal-unreachable = No room answers at that address. Are you both on the same network? A firewall, or a refused permission for the local network, can also block Dipan.

## The players of this device, their progress and backups.

me-rank = Rank
me-about = About { $rank }
me-provisional = Perhaps { $rank } (provisional)
me-rank_help = Ranks count down from 30 kyu to 1 kyu, and then up from 1 dan. Yours is an estimate.
me-no_rank = Finish a game that is matched to your level, and your rank appears here.
me-graph = Your rank, game by game
me-course = Course
me-recent = Recent results
me-device = On this device
me-played_like = You play like { $range }
me-judged_by =
    { $count ->
        [one] Judged by the moves of your last game
       *[other] Judged by the moves of your last { $count } games
    }
me-themes = What costs you most
me-theme_cost =
    { $count ->
        [one] { $points } points in { $count } reviewed game
       *[other] { $points } points in { $count } reviewed games
    }
me-solver = You solve problems of { $rank }
me-solver_help = It moves with each first answer.
me-counting = Your counts miss by { $percent }%
me-counting_help = The mean of your last five counts, and how it has changed

players-title = Players
players-help = Everyone’s rank and progress
players-add = Add a player
players-add_help = Each has their own rank, lessons and games
players-switch = Who is playing?
players-guest = A guest
players-name = Name
players-own_name = Your own name, to tell you apart
players-new_name = The new player’s name
players-play_as = Play as { $name }
players-remove = Remove
players-removed = Removed players
players-is_removed = { $name } is removed.

backup-title = Backup
backup-help = Keep everything safe, or move it
backup-player = Back up { $name }…
backup-device = Back up everything…
backup-with_removed = Back up everything, with removed players…
backup-restore = Restore from a backup…
backup-choose = Choose a backup

restore-title = What this backup brings
restore-help = Nothing that is here is lost, and you can undo the restore under Backup.
restore-who = Who is { $name }?
restore-new_player = Add as a new player
restore-same_as = The same person as { $name } here
restore-leave_out = Leave out
restore-new_games = New games: { $count }
restore-updated_games = Games with additions: { $count }
restore-known_games = Games already here: { $count }
restore-new_results = New rated results: { $count }
restore-new_practice = New practice: { $count }
restore-nothing = No games or progress are added.
restore-books = New or changed books: { $count }
restore-start = Restore
restore-done = The backup is restored.
restore-undo = Undo the last restore
restore-undone = The restore is undone.

restore-unreadable = The file cannot be read.
restore-foreign = It is not a backup of Dipan’s.
restore-damaged = The file is damaged or cut off.
restore-too_new = It was made by a newer Dipan.
restore-too_large = It is larger than Dipan can take.

## Settings.

group-general = General
group-map = Map
group-board = On and beside the board
group-teaching = Teaching
group-opponents = Stronger opponents

setting-theme = Theme
setting-beginner_mode = Beginner mode
setting-mask = Territory map
setting-border = Border
setting-heat_map = Heat map
setting-coordinates = Coordinates
setting-move_numbers = Move numbers
setting-liberty_aids = Stones short of liberties
setting-situation_bar = Situation bar
setting-mask_opacity = Map strength
setting-border_width = Border width
setting-language = Language
setting-system_language = System language
setting-sound = Sound
setting-confirm_moves = Confirm moves
setting-zoom_and_pan = Zoom and pan
setting-games_folder = Every game is saved in { $path }
setting-reading_map = Read life and death
setting-fair_game = Fair game: hide who leads
setting-group_marks = Groups in danger
setting-lead_graph = Lead graph
setting-change_line = What the last move changed
setting-liberty_counts = Liberty counts
setting-group_numbers = Group numbers
setting-eye_marks = Real ✓ and false ✗ eyes
setting-ladder_marks = Ladders: caught ✗, escapes ↗
setting-teaching_threshold = Warn if I lose over (points)
setting-never = Never
setting-always = Always
setting-on_small_cells = On small cells
setting-explain_moves = Owl explains its moves

theme-classic = Classic
theme-wood = Wood
theme-dark = Dark
theme-color_blind = Colour-blind

outside-network = A KataGo network
outside-network_help = Dipan runs it by itself. Networks are free at katagotraining.org; a small one such as b6c96 or b10c128 suits a laptop.
outside-choose = Choose file…
outside-loading = Loading…
outside-forget = Remove
outside-engine = Another Go program
outside-engine_help = Any GTP engine, such as GNU Go (gnu.org/software/gnugo) or KataGo (github.com/lightvector/KataGo), which can use your graphics card.
outside-program = Program
outside-arguments = Arguments, one a line
outside-patience = Seconds to wait
outside-katago = Set up KataGo…
outside-test = Test
outside-testing = Starting the engine. The first time, KataGo may need minutes to tune itself; give it more seconds to wait.
outside-works = { $name } started and played a move.
outside-how_to_play = Then pick it under “Pick a level” in a new game.

## Errors and notices.

problem-not_allowed_now = That is not possible right now.
problem-move_limit = A game can have no more than { $limit } moves.
problem-bad_size = A board has 2 to 25 lines a side.
problem-bad_komi = Komi is a number from −{ $limit } to { $limit }.
problem-bad_handicap = This board takes a handicap of at most { $most }.
problem-no_person_seated = One side must be played by a person.
problem-bad_setting = The setting “{ $key }” cannot take that value.
problem-cannot_open = Could not open “{ $file }”. { $cause }
problem-cannot_export = Could not write “{ $file }”: { $cause }
problem-unexpected = Something went wrong: { $cause }
problem-cannot_load_network = Could not load “{ $file }”. { $cause }
problem-transformer_unusable = { $cause } Dipan’s own weaker network takes its place. Install Dipan again to get it back.
problem-board_too_large_for_network = Networks, reviews and hints cover boards of up to { $limit } lines.
problem-engine_failed = { $cause }
problem-opponent_not_set_up = This opponent is not set up.
problem-breaks_move = That would make move { $number } illegal. { $reason }.
problem-no_move_there = No move put that stone there.
problem-game_not_found = The game “{ $file }” is no longer there.
problem-game_unreadable = “{ $file }” is damaged or from a newer Dipan, and was left as it is.
problem-nothing_to_review = There are no moves to review yet.
problem-no_problems_in_file = “{ $file }” holds no problem.
problem-bad_clock = A clock needs some time on it.
problem-bad_date = “{ $text }” is not a date. Write it as 2024-05-31.
problem-ambiguous_date = In “{ $text }” either number could be the month. Write it as 2024-05-31.
problem-bad_result = “{ $text }” is not a result. Choose one, or write it as B+3.5.
problem-import_is_running = An import is still going on.
problem-export_is_running = An export is still going on.
problem-try_import = If it holds many games, import it under Games.
problem-cannot_listen = The room could not be opened: { $cause }
problem-marks_disputed = The computer does not agree with these marks.
problem-room_is_live = That has to wait until the game in the room is over.
problem-internal = Something went wrong inside Dipan, and it has carried on. To report it, choose “Save the log…” in the settings.
problem-bad_player_name = A name has 1 to { $limit } characters.
problem-player_name_taken = There is a player called { $name } already.
problem-player_not_found = That player is no longer there.
problem-last_player = The only player cannot be removed.
problem-too_many_players = A device can have no more than { $limit } players.
problem-cannot_restore = Could not restore “{ $file }”, and nothing was changed. { $cause }
problem-book_not_found = That book is no longer there.
problem-book_too_large = That is too much for one book, which holds up to { $limit } problems and 60 MB.
problem-sheet_too_long = A sheet holds at most { $limit } problems. Choose a part of them.
problem-too_many_diagrams = This game needs more than { $limit } diagrams, which is too many for a sheet. Delete some of its variations from a copy.
problem-no_right_line = First play the solution, and mark it as the right line.
problem-not_a_letter = Choose one of the letters.
problem-point_is_settled = That point is settled already. Play where the border is still open.
problem-cannot_scan = Could not read “{ $file }”. { $cause }
problem-bad_corners = The rings have crossed over. Put each on the corner that is nearest to it.
problem-stones_without_liberties = Some stones have no liberties. Correct them first.
problem-empty_pattern = Put stones on the board, and mark the part to search for. That part needs at least one stone.
problem-cannot_open_homework = Could not open “{ $file }”, and nothing was changed. { $cause }
problem-homework_not_found = That homework is no longer here.
problem-bad_homework = Homework holds 1 to { $limit } items, and has to fit into a small file.
problem-too_much_to_hand_in = That is too much for one file. Choose fewer games, { $limit } at most.
problem-nobody_has_homework = No pupil here has this homework yet.
problem-no_class_mistakes = No pupil has a reviewed game with a mistake of a known kind. Give them their games, and review those in Games.
problem-same_pupil_twice = Choose two different pupils.
problem-pin_needed = This needs the teacher’s PIN.
problem-wrong_pin = That is not the PIN.
problem-bad_pin = A PIN has 4 to 8 digits.

fault-folder_in_use = Nothing is being saved: another Dipan is using { $path }. Close it, or export this game.
fault-cannot_write = Saving failed at { $path }: { $cause }. Dipan keeps trying; export the game to be safe.

notice-save_damaged = Your last game’s file is damaged and could not be opened. It is kept as { $path }
notice-save_recovered = Your last game’s file is damaged. These are the moves that could be read; the file is kept as { $path }
notice-save_too_new = Your last game was saved by a newer Dipan. It is kept as { $path }
notice-settings_damaged = The settings file is damaged, so the defaults are in use. It is kept as { $path }
notice-settings_too_new = The settings are from a newer Dipan, so the defaults are in use. They are kept as { $path }
notice-opened_with_warnings = “{ $file }” is open, with these remarks:
notice-working = One moment…
notice-friend_waits = Your friend is waiting for you.
notice-exported = Exported to { $path }
notice-opponent_replaced = { $problem } Classic hard plays on in its place.
notice-progress_damaged = Your progress file is damaged. All that could be read is in use, and the file as it was is kept as { $path }
notice-progress_too_new = Your level was saved by a newer Dipan, so it starts afresh. The file is kept as { $path }
notice-games_differed = Your copy of the game differed from the host’s, which now counts. Yours is kept in Games.
notice-import_stopped = The import has stopped, because the player was changed. Import the same files again to get the rest.
notice-game_changed_elsewhere = Another program has changed this game’s file. Both versions are kept in Games.
notice-analyst_replaced = { $problem } A network does the analysis in its place.
notice-opened_own_copy = You have opened “{ $file }” before. This is your copy, with your changes.
notice-folder_was_deleted = The data folder was deleted while Dipan was running. This game, your level and your settings are saved again.
notice-variation_kept = The moves that you tried are kept as a variation.
notice-players_damaged = The list of players is damaged, and was made again from their folders. It is kept as { $path }
notice-players_too_new = The list of players is from a newer Dipan. It is kept as { $path }
notice-files_left_out = In all, { $count } files held no problem and were left out.

## What is wrong with a game record, a network file or an external engine.

read-unreadable = It cannot be read: { $cause }
read-empty_file = The file is empty.
read-not_a_record = It is not an SGF, GIB, NGF or UGF game record.
read-not_go = It is a record of another game than Go (GM[{ $game }]).
read-unsupported_size = Its board size is { $size }; Dipan plays on 2 to 25 lines.
read-file_too_large = It is larger than the limit of { $mebibytes } MiB.
read-too_many_nodes = It has more than the limit of { $limit } nodes.
read-line_too_long = A line of play is longer than the limit of { $limit } moves.

warning-guessed_encoding = The text encoding is a guess: { $encoding }.
warning-damaged_text = Line { $line }: some text is not valid { $encoding }.
warning-cut_off = The file ends in the middle of the game, after move { $number }.
warning-stray_text = Line { $line }: stray text was passed over.
warning-bad_value = { $property }[{ $value }] was not understood.
warning-interpreted = { $property }[{ $value }] was read as { $meaning }.
warning-implied_handicap = The { $stones } handicap stones are not in the file, and were put on the star points.
warning-nearest_rules = Dipan does not know the rules “{ $rules }”, and has taken the likeliest.
warning-illegal_recorded_move = Move { $number } is illegal. { $reason }.
warning-stray_bracket = Line { $line }: a ] without its backslash was taken as part of the text.
warning-repeated = { $property } is given more than once, and { $property }[{ $value }] was passed over.
warning-illegal_variation_move = Move { $number } of a variation is illegal. { $reason }.
warning-too_many = There are more remarks than these { $limit }.

network-unreadable = It cannot be read: { $cause }.
network-foreign = It is not a KataGo network.
network-truncated = The file is cut off; try downloading it again.
network-damaged = The file is damaged ({ $detail }).
network-too_old = Its version, { $version }, is too old. Dipan runs versions 8 to 17.
network-too_new = Its version, { $version }, is too new. Dipan runs versions 8 to 17.
network-unsupported = It uses a feature that Dipan lacks ({ $feature }).
network-too_large = It is larger than the limit of { $mebibytes } MiB unpacked.
network-out_of_memory = There is not enough memory for it.
transformer-missing = The file of KataGo’s network is missing or cannot be read.
transformer-cut = The file of KataGo’s network is cut short.
transformer-altered = The file of KataGo’s network has been altered.

engine-cannot_start = The engine “{ $program }” could not be started: { $cause }.
engine-stopped = The engine has stopped.
engine-silent = The engine did not answer within { $seconds } s.
engine-garbled = The engine’s answer is not GTP: { $text }.
engine-refused = The engine refused “{ $command }”: { $text }.
engine-illegal_reply = The engine played an illegal move: { $text }.
engine-complained = { $failure } It wrote: { $text }

## Learning: the course, problems, problem books and printed sheets.

learn-lessons = Lessons
learn-done = Done
learn-capture_go = Capture Go
learn-capture_goal = Captures to win
learn-against_computer = With the computer
learn-against_friend = With a friend
learn-problems = Problems
learn-grade = Grade { $number }
learn-open_problems = Open a problem file…
learn-path = Your path
learn-begin = Begin
learn-lesson_of = Lesson { $number } of { $total }
learn-lessons_done = { $done } of { $total } lessons
learn-finished = Finished
learn-solved = { $done } of { $total } solved
learn-due =
    { $count ->
        [one] { $count } problem is due
       *[other] { $count } problems are due
    }
learn-capture_help = Whoever captures first wins. A good first game.
learn-today = Today’s problems
learn-today_new = { $count } at { $rank }
learn-today_returning = { $count } to try again
learn-today_own = { $count } from your own games
learn-today_done = All done. There are new ones tomorrow.
learn-test = Chapter test
learn-test_help = A few exercises, with one try each
learn-placement = Placement test
learn-placement_help = Know the rules? Skip what you know.
learn-skipped = Skipped: you know this
learn-chapter_game = Use it in a game
learn-game_of_captures =
    { $count ->
        [one] { $size }, the first capture wins
       *[other] { $size }, the first to capture { $count } stones wins
    }
learn-game_of_land = { $size }, for territory
learn-by_grade = By rank
learn-by_theme = By theme
learn-quizzes = Land quizzes
learn-ranks = { $weakest } to { $strongest }
learn-counting = Count it yourself
learn-go_on = Go on with the course
learn-openings = Openings
learn-openings_help = What strong players do in a corner

practice-problem = Problem
practice-mistake = From your own games
practice-erase_mistake = Erase this mistake…
practice-best = { $color } to play.
practice-better = { $color } to play. You lost points here: find a better move.
practice-going_on = Good. Go on.
practice-right = Right!
practice-wrong = That does not work. Look at the board to see why.
practice-unexplained = That does not work.
practice-not_in_file = The file does not have this move, so it counts as wrong.
practice-pass = Passing is right.
practice-next = Next
practice-retry = Start over
practice-solution = Answer
practice-not_yet = Not yet
practice-try_again = Try again
practice-skip = Skip
practice-loses = That loses about { $points } points beside the best move.
practice-as_in_game = That is the move from the game. Look for another.
practice-your_turn = Your turn
practice-replay = Replay
practice-guessed = The file does not say plainly which line is right, so Dipan has guessed.
practice-comes_back = It was not your first try, so this one will come back.
practice-lesson_done = Lesson finished!
practice-test_passed = Passed, with { $count } of { $total }!
practice-test_failed = { $count } of { $total }. Try the lessons again.
practice-placed = Begin with the chapter “{ $title }”.
practice-today_done = Done for today: { $count } of { $total }
practice-previous = Previous
practice-figure = Points
practice-check = Check
practice-placed_beyond = You know the whole course. Go on with today’s problems.

topic-capture = Capture
topic-escape = Escape
topic-double_atari = Double atari
topic-border = Close the border
topic-connect = Connect
topic-cut = Cut
topic-ladder = Ladder
topic-net = Net
topic-live = Live
topic-kill = Kill
topic-snapback = Snapback
topic-throw_in = Throw-in
topic-race = Capturing race
topic-ko = Ko
topic-whose = Whose point?
topic-alive = Alive or dead?
topic-leader = Who leads?
topic-gap = Where is it open?
topic-bigger = Which is bigger?
topic-over = Is it over?
topic-tesuji = Tesuji
topic-count_region = One region
topic-count_side = One side’s land
topic-count_lead = The lead
topic-move_value = What is it worth?
topic-sente = Is it sente?
topic-move_order = In which order?
topic-play_out = Play it out

books-title = Your books
books-help = Open problem files, or make your own
books-total =
    { $count ->
        [one] { $count } book
       *[other] { $count } books
    }
books-empty = A file or folder of SGF problems becomes a book here. Each player has their own progress in it.
books-open_folder = Open a folder of problems…
books-compose = Make a problem
books-compose_help = Set up the stones, play a line to its end, and mark it. Go back to play another.
books-right_line = Right line
books-wrong_line = Wrong line
books-add = Add to a book
books-added = The problem is in “{ $name }”.
books-book = Book
books-new = A new book
books-name = Name
books-added_many = { $count } problems are in “{ $name }”.
books-make_problem = Make it a problem

sheet-print = Print…
sheet-help = A PDF with a page of answers
sheet-title = A sheet to print
sheet-what = What
sheet-game = The game
sheet-first = From problem
sheet-last = To problem
sheet-paper = Paper
sheet-save = Save as PDF…
sheet-answers = Answers
sheet-also = Also right: { $point }
sheet-moves = Moves { $first }–{ $last }
sheet-variation = Variation at move { $number }
sheet-subvariation = Variation at move { $number } of ({ $parent })
sheet-continued = Continued
sheet-missing_letters = No font on this device has these letters, so a box stands for each:

## What an exercise asks, its answers, and what came of the pupil's move.

task-take_liberty =
    { $count ->
        [one] Take one liberty away from the marked stone.
       *[other] Take one liberty away from the marked stones.
    }
task-atari =
    { $count ->
        [one] Put the marked stone in atari.
       *[other] Put the marked stones in atari.
    }
task-capture_now =
    { $count ->
        [one] Capture the marked stone.
       *[other] Capture the marked stones.
    }
task-breathe =
    { $count ->
        [one] Get the marked stone out of atari.
       *[other] Get the marked stones out of atari.
    }
task-leave_no_atari = Leave none of your stones in atari.
task-spoil_eye = Make one of the marked group’s eyes false.
task-keep_seki = Keep the marked stones alive. You may pass.
task-enclose = { $color } to play. Close the border, and keep as much land as you can.
task-pass = Is there anything left to gain? If not, pass.
task-take_corner = Take an empty corner.
task-capture =
    { $count ->
        [one] { $color } to play, and capture the marked stone.
       *[other] { $color } to play, and capture marked stones.
    }
task-save =
    { $count ->
        [one] { $color } to play, and save the marked stone.
       *[other] { $color } to play, and save the marked stones.
    }
task-kill = { $color } to play, and kill the marked group.
task-live = { $color } to play, and make the marked group live.
task-ko = { $color } to play, and start a ko for the marked stones.
task-connect = { $color } to play, and connect the marked stones.
task-cut = { $color } to play, and cut the marked stones apart.
task-choose = { $color } to play. Which letter is best?
task-count_liberties =
    { $count ->
        [one] How many liberties does the marked stone have?
       *[other] How many liberties do the marked stones have?
    }
task-count_land = How many empty points does { $color } surround?
task-may_play = May { $color } play on the marked point?
task-is_real_eye = Is the marked point a real eye?
task-is_caught = The marked stone runs from atari. Does the ladder catch it?
task-whose = Whose land is the marked point?
task-is_alive =
    { $count ->
        [one] Is the marked stone alive or dead?
       *[other] Are the marked stones alive or dead?
    }
task-who_leads = Who has more of the board, in stones and land together?
task-is_over = Is this game over, with nothing left to gain?
task-play_out = { $color } to play. Finish the game without losing a point: { $other } makes no mistakes.
task-move_value = What is the marked move worth? Compare { $color } playing there first with { $other } playing first.
task-is_sente = { $color } plays on the marked point. Is that sente, so that { $color } is still free to move when it is over?
task-order_moves = Put the three moves in order, the biggest first.
task-count_region = How many points has Black’s region around the mark? A point under a dead stone counts as one.
task-count_side = How many points of land has Black in all? A point under a dead stone counts as one.
task-count_lead = Who has more land, and by how many points? Leave out komi and prisoners: a point under a dead stone counts as one. If it is even, type 0.
task-opening = { $color } to play. Go on in this corner as strong players do.

answer-yes = Yes
answer-no = No
answer-black = Black
answer-white = White
answer-alive = Alive
answer-dead = Dead

truth-count_liberties =
    { $count ->
        [one] There is { $count } liberty.
       *[other] There are { $count } liberties.
    }
truth-count_land = { $color } surrounds { $count } points.
truth-may_play_yes = It is allowed: the stone captures, and so gets liberties.
truth-may_play_no = It is not allowed: the stone would have no liberty, and captures nothing.
truth-is_real_eye_yes = It is real: the stones around it cannot be cut apart.
truth-is_real_eye_no = It is false: enemy stones on its diagonals cut the stones around it.
truth-is_caught_yes = It is caught: no friend helps it on the way to the edge.
truth-is_caught_no = It gets away: a friend waits in the ladder’s path.
truth-whose_black = It is Black’s, as the map shows.
truth-whose_white = It is White’s, as the map shows.
truth-is_alive_alive = They are alive: the other side cannot capture them.
truth-is_alive_dead = They are dead: they cannot get out, and have no room to live where they are.
truth-who_leads_black = Black has more of the board.
truth-who_leads_white = White has more of the board.
truth-is_over_yes = It is over: every border is closed, so both sides pass.
truth-is_over_no = It is not over: whoever moves next can still gain points at a circle.
truth-move_value =
    { $count ->
        [one] It is worth { $count } point: that is the difference between the two results.
       *[other] It is worth { $count } points: that is the difference between the two results.
    }
truth-is_sente_yes = It is sente: { $other } has to make the last move here, or lose { $count } more points at least.
truth-is_sente_no = It is gote: { $color } makes the last move that matters here, and { $other } is then free to play elsewhere.
truth-order_moves = { $one } is worth { $big } points, { $two } is worth { $middle } and { $three } is worth { $small }. All three end in gote, so the biggest comes first.
truth-count_region = The region has { $count } points.
truth-count_side = Black has { $count } points of land.
truth-count_lead_black = Black leads by { $count }.
truth-count_lead_white = White leads by { $count }.
truth-count_lead_even = Both sides have the same.

outcome_of_try-captured =
    { $count ->
        [one] You have captured a stone.
       *[other] You have captured { $count } stones.
    }
outcome_of_try-lost =
    { $count ->
        [one] { $other } has captured a stone of yours.
       *[other] { $other } has captured { $count } of your stones.
    }
outcome_of_try-liberties =
    { $count ->
        [one] That leaves one liberty: atari.
       *[other] That leaves { $count } liberties.
    }
outcome_of_try-escaped = The marked stones are out, with { $count } liberties.
outcome_of_try-two_eyes = The marked stones have two eyes, and live.
outcome_of_try-real_eyes =
    { $count ->
        [one] The marked group has only one real eye.
       *[other] The marked group has { $count } real eyes.
    }
outcome_of_try-dead =
    { $count ->
        [one] The marked stone can neither escape nor make two eyes: it is dead.
       *[other] The marked stones can neither escape nor make two eyes: they are dead.
    }
outcome_of_try-safe =
    { $count ->
        [one] The marked stone cannot be captured now.
       *[other] The marked stones cannot be captured now.
    }
outcome_of_try-ko = It is a ko: whoever wins it decides the marked stones’ fate.
outcome_of_try-joined = The marked stones are joined into one group.
outcome_of_try-linked = The marked stones cannot be cut apart now.
outcome_of_try-cut = The marked stones are cut apart.
outcome_of_try-no_atari = None of your stones is in atari, so there is nothing to take back.
outcome_of_try-enclosed = The border is closed, and { $count } more points are yours.
outcome_of_try-smaller = That encloses { $count } points, but another move encloses { $best }.
outcome_of_try-entered = { $other } has stepped into the gap.
outcome_of_try-still_open = The border is still open.
outcome_of_try-passed = When both sides pass, the game is counted.
outcome_of_try-in_own_land = That point was yours already, so it gains nothing. Use Pass.
outcome_of_try-in_other_land = That is inside { $other }’s land, where a lone stone dies. Use Pass.
outcome_of_try-corner = That corner was empty, and now it leans to you.
outcome_of_try-too_low = So near the edge, a stone encloses too little. Try the third or fourth line.
outcome_of_try-no_corner = That takes no corner. Play on the third or fourth line from two edges.
outcome_of_try-corner_taken = That corner has a stone already. An empty one is bigger.
outcome_of_try-best = That is the bigger move.
outcome_of_try-missed = { $label } was better, and now { $other } has taken it.
outcome_of_try-worse = { $label } was better: now { $other } gets there first.

## The course. A lesson has a title, a text for its example (`_show`) and one for its exercise (`_ask`).

grid-pick = Pick for a book
grid-add = Add { $count } to a book
grid-new = not tried yet
grid-solved = solved
grid-missed = missed

workings-sizes = { $best } gains about { $big } points, and { $other } about { $small }.
workings-totals = Black has about { $black } points in stones and land, and White { $white }.
workings-black_land = Black’s regions: { $sum }.
workings-white_land = White’s regions: { $sum }.
workings-your_figure = You said { $count }.
workings-said_black = You said Black by { $count }.
workings-said_white = You said White by { $count }.
workings-said_even = You said that it is even.

endgame-first = { $color } first
endgame-points = Black { $black }, White { $white }
endgame-going_on = That loses nothing. Go on.
endgame-lost =
    { $count ->
        [one] That loses { $count } point: { $point } was better.
       *[other] That loses { $count } points: { $point } was better.
    }
endgame-lost_by_playing =
    { $count ->
        [one] That loses { $count } point: it was better to pass.
       *[other] That loses { $count } points: it was better to pass.
    }
endgame-total =
    { $count ->
        [one] The game is over, and you have lost { $count } point in all.
       *[other] The game is over, and you have lost { $count } points in all.
    }
endgame-perfect = The game is over, and you have not lost a point.

idea-snapback = It turns on a snapback: a stone is given away, and the stones that took it are taken back at once.
idea-under_the_stones = Some stones are given up, and { $color } then plays where they stood. That is called playing under the stones.
idea-only_ko = A ko is the best that can be had here, and without this one { $other } wins outright.
idea-closes_gap = That was the one gap through which { $other } could come in.
idea-sacrifice_to_kill = The first stone is thrown in on purpose: capturing it gives { $other } no second eye.
idea-false_eye = The first move takes a diagonal of an eye, and so makes it false.
idea-takes_vital_point = The first move takes the vital point, where { $other } would have played to live.
idea-narrows_eye_space = The first move narrows the eye space from outside, until it is too small for two eyes.
idea-shortage_of_liberties = The first move leaves the group short of liberties, so that it cannot defend its eyes.
idea-placement = The first move strikes inside the eye space, and from there two eyes cannot be made.
idea-sacrifice_to_live = The first stone is given up on purpose, and that buys what the group needs to live.
idea-makes_eye = The first move makes one eye for certain, and leaves enough to live with.
idea-keeps_vital_point = The first move takes the vital point, where { $other } would have played to kill.
idea-widens_eye_space = The first move holds the rim of the eye space, and so keeps it large enough.
idea-joins = The first move joins the stones to their friends before { $other } can come between them.
idea-captures_attacker = The first move captures part of the attack.
idea-counter_atari = The first move puts the attackers in atari, and so gains the time that is needed.
idea-last_liberty = They had only one liberty left, so they could be taken at once.
idea-double_atari = One move puts two chains in atari, and { $other } can save only one.
idea-sacrifice_to_capture = The first stone is given up on purpose: capturing it leaves the marked stones short of liberties.
idea-ladder = It is a ladder: every move is atari, so the stones never get time for anything else.
idea-cuts_off = The first move cuts at the point where { $other } would have connected.
idea-drives_to_edge = The atari drives the stones toward the edge, where they cannot gain enough liberties.
idea-atari_from_right_side = The atari comes from the side on which the stones would have got away.
idea-quiet_move = The first move takes no liberty, but after it the stones cannot get enough of them.
idea-right_liberty = The first move fills the one liberty that matters, so the stones cannot gain more.
idea-outside_liberties_first = An outside liberty is filled first, because filling a shared one costs { $color } a liberty too.
idea-gains_liberties_in_race = The first move gains liberties for { $color }’s own stones, and so gets ahead in the race.
idea-sacrifice_to_escape = The first stone is given up on purpose, and that frees the marked stones.
idea-extends = The first move gives the stones more liberties, in the one direction that is open.
idea-takes_attackers_point = The first move takes the point from which { $other } would have caught the stones.

choice-extends = { $label } extends straight from a stone that White touches: it gains liberties, and reaches further.
choice-head_of_two = { $label } bends round the head of two stones: they lose a liberty and their way forward.
choice-jumps_out = { $label } jumps toward the centre, away from White’s stones, and is hard to cut.
choice-holds_centre = { $label } stays high: it claims the land behind it, and reaches across the board.
choice-encloses = { $label } encloses the corner: two stones hold what one could not.
choice-approaches = { $label } approaches White’s lone stone before White can enclose the corner.
choice-answers_approach = { $label } answers on the other side, so that the corner stone is not attacked from both.
choice-makes_base = { $label } extends two spaces on the third line. That is a base, with room for eyes.
choice-three_three = { $label } takes the 3-3 point under White’s 4-4 stone, where there is room to live.
choice-pushes_in = { $label } pushes in from Black’s own wall: the stone is safe, and White’s land shrinks.
choice-takes_base = { $label } takes the side on which White’s lone stone would make its base.
choice-blocks_toward_friend = { $label } blocks so that the wall will face Black’s own stone along the side.
choice-keeps_away_from_wall = { $label } stays far from Black’s wall, which is strong enough alone.
choice-empty_triangle = { $label } makes an empty triangle: the stones crowd each other, and have few liberties for their number.
choice-too_low = { $label } is too near the edge for now, where a stone surrounds little.
choice-slow = { $label } only adds to a stone that White does not touch, which is slow.
choice-touches_weak_stone = { $label } touches a lone white stone, which grows stronger as it answers.
choice-near_wall = { $label } is so near Black’s own wall that it adds little.
choice-blocks_wrong_side = { $label } blocks so that the wall faces a side where Black has no stone to work with.
choice-too_deep = { $label } goes in deep among White’s stones, where it will be attacked.
choice-leaves_point = { $label } plays elsewhere, and White gets to the urgent place first.
choice-loses =
    { $count ->
        [one] That loses about { $count } point.
       *[other] That loses about { $count } points.
    }

real-title = Count a real board
real-help = Take in the whole board, from above or from your seat. A screenshot or a diagram from a book works too.
real-camera = Take a photo
real-choose = Choose a picture
real-drop = You can also drop it on this window, or paste it.
real-paint = Paint the stones by hand
real-private = The picture is read on this device, and is not kept.
real-board_label = The stones of the real board. The arrow keys choose a point, and Enter changes it.
real-point = Column { $column }, row { $row }: { $stone }
real-empty = empty
real-change = Change
real-turn = Turn
real-corners = Corners
real-again = Start again
real-stones = Stones: { $black } black, { $white } white.
real-part = The picture shows only a part of the board. The rest is left empty.
real-no_liberties = The stones in red rings have no liberties, so they or a neighbour must be wrong.
real-painting = Tap a point, or drag to paint a row of stones.
real-sure = Compare the dots with the stones. A tap changes a point.
real-unsure =
    { $count ->
        [one] Check the point in a blue ring. A tap changes it.
       *[other] Check the { $count } points in blue rings. A tap changes one.
    }
real-taken_by_black = Stones that Black has captured
real-taken_by_white = Stones that White has captured
real-count = Count
real-unfinished = Play on or study
real-play_black = Play on, with Black to move
real-play_white = Play on, with White to move
real-study_black = Study, with Black to move
real-study_white = Study, with White to move
real-corner = Corner { $number }. The arrow keys move it.
real-drag = Drag the four rings onto the corners of the grid, where its outer lines meet.
real-no_grid = Dipan found no grid in this picture. If there is one, drag the four rings onto its corners.
real-lines = Lines, if not the usual
real-read = Read the stones
real-land = Land on the photo

picture-unreadable = It cannot be read: { $cause }.
picture-not_a_picture = It is not a JPEG, PNG or WebP picture.
picture-heic = It is in the HEIC format, which Dipan cannot read here. Save it as a JPEG first.
picture-damaged = It is cut off or damaged.
picture-too_large = It is over the limit of { $megapixels } megapixels and { $mebibytes } MiB.

book-explore = Explore { $size }
book-explore_help = The usual moves of professionals
book-explore_small_help = The first moves of strong amateurs
book-area = Part of the board
book-to_play = { $color } to play.
book-last_move = Last move: { $name }.
book-ends = The opening book has no move for { $color } here.
book-elsewhere = In { $percent }% of the games { $color } plays elsewhere.
book-settled = The corner is settled: in { $percent }% of the games { $color } now plays elsewhere.
book-land = Land here on the map: Black { $black }, White { $white }.
book-punished = Kyu players make this mistake, which loses about { $points } points. { $color } answers at 1.
book-mistakes = Mistakes of kyu players
book-kyu_games =
    { $count ->
        [one] Seen in { $count } kyu game
       *[other] Seen in { $count } kyu games
    }
book-earlier = Before 2017: { $share }
book-loses = Loses about { $points } points
book-of_recent = These are shares of the { $games } games since 2017 with a move here, at once or later.
book-of_all = These are shares of the { $games } games with a move here, at once or later.
book-ignores_stones = Those games did not have the stones farther out.
book-keep = Keep as a drill
book-kept = Kept as a drill
book-search = Find in my games
book-play_elsewhere = Elsewhere

book_area-whole_board = Whole board
book_area-upper_right = Upper right
book_area-upper_left = Upper left
book_area-lower_left = Lower left
book_area-lower_right = Lower right

drill-title = Drills
drill-start = Start the drills
drill-kept = Kept by you
drill-name = { $name }.
drill-usual = Strong players choose it in { $percent }% of the games.
drill-seldom = It is in the opening book, though seldom played.
drill-unsound = It has been played, but it loses about { $points } points.
drill-kyu_mistake = Kyu players make this mistake, which loses about { $points } points. See how { $other } answers.
drill-unknown = Strong players hardly ever play that here.
drill-as_kept = That is the move which you kept.
drill-go_on = Go on.
drill-ends = The drill ends here.
drill-remote = That is a move farther out, which leaves this corner as it is.

pattern-title = Search by pattern
pattern-board_label = The pattern. The arrow keys move a cursor, and Enter uses the chosen tool.
pattern-mark = Mark
pattern-anywhere = Also shifted
pattern-reading = Reading your games…
pattern-stopped = Your games have not all been read yet.
pattern-no_games = You have no games to search yet. Play some, or import them under Games.
pattern-no_games_of_size = None of your games is on a { $size } board.
pattern-not_found =
    { $count ->
        [one] Your one game on this board never had this pattern.
       *[other] None of your { $count } games on this board had this pattern.
    }
pattern-found = Games with this pattern: { $count } of { $total }.
pattern-wins = Wins: Black { $black }, White { $white }.
pattern-next = Played next, in the colours shown
pattern-played_by = By Black { $black }, by White { $white }

move_name-three_three = 3-3 point
move_name-three_four = 3-4 point
move_name-three_five = 3-5 point
move_name-four_four = 4-4 point
move_name-four_five = 4-5 point
move_name-center_point = Centre point
move_name-knights_approach = Knight’s approach
move_name-high_approach = High approach
move_name-large_knights_approach = Large knight’s approach
move_name-two_space_high_approach = Two-space high approach
move_name-double_approach = Double approach
move_name-knights_enclosure = Knight’s enclosure
move_name-one_space_enclosure = One-space enclosure
move_name-large_knights_enclosure = Large knight’s enclosure
move_name-two_space_enclosure = Two-space enclosure
move_name-three_three_invasion = 3-3 invasion
move_name-one_space_pincer = One-space pincer
move_name-one_space_high_pincer = One-space high pincer
move_name-two_space_pincer = Two-space pincer
move_name-two_space_high_pincer = Two-space high pincer
move_name-three_space_pincer = Three-space pincer
move_name-three_space_high_pincer = Three-space high pincer
move_name-capture = Capture
move_name-atari = Atari
move_name-cut = Cut
move_name-connection = Connection
move_name-block = Block
move_name-hane = Hane (bend)
move_name-attachment = Attachment
move_name-diagonal_attachment = Kick
move_name-push = Push
move_name-stretch = Solid extension
move_name-descent = Descent
move_name-tigers_mouth = Tiger’s mouth
move_name-shoulder_hit = Shoulder hit
move_name-diagonal = Diagonal move
move_name-one_space_jump = One-space jump
move_name-two_space_jump = Two-space jump
move_name-knights_move = Knight’s move
move_name-large_knights_move = Large knight’s move
move_name-slide = Slide
move_name-two_space_extension = Two-space extension
move_name-three_space_extension = Three-space extension
move_name-inside_approach = Approach at 3-4

desk-title = Teacher’s desk
desk-help = Homework, pupils’ games and club ranks
desk-new_homework = New homework
desk-open_answers = Open answers…
desk-answered = { $answered } of { $given } have answered
desk-pupils = Pupils
desk-everyone = Everyone
desk-add_pupils = Add pupils
desk-names = Their names, one on each line
desk-rank = Club rank
desk-rank_help = Games between pupils move it up and down from here.
desk-last_active = Last active
desk-active_on = Last active { $day }
desk-never_active = Has not begun yet
desk-class_mistakes = The class’s mistakes
desk-class_mistakes_help = Homework from their reviewed games

homework-title = Homework
homework-name = Name
homework-due = Due
homework-due_on = Due { $day }
homework-add = Add
homework-add_items = Add lessons or problems
homework-rank = For the rank of
homework-count = How many
homework-give = Give homework
homework-give_more = Give to more pupils
homework-all_have_it = Every pupil has it already.
homework-export = Save as a file…
homework-print = Print a page for each pupil…
homework-csv = Export the table as CSV…
homework-put_away = Put away
homework-is_put_away = Put away
homework-removed =
    { $count ->
        [one] The answers of { $count } removed pupil are kept
       *[other] The answers of { $count } removed pupils are kept
    }
homework-hardest = What most got wrong
homework-got_wrong = { $wrong } of { $tried } got it wrong at first
homework-after_due = After it was due
homework-late = { $mark } (late)
homework-from_game = From a game
homework-drill = Opening drill
homework-answered = The answer given was { $answer }.
homework-right_is = Right is { $answer }.
homework-gave_up = The pupil asked for the solution.
homework-start = Start
homework-done = That was the last one of your homework.
homework-received = “{ $name }” is at the top of Learn.
homework-hand_in = Hand in…
homework-hand_in_help = This saves a small file with your name and your answers. Send it to your teacher.
homework-send_games = Games to send with it

mark-right_at_once = Right at once
mark-right_later = Right later
mark-missed = Missed
mark-open = Not done

inbox-title = What came in
inbox-new_answers = New answers: { $count }
inbox-nothing = Nothing new.
inbox-removed = This pupil is removed. Bring them back under Players to see their work.
inbox-unknown = “{ $file }” comes from a device that has not handed in here before. Dipan will remember your answer.

club-play = Two pupils play
club-type_result = Result from a real board
club-first = Pupil
club-second = Against
club-black = Takes Black
club-winner = Winner
club-help = The colours and the handicap are suggested by the club ranks, which the result moves.
club-start = Start
club-counted = The result is counted.

give-title = Give games to pupils
give-title_help = Your imported games that bear their names
give-one = Give to a pupil…
give-help = Each pupil gets a copy in their Games. A game between two pupils moves their club ranks.
give-nobody = Somebody else
give-none = No new game bears a pupil’s name. Import games in Games, or give one from its menu there.
give-done = Saved.

pin-title = Teacher’s PIN
pin-label = PIN
pin-new = 4 to 8 digits
pin-help = A PIN keeps children from opening the desk, or removing a player or a book, by accident. It is no security: anyone who can multiply, or open Dipan’s folder, can get past it.
pin-is_set = Set
pin-is_not_set = Not set
pin-lock = Lock the desk
pin-forgot = I forgot the PIN
pin-forgot_help = Work this out to remove the PIN. Nothing else is changed.
pin-remove = Remove the PIN
pin-removed = The PIN is removed.

present-title = Present
present-forward = Next
present-skip = Skip
present-reveal = Answer
present-pen = Pen
present-arrow = Arrow
present-sweep = Sweep
present-solution = Solution, move { $number } of { $total }.

homework_fault-unreadable = The file cannot be read.
homework_fault-foreign = It is not a homework file of Dipan’s.
homework_fault-damaged = The file is damaged or cut off.
homework_fault-too_new = It was made by a newer Dipan.
homework_fault-too_large = It is larger than Dipan can take.
homework_fault-is_answers = It holds a pupil’s answers. Open it at the teacher’s desk.
homework_fault-is_set = It is the homework itself. The pupil has to choose “Hand in” and send that file.
homework_fault-unknown_set = It answers homework that was not set on this device.

look-land = Land
look-land_help = Who owns what, and stones in danger
look-simple = Simple
look-simple_help = Only the land, for a beginner
look-teaching = Teaching
look-teaching_help = Also liberties, eyes and ladders
look-heat = Heat map
look-heat_help = How sure each point is
look-fair = Fair game
look-fair_help = No map and no lead until the count

glossary-title = Go’s words
glossary-liberty = Liberty
glossary-atari = Atari
glossary-eye = Eye
glossary-ko = Ko
glossary-cut = Cut
glossary-vital_point = Vital point
glossary-ladder = Ladder
glossary-race = Capturing race
glossary-ko_threat = Ko threat
glossary-base = Base
glossary-empty_triangle = Empty triangle
glossary-sente = Sente and gote
glossary-land = Land, or territory
glossary-dead = Dead stones
glossary-komi = Komi
glossary-handicap = Handicap
glossary-rank = Kyu and dan
glossary-seki = Seki
glossary-tesuji = Tesuji
glossary-joseki = Joseki

chapter-capturing = Capturing
chapter-territory = Territory, and ending a game
chapter-connecting = Connecting and cutting
chapter-life = Life and death
chapter-techniques = Capturing techniques
chapter-races = Capturing races and ko
chapter-shape = Shape
chapter-opening = The opening
chapter-invading = Invading and reducing
chapter-endgame = The endgame
chapter-corner_shapes = Standard corner shapes
chapter-tesuji = Tesuji
chapter-counting_races = Counting races
chapter-sente = Sente and gote
chapter-attack = Attack and defence
chapter-thickness = Thickness and direction
chapter-judging = Judging the score

lesson-liberties_title = Liberties
lesson-liberties_show = Stones go on the crossings. The empty points next to a stone, along the lines, are its liberties: four in the middle, three at the edge, two in the corner.
lesson-liberties_ask = You are Black. White’s stone has four liberties, and the diagonals do not count. Take one away.
lesson-capture_title = Capturing
lesson-capture_show = Black fills the last liberty of White’s stone. A stone with no liberty is captured, and comes off the board.
lesson-capture_ask = White’s stone has one liberty left. Fill it.
lesson-atari_title = Atari
lesson-atari_show = Stones that touch along a line are one group, and share their liberties. Black leaves this group just one. That is atari: a threat to capture.
lesson-atari_ask = The marked group has two liberties. Leave it only one.
lesson-escape_title = Escaping
lesson-escape_show = Black’s stone is in atari, so Black adds a stone to it. Together they have three liberties. Capturing an attacker can help too.
lesson-escape_ask = Your marked stone is in atari. Run out through its last liberty.
lesson-suicide_title = No suicide
lesson-suicide_show = Black may not play on the circle: the stone would have no liberty. But it may play inside the lower group, because that captures first.
lesson-suicide_ask = Try both upper corners. Only the move that captures is allowed.
lesson-ko_title = Ko
lesson-ko_show = Black takes one stone. Taking back at once could go on for ever, so White must play elsewhere first, and Black fills the hole. This is a ko.
lesson-ko_ask = Capture the marked stone, and watch what White does.
lesson-ko_next = Taking back at once could go on for ever, so White had to play elsewhere first. This is a ko. Now end it: make your new stone safe.
lesson-territory_title = Territory
lesson-territory_show = The aim is to own more of the board. Empty points that only your stones surround are your land. Black has the 14 circled points here.
lesson-territory_ask = Dipan paints Black’s land dark and White’s light. Your wall has a gap: close it.
lesson-border_title = Closing the border
lesson-border_show = The edge of the board is a wall for free, but your own wall must reach it. Black closes the last point.
lesson-border_ask = Follow your wall down to the edge, and close it without giving up land.
lesson-dead_stones_title = Dead stones
lesson-dead_stones_show = The marked stones are shut in enemy land, with no room to live. They are dead: at the end they come off, without being captured first.
lesson-dead_stones_ask = Look at what surrounds the marked stone. Is it alive or dead?
lesson-passing_title = Ending the game
lesson-passing_show = Every border is closed. A move in your own land gains nothing, and a stone in the other’s would die. So both sides pass, and the game ends.
lesson-passing_ask = Nothing is left to gain here. Press Pass.
lesson-counting_title = Who has won?
lesson-counting_show = Each side counts its stones and its land: here Black has 28 and White 21. In a real game White also gets komi, some points for moving second.
lesson-counting_ask = Both walls have seven stones, so compare the land. Who has more?
lesson-connect_title = Connecting
lesson-connect_show = One large group is much harder to capture than two small ones. Black joins its stones, and splits White’s at the same time.
lesson-connect_ask = White wants to push between your marked stones. Join them.
lesson-cut_title = Cutting
lesson-cut_show = Black takes the point where White would connect. Now White has two weak groups to look after.
lesson-cut_ask = White wants to join the marked stones. Get there first.
lesson-links_title = Safe links
lesson-links_show = The diagonal and the bamboo joint each have two ways to connect. When White takes one, Black takes the other.
lesson-links_ask = White has taken one way of your diagonal. Take the other in time.
lesson-cutting_stones_title = Cutting stones
lesson-cutting_stones_show = The marked stone keeps Black’s stones apart. Capturing it joins them all, so it is worth far more than one point.
lesson-cutting_stones_ask = Cut the marked stones off from their friends, and capture them.
lesson-two_eyes_title = Two eyes make life
lesson-two_eyes_show = An enclosed point is an eye. White may play in neither of these, since Black still has the other. A group with two eyes can never be captured.
lesson-two_eyes_ask = Your group has three points of room. Split them into two eyes.
lesson-false_eye_title = False eyes
lesson-false_eye_show = Black takes the diagonal of the eye on the right, and the stone beside it is in atari. White must fill that eye or lose the stone: it is false.
lesson-false_eye_ask = White seems to have two eyes. Make one false, from its diagonal.
lesson-vital_point_title = The vital point
lesson-vital_point_show = White would live by playing in the middle of its three points. Black gets there first, so White has only one eye, and is dead.
lesson-vital_point_ask = Where would White play to make two eyes? Play there yourself.
lesson-eye_space_title = Room for eyes
lesson-eye_space_show = Four points in a row live, and three do not. Black first narrows the room from outside with 1, and then strikes in its middle with 3.
lesson-eye_space_ask = Narrow White’s room first, and then take its vital point.
lesson-seki_title = Seki
lesson-seki_show = Black and the three white stones share the two circled liberties. Whoever fills one loses by it, so both sides leave them, and live. This is seki.
lesson-seki_ask = Your marked group and White’s beside it have no eyes, and share two liberties. Should you attack? If not, play elsewhere or pass.
lesson-edge_title = Driving to the edge
lesson-edge_show = A stone on the edge has fewer liberties. Black gives atari from the centre, so White can only run toward the edge, and is caught.
lesson-edge_ask = Give atari so that White has to run toward the edge.
lesson-double_atari_title = Double atari
lesson-double_atari_show = One move puts both marked stones in atari. White can save only one of them.
lesson-double_atari_ask = Find the liberty that both marked groups share, and then capture one.
lesson-ladder_title = Ladders
lesson-ladder_show = Black gives atari again and again, each time in front of the running stones. They never get more than two liberties, until they meet the edge.
lesson-ladder_ask = Give atari so that White, running, has only two liberties. Then do it again.
lesson-ladder_breaker_title = Ladder breakers
lesson-ladder_breaker_show = This ladder runs into a white stone, which gives White more liberties. Black is left with weak stones. Read a ladder to its end before you begin.
lesson-ladder_breaker_ask = White runs from atari. Follow the zigzag with your eyes: does the ladder catch it?
lesson-net_title = Nets
lesson-net_show = Black 1 does not touch the stone, but guards both its exits. Wherever White pushes, Black blocks with atari.
lesson-net_ask = Here a ladder would run into White’s other stone. Trap the marked stone without touching it.
lesson-snapback_title = Snapback
lesson-snapback_show = Black offers one stone. Taking it leaves White a single liberty, so Black takes back three stones. That is no ko, since it is more than one.
lesson-snapback_ask = Offer White one stone, so as to capture more.
lesson-throw_in_title = Throwing in
lesson-throw_in_show = Black gives a stone away on purpose. White can capture it, but the point where it stood is then only a false eye.
lesson-throw_in_ask = Give up one stone, to spoil White’s second eye.
lesson-shortage_title = Short of liberties
lesson-shortage_show = Black 1 gives atari. White connects, but the whole group is then in atari, and Black 3 takes it all.
lesson-shortage_ask = Give atari so that connecting does not help White.
lesson-race_title = Capturing races
lesson-race_show = Neither group can escape or make eyes, so each fills the other’s liberties. With equally many, whoever begins wins.
lesson-race_ask = Count the liberties of both groups. You move first: waste no move.
lesson-outside_first_title = Outside liberties first
lesson-outside_first_show = The circled liberty belongs to both groups, so filling it costs Black one too. Black fills White’s outside liberty first, and the shared one last.
lesson-outside_first_ask = Win the race. Leave the shared liberty until last.
lesson-ko_fight_title = Fighting a ko
lesson-ko_fight_show = Black takes the ko. White 2 is a ko threat: an atari that Black answers. Since the board has changed, White may now take back.
lesson-ko_fight_ask = You cannot win outright here, but a ko is better than nothing. Make the marked stones’ fate hang on one.
lesson-empty_triangle_title = The empty triangle
lesson-empty_triangle_show = Three stones in a row have eight liberties. Bent round the empty circle they have seven, and reach less far. That is the empty triangle.
lesson-empty_triangle_ask = One letter makes an empty triangle. Choose the one that reaches out.
lesson-head_of_two_title = The head of two stones
lesson-head_of_two_show = When two stones stand beside two, bend round their head. White loses a liberty and its way forward.
lesson-head_of_two_ask = Bend round the head of White’s two stones, before White does it to you.
lesson-jump_title = Jumping out
lesson-jump_show = A stone between enemies needs a way out. The one-point jump is twice as fast as a solid step, and still hard to cut.
lesson-jump_ask = One of your stones has White close by. Head for the open centre.
lesson-small_board_title = Opening on 9×9
lesson-small_board_show = On a small board, begin on the third line or further in. Such stones claim the land behind them, and help each other across the centre.
lesson-small_board_ask = Which move claims the most?
lesson-opening_title = Corners first
lesson-opening_show = Land is cheapest in a corner, where two edges do the surrounding for you. So corners come first, then the sides, and the centre last.
lesson-opening_ask = Take an empty corner, on the third or fourth line from both edges.
lesson-enclosure_title = Enclosing and approaching
lesson-enclosure_show = Black 1 and 3, a knight’s move apart, enclose a corner. Black 5 approaches White’s stone, so that White cannot do the same.
lesson-enclosure_ask = Find a corner that has only a single stone, and get there first.
lesson-base_title = Making a base
lesson-base_show = When White comes near with 2, Black extends two spaces along the third line with 3. That is room for two eyes: a base.
lesson-base_ask = White has come near your stone on the side. Give it a base.
lesson-corner_sequences_title = Corner sequences
lesson-corner_sequences_show = A joseki is a corner sequence that is fair to both. White approaches and slides in, Black backs off and guards the corner, and White makes a base.
lesson-corner_sequences_ask = White has approached your corner. Answer on its other side.
lesson-three_three_title = The 3-3 invasion
lesson-three_three_show = A stone on the 4-4 point does not own the corner yet. Black can live under it from the 3-3 point, while White gets a wall outside.
lesson-three_three_ask = Invade White’s corner, where there is still room to live.
lesson-reducing_title = Reducing
lesson-reducing_show = A lone stone deep in White’s land would die. Black pushes in from its own wall instead: that stone is safe, and White’s land shrinks.
lesson-reducing_ask = Make White’s land smaller, but stay connected to your own stones.
lesson-bigger_move_title = The bigger move
lesson-bigger_move_show = Two gaps are left. Black takes the one that leads into the middle of White’s land, and leaves the circled one at the edge, which is worth less.
lesson-bigger_move_ask = For each letter, picture Black there, and then White. Where is the difference bigger?
lesson-second_line_title = The second line
lesson-second_line_show = To find what a move is worth, picture the result if Black plays first, and then if White does. The difference is its value.
lesson-second_line_ask = Count both sides’ points here after Black’s move, and again after White’s. What is the difference?
lesson-edge_hane_title = The last points
lesson-edge_hane_show = Even the first line is worth points. Black bends under with 1 and connects with 3, and White has to give way and mend its wall.
lesson-edge_hane_ask = Even the first line is worth points. How many does the marked move make?
lesson-l_group_title = The L group
lesson-l_group_show = These four stones are the L group. It is dead even if White plays first, as here, so a group in the corner needs more room than this.
lesson-l_group_ask = This group has a little more room. Narrow it from outside first.
lesson-six_in_corner_title = Six points in the corner
lesson-six_in_corner_show = A rectangle of six points lives on the side. In the corner, with no outside liberty, it dies: after Black 1, White is too short of liberties to make two eyes.
lesson-six_in_corner_ask = The group has no outside liberty. Find the vital point.
lesson-sacrifice_title = Giving a stone away
lesson-sacrifice_show = A tesuji is the one clever move that a shape calls for. Many begin with a sacrifice: capturing the stone costs White liberties.
lesson-sacrifice_ask = Plain atari is not enough. Look for a stone to give away.
lesson-quiet_move_title = The quiet move
lesson-quiet_move_show = Filling a liberty often only pushes the stones out. Black 1 touches nothing, and takes away the way out first.
lesson-quiet_move_ask = Where do the marked stones want to go? Get there before you attack.
lesson-race_order_title = Which liberty first?
lesson-race_order_show = Count each side’s liberties, and ask which of White’s could be turned into more. Black fills that one first.
lesson-race_order_ask = You are just in time, if you begin with the right liberty.
lesson-race_gain_title = Gaining a liberty
lesson-race_gain_show = When you are behind in a race, filling liberties loses. Black 1 gains liberties first, and only then attacks.
lesson-race_gain_ask = Count first. If you are behind, look for a move that gives you more.
lesson-sente_title = Sente and gote
lesson-sente_show = A move is sente if it threatens so much that it must be answered, which leaves you free to move again. If you make the last move that matters, it is gote.
lesson-sente_ask = Read the exchange to its end. Who makes the last move that matters?
lesson-move_order_title = The biggest first
lesson-move_order_show = Each lettered move ends in gote, whoever takes it. Such moves are taken in turn, so find what each is worth and take the biggest.
lesson-move_order_ask = Work out each move’s two results, and put the moves in order.
lesson-play_out_title = A whole endgame
lesson-play_out_show = Black takes what it can in sente, and then the biggest gote. In a close game, the order decides who wins.
lesson-play_out_ask = Find all the open places first. Then play them in the best order.
lesson-attack_title = Attacking from a distance
lesson-attack_show = Touching a weak stone helps it to grow strong. Black keeps its distance and takes the base away, so White has to run while Black gains.
lesson-attack_ask = White has a lone stone on the side. Take the place where it would make its base.
lesson-urgent_title = Urgent before big
lesson-urgent_show = A stone without a base will be chased, and that usually costs more than a big point gains. Black settles it first.
lesson-urgent_ask = One letter is big, and one is urgent. Which of your stones is weak?
lesson-wall_title = Using thickness
lesson-wall_show = A strong wall is called thickness. It needs no help, and a stone beside it gains little. Black plays far from it.
lesson-wall_ask = You have a wall. Play where it does not reach already.
lesson-direction_title = The direction of play
lesson-direction_show = White has invaded at the 3-3 point. Black blocks so that the wall will face its own stone, and the two work together.
lesson-direction_ask = Either block builds a wall. Which side should it face?
lesson-count_region_title = Counting a region
lesson-count_region_show = Count a region in rectangles, or in pairs of points, and then add what is left over. Here only land is counted, and no prisoners.
lesson-count_region_ask = Count the region around the mark, and type your figure. A figure within a tenth of the true one is right.
lesson-count_lead_title = Counting the lead
lesson-count_lead_show = Count each region once and remember its number, then add up each side. When you lead, play safely; when you are behind, take risks.
lesson-count_lead_ask = Add up both sides’ regions, and give the difference.
