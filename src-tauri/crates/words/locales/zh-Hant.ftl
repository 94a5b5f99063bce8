## The language itself.

# The settings show this name in every language.
language-name = 繁體中文
# A system whose language tag begins with one of these gets this file. The longer match wins.
language-system_tags = zh-Hant zh-TW zh-HK zh-MO
# With `yes`, a count under Chinese rules is given in stones (子), each worth two points. Otherwise `no`.
language-counts_in_stones = yes

## The app's name and welcome, and its main screens.

app-name = 地盤
app-intro = 圍住比對手更多的地盤就能獲勝。每下一手，棋盤都會顯示哪裡是誰的。
app-welcome = 歡迎來到地盤
app-too_old = 這部裝置的網頁元件太舊，無法執行 Dipan。請更新系統；在 Android 上，請到應用程式商店更新「Android System WebView」。你的棋局不受影響。

place-play = 下棋
place-learn = 學棋
place-games = 棋譜
place-me = 我的
place-settings = 設定
place-back = 返回

## Colours, parts of the board and ranks. Other messages take these as variables.

color-black = 黑方
color-white = 白方

zone-upper_left = 左上角
zone-top = 上邊
zone-upper_right = 右上角
zone-left = 左邊
zone-center = 中腹
zone-right = 右邊
zone-lower_left = 左下角
zone-bottom = 下邊
zone-lower_right = 右下角

rank-kyu = { $number } 級
rank-dan = { $number } 段
rank-short_kyu = { $number }級
rank-short_dan = { $number }段
rank-range = { $rank }（{ $weakest }到{ $strongest }）

## The computer opponents, and what Owl says about its moves.

level-classic-easy = 經典·簡單
level-classic-medium = 經典·中等
level-classic-hard = 經典·困難
level-max = 全力神龍
level-with_rank = { $level } · 約 { $rank }

character-chick = 小雞
character-rabbit = 兔子
character-frog = 青蛙
character-mouse = 小鼠
character-otter = 水獺
character-fox = 狐狸
character-crane = 仙鶴
character-panda = 熊貓
character-tiger = 老虎
character-dragon = 神龍
character-owl = 貓頭鷹

about-chick = 今天早上剛學會規則，常常看不見叫吃。
about-rabbit = 你下到哪裡，牠就跳到哪裡。
about-frog = 最愛吃子，卻常忘了自己的棋。
about-mouse = 愛圍小小的家，有時忘了關門。
about-otter = 不管準備好沒有，先打一架再說。
about-fox = 會幾招手筋，總能找到你的斷點。
about-crane = 每走一步，先看全盤。
about-panda = 沉穩厚實，很難推動。
about-tiger = 你若留下弱棋，牠就會撲上來。
about-dragon = 下得像有段者：眼觀全局，很少失誤。
about-max = 算得很深，毫不留情。
about-owl = 讓棋局保持接近，並講解自己的棋。不計棋力。

remark-is_it_safe = 你在{ $zone }的棋安全嗎？

## Setting up a game, and its clock.

home-here = 和朋友同螢幕下
home-nearby = 和附近的朋友下
home-matched = 配合你的棋力
home-chosen = 你選的對手
home-look = 查看結果
home-teacher = 和貓頭鷹下指導棋

experience-new = 從沒下過
experience-new_help = 十分鐘就能學會
experience-little = 我懂規則
experience-little_help = 先輕鬆下一局
experience-ranked = 我有段級位
experience-ranked_help = 找個棋力相當的對手

opponent-change = 換個對手

setup-board = 棋盤
setup-opponent = 對手
setup-friend = 朋友
setup-same_screen = 雙人對弈
setup-color = 你執
setup-more = 規則、讓子、用時、其他路數
setup-columns = 直線數
setup-rows = 橫線數
setup-rules = 規則
setup-handicap = 讓子
setup-even = 分先
setup-no_komi = 讓先
setup-stones = 讓 { $stones } 子
setup-free_placement = 自由擺放讓子
setup-start = 開始
setup-demo = 檢視範例對局
setup-matched = 配合棋力
setup-matched_help = 對手會跟著你的棋力變強或變弱。
setup-chosen = 自選難度
setup-level = 難度
setup-rank_remark = 段級位是根據網路棋友的對局估計的。
setup-without_transformer = 這份地盤沒有附帶 KataGo 的網路，所以這些對手可能弱於所標的段位。
setup-experience = 你下過圍棋嗎？
setup-rank = 你的棋力
setup-ask_experience = 重設
setup-fairer_stones = 棋力差距較大。建議你執{ $color }，下讓 { $stones } 子棋。
setup-fairer_no_komi = 棋力差距較大。建議你執{ $color }，讓先。
setup-use_fairer = 採用
setup-other_opponents = 其他對手

terms-even = { $size } · { $rules } · 貼目 { $komi }
terms-handicap = { $size } · { $rules } · 貼目 { $komi } · 讓 { $stones } 子

rules-chinese = 中國規則（數子）
rules-japanese = 日本規則（數目）
rules-korean = 韓國規則
rules-aga = 美英法規則（AGA）
rules-new_zealand = 紐西蘭規則
rules-ing = 應氏規則
rules-tromp_taylor = Tromp-Taylor 規則
rules-custom = 棋譜自訂的規則
rules-others = 其他規則…
rules-keep = 採用

seat-network = 神經網路
seat-engine = GTP 引擎

clock-title = 用時
clock-none = 不限時
clock-absolute = 包乾制
clock-fischer = 加秒制
clock-byo_yomi = 讀秒
clock-canadian = 加拿大式讀秒
clock-main = 基本用時（分鐘）
clock-increment = 每手加秒
clock-period = 每次讀秒（秒）
clock-periods = 讀秒次數
clock-moves = 每段須下手數
clock-warning = 還剩 { $seconds } 秒
clock-absolute_help = 整局棋每方只有這麼多時間。
clock-fischer_help = 每下一手，你的時間就多幾秒。
clock-byo_yomi_help = 基本用時用完後，每手要在讀秒內下出。超過一次，就少一次讀秒。
clock-canadian_help = 基本用時用完後，每段時間內要下完規定的手數。
clock-moves_left = 內下{ $count }手
clock-periods_left = 剩{ $count }次

## How the game on the board stands.

player-you = 你
player-prisoners = 提子 { $stones }
player-unnamed = 棋手 1
player-passed = 停一手

status-label = 對局狀態
status-move = 第 { $number } 手
status-no_moves = 尚未落子
status-to_move = 輪到{ $color }
status-your_turn = 輪到你了
status-thinking = 電腦思考中…
status-placing = 還要擺 { $stones } 顆讓子
status-paused = 已暫停
status-counting = 終局計算
status-passed = { $color }停一手
status-recorded = 棋譜結果：{ $outcome }
status-record_end = 棋譜結束
status-studying = 瀏覽棋譜
status-capture_goal = 先吃 { $stones } 子者勝

situation-lead = { $color }領先 { $points } 目
situation-your_lead = 你領先 { $points } 目
situation-even = 形勢相當
situation-trend = { $color }勝率 { $percent }%
situation-no_land = 還沒有地盤

breakdown-sure = 實地
breakdown-loose = 虛勢
breakdown-expected = 預計還能得到
breakdown-captures = 提子（含預計）
breakdown-komi = 貼目

change-gain = { $color }在{ $zone }得了約 { $points } 目。
change-spread = { $color }得了約 { $points } 目。
change-none = 上一手對形勢影響不大。

graph-label = 每一手之後的形勢曲線

## The buttons and menus around the board.

controls-label = 對局操作

action-pass = 停一手
action-pass_as = { $color }停一手
action-undo = 悔棋
action-redo = 重做
action-count = 形勢判斷
action-resign = 認輸
action-new = 新對局
action-restart = 重新開始
action-real_game = 正式下一局
action-again = 再來一局
action-pause = 暫停
action-continue = 繼續
action-ask_to_count = 申請終局
action-agree_to_count = 同意
action-refuse_to_count = 繼續下
action-accept_count = 確認結果
action-resume_play = 繼續下
action-declare_no_result = 以無勝負結束
action-open = 開啟檔案
action-export = 匯出棋譜…
action-erase = 徹底刪除
action-share = 分享…
action-reset_settings = 恢復預設設定
action-more = 更多
action-study = 瀏覽與編輯
action-return_to_game = 回到對局
action-play_from_here = 從這裡開始下
action-hint = 提示
action-review = 覆盤
action-take_back = 收回這一手
action-keep_move = 就這樣下
action-agree = 同意
action-refuse = 拒絕
action-rematch = 再戰一局
action-leave_room = 離開房間
action-use_suggested_marks = 恢復標記
action-insist_on_count = 按我的標記數
action-give_up_seat = 放棄座位
action-export_log = 儲存記錄檔…
action-map = 勢力圖
action-record_menu = 本局棋譜
action-another_game = 另開一局

view-reset = 重設縮放
view-panel = 顯示或隱藏面板
view-hide_panel = 隱藏面板
view-show_panel = 顯示面板

step-start = 開頭
step-back = 上一手
step-forward = 下一手
step-end = 最後
step-next_comment = 下條解說
step-main_line = 回到實戰

entry-label = 輸入座標
entry-describe = 各方地盤概況

## Questions to the user, and why a game is not rated.

prompt-paused = 對局已暫停。
prompt-counting = 打叉的是死子，它們逃不掉了。如果標錯了，點一下那塊棋。
prompt-surveying = 正在判斷死子…
prompt-awaits_person = { $color }申請現在終局並計算勝負。
prompt-awaits_computer = 電腦正在檢視局面…
prompt-refused = 還不能終局：標出的點仍可能改變勝負。
prompt-cycle = 出現了全局同形的循環。
prompt-next_level = 下一局的對手：{ $level }。
prompt-void = 得到過幫助，所以本局不影響你的棋力。
prompt-still_open = 還沒有下完：{ $zone }還有可下的地方。
prompt-unsettled = 有圓點的地方還沒確定。可以繼續下完，也可以確認結果。
prompt-objection = 這一手大約損失 { $points } 目。
prompt-disputed = 電腦不同意這樣標記死子。繼續下就能見分曉。
prompt-side_line = 你正在下一個變化，原來的對局保持不變。

map-explained = 深色是黑方的地盤，淺色是白方的，顏色越濃越穩固。最後誰的地盤多，誰就贏。
map-understood = 知道了

void-undo = 悔過棋，所以本局不影響你的棋力。
void-advice = 得到過提示，所以本局不影響你的棋力。
void-variation = 試下過變化，所以本局不影響你的棋力。
void-edit = 對局被編輯過，所以不影響你的棋力。
void-seats = 對局者變了，所以本局不影響你的棋力。
void-marks = 電腦不同意死子的標記，所以本局不影響你的棋力。
void-counted_before = 本局已經計入過，不會再次影響你的棋力。
void-no_moves = 你一手也沒下，所以本局不影響你的棋力。

confirm-resign = 確定{ $color }認輸嗎？
confirm-restart = 按相同設定重新開始嗎？目前對局會保留在存檔中。
confirm-reset_settings = 將所有設定恢復為預設值嗎？對局不受影響。
confirm-delete_moves = 要從對局中刪除這一手及其後的所有著法嗎？
confirm-give_up_seat = 要放棄座位嗎？這局棋將無法在房間裡繼續，但會保留在「棋譜」中。
confirm-reset_level = 要清除你在所有棋盤大小上的棋力記錄，重新開始嗎？
confirm-remove_player = 要移除{ $name }嗎？棋力、進度和棋譜會先收起來，以後還能恢復。
confirm-undo_restore = 要撤掉上次還原帶來的內容嗎？之後下的棋和做的修改都會保留。
confirm-erase_mistake = 要徹底刪除這道失誤題嗎？以後不會再問，棋譜不受影響。
confirm-erase_trash = 要徹底刪除你所有已刪除的對局嗎？此操作無法復原。
confirm-erase_player = 要徹底刪除{ $name }及其棋力、進度和棋譜嗎？此操作無法復原。
confirm-remove_book = 移除「{ $name }」？它的檔案仍保留在資料資料夾中。
confirm-type_name = 輸入「{ $name }」以繼續。
confirm-put_away_homework = 收起「{ $name }」？你的答案會保留，再次開啟其檔案即可復原。

dialog-cancel = 取消
dialog-close = 關閉
dialog-open_title = 開啟棋譜
dialog-export_title = 匯出
dialog-network_title = 選擇網路檔案
dialog-katago_title = 選擇 KataGo 程式
dialog-save = 儲存

## The count and the result.

outcome-points = { $color }勝 { $points } 目
outcome-resignation = { $color }中盤勝
outcome-time = { $color }勝（對方超時）
outcome-forfeit = { $color }勝（對方判負）
outcome-unknown = { $color }獲勝
outcome-draw = 和棋
outcome-no_result = 無勝負
outcome-stones = { $color }勝{ $stones }子

won-points = 你贏了 { $points } 目！
won-stones = 你贏了{ $stones }子！
won-resignation = 對方認輸，你贏了！
won-time = 對方超時，你贏了！
won-forfeit = 對方判負，你贏了！
won-unknown = 你贏了！

result-review = 看看轉捩點
result-same = 你的棋力仍是約 { $rank }。
result-up = 進步了！你現在約 { $rank }！
result-down = 你現在約 { $rank }。
result-provisional = 你的棋力還是暫定的，再下幾局就清楚了。

count-title = 計算
count-settled = 已確定
count-expected = 預計
count-stones = 活子
count-territory = 圍空
count-prisoners = 提子
count-dead = 死子
count-komi = 貼目
count-handicap = 還子
count-total = 合計
count-estimate = 估計
count-open = 尚未確定的點（已標出）：{ $points }
count-squares = 帶方塊的是已確定的活子和空點。尚未確定的點：{ $points }
count-withheld = 這是公平對局，終局前不顯示計算結果。
count-in_stones = 黑{ $black }子，貼{ $komi }子，{ $result }（每差2目算1子）
count-black_wins_stones = 黑勝{ $stones }子
count-white_wins_stones = 白勝{ $stones }子
count-line = { $term }：黑 { $black }，白 { $white }
count-hide = 收起計算
count-explain = 講解
count-explain_next = 下一項
count-tap = 點一個數字，看看它數的是棋盤上的哪裡。

explain-stones = 棋盤上的每顆活子算 1 目。
explain-territory = 圍住的每個點算 1 目，對方死子占著的點也算。
explain-prisoners = 對局中每提掉對方一顆子，算 1 目。
explain-dead = 死子在終局時拿走，和提子一樣算給對方。
explain-komi = 白方後下，所以得到一些補償，這叫貼目。
explain-handicap = 讓子也算黑方的地盤，所以要按規則還給白方。
explain-total = 雙方各把自己的數加起來。誰多誰贏，多出多少就贏多少。
explain-settled = 這些點已經確定，不會再被搶走了。
explain-expected = 剩下的地方，雙方大概各能得到這麼多。還可能改變。
explain-estimate = 照這樣繼續下，結果大概就是這樣。

## Tooltips on the board, illegal moves, screen readers and keyboard shortcuts.

board-label = 圍棋盤。按Enter顯示游標，用方向鍵移動，再按Enter落子。

hover-owner = { $color }的地盤，計 { $points } 目
hover-contested = 爭議
hover-leaning = 爭議，暫計{ $color } { $points } 目
hover-neutral = 公氣
hover-gap = 距離差 { $gap }
hover-alive = 活棋
hover-in_danger = 有危險
hover-dead = 死子

illegal-off_board = 不在棋盤上
illegal-occupied = 這裡已經有子了
illegal-suicide = 禁著點：落子後沒有氣
illegal-ko = 打劫：要先在別處下一手才能提回
illegal-repetition = 全局同形：不能重複之前的局面

speech-black_stone = 黑子
speech-white_stone = 白子
speech-empty = 空點
speech-liberties = { $number } 口氣
speech-atari = { $color } { $point } 被叫吃
speech-dead = 死子：{ $points }
speech-holds = { $color }占據{ $zones }。
speech-open = { $zones }尚無歸屬。
speech-captured = 提了 { $stones } 子
speech-estimate = 估計：{ $lead }

keys-title = 快捷鍵
keys-pause = 暫停、繼續
keys-opponent = 雙人或人機
keys-cursor = 移動游標
keys-play = 顯示游標，在游標處落子
keys-close = 關閉對話方塊或返回
keys-study = 瀏覽棋譜，回到對局
keys-paste = 貼上棋譜
keys-everywhere = 任何畫面
keys-at_the_board = 棋盤畫面
keys-previous_mistake = 上一處失誤
keys-next_mistake = 下一處失誤

## Hints during a game.

hints-help = 數字是比最佳下法少的目數。選一手，看看後續變化。
hints-hide = 收起提示
hints-area = 看看{ $zone }的方框裡。
hints-pass = 已經沒有可下的地方，可以停一手。
hints-why = 為什麼？
hints-move = 顯示下法
hints-no_reason = 說不出簡單的理由，只是計算下來那一手最好。

## Whether a group is alive and why, and what the solver finds in an exercise.

group-ask = 這塊棋活了嗎？
group-try_to_kill = 試著殺棋
group-try_to_save = 試著救活
group-leave = 對局
group-unknown = 電腦拿不準。這裡變化太多，算不清。
group-count_differs = 不過，數棋按你的標記算。
proved-alive = 帶標記的棋是活棋。
proved-dead = 帶標記的棋是死棋。
proved-unsettled = 死活取決於誰先下。
proved-ko = 死活取決於打劫。
proved-seki = 帶標記的棋是雙活。
likely-alive = 帶標記的棋很可能是活棋。
likely-dead = 帶標記的棋很可能是死棋。
likely-unsettled = 死活很可能取決於誰先下。
likely-ko = 死活很可能取決於打劫。
likely-seki = 帶標記的棋很可能是雙活。
reason-two_eyes = 它有兩隻眼。
reason-room_for_eyes = 不管對方怎麼攻，它都能做出兩隻眼。
reason-not_shut_in = 它沒有被圍住，可以做眼，也可以出逃。
reason-linked = 它和帶方塊標記的活棋連在一起，斷不開。
reason-cutting_point = 它要麼和帶方塊標記的活棋連上，要麼被切斷。
reason-cannot_be_captured = 據電腦計算，每種攻擊它都有辦法應對。
reason-no_kill_found = 電腦沒有找到殺死它的辦法。
reason-shared_liberties = 雙方都不能靠緊公氣吃掉對方。
reason-race = 它在和帶方塊標記的棋對殺：{ $count } 氣對 { $other } 氣。
reason-caught = 它只有 { $count } 口氣，逃不掉。
reason-in_atari = 它正被叫吃，只剩一口氣。
reason-false_eye = 打叉的眼是假眼，它做不出兩隻真眼。
reason-one_eye = 它只有一隻眼，做不出第二隻。
reason-half_eye = 它有一隻眼，第二隻還只是半隻眼。
reason-big_eye = 它的大眼裡有一個要點。
reason-no_room_for_eyes = 它被圍住了，做不出兩隻眼。
reason-outnumbered = 周圍的棋太強，它做不出兩隻眼。
first_at-lives = { $color }下在 { $point }，它就活了。
first_at-seki = { $color }下在 { $point }，就成雙活。
first_at-ko = { $color }下在 { $point }，就成劫。
first_at-dies = { $color }下在 { $point }，它就死了。
first-lives = { $color }先下，它就活了。
first-seki = { $color }先下，就成雙活。
first-ko = { $color }先下，就成劫。
first-dies = { $color }先下，它就死了。
fate-lives = 雙方都下最好的棋，帶標記的棋能做活或逃出。
fate-seki = 雙方都下最好的棋，帶標記的棋是雙活。
fate-ko = 雙方都下最好的棋，帶標記的棋要靠打劫定死活。
fate-dies = 雙方都下最好的棋，帶標記的棋會死。
fate-unknown = 電腦還算不清結果。請繼續下。
fate-not_proved = 不過電腦沒有完全算清。
practice-beside_file = 檔案裡沒有這個變化，所以由電腦來計算。
practice-unjudged = 這本題集沒有答案，電腦也算不清這手棋，所以不算對也不算錯。

## Browsing and editing a game record.

tab-record = 棋譜
tab-review = 覆盤
tab-edit = 編輯
tab-analyse = 分析
tab-openings = 定石

go-start = 回到開頭
go-back = 上一手
go-forward = 下一手
go-end = 跳到最後
go-autoplay = 自動播放
go-move = 手數
go-previous_variation = 上一個變化
go-next_variation = 下一個變化
go-next_comment = 下一條解說
go-main_line = 從變化回到實戰

reading-offer = 這份棋譜有 { $count } 條解說。
reading-begin = 從頭看起
reading-game = 實戰
reading-value = { $color }領先 { $points } 目
reading-agreed = 按對局雙方的標記：{ $outcome }

annotation-good_move = 好棋
annotation-very_good_move = 妙手
annotation-bad_move = 壞棋
annotation-very_bad_move = 大惡手
annotation-doubtful_move = 疑問手
annotation-interesting_move = 有趣的一手
annotation-good_for_black = 黑好
annotation-very_good_for_black = 黑大優
annotation-good_for_white = 白好
annotation-very_good_for_white = 白大優
annotation-even = 兩分
annotation-unclear = 形勢不明
annotation-hotspot = 關鍵時刻

guess-start = 猜下一手
guess-where = { $color }下在了哪裡？
guess-score = { $asked } 手裡一次猜中 { $right } 手。
guess-near = 很接近，但不是這裡
guess-far = 看看別處
guess-nothing = 接下來沒有落子。

study-tree = 變化樹
study-comment = 評註
study-tools = 工具
study-to_move = 輪到
study-undo = 復原編輯
study-redo = 重做編輯
study-promote = 設為主線
study-delete = 刪除此後各手
study-tabs = 顯示

record-encoding = 文字編碼

tool_name-play = 落子
tool_name-black = 黑子
tool_name-white = 白子
tool_name-erase = 擦除
tool_name-correct = 改正
tool_name-circle = 圓圈
tool_name-square = 方塊
tool_name-triangle = 三角
tool_name-cross = 叉號
tool_name-label = 文字

tool-play = 輪流落子
tool-black = 擺黑子
tool-white = 擺白子
tool-erase = 擦除標記或棋子
tool-correct = 改正擺錯的一手
tool-correct_to = 再點它應在的位置，後面各手保持不變。
tool-circle = 圓圈
tool-square = 方塊
tool-triangle = 三角
tool-cross = 叉號
tool-label = 文字標記

## Recording a game that is played on a real board.

recording-start = 給實戰記譜
recording-resume = 繼續記譜或改正
recording-later = 姓名和規則也可以以後再填。
recording-help = 每下一手，就點一下。已記 { $number } 手。
recording-take_back = 撤回
recording-correct = 改正一手
recording-finish = 記完了
recording-insert = 在它後面補
recording-insert_help = 點第 { $number } 手之後漏記的那一手；點棋子可回到那一手。
recording-move = 挪動它
recording-move_help = 點第 { $number } 手該在的位置；點棋子可回到那一手。
recording-remove = 刪掉它
recording-go_on = 繼續記譜
recording-illegal_move = 第 { $number } 手現在對不上了。{ $reason }。
recording-terms = 規則、讓子、其他棋盤

## Reviews and analysis.

review-running = 正在覆盤…
review-choose = 從列表裡選一手，看看它為什麼虧。
review-none = 沒有哪一手是明顯的失誤。
review-loss = { $color }第 { $number } 手損失約 { $points } 目。
review-try_again = 再試一次
review-keep = 加入錯題
review-export = 匯出覆盤…
review-offer = 覆盤會找出損失最大的幾手，告訴你怎樣下更好。
review-impossible = 這裡沒有可以覆盤的內容。
review-you_played_like = 這盤棋你下得像{ $range }。
review-played_like = { $name }下得像{ $range }。
review-by_own_network = 由內建的小型神經網路判斷。對強於 5 級的棋手，它會漏掉許多失誤。
review-by_katago = 由 KataGo 的網路判斷。
review-points = −{ $points } 目
review-show_why = 示範原因
review-learn = 從中學習
review-lesson = 課程：{ $title }
review-play_on = 從這手之前接著下
review-return = 回到覆盤
review-good = { $color }第 { $number } 手下得好。
review-harmless = { $color }第 { $number } 手沒有收穫，但損失也不大。
review-look_back = 請看這手棋之前的局面。
review-whose = 要覆盤哪一方的棋？
review-other_side = 改為覆盤{ $color }的棋
review-lessons = 本局要點
review-turned_here = 勝負的轉折點
review-well_played = 好棋
review-practise = 接下來練習：{ $title }
review-story = 對局經過
review-problems = 習題：{ $title }

line-played = 這手棋
line-without = 不下的話
line-played_told = 這是這手棋之後可能的變化。
line-without_told = 這是不下這手棋時可能的變化。
line-previous = 上一手
line-next = 下一手
line-better = 更好的下法
line-better_told = 這是更好的下法之後的變化。

batch-start = 覆盤列表中的所有對局
batch-running = 正在覆盤第 { $number } 局，共 { $total } 局
batch-done = 已覆盤 { $count } 局
batch-skipped = 略過 { $count } 局：未下完、棋盤太大或已覆盤
batch-stop = 停止

analysis-thinking = { $analyst }正在計算：已算 { $visits } 次。
analysis-complete = { $analyst }已算完，共 { $visits } 次。
analysis-visits = { $count } 次
analysis-impossible = 只能分析 19 路以內的圍棋對局。
analysis-review = 找出失誤
analysis-mean_loss = 每手平均損失

analyst-built_in = 地盤的內建網路
analyst-transformer = KataGo 的網路
analyst-network = 網路 { $name }{ " " }
analyst-engine = 引擎 { $name }{ " " }

phase-opening = 佈局
phase-middle = 中盤
phase-endgame = 官子

## How a reviewed game went. `$own` is the side that the sentence is about, and `$other` its opponent.

story-close = 直到最後一手，局面都難分高下。
story-led = { $own }從第 { $number } 手起一直領先。
story-turned = { $other }最多領先 { $points } 目，但從第 { $number } 手起{ $own }領先。
story-slide = 從第 { $number } 手到第 { $last } 手，{ $own }一點一點地虧了 { $points } 目。
story-good_move = { $own }第 { $number } 手是好棋，比容易想到的 { $usual } 好 { $points } 目。
story-left_book = { $own }第 { $number } 手脫離了常見下法，損失約 { $points } 目。高手在這裡最常下 { $usual }。

## The title of each kind of mistake.

mistake-pass_too_soon = 停一手太早
mistake-ladder_misread = 看錯征子
mistake-self_atari = 自己撞氣
mistake-atari_ignored = 沒理會叫吃
mistake-capture_missed = 錯過吃子
mistake-cut_overlooked = 漏看斷點
mistake-group_left_to_die = 讓一塊棋死掉
mistake-kill_missed = 錯過殺棋
mistake-cut_missed = 錯過切斷
mistake-dead_group_fed = 給死棋送子
mistake-needless_capture = 多餘的吃子
mistake-inside_own_land = 下在自己的地盤裡
mistake-first_line_early = 過早下一線
mistake-empty_atari = 無用的叫吃
mistake-weak_group_left = 沒補弱棋
mistake-attack_missed = 錯過攻擊
mistake-border_left_open = 邊界沒封好
mistake-small_move = 過早下小棋
mistake-wrong_atari = 叫吃方向反了
mistake-capture_overlooked = 沒看到會被吃
mistake-race_lost = 對殺失誤
mistake-ko_misplayed = 劫爭失誤
mistake-failed_attack = 不成立的一手
mistake-needless_defence = 多餘的補棋
mistake-bad_shape = 棋形不好
mistake-sente_missed = 錯過先手
mistake-reduction_missed = 錯過侵消
mistake-big_point_missed = 錯過大場
mistake-unexplained = 沒有簡單的原因

say-in_atari = { $own }在{ $zone }帶標記的 { $count } 顆子正被叫吃。
say-short_of_liberties = { $own }在{ $zone }帶標記的 { $count } 顆子只有 { $figure } 口氣。
say-in_danger = { $own }在{ $zone }帶標記的 { $count } 顆子有被吃的危險。
say-race = { $own }在{ $zone }帶標記的棋正在和{ $other }帶方塊標記的棋對殺。
say-race_liberties = 對殺中{ $own }有 { $count } 口氣，{ $other }有 { $figure } 口氣。
say-one_eye = { $own }在{ $zone }帶標記的棋目前只有一隻眼，死活未定。
say-needs_eyes = { $own }在{ $zone }帶標記的棋還沒有兩隻眼，死活未定。
say-weak = { $own }在{ $zone }帶標記的 { $count } 顆子很弱，容易受攻。
say-weak_group = { $own }在{ $zone }帶標記的棋還沒有兩隻眼，是一塊弱棋。
say-unconnected = { $own }在{ $zone }帶標記的 { $count } 顆子還沒有和帶方塊標記的棋連上。
say-cutting_stones = 帶標記的棋是棋筋，因為它把{ $other }斷開了。
say-cutting_point = { $own }在{ $zone }有斷點。
say-gap = { $own }在{ $zone }的棋之間有空隙。
say-ko = { $zone }有一個劫。
say-open_border = { $own }在{ $zone }的地盤還沒封好。
say-empty_corner = { $zone }還是空角，而角上最容易圍地。
say-open_area = { $zone }還很空曠，是雙方都想佔的大場。
say-biggest_move = 全盤最大的一手在{ $zone }。
say-only_neutral_points = 只剩單官了。在這種規則下，每個單官都要算。
say-passes_too_soon = 現在停一手還太早。
say-runs_into_ladder = 這手棋想把被叫吃的子逃出來，但會被征吃。
say-self_atari = 這手棋撞了氣，讓{ $own }自己的 { $count } 顆子處於被叫吃的狀態。
say-atari_from_wrong_side = 這手叫吃的方向反了，讓{ $other }下到了 { $point }。
say-atari_answered = 這手是叫吃，但{ $other }在 { $point } 應一手就行了。
say-atari_answered_by_capture = 這手是叫吃，但{ $other }在 { $point } 提子就解圍了。
say-atari_strengthens = 這手叫吃只是幫了{ $other }的忙：下了 { $point } 之後，那些子有 { $figure } 口氣。
say-fills_own_liberty = 這手棋撞緊了{ $own }自己的一口氣。
say-leaves_cut = 這手棋留下了斷點，{ $other }會在 { $point } 切斷。
say-defence_falls_short = 這樣補帶標記的棋並不得法。
say-attack_falls_short = 這樣攻帶標記的棋並不得法。
say-leaves_in_atari = 這手棋之後，帶標記的棋仍然被叫吃。
say-misses_capture = 這手棋錯過了提掉帶標記的棋的機會。
say-does_not_kill = 這手棋殺不了棋：旁邊{ $other }的棋多半是活的。
say-attack_fails = 這樣進攻多半不成立：旁邊{ $other }的棋不會死，剛下的子反而會被吃。
say-stone_is_lost = 這手棋不成立：下上去的子多半會被吃掉。
say-small_capture = 這手棋提了 { $count } 顆子，但還有更大的地方。
say-small_rescue = 這手棋讓被叫吃的 { $count } 顆子逃了出來，但還有更大的地方。
say-feeds_dead_stones = { $own }的這些子多半已經救不活了，這手棋只是多送一子。
say-chases_dead_stones = 這手棋花在了{ $other }多半已經死掉的棋上。
say-needless_answer = { $other }的上一手多半不需要應，這樣跟著應就丟了先手。
say-needless_defence = 這手棋補的地方多半還不需要補。
say-slow = 這是緩手：旁邊的棋不補多半也夠厚了。
say-inside_own_land = 這手棋下在了多半已經屬於{ $own }的地盤裡。
say-neutral_point = 這手棋是單官，圍不到地。
say-empty_triangle = 這手棋走成了愚形三角，棋形笨重。
say-too_low = 這麼早下在一路，幾乎圍不到地。
say-gote = 這手棋是後手，{ $other }不需要應。
say-leaves_key_point = 這手棋把要點讓給了{ $other }。
say-leaves_alone = 這手棋沒有照顧帶標記的棋。
say-lets_off = 這手棋放過了帶標記的棋。
say-elsewhere = 這手棋下在了別處。
say-wrong_point = 這手棋方向對了，但選點不是最好。
say-captures = { $own }下 { $point }，提掉 { $count } 顆子。
say-atari = { $own }下 { $point }，叫吃 { $count } 顆子。
say-also_atari = { $point } 同時還叫吃 { $count } 顆子。
say-ladder = { $own }下 { $point }，開始征子。
say-sacrifices = { $own }下 { $point } 是棄子，為的是緊{ $other }那 { $count } 顆子的氣。
say-bends = { $own }下 { $point }，扳住{ $other }的 { $count } 顆子。
say-takes_liberty = { $own }下 { $point }，緊{ $other }一口氣。
say-presses = { $own }下 { $point }，{ $other }的 { $count } 顆子就只剩兩口氣。
say-separates = { $own }下 { $point }，把{ $other }的棋隔開。
say-surrounds = { $own }下 { $point }，圍住帶標記的棋。
say-vital_point = { $own }下 { $point }，佔到眼位的要點。
say-narrows_eye_space = { $own }下 { $point }，縮小對方的眼位。
say-cuts = { $own }下 { $point }，切斷{ $other }的棋。
say-takes_base = { $own }下 { $point }，奪走{ $other }的根據地。
say-blocks_way_out = { $own }下 { $point }，擋住{ $other }往中腹的出路。
say-attacks = { $own }下 { $point }，攻擊帶標記的棋。
say-takes_ko = { $own }下 { $point } 提劫。
say-ends_ko = { $own }下 { $point } 消劫。
say-ko_threat = { $own }下 { $point } 是劫材：對方應了之後，{ $own }就可以把劫提回來。
say-escapes = { $own }下 { $point }，被叫吃的 { $count } 顆子就逃了出來。
say-gains_liberties = { $own }下 { $point }，帶標記的棋就長到 { $figure } 口氣。
say-connects = { $own }下 { $point } 連上，{ $other }就不能在那裡斷了。
say-links =
    { $certainty ->
        [proved] { $own }下 { $point }，兩邊就連上了。
       *[likely] { $own }下 { $point }，兩邊多半就連上了。
    }
say-guards_cut =
    { $certainty ->
        [proved] { $own }下 { $point }，那裡就斷不開了。
       *[likely] { $own }下 { $point }，那裡多半就斷不開了。
    }
say-helps_to_link = { $own }下 { $point }，有助於{ $own }的棋取得聯絡。
say-makes_eye = { $own }下 { $point }，確保一隻眼。
say-widens_eye_space = { $own }下 { $point }，擴大眼位。
say-makes_base = { $own }下 { $point }，在邊上建立根據地。
say-runs_out = { $own }下 { $point }，向中腹出頭。
say-defends = { $own }下 { $point }，補強帶標記的棋。
say-key_point = { $own }下 { $point }，佔到雙方必爭的要點。
say-blocks = { $own }下 { $point }，擋住{ $other }的衝。
say-guards_land = { $own }下 { $point }，不讓{ $other }進來。
say-breaks_in = { $own }下 { $point }，侵入{ $other }的地盤。
say-takes_corner = { $own }下 { $point }，佔到這個角。
say-takes_area = { $own }下 { $point }，搶先在那一帶落腳。
say-plays_there_first = { $own }會搶先下到 { $point }。
say-plays_elsewhere = 假設{ $own }脫先。
say-sente = { $point } 是先手：{ $other }必須應，所以仍然輪到{ $own }先走。
say-threatens = 如果{ $other }不應，{ $own }接著會下 { $point }。
say-leads_to_cut = 這手棋瞄著 { $point } 的斷點。
say-leads_to_capture = 之後可以在 { $point } 提掉 { $count } 顆子。
say-gains = 和停一手相比，{ $point } 大約得 { $count } 目。
say-gains_more =
    { $count ->
        [0] 和停一手相比，{ $point } 大約得 { $figure } 目，而原來那手幾乎一無所得。
       *[other] 和停一手相比，{ $point } 大約得 { $figure } 目，而原來那手只得 { $count } 目左右。
    }
say-dies =
    { $certainty ->
        [proved] 這樣，帶標記的棋就死了。
       *[likely] 這樣，帶標記的棋多半就死了。
    }
say-lives =
    { $certainty ->
        [proved] 這樣，帶標記的棋就活了。
       *[likely] 這樣，帶標記的棋多半就活了。
    }
say-caught =
    { $certainty ->
        [proved] 這樣，帶標記的棋就跑不掉了。
       *[likely] 這樣，帶標記的棋多半就跑不掉了。
    }
say-gets_away =
    { $certainty ->
        [proved] 這樣，帶標記的棋就安全了。
       *[likely] 這樣，帶標記的棋多半就安全了。
    }
say-wins_race =
    { $certainty ->
        [proved] 這樣，對殺是{ $own }贏。
       *[likely] 這樣，對殺多半是{ $own }贏。
    }
say-ko_decides =
    { $certainty ->
        [proved] 這樣，帶標記的棋的死活要靠打劫決定。
       *[likely] 這樣，帶標記的棋的死活多半要靠打劫決定。
    }
say-cut_off =
    { $certainty ->
        [proved] 這樣，帶標記的棋就被斷開了。
       *[likely] 這樣，帶標記的棋多半就被斷開了。
    }
say-in_great_danger = 這樣，帶標記的棋就非常危險。
say-much_safer = 這樣，帶標記的棋就安全多了。
say-best_move = 這是電腦找到的最好的一手。
say-as_good_as_best = 這手棋和最好的一手 { $point } 差不多。
say-right_to_pass = 沒有找到比停一手更有收穫的下法。
say-without_it = 如果不下這手，{ $other }就會搶先下在那裡。
say-better = 更好的下法是 { $point }。
say-better_to_pass = 停一手也不會比這更差。
say-no_reason = 沒有找到造成損失的簡單原因，請比較兩個變化。
say-leaves_book = 這手棋脫離了常見下法：高手最常下的是 { $point }。

meaning-liberty = 氣是緊挨著棋子的空點。沒有氣的棋子會被提掉。
meaning-atari = 被叫吃的棋子旁邊只剩一個空點，對方下在那裡就能提掉它們。
meaning-eye = 眼是一塊棋圍住的小空間。有兩隻眼的棋永遠不會被提掉。
meaning-ko = 劫是雙方可以來回提一顆子的棋形，所以必須先在別處下一手才能提回。
meaning-cut = 切斷就是下在對方兩部分棋子之間，讓它們連不上。
meaning-vital_point = 眼位的要點，就是決定一塊棋能不能做出兩隻眼的那個點。
meaning-ladder = 征子是每一手都叫吃、一直追到提掉為止的吃法。
meaning-race = 對殺是兩塊棋互相包圍，誰先沒有氣，誰就被提掉。
meaning-ko_threat = 劫材是對方必須應的一手，下了之後就可以把劫提回來。
meaning-base = 根據地是邊上可以做眼的空間。
meaning-empty_triangle = 愚形三角是三顆子圍著一個空點彎成直角，子多而氣少。
meaning-sente = 對方必須應的一手是先手；對方可以不應而下在別處的是後手。
meaning-land = 地是一方圍住的空點。終局時多的一方獲勝。
meaning-dead = 無法逃脫被提的棋子是死子。終局時直接拿掉，不必再下。
meaning-komi = 貼目是因黑棋先行而補給白棋的目數。
meaning-handicap = 讓子是開局前為較弱一方擺上的棋子，使雙方都有機會獲勝。
meaning-rank = 初學者約為 30 級，越強數字越小。1 級之後是 1 段、2 段，依此類推。
meaning-seki = 雙活是兩塊棋共存，因為誰先動手誰就被提。
meaning-tesuji = 手筋是局部戰鬥中最巧妙有效的一手。
meaning-joseki = 定式是角部對雙方都公平的常見下法。

why-ask = 為什麼？
why-not_here = 下這裡呢？
why-choose_point = 選一個空點，看看下在那裡會怎樣。
why-try_another = 點別的空點，可以問下在那裡怎麼樣。
why-red_area = 紅色是這手棋讓出的地盤。

## The list of saved games, importing and exporting.

games-collection = 檔案中的其他對局
games-search = 搜尋
games-total = 共 { $count } 局
games-none = 你下過或開啟過的棋，都會保存在這裡。
games-trash = 已刪除的對局
games-export_all = 全部匯出…
games-rename = 重新命名
games-delete = 刪除
games-deleted = 這一局已移到「已刪除的對局」。
games-restore = 恢復
games-unreadable = 無法讀取這個檔案。
games-unfinished = 未下完，第 { $number } 手
games-problem = 題目
games-first = 來下一局
games-no_match = 沒有符合的對局。
games-no_trash = 沒有已刪除的對局。
games-erase_trash = 全部徹底刪除…
games-against = 對手：{ $name }
games-pair = { $black } 對 { $white }
games-more_about = 更多：{ $name }
games-won_points = 勝 { $points } 目
games-won_resignation = 中盤勝
games-won_time = 勝（對方超時）
games-won_forfeit = 勝（對方判負）
games-won_unknown = 勝
games-lost_points = 負 { $points } 目
games-lost_resignation = 中盤負
games-lost_time = 超時負
games-lost_forfeit = 被判負
games-lost_unknown = 負
games-reviewed = 已覆盤
games-resignation = 中盤

filter-side = 棋盤
filter-result = 結果
filter-opponent = 對手
filter-won = 贏了
filter-lost = 輸了
filter-black_won = 黑勝
filter-white_won = 白勝
filter-unfinished = 未下完
filter-computer = 電腦
filter-person = 真人
filter-more = 棋手和日期
filter-player = 棋手
filter-player_help = 填了棋手後，勝負按這位棋手算。
filter-from = 從
filter-until = 到
filter-clear = 清除
filter-apply = 查看棋譜

import-files = 匯入檔案…
import-folder = 匯入資料夾…
import-all = 全部匯入
import-begun = 正在匯入棋譜。
import-running = 正在匯入：已有 { $count } 盤
import-done = 已匯入 { $count } 盤
import-stopped = 匯入 { $count } 盤後停止
import-skipped = { $count } 盤已經有了
import-failed = { $count } 個無法讀取
import-details = 詳情
import-game_in = { $file }，第 { $game } 盤
import-more = 還有 { $count } 個
import-remarks = 已匯入，但有提示
import-undecided = { $count } 個檔案等待選擇文字編碼
import-choose = 選擇
import-choose_help = 這些檔案的文字編碼是推測的。請為每個檔案選出能讀通的那一行。
import-every_file = 所有檔案
import-each_file = 在下面逐一選擇

details-title = 對局資訊
details-name = 對局名稱
details-black = 黑方
details-black_rank = 黑方段級位
details-white = 白方
details-white_rank = 白方段級位
details-event = 賽事
details-place = 地點
details-date = 日期
details-result = 結果（如 B+3.5）
details-choose = 選擇：{ $what }

diagram-title = 棋圖
diagram-format = 格式
diagram-with_map = 帶勢力圖（列印時可關閉）
diagram-range = 從第幾手起標手數（到第 { $number } 手）
diagram-no_numbers = 不標手數
diagram-export = 匯出…

text-title = 複製與貼上
text-help = 這是本局的 SGF 文字。可以複製，也可以貼上另一局來替換。
text-copy = 複製 SGF
text-open = 開啟這段文字
text-copied = 棋譜已複製到剪貼簿。
text-pasted = 貼上的文字
text-paste_help = 把 SGF 棋譜貼到這裡。

## Playing a friend on the local network.

room-open = 開設房間
room-join = 加入房間
room-name = 你的名字
room-undos = 每人可悔棋次數
room-shows_map = 顯示勢力圖
room-join_help = 同一網路中的房間會以位址顯示在這裡。請選擇或輸入朋友螢幕上的位址。
room-address = 位址
room-code = 六位房間碼
room-enter = 加入
room-connecting = 正在連線…
room-waiting = 請朋友連上同一網路，依序選擇「下棋」「和附近的朋友下」「加入房間」，再輸入這個房間碼。
room-no_network = 本機沒有連上網路。
room-lost = 連線中斷了。計時已暫停，恢復連線後對局會自動繼續。
room-unsaved = 目前無法儲存，對局和計時已暫停，能儲存後會自動繼續。
room-gone = 那個房間已經不在了。對局保留在「棋譜」中。
room-no_rematch = 連線已中斷，暫時不能再來一局。
room-asked = 等待對方答覆…
room-accepted = 對方已確認。
room-disputed = 如果再有一方要求繼續對局，所有棋子都算活棋。
room-away = 你已離開房間。座位會保留，隨時可以繼續。
room-count_disputed = 對方不同意死子的標記。
room-marks_changed = 對方改了死子，請再看一遍。

request-undo = 對方請求悔棋。
request-pause = 對方請求暫停。
request-count = 對方申請現在終局並計算勝負。
request-rematch = 對方想再戰一局。

departure-for_now = 對方離開了房間，還可以回來。計時已暫停。
departure-for_good = 對方已離開房間，不會再回來。

refused-undo = 對方不同意悔棋。
refused-pause = 對方不同意暫停。
refused-count = 對方想繼續下。
refused-rematch = 對方不想再下一局。

refusal-wrong_code = 房間碼不對。
refusal-locked = 房間碼輸錯次數太多，房間已鎖定。請朋友重新開設房間。
refusal-seat_taken = 房間裡已經有人了。
refusal-update_host = 朋友的地盤版本較舊，需要更新。
refusal-update_guest = 你的地盤版本較舊，需要更新。
refusal-unreachable = 這個位址上沒有房間。你們連的是同一個網路嗎？防火牆或未獲允許的區域網路權限也可能擋住 Dipan。

## The players of this device, their progress and backups.

me-rank = 棋力
me-about = 約 { $rank }
me-provisional = 可能是 { $rank }（暫定）
me-rank_help = 棋力從 30 級升到 1 級，再從 1 段往上升。你的棋力是估計值。
me-no_rank = 下完一局「配合棋力」的棋，這裡就會顯示你的棋力。
me-graph = 你每局之後的棋力
me-course = 學習進度
me-recent = 最近戰績
me-device = 這台裝置
me-played_like = 你下得像{ $range }
me-judged_by = 根據你最近 { $count } 盤棋的下法
me-themes = 最常丟目的地方
me-theme_cost = { $count } 局覆盤中共 { $points } 目
me-solver = 你能解 { $rank }的題
me-solver_help = 隨每道題的第一次作答而升降。
me-counting = 你的點目誤差是 { $percent }%
me-counting_help = 最近五次點目的平均誤差及其變化

players-title = 棋手
players-help = 每個人的棋力和進度
players-add = 新增棋手
players-add_help = 每人都有自己的棋力、課程和棋譜
players-switch = 誰來下棋？
players-guest = 訪客
players-name = 名字
players-own_name = 你自己的名字（方便區分）
players-new_name = 新棋手的名字
players-play_as = 換{ $name }來下
players-remove = 移除
players-removed = 已移除的棋手
players-is_removed = 已移除{ $name }。

backup-title = 備份
backup-help = 保存好所有資料，或搬到別的裝置
backup-player = 備份{ $name }的資料…
backup-device = 全部備份…
backup-with_removed = 全部備份，包括已移除的棋手…
backup-restore = 從備份還原…
backup-choose = 選擇備份

restore-title = 這份備份會帶來什麼
restore-help = 現有的內容不會遺失，之後還可以在「備份」裡撤銷。
restore-who = { $name }是誰？
restore-new_player = 新增為新棋手
restore-same_as = 就是本機的{ $name }
restore-leave_out = 不還原
restore-new_games = 新棋譜 { $count } 局
restore-updated_games = 有補充的棋譜 { $count } 局
restore-known_games = 原本已有 { $count } 局
restore-new_results = 新的計級結果 { $count } 個
restore-new_practice = 新的練習紀錄 { $count } 筆
restore-nothing = 不會增加棋譜或進度。
restore-books = 新增或更新的題集：{ $count } 本
restore-start = 還原
restore-done = 備份已還原。
restore-undo = 撤銷上次還原
restore-undone = 已撤銷還原。

restore-unreadable = 檔案無法讀取。
restore-foreign = 這不是地盤的備份。
restore-damaged = 檔案已損壞或不完整。
restore-too_new = 它來自更新版本的地盤。
restore-too_large = 檔案太大，地盤無法處理。

## Settings.

group-general = 一般
group-map = 勢力圖
group-board = 棋盤內外
group-teaching = 教學
group-opponents = 更強的對手

setting-theme = 主題
setting-beginner_mode = 新手模式
setting-mask = 勢力圖
setting-border = 分界線
setting-heat_map = 熱力圖
setting-coordinates = 座標
setting-move_numbers = 手數
setting-liberty_aids = 標出氣緊的棋
setting-situation_bar = 形勢條
setting-mask_opacity = 勢力圖濃度
setting-border_width = 分界線粗細
setting-language = 語言
setting-system_language = 跟隨系統
setting-sound = 音效
setting-confirm_moves = 落子確認
setting-zoom_and_pan = 縮放與平移
setting-games_folder = 所有對局都自動儲存在 { $path }
setting-reading_map = 判斷死活
setting-fair_game = 公平對局：隱藏形勢
setting-group_marks = 標出危險的棋
setting-lead_graph = 形勢曲線
setting-change_line = 上一手的得失
setting-liberty_counts = 氣數
setting-group_numbers = 棋塊編號
setting-eye_marks = 真眼 ✓ 與假眼 ✗
setting-ladder_marks = 征子：被吃 ✗，能逃 ↗
setting-teaching_threshold = 損失超過幾目時提醒
setting-never = 永不
setting-always = 一律
setting-on_small_cells = 格子較小時
setting-explain_moves = 貓頭鷹講解自己的棋

theme-classic = 經典
theme-wood = 木紋
theme-dark = 深色
theme-color_blind = 色盲友善

outside-network = KataGo 網路檔案
outside-network_help = 地盤可以直接執行它。網路檔案可在 katagotraining.org 免費下載，筆記型電腦適合 b6c96 或 b10c128 這樣的小網路。
outside-choose = 選擇檔案…
outside-loading = 正在載入…
outside-forget = 移除
outside-engine = 其他圍棋程式
outside-engine_help = 任何 GTP 引擎，例如 GNU Go（gnu.org/software/gnugo），或能使用顯示卡的 KataGo（github.com/lightvector/KataGo）。
outside-program = 程式
outside-arguments = 參數（每行一個）
outside-patience = 最長等待秒數
outside-katago = 設定 KataGo…
outside-test = 測試
outside-testing = 正在啟動引擎。KataGo 第一次啟動可能要調校幾分鐘，可以加長等待秒數。
outside-works = { $name } 已啟動，並下了一手。
outside-how_to_play = 設定好後，在新對局的「自選難度」中選它。

## Errors and notices.

problem-not_allowed_now = 現在不能這樣操作。
problem-move_limit = 一局棋最多 { $limit } 手。
problem-bad_size = 棋盤每邊須為 2 至 25 路。
problem-bad_komi = 貼目須在 −{ $limit } 到 { $limit } 之間。
problem-bad_handicap = 這個棋盤最多讓 { $most } 子。
problem-no_person_seated = 至少一方須由人來下。
problem-bad_setting = 設定「{ $key }」不能取這個值。
problem-cannot_open = 無法開啟「{ $file }」。{ $cause }
problem-cannot_export = 無法寫入「{ $file }」：{ $cause }
problem-unexpected = 出現意外錯誤：{ $cause }
problem-cannot_load_network = 無法載入「{ $file }」。{ $cause }
problem-transformer_unusable = { $cause }現改用較弱的內建網路。重新安裝地盤即可恢復。
problem-board_too_large_for_network = 神經網路、覆盤和提示最多支援 { $limit } 路棋盤。
problem-engine_failed = { $cause }
problem-opponent_not_set_up = 這個對手尚未設定。
problem-breaks_move = 這樣改會讓第 { $number } 手不合規則：{ $reason }。
problem-no_move_there = 這顆棋子不是對局中下的。
problem-game_not_found = 找不到對局「{ $file }」。
problem-game_unreadable = 「{ $file }」已損壞或來自更新的版本，未作改動。
problem-nothing_to_review = 還沒有可以覆盤的著手。
problem-no_problems_in_file = 「{ $file }」裡沒有題目。
problem-bad_clock = 用時不能為零。
problem-bad_date = 「{ $text }」不是日期。請寫成 2024-05-31。
problem-ambiguous_date = 「{ $text }」分不清月和日。請寫成 2024-05-31。
problem-bad_result = 「{ $text }」不是對局結果。請選擇一項，或寫成 B+3.5。
problem-import_is_running = 上一次匯入還沒結束。
problem-export_is_running = 上一次匯出還沒結束。
problem-try_import = 如果裡面有很多盤棋，可以在棋譜列表裡匯入。
problem-cannot_listen = 無法開設房間：{ $cause }
problem-marks_disputed = 電腦不同意這樣標記死子。
problem-room_is_live = 要等房間裡的對局結束後才能這樣做。
problem-internal = 地盤內部出了錯，但仍在繼續執行。如要回報，請在設定中選擇「儲存記錄檔…」。
problem-bad_player_name = 名字要有 1 到 { $limit } 個字。
problem-player_name_taken = 已經有叫{ $name }的棋手了。
problem-player_not_found = 找不到這位棋手了。
problem-last_player = 只剩一位棋手，不能移除。
problem-too_many_players = 一台裝置最多有 { $limit } 位棋手。
problem-cannot_restore = 無法從「{ $file }」還原，沒有做任何更動。{ $cause }
problem-book_not_found = 這本題集已經不在了。
problem-book_too_large = 內容太多：一本題集最多 { $limit } 題、60 MB。
problem-sheet_too_long = 一次最多列印 { $limit } 題，請只選一部分。
problem-too_many_diagrams = 這盤棋需要的棋圖超過 { $limit } 幅，無法列印。請在副本中刪去一些變化。
problem-no_right_line = 請先下出答案，並標為正解。
problem-not_a_letter = 請選一個有字母的點。
problem-point_is_settled = 這個點的歸屬已經定了。請下在邊界還沒定的地方。
problem-cannot_scan = 無法辨識「{ $file }」。{ $cause }
problem-bad_corners = 圓圈的位置交叉了。請把每個圓圈放到離它最近的角上。
problem-stones_without_liberties = 有棋子沒有氣，請先修正。
problem-empty_pattern = 請在棋盤上擺子，並框出要找的部分。框內至少要有一顆棋子。
problem-cannot_open_homework = 無法開啟「{ $file }」，未作任何變更。{ $cause }
problem-homework_not_found = 這份作業已不存在。
problem-bad_homework = 一份作業含 1 至 { $limit } 項，且須能放入一個小檔案。
problem-too_much_to_hand_in = 一個檔案裝不下。請少選幾局，最多 { $limit } 局。
problem-nobody_has_homework = 這裡還沒有學生領到這份作業。
problem-no_class_mistakes = 還沒有學生的已覆盤對局含有可歸類的錯誤。請先把對局歸給學生，再在「棋譜」中覆盤。
problem-same_pupil_twice = 請選擇兩名不同的學生。
problem-pin_needed = 此操作需要教師 PIN 碼。
problem-wrong_pin = PIN 碼不對。
problem-bad_pin = PIN 碼為 4 至 8 位數字。

fault-folder_in_use = 目前無法儲存：另一個地盤正在使用 { $path }。請關閉它，或匯出本局。
fault-cannot_write = 無法寫入 { $path }：{ $cause }。地盤會不斷重試，建議先匯出本局。

notice-save_damaged = 上一局的存檔已損壞，無法開啟。原檔案保留在 { $path }
notice-save_recovered = 上一局的存檔已損壞，這裡是能讀出的部分。原檔案保留在 { $path }
notice-save_too_new = 上一局由更新版本的地盤儲存。原檔案保留在 { $path }
notice-settings_damaged = 設定檔案已損壞，現使用預設設定。原檔案保留在 { $path }
notice-settings_too_new = 設定檔案來自更新版本的地盤，現使用預設設定。原檔案保留在 { $path }
notice-opened_with_warnings = 已開啟「{ $file }」，但請注意：
notice-working = 請稍候…
notice-friend_waits = 朋友在等你。
notice-exported = 已匯出到 { $path }
notice-opponent_replaced = { $problem }現由內建對手（經典·困難）接著下。
notice-progress_damaged = 進度檔案已損壞。能讀出的內容都還在，原檔案保留在 { $path }
notice-progress_too_new = 你的棋力由更新版本的地盤儲存，現將重新計算。原檔案保留在 { $path }
notice-games_differed = 你的棋譜與房主的不一致，現以房主的為準。你的那份保留在「棋譜」中。
notice-import_stopped = 換了棋手，匯入已停止。再次匯入同樣的檔案即可補齊其餘的。
notice-game_changed_elsewhere = 別的程式改動了這局棋的檔案。兩個版本都保留在「棋譜」中。
notice-analyst_replaced = { $problem }現改由神經網路分析。
notice-opened_own_copy = 你以前開啟過「{ $file }」。這是帶有你的改動的副本。
notice-folder_was_deleted = 資料夾在地盤執行時被刪除了。本局、你的棋力和設定已重新儲存。
notice-variation_kept = 試下的著法已保留為變化。
notice-players_damaged = 棋手名單已損壞，已根據各人的資料夾重建。原檔案保留在 { $path }
notice-players_too_new = 棋手名單來自更新版本的地盤。原檔案保留在 { $path }
notice-files_left_out = 共有 { $count } 個檔案裡沒有習題，已略過。

## What is wrong with a game record, a network file or an external engine.

read-unreadable = 檔案無法讀取：{ $cause }
read-empty_file = 檔案是空的。
read-not_a_record = 這不是 SGF、GIB、NGF 或 UGF 棋譜。
read-not_go = 這不是圍棋棋譜（GM[{ $game }]）。
read-unsupported_size = 棋盤大小為 { $size }，而地盤支援 2 至 25 路。
read-file_too_large = 檔案超過了 { $mebibytes } MiB 的上限。
read-too_many_nodes = 節點數超過了 { $limit } 的上限。
read-line_too_long = 某個變化超過了 { $limit } 手的上限。

warning-guessed_encoding = 文字編碼是推測的：{ $encoding }。
warning-damaged_text = 第 { $line } 行：部分文字不是有效的 { $encoding } 編碼。
warning-cut_off = 檔案在第 { $number } 手之後被截斷。
warning-stray_text = 第 { $line } 行：跳過了多餘的文字。
warning-bad_value = 無法理解 { $property }[{ $value }]。
warning-interpreted = { $property }[{ $value }] 已按 { $meaning } 讀取。
warning-implied_handicap = 棋譜中沒有 { $stones } 顆讓子的位置，已擺在星位上。
warning-nearest_rules = 地盤不認得規則「{ $rules }」，暫用最可能的一種。
warning-illegal_recorded_move = 第 { $number } 手不合規則。{ $reason }。
warning-stray_bracket = 第 { $line } 行：未跳脫的 ] 已當作文字的一部分。
warning-repeated = { $property } 出現了不止一次，已跳過 { $property }[{ $value }]。
warning-illegal_variation_move = 某個變化的第 { $number } 手不合規則。{ $reason }。
warning-too_many = 除這 { $limit } 條之外還有更多問題。

network-unreadable = 檔案無法讀取：{ $cause }。
network-foreign = 這不是 KataGo 網路檔案。
network-truncated = 檔案不完整，請重新下載。
network-damaged = 檔案已損壞（{ $detail }）。
network-too_old = 版本 { $version } 太舊，地盤支援版本 8 至 17。
network-too_new = 版本 { $version } 太新，地盤支援版本 8 至 17。
network-unsupported = 它使用了地盤不支援的特性（{ $feature }）。
network-too_large = 解壓後超過了 { $mebibytes } MiB 的上限。
network-out_of_memory = 記憶體不足，無法載入。
transformer-missing = KataGo 的網路檔案遺失或無法讀取。
transformer-cut = KataGo 的網路檔案不完整。
transformer-altered = KataGo 的網路檔案已被更動。

engine-cannot_start = 無法啟動引擎「{ $program }」：{ $cause }。
engine-stopped = 引擎已退出。
engine-silent = 引擎在 { $seconds } 秒內沒有回應。
engine-garbled = 引擎的回應不符合 GTP：{ $text }。
engine-refused = 引擎拒絕了「{ $command }」：{ $text }。
engine-illegal_reply = 引擎下了不合規則的一手：{ $text }。
engine-complained = { $failure }它的輸出：{ $text }

## Learning: the course, problems, problem books and printed sheets.

learn-lessons = 課程
learn-done = 完成
learn-capture_go = 吃子棋
learn-capture_goal = 吃幾子獲勝
learn-against_computer = 和電腦下
learn-against_friend = 和朋友下
learn-problems = 習題
learn-grade = 難度 { $number }
learn-open_problems = 開啟習題檔案…
learn-path = 學棋之路
learn-begin = 開始
learn-lesson_of = 第 { $number } 課，共 { $total } 課
learn-lessons_done = 已學 { $done }/{ $total } 課
learn-finished = 學完了
learn-solved = 答對 { $done }/{ $total } 題
learn-due = 有 { $count } 題要複習
learn-capture_help = 誰先吃到子誰就贏，很適合第一次下。
learn-today = 今日習題
learn-today_new = { $count } 道 { $rank }題
learn-today_returning = { $count } 道重做
learn-today_own = { $count } 道來自你的對局
learn-today_done = 都做完了，明天還有新題。
learn-test = 本章測驗
learn-test_help = 幾道題，每題一次機會
learn-placement = 程度測試
learn-placement_help = 已經會下？跳過學過的內容。
learn-skipped = 已跳過：你已經會了
learn-chapter_game = 下一盤試試
learn-game_of_captures = { $size }，先吃到 { $count } 子者勝
learn-game_of_land = { $size }，比誰的地多
learn-by_grade = 按棋力
learn-by_theme = 按題型
learn-quizzes = 地盤問答
learn-ranks = { $weakest }～{ $strongest }
learn-counting = 自己點目
learn-go_on = 繼續上課
learn-openings = 定石與佈局
learn-openings_help = 高手在角上怎麼下

practice-problem = 習題
practice-mistake = 你的錯題
practice-erase_mistake = 刪除這道失誤題…
practice-best = { $color }先。
practice-better = { $color }先。你曾在這裡吃虧，找找更好的下法。
practice-going_on = 很好，繼續。
practice-right = 答對了！
practice-wrong = 這樣不行。看看棋盤，想想為什麼。
practice-unexplained = 這樣不行。
practice-not_in_file = 檔案裡沒有這手棋，所以算作錯誤。
practice-pass = 停一手是對的。
practice-next = 下一個
practice-retry = 重來
practice-solution = 答案
practice-not_yet = 還差一點
practice-try_again = 再試一次
practice-skip = 跳過
practice-loses = 這手比最佳下法虧約 { $points } 目。
practice-as_in_game = 這就是實戰的下法，再找找別的。
practice-your_turn = 輪到你了
practice-replay = 再看一遍
practice-guessed = 檔案沒有明確說明哪個變化是正解，這是猜的。
practice-comes_back = 不是一次答對的，這道題還會再出現。
practice-lesson_done = 學完這一課了！
practice-test_passed = 通過了！答對 { $count }/{ $total } 題
practice-test_failed = 答對 { $count }/{ $total } 題，再複習一下吧。
practice-placed = 從「{ $title }」這一章開始吧。
practice-today_done = 今天做完了：答對 { $count }/{ $total }
practice-previous = 上一個
practice-figure = 目數
practice-check = 送出
practice-placed_beyond = 整套課程你都會了，接著做今日習題吧。

topic-capture = 吃子
topic-escape = 逃子
topic-double_atari = 雙叫吃
topic-border = 封邊界
topic-connect = 連接
topic-cut = 切斷
topic-ladder = 征子
topic-net = 枷吃
topic-live = 做活
topic-kill = 殺棋
topic-snapback = 倒撲
topic-throw_in = 撲
topic-race = 對殺
topic-ko = 打劫
topic-whose = 這是誰的？
topic-alive = 是死是活？
topic-leader = 誰領先？
topic-gap = 哪裡有缺口？
topic-bigger = 哪手更大？
topic-over = 下完了嗎？
topic-tesuji = 手筋
topic-count_region = 一塊地
topic-count_side = 一方的地
topic-count_lead = 領先多少
topic-move_value = 價值幾目？
topic-sente = 是先手嗎？
topic-move_order = 按什麼次序？
topic-play_out = 收完官子

books-title = 你的題集
books-help = 打開習題檔案，或自己出題
books-total = { $count } 本題集
books-empty = SGF 習題檔案或資料夾會成為這裡的一本題集，每位棋手的進度分開記錄。
books-open_folder = 打開習題資料夾…
books-compose = 出一道題
books-compose_help = 擺好棋子，把一個變化下完，再標明對錯。退回去可以再下別的變化。
books-right_line = 正解
books-wrong_line = 失敗
books-add = 加入題集
books-added = 已加入「{ $name }」。
books-book = 題集
books-new = 新題集
books-name = 名稱
books-added_many = 已將 { $count } 道題加入「{ $name }」。
books-make_problem = 做成題目

sheet-print = 列印…
sheet-help = 帶答案頁的 PDF
sheet-title = 列印
sheet-what = 內容
sheet-game = 棋譜
sheet-first = 從第幾題
sheet-last = 到第幾題
sheet-paper = 紙張
sheet-save = 存為 PDF…
sheet-answers = 答案
sheet-also = 也可以：{ $point }
sheet-moves = 第 { $first }–{ $last } 手
sheet-variation = 第 { $number } 手的變化
sheet-subvariation = ({ $parent }) 中第 { $number } 手的變化
sheet-continued = 續
sheet-missing_letters = 本裝置的字型裡沒有這些字元，已用方框代替：

## What an exercise asks, its answers, and what came of the pupil's move.

task-take_liberty = 堵住帶標記棋子的一口氣。
task-atari = 叫吃帶標記的棋子。
task-capture_now = 提掉帶標記的棋子。
task-breathe = 讓帶標記的棋子擺脫叫吃。
task-leave_no_atari = 別讓你的任何棋子被叫吃。
task-spoil_eye = 把帶標記的棋的一隻眼變成假眼。
task-keep_seki = 保住帶標記的棋子，可以停一手。
task-enclose = { $color }先，封住邊界，儘量多圍地。
task-pass = 還有可得的地方嗎？沒有就停一手。
task-take_corner = 占一個空角。
task-capture = { $color }先，吃掉帶標記的棋子。
task-save = { $color }先，救出帶標記的棋子。
task-kill = { $color }先，殺死帶標記的棋。
task-live = { $color }先，做活帶標記的棋。
task-ko = { $color }先，把帶標記的棋下成打劫。
task-connect = { $color }先，連接帶標記的棋子。
task-cut = { $color }先，切斷帶標記的棋子。
task-choose = { $color }先，哪個字母的位置最好？
task-count_liberties = 帶標記的棋子有幾口氣？
task-count_land = { $color }圍住了幾個空點？
task-may_play = { $color }可以下在帶標記的點上嗎？
task-is_real_eye = 帶標記的點是真眼嗎？
task-is_caught = 帶標記的棋子要逃，征子能吃掉它嗎？
task-whose = 帶標記的點是誰的地盤？
task-is_alive = 帶標記的棋子是活的還是死的？
task-who_leads = 棋子加空點，誰占的更多？
task-is_over = 這盤棋下完了嗎？是不是已經無利可爭？
task-play_out = { $color }先，把這盤棋下完，一目也別虧。{ $other }不會出錯。
task-move_value = 帶標記的這手棋價值幾目？比較{ $color }先下和{ $other }先下的結果。
task-is_sente = { $color }下在帶標記的點上，是先手嗎？也就是說，這裡下完後還輪到{ $color }下嗎？
task-order_moves = 把這三手棋從大到小排好。
task-count_region = 標記所在的這塊黑地有幾目？死子所在的點只算一目。
task-count_side = 黑方的地一共有幾目？死子所在的點只算一目。
task-count_lead = 誰的地多，多幾目？不算貼目和提子，死子所在的點只算一目。一樣多就填 0。
task-opening = 輪到{ $color }。請像高手那樣把這個角下完。

answer-yes = 是
answer-no = 否
answer-black = 黑方
answer-white = 白方
answer-alive = 活
answer-dead = 死

truth-count_liberties = 一共 { $count } 口氣。
truth-count_land = { $color }圍住了 { $count } 個點。
truth-may_play_yes = 可以下：這手能提子，所以有氣。
truth-may_play_no = 不能下：下去沒有氣，又提不到子。
truth-is_real_eye_yes = 是真眼：周圍的棋子不會被切斷。
truth-is_real_eye_no = 是假眼：斜角上的對方棋子把周圍的棋子斷開了。
truth-is_caught_yes = 能吃掉：到邊上的路上沒有接應。
truth-is_caught_no = 吃不掉：征子的路上有它的接應。
truth-whose_black = 是黑方的，看看地盤圖。
truth-whose_white = 是白方的，看看地盤圖。
truth-is_alive_alive = 是活的：對方吃不掉。
truth-is_alive_dead = 是死的：逃不出去，就地做活的空間也不夠。
truth-who_leads_black = 黑方占的更多。
truth-who_leads_white = 白方占的更多。
truth-is_over_yes = 下完了：邊界都已封好，雙方停一手。
truth-is_over_no = 還沒下完：誰先下，誰就還能在圓圈處得利。
truth-move_value = 價值 { $count } 目，這就是兩種結果的差。
truth-is_sente_yes = 是先手：這裡的最後一手得由{ $other }來下，否則至少還要虧 { $count } 目。
truth-is_sente_no = 是後手：這裡最後一手要緊的棋是{ $color }下的，之後{ $other }就可以脫先。
truth-order_moves = { $one } 價值 { $big } 目，{ $two } 價值 { $middle } 目，{ $three } 價值 { $small } 目。三處都是後手，所以從最大的下起。
truth-count_region = 這塊地有 { $count } 目。
truth-count_side = 黑方的地有 { $count } 目。
truth-count_lead_black = 黑方多 { $count } 目。
truth-count_lead_white = 白方多 { $count } 目。
truth-count_lead_even = 雙方一樣多。

outcome_of_try-captured = 你提掉了 { $count } 顆子。
outcome_of_try-lost = { $other }提掉了你的 { $count } 顆子。
outcome_of_try-liberties = 帶標記的棋子有 { $count } 口氣。
outcome_of_try-escaped = 帶標記的棋子逃出來了，有 { $count } 口氣。
outcome_of_try-two_eyes = 帶標記的棋有兩隻眼，活了。
outcome_of_try-real_eyes = 帶標記的棋有 { $count } 隻真眼。
outcome_of_try-dead = 帶標記的棋子逃不掉，也做不出兩隻眼，死了。
outcome_of_try-safe = 帶標記的棋子現在吃不掉了。
outcome_of_try-ko = 成了劫：帶標記的棋是死是活，看誰打贏。
outcome_of_try-joined = 帶標記的棋子連成了一塊。
outcome_of_try-linked = 帶標記的棋子現在斷不開了。
outcome_of_try-cut = 帶標記的棋子被切斷了。
outcome_of_try-no_atari = 你沒有棋子被叫吃，對方提不回去了。
outcome_of_try-enclosed = 邊界封好了，你多了 { $count } 個點。
outcome_of_try-smaller = 這樣圍住 { $count } 個點，但另一手能圍 { $best } 個。
outcome_of_try-entered = { $other }從缺口進來了。
outcome_of_try-still_open = 邊界還沒有封好。
outcome_of_try-passed = 雙方都停一手，就開始數棋。
outcome_of_try-in_own_land = 那個點本來就是你的，沒有收穫。請停一手。
outcome_of_try-in_other_land = 那是{ $other }的地盤，孤子活不了。請停一手。
outcome_of_try-corner = 這個角原來是空的，現在你占了先。
outcome_of_try-too_low = 離邊太近，圍不了多少地。試試三線或四線。
outcome_of_try-no_corner = 這手沒有占角。請下在離兩條邊三線或四線的地方。
outcome_of_try-corner_taken = 這個角已經有棋子了，空角更大。
outcome_of_try-best = 這手更大。
outcome_of_try-missed = { $label } 更好，現在被{ $other }占去了。
outcome_of_try-worse = { $label } 更好：現在{ $other }搶先到了那一帶。

## The course. A lesson has a title, a text for its example (`_show`) and one for its exercise (`_ask`).

grid-pick = 選入題集
grid-add = { $count } 題加入題集
grid-new = 還沒做
grid-solved = 已答對
grid-missed = 答錯了

workings-sizes = { $best } 大約得 { $big } 目，{ $other } 大約得 { $small } 目。
workings-totals = 棋子加空點，黑方約有 { $black } 個點，白方約有 { $white } 個點。
workings-black_land = 黑方各塊地：{ $sum }。
workings-white_land = 白方各塊地：{ $sum }。
workings-your_figure = 你答的是 { $count } 目。
workings-said_black = 你答的是黑方多 { $count } 目。
workings-said_white = 你答的是白方多 { $count } 目。
workings-said_even = 你答的是雙方一樣多。

endgame-first = { $color }先下
endgame-points = 黑 { $black } 目，白 { $white } 目
endgame-going_on = 這手沒有虧，繼續。
endgame-lost = 這手虧了 { $count } 目，下 { $point } 更好。
endgame-lost_by_playing = 這手虧了 { $count } 目，不如停一手。
endgame-total = 下完了，你一共虧了 { $count } 目。
endgame-perfect = 下完了，你一目也沒虧。

idea-snapback = 關鍵是倒撲：先送吃一子，再馬上把提它的那些子吃回來。
idea-under_the_stones = { $color }先棄掉幾顆子，再下在它們被提走的地方。這叫「倒脫靴」。
idea-only_ko = 這裡最多只能下成劫；不下這手，{ $other }就無條件獲勝。
idea-closes_gap = 那是{ $other }唯一能進來的缺口。
idea-sacrifice_to_kill = 第一手是故意撲進去的：{ $other }提了它，也做不出第二隻眼。
idea-false_eye = 第一手占住眼角，把它變成假眼。
idea-takes_vital_point = 第一手占住要點，那正是{ $other }做活要下的地方。
idea-narrows_eye_space = 第一手從外面縮小眼位，讓它小到做不出兩隻眼。
idea-shortage_of_liberties = 第一手讓這塊棋氣緊，護不住自己的眼。
idea-placement = 第一手點進眼位裡，對方就做不出兩隻眼了。
idea-sacrifice_to_live = 第一手是故意棄子，換來做活所需的條件。
idea-makes_eye = 第一手先確保一隻眼，剩下的地方也夠做活。
idea-keeps_vital_point = 第一手占住要點，那正是{ $other }殺棋要下的地方。
idea-widens_eye_space = 第一手守住眼位的邊緣，保住了足夠大的眼位。
idea-joins = 第一手搶在{ $other }分斷之前，和自己的棋連上。
idea-captures_attacker = 第一手提掉了對方一部分進攻的棋子。
idea-counter_atari = 第一手反過來叫吃進攻的棋子，爭取到了所需的時間。
idea-last_liberty = 那些棋子只剩一口氣，不提的話，下一手就會被救走。
idea-double_atari = 一手棋同時叫吃兩塊棋，{ $other }只能救一邊。
idea-sacrifice_to_capture = 第一手是故意棄子：對方一提，帶標記的棋子就氣緊了。
idea-ladder = 這是征子：每一手都是叫吃，對方根本騰不出手來。
idea-cuts_off = 第一手斷在{ $other }要連接的點上。
idea-drives_to_edge = 這手叫吃把對方往邊上趕，到了邊上就長不出足夠的氣。
idea-atari_from_right_side = 從對方本來能逃走的那一邊叫吃。
idea-quiet_move = 第一手不緊氣，卻讓對方再也長不出足夠的氣。
idea-right_liberty = 第一手緊住最關鍵的那口氣，對方就長不出氣了。
idea-outside_liberties_first = 先緊外氣，因為緊公氣會讓{ $color }自己也少一口氣。
idea-gains_liberties_in_race = 第一手先給{ $color }自己的棋長氣，從而在對殺中領先。
idea-sacrifice_to_escape = 第一手是故意棄子，帶標記的棋子因此得以脫身。
idea-extends = 第一手朝唯一暢通的方向走，讓這些棋子的氣變多。
idea-takes_attackers_point = 第一手搶先占住{ $other }本來能吃棋的那個點。

choice-extends = { $label } 從被白棋貼住的棋子直著長出：氣變多了，棋也更舒展。
choice-head_of_two = { $label } 扳二子頭：對方少了一口氣，前進的路也被擋住了。
choice-jumps_out = { $label } 向中央跳出，遠離白子，又不容易被切斷。
choice-holds_centre = { $label } 占據高位：既能圍身後的地，又能照應全盤。
choice-encloses = { $label } 是守角：一顆子守不住的角，兩顆子就守住了。
choice-approaches = { $label } 搶在白棋守角之前，向角上單獨的白子掛角。
choice-answers_approach = { $label } 在另一邊應一手，角上的棋子就不會兩面受攻。
choice-makes_base = { $label } 在三線拆二，建立了根據地，有做眼的空間。
choice-three_three = { $label } 在白棋的星位下面點三三，那裡有做活的空間。
choice-pushes_in = { $label } 從黑棋自己的牆衝進去：這顆子很安全，白棋的地卻變小了。
choice-takes_base = { $label } 占住了白棋孤子想拆邊建立根據地的那一側。
choice-blocks_toward_friend = { $label } 這樣擋，築起的牆正好朝向邊上的黑子。
choice-keeps_away_from_wall = { $label } 遠離黑棋的厚勢，那道牆本身已經夠強了。
choice-empty_triangle = { $label } 走成了愚形三角：三顆子只起兩顆子的作用。
choice-too_low = 現在下 { $label } 離邊太近，圍不了多少地。
choice-slow = { $label } 只是在沒被白棋貼住的棋子旁再添一子，太緩了。
choice-touches_weak_stone = { $label } 靠在白棋的孤子上，白棋一應，反而變強了。
choice-near_wall = { $label } 離黑棋自己的厚勢太近，作用不大。
choice-blocks_wrong_side = { $label } 這樣擋，牆朝向的那一邊沒有黑子可以配合。
choice-too_deep = { $label } 深入白陣，會受到攻擊。
choice-leaves_point = { $label } 下在了別處，急所就被白棋搶先占去了。
choice-loses = 這樣大約虧 { $count } 目。

real-title = 幫真實棋盤數棋
real-help = 從上方或從座位上拍下整個棋盤。截圖或書上的棋圖也可以。
real-camera = 拍照
real-choose = 選擇圖片
real-drop = 也可以把圖片拖到視窗裡，或直接貼上。
real-paint = 手動擺子
real-private = 圖片只在本裝置上辨識，不會儲存。
real-board_label = 真實棋盤上的棋子。用方向鍵選點，按 Enter 鍵修改。
real-point = 第 { $column } 路，第 { $row } 行：{ $stone }
real-empty = 空
real-change = 切換
real-turn = 旋轉
real-corners = 四角
real-again = 重新開始
real-stones = 黑子 { $black } 顆，白子 { $white } 顆。
real-part = 圖片只包含棋盤的一部分，其餘部分留空。
real-no_liberties = 紅圈裡的棋子沒有氣，它們或旁邊的棋子一定有誤。
real-painting = 點一下擺一子，拖曳可連續擺子。
real-sure = 請對照圓點和棋子。點一下即可修改。
real-unsure = 請檢查藍圈裡的 { $count } 個點。點一下即可修改。
real-taken_by_black = 黑方提子數
real-taken_by_white = 白方提子數
real-count = 數棋
real-unfinished = 續下或研究
real-play_black = 續下，黑先
real-play_white = 續下，白先
real-study_black = 研究，黑先
real-study_white = 研究，白先
real-corner = 第 { $number } 個角。可用方向鍵移動。
real-drag = 把四個圓圈拖到棋盤最外側線條相交的四個角上。
real-no_grid = 沒有在圖片裡找到棋盤。如果有，請把四個圓圈拖到棋盤的四個角上。
real-lines = 路數（非常規時填寫）
real-read = 辨識棋子
real-land = 看照片

picture-unreadable = 檔案無法讀取：{ $cause }。
picture-not_a_picture = 它不是 JPEG、PNG 或 WebP 圖片。
picture-heic = 它是 HEIC 格式，在這裡無法讀取。請先另存為 JPEG。
picture-damaged = 圖片不完整或已損毀。
picture-too_large = 它超過了 { $megapixels } 百萬像素和 { $mebibytes } MiB 的上限。

book-explore = 瀏覽 { $size }
book-explore_help = 職業棋士的常見下法
book-explore_small_help = 業餘高手的開局
book-area = 棋盤的部分
book-to_play = 輪到{ $color }。
book-last_move = 上一手：{ $name }。
book-ends = 定石庫裡沒有{ $color }在這裡的下法。
book-elsewhere = { $percent }% 的對局中{ $color }脫先。
book-settled = 這個角告一段落：{ $percent }% 的對局中{ $color }此時脫先。
book-land = 圖上這個角的地盤：黑 { $black }，白 { $white }。
book-punished = 這是級位棋手會犯的錯誤，損失約 { $points } 目。{ $color }應在 1 位。
book-mistakes = 級位棋手的錯誤
book-kyu_games = 見於 { $count } 局級位對局
book-earlier = 2017 年前：{ $share }
book-loses = 損失約 { $points } 目
book-of_recent = 比例來自 2017 年以來在這裡落子（馬上或以後）的 { $games } 局。
book-of_all = 比例來自在這裡落子（馬上或以後）的 { $games } 局。
book-ignores_stones = 那些對局裡沒有外圍的棋子。
book-keep = 存為練習
book-kept = 已存為練習
book-search = 在我的對局中找
book-play_elsewhere = 脫先

book_area-whole_board = 全局
book_area-upper_right = 右上角
book_area-upper_left = 左上角
book_area-lower_left = 左下角
book_area-lower_right = 右下角

drill-title = 定石練習
drill-start = 開始練習
drill-kept = 你儲存的
drill-name = { $name }。
drill-usual = 高手在 { $percent }% 的對局中這樣下。
drill-seldom = 定石庫裡有這手棋，不過很少見。
drill-unsound = 有人這樣下過，但會損失約 { $points } 目。
drill-kyu_mistake = 這是級位棋手會犯的錯誤，損失約 { $points } 目。看看{ $other }怎麼應。
drill-unknown = 高手在這裡幾乎不這樣下。
drill-as_kept = 這正是你儲存的那一手。
drill-go_on = 請繼續。
drill-ends = 練習到此結束。
drill-remote = 這手棋下在外圍，沒有把這個角走下去。

pattern-title = 按棋形搜尋
pattern-board_label = 棋形。用方向鍵移動游標，按 Enter 使用所選工具。
pattern-mark = 框選
pattern-anywhere = 平移後也算
pattern-reading = 正在讀取你的對局…
pattern-stopped = 對局還沒有全部讀完。
pattern-no_games = 還沒有可搜尋的對局。先下幾局，或在「棋譜」裡匯入。
pattern-no_games_of_size = 你沒有 { $size } 的對局。
pattern-not_found = 這種棋盤上的 { $count } 局都沒有出現過這個棋形。
pattern-found = { $total } 局中有 { $count } 局出現過這個棋形。
pattern-wins = 黑勝 { $black } 局，白勝 { $white } 局。
pattern-next = 下一手（按圖中的黑白）
pattern-played_by = 黑下 { $black } 局，白下 { $white } 局

move_name-three_three = 三三
move_name-three_four = 小目
move_name-three_five = 目外
move_name-four_four = 星位
move_name-four_five = 高目
move_name-center_point = 天元
move_name-knights_approach = 小飛掛
move_name-high_approach = 一間高掛
move_name-large_knights_approach = 大飛掛
move_name-two_space_high_approach = 二間高掛
move_name-double_approach = 雙掛
move_name-knights_enclosure = 小飛守角
move_name-one_space_enclosure = 單關守角
move_name-large_knights_enclosure = 大飛守角
move_name-two_space_enclosure = 二間高守角
move_name-three_three_invasion = 點三三
move_name-one_space_pincer = 一間低夾
move_name-one_space_high_pincer = 一間高夾
move_name-two_space_pincer = 二間低夾
move_name-two_space_high_pincer = 二間高夾
move_name-three_space_pincer = 三間低夾
move_name-three_space_high_pincer = 三間高夾
move_name-capture = 提子
move_name-atari = 叫吃
move_name-cut = 斷
move_name-connection = 黏
move_name-block = 擋
move_name-hane = 扳
move_name-attachment = 靠
move_name-diagonal_attachment = 尖頂
move_name-push = 貼
move_name-stretch = 長
move_name-descent = 立
move_name-tigers_mouth = 虎
move_name-shoulder_hit = 肩衝
move_name-diagonal = 尖
move_name-one_space_jump = 跳
move_name-two_space_jump = 大跳
move_name-knights_move = 小飛
move_name-large_knights_move = 大飛
move_name-slide = 二路飛
move_name-two_space_extension = 拆二
move_name-three_space_extension = 拆三
move_name-inside_approach = 小目掛角

desk-title = 教師台
desk-help = 作業、學生對局和棋社段級位
desk-new_homework = 指派作業
desk-open_answers = 開啟答卷…
desk-answered = { $given } 人中 { $answered } 人已作答
desk-pupils = 學生
desk-everyone = 全體
desk-add_pupils = 新增學生
desk-names = 姓名，每行一個
desk-rank = 棋社段級位
desk-rank_help = 此後學生之間的對局會使它升降。
desk-last_active = 最近活動
desk-active_on = 最近活動：{ $day }
desk-never_active = 尚未開始
desk-class_mistakes = 全班的常見錯誤
desk-class_mistakes_help = 從已覆盤的對局產生作業

homework-title = 作業
homework-name = 名稱
homework-due = 截止日期
homework-due_on = { $day } 截止
homework-add = 新增
homework-add_items = 新增課程或題目
homework-rank = 適合的段級位
homework-count = 題數
homework-give = 指派
homework-give_more = 指派給更多學生
homework-all_have_it = 所有學生都已有這份作業。
homework-export = 存成檔案…
homework-print = 為每位學生列印一頁…
homework-csv = 將表格匯出為 CSV…
homework-put_away = 收起
homework-is_put_away = 已收起
homework-removed = 已保留 { $count } 名被移除學生的答案
homework-hardest = 錯得最多的題
homework-got_wrong = { $tried } 人中 { $wrong } 人第一次做錯
homework-after_due = 截止之後
homework-late = { $mark }（遲交）
homework-from_game = 來自實戰
homework-drill = 定式練習
homework-answered = 學生的答案是 { $answer }。
homework-right_is = 正解是 { $answer }。
homework-gave_up = 學生直接看了答案。
homework-start = 開始
homework-done = 這是作業的最後一題。
homework-received = 「{ $name }」已放在「學棋」的頂部。
homework-hand_in = 交作業…
homework-hand_in_help = 這會儲存一個含有你的姓名和答案的小檔案。請把它傳給老師。
homework-send_games = 一併提交的對局

mark-right_at_once = 一次做對
mark-right_later = 後來做對
mark-missed = 做錯
mark-open = 未做

inbox-title = 收到的內容
inbox-new_answers = 新答案：{ $count }
inbox-nothing = 沒有新內容。
inbox-removed = 這名學生已被移除。在「棋手」中復原後即可看到其作業。
inbox-unknown = 「{ $file }」來自一台首次交作業的裝置。地盤會記住你的選擇。

club-play = 兩名學生對弈
club-type_result = 輸入實體棋盤的結果
club-first = 學生
club-second = 對手
club-black = 執黑
club-winner = 勝者
club-help = 執子和讓子按棋社段級位建議，結果會影響段級位。
club-start = 開始
club-counted = 結果已計入。

give-title = 把對局歸給學生
give-title_help = 你匯入的、帶有學生姓名的對局
give-one = 歸給學生…
give-help = 每名學生的「棋譜」中會得到一份副本。兩名學生之間的對局會影響棋社段級位。
give-nobody = 其他人
give-none = 沒有帶學生姓名的新對局。請在「棋譜」中匯入，或從某局的選單中歸給學生。
give-done = 已儲存。

pin-title = 教師 PIN 碼
pin-label = PIN 碼
pin-new = 4 至 8 位數字
pin-help = PIN 碼可防止孩子誤開教師台，或誤刪棋手和題集。它不是安全措施：會做乘法或能開啟地盤資料夾的人都能繞過。
pin-is_set = 已設定
pin-is_not_set = 未設定
pin-lock = 鎖定教師台
pin-forgot = 忘記 PIN 碼
pin-forgot_help = 算出這道題即可移除 PIN 碼，其他內容不變。
pin-remove = 移除 PIN 碼
pin-removed = PIN 碼已移除。

present-title = 簡報
present-forward = 下一步
present-skip = 跳過
present-reveal = 答案
present-pen = 畫筆
present-arrow = 箭頭
present-sweep = 清除
present-solution = 正解，第 { $number } 手，共 { $total } 手。

homework_fault-unreadable = 無法讀取該檔案。
homework_fault-foreign = 它不是地盤的作業檔案。
homework_fault-damaged = 檔案已損毀或不完整。
homework_fault-too_new = 它由更新版本的地盤建立。
homework_fault-too_large = 它超出了地盤能處理的大小。
homework_fault-is_answers = 這是學生的答卷，請在教師台開啟。
homework_fault-is_set = 這是作業本身。學生需要選擇「交作業」並傳來那個檔案。
homework_fault-unknown_set = 它所回答的作業不是在這台裝置上指派的。

look-land = 勢力圖
look-land_help = 誰佔哪裡，以及危險的棋子
look-simple = 簡潔
look-simple_help = 只顯示勢力，適合新手
look-teaching = 教學
look-teaching_help = 另外顯示氣、眼和征子
look-heat = 熱力圖
look-heat_help = 每個點的歸屬有多確定
look-fair = 公平對局
look-fair_help = 數棋之前不顯示勢力和領先

glossary-title = 圍棋術語
glossary-liberty = 氣
glossary-atari = 叫吃
glossary-eye = 眼
glossary-ko = 劫
glossary-cut = 斷
glossary-vital_point = 要點
glossary-ladder = 征子
glossary-race = 對殺
glossary-ko_threat = 劫材
glossary-base = 根據地
glossary-empty_triangle = 空三角
glossary-sente = 先手和後手
glossary-land = 地（空）
glossary-dead = 死子
glossary-komi = 貼目
glossary-handicap = 讓子
glossary-rank = 級和段
glossary-seki = 雙活
glossary-tesuji = 手筋
glossary-joseki = 定式

chapter-capturing = 吃子
chapter-territory = 圍地與終局
chapter-connecting = 連接與切斷
chapter-life = 死活
chapter-techniques = 吃子技巧
chapter-races = 對殺與劫爭
chapter-shape = 棋形
chapter-opening = 佈局
chapter-invading = 打入與侵消
chapter-endgame = 官子
chapter-corner_shapes = 角上基本形
chapter-tesuji = 手筋
chapter-counting_races = 對殺算氣
chapter-sente = 先手與後手
chapter-attack = 攻擊與防守
chapter-thickness = 厚勢與方向
chapter-judging = 形勢判斷

lesson-liberties_title = 氣
lesson-liberties_show = 棋子下在交叉點上。沿著線緊挨棋子的空點叫作「氣」：中間四口，邊上三口，角上兩口。
lesson-liberties_ask = 你執黑。這顆白子有四口氣，斜著的不算。請堵住一口。
lesson-capture_title = 提子
lesson-capture_show = 黑棋堵住白子的最後一口氣。沒有氣的棋子會被提掉，拿出棋盤。
lesson-capture_ask = 白子只剩一口氣了，堵住它。
lesson-atari_title = 叫吃
lesson-atari_show = 沿線相連的棋子是一塊棋，氣合在一起算。黑棋讓這塊棋只剩一口氣，這叫「叫吃」，下一手就能提。
lesson-atari_ask = 帶標記的棋有兩口氣，讓它只剩一口。
lesson-escape_title = 逃子
lesson-escape_show = 黑子被叫吃，黑棋接上一子，兩子一共有三口氣。提掉包圍它的棋子也能解圍。
lesson-escape_ask = 帶標記的黑子被叫吃了，從最後一口氣逃出去。
lesson-suicide_title = 禁著點
lesson-suicide_show = 黑棋不能下在圓圈處，因為下去沒有氣。但可以下在下面那塊棋裡，因為先提掉了對方。
lesson-suicide_ask = 上面兩個角都試試，只有能提子的那一手才可以下。
lesson-ko_title = 打劫
lesson-ko_show = 黑棋提一子。馬上提回會沒完沒了，所以白棋必須先下別處，黑棋就粘上。這叫「劫」。
lesson-ko_ask = 提掉帶標記的白子，看看白棋怎麼下。
lesson-ko_next = 馬上提回會沒完沒了，所以白棋必須先在別處下一手，這就是「劫」。現在把劫粘上，讓你的棋子安全。
lesson-territory_title = 地盤
lesson-territory_show = 下棋是比誰占的地方多。只被你的棋子圍住的空點就是你的地盤。這裡黑棋有 14 個帶圈的點。
lesson-territory_ask = 黑方的地盤塗成深色，白方的塗成淺色。你的牆有個缺口，把它堵上。
lesson-border_title = 封住邊界
lesson-border_show = 棋盤的邊是現成的牆，但你的牆必須一直連到邊上。黑棋封住了最後一個點。
lesson-border_ask = 順著你的牆看到邊上，把它封住，一個點也別讓。
lesson-dead_stones_title = 死子
lesson-dead_stones_show = 帶標記的棋子困在對方的地盤裡，沒有活路。它們是死子，終局時直接拿掉，不用再去提。
lesson-dead_stones_ask = 看看帶標記的棋子周圍是誰。它是活的還是死的？
lesson-passing_title = 終局
lesson-passing_show = 邊界都封好了。下在自己地裡沒有收穫，下到對方地裡又活不了。於是雙方都停一手，對局結束。
lesson-passing_ask = 這裡已經無利可爭，請按「停一手」。
lesson-counting_title = 誰贏了？
lesson-counting_show = 雙方各數自己的棋子和空點：這裡黑 28，白 21。正式對局中，白方因為後下，還會得到貼目。
lesson-counting_ask = 兩道牆都是七顆子，只要比空點。誰更多？
lesson-connect_title = 連接
lesson-connect_show = 一大塊棋比兩小塊難吃得多。黑棋連上自己，同時分開了白棋。
lesson-connect_ask = 白棋想從帶標記的黑子中間衝過去，把它們連起來。
lesson-cut_title = 切斷
lesson-cut_show = 黑棋占住白棋要連接的點，白棋就有兩塊弱棋要照顧。
lesson-cut_ask = 白棋想把帶標記的棋子連起來。搶先阻止它。
lesson-links_title = 尖與雙
lesson-links_show = 小尖和雙都有兩個連接點。白棋占一個，黑棋就占另一個。
lesson-links_ask = 白棋占了小尖的一個連接點，趕快占另一個。
lesson-cutting_stones_title = 棋筋
lesson-cutting_stones_show = 帶標記的白子把黑棋斷開了。提掉它，黑棋就全連上了，所以它遠不止一個點的價值。
lesson-cutting_stones_ask = 切斷帶標記的棋子和同伴的聯繫，吃掉它們。
lesson-two_eyes_title = 兩眼活棋
lesson-two_eyes_show = 圍住的空點叫「眼」。這兩隻眼白棋都不能下，因為黑棋還有另一口氣。有兩隻眼的棋永遠吃不掉。
lesson-two_eyes_ask = 你的棋有三個點的空間，把它分成兩隻眼。
lesson-false_eye_title = 假眼
lesson-false_eye_show = 黑棋占住右邊那隻眼的斜角，旁邊的白子就被叫吃。白棋要麼填眼，要麼丟子：這是假眼。
lesson-false_eye_ask = 白棋好像有兩隻眼。從斜角下手，把一隻變成假眼。
lesson-vital_point_title = 要點
lesson-vital_point_show = 白棋下在三個點的中間就能活。黑棋先占了，白棋只有一隻眼，死了。
lesson-vital_point_ask = 白棋下在哪裡能做出兩隻眼？你就下那裡。
lesson-eye_space_title = 眼位
lesson-eye_space_show = 直四是活的，直三會被點死。黑棋先用 1 從外面縮小眼位，再用 3 點在中間。
lesson-eye_space_ask = 先縮小白棋的眼位，再點它的要點。
lesson-seki_title = 雙活
lesson-seki_show = 黑棋和三顆白子共用帶圈的兩口氣。誰先填誰吃虧，所以雙方都不下，都算活棋。這叫雙活。
lesson-seki_ask = 帶標記的黑棋和旁邊的白棋都沒有眼，共用兩口氣。該不該緊氣？如果不該，就下在別處或停一手。
lesson-edge_title = 往邊上趕
lesson-edge_show = 邊上的棋子氣少。黑棋從中間叫吃，白棋只能往邊上跑，就被吃掉了。
lesson-edge_ask = 叫吃，讓白棋只能往邊上跑。
lesson-double_atari_title = 雙叫吃
lesson-double_atari_show = 一手棋同時叫吃兩顆帶標記的白子，白棋只能救一邊。
lesson-double_atari_ask = 找出兩塊帶標記的棋共用的那口氣，再吃掉一塊。
lesson-ladder_title = 征子
lesson-ladder_show = 黑棋一次次迎頭叫吃。白棋始終不超過兩口氣，一直被趕到邊上。
lesson-ladder_ask = 叫吃，讓白棋逃了以後也只有兩口氣，然後繼續。
lesson-ladder_breaker_title = 引征
lesson-ladder_breaker_show = 這個征子撞上了白子，白棋氣變多了，黑棋留下一堆弱子。征子之前要先算到底。
lesson-ladder_breaker_ask = 白棋要逃。用眼睛順著折線看：征子能吃掉它嗎？
lesson-net_title = 枷吃
lesson-net_show = 黑 1 不碰白子，卻看住了兩個出口。白棋往哪邊衝，黑棋都擋住叫吃。
lesson-net_ask = 這裡征子會撞上另一顆白子。不碰帶標記的白子，把它罩住。
lesson-snapback_title = 倒撲
lesson-snapback_show = 黑棋送吃一子。白棋提了之後只剩一口氣，黑棋反提三子。提的不止一子，所以不是劫。
lesson-snapback_ask = 送給白棋一顆子，再吃回更多。
lesson-throw_in_title = 撲
lesson-throw_in_show = 黑棋故意送一子。白棋可以提，但那個點只能成為假眼。
lesson-throw_in_ask = 舍掉一子，破壞白棋的第二隻眼。
lesson-shortage_title = 接不歸
lesson-shortage_show = 黑 1 叫吃。白棋接上後，整塊棋還是被叫吃，黑 3 全部提掉。
lesson-shortage_ask = 叫吃，讓白棋接上也沒有用。
lesson-race_title = 對殺
lesson-race_show = 兩塊棋都逃不掉，也做不出眼，只能互相緊氣。氣一樣多時，先下的一方贏。
lesson-race_ask = 數數兩塊棋的氣。你先下，一手也別浪費。
lesson-outside_first_title = 先緊外氣
lesson-outside_first_show = 帶圈的是公氣，緊它也會緊到自己。黑棋先緊外氣，最後才緊公氣。
lesson-outside_first_ask = 贏下這場對殺，公氣留到最後。
lesson-ko_fight_title = 劫爭
lesson-ko_fight_show = 黑棋提劫。白 2 是劫材：一手黑棋要應的叫吃。盤面變了，白棋就可以提回。
lesson-ko_fight_ask = 這裡不能無條件成功，但打劫總比沒有好。把帶標記的棋下成劫。
lesson-empty_triangle_title = 愚形三角
lesson-empty_triangle_show = 三子排成一線有八口氣。繞著帶圈的空點彎起來只有七口，也走不遠。這就是愚形三角。
lesson-empty_triangle_ask = 有一個字母會下成愚形三角。請選舒展的那一手。
lesson-head_of_two_title = 二子頭
lesson-head_of_two_show = 兩子對兩子並排時，要扳在對方的頭上。白棋少了一口氣，也沒了出路。
lesson-head_of_two_ask = 搶在白棋之前，扳它的二子頭。
lesson-jump_title = 跳
lesson-jump_show = 被夾擊的棋子需要出頭。單關跳比一步步長快一倍，又不容易被切斷。
lesson-jump_ask = 白棋逼近了你的一顆子，向開闊的中央出頭。
lesson-small_board_title = 9 路佈局
lesson-small_board_show = 小棋盤上，先下三線或更靠中間的位置。這樣既能圍住身後的地，又能在中央互相照應。
lesson-small_board_ask = 哪一手占得最多？
lesson-opening_title = 先占角
lesson-opening_show = 角上圍地最省力，因為有兩條邊幫你圍。所以先占角，再占邊，最後才是中腹。
lesson-opening_ask = 占一個空角，下在離兩條邊三線或四線的地方。
lesson-enclosure_title = 守角與掛角
lesson-enclosure_show = 黑 1、3 用小飛守住一個角。黑 5 掛角，不讓白棋也守角。
lesson-enclosure_ask = 有一個角只有一顆子，搶先下到那裡。
lesson-base_title = 拆邊
lesson-base_show = 白 2 逼過來，黑 3 就在三線拆二。這樣有了做兩隻眼的地方，也就是根據地。
lesson-base_ask = 白棋逼近了你邊上的棋子，給它建立根據地。
lesson-corner_sequences_title = 定式
lesson-corner_sequences_show = 定式是角上雙方都不吃虧的下法。白棋掛角再飛進角，黑棋小飛應再守角，白棋拆二。
lesson-corner_sequences_ask = 白棋掛了你的角，在另一邊應一手。
lesson-three_three_title = 點三三
lesson-three_three_show = 星位上的一顆子還守不住角。黑棋點三三可以在裡面活，白棋則得到外勢。
lesson-three_three_ask = 打入白棋的角，下在還有活路的地方。
lesson-reducing_title = 侵消
lesson-reducing_show = 孤子深入白陣會死。黑棋改從自己的牆邊衝進去：這顆子很安全，白地卻變小了。
lesson-reducing_ask = 縮小白棋的地盤，但要和自己的棋連著。
lesson-bigger_move_title = 先下大的
lesson-bigger_move_show = 還剩兩個缺口。黑棋先走通向白地中間的那個，邊上帶圈的價值小，留到以後。
lesson-bigger_move_ask = 每個字母都想一想：黑棋下會怎樣，白棋下又怎樣？哪裡差別更大？
lesson-second_line_title = 二路扳
lesson-second_line_show = 要知道一手棋的價值，先想想黑棋先下的結果，再想想白棋先下的結果。兩者的差就是它的價值。
lesson-second_line_ask = 先數黑棋先下後雙方在這裡的目數，再數白棋先下後的。相差幾目？
lesson-edge_hane_title = 一路扳粘
lesson-edge_hane_show = 一路上也有目數。黑 1 扳、3 粘，白棋只好退讓並補好自己的牆。
lesson-edge_hane_ask = 一路上也有目數。帶標記的這手棋價值幾目？
lesson-l_group_title = 角上的 L 形
lesson-l_group_show = 這四顆子就是角上的 L 形。像這樣即使白棋先下也是死棋，所以角上的棋需要更大的眼位。
lesson-l_group_ask = 這塊棋的眼位稍大一些。先從外面縮小它。
lesson-six_in_corner_title = 角上板六
lesson-six_in_corner_show = 六個點的長方形叫板六，在邊上是活棋。在角上又沒有外氣，就會被殺：黑 1 之後，白棋氣緊，做不出兩隻眼。
lesson-six_in_corner_ask = 這塊棋沒有外氣，找出它的要點。
lesson-sacrifice_title = 棄子
lesson-sacrifice_show = 手筋是某個棋形裡恰到好處的那一手巧著。很多手筋從棄子開始：白棋一提，自己的氣就緊了。
lesson-sacrifice_ask = 光是叫吃還不夠。找找哪裡可以棄一子。
lesson-quiet_move_title = 先封出路
lesson-quiet_move_show = 直接緊氣，往往只是把對方趕出去。黑 1 不碰任何棋子，先封住出路。
lesson-quiet_move_ask = 帶標記的棋子想往哪裡跑？先占住那裡，再進攻。
lesson-race_order_title = 先緊哪口氣？
lesson-race_order_show = 數數雙方的氣，再看白棋能從哪口氣上長出更多的氣。黑棋就先緊那一口。
lesson-race_order_ask = 只要第一口氣緊對了，就正好來得及。
lesson-race_gain_title = 長氣
lesson-race_gain_show = 對殺中氣不夠時，直接緊氣會輸。黑 1 先長氣，然後才進攻。
lesson-race_gain_ask = 先數氣。如果氣不夠，就找一手能長氣的棋。
lesson-sente_title = 先手與後手
lesson-sente_show = 一手棋威脅大到對方必須應，之後又輪到你下，這就是先手。如果最後一手是你自己下的，就是後手。
lesson-sente_ask = 把這裡的變化算到底。最後一手要緊的棋是誰下的？
lesson-move_order_title = 從大到小
lesson-move_order_show = 標有字母的幾處，無論誰下都是後手。這樣的官子雙方輪流收，所以要算出各自的價值，先收最大的。
lesson-move_order_ask = 算出每一處的兩種結果，再排好次序。
lesson-play_out_title = 全盤收官
lesson-play_out_show = 黑棋先收能收的先手官子，再收最大的後手官子。局面細微時，次序決定勝負。
lesson-play_out_ask = 先找出所有還沒定型的地方，再按最好的次序去下。
lesson-attack_title = 攻擊要保持距離
lesson-attack_show = 靠在弱子上，反而幫它變強。黑棋保持距離，奪走根據地，白棋只好出逃，黑棋趁機得利。
lesson-attack_ask = 白棋在邊上有一顆孤子。占住它想建立根據地的地方。
lesson-urgent_title = 急所先於大場
lesson-urgent_show = 沒有根據地的棋子會被追著攻，損失比任何大場的收穫都大。黑棋先把它安頓好。
lesson-urgent_ask = 一個字母是大場，一個是急所。你的哪顆子比較弱？
lesson-wall_title = 勿近厚勢
lesson-wall_show = 堅固的牆叫作「厚勢」。它不需要幫忙，下在它旁邊收穫很小。黑棋下得離它遠遠的。
lesson-wall_ask = 你有一道厚牆。請下在它還影響不到的地方。
lesson-direction_title = 行棋方向
lesson-direction_show = 白棋點了三三。黑棋擋的方向要讓牆朝向自己的棋子，兩者才能互相配合。
lesson-direction_ask = 擋哪邊都能築起一道牆。這道牆該朝向哪邊？
lesson-count_region_title = 數一塊地
lesson-count_region_show = 數一塊地，可以分成長方形來數，也可以兩目兩目地數，最後加上零頭。這裡只數地，不算提子。
lesson-count_region_ask = 數數標記所在的這塊地，輸入目數。誤差在一成以內就算對。
lesson-count_lead_title = 誰領先，領先多少？
lesson-count_lead_show = 每塊地數一遍，記住目數，再分別算出雙方的總數。領先時要下得穩，落後時要敢冒險。
lesson-count_lead_ask = 把雙方的地分別加起來，答出相差幾目。
