### Everything that a player reads, in English. The syntax is Fluent's: projectfluent.org.
###
### A message is a whole sentence or label. Its arguments are:
###   a number    select on it with [one], *[other] or an exact [0]
###   a flag      select on it with [yes] and *[no]
###   a seat      prints as its name, or as `you`; WHO($seat) selects between [you] and *[other]
###   a code      of a rank or a card, to be handed to a phrase such as CLAIM
###   text        a user's own words, or another message; a list prints as "a, b and c"
###
### CAP(x) gives x a capital, unless it is a user's own text. OR($list) prints "a, b or c", and
### JOIN($list, ", ") puts that between the items.
###
### An entry whose id is in capitals is a phrase, called like a function. It gets a number as
### $count, a code as $rank and $suit, and any named option, such as case: "acc", as it is.
###
### With the Spanish pack, a phrase gets sota, caballo and rey for jack, queen and king, and coins,
### cups, swords and batons for diamonds, hearts, spades and clubs. So a message that names one of
### these does it through a phrase: RANKS(rank: "king").
### Another language may have phrases of its own, and select on what one gives: GENDER($rank).

# For Intl's numbers, dates, lists and plurals
language = en-GB
# In the language itself
language-name = English
direction = ltr

## Phrases

you = you
sentences = { JOIN($parts, " ") }

# "7", "queen". Where the rules claim suits, $rank is a suit in this and the phrases that use it
RANK = { $rank ->
    [ace] ace
    [two] 2
    [three] 3
    [four] 4
    [five] 5
    [six] 6
    [seven] 7
    [eight] 8
    [nine] 9
    [ten] 10
    [jack] jack
    [queen] queen
    [king] king
    [sota] sota
    [caballo] caballo
    [rey] rey
    [clubs] club
    [diamonds] diamond
    [hearts] heart
    [spades] spade
    [coins] coin
    [cups] cup
    [swords] sword
    [batons] club
   *[joker] joker
}
# "7s", "queens"
RANKS = { $rank ->
    [rey] reyes
   *[other] { RANK }s
}
# "sevens": for wherever "7s" could be read as seconds, or follows a figure
SPELLED = { $rank ->
    [two] twos
    [three] threes
    [four] fours
    [five] fives
    [six] sixes
    [seven] sevens
    [eight] eights
    [nine] nines
    [ten] tens
   *[other] { RANKS }
}
# As printed in a card's corner. $pack is spanish-lettered where a Spanish pack has 10s as well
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
   *[standard] { $rank ->
        [ace] A
        [jack] J
        [queen] Q
        [king] K
       *[other] { RANK }
    }
}
# "7 of hearts"
CARD = { $suit ->
    [clubs] { RANK } of clubs
    [diamonds] { RANK } of diamonds
    [hearts] { RANK } of hearts
    [spades] { RANK } of spades
    [coins] { RANK } of coins
    [cups] { RANK } of cups
    [swords] { RANK } of swords
    [batons] { RANK } of clubs
   *[joker] joker
}
# A count in words, up to ten
WORD = { $count ->
    [0] no
    [1] one
    [2] two
    [3] three
    [4] four
    [5] five
    [6] six
    [7] seven
    [8] eight
    [9] nine
    [10] ten
   *[other] { $count }
}
# "one ace", "two 7s", "14 threes"
CLAIM = { $count ->
    [0] no { RANKS }
    [1] one { RANK }
    [2] two { RANKS }
    [3] three { RANKS }
    [4] four { RANKS }
    [5] five { RANKS }
    [6] six { RANKS }
    [7] seven { RANKS }
    [8] eight { RANKS }
    [9] nine { RANKS }
    [10] ten { RANKS }
   *[other] { $count } { SPELLED }
}
# "1 card", "12 cards"
CARDS = { $count ->
    [one] { $count } card
   *[other] { $count } cards
}
# "one card", "two cards", "12 cards"
WORDCARDS = { $count ->
    [one] one card
   *[other] { WORD } cards
}
# A place, of which there are ten at most
ORDINAL = { $count ->
    [1] 1st
    [2] 2nd
    [3] 3rd
   *[other] { $count }th
}

# The same phrases by themselves: as labels, or as items of a list
rank = { RANK($rank) }
ranks = { RANKS($rank) }
ranks-spelled = { SPELLED($rank) }
rank-sign = { SIGN($rank) }
claim-label = { CAP(SPELLED($rank)) }
card = { CARD($card) }
claim = { CLAIM($rank, $count) }
cards = { CARDS($count) }
place = { ORDINAL($place) }
# An item in a list of cards: "an 8", "two jacks"
cards-of-rank = { $count ->
    [1] { ONEOF($rank) }
   *[other] { CLAIM($rank, $count) }
}
ONEOF = { $rank ->
    [ace] an ace
    [eight] an 8
   *[other] a { RANK }
}

## The game as it happens: the line under the pile, the history, and what a screen reader says.
## These have no full stop. Where one is followed by another, it is passed through `full-stop`.

full-stop = { $sentence }.

line-claim = { WHO($player) ->
    [you] You claim { CLAIM($rank, $count) }
   *[other] { $player } claims { CLAIM($rank, $count) }
}
# This one has its own closing mark
line-last-claim = { WHO($player) ->
    [you] { $count ->
        [one] You claim { CLAIM($rank, $count) }: last card!
       *[other] You claim { CLAIM($rank, $count) }: last cards!
    }
   *[other] { $count ->
        [one] { $player } claims { CLAIM($rank, $count) }: last card!
       *[other] { $player } claims { CLAIM($rank, $count) }: last cards!
    }
}
line-pass = { WHO($player) ->
    [you] You pass
   *[other] { $player } passes
}
line-sneak = { WHO($player) ->
    [you] You slip in { CARDS($count) } more than claimed
   *[other] { $player } slips in { CARDS($count) } more than claimed
}
# $player answers the claim of $claimant
line-call = { WHO($player) ->
    [you] You call { $claimant }’s { CLAIM($rank, $count) }
   *[other] { WHO($claimant) ->
        [you] { $player } calls your { CLAIM($rank, $count) }
       *[other] { $player } calls { $claimant }’s { CLAIM($rank, $count) }
    }
}
line-believe = { WHO($player) ->
    [you] You believe { $claimant }’s { CLAIM($rank, $count) }
   *[other] { WHO($claimant) ->
        [you] { $player } believes your { CLAIM($rank, $count) }
       *[other] { $player } believes { $claimant }’s { CLAIM($rank, $count) }
    }
}
line-bluff = A bluff: { JOIN($cards, ", ") }
line-true = All true: { JOIN($cards, ", ") }
line-extra-cards = { CARDS($count) } more than claimed
line-take = { WHO($player) ->
    [you] You take { CARDS($count) }
   *[other] { $player } takes { CARDS($count) }
}
line-lose-life = { WHO($player) ->
    [you] { $left ->
        [0] You lose your last life
       *[other] You lose a life
    }
   *[other] { $left ->
        [0] { $player } has no lives left
       *[other] { $player } loses a life
    }
}
line-leads-deal = { WHO($player) ->
    [you] You lead
   *[other] { $player } leads
}
# With lives, a last play is always called by the one player who still holds cards
line-must-call = { WHO($player) ->
    [you] Only you have cards left, so you must call
   *[other] Only { $player } has cards left, and must call
}
line-call-unasked = { WHO($player) ->
    [you] You have to call { $claimant }’s { CLAIM($rank, $count) }
   *[other] { WHO($claimant) ->
        [you] { $player } has to call your { CLAIM($rank, $count) }
       *[other] { $player } has to call { $claimant }’s { CLAIM($rank, $count) }
    }
}
line-new-deal = Deal { $number }: { SPELLED($rank) }
line-lead = { WHO($player) ->
    [you] You lead the { CARD($card) }
   *[other] { $player } leads the { CARD($card) }
}
line-lead-joker = { WHO($player) ->
    [you] You lead a joker as { SPELLED($rank) }
   *[other] { $player } leads a joker as { SPELLED($rank) }
}
line-pile-leaves = The pile of { $count } leaves the game
# $forfeit is the table's own words for what whoever takes the pile must do
line-forfeit = Forfeit ({ $name }): { $forfeit }
line-all-passed = Everyone passed
# $ranks is a list: "sevens and queens"
line-discard = { WHO($player) ->
    [you] You discard the { $ranks }
   *[other] { $player } discards the { $ranks }
}
# Four or more
line-many-sets = { $count } full sets leave the game
line-win = { WHO($player) ->
    [you] You win
   *[other] { $player } wins
}
line-out = { WHO($player) ->
    [you] You go out { ORDINAL($place) }
   *[other] { $player } goes out { ORDINAL($place) }
}
line-rest-play-on = The rest play on
line-dealing = Dealing…
line-over = Game over
# For screen readers
line-call-or-play = Call, or play?
line-answer = Your answer?

# $ranks is a list of those that may be claimed
turn-ranks = { WHO($player) ->
    [you] Your turn: { OR($ranks) }
   *[other] { $player }’s turn: { OR($ranks) }
}
turn-any-rank = { WHO($player) ->
    [you] Your turn: any rank
   *[other] { $player }’s turn: any rank
}
turn-any-suit = { WHO($player) ->
    [you] Your turn: any suit
   *[other] { $player }’s turn: any suit
}
turn-face-up = { WHO($player) ->
    [you] Your lead: one card, face up
   *[other] { $player }’s lead: one card, face up
}
must-play-leader = A leader cannot pass
must-play-opening = This turn cannot be passed
must-play-all-passed = { WHO($player) ->
    [you] All passed, so you must play
   *[other] All passed, so they must play
}

# For screen readers alone. A bare number is of cards
spoken-hand = { WHO($player) ->
    [you] You have { $count }
   *[other] { $player } has { $count }
}
spoken-lives = { WHO($player) ->
    [you] { $count ->
        [one] You have one life
       *[other] You have { $count } lives
    }
   *[other] { $count ->
        [one] { $player } has one life
       *[other] { $player } has { $count } lives
    }
}
spoken-pile = { CARDS($count) } in the pile
spoken-pile-briefly = Pile of { $count }
spoken-set-aside = { $count } set aside
spoken-passed = Passed for this round: { $players }
spoken-holding = { $jokers ->
    [0] { $count ->
        [0] You hold none
       *[other] You hold { CLAIM($rank, $count) }
    }
   *[other] { $count ->
        [0] You hold { CLAIM($joker, $jokers) }
       *[other] You hold { CLAIM($rank, $count) } and { CLAIM($joker, $jokers) }
    }
}
# Of the player who has just claimed
spoken-cards-left = They have { $count } left

## The result of a game

result-won-here = { WHO($player) ->
    [you] You win!
   *[other] { $player } wins!
}
result-loser = { WHO($player) ->
    [you] You lose, as the last to hold cards.
   *[other] { $player } loses, as the last to hold cards.
}
result-cards-left = { CARDS($count) } left

# The reader told $lies lies, of which $through were not caught, and fell for $missed of the others'
lies-none = { $missed ->
    [0] You told no lies, and were never fooled.
   *[other] You told no lies, and fell for { WORD($missed) } of theirs.
}
lies-all-caught = { $missed ->
    [0] { $lies ->
        [1] You were caught in your one lie, and were never fooled.
        [2] You were caught in both your lies, and were never fooled.
       *[other] You were caught in all { $lies } of your lies, and were never fooled.
    }
   *[other] { $lies ->
        [1] You were caught in your one lie, and fell for { WORD($missed) } of theirs.
        [2] You were caught in both your lies, and fell for { WORD($missed) } of theirs.
       *[other] You were caught in all { $lies } of your lies, and fell for { $missed } of theirs.
    }
}
lies-all-through = { $missed ->
    [0] { $lies ->
        [1] You got away with your one lie, and were never fooled.
        [2] You got away with both your lies, and were never fooled.
       *[other] You got away with all { $lies } of your lies, and were never fooled.
    }
   *[other] { $lies ->
        [1] You got away with your one lie, and fell for { WORD($missed) } of theirs.
        [2] You got away with both your lies, and fell for { WORD($missed) } of theirs.
       *[other] You got away with all { $lies } of your lies, and fell for { $missed } of theirs.
    }
}
lies-some-through = { $missed ->
    [0] You got away with { $through } of your { $lies } lies, and were never fooled.
   *[other] You got away with { $through } of your { $lies } lies, and fell for { $missed } of theirs.
}
# The same, of the whole table
lies-nobody = Nobody told a single lie.
# In Lives, for a reader who lost more lives by calling than by lying
lies-wrong-calls = { $count ->
    [1] A wrong call cost you a life.
   *[other] Wrong calls cost you { WORD($count) } lives.
}
lies-table = { $through ->
    [0] { $lies ->
        [one] { $lies } of { $plays } plays was a lie, and none got through.
       *[other] { $lies } of { $plays } plays were lies, and none got through.
    }
   *[other] { $lies ->
        [one] { $lies } of { $plays } plays was a lie, and { $through } got through.
       *[other] { $lies } of { $plays } plays were lies, and { $through } got through.
    }
}

result-standings = Standings
# Column headings
result-player = Player
result-finish = Finish
result-wins = Wins
result-waiting = Waiting for { $player } to deal again.
result-real-game = Play a real game
result-again = Play again
result-try-again = Try again
result-review = Review
result-change-setup = Change set-up
result-later-try = Only a day's first try is counted. The next game has new cards.
result-replayed = A replayed deal is not counted. The next game has new cards.
result-wins-in-a-row = { $count } wins in a row.
result-losses-in-a-row = { $count } losses in a row.
result-try-level = Try { $level }

## The table

# A number with no words, as on a seat's badge
table-number = { $count }
table-pile = Pile { $number }
# Beside a rival's claim. The game has $total cards that are true as it, which may include jokers
table-you-hold = { $count ->
    [0] You hold 0 of the { $total }
   *[other] { $jokers ->
        [yes] You hold { $count } of the { $total }, with jokers
       *[no] You hold { $count } of the { $total }
    }
}
# The same in Lives, counting those that the reader has played in this deal
table-you-had = You had { $count } of the { $total }
table-aside = { $count } aside
table-led = Led face up: { CARD($card) }
table-set = All the { RANKS($rank) }
table-rank-to-claim = { $suits ->
    [yes] Suit to claim
   *[no] Rank to claim
}
# For screen readers. $ranks is a list
table-ranks-due = { $suits ->
    [yes] Suit due: { JOIN($ranks, ", ") }
   *[no] Rank due: { JOIN($ranks, ", ") }
}
table-no-rank-due = { $suits ->
    [yes] Suit due: none
   *[no] Rank due: none
}
table-ranks-gone = Out of the game: { JOIN($ranks, ", ") }
table-false-card = { CARD($card) }, false
# Stamped on cards that have been turned over
table-bluff = Bluff!
table-true = True!
# Cards that there is no room to show
table-more-cards = +{ $count } more
# Over the cards of a call on which much depends
stakes-last-play = Last play
stakes-last-life = A last life at stake
# The rank that everyone claims in this deal of Lives, and smaller words that follow it
deal-rank = { CAP(RANKS($rank)) }
deal-jokers = and jokers are true
# Under a breaking heart, beside the mark of whoever lost that life
deal-lives-left = { $count ->
    [0] Out!
    [one] Last life!
   *[other] { $count } lives left
}
stakes-big-pile = { $count ->
    [one] { $count } card at stake
   *[other] { $count } cards at stake
}
# Cuts short a deal or a reveal
table-move-on = Skip
# Shown to a player alone, in a small space, when their bluff is not called. $count is how many have got through in this game.
flourish-bluff-stood = { $count ->
    [1] Got away with it
    [2] Fooled them again
    [3] Smooth as silk
    [5] Born liar
   *[other] { $count } bluffs unseen
}

seat-lives-left = { $count ->
    [0] No lives left
    [one] { $count } life left
   *[other] { $count } lives left
}
# On a small badge: it has played all its cards in this deal, or has lost all its lives
seat-safe = Safe
seat-out = Out
seat-in-hand = { $count } in hand
seat-went-out = { ORDINAL($place) } out
# Under a seat's name
seat-plays-as = As { $level }
seat-computer-playing = Computer playing
seat-away = Away
seat-away-seconds = Away · { $seconds } s
seat-has-hints = Has hints
# In a seat's speech bubble
speech-pass = Pass
# Stays while the seat is skipped for the rest of the round
speech-passed = Passed
speech-last = Last: { CLAIM($rank, $count) }

## The hand. There is little room on the line above it

hand-name = Your hand
# The name is followed by the number of cards
hand-owner = { $name }:
hand-rank-now = Now: { SPELLED($rank) }
hand-rank-next = Next turn: { SPELLED($rank) }
hand-true = All true
hand-bluff = A bluff
hand-pick-all = Pick all
hand-pick-all-of = Pick all { SPELLED($rank) }
hand-pick-one = Pick one
hand-pick-one-of = Pick one { RANK($rank) }
hand-hide = Hide
hand-hide-cards = Hide cards
hand-tap-tile = Tap a tile for each card to play
hand-sort = Sort
hand-sort-by-turn = Sort by my coming turns
hand-sorted-by-turn = Sorted by your coming turns. A gap is a rank that you lack.
hand-sorted-by-rank = Sorted by rank
# For a screen reader: a coming turn for which the hand has no card
hand-gap = A turn with no { SPELLED($rank) } to play
# One short word, written sideways before the cards whose rank never falls to this player
hand-never = Never
hand-too-many = You can put down { CARDS($count) } at most
# A card for a screen reader: its name, and then any of the four notes below
held-card = { JOIN($parts, ", ") }
held-top = top of your { RANKS($rank) }, { $count } left
held-due = due
held-new = new
held-suggested = suggested
# Further notes, which a screen reader gives after a pause
held-matching = fits the claim
held-turn = { $turn ->
    [1] for your first turn from now
   *[other] for turn { $turn } from now
}
held-never = never due on your turns

## The buttons under the hand

move-pick = Pick your cards
move-pick-one = Pick a card
# In small letters under the button that leads
move-face-up = face up
move-safe = Safe for this deal
move-wait-for-call = Will they call?
move-not-your-turn = Not your turn
move-picked = { $count } picked
move-play = Play { $count } as { RANKS($rank) }
# More cards are put down than claimed
move-sneak = Play { $count } as { CLAIM($rank, $claimed) }
move-pass = Pass
move-believe = I believe
# Lets a claim go without calling it
move-play-on = Play on
# Over the number of cards to claim
move-claim = Claim
move-claim-number = Number claimed
move-claim-fewer = Claim fewer
move-claim-more = Claim more
# In small letters under "Play on": what comes of it
play-on-note-no-call = if nobody calls
play-on-note-add = add cards
play-on-note-pick = or pick cards to play
play-on-note-out = they go out
play-on-note-lose = you lose
play-on-spoken-add = Your answer: call, believe, or play on to add cards
play-on-spoken-out = Your answer: call, believe, or play on and they go out
play-on-spoken-lose = Your answer: call, believe, or play on and you lose

watching = You are watching
watching-went-out = You went out { ORDINAL($place) }
watching-no-lives = You are out of lives
watching-seconds = { $seconds } s to call
watching-skip = Skip to the end

## One device, passed between people

cover-pass-to = Pass to { $player }
cover-show = Show my cards
cover-look-away = Everyone else, look away.
shared-look = Look
shared-look-of = Look at my cards ({ $player })
# $word is the call word: "Cheat!"
shared-call-of = { $word } ({ $player })
shared-answers = { $player } answers

## Hints, and the guided game

hint = Hint
hint-none = There is no hint for this
hint-got-it = Got it
hints = Hints
hints-about = For a child or a beginner. A hint uses only what that player can see, and everyone is shown who has them.
hints-for = Hints for { $player }
coach = Coach
coach-step = Step { $number } of { $count }
coach-skip = Skip
coach-next = Next
coach-wrong-cards = Not this time: pick just the cards that the step names.
coach-wrong-button = Not this time: press the button that the step names.

## Round the table: the top bar, its dialogs and the banner

# The browser tab's title
play-tab-your-turn = Your turn! · { $title }
play-menu = Menu
play-mute = Mute
play-pause = Pause
play-paused = Paused
play-paused-text = The cards will wait for you.
play-resume = Resume
# Over the turns of a finish that is being practised
play-plan = Your way to finish
play-rules = Rules
play-history = History
play-history-order = Newest first.
play-history-empty = Nothing has been played yet.
play-window = The call window is { $seconds } seconds. The host sets the timers.
play-window-untimed = The call window is untimed. The host sets the timers.
play-missing = That game is not here
play-missing-text = It was abandoned, or it belongs to another browser. To play across devices, choose Online and create a room.

leave-button = Leave
leave-game = Leave game
leave-game-title = Leave this game?
leave-game-text = It will be abandoned, and you can set up a new one.
leave-first-try-text = This is your one counted try at the day's deal. It will stand as “not finished”, and another try will not count. To finish it later, just close the page.
leave-public-text = A computer player will take over your cards.
leave-room = Leave room
leave-room-title = Leave this room?
leave-room-text = The others can carry on without you. Unless it is locked, its link will let you in again.

banner-reconnecting = Connection lost. Reconnecting…
banner-computer-playing = A computer is playing for you.
banner-back = I'm back
# Through the first deals of someone who is new to Lives
banner-lives = Only the next player may call, and whoever is wrong loses a life.
# $time is `banner-seconds`
banner-steps-in = A computer steps in for { $player } in { $time }
banner-steps-in-for-anyone = A computer steps in for anyone yet to answer in { $time }
banner-seconds = { $seconds } s

## How a table stands, in the offer to resume it. Browsers store these ids and their arguments.

standing-cards = { CARDS($count) } to go
standing-lives = { $count ->
    [0] no lives left
    [one] { $count } life left
   *[other] { $count } lives left
}
standing-people = { $count ->
    [1] only you
   *[other] { $count } people
}

## Presets: named ways to play

preset-classic = Classic
preset-classic-summary = Aces, then 2s, then 3s; up to four cards a turn.
preset-pagat = No limit
preset-pagat-summary = Classic, but claim as many cards as you dare.
preset-down = Going down
preset-down-summary = Aces, then { RANKS(rank: "king") }, then { RANKS(rank: "queen") }.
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
preset-russian = Veryu ne veryu with sets
preset-russian-summary = One card is set aside, and four of a kind leaves the game.
preset-jokers = Jokers
preset-jokers-summary = Classic, with two jokers, true as any rank.
preset-lives = Lives
preset-lives-summary = Five cards, one rank, and a life lost at every call.
preset-menteur = Menteur
preset-menteur-summary = One card is led face up; everyone follows its suit, or pretends to.
preset-luegen = Lügen
preset-luegen-summary = 32 cards. Claim one of the suit led, and slip in more if you dare.
preset-desconfio = Desconfío
preset-desconfio-summary = 40 cards. Claim one of the suit led; only the next player may doubt it.
preset-mentiroso = Mentiroso
preset-mentiroso-summary = 40 cards. Claim up to three of the rank led; only the next player may doubt it.
preset-indian-bluff = Indian Bluff
preset-indian-bluff-summary = Claim the rank led, or pass and sit out the round.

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
# In its place while suits are claimed
field-sequence-suits = Order of claims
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
field-same-suit = One suit a round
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
field-ace-of-spades = { CAP(CARD(rank: "ace", suit: "spades")) }
field-ace-of-spades-hint = A player who is dealt it, or else anyone at random.
field-callers = Only the next player calls
field-callers-hint = The others have to let every play go.
field-discard-sets = Discard full sets
field-discard-sets-hint = Hold every card of a rank, and they leave the game.
field-claims = What is claimed
field-claims-rank = Ranks
field-claims-suit = Suits
field-leader = Next leader
field-leader-right = The winner
field-leader-right-hint = Whoever was right in the call.
field-leader-taker = The loser
field-leader-taker-hint = Whoever took the pile.
field-leader-after-taker = After the loser
field-leader-after-taker-hint = The player after whoever took the pile.
field-open-lead = Lead face up
field-open-lead-hint = The leader shows one card, which cannot be called.
field-passers-out = Passers sit out
field-passers-out-hint = Pass, and you are skipped until the round ends. You may still call.
field-hand-size = Cards in a hand
field-hand-size-hint = The rest are set aside unseen.
field-hand-size-all = Deal them all
field-lives = Lives each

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
field-own-call = Your own call
field-own-call-hint = Optional. What your family shouts.
field-own-call-example = Liar!
field-forfeit = Forfeit
field-forfeit-hint = Optional. Shown to whoever takes the pile or loses a life.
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
brief-same-suit = in rounds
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
brief-ace-of-spades = { CARD(rank: "ace", suit: "spades") } starts
brief-callers = next player calls
brief-discard-sets = sets discarded
brief-claims-suit = suits
brief-leader-taker = loser leads
brief-leader-after-taker = player after the loser leads
brief-open-lead = face-up lead
brief-passers-out = passers sit out
brief-hand-size = { $count } cards each
brief-lives = { $count ->
    [one] one life
   *[other] { $count } lives
}

## Rules that cannot go together, and advice on those that can

clash-rounds-believe = Believing ends a round, so it works only in a game played in rounds.
clash-rounds-claims = Suits have no order to count through, so they can be claimed only in rounds.
clash-rounds-leader = Only a game played in rounds has a leader to choose.
clash-rounds-open-lead = Only a game played in rounds has a lead to show.
clash-rounds-passers-out = Passers sit out until the round ends, so this works only in rounds.
clash-believe-leader = Believing has its own rule for who leads next.
clash-passers-out = Passers can sit out only if passing is allowed.
clash-hand-size-aside = With a fixed hand the rest of the cards are set aside already, so choose one or the other.
clash-hand-size = There are only enough cards for { WORD($seats) } hands of { $most }.
# $rule is a label of the form, such as "Passing"
clash-lives = Lives has its own pack and turns, so “{ $rule }” cannot be changed in it.
clash-believe-passing = With believing, the next player has to answer every play, so nobody can pass.
clash-sets-jokers = A joker belongs to no set, so discarding sets works only without jokers.
clash-set-aside = No more than half of the cards can be set aside, which here is { $half }.
advice-few-ranks = With { WORD($seats) } seats, each is asked for only { WORD($asked) } of the { WORD($ranks) } ranks, so games run long.
advice-master-as-expert-lives = Master has solved Lives for two to four seats. At this table it will play as Expert.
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
rules-deal-hands = { $packs ->
    [one] Each player is dealt { WORDCARDS($hand) } from a pack of { $size }.
   *[other] Each player is dealt { WORDCARDS($hand) } from { WORD($packs) } packs of { $size }.
} The rest are set aside unseen. You are trying to get rid of yours.
rules-jokers = { $count ->
    [one] One joker is shuffled in.
   *[other] { CAP(WORD($count)) } jokers are shuffled in.
} { $suits ->
    [yes] A joker is true as any suit, even when it is played alone.
   *[no] A joker is true as any rank, even when it is played alone.
}
rules-ace-starts = { $packs ->
    [one] Whoever holds the { CARD(rank: "ace", suit: "spades") } starts, and need not play it.
   *[other] One of those who hold an { CARD(rank: "ace", suit: "spades") } starts, and need not play it.
}
# "One" is an ace of spades
rules-ace-undealt = If nobody was dealt one, the first player is drawn at random.
rules-turn = { $suits ->
    [yes] { $most ->
        [1] On your turn, put one card face down on the pile and claim its suit.
       *[other] On your turn, put one to { WORD($most) } cards face down on the pile and claim that they are all one suit.
    }
   *[no] { $most ->
        [1] On your turn, put one card face down on the pile and claim its rank.
       *[other] On your turn, put one to { WORD($most) } cards face down on the pile and claim that they are all one rank.
    }
} You may lie.
rules-turn-no-limit = { $suits ->
    [yes] On your turn, put any number of cards face down on the pile and claim that they are all one suit.
   *[no] On your turn, put any number of cards face down on the pile and claim that they are all one rank.
} You may lie.
rules-any-rank = Claim any rank you like, on every turn.
rules-rounds = Play goes in rounds. { $suits ->
    [yes] The leader names any suit, and everyone claims that suit until the round ends.
   *[no] The leader names any rank, and everyone claims that rank until the round ends.
}
rules-open-lead = Play goes in rounds. The leader puts down one card face up, which cannot be called. { $suits ->
    [yes] Everyone claims its suit until the round ends.
   *[no] Everyone claims its rank until the round ends.
}
rules-open-lead-joker = { $suits ->
    [yes] A leader who shows a joker names any suit.
   *[no] A leader who shows a joker names any rank.
}
rules-first-any = The first player names any rank.
rules-first-aces = Aces come first.
rules-then-up-or-down = After that, claim the rank just above or just below the last claim. { CAP(RANKS(rank: "king")) } and aces are neighbours.
rules-then-same-up-or-down = After that, claim the same rank as the last claim, or the one just above or below it. { CAP(RANKS(rank: "king")) } and aces are neighbours.
# In these four, $lowest is the pack's lowest rank but for the ace
rules-then-up = Each turn then goes one rank up, with aces after { RANKS(rank: "king") }, and then { RANKS($lowest) }.
rules-then-down = Each turn then goes one rank down, with aces after { RANKS($lowest) }, and then { RANKS(rank: "king") }.
rules-from-aces-up = The first player claims aces, the next { RANKS($lowest) }, and so on up to { RANKS(rank: "king") }, then aces again.
rules-from-aces-down = The first player claims aces, the next { RANKS(rank: "king") }, and so on down to { RANKS($lowest) }, then aces again.
rules-no-passing = There is no passing: without the right cards, you have to bluff.
rules-pass-in-rounds = You may pass, unless you are leading. When everyone passes in a row, the pile leaves the game unseen and whoever played last leads.
rules-passers-out = You may pass, unless you are leading. You are then skipped until the round ends, but may still call. When everyone has passed, the pile leaves the game unseen and whoever played last leads.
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
rules-leader-right = That ends the round, and whoever was right leads.
rules-leader-taker = That ends the round, and whoever took the pile leads.
rules-leader-after-taker = That ends the round, and the lead goes to the player after the one who took the pile.
rules-sets = If you hold all { WORD($copies) } cards of a rank, after the deal or on taking a pile, they are shown and leave the game. { $suits ->
    [yes] Every suit can still be claimed.
   *[no] Nobody claims that rank again.
} { $places ->
    [yes] If they were your last cards, you go out.
   *[no] If they were your last cards, you win.
}
rules-finish-first = The first to empty their hand wins, unless that last play is caught as a bluff.
rules-finish-places = You go out when your last play is not caught. The game goes on for places, until only the loser holds cards.
rules-lives-aim = { $lives ->
    [one] Everyone has one life.
   *[other] Everyone starts with { WORD($lives) } lives.
} The last player with a life left wins.
rules-lives-pack = The pack has { WORD($each) } { RANKS(rank: "queen") }, { WORD($each) } { RANKS(rank: "king") }, { WORD($each) } aces and { WORD($jokers) } jokers, which are true as any rank. In each deal you get five cards, and { RANKS(rank: "queen") }, { RANKS(rank: "king") } or aces are drawn as its rank.
rules-lives-turn = On your turn, put one to three cards face down and claim that they are that rank. You may lie, but you may not pass.
rules-lives-call = Only the next player with cards may call. The play is shown, and whoever was wrong loses a life. That ends the deal, and the loser leads the next.
rules-lives-safe = If your last cards go uncalled, you are safe for that deal. When only one player still has cards, they call the last play without being asked.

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
illegal-lead-size = A lead is one card, face up
illegal-lead-false = A card that is led face up must be named truly
illegal-count = The number claimed must be a whole number, 1 or more
illegal-over-claimed = A claim cannot be for more cards than are put down
illegal-over-limit = A claim is at most { CARDS($most) }
illegal-no-sneaking = These rules do not allow claiming fewer cards than are put down
illegal-sneaking-out = A play that empties the hand must claim its true number
illegal-too-many-extras = At most { $extras } more cards than claimed may be put down

## What a chat app shows under a pasted link

preview-site = Cheat
preview-picture = A fan of playing cards: three aces and a seven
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
# A $detail is a library's English, so other languages leave it out. Here they say that the field is
# missing or wrong.
record-bad-field = { $detail } (field "{ $field }")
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
record-no-move = a turn needs "cards" and either a "rank" or a "suit", or "pass": true
record-two-endings = a play has at most one of "caller", "believer" and "open"
record-not-a-rank = { $found } is not a rank: use A, 2 to 10, T, J, Q or K
record-not-a-suit = { $found } is not a suit: use C, D, H or S
record-not-answered = nobody is asked to answer this play, so it cannot end that way
record-deal-rank = with lives, each deal needs a "rank" of Q, K or A
record-deals-without-lives = only a game with lives has a "rank" and "later_deals"
record-deal-missing = "later_deals" lacks deal { $deal }
record-too-many-deals = there are { $count } deals, and this game can have at most { $most }
# $card prints as a code, such as 7H
record-lives-pack = { $card } cannot be dealt: the pack has only { RANKS(rank: "queen") }, { RANKS(rank: "king") } and aces, { $each } of each, and jokers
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

## Names that the table gives

# For someone who typed "You" as their name
seat-guest = Guest
# A computer player among strangers. It is numbered: "Computer 2"
seat-computer = Computer
# The computer player who plays on for someone who has left
seat-stand-in = { $player }’s stand-in
# The same among strangers. It may be cut short, so put "Computer" first
seat-computer-for = Computer for { $player }
# In the scores, someone who has left and whose name is now another's
seat-left = { $player } (left)

## Why a move was refused

refusal-paused = The game is paused
refusal-not-dealt = The cards have not been dealt yet
refusal-watching = You are watching this game
refusal-other-turn = That turn is not the one being played
refusal-can-be-called = The last play can still be called
refusal-not-your-turn = It is not your turn
refusal-not-your-seat = That is not your seat
refusal-which-seat = Say which seat is answering
refusal-no-such-play = There is no such play to answer
refusal-answered = You have already answered that play
refusal-too-late = Too late: that play has gone
refusal-moved-on = The game has moved on
refusal-not-shared = Only a shared device has covers
refusal-no-cover = There is no cover to lift
refusal-cannot-look = Only someone who can still call may stop to look
refusal-not-lesson = That is only for the guided game
refusal-not-alone = Only someone who is playing alone can cut this short
refusal-cannot-skip = The game can be skipped only once every person is out
refusal-no-hints = Hints are for your own decisions, against the computer or if the host allows
# Another player called before the reader did
refusal-not-first = { $player } was first

## Why a set-up was refused

refusal-person-in-room = People join a room by its link, so its set-up lists only computer players
refusal-no-seat-left = Leave at least one seat for a person
refusal-no-person = At least one seat must be a person's
refusal-nobody-sitting = Nobody is sitting: at least one person must play
refusal-known-deal = Only a game of one person against the computer can have a known deal
refusal-no-such-tour-table = The tour has no table { $table }: choose from { JOIN($tables, ", ") }
refusal-tour-fixed = A table of the tour is for one person, with its own rules and opponents and a fresh shuffle
refusal-screen-needs-room = A big screen can open only a room
refusal-bad-deal = That deal cannot be played: { $cause }
refusal-deal-over = Those turns finish the game, so nothing is left to play
refusal-no-such-level = There is no level { $level }: choose from { JOIN($levels, ", ") }
refusal-long-name = A name can be at most { $most } characters long

## Why something was refused in a room

refusal-host-only = Only the host can do that
refusal-rooms-only = That is only for online rooms
refusal-public-table = A public table has no host, and nothing about it can be changed
refusal-play-now-off = This server does not seat strangers together. You can still play with friends in a room
refusal-screen = A big screen only shows the room
refusal-dealt = That game has already been dealt
refusal-mid-game = Rules and seats can change only between games
refusal-no-such-guest = There is no such guest in this room
refusal-nothing-to-pause = There is no game to pause
refusal-no-such-seats = None of those seats is in the next game
refusal-hints-need-member = Name a member of this room to have hints
refusal-hints-need-people = Hints are given to chosen players only where several people play
refusal-hints-need-seat = Name a person's seat to have hints
refusal-locked = This room is locked. Ask its host to unlock it
refusal-no-name = Type a name, so that the others know who you are
refusal-link-used = This private link has been used or replaced. Ask for your seat in the room
refusal-link-for-screen = A private link moves a person, not a big screen
refusal-no-seat-to-move = Only a seat in an online room can be moved
refusal-not-asked = They are not asking for your seat
refusal-allowed-already = You have allowed that already
refusal-nobody-asking = Nobody is asking for that now
refusal-asker-has-cards = Someone who has cards in this game cannot take another seat
refusal-own-seat = That is your own seat, which you can give up but not approve
refusal-full = This room is full: it holds { $most } people, watchers included
refusal-screens-full = This room is on { $most } screens already. Its host can remove one
refusal-browser-has-cards = This browser holds { $player }'s cards. Leave the room here first
refusal-try-afresh = Try again, to come in afresh

## Why a device is no longer at its table

goodbye-no-place = This browser has no place at that table.
goodbye-left = You left the table.
goodbye-removed = The host removed you from the room.
goodbye-dropped-idle = You did not move in time, so a computer played for you and the next game was dealt without you.
goodbye-dropped-away = You were away, so the next game was dealt without you.
goodbye-dropped-alone = You were the only person left, so you are moving to a table with other people.
goodbye-dropped-closed = After so many games, this table has closed.
goodbye-screen-left = This screen left the room.
goodbye-screen-removed = The host removed this screen.
goodbye-moved = Your seat has moved to another browser.
goodbye-expired = This table has expired: the server deletes one that goes unused for a long time.
goodbye-damaged = This table cannot go on, as its saved game is damaged.
goodbye-tabs = This table is open in too many tabs: close one.
goodbye-flood = Far too many messages.
goodbye-no-hello = The first message must be hello.
goodbye-moved-with-approval = Your seat has moved to another browser. { $players } allowed it.
goodbye-table-full = This table has reached its limit of { $most } moves and other changes. Open a new one.
goodbye-sockets = There are too many connections from your network.

## Trouble at the server

trouble-store = Cheat cannot save moves just now. Play will go on as soon as it can.
trouble-bug = Something has gone wrong at this table.
trouble-bug-retrying = Something has gone wrong at this table. It will keep trying to go on.
refusal-table-full = This table has no room to store another game: open a new one
refusal-second-hello = This socket has already said hello
refusal-long-message = A message can be at most { $most } bytes
# The cause is a programmer's, in English
refusal-unreadable = That message could not be read: { $cause }
refusal-too-many-messages = Too many messages at once: wait a moment
refusal-too-many-reactions = Too many reactions at once: wait a moment
refusal-too-many-hints = Too many hints at once: wait a moment

## Why a request was refused

problem-other-site = Requests from other sites are not accepted
problem-cut-short = The request was cut short
problem-no-such-room = There is no room with that code. Check it with your host.
problem-no-such-game = There is no finished game at this link. Check it.
problem-game-expired = This link has expired: the server keeps a game only for a time.
problem-busy = The server is busy with reviews. Try again shortly.
problem-database = The server cannot use its database. Try again shortly.
problem-over-megabytes = That is too large: the limit is { $most } MB
problem-over-kilobytes = That is too large: the limit is { $most } KB
problem-too-many-tables = Too many new tables from your network. Try again in a minute.
problem-too-many-joins = Too many attempts to join from your network. Try again in a minute.
problem-too-many-reviews = Too many reviews from your network. Try again in a minute.
problem-too-many-guesses = Too many wrong room codes from your network. Try again in a minute.
problem-unreviewable = This cannot be reviewed: { $cause }.
problem-unreachable = The server did not answer. Check your connection, then try again.

## The static site

problem-storage = This browser's storage is blocked or full.
problem-storage-unreadable = This browser's storage cannot be read just now.
problem-not-in-browser = This browser has no such game. To show a game to a friend, send the link that its review gives under Share.
problem-no-rooms = Rooms need a server, and this copy of Cheat runs in your browser alone.
problem-restarted = The game stopped while doing that, and has started again.
# Each of these two is the cause, after a colon, of a file that cannot be imported or reviewed
problem-faulty-record = the record of the game “{ $name }” is faulty ({ $cause })
problem-large-file = the file is over the limit of { $most } MB

## The guided game

# A line for each step of seven turns: before the cards are played, while they can be called, and
# once they are turned over. The reader plays against the seats Purple and Green.
lesson-1-before = First to empty their hand wins. Aces are due, and you have two: pick both and play them.
lesson-1-during = That was true, so a call could not hurt you.
lesson-2-before = The rank goes up by one each turn, so { colour-purple } must claim twos.
lesson-2-during = Anyone may call a claim, but a wrong call costs the whole pile. Press Play on.
lesson-3-before = Now { colour-green } must claim threes.
lesson-3-during = Two 3s? You hold three of the four, so that cannot be true. Call it!
lesson-3-reveal = Caught! The bluffer takes the whole pile.
lesson-4-before = Fours are due and you have none, so you must bluff. Play your three 3s as fours.
lesson-4-during = Keep a straight face…
lesson-5-before = Nobody called. You got away with it!
lesson-5-during = One 5 could well be true. Play on.
lesson-6-before = After { colour-green }'s sixes it will be your turn, with sevens due.
lesson-6-during = You are one card from winning, so take no risks. Play on.
lesson-7-before = A last card is nearly always called, so it has to be true. Yours is: play it.
lesson-7-during = Someone is bound to doubt it…
lesson-7-reveal = It was true, so { colour-purple } takes the pile, and you win!
lesson-lives-1-before = In this deal every claim is { RANKS(rank: "queen") }. Play the two that are marked.
lesson-lives-1-during = { banner-lives }
lesson-lives-2-before = { colour-purple } did not dare, and so must play one to three cards.
lesson-lives-2-during = This claim is for { colour-green } to judge. The next will be yours.
lesson-lives-3-before = Only eight cards are true: six { RANKS(rank: "queen") } and two jokers. You were dealt five of them.
lesson-lives-3-during = Three more? You had five of the eight, and { colour-purple } claimed two. Call it!
lesson-lives-3-reveal = A bluff! Here everyone has one life, so { colour-green } is out. In a quick game you have three.
lesson-lives-4-before = A call ends the deal. Now it is { RANKS(rank: "king") }. Bluff with your aces, and save the truth for last.
lesson-lives-4-during = Keep a straight face…
lesson-lives-5-before = You got away with it! All that you hold now is true.
lesson-lives-5-during = One { RANK(rank: "king") } could well be true, and you have no need to risk a call. Play on.
lesson-lives-6-before = A joker is true as any rank. Play all three.
lesson-lives-6-during = The last player with cards has no choice, and must call.
lesson-lives-6-reveal = All true! Yours is the last life left, and you win.
# Why a computer player moved, in the review
lesson-reason = Follows the script of the guided game.

## Buttons and words that many screens share

app-name = Cheat
# A browser tab's title
language-title = Language
language-not-loaded = That language could not be loaded. Connect to the internet, and try again.
# $language is a code from a link, such as "xx"
language-unknown = There is no translation for “{ $language }” yet.
app-tab = { $title } · { app-name }
button-done = Done
button-cancel = Cancel
button-ok = OK
button-back = Back
button-close = Close
button-try-again = Try again
button-copy = Copy
button-remove = Remove { $name }
button-share = Share
button-start-page = Start page
button-to-start-page = Go to the start page
link-copied = Link copied
link-not-copied = This browser will not copy for you. The link is selected: copy it from there.
# Heard only: the name of the list of all that a screen reader has been told
page-announcements = Announcements
page-not-loaded = This could not be loaded. Check your connection, then try again.
page-missing = There is no such page
page-missing-text = The link may have been cut short.
page-your-name = Your name
page-may-sleep = Your screen may sleep while you wait. Wake it, and you are in your seat.
# "It" is Safari, and "them" the games that it keeps
page-safari-forgets = It clears them after seven days without a visit. Games that you play from an icon on your Home Screen or Dock are kept.

## The page before the app has started. These go into it as they stand, so they include no others

html-description = The card game of bluffing. Play the computer, pass one phone around, or open a room for friends.
html-no-script = Cheat needs JavaScript to deal the cards.
html-too-old = This browser is too old for Cheat. To show a room on a television, plug in a laptop and open { $address } on that.

## Reaching a table

connect-ended = You are not at this table
connect-not-open = The table is not open
connect-waiting = Taking your seat…
connect-unreachable = The server is not answering. This page will keep trying.

## Settings of one device, and what it says aloud

# Short enough for a tab
display-title = Display
display-language-note = Translations are written by a language model, and have not been checked by native speakers.
display-aids = Aids
display-aids-hint = Marks your cards that fit a claim, and offers to sort by your turns.
display-large-cards = Large cards
display-light = Light theme
# How the cards look
display-pack = Pack
# Spanish for the games that are played with it, and otherwise standard
display-pack-automatic = Automatic
display-pack-standard = Standard
display-pack-spanish = Spanish
display-four-colours = Four-colour pack
display-speech = Spoken claims
# Name the language of this catalogue
display-no-voice = This device has no English voice of its own.
display-speech-on = Claims will be spoken.

# A voice has about a second for each
aloud-claim = { $player }: { $count ->
    [one] { CLAIM($rank, $count) }
   *[other] { $count } { SPELLED($rank) }
}
aloud-last = { $count ->
    [one] Last card
   *[other] Last cards
}
# $word is the call: "Cheat!"
aloud-call = { $player }: { $word }
aloud-believe = { $player } believes it
aloud-bluff = A bluff
aloud-true = All true

## The start page

start-motto = Lie well. Doubt wisely.
# Said over a picture of three aces and a 7
start-hero-claim = Four aces.
start-way = Way to play
start-computer = Computer
start-device = One device
start-online = Online
start-level = Level
start-mixed-levels = A table of mixed levels.
start-players = Players
start-people = People
start-computers-join = { $count ->
    [one] A computer joins you.
   *[other] { $count } computers join you.
}
start-pass-round = Pass the device round. Each hand stays behind a cover until its owner lifts it.
start-name-seats = Name the seats
start-invited = Invited? Enter a room code
# In the empty field for a name, which Play now does not use
start-name-is-for = Only for a room with friends
start-create-room = Create room
# A button: deal the cards
start-deal = Deal
start-quick = Quick game
# Under "Quick game", in small type. Lives is the name of that game
start-quick-note = Lives, in 3 minutes
# On a button that deals the game of the player's own country. $game is its name there
start-local-game = Play { $game }
# Under "Today's deal", in small type. These have room for about 20 letters
start-daily-new = Not played yet
start-daily-unfinished = Unfinished
start-daily-won = Won
start-daily-played = Played
start-daily-streak = { $count ->
    [one] { $count } day in a row
   *[other] { $count } days in a row
}
# Under "The tour", in small type: the table to play next, and the stars won
start-tour-table = Table { $number }
start-tour-stars = { $count ->
    [one] { $count } star
   *[other] { $count } stars
}
start-more = More
start-learn = New here? Learn in a minute
start-rooms-at = Rooms are hosted at { $host }. Your house rules go with you.
start-no-server = Online games need a server, and this copy of Cheat runs in your browser alone. Here are two other ways to play with a friend.
start-play-online = Play online
start-play-now = Play now
# Small, under "Play now". $game is "Classic" or "Lives"
start-with-anyone = { $game }, with anyone
# Small, under "Create room" or "Play online"
start-with-friends = With friends
start-share-device = Share this device
start-send-deal = Send a friend a deal

resume-game = Resume game
resume-room = Back to room { $code }
resume-earlier = { $count ->
    [one] { $count } more unfinished game
   *[other] { $count } more unfinished games
}

find-title = Find a room
find-page = Join a room
find-code = Room code
find-button = Find room
find-no-code = Type the six letters and digits that your host can see.
find-big-screen = Use this as a room’s big screen

## A link that carries house rules

link-taken = The choices below came with your link.
link-not-taken = Your own choices are unchanged.
link-cut-short = That link is damaged: its end is missing.
link-bad-value = That link is damaged: “{ $field }” cannot be “{ $value }”.
link-bad-seats = That link is damaged: a table has { $fewest } to { $most } seats, not { $count }.

## House rules

setup-title = House rules
# Heard only: the name of the three tabs that follow
setup-show = Show
setup-rules = Rules
setup-seats = Seats
setup-table = Table
setup-link = Link
setup-link-name = Link to these choices
setup-presets = Presets
# Over the games that are played where the browser's languages are spoken
picker-group-suggested = Suggested for you
picker-group-classic = The classic game, and twists on it
picker-group-quick = A quick game
picker-group-world = Around the world
# Where a game is played, and what it is called there
picker-where = { JOIN($countries, ", ") }
picker-name-in = { $name } ({ JOIN($countries, ", ") })
# $rules lists those that choosing a preset has switched off: "2 packs", "going down"
picker-reset = Reset: { JOIN($rules, ", ") }.
picker-undo = Undo
setup-your-own = Make it your own
setup-more-rules = More rules
setup-number = { $number }
setup-seconds = { $count } s
setup-minutes = { $count } min
setup-seats-hint = Any people share this device.
setup-seat-list = Seats, in order of play
setup-seat-count = { $count } seats
setup-seat = seat { $number }
setup-seat-name = Name of seat { $number }
setup-seat-player = Player in seat { $number }
setup-person = Person
setup-no-person = Every seat is a computer player. Make at least one a person.

## The daily deal

today-title = Today's deal
today-other-day = Daily deal
today-too-early = Too early
today-too-early-text = That deal will be here when its day comes.
today-no-such-day = There is no such day
today-opponents = Your opponents
today-same-cards = Everyone gets the same cards today. Your first try counts, finished or not.
today-same-cards-tomorrow = Everyone gets the same cards tomorrow. Your first try counts, finished or not.
today-past = Everyone got these cards that day. They do not add to a streak.
today-waiting = Your first try is waiting for you.
# $outcome, here and in today-day, is one of the four labels that follow
today-first-try = Your first try: { $outcome }.
today-won = { $count ->
    [one] won in { $count } turn
   *[other] won in { $count } turns
}
today-lost = lost with { CARDS($count) } left
today-unfinished = not finished
today-not-played = not played
today-day = { $weekday }: { $outcome }
today-new-tomorrow = There is a new deal tomorrow.
today-again = Try again, not counted
today-your-streak = Your streak
today-streak = { $count ->
    [one] Streak: { $count } day
   *[other] Streak: { $count } days
}
today-best = Best { $best } · Won { $won } of { $played }
today-week = The last seven days
today-line = Line to share
today-line-result = { app-name }, { $date }, against { $levels }: { $outcome }.
today-line-streak = { $count } days in a row.
today-send-text = This link deals a friend the same cards as you. Each of you plays them against the computer, and then you compare.
today-send-link = Link to today's deal
today-send-play = Play it yourself
today-copied = Copied
today-not-copied = This browser will not copy for you. The line is selected.

## The tour: thirteen tables (games) that get harder. Names are as in regular-…

tour-title = The tour
tour-about = Win at a table to open the next. Three losses open it too.
# $name is the opponent who is met there
tour-table = Table { $number }: { $name }
tour-stars = { $count } of { $most } stars
tour-closed = Not open yet
tour-play = Play
# Closes the introduction to a table, and lets its game begin
tour-start = Let's play
tour-next = Next table
tour-all = All tables
# A button at the table, which shows what its three stars are given for
tour-goals = Stars at this table
tour-win = Win the game
tour-needs-win = Stars count only in a game that you win.
# How far a feat has got in this game
tour-progress = { $count } of { $most }
# For a screen reader, after a feat
tour-earned = Star won
tour-opened = The next table is open. You can come back to this one at any time.
tour-complete = You have won at every table of the tour!

# Each table has an introduction, which only hints at a habit, and its rule. The first three are
# read by a child of seven: use short, everyday words.
tour-thimble-intro = Thimble is not good at hiding a fib, so watch his eyes!
tour-thimble-rule = Get rid of your cards first. Aces come first, then 2s, then 3s. No right card? Put down any card and pretend: that is a bluff. If you catch a bluff, they take the pile. If you are wrong, you take it.
tour-clover-intro = Clover's face tells you something too, but what?
tour-clover-rule = The others often check a last card, so try to end with a true one.
tour-dumpling-intro = Dumpling's face gives nothing away, so count the cards he puts down.
tour-dumpling-rule = There are two jokers in the pack. A joker can be any card you like, and it is always true.
tour-turnip-intro = Turnip charges at some claims without looking, and here that costs a life.
tour-turnip-rule = You have three lives, and five new cards each deal. Everyone claims the same rank, and jokers are true. Only the next player may call, and whoever is wrong loses a life.
tour-marigold-intro = Marigold deals out the whole pack, and hates to carry a heavy load.
tour-marigold-rule = This is the classic game. Every card is dealt, so your own hand can prove a claim false.
tour-velvet-intro = Velvet grows bolder as the pile grows higher.
tour-velvet-rule = You choose what to claim: the rank just above the last claim, or the one just below it.
tour-barnacle-intro = Barnacle never forgets who caught her out.
tour-barnacle-rule = You may pass, unless you are leading. You are then skipped until the round ends, but may still call. When everyone has passed, the pile leaves the game unseen and whoever played last leads.
tour-tumble-intro = Tumble likes to open every show with a trick.
tour-tumble-rule = Play goes in rounds. The leader names a rank, and everyone claims it, with any number of cards, or passes. A call ends the round, and whoever was right leads.
tour-nettle-intro = Nettle has brought a Spanish pack, and never learns her lesson.
tour-nettle-rule = Claim suits, one card at a time. The leader names a suit, and everyone claims it until a call. Only the next player may call.
tour-hawthorn-intro = Hawthorn plays for lives, and fears only those who are ahead of him.
tour-hawthorn-rule = Lives again: one rank for each deal, only the next player may call, and whoever is wrong loses a life.
tour-juniper-intro = Juniper is too polite to doubt whoever speaks first.
tour-juniper-rule = Everyone claims the leader's rank. The next player may play on, call, or believe. Believe a true play and the pile leaves the game; believe a bluff and you take it.
tour-quill-intro = Quill can count anything, but there is one number that he never questions.
tour-quill-rule = You may slip in up to two more cards than you claim. That is always a bluff.
tour-master-intro = Master has no habit to find, and is looking for yours.
tour-master-rule = This is the classic game. Master notices how often you bluff and call, so keep changing.

# What a star is given for. To "get a bluff past" is to bluff and not be called.
feat-catch = { $count ->
    [1] Catch a bluff
   *[other] Catch { WORD($count) } bluffs
}
feat-catch-lead = Catch { WORD($count) } bluffs that begin a pile
feat-sure-calls = Make { WORD($count) } right calls and no wrong one
feat-believe = Believe a play that is true
feat-bluff = Get { WORD($count) } bluffs past
feat-big-bluff = Get a bluff of { WORD($count) } cards past
feat-court-bluff = Get { WORD($count) } bluffs past as { RANKS(rank: "jack") }, { RANKS(rank: "queen") } or { RANKS(rank: "king") }
feat-sneak = Slip in an extra card unnoticed
feat-bait = Be called on { WORD($count) } true plays
feat-never-caught = Never be caught bluffing
feat-true-finish = { $count ->
    [1] Finish with a true play
   *[other] Finish with a true play of { WORD($count) } cards
}
feat-keep-lives = Win with { WORD($count) } lives left

## Your games

games-title = Your games
games-won = Games won
games-bluffs-passed = Bluffs passed
games-calls-right = Calls right
games-part = { $part } of { $whole }
games-none-yet = None yet
games-by-level = Wins and streaks by level
games-column-against = Against
games-column-played = Played
games-column-won = Won
games-column-streak = Streak
games-column-best = Best
games-mixed = Mixed levels
games-empty = No games yet
games-empty-text = Finish a game and it appears here, ready to show you who lied.
games-play = Play a game
games-recent = Recent games
games-winner = { WHO($player) ->
    [you] You won
   *[other] { $player } won
}
games-against = Against { $levels }
games-daily = Daily deal against { $levels }
games-replayed = Replayed deal against { $levels }, not counted
games-lives-place = Lives: { ORDINAL($place) } of { $count }
games-guided = Guided game
games-online = Online, { $count } players
games-device = One device, { $count } players
games-review = Review
games-show-more = Show more
games-open-record = Open a record
games-import = Import
games-export = Export
games-busy = One moment…
games-kept-here = This list and its figures are kept only in this browser. Export and Import carry them to another.
games-clear = Clear
games-clear-title = Clear your games?
games-clear-text = This browser will forget every finished game, with your wins, streaks and stars. Unfinished games stay.
games-cleared = Your games have been cleared

# A number for a player's strength, as in chess
games-rating = Rating
# $margin is a number of rating points
games-rating-margin = give or take { $margin }
games-rating-from = { $count ->
    [one] From { $count } game.
   *[other] From { $count } games.
}
games-rating-early = It is too early to say much.
games-rating-counted = Each preset has its own rating, from your games alone against the levels. Other house rules, regulars and replayed deals do not count.
games-rating-preset = Rated game
# Read out in place of the graph. All but $count are ratings
games-rating-graph = { $count ->
    [one] Graph of your rating: { $last } after { $count } game.
   *[other] Graph of your rating over { $count } games: from { $first } to { $last }, with a low of { $low } and a high of { $high }.
}
# A level and its rating, in a list: "Hard 1520"
games-rating-level = { $level } { $rating }
games-rating-levels = The levels’ ratings: { $levels }.
# Under a graph's ends
games-graph-game = Game { $number }
games-trend = Bluffs and calls over time
games-trend-points = { $count ->
    [one] Each point is { $count } game.
   *[other] Each point is { $count } games.
}
games-trend-early = { $count ->
    [one] A trend needs { $count } game.
   *[other] A trend needs { $count } games.
}
# Read out in place of a graph. $what is "Bluffs passed" or "Calls right"; $shares lists percentages
games-trend-graph = { $what }, from the earliest games to the latest: { JOIN($shares, ", ") }.
# The reader's wins against one regular
games-won-of = Won { $part } of { $whole }

import-added = { $count ->
    [0] Added no games.
    [one] Added { $count } game.
   *[other] Added { $count } games.
}
import-repeated = { $count ->
    [one] { $count } was here already.
   *[other] { $count } were here already.
}
import-days = { $count ->
    [one] Added { $count } day of the daily deal.
   *[other] Added { $count } days of the daily deal.
}
import-dropped = Only the latest { $most } are kept, so { $count } went.
import-nothing = Nothing was imported.
import-no-room = Nothing was imported: this browser's storage is blocked or full.
import-too-large = Nothing was imported: the file is over the limit of { $megabytes } MB.
import-unreadable = Nothing was imported: the file could not be read.
import-encoding = Nothing was imported: the file's encoding is not UTF-8 or UTF-16. Save it again as UTF-8.
import-empty = Nothing was imported: the file is empty.
# Other languages leave out $detail, the browser's own account
import-not-json = Nothing was imported: the file is cut short or is not JSON ({ $detail }).
import-record = Nothing was imported: this is the record of a game, which “{ games-open-record }” shows.
# From here on, $found is a piece of the file or import-missing, and $wanted is an import-want
import-format = Nothing was imported: this is not a file saved by { games-export }: its “format” is { $found }.
import-version = Nothing was imported: the file's version is { $found }, and this release reads 1 to { $version }.
import-stars = { $count ->
    [one] Added { $count } star of the tour.
   *[other] Added { $count } stars of the tour.
}
import-unknown-levels = There is no level here called { OR($levels) }, so those games are not rated.
import-bad-tour = Nothing was imported: in the tour, entry { $number } has { $found }, and should have the name of a “table” with lists of “stars” and “lost” games.
import-bad-stars = Nothing was imported: in the tour, entry { $number } has the stars { $found }. That table has only { $stars }, and none comes without “win”.
import-no-list = Nothing was imported: the file has no list of “{ $field }”.
import-bad-game = Nothing was imported: game { $number } is { $found }, and should be an object.
import-bad-try = Nothing was imported: daily deal { $number } is { $found }, and should be an object.
import-bad-game-field = Nothing was imported: in game { $number }, “{ $field }” is { $found }, and should be { $wanted }.
import-bad-try-field = Nothing was imported: in daily deal { $number }, “{ $field }” is { $found }, and should be { $wanted }.
import-missing = missing
import-want-id = the end of its review's link
import-want-time = a time such as 2026-12-25T17:20:00Z
import-want-lives = a whole number of lives
import-want-place = a place among its players, from 1
import-want-day = a date such as 2026-12-25
import-want-kind = one of { JOIN($kinds, ", ") }
import-want-names = a list of { $fewest } to { $most } names
import-want-seat = the place of one of its names, counted from 0
import-want-levels = a list of levels
import-want-preset = the name of a preset, such as “classic”, or “house”
import-want-record = the text of a record
# In these three, null, true, false, id, left and turns are JSON's words, and stay as they are
import-want-counts = null, or whole numbers for { JOIN($counts, ", ") }
import-want-flag = true or false
import-want-outcome = null, or an id with whole numbers for left and turns

## The static site

site-loading = Getting the game ready…
site-not-downloaded = The game could not be downloaded. Check your connection, then try again.
site-unsupported = This browser cannot run the game. It needs a recent version, with WebAssembly switched on.
site-crashed = The game keeps stopping in this browser. Your moves so far are saved.
site-unsaved = This browser’s storage is blocked or full, so the game lasts only until this page closes.

## How to play

help-title = How to play
help-guided = Try a one-minute guided game
help-licences = Licences
help-lead = Get rid of your cards by laying them face down and saying what they are. Nobody says it has to be true.
help-rules = The rules: { $rules }
help-worked = A call, step by step
help-last-card = The last card
help-table = At the table
help-keys = Keys
help-computers = Computer players
help-tips = Tips
help-mistakes = Beginners’ mistakes
help-questions = Questions
help-seats-text = Every seat has a colour and a symbol of its own. Yours is at the bottom, and the turn moves clockwise from whoever was drawn to start.
help-computers-text = They never peek. Each is told only what you would know in its chair: its own hand, and what the whole table has heard and seen. After a game, Review shows why it made each move.
help-last-card-text = An empty hand is not quite the end. Your last play is flagged for all to see, and can be called like any other. If it is called and proves false, you pick up the pile and play on. { $places ->
    [yes] Otherwise, you are out, in the best place left.
   *[no] Otherwise, you have won.
}
help-last-card-led = A last card that is led face up cannot be called.

help-claim = The claim.
help-claim-text = { $player } adds to the pile, face down, and says “{ CLAIM($rank, $count) }”.
help-call = The call.
help-call-text = You are holding { CLAIM($rank, $count) } yourself.
help-not-as-claimed = Not { ONEOF($rank) }
help-proof = The proof.
help-proof-text = Over it goes: the { CARD($card) }! { $player } picks up the whole pile. Had the claim been true, you would have.
help-call-sure = A pack has only four, so that claim cannot be true.
help-call-doubt = That leaves only { $count } for everyone else, and you are doubtful.

help-untimed = The table waits until everyone has answered.
help-timed = You have { $count } seconds, while the bar in the button runs down.
help-pick = Pick, then play
help-pick-text = Tap cards to pick them, even before your turn, and tap again to put one back. The Play button says what you will claim, and a tag tells you whether it is true. You can also drag cards to the pile.
help-due = Know what is due
help-due-text = { $suits ->
    [yes] The row of suits by the pile lights what may be claimed, and your cards of that suit get a yellow ring.
   *[no] The row of ranks by the pile lights what may be claimed, and your cards of that rank get a yellow ring.
}
help-due-next = Your next rank is written above your hand.
help-choose = { $suits ->
    [yes] Choose your suit
   *[no] Choose your rank
}
help-choose-text = { $suits ->
    [yes] When you lead, the claim follows the cards you pick. To claim something else, tap another suit.
   *[no] The claim follows the cards you pick. To claim something else, tap another lit rank.
}
help-face-up = Lead face up
help-face-up-text = { $suits ->
    [yes] When you lead, pick one card. It stays in sight beside the pile, and its suit is due for the round.
   *[no] When you lead, pick one card. It stays in sight beside the pile, and its rank is due for the round.
}
help-face-up-joker = { $suits ->
    [yes] To lead a joker, pick it and tap any suit.
   *[no] To lead a joker, pick it and tap any rank.
}
help-passed = Who has passed
help-passed-text = A seat that says “{ speech-passed }” is skipped until the round ends. It may still call.
help-jokers = Jokers
help-jokers-text = { $suits ->
    [yes] They sit at the end of your hand, and are ringed whichever suit is due.
   *[no] They sit at the end of your hand, and are ringed whichever rank is due.
}
help-sets = Full sets
help-sets-text = { $suits ->
    [yes] The table shows and discards them for you.
   *[no] The table shows and discards them for you, and strikes that rank from the row.
}
help-watch = Watch the player before you
help-watch-text = Theirs are the only plays that you may call.
help-sneak = Sneak cards in
help-sneak-text = { $single ->
    [yes] Pick two or three cards. You still claim one.
   *[no] Pick your cards, then lower the number that you claim by one or two.
}
# $call, here and below, is the table's call word, such as Cheat!
help-answer = Answer the player before you
help-answer-text = “{ $call }” and “I believe” both turn the cards over. “Play on” leaves them, and you add your own.
help-window = “{ $call }” or “Play on”
help-window-text = “Play on” saves you the wait.
help-dots = Green dots
help-dots-text = They mark the cards you have just picked up, until you next play.

# The names of five keys, as printed on a keyboard
help-home = Home
help-end = End
help-space = Space
help-enter = Enter
help-tab = Tab
help-key-move = Move along your hand
help-key-ends = Go to your first or last card
help-key-pick = Pick a card, or put it back
help-key-to-play = Go from your hand to Play
help-key-call = Call “{ $call }”
help-key-play-on = Play on
help-key-all = { $suits ->
    [yes] Pick as many cards of the suit that is due as you may play
   *[no] Pick all your cards of the rank that is due
}
help-key-sort = Sort your hand by your coming turns, or by rank
help-key-hint = Ask for a hint, against the computer
help-key-move-on = Skip a deal or a reveal, when you play alone
help-key-counts = Have a screen reader say how many cards everyone holds
help-key-rank = { $suits ->
    [yes] Change the suit you claim
   *[no] Change the rank you claim
}
help-key-number = Change the number you claim
help-key-pass = Pass
help-key-believe = Believe
help-key-seats = On one device, call as { colour-orange }, { colour-purple }, { colour-green } or { colour-blue }; 5 to 9 and 0 for later seats

help-alone = On your own
help-alone-text = You face two computer players, or three if you set { start-players } to 4.
help-two = Two of you
help-two-text = A computer player makes a third. Otherwise every card you lacked would plainly be in the other hand. To play head to head, take two seats in House rules and set some cards aside.
help-three = Three or more
help-three-text = No computer is needed. House rules seats any mix, from two to ten.

help-truth = The truth costs nothing
help-truth-text = A true play cannot hurt you, and whoever calls it gets the pile.
help-spare = Lie with what you will not need
help-spare-text = Count ahead to the ranks of your coming turns. Bluff with the cards that come round last.
help-strays = Lie with your strays
help-strays-text = { $suits ->
    [yes] Lead your longest suit, and bluff with cards from your shortest.
   *[no] Keep pairs and sets for true plays, and bluff with odd cards.
}
help-cheap = Lie while it is cheap
help-cheap-text = Being caught on a pile of two is a scratch. On twenty it is the game.
help-evidence = Your hand is evidence
help-evidence-text = { $wild ->
    [0] There are { $copies } cards of each rank.
   *[other] There are { $copies } cards of each rank, and { $wild } wild.
} If the claim and your own add up to more, call.
help-evidence-suits = { $wild ->
    [0] There are { $copies } cards of each suit.
   *[other] There are { $copies } cards of each suit, and { $wild } wild.
} The nearer this round’s claims and your own come to that, the likelier a bluff.
help-save-joker = Save a joker
help-save-joker-text = { $suits ->
    [yes] It makes your last play true, whatever suit is due.
   *[no] It makes your last play true, whatever rank is due.
}
help-no-set = Nobody has a full set
help-no-set-text = It would have been discarded, so a claim of { $copies } is always a bluff.
help-follow = Watch where cards go
help-follow-text = Cards turned over in a call are now in the hand that took the pile.
help-doubt = Doubt every last play
help-doubt-text = Letting it go lets that player out, so there is little to lose.
help-ending = Plan an honest ending
help-ending-text = Your last play will be called. Hold back a card that makes it true.
help-single = Suspect the single card
help-single-text = Someone with nothing to play usually risks just one. Larger claims are more often real.

help-late = Calling too late
help-late-text = Only the newest play can be called. Once the game moves on, it is safe.
help-track = { $suits ->
    [yes] Losing track of the suit
   *[no] Losing track of the ranks
}
help-track-text = { $suits ->
    [yes] Glance at the lit suit before you pick: it may change with each round.
   *[no] Glance at the lit rank before you pick, or you may throw away the card you need next.
}
help-lying = Lying every turn
help-lying-text = People notice, and so do the stronger levels. Mix in plenty of truth.
help-stakes = Forgetting the stakes
help-stakes-text = Whoever loses a call gets the entire pile, not only the cards just played.

help-which = Game
help-your-rules = Your rules
help-lives-lead = This is Lives: five cards, one rank, and a life lost at every call. Be the last with a life left.
help-lives-proof-text = Over it goes: the { CARD($card) }! { $player } loses a life, and the cards are dealt again. Had the claim been true, the life would have been yours.
help-lives-last-text = Play your last cards without being called, and you are safe until the next deal. But if only one rival still holds cards, they must call, so those last cards had better be true.
help-lives-due-text = The rank of the deal is under the pile. Your cards of that rank, and jokers, get a yellow ring.
help-lives-hearts = Hearts
help-lives-hearts-text = They are the lives that each seat has left. Lose your last, and you watch the rest, or skip to the end if only computers are playing.
help-lives-answer = Call, or play
help-lives-answer-text = You judge only the play just before yours, and no clock runs. Press “{ $call }”, or pick your own cards and play them, which lets it go.
help-lives-together = With friends
help-lives-together-text = Choose { start-device } and press { start-quick }, or choose { preset-lives } in a room’s house rules.
help-lives-players-text = Two to ten. The pack grows with the table.
help-lives-count = Count the true cards
help-lives-count-text = Only { $count } cards are true, jokers included, and some may not have been dealt. The more of them you hold, the likelier a claim is false.
help-lives-early = Lie early, finish true
help-lives-early-text = A first play is the hardest to doubt, and a last one is the likeliest to be called.
help-lives-add = Add up the claims
help-lives-add-text = When the table has claimed more true cards than there can be, someone has lied. It need not be the player before you.
help-lives-stuck = With nothing true, think of calling
help-lives-stuck-text = Your own play would risk a life as well. Take whichever is the smaller risk.
help-lives-spend = Spending all your true cards at once
help-lives-spend-text = Then every play that you have left is a bluff, and the next player can guess it.
help-lives-hunch = Calling on a hunch
help-lives-hunch-text = A wrong call costs as much as being caught. With a safe play in hand, let others take the risk.
help-lives-slow = Being left with cards
help-lives-slow-text = The last player with cards must call, even a claim that is surely true.

help-bs = Is this the same game as BS?
help-bs-text = Yes. The British say Cheat, Americans say BS, and card books say I Doubt It. House rules lets you pick the call.
help-cards = How many cards can I play?
help-cards-any = As many as you like, under these rules.
help-cards-most = { $most ->
    [1] Exactly one, under these rules.
   *[other] At least one, and up to { $most }, under these rules.
}
help-cards-sneaky = { $most ->
    [1] You claim exactly one, and may slip in up to two more.
   *[other] You claim up to { $most }, and may slip in up to two more.
}
help-pass = Can I pass?
help-pass-yes = Yes, under these rules. The classic game has no passing.
help-pass-no = Not under these rules: with nothing true to play, you bluff.
help-pass-allow = House rules can allow it.
help-players = How many can play?
help-players-text = Two to ten. Three or four is best with one pack; from five, use two. With two players, set some cards aside.
help-share = Can two of us share a phone?
help-share-text = Yes: choose { start-device }. A cover hides each hand until its owner lifts it, and everyone gets a call button of their own.
## A room: coming in

room-finding = Finding the room…
room-not-found = That room could not be found
room-unreachable = The room cannot be reached
room-tab = Room { $code }
room-invited-by = { $host } invites you to play { app-name }
room-invited = Come and play { app-name }
room-so-far = { $count ->
    [one] Room { $code } · { $count } person so far
   *[other] Room { $code } · { $count } people so far
}
room-join = Join
room-join-locked = This room is locked. Ask its host to unlock it, then join.
room-join-playing = A game is under way: you can watch it and play in the next. If it is your game, from another browser, join and ask for your seat under { room-people }.
room-back = Back to the room
room-go = Go to the room
room-moving-seat = Moving your seat here…
room-seat-not-moved = Your seat was not moved

## A room: the lobby

room-title = The room
room-title-yours = Your room
room-last-result = Last result
room-invitation = Invitation
room-invite = Invite someone
# $address is a web address
room-ways-in = Scan it, send the link, or type the code at { $address }.
room-qr = QR code of the room’s link
room-link = The room’s link
room-is-locked = The room is locked: nobody new can join.
# $make and $serve are commands to type
room-only-here = Only this computer can reach the room. For phones on your network, restart with { $make } or { $serve }. The room will still be here.
room-next-game = Next game
room-reconnecting = Connection lost. Reconnecting.
room-waiting-for-deal = Waiting for { $host } to deal
room-ready = Ready
room-ready-nobody = Nobody has said { room-ready } yet
room-ready-all = Everyone is ready
room-ready-count = { $count } of { $guests } ready
room-ready-names = { room-ready-count }: { JOIN($names, ", ") }
room-sit = Play in the next game
room-sit-hint = Turn this off to watch instead.
room-move = Move my seat
room-move-text = Open this link in another browser, and your seat and score move there.
room-move-link = Your private link
room-move-warning = It works once. Keep it to yourself: whoever opens it holds your cards.
room-move-no-link = There is no link to be had just now.
room-table-full = All { $count } seats are taken. You watch until one is free.

## A room: the list of people, and the notes under their names

room-people = People
room-people-and-rules = People and rules
room-open-seat = Open seat
room-open-seat-note = { $level } plays if nobody comes
room-computer = Computer
room-has-left = Has left
room-host = Host
room-watching = Watching
room-watching-full = Watching: the table is full
room-plays-next = Plays next game
room-asking = Asking for a seat
room-changed-browser = Changed browser
# $number is $count in bold
room-wins = { $count ->
    [one] { $number } win
   *[other] { $number } wins
}
room-screen = { $number ->
    [1] Big screen
   *[other] Big screen { $number }
}
room-screen-on = Showing the table
room-screen-off = Off

## A room: the host

room-lock = Lock room
room-lock-hint = Nobody new can join.
room-add-computer = Add a computer player
room-level-of = Level of { $name }
room-two-seats = Two seats only
room-two-seats-hint = Leave the third seat empty.
room-remove = Remove
room-remove-title = Remove this guest?
room-remove-text = { $name } will be sent out of the room.
room-remove-player = { $name } will be sent out of the room, and a computer will play their cards.
room-remove-advice = Turn on { room-lock } to keep them from joining again.
room-order = Seat order
room-order-text = Play goes down the list. Put people in the order that they really sit.
room-order-up = Move { $name } up
room-order-down = Move { $name } down
room-order-moved = { $name }: seat { $number } of { $count }
# Heard after a shuffle
room-order-now = { JOIN($names, ", ") }
room-order-shuffle = Shuffle
room-rules-unchanged = Nothing was changed.
room-host-lost = You are no longer the host.
room-rules-kept = Your rules are kept for your next room.
room-rules-in-force = Your rules are in force.
# $time counts down: "0:45"
room-host-idle = The host is idle. { room-new-host }
room-host-away = The host is away. { room-new-host }
room-new-host = New host in { $time }
room-still-there = Still there?
room-stay-host = Stay host
room-paused-by = Paused by { $name }
room-waiting-for-players = Waiting for the players

## A room: asking for one's seat from another browser. $asker says that they are $owner.

request-joined-before = Already joined in another browser?
request-ask = That’s me
request-ask-for = { request-ask }: { $owner }
request-asked = Asked
request-asked-for = { request-asked }: { $owner }
request-allow = Allow
request-refuse = Refuse
request-to-owner = { $asker } says they are you, and asks for your seat.
request-to-approver = { $asker } says they are { $owner }, and asks for that seat.
request-to-approver-at-deal = { $asker } says they are { $owner }, and asks for that seat from the next deal.
# $approvers is a list of one or two of these
request-host = the host
request-player = a player
request-another-player = another player
request-needs-owner = { WHO($asker) ->
    [you] You ask for { $owner }’s seat. It needs the old browser to agree.
   *[other] { $asker } asks for { $owner }’s seat. It needs the old browser to agree.
}
request-needs-approval = { WHO($asker) ->
    [you] You ask for { $owner }’s seat. It needs the old browser, or { $approvers }, to agree.
   *[other] { $asker } asks for { $owner }’s seat. It needs the old browser, or { $approvers }, to agree.
}
# In these too, $asker may be the reader. $time counts down
request-moves-in = { $owner }’s seat moves to { $asker } in { $time }, unless the old browser refuses.
request-at-deal = { $owner }’s seat moves to { $asker } at the next deal.
request-at-deal-if = { $owner }’s seat moves to { $asker } at the next deal, if { $approvers } agrees.
request-at-deal-unless = { $owner }’s seat moves to { $asker } at the next deal, unless the old browser refuses in { $time }.

## A room: news and reactions

news-joined = { $name } has joined.
news-left = { $name } has left.
news-hints-on = { $name } now has hints.
news-hints-off = { $name } no longer has hints.
news-seat-moved = { $name }’s seat has moved to another browser.
news-seat-back = You have your seat back.
news-seat-refused = You were not given that seat.
news-host = { WHO($name) ->
    [you] You are the host now.
   *[other] { $name } is the host now.
}
news-resumed = { $name } resumed the game.
news-locked = The room is locked.
news-unlocked = The room is open again.
news-options = { $name } changed the table’s options.
news-rules = New rules: { $rules }.

reaction-menu = React
reaction-mute = Mute reactions
reaction-list = Reactions
reaction-spoken = { $name }: { $reaction }
reaction-laugh = Ha ha!
reaction-shock = No way!
reaction-suspicious = Hmm…
reaction-applause = Well played
reaction-hurry = Hurry up
reaction-good-game = Good game

## Play now: a public table, with whoever is online

now-finding = Finding you a seat…
now-no-seat = No seat just now
now-waiting = Waiting for players
now-your-name = You play as { $name }.
now-deal-in = { $seconds ->
    [one] Dealing in { $seconds } second
   *[other] Dealing in { $seconds } seconds
}
now-next-game-in = { $seconds ->
    [one] Next game in { $seconds } second
   *[other] Next game in { $seconds } seconds
}
now-people = { $count ->
    [one] You are the only person here so far.
   *[other] { $count } people are here.
}
now-computers-fill = Computer players take any empty seats.
now-seats = Seats
now-switch-to-classic = Play the classic game instead
now-switch-to-lives = Play Lives instead
now-still-there = Still there? Say so, or the next game is dealt without you.

## The names that people are given at a public table. Each is a whole name, for a player of any age
## or gender. Translate freely: keep them friendly, short, and unlike each other.

nickname-badger = Bold Badger
nickname-bear = Big Bear
nickname-beaver = Busy Beaver
nickname-camel = Calm Camel
nickname-crab = Cool Crab
nickname-dolphin = Dizzy Dolphin
nickname-falcon = Fast Falcon
nickname-fox = Sly Fox
nickname-frog = Merry Frog
nickname-gecko = Tiny Gecko
nickname-hare = Quick Hare
nickname-hedgehog = Shy Hedgehog
nickname-koala = Kind Koala
nickname-lion = Proud Lion
nickname-llama = Lucky Llama
nickname-lynx = Keen Lynx
nickname-moose = Mighty Moose
nickname-otter = Jolly Otter
nickname-owl = Wise Owl
nickname-panda = Sleepy Panda
nickname-penguin = Neat Penguin
nickname-seal = Sunny Seal
nickname-tiger = Brave Tiger
nickname-zebra = Zippy Zebra

## The big screen

tv-show = Show on a TV
tv-show-text = In the browser of a TV, or of a laptop that is plugged into one, go to { $address } and enter { $code }. It shows the table, and nobody’s hand.
tv-show-locked = The room is locked, so no new screen can come in.
tv-show-link = The big screen’s link
tv-show-here = Open it in a new tab
tv-entry-tab = Big screen
tv-entry-title = { app-name } on the big screen
tv-entry-text = This screen shows the table. Everyone keeps their cards on their own phone.
tv-entry-empty = Enter the six letters and digits that your host can see.
tv-entry-keys = Letters and digits
tv-entry-delete = Delete
tv-entry-show = Show room
tv-entry-new = No code? Open a new room
tv-cannot-show = That room cannot be shown
tv-not-in-room = This screen is not in the room
tv-another-room = Show another room
tv-tab = Room { $code } on the big screen
tv-reconnecting = Connection lost. Reconnecting…
tv-sound-on = Turn on sound
tv-full-screen = Full screen
tv-only-here = Only this computer can reach the room. For phones, restart with { $make } or { $serve }.
# Each of these three is a heading over the room's web address
tv-locked = The room is locked
tv-scan = Scan, or go to
tv-go = Go to
tv-join-at = Join at { $address }
tv-first-is-host = The first to join is the host
tv-watching = Watching: { JOIN($names, ", ") }
# An empty seat, in very little space
tv-open = Open
tv-anyone = Will anyone call?
tv-will-call = Will { $player } call?
tv-seconds-left = Seconds left to call
# Between the faces of the caller and the player. The first line is smaller
tv-calls =
    calls
    { CLAIM($rank, $count) }
tv-believes =
    believes
    { CLAIM($rank, $count) }
tv-cards-taken = +{ $count }
tv-earlier-wins = Earlier wins: { JOIN($scores, ", ") }
tv-score = { $name } { $wins }
tv-moments = Best moments

## The review's page

review-game = Game { $number }
review-game-choice = Game, of { $count }
review-file-text = See a finished game with every card face up. Choose its record, or drop it here.
review-file-choose = Choose a file
review-file-busy = Turning the cards over…
# $link is a link to the page "Your games"
review-file-advice = Every review offers its record under { button-share }. Games played in this browser are in { $link }.
review-loading = Turning the cards over
review-missing = No such game
review-refused = No review
review-download = Download the record
review-share = Share this game
review-share-link = Link to this review
review-share-anyone = Anyone with the link can see this review. It gives nobody a seat at your table.
review-share-too-long = This game is too long for a link. To show a friend, send them the record.
review-share-only-here = This link works only on this computer. To show a friend, send them the record.
# $link is a link to the page "Today's deal"
review-share-spoils = This shows today's cards. { $link } has a line to share that spoils nothing.
review-next-dealt = The next game has been dealt.
review-back-to-room = Back to room
review-play = Play { app-name }
review-play-deal = Play this deal
review-play-deal-note = { WHO($player) ->
    [you] With your hand. Not counted.
   *[other] With { $player }'s hand. Not counted.
}

## The review: stepping through the game

replay-table = The game, face up
replay-timeline = Timeline
replay-step = This step
replay-advice = Step on, swipe or drag the timeline.
replay-deal = The deal
replay-turn = Turn { $number }
replay-turn-of = Turn { $number } of { $count }
# The same, where there is room for only the figures
replay-turn-short = { $number }/{ $count }
replay-back = Step back
replay-on = Step on
replay-play = Play through
replay-next-bluff = Next bluff
replay-next-highlight = Next highlight
# The same two buttons, where there is room for one word
replay-short-bluff = Bluff
replay-short-highlight = Highlight
# A button's tooltip, with the key that does the same
replay-shortcut = { $label } ({ $key })
replay-no-cards = No cards
replay-cards = { JOIN($claims, ", ") }
# $cards is "5 cards", in bold
replay-took = { $player } took { $cards }
# In a game with lives
replay-deal-of = Deal { $number } of { $count }
replay-chapter = Deal { $number }: { RANKS($rank) }
replay-lost-life = { CAP($player) } lost a life
replay-set-aside = Set aside

# What a move came to. A bluff that "passed" was not caught
mark-true = True
mark-bluff = Bluff passed
mark-caught = Caught
mark-wrong-call = Wrong call
mark-right-call = Right call
mark-wrong-belief = Wrong belief
mark-right-belief = Right belief
mark-pass = Pass

## The review: the panels beside the game

panel-highlights = Highlights
panel-figures = Figures
panel-computers = Computers

findings-coach = The coach
findings-coach-to = The coach, to { $player }
findings-coach-count = { $count ->
    [one] The coach has { $count } note
   *[other] The coach has { $count } notes
}
findings-note = Coach: { $title }
findings-note-to = Coach, to { $player }: { $title }
findings-better = Better: { $move }
findings-judged = Judged only by what you could know at the time.
findings-no-fault = Nothing to fault, by what you could know at the time.
# A finish that "you" could have planned, shown under it as cards, turn by turn. It would have
# ended on the game's turn $turn. You really went out on turn $real
findings-finish-title-lost = A finish was there
findings-finish-title-quicker = A quicker finish
findings-finish-title-true = A true finish
findings-finish-ahead = You could have gone out truly on turn { $turn }, before { $player } did.
findings-finish-not-last = You could have gone out truly on turn { $turn }, and not come last.
findings-finish-quicker = You could have gone out truly on turn { $turn }, instead of turn { $real }.
findings-finish-true = You could have gone out on turn { $turn } with a true play, instead of a bluff.
findings-finish-needs = { $count ->
    [0] It needed no bluff, only that you took no pile on the way.
    [one] It needed one bluff to get through, and that you took no pile on the way.
   *[other] It needed { WORD($count) } bluffs to get through, and that you took no pile on the way.
}
findings-finish-line = Turn by turn
findings-finish-bluff = Bluff
findings-finish-try = Try from here
findings-finish-practice = Practice. Not counted.
findings-deals = Deals
findings-deals-key = Each has the mark of the player who lost a life in it.
findings-moments = Moments
findings-no-moments = An honest game, with nothing to confess.
findings-noticed = What Master noticed
findings-noticed-from = { $games ->
    [1] From what everyone saw in this game, last plays aside.
   *[other] From what everyone saw in the last { $games } games, last plays aside.
}

findings-decisions = Inside their heads
findings-no-peeking = A computer player never peeks. It has only what its own seat has seen.
findings-no-decisions = No computer player decided anything here. Step on to see what one knew, and why it acted.
findings-knows = Knows
findings-why = Why
findings-no-reason = The record does not say.
findings-odds = Odds

figure-title = Who lied
figure-plays = Plays
# Of a seat's plays. $number is $count in bold
figure-plays-true = { $count ->
   *[other] { $number } true
}
figure-plays-bluff = { $count ->
   *[other] { $number } got away
}
figure-plays-caught = { $count ->
   *[other] { $number } caught
}
figure-none = None
figure-unforced = Bluffs by choice
figure-beliefs-right = Beliefs right
figure-passes = Passes
figure-missed = Bluffs missed
# Lives lost by being the only player with cards, and so having to call a true play
figure-left-holding = Left holding cards
figure-picked-up = Cards picked up

## Seats' names, and the call words

colour-orange = Orange
colour-purple = Purple
colour-green = Green
colour-blue = Blue
colour-red = Red
colour-teal = Teal
colour-pink = Pink
colour-yellow = Yellow
colour-brown = Brown
colour-grey = Grey
seat-you = You
# Someone who has typed this language's seat-you as their name
seat-quoted = “{ $name }”
# A second seat of the same name: "Orange 2"
seat-numbered = { $name } { $number }

# What a player shouts to call a play
call-cheat = Cheat!
call-bs = BS!
call-i-doubt-it = I doubt it!

## The levels

level-easy = Easy
level-easy-summary = Remembers nothing, and calls on a whim.
level-medium = Medium
level-medium-summary = Calls on hunches, and plans its ending.
level-hard = Hard
level-hard-summary = Remembers what it played, and slips in false cards.
level-expert = Expert
level-expert-summary = Follows every card it has seen, and weighs each risk.
level-master = Master
level-master-summary = Taught itself over millions of games.
level-own-summary = Your own bot.

## The regulars: storybook figures. Each name is an everyday word: translate it, or choose another
## that is short (ten letters or so), sounds like a name and suits the figure.

# A boy
regular-thimble = Thimble
regular-thimble-summary = The smallest page in the castle.
# A girl
regular-clover = Clover
regular-clover-summary = A goose girl who learnt to play from her geese.
# A man
regular-dumpling = Dumpling
regular-dumpling-summary = A baker who gets flour on the cards.
# A woman
regular-marigold = Marigold
regular-marigold-summary = A gardener with seeds in every pocket.
# A man
regular-turnip = Turnip
regular-turnip-summary = A knight who is still looking for his horse.
# A woman
regular-tumble = Tumble
regular-tumble-summary = A jester who can shuffle standing on her head.
# A woman
regular-barnacle = Barnacle
regular-barnacle-summary = A sea captain who has played in every port.
# A man
regular-velvet = Velvet
regular-velvet-summary = A duke with a different hat for every day.
# A woman
regular-nettle = Nettle
regular-nettle-summary = A witch who brews the best tea in the wood.
# A man
regular-quill = Quill
regular-quill-summary = A wizard who has read every book in his tower.
# A woman
regular-juniper = Juniper
regular-juniper-summary = A queen who won her crown at cards.
# A man
regular-hawthorn = Hawthorn
regular-hawthorn-summary = An old king who has seen every trick.

regulars-title = Regulars
# Heads the regulars of one level in a list of players: "Regulars: Easy"
regulars-of-level = Regulars: { $level }
# Under a regular of either gender
regulars-plays-as = Plays as { $level }, but for one habit.
# For screen readers, what a face shows. The boy glances, and the girl grins
regulars-tell-glance = { $player } glances aside.
regulars-tell-grin = { $player } grins.

## What the regulars say, in a small bubble: keep to about 26 letters. Each has a line for the deal
## (hello), for catching a bluff (catches), for being caught (caught), for calling a true claim
## (wrong), and for winning and losing. They speak to anyone, of any gender, children too. Where a
## pun does not carry over, write another kind line in that voice. None may hint at how they play.

# Thimble, a page: a small, eager boy
remark-thimble-hello = May I play too?
remark-thimble-catches = I did it! I did it!
remark-thimble-caught = Oops! Don’t tell the cook.
remark-thimble-wrong = Oh! Beg your pardon.
remark-thimble-wins = Me? I really won?
remark-thimble-loses = Can we play again?
# Clover, a goose girl: a cheerful girl
remark-clover-hello = The geese say hello!
remark-clover-catches = Honk! Got you!
remark-clover-caught = Oh, feathers!
remark-clover-wrong = Silly goose, me.
remark-clover-wins = Wait till the geese hear!
remark-clover-loses = Back to the pond I go.
# Dumpling, a baker: a jolly man
remark-dumpling-hello = Buns for everyone!
remark-dumpling-catches = That was half-baked!
remark-dumpling-caught = Oh, crumbs.
remark-dumpling-wrong = Egg on my face!
remark-dumpling-wins = Sweet as pie!
remark-dumpling-loses = You’ve earned a bun.
# Marigold, a gardener: a gentle woman
remark-marigold-hello = Lovely day for it, dears.
remark-marigold-catches = There’s a weed!
remark-marigold-caught = Oh, you dug that up.
remark-marigold-wrong = My mistake, petal.
remark-marigold-wins = Everything’s in bloom!
remark-marigold-loses = There’s always next spring.
# Turnip, a knight: a gallant, muddled man
remark-turnip-hello = Has anyone seen my horse?
remark-turnip-catches = Halt! I have you!
remark-turnip-caught = Right in the armour!
remark-turnip-wrong = My visor slipped.
remark-turnip-wins = Victory! Huzzah!
remark-turnip-loses = Nobly fought!
# Tumble, a jester: a playful woman
remark-tumble-hello = Let the show begin!
remark-tumble-catches = Ta-da! Found you out!
remark-tumble-caught = You heard my bells!
remark-tumble-wrong = The joke’s on me!
remark-tumble-wins = And now I take a bow!
remark-tumble-loses = Bravo! Encore!
# Barnacle, a sea captain: a hearty woman
remark-barnacle-hello = All aboard!
remark-barnacle-catches = I smelt something fishy!
remark-barnacle-caught = Sunk, by thunder!
remark-barnacle-wrong = Blown off course!
remark-barnacle-wins = Land ho!
remark-barnacle-loses = Well sailed, shipmate.
# Velvet, a duke: a vain but courteous man
remark-velvet-hello = Do you like my hat?
remark-velvet-catches = Tut, tut, my dear.
remark-velvet-caught = How very awkward.
remark-velvet-wrong = A thousand pardons.
remark-velvet-wins = A feather in my cap!
remark-velvet-loses = Hats off to the winner.
# Nettle, a witch: a dry, kindly woman
remark-nettle-hello = Tea, anyone?
remark-nettle-catches = The tea leaves told me!
remark-nettle-caught = Toads and toadstools!
remark-nettle-wrong = Bother. Wrong spell.
remark-nettle-wins = Worked like a charm!
remark-nettle-loses = I’ll put the kettle on.
# Quill, a wizard: a bookish old man
remark-quill-hello = Let me mark my page.
remark-quill-catches = Just as the book says!
remark-quill-caught = Oh, my stars!
remark-quill-wrong = Hm. A misprint.
remark-quill-wins = And that is The End.
remark-quill-loses = I must make a note of that.
# Juniper, a queen: a poised, witty woman
remark-juniper-hello = Do take a seat.
remark-juniper-catches = Nice try, my dear.
remark-juniper-caught = Not a word to the court.
remark-juniper-wrong = Even a queen can slip.
remark-juniper-wins = The crown stays on.
remark-juniper-loses = Royally played!
# Hawthorn, a king: a warm, very old man
remark-hawthorn-hello = Ah, good company.
remark-hawthorn-catches = An old trick, that one.
remark-hawthorn-caught = Ho ho! Sharp eyes.
remark-hawthorn-wrong = Well, I never!
remark-hawthorn-wins = Not bad for my age.
remark-hawthorn-loses = You’ve taught me something.

## Phrases for reasons, hints and the review

count-in-words = { WORD($count) }
# "one joker", "two jokers"
WILDCARDS = { $count ->
    [one] one joker
   *[other] { WORD } jokers
}
# "one false card"
FALSECARDS = { $count ->
    [one] one false card
   *[other] { WORD } false cards
}
# "on your next turn", "in three turns"
TURNSAWAY = { $count ->
    [1] on your next turn
   *[other] in { WORD } turns
}
# The same, of a computer player
ITSTURN = { $count ->
    [1] next turn
   *[other] in { WORD } turns
}
# "an empty pile", "a pile of 6"
PILEOF = { $count ->
    [0] an empty pile
   *[other] a pile of { $count }
}
# "two 7s", "one ace and one joker", "two jokers". It reads the arguments of the sentence that has it
holding = { $jokers ->
    [0] { CLAIM($rank, $count) }
   *[other] { $count ->
        [0] { WILDCARDS($jokers) }
       *[other] { CLAIM($rank, $count) } and { WILDCARDS($jokers) }
    }
}
# The same, for a second set of cards in one sentence
holding-others = { $other_jokers ->
    [0] { CLAIM($rank, $others) }
   *[other] { $others ->
        [0] { WILDCARDS($other_jokers) }
       *[other] { CLAIM($rank, $others) } and { WILDCARDS($other_jokers) }
    }
}

## Why a computer player made a move. The player is the unspoken subject of each, and "they" is the
## rival who made the claim. Records store these ids and their arguments, so neither may change.

reason-true = Plays { holding } truly.
reason-true-safe = Plays { holding } truly, which risks nothing.
reason-pads = Hides { FALSECARDS($false) } behind { holding }, judging it worth the risk.
reason-keeps-one = Bluffs, to keep the one { RANK($rank) } that it can finish on.
reason-holds-back = Bluffs early in the round, and keeps its { RANKS($rank) } for later.
reason-any-card = Has no { RANKS($rank) }, so plays any card.
reason-needs-least = Has no { RANKS($rank) }, so bluffs with what it needs least.
reason-last-card = Has no { RANKS($rank) }, and must bluff with its last card.
reason-spends-joker = Has no { RANKS($rank) }, so spends a joker and keeps another for its finish.
reason-pass = Has no { RANKS($rank) }, so passes.
reason-pass-safe = Has no { RANKS($rank) }, and passes rather than risk a bluff.
reason-goes-out = Goes out with a true play of { holding }.
reason-plan-true = Plays truly, keeping { holding } for a true finish { ITSTURN($turns) }.
reason-plan-bluff = Bluffs, keeping { holding } for a true finish { ITSTURN($turns) }.
reason-plan-pass = Passes, keeping { holding } for a true finish { ITSTURN($turns) }.
reason-last-play = Calls because it is a last play.
reason-always-last = Always calls a last play.
reason-nothing-to-lose = Would have to bluff with its last card next, so loses nothing by calling.
reason-whim = Calls on a whim.
reason-hunch = Calls on a hunch.
reason-caught-before = Has caught them before, and has a hunch.
reason-unlikely = Thinks it very unlikely that they held { CLAIM($rank, $count) }.
reason-likely-bluff = Thinks a bluff more likely than not, and the pile is small.
reason-round-overclaimed = More { RANKS($rank) } have been claimed this round than there can be.
reason-counted = Has counted this round’s claims, and doubts that they held { CLAIM($rank, $count) }.
reason-doubts = Doubts that they held { CLAIM($rank, $count) }, enough to risk a pile of { WORD($pile) }.
reason-bets-false = Has no { RANKS($rank) } to play on with, so bets that the claim is false.
reason-bets-true = Has no { RANKS($rank) } to play on with, so bets that the claim is true.
reason-believe-whim = Believes it on a whim.
reason-no-thought = Lets it go without much thought.
reason-too-little = Has too little against the claim to risk taking the pile.
reason-habit-lies = Could have played { RANKS($rank) } truly, but puts in a false card out of habit.
reason-habit-calls = Calls out of habit.
reason-habit-trusts = Has doubts, but lets it go out of habit.
reason-long-game = Lets it go, to bring a long game to an end.
reason-lives-saves-some = Plays { holding } truly, and saves a true card for later.
reason-lives-saves-all = Bluffs with { FALSECARDS($false) } now, to play truly later.
reason-lives-must-bluff = Has no { RANKS($rank) } or jokers, so bluffs with { FALSECARDS($false) }.
reason-lives-no-need = Holds only true cards, so has no need to risk a call.
reason-lives-unlikely = Thinks it unlikely, by its own cards, that they held { CLAIM($rank, $count) }.
reason-lives-too-little = Has too little against the claim to risk a life.
reason-lives-call-safer = Judges a call less likely to cost a life than playing on.
reason-lives-play-safer = Judges playing on less likely to cost a life than a call.
# $times is from 0 to 10
reason-solved-calls = Calls, which here is right about { $times } { $times ->
    [one] time
   *[other] times
} in 10.
reason-solved-lets-go = Lets it go. A call here is right about { $times } { $times ->
    [one] time
   *[other] times
} in 10.
reason-habits-calls = Calls. Against their habits, that is right about { $times } { $times ->
    [one] time
   *[other] times
} in 10.
reason-habits-lets-go = Lets it go. Against their habits, a call is right about { $times } { $times ->
    [one] time
   *[other] times
} in 10.
reason-forfeited = Medium played this, as the bot had forfeited.

# In proofs, $claimed cards of $rank were claimed, and $wild says whether jokers are among those named
reason-proof-pack = There are only { holding } in the game.
reason-proof-sets = { CAP(CLAIM($rank, $claimed)) } in one hand would have been discarded, so that cannot be true.
reason-proof-hand = Holds { holding }, so { WORD($claimed) } more cannot be true.
reason-proof-pile = Put { holding } in the pile, so { WORD($claimed) } more cannot be true.
reason-proof-hand-pile = { $wild ->
    [yes] Holds { holding }, and put { holding-others } in the pile, so { WORD($claimed) } more cannot be true.
   *[no] Holds { holding } and put { WORD($others) } in the pile, so { WORD($claimed) } more cannot be true.
}
reason-proof-tracked = Has tracked { holding } to other places, so { WORD($claimed) } more cannot be true.

# Master's
reason-true-on = Plays { CLAIM($rank, $count) } truly, on { PILEOF($pile) }.
reason-pads-on = Hides { FALSECARDS($false) } behind { CLAIM($rank, $count) }, on { PILEOF($pile) }.
reason-keeps-back-on = Keeps its { RANKS($rank) } back and bluffs with { FALSECARDS($false) }, on { PILEOF($pile) }.
reason-bluffs-on = Has no { RANKS($rank) }, so bluffs with { FALSECARDS($false) }, on { PILEOF($pile) }.
reason-knows-calls = Knows that they cannot have held { CLAIM($rank, $count) }, and calls.
reason-knows-lets-go = Knows that they cannot have held { CLAIM($rank, $count) }, but lets it go.
reason-unsure-calls = Cannot disprove { CLAIM($rank, $count) }, but risks a call with { $pile } in the pile.
reason-unsure-lets-go = Cannot disprove { CLAIM($rank, $count) }, and lets it go with { $pile } in the pile.

# The choices that Master weighed, each shown beside its chance
odds-call = Call
odds-let-go = Let it go
odds-true = Play { CLAIM($rank, $count) } truly
odds-false = Play { FALSECARDS($false) }
odds-mixed = Play { CLAIM($rank, $count) } and { FALSECARDS($false) }

## Hints: a move, and then why. "They" is the rival who made the claim

hint-move-true = Play { CLAIM($rank, $count) } truly.
# $cards is a list: "a 4 and two 9s"
hint-move-play = Play { $cards } as { CLAIM($rank, $count) }.
# A lead of one card face up. If it is $wild, a joker, it is named as $rank
hint-move-lead = { $wild ->
    [yes] Lead a joker as { RANKS($rank) }.
   *[no] Lead the { CARD($card) }.
}
hint-move-pass = Pass.
hint-move-call = Call it.
hint-move-believe = Believe it.
hint-move-let-go = Let it go.

# $known is the number of $rank that they are known to have had
hint-believe-known = You know that they had { CLAIM($rank, $known) }, and if it is true the pile leaves the game.
hint-believe-possible = Nothing you have seen rules out { CLAIM($rank, $count) }, and if it is true the pile leaves the game.
hint-let-go-known = You know that they had { CLAIM($rank, $known) }, and a wrong call would cost you { WORDCARDS($pile) }.
hint-let-go-possible = Nothing you have seen rules out { CLAIM($rank, $count) }, and a wrong call would cost you { WORDCARDS($pile) }.
hint-last-wins = This is their last play: if it stands they win, true or not.
hint-last-out = This is their last play: if it stands they are out, true or not.
hint-needs-every = { $wild ->
    [yes] It is true only if they had every { RANK($rank) } and joker that you cannot account for.
   *[no] It is true only if they had every { RANK($rank) } that you cannot account for.
}
hint-round-over-claimed = The others have claimed { CLAIM($rank, $count) } in this round and can have had { WORDORNONE($most) } at most, so someone has lied.
hint-nearly-out = They are down to { WORDCARDS($count) }, so they need stopping.
hint-you-hold = You hold { CLAIM($rank, $count) } yourself, which leaves fewer for them.
hint-you-need = You need { RANKS($rank) } { TURNSAWAY($turns) } and have none, so even a true claim helps you.
hint-gamble = There is no proof, so it is a gamble.
hint-call-cost = A wrong call would cost you { hint-stake }.
hint-call-cost-useful = A wrong call would cost you { hint-stake }, and those are useful: full sets win you true turns and expose bluffs.
# "only three cards", "12 cards"
hint-stake = { $small ->
    [yes] only { WORDCARDS($stake) }
   *[no] { WORDCARDS($stake) }
}

hint-proof-pack = There are only { holding } in the game, so { WORD($claimed) } cannot be true.
hint-proof-sets = { reason-proof-sets }
hint-proof-hand = You hold { holding }, so { WORD($claimed) } more cannot be true.
hint-proof-pile = You have put { holding } in the pile, so { WORD($claimed) } more cannot be true.
hint-proof-tracked = You have seen { holding } go elsewhere, so { WORD($claimed) } more cannot be true.
hint-proof-hand-pile = { $wild ->
    [yes] You hold { holding }, and have put { holding-others } in the pile, so { WORD($claimed) } more cannot be true.
   *[no] You hold { holding } and have put { WORD($others) } in the pile, so { WORD($claimed) } more cannot be true.
}
hint-proof-hand-tracked = { $wild ->
    [yes] You hold { holding }, and have seen { holding-others } go elsewhere, so { WORD($claimed) } more cannot be true.
   *[no] You hold { holding } and have seen { WORD($others) } go elsewhere, so { WORD($claimed) } more cannot be true.
}

# In a game with lives. "True cards" are those of the deal's rank, and jokers
hint-lives-odds = { $times ->
    [0] A call here is almost never right.
    [10] A call here is almost always right.
    [one] A call here is right { $times } time in 10.
   *[other] A call here is right { $times } times in 10.
}
hint-lives-count = The others have claimed { CLAIM($rank, $claimed) }, and { WORD($most) } true cards were not dealt to you.
# With $despite, the odds that were just given speak against the move
hint-lives-bluff-next = { $despite ->
    [yes] But you would have to bluff next, which is no safer.
   *[no] If you let it go, you must bluff next.
}
hint-lives-truth-next = { $despite ->
    [yes] But playing on is safer still, as you hold a true card.
   *[no] You have a true card to play next.
}
hint-lives-last-bluff = { $called ->
    [yes] A last play is called here, but you have nothing better.
   *[no] If nobody calls it, you are safe for this deal.
}
hint-lives-safe = That empties your hand truly, so you are safe for this deal.
hint-lives-true = Anyone who calls it loses a life.
hint-lives-keep = { $count ->
    [one] It risks a life now, and keeps a true card for later, when claims are harder to believe.
   *[other] It risks a life now, and keeps { WORD($count) } true cards for later, when claims are harder to believe.
}
hint-lives-shed = It risks a life, but brings you nearer to safety.
hint-lives-forced = You have no { SPELLED($rank) } or jokers, so you have to bluff.

hint-pass-for-later = Your cards will do more good on a later turn.
hint-pass-not-bluff = You would have to bluff, with { WORDCARDS($stake) } at stake.
hint-false-finish = There is nothing true to play, so hope that nobody calls.
hint-true-finish = That empties your hand, and no call can stop a true play.
hint-true = Anyone who calls it takes the pile.
hint-lead = { $count ->
    [0] A lead cannot be called, so it sheds this card safely.
   *[other] A lead cannot be called, and you have { CLAIM($rank, $count) } left to follow it with.
}
hint-keep-finish = Keep { holding } for a true finish { TURNSAWAY($turns) }.
hint-keep-joker = Keep a joker for your last play, which it makes true on any turn.

# Why to bluff in a claim of $rank. The false cards are of the rank $spare, or of $several ranks
hint-bluff-cover-not-due = True cards are good cover for shedding more, and { hint-spare } are not due from you for { WORD($turns) } turns.
hint-bluff-cover-stray = True cards are good cover for shedding more, and a stray card is the hardest to shed truly.
hint-bluff-cover-cost = True cards are good cover for shedding more, and being caught would cost { hint-stake }.
hint-bluff-wait-not-due = Your { SPELLED($rank) } can wait, and { hint-spare } are not due from you for { WORD($turns) } turns.
hint-bluff-wait-stray = Your { SPELLED($rank) } can wait, and a stray card is the hardest to shed truly.
hint-bluff-wait-cost = Your { SPELLED($rank) } can wait, and being caught would cost { hint-stake }.
hint-bluff-none-not-due = You have no { SPELLED($rank) }, and { hint-spare } are not due from you for { WORD($turns) } turns.
hint-bluff-none-stray = You have no { SPELLED($rank) }, and a stray card is the hardest to shed truly.
hint-bluff-none-cost = You have no { SPELLED($rank) }, and being caught would cost { hint-stake }.
hint-spare = { $several ->
    [yes] those ranks
   *[no] { SPELLED($spare) }
}

## The review: the result, and each step of the game

result-at-deal = { CAP($player) } won at the deal.
result-in-turns = { $turns ->
    [one] { CAP($player) } won in one turn.
   *[other] { CAP($player) } won in { WORD($turns) } turns.
}
result-ahead-of = { CAP($player) } won, ahead of { $others }.

# In speech bubbles
step-says-pass = Pass
step-says-believe = I believe

step-dealt = The cards were dealt.
step-dealt-to-start = The cards were dealt, with { $player } to start.
step-passed = { CAP($player) } passed.
# Follows "Ann passed."
step-all-passed = So had everyone, and { WORDCARDS($pile) } left the game.
step-passed-for-round = { CAP($player) } passed, and sat out the round.
step-rest-had-passed = Everyone left had passed, so { WORDCARDS($pile) } left the game.
step-lead = { $wild ->
    [yes] { CAP($player) } led a joker face up, as { RANKS($rank) }.
   *[no] { CAP($player) } led the { CARD($card) } face up.
}
step-true = { $last ->
    [yes] { CAP($player) } claimed { CLAIM($rank, $count) } as a last play, and it was true.
   *[no] { CAP($player) } claimed { CLAIM($rank, $count) }, and it was true.
}
step-true-with-jokers = { $last ->
    [yes] { CAP($player) } claimed { CLAIM($rank, $count) } as a last play with { $cards }, and it was true.
   *[no] { CAP($player) } claimed { CLAIM($rank, $count) } with { $cards }, and it was true.
}
step-bluff = { $last ->
    [yes] { CAP($player) } claimed { CLAIM($rank, $count) } as a last play, but put down { $cards }.
   *[no] { CAP($player) } claimed { CLAIM($rank, $count) }, but put down { $cards }.
}
step-nobody-called = Nobody called.
step-right-call = { CAP($player) } called and caught the bluff, so { $taker } took { WORDCARDS($pile) }.
step-wrong-call = { CAP($player) } called a true play, and took { WORDCARDS($pile) }.
step-right-belief = { CAP($player) } rightly believed it, so { WORDCARDS($pile) } left the game.
step-wrong-belief = { CAP($player) } believed the bluff, and took { WORDCARDS($pile) }.
step-too-late = A call came too late from { $callers }.
# $ranks is a list: "sevens and kings"
step-discarded = { CAP($player) } discarded the { $ranks }.
# In a game with lives
step-deal-of-rank = Deal { $number } was of { RANKS($rank) }, with { $player } to start.
step-safe = That made { $player } safe for this deal.
step-call-asked = { $bluff ->
    [yes] { CAP($player) } called and caught the bluff.
   *[no] { CAP($player) } called a true play.
}
step-call-unasked = { $bluff ->
    [yes] Only { $player } still held cards, and so had to call: it was a bluff.
   *[no] Only { $player } still held cards, and so had to call: it was true.
}
step-life-lost = { $left ->
    [0] { CAP($player) } ran out of lives.
   *[other] { CAP($player) } lost a life, leaving { WORD($left) }.
}
step-won = { CAP($player) } won.
step-went-out = { CAP($player) } went out { ORDINAL($place) }.

## The review: high points, each with a title

moment-boldest-title = Boldest bluff
moment-boldest = { CAP($player) } passed off { $cards } as { CLAIM($rank, $count) }, with { WORDCARDS($pile) } at stake.
moment-boldest-last = { CAP($player) } passed off { $cards } as { CLAIM($rank, $count) }, and went out on it.
moment-costliest-title = Costliest call
moment-costliest = { CAP($player) } doubted a true claim of { CLAIM($rank, $count) }, and took { WORDCARDS($pile) }.
moment-catch-title = Best catch
moment-catch = { CAP($player) } saw through { CLAIM($rank, $count) }, which cost { $taker } { WORDCARDS($pile) }.
moment-run-title = { CAP(WORD($count)) } bluffs in a row
moment-run = { CAP($player) } had lied on every play since turn { $turn }, unpunished.
moment-so-near-title = So near
moment-so-near = { CAP($player) } tried to go out on a bluff, and took { WORDCARDS($pile) } instead.
# In a game with lives. $player made the play, and $caller called it
moment-boldest-life = { CAP($player) } passed off { $cards } as { CLAIM($rank, $count) }, with a life at stake.
moment-boldest-safe = { CAP($player) } passed off { $cards } as { CLAIM($rank, $count) }, and got to safety on it.
moment-life-caught = { CAP($caller) } caught { $player } playing { $cards } as { CLAIM($rank, $count) }.
moment-life-doubted = { CAP($caller) } doubted a true claim of { CLAIM($rank, $count) } from { $player }.
moment-life-last-cards = { CAP($player) } ended on { $cards }, which { $caller } had to call.
moment-life-left-holding = { CAP($player) } went out truly, and left { $caller } holding cards.
# Here $player lost the life, and has so many $left
moment-life-title = { $left ->
    [0] Deal { $deal }: the end for { $player }
   *[other] Deal { $deal }: { $player } lost a life
}
moment-last-life = { CAP($player) } got through the last { WORD($deals) } deals on one life, and won.
moment-comeback-title = The winner's low point
moment-comeback = { CAP($player) } fell to last place with { WORDCARDS($count) }, and still won.

## The review: what a computer player ("it") did and knew

# Headings
decision-true = { CAP($player) } played { CLAIM($rank, $count) } truly
decision-play = { CAP($player) } played { $cards } as { CLAIM($rank, $count) }
decision-lead = { $wild ->
    [yes] { CAP($player) } led a joker as { RANKS($rank) }
   *[no] { CAP($player) } led the { CARD($card) }
}
decision-pass = { CAP($player) } passed
decision-call = { CAP($player) } called
decision-believe = { CAP($player) } believed it
decision-let-go = { CAP($player) } let it go

knew-pile = { $count ->
    [0] The pile is empty.
   *[other] The pile has { WORDCARDS($count) }.
}
# The game has $copies cards of $rank. $followed is a list of the three items below
knew-all-held = Of the { WORD($copies) } { RANKS($rank) }, it holds { WORD($held) }.
knew-nothing = Of the { WORD($copies) } { RANKS($rank) }, it holds none and cannot place any.
knew-some-held = Of the { WORD($copies) } { RANKS($rank) }, it holds { WORD($held) } and cannot place the other { WORD($rest) }.
knew-all-followed = Of the { WORD($copies) } { RANKS($rank) }, it holds { WORDORNONE($held) } and has followed { $followed }.
knew-some-followed = Of the { WORD($copies) } { RANKS($rank) }, it holds { WORDORNONE($held) }, has followed { $followed }, and cannot place the other { WORD($rest) }.
knew-to-seat = { WORD($count) } to { $player }
knew-into-pile = { WORD($count) } into the pile
knew-out-of-game = { WORD($count) } out of the game
WORDORNONE = { $count ->
    [0] none
   *[other] { WORD }
}
# In a game with lives, where $total cards are true as $rank
knew-deal = Of the { WORD($total) } { RANKS($rank) } and jokers, it was dealt { WORDORNONE($dealt) } and holds { WORDORNONE($held) }. The others have claimed { WORDORNONE($claimed) }.
knew-jokers = It has { WILDCARDS($count) }.
knew-at-most = { $count ->
    [0] So { $player } cannot have had any.
   *[other] So { $player } can have had { WORD($count) } at most.
}
knew-at-most-jokers-apart = { $count ->
    [0] So { $player } cannot have had any, jokers apart.
   *[other] So { $player } can have had { WORD($count) } at most, jokers apart.
}

## The review: what Master ("it") noticed of a person. $effect is 1 where that made it bluff or call
## more, -1 where less, and otherwise 0

noticed-calls = { $effect ->
    [1] { CAP($player) } took { NUMBERORNONE($calls) } of { $chances } chances to call it, so it bluffed more.
    [-1] { CAP($player) } took { NUMBERORNONE($calls) } of { $chances } chances to call it, so it bluffed less.
   *[0] { CAP($player) } took { NUMBERORNONE($calls) } of { $chances } chances to call it.
}
noticed-one-call = { $effect ->
    [-1] { CAP($player) } had one chance to call it and did, so it bluffed less.
   *[0] { CAP($player) } had one chance to call it and did.
}
noticed-no-call = { $effect ->
    [1] { CAP($player) } had one chance to call it and did not, so it bluffed more.
   *[0] { CAP($player) } had one chance to call it and did not.
}
noticed-lies = { $effect ->
    [1] Calls caught { $player } bluffing { TIMES($lies) } in { $shown }, so it called { $player } more.
    [-1] Calls caught { $player } bluffing { TIMES($lies) } in { $shown }, so it called { $player } less.
   *[0] Calls caught { $player } bluffing { TIMES($lies) } in { $shown }.
}
noticed-no-lies = { $effect ->
    [-1] Calls showed { $player } telling the truth { TIMES($shown) } in { $shown }, so it called { $player } less.
   *[0] Calls showed { $player } telling the truth { TIMES($shown) } in { $shown }.
}
NUMBERORNONE = { $count ->
    [0] none
   *[other] { $count }
}
TIMES = { $count ->
    [one] { $count } time
   *[other] { $count } times
}

## The review: each regular's habit, the evidence, and how to use it. Names are as in regular-…

habit-heading = Habits
habit-hidden = { $player } has one habit. Can you spot it? After three games, you will find it here.
habit-ask = Tell me now
# "Such a play" and "such a claim" are those that the habit's sentence, just above, describes
habit-seen-plays = { $games ->
    [1] In this game, such a play was a bluff { TIMES($times) } out of { $chances }.
   *[other] In { $games } games, such a play was a bluff { TIMES($times) } out of { $chances }.
}
habit-seen-calls = { $games ->
    [1] In this game, such a claim drew a call { TIMES($times) } out of { $chances }.
   *[other] In { $games } games, such a claim drew a call { TIMES($times) } out of { $chances }.
}
# After either of those, of the regular's other plays or answers
habit-otherwise = Otherwise it was { TIMES($times) } out of { $chances }.
habit-not-seen = It has had no chance to show yet.
habit-thimble = Thimble glances aside when he bluffs.
habit-thimble-advice = Watch his eyes, and call when he looks away. In an online room he gives nothing away.
habit-clover = Clover grins when she tells the truth, so a play without a grin is a bluff.
habit-clover-advice = Call when she keeps a straight face. In an online room she gives nothing away.
habit-dumpling = When Dumpling claims just one card, it is a bluff.
habit-dumpling-advice = Call when he claims one card, unless he is nearly out.
habit-marigold = Marigold dares not call a play onto a pile of six cards or more.
habit-marigold-advice = Wait for a big pile, then bluff with several cards. She still calls a last play.
habit-turnip = Turnip calls every claim of two cards.
habit-turnip-advice = Never bluff with two cards. Play two true ones, and let him call.
habit-tumble = Tumble bluffs whenever she starts a new pile.
habit-tumble-advice = Call her first play on an empty pile, unless she is nearly out.
habit-barnacle = Catch Barnacle bluffing, and she calls all your plays until she has caught you too.
habit-barnacle-advice = Once you have caught her, play true cards for as long as you can.
habit-velvet = Velvet bluffs whenever he plays onto a pile of six cards or more.
habit-velvet-advice = Let the pile grow, then call him, unless he is nearly out.
habit-nettle = When Nettle is caught, her next play is a bluff too.
habit-nettle-advice = Once she has been caught, call her again, unless she is nearly out.
habit-quill = Quill never calls a claim of three cards.
habit-quill-advice = Make your claims up to three with false cards. He still calls a last play.
habit-juniper = Juniper never calls the first play on an empty pile.
habit-juniper-advice = Start a pile with several false cards, and save your true ones. She still calls a last play.
habit-hawthorn = Hawthorn never calls anyone who holds more cards than he does.
habit-hawthorn-advice = While you are behind him, bluff with several cards at a time.

## The coach's notes: a title, what "you" did, why that was good or bad, and a better move

note-title-winning-play-let-go = Always call a last play
note-title-last-play-let-go = Doubt a last play
note-title-proof-in-hand-missed = The proof was in your hand
note-title-proof-in-memory-missed = Remember where the cards went
note-title-rash-call = A call on too little
note-title-false-finish = A finish that could not stand
note-title-finish-missed = You could have gone out
note-title-finish-spent = Save a true finish
note-title-joker-spent = A joker spent too soon
note-title-disprovable-bluff = A bluff that was sure to be seen
note-title-needless-bluff = The truth was free
note-title-big-bluff = Keep a forced bluff small
note-title-wrong-card-spared = Bluff with what you need last
note-title-needless-pass = No need to pass
note-title-true-cards-kept = Shed every true card
note-title-true-cards-wasted = Keep true cards out of a bluff
note-title-true-cards-spent = Save a true card
note-title-likely-bluff-let-go = The odds were for a call
note-title-good-call = A call with the odds
note-title-proof-in-hand-used = Well spotted
note-title-proof-in-memory-used = Well remembered
note-title-finish-saved = A finish well planned

note-did-true = You played { CLAIM($rank, $count) } truly.
note-did-play = You played { $cards } as { CLAIM($rank, $count) }.
note-did-lead = { $wild ->
    [yes] You led a joker as { RANKS($rank) }.
   *[no] You led the { CARD($card) }.
}
note-did-pass = You passed.
note-did-call = { CAP($player) } claimed { CLAIM($rank, $count) }, and you called.
note-did-believe = { CAP($player) } claimed { CLAIM($rank, $count) }, and you believed it.
note-did-let-go = { CAP($player) } claimed { CLAIM($rank, $count) }, and you let it go.
# The bar shows the time that is left to call
note-did-time-out = { CAP($player) } claimed { CLAIM($rank, $count) }, and you let the bar run out.

# Each follows the label "Better:"
note-better-true = play { CLAIM($rank, $count) } truly.
note-better-play = play { $cards } as { CLAIM($rank, $count) }.
note-better-lead = { $wild ->
    [yes] lead a joker as { RANKS($rank) }.
   *[no] lead the { CARD($card) }.
}
note-better-pass = pass.
note-better-call = call it.
note-better-believe = believe it.
note-better-let-go = let it go.

note-winning-play = If it stood the game was over, so a call had nothing to lose.
note-last-play = Only a call could have kept them in the game, and a last play is often a bluff.
note-call-would-hand = A call would have handed them { WORDCARDS($pile) }.
note-rash-known = You knew that they had { CLAIM($rank, $known) }, so the call staked { WORDCARDS($pile) } on a hunch.
note-rash-possible = Nothing you had seen ruled out { CLAIM($rank, $count) }, so the call staked { WORDCARDS($pile) } on a hunch.
note-false-finish = A last play is nearly always called, so it needs to be true.
note-finish-missed = Your whole hand was { holding }, a true last play.
note-finish-spent = { $count ->
    [one] That { RANK($rank) } was the card for your true finish: { RANKS($rank) } were due from you { TURNSAWAY($turns) }.
   *[other] Those { RANKS($rank) } were for your true finish: { RANKS($rank) } were due from you { TURNSAWAY($turns) }.
}
note-joker-spent = That left you no joker, and a joker makes a last play true on any turn.
note-more-than-exist = There were only { holding } in the game, as all knew.
note-full-set = All knew that { CLAIM($rank, $count) } would have been discarded.
note-rival-held = You knew that a rival held { CLAIM($rank, $count) }, so they could see that { WORD($claimed) } more was a lie.
note-needless-bluff = You held { CLAIM($rank, $count) }, so the truth was safe. The bluff put { WORDCARDS($stake) } at stake.
note-big-bluff = You had no { RANKS($rank) }, and any rival with { CLAIM($rank, $count) } knew it was a lie.
note-wrong-card = You gave up your last { RANK($rank) } with { RANKS($rank) } due from you { TURNSAWAY($turns) }, while { RANKS($spare) } could wait { WORD($wait) } turns.
note-could-shed = You could have shed { holding } on this turn.
# In a game with lives
note-lives-false-finish = Only one other player held cards, so your last play was sure to be called.
note-lives-spent = That left you { FALSECARDS($count) } and nothing true, for when claims are hardest to believe.
note-lives-wasted = { $count ->
    [one] One false card makes a bluff, so the true one with it was wasted.
   *[other] One false card makes a bluff, so the { WORD($count) } true ones with it were wasted.
}
note-finish-saved = That left you just { holding }, due on your next turn.

note-proof-pack = There were only { holding } in the game, so { WORD($claimed) } could not be true.
note-proof-sets = { CAP(CLAIM($rank, $claimed)) } in one hand would have been discarded, so that could not be true.
note-proof-hand = You held { holding }, so { WORD($claimed) } more could not be true.
note-proof-pile = You had put { holding } in the pile, so { WORD($claimed) } more could not be true.
note-proof-tracked = You had seen { holding } go elsewhere, so { WORD($claimed) } more could not be true.
note-proof-hand-pile = { $wild ->
    [yes] You held { holding }, and had put { holding-others } in the pile, so { WORD($claimed) } more could not be true.
   *[no] You held { holding } and had put { WORD($others) } in the pile, so { WORD($claimed) } more could not be true.
}
note-proof-hand-tracked = { $wild ->
    [yes] You held { holding }, and had seen { holding-others } go elsewhere, so { WORD($claimed) } more could not be true.
   *[no] You held { holding } and had seen { WORD($others) } go elsewhere, so { WORD($claimed) } more could not be true.
}
