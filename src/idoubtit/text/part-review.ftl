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
reason-whim = Calls on a whim.
reason-hunch = Calls on a hunch.
reason-caught-before = Has caught them before, and has a hunch.
reason-unlikely = Thinks it very unlikely that they held { CLAIM($rank, $count) }.
reason-likely-bluff = Thinks a bluff more likely than not, and the pile is small.
reason-round-overclaimed = More { RANKS($rank) } have been claimed this round than there can be.
reason-doubts = Doubts that they held { CLAIM($rank, $count) }, enough to risk a pile of { WORD($pile) }.
reason-bets-false = Has no { RANKS($rank) } to play on with, so bets that the claim is false.
reason-bets-true = Has no { RANKS($rank) } to play on with, so bets that the claim is true.
reason-believe-whim = Believes it on a whim.
reason-no-thought = Lets it go without much thought.
reason-too-little = Has too little against the claim to risk taking the pile.
reason-long-game = Lets it go, to bring a long game to an end.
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

hint-pass-for-later = Your cards will do more good on a later turn.
hint-pass-not-bluff = You would have to bluff, with { WORDCARDS($stake) } at stake.
hint-false-finish = There is nothing true to play, so hope that nobody calls.
hint-true-finish = That empties your hand, and no call can stop a true play.
hint-true = Anyone who calls it takes the pile.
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

# An item in a list of cards: "an 8", "two jacks"
step-cards = { $count ->
    [1] { ONEOF($rank) }
   *[other] { CLAIM($rank, $count) }
}
ONEOF = { $rank ->
    [ace] an ace
    [eight] an 8
   *[other] a { RANK }
}
# In speech bubbles
step-says-pass = Pass
step-says-believe = I believe

step-dealt = The cards were dealt.
step-dealt-to-start = The cards were dealt, with { $player } to start.
step-passed = { CAP($player) } passed.
# Follows "Ann passed."
step-all-passed = So had everyone, and { WORDCARDS($pile) } left the game.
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
moment-comeback-title = The winner's low point
moment-comeback = { CAP($player) } fell to last place with { WORDCARDS($count) }, and still won.

## The review: what a computer player ("it") did and knew

# Headings
decision-true = { CAP($player) } played { CLAIM($rank, $count) } truly
decision-play = { CAP($player) } played { $cards } as { CLAIM($rank, $count) }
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
note-title-proof-in-hand-used = Well spotted
note-title-proof-in-memory-used = Well remembered
note-title-finish-saved = A finish well planned

note-did-true = You played { CLAIM($rank, $count) } truly.
note-did-play = You played { $cards } as { CLAIM($rank, $count) }.
note-did-pass = You passed.
note-did-call = { CAP($player) } claimed { CLAIM($rank, $count) }, and you called.
note-did-believe = { CAP($player) } claimed { CLAIM($rank, $count) }, and you believed it.
note-did-let-go = { CAP($player) } claimed { CLAIM($rank, $count) }, and you let it go.
# The bar shows the time that is left to call
note-did-time-out = { CAP($player) } claimed { CLAIM($rank, $count) }, and you let the bar run out.

# Each follows the label "Better:"
note-better-true = play { CLAIM($rank, $count) } truly.
note-better-play = play { $cards } as { CLAIM($rank, $count) }.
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
note-could-shed = You could have shed { holding } at no risk.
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
