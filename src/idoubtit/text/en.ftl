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

language = en-GB
direction = ltr

## Phrases

you = you
sentences = { JOIN($parts, " ") }

# "7", "queen"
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
   *[joker] joker
}
# "7s", "queens"
RANKS = { RANK }s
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
# As printed in a card's corner
SIGN = { $rank ->
    [ace] A
    [jack] J
    [queen] Q
    [king] K
   *[other] { RANK }
}
# "7 of hearts"
CARD = { $suit ->
    [clubs] { RANK } of clubs
    [diamonds] { RANK } of diamonds
    [hearts] { RANK } of hearts
    [spades] { RANK } of spades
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
card = { CARD($card) }
claim = { CLAIM($rank, $count) }
cards = { CARDS($count) }
place = { ORDINAL($place) }
