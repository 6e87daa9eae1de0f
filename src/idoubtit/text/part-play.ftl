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
spoken-pile = { CARDS($count) } in the pile
spoken-pile-briefly = Pile of { $count }
spoken-set-aside = { $count } set aside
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
   *[other] You told no lies, and fell for { $missed } of theirs.
}
lies-all-caught = { $missed ->
    [0] { $lies ->
        [1] You were caught in your one lie, and were never fooled.
        [2] You were caught in both your lies, and were never fooled.
       *[other] You were caught in all { $lies } of your lies, and were never fooled.
    }
   *[other] { $lies ->
        [1] You were caught in your one lie, and fell for { $missed } of theirs.
        [2] You were caught in both your lies, and fell for { $missed } of theirs.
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
        [1] You got away with your one lie, and fell for { $missed } of theirs.
        [2] You got away with both your lies, and fell for { $missed } of theirs.
       *[other] You got away with all { $lies } of your lies, and fell for { $missed } of theirs.
    }
}
lies-some-through = { $missed ->
    [0] You got away with { $through } of your { $lies } lies, and were never fooled.
   *[other] You got away with { $through } of your { $lies } lies, and fell for { $missed } of theirs.
}
# The same, of the whole table
lies-nobody = Nobody told a single lie.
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
table-aside = { $count } aside
table-set = All the { RANKS($rank) }
table-rank-to-claim = Rank to claim
# For screen readers. $ranks is a list
table-ranks-due = Rank due: { JOIN($ranks, ", ") }
table-no-rank-due = Rank due: none
table-ranks-gone = Out of the game: { JOIN($ranks, ", ") }
table-false-card = { CARD($card) }, false
# Stamped on cards that have been turned over
table-bluff = Bluff!
table-true = True!
# Cards that there is no room to show
table-more-cards = +{ $count } more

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
hand-hide = Hide
hand-hide-cards = Hide cards
hand-tap-stack = Tap a stack for each card to play
hand-too-many = You can put down { CARDS($count) } at most
# A card for a screen reader: its name, and then any of the four notes below
held-card = { JOIN($parts, ", ") }
held-top = top of your { RANKS($rank) }, { $count } left
held-due = due
held-new = new
held-suggested = suggested

## The buttons under the hand

move-pick = Pick your cards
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
play-on-note-out = they go out
play-on-note-lose = you lose
play-on-spoken-add = Your answer: call, believe, or play on to add cards
play-on-spoken-out = Your answer: call, believe, or play on and they go out
play-on-spoken-lose = Your answer: call, believe, or play on and you lose

watching = You are watching
watching-went-out = You went out { ORDINAL($place) }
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
leave-room = Leave room
leave-room-title = Leave this room?
leave-room-text = The others can carry on without you. Unless it is locked, its link will let you in again.

banner-reconnecting = Connection lost. Reconnecting…
banner-computer-playing = A computer is playing for you.
banner-back = I'm back
# $time is `banner-seconds`
banner-steps-in = A computer steps in for { $player } in { $time }
banner-steps-in-for-anyone = A computer steps in for anyone yet to answer in { $time }
banner-seconds = { $seconds } s

## How a table stands, in the offer to resume it. Browsers store these ids and their arguments.

standing-cards = { CARDS($count) } to go
standing-people = { $count ->
    [1] only you
   *[other] { $count } people
}
