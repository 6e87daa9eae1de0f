## Buttons and words that many screens share

app-name = Cheat
# A browser tab's title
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
start-create-room = Create room
# A button: deal the cards
start-deal = Deal
start-more = More
start-learn = New here? Learn in a minute
start-rooms-at = Rooms are hosted at { $host }. Your house rules go with you.
start-no-server = Rooms need a server to connect the players, and this copy of Cheat runs in your browser alone. To play with friends here, choose { start-device }.
start-play-online = Play online
start-no-rooms = No rooms here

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
today-copied = Copied
today-not-copied = This browser will not copy for you. The line is selected.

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
games-clear-text = This browser will forget every finished game, with your wins and streaks. Unfinished games stay.
games-cleared = Your games have been cleared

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
# $detail is the browser's own account
import-not-json = Nothing was imported: the file is cut short or is not JSON ({ $detail }).
import-record = Nothing was imported: this is the record of a game, which “{ games-open-record }” shows.
# From here on, $found is a piece of the file or import-missing, and $wanted is an import-want
import-format = Nothing was imported: this is not a file saved by { games-export }: its “format” is { $found }.
import-version = Nothing was imported: the file's version is { $found }, and this release reads { $version }.
import-no-list = Nothing was imported: the file has no list of “{ $field }”.
import-bad-game = Nothing was imported: game { $number } is { $found }, and should be an object.
import-bad-try = Nothing was imported: daily deal { $number } is { $found }, and should be an object.
import-bad-game-field = Nothing was imported: in game { $number }, “{ $field }” is { $found }, and should be { $wanted }.
import-bad-try-field = Nothing was imported: in daily deal { $number }, “{ $field }” is { $found }, and should be { $wanted }.
import-missing = missing
import-want-id = the end of its review's link
import-want-time = a time such as 2026-12-25T17:20:00Z
import-want-day = a date such as 2026-12-25
import-want-kind = one of { JOIN($kinds, ", ") }
import-want-names = a list of { $fewest } to { $most } names
import-want-seat = the place of one of its names, counted from 0
import-want-levels = a list of levels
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

help-claim = The claim.
help-claim-text = { $player } adds to the pile, face down, and says “{ CLAIM($rank, $count) }”.
help-call = The call.
help-call-text = You are holding { CLAIM($rank, $count) } yourself.
help-not-a-seven = Not a 7
help-proof = The proof.
help-proof-text = Over it goes: the { CARD($card) }! { $player } picks up the whole pile. Had the claim been true, you would have.
help-call-sure = A pack has only four, so that claim cannot be true.
help-call-doubt = That leaves only { $count } for everyone else, and you are doubtful.

help-untimed = The table waits until everyone has answered.
help-timed = You have { $count } seconds, while the bar in the button runs down.
help-pick = Pick, then play
help-pick-text = Tap cards to pick them, even before your turn, and tap again to put one back. The Play button says what you will claim, and a tag tells you whether it is true.
help-due = Know what is due
help-due-text = The row of ranks by the pile lights what may be claimed, and your cards of that rank get a yellow ring.
help-due-next = Your next rank is written above your hand.
help-choose = Choose your rank
help-choose-text = The claim follows the cards you pick. To claim something else, tap another lit rank.
help-jokers = Jokers
help-jokers-text = They sit at the end of your hand, and are ringed whichever rank is due.
help-sets = Full sets
help-sets-text = The table shows and discards them for you, and strikes that rank from the row.
help-watch = Watch the player before you
help-watch-text = Theirs are the only plays that you may call.
help-sneak = Sneak cards in
help-sneak-text = Pick your cards, then lower the number that you claim by one or two.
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
help-key-all = Pick all your cards of the rank that is due
help-key-hint = Ask for a hint, against the computer
help-key-counts = Have a screen reader say how many cards everyone holds
help-key-rank = Change the rank you claim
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
help-strays-text = Keep pairs and sets for true plays, and bluff with odd cards.
help-cheap = Lie while it is cheap
help-cheap-text = Being caught on a pile of two is a scratch. On twenty it is the game.
help-evidence = Your hand is evidence
help-evidence-text = { $wild ->
    [0] There are { $copies } cards of each rank.
   *[other] There are { $copies } cards of each rank, and { $wild } wild.
} If the claim and your own add up to more, call.
help-save-joker = Save a joker
help-save-joker-text = It makes your last play true, whatever rank is due.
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
help-track = Losing track of the ranks
help-track-text = Glance at the lit rank before you pick, or you may throw away the card you need next.
help-lying = Lying every turn
help-lying-text = People notice, and so do the stronger levels. Mix in plenty of truth.
help-stakes = Forgetting the stakes
help-stakes-text = Whoever loses a call gets the entire pile, not only the cards just played.

help-bs = Is this the same game as BS?
help-bs-text = Yes. The British say Cheat, Americans say BS, and card books say I Doubt It. House rules lets you pick the call.
help-cards = How many cards can I play?
help-cards-any = As many as you like, under these rules.
help-cards-most = { $most ->
    [1] Exactly one, under these rules.
   *[other] At least one, and up to { $most }, under these rules.
}
help-pass = Can I pass?
help-pass-yes = Yes, under these rules. The classic game has no passing.
help-pass-no = Not under these rules: with nothing true to play, you bluff.
help-pass-allow = House rules can allow it.
help-players = How many can play?
help-players-text = Two to ten. Three or four is best with one pack; from five, use two. With two players, set some cards aside.
help-share = Can two of us share a phone?
help-share-text = Yes: choose { start-device }. A cover hides each hand until its owner lifts it, and everyone gets a call button of their own.