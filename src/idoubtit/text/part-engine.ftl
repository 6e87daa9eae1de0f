## Presets: named ways to play

preset-classic = Classic
preset-classic-summary = Aces, then 2s, then 3s; up to four cards a turn.
preset-pagat = No limit
preset-pagat-summary = Classic, but claim as many cards as you dare.
preset-down = Going down
preset-down-summary = Aces, then kings, then queens.
preset-up-or-down = Up or down
preset-up-or-down-summary = Claim the rank above or below the last one.
preset-same-up-or-down = Same, up or down
preset-same-up-or-down-summary = Claim the last rank again, or one next to it.
preset-passing = Passing
preset-passing-summary = Classic, but you may pass instead of lying.
preset-sneaky = Sneaky
preset-sneaky-summary = Slip in up to two more cards than you claim.
# As played in the Chinese province
preset-fujian = Fujian
preset-fujian-summary = Two packs, any rank you like, any number of cards.
preset-bluff = Bluff
preset-bluff-summary = The leader names a rank; everyone claims it or passes.
preset-one-card-bluff = One-card Bluff
preset-one-card-bluff-summary = Bluff, one card at a time. Some books call this I Doubt It.
# The Russian game «Верю — не верю»
preset-veryu = Veryu ne veryu
preset-veryu-summary = 36 cards. The next player believes you, doubts you or plays on.
preset-russian = Russian
preset-russian-summary = Veryu ne veryu with one card set aside. Four of a kind leaves the game.
preset-jokers = Jokers
preset-jokers-summary = Classic, with two jokers, true as any rank.

## The form for house rules

field-off = Off
field-on = On
field-players = Number of seats
field-packs = Packs
field-packs-advice = One pack is thin among { $players } players.
field-packs-button = Use two packs
field-pack-size = Cards in a pack
field-max-cards = Most cards in a play
field-max-cards-hint = Usually four for each pack.
field-no-limit = No limit
field-sequence = Rank order
field-up = Going up
field-up-hint = One rank higher each turn, and on round.
field-down = Going down
field-down-hint = One rank lower each turn, and on round.
field-up-or-down = Up or down
field-up-or-down-hint = One rank either side of the last claim.
field-same-up-or-down = Same, up or down
field-same-up-or-down-hint = The last rank, or one either side.
field-any = Any rank
field-any-hint = Whatever you like, every turn.
field-same = One rank a round
field-same-hint = The leader names it, and everyone follows.
field-passing = Passing
field-passing-hint = Skip a turn rather than lie.
field-sneaky = Sneaky plays
field-sneaky-hint = Put down up to two more cards than you claim.
field-believe = Believing
field-believe-hint = Only the next player answers, and may say “I believe”.
field-finish = Play for places
field-finish-hint = Carry on until one player is left holding cards.
field-jokers = Jokers in a pack
field-set-aside = Cards set aside
field-set-aside-hint = Dealt to nobody, so that no one can be sure who holds what.
# With two players
field-set-aside-advice = With two, each can work out the other's hand.
field-set-aside-button = Set 12 aside
field-opening = Who starts
field-anyone = Anyone
field-anyone-hint = The first player is drawn at random.
field-anyone-aces = Anyone, with aces
field-anyone-any-rank = Anyone, any rank
field-anyone-any-rank-hint = The first player names it.
field-ace-of-spades = Ace of spades
field-ace-of-spades-hint = A player who is dealt it, or else anyone at random.
field-callers = Only the next player calls
field-callers-hint = The others have to let every play go.
field-discard-sets = Discard full sets
field-discard-sets-hint = Hold every card of a rank, and they leave the game.

## The form for table options

field-window = Call window
field-window-hint = How long everyone has to call a play.
field-untimed = Untimed
field-pace = Pace
field-pace-relaxed = Relaxed
field-pace-normal = Normal
field-pace-brisk = Brisk
# Which word players say to call a play
field-call-word = The call
field-forfeit = Forfeit
field-forfeit-hint = Optional. Shown to whoever takes the pile.
field-forfeit-example = Sing the next claim
field-idle = Time for a move
field-idle-hint = Then a computer player covers the seat.
field-away = Time to reconnect
field-away-hint = The same, for someone who drops out.

## House rules in one line, such as "2 packs, going down"

brief-list = { CAP(JOIN($rules, ", ")) }
brief-packs = { $count } packs
brief-pack-size = { CARDS($count) }
brief-max-cards = { $count }-card limit
brief-no-limit = no limit
brief-up = going up
brief-down = going down
brief-up-or-down = up or down
brief-same-up-or-down = same, up or down
brief-any = any rank
brief-same = one rank a round
brief-passing = passing
brief-sneaky = sneaky
brief-believe = believing
brief-finish = for places
brief-jokers = { $count ->
    [one] one joker
   *[other] { $count } jokers
}
brief-set-aside = { $count ->
    [one] one card set aside
   *[other] { $count } cards set aside
}
brief-any-rank-starts = any rank to start
brief-ace-of-spades = ace of spades starts
brief-callers = next player calls
brief-discard-sets = sets discarded

## Rules that cannot go together, and advice on those that can

clash-believe-sequence = Believing ends a round, so it works only in rounds of one rank.
clash-believe-passing = With believing, the next player has to answer every play, so nobody can pass.
clash-sets-jokers = A joker belongs to no set, so discarding sets works only without jokers.
clash-set-aside = No more than half of the cards can be set aside, which here is { $half }.
advice-few-ranks = With { WORD($seats) } seats, each is asked for only { WORD($asked) } of the { WORD($ranks) } ranks, so games run long.
advice-master-as-expert = Master knows three to six seats, going up or down, with four cards a play or more, any opening, and no other house rules. At this table it will play as Expert.

## The rules in force, in words

rules-deal = { $packs ->
    [one] One pack
   *[other] { CAP(WORD($packs)) } packs
} of { $size ->
    [40] 40 cards, with no 8s, 9s or 10s,
    [36] 36 cards, 6s up to aces,
    [32] 32 cards, 7s up to aces,
   *[other] { $size } cards
} { $packs ->
    [one] is
   *[other] are
} { $aside ->
    [0] dealt out.
    [one] dealt out, apart from one card that is set aside unseen.
   *[other] dealt out, apart from { WORD($aside) } that are set aside unseen.
} You are trying to get rid of yours.
rules-jokers = { $count ->
    [one] One joker is shuffled in.
   *[other] { CAP(WORD($count)) } jokers are shuffled in.
} A joker is true as any rank, even when it is played alone.
rules-ace-starts = { $packs ->
    [one] Whoever holds the ace of spades starts, and need not play it.
   *[other] One of those who hold an ace of spades starts, and need not play it.
}
# "One" is an ace of spades
rules-ace-undealt = If nobody was dealt one, the first player is drawn at random.
rules-turn = { $most ->
    [1] On your turn, put one card face down on the pile and claim its rank.
   *[other] On your turn, put one to { WORD($most) } cards face down on the pile and claim that they are all one rank.
} You may lie.
rules-turn-no-limit = On your turn, put any number of cards face down on the pile and claim that they are all one rank. You may lie.
rules-any-rank = Claim any rank you like, on every turn.
rules-rounds = Play goes in rounds. The leader names any rank, and everyone claims that rank until the round ends.
rules-first-any = The first player names any rank.
rules-first-aces = Aces come first.
rules-then-up-or-down = After that, claim the rank just above or just below the last claim. Kings and aces are neighbours.
rules-then-same-up-or-down = After that, claim the same rank as the last claim, or the one just above or below it. Kings and aces are neighbours.
# In these four, $lowest is the pack's lowest rank but for the ace
rules-then-up = Each turn then goes one rank up, with aces after kings, and then { RANKS($lowest) }.
rules-then-down = Each turn then goes one rank down, with aces after { RANKS($lowest) }, and then kings.
rules-from-aces-up = The first player claims aces, the next { RANKS($lowest) }, and so on up to kings, then aces again.
rules-from-aces-down = The first player claims aces, the next kings, and so on down to { RANKS($lowest) }, then aces again.
rules-no-passing = There is no passing: without the right cards, you have to bluff.
rules-pass-in-rounds = You may pass, unless you are leading. When everyone passes in a row, the pile leaves the game unseen and whoever played last leads.
rules-pass = You may pass.
rules-pass-moves-on = You may pass, and the rank moves on.
# May not pass
rules-first-cannot-pass = The first player may not.
rules-all-passed = Once everyone has passed in a row, the next player must play.
rules-sneaky = You may slip in up to { WORD($extras) } more cards than you claim, which always counts as a bluff. A play that empties your hand must claim its true number.
rules-believing = Only the next player answers a play. They play on, or end the round by calling or believing it, and then its cards are shown.
rules-believing-outcome = A right call gives the pile to the bluffer, and a right belief takes it out of the game; either way, the answerer leads. Whoever answers wrongly takes the pile, and the player after them leads.
rules-callers-anyone = After each play, anyone else may call it. The first call counts, and the cards of that play are shown.
rules-callers-next = After each play, only the next player may call it. Then the cards of that play are shown.
rules-call-outcome = If even one card is false, the bluffer takes the whole pile. If all are true, the caller takes it.
rules-call-ends-round = That ends the round, and whoever was right leads.
rules-sets = If you hold all { WORD($copies) } cards of a rank, after the deal or on taking a pile, they are shown and leave the game. Nobody claims that rank again. { $places ->
    [yes] If they were your last cards, you go out.
   *[no] If they were your last cards, you win.
}
rules-finish-first = The first to empty their hand wins, unless that last play is caught as a bluff.
rules-finish-places = You go out when your last play is not caught. The game goes on for places, until only the loser holds cards.

## Moves that the rules refuse

illegal-game-over = The game is over
illegal-no-seat = There is no seat { $seat }
illegal-seat-out = That seat is out of the game
illegal-out-of-turn = It is not that seat's turn
illegal-own-claim = A player must wait for the others to answer their claim
illegal-not-next = Only the next seat answers a play
illegal-answered = That seat has already let this play go
illegal-claim-open = The open claim must be answered first
illegal-no-believing = These rules have no believing: call, or let the play go
illegal-no-claim = There is no claim to answer
illegal-pass-now = This turn cannot be passed
illegal-no-passing = These rules have no passing
illegal-no-cards = A play needs at least one card
# In these two, $card prints as a code, such as 7H
illegal-not-held = { $card } is not in the hand
illegal-too-few-held = { $card } is not in the hand that many times
illegal-rank = The claim must be { OR($due) }, not { RANKS($rank) }
illegal-not-a-rank = The claim must be { OR($due) }, not that
illegal-count = The number claimed must be a whole number, 1 or more
illegal-over-claimed = A claim cannot be for more cards than are put down
illegal-over-limit = A claim is at most { CARDS($most) }
illegal-no-sneaking = These rules do not allow claiming fewer cards than are put down
illegal-sneaking-out = A play that empties the hand must claim its true number
illegal-too-many-extras = At most { $extras } more cards than claimed may be put down

## What a chat app shows under a pasted link

preview-site = Cheat
preview-picture = A fan of playing cards beside the word Cheat
preview-game = Cheat: the card game of bluffing
preview-game-text = Play the computer, or your family and friends. Nothing to install, no sign-up and no ads.
preview-room = Join my game of Cheat
preview-room-text = Open the link and take a seat. Nothing to install, and no sign-up.
preview-review = Who lied in this game of Cheat?
preview-review-text = Watch it again with every card face up.

## Why a game's record, from a file or a link, cannot be opened. Each follows a colon. Words in
## straight quotes, and `names`, `computers`, `earlier`, `you`, `first`, `places`, `rules` and `packs`
## where they lead a clause, are the record's own field names.

record-in-game = game { NUMBER($game, useGrouping: 0) }, { $cause }
record-in-turn = turn { NUMBER($turn, useGrouping: 0) }: { $cause }
record-in-deal = the deal: { $cause }
record-in-rules = rules: { $cause }
record-in-text = line { NUMBER($line, useGrouping: 0) }, column { NUMBER($column, useGrouping: 0) }: { $cause }
# $detail is technical and in English. Another language should first say that a field is wrong.
record-bad-field = { $detail }
record-empty = the file is empty: it holds no record
record-encoding = the file is not text in an encoding that JSON allows: byte { NUMBER($byte, useGrouping: 0) } is not { $encoding }. Save it as UTF-8
record-too-deep = the JSON is nested too deeply
record-cut-short = this is not valid JSON (it is cut short)
record-not-json = this is not valid JSON ({ $detail })
record-long-number = the JSON has too long a number
record-no-format = this is not a game record: it lacks "format": "{ $format }"
record-version = the record's version is { $found }, and this release reads up to { $latest }
record-surrogate = the text holds half of a Unicode surrogate pair
record-too-many-turns = there are { $count } turns, and the limit is { $most }
record-list-length = { $field } lists { $count } seats, but there are { $seats }
record-earlier = earlier needs times and chances for all { $seats } seats
record-not-a-seat = { $field } must be a seat from 0 to { $last }, not { $found }
record-places = places says { $said }, but the turns give { $played }
record-wrong-seat = it is the turn of seat { $due }, not seat { $seat }
record-no-answerer = there is no seat { $seat } to answer
record-pass = a pass has no cards, and cannot be answered
record-no-move = a turn needs "cards" and a "rank", or "pass": true
record-two-endings = a play has at most one of "caller", "believer" and "open"
record-not-a-rank = { $found } is not a rank: use A, 2 to 10, T, J, Q or K
record-not-a-card = { $found } is not a card: write a rank and a suit, such as AS, 7H or 10D
record-hand-count = there are { $hands } hands for { $players } players
record-empty-hand = seat { $seat } is dealt no cards
record-extra-jokers = the hands hold more jokers than these rules' { $count }
# In these two, $card prints as a code, such as 7H
record-not-in-pack = { $card } is not in a pack of { $size }
record-dealt-again = { $card } is dealt { $count } times, but packs is { $packs }
record-no-such-game = there is no game { NUMBER($game, useGrouping: 0) }, as the file ends with game { NUMBER($last, useGrouping: 0) }
record-damaged = its stored record is damaged
record-too-long = the game has { $count } turns, and a review takes at most { $most }
record-unfinished = { $count ->
    [one] the game is unfinished after { WORD($count) } turn, and only a finished game can be reviewed
   *[other] the game is unfinished after { WORD($count) } turns, and only a finished game can be reviewed
}
record-long-link = the link is longer than the limit of { $most } characters
record-large-link = the link unpacks to more than the limit of { $most } MB
record-broken-link = the link was cut short or changed on its way. Ask for it again
