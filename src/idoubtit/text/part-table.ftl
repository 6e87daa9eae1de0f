## Names that the table gives

# For someone who typed "You" as their name
seat-guest = Guest
# The computer player who plays on for someone who has left
seat-stand-in = { $player }’s stand-in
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
refusal-screen-needs-room = A big screen can open only a room
refusal-bad-deal = That deal cannot be played: { $cause }
refusal-no-such-level = There is no level { $level }: choose from { JOIN($levels, ", ") }
refusal-long-name = A name can be at most { $most } characters long

## Why something was refused in a room

refusal-host-only = Only the host can do that
refusal-rooms-only = That is only for online rooms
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
# Why a computer player moved, in the review
lesson-reason = Follows the script of the guided game.
