### English, which every other catalogue follows. docs/translating.md says how to add one.
###
### A player may be eight years old. "I" is the game, and "you" is one player.
### Keep to one word for each thing: number, guess, clue, hint, coach, link.

## The language itself

# Its own name for itself, in the list of languages.
language-name = English
# Not shown: ltr, or rtl for a script that runs from right to left.
language-direction = ltr
# What stands between the items of a list, with any space after it.
list-comma = ,{" "}

## Around every page

site = Guess the number
# For search engines, and under a link in a chat.
description = Three number-guessing games, with a coach that shows how to win.
# The three games. About 20 letters fit.
title-warmer = Warmer or colder
title-classic = Higher or lower
title-highlow = Think of a number
# Under each game's name in the menu: who does the guessing.
you-guess = You guess
i-guess = I guess
# The menu's name, for screen readers.
menu = Games
# The link to the game that everyone plays today.
today = Today's number
set-up = Set up a game
# In place of the menu, in a game that a teacher or a parent set. Use the words of set-for-you.
leave-set-game = Leave the game that was set for you
# The globe's name, and the headline of the list that it leads to.
languages = Language
# A button that leaves the list of languages.
back = Back
range = { $from } to { $to }
# A game's limit, in a list after its name and range.
at-most = { $count ->
    [one] at most { $count } guess
   *[other] at most { $count } guesses
}
# In the heading of a game that someone chose or sent. About 14 letters fit.
set-for-you = Set for you
sent-by-friend = Challenge
# Stands before a date.
daily = Number of the day

## The start of a game in which the player guesses. Headlines fit about 24 letters.

# Headline.
start = Guess my number!
hello-name = Hello, { $name }!
choose-a-number = Choose a number from 1 to { $max }.
rule-warmer = Warmer means closer to my number than your last guess. Colder means not closer.
# It describes the guess, as the headlines too-high and too-low do.
rule-classic = I'll tell you if your guess is too high or too low.
may-need-luck = With so few guesses, you may need some luck to win.
guesses-left = { $count ->
    [one] { $count } guess left.
   *[other] { $count } guesses left.
}

## Clues. Each is a headline, and a sentence under it.

# The first guess is wrong, and there is nothing to compare it with.
miss = Nope, that's not it.
# Closer to my number than $guess is. It must not read as "closer to" or "more than" that guess.
miss-detail = Try to get closer than { $guess }.
# As in the children's game of hiding a thing. Use a comparative, here, in colder and in both labels:
# 100 and then 99 is warmer, however far off it is.
warmer = You're getting warmer!
# Closer to my number. It must not read as "closer to $last".
warmer-detail = { $guess } is closer than { $last }.
colder = You're getting colder.
# It is farther, or just as far.
colder-detail = { $guess } is not closer than { $last }.
# The player's guess is bigger than the game's number. It must not read as "my number is bigger".
too-high = Too high.
too-high-detail = My number is lower than { $guess }.
# The guess is smaller than the game's number.
too-low = Too low.
too-low-detail = My number is higher than { $guess }.
guess-again = Guess again.

## The same clues after a guess in a list, as in "50 too high"

label-correct = correct
label-miss = not it
label-warmer = warmer
label-colder = colder
# These two also stand under the computer's own guesses, so they do not say whose number is meant.
label-too-high = too high
label-too-low = too low
# Under a guess on the board, where 5 letters fit. Use the words of too-high and too-low.
mark-high = high
mark-low = low

## A guess that does not count

blank = That was blank.
# The player may have typed a number in words, such as "fifty". Say that the game cannot read it, if that is truer.
not-a-number = That's not a number.
use-digits = Please try that guess again, in digits.
# The player typed something like 4.5.
fraction = Whole numbers only.
out-of-range = That's not in this game.
repeat = You already tried { $guess }.
choose-another = Choose another number.
did-not-count = That guess did not count.

## The end

won = You got it!
well-done = Well done!
well-done-name = Well done, { $name }!
you-found = { $count ->
    [one] You found { $number } in { $count } guess.
   *[other] You found { $number } in { $count } guesses.
}
# Said to the player. i-had-hints is said by the player.
you-had-hints = You played with hints.
out-of-guesses = Out of guesses.
# The game says this and you-found to the player. Neither may read as the game speaking of itself.
gave-up = You gave up.
# Kind words after a loss.
nice-try = Nice try!
nice-try-name = Nice try, { $name }!
my-number-was = My number was { $number }.
game-over = The game is over.

## The board and its buttons

# The board's name, and three kinds of cell, for screen readers.
board = Numbers
cell-ruled-out = { $number }, not possible
cell-suggested = { $number }, the coach's guess
cell-secret = my number
# Beside the box for a guess: the first above a board, the second where there is none. Two lines of about 15 letters fit.
tap-or-type = Tap a number, or type
type-a-guess = Type a guess
# A button: a verb.
guess-button = Guess
your-guesses = Your guesses
# Two lines of about 10 letters fit.
show-hints = Show hints
hide-hints = Hide hints
new-game = New game
give-up = Give up
play-again = Play again
change-difficulty = Change difficulty

## Hints

# Stands before what the coach says.
coach = Coach:
# $number is the one number that is left, not a count. Name it as a number if "only 5" could mean five of them.
one-left = Only the number { $number } is left to try.
# $count is at least 2.
numbers-left = { $count ->
    [one] { $count } number is left to try, from { $from } to { $to }.
   *[other] { $count } numbers are left to try, from { $from } to { $to }.
}
# Why a guess that cannot win is still worth making.
useful-clue = { $guess } can't be my number, but its clue shows if my number is higher than { $cut }.
# The same, for a guess that can win but is not the middle. Keep both short.
why-clue = Guessing { $guess } shows if my number is higher than { $cut }.
# A button that makes the coach's guess.
try-button = Try { $guess }

## The review, after a game

review = Review
no-guesses = You made no guesses.
# The opening: praise for a win of classic with nothing to correct, or kind words for any other win. A loss opens with nice-try.
well-played = Well played!
found-it = Good, you found my number!
# What there was to praise.
all-middle = You guessed the middle every time.
# The last guess may have won or lost.
all-middle-until-last = Until your last guess, you guessed the middle every time.
# Follows that praise in a game that was lost to its limit.
ran-out = You just ran out of guesses.
# $count is how many numbers were possible before the guess that won, at least 4. Say kindly that it was luck, not skill.
lucky-hit = Your winning guess was lucky! There were still { $count } numbers left.
# The guess that classic's advice is about. $from and $to are both possible, so do not say "between".
# Do not put $guess straight after a word for "try" or "attempt", where it would read as the number of a row.
could-be = Before you guessed { $guess }, my number could be { $from } to { $to }.
# $count is at least 2.
could-leave = Your guess could leave { $count } numbers.
# $count is again how many numbers.
middle-leaves = Guessing { $number }, the middle, could leave at most { $count }.
# Here and below, say "the number", or 90 could be read as ninety numbers.
was-ruled-out = The clues had already ruled out the number { $guess }.
middle-was = The middle was { $number }.
# The advice. "Left" means still possible. It must not read as "the other numbers".
guess-the-middle = Next time, guess the middle of the numbers that are left.
# What the player can measure the game against.
middle-takes = { $count ->
    [one] From 1 to { $max }, guessing the middle never takes more than { $count } guess.
   *[other] From 1 to { $max }, guessing the middle never takes more than { $count } guesses.
}
# In warmer, the review only tells what happened. It neither praises nor blames.
guessed-ruled-out = You guessed { $guess }, but the clues had already ruled that number out.
# The three numbers that the player chose. "Guesses 1, 2 and 3" would read as the numbers of rows.
slow-guesses = You guessed { $first }, { $second } and { $third }, but that ruled out little.
# $total were left before those guesses. $count is at least 6.
still-left = After those guesses, { $count } of { $total } numbers were still left.
you-made = { $count ->
    [one] You made { $count } guess.
   *[other] You made { $count } guesses.
}
coach-takes = { $count ->
    [one] From 1 to { $max }, the coach needs at most { $count } guess when it plays from the start.
   *[other] From 1 to { $max }, the coach needs at most { $count } guesses when it plays from the start.
}
# Every player of warmer reads this, also one who did just that. It must not read as a correction.
good-way = A good way to play: guess near the middle of the numbers that are left.
# What a clue of warmer showed. These follow warmer-detail or colder-detail. $text is a number, such as 40 or 37½.
halfway = Halfway between { $last } and { $guess } is { $text }.
rules-out = That rules out { $from } to { $to }.
rules-out-one = That rules out the number { $number }.
known-already = That was known already.
not-the-guess = My number is not { $guess }.
# $guess was ruled out before the player chose it, and not by this clue.
still-gave-clue = The number { $guess } was ruled out, but it still gave a new clue.
# In a very long game, before a list of the guesses that have no rows.
left-out = Then came these guesses:
# The table's headings. They may wrap into lines of about 8 letters, but only 6 for the middle.
column-left = Numbers left
column-middle = Middle
column-guess = Guess
column-clue = Clue
# Under a range, such as 35 to 100.
count-numbers = { $count ->
    [one] { $count } number
   *[other] { $count } numbers
}
# A range's two middle numbers.
either = { $low } or { $high }
# Beside a guess. It was ruled out before it was made.
already-ruled-out = already ruled out
# The key to the picture under each guess.
key-bar = Dot: the guess. Bar: the numbers left before it.
# The faded part is lighter than the rest on a light page, and darker on a dark one, so use neither word.
key-faded = Faded part: what the clue ruled out.
key-gap = Gap: a number that you had already tried.
key-middle = Triangle: the middle.
key-line = Line: halfway between the guess and the one before. The clue shows which side my number is on.
key-star = Star: you guessed the middle.

## The game in which the computer guesses

think = Think of a number!
welcome = Welcome!
welcome-name = Welcome, { $name }!
think-detail = Choose one from 1 to { $max }, and I'll guess it.
# A button that starts the game.
ready = I'm ready
# The last choice of range, after 10, 20, 100 and so on.
other-range = Another number
# Asks for the biggest number of the game, not for the number that the player thinks of.
type-a-number = Type the biggest number of the game, such as 500.
my-guess = My guess is { $guess }.
# Do not say that the guess is the middle: 3 to 4 has none. Both ends count, so do not say "between".
middle-of = I aim for the middle of { $from } to { $to }. Is it right?
only-one-left = It's the only number left. Is it right?
# The player's answers: the computer's guess is bigger than the player's number, smaller, or the same.
is-too-high = { $guess } is too high
is-too-low = { $guess } is too low
is-correct = { $guess } is correct
undo = Undo
# Takes back what the player said about $guess. It must not read as "change my answer to $guess".
change-answer = Change what I said about { $guess }
# Over the list of the computer's guesses.
so-far = My guesses
your-number = Your number is { $number }!
thanks = Thank you for playing!
thanks-name = Thank you for playing, { $name }!
# Playful, not angry.
cheating = Are you cheating?
perhaps-a-mistake = Or maybe it was a mistake.
nothing-between = You said { $low } is too low and { $high } is too high, but there is no number between them.
nothing-below = You said 1 is too high, but the numbers start at 1.
nothing-above = You said { $max } is too low, but the numbers end at { $max }.

## Forms

ready-to-play = Ready to play?
ask-name = What's your name?
optional = You can leave this empty.
# In its place, for a game that a teacher set.
name-is-sent = When you send your game back, your name goes to the person who set it.
difficulty = Difficulty
# For young children: 1 to 20.
difficulty-small = Small
# Any number of guesses.
difficulty-free = No limit
difficulty-easy = Easy
difficulty-hard = Hard
# The range and limit that the player came with.
difficulty-own = As before
start-button = Start the game
# The other button of the set-up form. It makes a link and a QR code for other players.
invite-button = Make an invitation
# The link from the short form to the whole one.
more-settings = More settings
set-up-detail = Play it yourself, or choose the number for someone else.
ask-game = Game
# Over a choice of 10, 20, 100 and so on.
ask-range = Biggest number
ask-limit = How many guesses?
no-limit = Leave this empty for no limit.
ask-hints = Hints
hints-player = The player decides
hints-never = No hints
# The board shows which numbers are still possible, but no guess is suggested.
hints-shade = Only show the numbers left
hints-coach = The coach helps
# Over the next two choices. The second has a box beside it, and the note under it.
ask-secret = The number to find
secret-each = Let the game choose a new number for each player
secret-one = Type one number for everyone
secret-note = What you type stays hidden.
not-ready = Not ready yet.
fix-the-box = Please fix the marked box.
# Under the box for the hidden number, which always comes back empty. The teacher may not have typed one before.
type-the-number = Please type the number.
# At the top of the form, for a teacher who came back from an invitation and did nothing wrong.
type-again = Please type the number again.
# Follows that request.
not-filled-in = I did not fill it in, so that nobody sees it.

## What is wrong with a box in a form, or with a part of a link. "It" is that box or part.

fault-number = It must be a whole number from 1 to { $max }.
fault-list = It must be whole numbers from 1 to { $max }, with commas between them.
# $text is a list of English keywords.
fault-choice = It must be one of these: { $text }.
fault-answers = It must be made of the letters h, l and c.
fault-changed = It must be exactly as the game wrote it.
fault-outside = It must stand for a number from 1 to { $max }.
fault-twice = It has two different values.
fault-missing = It is missing.

## Pages with no game

broken-link = This link is broken.
broken-link-detail = A part of it was lost or changed. Ask for the link again, or start a new game.
# $key is an English keyword in the link, and $text is what follows it there.
broken-part = The broken part is “{ $key }”.
broken-value = It says “{ $text }”.
too-long = This link is too long.
form-too-long = Go back and type less. The form holds too much text.
form-did-not-arrive = Go back and send the form again. It did not arrive.
# $text is a list of English keywords.
wrong-method = This game answers only these requests: { $text }.
cannot-start = The game cannot start.
no-randomness = The computer gave me no random number. Please try again.

## Friends. Use words that fit a friend of any gender.

# Over the text that a player copies and sends.
copy-this = Tap the text to select it. Then copy it and send it:
# Said by the player in that text. The first is also said by the computer, when it has guessed.
i-found = { $count ->
    [one] I found it in { $count } guess.
   *[other] I found it in { $count } guesses.
}
i-lost = I did not find it.
i-had-hints = I played with hints.
# For a teacher, who has only this text. A list follows, such as 100, 50, 24: how many numbers were still possible.
left-before-each = Numbers left before each guess:
# One of these three is the button that leads to that text, and its heading. The second is for a game that a teacher set.
challenge = Challenge a friend
hand-in = Send your game back
send-back = Send your result back
# Buttons under the text, to the page that its link opens.
open-invitation = Open the invitation
open-result = Open the result
# Under the text of a game that a teacher set.
shows-the-number = The link shows the number. Send it only to the person who set the game.
invitation = Can you find the number?
# A button.
play = Play
# Both the sender and the friend read these, so they call nobody "you" or "your friend".
friend-found = { $count ->
    [one] The first player found it in { $count } guess.
   *[other] The first player found it in { $count } guesses.
}
friend-lost = The first player did not find it.
# Follows one of the two above. It must be clear that the first player had them, not the reader.
friend-had-hints = That player had hints.
you-did-better = You beat your friend!
# Name the other player.
friend-did-better = Your friend did better.
tie = It's a tie!
# Both read the result. Player 1 sent the challenge, and player 2 answered it.
first-wins = Player 1 wins!
second-wins = Player 2 wins!
# Each stands before what that player says, such as i-found.
first-player = Player 1:
second-player = Player 2:
who-is-who = Player 1 sent the challenge, and player 2 answered it.
challenge-back = Play a new number and challenge back
# On an invitation, before one of hints-player, hints-never, hints-shade and hints-coach.
hints-chosen = Hints:
number-is-set = The number is set and hidden.
number-each = Everyone who opens this link gets a new number.
pass-it-on = Pass it on
hand-over = You can hand this device to a player.
send-address = Send this link, or let others scan the code.
# When the game does not know its own address.
copy-address = To send it, copy this page's address.
# For screen readers.
qr-code = QR code of the link
only-here = This link works only on this computer.

## Today's number

next-in-hours = { $count ->
    [one] The next number comes in about { $count } hour.
   *[other] The next number comes in about { $count } hours.
}
next-in-minutes = { $count ->
    [one] The next number comes in { $count } minute.
   *[other] The next number comes in { $count } minutes.
}
play-yesterday = Play yesterday's number

## Only in a terminal. The keys h, l, c, q and ? are the same in every language.

prompt = Your guess:
type-for-hint = Type ? for a hint.
no-hints = This game has no hints.
type-to-give-up = Type q to give up.
try-sentence = Try { $guess }.
keys = Press h if my guess is too high, l if it is too low, or c if it is correct.
ctrl-c = Ctrl-C leaves the game.
any-key = Press any key when you're ready.
input-ended = The input ended before the game did.
send-command = To give a friend this number, send them this command:
