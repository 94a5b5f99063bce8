## The language itself.

# The settings show this name in every language.
language-name = 한국어
# A system whose language tag begins with one of these gets this file. The longer match wins.
language-system_tags = ko
# With `yes`, a count under Chinese rules is given in stones (子), each worth two points. Otherwise `no`.
language-counts_in_stones = no

## The app's name and welcome, and its main screens.

app-name = Dipan
app-intro = 상대보다 넓은 집을 지으면 이깁니다. 한 수 둘 때마다 어디가 누구의 집인지 바둑판에 보여 줍니다.
app-welcome = Dipan에 어서 오세요
app-too_old = 이 기기의 WebView가 오래되어 Dipan을 실행할 수 없습니다. 시스템을 업데이트하세요. Android에서는 앱 스토어에서 “Android System WebView”를 업데이트하세요. 대국 기록은 그대로 있습니다.

place-play = 대국
place-learn = 배우기
place-games = 기보
place-me = 내 정보
place-settings = 설정
place-back = 뒤로

## Colours, parts of the board and ranks. Other messages take these as variables.

color-black = 흑
color-white = 백

zone-upper_left = 좌상귀
zone-top = 상변
zone-upper_right = 우상귀
zone-left = 좌변
zone-center = 중앙
zone-right = 우변
zone-lower_left = 좌하귀
zone-bottom = 하변
zone-lower_right = 우하귀

rank-kyu = { $number }급
rank-dan = { $number }단
rank-short_kyu = { $number }급
rank-short_dan = { $number }단
rank-range = { $rank } ({ $weakest }~{ $strongest })

## The computer opponents, and what Owl says about its moves.

level-classic-easy = 클래식 쉬움
level-classic-medium = 클래식 보통
level-classic-hard = 클래식 어려움
level-max = 전력을 다하는 용
level-with_rank = { $level } · 약 { $rank }

character-chick = 병아리
character-rabbit = 토끼
character-frog = 개구리
character-mouse = 생쥐
character-otter = 수달
character-fox = 여우
character-crane = 두루미
character-panda = 판다
character-tiger = 호랑이
character-dragon = 용
character-owl = 부엉이

about-chick = 오늘 아침에 규칙을 배웠고, 단수를 자주 놓칩니다.
about-rabbit = 당신이 둔 곳이면 어디든 따라 뜁니다.
about-frog = 돌 따기를 좋아하지만 자기 돌은 자주 잊습니다.
about-mouse = 작은 집을 짓는데, 가끔 문을 열어 둡니다.
about-otter = 준비가 됐든 안 됐든 싸움을 즐깁니다.
about-fox = 맥을 몇 가지 알고, 끊을 곳을 잘 찾습니다.
about-crane = 판 전체를 살핀 뒤에 발을 내딛습니다.
about-panda = 차분하고 두터워서 좀처럼 밀리지 않습니다.
about-tiger = 약한 돌을 남기면 덮쳐 옵니다.
about-dragon = 유단자답게 판 전체를 보고, 좀처럼 실수하지 않습니다.
about-max = 깊이 수를 읽고, 봐주지 않습니다.
about-owl = 팽팽하게 두면서 수의 뜻을 알려 줍니다. 기력에는 반영되지 않습니다.

remark-is_it_safe = { $zone }에 둔 돌은 안전한가요?

## Setting up a game, and its clock.

home-here = 이 화면에서 친구와
home-nearby = 근처의 친구와
home-matched = 내 실력에 맞춘 상대
home-chosen = 직접 고른 상대
home-look = 결과 보기
home-teacher = 부엉이와 지도 대국

experience-new = 처음이에요
experience-new_help = 10분이면 배울 수 있어요
experience-little = 규칙은 알아요
experience-little_help = 쉬운 대국부터 시작해요
experience-ranked = 급수나 단이 있어요
experience-ranked_help = 실력이 비슷한 상대를 만나요

opponent-change = 상대 바꾸기

setup-board = 바둑판
setup-opponent = 상대
setup-friend = 친구
setup-same_screen = 2인 대국
setup-color = 내 돌
setup-more = 룰, 치수, 시간, 다른 크기
setup-columns = 가로 줄 수
setup-rows = 세로 줄 수
setup-rules = 룰
setup-handicap = 치수
setup-even = 호선
setup-no_komi = 정선
setup-stones = { $stones }점
setup-free_placement = 치석 자유 배치
setup-start = 시작
setup-demo = 예시 대국 보기
setup-matched = 실력 맞춤
setup-matched_help = 내 실력에 맞춰 상대가 바뀝니다.
setup-chosen = 레벨 선택
setup-level = 레벨
setup-rank_remark = 급수는 온라인 대국자들의 기보로 추정한 것입니다.
setup-without_transformer = 이 Dipan에는 KataGo 신경망이 들어 있지 않아, 표시된 단보다 약할 수 있습니다.
setup-experience = 바둑을 두어 본 적이 있나요?
setup-rank = 내 기력
setup-ask_experience = 다시 정하기
setup-fairer_stones = 실력 차가 큽니다. 추천: { $color }을 잡고 { $stones }점 접바둑.
setup-fairer_no_komi = 실력 차가 큽니다. 추천: { $color }을 잡고 정선.
setup-use_fairer = 그렇게 하기
setup-other_opponents = 다른 상대

terms-even = { $size } · { $rules } · 덤 { $komi }
terms-handicap = { $size } · { $rules } · 덤 { $komi } · { $stones }점 접바둑

rules-chinese = 중국 룰
rules-japanese = 일본 룰
rules-korean = 한국 룰
rules-aga = AGA(미·영·프) 룰
rules-new_zealand = 뉴질랜드 룰
rules-ing = 응씨 룰
rules-tromp_taylor = 트롬프-테일러 룰
rules-custom = 기보에 적힌 룰
rules-others = 다른 룰…
rules-keep = 사용

seat-network = 신경망
seat-engine = GTP 엔진

clock-title = 시간
clock-none = 없음
clock-absolute = 시간 소진
clock-fischer = 피셔
clock-byo_yomi = 초읽기
clock-canadian = 캐나다식
clock-main = 기본 시간(분)
clock-increment = 한 수마다 더할 초
clock-period = 초읽기(초)
clock-periods = 횟수
clock-moves = 한 구간의 수
clock-warning = { $seconds }초 남음
clock-absolute_help = 각자 이 시간 안에 한 판을 다 두어야 합니다.
clock-fischer_help = 한 수 둘 때마다 시간이 몇 초씩 늘어납니다.
clock-byo_yomi_help = 기본 시간을 다 쓰면 매 수를 초읽기 안에 두어야 합니다. 넘기면 횟수가 하나 줄어듭니다.
clock-canadian_help = 기본 시간을 다 쓰면 한 구간마다 정해진 수만큼 두어야 합니다.
clock-moves_left = 안에 { $count }수
clock-periods_left = { $count }회 남음

## How the game on the board stands.

player-you = 나
player-prisoners = 따낸 돌 { $stones }
player-unnamed = 사용자 1
player-passed = 한 수 쉼

status-label = 대국 상황
status-move = { $number }수
status-no_moves = 아직 둔 수 없음
status-to_move = { $color } 차례
status-your_turn = 내 차례
status-thinking = 생각 중…
status-placing = 남은 치석: { $stones }
status-paused = 일시 정지
status-counting = 계가 중
status-passed = { $color } 한 수 쉼
status-recorded = 기록: { $outcome }
status-record_end = 기보의 끝
status-studying = 기보 보는 중
status-capture_goal = { $stones }개 먼저 따내면 승

situation-lead = { $color } { $points }집 우세
situation-your_lead = 내가 { $points }집 우세
situation-even = 호각
situation-trend = { $color } 승률 { $percent }%
situation-no_land = 아직 집이 없습니다

breakdown-sure = 확정가
breakdown-loose = 세력권
breakdown-expected = 예상 이득
breakdown-captures = 사석(예상 포함)
breakdown-komi = 덤

change-gain = { $color }이 { $zone }에서 약 { $points }집을 얻었습니다.
change-spread = { $color }이 약 { $points }집을 얻었습니다.
change-none = 직전 수로 형세는 거의 바뀌지 않았습니다.

graph-label = 수마다의 형세 그래프

## The buttons and menus around the board.

controls-label = 대국 조작

action-pass = 한 수 쉼
action-pass_as = { $color } 한 수 쉼
action-undo = 무르기
action-redo = 되살리기
action-count = 형세 판단
action-resign = 기권
action-new = 새 대국
action-restart = 다시 시작
action-real_game = 진짜 대국 하기
action-again = 한 판 더
action-pause = 일시 정지
action-continue = 계속
action-ask_to_count = 계가 신청
action-agree_to_count = 동의
action-refuse_to_count = 계속 두기
action-accept_count = 확정
action-resume_play = 계속 두기
action-declare_no_result = 무효로 끝내기
action-open = 파일 열기
action-export = SGF 내보내기…
action-erase = 완전히 지우기
action-share = 공유…
action-reset_settings = 설정 초기화
action-more = 더 보기
action-study = 보기와 편집
action-return_to_game = 대국으로 돌아가기
action-play_from_here = 여기서부터 두기
action-hint = 힌트
action-review = 복기
action-take_back = 무르기
action-keep_move = 그대로 두기
action-agree = 동의
action-refuse = 거절
action-rematch = 재대국
action-leave_room = 방 나가기
action-use_suggested_marks = 제안대로 표시
action-insist_on_count = 이대로 계가
action-give_up_seat = 자리 포기
action-export_log = 로그 저장…
action-map = 세력도
action-record_menu = 이 기보
action-another_game = 다른 대국

view-reset = 확대 되돌리기
view-panel = 패널 보이기·숨기기
view-hide_panel = 패널 숨기기
view-show_panel = 패널 보이기

step-start = 처음
step-back = 이전
step-forward = 다음
step-end = 끝
step-next_comment = 다음 해설
step-main_line = 실전으로

entry-label = 좌표 입력
entry-describe = 세력 요약

## Questions to the user, and why a game is not rated.

prompt-paused = 대국이 일시 정지되었습니다.
prompt-counting = ×표는 달아날 수 없는 죽은 돌(사석)입니다. 틀렸으면 그 돌을 누르세요.
prompt-surveying = 사석을 찾는 중…
prompt-awaits_person = { $color }이 지금 대국을 끝내고 계가하자고 합니다.
prompt-awaits_computer = 컴퓨터가 판을 살펴보는 중…
prompt-refused = 아직 안 됩니다. 표시된 곳에서 승부가 바뀔 수 있습니다.
prompt-cycle = 같은 모양이 되풀이되었습니다.
prompt-next_level = 다음 상대: { $level }
prompt-void = 도움을 받았으므로 이 대국으로 레벨은 바뀌지 않습니다.
prompt-still_open = 아직 끝나지 않았습니다. { $zone }에 둘 곳이 남아 있습니다.
prompt-unsettled = 점이 찍힌 곳은 아직 정해지지 않았습니다. 계속 두거나 이대로 확정하세요.
prompt-objection = 그 수는 약 { $points }집 손해입니다.
prompt-disputed = 컴퓨터가 이 사석 표시에 동의하지 않습니다. 계속 두면 가릴 수 있습니다.
prompt-side_line = 변화도를 두고 있습니다. 원래 대국은 그대로입니다.

map-explained = 어두운 곳은 흑의 집, 밝은 곳은 백의 집입니다. 색이 뚜렷할수록 확실합니다. 끝날 때 집이 많은 쪽이 이깁니다.
map-understood = 알겠어요

void-undo = 무르기를 했으므로 이 대국으로 레벨은 바뀌지 않습니다.
void-advice = 조언을 받았으므로 이 대국으로 레벨은 바뀌지 않습니다.
void-variation = 변화도를 놓아 보았으므로 이 대국으로 레벨은 바뀌지 않습니다.
void-edit = 대국을 편집했으므로 레벨은 바뀌지 않습니다.
void-seats = 대국자가 바뀌었으므로 이 대국으로 레벨은 바뀌지 않습니다.
void-marks = 컴퓨터가 사석에 동의하지 않았으므로 이 대국으로 레벨은 바뀌지 않습니다.
void-counted_before = 이미 반영된 대국이므로 레벨은 다시 바뀌지 않습니다.
void-no_moves = 한 수도 두지 않았으므로 이 대국으로 레벨은 바뀌지 않습니다.

confirm-resign = { $color }이 기권할까요?
confirm-restart = 같은 조건으로 새 대국을 시작할까요? 이 대국은 저장됩니다.
confirm-reset_settings = 모든 설정을 기본값으로 되돌릴까요? 기보는 그대로 남습니다.
confirm-delete_moves = 이 수와 그 뒤의 수를 모두 대국에서 삭제할까요?
confirm-give_up_seat = 자리를 포기할까요? 이 대국은 방에서 더는 이어 둘 수 없습니다. “기보”에는 남습니다.
confirm-reset_level = 모든 판 크기의 레벨을 지우고 새로 시작할까요?
confirm-remove_player = { $name } 님을 삭제할까요? 기력, 진도, 기보는 따로 보관되어 되살릴 수 있습니다.
confirm-undo_restore = 마지막 복원으로 들어온 내용을 뺄까요? 그 뒤에 두거나 바꾼 것은 남습니다.
confirm-erase_mistake = 이 실수를 완전히 지울까요? 다시 묻지 않으며 기보는 바뀌지 않습니다.
confirm-erase_trash = 삭제한 대국을 모두 완전히 지울까요? 되돌릴 수 없습니다.
confirm-erase_player = { $name } 님과 기력, 진도, 기보를 완전히 지울까요? 되돌릴 수 없습니다.
confirm-remove_book = “{ $name }”을(를) 뺄까요? 파일은 데이터 폴더에 남습니다.
confirm-type_name = 계속하려면 입력하세요: “{ $name }”
confirm-put_away_homework = “{ $name }” 숙제를 치울까요? 답은 보관되며, 파일을 다시 열면 돌아옵니다.

dialog-cancel = 취소
dialog-close = 닫기
dialog-open_title = 기보 열기
dialog-export_title = 내보내기
dialog-network_title = 신경망 선택
dialog-katago_title = KataGo 프로그램 선택
dialog-save = 저장

## The count and the result.

outcome-points = { $color }의 { $points }집승
outcome-resignation = { $color }의 불계승
outcome-time = { $color }의 시간승
outcome-forfeit = { $color }의 반칙승
outcome-unknown = { $color }의 승리
outcome-draw = 무승부
outcome-no_result = 무효 대국
outcome-stones = { $color }의 { $stones }자 승

won-points = { $points }집 이겼어요!
won-stones = { $stones }자 이겼어요!
won-resignation = 불계로 이겼어요!
won-time = 상대의 시간 초과로 이겼어요!
won-forfeit = 상대의 반칙으로 이겼어요!
won-unknown = 이겼어요!

result-review = 승부처 보기
result-same = 기력은 그대로 약 { $rank }입니다.
result-up = 기력이 올랐어요! 이제 약 { $rank }입니다!
result-down = 지금 기력은 약 { $rank }입니다.
result-provisional = 기력은 아직 잠정입니다. 몇 판 더 두면 알 수 있습니다.

count-title = 계가
count-settled = 확정
count-expected = 예상
count-stones = 산 돌
count-territory = 집
count-prisoners = 따낸 돌
count-dead = 사석
count-komi = 덤
count-handicap = 치석
count-total = 합계
count-estimate = 형세
count-open = 미정인 곳(표시): { $points }
count-squares = 네모는 확정된 돌과 집입니다. 미정인 곳: { $points }
count-withheld = 공정 대국에서는 종국 전까지 계가를 보여 주지 않습니다.
count-in_stones = 흑 { $black }자, 덤 { $komi }자: { $result }
count-black_wins_stones = 흑 { $stones }자 승
count-white_wins_stones = 백 { $stones }자 승
count-line = { $term }: 흑 { $black }, 백 { $white }
count-hide = 계가 숨기기
count-explain = 설명
count-explain_next = 다음
count-tap = 숫자를 누르면 어디를 센 것인지 판에 보여 줍니다.

explain-stones = 판 위에 살아 있는 돌은 하나에 1집입니다.
explain-territory = 둘러싼 곳은 하나에 1집입니다. 사석이 놓인 자리도 셉니다.
explain-prisoners = 대국 중에 따낸 돌은 하나에 1집입니다.
explain-dead = 사석은 끝날 때 들어내어 따낸 돌과 똑같이 셉니다.
explain-komi = 덤은 나중에 두는 백이 받는 집입니다.
explain-handicap = 흑의 치석도 점수가 되므로, 백은 룰에 따라 그만큼 돌려받습니다.
explain-total = 각자 자기 줄을 더합니다. 합계가 큰 쪽이 그 차이만큼 이깁니다.
explain-settled = 이곳은 이제 주인이 바뀌지 않습니다.
explain-expected = 남은 곳에서 각자 얻을 것 같은 집입니다. 아직 바뀔 수 있습니다.
explain-estimate = 예상대로 진행되면 대략 이렇게 끝납니다.

## Tooltips on the board, illegal moves, screen readers and keyboard shortcuts.

board-label = 바둑판. Enter로 커서를 띄우고 화살표 키로 옮긴 뒤 Enter로 착수합니다.

hover-owner = { $color }의 집({ $points }집)
hover-contested = 다투는 곳
hover-leaning = 다투는 곳(지금은 { $color } { $points }집)
hover-neutral = 공배
hover-gap = 거리 차 { $gap }
hover-alive = 삶
hover-in_danger = 위험
hover-dead = 사석

illegal-off_board = 바둑판 밖입니다
illegal-occupied = 이미 돌이 있습니다
illegal-suicide = 착수 금지: 활로가 없습니다
illegal-ko = 패: 다른 곳에 둔 뒤에 되따낼 수 있습니다
illegal-repetition = 앞에 나온 모양이 되풀이됩니다

speech-black_stone = 흑돌
speech-white_stone = 백돌
speech-empty = 빈 곳
speech-liberties = 활로 { $number }
speech-atari = { $point }의 { $color }이 단수
speech-dead = 사석: { $points }
speech-holds = { $color }의 영역: { $zones }.
speech-open = 아직 주인이 없는 곳: { $zones }.
speech-captured = 돌 { $stones }개 따냄
speech-estimate = 형세: { $lead }

keys-title = 단축키
keys-pause = 일시 정지, 계속
keys-opponent = 2인 대국과 컴퓨터 전환
keys-cursor = 커서 옮기기
keys-play = 커서 띄우기, 그 자리에 착수
keys-close = 대화 상자 닫기, 뒤로 가기
keys-study = 기보 보기, 대국으로 돌아가기
keys-paste = 기보 붙여넣기
keys-everywhere = 모든 화면에서
keys-at_the_board = 바둑판에서
keys-previous_mistake = 이전 실수
keys-next_mistake = 다음 실수

## Hints during a game.

hints-help = 숫자는 최선의 수에 비한 손해입니다. 고르면 이어지는 수가 보입니다.
hints-hide = 힌트 숨기기
hints-area = { $zone }의 테두리 안을 살펴보세요.
hints-pass = 더 둘 곳이 없습니다. 한 수 쉬어도 됩니다.
hints-why = 왜 거기죠?
hints-move = 수 보기
hints-no_reason = 간단한 이유는 없지만, 수읽기 결과로는 그 수가 가장 좋습니다.

## Whether a group is alive and why, and what the solver finds in an exercise.

group-ask = 살아 있나요?
group-try_to_kill = 잡아 보기
group-try_to_save = 살려 보기
group-leave = 대국
group-unknown = Dipan도 확실히 알 수 없습니다. 변화가 너무 많아 다 읽을 수 없습니다.
group-count_differs = 다만 계가는 직접 한 표시를 따릅니다.
proved-alive = 표시된 돌은 살아 있습니다.
proved-dead = 표시된 돌은 죽어 있습니다.
proved-unsettled = 먼저 두는 쪽이 이깁니다.
proved-ko = 사활이 패에 달려 있습니다.
proved-seki = 표시된 돌은 빅으로 살아 있습니다.
likely-alive = 표시된 돌은 아마 살아 있습니다.
likely-dead = 표시된 돌은 아마 죽어 있습니다.
likely-unsettled = 아마 먼저 두는 쪽이 이깁니다.
likely-ko = 사활이 아마 패에 달려 있습니다.
likely-seki = 표시된 돌은 아마 빅으로 살아 있습니다.
reason-two_eyes = 두 집이 나 있습니다.
reason-room_for_eyes = 어떻게 공격받아도 두 집을 낼 수 있습니다.
reason-not_shut_in = 갇혀 있지 않아서 집을 내거나 달아날 수 있습니다.
reason-linked = 네모로 표시된 산 돌과 연결되어 있어 끊을 수 없습니다.
reason-cutting_point = 네모로 표시된 산 돌과 연결하느냐 끊기느냐에 달려 있습니다.
reason-cannot_be_captured = Dipan이 읽기로는 어떤 공격에도 받는 수가 있습니다.
reason-no_kill_found = 잡는 수를 찾지 못했습니다.
reason-shared_liberties = 공배를 메워도 어느 쪽도 상대를 잡을 수 없습니다.
reason-race = 네모로 표시된 돌과 수상전입니다. 활로는 { $count } 대 { $other }입니다.
reason-caught = 활로가 { $count }개뿐이고 달아날 수 없습니다.
reason-in_atari = 단수입니다. 활로가 하나 남았습니다.
reason-false_eye = ×표의 집은 옥집이고, 온전한 두 집을 낼 수 없습니다.
reason-one_eye = 한 집뿐이고 두 번째 집을 낼 수 없습니다.
reason-half_eye = 한 집은 났지만 두 번째는 아직 온전한 집이 아닙니다.
reason-big_eye = 큰 궁도에 급소가 있습니다.
reason-no_room_for_eyes = 갇혀 있고 두 집을 낼 수 없습니다.
reason-outnumbered = 주변 돌이 너무 강해서 두 집을 낼 수 없습니다.
first_at-lives = { $color }이 { $point }에 두면 삽니다.
first_at-seki = { $color }이 { $point }에 두면 빅이 됩니다.
first_at-ko = { $color }이 { $point }에 두면 패가 납니다.
first_at-dies = { $color }이 { $point }에 두면 죽습니다.
first-lives = { $color }이 먼저 두면 삽니다.
first-seki = { $color }이 먼저 두면 빅이 됩니다.
first-ko = { $color }이 먼저 두면 패가 납니다.
first-dies = { $color }이 먼저 두면 죽습니다.
fate-lives = 최선으로 두면 표시된 돌은 살거나 달아납니다.
fate-seki = 최선으로 두면 표시된 돌은 빅으로 삽니다.
fate-ko = 최선으로 두면 표시된 돌은 패가 납니다.
fate-dies = 최선으로 두어도 표시된 돌은 죽습니다.
fate-unknown = 결과는 아직 Dipan도 알 수 없습니다. 계속 두세요.
fate-not_proved = 다만 끝까지 읽은 것은 아닙니다.
practice-beside_file = 파일에 없는 수순이라 Dipan이 직접 읽었습니다.
practice-unjudged = 이 문제집에는 해답이 없고 Dipan도 이 수를 다 읽지 못했습니다. 정답으로도 오답으로도 치지 않습니다.

## Browsing and editing a game record.

tab-record = 기보
tab-review = 복기
tab-edit = 편집
tab-analyse = 분석
tab-openings = 정석

go-start = 처음으로
go-back = 한 수 뒤로
go-forward = 한 수 앞으로
go-end = 끝으로
go-autoplay = 자동 재생
go-move = 수순
go-previous_variation = 이전 변화
go-next_variation = 다음 변화
go-next_comment = 다음 해설
go-main_line = 변화도에서 실전으로 돌아가기

reading-offer = 이 기보에는 해설이 { $count }개 있습니다.
reading-begin = 처음부터 읽기
reading-game = 실전
reading-value = { $color } { $points }집 우세
reading-agreed = 대국자들이 표시한 대로 계가: { $outcome }

annotation-good_move = 좋은 수
annotation-very_good_move = 묘수
annotation-bad_move = 악수
annotation-very_bad_move = 대악수
annotation-doubtful_move = 의문수
annotation-interesting_move = 흥미로운 수
annotation-good_for_black = 흑이 좋음
annotation-very_good_for_black = 흑이 크게 좋음
annotation-good_for_white = 백이 좋음
annotation-very_good_for_white = 백이 크게 좋음
annotation-even = 호각
annotation-unclear = 형세 불명
annotation-hotspot = 승부처

guess-start = 다음 수 맞히기
guess-where = { $color }은 어디에 두었을까요?
guess-score = { $asked }수 중 { $right }수를 한 번에 맞혔습니다.
guess-near = 가깝지만 거기가 아닙니다
guess-far = 다른 곳을 보세요
guess-nothing = 다음에 놓인 돌이 없습니다.

study-tree = 변화 트리
study-comment = 해설
study-tools = 도구
study-to_move = 둘 차례
study-undo = 편집 취소
study-redo = 다시 편집
study-promote = 본 수순으로
study-delete = 여기부터 삭제
study-tabs = 보기

record-encoding = 문자 인코딩

tool_name-play = 착수
tool_name-black = 흑돌
tool_name-white = 백돌
tool_name-erase = 지우기
tool_name-correct = 고치기
tool_name-circle = 동그라미
tool_name-square = 네모
tool_name-triangle = 세모
tool_name-cross = 가위표
tool_name-label = 글자

tool-play = 번갈아 두기
tool-black = 흑돌 놓기
tool-white = 백돌 놓기
tool-erase = 표시나 돌 지우기
tool-correct = 잘못 놓인 돌 고치기
tool-correct_to = 옳은 자리를 고르세요. 그 뒤의 수순은 그대로 남습니다.
tool-circle = 동그라미
tool-square = 네모
tool-triangle = 세모
tool-cross = 가위표
tool-label = 글자

## Recording a game that is played on a real board.

recording-start = 실제 대국 기록하기
recording-resume = 이어서 기록하거나 고치기
recording-later = 이름과 룰은 나중에 적어도 됩니다.
recording-help = 돌이 놓일 때마다 그 자리를 누르세요. 지금까지 { $number }수.
recording-take_back = 무르기
recording-correct = 수 고치기
recording-finish = 완료
recording-insert = 뒤에 끼워 넣기
recording-insert_help = { $number }수 다음에 빠진 수를 누르세요. 돌을 누르면 그 수로 갑니다.
recording-move = 옮기기
recording-move_help = { $number }수의 바른 자리를 누르세요. 돌을 누르면 그 수로 갑니다.
recording-remove = 지우기
recording-go_on = 계속 기록
recording-illegal_move = { $number }수가 맞지 않게 되었습니다. { $reason }.
recording-terms = 룰, 접바둑, 다른 크기

## Reviews and analysis.

review-running = 복기하는 중…
review-choose = 목록에서 수를 고르면 손해인 이유를 볼 수 있습니다.
review-none = 뚜렷한 실수는 없습니다.
review-loss = { $color }의 { $number }수째는 약 { $points }집 손해였습니다.
review-try_again = 다시 두기
review-keep = 문제로 저장
review-export = 복기 내보내기…
review-offer = 복기는 손해가 컸던 수를 찾아 더 좋은 수를 알려 줍니다.
review-impossible = 여기에는 복기할 내용이 없습니다.
review-you_played_like = 이번 판은 { $range } 정도로 두었습니다.
review-played_like = { $name }: { $range } 정도로 두었습니다.
review-by_own_network = 내장된 작은 신경망의 판단입니다. 5급보다 강한 사람의 실수는 많이 놓칩니다.
review-by_katago = KataGo 신경망의 판단입니다.
review-points = −{ $points }집
review-show_why = 이유 보기
review-learn = 이 수에서 배우기
review-lesson = 강의: { $title }
review-play_on = 이 수 직전부터 이어 두기
review-return = 복기로 돌아가기
review-good = { $color }의 { $number }수째는 좋은 수였습니다.
review-harmless = { $color }의 { $number }수째는 이득이 없었지만 손해도 적었습니다.
review-look_back = 두기 전의 장면을 보세요.
review-whose = 어느 쪽의 바둑을 복기할까요?
review-other_side = { $color } 쪽을 복기하기
review-lessons = 이 바둑의 교훈
review-turned_here = 여기서 승부가 갈림
review-well_played = 좋은 수
review-practise = 다음 연습: { $title }
review-story = 대국의 흐름
review-problems = 문제: { $title }

line-played = 이 수
line-without = 두지 않으면
line-played_told = 이 수 뒤에 예상되는 진행입니다.
line-without_told = 이 수를 두지 않았을 때 예상되는 진행입니다.
line-previous = 이전 수
line-next = 다음 수
line-better = 더 좋은 진행
line-better_told = 더 좋은 수를 두었을 때의 진행입니다.

batch-start = 목록의 대국 모두 복기
batch-running = { $total }국 중 { $number }국째 복기 중
batch-done = { $count }국 복기 완료
batch-skipped = { $count }국 제외: 진행 중, 판이 너무 큼 또는 이미 복기함
batch-stop = 중지

analysis-thinking = { $analyst } 분석 중: { $visits }회.
analysis-complete = { $analyst } 분석 완료: { $visits }회.
analysis-visits = { $count }회
analysis-impossible = 19줄 이하의 바둑 대국만 분석할 수 있습니다.
analysis-review = 실수 찾기
analysis-mean_loss = 한 수당 손해

analyst-built_in = 내장 신경망
analyst-transformer = KataGo 신경망
analyst-network = 신경망 { $name }
analyst-engine = 엔진 { $name }

phase-opening = 포석
phase-middle = 중반
phase-endgame = 끝내기

## How a reviewed game went. `$own` is the side that the sentence is about, and `$other` its opponent.

story-close = 마지막 수까지도 미세한 형세였습니다.
story-led = { $number }수부터 끝까지 { $own }이 앞섰습니다.
story-turned = { $other }이 최대 { $points }집 앞섰지만 { $number }수부터는 { $own }이 앞섰습니다.
story-slide = { $number }수부터 { $last }수까지 { $own }은 조금씩 { $points }집을 잃었습니다.
story-good_move = { $own }의 { $number }수째는 좋은 수로, 두기 쉬운 { $usual }보다 { $points }집 이득이었습니다.
story-left_book = { $own }의 { $number }수는 흔한 진행에서 벗어나 약 { $points }집 손해였습니다. 고수가 가장 많이 두는 곳은 { $usual }입니다.

## The title of each kind of mistake.

mistake-pass_too_soon = 너무 이른 한 수 쉼
mistake-ladder_misread = 축 착각
mistake-self_atari = 자충수
mistake-atari_ignored = 단수당한 돌을 방치
mistake-capture_missed = 잡을 기회를 놓침
mistake-cut_overlooked = 단점을 못 봄
mistake-group_left_to_die = 돌을 죽게 둠
mistake-kill_missed = 죽일 기회를 놓침
mistake-cut_missed = 끊을 기회를 놓침
mistake-dead_group_fed = 죽은 돌에 보태 줌
mistake-needless_capture = 이미 죽은 돌에 가일수
mistake-inside_own_land = 제 집을 메움
mistake-first_line_early = 너무 이른 1선
mistake-empty_atari = 얻는 것 없는 단수
mistake-weak_group_left = 약한 돌을 방치
mistake-attack_missed = 공격 기회를 놓침
mistake-border_left_open = 열어 둔 경계
mistake-small_move = 너무 일찍 둔 작은 수
mistake-wrong_atari = 방향이 틀린 단수
mistake-capture_overlooked = 잡히는 돌을 못 봄
mistake-race_lost = 수상전 실패
mistake-ko_misplayed = 패싸움 실수
mistake-failed_attack = 성립하지 않는 수
mistake-needless_defence = 불필요한 보강
mistake-bad_shape = 나쁜 모양
mistake-sente_missed = 선수를 놓침
mistake-reduction_missed = 삭감을 놓침
mistake-big_point_missed = 큰 곳을 놓침
mistake-unexplained = 간단한 이유 없음

say-in_atari = { $zone }의 표시된 { $own } { $count }점이 단수에 몰려 있습니다.
say-short_of_liberties = { $zone }의 표시된 { $own } { $count }점은 활로가 { $figure }개뿐입니다.
say-in_danger = { $zone }의 표시된 { $own } { $count }점은 잡힐 위험이 있습니다.
say-race = { $zone }의 표시된 { $own }돌은 네모로 표시된 { $other }돌과 수상전 중입니다.
say-race_liberties = 활로는 { $own }이 { $count }개, { $other }이 { $figure }개입니다.
say-one_eye = { $zone }의 표시된 { $own }돌은 아직 눈이 하나뿐이어서 사활이 걸려 있습니다.
say-needs_eyes = { $zone }의 표시된 { $own }돌은 아직 두 눈이 없어서 사활이 걸려 있습니다.
say-weak = { $zone }의 표시된 { $own } { $count }점은 약해서 공격받기 쉽습니다.
say-weak_group = { $zone }의 표시된 { $own }돌은 아직 두 눈이 없는 약한 돌입니다.
say-unconnected = { $zone }의 표시된 { $own } { $count }점은 네모로 표시된 돌과 아직 연결되지 않았습니다.
say-cutting_stones = 이 돌은 { $other }을 끊고 있는 요석입니다.
say-cutting_point = { $zone }의 { $own }돌에 끊기는 약점이 있습니다.
say-gap = { $zone }의 { $own }돌 사이에 틈이 있습니다.
say-ko = { $zone }에 패가 있습니다.
say-open_border = { $zone }의 { $own }집은 아직 경계가 열려 있습니다.
say-empty_corner = { $zone } 쪽은 아직 빈 귀입니다. 귀는 집을 짓기 가장 쉬운 곳입니다.
say-open_area = { $zone }에는 아직 서로 탐내는 넓은 곳이 남아 있습니다.
say-biggest_move = 판에서 가장 큰 곳은 { $zone }에 있습니다.
say-only_neutral_points = 공배만 남았습니다. 이 규칙에서는 공배도 하나하나 점수가 됩니다.
say-passes_too_soon = 한 수 쉬기에는 아직 이릅니다.
say-runs_into_ladder = 단수에서 달아나 보아도 그 돌은 축으로 잡힙니다.
say-self_atari = 이 수로 { $own } { $count }점이 스스로 단수에 몰립니다.
say-atari_from_wrong_side = 단수의 방향이 틀려서 { $other }에게 { $point } 자리를 허용합니다.
say-atari_answered = 이 수는 단수이지만 { $other }은 { $point }에 받으면 그만입니다.
say-atari_answered_by_capture = 이 수는 단수이지만 { $other }은 { $point }에서 돌을 따내며 벗어납니다.
say-atari_strengthens = 이 단수는 { $other }을 도와줄 뿐입니다. 상대가 { $point }에 두면 그 돌의 활로는 { $figure }개가 됩니다.
say-fills_own_liberty = 이 수는 { $own } 자신의 활로를 메웁니다.
say-leaves_cut = 이 수는 약점을 남겨 { $other }이 { $point }에서 끊습니다.
say-defence_falls_short = 표시된 돌을 돕는 올바른 방법이 아닙니다.
say-attack_falls_short = 표시된 돌을 공격하는 올바른 방법이 아닙니다.
say-leaves_in_atari = 이 수로는 표시된 돌이 여전히 단수입니다.
say-misses_capture = 이 수는 표시된 돌을 따낼 기회를 놓칩니다.
say-does_not_kill = 이 수로는 잡을 수 없습니다. 옆의 { $other }돌은 아마 살아 있습니다.
say-attack_fails = 이 공격은 아마 성립하지 않습니다. 옆의 { $other }돌은 살고, 방금 둔 돌이 잡힙니다.
say-stone_is_lost = 이 수는 성립하지 않습니다. 방금 둔 돌은 아마 잡히게 됩니다.
say-small_capture = 이 수는 { $count }점을 따내지만, 더 큰 곳이 있습니다.
say-small_rescue = 이 수는 { $count }점을 단수에서 구하지만, 더 큰 곳이 있습니다.
say-feeds_dead_stones = 이 수는 아마 이미 살릴 수 없는 { $own }돌에 돌을 보탭니다.
say-chases_dead_stones = 이 수는 아마 이미 죽은 { $other }돌에 한 수를 들입니다.
say-needless_answer = { $other }의 직전 수는 아마 받을 필요가 없어서, 받으면 선수를 빼앗깁니다.
say-needless_defence = 이 수는 아마 아직 지키지 않아도 되는 곳을 지킵니다.
say-slow = 이 수는 완착입니다. 옆의 돌은 이 수가 없어도 아마 충분히 강합니다.
say-inside_own_land = 이 수는 아마 이미 { $own }집인 곳에 둔 것입니다.
say-neutral_point = 이 수는 공배라서 집이 되지 않습니다.
say-empty_triangle = 이 수는 빈삼각이라 모양이 나쁩니다.
say-too_low = 이렇게 일찍 1선에 두면 집이 거의 생기지 않습니다.
say-gote = 이 수는 후수여서 { $other }이 받을 필요가 없습니다.
say-leaves_key_point = 이 수는 요처를 { $other }에게 내줍니다.
say-leaves_alone = 이 수는 표시된 돌을 돌보지 않습니다.
say-lets_off = 이 수는 표시된 돌을 놓아줍니다.
say-elsewhere = 이 수는 다른 곳에 둔 것입니다.
say-wrong_point = 방향은 맞지만 가장 좋은 자리는 아닙니다.
say-captures = { $own }이 { $point }에 두면 { $count }점을 따냅니다.
say-atari = { $own }이 { $point }에 두면 { $count }점이 단수가 됩니다.
say-also_atari = { $point } 자리는 동시에 { $count }점을 단수로 몹니다.
say-ladder = { $own }이 { $point }에 두면 축이 시작됩니다.
say-sacrifices = { $own }의 { $point } 자리는 사석으로, { $other } { $count }점의 활로를 줄입니다.
say-bends = { $own }이 { $point }에 두면 { $other } { $count }점을 젖혀서 막습니다.
say-takes_liberty = { $own }이 { $point }에 두면 { $other }의 활로가 하나 줄어듭니다.
say-presses = { $own }이 { $point }에 두면 { $other } { $count }점의 활로가 두 개만 남습니다.
say-separates = { $own }이 { $point }에 두면 { $other }돌 사이를 가릅니다.
say-surrounds = { $own }이 { $point }에 두면 표시된 돌을 에워쌉니다.
say-vital_point = { $own }이 { $point }에 두면 눈 모양의 급소를 차지합니다.
say-narrows_eye_space = { $own }이 { $point }에 두면 눈을 낼 공간을 좁힙니다.
say-cuts = { $own }이 { $point }에 두면 { $other }돌을 끊습니다.
say-takes_base = { $own }이 { $point }에 두면 { $other }의 근거를 빼앗습니다.
say-blocks_way_out = { $own }이 { $point }에 두면 { $other }이 중앙으로 나가는 길을 막습니다.
say-attacks = { $own }이 { $point }에 두면 표시된 돌을 공격합니다.
say-takes_ko = { $own }이 { $point }에 두어 패를 따냅니다.
say-ends_ko = { $own }이 { $point }에 두어 패를 해소합니다.
say-ko_threat = { $own }의 { $point } 자리는 팻감입니다. 상대가 받으면 { $own }은 패를 되따낼 수 있습니다.
say-escapes = { $own }이 { $point }에 두면 { $count }점이 단수에서 벗어납니다.
say-gains_liberties = { $own }이 { $point }에 두면 표시된 돌의 활로가 { $figure }개로 늘어납니다.
say-connects = { $own }이 { $point }에 이으면 { $other }은 그곳을 끊을 수 없습니다.
say-links =
    { $certainty ->
        [proved] { $own }이 { $point }에 두면 양쪽이 연결됩니다.
       *[likely] { $own }이 { $point }에 두면 양쪽이 아마 연결됩니다.
    }
say-guards_cut =
    { $certainty ->
        [proved] { $own }이 { $point }에 두면 그곳은 끊을 수 없게 됩니다.
       *[likely] { $own }이 { $point }에 두면 그곳은 아마 끊을 수 없게 됩니다.
    }
say-helps_to_link = { $own }이 { $point }에 두면 { $own }돌이 연결되기 쉬워집니다.
say-makes_eye = { $own }이 { $point }에 두면 눈 하나를 확보합니다.
say-widens_eye_space = { $own }이 { $point }에 두면 눈을 낼 공간을 넓힙니다.
say-makes_base = { $own }이 { $point }에 두면 변에 근거를 마련합니다.
say-runs_out = { $own }이 { $point }에 두면 중앙으로 머리를 내밉니다.
say-defends = { $own }이 { $point }에 두면 표시된 돌을 보강합니다.
say-key_point = { $own }이 { $point }에 두면 쌍방의 요처를 차지합니다.
say-blocks = { $own }이 { $point }에 두면 { $other }이 밀고 나오는 것을 막습니다.
say-guards_land = { $own }이 { $point }에 두면 { $other }이 들어오지 못합니다.
say-breaks_in = { $own }이 { $point }에 두면 { $other }집으로 파고듭니다.
say-takes_corner = { $own }이 { $point }에 두면 그 귀를 차지합니다.
say-takes_area = { $own }이 { $point }에 두면 그 방면을 선점합니다.
say-plays_there_first = { $own }이 먼저 { $point }에 둡니다.
say-plays_elsewhere = { $own }이 다른 곳에 둔다고 해 봅시다.
say-sente = { $point } 자리는 선수입니다. { $other }이 받아야 하므로 { $own }이 다시 먼저 둘 수 있습니다.
say-threatens = { $other }이 받지 않으면 { $own }은 이어서 { $point }에 둡니다.
say-leads_to_cut = 이 수는 { $point }에서 끊는 수를 노립니다.
say-leads_to_capture = 이어서 { $point }에서 { $count }점을 따낼 수 있습니다.
say-gains = 한 수 쉬는 것에 비해 { $point } 자리는 약 { $count }집 이득입니다.
say-gains_more =
    { $count ->
        [0] 한 수 쉬는 것에 비해 { $point } 자리는 약 { $figure }집 이득이지만, 원래 둔 수는 이득이 거의 없습니다.
       *[other] 한 수 쉬는 것에 비해 { $point } 자리는 약 { $figure }집 이득이지만, 원래 둔 수는 약 { $count }집에 그칩니다.
    }
say-dies =
    { $certainty ->
        [proved] 그러면 표시된 돌은 죽습니다.
       *[likely] 그러면 표시된 돌은 아마 죽습니다.
    }
say-lives =
    { $certainty ->
        [proved] 그러면 표시된 돌은 삽니다.
       *[likely] 그러면 표시된 돌은 아마 삽니다.
    }
say-caught =
    { $certainty ->
        [proved] 그러면 표시된 돌은 잡힙니다.
       *[likely] 그러면 표시된 돌은 아마 잡힙니다.
    }
say-gets_away =
    { $certainty ->
        [proved] 그러면 표시된 돌은 안전합니다.
       *[likely] 그러면 표시된 돌은 아마 안전합니다.
    }
say-wins_race =
    { $certainty ->
        [proved] 그러면 수상전은 { $own }이 이깁니다.
       *[likely] 그러면 수상전은 아마 { $own }이 이깁니다.
    }
say-ko_decides =
    { $certainty ->
        [proved] 그러면 표시된 돌의 사활은 패가 됩니다.
       *[likely] 그러면 표시된 돌의 사활은 아마 패가 됩니다.
    }
say-cut_off =
    { $certainty ->
        [proved] 그러면 표시된 돌은 끊어집니다.
       *[likely] 그러면 표시된 돌은 아마 끊어집니다.
    }
say-in_great_danger = 그러면 표시된 돌은 매우 위험해집니다.
say-much_safer = 그러면 표시된 돌은 훨씬 안전해집니다.
say-best_move = Dipan이 찾은 가장 좋은 수입니다.
say-as_good_as_best = 이 수는 최선인 { $point } 자리와 비슷하게 좋습니다.
say-right_to_pass = 한 수 쉬는 것보다 이득인 수는 보이지 않습니다.
say-without_it = 이 수가 없으면 { $other }이 그곳에 먼저 둡니다.
say-better = 더 좋은 수는 { $point }입니다.
say-better_to_pass = 한 수 쉬어도 이보다 나쁘지 않습니다.
say-no_reason = 손해의 간단한 이유는 찾지 못했습니다. 두 진행을 비교해 보세요.
say-leaves_book = 이 수는 흔한 진행에서 벗어났습니다. 고수가 가장 많이 두는 곳은 { $point }입니다.

meaning-liberty = 활로는 돌 바로 옆의 빈 점입니다. 활로가 없는 돌은 잡힙니다.
meaning-atari = 단수는 옆의 빈 점이 하나만 남아, 상대가 거기에 두면 잡히는 상태입니다.
meaning-eye = 눈은 한 무리의 돌이 둘러싼 작은 공간입니다. 눈이 둘인 돌은 절대 잡히지 않습니다.
meaning-ko = 패는 한 점을 서로 계속 따낼 수 있는 모양이어서, 되따내려면 먼저 다른 곳에 두어야 합니다.
meaning-cut = 끊는다는 것은 상대의 돌 사이에 두어 이어지지 못하게 하는 것입니다.
meaning-vital_point = 급소는 두 눈이 나는지를 결정하는 자리입니다.
meaning-ladder = 축은 잡을 때까지 계속 단수로 몰아가는 것입니다.
meaning-race = 수상전은 서로 둘러싼 돌 가운데 활로가 먼저 없어지는 쪽이 잡히는 싸움입니다.
meaning-ko_threat = 팻감은 패를 되따내려고 두는, 상대가 받아야 하는 수입니다.
meaning-base = 근거는 변이나 귀에서 눈을 낼 수 있는 공간입니다.
meaning-empty_triangle = 빈삼각은 돌 세 개가 빈 점을 끼고 ㄱ자로 놓인 모양으로, 돌 수에 비해 활로가 적습니다.
meaning-sente = 상대가 받아야 하는 수는 선수, 상대가 받지 않고 다른 곳에 두어도 되는 수는 후수입니다.
meaning-land = 집은 한쪽이 둘러싼 빈 점입니다. 끝났을 때 더 많은 쪽이 이깁니다.
meaning-dead = 잡히는 것을 피할 수 없는 돌입니다. 끝나면 더 두지 않고 들어냅니다.
meaning-komi = 덤은 흑이 먼저 두는 대신 백이 받는 집입니다.
meaning-handicap = 약한 쪽이 미리 돌을 놓고 시작해 양쪽 모두 이길 수 있게 하는 방식입니다.
meaning-rank = 입문자는 약 30급이고 늘수록 숫자가 줄어듭니다. 1급 다음은 1단, 2단으로 이어집니다.
meaning-seki = 빅에서는 먼저 공격하는 쪽이 잡히기 때문에 두 무리가 함께 삽니다.
meaning-tesuji = 맥은 부분 싸움에서 가장 효과적인 묘수입니다.
meaning-joseki = 정석은 귀에서 양쪽 모두에게 공평한, 잘 알려진 수순입니다.

why-ask = 왜?
why-not_here = 여기는 어때요?
why-choose_point = 빈 점을 고르면 그곳에 두는 수를 설명합니다.
why-try_another = 다른 빈 점을 누르면 그곳에 두는 수를 물어볼 수 있습니다.
why-red_area = 빨간 곳은 이 수로 내준 집입니다.

## The list of saved games, importing and exporting.

games-collection = 파일의 다른 대국
games-search = 검색
games-total = { $count }국
games-none = 두거나 열어 본 대국은 모두 여기에 보관됩니다.
games-trash = 삭제한 대국
games-export_all = 모두 내보내기…
games-rename = 이름 바꾸기
games-delete = 삭제
games-deleted = “삭제한 대국”으로 옮겼습니다.
games-restore = 되살리기
games-unreadable = 이 파일은 읽을 수 없습니다.
games-unfinished = 두는 중, { $number }수
games-problem = 문제
games-first = 한 판 두기
games-no_match = 맞는 대국이 없습니다.
games-no_trash = 삭제한 대국이 없습니다.
games-erase_trash = 모두 완전히 지우기…
games-against = 상대: { $name }
games-pair = { $black } 대 { $white }
games-more_about = 더 보기: { $name }
games-won_points = { $points }집승
games-won_resignation = 불계승
games-won_time = 시간승
games-won_forfeit = 반칙승
games-won_unknown = 승리
games-lost_points = { $points }집패
games-lost_resignation = 불계패
games-lost_time = 시간패
games-lost_forfeit = 반칙패
games-lost_unknown = 패배
games-reviewed = 복기함
games-resignation = 불계

filter-side = 바둑판
filter-result = 결과
filter-opponent = 상대
filter-won = 승리
filter-lost = 패배
filter-black_won = 흑 승
filter-white_won = 백 승
filter-unfinished = 두는 중
filter-computer = 컴퓨터
filter-person = 사람
filter-more = 대국자와 날짜
filter-player = 대국자
filter-player_help = 대국자를 정하면 승패는 그 사람 기준입니다.
filter-from = 시작일
filter-until = 종료일
filter-clear = 지우기
filter-apply = 기보 보기

import-files = 파일 가져오기…
import-folder = 폴더 가져오기…
import-all = 모두 가져오기
import-begun = 기보를 가져오는 중입니다.
import-running = 가져오는 중: { $count }판
import-done = { $count }판을 가져왔습니다
import-stopped = { $count }판까지 하고 멈췄습니다
import-skipped = { $count }판은 이미 있음
import-failed = { $count }개는 읽지 못함
import-details = 자세히
import-game_in = { $file }, { $game }번째 대국
import-more = 그 밖에 { $count }개
import-remarks = 가져왔지만 참고할 점
import-undecided = { $count }개는 문자 인코딩 선택 필요
import-choose = 고르기
import-choose_help = 이 파일들의 문자 인코딩은 추정한 것입니다. 파일마다 제대로 읽히는 줄을 고르세요.
import-every_file = 모든 파일
import-each_file = 아래에서 따로 고르기

details-title = 대국 정보
details-name = 대국 이름
details-black = 흑
details-black_rank = 흑 기력
details-white = 백
details-white_rank = 백 기력
details-event = 기전
details-place = 장소
details-date = 날짜
details-result = 결과(예: B+3.5)
details-choose = 고르기: { $what }

diagram-title = 기보 그림
diagram-format = 형식
diagram-with_map = 세력도 포함(인쇄용은 끄기)
diagram-range = { $number }수까지 번호 표시, 시작
diagram-no_numbers = 번호 없음
diagram-export = 내보내기…

text-title = 복사와 붙여넣기
text-help = 이 대국의 SGF입니다. 복사하거나 다른 기보를 그 위에 붙여 넣으세요.
text-copy = SGF 복사
text-open = 이 내용 열기
text-copied = 기보를 클립보드에 복사했습니다.
text-pasted = 붙여 넣은 내용
text-paste_help = 여기에 SGF 기보를 붙여 넣으세요.

## Playing a friend on the local network.

room-open = 방 만들기
room-join = 방 들어가기
room-name = 내 이름
room-undos = 무르기 횟수
room-shows_map = 세력도 표시
room-join_help = 같은 네트워크의 방이 주소로 표시됩니다. 친구 화면의 주소를 고르거나 직접 입력하세요.
room-address = 주소
room-code = 여섯 자리 코드
room-enter = 들어가기
room-connecting = 연결하는 중…
room-waiting = 같은 네트워크에서 친구가 “대국”, “근처의 친구와”, “방 들어가기”를 고르고 이 코드를 입력하면 됩니다.
room-no_network = 이 기기는 네트워크에 연결되어 있지 않습니다.
room-lost = 연결이 끊겼습니다. 시계는 멈춰 있고, 다시 연결되면 바로 이어집니다.
room-unsaved = 저장할 수 없어, 다시 저장될 때까지 대국과 시계를 멈춥니다.
room-gone = 그 방은 더 이상 없습니다. 대국은 “기보”에 남습니다.
room-no_rematch = 연결이 끊겨 지금은 재대국을 할 수 없습니다.
room-asked = 상대의 답을 기다리는 중…
room-accepted = 상대는 확정했습니다.
room-disputed = 또 재개를 고르면 모든 돌을 산 것으로 계가합니다.
room-away = 방에서 나왔습니다. 자리는 그대로이며 언제든 이어 둘 수 있습니다.
room-count_disputed = 상대가 사석에 동의하지 않았습니다.
room-marks_changed = 상대가 죽은 돌을 바꿨습니다. 다시 확인하세요.

request-undo = 상대가 무르기를 요청합니다.
request-pause = 상대가 일시 정지를 요청합니다.
request-count = 상대가 지금 끝내고 계가하자고 합니다.
request-rematch = 상대가 재대국을 요청합니다.

departure-for_now = 상대가 방을 나갔으며 다시 돌아올 수 있습니다. 시계는 멈춰 있습니다.
departure-for_good = 상대가 방을 떠났으며 돌아오지 않습니다.

refused-undo = 상대가 무르기를 거절했습니다.
refused-pause = 상대가 일시 정지를 거절했습니다.
refused-count = 상대가 계속 두기를 원합니다.
refused-rematch = 상대가 재대국을 거절했습니다.

refusal-wrong_code = 코드가 틀렸습니다.
refusal-locked = 틀린 코드가 너무 많아 방이 잠겼습니다. 친구에게 새 방을 만들어 달라고 하세요.
refusal-seat_taken = 이미 다른 사람이 들어와 있습니다.
refusal-update_host = 친구의 Dipan이 더 오래되어 업데이트가 필요합니다.
refusal-update_guest = 내 Dipan이 더 오래되어 업데이트가 필요합니다.
refusal-unreachable = 그 주소에는 방이 없습니다. 같은 네트워크에 연결되어 있나요? 방화벽이나 거부된 로컬 네트워크 권한 때문일 수도 있습니다.

## The players of this device, their progress and backups.

me-rank = 기력
me-about = 약 { $rank }
me-provisional = { $rank } 정도(잠정)
me-rank_help = 30급에서 1급까지 오른 다음 1단부터 올라갑니다. 내 기력은 추정치입니다.
me-no_rank = “실력 맞춤” 대국을 한 판 마치면 여기에 기력이 나옵니다.
me-graph = 대국마다의 기력 변화
me-course = 학습 진도
me-recent = 최근 전적
me-device = 이 기기
me-played_like = { $range } 정도로 둡니다
me-judged_by = 최근 { $count }판의 수로 추정
me-themes = 손해가 큰 실수
me-theme_cost = 복기한 { $count }국에서 { $points }집
me-solver = { $rank } 문제를 푸는 실력
me-solver_help = 문제마다 처음 낸 답에 따라 오르내립니다.
me-counting = 내 계가 오차는 { $percent }%
me-counting_help = 최근 다섯 번 계가의 평균 오차와 그 변화

players-title = 사용자
players-help = 모두의 기력과 진도
players-add = 사용자 추가
players-add_help = 기력, 강좌, 기보를 따로 기록합니다
players-switch = 누가 두나요?
players-guest = 손님
players-name = 이름
players-own_name = 내 이름(서로 구별하기 위해)
players-new_name = 새 사용자의 이름
players-play_as = { $name } 님으로 바꾸기
players-remove = 삭제
players-removed = 삭제한 사용자
players-is_removed = { $name } 님을 삭제했습니다.

backup-title = 백업
backup-help = 모두 안전하게 보관하거나 옮깁니다
backup-player = { $name } 님 백업…
backup-device = 모두 백업…
backup-with_removed = 삭제한 사용자까지 모두 백업…
backup-restore = 백업에서 복원…
backup-choose = 백업 선택

restore-title = 이 백업에 든 내용
restore-help = 지금 있는 것은 사라지지 않으며 “백업”에서 되돌릴 수 있습니다.
restore-who = { $name } 님은 누구인가요?
restore-new_player = 새 사용자로 추가
restore-same_as = 이 기기의 { $name } 님과 같은 사람
restore-leave_out = 복원하지 않기
restore-new_games = 새 기보 { $count }국
restore-updated_games = 내용이 늘어난 기보 { $count }국
restore-known_games = 이미 있는 기보 { $count }국
restore-new_results = 새 대국 결과 { $count }건
restore-new_practice = 새 연습 기록 { $count }건
restore-nothing = 추가되는 기보나 진도가 없습니다.
restore-books = 새로 들어오거나 바뀌는 문제집 { $count }권
restore-start = 복원
restore-done = 복원했습니다.
restore-undo = 마지막 복원 되돌리기
restore-undone = 복원을 되돌렸습니다.

restore-unreadable = 파일을 읽을 수 없습니다.
restore-foreign = Dipan의 백업이 아닙니다.
restore-damaged = 파일이 손상되었거나 중간에 끊겼습니다.
restore-too_new = 더 새로운 Dipan에서 만든 파일입니다.
restore-too_large = 너무 커서 Dipan이 처리할 수 없습니다.

## Settings.

group-general = 일반
group-map = 세력도
group-board = 바둑판과 그 주변
group-teaching = 학습 도움
group-opponents = 더 강한 상대

setting-theme = 테마
setting-beginner_mode = 입문 모드
setting-mask = 세력도
setting-border = 경계선
setting-heat_map = 히트맵
setting-coordinates = 좌표
setting-move_numbers = 수순
setting-liberty_aids = 활로가 적은 돌
setting-situation_bar = 형세 막대
setting-mask_opacity = 세력도 진하기
setting-border_width = 경계선 굵기
setting-language = 언어
setting-system_language = 시스템 언어
setting-sound = 소리
setting-confirm_moves = 착수 확인
setting-zoom_and_pan = 확대와 이동
setting-games_folder = 모든 대국은 { $path }에 저장됩니다
setting-reading_map = 사활 읽기
setting-fair_game = 공정 대국: 형세 숨기기
setting-group_marks = 곤마 표시
setting-lead_graph = 형세 그래프
setting-change_line = 직전 수의 득실
setting-liberty_counts = 활로 수
setting-group_numbers = 돌 무리 번호
setting-eye_marks = 진짜 집 ✓, 옥집 ✗
setting-ladder_marks = 축: 잡힘 ✗, 탈출 ↗
setting-teaching_threshold = 손해가 이 집 수를 넘으면 경고
setting-never = 안 함
setting-always = 항상
setting-on_small_cells = 칸이 작을 때
setting-explain_moves = 부엉이가 수를 설명하기

theme-classic = 기본
theme-wood = 나무
theme-dark = 어둡게
theme-color_blind = 색각 보정

outside-network = KataGo 신경망
outside-network_help = Dipan이 직접 실행합니다. katagotraining.org에서 무료로 받을 수 있고, 노트북에는 b6c96이나 b10c128 같은 작은 것이 알맞습니다.
outside-choose = 파일 선택…
outside-loading = 불러오는 중…
outside-forget = 제거
outside-engine = 다른 바둑 프로그램
outside-engine_help = GNU Go(gnu.org/software/gnugo)나 그래픽 카드를 쓰는 KataGo(github.com/lightvector/KataGo) 같은 GTP 엔진을 쓸 수 있습니다.
outside-program = 프로그램
outside-arguments = 인수(한 줄에 하나)
outside-patience = 기다릴 시간(초)
outside-katago = KataGo 설정…
outside-test = 테스트
outside-testing = 엔진을 시작하는 중입니다. KataGo는 처음에 조정하느라 몇 분 걸릴 수 있으니, 그럴 때는 기다릴 시간을 늘리세요.
outside-works = { $name }: 시작해서 한 수를 두었습니다.
outside-how_to_play = 그런 다음 새 대국의 “레벨 선택”에서 고르세요.

## Errors and notices.

problem-not_allowed_now = 지금은 할 수 없습니다.
problem-move_limit = 한 대국은 { $limit }수까지입니다.
problem-bad_size = 바둑판은 한 변이 2줄에서 25줄까지입니다.
problem-bad_komi = 덤은 −{ $limit }에서 { $limit } 사이의 수입니다.
problem-bad_handicap = 이 바둑판의 치석은 { $most }점까지입니다.
problem-no_person_seated = 한쪽은 사람이 두어야 합니다.
problem-bad_setting = “{ $key }” 설정에 그 값은 쓸 수 없습니다.
problem-cannot_open = “{ $file }” 파일을 열 수 없습니다. { $cause }
problem-cannot_export = “{ $file }” 파일에 쓸 수 없습니다: { $cause }
problem-unexpected = 문제가 생겼습니다: { $cause }
problem-cannot_load_network = “{ $file }” 파일을 불러올 수 없습니다. { $cause }
problem-transformer_unusable = { $cause } 대신 더 약한 내장 신경망을 씁니다. Dipan을 다시 설치하면 복구됩니다.
problem-board_too_large_for_network = 신경망, 복기, 힌트는 { $limit }줄 바둑판까지만 됩니다.
problem-engine_failed = { $cause }
problem-opponent_not_set_up = 이 상대는 아직 설정되지 않았습니다.
problem-breaks_move = 그러면 { $number }수째가 반칙이 됩니다. { $reason }.
problem-no_move_there = 그 돌은 착수로 놓인 돌이 아닙니다.
problem-game_not_found = “{ $file }” 대국을 찾을 수 없습니다.
problem-game_unreadable = “{ $file }” 파일은 손상되었거나 더 새로운 Dipan의 것이어서 그대로 두었습니다.
problem-nothing_to_review = 아직 복기할 수가 없습니다.
problem-no_problems_in_file = “{ $file }” 파일에는 문제가 없습니다.
problem-bad_clock = 제한 시간은 0일 수 없습니다.
problem-bad_date = “{ $text }”은(는) 날짜가 아닙니다. 2024-05-31처럼 적어 주세요.
problem-ambiguous_date = “{ $text }”은(는) 월과 일을 구별할 수 없습니다. 2024-05-31처럼 적어 주세요.
problem-bad_result = “{ $text }”은(는) 결과가 아닙니다. 고르거나 B+3.5처럼 적어 주세요.
problem-import_is_running = 가져오기가 아직 진행 중입니다.
problem-export_is_running = 내보내기가 아직 진행 중입니다.
problem-try_import = 여러 대국이 들어 있다면 기보 목록에서 가져오세요.
problem-cannot_listen = 방을 열 수 없습니다: { $cause }
problem-marks_disputed = 컴퓨터가 이 사석 표시에 동의하지 않습니다.
problem-room_is_live = 방의 대국이 끝난 뒤에 할 수 있습니다.
problem-internal = Dipan 내부에서 문제가 생겼지만 계속 작동합니다. 신고하려면 설정에서 “로그 저장…”을 고르세요.
problem-bad_player_name = 이름은 1자에서 { $limit }자까지입니다.
problem-player_name_taken = { $name } 님이 이미 있습니다.
problem-player_not_found = 그 사용자를 찾을 수 없습니다.
problem-last_player = 하나뿐인 사용자는 삭제할 수 없습니다.
problem-too_many_players = 한 기기에는 { $limit }명까지 등록할 수 있습니다.
problem-cannot_restore = “{ $file }” 파일을 복원하지 못했습니다. 바뀐 것은 없습니다. { $cause }
problem-book_not_found = 그 문제집은 더 이상 없습니다.
problem-book_too_large = 너무 큽니다. 한 권에는 { $limit }문제, 60MB까지 담을 수 있습니다.
problem-sheet_too_long = 한 번에 { $limit }문제까지 인쇄할 수 있습니다. 일부만 고르세요.
problem-too_many_diagrams = 이 대국은 그림이 { $limit }개를 넘어 인쇄할 수 없습니다. 사본에서 변화를 일부 지우세요.
problem-no_right_line = 먼저 답을 두고 정해로 표시하세요.
problem-not_a_letter = 글자가 있는 곳에서 고르세요.
problem-point_is_settled = 그곳은 이미 정리되었습니다. 경계가 아직 열린 곳에 두세요.
problem-cannot_scan = “{ $file }” 파일을 읽을 수 없습니다. { $cause }
problem-bad_corners = 원의 위치가 엇갈렸습니다. 각각 가까운 모서리에 놓으세요.
problem-stones_without_liberties = 활로가 없는 돌이 있습니다. 먼저 고치세요.
problem-empty_pattern = 바둑판에 돌을 놓고 찾을 범위를 정하세요. 범위 안에 돌이 하나는 있어야 합니다.
problem-cannot_open_homework = “{ $file }” 파일을 열 수 없어 아무것도 바꾸지 않았습니다. { $cause }
problem-homework_not_found = 그 숙제는 더 이상 없습니다.
problem-bad_homework = 숙제는 1~{ $limit }개 항목이어야 하며 작은 파일에 들어가야 합니다.
problem-too_much_to_hand_in = 파일 하나에 담기에 너무 많습니다. 대국을 줄이세요 (최대 { $limit }판).
problem-nobody_has_homework = 아직 이 숙제를 받은 학생이 없습니다.
problem-no_class_mistakes = 유형을 알 수 있는 실수가 든 복기 대국이 없습니다. 대국을 학생에게 주고 기보 목록에서 복기하세요.
problem-same_pupil_twice = 서로 다른 학생 두 명을 고르세요.
problem-pin_needed = 선생님 PIN이 필요합니다.
problem-wrong_pin = PIN이 맞지 않습니다.
problem-bad_pin = PIN은 숫자 4~8자리입니다.

fault-folder_in_use = 저장되지 않고 있습니다. 다른 Dipan이 { $path } 폴더를 쓰고 있습니다. 그 창을 닫거나 이 대국을 내보내세요.
fault-cannot_write = { $path }에 저장하지 못했습니다: { $cause }. 계속 다시 시도하지만, 만일을 위해 대국을 내보내세요.

notice-save_damaged = 지난 대국의 파일이 손상되어 열지 못했습니다. 보관한 곳: { $path }
notice-save_recovered = 지난 대국의 파일이 손상되어 읽을 수 있는 수만 불러왔습니다. 보관한 곳: { $path }
notice-save_too_new = 지난 대국은 더 새로운 Dipan에서 저장되었습니다. 보관한 곳: { $path }
notice-settings_damaged = 설정 파일이 손상되어 기본값을 씁니다. 보관한 곳: { $path }
notice-settings_too_new = 더 새로운 Dipan의 설정이어서 기본값을 씁니다. 보관한 곳: { $path }
notice-opened_with_warnings = “{ $file }” 파일을 열었습니다. 알림:
notice-working = 잠시만 기다려 주세요…
notice-friend_waits = 친구가 기다리고 있습니다.
notice-exported = 내보낸 곳: { $path }
notice-opponent_replaced = { $problem } 클래식 어려움이 대신 이어서 둡니다.
notice-progress_damaged = 진도 파일이 손상되었습니다. 읽을 수 있는 것은 그대로 씁니다. 원래 파일을 보관한 곳: { $path }
notice-progress_too_new = 더 새로운 Dipan의 레벨 기록이어서 처음부터 시작합니다. 보관한 곳: { $path }
notice-games_differed = 내 기보가 방장의 것과 달라 방장의 것을 따릅니다. 내 것은 “기보”에 보관했습니다.
notice-import_stopped = 사용자가 바뀌어 가져오기를 멈췄습니다. 같은 파일을 다시 가져오면 나머지가 들어옵니다.
notice-game_changed_elsewhere = 다른 프로그램이 이 대국의 파일을 바꿨습니다. 두 가지 모두 “기보”에 보관했습니다.
notice-analyst_replaced = { $problem } 신경망이 대신 분석합니다.
notice-opened_own_copy = “{ $file }”은(는) 전에 연 적이 있습니다. 바꾼 내용이 담긴 사본입니다.
notice-folder_was_deleted = Dipan 실행 중에 데이터 폴더가 삭제되었습니다. 이 대국과 레벨, 설정은 다시 저장했습니다.
notice-variation_kept = 놓아 본 수는 변화도로 남아 있습니다.
notice-players_damaged = 사용자 목록이 손상되어 각자의 폴더를 보고 다시 만들었습니다. 보관한 곳: { $path }
notice-players_too_new = 더 새로운 Dipan의 사용자 목록입니다. 보관한 곳: { $path }
notice-files_left_out = 문제가 없는 파일 { $count }개를 뺐습니다.

## What is wrong with a game record, a network file or an external engine.

read-unreadable = 읽을 수 없습니다: { $cause }
read-empty_file = 빈 파일입니다.
read-not_a_record = SGF, GIB, NGF, UGF 기보가 아닙니다.
read-not_go = 바둑이 아닌 다른 게임의 기록입니다(GM[{ $game }]).
read-unsupported_size = 바둑판 크기가 { $size }입니다. 2줄에서 25줄까지만 지원합니다.
read-file_too_large = 한도인 { $mebibytes } MiB를 넘습니다.
read-too_many_nodes = 노드가 한도인 { $limit }개를 넘습니다.
read-line_too_long = 수순이 한도인 { $limit }수를 넘습니다.

warning-guessed_encoding = 문자 인코딩은 추정한 것입니다: { $encoding }
warning-damaged_text = { $line }행: { $encoding }에 맞지 않는 글자가 있습니다.
warning-cut_off = 파일이 { $number }수 뒤에서 끊겼습니다.
warning-stray_text = { $line }행: 불필요한 글자를 건너뛰었습니다.
warning-bad_value = { $property }[{ $value }] 값을 해석하지 못했습니다.
warning-interpreted = { $property }[{ $value }] 값을 이렇게 읽었습니다: { $meaning }
warning-implied_handicap = 치석 { $stones }점이 파일에 없어 화점에 놓았습니다.
warning-nearest_rules = “{ $rules }” 룰을 알 수 없어 가장 비슷한 룰을 씁니다.
warning-illegal_recorded_move = { $number }수째는 반칙입니다. { $reason }.
warning-stray_bracket = { $line }행: 역슬래시가 없는 ] 기호를 본문의 일부로 읽었습니다.
warning-repeated = { $property } 항목이 중복되어 { $property }[{ $value }] 값을 건너뛰었습니다.
warning-illegal_variation_move = 변화도의 { $number }수째는 반칙입니다. { $reason }.
warning-too_many = 이 { $limit }건 말고도 알릴 것이 더 있습니다.

network-unreadable = 읽을 수 없습니다: { $cause }.
network-foreign = KataGo 신경망이 아닙니다.
network-truncated = 파일이 중간에 끊겼습니다. 다시 내려받아 보세요.
network-damaged = 파일이 손상되었습니다({ $detail }).
network-too_old = 버전({ $version })이 너무 오래되었습니다. 8에서 17까지 지원합니다.
network-too_new = 버전({ $version })이 너무 새롭습니다. 8에서 17까지 지원합니다.
network-unsupported = Dipan에 없는 기능을 씁니다({ $feature }).
network-too_large = 압축을 풀면 한도인 { $mebibytes } MiB를 넘습니다.
network-out_of_memory = 메모리가 부족합니다.
transformer-missing = KataGo 신경망 파일이 없거나 읽을 수 없습니다.
transformer-cut = KataGo 신경망 파일이 중간에 잘렸습니다.
transformer-altered = KataGo 신경망 파일이 변경되었습니다.

engine-cannot_start = “{ $program }” 엔진을 시작하지 못했습니다: { $cause }.
engine-stopped = 엔진이 멈췄습니다.
engine-silent = 엔진이 { $seconds }초 안에 응답하지 않았습니다.
engine-garbled = 엔진의 응답이 GTP가 아닙니다: { $text }.
engine-refused = 엔진이 “{ $command }” 명령을 거부했습니다: { $text }.
engine-illegal_reply = 엔진이 반칙 수를 두었습니다: { $text }.
engine-complained = { $failure } 엔진의 출력: { $text }

## Learning: the course, problems, problem books and printed sheets.

learn-lessons = 강좌
learn-done = 완료
learn-capture_go = 따먹기 바둑
learn-capture_goal = 이기는 데 필요한 돌 수
learn-against_computer = 컴퓨터와
learn-against_friend = 친구와
learn-problems = 문제
learn-grade = 난이도 { $number }
learn-open_problems = 문제집 열기…
learn-path = 배움의 길
learn-begin = 시작
learn-lesson_of = 강좌 { $number }/{ $total }
learn-lessons_done = 강좌 { $done }/{ $total } 완료
learn-finished = 다 배웠어요
learn-solved = { $done }/{ $total } 문제 해결
learn-due = 복습할 문제 { $count }개
learn-capture_help = 먼저 따내는 쪽이 이깁니다. 첫 대국으로 딱 좋아요.
learn-today = 오늘의 문제
learn-today_new = { $rank } 문제 { $count }개
learn-today_returning = 복습 { $count }개
learn-today_own = 내 대국에서 { $count }개
learn-today_done = 다 풀었습니다. 내일 새 문제가 나옵니다.
learn-test = 단원 시험
learn-test_help = 몇 문제, 기회는 한 번씩
learn-placement = 실력 시험
learn-placement_help = 규칙을 안다면 아는 부분을 건너뛰세요.
learn-skipped = 건너뜀: 아는 내용
learn-chapter_game = 대국에서 써 보기
learn-game_of_captures = { $size }, 먼저 { $count }점을 따내면 승리
learn-game_of_land = { $size }, 집으로 승부
learn-by_grade = 기력별
learn-by_theme = 주제별
learn-quizzes = 집 퀴즈
learn-ranks = { $weakest }~{ $strongest }
learn-counting = 직접 세어 보기
learn-go_on = 강좌 이어 하기
learn-openings = 정석과 포석
learn-openings_help = 고수는 귀에서 어떻게 둘까

practice-problem = 문제
practice-mistake = 내 대국에서
practice-erase_mistake = 이 실수 지우기…
practice-best = { $color } 차례.
practice-better = { $color } 차례. 여기서 손해를 봤습니다. 더 좋은 수를 찾아보세요.
practice-going_on = 좋습니다. 계속하세요.
practice-right = 정답입니다!
practice-wrong = 그 수는 안 됩니다. 판을 보고 이유를 찾아보세요.
practice-unexplained = 그 수는 안 됩니다.
practice-not_in_file = 파일에 없는 수이므로 오답으로 처리합니다.
practice-pass = 한 수 쉬는 것이 정답입니다.
practice-next = 다음
practice-retry = 다시 하기
practice-solution = 정답
practice-not_yet = 아쉬워요
practice-try_again = 다시 해 보기
practice-skip = 건너뛰기
practice-loses = 그 수는 최선의 수보다 약 { $points }집 손해입니다.
practice-as_in_game = 실전에서 둔 수입니다. 다른 수를 찾아보세요.
practice-your_turn = 해 보기
practice-replay = 다시 보기
practice-guessed = 파일에 정답이 분명하게 표시되어 있지 않아 추측했습니다.
practice-comes_back = 한 번에 풀지 못해서 다시 나옵니다.
practice-lesson_done = 강좌 완료!
practice-test_passed = 합격! { $count }/{ $total } 정답
practice-test_failed = { $count }/{ $total } 정답. 복습해 보세요.
practice-placed = “{ $title }” 단원부터 시작하세요.
practice-today_done = 오늘 완료: { $count }/{ $total }
practice-previous = 이전
practice-figure = 집 수
practice-check = 확인
practice-placed_beyond = 강좌 내용을 모두 알고 있습니다. 오늘의 문제로 넘어가세요.

topic-capture = 따내기
topic-escape = 달아나기
topic-double_atari = 양단수
topic-border = 경계 막기
topic-connect = 잇기
topic-cut = 끊기
topic-ladder = 축
topic-net = 장문
topic-live = 살기
topic-kill = 잡기
topic-snapback = 환격
topic-throw_in = 먹여치기
topic-race = 수상전
topic-ko = 패
topic-whose = 누구의 집?
topic-alive = 살았나 죽었나?
topic-leader = 누가 앞서나?
topic-gap = 어디가 열렸나?
topic-bigger = 어느 쪽이 큰가?
topic-over = 끝났나?
topic-tesuji = 맥
topic-count_region = 한 곳의 집
topic-count_side = 한쪽의 집 전체
topic-count_lead = 집 차이
topic-move_value = 몇 집짜리?
topic-sente = 선수인가?
topic-move_order = 어떤 순서로?
topic-play_out = 끝까지 두기

books-title = 내 문제집
books-help = 문제 파일을 열거나 직접 만들기
books-total = { $count }권
books-empty = SGF 문제 파일이나 폴더가 문제집이 됩니다. 진도는 플레이어마다 따로 기록됩니다.
books-open_folder = 문제 폴더 열기…
books-compose = 문제 만들기
books-compose_help = 돌을 놓고 변화를 끝까지 둔 뒤 정답인지 표시하세요. 되돌아가면 다른 변화를 둘 수 있습니다.
books-right_line = 정해
books-wrong_line = 실패
books-add = 문제집에 넣기
books-added = “{ $name }”에 넣었습니다.
books-book = 문제집
books-new = 새 문제집
books-name = 이름
books-added_many = “{ $name }”에 문제 { $count }개를 넣었습니다.
books-make_problem = 문제로 만들기

sheet-print = 인쇄…
sheet-help = 정답 쪽이 있는 PDF
sheet-title = 인쇄
sheet-what = 내용
sheet-game = 기보
sheet-first = 첫 문제
sheet-last = 마지막 문제
sheet-paper = 용지
sheet-save = PDF로 저장…
sheet-answers = 정답
sheet-also = 다른 정답: { $point }
sheet-moves = { $first }–{ $last }수
sheet-variation = { $number }수의 변화
sheet-subvariation = ({ $parent })의 { $number }수 변화
sheet-continued = 계속
sheet-missing_letters = 이 기기의 글꼴에 없는 다음 글자는 네모로 표시했습니다:

## What an exercise asks, its answers, and what came of the pupil's move.

task-take_liberty = 표시된 돌의 활로 하나를 막으세요.
task-atari = 표시된 돌을 단수 치세요.
task-capture_now = 표시된 돌을 따내세요.
task-breathe = 표시된 돌을 단수에서 구하세요.
task-leave_no_atari = 내 돌이 단수로 남지 않게 하세요.
task-spoil_eye = 표시된 돌의 집 하나를 옥집으로 만드세요.
task-keep_seki = 표시된 돌을 살려 두세요. 한 수 쉬어도 됩니다.
task-enclose = { $color } 차례. 집이 가장 커지게 경계를 막으세요.
task-pass = 아직 이득인 곳이 있나요? 없으면 한 수 쉬세요.
task-take_corner = 빈 귀를 차지하세요.
task-capture = { $color } 차례. 표시된 돌을 잡으세요.
task-save = { $color } 차례. 표시된 돌을 살리세요.
task-kill = { $color } 차례. 표시된 대마를 잡으세요.
task-live = { $color } 차례. 표시된 대마를 살리세요.
task-ko = { $color } 차례. 표시된 돌의 생사를 패로 만드세요.
task-connect = { $color } 차례. 표시된 돌을 이으세요.
task-cut = { $color } 차례. 표시된 돌을 끊으세요.
task-choose = { $color } 차례. 어느 글자의 자리가 가장 좋을까요?
task-count_liberties = 표시된 돌의 활로는 몇 개인가요?
task-count_land = { $color }이 둘러싼 빈 점은 몇 개인가요?
task-may_play = { $color }이 표시된 곳에 둘 수 있나요?
task-is_real_eye = 표시된 곳은 진짜 집인가요?
task-is_caught = 표시된 돌이 달아납니다. 축으로 잡히나요?
task-whose = 표시된 곳은 누구의 집인가요?
task-is_alive = 표시된 돌은 살았나요, 죽었나요?
task-who_leads = 돌과 집을 합쳐 누가 더 많은가요?
task-is_over = 더 이득인 곳 없이 대국이 끝났나요?
task-play_out = { $color } 차례. 한 집도 손해 보지 말고 끝까지 두세요. { $other }은 실수하지 않습니다.
task-move_value = 표시된 수는 몇 집짜리인가요? { $color }이 먼저 둘 때와 { $other }이 먼저 둘 때를 비교하세요.
task-is_sente = { $color }이 표시된 곳에 둡니다. 이 수는 선수인가요? 즉, 이곳이 마무리된 뒤에도 { $color } 차례인가요?
task-order_moves = 세 수를 큰 것부터 순서대로 고르세요.
task-count_region = 표시가 있는 흑집은 몇 집인가요? 죽은 돌이 놓인 자리는 한 집으로 셉니다.
task-count_side = 흑집은 모두 몇 집인가요? 죽은 돌이 놓인 자리는 한 집으로 셉니다.
task-count_lead = 어느 쪽 집이 몇 집 더 많은가요? 덤과 따낸 돌은 빼고, 죽은 돌이 놓인 자리는 한 집으로 셉니다. 같으면 0을 입력하세요.
task-opening = { $color } 차례입니다. 고수처럼 이 귀를 이어 두세요.

answer-yes = 예
answer-no = 아니요
answer-black = 흑
answer-white = 백
answer-alive = 삶
answer-dead = 죽음

truth-count_liberties = 활로는 { $count }개입니다.
truth-count_land = { $color }이 둘러싼 곳은 { $count }집입니다.
truth-may_play_yes = 둘 수 있습니다. 돌을 따내므로 활로가 생깁니다.
truth-may_play_no = 둘 수 없습니다. 활로가 없고 따내는 돌도 없습니다.
truth-is_real_eye_yes = 진짜 집입니다. 둘레의 돌이 끊기지 않습니다.
truth-is_real_eye_no = 옥집입니다. 대각선의 상대 돌이 둘레의 돌을 끊고 있습니다.
truth-is_caught_yes = 잡힙니다. 변까지 가는 길에 도와줄 돌이 없습니다.
truth-is_caught_no = 달아납니다. 축머리에 같은 편 돌이 있습니다.
truth-whose_black = 지도에 보이듯 흑의 집입니다.
truth-whose_white = 지도에 보이듯 백의 집입니다.
truth-is_alive_alive = 살았습니다. 상대가 잡을 수 없습니다.
truth-is_alive_dead = 죽었습니다. 밖으로 달아날 수 없고, 안에서 살 자리도 없습니다.
truth-who_leads_black = 흑이 더 많습니다.
truth-who_leads_white = 백이 더 많습니다.
truth-is_over_yes = 끝났습니다. 경계가 모두 닫혀 둘 다 한 수 쉽니다.
truth-is_over_no = 아직 끝나지 않았습니다. 먼저 두는 쪽이 동그라미 자리에서 이득을 볼 수 있습니다.
truth-move_value = { $count }집짜리입니다. 두 결과의 차이가 곧 그 수의 크기입니다.
truth-is_sente_yes = 선수입니다. { $other }이 이곳에서 마지막으로 받아야 하고, 손을 빼면 적어도 { $count }집을 더 잃습니다.
truth-is_sente_no = 후수입니다. 이곳에 필요한 마지막 수를 { $color }이 두므로, { $other }은 다른 곳으로 손을 돌릴 수 있습니다.
truth-order_moves = { $one }는 { $big }집, { $two }는 { $middle }집, { $three }는 { $small }집짜리입니다. 셋 다 후수이므로 큰 곳부터 둡니다.
truth-count_region = 이곳은 { $count }집입니다.
truth-count_side = 흑집은 { $count }집입니다.
truth-count_lead_black = 흑이 { $count }집 많습니다.
truth-count_lead_white = 백이 { $count }집 많습니다.
truth-count_lead_even = 양쪽이 같습니다.

outcome_of_try-captured = { $count }점을 따냈습니다.
outcome_of_try-lost = { $other }이 내 돌 { $count }점을 따냈습니다.
outcome_of_try-liberties = 표시된 돌의 활로는 { $count }개입니다.
outcome_of_try-escaped = 표시된 돌이 빠져나왔습니다. 활로는 { $count }개입니다.
outcome_of_try-two_eyes = 표시된 돌은 두 집이 나서 살았습니다.
outcome_of_try-real_eyes = 표시된 돌의 진짜 집은 { $count }개입니다.
outcome_of_try-dead = 표시된 돌은 달아날 수도 두 집을 낼 수도 없어 죽었습니다.
outcome_of_try-safe = 표시된 돌은 이제 잡히지 않습니다.
outcome_of_try-ko = 패가 났습니다. 표시된 돌의 운명은 패에 달렸습니다.
outcome_of_try-joined = 표시된 돌이 하나로 이어졌습니다.
outcome_of_try-linked = 표시된 돌은 이제 끊기지 않습니다.
outcome_of_try-cut = 표시된 돌이 끊겼습니다.
outcome_of_try-no_atari = 단수인 돌이 없어 되따낼 것이 없습니다.
outcome_of_try-enclosed = 경계가 닫혀 { $count }집이 내 것이 되었습니다.
outcome_of_try-smaller = 그 수는 { $count }집을 둘러싸지만 { $best }집을 둘러싸는 수가 있습니다.
outcome_of_try-entered = { $other }이 틈으로 들어왔습니다.
outcome_of_try-still_open = 경계가 아직 열려 있습니다.
outcome_of_try-passed = 둘 다 한 수 쉬면 계가를 합니다.
outcome_of_try-in_own_land = 그곳은 이미 내 집이라 이득이 없습니다. 한 수 쉬세요.
outcome_of_try-in_other_land = 그곳은 { $other }의 집이라 돌 하나로는 살 수 없습니다. 한 수 쉬세요.
outcome_of_try-corner = 비어 있던 귀를 먼저 차지했습니다.
outcome_of_try-too_low = 변에 너무 가까워 집이 작습니다. 3선이나 4선에 두세요.
outcome_of_try-no_corner = 그 수는 귀를 차지하지 못합니다. 두 변에서 3선이나 4선인 곳에 두세요.
outcome_of_try-corner_taken = 그 귀에는 이미 돌이 있습니다. 빈 귀가 더 큽니다.
outcome_of_try-best = 그쪽이 더 큰 수입니다.
outcome_of_try-missed = { $label }가 더 좋았는데 { $other }이 차지했습니다.
outcome_of_try-worse = { $label }가 더 좋았습니다. { $other }이 먼저 그쪽에 왔습니다.

## The course. A lesson has a title, a text for its example (`_show`) and one for its exercise (`_ask`).

grid-pick = 문제집에 골라 넣기
grid-add = 문제집에 { $count }개 넣기
grid-new = 안 푼 문제
grid-solved = 맞힌 문제
grid-missed = 틀린 문제

workings-sizes = { $best }는 약 { $big }집, { $other }는 약 { $small }집 이득입니다.
workings-totals = 돌과 집을 합쳐 흑은 약 { $black }집, 백은 약 { $white }집입니다.
workings-black_land = 흑집: { $sum }.
workings-white_land = 백집: { $sum }.
workings-your_figure = 내 답은 { $count }집이었습니다.
workings-said_black = 흑이 { $count }집 많다고 답했습니다.
workings-said_white = 백이 { $count }집 많다고 답했습니다.
workings-said_even = 양쪽이 같다고 답했습니다.

endgame-first = { $color }이 먼저
endgame-points = 흑 { $black }집, 백 { $white }집
endgame-going_on = 손해 없는 수입니다. 계속하세요.
endgame-lost = 그 수는 { $count }집 손해입니다. { $point } 자리가 더 좋았습니다.
endgame-lost_by_playing = 그 수는 { $count }집 손해입니다. 한 수 쉬는 편이 나았습니다.
endgame-total = 대국이 끝났습니다. 모두 { $count }집을 손해 봤습니다.
endgame-perfect = 대국이 끝났습니다. 한 집도 손해 보지 않았습니다.

idea-snapback = 핵심은 환격입니다. 한 점을 내준 뒤, 그것을 따낸 돌을 곧바로 되따냅니다.
idea-under_the_stones = { $color }은 돌 몇 점을 버린 뒤, 그 돌이 있던 자리에 다시 둡니다. 이것을 후절수라고 합니다.
idea-only_ko = 여기서는 패가 최선이고, 이 수를 놓치면 { $other }이 그냥 이깁니다.
idea-closes_gap = { $other }이 들어올 수 있는 틈은 그곳뿐이었습니다.
idea-sacrifice_to_kill = 첫 수는 일부러 먹여치는 수입니다. { $other }은 따내도 두 번째 집이 나지 않습니다.
idea-false_eye = 첫 수로 집의 대각선 자리를 차지해 옥집으로 만듭니다.
idea-takes_vital_point = 첫 수가 급소입니다. { $other }이 그곳에 두면 살 수 있었습니다.
idea-narrows_eye_space = 첫 수로 밖에서 궁도를 좁혀, 두 집을 낼 공간을 없앱니다.
idea-shortage_of_liberties = 첫 수로 상대를 자충에 빠뜨려 집을 지키지 못하게 합니다.
idea-placement = 첫 수로 궁도 안에 치중하면 두 집을 낼 수 없습니다.
idea-sacrifice_to_live = 첫 수는 일부러 버리는 돌입니다. 그 대가로 살길이 열립니다.
idea-makes_eye = 첫 수로 한 집을 확실히 냅니다. 남은 자리로도 살기에 충분합니다.
idea-keeps_vital_point = 첫 수가 급소입니다. { $other }이 그곳에 두면 잡힐 뻔했습니다.
idea-widens_eye_space = 첫 수로 궁도의 가장자리를 지켜 넉넉한 공간을 유지합니다.
idea-joins = { $other }이 가르기 전에 첫 수로 같은 편 돌과 연결합니다.
idea-captures_attacker = 첫 수로 공격해 온 돌의 일부를 따냅니다.
idea-counter_atari = 첫 수로 공격해 온 돌을 되단수 쳐서 필요한 시간을 법니다.
idea-last_liberty = 활로가 하나뿐이었고, 바로 따내지 않았다면 상대가 살렸을 돌입니다.
idea-double_atari = 한 수로 양쪽 돌을 단수 치므로 { $other }은 하나만 살릴 수 있습니다.
idea-sacrifice_to_capture = 첫 수는 일부러 버리는 돌입니다. 이것을 따내면 표시된 돌은 활로가 모자라게 됩니다.
idea-ladder = 축입니다. 매 수가 단수라서 상대는 다른 수를 둘 틈이 없습니다.
idea-cuts_off = 첫 수로 { $other }이 이으려던 자리를 끊습니다.
idea-drives_to_edge = 단수로 변 쪽으로 몹니다. 변에서는 활로를 충분히 늘릴 수 없습니다.
idea-atari_from_right_side = 상대가 달아날 수 있었던 쪽에서 단수 칩니다.
idea-quiet_move = 첫 수는 활로를 메우지 않지만, 그 뒤로 상대는 수를 충분히 늘릴 수 없습니다.
idea-right_liberty = 첫 수로 가장 중요한 활로를 메우므로 상대는 수를 늘릴 수 없습니다.
idea-outside_liberties_first = 바깥 공배부터 메웁니다. 함께 쓰는 활로를 메우면 { $color }의 활로도 줄어들기 때문입니다.
idea-gains_liberties_in_race = 첫 수로 { $color } 자신의 수를 늘려 수상전에서 앞섭니다.
idea-sacrifice_to_escape = 첫 수는 일부러 버리는 돌입니다. 그 덕분에 표시된 돌이 빠져나옵니다.
idea-extends = 첫 수로 하나뿐인 열린 방향으로 나가 활로를 늘립니다.
idea-takes_attackers_point = { $other }이 두면 돌이 잡히는 자리를 첫 수로 먼저 차지합니다.

choice-extends = { $label }는 백과 맞닿은 돌에서 곧게 뻗는 수입니다. 활로가 늘고 더 멀리 나아갑니다.
choice-head_of_two = { $label }는 두 점 머리를 젖히는 수입니다. 상대는 활로 하나와 나아갈 길을 잃습니다.
choice-jumps_out = { $label }는 백돌을 벗어나 중앙으로 뛰는 수로, 잘 끊기지 않습니다.
choice-holds_centre = { $label }는 높게 자리 잡는 수입니다. 뒤쪽 집을 차지하면서 판 전체에 힘을 미칩니다.
choice-encloses = { $label }는 귀를 굳히는 수입니다. 한 점으로는 못 지키는 귀를 두 점으로 지킵니다.
choice-approaches = { $label }는 백이 귀를 굳히기 전에 백 한 점에 걸치는 수입니다.
choice-answers_approach = { $label }는 반대쪽으로 받아, 귀의 돌이 양쪽에서 공격받지 않게 합니다.
choice-makes_base = { $label }는 3선의 두 칸 벌림입니다. 집을 낼 자리, 곧 근거가 생깁니다.
choice-three_three = { $label }는 백의 화점 아래 삼삼에 들어가는 수입니다. 그곳에는 살 자리가 있습니다.
choice-pushes_in = { $label } 자리는 흑의 벽에서 밀고 들어가는 수입니다. 이 돌은 안전하고 백집은 줄어듭니다.
choice-takes_base = { $label }는 외로운 백돌이 근거를 마련하려는 쪽을 먼저 차지합니다.
choice-blocks_toward_friend = { $label }로 막으면 벽이 변의 흑돌 쪽을 향합니다.
choice-keeps_away_from_wall = { $label }는 흑의 벽에서 멀리 떨어진 수입니다. 벽은 그대로도 충분히 강합니다.
choice-empty_triangle = { $label }는 빈삼각입니다. 석 점이 두 점 몫밖에 못 합니다.
choice-too_low = { $label }는 지금 두기에는 너무 낮아서 집을 별로 짓지 못합니다.
choice-slow = { $label }는 백과 맞닿지 않은 돌에 한 점을 보탤 뿐이라 발이 느립니다.
choice-touches_weak_stone = { $label }는 외로운 백돌에 붙이는 수라서, 백이 받으면서 오히려 강해집니다.
choice-near_wall = { $label }는 흑 자신의 벽에 너무 가까워 보탬이 적습니다.
choice-blocks_wrong_side = { $label }로 막으면 벽이 향하는 쪽에 호응할 흑돌이 없습니다.
choice-too_deep = { $label }는 백진에 깊이 들어가는 수라서 공격을 받게 됩니다.
choice-leaves_point = { $label }로 손을 빼면 백이 급한 곳을 먼저 차지합니다.
choice-loses = 약 { $count }집 손해입니다.

real-title = 실제 바둑판 계가
real-help = 위에서나 앉은 자리에서 바둑판 전체를 찍으세요. 스크린샷이나 책의 그림도 됩니다.
real-camera = 사진 찍기
real-choose = 사진 고르기
real-drop = 이 창에 끌어다 놓거나 붙여 넣어도 됩니다.
real-paint = 직접 돌 놓기
real-private = 사진은 이 기기에서만 읽고 저장하지 않습니다.
real-board_label = 실제 바둑판의 돌입니다. 화살표 키로 자리를 고르고 Enter로 바꿉니다.
real-point = 왼쪽에서 { $column }, 위에서 { $row }: { $stone }
real-empty = 빈 자리
real-change = 바꾸기
real-turn = 돌리기
real-corners = 모서리
real-again = 처음부터
real-stones = 흑돌 { $black }개, 백돌 { $white }개입니다.
real-part = 사진에 바둑판의 일부만 보입니다. 나머지는 비워 두었습니다.
real-no_liberties = 빨간 원 안의 돌은 활로가 없습니다. 그 돌이나 옆의 돌이 잘못되었습니다.
real-painting = 누르면 돌을 놓고, 끌면 이어서 놓습니다.
real-sure = 점과 돌을 견주어 보세요. 누르면 바뀝니다.
real-unsure = 파란 원 { $count }곳을 확인하세요. 누르면 바뀝니다.
real-taken_by_black = 흑이 따낸 돌
real-taken_by_white = 백이 따낸 돌
real-count = 계가
real-unfinished = 이어 두기·검토
real-play_black = 흑 차례로 이어 두기
real-play_white = 백 차례로 이어 두기
real-study_black = 흑 차례로 검토
real-study_white = 백 차례로 검토
real-corner = 모서리 { $number }. 화살표 키로 옮깁니다.
real-drag = 네 개의 원을 가장 바깥 선이 만나는 네 모서리로 끌어 놓으세요.
real-no_grid = 이 사진에서 바둑판을 찾지 못했습니다. 바둑판이 있다면 네 개의 원을 모서리로 끌어 놓으세요.
real-lines = 줄 수 (보통과 다를 때)
real-read = 돌 읽기
real-land = 사진에 집 표시

picture-unreadable = 읽을 수 없습니다: { $cause }.
picture-not_a_picture = JPEG, PNG, WebP 사진이 아닙니다.
picture-heic = HEIC 형식이라 여기서는 읽을 수 없습니다. 먼저 JPEG로 저장하세요.
picture-damaged = 중간에 잘렸거나 손상되었습니다.
picture-too_large = 한도({ $megapixels }메가픽셀, { $mebibytes } MiB)를 넘습니다.

book-explore = { $size } 살펴보기
book-explore_help = 프로가 자주 두는 수
book-explore_small_help = 아마 고수의 초반
book-area = 바둑판의 범위
book-to_play = { $color } 차례입니다.
book-last_move = 직전 수: { $name }.
book-ends = 여기서 { $color }의 수는 실려 있지 않습니다.
book-elsewhere = { $percent }%의 대국에서 { $color }은 손을 뺍니다.
book-settled = 이 귀는 일단락되었습니다. { $percent }%의 대국에서 { $color }은 여기서 손을 뺍니다.
book-land = 지도에서 이 귀의 집: 흑 { $black }, 백 { $white }.
book-punished = 급수 기력에서 나오는 실수로, 약 { $points }집 손해입니다. { $color }은 1로 응징합니다.
book-mistakes = 급수 기력의 실수
book-kyu_games = 급수 대국 { $count }판에서 나옴
book-earlier = 2017년 이전: { $share }
book-loses = 약 { $points }집 손해
book-of_recent = 비율은 2017년 이후 여기에(바로 또는 나중에) 둔 { $games }판 기준입니다.
book-of_all = 비율은 여기에(바로 또는 나중에) 둔 { $games }판 기준입니다.
book-ignores_stones = 그 대국들에는 바깥쪽 돌이 없었습니다.
book-keep = 연습으로 저장
book-kept = 연습으로 저장됨
book-search = 내 대국에서 찾기
book-play_elsewhere = 손 빼기

book_area-whole_board = 전체
book_area-upper_right = 우상귀
book_area-upper_left = 좌상귀
book_area-lower_left = 좌하귀
book_area-lower_right = 우하귀

drill-title = 정석 연습
drill-start = 연습 시작
drill-kept = 직접 저장함
drill-name = { $name }.
drill-usual = 고수는 { $percent }%의 대국에서 이렇게 둡니다.
drill-seldom = 실려 있는 수이지만 드물게 둡니다.
drill-unsound = 둔 예는 있지만 약 { $points }집 손해입니다.
drill-kyu_mistake = 급수 기력에서 나오는 실수로, 약 { $points }집 손해입니다. { $other }의 응수를 보세요.
drill-unknown = 고수는 여기서 거의 이렇게 두지 않습니다.
drill-as_kept = 저장해 둔 바로 그 수입니다.
drill-go_on = 계속하세요.
drill-ends = 연습은 여기까지입니다.
drill-remote = 그것은 바깥쪽의 수로, 이 귀를 이어 두는 수가 아닙니다.

pattern-title = 모양으로 검색
pattern-board_label = 찾을 모양. 화살표 키로 커서를 옮기고 Enter로 고른 도구를 씁니다.
pattern-mark = 범위
pattern-anywhere = 옮긴 위치도
pattern-reading = 대국을 읽는 중…
pattern-stopped = 아직 대국을 다 읽지 못했습니다.
pattern-no_games = 검색할 대국이 아직 없습니다. 대국을 두거나 가져오세요.
pattern-no_games_of_size = { $size } 대국이 없습니다.
pattern-not_found = 이 크기의 대국 { $count }판에는 이 모양이 없습니다.
pattern-found = { $total }판 중 { $count }판에 이 모양이 나왔습니다.
pattern-wins = 흑 { $black }승, 백 { $white }승.
pattern-next = 다음 수(그림의 색 기준)
pattern-played_by = 흑이 { $black }판, 백이 { $white }판

move_name-three_three = 삼삼
move_name-three_four = 소목
move_name-three_five = 외목
move_name-four_four = 화점
move_name-four_five = 고목
move_name-center_point = 천원
move_name-knights_approach = 날일자 걸침
move_name-high_approach = 한 칸 높은 걸침
move_name-large_knights_approach = 눈목자 걸침
move_name-two_space_high_approach = 두 칸 높은 걸침
move_name-double_approach = 양걸침
move_name-knights_enclosure = 날일자 굳힘
move_name-one_space_enclosure = 한 칸 굳힘
move_name-large_knights_enclosure = 눈목자 굳힘
move_name-two_space_enclosure = 두 칸 굳힘
move_name-three_three_invasion = 삼삼 침입
move_name-one_space_pincer = 한 칸 협공
move_name-one_space_high_pincer = 한 칸 높은 협공
move_name-two_space_pincer = 두 칸 협공
move_name-two_space_high_pincer = 두 칸 높은 협공
move_name-three_space_pincer = 세 칸 협공
move_name-three_space_high_pincer = 세 칸 높은 협공
move_name-capture = 따냄
move_name-atari = 단수
move_name-cut = 끊음
move_name-connection = 이음
move_name-block = 막음
move_name-hane = 젖힘
move_name-attachment = 붙임
move_name-diagonal_attachment = 마늘모 붙임
move_name-push = 밀기
move_name-stretch = 늘기
move_name-descent = 내려섬
move_name-tigers_mouth = 호구
move_name-shoulder_hit = 어깨 짚기
move_name-diagonal = 마늘모
move_name-one_space_jump = 한 칸 뜀
move_name-two_space_jump = 두 칸 뜀
move_name-knights_move = 날일자
move_name-large_knights_move = 눈목자
move_name-slide = 달림
move_name-two_space_extension = 두 칸 벌림
move_name-three_space_extension = 세 칸 벌림
move_name-inside_approach = 소목 걸침

desk-title = 선생님 책상
desk-help = 숙제, 학생 대국, 클럽 급수
desk-new_homework = 새 숙제
desk-open_answers = 답안 열기…
desk-answered = { $given }명 중 { $answered }명 응답
desk-pupils = 학생
desk-everyone = 모두
desk-add_pupils = 학생 추가
desk-names = 이름 (한 줄에 한 명)
desk-rank = 클럽 급수
desk-rank_help = 이후 학생끼리의 대국에 따라 오르내립니다.
desk-last_active = 마지막 활동
desk-active_on = 마지막 활동: { $day }
desk-never_active = 아직 시작하지 않음
desk-class_mistakes = 우리 반의 실수
desk-class_mistakes_help = 복기한 대국으로 숙제 만들기

homework-title = 숙제
homework-name = 이름
homework-due = 기한
homework-due_on = 기한: { $day }
homework-add = 추가
homework-add_items = 레슨이나 문제 추가
homework-rank = 대상 급수
homework-count = 문제 수
homework-give = 숙제 내기
homework-give_more = 다른 학생에게도 내기
homework-all_have_it = 이미 모든 학생이 받았습니다.
homework-export = 파일로 저장…
homework-print = 학생별로 한 쪽씩 인쇄…
homework-csv = 표를 CSV로 내보내기…
homework-put_away = 치우기
homework-is_put_away = 치운 숙제
homework-removed = 제거된 학생 { $count }명의 답은 보관되어 있습니다
homework-hardest = 가장 많이 틀린 문제
homework-got_wrong = { $tried }명 중 { $wrong }명이 처음에 틀림
homework-after_due = 기한 이후
homework-late = { $mark } (늦음)
homework-from_game = 실전에서
homework-drill = 정석 연습
homework-answered = 학생의 답: { $answer }.
homework-right_is = 정답: { $answer }.
homework-gave_up = 학생이 정답을 보았습니다.
homework-start = 시작
homework-done = 숙제의 마지막 문제였습니다.
homework-received = 배우기 맨 위에 있습니다: “{ $name }”
homework-hand_in = 제출…
homework-hand_in_help = 이름과 답이 든 작은 파일을 저장합니다. 선생님께 보내세요.
homework-send_games = 함께 보낼 대국

mark-right_at_once = 바로 맞힘
mark-right_later = 나중에 맞힘
mark-missed = 틀림
mark-open = 안 함

inbox-title = 받은 내용
inbox-new_answers = 새 답: { $count }
inbox-nothing = 새로운 내용이 없습니다.
inbox-removed = 제거된 학생입니다. 사용자 목록에서 복원하면 볼 수 있습니다.
inbox-unknown = 처음 제출하는 기기에서 온 파일입니다: “{ $file }”. 선택한 내용은 기억됩니다.

club-play = 학생끼리 대국
club-type_result = 실제 바둑판의 결과 입력
club-first = 학생
club-second = 상대
club-black = 흑을 잡는 사람
club-winner = 승자
club-help = 흑백과 치수는 클럽 급수에 따라 제안되며, 결과에 따라 급수가 바뀝니다.
club-start = 시작
club-counted = 결과를 반영했습니다.

give-title = 대국을 학생에게 주기
give-title_help = 가져온 대국 중 학생 이름이 있는 것
give-one = 학생에게 주기…
give-help = 학생마다 기보 목록에 사본이 생깁니다. 학생끼리의 대국은 클럽 급수에 반영됩니다.
give-nobody = 다른 사람
give-none = 학생 이름이 있는 새 대국이 없습니다. 기보 목록에서 가져오거나 대국의 메뉴에서 주세요.
give-done = 저장했습니다.

pin-title = 선생님 PIN
pin-label = PIN
pin-new = 숫자 4~8자리
pin-help = PIN은 아이가 실수로 책상을 열거나 사용자, 문제집을 제거하는 것을 막습니다. 보안 장치는 아닙니다. 곱셈을 하거나 앱 폴더를 열 수 있으면 누구나 통과합니다.
pin-is_set = 설정됨
pin-is_not_set = 설정 안 됨
pin-lock = 책상 잠그기
pin-forgot = PIN을 잊었어요
pin-forgot_help = 이 계산을 하면 PIN이 제거됩니다. 다른 것은 바뀌지 않습니다.
pin-remove = PIN 제거
pin-removed = PIN을 제거했습니다.

present-title = 발표
present-forward = 다음
present-skip = 건너뛰기
present-reveal = 정답
present-pen = 펜
present-arrow = 화살표
present-sweep = 지우기
present-solution = 정답, { $total }수 중 { $number }수째.

homework_fault-unreadable = 파일을 읽을 수 없습니다.
homework_fault-foreign = 이 앱의 숙제 파일이 아닙니다.
homework_fault-damaged = 파일이 손상되었거나 잘렸습니다.
homework_fault-too_new = 더 새로운 버전에서 만든 파일입니다.
homework_fault-too_large = 너무 커서 처리할 수 없습니다.
homework_fault-is_answers = 학생의 답안입니다. 선생님 책상에서 여세요.
homework_fault-is_set = 숙제 파일 자체입니다. 학생이 “제출”로 만든 파일이 필요합니다.
homework_fault-unknown_set = 이 기기에서 내지 않은 숙제의 답안입니다.

look-land = 세력도
look-land_help = 누구의 집인지, 어느 돌이 위험한지
look-simple = 간단히
look-simple_help = 집만 표시, 입문자용
look-teaching = 지도
look-teaching_help = 활로, 눈, 축도 표시
look-heat = 열 지도
look-heat_help = 각 점이 얼마나 확실한지
look-fair = 공정한 대국
look-fair_help = 계가 전까지 세력도와 형세를 숨김

glossary-title = 바둑 용어
glossary-liberty = 활로
glossary-atari = 단수
glossary-eye = 눈
glossary-ko = 패
glossary-cut = 끊기
glossary-vital_point = 급소
glossary-ladder = 축
glossary-race = 수상전
glossary-ko_threat = 팻감
glossary-base = 근거
glossary-empty_triangle = 빈삼각
glossary-sente = 선수와 후수
glossary-land = 집
glossary-dead = 죽은 돌
glossary-komi = 덤
glossary-handicap = 접바둑
glossary-rank = 급과 단
glossary-seki = 빅
glossary-tesuji = 맥
glossary-joseki = 정석

chapter-capturing = 돌 따내기
chapter-territory = 집과 종국
chapter-connecting = 잇기와 끊기
chapter-life = 삶과 죽음
chapter-techniques = 돌을 잡는 기술
chapter-races = 수상전과 패
chapter-shape = 돌의 모양
chapter-opening = 포석
chapter-invading = 침입과 삭감
chapter-endgame = 끝내기
chapter-corner_shapes = 귀의 기본형
chapter-tesuji = 맥
chapter-counting_races = 수상전의 수 세기
chapter-sente = 선수와 후수
chapter-attack = 공격과 수비
chapter-thickness = 두터움과 방향
chapter-judging = 형세 판단

lesson-liberties_title = 활로
lesson-liberties_show = 돌은 선이 만나는 점에 둡니다. 선을 따라 돌에 맞닿은 빈 점이 활로입니다. 가운데는 넷, 변은 셋, 귀는 둘입니다.
lesson-liberties_ask = 당신은 흑입니다. 백돌의 활로는 넷이고 대각선은 세지 않습니다. 하나를 막으세요.
lesson-capture_title = 따내기
lesson-capture_show = 흑이 백돌의 마지막 활로를 막습니다. 활로가 없는 돌은 잡혀서 판에서 들어냅니다.
lesson-capture_ask = 백돌의 활로가 하나 남았습니다. 막으세요.
lesson-atari_title = 단수
lesson-atari_show = 선을 따라 맞닿은 돌은 한 덩어리로 활로를 함께 씁니다. 흑이 활로를 하나만 남겼습니다. 다음에 따내겠다는 단수입니다.
lesson-atari_ask = 표시된 돌의 활로는 둘입니다. 하나만 남기세요.
lesson-escape_title = 달아나기
lesson-escape_show = 단수된 흑돌에 한 점을 이으면 활로가 셋이 됩니다. 둘러싼 돌을 따내서 살 수도 있습니다.
lesson-escape_ask = 표시된 흑돌이 단수입니다. 마지막 활로로 달아나세요.
lesson-suicide_title = 착수 금지
lesson-suicide_show = 동그라미에는 활로가 없어 흑이 둘 수 없습니다. 아래 백 안에는 먼저 따내므로 둘 수 있습니다.
lesson-suicide_ask = 위쪽 두 귀에 모두 두어 보세요. 따내는 수만 둘 수 있습니다.
lesson-ko_title = 패
lesson-ko_show = 흑이 한 점을 따냅니다. 바로 되따내면 끝이 없으므로 백은 다른 곳에 먼저 두고, 흑은 잇습니다. 이것이 패입니다.
lesson-ko_ask = 표시된 돌을 따내고 백이 어떻게 두는지 보세요.
lesson-ko_next = 바로 되따내면 끝이 없으므로 백은 먼저 다른 곳에 두어야 했습니다. 이것이 패입니다. 이제 돌을 이어 패를 끝내세요.
lesson-territory_title = 집
lesson-territory_show = 목표는 판을 더 많이 차지하는 것입니다. 내 돌로만 둘러싼 빈 점이 내 집입니다. 흑집은 동그라미 14곳입니다.
lesson-territory_ask = 흑집은 어둡게, 백집은 밝게 칠해집니다. 벽에 틈이 있으니 막으세요.
lesson-border_title = 경계 막기
lesson-border_show = 판의 가장자리는 공짜 벽이지만 내 벽이 거기까지 닿아야 합니다. 흑이 마지막 점을 막습니다.
lesson-border_ask = 벽을 따라 변까지 내려가 집을 잃지 않게 막으세요.
lesson-dead_stones_title = 죽은 돌
lesson-dead_stones_show = 표시된 돌은 상대 집에 갇혀 살 자리가 없습니다. 죽은 돌은 끝날 때 따내지 않고 그냥 들어냅니다.
lesson-dead_stones_ask = 표시된 돌의 주위를 보세요. 살았나요, 죽었나요?
lesson-passing_title = 종국
lesson-passing_show = 경계가 모두 닫혔습니다. 내 집에 두면 이득이 없고 상대 집에 두면 죽습니다. 둘 다 한 수 쉬면 끝납니다.
lesson-passing_ask = 더 이득인 곳이 없습니다. “한 수 쉼”을 누르세요.
lesson-counting_title = 누가 이겼나?
lesson-counting_show = 각자 돌과 집을 셉니다. 여기서는 흑 28, 백 21입니다. 실제 대국에서는 나중에 두는 백이 덤을 받습니다.
lesson-counting_ask = 두 벽 모두 일곱 점이니 집만 비교하세요. 누가 더 많나요?
lesson-connect_title = 잇기
lesson-connect_show = 큰 한 덩어리는 작은 둘보다 훨씬 잡기 어렵습니다. 흑은 자기 돌을 이으면서 백을 갈랐습니다.
lesson-connect_ask = 백이 표시된 돌 사이를 뚫으려 합니다. 이으세요.
lesson-cut_title = 끊기
lesson-cut_show = 백이 이을 자리를 흑이 차지합니다. 백은 약한 돌 둘을 돌봐야 합니다.
lesson-cut_ask = 백이 표시된 돌을 이으려 합니다. 먼저 막으세요.
lesson-links_title = 마늘모와 쌍립
lesson-links_show = 마늘모와 쌍립은 잇는 길이 둘입니다. 백이 하나를 차지하면 흑은 다른 하나를 둡니다.
lesson-links_ask = 백이 마늘모의 한쪽을 차지했습니다. 다른 쪽을 이으세요.
lesson-cutting_stones_title = 요석
lesson-cutting_stones_show = 표시된 돌이 흑을 끊고 있습니다. 따내면 모두 이어지므로 한 집보다 훨씬 큽니다.
lesson-cutting_stones_ask = 표시된 돌을 같은 편에서 끊어 잡으세요.
lesson-two_eyes_title = 두 집이면 산다
lesson-two_eyes_show = 둘러싼 점이 집입니다. 다른 하나가 남아 있어 백은 어느 집에도 못 둡니다. 두 집이 난 돌은 잡히지 않습니다.
lesson-two_eyes_ask = 세 칸의 공간이 있습니다. 두 집으로 나누세요.
lesson-false_eye_title = 옥집
lesson-false_eye_show = 흑이 오른쪽 집의 대각선을 차지하면 옆의 백돌이 단수입니다. 메우거나 잡히므로 옥집입니다.
lesson-false_eye_ask = 백은 두 집처럼 보입니다. 대각선 자리에 두어 하나를 옥집으로 만드세요.
lesson-vital_point_title = 급소
lesson-vital_point_show = 백은 세 칸의 가운데에 두면 삽니다. 흑이 먼저 두어 백은 한 집뿐이라 죽었습니다.
lesson-vital_point_ask = 백은 어디에 두어야 두 집이 날까요? 그곳에 두세요.
lesson-eye_space_title = 궁도
lesson-eye_space_show = 곧은 네 칸은 살고 세 칸은 잡힙니다. 흑은 1로 밖에서 좁힌 뒤 3으로 가운데에 치중합니다.
lesson-eye_space_ask = 먼저 백의 궁도를 좁히고 급소에 두세요.
lesson-seki_title = 빅
lesson-seki_show = 흑과 백 석 점이 동그라미 두 활로를 함께 씁니다. 먼저 메우면 손해라 둘 다 두지 않고 삽니다. 이것이 빅입니다.
lesson-seki_ask = 표시된 흑과 옆의 백은 둘 다 집이 없고 활로 둘을 함께 씁니다. 공격해야 할까요? 아니라면 다른 곳에 두거나 한 수 쉬세요.
lesson-edge_title = 변으로 몰기
lesson-edge_show = 변의 돌은 활로가 적습니다. 흑이 가운데 쪽에서 단수 치면 백은 변으로만 달아나다 잡힙니다.
lesson-edge_ask = 백이 변으로 달아나도록 단수 치세요.
lesson-double_atari_title = 양단수
lesson-double_atari_show = 한 수로 표시된 두 돌을 모두 단수 칩니다. 백은 하나만 살릴 수 있습니다.
lesson-double_atari_ask = 표시된 두 돌이 함께 쓰는 활로를 찾아 하나를 잡으세요.
lesson-ladder_title = 축
lesson-ladder_show = 흑은 달아나는 돌의 앞에서 계속 단수 칩니다. 백은 활로가 둘을 넘지 못한 채 변에 닿습니다.
lesson-ladder_ask = 달아나도 활로가 둘만 되게 단수 치고, 계속하세요.
lesson-ladder_breaker_title = 축머리
lesson-ladder_breaker_show = 이 축은 백돌에 닿아 백의 활로가 늘어납니다. 흑은 약점만 남습니다. 몰기 전에 끝까지 읽으세요.
lesson-ladder_breaker_ask = 백이 달아납니다. 지그재그를 눈으로 따라가 보세요. 축으로 잡히나요?
lesson-net_title = 장문
lesson-net_show = 흑 1은 붙이지 않고 두 출구를 모두 지킵니다. 어디로 나와도 단수로 막습니다.
lesson-net_ask = 여기서는 축이 다른 백돌에 걸립니다. 표시된 돌에 붙이지 말고 가두세요.
lesson-snapback_title = 환격
lesson-snapback_show = 흑이 한 점을 내줍니다. 따낸 백은 활로가 하나뿐이라 흑이 석 점을 되따냅니다. 한 점이 아니므로 패가 아닙니다.
lesson-snapback_ask = 한 점을 내주고 더 많이 잡으세요.
lesson-throw_in_title = 먹여치기
lesson-throw_in_show = 흑이 일부러 한 점을 내줍니다. 백이 따내도 그 자리는 옥집밖에 안 됩니다.
lesson-throw_in_ask = 한 점을 버려 백의 두 번째 집을 없애세요.
lesson-shortage_title = 촉촉수
lesson-shortage_show = 흑 1로 단수. 백이 이어도 전체가 단수라 흑 3으로 모두 따냅니다.
lesson-shortage_ask = 백이 이어도 소용없도록 단수 치세요.
lesson-race_title = 수상전
lesson-race_show = 둘 다 달아나지도 집을 내지도 못해 서로 활로를 메웁니다. 수가 같으면 먼저 두는 쪽이 이깁니다.
lesson-race_ask = 두 돌의 활로를 세어 보세요. 내 차례이니 한 수도 낭비하지 마세요.
lesson-outside_first_title = 바깥 공배부터
lesson-outside_first_show = 동그라미는 함께 쓰는 활로라 메우면 내 것도 줄어듭니다. 흑은 바깥부터 메우고 안쪽은 마지막에 메웁니다.
lesson-outside_first_ask = 수상전을 이기세요. 함께 쓰는 활로는 마지막에 메웁니다.
lesson-ko_fight_title = 패싸움
lesson-ko_fight_show = 흑이 패를 따냅니다. 백 2는 흑이 받아야 하는 팻감입니다. 판이 바뀌었으니 백은 되따낼 수 있습니다.
lesson-ko_fight_ask = 그냥은 안 되지만 패라도 나는 편이 낫습니다. 표시된 돌의 생사를 패로 만드세요.
lesson-empty_triangle_title = 빈삼각
lesson-empty_triangle_show = 곧은 석 점은 활로가 여덟입니다. 빈 동그라미를 끼고 꺾이면 일곱이고 효율도 낮습니다. 이것이 빈삼각입니다.
lesson-empty_triangle_ask = 한 글자는 빈삼각이 됩니다. 뻗어 나가는 수를 고르세요.
lesson-head_of_two_title = 두 점 머리
lesson-head_of_two_show = 두 점끼리 나란히 서면 상대의 머리를 젖힙니다. 백은 활로도 나아갈 길도 잃습니다.
lesson-head_of_two_ask = 백이 하기 전에 두 점 머리를 젖히세요.
lesson-jump_title = 한 칸 뜀
lesson-jump_show = 적 사이에 낀 돌은 나갈 길이 필요합니다. 한 칸 뜀은 느는 수보다 두 배 빠르고 잘 끊기지 않습니다.
lesson-jump_ask = 내 돌 하나에 백이 가까이 와 있습니다. 넓은 가운데로 나가세요.
lesson-small_board_title = 9줄 포석
lesson-small_board_show = 작은 판에서는 3선이나 그 안쪽부터 둡니다. 뒤쪽 집을 차지하면서 가운데에서 서로 돕습니다.
lesson-small_board_ask = 가장 많이 차지하는 수는 어느 것일까요?
lesson-opening_title = 귀부터
lesson-opening_show = 귀는 두 변이 대신 둘러싸 주어 집을 짓기 가장 쉽습니다. 귀, 변, 가운데 순서입니다.
lesson-opening_ask = 두 변에서 3선이나 4선인 곳에 두어 빈 귀를 차지하세요.
lesson-enclosure_title = 굳힘과 걸침
lesson-enclosure_show = 흑 1과 3은 날일자로 귀를 굳힙니다. 흑 5는 백이 똑같이 하지 못하게 걸칩니다.
lesson-enclosure_ask = 돌이 하나뿐인 귀가 있습니다. 그곳에 먼저 두세요.
lesson-base_title = 벌림
lesson-base_show = 백 2로 다가오면 흑 3으로 3선에 두 칸 벌립니다. 두 집을 낼 자리, 곧 근거가 생깁니다.
lesson-base_ask = 변의 내 돌에 백이 다가왔습니다. 근거를 마련하세요.
lesson-corner_sequences_title = 정석
lesson-corner_sequences_show = 정석은 서로 손해 없는 귀의 수순입니다. 백은 걸치고 달리고, 흑은 받고 귀를 지키고, 백은 벌립니다.
lesson-corner_sequences_ask = 백이 내 귀에 걸쳤습니다. 반대쪽으로 받으세요.
lesson-three_three_title = 삼삼 침입
lesson-three_three_show = 화점 돌 하나로는 아직 귀가 집이 아닙니다. 흑은 삼삼에서 살고 백은 바깥 벽을 얻습니다.
lesson-three_three_ask = 백의 귀에 침입하세요. 아직 살 자리가 있습니다.
lesson-reducing_title = 삭감
lesson-reducing_show = 백집 깊숙이 들어간 돌 하나는 죽습니다. 내 벽에서 밀고 들어가면 안전하고 백집은 줄어듭니다.
lesson-reducing_ask = 내 돌과 이어진 채로 백집을 줄이세요.
lesson-bigger_move_title = 큰 곳부터
lesson-bigger_move_show = 틈이 둘 남았습니다. 흑은 백집 가운데로 통하는 곳을 두고, 더 작은 변의 동그라미는 남겨 둡니다.
lesson-bigger_move_ask = 각 글자에 흑이 둘 때와 백이 둘 때를 그려 보세요. 차이가 더 큰 곳은 어디인가요?
lesson-second_line_title = 2선 젖힘
lesson-second_line_show = 한 수의 크기를 알려면 흑이 먼저 둔 결과와 백이 먼저 둔 결과를 그려 봅니다. 그 차이가 그 수의 크기입니다.
lesson-second_line_ask = 흑이 둔 뒤와 백이 둔 뒤에 이곳의 양쪽 집을 각각 세어 보세요. 차이는 몇 집인가요?
lesson-edge_hane_title = 1선 젖혀 잇기
lesson-edge_hane_show = 1선에도 집이 있습니다. 흑이 1로 젖히고 3으로 이으면 백은 물러서서 벽을 지켜야 합니다.
lesson-edge_hane_ask = 1선에도 집이 있습니다. 표시된 수는 몇 집짜리일까요?
lesson-l_group_title = 귀의 L자 모양
lesson-l_group_show = 이 넉 점이 귀의 L자 모양입니다. 이처럼 백이 먼저 두어도 죽으므로, 귀의 돌에는 이보다 넓은 궁도가 필요합니다.
lesson-l_group_ask = 이 돌은 궁도가 조금 더 넓습니다. 먼저 밖에서 좁히세요.
lesson-six_in_corner_title = 귀의 육궁
lesson-six_in_corner_show = 직사각형 육궁은 변에서는 삽니다. 귀에서는 바깥 공배가 없으면 죽습니다. 흑 1 다음 백은 자충이라 두 집을 내지 못합니다.
lesson-six_in_corner_ask = 이 돌은 바깥 공배가 없습니다. 급소를 찾으세요.
lesson-sacrifice_title = 돌 버리기
lesson-sacrifice_show = 맥은 그 모양에 꼭 맞는 절묘한 한 수입니다. 돌을 버리며 시작하는 맥이 많습니다. 그 돌을 따내면 백의 활로가 줄어듭니다.
lesson-sacrifice_ask = 그냥 단수 쳐서는 부족합니다. 한 점을 버리는 수를 찾아보세요.
lesson-quiet_move_title = 조용한 한 수
lesson-quiet_move_show = 활로를 메우면 상대를 밖으로 밀어낼 뿐일 때가 많습니다. 흑 1은 어디에도 붙이지 않고 퇴로부터 막습니다.
lesson-quiet_move_ask = 표시된 돌은 어디로 가고 싶을까요? 공격하기 전에 그곳을 먼저 차지하세요.
lesson-race_order_title = 어디부터 메울까?
lesson-race_order_show = 양쪽의 활로를 세고, 백이 어느 활로에 두면 수가 늘어나는지 살펴봅니다. 흑은 그곳부터 메웁니다.
lesson-race_order_ask = 처음 메울 곳만 제대로 고르면 아슬아슬하게 이깁니다.
lesson-race_gain_title = 수 늘리기
lesson-race_gain_show = 수상전에서 수가 부족할 때는 그냥 메워 가면 집니다. 흑은 1로 먼저 수를 늘린 다음에 공격합니다.
lesson-race_gain_ask = 먼저 세어 보세요. 수가 부족하면 수를 늘릴 자리를 찾으세요.
lesson-sente_title = 선수와 후수
lesson-sente_show = 위협이 커서 상대가 꼭 받아야 하는 수가 선수이고, 그러면 다시 내가 먼저 둘 수 있습니다. 마지막 수를 내가 두게 되면 후수입니다.
lesson-sente_ask = 수순을 끝까지 읽어 보세요. 필요한 마지막 수는 누가 두나요?
lesson-move_order_title = 큰 순서대로
lesson-move_order_show = 글자가 있는 곳은 누가 두어도 후수입니다. 이런 곳은 번갈아 차지하게 되므로, 각각의 크기를 따져 가장 큰 곳을 둡니다.
lesson-move_order_ask = 수마다 두 가지 결과를 따져 보고 순서를 정하세요.
lesson-play_out_title = 끝내기 한 판
lesson-play_out_show = 흑은 선수로 둘 수 있는 곳을 먼저 두고, 그다음 가장 큰 후수 자리를 둡니다. 미세한 바둑에서는 수순이 승부를 가릅니다.
lesson-play_out_ask = 먼저 아직 열린 곳을 모두 찾으세요. 그다음 가장 좋은 순서로 두세요.
lesson-attack_title = 떨어져서 공격하기
lesson-attack_show = 약한 돌에 붙이면 오히려 강하게 만들어 줍니다. 흑은 거리를 두고 근거를 빼앗습니다. 백은 달아나야 하고 그동안 흑은 이득을 봅니다.
lesson-attack_ask = 변에 외로운 백돌이 하나 있습니다. 백이 근거를 마련할 자리를 차지하세요.
lesson-urgent_title = 큰 곳보다 급한 곳
lesson-urgent_show = 근거 없는 돌은 쫓기게 되고, 그 손해는 어떤 큰 곳의 이득보다도 큽니다. 흑은 먼저 안정합니다.
lesson-urgent_ask = 한 글자는 큰 곳, 한 글자는 급한 곳입니다. 내 돌 가운데 어느 것이 약한가요?
lesson-wall_title = 두터움에 다가가지 않기
lesson-wall_show = 튼튼한 벽을 두터움이라고 합니다. 도울 필요가 없어서 그 옆에 두면 이득이 적습니다. 흑은 멀리 떨어져 둡니다.
lesson-wall_ask = 내 벽이 있습니다. 그 힘이 아직 미치지 않는 곳에 두세요.
lesson-direction_title = 돌의 방향
lesson-direction_show = 백이 삼삼에 침입했습니다. 흑은 벽이 자기 돌 쪽을 향하도록 막아 둘이 서로 호응하게 합니다.
lesson-direction_ask = 어느 쪽으로 막아도 벽이 생깁니다. 벽이 어느 쪽을 향해야 할까요?
lesson-count_region_title = 한 곳의 집 세기
lesson-count_region_show = 집은 직사각형으로 나누거나 두 집씩 짝지어 센 다음, 남은 것을 더합니다. 여기서는 집만 세고 따낸 돌은 넣지 않습니다.
lesson-count_region_ask = 표시가 있는 곳의 집을 세어 숫자를 입력하세요. 오차가 10% 이내면 정답입니다.
lesson-count_lead_title = 누가 얼마나 앞서나?
lesson-count_lead_show = 집을 한 곳씩 한 번만 세어 기억한 뒤, 흑과 백을 각각 더합니다. 앞서면 안전하게, 뒤지면 과감하게 두세요.
lesson-count_lead_ask = 양쪽의 집을 각각 더해 그 차이를 답하세요.
