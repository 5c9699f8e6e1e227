### German. Model-translated, and not yet read by a native speaker.
### The notes for translators are in en.ftl.

## The language itself

language-name = Deutsch
language-direction = ltr
list-comma = ,{" "}

## Around every page

site = Zahlen raten
description = Drei Spiele zum Zahlenraten, mit einem Coach, der zeigt, wie du gewinnst.
title-warmer = Heiß oder kalt
title-classic = Größer oder kleiner
title-highlow = Denk dir eine Zahl
you-guess = Du rätst
i-guess = Ich rate
menu = Spiele
today = Zahl des Tages
set-up = Spiel einstellen
leave-set-game = Das Spiel verlassen, das für dich gewählt wurde
languages = Sprache
back = Zurück
range = { $from } bis { $to }
at-most = { $count ->
    [one] höchstens { $count } Versuch
   *[other] höchstens { $count } Versuche
}
set-for-you = Für dich gewählt
sent-by-friend = Duell
daily = Zahl des Tages

## The start of a game in which the player guesses

start = Rate meine Zahl!
hello-name = Hallo, { $name }!
choose-a-number = Wähle eine Zahl von 1 bis { $max }.
rule-warmer = Wärmer heißt: näher an meiner Zahl als dein letzter Versuch. Kälter heißt: nicht näher.
rule-classic = Ich sage dir, ob dein Versuch zu groß oder zu klein ist.
may-need-luck = Mit so wenigen Versuchen brauchst du vielleicht etwas Glück.
guesses-left = { $count ->
    [one] Noch { $count } Versuch.
   *[other] Noch { $count } Versuche.
}

## Clues

miss = Nein, das ist sie nicht.
miss-detail = Versuch, näher zu kommen als { $guess }.
warmer = Es wird wärmer!
warmer-detail = { $guess } ist näher dran als { $last }.
colder = Es wird kälter.
colder-detail = { $guess } ist nicht näher dran als { $last }.
too-high = Zu groß.
too-high-detail = Meine Zahl ist kleiner als { $guess }.
too-low = Zu klein.
too-low-detail = Meine Zahl ist größer als { $guess }.
guess-again = Rate noch mal.

## The same clues after a guess in a list

label-correct = richtig
label-miss = daneben
label-warmer = wärmer
label-colder = kälter
label-too-high = zu groß
label-too-low = zu klein
mark-high = groß
mark-low = klein

## A guess that does not count

blank = Da stand nichts.
not-a-number = Diese Zahl kann ich nicht lesen.
use-digits = Bitte versuch es noch mal mit Ziffern.
fraction = Nur ganze Zahlen.
out-of-range = Diese Zahl ist nicht dabei.
repeat = { $guess } hattest du schon.
choose-another = Wähle eine andere Zahl.
did-not-count = Dieser Versuch zählt nicht.

## The end

won = Richtig geraten!
well-done = Gut gemacht!
well-done-name = Gut gemacht, { $name }!
you-found = { $count ->
    [one] Du hast die { $number } mit { $count } Versuch gefunden.
   *[other] Du hast die { $number } mit { $count } Versuchen gefunden.
}
you-had-hints = Du hattest Tipps.
out-of-guesses = Keine Versuche mehr.
gave-up = Du hast aufgegeben.
nice-try = Kopf hoch!
nice-try-name = Kopf hoch, { $name }!
my-number-was = Meine Zahl war { $number }.
game-over = Das Spiel ist aus.

## The board and its buttons

board = Zahlen
cell-ruled-out = { $number }, nicht möglich
cell-suggested = { $number }, Vorschlag vom Coach
cell-secret = meine Zahl
tap-or-type = Zahl antippen oder eingeben
type-a-guess = Gib eine Zahl ein
guess-button = Raten
your-guesses = Deine Versuche
show-hints = Tipps zeigen
hide-hints = Tipps verstecken
new-game = Neues Spiel
give-up = Aufgeben
play-again = Noch mal spielen
change-difficulty = Stufe ändern

## Hints

coach = Coach:
one-left = Nur die { $number } ist noch übrig.
numbers-left = { $count ->
    [one] { $count } Zahl ist noch übrig, von { $from } bis { $to }.
   *[other] { $count } Zahlen sind noch übrig, von { $from } bis { $to }.
}
useful-clue = { $guess } kann nicht meine Zahl sein, zeigt aber, ob meine Zahl größer als { $cut } ist.
why-clue = Die { $guess } zeigt, ob meine Zahl größer als { $cut } ist.
try-button = Nimm { $guess }

## The review, after a game

review = Rückblick
no-guesses = Du hast noch nicht geraten.
well-played = Gut gespielt!
found-it = Schön, du hast meine Zahl gefunden!
all-middle = Du hast jedes Mal die Mitte gewählt.
all-middle-until-last = Vor deinem letzten Versuch hast du jedes Mal die Mitte gewählt.
ran-out = Nur die Versuche haben nicht gereicht.
lucky-hit = Beim Treffer hattest du Glück! Es waren noch { $count } Zahlen möglich.
could-be = Bevor du die { $guess } gewählt hast, kamen die Zahlen von { $from } bis { $to } in Frage.
could-leave = Nach deinem Versuch konnten { $count } Zahlen übrig bleiben.
middle-leaves = Nach der { $number }, der Mitte, wären es höchstens { $count }.
was-ruled-out = Die Hinweise hatten die Zahl { $guess } schon ausgeschlossen.
middle-was = Die Mitte war die { $number }.
guess-the-middle = Wähle nächstes Mal die Mitte der Zahlen, die noch möglich sind.
middle-takes = { $count ->
    [one] Wer von 1 bis { $max } immer die Mitte wählt, braucht nie mehr als { $count } Versuch.
   *[other] Wer von 1 bis { $max } immer die Mitte wählt, braucht nie mehr als { $count } Versuche.
}
guessed-ruled-out = Du hast die { $guess } gewählt, aber die Hinweise hatten diese Zahl schon ausgeschlossen.
slow-guesses = Du hast die Zahlen { $first }, { $second } und { $third } gewählt, aber das hat wenig ausgeschlossen.
still-left = Danach waren noch { $count } von { $total } Zahlen möglich.
you-made = { $count ->
    [one] Du hast { $count } Versuch gemacht.
   *[other] Du hast { $count } Versuche gemacht.
}
coach-takes = { $count ->
    [one] Von 1 bis { $max } braucht der Coach höchstens { $count } Versuch, wenn er von Anfang an spielt.
   *[other] Von 1 bis { $max } braucht der Coach höchstens { $count } Versuche, wenn er von Anfang an spielt.
}
good-way = Ein guter Weg: Wähle ungefähr die Mitte der Zahlen, die noch möglich sind.
halfway = Genau zwischen { $last } und { $guess } liegt { $text }.
rules-out = Das schließt { $from } bis { $to } aus.
rules-out-one = Das schließt die Zahl { $number } aus.
known-already = Das war schon bekannt.
not-the-guess = Meine Zahl ist nicht die { $guess }.
still-gave-clue = Die { $guess } war schon unmöglich, gab aber einen neuen Hinweis.
left-out = Dann kamen diese Versuche:
column-left = Mögliche Zahlen
column-middle = Mitte
column-guess = Versuch
column-clue = Hinweis
count-numbers = { $count ->
    [one] { $count } Zahl
   *[other] { $count } Zahlen
}
either = { $low } oder { $high }
already-ruled-out = war schon unmöglich
key-bar = Punkt: der Versuch. Balken: die Zahlen, die vorher möglich waren.
key-faded = Verblasster Teil: was der Hinweis ausgeschlossen hat.
key-gap = Lücke: eine Zahl, die du schon versucht hattest.
key-middle = Dreieck: die Mitte.
key-line = Strich: genau zwischen dem Versuch und dem davor. Der Hinweis zeigt, auf welcher Seite meine Zahl liegt.
key-star = Stern: Du hast die Mitte gewählt.

## The game in which the computer guesses

think = Denk dir eine Zahl!
welcome = Willkommen!
welcome-name = Willkommen, { $name }!
think-detail = Wähle eine von 1 bis { $max }, und ich errate sie.
ready = Ich bin bereit
other-range = Andere Zahl
type-a-number = Gib die größte Zahl des Spiels ein, zum Beispiel 500.
my-guess = Ich rate { $guess }.
middle-of = Deine Zahl liegt im Bereich von { $from } bis { $to }, also ziele ich auf die Mitte. Stimmt sie?
only-one-left = Nur diese Zahl ist noch übrig. Stimmt sie?
is-too-high = { $guess } ist zu groß
is-too-low = { $guess } ist zu klein
is-correct = { $guess } ist richtig
undo = Zurück
change-answer = Meine Antwort zu { $guess } ändern
so-far = Meine Versuche
your-number = Deine Zahl ist { $number }!
thanks = Danke fürs Spielen!
thanks-name = Danke fürs Spielen, { $name }!
cheating = Schummelst du?
perhaps-a-mistake = Oder war es ein Versehen?
nothing-between = Du sagst, { $low } ist zu klein und { $high } ist zu groß. Aber dazwischen liegt keine Zahl.
nothing-below = Du sagst, 1 ist zu groß. Aber die Zahlen beginnen bei 1.
nothing-above = Du sagst, { $max } ist zu klein. Aber die Zahlen enden bei { $max }.

## Forms

ready-to-play = Kann es losgehen?
ask-name = Wie heißt du?
optional = Du kannst das leer lassen.
name-is-sent = Wenn du dein Spiel abgibst, sieht die Person, von der es kommt, deinen Namen.
difficulty = Stufe
difficulty-small = Klein
difficulty-free = Ohne Limit
difficulty-easy = Leicht
difficulty-hard = Schwer
difficulty-own = Wie vorher
start-button = Spiel starten
invite-button = Einladung erstellen
more-settings = Mehr einstellen
set-up-detail = Spiel selbst, oder wähle die Zahl für jemand anderen.
ask-game = Spiel
ask-range = Größte Zahl
ask-limit = Wie viele Versuche?
no-limit = Lass das leer, dann gibt es kein Limit.
ask-hints = Tipps
hints-player = Wer spielt, entscheidet
hints-never = Keine Tipps
hints-shade = Nur die übrigen Zahlen zeigen
hints-coach = Der Coach hilft
ask-secret = Die gesuchte Zahl
secret-each = Das Spiel wählt für jede Person eine neue Zahl
secret-one = Eine Zahl für alle eingeben
secret-note = Was du eingibst, bleibt geheim.
not-ready = Noch nicht fertig.
fix-the-box = Bitte verbessere das markierte Feld.
type-the-number = Bitte gib die Zahl ein.
type-again = Bitte gib die Zahl noch mal ein.
not-filled-in = Ich habe sie nicht eingetragen, damit niemand sie sieht.

## What is wrong with a box in a form, or with a part of a link

fault-number = Hier muss eine ganze Zahl von 1 bis { $max } stehen.
fault-list = Hier müssen ganze Zahlen von 1 bis { $max } stehen, mit Kommas dazwischen.
fault-choice = Hier muss eins davon stehen: { $text }.
fault-answers = Hier dürfen nur die Buchstaben h, l und c stehen.
fault-changed = Er muss genau so bleiben, wie das Spiel ihn geschrieben hat.
fault-outside = Er muss für eine Zahl von 1 bis { $max } stehen.
fault-twice = Hier stehen zwei verschiedene Werte.
fault-missing = Er fehlt.

## Pages with no game

broken-link = Dieser Link ist kaputt.
broken-link-detail = Ein Teil fehlt oder wurde verändert. Lass dir den Link noch mal schicken, oder starte ein neues Spiel.
broken-part = Der kaputte Teil ist „{ $key }“.
broken-value = Dort steht „{ $text }“.
too-long = Dieser Link ist zu lang.
form-too-long = Geh zurück und gib weniger ein. Im Formular steht zu viel Text.
form-did-not-arrive = Geh zurück und schick das Formular noch mal. Es ist nicht angekommen.
wrong-method = Dieses Spiel antwortet nur auf diese Anfragen: { $text }.
cannot-start = Das Spiel kann nicht starten.
no-randomness = Der Computer hat mir keine Zufallszahl gegeben. Bitte versuch es noch mal.

## Friends

copy-this = Tippe auf den Text, um ihn zu markieren. Dann kopiere und verschicke ihn:
i-found = { $count ->
    [one] Ich habe sie mit { $count } Versuch gefunden.
   *[other] Ich habe sie mit { $count } Versuchen gefunden.
}
i-lost = Ich habe sie nicht gefunden.
i-had-hints = Ich hatte Tipps.
left-before-each = So viele Zahlen waren vor jedem Versuch noch möglich:
challenge = Fordere jemanden heraus
hand-in = Spiel abgeben
send-back = Schick dein Ergebnis zurück
open-invitation = Einladung öffnen
open-result = Ergebnis öffnen
shows-the-number = Der Link verrät die Zahl. Schick ihn nur der Person, von der das Spiel kommt.
invitation = Findest du die Zahl?
play = Spielen
friend-found = { $count ->
    [one] Die erste Person fand sie mit { $count } Versuch.
   *[other] Die erste Person fand sie mit { $count } Versuchen.
}
friend-lost = Die erste Person fand sie nicht.
friend-had-hints = Sie hatte Tipps.
you-did-better = Du gewinnst das Duell!
friend-did-better = Die erste Person war besser.
tie = Unentschieden!
first-wins = Person 1 gewinnt!
second-wins = Person 2 gewinnt!
first-player = Person 1:
second-player = Person 2:
who-is-who = Person 1 hat das Duell geschickt, und Person 2 hat geantwortet.
challenge-back = Revanche mit einer neuen Zahl
hints-chosen = Tipps:
number-is-set = Die Zahl ist gewählt und versteckt.
number-each = Wer diesen Link öffnet, bekommt eine eigene Zahl.
pass-it-on = Weitergeben
hand-over = Du kannst das Gerät jetzt weitergeben.
send-address = Schick diesen Link, oder lass andere den Code scannen.
copy-address = Kopiere zum Verschicken die Adresse dieser Seite.
qr-code = QR-Code des Links
only-here = Dieser Link geht nur auf diesem Computer.

## Today's number

next-in-hours = { $count ->
    [one] Die nächste Zahl kommt in etwa { $count } Stunde.
   *[other] Die nächste Zahl kommt in etwa { $count } Stunden.
}
next-in-minutes = { $count ->
    [one] Die nächste Zahl kommt in { $count } Minute.
   *[other] Die nächste Zahl kommt in { $count } Minuten.
}
play-yesterday = Spiel die Zahl von gestern

## Only in a terminal

prompt = Dein Versuch:
type-for-hint = Gib ? für einen Tipp ein.
no-hints = In diesem Spiel gibt es keine Tipps.
type-to-give-up = Gib q ein, um aufzugeben.
try-sentence = Nimm { $guess }.
keys = Drück h, wenn mein Versuch zu groß ist, l, wenn er zu klein ist, oder c, wenn er stimmt.
ctrl-c = Strg-C beendet das Spiel.
any-key = Drück eine Taste, wenn du bereit bist.
input-ended = Die Eingabe war vor dem Spiel zu Ende.
send-command = Schick diesen Befehl, damit jemand dieselbe Zahl raten kann:
