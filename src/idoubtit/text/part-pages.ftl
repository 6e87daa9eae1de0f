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

## Reaching a table

connect-ended = You are not at this table
connect-not-open = The table is not open
connect-waiting = Taking your seat…
connect-unreachable = The server is not answering. This page will keep trying.
