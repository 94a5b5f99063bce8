## The language itself.

# The settings show this name in every language.
language-name = 简体中文
# A system whose language tag begins with one of these gets this file. The longer match wins.
language-system_tags = zh
# With `yes`, a count under Chinese rules is given in stones (子), each worth two points. Otherwise `no`.
language-counts_in_stones = yes

## The app's name and welcome, and its main screens.

app-name = 地盘
app-intro = 围住比对手更多的地盘就能获胜。每下一手，棋盘都会显示哪里是谁的。
app-welcome = 欢迎来到地盘
app-too_old = 这台设备的网页组件太旧，无法运行 Dipan。请更新系统；在 Android 上，请到应用商店更新“Android System WebView”。你的棋局不受影响。

place-play = 下棋
place-learn = 学棋
place-games = 棋谱
place-me = 我的
place-settings = 设置
place-back = 返回

## Colours, parts of the board and ranks. Other messages take these as variables.

color-black = 黑方
color-white = 白方

zone-upper_left = 左上角
zone-top = 上边
zone-upper_right = 右上角
zone-left = 左边
zone-center = 中腹
zone-right = 右边
zone-lower_left = 左下角
zone-bottom = 下边
zone-lower_right = 右下角

rank-kyu = { $number } 级
rank-dan = { $number } 段
rank-short_kyu = { $number }级
rank-short_dan = { $number }段
rank-range = { $rank }（{ $weakest }到{ $strongest }）

## The computer opponents, and what Owl says about its moves.

level-classic-easy = 经典·简单
level-classic-medium = 经典·中等
level-classic-hard = 经典·困难
level-max = 全力神龙
level-with_rank = { $level } · 约 { $rank }

character-chick = 小鸡
character-rabbit = 兔子
character-frog = 青蛙
character-mouse = 小鼠
character-otter = 水獭
character-fox = 狐狸
character-crane = 仙鹤
character-panda = 熊猫
character-tiger = 老虎
character-dragon = 神龙
character-owl = 猫头鹰

about-chick = 今天早上刚学会规则，常常看不见打吃。
about-rabbit = 你下到哪里，它就跳到哪里。
about-frog = 最爱吃子，却常忘了自己的棋。
about-mouse = 爱围小小的家，有时忘了关门。
about-otter = 不管准备好没有，先打一架再说。
about-fox = 会几招手筋，总能找到你的断点。
about-crane = 每走一步，先看全盘。
about-panda = 沉稳厚实，很难推动。
about-tiger = 你若留下弱棋，它就会扑上来。
about-dragon = 下得像有段者：眼观全局，很少失误。
about-max = 算得很深，毫不留情。
about-owl = 让棋局保持接近，并讲解自己的棋。不计棋力。

remark-is_it_safe = 你在{ $zone }的棋安全吗？

## Setting up a game, and its clock.

home-here = 和朋友同屏下
home-nearby = 和附近的朋友下
home-matched = 按你的水平匹配
home-chosen = 你选的对手
home-look = 查看结果
home-teacher = 和猫头鹰下指导棋

experience-new = 从没下过
experience-new_help = 十分钟就能学会
experience-little = 我懂规则
experience-little_help = 先轻松下一局
experience-ranked = 我有段级位
experience-ranked_help = 找个棋力相当的对手

opponent-change = 换个对手

setup-board = 棋盘
setup-opponent = 对手
setup-friend = 朋友
setup-same_screen = 双人对弈
setup-color = 你执
setup-more = 规则、让子、用时、其他路数
setup-columns = 列数
setup-rows = 行数
setup-rules = 规则
setup-handicap = 让子
setup-even = 分先
setup-no_komi = 让先
setup-stones = 让 { $stones } 子
setup-free_placement = 自由摆放让子
setup-start = 开始
setup-demo = 查看示例对局
setup-matched = 匹配水平
setup-matched_help = 对手会跟着你的水平变强或变弱。
setup-chosen = 自选难度
setup-level = 难度
setup-rank_remark = 段级位是根据网上棋友的对局估计的。
setup-without_transformer = 这份地盘没有附带 KataGo 的网络，所以这些对手可能弱于所标的段位。
setup-experience = 你下过围棋吗？
setup-rank = 你的棋力
setup-ask_experience = 重设
setup-fairer_stones = 棋力差距较大。建议你执{ $color }，下让 { $stones } 子棋。
setup-fairer_no_komi = 棋力差距较大。建议你执{ $color }，让先。
setup-use_fairer = 采用
setup-other_opponents = 其他对手

terms-even = { $size } · { $rules } · 贴目 { $komi }
terms-handicap = { $size } · { $rules } · 贴目 { $komi } · 让 { $stones } 子

rules-chinese = 中国规则（数子）
rules-japanese = 日本规则（数目）
rules-korean = 韩国规则
rules-aga = 美英法规则（AGA）
rules-new_zealand = 新西兰规则
rules-ing = 应氏规则
rules-tromp_taylor = Tromp-Taylor 规则
rules-custom = 棋谱自定的规则
rules-others = 其他规则…
rules-keep = 采用

seat-network = 神经网络
seat-engine = GTP 引擎

clock-title = 用时
clock-none = 不限时
clock-absolute = 包干制
clock-fischer = 加秒制
clock-byo_yomi = 读秒
clock-canadian = 加拿大式读秒
clock-main = 基本用时（分钟）
clock-increment = 每手加秒
clock-period = 每次读秒（秒）
clock-periods = 读秒次数
clock-moves = 每段须下手数
clock-warning = 还剩 { $seconds } 秒
clock-absolute_help = 整局棋每方只有这么多时间。
clock-fischer_help = 每下一手，你的时间就多几秒。
clock-byo_yomi_help = 基本用时用完后，每手要在读秒内下出。超过一次，就少一次读秒。
clock-canadian_help = 基本用时用完后，每段时间内要下完规定的手数。
clock-moves_left = 内下{ $count }手
clock-periods_left = 剩{ $count }次

## How the game on the board stands.

player-you = 你
player-prisoners = 提子 { $stones }
player-unnamed = 棋手 1
player-passed = 停一手

status-label = 对局状态
status-move = 第 { $number } 手
status-no_moves = 尚未落子
status-to_move = 轮到{ $color }
status-your_turn = 轮到你了
status-thinking = 电脑思考中…
status-placing = 还要摆 { $stones } 颗让子
status-paused = 已暂停
status-counting = 终局计算
status-passed = { $color }停一手
status-recorded = 棋谱结果：{ $outcome }
status-record_end = 棋谱结束
status-studying = 浏览棋谱
status-capture_goal = 先吃 { $stones } 子者胜

situation-lead = { $color }领先 { $points } 目
situation-your_lead = 你领先 { $points } 目
situation-even = 形势相当
situation-trend = { $color }胜率 { $percent }%
situation-no_land = 还没有地盘

breakdown-sure = 实地
breakdown-loose = 虚势
breakdown-expected = 预计还能得到
breakdown-captures = 提子（含预计）
breakdown-komi = 贴目

change-gain = { $color }在{ $zone }得了约 { $points } 目。
change-spread = { $color }得了约 { $points } 目。
change-none = 上一手对形势影响不大。

graph-label = 每一手之后的形势曲线

## The buttons and menus around the board.

controls-label = 对局操作

action-pass = 停一手
action-pass_as = { $color }停一手
action-undo = 悔棋
action-redo = 重做
action-count = 形势判断
action-resign = 认输
action-new = 新对局
action-restart = 重新开始
action-real_game = 正式下一局
action-again = 再来一局
action-pause = 暂停
action-continue = 继续
action-ask_to_count = 申请终局
action-agree_to_count = 同意
action-refuse_to_count = 继续下
action-accept_count = 确认结果
action-resume_play = 继续下
action-declare_no_result = 以无胜负结束
action-open = 打开文件
action-export = 导出棋谱…
action-erase = 彻底删除
action-share = 分享…
action-reset_settings = 恢复默认设置
action-more = 更多
action-study = 浏览与编辑
action-return_to_game = 回到对局
action-play_from_here = 从这里开始下
action-hint = 提示
action-review = 复盘
action-take_back = 收回这一手
action-keep_move = 就这样下
action-agree = 同意
action-refuse = 拒绝
action-rematch = 再战一局
action-leave_room = 离开房间
action-use_suggested_marks = 恢复标记
action-insist_on_count = 按我的标记数
action-give_up_seat = 放弃座位
action-export_log = 保存日志…
action-map = 势力图
action-record_menu = 本局棋谱
action-another_game = 另开一局

view-reset = 复位视图
view-panel = 显示或隐藏面板
view-hide_panel = 隐藏面板
view-show_panel = 显示面板

step-start = 开头
step-back = 上一手
step-forward = 下一手
step-end = 最后
step-next_comment = 下条解说
step-main_line = 回到实战

entry-label = 输入坐标
entry-describe = 各方地盘概况

## Questions to the user, and why a game is not rated.

prompt-paused = 对局已暂停。
prompt-counting = 打叉的是死子，它们逃不掉了。如果标错了，点一下那块棋。
prompt-surveying = 正在判断死子…
prompt-awaits_person = { $color }申请现在终局并计算胜负。
prompt-awaits_computer = 电脑正在查看局面…
prompt-refused = 还不能终局：标出的点仍可能改变胜负。
prompt-cycle = 出现了全局同形的循环。
prompt-next_level = 下一局的对手：{ $level }。
prompt-void = 得到过帮助，所以本局不影响你的水平。
prompt-still_open = 还没有下完：{ $zone }还有可下的地方。
prompt-unsettled = 带圆点的地方还没定下来。可以继续下完，也可以确认结果。
prompt-objection = 这一手大约损失 { $points } 目。
prompt-disputed = 电脑不同意这样标记死子。继续下就能见分晓。
prompt-side_line = 你正在下一个变化，原来的对局保持不变。

map-explained = 深色是黑方的地盘，浅色是白方的，颜色越浓越牢靠。最后谁的地盘多，谁就赢。
map-understood = 知道了

void-undo = 悔过棋，所以本局不影响你的水平。
void-advice = 得到过提示，所以本局不影响你的水平。
void-variation = 试下过变化，所以本局不影响你的水平。
void-edit = 对局被编辑过，所以不影响你的水平。
void-seats = 对局者变了，所以本局不影响你的水平。
void-marks = 电脑不同意死子的标记，所以本局不影响你的水平。
void-counted_before = 本局已经计入过，不会再次影响你的水平。
void-no_moves = 你一手也没下，所以本局不影响你的水平。

confirm-resign = 确定{ $color }认输吗？
confirm-restart = 按相同设置重新开始吗？当前对局会保留在存档中。
confirm-reset_settings = 将所有设置恢复为默认值吗？对局不受影响。
confirm-delete_moves = 要从对局中删除这一手及其后的所有着法吗？
confirm-give_up_seat = 要放弃座位吗？这局棋将无法在房间里继续，但会保留在“棋谱”中。
confirm-reset_level = 要清除你在所有棋盘大小上的水平记录，重新开始吗？
confirm-remove_player = 要移除{ $name }吗？棋力、进度和棋谱会先收起来，以后还能恢复。
confirm-undo_restore = 要撤掉上次恢复带来的内容吗？之后下的棋和做的修改都会保留。
confirm-erase_mistake = 要彻底删除这道失误题吗？以后不会再问，棋谱不受影响。
confirm-erase_trash = 要彻底删除你所有已删除的对局吗？此操作无法撤销。
confirm-erase_player = 要彻底删除{ $name }及其棋力、进度和棋谱吗？此操作无法撤销。
confirm-remove_book = 移除“{ $name }”？它的文件仍保留在数据文件夹中。
confirm-type_name = 输入“{ $name }”以继续。
confirm-put_away_homework = 收起“{ $name }”？你的答案会保留，再次打开其文件即可恢复。

dialog-cancel = 取消
dialog-close = 关闭
dialog-open_title = 打开棋谱
dialog-export_title = 导出
dialog-network_title = 选择网络文件
dialog-katago_title = 选择 KataGo 程序
dialog-save = 保存

## The count and the result.

outcome-points = { $color }胜 { $points } 目
outcome-resignation = { $color }中盘胜
outcome-time = { $color }胜（对方超时）
outcome-forfeit = { $color }胜（对方判负）
outcome-unknown = { $color }获胜
outcome-draw = 和棋
outcome-no_result = 无胜负
outcome-stones = { $color }胜{ $stones }子

won-points = 你赢了 { $points } 目！
won-stones = 你赢了{ $stones }子！
won-resignation = 对方认输，你赢了！
won-time = 对方超时，你赢了！
won-forfeit = 对方判负，你赢了！
won-unknown = 你赢了！

result-review = 看看转折点
result-same = 你的棋力仍是约 { $rank }。
result-up = 进步啦！你现在约 { $rank }！
result-down = 你现在约 { $rank }。
result-provisional = 你的棋力还是暂定的，再下几局就清楚了。

count-title = 计算
count-settled = 已确定
count-expected = 预计
count-stones = 活子
count-territory = 围空
count-prisoners = 提子
count-dead = 死子
count-komi = 贴目
count-handicap = 还子
count-total = 合计
count-estimate = 估计
count-open = 尚未确定的点（已标出）：{ $points }
count-squares = 带方块的是已确定的活子和空点。尚未确定的点：{ $points }
count-withheld = 这是公平对局，终局前不显示计算结果。
count-in_stones = 黑{ $black }子，贴{ $komi }子，{ $result }（每差2目算1子）
count-black_wins_stones = 黑胜{ $stones }子
count-white_wins_stones = 白胜{ $stones }子
count-line = { $term }：黑 { $black }，白 { $white }
count-hide = 收起计算
count-explain = 讲解
count-explain_next = 下一项
count-tap = 点一个数字，看看它数的是棋盘上的哪里。

explain-stones = 棋盘上的每颗活子算 1 目。
explain-territory = 围住的每个点算 1 目，对方死子占着的点也算。
explain-prisoners = 对局中每提掉对方一颗子，算 1 目。
explain-dead = 死子在终局时拿走，和提子一样算给对方。
explain-komi = 白方后下，所以得到一些补偿，这叫贴目。
explain-handicap = 让子也算黑方的地盘，所以要按规则还给白方。
explain-total = 双方各把自己的数加起来。谁多谁赢，多出多少就赢多少。
explain-settled = 这些点已经确定，不会再被抢走了。
explain-expected = 剩下的地方，双方大概各能得到这么多。还可能变化。
explain-estimate = 照这样继续下，结果大概就是这样。

## Tooltips on the board, illegal moves, screen readers and keyboard shortcuts.

board-label = 围棋盘。按回车显示光标，用方向键移动，再按回车落子。

hover-owner = { $color }的地盘，计 { $points } 目
hover-contested = 争议
hover-leaning = 争议，暂计{ $color } { $points } 目
hover-neutral = 公气
hover-gap = 距离差 { $gap }
hover-alive = 活棋
hover-in_danger = 有危险
hover-dead = 死子

illegal-off_board = 不在棋盘上
illegal-occupied = 这里已经有子了
illegal-suicide = 禁着点：落子后没有气
illegal-ko = 打劫：要先在别处下一手才能提回
illegal-repetition = 全局同形：不能重复之前的局面

speech-black_stone = 黑子
speech-white_stone = 白子
speech-empty = 空点
speech-liberties = { $number } 口气
speech-atari = { $color } { $point } 被打吃
speech-dead = 死子：{ $points }
speech-holds = { $color }占据{ $zones }。
speech-open = { $zones }尚无归属。
speech-captured = 提了 { $stones } 子
speech-estimate = 估计：{ $lead }

keys-title = 快捷键
keys-pause = 暂停、继续
keys-opponent = 双人或人机
keys-cursor = 移动光标
keys-play = 显示光标，在光标处落子
keys-close = 关闭对话框或返回
keys-study = 浏览棋谱，回到对局
keys-paste = 粘贴棋谱
keys-everywhere = 任何页面
keys-at_the_board = 棋盘页面
keys-previous_mistake = 上一处失误
keys-next_mistake = 下一处失误

## Hints during a game.

hints-help = 数字是比最佳下法少的目数。选一手，看看后续变化。
hints-hide = 收起提示
hints-area = 看看{ $zone }的方框里。
hints-pass = 已经没有可下的地方，可以停一手。
hints-why = 为什么？
hints-move = 显示下法
hints-no_reason = 说不出简单的理由，只是计算下来那一手最好。

## Whether a group is alive and why, and what the solver finds in an exercise.

group-ask = 这块棋活了吗？
group-try_to_kill = 试着杀棋
group-try_to_save = 试着救活
group-leave = 对局
group-unknown = 电脑拿不准。这里变化太多，算不清。
group-count_differs = 不过，数棋按你的标记算。
proved-alive = 带标记的棋是活棋。
proved-dead = 带标记的棋是死棋。
proved-unsettled = 死活取决于谁先下。
proved-ko = 死活取决于打劫。
proved-seki = 带标记的棋是双活。
likely-alive = 带标记的棋很可能是活棋。
likely-dead = 带标记的棋很可能是死棋。
likely-unsettled = 死活很可能取决于谁先下。
likely-ko = 死活很可能取决于打劫。
likely-seki = 带标记的棋很可能是双活。
reason-two_eyes = 它有两只眼。
reason-room_for_eyes = 不管对方怎么攻，它都能做出两只眼。
reason-not_shut_in = 它没有被围住，可以做眼，也可以出逃。
reason-linked = 它和带方块标记的活棋连在一起，断不开。
reason-cutting_point = 它要么和带方块标记的活棋连上，要么被切断。
reason-cannot_be_captured = 据电脑计算，每种攻击它都有办法应对。
reason-no_kill_found = 电脑没有找到杀死它的办法。
reason-shared_liberties = 双方都不能靠紧公气吃掉对方。
reason-race = 它在和带方块标记的棋对杀：{ $count } 气对 { $other } 气。
reason-caught = 它只有 { $count } 口气，逃不掉。
reason-in_atari = 它正被打吃，只剩一口气。
reason-false_eye = 打叉的眼是假眼，它做不出两只真眼。
reason-one_eye = 它只有一只眼，做不出第二只。
reason-half_eye = 它有一只眼，第二只还只是半只眼。
reason-big_eye = 它的大眼里有一个要点。
reason-no_room_for_eyes = 它被围住了，做不出两只眼。
reason-outnumbered = 周围的棋太强，它做不出两只眼。
first_at-lives = { $color }下在 { $point }，它就活了。
first_at-seki = { $color }下在 { $point }，就成双活。
first_at-ko = { $color }下在 { $point }，就成劫。
first_at-dies = { $color }下在 { $point }，它就死了。
first-lives = { $color }先下，它就活了。
first-seki = { $color }先下，就成双活。
first-ko = { $color }先下，就成劫。
first-dies = { $color }先下，它就死了。
fate-lives = 双方都下最好的棋，带标记的棋能做活或逃出。
fate-seki = 双方都下最好的棋，带标记的棋是双活。
fate-ko = 双方都下最好的棋，带标记的棋要靠打劫定死活。
fate-dies = 双方都下最好的棋，带标记的棋会死。
fate-unknown = 电脑还算不清结果。请继续下。
fate-not_proved = 不过电脑没有完全算清。
practice-beside_file = 文件里没有这个变化，所以由电脑来计算。
practice-unjudged = 这本题集没有答案，电脑也算不清这手棋，所以不算对也不算错。

## Browsing and editing a game record.

tab-record = 棋谱
tab-review = 复盘
tab-edit = 编辑
tab-analyse = 分析
tab-openings = 定式

go-start = 回到开头
go-back = 上一手
go-forward = 下一手
go-end = 跳到最后
go-autoplay = 自动播放
go-move = 手数
go-previous_variation = 上一个变化
go-next_variation = 下一个变化
go-next_comment = 下一条解说
go-main_line = 从变化回到实战

reading-offer = 这份棋谱有 { $count } 条解说。
reading-begin = 从头看起
reading-game = 实战
reading-value = { $color }领先 { $points } 目
reading-agreed = 按对局双方的标记：{ $outcome }

annotation-good_move = 好棋
annotation-very_good_move = 妙手
annotation-bad_move = 坏棋
annotation-very_bad_move = 大恶手
annotation-doubtful_move = 疑问手
annotation-interesting_move = 有趣的一手
annotation-good_for_black = 黑好
annotation-very_good_for_black = 黑大优
annotation-good_for_white = 白好
annotation-very_good_for_white = 白大优
annotation-even = 两分
annotation-unclear = 形势不明
annotation-hotspot = 关键时刻

guess-start = 猜下一手
guess-where = { $color }下在了哪里？
guess-score = { $asked } 手里一次猜中 { $right } 手。
guess-near = 很接近，但不是这里
guess-far = 看看别处
guess-nothing = 接下来没有落子。

study-tree = 变化树
study-comment = 评注
study-tools = 工具
study-to_move = 轮到
study-undo = 撤销编辑
study-redo = 重做编辑
study-promote = 设为主线
study-delete = 删除此后各手
study-tabs = 显示

record-encoding = 文字编码

tool_name-play = 落子
tool_name-black = 黑子
tool_name-white = 白子
tool_name-erase = 擦除
tool_name-correct = 改正
tool_name-circle = 圆圈
tool_name-square = 方块
tool_name-triangle = 三角
tool_name-cross = 叉号
tool_name-label = 文字

tool-play = 轮流落子
tool-black = 摆黑子
tool-white = 摆白子
tool-erase = 擦除标记或棋子
tool-correct = 改正摆错的一手
tool-correct_to = 再点它应在的位置，后面各手保持不变。
tool-circle = 圆圈
tool-square = 方块
tool-triangle = 三角
tool-cross = 叉号
tool-label = 文字标记

## Recording a game that is played on a real board.

recording-start = 给实战记谱
recording-resume = 继续记谱或改正
recording-later = 姓名和规则也可以以后再填。
recording-help = 每下一手，就点一下。已记 { $number } 手。
recording-take_back = 撤回
recording-correct = 改正一手
recording-finish = 记完了
recording-insert = 在它后面补
recording-insert_help = 点第 { $number } 手之后漏记的那一手；点棋子可回到那一手。
recording-move = 挪动它
recording-move_help = 点第 { $number } 手该在的位置；点棋子可回到那一手。
recording-remove = 删掉它
recording-go_on = 继续记谱
recording-illegal_move = 第 { $number } 手现在对不上了。{ $reason }。
recording-terms = 规则、让子、其他棋盘

## Reviews and analysis.

review-running = 正在复盘…
review-choose = 从列表里选一手，看看它为什么亏。
review-none = 没有哪一手是明显的失误。
review-loss = { $color }第 { $number } 手损失约 { $points } 目。
review-try_again = 再试一次
review-keep = 加入错题
review-export = 导出复盘…
review-offer = 复盘会找出损失最大的几手，告诉你怎样下更好。
review-impossible = 这里没有可以复盘的内容。
review-you_played_like = 这盘棋你下得像{ $range }。
review-played_like = { $name }下得像{ $range }。
review-by_own_network = 由内置的小型神经网络判断。对强于 5 级的棋手，它会漏掉许多失误。
review-by_katago = 由 KataGo 的网络判断。
review-points = −{ $points } 目
review-show_why = 演示原因
review-learn = 从中学习
review-lesson = 课程：{ $title }
review-play_on = 从这手之前接着下
review-return = 回到复盘
review-good = { $color }第 { $number } 手下得好。
review-harmless = { $color }第 { $number } 手没有收获，但损失也不大。
review-look_back = 请看这手棋之前的局面。
review-whose = 要复盘哪一方的棋？
review-other_side = 改为复盘{ $color }的棋
review-lessons = 本局要点
review-turned_here = 胜负的转折点
review-well_played = 好棋
review-practise = 接下来练习：{ $title }
review-story = 对局经过
review-problems = 习题：{ $title }

line-played = 这手棋
line-without = 不下的话
line-played_told = 这是这手棋之后可能的变化。
line-without_told = 这是不下这手棋时可能的变化。
line-previous = 上一手
line-next = 下一手
line-better = 更好的下法
line-better_told = 这是更好的下法之后的变化。

batch-start = 复盘列表中的所有对局
batch-running = 正在复盘第 { $number } 局，共 { $total } 局
batch-done = 已复盘 { $count } 局
batch-skipped = 跳过 { $count } 局：未下完、棋盘太大或已复盘
batch-stop = 停止

analysis-thinking = { $analyst }正在计算：已算 { $visits } 次。
analysis-complete = { $analyst }已算完，共 { $visits } 次。
analysis-visits = { $count } 次
analysis-impossible = 只能分析 19 路以内的围棋对局。
analysis-review = 找出失误
analysis-mean_loss = 每手平均损失

analyst-built_in = 地盘的内置网络
analyst-transformer = KataGo 的网络
analyst-network = 网络 { $name }{ " " }
analyst-engine = 引擎 { $name }{ " " }

phase-opening = 布局
phase-middle = 中盘
phase-endgame = 官子

## How a reviewed game went. `$own` is the side that the sentence is about, and `$other` its opponent.

story-close = 直到最后一手，局面都难分高下。
story-led = { $own }从第 { $number } 手起一直领先。
story-turned = { $other }最多领先 { $points } 目，但从第 { $number } 手起{ $own }领先。
story-slide = 从第 { $number } 手到第 { $last } 手，{ $own }一点一点地亏了 { $points } 目。
story-good_move = { $own }第 { $number } 手是好棋，比容易想到的 { $usual } 好 { $points } 目。
story-left_book = { $own }第 { $number } 手脱离了常见下法，损失约 { $points } 目。高手在这里最常下 { $usual }。

## The title of each kind of mistake.

mistake-pass_too_soon = 停一手太早
mistake-ladder_misread = 看错征子
mistake-self_atari = 自己撞气
mistake-atari_ignored = 没理会打吃
mistake-capture_missed = 错过吃子
mistake-cut_overlooked = 漏看断点
mistake-group_left_to_die = 让一块棋死掉
mistake-kill_missed = 错过杀棋
mistake-cut_missed = 错过切断
mistake-dead_group_fed = 给死棋送子
mistake-needless_capture = 多余的吃子
mistake-inside_own_land = 下在自己的地盘里
mistake-first_line_early = 过早下一线
mistake-empty_atari = 无用的打吃
mistake-weak_group_left = 没补弱棋
mistake-attack_missed = 错过攻击
mistake-border_left_open = 边界没封好
mistake-small_move = 过早下小棋
mistake-wrong_atari = 打吃方向反了
mistake-capture_overlooked = 没看到会被吃
mistake-race_lost = 对杀失误
mistake-ko_misplayed = 劫争失误
mistake-failed_attack = 不成立的一手
mistake-needless_defence = 多余的补棋
mistake-bad_shape = 棋形不好
mistake-sente_missed = 错过先手
mistake-reduction_missed = 错过侵消
mistake-big_point_missed = 错过大场
mistake-unexplained = 没有简单的原因

say-in_atari = { $own }在{ $zone }带标记的 { $count } 颗子正被打吃。
say-short_of_liberties = { $own }在{ $zone }带标记的 { $count } 颗子只有 { $figure } 口气。
say-in_danger = { $own }在{ $zone }带标记的 { $count } 颗子有被吃的危险。
say-race = { $own }在{ $zone }带标记的棋正在和{ $other }带方块标记的棋对杀。
say-race_liberties = 对杀中{ $own }有 { $count } 口气，{ $other }有 { $figure } 口气。
say-one_eye = { $own }在{ $zone }带标记的棋目前只有一只眼，死活未定。
say-needs_eyes = { $own }在{ $zone }带标记的棋还没有两只眼，死活未定。
say-weak = { $own }在{ $zone }带标记的 { $count } 颗子很弱，容易受攻。
say-weak_group = { $own }在{ $zone }带标记的棋还没有两只眼，是一块弱棋。
say-unconnected = { $own }在{ $zone }带标记的 { $count } 颗子还没有和带方块标记的棋连上。
say-cutting_stones = 带标记的棋是棋筋，因为它把{ $other }断开了。
say-cutting_point = { $own }在{ $zone }有断点。
say-gap = { $own }在{ $zone }的棋之间有空隙。
say-ko = { $zone }有一个劫。
say-open_border = { $own }在{ $zone }的地盘还没封好。
say-empty_corner = { $zone }还是空角，而角上最容易围地。
say-open_area = { $zone }还很空旷，是双方都想占的大场。
say-biggest_move = 全盘最大的一手在{ $zone }。
say-only_neutral_points = 只剩单官了。在这种规则下，每个单官都要算。
say-passes_too_soon = 现在停一手还太早。
say-runs_into_ladder = 这手棋想把被打吃的子逃出来，但会被征吃。
say-self_atari = 这手棋撞了气，让{ $own }自己的 { $count } 颗子处于被打吃的状态。
say-atari_from_wrong_side = 这手打吃的方向反了，让{ $other }下到了 { $point }。
say-atari_answered = 这手是打吃，但{ $other }在 { $point } 应一手就行了。
say-atari_answered_by_capture = 这手是打吃，但{ $other }在 { $point } 提子就解围了。
say-atari_strengthens = 这手打吃只是帮了{ $other }的忙：下了 { $point } 之后，那些子有 { $figure } 口气。
say-fills_own_liberty = 这手棋撞紧了{ $own }自己的一口气。
say-leaves_cut = 这手棋留下了断点，{ $other }会在 { $point } 切断。
say-defence_falls_short = 这样补带标记的棋并不得法。
say-attack_falls_short = 这样攻带标记的棋并不得法。
say-leaves_in_atari = 这手棋之后，带标记的棋仍然被打吃。
say-misses_capture = 这手棋错过了提掉带标记的棋的机会。
say-does_not_kill = 这手棋杀不了棋：旁边{ $other }的棋多半是活的。
say-attack_fails = 这样进攻多半不成立：旁边{ $other }的棋不会死，刚下的子反而会被吃。
say-stone_is_lost = 这手棋不成立：下上去的子多半会被吃掉。
say-small_capture = 这手棋提了 { $count } 颗子，但还有更大的地方。
say-small_rescue = 这手棋让被打吃的 { $count } 颗子逃了出来，但还有更大的地方。
say-feeds_dead_stones = { $own }的这些子多半已经救不活了，这手棋只是多送一子。
say-chases_dead_stones = 这手棋花在了{ $other }多半已经死掉的棋上。
say-needless_answer = { $other }的上一手多半不需要应，这样跟着应就丢了先手。
say-needless_defence = 这手棋补的地方多半还不需要补。
say-slow = 这是缓手：旁边的棋不补多半也够厚了。
say-inside_own_land = 这手棋下在了多半已经属于{ $own }的地盘里。
say-neutral_point = 这手棋是单官，围不到地。
say-empty_triangle = 这手棋走成了愚形三角，棋形笨重。
say-too_low = 这么早下在一路，几乎围不到地。
say-gote = 这手棋是后手，{ $other }不需要应。
say-leaves_key_point = 这手棋把要点让给了{ $other }。
say-leaves_alone = 这手棋没有照顾带标记的棋。
say-lets_off = 这手棋放过了带标记的棋。
say-elsewhere = 这手棋下在了别处。
say-wrong_point = 这手棋方向对了，但选点不是最好。
say-captures = { $own }下 { $point }，提掉 { $count } 颗子。
say-atari = { $own }下 { $point }，打吃 { $count } 颗子。
say-also_atari = { $point } 同时还打吃 { $count } 颗子。
say-ladder = { $own }下 { $point }，开始征子。
say-sacrifices = { $own }下 { $point } 是弃子，为的是紧{ $other }那 { $count } 颗子的气。
say-bends = { $own }下 { $point }，扳住{ $other }的 { $count } 颗子。
say-takes_liberty = { $own }下 { $point }，紧{ $other }一口气。
say-presses = { $own }下 { $point }，{ $other }的 { $count } 颗子就只剩两口气。
say-separates = { $own }下 { $point }，把{ $other }的棋隔开。
say-surrounds = { $own }下 { $point }，围住带标记的棋。
say-vital_point = { $own }下 { $point }，占到眼位的要点。
say-narrows_eye_space = { $own }下 { $point }，缩小对方的眼位。
say-cuts = { $own }下 { $point }，切断{ $other }的棋。
say-takes_base = { $own }下 { $point }，夺走{ $other }的根据地。
say-blocks_way_out = { $own }下 { $point }，挡住{ $other }往中腹的出路。
say-attacks = { $own }下 { $point }，攻击带标记的棋。
say-takes_ko = { $own }下 { $point } 提劫。
say-ends_ko = { $own }下 { $point } 消劫。
say-ko_threat = { $own }下 { $point } 是劫材：对方应了之后，{ $own }就可以把劫提回来。
say-escapes = { $own }下 { $point }，被打吃的 { $count } 颗子就逃了出来。
say-gains_liberties = { $own }下 { $point }，带标记的棋就长到 { $figure } 口气。
say-connects = { $own }下 { $point } 连上，{ $other }就不能在那里断了。
say-links =
    { $certainty ->
        [proved] { $own }下 { $point }，两边就连上了。
       *[likely] { $own }下 { $point }，两边多半就连上了。
    }
say-guards_cut =
    { $certainty ->
        [proved] { $own }下 { $point }，那里就断不开了。
       *[likely] { $own }下 { $point }，那里多半就断不开了。
    }
say-helps_to_link = { $own }下 { $point }，有助于{ $own }的棋取得联络。
say-makes_eye = { $own }下 { $point }，确保一只眼。
say-widens_eye_space = { $own }下 { $point }，扩大眼位。
say-makes_base = { $own }下 { $point }，在边上建立根据地。
say-runs_out = { $own }下 { $point }，向中腹出头。
say-defends = { $own }下 { $point }，补强带标记的棋。
say-key_point = { $own }下 { $point }，占到双方必争的要点。
say-blocks = { $own }下 { $point }，挡住{ $other }的冲。
say-guards_land = { $own }下 { $point }，不让{ $other }进来。
say-breaks_in = { $own }下 { $point }，侵入{ $other }的地盘。
say-takes_corner = { $own }下 { $point }，占到这个角。
say-takes_area = { $own }下 { $point }，抢先在那一带落脚。
say-plays_there_first = { $own }会抢先下到 { $point }。
say-plays_elsewhere = 假设{ $own }脱先。
say-sente = { $point } 是先手：{ $other }必须应，所以仍然轮到{ $own }先走。
say-threatens = 如果{ $other }不应，{ $own }接着会下 { $point }。
say-leads_to_cut = 这手棋瞄着 { $point } 的断点。
say-leads_to_capture = 之后可以在 { $point } 提掉 { $count } 颗子。
say-gains = 和停一手相比，{ $point } 大约得 { $count } 目。
say-gains_more =
    { $count ->
        [0] 和停一手相比，{ $point } 大约得 { $figure } 目，而原来那手几乎一无所得。
       *[other] 和停一手相比，{ $point } 大约得 { $figure } 目，而原来那手只得 { $count } 目左右。
    }
say-dies =
    { $certainty ->
        [proved] 这样，带标记的棋就死了。
       *[likely] 这样，带标记的棋多半就死了。
    }
say-lives =
    { $certainty ->
        [proved] 这样，带标记的棋就活了。
       *[likely] 这样，带标记的棋多半就活了。
    }
say-caught =
    { $certainty ->
        [proved] 这样，带标记的棋就跑不掉了。
       *[likely] 这样，带标记的棋多半就跑不掉了。
    }
say-gets_away =
    { $certainty ->
        [proved] 这样，带标记的棋就安全了。
       *[likely] 这样，带标记的棋多半就安全了。
    }
say-wins_race =
    { $certainty ->
        [proved] 这样，对杀是{ $own }赢。
       *[likely] 这样，对杀多半是{ $own }赢。
    }
say-ko_decides =
    { $certainty ->
        [proved] 这样，带标记的棋的死活要靠打劫决定。
       *[likely] 这样，带标记的棋的死活多半要靠打劫决定。
    }
say-cut_off =
    { $certainty ->
        [proved] 这样，带标记的棋就被断开了。
       *[likely] 这样，带标记的棋多半就被断开了。
    }
say-in_great_danger = 这样，带标记的棋就非常危险。
say-much_safer = 这样，带标记的棋就安全多了。
say-best_move = 这是电脑找到的最好的一手。
say-as_good_as_best = 这手棋和最好的一手 { $point } 差不多。
say-right_to_pass = 没有找到比停一手更有收获的下法。
say-without_it = 如果不下这手，{ $other }就会抢先下在那里。
say-better = 更好的下法是 { $point }。
say-better_to_pass = 停一手也不会比这更差。
say-no_reason = 没有找到造成损失的简单原因，请比较两个变化。
say-leaves_book = 这手棋脱离了常见下法：高手最常下的是 { $point }。

meaning-liberty = 气是紧挨着棋子的空点。没有气的棋子会被提掉。
meaning-atari = 被打吃的棋子旁边只剩一个空点，对方下在那里就能提掉它们。
meaning-eye = 眼是一块棋围住的小空间。有两只眼的棋永远不会被提掉。
meaning-ko = 劫是双方可以来回提一颗子的棋形，所以必须先在别处下一手才能提回。
meaning-cut = 切断就是下在对方两部分棋子之间，让它们连不上。
meaning-vital_point = 眼位的要点，就是决定一块棋能不能做出两只眼的那个点。
meaning-ladder = 征子是每一手都打吃、一直追到提掉为止的吃法。
meaning-race = 对杀是两块棋互相包围，谁先没有气，谁就被提掉。
meaning-ko_threat = 劫材是对方必须应的一手，下了之后就可以把劫提回来。
meaning-base = 根据地是边上可以做眼的空间。
meaning-empty_triangle = 愚形三角是三颗子围着一个空点弯成直角，子多而气少。
meaning-sente = 对方必须应的一手是先手；对方可以不应而下在别处的是后手。
meaning-land = 地是一方围住的空点。终局时多的一方获胜。
meaning-dead = 无法逃脱被提的棋子是死子。终局时直接拿掉，不必再下。
meaning-komi = 贴目是因黑棋先行而补给白棋的目数。
meaning-handicap = 让子是开局前为较弱一方摆上的棋子，使双方都有机会获胜。
meaning-rank = 初学者约为 30 级，越强数字越小。1 级之后是 1 段、2 段，依此类推。
meaning-seki = 双活是两块棋共存，因为谁先动手谁就被提。
meaning-tesuji = 手筋是局部战斗中最巧妙有效的一手。
meaning-joseki = 定式是角部对双方都公平的常见下法。

why-ask = 为什么？
why-not_here = 下这里呢？
why-choose_point = 选一个空点，看看下在那里会怎样。
why-try_another = 点别的空点，可以问下在那里怎么样。
why-red_area = 红色是这手棋让出的地盘。

## The list of saved games, importing and exporting.

games-collection = 文件中的其他对局
games-search = 搜索
games-total = 共 { $count } 局
games-none = 你下过或打开过的棋，都会保存在这里。
games-trash = 已删除的对局
games-export_all = 全部导出…
games-rename = 重命名
games-delete = 删除
games-deleted = 这一局已移到“已删除的对局”。
games-restore = 恢复
games-unreadable = 无法读取这个文件。
games-unfinished = 未下完，第 { $number } 手
games-problem = 题目
games-first = 来下一局
games-no_match = 没有符合的对局。
games-no_trash = 没有已删除的对局。
games-erase_trash = 全部彻底删除…
games-against = 对手：{ $name }
games-pair = { $black } 对 { $white }
games-more_about = 更多：{ $name }
games-won_points = 胜 { $points } 目
games-won_resignation = 中盘胜
games-won_time = 胜（对方超时）
games-won_forfeit = 胜（对方判负）
games-won_unknown = 胜
games-lost_points = 负 { $points } 目
games-lost_resignation = 中盘负
games-lost_time = 超时负
games-lost_forfeit = 被判负
games-lost_unknown = 负
games-reviewed = 已复盘
games-resignation = 中盘

filter-side = 棋盘
filter-result = 结果
filter-opponent = 对手
filter-won = 赢了
filter-lost = 输了
filter-black_won = 黑胜
filter-white_won = 白胜
filter-unfinished = 未下完
filter-computer = 电脑
filter-person = 真人
filter-more = 棋手和日期
filter-player = 棋手
filter-player_help = 填了棋手后，胜负按这位棋手算。
filter-from = 从
filter-until = 到
filter-clear = 清除
filter-apply = 查看棋谱

import-files = 导入文件…
import-folder = 导入文件夹…
import-all = 全部导入
import-begun = 正在导入棋谱。
import-running = 正在导入：已有 { $count } 盘
import-done = 已导入 { $count } 盘
import-stopped = 导入 { $count } 盘后停止
import-skipped = { $count } 盘已经有了
import-failed = { $count } 个无法读取
import-details = 详情
import-game_in = { $file }，第 { $game } 盘
import-more = 还有 { $count } 个
import-remarks = 已导入，但有提示
import-undecided = { $count } 个文件等待选择文字编码
import-choose = 选择
import-choose_help = 这些文件的文字编码是推测的。请为每个文件选出能读通的那一行。
import-every_file = 所有文件
import-each_file = 在下面逐个选择

details-title = 对局信息
details-name = 对局名称
details-black = 黑方
details-black_rank = 黑方段级位
details-white = 白方
details-white_rank = 白方段级位
details-event = 赛事
details-place = 地点
details-date = 日期
details-result = 结果（如 B+3.5）
details-choose = 选择：{ $what }

diagram-title = 棋图
diagram-format = 格式
diagram-with_map = 带势力图（打印时可关闭）
diagram-range = 从第几手起标手数（到第 { $number } 手）
diagram-no_numbers = 不标手数
diagram-export = 导出…

text-title = 复制与粘贴
text-help = 这是本局的 SGF 文本。可以复制，也可以粘贴另一局来替换。
text-copy = 复制 SGF
text-open = 打开这段文本
text-copied = 棋谱已复制到剪贴板。
text-pasted = 粘贴的文本
text-paste_help = 把 SGF 棋谱粘贴到这里。

## Playing a friend on the local network.

room-open = 开设房间
room-join = 加入房间
room-name = 你的名字
room-undos = 每人可悔棋次数
room-shows_map = 显示势力图
room-join_help = 同一网络中的房间会以地址显示在这里。请选择或输入朋友屏幕上的地址。
room-address = 地址
room-code = 六位口令
room-enter = 加入
room-connecting = 正在连接…
room-waiting = 请朋友连上同一网络，依次选择“下棋”“和附近的朋友下”“加入房间”，再输入这个口令。
room-no_network = 本机没有连接网络。
room-lost = 连接中断了。计时已暂停，恢复连接后对局会自动继续。
room-unsaved = 目前无法保存，对局和计时已暂停，能保存后会自动继续。
room-gone = 那个房间已经不在了。对局保留在“棋谱”中。
room-no_rematch = 连接已断开，暂时不能再来一局。
room-asked = 等待对方答复…
room-accepted = 对方已确认。
room-disputed = 如果再有一方要求继续对局，所有棋子都算活棋。
room-away = 你已离开房间。座位会保留，随时可以继续。
room-count_disputed = 对方不同意死子的标记。
room-marks_changed = 对方改了死子，请再看一遍。

request-undo = 对方请求悔棋。
request-pause = 对方请求暂停。
request-count = 对方申请现在终局并计算胜负。
request-rematch = 对方想再战一局。

departure-for_now = 对方离开了房间，还可以回来。计时已暂停。
departure-for_good = 对方已离开房间，不会再回来。

refused-undo = 对方不同意悔棋。
refused-pause = 对方不同意暂停。
refused-count = 对方想继续下。
refused-rematch = 对方不想再下一局。

refusal-wrong_code = 口令不对。
refusal-locked = 口令输错次数太多，房间已锁定。请朋友重新开设房间。
refusal-seat_taken = 房间里已经有人了。
refusal-update_host = 朋友的地盘版本较旧，需要更新。
refusal-update_guest = 你的地盘版本较旧，需要更新。
refusal-unreachable = 这个地址上没有房间。你们连的是同一个网络吗？防火墙或未获允许的本地网络权限也可能挡住 Dipan。

## The players of this device, their progress and backups.

me-rank = 棋力
me-about = 约 { $rank }
me-provisional = 可能是 { $rank }（暂定）
me-rank_help = 棋力从 30 级升到 1 级，再从 1 段往上升。你的棋力是估计值。
me-no_rank = 下完一局“匹配水平”的棋，这里就会显示你的棋力。
me-graph = 你每局之后的棋力
me-course = 学习进度
me-recent = 最近战绩
me-device = 这台设备
me-played_like = 你下得像{ $range }
me-judged_by = 根据你最近 { $count } 盘棋的下法
me-themes = 最常丢目的地方
me-theme_cost = { $count } 局复盘中共 { $points } 目
me-solver = 你能解 { $rank }的题
me-solver_help = 随每道题的第一次作答而升降。
me-counting = 你的点目误差是 { $percent }%
me-counting_help = 最近五次点目的平均误差及其变化

players-title = 棋手
players-help = 每个人的棋力和进度
players-add = 添加棋手
players-add_help = 每人都有自己的棋力、课程和棋谱
players-switch = 谁来下棋？
players-guest = 访客
players-name = 名字
players-own_name = 你自己的名字（方便区分）
players-new_name = 新棋手的名字
players-play_as = 换{ $name }来下
players-remove = 移除
players-removed = 已移除的棋手
players-is_removed = 已移除{ $name }。

backup-title = 备份
backup-help = 保存好所有数据，或搬到别的设备
backup-player = 备份{ $name }的数据…
backup-device = 全部备份…
backup-with_removed = 全部备份，包括已移除的棋手…
backup-restore = 从备份恢复…
backup-choose = 选择备份

restore-title = 这份备份会带来什么
restore-help = 现有的内容不会丢失，之后还可以在“备份”里撤销。
restore-who = { $name }是谁？
restore-new_player = 添加为新棋手
restore-same_as = 就是本机的{ $name }
restore-leave_out = 不恢复
restore-new_games = 新棋谱 { $count } 局
restore-updated_games = 有补充的棋谱 { $count } 局
restore-known_games = 原本已有 { $count } 局
restore-new_results = 新的计级结果 { $count } 个
restore-new_practice = 新的练习记录 { $count } 条
restore-nothing = 不会增加棋谱或进度。
restore-books = 新增或更新的题集：{ $count } 本
restore-start = 恢复
restore-done = 备份已恢复。
restore-undo = 撤销上次恢复
restore-undone = 已撤销恢复。

restore-unreadable = 文件无法读取。
restore-foreign = 这不是地盘的备份。
restore-damaged = 文件已损坏或不完整。
restore-too_new = 它来自更新版本的地盘。
restore-too_large = 文件太大，地盘无法处理。

## Settings.

group-general = 通用
group-map = 势力图
group-board = 棋盘内外
group-teaching = 教学
group-opponents = 更强的对手

setting-theme = 主题
setting-beginner_mode = 新手模式
setting-mask = 势力图
setting-border = 分界线
setting-heat_map = 热力图
setting-coordinates = 坐标
setting-move_numbers = 手数
setting-liberty_aids = 标出气紧的棋
setting-situation_bar = 形势条
setting-mask_opacity = 势力图浓度
setting-border_width = 分界线粗细
setting-language = 语言
setting-system_language = 跟随系统
setting-sound = 音效
setting-confirm_moves = 落子确认
setting-zoom_and_pan = 缩放与平移
setting-games_folder = 所有对局都自动保存在 { $path }
setting-reading_map = 判断死活
setting-fair_game = 公平对局：隐藏形势
setting-group_marks = 标出危险的棋
setting-lead_graph = 形势曲线
setting-change_line = 上一手的得失
setting-liberty_counts = 气数
setting-group_numbers = 棋块编号
setting-eye_marks = 真眼 ✓ 与假眼 ✗
setting-ladder_marks = 征子：被吃 ✗，能逃 ↗
setting-teaching_threshold = 损失超过几目时提醒
setting-never = 从不
setting-always = 总是
setting-on_small_cells = 格子较小时
setting-explain_moves = 猫头鹰讲解自己的棋

theme-classic = 经典
theme-wood = 木纹
theme-dark = 深色
theme-color_blind = 色盲友好

outside-network = KataGo 网络文件
outside-network_help = 地盘可以直接运行它。网络文件可在 katagotraining.org 免费下载，笔记本电脑适合 b6c96 或 b10c128 这样的小网络。
outside-choose = 选择文件…
outside-loading = 正在加载…
outside-forget = 移除
outside-engine = 其他围棋程序
outside-engine_help = 任何 GTP 引擎，例如 GNU Go（gnu.org/software/gnugo），或能使用显卡的 KataGo（github.com/lightvector/KataGo）。
outside-program = 程序
outside-arguments = 参数（每行一个）
outside-patience = 最长等待秒数
outside-katago = 设置 KataGo…
outside-test = 测试
outside-testing = 正在启动引擎。KataGo 第一次启动可能要调校几分钟，可以加长等待秒数。
outside-works = { $name } 已启动，并下了一手。
outside-how_to_play = 设置好后，在新对局的“自选难度”中选它。

## Errors and notices.

problem-not_allowed_now = 现在不能这样操作。
problem-move_limit = 一局棋最多 { $limit } 手。
problem-bad_size = 棋盘每边须为 2 至 25 路。
problem-bad_komi = 贴目须在 −{ $limit } 到 { $limit } 之间。
problem-bad_handicap = 这个棋盘最多让 { $most } 子。
problem-no_person_seated = 至少一方须由人来下。
problem-bad_setting = 设置“{ $key }”不能取这个值。
problem-cannot_open = 无法打开“{ $file }”。{ $cause }
problem-cannot_export = 无法写入“{ $file }”：{ $cause }
problem-unexpected = 出现意外错误：{ $cause }
problem-cannot_load_network = 无法加载“{ $file }”。{ $cause }
problem-transformer_unusable = { $cause }现改用较弱的内置网络。重新安装地盘即可恢复。
problem-board_too_large_for_network = 神经网络、复盘和提示最多支持 { $limit } 路棋盘。
problem-engine_failed = { $cause }
problem-opponent_not_set_up = 这个对手尚未设置。
problem-breaks_move = 这样改会让第 { $number } 手不合规则：{ $reason }。
problem-no_move_there = 这颗棋子不是对局中下的。
problem-game_not_found = 找不到对局“{ $file }”。
problem-game_unreadable = “{ $file }”已损坏或来自更新的版本，未作改动。
problem-nothing_to_review = 还没有可以复盘的着手。
problem-no_problems_in_file = “{ $file }”里没有题目。
problem-bad_clock = 用时不能为零。
problem-bad_date = “{ $text }”不是日期。请写成 2024-05-31。
problem-ambiguous_date = “{ $text }”分不清月和日。请写成 2024-05-31。
problem-bad_result = “{ $text }”不是对局结果。请选择一项，或写成 B+3.5。
problem-import_is_running = 上一次导入还没结束。
problem-export_is_running = 上一次导出还没结束。
problem-try_import = 如果里面有很多盘棋，可以在棋谱列表里导入。
problem-cannot_listen = 无法开设房间：{ $cause }
problem-marks_disputed = 电脑不同意这样标记死子。
problem-room_is_live = 要等房间里的对局结束后才能这样做。
problem-internal = 地盘内部出了错，但仍在继续运行。如要报告，请在设置中选择“保存日志…”。
problem-bad_player_name = 名字要有 1 到 { $limit } 个字。
problem-player_name_taken = 已经有叫{ $name }的棋手了。
problem-player_not_found = 找不到这位棋手了。
problem-last_player = 只剩一位棋手，不能移除。
problem-too_many_players = 一台设备最多有 { $limit } 位棋手。
problem-cannot_restore = 无法从“{ $file }”恢复，没有做任何改动。{ $cause }
problem-book_not_found = 这本题集已经不在了。
problem-book_too_large = 内容太多：一本题集最多 { $limit } 题、60 MB。
problem-sheet_too_long = 一次最多打印 { $limit } 题，请只选一部分。
problem-too_many_diagrams = 这盘棋需要的棋图超过 { $limit } 幅，无法打印。请在副本中删去一些变化。
problem-no_right_line = 请先下出答案，并标为正解。
problem-not_a_letter = 请选一个有字母的点。
problem-point_is_settled = 这个点的归属已经定了。请下在边界还没定的地方。
problem-cannot_scan = 无法识别“{ $file }”。{ $cause }
problem-bad_corners = 圆圈的位置交叉了。请把每个圆圈放到离它最近的角上。
problem-stones_without_liberties = 有棋子没有气，请先修正。
problem-empty_pattern = 请在棋盘上摆子，并框出要找的部分。框内至少要有一颗棋子。
problem-cannot_open_homework = 无法打开“{ $file }”，未作任何更改。{ $cause }
problem-homework_not_found = 这份作业已不存在。
problem-bad_homework = 一份作业含 1 至 { $limit } 项，且须能放入一个小文件。
problem-too_much_to_hand_in = 一个文件装不下。请少选几局，最多 { $limit } 局。
problem-nobody_has_homework = 这里还没有学生领到这份作业。
problem-no_class_mistakes = 还没有学生的已复盘对局含有可归类的错误。请先把对局归给学生，再在“棋谱”中复盘。
problem-same_pupil_twice = 请选择两名不同的学生。
problem-pin_needed = 此操作需要教师 PIN 码。
problem-wrong_pin = PIN 码不对。
problem-bad_pin = PIN 码为 4 至 8 位数字。

fault-folder_in_use = 当前无法保存：另一个地盘正在使用 { $path }。请关闭它，或导出本局。
fault-cannot_write = 无法写入 { $path }：{ $cause }。地盘会不断重试，建议先导出本局。

notice-save_damaged = 上一局的存档已损坏，无法打开。原文件保留在 { $path }
notice-save_recovered = 上一局的存档已损坏，这里是能读出的部分。原文件保留在 { $path }
notice-save_too_new = 上一局由更新版本的地盘保存。原文件保留在 { $path }
notice-settings_damaged = 设置文件已损坏，现使用默认设置。原文件保留在 { $path }
notice-settings_too_new = 设置文件来自更新版本的地盘，现使用默认设置。原文件保留在 { $path }
notice-opened_with_warnings = 已打开“{ $file }”，但请注意：
notice-working = 请稍候…
notice-friend_waits = 朋友在等你。
notice-exported = 已导出到 { $path }
notice-opponent_replaced = { $problem }现由内置对手（经典·困难）接着下。
notice-progress_damaged = 进度文件已损坏。能读出的内容都还在，原文件保留在 { $path }
notice-progress_too_new = 你的水平由更新版本的地盘保存，现将重新计算。原文件保留在 { $path }
notice-games_differed = 你的棋谱与房主的不一致，现以房主的为准。你的那份保留在“棋谱”中。
notice-import_stopped = 换了棋手，导入已停止。再次导入同样的文件即可补齐其余的。
notice-game_changed_elsewhere = 别的程序改动了这局棋的文件。两个版本都保留在“棋谱”中。
notice-analyst_replaced = { $problem }现改由神经网络分析。
notice-opened_own_copy = 你以前打开过“{ $file }”。这是带有你的改动的副本。
notice-folder_was_deleted = 数据文件夹在地盘运行时被删除了。本局、你的水平和设置已重新保存。
notice-variation_kept = 试下的着法已保留为变化。
notice-players_damaged = 棋手名单已损坏，已根据各人的文件夹重建。原文件保留在 { $path }
notice-players_too_new = 棋手名单来自更新版本的地盘。原文件保留在 { $path }
notice-files_left_out = 共有 { $count } 个文件里没有习题，已略过。

## What is wrong with a game record, a network file or an external engine.

read-unreadable = 文件无法读取：{ $cause }
read-empty_file = 文件是空的。
read-not_a_record = 这不是 SGF、GIB、NGF 或 UGF 棋谱。
read-not_go = 这不是围棋棋谱（GM[{ $game }]）。
read-unsupported_size = 棋盘大小为 { $size }，而地盘支持 2 至 25 路。
read-file_too_large = 文件超过了 { $mebibytes } MiB 的上限。
read-too_many_nodes = 节点数超过了 { $limit } 的上限。
read-line_too_long = 某个变化超过了 { $limit } 手的上限。

warning-guessed_encoding = 文字编码是推测的：{ $encoding }。
warning-damaged_text = 第 { $line } 行：部分文字不是有效的 { $encoding } 编码。
warning-cut_off = 文件在第 { $number } 手之后被截断。
warning-stray_text = 第 { $line } 行：跳过了多余的文字。
warning-bad_value = 无法理解 { $property }[{ $value }]。
warning-interpreted = { $property }[{ $value }] 已按 { $meaning } 读取。
warning-implied_handicap = 棋谱中没有 { $stones } 颗让子的位置，已摆在星位上。
warning-nearest_rules = 地盘不认识规则“{ $rules }”，暂用最可能的一种。
warning-illegal_recorded_move = 第 { $number } 手不合规则。{ $reason }。
warning-stray_bracket = 第 { $line } 行：未转义的 ] 已当作文字的一部分。
warning-repeated = { $property } 出现了不止一次，已跳过 { $property }[{ $value }]。
warning-illegal_variation_move = 某个变化的第 { $number } 手不合规则。{ $reason }。
warning-too_many = 除这 { $limit } 条之外还有更多问题。

network-unreadable = 文件无法读取：{ $cause }。
network-foreign = 这不是 KataGo 网络文件。
network-truncated = 文件不完整，请重新下载。
network-damaged = 文件已损坏（{ $detail }）。
network-too_old = 版本 { $version } 太旧，地盘支持版本 8 至 17。
network-too_new = 版本 { $version } 太新，地盘支持版本 8 至 17。
network-unsupported = 它使用了地盘不支持的特性（{ $feature }）。
network-too_large = 解压后超过了 { $mebibytes } MiB 的上限。
network-out_of_memory = 内存不足，无法加载。
transformer-missing = KataGo 的网络文件缺失或无法读取。
transformer-cut = KataGo 的网络文件不完整。
transformer-altered = KataGo 的网络文件已被改动。

engine-cannot_start = 无法启动引擎“{ $program }”：{ $cause }。
engine-stopped = 引擎已退出。
engine-silent = 引擎在 { $seconds } 秒内没有回应。
engine-garbled = 引擎的回应不符合 GTP：{ $text }。
engine-refused = 引擎拒绝了“{ $command }”：{ $text }。
engine-illegal_reply = 引擎下了不合规则的一手：{ $text }。
engine-complained = { $failure }它的输出：{ $text }

## Learning: the course, problems, problem books and printed sheets.

learn-lessons = 课程
learn-done = 完成
learn-capture_go = 吃子棋
learn-capture_goal = 吃几子获胜
learn-against_computer = 和电脑下
learn-against_friend = 和朋友下
learn-problems = 习题
learn-grade = 难度 { $number }
learn-open_problems = 打开习题文件…
learn-path = 学棋之路
learn-begin = 开始
learn-lesson_of = 第 { $number } 课，共 { $total } 课
learn-lessons_done = 已学 { $done }/{ $total } 课
learn-finished = 学完了
learn-solved = 做对 { $done }/{ $total } 题
learn-due = 有 { $count } 题要复习
learn-capture_help = 谁先吃到子谁就赢，很适合第一次下。
learn-today = 今日习题
learn-today_new = { $count } 道 { $rank }题
learn-today_returning = { $count } 道重做
learn-today_own = { $count } 道来自你的对局
learn-today_done = 都做完了，明天还有新题。
learn-test = 本章测验
learn-test_help = 几道题，每题一次机会
learn-placement = 水平测试
learn-placement_help = 已经会下？跳过学过的内容。
learn-skipped = 已跳过：你已经会了
learn-chapter_game = 下一盘试试
learn-game_of_captures = { $size }，先吃到 { $count } 子者胜
learn-game_of_land = { $size }，比谁的地多
learn-by_grade = 按棋力
learn-by_theme = 按题型
learn-quizzes = 地盘问答
learn-ranks = { $weakest }～{ $strongest }
learn-counting = 自己点目
learn-go_on = 继续上课
learn-openings = 定式与布局
learn-openings_help = 高手在角上怎么下

practice-problem = 习题
practice-mistake = 你的错题
practice-erase_mistake = 删除这道失误题…
practice-best = { $color }先。
practice-better = { $color }先。你曾在这里吃亏，找找更好的下法。
practice-going_on = 很好，继续。
practice-right = 做对了！
practice-wrong = 这样不行。看看棋盘，想想为什么。
practice-unexplained = 这样不行。
practice-not_in_file = 文件里没有这手棋，所以算作错误。
practice-pass = 停一手是对的。
practice-next = 下一个
practice-retry = 重来
practice-solution = 答案
practice-not_yet = 还差一点
practice-try_again = 再试一次
practice-skip = 跳过
practice-loses = 这手比最佳下法亏约 { $points } 目。
practice-as_in_game = 这就是实战的下法，再找找别的。
practice-your_turn = 轮到你了
practice-replay = 再看一遍
practice-guessed = 文件没有明确说明哪个变化是正解，这是猜的。
practice-comes_back = 不是一次做对的，这道题还会再出现。
practice-lesson_done = 学完这一课了！
practice-test_passed = 通过了！答对 { $count }/{ $total } 题
practice-test_failed = 答对 { $count }/{ $total } 题，再复习一下吧。
practice-placed = 从“{ $title }”这一章开始吧。
practice-today_done = 今天做完了：答对 { $count }/{ $total }
practice-previous = 上一个
practice-figure = 目数
practice-check = 提交
practice-placed_beyond = 整套课程你都会了，接着做今日习题吧。

topic-capture = 吃子
topic-escape = 逃子
topic-double_atari = 双打吃
topic-border = 封边界
topic-connect = 连接
topic-cut = 切断
topic-ladder = 征子
topic-net = 枷吃
topic-live = 做活
topic-kill = 杀棋
topic-snapback = 倒扑
topic-throw_in = 扑
topic-race = 对杀
topic-ko = 打劫
topic-whose = 这是谁的？
topic-alive = 是死是活？
topic-leader = 谁领先？
topic-gap = 哪里有缺口？
topic-bigger = 哪手更大？
topic-over = 下完了吗？
topic-tesuji = 手筋
topic-count_region = 一块地
topic-count_side = 一方的地
topic-count_lead = 领先多少
topic-move_value = 价值几目？
topic-sente = 是先手吗？
topic-move_order = 按什么次序？
topic-play_out = 收完官子

books-title = 你的题集
books-help = 打开习题文件，或自己出题
books-total = { $count } 本题集
books-empty = SGF 习题文件或文件夹会成为这里的一本题集，每位棋手的进度分开记录。
books-open_folder = 打开习题文件夹…
books-compose = 出一道题
books-compose_help = 摆好棋子，把一个变化下完，再标明对错。退回去可以再下别的变化。
books-right_line = 正解
books-wrong_line = 失败
books-add = 加入题集
books-added = 已加入“{ $name }”。
books-book = 题集
books-new = 新题集
books-name = 名称
books-added_many = 已将 { $count } 道题加入“{ $name }”。
books-make_problem = 做成题目

sheet-print = 打印…
sheet-help = 带答案页的 PDF
sheet-title = 打印
sheet-what = 内容
sheet-game = 棋谱
sheet-first = 从第几题
sheet-last = 到第几题
sheet-paper = 纸张
sheet-save = 存为 PDF…
sheet-answers = 答案
sheet-also = 也可以：{ $point }
sheet-moves = 第 { $first }–{ $last } 手
sheet-variation = 第 { $number } 手的变化
sheet-subvariation = ({ $parent }) 中第 { $number } 手的变化
sheet-continued = 续
sheet-missing_letters = 本设备的字体里没有这些字符，已用方框代替：

## What an exercise asks, its answers, and what came of the pupil's move.

task-take_liberty = 堵住带标记棋子的一口气。
task-atari = 打吃带标记的棋子。
task-capture_now = 提掉带标记的棋子。
task-breathe = 让带标记的棋子摆脱打吃。
task-leave_no_atari = 别让你的任何棋子被打吃。
task-spoil_eye = 把带标记的棋的一只眼变成假眼。
task-keep_seki = 保住带标记的棋子，可以停一手。
task-enclose = { $color }先，封住边界，尽量多围地。
task-pass = 还有可得的地方吗？没有就停一手。
task-take_corner = 占一个空角。
task-capture = { $color }先，吃掉带标记的棋子。
task-save = { $color }先，救出带标记的棋子。
task-kill = { $color }先，杀死带标记的棋。
task-live = { $color }先，做活带标记的棋。
task-ko = { $color }先，把带标记的棋下成打劫。
task-connect = { $color }先，连接带标记的棋子。
task-cut = { $color }先，切断带标记的棋子。
task-choose = { $color }先，哪个字母的位置最好？
task-count_liberties = 带标记的棋子有几口气？
task-count_land = { $color }围住了几个空点？
task-may_play = { $color }可以下在带标记的点上吗？
task-is_real_eye = 带标记的点是真眼吗？
task-is_caught = 带标记的棋子要逃，征子能吃掉它吗？
task-whose = 带标记的点是谁的地盘？
task-is_alive = 带标记的棋子是活的还是死的？
task-who_leads = 棋子加空点，谁占的更多？
task-is_over = 这盘棋下完了吗？是不是已经无利可争？
task-play_out = { $color }先，把这盘棋下完，一目也别亏。{ $other }不会出错。
task-move_value = 带标记的这手棋价值几目？比较{ $color }先下和{ $other }先下的结果。
task-is_sente = { $color }下在带标记的点上，是先手吗？也就是说，这里下完后还轮到{ $color }下吗？
task-order_moves = 把这三手棋从大到小排好。
task-count_region = 标记所在的这块黑地有几目？死子所在的点只算一目。
task-count_side = 黑方的地一共有几目？死子所在的点只算一目。
task-count_lead = 谁的地多，多几目？不算贴目和提子，死子所在的点只算一目。一样多就填 0。
task-opening = 轮到{ $color }。请像高手那样把这个角下完。

answer-yes = 是
answer-no = 否
answer-black = 黑方
answer-white = 白方
answer-alive = 活
answer-dead = 死

truth-count_liberties = 一共 { $count } 口气。
truth-count_land = { $color }围住了 { $count } 个点。
truth-may_play_yes = 可以下：这手能提子，所以有气。
truth-may_play_no = 不能下：下去没有气，又提不到子。
truth-is_real_eye_yes = 是真眼：周围的棋子不会被切断。
truth-is_real_eye_no = 是假眼：斜角上的对方棋子把周围的棋子断开了。
truth-is_caught_yes = 能吃掉：到边上的路上没有接应。
truth-is_caught_no = 吃不掉：征子的路上有它的接应。
truth-whose_black = 是黑方的，看看地盘图。
truth-whose_white = 是白方的，看看地盘图。
truth-is_alive_alive = 是活的：对方吃不掉。
truth-is_alive_dead = 是死的：逃不出去，就地做活的空间也不够。
truth-who_leads_black = 黑方占的更多。
truth-who_leads_white = 白方占的更多。
truth-is_over_yes = 下完了：边界都已封好，双方停一手。
truth-is_over_no = 还没下完：谁先下，谁就还能在圆圈处得利。
truth-move_value = 价值 { $count } 目，这就是两种结果的差。
truth-is_sente_yes = 是先手：这里的最后一手得由{ $other }来下，否则至少还要亏 { $count } 目。
truth-is_sente_no = 是后手：这里最后一手要紧的棋是{ $color }下的，之后{ $other }就可以脱先。
truth-order_moves = { $one } 价值 { $big } 目，{ $two } 价值 { $middle } 目，{ $three } 价值 { $small } 目。三处都是后手，所以从最大的下起。
truth-count_region = 这块地有 { $count } 目。
truth-count_side = 黑方的地有 { $count } 目。
truth-count_lead_black = 黑方多 { $count } 目。
truth-count_lead_white = 白方多 { $count } 目。
truth-count_lead_even = 双方一样多。

outcome_of_try-captured = 你提掉了 { $count } 颗子。
outcome_of_try-lost = { $other }提掉了你的 { $count } 颗子。
outcome_of_try-liberties = 带标记的棋子有 { $count } 口气。
outcome_of_try-escaped = 带标记的棋子逃出来了，有 { $count } 口气。
outcome_of_try-two_eyes = 带标记的棋有两只眼，活了。
outcome_of_try-real_eyes = 带标记的棋有 { $count } 只真眼。
outcome_of_try-dead = 带标记的棋子逃不掉，也做不出两只眼，死了。
outcome_of_try-safe = 带标记的棋子现在吃不掉了。
outcome_of_try-ko = 成了劫：带标记的棋是死是活，看谁打赢。
outcome_of_try-joined = 带标记的棋子连成了一块。
outcome_of_try-linked = 带标记的棋子现在断不开了。
outcome_of_try-cut = 带标记的棋子被切断了。
outcome_of_try-no_atari = 你没有棋子被打吃，对方提不回去了。
outcome_of_try-enclosed = 边界封好了，你多了 { $count } 个点。
outcome_of_try-smaller = 这样围住 { $count } 个点，但另一手能围 { $best } 个。
outcome_of_try-entered = { $other }从缺口进来了。
outcome_of_try-still_open = 边界还没有封好。
outcome_of_try-passed = 双方都停一手，就开始数棋。
outcome_of_try-in_own_land = 那个点本来就是你的，没有收获。请停一手。
outcome_of_try-in_other_land = 那是{ $other }的地盘，孤子活不了。请停一手。
outcome_of_try-corner = 这个角原来是空的，现在你占了先。
outcome_of_try-too_low = 离边太近，围不了多少地。试试三线或四线。
outcome_of_try-no_corner = 这手没有占角。请下在离两条边三线或四线的地方。
outcome_of_try-corner_taken = 这个角已经有棋子了，空角更大。
outcome_of_try-best = 这手更大。
outcome_of_try-missed = { $label } 更好，现在被{ $other }占去了。
outcome_of_try-worse = { $label } 更好：现在{ $other }抢先到了那一带。

## The course. A lesson has a title, a text for its example (`_show`) and one for its exercise (`_ask`).

grid-pick = 选入题集
grid-add = { $count } 题加入题集
grid-new = 还没做
grid-solved = 已做对
grid-missed = 做错了

workings-sizes = { $best } 大约得 { $big } 目，{ $other } 大约得 { $small } 目。
workings-totals = 棋子加空点，黑方约有 { $black } 个点，白方约有 { $white } 个点。
workings-black_land = 黑方各块地：{ $sum }。
workings-white_land = 白方各块地：{ $sum }。
workings-your_figure = 你答的是 { $count } 目。
workings-said_black = 你答的是黑方多 { $count } 目。
workings-said_white = 你答的是白方多 { $count } 目。
workings-said_even = 你答的是双方一样多。

endgame-first = { $color }先下
endgame-points = 黑 { $black } 目，白 { $white } 目
endgame-going_on = 这手没有亏，继续。
endgame-lost = 这手亏了 { $count } 目，下 { $point } 更好。
endgame-lost_by_playing = 这手亏了 { $count } 目，不如停一手。
endgame-total = 下完了，你一共亏了 { $count } 目。
endgame-perfect = 下完了，你一目也没亏。

idea-snapback = 关键是倒扑：先送吃一子，再马上把提它的那些子吃回来。
idea-under_the_stones = { $color }先弃掉几颗子，再下在它们被提走的地方。这叫“倒脱靴”。
idea-only_ko = 这里最多只能下成劫；不下这手，{ $other }就无条件获胜。
idea-closes_gap = 那是{ $other }唯一能进来的缺口。
idea-sacrifice_to_kill = 第一手是故意扑进去的：{ $other }提了它，也做不出第二只眼。
idea-false_eye = 第一手占住眼角，把它变成假眼。
idea-takes_vital_point = 第一手占住要点，那正是{ $other }做活要下的地方。
idea-narrows_eye_space = 第一手从外面缩小眼位，让它小到做不出两只眼。
idea-shortage_of_liberties = 第一手让这块棋气紧，护不住自己的眼。
idea-placement = 第一手点进眼位里，对方就做不出两只眼了。
idea-sacrifice_to_live = 第一手是故意弃子，换来做活所需的条件。
idea-makes_eye = 第一手先确保一只眼，剩下的地方也够做活。
idea-keeps_vital_point = 第一手占住要点，那正是{ $other }杀棋要下的地方。
idea-widens_eye_space = 第一手守住眼位的边缘，保住了足够大的眼位。
idea-joins = 第一手抢在{ $other }分断之前，和自己的棋连上。
idea-captures_attacker = 第一手提掉了对方一部分进攻的棋子。
idea-counter_atari = 第一手反过来打吃进攻的棋子，争取到了所需的时间。
idea-last_liberty = 那些棋子只剩一口气，不提的话，下一手就会被救走。
idea-double_atari = 一手棋同时打吃两块棋，{ $other }只能救一边。
idea-sacrifice_to_capture = 第一手是故意弃子：对方一提，带标记的棋子就气紧了。
idea-ladder = 这是征子：每一手都是打吃，对方根本腾不出手来。
idea-cuts_off = 第一手断在{ $other }要连接的点上。
idea-drives_to_edge = 这手打吃把对方往边上赶，到了边上就长不出足够的气。
idea-atari_from_right_side = 从对方本来能逃走的那一边打吃。
idea-quiet_move = 第一手不紧气，却让对方再也长不出足够的气。
idea-right_liberty = 第一手紧住最关键的那口气，对方就长不出气了。
idea-outside_liberties_first = 先紧外气，因为紧公气会让{ $color }自己也少一口气。
idea-gains_liberties_in_race = 第一手先给{ $color }自己的棋长气，从而在对杀中领先。
idea-sacrifice_to_escape = 第一手是故意弃子，带标记的棋子因此得以脱身。
idea-extends = 第一手朝唯一畅通的方向走，让这些棋子的气变多。
idea-takes_attackers_point = 第一手抢先占住{ $other }本来能吃棋的那个点。

choice-extends = { $label } 从被白棋贴住的棋子直着长出：气变多了，棋也更舒展。
choice-head_of_two = { $label } 扳二子头：对方少了一口气，前进的路也被挡住了。
choice-jumps_out = { $label } 向中央跳出，远离白子，又不容易被切断。
choice-holds_centre = { $label } 占据高位：既能围身后的地，又能照应全盘。
choice-encloses = { $label } 是守角：一颗子守不住的角，两颗子就守住了。
choice-approaches = { $label } 抢在白棋守角之前，向角上单独的白子挂角。
choice-answers_approach = { $label } 在另一边应一手，角上的棋子就不会两面受攻。
choice-makes_base = { $label } 在三线拆二，建立了根据地，有做眼的空间。
choice-three_three = { $label } 在白棋的星位下面点三三，那里有做活的空间。
choice-pushes_in = { $label } 从黑棋自己的墙冲进去：这颗子很安全，白棋的地却变小了。
choice-takes_base = { $label } 占住了白棋孤子想拆边建立根据地的那一侧。
choice-blocks_toward_friend = { $label } 这样挡，筑起的墙正好朝向边上的黑子。
choice-keeps_away_from_wall = { $label } 远离黑棋的厚势，那道墙本身已经够强了。
choice-empty_triangle = { $label } 走成了愚形三角：三颗子只起两颗子的作用。
choice-too_low = 现在下 { $label } 离边太近，围不了多少地。
choice-slow = { $label } 只是在没被白棋贴住的棋子旁再添一子，太缓了。
choice-touches_weak_stone = { $label } 靠在白棋的孤子上，白棋一应，反而变强了。
choice-near_wall = { $label } 离黑棋自己的厚势太近，作用不大。
choice-blocks_wrong_side = { $label } 这样挡，墙朝向的那一边没有黑子可以配合。
choice-too_deep = { $label } 深入白阵，会受到攻击。
choice-leaves_point = { $label } 下在了别处，急所就被白棋抢先占去了。
choice-loses = 这样大约亏 { $count } 目。

real-title = 给真实棋盘数棋
real-help = 从上方或从座位上拍下整个棋盘。截图或书上的棋图也可以。
real-camera = 拍照
real-choose = 选择图片
real-drop = 也可以把图片拖到窗口里，或直接粘贴。
real-paint = 手动摆子
real-private = 图片只在本设备上识别，不会保存。
real-board_label = 真实棋盘上的棋子。用方向键选点，按回车键修改。
real-point = 第 { $column } 列，第 { $row } 行：{ $stone }
real-empty = 空
real-change = 切换
real-turn = 旋转
real-corners = 四角
real-again = 重新开始
real-stones = 黑子 { $black } 个，白子 { $white } 个。
real-part = 图片只包含棋盘的一部分，其余部分留空。
real-no_liberties = 红圈里的棋子没有气，它们或旁边的棋子一定有误。
real-painting = 点一下摆一子，拖动可连续摆子。
real-sure = 请对照圆点和棋子。点一下即可修改。
real-unsure = 请检查蓝圈里的 { $count } 个点。点一下即可修改。
real-taken_by_black = 黑方提子数
real-taken_by_white = 白方提子数
real-count = 数棋
real-unfinished = 续下或研究
real-play_black = 续下，黑先
real-play_white = 续下，白先
real-study_black = 研究，黑先
real-study_white = 研究，白先
real-corner = 第 { $number } 个角。可用方向键移动。
real-drag = 把四个圆圈拖到棋盘最外侧线条相交的四个角上。
real-no_grid = 没有在图片里找到棋盘。如果有，请把四个圆圈拖到棋盘的四个角上。
real-lines = 路数（非常规时填写）
real-read = 识别棋子
real-land = 看照片

picture-unreadable = 文件无法读取：{ $cause }。
picture-not_a_picture = 它不是 JPEG、PNG 或 WebP 图片。
picture-heic = 它是 HEIC 格式，在这里无法读取。请先另存为 JPEG。
picture-damaged = 图片不完整或已损坏。
picture-too_large = 它超过了 { $megapixels } 百万像素和 { $mebibytes } MiB 的上限。

book-explore = 浏览 { $size }
book-explore_help = 职业棋手的常见下法
book-explore_small_help = 业余高手的开局
book-area = 棋盘的部分
book-to_play = 轮到{ $color }。
book-last_move = 上一手：{ $name }。
book-ends = 定式库里没有{ $color }在这里的下法。
book-elsewhere = { $percent }% 的对局中{ $color }脱先。
book-settled = 这个角告一段落：{ $percent }% 的对局中{ $color }此时脱先。
book-land = 图上这个角的地盘：黑 { $black }，白 { $white }。
book-punished = 这是级位棋手会犯的错误，损失约 { $points } 目。{ $color }应在 1 位。
book-mistakes = 级位棋手的错误
book-kyu_games = 见于 { $count } 局级位对局
book-earlier = 2017 年前：{ $share }
book-loses = 损失约 { $points } 目
book-of_recent = 比例来自 2017 年以来在这里落子（马上或以后）的 { $games } 局。
book-of_all = 比例来自在这里落子（马上或以后）的 { $games } 局。
book-ignores_stones = 那些对局里没有外围的棋子。
book-keep = 存为练习
book-kept = 已存为练习
book-search = 在我的对局中找
book-play_elsewhere = 脱先

book_area-whole_board = 全局
book_area-upper_right = 右上角
book_area-upper_left = 左上角
book_area-lower_left = 左下角
book_area-lower_right = 右下角

drill-title = 定式练习
drill-start = 开始练习
drill-kept = 你保存的
drill-name = { $name }。
drill-usual = 高手在 { $percent }% 的对局中这样下。
drill-seldom = 定式库里有这手棋，不过很少见。
drill-unsound = 有人这样下过，但会损失约 { $points } 目。
drill-kyu_mistake = 这是级位棋手会犯的错误，损失约 { $points } 目。看看{ $other }怎么应。
drill-unknown = 高手在这里几乎不这样下。
drill-as_kept = 这正是你保存的那一手。
drill-go_on = 请继续。
drill-ends = 练习到此结束。
drill-remote = 这手棋下在外围，没有把这个角走下去。

pattern-title = 按棋形搜索
pattern-board_label = 棋形。用方向键移动光标，按 Enter 使用所选工具。
pattern-mark = 框选
pattern-anywhere = 平移后也算
pattern-reading = 正在读取你的对局…
pattern-stopped = 对局还没有全部读完。
pattern-no_games = 还没有可搜索的对局。先下几局，或在“棋谱”里导入。
pattern-no_games_of_size = 你没有 { $size } 的对局。
pattern-not_found = 这种棋盘上的 { $count } 局都没有出现过这个棋形。
pattern-found = { $total } 局中有 { $count } 局出现过这个棋形。
pattern-wins = 黑胜 { $black } 局，白胜 { $white } 局。
pattern-next = 下一手（按图中的黑白）
pattern-played_by = 黑下 { $black } 局，白下 { $white } 局

move_name-three_three = 三三
move_name-three_four = 小目
move_name-three_five = 目外
move_name-four_four = 星位
move_name-four_five = 高目
move_name-center_point = 天元
move_name-knights_approach = 小飞挂
move_name-high_approach = 一间高挂
move_name-large_knights_approach = 大飞挂
move_name-two_space_high_approach = 二间高挂
move_name-double_approach = 双挂
move_name-knights_enclosure = 小飞守角
move_name-one_space_enclosure = 单关守角
move_name-large_knights_enclosure = 大飞守角
move_name-two_space_enclosure = 二间高守角
move_name-three_three_invasion = 点三三
move_name-one_space_pincer = 一间低夹
move_name-one_space_high_pincer = 一间高夹
move_name-two_space_pincer = 二间低夹
move_name-two_space_high_pincer = 二间高夹
move_name-three_space_pincer = 三间低夹
move_name-three_space_high_pincer = 三间高夹
move_name-capture = 提子
move_name-atari = 打吃
move_name-cut = 断
move_name-connection = 粘
move_name-block = 挡
move_name-hane = 扳
move_name-attachment = 靠
move_name-diagonal_attachment = 尖顶
move_name-push = 贴
move_name-stretch = 长
move_name-descent = 立
move_name-tigers_mouth = 虎
move_name-shoulder_hit = 肩冲
move_name-diagonal = 尖
move_name-one_space_jump = 跳
move_name-two_space_jump = 大跳
move_name-knights_move = 小飞
move_name-large_knights_move = 大飞
move_name-slide = 二路飞
move_name-two_space_extension = 拆二
move_name-three_space_extension = 拆三
move_name-inside_approach = 小目挂角

desk-title = 教师台
desk-help = 作业、学生对局和棋社段级位
desk-new_homework = 布置作业
desk-open_answers = 打开答卷…
desk-answered = { $given } 人中 { $answered } 人已作答
desk-pupils = 学生
desk-everyone = 全体
desk-add_pupils = 添加学生
desk-names = 姓名，每行一个
desk-rank = 棋社段级位
desk-rank_help = 此后学生之间的对局会使它升降。
desk-last_active = 最近活动
desk-active_on = 最近活动：{ $day }
desk-never_active = 尚未开始
desk-class_mistakes = 全班的常见错误
desk-class_mistakes_help = 从已复盘的对局生成作业

homework-title = 作业
homework-name = 名称
homework-due = 截止日期
homework-due_on = { $day } 截止
homework-add = 添加
homework-add_items = 添加课程或题目
homework-rank = 适合的段级位
homework-count = 题数
homework-give = 布置
homework-give_more = 布置给更多学生
homework-all_have_it = 所有学生都已有这份作业。
homework-export = 存为文件…
homework-print = 为每位学生打印一页…
homework-csv = 将表格导出为 CSV…
homework-put_away = 收起
homework-is_put_away = 已收起
homework-removed = 已保留 { $count } 名被移除学生的答案
homework-hardest = 错得最多的题
homework-got_wrong = { $tried } 人中 { $wrong } 人第一次做错
homework-after_due = 截止之后
homework-late = { $mark }（迟交）
homework-from_game = 来自实战
homework-drill = 定式练习
homework-answered = 学生的答案是 { $answer }。
homework-right_is = 正解是 { $answer }。
homework-gave_up = 学生直接看了答案。
homework-start = 开始
homework-done = 这是作业的最后一题。
homework-received = “{ $name }”已放在“学棋”的顶部。
homework-hand_in = 交作业…
homework-hand_in_help = 这会保存一个含有你的姓名和答案的小文件。请把它发给老师。
homework-send_games = 一并提交的对局

mark-right_at_once = 一次做对
mark-right_later = 后来做对
mark-missed = 做错
mark-open = 未做

inbox-title = 收到的内容
inbox-new_answers = 新答案：{ $count }
inbox-nothing = 没有新内容。
inbox-removed = 这名学生已被移除。在“棋手”中恢复后即可看到其作业。
inbox-unknown = “{ $file }”来自一台首次交作业的设备。地盘会记住你的选择。

club-play = 两名学生对弈
club-type_result = 录入实体棋盘的结果
club-first = 学生
club-second = 对手
club-black = 执黑
club-winner = 胜者
club-help = 执子和让子按棋社段级位建议，结果会影响段级位。
club-start = 开始
club-counted = 结果已计入。

give-title = 把对局归给学生
give-title_help = 你导入的、带有学生姓名的对局
give-one = 归给学生…
give-help = 每名学生的“棋谱”中会得到一份副本。两名学生之间的对局会影响棋社段级位。
give-nobody = 其他人
give-none = 没有带学生姓名的新对局。请在“棋谱”中导入，或从某局的菜单中归给学生。
give-done = 已保存。

pin-title = 教师 PIN 码
pin-label = PIN 码
pin-new = 4 至 8 位数字
pin-help = PIN 码可防止孩子误开教师台，或误删棋手和题集。它不是安全措施：会做乘法或能打开地盘文件夹的人都能绕过。
pin-is_set = 已设置
pin-is_not_set = 未设置
pin-lock = 锁定教师台
pin-forgot = 忘记 PIN 码
pin-forgot_help = 算出这道题即可移除 PIN 码，其他内容不变。
pin-remove = 移除 PIN 码
pin-removed = PIN 码已移除。

present-title = 演示
present-forward = 下一步
present-skip = 跳过
present-reveal = 答案
present-pen = 画笔
present-arrow = 箭头
present-sweep = 清除
present-solution = 正解，第 { $number } 手，共 { $total } 手。

homework_fault-unreadable = 无法读取该文件。
homework_fault-foreign = 它不是地盘的作业文件。
homework_fault-damaged = 文件已损坏或不完整。
homework_fault-too_new = 它由更新版本的地盘创建。
homework_fault-too_large = 它超出了地盘能处理的大小。
homework_fault-is_answers = 这是学生的答卷，请在教师台打开。
homework_fault-is_set = 这是作业本身。学生需要选择“交作业”并发来那个文件。
homework_fault-unknown_set = 它所回答的作业不是在这台设备上布置的。

look-land = 势力图
look-land_help = 谁占哪里，以及危险的棋子
look-simple = 简洁
look-simple_help = 只显示势力，适合新手
look-teaching = 教学
look-teaching_help = 另外显示气、眼和征子
look-heat = 热力图
look-heat_help = 每个点的归属有多确定
look-fair = 公平对局
look-fair_help = 数棋之前不显示势力和领先

glossary-title = 围棋术语
glossary-liberty = 气
glossary-atari = 打吃
glossary-eye = 眼
glossary-ko = 劫
glossary-cut = 断
glossary-vital_point = 要点
glossary-ladder = 征子
glossary-race = 对杀
glossary-ko_threat = 劫材
glossary-base = 根据地
glossary-empty_triangle = 空三角
glossary-sente = 先手和后手
glossary-land = 地（空）
glossary-dead = 死子
glossary-komi = 贴目
glossary-handicap = 让子
glossary-rank = 级和段
glossary-seki = 双活
glossary-tesuji = 手筋
glossary-joseki = 定式

chapter-capturing = 吃子
chapter-territory = 围地与终局
chapter-connecting = 连接与切断
chapter-life = 死活
chapter-techniques = 吃子技巧
chapter-races = 对杀与劫争
chapter-shape = 棋形
chapter-opening = 布局
chapter-invading = 打入与侵消
chapter-endgame = 官子
chapter-corner_shapes = 角上基本形
chapter-tesuji = 手筋
chapter-counting_races = 对杀算气
chapter-sente = 先手与后手
chapter-attack = 攻击与防守
chapter-thickness = 厚势与方向
chapter-judging = 形势判断

lesson-liberties_title = 气
lesson-liberties_show = 棋子下在交叉点上。沿着线紧挨棋子的空点叫作“气”：中间四口，边上三口，角上两口。
lesson-liberties_ask = 你执黑。这颗白子有四口气，斜着的不算。请堵住一口。
lesson-capture_title = 提子
lesson-capture_show = 黑棋堵住白子的最后一口气。没有气的棋子会被提掉，拿出棋盘。
lesson-capture_ask = 白子只剩一口气了，堵住它。
lesson-atari_title = 打吃
lesson-atari_show = 沿线相连的棋子是一块棋，气合在一起算。黑棋让这块棋只剩一口气，这叫“打吃”，下一手就能提。
lesson-atari_ask = 带标记的棋有两口气，让它只剩一口。
lesson-escape_title = 逃子
lesson-escape_show = 黑子被打吃，黑棋接上一子，两子一共有三口气。提掉包围它的棋子也能解围。
lesson-escape_ask = 带标记的黑子被打吃了，从最后一口气逃出去。
lesson-suicide_title = 禁着点
lesson-suicide_show = 黑棋不能下在圆圈处，因为下去没有气。但可以下在下面那块棋里，因为先提掉了对方。
lesson-suicide_ask = 上面两个角都试试，只有能提子的那一手才可以下。
lesson-ko_title = 打劫
lesson-ko_show = 黑棋提一子。马上提回会没完没了，所以白棋必须先下别处，黑棋就粘上。这叫“劫”。
lesson-ko_ask = 提掉带标记的白子，看看白棋怎么下。
lesson-ko_next = 马上提回会没完没了，所以白棋必须先在别处下一手，这就是“劫”。现在把劫粘上，让你的棋子安全。
lesson-territory_title = 地盘
lesson-territory_show = 下棋是比谁占的地方多。只被你的棋子围住的空点就是你的地盘。这里黑棋有 14 个带圈的点。
lesson-territory_ask = 黑方的地盘涂成深色，白方的涂成浅色。你的墙有个缺口，把它堵上。
lesson-border_title = 封住边界
lesson-border_show = 棋盘的边是现成的墙，但你的墙必须一直连到边上。黑棋封住了最后一个点。
lesson-border_ask = 顺着你的墙看到边上，把它封住，一个点也别让。
lesson-dead_stones_title = 死子
lesson-dead_stones_show = 带标记的棋子困在对方的地盘里，没有活路。它们是死子，终局时直接拿掉，不用再去提。
lesson-dead_stones_ask = 看看带标记的棋子周围是谁。它是活的还是死的？
lesson-passing_title = 终局
lesson-passing_show = 边界都封好了。下在自己地里没有收获，下到对方地里又活不了。于是双方都停一手，对局结束。
lesson-passing_ask = 这里已经无利可争，请按“停一手”。
lesson-counting_title = 谁赢了？
lesson-counting_show = 双方各数自己的棋子和空点：这里黑 28，白 21。正式对局中，白方因为后下，还会得到贴目。
lesson-counting_ask = 两道墙都是七颗子，只要比空点。谁更多？
lesson-connect_title = 连接
lesson-connect_show = 一大块棋比两小块难吃得多。黑棋连上自己，同时分开了白棋。
lesson-connect_ask = 白棋想从带标记的黑子中间冲过去，把它们连起来。
lesson-cut_title = 切断
lesson-cut_show = 黑棋占住白棋要连接的点，白棋就有两块弱棋要照顾。
lesson-cut_ask = 白棋想把带标记的棋子连起来。抢先阻止它。
lesson-links_title = 尖与双
lesson-links_show = 小尖和双都有两个连接点。白棋占一个，黑棋就占另一个。
lesson-links_ask = 白棋占了小尖的一个连接点，赶快占另一个。
lesson-cutting_stones_title = 棋筋
lesson-cutting_stones_show = 带标记的白子把黑棋断开了。提掉它，黑棋就全连上了，所以它远不止一个点的价值。
lesson-cutting_stones_ask = 切断带标记的棋子和同伴的联系，吃掉它们。
lesson-two_eyes_title = 两眼活棋
lesson-two_eyes_show = 围住的空点叫“眼”。这两只眼白棋都不能下，因为黑棋还有另一口气。有两只眼的棋永远吃不掉。
lesson-two_eyes_ask = 你的棋有三个点的空间，把它分成两只眼。
lesson-false_eye_title = 假眼
lesson-false_eye_show = 黑棋占住右边那只眼的斜角，旁边的白子就被打吃。白棋要么填眼，要么丢子：这是假眼。
lesson-false_eye_ask = 白棋好像有两只眼。从斜角下手，把一只变成假眼。
lesson-vital_point_title = 要点
lesson-vital_point_show = 白棋下在三个点的中间就能活。黑棋先占了，白棋只有一只眼，死了。
lesson-vital_point_ask = 白棋下在哪里能做出两只眼？你就下那里。
lesson-eye_space_title = 眼位
lesson-eye_space_show = 直四是活的，直三会被点死。黑棋先用 1 从外面缩小眼位，再用 3 点在中间。
lesson-eye_space_ask = 先缩小白棋的眼位，再点它的要点。
lesson-seki_title = 双活
lesson-seki_show = 黑棋和三颗白子共用带圈的两口气。谁先填谁吃亏，所以双方都不下，都算活棋。这叫双活。
lesson-seki_ask = 带标记的黑棋和旁边的白棋都没有眼，共用两口气。该不该紧气？如果不该，就下在别处或停一手。
lesson-edge_title = 往边上赶
lesson-edge_show = 边上的棋子气少。黑棋从中间打吃，白棋只能往边上跑，就被吃掉了。
lesson-edge_ask = 打吃，让白棋只能往边上跑。
lesson-double_atari_title = 双打吃
lesson-double_atari_show = 一手棋同时打吃两颗带标记的白子，白棋只能救一边。
lesson-double_atari_ask = 找出两块带标记的棋共用的那口气，再吃掉一块。
lesson-ladder_title = 征子
lesson-ladder_show = 黑棋一次次迎头打吃。白棋始终不超过两口气，一直被赶到边上。
lesson-ladder_ask = 打吃，让白棋逃了以后也只有两口气，然后继续。
lesson-ladder_breaker_title = 引征
lesson-ladder_breaker_show = 这个征子撞上了白子，白棋气变多了，黑棋留下一堆弱子。征子之前要先算到底。
lesson-ladder_breaker_ask = 白棋要逃。用眼睛顺着折线看：征子能吃掉它吗？
lesson-net_title = 枷吃
lesson-net_show = 黑 1 不碰白子，却看住了两个出口。白棋往哪边冲，黑棋都挡住打吃。
lesson-net_ask = 这里征子会撞上另一颗白子。不碰带标记的白子，把它罩住。
lesson-snapback_title = 倒扑
lesson-snapback_show = 黑棋送吃一子。白棋提了之后只剩一口气，黑棋反提三子。提的不止一子，所以不是劫。
lesson-snapback_ask = 送给白棋一颗子，再吃回更多。
lesson-throw_in_title = 扑
lesson-throw_in_show = 黑棋故意送一子。白棋可以提，但那个点只能成为假眼。
lesson-throw_in_ask = 舍掉一子，破坏白棋的第二只眼。
lesson-shortage_title = 接不归
lesson-shortage_show = 黑 1 打吃。白棋接上后，整块棋还是被打吃，黑 3 全部提掉。
lesson-shortage_ask = 打吃，让白棋接上也没有用。
lesson-race_title = 对杀
lesson-race_show = 两块棋都逃不掉，也做不出眼，只能互相紧气。气一样多时，先下的一方赢。
lesson-race_ask = 数数两块棋的气。你先下，一手也别浪费。
lesson-outside_first_title = 先紧外气
lesson-outside_first_show = 带圈的是公气，紧它也会紧到自己。黑棋先紧外气，最后才紧公气。
lesson-outside_first_ask = 赢下这场对杀，公气留到最后。
lesson-ko_fight_title = 劫争
lesson-ko_fight_show = 黑棋提劫。白 2 是劫材：一手黑棋要应的打吃。盘面变了，白棋就可以提回。
lesson-ko_fight_ask = 这里不能无条件成功，但打劫总比没有好。把带标记的棋下成劫。
lesson-empty_triangle_title = 愚形三角
lesson-empty_triangle_show = 三子排成一线有八口气。绕着带圈的空点弯起来只有七口，也走不远。这就是愚形三角。
lesson-empty_triangle_ask = 有一个字母会下成愚形三角。请选舒展的那一手。
lesson-head_of_two_title = 二子头
lesson-head_of_two_show = 两子对两子并排时，要扳在对方的头上。白棋少了一口气，也没了出路。
lesson-head_of_two_ask = 抢在白棋之前，扳它的二子头。
lesson-jump_title = 跳
lesson-jump_show = 被夹击的棋子需要出头。单关跳比一步步长快一倍，又不容易被切断。
lesson-jump_ask = 白棋逼近了你的一颗子，向开阔的中央出头。
lesson-small_board_title = 9 路布局
lesson-small_board_show = 小棋盘上，先下三线或更靠中间的位置。这样既能围住身后的地，又能在中央互相照应。
lesson-small_board_ask = 哪一手占得最多？
lesson-opening_title = 先占角
lesson-opening_show = 角上围地最省力，因为有两条边帮你围。所以先占角，再占边，最后才是中腹。
lesson-opening_ask = 占一个空角，下在离两条边三线或四线的地方。
lesson-enclosure_title = 守角与挂角
lesson-enclosure_show = 黑 1、3 用小飞守住一个角。黑 5 挂角，不让白棋也守角。
lesson-enclosure_ask = 有一个角只有一颗子，抢先下到那里。
lesson-base_title = 拆边
lesson-base_show = 白 2 逼过来，黑 3 就在三线拆二。这样有了做两只眼的地方，也就是根据地。
lesson-base_ask = 白棋逼近了你边上的棋子，给它建立根据地。
lesson-corner_sequences_title = 定式
lesson-corner_sequences_show = 定式是角上双方都不吃亏的下法。白棋挂角再飞进角，黑棋小飞应再守角，白棋拆二。
lesson-corner_sequences_ask = 白棋挂了你的角，在另一边应一手。
lesson-three_three_title = 点三三
lesson-three_three_show = 星位上的一颗子还守不住角。黑棋点三三可以在里面活，白棋则得到外势。
lesson-three_three_ask = 打入白棋的角，下在还有活路的地方。
lesson-reducing_title = 侵消
lesson-reducing_show = 孤子深入白阵会死。黑棋改从自己的墙边冲进去：这颗子很安全，白地却变小了。
lesson-reducing_ask = 缩小白棋的地盘，但要和自己的棋连着。
lesson-bigger_move_title = 先下大的
lesson-bigger_move_show = 还剩两个缺口。黑棋先走通向白地中间的那个，边上带圈的价值小，留到以后。
lesson-bigger_move_ask = 每个字母都想一想：黑棋下会怎样，白棋下又怎样？哪里差别更大？
lesson-second_line_title = 二路扳
lesson-second_line_show = 要知道一手棋的价值，先想想黑棋先下的结果，再想想白棋先下的结果。两者的差就是它的价值。
lesson-second_line_ask = 先数黑棋先下后双方在这里的目数，再数白棋先下后的。相差几目？
lesson-edge_hane_title = 一路扳粘
lesson-edge_hane_show = 一路上也有目数。黑 1 扳、3 粘，白棋只好退让并补好自己的墙。
lesson-edge_hane_ask = 一路上也有目数。带标记的这手棋价值几目？
lesson-l_group_title = 角上的 L 形
lesson-l_group_show = 这四颗子就是角上的 L 形。像这样即使白棋先下也是死棋，所以角上的棋需要更大的眼位。
lesson-l_group_ask = 这块棋的眼位稍大一些。先从外面缩小它。
lesson-six_in_corner_title = 角上板六
lesson-six_in_corner_show = 六个点的长方形叫板六，在边上是活棋。在角上又没有外气，就会被杀：黑 1 之后，白棋气紧，做不出两只眼。
lesson-six_in_corner_ask = 这块棋没有外气，找出它的要点。
lesson-sacrifice_title = 弃子
lesson-sacrifice_show = 手筋是某个棋形里恰到好处的那一手巧着。很多手筋从弃子开始：白棋一提，自己的气就紧了。
lesson-sacrifice_ask = 光是打吃还不够。找找哪里可以弃一子。
lesson-quiet_move_title = 先封出路
lesson-quiet_move_show = 直接紧气，往往只是把对方赶出去。黑 1 不碰任何棋子，先封住出路。
lesson-quiet_move_ask = 带标记的棋子想往哪里跑？先占住那里，再进攻。
lesson-race_order_title = 先紧哪口气？
lesson-race_order_show = 数数双方的气，再看白棋能从哪口气上长出更多的气。黑棋就先紧那一口。
lesson-race_order_ask = 只要第一口气紧对了，就正好来得及。
lesson-race_gain_title = 长气
lesson-race_gain_show = 对杀中气不够时，直接紧气会输。黑 1 先长气，然后才进攻。
lesson-race_gain_ask = 先数气。如果气不够，就找一手能长气的棋。
lesson-sente_title = 先手与后手
lesson-sente_show = 一手棋威胁大到对方必须应，之后又轮到你下，这就是先手。如果最后一手是你自己下的，就是后手。
lesson-sente_ask = 把这里的变化算到底。最后一手要紧的棋是谁下的？
lesson-move_order_title = 从大到小
lesson-move_order_show = 标有字母的几处，无论谁下都是后手。这样的官子双方轮流收，所以要算出各自的价值，先收最大的。
lesson-move_order_ask = 算出每一处的两种结果，再排好次序。
lesson-play_out_title = 全盘收官
lesson-play_out_show = 黑棋先收能收的先手官子，再收最大的后手官子。局面细微时，次序决定胜负。
lesson-play_out_ask = 先找出所有还没定型的地方，再按最好的次序去下。
lesson-attack_title = 攻击要保持距离
lesson-attack_show = 靠在弱子上，反而帮它变强。黑棋保持距离，夺走根据地，白棋只好出逃，黑棋趁机得利。
lesson-attack_ask = 白棋在边上有一颗孤子。占住它想建立根据地的地方。
lesson-urgent_title = 急所先于大场
lesson-urgent_show = 没有根据地的棋子会被追着攻，损失比任何大场的收获都大。黑棋先把它安顿好。
lesson-urgent_ask = 一个字母是大场，一个是急所。你的哪颗子比较弱？
lesson-wall_title = 勿近厚势
lesson-wall_show = 坚固的墙叫作“厚势”。它不需要帮忙，下在它旁边收获很小。黑棋下得离它远远的。
lesson-wall_ask = 你有一道厚墙。请下在它还影响不到的地方。
lesson-direction_title = 行棋方向
lesson-direction_show = 白棋点了三三。黑棋挡的方向要让墙朝向自己的棋子，两者才能互相配合。
lesson-direction_ask = 挡哪边都能筑起一道墙。这道墙该朝向哪边？
lesson-count_region_title = 数一块地
lesson-count_region_show = 数一块地，可以分成长方形来数，也可以两目两目地数，最后加上零头。这里只数地，不算提子。
lesson-count_region_ask = 数数标记所在的这块地，输入目数。误差在一成以内就算对。
lesson-count_lead_title = 谁领先，领先多少？
lesson-count_lead_show = 每块地数一遍，记住目数，再分别算出双方的总数。领先时要下得稳，落后时要敢冒险。
lesson-count_lead_ask = 把双方的地分别加起来，答出相差几目。
