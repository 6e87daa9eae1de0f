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
