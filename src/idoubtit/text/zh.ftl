### Simplified Chinese. It is model-written, and has not been checked by native speakers.
### en.ftl explains each message.
###
### The game 吹牛; the call 吹牛！, to call 质疑, to let go 放过; pile 牌堆; claim 报; bluff 吹牛;
### to deal 发牌; game 局; round, or deal of Lives, 轮; turn 回合; lead 首出; life 命; Lives 生存赛;
### joker 王; hint 提示; review 复盘. The reader is 你. Only a regular is 他 or 她: a rival is 对方.
### No space stands between characters and digits or Latin letters.

language = zh-Hans
language-name = 简体中文
direction = ltr

## Phrases

you = 你
sentences = { JOIN($parts, "") }

RANK = { $rank ->
    [ace] { $pack ->
        [standard] A
       *[other] 1
    }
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
    [sota] 侍从
    [caballo] 骑士
    [rey] 国王
    [clubs] 梅花
    [diamonds] 方块
    [hearts] 红桃
    [spades] 黑桃
    [coins] 金币
    [cups] 圣杯
    [swords] 宝剑
    [batons] 权杖
   *[joker] 王
}
SIGN = { $pack ->
    [spanish] { $rank ->
        [sota] 10
        [caballo] 11
        [rey] 12
       *[other] { RANK }
    }
    [spanish-lettered] { $rank ->
        [sota] S
        [caballo] C
        [rey] R
       *[other] { RANK }
    }
   *[standard] { RANK }
}
CARD = { $suit ->
    [clubs] 梅花{ RANK }
    [diamonds] 方块{ RANK }
    [hearts] 红桃{ RANK }
    [spades] 黑桃{ RANK }
    [coins] 金币{ RANK }
    [cups] 圣杯{ RANK }
    [swords] 宝剑{ RANK }
    [batons] 权杖{ RANK }
   *[joker] 王
}
# A count that stands before a measure word
WORD = { $count ->
    [0] 零
    [1] 一
    [2] 两
    [3] 三
    [4] 四
    [5] 五
    [6] 六
    [7] 七
    [8] 八
    [9] 九
    [10] 十
   *[other] { $count }
}
CLAIM = { WORD }张{ RANK }
CARDS = { $count }张牌
WORDCARDS = { WORD }张牌
ORDINAL = 第{ $count }名

rank = { RANK($rank) }
ranks = { RANK($rank) }
ranks-spelled = { RANK($rank) }
rank-sign = { SIGN($rank) }
claim-label = { RANK($rank) }
card = { CARD($card) }
claim = { CLAIM($rank, $count) }
cards = { CARDS($count) }
place = { ORDINAL($place) }
cards-of-rank = { CLAIM($rank, $count) }

## The game as it happens: the line under the pile, the history, and what a screen reader says.

full-stop = { $sentence }。

line-claim = { $player }报{ CLAIM($rank, $count) }
line-last-claim = { $player }报{ CLAIM($rank, $count) }：最后一手！
line-pass = { $player }过牌
line-sneak = { $player }偷偷夹带了{ CARDS($count) }
line-call = { $player }质疑{ $claimant }的{ CLAIM($rank, $count) }
line-believe = { $player }相信{ $claimant }的{ CLAIM($rank, $count) }
line-bluff = 是吹牛：{ JOIN($cards, "、") }
line-true = 全是真的：{ JOIN($cards, "、") }
line-extra-cards = 比报的多{ CARDS($count) }
line-take = { $player }收走{ CARDS($count) }
line-lose-life = { $left ->
    [0] { $player }丢了最后一条命
   *[other] { $player }丢了一条命
}
line-leads-deal = { $player }先出
line-must-call = 只剩{ $player }有牌，必须质疑
line-call-unasked = { $player }必须质疑{ $claimant }的{ CLAIM($rank, $count) }
line-new-deal = 第{ $number }轮：报{ RANK($rank) }
line-lead = { $player }亮出{ CARD($card) }
line-lead-joker = { $player }亮出王，当作{ RANK($rank) }
line-pile-leaves = 牌堆的{ CARDS($count) }作废
line-forfeit = 惩罚（{ $name }）：{ $forfeit }
line-all-passed = 大家都过了
line-discard = { $player }弃掉整套{ $ranks }
line-many-sets = { $count }套牌凑齐弃掉
line-win = { $player }赢了
line-out = { $player }出完了，{ ORDINAL($place) }
line-rest-play-on = 其余的人继续
line-dealing = 发牌中…
line-over = 本局结束
line-call-or-play = 质疑还是出牌？
line-answer = 信不信？

turn-ranks = 轮到{ $player }：报{ OR($ranks) }
turn-any-rank = 轮到{ $player }：点数任选
turn-any-suit = 轮到{ $player }：花色任选
turn-face-up = { $player }首出：亮一张牌
must-play-leader = 首出不能过
must-play-opening = 这回合不能过
must-play-all-passed = 大家都过了，{ $player }必须出牌

spoken-hand = { $player }有{ $count }张
spoken-lives = { $player }有{ WORD($count) }条命
spoken-pile = 牌堆有{ CARDS($count) }
spoken-pile-briefly = 牌堆{ $count }张
spoken-set-aside = 底牌{ $count }张
spoken-passed = 本轮已过：{ $players }
spoken-holding = { $jokers ->
    [0] { $count ->
        [0] 你一张也没有
       *[other] 你有{ CLAIM($rank, $count) }
    }
   *[other] { $count ->
        [0] 你有{ CLAIM($joker, $jokers) }
       *[other] 你有{ CLAIM($rank, $count) }和{ CLAIM($joker, $jokers) }
    }
}
spoken-cards-left = 对方还剩{ $count }张

## The result of a game

result-won-here = { $player }赢了！
result-loser = 只剩{ $player }没出完，输了这一局。
result-cards-left = 剩{ CARDS($count) }

lies-none = { $missed ->
    [0] 你没吹过牛，也没上过当。
   *[other] 你没吹过牛，上了{ $missed }次当。
}
lies-all-caught = { $lies ->
    [1] 你只吹了1次牛就被拆穿
   *[other] 你吹了{ $lies }次牛，全被拆穿
}；{ $missed ->
    [0] 从没上过当。
   *[other] 上了{ $missed }次当。
}
lies-all-through = { $lies ->
    [1] 你只吹了1次牛，蒙混过关
   *[other] 你吹了{ $lies }次牛，全都过关
}；{ $missed ->
    [0] 从没上过当。
   *[other] 上了{ $missed }次当。
}
lies-some-through = 你吹了{ $lies }次牛，{ $through }次过关；{ $missed ->
    [0] 从没上过当。
   *[other] 上了{ $missed }次当。
}
lies-nobody = 谁都没吹过牛。
lies-wrong-calls = 质疑失败让你丢了{ $count }条命。
lies-table = { $plays }手牌里有{ $lies }手是吹牛，{ $through ->
    [0] 无一过关。
   *[other] { $through }手蒙混过关。
}

result-standings = 排名
result-player = 玩家
result-finish = 结果
result-wins = 胜局
result-waiting = 等{ $player }再次发牌。
result-real-game = 正式来一局
result-again = 再来一局
result-try-again = 再试一次
result-review = 复盘
result-change-setup = 更改设置
result-later-try = 每天只计首次挑战。下一局会换新牌。
result-replayed = 重玩的牌局不计成绩。下一局会换新牌。
result-wins-in-a-row = { $count }连胜。
result-losses-in-a-row = { $count }连败。
result-try-level = 挑战“{ $level }”

## The table

table-number = { $count }
table-pile = 牌堆 { $number }
table-you-hold = { $count ->
    [0] 共{ $total }张，你没有
   *[other] { $jokers ->
        [yes] 共{ $total }张，你有{ $count }张（含王）
       *[no] 共{ $total }张，你有{ $count }张
    }
}
table-you-had = 共{ $total }张，你拿到{ $count }张
table-aside = 底牌{ $count }张
table-led = 首出亮牌：{ CARD($card) }
table-set = 整套{ RANK($rank) }
table-rank-to-claim = { $suits ->
    [yes] 要报的花色
   *[no] 要报的点数
}
table-ranks-due = { $suits ->
    [yes] 该报的花色：{ JOIN($ranks, "、") }
   *[no] 该报的点数：{ JOIN($ranks, "、") }
}
table-no-rank-due = { $suits ->
    [yes] 该报的花色：无
   *[no] 该报的点数：无
}
table-ranks-gone = 已弃掉：{ JOIN($ranks, "、") }
table-false-card = { CARD($card) }，假牌
table-bluff = 假的！
table-true = 真的！
table-more-cards = 另有{ $count }张
stakes-last-play = 最后一手
stakes-last-life = 赌上最后一条命
deal-rank = { RANK($rank) }
deal-jokers = 和王都是真牌
deal-lives-left = { $count ->
    [0] 出局！
    [1] 最后一命！
   *[other] 还剩{ $count }条命
}
stakes-big-pile = 赌上{ CARDS($count) }
table-move-on = 跳过
flourish-bluff-stood = { $count ->
    [1] 蒙混过关
    [2] 又骗过去了
    [3] 天衣无缝
    [5] 吹牛大王
   *[other] 已骗过{ $count }次
}

seat-lives-left = { $count ->
    [0] 已出局
   *[other] 还剩{ $count }条命
}
seat-safe = 安全
seat-out = 出局
seat-in-hand = 手牌{ $count }张
seat-went-out = { ORDINAL($place) }
seat-plays-as = 难度：{ $level }
seat-computer-playing = 托管中
seat-away = 离线
seat-away-seconds = 离线 · { $seconds }秒
seat-has-hints = 有提示
speech-pass = 过
speech-passed = 已过
speech-last = 最后：{ CLAIM($rank, $count) }

## The hand. There is little room on the line above it

hand-name = 你的手牌
hand-owner = { $name }：
hand-rank-now = 现在报{ RANK($rank) }
hand-rank-next = 下次报{ RANK($rank) }
hand-true = 全是真的
hand-bluff = 吹牛
hand-pick-all = 全选
hand-pick-all-of = 选中所有{ RANK($rank) }
hand-pick-one = 选一张
hand-pick-one-of = 选一张{ RANK($rank) }
hand-hide = 收起
hand-hide-cards = 收起手牌
hand-tap-tile = 要出几张，就点几下
hand-sort = 理牌
hand-sort-by-turn = 按我的出牌顺序理牌
hand-sorted-by-turn = 已按你的出牌顺序排好。空位是你缺的点数。
hand-sorted-by-rank = 已按点数排好
hand-gap = 这回合没有{ RANK($rank) }可出
hand-never = 轮不到
hand-too-many = 最多只能出{ CARDS($count) }
held-card = { JOIN($parts, "，") }
held-top = 最上面的一张{ RANK($rank) }，还剩{ $count }张
held-due = 该出
held-new = 新牌
held-suggested = 推荐
held-matching = 与报的牌相符
held-turn = { $turn ->
    [1] 留给你接下来的回合
   *[other] 留给你之后的第{ $turn }个回合
}
held-never = 你的回合轮不到这张

## The buttons under the hand

move-pick = 请选牌
move-pick-one = 请选一张
move-face-up = 亮牌
move-safe = 本轮安全
move-wait-for-call = 会被质疑吗？
move-not-your-turn = 还没轮到你
move-picked = 已选{ $count }张
move-play = 出{ $count }张，报{ RANK($rank) }
move-sneak = 出{ $count }张，报{ CLAIM($rank, $claimed) }
move-pass = 过
move-believe = 我信
move-play-on = 继续
move-claim = 报几张
move-claim-number = 报的张数
move-claim-fewer = 少报一张
move-claim-more = 多报一张
play-on-note-no-call = 若无人质疑
play-on-note-add = 跟着出牌
play-on-note-pick = 或直接选牌出
play-on-note-out = 对方就出完了
play-on-note-lose = 你就输了
play-on-spoken-add = 请选择：质疑、相信，或继续跟着出牌
play-on-spoken-out = 请选择：质疑、相信，或继续，但对方就出完了
play-on-spoken-lose = 请选择：质疑、相信，或继续，但你就输了

watching = 你正在观战
watching-went-out = 你出完了，{ ORDINAL($place) }
watching-no-lives = 你已出局
watching-seconds = 质疑还剩{ $seconds }秒
watching-skip = 直接看结果

## One device, passed between people

cover-pass-to = 请交给{ $player }
cover-show = 看我的牌
cover-look-away = 别人不许偷看哦。
shared-look = 看牌
shared-look-of = 看我的牌（{ $player }）
shared-call-of = { $word }（{ $player }）
shared-answers = 请{ $player }表态

## Hints, and the guided game

hint = 提示
hint-none = 这一步没有提示
hint-got-it = 知道了
hints = 提示
hints-about = 适合孩子或新手。提示只依据本人能看到的信息，谁开了提示大家都看得到。
hints-for = 给{ $player }提示
coach = 教练
coach-step = 第{ $number }步，共{ $count }步
coach-skip = 跳过
coach-next = 下一步
coach-wrong-cards = 先别急：只选这一步说的牌。
coach-wrong-button = 先别急：请按这一步说的按钮。

## Round the table: the top bar, its dialogs and the banner

play-tab-your-turn = 轮到你了！ · { $title }
play-menu = 菜单
play-mute = 静音
play-pause = 暂停
play-paused = 已暂停
play-paused-text = 牌局等你回来。
play-resume = 继续游戏
play-plan = 这样就能出完
play-rules = 规则
play-history = 记录
play-history-order = 最新的在最前。
play-history-empty = 还没有人出牌。
play-window = 质疑时间为{ $seconds }秒。计时由房主设置。
play-window-untimed = 质疑不限时。计时由房主设置。
play-missing = 找不到这局游戏
play-missing-text = 这局已被放弃，或是在别的浏览器里开的。想跨设备玩，请选“联机”并创建房间。

leave-button = 离开
leave-game = 退出本局
leave-game-title = 退出本局？
leave-game-text = 本局将作废，你可以另开一局。
leave-first-try-text = 这是当天牌局唯一计成绩的机会。退出会记为“未完成”，再玩也不计成绩。想稍后接着玩，直接关闭页面就行。
leave-public-text = 电脑会接手你的牌。
leave-room = 离开房间
leave-room-title = 离开房间？
leave-room-text = 大家可以接着玩。只要房间没锁，你还能通过链接回来。

banner-reconnecting = 连接断开，正在重连…
banner-computer-playing = 电脑正在替你出牌。
banner-back = 我回来了
banner-lives = 只有下家能质疑，输的一方丢一条命。
banner-steps-in = { $time }后电脑将替{ $player }出牌
banner-steps-in-for-anyone = { $time }后电脑将替还没表态的人决定
banner-seconds = { $seconds }秒

## How a table stands, in the offer to resume it. Browsers store these ids and their arguments.

standing-cards = 还剩{ CARDS($count) }
standing-lives = { $count ->
    [0] 已出局
   *[other] 还剩{ $count }条命
}
standing-people = { $count ->
    [1] 只有你
   *[other] { $count }人
}

## Presets: named ways to play

preset-classic = 经典
preset-classic-summary = 从{ RANK(rank: "ace") }报起，接着2、3；每次最多四张。
preset-pagat = 不限张数
preset-pagat-summary = 经典玩法，但敢报几张就报几张。
preset-down = 倒着报
preset-down-summary = 先报{ RANK(rank: "ace") }，再报{ RANK(rank: "king") }，再报{ RANK(rank: "queen") }。
preset-up-or-down = 可上可下
preset-up-or-down-summary = 比上一手大一级或小一级。
preset-same-up-or-down = 相同或相邻
preset-same-up-or-down-summary = 报与上一手相同或相邻的点数。
preset-passing = 可以过牌
preset-passing-summary = 经典玩法，但不想吹牛可以过。
preset-sneaky = 夹带
preset-sneaky-summary = 可以比报的偷偷多出一两张。
preset-fujian = 福建玩法
preset-fujian-summary = 两副牌，点数任选，张数不限。
preset-bluff = 跟牌吹牛
preset-bluff-summary = 首出的人定点数，大家跟着报或者过。
preset-one-card-bluff = 单张吹牛
preset-one-card-bluff-summary = 跟牌吹牛，每次只出一张。有的书叫它“我不信”。
preset-veryu = 信不信
preset-veryu-summary = 36张牌。下家可以相信、质疑或接着出。
preset-russian = 信不信（弃整套）
preset-russian-summary = 留一张底牌，凑齐四张同点数就弃掉。
preset-jokers = 带王
preset-jokers-summary = 经典玩法加两张王，王可当任何点数。
preset-lives = 生存赛
preset-lives-summary = 五张牌，一个点数，每次质疑都有人丢命。
preset-menteur = 法国玩法
preset-menteur-summary = 首出亮一张牌，大家跟花色，真跟假跟都行。
preset-luegen = 德国玩法
preset-luegen-summary = 32张牌。每次报一张首出的花色，胆大可以夹带。
preset-desconfio = 南美玩法
preset-desconfio-summary = 40张牌。每次报一张首出的花色，只有下家能质疑。
preset-mentiroso = 西班牙玩法
preset-mentiroso-summary = 40张牌。跟报首出的点数，最多三张，只有下家能质疑。
preset-indian-bluff = 印度玩法
preset-indian-bluff-summary = 跟报首出的点数；过牌后本轮不能再出。

## The form for house rules

field-off = 关
field-on = 开
field-players = 座位数
field-packs = 几副牌
field-packs-advice = { $players }个人玩，一副牌有点少。
field-packs-button = 用两副牌
field-pack-size = 每副张数
field-max-cards = 每手最多张数
field-max-cards-hint = 通常每副牌算四张。
field-no-limit = 不限
field-sequence = 点数顺序
field-sequence-suits = 报牌顺序
field-up = 顺着报
field-up-hint = 每回合大一级，循环往复。
field-down = 倒着报
field-down-hint = 每回合小一级，循环往复。
field-up-or-down = 可上可下
field-up-or-down-hint = 比上一手大一级或小一级。
field-same-up-or-down = 相同或相邻
field-same-up-or-down-hint = 与上一手相同，或差一级。
field-any = 点数任选
field-any-hint = 每回合想报什么都行。
field-same = 每轮一个点数
field-same-suit = 每轮一种花色
field-same-hint = 首出的人来定，大家跟着报。
field-passing = 可以过牌
field-passing-hint = 不想吹牛，可以不出。
field-sneaky = 允许夹带
field-sneaky-hint = 最多可比报的多出两张。
field-believe = 可说“我信”
field-believe-hint = 只由下家表态，还可以说“我信”。
field-finish = 决出名次
field-finish-hint = 一直玩到只剩一人有牌。
field-jokers = 每副王的张数
field-set-aside = 底牌张数
field-set-aside-hint = 底牌不发给任何人，谁也算不准别人的牌。
field-set-aside-advice = 两个人玩，能算出对方的手牌。
field-set-aside-button = 留12张底牌
field-opening = 谁先出
field-anyone = 随机
field-anyone-hint = 随机决定谁先出。
field-anyone-aces = 随机，从{ RANK(rank: "ace") }开始
field-anyone-any-rank = 随机，点数任选
field-anyone-any-rank-hint = 由先出的人定点数。
field-ace-of-spades = { CARD(rank: "ace", suit: "spades") }
field-ace-of-spades-hint = 拿到这张牌的人先出，没人拿到就随机。
field-callers = 只有下家能质疑
field-callers-hint = 别人只能放过。
field-discard-sets = 凑齐即弃
field-discard-sets-hint = 集齐一个点数的所有牌，就整套弃掉。
field-claims = 报什么
field-claims-rank = 点数
field-claims-suit = 花色
field-leader = 下轮谁首出
field-leader-right = 赢家
field-leader-right-hint = 质疑中获胜的一方。
field-leader-taker = 输家
field-leader-taker-hint = 收走牌堆的人。
field-leader-after-taker = 输家的下家
field-leader-after-taker-hint = 谁收走牌堆，就由谁的下家首出。
field-open-lead = 首出亮牌
field-open-lead-hint = 首出的人亮一张牌，这张不能质疑。
field-passers-out = 过后不能再出
field-passers-out-hint = 过牌后本轮不能再出，但仍可质疑。
field-hand-size = 每人手牌数
field-hand-size-hint = 其余的扣作底牌。
field-hand-size-all = 全部发完
field-lives = 每人几条命

## The form for table options

field-window = 质疑时间
field-window-hint = 每次出牌后，大家有多久可以质疑。
field-untimed = 不限时
field-pace = 节奏
field-pace-relaxed = 悠闲
field-pace-normal = 正常
field-pace-brisk = 快速
field-call-word = 质疑口令
field-own-call = 自定口令
field-own-call-hint = 选填。你们家习惯喊什么？
field-own-call-example = 开！
field-forfeit = 惩罚
field-forfeit-hint = 选填。收走牌堆或丢命的人会看到。
field-forfeit-example = 下次报牌要唱出来
field-idle = 出牌时限
field-idle-hint = 超时后由电脑托管。
field-away = 重连时限
field-away-hint = 掉线超时后同样由电脑托管。

## House rules in one line, such as "2 packs, going down"

brief-list = { JOIN($rules, "、") }
brief-packs = { WORD($count) }副牌
brief-pack-size = { CARDS($count) }
brief-max-cards = 每手最多{ $count }张
brief-no-limit = 不限张数
brief-up = 顺着报
brief-down = 倒着报
brief-up-or-down = 可上可下
brief-same-up-or-down = 相同或相邻
brief-any = 点数任选
brief-same = 每轮一个点数
brief-same-suit = 分轮进行
brief-passing = 可以过牌
brief-sneaky = 允许夹带
brief-believe = 可说“我信”
brief-finish = 决出名次
brief-jokers = { WORD($count) }张王
brief-set-aside = 底牌{ $count }张
brief-any-rank-starts = 开局点数任选
brief-ace-of-spades = { CARD(rank: "ace", suit: "spades") }先出
brief-callers = 下家质疑
brief-discard-sets = 凑齐即弃
brief-claims-suit = 报花色
brief-leader-taker = 输家首出
brief-leader-after-taker = 输家的下家首出
brief-open-lead = 首出亮牌
brief-passers-out = 过后不能再出
brief-hand-size = 每人{ $count }张
brief-lives = { WORD($count) }条命

## Rules that cannot go together, and advice on those that can

clash-rounds-believe = “我信”会结束一轮，所以只适用于分轮的玩法。
clash-rounds-claims = 花色没有先后顺序，所以只有分轮的玩法能报花色。
clash-rounds-leader = 只有分轮的玩法才需要定谁首出。
clash-rounds-open-lead = 只有分轮的玩法才有首出亮牌。
clash-rounds-passers-out = 过牌的人要等到本轮结束，所以只适用于分轮的玩法。
clash-believe-leader = 可说“我信”时，下轮谁首出另有规定。
clash-passers-out = 要先允许过牌，才能设“过后不能再出”。
clash-hand-size-aside = 手牌数固定后，其余的已经是底牌了，两项只能选一项。
clash-hand-size = 牌只够{ WORD($seats) }个人每人{ $most }张。
clash-lives = 生存赛有专用的牌和出牌规则，不能更改“{ $rule }”。
clash-believe-passing = 可说“我信”时，下家每手都要表态，所以不能过牌。
clash-sets-jokers = 王不属于任何一套，所以不带王才能凑齐即弃。
clash-set-aside = 底牌不能超过总数的一半，也就是{ $half }张。
advice-few-ranks = { WORD($seats) }个人玩，{ WORD($ranks) }个点数里每人只轮得到{ WORD($asked) }个，一局会比较久。
advice-master-as-expert-lives = 大师精通两到四人的生存赛。在这一桌，它会按专家水平来打。
advice-master-as-expert = 大师只会这些玩法：三到六人，顺着报或倒着报，每手上限至少四张，谁先出不限，且没有别的自定规则。在这一桌，它会按专家水平来打。

## The rules in force, in words

rules-deal = 用{ WORD($packs) }副{ $size }张的牌{ $size ->
    [40] （没有8、9、10），
    [36] （从6到{ RANK(rank: "ace") }），
    [32] （从7到{ RANK(rank: "ace") }），
   *[other] ，
}{ $aside ->
    [0] 全部发完。
   *[other] 扣下{ WORD($aside) }张底牌，其余发完。
}目标是把手里的牌出完。
rules-deal-hands = 用{ WORD($packs) }副{ $size }张的牌，每人发{ WORD($hand) }张，其余扣作底牌。目标是把手里的牌出完。
rules-jokers = 另加{ WORD($count) }张王。{ $suits ->
    [yes] 王可当任何花色，单出也算真牌。
   *[no] 王可当任何点数，单出也算真牌。
}
rules-ace-starts = { $packs ->
    [1] 拿到{ CARD(rank: "ace", suit: "spades") }的人先出，但不必出这张。
   *[other] 从拿到{ CARD(rank: "ace", suit: "spades") }的人里选一人先出，但不必出这张。
}
rules-ace-undealt = 如果没人拿到，就随机决定谁先出。
rules-turn = 轮到你时，{ $most ->
    [1] 把一张牌扣在牌堆上，并报出它的{ $suits ->
        [yes] 花色
       *[no] 点数
    }
   *[other] 把一到{ WORD($most) }张牌扣在牌堆上，并报出它们是{ $suits ->
        [yes] 哪一种花色
       *[no] 哪一个点数
    }
}。可以说假话。
rules-turn-no-limit = 轮到你时，把牌扣在牌堆上，张数不限，并报出它们是{ $suits ->
    [yes] 哪一种花色
   *[no] 哪一个点数
}。可以说假话。
rules-any-rank = 每回合想报什么点数都行。
rules-rounds = 游戏分轮进行。{ $suits ->
    [yes] 首出的人任定一种花色，本轮大家都报这种花色。
   *[no] 首出的人任定一个点数，本轮大家都报这个点数。
}
rules-open-lead = 游戏分轮进行。首出的人亮一张牌，这张不能质疑。{ $suits ->
    [yes] 本轮大家都报它的花色。
   *[no] 本轮大家都报它的点数。
}
rules-open-lead-joker = { $suits ->
    [yes] 首出亮王，可以任定花色。
   *[no] 首出亮王，可以任定点数。
}
rules-first-any = 第一个人任选点数。
rules-first-aces = 从{ RANK(rank: "ace") }报起。
rules-then-up-or-down = 之后每手要比上一手大一级或小一级。{ RANK(rank: "king") }和{ RANK(rank: "ace") }算相邻。
rules-then-same-up-or-down = 之后每手要与上一手点数相同或相邻。{ RANK(rank: "king") }和{ RANK(rank: "ace") }算相邻。
rules-then-up = 之后每回合大一级，{ RANK(rank: "king") }后面是{ RANK(rank: "ace") }，再到{ RANK($lowest) }。
rules-then-down = 之后每回合小一级，{ RANK($lowest) }后面是{ RANK(rank: "ace") }，再到{ RANK(rank: "king") }。
rules-from-aces-up = 第一个人报{ RANK(rank: "ace") }，下一个报{ RANK($lowest) }，依次往上到{ RANK(rank: "king") }，再回到{ RANK(rank: "ace") }。
rules-from-aces-down = 第一个人报{ RANK(rank: "ace") }，下一个报{ RANK(rank: "king") }，依次往下到{ RANK($lowest) }，再回到{ RANK(rank: "ace") }。
rules-no-passing = 不能过牌：没有该出的牌，就只能吹牛。
rules-pass-in-rounds = 除了首出，都可以过。所有人连续过牌后，牌堆不亮开直接作废，由最后出牌的人首出。
rules-passers-out = 除了首出，都可以过。过牌后，本轮就不能再出，但仍可质疑。所有人都过后，牌堆不亮开直接作废，由最后出牌的人首出。
rules-pass = 可以过牌。
rules-pass-moves-on = 可以过牌，点数照常轮到下一个。
rules-first-cannot-pass = 但第一个人不能过。
rules-all-passed = 所有人连续过牌后，下一个人必须出牌。
rules-sneaky = 最多可以比报的偷偷多出{ WORD($extras) }张，夹带一律算吹牛。出完手牌的那一手必须如实报张数。
rules-believing = 每手牌只由下家表态：可以接着出，也可以质疑或相信。质疑或相信都会翻开这手牌，并结束本轮。
rules-believing-outcome = 质疑对了，吹牛的人收走牌堆；信对了，牌堆作废。这两种情况都由表态的人首出。猜错了就自己收走牌堆，由下家首出。
rules-callers-anyone = 每次出牌后，别人都可以质疑。以最先质疑的为准，随即翻开这手牌。
rules-callers-next = 每次出牌后，只有下家可以质疑。一旦质疑，就翻开这手牌。
rules-call-outcome = 只要有一张是假的，吹牛的人就收走整个牌堆；全是真的，就由质疑的人收走。
rules-leader-right = 本轮到此结束，由获胜的一方首出。
rules-leader-taker = 本轮到此结束，由收走牌堆的人首出。
rules-leader-after-taker = 本轮到此结束，谁收走牌堆，就由谁的下家首出。
rules-sets = 发牌或收牌后，如果集齐同一点数的{ WORD($copies) }张牌，就亮出来弃掉。{ $suits ->
    [yes] 每种花色仍然都能报。
   *[no] 之后不再报这个点数。
}{ $places ->
    [yes] 弃掉后没牌了，就算出完。
   *[no] 弃掉后没牌了，你就赢了。
}
rules-finish-first = 最先出完手牌的人获胜，除非最后一手吹牛被拆穿。
rules-finish-places = 最后一手没被拆穿，就算出完。其余的人继续争名次，直到只剩输家还有牌。
rules-lives-aim = 每人有{ WORD($lives) }条命，活到最后的人获胜。
rules-lives-pack = 牌里有{ RANK(rank: "queen") }、{ RANK(rank: "king") }、{ RANK(rank: "ace") }各{ WORD($each) }张，还有{ WORD($jokers) }张王，王可当任何点数。每轮每人发五张，并从{ RANK(rank: "queen") }、{ RANK(rank: "king") }、{ RANK(rank: "ace") }中抽一个作为本轮的点数。
rules-lives-turn = 轮到你时，扣一到三张牌，报成本轮的点数。可以说假话，但不能过。
rules-lives-call = 只有下一个还有牌的人能质疑。翻开这手牌，输的一方丢一条命。本轮随即结束，下一轮由输家先出。
rules-lives-safe = 最后一手没被质疑，本轮就安全了。只剩一人有牌时，这个人会自动质疑最后一手。

## Moves that the rules refuse

illegal-game-over = 本局已结束
illegal-no-seat = 没有{ $seat }号座位
illegal-seat-out = 该座位已不在局中
illegal-out-of-turn = 还没轮到该座位
illegal-own-claim = 报牌后要等别人表态
illegal-not-next = 只有下家能表态
illegal-answered = 该座位已经放过这手牌
illegal-claim-open = 要先对刚报的牌表态
illegal-no-believing = 当前规则不能说“我信”：请质疑或放过
illegal-no-claim = 现在没有需要表态的牌
illegal-pass-now = 这回合不能过
illegal-no-passing = 当前规则不能过牌
illegal-no-cards = 至少要出一张牌
illegal-not-held = 手牌里没有{ $card }
illegal-too-few-held = 手牌里没有那么多张{ $card }
illegal-rank = 只能报{ OR($due) }，不能报{ RANK($rank) }
illegal-not-a-rank = 只能报{ OR($due) }，不能报别的
illegal-lead-size = 首出只能亮一张牌
illegal-lead-false = 首出亮的牌必须如实报
illegal-count = 报的张数必须是不小于1的整数
illegal-over-claimed = 报的张数不能多于出的张数
illegal-over-limit = 最多只能报{ CARDS($most) }
illegal-no-sneaking = 当前规则不允许少报张数
illegal-sneaking-out = 出完手牌的那一手必须如实报张数
illegal-too-many-extras = 最多只能比报的多出{ $extras }张

## What a chat app shows under a pasted link

preview-site = 吹牛
preview-picture = 摊开的一把扑克牌：三张A和一张7
preview-game = 吹牛：真真假假的扑克游戏
preview-game-text = 和电脑玩，或和家人朋友一起玩。免安装，免注册，无广告。
preview-room = 来和我玩一局吹牛
preview-room-text = 点开链接就能入座。免安装，免注册。
preview-review = 这局吹牛，谁说了假话？
preview-review-text = 亮开所有的牌，再看一遍。

## Why a game's record, from a file or a link, cannot be opened

record-in-game = 第{ NUMBER($game, useGrouping: 0) }局，{ $cause }
record-in-turn = 第{ NUMBER($turn, useGrouping: 0) }回合：{ $cause }
record-in-deal = 发牌：{ $cause }
record-in-rules = rules：{ $cause }
record-in-text = 第{ NUMBER($line, useGrouping: 0) }行第{ NUMBER($column, useGrouping: 0) }列：{ $cause }
record-bad-field = 字段"{ $field }"缺失或有误
record-empty = 文件是空的，没有牌谱
record-encoding = 文件的编码不是JSON允许的：第{ NUMBER($byte, useGrouping: 0) }个字节不是{ $encoding }。请另存为UTF-8
record-too-deep = JSON嵌套太深
record-cut-short = 不是有效的JSON（内容不完整）
record-not-json = 不是有效的JSON
record-long-number = JSON里有个数字太长
record-no-format = 这不是牌谱：缺少"format": "{ $format }"
record-version = 牌谱版本是{ $found }，本程序最高只能读取版本{ $latest }
record-surrogate = 文本里有不完整的Unicode代理对
record-too-many-turns = 共有{ $count }个回合，上限是{ $most }个
record-list-length = { $field }列了{ $count }个座位，实际有{ $seats }个
record-earlier = earlier需要全部{ $seats }个座位的times和chances
record-not-a-seat = { $field }必须是0到{ $last }的座位号，不能是{ $found }
record-places = places写的是{ $said }，按回合推算却是{ $played }
record-wrong-seat = 该轮到{ $due }号座位，而不是{ $seat }号
record-no-answerer = 没有{ $seat }号座位可以表态
record-pass = 过牌不能带牌，也不能对它表态
record-no-move = 每个回合要有"cards"加上"rank"或"suit"，或者写"pass": true
record-two-endings = 一手牌里"caller"、"believer"和"open"最多只能有一个
record-not-a-rank = { $found }不是点数：请用A、2到10、T、J、Q或K
record-not-a-suit = { $found }不是花色：请用C、D、H或S
record-not-answered = 这手牌不需要任何人表态，所以不能这样结束
record-deal-rank = 生存赛的每一轮都要有"rank"，取Q、K或A
record-deals-without-lives = 只有生存赛才有"rank"和"later_deals"
record-deal-missing = "later_deals"缺少第{ $deal }轮
record-too-many-deals = 共有{ $count }轮，这局最多只能有{ $most }轮
record-lives-pack = 发不出{ $card }：牌里只有{ RANK(rank: "queen") }、{ RANK(rank: "king") }、{ RANK(rank: "ace") }各{ $each }张，外加王
record-not-a-card = { $found }不是一张牌：请写点数加花色，如AS、7H或10D
record-hand-count = { $players }位玩家却有{ $hands }份手牌
record-empty-hand = { $seat }号座位没有发到牌
record-extra-jokers = 手牌里的王超过了规则规定的{ $count }张
record-not-in-pack = { $size }张一副的牌里没有{ $card }
record-dealt-again = { $card }发了{ $count }次，但packs是{ $packs }
record-no-such-game = 没有第{ NUMBER($game, useGrouping: 0) }局，文件只到第{ NUMBER($last, useGrouping: 0) }局
record-damaged = 保存的牌谱已损坏
record-too-long = 这局有{ $count }个回合，复盘最多支持{ $most }个
record-unfinished = 这局打了{ WORD($count) }个回合还没结束，打完才能复盘
record-long-link = 链接超过了{ $most }个字符的上限
record-large-link = 链接解压后超过了{ $most } MB的上限
record-broken-link = 链接在传送中被截断或改动了，请对方重发

## Names that the table gives

seat-guest = 游客
seat-computer = 电脑
seat-stand-in = { $player }的替补
seat-computer-for = 电脑（替{ $player }）
seat-left = { $player }（已离开）

## Why a move was refused

refusal-paused = 游戏已暂停
refusal-not-dealt = 还没发牌
refusal-watching = 你正在观战
refusal-other-turn = 现在不是那个回合
refusal-can-be-called = 上一手还在质疑时间内
refusal-not-your-turn = 还没轮到你
refusal-not-your-seat = 那不是你的座位
refusal-which-seat = 请指明是哪个座位表态
refusal-no-such-play = 没有这手牌可以表态
refusal-answered = 你已经对这手牌表过态了
refusal-too-late = 晚了一步，那手牌已经过去了
refusal-moved-on = 牌局已经往下进行了
refusal-not-shared = 只有共用设备时才会遮牌
refusal-no-cover = 现在没有遮住的牌
refusal-cannot-look = 还能质疑的人才能停下来看牌
refusal-not-lesson = 仅限新手教学中使用
refusal-not-alone = 只有单人游戏才能跳过
refusal-cannot-skip = 所有真人都出完或出局后才能跳过
refusal-no-hints = 提示只用于你自己的决定，且需是人机对战或经房主允许
refusal-not-first = { $player }抢先了

## Why a set-up was refused

refusal-person-in-room = 真人通过链接加入房间，所以设置里只能列电脑玩家
refusal-no-seat-left = 至少给真人留一个座位
refusal-no-person = 至少要有一个座位是真人
refusal-nobody-sitting = 还没人入座：至少要有一位真人参加
refusal-known-deal = 只有单人对战电脑才能指定牌局
refusal-no-such-tour-table = 闯关里没有{ $table }这一关：请从{ JOIN($tables, "、") }中选择
refusal-tour-fixed = 闯关仅限单人，规则和对手固定，每次重新洗牌
refusal-screen-needs-room = 大屏只能打开房间
refusal-bad-deal = 这个牌局没法玩：{ $cause }
refusal-deal-over = 这些回合已把整局打完，没有可玩的了
refusal-no-such-level = 没有{ $level }这个难度：请从{ JOIN($levels, "、") }中选择
refusal-long-name = 名字最多{ $most }个字

## Why something was refused in a room

refusal-host-only = 只有房主能这样做
refusal-rooms-only = 仅限联机房间使用
refusal-public-table = 公共牌桌没有房主，也不能更改设置
refusal-play-now-off = 这台服务器不提供随机匹配。你仍可以开房间和朋友玩
refusal-screen = 大屏只用来显示房间
refusal-dealt = 这局已经发牌了
refusal-mid-game = 规则和座位只能在两局之间更改
refusal-no-such-guest = 房间里没有这个人
refusal-nothing-to-pause = 没有可以暂停的牌局
refusal-no-such-seats = 这些座位都不在下一局里
refusal-hints-need-member = 请指定房间里的一位成员来开启提示
refusal-hints-need-people = 有多位真人时，才能给指定玩家开启提示
refusal-hints-need-seat = 请指定一个真人座位来开启提示
refusal-locked = 房间已锁定，请房主解锁
refusal-no-name = 填个名字，好让大家认出你
refusal-link-used = 这条专属链接已用过或已更换。请在房间里申请拿回座位
refusal-link-for-screen = 专属链接只能转移玩家，不能转移大屏
refusal-no-seat-to-move = 只有联机房间的座位才能转移
refusal-not-asked = 对方申请的不是你的座位
refusal-allowed-already = 你已经同意过了
refusal-nobody-asking = 现在没有人在申请
refusal-asker-has-cards = 本局已有手牌的人不能再占别的座位
refusal-own-seat = 这是你自己的座位，可以让出，但不能由你审批
refusal-full = 房间已满：连观战在内最多{ $most }人
refusal-screens-full = 房间已连接{ $most }块大屏，可以请房主移除一块
refusal-browser-has-cards = 这个浏览器里有{ $player }的手牌，请先在这里离开房间
refusal-try-afresh = 请再试一次，重新进入

## Why a device is no longer at its table

goodbye-no-place = 这个浏览器在那一桌没有座位。
goodbye-left = 你已离开牌桌。
goodbye-removed = 房主把你移出了房间。
goodbye-dropped-idle = 你操作超时，电脑替你打完了，下一局没有给你发牌。
goodbye-dropped-away = 你刚才不在，下一局没有给你发牌。
goodbye-dropped-alone = 这里没有其他人了，正在为你换到有人的一桌。
goodbye-dropped-closed = 已经玩了很多局，这一桌关闭了。
goodbye-screen-left = 这块大屏已退出房间。
goodbye-screen-removed = 房主移除了这块大屏。
goodbye-moved = 你的座位已转到另一个浏览器。
goodbye-expired = 牌桌已过期：长时间不用的牌桌会被服务器删除。
goodbye-damaged = 存档已损坏，这一桌无法继续。
goodbye-tabs = 打开这一桌的标签页太多，请关掉一个。
goodbye-flood = 消息太多了。
goodbye-no-hello = 第一条消息必须是hello。
goodbye-moved-with-approval = 经{ $players }同意，你的座位已转到另一个浏览器。
goodbye-table-full = 这一桌的出牌等操作已达{ $most }次上限，请另开一桌。
goodbye-sockets = 你所在网络的连接数太多。

## Trouble at the server

trouble-store = 暂时无法保存牌局，恢复后会立即继续。
trouble-bug = 这一桌出了点问题。
trouble-bug-retrying = 这一桌出了点问题，正在尝试恢复。
refusal-table-full = 这一桌存不下更多牌局了，请另开一桌
refusal-second-hello = 这个连接已经发送过hello
refusal-long-message = 一条消息最多{ $most }字节
refusal-unreadable = 无法读取这条消息：{ $cause }
refusal-too-many-messages = 消息发得太快，请稍等
refusal-too-many-reactions = 表情发得太快，请稍等
refusal-too-many-hints = 提示点得太快，请稍等

## Why a request was refused

problem-other-site = 不接受来自别的网站的请求
problem-cut-short = 请求不完整
problem-no-such-room = 没有这个房间号，请向房主确认。
problem-no-such-game = 这条链接没有对应已结束的牌局，请检查链接。
problem-game-expired = 链接已过期：牌局在服务器上只保留一段时间。
problem-busy = 服务器正忙着复盘，请稍后再试。
problem-database = 服务器无法使用数据库，请稍后再试。
problem-over-megabytes = 内容太大：上限是{ $most } MB
problem-over-kilobytes = 内容太大：上限是{ $most } KB
problem-too-many-tables = 你所在的网络开桌太频繁，请一分钟后再试。
problem-too-many-joins = 你所在的网络加入房间太频繁，请一分钟后再试。
problem-too-many-reviews = 你所在的网络复盘太频繁，请一分钟后再试。
problem-too-many-guesses = 你所在的网络输错房间号的次数太多，请一分钟后再试。
problem-unreviewable = 无法复盘：{ $cause }。
problem-unreachable = 服务器没有响应，请检查网络后重试。

## The static site

problem-storage = 浏览器的存储被禁用或已满。
problem-storage-unreadable = 暂时无法读取浏览器的存储。
problem-not-in-browser = 这个浏览器里没有这局游戏。想给朋友看，请发送复盘里“分享”给出的链接。
problem-no-rooms = 开房间需要服务器，而这个版本只在你的浏览器里运行。
problem-restarted = 游戏刚才中断了，现已重新启动。
problem-faulty-record = 牌局“{ $name }”的牌谱有误（{ $cause }）
problem-large-file = 文件超过了{ $most } MB的上限

## The guided game

lesson-1-before = 先出完手牌的人赢。现在该报{ RANK(rank: "ace") }，你正好有两张：都选上，打出去。
lesson-1-during = 你出的是真牌，不怕质疑。
lesson-2-before = 点数每回合加一，所以{ colour-purple }必须报2。
lesson-2-during = 谁都可以质疑，但猜错要收走整个牌堆。请按“继续”。
lesson-3-before = 现在{ colour-green }必须报3。
lesson-3-during = 两张3？一共四张，你就有三张，肯定是假的。快质疑！
lesson-3-reveal = 拆穿了！吹牛的人收走整个牌堆。
lesson-4-before = 该报4了，可你没有，只能吹牛。把三张3当作4打出去。
lesson-4-during = 稳住，别露馅…
lesson-5-before = 没人质疑，蒙混过关！
lesson-5-during = 一张5很可能是真的。按“继续”。
lesson-6-before = { colour-green }报完6就轮到你，该报7。
lesson-6-during = 再出一张你就赢了，别冒险。按“继续”。
lesson-7-before = 最后一张几乎总会被质疑，所以得是真的。你这张正好是，出吧。
lesson-7-during = 肯定有人不信…
lesson-7-reveal = 是真的！{ colour-purple }收走牌堆，你赢了！
lesson-lives-1-before = 这一轮大家都报{ RANK(rank: "queen") }。把标出的两张打出去。
lesson-lives-1-during = { banner-lives }
lesson-lives-2-before = { colour-purple }没敢质疑，就得出一到三张牌。
lesson-lives-2-during = 这一手由{ colour-green }判断，下一手就看你的了。
lesson-lives-3-before = 真牌只有八张：六张{ RANK(rank: "queen") }和两张王。你拿到了其中五张。
lesson-lives-3-during = 又来三张？八张里你占五张，{ colour-purple }还报了两张。快质疑！
lesson-lives-3-reveal = 是吹牛！这里每人只有一条命，{ colour-green }出局。快速游戏里你有三条命。
lesson-lives-4-before = 一有质疑，本轮就结束。现在报{ RANK(rank: "king") }。先拿{ RANK(rank: "ace") }吹牛，把真牌留到最后。
lesson-lives-4-during = 稳住，别露馅…
lesson-lives-5-before = 蒙混过关！现在你手里全是真牌。
lesson-lives-5-during = 一张{ RANK(rank: "king") }很可能是真的，没必要冒险质疑。按“继续”。
lesson-lives-6-before = 王可当任何点数。三张全出吧。
lesson-lives-6-during = 最后还有牌的人没得选，必须质疑。
lesson-lives-6-reveal = 全是真的！你活到了最后，赢了。
lesson-reason = 按新手教学的剧本行动。

## Buttons and words that many screens share

app-name = 吹牛
language-title = 语言
language-not-loaded = 无法加载这种语言，请联网后重试。
language-unknown = 暂时还没有“{ $language }”的翻译。
app-tab = { $title } · { app-name }
button-done = 完成
button-cancel = 取消
button-ok = 确定
button-back = 返回
button-close = 关闭
button-try-again = 重试
button-copy = 复制
button-remove = 移除{ $name }
button-share = 分享
button-start-page = 首页
button-to-start-page = 回到首页
link-copied = 链接已复制
link-not-copied = 浏览器不支持自动复制。链接已选中，请手动复制。
page-announcements = 播报
page-not-loaded = 加载失败，请检查网络后重试。
page-missing = 页面不存在
page-missing-text = 链接可能不完整。
page-your-name = 你的名字
page-may-sleep = 等待时屏幕可能会熄灭。点亮后，你还在座位上。
page-safari-forgets = 连续七天不访问，Safari就会清除这些记录。从主屏幕或程序坞图标打开玩的牌局则会保留。

## The page before the app has started. These go into it as they stand, so they include no others

html-description = 真真假假的扑克游戏。和电脑对战，共用一部手机轮流玩，或开个房间约朋友。
html-no-script = “吹牛”需要启用JavaScript才能发牌。
html-too-old = 这个浏览器太旧，无法运行“吹牛”。想在电视上显示房间，请连接笔记本电脑，在电脑上打开 { $address }。

## Reaching a table

connect-ended = 你不在这一桌
connect-not-open = 牌桌未开放
connect-waiting = 正在入座…
connect-unreachable = 服务器没有响应，页面会自动重试。

## Settings of one device, and what it says aloud

display-title = 显示
display-language-note = 译文由语言模型撰写，未经母语者校对。
display-aids = 辅助
display-aids-hint = 标出与报牌相符的手牌，并可按出牌顺序理牌。
display-large-cards = 大号牌面
display-light = 浅色主题
display-pack = 牌面
display-pack-automatic = 自动
display-pack-standard = 标准
display-pack-spanish = 西班牙
display-four-colours = 四色牌面
display-speech = 语音报牌
display-no-voice = 这台设备没有自带的中文语音。
display-speech-on = 已开启语音报牌。

aloud-claim = { $player }：{ CLAIM($rank, $count) }
aloud-last = { $count ->
    [1] 最后一张
   *[other] 最后一手
}
aloud-call = { $player }喊：{ $word }
aloud-believe = { $player }信了
aloud-bluff = 是假的
aloud-true = 是真的

## The start page

start-motto = 吹得漂亮，抓得精准。
start-hero-claim = 四张A。
start-way = 游戏方式
start-computer = 人机
start-device = 同屏
start-online = 联机
start-level = 难度
start-mixed-levels = 这一桌的对手难度不一。
start-players = 人数
start-people = 真人
start-computers-join = { WORD($count) }位电脑玩家陪你们玩。
start-pass-round = 轮流传着玩。手牌都会遮住，由本人打开。
start-name-seats = 填写名字
start-invited = 收到邀请？输入房间号
start-name-is-for = 只用于和朋友的房间
start-create-room = 创建房间
start-deal = 发牌
start-quick = 快速游戏
start-quick-note = 生存赛，3分钟一局
start-local-game = 来一局{ $game }
start-daily-new = 还没玩
start-daily-unfinished = 未完成
start-daily-won = 已获胜
start-daily-played = 已玩过
start-daily-streak = 连续{ $count }天
start-tour-table = 第{ $number }关
start-tour-stars = { $count }颗星
start-more = 更多
start-learn = 第一次玩？一分钟学会
start-rooms-at = 房间开在 { $host }，你的自定规则会一起带过去。
start-no-server = 联机需要服务器，而这个版本只在你的浏览器里运行。想和朋友玩，还有这两种办法。
start-play-online = 联机游戏
start-play-now = 随机匹配
start-with-anyone = { $game }，和网友玩
start-with-friends = 和朋友玩
start-share-device = 共用这台设备
start-send-deal = 把牌局发给朋友

resume-game = 继续上一局
resume-room = 回到房间{ $code }
resume-earlier = 还有{ $count }局没打完

find-title = 查找房间
find-page = 加入房间
find-code = 房间号
find-button = 查找房间
find-no-code = 请输入房主看到的六位字母和数字。
find-big-screen = 用这台设备当房间大屏

## A link that carries house rules

link-taken = 下面的设置来自你打开的链接。
link-not-taken = 你自己的设置没有变。
link-cut-short = 链接已损坏：结尾不完整。
link-bad-value = 链接已损坏：“{ $field }”不能是“{ $value }”。
link-bad-seats = 链接已损坏：一桌应有{ $fewest }到{ $most }个座位，而不是{ $count }个。

## House rules

setup-title = 自定规则
setup-show = 显示
setup-rules = 规则
setup-seats = 座位
setup-table = 牌桌
setup-link = 链接
setup-link-name = 这些设置的链接
setup-presets = 预设玩法
picker-group-suggested = 为你推荐
picker-group-classic = 经典玩法及变体
picker-group-quick = 快速游戏
picker-group-world = 世界各地
picker-where = { JOIN($countries, "、") }
picker-name-in = { $name }（{ JOIN($countries, "、") }）
picker-reset = 已重置：{ JOIN($rules, "、") }。
picker-undo = 撤销
setup-your-own = 按喜好调整
setup-more-rules = 更多规则
setup-number = { $number }
setup-seconds = { $count }秒
setup-minutes = { $count }分钟
setup-seats-hint = 真人玩家共用这台设备。
setup-seat-list = 座位（按出牌顺序）
setup-seat-count = { $count }个座位
setup-seat = { $number }号座位
setup-seat-name = { $number }号座位的名字
setup-seat-player = { $number }号座位的玩家
setup-person = 真人
setup-no-person = 所有座位都是电脑，请至少把一个改成真人。

## The daily deal

today-title = 今日牌局
today-other-day = 每日牌局
today-too-early = 来早了
today-too-early-text = 到了那天才能玩这个牌局。
today-no-such-day = 没有这个日期
today-opponents = 你的对手
today-same-cards = 今天人人拿到的牌都一样。不论是否打完，只计首次挑战。
today-same-cards-tomorrow = 明天人人拿到的牌都一样。不论是否打完，只计首次挑战。
today-past = 那天人人拿到的都是这些牌。补玩不计入连续天数。
today-waiting = 你的首次挑战还等着你。
today-first-try = 首次挑战：{ $outcome }。
today-won = { $count }回合获胜
today-lost = 输了，剩{ CARDS($count) }
today-unfinished = 未完成
today-not-played = 没玩
today-day = { $weekday }：{ $outcome }
today-new-tomorrow = 明天有新牌局。
today-again = 再试一次，不计成绩
today-your-streak = 连续天数
today-streak = 已连续{ $count }天
today-best = 最长{ $best }天 · { $played }局{ $won }胜
today-week = 最近七天
today-line = 分享战绩
today-line-result = { app-name }，{ $date }（对手：{ $levels }）：{ $outcome }。
today-line-streak = 已连续{ $count }天。
today-send-text = 朋友打开这条链接，会拿到和你一样的牌。各自和电脑打一局，再比比成绩。
today-send-link = 今日牌局的链接
today-send-play = 自己玩一局
today-copied = 已复制
today-not-copied = 浏览器不支持自动复制。文字已选中。

## The tour: thirteen tables (games) that get harder. Names are as in regular-…

tour-title = 闯关
tour-about = 赢一局就能解锁下一关，输满三局也能解锁。
tour-table = 第{ $number }关：{ $name }
tour-stars = { $count }星，共{ $most }星
tour-closed = 未解锁
tour-play = 挑战
tour-start = 开始吧
tour-next = 下一关
tour-all = 全部关卡
tour-goals = 本关星星
tour-win = 赢下这一局
tour-needs-win = 赢了这一局，星星才算数。
tour-progress = { $count }/{ $most }
tour-earned = 已得星
tour-opened = 下一关已解锁。这一关随时可以回来再玩。
tour-complete = 你赢下了所有关卡！

tour-thimble-intro = 豆豆一说谎就藏不住，注意看他的眼睛！
tour-thimble-rule = 先把牌出完就赢。先出{ RANK(rank: "ace") }，再出2，再出3。没有这张牌？随便出一张，假装是它，这就叫吹牛。抓到别人吹牛，桌上的牌都给那个人；抓错了，就都给你。
tour-clover-intro = 丫丫的脸上也藏着秘密，是什么呢？
tour-clover-rule = 最后一张牌多半会被翻开看，所以要留一张真的。
tour-dumpling-intro = 包子叔的脸上看不出什么，数数他每次出几张牌吧。
tour-dumpling-rule = 牌里有两张王。王想当什么就当什么，永远是真的。
tour-turnip-intro = 萝卜骑士听到某些报牌就闭眼往前冲，在这里可是要丢命的。
tour-turnip-rule = 你有三条命，每轮发五张新牌。大家都报同一个点数，王也算真牌。只有下家能质疑，输的一方丢一条命。
tour-marigold-intro = 金菊婶会把整副牌发完，而且最怕扛重东西。
tour-marigold-rule = 这是经典玩法。牌全部发完，所以看自己的手牌就可能识破假话。
tour-velvet-intro = 牌堆越高，丝绒公爵的胆子越大。
tour-velvet-rule = 报什么由你选：比上一手大一级，或者小一级。
tour-barnacle-intro = 海螺船长永远记得是谁拆穿过她。
tour-barnacle-rule = 除了首出，都可以过。过牌后，本轮就不能再出，但仍可质疑。所有人都过后，牌堆不亮开直接作废，由最后出牌的人首出。
tour-tumble-intro = 翻翻每次开场都爱耍个花招。
tour-tumble-rule = 游戏分轮进行。首出的人定点数，大家跟着报，张数不限，也可以过。一有质疑本轮就结束，由获胜的一方首出。
tour-nettle-intro = 荨麻婆婆带来一副西班牙牌，而且吃了亏也不长记性。
tour-nettle-rule = 报花色，每次一张。首出的人定花色，大家跟着报，直到有人质疑。只有下家能质疑。
tour-hawthorn-intro = 山楂爷爷玩的是生存赛，只提防跑在自己前面的人。
tour-hawthorn-rule = 又是生存赛：每轮一个点数，只有下家能质疑，输的一方丢一条命。
tour-juniper-intro = 青柏女王很讲礼貌，不好意思怀疑先开口的人。
tour-juniper-rule = 大家都报首出的点数。下家可以接着出、质疑或相信。信了真牌，牌堆作废；信了假牌，牌堆归你。
tour-quill-intro = 墨水先生什么都会算，唯独对一个数从不起疑。
tour-quill-rule = 可以比报的偷偷多出一两张。夹带一律算吹牛。
tour-master-intro = 大师没有习惯可抓，倒是在找你的习惯。
tour-master-rule = 这是经典玩法。大师会留意你吹牛和质疑有多频繁，所以要不断变招。

feat-catch = 拆穿{ WORD($count) }次吹牛
feat-catch-lead = 拆穿{ WORD($count) }次空牌堆上的吹牛
feat-sure-calls = 质疑成功{ WORD($count) }次，且没有失误
feat-believe = 信对一手真牌
feat-bluff = 吹牛过关{ WORD($count) }次
feat-big-bluff = 一手吹{ WORD($count) }张并过关
feat-court-bluff = 报{ RANK(rank: "jack") }、{ RANK(rank: "queen") }或{ RANK(rank: "king") }时吹牛过关{ WORD($count) }次
feat-sneak = 夹带一张牌而不被发现
feat-bait = 出真牌引来{ WORD($count) }次质疑
feat-never-caught = 吹牛从未被拆穿
feat-true-finish = { $count ->
    [1] 用真牌收尾
   *[other] 一手{ WORD($count) }张真牌收尾
}
feat-keep-lives = 获胜时还剩{ WORD($count) }条命

## Your games

games-title = 我的战绩
games-won = 获胜局数
games-bluffs-passed = 吹牛过关
games-calls-right = 质疑成功
games-part = { $part }/{ $whole }
games-none-yet = 暂无
games-by-level = 各难度的胜局和连胜
games-column-against = 对手
games-column-played = 局数
games-column-won = 胜局
games-column-streak = 连胜
games-column-best = 最佳
games-mixed = 混合难度
games-empty = 还没有战绩
games-empty-text = 打完一局就会出现在这里，可以看看谁吹了牛。
games-play = 来一局
games-recent = 最近的牌局
games-winner = { $player }赢了
games-against = 对手：{ $levels }
games-daily = 每日牌局，对手：{ $levels }
games-replayed = 重玩牌局，对手：{ $levels }，不计成绩
games-lives-place = 生存赛：{ $count }人中{ ORDINAL($place) }
games-guided = 新手教学
games-online = 联机，{ $count }人
games-device = 同屏，{ $count }人
games-review = 复盘
games-show-more = 显示更多
games-open-record = 打开牌谱
games-import = 导入
games-export = 导出
games-busy = 请稍等…
games-kept-here = 这份列表和统计只保存在这个浏览器里。用“导出”和“导入”可以转到别的浏览器。
games-clear = 清空
games-clear-title = 清空战绩？
games-clear-text = 这个浏览器会删除所有已结束的牌局，连同胜局、连胜和星星。没打完的牌局会保留。
games-cleared = 战绩已清空

games-rating = 等级分
games-rating-margin = 误差约{ $margin }分
games-rating-from = 根据{ $count }局算出。
games-rating-early = 局数还少，仅供参考。
games-rating-counted = 每种玩法各有等级分，只计你单人对战各难度电脑的牌局，不含自定规则、常客和重玩的牌局。
games-rating-preset = 计分的玩法
games-rating-graph = { $count ->
    [1] 等级分走势图：一局后为{ $last }。
   *[other] { $count }局的等级分走势图：从{ $first }到{ $last }，最低{ $low }，最高{ $high }。
}
games-rating-level = { $level } { $rating }
games-rating-levels = 各难度的等级分：{ $levels }。
games-graph-game = 第{ $number }局
games-trend = 吹牛和质疑的走势
games-trend-points = 每个点代表{ $count }局。
games-trend-early = 满{ $count }局才能看走势。
games-trend-graph = { $what }，从最早到最近依次为：{ JOIN($shares, "、") }。
games-won-of = { $whole }局{ $part }胜

import-added = { $count ->
    [0] 没有新增牌局。
   *[other] 新增{ $count }局。
}
import-repeated = 有{ $count }局原本就在。
import-days = 新增{ $count }天的每日牌局。
import-dropped = 只保留最近{ $most }局，已删去{ $count }局。
import-nothing = 没有导入任何内容。
import-no-room = 未能导入：浏览器的存储被禁用或已满。
import-too-large = 未能导入：文件超过了{ $megabytes } MB的上限。
import-unreadable = 未能导入：无法读取文件。
import-encoding = 未能导入：文件编码不是UTF-8或UTF-16。请另存为UTF-8。
import-empty = 未能导入：文件是空的。
import-not-json = 未能导入：文件不完整或不是JSON。
import-record = 未能导入：这是一局的牌谱，请用“{ games-open-record }”查看。
import-format = 未能导入：这不是“{ games-export }”保存的文件，它的“format”为{ $found }。
import-version = 未能导入：文件版本为{ $found }，本程序只能读取版本1到{ $version }。
import-stars = 新增{ $count }颗闯关星星。
import-unknown-levels = 这里没有名为{ OR($levels) }的难度，这些牌局不计分。
import-bad-tour = 未能导入：闯关的第{ $number }项为{ $found }，应有“table”名称以及“stars”和“lost”两个列表。
import-bad-stars = 未能导入：闯关第{ $number }项的星是{ $found }。这一桌只有{ $stars }，而且没有“win”就得不到星。
import-no-list = 未能导入：文件里没有“{ $field }”列表。
import-bad-game = 未能导入：第{ $number }局为{ $found }，应为对象。
import-bad-try = 未能导入：第{ $number }个每日牌局为{ $found }，应为对象。
import-bad-game-field = 未能导入：第{ $number }局的“{ $field }”为{ $found }，应为{ $wanted }。
import-bad-try-field = 未能导入：第{ $number }个每日牌局的“{ $field }”为{ $found }，应为{ $wanted }。
import-missing = 空缺
import-want-id = 复盘链接的末尾部分
import-want-time = 时间，如2026-12-25T17:20:00Z
import-want-lives = 表示几条命的整数
import-want-place = 从1算起的名次
import-want-day = 日期，如2026-12-25
import-want-kind = { JOIN($kinds, "、") }之一
import-want-names = 含{ $fewest }到{ $most }个名字的列表
import-want-seat = 其中一个名字的序号（从0算起）
import-want-levels = 难度列表
import-want-preset = 玩法名称（如“classic”）或“house”
import-want-record = 牌谱文本
import-want-counts = null，或{ JOIN($counts, "、") }各一个整数
import-want-flag = true或false
import-want-outcome = null，或一个id加上整数left和turns

## The static site

site-loading = 正在准备游戏…
site-not-downloaded = 游戏下载失败，请检查网络后重试。
site-unsupported = 这个浏览器无法运行游戏。请使用较新的版本，并启用WebAssembly。
site-crashed = 游戏在这个浏览器里反复中断。目前的进度已保存。
site-unsaved = 浏览器的存储被禁用或已满，关闭页面后牌局就会丢失。

## How to play

help-title = 怎么玩
help-guided = 试试一分钟新手教学
help-licences = 许可协议
help-lead = 把牌扣着打出去，再报出是什么牌，出完就赢。可没人规定要说真话。
help-rules = 规则：{ $rules }
help-worked = 一次质疑的全过程
help-last-card = 最后一张牌
help-table = 牌桌操作
help-keys = 快捷键
help-computers = 电脑玩家
help-tips = 小技巧
help-mistakes = 新手常犯的错
help-questions = 常见问题
help-seats-text = 每个座位都有自己的颜色和标志。你坐在最下方，从抽中先出的人开始，按顺时针轮流。
help-computers-text = 电脑从不偷看。它知道的和你坐在那个位置上一样多：自己的手牌，加上全桌都听到、看到的。打完后，复盘会告诉你它每一步的理由。
help-last-card-text = 手牌出完还不算结束。你的最后一手会醒目地提醒大家，照样可以被质疑。如果被拆穿，你就收走牌堆接着玩。{ $places ->
    [yes] 否则你就算出完，拿到剩下的最好名次。
   *[no] 否则你就赢了。
}
help-last-card-led = 最后一张如果是首出亮牌，就不能质疑。

help-claim = 报牌。
help-claim-text = { $player }把牌扣到牌堆上，说“{ CLAIM($rank, $count) }”。
help-call = 质疑。
help-call-text = 你自己手里就有{ CLAIM($rank, $count) }。
help-not-as-claimed = 不是{ RANK($rank) }
help-proof = 揭晓。
help-proof-text = 翻开一看：{ CARD($card) }！{ $player }收走整个牌堆。要是报的是真的，收牌的就是你。
help-call-sure = 一副牌里只有四张，所以肯定是假的。
help-call-doubt = 别人手里总共只剩{ $count }张，你起了疑心。

help-untimed = 所有人都表态后才会继续。
help-timed = 你有{ $count }秒，按钮里的进度条会倒计时。
help-pick = 先选牌，再出牌
help-pick-text = 点一下选牌，再点一下放回，没轮到你也能先选。出牌按钮会写明你要报什么，标签会告诉你是真是假。也可以把牌拖到牌堆上。
help-due = 看清该报什么
help-due-text = { $suits ->
    [yes] 牌堆旁的那排花色里，能报的会亮起，你手里这种花色的牌会有黄框。
   *[no] 牌堆旁的那排点数里，能报的会亮起，你手里这个点数的牌会有黄框。
}
help-due-next = 你下次要报的点数写在手牌上方。
help-choose = { $suits ->
    [yes] 选择花色
   *[no] 选择点数
}
help-choose-text = { $suits ->
    [yes] 首出时，默认报你选的牌。想报别的，就点另一种花色。
   *[no] 默认报你选的牌。想报别的，就点另一个亮起的点数。
}
help-face-up = 首出亮牌
help-face-up-text = { $suits ->
    [yes] 首出时选一张牌。它会亮在牌堆旁，本轮都报它的花色。
   *[no] 首出时选一张牌。它会亮在牌堆旁，本轮都报它的点数。
}
help-face-up-joker = { $suits ->
    [yes] 想首出王，选中它再点任意花色。
   *[no] 想首出王，选中它再点任意点数。
}
help-passed = 谁过了牌
help-passed-text = 标着“{ speech-passed }”的座位本轮不再出牌，但仍可质疑。
help-jokers = 王
help-jokers-text = { $suits ->
    [yes] 王排在手牌最后，不管该报什么花色都有黄框。
   *[no] 王排在手牌最后，不管该报什么点数都有黄框。
}
help-sets = 凑齐一套
help-sets-text = { $suits ->
    [yes] 牌桌会自动替你亮出并弃掉。
   *[no] 牌桌会自动替你亮出并弃掉，再划去这个点数。
}
help-watch = 盯紧上家
help-watch-text = 你只能质疑上家出的牌。
help-sneak = 偷偷夹带
help-sneak-text = { $single ->
    [yes] 选两三张牌，报的仍是一张。
   *[no] 选好牌，再把报的张数减少一两张。
}
help-answer = 对上家表态
help-answer-text = “{ $call }”和“我信”都会翻开牌。“继续”则不翻，你接着出牌。
help-window = “{ $call }”还是“继续”
help-window-text = 按“继续”就不用干等。
help-dots = 绿点
help-dots-text = 绿点标出你刚收来的牌，下次出牌后消失。

help-home = Home
help-end = End
help-space = 空格
help-enter = 回车
help-tab = Tab
help-key-move = 在手牌中移动
help-key-ends = 跳到第一张或最后一张
help-key-pick = 选牌或放回
help-key-to-play = 从手牌跳到出牌按钮
help-key-call = 喊“{ $call }”
help-key-play-on = 继续
help-key-all = { $suits ->
    [yes] 选中该报花色的牌，能出几张选几张
   *[no] 选中该报点数的所有牌
}
help-key-sort = 按出牌顺序或点数理牌
help-key-hint = 人机对战时查看提示
help-key-move-on = 单人游戏时跳过发牌或翻牌动画
help-key-counts = 让屏幕阅读器读出每人的手牌数
help-key-rank = { $suits ->
    [yes] 更改要报的花色
   *[no] 更改要报的点数
}
help-key-number = 更改要报的张数
help-key-pass = 过牌
help-key-believe = 相信
help-key-seats = 同屏时，分别代表{ colour-orange }、{ colour-purple }、{ colour-green }、{ colour-blue }质疑；后面的座位用5到9和0

help-alone = 一个人
help-alone-text = 你对战两位电脑玩家；把“{ start-players }”设为4，就是三位。
help-two = 两个人
help-two-text = 电脑会来当第三家，不然你没有的牌明摆着都在对方手里。想单挑，就在“自定规则”里设两个座位，再留些底牌。
help-three = 三人及以上
help-three-text = 不需要电脑。在“自定规则”里，真人和电脑可任意搭配，两到十人都行。

help-truth = 说真话不吃亏
help-truth-text = 出真牌没有风险，谁质疑谁收牌。
help-spare = 拿用不上的牌吹
help-spare-text = 先算算接下来会轮到你报哪些点数，用最晚轮到的牌吹牛。
help-strays = 拿散牌吹
help-strays-text = { $suits ->
    [yes] 首出张数最多的花色，用最少的花色吹牛。
   *[no] 成对成套的留着真出，用单张吹牛。
}
help-cheap = 趁牌堆小的时候吹
help-cheap-text = 牌堆只有两张时被拆穿，不痛不痒；有二十张时，这局就悬了。
help-evidence = 手牌就是证据
help-evidence-text = { $wild ->
    [0] 每个点数有{ $copies }张。
   *[other] 每个点数有{ $copies }张，另有{ $wild }张王。
}对方报的加上你手里的超过这个数，就质疑。
help-evidence-suits = { $wild ->
    [0] 每种花色有{ $copies }张。
   *[other] 每种花色有{ $copies }张，另有{ $wild }张王。
}本轮报过的加上你手里的越接近这个数，越可能是吹牛。
help-save-joker = 留一张王
help-save-joker-text = { $suits ->
    [yes] 不管该报什么花色，你的最后一手都是真的。
   *[no] 不管该报什么点数，你的最后一手都是真的。
}
help-no-set = 没人有整套牌
help-no-set-text = 凑齐的早就弃掉了，所以报{ $copies }张一定是吹牛。
help-follow = 记住牌的去向
help-follow-text = 质疑时翻开的牌，现在都在收走牌堆的人手里。
help-doubt = 最后一手都要质疑
help-doubt-text = 放过的话对方就出完了，不如一试。
help-ending = 留好真牌收尾
help-ending-text = 你的最后一手会被质疑，提前留一张对得上的牌。
help-single = 单张最可疑
help-single-text = 没有真牌的人通常只敢吹一张。报得多的，反而常是真的。

help-late = 质疑太晚
help-late-text = 只能质疑最新的一手。一旦往下进行，那手牌就安全了。
help-track = { $suits ->
    [yes] 忘了该报什么花色
   *[no] 忘了该报什么点数
}
help-track-text = { $suits ->
    [yes] 选牌前看一眼亮起的花色，每轮都可能不同。
   *[no] 选牌前看一眼亮起的点数，免得把马上要用的牌扔掉。
}
help-lying = 回回都吹牛
help-lying-text = 别人会发现，高难度的电脑也会。多掺些真话。
help-stakes = 忘了代价
help-stakes-text = 质疑中输的一方要收走整个牌堆，不只是刚出的那几张。

help-which = 玩法
help-your-rules = 你的规则
help-lives-lead = 这是生存赛：五张牌，一个点数，每次质疑都有人丢一条命。活到最后就赢。
help-lives-proof-text = 翻开一看：{ CARD($card) }！{ $player }丢一条命，重新发牌。要是报的是真的，丢命的就是你。
help-lives-last-text = 最后一手没被质疑，本轮你就安全了。但如果只剩一个对手有牌，对方必须质疑，所以最后一手最好是真的。
help-lives-due-text = 本轮的点数写在牌堆下方。你手里这个点数的牌和王会有黄框。
help-lives-hearts = 爱心
help-lives-hearts-text = 爱心表示每人还剩几条命。命用完就只能观战；如果只剩电脑在玩，可以直接看结果。
help-lives-answer = 质疑，或者出牌
help-lives-answer-text = 你只需判断上家那一手，不限时间。按“{ $call }”，或者直接选牌打出，就算放过。
help-lives-together = 和朋友玩
help-lives-together-text = 选“{ start-device }”再按“{ start-quick }”，或在房间的自定规则里选“{ preset-lives }”。
help-lives-players-text = 两到十人。人多了，牌也会增加。
help-lives-count = 数清真牌
help-lives-count-text = 算上王，真牌只有{ $count }张，有些可能还没发出来。你手里越多，别人越可能在吹牛。
help-lives-early = 先吹牛，后出真牌
help-lives-early-text = 第一手最不容易被怀疑，最后一手最容易被质疑。
help-lives-add = 把报过的加起来
help-lives-add-text = 全桌报的超过了真牌总数，就一定有人吹牛，但不一定是你的上家。
help-lives-stuck = 没有真牌时，考虑质疑
help-lives-stuck-text = 自己出牌同样可能丢命，哪个风险小就选哪个。
help-lives-spend = 一下子出光真牌
help-lives-spend-text = 之后每一手都只能吹牛，下家猜得到。
help-lives-hunch = 凭感觉质疑
help-lives-hunch-text = 质疑错了和被拆穿一样要丢命。手里有真牌可出，就让别人去冒险。
help-lives-slow = 最后剩牌在手
help-lives-slow-text = 最后还有牌的人必须质疑，明知是真的也一样。

help-bs = 这和国外的BS是同一个游戏吗？
help-bs-text = 是的。我们叫吹牛，英国人叫Cheat，美国人叫BS，牌书上叫I Doubt It。质疑口令可以在“自定规则”里选。
help-cards = 一次能出几张？
help-cards-any = 按当前规则，想出几张都行。
help-cards-most = { $most ->
    [1] 按当前规则，只能出一张。
   *[other] 按当前规则，最少1张，最多{ $most }张。
}
help-cards-sneaky = { $most ->
    [1] 只能报一张，另外最多可夹带两张。
   *[other] 最多报{ $most }张，另外最多可夹带两张。
}
help-pass = 可以过牌吗？
help-pass-yes = 按当前规则可以。经典玩法不能过。
help-pass-no = 按当前规则不行：没有真牌就得吹牛。
help-pass-allow = 可以在“自定规则”里开启。
help-players = 几个人能玩？
help-players-text = 两到十人。一副牌最适合三四个人，五人起用两副。两个人玩，要留些底牌。
help-share = 两个人能共用一部手机吗？
help-share-text = 能，选“{ start-device }”就行。手牌都会遮住，由本人打开，每人还有自己的质疑按钮。

## A room: coming in

room-finding = 正在查找房间…
room-not-found = 找不到这个房间
room-unreachable = 连不上房间
room-tab = 房间{ $code }
room-invited-by = { $host }邀请你玩{ app-name }
room-invited = 一起来玩{ app-name }
room-so-far = 房间{ $code } · 已有{ $count }人
room-join = 加入
room-join-locked = 房间已锁定，请房主解锁后再加入。
room-join-playing = 牌局正在进行：你可以先观战，下一局再上桌。如果这是你在别的浏览器里玩的那局，加入后到“{ room-people }”里申请拿回座位。
room-back = 回到房间
room-go = 进入房间
room-moving-seat = 正在把你的座位转过来…
room-seat-not-moved = 座位没有转移

## A room: the lobby

room-title = 房间
room-title-yours = 你的房间
room-last-result = 上局结果
room-invitation = 邀请
room-invite = 邀请朋友
room-ways-in = 扫码、发链接，或在 { $address } 输入房间号。
room-qr = 房间链接的二维码
room-link = 房间链接
room-is-locked = 房间已锁定，新人无法加入。
room-only-here = 只有这台电脑能访问房间。想让同一网络的手机加入，请用 { $make } 或 { $serve } 重新启动。房间会保留。
room-next-game = 下一局
room-reconnecting = 连接断开，正在重连。
room-waiting-for-deal = 等{ $host }发牌
room-ready = 准备好了
room-ready-nobody = 还没有人点“{ room-ready }”
room-ready-all = 大家都准备好了
room-ready-count = { $count }/{ $guests }人已准备
room-ready-names = { room-ready-count }：{ JOIN($names, "、") }
room-sit = 参加下一局
room-sit-hint = 关闭后改为观战。
room-move = 转移座位
room-move-text = 在别的浏览器打开这条链接，你的座位和成绩就会转过去。
room-move-link = 你的专属链接
room-move-warning = 只能用一次。别给别人：谁打开，谁就拿到你的牌。
room-move-no-link = 暂时无法获取链接。
room-table-full = { $count }个座位都满了。有空位前你先观战。

## A room: the list of people, and the notes under their names

room-people = 成员
room-people-and-rules = 成员和规则
room-open-seat = 空位
room-open-seat-note = 没人来就由电脑（{ $level }）补上
room-computer = 电脑
room-has-left = 已离开
room-host = 房主
room-watching = 观战中
room-watching-full = 观战中：座位已满
room-plays-next = 下局上桌
room-asking = 正在申请座位
room-changed-browser = 换了浏览器
room-wins = { $number }胜
room-screen = { $number ->
    [1] 大屏
   *[other] 大屏{ $number }
}
room-screen-on = 正在显示牌桌
room-screen-off = 已关闭

## A room: the host

room-lock = 锁定房间
room-lock-hint = 新人无法加入。
room-add-computer = 添加电脑玩家
room-level-of = { $name }的难度
room-two-seats = 只要两个座位
room-two-seats-hint = 第三个座位空着。
room-remove = 移出
room-remove-title = 移出这位成员？
room-remove-text = { $name }将被移出房间。
room-remove-player = { $name }将被移出房间，手牌由电脑接手。
room-remove-advice = 开启“{ room-lock }”可防止对方再次加入。
room-order = 座位顺序
room-order-text = 按列表从上到下出牌。请照大家实际坐的位置排列。
room-order-up = 上移{ $name }
room-order-down = 下移{ $name }
room-order-moved = { $name }：第{ $number }位，共{ $count }位
room-order-now = { JOIN($names, "、") }
room-order-shuffle = 打乱
room-rules-unchanged = 没有任何更改。
room-host-lost = 你不再是房主了。
room-rules-kept = 你的规则已保存，下次开房间时可用。
room-rules-in-force = 你的规则已生效。
room-host-idle = 房主长时间未操作。{ room-new-host }
room-host-away = 房主已离线。{ room-new-host }
room-new-host = { $time }后更换房主
room-still-there = 还在吗？
room-stay-host = 继续当房主
room-paused-by = { $name }暂停了游戏
room-waiting-for-players = 等待玩家

## A room: asking for one's seat from another browser. $asker says that they are $owner.

request-joined-before = 已在别的浏览器加入过？
request-ask = 这是我
request-ask-for = { request-ask }：{ $owner }
request-asked = 已申请
request-asked-for = { request-asked }：{ $owner }
request-allow = 同意
request-refuse = 拒绝
request-to-owner = { $asker }自称是你，申请接手你的座位。
request-to-approver = { $asker }自称是{ $owner }，申请接手那个座位。
request-to-approver-at-deal = { $asker }自称是{ $owner }，申请从下次发牌起接手那个座位。
request-host = 房主
request-player = 一位玩家
request-another-player = 另一位玩家
request-needs-owner = { $asker }申请接手{ $owner }的座位，需要在原浏览器上同意。
request-needs-approval = { $asker }申请接手{ $owner }的座位，需要在原浏览器上同意，或由{ $approvers }同意。
request-moves-in = { $time }后，{ $owner }的座位将转给{ $asker }，除非原浏览器拒绝。
request-at-deal = 下次发牌时，{ $owner }的座位将转给{ $asker }。
request-at-deal-if = 如果{ $approvers }同意，下次发牌时{ $owner }的座位将转给{ $asker }。
request-at-deal-unless = 下次发牌时，{ $owner }的座位将转给{ $asker }，除非原浏览器在{ $time }内拒绝。

## A room: news and reactions

news-joined = { $name }加入了。
news-left = { $name }离开了。
news-hints-on = { $name }现在可以看提示。
news-hints-off = { $name }不能再看提示了。
news-seat-moved = { $name }的座位已转到另一个浏览器。
news-seat-back = 你拿回了座位。
news-seat-refused = 你的座位申请没有通过。
news-host = 现在{ $name }是房主。
news-resumed = { $name }恢复了游戏。
news-locked = 房间已锁定。
news-unlocked = 房间已解锁。
news-options = { $name }更改了牌桌设置。
news-rules = 新规则：{ $rules }。

reaction-menu = 发表情
reaction-mute = 屏蔽表情
reaction-list = 表情
reaction-spoken = { $name }：{ $reaction }
reaction-laugh = 哈哈！
reaction-shock = 不会吧！
reaction-suspicious = 可疑…
reaction-applause = 打得漂亮
reaction-hurry = 快点吧
reaction-good-game = 这局真精彩

## Play now: a public table, with whoever is online

now-finding = 正在为你找座位…
now-no-seat = 暂时没有座位
now-waiting = 等待玩家加入
now-your-name = 你的昵称是{ $name }。
now-deal-in = { $seconds }秒后发牌
now-next-game-in = { $seconds }秒后开始下一局
now-people = { $count ->
    [1] 目前只有你一个人。
   *[other] 已有{ $count }人。
}
now-computers-fill = 空位由电脑玩家补上。
now-seats = 座位
now-switch-to-classic = 改玩经典玩法
now-switch-to-lives = 改玩生存赛
now-still-there = 还在吗？请确认一下，否则下一局不给你发牌。

## The names that people are given at a public table

nickname-badger = 大胆小獾
nickname-bear = 憨憨大熊
nickname-beaver = 勤快河狸
nickname-camel = 淡定骆驼
nickname-crab = 酷酷螃蟹
nickname-dolphin = 迷糊海豚
nickname-falcon = 疾风猎鹰
nickname-fox = 机灵狐狸
nickname-frog = 快乐青蛙
nickname-gecko = 迷你壁虎
nickname-hare = 飞毛腿兔
nickname-hedgehog = 害羞刺猬
nickname-koala = 暖心考拉
nickname-lion = 威风狮子
nickname-llama = 幸运羊驼
nickname-lynx = 锐眼山猫
nickname-moose = 大力驼鹿
nickname-otter = 开心水獭
nickname-owl = 博学猫头鹰
nickname-panda = 瞌睡熊猫
nickname-penguin = 优雅企鹅
nickname-seal = 阳光海豹
nickname-tiger = 勇敢老虎
nickname-zebra = 活力斑马

## The big screen

tv-show = 在电视上显示
tv-show-text = 用电视或连着电视的笔记本电脑，在浏览器里打开 { $address }，输入 { $code }。屏幕只显示牌桌，不显示任何人的手牌。
tv-show-locked = 房间已锁定，新的大屏无法加入。
tv-show-link = 大屏链接
tv-show-here = 在新标签页打开
tv-entry-tab = 大屏
tv-entry-title = 大屏玩{ app-name }
tv-entry-text = 这块屏幕显示牌桌，手牌在各自的手机上。
tv-entry-empty = 请输入房主看到的六位字母和数字。
tv-entry-keys = 字母和数字
tv-entry-delete = 删除
tv-entry-show = 显示房间
tv-entry-new = 没有房间号？新开一间
tv-cannot-show = 无法显示这个房间
tv-not-in-room = 这块大屏不在房间里
tv-another-room = 显示别的房间
tv-tab = 房间{ $code }的大屏
tv-reconnecting = 连接断开，正在重连…
tv-sound-on = 打开声音
tv-full-screen = 全屏
tv-only-here = 只有这台电脑能访问房间。想让手机加入，请用 { $make } 或 { $serve } 重新启动。
tv-locked = 房间已锁定
tv-scan = 扫码，或打开
tv-go = 请打开
tv-join-at = 打开 { $address } 加入
tv-first-is-host = 最先加入的人是房主
tv-watching = 观战：{ JOIN($names, "、") }
tv-open = 空位
tv-anyone = 有人质疑吗？
tv-will-call = { $player }会质疑吗？
tv-seconds-left = 质疑剩余秒数
tv-calls =
    质疑
    { CLAIM($rank, $count) }
tv-believes =
    相信
    { CLAIM($rank, $count) }
tv-cards-taken = +{ $count }
tv-earlier-wins = 此前胜局：{ JOIN($scores, "、") }
tv-score = { $name } { $wins }
tv-moments = 精彩瞬间

## The review's page

review-game = 第{ $number }局
review-game-choice = 选择牌局，共{ $count }局
review-file-text = 亮开所有的牌，回看打完的牌局。请选择牌谱，或把它拖到这里。
review-file-choose = 选择文件
review-file-busy = 正在翻牌…
review-file-advice = 每次复盘都能在“{ button-share }”里下载牌谱。在这个浏览器里玩过的牌局见{ $link }。
review-loading = 正在翻牌
review-missing = 没有这局游戏
review-refused = 无法复盘
review-download = 下载牌谱
review-share = 分享这一局
review-share-link = 复盘链接
review-share-anyone = 有链接的人都能看这次复盘，但不能借此加入你的牌桌。
review-share-too-long = 这局太长，生成不了链接。想给朋友看，请发送牌谱。
review-share-only-here = 这条链接只能在这台电脑上打开。想给朋友看，请发送牌谱。
review-share-spoils = 这会泄露今天的牌。{ $link }里有不剧透的战绩可以分享。
review-next-dealt = 下一局已经发牌了。
review-back-to-room = 回到房间
review-play = 来玩{ app-name }
review-play-deal = 玩这个牌局
review-play-deal-note = 用{ $player }的手牌，不计成绩。

## The review: stepping through the game

replay-table = 明牌回放
replay-timeline = 进度条
replay-step = 这一步
replay-advice = 点下一步、滑动屏幕或拖动进度条。
replay-deal = 发牌
replay-turn = 第{ $number }回合
replay-turn-of = 第{ $number }/{ $count }回合
replay-turn-short = { $number }/{ $count }
replay-back = 上一步
replay-on = 下一步
replay-play = 自动播放
replay-next-bluff = 下次吹牛
replay-next-highlight = 下个看点
replay-short-bluff = 吹牛
replay-short-highlight = 看点
replay-shortcut = { $label }（{ $key }）
replay-no-cards = 没有牌
replay-cards = { JOIN($claims, "、") }
replay-took = { $player }收走{ $cards }
replay-deal-of = 第{ $number }/{ $count }轮
replay-chapter = 第{ $number }轮：报{ RANK($rank) }
replay-lost-life = { $player }丢了一条命
replay-set-aside = 底牌

mark-true = 真牌
mark-bluff = 吹牛过关
mark-caught = 被拆穿
mark-wrong-call = 质疑失败
mark-right-call = 质疑成功
mark-wrong-belief = 信错了
mark-right-belief = 信对了
mark-pass = 过

## The review: the panels beside the game

panel-highlights = 看点
panel-figures = 数据
panel-computers = 电脑

findings-coach = 教练点评
findings-coach-to = 教练给{ $player }的点评
findings-coach-count = 教练有{ $count }条点评
findings-note = 教练：{ $title }
findings-note-to = 教练对{ $player }说：{ $title }
findings-better = 更好的打法：{ $move }
findings-judged = 只按你当时能知道的信息来评判。
findings-no-fault = 按你当时能知道的信息，挑不出毛病。
findings-finish-title-lost = 本来能出完
findings-finish-title-quicker = 还能更快出完
findings-finish-title-true = 能用真牌收尾
findings-finish-ahead = 你本可以在第{ $turn }回合用真牌出完，抢在{ $player }前面。
findings-finish-not-last = 你本可以在第{ $turn }回合用真牌出完，不至于垫底。
findings-finish-quicker = 你本可以在第{ $turn }回合用真牌出完，不用等到第{ $real }回合。
findings-finish-true = 你本可以在第{ $turn }回合用真牌出完，不用吹牛。
findings-finish-needs = { $count ->
    [0] 一次牛都不用吹，只要中途不收牌就行。
   *[other] 需要吹牛过关{ WORD($count) }次，而且中途不收牌。
}
findings-finish-line = 逐回合看
findings-finish-bluff = 吹牛
findings-finish-try = 从这里试试
findings-finish-practice = 练习，不计成绩。
findings-deals = 各轮
findings-deals-key = 每轮都标出了是谁丢的命。
findings-moments = 精彩瞬间
findings-no-moments = 老老实实的一局，没什么可坦白的。
findings-noticed = 大师的观察
findings-noticed-from = { $games ->
    [1] 依据本局大家都看到的情况，不含最后一手。
   *[other] 依据最近{ $games }局大家都看到的情况，不含最后一手。
}

findings-decisions = 电脑在想什么
findings-no-peeking = 电脑玩家从不偷看，只知道自己座位上能看到的。
findings-no-decisions = 这一步没有电脑玩家做决定。往后看，就能了解它知道什么、为什么这样打。
findings-knows = 已知
findings-why = 理由
findings-no-reason = 牌谱里没有记录。
findings-odds = 概率

figure-title = 谁吹了牛
figure-plays = 出牌
figure-plays-true = { $number }手真牌
figure-plays-bluff = { $number }手过关
figure-plays-caught = { $number }手被拆穿
figure-none = 无
figure-unforced = 主动吹牛
figure-beliefs-right = 信对次数
figure-passes = 过牌次数
figure-missed = 上当次数
figure-left-holding = 剩牌丢命
figure-picked-up = 收牌张数

## Seats' names, and the call words

colour-orange = 小橙
colour-purple = 小紫
colour-green = 小绿
colour-blue = 小蓝
colour-red = 小红
colour-teal = 小青
colour-pink = 小粉
colour-yellow = 小黄
colour-brown = 小棕
colour-grey = 小灰
seat-you = 你
seat-quoted = “{ $name }”
seat-numbered = { $name }{ $number }号

call-cheat = 吹牛！
call-bs = 骗人！
call-i-doubt-it = 我不信！

## The levels

level-easy = 简单
level-easy-summary = 从不记牌，想质疑就质疑。
level-medium = 普通
level-medium-summary = 凭直觉质疑，会盘算怎么收尾。
level-hard = 困难
level-hard-summary = 记得自己出过的牌，还会掺假牌。
level-expert = 专家
level-expert-summary = 见过的牌全记得，步步权衡风险。
level-master = 大师
level-master-summary = 打了几百万局，自学成才。
level-own-summary = 你自己的机器人。

## The regulars: storybook figures

regular-thimble = 豆豆
regular-thimble-summary = 城堡里年纪最小的侍童。
regular-clover = 丫丫
regular-clover-summary = 放鹅的小姑娘，牌技是跟鹅学的。
regular-dumpling = 包子叔
regular-dumpling-summary = 点心师傅，总把面粉沾到牌上。
regular-marigold = 金菊婶
regular-marigold-summary = 园丁，每个口袋都装着种子。
regular-turnip = 萝卜骑士
regular-turnip-summary = 一位至今还在找马的骑士。
regular-tumble = 翻翻
regular-tumble-summary = 宫廷小丑，倒立着也能洗牌。
regular-barnacle = 海螺船长
regular-barnacle-summary = 走遍四海，在每个港口都打过牌。
regular-velvet = 丝绒公爵
regular-velvet-summary = 每天都要换一顶帽子的公爵。
regular-nettle = 荨麻婆婆
regular-nettle-summary = 女巫，煮的茶全森林最香。
regular-quill = 墨水先生
regular-quill-summary = 魔法师，读遍了塔里的每一本书。
regular-juniper = 青柏女王
regular-juniper-summary = 连王冠都是打牌赢来的女王。
regular-hawthorn = 山楂爷爷
regular-hawthorn-summary = 什么花招都见过的老国王。

regulars-title = 常客
regulars-of-level = 常客：{ $level }
regulars-plays-as = 难度为“{ $level }”，但有个小习惯。
regulars-tell-glance = { $player }往旁边瞟了一眼。
regulars-tell-grin = { $player }咧嘴一笑。

## What the regulars say, in a small bubble

remark-thimble-hello = 能带我一起玩吗？
remark-thimble-catches = 抓到啦！抓到啦！
remark-thimble-caught = 哎呀！别告诉厨师。
remark-thimble-wrong = 啊，对不起！
remark-thimble-wins = 我？我真的赢啦？
remark-thimble-loses = 再玩一局好不好？
remark-clover-hello = 大白鹅向你问好！
remark-clover-catches = 嘎！逮到你啦！
remark-clover-caught = 呀，鹅毛飞啦！
remark-clover-wrong = 我真是只呆头鹅。
remark-clover-wins = 我要去告诉大白鹅！
remark-clover-loses = 回池塘放鹅去喽。
remark-dumpling-hello = 热包子，人人有份！
remark-dumpling-catches = 火候还差点儿！
remark-dumpling-caught = 哎哟，露馅了。
remark-dumpling-wrong = 碰了一鼻子面粉！
remark-dumpling-wins = 真是蒸蒸日上！
remark-dumpling-loses = 奖你一个大包子。
remark-marigold-hello = 孩子们，天气真好。
remark-marigold-catches = 这儿有棵杂草！
remark-marigold-caught = 哟，被你挖出来了。
remark-marigold-wrong = 错怪你啦，乖乖。
remark-marigold-wins = 满园的花都开啦！
remark-marigold-loses = 来年春天再开花。
remark-turnip-hello = 有谁看见我的马了？
remark-turnip-catches = 站住！哪里跑！
remark-turnip-caught = 正中我的盔甲！
remark-turnip-wrong = 头盔挡住眼睛了。
remark-turnip-wins = 胜利！万岁！
remark-turnip-loses = 好身手，佩服！
remark-tumble-hello = 好戏开场喽！
remark-tumble-catches = 当当！穿帮了吧！
remark-tumble-caught = 铃铛出卖了我！
remark-tumble-wrong = 小丑竟是我自己！
remark-tumble-wins = 谢谢各位捧场！
remark-tumble-loses = 精彩！再来一个！
remark-barnacle-hello = 全体上船！
remark-barnacle-catches = 休想浑水摸鱼！
remark-barnacle-caught = 糟糕，翻船啦！
remark-barnacle-wrong = 被风吹偏了！
remark-barnacle-wins = 看见陆地啦！
remark-barnacle-loses = 好舵手，伙计！
remark-velvet-hello = 我的帽子好看吗？
remark-velvet-catches = 啧啧，这可不体面。
remark-velvet-caught = 真是失态了。
remark-velvet-wrong = 万分抱歉。
remark-velvet-wins = 又添一顶桂冠！
remark-velvet-loses = 向赢家脱帽致敬。
remark-nettle-hello = 有人要喝茶吗？
remark-nettle-catches = 茶叶早告诉我啦！
remark-nettle-caught = 哎哟，我的癞蛤蟆！
remark-nettle-wrong = 唉，念错咒语了。
remark-nettle-wins = 咒语真灵！
remark-nettle-loses = 我还是烧水去吧。
remark-quill-hello = 容我先夹个书签。
remark-quill-catches = 果然如书上所说！
remark-quill-caught = 哎呀，失算失算！
remark-quill-wrong = 唔，书印错了。
remark-quill-wins = 好了，全书完。
remark-quill-loses = 这招我得记下来。
remark-juniper-hello = 请入座吧。
remark-juniper-catches = 勇气可嘉，可惜呀。
remark-juniper-caught = 可别让大臣们知道。
remark-juniper-wrong = 女王也会看走眼。
remark-juniper-wins = 王冠还是我的。
remark-juniper-loses = 颇有王者风范！
remark-hawthorn-hello = 啊，有伴儿真好。
remark-hawthorn-catches = 这可是老把戏喽。
remark-hawthorn-caught = 呵呵！好眼力。
remark-hawthorn-wrong = 嚯，真没想到！
remark-hawthorn-wins = 姜还是老的辣。
remark-hawthorn-loses = 活到老，学到老啊。

## Phrases for reasons, hints and the review

count-in-words = { WORD($count) }
WILDCARDS = { WORD }张王
FALSECARDS = { WORD }张假牌
TURNSAWAY = { $count ->
    [1] 下回合
   *[other] { WORD }个回合后
}
PILEOF = { $count ->
    [0] 牌堆是空的
   *[other] 牌堆里有{ WORDCARDS }
}
holding = { $jokers ->
    [0] { CLAIM($rank, $count) }
   *[other] { $count ->
        [0] { WILDCARDS($jokers) }
       *[other] { CLAIM($rank, $count) }和{ WILDCARDS($jokers) }
    }
}
holding-others = { $other_jokers ->
    [0] { CLAIM($rank, $others) }
   *[other] { $others ->
        [0] { WILDCARDS($other_jokers) }
       *[other] { CLAIM($rank, $others) }和{ WILDCARDS($other_jokers) }
    }
}

## Why a computer player made a move

reason-true = 如实出{ holding }。
reason-true-safe = 如实出{ holding }，毫无风险。
reason-pads = 在{ holding }里掺了{ FALSECARDS($false) }，觉得值得冒险。
reason-keeps-one = 选择吹牛，留下唯一的{ RANK($rank) }用来收尾。
reason-holds-back = 趁本轮刚开始先吹牛，把{ RANK($rank) }留到后面。
reason-any-card = 没有{ RANK($rank) }，随便出一张。
reason-needs-least = 没有{ RANK($rank) }，拿最用不上的牌吹牛。
reason-last-card = 没有{ RANK($rank) }，只能拿最后一张牌吹牛。
reason-spends-joker = 没有{ RANK($rank) }，用掉一张王，另留一张收尾。
reason-pass = 没有{ RANK($rank) }，所以过牌。
reason-pass-safe = 没有{ RANK($rank) }，宁可过牌也不冒险吹牛。
reason-goes-out = 如实打出{ holding }，出完手牌。
reason-plan-true = 出真牌，留着{ holding }，{ TURNSAWAY($turns) }用真牌收尾。
reason-plan-bluff = 先吹牛，留着{ holding }，{ TURNSAWAY($turns) }用真牌收尾。
reason-plan-pass = 先过牌，留着{ holding }，{ TURNSAWAY($turns) }用真牌收尾。
reason-last-play = 这是对方的最后一手，所以质疑。
reason-always-last = 遇到最后一手必定质疑。
reason-nothing-to-lose = 接下来只能拿最后一张牌吹牛，质疑也不吃亏。
reason-whim = 一时兴起就质疑了。
reason-hunch = 凭直觉质疑。
reason-caught-before = 拆穿过对方，觉得这次也有鬼。
reason-unlikely = 认为对方几乎不可能有{ CLAIM($rank, $count) }。
reason-likely-bluff = 觉得多半是吹牛，而且牌堆不大。
reason-round-overclaimed = 本轮报的{ RANK($rank) }已经超过了可能的张数。
reason-counted = 数过本轮报的牌，不信对方有{ CLAIM($rank, $count) }。
reason-doubts = 不信对方有{ CLAIM($rank, $count) }，甘愿赌上{ WORDCARDS($pile) }。
reason-bets-false = 没有{ RANK($rank) }可跟，就赌这手是假的。
reason-bets-true = 没有{ RANK($rank) }可跟，就赌这手是真的。
reason-believe-whim = 一时兴起就信了。
reason-no-thought = 没多想就放过了。
reason-too-little = 疑点太少，不值得冒收牌的风险。
reason-habit-lies = 本可以如实出{ RANK($rank) }，却习惯性地放了假牌。
reason-habit-calls = 习惯性地质疑。
reason-habit-trusts = 心里怀疑，但习惯性地放过了。
reason-long-game = 这局拖得太久，干脆放过，早点结束。
reason-lives-saves-some = 如实出{ holding }，再留一张真牌备用。
reason-lives-saves-all = 先拿{ FALSECARDS($false) }吹牛，把真牌留到后面。
reason-lives-must-bluff = 没有{ RANK($rank) }也没有王，只好拿{ FALSECARDS($false) }吹牛。
reason-lives-no-need = 手里全是真牌，没必要冒险质疑。
reason-lives-unlikely = 从自己的牌看，对方不太可能有{ CLAIM($rank, $count) }。
reason-lives-too-little = 疑点太少，不值得赌一条命。
reason-lives-call-safer = 认为质疑比接着出更不容易丢命。
reason-lives-play-safer = 认为接着出比质疑更不容易丢命。
reason-solved-calls = 选择质疑。这种局面下，十次里约能对{ WORD($times) }次。
reason-solved-lets-go = 选择放过。这种局面下质疑，十次里约能对{ WORD($times) }次。
reason-habits-calls = 选择质疑。按对方的习惯，十次里约能对{ WORD($times) }次。
reason-habits-lets-go = 选择放过。按对方的习惯，质疑十次约能对{ WORD($times) }次。
reason-forfeited = 机器人已弃权，这一步由普通难度的电脑代打。

reason-proof-pack = 整局总共只有{ holding }。
reason-proof-sets = 一个人凑齐{ CLAIM($rank, $claimed) }早该弃掉了，不可能是真的。
reason-proof-hand = 自己有{ holding }，对方不可能还有{ WORD($claimed) }张。
reason-proof-pile = 往牌堆里出过{ holding }，对方不可能还有{ WORD($claimed) }张。
reason-proof-hand-pile = { $wild ->
    [yes] 自己有{ holding }，又往牌堆里出过{ holding-others }，对方不可能还有{ WORD($claimed) }张。
   *[no] 自己有{ holding }，又往牌堆里出过{ WORD($others) }张，对方不可能还有{ WORD($claimed) }张。
}
reason-proof-tracked = 记得有{ holding }在别处，对方不可能还有{ WORD($claimed) }张。

reason-true-on = { PILEOF($pile) }，如实出{ CLAIM($rank, $count) }。
reason-pads-on = { PILEOF($pile) }，在{ CLAIM($rank, $count) }里掺了{ FALSECARDS($false) }。
reason-keeps-back-on = { PILEOF($pile) }，留着{ RANK($rank) }不出，拿{ FALSECARDS($false) }吹牛。
reason-bluffs-on = { PILEOF($pile) }，手里没有{ RANK($rank) }，就拿{ FALSECARDS($false) }吹牛。
reason-knows-calls = 知道对方不可能有{ CLAIM($rank, $count) }，于是质疑。
reason-knows-lets-go = 知道对方不可能有{ CLAIM($rank, $count) }，但还是放过了。
reason-unsure-calls = { PILEOF($pile) }，没法断定“{ CLAIM($rank, $count) }”是假的，但还是冒险质疑。
reason-unsure-lets-go = { PILEOF($pile) }，又没法断定“{ CLAIM($rank, $count) }”是假的，就放过了。

odds-call = 质疑
odds-let-go = 放过
odds-true = 如实出{ CLAIM($rank, $count) }
odds-false = 出{ FALSECARDS($false) }
odds-mixed = 出{ CLAIM($rank, $count) }加{ FALSECARDS($false) }

## Hints: a move, and then why. "They" is the rival who made the claim

hint-move-true = 如实出{ CLAIM($rank, $count) }。
hint-move-play = 出{ $cards }，报{ CLAIM($rank, $count) }。
hint-move-lead = { $wild ->
    [yes] 亮出王，当作{ RANK($rank) }。
   *[no] 亮出{ CARD($card) }。
}
hint-move-pass = 过牌吧。
hint-move-call = 质疑吧。
hint-move-believe = 相信吧。
hint-move-let-go = 放过吧。

hint-believe-known = 你知道对方有{ CLAIM($rank, $known) }；如果是真的，牌堆就作废。
hint-believe-possible = 就你所见，对方可能真有{ CLAIM($rank, $count) }；如果是真的，牌堆就作废。
hint-let-go-known = 你知道对方有{ CLAIM($rank, $known) }，质疑错了要收{ WORDCARDS($pile) }。
hint-let-go-possible = 就你所见，对方可能真有{ CLAIM($rank, $count) }，质疑错了要收{ WORDCARDS($pile) }。
hint-last-wins = 这是对方的最后一手：没人质疑的话，不论真假对方都赢了。
hint-last-out = 这是对方的最后一手：没人质疑的话，不论真假对方都出完了。
hint-needs-every = { $wild ->
    [yes] 除非下落不明的{ RANK($rank) }和王全在对方手里，否则就是假的。
   *[no] 除非下落不明的{ RANK($rank) }全在对方手里，否则就是假的。
}
hint-round-over-claimed = 本轮别人报了{ CLAIM($rank, $count) }，实际{ $most ->
    [0] 一张也不可能有
   *[other] 最多只有{ WORD($most) }张
}，肯定有人吹牛。
hint-nearly-out = 对方只剩{ WORDCARDS($count) }，得拦一拦。
hint-you-hold = 你自己就有{ CLAIM($rank, $count) }，对方能有的就少了。
hint-you-need = 你{ TURNSAWAY($turns) }要报{ RANK($rank) }，手里却没有，所以就算是真的，收来也有用。
hint-gamble = 没有证据，只能赌一把。
hint-call-cost = 质疑错了{ hint-stake }。
hint-call-cost-useful = 质疑错了{ hint-stake }。牌多也有好处：凑齐了，既能出真牌，又能识破吹牛。
hint-stake = { $small ->
    [yes] 也只收{ WORDCARDS($stake) }
   *[no] 要收{ WORDCARDS($stake) }
}

hint-proof-pack = 整局总共只有{ holding }，不可能有{ WORD($claimed) }张。
hint-proof-sets = { reason-proof-sets }
hint-proof-hand = 你有{ holding }，对方不可能还有{ WORD($claimed) }张。
hint-proof-pile = 你往牌堆里出过{ holding }，对方不可能还有{ WORD($claimed) }张。
hint-proof-tracked = 你见过{ holding }去了别处，对方不可能还有{ WORD($claimed) }张。
hint-proof-hand-pile = { $wild ->
    [yes] 你有{ holding }，又往牌堆里出过{ holding-others }，对方不可能还有{ WORD($claimed) }张。
   *[no] 你有{ holding }，又往牌堆里出过{ WORD($others) }张，对方不可能还有{ WORD($claimed) }张。
}
hint-proof-hand-tracked = { $wild ->
    [yes] 你有{ holding }，又见过{ holding-others }去了别处，对方不可能还有{ WORD($claimed) }张。
   *[no] 你有{ holding }，又见过{ WORD($others) }张去了别处，对方不可能还有{ WORD($claimed) }张。
}

hint-lives-odds = { $times ->
    [0] 这时质疑，几乎没有胜算。
    [10] 这时质疑，几乎不会错。
   *[other] 这时质疑，有{ WORD($times) }成把握。
}
hint-lives-count = 别人报了{ CLAIM($rank, $claimed) }，而没发给你的真牌有{ WORD($most) }张。
hint-lives-bluff-next = { $despite ->
    [yes] 但不质疑你就得吹牛，风险并不更小。
   *[no] 放过的话，接下来你就得吹牛。
}
hint-lives-truth-next = { $despite ->
    [yes] 但你有真牌，接着出更稳。
   *[no] 你接下来有真牌可出。
}
hint-lives-last-bluff = { $called ->
    [yes] 这时最后一手必被质疑，但你没有更好的办法。
   *[no] 只要没人质疑，本轮你就安全了。
}
hint-lives-safe = 用真牌出完，本轮你就安全了。
hint-lives-true = 谁质疑谁丢命。
hint-lives-keep = 现在冒点丢命的风险，留下{ WORD($count) }张真牌，因为越往后越没人信。
hint-lives-shed = 虽然可能丢命，但离安全更近一步。
hint-lives-forced = 你没有{ RANK($rank) }也没有王，只能吹牛。

hint-pass-for-later = 你的牌留到后面更有用。
hint-pass-not-bluff = 要出就只能吹牛，得赌上{ WORDCARDS($stake) }。
hint-false-finish = 没有真牌可出，但愿没人质疑。
hint-true-finish = 这样就出完了，真牌不怕质疑。
hint-true = 谁质疑谁收牌。
hint-lead = { $count ->
    [0] 首出亮牌不能质疑，这张牌可以稳稳出掉。
   *[other] 首出亮牌不能质疑，你还有{ CLAIM($rank, $count) }可以跟。
}
hint-keep-finish = 留着{ holding }，{ TURNSAWAY($turns) }用真牌收尾。
hint-keep-joker = 留一张王到最后，什么时候出都是真的。

hint-bluff-cover-not-due = 有真牌掩护，正好多出些牌，而且{ WORD($turns) }个回合内轮不到你报{ hint-spare }。
hint-bluff-cover-stray = 有真牌掩护，正好多出些牌，而且散牌最难如实出掉。
hint-bluff-cover-cost = 有真牌掩护，正好多出些牌，被拆穿{ hint-stake }。
hint-bluff-wait-not-due = 你的{ RANK($rank) }不急着出，而且{ WORD($turns) }个回合内轮不到你报{ hint-spare }。
hint-bluff-wait-stray = 你的{ RANK($rank) }不急着出，而且散牌最难如实出掉。
hint-bluff-wait-cost = 你的{ RANK($rank) }不急着出，被拆穿{ hint-stake }。
hint-bluff-none-not-due = 你没有{ RANK($rank) }，而且{ WORD($turns) }个回合内轮不到你报{ hint-spare }。
hint-bluff-none-stray = 你没有{ RANK($rank) }，而且散牌最难如实出掉。
hint-bluff-none-cost = 你没有{ RANK($rank) }，被拆穿{ hint-stake }。
hint-spare = { $several ->
    [yes] 这几个点数
   *[no] { RANK($spare) }
}

## The review: the result, and each step of the game

result-at-deal = 刚发完牌，{ $player }就赢了。
result-in-turns = 打了{ WORD($turns) }个回合，{ $player }赢了。
result-ahead-of = { $player }赢了，排在后面的是{ $others }。

step-says-pass = 过
step-says-believe = 我信

step-dealt = 发牌完毕。
step-dealt-to-start = 发牌完毕，{ $player }先出。
step-passed = { $player }过牌。
step-all-passed = 大家都过了，{ WORDCARDS($pile) }作废。
step-passed-for-round = { $player }过牌，本轮不再出。
step-rest-had-passed = 剩下的人都过了，{ WORDCARDS($pile) }作废。
step-lead = { $wild ->
    [yes] { $player }首出亮王，当作{ RANK($rank) }。
   *[no] { $player }首出，亮出{ CARD($card) }。
}
step-true = { $last ->
    [yes] { $player }最后一手报{ CLAIM($rank, $count) }，是真的。
   *[no] { $player }报{ CLAIM($rank, $count) }，是真的。
}
step-true-with-jokers = { $last ->
    [yes] { $player }最后一手报{ CLAIM($rank, $count) }，出的是{ $cards }，算真的。
   *[no] { $player }报{ CLAIM($rank, $count) }，出的是{ $cards }，算真的。
}
step-bluff = { $last ->
    [yes] { $player }最后一手报{ CLAIM($rank, $count) }，出的却是{ $cards }。
   *[no] { $player }报{ CLAIM($rank, $count) }，出的却是{ $cards }。
}
step-nobody-called = 没人质疑。
step-right-call = { $player }质疑成功，{ $taker }收走{ WORDCARDS($pile) }。
step-wrong-call = { $player }质疑失败，收走{ WORDCARDS($pile) }。
step-right-belief = { $player }信对了，{ WORDCARDS($pile) }作废。
step-wrong-belief = { $player }信错了，收走{ WORDCARDS($pile) }。
step-too-late = { $callers }的质疑晚了一步。
step-discarded = { $player }弃掉了整套{ $ranks }。
step-deal-of-rank = 第{ $number }轮报{ RANK($rank) }，{ $player }先出。
step-safe = { $player }本轮安全了。
step-call-asked = { $bluff ->
    [yes] { $player }质疑成功。
   *[no] { $player }质疑失败。
}
step-call-unasked = { $bluff ->
    [yes] 只剩{ $player }有牌，必须质疑：结果是吹牛。
   *[no] 只剩{ $player }有牌，必须质疑：结果是真的。
}
step-life-lost = { $left ->
    [0] { $player }丢了最后一条命，出局。
   *[other] { $player }丢了一条命，还剩{ WORD($left) }条。
}
step-won = { $player }赢了。
step-went-out = { $player }出完了，{ ORDINAL($place) }。

## The review: high points, each with a title

moment-boldest-title = 最大胆的吹牛
moment-boldest = { $player }赌上{ WORDCARDS($pile) }，把{ $cards }吹成了{ CLAIM($rank, $count) }。
moment-boldest-last = { $player }把{ $cards }吹成{ CLAIM($rank, $count) }，就这样出完了。
moment-costliest-title = 最亏的质疑
moment-costliest = { $player }不信那{ CLAIM($rank, $count) }，结果是真的，只好收走{ WORDCARDS($pile) }。
moment-catch-title = 最漂亮的拆穿
moment-catch = { $player }识破那{ CLAIM($rank, $count) }是假的，让{ $taker }收走了{ WORDCARDS($pile) }。
moment-run-title = 连吹{ WORD($count) }次
moment-run = { $player }从第{ $turn }回合起每手都在吹牛，一直没被拆穿。
moment-so-near-title = 就差一点
moment-so-near = { $player }想靠吹牛出完，结果收走了{ WORDCARDS($pile) }。
moment-boldest-life = { $player }赌上一条命，把{ $cards }吹成了{ CLAIM($rank, $count) }。
moment-boldest-safe = { $player }把{ $cards }吹成{ CLAIM($rank, $count) }，就这样脱了险。
moment-life-caught = { $player }拿{ $cards }冒充{ CLAIM($rank, $count) }，被{ $caller }拆穿。
moment-life-doubted = { $caller }不信{ $player }的{ CLAIM($rank, $count) }，结果是真的。
moment-life-last-cards = { $player }最后一手是{ $cards }，{ $caller }必须质疑。
moment-life-left-holding = { $player }用真牌出完，只剩{ $caller }还拿着牌。
moment-life-title = { $left ->
    [0] 第{ $deal }轮：{ $player }出局
   *[other] 第{ $deal }轮：{ $player }丢了一条命
}
moment-last-life = { $player }靠一条命撑过最后{ WORD($deals) }轮，赢了。
moment-comeback-title = 赢家的低谷
moment-comeback = { $player }一度拿着{ WORDCARDS($count) }垫底，最后还是赢了。

## The review: what a computer player ("it") did and knew

decision-true = { $player }如实出了{ CLAIM($rank, $count) }
decision-play = { $player }出{ $cards }，报{ CLAIM($rank, $count) }
decision-lead = { $wild ->
    [yes] { $player }亮出王，当作{ RANK($rank) }
   *[no] { $player }亮出{ CARD($card) }
}
decision-pass = { $player }选择过牌
decision-call = { $player }选择质疑
decision-believe = { $player }选择相信
decision-let-go = { $player }选择放过

knew-pile = { PILEOF($count) }。
knew-all-held = { CLAIM($rank, $copies) }里，{ WORD($held) }张全在自己手里。
knew-nothing = { CLAIM($rank, $copies) }里，自己一张也没有，也不知道都在哪。
knew-some-held = { CLAIM($rank, $copies) }里，自己有{ WORD($held) }张，另外{ WORD($rest) }张下落不明。
knew-all-followed = { CLAIM($rank, $copies) }里，自己{ HAS($held) }，记得有{ JOIN($followed, "、") }。
knew-some-followed = { CLAIM($rank, $copies) }里，自己{ HAS($held) }，记得有{ JOIN($followed, "、") }，另外{ WORD($rest) }张下落不明。
knew-to-seat = { WORD($count) }张到了{ $player }手里
knew-into-pile = { WORD($count) }张进了牌堆
knew-out-of-game = { WORD($count) }张已作废
HAS = { $count ->
    [0] 一张也没有
   *[other] 有{ WORD }张
}
knew-deal = { RANK($rank) }和王共{ WORD($total) }张，{ $dealt ->
    [0] 自己一张也没拿到
   *[other] 自己拿到{ WORD($dealt) }张，现在{ HAS($held) }
}。{ $claimed ->
    [0] 别人还没报过。
   *[other] 别人报了{ WORD($claimed) }张。
}
knew-jokers = 手里有{ WILDCARDS($count) }。
knew-at-most = { $count ->
    [0] 所以{ $player }一张也不可能有。
   *[other] 所以{ $player }最多有{ WORD($count) }张。
}
knew-at-most-jokers-apart = { $count ->
    [0] 所以，除去王，{ $player }一张也不可能有。
   *[other] 所以，除去王，{ $player }最多有{ WORD($count) }张。
}

## The review: what Master ("it") noticed of a person

noticed-calls = { $player }有{ $chances }次机会质疑它，{ $calls ->
    [0] 一次也没质疑
   *[other] 质疑了{ $calls }次
}{ $effect ->
    [1] ，所以它吹得更多了。
    [-1] ，所以它吹得少了。
   *[0] 。
}
noticed-one-call = { $effect ->
    [-1] { $player }有一次机会质疑它，也确实质疑了，所以它吹得少了。
   *[0] { $player }有一次机会质疑它，也确实质疑了。
}
noticed-no-call = { $effect ->
    [1] { $player }有一次机会质疑它，却没有质疑，所以它吹得更多了。
   *[0] { $player }有一次机会质疑它，却没有质疑。
}
noticed-lies = { $player }被质疑{ $shown }次，有{ $lies }次是吹牛{ $effect ->
    [1] ，所以它更常质疑{ $player }了。
    [-1] ，所以它较少质疑{ $player }了。
   *[0] 。
}
noticed-no-lies = { $effect ->
    [-1] { $player }被质疑{ $shown }次，出的都是真牌，所以它较少质疑{ $player }了。
   *[0] { $player }被质疑{ $shown }次，出的都是真牌。
}

## The review: each regular's habit, the evidence, and how to use it. Names are as in regular-…

habit-heading = 习惯
habit-hidden = { $player }有个小习惯，你能看出来吗？玩满三局，这里就会揭晓。
habit-ask = 现在就告诉我
habit-seen-plays = { $games ->
    [1] 本局里，这样出牌{ $chances }次，有{ $times }次是吹牛。
   *[other] { $games }局里，这样出牌{ $chances }次，有{ $times }次是吹牛。
}
habit-seen-calls = { $games ->
    [1] 本局里，遇到这样的报牌{ $chances }次，质疑了{ $times }次。
   *[other] { $games }局里，遇到这样的报牌{ $chances }次，质疑了{ $times }次。
}
habit-otherwise = 其余情况是{ $chances }次里有{ $times }次。
habit-not-seen = 这个习惯还没机会露出来。
habit-thimble = 豆豆吹牛时会往旁边瞟。
habit-thimble-advice = 盯着他的眼睛，他一瞟就质疑。在联机房间里，他不会露出破绽。
habit-clover = 丫丫说真话时会咧嘴笑，没笑就是在吹牛。
habit-clover-advice = 她不笑的时候就质疑。在联机房间里，她不会露出破绽。
habit-dumpling = 包子叔只报一张时，就是在吹牛。
habit-dumpling-advice = 他只报一张时就质疑，除非他快出完了。
habit-marigold = 牌堆有六张或更多时，金菊婶就不敢质疑。
habit-marigold-advice = 等牌堆大了，一次多吹几张。不过最后一手她还是会质疑。
habit-turnip = 只要有人报两张，萝卜骑士就质疑。
habit-turnip-advice = 千万别拿两张吹牛。出两张真的，等着被质疑吧。
habit-tumble = 翻翻往空牌堆出牌时总是吹牛。
habit-tumble-advice = 质疑她往空牌堆出的第一手，除非她快出完了。
habit-barnacle = 拆穿海螺船长后，你出的每一手她都会质疑，直到她也拆穿你。
habit-barnacle-advice = 拆穿她之后，尽量一直出真牌。
habit-velvet = 牌堆有六张或更多时，丝绒公爵总是吹牛。
habit-velvet-advice = 等牌堆大了再质疑他，除非他快出完了。
habit-nettle = 荨麻婆婆被拆穿后，下一手还是吹牛。
habit-nettle-advice = 她刚被拆穿，就再质疑她一次，除非她快出完了。
habit-quill = 有人报三张时，墨水先生从不质疑。
habit-quill-advice = 用假牌凑够三张再报。不过最后一手他还是会质疑。
habit-juniper = 青柏女王从不质疑空牌堆上的第一手。
habit-juniper-advice = 往空牌堆多出几张假牌，把真牌留着。不过最后一手她还是会质疑。
habit-hawthorn = 山楂爷爷从不质疑手牌比自己多的人。
habit-hawthorn-advice = 趁你的牌比他多，一次多吹几张。

## The coach's notes: a title, what "you" did, why that was good or bad, and a better move

note-title-winning-play-let-go = 最后一手一定要质疑
note-title-last-play-let-go = 最后一手值得怀疑
note-title-proof-in-hand-missed = 证据就在你手里
note-title-proof-in-memory-missed = 记住牌的去向
note-title-rash-call = 质疑得太草率
note-title-false-finish = 这样收尾过不了关
note-title-finish-missed = 你本来能出完
note-title-finish-spent = 留好真牌收尾
note-title-joker-spent = 王用得太早
note-title-disprovable-bluff = 这个牛一吹就破
note-title-needless-bluff = 说真话本来不吃亏
note-title-big-bluff = 不得不吹，就少吹几张
note-title-wrong-card-spared = 拿最晚用到的牌吹
note-title-needless-pass = 没必要过牌
note-title-true-cards-kept = 真牌要一次出光
note-title-true-cards-wasted = 吹牛别搭上真牌
note-title-true-cards-spent = 留一张真牌
note-title-likely-bluff-let-go = 质疑的胜算更大
note-title-good-call = 质疑得有把握
note-title-proof-in-hand-used = 好眼力
note-title-proof-in-memory-used = 好记性
note-title-finish-saved = 收尾算得好

note-did-true = 你如实出了{ CLAIM($rank, $count) }。
note-did-play = 你出{ $cards }，报了{ CLAIM($rank, $count) }。
note-did-lead = { $wild ->
    [yes] 你亮出王，当作{ RANK($rank) }。
   *[no] 你亮出了{ CARD($card) }。
}
note-did-pass = 你过牌了。
note-did-call = { $player }报{ CLAIM($rank, $count) }，你质疑了。
note-did-believe = { $player }报{ CLAIM($rank, $count) }，你信了。
note-did-let-go = { $player }报{ CLAIM($rank, $count) }，你放过了。
note-did-time-out = { $player }报{ CLAIM($rank, $count) }，你到时间结束都没质疑。

note-better-true = 如实出{ CLAIM($rank, $count) }。
note-better-play = 出{ $cards }，报{ CLAIM($rank, $count) }。
note-better-lead = { $wild ->
    [yes] 亮出王，当作{ RANK($rank) }。
   *[no] 亮出{ CARD($card) }。
}
note-better-pass = 过牌。
note-better-call = 质疑。
note-better-believe = 相信。
note-better-let-go = 放过。

note-winning-play = 这手一过关，牌局就结束了，所以当时质疑不会有任何损失。
note-last-play = 只有质疑才可能拦住对方，而且最后一手常常是吹牛。
note-call-would-hand = 当时质疑，对方就得收走{ WORDCARDS($pile) }。
note-rash-known = 你明知对方有{ CLAIM($rank, $known) }，这次质疑是凭感觉赌上了{ WORDCARDS($pile) }。
note-rash-possible = 就你所见，对方可能真有{ CLAIM($rank, $count) }，这次质疑是凭感觉赌上了{ WORDCARDS($pile) }。
note-false-finish = 最后一手几乎总会被质疑，所以得是真的。
note-finish-missed = 你手里只有{ holding }，本可以用真牌一手出完。
note-finish-spent = 那{ CLAIM($rank, $count) }本该留着收尾：{ TURNSAWAY($turns) }就轮到你报{ RANK($rank) }。
note-joker-spent = 这样你就没有王了，而最后一手出王，什么时候都是真的。
note-more-than-exist = 谁都知道，整局总共只有{ holding }。
note-full-set = 谁都知道，凑齐{ CLAIM($rank, $count) }早该弃掉了。
note-rival-held = 你知道有个对手拿着{ CLAIM($rank, $count) }，你再报{ WORD($claimed) }张，对方一看就知道是假的。
note-needless-bluff = 你有{ CLAIM($rank, $count) }，如实出很安全，吹牛却赌上了{ WORDCARDS($stake) }。
note-big-bluff = 你没有{ RANK($rank) }，对手只要有{ CLAIM($rank, $count) }就知道是假的。
note-wrong-card = 你{ TURNSAWAY($turns) }就要报{ RANK($rank) }，却打掉了最后一张；而{ RANK($spare) }要过{ WORD($wait) }个回合才用得上。
note-could-shed = 这回合你本可以出掉{ holding }。
note-lives-false-finish = 除了你只剩一人有牌，所以你的最后一手必被质疑。
note-lives-spent = 这样你只剩{ FALSECARDS($count) }，没有真牌，而越往后越没人信。
note-lives-wasted = 有一张假牌就算吹牛，一起出的{ WORD($count) }张真牌白白浪费了。
note-finish-saved = 这样你只剩{ holding }，下回合正好能出。

note-proof-pack = 整局总共只有{ holding }，不可能有{ WORD($claimed) }张。
note-proof-sets = 一个人凑齐{ CLAIM($rank, $claimed) }早该弃掉了，不可能是真的。
note-proof-hand = 你当时有{ holding }，对方不可能还有{ WORD($claimed) }张。
note-proof-pile = 你往牌堆里出过{ holding }，对方不可能还有{ WORD($claimed) }张。
note-proof-tracked = 你见过{ holding }去了别处，对方不可能还有{ WORD($claimed) }张。
note-proof-hand-pile = { $wild ->
    [yes] 你当时有{ holding }，又往牌堆里出过{ holding-others }，对方不可能还有{ WORD($claimed) }张。
   *[no] 你当时有{ holding }，又往牌堆里出过{ WORD($others) }张，对方不可能还有{ WORD($claimed) }张。
}
note-proof-hand-tracked = { $wild ->
    [yes] 你当时有{ holding }，又见过{ holding-others }去了别处，对方不可能还有{ WORD($claimed) }张。
   *[no] 你当时有{ holding }，又见过{ WORD($others) }张去了别处，对方不可能还有{ WORD($claimed) }张。
}
