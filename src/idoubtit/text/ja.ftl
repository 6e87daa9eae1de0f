### Japanese. Model-written, and not checked by native speakers.
### `en.ftl` explains each message.

# The game and the call ダウト; pile 場札; claim 宣言; bluff ウソ; true 本当 (ホント as a label);
# rank 数字; suit マーク; deal 配る (in Lives, 回 and 2回戦); round ラウンド; leader 親; life ライフ;
# let it go スルー; hint ヒント; review ふりかえり. The reader is あなた, and names take no さん.
# Explanations use です・ます; labels, and the lines at the table, are short and plain.

language = ja
language-name = 日本語
direction = ltr

## Phrases

you = あなた
sentences = { JOIN($parts, "") }

RANK = { $rank ->
    [ace] A
    [two] 2
    [three] 3
    [four] 4
    [five] 5
    [six] 6
    [seven] 7
    [eight] 8
    [nine] 9
    [ten] 10
    [jack] J
    [queen] Q
    [king] K
    [sota] ソタ
    [caballo] カバロ
    [rey] レイ
    [clubs] クラブ
    [diamonds] ダイヤ
    [hearts] ハート
    [spades] スペード
    [coins] 金貨
    [cups] 聖杯
    [swords] 剣
    [batons] こん棒
   *[joker] ジョーカー
}
RANKS = { RANK }
# As it is said aloud
SPELLED = { $rank ->
    [ace] エース
    [jack] ジャック
    [queen] クイーン
    [king] キング
   *[other] { RANK }
}
SIGN = { $pack ->
    [spanish] { $rank ->
        [ace] 1
        [sota] 10
        [caballo] 11
        [rey] 12
       *[other] { RANK }
    }
    [spanish-lettered] { $rank ->
        [ace] 1
        [sota] S
        [caballo] C
        [rey] R
       *[other] { RANK }
    }
   *[standard] { RANK }
}
CARD = { $suit ->
    [clubs] クラブの{ RANK }
    [diamonds] ダイヤの{ RANK }
    [hearts] ハートの{ RANK }
    [spades] スペードの{ RANK }
    [coins] 金貨の{ RANK }
    [cups] 聖杯の{ RANK }
    [swords] 剣の{ RANK }
    [batons] こん棒の{ RANK }
   *[joker] ジョーカー
}
# 7が2枚
CLAIM = { RANK }が{ $count }枚
# 7を2枚
OBJECT = { RANK }を{ $count }枚
# 2枚の7
SOME = { $count }枚の{ RANK }
ORDINAL = { $count }位

rank = { RANK($rank) }
ranks = { RANKS($rank) }
ranks-spelled = { RANK($rank) }
rank-sign = { SIGN($rank) }
claim-label = { SPELLED($rank) }
card = { CARD($card) }
claim = { CLAIM($rank, $count) }
cards = { $count }枚
place = { ORDINAL($place) }
cards-of-rank = { SOME($rank, $count) }

## The game as it happens: the line under the pile, the history, and what a screen reader says.

full-stop = { $sentence }。

line-claim = { $player }の宣言：{ CLAIM($rank, $count) }
line-last-claim = { $player }の宣言：{ CLAIM($rank, $count) }、ラスト！
line-pass = { $player }がパス
line-sneak = { $player }が宣言より{ $count }枚多く出した
line-call = { $player }が{ $claimant }の「{ CLAIM($rank, $count) }」にダウト
line-believe = { $player }が{ $claimant }の「{ CLAIM($rank, $count) }」を信じた
line-bluff = ウソ：{ JOIN($cards, "、") }
line-true = ホント：{ JOIN($cards, "、") }
line-extra-cards = 宣言より{ $count }枚多い
line-take = { $player }が{ $count }枚引き取り
line-lose-life = { $left ->
    [0] { $player }のライフがなくなった
   *[other] { $player }のライフが1つ減った
}
line-leads-deal = { $player }からスタート
line-must-call = 手札があるのは{ $player }だけ。自動でダウト
line-call-unasked = { $player }が{ $claimant }の「{ CLAIM($rank, $count) }」に自動でダウト
line-new-deal = { $number }回戦：お題は{ RANK($rank) }
line-lead = { $player }が{ CARD($card) }でスタート
line-lead-joker = { $player }がジョーカーを{ RANK($rank) }として出した
line-pile-leaves = 場札{ $count }枚が流れた
line-forfeit = 罰ゲーム（{ $name }）：{ $forfeit }
line-all-passed = 全員パス
line-discard = { $player }が{ $ranks }をそろえて捨てた
line-many-sets = そろった{ $count }組が捨て札に
line-win = { $player }の勝ち
line-out = { $player }が{ ORDINAL($place) }であがり
line-rest-play-on = 残りの人で続行
line-dealing = 配っています…
line-over = ゲーム終了
line-call-or-play = ダウトしますか、出しますか？
line-answer = どうしますか？

turn-ranks = { $player }の番：{ OR($ranks) }
turn-any-rank = { $player }の番：好きな数字
turn-any-suit = { $player }の番：好きなマーク
turn-face-up = { $player }が親：表向きで1枚
must-play-leader = 親はパスできません
must-play-opening = この番はパスできません
must-play-all-passed = 全員パスなので{ $player }は必ず出す

spoken-hand = { $player }は{ $count }枚
spoken-lives = { $player }のライフは{ $count }
spoken-pile = 場札は{ $count }枚
spoken-pile-briefly = 場札{ $count }枚
spoken-set-aside = 抜き札{ $count }枚
spoken-passed = このラウンドでパスした人：{ $players }
spoken-holding = { $jokers ->
    [0] { $count ->
        [0] 手札にはありません
       *[other] 手札に{ CLAIM($rank, $count) }
    }
   *[other] { $count ->
        [0] 手札に{ CLAIM($joker, $jokers) }
       *[other] 手札に{ CLAIM($rank, $count) }、{ CLAIM($joker, $jokers) }
    }
}
spoken-cards-left = 相手は残り{ $count }枚

## The result of a game

result-won-here = { $player }の勝ち！
result-loser = 最後まで手札が残った{ $player }の負けです。
result-cards-left = 残り{ $count }枚

lies-none = { $missed ->
    [0] 一度もウソをつかず、一度もだまされませんでした。
   *[other] 一度もウソをつかず、{ $missed }回だまされました。
}
lies-all-caught = { $lies ->
    [1] 1回だけついたウソは、ばれました。
   *[other] { $lies }回ついたウソは、全部ばれました。
}{ $missed ->
    [0] 一度もだまされませんでした。
   *[other] だまされたのは{ $missed }回です。
}
lies-all-through = { $lies ->
    [1] 1回だけついたウソは、ばれませんでした。
   *[other] { $lies }回ついたウソは、全部成功しました。
}{ $missed ->
    [0] 一度もだまされませんでした。
   *[other] だまされたのは{ $missed }回です。
}
lies-some-through = ウソは{ $lies }回中{ $through }回成功しました。{ $missed ->
    [0] 一度もだまされませんでした。
   *[other] だまされたのは{ $missed }回です。
}
lies-nobody = だれも一度もウソをつきませんでした。
lies-wrong-calls = ダウトの失敗で、ライフを{ $count }つ失いました。
lies-table = { $through ->
    [0] { $plays }回のうちウソは{ $lies }回で、成功はゼロでした。
   *[other] { $plays }回のうちウソは{ $lies }回で、{ $through }回成功しました。
}

result-standings = 順位表
result-player = 名前
result-finish = 結果
result-wins = 勝ち
result-waiting = { $player }が次を配るのを待っています。
result-real-game = 本番であそぶ
result-again = もう一回
result-try-again = もう一回
result-review = ふりかえり
result-change-setup = 設定を変える
result-later-try = 記録されるのは、その日の最初の挑戦だけです。次は新しいカードです。
result-replayed = やり直したゲームは記録されません。次は新しいカードです。
result-wins-in-a-row = { $count }連勝中です。
result-losses-in-a-row = { $count }連敗中です。
result-try-level = 「{ $level }」であそぶ

## The table

table-number = { $count }
table-pile = 場札 { $number }
table-you-hold = { $count ->
    [0] 全{ $total }枚中、手札になし
   *[other] { $jokers ->
        [yes] ジョーカー込み{ $total }枚中、手札に{ $count }枚
       *[no] 全{ $total }枚中、手札に{ $count }枚
    }
}
table-you-had = 全{ $total }枚中、自分に{ $count }枚
table-aside = 抜き札{ $count }
table-led = 親の1枚：{ CARD($card) }
table-set = そろった{ RANK($rank) }
table-rank-to-claim = { $suits ->
    [yes] 宣言するマーク
   *[no] 宣言する数字
}
table-ranks-due = { $suits ->
    [yes] 今のマーク：{ JOIN($ranks, "、") }
   *[no] 今の数字：{ JOIN($ranks, "、") }
}
table-no-rank-due = { $suits ->
    [yes] 今のマーク：なし
   *[no] 今の数字：なし
}
table-ranks-gone = 捨て札：{ JOIN($ranks, "、") }
table-false-card = { CARD($card) }、ウソ
table-bluff = ウソ！
table-true = ホント！
table-more-cards = ほか{ $count }枚
stakes-last-play = ラスト勝負
stakes-last-life = 最後のライフをかけて
deal-rank = { SPELLED($rank) }
deal-jokers = とジョーカーがホント
deal-lives-left = { $count ->
    [0] 脱落！
    [1] あと1つ！
   *[other] 残りライフ{ $count }
}
stakes-big-pile = { $count }枚の大勝負
table-move-on = 次へ
flourish-bluff-stood = { $count ->
    [1] ばれなかった！
    [2] またも成功！
    [3] あざやか！
    [5] ウソの天才！
   *[other] ウソ{ $count }回成功
}

seat-lives-left = { $count ->
    [0] ライフなし
   *[other] 残りライフ{ $count }
}
seat-safe = セーフ
seat-out = 脱落
seat-in-hand = 手札{ $count }枚
seat-went-out = { ORDINAL($place) }あがり
seat-plays-as = 強さ：{ $level }
seat-computer-playing = CPUが代行中
seat-away = 離席
seat-away-seconds = 離席 · { $seconds }秒
seat-has-hints = ヒントあり
speech-pass = パス
speech-passed = パス中
speech-last = ラスト：{ CLAIM($rank, $count) }

## The hand. There is little room on the line above it

hand-name = 手札
hand-owner = { $name }：
hand-rank-now = 今は{ RANK($rank) }
hand-rank-next = 次の番は{ RANK($rank) }
hand-true = ホント
hand-bluff = ウソ
hand-pick-all = 全部選ぶ
hand-pick-all-of = { RANK($rank) }を全部選ぶ
hand-pick-one = 1枚選ぶ
hand-pick-one-of = { RANK($rank) }を1枚選ぶ
hand-hide = 隠す
hand-hide-cards = 手札を隠す
hand-tap-tile = 出す枚数だけタップ
hand-sort = 整列
hand-sort-by-turn = 出番の順に並べる
hand-sorted-by-turn = 出番の順に並べました。すき間は、持っていない数字です。
hand-sorted-by-rank = 数字の順に並べました
hand-gap = 出せる{ RANK($rank) }がない番
hand-never = 来ない
hand-too-many = 出せるのは{ $count }枚までです
held-card = { JOIN($parts, "、") }
held-top = { RANK($rank) }の一番上、残り{ $count }枚
held-due = 今の出番
held-new = 新しいカード
held-suggested = おすすめ
held-matching = 宣言と同じ
held-turn = { $turn ->
    [1] 次の自分の番で使う
   *[other] { $turn }回先の自分の番で使う
}
held-never = 自分の番には回ってこない

## The buttons under the hand

move-pick = カードを選ぶ
move-pick-one = 1枚選ぶ
move-face-up = 表向き
move-safe = この回はセーフ
move-wait-for-call = ダウトされる？
move-not-your-turn = 順番待ち
move-picked = { $count }枚選択中
move-play = { RANK($rank) }として{ $count }枚出す
move-sneak = 「{ CLAIM($rank, $claimed) }」で{ $count }枚出す
move-pass = パス
move-believe = 信じる
move-play-on = スルー
move-claim = 宣言
move-claim-number = 宣言する枚数
move-claim-fewer = 宣言を減らす
move-claim-more = 宣言を増やす
play-on-note-no-call = ダウトがなければ
play-on-note-add = 上に出す
play-on-note-pick = または選んで出す
play-on-note-out = 相手があがる
play-on-note-lose = 負けになる
play-on-spoken-add = ダウトするか、信じるか、スルーしてカードを出すかを選んでください
play-on-spoken-out = ダウトするか、信じるか、スルーするかを選んでください。スルーすると相手があがります
play-on-spoken-lose = ダウトするか、信じるか、スルーするかを選んでください。スルーすると負けです

watching = 観戦中
watching-went-out = { ORDINAL($place) }であがりました
watching-no-lives = ライフがなくなりました
watching-seconds = ダウトはあと{ $seconds }秒
watching-skip = 結果へ進む

## One device, passed between people

cover-pass-to = { $player }に渡してください
cover-show = 手札を見る
cover-look-away = ほかの人は見ないでね。
shared-look = 見る
shared-look-of = 手札を見る（{ $player }）
shared-call-of = { $word }（{ $player }）
shared-answers = { $player }が答える番

## Hints, and the guided game

hint = ヒント
hint-none = 今はヒントがありません
hint-got-it = わかった
hints = ヒント
hints-about = お子さんや初めての人に。ヒントは本人に見える情報だけを使い、だれがヒントありかは全員に表示されます。
hints-for = { $player }にヒント
coach = コーチ
coach-step = ステップ { $number }/{ $count }
coach-skip = とばす
coach-next = 次へ
coach-wrong-cards = 今回は、説明にあるカードだけを選んでください。
coach-wrong-button = 今回は、説明にあるボタンを押してください。

## Round the table: the top bar, its dialogs and the banner

play-tab-your-turn = あなたの番！ · { $title }
play-menu = メニュー
play-mute = 消音
play-pause = 一時停止
play-paused = 一時停止中
play-paused-text = 戻るまで、ゲームはこのままです。
play-resume = 再開
play-plan = あがるまでの手順
play-rules = ルール
play-history = 履歴
play-history-order = 新しい順です。
play-history-empty = まだ何も出されていません。
play-window = ダウトの受付は{ $seconds }秒です。時間はホストが決めます。
play-window-untimed = ダウトの受付は無制限です。時間はホストが決めます。
play-missing = ゲームが見つかりません
play-missing-text = 途中でやめたか、別のブラウザのゲームです。複数の端末であそぶには、「オンライン」でルームを作ってください。

leave-button = やめる
leave-game = ゲームをやめる
leave-game-title = このゲームをやめますか？
leave-game-text = このゲームは終わりになり、新しく始められます。
leave-first-try-text = この日の勝負で記録されるのは、この1回だけです。「未完了」として残り、やり直しても記録されません。あとで続けるなら、そのままページを閉じてください。
leave-public-text = あなたの手札はCPUが引き継ぎます。
leave-room = ルームを出る
leave-room-title = このルームを出ますか？
leave-room-text = ほかの人はそのまま続けられます。ロックされていなければ、同じリンクでまた入れます。

banner-reconnecting = 接続が切れました。再接続中…
banner-computer-playing = CPUが代わりにプレイ中です。
banner-back = ただいま
banner-lives = ダウトできるのは次の人だけ。負けたほうのライフが減ります。
banner-steps-in = あと{ $time }でCPUが{ $player }を代行します
banner-steps-in-for-anyone = あと{ $time }で、まだ答えていない人をCPUが代行します
banner-seconds = { $seconds }秒

## How a table stands, in the offer to resume it. Browsers store these ids and their arguments.

standing-cards = 残り{ $count }枚
standing-lives = { $count ->
    [0] ライフなし
   *[other] 残りライフ{ $count }
}
standing-people = { $count ->
    [1] あなただけ
   *[other] { $count }人
}

## Presets: named ways to play

preset-classic = 基本
preset-classic-summary = A、2、3の順に、1回4枚まで出します。
preset-pagat = 無制限
preset-pagat-summary = 基本ルールで、何枚でも宣言できます。
preset-down = 逆順
preset-down-summary = A、{ RANKS(rank: "king") }、{ RANKS(rank: "queen") }の順に下がります。
preset-up-or-down = 上か下
preset-up-or-down-summary = 前の数字の1つ上か下を宣言します。
preset-same-up-or-down = 同じか上か下
preset-same-up-or-down-summary = 前と同じ数字か、となりの数字を宣言します。
preset-passing = パスあり
preset-passing-summary = 基本ルールで、ウソの代わりにパスもできます。
preset-sneaky = こっそり
preset-sneaky-summary = 宣言より2枚まで多く、こっそり出せます。
preset-fujian = 福建式
preset-fujian-summary = 2組を使い、好きな数字を何枚でも出せます。
preset-bluff = ブラフ
preset-bluff-summary = 親が決めた数字を、全員が宣言するかパスします。
preset-one-card-bluff = 1枚ブラフ
preset-one-card-bluff-summary = 1枚ずつ出すブラフ。「アイ・ダウト・イット」と呼ぶ本もあります。
preset-veryu = ヴェーリュ
preset-veryu-summary = 36枚。次の人が、信じるか、疑うか、続けて出します。
preset-russian = ヴェーリュ（4枚捨て）
preset-russian-summary = 1枚を抜いておき、4枚そろったら捨てます。
preset-jokers = ジョーカー
preset-jokers-summary = 基本ルールに、どの数字にもなるジョーカーを2枚入れます。
preset-lives = ライフ戦
preset-lives-summary = 手札は5枚、お題は1つ。ダウトのたびに、だれかのライフが減ります。
preset-menteur = マントゥール
preset-menteur-summary = 親が表向きで1枚出し、全員が同じマークを出すか、出すふりをします。
preset-luegen = リューゲン
preset-luegen-summary = 32枚。親と同じマークを1枚ずつ宣言します。こっそり多く出す手もあります。
preset-desconfio = デスコンフィオ
preset-desconfio-summary = 40枚。親と同じマークを1枚ずつ宣言します。ダウトは次の人だけです。
preset-mentiroso = メンティローソ
preset-mentiroso-summary = 40枚。親と同じ数字を3枚まで宣言します。ダウトは次の人だけです。
preset-indian-bluff = インド式ブラフ
preset-indian-bluff-summary = 親と同じ数字を宣言するか、パスしてそのラウンドを休みます。

## The form for house rules

field-off = なし
field-on = あり
field-players = 席の数
field-packs = トランプの組数
field-packs-advice = { $players }人だと、1組では少なめです。
field-packs-button = 2組にする
field-pack-size = 1組の枚数
field-max-cards = 1回に出せる枚数
field-max-cards-hint = ふつうは1組につき4枚です。
field-no-limit = 無制限
field-sequence = 数字の順番
field-sequence-suits = 宣言の順番
field-up = 上がる
field-up-hint = 毎回1つずつ上がり、一周してくり返します。
field-down = 下がる
field-down-hint = 毎回1つずつ下がり、一周してくり返します。
field-up-or-down = 上か下
field-up-or-down-hint = 前の宣言の1つ上か下です。
field-same-up-or-down = 同じか上か下
field-same-up-or-down-hint = 前と同じ数字か、1つ上か下です。
field-any = 好きな数字
field-any-hint = 毎回、自由に選べます。
field-same = ラウンド中は同じ数字
field-same-suit = ラウンド中は同じマーク
field-same-hint = 親が決め、全員がそれに続きます。
field-passing = パス
field-passing-hint = ウソをつかずに、1回休めます。
field-sneaky = こっそり出し
field-sneaky-hint = 宣言より2枚まで多く出せます。
field-believe = 信じる
field-believe-hint = 次の人だけが答え、「信じる」も選べます。
field-finish = 順位を決める
field-finish-hint = 手札のある人が1人になるまで続けます。
field-jokers = 1組のジョーカー数
field-set-aside = 抜き札
field-set-aside-hint = だれにも配らないので、手札を読みきれなくなります。
field-set-aside-advice = 2人だと、相手の手札がわかってしまいます。
field-set-aside-button = 12枚抜く
field-opening = 最初の人
field-anyone = ランダム
field-anyone-hint = 最初の人はくじで決まります。
field-anyone-aces = ランダム、Aから
field-anyone-any-rank = ランダム、好きな数字
field-anyone-any-rank-hint = 最初の人が数字を決めます。
field-ace-of-spades = { CARD(rank: "ace", suit: "spades") }
field-ace-of-spades-hint = 配られた人から。いなければ、くじで決まります。
field-callers = ダウトは次の人だけ
field-callers-hint = ほかの人は見ているだけです。
field-discard-sets = そろったら捨てる
field-discard-sets-hint = 同じ数字が全部そろったら、捨て札になります。
field-claims = 宣言するもの
field-claims-rank = 数字
field-claims-suit = マーク
field-leader = 次の親
field-leader-right = 勝った人
field-leader-right-hint = ダウトの勝負に勝った人です。
field-leader-taker = 負けた人
field-leader-taker-hint = 場札を引き取った人です。
field-leader-after-taker = 負けた人の次
field-leader-after-taker-hint = 場札を引き取った人の次の人です。
field-open-lead = 親は表向きで出す
field-open-lead-hint = 親が1枚見せて出します。これにはダウトできません。
field-passers-out = パスしたら休み
field-passers-out-hint = パスすると、ラウンドの終わりまで休みです。ダウトはできます。
field-hand-size = 手札の枚数
field-hand-size-hint = 残りは伏せたまま使いません。
field-hand-size-all = 全部配る
field-lives = ライフの数

## The form for table options

field-window = ダウトの受付時間
field-window-hint = カードが出てから、ダウトできる時間です。
field-untimed = 無制限
field-pace = 速さ
field-pace-relaxed = ゆっくり
field-pace-normal = ふつう
field-pace-brisk = はやい
field-call-word = かけ声
field-own-call = 自分のかけ声
field-own-call-hint = 任意。わが家のかけ声をどうぞ。
field-own-call-example = うそつき！
field-forfeit = 罰ゲーム
field-forfeit-hint = 任意。場札を引き取った人や、ライフが減った人に表示されます。
field-forfeit-example = 次の宣言を歌で言う
field-idle = 1手の制限時間
field-idle-hint = 過ぎるとCPUが代行します。
field-away = 再接続の待ち時間
field-away-hint = 接続が切れた人も、過ぎるとCPUが代行します。

## House rules in one line, such as "2 packs, going down"

brief-list = { JOIN($rules, "、") }
brief-packs = { $count }組
brief-pack-size = { $count }枚
brief-max-cards = 1回{ $count }枚まで
brief-no-limit = 枚数無制限
brief-up = 上がる順
brief-down = 下がる順
brief-up-or-down = 上か下
brief-same-up-or-down = 同じか上か下
brief-any = 好きな数字
brief-same = ラウンド中は同じ数字
brief-same-suit = ラウンド制
brief-passing = パスあり
brief-sneaky = こっそり出し
brief-believe = 「信じる」あり
brief-finish = 順位戦
brief-jokers = ジョーカー{ $count }枚
brief-set-aside = 抜き札{ $count }枚
brief-any-rank-starts = 好きな数字から
brief-ace-of-spades = { CARD(rank: "ace", suit: "spades") }の人から
brief-callers = ダウトは次の人
brief-discard-sets = そろったら捨てる
brief-claims-suit = マークで宣言
brief-leader-taker = 負けた人が親
brief-leader-after-taker = 負けた人の次が親
brief-open-lead = 親は表向き
brief-passers-out = パスしたら休み
brief-hand-size = 手札{ $count }枚
brief-lives = ライフ{ $count }

## Rules that cannot go together, and advice on those that can

clash-rounds-believe = 「信じる」はラウンドを終わらせるので、ラウンド制でしか使えません。
clash-rounds-claims = マークには順番がないので、ラウンド制でしか宣言できません。
clash-rounds-leader = 親を決めるのは、ラウンド制のときだけです。
clash-rounds-open-lead = 親が表向きで出せるのは、ラウンド制のときだけです。
clash-rounds-passers-out = 休みはラウンドの終わりまでなので、ラウンド制でしか使えません。
clash-believe-leader = 「信じる」には、次の親を決める専用のルールがあります。
clash-passers-out = 「パスしたら休み」は、パスありのときだけ使えます。
clash-hand-size-aside = 手札の枚数を決めると残りは抜き札になるので、どちらか一方を選んでください。
clash-hand-size = { $seats }人に配れるのは、{ $most }枚ずつまでです。
clash-lives = ライフ戦はカードも進め方も専用なので、「{ $rule }」は変えられません。
clash-believe-passing = 「信じる」ありでは次の人が必ず答えるので、パスはできません。
clash-sets-jokers = ジョーカーはどの組にも入らないので、「そろったら捨てる」とは一緒に使えません。
clash-set-aside = 抜けるのは全体の半分まで、この設定では{ $half }枚までです。
advice-few-ranks = { $seats }人だと、各自に回る数字が{ $ranks }種類のうち{ $asked }種類だけなので、ゲームが長引きます。
advice-master-as-expert-lives = 「名人」が解いたライフ戦は2〜4人用です。このテーブルでは「達人」としてプレイします。
advice-master-as-expert = 「名人」が対応するのは、3〜6人、上がる順か下がる順、1回の上限が4枚以上で、始め方のほかにハウスルールがないゲームです。このテーブルでは「達人」としてプレイします。

## The rules in force, in words

rules-deal = { $size ->
    [40] 8・9・10を除いた40枚
    [36] 6からAまでの36枚
    [32] 7からAまでの32枚
   *[other] { $size }枚
}のトランプ{ $packs }組を、{ $aside ->
    [0] 全部配ります。
   *[other] { $aside }枚だけ伏せて抜いてから配ります。
}手札をなくすのが目標です。
rules-deal-hands = { $size }枚のトランプ{ $packs }組から、1人に{ $hand }枚ずつ配ります。残りは伏せたまま使いません。手札をなくすのが目標です。
rules-jokers = ジョーカーを{ $count }枚まぜます。ジョーカーは1枚だけで出しても、{ $suits ->
    [yes] どのマーク
   *[no] どの数字
}の代わりにもなります。
rules-ace-starts = { CARD(rank: "ace", suit: "spades") }を持っている{ $packs ->
    [1] 人
   *[other] 人のうち1人
}から始めます。そのカードを出す必要はありません。
rules-ace-undealt = だれにも配られなかったら、最初の人はくじで決まります。
rules-turn = 自分の番になったら、カードを{ $most ->
    [1] 1枚伏せて場に出し、その{ $suits ->
        [yes] マーク
       *[no] 数字
    }を
   *[other] 1〜{ $most }枚伏せて場に出し、どれも同じ{ $suits ->
        [yes] マーク
       *[no] 数字
    }だと
}宣言します。ウソをついてもかまいません。
rules-turn-no-limit = 自分の番になったら、カードを好きな枚数だけ伏せて場に出し、どれも同じ{ $suits ->
    [yes] マーク
   *[no] 数字
}だと宣言します。ウソをついてもかまいません。
rules-any-rank = 毎回、好きな数字を宣言できます。
rules-rounds = ラウンド制です。{ $suits ->
    [yes] 親が好きなマークを決め、ラウンドが終わるまで全員がそのマークを宣言します。
   *[no] 親が好きな数字を決め、ラウンドが終わるまで全員がその数字を宣言します。
}
rules-open-lead = ラウンド制です。親は表向きで1枚出します。これにはダウトできません。ラウンドが終わるまで、全員がその{ $suits ->
    [yes] マーク
   *[no] 数字
}を宣言します。
rules-open-lead-joker = ジョーカーを出した親は、好きな{ $suits ->
    [yes] マーク
   *[no] 数字
}を決められます。
rules-first-any = 最初の人は、好きな数字を宣言します。
rules-first-aces = 最初はAです。
rules-then-up-or-down = そのあとは、前の宣言の1つ上か下を宣言します。{ RANKS(rank: "king") }とAはとなり同士です。
rules-then-same-up-or-down = そのあとは、前の宣言と同じ数字か、1つ上か下を宣言します。{ RANKS(rank: "king") }とAはとなり同士です。
rules-then-up = そのあとは1つずつ上がり、{ RANKS(rank: "king") }の次はA、その次は{ RANKS($lowest) }です。
rules-then-down = そのあとは1つずつ下がり、{ RANKS($lowest) }の次はA、その次は{ RANKS(rank: "king") }です。
rules-from-aces-up = 最初の人はA、次の人は{ RANKS($lowest) }と順に宣言し、{ RANKS(rank: "king") }まで上がったらAに戻ります。
rules-from-aces-down = 最初の人はA、次の人は{ RANKS(rank: "king") }と順に宣言し、{ RANKS($lowest) }まで下がったらAに戻ります。
rules-no-passing = パスはできません。合うカードがなければ、ウソをつくしかありません。
rules-pass-in-rounds = 親の最初の番以外は、パスできます。全員が続けてパスしたら場札は伏せたまま流れ、最後に出した人が親になります。
rules-passers-out = 親の最初の番以外は、パスできます。パスするとラウンドの終わりまで休みですが、ダウトはできます。全員がパスしたら場札は伏せたまま流れ、最後に出した人が親になります。
rules-pass = パスもできます。
rules-pass-moves-on = パスもできます。そのときも数字は進みます。
rules-first-cannot-pass = ただし、最初の人はパスできません。
rules-all-passed = 全員が続けてパスしたら、次の人は必ず出します。
rules-sneaky = 宣言より{ $extras }枚まで多く、こっそり出せます。これは必ずウソとして扱われます。手札を出しきるときは、正しい枚数を宣言します。
rules-believing = 答えるのは次の人だけです。続けて出すか、「ダウト」か「信じる」でラウンドを終わらせます。終わらせるときは、そのカードをめくります。
rules-believing-outcome = ダウトが当たれば場札はウソをついた人へ、信じて当たれば場札は流れ、どちらも答えた人が親になります。外れたら答えた人が場札を引き取り、その次の人が親になります。
rules-callers-anyone = カードが出るたびに、ほかの人はだれでもダウトできます。早い者勝ちで、今出されたカードをめくります。
rules-callers-next = ダウトできるのは次の人だけです。ダウトしたら、今出されたカードをめくります。
rules-call-outcome = 1枚でもちがえば、ウソをついた人が場札を全部引き取ります。全部本当なら、ダウトした人が引き取ります。
rules-leader-right = これでラウンドは終わり、勝ったほうが次の親です。
rules-leader-taker = これでラウンドは終わり、場札を引き取った人が次の親です。
rules-leader-after-taker = これでラウンドは終わり、場札を引き取った人の次の人が親です。
rules-sets = 配られたときや場札を引き取ったとき、同じ数字が{ $copies }枚そろったら、見せて捨てます。{ $suits ->
    [yes] マークは引き続きどれでも宣言できます。
   *[no] その数字は、もう宣言しません。
}{ $places ->
    [yes] それで手札がなくなれば、あがりです。
   *[no] それで手札がなくなれば、勝ちです。
}
rules-finish-first = 最初に手札をなくした人の勝ちです。ただし、最後の一手でウソがばれたら続行です。
rules-finish-places = 最後の一手でウソがばれなければ、あがりです。手札のある人が1人になるまで続け、順位を決めます。
rules-lives-aim = ライフは全員{ $lives }から始まります。最後までライフが残った人の勝ちです。
rules-lives-pack = 使うのは{ RANKS(rank: "queen") }、{ RANKS(rank: "king") }、Aが{ $each }枚ずつと、どの数字にもなるジョーカーが{ $jokers }枚です。毎回5枚ずつ配られ、{ RANKS(rank: "queen") }、{ RANKS(rank: "king") }、Aのどれかがお題になります。
rules-lives-turn = 自分の番になったら1〜3枚を伏せて出し、お題の数字だと宣言します。ウソはつけますが、パスはできません。
rules-lives-call = ダウトできるのは、手札のある次の人だけです。カードをめくり、負けたほうのライフが1つ減ります。その回は終わり、次の回は負けた人から始めます。
rules-lives-safe = 手札を出しきってダウトされなければ、その回はセーフです。手札のある人が1人になったら、その人が最後の一手に自動でダウトします。

## Moves that the rules refuse

illegal-game-over = ゲームは終わっています
illegal-no-seat = 席{ $seat }はありません
illegal-seat-out = その席はもうゲームから抜けています
illegal-out-of-turn = その席の番ではありません
illegal-own-claim = 自分の宣言には、ほかの人が答えるのを待ってください
illegal-not-next = 答えられるのは次の席だけです
illegal-answered = その席はもうスルーしています
illegal-claim-open = 先に今の宣言に答えてください
illegal-no-believing = このルールに「信じる」はありません。ダウトかスルーを選んでください
illegal-no-claim = 答える宣言がありません
illegal-pass-now = この番はパスできません
illegal-no-passing = このルールではパスできません
illegal-no-cards = 1枚以上出してください
illegal-not-held = { $card }は手札にありません
illegal-too-few-held = { $card }は手札にその枚数ありません
illegal-rank = 宣言できるのは{ RANKS($rank) }ではなく、{ OR($due) }です
illegal-not-a-rank = 宣言できるのは{ OR($due) }だけです
illegal-lead-size = 親は表向きで1枚出します
illegal-lead-false = 表向きで出すカードは、正しく宣言してください
illegal-count = 宣言する枚数は、1以上の整数にしてください
illegal-over-claimed = 出す枚数より多くは宣言できません
illegal-over-limit = 宣言できるのは{ $most }枚までです
illegal-no-sneaking = このルールでは、出す枚数より少なく宣言できません
illegal-sneaking-out = 手札を出しきるときは、正しい枚数を宣言してください
illegal-too-many-extras = 宣言より多く出せるのは{ $extras }枚までです

## What a chat app shows under a pasted link

preview-site = ダウト
preview-picture = 扇形に広げたトランプ。エース3枚と7が1枚
preview-game = ダウト：ウソを見破るトランプゲーム
preview-game-text = CPUとも、家族や友だちともあそべます。インストール不要、登録不要、広告なし。
preview-room = いっしょにダウトであそぼう
preview-room-text = リンクを開いて席につくだけ。インストールも登録もいりません。
preview-review = このダウト、ウソをついたのはだれ？
preview-review-text = カードを全部表にして、もう一度見てみましょう。

## Why a game's record, from a file or a link, cannot be opened

record-in-game = ゲーム{ NUMBER($game, useGrouping: 0) }、{ $cause }
record-in-turn = { NUMBER($turn, useGrouping: 0) }手目：{ $cause }
record-in-deal = 配札：{ $cause }
record-in-rules = rules：{ $cause }
record-in-text = { NUMBER($line, useGrouping: 0) }行{ NUMBER($column, useGrouping: 0) }列：{ $cause }
record-bad-field = フィールド"{ $field }"がないか、誤っています
record-empty = ファイルが空で、記録がありません
record-encoding = JSONで使える文字コードではありません。{ NUMBER($byte, useGrouping: 0) }バイト目が{ $encoding }として読めません。UTF-8で保存してください
record-too-deep = JSONの入れ子が深すぎます
record-cut-short = 正しいJSONではありません（途中で切れています）
record-not-json = 正しいJSONではありません
record-long-number = JSONに長すぎる数値があります
record-no-format = ゲームの記録ではありません。"format": "{ $format }" がありません
record-version = 記録のバージョンは{ $found }ですが、この版で読めるのは{ $latest }までです
record-surrogate = Unicodeのサロゲートペアの片方だけが含まれています
record-too-many-turns = { $count }手ありますが、上限は{ $most }手です
record-list-length = { $field }には{ $count }席分ありますが、席は{ $seats }席です
record-earlier = earlierには、全{ $seats }席分のtimesとchancesが必要です
record-not-a-seat = { $field }は{ $found }ではなく、0〜{ $last }の席にしてください
record-places = placesは{ $said }ですが、手順どおりなら{ $played }です
record-wrong-seat = 席{ $seat }ではなく、席{ $due }の番です
record-no-answerer = 答えるはずの席{ $seat }がありません
record-pass = パスにはカードがなく、答えることもできません
record-no-move = 各手には、"cards" と "rank" または "suit"、あるいは "pass": true が必要です
record-two-endings = 1手に書けるのは "caller"、"believer"、"open" のうち1つまでです
record-not-a-rank = { $found }は数字として使えません。A、2〜10、T、J、Q、Kを使ってください
record-not-a-suit = { $found }はマークとして使えません。C、D、H、Sを使ってください
record-not-answered = この手にはだれも答えないので、その終わり方はできません
record-deal-rank = ライフ戦では、各回に Q、K、A いずれかの "rank" が必要です
record-deals-without-lives = "rank" と "later_deals" があるのはライフ戦だけです
record-deal-missing = "later_deals" に{ $deal }回戦がありません
record-too-many-deals = { $count }回戦ありますが、このゲームは最大{ $most }回戦です
record-lives-pack = { $card }は配れません。使うのは{ RANKS(rank: "queen") }、{ RANKS(rank: "king") }、Aが{ $each }枚ずつと、ジョーカーだけです
record-not-a-card = { $found }はカードではありません。AS、7H、10Dのように数字とマークを書いてください
record-hand-count = { $players }人に対して、手札が{ $hands }人分あります
record-empty-hand = 席{ $seat }にカードが配られていません
record-extra-jokers = 手札のジョーカーが、このルールの{ $count }枚を超えています
record-not-in-pack = { $card }は{ $size }枚のトランプに含まれません
record-dealt-again = { $card }が{ $count }回配られていますが、packsは{ $packs }です
record-no-such-game = ファイルはゲーム{ NUMBER($last, useGrouping: 0) }までで、ゲーム{ NUMBER($game, useGrouping: 0) }はありません
record-damaged = 保存された記録が壊れています
record-too-long = このゲームは{ $count }手ありますが、ふりかえれるのは{ $most }手までです
record-unfinished = このゲームは{ $count }手で止まっています。ふりかえれるのは、終わったゲームだけです
record-long-link = リンクが上限の{ $most }文字を超えています
record-large-link = リンクを展開すると、上限の{ $most } MBを超えます
record-broken-link = リンクが途中で切れたか、書き換わっています。もう一度送ってもらってください

## Names that the table gives

seat-guest = ゲスト
seat-computer = CPU
seat-stand-in = { $player }の代理
seat-computer-for = CPU（{ $player }）
seat-left = { $player }（退出）

## Why a move was refused

refusal-paused = 一時停止中です
refusal-not-dealt = まだカードが配られていません
refusal-watching = このゲームは観戦中です
refusal-other-turn = 今進んでいる番とちがいます
refusal-can-be-called = まだ前のカードへのダウトを受付中です
refusal-not-your-turn = あなたの番ではありません
refusal-not-your-seat = あなたの席ではありません
refusal-which-seat = 答える席を指定してください
refusal-no-such-play = 答える対象の手がありません
refusal-answered = その手にはもう答えています
refusal-too-late = 間に合いませんでした
refusal-moved-on = ゲームが先に進んでいます
refusal-not-shared = 目かくしがあるのは、1台であそぶときだけです
refusal-no-cover = 外す目かくしがありません
refusal-cannot-look = 止めて手札を見られるのは、まだダウトできる人だけです
refusal-not-lesson = 練習ゲーム専用の操作です
refusal-not-alone = とばせるのは、1人であそんでいるときだけです
refusal-cannot-skip = 結果へ進めるのは、残りがCPUだけになってからです
refusal-no-hints = ヒントは自分が決める場面で、CPU戦かホストが許可したときに使えます
refusal-not-first = { $player }が先でした

## Why a set-up was refused

refusal-person-in-room = 人はリンクからルームに入るので、設定にはCPUだけを指定します
refusal-no-seat-left = 人の席を1つ以上残してください
refusal-no-person = 人の席が1つ以上必要です
refusal-nobody-sitting = だれも席についていません。1人以上の参加が必要です
refusal-known-deal = 配札を指定できるのは、1人でのCPU戦だけです
refusal-no-such-tour-table = ツアーにステージ{ $table }はありません。{ JOIN($tables, "、") }から選んでください
refusal-tour-fixed = ツアーは1人用です。ルールと相手は決まっていて、カードは毎回切り直します
refusal-screen-needs-room = 大画面で開けるのはルームだけです
refusal-bad-deal = その配札ではあそべません：{ $cause }
refusal-deal-over = その手順でゲームが終わるため、続きがありません
refusal-no-such-level = レベル{ $level }はありません。{ JOIN($levels, "、") }から選んでください
refusal-long-name = 名前は{ $most }文字までです

## Why something was refused in a room

refusal-host-only = ホストだけができる操作です
refusal-rooms-only = オンラインのルーム専用の操作です
refusal-public-table = 公開テーブルにはホストがおらず、設定は変えられません
refusal-play-now-off = このサーバーでは、知らない人とは対戦できません。ルームで友だちとはあそべます
refusal-screen = 大画面はルームを映すだけです
refusal-dealt = そのゲームはもう配られています
refusal-mid-game = ルールと席を変えられるのは、ゲームの合間だけです
refusal-no-such-guest = その人はこのルームにいません
refusal-nothing-to-pause = 一時停止するゲームがありません
refusal-no-such-seats = どの席も次のゲームには入っていません
refusal-hints-need-member = ヒントをつけるメンバーを指定してください
refusal-hints-need-people = ヒントをつける人を選べるのは、2人以上であそぶときだけです
refusal-hints-need-seat = ヒントをつける人の席を指定してください
refusal-locked = このルームはロック中です。ホストに解除してもらってください
refusal-no-name = みんなにわかるように、名前を入力してください
refusal-link-used = この専用リンクは使用済みか、作り直されています。ルームで席をリクエストしてください
refusal-link-for-screen = 専用リンクは人の移動用で、大画面には使えません
refusal-no-seat-to-move = 移せるのは、オンラインのルームの席だけです
refusal-not-asked = その人はあなたの席をリクエストしていません
refusal-allowed-already = もう許可しています
refusal-nobody-asking = 今はそのリクエストはありません
refusal-asker-has-cards = このゲームで手札がある人は、別の席に移れません
refusal-own-seat = あなた自身の席です。ゆずることはできますが、承認はできません
refusal-full = このルームは満員です。観戦者を含めて{ $most }人までです
refusal-screens-full = このルームはすでに{ $most }台の画面に映っています。ホストが外すこともできます
refusal-browser-has-cards = このブラウザには{ $player }の手札があります。先にここでルームを出てください
refusal-try-afresh = もう一度、入り直してください

## Why a device is no longer at its table

goodbye-no-place = そのテーブルに、このブラウザの席はありません。
goodbye-left = テーブルを離れました。
goodbye-removed = ホストにより、ルームから退出となりました。
goodbye-dropped-idle = 時間内に操作がなかったためCPUが代行し、次のゲームはあなた抜きで始まりました。
goodbye-dropped-away = 離席中だったため、次のゲームはあなた抜きで始まりました。
goodbye-dropped-alone = ほかに誰もいなくなったため、人のいるテーブルへ移動します。
goodbye-dropped-closed = ゲーム数が上限に達したため、このテーブルは終了しました。
goodbye-screen-left = この画面はルームを出ました。
goodbye-screen-removed = ホストがこの画面を外しました。
goodbye-moved = あなたの席は別のブラウザに移りました。
goodbye-expired = このテーブルは期限切れです。長く使われないテーブルは削除されます。
goodbye-damaged = 保存されたゲームが壊れているため、続けられません。
goodbye-tabs = このテーブルを開いているタブが多すぎます。1つ閉じてください。
goodbye-flood = メッセージが多すぎます。
goodbye-no-hello = 最初のメッセージはhelloにしてください。
goodbye-moved-with-approval = あなたの席は別のブラウザに移りました。{ $players }が許可しました。
goodbye-table-full = このテーブルは、操作と変更の上限（{ $most }回）に達しました。新しく開いてください。
goodbye-sockets = お使いのネットワークからの接続が多すぎます。

## Trouble at the server

trouble-store = 今はプレイを保存できません。保存できしだい再開します。
trouble-bug = このテーブルで問題が起きました。
trouble-bug-retrying = このテーブルで問題が起きました。再開を試しています。
refusal-table-full = このテーブルには、これ以上ゲームを保存できません。新しく開いてください
refusal-second-hello = このソケットはすでにhelloを送っています
refusal-long-message = メッセージは{ $most }バイトまでです
refusal-unreadable = メッセージを読めませんでした：{ $cause }
refusal-too-many-messages = メッセージが多すぎます。少し待ってください
refusal-too-many-reactions = リアクションが多すぎます。少し待ってください
refusal-too-many-hints = ヒントの回数が多すぎます。少し待ってください

## Why a request was refused

problem-other-site = ほかのサイトからのリクエストは受け付けません
problem-cut-short = リクエストが途中で切れました
problem-no-such-room = そのコードのルームはありません。ホストに確認してください。
problem-no-such-game = このリンクに、終わったゲームはありません。リンクを確認してください。
problem-game-expired = このリンクは期限切れです。サーバーがゲームを保存するのは一定期間だけです。
problem-busy = ふりかえりの処理が混み合っています。少ししてからお試しください。
problem-database = サーバーがデータベースを使えません。少ししてからお試しください。
problem-over-megabytes = 大きすぎます。上限は{ $most } MBです
problem-over-kilobytes = 大きすぎます。上限は{ $most } KBです
problem-too-many-tables = お使いのネットワークからのテーブル作成が多すぎます。1分後にお試しください。
problem-too-many-joins = お使いのネットワークからの参加の試行が多すぎます。1分後にお試しください。
problem-too-many-reviews = お使いのネットワークからのふりかえりが多すぎます。1分後にお試しください。
problem-too-many-guesses = お使いのネットワークで、コードのまちがいが多すぎます。1分後にお試しください。
problem-unreviewable = ふりかえりを表示できません：{ $cause }。
problem-unreachable = サーバーから応答がありません。接続を確認して、もう一度お試しください。

## The static site

problem-storage = このブラウザの保存領域がブロックされているか、いっぱいです。
problem-storage-unreadable = 今はこのブラウザの保存領域を読めません。
problem-not-in-browser = このブラウザにそのゲームはありません。友だちに見せるには、ふりかえりの「共有」にあるリンクを送ってください。
problem-no-rooms = ルームにはサーバーが必要ですが、このダウトはブラウザだけで動いています。
problem-restarted = 処理中にゲームが止まったため、再起動しました。
problem-faulty-record = ゲーム「{ $name }」の記録に誤りがあります（{ $cause }）
problem-large-file = ファイルが上限の{ $most } MBを超えています

## The guided game

lesson-1-before = 先に手札をなくせば勝ちです。最初はA。手札の2枚を選んで出しましょう。
lesson-1-during = 本当なので、ダウトされても平気です。
lesson-2-before = 数字は1つずつ上がります。{ colour-purple }は「2」と言って出します。
lesson-2-during = ダウトはだれでもできますが、外すと場札を全部引き取ります。「スルー」を押しましょう。
lesson-3-before = 次は{ colour-green }が「3」と言って出します。
lesson-3-during = 3が2枚？4枚のうち3枚はあなたの手札なので、ウソです。ダウトしましょう！
lesson-3-reveal = 見破りました！ウソをついた人が、場札を全部引き取ります。
lesson-4-before = 次は4ですが、手札にないのでウソをつきます。3枚の3を、4として出しましょう。
lesson-4-during = 顔に出さないで…
lesson-5-before = だれもダウトしません。ウソ成功です！
lesson-5-during = 5が1枚なら、本当かもしれません。スルーしましょう。
lesson-6-before = { colour-green }の6の次は、あなたが7を出す番です。
lesson-6-during = あと1枚で勝ちです。無理せずスルーしましょう。
lesson-7-before = 最後の1枚は、まずダウトされます。でも、これは本当なので大丈夫。出しましょう。
lesson-7-during = きっとだれかが疑います…
lesson-7-reveal = 本当だったので、場札は{ colour-purple }へ。あなたの勝ちです！
lesson-lives-1-before = この回は全員が{ RANKS(rank: "queen") }と宣言します。印のついた2枚を出しましょう。
lesson-lives-1-during = { banner-lives }
lesson-lives-2-before = { colour-purple }はダウトしなかったので、1〜3枚出します。
lesson-lives-2-during = これを見きわめるのは{ colour-green }です。その次はあなたです。
lesson-lives-3-before = 本当のカードは、6枚の{ RANKS(rank: "queen") }と2枚のジョーカーだけ。そのうち5枚はあなたに配られました。
lesson-lives-3-during = さらに3枚？8枚のうち5枚はあなた、2枚は{ colour-purple }が宣言ずみです。ダウトしましょう！
lesson-lives-3-reveal = ウソでした！今回はライフが1つなので、{ colour-green }は脱落です。クイック戦では3つあります。
lesson-lives-4-before = ダウトで配り直し、今度は{ RANKS(rank: "king") }です。Aでウソをつき、本当のカードは最後に残しましょう。
lesson-lives-4-during = 顔に出さないで…
lesson-lives-5-before = ウソ成功です！残りの手札は全部本当です。
lesson-lives-5-during = { RANK(rank: "king") }が1枚なら本当かもしれません。無理せずスルーしましょう。
lesson-lives-6-before = ジョーカーはどの数字にもなります。3枚とも出しましょう。
lesson-lives-6-during = 最後まで手札が残った人は、ダウトするしかありません。
lesson-lives-6-reveal = 全部本当！最後までライフが残った、あなたの勝ちです。
lesson-reason = 練習ゲームの台本どおりです。

## Buttons and words that many screens share

app-name = ダウト
language-title = 言語
language-not-loaded = その言語を読み込めませんでした。インターネットに接続して、もう一度お試しください。
language-unknown = 「{ $language }」の翻訳はまだありません。
app-tab = { $title } · { app-name }
button-done = 完了
button-cancel = キャンセル
button-ok = OK
button-back = 戻る
button-close = 閉じる
button-try-again = 再試行
button-copy = コピー
button-remove = { $name }を外す
button-share = 共有
button-start-page = トップ
button-to-start-page = トップへ戻る
link-copied = リンクをコピーしました
link-not-copied = このブラウザでは自動でコピーできません。選択されているリンクをコピーしてください。
page-announcements = アナウンス
page-not-loaded = 読み込めませんでした。接続を確認して、もう一度お試しください。
page-missing = ページが見つかりません
page-missing-text = リンクが途中で切れているかもしれません。
page-your-name = あなたの名前
page-may-sleep = 待っている間に画面が消えても、つければ席に戻れます。
page-safari-forgets = 7日間開かないと、Safariが記録を消します。ホーム画面やDockのアイコンからあそんだゲームは残ります。

## The page before the app has started. These go into it as they stand, so they include no others

html-description = ウソを見破るトランプゲーム。CPUと対戦したり、スマホ1台を回したり、ルームに友だちを呼んだりしてあそべます。
html-no-script = ダウトであそぶにはJavaScriptが必要です。
html-too-old = このブラウザは古いため、ダウトを表示できません。テレビにルームを映すには、パソコンをつないで { $address } を開いてください。

## Reaching a table

connect-ended = このテーブルには参加していません
connect-not-open = テーブルが開いていません
connect-waiting = 席を用意しています…
connect-unreachable = サーバーから応答がありません。自動で接続を試し続けます。

## Settings of one device, and what it says aloud

display-title = 表示
display-language-note = 翻訳は言語モデルによるもので、ネイティブスピーカーの確認は受けていません。
display-aids = アシスト
display-aids-hint = 宣言と同じ手札に印をつけ、出番の順に並べられるようにします。
display-large-cards = 大きいカード
display-light = ライトテーマ
display-pack = 絵柄
display-pack-automatic = 自動
display-pack-standard = 標準
display-pack-spanish = スペイン
display-four-colours = 4色トランプ
display-speech = 宣言の読み上げ
display-no-voice = この端末には日本語の音声がありません。
display-speech-on = 宣言を読み上げます。

aloud-claim = { $player }、{ SPELLED($rank) }が{ $count }枚
aloud-last = ラスト
aloud-call = { $player }が、{ $word }
aloud-believe = { $player }が信じた
aloud-bluff = ウソ
aloud-true = ホント

## The start page

start-motto = うまくだまして、かしこく疑え。
start-hero-claim = Aが4枚。
start-way = あそぶ相手
start-computer = CPU
start-device = 1台で
start-online = オンライン
start-level = レベル
start-mixed-levels = いろいろなレベルの相手とあそびます。
start-players = 人数
start-people = あそぶ人
start-computers-join = CPUが{ $count }人加わります。
start-pass-round = 端末を回してあそびます。手札は、本人が開くまで見えません。
start-name-seats = 名前をつける
start-invited = 招待コードを入力する
start-name-is-for = 友だちとのルームで使います
start-create-room = ルーム作成
start-deal = 配る
start-quick = クイック戦
start-quick-note = 3分のライフ戦
start-local-game = { $game }{ "\u200B" }ルール
start-daily-new = 未挑戦
start-daily-unfinished = 途中
start-daily-won = 勝ち
start-daily-played = 挑戦ずみ
start-daily-streak = { $count }日連続
start-tour-table = ステージ{ $number }
start-tour-stars = 星{ $count }個
start-more = その他
start-learn = 初めてなら、1分で練習
start-rooms-at = ルームは { $host } で開きます。ハウスルールも引き継がれます。
start-no-server = オンライン対戦にはサーバーが必要ですが、このダウトはブラウザだけで動いています。友だちとは、次の2つの方法であそべます。
start-play-online = オンライン対戦
start-play-now = すぐ対戦
start-with-anyone = だれかと（{ $game }）
start-with-friends = 友だちと
start-share-device = この1台であそぶ
start-send-deal = 同じ手札を友だちに送る

resume-game = 続きから
resume-room = ルーム{ $code }に戻る
resume-earlier = 途中のゲームがあと{ $count }件

find-title = ルームを探す
find-page = ルームに参加
find-code = ルームコード
find-button = 探す
find-no-code = ホストの画面にある6文字の英数字を入力してください。
find-big-screen = この端末をルームの大画面にする

## A link that carries house rules

link-taken = 以下は、リンクに入っていた設定です。
link-not-taken = あなたの設定は変わっていません。
link-cut-short = リンクが壊れています。末尾が欠けています。
link-bad-value = リンクが壊れています。「{ $field }」に「{ $value }」は使えません。
link-bad-seats = リンクが壊れています。席は{ $fewest }〜{ $most }席で、{ $count }席にはできません。

## House rules

setup-title = ハウスルール
setup-show = 表示
setup-rules = ルール
setup-seats = 席
setup-table = 進行
setup-link = リンク
setup-link-name = この設定へのリンク
setup-presets = プリセット
picker-group-suggested = おすすめ
picker-group-classic = 基本ルールとアレンジ
picker-group-quick = さくっとあそぶ
picker-group-world = 世界のルール
picker-where = { JOIN($countries, "、") }
picker-name-in = { $name }（{ JOIN($countries, "、") }）
picker-reset = 解除しました：{ JOIN($rules, "、") }。
picker-undo = 元に戻す
setup-your-own = 自分好みに変える
setup-more-rules = その他のルール
setup-number = { $number }
setup-seconds = { $count }秒
setup-minutes = { $count }分
setup-seats-hint = 人の席は、みんなでこの端末を使います。
setup-seat-list = 席（プレイ順）
setup-seat-count = { $count }席
setup-seat = 席{ $number }
setup-seat-name = 席{ $number }の名前
setup-seat-player = 席{ $number }のプレイヤー
setup-person = 人
setup-no-person = 全部の席がCPUです。1つ以上を「人」にしてください。

## The daily deal

today-title = 今日の勝負
today-other-day = 日替わり勝負
today-too-early = まだ早いようです
today-too-early-text = その日になったらあそべます。
today-no-such-day = その日付はありません
today-opponents = 対戦相手
today-same-cards = 今日はみんな同じカードです。途中でやめても、最初の挑戦が記録されます。
today-same-cards-tomorrow = 明日はみんな同じカードです。途中でやめても、最初の挑戦が記録されます。
today-past = その日にみんなに配られたカードです。連続記録には入りません。
today-waiting = 最初の挑戦が、途中のままです。
today-first-try = 最初の挑戦：{ $outcome }。
today-won = { $count }手で勝ち
today-lost = 残り{ $count }枚で負け
today-unfinished = 未完了
today-not-played = 未挑戦
today-day = { $weekday }：{ $outcome }
today-new-tomorrow = 明日は新しいカードです。
today-again = もう一回（記録なし）
today-your-streak = 連続記録
today-streak = { $count }日連続
today-best = 最高{ $best }日 · { $played }戦{ $won }勝
today-week = この7日間
today-line = 共有用のひとこと
today-line-result = { app-name } { $date }（相手：{ $levels }）{ $outcome }。
today-line-streak = { $count }日連続。
today-send-text = このリンクで、友だちにもあなたと同じカードが配られます。それぞれCPUと対戦して、結果をくらべましょう。
today-send-link = 今日の勝負へのリンク
today-send-play = 自分もあそぶ
today-copied = コピーしました
today-not-copied = このブラウザでは自動でコピーできません。選択されている文をコピーしてください。

## The tour: thirteen tables (games) that get harder. Names are as in regular-…

tour-title = ツアー
tour-about = 勝つと次のステージに進めます。3回負けても進めます。
tour-table = ステージ{ $number }：{ $name }
tour-stars = 星{ $most }個中{ $count }個
tour-closed = まだあそべません
tour-play = あそぶ
tour-start = はじめる
tour-next = つぎへ
tour-all = ステージ一覧
tour-goals = このステージの星
tour-win = ゲームにかつ
tour-needs-win = 星は、かったときだけもらえます。
tour-progress = { $count }/{ $most }
tour-earned = 星をゲット
tour-opened = つぎのステージがひらきました。ここにも、いつでももどれます。
tour-complete = ぜんぶのステージでかちました！

tour-thimble-intro = マメは、ウソをかくすのがへたです。目をよく見てね！
tour-thimble-rule = さきにカードをなくしたら、かちです。A、2、3のじゅんに出します。ないときは、ちがうカードを出して、ウソをつきます。あいてのウソに「ダウト」といえたら、出ているカードはぜんぶあいてへ。はずれたら、じぶんがもらいます。
tour-clover-intro = ヨツバのかおにも、ヒントがあります。なにかな？
tour-clover-rule = さいごのカードは、たいていしらべられます。ホントのカードでおわりましょう。
tour-dumpling-intro = アンコは、かおに出しません。なんまい出すか、かぞえてみよう。
tour-dumpling-rule = ジョーカーが2まい入っています。どのカードのかわりにもなって、いつでもホントになります。
tour-turnip-intro = カブは、ある宣言を聞くと、よく見ずに突進します。ここではそれがライフにひびきます。
tour-turnip-rule = ライフは3つで、毎回5枚ずつ配られます。全員が同じ数字を宣言し、ジョーカーも本当になります。ダウトは次の人だけで、負けたほうのライフが減ります。
tour-marigold-intro = ヒナギクはカードを全部配ります。重い荷物は苦手なようです。
tour-marigold-rule = 基本ルールです。カードを全部配るので、自分の手札からウソを見破れることがあります。
tour-velvet-intro = ビロードは、場札が高く積もるほど大胆になります。
tour-velvet-rule = 宣言する数字を選べます。前の宣言の1つ上か、1つ下です。
tour-barnacle-intro = イカリは、自分のウソを見破った相手を忘れません。
tour-barnacle-rule = 親の最初の番以外は、パスできます。パスするとラウンドの終わりまで休みですが、ダウトはできます。全員がパスしたら場札は伏せたまま流れ、最後に出した人が親になります。
tour-tumble-intro = クルリは、ショーをいつも手品で始めたがります。
tour-tumble-rule = ラウンド制です。親が数字を決め、全員がその数字を好きな枚数で宣言するか、パスします。ダウトでラウンドが終わり、勝ったほうが親になります。
tour-nettle-intro = ヨモギはスペインのカードを持ってきました。失敗してもこりない性格です。
tour-nettle-rule = 1枚ずつ、マークを宣言します。親がマークを決め、ダウトがあるまで全員がそれを宣言します。ダウトは次の人だけです。
tour-hawthorn-intro = ヒイラギとはライフ戦です。自分より先を行く相手しか、おそれません。
tour-hawthorn-rule = ふたたびライフ戦です。お題は毎回1つ、ダウトは次の人だけで、負けたほうのライフが減ります。
tour-juniper-intro = ツバキは礼儀正しいので、最初に口を開く人を疑いません。
tour-juniper-rule = 全員が親と同じ数字を宣言します。次の人は、続けて出すか、ダウトするか、信じるかを選びます。信じて本当なら場札は流れ、ウソなら自分が引き取ります。
tour-quill-intro = ハネペンは何でも数えますが、決して疑わない数が1つあります。
tour-quill-rule = 宣言より2枚まで多く、こっそり出せます。これは必ずウソになります。
tour-master-intro = 名人にクセはありません。逆に、あなたのクセを探しています。
tour-master-rule = 基本ルールです。名人はあなたのウソやダウトの多さを見ているので、出方を変え続けましょう。

feat-catch = { $count ->
    [1] ウソを見やぶる
   *[other] ウソを{ $count }回見やぶる
}
feat-catch-lead = 場の1手目のウソを{ $count }回見やぶる
feat-sure-calls = 一度もはずさず、ダウトを{ $count }回あてる
feat-believe = ホントの宣言を信じる
feat-bluff = ばれずにウソを{ $count }回つく
feat-big-bluff = ばれずに{ $count }まいのウソをつく
feat-court-bluff = { RANKS(rank: "jack") }、{ RANKS(rank: "queen") }、{ RANKS(rank: "king") }のどれかといって、ばれずにウソを{ $count }回つく
feat-sneak = ばれずに、こっそり多く出す
feat-bait = ホントのときに{ $count }回ダウトされる
feat-never-caught = ウソが一度もばれない
feat-true-finish = { $count ->
    [1] ホントのカードであがる
   *[other] ホントのカード{ $count }まいであがる
}
feat-keep-lives = ライフを{ $count }つのこしてかつ

## Your games

games-title = 戦績
games-won = 勝利数
games-bluffs-passed = ウソ成功
games-calls-right = ダウト的中
games-part = { $part }/{ $whole }
games-none-yet = まだなし
games-by-level = レベル別の勝利と連勝
games-column-against = 相手
games-column-played = 対戦
games-column-won = 勝ち
games-column-streak = 連勝
games-column-best = 最高
games-mixed = レベル混合
games-empty = まだゲームがありません
games-empty-text = 終わったゲームがここに並び、だれがウソをついたかを見られます。
games-play = あそぶ
games-recent = 最近のゲーム
games-winner = { $player }の勝ち
games-against = 相手：{ $levels }
games-daily = 日替わり勝負（相手：{ $levels }）
games-replayed = やり直し（相手：{ $levels }）、記録なし
games-lives-place = ライフ戦：{ $count }人中{ ORDINAL($place) }
games-guided = 練習ゲーム
games-online = オンライン、{ $count }人
games-device = 1台で、{ $count }人
games-review = ふりかえり
games-show-more = もっと見る
games-open-record = 記録を開く
games-import = 読み込み
games-export = 書き出し
games-busy = お待ちください…
games-kept-here = この一覧と成績は、このブラウザだけに保存されます。「書き出し」と「読み込み」で別のブラウザに移せます。
games-clear = 消去
games-clear-title = 戦績を消去しますか？
games-clear-text = 終わったゲームが、勝利数、連続記録、星とともにこのブラウザから消えます。途中のゲームは残ります。
games-cleared = 戦績を消去しました

games-rating = レート
games-rating-margin = 誤差±{ $margin }
games-rating-from = { $count }ゲームから計算しました。
games-rating-early = まだ目安にすぎません。
games-rating-counted = レートはルールごとに、1人で各レベルと戦ったゲームから計算します。自分で変えたルール、常連との対戦、やり直しは含みません。
games-rating-preset = 対象のルール
games-rating-graph = { $count ->
    [1] レートのグラフ：1ゲームを終えて{ $last }。
   *[other] { $count }ゲームのレートのグラフ：{ $first }から{ $last }へ。最低{ $low }、最高{ $high }。
}
games-rating-level = { $level } { $rating }
games-rating-levels = 各レベルのレート：{ $levels }。
games-graph-game = { $number }戦目
games-trend = ウソとダウトの推移
games-trend-points = 点1つが{ $count }ゲーム分です。
games-trend-early = 推移の表示には{ $count }ゲーム必要です。
games-trend-graph = { $what }、古いゲームから順に：{ JOIN($shares, "、") }。
games-won-of = { $whole }戦{ $part }勝

import-added = { $count ->
    [0] 追加したゲームはありません。
   *[other] ゲームを{ $count }件追加しました。
}
import-repeated = { $count }件はすでにありました。
import-days = 日替わり勝負を{ $count }日分追加しました。
import-dropped = 保存できるのは最新の{ $most }件までなので、{ $count }件を削除しました。
import-nothing = 何も読み込みませんでした。
import-no-room = 読み込めませんでした。このブラウザの保存領域がブロックされているか、いっぱいです。
import-too-large = 読み込めませんでした。ファイルが上限の{ $megabytes } MBを超えています。
import-unreadable = 読み込めませんでした。ファイルを開けません。
import-encoding = 読み込めませんでした。文字コードがUTF-8でもUTF-16でもありません。UTF-8で保存し直してください。
import-empty = 読み込めませんでした。ファイルが空です。
import-not-json = 読み込めませんでした。ファイルが途中で切れているか、JSONではありません。
import-record = 読み込めませんでした。これは1ゲームの記録なので、「{ games-open-record }」で見られます。
import-format = 読み込めませんでした。「{ games-export }」で保存したファイルではありません。「format」が{ $found }です。
import-version = 読み込めませんでした。ファイルのバージョンは{ $found }で、この版で読めるのは1〜{ $version }です。
import-stars = ツアーの星を{ $count }個追加しました。
import-unknown-levels = { OR($levels) }というレベルはここにないため、そのゲームはレートに含みません。
import-bad-tour = 読み込めませんでした。ツアーの{ $number }件目が{ $found }です。「table」の名前と、「stars」「lost」のリストが必要です。
import-bad-stars = 読み込めませんでした。ツアーの{ $number }件目の星が{ $found }です。このテーブルの星は{ $stars }だけで、「win」なしでは取れません。
import-no-list = 読み込めませんでした。ファイルに「{ $field }」のリストがありません。
import-bad-game = 読み込めませんでした。ゲーム{ $number }が{ $found }です。オブジェクトにしてください。
import-bad-try = 読み込めませんでした。日替わり勝負{ $number }が{ $found }です。オブジェクトにしてください。
import-bad-game-field = 読み込めませんでした。ゲーム{ $number }の「{ $field }」が{ $found }です。正しくは{ $wanted }です。
import-bad-try-field = 読み込めませんでした。日替わり勝負{ $number }の「{ $field }」が{ $found }です。正しくは{ $wanted }です。
import-missing = 未指定
import-want-id = ふりかえりのリンクの末尾
import-want-time = 2026-12-25T17:20:00Zのような時刻
import-want-lives = ライフの数を表す整数
import-want-place = 1から数えた順位
import-want-day = 2026-12-25のような日付
import-want-kind = { JOIN($kinds, "、") }のいずれか
import-want-names = { $fewest }〜{ $most }人の名前のリスト
import-want-seat = 0から数えた名前の位置
import-want-levels = レベルのリスト
import-want-preset = 「classic」などのルール名か「house」
import-want-record = 記録のテキスト
import-want-counts = null、または{ JOIN($counts, "、") }それぞれの整数
import-want-flag = trueまたはfalse
import-want-outcome = null、またはidと、leftとturnsの整数

## The static site

site-loading = ゲームを準備しています…
site-not-downloaded = ゲームをダウンロードできませんでした。接続を確認して、もう一度お試しください。
site-unsupported = このブラウザではあそべません。WebAssemblyが有効な、新しいバージョンが必要です。
site-crashed = このブラウザでは、ゲームが何度も止まってしまいます。ここまでのプレイは保存されています。
site-unsaved = このブラウザの保存領域がブロックされているか、いっぱいのため、ページを閉じるとゲームは消えます。

## How to play

help-title = あそびかた
help-guided = 1分の練習ゲームをやってみる
help-licences = ライセンス
help-lead = カードを伏せて出し、何のカードかを宣言して、手札をなくしましょう。宣言は、本当でなくてもかまいません。
help-rules = ルール：{ $rules }
help-worked = ダウトの流れ
help-last-card = 最後のカード
help-table = 画面と操作
help-keys = キー操作
help-computers = CPUについて
help-tips = コツ
help-mistakes = よくある失敗
help-questions = よくある質問
help-seats-text = 席にはそれぞれ色と記号があります。あなたの席は一番下で、順番は最初の人から時計回りです。
help-computers-text = CPUはのぞき見をしません。知っているのは、自分の手札と、全員が見聞きしたことだけです。ゲームのあとの「ふりかえり」で、それぞれの手の理由がわかります。
help-last-card-text = 手札がなくなっても、まだ終わりではありません。最後の一手は全員に知らされ、ほかと同じようにダウトできます。ウソがばれたら、場札を引き取って続けます。{ $places ->
    [yes] そうでなければあがりで、残っている一番上の順位になります。
   *[no] そうでなければ、あなたの勝ちです。
}
help-last-card-led = 親として表向きで出した最後の1枚には、ダウトできません。

help-claim = 宣言。
help-claim-text = { $player }がカードを伏せて出し、「{ CLAIM($rank, $count) }」と言います。
help-call = ダウト。
help-call-text = あなたは{ OBJECT($rank, $count) }持っています。
help-not-as-claimed = { RANK($rank) }ではない
help-proof = 答え合わせ。
help-proof-text = めくると、{ CARD($card) }！{ $player }が場札を全部引き取ります。本当だったら、引き取るのはあなたでした。
help-call-sure = 1組に4枚しかないので、この宣言はありえません。
help-call-doubt = ほかの人には合わせて{ $count }枚しかないので、あやしいところです。

help-untimed = 全員が答えるまで、ゲームは進みません。
help-timed = ボタンのバーがなくなるまでの{ $count }秒間に決めます。
help-pick = 選んで出す
help-pick-text = カードはタップで選び、もう一度タップで戻します。自分の番の前でも選べます。「出す」ボタンに宣言の内容が、ラベルにホントかウソかが表示されます。場札へドラッグしても出せます。
help-due = 今出すカード
help-due-text = { $suits ->
    [yes] 場札のそばの列で、宣言できるマークが光ります。そのマークの手札には黄色い枠がつきます。
   *[no] 場札のそばの列で、宣言できる数字が光ります。その数字の手札には黄色い枠がつきます。
}
help-due-next = 次の自分の番の数字は、手札の上に表示されます。
help-choose = { $suits ->
    [yes] マークを選ぶ
   *[no] 数字を選ぶ
}
help-choose-text = { $suits ->
    [yes] 親のときは、選んだカードに合わせて宣言が決まります。変えるには、別のマークをタップします。
   *[no] 選んだカードに合わせて宣言が決まります。変えるには、光っている別の数字をタップします。
}
help-face-up = 親は表向きで
help-face-up-text = 親のときは1枚選びます。そのカードは場札の横に表向きで残り、ラウンド中はその{ $suits ->
    [yes] マーク
   *[no] 数字
}を宣言します。
help-face-up-joker = ジョーカーで始めるには、選んでから好きな{ $suits ->
    [yes] マーク
   *[no] 数字
}をタップします。
help-passed = パスした人
help-passed-text = 「{ speech-passed }」の席は、ラウンドの終わりまで休みです。ダウトはできます。
help-jokers = ジョーカー
help-jokers-text = 手札の端に並び、どの{ $suits ->
    [yes] マーク
   *[no] 数字
}のときも枠がつきます。
help-sets = そろったカード
help-sets-text = { $suits ->
    [yes] 自動で全員に見せて捨てます。
   *[no] 自動で全員に見せて捨て、その数字は列から消されます。
}
help-watch = 前の人に注目
help-watch-text = ダウトできる相手は、前の人だけです。
help-sneak = こっそり多く出す
help-sneak-text = { $single ->
    [yes] 2枚か3枚選びます。宣言は1枚のままです。
   *[no] カードを選んでから、宣言する枚数を1〜2枚減らします。
}
help-answer = 前の人に答える
help-answer-text = 「{ $call }」と「信じる」は、どちらもカードをめくります。「スルー」ならめくらずに、自分のカードを重ねます。
help-window = 「{ $call }」か「スルー」
help-window-text = 「スルー」を押せば、待たずに進めます。
help-dots = 緑の点
help-dots-text = 引き取ったばかりのカードの印です。次に出すと消えます。

help-home = Home
help-end = End
help-space = Space
help-enter = Enter
help-tab = Tab
help-key-move = 手札の中を移動
help-key-ends = 最初か最後のカードへ
help-key-pick = カードを選ぶ、または戻す
help-key-to-play = 手札から「出す」ボタンへ
help-key-call = 「{ $call }」と言う
help-key-play-on = スルー
help-key-all = { $suits ->
    [yes] 今のマークのカードを、出せるだけ選ぶ
   *[no] 今の数字のカードを全部選ぶ
}
help-key-sort = 手札を出番の順、または数字の順に並べる
help-key-hint = ヒントを見る（CPU戦）
help-key-move-on = 配る・めくる演出をとばす（1人のとき）
help-key-counts = 全員の手札の枚数をスクリーンリーダーで読み上げる
help-key-rank = { $suits ->
    [yes] 宣言するマークを変える
   *[no] 宣言する数字を変える
}
help-key-number = 宣言する枚数を変える
help-key-pass = パス
help-key-believe = 信じる
help-key-seats = 1台のとき、{ colour-orange }、{ colour-purple }、{ colour-green }、{ colour-blue }としてダウト。以降の席は5〜9と0

help-alone = 1人で
help-alone-text = 相手はCPU2人です。「{ start-players }」を4にすると3人になります。
help-two = 2人で
help-two-text = 3人目としてCPUが入ります。2人だけだと、自分にないカードは全部相手の手札だとわかるからです。1対1であそぶには、ハウスルールで席を2つにして、カードを何枚か抜いてください。
help-three = 3人以上で
help-three-text = CPUはいりません。ハウスルールで、人とCPUを2〜10人まで自由に組み合わせられます。

help-truth = 正直なら損はなし
help-truth-text = 本当のカードは安全です。ダウトした人が場札を引き取ることになります。
help-spare = ウソは、いらないカードで
help-spare-text = この先、自分に回る数字を数えましょう。出番が一番遠いカードでウソをつきます。
help-strays = ウソは、半端なカードで
help-strays-text = { $suits ->
    [yes] 親のときは一番多いマークで始め、ウソには一番少ないマークを使います。
   *[no] そろったカードは本当の宣言に残し、ウソには半端なカードを使います。
}
help-cheap = ウソは場札が少ないうちに
help-cheap-text = 2枚でばれてもかすり傷ですが、20枚なら致命傷です。
help-evidence = 手札は証拠になる
help-evidence-text = { $wild ->
    [0] 同じ数字は{ $copies }枚ずつです。
   *[other] 同じ数字は{ $copies }枚ずつで、ジョーカーが{ $wild }枚あります。
}宣言と自分の手札を足してそれを超えたら、ダウトしましょう。
help-evidence-suits = { $wild ->
    [0] 同じマークは{ $copies }枚ずつです。
   *[other] 同じマークは{ $copies }枚ずつで、ジョーカーが{ $wild }枚あります。
}このラウンドの宣言と自分の手札の合計がそれに近いほど、ウソの可能性が高くなります。
help-save-joker = ジョーカーは残す
help-save-joker-text = どの{ $suits ->
    [yes] マーク
   *[no] 数字
}が回ってきても、最後の一手がウソになりません。
help-no-set = 全部そろった人はいない
help-no-set-text = そろえば捨てられるので、{ $copies }枚の宣言は必ずウソです。
help-follow = カードの行き先を覚える
help-follow-text = ダウトでめくられたカードは、場札を引き取った人の手札にあります。
help-doubt = 最後の一手は必ず疑う
help-doubt-text = スルーすればあがられてしまうので、外れても損はわずかです。
help-ending = 正直にあがる準備を
help-ending-text = 最後の一手はダウトされます。本当になるカードを残しておきましょう。
help-single = 1枚出しはあやしい
help-single-text = 出せるカードがない人は、たいてい1枚だけでウソをつきます。枚数が多い宣言ほど、本当のことが多いものです。

help-late = ダウトが遅い
help-late-text = ダウトできるのは、最新の一手だけです。次に進んだら、もうできません。
help-track = { $suits ->
    [yes] マークを見失う
   *[no] 数字を見失う
}
help-track-text = { $suits ->
    [yes] 選ぶ前に、光っているマークを見ましょう。ラウンドごとに変わることがあります。
   *[no] 選ぶ前に、光っている数字を見ましょう。次に必要なカードを手放しかねません。
}
help-lying = 毎回ウソをつく
help-lying-text = 人にも、強いCPUにも気づかれます。本当の宣言をたっぷりまぜましょう。
help-stakes = 場札の枚数を忘れる
help-stakes-text = ダウトで負けたほうは、今出たカードだけでなく、場札を全部引き取ります。

help-which = ゲーム
help-your-rules = 今のルール
help-lives-lead = ライフ戦は、手札5枚、お題は1つ。ダウトのたびに、だれかのライフが減ります。最後まで生き残りましょう。
help-lives-proof-text = めくると、{ CARD($card) }！{ $player }のライフが1つ減り、カードを配り直します。本当だったら、減るのはあなたのライフでした。
help-lives-last-text = 手札を出しきってダウトされなければ、次の回までセーフです。ただし、手札のある相手が1人だけなら必ずダウトされるので、最後は本当のカードにしましょう。
help-lives-due-text = その回のお題は、場札の下に表示されます。お題の手札とジョーカーには、黄色い枠がつきます。
help-lives-hearts = ハート
help-lives-hearts-text = 各席の残りライフです。なくなったら観戦になります。残りがCPUだけなら、結果へ進むこともできます。
help-lives-answer = ダウトするか、出すか
help-lives-answer-text = 見きわめるのは直前の一手だけで、時間制限はありません。「{ $call }」を押すか、自分のカードを選んで出します。出せばスルーになります。
help-lives-together = 友だちと
help-lives-together-text = 「{ start-device }」を選んで「{ start-quick }」を押すか、ルームのハウスルールで「{ preset-lives }」を選びます。
help-lives-players-text = 2〜10人です。人数に合わせてカードも増えます。
help-lives-count = 本当のカードを数える
help-lives-count-text = 本当のカードはジョーカーを含めて{ $count }枚だけで、配られていないこともあります。自分が多く持っているほど、相手の宣言はあやしくなります。
help-lives-early = ウソは早めに、最後は正直に
help-lives-early-text = 最初の一手は一番疑われにくく、最後の一手は一番ダウトされやすいものです。
help-lives-add = 宣言を足し算する
help-lives-add-text = 宣言の合計がありえない枚数になったら、だれかがウソをついています。ただし、直前の人とはかぎりません。
help-lives-stuck = 本当のカードがなければダウトも
help-lives-stuck-text = 自分が出しても、ライフを失うおそれがあります。危険の小さいほうを選びましょう。
help-lives-spend = 本当のカードを一度に使いきる
help-lives-spend-text = 残りが全部ウソになり、次の人に読まれてしまいます。
help-lives-hunch = カンでダウトする
help-lives-hunch-text = ダウトを外すのは、ウソがばれるのと同じ痛手です。安全に出せるなら、危ない橋はほかの人に任せましょう。
help-lives-slow = 最後まで手札を残す
help-lives-slow-text = 最後まで手札が残った人は、どう見ても本当の宣言にもダウトするしかありません。

help-bs = 「座布団」と同じゲームですか？
help-bs-text = はい。イギリスではCheat、アメリカではBS、トランプの本ではI Doubt Itと呼ばれます。かけ声はハウスルールで選べます。
help-cards = 何枚まで出せますか？
help-cards-any = このルールでは、何枚でも出せます。
help-cards-most = { $most ->
    [1] このルールでは、1枚だけです。
   *[other] このルールでは、1〜{ $most }枚です。
}
help-cards-sneaky = { $most ->
    [1] 宣言は1枚だけで、こっそり2枚まで足せます。
   *[other] 宣言は{ $most }枚までで、こっそり2枚まで足せます。
}
help-pass = パスはできますか？
help-pass-yes = このルールではできます。基本ルールにはパスがありません。
help-pass-no = このルールではできません。合うカードがなければ、ウソをつきます。
help-pass-allow = ハウスルールでパスありにできます。
help-players = 何人であそべますか？
help-players-text = 2〜10人です。1組なら3〜4人がおすすめで、5人からは2組使いましょう。2人のときは、カードを何枚か抜きます。
help-share = スマホ1台で2人であそべますか？
help-share-text = はい。「{ start-device }」を選んでください。手札は本人が開くまで隠され、ダウトのボタンは1人に1つずつあります。

## A room: coming in

room-finding = ルームを探しています…
room-not-found = ルームが見つかりません
room-unreachable = ルームに接続できません
room-tab = ルーム{ $code }
room-invited-by = { $host }から{ app-name }のお誘いです
room-invited = いっしょに{ app-name }であそぼう
room-so-far = ルーム{ $code } · 現在{ $count }人
room-join = 参加
room-join-locked = このルームはロック中です。ホストに解除してもらってから参加してください。
room-join-playing = ゲームの途中です。観戦して、次から参加できます。別のブラウザであそんでいた人は、参加してから「{ room-people }」で席をリクエストしてください。
room-back = ルームに戻る
room-go = ルームへ
room-moving-seat = 席をこちらに移しています…
room-seat-not-moved = 席を移せませんでした

## A room: the lobby

room-title = ルーム
room-title-yours = あなたのルーム
room-last-result = 前回の結果
room-invitation = 招待
room-invite = 招待する
room-ways-in = QRコードを読み取るか、リンクを送るか、{ $address } でコードを入力します。
room-qr = ルームのリンクのQRコード
room-link = ルームのリンク
room-is-locked = ルームはロック中で、新しい人は入れません。
room-only-here = このルームには、このパソコンからしか入れません。同じネットワークのスマホから入るには、{ $make } か { $serve } で再起動してください。ルームはそのまま残ります。
room-next-game = 次のゲーム
room-reconnecting = 接続が切れました。再接続中です。
room-waiting-for-deal = { $host }が配るのを待っています
room-ready = 準備OK
room-ready-nobody = まだだれも「{ room-ready }」を押していません
room-ready-all = 全員準備OK
room-ready-count = { $guests }人中{ $count }人が準備OK
room-ready-names = { room-ready-count }：{ JOIN($names, "、") }
room-sit = 次のゲームに参加
room-sit-hint = オフにすると観戦になります。
room-move = 席を移す
room-move-text = このリンクを別のブラウザで開くと、席と成績がそちらに移ります。
room-move-link = あなた専用のリンク
room-move-warning = 使えるのは1回だけです。開いた人に手札が渡るので、人には教えないでください。
room-move-no-link = 今はリンクを作れません。
room-table-full = { $count }席すべて埋まっています。空くまでは観戦になります。

## A room: the list of people, and the notes under their names

room-people = メンバー
room-people-and-rules = メンバーとルール
room-open-seat = 空席
room-open-seat-note = だれも来なければ「{ $level }」が参加
room-computer = CPU
room-has-left = 退出ずみ
room-host = ホスト
room-watching = 観戦中
room-watching-full = 満席のため観戦中
room-plays-next = 次から参加
room-asking = 席をリクエスト中
room-changed-browser = ブラウザを変更
room-wins = { $number }勝
room-screen = { $number ->
    [1] 大画面
   *[other] 大画面{ $number }
}
room-screen-on = テーブルを表示中
room-screen-off = オフ

## A room: the host

room-lock = ルームをロック
room-lock-hint = 新しい人は入れなくなります。
room-add-computer = CPUを追加
room-level-of = { $name }のレベル
room-two-seats = 2席だけにする
room-two-seats-hint = 3つ目の席を空けたままにします。
room-remove = 外す
room-remove-title = この人を外しますか？
room-remove-text = { $name }をルームから退出させます。
room-remove-player = { $name }をルームから退出させ、手札はCPUが引き継ぎます。
room-remove-advice = 入り直せないようにするには、「{ room-lock }」をオンにします。
room-order = 席順
room-order-text = 上から順に番が回ります。実際に座っている順に並べましょう。
room-order-up = { $name }を上へ
room-order-down = { $name }を下へ
room-order-moved = { $name }：{ $count }席中{ $number }番目
room-order-now = { JOIN($names, "、") }
room-order-shuffle = シャッフル
room-rules-unchanged = 何も変更されていません。
room-host-lost = ホストではなくなりました。
room-rules-kept = あなたのルールは、次のルーム用に保存されています。
room-rules-in-force = あなたのルールが適用されています。
room-host-idle = ホストの操作がありません。{ room-new-host }
room-host-away = ホストが離席中です。{ room-new-host }
room-new-host = ホスト交代まで{ $time }
room-still-there = まだいますか？
room-stay-host = ホストを続ける
room-paused-by = { $name }が一時停止しました
room-waiting-for-players = プレイヤーを待っています

## A room: asking for one's seat from another browser. $asker says that they are $owner.

request-joined-before = 別のブラウザで参加していましたか？
request-ask = 私です
request-ask-for = { request-ask }：{ $owner }
request-asked = 確認中
request-asked-for = { request-asked }：{ $owner }
request-allow = 許可
request-refuse = 断る
request-to-owner = { $asker }があなた本人だとして、席をリクエストしています。
request-to-approver = { $asker }が{ $owner }本人だとして、その席をリクエストしています。
request-to-approver-at-deal = { $asker }が{ $owner }本人だとして、次に配るときからその席をリクエストしています。
request-host = ホスト
request-player = プレイヤー1人
request-another-player = ほかのプレイヤー1人
request-needs-owner = { $asker }が{ $owner }の席をリクエスト中です。元のブラウザの許可が必要です。
request-needs-approval = { $asker }が{ $owner }の席をリクエスト中です。元のブラウザか、{ JOIN($approvers, "と") }の許可が必要です。
request-moves-in = 元のブラウザが断らなければ、あと{ $time }で{ $owner }の席が{ $asker }に移ります。
request-at-deal = 次に配るとき、{ $owner }の席が{ $asker }に移ります。
request-at-deal-if = { JOIN($approvers, "と") }が許可すれば、次に配るとき、{ $owner }の席が{ $asker }に移ります。
request-at-deal-unless = 元のブラウザが{ $time }以内に断らなければ、次に配るとき、{ $owner }の席が{ $asker }に移ります。

## A room: news and reactions

news-joined = { $name }が参加しました。
news-left = { $name }が退出しました。
news-hints-on = { $name }がヒントありになりました。
news-hints-off = { $name }がヒントなしになりました。
news-seat-moved = { $name }の席が別のブラウザに移りました。
news-seat-back = 自分の席に戻りました。
news-seat-refused = 席のリクエストは通りませんでした。
news-host = { $name }がホストになりました。
news-resumed = { $name }がゲームを再開しました。
news-locked = ルームがロックされました。
news-unlocked = ルームのロックが解除されました。
news-options = { $name }が進行の設定を変えました。
news-rules = 新しいルール：{ $rules }。

reaction-menu = リアクション
reaction-mute = リアクションを非表示
reaction-list = リアクション
reaction-spoken = { $name }：{ $reaction }
reaction-laugh = あはは！
reaction-shock = まさか！
reaction-suspicious = うーん…
reaction-applause = お見事！
reaction-hurry = まだかな？
reaction-good-game = いい勝負！

## Play now: a public table, with whoever is online

now-finding = 席を探しています…
now-no-seat = 今は空席がありません
now-waiting = プレイヤーを待っています
now-your-name = あなたの名前は{ $name }です。
now-deal-in = あと{ $seconds }秒で配ります
now-next-game-in = 次のゲームまで{ $seconds }秒
now-people = { $count ->
    [1] 今のところ、あなただけです。
   *[other] { $count }人集まっています。
}
now-computers-fill = 空いた席にはCPUが入ります。
now-seats = 席
now-switch-to-classic = 基本ルールに切り替える
now-switch-to-lives = ライフ戦に切り替える
now-still-there = まだいますか？返事がないと、次のゲームはあなた抜きで始まります。

## The names that people are given at a public table

nickname-badger = 強気アナグマ
nickname-bear = のっそりクマ
nickname-beaver = 大工ビーバー
nickname-camel = のんきラクダ
nickname-crab = チョキガニ
nickname-dolphin = くるりイルカ
nickname-falcon = 快速ハヤブサ
nickname-fox = コンコンギツネ
nickname-frog = 陽気なカエル
nickname-gecko = ちびヤモリ
nickname-hare = ぴょんウサギ
nickname-hedgehog = 照れハリネズミ
nickname-koala = 親切コアラ
nickname-lion = 堂々ライオン
nickname-llama = 幸運ラマ
nickname-lynx = 忍びヤマネコ
nickname-moose = 力持ちシカ
nickname-otter = にこカワウソ
nickname-owl = 博士フクロウ
nickname-panda = ねむりパンダ
nickname-penguin = 氷上ペンギン
nickname-seal = 日なたアザラシ
nickname-tiger = 勇者トラ
nickname-zebra = 元気シマウマ

## The big screen

tv-show = テレビに映す
tv-show-text = テレビか、テレビにつないだパソコンのブラウザで { $address } を開き、{ $code } を入力します。映るのはテーブルだけで、手札は映りません。
tv-show-locked = ルームがロック中のため、新しい画面は入れません。
tv-show-link = 大画面用のリンク
tv-show-here = 新しいタブで開く
tv-entry-tab = 大画面
tv-entry-title = 大画面で{ app-name }
tv-entry-text = この画面にはテーブルが映ります。手札は各自のスマホで見ます。
tv-entry-empty = ホストの画面にある6文字の英数字を入力してください。
tv-entry-keys = 英数字
tv-entry-delete = 削除
tv-entry-show = ルームを映す
tv-entry-new = コードがなければ新しく作る
tv-cannot-show = そのルームは表示できません
tv-not-in-room = この画面はルームに入っていません
tv-another-room = 別のルームを映す
tv-tab = 大画面のルーム{ $code }
tv-reconnecting = 接続が切れました。再接続中…
tv-sound-on = 音を出す
tv-full-screen = 全画面
tv-only-here = このルームには、このパソコンからしか入れません。スマホから入るには、{ $make } か { $serve } で再起動してください。
tv-locked = ルームはロック中です
tv-scan = 読み取るか、こちらへ
tv-go = こちらへ
tv-join-at = 参加は { $address } から
tv-first-is-host = 最初に入った人がホストです
tv-watching = 観戦：{ JOIN($names, "、") }
tv-open = 空席
tv-anyone = だれかダウトする？
tv-will-call = { $player }はダウトする？
tv-seconds-left = ダウトできる残り秒数
tv-calls =
    ダウト
    { CLAIM($rank, $count) }
tv-believes =
    信じる
    { CLAIM($rank, $count) }
tv-cards-taken = +{ $count }
tv-earlier-wins = これまでの勝ち：{ JOIN($scores, "、") }
tv-score = { $name } { $wins }
tv-moments = 名場面

## The review's page

review-game = ゲーム{ $number }
review-game-choice = ゲーム（全{ $count }件）
review-file-text = 終わったゲームを、カードを全部表にして見られます。記録を選ぶか、ここにドロップしてください。
review-file-choose = ファイルを選ぶ
review-file-busy = カードをめくっています…
review-file-advice = 記録は、ふりかえりの「{ button-share }」から保存できます。このブラウザであそんだゲームは{ $link }にあります。
review-loading = カードをめくっています
review-missing = ゲームが見つかりません
review-refused = ふりかえれません
review-download = 記録をダウンロード
review-share = このゲームを共有
review-share-link = このふりかえりへのリンク
review-share-anyone = リンクがあれば、だれでもこのふりかえりを見られます。テーブルには参加できません。
review-share-too-long = このゲームは長すぎて、リンクにできません。友だちには記録を送ってください。
review-share-only-here = このリンクは、このパソコンでしか開けません。友だちには記録を送ってください。
review-share-spoils = 今日のカードが見えてしまいます。{ $link }に、ネタバレなしで共有できるひとことがあります。
review-next-dealt = 次のゲームが配られました。
review-back-to-room = ルームに戻る
review-play = { app-name }であそぶ
review-play-deal = この手札であそぶ
review-play-deal-note = { $player }の手札を使います。記録なし。

## The review: stepping through the game

replay-table = カードを表にしたゲーム
replay-timeline = タイムライン
replay-step = この場面
replay-advice = ボタンやスワイプ、タイムラインのドラッグで進みます。
replay-deal = 配札
replay-turn = { $number }手目
replay-turn-of = { $number }手目（全{ $count }手）
replay-turn-short = { $number }/{ $count }
replay-back = 1つ戻る
replay-on = 1つ進む
replay-play = 自動再生
replay-next-bluff = 次のウソ
replay-next-highlight = 次の見どころ
replay-short-bluff = ウソ
replay-short-highlight = 見どころ
replay-shortcut = { $label }（{ $key }）
replay-no-cards = 手札なし
replay-cards = { JOIN($claims, "、") }
replay-took = { $player }が{ $cards }引き取り
replay-deal-of = { $number }回戦（全{ $count }回）
replay-chapter = { $number }回戦：{ RANKS($rank) }
replay-lost-life = { $player }のライフが減った
replay-set-aside = 抜き札

mark-true = ホント
mark-bluff = ウソ成功
mark-caught = ばれた
mark-wrong-call = ダウト失敗
mark-right-call = ダウト的中
mark-wrong-belief = 信じて失敗
mark-right-belief = 信じて正解
mark-pass = パス

## The review: the panels beside the game

panel-highlights = 見どころ
panel-figures = データ
panel-computers = CPU

findings-coach = コーチ
findings-coach-to = コーチから{ $player }へ
findings-coach-count = コーチのコメントが{ $count }件
findings-note = コーチ：{ $title }
findings-note-to = コーチから{ $player }へ：{ $title }
findings-better = おすすめ：{ $move }
findings-judged = その時点でわかったことだけで判断しています。
findings-no-fault = その時点でわかったことから見て、文句なしです。
findings-finish-title-lost = あがる道がありました
findings-finish-title-quicker = もっと早いあがり方
findings-finish-title-true = 正直にあがる道
findings-finish-ahead = { $player }より先に、{ $turn }手目に本当のカードであがる道がありました。
findings-finish-not-last = { $turn }手目に本当のカードであがり、最下位をまぬがれる道がありました。
findings-finish-quicker = { $real }手目ではなく、{ $turn }手目に本当のカードであがる道がありました。
findings-finish-true = ウソではなく、{ $turn }手目に本当のカードであがる道がありました。
findings-finish-needs = { $count ->
    [0] ウソは不要で、途中で場札を引き取らないことだけが条件でした。
   *[other] ウソを{ $count }回通し、途中で場札を引き取らないことが条件でした。
}
findings-finish-line = 手順
findings-finish-bluff = ウソ
findings-finish-try = ここから試す
findings-finish-practice = 練習です。記録はされません。
findings-deals = 各回
findings-deals-key = その回にライフが減った人の記号がついています。
findings-moments = 名場面
findings-no-moments = 白状することのない、正直なゲームでした。
findings-noticed = 名人が気づいたこと
findings-noticed-from = { $games ->
    [1] このゲームで全員が見たことから（最後の一手を除く）。
   *[other] 最近の{ $games }ゲームで全員が見たことから（最後の一手を除く）。
}

findings-decisions = CPUの頭の中
findings-no-peeking = CPUはのぞき見をしません。使うのは、自分の席から見えたことだけです。
findings-no-decisions = この場面でCPUの判断はありません。先へ進むと、CPUが知っていたことと、その理由を見られます。
findings-knows = 情報
findings-why = 理由
findings-no-reason = 記録に残っていません。
findings-odds = 確率

figure-title = ウソをついたのは
figure-plays = 出した回数
figure-plays-true = ホント{ $number }回
figure-plays-bluff = ウソ成功{ $number }回
figure-plays-caught = ばれた{ $number }回
figure-none = なし
figure-unforced = あえてついたウソ
figure-beliefs-right = 信じて正解
figure-passes = パス
figure-missed = 見逃したウソ
figure-left-holding = 手札が残った回
figure-picked-up = 引き取った枚数

## Seats' names, and the call words

colour-orange = オレンジ
colour-purple = パープル
colour-green = グリーン
colour-blue = ブルー
colour-red = レッド
colour-teal = ミント
colour-pink = ピンク
colour-yellow = イエロー
colour-brown = ブラウン
colour-grey = グレー
seat-you = あなた
seat-quoted = 「{ $name }」
seat-numbered = { $name }{ $number }

call-cheat = ダウト！
call-bs = うそだ！
call-i-doubt-it = ざぶとん！

## The levels

level-easy = 初級
level-easy-summary = 何も覚えず、気まぐれにダウトします。
level-medium = 中級
level-medium-summary = カンでダウトし、あがり方を考えます。
level-hard = 上級
level-hard-summary = 出したカードを覚え、ウソのカードをまぜます。
level-expert = 達人
level-expert-summary = 見たカードをすべて追い、危険をはかります。
level-master = 名人
level-master-summary = 何百万回もの対戦で、自分で学びました。
level-own-summary = あなたの自作ボットです。

## The regulars: storybook figures

regular-thimble = マメ
regular-thimble-summary = おしろでいちばん小さな、見ならいの男の子。
regular-clover = ヨツバ
regular-clover-summary = ガチョウにトランプをならった女の子。
regular-dumpling = アンコ
regular-dumpling-summary = カードをこなだらけにするパンやさん。
regular-marigold = ヒナギク
regular-marigold-summary = どのポケットにも種が入っている庭師。
regular-turnip = カブ
regular-turnip-summary = いまだに愛馬を探している騎士。
regular-tumble = クルリ
regular-tumble-summary = 逆立ちでカードを切れる道化師。
regular-barnacle = イカリ
regular-barnacle-summary = 世界中の港で勝負してきた船長。
regular-velvet = ビロード
regular-velvet-summary = 毎日ちがう帽子をかぶる公爵。
regular-nettle = ヨモギ
regular-nettle-summary = 森で一番おいしいお茶をいれる魔女。
regular-quill = ハネペン
regular-quill-summary = 塔の本を全部読んだ魔法使い。
regular-juniper = ツバキ
regular-juniper-summary = トランプで王冠を勝ち取った女王。
regular-hawthorn = ヒイラギ
regular-hawthorn-summary = どんな手も見てきた年老いた王さま。

regulars-title = 常連
regulars-of-level = 常連：{ $level }
regulars-plays-as = 強さは{ $level }。クセが1つあります。
regulars-tell-glance = { $player }が目をそらしました。
regulars-tell-grin = { $player }がにっこりしました。

## What the regulars say, in a small bubble

remark-thimble-hello = ぼくもまぜて！
remark-thimble-catches = やった、やった！
remark-thimble-caught = あっ！ないしょだよ。
remark-thimble-wrong = わっ、ごめんなさい。
remark-thimble-wins = えっ、ぼくのかち？
remark-thimble-loses = もういっかい、しよ？
remark-clover-hello = ガチョウもこんにちは！
remark-clover-catches = ガアッ！見つけた！
remark-clover-caught = あちゃー、ばれた！
remark-clover-wrong = わたしったら、うっかり。
remark-clover-wins = ガチョウにじまんしよ！
remark-clover-loses = いけにかえろうっと。
remark-dumpling-hello = やきたてをどうぞ！
remark-dumpling-catches = そのウソ、なまやけだ！
remark-dumpling-caught = おっと、こげちゃった。
remark-dumpling-wrong = こりゃ、あまかった！
remark-dumpling-wins = ふっくら大せいこう！
remark-dumpling-loses = ごほうびのパンだよ。
remark-marigold-hello = いいお天気ねえ。
remark-marigold-catches = あら、雑草みっけ。
remark-marigold-caught = 掘り当てられたわ。
remark-marigold-wrong = あら、ごめんなさいね。
remark-marigold-wins = お花が満開だわ！
remark-marigold-loses = また春が来るわよ。
remark-turnip-hello = わが馬を知らぬか？
remark-turnip-catches = 待てい！見破ったり！
remark-turnip-caught = むう、一本取られた！
remark-turnip-wrong = かぶとがずれておった。
remark-turnip-wins = 勝ったぞ！えいえいおう！
remark-turnip-loses = あっぱれであった！
remark-tumble-hello = ショーの始まりだよ！
remark-tumble-catches = じゃーん！お見通し！
remark-tumble-caught = 鈴が鳴っちゃった？
remark-tumble-wrong = あたしがオチかあ！
remark-tumble-wins = 拍手をどうも！
remark-tumble-loses = ブラボー！アンコール！
remark-barnacle-hello = さあ、出航だよ！
remark-barnacle-catches = 大物が釣れたね！
remark-barnacle-caught = くう、沈められた！
remark-barnacle-wrong = 風を読みちがえたよ！
remark-barnacle-wins = 陸が見えたよ！
remark-barnacle-loses = いい舵さばきだったよ。
remark-velvet-hello = この帽子、いかがかな？
remark-velvet-catches = おやおや、いけませんな。
remark-velvet-caught = これは気まずい。
remark-velvet-wrong = これは失礼つかまつった。
remark-velvet-wins = 勝利もよく似合う！
remark-velvet-loses = いやはや、脱帽です。
remark-nettle-hello = お茶でもどうだい？
remark-nettle-catches = 茶葉のお告げさ！
remark-nettle-caught = おや、術がとけたよ！
remark-nettle-wrong = 呪文をまちがえたね。
remark-nettle-wins = おまじないが効いたよ！
remark-nettle-loses = お湯でもわかすかね。
remark-quill-hello = しおりをはさむかの。
remark-quill-catches = 本にあるとおりじゃ！
remark-quill-caught = なんと、読まれたか！
remark-quill-wrong = ふむ、誤植じゃな。
remark-quill-wins = めでたし、めでたし。
remark-quill-loses = 書きとめておかねば。
remark-juniper-hello = どうぞ、おかけなさい。
remark-juniper-catches = 惜しかったわね。
remark-juniper-caught = 家来には内緒よ。
remark-juniper-wrong = 女王もまちがえるのよ。
remark-juniper-wins = 王冠はゆずらなくてよ。
remark-juniper-loses = 見事な腕前ですこと！
remark-hawthorn-hello = おお、よう来たのう。
remark-hawthorn-catches = なつかしい手じゃのう。
remark-hawthorn-caught = ほっほっ、よい目じゃ。
remark-hawthorn-wrong = こりゃたまげた！
remark-hawthorn-wins = わしもまだまだ現役じゃ。
remark-hawthorn-loses = ひとつ教わったわい。

## Phrases for reasons, hints and the review

count-in-words = { $count }
TURNSAWAY = { $count ->
    [1] 次の番
   *[other] { $count }回先の番
}
PILEOF = { $count ->
    [0] 空の場
   *[other] 場札{ $count }枚の上
}
holding = { $jokers ->
    [0] { SOME($rank, $count) }
   *[other] { $count ->
        [0] { $jokers }枚のジョーカー
       *[other] { SOME($rank, $count) }と{ $jokers }枚のジョーカー
    }
}
holding-others = { $other_jokers ->
    [0] { SOME($rank, $others) }
   *[other] { $others ->
        [0] { $other_jokers }枚のジョーカー
       *[other] { SOME($rank, $others) }と{ $other_jokers }枚のジョーカー
    }
}

## Why a computer player made a move

reason-true = { holding }を正直に出します。
reason-true-safe = { holding }を正直に出します。これなら安全です。
reason-pads = 危険に見合うと考え、{ holding }にウソのカードを{ $false }枚まぜます。
reason-keeps-one = あがりに使う1枚の{ RANK($rank) }を残すため、ウソをつきます。
reason-holds-back = ラウンドの序盤なのでウソをつき、{ RANK($rank) }はあとに残します。
reason-any-card = { RANK($rank) }がないので、適当なカードを出します。
reason-needs-least = { RANK($rank) }がないので、一番いらないカードでウソをつきます。
reason-last-card = { RANK($rank) }がないので、最後の1枚でウソをつくしかありません。
reason-spends-joker = { RANK($rank) }がないのでジョーカーを使い、もう1枚はあがり用に残します。
reason-pass = { RANK($rank) }がないので、パスします。
reason-pass-safe = { RANK($rank) }がないので、危ないウソはやめてパスします。
reason-goes-out = { holding }を正直に出してあがります。
reason-plan-true = 今は正直に出し、{ TURNSAWAY($turns) }でウソなしであがれるよう{ holding }を残します。
reason-plan-bluff = ウソをつき、{ TURNSAWAY($turns) }で正直にあがるために{ holding }を残します。
reason-plan-pass = パスして、{ TURNSAWAY($turns) }で正直にあがるために{ holding }を残します。
reason-last-play = 最後の一手なので、ダウトします。
reason-always-last = 最後の一手には、必ずダウトします。
reason-nothing-to-lose = 次は最後の1枚でウソをつくしかないので、ダウトしても損はありません。
reason-whim = 気まぐれでダウトします。
reason-hunch = カンでダウトします。
reason-caught-before = 前にもウソを見破った相手なので、ピンときました。
reason-unlikely = 相手が{ OBJECT($rank, $count) }持っていたとは、まず思えません。
reason-likely-bluff = ウソの可能性のほうが高いと見ています。場札も少なめです。
reason-round-overclaimed = このラウンドで宣言された{ RANK($rank) }が、ありえない枚数になりました。
reason-counted = このラウンドの宣言を数え、「{ CLAIM($rank, $count) }」はあやしいと見ています。
reason-doubts = 場札{ $pile }枚をかけてもよいほど、「{ CLAIM($rank, $count) }」はあやしいと見ています。
reason-bets-false = 続けて出す{ RANK($rank) }がないので、ウソだと見て勝負します。
reason-bets-true = 続けて出す{ RANK($rank) }がないので、本当だと見て勝負します。
reason-believe-whim = 気まぐれで信じます。
reason-no-thought = 深く考えずにスルーします。
reason-too-little = 場札を引き取る危険をおかすほどの根拠がありません。
reason-habit-lies = { RANK($rank) }を正直に出せたのに、クセでウソのカードを入れます。
reason-habit-calls = クセでダウトします。
reason-habit-trusts = あやしいと思いつつ、クセでスルーします。
reason-long-game = 長引いたゲームを終わらせるため、スルーします。
reason-lives-saves-some = { holding }を正直に出し、あとのために本当のカードも残します。
reason-lives-saves-all = あとで正直に出せるよう、今はウソのカードを{ $false }枚出します。
reason-lives-must-bluff = { RANK($rank) }もジョーカーもないので、ウソのカードを{ $false }枚出します。
reason-lives-no-need = 手札が全部本当なので、危ないダウトは必要ありません。
reason-lives-unlikely = 自分の手札から考えて、「{ CLAIM($rank, $count) }」はあやしいと見ています。
reason-lives-too-little = ライフをかけるほどの根拠がありません。
reason-lives-call-safer = 続けて出すより、ダウトのほうがライフを失いにくいと見ています。
reason-lives-play-safer = ダウトより、続けて出すほうがライフを失いにくいと見ています。
reason-solved-calls = ダウトします。この場面では10回中{ $times }回ほど当たります。
reason-solved-lets-go = スルーします。この場面でダウトが当たるのは10回中{ $times }回ほどです。
reason-habits-calls = ダウトします。相手のクセから見て、10回中{ $times }回ほど当たります。
reason-habits-lets-go = スルーします。相手のクセから見て、ダウトが当たるのは10回中{ $times }回ほどです。
reason-forfeited = ボットが失格になったため、「中級」が代わりにプレイしました。

reason-proof-pack = このゲームには{ holding }しかありません。
reason-proof-sets = { CLAIM($rank, $claimed) }そろえば捨てられているはずなので、ありえません。
reason-proof-hand = { holding }を持っているので、さらに{ $claimed }枚はありえません。
reason-proof-pile = { holding }を場に出したので、さらに{ $claimed }枚はありえません。
reason-proof-hand-pile = { $wild ->
    [yes] { holding }を持ち、{ holding-others }を場に出したので、さらに{ $claimed }枚はありえません。
   *[no] { holding }を持ち、{ $others }枚を場に出したので、さらに{ $claimed }枚はありえません。
}
reason-proof-tracked = { holding }が別の場所にあると知っているので、さらに{ $claimed }枚はありえません。

reason-true-on = { PILEOF($pile) }に、{ OBJECT($rank, $count) }正直に出します。
reason-pads-on = { PILEOF($pile) }に、{ SOME($rank, $count) }とウソのカード{ $false }枚をまぜて出します。
reason-keeps-back-on = { RANK($rank) }は残し、{ PILEOF($pile) }にウソのカードを{ $false }枚出します。
reason-bluffs-on = { RANK($rank) }がないので、{ PILEOF($pile) }にウソのカードを{ $false }枚出します。
reason-knows-calls = 「{ CLAIM($rank, $count) }」はありえないと知っていて、ダウトします。
reason-knows-lets-go = 「{ CLAIM($rank, $count) }」はありえないと知りつつ、スルーします。
reason-unsure-calls = 「{ CLAIM($rank, $count) }」がウソとは言いきれませんが、場札{ $pile }枚をかけてダウトします。
reason-unsure-lets-go = 「{ CLAIM($rank, $count) }」がウソとは言いきれないので、スルーします。場札は{ $pile }枚です。

odds-call = ダウト
odds-let-go = スルー
odds-true = { OBJECT($rank, $count) }正直に出す
odds-false = ウソのカードを{ $false }枚出す
odds-mixed = { SOME($rank, $count) }にウソを{ $false }枚まぜる

## Hints: a move, and then why

hint-move-true = { OBJECT($rank, $count) }、正直に出しましょう。
hint-move-play = { JOIN($cards, "と") }を、「{ CLAIM($rank, $count) }」と言って出しましょう。
hint-move-lead = { $wild ->
    [yes] ジョーカーを{ RANK($rank) }として出しましょう。
   *[no] { CARD($card) }で始めましょう。
}
hint-move-pass = パスしましょう。
hint-move-call = ダウトしましょう。
hint-move-believe = 信じましょう。
hint-move-let-go = スルーしましょう。

hint-believe-known = 相手が{ OBJECT($rank, $known) }持っていたのは確かで、本当なら場札は流れます。
hint-believe-possible = 「{ CLAIM($rank, $count) }」がウソだという証拠はなく、本当なら場札は流れます。
hint-let-go-known = 相手が{ OBJECT($rank, $known) }持っていたのは確かです。ダウトして外れると、{ $pile }枚引き取ることになります。
hint-let-go-possible = 「{ CLAIM($rank, $count) }」がウソだという証拠はありません。ダウトして外れると、{ $pile }枚引き取ることになります。
hint-last-wins = 相手の最後の一手です。通れば、ウソでも相手の勝ちです。
hint-last-out = 相手の最後の一手です。通れば、ウソでも相手はあがりです。
hint-needs-every = { $wild ->
    [yes] 本当だとすれば、ありかのわからない{ RANK($rank) }とジョーカーを、相手が全部持っていたことになります。
   *[no] 本当だとすれば、ありかのわからない{ RANK($rank) }を、相手が全部持っていたことになります。
}
hint-round-over-claimed = このラウンドでほかの人は{ OBJECT($rank, $count) }宣言しましたが、{ $most ->
    [0] 1枚も持っていないはずです。
   *[other] 多くても{ $most }枚のはずです。
}だれかがウソをついています。
hint-nearly-out = 相手は残り{ $count }枚なので、止めたいところです。
hint-you-hold = あなたが{ OBJECT($rank, $count) }持っているぶん、相手には少ないはずです。
hint-you-need = { TURNSAWAY($turns) }で必要な{ RANK($rank) }が手札にないので、本当だったとしても役に立ちます。
hint-gamble = 証拠はないので、運まかせです。
hint-call-cost = 外れ{ hint-stake }。
hint-call-cost-useful = 外れ{ hint-stake }。引き取ったカードも、むだにはなりません。数字がそろえば正直に出せて、ウソも見破れます。
hint-stake = { $small ->
    [yes] ても、引き取るのは{ $stake }枚だけです
   *[no] たら、{ $stake }枚引き取ります
}

hint-proof-pack = このゲームには{ holding }しかないので、{ $claimed }枚はありえません。
hint-proof-sets = { reason-proof-sets }
hint-proof-hand = 手札に{ holding }があるので、さらに{ $claimed }枚はありえません。
hint-proof-pile = あなたが{ holding }を場に出したので、さらに{ $claimed }枚はありえません。
hint-proof-tracked = { holding }が別の場所へ行くのを見たので、さらに{ $claimed }枚はありえません。
hint-proof-hand-pile = { $wild ->
    [yes] 手札に{ holding }があり、{ holding-others }を場に出したので、さらに{ $claimed }枚はありえません。
   *[no] 手札に{ holding }があり、{ $others }枚を場に出したので、さらに{ $claimed }枚はありえません。
}
hint-proof-hand-tracked = { $wild ->
    [yes] 手札に{ holding }があり、{ holding-others }が別の場所へ行くのを見たので、さらに{ $claimed }枚はありえません。
   *[no] 手札に{ holding }があり、{ $others }枚が別の場所へ行くのを見たので、さらに{ $claimed }枚はありえません。
}

hint-lives-odds = { $times ->
    [0] ここでのダウトは、まず当たりません。
    [10] ここでのダウトは、ほぼ確実に当たります。
   *[other] ここでのダウトは、10回中{ $times }回当たります。
}
hint-lives-count = ほかの人は{ OBJECT($rank, $claimed) }宣言しました。あなたに配られなかった本当のカードは{ $most }枚です。
hint-lives-bluff-next = { $despite ->
    [yes] それでも、次はウソをつくしかなく、そちらも安全ではありません。
   *[no] スルーすると、次はウソをつくしかありません。
}
hint-lives-truth-next = { $despite ->
    [yes] それでも、本当のカードがあるので、続けて出すほうが安全です。
   *[no] 次に出せる本当のカードがあります。
}
hint-lives-last-bluff = { $called ->
    [yes] ここでは最後の一手はダウトされますが、ほかによい手がありません。
   *[no] ダウトされなければ、この回はセーフです。
}
hint-lives-safe = 本当のカードで出しきれるので、この回はセーフです。
hint-lives-true = ダウトされても、減るのは相手のライフです。
hint-lives-keep = 今はライフを失うおそれがありますが、疑われやすい終盤に、本当のカードを{ $count }枚残せます。
hint-lives-shed = ライフを失うおそれはありますが、セーフに近づきます。
hint-lives-forced = { RANK($rank) }もジョーカーもないので、ウソをつくしかありません。

hint-pass-for-later = 手札は、あとの番で使うほうが役に立ちます。
hint-pass-not-bluff = 出すならウソになり、ばれると{ $stake }枚引き取ることになります。
hint-false-finish = 本当のカードがないので、ダウトされないことを祈りましょう。
hint-true-finish = これで手札がなくなります。本当なので、ダウトされても止められません。
hint-true = ダウトされても、場札を引き取るのは相手です。
hint-lead = { $count ->
    [0] 親の1枚はダウトされないので、このカードを安全に手放せます。
   *[other] 親の1枚はダウトされず、続けて出せる{ CLAIM($rank, $count) }残ります。
}
hint-keep-finish = { TURNSAWAY($turns) }で正直にあがるため、{ holding }は残しましょう。
hint-keep-joker = ジョーカーは最後の一手に残しましょう。いつ出してもウソになりません。

hint-bluff-cover-not-due = 本当のカードにまぜれば、手札を多く減らせます。{ hint-spare }の出番は{ $turns }回先までありません。
hint-bluff-cover-stray = 本当のカードにまぜれば、手札を多く減らせます。半端なカードは、正直に出すのが一番むずかしいものです。
hint-bluff-cover-cost = 本当のカードにまぜれば、手札を多く減らせます。ばれ{ hint-stake }。
hint-bluff-wait-not-due = { RANK($rank) }はあとでも出せます。{ hint-spare }の出番は{ $turns }回先までありません。
hint-bluff-wait-stray = { RANK($rank) }はあとでも出せます。半端なカードは、正直に出すのが一番むずかしいものです。
hint-bluff-wait-cost = { RANK($rank) }はあとでも出せます。ばれ{ hint-stake }。
hint-bluff-none-not-due = 手札に{ RANK($rank) }がなく、{ hint-spare }の出番は{ $turns }回先までありません。
hint-bluff-none-stray = 手札に{ RANK($rank) }がありません。半端なカードは、正直に出すのが一番むずかしいものです。
hint-bluff-none-cost = 手札に{ RANK($rank) }がありません。ばれ{ hint-stake }。
hint-spare = { $several ->
    [yes] これらの数字
   *[no] { RANK($spare) }
}

## The review: the result, and each step of the game

result-at-deal = 配った時点で{ $player }が勝ちました。
result-in-turns = { $player }が{ $turns }手で勝ちました。
result-ahead-of = { $player }が、{ JOIN($others, "と") }をおさえて勝ちました。

step-says-pass = パス
step-says-believe = 信じる

step-dealt = カードが配られました。
step-dealt-to-start = カードが配られました。{ $player }から始めます。
step-passed = { $player }がパスしました。
step-all-passed = これで全員パスとなり、{ $pile }枚が流れました。
step-passed-for-round = { $player }がパスして、このラウンドは休みになりました。
step-rest-had-passed = 残りの全員がパスしたので、{ $pile }枚が流れました。
step-lead = { $wild ->
    [yes] { $player }がジョーカーを{ RANK($rank) }として表向きで出しました。
   *[no] { $player }が{ CARD($card) }を表向きで出しました。
}
step-true = { $last ->
    [yes] { $player }が最後の一手で「{ CLAIM($rank, $count) }」と宣言しました。本当でした。
   *[no] { $player }が「{ CLAIM($rank, $count) }」と宣言しました。本当でした。
}
step-true-with-jokers = { $last ->
    [yes] { $player }が最後の一手で{ JOIN($cards, "と") }を出し、「{ CLAIM($rank, $count) }」と宣言しました。本当でした。
   *[no] { $player }が{ JOIN($cards, "と") }を出し、「{ CLAIM($rank, $count) }」と宣言しました。本当でした。
}
step-bluff = { $last ->
    [yes] { $player }が最後の一手で「{ CLAIM($rank, $count) }」と宣言しましたが、実は{ JOIN($cards, "と") }でした。
   *[no] { $player }が「{ CLAIM($rank, $count) }」と宣言しましたが、実は{ JOIN($cards, "と") }でした。
}
step-nobody-called = だれもダウトしませんでした。
step-right-call = { $player }がダウトでウソを見破り、{ $taker }が{ $pile }枚引き取りました。
step-wrong-call = { $player }がダウトを外し、{ $pile }枚引き取りました。
step-right-belief = { $player }が信じて正解し、{ $pile }枚が流れました。
step-wrong-belief = { $player }がウソを信じてしまい、{ $pile }枚引き取りました。
step-too-late = { $callers }のダウトは間に合いませんでした。
step-discarded = { $player }が{ $ranks }をそろえて捨てました。
step-deal-of-rank = { $number }回戦のお題は{ RANK($rank) }で、{ $player }から始めます。
step-safe = これで{ $player }は、この回セーフになりました。
step-call-asked = { $bluff ->
    [yes] { $player }がダウトでウソを見破りました。
   *[no] { $player }がダウトを外しました。
}
step-call-unasked = 手札が残ったのは{ $player }だけなので、自動でダウトしました。{ $bluff ->
    [yes] 結果はウソでした。
   *[no] 結果は本当でした。
}
step-life-lost = { $left ->
    [0] { $player }のライフがなくなりました。
   *[other] { $player }のライフが減り、残り{ $left }になりました。
}
step-won = { $player }の勝ちです。
step-went-out = { $player }が{ ORDINAL($place) }であがりました。

## The review: high points, each with a title

moment-boldest-title = 一番大胆なウソ
moment-boldest = { $pile }枚がかかった場面で、{ $player }が{ JOIN($cards, "と") }を「{ CLAIM($rank, $count) }」で通しました。
moment-boldest-last = { $player }が{ JOIN($cards, "と") }を「{ CLAIM($rank, $count) }」で通し、そのままあがりました。
moment-costliest-title = 一番痛いダウト
moment-costliest = { $player }が「{ CLAIM($rank, $count) }」を疑いましたが本当で、{ $pile }枚引き取りました。
moment-catch-title = 会心のダウト
moment-catch = { $player }が「{ CLAIM($rank, $count) }」のウソを見破り、{ $taker }が{ $pile }枚引き取りました。
moment-run-title = { $count }連続のウソ
moment-run = { $player }は{ $turn }手目から毎回ウソをつき、一度もばれませんでした。
moment-so-near-title = あと一歩
moment-so-near = { $player }がウソであがろうとして、{ $pile }枚引き取るはめになりました。
moment-boldest-life = ライフをかけて、{ $player }が{ JOIN($cards, "と") }を「{ CLAIM($rank, $count) }」で通しました。
moment-boldest-safe = { $player }が{ JOIN($cards, "と") }を「{ CLAIM($rank, $count) }」で通し、セーフになりました。
moment-life-caught = { $player }が{ JOIN($cards, "と") }を「{ CLAIM($rank, $count) }」と言って出し、{ $caller }が見破りました。
moment-life-doubted = { $caller }が{ $player }の「{ CLAIM($rank, $count) }」を疑いましたが、本当でした。
moment-life-last-cards = { $player }が最後に{ JOIN($cards, "と") }を出し、{ $caller }が自動でダウトしました。
moment-life-left-holding = { $player }が本当のカードで出しきり、{ $caller }だけ手札が残りました。
moment-life-title = { $left ->
    [0] { $deal }回戦：{ $player }が脱落
   *[other] { $deal }回戦：{ $player }のライフが減った
}
moment-last-life = { $player }は最後の{ $deals }回をライフ1つでしのぎ、勝ちました。
moment-comeback-title = 勝者のピンチ
moment-comeback = { $player }は手札{ $count }枚の最下位から、逆転勝ちしました。

## The review: what a computer player did and knew

decision-true = { $player }：{ OBJECT($rank, $count) }正直に出した
decision-play = { $player }：{ JOIN($cards, "と") }を「{ CLAIM($rank, $count) }」と言って出した
decision-lead = { $wild ->
    [yes] { $player }：ジョーカーを{ RANK($rank) }として出した
   *[no] { $player }：{ CARD($card) }で始めた
}
decision-pass = { $player }：パスした
decision-call = { $player }：ダウトした
decision-believe = { $player }：信じた
decision-let-go = { $player }：スルーした

knew-pile = { $count ->
    [0] 場札はありません。
   *[other] 場札は{ $count }枚です。
}
knew-all-held = { SOME($rank, $copies) }は、{ $held }枚とも手札にあります。
knew-nothing = { SOME($rank, $copies) }は手札になく、ありかもわかりません。
knew-some-held = { SOME($rank, $copies) }のうち、{ $held }枚が手札にあり、残り{ $rest }枚は不明です。
knew-all-followed = { SOME($rank, $copies) }{ $held ->
    [0] は手札になく、
   *[other] のうち、手札に{ $held }枚、
}{ $followed }あります。
knew-some-followed = { SOME($rank, $copies) }{ $held ->
    [0] は手札になく、
   *[other] のうち、手札に{ $held }枚、
}{ $followed }あり、残り{ $rest }枚は不明です。
knew-to-seat = { $player }のところに{ $count }枚
knew-into-pile = 場札に{ $count }枚
knew-out-of-game = 捨て札に{ $count }枚
knew-deal = { RANK($rank) }とジョーカー計{ $total }枚{ $dealt ->
    [0] は、1枚も配られませんでした。
   *[other] のうち{ $dealt }枚が配られ、{ $held ->
        [0] もう手札にはありません。
       *[other] 今は{ $held }枚持っています。
    }
}{ $claimed ->
    [0] ほかの人はまだ宣言していません。
   *[other] ほかの人の宣言は計{ $claimed }枚です。
}
knew-jokers = ジョーカーを{ $count }枚持っています。
knew-at-most = { $count ->
    [0] つまり、{ $player }は1枚も持っていなかったはずです。
   *[other] つまり、{ $player }が持っていたのは多くても{ $count }枚です。
}
knew-at-most-jokers-apart = { $count ->
    [0] つまり、ジョーカーを除けば、{ $player }は1枚も持っていなかったはずです。
   *[other] つまり、ジョーカーを除けば、{ $player }が持っていたのは多くても{ $count }枚です。
}

## The review: what Master noticed of a person

noticed-calls = { $player }が名人にダウトしたのは{ $chances }回中{ $calls }回{ $effect ->
    [1] だったので、名人はウソを増やしました。
    [-1] だったので、名人はウソを減らしました。
   *[0] でした。
}
noticed-one-call = { $effect ->
    [-1] { $player }が1回だけの機会にダウトしたので、名人はウソを減らしました。
   *[0] { $player }は、1回だけの機会に名人にダウトしました。
}
noticed-no-call = { $effect ->
    [1] { $player }が1回だけの機会にダウトしなかったので、名人はウソを増やしました。
   *[0] { $player }は、1回だけの機会に名人にダウトしませんでした。
}
noticed-lies = めくられた{ $player }のカードは{ $shown }回中{ $lies }回がウソ{ $effect ->
    [1] だったので、名人はダウトを増やしました。
    [-1] だったので、名人はダウトを減らしました。
   *[0] でした。
}
noticed-no-lies = めくられた{ $player }のカードは{ $shown }回中{ $shown }回が本当{ $effect ->
    [-1] だったので、名人はダウトを減らしました。
   *[0] でした。
}

## The review: each regular's habit, the evidence, and how to use it. Names are as in regular-…

habit-heading = クセ
habit-hidden = { $player }にはクセが1つあります。わかるかな？3回あそぶと、ここに答えが出ます。
habit-ask = 今すぐ見る
habit-seen-plays = { $games ->
    [1] このゲームでは、そうした場面で{ $chances }回中{ $times }回がウソでした。
   *[other] { $games }ゲームの合計では、そうした場面で{ $chances }回中{ $times }回がウソでした。
}
habit-seen-calls = { $games ->
    [1] このゲームでは、そうした場面で{ $chances }回中{ $times }回ダウトしました。
   *[other] { $games }ゲームの合計では、そうした場面で{ $chances }回中{ $times }回ダウトしました。
}
habit-otherwise = それ以外では、{ $chances }回中{ $times }回でした。
habit-not-seen = クセが出る場面は、まだありませんでした。
habit-thimble = マメは、ウソをつくとき目をそらします。
habit-thimble-advice = 目をそらしたら、ダウトしましょう。オンラインのルームでは、かおに出しません。
habit-clover = ヨツバは、ホントのときにっこりします。わらわなければウソです。
habit-clover-advice = わらっていなかったら、ダウトしましょう。オンラインのルームでは、かおに出しません。
habit-dumpling = アンコが1まいだけ出すときは、ウソです。
habit-dumpling-advice = 1まいだけなら、ダウトしましょう。でも、あがりそうなときはべつです。
habit-marigold = ヒナギクは、6枚以上の場札に出されたカードには、こわくてダウトしません。
habit-marigold-advice = 場札が増えるのを待って、何枚かまとめてウソをつきましょう。最後の一手にはダウトしてきます。
habit-turnip = カブは、2枚の宣言に必ずダウトします。
habit-turnip-advice = 2枚でウソをつくのは禁物です。本当の2枚を出して、ダウトさせましょう。
habit-tumble = クルリは、場札がないところに出すとき、必ずウソをつきます。
habit-tumble-advice = 場の1手目にダウトしましょう。ただし、あがりが近いときは別です。
habit-barnacle = イカリはウソを見破られると、見破り返すまで、その相手に毎回ダウトします。
habit-barnacle-advice = 一度見破ったら、できるだけ本当のカードを出し続けましょう。
habit-velvet = ビロードは、6枚以上の場札に出すとき、必ずウソをつきます。
habit-velvet-advice = 場札が増えてからダウトしましょう。ただし、あがりが近いときは別です。
habit-nettle = ヨモギは、ウソがばれた次の番もウソをつきます。
habit-nettle-advice = ばれた直後に、もう一度ダウトしましょう。ただし、あがりが近いときは別です。
habit-quill = ハネペンは、3枚の宣言には決してダウトしません。
habit-quill-advice = ウソのカードを足して3枚にしましょう。最後の一手にはダウトしてきます。
habit-juniper = ツバキは、場の1手目には決してダウトしません。
habit-juniper-advice = 場の1手目にウソのカードを何枚か出し、本当のカードは残しましょう。最後の一手にはダウトしてきます。
habit-hawthorn = ヒイラギは、自分より手札が多い人には決してダウトしません。
habit-hawthorn-advice = こちらの手札が多いうちに、何枚かまとめてウソをつきましょう。

## The coach's notes: a title, what "you" did, why that was good or bad, and a better move

note-title-winning-play-let-go = 最後の一手には必ずダウト
note-title-last-play-let-go = 最後の一手は疑おう
note-title-proof-in-hand-missed = 証拠は手札にあった
note-title-proof-in-memory-missed = カードの行き先を覚えよう
note-title-rash-call = 根拠の薄いダウト
note-title-false-finish = 通らないあがり方
note-title-finish-missed = あがれたはず
note-title-finish-spent = あがり用のカードは残そう
note-title-joker-spent = 早すぎたジョーカー
note-title-disprovable-bluff = ばれて当然のウソ
note-title-needless-bluff = 正直に出せば安全だった
note-title-big-bluff = 苦しいウソは少ない枚数で
note-title-wrong-card-spared = ウソは出番の遠いカードで
note-title-needless-pass = パスは不要だった
note-title-true-cards-kept = 本当のカードは出しきろう
note-title-true-cards-wasted = ウソに本当のカードはまぜない
note-title-true-cards-spent = 本当のカードを残そう
note-title-likely-bluff-let-go = ダウトが有利だった
note-title-good-call = 分のよいダウト
note-title-proof-in-hand-used = よく気づきました
note-title-proof-in-memory-used = よく覚えていました
note-title-finish-saved = 計画どおりのあがり

note-did-true = { OBJECT($rank, $count) }、正直に出しました。
note-did-play = { JOIN($cards, "と") }を、「{ CLAIM($rank, $count) }」と言って出しました。
note-did-lead = { $wild ->
    [yes] ジョーカーを{ RANK($rank) }として出しました。
   *[no] { CARD($card) }で始めました。
}
note-did-pass = パスしました。
note-did-call = { $player }の「{ CLAIM($rank, $count) }」にダウトしました。
note-did-believe = { $player }の「{ CLAIM($rank, $count) }」を信じました。
note-did-let-go = { $player }の「{ CLAIM($rank, $count) }」をスルーしました。
note-did-time-out = { $player }の「{ CLAIM($rank, $count) }」に答えないまま、時間切れになりました。

note-better-true = { OBJECT($rank, $count) }、正直に出す。
note-better-play = { JOIN($cards, "と") }を、「{ CLAIM($rank, $count) }」と言って出す。
note-better-lead = { $wild ->
    [yes] ジョーカーを{ RANK($rank) }として出す。
   *[no] { CARD($card) }で始める。
}
note-better-pass = パスする。
note-better-call = ダウトする。
note-better-believe = 信じる。
note-better-let-go = スルーする。

note-winning-play = 通ればゲーム終了だったので、ダウトしても損はなかったはずです。
note-last-play = あがりを止められるのはダウトだけで、最後の一手はウソのことも多いものです。
note-call-would-hand = ダウトしていれば、相手に{ $pile }枚引き取らせていました。
note-rash-known = 相手が{ OBJECT($rank, $known) }持っていたと知りながら、カンだけで{ $pile }枚をかけたことになります。
note-rash-possible = 「{ CLAIM($rank, $count) }」がウソだという証拠はなく、カンだけで{ $pile }枚をかけたことになります。
note-false-finish = 最後の一手はまずダウトされるので、本当のカードが必要です。
note-finish-missed = 手札は{ holding }だけで、全部出せば正直にあがれたはずです。
note-finish-spent = その{ RANK($rank) }は、正直にあがるためのカードでした。{ TURNSAWAY($turns) }で{ RANK($rank) }が回ってくるところでした。
note-joker-spent = これでジョーカーがなくなりました。残しておけば、どの番でも最後の一手がウソになりません。
note-more-than-exist = このゲームに{ holding }しかないことは、全員が知っていました。
note-full-set = { CLAIM($rank, $count) }そろえば捨てられることは、全員が知っていました。
note-rival-held = 相手が{ OBJECT($rank, $count) }持っているのはわかっていました。その相手には、さらに{ $claimed }枚はウソだとお見通しです。
note-needless-bluff = { OBJECT($rank, $count) }持っていたので、正直に出せば安全でした。このウソで、{ $stake }枚引き取る危険をおかしました。
note-big-bluff = 手札に{ RANK($rank) }がなく、{ OBJECT($rank, $count) }持つ相手にはウソだとわかる宣言でした。
note-wrong-card = { TURNSAWAY($turns) }で必要な、最後の{ RANK($rank) }を手放しました。{ RANK($spare) }なら、{ $wait }回先まで出番がありませんでした。
note-could-shed = この番で{ holding }を出せたはずです。
note-lives-false-finish = 手札のある相手が1人だけだったので、最後の一手は必ずダウトされる場面でした。
note-lives-spent = 一番疑われやすい終盤に、ウソのカード{ $count }枚だけが残りました。
note-lives-wasted = 1枚でもちがえばウソになるので、一緒に出した本当のカード{ $count }枚はむだになりました。
note-finish-saved = これで残りは、次の番に出せる{ holding }だけになりました。

note-proof-pack = このゲームには{ holding }しかないので、{ $claimed }枚はありえませんでした。
note-proof-sets = { CLAIM($rank, $claimed) }そろえば捨てられているはずなので、ありえない宣言でした。
note-proof-hand = 手札に{ holding }があったので、さらに{ $claimed }枚はありえませんでした。
note-proof-pile = あなたが{ holding }を場に出していたので、さらに{ $claimed }枚はありえませんでした。
note-proof-tracked = { holding }が別の場所へ行くのを見ていたので、さらに{ $claimed }枚はありえませんでした。
note-proof-hand-pile = { $wild ->
    [yes] 手札に{ holding }があり、{ holding-others }を場に出していたので、さらに{ $claimed }枚はありえませんでした。
   *[no] 手札に{ holding }があり、{ $others }枚を場に出していたので、さらに{ $claimed }枚はありえませんでした。
}
note-proof-hand-tracked = { $wild ->
    [yes] 手札に{ holding }があり、{ holding-others }が別の場所へ行くのを見ていたので、さらに{ $claimed }枚はありえませんでした。
   *[no] 手札に{ holding }があり、{ $others }枚が別の場所へ行くのを見ていたので、さらに{ $claimed }枚はありえませんでした。
}
