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
