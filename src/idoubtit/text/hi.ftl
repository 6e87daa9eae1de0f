### Hindi. Model-written, and not checked by native speakers.
### `en.ftl` explains each message.

# The game: ब्लफ़. The call: "ब्लफ़!", and to call: चैलेंज करना. Pile: ढेर. Claim: दावा. Bluff: ब्लफ़.
# A play: चाल. Turn: बारी. Deal: बाज़ी. Game: खेल. Life: लाइफ़. Hint: हिंट. Review: रिव्यू.
# Rank: रैंक. Suit: रंग. Pack: गड्डी. The reader is आप, which joins its postposition: आपने, आपका.
# No verb agrees with a player: sentences use ने, imperatives, the subjunctive and nouns.
# Colours and names are words that stay the same before a postposition. case: "obl" is the oblique.

language = hi
language-name = हिन्दी
direction = ltr

## Phrases

you = आप
sentences = { JOIN($parts, " ") }
RANK = { $rank ->
    [ace] इक्का
    [two] दुक्की
    [three] तिक्की
    [four] चौका
    [five] पंजा
    [six] छक्का
    [seven] सत्ता
    [eight] अट्ठा
    [nine] नहला
    [ten] दहला
    [jack] गुलाम
    [queen] बेगम
    [king] बादशाह
    [sota] प्यादा
    [caballo] घुड़सवार
    [rey] राजा
    [clubs] चिड़ी
    [diamonds] ईंट
    [hearts] पान
    [spades] हुकुम
    [coins] सिक्का
    [cups] प्याला
    [swords] तलवार
    [batons] डंडा
   *[joker] जोकर
}
RANKS = { $case ->
    [obl] { OBLIQUE }
   *[dir] { PLURAL }
}
SIGN = { $rank ->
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
    [sota] { $pack ->
        [spanish] 10
       *[other] S
    }
    [caballo] { $pack ->
        [spanish] 11
       *[other] C
    }
    [rey] { $pack ->
        [spanish] 12
       *[other] R
    }
   *[other] { RANK }
}
CARD = { $suit ->
    [clubs] चिड़ी { OF } { RANK }
    [diamonds] ईंट { OF } { RANK }
    [hearts] पान { OF } { RANK }
    [spades] हुकुम { OF } { RANK }
    [coins] सिक्के { OF } { RANK }
    [cups] प्याले { OF } { RANK }
    [swords] तलवार { OF } { RANK }
    [batons] डंडे { OF } { RANK }
   *[joker] जोकर
}
WORD = { $count ->
    [1] एक
    [2] दो
    [3] तीन
    [4] चार
    [5] पाँच
    [6] छह
    [7] सात
    [8] आठ
    [9] नौ
    [10] दस
   *[other] { $count }
}
CLAIM = { $count ->
    [1] एक { $case ->
        [obl] { ONEOBLIQUE }
       *[dir] { RANK }
    }
   *[other] { WORD } { RANKS }
}
CARDS = { $count ->
    [1] { $count } पत्ता
   *[other] { $count } पत्ते
}
WORDCARDS = { $count ->
    [1] एक पत्ता
   *[other] { WORD } पत्ते
}
ORDINAL = { $count ->
    [1] पहला
    [2] दूसरा
    [3] तीसरा
    [4] चौथा
    [6] छठा
   *[other] { $count }वाँ
}
PLURAL = { $rank ->
    [ace] इक्के
    [two] दुक्कियाँ
    [three] तिक्कियाँ
    [four] चौके
    [five] पंजे
    [six] छक्के
    [seven] सत्ते
    [eight] अट्ठे
    [nine] नहले
    [ten] दहले
    [queen] बेगमें
    [sota] प्यादे
    [coins] सिक्के
    [cups] प्याले
    [swords] तलवारें
    [batons] डंडे
   *[other] { RANK }
}
OBLIQUE = { $rank ->
    [ace] इक्कों
    [two] दुक्कियों
    [three] तिक्कियों
    [four] चौकों
    [five] पंजों
    [six] छक्कों
    [seven] सत्तों
    [eight] अट्ठों
    [nine] नहलों
    [ten] दहलों
    [jack] गुलामों
    [queen] बेगमों
    [king] बादशाहों
    [sota] प्यादों
    [caballo] घुड़सवारों
    [rey] राजाओं
    [coins] सिक्कों
    [cups] प्यालों
    [swords] तलवारों
    [batons] डंडों
    [joker] जोकरों
   *[other] { RANK }
}
ONEOBLIQUE = { $rank ->
    [two] { RANK }
    [three] { RANK }
    [queen] { RANK }
    [swords] { RANK }
   *[other] { PLURAL }
}
OF = { $rank ->
    [two] की
    [three] की
    [queen] की
   *[other] का
}
OFOBLIQUE = { $rank ->
    [clubs] की
    [diamonds] की
    [swords] की
    [two] की
    [three] की
    [queen] की
   *[other] के
}
TOOK = { $count ->
    [1] 1 पत्ता उठाया
   *[other] { $count } पत्ते उठाए
}
LEFTGAME = { $count ->
    [1] एक पत्ता खेल से बाहर हो गया
   *[other] { WORD } पत्ते खेल से बाहर हो गए
}
IS = { $count ->
    [1] है
   *[other] हैं
}
rank = { RANK($rank) }
ranks = { RANKS($rank) }
ranks-spelled = { RANKS($rank) }
rank-sign = { SIGN($rank) }
claim-label = { RANKS($rank) }
card = { CARD($card) }
claim = { CLAIM($rank, $count) }
cards = { CARDS($count) }
place = { ORDINAL($place) }
cards-of-rank = { CLAIM($rank, $count) }

## The game as it happens: the line under the pile, the history, and what a screen reader says.
## These have no full stop. Where one is followed by another, it is passed through `full-stop`.

full-stop = { $sentence }।
line-claim = { WHO($player) ->
    [you] आपका
   *[other] { $player } का
} दावा: { CLAIM($rank, $count) }
line-last-claim = { WHO($player) ->
    [you] आपका
   *[other] { $player } का
} दावा: { CLAIM($rank, $count) }। { $count ->
    [1] आखिरी पत्ता
   *[other] आखिरी पत्ते
}!
line-pass = { WHO($player) ->
    [you] आपने
   *[other] { $player } ने
} पास किया
line-sneak = { WHO($player) ->
    [you] आपने
   *[other] { $player } ने
} दावे से { CARDS($count) } ज़्यादा { $count ->
    [1] खिसकाया
   *[other] खिसकाए
}
line-call = { WHO($player) ->
    [you] आपने
   *[other] { $player } ने
} { WHO($claimant) ->
    [you] आप{ OFOBLIQUE($rank) }
   *[other] { $claimant } { OFOBLIQUE($rank) }
} { CLAIM($rank, $count, case: "obl") } को चैलेंज किया
line-believe = { WHO($player) ->
    [you] आपने
   *[other] { $player } ने
} { WHO($claimant) ->
    [you] आप{ OFOBLIQUE($rank) }
   *[other] { $claimant } { OFOBLIQUE($rank) }
} { CLAIM($rank, $count, case: "obl") } पर यकीन किया
line-bluff = ब्लफ़: { JOIN($cards, ", ") }
line-true = सब सच: { JOIN($cards, ", ") }
line-extra-cards = दावे से { CARDS($count) } ज़्यादा
line-take = { WHO($player) ->
    [you] आपने
   *[other] { $player } ने
} { TOOK($count) }
line-lose-life = { WHO($player) ->
    [you] आपकी
   *[other] { $player } की
} { $left ->
    [0] आखिरी
   *[other] एक
} लाइफ़ गई
line-leads-deal = पहली चाल { WHO($player) ->
    [you] आपकी
   *[other] { $player } की
}
line-must-call = पत्ते सिर्फ़ { WHO($player) ->
    [you] आपके
   *[other] { $player } के
} पास हैं, तो चैलेंज करना होगा
line-call-unasked = { WHO($player) ->
    [you] आपको
   *[other] { $player } को
} { WHO($claimant) ->
    [you] आप{ OFOBLIQUE($rank) }
   *[other] { $claimant } { OFOBLIQUE($rank) }
} { CLAIM($rank, $count, case: "obl") } पर चैलेंज करना होगा
line-new-deal = बाज़ी { $number }: { RANKS($rank) }
line-lead = { WHO($player) ->
    [you] आपकी
   *[other] { $player } की
} खुली चाल: { CARD($card) }
line-lead-joker = { WHO($player) ->
    [you] आपकी
   *[other] { $player } की
} खुली चाल: जोकर, यानी { RANK($rank) }
line-pile-leaves = ढेर { $count ->
    [1] का
   *[other] के
} { CARDS($count) } खेल से बाहर
line-forfeit = सज़ा ({ $name }): { $forfeit }
line-all-passed = सबने पास किया
line-discard = { WHO($player) ->
    [you] आपके
   *[other] { $player } के
} हाथ से { $ranks } बाहर
line-many-sets = { $count } पूरे सेट खेल से बाहर
line-win = { WHO($player) ->
    [you] आपकी
   *[other] { $player } की
} जीत
line-out = { WHO($player) ->
    [you] आपको
   *[other] { $player } को
} { ORDINAL($place) } स्थान मिला
line-rest-play-on = बाकी का खेल जारी है
line-dealing = पत्ते बँट रहे हैं…
line-over = खेल खत्म
line-call-or-play = चैलेंज या चाल?
line-answer = आपका जवाब?
turn-ranks = { WHO($player) ->
    [you] आपकी
   *[other] { $player } की
} बारी: { OR($ranks) }
turn-any-rank = { WHO($player) ->
    [you] आपकी
   *[other] { $player } की
} बारी: कोई भी रैंक
turn-any-suit = { WHO($player) ->
    [you] आपकी
   *[other] { $player } की
} बारी: कोई भी रंग
turn-face-up = { WHO($player) ->
    [you] आपकी
   *[other] { $player } की
} पहली चाल: एक खुला पत्ता
must-play-leader = पहली चाल में पास नहीं चलता
must-play-opening = इस बारी में पास नहीं चलता
must-play-all-passed = सबने पास किया, अब { WHO($player) ->
    [you] आपको
   *[other] { $player } को
} चलना होगा
spoken-hand = { WHO($player) ->
    [you] आपके
   *[other] { $player } के
} पास { $count }
spoken-lives = { WHO($player) ->
    [you] आपके
   *[other] { $player } के
} पास { $count } लाइफ़
spoken-pile = ढेर में { CARDS($count) }
spoken-pile-briefly = ढेर में { $count }
spoken-set-aside = { $count } अलग
spoken-passed = इस राउंड में पास: { $players }
spoken-holding = { $jokers ->
    [0] { $count ->
        [0] आपके पास एक भी नहीं
       *[other] आपके पास { CLAIM($rank, $count) } { IS($count) }
    }
   *[other] { $count ->
        [0] आपके पास { CLAIM($joker, $jokers) } { IS($jokers) }
       *[other] आपके पास { CLAIM($rank, $count) } और { CLAIM($joker, $jokers) } हैं
    }
}
spoken-cards-left = उनके पास { $count } बाकी

## The result of a game

result-won-here = { WHO($player) ->
    [you] आपकी
   *[other] { $player } की
} जीत!
result-loser = पत्ते आखिर तक बचे रहे, इसलिए { WHO($player) ->
    [you] आपकी
   *[other] { $player } की
} हार हुई।
result-cards-left = { CARDS($count) } बाकी
lies-none = आपने एक भी झूठ नहीं बोला, और { $missed ->
    [0] कभी धोखा नहीं
   *[other] { $missed } बार धोखा
} खाया।
lies-all-caught = { $lies ->
    [1] आपका इकलौता झूठ पकड़ा गया
    [2] आपके दोनों झूठ पकड़े गए
   *[other] आपके सभी { $lies } झूठ पकड़े गए
}, और आपने { $missed ->
    [0] कभी धोखा नहीं
   *[other] { $missed } बार धोखा
} खाया।
lies-all-through = { $lies ->
    [1] आपका इकलौता झूठ चल गया
    [2] आपके दोनों झूठ चल गए
   *[other] आपके सभी { $lies } झूठ चल गए
}, और आपने { $missed ->
    [0] कभी धोखा नहीं
   *[other] { $missed } बार धोखा
} खाया।
lies-some-through = आपके { $lies } में से { $through } झूठ चल { $through ->
    [1] गया
   *[other] गए
}, और आपने { $missed ->
    [0] कभी धोखा नहीं
   *[other] { $missed } बार धोखा
} खाया।
lies-nobody = किसी ने एक भी झूठ नहीं बोला।
lies-wrong-calls = गलत चैलेंज से आपकी { $count ->
    [1] एक लाइफ़ गई
   *[other] { $count } लाइफ़ गईं
}।
lies-table = { $plays } में से { $lies } { $lies ->
    [1] चाल झूठी थी
   *[other] चालें झूठी थीं
}, और { $through ->
    [0] कोई झूठ नहीं चला
    [1] 1 झूठ चल गया
   *[other] { $through } झूठ चल गए
}।
result-standings = नतीजे
result-player = खिलाड़ी
result-finish = नतीजा
result-wins = जीत
result-waiting = { WHO($player) ->
    [you] आपके
   *[other] { $player } के
} फिर से बाँटने का इंतज़ार है।
result-real-game = असली खेल खेलें
result-again = फिर खेलें
result-try-again = फिर खेलें
result-review = रिव्यू
result-change-setup = सेटिंग बदलें
result-later-try = दिन की सिर्फ़ पहली कोशिश गिनी जाती है। अगले खेल में नए पत्ते होंगे।
result-replayed = दोहराई गई बाज़ी नहीं गिनी जाती। अगले खेल में नए पत्ते होंगे।
result-wins-in-a-row = लगातार { $count } जीत।
result-losses-in-a-row = लगातार { $count } हार।
result-try-level = “{ $level }” आज़माएँ

## The table

table-number = { $count }
table-pile = ढेर { $number }
table-you-hold = { $count ->
    [0] { $total } में से आपके पास कोई नहीं
   *[other] { $jokers ->
        [yes] { $total } में से आपके पास { $count }, जोकर समेत
       *[no] { $total } में से आपके पास { $count }
    }
}
table-you-had = { $total } में से आपको { $count } { $count ->
    [1] मिला
   *[other] मिले
}
table-aside = { $count } अलग
table-led = खुली चाल: { CARD($card) }
table-set = { RANKS($rank, case: "obl") } का पूरा सेट
table-rank-to-claim = { $suits ->
    [yes] दावे का रंग
   *[no] दावे की रैंक
}
table-ranks-due = { $suits ->
    [yes] चालू रंग
   *[no] चालू रैंक
}: { JOIN($ranks, ", ") }
table-no-rank-due = { $suits ->
    [yes] चालू रंग
   *[no] चालू रैंक
}: कोई नहीं
table-ranks-gone = खेल से बाहर: { JOIN($ranks, ", ") }
table-false-card = { CARD($card) }, झूठा पत्ता
table-bluff = ब्लफ़!
table-true = सच!
table-more-cards = +{ $count } और
stakes-last-play = आखिरी चाल
stakes-last-life = आखिरी लाइफ़ दाँव पर
deal-rank = { RANKS($rank) }
deal-jokers = और जोकर सच्चे हैं
deal-lives-left = { $count ->
    [0] आउट!
    [1] आखिरी लाइफ़!
   *[other] { $count } लाइफ़ बाकी
}
stakes-big-pile = { CARDS($count) } दाँव पर
table-move-on = आगे
flourish-bluff-stood = { $count ->
    [1] ब्लफ़ चल गया
    [2] फिर चकमा दिया
    [3] हाथ की सफ़ाई
    [5] पैदाइशी ब्लफ़र
   *[other] { $count } ब्लफ़ चल गए
}
seat-lives-left = { $count ->
    [0] लाइफ़ खत्म
    [1] आखिरी लाइफ़
   *[other] { $count } लाइफ़ बाकी
}
seat-safe = सेफ़
seat-out = आउट
seat-in-hand = हाथ में { $count }
seat-went-out = { ORDINAL($place) } स्थान
seat-plays-as = लेवल: { $level }
seat-computer-playing = कंप्यूटर के हवाले
seat-away = गायब
seat-away-seconds = गायब · { $seconds } से.
seat-has-hints = हिंट चालू
speech-pass = पास
speech-passed = पास किया
speech-last = आखिरी: { CLAIM($rank, $count) }

## The hand. There is little room on the line above it

hand-name = आपके पत्ते
hand-owner = { $name }:
hand-rank-now = अभी: { RANKS($rank) }
hand-rank-next = अगली बारी: { RANKS($rank) }
hand-true = सब सच
hand-bluff = ब्लफ़
hand-pick-all = सब चुनें
hand-pick-all-of = सभी { RANKS($rank) } चुनें
hand-pick-one = एक चुनें
hand-pick-one-of = एक { RANK($rank) } चुनें
hand-hide = छिपाएँ
hand-hide-cards = पत्ते छिपाएँ
hand-tap-tile = हर पत्ते के लिए टाइल छुएँ
hand-sort = जमाएँ
hand-sort-by-turn = मेरी अगली बारियों के हिसाब से जमाएँ
hand-sorted-by-turn = पत्ते आपकी अगली बारियों के हिसाब से जमे हैं। खाली जगह यानी वह रैंक आपके पास नहीं।
hand-sorted-by-rank = पत्ते रैंक के हिसाब से जमे हैं
hand-gap = इस बारी के लिए { RANK($rank) } नहीं है
hand-never = कभी नहीं
hand-too-many = ज़्यादा से ज़्यादा { CARDS($count) } डालें
held-card = { JOIN($parts, ", ") }
held-top = आप{ OFOBLIQUE($rank) } { RANKS($rank, case: "obl") } में सबसे ऊपर, { $count } बाकी
held-due = इसकी बारी है
held-new = नया पत्ता
held-suggested = सुझाया गया
held-matching = दावे से मेल है
held-turn = { $turn ->
    [1] आपकी अगली बारी के लिए
   *[other] अब से बारी नंबर { $turn } के लिए
}
held-never = आपकी किसी बारी में नहीं आएगा

## The buttons under the hand

move-pick = पत्ते चुनें
move-pick-one = एक पत्ता चुनें
move-face-up = खुला पत्ता
move-safe = इस बाज़ी में सेफ़
move-wait-for-call = चैलेंज होगा?
move-not-your-turn = आपकी बारी नहीं
move-picked = { $count } { $count ->
    [1] चुना
   *[other] चुने
}
move-play = { CLAIM($rank, $count) } चलें
move-sneak = { $count } डालें, { CLAIM($rank, $claimed) } बोलें
move-pass = पास
move-believe = यकीन है
move-play-on = आगे खेलें
move-claim = दावा
move-claim-number = दावे की गिनती
move-claim-fewer = दावा घटाएँ
move-claim-more = दावा बढ़ाएँ
play-on-note-no-call = अगर चैलेंज न हो
play-on-note-add = पत्ते डालें
play-on-note-pick = या अपने पत्ते चुनें
play-on-note-out = उनके पत्ते खत्म
play-on-note-lose = आपकी हार
play-on-spoken-add = आपका जवाब: चैलेंज करें, यकीन करें, या आगे खेलकर पत्ते डालें
play-on-spoken-out = आपका जवाब: चैलेंज करें, यकीन करें, या आगे खेलें, जिससे उनके पत्ते खत्म हो जाएँगे
play-on-spoken-lose = आपका जवाब: चैलेंज करें, यकीन करें, या आगे खेलें, जिससे आपकी हार होगी
watching = आप दर्शक हैं
watching-went-out = आपको { ORDINAL($place) } स्थान मिला
watching-no-lives = आपकी लाइफ़ खत्म
watching-seconds = चैलेंज के लिए { $seconds } से.
watching-skip = सीधे अंत पर जाएँ

## One device, passed between people

cover-pass-to = अब { WHO($player) ->
    [you] आपको
   *[other] { $player } को
} दें
cover-show = मेरे पत्ते दिखाएँ
cover-look-away = बाकी सब नज़र हटा लें।
shared-look = देखें
shared-look-of = अपने पत्ते देखें ({ $player })
shared-call-of = { $word } ({ $player })
shared-answers = { WHO($player) ->
    [you] आपका
   *[other] { $player } का
} जवाब

## Hints, and the guided game

hint = हिंट
hint-none = इसके लिए कोई हिंट नहीं है
hint-got-it = ठीक है
hints = हिंट
hints-about = बच्चों और नए खिलाड़ियों के लिए। हिंट उसी से बनता है जो उस खिलाड़ी को दिखता है, और सबको पता रहता है कि हिंट किसे मिल रहे हैं।
hints-for = { WHO($player) ->
    [you] आपके
   *[other] { $player } के
} लिए हिंट
coach = कोच
coach-step = कदम { $number }/{ $count }
coach-skip = छोड़ें
coach-next = आगे
coach-wrong-cards = अभी नहीं: सिर्फ़ वही पत्ते चुनें जो बताए गए हैं।
coach-wrong-button = अभी नहीं: वही बटन दबाएँ जो बताया गया है।

## Round the table: the top bar, its dialogs and the banner

play-tab-your-turn = आपकी बारी! · { $title }
play-menu = मेन्यू
play-mute = आवाज़ बंद
play-pause = रोकें
play-paused = खेल रुका है
play-paused-text = पत्ते आपका इंतज़ार करेंगे।
play-resume = जारी रखें
play-plan = ऐसे खत्म करें
play-rules = नियम
play-history = पिछली चालें
play-history-order = सबसे नई सबसे ऊपर।
play-history-empty = अभी कोई चाल नहीं चली गई।
play-window = चैलेंज के लिए { $seconds } सेकंड हैं। समय तय करना होस्ट के हाथ में है।
play-window-untimed = चैलेंज की कोई समय-सीमा नहीं है। समय तय करना होस्ट के हाथ में है।
play-missing = वह खेल यहाँ नहीं है
play-missing-text = उसे छोड़ दिया गया, या वह किसी और ब्राउज़र का है। अलग-अलग डिवाइस से खेलने के लिए “ऑनलाइन” चुनकर रूम बनाएँ।
leave-button = छोड़ें
leave-game = खेल छोड़ें
leave-game-title = यह खेल छोड़ दें?
leave-game-text = यह यहीं खत्म हो जाएगा। फिर चाहें तो नया शुरू करें।
leave-first-try-text = आज की बाज़ी में आपकी बस यही कोशिश गिनी जाएगी। यह “अधूरी” दर्ज होगी, और दूसरी कोशिश नहीं गिनी जाएगी। बाद में पूरी करनी हो, तो बस पेज बंद कर दें।
leave-public-text = आपके पत्ते कंप्यूटर सँभाल लेगा।
leave-room = रूम छोड़ें
leave-room-title = यह रूम छोड़ दें?
leave-room-text = बाकी लोगों का खेल चलता रहेगा। रूम लॉक न हो, तो उसी लिंक से वापसी हो सकती है।
banner-reconnecting = कनेक्शन टूट गया। फिर जुड़ रहा है…
banner-computer-playing = आपकी जगह कंप्यूटर खेल रहा है।
banner-back = मैं हाज़िर हूँ
banner-lives = चैलेंज का हक सिर्फ़ अगले खिलाड़ी को है, और जो गलत निकले उसकी एक लाइफ़ जाती है।
banner-steps-in = { $time } में { WHO($player) ->
    [you] आपकी
   *[other] { $player } की
} जगह कंप्यूटर खेलेगा
banner-steps-in-for-anyone = जिनका जवाब बाकी है, उनकी जगह { $time } में कंप्यूटर खेलेगा
banner-seconds = { $seconds } से.

## How a table stands, in the offer to resume it. Browsers store these ids and their arguments.

standing-cards = { CARDS($count) } बाकी
standing-lives = { $count ->
    [0] लाइफ़ खत्म
    [1] एक लाइफ़ बाकी
   *[other] { $count } लाइफ़ बाकी
}
standing-people = { $count ->
    [1] सिर्फ़ आप
   *[other] { $count } लोग
}

## Presets: named ways to play

preset-classic = क्लासिक
preset-classic-summary = इक्के, फिर दुक्कियाँ, फिर तिक्कियाँ; एक बारी में चार पत्ते तक।
preset-pagat = कोई सीमा नहीं
preset-pagat-summary = क्लासिक, पर जितनी हिम्मत उतने पत्ते।
preset-down = उल्टी गिनती
preset-down-summary = इक्के, फिर { RANKS(rank: "king") }, फिर { RANKS(rank: "queen") }।
preset-up-or-down = ऊपर या नीचे
preset-up-or-down-summary = पिछली रैंक से एक ऊपर या एक नीचे बोलें।
preset-same-up-or-down = वही, ऊपर या नीचे
preset-same-up-or-down-summary = पिछली रैंक ही बोलें, या उसके बगल वाली।
preset-passing = पास की छूट
preset-passing-summary = क्लासिक, पर झूठ की जगह पास की छूट।
preset-sneaky = चोरी-छिपे
preset-sneaky-summary = दावे से दो पत्ते तक ज़्यादा खिसकाएँ।
preset-fujian = फ़ूजियान
preset-fujian-summary = दो गड्डियाँ, मनचाही रैंक, कितने भी पत्ते।
preset-bluff = राउंड वाला ब्लफ़
preset-bluff-summary = पहली चाल से रैंक तय; सब वही बोलें या पास करें।
preset-one-card-bluff = एक पत्ते का ब्लफ़
preset-one-card-bluff-summary = ब्लफ़, एक बार में एक पत्ता। कुछ किताबों में इसका नाम “आई डाउट इट” है।
preset-veryu = वेर्यू ने वेर्यू
preset-veryu-summary = 36 पत्ते। अगला खिलाड़ी यकीन करे, शक करे या आगे खेले।
preset-russian = सेट वाला वेर्यू ने वेर्यू
preset-russian-summary = एक पत्ता अलग रहता है, और एक जैसे चार पत्ते खेल से बाहर।
preset-jokers = जोकर
preset-jokers-summary = क्लासिक, साथ में दो जोकर जो हर रैंक में सच्चे हैं।
preset-lives = लाइफ़ गेम
preset-lives-summary = पाँच पत्ते, एक रैंक, और हर चैलेंज पर किसी की एक लाइफ़ कम।
preset-menteur = मांतर
preset-menteur-summary = पहला पत्ता खुला; सब उसी का रंग चलें, या दिखावा करें।
preset-luegen = ल्यूगन
preset-luegen-summary = 32 पत्ते। चालू रंग का एक पत्ता बोलें, और हिम्मत हो तो ज़्यादा खिसकाएँ।
preset-desconfio = देसकोनफ़ियो
preset-desconfio-summary = 40 पत्ते। चालू रंग का एक पत्ता बोलें; शक का हक सिर्फ़ अगले खिलाड़ी को।
preset-mentiroso = मेंतिरोसो
preset-mentiroso-summary = 40 पत्ते। चालू रैंक के तीन पत्ते तक बोलें; शक का हक सिर्फ़ अगले खिलाड़ी को।
preset-indian-bluff = देसी ब्लफ़
preset-indian-bluff-summary = चालू रैंक बोलें, या पास करके पूरा राउंड बाहर बैठें।

## The form for house rules

field-off = बंद
field-on = चालू
field-players = कितनी सीटें
field-packs = गड्डियाँ
field-packs-advice = { $players } खिलाड़ियों में एक गड्डी कम पड़ेगी।
field-packs-button = दो गड्डियाँ लें
field-pack-size = गड्डी में पत्ते
field-max-cards = एक चाल में पत्तों की सीमा
field-max-cards-hint = आम तौर पर हर गड्डी पर चार।
field-no-limit = कोई सीमा नहीं
field-sequence = रैंक का क्रम
field-sequence-suits = दावों का क्रम
field-up = सीधी गिनती
field-up-hint = हर बारी एक रैंक ऊपर, फिर शुरू से।
field-down = उल्टी गिनती
field-down-hint = हर बारी एक रैंक नीचे, फिर शुरू से।
field-up-or-down = ऊपर या नीचे
field-up-or-down-hint = पिछले दावे से एक रैंक ऊपर या नीचे।
field-same-up-or-down = वही, ऊपर या नीचे
field-same-up-or-down-hint = पिछली रैंक, या उससे एक ऊपर या नीचे।
field-any = कोई भी रैंक
field-any-hint = हर बारी, जो मन करे।
field-same = एक राउंड, एक रैंक
field-same-suit = एक राउंड, एक रंग
field-same-hint = पहली चाल में जो बोला जाए, सब वही बोलें।
field-passing = पास करना
field-passing-hint = झूठ बोलने के बजाय बारी छोड़ें।
field-sneaky = चोरी-छिपे चाल
field-sneaky-hint = दावे से दो पत्ते तक ज़्यादा डालें।
field-believe = यकीन करना
field-believe-hint = जवाब सिर्फ़ अगला खिलाड़ी दे, और चाहे तो कहे “यकीन है”।
field-finish = आखिर तक खेलें
field-finish-hint = खेल तब तक चले, जब तक पत्ते सिर्फ़ एक के पास न रह जाएँ।
field-jokers = गड्डी में जोकर
field-set-aside = अलग रखे पत्ते
field-set-aside-hint = ये किसी को नहीं बँटते, ताकि पक्का पता न चले कि किसके पास क्या है।
field-set-aside-advice = दो खिलाड़ी हों, तो दोनों को एक-दूसरे के पत्ते पता चल जाते हैं।
field-set-aside-button = 12 अलग रखें
field-opening = शुरू कौन करे
field-anyone = कोई भी
field-anyone-hint = पहला खिलाड़ी पर्ची से तय होता है।
field-anyone-aces = कोई भी, इक्कों से
field-anyone-any-rank = कोई भी, किसी भी रैंक से
field-anyone-any-rank-hint = रैंक पहले खिलाड़ी की मर्ज़ी की।
field-ace-of-spades = { CARD(rank: "ace", suit: "spades") }
field-ace-of-spades-hint = जिसे यह मिले, वरना पर्ची से कोई भी।
field-callers = सिर्फ़ अगला खिलाड़ी चैलेंज करे
field-callers-hint = बाकी सबको हर चाल जाने देनी होगी।
field-discard-sets = पूरे सेट बाहर करें
field-discard-sets-hint = एक रैंक के सारे पत्ते हाथ में आए, तो वे खेल से बाहर।
field-claims = दावा किसका
field-claims-rank = रैंक
field-claims-suit = रंग
field-leader = अगली शुरुआत किसकी
field-leader-right = जो जीते
field-leader-right-hint = चैलेंज में जिसकी बात सही निकली।
field-leader-taker = जो हारे
field-leader-taker-hint = जिसने ढेर उठाया।
field-leader-after-taker = जो हारे, उसके बाद
field-leader-after-taker-hint = जिसने ढेर उठाया, उससे अगला खिलाड़ी।
field-open-lead = पहली चाल खुली
field-open-lead-hint = पहली चाल एक खुला पत्ता है, जिस पर चैलेंज नहीं होता।
field-passers-out = पास यानी राउंड से बाहर
field-passers-out-hint = पास किया, तो राउंड भर बारी नहीं आएगी। चैलेंज की छूट रहेगी।
field-hand-size = हाथ में पत्ते
field-hand-size-hint = बाकी बिना देखे अलग रखे जाते हैं।
field-hand-size-all = सारे बाँटें
field-lives = हर एक की लाइफ़

## The form for table options

field-window = चैलेंज का समय
field-window-hint = किसी चाल को चैलेंज करने के लिए कितना समय मिले।
field-untimed = बिना टाइमर
field-pace = रफ़्तार
field-pace-relaxed = आराम से
field-pace-normal = सामान्य
field-pace-brisk = तेज़
field-call-word = चैलेंज का बोल
field-own-call = आपका अपना बोल
field-own-call-hint = चाहें तो। जो आपके घर में बोला जाता है।
field-own-call-example = पकड़ लिया!
field-forfeit = सज़ा
field-forfeit-hint = चाहें तो। जो ढेर उठाए या लाइफ़ गँवाए, उसे दिखेगी।
field-forfeit-example = अगला दावा गाकर बोलो
field-idle = चाल का समय
field-idle-hint = इसके बाद सीट कंप्यूटर सँभालेगा।
field-away = फिर जुड़ने का समय
field-away-hint = वही, जब किसी का कनेक्शन टूट जाए।

## House rules in one line, such as "2 packs, going down"

brief-list = { JOIN($rules, ", ") }
brief-packs = { $count } { $count ->
    [1] गड्डी
   *[other] गड्डियाँ
}
brief-pack-size = { CARDS($count) }
brief-max-cards = { $count } पत्ते तक
brief-no-limit = कोई सीमा नहीं
brief-up = सीधी गिनती
brief-down = उल्टी गिनती
brief-up-or-down = ऊपर या नीचे
brief-same-up-or-down = वही, ऊपर या नीचे
brief-any = कोई भी रैंक
brief-same = एक राउंड में एक रैंक
brief-same-suit = राउंड में
brief-passing = पास की छूट
brief-sneaky = चोरी-छिपे
brief-believe = यकीन की छूट
brief-finish = आखिर तक
brief-jokers = { $count } जोकर
brief-set-aside = { CARDS($count) } अलग
brief-any-rank-starts = किसी भी रैंक से शुरू
brief-ace-of-spades = { CARD(rank: "ace", suit: "spades") } शुरू करे
brief-callers = अगला खिलाड़ी चैलेंज करे
brief-discard-sets = पूरे सेट बाहर
brief-claims-suit = रंग
brief-leader-taker = जो हारे वह शुरू करे
brief-leader-after-taker = जो हारे उससे अगला शुरू करे
brief-open-lead = पहली चाल खुली
brief-passers-out = पास यानी राउंड से बाहर
brief-hand-size = सबको { CARDS($count) }
brief-lives = { $count } लाइफ़

## Rules that cannot go together, and advice on those that can

clash-rounds-believe = यकीन करने से राउंड खत्म होता है, इसलिए यह सिर्फ़ राउंड वाले खेल में चलता है।
clash-rounds-claims = रंगों की कोई गिनती नहीं होती, इसलिए उनका दावा सिर्फ़ राउंड वाले खेल में होता है।
clash-rounds-leader = अगली शुरुआत किसकी हो, यह सिर्फ़ राउंड वाले खेल में चुना जाता है।
clash-rounds-open-lead = पहली चाल सिर्फ़ राउंड वाले खेल में खुली हो सकती है।
clash-rounds-passers-out = पास करने पर राउंड भर बाहर बैठना होता है, इसलिए यह सिर्फ़ राउंड वाले खेल में चलता है।
clash-believe-leader = यकीन वाले खेल में अगली शुरुआत का अपना नियम है।
clash-passers-out = पास करके बाहर बैठना तभी होगा, जब पास की छूट हो।
clash-hand-size-aside = हाथ के पत्ते तय हों, तो बाकी अपने आप अलग हो जाते हैं। दोनों में से एक चुनें।
clash-hand-size = { WORD($seats) } खिलाड़ियों में हर एक को ज़्यादा से ज़्यादा { $most } पत्ते मिल सकते हैं।
clash-lives = लाइफ़ गेम की अपनी गड्डी और बारियाँ हैं, इसलिए उसमें “{ $rule }” को बदला नहीं जा सकता।
clash-believe-passing = यकीन वाले खेल में अगले खिलाड़ी को हर चाल का जवाब देना होता है, इसलिए पास नहीं चलता।
clash-sets-jokers = जोकर किसी सेट का नहीं होता, इसलिए सेट तभी बाहर हो सकते हैं जब जोकर न हों।
clash-set-aside = आधे से ज़्यादा पत्ते अलग नहीं रखे जा सकते, यानी यहाँ { $half } तक।
advice-few-ranks = { WORD($seats) } सीटें हों, तो हर एक के हिस्से { WORD($ranks) } में से सिर्फ़ { WORD($asked) } रैंक { $asked ->
    [1] आती है
   *[other] आती हैं
}, इसलिए खेल लंबा खिंचता है।
advice-master-as-expert-lives = उस्ताद ने लाइफ़ गेम को दो से चार सीटों के लिए हल किया है। इस टेबल पर वह माहिर की तरह खेलेगा।
advice-master-as-expert = उस्ताद को यह खेल आता है: तीन से छह सीटें, सीधी या उल्टी गिनती, एक चाल में चार या ज़्यादा पत्ते, कोई भी शुरुआत, और कोई दूसरा घर का नियम नहीं। इस टेबल पर वह माहिर की तरह खेलेगा।

## The rules in force, in words

rules-deal = { $size ->
    [40] 40 पत्तों (अट्ठे, नहले और दहले छोड़कर)
    [36] 36 पत्तों (छक्के से इक्के तक)
    [32] 32 पत्तों (सत्ते से इक्के तक)
   *[other] { $size } पत्तों
} की { $packs ->
    [1] एक गड्डी बाँटी जाती है।
   *[other] { WORD($packs) } गड्डियाँ बाँटी जाती हैं।
} { $aside ->
    [0] आपको
    [1] एक पत्ता बिना देखे अलग रखा जाता है। आपको
   *[other] { WORD($aside) } पत्ते बिना देखे अलग रखे जाते हैं। आपको
} अपने पत्ते खत्म करने हैं।
rules-deal-hands = { $size } पत्तों की { $packs ->
    [1] एक गड्डी
   *[other] { WORD($packs) } गड्डियों
} से हर खिलाड़ी को { WORDCARDS($hand) } { $hand ->
    [1] मिलता है
   *[other] मिलते हैं
}। बाकी बिना देखे अलग रखे जाते हैं। आपको अपने पत्ते खत्म करने हैं।
rules-jokers = { $count ->
    [1] एक जोकर भी मिलाया जाता है।
   *[other] { WORD($count) } जोकर भी मिलाए जाते हैं।
} जोकर हर { $suits ->
    [yes] रंग
   *[no] रैंक
} में सच्चा है, चाहे अकेला ही चला जाए।
rules-ace-starts = { $packs ->
    [1] जिसके पास { CARD(rank: "ace", suit: "spades") } हो, पहली चाल उसकी।
   *[other] जिनके पास { CARD(rank: "ace", suit: "spades") } हो, पहली चाल उनमें से एक की।
} वही इक्का चलना ज़रूरी नहीं।
rules-ace-undealt = वह किसी को न मिला हो, तो पहला खिलाड़ी पर्ची से तय होता है।
rules-turn = अपनी बारी में ढेर पर { $most ->
    [1] एक पत्ता उल्टा डालें और { $suits ->
        [yes] उसका रंग
       *[no] उसकी रैंक
    } बोलें।
   *[other] एक से { WORD($most) } तक पत्ते उल्टे डालें और दावा करें कि सब एक ही { $suits ->
        [yes] रंग
       *[no] रैंक
    } के हैं।
} झूठ बोलने की छूट है।
rules-turn-no-limit = अपनी बारी में ढेर पर जितने चाहें पत्ते उल्टे डालें और दावा करें कि सब एक ही { $suits ->
    [yes] रंग
   *[no] रैंक
} के हैं। झूठ बोलने की छूट है।
rules-any-rank = हर बारी में जो रैंक चाहें, बोलें।
rules-rounds = खेल राउंड में चलता है। पहली चाल में कोई भी { $suits ->
    [yes] रंग बोला जाता है
   *[no] रैंक बोली जाती है
}, और राउंड खत्म होने तक सब उसी का दावा करते हैं।
rules-open-lead = खेल राउंड में चलता है। पहली चाल में एक पत्ता खुला डाला जाता है, जिस पर चैलेंज नहीं होता। राउंड खत्म होने तक सब उसी { $suits ->
    [yes] के रंग
   *[no] की रैंक
} का दावा करते हैं।
rules-open-lead-joker = खुला पत्ता जोकर हो, तो कोई भी { $suits ->
    [yes] रंग
   *[no] रैंक
} बोलें।
rules-first-any = पहली चाल में कोई भी रैंक बोली जा सकती है।
rules-first-aces = शुरुआत इक्कों से होती है।
rules-then-up-or-down = उसके बाद पिछले दावे से ठीक ऊपर या ठीक नीचे की रैंक बोलें। { RANKS(rank: "king") } और इक्के पड़ोसी हैं।
rules-then-same-up-or-down = उसके बाद पिछले दावे वाली रैंक बोलें, या उससे ठीक ऊपर या नीचे की। { RANKS(rank: "king") } और इक्के पड़ोसी हैं।
rules-then-up = फिर हर बारी रैंक एक ऊपर जाती है: { RANKS(rank: "king", case: "obl") } के बाद इक्के, और फिर { RANKS($lowest) }।
rules-then-down = फिर हर बारी रैंक एक नीचे जाती है: { RANKS($lowest, case: "obl") } के बाद इक्के, और फिर { RANKS(rank: "king") }।
rules-from-aces-up = पहली बारी में इक्के बोलें, अगली में { RANKS($lowest) }, और ऐसे ही { RANKS(rank: "king", case: "obl") } तक। उसके बाद फिर इक्के।
rules-from-aces-down = पहली बारी में इक्के बोलें, अगली में { RANKS(rank: "king") }, और ऐसे ही नीचे { RANKS($lowest, case: "obl") } तक। उसके बाद फिर इक्के।
rules-no-passing = पास नहीं चलता: सही पत्ते न हों, तो ब्लफ़ करना होगा।
rules-pass-in-rounds = राउंड की पहली चाल छोड़कर, पास की छूट है। सब लगातार पास कर दें, तो ढेर बिना देखे खेल से बाहर हो जाता है, और अगली शुरुआत उसकी होती है जिसने आखिर में पत्ते डाले।
rules-passers-out = राउंड की पहली चाल छोड़कर, पास की छूट है। फिर राउंड भर आपकी बारी नहीं आएगी, पर चैलेंज की छूट रहेगी। सब पास कर दें, तो ढेर बिना देखे खेल से बाहर हो जाता है, और अगली शुरुआत उसकी होती है जिसने आखिर में पत्ते डाले।
rules-pass = पास की छूट है।
rules-pass-moves-on = पास की छूट है, और तब भी रैंक आगे बढ़ती है।
rules-first-cannot-pass = पहले खिलाड़ी को यह छूट नहीं।
rules-all-passed = सब लगातार पास कर दें, तो अगले खिलाड़ी को चलना ही होगा।
rules-sneaky = दावे से { WORD($extras) } पत्ते तक ज़्यादा खिसकाए जा सकते हैं, पर यह हमेशा ब्लफ़ माना जाता है। जिस चाल से हाथ खाली हो, उसमें सही गिनती बोलनी होगी।
rules-believing = चाल का जवाब सिर्फ़ अगले खिलाड़ी को देना है: आगे खेले, या चैलेंज या यकीन करके राउंड खत्म करे। तब उस चाल के पत्ते दिखाए जाते हैं।
rules-believing-outcome = चैलेंज सही हो, तो ढेर ब्लफ़र को उठाना होगा; यकीन सही हो, तो ढेर खेल से बाहर। दोनों में अगली शुरुआत उसकी, जिसने जवाब दिया। जिसका जवाब गलत हो, उसे ढेर उठाना होगा, और शुरुआत उससे अगले खिलाड़ी की।
rules-callers-anyone = हर चाल के बाद बाकी सबको चैलेंज का हक है। पहला चैलेंज माना जाता है, और उस चाल के पत्ते दिखाए जाते हैं।
rules-callers-next = हर चाल के बाद चैलेंज का हक सिर्फ़ अगले खिलाड़ी को है। तब उस चाल के पत्ते दिखाए जाते हैं।
rules-call-outcome = एक भी पत्ता झूठा निकला, तो पूरा ढेर ब्लफ़र को उठाना होगा। सब सच्चे निकले, तो ढेर उसे उठाना होगा जिसने चैलेंज किया।
rules-leader-right = इससे राउंड खत्म होता है, और जिसकी बात सही निकली, अगली शुरुआत उसकी।
rules-leader-taker = इससे राउंड खत्म होता है, और जिसने ढेर उठाया, अगली शुरुआत उसकी।
rules-leader-after-taker = इससे राउंड खत्म होता है, और जिसने ढेर उठाया, शुरुआत उससे अगले खिलाड़ी की।
rules-sets = बँटने या ढेर उठाने पर एक रैंक के सभी { WORD($copies) } पत्ते आपके पास आ जाएँ, तो वे दिखाकर खेल से बाहर कर दिए जाते हैं। { $suits ->
    [yes] दावा फिर भी हर रंग का हो सकता है।
   *[no] फिर उस रैंक का दावा नहीं होता।
} वे आपके आखिरी पत्ते हों, तो { $places ->
    [yes] आपका खेल पूरा
   *[no] जीत आपकी
}।
rules-finish-first = जिसका हाथ सबसे पहले खाली हो, जीत उसकी, बशर्ते आखिरी चाल में ब्लफ़ न पकड़ा जाए।
rules-finish-places = आखिरी चाल न पकड़ी जाए, तो आपका खेल पूरा। बाकी स्थानों के लिए खेल चलता रहता है, और जिसके पास आखिर में पत्ते बचें, हार उसकी।
rules-lives-aim = { $lives ->
    [1] सबके पास एक लाइफ़ है।
   *[other] शुरू में सबके पास { WORD($lives) } लाइफ़ होती हैं।
} जिसकी लाइफ़ आखिर तक बचे, जीत उसकी।
rules-lives-pack = गड्डी में { WORD($each) } { RANKS(rank: "queen") }, { WORD($each) } { RANKS(rank: "king") }, { WORD($each) } इक्के और { WORD($jokers) } जोकर हैं। जोकर हर रैंक में सच्चे हैं। हर बाज़ी में आपको पाँच पत्ते मिलते हैं, और उसकी रैंक पर्ची से निकलती है: { RANKS(rank: "queen") }, { RANKS(rank: "king") } या इक्के।
rules-lives-turn = अपनी बारी में एक से तीन तक पत्ते उल्टे डालें और दावा करें कि वे उसी रैंक के हैं। झूठ की छूट है, पास की नहीं।
rules-lives-call = चैलेंज का हक सिर्फ़ उस अगले खिलाड़ी को है जिसके पास पत्ते हों। चाल दिखाई जाती है, और जिसकी बात गलत निकले उसकी एक लाइफ़ जाती है। बाज़ी वहीं खत्म, और अगली में पहली चाल उसी की।
rules-lives-safe = आपके आखिरी पत्तों पर चैलेंज न हो, तो उस बाज़ी में आप सेफ़ हैं। जब पत्ते सिर्फ़ एक खिलाड़ी के पास बचें, तो आखिरी चाल पर उसका चैलेंज अपने आप हो जाता है।

## Moves that the rules refuse

illegal-game-over = खेल खत्म हो चुका है
illegal-no-seat = सीट { $seat } है ही नहीं
illegal-seat-out = वह सीट खेल से बाहर है
illegal-out-of-turn = अभी उस सीट की बारी नहीं है
illegal-own-claim = अपने दावे पर दूसरों के जवाब का इंतज़ार करना होगा
illegal-not-next = चाल का जवाब सिर्फ़ अगली सीट देती है
illegal-answered = वह सीट इस चाल को पहले ही जाने दे चुकी है
illegal-claim-open = पहले चालू दावे का जवाब देना होगा
illegal-no-believing = इन नियमों में यकीन नहीं चलता: चैलेंज करें, या जाने दें
illegal-no-claim = जवाब देने के लिए कोई दावा नहीं है
illegal-pass-now = इस बारी में पास नहीं चलता
illegal-no-passing = इन नियमों में पास नहीं चलता
illegal-no-cards = चाल में कम से कम एक पत्ता चाहिए
illegal-not-held = { $card } हाथ में नहीं है
illegal-too-few-held = { $card } हाथ में उतनी बार नहीं है
illegal-rank = दावे में { OR($due) } बोलें, { RANKS($rank) } नहीं
illegal-not-a-rank = दावे में { OR($due) } बोलें, यह नहीं
illegal-lead-size = पहली चाल में एक ही पत्ता चलता है, खुला
illegal-lead-false = खुले पत्ते का नाम सच बताना होगा
illegal-count = दावे की गिनती पूरी संख्या होनी चाहिए, 1 या ज़्यादा
illegal-over-claimed = जितने पत्ते डाले, उससे ज़्यादा का दावा नहीं हो सकता
illegal-over-limit = एक दावे में ज़्यादा से ज़्यादा { CARDS($most) }
illegal-no-sneaking = इन नियमों में डाले गए पत्तों से कम का दावा नहीं हो सकता
illegal-sneaking-out = जिस चाल से हाथ खाली हो, उसमें सही गिनती बोलनी होगी
illegal-too-many-extras = दावे से बस { $extras } पत्ते तक ज़्यादा डाले जा सकते हैं

## What a chat app shows under a pasted link

preview-site = ब्लफ़
preview-picture = पंखे की तरह फैले ताश के पत्ते: तीन इक्के और एक सत्ता
preview-game = ब्लफ़: झूठ बोलने और पकड़ने का ताश का खेल
preview-game-text = कंप्यूटर से खेलें, या परिवार और दोस्तों से। न कुछ इंस्टॉल करना, न साइन-अप, न विज्ञापन।
preview-room = आइए, मेरे साथ ब्लफ़ खेलें
preview-room-text = लिंक खोलें और बैठ जाएँ। न कुछ इंस्टॉल करना, न साइन-अप।
preview-review = ब्लफ़ के इस खेल में किसने झूठ बोला?
preview-review-text = सारे पत्ते खोलकर फिर से देखें।

## Why a game's record, from a file or a link, cannot be opened. Each follows a colon. Words in
## straight quotes, and `names`, `computers`, `earlier`, `you`, `first`, `places`, `rules` and `packs`
## where they lead a clause, are the record's own field names.

record-in-game = खेल { NUMBER($game, useGrouping: 0) }, { $cause }
record-in-turn = बारी { NUMBER($turn, useGrouping: 0) }: { $cause }
record-in-deal = बाँटे गए पत्ते: { $cause }
record-in-rules = rules: { $cause }
record-in-text = लाइन { NUMBER($line, useGrouping: 0) }, कॉलम { NUMBER($column, useGrouping: 0) }: { $cause }
record-bad-field = फ़ील्ड "{ $field }" नहीं है या गलत है
record-empty = फ़ाइल खाली है: इसमें कोई रिकॉर्ड नहीं
record-encoding = फ़ाइल की एन्कोडिंग JSON में नहीं चलती: बाइट { NUMBER($byte, useGrouping: 0) } { $encoding } नहीं है। इसे UTF-8 में सेव करें
record-too-deep = JSON में बहुत ज़्यादा परतें हैं
record-cut-short = यह सही JSON नहीं है (अधूरा है)
record-not-json = यह सही JSON नहीं है
record-long-number = JSON में एक संख्या बहुत लंबी है
record-no-format = यह खेल का रिकॉर्ड नहीं है: इसमें "format": "{ $format }" नहीं है
record-version = रिकॉर्ड का वर्ज़न { $found } है, और यह ऐप { $latest } तक ही पढ़ता है
record-surrogate = टेक्स्ट में यूनिकोड का आधा सरोगेट जोड़ा है
record-too-many-turns = { $count } बारियाँ हैं, और सीमा { $most } है
record-list-length = { $field } में सीटों की गिनती { $count } है, जबकि सीटें { $seats } हैं
record-earlier = earlier में सभी { $seats } सीटों के times और chances चाहिए
record-not-a-seat = { $field } में 0 से { $last } तक की कोई सीट चाहिए, { $found } नहीं
record-places = places में { $said } लिखा है, पर बारियों से { $played } निकलता है
record-wrong-seat = बारी सीट { $due } की है, सीट { $seat } की नहीं
record-no-answerer = जवाब देने के लिए सीट { $seat } है ही नहीं
record-pass = पास में न पत्ते होते हैं, न उसका जवाब
record-no-move = बारी में "cards" के साथ "rank" या "suit" चाहिए, या फिर "pass": true
record-two-endings = एक चाल में "caller", "believer" और "open" में से एक ही हो सकता है
record-not-a-rank = { $found } कोई रैंक नहीं है: A, 2 से 10, T, J, Q या K लिखें
record-not-a-suit = { $found } कोई रंग नहीं है: C, D, H या S लिखें
record-not-answered = इस चाल का जवाब किसी से नहीं माँगा जाता, इसलिए यह ऐसे खत्म नहीं हो सकती
record-deal-rank = लाइफ़ वाले खेल की हर बाज़ी में "rank" चाहिए: Q, K या A
record-deals-without-lives = "rank" और "later_deals" सिर्फ़ लाइफ़ वाले खेल में होते हैं
record-deal-missing = "later_deals" में बाज़ी { $deal } नहीं है
record-too-many-deals = { $count } बाज़ियाँ हैं, और इस खेल में सीमा { $most } है
record-lives-pack = { $card } नहीं बँट सकता: गड्डी में सिर्फ़ { RANKS(rank: "queen") }, { RANKS(rank: "king") } और इक्के (हर एक के { $each } पत्ते) और जोकर हैं
record-not-a-card = { $found } कोई पत्ता नहीं है: रैंक और रंग लिखें, जैसे AS, 7H या 10D
record-hand-count = { $players } खिलाड़ियों के लिए { $hands } हाथ { IS($hands) }
record-empty-hand = सीट { $seat } को कोई पत्ता नहीं मिला
record-extra-jokers = हाथों में जोकर इन नियमों की सीमा ({ $count }) से ज़्यादा हैं
record-not-in-pack = { $size } पत्तों की गड्डी में { $card } नहीं होता
record-dealt-again = { $card } { $count } बार बँटा है, पर packs { $packs } है
record-no-such-game = खेल { NUMBER($game, useGrouping: 0) } नहीं है, क्योंकि फ़ाइल खेल { NUMBER($last, useGrouping: 0) } पर खत्म होती है
record-damaged = इसका सेव किया रिकॉर्ड खराब है
record-too-long = खेल में { $count } बारियाँ हैं, और रिव्यू की सीमा { $most } है
record-unfinished = खेल { WORD($count) } { $count ->
    [1] बारी
   *[other] बारियों
} के बाद अधूरा है, और रिव्यू सिर्फ़ पूरे खेल का होता है
record-long-link = लिंक { $most } अक्षरों की सीमा से लंबा है
record-large-link = लिंक खुलने पर { $most } MB की सीमा से बड़ा है
record-broken-link = लिंक रास्ते में कट गया या बदल गया। इसे दोबारा मँगाएँ

## Names that the table gives

seat-guest = मेहमान
seat-computer = कंप्यूटर
seat-stand-in = बॉट ({ $player })
seat-computer-for = कंप्यूटर ({ $player })
seat-left = { $player } (खेल छोड़ा)

## Why a move was refused

refusal-paused = खेल रुका हुआ है
refusal-not-dealt = पत्ते अभी बँटे नहीं हैं
refusal-watching = इस खेल में आप दर्शक हैं
refusal-other-turn = अभी वह बारी नहीं चल रही
refusal-can-be-called = पिछली चाल पर अभी चैलेंज हो सकता है
refusal-not-your-turn = अभी आपकी बारी नहीं है
refusal-not-your-seat = वह आपकी सीट नहीं है
refusal-which-seat = बताएँ कि जवाब किस सीट का है
refusal-no-such-play = जवाब देने के लिए ऐसी कोई चाल नहीं है
refusal-answered = आपने उस चाल का जवाब दे दिया है
refusal-too-late = देर हो गई: वह चाल निकल चुकी
refusal-moved-on = खेल आगे बढ़ चुका है
refusal-not-shared = पर्दा सिर्फ़ साझा डिवाइस पर होता है
refusal-no-cover = हटाने को कोई पर्दा नहीं है
refusal-cannot-look = रुककर देखने की छूट उसी को है, जिसके पास अभी चैलेंज का मौका हो
refusal-not-lesson = यह सिर्फ़ सिखाने वाले खेल के लिए है
refusal-not-alone = इसे सिर्फ़ अकेले खेलते समय छोड़ा जा सकता है
refusal-cannot-skip = सीधे अंत पर तभी जाया जा सकता है, जब सिर्फ़ कंप्यूटर बचे हों
refusal-no-hints = हिंट आपके अपने फ़ैसलों के लिए हैं: कंप्यूटर के खिलाफ़, या होस्ट की इजाज़त से
refusal-not-first = { WHO($player) ->
    [you] आपने
   *[other] { $player } ने
} पहले बोल दिया

## Why a set-up was refused

refusal-person-in-room = लोग रूम में लिंक से आते हैं, इसलिए उसकी सेटिंग में सिर्फ़ कंप्यूटर खिलाड़ी होते हैं
refusal-no-seat-left = कम से कम एक सीट इंसान के लिए छोड़ें
refusal-no-person = कम से कम एक सीट इंसान की होनी चाहिए
refusal-nobody-sitting = सीट पर कोई नहीं है: कम से कम एक इंसान को खेलना होगा
refusal-known-deal = तय पत्तों की बाज़ी सिर्फ़ अकेले, कंप्यूटर के खिलाफ़ खेली जा सकती है
refusal-no-such-tour-table = सफ़र में टेबल { $table } नहीं है। इनमें से चुनें: { JOIN($tables, ", ") }
refusal-tour-fixed = सफ़र की टेबल एक इंसान के लिए है। उसके नियम और विरोधी तय हैं, और पत्ते नए सिरे से फेंटे जाते हैं
refusal-screen-needs-room = बड़ी स्क्रीन पर सिर्फ़ रूम खुल सकता है
refusal-bad-deal = वह बाज़ी नहीं खेली जा सकती: { $cause }
refusal-deal-over = उन बारियों में खेल खत्म हो जाता है, खेलने को कुछ नहीं बचता
refusal-no-such-level = { $level } कोई लेवल नहीं है। इनमें से चुनें: { JOIN($levels, ", ") }
refusal-long-name = नाम में ज़्यादा से ज़्यादा { $most } अक्षर हो सकते हैं

## Why something was refused in a room

refusal-host-only = इसका हक सिर्फ़ होस्ट को है
refusal-rooms-only = यह सिर्फ़ ऑनलाइन रूम के लिए है
refusal-public-table = खुली टेबल का कोई होस्ट नहीं होता, और उसमें कुछ बदला नहीं जा सकता
refusal-play-now-off = यह सर्वर अजनबियों को साथ नहीं बिठाता। दोस्तों के साथ रूम में खेलें
refusal-screen = बड़ी स्क्रीन सिर्फ़ रूम दिखाती है
refusal-dealt = उस खेल के पत्ते बँट चुके हैं
refusal-mid-game = नियम और सीटें सिर्फ़ दो खेलों के बीच बदल सकते हैं
refusal-no-such-guest = इस रूम में ऐसा कोई मेहमान नहीं है
refusal-nothing-to-pause = रोकने को कोई खेल नहीं है
refusal-no-such-seats = इनमें से कोई सीट अगले खेल में नहीं है
refusal-hints-need-member = हिंट के लिए इस रूम का कोई सदस्य चुनें
refusal-hints-need-people = चुने हुए खिलाड़ियों को हिंट तभी मिलते हैं, जब कई लोग खेल रहे हों
refusal-hints-need-seat = हिंट के लिए किसी इंसान की सीट चुनें
refusal-locked = यह रूम लॉक है। होस्ट से खोलने को कहें
refusal-no-name = नाम लिखें, ताकि बाकी लोग आपको पहचानें
refusal-link-used = यह निजी लिंक इस्तेमाल हो चुका है या बदल गया है। रूम में अपनी सीट माँगें
refusal-link-for-screen = निजी लिंक खिलाड़ी के लिए है, बड़ी स्क्रीन के लिए नहीं
refusal-no-seat-to-move = सिर्फ़ ऑनलाइन रूम की सीट कहीं और ले जाई जा सकती है
refusal-not-asked = उन्होंने आपकी सीट नहीं माँगी है
refusal-allowed-already = आपने इसकी इजाज़त दे दी है
refusal-nobody-asking = अभी ऐसी कोई माँग नहीं है
refusal-asker-has-cards = जिसके पास इस खेल में पत्ते हैं, उसे दूसरी सीट नहीं मिल सकती
refusal-own-seat = यह आपकी अपनी सीट है: इसे छोड़ने का हक आपको है, मंज़ूरी देने का नहीं
refusal-full = रूम भर गया है: इसमें दर्शकों समेत { $most } लोग आ सकते हैं
refusal-screens-full = यह रूम पहले से { $most } स्क्रीन पर है। होस्ट से एक हटाने को कहें
refusal-browser-has-cards = इस ब्राउज़र में { WHO($player) ->
    [you] आपके
   *[other] { $player } के
} पत्ते हैं। पहले यहाँ रूम छोड़ें
refusal-try-afresh = नए सिरे से आने के लिए फिर कोशिश करें

## Why a device is no longer at its table

goodbye-no-place = उस टेबल पर इस ब्राउज़र की कोई जगह नहीं है।
goodbye-left = आपने टेबल छोड़ दी।
goodbye-removed = होस्ट ने आपको रूम से हटा दिया।
goodbye-dropped-idle = आपने समय पर चाल नहीं चली, इसलिए आपकी जगह कंप्यूटर खेला और अगला खेल आपके बिना शुरू हुआ।
goodbye-dropped-away = आपकी गैरहाज़िरी में अगला खेल आपके बिना शुरू हो गया।
goodbye-dropped-alone = यहाँ और कोई नहीं बचा, इसलिए आपको दूसरे लोगों वाली टेबल पर ले जाया जा रहा है।
goodbye-dropped-closed = इतने खेलों के बाद यह टेबल बंद हो गई है।
goodbye-screen-left = इस स्क्रीन ने रूम छोड़ दिया।
goodbye-screen-removed = होस्ट ने यह स्क्रीन हटा दी।
goodbye-moved = आपकी सीट दूसरे ब्राउज़र में चली गई है।
goodbye-expired = इस टेबल का समय खत्म हो गया: लंबे समय तक खाली पड़ी टेबल को सर्वर मिटा देता है।
goodbye-damaged = यह टेबल आगे नहीं चल सकती, क्योंकि इसका सेव किया खेल खराब है।
goodbye-tabs = यह टेबल बहुत सारे टैब में खुली है: एक बंद करें।
goodbye-flood = हद से ज़्यादा मैसेज।
goodbye-no-hello = पहला मैसेज hello होना चाहिए।
goodbye-moved-with-approval = आपकी सीट दूसरे ब्राउज़र में चली गई है। इजाज़त { $players } ने दी।
goodbye-table-full = इस टेबल पर { $most } चालों और बदलावों की सीमा पूरी हो गई। नई टेबल खोलें।
goodbye-sockets = आपके नेटवर्क से बहुत ज़्यादा कनेक्शन हैं।

## Trouble at the server

trouble-store = अभी चालें सेव नहीं हो पा रहीं। सेव होते ही खेल आगे बढ़ेगा।
trouble-bug = इस टेबल पर कुछ गड़बड़ हो गई है।
trouble-bug-retrying = इस टेबल पर कुछ गड़बड़ हो गई है। आगे बढ़ने की कोशिश जारी रहेगी।
refusal-table-full = इस टेबल में एक और खेल रखने की जगह नहीं है: नई टेबल खोलें
refusal-second-hello = यह सॉकेट पहले ही hello भेज चुका है
refusal-long-message = मैसेज ज़्यादा से ज़्यादा { $most } बाइट का हो सकता है
refusal-unreadable = वह मैसेज पढ़ा नहीं जा सका: { $cause }
refusal-too-many-messages = एक साथ बहुत सारे मैसेज: ज़रा रुकें
refusal-too-many-reactions = एक साथ बहुत सारे रिएक्शन: ज़रा रुकें
refusal-too-many-hints = एक साथ बहुत सारे हिंट: ज़रा रुकें

## Why a request was refused

problem-other-site = दूसरी साइटों के अनुरोध नहीं लिए जाते
problem-cut-short = अनुरोध अधूरा रह गया
problem-no-such-room = इस कोड का कोई रूम नहीं है। होस्ट से कोड पूछ लें।
problem-no-such-game = इस लिंक पर कोई पूरा हुआ खेल नहीं है। लिंक जाँच लें।
problem-game-expired = यह लिंक पुराना हो गया: सर्वर खेल को कुछ समय ही रखता है।
problem-busy = सर्वर रिव्यू बनाने में व्यस्त है। थोड़ी देर में फिर कोशिश करें।
problem-database = सर्वर का डेटाबेस नहीं चल रहा। थोड़ी देर में फिर कोशिश करें।
problem-over-megabytes = यह बहुत बड़ा है: सीमा { $most } MB है
problem-over-kilobytes = यह बहुत बड़ा है: सीमा { $most } KB है
problem-too-many-tables = आपके नेटवर्क से बहुत सारी नई टेबल खुली हैं। एक मिनट बाद कोशिश करें।
problem-too-many-joins = आपके नेटवर्क से जुड़ने की बहुत कोशिशें हुई हैं। एक मिनट बाद कोशिश करें।
problem-too-many-reviews = आपके नेटवर्क से बहुत सारे रिव्यू माँगे गए हैं। एक मिनट बाद कोशिश करें।
problem-too-many-guesses = आपके नेटवर्क से बहुत सारे गलत रूम कोड आए हैं। एक मिनट बाद कोशिश करें।
problem-unreviewable = इसका रिव्यू नहीं हो सकता: { $cause }।
problem-unreachable = सर्वर ने जवाब नहीं दिया। कनेक्शन जाँचकर फिर कोशिश करें।

## The static site

problem-storage = इस ब्राउज़र का स्टोरेज बंद है या भर गया है।
problem-storage-unreadable = इस ब्राउज़र का स्टोरेज अभी पढ़ा नहीं जा सकता।
problem-not-in-browser = इस ब्राउज़र में ऐसा कोई खेल नहीं है। दोस्त को खेल दिखाने के लिए उसके रिव्यू में “शेयर” वाला लिंक भेजें।
problem-no-rooms = रूम के लिए सर्वर चाहिए, और ब्लफ़ की यह कॉपी सिर्फ़ आपके ब्राउज़र में चलती है।
problem-restarted = यह करते हुए खेल रुक गया था, और फिर से चालू हो गया है।
problem-faulty-record = खेल “{ $name }” के रिकॉर्ड में गड़बड़ है ({ $cause })
problem-large-file = फ़ाइल { $most } MB की सीमा से बड़ी है

## The guided game

lesson-1-before = जिसके पत्ते पहले खत्म, जीत उसकी। अभी इक्के चलने हैं, और आपके पास दो हैं: दोनों चुनें और चलें।
lesson-1-during = यह सच था, इसलिए चैलेंज से आपका कुछ नहीं बिगड़ता।
lesson-2-before = हर बारी रैंक एक बढ़ती है, तो { colour-purple } को दुक्कियाँ बोलनी होंगी।
lesson-2-during = चैलेंज का हक सबको है, पर गलत निकला तो पूरा ढेर उठाना होगा। “आगे खेलें” दबाएँ।
lesson-3-before = अब { colour-green } को तिक्कियाँ बोलनी होंगी।
lesson-3-during = दो तिक्कियाँ? चार में से तीन तो आपके पास हैं, यह सच हो ही नहीं सकता। चैलेंज करें!
lesson-3-reveal = पकड़ लिया! पूरा ढेर ब्लफ़र को उठाना होगा।
lesson-4-before = चौके चलने हैं और आपके पास एक भी नहीं, तो ब्लफ़ करें। तीनों तिक्कियाँ चौके बताकर चलें।
lesson-4-during = चेहरे पर कुछ न दिखे…
lesson-5-before = किसी ने चैलेंज नहीं किया। आपका ब्लफ़ चल गया!
lesson-5-during = एक पंजा सच भी हो सकता है। आगे खेलें।
lesson-6-before = { colour-green } के छक्कों के बाद आपकी बारी है, और तब सत्ते चलने होंगे।
lesson-6-during = जीत बस एक पत्ता दूर है, जोखिम न लें। आगे खेलें।
lesson-7-before = आखिरी पत्ते पर चैलेंज लगभग तय है, इसलिए वह सच्चा होना चाहिए। आपका सच्चा है: चल दें।
lesson-7-during = किसी को तो शक होगा…
lesson-7-reveal = सच निकला, तो ढेर { colour-purple } को उठाना होगा, और जीत आपकी!
lesson-lives-1-before = इस बाज़ी में हर दावा { RANKS(rank: "queen", case: "obl") } का है। निशान वाले दोनों पत्ते चलें।
lesson-lives-1-during = { banner-lives }
lesson-lives-2-before = { colour-purple } की हिम्मत नहीं हुई, तो अब उसे एक से तीन तक पत्ते चलने होंगे।
lesson-lives-2-during = यह दावा { colour-green } को परखना है। अगला आपको।
lesson-lives-3-before = सिर्फ़ आठ पत्ते सच्चे हैं: छह { RANKS(rank: "queen") } और दो जोकर। उनमें से पाँच आपको मिले थे।
lesson-lives-3-during = तीन और? आठ में से पाँच आपके पास थे, और दो { colour-purple } ने बोले। चैलेंज करें!
lesson-lives-3-reveal = ब्लफ़! यहाँ सबकी एक ही लाइफ़ है, तो { colour-green } आउट। झटपट खेल में तीन मिलती हैं।
lesson-lives-4-before = चैलेंज से बाज़ी खत्म होती है। अब { RANKS(rank: "king") } चलने हैं। इक्कों से ब्लफ़ करें, और सच आखिर के लिए बचाएँ।
lesson-lives-4-during = चेहरे पर कुछ न दिखे…
lesson-lives-5-before = ब्लफ़ चल गया! अब आपके सारे पत्ते सच्चे हैं।
lesson-lives-5-during = एक { RANK(rank: "king") } सच भी हो सकता है, और आपको चैलेंज का जोखिम लेने की ज़रूरत नहीं। आगे खेलें।
lesson-lives-6-before = जोकर हर रैंक में सच्चा है। तीनों पत्ते चलें।
lesson-lives-6-during = जिसके पास आखिर में पत्ते बचें, उसे चैलेंज करना ही होगा।
lesson-lives-6-reveal = सब सच! सिर्फ़ आपकी लाइफ़ बची, और जीत आपकी।
lesson-reason = सिखाने वाले खेल में यह पहले से तय था।

## Buttons and words that many screens share

app-name = ब्लफ़
language-title = भाषा
language-not-loaded = वह भाषा लोड नहीं हुई। इंटरनेट से जुड़कर फिर कोशिश करें।
language-unknown = “{ $language }” में अभी अनुवाद नहीं है।
app-tab = { $title } · { app-name }
button-done = हो गया
button-cancel = रहने दें
button-ok = ठीक है
button-back = वापस
button-close = बंद करें
button-try-again = फिर कोशिश करें
button-copy = कॉपी
button-remove = { $name } को हटाएँ
button-share = शेयर
button-start-page = होम पेज
button-to-start-page = होम पेज पर जाएँ
link-copied = लिंक कॉपी हो गया
link-not-copied = यह ब्राउज़र खुद कॉपी नहीं करता। लिंक चुना हुआ है: वहीं से कॉपी करें।
page-announcements = घोषणाएँ
page-not-loaded = यह लोड नहीं हुआ। कनेक्शन जाँचकर फिर कोशिश करें।
page-missing = ऐसा कोई पेज नहीं है
page-missing-text = शायद लिंक अधूरा है।
page-your-name = आपका नाम
page-may-sleep = इंतज़ार में स्क्रीन बंद हो सकती है। उसे चालू करें, आपकी सीट वहीं मिलेगी।
page-safari-forgets = सात दिन साइट न खोलने पर वह इन्हें मिटा देता है। होम स्क्रीन या Dock के आइकन से खेले गए खेल बचे रहते हैं।

## The page before the app has started. These go into it as they stand, so they include no others

html-description = झूठ बोलने और पकड़ने का ताश का खेल। कंप्यूटर से खेलें, एक ही फ़ोन पर बारी-बारी खेलें, या दोस्तों के लिए रूम बनाएँ।
html-no-script = पत्ते बाँटने के लिए ब्लफ़ को JavaScript चाहिए।
html-too-old = यह ब्राउज़र ब्लफ़ के लिए बहुत पुराना है। टीवी पर रूम दिखाने के लिए लैपटॉप जोड़ें और उस पर { $address } खोलें।

## Reaching a table

connect-ended = आप इस टेबल पर नहीं हैं
connect-not-open = टेबल खुली नहीं है
connect-waiting = आपकी सीट लग रही है…
connect-unreachable = सर्वर जवाब नहीं दे रहा। यह पेज कोशिश करता रहेगा।

## Settings of one device, and what it says aloud

display-title = डिस्प्ले
display-language-note = अनुवाद एक लैंग्वेज मॉडल ने लिखे हैं, और इन्हें मातृभाषा बोलने वालों ने नहीं जाँचा है।
display-aids = मदद
display-aids-hint = दावे से मिलते पत्तों पर निशान, और बारियों के हिसाब से पत्ते जमाने की सुविधा।
display-large-cards = बड़े पत्ते
display-light = हल्की थीम
display-pack = गड्डी
display-pack-automatic = अपने आप
display-pack-standard = आम
display-pack-spanish = स्पैनिश
display-four-colours = चार रंगों की गड्डी
display-speech = दावे बोलकर सुनाएँ
display-no-voice = इस डिवाइस में अपनी हिन्दी आवाज़ नहीं है।
display-speech-on = दावे बोलकर सुनाए जाएँगे।
aloud-claim = { $player }: { CLAIM($rank, $count) }
aloud-last = { $count ->
    [1] आखिरी पत्ता
   *[other] आखिरी पत्ते
}
aloud-call = { $player }: { $word }
aloud-believe = { WHO($player) ->
    [you] आपको
   *[other] { $player } को
} यकीन है
aloud-bluff = ब्लफ़ निकला
aloud-true = सब सच

## The start page

start-motto = झूठ सफ़ाई से। शक समझदारी से।
start-hero-claim = चार इक्के।
start-way = खेलने का तरीका
start-computer = कंप्यूटर
start-device = एक डिवाइस
start-online = ऑनलाइन
start-level = लेवल
start-mixed-levels = मिले-जुले लेवल की टेबल।
start-players = खिलाड़ी
start-people = लोग
start-computers-join = { $count ->
    [1] साथ में एक कंप्यूटर खेलेगा।
   *[other] साथ में { $count } कंप्यूटर खेलेंगे।
}
start-pass-round = डिवाइस बारी-बारी दें। जिसके पत्ते हैं, उसके पर्दा हटाने तक वे ढके रहते हैं।
start-name-seats = सीटों के नाम रखें
start-invited = बुलावा है? रूम कोड डालें
start-name-is-for = सिर्फ़ दोस्तों वाले रूम के लिए
start-create-room = रूम बनाएँ
start-deal = बाँटें
start-quick = झटपट खेल
start-quick-note = लाइफ़ गेम, 3 मिनट में
start-local-game = { $game } खेलें
start-daily-new = अभी नहीं खेली
start-daily-unfinished = अधूरी
start-daily-won = जीत ली
start-daily-played = खेल ली
start-daily-streak = लगातार { $count } दिन
start-tour-table = टेबल { $number }
start-tour-stars = { $count } स्टार
start-more = और
start-learn = पहली बार? एक मिनट में सीखें
start-rooms-at = रूम { $host } पर चलते हैं। आपके घर के नियम साथ जाएँगे।
start-no-server = ऑनलाइन खेल के लिए सर्वर चाहिए, और ब्लफ़ की यह कॉपी सिर्फ़ आपके ब्राउज़र में चलती है। दोस्त के साथ खेलने के दो और तरीके ये हैं।
start-play-online = ऑनलाइन खेलें
start-play-now = अभी खेलें
start-with-anyone = { $game }, किसी से भी
start-with-friends = दोस्तों के साथ
start-share-device = इसी डिवाइस पर खेलें
start-send-deal = दोस्त को बाज़ी भेजें
resume-game = खेल जारी रखें
resume-room = रूम { $code } में लौटें
resume-earlier = { $count } और { $count ->
    [1] अधूरा
   *[other] अधूरे
} खेल
find-title = रूम ढूँढें
find-page = रूम में जुड़ें
find-code = रूम कोड
find-button = रूम ढूँढें
find-no-code = होस्ट को दिख रहे छह अक्षर और अंक लिखें।
find-big-screen = इसे रूम की बड़ी स्क्रीन बनाएँ

## A link that carries house rules

link-taken = नीचे की सेटिंग आपके लिंक के साथ आई है।
link-not-taken = आपकी अपनी सेटिंग नहीं बदली।
link-cut-short = लिंक खराब है: उसका आखिरी हिस्सा गायब है।
link-bad-value = लिंक खराब है: “{ $field }” में “{ $value }” नहीं चल सकता।
link-bad-seats = लिंक खराब है: टेबल पर { $fewest } से { $most } सीटें होती हैं, { $count } नहीं।

## House rules

setup-title = घर के नियम
setup-show = दिखाएँ
setup-rules = नियम
setup-seats = सीटें
setup-table = टेबल
setup-link = लिंक
setup-link-name = इस सेटिंग का लिंक
setup-presets = तैयार खेल
picker-group-suggested = आपके लिए
picker-group-classic = क्लासिक खेल और उसके रूप
picker-group-quick = झटपट खेल
picker-group-world = दुनिया भर से
picker-where = { JOIN($countries, ", ") }
picker-name-in = { $name } ({ JOIN($countries, ", ") })
picker-reset = हटाए गए नियम: { JOIN($rules, ", ") }।
picker-undo = वापस लें
setup-your-own = अपने हिसाब से बदलें
setup-more-rules = और नियम
setup-number = { $number }
setup-seconds = { $count } से.
setup-minutes = { $count } मिनट
setup-seats-hint = सब लोग इसी डिवाइस पर खेलेंगे।
setup-seat-list = सीटें, बारी के क्रम में
setup-seat-count = { $count } सीटें
setup-seat = सीट { $number }
setup-seat-name = सीट { $number } का नाम
setup-seat-player = सीट { $number } का खिलाड़ी
setup-person = इंसान
setup-no-person = हर सीट पर कंप्यूटर है। कम से कम एक पर इंसान बिठाएँ।

## The daily deal

today-title = आज की बाज़ी
today-other-day = रोज़ की बाज़ी
today-too-early = अभी जल्दी है
today-too-early-text = वह बाज़ी अपने दिन पर यहाँ मिलेगी।
today-no-such-day = ऐसा कोई दिन नहीं है
today-opponents = आपके विरोधी
today-same-cards = आज सबको यही पत्ते मिलेंगे। पहली कोशिश गिनी जाएगी, पूरी हो या अधूरी।
today-same-cards-tomorrow = कल सबको यही पत्ते मिलेंगे। पहली कोशिश गिनी जाएगी, पूरी हो या अधूरी।
today-past = उस दिन सबको यही पत्ते मिले थे। इनसे सिलसिला नहीं बढ़ता।
today-waiting = आपकी पहली कोशिश आपके इंतज़ार में है।
today-first-try = आपकी पहली कोशिश: { $outcome }।
today-won = { $count } { $count ->
    [1] बारी
   *[other] बारियों
} में जीत
today-lost = हार, { CARDS($count) } बाकी
today-unfinished = अधूरी
today-not-played = नहीं खेली
today-day = { $weekday }: { $outcome }
today-new-tomorrow = कल नई बाज़ी मिलेगी।
today-again = फिर खेलें, बिना गिनती
today-your-streak = आपका सिलसिला
today-streak = सिलसिला: { $count } दिन
today-best = रिकॉर्ड { $best } · { $played } में से { $won } जीत
today-week = पिछले सात दिन
today-line = शेयर करने की लाइन
today-line-result = { app-name }, { $date }, { $levels } के खिलाफ़: { $outcome }।
today-line-streak = लगातार { $count } दिन।
today-send-text = इस लिंक से दोस्त को आप वाले ही पत्ते मिलेंगे। दोनों कंप्यूटर के खिलाफ़ खेलें, फिर नतीजे मिलाएँ।
today-send-link = आज की बाज़ी का लिंक
today-send-play = खुद खेलें
today-copied = कॉपी हो गया
today-not-copied = यह ब्राउज़र खुद कॉपी नहीं करता। लाइन चुनी हुई है।

## The tour: thirteen tables (games) that get harder. Names are as in regular-…

tour-title = सफ़र
tour-about = एक टेबल जीतें, तो अगली खुलेगी। तीन हार के बाद भी खुल जाएगी।
tour-table = टेबल { $number }: { $name }
tour-stars = { $most } में से { $count } स्टार
tour-closed = अभी बंद है
tour-play = खेलें
tour-start = चलो खेलें
tour-next = अगली टेबल
tour-all = सारी टेबल
tour-goals = इस टेबल के स्टार
tour-win = खेल जीतें
tour-needs-win = स्टार तभी गिने जाते हैं, जब जीत आपकी हो।
tour-progress = { $most } में से { $count }
tour-earned = स्टार मिला
tour-opened = अगली टेबल खुल गई। इस पर जब चाहें लौट आएँ।
tour-complete = आपने सफ़र की हर टेबल जीत ली!
tour-thimble-intro = छुटकू से झूठ छिपता नहीं, उसकी आँखों को देखें!
tour-thimble-rule = अपने पत्ते सबसे पहले खत्म करें। पहले इक्के (A), फिर दुक्की (2), फिर तिक्की (3)। सही पत्ता नहीं है? कोई भी डालें और झूठ-मूठ बोल दें: यही ब्लफ़ है। आपने ब्लफ़ पकड़ा, तो ढेर उन्हें उठाना होगा। आपसे गलती हुई, तो आपको।
tour-clover-intro = चुनमुन का चेहरा भी कुछ बताता है, पर क्या?
tour-clover-rule = आखिरी पत्ता अक्सर देखा जाता है, इसलिए आखिर में सच्चा पत्ता चलें।
tour-dumpling-intro = लड्डू के चेहरे से कुछ पता नहीं चलता, तो गिनें कि वह कितने पत्ते डालता है।
tour-dumpling-rule = गड्डी में दो जोकर हैं। जोकर कोई भी पत्ता बन सकता है, और हमेशा सच्चा होता है।
tour-turnip-intro = शलजम कुछ दावों पर बिना देखे टूट पड़ता है, और यहाँ इसकी कीमत एक लाइफ़ है।
tour-turnip-rule = आपके पास तीन लाइफ़ हैं, और हर बाज़ी में पाँच नए पत्ते। सब एक ही रैंक बोलते हैं, और जोकर सच्चे हैं। चैलेंज का हक सिर्फ़ अगले खिलाड़ी को है, और जो गलत निकले उसकी एक लाइफ़ जाती है।
tour-marigold-intro = चमेली पूरी गड्डी बाँटती है, और भारी बोझ उठाना उसे पसंद नहीं।
tour-marigold-rule = यह क्लासिक खेल है। सारे पत्ते बँटते हैं, इसलिए आपके अपने पत्ते किसी दावे को झूठा साबित कर सकते हैं।
tour-velvet-intro = ढेर जितना ऊँचा, मखमल उतना ही दिलेर।
tour-velvet-rule = दावा आप चुनें: पिछले दावे से ठीक ऊपर की रैंक, या ठीक नीचे की।
tour-barnacle-intro = सीपी कभी नहीं भूलती कि उसे किसने पकड़ा था।
tour-barnacle-rule = राउंड की पहली चाल छोड़कर, पास की छूट है। फिर राउंड भर आपकी बारी नहीं आएगी, पर चैलेंज की छूट रहेगी। सब पास कर दें, तो ढेर बिना देखे खेल से बाहर हो जाता है, और अगली शुरुआत उसकी होती है जिसने आखिर में पत्ते डाले।
tour-tumble-intro = फिरकी हर तमाशा किसी करतब से शुरू करती है।
tour-tumble-rule = खेल राउंड में चलता है। पहली चाल से रैंक तय होती है, फिर सब कितने भी पत्तों से वही बोलें या पास करें। चैलेंज से राउंड खत्म, और जो सही निकले, अगली शुरुआत उसकी।
tour-nettle-intro = इमली स्पैनिश गड्डी लाई है, और वह कभी सबक नहीं सीखती।
tour-nettle-rule = रंग का दावा करें, एक बार में एक पत्ता। पहली चाल से रंग तय होता है, और चैलेंज होने तक सब वही बोलते हैं। चैलेंज का हक सिर्फ़ अगले खिलाड़ी को है।
tour-hawthorn-intro = बरगद लाइफ़ गेम खेलते हैं, और सिर्फ़ उनसे डरते हैं जो उनसे आगे हों।
tour-hawthorn-rule = फिर से लाइफ़ गेम: हर बाज़ी की एक रैंक, चैलेंज का हक सिर्फ़ अगले खिलाड़ी को, और जो गलत निकले उसकी एक लाइफ़ कम।
tour-juniper-intro = चंपा इतनी शरीफ़ है कि जो पहले बोले, उस पर शक नहीं करती।
tour-juniper-rule = सब पहली चाल की रैंक बोलते हैं। अगला खिलाड़ी आगे खेले, चैलेंज करे या यकीन करे। सच पर यकीन किया, तो ढेर खेल से बाहर; ब्लफ़ पर किया, तो ढेर आपको उठाना होगा।
tour-quill-intro = कलमदास सब कुछ गिन लेते हैं, पर एक गिनती पर कभी सवाल नहीं करते।
tour-quill-rule = चाहें तो दावे से दो पत्ते तक ज़्यादा खिसकाएँ। यह हमेशा ब्लफ़ माना जाता है।
tour-master-intro = उस्ताद की कोई आदत नहीं, उसे तो आपकी आदत की तलाश है।
tour-master-rule = यह क्लासिक खेल है। आपके ब्लफ़ और चैलेंज पर उस्ताद की नज़र है, इसलिए तरीका बार-बार बदलें।
feat-catch = { WORD($count) } ब्लफ़ पकड़ें
feat-catch-lead = ढेर की पहली चाल के { WORD($count) } ब्लफ़ पकड़ें
feat-sure-calls = { WORD($count) } सही चैलेंज करें, गलत एक भी नहीं
feat-believe = किसी सच्ची चाल पर यकीन करें
feat-bluff = { WORD($count) } ब्लफ़ चला ले जाएँ
feat-big-bluff = { WORD($count) } पत्तों का ब्लफ़ चला ले जाएँ
feat-court-bluff = { RANK(rank: "jack") }, { RANK(rank: "queen") } या { RANK(rank: "king") } बोलकर { WORD($count) } ब्लफ़ चला ले जाएँ
feat-sneak = नज़र बचाकर एक पत्ता ज़्यादा खिसकाएँ
feat-bait = { WORD($count) } सच्ची चालों पर चैलेंज करवाएँ
feat-never-caught = आपका कोई ब्लफ़ न पकड़ा जाए
feat-true-finish = { $count ->
    [1] सच्ची चाल से खत्म करें
   *[other] { WORD($count) } पत्तों की सच्ची चाल से खत्म करें
}
feat-keep-lives = { WORD($count) } लाइफ़ बचाकर जीतें

## Your games

games-title = आपके खेल
games-won = जीते खेल
games-bluffs-passed = कामयाब ब्लफ़
games-calls-right = सही चैलेंज
games-part = { $whole } में से { $part }
games-none-yet = अभी कोई नहीं
games-by-level = हर लेवल पर जीत और सिलसिले
games-column-against = विरोधी
games-column-played = खेले
games-column-won = जीते
games-column-streak = लगातार
games-column-best = रिकॉर्ड
games-mixed = मिले-जुले लेवल
games-empty = अभी कोई खेल नहीं
games-empty-text = एक खेल पूरा करें, फिर यहाँ देखें कि किसने झूठ बोला।
games-play = एक खेल खेलें
games-recent = हाल के खेल
games-winner = { WHO($player) ->
    [you] आपकी
   *[other] { $player } की
} जीत
games-against = { $levels } के खिलाफ़
games-daily = रोज़ की बाज़ी, { $levels } के खिलाफ़
games-replayed = दोहराई बाज़ी, { $levels } के खिलाफ़, गिनी नहीं गई
games-lives-place = लाइफ़ गेम: { $count } में { ORDINAL($place) } स्थान
games-guided = सिखाने वाला खेल
games-online = ऑनलाइन, { $count } खिलाड़ी
games-device = एक डिवाइस, { $count } खिलाड़ी
games-review = रिव्यू
games-show-more = और दिखाएँ
games-open-record = रिकॉर्ड खोलें
games-import = इंपोर्ट
games-export = एक्सपोर्ट
games-busy = एक पल…
games-kept-here = यह सूची और इसके आँकड़े सिर्फ़ इस ब्राउज़र में रहते हैं। एक्सपोर्ट और इंपोर्ट से इन्हें दूसरे में ले जाएँ।
games-clear = मिटाएँ
games-clear-title = आपके खेल मिटा दें?
games-clear-text = इस ब्राउज़र से हर पूरा हुआ खेल मिट जाएगा, आपकी जीत, सिलसिले और स्टार भी। अधूरे खेल बचे रहेंगे।
games-cleared = आपके खेल मिटा दिए गए
games-rating = रेटिंग
games-rating-margin = { $margin } ऊपर-नीचे
games-rating-from = { $count } { $count ->
    [1] खेल
   *[other] खेलों
} के आधार पर।
games-rating-early = अभी कुछ कहना जल्दबाज़ी होगी।
games-rating-counted = हर तरह के खेल की अपनी रेटिंग है, लेवलों के खिलाफ़ अकेले खेले गए खेलों से। अपने बनाए नियम, मंडली और दोहराई बाज़ियाँ नहीं गिनी जातीं।
games-rating-preset = किस खेल की रेटिंग
games-rating-graph = { $count ->
    [1] आपकी रेटिंग का ग्राफ़: { $count } खेल के बाद { $last }।
   *[other] { $count } खेलों में आपकी रेटिंग का ग्राफ़: { $first } से { $last } तक, सबसे कम { $low } और सबसे ज़्यादा { $high }।
}
games-rating-level = { $level } { $rating }
games-rating-levels = लेवलों की रेटिंग: { $levels }।
games-graph-game = खेल { $number }
games-trend = समय के साथ ब्लफ़ और चैलेंज
games-trend-points = हर बिंदु यानी { $count } खेल।
games-trend-early = रुझान के लिए { $count } खेल चाहिए।
games-trend-graph = { $what }, पहले खेलों से अब तक: { JOIN($shares, ", ") }।
games-won-of = { $whole } में से { $part } जीत
import-added = { $count ->
    [0] कोई खेल नहीं जुड़ा।
    [1] { $count } खेल जुड़ा।
   *[other] { $count } खेल जुड़े।
}
import-repeated = { $count } पहले से यहाँ { $count ->
    [1] था
   *[other] थे
}।
import-days = रोज़ की बाज़ी { $count ->
    [1] का { $count } दिन जुड़ा
   *[other] के { $count } दिन जुड़े
}।
import-dropped = सिर्फ़ सबसे नए { $most } रखे जाते हैं, इसलिए { $count } हट { $count ->
    [1] गया
   *[other] गए
}।
import-nothing = कुछ इंपोर्ट नहीं हुआ।
import-no-room = कुछ इंपोर्ट नहीं हुआ: इस ब्राउज़र का स्टोरेज बंद है या भर गया है।
import-too-large = कुछ इंपोर्ट नहीं हुआ: फ़ाइल { $megabytes } MB की सीमा से बड़ी है।
import-unreadable = कुछ इंपोर्ट नहीं हुआ: फ़ाइल पढ़ी नहीं जा सकी।
import-encoding = कुछ इंपोर्ट नहीं हुआ: फ़ाइल की एन्कोडिंग UTF-8 या UTF-16 नहीं है। इसे UTF-8 में फिर सेव करें।
import-empty = कुछ इंपोर्ट नहीं हुआ: फ़ाइल खाली है।
import-not-json = कुछ इंपोर्ट नहीं हुआ: फ़ाइल अधूरी है या JSON नहीं है।
import-record = कुछ इंपोर्ट नहीं हुआ: यह एक खेल का रिकॉर्ड है, जो “{ games-open-record }” से दिखेगा।
import-format = कुछ इंपोर्ट नहीं हुआ: यह { games-export } से सेव की गई फ़ाइल नहीं है: इसका “format” { $found } है।
import-version = कुछ इंपोर्ट नहीं हुआ: फ़ाइल का वर्ज़न { $found } है, और यह ऐप 1 से { $version } तक पढ़ता है।
import-stars = सफ़र { $count ->
    [1] का { $count } स्टार जुड़ा
   *[other] के { $count } स्टार जुड़े
}।
import-unknown-levels = यहाँ { OR($levels) } नाम का कोई लेवल नहीं है, इसलिए वे खेल रेटिंग में नहीं गिने जाएँगे।
import-bad-tour = कुछ इंपोर्ट नहीं हुआ: सफ़र की एंट्री { $number } में { $found } है, जबकि “table” का नाम और “stars” तथा “lost” खेलों की सूचियाँ चाहिए।
import-bad-stars = कुछ इंपोर्ट नहीं हुआ: सफ़र की एंट्री { $number } में सितारे { $found } हैं। उस टेबल पर सिर्फ़ { $stars } हैं, और “win” के बिना कोई नहीं मिलता।
import-no-list = कुछ इंपोर्ट नहीं हुआ: फ़ाइल में “{ $field }” की सूची नहीं है।
import-bad-game = कुछ इंपोर्ट नहीं हुआ: खेल { $number } { $found } है, जबकि ऑब्जेक्ट चाहिए।
import-bad-try = कुछ इंपोर्ट नहीं हुआ: रोज़ की बाज़ी { $number } { $found } है, जबकि ऑब्जेक्ट चाहिए।
import-bad-game-field = कुछ इंपोर्ट नहीं हुआ: खेल { $number } में “{ $field }” { $found } है, जबकि { $wanted } चाहिए।
import-bad-try-field = कुछ इंपोर्ट नहीं हुआ: रोज़ की बाज़ी { $number } में “{ $field }” { $found } है, जबकि { $wanted } चाहिए।
import-missing = गायब
import-want-id = उसके रिव्यू के लिंक का आखिरी हिस्सा
import-want-time = 2026-12-25T17:20:00Z जैसा समय
import-want-lives = लाइफ़ की पूरी संख्या
import-want-place = खिलाड़ियों में स्थान (1 से शुरू)
import-want-day = 2026-12-25 जैसी तारीख
import-want-kind = { JOIN($kinds, ", ") } में से एक
import-want-names = { $fewest } से { $most } नामों की सूची
import-want-seat = उसके किसी नाम का स्थान (0 से शुरू)
import-want-levels = लेवलों की सूची
import-want-preset = किसी खेल का नाम, जैसे “classic”, या “house”
import-want-record = रिकॉर्ड का टेक्स्ट
import-want-counts = null, या { JOIN($counts, ", ") } के लिए पूरी संख्याएँ
import-want-flag = true या false
import-want-outcome = null, या id के साथ left और turns के लिए पूरी संख्याएँ

## The static site

site-loading = खेल तैयार हो रहा है…
site-not-downloaded = खेल डाउनलोड नहीं हुआ। कनेक्शन जाँचकर फिर कोशिश करें।
site-unsupported = इस ब्राउज़र में खेल नहीं चल सकता। नया वर्ज़न चाहिए, जिसमें WebAssembly चालू हो।
site-crashed = इस ब्राउज़र में खेल बार-बार रुक रहा है। आपकी अब तक की चालें सेव हैं।
site-unsaved = इस ब्राउज़र का स्टोरेज बंद है या भर गया है, इसलिए खेल पेज बंद होने तक ही रहेगा।

## How to play

help-title = कैसे खेलें
help-guided = एक मिनट में खेलकर सीखें
help-licences = लाइसेंस
help-lead = पत्ते उल्टे डालें, बताएँ कि वे क्या हैं, और हाथ खाली करें। सच ही बोलना है, यह किसने कहा?
help-rules = नियम: { $rules }
help-worked = एक चैलेंज, कदम-दर-कदम
help-last-card = आखिरी पत्ता
help-table = टेबल पर
help-keys = कीबोर्ड
help-computers = कंप्यूटर खिलाड़ी
help-tips = टिप्स
help-mistakes = शुरुआती गलतियाँ
help-questions = सवाल
help-seats-text = हर सीट का अपना रंग और निशान है। आपकी सीट सबसे नीचे है, और बारी पहले खिलाड़ी से घड़ी की दिशा में घूमती है।
help-computers-text = ये कभी ताक-झाँक नहीं करते। इन्हें उतना ही पता होता है, जितना उस सीट पर आपको होता: अपने पत्ते, और जो पूरी टेबल ने देखा-सुना। खेल के बाद रिव्यू में इनकी हर चाल की वजह दिखती है।
help-last-card-text = हाथ खाली होते ही खेल खत्म नहीं होता। आपकी आखिरी चाल पर सबको निशान दिखता है, और उस पर भी चैलेंज हो सकता है। वह झूठी निकली, तो ढेर उठाकर आगे खेलना होगा। { $places ->
    [yes] वरना आपका खेल पूरा, और बचा हुआ सबसे ऊँचा स्थान आपका।
   *[no] वरना जीत आपकी।
}
help-last-card-led = आखिरी पत्ता खुला चला जाए, तो उस पर चैलेंज नहीं होता।
help-claim = दावा।
help-claim-text = { WHO($player) ->
    [you] आपने
   *[other] { $player } ने
} ढेर पर पत्ते उल्टे रखकर कहा, “{ CLAIM($rank, $count) }”।
help-call = चैलेंज।
help-call-text = { CLAIM($rank, $count) } तो खुद आपके पास { IS($count) }।
help-not-as-claimed = { RANK($rank) } नहीं
help-proof = सबूत।
help-proof-text = पत्ता पलटा: { CARD($card) }! पूरा ढेर { WHO($player) ->
    [you] आपको
   *[other] { $player } को
} उठाना होगा। दावा सच होता, तो आपको उठाना पड़ता।
help-call-sure = गड्डी में ऐसे चार ही पत्ते होते हैं, तो यह दावा सच नहीं हो सकता।
help-call-doubt = यानी बाकी सबके लिए सिर्फ़ { $count }, इसलिए आपको शक है।
help-untimed = सबका जवाब आने तक खेल रुका रहता है।
help-timed = बटन की पट्टी खत्म होने तक आपके पास { $count } सेकंड हैं।
help-pick = चुनें, फिर चलें
help-pick-text = पत्ते छूकर चुनें, चाहें तो बारी से पहले ही। दोबारा छूने पर पत्ता वापस हो जाता है। चाल के बटन पर आपका दावा लिखा होता है, और एक टैग बताता है कि वह सच है या नहीं। पत्ते खींचकर भी ढेर पर डाले जा सकते हैं।
help-due = जानें कि क्या चलना है
help-due-text = { $suits ->
    [yes] ढेर के पास की कतार में वह रंग चमकता है जो बोलना है, और उस रंग
   *[no] ढेर के पास की कतार में वह रैंक चमकती है जो बोलनी है, और उस रैंक
} के आपके पत्तों पर पीला घेरा आ जाता है।
help-due-next = आपकी अगली रैंक आपके पत्तों के ऊपर लिखी होती है।
help-choose = { $suits ->
    [yes] अपना रंग चुनें
   *[no] अपनी रैंक चुनें
}
help-choose-text = { $suits ->
    [yes] पहली चाल में दावा आपके चुने पत्तों से बनता है। कुछ और बोलना हो, तो दूसरा रंग छुएँ।
   *[no] दावा आपके चुने पत्तों से बनता है। कुछ और बोलना हो, तो दूसरी चमकती रैंक छुएँ।
}
help-face-up = पहली चाल खुली
help-face-up-text = पहली चाल में एक पत्ता चुनें। वह ढेर के पास खुला रहता है, और राउंड भर उसी { $suits ->
    [yes] का रंग चलता है
   *[no] की रैंक चलती है
}।
help-face-up-joker = जोकर से शुरू करना हो, तो उसे चुनकर कोई भी { $suits ->
    [yes] रंग
   *[no] रैंक
} छुएँ।
help-passed = किसने पास किया
help-passed-text = जिस सीट पर “{ speech-passed }” लिखा हो, राउंड भर उसकी बारी नहीं आती। चैलेंज की छूट रहती है।
help-jokers = जोकर
help-jokers-text = ये आपके पत्तों के आखिर में रहते हैं, और { $suits ->
    [yes] रंग
   *[no] रैंक
} कोई भी हो, इन पर घेरा रहता है।
help-sets = पूरे सेट
help-sets-text = ये अपने आप दिखाकर बाहर कर दिए जाते { $suits ->
    [yes] हैं।
   *[no] हैं, और वह रैंक कतार से कट जाती है।
}
help-watch = पिछले खिलाड़ी पर नज़र रखें
help-watch-text = आपको सिर्फ़ उसी की चालों पर चैलेंज का हक है।
help-sneak = चुपके से पत्ते खिसकाएँ
help-sneak-text = { $single ->
    [yes] दो या तीन पत्ते चुनें। दावा फिर भी एक का ही होगा।
   *[no] पत्ते चुनें, फिर दावे की गिनती एक या दो घटा दें।
}
help-answer = पिछले खिलाड़ी को जवाब दें
help-answer-text = “{ $call }” और “यकीन है”, दोनों से पत्ते पलटते हैं। “आगे खेलें” से वे वैसे ही रहते हैं, और आपको अपने पत्ते डालने होते हैं।
help-window = “{ $call }” या “आगे खेलें”
help-window-text = “आगे खेलें” दबाने पर इंतज़ार नहीं करना पड़ता।
help-dots = हरी बिंदियाँ
help-dots-text = ये आपकी अगली चाल तक अभी उठाए पत्तों पर रहती हैं।
help-home = Home
help-end = End
help-space = Space
help-enter = Enter
help-tab = Tab
help-key-move = पत्तों में आगे-पीछे जाएँ
help-key-ends = पहले या आखिरी पत्ते पर जाएँ
help-key-pick = पत्ता चुनें, या वापस रखें
help-key-to-play = पत्तों से चाल के बटन पर जाएँ
help-key-call = “{ $call }” बोलें
help-key-play-on = आगे खेलें
help-key-all = { $suits ->
    [yes] चालू रंग के जितने पत्ते चल सकें, चुनें
   *[no] चालू रैंक के सारे पत्ते चुनें
}
help-key-sort = पत्ते अगली बारियों या रैंक के हिसाब से जमाएँ
help-key-hint = कंप्यूटर के खिलाफ़ हिंट माँगें
help-key-move-on = अकेले खेलते समय पत्तों का बँटना या पलटना छोड़कर आगे बढ़ें
help-key-counts = स्क्रीन रीडर से सुनें कि किसके पास कितने पत्ते हैं
help-key-rank = { $suits ->
    [yes] दावे का रंग बदलें
   *[no] दावे की रैंक बदलें
}
help-key-number = दावे की गिनती बदलें
help-key-pass = पास करें
help-key-believe = यकीन करें
help-key-seats = एक डिवाइस पर { colour-orange }, { colour-purple }, { colour-green } या { colour-blue } की ओर से चैलेंज; आगे की सीटों के लिए 5 से 9 और 0
help-alone = अकेले
help-alone-text = सामने दो कंप्यूटर होंगे, या तीन, अगर “{ start-players }” में 4 चुनें।
help-two = दो लोग
help-two-text = तीसरा खिलाड़ी कंप्यूटर होगा। वरना जो पत्ता आपके पास नहीं, वह ज़ाहिर है दूसरे के पास होगा। आमने-सामने खेलना हो, तो “घर के नियम” में दो सीटें चुनें और कुछ पत्ते अलग रखें।
help-three = तीन या ज़्यादा
help-three-text = कंप्यूटर की ज़रूरत नहीं। “घर के नियम” में दो से दस तक, जैसे चाहें बिठाएँ।
help-truth = साँच को आँच नहीं
help-truth-text = सच्ची चाल से कुछ नहीं बिगड़ता, और जो चैलेंज करे, उसे ढेर उठाना पड़ता है।
help-spare = फ़ालतू पत्तों से झूठ बोलें
help-spare-text = गिन लें कि अगली बारियों में कौन-सी रैंक आएगी। जिन पत्तों की बारी सबसे बाद में है, उनसे ब्लफ़ करें।
help-strays = छुटपुट पत्तों से झूठ बोलें
help-strays-text = { $suits ->
    [yes] जो रंग सबसे ज़्यादा हो उससे शुरू करें, और जो सबसे कम हो उससे ब्लफ़।
   *[no] जोड़े और सेट सच्ची चालों के लिए रखें, और अकेले पत्तों से ब्लफ़ करें।
}
help-cheap = झूठ तब, जब सस्ता हो
help-cheap-text = दो पत्तों के ढेर पर पकड़े जाना बस खरोंच है। बीस पर तो खेल ही गया।
help-evidence = आपके पत्ते सबूत हैं
help-evidence-text = हर रैंक के { $copies } पत्ते { $wild ->
    [0] हैं।
   *[other] हैं, और { $wild } जोकर।
} दावा और आपके पत्ते मिलाकर इससे ज़्यादा हों, तो चैलेंज करें।
help-evidence-suits = हर रंग के { $copies } पत्ते { $wild ->
    [0] हैं।
   *[other] हैं, और { $wild } जोकर।
} राउंड के दावे और आपके पत्ते मिलाकर इसके जितने करीब हों, ब्लफ़ के आसार उतने ज़्यादा।
help-save-joker = जोकर बचाकर रखें
help-save-joker-text = { $suits ->
    [yes] रंग
   *[no] रैंक
} कोई भी हो, इससे आपकी आखिरी चाल सच्ची रहेगी।
help-no-set = पूरा सेट किसी के पास नहीं
help-no-set-text = होता तो बाहर हो जाता, इसलिए { $copies } का दावा हमेशा ब्लफ़ है।
help-follow = देखें कि पत्ते कहाँ गए
help-follow-text = चैलेंज में पलटे पत्ते अब उसके पास हैं, जिसने ढेर उठाया।
help-doubt = हर आखिरी चाल पर शक करें
help-doubt-text = जाने दिया तो उस खिलाड़ी के पत्ते खत्म, इसलिए खोने को खास कुछ नहीं।
help-ending = आखिरी चाल सच्ची रखें
help-ending-text = आखिरी चाल पर चैलेंज होगा ही। ऐसा पत्ता बचाएँ जिससे वह सच्ची हो।
help-single = अकेले पत्ते पर शक करें
help-single-text = सही पत्ता न हो, तो लोग अक्सर एक ही का जोखिम लेते हैं। बड़े दावे ज़्यादातर सच होते हैं।
help-late = देर से चैलेंज करना
help-late-text = चैलेंज सिर्फ़ सबसे नई चाल पर होता है। खेल आगे बढ़ा, तो वह बच गई।
help-track = { $suits ->
    [yes] रंग
   *[no] रैंक
} भूल जाना
help-track-text = { $suits ->
    [yes] पत्ते चुनने से पहले चमकता रंग देख लें: वह हर राउंड में बदल सकता है।
   *[no] पत्ते चुनने से पहले चमकती रैंक देख लें, वरना अगली बारी का पत्ता हाथ से निकल सकता है।
}
help-lying = हर बारी झूठ बोलना
help-lying-text = लोग ताड़ लेते हैं, और ऊँचे लेवल भी। बीच-बीच में खूब सच बोलें।
help-stakes = दाँव भूल जाना
help-stakes-text = चैलेंज हारने पर पूरा ढेर उठाना पड़ता है, सिर्फ़ अभी चले पत्ते नहीं।
help-which = खेल
help-your-rules = आपके नियम
help-lives-lead = यह लाइफ़ गेम है: पाँच पत्ते, एक रैंक, और हर चैलेंज पर किसी की एक लाइफ़ कम। अपनी लाइफ़ आखिर तक बचाएँ।
help-lives-proof-text = पत्ता पलटा: { CARD($card) }! { WHO($player) ->
    [you] आपकी
   *[other] { $player } की
} एक लाइफ़ गई, और पत्ते फिर बँटेंगे। दावा सच होता, तो लाइफ़ आपकी जाती।
help-lives-last-text = आखिरी पत्ते बिना चैलेंज के निकल जाएँ, तो अगली बाज़ी तक आप सेफ़ हैं। पर पत्ते सिर्फ़ एक विरोधी के पास बचे हों, तो उसे चैलेंज करना ही होगा, इसलिए आखिरी पत्ते सच्चे ही रखें।
help-lives-due-text = बाज़ी की रैंक ढेर के नीचे लिखी है। उस रैंक के आपके पत्तों और जोकरों पर पीला घेरा आता है।
help-lives-hearts = दिल
help-lives-hearts-text = ये हर सीट की बची हुई लाइफ़ हैं। आखिरी भी चली जाए, तो बाकी खेल देखें, या सिर्फ़ कंप्यूटर बचे हों तो सीधे अंत पर जाएँ।
help-lives-answer = चैलेंज या चाल
help-lives-answer-text = आपको सिर्फ़ अपने से ठीक पहले की चाल परखनी है, और कोई टाइमर नहीं चलता। “{ $call }” दबाएँ, या उसे जाने दें और अपने पत्ते चुनकर चलें।
help-lives-together = दोस्तों के साथ
help-lives-together-text = “{ start-device }” चुनकर “{ start-quick }” दबाएँ, या रूम के नियमों में “{ preset-lives }” चुनें।
help-lives-players-text = दो से दस। खिलाड़ियों के साथ गड्डी भी बढ़ती है।
help-lives-count = सच्चे पत्ते गिनें
help-lives-count-text = जोकर समेत सिर्फ़ { $count } पत्ते सच्चे हैं, और हो सकता है कुछ बँटे ही न हों। जितने ज़्यादा आपके पास, दावा झूठा होने के आसार उतने ज़्यादा।
help-lives-early = झूठ पहले, सच आखिर में
help-lives-early-text = पहली चाल पर शक करना सबसे मुश्किल है, और आखिरी पर चैलेंज सबसे ज़्यादा होता है।
help-lives-add = दावों को जोड़ें
help-lives-add-text = दावे कुल सच्चे पत्तों से ज़्यादा हो जाएँ, तो किसी ने झूठ बोला है। ज़रूरी नहीं कि पिछले खिलाड़ी ने ही।
help-lives-stuck = सच्चा पत्ता न हो, तो चैलेंज की सोचें
help-lives-stuck-text = अपनी चाल में भी लाइफ़ दाँव पर होगी। जिसमें जोखिम कम हो, वही करें।
help-lives-spend = सारे सच्चे पत्ते एक साथ चल देना
help-lives-spend-text = फिर आपकी हर चाल ब्लफ़ होगी, और अगले खिलाड़ी को इसका अंदाज़ा हो सकता है।
help-lives-hunch = तुक्के पर चैलेंज करना
help-lives-hunch-text = गलत चैलेंज उतना ही महँगा है, जितना पकड़े जाना। हाथ में सच्ची चाल हो, तो जोखिम दूसरों को लेने दें।
help-lives-slow = हाथ में पत्ते रह जाना
help-lives-slow-text = जिसके पास आखिर में पत्ते बचें, उसे चैलेंज करना ही होगा, चाहे दावा पक्का सच हो।
help-bs = क्या चीट और BS भी यही खेल हैं?
help-bs-text = हाँ। हमारे यहाँ यह ब्लफ़ है, ब्रिटेन में चीट, अमेरिका में BS, और ताश की किताबों में “आई डाउट इट”। चैलेंज का बोल “घर के नियम” में चुनें।
help-cards = कितने पत्ते चले जा सकते हैं?
help-cards-any = इन नियमों में, जितने चाहें।
help-cards-most = { $most ->
    [1] इन नियमों में, बस एक।
   *[other] इन नियमों में, एक से { $most } तक।
}
help-cards-sneaky = { $most ->
    [1] दावा बस एक का
   *[other] दावा { $most } तक का
} होता है, और ऊपर से दो तक खिसकाए जा सकते हैं।
help-pass = क्या पास की छूट है?
help-pass-yes = हाँ, इन नियमों में है। क्लासिक खेल में पास नहीं चलता।
help-pass-no = इन नियमों में नहीं: सच्चा पत्ता न हो, तो ब्लफ़ करें।
help-pass-allow = “घर के नियम” में इसकी छूट दी जा सकती है।
help-players = कितने लोग खेल सकते हैं?
help-players-text = दो से दस। एक गड्डी में तीन या चार सबसे अच्छे; पाँच या ज़्यादा हों, तो दो गड्डियाँ लें। दो खिलाड़ी हों, तो कुछ पत्ते अलग रखें।
help-share = क्या दो लोग एक फ़ोन पर खेल सकते हैं?
help-share-text = हाँ: “{ start-device }” चुनें। जिसके पत्ते हैं, उसके पर्दा हटाने तक वे ढके रहते हैं, और सबको चैलेंज का अपना बटन मिलता है।

## A room: coming in

room-finding = रूम ढूँढा जा रहा है…
room-not-found = वह रूम नहीं मिला
room-unreachable = रूम से संपर्क नहीं हो रहा
room-tab = रूम { $code }
room-invited-by = { $host } ने आपको { app-name } खेलने बुलाया है
room-invited = आइए, { app-name } खेलें
room-so-far = रूम { $code } · अब तक { $count } { $count ->
    [1] खिलाड़ी
   *[other] लोग
}
room-join = जुड़ें
room-join-locked = यह रूम लॉक है। होस्ट से खोलने को कहें, फिर जुड़ें।
room-join-playing = एक खेल चल रहा है: इसे देखें और अगले में खेलें। अगर यह दूसरे ब्राउज़र से आपका ही खेल है, तो जुड़कर “{ room-people }” में अपनी सीट माँगें।
room-back = रूम में लौटें
room-go = रूम में जाएँ
room-moving-seat = आपकी सीट यहाँ आ रही है…
room-seat-not-moved = आपकी सीट यहाँ नहीं आई

## A room: the lobby

room-title = रूम
room-title-yours = आपका रूम
room-last-result = पिछला नतीजा
room-invitation = बुलावा
room-invite = किसी को बुलाएँ
room-ways-in = स्कैन करें, लिंक भेजें, या { $address } पर कोड डालें।
room-qr = रूम के लिंक का QR कोड
room-link = रूम का लिंक
room-is-locked = रूम लॉक है: नए लोग नहीं जुड़ सकते।
room-only-here = रूम सिर्फ़ इसी कंप्यूटर से खुलता है। अपने नेटवर्क के फ़ोनों के लिए { $make } या { $serve } से दोबारा चालू करें। रूम यहीं रहेगा।
room-next-game = अगला खेल
room-reconnecting = कनेक्शन टूट गया। फिर जुड़ रहा है।
room-waiting-for-deal = { $host } के बाँटने का इंतज़ार है
room-ready = तैयार
room-ready-nobody = अभी किसी ने “{ room-ready }” नहीं कहा
room-ready-all = सब तैयार हैं
room-ready-count = { $guests } में से { $count } तैयार
room-ready-names = { room-ready-count }: { JOIN($names, ", ") }
room-sit = अगले खेल में खेलें
room-sit-hint = सिर्फ़ देखना हो, तो इसे बंद करें।
room-move = सीट कहीं और ले जाएँ
room-move-text = यह लिंक दूसरे ब्राउज़र में खोलें, आपकी सीट और स्कोर वहाँ चले जाएँगे।
room-move-link = आपका निजी लिंक
room-move-warning = यह एक ही बार चलता है। किसी को न दें: जो इसे खोले, आपके पत्ते उसके।
room-move-no-link = अभी लिंक नहीं मिल सकता।
room-table-full = सभी { $count } सीटें भरी हैं। सीट खाली होने तक खेल देखें।

## A room: the list of people, and the notes under their names

room-people = लोग
room-people-and-rules = लोग और नियम
room-open-seat = खाली सीट
room-open-seat-note = कोई न आए, तो { $level } की सीट
room-computer = कंप्यूटर
room-has-left = रूम छोड़ दिया
room-host = होस्ट
room-watching = दर्शक
room-watching-full = दर्शक: टेबल भरी है
room-plays-next = अगले खेल में शामिल
room-asking = सीट माँगी है
room-changed-browser = ब्राउज़र बदला
room-wins = { $number } जीत
room-screen = { $number ->
    [1] बड़ी स्क्रीन
   *[other] बड़ी स्क्रीन { $number }
}
room-screen-on = टेबल दिखा रही है
room-screen-off = बंद

## A room: the host

room-lock = रूम लॉक करें
room-lock-hint = नए लोग नहीं जुड़ सकेंगे।
room-add-computer = कंप्यूटर खिलाड़ी जोड़ें
room-level-of = { $name } का लेवल
room-two-seats = सिर्फ़ दो सीटें
room-two-seats-hint = तीसरी सीट खाली छोड़ें।
room-remove = हटाएँ
room-remove-title = इस मेहमान को हटा दें?
room-remove-text = { $name } को रूम से बाहर कर दिया जाएगा।
room-remove-player = { $name } को रूम से बाहर कर दिया जाएगा, और उनके पत्ते कंप्यूटर खेलेगा।
room-remove-advice = उनकी वापसी रोकने के लिए “{ room-lock }” चालू करें।
room-order = सीटों का क्रम
room-order-text = बारी ऊपर से नीचे चलती है। लोग जैसे बैठे हैं, उसी क्रम में रखें।
room-order-up = { $name } को ऊपर करें
room-order-down = { $name } को नीचे करें
room-order-moved = { $name }: { $count } में से सीट { $number }
room-order-now = { JOIN($names, ", ") }
room-order-shuffle = फेंटें
room-rules-unchanged = कुछ नहीं बदला।
room-host-lost = अब आप होस्ट नहीं हैं।
room-rules-kept = आपके नियम आपके अगले रूम के लिए रख लिए गए हैं।
room-rules-in-force = आपके नियम लागू हैं।
room-host-idle = होस्ट की ओर से कोई हलचल नहीं। { room-new-host }
room-host-away = होस्ट यहाँ नहीं हैं। { room-new-host }
room-new-host = { $time } में नया होस्ट
room-still-there = आप हैं न?
room-stay-host = मुझे होस्ट रखें
room-paused-by = { WHO($name) ->
    [you] आपने
   *[other] { $name } ने
} खेल रोका
room-waiting-for-players = खिलाड़ियों का इंतज़ार है

## A room: asking for one's seat from another browser. $asker says that they are $owner.

request-joined-before = दूसरे ब्राउज़र में पहले से शामिल हैं?
request-ask = यह मैं हूँ
request-ask-for = { request-ask }: { $owner }
request-asked = माँग भेजी
request-asked-for = { request-asked }: { $owner }
request-allow = मंज़ूर
request-refuse = नामंज़ूर
request-to-owner = { $asker } ने आपकी सीट माँगी है। उनका कहना है कि वे आप ही हैं।
request-to-approver = { $asker } ने खुद को { $owner } बताकर वह सीट माँगी है।
request-to-approver-at-deal = { $asker } ने खुद को { $owner } बताकर अगली बाज़ी से वह सीट माँगी है।
request-host = होस्ट
request-player = किसी खिलाड़ी
request-another-player = किसी और खिलाड़ी
request-needs-owner = { WHO($asker) ->
    [you] आपने
   *[other] { $asker } ने
} { $owner } की सीट माँगी है। पुराने ब्राउज़र की मंज़ूरी चाहिए।
request-needs-approval = { WHO($asker) ->
    [you] आपने
   *[other] { $asker } ने
} { $owner } की सीट माँगी है। पुराने ब्राउज़र की, या { $approvers } की मंज़ूरी चाहिए।
request-moves-in = पुराना ब्राउज़र मना न करे, तो { $owner } की सीट { $time } में { WHO($asker) ->
    [you] आपको
   *[other] { $asker } को
} मिल जाएगी।
request-at-deal = { $owner } की सीट अगली बाज़ी में { WHO($asker) ->
    [you] आपको
   *[other] { $asker } को
} मिल जाएगी।
request-at-deal-if = { $approvers } की मंज़ूरी हो, तो { $owner } की सीट अगली बाज़ी में { WHO($asker) ->
    [you] आपको
   *[other] { $asker } को
} मिल जाएगी।
request-at-deal-unless = पुराना ब्राउज़र { $time } में मना न करे, तो { $owner } की सीट अगली बाज़ी में { WHO($asker) ->
    [you] आपको
   *[other] { $asker } को
} मिल जाएगी।

## A room: news and reactions

news-joined = { $name } अब रूम में हैं।
news-left = { $name } ने रूम छोड़ दिया।
news-hints-on = { WHO($name) ->
    [you] आपको
   *[other] { $name } को
} अब हिंट मिलेंगे।
news-hints-off = { WHO($name) ->
    [you] आपको
   *[other] { $name } को
} अब हिंट नहीं मिलेंगे।
news-seat-moved = { WHO($name) ->
    [you] आपकी
   *[other] { $name } की
} सीट दूसरे ब्राउज़र में चली गई।
news-seat-back = आपको अपनी सीट वापस मिल गई।
news-seat-refused = वह सीट आपको नहीं मिली।
news-host = अब { $name } होस्ट हैं।
news-resumed = { WHO($name) ->
    [you] आपने
   *[other] { $name } ने
} खेल फिर चालू किया।
news-locked = रूम लॉक हो गया।
news-unlocked = रूम फिर खुल गया।
news-options = { WHO($name) ->
    [you] आपने
   *[other] { $name } ने
} टेबल की सेटिंग बदली।
news-rules = नए नियम: { $rules }।
reaction-menu = रिएक्शन
reaction-mute = रिएक्शन बंद करें
reaction-list = रिएक्शन
reaction-spoken = { $name }: { $reaction }
reaction-laugh = हा हा!
reaction-shock = क्या! सच में?
reaction-suspicious = हम्म…
reaction-applause = क्या चाल है
reaction-hurry = ज़रा जल्दी
reaction-good-game = मज़ा आ गया

## Play now: a public table, with whoever is online

now-finding = आपके लिए सीट ढूँढी जा रही है…
now-no-seat = अभी कोई सीट नहीं
now-waiting = खिलाड़ियों का इंतज़ार है
now-your-name = यहाँ आपका नाम { $name } है।
now-deal-in = { $seconds } सेकंड में पत्ते बँटेंगे
now-next-game-in = अगला खेल { $seconds } सेकंड में
now-people = { $count ->
    [1] अभी यहाँ सिर्फ़ आप हैं।
   *[other] यहाँ { $count } लोग हैं।
}
now-computers-fill = खाली सीटों पर कंप्यूटर खेलेंगे।
now-seats = सीटें
now-switch-to-classic = इसकी जगह क्लासिक खेलें
now-switch-to-lives = इसकी जगह लाइफ़ गेम खेलें
now-still-there = आप हैं न? बता दें, वरना अगला खेल आपके बिना शुरू होगा।

## The names that people are given at a public table. Each is a whole name, for a player of any age
## or gender. Translate freely: keep them friendly, short, and unlike each other.

nickname-badger = निडर बिज्जू
nickname-bear = भारी भालू
nickname-beaver = मेहनती बीवर
nickname-camel = शांत ऊँट
nickname-crab = बिंदास बंदर
nickname-dolphin = चंचल डॉल्फ़िन
nickname-falcon = तेज़ बाज़
nickname-fox = चालाक लोमड़ी
nickname-frog = मस्त मेंढक
nickname-gecko = नटखट गिलहरी
nickname-hare = फुर्र खरगोश
nickname-hedgehog = गुमसुम साही
nickname-koala = दयालु हाथी
nickname-lion = बब्बर शेर
nickname-llama = लकी लामा
nickname-lynx = चतुर बिल्ली
nickname-moose = दमदार याक
nickname-otter = खुश ऊदबिलाव
nickname-owl = ज्ञानी मोर
nickname-panda = आलसी पांडा
nickname-penguin = सुंदर पेंगुइन
nickname-seal = हँसमुख सील
nickname-tiger = बहादुर बाघ
nickname-zebra = ज़िंदादिल ज़ेबरा

## The big screen

tv-show = टीवी पर दिखाएँ
tv-show-text = टीवी या उससे जुड़े लैपटॉप के ब्राउज़र में { $address } खोलें और { $code } डालें। वहाँ टेबल दिखेगी, किसी के पत्ते नहीं।
tv-show-locked = रूम लॉक है, इसलिए नई स्क्रीन नहीं जुड़ सकती।
tv-show-link = बड़ी स्क्रीन का लिंक
tv-show-here = नए टैब में खोलें
tv-entry-tab = बड़ी स्क्रीन
tv-entry-title = बड़ी स्क्रीन पर { app-name }
tv-entry-text = इस स्क्रीन पर टेबल दिखेगी। सबके पत्ते उनके अपने फ़ोन पर रहेंगे।
tv-entry-empty = होस्ट को दिख रहे छह अक्षर और अंक डालें।
tv-entry-keys = अक्षर और अंक
tv-entry-delete = मिटाएँ
tv-entry-show = रूम दिखाएँ
tv-entry-new = कोड नहीं है? नया रूम खोलें
tv-cannot-show = वह रूम नहीं दिखाया जा सकता
tv-not-in-room = यह स्क्रीन रूम में नहीं है
tv-another-room = दूसरा रूम दिखाएँ
tv-tab = बड़ी स्क्रीन पर रूम { $code }
tv-reconnecting = कनेक्शन टूट गया। फिर जुड़ रहा है…
tv-sound-on = आवाज़ चालू करें
tv-full-screen = पूरी स्क्रीन
tv-only-here = रूम सिर्फ़ इसी कंप्यूटर से खुलता है। फ़ोनों के लिए { $make } या { $serve } से दोबारा चालू करें।
tv-locked = रूम लॉक है
tv-scan = स्कैन करें, या यहाँ जाएँ
tv-go = यहाँ जाएँ
tv-join-at = { $address } पर जुड़ें
tv-first-is-host = जो पहले जुड़े, वही होस्ट
tv-watching = दर्शक: { JOIN($names, ", ") }
tv-open = खाली
tv-anyone = किसी का चैलेंज?
tv-will-call = { WHO($player) ->
    [you] आपका
   *[other] { $player } का
} चैलेंज आएगा?
tv-seconds-left = चैलेंज के लिए बचे सेकंड
tv-calls =
    चैलेंज
    { CLAIM($rank, $count) }
tv-believes =
    यकीन
    { CLAIM($rank, $count) }
tv-cards-taken = +{ $count }
tv-earlier-wins = पिछली जीतें: { JOIN($scores, ", ") }
tv-score = { $name } { $wins }
tv-moments = खास पल

## The review's page

review-game = खेल { $number }
review-game-choice = खेल, { $count } में से
review-file-text = पूरा हुआ खेल सारे पत्ते खोलकर देखें। उसका रिकॉर्ड चुनें, या खींचकर यहाँ छोड़ें।
review-file-choose = फ़ाइल चुनें
review-file-busy = पत्ते पलटे जा रहे हैं…
review-file-advice = हर रिव्यू का रिकॉर्ड “{ button-share }” में मिलता है। इस ब्राउज़र में खेले गए खेल यहाँ हैं: { $link }।
review-loading = पत्ते पलटे जा रहे हैं
review-missing = ऐसा कोई खेल नहीं
review-refused = रिव्यू नहीं है
review-download = रिकॉर्ड डाउनलोड करें
review-share = यह खेल शेयर करें
review-share-link = इस रिव्यू का लिंक
review-share-anyone = जिसके पास लिंक हो, उसे यह रिव्यू दिखेगा। इससे किसी को आपकी टेबल पर सीट नहीं मिलती।
review-share-too-long = यह खेल लिंक के लिए बहुत लंबा है। दोस्त को दिखाना हो, तो रिकॉर्ड भेजें।
review-share-only-here = यह लिंक सिर्फ़ इसी कंप्यूटर पर चलता है। दोस्त को दिखाना हो, तो रिकॉर्ड भेजें।
review-share-spoils = इसमें आज के पत्ते दिखते हैं। { $link } में शेयर करने की ऐसी लाइन है, जिससे कोई राज़ नहीं खुलता।
review-next-dealt = अगले खेल के पत्ते बँट गए हैं।
review-back-to-room = रूम में लौटें
review-play = { app-name } खेलें
review-play-deal = यह बाज़ी खेलें
review-play-deal-note = { WHO($player) ->
    [you] आपके
   *[other] { $player } के
} पत्तों से। गिनी नहीं जाएगी।

## The review: stepping through the game

replay-table = खेल, खुले पत्तों में
replay-timeline = टाइमलाइन
replay-step = यह कदम
replay-advice = आगे बढ़ें, स्वाइप करें या टाइमलाइन खींचें।
replay-deal = पत्ते बँटे
replay-turn = बारी { $number }
replay-turn-of = { $count } में से बारी { $number }
replay-turn-short = { $number }/{ $count }
replay-back = एक कदम पीछे
replay-on = एक कदम आगे
replay-play = पूरा चलाएँ
replay-next-bluff = अगला ब्लफ़
replay-next-highlight = अगली झलक
replay-short-bluff = ब्लफ़
replay-short-highlight = झलक
replay-shortcut = { $label } ({ $key })
replay-no-cards = कोई पत्ता नहीं
replay-cards = { JOIN($claims, ", ") }
replay-took = { WHO($player) ->
    [you] आपके
   *[other] { $player } के
} हिस्से { $cards }
replay-deal-of = { $count } में से बाज़ी { $number }
replay-chapter = बाज़ी { $number }: { RANKS($rank) }
replay-lost-life = { WHO($player) ->
    [you] आपकी
   *[other] { $player } की
} एक लाइफ़ गई
replay-set-aside = अलग रखे पत्ते
mark-true = सच
mark-bluff = ब्लफ़ चल गया
mark-caught = ब्लफ़ पकड़ा गया
mark-wrong-call = गलत चैलेंज
mark-right-call = सही चैलेंज
mark-wrong-belief = गलत यकीन
mark-right-belief = सही यकीन
mark-pass = पास

## The review: the panels beside the game

panel-highlights = झलकियाँ
panel-figures = आँकड़े
panel-computers = कंप्यूटर
findings-coach = कोच
findings-coach-to = { WHO($player) ->
    [you] आपके
   *[other] { $player } के
} लिए कोच की राय
findings-coach-count = कोच की { $count } { $count ->
    [1] टिप्पणी
   *[other] टिप्पणियाँ
}
findings-note = कोच: { $title }
findings-note-to = कोच, { WHO($player) ->
    [you] आपसे
   *[other] { $player } से
}: { $title }
findings-better = बेहतर: { $move }
findings-judged = सिर्फ़ उसी आधार पर, जो उस वक्त आपको पता हो सकता था।
findings-no-fault = उस वक्त आपको जो पता हो सकता था, उस हिसाब से कोई चूक नहीं।
findings-finish-title-lost = खत्म करने का मौका था
findings-finish-title-quicker = और जल्दी खत्म हो सकता था
findings-finish-title-true = सच्ची आखिरी चाल
findings-finish-ahead = आपके पत्ते { $player } से पहले, बारी { $turn } में सच्ची चाल से खत्म हो सकते थे।
findings-finish-not-last = आपके पत्ते बारी { $turn } में सच्ची चाल से खत्म हो सकते थे, और आखिरी स्थान न मिलता।
findings-finish-quicker = आपके पत्ते बारी { $real } के बजाय बारी { $turn } में ही सच्ची चाल से खत्म हो सकते थे।
findings-finish-true = आपके पत्ते बारी { $turn } में ब्लफ़ के बजाय सच्ची चाल से खत्म हो सकते थे।
findings-finish-needs = { $count ->
    [0] किसी ब्लफ़ की ज़रूरत नहीं थी, बस
    [1] बस एक ब्लफ़ चल जाता, और
   *[other] बस { WORD($count) } ब्लफ़ चल जाते, और
} बीच में ढेर न उठाना पड़ता।
findings-finish-line = बारी-दर-बारी
findings-finish-bluff = ब्लफ़
findings-finish-try = यहाँ से खेलें
findings-finish-practice = अभ्यास। गिना नहीं जाएगा।
findings-deals = बाज़ियाँ
findings-deals-key = हर बाज़ी पर उसका निशान है, जिसकी उसमें लाइफ़ गई।
findings-moments = खास पल
findings-no-moments = ईमानदारी का खेल, कबूल करने को कुछ नहीं।
findings-noticed = उस्ताद ने क्या ताड़ा
findings-noticed-from = आखिरी चालें छोड़कर, { $games ->
    [1] इस खेल
   *[other] पिछले { $games } खेलों
} में जो सबने देखा, उसके आधार पर।
findings-decisions = उनके दिमाग में
findings-no-peeking = कंप्यूटर कभी ताक-झाँक नहीं करता। उसे बस वही पता है, जो उसकी सीट से दिखा।
findings-no-decisions = यहाँ किसी कंप्यूटर ने कोई फ़ैसला नहीं लिया। आगे बढ़कर देखें कि उसे क्या पता था और उसने क्या सोचा।
findings-knows = जानकारी
findings-why = वजह
findings-no-reason = रिकॉर्ड में दर्ज नहीं है।
findings-odds = आसार
figure-title = किसने झूठ बोला
figure-plays = चालें
figure-plays-true = { $number } सच
figure-plays-bluff = { $number } { $count ->
    [1] बच निकली
   *[other] बच निकलीं
}
figure-plays-caught = { $number } { $count ->
    [1] पकड़ी गई
   *[other] पकड़ी गईं
}
figure-none = कोई नहीं
figure-unforced = मर्ज़ी से ब्लफ़
figure-beliefs-right = सही यकीन
figure-passes = पास
figure-missed = छूटे ब्लफ़
figure-left-holding = पत्ते बचे रह गए
figure-picked-up = उठाए पत्ते

## Seats' names, and the call words

colour-orange = नारंगी
colour-purple = बैंगनी
colour-green = मेहंदी
colour-blue = आसमानी
colour-red = लाल
colour-teal = फ़िरोज़ी
colour-pink = गुलाबी
colour-yellow = बसंती
colour-brown = कत्थई
colour-grey = सलेटी
seat-you = आप
seat-quoted = “{ $name }”
seat-numbered = { $name } { $number }
call-cheat = ब्लफ़!
call-bs = झूठ!
call-i-doubt-it = दिखाओ!

## The levels

level-easy = आसान
level-easy-summary = कुछ याद नहीं रखता, और मनमर्ज़ी से चैलेंज करता है।
level-medium = मध्यम
level-medium-summary = अंदाज़े से चैलेंज करता है, और अंत की तैयारी रखता है।
level-hard = मुश्किल
level-hard-summary = अपनी चालें याद रखता है, और झूठे पत्ते मिला देता है।
level-expert = माहिर
level-expert-summary = हर देखे पत्ते का हिसाब रखता है, और हर जोखिम तौलता है।
level-master = उस्ताद
level-master-summary = लाखों खेल खेलकर खुद सीखा है।
level-own-summary = आपका अपना बॉट।

## The regulars: storybook figures. Each name is an everyday word: translate it, or choose another
## that is short (ten letters or so), sounds like a name and suits the figure.

regular-thimble = छुटकू
regular-thimble-summary = महल का सबसे छोटा सेवक।
regular-clover = चुनमुन
regular-clover-summary = बत्तखों वाली लड़की, जिसने खेल अपनी बत्तखों से सीखा।
regular-dumpling = लड्डू
regular-dumpling-summary = हलवाई, जो पत्तों पर भी मैदा लगा देता है।
regular-marigold = चमेली
regular-marigold-summary = मालिन, जिसकी हर जेब में बीज हैं।
regular-turnip = शलजम
regular-turnip-summary = सूरमा, जो अब तक अपना घोड़ा ढूँढ रहा है।
regular-tumble = फिरकी
regular-tumble-summary = मसखरी, जो सिर के बल खड़ी होकर पत्ते फेंट लेती है।
regular-barnacle = सीपी
regular-barnacle-summary = जहाज़ की कप्तान, जो हर बंदरगाह में खेल चुकी है।
regular-velvet = मखमल
regular-velvet-summary = नवाब, जिसकी टोपी रोज़ बदलती है।
regular-nettle = इमली
regular-nettle-summary = जादूगरनी, जिसकी चाय पूरे जंगल में सबसे अच्छी है।
regular-quill = कलमदास
regular-quill-summary = जादूगर, जिन्होंने अपनी मीनार की हर किताब पढ़ी है।
regular-juniper = चंपा
regular-juniper-summary = रानी, जिसने अपना ताज ताश में जीता।
regular-hawthorn = बरगद
regular-hawthorn-summary = बूढ़े राजा, जिन्होंने हर दाँव देखा है।
regulars-title = मंडली
regulars-of-level = मंडली: { $level }
regulars-plays-as = खेल { $level } लेवल का, बस एक आदत अलग।
regulars-tell-glance = { $player } ने नज़र चुराई।
regulars-tell-grin = { $player } के चेहरे पर मुस्कान है।

## What the regulars say, in a small bubble: keep to about 26 letters. Each has a line for the deal
## (hello), for catching a bluff (catches), for being caught (caught), for calling a true claim
## (wrong), and for winning and losing. They speak to anyone, of any gender, children too. Where a
## pun does not carry over, write another kind line in that voice. None may hint at how they play.

remark-thimble-hello = मैं भी खेलूँ?
remark-thimble-catches = पकड़ लिया! पकड़ लिया!
remark-thimble-caught = उई! रसोइए को मत बताना।
remark-thimble-wrong = ओह! माफ़ कीजिए।
remark-thimble-wins = मैं? सच में जीत गया?
remark-thimble-loses = एक बार और खेलें?
remark-clover-hello = बत्तखों की नमस्ते!
remark-clover-catches = क्वैक! पकड़ लिया!
remark-clover-caught = हाय, मेरे तो तोते उड़ गए!
remark-clover-wrong = मैं भी न, बुद्धू हूँ।
remark-clover-wins = बत्तखों को बताऊँगी!
remark-clover-loses = मैं तो चली तालाब।
remark-dumpling-hello = सबका मुँह मीठा हो!
remark-dumpling-catches = चाशनी कच्ची रह गई!
remark-dumpling-caught = सब गुड़ गोबर हो गया।
remark-dumpling-wrong = लो, रायता फैल गया!
remark-dumpling-wins = दोनों हाथों में लड्डू!
remark-dumpling-loses = एक जलेबी आपके नाम।
remark-marigold-hello = कितना सुहाना दिन है।
remark-marigold-catches = यह रहा खरपतवार!
remark-marigold-caught = अरे, जड़ ही खोद डाली।
remark-marigold-wrong = मुझसे भूल हो गई, जी।
remark-marigold-wins = दिल बाग-बाग हो गया!
remark-marigold-loses = बहार फिर आएगी।
remark-turnip-hello = मेरा घोड़ा किसी ने देखा?
remark-turnip-catches = खबरदार! धर लिया!
remark-turnip-caught = सीधे कवच पर लगी!
remark-turnip-wrong = टोप आँखों पर आ गया था।
remark-turnip-wins = फ़तह! जय हो!
remark-turnip-loses = क्या खूब मुकाबला था!
remark-tumble-hello = तमाशा शुरू!
remark-tumble-catches = टन-टना! पोल खुल गई!
remark-tumble-caught = मेरे घुँघरू बज गए!
remark-tumble-wrong = मेरा ही मज़ाक बन गया!
remark-tumble-wins = बजाओ ताली!
remark-tumble-loses = वाह! एक बार और!
remark-barnacle-hello = सब जहाज़ पर!
remark-barnacle-catches = मछली जाल में फँसी!
remark-barnacle-caught = लो, नैया डूब गई!
remark-barnacle-wrong = मैं रास्ता भटक गई!
remark-barnacle-wins = बेड़ा पार!
remark-barnacle-loses = खूब नाव चलाई, साथी।
remark-velvet-hello = मेरी टोपी कैसी लगी?
remark-velvet-catches = न न, यह न चलेगा।
remark-velvet-caught = बड़ी किरकिरी हो गई।
remark-velvet-wrong = गुस्ताखी माफ़।
remark-velvet-wins = टोपी में एक और कलगी!
remark-velvet-loses = इस जीत को सलाम।
remark-nettle-hello = चाय चलेगी?
remark-nettle-catches = चाय की पत्ती ने बताया!
remark-nettle-caught = धत्, जादू उतर गया!
remark-nettle-wrong = उफ़। गलत मंतर।
remark-nettle-wins = चल गया मेरा जादू!
remark-nettle-loses = मैं चाय चढ़ाती हूँ।
remark-quill-hello = ज़रा पन्ना मोड़ लूँ।
remark-quill-catches = पोथी में यही लिखा था!
remark-quill-caught = आज ग्रह ही खराब हैं!
remark-quill-wrong = हूँ। छपाई की गलती।
remark-quill-wins = और कहानी खत्म।
remark-quill-loses = यह तो लिख लेना चाहिए।
remark-juniper-hello = आइए, तशरीफ़ रखिए।
remark-juniper-catches = कोशिश अच्छी थी।
remark-juniper-caught = दरबार में ज़िक्र न हो।
remark-juniper-wrong = रानी से भी चूक होती है।
remark-juniper-wins = ताज हमारा ही रहेगा।
remark-juniper-loses = क्या शाही खेल था!
remark-hawthorn-hello = वाह, महफ़िल जम गई।
remark-hawthorn-catches = यह दाँव तो पुराना है।
remark-hawthorn-caught = हो हो! नज़र तेज़ है।
remark-hawthorn-wrong = लो भई, कमाल है!
remark-hawthorn-wins = बूढ़ी हड्डियों में दम है।
remark-hawthorn-loses = आज कुछ नया सीखा।

## Phrases for reasons, hints and the review

count-in-words = { WORD($count) }
WILDCARDS = { WORD } जोकर
FALSECARDS = { $count ->
    [1] एक झूठा पत्ता
   *[other] { WORD } झूठे पत्ते
}
MUSTTAKE = { $count ->
    [1] एक पत्ता उठाना होगा
   *[other] { WORD } पत्ते उठाने होंगे
}
ATMOST = { $count ->
    [0] ऐसा एक भी पत्ता नहीं हो सकता था
    [1] ऐसा बस एक पत्ता हो सकता था
   *[other] ऐसे ज़्यादा से ज़्यादा { WORD } पत्ते हो सकते थे
}
TURNSAWAY = { $count ->
    [1] अगली बारी में
   *[other] { WORD } बारी बाद
}
PILEOF = { $count ->
    [0] खाली ढेर
    [1] एक पत्ते के ढेर
   *[other] { WORD } पत्तों के ढेर
}
holding = { $jokers ->
    [0] { CLAIM($rank, $count) }
   *[other] { $count ->
        [0] { WILDCARDS($jokers) }
       *[other] { CLAIM($rank, $count) } और { WILDCARDS($jokers) }
    }
}
holding-others = { $other_jokers ->
    [0] { CLAIM($rank, $others) }
   *[other] { $others ->
        [0] { WILDCARDS($other_jokers) }
       *[other] { CLAIM($rank, $others) } और { WILDCARDS($other_jokers) }
    }
}

## Why a computer player made a move. The player is the unspoken subject of each, and "they" is the
## rival who made the claim. Records store these ids and their arguments, so neither may change.

reason-true = { holding } डालकर सच बोला।
reason-true-safe = { holding } डालकर सच बोला, जिसमें कोई जोखिम नहीं।
reason-pads = { holding } और साथ में { FALSECARDS($false) }: यह जोखिम लेने लायक लगा।
reason-keeps-one = ब्लफ़ किया, ताकि आखिरी चाल के लिए एक { RANK($rank) } हाथ में रहे।
reason-holds-back = राउंड की शुरुआत में ब्लफ़ किया, ताकि { RANKS($rank) } बाद में काम आएँ।
reason-any-card = { RANK($rank) } नहीं है, इसलिए कोई भी पत्ता चल दिया।
reason-needs-least = { RANK($rank) } नहीं है, इसलिए उससे ब्लफ़ किया जिसकी ज़रूरत सबसे कम है।
reason-last-card = { RANK($rank) } नहीं है, इसलिए आखिरी पत्ते से ब्लफ़ करना पड़ा।
reason-spends-joker = { RANK($rank) } नहीं है, इसलिए एक जोकर चला और दूसरा आखिरी चाल के लिए रखा।
reason-pass = { RANK($rank) } नहीं है, इसलिए पास किया।
reason-pass-safe = { RANK($rank) } नहीं है, और ब्लफ़ के जोखिम से पास करना बेहतर लगा।
reason-goes-out = { holding } डालकर सच्ची चाल से पत्ते खत्म किए।
reason-plan-true = सच बोला। इरादा { TURNSAWAY($turns) } { holding } डालकर सच्ची चाल से पत्ते खत्म करने का है।
reason-plan-bluff = ब्लफ़ किया। इरादा { TURNSAWAY($turns) } { holding } डालकर सच्ची चाल से पत्ते खत्म करने का है।
reason-plan-pass = पास किया। इरादा { TURNSAWAY($turns) } { holding } डालकर सच्ची चाल से पत्ते खत्म करने का है।
reason-last-play = आखिरी चाल है, इसलिए चैलेंज किया।
reason-always-last = आखिरी चाल पर चैलेंज हमेशा तय है।
reason-nothing-to-lose = आगे आखिरी पत्ते से ब्लफ़ करना पड़ता, इसलिए चैलेंज में कोई नुकसान नहीं।
reason-whim = यूँ ही चैलेंज कर दिया।
reason-hunch = अंदाज़े से चैलेंज किया।
reason-caught-before = उनका ब्लफ़ पहले भी पकड़ा है, और फिर शक हुआ।
reason-unlikely = उनके पास { CLAIM($rank, $count) } होने के आसार बहुत कम लगे।
reason-likely-bluff = ब्लफ़ के आसार ज़्यादा लगे, और ढेर छोटा है।
reason-round-overclaimed = इस राउंड में { RANKS($rank, case: "obl") } के दावे उनकी कुल गिनती से ज़्यादा हो चुके हैं।
reason-counted = इस राउंड के दावे गिने हैं, और उनके पास { CLAIM($rank, $count) } होने पर शक है।
reason-doubts = उनके पास { CLAIM($rank, $count) } होने पर इतना शक है कि { PILEOF($pile) } का जोखिम ले लिया।
reason-bets-false = आगे खेलने को { RANK($rank) } नहीं है, इसलिए दावा झूठा होने पर दाँव लगाया।
reason-bets-true = आगे खेलने को { RANK($rank) } नहीं है, इसलिए दावा सच होने पर दाँव लगाया।
reason-believe-whim = यूँ ही यकीन कर लिया।
reason-no-thought = ज़्यादा सोचे बिना जाने दिया।
reason-too-little = शक इतना नहीं कि ढेर उठाने का जोखिम लिया जाए।
reason-habit-lies = { RANKS($rank) } डालकर सच बोलने का मौका था, पर आदत से एक झूठा पत्ता डाल दिया।
reason-habit-calls = आदत से चैलेंज किया।
reason-habit-trusts = शक है, पर आदत से जाने दिया।
reason-long-game = जाने दिया, ताकि लंबा खेल खत्म हो।
reason-lives-saves-some = { holding } डालकर सच बोला, और एक सच्चा पत्ता बाद के लिए रखा।
reason-lives-saves-all = अभी { FALSECARDS($false) } डालकर ब्लफ़ किया, ताकि आगे की चाल सच्ची हो।
reason-lives-must-bluff = न { RANK($rank) } है न जोकर, इसलिए { FALSECARDS($false) } डालकर ब्लफ़ किया।
reason-lives-no-need = हाथ में सब पत्ते सच्चे हैं, इसलिए चैलेंज का जोखिम बेकार है।
reason-lives-unlikely = अपने पत्ते देखकर उनके पास { CLAIM($rank, $count) } होने के आसार कम लगे।
reason-lives-too-little = शक इतना नहीं कि लाइफ़ दाँव पर लगाई जाए।
reason-lives-call-safer = आगे खेलने के मुकाबले चैलेंज में लाइफ़ का खतरा कम लगा।
reason-lives-play-safer = चैलेंज के मुकाबले आगे खेलने में लाइफ़ का खतरा कम लगा।
reason-solved-calls = चैलेंज किया, जो यहाँ 10 में से करीब { $times } बार सही निकलता है।
reason-solved-lets-go = जाने दिया। यहाँ चैलेंज 10 में से करीब { $times } बार सही निकलता है।
reason-habits-calls = चैलेंज किया। उनकी आदतें देखें, तो यह 10 में से करीब { $times } बार सही निकलता है।
reason-habits-lets-go = जाने दिया। उनकी आदतें देखें, तो चैलेंज 10 में से करीब { $times } बार सही निकलता है।
reason-forfeited = बॉट खेल से बाहर हो चुका था, इसलिए यह चाल मध्यम ने चली।
reason-proof-pack = खेल में कुल { holding } ही हैं।
reason-proof-sets = एक हाथ में { CLAIM($rank, $claimed) } आते ही सेट बाहर हो जाता, इसलिए यह सच नहीं हो सकता।
reason-proof-hand = अपने हाथ में { holding } होते हुए { WORD($claimed) } और का दावा सच नहीं हो सकता।
reason-proof-pile = खुद ढेर में { holding } डालने के बाद { WORD($claimed) } और का दावा सच नहीं हो सकता।
reason-proof-hand-pile = अपने हाथ में { holding }, और ढेर में अपनी ओर से { $wild ->
    [yes] { holding-others }
   *[no] { WORD($others) }
}: इसलिए { WORD($claimed) } और का दावा सच नहीं हो सकता।
reason-proof-tracked = { holding } कहीं और होने का पता है, इसलिए { WORD($claimed) } और का दावा सच नहीं हो सकता।
reason-true-on = { PILEOF($pile) } पर { CLAIM($rank, $count) } डालकर सच बोला।
reason-pads-on = { PILEOF($pile) } पर { CLAIM($rank, $count, case: "obl") } के पीछे { FALSECARDS($false) } { $false ->
    [1] छिपाया
   *[other] छिपाए
}।
reason-keeps-back-on = { RANKS($rank, case: "obl") } को बचाकर रखा, और { PILEOF($pile) } पर { FALSECARDS($false) } डालकर ब्लफ़ किया।
reason-bluffs-on = { RANK($rank) } नहीं है, इसलिए { PILEOF($pile) } पर { FALSECARDS($false) } डालकर ब्लफ़ किया।
reason-knows-calls = पता है कि { CLAIM($rank, $count, case: "obl") } का दावा सच नहीं हो सकता, इसलिए चैलेंज किया।
reason-knows-lets-go = पता है कि { CLAIM($rank, $count, case: "obl") } का दावा सच नहीं हो सकता, फिर भी जाने दिया।
reason-unsure-calls = { CLAIM($rank, $count, case: "obl") } के खिलाफ़ सबूत नहीं, फिर भी { PILEOF($pile) } पर चैलेंज का जोखिम लिया।
reason-unsure-lets-go = { CLAIM($rank, $count, case: "obl") } के खिलाफ़ सबूत नहीं, इसलिए { PILEOF($pile) } पर जाने दिया।
odds-call = चैलेंज करना
odds-let-go = जाने देना
odds-true = सच्ची चाल: { CLAIM($rank, $count) }
odds-false = ब्लफ़: { FALSECARDS($false) }
odds-mixed = ब्लफ़: { CLAIM($rank, $count) } और { FALSECARDS($false) }

## Hints: a move, and then why. "They" is the rival who made the claim

hint-move-true = सच बोलें: { CLAIM($rank, $count) } चलें।
hint-move-play = { $cards } डालें, और { CLAIM($rank, $count) } बोलें।
hint-move-lead = { $wild ->
    [yes] जोकर खुला चलें, और { RANK($rank) } बोलें।
   *[no] खुली चाल में { CARD($card) } चलें।
}
hint-move-pass = पास करें।
hint-move-call = चैलेंज करें।
hint-move-believe = यकीन करें।
hint-move-let-go = जाने दें।
hint-believe-known = आपकी जानकारी में { CLAIM($rank, $known) } उन्हीं के पास { IS($known) }। दावा सच निकला, तो ढेर खेल से बाहर।
hint-believe-possible = { CLAIM($rank, $count, case: "obl") } के दावे के खिलाफ़ आपके पास कोई सबूत नहीं। वह सच निकला, तो ढेर खेल से बाहर।
hint-let-go-known = आपकी जानकारी में { CLAIM($rank, $known) } उन्हीं के पास { IS($known) }। चैलेंज गलत निकला, तो { MUSTTAKE($pile) }।
hint-let-go-possible = { CLAIM($rank, $count, case: "obl") } के दावे के खिलाफ़ आपके पास कोई सबूत नहीं। चैलेंज गलत निकला, तो { MUSTTAKE($pile) }।
hint-last-wins = यह उनकी आखिरी चाल है: निकल गई तो जीत उनकी, सच हो या झूठ।
hint-last-out = यह उनकी आखिरी चाल है: निकल गई तो उनके पत्ते खत्म, सच हो या झूठ।
hint-needs-every = { $wild ->
    [yes] { RANKS($rank, case: "obl") } और जोकरों
   *[no] { RANKS($rank, case: "obl") }
} में से जिन पत्तों का आपको पता नहीं, वे सब उनके पास रहे हों, तभी दावा सच है।
hint-round-over-claimed = इस राउंड में दूसरों ने { CLAIM($rank, $count, case: "obl") } का दावा किया है, जबकि उनके पास { ATMOST($most) }। यानी किसी ने झूठ बोला है।
hint-nearly-out = उनके पास बस { WORDCARDS($count) } { IS($count) }, उन्हें रोकना होगा।
hint-you-hold = { CLAIM($rank, $count) } तो आपके पास { IS($count) }, इसलिए उनके पास होने की गुंजाइश कम है।
hint-you-need = आपको { TURNSAWAY($turns) } { RANK($rank) } चाहिए और आपके पास नहीं है, इसलिए दावा सच निकले तो भी फ़ायदा है।
hint-gamble = कोई सबूत नहीं है, तो यह तुक्का ही है।
hint-call-cost = चैलेंज गलत निकला, तो { hint-stake }।
hint-call-cost-useful = चैलेंज गलत निकला, तो { hint-stake }। उठाए पत्ते भी काम आते हैं: पूरा सेट हो, तो सच बोलना और ब्लफ़ पकड़ना, दोनों आसान हैं।
hint-stake = { $small ->
    [yes] सिर्फ़ { MUSTTAKE($stake) }
   *[no] { MUSTTAKE($stake) }
}
hint-proof-pack = खेल में कुल { holding } ही हैं, इसलिए { WORD($claimed) } का दावा सच नहीं हो सकता।
hint-proof-sets = { reason-proof-sets }
hint-proof-hand = आपके हाथ में { holding } होते हुए { WORD($claimed) } और का दावा सच नहीं हो सकता।
hint-proof-pile = ढेर में खुद { holding } डालने के बाद आपको पता है कि { WORD($claimed) } और का दावा सच नहीं हो सकता।
hint-proof-tracked = आपको { holding } कहीं और होने का पता है, इसलिए { WORD($claimed) } और का दावा सच नहीं हो सकता।
hint-proof-hand-pile = आपके हाथ में { holding }, और ढेर में आपकी ओर से { $wild ->
    [yes] { holding-others }
   *[no] { WORD($others) }
}: इसलिए { WORD($claimed) } और का दावा सच नहीं हो सकता।
hint-proof-hand-tracked = आपके हाथ में { holding }, और आपकी जानकारी में { $wild ->
    [yes] { holding-others }
   *[no] { WORD($others) }
} कहीं और: इसलिए { WORD($claimed) } और का दावा सच नहीं हो सकता।
hint-lives-odds = { $times ->
    [0] यहाँ चैलेंज शायद ही कभी सही निकलता है।
    [10] यहाँ चैलेंज लगभग हमेशा सही निकलता है।
    [1] यहाँ चैलेंज 10 में से एक बार सही निकलता है।
   *[other] यहाँ चैलेंज 10 में से { $times } बार सही निकलता है।
}
hint-lives-count = दूसरों ने { CLAIM($rank, $claimed, case: "obl") } का दावा किया है, और जो सच्चे पत्ते आपको नहीं मिले, उनकी गिनती { WORD($most) } है।
hint-lives-bluff-next = { $despite ->
    [yes] पर आगे आपको ब्लफ़ करना पड़ेगा, और उसमें खतरा कम नहीं।
   *[no] जाने दिया, तो आगे आपको ब्लफ़ करना पड़ेगा।
}
hint-lives-truth-next = { $despite ->
    [yes] पर आगे खेलने में खतरा और भी कम है, क्योंकि आपके पास सच्चा पत्ता है।
   *[no] अगली चाल के लिए आपके पास सच्चा पत्ता है।
}
hint-lives-last-bluff = { $called ->
    [yes] यहाँ आखिरी चाल पर चैलेंज होगा, पर इससे बेहतर कुछ है नहीं।
   *[no] चैलेंज न हुआ, तो इस बाज़ी में आप सेफ़ हैं।
}
hint-lives-safe = इस सच्ची चाल से हाथ खाली होगा, और इस बाज़ी में आप सेफ़।
hint-lives-true = जो चैलेंज करे, उसकी एक लाइफ़ जाएगी।
hint-lives-keep = अभी लाइफ़ का जोखिम है, पर { $count ->
    [1] एक सच्चा पत्ता बाद के लिए बचेगा
   *[other] { WORD($count) } सच्चे पत्ते बाद के लिए बचेंगे
}, जब दावों पर यकीन कम होता है।
hint-lives-shed = लाइफ़ का जोखिम है, पर पत्ते घटेंगे और सेफ़ होने का मौका बढ़ेगा।
hint-lives-forced = आपके पास न { RANK($rank) } है न जोकर, इसलिए ब्लफ़ करना होगा।
hint-pass-for-later = आपके पत्ते आगे की बारी में ज़्यादा काम आएँगे।
hint-pass-not-bluff = वरना { WORDCARDS($stake) } दाँव पर लगाकर ब्लफ़ करना पड़ेगा।
hint-false-finish = कोई सच्चा पत्ता नहीं है, बस दुआ करें कि चैलेंज न हो।
hint-true-finish = इससे हाथ खाली होगा, और सच्ची चाल को कोई चैलेंज नहीं रोक सकता।
hint-true = जो चैलेंज करे, उसे ढेर उठाना होगा।
hint-lead = खुली चाल पर चैलेंज नहीं होता, { $count ->
    [0] इसलिए यह पत्ता बेखटके निकल जाएगा।
   *[other] और आगे के लिए आपके पास { CLAIM($rank, $count) } और { IS($count) }।
}
hint-keep-finish = { holding } बचाकर रखें, ताकि { TURNSAWAY($turns) } आखिरी चाल सच्ची हो।
hint-keep-joker = आखिरी चाल के लिए जोकर बचाएँ, उससे वह हर बारी में सच्ची होगी।
hint-bluff-cover-not-due = सच्चे पत्तों की आड़ में दूसरे पत्ते भी निकल जाते हैं, और { hint-spare } की ज़रूरत आपको { WORD($turns) } बारी तक नहीं है।
hint-bluff-cover-stray = सच्चे पत्तों की आड़ में दूसरे पत्ते भी निकल जाते हैं, और अकेले पत्ते को सच बोलकर निकालना सबसे मुश्किल है।
hint-bluff-cover-cost = सच्चे पत्तों की आड़ में दूसरे पत्ते भी निकल जाते हैं, और ब्लफ़ पकड़ा गया तो { hint-stake }।
hint-bluff-wait-not-due = असली { RANKS($rank) } बाद के लिए बचाएँ। { hint-spare } की ज़रूरत आपको { WORD($turns) } बारी तक नहीं है।
hint-bluff-wait-stray = असली { RANKS($rank) } बाद के लिए बचाएँ। अकेले पत्ते को सच बोलकर निकालना सबसे मुश्किल है।
hint-bluff-wait-cost = असली { RANKS($rank) } बाद के लिए बचाएँ। ब्लफ़ पकड़ा गया, तो { hint-stake }।
hint-bluff-none-not-due = आपके पास { RANK($rank) } नहीं है, और { hint-spare } की ज़रूरत { WORD($turns) } बारी तक नहीं पड़ेगी।
hint-bluff-none-stray = आपके पास { RANK($rank) } नहीं है, और अकेले पत्ते को सच बोलकर निकालना सबसे मुश्किल है।
hint-bluff-none-cost = आपके पास { RANK($rank) } नहीं है, और ब्लफ़ पकड़ा गया तो { hint-stake }।
hint-spare = { $several ->
    [yes] इन पत्तों
   *[no] { RANKS($spare, case: "obl") }
}

## The review: the result, and each step of the game

result-at-deal = पत्ते बँटते ही { WHO($player) ->
    [you] आपकी
   *[other] { $player } की
} जीत हो गई।
result-in-turns = { WHO($player) ->
    [you] आपने
   *[other] { $player } ने
} { WORD($turns) } { $turns ->
    [1] बारी
   *[other] बारियों
} में खेल जीता।
result-ahead-of = { WHO($player) ->
    [you] आपने
   *[other] { $player } ने
} खेल जीता। उसके बाद: { $others }।
step-says-pass = पास
step-says-believe = यकीन है
step-dealt = पत्ते बँटे।
step-dealt-to-start = पत्ते बँटे, और पहली चाल { WHO($player) ->
    [you] आपकी
   *[other] { $player } की
} थी।
step-passed = { WHO($player) ->
    [you] आपने
   *[other] { $player } ने
} पास किया।
step-all-passed = बाकी सबने भी किया था, तो { LEFTGAME($pile) }।
step-passed-for-round = { WHO($player) ->
    [you] आपने
   *[other] { $player } ने
} पास करके यह राउंड छोड़ दिया।
step-rest-had-passed = बचे हुए सबने पास किया था, तो { LEFTGAME($pile) }।
step-lead = { WHO($player) ->
    [you] आपने
   *[other] { $player } ने
} { $wild ->
    [yes] जोकर खुला डालकर कहा, “{ RANK($rank) }”।
   *[no] { CARD($card) } दिखाकर शुरुआत की।
}
step-true = { WHO($player) ->
    [you] आपने
   *[other] { $player } ने
} { $last ->
    [yes] आखिरी चाल में { CLAIM($rank, $count, case: "obl") }
   *[no] { CLAIM($rank, $count, case: "obl") }
} का दावा किया, जो सच था।
step-true-with-jokers = { WHO($player) ->
    [you] आपने
   *[other] { $player } ने
} { $last ->
    [yes] आखिरी चाल में { $cards }
   *[no] { $cards }
} डालकर { CLAIM($rank, $count, case: "obl") } का दावा किया, जो सच था।
step-bluff = { WHO($player) ->
    [you] आपने
   *[other] { $player } ने
} { $last ->
    [yes] आखिरी चाल में { $cards }
   *[no] { $cards }
} डालकर { CLAIM($rank, $count, case: "obl") } का झूठा दावा किया।
step-nobody-called = किसी ने चैलेंज नहीं किया।
step-right-call = { WHO($player) ->
    [you] आपने
   *[other] { $player } ने
} चैलेंज करके ब्लफ़ पकड़ा, तो { WHO($taker) ->
    [you] आपने
   *[other] { $taker } ने
} { TOOK($pile) }।
step-wrong-call = { WHO($player) ->
    [you] आपने
   *[other] { $player } ने
} सच्ची चाल को चैलेंज किया, और { TOOK($pile) }।
step-right-belief = { WHO($player) ->
    [you] आपका
   *[other] { $player } का
} यकीन सही निकला, तो { LEFTGAME($pile) }।
step-wrong-belief = { WHO($player) ->
    [you] आपने
   *[other] { $player } ने
} ब्लफ़ पर यकीन किया, और { TOOK($pile) }।
step-too-late = चैलेंज में देर कर दी: { $callers }।
step-discarded = सेट पूरा होने पर { WHO($player) ->
    [you] आपके
   *[other] { $player } के
} हाथ से { $ranks } बाहर।
step-deal-of-rank = बाज़ी { $number } { RANKS($rank, case: "obl") } की थी, और पहली चाल { WHO($player) ->
    [you] आपकी
   *[other] { $player } की
}।
step-safe = इससे इस बाज़ी में { WHO($player) ->
    [you] आपका
   *[other] { $player } का
} खतरा टल गया।
step-call-asked = { WHO($player) ->
    [you] आपने
   *[other] { $player } ने
} { $bluff ->
    [yes] चैलेंज करके ब्लफ़ पकड़ा।
   *[no] सच्ची चाल को चैलेंज किया।
}
step-call-unasked = पत्ते सिर्फ़ { WHO($player) ->
    [you] आपके
   *[other] { $player } के
} पास बचे थे, तो चैलेंज करना पड़ा: { $bluff ->
    [yes] ब्लफ़
   *[no] सच
} निकला।
step-life-lost = { WHO($player) ->
    [you] आपकी
   *[other] { $player } की
} { $left ->
    [0] आखिरी लाइफ़ भी गई।
   *[other] एक लाइफ़ गई, अब { WORD($left) } बाकी।
}
step-won = { WHO($player) ->
    [you] आपकी
   *[other] { $player } की
} जीत हुई।
step-went-out = { WHO($player) ->
    [you] आपको
   *[other] { $player } को
} { ORDINAL($place) } स्थान मिला।

## The review: high points, each with a title

moment-boldest-title = सबसे दिलेर ब्लफ़
moment-boldest = { WHO($player) ->
    [you] आपने
   *[other] { $player } ने
} { WORDCARDS($pile) } दाँव पर होते हुए भी { $cards } डालकर { CLAIM($rank, $count, case: "obl") } का ब्लफ़ चला दिया।
moment-boldest-last = { WHO($player) ->
    [you] आपने
   *[other] { $player } ने
} { $cards } डालकर { CLAIM($rank, $count, case: "obl") } का ब्लफ़ चला दिया, और उसी से पत्ते खत्म किए।
moment-costliest-title = सबसे महँगा चैलेंज
moment-costliest = { WHO($player) ->
    [you] आपने
   *[other] { $player } ने
} { CLAIM($rank, $count, case: "obl") } के सच्चे दावे पर शक किया, और { TOOK($pile) }।
moment-catch-title = सबसे बढ़िया पकड़
moment-catch = { WHO($player) ->
    [you] आपने
   *[other] { $player } ने
} { CLAIM($rank, $count, case: "obl") } का ब्लफ़ ताड़ लिया, और { WHO($taker) ->
    [you] आपने
   *[other] { $taker } ने
} { TOOK($pile) }।
moment-run-title = लगातार { WORD($count) } ब्लफ़
moment-run = { WHO($player) ->
    [you] आपने
   *[other] { $player } ने
} बारी { $turn } से हर चाल में झूठ बोला, और किसी ने नहीं पकड़ा।
moment-so-near-title = बस ज़रा-सी कसर
moment-so-near = { WHO($player) ->
    [you] आपने
   *[other] { $player } ने
} ब्लफ़ से पत्ते खत्म करने चाहे, पर उल्टे { TOOK($pile) }।
moment-boldest-life = { WHO($player) ->
    [you] आपने
   *[other] { $player } ने
} लाइफ़ दाँव पर होते हुए भी { $cards } डालकर { CLAIM($rank, $count, case: "obl") } का ब्लफ़ चला दिया।
moment-boldest-safe = { WHO($player) ->
    [you] आपने
   *[other] { $player } ने
} { $cards } डालकर { CLAIM($rank, $count, case: "obl") } का ब्लफ़ चला दिया, और उसी से खतरा टाल दिया।
moment-life-caught = { WHO($player) ->
    [you] आपने
   *[other] { $player } ने
} { $cards } डालकर { CLAIM($rank, $count, case: "obl") } का दावा किया, और { WHO($caller) ->
    [you] आपने
   *[other] { $caller } ने
} पकड़ लिया।
moment-life-doubted = { WHO($caller) ->
    [you] आपने
   *[other] { $caller } ने
} { WHO($player) ->
    [you] आपके
   *[other] { $player } के
} दावे “{ CLAIM($rank, $count) }” पर शक किया, पर वह सच था।
moment-life-last-cards = { WHO($player) ->
    [you] आपने
   *[other] { $player } ने
} { $cards } डालकर हाथ खाली किया, और { WHO($caller) ->
    [you] आपको
   *[other] { $caller } को
} चैलेंज करना पड़ा।
moment-life-left-holding = { WHO($player) ->
    [you] आपने
   *[other] { $player } ने
} सच्ची चाल से हाथ खाली किया, और { WHO($caller) ->
    [you] आपके
   *[other] { $caller } के
} पास पत्ते रह गए।
moment-life-title = बाज़ी { $deal }: { $left ->
    [0] { WHO($player) ->
        [you] आपका
       *[other] { $player } का
    } खेल खत्म
   *[other] { WHO($player) ->
        [you] आपकी
       *[other] { $player } की
    } एक लाइफ़ गई
}
moment-last-life = { WHO($player) ->
    [you] आपने
   *[other] { $player } ने
} आखिरी { WORD($deals) } बाज़ियाँ एक ही लाइफ़ पर निकालीं, और खेल जीता।
moment-comeback-title = जीत से पहले का बुरा दौर
moment-comeback = हाथ में { WORDCARDS($count) } लेकर सबसे पीछे होने के बाद भी { WHO($player) ->
    [you] आपने
   *[other] { $player } ने
} खेल जीता।

## The review: what a computer player ("it") did and knew

decision-true = { WHO($player) ->
    [you] आपकी
   *[other] { $player } की
} सच्ची चाल: { CLAIM($rank, $count) }
decision-play = { WHO($player) ->
    [you] आपने
   *[other] { $player } ने
} { $cards } डालकर कहा, “{ CLAIM($rank, $count) }”
decision-lead = { WHO($player) ->
    [you] आपकी
   *[other] { $player } की
} खुली चाल: { $wild ->
    [yes] जोकर, यानी { RANK($rank) }
   *[no] { CARD($card) }
}
decision-pass = { WHO($player) ->
    [you] आपने
   *[other] { $player } ने
} पास किया
decision-call = { WHO($player) ->
    [you] आपने
   *[other] { $player } ने
} चैलेंज किया
decision-believe = { WHO($player) ->
    [you] आपने
   *[other] { $player } ने
} यकीन किया
decision-let-go = { WHO($player) ->
    [you] आपने
   *[other] { $player } ने
} जाने दिया
knew-pile = { $count ->
    [0] ढेर खाली है।
   *[other] ढेर में { WORDCARDS($count) } { IS($count) }।
}
knew-all-held = { WORD($copies) } { RANKS($rank, case: "obl") } में से सभी { WORD($held) } उसके पास हैं।
knew-nothing = { WORD($copies) } { RANKS($rank, case: "obl") } में से न कोई उसके पास है, न किसी का पता है।
knew-some-held = { WORD($copies) } { RANKS($rank, case: "obl") } में से { WORD($held) } उसके पास { IS($held) }, और बाकी { WORD($rest) } का पता नहीं।
knew-all-followed = { WORD($copies) } { RANKS($rank, case: "obl") } में से उसके पास { WORDORNONE($held) } { $held ->
    [0] है
   *[other] { IS($held) }
}। उसके हिसाब से { $followed }।
knew-some-followed = { WORD($copies) } { RANKS($rank, case: "obl") } में से उसके पास { WORDORNONE($held) } { $held ->
    [0] है
   *[other] { IS($held) }
}। उसके हिसाब से { $followed }; बाकी { WORD($rest) } का पता नहीं।
knew-to-seat = { WHO($player) ->
    [you] आपके
   *[other] { $player } के
} पास { WORD($count) } { IS($count) }
knew-into-pile = ढेर में { WORD($count) } { IS($count) }
knew-out-of-game = { WORD($count) } खेल से बाहर { IS($count) }
WORDORNONE = { $count ->
    [0] कोई नहीं
   *[other] { WORD }
}
knew-deal = { RANKS($rank) } और जोकर मिलाकर { WORD($total) } पत्तों में से उसे { WORDORNONE($dealt) } { $dealt ->
    [0] मिला
    [1] मिला
   *[other] मिले
}, और अब हाथ में { WORDORNONE($held) }। दूसरों ने { $claimed ->
    [0] कोई दावा नहीं किया
   *[other] { WORD($claimed) } का दावा किया है
}।
knew-jokers = उसके पास { WILDCARDS($count) } { IS($count) }।
knew-at-most = यानी { WHO($player) ->
    [you] आपके
   *[other] { $player } के
} पास { ATMOST($count) }।
knew-at-most-jokers-apart = यानी जोकर छोड़कर, { WHO($player) ->
    [you] आपके
   *[other] { $player } के
} पास { ATMOST($count) }।

## The review: what Master ("it") noticed of a person. $effect is 1 where that made it bluff or call
## more, -1 where less, and otherwise 0

noticed-calls = { WHO($player) ->
    [you] आपने
   *[other] { $player } ने
} { $chances } मौकों में से { $calls ->
    [0] एक बार भी उसे चैलेंज नहीं
   *[other] { $calls } बार उसे चैलेंज
} { $effect ->
    [1] किया, इसलिए उसने ज़्यादा ब्लफ़ किए।
    [-1] किया, इसलिए उसने कम ब्लफ़ किए।
   *[0] किया।
}
noticed-one-call = { WHO($player) ->
    [you] आपने
   *[other] { $player } ने
} इकलौते मौके पर उसे चैलेंज { $effect ->
    [-1] किया, इसलिए उसने कम ब्लफ़ किए।
   *[0] किया।
}
noticed-no-call = { WHO($player) ->
    [you] आपने
   *[other] { $player } ने
} इकलौते मौके पर उसे चैलेंज नहीं { $effect ->
    [1] किया, इसलिए उसने ज़्यादा ब्लफ़ किए।
   *[0] किया।
}
noticed-lies = { $shown } में से { $lies } चैलेंज में { WHO($player) ->
    [you] आपका
   *[other] { $player } का
} ब्लफ़ पकड़ा { $effect ->
    [1] गया, इसलिए उसने ज़्यादा चैलेंज किए।
    [-1] गया, इसलिए उसने कम चैलेंज किए।
   *[0] गया।
}
noticed-no-lies = { $shown } में से { $shown } चैलेंज में { WHO($player) ->
    [you] आपकी
   *[other] { $player } की
} चाल सच्ची { $effect ->
    [-1] निकली, इसलिए उसने कम चैलेंज किए।
   *[0] निकली।
}

## The review: each regular's habit, the evidence, and how to use it. Names are as in regular-…

habit-heading = आदतें
habit-hidden = { $player } की एक आदत है। पकड़कर दिखाएँ! तीन खेलों के बाद वह यहाँ लिखी मिलेगी।
habit-ask = अभी बताएँ
habit-seen-plays = { $games ->
    [1] इस खेल
   *[other] { $games } खेलों
} में ऐसी चाल { $chances } में से { $times } बार ब्लफ़ थी।
habit-seen-calls = { $games ->
    [1] इस खेल
   *[other] { $games } खेलों
} में ऐसे दावे पर { $chances } में से { $times } बार चैलेंज हुआ।
habit-otherwise = बाकी मौकों पर { $chances } में से { $times } बार।
habit-not-seen = इसके दिखने का अभी मौका नहीं आया।
habit-thimble = छुटकू ब्लफ़ करते समय नज़र चुराता है।
habit-thimble-advice = उसकी आँखें देखें, और नज़र हटते ही चैलेंज करें। ऑनलाइन रूम में वह कुछ ज़ाहिर नहीं करता।
habit-clover = चुनमुन सच बोलते समय मुस्कुराती है, यानी बिना मुस्कान की चाल ब्लफ़ है।
habit-clover-advice = वह न मुस्कुराए, तो चैलेंज करें। ऑनलाइन रूम में वह कुछ ज़ाहिर नहीं करती।
habit-dumpling = लड्डू सिर्फ़ एक पत्ते का दावा करे, तो वह ब्लफ़ है।
habit-dumpling-advice = एक पत्ते के दावे पर चैलेंज करें, बशर्ते उसके पत्ते खत्म होने वाले न हों।
habit-marigold = ढेर में छह या ज़्यादा पत्ते हों, तो चमेली चैलेंज की हिम्मत नहीं करती।
habit-marigold-advice = ढेर बड़ा होने दें, फिर कई पत्तों से ब्लफ़ करें। आखिरी चाल पर वह फिर भी चैलेंज करती है।
habit-turnip = शलजम दो पत्तों के हर दावे को चैलेंज करता है।
habit-turnip-advice = दो पत्तों से कभी ब्लफ़ न करें। दो सच्चे पत्ते चलें, और उसे चैलेंज करने दें।
habit-tumble = फिरकी नया ढेर हमेशा ब्लफ़ से शुरू करती है।
habit-tumble-advice = खाली ढेर पर उसकी पहली चाल को चैलेंज करें, बशर्ते उसके पत्ते खत्म होने वाले न हों।
habit-barnacle = सीपी का ब्लफ़ पकड़ा, तो वह आपकी हर चाल को चैलेंज करेगी, जब तक आपको भी न पकड़ ले।
habit-barnacle-advice = उसे पकड़ने के बाद जब तक हो सके, सच्चे पत्ते चलें।
habit-velvet = ढेर में छह या ज़्यादा पत्ते हों, तो मखमल हमेशा ब्लफ़ करता है।
habit-velvet-advice = ढेर बढ़ने दें, फिर चैलेंज करें, बशर्ते उसके पत्ते खत्म होने वाले न हों।
habit-nettle = इमली पकड़ी जाए, तो उसकी अगली चाल भी ब्लफ़ होती है।
habit-nettle-advice = वह पकड़ी जाए, तो फिर चैलेंज करें, बशर्ते उसके पत्ते खत्म होने वाले न हों।
habit-quill = कलमदास तीन पत्तों के दावे को कभी चैलेंज नहीं करते।
habit-quill-advice = झूठे पत्ते मिलाकर दावा तीन का कर दें। आखिरी चाल पर वे फिर भी चैलेंज करते हैं।
habit-juniper = चंपा खाली ढेर की पहली चाल को कभी चैलेंज नहीं करती।
habit-juniper-advice = ढेर कई झूठे पत्तों से शुरू करें, और सच्चे बचा लें। आखिरी चाल पर वह फिर भी चैलेंज करती है।
habit-hawthorn = जिसके पास बरगद से ज़्यादा पत्ते हों, उसे वे कभी चैलेंज नहीं करते।
habit-hawthorn-advice = जब तक आप उनसे पीछे हैं, एक साथ कई पत्तों से ब्लफ़ करें।

## The coach's notes: a title, what "you" did, why that was good or bad, and a better move

note-title-winning-play-let-go = आखिरी चाल को हमेशा चैलेंज करें
note-title-last-play-let-go = आखिरी चाल पर शक करें
note-title-proof-in-hand-missed = सबूत आपके हाथ में था
note-title-proof-in-memory-missed = याद रखें कि पत्ते कहाँ गए
note-title-rash-call = जल्दबाज़ी का चैलेंज
note-title-false-finish = आखिरी चाल तो पकड़ी ही जानी थी
note-title-finish-missed = पत्ते खत्म हो सकते थे
note-title-finish-spent = आखिरी चाल के पत्ते बचाएँ
note-title-joker-spent = जोकर जल्दी खर्च हो गया
note-title-disprovable-bluff = यह ब्लफ़ तो खुलना ही था
note-title-needless-bluff = सच बोलने में खतरा नहीं था
note-title-big-bluff = मजबूरी का ब्लफ़ छोटा रखें
note-title-wrong-card-spared = ब्लफ़ उससे, जो सबसे बाद में चाहिए
note-title-needless-pass = पास की ज़रूरत नहीं थी
note-title-true-cards-kept = हर सच्चा पत्ता निकालें
note-title-true-cards-wasted = ब्लफ़ में सच्चे पत्ते न गँवाएँ
note-title-true-cards-spent = एक सच्चा पत्ता बचाएँ
note-title-likely-bluff-let-go = आसार चैलेंज के हक में थे
note-title-good-call = सोचा-समझा चैलेंज
note-title-proof-in-hand-used = खूब ताड़ा
note-title-proof-in-memory-used = खूब याद रखा
note-title-finish-saved = आखिरी चाल की बढ़िया तैयारी
note-did-true = आपने { CLAIM($rank, $count) } डालकर सच बोला।
note-did-play = आपने { $cards } डालकर { CLAIM($rank, $count, case: "obl") } का दावा किया।
note-did-lead = आपने { $wild ->
    [yes] जोकर खुला डालकर कहा, “{ RANK($rank) }”।
   *[no] { CARD($card) } दिखाकर शुरुआत की।
}
note-did-pass = आपने पास किया।
note-did-call = { $player } ने { CLAIM($rank, $count, case: "obl") } का दावा किया, और आपने चैलेंज किया।
note-did-believe = { $player } ने { CLAIM($rank, $count, case: "obl") } का दावा किया, और आपने यकीन किया।
note-did-let-go = { $player } ने { CLAIM($rank, $count, case: "obl") } का दावा किया, और आपने जाने दिया।
note-did-time-out = { $player } ने { CLAIM($rank, $count, case: "obl") } का दावा किया, और आपने समय निकल जाने दिया।
note-better-true = सच बोलें और { CLAIM($rank, $count) } चलें।
note-better-play = { $cards } डालें, और { CLAIM($rank, $count) } बोलें।
note-better-lead = { $wild ->
    [yes] जोकर खुला चलें, और { RANK($rank) } बोलें।
   *[no] खुली चाल में { CARD($card) } चलें।
}
note-better-pass = पास करें।
note-better-call = चैलेंज करें।
note-better-believe = यकीन करें।
note-better-let-go = जाने दें।
note-winning-play = वह चाल निकलते ही खेल खत्म था, इसलिए चैलेंज में खोने को कुछ नहीं था।
note-last-play = उन्हें सिर्फ़ चैलेंज ही खेल में रोक सकता था, और आखिरी चाल अक्सर ब्लफ़ होती है।
note-call-would-hand = चैलेंज होता, तो उन्हें { WORDCARDS($pile) } { $pile ->
    [1] उठाना पड़ता
   *[other] उठाने पड़ते
}।
note-rash-known = आपको उनके पास { CLAIM($rank, $known) } होने का पता था, यानी यह { WORDCARDS($pile) } दाँव पर लगाकर मारा गया तुक्का था।
note-rash-possible = आपने ऐसा कुछ नहीं देखा था जो { CLAIM($rank, $count, case: "obl") } का दावा झुठलाए, यानी यह { WORDCARDS($pile) } दाँव पर लगाकर मारा गया तुक्का था।
note-false-finish = आखिरी चाल पर चैलेंज लगभग तय है, इसलिए वह सच्ची होनी चाहिए।
note-finish-missed = आपका पूरा हाथ ही सच्ची आखिरी चाल था: { holding }।
note-finish-spent = { $count ->
    [1] वही पत्ता आपकी सच्ची आखिरी चाल के लिए था
   *[other] वही पत्ते आपकी सच्ची आखिरी चाल के लिए थे
}: { TURNSAWAY($turns) } आपको { RANKS($rank, case: "obl") } का दावा करना था।
note-joker-spent = इसके बाद आपके पास जोकर नहीं बचा, जबकि जोकर से आखिरी चाल हर बारी में सच्ची होती है।
note-more-than-exist = सबको पता था कि खेल में कुल { holding } ही हैं।
note-full-set = सबको पता था कि हाथ में { CLAIM($rank, $count) } आते ही सेट बाहर हो जाता।
note-rival-held = आपको एक विरोधी के पास { CLAIM($rank, $count) } होने का पता था, इसलिए उसे साफ़ दिखता कि { WORD($claimed) } और का दावा झूठ है।
note-needless-bluff = हाथ में { CLAIM($rank, $count) } होते हुए सच बोलने में कोई खतरा नहीं था। ब्लफ़ से { WORDCARDS($stake) } दाँव पर लग { $stake ->
    [1] गया
   *[other] गए
}।
note-big-bluff = आपके पास { RANKS($rank, case: "obl") } में से कुछ नहीं था, और हाथ में { CLAIM($rank, $count) } होने पर किसी भी विरोधी को झूठ का पता चल जाता।
note-wrong-card = { TURNSAWAY($turns) } आपको { RANKS($rank, case: "obl") } की ज़रूरत थी, पर आपने उनमें से आखिरी पत्ता भी डाल दिया, जबकि { RANKS($spare, case: "obl") } की ज़रूरत { WORD($wait) } बारी तक नहीं थी।
note-could-shed = इस बारी में { holding } निकालने का मौका था।
note-lives-false-finish = पत्ते सिर्फ़ एक और खिलाड़ी के पास थे, इसलिए आपकी आखिरी चाल पर चैलेंज तय था।
note-lives-spent = इसके बाद आपके पास बस { FALSECARDS($count) } { $count ->
    [1] बचा
   *[other] बचे
}, ठीक तब जब दावों पर यकीन सबसे कम होता है।
note-lives-wasted = एक झूठे पत्ते से ही चाल ब्लफ़ बन जाती है, इसलिए साथ { $count ->
    [1] का सच्चा पत्ता बेकार गया
   *[other] के { WORD($count) } सच्चे पत्ते बेकार गए
}।
note-finish-saved = इसके बाद हाथ में ठीक वही बचा, जो अगली बारी में चलना था: { holding }।
note-proof-pack = खेल में कुल { holding } होते हुए { WORD($claimed) } का दावा सच नहीं हो सकता था।
note-proof-sets = एक हाथ में { CLAIM($rank, $claimed) } आते ही सेट बाहर हो जाता, इसलिए यह सच नहीं हो सकता था।
note-proof-hand = आपके हाथ में { holding } होते हुए { WORD($claimed) } और का दावा सच नहीं हो सकता था।
note-proof-pile = ढेर में खुद { holding } डालने के बाद आपको पता था कि { WORD($claimed) } और का दावा सच नहीं हो सकता।
note-proof-tracked = आपको { holding } कहीं और होने का पता था, इसलिए { WORD($claimed) } और का दावा सच नहीं हो सकता था।
note-proof-hand-pile = आपके हाथ में { holding }, और ढेर में आपकी ओर से { $wild ->
    [yes] { holding-others }
   *[no] { WORD($others) }
}: इसलिए { WORD($claimed) } और का दावा सच नहीं हो सकता था।
note-proof-hand-tracked = आपके हाथ में { holding }, और आपकी जानकारी में { $wild ->
    [yes] { holding-others }
   *[no] { WORD($others) }
} कहीं और: इसलिए { WORD($claimed) } और का दावा सच नहीं हो सकता था।
