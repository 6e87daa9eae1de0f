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
reaction-list = Reactions
reaction-spoken = { $name }: { $reaction }
reaction-laugh = Ha ha!
reaction-shock = No way!
reaction-suspicious = Hmm…
reaction-applause = Well played
reaction-hurry = Hurry up
reaction-good-game = Good game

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
figure-picked-up = Cards picked up
