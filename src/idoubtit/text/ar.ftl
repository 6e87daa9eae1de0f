### Arabic. This file is model-written, and has not been checked by native speakers.
### `en.ftl` explains each message.
###
### The game: كذّاب. The call: «كذب!», and to call is تكذيب. Pile: الكومة. Claim: إعلان. A play: رمية.
### Bluff: خدعة. Deal: توزيعة. A game: مباراة. Rank: رتبة. Suit: نوع. Pack: رزمة. Lead: افتتاح.
### Life: روح. Hint: تلميح. Review: مراجعة.
### The reader is addressed in the singular, and only in forms that are spelled alike for both
### genders (دورك، لديك، يمكنك، لعبت), so leave those without vowels. There are no imperatives, and a
### name is never the subject of a verb. The caller is always تكذيب من, as a bare genitive after تكذيب
### names the one who is called.

language = ar-u-nu-latn
language-name = العربية
direction = rtl

## Phrases

you = أنت
sentences = { JOIN($parts, " ") }

RANK = { $rank ->
    [ace] آس
    [two] اثنين
    [three] ثلاثة
    [four] أربعة
    [five] خمسة
    [six] ستة
    [seven] سبعة
    [eight] ثمانية
    [nine] تسعة
    [ten] عشرة
    [jack] ولد
    [queen] بنت
    [king] شايب
    [sota] سوطة
    [caballo] فارس
    [rey] ملك
    [clubs] سباتي
    [diamonds] ديناري
    [hearts] كبة
    [spades] بستوني
    [coins] ذهب
    [cups] كؤوس
    [swords] سيوف
    [batons] عصيّ
    [one] جوكر
    [few] جوكر
    [many] جوكر
   *[joker] جوكر
}
# Without the article. A suit has no plural
PLURAL = { $rank ->
    [ace] آسات
    [two] اثنينات
    [three] ثلاثات
    [four] أربعات
    [five] خمسات
    [six] ستات
    [seven] سبعات
    [eight] ثمانيات
    [nine] تسعات
    [ten] عشرات
    [jack] أولاد
    [queen] بنات
    [king] شيّاب
    [sota] سوطات
    [caballo] فرسان
    [rey] ملوك
    [joker] جواكر
    [one] { RANK }
    [few] { RANK }
    [many] { RANK }
   *[other] { RANK }
}
RANKS = ال{ PLURAL }
FIGURE = { $rank ->
    [two] 2
    [three] 3
    [four] 4
    [five] 5
    [six] 6
    [seven] 7
    [eight] 8
    [nine] 9
    [ten] 10
    [one] { RANK }
    [few] { RANK }
    [many] { RANK }
   *[other] { RANK }
}
SIGN = { $pack ->
    [spanish] { $rank ->
        [ace] 1
        [sota] 10
        [caballo] 11
        [rey] 12
       *[other] { FIGURE }
    }
    [spanish-lettered] { $rank ->
        [ace] 1
        [sota] S
        [caballo] C
        [rey] R
       *[other] { FIGURE }
    }
   *[standard] { $rank ->
        [ace] A
        [jack] J
        [queen] Q
        [king] K
       *[other] { FIGURE }
    }
}
CARD = { $suit ->
    [clubs] { RANK } السباتي
    [diamonds] { RANK } الديناري
    [hearts] { RANK } الكبة
    [spades] { RANK } البستوني
    [coins] { RANK } الذهب
    [cups] { RANK } الكؤوس
    [swords] { RANK } السيوف
    [batons] { RANK } العصيّ
   *[joker] جوكر
}
# The dual's ending. Every phrase that counts is nominative, or genitive with case: "gen"
DUAL = { $case ->
    [gen] ين
   *[nom] ان
}
ONE = { $rank ->
    [ace] { RANK } واحد
    [jack] { RANK } واحد
    [king] { RANK } واحد
    [caballo] { RANK } واحد
    [rey] { RANK } واحد
    [joker] { RANK } واحد
    [three] { RANK } واحدة
    [four] { RANK } واحدة
    [five] { RANK } واحدة
    [six] { RANK } واحدة
    [seven] { RANK } واحدة
    [eight] { RANK } واحدة
    [nine] { RANK } واحدة
    [ten] { RANK } واحدة
    [queen] { RANK } واحدة
    [sota] { RANK } واحدة
   *[other] ورقة { RANK }
}
# One card in a list. A bare ثلاثة would be read as three cards
ONEOF = { $rank ->
    [ace] { RANK }
    [jack] { RANK }
    [queen] { RANK }
    [king] { RANK }
    [sota] { RANK }
    [caballo] { RANK }
    [rey] { RANK }
    [joker] { RANK }
   *[other] ورقة { RANK }
}
TWO = { $rank ->
    [ace] { RANK }{ DUAL }
    [jack] { RANK }{ DUAL }
    [queen] { RANK }{ DUAL }
    [king] { RANK }{ DUAL }
    [caballo] { RANK }{ DUAL }
    [rey] { RANK }{ DUAL }
    [joker] { RANK }{ DUAL }
    [three] ثلاثت{ DUAL }
    [four] أربعت{ DUAL }
    [five] خمست{ DUAL }
    [six] ستت{ DUAL }
    [seven] سبعت{ DUAL }
    [eight] ثمانيت{ DUAL }
    [nine] تسعت{ DUAL }
    [ten] عشرت{ DUAL }
    [sota] سوطت{ DUAL }
   *[other] { $case ->
        [gen] ورقتي
       *[nom] ورقتا
    } { RANK }
}
SEVERAL = { $rank ->
    [clubs] أوراق { RANK }
    [diamonds] أوراق { RANK }
    [hearts] أوراق { RANK }
    [spades] أوراق { RANK }
    [coins] أوراق { RANK }
    [cups] أوراق { RANK }
    [swords] أوراق { RANK }
    [batons] أوراق { RANK }
   *[other] { PLURAL }
}
CLAIM = { $count ->
    [0] لا شيء من { RANKS }
    [one] { ONE }
    [two] { TWO }
    [few] { $count } { SEVERAL }
    [many] { $count } من { RANKS }
   *[other] { $count } من { RANKS }
}
CARDS = { $count ->
    [one] ورقة واحدة
    [two] ورقت{ DUAL }
    [few] { $count } أوراق
    [many] { $count } ورقة
   *[other] { $count } ورقة
}
FALSECARDS = { $count ->
    [one] ورقة زائفة
    [two] ورقت{ DUAL } زائفت{ DUAL }
    [few] { $count } أوراق زائفة
    [many] { $count } ورقة زائفة
   *[other] { $count } ورقة زائفة
}
TRUECARDS = { $count ->
    [one] ورقة صحيحة
    [two] ورقت{ DUAL } صحيحت{ DUAL }
    [few] { $count } أوراق صحيحة
    [many] { $count } ورقة صحيحة
   *[other] { $count } ورقة صحيحة
}
WILDCARDS = { $count ->
    [one] جوكر واحد
    [two] جوكر{ DUAL }
    [few] { $count } جواكر
    [many] { $count } جوكرًا
   *[other] { $count } جوكر
}
LIVES = { $count ->
    [0] لا أرواح
    [one] روح واحدة
    [two] روح{ DUAL }
    [few] { $count } أرواح
    [many] { $count } روحًا
   *[other] { $count } روح
}
PACKS = { $count ->
    [one] رزمة واحدة
    [two] رزمت{ DUAL }
    [few] { $count } رزم
    [many] { $count } رزمة
   *[other] { $count } رزمة
}
TURNS = { $count ->
    [one] دور واحد
    [two] دور{ DUAL }
    [few] { $count } أدوار
    [many] { $count } دورًا
   *[other] { $count } دور
}
GAMES = { $count ->
    [one] مباراة واحدة
    [two] مبارات{ DUAL }
    [few] { $count } مباريات
    [many] { $count } مباراة
   *[other] { $count } مباراة
}
SEATS = { $count ->
    [one] مقعد واحد
    [two] مقعد{ DUAL }
    [few] { $count } مقاعد
    [many] { $count } مقعدًا
   *[other] { $count } مقعد
}
PEOPLE = { $count ->
    [one] شخص واحد
    [two] شخص{ DUAL }
    [few] { $count } أشخاص
    [many] { $count } شخصًا
   *[other] { $count } شخص
}
DAYS = { $count ->
    [one] يوم واحد
    [two] يوم{ DUAL }
    [few] { $count } أيام
    [many] { $count } يومًا
   *[other] { $count } يوم
}
SECONDS = { $count ->
    [one] ثانية واحدة
    [two] ثانيت{ DUAL }
    [few] { $count } ثوانٍ
    [many] { $count } ثانية
   *[other] { $count } ثانية
}
BLUFFS = { $count ->
    [one] خدعة واحدة
    [two] خدعت{ DUAL }
    [few] { $count } خدع
    [many] { $count } خدعة
   *[other] { $count } خدعة
}
# Always an adverb
TIMES = { $count ->
    [one] مرة واحدة
    [two] مرتين
    [few] { $count } مرات
    [many] { $count } مرة
   *[other] { $count } مرة
}
ORNONE = { $count ->
    [0] لا شيء
   *[other] { $count }
}
ORDINAL = المركز { $count ->
    [1] الأول
    [2] الثاني
    [3] الثالث
    [4] الرابع
    [5] الخامس
    [6] السادس
    [7] السابع
    [8] الثامن
    [9] التاسع
    [10] العاشر
   *[other] { $count }
}
TURNSAWAY = { $count ->
    [1] في دورك التالي
    [2] بعد دورين
   *[other] بعد { TURNS }
}
ITSTURN = { $count ->
    [1] في الدور التالي
    [2] بعد دورين
   *[other] بعد { TURNS }
}
# These are included, not called. Each follows a word with no space: دورك, or دور and a name
PLAYER = { WHO($player) ->
    [you] ك
   *[other] { " " }{ $player }
}
CLAIMANT = { WHO($claimant) ->
    [you] ك
   *[other] { " " }{ $claimant }
}
TAKER = { WHO($taker) ->
    [you] ك
   *[other] { " " }{ $taker }
}
CALLER = { WHO($caller) ->
    [you] ك
   *[other] { " " }{ $caller }
}
ASKER = { WHO($asker) ->
    [you] ك
   *[other] { " " }{ $asker }
}
# `holding` and `holding-others` in the genitive, also included
HOLDING = { $jokers ->
    [0] { CLAIM($rank, $count, case: "gen") }
   *[other] { $count ->
        [0] { WILDCARDS($jokers, case: "gen") }
       *[other] { CLAIM($rank, $count, case: "gen") } و{ WILDCARDS($jokers, case: "gen") }
    }
}
HOLDINGOTHERS = { $other_jokers ->
    [0] { CLAIM($rank, $others, case: "gen") }
   *[other] { $others ->
        [0] { WILDCARDS($other_jokers, case: "gen") }
       *[other] { CLAIM($rank, $others, case: "gen") } و{ WILDCARDS($other_jokers, case: "gen") }
    }
}
FOOLED = { $missed ->
    [0] ولم تنطلِ عليك أي كذبة
   *[other] وانطلى عليك كذبهم { TIMES($missed) }
}
PILEOF = { $count ->
    [0] كومة فارغة
    [2] كومة من ورقتين
   *[other] كومة من { CARDS }
}
# Ends a proof. Included, as it reads $claimed
NOMORE = وجود { CARDS($claimed, case: "gen") } منها فوق ذلك
STARS = { $count ->
    [one] نجمة واحدة
    [two] نجمت{ DUAL }
    [few] { $count } نجوم
    [many] { $count } نجمة
   *[other] { $count } نجمة
}

rank = { RANK($rank) }
ranks = { RANKS($rank) }
ranks-spelled = { RANKS($rank) }
rank-sign = { SIGN($rank) }
claim-label = { PLURAL($rank) }
card = { CARD($card) }
claim = { CLAIM($rank, $count) }
cards = { CARDS($count) }
place = #{ $place }
cards-of-rank = { $count ->
    [1] { ONEOF($rank) }
   *[other] { CLAIM($rank, $count) }
}

## The game as it happens: the line under the pile, the history, and what a screen reader says.
## These have no full stop. Where one is followed by another, it is passed through `full-stop`.

full-stop = { $sentence }.
line-claim = إعلان{ PLAYER }: { CLAIM($rank, $count) }
line-last-claim = إعلان{ PLAYER }: { CLAIM($rank, $count) }، { $count ->
    [1] آخر ورقة!
    [2] آخر ورقتين!
    [few] آخر الأوراق!
    [many] آخر الأوراق!
   *[other] آخر الأوراق!
}
line-pass = { WHO($player) ->
    [you] مرّرت دورك
   *[other] تمرير من { $player }
}
line-sneak = { WHO($player) ->
    [you] دسست { CARDS($count, case: "gen") } فوق المعلَن
   *[other] في رمية { $player } { CARDS($count) } فوق المعلَن
}
line-call = { WHO($player) ->
    [you] كذّبت إعلان { $claimant }: { CLAIM($rank, $count) }
   *[other] تكذيب من { $player } لإعلان{ CLAIMANT }: { CLAIM($rank, $count) }
}
line-believe = { WHO($player) ->
    [you] صدّقت إعلان { $claimant }: { CLAIM($rank, $count) }
   *[other] تصديق من { $player } لإعلان{ CLAIMANT }: { CLAIM($rank, $count) }
}
line-bluff = خدعة: { JOIN($cards, "، ") }
line-true = كلها صحيحة: { JOIN($cards, "، ") }
line-extra-cards = { CARDS($count) } فوق المعلَن
line-take = { WHO($player) ->
    [you] أخذت { CARDS($count, case: "gen") }
   *[other] { CARDS($count) } إلى يد { $player }
}
line-lose-life = { WHO($player) ->
    [you] { $left ->
        [0] خسرت آخر أرواحك
       *[other] خسرت روحًا
    }
   *[other] { $left ->
        [0] نفدت أرواح { $player }
       *[other] ضاعت روح من { $player }
    }
}
line-leads-deal = الافتتاح عند{ PLAYER }
line-must-call = لم تبقَ أوراق إلا مع{ PLAYER }، فالتكذيب إجباري
line-call-unasked = تكذيب إجباري من{ PLAYER } لإعلان{ CLAIMANT }: { CLAIM($rank, $count) }
line-new-deal = التوزيعة { $number }: { RANKS($rank) }
line-lead = افتتاح{ PLAYER }: { CARD($card) }
line-lead-joker = افتتاح{ PLAYER }: جوكر يُحسب من { RANKS($rank) }
line-pile-leaves = تخرج الكومة ({ $count }) من اللعب
line-forfeit = الحكم ({ $name }): { $forfeit }
line-all-passed = مرّر الجميع
line-discard = خرجت { $ranks } من يد{ PLAYER }
line-many-sets = مجموعات كاملة تخرج من اللعب: { $count }
line-win = { WHO($player) ->
    [you] فزت
   *[other] الفوز من نصيب { $player }
}
line-out = { WHO($player) ->
    [you] أنهيت في { ORDINAL($place) }
   *[other] { $player } في { ORDINAL($place) }
}
line-rest-play-on = يواصل الباقون
line-dealing = جارٍ التوزيع…
line-over = انتهت المباراة
line-call-or-play = تكذيب أم لعب؟
line-answer = ما ردّك؟
turn-ranks = دور{ PLAYER }: { OR($ranks) }
turn-any-rank = دور{ PLAYER }: أي رتبة
turn-any-suit = دور{ PLAYER }: أي نوع
turn-face-up = افتتاح{ PLAYER }: ورقة مكشوفة
must-play-leader = لا تمرير عند الافتتاح
must-play-opening = لا تمرير في هذا الدور
must-play-all-passed = { WHO($player) ->
    [you] مرّر الجميع، فعليك اللعب
   *[other] مرّر الجميع، فاللعب إجباري
}
spoken-hand = مع{ PLAYER } { $count }
spoken-lives = مع{ PLAYER } { LIVES($count) }
spoken-pile = في الكومة { CARDS($count) }
spoken-pile-briefly = الكومة { $count }
spoken-set-aside = { $count } جانبًا
spoken-passed = تمرير لبقية الجولة: { $players }
spoken-holding = { $jokers ->
    [0] { $count ->
        [0] ليس معك شيء منها
       *[other] معك { CLAIM($rank, $count) }
    }
   *[other] { $count ->
        [0] معك { CLAIM($joker, $jokers) }
       *[other] معك { CLAIM($rank, $count) } و{ CLAIM($joker, $jokers) }
    }
}
spoken-cards-left = الباقي مع الخصم { $count }

## The result of a game

result-won-here = { WHO($player) ->
    [you] فزت!
   *[other] الفوز من نصيب { $player }!
}
result-loser = { WHO($player) ->
    [you] خسرت، فآخر الأوراق بقيت معك.
   *[other] الخسارة من نصيب { $player }، فلم تبقَ أوراق مع الآخرين.
}
result-cards-left = الباقي { CARDS($count) }
lies-none = ما كذبت قط، { FOOLED }.
lies-all-caught = { $lies ->
    [1] انكشفت كذبتك الوحيدة
    [2] انكشفت كذبتاك
   *[other] انكشفت كل كذباتك ({ $lies })
}، { FOOLED }.
lies-all-through = { $lies ->
    [1] مرّت كذبتك الوحيدة
    [2] مرّت كذبتاك
   *[other] مرّت كل كذباتك ({ $lies })
}، { FOOLED }.
lies-some-through = نجح خداعك { TIMES($through) } من { $lies }، { FOOLED }.
lies-nobody = لم يكذب أحد ولو مرة.
lies-wrong-calls = التكذيب الخاطئ كلّفك { $count ->
    [1] روحًا
    [2] روحين
   *[other] { LIVES($count) }
}.
lies-table = الرميات الكاذبة { $lies } من { $plays }، { $through ->
    [0] ولم يمرّ منها شيء
   *[other] ومرّ منها { $through }
}.
result-standings = الترتيب
result-player = الاسم
result-finish = النتيجة
result-wins = الفوز
result-waiting = في انتظار توزيع جديد من{ PLAYER }.
result-real-game = إلى مباراة حقيقية
result-again = مباراة أخرى
result-try-again = محاولة أخرى
result-review = مراجعة
result-change-setup = تغيير الإعداد
result-later-try = تُحتسب محاولة اليوم الأولى فقط. للمباراة التالية أوراق جديدة.
result-replayed = التوزيعة المعادة لا تُحتسب. للمباراة التالية أوراق جديدة.
result-wins-in-a-row = فزت { TIMES($count) } على التوالي.
result-losses-in-a-row = خسرت { TIMES($count) } على التوالي.
result-try-level = تجربة مستوى { $level }

## The table

table-number = { $count }
table-pile = الكومة { $number }
table-you-hold = { $count ->
    [0] معك 0 من { $total }
   *[other] { $jokers ->
        [yes] معك { $count } من { $total }، بالجواكر
       *[no] معك { $count } من { $total }
    }
}
table-you-had = كان معك { $count } من { $total }
table-aside = { $count } جانبًا
table-led = ورقة الافتتاح: { CARD($card) }
table-set = كل { RANKS($rank) }
table-rank-to-claim = { $suits ->
    [yes] نوع الإعلان
   *[no] رتبة الإعلان
}
table-ranks-due = { $suits ->
    [yes] النوع المطلوب
   *[no] الرتبة المطلوبة
}: { JOIN($ranks, "، ") }
table-no-rank-due = { $suits ->
    [yes] لا نوع مطلوب
   *[no] لا رتبة مطلوبة
}
table-ranks-gone = خارج اللعب: { JOIN($ranks, "، ") }
table-false-card = { CARD($card) }، ورقة زائفة
table-bluff = خدعة!
table-true = صدق!
table-more-cards = و{ $count } أخرى
stakes-last-play = الرمية الأخيرة
stakes-last-life = آخر روح على المحك
deal-rank = { RANKS($rank) }
deal-jokers = والجواكر صحيحة
deal-lives-left = { $count ->
    [0] خروج!
    [1] آخر روح!
    [two] بقيت { LIVES($count) }
    [few] بقيت { LIVES($count) }
    [many] بقيت { LIVES($count) }
   *[other] بقيت { LIVES($count) }
}
stakes-big-pile = { CARDS($count) } على المحك
table-move-on = تخطٍّ
flourish-bluff-stood = { $count ->
    [1] مرّت بسلام
    [2] خدعتهم ثانية
    [3] ولا من شاف
    [5] موهبة بالفطرة
   *[other] مرّت { BLUFFS($count) }
}
seat-lives-left = { $count ->
    [0] نفدت الأرواح
    [one] بقيت { LIVES($count) }
    [two] بقيت { LIVES($count) }
    [few] بقيت { LIVES($count) }
    [many] بقيت { LIVES($count) }
   *[other] بقيت { LIVES($count) }
}
seat-safe = أمان
seat-out = خروج
seat-in-hand = { $count } في اليد
seat-went-out = المركز { $place }
seat-plays-as = بمستوى { $level }
seat-computer-playing = الحاسوب يلعب
seat-away = غياب
seat-away-seconds = غياب · { $seconds } ث
seat-has-hints = بتلميحات
speech-pass = باص
speech-passed = باص
speech-last = الأخيرة: { CLAIM($rank, $count) }

## The hand. There is little room on the line above it

hand-name = يدك
hand-owner = { $name }:
hand-rank-now = الآن: { PLURAL($rank) }
hand-rank-next = دورك التالي: { PLURAL($rank) }
hand-true = كلها صحيحة
hand-bluff = خدعة
hand-pick-all = اختيار الكل
hand-pick-all-of = اختيار كل { RANKS($rank) }
hand-pick-one = اختيار ورقة
hand-pick-one-of = اختيار ورقة من { RANKS($rank) }
hand-hide = إخفاء
hand-hide-cards = إخفاء الأوراق
hand-tap-tile = لمسة لكل ورقة تُلعب
hand-sort = ترتيب
hand-sort-by-turn = ترتيب حسب أدواري القادمة
hand-sorted-by-turn = مرتّبة حسب أدوارك القادمة. الفراغ رتبة ليست معك.
hand-sorted-by-rank = مرتّبة حسب الرتبة
hand-gap = دور ليس معك فيه { PLURAL($rank) }
hand-never = أبدًا
hand-too-many = الحد الأقصى للرمية { CARDS($count) }
held-card = { JOIN($parts, "، ") }
held-top = أعلى { RANKS($rank) } معك، الباقي { $count }
held-due = مطلوبة
held-new = جديدة
held-suggested = مقترحة
held-matching = تطابق الإعلان
held-turn = { $turn ->
    [1] لأول أدوارك القادمة
   *[other] للدور { $turn } من الآن
}
held-never = لا تُطلب في أدوارك أبدًا

## The buttons under the hand

move-pick = اختيار الأوراق
move-pick-one = اختيار ورقة
move-face-up = مكشوفة
move-safe = أمان لهذه التوزيعة
move-wait-for-call = هل من تكذيب؟
move-not-your-turn = ليس دورك
move-picked = اخترت { $count }
move-play = لعب { CLAIM($rank, $count, case: "gen") }
move-sneak = لعب { $count } وإعلان { CLAIM($rank, $claimed, case: "gen") }
move-pass = تمرير
move-believe = أصدّق
move-play-on = متابعة
move-claim = الإعلان
move-claim-number = العدد المعلَن
move-claim-fewer = إنقاص العدد المعلَن
move-claim-more = زيادة العدد المعلَن
play-on-note-no-call = ما لم يقع تكذيب
play-on-note-add = لإضافة أوراق
play-on-note-pick = أو اختيار أوراق للعب
play-on-note-out = تفرغ يد الخصم
play-on-note-lose = فيها خسارتك
play-on-spoken-add = ردّك: تكذيب، أو تصديق، أو متابعة لإضافة أوراق
play-on-spoken-out = ردّك: تكذيب، أو تصديق، أو متابعة تفرغ بها يد الخصم
play-on-spoken-lose = ردّك: تكذيب، أو تصديق، أو متابعة فيها خسارتك
watching = أنت في وضع المشاهدة
watching-went-out = أنهيت في { ORDINAL($place) }
watching-no-lives = نفدت أرواحك
watching-seconds = { $seconds } ث للتكذيب
watching-skip = تخطٍّ إلى النهاية

## One device, passed between people

cover-pass-to = الجهاز إلى يد{ PLAYER }
cover-show = إظهار أوراقي
cover-look-away = على البقية النظر بعيدًا.
shared-look = نظرة
shared-look-of = نظرة إلى أوراقي ({ $player })
shared-call-of = { $word } ({ $player })
shared-answers = الردّ عند{ PLAYER }

## Hints, and the guided game

hint = تلميح
hint-none = لا تلميح هنا
hint-got-it = فهمت
hints = التلميحات
hints-about = للصغار والمبتدئين. يعتمد التلميح على ما يُرى من ذلك المقعد فقط، ويعرف الجميع لمن التلميحات.
hints-for = تلميحات من أجل{ PLAYER }
coach = المدرّب
coach-step = الخطوة { $number } من { $count }
coach-skip = تخطٍّ
coach-next = التالي
coach-wrong-cards = ليس الآن: المطلوب الأوراق المذكورة في الخطوة فقط.
coach-wrong-button = ليس الآن: المطلوب الزر المذكور في الخطوة.

## Round the table: the top bar, its dialogs and the banner

play-tab-your-turn = دورك! · { $title }
play-menu = القائمة
play-mute = كتم الصوت
play-pause = إيقاف مؤقت
play-paused = توقّف مؤقت
play-paused-text = الأوراق في انتظارك.
play-resume = استئناف
play-plan = طريقك إلى النهاية
play-rules = القواعد
play-history = ما جرى
play-history-order = الأحدث أولًا.
play-history-empty = لم يُلعب شيء بعد.
play-window = مهلة التكذيب { SECONDS($seconds) }. ضبط المهل بيد المضيف.
play-window-untimed = مهلة التكذيب مفتوحة. ضبط المهل بيد المضيف.
play-missing = هذه المباراة ليست هنا
play-missing-text = إما أنها تُركت، أو أنها في متصفح آخر. للعب على عدة أجهزة يمكنك اختيار «{ start-online }» وإنشاء غرفة.
leave-button = مغادرة
leave-game = مغادرة المباراة
leave-game-title = مغادرة هذه المباراة؟
leave-game-text = ستُلغى، ويمكنك إعداد مباراة جديدة.
leave-first-try-text = هذه محاولتك الوحيدة المحتسبة في توزيعة اليوم. ستُسجَّل «لم تكتمل»، ولن تُحتسب محاولة أخرى. لإكمالها لاحقًا يكفي إغلاق الصفحة.
leave-public-text = سيتولى الحاسوب أوراقك.
leave-room = مغادرة الغرفة
leave-room-title = مغادرة هذه الغرفة؟
leave-room-text = يمكن للآخرين المواصلة من دونك، ويمكنك العودة برابطها ما لم تُقفل.
banner-reconnecting = انقطع الاتصال. جارٍ استعادته…
banner-computer-playing = الحاسوب يلعب عنك.
banner-back = لقد عدت
banner-lives = التكذيب للاعب التالي فقط، ومن يخطئ يخسر روحًا.
banner-steps-in = يلعب الحاسوب عن{ PLAYER } بعد { $time }
banner-steps-in-for-anyone = بعد { $time } يلعب الحاسوب عن كل من لم يردّ
banner-seconds = { $seconds } ث

## How a table stands, in the offer to resume it. Browsers store these ids and their arguments.

standing-cards = بقيت { CARDS($count) }
standing-lives = { $count ->
    [0] نفدت الأرواح
    [one] بقيت { LIVES($count) }
    [two] بقيت { LIVES($count) }
    [few] بقيت { LIVES($count) }
    [many] بقيت { LIVES($count) }
   *[other] بقيت { LIVES($count) }
}
standing-people = { $count ->
    [1] أنت فقط
   *[other] { PEOPLE($count) }
}

## Presets: named ways to play

preset-classic = الكلاسيكية
preset-classic-summary = الآسات، ثم 2، ثم 3؛ حتى أربع أوراق في الدور.
preset-pagat = بلا حد
preset-pagat-summary = الكلاسيكية، وعدد الأوراق بقدر جرأتك.
preset-down = تنازلي
preset-down-summary = الآسات، ثم { RANKS(rank: "king") }، ثم { RANKS(rank: "queen") }.
preset-up-or-down = أعلى أو أدنى
preset-up-or-down-summary = إعلان الرتبة التي فوق السابقة أو تحتها.
preset-same-up-or-down = نفسها أو أعلى أو أدنى
preset-same-up-or-down-summary = إعلان الرتبة السابقة نفسها أو رتبة تجاورها.
preset-passing = بالتمرير
preset-passing-summary = الكلاسيكية، ويمكنك التمرير بدل الكذب.
preset-sneaky = بالدسّ
preset-sneaky-summary = دسّ ورقة أو ورقتين فوق المعلَن.
preset-fujian = فوجيان
preset-fujian-summary = رزمتان، وأي رتبة، وأي عدد من الأوراق.
preset-bluff = بلف
preset-bluff-summary = تُحدَّد الرتبة في الافتتاح، وعلى الجميع إعلانها أو التمرير.
preset-one-card-bluff = بلف بورقة واحدة
preset-one-card-bluff-summary = لعبة بلف، ورقةً ورقة. تسمّيها بعض الكتب «أشكّ».
preset-veryu = أصدّق أو لا أصدّق
preset-veryu-summary = 36 ورقة. لمن يليك التصديق أو التكذيب أو المتابعة.
preset-russian = أصدّق أو لا أصدّق بالمجموعات
preset-russian-summary = توضع ورقة جانبًا، وكل أربع من رتبة واحدة تخرج من اللعب.
preset-jokers = بالجوكر
preset-jokers-summary = الكلاسيكية مع جوكرين يصحّان لأي رتبة.
preset-lives = الأرواح
preset-lives-summary = خمس أوراق، ورتبة واحدة، وروح تضيع مع كل تكذيب.
preset-menteur = مونتور
preset-menteur-summary = الافتتاح بورقة مكشوفة، والكل يتبع نوعها أو يتظاهر بذلك.
preset-luegen = لوغن
preset-luegen-summary = 32 ورقة. إعلان ورقة من نوع الافتتاح، ودسّ المزيد لمن يجرؤ.
preset-desconfio = ديسكونفيو
preset-desconfio-summary = 40 ورقة. إعلان ورقة من نوع الافتتاح، والتكذيب لمن يليك فقط.
preset-mentiroso = منتيروسو
preset-mentiroso-summary = 40 ورقة. إعلان حتى ثلاث من رتبة الافتتاح، والتكذيب لمن يليك فقط.
preset-indian-bluff = بلف الهندية
preset-indian-bluff-summary = إعلان رتبة الافتتاح، أو التمرير والانتظار حتى نهاية الجولة.

## The form for house rules

field-off = لا
field-on = نعم
field-players = عدد المقاعد
field-packs = الرزم
field-packs-advice = رزمة واحدة قليلة على { PEOPLE($players, case: "gen") }.
field-packs-button = اللعب برزمتين
field-pack-size = أوراق الرزمة
field-max-cards = أقصى عدد في الرمية
field-max-cards-hint = عادةً أربع لكل رزمة.
field-no-limit = بلا حد
field-sequence = تسلسل الرتب
field-sequence-suits = تسلسل الإعلانات
field-up = تصاعدي
field-up-hint = رتبة أعلى في كل دور، ثم من جديد.
field-down = تنازلي
field-down-hint = رتبة أدنى في كل دور، ثم من جديد.
field-up-or-down = أعلى أو أدنى
field-up-or-down-hint = رتبة تجاور آخر إعلان.
field-same-up-or-down = نفسها أو أعلى أو أدنى
field-same-up-or-down-hint = الرتبة السابقة أو رتبة تجاورها.
field-any = أي رتبة
field-any-hint = ما شئت، في كل دور.
field-same = رتبة لكل جولة
field-same-suit = نوع لكل جولة
field-same-hint = الاختيار لمن يفتتح، والبقية تتبع.
field-passing = التمرير
field-passing-hint = ترك الدور بدل الكذب.
field-sneaky = دسّ الأوراق
field-sneaky-hint = وضع ورقة أو ورقتين فوق المعلَن.
field-believe = التصديق
field-believe-hint = الردّ للاعب التالي فقط، ويجوز قول «أصدّق».
field-finish = اللعب على المراكز
field-finish-hint = يستمر اللعب حتى تبقى الأوراق في يد واحدة.
field-jokers = الجواكر في الرزمة
field-set-aside = أوراق توضع جانبًا
field-set-aside-hint = لا توزَّع على أحد، فلا يجزم أحد بما مع غيره.
field-set-aside-advice = بين اثنين، يسهل استنتاج اليد الأخرى.
field-set-aside-button = وضع 12 جانبًا
field-opening = من يبدأ
field-anyone = أي لاعب
field-anyone-hint = البداية بالقرعة.
field-anyone-aces = أي لاعب، بالآسات
field-anyone-any-rank = أي لاعب، بأي رتبة
field-anyone-any-rank-hint = يحدّدها من يبدأ.
field-ace-of-spades = { CARD(rank: "ace", suit: "spades") }
field-ace-of-spades-hint = من يقع في يده، وإلا فبالقرعة.
field-callers = التكذيب للاعب التالي فقط
field-callers-hint = لا تكذيب للبقية.
field-discard-sets = إخراج المجموعات الكاملة
field-discard-sets-hint = إذا اجتمعت كل أوراق رتبة في يد خرجت من اللعب.
field-claims = ما يُعلَن
field-claims-rank = الرتب
field-claims-suit = الأنواع
field-leader = الافتتاح التالي
field-leader-right = للرابح
field-leader-right-hint = لمن كان على حق عند التكذيب.
field-leader-taker = للخاسر
field-leader-taker-hint = لمن أخذ الكومة.
field-leader-after-taker = بعد الخاسر
field-leader-after-taker-hint = للاعب الذي يلي من أخذ الكومة.
field-open-lead = افتتاح مكشوف
field-open-lead-hint = الافتتاح بورقة مكشوفة لا تُكذَّب.
field-passers-out = من يمرّر ينتظر
field-passers-out-hint = إن مرّرت فلا دور لك حتى نهاية الجولة، ويبقى لك التكذيب.
field-hand-size = أوراق اليد
field-hand-size-hint = يوضع الباقي جانبًا دون كشفه.
field-hand-size-all = توزيع الكل
field-lives = أرواح كل لاعب

## The form for table options

field-window = مهلة التكذيب
field-window-hint = الوقت المتاح للجميع لتكذيب رمية.
field-untimed = مفتوحة
field-pace = السرعة
field-pace-relaxed = هادئة
field-pace-normal = عادية
field-pace-brisk = سريعة
field-call-word = كلمة التكذيب
field-own-call = كلمتك الخاصة
field-own-call-hint = اختياري. ما تصيح به عائلتك.
field-own-call-example = كذّاب!
field-forfeit = الحكم
field-forfeit-hint = اختياري. يظهر لمن يأخذ الكومة أو يخسر روحًا.
field-forfeit-example = غناء الإعلان التالي
field-idle = مهلة الدور
field-idle-hint = بعدها يتولى الحاسوب المقعد.
field-away = مهلة العودة
field-away-hint = الأمر نفسه لمن ينقطع اتصاله.

## House rules in one line, such as "2 packs, going down"

brief-list = { JOIN($rules, "، ") }
brief-packs = { PACKS($count) }
brief-pack-size = { CARDS($count) }
brief-max-cards = حتى { CARDS($count, case: "gen") }
brief-no-limit = بلا حد
brief-up = تصاعدي
brief-down = تنازلي
brief-up-or-down = أعلى أو أدنى
brief-same-up-or-down = نفسها أو أعلى أو أدنى
brief-any = أي رتبة
brief-same = رتبة لكل جولة
brief-same-suit = بالجولات
brief-passing = بالتمرير
brief-sneaky = بالدسّ
brief-believe = بالتصديق
brief-finish = على المراكز
brief-jokers = { WILDCARDS($count) }
brief-set-aside = { CARDS($count) } جانبًا
brief-any-rank-starts = البدء بأي رتبة
brief-ace-of-spades = { CARD(rank: "ace", suit: "spades") } يبدأ
brief-callers = التكذيب للتالي
brief-discard-sets = إخراج المجموعات
brief-claims-suit = بالأنواع
brief-leader-taker = الافتتاح للخاسر
brief-leader-after-taker = الافتتاح لمن بعد الخاسر
brief-open-lead = افتتاح مكشوف
brief-passers-out = من يمرّر ينتظر
brief-hand-size = { CARDS($count) } لكل يد
brief-lives = { LIVES($count) }

## Rules that cannot go together, and advice on those that can

clash-rounds-believe = التصديق ينهي الجولة، فلا يصلح إلا في اللعب بالجولات.
clash-rounds-claims = لا تسلسل للأنواع، فلا تُعلَن إلا في اللعب بالجولات.
clash-rounds-leader = لا اختيار لمن يفتتح إلا في اللعب بالجولات.
clash-rounds-open-lead = لا افتتاح يُكشف إلا في اللعب بالجولات.
clash-rounds-passers-out = من يمرّر ينتظر نهاية الجولة، فهذا لا يصلح إلا في اللعب بالجولات.
clash-believe-leader = للتصديق قاعدته الخاصة في الافتتاح التالي.
clash-passers-out = لا انتظار بعد التمرير إلا إذا سُمح بالتمرير.
clash-hand-size-aside = عند تحديد أوراق اليد يوضع الباقي جانبًا أصلًا، فيلزم اختيار أحد الأمرين.
clash-hand-size = مع { SEATS($seats, case: "gen") } لا تكفي الأوراق لأكثر من { $most } في كل يد.
clash-lives = للعبة الأرواح رزمتها وأدوارها، فلا يمكن تغيير «{ $rule }» فيها.
clash-believe-passing = مع التصديق يلزم الردّ على كل رمية، فلا مجال للتمرير.
clash-sets-jokers = الجوكر لا ينتمي إلى مجموعة، فإخراج المجموعات لا يصلح إلا بلا جواكر.
clash-set-aside = لا يوضع جانبًا أكثر من نصف الأوراق، وهو هنا { $half }.
advice-few-ranks = مع { SEATS($seats, case: "gen") } لا يُطلب من كل لاعب إلا { $asked } من الرتب وعددها { $ranks }، فتطول المباريات.
advice-master-as-expert-lives = حلّ «أستاذ» لعبة الأرواح لمقعدين إلى أربعة. على هذه الطاولة سيلعب بمستوى «خبير».
advice-master-as-expert = يتقن «أستاذ» اللعب بثلاثة مقاعد إلى ستة، تصاعديًا أو تنازليًا، بحدّ أربع أوراق للرمية أو أكثر، وبأي بداية، دون قواعد خاصة أخرى. على هذه الطاولة سيلعب بمستوى «خبير».

## The rules in force, in words

rules-deal = توزَّع { PACKS($packs) }، وفي الرزمة { CARDS($size) }{ $size ->
    [40] { " " }(بلا 8 و9 و10)
    [36] { " " }(من الستات إلى الآسات)
    [32] { " " }(من السبعات إلى الآسات)
   *[other] { "" }
}{ $aside ->
    [0] { "" }
    [one] ، مع وضع { CARDS($aside, case: "gen") } جانبًا دون كشف
    [two] ، مع وضع { CARDS($aside, case: "gen") } جانبًا دون كشف
    [few] ، مع وضع { CARDS($aside, case: "gen") } جانبًا دون كشف
    [many] ، مع وضع { CARDS($aside, case: "gen") } جانبًا دون كشف
   *[other] ، مع وضع { CARDS($aside, case: "gen") } جانبًا دون كشف
}. هدفك التخلص من أوراقك.
rules-deal-hands = لكل يد { CARDS($hand) } من { PACKS($packs, case: "gen") } من { CARDS($size, case: "gen") }. يوضع الباقي جانبًا دون كشفه. هدفك التخلص من أوراقك.
rules-jokers = يُخلط مع الأوراق { WILDCARDS($count) }. يصحّ الجوكر { $suits ->
    [yes] لأي نوع
   *[no] لأي رتبة
}، حتى لو لُعب وحده.
rules-ace-starts = { $packs ->
    [1] يبدأ من معه
    [two] يبدأ أحد من معهم
    [few] يبدأ أحد من معهم
    [many] يبدأ أحد من معهم
   *[other] يبدأ أحد من معهم
} { CARD(rank: "ace", suit: "spades") }، ولا يلزم لعبه.
rules-ace-undealt = إن لم يقع في يد أحد فالبداية بالقرعة.
rules-turn = { $most ->
    [1] في دورك، عليك وضع ورقة مقلوبة على الكومة وإعلان { $suits ->
        [yes] نوعها
       *[no] رتبتها
    }.
   *[other] في دورك، عليك وضع أوراق مقلوبة على الكومة، من 1 إلى { $most }، وإعلان أنها كلها من { $suits ->
        [yes] نوع واحد
       *[no] رتبة واحدة
    }.
} الكذب مسموح.
rules-turn-no-limit = في دورك، عليك وضع أي عدد من الأوراق مقلوبةً على الكومة وإعلان أنها كلها من { $suits ->
    [yes] نوع واحد
   *[no] رتبة واحدة
}. الكذب مسموح.
rules-any-rank = لك إعلان أي رتبة في كل دور.
rules-rounds = اللعب بالجولات. من يفتتح يحدّد { $suits ->
    [yes] أي نوع، ويعلنه
   *[no] أي رتبة، ويعلنها
} الجميع حتى نهاية الجولة.
rules-open-lead = اللعب بالجولات. الافتتاح بورقة مكشوفة لا تُكذَّب، ويعلن الجميع { $suits ->
    [yes] نوعها
   *[no] رتبتها
} حتى نهاية الجولة.
rules-open-lead-joker = من يفتتح بجوكر يحدّد { $suits ->
    [yes] أي نوع
   *[no] أي رتبة
}.
rules-first-any = من يبدأ يحدّد أي رتبة.
rules-first-aces = البداية بالآسات.
rules-then-up-or-down = بعدها تُعلَن الرتبة التي فوق آخر إعلان أو تحته مباشرة. { RANKS(rank: "king") } والآسات رتبتان متجاورتان.
rules-then-same-up-or-down = بعدها تُعلَن رتبة آخر إعلان نفسها، أو التي فوقها أو تحتها مباشرة. { RANKS(rank: "king") } والآسات رتبتان متجاورتان.
rules-then-up = ثم تعلو الرتبة درجة في كل دور، وبعد { RANKS(rank: "king") } تأتي الآسات ثم { RANKS($lowest) }.
rules-then-down = ثم تنزل الرتبة درجة في كل دور، وبعد { RANKS($lowest) } تأتي الآسات ثم { RANKS(rank: "king") }.
rules-from-aces-up = الإعلان الأول للآسات، تليها { RANKS($lowest) }، وهكذا صعودًا إلى { RANKS(rank: "king") }، ثم الآسات من جديد.
rules-from-aces-down = الإعلان الأول للآسات، تليها { RANKS(rank: "king") }، وهكذا نزولًا إلى { RANKS($lowest) }، ثم الآسات من جديد.
rules-no-passing = لا تمرير: إن لم تكن معك الأوراق المطلوبة فلا بد من خدعة.
rules-pass-in-rounds = يمكنك التمرير إلا عند الافتتاح. إذا مرّر الجميع تباعًا خرجت الكومة من اللعب دون كشف، وصار الافتتاح لآخر من لعب.
rules-passers-out = يمكنك التمرير إلا عند الافتتاح. وإن مرّرت فلا دور لك حتى نهاية الجولة، ويبقى لك التكذيب. إذا مرّر الجميع خرجت الكومة من اللعب دون كشف، وصار الافتتاح لآخر من لعب.
rules-pass = التمرير مسموح.
rules-pass-moves-on = التمرير مسموح، وينتقل الطلب معه إلى الرتبة التالية.
rules-first-cannot-pass = لا تمرير في الدور الأول.
rules-all-passed = إذا مرّر الجميع تباعًا وجب اللعب في الدور التالي.
rules-sneaky = يمكنك دسّ ما يصل إلى { CARDS($extras, case: "gen") } فوق المعلَن، ويُعدّ ذلك خدعة دائمًا. أما الرمية التي تُفرغ يدك فيجب إعلان عددها الحقيقي.
rules-believing = الردّ على الرمية للاعب التالي فقط: إما المتابعة، وإما إنهاء الجولة بتكذيبها أو تصديقها، فتُكشف أوراقها.
rules-believing-outcome = التكذيب الصائب يحمّل صاحب الخدعة الكومة، والتصديق الصائب يخرجها من اللعب، وفي الحالتين الافتتاح لمن ردّ. ومن يخطئ الردّ يأخذ الكومة، والافتتاح لمن يليه.
rules-callers-anyone = بعد كل رمية يحق لأي من الآخرين تكذيبها. يُحتسب أول تكذيب، وتُكشف أوراق تلك الرمية.
rules-callers-next = بعد كل رمية يحق للاعب التالي وحده تكذيبها، فتُكشف أوراقها.
rules-call-outcome = إن كانت فيها ولو ورقة زائفة أخذ صاحب الخدعة الكومة كلها. وإن صحّت كلها أخذها صاحب التكذيب.
rules-leader-right = بذلك تنتهي الجولة، والافتتاح لمن كان على حق.
rules-leader-taker = بذلك تنتهي الجولة، والافتتاح لمن أخذ الكومة.
rules-leader-after-taker = بذلك تنتهي الجولة، والافتتاح للاعب الذي يلي من أخذ الكومة.
rules-sets = إذا اجتمعت معك كل أوراق رتبة ({ $copies })، بعد التوزيع أو عند أخذ كومة، كُشفت وخرجت من اللعب. { $suits ->
    [yes] ويبقى إعلان كل الأنواع ممكنًا.
   *[no] ولا تُعلَن تلك الرتبة بعدها.
} وإن كانت آخر أوراقك { $places ->
    [yes] فقد أنهيت
   *[no] فقد فزت
}.
rules-finish-first = الفوز لمن يتخلص من أوراقه أولًا، ما لم تنكشف خدعة في رميته الأخيرة.
rules-finish-places = إذا مرّت رميتك الأخيرة فقد أنهيت. ويستمر اللعب على المراكز حتى لا تبقى أوراق إلا مع الخاسر.
rules-lives-aim = لكل لاعب في البداية { LIVES($lives) }. الفوز لآخر من تبقى له روح.
rules-lives-pack = في الرزمة { $each } من كلٍّ من { RANKS(rank: "queen") } و{ RANKS(rank: "king") } والآسات، و{ WILDCARDS($jokers) }، والجوكر يصحّ لأي رتبة. لك في كل توزيعة خمس أوراق، وتُختار رتبتها بالقرعة: { RANKS(rank: "queen") } أو { RANKS(rank: "king") } أو الآسات.
rules-lives-turn = في دورك، عليك وضع أوراق مقلوبة، من 1 إلى 3، وإعلان أنها من تلك الرتبة. الكذب مسموح، والتمرير ممنوع.
rules-lives-call = لا يحق التكذيب إلا للاعب التالي ممن بقيت معهم أوراق. تُكشف الرمية، ومن أخطأ خسر روحًا. بذلك تنتهي التوزيعة، وافتتاح التالية لمن خسر.
rules-lives-safe = إذا مرّت آخر أوراقك بلا تكذيب فأنت في أمان في تلك التوزيعة. وإذا لم تبقَ أوراق إلا مع لاعب واحد، فعليه تكذيب الرمية الأخيرة.

## Moves that the rules refuse

illegal-game-over = انتهت المباراة
illegal-no-seat = لا يوجد مقعد { $seat }
illegal-seat-out = هذا المقعد خارج اللعب
illegal-out-of-turn = ليس الدور لهذا المقعد
illegal-own-claim = بعد الإعلان يجب انتظار ردّ الآخرين
illegal-not-next = الردّ على الرمية للاعب التالي فقط
illegal-answered = سبق لهذا المقعد ترك هذه الرمية تمرّ
illegal-claim-open = يجب الردّ على الإعلان القائم أولًا
illegal-no-believing = لا تصديق في هذه القواعد: إما التكذيب أو المتابعة
illegal-no-claim = لا إعلان للردّ عليه
illegal-pass-now = لا تمرير في هذا الدور
illegal-no-passing = لا تمرير في هذه القواعد
illegal-no-cards = تحتاج الرمية إلى ورقة واحدة على الأقل
illegal-not-held = الورقة { $card } ليست في اليد
illegal-too-few-held = الورقة { $card } ليست في اليد بهذا العدد
illegal-rank = المطلوب إعلان { OR($due) }، لا { RANKS($rank) }
illegal-not-a-rank = المطلوب إعلان { OR($due) }، لا هذا
illegal-lead-size = الافتتاح ورقة واحدة مكشوفة
illegal-lead-false = يجب إعلان ورقة الافتتاح المكشوفة بصدق
illegal-count = يجب أن يكون العدد المعلَن عددًا صحيحًا، 1 أو أكثر
illegal-over-claimed = لا يجوز إعلان أوراق أكثر مما وُضع
illegal-over-limit = الحد الأقصى للإعلان { CARDS($most) }
illegal-no-sneaking = لا تسمح هذه القواعد بإعلان أوراق أقل مما وُضع
illegal-sneaking-out = الرمية التي تُفرغ اليد يجب إعلان عددها الحقيقي
illegal-too-many-extras = لا يجوز وضع أكثر من { CARDS($extras, case: "gen") } فوق المعلَن

## What a chat app shows under a pasted link

preview-site = كذّاب
preview-picture = مروحة من أوراق اللعب: ثلاثة آسات وسبعة
preview-game = كذّاب: لعبة الورق والخداع
preview-game-text = اللعب ضد الحاسوب أو مع العائلة والأصدقاء. بلا تثبيت ولا تسجيل ولا إعلانات.
preview-room = هيا نلعب «كذّاب» معًا
preview-room-text = مقعدك ينتظرك في هذا الرابط. بلا تثبيت ولا تسجيل.
preview-review = من كذب في هذه المباراة من «كذّاب»؟
preview-review-text = إعادة للمباراة وكل أوراقها مكشوفة.

## Why a game's record, from a file or a link, cannot be opened. Each follows a colon. Words in
## straight quotes, and `names`, `computers`, `earlier`, `you`, `first`, `places`, `rules` and `packs`
## where they lead a clause, are the record's own field names.

record-in-game = المباراة { NUMBER($game, useGrouping: 0) }، { $cause }
record-in-turn = الدور { NUMBER($turn, useGrouping: 0) }: { $cause }
record-in-deal = التوزيعة: { $cause }
record-in-rules = rules: { $cause }
record-in-text = السطر { NUMBER($line, useGrouping: 0) }، العمود { NUMBER($column, useGrouping: 0) }: { $cause }
record-bad-field = الحقل "{ $field }" مفقود أو فيه خطأ
record-empty = الملف فارغ: لا سجل فيه
record-encoding = الملف ليس نصًا بترميز يقبله JSON: البايت { NUMBER($byte, useGrouping: 0) } ليس { $encoding }. يلزم حفظه بترميز UTF-8
record-too-deep = تداخل JSON أعمق من المسموح
record-cut-short = هذا ليس JSON صالحًا (إنه مبتور)
record-not-json = هذا ليس JSON صالحًا
record-long-number = في JSON عدد أطول من المسموح
record-no-format = هذا ليس سجل مباراة: ينقصه الحقل "format" بالقيمة "{ $format }"
record-version = إصدار السجل { $found }، وهذه النسخة تقرأ حتى { $latest }
record-surrogate = في النص نصف زوج بديل من Unicode
record-too-many-turns = عدد الأدوار { $count }، والحد { $most }
record-list-length = عدد المقاعد في { $field } هو { $count }، والصحيح { $seats }
record-earlier = يحتاج earlier إلى times وchances لكل المقاعد ({ $seats })
record-not-a-seat = يجب أن يكون { $field } مقعدًا من 0 إلى { $last }، لا { $found }
record-places = في places ورد { $said }، لكن الأدوار تعطي { $played }
record-wrong-seat = الدور للمقعد { $due }، لا للمقعد { $seat }
record-no-answerer = لا يوجد مقعد { $seat } ليردّ
record-pass = التمرير بلا أوراق، ولا ردّ عليه
record-no-move = يحتاج الدور إلى "cards" مع "rank" أو "suit"، أو إلى "pass": true
record-two-endings = للرمية واحد على الأكثر من "caller" و"believer" و"open"
record-not-a-rank = { $found } ليس رتبة: المقبول A أو من 2 إلى 10 أو T أو J أو Q أو K
record-not-a-suit = { $found } ليس نوعًا: المقبول C أو D أو H أو S
record-not-answered = لا يُطلب من أحد الردّ على هذه الرمية، فلا يمكن أن تنتهي هكذا
record-deal-rank = في لعبة الأرواح تحتاج كل توزيعة إلى "rank" بقيمة Q أو K أو A
record-deals-without-lives = الحقلان "rank" و"later_deals" للعبة الأرواح وحدها
record-deal-missing = التوزيعة { $deal } ناقصة من "later_deals"
record-too-many-deals = عدد التوزيعات { $count }، وأقصاه في هذه المباراة { $most }
record-lives-pack = لا يمكن توزيع { $card }: ليس في الرزمة إلا { RANKS(rank: "queen") } و{ RANKS(rank: "king") } والآسات، { $each } من كل منها، والجواكر
record-not-a-card = { $found } ليس ورقة: تُكتب الرتبة ثم النوع، مثل AS أو 7H أو 10D
record-hand-count = عدد الأيدي { $hands } وعدد اللاعبين { $players }
record-empty-hand = لم توزَّع أوراق على المقعد { $seat }
record-extra-jokers = في الأيدي جواكر أكثر مما في هذه القواعد ({ $count })
record-not-in-pack = الورقة { $card } ليست في رزمة من { CARDS($size, case: "gen") }
record-dealt-again = وُزّعت الورقة { $card } { TIMES($count) }، لكن قيمة packs هي { $packs }
record-no-such-game = لا توجد مباراة { NUMBER($game, useGrouping: 0) }، فالملف ينتهي بالمباراة { NUMBER($last, useGrouping: 0) }
record-damaged = سجلها المحفوظ تالف
record-too-long = في المباراة { TURNS($count) }، وحد المراجعة { $most }
record-unfinished = المباراة غير مكتملة بعد { TURNS($count, case: "gen") }، والمراجعة للمباريات المكتملة فقط
record-long-link = عدد أحرف الرابط يتجاوز الحد، وهو { $most }
record-large-link = محتوى الرابط بعد فكّه يتجاوز حد { $most } ميغابايت
record-broken-link = بُتر الرابط أو تغيّر في الطريق. يُرجى طلبه من جديد

## Names that the table gives

seat-guest = ضيف
seat-computer = حاسوب
seat-stand-in = بديل { $player }
seat-computer-for = حاسوب عن { $player }
seat-left = { $player } (سابقًا)

## Why a move was refused

refusal-paused = المباراة متوقفة مؤقتًا
refusal-not-dealt = لم توزَّع الأوراق بعد
refusal-watching = أنت في وضع المشاهدة في هذه المباراة
refusal-other-turn = ليس هذا الدور الجاري
refusal-can-be-called = ما زال تكذيب آخر رمية ممكنًا
refusal-not-your-turn = ليس دورك
refusal-not-your-seat = هذا ليس مقعدك
refusal-which-seat = يلزم تحديد المقعد الذي يردّ
refusal-no-such-play = لا توجد رمية كهذه للردّ عليها
refusal-answered = سبق أن رددت على هذه الرمية
refusal-too-late = فات الأوان: مرّت تلك الرمية
refusal-moved-on = تجاوزت المباراة ذلك
refusal-not-shared = الغطاء للجهاز المشترك فقط
refusal-no-cover = لا غطاء لرفعه
refusal-cannot-look = التوقف للنظر متاح فقط لمن بقي له حق التكذيب
refusal-not-lesson = هذا للمباراة التعليمية فقط
refusal-not-alone = التخطي متاح في اللعب الفردي فقط
refusal-cannot-skip = لا يمكن تخطي المباراة إلا بعد خروج كل الأشخاص
refusal-no-hints = التلميحات لقراراتك أنت، ضد الحاسوب أو بإذن المضيف
refusal-not-first = سبقك تكذيب من { $player }

## Why a set-up was refused

refusal-person-in-room = دخول الغرفة برابطها، فلا يضم إعدادها إلا لاعبي الحاسوب
refusal-no-seat-left = يجب ترك مقعد واحد على الأقل لشخص
refusal-no-person = يجب أن يكون مقعد واحد على الأقل لشخص
refusal-nobody-sitting = لا أحد على الطاولة: يلزم شخص واحد على الأقل
refusal-known-deal = التوزيعة المعروفة لمباراة شخص واحد ضد الحاسوب فقط
refusal-no-such-tour-table = ليس في الرحلة طاولة { $table }. المتاح: { JOIN($tables, "، ") }
refusal-tour-fixed = طاولة الرحلة لشخص واحد، ولها قواعدها وخصومها وخلط جديد
refusal-screen-needs-room = الشاشة الكبيرة لا تفتح إلا غرفة
refusal-bad-deal = لا يمكن لعب هذه التوزيعة: { $cause }
refusal-deal-over = هذه الأدوار تنهي المباراة، فلم يبقَ ما يُلعب
refusal-no-such-level = لا يوجد مستوى { $level }. المتاح: { JOIN($levels, "، ") }
refusal-long-name = الحد الأقصى لأحرف الاسم { $most }

## Why something was refused in a room

refusal-host-only = هذا للمضيف فقط
refusal-rooms-only = هذا لغرف الإنترنت فقط
refusal-public-table = لا مضيف للطاولة العامة، ولا يمكن تغيير شيء فيها
refusal-play-now-off = هذا الخادم لا يجمع الغرباء. ما زال يمكنك اللعب مع الأصدقاء في غرفة
refusal-screen = الشاشة الكبيرة تعرض الغرفة فقط
refusal-dealt = وُزّعت أوراق هذه المباراة بالفعل
refusal-mid-game = لا تتغير القواعد والمقاعد إلا بين المباريات
refusal-no-such-guest = لا أحد بهذا الاسم في الغرفة
refusal-nothing-to-pause = لا مباراة لإيقافها
refusal-no-such-seats = لا شيء من هذه المقاعد في المباراة التالية
refusal-hints-need-member = يلزم تحديد أحد أعضاء الغرفة لمنحه التلميحات
refusal-hints-need-people = تُمنح التلميحات للاعبين محددين فقط حين يلعب عدة أشخاص
refusal-hints-need-seat = يلزم تحديد مقعد شخص لمنحه التلميحات
refusal-locked = الغرفة مقفلة. يمكنك طلب فتحها من المضيف
refusal-no-name = يُرجى كتابة اسم ليعرف الآخرون من أنت
refusal-link-used = هذا الرابط الخاص استُخدم أو استُبدل. يمكنك طلب مقعدك في الغرفة
refusal-link-for-screen = الرابط الخاص ينقل شخصًا، لا شاشة كبيرة
refusal-no-seat-to-move = لا يُنقل إلا مقعد في غرفة على الإنترنت
refusal-not-asked = هذا الطلب ليس لمقعدك
refusal-allowed-already = سبق أن سمحت بذلك
refusal-nobody-asking = لا أحد يطلب ذلك الآن
refusal-asker-has-cards = لا يمكن لمن معه أوراق في هذه المباراة أخذ مقعد آخر
refusal-own-seat = هذا مقعدك: يمكنك التنازل عنه، لا الموافقة على طلبه
refusal-full = الغرفة ممتلئة: سعتها { PEOPLE($most) } مع المشاهدين
refusal-screens-full = بلغت الغرفة حدّها من الشاشات ({ $most }). يمكن للمضيف إزالة إحداها
refusal-browser-has-cards = في هذا المتصفح أوراق{ PLAYER }. يلزم مغادرة الغرفة هنا أولًا
refusal-try-afresh = يُرجى إعادة المحاولة للدخول من جديد

## Why a device is no longer at its table

goodbye-no-place = لا مكان لهذا المتصفح على تلك الطاولة.
goodbye-left = غادرت الطاولة.
goodbye-removed = أُخرجت من الغرفة بقرار المضيف.
goodbye-dropped-idle = انتهت مهلتك، فلعب الحاسوب عنك ووُزّعت المباراة التالية من دونك.
goodbye-dropped-away = غبت، فوُزّعت المباراة التالية من دونك.
goodbye-dropped-alone = لم يبقَ أحد غيرك، لذا يجري نقلك إلى طاولة فيها أشخاص آخرون.
goodbye-dropped-closed = أُغلقت هذه الطاولة بعد مباريات كثيرة.
goodbye-screen-left = غادرت هذه الشاشة الغرفة.
goodbye-screen-removed = أُزيلت هذه الشاشة بقرار المضيف.
goodbye-moved = انتقل مقعدك إلى متصفح آخر.
goodbye-expired = انتهت صلاحية هذه الطاولة: يحذف الخادم ما يُهمل مدة طويلة.
goodbye-damaged = لا يمكن مواصلة اللعب على هذه الطاولة، فمباراتها المحفوظة تالفة.
goodbye-tabs = هذه الطاولة مفتوحة في علامات تبويب كثيرة: يُرجى إغلاق إحداها.
goodbye-flood = الرسائل أكثر من اللازم بكثير.
goodbye-no-hello = يجب أن تكون الرسالة الأولى hello.
goodbye-moved-with-approval = انتقل مقعدك إلى متصفح آخر بموافقة { $players }.
goodbye-table-full = بلغت هذه الطاولة حدّها من الحركات والتغييرات ({ $most }). يُرجى فتح طاولة جديدة.
goodbye-sockets = الاتصالات من شبكتك أكثر من المسموح.

## Trouble at the server

trouble-store = يتعذر حفظ الحركات الآن. سيُستأنف اللعب في أقرب وقت.
trouble-bug = حدث خلل في هذه الطاولة.
trouble-bug-retrying = حدث خلل في هذه الطاولة. ستستمر محاولة المواصلة.
refusal-table-full = لا مساحة في هذه الطاولة لحفظ مباراة أخرى: يُرجى فتح طاولة جديدة
refusal-second-hello = سبق أن أرسل هذا الاتصال hello
refusal-long-message = الحد الأقصى للرسالة { $most } بايت
refusal-unreadable = تعذّرت قراءة الرسالة: { $cause }
refusal-too-many-messages = رسائل كثيرة دفعة واحدة: لحظة من فضلك
refusal-too-many-reactions = تفاعلات كثيرة دفعة واحدة: لحظة من فضلك
refusal-too-many-hints = تلميحات كثيرة دفعة واحدة: لحظة من فضلك

## Why a request was refused

problem-other-site = لا تُقبل الطلبات من مواقع أخرى
problem-cut-short = وصل الطلب مبتورًا
problem-no-such-room = لا غرفة بهذا الرمز. يُرجى التأكد منه مع المضيف.
problem-no-such-game = لا مباراة مكتملة في هذا الرابط. يُرجى التأكد منه.
problem-game-expired = انتهت صلاحية الرابط: يحفظ الخادم المباراة مدة محدودة.
problem-busy = الخادم مشغول بالمراجعات. يُرجى المحاولة بعد قليل.
problem-database = يتعذر على الخادم استخدام قاعدة بياناته. يُرجى المحاولة بعد قليل.
problem-over-megabytes = الحجم كبير جدًا: الحد { $most } ميغابايت
problem-over-kilobytes = الحجم كبير جدًا: الحد { $most } كيلوبايت
problem-too-many-tables = طاولات جديدة كثيرة من شبكتك. يُرجى المحاولة بعد دقيقة.
problem-too-many-joins = محاولات انضمام كثيرة من شبكتك. يُرجى المحاولة بعد دقيقة.
problem-too-many-reviews = مراجعات كثيرة من شبكتك. يُرجى المحاولة بعد دقيقة.
problem-too-many-guesses = رموز غرف خاطئة كثيرة من شبكتك. يُرجى المحاولة بعد دقيقة.
problem-unreviewable = تتعذر المراجعة: { $cause }.
problem-unreachable = لم يستجب الخادم. يُرجى التحقق من اتصالك وإعادة المحاولة.

## The static site

problem-storage = تخزين هذا المتصفح محظور أو ممتلئ.
problem-storage-unreadable = تتعذر قراءة تخزين هذا المتصفح الآن.
problem-not-in-browser = هذه المباراة ليست في هذا المتصفح. لعرض مباراة على الأصدقاء يمكنك إرسال الرابط من «مشاركة» في مراجعتها.
problem-no-rooms = تحتاج الغرف إلى خادم، وهذه النسخة من «كذّاب» تعمل في متصفحك وحده.
problem-restarted = توقفت اللعبة أثناء ذلك، ثم عادت إلى العمل.
problem-faulty-record = في سجل المباراة «{ $name }» خلل ({ $cause })
problem-large-file = يتجاوز الملف حد { $most } ميغابايت

## The guided game

lesson-1-before = الفوز لمن يتخلص من أوراقه أولًا. المطلوب الآسات ومعك اثنان: عليك اختيارهما ولعبهما.
lesson-1-during = كان إعلانك صادقًا، فلا يضرّك أي تكذيب.
lesson-2-before = تعلو الرتبة درجة في كل دور، فعلى { colour-purple } إعلان الاثنينات.
lesson-2-during = التكذيب حق للجميع، لكن ثمن الخطأ أخذ الكومة كلها. الآن زر «متابعة».
lesson-3-before = الآن على { colour-green } إعلان الثلاثات.
lesson-3-during = ثلاثتان؟ معك ثلاث من الأربع، فهذا مستحيل. حان وقت التكذيب!
lesson-3-reveal = انكشفت الخدعة! وصاحبها يأخذ الكومة كلها.
lesson-4-before = المطلوب الأربعات وليس معك شيء منها، فلا بد من خدعة. عليك لعب ثلاثاتك الثلاث على أنها أربعات.
lesson-4-during = المهم ألا يفضحك وجهك…
lesson-5-before = لم يكذّبك أحد. مرّت بسلام!
lesson-5-during = خمسة واحدة قد تكون صحيحة. الآن «متابعة».
lesson-6-before = بعد ستات { colour-green } يأتي دورك، والمطلوب فيه السبعات.
lesson-6-during = بينك وبين الفوز ورقة، فلا داعي للمجازفة. الآن «متابعة».
lesson-7-before = الورقة الأخيرة تُكذَّب في الغالب، فيجب أن تكون صحيحة. وورقتك كذلك: حان وقت لعبها.
lesson-7-during = لا بد أن يشكّ أحد…
lesson-7-reveal = كانت صحيحة، فتذهب الكومة إلى يد { colour-purple }، والفوز لك!
lesson-lives-1-before = المطلوب في هذه التوزيعة { RANKS(rank: "queen") } دائمًا. عليك لعب الورقتين المميّزتين.
lesson-lives-1-during = { banner-lives }
lesson-lives-2-before = لا تكذيب من { colour-purple }، فلا بد من لعب ورقة إلى ثلاث.
lesson-lives-2-during = الحكم على هذا الإعلان بيد { colour-green }، وعلى التالي بيدك.
lesson-lives-3-before = الأوراق الصحيحة ثمانٍ فقط: ست من { RANKS(rank: "queen") } وجوكران. وجاءتك خمس منها.
lesson-lives-3-during = ثلاث أخرى؟ كان معك خمس من الثماني، وفي إعلان { colour-purple } اثنتان. حان وقت التكذيب!
lesson-lives-3-reveal = خدعة! لكل لاعب هنا روح واحدة، فهذه نهاية { colour-green }. في المباراة السريعة لك ثلاث.
lesson-lives-4-before = التكذيب ينهي التوزيعة. المطلوب الآن { RANKS(rank: "king") }. عليك الخداع بآساتك، وترك الصدق للنهاية.
lesson-lives-4-during = المهم ألا يفضحك وجهك…
lesson-lives-5-before = مرّت بسلام! كل ما معك الآن صحيح.
lesson-lives-5-during = { RANK(rank: "king") } واحد قد يكون صحيحًا، ولا حاجة إلى المجازفة بالتكذيب. الآن «متابعة».
lesson-lives-6-before = الجوكر يصحّ لأي رتبة. عليك لعب الأوراق الثلاث.
lesson-lives-6-during = لا خيار لآخر من معه أوراق: التكذيب إجباري.
lesson-lives-6-reveal = كلها صحيحة! لم تبقَ إلا روحك، والفوز لك.
lesson-reason = اتباع سيناريو المباراة التعليمية.

## Buttons and words that many screens share

app-name = كذّاب
language-title = اللغة
language-not-loaded = تعذّر تحميل هذه اللغة. يُرجى الاتصال بالإنترنت وإعادة المحاولة.
language-unknown = لا ترجمة للغة «{ $language }» بعد.
app-tab = { $title } · { app-name }
button-done = تم
button-cancel = إلغاء
button-ok = حسنًا
button-back = رجوع
button-close = إغلاق
button-try-again = إعادة المحاولة
button-copy = نسخ
button-remove = إزالة { $name }
button-share = مشاركة
button-start-page = الرئيسية
button-to-start-page = إلى الصفحة الرئيسية
link-copied = نُسخ الرابط
link-not-copied = لا يسمح المتصفح بالنسخ التلقائي. الرابط محدَّد، ويمكنك نسخه من مكانه.
page-announcements = التنبيهات
page-not-loaded = تعذّر التحميل. يُرجى التحقق من اتصالك وإعادة المحاولة.
page-missing = هذه الصفحة غير موجودة
page-missing-text = ربما وصل الرابط مبتورًا.
page-your-name = اسمك
page-may-sleep = قد تنطفئ شاشتك أثناء الانتظار. مقعدك محفوظ عند تشغيلها.
page-safari-forgets = يمسحها Safari بعد سبعة أيام بلا زيارة. أما المباريات التي تُلعب من أيقونة على الشاشة الرئيسية أو في Dock فتبقى.

## The page before the app has started. These go into it as they stand, so they include no others

html-description = لعبة الورق والخداع. ضد الحاسوب، أو على هاتف واحد يدور بينكم، أو في غرفة للأصدقاء.
html-no-script = تحتاج «كذّاب» إلى JavaScript لتوزيع الأوراق.
html-too-old = هذا المتصفح أقدم من أن يشغّل «كذّاب». لعرض غرفة على التلفاز يمكنك توصيل حاسوب محمول وفتح { $address } عليه.

## Reaching a table

connect-ended = لست على هذه الطاولة
connect-not-open = الطاولة غير مفتوحة
connect-waiting = في الطريق إلى مقعدك…
connect-unreachable = الخادم لا يستجيب. ستواصل الصفحة المحاولة.

## Settings of one device, and what it says aloud

display-title = العرض
display-language-note = الترجمات من كتابة نموذج لغوي، ولم يراجعها متحدثون أصليون.
display-aids = المساعدات
display-aids-hint = تمييز أوراقك المطابقة للإعلان، وإتاحة الترتيب حسب أدوارك.
display-large-cards = أوراق كبيرة
display-light = مظهر فاتح
display-pack = الرزمة
display-pack-automatic = تلقائية
display-pack-standard = عادية
display-pack-spanish = إسبانية
display-four-colours = رزمة بأربعة ألوان
display-speech = نطق الإعلانات
display-no-voice = ليس في هذا الجهاز صوت عربي.
display-speech-on = ستُنطق الإعلانات.
aloud-claim = { $player }: { CLAIM($rank, $count) }
aloud-last = { $count ->
    [1] آخر ورقة
    [2] آخر ورقتين
    [few] آخر الأوراق
    [many] آخر الأوراق
   *[other] آخر الأوراق
}
aloud-call = { $player }: { $word }
aloud-believe = { $player }: أصدّق
aloud-bluff = خدعة
aloud-true = كلها صحيحة

## The start page

start-motto = كذبٌ بمهارة، وشكٌّ بحكمة.
start-hero-claim = أربعة آسات.
start-way = طريقة اللعب
start-computer = الحاسوب
start-device = جهاز واحد
start-online = أونلاين
start-level = المستوى
start-mixed-levels = طاولة بمستويات مختلفة.
start-players = اللاعبون
start-people = الأشخاص
start-computers-join = { $count ->
    [one] ينضم إليكم حاسوب.
    [two] ينضم إليكم حاسوبان.
    [few] تنضم إليكم { $count } حواسيب.
    [many] ينضم إليكم { $count } حاسوبًا.
   *[other] ينضم إليكم { $count } حاسوبًا.
}
start-pass-round = يدور الجهاز بينكم، وتبقى كل يد خلف غطاء حتى يُرفع في دورها.
start-name-seats = تسمية المقاعد
start-invited = لديك دعوة؟ إدخال رمز الغرفة
start-name-is-for = لغرفة مع الأصدقاء فقط
start-create-room = إنشاء غرفة
start-deal = توزيع
start-quick = مباراة سريعة
start-quick-note = الأرواح، في 3 دقائق
start-local-game = لعب «{ $game }»
start-daily-new = لم تُلعب بعد
start-daily-unfinished = لم تكتمل
start-daily-won = فزت
start-daily-played = لُعبت
start-daily-streak = { DAYS($count) } على التوالي
start-tour-table = الطاولة { $number }
start-tour-stars = { STARS($count) }
start-more = المزيد
start-learn = أول مرة؟ درس في دقيقة
start-rooms-at = الغرف مستضافة على { $host }، وقواعدك الخاصة تنتقل معك.
start-no-server = يحتاج اللعب أونلاين إلى خادم، وهذه النسخة من «كذّاب» تعمل في متصفحك وحده. إليك طريقتين أخريين للعب مع الأصدقاء.
start-play-online = اللعب أونلاين
start-play-now = اللعب الآن
start-with-anyone = { $game }، مع أي أحد
start-with-friends = مع الأصدقاء
start-share-device = مشاركة هذا الجهاز
start-send-deal = إرسال توزيعة للأصدقاء
resume-game = استئناف المباراة
resume-room = العودة إلى الغرفة { $code }
resume-earlier = مباريات أخرى لم تكتمل: { $count }
find-title = البحث عن غرفة
find-page = الانضمام إلى غرفة
find-code = رمز الغرفة
find-button = بحث
find-no-code = يُرجى كتابة الأحرف والأرقام الستة الظاهرة عند المضيف.
find-big-screen = استخدام هذا الجهاز شاشةً كبيرة لغرفة

## A link that carries house rules

link-taken = الخيارات أدناه جاءت مع رابطك.
link-not-taken = خياراتك لم تتغير.
link-cut-short = الرابط تالف: آخره مفقود.
link-bad-value = الرابط تالف: لا يقبل «{ $field }» القيمة «{ $value }».
link-bad-seats = الرابط تالف: مقاعد الطاولة من { $fewest } إلى { $most }، لا { $count }.

## House rules

setup-title = قواعد خاصة
setup-show = عرض
setup-rules = القواعد
setup-seats = المقاعد
setup-table = الطاولة
setup-link = الرابط
setup-link-name = رابط هذه الخيارات
setup-presets = ألعاب جاهزة
picker-group-suggested = مقترحة لك
picker-group-classic = اللعبة الكلاسيكية وتنويعاتها
picker-group-quick = مباراة سريعة
picker-group-world = حول العالم
picker-where = { JOIN($countries, "، ") }
picker-name-in = { $name } ({ JOIN($countries, "، ") })
picker-reset = أُلغي: { JOIN($rules, "، ") }.
picker-undo = تراجع
setup-your-own = على ذوقك
setup-more-rules = قواعد أخرى
setup-number = { $number }
setup-seconds = { $count } ث
setup-minutes = { $count } د
setup-seats-hint = يتشارك الأشخاص هذا الجهاز.
setup-seat-list = المقاعد بترتيب اللعب
setup-seat-count = { SEATS($count) }
setup-seat = المقعد { $number }
setup-seat-name = اسم المقعد { $number }
setup-seat-player = من في المقعد { $number }
setup-person = شخص
setup-no-person = كل المقاعد للحاسوب. يلزم شخص واحد على الأقل.

## The daily deal

today-title = توزيعة اليوم
today-other-day = التوزيعة اليومية
today-too-early = لم يحن وقتها
today-too-early-text = ستكون هذه التوزيعة هنا في يومها.
today-no-such-day = لا يوجد يوم كهذا
today-opponents = خصومك
today-same-cards = الأوراق اليوم واحدة للجميع. تُحتسب محاولتك الأولى، اكتملت أم لا.
today-same-cards-tomorrow = الأوراق غدًا واحدة للجميع. تُحتسب محاولتك الأولى، اكتملت أم لا.
today-past = كانت هذه أوراق الجميع في ذلك اليوم، ولا تُضاف إلى السلسلة.
today-waiting = محاولتك الأولى في انتظارك.
today-first-try = محاولتك الأولى: { $outcome }.
today-won = فوز في { TURNS($count, case: "gen") }
today-lost = خسارة وفي اليد { CARDS($count) }
today-unfinished = لم تكتمل
today-not-played = لم تُلعب
today-day = { $weekday }: { $outcome }
today-new-tomorrow = غدًا توزيعة جديدة.
today-again = محاولة أخرى لا تُحتسب
today-your-streak = سلسلتك
today-streak = السلسلة: { DAYS($count) }
today-best = الأفضل { $best } · الفوز { $won } من { $played }
today-week = آخر سبعة أيام
today-line = سطر للمشاركة
today-line-result = { app-name }، { $date }، ضد { $levels }: { $outcome }.
today-line-streak = { DAYS($count) } على التوالي.
today-send-text = يوزّع هذا الرابط أوراقك نفسها على من يفتحه. يلعبها كل منكما ضد الحاسوب، ثم تقارنان النتيجة.
today-send-link = رابط توزيعة اليوم
today-send-play = لعبها بنفسك
today-copied = نُسخ
today-not-copied = لا يسمح المتصفح بالنسخ التلقائي. السطر محدَّد.

## The tour: thirteen tables (games) that get harder. Names are as in regular-…

tour-title = الرحلة
tour-about = الفوز على طاولة يفتح التالية، وتفتحها أيضًا ثلاث خسارات.
tour-table = الطاولة { $number }: { $name }
tour-stars = النجوم: { $count } من { $most }
tour-closed = لم تُفتح بعد
tour-play = لعب
tour-start = هيا نلعب
tour-next = الطاولة التالية
tour-all = كل الطاولات
tour-goals = نجوم هذه الطاولة
tour-win = الفوز بالمباراة
tour-needs-win = لا تُحتسب النجوم إلا مع الفوز.
tour-progress = { $count } من { $most }
tour-earned = كسبت النجمة
tour-opened = فُتحت الطاولة التالية. يمكنك العودة إلى هذه في أي وقت.
tour-complete = فزت على كل طاولات الرحلة!
tour-thimble-intro = كشتبان لا يعرف كيف يخفي كذبته، والسر في عينيه!
tour-thimble-rule = هدفك أن تفرغ يدك أولًا. نبدأ بالآس، ثم 2، ثم 3. ليست معك الورقة؟ يمكنك وضع أي ورقة كأنها هي: هذه خدعة. إن كشفت خدعة، أخذ صاحبها الكومة. وإن أخطأت، أخذتها أنت.
tour-clover-intro = وجه ريحانة يقول شيئًا أيضًا، فما هو؟
tour-clover-rule = الورقة الأخيرة تُكشف غالبًا، فالأفضل أن تكون صحيحة.
tour-dumpling-intro = وجه قرقوش لا يقول شيئًا، فعليك بعدّ الأوراق التي يضعها.
tour-dumpling-rule = بين الأوراق جوكران. الجوكر يصير أي ورقة، وهو صحيح دائمًا.
tour-turnip-intro = فجلان يهجم على بعض الإعلانات دون أن ينظر، وثمن ذلك هنا روح.
tour-turnip-rule = لك ثلاث أرواح، وخمس أوراق جديدة في كل توزيعة. يعلن الجميع الرتبة نفسها، والجواكر صحيحة. التكذيب للاعب التالي فقط، ومن يخطئ يخسر روحًا.
tour-marigold-intro = أقحوانة توزّع الرزمة كلها، وتكره الأحمال الثقيلة.
tour-marigold-rule = هذه هي اللعبة الكلاسيكية. توزَّع كل الأوراق، فقد تثبت يدك كذب إعلان.
tour-velvet-intro = مخمل يزداد جرأة كلما علت الكومة.
tour-velvet-rule = لك اختيار الإعلان: الرتبة التي فوق آخر إعلان مباشرة، أو التي تحته.
tour-barnacle-intro = مرجانة لا تنسى أبدًا من كشفها.
tour-barnacle-rule = يمكنك التمرير إلا عند الافتتاح. وإن مرّرت فلا دور لك حتى نهاية الجولة، ويبقى لك التكذيب. إذا مرّر الجميع خرجت الكومة من اللعب دون كشف، وصار الافتتاح لآخر من لعب.
tour-tumble-intro = شقلوبة تحب أن تفتتح كل عرض بحيلة.
tour-tumble-rule = اللعب بالجولات. من يفتتح يحدّد رتبة، وعلى الجميع إعلانها بأي عدد من الأوراق، أو التمرير. التكذيب ينهي الجولة، والافتتاح لمن كان على حق.
tour-nettle-intro = قرّاصة جاءت برزمة إسبانية، وهي لا تتعلم من أخطائها.
tour-nettle-rule = الإعلان بالأنواع، ورقةً ورقة. من يفتتح يحدّد نوعًا، ويعلنه الجميع حتى يقع تكذيب. التكذيب للاعب التالي فقط.
tour-hawthorn-intro = زعرور يلعب على الأرواح، ولا يخشى إلا من يسبقه.
tour-hawthorn-rule = الأرواح من جديد: رتبة لكل توزيعة، والتكذيب للاعب التالي فقط، ومن يخطئ يخسر روحًا.
tour-juniper-intro = أدب ياسمينة يمنعها من الشك في أول من يتكلم.
tour-juniper-rule = يعلن الجميع رتبة الافتتاح. وللاعب التالي المتابعة أو التكذيب أو التصديق. إن صدّقت رمية صادقة خرجت الكومة من اللعب، وإن صدّقت خدعة فالكومة لك.
tour-quill-intro = قرطاس يحسب كل شيء، لكنّ هناك عددًا لا يشك فيه أبدًا.
tour-quill-rule = يمكنك دسّ ورقة أو ورقتين فوق المعلَن، وهذه خدعة دائمًا.
tour-master-intro = ليست للأستاذ عادة تُكتشف، وهو يبحث عن عادتك.
tour-master-rule = هذه هي اللعبة الكلاسيكية. يلاحظ الأستاذ معدّل خدعك وتكذيبك للآخرين، فعليك بالتنويع.
feat-catch = كشف { $count ->
    [1] خدعة
   *[other] { BLUFFS($count, case: "gen") }
}
feat-catch-lead = كشف { BLUFFS($count, case: "gen") } في أول الكومة
feat-sure-calls = تكذيب صائب { TIMES($count) } بلا أي خطأ
feat-believe = تصديق رمية صادقة
feat-bluff = النجاح في { BLUFFS($count, case: "gen") }
feat-big-bluff = النجاح في خدعة من { CARDS($count, case: "gen") }
feat-court-bluff = النجاح في { BLUFFS($count, case: "gen") } بإعلان { RANKS(rank: "jack") } أو { RANKS(rank: "queen") } أو { RANKS(rank: "king") }
feat-sneak = دسّ ورقة زائدة دون أن يلاحظ أحد
feat-bait = استدراج تكذيب لرمية صادقة { TIMES($count) }
feat-never-caught = ألا تنكشف لك أي خدعة
feat-true-finish = الإنهاء برمية صادقة{ $count ->
    [1] { "" }
   *[other] { " " }من { CARDS($count, case: "gen") }
}
feat-keep-lives = الفوز ومعك { LIVES($count) }

## Your games

games-title = مبارياتك
games-won = مرات الفوز
games-bluffs-passed = خدع مرّت
games-calls-right = تكذيب صائب
games-part = { $part } من { $whole }
games-none-yet = لا شيء بعد
games-by-level = الفوز والسلاسل حسب المستوى
games-column-against = ضد
games-column-played = لعب
games-column-won = فوز
games-column-streak = سلسلة
games-column-best = الأفضل
games-mixed = مستويات مختلفة
games-empty = لا مباريات بعد
games-empty-text = كل مباراة مكتملة تظهر هنا لتكشف لك من كذب.
games-play = بدء مباراة
games-recent = آخر المباريات
games-winner = { WHO($player) ->
    [you] فزت
   *[other] فوز { $player }
}
games-against = ضد { $levels }
games-daily = التوزيعة اليومية ضد { $levels }
games-replayed = توزيعة معادة ضد { $levels }، لا تُحتسب
games-lives-place = الأرواح: المركز { $place } من { $count }
games-guided = مباراة تعليمية
games-online = أونلاين، { SEATS($count) }
games-device = جهاز واحد، { SEATS($count) }
games-review = مراجعة
games-show-more = عرض المزيد
games-open-record = فتح سجل
games-import = استيراد
games-export = تصدير
games-busy = لحظة…
games-kept-here = هذه القائمة وأرقامها محفوظة في هذا المتصفح فقط، وتُنقل إلى غيره بالتصدير والاستيراد.
games-clear = مسح
games-clear-title = مسح مبارياتك؟
games-clear-text = سينسى هذا المتصفح كل المباريات المكتملة، مع مرات فوزك وسلاسلك ونجومك. وتبقى غير المكتملة.
games-cleared = مُسحت مبارياتك
games-rating = التصنيف
games-rating-margin = بزيادة أو نقص { $margin }
games-rating-from = من { GAMES($count, case: "gen") }.
games-rating-early = ما زال الحكم مبكرًا.
games-rating-counted = لكل نمط تصنيفه، من مبارياتك الفردية ضد المستويات. لا تُحتسب القواعد المعدّلة ولا الروّاد ولا التوزيعات المعادة.
games-rating-preset = النمط المصنَّف
games-rating-graph = { $count ->
    [1] رسم تصنيفك: { $last } بعد مباراة واحدة.
    [two] رسم تصنيفك عبر { GAMES($count, case: "gen") }: من { $first } إلى { $last }، أدناه { $low } وأعلاه { $high }.
    [few] رسم تصنيفك عبر { GAMES($count, case: "gen") }: من { $first } إلى { $last }، أدناه { $low } وأعلاه { $high }.
    [many] رسم تصنيفك عبر { GAMES($count, case: "gen") }: من { $first } إلى { $last }، أدناه { $low } وأعلاه { $high }.
   *[other] رسم تصنيفك عبر { GAMES($count, case: "gen") }: من { $first } إلى { $last }، أدناه { $low } وأعلاه { $high }.
}
games-rating-level = { $level } { $rating }
games-rating-levels = تصنيفات المستويات: { $levels }.
games-graph-game = المباراة { $number }
games-trend = الخدع والتكذيب مع الوقت
games-trend-points = كل نقطة { GAMES($count) }.
games-trend-early = يحتاج رسم الاتجاه إلى { GAMES($count, case: "gen") }.
games-trend-graph = { $what }، من أقدم المباريات إلى أحدثها: { JOIN($shares, "، ") }.
games-won-of = فزت في { $part } من { $whole }
import-added = { $count ->
    [0] لم تُضف أي مباراة.
    [one] أُضيفت { GAMES($count) }.
    [two] أُضيفت { GAMES($count) }.
    [few] أُضيفت { GAMES($count) }.
    [many] أُضيفت { GAMES($count) }.
   *[other] أُضيفت { GAMES($count) }.
}
import-repeated = الموجود من قبل: { $count }.
import-days = أُضيفت نتائج { DAYS($count, case: "gen") } من التوزيعة اليومية.
import-dropped = تُحفظ آخر { $most } فقط، فحُذف { $count }.
import-nothing = لم يُستورد شيء.
import-no-room = لم يُستورد شيء: تخزين هذا المتصفح محظور أو ممتلئ.
import-too-large = لم يُستورد شيء: يتجاوز الملف حد { $megabytes } ميغابايت.
import-unreadable = لم يُستورد شيء: تعذّرت قراءة الملف.
import-encoding = لم يُستورد شيء: ترميز الملف ليس UTF-8 ولا UTF-16. يلزم حفظه من جديد بترميز UTF-8.
import-empty = لم يُستورد شيء: الملف فارغ.
import-not-json = لم يُستورد شيء: الملف مبتور أو ليس JSON.
import-record = لم يُستورد شيء: هذا سجل مباراة، ويُعرض من «{ games-open-record }».
import-format = لم يُستورد شيء: هذا الملف لم يُحفظ عبر «{ games-export }»، فقيمة «format» فيه { $found }.
import-version = لم يُستورد شيء: قيمة إصدار الملف { $found }، وهذه النسخة تقرأ من 1 إلى { $version }.
import-stars = أُضيفت { STARS($count) } من الرحلة.
import-unknown-levels = لا يوجد هنا مستوى باسم { OR($levels) }، لذا لا تدخل تلك المباريات في التصنيف.
import-bad-tour = لم يُستورد شيء: في الرحلة، قيمة البند { $number } { $found }، والمطلوب اسم في «table» مع قائمة «stars» وقائمة مباريات «lost».
import-bad-stars = لم يُستورد شيء: في الرحلة، للبند { $number } النجوم { $found }. ليس لهذه الطاولة إلا { $stars }، ولا نجمة دون «win».
import-no-list = لم يُستورد شيء: ليس في الملف قائمة «{ $field }».
import-bad-game = لم يُستورد شيء: قيمة المباراة { $number } { $found }، والمطلوب كائن.
import-bad-try = لم يُستورد شيء: قيمة التوزيعة اليومية { $number } { $found }، والمطلوب كائن.
import-bad-game-field = لم يُستورد شيء: في المباراة { $number }، قيمة «{ $field }» { $found }، والمطلوب { $wanted }.
import-bad-try-field = لم يُستورد شيء: في التوزيعة اليومية { $number }، قيمة «{ $field }» { $found }، والمطلوب { $wanted }.
import-missing = مفقودة
import-want-id = آخر رابط مراجعتها
import-want-time = وقت مثل 2026-12-25T17:20:00Z
import-want-lives = عدد صحيح من الأرواح
import-want-place = مركز بين لاعبيها، بدءًا من 1
import-want-day = تاريخ مثل { "\u2066" }2026-12-25{ "\u2069" }
import-want-kind = واحد من { JOIN($kinds, "، ") }
import-want-names = قائمة أسماء عددها من { $fewest } إلى { $most }
import-want-seat = موضع أحد أسمائها، بدءًا من 0
import-want-levels = قائمة مستويات
import-want-preset = اسم نمط مثل «classic»، أو «house»
import-want-record = نص سجل
import-want-counts = null، أو أعداد صحيحة للحقول { JOIN($counts, "، ") }
import-want-flag = true أو false
import-want-outcome = null، أو id مع عددين صحيحين في left وturns

## The static site

site-loading = جارٍ تجهيز اللعبة…
site-not-downloaded = تعذّر تنزيل اللعبة. يُرجى التحقق من اتصالك وإعادة المحاولة.
site-unsupported = لا يستطيع هذا المتصفح تشغيل اللعبة. يلزم إصدار حديث مع تفعيل WebAssembly.
site-crashed = تتوقف اللعبة مرارًا في هذا المتصفح. حركاتك حتى الآن محفوظة.
site-unsaved = تخزين هذا المتصفح محظور أو ممتلئ، فلن تبقى المباراة بعد إغلاق الصفحة.

## How to play

help-title = شرح اللعبة
help-guided = مباراة تعليمية في دقيقة
help-licences = التراخيص
help-lead = هدفك التخلص من أوراقك بوضعها مقلوبة وإعلان ما هي. ولم يقل أحد إن الصدق واجب.
help-rules = القواعد: { $rules }
help-worked = التكذيب خطوة بخطوة
help-last-card = الورقة الأخيرة
help-table = على الطاولة
help-keys = المفاتيح
help-computers = لاعبو الحاسوب
help-tips = نصائح
help-mistakes = أخطاء المبتدئين
help-questions = أسئلة
help-seats-text = لكل مقعد لون ورمز. مقعدك في الأسفل، وينتقل الدور مع عقارب الساعة بدءًا ممن اختارته القرعة.
help-computers-text = لا يختلسون النظر أبدًا. لا يعرف أحدهم إلا ما يُعرف من مقعده: يده، وما سمعته الطاولة كلها ورأته. وبعد المباراة تبيّن المراجعة سبب كل حركة.
help-last-card-text = فراغ اليد ليس النهاية تمامًا. تُميَّز رميتك الأخيرة أمام الجميع، ويمكن تكذيبها كغيرها. فإن كُذّبت وثبت زيفها أخذت الكومة وواصلت اللعب. { $places ->
    [yes] وإلا فقد أنهيت في أفضل مركز متاح.
   *[no] وإلا فقد فزت.
}
help-last-card-led = الورقة الأخيرة لا تُكذَّب إن كانت افتتاحًا مكشوفًا.
help-claim = الإعلان.
help-claim-text = رمية مقلوبة من { $player } على الكومة، والإعلان: «{ CLAIM($rank, $count) }».
help-call = التكذيب.
help-call-text = في يدك أنت { CLAIM($rank, $count) }.
help-not-as-claimed = ليست من { RANKS($rank) }
help-proof = الدليل.
help-proof-text = تُقلب الورقة: { CARD($card) }! تذهب الكومة كلها إلى يد { $player }. ولو صدق الإعلان لذهبت إلى يدك.
help-call-sure = ليس في الرزمة إلا أربع، فهذا الإعلان مستحيل.
help-call-doubt = لا يبقى للآخرين جميعًا إلا { $count }، فيساورك الشك.
help-untimed = تنتظر الطاولة حتى يردّ الجميع.
help-timed = لديك { SECONDS($count) }، ريثما ينفد الشريط في الزر.
help-pick = اختيار ثم لعب
help-pick-text = لمسة تختار الورقة، حتى قبل دورك، ولمسة أخرى تعيدها. يبيّن زر اللعب إعلانك، وتخبرك علامة هل هو صادق. ويمكنك أيضًا سحب الأوراق إلى الكومة.
help-due = معرفة المطلوب
help-due-text = { $suits ->
    [yes] يضيء صف الأنواع قرب الكومة ما يجوز إعلانه، وتُحاط أوراقك من ذلك النوع بإطار أصفر.
   *[no] يضيء صف الرتب قرب الكومة ما يجوز إعلانه، وتُحاط أوراقك من تلك الرتبة بإطار أصفر.
}
help-due-next = رتبتك التالية مكتوبة فوق يدك.
help-choose = اختيار { $suits ->
    [yes] النوع
   *[no] الرتبة
}
help-choose-text = { $suits ->
    [yes] عند الافتتاح يتبع الإعلان الأوراق التي اخترتها. لإعلان غيره يكفي لمس نوع آخر.
   *[no] يتبع الإعلان الأوراق التي اخترتها. لإعلان غيره يكفي لمس رتبة مضيئة أخرى.
}
help-face-up = الافتتاح المكشوف
help-face-up-text = عند الافتتاح عليك اختيار ورقة واحدة. تبقى ظاهرة بجانب الكومة، { $suits ->
    [yes] ونوعها هو المطلوب
   *[no] ورتبتها هي المطلوبة
} طوال الجولة.
help-face-up-joker = للافتتاح بجوكر يكفي اختياره ولمس { $suits ->
    [yes] أي نوع
   *[no] أي رتبة
}.
help-passed = من مرّر
help-passed-text = المقعد الذي عليه «{ speech-passed }» لا دور له حتى نهاية الجولة، ويبقى له التكذيب.
help-jokers = الجواكر
help-jokers-text = مكانها آخر يدك، وتُحاط بإطار { $suits ->
    [yes] أيًّا كان النوع المطلوب
   *[no] أيًّا كانت الرتبة المطلوبة
}.
help-sets = المجموعات الكاملة
help-sets-text = { $suits ->
    [yes] تكشفها الطاولة وتخرجها عنك.
   *[no] تكشفها الطاولة وتخرجها عنك، وتشطب رتبتها من الصف.
}
help-watch = عينك على اللاعب الذي قبلك
help-watch-text = لا يحق لك إلا تكذيب رمياته.
help-sneak = دسّ الأوراق
help-sneak-text = { $single ->
    [yes] يمكنك اختيار ورقتين أو ثلاث، ويبقى الإعلان ورقة واحدة.
   *[no] بعد اختيار أوراقك يمكنك إنقاص العدد المعلَن واحدًا أو اثنين.
}
help-answer = الردّ على اللاعب الذي قبلك
help-answer-text = «{ $call }» و«أصدّق» كلاهما يكشف الأوراق. أما «متابعة» فتتركها لتُضاف إليها أوراقك.
help-window = «{ $call }» أو «متابعة»
help-window-text = «متابعة» توفّر عليك الانتظار.
help-dots = النقاط الخضراء
help-dots-text = تميّز الأوراق التي أخذتها للتو، حتى رميتك التالية.
help-home = Home
help-end = End
help-space = مسافة
help-enter = Enter
help-tab = Tab
help-key-move = التنقل في يدك
help-key-ends = الانتقال إلى أول أوراقك أو آخرها
help-key-pick = اختيار ورقة أو إعادتها
help-key-to-play = الانتقال من يدك إلى زر اللعب
help-key-call = قول «{ $call }»
help-key-play-on = متابعة
help-key-all = { $suits ->
    [yes] اختيار أكبر عدد مسموح من النوع المطلوب
   *[no] اختيار كل أوراقك من الرتبة المطلوبة
}
help-key-sort = ترتيب يدك حسب أدوارك القادمة أو حسب الرتبة
help-key-hint = طلب تلميح، ضد الحاسوب
help-key-move-on = تخطي التوزيع أو الكشف، في اللعب الفردي
help-key-counts = سماع عدد أوراق كل يد بقارئ الشاشة
help-key-rank = تغيير { $suits ->
    [yes] النوع المعلَن
   *[no] الرتبة المعلَنة
}
help-key-number = تغيير العدد المعلَن
help-key-pass = تمرير
help-key-believe = تصديق
help-key-seats = على جهاز واحد، التكذيب باسم { colour-orange } أو { colour-purple } أو { colour-green } أو { colour-blue }؛ ومن 5 إلى 9 ثم 0 لبقية المقاعد
help-alone = وحدك
help-alone-text = أمامك اثنان من لاعبي الحاسوب، أو ثلاثة إن ضبطت «{ start-players }» على 4.
help-two = شخصان
help-two-text = ينضم الحاسوب ثالثًا، وإلا لكانت كل ورقة ليست معك في اليد الأخرى حتمًا. للعب وجهًا لوجه يمكنك اختيار مقعدين في «{ setup-title }» ووضع بعض الأوراق جانبًا.
help-three = ثلاثة فأكثر
help-three-text = لا حاجة إلى الحاسوب. وفي «{ setup-title }» أي تشكيلة، من مقعدين إلى عشرة.
help-truth = الصدق لا يكلّفك شيئًا
help-truth-text = الرمية الصادقة لا تضرّك، ومن يكذّبها يأخذ الكومة.
help-spare = الكذب بما لا يلزمك
help-spare-text = يفيدك حساب رتب أدوارك القادمة، والخداع بالأوراق التي يأتي دورها آخرًا.
help-strays = الكذب بالأوراق المنفردة
help-strays-text = { $suits ->
    [yes] الافتتاح بأكثر الأنواع في يدك، والخداع بأقلها.
   *[no] الأزواج والمجموعات للرميات الصادقة، والأوراق المنفردة للخداع.
}
help-cheap = الكذب حين يرخص ثمنه
help-cheap-text = الانكشاف على كومة من ورقتين خدش، وعلى عشرين ضياع المباراة.
help-evidence = يدك دليل
help-evidence-text = من كل رتبة { CARDS($copies) }{ $wild ->
    [0] { "" }
   *[other] ، وفي اللعب { WILDCARDS($wild) }
}. إن زاد مجموع الإعلان وما معك على ذلك فعليك بالتكذيب.
help-evidence-suits = من كل نوع { CARDS($copies) }{ $wild ->
    [0] { "" }
   *[other] ، وفي اللعب { WILDCARDS($wild) }
}. كلما اقترب مجموع إعلانات الجولة وما معك من ذلك زاد احتمال الخدعة.
help-save-joker = ادّخار جوكر
help-save-joker-text = يجعل رميتك الأخيرة صادقة، { $suits ->
    [yes] أيًّا كان النوع المطلوب
   *[no] أيًّا كانت الرتبة المطلوبة
}.
help-no-set = لا مجموعة كاملة مع أحد
help-no-set-text = لو اجتمعت لخرجت من اللعب، فإعلان { CARDS($copies, case: "gen") } خدعة دائمًا.
help-follow = تتبّع الأوراق
help-follow-text = الأوراق التي كشفها التكذيب صارت في اليد التي أخذت الكومة.
help-doubt = الشك في كل رمية أخيرة
help-doubt-text = إن مرّت فرغت يد الخصم، فلا خسارة تُذكر في تكذيبها.
help-ending = التخطيط لنهاية صادقة
help-ending-text = رميتك الأخيرة ستُكذَّب، فعليك بادّخار ورقة تجعلها صادقة.
help-single = الشك في الورقة الواحدة
help-single-text = من ليس معه المطلوب يجازف عادةً بورقة واحدة. الإعلانات الأكبر أصدق غالبًا.
help-late = التأخر في التكذيب
help-late-text = لا تُكذَّب إلا أحدث رمية. ومتى تجاوزها اللعب صارت في أمان.
help-track = نسيان { $suits ->
    [yes] النوع المطلوب
   *[no] تسلسل الرتب
}
help-track-text = { $suits ->
    [yes] نظرة إلى النوع المضيء قبل الاختيار: فقد يتغير مع كل جولة.
   *[no] نظرة إلى الرتبة المضيئة قبل الاختيار، وإلا ضاعت منك ورقة تلزمك بعد قليل.
}
help-lying = الكذب في كل دور
help-lying-text = الناس يلاحظون، وكذلك المستويات القوية. لا بد من صدق كثير بين الكذبات.
help-stakes = نسيان الثمن
help-stakes-text = من يخسر التكذيب يأخذ الكومة كلها، لا الأوراق الأخيرة وحدها.
help-which = اللعبة
help-your-rules = قواعدك
help-lives-lead = هذه لعبة الأرواح: خمس أوراق، ورتبة واحدة، وروح تضيع مع كل تكذيب. الفوز لآخر من تبقى له روح.
help-lives-proof-text = تُقلب الورقة: { CARD($card) }! تضيع روح من { $player }، وتوزَّع الأوراق من جديد. ولو صدق الإعلان لضاعت الروح منك.
help-lives-last-text = إن لعبت آخر أوراقك بلا تكذيب فأنت في أمان حتى التوزيعة التالية. لكن إن بقيت الأوراق مع خصم واحد فالتكذيب إجباري، فالأفضل أن تكون آخر أوراقك صحيحة.
help-lives-due-text = رتبة التوزيعة مكتوبة تحت الكومة. تُحاط أوراقك منها، والجواكر، بإطار أصفر.
help-lives-hearts = القلوب
help-lives-hearts-text = هي الأرواح الباقية لكل لاعب. إن خسرت آخرها فلك مشاهدة البقية، أو التخطي إلى النهاية إن لم يبقَ إلا الحاسوب.
help-lives-answer = تكذيب أو لعب
help-lives-answer-text = لك الحكم على الرمية التي قبلك فقط، وبلا مهلة. إما الضغط على «{ $call }»، وإما اختيار أوراقك ولعبها فتمرّ تلك الرمية.
help-lives-together = مع الأصدقاء
help-lives-together-text = يمكنك اختيار «{ start-device }» ثم «{ start-quick }»، أو اختيار «{ preset-lives }» في القواعد الخاصة بغرفة.
help-lives-players-text = من اثنين إلى عشرة. وتكبر الرزمة مع الطاولة.
help-lives-count = عدّ الأوراق الصحيحة
help-lives-count-text = الصحيح { CARDS($count) } فقط مع الجواكر، وقد لا يوزَّع بعضها. كلما زاد ما معك منها زاد احتمال كذب الإعلان.
help-lives-early = الكذب أولًا والصدق أخيرًا
help-lives-early-text = الرمية الأولى أبعد عن الشك، والأخيرة أقرب إلى التكذيب.
help-lives-add = جمع الإعلانات
help-lives-add-text = إذا زادت إعلانات الطاولة على الأوراق الصحيحة الممكنة فقد كذب أحدهم، وليس بالضرورة اللاعب الذي قبلك.
help-lives-stuck = بلا أوراق صحيحة، التكذيب خيار
help-lives-stuck-text = في رميتك أيضًا مجازفة بروح، فعليك بأهون الخطرين.
help-lives-spend = لعب كل الأوراق الصحيحة دفعة واحدة
help-lives-spend-text = عندها تصير كل رمياتك الباقية خدعًا، ويسهل على من يليك تخمين ذلك.
help-lives-hunch = التكذيب بالحدس
help-lives-hunch-text = ثمن التكذيب الخاطئ كثمن الانكشاف. ما دامت معك رمية آمنة فالمجازفة لغيرك.
help-lives-slow = بقاء الأوراق معك
help-lives-slow-text = على آخر من معه أوراق التكذيب، حتى لو كان الإعلان صادقًا حتمًا.
help-bs = هل هي لعبة «الشك» نفسها؟
help-bs-text = نعم. تُسمّى «كذّاب» و«الشك»، وفي بريطانيا Cheat، وفي أمريكا BS. ويمكنك اختيار كلمة التكذيب في «{ setup-title }».
help-cards = كم ورقة يمكنني أن ألعب؟
help-cards-any = ما شئت، في هذه القواعد.
help-cards-most = { $most ->
    [1] واحدة فقط، في هذه القواعد.
   *[other] من 1 إلى { $most }، في هذه القواعد.
}
help-cards-sneaky = { $most ->
    [1] الإعلان ورقة واحدة
   *[other] الإعلان حتى { CARDS($most, case: "gen") }
}، ويمكنك دسّ ورقة أو ورقتين زيادة.
help-pass = هل يمكنني التمرير؟
help-pass-yes = نعم، في هذه القواعد. أما اللعبة الكلاسيكية فلا تمرير فيها.
help-pass-no = ليس في هذه القواعد: إن لم يكن معك المطلوب فلا بد من خدعة.
help-pass-allow = يمكن السماح به في «{ setup-title }».
help-players = كم عدد اللاعبين؟
help-players-text = من اثنين إلى عشرة. الأفضل لرزمة واحدة ثلاثة أو أربعة، ومن خمسة فصاعدًا رزمتان. وبين اثنين يُستحسن وضع بعض الأوراق جانبًا.
help-share = هل يمكننا اللعب على هاتف واحد؟
help-share-text = نعم، باختيار «{ start-device }». تبقى كل يد خلف غطاء حتى يُرفع في دورها، ولكل شخص زر تكذيب خاص.

## A room: coming in

room-finding = جارٍ البحث عن الغرفة…
room-not-found = لم يُعثر على الغرفة
room-unreachable = يتعذر الوصول إلى الغرفة
room-tab = الغرفة { $code }
room-invited-by = دعوة من { $host } للعب «{ app-name }»
room-invited = هيا نلعب «{ app-name }»
room-so-far = الغرفة { $code } · { PEOPLE($count) } حتى الآن
room-join = انضمام
room-join-locked = الغرفة مقفلة. يمكنك طلب فتحها من المضيف ثم الانضمام.
room-join-playing = هناك مباراة جارية: يمكنك مشاهدتها واللعب في التالية. وإن كانت مباراتك من متصفح آخر، فيمكنك الانضمام وطلب مقعدك من «{ room-people }».
room-back = العودة إلى الغرفة
room-go = إلى الغرفة
room-moving-seat = جارٍ نقل مقعدك إلى هنا…
room-seat-not-moved = لم يُنقل مقعدك

## A room: the lobby

room-title = الغرفة
room-title-yours = غرفتك
room-last-result = آخر نتيجة
room-invitation = الدعوة
room-invite = دعوة شخص
room-ways-in = بمسح الرمز، أو إرسال الرابط، أو كتابة رمز الغرفة في { $address }.
room-qr = رمز QR لرابط الغرفة
room-link = رابط الغرفة
room-is-locked = الغرفة مقفلة: لا انضمام لأحد جديد.
room-only-here = لا يصل إلى الغرفة إلا هذا الحاسوب. لهواتف شبكتك يلزم إعادة التشغيل بالأمر { $make } أو { $serve }. وستبقى الغرفة كما هي.
room-next-game = المباراة التالية
room-reconnecting = انقطع الاتصال. جارٍ استعادته.
room-waiting-for-deal = في انتظار التوزيع من { $host }
room-ready = على استعداد
room-ready-nobody = لا أحد { room-ready } بعد
room-ready-all = الجميع على استعداد
room-ready-count = { $count } من { $guests } على استعداد
room-ready-names = { room-ready-count }: { JOIN($names, "، ") }
room-sit = اللعب في المباراة التالية
room-sit-hint = يمكنك إيقافه للمشاهدة فقط.
room-move = نقل مقعدي
room-move-text = عند فتح هذا الرابط في متصفح آخر ينتقل إليه مقعدك ونتيجتك.
room-move-link = رابطك الخاص
room-move-warning = يعمل مرة واحدة، وهو لك وحدك: من يفتحه يأخذ أوراقك.
room-move-no-link = لا رابط متاح الآن.
room-table-full = كل المقاعد ({ $count }) مشغولة. لك المشاهدة حتى يشغر أحدها.

## A room: the list of people, and the notes under their names

room-people = الحاضرون
room-people-and-rules = الحاضرون والقواعد
room-open-seat = مقعد شاغر
room-open-seat-note = لمستوى { $level } إن لم يأتِ أحد
room-computer = حاسوب
room-has-left = خارج الغرفة
room-host = المضيف
room-watching = مشاهدة
room-watching-full = مشاهدة: الطاولة ممتلئة
room-plays-next = في المباراة التالية
room-asking = طلب مقعد
room-changed-browser = تغيّر المتصفح
room-wins = الفوز: { $number }
room-screen = { $number ->
    [1] الشاشة الكبيرة
   *[other] الشاشة الكبيرة { $number }
}
room-screen-on = تعرض الطاولة
room-screen-off = متوقفة

## A room: the host

room-lock = قفل الغرفة
room-lock-hint = لا انضمام لأحد جديد.
room-add-computer = إضافة لاعب حاسوب
room-level-of = مستوى { $name }
room-two-seats = مقعدان فقط
room-two-seats-hint = يبقى المقعد الثالث فارغًا.
room-remove = إخراج
room-remove-title = إخراج هذا الشخص؟
room-remove-text = سيتم إخراج { $name } من الغرفة.
room-remove-player = سيتم إخراج { $name } من الغرفة، ويتولى الحاسوب الأوراق.
room-remove-advice = لمنع العودة يمكنك تفعيل «{ room-lock }».
room-order = ترتيب المقاعد
room-order-text = يسير الدور من أعلى القائمة إلى أسفلها. الأفضل ترتيب الأشخاص كما يجلسون فعلًا.
room-order-up = نقل { $name } إلى أعلى
room-order-down = نقل { $name } إلى أسفل
room-order-moved = { $name }: المقعد { $number } من { $count }
room-order-now = { JOIN($names, "، ") }
room-order-shuffle = خلط
room-rules-unchanged = لم يتغير شيء.
room-host-lost = لم تعد الاستضافة لك.
room-rules-kept = قواعدك محفوظة لغرفتك التالية.
room-rules-in-force = قواعدك سارية.
room-host-idle = لا نشاط من المضيف. { room-new-host }
room-host-away = لا اتصال بالمضيف. { room-new-host }
room-new-host = تنتقل الاستضافة بعد { $time }
room-still-there = أما زلت هنا؟
room-stay-host = إبقاء الاستضافة
room-paused-by = إيقاف مؤقت من { $name }
room-waiting-for-players = في انتظار اللاعبين

## A room: asking for one's seat from another browser. $asker says that they are $owner.

request-joined-before = هل انضممت من متصفح آخر؟
request-ask = إنه مقعدي
request-ask-for = { request-ask }: { $owner }
request-asked = أُرسل الطلب
request-asked-for = { request-asked }: { $owner }
request-allow = سماح
request-refuse = رفض
request-to-owner = طلب من { $asker } لأخذ مقعدك، بدعوى أنكما الشخص نفسه.
request-to-approver = طلب من { $asker } لأخذ مقعد { $owner }، بدعوى أنهما الشخص نفسه.
request-to-approver-at-deal = طلب من { $asker } لأخذ مقعد { $owner } من التوزيعة التالية، بدعوى أنهما الشخص نفسه.
request-host = المضيف
request-player = أحد اللاعبين
request-another-player = لاعب آخر
request-needs-owner = { WHO($asker) ->
    [you] طلبت مقعد
   *[other] طلب من { $asker } لمقعد
} { $owner }. تلزم موافقة المتصفح القديم.
request-needs-approval = { WHO($asker) ->
    [you] طلبت مقعد
   *[other] طلب من { $asker } لمقعد
} { $owner }. تلزم موافقة المتصفح القديم، أو موافقة { $approvers }.
request-moves-in = يصير مقعد { $owner } من نصيب{ ASKER } بعد { $time }، ما لم يرفض المتصفح القديم.
request-at-deal = يصير مقعد { $owner } من نصيب{ ASKER } في التوزيعة التالية.
request-at-deal-if = يصير مقعد { $owner } من نصيب{ ASKER } في التوزيعة التالية، بشرط موافقة { $approvers }.
request-at-deal-unless = يصير مقعد { $owner } من نصيب{ ASKER } في التوزيعة التالية، ما لم يرفض المتصفح القديم خلال { $time }.

## A room: news and reactions

news-joined = { $name } معنا الآن.
news-left = { $name } خارج الغرفة الآن.
news-hints-on = فُعّلت تلميحات { $name }.
news-hints-off = أُوقفت تلميحات { $name }.
news-seat-moved = انتقل مقعد { $name } إلى متصفح آخر.
news-seat-back = عاد إليك مقعدك.
news-seat-refused = رُفض طلبك لذلك المقعد.
news-host = { WHO($name) ->
    [you] الاستضافة لك الآن.
   *[other] الاستضافة الآن عند { $name }.
}
news-resumed = استُؤنفت المباراة بطلب من { $name }.
news-locked = أُقفلت الغرفة.
news-unlocked = فُتحت الغرفة من جديد.
news-options = تغيير من { $name } في خيارات الطاولة.
news-rules = قواعد جديدة: { $rules }.
reaction-menu = تفاعل
reaction-mute = كتم التفاعلات
reaction-list = التفاعلات
reaction-spoken = { $name }: { $reaction }
reaction-laugh = هاها!
reaction-shock = مستحيل!
reaction-suspicious = همم…
reaction-applause = أحسنت
reaction-hurry = بسرعة
reaction-good-game = مباراة جميلة

## Play now: a public table, with whoever is online

now-finding = جارٍ البحث عن مقعد لك…
now-no-seat = لا مقعد الآن
now-waiting = في انتظار اللاعبين
now-your-name = اسمك في اللعب: { $name }.
now-deal-in = التوزيع بعد { SECONDS($seconds, case: "gen") }
now-next-game-in = المباراة التالية بعد { SECONDS($seconds, case: "gen") }
now-people = { $count ->
    [1] لا أحد هنا غيرك حتى الآن.
    [two] هنا { PEOPLE($count) }.
    [few] هنا { PEOPLE($count) }.
    [many] هنا { PEOPLE($count) }.
   *[other] هنا { PEOPLE($count) }.
}
now-computers-fill = يشغل الحاسوب المقاعد الفارغة.
now-seats = المقاعد
now-switch-to-classic = الانتقال إلى اللعبة الكلاسيكية
now-switch-to-lives = الانتقال إلى لعبة الأرواح
now-still-there = أما زلت هنا؟ يُرجى التأكيد، وإلا وُزّعت المباراة التالية من دونك.

## The names that people are given at a public table. Each is a whole name, for a player of any age
## or gender. Translate freely: keep them friendly, short, and unlike each other.

nickname-badger = غرير جريء
nickname-bear = دبدوب طيّب
nickname-beaver = قندس نشيط
nickname-camel = جمل صبور
nickname-crab = سلطعون ظريف
nickname-dolphin = دلفين مشاكس
nickname-falcon = صقر سريع
nickname-fox = ثعلب ماكر
nickname-frog = ضفدع مرح
nickname-gecko = سنجاب صغير
nickname-hare = أرنب رشيق
nickname-hedgehog = قنفذ خجول
nickname-koala = كوالا لطيف
nickname-lion = أسد فخور
nickname-llama = لاما محظوظة
nickname-lynx = وشق يقظ
nickname-moose = أيّل قوي
nickname-otter = قضاعة بشوشة
nickname-owl = هدهد حكيم
nickname-panda = باندا نعسان
nickname-penguin = بطريق أنيق
nickname-seal = فقمة سعيدة
nickname-tiger = نمر شجاع
nickname-zebra = زرافة طويلة

## The big screen

tv-show = العرض على التلفاز
tv-show-text = في متصفح التلفاز، أو حاسوب محمول موصول به، يكفي فتح { $address } وإدخال { $code }. تظهر الطاولة دون أوراق أحد.
tv-show-locked = الغرفة مقفلة، فلا تدخلها شاشة جديدة.
tv-show-link = رابط الشاشة الكبيرة
tv-show-here = فتح في تبويب جديد
tv-entry-tab = الشاشة الكبيرة
tv-entry-title = «{ app-name }» على الشاشة الكبيرة
tv-entry-text = تعرض هذه الشاشة الطاولة، وتبقى أوراق كل شخص على هاتفه.
tv-entry-empty = يُرجى إدخال الأحرف والأرقام الستة الظاهرة عند المضيف.
tv-entry-keys = الأحرف والأرقام
tv-entry-delete = حذف
tv-entry-show = عرض الغرفة
tv-entry-new = لا رمز؟ فتح غرفة جديدة
tv-cannot-show = يتعذر عرض هذه الغرفة
tv-not-in-room = هذه الشاشة ليست في الغرفة
tv-another-room = عرض غرفة أخرى
tv-tab = الغرفة { $code } على الشاشة الكبيرة
tv-reconnecting = انقطع الاتصال. جارٍ استعادته…
tv-sound-on = تشغيل الصوت
tv-full-screen = ملء الشاشة
tv-only-here = لا يصل إلى الغرفة إلا هذا الحاسوب. للهواتف يلزم إعادة التشغيل بالأمر { $make } أو { $serve }.
tv-locked = الغرفة مقفلة
tv-scan = بمسح الرمز، أو عبر
tv-go = الدخول عبر
tv-join-at = الانضمام عبر { $address }
tv-first-is-host = الاستضافة لأول من ينضم
tv-watching = في المشاهدة: { JOIN($names, "، ") }
tv-open = شاغر
tv-anyone = هل من تكذيب؟
tv-will-call = هل من تكذيب من{ PLAYER }؟
tv-seconds-left = الثواني الباقية للتكذيب
tv-calls =
    تكذيب
    { CLAIM($rank, $count, case: "gen") }
tv-believes =
    تصديق
    { CLAIM($rank, $count, case: "gen") }
tv-cards-taken = +{ $count }
tv-earlier-wins = مرات الفوز السابقة: { JOIN($scores, "، ") }
tv-score = { $name } { $wins }
tv-moments = أفضل اللحظات

## The review's page

review-game = المباراة { $number }
review-game-choice = المباراة، من أصل { $count }
review-file-text = مباراة مكتملة وكل أوراقها مكشوفة. يكفي اختيار سجلها أو إفلاته هنا.
review-file-choose = اختيار ملف
review-file-busy = جارٍ كشف الأوراق…
review-file-advice = سجل كل مراجعة متاح من «{ button-share }». وما لُعب في هذا المتصفح موجود في { $link }.
review-loading = جارٍ كشف الأوراق
review-missing = المباراة غير موجودة
review-refused = لا مراجعة
review-download = تنزيل السجل
review-share = مشاركة المباراة
review-share-link = رابط هذه المراجعة
review-share-anyone = يرى هذه المراجعة كل من معه الرابط، ولا يمنح أحدًا مقعدًا على طاولتك.
review-share-too-long = هذه المباراة أطول من أن يحملها رابط. لعرضها على الأصدقاء يمكنك إرسال السجل.
review-share-only-here = لا يعمل هذا الرابط إلا على هذا الحاسوب. لعرض المباراة على الأصدقاء يمكنك إرسال السجل.
review-share-spoils = هذا يكشف أوراق اليوم. في { $link } سطر للمشاركة لا يكشف شيئًا.
review-next-dealt = وُزّعت المباراة التالية.
review-back-to-room = العودة إلى الغرفة
review-play = لعب «{ app-name }»
review-play-deal = لعب هذه التوزيعة
review-play-deal-note = بأوراق{ PLAYER }. لا تُحتسب.

## The review: stepping through the game

replay-table = المباراة مكشوفة
replay-timeline = الخط الزمني
replay-step = هذه الخطوة
replay-advice = التنقل بالأزرار أو بالسحب أو بالخط الزمني.
replay-deal = التوزيع
replay-turn = الدور { $number }
replay-turn-of = الدور { $number } من { $count }
replay-turn-short = { $number }/{ $count }
replay-back = الخطوة السابقة
replay-on = الخطوة التالية
replay-play = تشغيل
replay-next-bluff = الخدعة التالية
replay-next-highlight = اللقطة التالية
replay-short-bluff = خدعة
replay-short-highlight = لقطة
replay-shortcut = { $label } ({ $key })
replay-no-cards = لا أوراق
replay-cards = { JOIN($claims, "، ") }
replay-took = { $player }: +{ $cards }
replay-deal-of = التوزيعة { $number } من { $count }
replay-chapter = التوزيعة { $number }: { RANKS($rank) }
replay-lost-life = { $player }: خسارة روح
replay-set-aside = جانبًا
mark-true = صدق
mark-bluff = خدعة مرّت
mark-caught = انكشفت
mark-wrong-call = تكذيب خاطئ
mark-right-call = تكذيب صائب
mark-wrong-belief = تصديق خاطئ
mark-right-belief = تصديق صائب
mark-pass = تمرير

## The review: the panels beside the game

panel-highlights = اللقطات
panel-figures = الأرقام
panel-computers = الحاسوب
findings-coach = المدرّب
findings-coach-to = { WHO($player) ->
    [you] من المدرّب إليك
   *[other] من المدرّب إلى { $player }
}
findings-coach-count = لدى المدرّب { $count ->
    [one] ملاحظة واحدة
    [two] ملاحظتان
    [few] { $count } ملاحظات
    [many] { $count } ملاحظة
   *[other] { $count } ملاحظة
}
findings-note = المدرّب: { $title }
findings-note-to = { findings-coach-to }: { $title }
findings-better = الأفضل: { $move }
findings-judged = الحكم مبني فقط على ما كان يمكنك معرفته حينها.
findings-no-fault = لا مأخذ عليك، بحسب ما كان يمكنك معرفته حينها.
findings-finish-title-lost = كانت النهاية في المتناول
findings-finish-title-quicker = نهاية أسرع
findings-finish-title-true = نهاية صادقة
findings-finish-ahead = كان يمكنك الإنهاء بصدق في الدور { $turn }، قبل { $player }.
findings-finish-not-last = كان يمكنك الإنهاء بصدق في الدور { $turn }، وتفادي المركز الأخير.
findings-finish-quicker = كان يمكنك الإنهاء بصدق في الدور { $turn } بدل الدور { $real }.
findings-finish-true = كان يمكنك الإنهاء في الدور { $turn } برمية صادقة بدل الخدعة.
findings-finish-needs = { $count ->
    [0] لم تكن تلزم أي خدعة، بل تفادي أخذ الكومة في الطريق فقط.
    [one] كان يلزم نجاح { BLUFFS($count, case: "gen") }، وتفادي أخذ الكومة في الطريق.
    [two] كان يلزم نجاح { BLUFFS($count, case: "gen") }، وتفادي أخذ الكومة في الطريق.
    [few] كان يلزم نجاح { BLUFFS($count, case: "gen") }، وتفادي أخذ الكومة في الطريق.
    [many] كان يلزم نجاح { BLUFFS($count, case: "gen") }، وتفادي أخذ الكومة في الطريق.
   *[other] كان يلزم نجاح { BLUFFS($count, case: "gen") }، وتفادي أخذ الكومة في الطريق.
}
findings-finish-line = دورًا بدور
findings-finish-bluff = خدعة
findings-finish-try = تجربة من هنا
findings-finish-practice = تدريب لا يُحتسب.
findings-deals = التوزيعات
findings-deals-key = على كل منها رمز من خسر فيها روحًا.
findings-moments = لحظات
findings-no-moments = مباراة نزيهة، ولا شيء للاعتراف به.
findings-noticed = ما لاحظه الأستاذ
findings-noticed-from = مما رآه الجميع في { $games ->
    [1] هذه المباراة
   *[other] آخر { GAMES($games, case: "gen") }
}، عدا الرميات الأخيرة.
findings-decisions = ما دار في رؤوسهم
findings-no-peeking = الحاسوب لا يختلس النظر أبدًا. ليس لديه إلا ما رآه من مقعده.
findings-no-decisions = لا قرار للحاسوب هنا. في الخطوات التالية ما كان يعرفه وسبب تصرفه.
findings-knows = المعلوم
findings-why = السبب
findings-no-reason = غير مذكور في السجل.
findings-odds = الاحتمالات
figure-title = من كذب
figure-plays = الرميات
figure-plays-true = { $number } بصدق
figure-plays-bluff = { $number } مرّت
figure-plays-caught = { $number } انكشفت
figure-none = لا شيء
figure-unforced = خدع اختيارية
figure-beliefs-right = تصديق صائب
figure-passes = مرات التمرير
figure-missed = خدع فاتت
figure-left-holding = بقاء الأوراق في اليد
figure-picked-up = أوراق أُخذت

## Seats' names, and the call words

colour-orange = البرتقالي
colour-purple = البنفسجي
colour-green = الأخضر
colour-blue = الأزرق
colour-red = الأحمر
colour-teal = الفيروزي
colour-pink = الوردي
colour-yellow = الأصفر
colour-brown = البني
colour-grey = الرمادي
seat-you = أنت
seat-quoted = «{ $name }»
seat-numbered = { $name } { $number }
call-cheat = كذب!
call-bs = بلف!
call-i-doubt-it = أشكّ!

## The levels

level-easy = سهل
level-easy-summary = لا يتذكر شيئًا، وتكذيبه عشوائي.
level-medium = متوسط
level-medium-summary = تكذيبه بالحدس، ويخطط لآخر أوراقه.
level-hard = صعب
level-hard-summary = يتذكر ما لعبه، ويدسّ أوراقًا زائفة.
level-expert = خبير
level-expert-summary = يتتبع كل ورقة رآها، ويزن كل مجازفة.
level-master = أستاذ
level-master-summary = علّم نفسه في ملايين المباريات.
level-own-summary = روبوتك الخاص.

## The regulars: storybook figures. Each name is an everyday word: translate it, or choose another
## that is short (ten letters or so), sounds like a name and suits the figure.

regular-thimble = كشتبان
regular-thimble-summary = أصغر صبي في خدمة القلعة.
regular-clover = ريحانة
regular-clover-summary = راعية إوز تعلّمت اللعب من إوزّاتها.
regular-dumpling = قرقوش
regular-dumpling-summary = خبّاز يترك الطحين على الأوراق.
regular-marigold = أقحوانة
regular-marigold-summary = بستانية في كل جيب من جيوبها بذور.
regular-turnip = فجلان
regular-turnip-summary = فارس ما زال يبحث عن حصانه.
regular-tumble = شقلوبة
regular-tumble-summary = مهرّجة تخلط الأوراق واقفةً على رأسها.
regular-barnacle = مرجانة
regular-barnacle-summary = قبطانة لعبت في كل ميناء.
regular-velvet = مخمل
regular-velvet-summary = دوق له قبعة لكل يوم.
regular-nettle = قرّاصة
regular-nettle-summary = ساحرة تعدّ أطيب شاي في الغابة.
regular-quill = قرطاس
regular-quill-summary = ساحر قرأ كل كتاب في برجه.
regular-juniper = ياسمينة
regular-juniper-summary = ملكة كسبت تاجها في لعب الورق.
regular-hawthorn = زعرور
regular-hawthorn-summary = ملك عجوز رأى كل الحيل.
regulars-title = الروّاد
regulars-of-level = الروّاد: { $level }
regulars-plays-as = بمستوى { $level }، مع عادة واحدة.
regulars-tell-glance = { $player } ينظر جانبًا.
regulars-tell-grin = { $player } تبتسم.

## What the regulars say, in a small bubble: keep to about 26 letters. Each has a line for the deal
## (hello), for catching a bluff (catches), for being caught (caught), for calling a true claim
## (wrong), and for winning and losing. They speak to anyone, of any gender, children too. Where a
## pun does not carry over, write another kind line in that voice. None may hint at how they play.

remark-thimble-hello = هل ألعب معكم؟
remark-thimble-catches = فعلتها! فعلتها!
remark-thimble-caught = أوه! لا تخبروا الطبّاخ.
remark-thimble-wrong = أوه! أنا آسف.
remark-thimble-wins = أنا؟ فزت حقًا؟
remark-thimble-loses = هل نلعب مرة أخرى؟
remark-clover-hello = الإوزّات تسلّم عليكم!
remark-clover-catches = قاق! كشفتك!
remark-clover-caught = طار ريشي!
remark-clover-wrong = يا لسذاجتي!
remark-clover-wins = سأبشّر الإوزّات!
remark-clover-loses = أنا عائدة إلى البركة.
remark-dumpling-hello = كعك للجميع!
remark-dumpling-catches = خدعة لم تنضج!
remark-dumpling-caught = احترق الرغيف.
remark-dumpling-wrong = زدت الملح!
remark-dumpling-wins = أحلى من البقلاوة!
remark-dumpling-loses = لك عندي كعكة.
remark-marigold-hello = يوم جميل يا أحبائي.
remark-marigold-catches = هذه عشبة ضارة!
remark-marigold-caught = آه، نبشت سرّي.
remark-marigold-wrong = غلطتي يا وردة.
remark-marigold-wins = أزهر كل شيء!
remark-marigold-loses = الربيع قادم دائمًا.
remark-turnip-hello = هل رأى أحد حصاني؟
remark-turnip-catches = مكانك! أمسكت بك!
remark-turnip-caught = في قلب الدرع!
remark-turnip-wrong = نزلت الخوذة على عيني.
remark-turnip-wins = النصر! مرحى!
remark-turnip-loses = نزال شريف!
remark-tumble-hello = فليبدأ العرض!
remark-tumble-catches = مفاجأة! كشفتك!
remark-tumble-caught = فضحتني أجراسي!
remark-tumble-wrong = انقلب المقلب عليّ!
remark-tumble-wins = والآن أنحني للجمهور!
remark-tumble-loses = برافو! مرة أخرى!
remark-barnacle-hello = الجميع إلى السفينة!
remark-barnacle-catches = وقعت في شبكتي!
remark-barnacle-caught = غرقنا يا بحّارة!
remark-barnacle-wrong = خانتني الريح!
remark-barnacle-wins = اليابسة أمامنا!
remark-barnacle-loses = أحسنت الإبحار.
remark-velvet-hello = هل تعجبكم قبعتي؟
remark-velvet-catches = لا، لا، هذا لا يليق.
remark-velvet-caught = يا له من إحراج.
remark-velvet-wrong = ألف معذرة.
remark-velvet-wins = ريشة جديدة لقبعتي!
remark-velvet-loses = أرفع القبعة احترامًا.
remark-nettle-hello = من يريد الشاي؟
remark-nettle-catches = أخبرني الفنجان!
remark-nettle-caught = يا للضفادع والفطر!
remark-nettle-wrong = أف. تعويذة خاطئة.
remark-nettle-wins = نجح السحر!
remark-nettle-loses = سأضع الإبريق على النار.
remark-quill-hello = لحظة، أعلّم صفحتي.
remark-quill-catches = كما جاء في الكتاب!
remark-quill-caught = يا نجوم السماء!
remark-quill-wrong = همم. خطأ مطبعي.
remark-quill-wins = وهنا تنتهي الحكاية.
remark-quill-loses = يجب أن أدوّن هذا.
remark-juniper-hello = تفضّلوا بالجلوس.
remark-juniper-catches = محاولة لطيفة.
remark-juniper-caught = ولا كلمة للحاشية.
remark-juniper-wrong = حتى الملكات يخطئن.
remark-juniper-wins = التاج باقٍ في مكانه.
remark-juniper-loses = لعب يليق بالملوك!
remark-hawthorn-hello = يا لها من صحبة طيبة.
remark-hawthorn-catches = هذه حيلة قديمة.
remark-hawthorn-caught = ها ها! نظر ثاقب.
remark-hawthorn-wrong = عشنا وشفنا!
remark-hawthorn-wins = لا بأس بي في سنّي.
remark-hawthorn-loses = تعلّمت منك شيئًا.

## Phrases for reasons, hints and the review

count-in-words = { $count }
holding = { $jokers ->
    [0] { CLAIM($rank, $count) }
   *[other] { $count ->
        [0] { WILDCARDS($jokers) }
       *[other] { CLAIM($rank, $count) } و{ WILDCARDS($jokers) }
    }
}
holding-others = { $other_jokers ->
    [0] { CLAIM($rank, $others) }
   *[other] { $others ->
        [0] { WILDCARDS($other_jokers) }
       *[other] { CLAIM($rank, $others) } و{ WILDCARDS($other_jokers) }
    }
}

## Why a computer player made a move. The player is the unspoken subject of each, and "they" is the
## rival who made the claim. Records store these ids and their arguments, so neither may change.

reason-true = رمية صادقة: { holding }.
reason-true-safe = رمية صادقة بلا أي مجازفة: { holding }.
reason-pads = إخفاء { FALSECARDS($false, case: "gen") } خلف { HOLDING }، فالأمر يستحق المجازفة.
reason-keeps-one = خدعة، للاحتفاظ بآخر ورقة من { RANKS($rank) } والإنهاء بها.
reason-holds-back = خدعة في أول الجولة، مع ادّخار { RANKS($rank) } لوقت لاحق.
reason-any-card = ليس في اليد { PLURAL($rank) }، فأي ورقة تكفي.
reason-needs-least = ليس في اليد { PLURAL($rank) }، فالخدعة بأقل الأوراق لزومًا.
reason-last-card = ليس في اليد { PLURAL($rank) }، ولا بد من خدعة بالورقة الأخيرة.
reason-spends-joker = ليس في اليد { PLURAL($rank) }، فجوكر الآن وآخر للنهاية.
reason-pass = ليس في اليد { PLURAL($rank) }، فالحل التمرير.
reason-pass-safe = ليس في اليد { PLURAL($rank) }، والتمرير أسلم من الخدعة.
reason-goes-out = إنهاء برمية صادقة: { holding }.
reason-plan-true = رمية صادقة، مع ادّخار { HOLDING } لنهاية صادقة { ITSTURN($turns) }.
reason-plan-bluff = خدعة، مع ادّخار { HOLDING } لنهاية صادقة { ITSTURN($turns) }.
reason-plan-pass = تمرير، مع ادّخار { HOLDING } لنهاية صادقة { ITSTURN($turns) }.
reason-last-play = تكذيب لأنها رمية أخيرة.
reason-always-last = الرمية الأخيرة تُكذَّب دائمًا.
reason-nothing-to-lose = البديل خدعة بالورقة الأخيرة، فلا خسارة في التكذيب.
reason-whim = تكذيب بلا سبب.
reason-hunch = تكذيب بالحدس.
reason-caught-before = سبق كشف خدعة لهذا الخصم، والحدس يقول إنها خدعة أخرى.
reason-unlikely = وجود { CLAIM($rank, $count, case: "gen") } في يد الخصم مستبعد جدًا.
reason-likely-bluff = الخدعة أرجح من الصدق، والكومة صغيرة.
reason-round-overclaimed = أُعلن من { RANKS($rank) } في هذه الجولة أكثر من الممكن.
reason-counted = بعد عدّ إعلانات الجولة، وجود { CLAIM($rank, $count, case: "gen") } في يد الخصم موضع شك.
reason-doubts = الشك في وجود { CLAIM($rank, $count, case: "gen") } يكفي للمجازفة ب{ PILEOF($pile) }.
reason-bets-false = ليس في اليد { PLURAL($rank) } للمتابعة، فالرهان على كذب الإعلان.
reason-bets-true = ليس في اليد { PLURAL($rank) } للمتابعة، فالرهان على صدق الإعلان.
reason-believe-whim = تصديق بلا سبب.
reason-no-thought = متابعة دون تفكير يُذكر.
reason-too-little = الأدلة على الكذب أقل من أن تبرّر المجازفة بالكومة.
reason-habit-lies = كان لعب { RANKS($rank) } بصدق ممكنًا، لكن ورقة زائفة دُسّت بحكم العادة.
reason-habit-calls = تكذيب بحكم العادة.
reason-habit-trusts = متابعة بحكم العادة، رغم الشك.
reason-long-game = متابعة، لإنهاء مباراة طالت.
reason-lives-saves-some = رمية صادقة ({ holding })، مع ادّخار ورقة صحيحة لوقت لاحق.
reason-lives-saves-all = خدعة الآن بلعب { FALSECARDS($false, case: "gen") }، ليأتي الصدق لاحقًا.
reason-lives-must-bluff = ليس في اليد { PLURAL($rank) } ولا جواكر، فالخدعة بلعب { FALSECARDS($false, case: "gen") }.
reason-lives-no-need = كل أوراق اليد صحيحة، فلا داعي للمجازفة بالتكذيب.
reason-lives-unlikely = بالنظر إلى أوراق اليد، وجود { CLAIM($rank, $count, case: "gen") } عند الخصم مستبعد.
reason-lives-too-little = الأدلة على الكذب أقل من أن تبرّر المجازفة بروح.
reason-lives-call-safer = احتمال خسارة روح بالتكذيب أقل منه بالمتابعة.
reason-lives-play-safer = احتمال خسارة روح بالمتابعة أقل منه بالتكذيب.
reason-solved-calls = تكذيب، وفرصة صوابه هنا نحو { $times } من 10.
reason-solved-lets-go = متابعة. فرصة صواب التكذيب هنا نحو { $times } من 10.
reason-habits-calls = تكذيب. بحسب عادات الخصم، فرصة صوابه نحو { $times } من 10.
reason-habits-lets-go = متابعة. بحسب عادات الخصم، فرصة صواب التكذيب نحو { $times } من 10.
reason-forfeited = لعب «متوسط» هذه الحركة بعد استبعاد الروبوت.
reason-proof-pack = ليس في اللعب إلا { holding }.
reason-proof-sets = اجتماع { CLAIM($rank, $claimed, case: "gen") } في يد يعني إخراج المجموعة، فهذا مستحيل.
reason-proof-hand = في اليد { holding }، فيستحيل { NOMORE }.
reason-proof-pile = سبق وضع { HOLDING } في الكومة، فيستحيل { NOMORE }.
reason-proof-hand-pile = في اليد { holding }، وسبق وضع { $wild ->
    [yes] { HOLDINGOTHERS }
   *[no] { CARDS($others, case: "gen") } منها
} في الكومة، فيستحيل { NOMORE }.
reason-proof-tracked = سبق رصد { HOLDING } في أماكن أخرى، فيستحيل { NOMORE }.
reason-true-on = رمية صادقة على { PILEOF($pile) }: { CLAIM($rank, $count) }.
reason-pads-on = إخفاء { FALSECARDS($false, case: "gen") } خلف { CLAIM($rank, $count, case: "gen") }، على { PILEOF($pile) }.
reason-keeps-back-on = ادّخار { RANKS($rank) }، وخدعة بلعب { FALSECARDS($false, case: "gen") } على { PILEOF($pile) }.
reason-bluffs-on = ليس في اليد { PLURAL($rank) }، فالخدعة بلعب { FALSECARDS($false, case: "gen") } على { PILEOF($pile) }.
reason-knows-calls = وجود { CLAIM($rank, $count, case: "gen") } في يد الخصم مستحيل، فالقرار التكذيب.
reason-knows-lets-go = وجود { CLAIM($rank, $count, case: "gen") } في يد الخصم مستحيل، ومع ذلك فالقرار المتابعة.
reason-unsure-calls = لا دليل ينفي وجود { CLAIM($rank, $count, case: "gen") }، لكنها مجازفة بالتكذيب على { PILEOF($pile) }.
reason-unsure-lets-go = لا دليل ينفي وجود { CLAIM($rank, $count, case: "gen") }، فالقرار المتابعة على { PILEOF($pile) }.
odds-call = تكذيب
odds-let-go = متابعة
odds-true = لعب { CLAIM($rank, $count, case: "gen") } بصدق
odds-false = لعب { FALSECARDS($false, case: "gen") }
odds-mixed = لعب { CLAIM($rank, $count, case: "gen") } و{ FALSECARDS($false, case: "gen") }

## Hints: a move, and then why. "They" is the rival who made the claim

hint-move-true = الأنسب لعب { CLAIM($rank, $count, case: "gen") } بصدق.
hint-move-play = الرمية الأنسب: { $cards }، مع إعلان { CLAIM($rank, $count, case: "gen") }.
hint-move-lead = الأنسب الافتتاح { $wild ->
    [yes] بجوكر يُحسب من { RANKS($rank) }
   *[no] ب{ CARD($card) }
}.
hint-move-pass = الأنسب التمرير.
hint-move-call = الأنسب التكذيب.
hint-move-believe = الأنسب التصديق.
hint-move-let-go = الأنسب المتابعة.
hint-believe-known = سبق أن عرفت بوجود { CLAIM($rank, $known, case: "gen") } في يد الخصم، وإن صدق الإعلان خرجت الكومة من اللعب.
hint-believe-possible = لا شيء مما رأيت ينفي وجود { CLAIM($rank, $count, case: "gen") }، وإن صدق الإعلان خرجت الكومة من اللعب.
hint-let-go-known = سبق أن عرفت بوجود { CLAIM($rank, $known, case: "gen") } في يد الخصم، وثمن التكذيب الخاطئ أخذ { CARDS($pile, case: "gen") }.
hint-let-go-possible = لا شيء مما رأيت ينفي وجود { CLAIM($rank, $count, case: "gen") }، وثمن التكذيب الخاطئ أخذ { CARDS($pile, case: "gen") }.
hint-last-wins = هذه آخر رمية للخصم: إن مرّت فالفوز للخصم، صادقةً كانت أو كاذبة.
hint-last-out = هذه آخر رمية للخصم: إن مرّت فرغت يد الخصم، صادقةً كانت أو كاذبة.
hint-needs-every = لا يصدق الإعلان إلا إذا كان في يد الخصم كل ما خفي عليك مكانه من { $wild ->
    [yes] { RANKS($rank) } والجواكر
   *[no] { RANKS($rank) }
}.
hint-round-over-claimed = مجموع إعلانات الآخرين في هذه الجولة { CLAIM($rank, $count) }، { $most ->
    [0] ولا يمكن أن يكون معهم شيء منها
   *[other] وأقصى الممكن معهم { $most }
}، فقد كذب أحدهم.
hint-nearly-out = لم يبقَ مع الخصم إلا { CARDS($count) }، فلا بد من التدخل الآن.
hint-you-hold = معك أنت { CLAIM($rank, $count) }، فالباقي للخصم أقل.
hint-you-need = تلزمك { RANKS($rank) } { TURNSAWAY($turns) } وليس معك شيء منها، فحتى الإعلان الصادق يفيدك.
hint-gamble = لا دليل، فهي مجازفة.
hint-call-cost = ثمن التكذيب الخاطئ { hint-stake }.
hint-call-cost-useful = ثمن التكذيب الخاطئ { hint-stake }، وفي ذلك فائدة: المجموعات الكاملة تمنحك أدوارًا صادقة وتفضح الخدع.
hint-stake = أخذ { CARDS($stake, case: "gen") }{ $small ->
    [yes] { " " }فقط
   *[no] { "" }
}
hint-proof-pack = ليس في اللعب إلا { holding }، فيستحيل وجود { $claimed }.
hint-proof-sets = { reason-proof-sets }
hint-proof-hand = معك { holding }، فيستحيل { NOMORE }.
hint-proof-pile = سبق لك وضع { HOLDING } في الكومة، فيستحيل { NOMORE }.
hint-proof-tracked = رأيت انتقال { HOLDING } إلى مكان آخر، فيستحيل { NOMORE }.
hint-proof-hand-pile = معك { holding }، وسبق لك وضع { $wild ->
    [yes] { HOLDINGOTHERS }
   *[no] { CARDS($others, case: "gen") } منها
} في الكومة، فيستحيل { NOMORE }.
hint-proof-hand-tracked = معك { holding }، ورأيت انتقال { $wild ->
    [yes] { HOLDINGOTHERS }
   *[no] { CARDS($others, case: "gen") } منها
} إلى مكان آخر، فيستحيل { NOMORE }.
hint-lives-odds = { $times ->
    [0] التكذيب هنا لا يكاد يصيب.
    [10] التكذيب هنا لا يكاد يخطئ.
    [one] فرصة صواب التكذيب هنا { $times } من 10.
    [two] فرصة صواب التكذيب هنا { $times } من 10.
    [few] فرصة صواب التكذيب هنا { $times } من 10.
    [many] فرصة صواب التكذيب هنا { $times } من 10.
   *[other] فرصة صواب التكذيب هنا { $times } من 10.
}
hint-lives-count = مجموع إعلانات الآخرين { CLAIM($rank, $claimed) }، والأوراق الصحيحة التي لم توزَّع عليك عددها { $most }.
hint-lives-bluff-next = { $despite ->
    [yes] لكن البديل خدعة في دورك، وليست أسلم.
   *[no] إن تابعت فلا بد من خدعة في دورك.
}
hint-lives-truth-next = { $despite ->
    [yes] لكن المتابعة أسلم، فمعك ورقة صحيحة.
   *[no] معك ورقة صحيحة لدورك.
}
hint-lives-last-bluff = { $called ->
    [yes] الرمية الأخيرة تُكذَّب هنا، لكن لا خيار أفضل لديك.
   *[no] إن لم يكذّبها أحد فأنت في أمان في هذه التوزيعة.
}
hint-lives-safe = بذلك تفرغ يدك بصدق، فأنت في أمان في هذه التوزيعة.
hint-lives-true = من يكذّبك يخسر روحًا.
hint-lives-keep = في ذلك مجازفة بروح الآن، وادّخار { TRUECARDS($count, case: "gen") } لوقت يصعب فيه تصديق الإعلانات.
hint-lives-shed = في ذلك مجازفة بروح، لكنه يقرّبك من الأمان.
hint-lives-forced = ليس معك { PLURAL($rank) } ولا جواكر، فلا بد من خدعة.
hint-pass-for-later = أوراقك أنفع في دور لاحق.
hint-pass-not-bluff = البديل خدعة، وعلى المحك { CARDS($stake) }.
hint-false-finish = لا شيء صحيح للعب، والأمل ألا يكذّبك أحد.
hint-true-finish = بذلك تفرغ يدك، ولا تكذيب يوقف رمية صادقة.
hint-true = من يكذّبك يأخذ الكومة.
hint-lead = { $count ->
    [0] الافتتاح لا يُكذَّب، فهو يخلّصك من هذه الورقة بأمان.
   *[other] الافتتاح لا يُكذَّب، ويبقى معك بعده { CLAIM($rank, $count) }.
}
hint-keep-finish = يُستحسن ادّخار { HOLDING } لنهاية صادقة { TURNSAWAY($turns) }.
hint-keep-joker = يُستحسن ادّخار جوكر لرميتك الأخيرة، فهو يجعلها صادقة في أي دور.
hint-bluff-cover-not-due = الأوراق الصحيحة غطاء جيد للتخلص من المزيد، ولن تُطلب منك { hint-spare } إلا بعد { TURNS($turns, case: "gen") }.
hint-bluff-cover-stray = الأوراق الصحيحة غطاء جيد للتخلص من المزيد، والورقة المنفردة أصعب ما يُلعب بصدق.
hint-bluff-cover-cost = الأوراق الصحيحة غطاء جيد للتخلص من المزيد، وثمن الانكشاف { hint-stake }.
hint-bluff-wait-not-due = يمكن تأجيل ما معك من { RANKS($rank) }، ولن تُطلب منك { hint-spare } إلا بعد { TURNS($turns, case: "gen") }.
hint-bluff-wait-stray = يمكن تأجيل ما معك من { RANKS($rank) }، والورقة المنفردة أصعب ما يُلعب بصدق.
hint-bluff-wait-cost = يمكن تأجيل ما معك من { RANKS($rank) }، وثمن الانكشاف { hint-stake }.
hint-bluff-none-not-due = ليس معك { PLURAL($rank) }، ولن تُطلب منك { hint-spare } إلا بعد { TURNS($turns, case: "gen") }.
hint-bluff-none-stray = ليس معك { PLURAL($rank) }، والورقة المنفردة أصعب ما يُلعب بصدق.
hint-bluff-none-cost = ليس معك { PLURAL($rank) }، وثمن الانكشاف { hint-stake }.
hint-spare = { $several ->
    [yes] تلك الرتب
   *[no] { RANKS($spare) }
}

## The review: the result, and each step of the game

result-at-deal = الفوز من نصيب{ PLAYER } عند التوزيع.
result-in-turns = الفوز من نصيب{ PLAYER } في { TURNS($turns, case: "gen") }.
result-ahead-of = الفوز من نصيب{ PLAYER }، ثم { $others }.
step-says-pass = باص
step-says-believe = أصدّق
step-dealt = وُزّعت الأوراق.
step-dealt-to-start = وُزّعت الأوراق، والبداية عند{ PLAYER }.
step-passed = تمرير من{ PLAYER }.
step-all-passed = وبذلك مرّر الجميع، فخرجت { CARDS($pile) } من اللعب.
step-passed-for-round = تمرير من{ PLAYER } حتى نهاية الجولة.
step-rest-had-passed = مرّر كل الباقين، فخرجت { CARDS($pile) } من اللعب.
step-lead = افتتاح مكشوف من{ PLAYER }: { $wild ->
    [yes] جوكر يُحسب من { RANKS($rank) }
   *[no] { CARD($card) }
}.
step-true = إعلان{ PLAYER }{ $last ->
    [yes] { " " }في الرمية الأخيرة
   *[no] { "" }
}: { CLAIM($rank, $count) }، وكان صادقًا.
step-true-with-jokers = إعلان{ PLAYER }{ $last ->
    [yes] { " " }في الرمية الأخيرة
   *[no] { "" }
}: { CLAIM($rank, $count) }، وكان صادقًا بفضل الجوكر ({ $cards }).
step-bluff = إعلان{ PLAYER }{ $last ->
    [yes] { " " }في الرمية الأخيرة
   *[no] { "" }
}: { CLAIM($rank, $count) }، والحقيقة { $cards }.
step-nobody-called = ومرّت الرمية بلا تكذيب.
step-right-call = انكشفت الخدعة بتكذيب من{ PLAYER }، فذهبت { CARDS($pile) } إلى يد{ TAKER }.
step-wrong-call = تكذيب من{ PLAYER } لرمية صادقة، وثمنه أخذ { CARDS($pile, case: "gen") }.
step-right-belief = تصديق في محله من{ PLAYER }، فخرجت { CARDS($pile) } من اللعب.
step-wrong-belief = تصديق من{ PLAYER } للخدعة، وثمنه أخذ { CARDS($pile, case: "gen") }.
step-too-late = تكذيب بعد فوات الأوان: { $callers }.
step-discarded = خرجت { $ranks } من يد{ PLAYER }.
step-deal-of-rank = رتبة التوزيعة { $number }: { RANKS($rank) }، والبداية عند{ PLAYER }.
step-safe = وبذلك { $player } في أمان في هذه التوزيعة.
step-call-asked = { $bluff ->
    [yes] انكشفت الخدعة بتكذيب من{ PLAYER }.
   *[no] تكذيب من{ PLAYER } لرمية صادقة.
}
step-call-unasked = لم تبقَ أوراق إلا مع{ PLAYER }، فوجب التكذيب، { $bluff ->
    [yes] وكانت خدعة
   *[no] وكانت الرمية صادقة
}.
step-life-lost = { $left ->
    [0] نفدت أرواح{ PLAYER }.
   *[other] ضاعت روح من{ PLAYER }، وبقيت { LIVES($left) }.
}
step-won = الفوز من نصيب{ PLAYER }.
step-went-out = { ORDINAL($place) } من نصيب{ PLAYER }.

## The review: high points, each with a title

moment-boldest-title = أجرأ خدعة
moment-boldest = مرّ إعلان{ PLAYER } ({ CLAIM($rank, $count) }) والحقيقة { $cards }، وعلى المحك { CARDS($pile) }.
moment-boldest-last = مرّ إعلان{ PLAYER } ({ CLAIM($rank, $count) }) والحقيقة { $cards }، وبه فرغت اليد.
moment-costliest-title = أغلى تكذيب
moment-costliest = تكذيب من{ PLAYER } لإعلان صادق ({ CLAIM($rank, $count) })، وثمنه أخذ { CARDS($pile, case: "gen") }.
moment-catch-title = أفضل كشف
moment-catch = انكشف إعلان { CLAIM($rank, $count, case: "gen") } بتكذيب من{ PLAYER }، فذهبت { CARDS($pile) } إلى يد{ TAKER }.
moment-run-title = { BLUFFS($count) } على التوالي
moment-run = كل رميات{ PLAYER } منذ الدور { $turn } خدع مرّت بلا عقاب.
moment-so-near-title = على بُعد خطوة
moment-so-near = محاولة من{ PLAYER } للإنهاء بخدعة، انتهت بأخذ { CARDS($pile, case: "gen") }.
moment-boldest-life = مرّ إعلان{ PLAYER } ({ CLAIM($rank, $count) }) والحقيقة { $cards }، وعلى المحك روح.
moment-boldest-safe = مرّ إعلان{ PLAYER } ({ CLAIM($rank, $count) }) والحقيقة { $cards }، وبه تحقق الأمان.
moment-life-caught = انكشف إعلان{ PLAYER } ({ CLAIM($rank, $count) }) بتكذيب من{ CALLER }، والحقيقة { $cards }.
moment-life-doubted = تكذيب من{ CALLER } لإعلان صادق من{ PLAYER }: { CLAIM($rank, $count) }.
moment-life-last-cards = آخر أوراق{ PLAYER }: { $cards }، والتكذيب من{ CALLER } كان إجباريًا.
moment-life-left-holding = فرغت يد{ PLAYER } بصدق، وبقيت الأوراق مع{ CALLER }.
moment-life-title = التوزيعة { $deal }: { $left ->
    [0] نفدت أرواح{ PLAYER }
   *[other] ضاعت روح من{ PLAYER }
}
moment-last-life = الفوز من نصيب{ PLAYER } بعد الصمود بروح واحدة في { $deals ->
    [one] آخر توزيعة
    [two] آخر توزيعتين
    [few] آخر { $deals } توزيعات
    [many] آخر { $deals } توزيعة
   *[other] آخر { $deals } توزيعة
}.
moment-comeback-title = أصعب لحظة قبل الفوز
moment-comeback = الفوز من نصيب{ PLAYER } رغم التراجع إلى المركز الأخير وفي اليد { CARDS($count) }.

## The review: what a computer player ("it") did and knew

decision-true = { $player }: رمية صادقة ({ CLAIM($rank, $count) })
decision-play = { $player }: { $cards } مع إعلان { CLAIM($rank, $count, case: "gen") }
decision-lead = { $player }: افتتاح { $wild ->
    [yes] بجوكر يُحسب من { RANKS($rank) }
   *[no] ب{ CARD($card) }
}
decision-pass = { $player }: تمرير
decision-call = { $player }: تكذيب
decision-believe = { $player }: تصديق
decision-let-go = { $player }: متابعة
knew-pile = { $count ->
    [0] الكومة فارغة.
   *[other] في الكومة { CARDS($count) }.
}
knew-all-held = من { RANKS($rank) } ({ $copies }): { $held } في اليد.
knew-nothing = من { RANKS($rank) } ({ $copies }): لا شيء في اليد، ولا يُعرف مكان أي منها.
knew-some-held = من { RANKS($rank) } ({ $copies }): { $held } في اليد، و{ $rest } في مكان مجهول.
knew-all-followed = من { RANKS($rank) } ({ $copies }): { ORNONE($held) } في اليد، و{ $followed }.
knew-some-followed = من { RANKS($rank) } ({ $copies }): { ORNONE($held) } في اليد، و{ $followed }، و{ $rest } في مكان مجهول.
knew-to-seat = { $count } مع{ PLAYER }
knew-into-pile = { $count } في الكومة
knew-out-of-game = { $count } خارج اللعب
knew-deal = من { RANKS($rank) } والجواكر ({ $total }): { ORNONE($dealt) } عند التوزيع، و{ ORNONE($held) } في اليد الآن. إعلانات الآخرين: { ORNONE($claimed) }.
knew-jokers = في اليد { WILDCARDS($count) }.
knew-at-most = { $count ->
    [0] إذن لم يكن مع{ PLAYER } شيء منها.
   *[other] إذن كان مع{ PLAYER } { $count } على الأكثر.
}
knew-at-most-jokers-apart = { $count ->
    [0] إذن لم يكن مع{ PLAYER } شيء منها
   *[other] إذن كان مع{ PLAYER } { $count } على الأكثر
}، عدا الجواكر.

## The review: what Master ("it") noticed of a person. $effect is 1 where that made it bluff or call
## more, -1 where less, and otherwise 0

noticed-calls = مرات تكذيب{ PLAYER } له: { $calls } من أصل { $chances }{ $effect ->
    [1] ، فزاد من خدعه.
    [-1] ، فقلّل من خدعه.
   *[0] { "." }
}
noticed-one-call = جاء التكذيب من{ PLAYER } في الفرصة الوحيدة{ $effect ->
    [-1] ، فقلّل من خدعه.
   *[0] { "." }
}
noticed-no-call = لم يأتِ تكذيب من{ PLAYER } في الفرصة الوحيدة{ $effect ->
    [1] ، فزاد من خدعه.
   *[0] { "." }
}
noticed-lies = كشف التكذيب خداع{ PLAYER } { TIMES($lies) } من { $shown }{ $effect ->
    [1] ، فزاد من تكذيب{ PLAYER }.
    [-1] ، فقلّل من تكذيب{ PLAYER }.
   *[0] { "." }
}
noticed-no-lies = أظهر التكذيب صدق{ PLAYER } { TIMES($shown) } من { $shown }{ $effect ->
    [-1] ، فقلّل من تكذيب{ PLAYER }.
   *[0] { "." }
}

## The review: each regular's habit, the evidence, and how to use it. Names are as in regular-…

habit-heading = العادات
habit-hidden = عند { $player } عادة واحدة. هل يمكنك اكتشافها؟ ستظهر هنا بعد ثلاث مباريات.
habit-ask = كشفها الآن
habit-seen-plays = في { $games ->
    [1] هذه المباراة
   *[other] { GAMES($games, case: "gen") }
}، كانت رمية كهذه خدعة { TIMES($times) } من { $chances }.
habit-seen-calls = في { $games ->
    [1] هذه المباراة
   *[other] { GAMES($games, case: "gen") }
}، كُذّب إعلان كهذا { TIMES($times) } من { $chances }.
habit-otherwise = وفي غير ذلك { TIMES($times) } من { $chances }.
habit-not-seen = لم تسنح لها فرصة الظهور بعد.
habit-thimble = كشتبان ينظر جانبًا حين يخدع.
habit-thimble-advice = عليك بمراقبة عينيه وتكذيبه حين ينظر جانبًا. أما في غرف الإنترنت فلا يفضحه شيء.
habit-clover = ريحانة تبتسم حين تصدق، فكل رمية بلا ابتسامة خدعة.
habit-clover-advice = عليك بتكذيبها حين لا تبتسم. أما في غرف الإنترنت فلا يفضحها شيء.
habit-dumpling = إذا أعلن قرقوش ورقة واحدة فهي خدعة.
habit-dumpling-advice = عليك بتكذيبه حين يعلن ورقة واحدة، إلا إذا قارب الإنهاء.
habit-marigold = أقحوانة لا تجرؤ على تكذيب رمية على كومة من ست أوراق فأكثر.
habit-marigold-advice = عليك بانتظار كومة كبيرة ثم الخداع بعدة أوراق. لكنها تكذّب الرمية الأخيرة.
habit-turnip = فجلان يكذّب كل إعلان بورقتين.
habit-turnip-advice = لا خداع بورقتين أبدًا. الأفضل لعب ورقتين صحيحتين وتركه يكذّبك.
habit-tumble = شقلوبة تخدع كلما بدأت كومة جديدة.
habit-tumble-advice = عليك بتكذيب رميتها على كومة فارغة، إلا إذا قاربت الإنهاء.
habit-barnacle = إن كشفت خدعة لمرجانة، فستكذّب هي كل رمياتك حتى تكشفك أيضًا.
habit-barnacle-advice = بعد كشفها، عليك بالصدق ما استطعت.
habit-velvet = مخمل يخدع كلما لعب على كومة من ست أوراق فأكثر.
habit-velvet-advice = عليك بترك الكومة تكبر ثم تكذيبه، إلا إذا قارب الإنهاء.
habit-nettle = إذا انكشفت قرّاصة فرميتها التالية خدعة أيضًا.
habit-nettle-advice = بعد انكشافها، عليك بتكذيبها ثانية، إلا إذا قاربت الإنهاء.
habit-quill = قرطاس لا يكذّب أبدًا إعلانًا بثلاث أوراق.
habit-quill-advice = عليك بإكمال إعلاناتك إلى ثلاث بأوراق زائفة. لكنه يكذّب الرمية الأخيرة.
habit-juniper = ياسمينة لا تكذّب أبدًا أول رمية على كومة فارغة.
habit-juniper-advice = عليك ببدء الكومة بعدة أوراق زائفة وادّخار الصحيحة. لكنها تكذّب الرمية الأخيرة.
habit-hawthorn = زعرور لا يكذّب أبدًا رمية من معه أوراق أكثر من أوراقه.
habit-hawthorn-advice = ما دامت أوراقك أكثر من أوراقه، فعليك بالخداع بعدة أوراق كل مرة.

## The coach's notes: a title, what "you" did, why that was good or bad, and a better move

note-title-winning-play-let-go = الرمية الأخيرة تُكذَّب دائمًا
note-title-last-play-let-go = الشك في الرمية الأخيرة
note-title-proof-in-hand-missed = كان الدليل في يدك
note-title-proof-in-memory-missed = أين ذهبت الأوراق؟
note-title-rash-call = تكذيب بلا دليل كافٍ
note-title-false-finish = نهاية ما كانت لتمرّ
note-title-finish-missed = كان يمكنك الإنهاء
note-title-finish-spent = ادّخار نهاية صادقة
note-title-joker-spent = جوكر قبل أوانه
note-title-disprovable-bluff = خدعة مكشوفة سلفًا
note-title-needless-bluff = لم يكن الصدق ليكلّفك شيئًا
note-title-big-bluff = الخدعة الاضطرارية تبقى صغيرة
note-title-wrong-card-spared = الخداع بآخر ما يلزمك
note-title-needless-pass = لا داعي للتمرير
note-title-true-cards-kept = التخلص من كل ورقة صحيحة
note-title-true-cards-wasted = لا أوراق صحيحة في الخدعة
note-title-true-cards-spent = ادّخار ورقة صحيحة
note-title-likely-bluff-let-go = كانت الاحتمالات مع التكذيب
note-title-good-call = تكذيب تدعمه الاحتمالات
note-title-proof-in-hand-used = ملاحظة ذكية
note-title-proof-in-memory-used = ذاكرة قوية
note-title-finish-saved = نهاية محكمة التخطيط
note-did-true = اخترت لعب { CLAIM($rank, $count, case: "gen") } بصدق.
note-did-play = إعلانك: { CLAIM($rank, $count) }، والحقيقة { $cards }.
note-did-lead = افتتحت { $wild ->
    [yes] بجوكر يُحسب من { RANKS($rank) }
   *[no] ب{ CARD($card) }
}.
note-did-pass = مرّرت دورك.
note-did-call = كذّبت إعلان { $player }: { CLAIM($rank, $count) }.
note-did-believe = صدّقت إعلان { $player }: { CLAIM($rank, $count) }.
note-did-let-go = تركت إعلان { $player } يمرّ: { CLAIM($rank, $count) }.
note-did-time-out = تركت المهلة تنفد على إعلان { $player }: { CLAIM($rank, $count) }.
note-better-true = لعب { CLAIM($rank, $count, case: "gen") } بصدق.
note-better-play = { $cards } مع إعلان { CLAIM($rank, $count, case: "gen") }.
note-better-lead = الافتتاح { $wild ->
    [yes] بجوكر يُحسب من { RANKS($rank) }
   *[no] ب{ CARD($card) }
}.
note-better-pass = التمرير.
note-better-call = التكذيب.
note-better-believe = التصديق.
note-better-let-go = المتابعة.
note-winning-play = مرورها يعني نهاية المباراة، فلم تكن في التكذيب خسارة.
note-last-play = وحده التكذيب كان سيُبقي الخصم في اللعب، والرمية الأخيرة كثيرًا ما تكون خدعة.
note-call-would-hand = كان التكذيب سيضع { CARDS($pile, case: "gen") } في يد الخصم.
note-rash-known = سبق أن عرفت بوجود { CLAIM($rank, $known, case: "gen") } في يد الخصم، فكان التكذيب مجازفة بأخذ { CARDS($pile, case: "gen") } لمجرد حدس.
note-rash-possible = لا شيء مما رأيت كان ينفي وجود { CLAIM($rank, $count, case: "gen") }، فكان التكذيب مجازفة بأخذ { CARDS($pile, case: "gen") } لمجرد حدس.
note-false-finish = الرمية الأخيرة تُكذَّب في الغالب، فيجب أن تكون صادقة.
note-finish-missed = لم يكن في يدك إلا { holding }، وهي رمية أخيرة صادقة.
note-finish-spent = { $count ->
    [1] تلك الورقة كانت
    [2] هاتان الورقتان كانتا
    [few] تلك الأوراق كانت
    [many] تلك الأوراق كانت
   *[other] تلك الأوراق كانت
} لنهايتك الصادقة: كان المطلوب منك { RANKS($rank) } { TURNSAWAY($turns) }.
note-joker-spent = لم يبقَ معك جوكر، والجوكر يجعل الرمية الأخيرة صادقة في أي دور.
note-more-than-exist = لم يكن في اللعب إلا { holding }، والكل يعرف ذلك.
note-full-set = الكل يعرف أن اجتماع { CLAIM($rank, $count, case: "gen") } يعني إخراج المجموعة.
note-rival-held = سبق أن عرفت بوجود { CLAIM($rank, $count, case: "gen") } في يد خصم، فكان واضحًا من ذلك المقعد أن { NOMORE } مستحيل.
note-needless-bluff = كان معك { CLAIM($rank, $count) }، فكان الصدق آمنًا. أما الخدعة فمجازفة بأخذ { CARDS($stake, case: "gen") }.
note-big-bluff = لم يكن معك { PLURAL($rank) }، وكانت الكذبة واضحة لأي يد فيها { CLAIM($rank, $count) }.
note-wrong-card = تخلّيت عن آخر ما معك من { RANKS($rank) } وهي مطلوبة منك { TURNSAWAY($turns) }، بينما لن تُطلب { RANKS($spare) } إلا بعد { TURNS($wait, case: "gen") }.
note-could-shed = كان يمكنك التخلص من { HOLDING } في هذا الدور.
note-lives-false-finish = لم تبقَ أوراق إلا في يد واحدة غير يدك، فكان تكذيب رميتك الأخيرة مؤكدًا.
note-lives-spent = لم يبقَ معك إلا { FALSECARDS($count) }، لأصعب وقت على تصديق الإعلانات.
note-lives-wasted = ورقة زائفة واحدة تكفي لتصير الرمية خدعة، فضاعت معها { TRUECARDS($count) }.
note-finish-saved = لم يبقَ معك إلا { holding }، وهو المطلوب في دورك التالي.
note-proof-pack = لم يكن في اللعب إلا { holding }، فاستحال وجود { $claimed }.
note-proof-sets = اجتماع { CLAIM($rank, $claimed, case: "gen") } في يد يعني إخراج المجموعة، فكان ذلك مستحيلًا.
note-proof-hand = كان معك { holding }، فاستحال { NOMORE }.
note-proof-pile = سبق لك وضع { HOLDING } في الكومة، فاستحال { NOMORE }.
note-proof-tracked = رأيت انتقال { HOLDING } إلى مكان آخر، فاستحال { NOMORE }.
note-proof-hand-pile = كان معك { holding }، وسبق لك وضع { $wild ->
    [yes] { HOLDINGOTHERS }
   *[no] { CARDS($others, case: "gen") } منها
} في الكومة، فاستحال { NOMORE }.
note-proof-hand-tracked = كان معك { holding }، ورأيت انتقال { $wild ->
    [yes] { HOLDINGOTHERS }
   *[no] { CARDS($others, case: "gen") } منها
} إلى مكان آخر، فاستحال { NOMORE }.
