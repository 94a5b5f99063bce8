## The language itself.

# The settings show this name in every language.
language-name = 日本語
# A system whose language tag begins with one of these gets this file. The longer match wins.
language-system_tags = ja
# With `yes`, a count under Chinese rules is given in stones (子), each worth two points. Otherwise `no`.
language-counts_in_stones = no

## The app's name and welcome, and its main screens.

app-name = Dipan
app-intro = 相手より広く地を囲えば勝ちです。一手ごとに、どこが誰の地かを盤上に表示します。
app-welcome = Dipanへようこそ
app-too_old = この端末の WebView が古いため、Dipan を起動できません。システムを更新してください。Android ではアプリストアで「Android System WebView」を更新します。対局の記録は残っています。

place-play = 対局
place-learn = 学ぶ
place-games = 棋譜
place-me = わたし
place-settings = 設定
place-back = 戻る

## Colours, parts of the board and ranks. Other messages take these as variables.

color-black = 黒
color-white = 白

zone-upper_left = 左上隅
zone-top = 上辺
zone-upper_right = 右上隅
zone-left = 左辺
zone-center = 中央
zone-right = 右辺
zone-lower_left = 左下隅
zone-bottom = 下辺
zone-lower_right = 右下隅

rank-kyu = { $number }級
rank-dan = { $number }段
rank-short_kyu = { $number }級
rank-short_dan = { $number }段
rank-range = { $rank }（{ $weakest }〜{ $strongest }）

## The computer opponents, and what Owl says about its moves.

level-classic-easy = クラシック・弱
level-classic-medium = クラシック・中
level-classic-hard = クラシック・強
level-max = 本気のりゅう
level-with_rank = { $level } · 約{ $rank }

character-chick = ひよこ
character-rabbit = うさぎ
character-frog = かえる
character-mouse = ねずみ
character-otter = かわうそ
character-fox = きつね
character-crane = つる
character-panda = パンダ
character-tiger = とら
character-dragon = りゅう
character-owl = ふくろう

about-chick = けさルールを覚えたばかり。アタリをよく見落とします。
about-rabbit = あなたの打った石を、どこまでも追いかけます。
about-frog = 石を取るのが大好きで、自分の石を忘れがちです。
about-mouse = 小さな地を作りますが、ときどき戸じまりを忘れます。
about-otter = 準備ができていなくても、戦うのが楽しみです。
about-fox = 手筋をいくつか知っていて、切れるところを見つけます。
about-crane = 盤全体を見てから一歩をふみ出します。
about-panda = おだやかで手厚く、なかなか押されません。
about-tiger = 弱い石を残すと、とびかかってきます。
about-dragon = 有段者らしく盤全体を見て、めったに間違えません。
about-max = 深く読み、手加減しません。
about-owl = いい勝負になるように打ち、手の意味を教えます。棋力には数えません。

remark-is_it_safe = { $zone }のあなたの石は大丈夫ですか？

## Setting up a game, and its clock.

home-here = この画面で友だちと
home-nearby = 近くの友だちと
home-matched = 棋力に合った相手
home-chosen = 自分で選んだ相手
home-look = 結果を見る
home-teacher = ふくろうと指導碁

experience-new = 初めてです
experience-new_help = 10分で覚えましょう
experience-little = ルールは知っています
experience-little_help = やさしい相手から始めましょう
experience-ranked = 段級位があります
experience-ranked_help = 同じくらいの相手と打ちましょう

opponent-change = 相手を変える

setup-board = 碁盤
setup-opponent = 相手
setup-friend = 友だち
setup-same_screen = 2人で対局
setup-color = あなたの手番
setup-more = ルール・ハンデ・時計・盤の大きさ
setup-columns = 横の路数
setup-rows = 縦の路数
setup-rules = ルール
setup-handicap = ハンデ
setup-even = 互先
setup-no_komi = 定先
setup-stones = { $stones }子
setup-free_placement = 自由置き碁
setup-start = 始める
setup-demo = 対局例を見る
setup-matched = おまかせ
setup-matched_help = あなたの棋力に合わせて、相手の強さが変わります。
setup-chosen = レベル選択
setup-level = レベル
setup-rank_remark = 段級位は、ネット碁の人の対局からの推定です。
setup-without_transformer = このDipanにはKataGoのネットワークが付いていないため、表示の段位より弱いことがあります。
setup-experience = 囲碁の経験はありますか？
setup-rank = あなたの棋力
setup-ask_experience = 設定し直す
setup-fairer_stones = 棋力差が大きめです。おすすめ：あなたが{ $color }で{ $stones }子局。
setup-fairer_no_komi = 棋力差が大きめです。おすすめ：あなたが{ $color }で定先。
setup-use_fairer = そうする
setup-other_opponents = そのほかの相手

terms-even = { $size } · { $rules } · コミ { $komi }
terms-handicap = { $size } · { $rules } · コミ { $komi } · { $stones }子局

rules-chinese = 中国ルール
rules-japanese = 日本ルール
rules-korean = 韓国ルール
rules-aga = AGA（米・英・仏）
rules-new_zealand = ニュージーランド
rules-ing = 応氏ルール
rules-tromp_taylor = Tromp-Taylor
rules-custom = 棋譜独自のルール
rules-others = ほかのルール…
rules-keep = 使う

seat-network = ネットワーク
seat-engine = GTPエンジン

clock-title = 時計
clock-none = なし
clock-absolute = 切れ負け
clock-fischer = フィッシャー
clock-byo_yomi = 秒読み
clock-canadian = カナダ式
clock-main = 持ち時間（分）
clock-increment = 一手ごとの加算（秒）
clock-period = 秒読み（秒）
clock-periods = 回数
clock-moves = 一区切りの手数
clock-warning = 残り{ $seconds }秒
clock-absolute_help = それぞれ、この時間だけで一局を打ちます。
clock-fischer_help = 一手打つごとに、持ち時間が少し増えます。
clock-byo_yomi_help = 持ち時間がなくなると、一手ごとに秒読みになります。超えると回数が1回減ります。
clock-canadian_help = 持ち時間がなくなると、一区切りの時間内に決まった手数を打ちます。
clock-moves_left = 以内に{ $count }手
clock-periods_left = 残り{ $count }回

## How the game on the board stands.

player-you = あなた
player-prisoners = アゲハマ { $stones }
player-unnamed = プレイヤー1
player-passed = パス

status-label = 対局の状況
status-move = { $number }手目
status-no_moves = まだ着手なし
status-to_move = { $color }番
status-your_turn = あなたの番です
status-thinking = 考慮中…
status-placing = 残りの置き石：{ $stones }
status-paused = 一時停止中
status-counting = 整地中
status-passed = { $color }がパス
status-recorded = 記録：{ $outcome }
status-record_end = 棋譜の最後
status-studying = 棋譜を閲覧中
status-capture_goal = { $stones }子先取で勝ち

situation-lead = { $color }が{ $points }目リード
situation-your_lead = あなたが{ $points }目リード
situation-even = 互角
situation-trend = { $color }の勝率 { $percent }%
situation-no_land = まだ地はありません

breakdown-sure = 確定地
breakdown-loose = 勢力圏
breakdown-expected = 今後の見込み
breakdown-captures = アゲハマ（見込みを含む）
breakdown-komi = コミ

change-gain = { $color }が{ $zone }で約{ $points }目得をしました。
change-spread = { $color }が約{ $points }目得をしました。
change-none = 直前の手で形勢はほとんど変わりません。

graph-label = 一手ごとの形勢グラフ

## The buttons and menus around the board.

controls-label = 対局の操作

action-pass = パス
action-pass_as = { $color }パス
action-undo = 待った
action-redo = 進める
action-count = ここまでの目算
action-resign = 投了
action-new = 新しい対局
action-restart = 最初から
action-real_game = 本番の対局へ
action-again = もう一局
action-pause = 一時停止
action-continue = 再開
action-ask_to_count = 終局を提案
action-agree_to_count = 同意する
action-refuse_to_count = 打ち続ける
action-accept_count = 確定
action-resume_play = 打ち続ける
action-declare_no_result = 無勝負にする
action-open = ファイルを開く
action-export = SGFを書き出す…
action-erase = 完全に消去
action-share = 共有…
action-reset_settings = 設定を初期化
action-more = その他
action-study = 閲覧と編集
action-return_to_game = 対局に戻る
action-play_from_here = ここから打つ
action-hint = ヒント
action-review = 検討
action-take_back = 打ち直す
action-keep_move = このまま
action-agree = 同意する
action-refuse = 断る
action-rematch = 再戦
action-leave_room = 部屋を出る
action-use_suggested_marks = 提案どおりにする
action-insist_on_count = このまま数える
action-give_up_seat = 席を手放す
action-export_log = ログを保存…
action-map = 勢力図
action-record_menu = この棋譜
action-another_game = 別の対局

view-reset = 拡大を元に戻す
view-panel = パネルの表示切り替え
view-hide_panel = パネルを隠す
view-show_panel = パネルを表示

step-start = 最初
step-back = 戻る
step-forward = 進む
step-end = 最後
step-next_comment = 次の解説
step-main_line = 本譜へ

entry-label = 座標を入力
entry-describe = 勢力の概況

## Questions to the user, and why a game is not rated.

prompt-paused = 対局は一時停止中です。
prompt-counting = ×印は、もう逃げられない死に石です。違っていたら、その石をタップしてください。
prompt-surveying = 死に石を調べています…
prompt-awaits_person = { $color }が、ここで終局して数えることを提案しています。
prompt-awaits_computer = コンピュータが盤面を確認しています…
prompt-refused = まだです。印の場所しだいで勝敗が変わります。
prompt-cycle = 同じ局面が繰り返されました。
prompt-next_level = 次の相手：{ $level }
prompt-void = 手助けがあったので、この対局でレベルは変わりません。
prompt-still_open = まだ終わりではありません。{ $zone }に打つところが残っています。
prompt-unsettled = 点の付いた場所はまだ決まっていません。打ち続けるか、このまま確定してください。
prompt-objection = その手は約{ $points }目の損です。
prompt-disputed = コンピュータはこの死に石に同意していません。打ち続ければはっきりします。
prompt-side_line = 変化を打っています。元の対局はそのままです。

map-explained = 暗いところは黒の地、明るいところは白の地。色がはっきりするほど確かです。最後に多いほうが勝ちです。
map-understood = わかった

void-undo = 待ったをしたので、この対局でレベルは変わりません。
void-advice = 助言を受けたので、この対局でレベルは変わりません。
void-variation = 変化を試したので、この対局でレベルは変わりません。
void-edit = 対局を編集したので、レベルは変わりません。
void-seats = 対局者が変わったので、この対局でレベルは変わりません。
void-marks = コンピュータが死に石に同意していないので、この対局でレベルは変わりません。
void-counted_before = この対局はすでに数えたので、もうレベルは変わりません。
void-no_moves = 一手も打っていないので、この対局でレベルは変わりません。

confirm-resign = { $color }の投了でよろしいですか？
confirm-restart = 同じ条件で新しい対局を始めますか？この対局は保存されます。
confirm-reset_settings = すべての設定を初期値に戻しますか？棋譜には影響しません。
confirm-delete_moves = この手とその後の手をすべて対局から削除しますか？
confirm-give_up_seat = 席を手放しますか？この対局は部屋で続けられなくなります。「棋譜」には残ります。
confirm-reset_level = すべての盤の大きさでレベルを消して、やり直しますか？
confirm-remove_player = { $name }を削除しますか？棋力・進み具合・棋譜はとっておくので、あとで元に戻せます。
confirm-undo_restore = 前回の復元で入った内容を取り除きますか？その後の対局や変更は残ります。
confirm-erase_mistake = このミスを完全に消去しますか？もう出題されません。棋譜は変わりません。
confirm-erase_trash = 削除した対局をすべて完全に消去しますか？元には戻せません。
confirm-erase_player = { $name }を棋力・進み具合・棋譜ごと完全に消去しますか？元には戻せません。
confirm-remove_book = 「{ $name }」を外しますか？ファイルはデータフォルダーに残ります。
confirm-type_name = 続けるには「{ $name }」と入力してください。
confirm-put_away_homework = 「{ $name }」をしまいますか？解答は残り、ファイルをもう一度開くと戻ります。

dialog-cancel = キャンセル
dialog-close = 閉じる
dialog-open_title = 棋譜を開く
dialog-export_title = 書き出し
dialog-network_title = ネットワークを選ぶ
dialog-katago_title = KataGo のプログラムを選択
dialog-save = 保存

## The count and the result.

outcome-points = { $color }の{ $points }目勝ち
outcome-resignation = { $color }の中押し勝ち
outcome-time = { $color }の時間切れ勝ち
outcome-forfeit = { $color }の反則勝ち
outcome-unknown = { $color }の勝ち
outcome-draw = 持碁
outcome-no_result = 無勝負
outcome-stones = { $color }の{ $stones }子勝ち

won-points = あなたの{ $points }目勝ち！
won-stones = あなたの{ $stones }子勝ち！
won-resignation = あなたの中押し勝ち！
won-time = 相手の時間切れで勝ち！
won-forfeit = 相手の反則で勝ち！
won-unknown = あなたの勝ち！

result-review = 分かれ目を見る
result-same = 棋力は約{ $rank }のままです。
result-up = 棋力アップ！約{ $rank }になりました！
result-down = 今の棋力は約{ $rank }です。
result-provisional = 棋力はまだ暫定です。あと数局でわかります。

count-title = 計算
count-settled = 確定
count-expected = 見込み
count-stones = 生き石
count-territory = 地
count-prisoners = アゲハマ
count-dead = 死に石
count-komi = コミ
count-handicap = 置き石
count-total = 合計
count-estimate = 形勢
count-open = 未確定の点（印）：{ $points }
count-squares = 四角は確定した石と地です。未確定の点：{ $points }
count-withheld = 真剣勝負では、終局まで計算結果を表示しません。
count-in_stones = 黒{ $black }子、コミ{ $komi }子：{ $result }
count-black_wins_stones = 黒の{ $stones }子勝ち
count-white_wins_stones = 白の{ $stones }子勝ち
count-line = { $term }：黒 { $black }、白 { $white }
count-hide = 目算を閉じる
count-explain = 説明
count-explain_next = 次へ
count-tap = 数字をタップすると、どこを数えたか盤上に表示します。

explain-stones = 盤上で生きている石は、1つにつき1目です。
explain-territory = 囲った点は1つにつき1目です。死に石のある点も数えます。
explain-prisoners = 対局中に取った石（アゲハマ）は、1つにつき1目です。
explain-dead = 死に石は最後に取り上げて、アゲハマと同じように数えます。
explain-komi = コミは、後から打つ白がもらえる目数です。
explain-handicap = 置き石も黒の地に数えるので、白はその分をルールに従ってもらえます。
explain-total = それぞれの数を足します。合計の多いほうが、その差だけ勝ちです。
explain-settled = ここはもう、持ち主が変わりません。
explain-expected = 残りのうち、それぞれが取れそうな分です。まだ変わることもあります。
explain-estimate = このまま進めば、だいたいこの結果になります。

## Tooltips on the board, illegal moves, screen readers and keyboard shortcuts.

board-label = 碁盤。Enterでカーソルを表示し、矢印キーで動かし、Enterで着手します。

hover-owner = { $color }の地（{ $points }目）
hover-contested = 係争中
hover-leaning = 係争中（今は{ $color }に{ $points }目）
hover-neutral = ダメ
hover-gap = 距離差 { $gap }
hover-alive = 生き
hover-in_danger = 危険
hover-dead = 死に石

illegal-off_board = 盤の外です
illegal-occupied = そこにはすでに石があります
illegal-suicide = 着手禁止点：呼吸点がありません
illegal-ko = コウ：ほかに打ってから取り返してください
illegal-repetition = 前と同じ局面になってしまいます

speech-black_stone = 黒石
speech-white_stone = 白石
speech-empty = 空点
speech-liberties = 呼吸点 { $number }
speech-atari = { $point }の{ $color }がアタリ
speech-dead = 死に石：{ $points }
speech-holds = { $zones }は{ $color }の勢力です。
speech-open = { $zones }はまだ決まっていません。
speech-captured = { $stones }子を取りました
speech-estimate = 形勢：{ $lead }

keys-title = キー操作
keys-pause = 一時停止・再開
keys-opponent = 2人対局とコンピュータの切り替え
keys-cursor = カーソルを動かす
keys-play = カーソルを表示、そこに着手
keys-close = ダイアログを閉じる、戻る
keys-study = 棋譜の閲覧、対局に戻る
keys-paste = 棋譜を貼り付ける
keys-everywhere = どの画面でも
keys-at_the_board = 碁盤の画面で
keys-previous_mistake = 前の失着
keys-next_mistake = 次の失着

## Hints during a game.

hints-help = 数字は最善手と比べた損です。選ぶと続きが見られます。
hints-hide = ヒントを隠す
hints-area = { $zone }の枠の中を見てみましょう。
hints-pass = もう打つところはありません。パスできます。
hints-why = どうして？
hints-move = 手を見る
hints-no_reason = 簡単な理由は言えませんが、読みの結果ではその手が最善です。

## Whether a group is alive and why, and what the solver finds in an exercise.

group-ask = 生きている？
group-try_to_kill = 殺してみる
group-try_to_save = 生きてみる
group-leave = 対局
group-unknown = Dipanには判断できません。この戦いは広すぎて読み切れません。
group-count_differs = ただし、計算はあなたの印に従います。
proved-alive = 印の石は生きています。
proved-dead = 印の石は死んでいます。
proved-unsettled = 先に打った方が勝ちます。
proved-ko = 生死はコウしだいです。
proved-seki = 印の石はセキで生きています。
likely-alive = 印の石はおそらく生きています。
likely-dead = 印の石はおそらく死んでいます。
likely-unsettled = おそらく先に打った方が勝ちます。
likely-ko = 生死はおそらくコウしだいです。
likely-seki = 印の石はおそらくセキで生きています。
reason-two_eyes = 眼が二つあります。
reason-room_for_eyes = どう攻められても二眼ができます。
reason-not_shut_in = 閉じ込められていないので、眼を作ることも逃げることもできます。
reason-linked = 四角の印の生きている石と連絡していて、切れません。
reason-cutting_point = 四角の印の生きている石に連絡できるか、切られるかの勝負です。
reason-cannot_be_captured = Dipanの読みでは、どの攻めにも受けがあります。
reason-no_kill_found = 殺す手は見つかりませんでした。
reason-shared_liberties = 内ダメを詰めても、どちらも相手を取れません。
reason-race = 四角の印の石との攻め合いです。ダメは{ $count }対{ $other }です。
reason-caught = ダメが{ $count }つで、逃げられません。
reason-in_atari = アタリです。ダメはあと1つです。
reason-false_eye = ×印の眼は欠け眼で、本物の眼は二つできません。
reason-one_eye = 眼は一つで、二つ目はできません。
reason-half_eye = 眼は一つで、二つ目はまだ半眼です。
reason-big_eye = 大きな眼に急所があります。
reason-no_room_for_eyes = 閉じ込められていて、二眼ができません。
reason-outnumbered = 周りの石が強すぎて、二眼を作れません。
first_at-lives = { $color }が{ $point }に打てば生きます。
first_at-seki = { $color }が{ $point }に打てばセキになります。
first_at-ko = { $color }が{ $point }に打てばコウになります。
first_at-dies = { $color }が{ $point }に打てば死にます。
first-lives = { $color }が先に打てば生きます。
first-seki = { $color }が先に打てばセキになります。
first-ko = { $color }が先に打てばコウになります。
first-dies = { $color }が先に打てば死にます。
fate-lives = 最善を尽くせば、印の石は生きるか逃げ出せます。
fate-seki = 最善を尽くせば、印の石はセキで生きます。
fate-ko = 最善を尽くせば、印の石はコウになります。
fate-dies = 最善を尽くしても、印の石は死にます。
fate-unknown = 結末はまだDipanにも分かりません。続けてください。
fate-not_proved = ただし、読み切ってはいません。
practice-beside_file = この手順はファイルにないため、Dipanが読みました。
practice-unjudged = この問題集には解答がなく、Dipanもこの手を読み切れません。正解にも不正解にも数えません。

## Browsing and editing a game record.

tab-record = 棋譜
tab-review = 検討
tab-edit = 編集
tab-analyse = 解析
tab-openings = 定石

go-start = 最初へ
go-back = 一手戻る
go-forward = 一手進む
go-end = 最後へ
go-autoplay = 自動再生
go-move = 手数
go-previous_variation = 前の変化
go-next_variation = 次の変化
go-next_comment = 次の解説
go-main_line = 変化から本譜に戻る

reading-offer = この棋譜には解説が{ $count }件あります。
reading-begin = 初手から読む
reading-game = 実戦
reading-value = { $color }が{ $points }目リード
reading-agreed = 対局者の印による計算：{ $outcome }

annotation-good_move = 好手
annotation-very_good_move = 妙手
annotation-bad_move = 悪手
annotation-very_bad_move = 大悪手
annotation-doubtful_move = 疑問手
annotation-interesting_move = 面白い手
annotation-good_for_black = 黒よし
annotation-very_good_for_black = 黒優勢
annotation-good_for_white = 白よし
annotation-very_good_for_white = 白優勢
annotation-even = 互角
annotation-unclear = 形勢不明
annotation-hotspot = 勝負どころ

guess-start = 次の一手
guess-where = { $color }はどこに打ったでしょう？
guess-score = { $asked }手中{ $right }手を一度で正解。
guess-near = 近いですが、そこではありません
guess-far = ほかの場所です
guess-nothing = 次は石が打たれていません。

study-tree = 変化のツリー
study-comment = コメント
study-tools = ツール
study-to_move = 手番
study-undo = 編集を戻す
study-redo = やり直す
study-promote = 本譜にする
study-delete = ここから削除
study-tabs = 表示

record-encoding = 文字コード

tool_name-play = 着手
tool_name-black = 黒石
tool_name-white = 白石
tool_name-erase = 消す
tool_name-correct = 直す
tool_name-circle = 丸
tool_name-square = 四角
tool_name-triangle = 三角
tool_name-cross = バツ
tool_name-label = 文字

tool-play = 交互に打つ
tool-black = 黒石を置く
tool-white = 白石を置く
tool-erase = 記号や石を消す
tool-correct = 打ち間違えた石を直す
tool-correct_to = 正しい位置を選んでください。その後の手順は残ります。
tool-circle = 丸
tool-square = 四角
tool-triangle = 三角
tool-cross = バツ
tool-label = 文字

## Recording a game that is played on a real board.

recording-start = 対局を記録する
recording-resume = 記録を続ける・直す
recording-later = 名前やルールは後からでも入力できます。
recording-help = 打たれた石を順にタップします。現在{ $number }手。
recording-take_back = 取り消す
recording-correct = 手を直す
recording-finish = 完了
recording-insert = 次に挿入
recording-insert_help = { $number }手目の次の手をタップ。石をタップするとその手に戻ります。
recording-move = 動かす
recording-move_help = { $number }手目の正しい場所をタップ。石をタップするとその手に戻ります。
recording-remove = 削除
recording-go_on = 記録に戻る
recording-illegal_move = { $number }手目が合わなくなりました。{ $reason }。
recording-terms = ルール・置き石・ほかの碁盤

## Reviews and analysis.

review-running = 検討しています…
review-choose = 一覧から手を選ぶと、損をした理由が分かります。
review-none = はっきりした失着はありません。
review-loss = { $color }の{ $number }手目は約{ $points }目の損でした。
review-try_again = 打ち直す
review-keep = 問題にする
review-export = 検討を書き出す…
review-offer = 検討では、損の大きかった手を見つけて、もっと良い手を示します。
review-impossible = ここには検討できる手がありません。
review-you_played_like = この対局の打ちぶりは{ $range }くらいでした。
review-played_like = { $name }の打ちぶりは{ $range }くらいでした。
review-by_own_network = 内蔵の小さなネットワークによる判定です。5級より強い人の悪手は多く見逃します。
review-by_katago = KataGoのネットワークによる判定です。
review-points = −{ $points }目
review-show_why = 理由を見る
review-learn = この手から学ぶ
review-lesson = レッスン：{ $title }
review-play_on = この手の前から打ち継ぐ
review-return = 検討に戻る
review-good = { $color }の{ $number }手目は良い手でした。
review-harmless = { $color }の{ $number }手目は得になりませんが、損もわずかです。
review-look_back = 打つ前の局面を見てください。
review-whose = どちらの側を検討しますか？
review-other_side = { $color }の側を検討する
review-lessons = この碁の教訓
review-turned_here = ここが勝負の分かれ目
review-well_played = 好手
review-practise = 次の練習：{ $title }
review-story = 対局の流れ
review-problems = 問題：{ $title }

line-played = この手
line-without = 打たないと
line-played_told = この手のあとに考えられる進行です。
line-without_told = この手を打たなかった場合に考えられる進行です。
line-previous = 前の手
line-next = 次の手
line-better = より良い進行
line-better_told = より良い手を打った場合の進行です。

batch-start = 一覧の対局をすべて検討
batch-running = { $total }局中{ $number }局目を検討中
batch-done = { $count }局を検討しました
batch-skipped = { $count }局は対象外：対局中、盤が大きすぎる、または検討済み
batch-stop = 中止

analysis-thinking = { $analyst }が解析中：{ $visits }回。
analysis-complete = { $analyst }の解析が終わりました：{ $visits }回。
analysis-visits = { $count }回
analysis-impossible = 解析できるのは19路までの囲碁の対局だけです。
analysis-review = 失着を探す
analysis-mean_loss = 一手あたりの損

analyst-built_in = 内蔵ネットワーク
analyst-transformer = KataGoのネットワーク
analyst-network = ネットワーク { $name }
analyst-engine = エンジン { $name }

phase-opening = 序盤
phase-middle = 中盤
phase-endgame = ヨセ

## How a reviewed game went. `$own` is the side that the sentence is about, and `$other` its opponent.

story-close = 最終手の時点でも細かい形勢でした。
story-led = { $number }手目から最後まで{ $own }が優勢でした。
story-turned = { $other }が最大{ $points }目リードしましたが、{ $number }手目からは{ $own }が優勢でした。
story-slide = { $number }手目から{ $last }手目にかけて、{ $own }は少しずつ{ $points }目損をしました。
story-good_move = { $own }の{ $number }手目は好手で、打ちたくなる{ $usual }より{ $points }目得でした。
story-left_book = { $own }の { $number } 手目はよくある進行から外れ、約 { $points } 目の損でした。強い人が最もよく打つのは { $usual } です。

## The title of each kind of mistake.

mistake-pass_too_soon = 早すぎるパス
mistake-ladder_misread = シチョウの読み違い
mistake-self_atari = 自分からアタリになる手
mistake-atari_ignored = アタリの見落とし
mistake-capture_missed = 取り逃し
mistake-cut_overlooked = キリの見落とし
mistake-group_left_to_die = 石の見殺し
mistake-kill_missed = 殺し損ね
mistake-cut_missed = 切るチャンスの見逃し
mistake-dead_group_fed = 死に石への継ぎ足し
mistake-needless_capture = 不要な取り
mistake-inside_own_land = 自分の地の中の手
mistake-first_line_early = 早すぎる一線
mistake-empty_atari = 得のないアタリ
mistake-weak_group_left = 弱い石の放置
mistake-attack_missed = 攻めの見逃し
mistake-border_left_open = 開いたままの境界
mistake-small_move = 早すぎる小さな手
mistake-wrong_atari = アタリの方向違い
mistake-capture_overlooked = 取られる石の見落とし
mistake-race_lost = 攻め合いの失敗
mistake-ko_misplayed = コウの失敗
mistake-failed_attack = 成立しない手
mistake-needless_defence = 不要な守り
mistake-bad_shape = 悪い形
mistake-sente_missed = 先手を逃した手
mistake-reduction_missed = 消しの見逃し
mistake-big_point_missed = 大場の見逃し
mistake-unexplained = 簡単な理由なし

say-in_atari = { $zone }にある印の{ $own }{ $count }子はアタリです。
say-short_of_liberties = { $zone }にある印の{ $own }{ $count }子は、ダメが{ $figure }つしかありません。
say-in_danger = { $zone }にある印の{ $own }{ $count }子は、取られるおそれがあります。
say-race = { $zone }にある印の{ $own }石は、四角の印の{ $other }石と攻め合いになっています。
say-race_liberties = ダメの数は{ $own }が{ $count }、{ $other }が{ $figure }です。
say-one_eye = { $zone }にある印の{ $own }石はまだ一眼しかなく、死活がかかっています。
say-needs_eyes = { $zone }にある印の{ $own }石はまだ二眼がなく、死活がかかっています。
say-weak = { $zone }にある印の{ $own }{ $count }子は弱く、攻められやすい石です。
say-weak_group = { $zone }にある印の{ $own }石は、まだ二眼のない弱い石です。
say-unconnected = { $zone }にある印の{ $own }{ $count }子は、四角の印の石とまだつながっていません。
say-cutting_stones = これは{ $other }を切っている要の石です。
say-cutting_point = { $zone }の{ $own }に断点があります。
say-gap = { $zone }の{ $own }の石の間にすき間があります。
say-ko = { $zone }にコウがあります。
say-open_border = { $zone }の{ $own }の地は、まだ境界が開いています。
say-empty_corner = { $zone }はまだ空き隅です。隅はいちばん地を作りやすいところです。
say-open_area = { $zone }にはまだ広い場所があり、どちらも打ちたい大場です。
say-biggest_move = 盤上でいちばん大きい手は{ $zone }にあります。
say-only_neutral_points = 残りは、どちらの地にもならない点だけです。このルールでは、それも一つずつ得点になります。
say-passes_too_soon = パスするのはまだ早すぎます。
say-runs_into_ladder = アタリから逃げても、逃げた石はシチョウで取られます。
say-self_atari = この手で{ $own }の{ $count }子が自分からアタリになります。
say-atari_from_wrong_side = アタリの方向が逆で、{ $other }に{ $point }と打たれます。
say-atari_answered = この手はアタリですが、{ $other }は{ $point }と受けるだけです。
say-atari_answered_by_capture = この手はアタリですが、{ $other }は{ $point }と石を取ってしのぎます。
say-atari_strengthens = このアタリは{ $other }を助けるだけで、{ $point }のあと、その石のダメは{ $figure }になります。
say-fills_own_liberty = この手は{ $own }自身のダメを詰めています。
say-leaves_cut = この手は断点を残し、{ $other }に{ $point }と切られます。
say-defence_falls_short = 印の石を助けるには、この手ではうまくいきません。
say-attack_falls_short = 印の石を攻めるには、この手ではうまくいきません。
say-leaves_in_atari = この手では、印の石がアタリのままです。
say-misses_capture = この手は、印の石を取る機会を逃しています。
say-does_not_kill = この手では殺せません。そばの{ $other }の石は、おそらく生きています。
say-attack_fails = この攻めはおそらく成立しません。そばの{ $other }の石は助かり、打った石が取られます。
say-stone_is_lost = この手は成立しません。打った石は、おそらく取られてしまいます。
say-small_capture = この手は{ $count }子を取りますが、もっと大きいところがあります。
say-small_rescue = この手はアタリの{ $count }子を逃げますが、もっと大きいところがあります。
say-feeds_dead_stones = この手は、おそらくもう助からない{ $own }の石に石を足しています。
say-chases_dead_stones = この手は、おそらくすでに死んでいる{ $other }の石に一手かけています。
say-needless_answer = { $other }の直前の手はおそらく受ける必要がなく、受けると先手を失います。
say-needless_defence = この手は、おそらくまだ守らなくてよいところを守っています。
say-slow = この手は緩着です。そばの石は、この手がなくてもおそらく十分に強い石です。
say-inside_own_land = この手は、おそらくすでに{ $own }の地になっているところに打っています。
say-neutral_point = この手は、地が一目も増えない点に打っています。
say-empty_triangle = この手はアキ三角で、効率の悪い形です。
say-too_low = こんなに早く一線に打っても、ほとんど地になりません。
say-gote = この手は後手で、{ $other }は受ける必要がありません。
say-leaves_key_point = この手は要点を{ $other }に譲っています。
say-leaves_alone = この手は、印の石を放置しています。
say-lets_off = この手は、印の石を楽にしてしまいます。
say-elsewhere = この手は別のところに打っています。
say-wrong_point = 方向は合っていますが、最善の点ではありません。
say-captures = { $own }の{ $point }は{ $count }子を取ります。
say-atari = { $own }の{ $point }は{ $count }子をアタリにします。
say-also_atari = { $point }は同時に{ $count }子をアタリにします。
say-ladder = { $own }の{ $point }からシチョウが始まります。
say-sacrifices = { $own }の{ $point }は捨て石で、{ $other }の{ $count }子のダメを詰めます。
say-bends = { $own }の{ $point }は、{ $other }の{ $count }子をハネて止めます。
say-takes_liberty = { $own }の{ $point }は{ $other }のダメを詰めます。
say-presses = { $own }の{ $point }で、{ $other }の{ $count }子はダメが二つだけになります。
say-separates = { $own }の{ $point }は{ $other }の石の間を裂きます。
say-surrounds = { $own }の{ $point }は印の石を包み込みます。
say-vital_point = { $own }の{ $point }は眼形の急所です。
say-narrows_eye_space = { $own }の{ $point }は、眼を作る場所を狭めます。
say-cuts = { $own }の{ $point }は{ $other }の石を切ります。
say-takes_base = { $own }の{ $point }は{ $other }の根拠を奪います。
say-blocks_way_out = { $own }の{ $point }は、{ $other }が中央へ出る道をふさぎます。
say-attacks = { $own }の{ $point }は印の石を攻めます。
say-takes_ko = { $own }は{ $point }とコウを取ります。
say-ends_ko = { $own }は{ $point }とコウを解消します。
say-ko_threat = { $own }の{ $point }はコウ立てです。相手が受ければ、{ $own }はコウを取り返せます。
say-escapes = { $own }の{ $point }で、{ $count }子がアタリから逃れます。
say-gains_liberties = { $own }の{ $point }で、印の石のダメは{ $figure }に増えます。
say-connects = { $own }が{ $point }とつなげば、{ $other }はそこを切れません。
say-links =
    { $certainty ->
        [proved] { $own }の{ $point }で、両方の石がつながります。
       *[likely] { $own }の{ $point }で、両方の石がおそらくつながります。
    }
say-guards_cut =
    { $certainty ->
        [proved] { $own }の{ $point }で、そこの切りは成立しなくなります。
       *[likely] { $own }の{ $point }で、そこの切りはおそらく成立しなくなります。
    }
say-helps_to_link = { $own }の{ $point }は、{ $own }の石の連絡を助けます。
say-makes_eye = { $own }の{ $point }は眼を一つ確保します。
say-widens_eye_space = { $own }の{ $point }は、眼を作る場所を広げます。
say-makes_base = { $own }の{ $point }は辺に根拠を作ります。
say-runs_out = { $own }の{ $point }は中央へ頭を出します。
say-defends = { $own }の{ $point }は印の石を補強します。
say-key_point = { $own }の{ $point }は、双方が打ちたい要点です。
say-blocks = { $own }の{ $point }は{ $other }の出をオサエます。
say-guards_land = { $own }の{ $point }は{ $other }の侵入を防ぎます。
say-breaks_in = { $own }の{ $point }は{ $other }の地に入り込みます。
say-takes_corner = { $own }の{ $point }はその隅を占めます。
say-takes_area = { $own }の{ $point }はその方面に先着します。
say-plays_there_first = { $own }が先に{ $point }と打ちます。
say-plays_elsewhere = { $own }がほかに打ったとします。
say-sente = { $point }は先手です。{ $other }は受けなければならず、次も{ $own }から打てます。
say-threatens = { $other }が受けなければ、{ $own }は続けて{ $point }と打ちます。
say-leads_to_cut = この手は{ $point }の切りをねらっています。
say-leads_to_capture = このあと{ $point }で{ $count }子を取れます。
say-gains = パスと比べると、{ $point }は約{ $count }目の得です。
say-gains_more =
    { $count ->
        [0] パスと比べると、{ $point }は約{ $figure }目の得ですが、打った手はほとんど得になりません。
       *[other] パスと比べると、{ $point }は約{ $figure }目の得ですが、打った手は約{ $count }目の得にとどまります。
    }
say-dies =
    { $certainty ->
        [proved] すると、印の石は死にます。
       *[likely] すると、印の石はおそらく死にます。
    }
say-lives =
    { $certainty ->
        [proved] すると、印の石は生きます。
       *[likely] すると、印の石はおそらく生きます。
    }
say-caught =
    { $certainty ->
        [proved] すると、印の石は取られます。
       *[likely] すると、印の石はおそらく取られます。
    }
say-gets_away =
    { $certainty ->
        [proved] すると、印の石は助かります。
       *[likely] すると、印の石はおそらく助かります。
    }
say-wins_race =
    { $certainty ->
        [proved] すると、攻め合いは{ $own }の勝ちです。
       *[likely] すると、攻め合いはおそらく{ $own }の勝ちです。
    }
say-ko_decides =
    { $certainty ->
        [proved] すると、印の石の死活はコウになります。
       *[likely] すると、印の石の死活はおそらくコウになります。
    }
say-cut_off =
    { $certainty ->
        [proved] すると、印の石は切り離されます。
       *[likely] すると、印の石はおそらく切り離されます。
    }
say-in_great_danger = すると、印の石はとても危なくなります。
say-much_safer = すると、印の石はずっと安全になります。
say-best_move = これは、Dipanが見つけた最善の手です。
say-as_good_as_best = この手は、最善の{ $point }と同じくらい良い手です。
say-right_to_pass = パスより得になる手は見つかりません。
say-without_it = この手がないと、{ $other }が先にそこへ打ちます。
say-better = より良い手は{ $point }です。
say-better_to_pass = パスしても、これより悪くはなりません。
say-no_reason = 損の理由を簡単には言えません。二つの進行を見比べてください。
say-leaves_book = この手はよくある進行から外れています。強い人が最もよく打つのは { $point } です。

meaning-liberty = ダメとは、石のすぐ隣の空いた点です。ダメがなくなった石は取られます。
meaning-atari = アタリとは、隣の空いた点が一つだけで、そこに打たれると取られる状態です。
meaning-eye = 眼とは、一団の石が囲んだ小さな空間です。眼が二つある石は決して取られません。
meaning-ko = コウとは一子を互いに取り合える形で、取り返す前にほかへ一手打たなければなりません。
meaning-cut = 切るとは、相手の石の間に打って、つながらないようにすることです。
meaning-vital_point = 急所とは、二眼ができるかどうかを決める点です。
meaning-ladder = シチョウとは、アタリを続けて最後に取ってしまう追い方です。
meaning-race = 攻め合いとは、互いに囲み合った石のうち、先にダメがなくなったほうが取られる戦いです。
meaning-ko_threat = コウ立てとは、コウを取り返すために打つ、相手が受けなければならない手です。
meaning-base = 根拠とは、辺や隅で眼を作れるだけの場所です。
meaning-empty_triangle = アキ三角とは、三つの石が空いた点を囲んでL字に並んだ形で、石数のわりにダメが少ない形です。
meaning-sente = 相手が受けなければならない手を先手、相手が受けなくてもよい手を後手といいます。
meaning-land = 地とは、一方が囲んだ空点のことです。終局時に多いほうが勝ちます。
meaning-dead = 取られるのを防げない石が死に石です。終局時にそのまま取り上げます。
meaning-komi = コミは、黒が先に打つ代わりに白がもらう目数です。
meaning-handicap = 置き石は、互角になるよう弱いほうが対局前に置く石です。
meaning-rank = 入門者はおよそ 30 級で、強くなるほど数字が減ります。1 級の次は初段、二段と続きます。
meaning-seki = セキでは、先に手を出したほうが取られるため、双方の石が生きます。
meaning-tesuji = 手筋とは、部分の戦いで最も働く巧みな手です。
meaning-joseki = 定石とは、隅で双方が互角になる決まった手順です。

why-ask = なぜ？
why-not_here = ここはどう？
why-choose_point = 空いた点を選ぶと、そこに打つ手を説明します。
why-try_another = ほかの空いた点をタップすると、そこに打つとどうなるかを聞けます。
why-red_area = 赤は、この手で失った地です。

## The list of saved games, importing and exporting.

games-collection = ファイル内のほかの対局
games-search = 検索
games-total = { $count }局
games-none = 打った対局や開いた棋譜は、すべてここに残ります。
games-trash = 削除した対局
games-export_all = すべて書き出す…
games-rename = 名前を変更
games-delete = 削除
games-deleted = 「削除した対局」に移しました。
games-restore = 元に戻す
games-unreadable = このファイルは読み取れません。
games-unfinished = 打ち掛け（{ $number }手目）
games-problem = 問題
games-first = 一局打つ
games-no_match = 当てはまる対局はありません。
games-no_trash = 削除した対局はありません。
games-erase_trash = すべて完全に消去…
games-against = { $name }との対局
games-pair = { $black } 対 { $white }
games-more_about = その他：{ $name }
games-won_points = { $points }目勝ち
games-won_resignation = 中押し勝ち
games-won_time = 時間切れ勝ち
games-won_forfeit = 反則勝ち
games-won_unknown = 勝ち
games-lost_points = { $points }目負け
games-lost_resignation = 中押し負け
games-lost_time = 時間切れ負け
games-lost_forfeit = 反則負け
games-lost_unknown = 負け
games-reviewed = 検討済み
games-resignation = 中押し

filter-side = 碁盤
filter-result = 結果
filter-opponent = 相手
filter-won = 勝ち
filter-lost = 負け
filter-black_won = 黒の勝ち
filter-white_won = 白の勝ち
filter-unfinished = 打ち掛け
filter-computer = コンピュータ
filter-person = 人
filter-more = 対局者と日付
filter-player = 対局者
filter-player_help = 対局者を指定すると、勝ち負けはその人から見たものになります。
filter-from = 開始日
filter-until = 終了日
filter-clear = クリア
filter-apply = 表示する

import-files = ファイルを取り込む…
import-folder = フォルダを取り込む…
import-all = すべて取り込む
import-begun = 棋譜を取り込んでいます。
import-running = 取り込み中：{ $count }局
import-done = { $count }局を取り込みました
import-stopped = { $count }局で中止しました
import-skipped = { $count }局は登録済み
import-failed = { $count }件は読めません
import-details = 詳細
import-game_in = { $file }（{ $game }局目）
import-more = ほか{ $count }件
import-remarks = 取り込み済み（注意あり）
import-undecided = { $count }件は文字コードの選択待ち
import-choose = 選ぶ
import-choose_help = これらのファイルの文字コードは推測です。それぞれ、正しく読める行を選んでください。
import-every_file = すべてのファイル
import-each_file = 下で個別に選ぶ

details-title = 対局情報
details-name = 対局名
details-black = 黒
details-black_rank = 黒の段級位
details-white = 白
details-white_rank = 白の段級位
details-event = 棋戦
details-place = 場所
details-date = 日付
details-result = 結果（例 B+3.5）
details-choose = 選ぶ：{ $what }

diagram-title = 図の作成
diagram-format = 形式
diagram-with_map = 勢力図を入れる（印刷用はオフ）
diagram-range = { $number }手目まで番号を振る。開始
diagram-no_numbers = 番号なし
diagram-export = 書き出す…

text-title = コピーと貼り付け
text-help = この対局のSGFです。コピーするか、別の棋譜を上から貼り付けてください。
text-copy = SGFをコピー
text-open = この内容を開く
text-copied = 棋譜をクリップボードにコピーしました。
text-pasted = 貼り付けた内容
text-paste_help = ここにSGFの棋譜を貼り付けてください。

## Playing a friend on the local network.

room-open = 部屋を作る
room-join = 部屋に入る
room-name = あなたの名前
room-undos = 待ったの回数
room-shows_map = 勢力図を表示
room-join_help = 同じネットワークの部屋がアドレスで表示されます。相手の画面と同じものを選ぶか、入力してください。
room-address = アドレス
room-code = 6桁のコード
room-enter = 入る
room-connecting = 接続しています…
room-waiting = 同じネットワークで、相手に「対局」「近くの友だちと」「部屋に入る」を選び、このコードを入力してもらってください。
room-no_network = この端末はネットワークに接続されていません。
room-lost = 接続が切れました。時計は止まっており、つながりしだい再開します。
room-unsaved = 保存できないため、保存できるようになるまで対局と時計を止めています。
room-gone = その部屋はもうありません。対局は「棋譜」に残ります。
room-no_rematch = 接続が切れたため、今は再戦できません。
room-asked = 相手の返事を待っています…
room-accepted = 相手は確定しました。
room-disputed = もう一度再開を選ぶと、すべての石を生きとして数えます。
room-away = 部屋を出ました。席はそのままで、いつでも続けられます。
room-count_disputed = 相手は死に石に同意しませんでした。
room-marks_changed = 相手が死に石を変えました。もう一度確かめてください。

request-undo = 相手が待ったを求めています。
request-pause = 相手が一時停止を求めています。
request-count = 相手が、ここで終局して数えることを提案しています。
request-rematch = 相手が再戦を求めています。

departure-for_now = 相手が部屋を出ました。戻ってくることもできます。時計は止まっています。
departure-for_good = 相手は部屋を出ました。もう戻りません。

refused-undo = 相手は待ったを断りました。
refused-pause = 相手は一時停止を断りました。
refused-count = 相手は打ち続けたいそうです。
refused-rematch = 相手は再戦を断りました。

refusal-wrong_code = コードが違います。
refusal-locked = コードの間違いが多すぎて部屋がロックされました。新しい部屋を作ってもらってください。
refusal-seat_taken = すでにほかの人が入っています。
refusal-update_host = 相手のDipanが古いため、更新が必要です。
refusal-update_guest = あなたのDipanが古いため、更新が必要です。
refusal-unreachable = そのアドレスに部屋がありません。同じネットワークに接続していますか？ファイアウォールや、ローカルネットワークへのアクセスの拒否が原因のこともあります。

## The players of this device, their progress and backups.

me-rank = 棋力
me-about = 約{ $rank }
me-provisional = { $rank }くらい（暫定）
me-rank_help = 30級から1級へ、その次は初段から上へと進みます。あなたの棋力は目安です。
me-no_rank = 「おまかせ」の相手と一局打ち終えると、ここに棋力が出ます。
me-graph = 一局ごとの棋力の変化
me-course = 学習の進み具合
me-recent = 最近の成績
me-device = この端末
me-played_like = 打ちぶりは{ $range }くらい
me-judged_by = 最近{ $count }局の着手から推定
me-themes = 損の多いところ
me-theme_cost = 検討した{ $count }局で{ $points }目
me-solver = { $rank }の問題が解けます
me-solver_help = 各問題の最初の解答で上下します。
me-counting = 目算の誤差は{ $percent }%
me-counting_help = 最近5回の目算の平均誤差と、その移り変わり

players-title = プレイヤー
players-help = みんなの棋力と進み具合
players-add = プレイヤーを追加
players-add_help = 棋力・レッスン・棋譜を一人ずつ記録
players-switch = だれが打ちますか？
players-guest = ゲスト
players-name = 名前
players-own_name = あなたの名前（見分けるため）
players-new_name = 新しいプレイヤーの名前
players-play_as = { $name }に切り替える
players-remove = 削除
players-removed = 削除したプレイヤー
players-is_removed = { $name }を削除しました。

backup-title = バックアップ
backup-help = データの保管や引っ越しに
backup-player = { $name }のデータをバックアップ…
backup-device = すべてバックアップ…
backup-with_removed = 削除したプレイヤーも含めてバックアップ…
backup-restore = バックアップから復元…
backup-choose = バックアップを選ぶ

restore-title = このバックアップの内容
restore-help = 今あるものは失われません。「バックアップ」から取り消せます。
restore-who = { $name }はだれですか？
restore-new_player = 新しいプレイヤーとして追加
restore-same_as = この端末の{ $name }と同じ人
restore-leave_out = 復元しない
restore-new_games = 新しい棋譜：{ $count }局
restore-updated_games = 追加のある棋譜：{ $count }局
restore-known_games = すでにある棋譜：{ $count }局
restore-new_results = 新しい対局結果：{ $count }件
restore-new_practice = 新しい練習の記録：{ $count }件
restore-nothing = 増える棋譜や記録はありません。
restore-books = 追加・更新される問題集：{ $count }冊
restore-start = 復元
restore-done = 復元しました。
restore-undo = 前回の復元を取り消す
restore-undone = 復元を取り消しました。

restore-unreadable = ファイルを読み取れません。
restore-foreign = Dipanのバックアップではありません。
restore-damaged = ファイルが壊れているか、途切れています。
restore-too_new = 新しい版のDipanで作られています。
restore-too_large = 大きすぎてDipanでは扱えません。

## Settings.

group-general = 一般
group-map = 勢力図
group-board = 盤上とそのまわり
group-teaching = 学習サポート
group-opponents = もっと強い相手

setting-theme = テーマ
setting-beginner_mode = 入門モード
setting-mask = 勢力図
setting-border = 境界線
setting-heat_map = ヒートマップ
setting-coordinates = 座標
setting-move_numbers = 手数
setting-liberty_aids = 呼吸点の少ない石
setting-situation_bar = 形勢バー
setting-mask_opacity = 勢力図の濃さ
setting-border_width = 境界線の太さ
setting-language = 言語
setting-system_language = システムの言語
setting-sound = 音
setting-confirm_moves = 着手を確認する
setting-zoom_and_pan = 拡大と移動
setting-games_folder = 対局はすべて { $path } に保存されます
setting-reading_map = 死活を読む
setting-fair_game = 真剣勝負：形勢を隠す
setting-group_marks = 危ない石の印
setting-lead_graph = 形勢グラフ
setting-change_line = 直前の手の得失
setting-liberty_counts = 呼吸点の数
setting-group_numbers = 連の番号
setting-eye_marks = 眼 ✓ と欠け眼 ✗
setting-ladder_marks = シチョウ：取られ ✗、逃げられる ↗
setting-teaching_threshold = この目数を超える損で警告
setting-never = しない
setting-always = いつも
setting-on_small_cells = マスが小さいとき
setting-explain_moves = ふくろうが手を説明する

theme-classic = クラシック
theme-wood = 木目
theme-dark = ダーク
theme-color_blind = 色覚サポート

outside-network = KataGoのネットワーク
outside-network_help = Dipanだけで動かせます。katagotraining.org で無料で入手でき、ノートPCには b6c96 や b10c128 などの小さいものが向いています。
outside-choose = ファイルを選ぶ…
outside-loading = 読み込み中…
outside-forget = 外す
outside-engine = ほかの囲碁プログラム
outside-engine_help = GNU Go（gnu.org/software/gnugo）や、GPUを使える KataGo（github.com/lightvector/KataGo）などのGTPエンジンを使えます。
outside-program = プログラム
outside-arguments = 引数（1行に1つ）
outside-patience = 待ち時間（秒）
outside-katago = KataGo を設定…
outside-test = テスト
outside-testing = エンジンを起動しています。KataGo は初回の調整に数分かかることがあります。その場合は待つ秒数を増やしてください。
outside-works = { $name } が起動し、一手打ちました。
outside-how_to_play = そのあと、新しい対局の「レベル選択」で選んでください。

## Errors and notices.

problem-not_allowed_now = 今はその操作はできません。
problem-move_limit = 一局は{ $limit }手までです。
problem-bad_size = 盤の大きさは2路から25路までです。
problem-bad_komi = コミは −{ $limit } から { $limit } までの数です。
problem-bad_handicap = この盤の置き石は{ $most }子までです。
problem-no_person_seated = どちらか一方は人が打つ必要があります。
problem-bad_setting = 設定「{ $key }」にその値は使えません。
problem-cannot_open = 「{ $file }」を開けませんでした。{ $cause }
problem-cannot_export = 「{ $file }」に書き込めませんでした：{ $cause }
problem-unexpected = 問題が発生しました：{ $cause }
problem-cannot_load_network = 「{ $file }」を読み込めませんでした。{ $cause }
problem-transformer_unusable = { $cause }代わりに弱い内蔵ネットワークを使います。Dipanを再インストールすると元に戻ります。
problem-board_too_large_for_network = ネットワーク・検討・ヒントは{ $limit }路盤までです。
problem-engine_failed = { $cause }
problem-opponent_not_set_up = この相手はまだ設定されていません。
problem-breaks_move = { $number }手目が反則になってしまいます。{ $reason }。
problem-no_move_there = その石は着手で置かれたものではありません。
problem-game_not_found = 対局「{ $file }」が見つかりません。
problem-game_unreadable = 「{ $file }」は壊れているか、新しい版のDipanのものです。変更はしていません。
problem-nothing_to_review = 検討する手がまだありません。
problem-no_problems_in_file = 「{ $file }」には問題がありません。
problem-bad_clock = 持ち時間を0にはできません。
problem-bad_date = 「{ $text }」は日付ではありません。2024-05-31 のように書いてください。
problem-ambiguous_date = 「{ $text }」は月と日の区別がつきません。2024-05-31 のように書いてください。
problem-bad_result = 「{ $text }」は結果として読めません。選ぶか、B+3.5 のように書いてください。
problem-import_is_running = 取り込みがまだ続いています。
problem-export_is_running = 書き出しがまだ続いています。
problem-try_import = 多くの対局が入っているなら、棋譜の一覧から取り込めます。
problem-cannot_listen = 部屋を開けませんでした：{ $cause }
problem-marks_disputed = コンピュータはこの死に石に同意していません。
problem-room_is_live = 部屋の対局が終わるまでできません。
problem-internal = Dipan の内部で問題が起きましたが、動作は続いています。報告するには設定の「ログを保存…」を使ってください。
problem-bad_player_name = 名前は1〜{ $limit }文字にしてください。
problem-player_name_taken = { $name }という名前のプレイヤーはすでにいます。
problem-player_not_found = そのプレイヤーは見つかりません。
problem-last_player = 最後のプレイヤーは削除できません。
problem-too_many_players = 1台の端末に登録できるのは{ $limit }人までです。
problem-cannot_restore = 「{ $file }」から復元できませんでした。何も変更していません。{ $cause }
problem-book_not_found = その問題集はもうありません。
problem-book_too_large = 大きすぎます。1冊は{ $limit }問、60 MBまでです。
problem-sheet_too_long = 一度に印刷できるのは{ $limit }問までです。範囲を選んでください。
problem-too_many_diagrams = この対局は図が{ $limit }枚を超えるため、印刷できません。コピーから変化をいくつか削除してください。
problem-no_right_line = 先に答えの手順を打ち、正解の印を付けてください。
problem-not_a_letter = 文字のある点から選んでください。
problem-point_is_settled = そこはもう決まっています。境界がまだ開いている所に打ってください。
problem-cannot_scan = 「{ $file }」を読み取れませんでした。{ $cause }
problem-bad_corners = 丸の位置が入れ替わっています。それぞれ近い隅に合わせてください。
problem-stones_without_liberties = ダメのない石があります。先に直してください。
problem-empty_pattern = 盤に石を置き、探す範囲を囲んでください。範囲には石が一つ以上必要です。
problem-cannot_open_homework = 「{ $file }」を開けませんでした。何も変更していません。{ $cause }
problem-homework_not_found = その宿題はもうありません。
problem-bad_homework = 宿題は 1〜{ $limit } 項目で、小さなファイルに収まる必要があります。
problem-too_much_to_hand_in = 1 つのファイルに入りません。対局を減らしてください（最大 { $limit } 局）。
problem-nobody_has_homework = この宿題を受け取った生徒はまだいません。
problem-no_class_mistakes = 種類の分かる間違いを含む検討済みの対局がありません。対局を生徒に渡し、「棋譜」で検討してください。
problem-same_pupil_twice = 別々の生徒を選んでください。
problem-pin_needed = 先生の PIN が必要です。
problem-wrong_pin = PIN が違います。
problem-bad_pin = PIN は 4〜8 桁の数字です。

fault-folder_in_use = 保存できていません。別のDipanが { $path } を使用中です。そちらを閉じるか、この対局を書き出してください。
fault-cannot_write = { $path } に保存できません：{ $cause }。再試行を続けますが、念のため対局を書き出してください。

notice-save_damaged = 前回の対局のファイルが壊れていて開けませんでした。{ $path } に残してあります
notice-save_recovered = 前回の対局のファイルが壊れています。読み取れた手を表示しています。ファイルは { $path } に残してあります
notice-save_too_new = 前回の対局は新しい版のDipanで保存されています。{ $path } に残してあります
notice-settings_damaged = 設定ファイルが壊れているため、初期設定を使います。{ $path } に残してあります
notice-settings_too_new = 設定が新しい版のDipanのものなので、初期設定を使います。{ $path } に残してあります
notice-opened_with_warnings = 「{ $file }」を開きました。注意点：
notice-working = 少しお待ちください…
notice-friend_waits = 友だちが待っています。
notice-exported = { $path } に書き出しました
notice-opponent_replaced = { $problem } 代わりにクラシック・強が続きを打ちます。
notice-progress_damaged = 記録ファイルが壊れています。読めた分はそのまま使います。元のファイルは { $path } に残してあります
notice-progress_too_new = レベルの記録が新しい版のDipanのものなので、最初から始めます。{ $path } に残してあります
notice-games_differed = あなたの棋譜がホストのものと食い違ったため、ホストに合わせました。あなたの分は「棋譜」に残してあります。
notice-import_stopped = プレイヤーが変わったので取り込みを中止しました。同じファイルをもう一度取り込むと残りが入ります。
notice-game_changed_elsewhere = 別のプログラムがこの対局のファイルを変更しました。両方とも「棋譜」に残してあります。
notice-analyst_replaced = { $problem } 代わりにネットワークが解析します。
notice-opened_own_copy = 「{ $file }」は以前にも開いています。変更を加えたコピーを表示しています。
notice-folder_was_deleted = Dipan の実行中にデータフォルダが削除されました。この対局とレベルと設定は保存し直しました。
notice-variation_kept = 試した手は変化として残してあります。
notice-players_damaged = プレイヤーの一覧が壊れていたため、各フォルダから作り直しました。元の一覧は { $path } に残してあります
notice-players_too_new = プレイヤーの一覧は新しい版のDipanのものです。{ $path } に残してあります
notice-files_left_out = 問題のないファイル{ $count }個を除きました。

## What is wrong with a game record, a network file or an external engine.

read-unreadable = 読み取れません：{ $cause }
read-empty_file = ファイルが空です。
read-not_a_record = SGF、GIB、NGF、UGFの棋譜ではありません。
read-not_go = 囲碁以外のゲームの記録です（GM[{ $game }]）。
read-unsupported_size = 盤の大きさが { $size } です。対応しているのは2路から25路です。
read-file_too_large = 上限の { $mebibytes } MiB を超えています。
read-too_many_nodes = ノード数が上限の { $limit } を超えています。
read-line_too_long = 手順が上限の{ $limit }手を超えています。

warning-guessed_encoding = 文字コードは推測です：{ $encoding }
warning-damaged_text = { $line }行目：{ $encoding } として正しくない文字があります。
warning-cut_off = ファイルが{ $number }手目のあとで途切れています。
warning-stray_text = { $line }行目：余分な文字を読み飛ばしました。
warning-bad_value = { $property }[{ $value }] は解釈できませんでした。
warning-interpreted = { $property }[{ $value }] を { $meaning } と解釈しました。
warning-implied_handicap = { $stones }子の置き石がファイルにないため、星に置きました。
warning-nearest_rules = ルール「{ $rules }」は不明なので、いちばん近そうなものを使います。
warning-illegal_recorded_move = { $number }手目は反則です。{ $reason }。
warning-stray_bracket = { $line }行目：バックスラッシュのない ] を本文の一部として扱いました。
warning-repeated = { $property } が重複しているため、{ $property }[{ $value }] を読み飛ばしました。
warning-illegal_variation_move = 変化図の{ $number }手目は反則です。{ $reason }。
warning-too_many = この{ $limit }件のほかにも注意点があります。

network-unreadable = 読み取れません：{ $cause }。
network-foreign = KataGoのネットワークではありません。
network-truncated = ファイルが途切れています。ダウンロードし直してください。
network-damaged = ファイルが壊れています（{ $detail }）。
network-too_old = バージョン { $version } は古すぎます。対応しているのは 8 から 17 です。
network-too_new = バージョン { $version } は新しすぎます。対応しているのは 8 から 17 です。
network-unsupported = Dipanが対応していない機能を使っています（{ $feature }）。
network-too_large = 展開後の大きさが上限の { $mebibytes } MiB を超えています。
network-out_of_memory = メモリが足りません。
transformer-missing = KataGoのネットワークのファイルがないか、読み込めません。
transformer-cut = KataGoのネットワークのファイルが途中で切れています。
transformer-altered = KataGoのネットワークのファイルが書き換えられています。

engine-cannot_start = エンジン「{ $program }」を起動できませんでした：{ $cause }。
engine-stopped = エンジンが停止しました。
engine-silent = エンジンが{ $seconds }秒以内に応答しませんでした。
engine-garbled = エンジンの応答がGTPではありません：{ $text }。
engine-refused = エンジンが「{ $command }」を拒否しました：{ $text }。
engine-illegal_reply = エンジンが反則の手を打ちました：{ $text }。
engine-complained = { $failure }エンジンの出力：{ $text }

## Learning: the course, problems, problem books and printed sheets.

learn-lessons = レッスン
learn-done = 完了
learn-capture_go = 石取りゲーム
learn-capture_goal = 勝ちになる取り石数
learn-against_computer = コンピュータと
learn-against_friend = 友だちと
learn-problems = 問題
learn-grade = 難易度 { $number }
learn-open_problems = 問題集を開く…
learn-path = 学びの道すじ
learn-begin = 始める
learn-lesson_of = レッスン { $number }/{ $total }
learn-lessons_done = { $done }/{ $total } レッスン完了
learn-finished = 修了
learn-solved = { $done }/{ $total }問 正解
learn-due = 復習する問題が{ $count }問
learn-capture_help = 先に石を取ったほうが勝ち。初めての対局にぴったりです。
learn-today = 今日の問題
learn-today_new = { $rank }の問題 { $count }問
learn-today_returning = 復習 { $count }問
learn-today_own = 自分の対局から { $count }問
learn-today_done = すべて終わりました。続きは明日。
learn-test = 章のテスト
learn-test_help = 数問、答えられるのは1回ずつ
learn-placement = 実力テスト
learn-placement_help = ルールを知っているなら、先へ進めます。
learn-skipped = スキップ済み
learn-chapter_game = 対局で使ってみる
learn-game_of_captures = { $size }、先に{ $count }子取れば勝ち
learn-game_of_land = { $size }、地の多さで勝負
learn-by_grade = 棋力別
learn-by_theme = テーマ別
learn-quizzes = 地のクイズ
learn-ranks = { $weakest }〜{ $strongest }
learn-counting = 自分で数える
learn-go_on = レッスンを続ける
learn-openings = 定石と布石
learn-openings_help = 強い人は隅でどう打つか

practice-problem = 問題
practice-mistake = あなたの対局から
practice-erase_mistake = このミスを消去…
practice-best = { $color }先。
practice-better = { $color }先。ここで損をしました。もっと良い手を探してください。
practice-going_on = いいですね。続けてください。
practice-right = 正解です！
practice-wrong = それではうまくいきません。盤を見て、理由を確かめましょう。
practice-unexplained = それではうまくいきません。
practice-not_in_file = この手はファイルにないため、不正解として扱います。
practice-pass = パスが正解です。
practice-next = 次へ
practice-retry = やり直す
practice-solution = 答え
practice-not_yet = おしい！
practice-try_again = もう一度
practice-skip = とばす
practice-loses = その手は最善手より約{ $points }目の損です。
practice-as_in_game = それは実戦の手です。ほかの手を探しましょう。
practice-your_turn = やってみる
practice-replay = もう一度見る
practice-guessed = ファイルに正解がはっきり示されていないため、推測しています。
practice-comes_back = 一度で解けなかったので、また出題されます。
practice-lesson_done = レッスン完了！
practice-test_passed = 合格！{ $count }/{ $total }問正解
practice-test_failed = { $count }/{ $total }問正解。復習しましょう。
practice-placed = 「{ $title }」の章から始めましょう。
practice-today_done = 今日はここまで：{ $count }/{ $total }問
practice-previous = 前へ
practice-figure = 目数
practice-check = 答え合わせ
practice-placed_beyond = レッスンの内容はすべて身についています。「今日の問題」に進みましょう。

topic-capture = 石を取る
topic-escape = 逃げる
topic-double_atari = 両アタリ
topic-border = 境界を閉じる
topic-connect = ツギ
topic-cut = キリ
topic-ladder = シチョウ
topic-net = ゲタ
topic-live = 生きる
topic-kill = 殺す
topic-snapback = ウッテガエシ
topic-throw_in = ホウリコミ
topic-race = 攻め合い
topic-ko = コウ
topic-whose = どちらの地？
topic-alive = 生きか死にか
topic-leader = どちらが優勢？
topic-gap = すき間はどこ？
topic-bigger = どちらが大きい？
topic-over = もう終局？
topic-tesuji = 手筋
topic-count_region = 1か所の地
topic-count_side = 片方の地の合計
topic-count_lead = 地の差
topic-move_value = 何目の手？
topic-sente = 先手か後手か
topic-move_order = どの順番？
topic-play_out = 最後までヨセる

books-title = 問題集
books-help = 問題ファイルを開く、自分で作る
books-total = { $count }冊
books-empty = SGFの問題ファイルやフォルダーが問題集になります。進み具合はプレイヤーごとに記録されます。
books-open_folder = 問題のフォルダーを開く…
books-compose = 問題を作る
books-compose_help = 石を置き、変化を最後まで打って、正誤の印を付けます。戻れば別の変化も打てます。
books-right_line = 正解
books-wrong_line = 失敗
books-add = 問題集に入れる
books-added = 「{ $name }」に入れました。
books-book = 問題集
books-new = 新しい問題集
books-name = 名前
books-added_many = { $count }問を「{ $name }」に入れました。
books-make_problem = 問題にする

sheet-print = 印刷…
sheet-help = 解答ページ付きのPDF
sheet-title = 印刷
sheet-what = 内容
sheet-game = 棋譜
sheet-first = 最初の問題
sheet-last = 最後の問題
sheet-paper = 用紙
sheet-save = PDFに保存…
sheet-answers = 解答
sheet-also = 別解：{ $point }
sheet-moves = { $first }–{ $last }手
sheet-variation = { $number }手目の変化
sheet-subvariation = ({ $parent })の{ $number }手目の変化
sheet-continued = 続き
sheet-missing_letters = この端末のフォントにない次の文字は、四角で示しています：

## What an exercise asks, its answers, and what came of the pupil's move.

task-take_liberty = 印の石の呼吸点を1つふさぎましょう。
task-atari = 印の石をアタリにしましょう。
task-capture_now = 印の石を取りましょう。
task-breathe = 印の石をアタリから助けましょう。
task-leave_no_atari = 自分の石がアタリのまま残らないようにしましょう。
task-spoil_eye = 印の石の眼を1つ、欠け眼にしましょう。
task-keep_seki = 印の石を生かしておきましょう。パスもできます。
task-enclose = { $color }先。できるだけ広く境界を閉じてください。
task-pass = まだ得をする手はありますか？なければパスです。
task-take_corner = 空いている隅に打ちましょう。
task-capture = { $color }先。印の石を取ってください。
task-save = { $color }先。印の石を助けてください。
task-kill = { $color }先。印の石を殺してください。
task-live = { $color }先。印の石を生きてください。
task-ko = { $color }先。印の石の生死をコウにしてください。
task-connect = { $color }先。印の石をつないでください。
task-cut = { $color }先。印の石を切ってください。
task-choose = { $color }先。どの文字の点が一番良いでしょう？
task-count_liberties = 印の石の呼吸点はいくつですか？
task-count_land = { $color }が囲んでいる空点はいくつですか？
task-may_play = { $color }は印の点に打てますか？
task-is_real_eye = 印の点は本物の眼ですか？
task-is_caught = 印の石が逃げます。シチョウで取れますか？
task-whose = 印の点はどちらの地ですか？
task-is_alive = 印の石は生きていますか、死んでいますか？
task-who_leads = 石と地を合わせて、多いのはどちらですか？
task-is_over = もう得をする手はなく、終局でしょうか？
task-play_out = { $color }先。1目も損をせずに終局まで打ってください。{ $other }は間違えません。
task-move_value = 印の手は何目の手でしょう？{ $color }が先に打つ場合と、{ $other }が先に打つ場合を比べてください。
task-is_sente = { $color }が印の点に打ちます。これは先手でしょうか？つまり、一段落したあとも{ $color }の手番でしょうか？
task-order_moves = 3つの手を大きい順に並べてください。
task-count_region = 印のある黒地は何目ですか？死に石のある点は1目と数えます。
task-count_side = 黒地は全部で何目ですか？死に石のある点は1目と数えます。
task-count_lead = 地はどちらが何目多いですか？コミとアゲハマは除き、死に石のある点は1目と数えます。同じなら0と入力します。
task-opening = { $color }の番です。強い人のように、この隅を打ち進めてください。

answer-yes = はい
answer-no = いいえ
answer-black = 黒
answer-white = 白
answer-alive = 生き
answer-dead = 死に

truth-count_liberties = 呼吸点は{ $count }つです。
truth-count_land = { $color }が囲んでいるのは{ $count }目です。
truth-may_play_yes = 打てます。石を取るので、呼吸点ができます。
truth-may_play_no = 打てません。呼吸点がなく、石も取れません。
truth-is_real_eye_yes = 本物の眼です。周りの石は切れません。
truth-is_real_eye_no = 欠け眼です。斜めの相手の石が、周りの石を切っています。
truth-is_caught_yes = 取れます。盤の端まで、助けになる石がありません。
truth-is_caught_no = 逃げられます。行く手に味方の石があります。
truth-whose_black = 地図のとおり、黒の地です。
truth-whose_white = 地図のとおり、白の地です。
truth-is_alive_alive = 生きています。相手は取れません。
truth-is_alive_dead = 死んでいます。外へ逃げられず、その場で生きる広さもありません。
truth-who_leads_black = 黒のほうが多いです。
truth-who_leads_white = 白のほうが多いです。
truth-is_over_yes = 終局です。境界はすべて閉じていて、両者パスします。
truth-is_over_no = まだ終局ではありません。どちらの手番でも、丸の所に打てばまだ得をします。
truth-move_value = { $count }目の手です。2つの結果の差が、その手の大きさです。
truth-is_sente_yes = 先手です。{ $other }はここで最後に受けなければならず、手を抜くとさらに{ $count }目以上損をします。
truth-is_sente_no = 後手です。ここで必要な最後の一手を打つのは{ $color }で、{ $other }はそのあとほかへ回れます。
truth-order_moves = { $one }は{ $big }目、{ $two }は{ $middle }目、{ $three }は{ $small }目の手です。どれも後手なので、大きい順に打ちます。
truth-count_region = この地は{ $count }目です。
truth-count_side = 黒地は{ $count }目です。
truth-count_lead_black = 黒が{ $count }目多いです。
truth-count_lead_white = 白が{ $count }目多いです。
truth-count_lead_even = どちらも同じです。

outcome_of_try-captured = { $count }子取りました。
outcome_of_try-lost = { $other }に{ $count }子取られました。
outcome_of_try-liberties = 印の石の呼吸点は{ $count }つです。
outcome_of_try-escaped = 印の石は逃げ出しました。呼吸点は{ $count }あります。
outcome_of_try-two_eyes = 印の石は二眼で生きました。
outcome_of_try-real_eyes = 印の石の本物の眼は{ $count }つです。
outcome_of_try-dead = 印の石は逃げられず、二眼もできません。死にです。
outcome_of_try-safe = 印の石はもう取れません。
outcome_of_try-ko = コウになりました。印の石の運命はコウしだいです。
outcome_of_try-joined = 印の石は1つにつながりました。
outcome_of_try-linked = 印の石はもう切れません。
outcome_of_try-cut = 印の石は切られました。
outcome_of_try-no_atari = アタリの石はなく、もう取り返されません。
outcome_of_try-enclosed = 境界が閉じ、{ $count }目が自分の地になりました。
outcome_of_try-smaller = それで囲えるのは{ $count }目ですが、{ $best }目囲える手があります。
outcome_of_try-entered = { $other }にすき間へ入られました。
outcome_of_try-still_open = 境界はまだ開いています。
outcome_of_try-passed = 両者がパスしたら、地を数えます。
outcome_of_try-in_own_land = そこはもともと自分の地で、得になりません。パスしましょう。
outcome_of_try-in_other_land = そこは{ $other }の地の中で、1子では生きられません。パスしましょう。
outcome_of_try-corner = 空いていた隅を先に占めました。
outcome_of_try-too_low = 端に近すぎて、少ししか囲えません。三線か四線に打ちましょう。
outcome_of_try-no_corner = それでは隅を占められません。2つの端から三線か四線の所です。
outcome_of_try-corner_taken = その隅にはもう石があります。空き隅のほうが大きいです。
outcome_of_try-best = そちらのほうが大きい手です。
outcome_of_try-missed = { $label }のほうが良く、{ $other }に打たれてしまいました。
outcome_of_try-worse = { $label }のほうが良く、{ $other }に先に回られました。

## The course. A lesson has a title, a text for its example (`_show`) and one for its exercise (`_ask`).

grid-pick = 問題集用に選ぶ
grid-add = { $count }問を問題集へ
grid-new = 未挑戦
grid-solved = 正解
grid-missed = 不正解

workings-sizes = { $best }は約{ $big }目、{ $other }は約{ $small }目の得です。
workings-totals = 石と地を合わせて、黒は約{ $black }目、白は約{ $white }目です。
workings-black_land = 黒地：{ $sum }。
workings-white_land = 白地：{ $sum }。
workings-your_figure = あなたの答えは{ $count }目でした。
workings-said_black = あなたの答えは「黒が{ $count }目多い」でした。
workings-said_white = あなたの答えは「白が{ $count }目多い」でした。
workings-said_even = あなたの答えは「どちらも同じ」でした。

endgame-first = { $color }から打つと
endgame-points = 黒{ $black }目、白{ $white }目
endgame-going_on = 損のない手です。続けてください。
endgame-lost = その手は{ $count }目の損です。{ $point }のほうが良い手でした。
endgame-lost_by_playing = その手は{ $count }目の損です。パスするところでした。
endgame-total = 終局です。損は全部で{ $count }目でした。
endgame-perfect = 終局です。1目も損をしませんでした。

idea-snapback = 決め手はウッテガエシです。1子を捨て、それを取った石をすぐに取り返します。
idea-under_the_stones = { $color }は何子かを捨て、取られた跡に打ちます。これを「石の下」といいます。
idea-only_ko = ここはコウが最善で、この手を逃すと無条件で{ $other }の勝ちになります。
idea-closes_gap = そこが、{ $other }に入られるただ1つのすき間でした。
idea-sacrifice_to_kill = 初手はわざと捨てるホウリコミです。{ $other }は取っても2つ目の眼ができません。
idea-false_eye = 初手で眼の斜めの点を占め、欠け眼にします。
idea-takes_vital_point = 初手が急所です。{ $other }がそこに打てば生きるところでした。
idea-narrows_eye_space = 初手で外からふところを狭め、二眼を作る広さをなくします。
idea-shortage_of_liberties = 初手で相手をダメヅマリにし、眼を守れなくします。
idea-placement = 初手はふところの中へのオキです。これで二眼はできません。
idea-sacrifice_to_live = 初手は捨て石です。わざと捨てることで、生きる道が開けます。
idea-makes_eye = 初手でまず一眼を確保します。生きるのに十分な余地も残ります。
idea-keeps_vital_point = 初手が急所です。{ $other }にそこへ打たれると死ぬところでした。
idea-widens_eye_space = 初手でふところの端を守り、十分な広さを保ちます。
idea-joins = { $other }に裂かれる前に、初手で味方の石と連絡します。
idea-captures_attacker = 初手で、攻めてきた石の一部を取ります。
idea-counter_atari = 初手で攻めてきた石を逆にアタリにし、必要な手をかせぎます。
idea-last_liberty = 呼吸点は残り1つで、今取らなければ助けられるところでした。
idea-double_atari = 一手で2か所の石がアタリになり、{ $other }は片方しか助けられません。
idea-sacrifice_to_capture = 初手は捨て石です。これを取ると、印の石はダメヅマリになります。
idea-ladder = シチョウです。アタリが続くので、相手はほかの手を打つひまがありません。
idea-cuts_off = 初手で、{ $other }がつなぎたい点を切ります。
idea-drives_to_edge = アタリで端へ追います。端では呼吸点を十分に増やせません。
idea-atari_from_right_side = 相手の逃げ道になる側からアタリにします。
idea-quiet_move = 初手は呼吸点を詰めませんが、これで相手は手数を十分に伸ばせなくなります。
idea-right_liberty = 初手で肝心の呼吸点を詰めるので、相手はもう呼吸点を増やせません。
idea-outside_liberties_first = 外ダメから詰めます。共通の呼吸点を詰めると、{ $color }の呼吸点も減るからです。
idea-gains_liberties_in_race = 初手で{ $color }自身の手数をのばし、攻め合いで優位に立ちます。
idea-sacrifice_to_escape = 初手は捨て石です。わざと捨てることで、印の石が脱出できます。
idea-extends = 初手で、ただ1つ開いている方向へ出て、呼吸点を増やします。
idea-takes_attackers_point = { $other }に打たれると取られてしまう点を、初手で先に占めます。

choice-extends = { $label }は、白と接している石からまっすぐノビる手です。呼吸点が増え、先へも進めます。
choice-head_of_two = { $label }は二目の頭をハネる手です。相手は呼吸点を1つと、進む道を失います。
choice-jumps_out = { $label }は白石から離れて中央へトブ手で、切られにくい形です。
choice-holds_centre = { $label }は高く構える手です。後ろの地をねらいながら、盤全体ににらみが利きます。
choice-encloses = { $label }は隅のシマリです。1子では守れない隅も、2子なら守れます。
choice-approaches = { $label }は、白がシマる前に隅の1子にカカる手です。
choice-answers_approach = { $label }は反対側に受ける手で、隅の石が両側から攻められるのを防ぎます。
choice-makes_base = { $label }は三線の二間ビラキです。眼を作る広さ、つまり根拠ができます。
choice-three_three = { $label }は白の星に対する三々入りです。そこには生きる余地があります。
choice-pushes_in = { $label }は黒の壁からの出です。この石は安全で、白地は減ります。
choice-takes_base = { $label }は、孤立した白石が根拠を作りたい側からツメる手です。
choice-blocks_toward_friend = { $label }とオサエると、壁が辺の黒石のほうを向きます。
choice-keeps_away_from_wall = { $label }は黒の壁から離れた手です。壁はそれだけで十分に強いからです。
choice-empty_triangle = { $label }はアキ三角です。3子で2子分の働きしかありません。
choice-too_low = { $label }は今打つには端に近すぎて、少ししか囲えません。
choice-slow = { $label }は白と接していない石に1子足すだけで、足の遅い手です。
choice-touches_weak_stone = { $label }は孤立した白石にツケる手で、白は受けながら強くなります。
choice-near_wall = { $label }は黒自身の壁に近すぎて、あまり働きません。
choice-blocks_wrong_side = { $label }とオサエると、壁の向く側に、連係できる黒石がありません。
choice-too_deep = { $label }は白石の間に深く入りすぎていて、攻められます。
choice-leaves_point = { $label }とほかに打つと、白に急場へ先に回られます。
choice-loses = 約{ $count }目の損です。

real-title = 実際の盤を数える
real-help = 真上か自分の席から、盤全体を写してください。スクリーンショットや本の図も使えます。
real-camera = 写真を撮る
real-choose = 画像を選ぶ
real-drop = このウィンドウにドロップするか、貼り付けることもできます。
real-paint = 手で石を並べる
real-private = 画像はこの端末で読み取り、保存しません。
real-board_label = 実際の盤の石です。矢印キーで点を選び、Enter で変更します。
real-point = 左から { $column }、上から { $row }：{ $stone }
real-empty = 空点
real-change = 切り替え
real-turn = 回転
real-corners = 四隅
real-again = やり直す
real-stones = 黒石 { $black } 個、白石 { $white } 個。
real-part = 画像には盤の一部しか写っていません。残りは空点にしています。
real-no_liberties = 赤い丸の石にはダメがありません。その石か隣の石が間違っています。
real-painting = タップで石を置き、ドラッグで続けて並べます。
real-sure = 印と石を見比べてください。タップで変更できます。
real-unsure = 青い丸の { $count } か所を確かめてください。タップで変更できます。
real-taken_by_black = 黒が取った石
real-taken_by_white = 白が取った石
real-count = 数える
real-unfinished = 続きを打つ・検討
real-play_black = 黒番で続きを打つ
real-play_white = 白番で続きを打つ
real-study_black = 黒番で検討する
real-study_white = 白番で検討する
real-corner = 隅 { $number }。矢印キーで動かせます。
real-drag = 4 つの丸を、いちばん外側の線が交わる四隅に合わせてください。
real-no_grid = この画像に盤が見つかりませんでした。写っている場合は、4 つの丸を盤の四隅に合わせてください。
real-lines = 路数（通常と違う場合）
real-read = 石を読み取る
real-land = 写真に地を表示

picture-unreadable = 読み取れません：{ $cause }。
picture-not_a_picture = JPEG、PNG、WebP の画像ではありません。
picture-heic = HEIC 形式のため、ここでは読み取れません。JPEG で保存し直してください。
picture-damaged = 途中で切れているか、壊れています。
picture-too_large = 上限（{ $megapixels } メガピクセル、{ $mebibytes } MiB）を超えています。

book-explore = { $size } を調べる
book-explore_help = プロがよく打つ手
book-explore_small_help = アマ強豪の序盤
book-area = 盤の範囲
book-to_play = { $color }の番です。
book-last_move = 直前の手：{ $name }。
book-ends = ここでの{ $color }の手は収録されていません。
book-elsewhere = { $percent }% の対局で{ $color }は手を抜きます。
book-settled = この隅は一段落です。{ $percent }% の対局で{ $color }はここで手を抜きます。
book-land = 図でのこの隅の地：黒 { $black }、白 { $white }。
book-punished = 級位者に見られる誤りで、約 { $points } 目の損です。{ $color }は 1 でとがめます。
book-mistakes = 級位者の誤り
book-kyu_games = 級位者の { $count } 局に出現
book-earlier = 2017 年より前：{ $share }
book-loses = 約 { $points } 目の損
book-of_recent = 割合は、2017 年以降にここへ（すぐ、または後で）打った { $games } 局によります。
book-of_all = 割合は、ここへ（すぐ、または後で）打った { $games } 局によります。
book-ignores_stones = それらの対局には外側の石がありませんでした。
book-keep = ドリルに保存
book-kept = ドリルに保存済み
book-search = 自分の対局で探す
book-play_elsewhere = 手抜き

book_area-whole_board = 全局
book_area-upper_right = 右上隅
book_area-upper_left = 左上隅
book_area-lower_left = 左下隅
book_area-lower_right = 右下隅

drill-title = 定石ドリル
drill-start = ドリルを始める
drill-kept = 自分で保存
drill-name = { $name }。
drill-usual = 強い人は { $percent }% の対局でこう打ちます。
drill-seldom = 収録されている手ですが、めったに打たれません。
drill-unsound = 打たれた例はありますが、約 { $points } 目の損です。
drill-kyu_mistake = 級位者に見られる誤りで、約 { $points } 目の損です。{ $other }の応手を見てください。
drill-unknown = 強い人はここでまずこう打ちません。
drill-as_kept = 保存した手順どおりです。
drill-go_on = 続けてください。
drill-ends = ドリルはここまでです。
drill-remote = それは外側の手で、この隅の続きではありません。

pattern-title = 形で検索
pattern-board_label = 探す形。矢印キーでカーソルを動かし、Enter で選んだ道具を使います。
pattern-mark = 範囲
pattern-anywhere = ずれた位置も
pattern-reading = 対局を読み込んでいます…
pattern-stopped = まだすべての対局を読み込んでいません。
pattern-no_games = 検索できる対局がまだありません。打つか、取り込んでください。
pattern-no_games_of_size = { $size } の対局はありません。
pattern-not_found = この盤の { $count } 局には、この形は現れていません。
pattern-found = { $total } 局のうち { $count } 局にこの形が現れました。
pattern-wins = 黒 { $black } 勝、白 { $white } 勝。
pattern-next = 次の一手（図の色で）
pattern-played_by = 黒が { $black } 局、白が { $white } 局

move_name-three_three = 三々
move_name-three_four = 小目
move_name-three_five = 目ハズシ
move_name-four_four = 星
move_name-four_five = 高目
move_name-center_point = 天元
move_name-knights_approach = 小ゲイマガカリ
move_name-high_approach = 一間高ガカリ
move_name-large_knights_approach = 大ゲイマガカリ
move_name-two_space_high_approach = 二間高ガカリ
move_name-double_approach = 両ガカリ
move_name-knights_enclosure = 小ゲイマジマリ
move_name-one_space_enclosure = 一間ジマリ
move_name-large_knights_enclosure = 大ゲイマジマリ
move_name-two_space_enclosure = 二間ジマリ
move_name-three_three_invasion = 三々入り
move_name-one_space_pincer = 一間バサミ
move_name-one_space_high_pincer = 一間高バサミ
move_name-two_space_pincer = 二間バサミ
move_name-two_space_high_pincer = 二間高バサミ
move_name-three_space_pincer = 三間バサミ
move_name-three_space_high_pincer = 三間高バサミ
move_name-capture = 抜き
move_name-atari = アテ
move_name-cut = キリ
move_name-connection = ツギ
move_name-block = オサエ
move_name-hane = ハネ
move_name-attachment = ツケ
move_name-diagonal_attachment = コスミツケ
move_name-push = オシ
move_name-stretch = ノビ
move_name-descent = サガリ
move_name-tigers_mouth = カケツギ
move_name-shoulder_hit = 肩ツキ
move_name-diagonal = コスミ
move_name-one_space_jump = 一間トビ
move_name-two_space_jump = 二間トビ
move_name-knights_move = ケイマ
move_name-large_knights_move = 大ゲイマ
move_name-slide = スベリ
move_name-two_space_extension = 二間ビラキ
move_name-three_space_extension = 三間ビラキ
move_name-inside_approach = 小目ガカリ

desk-title = 先生の机
desk-help = 宿題、生徒の対局、クラブの段級位
desk-new_homework = 新しい宿題
desk-open_answers = 解答を開く…
desk-answered = { $given } 人中 { $answered } 人が解答済み
desk-pupils = 生徒
desk-everyone = 全員
desk-add_pupils = 生徒を追加
desk-names = 名前（1 行に 1 人）
desk-rank = クラブの段級位
desk-rank_help = 以後は生徒どうしの対局で上下します。
desk-last_active = 最後の活動
desk-active_on = 最後の活動：{ $day }
desk-never_active = まだ始めていません
desk-class_mistakes = クラスの間違い
desk-class_mistakes_help = 検討済みの対局から宿題を作る

homework-title = 宿題
homework-name = 名前
homework-due = 期限
homework-due_on = 期限：{ $day }
homework-add = 追加
homework-add_items = レッスンや問題を追加
homework-rank = 対象の段級位
homework-count = 問題数
homework-give = 宿題を出す
homework-give_more = ほかの生徒にも出す
homework-all_have_it = すでに全員に出しています。
homework-export = ファイルに保存…
homework-print = 生徒ごとに 1 ページ印刷…
homework-csv = 表を CSV に書き出す…
homework-put_away = しまう
homework-is_put_away = しまった宿題
homework-removed = 削除した生徒 { $count } 人の解答は残っています
homework-hardest = 間違いの多かった問題
homework-got_wrong = { $tried } 人中 { $wrong } 人が最初は不正解
homework-after_due = 期限後
homework-late = { $mark }（期限後）
homework-from_game = 実戦から
homework-drill = 定石ドリル
homework-answered = 解答は { $answer } でした。
homework-right_is = 正解は { $answer } です。
homework-gave_up = 生徒は答えを見ました。
homework-start = 始める
homework-done = 宿題はこれで最後です。
homework-received = 「{ $name }」は「学ぶ」の一番上にあります。
homework-hand_in = 提出…
homework-hand_in_help = 名前と解答の入った小さなファイルを保存します。先生に送ってください。
homework-send_games = 一緒に送る対局

mark-right_at_once = 一回で正解
mark-right_later = あとで正解
mark-missed = 不正解
mark-open = 未解答

inbox-title = 届いたもの
inbox-new_answers = 新しい解答：{ $count }
inbox-nothing = 新しいものはありません。
inbox-removed = この生徒は削除されています。プレイヤーの一覧で戻すと表示されます。
inbox-unknown = 「{ $file }」は初めて提出する端末から届きました。選んだ内容は記憶されます。

club-play = 生徒どうしで対局
club-type_result = 碁盤での結果を入力
club-first = 生徒
club-second = 相手
club-black = 黒番
club-winner = 勝者
club-help = 手番と置き石はクラブの段級位から提案され、結果で段級位が動きます。
club-start = 開始
club-counted = 結果を記録しました。

give-title = 対局を生徒に渡す
give-title_help = 取り込んだ対局のうち生徒の名前があるもの
give-one = 生徒に渡す…
give-help = 生徒それぞれの「棋譜」に写しが入ります。生徒どうしの対局ではクラブの段級位が動きます。
give-nobody = ほかの人
give-none = 生徒の名前がある新しい対局はありません。「棋譜」で取り込むか、対局のメニューから渡してください。
give-done = 保存しました。

pin-title = 先生の PIN
pin-label = PIN
pin-new = 4〜8 桁の数字
pin-help = PIN は、子どもが誤って机を開いたり、プレイヤーや問題集を削除したりするのを防ぎます。セキュリティではありません。掛け算ができる人やアプリのフォルダーを開ける人なら通れます。
pin-is_set = 設定済み
pin-is_not_set = 未設定
pin-lock = 机をロック
pin-forgot = PIN を忘れた
pin-forgot_help = この計算に答えると PIN を外せます。ほかは何も変わりません。
pin-remove = PIN を外す
pin-removed = PIN を外しました。

present-title = 大盤表示
present-forward = 次へ
present-skip = 飛ばす
present-reveal = 答え
present-pen = ペン
present-arrow = 矢印
present-sweep = 消す
present-solution = 正解、{ $total } 手中 { $number } 手目。

homework_fault-unreadable = ファイルを読めません。
homework_fault-foreign = このアプリの宿題ファイルではありません。
homework_fault-damaged = ファイルが壊れているか、途中で切れています。
homework_fault-too_new = より新しいバージョンで作られています。
homework_fault-too_large = 大きすぎて扱えません。
homework_fault-is_answers = 生徒の解答です。先生の机で開いてください。
homework_fault-is_set = 宿題そのものです。生徒が「提出」で作ったファイルが必要です。
homework_fault-unknown_set = この端末で出していない宿題への解答です。

look-land = 勢力図
look-land_help = どこが誰の地か、危ない石はどれか
look-simple = シンプル
look-simple_help = 地だけを表示。入門者向け
look-teaching = 指導
look-teaching_help = ダメ、眼、シチョウも表示
look-heat = ヒートマップ
look-heat_help = 各点の確かさ
look-fair = 真剣勝負
look-fair_help = 終局まで勢力図も形勢も出さない

glossary-title = 囲碁の言葉
glossary-liberty = ダメ（呼吸点）
glossary-atari = アタリ
glossary-eye = 眼
glossary-ko = コウ
glossary-cut = 切り
glossary-vital_point = 急所
glossary-ladder = シチョウ
glossary-race = 攻め合い
glossary-ko_threat = コウ材
glossary-base = 根拠
glossary-empty_triangle = アキ三角
glossary-sente = 先手と後手
glossary-land = 地
glossary-dead = 死に石
glossary-komi = コミ
glossary-handicap = 置き石
glossary-rank = 級と段
glossary-seki = セキ
glossary-tesuji = 手筋
glossary-joseki = 定石

chapter-capturing = 石を取る
chapter-territory = 地と終局
chapter-connecting = ツギとキリ
chapter-life = 石の生き死に
chapter-techniques = 石を取るわざ
chapter-races = 攻め合いとコウ
chapter-shape = 石の形
chapter-opening = 布石
chapter-invading = 打ち込みと消し
chapter-endgame = ヨセ
chapter-corner_shapes = 隅の基本形
chapter-tesuji = 手筋
chapter-counting_races = 攻め合いの手数
chapter-sente = 先手と後手
chapter-attack = 攻めと守り
chapter-thickness = 厚みと石の方向
chapter-judging = 形勢判断

lesson-liberties_title = 呼吸点
lesson-liberties_show = 石は線の交点に打ちます。線に沿って石に接する空点が呼吸点です。中央は4つ、辺は3つ、隅は2つあります。
lesson-liberties_ask = あなたは黒です。白石の呼吸点は4つで、斜めは数えません。1つふさぎましょう。
lesson-capture_title = 石を取る
lesson-capture_show = 黒が白石の最後の呼吸点をふさぎます。呼吸点のない石は取られ、盤から除かれます。
lesson-capture_ask = 白石の呼吸点は残り1つです。ふさぎましょう。
lesson-atari_title = アタリ
lesson-atari_show = 線でつながった石は1つの仲間で、呼吸点を共有します。黒がそれを残り1つにしました。次に取るぞという「アタリ」です。
lesson-atari_ask = 印の石の呼吸点は2つです。残り1つにしましょう。
lesson-escape_title = 逃げる
lesson-escape_show = アタリの黒石に1子つなぐと、呼吸点が3つになります。囲んでいる石を取って助かることもあります。
lesson-escape_ask = 印の黒石がアタリです。最後の呼吸点から逃げましょう。
lesson-suicide_title = 着手禁止点
lesson-suicide_show = 丸の点は呼吸点がないので、黒は打てません。下の白の中には打てます。先に白を取れるからです。
lesson-suicide_ask = 上の両隅を試しましょう。打てるのは石を取る手だけです。
lesson-ko_title = コウ
lesson-ko_show = 黒が1子取ります。すぐ取り返すと終わらないので、白は先にほかへ打ち、黒はつなぎます。これがコウです。
lesson-ko_ask = 印の石を取って、白の様子を見ましょう。
lesson-ko_next = すぐ取り返すと終わらないので、白は先にほかへ打つ必要がありました。これがコウです。今の石をつないでコウを解消しましょう。
lesson-territory_title = 地
lesson-territory_show = 目的は盤を多く占めることです。自分の石だけで囲んだ空点が自分の地です。黒地は丸の14目です。
lesson-territory_ask = 黒地は濃く、白地は明るく塗られます。壁にすき間があります。ふさぎましょう。
lesson-border_title = 境界を閉じる
lesson-border_show = 盤の端はそのまま壁になりますが、自分の壁を端まで届かせる必要があります。黒が最後の点を閉じます。
lesson-border_ask = 壁を端までたどり、地を減らさないように閉じましょう。
lesson-dead_stones_title = 死に石
lesson-dead_stones_show = 印の石は相手の地に閉じ込められ、生きる広さがありません。死に石は、終局のときそのまま取り上げます。
lesson-dead_stones_ask = 印の石の周りを見ましょう。生きていますか、死んでいますか？
lesson-passing_title = 終局
lesson-passing_show = 境界はすべて閉じています。自分の地に打っても得はなく、相手の地では死ぬだけ。両者パスして終局です。
lesson-passing_ask = もう得になる手はありません。「パス」を押しましょう。
lesson-counting_title = どちらの勝ち？
lesson-counting_show = 石と地を数えます。ここでは黒28、白21です。本番では、後から打つ白にコミが加わります。
lesson-counting_ask = 壁はどちらも7子なので、地を比べます。多いのはどちらですか？
lesson-connect_title = ツギ
lesson-connect_show = 大きな1つの石は、小さな2つよりずっと取られにくくなります。黒はつながり、同時に白を分けました。
lesson-connect_ask = 白が印の石の間を裂こうとしています。つなぎましょう。
lesson-cut_title = キリ
lesson-cut_show = 白がつなぎたい点に黒が打ちます。白は弱い石を2つ抱えました。
lesson-cut_ask = 白は印の石をつなごうとしています。先に止めましょう。
lesson-links_title = コスミとタケフ
lesson-links_show = コスミとタケフには、つなぎ方が2つあります。白が一方に来たら、黒はもう一方です。
lesson-links_ask = コスミの一方を白に打たれました。もう一方をつなぎましょう。
lesson-cutting_stones_title = 要石
lesson-cutting_stones_show = 印の石が黒を切っています。取れば全部つながるので、1目よりずっと価値があります。
lesson-cutting_stones_ask = 印の石を味方から切り離して、取りましょう。
lesson-two_eyes_title = 二眼で生きる
lesson-two_eyes_show = 囲んだ点を眼といいます。もう一方が残るので、白はどちらの眼にも打てません。二眼ある石は決して取られません。
lesson-two_eyes_ask = 3目の空間があります。2つの眼に分けましょう。
lesson-false_eye_title = 欠け眼
lesson-false_eye_show = 黒が右の眼の斜めに打つと、隣の白石がアタリです。つぐか取られるかで、この眼は欠け眼です。
lesson-false_eye_ask = 白は二眼に見えます。斜めの点から、1つを欠け眼にしましょう。
lesson-vital_point_title = 急所
lesson-vital_point_show = 白は3目の真ん中に打てば生きます。黒が先に打ったので、一眼しかなく死にです。
lesson-vital_point_ask = 白が二眼を作る点はどこでしょう？そこに打ちましょう。
lesson-eye_space_title = ふところ
lesson-eye_space_show = 一列の4目は生き、3目は殺せます。黒は1で外から狭め、3で真ん中に置きます。
lesson-eye_space_ask = まず白のふところを狭め、それから急所です。
lesson-seki_title = セキ
lesson-seki_show = 黒と白3子は丸の2つの呼吸点を共有しています。先に詰めると損なので、どちらも打たずに生きます。これがセキです。
lesson-seki_ask = 印の黒石と隣の白石は、どちらも眼がなく2つの呼吸点を共有しています。攻めるべきでしょうか？違うなら、ほかに打つかパスしてください。
lesson-edge_title = 端へ追う
lesson-edge_show = 端の石は呼吸点が少なくなります。黒が中央側からアタリにすると、白は端へ逃げるしかなく、取られます。
lesson-edge_ask = 白が端へ逃げるようにアタリにしましょう。
lesson-double_atari_title = 両アタリ
lesson-double_atari_show = 一手で印の石を2つともアタリにします。白は片方しか助けられません。
lesson-double_atari_ask = 印の2つの石に共通する呼吸点を見つけ、片方を取りましょう。
lesson-ladder_title = シチョウ
lesson-ladder_show = 黒は逃げる石の頭から何度もアタリにします。白の呼吸点は2つより増えないまま、端に着きます。
lesson-ladder_ask = 逃げても呼吸点が2つになるようにアタリにし、それを続けましょう。
lesson-ladder_breaker_title = シチョウアタリ
lesson-ladder_breaker_show = このシチョウは白石にぶつかり、白の呼吸点が増えます。黒は傷だらけです。追う前に最後まで読みましょう。
lesson-ladder_breaker_ask = 白が逃げます。ジグザグを目で追いましょう。シチョウで取れますか？
lesson-net_title = ゲタ
lesson-net_show = 黒1は白に触れずに、両方の出口を見ています。どちらに出てもアタリで止めます。
lesson-net_ask = シチョウで追うと別の白石にぶつかります。印の石に触れずに閉じ込めましょう。
lesson-snapback_title = ウッテガエシ
lesson-snapback_show = 黒が1子捨てます。取った白は呼吸点が1つになり、黒が3子取り返します。1子ではないのでコウではありません。
lesson-snapback_ask = 1子を捨てて、もっと多く取りましょう。
lesson-throw_in_title = ホウリコミ
lesson-throw_in_show = 黒はわざと1子捨てます。白は取れますが、その跡は欠け眼にしかなりません。
lesson-throw_in_ask = 1子捨てて、白の2つ目の眼を奪いましょう。
lesson-shortage_title = オイオトシ
lesson-shortage_show = 黒1でアタリ。白がついでも全体がアタリで、黒3でまとめて取れます。
lesson-shortage_ask = 白がついでも助からないようにアタリにしましょう。
lesson-race_title = 攻め合い
lesson-race_show = どちらも逃げられず眼もないので、互いに呼吸点を詰めます。同じ数なら先に打つほうが勝ちます。
lesson-race_ask = 両方の呼吸点を数えましょう。あなたの番です。一手も無駄にできません。
lesson-outside_first_title = 外ダメから
lesson-outside_first_show = 丸の呼吸点は共通なので、詰めると自分も減ります。黒は外から詰め、共通の点は最後にします。
lesson-outside_first_ask = 攻め合いに勝ちましょう。共通の呼吸点は最後です。
lesson-ko_fight_title = コウ争い
lesson-ko_fight_show = 黒がコウを取ります。白2はコウダテで、黒が受けるアタリです。盤が変わったので、白は取り返せます。
lesson-ko_fight_ask = 無条件では無理ですが、コウなら望みがあります。印の石の生死をコウにしましょう。
lesson-empty_triangle_title = アキ三角
lesson-empty_triangle_show = 一列の3子は呼吸点が8つ。丸の空点を囲んで曲がると7つで、働きも劣ります。これがアキ三角です。
lesson-empty_triangle_ask = アキ三角になる手が1つあります。のびのびした手を選びましょう。
lesson-head_of_two_title = 二目の頭
lesson-head_of_two_show = 2子同士が並んだら、相手の頭をハネます。白は呼吸点も進む道も失います。
lesson-head_of_two_ask = 白にやられる前に、二目の頭をハネましょう。
lesson-jump_title = 一間トビ
lesson-jump_show = 敵にはさまれた石には出口が必要です。一間トビはノビの倍の速さで、切られにくい手です。
lesson-jump_ask = 黒石の1つに白が迫っています。広い中央へ向かいましょう。
lesson-small_board_title = 9路盤の布石
lesson-small_board_show = 小さい盤では三線かそれより中から打ちます。後ろの地を確保しながら、中央で助け合えます。
lesson-small_board_ask = 一番広く占める手はどれでしょう？
lesson-opening_title = まず隅から
lesson-opening_show = 隅は2つの端が囲ってくれるので、地が一番楽にできます。まず隅、次に辺、中央は最後です。
lesson-opening_ask = 空き隅を、両方の端から三線か四線の所で占めましょう。
lesson-enclosure_title = シマリとカカリ
lesson-enclosure_show = 黒1と3はケイマで隅をシマっています。黒5はカカリで、白に同じことをさせません。
lesson-enclosure_ask = 石が1つしかない隅があります。そこへ先に打ちましょう。
lesson-base_title = ヒラキ
lesson-base_show = 白2とツメられたら、黒3と三線に二間ビラキします。二眼を作る広さ、つまり根拠ができます。
lesson-base_ask = 辺の黒石に白が迫ってきました。根拠を作りましょう。
lesson-corner_sequences_title = 定石
lesson-corner_sequences_show = 定石は互角になる隅の打ち方です。白はカカってスベり、黒は受けて隅を守り、白はヒラきます。
lesson-corner_sequences_ask = 隅に白がカカってきました。反対側に受けましょう。
lesson-three_three_title = 三々入り
lesson-three_three_show = 星の石だけでは、隅はまだ地ではありません。黒は三々から生き、白は外に壁を得ます。
lesson-three_three_ask = 白の隅に入りましょう。まだ生きる余地があります。
lesson-reducing_title = 消し
lesson-reducing_show = 白地の奥に1子で入っても死にます。自分の壁から押し入れば安全で、白地は減ります。
lesson-reducing_ask = 自分の石とつながったまま、白地を減らしましょう。
lesson-bigger_move_title = 大きい所から
lesson-bigger_move_show = すき間は2つ。黒は白地の真ん中へ通じるほうを打ち、価値の小さい端の丸は後回しにします。
lesson-bigger_move_ask = それぞれの文字に、黒が打った場合と白が打った場合を思い浮かべましょう。差が大きいのは？
lesson-second_line_title = 二線のハネ
lesson-second_line_show = 手の大きさを知るには、黒が先に打った結果と、白が先に打った結果を思い浮かべます。その差が手の大きさです。
lesson-second_line_ask = 黒が打った場合と白が打った場合で、ここの両方の地を数えましょう。差は何目でしょう？
lesson-edge_hane_title = 一線のハネツギ
lesson-edge_hane_show = 一線にも価値があります。黒1とハネて3とツグと、白は譲って壁を守ることになります。
lesson-edge_hane_ask = 一線にも価値があります。印の手は何目の手でしょう？
lesson-l_group_title = 隅のL字形
lesson-l_group_show = この4子が隅のL字形です。このように白から打っても生きられないので、隅の石にはもっと広さが必要です。
lesson-l_group_ask = この石はもう少し広い形です。まず外から狭めましょう。
lesson-six_in_corner_title = 隅の板六
lesson-six_in_corner_show = 長方形の6目（板六）は、辺なら生きです。隅で外ダメがないと死にます。黒1のあと、白はダメヅマリで二眼を作れません。
lesson-six_in_corner_ask = この石には外ダメがありません。急所を見つけましょう。
lesson-sacrifice_title = 捨て石
lesson-sacrifice_show = 手筋とは、その形にぴったりのうまい一手です。捨て石から始まるものが多く、取った白は呼吸点が減ります。
lesson-sacrifice_ask = ただのアタリでは足りません。捨て石の手を探しましょう。
lesson-quiet_move_title = 静かな一手
lesson-quiet_move_show = 呼吸点を詰めても、相手を外へ押し出すだけのことがよくあります。黒1はどの石にも触れず、先に逃げ道をふさぎます。
lesson-quiet_move_ask = 印の石はどこへ逃げたいのでしょう？攻める前に先回りしましょう。
lesson-race_order_title = どこから詰める？
lesson-race_order_show = 両方の呼吸点を数え、白がどこに打てば手数をのばせるかを考えます。黒はそこから詰めます。
lesson-race_order_ask = 最初に詰める所を間違えなければ、ちょうど間に合います。
lesson-race_gain_title = 手数をのばす
lesson-race_gain_show = 攻め合いで手数が足りないときは、ただ詰め合っても負けます。黒1でまず手数をのばし、それから攻めます。
lesson-race_gain_ask = まず数えましょう。足りなければ、手数をのばす手を探します。
lesson-sente_title = 先手と後手
lesson-sente_show = 次のねらいが大きく、相手が受けなければならない手が先手で、また自分から打てます。最後の一手を自分が打つなら後手です。
lesson-sente_ask = 一段落するまで読みましょう。必要な最後の一手を打つのはどちらでしょう？
lesson-move_order_title = 大きい順に
lesson-move_order_show = 文字の所は、どちらが打っても後手です。こうした所は交互に打つことになるので、それぞれの大きさを調べ、一番大きい所を打ちます。
lesson-move_order_ask = それぞれの手について2つの結果を考え、順番に並べましょう。
lesson-play_out_title = 終局までのヨセ
lesson-play_out_show = 黒は先手で打てる所を打ってから、一番大きい後手に回ります。細かい碁では、手順が勝敗を分けます。
lesson-play_out_ask = まず、残っているヨセをすべて見つけましょう。それから最善の順に打ちます。
lesson-attack_title = 離れて攻める
lesson-attack_show = 弱い石にツケると、相手を強くしてしまいます。黒は離れた所から根拠を奪います。白は逃げるしかなく、その間に黒は得をします。
lesson-attack_ask = 辺に孤立した白石があります。白が根拠を作りたい所に打ちましょう。
lesson-urgent_title = 大場より急場
lesson-urgent_show = 根拠のない石は追い回され、その損はどんな大場の得よりも大きくなります。黒はまず治まります。
lesson-urgent_ask = 文字の1つは大場、1つは急場です。自分の弱い石はどれでしょう？
lesson-wall_title = 厚みに近寄るな
lesson-wall_show = 強い壁を厚みといいます。厚みに助けは要らず、そばに打ってもあまり得になりません。黒は遠く離れて打ちます。
lesson-wall_ask = 黒には壁があります。その力がまだ届いていない所に打ちましょう。
lesson-direction_title = 石の方向
lesson-direction_show = 白が三々に入りました。黒は壁が味方の石のほうを向くようにオサエて、壁とその石を連係させます。
lesson-direction_ask = どちらからオサエても壁ができます。壁をどちらに向けるべきでしょう？
lesson-count_region_title = 地を数える
lesson-count_region_show = 地は長方形に区切るか、2目ずつ数え、最後に残りを足します。ここでは地だけを数え、アゲハマは入れません。
lesson-count_region_ask = 印のある地を数えて、目数を入力しましょう。誤差が1割以内なら正解です。
lesson-count_lead_title = どちらが何目リード？
lesson-count_lead_show = 地を1か所ずつ一度だけ数えて覚え、黒と白それぞれを合計します。優勢なら手堅く、劣勢なら思い切って打ちましょう。
lesson-count_lead_ask = 黒地と白地をそれぞれ合計して、差を答えましょう。
